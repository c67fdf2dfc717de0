; bytecode 3: 4 players, 36 cards, 62 registers, 16 tables
   0  new_deal  stock
   1  set       t0, 0
   2  next      seat, dealer, 15, 0
   3  horizon
   4  set       t1, 15
   5  deal      stock, hand, 8, dealer, t1
   6  single    t1, dealer
   7  set       t2, 15
   8  clear     t3, t2, t1
   9  horizon
  10  deal      stock, hand, 1, dealer, t3
  11  horizon
  12  take      stock, shown, 1
  13  set       t0, pick
  14  set       t1, shown
  15  move      shown, hand[dealer], t1
  16  if_eq     t0, 0, -> 25
  17  first     t1, t0
  18  lookup    t2, t1, table 0
  19  set       t3, t2
  20  set       trump, t3
  21  and       t4, t3, 0x1ff01ff01ff01ff0
  22  and       top_trump_1, t4, 0x200020002000200
  23  and       t4, t3, 0x1ff01ff01ff01ff0
  24  or        trumps, t4, top_trump_1
  25  set       seat, dealer
  26  dealt     t0
  27  set       phase, 0
  28  next      seat, dealer, 15, 0
  29  set       to_follow, 0
  30  union     t0, hand
  31  if_ne     t0, 0, -> 33
  32  jump      -> 153
  33  set       led, 0
  34  set       to_follow, 0
  35  set       t0, 15
  36  set       t1, seat
  37  set       t2, seat
  38  set       seat, t2
  39  if_unseen -> 67
  40  first     t3, to_follow
  41  lookup    t4, t3, table 1
  42  if_none   to_follow, trumps, -> 45
  43  set       t5, trumps
  44  jump      -> 49
  45  first     t6, to_follow
  46  lookup    t7, t6, table 0
  47  and       t8, t7, 0x1ff01ff01ff01ff0
  48  clear     t5, t8, trumps
  49  and       t5, t5, 0x1ff01ff01ff01ff0
  50  or        t6, t4, t5
  51  load      t7, hand[seat]
  52  if_none   t7, t6, -> 67
  53  first     t3, to_follow
  54  lookup    t4, t3, table 1
  55  if_none   to_follow, trumps, -> 58
  56  set       t5, trumps
  57  jump      -> 62
  58  first     t6, to_follow
  59  lookup    t7, t6, table 0
  60  and       t8, t7, 0x1ff01ff01ff01ff0
  61  clear     t5, t8, trumps
  62  and       t5, t5, 0x1ff01ff01ff01ff0
  63  or        t6, t4, t5
  64  set       t7, 0x1ff01ff01ff01ff0
  65  clear     t8, t7, t6
  66  note      0, seat, t8
  67  first     t3, to_follow
  68  lookup    t4, t3, table 1
  69  if_none   to_follow, trumps, -> 72
  70  set       t5, trumps
  71  jump      -> 76
  72  first     t6, to_follow
  73  lookup    t7, t6, table 0
  74  and       t8, t7, 0x1ff01ff01ff01ff0
  75  clear     t5, t8, trumps
  76  and       t5, t5, 0x1ff01ff01ff01ff0
  77  or        t6, t4, t5
  78  load      t7, hand[seat]
  79  prefer    t8, t7, t6
  80  choose    "play", t8, -> 82
  81  jump      -> 95
  82  if_unseen -> 90
  83  set       t9, -1
  84  and       t10, t9, t6
  85  if_any    pick, t10, -> 89
  86  if_unseen -> 88
  87  show      hand[seat], t10, silent
  88  jump      -> 90
  89  set       t9, t10
  90  set       t3, pick
  91  move      hand[seat], played[seat], t3
  92  if_ne     led, 0, -> 95
  93  set       led, t3
  94  set       to_follow, t3
  95  each      t0, t2, 0, -> 38
  96  set       seat, t1
  97  union     t0, played
  98  if_eq     t0, 0, -> 152
  99  union     t0, played
 100  and       t2, t0, trumps
 101  prefer    t1, t2, top_trump_1
 102  if_ne     t1, 0, -> 106
 103  first     t2, led
 104  lookup    t3, t2, table 0
 105  and       t1, t0, t3
 106  and       t1, t1, 0x1ff01ff01ff01ff0
 107  best      t2, t1, table 2
 108  single    t3, t2
 109  holders   t4, played, t3
 110  next      seat, seat, t4, 0
 111  union     t1, played
 112  gather    played, won[seat]
 113  bump      tricks[seat], 1
 114  if_unseen -> 117
 115  single    t1, seat
 116  note      1, seat, t1
 117  and       t1, trumps, 0x200020002000200
 118  and       t2, t0, t1
 119  count     t1, t2, -1
 120  mul       t1, t1, 11
 121  and       t2, trumps, 0x1000100010001000
 122  and       t3, t0, t2
 123  count     t2, t3, -1
 124  mul       t2, t2, 4
 125  add       t1, t1, t2
 126  and       t2, trumps, 0x800080008000800
 127  and       t3, t0, t2
 128  count     t2, t3, -1
 129  mul       t2, t2, 3
 130  add       t1, t1, t2
 131  and       t2, trumps, 0x400040004000400
 132  and       t3, t0, t2
 133  count     t2, t3, -1
 134  mul       t2, t2, 2
 135  add       t1, t1, t2
 136  and       t2, trumps, 0x100010001000100
 137  and       t3, t0, t2
 138  count     t2, t3, -1
 139  mul       t2, t2, 10
 140  add       t1, t1, t2
 141  set       t2, seat
 142  set       t3, t1
 143  if_unseen -> 149
 144  if_eq     t3, 0, -> 149
 145  lookup    t4, t2, table 3
 146  lookup    t5, t2, table 4
 147  note      2, seat, t5
 148  note      2, seat, t3
 149  lookup    t4, t2, table 3
 150  bump      score[t2], t3
 151  bump      score[t4], t3
 152  jump      -> 30
 153  next      seat, dealer, 15, 0
 154  horizon
 155  next      t0, dealer, 15, 0
 156  next      t1, dealer, 15, 0
 157  next      t2, t1, 15, 0
 158  single    t3, t2
 159  single    t4, t0
 160  or        t0, t4, t3
 161  set       t1, seat
 162  if_eq     t0, 0, -> 200
 163  next      t2, dealer, t0, 0
 164  set       seat, t2
 165  lookup    t3, seat, table 3
 166  lookup    t4, seat, table 4
 167  set       t5, 0
 168  load      t6, won[seat]
 169  count     t6, t6, -1
 170  add       t5, t5, t6
 171  load      t6, won[t3]
 172  count     t6, t6, -1
 173  add       t5, t5, t6
 174  set       t3, t5
 175  if_lt     t3, 19, -> 198
 176  lookup    t3, seat, table 3
 177  lookup    t4, seat, table 4
 178  set       t5, 0
 179  load      t6, won[seat]
 180  count     t6, t6, -1
 181  add       t5, t5, t6
 182  load      t6, won[t3]
 183  count     t6, t6, -1
 184  add       t5, t5, t6
 185  set       t3, t5
 186  sub       t3, t3, 18
 187  set       t4, seat
 188  set       t5, t3
 189  if_unseen -> 195
 190  if_eq     t5, 0, -> 195
 191  lookup    t6, t4, table 3
 192  lookup    t7, t4, table 4
 193  note      3, seat, t7
 194  note      3, seat, t5
 195  lookup    t6, t4, table 3
 196  bump      score[t4], t5
 197  bump      score[t6], t5
 198  each      t0, t2, 0, -> 164
 199  set       seat, t1
 200  add       deals_done, deals_done, 1
 201  next      seat, dealer, 15, 0
 202  max       t0, score, score[1]
 203  max       t1, t0, score[2]
 204  max       t0, t1, score[3]
 205  if_lt     t0, 41, -> 216
 206  leaders   t0, score, 15
 207  next      t1, dealer, t0, 0
 208  single    t2, t1
 209  and       t3, t2, t0
 210  first     t4, t3
 211  lookup    t5, t4, table 4
 212  clear     t6, t0, t5
 213  if_ne     t6, 0, -> 216
 214  spread    t1, t0, table 4
 215  end_game  win, t1
 216  next      t0, dealer, 15, 0
 217  single    t1, t0
 218  next      dealer, dealer, t1, 0
 219  end_deal
 220  jump      -> 0
; features
 221  load      t0, hand[seat]
 222  count     t1, t0, -1
 223  clear     t2, t0, trumps
 224  sum       t2, t2, table 5
 225  clear     t3, trumps, top_trump_1
 226  and       t4, t0, t3
 227  sum       t3, t4, table 6
 228  add       t2, t2, t3
 229  and       t3, t0, top_trump_1
 230  count     t3, t3, -1
 231  mul       t3, t3, 100
 232  add       t2, t2, t3
 233  set       t3, 0
 234  union     t5, played
 235  and       t6, t5, trumps
 236  prefer    t4, t6, top_trump_1
 237  if_ne     t4, 0, -> 242
 238  first     t5, led
 239  lookup    t6, t5, table 0
 240  union     t7, played
 241  and       t4, t7, t6
 242  and       t4, t4, 0x1ff01ff01ff01ff0
 243  best      t5, t4, table 2
 244  load      t6, played[seat]
 245  single    t7, t5
 246  if_none   t6, t7, -> 332
 247  load      t4, played[seat]
 248  first     t5, t4
 249  single    t4, t5
 250  set       t5, 0x1ff01ff01ff01ff0
 251  clear     t6, t5, t0
 252  union     t7, played
 253  clear     t8, t6, t7
 254  union     t9, won
 255  clear     t5, t8, t9
 256  spread    t6, t4, table 7
 257  and       t6, t6, 0x1ff01ff01ff01ff0
 258  set       t7, t5
 259  if_none   t4, trumps, -> 262
 260  set       t8, trumps
 261  jump      -> 266
 262  first     t9, t4
 263  lookup    t10, t9, table 0
 264  and       t11, t10, 0x1ff01ff01ff01ff0
 265  clear     t8, t11, trumps
 266  and       t8, t8, 0x1ff01ff01ff01ff0
 267  and       t9, t6, t8
 268  if_none   t4, trumps, -> 271
 269  set       t10, trumps
 270  jump      -> 275
 271  first     t11, t4
 272  lookup    t12, t11, table 0
 273  and       t13, t12, 0x1ff01ff01ff01ff0
 274  clear     t10, t13, trumps
 275  and       t10, t10, 0x1ff01ff01ff01ff0
 276  clear     t11, trumps, t10
 277  or        t6, t9, t11
 278  if_none   t4, top_trump_1, -> 281
 279  set       t8, 0
 280  jump      -> 282
 281  or        t8, t6, top_trump_1
 282  and       t8, t8, 0x1ff01ff01ff01ff0
 283  set       t6, t8
 284  if_none   led, trumps, -> 287
 285  set       t8, trumps
 286  jump      -> 291
 287  first     t9, led
 288  lookup    t10, t9, table 0
 289  and       t11, t10, 0x1ff01ff01ff01ff0
 290  clear     t8, t11, trumps
 291  and       t8, t8, 0x1ff01ff01ff01ff0
 292  and       t7, t7, t8
 293  and       t8, t5, t6
 294  count     t8, t8, -1
 295  mul       t8, t8, 100
 296  count     t9, t5, -1
 297  div       t8, t8, t9
 298  and       t9, t7, t6
 299  count     t9, t9, -1
 300  mul       t9, t9, 100
 301  count     t10, t7, -1
 302  div       t9, t9, t10
 303  sub       t10, t8, t9
 304  count     t11, t7, -1
 305  single    t12, t11
 306  first     t13, t12
 307  lookup    t11, t13, table 8
 308  mul       t10, t10, t11
 309  div       t10, t10, 100
 310  add       t10, t10, t9
 311  set       t11, 100
 312  sub       t10, t11, t10
 313  set       t3, 100
 314  union     t11, played
 315  count     t11, t11, -1
 316  set       t12, 4
 317  sub       t11, t12, t11
 318  max       t12, t11, 0
 319  min       t13, t12, 63
 320  set       t14, 1
 321  shl       t15, t14, t13
 322  sub       t16, t15, 1
 323  set       t17, t16
 324  set       t18, t17
 325  if_eq     t18, 0, -> 332
 326  first     t19, t18
 327  single    t20, t19
 328  clear     t18, t18, t20
 329  mul       t21, t3, t10
 330  div       t3, t21, 100
 331  jump      -> 325
 332  feature   0
 333  min       t4, t1, 1
 334  feature   t1
 335  feature   t4
 336  tally     t0, 0x10001000100010
 337  tally     t0, 0x20002000200020
 338  tally     t0, 0x40004000400040
 339  tally     t0, 0x80008000800080
 340  tally     t0, 0x100010001000100
 341  tally     t0, 0x200020002000200
 342  tally     t0, 0x400040004000400
 343  tally     t0, 0x800080008000800
 344  tally     t0, 0x1000100010001000
 345  tally     t0, 0x1fff
 346  tally     t0, 0x1fff0000
 347  tally     t0, 0x1fff00000000
 348  tally     t0, 0x1fff000000000000
 349  spread    t4, t0, table 9
 350  count     t4, t4, -1
 351  feature   t4
 352  set       t4, 0
 353  set       t5, 15
 354  if_eq     t5, 0, -> 367
 355  first     t6, t5
 356  single    t7, t6
 357  clear     t5, t5, t7
 358  lookup    t8, t6, table 10
 359  and       t9, t0, t8
 360  count     t8, t9, -1
 361  lookup    t9, t6, table 10
 362  and       t10, t0, t9
 363  count     t9, t10, -1
 364  mul       t8, t8, t9
 365  add       t4, t4, t8
 366  jump      -> 354
 367  feature   t4
 368  and       t4, t0, trumps
 369  count     t5, t4, -1
 370  feature   t5
 371  load      t4, tricks[seat]
 372  feature   t4
 373  total     t4, tricks
 374  feature   t4
 375  feature   t3
 376  feature   t2
 377  lookup    t4, seat, table 3
 378  lookup    t5, seat, table 4
 379  set       t6, 0
 380  load      t7, tricks[seat]
 381  add       t6, t6, t7
 382  load      t7, tricks[t4]
 383  add       t6, t6, t7
 384  set       t4, t6
 385  feature   t4
 386  union     t5, played
 387  and       t6, t5, trumps
 388  prefer    t4, t6, top_trump_1
 389  if_ne     t4, 0, -> 394
 390  first     t5, led
 391  lookup    t6, t5, table 0
 392  union     t7, played
 393  and       t4, t7, t6
 394  and       t4, t4, 0x1ff01ff01ff01ff0
 395  best      t5, t4, table 2
 396  single    t6, t5
 397  holders   t7, played, t6
 398  lookup    t8, seat, table 3
 399  lookup    t9, seat, table 4
 400  and       t10, t7, t9
 401  count     t4, t10, -1
 402  min       t4, t4, 1
 403  feature   t4
 404  and       t4, trumps, 0x200020002000200
 405  union     t5, played
 406  and       t6, t5, t4
 407  count     t4, t6, -1
 408  mul       t4, t4, 11
 409  and       t5, trumps, 0x1000100010001000
 410  union     t6, played
 411  and       t7, t6, t5
 412  count     t5, t7, -1
 413  mul       t5, t5, 4
 414  add       t4, t4, t5
 415  and       t5, trumps, 0x800080008000800
 416  union     t6, played
 417  and       t7, t6, t5
 418  count     t5, t7, -1
 419  mul       t5, t5, 3
 420  add       t4, t4, t5
 421  and       t5, trumps, 0x400040004000400
 422  union     t6, played
 423  and       t7, t6, t5
 424  count     t5, t7, -1
 425  mul       t5, t5, 2
 426  add       t4, t4, t5
 427  and       t5, trumps, 0x100010001000100
 428  union     t6, played
 429  and       t7, t6, t5
 430  count     t5, t7, -1
 431  mul       t5, t5, 10
 432  add       t4, t4, t5
 433  feature   t4
 434  and       t4, trumps, 0x200020002000200
 435  union     t5, played
 436  and       t6, t5, t4
 437  count     t4, t6, -1
 438  mul       t4, t4, 11
 439  and       t5, trumps, 0x1000100010001000
 440  union     t6, played
 441  and       t7, t6, t5
 442  count     t5, t7, -1
 443  mul       t5, t5, 4
 444  add       t4, t4, t5
 445  and       t5, trumps, 0x800080008000800
 446  union     t6, played
 447  and       t7, t6, t5
 448  count     t5, t7, -1
 449  mul       t5, t5, 3
 450  add       t4, t4, t5
 451  and       t5, trumps, 0x400040004000400
 452  union     t6, played
 453  and       t7, t6, t5
 454  count     t5, t7, -1
 455  mul       t5, t5, 2
 456  add       t4, t4, t5
 457  and       t5, trumps, 0x100010001000100
 458  union     t6, played
 459  and       t7, t6, t5
 460  count     t5, t7, -1
 461  mul       t5, t5, 10
 462  add       t4, t4, t5
 463  mul       t4, t4, t3
 464  feature   t4
 465  and       t4, trumps, 0x200020002000200
 466  and       t5, t0, t4
 467  count     t4, t5, -1
 468  mul       t4, t4, 11
 469  and       t5, trumps, 0x1000100010001000
 470  and       t6, t0, t5
 471  count     t5, t6, -1
 472  mul       t5, t5, 4
 473  add       t4, t4, t5
 474  and       t5, trumps, 0x800080008000800
 475  and       t6, t0, t5
 476  count     t5, t6, -1
 477  mul       t5, t5, 3
 478  add       t4, t4, t5
 479  and       t5, trumps, 0x400040004000400
 480  and       t6, t0, t5
 481  count     t5, t6, -1
 482  mul       t5, t5, 2
 483  add       t4, t4, t5
 484  and       t5, trumps, 0x100010001000100
 485  and       t6, t0, t5
 486  count     t5, t6, -1
 487  mul       t5, t5, 10
 488  add       t4, t4, t5
 489  feature   t4
 490  load      t0, hand[seat]
 491  single    t1, arg
 492  lookup    t2, arg, table 0
 493  lookup    t3, arg, table 11
 494  and       t4, t3, t2
 495  lookup    t5, arg, table 12
 496  lookup    t6, seat, table 13
 497  load      t7, hand[t6]
 498  count     t8, t7, -1
 499  lookup    t9, seat, table 3
 500  load      t10, hand[t9]
 501  count     t11, t10, -1
 502  lookup    t12, seat, table 14
 503  load      t13, hand[t12]
 504  count     t14, t13, -1
 505  feature   t8
 506  min       t15, t8, t11
 507  min       t16, t15, t14
 508  feature   t16
 509  having    t8, t0, 2, table 12
 510  count     t9, t8, -1
 511  feature   t9
 512  having    t10, t0, 3, table 12
 513  count     t11, t10, -1
 514  feature   t11
 515  spread    t12, t0, table 15
 516  count     t13, t0, t12
 517  feature   t13
 518  best      t14, t0, table 2
 519  lookup    t15, t14, table 2
 520  feature   t15
 521  set       t16, 0
 522  count     t17, t0, 0x1fff
 523  max       t16, t16, t17
 524  count     t18, t0, 0x1fff0000
 525  max       t16, t16, t18
 526  count     t19, t0, 0x1fff00000000
 527  max       t16, t16, t19
 528  count     t20, t0, 0x1fff000000000000
 529  max       t16, t16, t20
 530  feature   t16
 531  set       t6, 0x1ff01ff01ff01ff0
 532  union     t7, played
 533  clear     t6, t6, t7
 534  union     t7, won
 535  clear     t6, t6, t7
 536  clear     t6, t6, shown
 537  clear     t6, t6, t0
 538  sum       t7, t1, table 2
 539  feature   t7
 540  count     t8, t6, t4
 541  feature   t8
 542  count     t9, t6, t4
 543  min       t10, t9, 1
 544  feature   t10
 545  count     t11, t6, t2
 546  feature   t11
 547  count     t12, t0, t2
 548  feature   t12
 549  count     t13, t0, t4
 550  feature   t13
 551  count     t14, t0, t5
 552  feature   t14
 553  union     t6, hand
 554  load      t7, hand[seat]
 555  clear     t8, t6, t7
 556  count     t9, t7, -1
 557  feature   t9
 558  count     t10, t8, -1
 559  feature   t10
 560  sum       t11, t7, table 2
 561  feature   t11
 562  union     t6, played
 563  load      t7, played[seat]
 564  clear     t8, t6, t7
 565  count     t9, t7, -1
 566  feature   t9
 567  count     t10, t8, -1
 568  feature   t10
 569  sum       t11, t7, table 2
 570  feature   t11
 571  lookup    t12, seat, table 3
 572  load      t13, played[t12]
 573  sum       t14, t13, table 2
 574  feature   t14
 575  count     t15, t13, t2
 576  min       t16, t15, 1
 577  count     t17, t13, t4
 578  min       t18, t17, 1
 579  sub       t19, t16, t18
 580  feature   t19
 581  sum       t20, t8, table 2
 582  feature   t20
 583  count     t21, t8, t2
 584  min       t22, t21, 1
 585  count     t23, t8, t4
 586  min       t24, t23, 1
 587  sub       t25, t22, t24
 588  feature   t25
 589  count     t26, t8, t2
 590  feature   t26
 591  count     t27, t8, t5
 592  feature   t27
 593  load      t6, score[seat]
 594  feature   t6
 595  total     t7, score
 596  sub       t8, t7, t6
 597  feature   t8
 598  load      t6, tricks[seat]
 599  feature   t6
 600  count     t7, t6, -1
 601  min       t8, t7, 1
 602  feature   t8
 603  total     t9, tricks
 604  sub       t10, t9, t6
 605  feature   t10
 606  lookup    t11, seat, table 3
 607  load      t12, tricks[t11]
 608  feature   t12
 609  count     t6, t0, trumps
 610  feature   t6
 611  count     t7, t1, trumps
 612  feature   t7
 613  single    t6, dealer
 614  single    t7, seat
 615  count     t8, t6, t7
 616  feature   t8
 617  lookup    t9, seat, table 3
 618  single    t10, t9
 619  count     t11, t6, t10
 620  feature   t11
 621  feature   deals_done
 622  feature   phase
 623  count     t6, t0, trump
 624  feature   t6
 625  count     t7, t1, trump
 626  feature   t7
 627  count     t6, t0, top_trump_1
 628  feature   t6
 629  count     t7, t1, top_trump_1
 630  feature   t7
 631  count     t6, t0, led
 632  feature   t6
 633  count     t7, t1, led
 634  feature   t7
 635  count     t8, led, t2
 636  feature   t8
 637  sum       t9, led, table 2
 638  feature   t9
 639  count     t6, t0, to_follow
 640  feature   t6
 641  count     t7, t1, to_follow
 642  feature   t7
 643  count     t8, to_follow, t2
 644  feature   t8
 645  sum       t9, to_follow, table 2
 646  feature   t9
 647  horizon
 648  jump      -> 221
