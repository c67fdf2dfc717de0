; bytecode 3: 2 players, 3 cards, 40 registers, 8 tables
   0  set       chips, 100
   1  set       chips[1], 100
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
  16  min       t4, t3, 1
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
  55  note      0, seat, 1
  56  note      1, seat, 1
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
  68  if_ge     t0, 0, -> 74
  69  if_eq     t5, 0, -> 74
  70  load      t9, chips[seat]
  71  add       t10, t4, 1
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
 102  add       t6, t4, 1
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
 125  if_lt     t8, 1, -> 127
 126  set       t7, 1
 127  set       t8, 0
 128  load      t9, chips[seat]
 129  if_ge     t9, 1, -> 131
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
 140  min       t7, t6, 1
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
 241  if_ge     deals_done, 1, -> 245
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
 266  tally     t0, 0x200020002000200
 267  tally     t0, 0x400040004000400
 268  tally     t0, 0x800080008000800
 269  tally     t0, 0x1fff000000000000
 270  spread    t3, t0, table 1
 271  count     t3, t3, -1
 272  feature   t3
 273  set       t3, 0
 274  set       t4, 8
 275  if_eq     t4, 0, -> 288
 276  first     t5, t4
 277  single    t6, t5
 278  clear     t4, t4, t6
 279  lookup    t7, t5, table 2
 280  and       t8, t0, t7
 281  count     t7, t8, -1
 282  lookup    t8, t5, table 2
 283  and       t9, t0, t8
 284  count     t8, t9, -1
 285  mul       t7, t7, t8
 286  add       t3, t3, t7
 287  jump      -> 275
 288  feature   t3
 289  div       t3, t2, 0x100000
 290  min       t3, t3, 1
 291  div       t4, t2, 0x10000
 292  min       t4, t4, 32
 293  div       t5, t2, 0x10000
 294  min       t5, t5, 64
 295  div       t6, t2, 0x10000
 296  min       t6, t6, 144
 297  feature   t3
 298  feature   t4
 299  feature   t5
 300  feature   t6
 301  set       t3, 0
 302  single    t4, seat
 303  if_none   t4, active, -> 305
 304  set       t3, 1
 305  load      t4, staked[seat]
 306  mul       t4, t4, t3
 307  feature   t3
 308  feature   t4
 309  total     t5, staked
 310  mul       t5, t5, t3
 311  feature   t5
 312  mul       t5, t4, t4
 313  feature   t5
 314  div       t5, t2, 0x100000
 315  min       t5, t5, 1
 316  mul       t5, t3, t5
 317  feature   t5
 318  div       t5, t2, 0x100000
 319  min       t5, t5, 1
 320  mul       t5, t4, t5
 321  feature   t5
 322  div       t5, t2, 0x10000
 323  min       t5, t5, 32
 324  mul       t5, t3, t5
 325  feature   t5
 326  div       t5, t2, 0x10000
 327  min       t5, t5, 32
 328  mul       t5, t4, t5
 329  feature   t5
 330  div       t5, t2, 0x10000
 331  min       t5, t5, 64
 332  mul       t5, t3, t5
 333  feature   t5
 334  div       t5, t2, 0x10000
 335  min       t5, t5, 64
 336  mul       t5, t4, t5
 337  feature   t5
 338  div       t5, t2, 0x10000
 339  min       t5, t5, 144
 340  mul       t5, t3, t5
 341  feature   t5
 342  div       t5, t2, 0x10000
 343  min       t5, t5, 144
 344  mul       t5, t4, t5
 345  feature   t5
 346  load      t0, hand[seat]
 347  single    t1, arg
 348  lookup    t2, arg, table 3
 349  lookup    t3, arg, table 4
 350  lookup    t4, arg, table 5
 351  lookup    t5, seat, table 6
 352  load      t6, hand[t5]
 353  count     t7, t6, -1
 354  having    t7, t0, 2, table 5
 355  count     t8, t7, -1
 356  feature   t8
 357  having    t9, t0, 3, table 5
 358  count     t10, t9, -1
 359  feature   t10
 360  spread    t11, t0, table 7
 361  count     t12, t0, t11
 362  feature   t12
 363  best      t13, t0, table 0
 364  lookup    t14, t13, table 0
 365  feature   t14
 366  set       t15, 0
 367  count     t16, t0, 0x1fff
 368  max       t15, t15, t16
 369  count     t17, t0, 0x1fff0000
 370  max       t15, t15, t17
 371  count     t18, t0, 0x1fff00000000
 372  max       t15, t15, t18
 373  count     t19, t0, 0x1fff000000000000
 374  max       t15, t15, t19
 375  feature   t15
 376  union     t5, hand
 377  load      t6, hand[seat]
 378  clear     t7, t5, t6
 379  count     t8, t6, -1
 380  feature   t8
 381  count     t9, t7, -1
 382  feature   t9
 383  sum       t10, t6, table 0
 384  feature   t10
 385  single    t5, seat
 386  count     t6, active, t5
 387  feature   t6
 388  count     t7, active, -1
 389  feature   t7
 390  single    t5, dealer
 391  single    t6, seat
 392  count     t7, t5, t6
 393  feature   t7
 394  feature   deals_done
 395  feature   phase
 396  load      t5, chips[seat]
 397  feature   t5
 398  total     t6, chips
 399  sub       t7, t6, t5
 400  feature   t7
 401  load      t5, staked[seat]
 402  feature   t5
 403  count     t6, t5, -1
 404  min       t7, t6, 1
 405  feature   t7
 406  total     t8, staked
 407  sub       t9, t8, t5
 408  feature   t9
 409  feature   highest_stake
 410  load      t5, strength[seat]
 411  feature   t5
 412  count     t6, t5, -1
 413  min       t7, t6, 1
 414  feature   t7
 415  total     t8, strength
 416  sub       t9, t8, t5
 417  feature   t9
 418  load      t5, worth[seat]
 419  feature   t5
 420  count     t6, t5, -1
 421  min       t7, t6, 1
 422  feature   t7
 423  total     t8, worth
 424  sub       t9, t8, t5
 425  feature   t9
 426  horizon
 427  jump      -> 259
