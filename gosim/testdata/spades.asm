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
 411  if_lt     t6, t7, -> 416
 412  mul       t9, t7, 10
 413  sub       t10, t6, t7
 414  add       t8, t9, t10
 415  jump      -> 417
 416  mul       t8, t7, -10
 417  set       t7, t8
 418  set       t6, t7
 419  mul       t7, t5, 100
 420  sub       t8, t6, t5
 421  mul       t8, t8, t4
 422  add       t4, t7, t8
 423  div       t5, t2, 2
 424  set       t6, 105
 425  sub       t5, t6, t5
 426  max       t5, t5, 10
 427  set       t6, 100
 428  sub       t6, t6, t3
 429  mul       t5, t5, t6
 430  div       t5, t5, 100
 431  set       t6, 0
 432  load      t7, bid[seat]
 433  if_ne     t7, 0, -> 435
 434  set       t6, 1
 435  mul       t6, t6, 100
 436  load      t7, tricks[seat]
 437  if_eq     t7, 0, -> 440
 438  set       t7, -100
 439  jump      -> 442
 440  mul       t8, t5, 2
 441  sub       t7, t8, 100
 442  mul       t5, t6, t7
 443  add       t4, t4, t5
 444  lookup    t5, seat, table 0
 445  lookup    t6, seat, table 1
 446  single    t7, seat
 447  clear     t8, t6, t7
 448  set       t9, 0
 449  set       t10, t8
 450  if_eq     t10, 0, -> 497
 451  first     t11, t10
 452  single    t12, t11
 453  clear     t10, t10, t12
 454  load      t13, hand[t11]
 455  count     t13, t13, -1
 456  mul       t13, t13, 2
 457  set       t14, 100
 458  sub       t13, t14, t13
 459  union     t15, played
 460  and       t14, t15, trumps
 461  if_ne     t14, 0, -> 466
 462  first     t15, led
 463  lookup    t16, t15, table 3
 464  union     t17, played
 465  and       t14, t17, t16
 466  best      t15, t14, table 4
 467  load      t16, played[t11]
 468  single    t17, t15
 469  if_none   t16, t17, -> 478
 470  set       t15, 0
 471  union     t16, played
 472  count     t16, t16, -1
 473  if_ne     t16, 3, -> 475
 474  set       t15, 1
 475  mul       t15, t15, 30
 476  add       t14, t15, 60
 477  jump      -> 479
 478  set       t14, 0
 479  set       t15, 100
 480  sub       t14, t15, t14
 481  mul       t13, t13, t14
 482  div       t13, t13, 100
 483  set       t14, 0
 484  load      t15, bid[t11]
 485  if_ne     t15, 0, -> 487
 486  set       t14, 1
 487  mul       t14, t14, 100
 488  load      t15, tricks[t11]
 489  if_eq     t15, 0, -> 492
 490  set       t15, -100
 491  jump      -> 494
 492  mul       t16, t13, 2
 493  sub       t15, t16, 100
 494  mul       t13, t14, t15
 495  add       t9, t9, t13
 496  jump      -> 450
 497  set       t5, t9
 498  add       t4, t4, t5
 499  feature   t4
 500  min       t4, t1, 1
 501  feature   t1
 502  feature   t4
 503  tally     t0, 0x1000100010001
 504  tally     t0, 0x2000200020002
 505  tally     t0, 0x4000400040004
 506  tally     t0, 0x8000800080008
 507  tally     t0, 0x10001000100010
 508  tally     t0, 0x20002000200020
 509  tally     t0, 0x40004000400040
 510  tally     t0, 0x80008000800080
 511  tally     t0, 0x100010001000100
 512  tally     t0, 0x200020002000200
 513  tally     t0, 0x400040004000400
 514  tally     t0, 0x800080008000800
 515  tally     t0, 0x1000100010001000
 516  tally     t0, 0x1fff
 517  tally     t0, 0x1fff0000
 518  tally     t0, 0x1fff00000000
 519  tally     t0, 0x1fff000000000000
 520  spread    t4, t0, table 9
 521  count     t4, t4, -1
 522  feature   t4
 523  set       t4, 0
 524  set       t5, 15
 525  if_eq     t5, 0, -> 538
 526  first     t6, t5
 527  single    t7, t6
 528  clear     t5, t5, t7
 529  lookup    t8, t6, table 10
 530  and       t9, t0, t8
 531  count     t8, t9, -1
 532  lookup    t9, t6, table 10
 533  and       t10, t0, t9
 534  count     t9, t10, -1
 535  mul       t8, t8, t9
 536  add       t4, t4, t8
 537  jump      -> 525
 538  feature   t4
 539  and       t4, t0, trumps
 540  count     t5, t4, -1
 541  feature   t5
 542  load      t4, tricks[seat]
 543  feature   t4
 544  total     t4, tricks
 545  feature   t4
 546  feature   t3
 547  feature   t2
 548  lookup    t4, seat, table 0
 549  lookup    t5, seat, table 1
 550  set       t6, 0
 551  load      t7, tricks[seat]
 552  add       t6, t6, t7
 553  load      t7, tricks[t4]
 554  add       t6, t6, t7
 555  set       t4, t6
 556  feature   t4
 557  union     t5, played
 558  and       t4, t5, trumps
 559  if_ne     t4, 0, -> 564
 560  first     t5, led
 561  lookup    t6, t5, table 3
 562  union     t7, played
 563  and       t4, t7, t6
 564  best      t5, t4, table 4
 565  single    t6, t5
 566  holders   t7, played, t6
 567  lookup    t8, seat, table 0
 568  lookup    t9, seat, table 1
 569  and       t10, t7, t9
 570  count     t4, t10, -1
 571  min       t4, t4, 1
 572  feature   t4
 573  clear     t4, t0, trumps
 574  sum       t4, t4, table 11
 575  and       t5, t0, trumps
 576  sum       t5, t5, table 12
 577  add       t4, t4, t5
 578  load      t5, hand[seat]
 579  count     t5, t5, -1
 580  set       t6, t3
 581  set       t7, t4
 582  set       t8, t5
 583  load      t9, bid[seat]
 584  load      t10, tricks[seat]
 585  sub       t9, t9, t10
 586  set       t10, 0
 587  if_lt     t9, 0, -> 590
 588  if_lt     t8, t9, -> 590
 589  set       t10, 1
 590  set       t11, 100
 591  sub       t11, t11, t6
 592  mul       t10, t10, t11
 593  set       t11, 0
 594  if_lt     t9, 1, -> 598
 595  add       t12, t8, 1
 596  if_lt     t12, t9, -> 598
 597  set       t11, 1
 598  mul       t11, t11, t6
 599  mul       t12, t9, 100
 600  sub       t12, t12, t2
 601  set       t13, 0x40008080
 602  set       t14, t13
 603  if_eq     t14, 0, -> 632
 604  first     t15, t14
 605  single    t16, t15
 606  clear     t14, t14, t16
 607  max       t16, t12, 0
 608  mul       t17, t15, 10
 609  min       t16, t16, t17
 610  mul       t16, t16, t10
 611  sub       t17, t12, 100
 612  max       t17, t17, 0
 613  mul       t18, t15, 10
 614  min       t17, t17, t18
 615  mul       t17, t17, t11
 616  add       t16, t16, t17
 617  mul       t17, t12, -1
 618  max       t17, t17, 0
 619  mul       t18, t15, 10
 620  min       t17, t17, t18
 621  mul       t17, t17, t10
 622  set       t18, 100
 623  sub       t18, t18, t12
 624  max       t18, t18, 0
 625  mul       t19, t15, 10
 626  min       t18, t18, t19
 627  mul       t18, t18, t11
 628  add       t17, t17, t18
 629  feature   t16
 630  feature   t17
 631  jump      -> 603
 632  add       t13, t10, t11
 633  mul       t14, t12, -1
 634  max       t14, t12, t14
 635  set       t15, 200
 636  sub       t14, t15, t14
 637  max       t14, t14, 0
 638  mul       t14, t14, t10
 639  sub       t15, t12, 100
 640  mul       t16, t15, -1
 641  max       t15, t15, t16
 642  set       t16, 200
 643  sub       t15, t16, t15
 644  max       t15, t15, 0
 645  mul       t15, t15, t11
 646  add       t14, t14, t15
 647  load      t15, bid[seat]
 648  mul       t16, t13, t7
 649  mul       t17, t13, t8
 650  mul       t18, t14, t7
 651  mul       t19, t14, t8
 652  feature   t15
 653  feature   t13
 654  feature   t16
 655  feature   t17
 656  feature   t18
 657  feature   t19
 658  load      t15, bid[seat]
 659  load      t16, tricks[seat]
 660  if_lt     t16, t15, -> 665
 661  mul       t18, t15, 10
 662  sub       t19, t16, t15
 663  add       t17, t18, t19
 664  jump      -> 666
 665  mul       t17, t15, -10
 666  set       t15, t17
 667  load      t16, bid[seat]
 668  load      t17, tricks[seat]
 669  add       t17, t17, 1
 670  if_lt     t17, t16, -> 675
 671  mul       t19, t16, 10
 672  sub       t20, t17, t16
 673  add       t18, t19, t20
 674  jump      -> 676
 675  mul       t18, t16, -10
 676  set       t16, t18
 677  mul       t17, t15, 100
 678  sub       t18, t16, t15
 679  mul       t18, t18, t6
 680  add       t15, t17, t18
 681  feature   t15
 682  set       t15, 0
 683  load      t16, bid[seat]
 684  if_ne     t16, 0, -> 688
 685  load      t16, tricks[seat]
 686  if_ne     t16, 0, -> 688
 687  set       t15, 1
 688  mul       t16, t15, t2
 689  feature   t15
 690  feature   t16
 691  add       t4, t3, t2
 692  lookup    t5, seat, table 0
 693  lookup    t6, seat, table 1
 694  set       t7, 0
 695  load      t8, bid[seat]
 696  max       t8, t8, 0
 697  add       t7, t7, t8
 698  load      t8, bid[t5]
 699  max       t8, t8, 0
 700  add       t7, t7, t8
 701  set       t5, t7
 702  lookup    t6, seat, table 0
 703  lookup    t7, seat, table 1
 704  set       t8, 0
 705  load      t9, tricks[seat]
 706  add       t8, t8, t9
 707  load      t9, tricks[t6]
 708  add       t8, t8, t9
 709  set       t6, t8
 710  sub       t5, t5, t6
 711  lookup    t6, seat, table 0
 712  lookup    t7, seat, table 1
 713  single    t8, seat
 714  clear     t9, t7, t8
 715  set       t10, 0
 716  set       t11, t9
 717  if_eq     t11, 0, -> 730
 718  first     t12, t11
 719  single    t13, t12
 720  clear     t11, t11, t13
 721  load      t14, bid[t12]
 722  load      t15, tricks[t12]
 723  sub       t14, t14, t15
 724  max       t14, t14, 0
 725  load      t15, hand[t12]
 726  count     t15, t15, -1
 727  min       t14, t14, t15
 728  add       t10, t10, t14
 729  jump      -> 717
 730  set       t6, t10
 731  sub       t5, t5, t6
 732  mul       t5, t5, 100
 733  sub       t4, t5, t4
 734  max       t5, t4, 0
 735  min       t5, t5, 150
 736  add       t6, t4, 150
 737  max       t6, t6, 0
 738  min       t6, t6, 150
 739  lookup    t7, seat, table 0
 740  lookup    t8, seat, table 1
 741  set       t9, 0
 742  load      t10, bid[seat]
 743  max       t10, t10, 0
 744  add       t9, t9, t10
 745  load      t10, bid[t7]
 746  max       t10, t10, 0
 747  add       t9, t9, t10
 748  set       t7, t9
 749  feature   t5
 750  feature   t6
 751  feature   t7
 752  load      t0, hand[seat]
 753  single    t1, arg
 754  lookup    t2, pick, table 13
 755  and       t3, t1, t2
 756  lookup    t4, arg, table 3
 757  lookup    t5, pick, table 13
 758  and       t6, t4, t5
 759  lookup    t7, arg, table 14
 760  and       t8, t7, t6
 761  lookup    t9, arg, table 15
 762  lookup    t10, pick, table 13
 763  and       t11, t9, t10
 764  lookup    t12, seat, table 16
 765  load      t13, hand[t12]
 766  count     t14, t13, -1
 767  lookup    t15, seat, table 0
 768  load      t16, hand[t15]
 769  count     t17, t16, -1
 770  lookup    t18, seat, table 17
 771  load      t19, hand[t18]
 772  count     t20, t19, -1
 773  feature   t14
 774  min       t21, t14, t17
 775  min       t22, t21, t20
 776  feature   t22
 777  having    t14, t0, 2, table 15
 778  count     t15, t14, -1
 779  feature   t15
 780  having    t16, t0, 3, table 15
 781  count     t17, t16, -1
 782  feature   t17
 783  spread    t18, t0, table 18
 784  count     t19, t0, t18
 785  feature   t19
 786  best      t20, t0, table 4
 787  lookup    t21, t20, table 4
 788  feature   t21
 789  set       t22, 0
 790  count     t23, t0, 0x1fff
 791  max       t22, t22, t23
 792  count     t24, t0, 0x1fff0000
 793  max       t22, t22, t24
 794  count     t25, t0, 0x1fff00000000
 795  max       t22, t22, t25
 796  count     t26, t0, 0x1fff000000000000
 797  max       t22, t22, t26
 798  feature   t22
 799  set       t12, 0x1fff1fff1fff1fff
 800  union     t13, played
 801  clear     t12, t12, t13
 802  union     t13, won
 803  clear     t12, t12, t13
 804  clear     t12, t12, t0
 805  sum       t13, t3, table 4
 806  feature   t13
 807  count     t14, t12, t8
 808  feature   t14
 809  count     t15, t12, t8
 810  min       t16, t15, 1
 811  feature   t16
 812  count     t17, t12, t6
 813  feature   t17
 814  count     t18, t0, t6
 815  feature   t18
 816  count     t19, t0, t8
 817  feature   t19
 818  count     t20, t0, t11
 819  feature   t20
 820  lookup    t21, pick, table 19
 821  and       t22, arg, t21
 822  feature   t22
 823  mul       t23, t22, t22
 824  feature   t23
 825  min       t24, t22, 1
 826  feature   t24
 827  union     t12, hand
 828  load      t13, hand[seat]
 829  clear     t14, t12, t13
 830  count     t15, t13, -1
 831  feature   t15
 832  count     t16, t14, -1
 833  feature   t16
 834  sum       t17, t13, table 4
 835  feature   t17
 836  union     t12, played
 837  load      t13, played[seat]
 838  clear     t14, t12, t13
 839  count     t15, t13, -1
 840  feature   t15
 841  count     t16, t14, -1
 842  feature   t16
 843  sum       t17, t13, table 4
 844  feature   t17
 845  lookup    t18, seat, table 0
 846  load      t19, played[t18]
 847  sum       t20, t19, table 4
 848  feature   t20
 849  count     t21, t19, t6
 850  min       t22, t21, 1
 851  count     t23, t19, t8
 852  min       t24, t23, 1
 853  sub       t25, t22, t24
 854  feature   t25
 855  sum       t26, t14, table 4
 856  feature   t26
 857  count     t27, t14, t6
 858  min       t28, t27, 1
 859  count     t29, t14, t8
 860  min       t30, t29, 1
 861  sub       t31, t28, t30
 862  feature   t31
 863  count     t32, t14, t6
 864  feature   t32
 865  count     t33, t14, t11
 866  feature   t33
 867  load      t12, score[seat]
 868  feature   t12
 869  total     t13, score
 870  sub       t14, t13, t12
 871  feature   t14
 872  load      t12, tricks[seat]
 873  feature   t12
 874  count     t13, t12, -1
 875  min       t14, t13, 1
 876  feature   t14
 877  total     t15, tricks
 878  sub       t16, t15, t12
 879  feature   t16
 880  lookup    t17, seat, table 0
 881  load      t18, tricks[t17]
 882  feature   t18
 883  count     t12, t0, trumps
 884  feature   t12
 885  count     t13, t3, trumps
 886  feature   t13
 887  single    t12, dealer
 888  single    t13, seat
 889  count     t14, t12, t13
 890  feature   t14
 891  lookup    t15, seat, table 0
 892  single    t16, t15
 893  count     t17, t12, t16
 894  feature   t17
 895  feature   deals_done
 896  feature   phase
 897  count     t12, t0, trump
 898  feature   t12
 899  count     t13, t3, trump
 900  feature   t13
 901  count     t12, t0, led
 902  feature   t12
 903  count     t13, t3, led
 904  feature   t13
 905  count     t14, led, t6
 906  feature   t14
 907  sum       t15, led, table 4
 908  feature   t15
 909  count     t12, t0, gone
 910  feature   t12
 911  count     t13, t3, gone
 912  feature   t13
 913  count     t12, t0, to_follow
 914  feature   t12
 915  count     t13, t3, to_follow
 916  feature   t13
 917  count     t14, to_follow, t6
 918  feature   t14
 919  sum       t15, to_follow, table 4
 920  feature   t15
 921  count     t12, t0, preferred
 922  feature   t12
 923  count     t13, t3, preferred
 924  feature   t13
 925  load      t12, bid[seat]
 926  feature   t12
 927  count     t13, t12, -1
 928  min       t14, t13, 1
 929  feature   t14
 930  total     t15, bid
 931  sub       t16, t15, t12
 932  feature   t16
 933  lookup    t17, seat, table 0
 934  load      t18, bid[t17]
 935  feature   t18
 936  load      t12, bags[seat]
 937  feature   t12
 938  count     t13, t12, -1
 939  min       t14, t13, 1
 940  feature   t14
 941  total     t15, bags
 942  sub       t16, t15, t12
 943  feature   t16
 944  horizon
 945  jump      -> 245
