; bytecode 3: 4 players, 52 cards, 64 registers, 19 tables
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
 172  clear     t2, t0, trumps
 173  sum       t2, t2, table 3
 174  and       t3, t0, trumps
 175  sum       t3, t3, table 4
 176  add       t2, t2, t3
 177  set       t3, 0
 178  union     t5, played
 179  and       t4, t5, trumps
 180  if_ne     t4, 0, -> 185
 181  first     t5, led
 182  lookup    t6, t5, table 0
 183  union     t7, played
 184  and       t4, t7, t6
 185  best      t5, t4, table 2
 186  load      t6, played[seat]
 187  single    t7, t5
 188  if_none   t6, t7, -> 250
 189  load      t4, played[seat]
 190  first     t5, t4
 191  single    t4, t5
 192  set       t5, 0x1fff1fff1fff1fff
 193  clear     t6, t5, t0
 194  union     t7, played
 195  clear     t8, t6, t7
 196  union     t9, won
 197  clear     t5, t8, t9
 198  spread    t6, t4, table 5
 199  and       t6, t6, 0x1fff1fff1fff1fff
 200  set       t7, t5
 201  first     t8, t4
 202  lookup    t9, t8, table 0
 203  and       t10, t6, t9
 204  first     t11, t4
 205  lookup    t12, t11, table 0
 206  clear     t13, trumps, t12
 207  or        t6, t10, t13
 208  first     t8, led
 209  lookup    t9, t8, table 0
 210  and       t7, t7, t9
 211  and       t8, t5, t6
 212  count     t8, t8, -1
 213  mul       t8, t8, 100
 214  count     t9, t5, -1
 215  div       t8, t8, t9
 216  and       t9, t7, t6
 217  count     t9, t9, -1
 218  mul       t9, t9, 100
 219  count     t10, t7, -1
 220  div       t9, t9, t10
 221  sub       t10, t8, t9
 222  count     t11, t7, -1
 223  single    t12, t11
 224  first     t13, t12
 225  lookup    t11, t13, table 6
 226  mul       t10, t10, t11
 227  div       t10, t10, 100
 228  add       t10, t10, t9
 229  set       t11, 100
 230  sub       t10, t11, t10
 231  set       t3, 100
 232  union     t11, played
 233  count     t11, t11, -1
 234  set       t12, 4
 235  sub       t11, t12, t11
 236  max       t12, t11, 0
 237  min       t13, t12, 63
 238  set       t14, 1
 239  shl       t15, t14, t13
 240  sub       t16, t15, 1
 241  set       t17, t16
 242  set       t18, t17
 243  if_eq     t18, 0, -> 250
 244  first     t19, t18
 245  single    t20, t19
 246  clear     t18, t18, t20
 247  mul       t21, t3, t10
 248  div       t3, t21, 100
 249  jump      -> 243
 250  add       t4, t3, t2
 251  load      t5, bid[seat]
 252  max       t5, t5, 0
 253  load      t6, tricks[seat]
 254  sub       t5, t5, t6
 255  single    t6, seat
 256  single    t7, seat
 257  clear     t8, t6, t7
 258  set       t9, 0
 259  set       t10, t8
 260  if_eq     t10, 0, -> 273
 261  first     t11, t10
 262  single    t12, t11
 263  clear     t10, t10, t12
 264  load      t13, bid[t11]
 265  load      t14, tricks[t11]
 266  sub       t13, t13, t14
 267  max       t13, t13, 0
 268  load      t14, hand[t11]
 269  count     t14, t14, -1
 270  min       t13, t13, t14
 271  add       t9, t9, t13
 272  jump      -> 260
 273  set       t6, t9
 274  sub       t5, t5, t6
 275  mul       t5, t5, 100
 276  sub       t4, t5, t4
 277  mul       t5, t4, -1
 278  max       t5, t4, t5
 279  div       t5, t5, 2
 280  set       t6, 100
 281  sub       t5, t6, t5
 282  max       t5, t5, 0
 283  min       t4, t5, 100
 284  load      t5, bid[seat]
 285  max       t5, t5, 0
 286  if_ne     t5, -1, -> 291
 287  set       t7, -1
 288  sub       t7, t7, t5
 289  set       t6, 10
 290  jump      -> 292
 291  set       t6, 0
 292  set       t5, t6
 293  load      t6, bid[seat]
 294  max       t6, t6, 0
 295  load      t7, bid[seat]
 296  max       t7, t7, 0
 297  if_ne     t6, t7, -> 301
 298  sub       t9, t6, t7
 299  set       t8, 10
 300  jump      -> 302
 301  set       t8, 0
 302  set       t7, t8
 303  set       t6, t7
 304  mul       t7, t5, 100
 305  sub       t8, t6, t5
 306  mul       t8, t8, t4
 307  add       t4, t7, t8
 308  feature   t4
 309  min       t4, t1, 1
 310  feature   t1
 311  feature   t4
 312  tally     t0, 0x1000100010001
 313  tally     t0, 0x2000200020002
 314  tally     t0, 0x4000400040004
 315  tally     t0, 0x8000800080008
 316  tally     t0, 0x10001000100010
 317  tally     t0, 0x20002000200020
 318  tally     t0, 0x40004000400040
 319  tally     t0, 0x80008000800080
 320  tally     t0, 0x100010001000100
 321  tally     t0, 0x200020002000200
 322  tally     t0, 0x400040004000400
 323  tally     t0, 0x800080008000800
 324  tally     t0, 0x1000100010001000
 325  tally     t0, 0x1fff
 326  tally     t0, 0x1fff0000
 327  tally     t0, 0x1fff00000000
 328  tally     t0, 0x1fff000000000000
 329  spread    t4, t0, table 7
 330  count     t4, t4, -1
 331  feature   t4
 332  set       t4, 0
 333  set       t5, 15
 334  if_eq     t5, 0, -> 347
 335  first     t6, t5
 336  single    t7, t6
 337  clear     t5, t5, t7
 338  lookup    t8, t6, table 8
 339  and       t9, t0, t8
 340  count     t8, t9, -1
 341  lookup    t9, t6, table 8
 342  and       t10, t0, t9
 343  count     t9, t10, -1
 344  mul       t8, t8, t9
 345  add       t4, t4, t8
 346  jump      -> 334
 347  feature   t4
 348  and       t4, t0, trumps
 349  count     t5, t4, -1
 350  feature   t5
 351  load      t4, tricks[seat]
 352  feature   t4
 353  total     t4, tricks
 354  feature   t4
 355  feature   t3
 356  feature   t2
 357  clear     t4, t0, trumps
 358  sum       t4, t4, table 9
 359  and       t5, t0, trumps
 360  sum       t5, t5, table 10
 361  add       t4, t4, t5
 362  load      t5, hand[seat]
 363  count     t5, t5, -1
 364  set       t6, t3
 365  set       t7, t4
 366  set       t8, t5
 367  load      t9, bid[seat]
 368  load      t10, tricks[seat]
 369  sub       t9, t9, t10
 370  set       t10, 0
 371  if_lt     t9, 0, -> 374
 372  if_lt     t8, t9, -> 374
 373  set       t10, 1
 374  set       t11, 100
 375  sub       t11, t11, t6
 376  mul       t10, t10, t11
 377  set       t11, 0
 378  if_lt     t9, 1, -> 382
 379  add       t12, t8, 1
 380  if_lt     t12, t9, -> 382
 381  set       t11, 1
 382  mul       t11, t11, t6
 383  mul       t12, t9, 100
 384  sub       t12, t12, t2
 385  set       t13, 0x40008080
 386  set       t14, t13
 387  if_eq     t14, 0, -> 416
 388  first     t15, t14
 389  single    t16, t15
 390  clear     t14, t14, t16
 391  max       t16, t12, 0
 392  mul       t17, t15, 10
 393  min       t16, t16, t17
 394  mul       t16, t16, t10
 395  sub       t17, t12, 100
 396  max       t17, t17, 0
 397  mul       t18, t15, 10
 398  min       t17, t17, t18
 399  mul       t17, t17, t11
 400  add       t16, t16, t17
 401  mul       t17, t12, -1
 402  max       t17, t17, 0
 403  mul       t18, t15, 10
 404  min       t17, t17, t18
 405  mul       t17, t17, t10
 406  set       t18, 100
 407  sub       t18, t18, t12
 408  max       t18, t18, 0
 409  mul       t19, t15, 10
 410  min       t18, t18, t19
 411  mul       t18, t18, t11
 412  add       t17, t17, t18
 413  feature   t16
 414  feature   t17
 415  jump      -> 387
 416  add       t13, t10, t11
 417  mul       t14, t12, -1
 418  max       t14, t12, t14
 419  set       t15, 200
 420  sub       t14, t15, t14
 421  max       t14, t14, 0
 422  mul       t14, t14, t10
 423  sub       t15, t12, 100
 424  mul       t16, t15, -1
 425  max       t15, t15, t16
 426  set       t16, 200
 427  sub       t15, t16, t15
 428  max       t15, t15, 0
 429  mul       t15, t15, t11
 430  add       t14, t14, t15
 431  load      t15, bid[seat]
 432  mul       t16, t13, t7
 433  mul       t17, t13, t8
 434  mul       t18, t14, t7
 435  mul       t19, t14, t8
 436  feature   t15
 437  feature   t13
 438  feature   t16
 439  feature   t17
 440  feature   t18
 441  feature   t19
 442  load      t15, bid[seat]
 443  load      t16, tricks[seat]
 444  if_ne     t16, t15, -> 448
 445  sub       t18, t16, t15
 446  set       t17, 10
 447  jump      -> 449
 448  set       t17, 0
 449  set       t15, t17
 450  load      t16, bid[seat]
 451  load      t17, tricks[seat]
 452  add       t17, t17, 1
 453  if_ne     t17, t16, -> 457
 454  sub       t19, t17, t16
 455  set       t18, 10
 456  jump      -> 458
 457  set       t18, 0
 458  set       t16, t18
 459  mul       t17, t15, 100
 460  sub       t18, t16, t15
 461  mul       t18, t18, t6
 462  add       t15, t17, t18
 463  feature   t15
 464  add       t4, t3, t2
 465  load      t5, bid[seat]
 466  max       t5, t5, 0
 467  load      t6, tricks[seat]
 468  sub       t5, t5, t6
 469  single    t6, seat
 470  single    t7, seat
 471  clear     t8, t6, t7
 472  set       t9, 0
 473  set       t10, t8
 474  if_eq     t10, 0, -> 487
 475  first     t11, t10
 476  single    t12, t11
 477  clear     t10, t10, t12
 478  load      t13, bid[t11]
 479  load      t14, tricks[t11]
 480  sub       t13, t13, t14
 481  max       t13, t13, 0
 482  load      t14, hand[t11]
 483  count     t14, t14, -1
 484  min       t13, t13, t14
 485  add       t9, t9, t13
 486  jump      -> 474
 487  set       t6, t9
 488  sub       t5, t5, t6
 489  mul       t5, t5, 100
 490  sub       t4, t5, t4
 491  max       t5, t4, 0
 492  min       t5, t5, 150
 493  add       t6, t4, 150
 494  max       t6, t6, 0
 495  min       t6, t6, 150
 496  load      t7, bid[seat]
 497  max       t7, t7, 0
 498  feature   t5
 499  feature   t6
 500  feature   t7
 501  load      t0, hand[seat]
 502  single    t1, arg
 503  lookup    t2, pick, table 11
 504  and       t3, t1, t2
 505  lookup    t4, arg, table 0
 506  lookup    t5, pick, table 11
 507  and       t6, t4, t5
 508  lookup    t7, arg, table 12
 509  and       t8, t7, t6
 510  lookup    t9, arg, table 13
 511  lookup    t10, pick, table 11
 512  and       t11, t9, t10
 513  lookup    t12, seat, table 14
 514  load      t13, hand[t12]
 515  count     t14, t13, -1
 516  lookup    t15, seat, table 15
 517  load      t16, hand[t15]
 518  count     t17, t16, -1
 519  lookup    t18, seat, table 16
 520  load      t19, hand[t18]
 521  count     t20, t19, -1
 522  feature   t14
 523  min       t21, t14, t17
 524  min       t22, t21, t20
 525  feature   t22
 526  having    t14, t0, 2, table 13
 527  count     t15, t14, -1
 528  feature   t15
 529  having    t16, t0, 3, table 13
 530  count     t17, t16, -1
 531  feature   t17
 532  spread    t18, t0, table 17
 533  count     t19, t0, t18
 534  feature   t19
 535  best      t20, t0, table 2
 536  lookup    t21, t20, table 2
 537  feature   t21
 538  set       t22, 0
 539  count     t23, t0, 0x1fff
 540  max       t22, t22, t23
 541  count     t24, t0, 0x1fff0000
 542  max       t22, t22, t24
 543  count     t25, t0, 0x1fff00000000
 544  max       t22, t22, t25
 545  count     t26, t0, 0x1fff000000000000
 546  max       t22, t22, t26
 547  feature   t22
 548  set       t12, 0x1fff1fff1fff1fff
 549  union     t13, played
 550  clear     t12, t12, t13
 551  union     t13, won
 552  clear     t12, t12, t13
 553  clear     t12, t12, turn_up
 554  clear     t12, t12, t0
 555  sum       t13, t3, table 2
 556  feature   t13
 557  count     t14, t12, t8
 558  feature   t14
 559  count     t15, t12, t8
 560  min       t16, t15, 1
 561  feature   t16
 562  count     t17, t12, t6
 563  feature   t17
 564  count     t18, t0, t6
 565  feature   t18
 566  count     t19, t0, t8
 567  feature   t19
 568  count     t20, t0, t11
 569  feature   t20
 570  lookup    t21, pick, table 18
 571  and       t22, arg, t21
 572  feature   t22
 573  mul       t23, t22, t22
 574  feature   t23
 575  min       t24, t22, 1
 576  feature   t24
 577  union     t12, hand
 578  load      t13, hand[seat]
 579  clear     t14, t12, t13
 580  count     t15, t13, -1
 581  feature   t15
 582  count     t16, t14, -1
 583  feature   t16
 584  sum       t17, t13, table 2
 585  feature   t17
 586  union     t12, played
 587  load      t13, played[seat]
 588  clear     t14, t12, t13
 589  count     t15, t13, -1
 590  feature   t15
 591  count     t16, t14, -1
 592  feature   t16
 593  sum       t17, t13, table 2
 594  feature   t17
 595  sum       t18, t14, table 2
 596  feature   t18
 597  count     t19, t14, t6
 598  min       t20, t19, 1
 599  count     t21, t14, t8
 600  min       t22, t21, 1
 601  sub       t23, t20, t22
 602  feature   t23
 603  count     t24, t14, t6
 604  feature   t24
 605  count     t25, t14, t11
 606  feature   t25
 607  count     t12, turn_up, -1
 608  feature   t12
 609  sum       t13, turn_up, table 2
 610  feature   t13
 611  count     t14, turn_up, t6
 612  min       t15, t14, 1
 613  count     t16, turn_up, t8
 614  min       t17, t16, 1
 615  sub       t18, t15, t17
 616  feature   t18
 617  count     t19, turn_up, t6
 618  feature   t19
 619  count     t20, turn_up, t11
 620  feature   t20
 621  load      t12, score[seat]
 622  feature   t12
 623  total     t13, score
 624  sub       t14, t13, t12
 625  feature   t14
 626  load      t12, tricks[seat]
 627  feature   t12
 628  count     t13, t12, -1
 629  min       t14, t13, 1
 630  feature   t14
 631  total     t15, tricks
 632  sub       t16, t15, t12
 633  feature   t16
 634  count     t12, t0, trumps
 635  feature   t12
 636  count     t13, t3, trumps
 637  feature   t13
 638  single    t12, dealer
 639  single    t13, seat
 640  count     t14, t12, t13
 641  feature   t14
 642  feature   deals_done
 643  feature   phase
 644  count     t12, t0, trump
 645  feature   t12
 646  count     t13, t3, trump
 647  feature   t13
 648  count     t12, t0, led
 649  feature   t12
 650  count     t13, t3, led
 651  feature   t13
 652  count     t14, led, t6
 653  feature   t14
 654  sum       t15, led, table 2
 655  feature   t15
 656  count     t12, t0, to_follow
 657  feature   t12
 658  count     t13, t3, to_follow
 659  feature   t13
 660  count     t14, to_follow, t6
 661  feature   t14
 662  sum       t15, to_follow, table 2
 663  feature   t15
 664  load      t12, bid[seat]
 665  feature   t12
 666  count     t13, t12, -1
 667  min       t14, t13, 1
 668  feature   t14
 669  total     t15, bid
 670  sub       t16, t15, t12
 671  feature   t16
 672  horizon
 673  jump      -> 170
