; bytecode 2: 2 players, 52 cards, 55 registers, 7 tables
   0  new_deal  stock
   1  next      seat, dealer, 3, 0
   2  horizon
   3  set       t0, 3
   4  deal      stock, hand, 10, dealer, t0
   5  horizon
   6  take      stock, turn_up, 1
   7  set       seat, dealer
   8  dealt     0
   9  next      seat, dealer, 3, 0
  10  set       t0, turn_up
  11  move      turn_up, discard, t0
  12  set       phase, 0
  13  next      seat, dealer, 3, 0
  14  holders   t0, hand, -1
  15  if_eq     t0, 3, -> 17
  16  jump      -> 195
  17  count     t0, stock, -1
  18  if_eq     stock_turned, 0, -> 21
  19  set       t1, 0
  20  jump      -> 24
  21  top       t2, discard
  22  single    t3, t2
  23  clear     t1, discard, t3
  24  count     t1, t1, -1
  25  add       t0, t0, t1
  26  if_ge     t0, 1, -> 28
  27  jump      -> 195
  28  set       just_taken, 0
  29  set       has_spare, 0
  30  set       t0, 0
  31  set       t2, 0
  32  count     t3, stock, -1
  33  if_lt     t3, 1, -> 35
  34  set       t2, 1
  35  set       t1, t2
  36  if_ne     t1, 0, -> 48
  37  set       t2, 0
  38  if_eq     stock_turned, 0, -> 41
  39  set       t3, 0
  40  jump      -> 44
  41  top       t4, discard
  42  single    t5, t4
  43  clear     t3, discard, t5
  44  count     t3, t3, -1
  45  if_lt     t3, 1, -> 47
  46  set       t2, 1
  47  set       t1, t2
  48  if_eq     t1, 0, -> 50
  49  set       t0, 1
  50  set       t2, 0
  51  if_eq     discard, 0, -> 53
  52  set       t2, 1
  53  offer     "draw stock", t0, -> 56
  54  choose    "draw discard", t2, -> 80
  55  jump      -> 84
  56  set       t0, seat
  57  if_ne     stock, 0, -> 76
  58  if_eq     stock_turned, 0, -> 61
  59  set       t1, 0
  60  jump      -> 64
  61  top       t2, discard
  62  single    t3, t2
  63  clear     t1, discard, t3
  64  if_eq     t1, 0, -> 76
  65  if_unseen -> 67
  66  note      0, seat, 0
  67  top       t1, discard
  68  single    t1, t1
  69  count     t2, discard, -1
  70  take      discard, stock, t2
  71  and       t2, stock, t1
  72  move      stock, discard, t2
  73  if_unseen -> 75
  74  show      stock, t1, silent
  75  set       stock_turned, 1
  76  horizon
  77  take      stock, hand[t0], 1
  78  set       has_spare, 1
  79  jump      -> 84
  80  take      discard, hand[seat], 1
  81  set       t0, pick
  82  or        just_taken, just_taken, t0
  83  set       has_spare, 1
  84  set       t0, 1
  85  if_eq     t0, 0, -> 193
  86  if_unseen -> 88
  87  note      1, seat, just_taken
  88  load      t1, hand[seat]
  89  having    t2, t1, 3, table 0
  90  load      t3, hand[seat]
  91  set       t4, t3
  92  set       t5, 3
  93  if_lt     t5, 2, -> 102
  94  shl       t6, t4, 12
  95  and       t7, t6, 0x1000100010001000
  96  shr       t8, t4, 1
  97  and       t9, t8, 0x7ff07ff07ff07ff
  98  or        t10, t7, t9
  99  and       t4, t3, t10
 100  sub       t5, t5, 1
 101  jump      -> 93
 102  spread    t11, sets, table 1
 103  mul       t12, t11, 0x1000100010001
 104  load      t13, hand[seat]
 105  and       t14, t13, t12
 106  shl       t15, runs, 1
 107  and       t16, t15, 0xffe0ffe0ffe0ffe
 108  shr       t17, runs, 12
 109  and       t18, t17, 0x1000100010001
 110  or        t19, t16, t18
 111  shl       t20, runs, 12
 112  and       t21, t20, 0x1000100010001000
 113  shr       t22, runs, 1
 114  and       t23, t22, 0x7ff07ff07ff07ff
 115  or        t24, t21, t23
 116  or        t25, t19, t24
 117  load      t26, hand[seat]
 118  and       t27, t26, t25
 119  load      t28, hand[seat]
 120  clear     t29, t28, just_taken
 121  set       t30, -1
 122  clear     t31, t30, just_taken
 123  offer     "set", t2, -> 136
 124  offer     "run", t4, -> 160
 125  offer     "add", t14, -> 182
 126  offer     "extend", t27, -> 185
 127  choose    "discard", t29, same turn, -> 188
 128  if_unseen -> 130
 129  show      hand[seat], t12, silent
 130  if_unseen -> 132
 131  show      hand[seat], t25, silent
 132  if_unseen -> 134
 133  show      hand[seat], t31, silent
 134  jump      -> 193
 135  jump      -> 192
 136  set       t1, pick
 137  move      hand[seat], sets, t1
 138  set       t2, 3
 139  set       t3, t2
 140  if_eq     t3, 0, -> 159
 141  first     t4, t3
 142  single    t5, t4
 143  clear     t3, t3, t5
 144  first     t6, t1
 145  lookup    t7, t6, table 0
 146  load      t8, hand[seat]
 147  and       t9, t8, t7
 148  choose    "set", t9, same turn, -> 154
 149  if_unseen -> 151
 150  show      hand[seat], t7, silent
 151  set       pick, 0
 152  set       arg, 0
 153  jump      -> 156
 154  if_unseen -> 156
 155  show      hand[seat], pick, silent
 156  set       t6, pick
 157  move      hand[seat], sets, t6
 158  jump      -> 140
 159  jump      -> 192
 160  if_unseen -> 162
 161  show      hand[seat], pick, silent
 162  set       t1, pick
 163  shl       t2, t1, 1
 164  and       t3, t2, 0xffe0ffe0ffe0ffe
 165  shr       t4, t1, 12
 166  and       t5, t4, 0x1000100010001
 167  or        t6, t3, t5
 168  or        t7, t1, t6
 169  shl       t8, t1, 2
 170  and       t9, t8, 0xffc0ffc0ffc0ffc
 171  shr       t10, t1, 11
 172  and       t11, t10, 0x2000200020002
 173  or        t12, t9, t11
 174  or        t13, t7, t12
 175  load      t14, hand[seat]
 176  and       t15, t14, t13
 177  move      hand[seat], runs, t15
 178  if_unseen -> 180
 179  show      hand[seat], t13, silent
 180  set       t2, t15
 181  jump      -> 192
 182  set       t1, pick
 183  move      hand[seat], sets, t1
 184  jump      -> 192
 185  set       t1, pick
 186  move      hand[seat], runs, t1
 187  jump      -> 192
 188  set       t1, pick
 189  move      hand[seat], discard, t1
 190  set       has_spare, 0
 191  sub       t0, t0, 1
 192  jump      -> 85
 193  next      seat, seat, 3, 0
 194  jump      -> 14
 195  set       phase, 1
 196  next      seat, dealer, 3, 0
 197  horizon
 198  set       t0, 3
 199  set       t1, seat
 200  next      t2, dealer, t0, 0
 201  set       seat, t2
 202  load      t3, hand[seat]
 203  show      hand[seat], -1
 204  if_unseen -> 208
 205  if_ne     t3, 0, -> 208
 206  single    t4, seat
 207  note      2, seat, t4
 208  sum       t4, t3, table 2
 209  store     worth[seat], t4
 210  if_unseen -> 213
 211  load      t4, worth[seat]
 212  note      3, seat, t4
 213  load      t4, worth[seat]
 214  mul       t4, t4, -2
 215  store     strength[seat], t4
 216  each      t0, t2, 0, -> 201
 217  set       seat, t1
 218  leaders   t0, strength, 3
 219  set       t1, 0
 220  set       t2, 3
 221  if_eq     t2, 0, -> 237
 222  first     t3, t2
 223  single    t4, t3
 224  clear     t2, t2, t4
 225  load      t5, worth[t3]
 226  next      t6, dealer, t0, 0
 227  single    t7, t6
 228  and       t8, t7, t0
 229  first     t9, t8
 230  set       t10, 0
 231  if_eq     t8, 0, -> 233
 232  load      t10, worth[t9]
 233  set       t6, t10
 234  sub       t5, t5, t6
 235  add       t1, t1, t5
 236  jump      -> 221
 237  set       t2, t0
 238  set       t3, seat
 239  if_eq     t2, 0, -> 251
 240  next      t4, dealer, t2, 0
 241  set       seat, t4
 242  set       t5, seat
 243  if_unseen -> 248
 244  if_eq     t1, 0, -> 248
 245  single    t6, t5
 246  note      4, seat, t6
 247  note      4, seat, t1
 248  bump      score[t5], t1
 249  each      t2, t4, 0, -> 241
 250  set       seat, t3
 251  horizon
 252  add       deals_done, deals_done, 1
 253  next      seat, dealer, 3, 0
 254  if_ge     deals_done, 10, -> 257
 255  max       t0, score, score[1]
 256  if_lt     t0, 100, -> 265
 257  leaders   t0, score, 3
 258  next      t1, dealer, t0, 0
 259  single    t2, t1
 260  and       t3, t2, t0
 261  clear     t4, t0, t3
 262  if_ne     t4, 0, -> 264
 263  end_game  win, t0
 264  end_game  draw, t0
 265  next      t0, dealer, 3, 0
 266  single    t1, t0
 267  next      dealer, dealer, t1, 0
 268  end_deal
 269  jump      -> 0
; features
 270  load      t0, hand[seat]
 271  if_eq     has_spare, 0, -> 306
 272  set       t1, 0
 273  set       t2, -4611686018427387904
 274  set       t3, t0
 275  if_eq     t3, 0, -> 303
 276  first     t4, t3
 277  single    t5, t4
 278  clear     t3, t3, t5
 279  clear     t6, t0, t5
 280  spread    t7, sets, table 1
 281  mul       t8, t7, 0x1000100010001
 282  clear     t9, t6, t8
 283  shl       t10, runs, 1
 284  and       t11, t10, 0xffe0ffe0ffe0ffe
 285  shr       t12, runs, 12
 286  and       t13, t12, 0x1000100010001
 287  or        t14, t11, t13
 288  clear     t15, t9, t14
 289  shl       t16, runs, 12
 290  and       t17, t16, 0x1000100010001000
 291  shr       t18, runs, 1
 292  and       t19, t18, 0x7ff07ff07ff07ff
 293  or        t20, t17, t19
 294  clear     t21, t15, t20
 295  deadwood  t6, t21, 0, table 3
 296  mul       t7, t6, -1
 297  if_lt     t7, t2, -> 302
 298  if_eq     t7, t2, -> 301
 299  set       t2, t7
 300  set       t1, 0
 301  or        t1, t1, t5
 302  jump      -> 275
 303  first     t3, t1
 304  single    t4, t3
 305  clear     t0, t0, t4
 306  count     t1, t0, -1
 307  sum       t2, t0, table 2
 308  spread    t3, sets, table 1
 309  mul       t4, t3, 0x1000100010001
 310  clear     t5, t0, t4
 311  shl       t6, runs, 1
 312  and       t7, t6, 0xffe0ffe0ffe0ffe
 313  shr       t8, runs, 12
 314  and       t9, t8, 0x1000100010001
 315  or        t10, t7, t9
 316  clear     t11, t5, t10
 317  shl       t12, runs, 12
 318  and       t13, t12, 0x1000100010001000
 319  shr       t14, runs, 1
 320  and       t15, t14, 0x7ff07ff07ff07ff
 321  or        t16, t13, t15
 322  clear     t17, t11, t16
 323  deadwood  t3, t17, 0, table 3
 324  mul       t3, t3, -1
 325  sub       t3, t3, t1
 326  feature   t3
 327  load      t3, score[seat]
 328  total     t4, score
 329  feature   t3
 330  feature   t4
 331  min       t3, t1, 1
 332  feature   t1
 333  feature   t3
 334  tally     t0, 0x1000100010001
 335  tally     t0, 0x2000200020002
 336  tally     t0, 0x4000400040004
 337  tally     t0, 0x8000800080008
 338  tally     t0, 0x10001000100010
 339  tally     t0, 0x20002000200020
 340  tally     t0, 0x40004000400040
 341  tally     t0, 0x80008000800080
 342  tally     t0, 0x100010001000100
 343  tally     t0, 0x200020002000200
 344  tally     t0, 0x400040004000400
 345  tally     t0, 0x800080008000800
 346  tally     t0, 0x1000100010001000
 347  tally     t0, 0x1fff
 348  tally     t0, 0x1fff0000
 349  tally     t0, 0x1fff00000000
 350  tally     t0, 0x1fff000000000000
 351  spread    t3, t0, table 4
 352  count     t3, t3, -1
 353  set       t4, 0
 354  set       t5, 15
 355  if_eq     t5, 0, -> 368
 356  first     t6, t5
 357  single    t7, t6
 358  clear     t5, t5, t7
 359  lookup    t8, t6, table 5
 360  and       t9, t0, t8
 361  count     t8, t9, -1
 362  lookup    t9, t6, table 5
 363  and       t10, t0, t9
 364  count     t9, t10, -1
 365  mul       t8, t8, t9
 366  add       t4, t4, t8
 367  jump      -> 355
 368  feature   t3
 369  feature   t4
 370  having    t3, t0, 2, table 0
 371  having    t4, t0, 3, table 0
 372  spread    t5, t0, table 1
 373  count     t6, t3, -1
 374  feature   t6
 375  count     t7, t4, -1
 376  feature   t7
 377  count     t8, t5, -1
 378  feature   t8
 379  shl       t3, t0, 1
 380  and       t4, t3, 0xffe0ffe0ffe0ffe
 381  shr       t5, t0, 12
 382  and       t6, t5, 0x1000100010001
 383  or        t7, t4, t6
 384  and       t8, t0, t7
 385  shl       t9, t0, 2
 386  and       t10, t9, 0xffc0ffc0ffc0ffc
 387  shr       t11, t0, 11
 388  and       t12, t11, 0x2000200020002
 389  or        t13, t10, t12
 390  and       t14, t0, t13
 391  count     t15, t8, -1
 392  feature   t15
 393  count     t16, t14, -1
 394  feature   t16
 395  spread    t3, sets, table 1
 396  mul       t4, t3, 0x1000100010001
 397  clear     t5, t0, t4
 398  shl       t6, runs, 1
 399  and       t7, t6, 0xffe0ffe0ffe0ffe
 400  shr       t8, runs, 12
 401  and       t9, t8, 0x1000100010001
 402  or        t10, t7, t9
 403  clear     t11, t5, t10
 404  shl       t12, runs, 12
 405  and       t13, t12, 0x1000100010001000
 406  shr       t14, runs, 1
 407  and       t15, t14, 0x7ff07ff07ff07ff
 408  or        t16, t13, t15
 409  clear     t17, t11, t16
 410  deadwood  t3, t17, 0, table 3
 411  spread    t4, sets, table 1
 412  mul       t5, t4, 0x1000100010001
 413  clear     t6, t0, t5
 414  shl       t7, runs, 1
 415  and       t8, t7, 0xffe0ffe0ffe0ffe
 416  shr       t9, runs, 12
 417  and       t10, t9, 0x1000100010001
 418  or        t11, t8, t10
 419  clear     t12, t6, t11
 420  shl       t13, runs, 12
 421  and       t14, t13, 0x1000100010001000
 422  shr       t15, runs, 1
 423  and       t16, t15, 0x7ff07ff07ff07ff
 424  or        t17, t14, t16
 425  clear     t18, t12, t17
 426  deadwood  t4, t18, 0, table 6
 427  feature   t3
 428  feature   t4
 429  feature   t2
 430  horizon
 431  jump      -> 270
