; bytecode 3: 2 players, 52 cards, 40 registers, 8 tables
   0  set       chips, 500
   1  set       chips[1], 500
   2  new_deal  stock
   3  holders   active, chips, -1
   4  next      seat, dealer, 3, 0
   5  horizon
   6  deal      stock, hand, 1, dealer, active
   7  set       seat, dealer
   8  dealt     0
   9  next      seat, dealer, 3, 0
  10  set       t0, active
  11  set       t1, seat
  12  if_eq     t0, 0, -> 26
  13  next      t2, dealer, t0, 0
  14  set       seat, t2
  15  load      t3, chips[seat]
  16  min       t4, t3, 10
  17  max       t5, t4, 0
  18  set       t6, t5
  19  mul       t7, t6, -1
  20  bump      chips[seat], t7
  21  bump      staked[seat], t6
  22  load      t3, staked[seat]
  23  max       highest_stake, highest_stake, t3
  24  each      t0, t2, 0, -> 14
  25  set       seat, t1
  26  set       phase, 0
  27  next      seat, dealer, 3, 0
  28  set       t0, 0
  29  set       t1, active
  30  set       t2, seat
  31  if_eq     t1, 0, -> 150
  32  next      t3, dealer, t1, 0
  33  set       seat, t3
  34  load      t4, chips[seat]
  35  if_ne     t4, 0, -> 37
  36  jump      -> 148
  37  load      t4, staked[seat]
  38  sub       t4, highest_stake, t4
  39  single    t5, seat
  40  clear     t6, active, t5
  41  set       t7, 0
  42  set       t8, t6
  43  if_eq     t8, 0, -> 53
  44  first     t9, t8
  45  single    t10, t9
  46  clear     t8, t8, t10
  47  load      t11, chips[t9]
  48  load      t12, staked[t9]
  49  add       t11, t11, t12
  50  if_ge     highest_stake, t11, -> 43
  51  or        t7, t7, t10
  52  jump      -> 43
  53  set       t5, t7
  54  if_unseen -> 58
  55  note      0, seat, 10
  56  note      1, seat, 10
  57  note      2, seat, t4
  58  if_eq     t4, 0, -> 121
  59  set       t6, 0
  60  load      t7, chips[seat]
  61  if_lt     t7, t4, -> 63
  62  set       t6, 1
  63  set       t7, 0
  64  load      t8, chips[seat]
  65  if_ge     t8, t4, -> 67
  66  set       t7, 1
  67  set       t8, 0
  68  if_ge     t0, 2, -> 74
  69  if_eq     t5, 0, -> 74
  70  load      t9, chips[seat]
  71  add       t10, t4, 10
  72  if_lt     t9, t10, -> 74
  73  set       t8, 1
  74  set       t9, 1
  75  offer     "call", t6, -> 80
  76  offer     "all_in", t7, -> 90
  77  offer     "raise", t8, -> 100
  78  choose    "fold", t9, -> 114
  79  jump      -> 120
  80  load      t6, chips[seat]
  81  min       t7, t4, t6
  82  max       t8, t7, 0
  83  set       t9, t8
  84  mul       t10, t9, -1
  85  bump      chips[seat], t10
  86  bump      staked[seat], t9
  87  load      t6, staked[seat]
  88  max       highest_stake, highest_stake, t6
  89  jump      -> 120
  90  load      t6, chips[seat]
  91  min       t7, t4, t6
  92  max       t8, t7, 0
  93  set       t9, t8
  94  mul       t10, t9, -1
  95  bump      chips[seat], t10
  96  bump      staked[seat], t9
  97  load      t6, staked[seat]
  98  max       highest_stake, highest_stake, t6
  99  jump      -> 120
 100  add       t0, t0, 1
 101  set       t1, active
 102  add       t6, t4, 10
 103  set       t7, t6
 104  load      t8, chips[seat]
 105  min       t9, t7, t8
 106  max       t10, t9, 0
 107  set       t11, t10
 108  mul       t12, t11, -1
 109  bump      chips[seat], t12
 110  bump      staked[seat], t11
 111  load      t8, staked[seat]
 112  max       highest_stake, highest_stake, t8
 113  jump      -> 120
 114  single    t6, seat
 115  clear     active, active, t6
 116  count     t6, active, -1
 117  if_ne     t6, 1, -> 120
 118  set       seat, t2
 119  jump      -> 173
 120  jump      -> 148
 121  if_eq     t5, 0, -> 148
 122  set       t6, 1
 123  set       t7, 0
 124  load      t8, chips[seat]
 125  if_lt     t8, 10, -> 127
 126  set       t7, 1
 127  set       t8, 0
 128  load      t9, chips[seat]
 129  if_ge     t9, 10, -> 131
 130  set       t8, 1
 131  offer     "check", t6, -> 135
 132  offer     "bet", t7, -> 137
 133  choose    "all_in", t8, -> 138
 134  jump      -> 138
 135  jump      -> 148
 136  jump      -> 138
 137  jump      -> 138
 138  set       t1, active
 139  load      t6, chips[seat]
 140  min       t7, t6, 10
 141  max       t8, t7, 0
 142  set       t9, t8
 143  mul       t10, t9, -1
 144  bump      chips[seat], t10
 145  bump      staked[seat], t9
 146  load      t6, staked[seat]
 147  max       highest_stake, highest_stake, t6
 148  each      t1, t3, 0, -> 33
 149  set       seat, t2
 150  set       phase, 1
 151  next      seat, dealer, 3, 0
 152  horizon
 153  set       t0, active
 154  set       t1, seat
 155  if_eq     t0, 0, -> 171
 156  next      t2, dealer, t0, 0
 157  set       seat, t2
 158  load      t3, hand[seat]
 159  show      hand[seat], -1
 160  if_unseen -> 164
 161  if_ne     t3, 0, -> 164
 162  single    t4, seat
 163  note      3, seat, t4
 164  evaluate  t4, t3, table 0
 165  store     worth[seat], t4
 166  load      t4, worth[seat]
 167  mul       t4, t4, 2
 168  store     strength[seat], t4
 169  each      t0, t2, 0, -> 157
 170  set       seat, t1
 171  leaders   t0, strength, active
 172  horizon
 173  add       deals_done, deals_done, 1
 174  next      seat, dealer, 3, 0
 175  horizon
 176  set       t0, 3
 177  set       t1, t0
 178  if_eq     t1, 0, -> 241
 179  first     t2, t1
 180  single    t3, t2
 181  clear     t1, t1, t3
 182  holders   t4, staked, -1
 183  and       t4, t4, active
 184  if_ne     t4, 0, -> 186
 185  jump      -> 241
 186  set       t5, 0x4000000000000000
 187  set       t6, t4
 188  if_eq     t6, 0, -> 195
 189  first     t7, t6
 190  single    t8, t7
 191  clear     t6, t6, t8
 192  load      t9, staked[t7]
 193  min       t5, t5, t9
 194  jump      -> 188
 195  if_ne     t5, 0x4000000000000000, -> 197
 196  set       t5, 0
 197  set       t6, 0
 198  set       t7, 3
 199  next      t8, dealer, t7, 0
 200  load      t9, staked[t8]
 201  min       t9, t9, t5
 202  add       t6, t6, t9
 203  load      t9, staked[t8]
 204  min       t9, t9, t5
 205  mul       t10, t9, -1
 206  bump      staked[t8], t10
 207  each      t7, t8, 0, -> 200
 208  set       t7, 0
 209  set       t8, -4611686018427387904
 210  set       t9, t4
 211  if_eq     t9, 0, -> 222
 212  first     t10, t9
 213  single    t11, t10
 214  clear     t9, t9, t11
 215  load      t12, strength[t10]
 216  if_lt     t12, t8, -> 221
 217  if_eq     t12, t8, -> 220
 218  set       t8, t12
 219  set       t7, 0
 220  or        t7, t7, t11
 221  jump      -> 211
 222  and       t7, t7, 3
 223  set       t8, seat
 224  if_eq     t7, 0, -> 240
 225  next      t9, dealer, t7, 0
 226  set       seat, t9
 227  count     t10, t7, -1
 228  add       t10, t6, t10
 229  sub       t10, t10, 1
 230  count     t11, t7, -1
 231  div       t10, t10, t11
 232  bump      chips[seat], t10
 233  sub       t6, t6, t10
 234  if_unseen -> 238
 235  single    t11, seat
 236  note      4, seat, t11
 237  note      4, seat, t10
 238  each      t7, t9, 0, -> 226
 239  set       seat, t8
 240  jump      -> 178
 241  if_ge     deals_done, 10, -> 245
 242  holders   t0, chips, -1
 243  count     t0, t0, -1
 244  if_ge     t0, 2, -> 253
 245  leaders   t0, chips, 3
 246  next      t1, dealer, t0, 0
 247  single    t2, t1
 248  and       t3, t2, t0
 249  clear     t4, t0, t3
 250  if_ne     t4, 0, -> 252
 251  end_game  win, t0
 252  end_game  draw, t0
 253  holders   t0, chips, -1
 254  next      t1, dealer, t0, 0
 255  single    t2, t1
 256  next      dealer, dealer, t2, 0
 257  end_deal
 258  jump      -> 2
; features
 259  load      t0, hand[seat]
 260  count     t1, t0, -1
 261  evaluate  t2, t0, table 0
 262  feature   0
 263  min       t3, t1, 1
 264  feature   t1
 265  feature   t3
 266  tally     t0, 0x1000100010001
 267  tally     t0, 0x2000200020002
 268  tally     t0, 0x4000400040004
 269  tally     t0, 0x8000800080008
 270  tally     t0, 0x10001000100010
 271  tally     t0, 0x20002000200020
 272  tally     t0, 0x40004000400040
 273  tally     t0, 0x80008000800080
 274  tally     t0, 0x100010001000100
 275  tally     t0, 0x200020002000200
 276  tally     t0, 0x400040004000400
 277  tally     t0, 0x800080008000800
 278  tally     t0, 0x1000100010001000
 279  tally     t0, 0x1fff
 280  tally     t0, 0x1fff0000
 281  tally     t0, 0x1fff00000000
 282  tally     t0, 0x1fff000000000000
 283  spread    t3, t0, table 1
 284  count     t3, t3, -1
 285  feature   t3
 286  set       t3, 0
 287  set       t4, 15
 288  if_eq     t4, 0, -> 301
 289  first     t5, t4
 290  single    t6, t5
 291  clear     t4, t4, t6
 292  lookup    t7, t5, table 2
 293  and       t8, t0, t7
 294  count     t7, t8, -1
 295  lookup    t8, t5, table 2
 296  and       t9, t0, t8
 297  count     t8, t9, -1
 298  mul       t7, t7, t8
 299  add       t3, t3, t7
 300  jump      -> 288
 301  feature   t3
 302  div       t3, t2, 0x100000
 303  min       t3, t3, 1
 304  div       t4, t2, 0x10000
 305  min       t4, t4, 32
 306  div       t5, t2, 0x10000
 307  min       t5, t5, 64
 308  div       t6, t2, 0x10000
 309  min       t6, t6, 144
 310  feature   t3
 311  feature   t4
 312  feature   t5
 313  feature   t6
 314  set       t3, 0
 315  single    t4, seat
 316  if_none   t4, active, -> 318
 317  set       t3, 1
 318  load      t4, staked[seat]
 319  mul       t4, t4, t3
 320  feature   t3
 321  feature   t4
 322  total     t5, staked
 323  mul       t5, t5, t3
 324  feature   t5
 325  mul       t5, t4, t4
 326  feature   t5
 327  div       t5, t2, 0x100000
 328  min       t5, t5, 1
 329  mul       t5, t3, t5
 330  feature   t5
 331  div       t5, t2, 0x100000
 332  min       t5, t5, 1
 333  mul       t5, t4, t5
 334  feature   t5
 335  div       t5, t2, 0x10000
 336  min       t5, t5, 32
 337  mul       t5, t3, t5
 338  feature   t5
 339  div       t5, t2, 0x10000
 340  min       t5, t5, 32
 341  mul       t5, t4, t5
 342  feature   t5
 343  div       t5, t2, 0x10000
 344  min       t5, t5, 64
 345  mul       t5, t3, t5
 346  feature   t5
 347  div       t5, t2, 0x10000
 348  min       t5, t5, 64
 349  mul       t5, t4, t5
 350  feature   t5
 351  div       t5, t2, 0x10000
 352  min       t5, t5, 144
 353  mul       t5, t3, t5
 354  feature   t5
 355  div       t5, t2, 0x10000
 356  min       t5, t5, 144
 357  mul       t5, t4, t5
 358  feature   t5
 359  load      t0, hand[seat]
 360  single    t1, arg
 361  lookup    t2, arg, table 3
 362  lookup    t3, arg, table 4
 363  lookup    t4, arg, table 5
 364  lookup    t5, seat, table 6
 365  load      t6, hand[t5]
 366  count     t7, t6, -1
 367  having    t7, t0, 2, table 5
 368  count     t8, t7, -1
 369  feature   t8
 370  having    t9, t0, 3, table 5
 371  count     t10, t9, -1
 372  feature   t10
 373  spread    t11, t0, table 7
 374  count     t12, t0, t11
 375  feature   t12
 376  best      t13, t0, table 0
 377  lookup    t14, t13, table 0
 378  feature   t14
 379  set       t15, 0
 380  count     t16, t0, 0x1fff
 381  max       t15, t15, t16
 382  count     t17, t0, 0x1fff0000
 383  max       t15, t15, t17
 384  count     t18, t0, 0x1fff00000000
 385  max       t15, t15, t18
 386  count     t19, t0, 0x1fff000000000000
 387  max       t15, t15, t19
 388  feature   t15
 389  union     t5, hand
 390  load      t6, hand[seat]
 391  clear     t7, t5, t6
 392  count     t8, t6, -1
 393  feature   t8
 394  count     t9, t7, -1
 395  feature   t9
 396  sum       t10, t6, table 0
 397  feature   t10
 398  single    t5, seat
 399  count     t6, active, t5
 400  feature   t6
 401  count     t7, active, -1
 402  feature   t7
 403  single    t5, dealer
 404  single    t6, seat
 405  count     t7, t5, t6
 406  feature   t7
 407  feature   deals_done
 408  feature   phase
 409  load      t5, chips[seat]
 410  feature   t5
 411  total     t6, chips
 412  sub       t7, t6, t5
 413  feature   t7
 414  load      t5, staked[seat]
 415  feature   t5
 416  count     t6, t5, -1
 417  min       t7, t6, 1
 418  feature   t7
 419  total     t8, staked
 420  sub       t9, t8, t5
 421  feature   t9
 422  feature   highest_stake
 423  load      t5, strength[seat]
 424  feature   t5
 425  count     t6, t5, -1
 426  min       t7, t6, 1
 427  feature   t7
 428  total     t8, strength
 429  sub       t9, t8, t5
 430  feature   t9
 431  load      t5, worth[seat]
 432  feature   t5
 433  count     t6, t5, -1
 434  min       t7, t6, 1
 435  feature   t7
 436  total     t8, worth
 437  sub       t9, t8, t5
 438  feature   t9
 439  horizon
 440  jump      -> 259
