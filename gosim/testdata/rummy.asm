; bytecode 3: 2 players, 52 cards, 55 registers, 13 tables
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
 327  min       t3, t1, 1
 328  feature   t1
 329  feature   t3
 330  tally     t0, 0x1000100010001
 331  tally     t0, 0x2000200020002
 332  tally     t0, 0x4000400040004
 333  tally     t0, 0x8000800080008
 334  tally     t0, 0x10001000100010
 335  tally     t0, 0x20002000200020
 336  tally     t0, 0x40004000400040
 337  tally     t0, 0x80008000800080
 338  tally     t0, 0x100010001000100
 339  tally     t0, 0x200020002000200
 340  tally     t0, 0x400040004000400
 341  tally     t0, 0x800080008000800
 342  tally     t0, 0x1000100010001000
 343  tally     t0, 0x1fff
 344  tally     t0, 0x1fff0000
 345  tally     t0, 0x1fff00000000
 346  tally     t0, 0x1fff000000000000
 347  spread    t3, t0, table 4
 348  count     t3, t3, -1
 349  feature   t3
 350  set       t3, 0
 351  set       t4, 15
 352  if_eq     t4, 0, -> 365
 353  first     t5, t4
 354  single    t6, t5
 355  clear     t4, t4, t6
 356  lookup    t7, t5, table 5
 357  and       t8, t0, t7
 358  count     t7, t8, -1
 359  lookup    t8, t5, table 5
 360  and       t9, t0, t8
 361  count     t8, t9, -1
 362  mul       t7, t7, t8
 363  add       t3, t3, t7
 364  jump      -> 352
 365  feature   t3
 366  having    t3, t0, 2, table 0
 367  having    t4, t0, 3, table 0
 368  count     t5, t3, -1
 369  feature   t5
 370  count     t6, t4, -1
 371  feature   t6
 372  spread    t3, t0, table 1
 373  count     t4, t3, -1
 374  feature   t4
 375  shl       t3, t0, 1
 376  and       t4, t3, 0xffe0ffe0ffe0ffe
 377  shr       t5, t0, 12
 378  and       t6, t5, 0x1000100010001
 379  or        t7, t4, t6
 380  and       t8, t0, t7
 381  shl       t9, t0, 2
 382  and       t10, t9, 0xffc0ffc0ffc0ffc
 383  shr       t11, t0, 11
 384  and       t12, t11, 0x2000200020002
 385  or        t13, t10, t12
 386  and       t14, t0, t13
 387  count     t15, t8, -1
 388  feature   t15
 389  count     t16, t14, -1
 390  feature   t16
 391  spread    t3, sets, table 1
 392  mul       t4, t3, 0x1000100010001
 393  clear     t5, t0, t4
 394  shl       t6, runs, 1
 395  and       t7, t6, 0xffe0ffe0ffe0ffe
 396  shr       t8, runs, 12
 397  and       t9, t8, 0x1000100010001
 398  or        t10, t7, t9
 399  clear     t11, t5, t10
 400  shl       t12, runs, 12
 401  and       t13, t12, 0x1000100010001000
 402  shr       t14, runs, 1
 403  and       t15, t14, 0x7ff07ff07ff07ff
 404  or        t16, t13, t15
 405  clear     t17, t11, t16
 406  deadwood  t3, t17, 0, table 3
 407  spread    t4, sets, table 1
 408  mul       t5, t4, 0x1000100010001
 409  clear     t6, t0, t5
 410  shl       t7, runs, 1
 411  and       t8, t7, 0xffe0ffe0ffe0ffe
 412  shr       t9, runs, 12
 413  and       t10, t9, 0x1000100010001
 414  or        t11, t8, t10
 415  clear     t12, t6, t11
 416  shl       t13, runs, 12
 417  and       t14, t13, 0x1000100010001000
 418  shr       t15, runs, 1
 419  and       t16, t15, 0x7ff07ff07ff07ff
 420  or        t17, t14, t16
 421  clear     t18, t12, t17
 422  deadwood  t4, t18, 0, table 6
 423  feature   t3
 424  feature   t4
 425  feature   t2
 426  load      t0, hand[seat]
 427  single    t1, arg
 428  lookup    t2, pick, table 7
 429  and       t3, t1, t2
 430  lookup    t4, arg, table 8
 431  lookup    t5, pick, table 7
 432  and       t6, t4, t5
 433  lookup    t7, arg, table 9
 434  and       t8, t7, t6
 435  lookup    t9, arg, table 0
 436  lookup    t10, pick, table 7
 437  and       t11, t9, t10
 438  lookup    t12, seat, table 10
 439  load      t13, hand[t12]
 440  count     t14, t13, -1
 441  having    t14, t0, 2, table 0
 442  count     t15, t14, -1
 443  feature   t15
 444  having    t16, t0, 3, table 0
 445  count     t17, t16, -1
 446  feature   t17
 447  spread    t18, t0, table 11
 448  count     t19, t0, t18
 449  feature   t19
 450  best      t20, t0, table 12
 451  lookup    t21, t20, table 12
 452  feature   t21
 453  set       t22, 0
 454  count     t23, t0, 0x1fff
 455  max       t22, t22, t23
 456  count     t24, t0, 0x1fff0000
 457  max       t22, t22, t24
 458  count     t25, t0, 0x1fff00000000
 459  max       t22, t22, t25
 460  count     t26, t0, 0x1fff000000000000
 461  max       t22, t22, t26
 462  feature   t22
 463  set       t12, 0x1fff1fff1fff1fff
 464  clear     t12, t12, discard
 465  clear     t12, t12, turn_up
 466  clear     t12, t12, sets
 467  clear     t12, t12, runs
 468  clear     t12, t12, t0
 469  sum       t13, t3, table 12
 470  feature   t13
 471  count     t14, t12, t8
 472  feature   t14
 473  count     t15, t12, t8
 474  min       t16, t15, 1
 475  feature   t16
 476  count     t17, t12, t6
 477  feature   t17
 478  count     t18, t0, t6
 479  feature   t18
 480  count     t19, t0, t8
 481  feature   t19
 482  count     t20, t0, t11
 483  feature   t20
 484  sum       t21, t3, table 2
 485  feature   t21
 486  union     t12, hand
 487  load      t13, hand[seat]
 488  clear     t14, t12, t13
 489  count     t15, t13, -1
 490  feature   t15
 491  count     t16, t14, -1
 492  feature   t16
 493  sum       t17, t13, table 12
 494  feature   t17
 495  sum       t18, t13, table 2
 496  feature   t18
 497  count     t12, stock, -1
 498  feature   t12
 499  count     t12, discard, -1
 500  feature   t12
 501  top       t13, discard
 502  single    t14, t13
 503  sum       t15, t14, table 12
 504  feature   t15
 505  sum       t16, t14, table 2
 506  feature   t16
 507  spread    t17, t14, table 8
 508  count     t18, t0, t17
 509  feature   t18
 510  count     t12, turn_up, -1
 511  feature   t12
 512  sum       t13, turn_up, table 12
 513  feature   t13
 514  sum       t14, turn_up, table 2
 515  feature   t14
 516  count     t15, turn_up, t6
 517  min       t16, t15, 1
 518  count     t17, turn_up, t8
 519  min       t18, t17, 1
 520  sub       t19, t16, t18
 521  feature   t19
 522  count     t20, turn_up, t6
 523  feature   t20
 524  count     t21, turn_up, t11
 525  feature   t21
 526  count     t12, sets, -1
 527  feature   t12
 528  sum       t13, sets, table 12
 529  feature   t13
 530  sum       t14, sets, table 2
 531  feature   t14
 532  count     t15, sets, t6
 533  min       t16, t15, 1
 534  count     t17, sets, t8
 535  min       t18, t17, 1
 536  sub       t19, t16, t18
 537  feature   t19
 538  count     t20, sets, t6
 539  feature   t20
 540  count     t21, sets, t11
 541  feature   t21
 542  count     t12, runs, -1
 543  feature   t12
 544  sum       t13, runs, table 12
 545  feature   t13
 546  sum       t14, runs, table 2
 547  feature   t14
 548  count     t15, runs, t6
 549  min       t16, t15, 1
 550  count     t17, runs, t8
 551  min       t18, t17, 1
 552  sub       t19, t16, t18
 553  feature   t19
 554  count     t20, runs, t6
 555  feature   t20
 556  count     t21, runs, t11
 557  feature   t21
 558  load      t12, score[seat]
 559  feature   t12
 560  total     t13, score
 561  sub       t14, t13, t12
 562  feature   t14
 563  single    t12, dealer
 564  single    t13, seat
 565  count     t14, t12, t13
 566  feature   t14
 567  feature   deals_done
 568  feature   phase
 569  feature   stock_turned
 570  count     t12, t0, just_taken
 571  feature   t12
 572  count     t13, t3, just_taken
 573  feature   t13
 574  feature   has_spare
 575  load      t12, strength[seat]
 576  feature   t12
 577  count     t13, t12, -1
 578  min       t14, t13, 1
 579  feature   t14
 580  total     t15, strength
 581  sub       t16, t15, t12
 582  feature   t16
 583  load      t12, worth[seat]
 584  feature   t12
 585  count     t13, t12, -1
 586  min       t14, t13, 1
 587  feature   t14
 588  total     t15, worth
 589  sub       t16, t15, t12
 590  feature   t16
 591  horizon
 592  jump      -> 270
