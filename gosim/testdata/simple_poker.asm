; bytecode 3: 2 players, 52 cards, 40 registers, 8 tables
   0  set       chips, 1000
   1  set       chips[1], 1000
   2  new_deal  stock
   3  holders   active, chips, -1
   4  next      seat, dealer, 3, 0
   5  horizon
   6  deal      stock, hand, 5, dealer, active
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
  68  if_ge     t0, 3, -> 74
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
 119  jump      -> 179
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
 155  if_eq     t0, 0, -> 177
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
 166  if_unseen -> 172
 167  load      t4, worth[seat]
 168  if_lt     t4, 0x100000, -> 172
 169  load      t4, worth[seat]
 170  div       t4, t4, 0x100000
 171  note      4, seat, t4
 172  load      t4, worth[seat]
 173  mul       t4, t4, 2
 174  store     strength[seat], t4
 175  each      t0, t2, 0, -> 157
 176  set       seat, t1
 177  leaders   t0, strength, active
 178  horizon
 179  add       deals_done, deals_done, 1
 180  next      seat, dealer, 3, 0
 181  horizon
 182  set       t0, 3
 183  set       t1, t0
 184  if_eq     t1, 0, -> 247
 185  first     t2, t1
 186  single    t3, t2
 187  clear     t1, t1, t3
 188  holders   t4, staked, -1
 189  and       t4, t4, active
 190  if_ne     t4, 0, -> 192
 191  jump      -> 247
 192  set       t5, 0x4000000000000000
 193  set       t6, t4
 194  if_eq     t6, 0, -> 201
 195  first     t7, t6
 196  single    t8, t7
 197  clear     t6, t6, t8
 198  load      t9, staked[t7]
 199  min       t5, t5, t9
 200  jump      -> 194
 201  if_ne     t5, 0x4000000000000000, -> 203
 202  set       t5, 0
 203  set       t6, 0
 204  set       t7, 3
 205  next      t8, dealer, t7, 0
 206  load      t9, staked[t8]
 207  min       t9, t9, t5
 208  add       t6, t6, t9
 209  load      t9, staked[t8]
 210  min       t9, t9, t5
 211  mul       t10, t9, -1
 212  bump      staked[t8], t10
 213  each      t7, t8, 0, -> 206
 214  set       t7, 0
 215  set       t8, -4611686018427387904
 216  set       t9, t4
 217  if_eq     t9, 0, -> 228
 218  first     t10, t9
 219  single    t11, t10
 220  clear     t9, t9, t11
 221  load      t12, strength[t10]
 222  if_lt     t12, t8, -> 227
 223  if_eq     t12, t8, -> 226
 224  set       t8, t12
 225  set       t7, 0
 226  or        t7, t7, t11
 227  jump      -> 217
 228  and       t7, t7, 3
 229  set       t8, seat
 230  if_eq     t7, 0, -> 246
 231  next      t9, dealer, t7, 0
 232  set       seat, t9
 233  count     t10, t7, -1
 234  add       t10, t6, t10
 235  sub       t10, t10, 1
 236  count     t11, t7, -1
 237  div       t10, t10, t11
 238  bump      chips[seat], t10
 239  sub       t6, t6, t10
 240  if_unseen -> 244
 241  single    t11, seat
 242  note      5, seat, t11
 243  note      5, seat, t10
 244  each      t7, t9, 0, -> 232
 245  set       seat, t8
 246  jump      -> 184
 247  if_ge     deals_done, 10, -> 251
 248  holders   t0, chips, -1
 249  count     t0, t0, -1
 250  if_ge     t0, 2, -> 259
 251  leaders   t0, chips, 3
 252  next      t1, dealer, t0, 0
 253  single    t2, t1
 254  and       t3, t2, t0
 255  clear     t4, t0, t3
 256  if_ne     t4, 0, -> 258
 257  end_game  win, t0
 258  end_game  draw, t0
 259  holders   t0, chips, -1
 260  next      t1, dealer, t0, 0
 261  single    t2, t1
 262  next      dealer, dealer, t2, 0
 263  end_deal
 264  jump      -> 2
; features
 265  load      t0, hand[seat]
 266  count     t1, t0, -1
 267  evaluate  t2, t0, table 0
 268  feature   0
 269  min       t3, t1, 1
 270  feature   t1
 271  feature   t3
 272  tally     t0, 0x1000100010001
 273  tally     t0, 0x2000200020002
 274  tally     t0, 0x4000400040004
 275  tally     t0, 0x8000800080008
 276  tally     t0, 0x10001000100010
 277  tally     t0, 0x20002000200020
 278  tally     t0, 0x40004000400040
 279  tally     t0, 0x80008000800080
 280  tally     t0, 0x100010001000100
 281  tally     t0, 0x200020002000200
 282  tally     t0, 0x400040004000400
 283  tally     t0, 0x800080008000800
 284  tally     t0, 0x1000100010001000
 285  tally     t0, 0x1fff
 286  tally     t0, 0x1fff0000
 287  tally     t0, 0x1fff00000000
 288  tally     t0, 0x1fff000000000000
 289  spread    t3, t0, table 1
 290  count     t3, t3, -1
 291  feature   t3
 292  set       t3, 0
 293  set       t4, 15
 294  if_eq     t4, 0, -> 307
 295  first     t5, t4
 296  single    t6, t5
 297  clear     t4, t4, t6
 298  lookup    t7, t5, table 2
 299  and       t8, t0, t7
 300  count     t7, t8, -1
 301  lookup    t8, t5, table 2
 302  and       t9, t0, t8
 303  count     t8, t9, -1
 304  mul       t7, t7, t8
 305  add       t3, t3, t7
 306  jump      -> 294
 307  feature   t3
 308  div       t3, t2, 0x100000
 309  min       t3, t3, 1
 310  div       t4, t2, 0x10000
 311  min       t4, t4, 32
 312  div       t5, t2, 0x10000
 313  min       t5, t5, 64
 314  div       t6, t2, 0x10000
 315  min       t6, t6, 144
 316  feature   t3
 317  feature   t4
 318  feature   t5
 319  feature   t6
 320  set       t3, 0
 321  single    t4, seat
 322  if_none   t4, active, -> 324
 323  set       t3, 1
 324  load      t4, staked[seat]
 325  mul       t4, t4, t3
 326  feature   t3
 327  feature   t4
 328  total     t5, staked
 329  mul       t5, t5, t3
 330  feature   t5
 331  mul       t5, t4, t4
 332  feature   t5
 333  div       t5, t2, 0x100000
 334  min       t5, t5, 1
 335  mul       t5, t3, t5
 336  feature   t5
 337  div       t5, t2, 0x100000
 338  min       t5, t5, 1
 339  mul       t5, t4, t5
 340  feature   t5
 341  div       t5, t2, 0x10000
 342  min       t5, t5, 32
 343  mul       t5, t3, t5
 344  feature   t5
 345  div       t5, t2, 0x10000
 346  min       t5, t5, 32
 347  mul       t5, t4, t5
 348  feature   t5
 349  div       t5, t2, 0x10000
 350  min       t5, t5, 64
 351  mul       t5, t3, t5
 352  feature   t5
 353  div       t5, t2, 0x10000
 354  min       t5, t5, 64
 355  mul       t5, t4, t5
 356  feature   t5
 357  div       t5, t2, 0x10000
 358  min       t5, t5, 144
 359  mul       t5, t3, t5
 360  feature   t5
 361  div       t5, t2, 0x10000
 362  min       t5, t5, 144
 363  mul       t5, t4, t5
 364  feature   t5
 365  load      t0, hand[seat]
 366  single    t1, arg
 367  lookup    t2, arg, table 3
 368  lookup    t3, arg, table 4
 369  lookup    t4, arg, table 5
 370  lookup    t5, seat, table 6
 371  load      t6, hand[t5]
 372  count     t7, t6, -1
 373  having    t7, t0, 2, table 5
 374  count     t8, t7, -1
 375  feature   t8
 376  having    t9, t0, 3, table 5
 377  count     t10, t9, -1
 378  feature   t10
 379  spread    t11, t0, table 7
 380  count     t12, t0, t11
 381  feature   t12
 382  best      t13, t0, table 0
 383  lookup    t14, t13, table 0
 384  feature   t14
 385  set       t15, 0
 386  count     t16, t0, 0x1fff
 387  max       t15, t15, t16
 388  count     t17, t0, 0x1fff0000
 389  max       t15, t15, t17
 390  count     t18, t0, 0x1fff00000000
 391  max       t15, t15, t18
 392  count     t19, t0, 0x1fff000000000000
 393  max       t15, t15, t19
 394  feature   t15
 395  union     t5, hand
 396  load      t6, hand[seat]
 397  clear     t7, t5, t6
 398  count     t8, t6, -1
 399  feature   t8
 400  count     t9, t7, -1
 401  feature   t9
 402  sum       t10, t6, table 0
 403  feature   t10
 404  single    t5, seat
 405  count     t6, active, t5
 406  feature   t6
 407  count     t7, active, -1
 408  feature   t7
 409  single    t5, dealer
 410  single    t6, seat
 411  count     t7, t5, t6
 412  feature   t7
 413  feature   deals_done
 414  feature   phase
 415  load      t5, chips[seat]
 416  feature   t5
 417  total     t6, chips
 418  sub       t7, t6, t5
 419  feature   t7
 420  load      t5, staked[seat]
 421  feature   t5
 422  count     t6, t5, -1
 423  min       t7, t6, 1
 424  feature   t7
 425  total     t8, staked
 426  sub       t9, t8, t5
 427  feature   t9
 428  feature   highest_stake
 429  load      t5, strength[seat]
 430  feature   t5
 431  count     t6, t5, -1
 432  min       t7, t6, 1
 433  feature   t7
 434  total     t8, strength
 435  sub       t9, t8, t5
 436  feature   t9
 437  load      t5, worth[seat]
 438  feature   t5
 439  count     t6, t5, -1
 440  min       t7, t6, 1
 441  feature   t7
 442  total     t8, worth
 443  sub       t9, t8, t5
 444  feature   t9
 445  horizon
 446  jump      -> 265
