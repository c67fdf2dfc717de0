; bytecode 2: 4 players, 52 cards, 60 registers, 11 tables
   0  new_deal  stock
   1  set       bid, -1
   2  set       bid[1], -1
   3  set       bid[2], -1
   4  set       bid[3], -1
   5  next      seat, dealer, 15, 0
   6  horizon
   7  set       t0, 15
   8  deal      stock, hand, 10, dealer, t0
   9  horizon
  10  take      stock, turn_up, 1
  11  if_eq     turn_up, 0, -> 17
  12  first     t0, turn_up
  13  lookup    t1, t0, table 0
  14  set       t2, t1
  15  set       trump, t2
  16  set       trumps, t2
  17  set       seat, dealer
  18  dealt     0
  19  set       phase, 0
  20  next      seat, dealer, 15, 0
  21  set       t0, 15
  22  set       t1, seat
  23  next      t2, dealer, t0, 0
  24  set       seat, t2
  25  load      t3, hand[seat]
  26  count     t3, t3, -1
  27  add       t3, t3, 1
  28  max       t4, t3, 0
  29  min       t5, t4, 63
  30  set       t6, 1
  31  shl       t7, t6, t5
  32  sub       t8, t7, 1
  33  count     t9, t0, -1
  34  if_ne     t9, 1, -> 49
  35  load      t10, hand[seat]
  36  count     t10, t10, -1
  37  set       t11, 0
  38  set       t12, 15
  39  if_eq     t12, 0, -> 47
  40  first     t13, t12
  41  single    t14, t13
  42  clear     t12, t12, t14
  43  load      t15, bid[t13]
  44  max       t15, t15, 0
  45  add       t11, t11, t15
  46  jump      -> 39
  47  sub       t9, t10, t11
  48  jump      -> 50
  49  set       t9, -1
  50  single    t10, t9
  51  set       t11, 0x7fffffffffffffff
  52  clear     t12, t11, t10
  53  prefer    t13, t8, t12
  54  choose    "bid", t13, -> 58
  55  set       pick, 0
  56  set       arg, 0
  57  jump      -> 58
  58  store     bid[seat], arg
  59  each      t0, t2, 0, -> 24
  60  set       seat, t1
  61  set       phase, 1
  62  next      seat, dealer, 15, 0
  63  set       to_follow, 0
  64  union     t0, hand
  65  if_ne     t0, 0, -> 67
  66  jump      -> 129
  67  set       led, 0
  68  set       to_follow, 0
  69  set       t0, 15
  70  set       t1, seat
  71  set       t2, seat
  72  set       seat, t2
  73  if_unseen -> 83
  74  first     t3, to_follow
  75  lookup    t4, t3, table 1
  76  load      t5, hand[seat]
  77  if_none   t5, t4, -> 83
  78  first     t3, to_follow
  79  lookup    t4, t3, table 1
  80  set       t5, 0x1fff1fff1fff1fff
  81  clear     t6, t5, t4
  82  note      0, seat, t6
  83  first     t3, to_follow
  84  lookup    t4, t3, table 1
  85  load      t5, hand[seat]
  86  prefer    t6, t5, t4
  87  choose    "play", t6, -> 89
  88  jump      -> 102
  89  if_unseen -> 97
  90  set       t7, -1
  91  and       t8, t7, t4
  92  if_any    pick, t8, -> 96
  93  if_unseen -> 95
  94  show      hand[seat], t8, silent
  95  jump      -> 97
  96  set       t7, t8
  97  set       t3, pick
  98  move      hand[seat], played[seat], t3
  99  if_ne     led, 0, -> 102
 100  set       led, t3
 101  set       to_follow, t3
 102  each      t0, t2, 0, -> 72
 103  set       seat, t1
 104  union     t0, played
 105  if_eq     t0, 0, -> 128
 106  union     t0, played
 107  and       t1, t0, trumps
 108  if_ne     t1, 0, -> 112
 109  first     t2, led
 110  lookup    t3, t2, table 0
 111  and       t1, t0, t3
 112  best      t2, t1, table 2
 113  single    t3, t2
 114  holders   t4, played, t3
 115  next      seat, seat, t4, 0
 116  union     t1, played
 117  gather    played, won[seat]
 118  bump      tricks[seat], 1
 119  if_unseen -> 122
 120  single    t1, seat
 121  note      1, seat, t1
 122  set       t1, seat
 123  if_unseen -> 127
 124  single    t2, t1
 125  note      2, seat, t2
 126  note      2, seat, 1
 127  bump      score[t1], 1
 128  jump      -> 64
 129  next      seat, dealer, 15, 0
 130  horizon
 131  set       t0, 15
 132  set       t1, seat
 133  next      t2, dealer, t0, 0
 134  set       seat, t2
 135  load      t3, bid[seat]
 136  max       t3, t3, 0
 137  load      t4, tricks[seat]
 138  if_ne     t4, t3, -> 142
 139  sub       t6, t4, t3
 140  set       t5, 10
 141  jump      -> 143
 142  set       t5, 0
 143  total     t6, bid
 144  if_eq     t6, -4, -> 152
 145  set       t6, seat
 146  if_unseen -> 151
 147  if_eq     t5, 0, -> 151
 148  single    t7, t6
 149  note      3, seat, t7
 150  note      3, seat, t5
 151  bump      score[t6], t5
 152  each      t0, t2, 0, -> 134
 153  set       seat, t1
 154  add       deals_done, deals_done, 1
 155  next      seat, dealer, 15, 0
 156  if_lt     deals_done, 4, -> 165
 157  leaders   t0, score, 15
 158  next      t1, dealer, t0, 0
 159  single    t2, t1
 160  and       t3, t2, t0
 161  clear     t4, t0, t3
 162  if_ne     t4, 0, -> 164
 163  end_game  win, t0
 164  end_game  draw, t0
 165  next      t0, dealer, 15, 0
 166  single    t1, t0
 167  next      dealer, dealer, t1, 0
 168  end_deal
 169  jump      -> 0
; features
 170  load      t0, hand[seat]
 171  count     t1, t0, -1
 172  feature   0
 173  load      t2, score[seat]
 174  total     t3, score
 175  feature   t2
 176  feature   t3
 177  load      t2, won[seat]
 178  count     t2, t2, -1
 179  union     t3, won
 180  count     t3, t3, -1
 181  feature   t2
 182  feature   t3
 183  min       t2, t1, 1
 184  feature   t1
 185  feature   t2
 186  tally     t0, 0x1000100010001
 187  tally     t0, 0x2000200020002
 188  tally     t0, 0x4000400040004
 189  tally     t0, 0x8000800080008
 190  tally     t0, 0x10001000100010
 191  tally     t0, 0x20002000200020
 192  tally     t0, 0x40004000400040
 193  tally     t0, 0x80008000800080
 194  tally     t0, 0x100010001000100
 195  tally     t0, 0x200020002000200
 196  tally     t0, 0x400040004000400
 197  tally     t0, 0x800080008000800
 198  tally     t0, 0x1000100010001000
 199  tally     t0, 0x1fff
 200  tally     t0, 0x1fff0000
 201  tally     t0, 0x1fff00000000
 202  tally     t0, 0x1fff000000000000
 203  spread    t2, t0, table 3
 204  count     t2, t2, -1
 205  set       t3, 0
 206  set       t4, 15
 207  if_eq     t4, 0, -> 220
 208  first     t5, t4
 209  single    t6, t5
 210  clear     t4, t4, t6
 211  lookup    t7, t5, table 4
 212  and       t8, t0, t7
 213  count     t7, t8, -1
 214  lookup    t8, t5, table 4
 215  and       t9, t0, t8
 216  count     t8, t9, -1
 217  mul       t7, t7, t8
 218  add       t3, t3, t7
 219  jump      -> 207
 220  feature   t2
 221  feature   t3
 222  and       t2, t0, trumps
 223  count     t3, t2, -1
 224  feature   t3
 225  clear     t2, t0, trumps
 226  sum       t2, t2, table 5
 227  and       t3, t0, trumps
 228  sum       t3, t3, table 6
 229  add       t2, t2, t3
 230  set       t3, 0
 231  union     t5, played
 232  and       t4, t5, trumps
 233  if_ne     t4, 0, -> 238
 234  first     t5, led
 235  lookup    t6, t5, table 0
 236  union     t7, played
 237  and       t4, t7, t6
 238  best      t5, t4, table 2
 239  load      t6, played[seat]
 240  single    t7, t5
 241  if_none   t6, t7, -> 303
 242  load      t4, played[seat]
 243  first     t5, t4
 244  single    t4, t5
 245  set       t5, 0x1fff1fff1fff1fff
 246  clear     t6, t5, t0
 247  union     t7, played
 248  clear     t8, t6, t7
 249  union     t9, won
 250  clear     t5, t8, t9
 251  spread    t6, t4, table 7
 252  and       t6, t6, 0x1fff1fff1fff1fff
 253  set       t7, t5
 254  first     t8, t4
 255  lookup    t9, t8, table 0
 256  and       t10, t6, t9
 257  first     t11, t4
 258  lookup    t12, t11, table 0
 259  clear     t13, trumps, t12
 260  or        t6, t10, t13
 261  first     t8, led
 262  lookup    t9, t8, table 0
 263  and       t7, t7, t9
 264  and       t8, t5, t6
 265  count     t8, t8, -1
 266  mul       t8, t8, 100
 267  count     t9, t5, -1
 268  div       t8, t8, t9
 269  and       t9, t7, t6
 270  count     t9, t9, -1
 271  mul       t9, t9, 100
 272  count     t10, t7, -1
 273  div       t9, t9, t10
 274  sub       t10, t8, t9
 275  count     t11, t7, -1
 276  single    t12, t11
 277  first     t13, t12
 278  lookup    t11, t13, table 8
 279  mul       t10, t10, t11
 280  div       t10, t10, 100
 281  add       t10, t10, t9
 282  set       t11, 100
 283  sub       t10, t11, t10
 284  set       t3, 100
 285  union     t11, played
 286  count     t11, t11, -1
 287  set       t12, 4
 288  sub       t11, t12, t11
 289  max       t12, t11, 0
 290  min       t13, t12, 63
 291  set       t14, 1
 292  shl       t15, t14, t13
 293  sub       t16, t15, 1
 294  set       t17, t16
 295  set       t18, t17
 296  if_eq     t18, 0, -> 303
 297  first     t19, t18
 298  single    t20, t19
 299  clear     t18, t18, t20
 300  mul       t21, t3, t10
 301  div       t3, t21, 100
 302  jump      -> 296
 303  load      t4, tricks[seat]
 304  total     t5, tricks
 305  feature   t4
 306  feature   t5
 307  feature   t3
 308  feature   t2
 309  clear     t4, t0, trumps
 310  sum       t4, t4, table 9
 311  and       t5, t0, trumps
 312  sum       t5, t5, table 10
 313  add       t4, t4, t5
 314  load      t5, hand[seat]
 315  count     t5, t5, -1
 316  set       t6, t3
 317  set       t7, t4
 318  set       t8, t5
 319  load      t9, bid[seat]
 320  load      t10, tricks[seat]
 321  sub       t9, t9, t10
 322  set       t10, 0
 323  if_lt     t9, 0, -> 326
 324  if_lt     t8, t9, -> 326
 325  set       t10, 1
 326  set       t11, 100
 327  sub       t11, t11, t6
 328  mul       t10, t10, t11
 329  set       t11, 0
 330  if_lt     t9, 1, -> 334
 331  add       t12, t8, 1
 332  if_lt     t12, t9, -> 334
 333  set       t11, 1
 334  mul       t11, t11, t6
 335  mul       t12, t9, 100
 336  sub       t12, t12, t2
 337  set       t13, 0x40008080
 338  set       t14, t13
 339  if_eq     t14, 0, -> 368
 340  first     t15, t14
 341  single    t16, t15
 342  clear     t14, t14, t16
 343  max       t16, t12, 0
 344  mul       t17, t15, 10
 345  min       t16, t16, t17
 346  mul       t16, t16, t10
 347  sub       t17, t12, 100
 348  max       t17, t17, 0
 349  mul       t18, t15, 10
 350  min       t17, t17, t18
 351  mul       t17, t17, t11
 352  add       t16, t16, t17
 353  feature   t16
 354  mul       t16, t12, -1
 355  max       t16, t16, 0
 356  mul       t17, t15, 10
 357  min       t16, t16, t17
 358  mul       t16, t16, t10
 359  set       t17, 100
 360  sub       t17, t17, t12
 361  max       t17, t17, 0
 362  mul       t18, t15, 10
 363  min       t17, t17, t18
 364  mul       t17, t17, t11
 365  add       t16, t16, t17
 366  feature   t16
 367  jump      -> 339
 368  add       t13, t10, t11
 369  mul       t14, t12, -1
 370  max       t14, t12, t14
 371  set       t15, 200
 372  sub       t14, t15, t14
 373  max       t14, t14, 0
 374  mul       t14, t14, t10
 375  sub       t15, t12, 100
 376  mul       t16, t15, -1
 377  max       t15, t15, t16
 378  set       t16, 200
 379  sub       t15, t16, t15
 380  max       t15, t15, 0
 381  mul       t15, t15, t11
 382  add       t14, t14, t15
 383  load      t15, bid[seat]
 384  mul       t16, t13, t7
 385  mul       t17, t13, t8
 386  mul       t18, t14, t7
 387  mul       t19, t14, t8
 388  feature   t15
 389  feature   t13
 390  feature   t16
 391  feature   t17
 392  feature   t18
 393  feature   t19
 394  load      t15, bid[seat]
 395  load      t16, tricks[seat]
 396  if_ne     t16, t15, -> 400
 397  sub       t18, t16, t15
 398  set       t17, 10
 399  jump      -> 401
 400  set       t17, 0
 401  set       t15, t17
 402  load      t16, bid[seat]
 403  load      t17, tricks[seat]
 404  add       t17, t17, 1
 405  if_ne     t17, t16, -> 409
 406  sub       t19, t17, t16
 407  set       t18, 10
 408  jump      -> 410
 409  set       t18, 0
 410  set       t16, t18
 411  mul       t17, t15, 100
 412  sub       t18, t16, t15
 413  mul       t18, t18, t6
 414  add       t15, t17, t18
 415  feature   t15
 416  horizon
 417  jump      -> 170
