; bytecode 3: 4 players, 52 cards, 76 registers, 20 tables
   0  new_deal  stock
   1  set       bid, -1
   2  set       bid[1], -1
   3  set       bid[2], -1
   4  set       bid[3], -1
   5  next      seat, dealer, 15, 0
   6  horizon
   7  set       t0, 15
   8  deal      stock, hand, 13, dealer, t0
   9  set       trump, 0x1fff000000000000
  10  set       trumps, 0x1fff000000000000
  11  set       seat, dealer
  12  dealt     0
  13  set       phase, 0
  14  next      seat, dealer, 15, 0
  15  set       t0, 15
  16  set       t1, seat
  17  next      t2, dealer, t0, 0
  18  set       seat, t2
  19  load      t3, hand[seat]
  20  count     t3, t3, -1
  21  lookup    t4, seat, table 0
  22  lookup    t5, seat, table 1
  23  set       t6, 0
  24  load      t7, bid[seat]
  25  max       t7, t7, 0
  26  add       t6, t6, t7
  27  load      t7, bid[t4]
  28  max       t7, t7, 0
  29  add       t6, t6, t7
  30  set       t4, t6
  31  sub       t3, t3, t4
  32  max       t3, t3, 0
  33  add       t3, t3, 1
  34  max       t4, t3, 0
  35  min       t5, t4, 63
  36  set       t6, 1
  37  shl       t7, t6, t5
  38  sub       t8, t7, 1
  39  choose    "bid", t8, -> 43
  40  set       pick, 0
  41  set       arg, 0
  42  jump      -> 43
  43  set       t9, arg
  44  store     bid[seat], t9
  45  each      t0, t2, 0, -> 18
  46  set       seat, t1
  47  set       phase, 1
  48  next      seat, dealer, 15, 0
  49  set       to_follow, 0
  50  set       preferred, 0x1fff1fff1fff1fff
  51  set       gone, 0
  52  set       preferred, 0x1fff1fff1fff1fff
  53  if_any    gone, 0x1fff000000000000, -> 55
  54  clear     preferred, preferred, 0x1fff000000000000
  55  union     t0, hand
  56  if_ne     t0, 0, -> 58
  57  jump      -> 129
  58  set       led, 0
  59  set       to_follow, 0
  60  set       t0, 15
  61  set       t1, seat
  62  set       t2, seat
  63  set       seat, t2
  64  if_unseen -> 77
  65  first     t3, to_follow
  66  lookup    t4, t3, table 2
  67  load      t5, hand[seat]
  68  if_none   t5, t4, -> 74
  69  first     t3, to_follow
  70  lookup    t4, t3, table 2
  71  set       t5, 0x1fff1fff1fff1fff
  72  clear     t6, t5, t4
  73  note      0, seat, t6
  74  if_any    gone, 0x1fff000000000000, -> 77
  75  if_ne     led, 0, -> 77
  76  note      1, seat, 0x1fff000000000000
  77  first     t3, to_follow
  78  lookup    t4, t3, table 2
  79  load      t5, hand[seat]
  80  prefer    t6, t5, t4
  81  prefer    t7, t6, preferred
  82  choose    "play", t7, -> 84
  83  jump      -> 104
  84  if_unseen -> 98
  85  set       t8, -1
  86  and       t9, t8, t4
  87  if_any    pick, t9, -> 91
  88  if_unseen -> 90
  89  show      hand[seat], t9, silent
  90  jump      -> 92
  91  set       t8, t9
  92  and       t10, t8, preferred
  93  if_any    pick, t10, -> 97
  94  if_unseen -> 96
  95  show      hand[seat], t10, silent
  96  jump      -> 98
  97  set       t8, t10
  98  set       t3, pick
  99  move      hand[seat], played[seat], t3
 100  if_ne     led, 0, -> 104
 101  set       led, t3
 102  set       to_follow, t3
 103  set       preferred, 0x1fff1fff1fff1fff
 104  each      t0, t2, 0, -> 63
 105  set       seat, t1
 106  union     t0, played
 107  if_eq     t0, 0, -> 128
 108  union     t0, played
 109  and       t1, t0, trumps
 110  if_ne     t1, 0, -> 114
 111  first     t2, led
 112  lookup    t3, t2, table 3
 113  and       t1, t0, t3
 114  best      t2, t1, table 4
 115  single    t3, t2
 116  holders   t4, played, t3
 117  next      seat, seat, t4, 0
 118  union     t1, played
 119  gather    played, won[seat]
 120  or        gone, gone, t0
 121  bump      tricks[seat], 1
 122  if_unseen -> 125
 123  single    t1, seat
 124  note      2, seat, t1
 125  set       preferred, 0x1fff1fff1fff1fff
 126  if_any    gone, 0x1fff000000000000, -> 128
 127  clear     preferred, preferred, 0x1fff000000000000
 128  jump      -> 55
 129  next      seat, dealer, 15, 0
 130  horizon
 131  next      t0, dealer, 15, 0
 132  next      t1, dealer, 15, 0
 133  next      t2, t1, 15, 0
 134  single    t3, t2
 135  single    t4, t0
 136  or        t0, t4, t3
 137  set       t1, seat
 138  if_eq     t0, 0, -> 220
 139  next      t2, dealer, t0, 0
 140  set       seat, t2
 141  lookup    t3, seat, table 0
 142  lookup    t4, seat, table 1
 143  set       t5, 0
 144  load      t6, bid[seat]
 145  max       t6, t6, 0
 146  add       t5, t5, t6
 147  load      t6, bid[t3]
 148  max       t6, t6, 0
 149  add       t5, t5, t6
 150  set       t3, t5
 151  lookup    t4, seat, table 0
 152  lookup    t5, seat, table 1
 153  set       t6, 0
 154  load      t7, tricks[seat]
 155  add       t6, t6, t7
 156  load      t7, tricks[t4]
 157  add       t6, t6, t7
 158  set       t4, t6
 159  if_lt     t4, t3, -> 164
 160  mul       t6, t3, 10
 161  sub       t7, t4, t3
 162  add       t5, t6, t7
 163  jump      -> 165
 164  mul       t5, t3, -10
 165  lookup    t6, seat, table 0
 166  lookup    t7, seat, table 1
 167  set       t8, 0
 168  load      t9, bid[seat]
 169  load      t10, tricks[seat]
 170  if_eq     t9, 0, -> 173
 171  set       t11, 0
 172  jump      -> 178
 173  if_eq     t10, 0, -> 176
 174  set       t12, -100
 175  jump      -> 177
 176  set       t12, 100
 177  set       t11, t12
 178  set       t9, t11
 179  add       t8, t8, t9
 180  load      t9, bid[t6]
 181  load      t10, tricks[t6]
 182  if_eq     t9, 0, -> 185
 183  set       t11, 0
 184  jump      -> 190
 185  if_eq     t10, 0, -> 188
 186  set       t12, -100
 187  jump      -> 189
 188  set       t12, 100
 189  set       t11, t12
 190  set       t9, t11
 191  add       t8, t8, t9
 192  set       t6, t8
 193  add       t5, t5, t6
 194  load      t6, bags[seat]
 195  sub       t7, t4, t3
 196  max       t7, t7, 0
 197  add       t6, t6, t7
 198  div       t7, t6, 10
 199  mul       t7, t7, 100
 200  sub       t5, t5, t7
 201  mod       t7, t6, 10
 202  lookup    t8, seat, table 0
 203  store     bags[seat], t7
 204  store     bags[t8], t7
 205  total     t7, bid
 206  if_eq     t7, -4, -> 218
 207  set       t7, seat
 208  set       t8, t5
 209  if_unseen -> 215
 210  if_eq     t8, 0, -> 215
 211  lookup    t9, t7, table 0
 212  lookup    t10, t7, table 1
 213  note      3, seat, t10
 214  note      3, seat, t8
 215  lookup    t9, t7, table 0
 216  bump      score[t7], t8
 217  bump      score[t9], t8
 218  each      t0, t2, 0, -> 140
 219  set       seat, t1
 220  add       deals_done, deals_done, 1
 221  next      seat, dealer, 15, 0
 222  max       t0, score, score[1]
 223  max       t1, t0, score[2]
 224  max       t0, t1, score[3]
 225  if_ge     t0, 500, -> 230
 226  min       t0, score, score[1]
 227  min       t1, t0, score[2]
 228  min       t0, t1, score[3]
 229  if_ge     t0, -349, -> 240
 230  leaders   t0, score, 15
 231  next      t1, dealer, t0, 0
 232  single    t2, t1
 233  and       t3, t2, t0
 234  first     t4, t3
 235  lookup    t5, t4, table 1
 236  clear     t6, t0, t5
 237  if_ne     t6, 0, -> 240
 238  spread    t1, t0, table 1
 239  end_game  win, t1
 240  next      t0, dealer, 15, 0
 241  single    t1, t0
 242  next      dealer, dealer, t1, 0
 243  end_deal
 244  jump      -> 0
; features
 245  load      t0, hand[seat]
 246  count     t1, t0, -1
 247  clear     t2, t0, trumps
 248  sum       t2, t2, table 5
 249  and       t3, t0, trumps
 250  sum       t3, t3, table 6
 251  add       t2, t2, t3
 252  set       t3, 0
 253  union     t5, played
 254  and       t4, t5, trumps
 255  if_ne     t4, 0, -> 260
 256  first     t5, led
 257  lookup    t6, t5, table 3
 258  union     t7, played
 259  and       t4, t7, t6
 260  best      t5, t4, table 4
 261  load      t6, played[seat]
 262  single    t7, t5
 263  if_none   t6, t7, -> 325
 264  load      t4, played[seat]
 265  first     t5, t4
 266  single    t4, t5
 267  set       t5, 0x1fff1fff1fff1fff
 268  clear     t6, t5, t0
 269  union     t7, played
 270  clear     t8, t6, t7
 271  union     t9, won
 272  clear     t5, t8, t9
 273  spread    t6, t4, table 7
 274  and       t6, t6, 0x1fff1fff1fff1fff
 275  set       t7, t5
 276  first     t8, t4
 277  lookup    t9, t8, table 3
 278  and       t10, t6, t9
 279  first     t11, t4
 280  lookup    t12, t11, table 3
 281  clear     t13, trumps, t12
 282  or        t6, t10, t13
 283  first     t8, led
 284  lookup    t9, t8, table 3
 285  and       t7, t7, t9
 286  and       t8, t5, t6
 287  count     t8, t8, -1
 288  mul       t8, t8, 100
 289  count     t9, t5, -1
 290  div       t8, t8, t9
 291  and       t9, t7, t6
 292  count     t9, t9, -1
 293  mul       t9, t9, 100
 294  count     t10, t7, -1
 295  div       t9, t9, t10
 296  sub       t10, t8, t9
 297  count     t11, t7, -1
 298  single    t12, t11
 299  first     t13, t12
 300  lookup    t11, t13, table 8
 301  mul       t10, t10, t11
 302  div       t10, t10, 100
 303  add       t10, t10, t9
 304  set       t11, 100
 305  sub       t10, t11, t10
 306  set       t3, 100
 307  union     t11, played
 308  count     t11, t11, -1
 309  set       t12, 4
 310  sub       t11, t12, t11
 311  max       t12, t11, 0
 312  min       t13, t12, 63
 313  set       t14, 1
 314  shl       t15, t14, t13
 315  sub       t16, t15, 1
 316  set       t17, t16
 317  set       t18, t17
 318  if_eq     t18, 0, -> 325
 319  first     t19, t18
 320  single    t20, t19
 321  clear     t18, t18, t20
 322  mul       t21, t3, t10
 323  div       t3, t21, 100
 324  jump      -> 318
 325  add       t4, t3, t2
 326  lookup    t5, seat, table 0
 327  lookup    t6, seat, table 1
 328  set       t7, 0
 329  load      t8, bid[seat]
 330  max       t8, t8, 0
 331  add       t7, t7, t8
 332  load      t8, bid[t5]
 333  max       t8, t8, 0
 334  add       t7, t7, t8
 335  set       t5, t7
 336  lookup    t6, seat, table 0
 337  lookup    t7, seat, table 1
 338  set       t8, 0
 339  load      t9, tricks[seat]
 340  add       t8, t8, t9
 341  load      t9, tricks[t6]
 342  add       t8, t8, t9
 343  set       t6, t8
 344  sub       t5, t5, t6
 345  lookup    t6, seat, table 0
 346  lookup    t7, seat, table 1
 347  single    t8, seat
 348  clear     t9, t7, t8
 349  set       t10, 0
 350  set       t11, t9
 351  if_eq     t11, 0, -> 364
 352  first     t12, t11
 353  single    t13, t12
 354  clear     t11, t11, t13
 355  load      t14, bid[t12]
 356  load      t15, tricks[t12]
 357  sub       t14, t14, t15
 358  max       t14, t14, 0
 359  load      t15, hand[t12]
 360  count     t15, t15, -1
 361  min       t14, t14, t15
 362  add       t10, t10, t14
 363  jump      -> 351
 364  set       t6, t10
 365  sub       t5, t5, t6
 366  mul       t5, t5, 100
 367  sub       t4, t5, t4
 368  div       t5, t4, 4
 369  set       t6, 60
 370  sub       t5, t6, t5
 371  max       t5, t5, 0
 372  min       t4, t5, 100
 373  lookup    t5, seat, table 0
 374  lookup    t6, seat, table 1
 375  set       t7, 0
 376  load      t8, bid[seat]
 377  max       t8, t8, 0
 378  add       t7, t7, t8
 379  load      t8, bid[t5]
 380  max       t8, t8, 0
 381  add       t7, t7, t8
 382  set       t5, t7
 383  if_ge     t5, 0, -> 389
 384  mul       t7, t5, 10
 385  set       t8, -1
 386  sub       t8, t8, t5
 387  add       t6, t7, t8
 388  jump      -> 390
 389  mul       t6, t5, -10
 390  set       t5, t6
 391  lookup    t6, seat, table 0
 392  lookup    t7, seat, table 1
 393  set       t8, 0
 394  load      t9, bid[seat]
 395  max       t9, t9, 0
 396  add       t8, t8, t9
 397  load      t9, bid[t6]
 398  max       t9, t9, 0
 399  add       t8, t8, t9
 400  set       t6, t8
 401  lookup    t7, seat, table 0
 402  lookup    t8, seat, table 1
 403  set       t9, 0
 404  load      t10, bid[seat]
 405  max       t10, t10, 0
 406  add       t9, t9, t10
 407  load      t10, bid[t7]
 408  max       t10, t10, 0
 409  add       t9, t9, t10
 410  set       t7, t9
 411  if_lt     t7, t6, -> 416
 412  mul       t9, t6, 10
 413  sub       t10, t7, t6
 414  add       t8, t9, t10
 415  jump      -> 417
 416  mul       t8, t6, -10
 417  set       t6, t8
 418  mul       t7, t5, 100
 419  sub       t8, t6, t5
 420  mul       t8, t8, t4
 421  add       t4, t7, t8
 422  div       t5, t2, 2
 423  set       t6, 105
 424  sub       t5, t6, t5
 425  max       t5, t5, 10
 426  set       t6, 100
 427  sub       t6, t6, t3
 428  mul       t5, t5, t6
 429  div       t5, t5, 100
 430  set       t6, 0
 431  load      t7, bid[seat]
 432  if_ne     t7, 0, -> 434
 433  set       t6, 1
 434  mul       t6, t6, 100
 435  load      t7, tricks[seat]
 436  if_eq     t7, 0, -> 439
 437  set       t7, -100
 438  jump      -> 441
 439  mul       t8, t5, 2
 440  sub       t7, t8, 100
 441  mul       t6, t6, t7
 442  lookup    t7, seat, table 0
 443  lookup    t8, seat, table 1
 444  single    t9, seat
 445  clear     t10, t8, t9
 446  set       t11, 0
 447  set       t12, t10
 448  if_eq     t12, 0, -> 495
 449  first     t13, t12
 450  single    t14, t13
 451  clear     t12, t12, t14
 452  load      t15, hand[t13]
 453  count     t15, t15, -1
 454  mul       t15, t15, 2
 455  set       t16, 100
 456  sub       t15, t16, t15
 457  union     t17, played
 458  and       t16, t17, trumps
 459  if_ne     t16, 0, -> 464
 460  first     t17, led
 461  lookup    t18, t17, table 3
 462  union     t19, played
 463  and       t16, t19, t18
 464  best      t17, t16, table 4
 465  load      t18, played[t13]
 466  single    t19, t17
 467  if_none   t18, t19, -> 476
 468  union     t17, played
 469  count     t17, t17, -1
 470  if_ne     t17, 3, -> 473
 471  set       t17, 90
 472  jump      -> 474
 473  set       t17, 60
 474  set       t16, t17
 475  jump      -> 477
 476  set       t16, 0
 477  set       t17, 100
 478  sub       t16, t17, t16
 479  mul       t15, t15, t16
 480  div       t15, t15, 100
 481  set       t16, 0
 482  load      t17, bid[t13]
 483  if_ne     t17, 0, -> 485
 484  set       t16, 1
 485  mul       t16, t16, 100
 486  load      t17, tricks[t13]
 487  if_eq     t17, 0, -> 490
 488  set       t17, -100
 489  jump      -> 492
 490  mul       t18, t15, 2
 491  sub       t17, t18, 100
 492  mul       t15, t16, t17
 493  add       t11, t11, t15
 494  jump      -> 448
 495  set       t7, t11
 496  add       t5, t6, t7
 497  add       t4, t4, t5
 498  feature   t4
 499  min       t4, t1, 1
 500  feature   t1
 501  feature   t4
 502  tally     t0, 0x1000100010001
 503  tally     t0, 0x2000200020002
 504  tally     t0, 0x4000400040004
 505  tally     t0, 0x8000800080008
 506  tally     t0, 0x10001000100010
 507  tally     t0, 0x20002000200020
 508  tally     t0, 0x40004000400040
 509  tally     t0, 0x80008000800080
 510  tally     t0, 0x100010001000100
 511  tally     t0, 0x200020002000200
 512  tally     t0, 0x400040004000400
 513  tally     t0, 0x800080008000800
 514  tally     t0, 0x1000100010001000
 515  tally     t0, 0x1fff
 516  tally     t0, 0x1fff0000
 517  tally     t0, 0x1fff00000000
 518  tally     t0, 0x1fff000000000000
 519  spread    t4, t0, table 9
 520  count     t4, t4, -1
 521  feature   t4
 522  set       t4, 0
 523  set       t5, 15
 524  if_eq     t5, 0, -> 537
 525  first     t6, t5
 526  single    t7, t6
 527  clear     t5, t5, t7
 528  lookup    t8, t6, table 10
 529  and       t9, t0, t8
 530  count     t8, t9, -1
 531  lookup    t9, t6, table 10
 532  and       t10, t0, t9
 533  count     t9, t10, -1
 534  mul       t8, t8, t9
 535  add       t4, t4, t8
 536  jump      -> 524
 537  feature   t4
 538  and       t4, t0, trumps
 539  count     t5, t4, -1
 540  feature   t5
 541  load      t4, tricks[seat]
 542  feature   t4
 543  total     t4, tricks
 544  feature   t4
 545  feature   t3
 546  feature   t2
 547  lookup    t4, seat, table 0
 548  lookup    t5, seat, table 1
 549  set       t6, 0
 550  load      t7, tricks[seat]
 551  add       t6, t6, t7
 552  load      t7, tricks[t4]
 553  add       t6, t6, t7
 554  set       t4, t6
 555  feature   t4
 556  union     t5, played
 557  and       t4, t5, trumps
 558  if_ne     t4, 0, -> 563
 559  first     t5, led
 560  lookup    t6, t5, table 3
 561  union     t7, played
 562  and       t4, t7, t6
 563  best      t5, t4, table 4
 564  single    t6, t5
 565  holders   t7, played, t6
 566  lookup    t8, seat, table 0
 567  lookup    t9, seat, table 1
 568  and       t10, t7, t9
 569  count     t4, t10, -1
 570  min       t4, t4, 1
 571  feature   t4
 572  clear     t4, t0, trumps
 573  sum       t4, t4, table 11
 574  and       t5, t0, trumps
 575  sum       t5, t5, table 12
 576  add       t4, t4, t5
 577  load      t5, hand[seat]
 578  count     t5, t5, -1
 579  set       t6, t3
 580  set       t7, t4
 581  set       t8, t5
 582  load      t9, bid[seat]
 583  load      t10, tricks[seat]
 584  sub       t9, t9, t10
 585  set       t10, 0
 586  if_lt     t9, 0, -> 589
 587  if_lt     t8, t9, -> 589
 588  set       t10, 1
 589  set       t11, 100
 590  sub       t11, t11, t6
 591  mul       t10, t10, t11
 592  set       t11, 0
 593  if_lt     t9, 1, -> 597
 594  add       t12, t8, 1
 595  if_lt     t12, t9, -> 597
 596  set       t11, 1
 597  mul       t11, t11, t6
 598  mul       t12, t9, 100
 599  sub       t12, t12, t2
 600  set       t13, 0x40008080
 601  set       t14, t13
 602  if_eq     t14, 0, -> 631
 603  first     t15, t14
 604  single    t16, t15
 605  clear     t14, t14, t16
 606  max       t16, t12, 0
 607  mul       t17, t15, 10
 608  min       t16, t16, t17
 609  mul       t16, t16, t10
 610  sub       t17, t12, 100
 611  max       t17, t17, 0
 612  mul       t18, t15, 10
 613  min       t17, t17, t18
 614  mul       t17, t17, t11
 615  add       t16, t16, t17
 616  mul       t17, t12, -1
 617  max       t17, t17, 0
 618  mul       t18, t15, 10
 619  min       t17, t17, t18
 620  mul       t17, t17, t10
 621  set       t18, 100
 622  sub       t18, t18, t12
 623  max       t18, t18, 0
 624  mul       t19, t15, 10
 625  min       t18, t18, t19
 626  mul       t18, t18, t11
 627  add       t17, t17, t18
 628  feature   t16
 629  feature   t17
 630  jump      -> 602
 631  add       t13, t10, t11
 632  mul       t14, t12, -1
 633  max       t14, t12, t14
 634  set       t15, 200
 635  sub       t14, t15, t14
 636  max       t14, t14, 0
 637  mul       t14, t14, t10
 638  sub       t15, t12, 100
 639  mul       t16, t15, -1
 640  max       t15, t15, t16
 641  set       t16, 200
 642  sub       t15, t16, t15
 643  max       t15, t15, 0
 644  mul       t15, t15, t11
 645  add       t14, t14, t15
 646  load      t15, bid[seat]
 647  mul       t16, t13, t7
 648  mul       t17, t13, t8
 649  mul       t18, t14, t7
 650  mul       t19, t14, t8
 651  feature   t15
 652  feature   t13
 653  feature   t16
 654  feature   t17
 655  feature   t18
 656  feature   t19
 657  load      t15, bid[seat]
 658  load      t16, tricks[seat]
 659  if_lt     t16, t15, -> 664
 660  mul       t18, t15, 10
 661  sub       t19, t16, t15
 662  add       t17, t18, t19
 663  jump      -> 665
 664  mul       t17, t15, -10
 665  set       t15, t17
 666  load      t16, bid[seat]
 667  load      t17, tricks[seat]
 668  add       t17, t17, 1
 669  if_lt     t17, t16, -> 674
 670  mul       t19, t16, 10
 671  sub       t20, t17, t16
 672  add       t18, t19, t20
 673  jump      -> 675
 674  mul       t18, t16, -10
 675  set       t16, t18
 676  mul       t17, t15, 100
 677  sub       t18, t16, t15
 678  mul       t18, t18, t6
 679  add       t15, t17, t18
 680  feature   t15
 681  set       t15, 0
 682  load      t16, bid[seat]
 683  if_ne     t16, 0, -> 687
 684  load      t16, tricks[seat]
 685  if_ne     t16, 0, -> 687
 686  set       t15, 1
 687  mul       t16, t15, t2
 688  feature   t15
 689  feature   t16
 690  add       t4, t3, t2
 691  lookup    t5, seat, table 0
 692  lookup    t6, seat, table 1
 693  set       t7, 0
 694  load      t8, bid[seat]
 695  max       t8, t8, 0
 696  add       t7, t7, t8
 697  load      t8, bid[t5]
 698  max       t8, t8, 0
 699  add       t7, t7, t8
 700  set       t5, t7
 701  lookup    t6, seat, table 0
 702  lookup    t7, seat, table 1
 703  set       t8, 0
 704  load      t9, tricks[seat]
 705  add       t8, t8, t9
 706  load      t9, tricks[t6]
 707  add       t8, t8, t9
 708  set       t6, t8
 709  sub       t5, t5, t6
 710  lookup    t6, seat, table 0
 711  lookup    t7, seat, table 1
 712  single    t8, seat
 713  clear     t9, t7, t8
 714  set       t10, 0
 715  set       t11, t9
 716  if_eq     t11, 0, -> 729
 717  first     t12, t11
 718  single    t13, t12
 719  clear     t11, t11, t13
 720  load      t14, bid[t12]
 721  load      t15, tricks[t12]
 722  sub       t14, t14, t15
 723  max       t14, t14, 0
 724  load      t15, hand[t12]
 725  count     t15, t15, -1
 726  min       t14, t14, t15
 727  add       t10, t10, t14
 728  jump      -> 716
 729  set       t6, t10
 730  sub       t5, t5, t6
 731  mul       t5, t5, 100
 732  sub       t4, t5, t4
 733  max       t5, t4, 0
 734  min       t5, t5, 150
 735  add       t6, t4, 150
 736  max       t6, t6, 0
 737  min       t6, t6, 150
 738  lookup    t7, seat, table 0
 739  lookup    t8, seat, table 1
 740  set       t9, 0
 741  load      t10, bid[seat]
 742  max       t10, t10, 0
 743  add       t9, t9, t10
 744  load      t10, bid[t7]
 745  max       t10, t10, 0
 746  add       t9, t9, t10
 747  set       t7, t9
 748  feature   t5
 749  feature   t6
 750  feature   t7
 751  load      t0, hand[seat]
 752  single    t1, arg
 753  lookup    t2, pick, table 13
 754  and       t3, t1, t2
 755  lookup    t4, arg, table 3
 756  lookup    t5, pick, table 13
 757  and       t6, t4, t5
 758  lookup    t7, arg, table 14
 759  and       t8, t7, t6
 760  lookup    t9, arg, table 15
 761  lookup    t10, pick, table 13
 762  and       t11, t9, t10
 763  lookup    t12, seat, table 16
 764  load      t13, hand[t12]
 765  count     t14, t13, -1
 766  lookup    t15, seat, table 0
 767  load      t16, hand[t15]
 768  count     t17, t16, -1
 769  lookup    t18, seat, table 17
 770  load      t19, hand[t18]
 771  count     t20, t19, -1
 772  feature   t14
 773  min       t21, t14, t17
 774  min       t22, t21, t20
 775  feature   t22
 776  having    t14, t0, 2, table 15
 777  count     t15, t14, -1
 778  feature   t15
 779  having    t16, t0, 3, table 15
 780  count     t17, t16, -1
 781  feature   t17
 782  spread    t18, t0, table 18
 783  count     t19, t0, t18
 784  feature   t19
 785  best      t20, t0, table 4
 786  lookup    t21, t20, table 4
 787  feature   t21
 788  set       t22, 0
 789  count     t23, t0, 0x1fff
 790  max       t22, t22, t23
 791  count     t24, t0, 0x1fff0000
 792  max       t22, t22, t24
 793  count     t25, t0, 0x1fff00000000
 794  max       t22, t22, t25
 795  count     t26, t0, 0x1fff000000000000
 796  max       t22, t22, t26
 797  feature   t22
 798  set       t12, 0x1fff1fff1fff1fff
 799  union     t13, played
 800  clear     t12, t12, t13
 801  union     t13, won
 802  clear     t12, t12, t13
 803  clear     t12, t12, t0
 804  sum       t13, t3, table 4
 805  feature   t13
 806  count     t14, t12, t8
 807  feature   t14
 808  count     t15, t12, t8
 809  min       t16, t15, 1
 810  feature   t16
 811  count     t17, t12, t6
 812  feature   t17
 813  count     t18, t0, t6
 814  feature   t18
 815  count     t19, t0, t8
 816  feature   t19
 817  count     t20, t0, t11
 818  feature   t20
 819  lookup    t21, pick, table 19
 820  and       t22, arg, t21
 821  feature   t22
 822  mul       t23, t22, t22
 823  feature   t23
 824  min       t24, t22, 1
 825  feature   t24
 826  union     t12, hand
 827  load      t13, hand[seat]
 828  clear     t14, t12, t13
 829  count     t15, t13, -1
 830  feature   t15
 831  count     t16, t14, -1
 832  feature   t16
 833  sum       t17, t13, table 4
 834  feature   t17
 835  union     t12, played
 836  load      t13, played[seat]
 837  clear     t14, t12, t13
 838  count     t15, t13, -1
 839  feature   t15
 840  count     t16, t14, -1
 841  feature   t16
 842  sum       t17, t13, table 4
 843  feature   t17
 844  lookup    t18, seat, table 0
 845  load      t19, played[t18]
 846  sum       t20, t19, table 4
 847  feature   t20
 848  count     t21, t19, t6
 849  min       t22, t21, 1
 850  count     t23, t19, t8
 851  min       t24, t23, 1
 852  sub       t25, t22, t24
 853  feature   t25
 854  sum       t26, t14, table 4
 855  feature   t26
 856  count     t27, t14, t6
 857  min       t28, t27, 1
 858  count     t29, t14, t8
 859  min       t30, t29, 1
 860  sub       t31, t28, t30
 861  feature   t31
 862  count     t32, t14, t6
 863  feature   t32
 864  count     t33, t14, t11
 865  feature   t33
 866  load      t12, score[seat]
 867  feature   t12
 868  total     t13, score
 869  sub       t14, t13, t12
 870  feature   t14
 871  load      t12, tricks[seat]
 872  feature   t12
 873  count     t13, t12, -1
 874  min       t14, t13, 1
 875  feature   t14
 876  total     t15, tricks
 877  sub       t16, t15, t12
 878  feature   t16
 879  lookup    t17, seat, table 0
 880  load      t18, tricks[t17]
 881  feature   t18
 882  count     t12, t0, trumps
 883  feature   t12
 884  count     t13, t3, trumps
 885  feature   t13
 886  single    t12, dealer
 887  single    t13, seat
 888  count     t14, t12, t13
 889  feature   t14
 890  lookup    t15, seat, table 0
 891  single    t16, t15
 892  count     t17, t12, t16
 893  feature   t17
 894  feature   deals_done
 895  feature   phase
 896  count     t12, t0, trump
 897  feature   t12
 898  count     t13, t3, trump
 899  feature   t13
 900  count     t12, t0, led
 901  feature   t12
 902  count     t13, t3, led
 903  feature   t13
 904  count     t14, led, t6
 905  feature   t14
 906  sum       t15, led, table 4
 907  feature   t15
 908  count     t12, t0, gone
 909  feature   t12
 910  count     t13, t3, gone
 911  feature   t13
 912  count     t12, t0, to_follow
 913  feature   t12
 914  count     t13, t3, to_follow
 915  feature   t13
 916  count     t14, to_follow, t6
 917  feature   t14
 918  sum       t15, to_follow, table 4
 919  feature   t15
 920  count     t12, t0, preferred
 921  feature   t12
 922  count     t13, t3, preferred
 923  feature   t13
 924  load      t12, bid[seat]
 925  feature   t12
 926  count     t13, t12, -1
 927  min       t14, t13, 1
 928  feature   t14
 929  total     t15, bid
 930  sub       t16, t15, t12
 931  feature   t16
 932  lookup    t17, seat, table 0
 933  load      t18, bid[t17]
 934  feature   t18
 935  load      t12, bags[seat]
 936  feature   t12
 937  count     t13, t12, -1
 938  min       t14, t13, 1
 939  feature   t14
 940  total     t15, bags
 941  sub       t16, t15, t12
 942  feature   t16
 943  horizon
 944  jump      -> 245
