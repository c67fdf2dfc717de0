; bytecode 3: 4 players, 52 cards, 52 registers, 13 tables
   0  new_deal  stock
   1  next      seat, dealer, 15, 0
   2  horizon
   3  set       t0, 15
   4  deal      stock, hand, 5, dealer, t0
   5  horizon
   6  take      stock, turn_up, 1
   7  set       seat, dealer
   8  dealt     0
   9  next      seat, dealer, 15, 0
  10  set       t0, turn_up
  11  move      turn_up, discard, t0
  12  set       phase, 0
  13  next      seat, dealer, 15, 0
  14  top       t0, discard
  15  single    t1, t0
  16  set       to_follow, t1
  17  set       named_suit, 0
  18  set       idle, 0
  19  holders   t0, hand, -1
  20  if_ne     t0, 15, -> 22
  21  if_lt     idle, 4, -> 23
  22  jump      -> 264
  23  if_eq     to_draw, 0, -> 96
  24  if_unseen -> 26
  25  note      0, seat, 0x1fff1fff1fff1fff
  26  set       t0, 1
  27  load      t1, hand[seat]
  28  and       t2, t1, answers
  29  offer     "draw stock", t0, -> 34
  30  choose    "play", t2, -> 65
  31  if_unseen -> 33
  32  show      hand[seat], answers, silent
  33  jump      -> 95
  34  max       t0, to_draw, 0
  35  min       t1, t0, 63
  36  set       t2, 1
  37  shl       t3, t2, t1
  38  sub       t4, t3, 1
  39  set       t5, t4
  40  set       t6, t5
  41  if_eq     t6, 0, -> 62
  42  first     t7, t6
  43  single    t8, t7
  44  clear     t6, t6, t8
  45  set       t9, seat
  46  if_ne     stock, 0, -> 59
  47  top       t10, discard
  48  single    t11, t10
  49  clear     t12, discard, t11
  50  if_eq     t12, 0, -> 59
  51  if_unseen -> 53
  52  note      1, seat, 0
  53  top       t10, discard
  54  single    t11, t10
  55  clear     t12, discard, t11
  56  and       t13, discard, t12
  57  move      discard, stock, t13
  58  shuffle   stock
  59  horizon
  60  take      stock, hand[t9], 1
  61  jump      -> 41
  62  set       skipping, 0
  63  set       to_draw, 0
  64  jump      -> 95
  65  set       t0, pick
  66  move      hand[seat], discard, t0
  67  set       idle, 0
  68  set       to_follow, t0
  69  set       named_suit, 0
  70  if_none   t0, 0x1000100010001, -> 76
  71  add       to_draw, to_draw, 2
  72  set       answers, 0x1000100010001
  73  if_unseen -> 76
  74  and       t1, t0, 0x1000100010001
  75  note      2, seat, t1
  76  if_none   t0, 0x400040004000400, -> 78
  77  set       skipping, 1
  78  if_none   t0, 0x1000100010001000, -> 86
  79  set       t1, 0
  80  if_ne     reversed, 0, -> 82
  81  set       t1, 1
  82  set       reversed, t1
  83  if_unseen -> 86
  84  and       t1, t0, 0x1000100010001000
  85  note      3, seat, t1
  86  if_none   t0, 0x40004000400040, -> 95
  87  load      t1, hand[seat]
  88  if_eq     t1, 0, -> 95
  89  set       t1, 15
  90  choose    "name", t1, same turn, -> 94
  91  set       pick, 0
  92  set       arg, 0
  93  jump      -> 94
  94  spread    named_suit, pick, table 0
  95  jump      -> 262
  96  if_eq     skipping, 0, -> 102
  97  set       skipping, 0
  98  if_unseen -> 101
  99  single    t0, seat
 100  note      4, seat, t0
 101  jump      -> 262
 102  add       idle, idle, 1
 103  if_unseen -> 112
 104  set       t0, named_suit
 105  if_ne     t0, 0, -> 108
 106  first     t1, to_follow
 107  lookup    t0, t1, table 1
 108  or        t1, t0, 0x40004000400040
 109  set       t2, 0x1fff1fff1fff1fff
 110  clear     t3, t2, t1
 111  note      5, seat, t3
 112  set       t0, named_suit
 113  if_ne     t0, 0, -> 116
 114  first     t1, to_follow
 115  lookup    t0, t1, table 1
 116  or        t1, t0, 0x40004000400040
 117  load      t2, hand[seat]
 118  and       t3, t2, t1
 119  choose    "play", t3, -> 230
 120  if_unseen -> 122
 121  show      hand[seat], t1, silent
 122  load      t0, hand[seat]
 123  if_eq     t0, 0, -> 229
 124  set       t1, 0
 125  count     t2, stock, -1
 126  if_lt     t2, 1, -> 128
 127  set       t1, 1
 128  set       t0, t1
 129  if_ne     t0, 0, -> 138
 130  set       t1, 0
 131  top       t2, discard
 132  single    t3, t2
 133  clear     t4, discard, t3
 134  count     t2, t4, -1
 135  if_lt     t2, 1, -> 137
 136  set       t1, 1
 137  set       t0, t1
 138  if_eq     t0, 0, -> 217
 139  set       t0, 1
 140  choose    "draw stock", t0, -> 142
 141  jump      -> 142
 142  if_unseen -> 151
 143  set       t0, named_suit
 144  if_ne     t0, 0, -> 147
 145  first     t1, to_follow
 146  lookup    t0, t1, table 1
 147  or        t1, t0, 0x40004000400040
 148  load      t2, hand[seat]
 149  and       t3, t2, t1
 150  show      hand[seat], t1
 151  set       idle, 0
 152  if_ne     stock, 0, -> 165
 153  top       t0, discard
 154  single    t1, t0
 155  clear     t2, discard, t1
 156  if_eq     t2, 0, -> 165
 157  if_unseen -> 159
 158  note      1, seat, 0
 159  top       t0, discard
 160  single    t1, t0
 161  clear     t2, discard, t1
 162  and       t3, discard, t2
 163  move      discard, stock, t3
 164  shuffle   stock
 165  horizon
 166  take      stock, hand[seat], 1
 167  set       t0, pick
 168  load      t1, hand[seat]
 169  and       t2, t1, t0
 170  set       t3, named_suit
 171  if_ne     t3, 0, -> 174
 172  first     t4, to_follow
 173  lookup    t3, t4, table 1
 174  or        t4, t3, 0x40004000400040
 175  and       t5, t2, t4
 176  choose    "play", t5, same turn, -> 187
 177  if_unseen -> 186
 178  set       t1, named_suit
 179  if_ne     t1, 0, -> 182
 180  first     t2, to_follow
 181  lookup    t1, t2, table 1
 182  or        t2, t1, 0x40004000400040
 183  load      t3, hand[seat]
 184  and       t4, t3, t2
 185  show      hand[seat], t2
 186  jump      -> 216
 187  set       t1, pick
 188  move      hand[seat], discard, t1
 189  set       to_follow, t1
 190  set       named_suit, 0
 191  if_none   t1, 0x1000100010001, -> 197
 192  add       to_draw, to_draw, 2
 193  set       answers, 0x1000100010001
 194  if_unseen -> 197
 195  and       t2, t1, 0x1000100010001
 196  note      2, seat, t2
 197  if_none   t1, 0x400040004000400, -> 199
 198  set       skipping, 1
 199  if_none   t1, 0x1000100010001000, -> 207
 200  set       t2, 0
 201  if_ne     reversed, 0, -> 203
 202  set       t2, 1
 203  set       reversed, t2
 204  if_unseen -> 207
 205  and       t2, t1, 0x1000100010001000
 206  note      3, seat, t2
 207  if_none   t1, 0x40004000400040, -> 216
 208  load      t2, hand[seat]
 209  if_eq     t2, 0, -> 216
 210  set       t2, 15
 211  choose    "name", t2, same turn, -> 215
 212  set       pick, 0
 213  set       arg, 0
 214  jump      -> 215
 215  spread    named_suit, pick, table 0
 216  jump      -> 229
 217  set       t0, 1
 218  choose    "pass", t0, -> 220
 219  jump      -> 220
 220  if_unseen -> 229
 221  set       t0, named_suit
 222  if_ne     t0, 0, -> 225
 223  first     t1, to_follow
 224  lookup    t0, t1, table 1
 225  or        t1, t0, 0x40004000400040
 226  load      t2, hand[seat]
 227  and       t3, t2, t1
 228  show      hand[seat], t1
 229  jump      -> 262
 230  if_unseen -> 232
 231  show      hand[seat], pick, silent
 232  set       t0, pick
 233  set       idle, 0
 234  move      hand[seat], discard, t0
 235  set       to_follow, t0
 236  set       named_suit, 0
 237  if_none   t0, 0x1000100010001, -> 243
 238  add       to_draw, to_draw, 2
 239  set       answers, 0x1000100010001
 240  if_unseen -> 243
 241  and       t1, t0, 0x1000100010001
 242  note      2, seat, t1
 243  if_none   t0, 0x400040004000400, -> 245
 244  set       skipping, 1
 245  if_none   t0, 0x1000100010001000, -> 253
 246  set       t1, 0
 247  if_ne     reversed, 0, -> 249
 248  set       t1, 1
 249  set       reversed, t1
 250  if_unseen -> 253
 251  and       t1, t0, 0x1000100010001000
 252  note      3, seat, t1
 253  if_none   t0, 0x40004000400040, -> 262
 254  load      t1, hand[seat]
 255  if_eq     t1, 0, -> 262
 256  set       t1, 15
 257  choose    "name", t1, same turn, -> 261
 258  set       pick, 0
 259  set       arg, 0
 260  jump      -> 261
 261  spread    named_suit, pick, table 0
 262  next      seat, seat, 15, reversed
 263  jump      -> 19
 264  set       skipping, 0
 265  set       to_draw, 0
 266  set       reversed, 0
 267  add       deals_done, deals_done, 1
 268  next      seat, dealer, 15, 0
 269  set       t0, 15
 270  next      t1, dealer, t0, 0
 271  single    t2, t1
 272  holders   t3, hand, -1
 273  set       t4, 15
 274  clear     t5, t4, t3
 275  if_none   t2, t5, -> 277
 276  bump      score[t1], 1
 277  each      t0, t1, 0, -> 271
 278  if_lt     deals_done, 1, -> 292
 279  leaders   t0, score, 15
 280  next      t1, dealer, t0, 0
 281  single    t2, t1
 282  and       t3, t2, t0
 283  clear     t4, t0, t3
 284  if_ne     t4, 0, -> 286
 285  end_game  win, t0
 286  max       t1, score, score[1]
 287  max       t2, t1, score[2]
 288  max       t1, t2, score[3]
 289  if_ne     t1, 0, -> 291
 290  end_game  capped, 0
 291  end_game  draw, t0
 292  next      t0, dealer, 15, 0
 293  single    t1, t0
 294  next      dealer, dealer, t1, 0
 295  end_deal
 296  jump      -> 0
; features
 297  load      t0, hand[seat]
 298  count     t1, t0, -1
 299  sub       t2, 0, t1
 300  feature   t2
 301  min       t2, t1, 1
 302  feature   t1
 303  feature   t2
 304  tally     t0, 0x1000100010001
 305  tally     t0, 0x2000200020002
 306  tally     t0, 0x4000400040004
 307  tally     t0, 0x8000800080008
 308  tally     t0, 0x10001000100010
 309  tally     t0, 0x20002000200020
 310  tally     t0, 0x40004000400040
 311  tally     t0, 0x80008000800080
 312  tally     t0, 0x100010001000100
 313  tally     t0, 0x200020002000200
 314  tally     t0, 0x400040004000400
 315  tally     t0, 0x800080008000800
 316  tally     t0, 0x1000100010001000
 317  tally     t0, 0x1fff
 318  tally     t0, 0x1fff0000
 319  tally     t0, 0x1fff00000000
 320  tally     t0, 0x1fff000000000000
 321  spread    t2, t0, table 2
 322  count     t2, t2, -1
 323  feature   t2
 324  set       t2, 0
 325  set       t3, 15
 326  if_eq     t3, 0, -> 339
 327  first     t4, t3
 328  single    t5, t4
 329  clear     t3, t3, t5
 330  lookup    t6, t4, table 0
 331  and       t7, t0, t6
 332  count     t6, t7, -1
 333  lookup    t7, t4, table 0
 334  and       t8, t0, t7
 335  count     t7, t8, -1
 336  mul       t6, t6, t7
 337  add       t2, t2, t6
 338  jump      -> 326
 339  feature   t2
 340  set       t2, named_suit
 341  if_ne     t2, 0, -> 344
 342  first     t3, to_follow
 343  lookup    t2, t3, table 1
 344  or        t3, t2, 0x40004000400040
 345  and       t4, t0, t3
 346  count     t5, t4, -1
 347  feature   t5
 348  feature   skipping
 349  feature   to_draw
 350  load      t0, hand[seat]
 351  single    t1, arg
 352  lookup    t2, pick, table 3
 353  and       t3, t1, t2
 354  lookup    t4, arg, table 4
 355  lookup    t5, pick, table 3
 356  and       t6, t4, t5
 357  lookup    t7, arg, table 5
 358  and       t8, t7, t6
 359  lookup    t9, arg, table 6
 360  lookup    t10, pick, table 3
 361  and       t11, t9, t10
 362  lookup    t12, seat, table 7
 363  load      t13, hand[t12]
 364  count     t14, t13, -1
 365  lookup    t15, seat, table 8
 366  load      t16, hand[t15]
 367  count     t17, t16, -1
 368  lookup    t18, seat, table 9
 369  load      t19, hand[t18]
 370  count     t20, t19, -1
 371  feature   t14
 372  min       t21, t14, t17
 373  min       t22, t21, t20
 374  feature   t22
 375  having    t14, t0, 2, table 6
 376  count     t15, t14, -1
 377  feature   t15
 378  having    t16, t0, 3, table 6
 379  count     t17, t16, -1
 380  feature   t17
 381  spread    t18, t0, table 10
 382  count     t19, t0, t18
 383  feature   t19
 384  best      t20, t0, table 11
 385  lookup    t21, t20, table 11
 386  feature   t21
 387  set       t22, 0
 388  count     t23, t0, 0x1fff
 389  max       t22, t22, t23
 390  count     t24, t0, 0x1fff0000
 391  max       t22, t22, t24
 392  count     t25, t0, 0x1fff00000000
 393  max       t22, t22, t25
 394  count     t26, t0, 0x1fff000000000000
 395  max       t22, t22, t26
 396  feature   t22
 397  set       t12, 0x1fff1fff1fff1fff
 398  clear     t12, t12, discard
 399  clear     t12, t12, turn_up
 400  clear     t12, t12, t0
 401  sum       t13, t3, table 11
 402  feature   t13
 403  count     t14, t12, t8
 404  feature   t14
 405  count     t15, t12, t8
 406  min       t16, t15, 1
 407  feature   t16
 408  count     t17, t12, t6
 409  feature   t17
 410  count     t18, t0, t6
 411  feature   t18
 412  count     t19, t0, t8
 413  feature   t19
 414  count     t20, t0, t11
 415  feature   t20
 416  lookup    t21, arg, table 0
 417  lookup    t22, pick, table 12
 418  and       t23, t21, t22
 419  and       t24, t23, t0
 420  count     t25, t24, -1
 421  feature   t25
 422  sum       t26, t24, table 11
 423  feature   t26
 424  union     t12, hand
 425  load      t13, hand[seat]
 426  clear     t14, t12, t13
 427  count     t15, t13, -1
 428  feature   t15
 429  count     t16, t14, -1
 430  feature   t16
 431  sum       t17, t13, table 11
 432  feature   t17
 433  count     t12, stock, -1
 434  feature   t12
 435  count     t12, discard, -1
 436  feature   t12
 437  top       t13, discard
 438  single    t14, t13
 439  sum       t15, t14, table 11
 440  feature   t15
 441  spread    t16, t14, table 4
 442  count     t17, t0, t16
 443  feature   t17
 444  count     t12, turn_up, -1
 445  feature   t12
 446  sum       t13, turn_up, table 11
 447  feature   t13
 448  count     t14, turn_up, t6
 449  min       t15, t14, 1
 450  count     t16, turn_up, t8
 451  min       t17, t16, 1
 452  sub       t18, t15, t17
 453  feature   t18
 454  count     t19, turn_up, t6
 455  feature   t19
 456  count     t20, turn_up, t11
 457  feature   t20
 458  load      t12, score[seat]
 459  feature   t12
 460  total     t13, score
 461  sub       t14, t13, t12
 462  feature   t14
 463  single    t12, dealer
 464  single    t13, seat
 465  count     t14, t12, t13
 466  feature   t14
 467  feature   deals_done
 468  feature   phase
 469  feature   idle
 470  count     t12, t0, to_follow
 471  feature   t12
 472  count     t13, t3, to_follow
 473  feature   t13
 474  count     t14, to_follow, t6
 475  feature   t14
 476  sum       t15, to_follow, table 11
 477  feature   t15
 478  feature   skipping
 479  feature   to_draw
 480  count     t12, t0, answers
 481  feature   t12
 482  count     t13, t3, answers
 483  feature   t13
 484  feature   reversed
 485  count     t12, t0, named_suit
 486  feature   t12
 487  count     t13, t3, named_suit
 488  feature   t13
 489  horizon
 490  jump      -> 297
