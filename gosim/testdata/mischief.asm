; bytecode 3: 4 players, 52 cards, 56 registers, 13 tables
   0  new_deal  stock
   1  next      seat, dealer, 15, 0
   2  horizon
   3  set       t0, 15
   4  deal      stock, hand, 4, dealer, t0
   5  horizon
   6  take      stock, table, 1
   7  horizon
   8  take      stock, turn_up, 1
   9  set       seat, dealer
  10  dealt     0
  11  next      seat, dealer, 15, 0
  12  set       t0, turn_up
  13  move      turn_up, discard, t0
  14  set       phase, 0
  15  next      seat, dealer, 15, 0
  16  top       t0, discard
  17  single    t1, t0
  18  set       to_follow, t1
  19  set       idle, 0
  20  holders   t0, hand, -1
  21  if_ne     t0, 15, -> 23
  22  if_lt     idle, 4, -> 24
  23  jump      -> 596
  24  if_eq     to_draw, 0, -> 193
  25  if_unseen -> 27
  26  note      0, seat, 0x1fff1fff1fff1fff
  27  set       t0, 1
  28  or        t1, answers, 0x2000200020002
  29  load      t2, hand[seat]
  30  and       t3, t2, t1
  31  offer     "draw stock", t0, -> 36
  32  choose    "play", t3, -> 67
  33  if_unseen -> 35
  34  show      hand[seat], t1, silent
  35  jump      -> 192
  36  max       t0, to_draw, 0
  37  min       t1, t0, 63
  38  set       t2, 1
  39  shl       t3, t2, t1
  40  sub       t4, t3, 1
  41  set       t5, t4
  42  set       t6, t5
  43  if_eq     t6, 0, -> 64
  44  first     t7, t6
  45  single    t8, t7
  46  clear     t6, t6, t8
  47  set       t9, seat
  48  if_ne     stock, 0, -> 61
  49  top       t10, discard
  50  single    t11, t10
  51  clear     t12, discard, t11
  52  if_eq     t12, 0, -> 61
  53  if_unseen -> 55
  54  note      1, seat, 0
  55  top       t10, discard
  56  single    t11, t10
  57  clear     t12, discard, t11
  58  and       t13, discard, t12
  59  move      discard, stock, t13
  60  shuffle   stock
  61  horizon
  62  take      stock, hand[t9], 1
  63  jump      -> 43
  64  set       skipping, 0
  65  set       to_draw, 0
  66  jump      -> 192
  67  set       t0, pick
  68  move      hand[seat], discard, t0
  69  if_none   t0, 0x2000200020002, -> 74
  70  if_unseen -> 72
  71  note      2, seat, 0
  72  set       skipping, 0
  73  set       to_draw, 0
  74  set       idle, 0
  75  set       to_follow, t0
  76  if_none   t0, 0x1000100010001, -> 82
  77  add       to_draw, to_draw, 2
  78  set       answers, 0
  79  if_unseen -> 82
  80  and       t1, t0, 0x1000100010001
  81  note      3, seat, t1
  82  if_none   t0, 0x4000400040004, -> 84
  83  set       skipping, 1
  84  if_none   t0, 0x8000800080008, -> 91
  85  set       goes_again, 1
  86  if_unseen -> 91
  87  and       t1, t0, 0x8000800080008
  88  single    t2, seat
  89  note      4, seat, t1
  90  note      4, seat, t2
  91  if_none   t0, 0x10001000100010, -> 120
  92  holders   t1, hand, -1
  93  single    t2, seat
  94  clear     t3, t1, t2
  95  if_eq     t3, 0, -> 120
  96  holders   t1, hand, -1
  97  single    t2, seat
  98  clear     t3, t1, t2
  99  set       t4, 1
 100  next      t1, seat, t3, t4
 101  if_unseen -> 106
 102  and       t2, t0, 0x10001000100010
 103  single    t3, t1
 104  note      5, seat, t2
 105  note      5, seat, t3
 106  single    t2, t1
 107  set       t3, seat
 108  if_eq     t2, 0, -> 120
 109  next      t4, dealer, t2, 0
 110  set       seat, t4
 111  load      t5, hand[seat]
 112  choose    "discard" (untold), t5, secret, same turn, -> 116
 113  set       pick, 0
 114  set       arg, 0
 115  jump      -> 116
 116  set       t5, pick
 117  move      hand[seat], out_of_play, t5
 118  each      t2, t4, 0, -> 110
 119  set       seat, t3
 120  if_none   t0, 0x20002000200020, -> 153
 121  load      t1, hand[seat]
 122  if_eq     t1, 0, -> 153
 123  holders   t1, hand, -1
 124  single    t2, seat
 125  clear     t3, t1, t2
 126  if_eq     t3, 0, -> 153
 127  holders   t1, hand, -1
 128  single    t2, seat
 129  clear     t3, t1, t2
 130  choose    "choose", t3, same turn, -> 134
 131  set       pick, 0
 132  set       arg, 0
 133  jump      -> 134
 134  set       t1, pick
 135  if_unseen -> 141
 136  and       t2, t0, 0x20002000200020
 137  single    t3, seat
 138  note      6, seat, t2
 139  note      6, seat, t3
 140  note      6, seat, t1
 141  load      t2, hand[seat]
 142  move      hand[seat], in_transit, t2
 143  first     t2, t1
 144  set       t3, 0
 145  if_eq     t1, 0, -> 147
 146  load      t3, hand[t2]
 147  if_eq     t1, 0, -> 149
 148  move      hand[t2], hand[seat], t3
 149  first     t2, t1
 150  set       t3, in_transit
 151  if_eq     t1, 0, -> 153
 152  move      in_transit, hand[t2], t3
 153  if_none   t0, 0x40004000400040, -> 174
 154  holders   t1, hand, -1
 155  single    t2, seat
 156  clear     t3, t1, t2
 157  if_eq     t3, 0, -> 174
 158  holders   t1, hand, -1
 159  single    t2, seat
 160  clear     t3, t1, t2
 161  next      t1, seat, t3, 0
 162  if_unseen -> 169
 163  and       t2, t0, 0x40004000400040
 164  single    t3, seat
 165  single    t4, t1
 166  note      7, seat, t2
 167  note      7, seat, t3
 168  note      7, seat, t4
 169  horizon
 170  load      t2, hand[t1]
 171  cut       t3, t2
 172  first     t4, t3
 173  move      hand[t1], hand[seat], t3
 174  if_none   t0, 0x80008000800080, -> 192
 175  holders   t1, hand, -1
 176  single    t2, seat
 177  clear     t3, t1, t2
 178  if_eq     t3, 0, -> 192
 179  holders   t1, hand, -1
 180  single    t2, seat
 181  clear     t3, t1, t2
 182  next      t1, seat, t3, 0
 183  if_unseen -> 192
 184  and       t2, t0, 0x80008000800080
 185  single    t3, seat
 186  single    t4, t1
 187  note      8, seat, t2
 188  note      8, seat, t3
 189  note      8, seat, t4
 190  load      t2, hand[t1]
 191  peek      hand[t1], -1, seat
 192  jump      -> 587
 193  if_eq     skipping, 0, -> 337
 194  set       skipping, 0
 195  if_unseen -> 198
 196  single    t0, seat
 197  note      9, seat, t0
 198  load      t0, hand[seat]
 199  if_eq     t0, 0, -> 336
 200  if_unseen -> 202
 201  note      0, seat, 0x1fff1fff1fff1fff
 202  set       t0, 1
 203  load      t1, hand[seat]
 204  and       t2, t1, 0x2000200020002
 205  offer     "pass", t0, -> 210
 206  choose    "play", t2, -> 211
 207  if_unseen -> 209
 208  show      hand[seat], 0x2000200020002, silent
 209  jump      -> 336
 210  jump      -> 336
 211  set       t0, pick
 212  move      hand[seat], discard, t0
 213  if_none   t0, 0x2000200020002, -> 218
 214  if_unseen -> 216
 215  note      2, seat, 0
 216  set       skipping, 0
 217  set       to_draw, 0
 218  set       idle, 0
 219  set       to_follow, t0
 220  if_none   t0, 0x1000100010001, -> 226
 221  add       to_draw, to_draw, 2
 222  set       answers, 0
 223  if_unseen -> 226
 224  and       t1, t0, 0x1000100010001
 225  note      3, seat, t1
 226  if_none   t0, 0x4000400040004, -> 228
 227  set       skipping, 1
 228  if_none   t0, 0x8000800080008, -> 235
 229  set       goes_again, 1
 230  if_unseen -> 235
 231  and       t1, t0, 0x8000800080008
 232  single    t2, seat
 233  note      4, seat, t1
 234  note      4, seat, t2
 235  if_none   t0, 0x10001000100010, -> 264
 236  holders   t1, hand, -1
 237  single    t2, seat
 238  clear     t3, t1, t2
 239  if_eq     t3, 0, -> 264
 240  holders   t1, hand, -1
 241  single    t2, seat
 242  clear     t3, t1, t2
 243  set       t4, 1
 244  next      t1, seat, t3, t4
 245  if_unseen -> 250
 246  and       t2, t0, 0x10001000100010
 247  single    t3, t1
 248  note      5, seat, t2
 249  note      5, seat, t3
 250  single    t2, t1
 251  set       t3, seat
 252  if_eq     t2, 0, -> 264
 253  next      t4, dealer, t2, 0
 254  set       seat, t4
 255  load      t5, hand[seat]
 256  choose    "discard" (untold), t5, secret, same turn, -> 260
 257  set       pick, 0
 258  set       arg, 0
 259  jump      -> 260
 260  set       t5, pick
 261  move      hand[seat], out_of_play, t5
 262  each      t2, t4, 0, -> 254
 263  set       seat, t3
 264  if_none   t0, 0x20002000200020, -> 297
 265  load      t1, hand[seat]
 266  if_eq     t1, 0, -> 297
 267  holders   t1, hand, -1
 268  single    t2, seat
 269  clear     t3, t1, t2
 270  if_eq     t3, 0, -> 297
 271  holders   t1, hand, -1
 272  single    t2, seat
 273  clear     t3, t1, t2
 274  choose    "choose", t3, same turn, -> 278
 275  set       pick, 0
 276  set       arg, 0
 277  jump      -> 278
 278  set       t1, pick
 279  if_unseen -> 285
 280  and       t2, t0, 0x20002000200020
 281  single    t3, seat
 282  note      6, seat, t2
 283  note      6, seat, t3
 284  note      6, seat, t1
 285  load      t2, hand[seat]
 286  move      hand[seat], in_transit, t2
 287  first     t2, t1
 288  set       t3, 0
 289  if_eq     t1, 0, -> 291
 290  load      t3, hand[t2]
 291  if_eq     t1, 0, -> 293
 292  move      hand[t2], hand[seat], t3
 293  first     t2, t1
 294  set       t3, in_transit
 295  if_eq     t1, 0, -> 297
 296  move      in_transit, hand[t2], t3
 297  if_none   t0, 0x40004000400040, -> 318
 298  holders   t1, hand, -1
 299  single    t2, seat
 300  clear     t3, t1, t2
 301  if_eq     t3, 0, -> 318
 302  holders   t1, hand, -1
 303  single    t2, seat
 304  clear     t3, t1, t2
 305  next      t1, seat, t3, 0
 306  if_unseen -> 313
 307  and       t2, t0, 0x40004000400040
 308  single    t3, seat
 309  single    t4, t1
 310  note      7, seat, t2
 311  note      7, seat, t3
 312  note      7, seat, t4
 313  horizon
 314  load      t2, hand[t1]
 315  cut       t3, t2
 316  first     t4, t3
 317  move      hand[t1], hand[seat], t3
 318  if_none   t0, 0x80008000800080, -> 336
 319  holders   t1, hand, -1
 320  single    t2, seat
 321  clear     t3, t1, t2
 322  if_eq     t3, 0, -> 336
 323  holders   t1, hand, -1
 324  single    t2, seat
 325  clear     t3, t1, t2
 326  next      t1, seat, t3, 0
 327  if_unseen -> 336
 328  and       t2, t0, 0x80008000800080
 329  single    t3, seat
 330  single    t4, t1
 331  note      8, seat, t2
 332  note      8, seat, t3
 333  note      8, seat, t4
 334  load      t2, hand[t1]
 335  peek      hand[t1], -1, seat
 336  jump      -> 587
 337  add       idle, idle, 1
 338  set       t0, 0
 339  load      t1, hand[seat]
 340  if_eq     t1, 0, -> 342
 341  set       t0, table
 342  set       t2, 0
 343  holders   t3, hand, -1
 344  single    t4, seat
 345  clear     t5, t3, t4
 346  if_eq     t5, 0, -> 349
 347  load      t6, hand[seat]
 348  set       t2, t6
 349  set       t7, 0
 350  load      t8, hand[seat]
 351  if_eq     t8, 0, -> 353
 352  if_ne     table, 0, -> 359
 353  holders   t8, hand, -1
 354  single    t9, seat
 355  clear     t10, t8, t9
 356  if_eq     t10, 0, -> 360
 357  load      t8, hand[seat]
 358  if_eq     t8, 0, -> 360
 359  set       t7, 1
 360  offer     "swap", t0, -> 364
 361  offer     "swap" (untold), t2, -> 382
 362  choose    "pass", t7, secret, -> 398
 363  jump      -> 398
 364  set       t0, pick
 365  set       idle, 0
 366  move      table, hand[seat], t0
 367  load      t1, hand[seat]
 368  clear     t2, t1, t0
 369  set       t3, -1
 370  clear     t4, t3, t0
 371  choose    "give", t2, same turn, -> 377
 372  if_unseen -> 374
 373  show      hand[seat], t4, silent
 374  set       pick, 0
 375  set       arg, 0
 376  jump      -> 379
 377  if_unseen -> 379
 378  show      hand[seat], pick, silent
 379  set       t1, pick
 380  move      hand[seat], table, t1
 381  jump      -> 398
 382  set       t0, pick
 383  set       idle, 0
 384  move      hand[seat], in_transit, t0
 385  holders   t1, hand, -1
 386  single    t2, seat
 387  clear     t3, t1, t2
 388  set       t4, 1
 389  next      t1, seat, t3, t4
 390  horizon
 391  load      t2, hand[t1]
 392  cut       t3, t2
 393  first     t4, t3
 394  move      hand[t1], hand[seat], t3
 395  set       t2, in_transit
 396  move      in_transit, hand[t1], t2
 397  jump      -> 398
 398  if_unseen -> 404
 399  first     t0, to_follow
 400  lookup    t1, t0, table 0
 401  set       t2, 0x1fff1fff1fff1fff
 402  clear     t3, t2, t1
 403  note      10, seat, t3
 404  first     t0, to_follow
 405  lookup    t1, t0, table 0
 406  load      t2, hand[seat]
 407  and       t3, t2, t1
 408  choose    "play", t3, same turn, -> 465
 409  if_unseen -> 411
 410  show      hand[seat], t1, silent
 411  load      t0, hand[seat]
 412  if_eq     t0, 0, -> 464
 413  set       t1, 0
 414  count     t2, stock, -1
 415  if_lt     t2, 1, -> 417
 416  set       t1, 1
 417  set       t0, t1
 418  if_ne     t0, 0, -> 427
 419  set       t1, 0
 420  top       t2, discard
 421  single    t3, t2
 422  clear     t4, discard, t3
 423  count     t2, t4, -1
 424  if_lt     t2, 1, -> 426
 425  set       t1, 1
 426  set       t0, t1
 427  if_eq     t0, 0, -> 455
 428  set       t0, 1
 429  choose    "draw stock", t0, same turn, -> 431
 430  jump      -> 431
 431  if_unseen -> 437
 432  first     t0, to_follow
 433  lookup    t1, t0, table 0
 434  load      t2, hand[seat]
 435  and       t3, t2, t1
 436  show      hand[seat], t1
 437  set       idle, 0
 438  if_ne     stock, 0, -> 451
 439  top       t0, discard
 440  single    t1, t0
 441  clear     t2, discard, t1
 442  if_eq     t2, 0, -> 451
 443  if_unseen -> 445
 444  note      1, seat, 0
 445  top       t0, discard
 446  single    t1, t0
 447  clear     t2, discard, t1
 448  and       t3, discard, t2
 449  move      discard, stock, t3
 450  shuffle   stock
 451  horizon
 452  take      stock, hand[seat], 1
 453  set       t0, pick
 454  jump      -> 464
 455  set       t0, 1
 456  choose    "pass", t0, same turn, -> 458
 457  jump      -> 458
 458  if_unseen -> 464
 459  first     t0, to_follow
 460  lookup    t1, t0, table 0
 461  load      t2, hand[seat]
 462  and       t3, t2, t1
 463  show      hand[seat], t1
 464  jump      -> 587
 465  if_unseen -> 467
 466  show      hand[seat], pick, silent
 467  set       t0, pick
 468  set       idle, 0
 469  move      hand[seat], discard, t0
 470  set       to_follow, t0
 471  if_none   t0, 0x1000100010001, -> 477
 472  add       to_draw, to_draw, 2
 473  set       answers, 0
 474  if_unseen -> 477
 475  and       t1, t0, 0x1000100010001
 476  note      3, seat, t1
 477  if_none   t0, 0x4000400040004, -> 479
 478  set       skipping, 1
 479  if_none   t0, 0x8000800080008, -> 486
 480  set       goes_again, 1
 481  if_unseen -> 486
 482  and       t1, t0, 0x8000800080008
 483  single    t2, seat
 484  note      4, seat, t1
 485  note      4, seat, t2
 486  if_none   t0, 0x10001000100010, -> 515
 487  holders   t1, hand, -1
 488  single    t2, seat
 489  clear     t3, t1, t2
 490  if_eq     t3, 0, -> 515
 491  holders   t1, hand, -1
 492  single    t2, seat
 493  clear     t3, t1, t2
 494  set       t4, 1
 495  next      t1, seat, t3, t4
 496  if_unseen -> 501
 497  and       t2, t0, 0x10001000100010
 498  single    t3, t1
 499  note      5, seat, t2
 500  note      5, seat, t3
 501  single    t2, t1
 502  set       t3, seat
 503  if_eq     t2, 0, -> 515
 504  next      t4, dealer, t2, 0
 505  set       seat, t4
 506  load      t5, hand[seat]
 507  choose    "discard" (untold), t5, secret, same turn, -> 511
 508  set       pick, 0
 509  set       arg, 0
 510  jump      -> 511
 511  set       t5, pick
 512  move      hand[seat], out_of_play, t5
 513  each      t2, t4, 0, -> 505
 514  set       seat, t3
 515  if_none   t0, 0x20002000200020, -> 548
 516  load      t1, hand[seat]
 517  if_eq     t1, 0, -> 548
 518  holders   t1, hand, -1
 519  single    t2, seat
 520  clear     t3, t1, t2
 521  if_eq     t3, 0, -> 548
 522  holders   t1, hand, -1
 523  single    t2, seat
 524  clear     t3, t1, t2
 525  choose    "choose", t3, same turn, -> 529
 526  set       pick, 0
 527  set       arg, 0
 528  jump      -> 529
 529  set       t1, pick
 530  if_unseen -> 536
 531  and       t2, t0, 0x20002000200020
 532  single    t3, seat
 533  note      6, seat, t2
 534  note      6, seat, t3
 535  note      6, seat, t1
 536  load      t2, hand[seat]
 537  move      hand[seat], in_transit, t2
 538  first     t2, t1
 539  set       t3, 0
 540  if_eq     t1, 0, -> 542
 541  load      t3, hand[t2]
 542  if_eq     t1, 0, -> 544
 543  move      hand[t2], hand[seat], t3
 544  first     t2, t1
 545  set       t3, in_transit
 546  if_eq     t1, 0, -> 548
 547  move      in_transit, hand[t2], t3
 548  if_none   t0, 0x40004000400040, -> 569
 549  holders   t1, hand, -1
 550  single    t2, seat
 551  clear     t3, t1, t2
 552  if_eq     t3, 0, -> 569
 553  holders   t1, hand, -1
 554  single    t2, seat
 555  clear     t3, t1, t2
 556  next      t1, seat, t3, 0
 557  if_unseen -> 564
 558  and       t2, t0, 0x40004000400040
 559  single    t3, seat
 560  single    t4, t1
 561  note      7, seat, t2
 562  note      7, seat, t3
 563  note      7, seat, t4
 564  horizon
 565  load      t2, hand[t1]
 566  cut       t3, t2
 567  first     t4, t3
 568  move      hand[t1], hand[seat], t3
 569  if_none   t0, 0x80008000800080, -> 587
 570  holders   t1, hand, -1
 571  single    t2, seat
 572  clear     t3, t1, t2
 573  if_eq     t3, 0, -> 587
 574  holders   t1, hand, -1
 575  single    t2, seat
 576  clear     t3, t1, t2
 577  next      t1, seat, t3, 0
 578  if_unseen -> 587
 579  and       t2, t0, 0x80008000800080
 580  single    t3, seat
 581  single    t4, t1
 582  note      8, seat, t2
 583  note      8, seat, t3
 584  note      8, seat, t4
 585  load      t2, hand[t1]
 586  peek      hand[t1], -1, seat
 587  if_eq     goes_again, 0, -> 592
 588  single    t1, seat
 589  set       t2, 15
 590  prefer    t0, t2, t1
 591  jump      -> 593
 592  set       t0, 15
 593  next      seat, seat, t0, 0
 594  set       goes_again, 0
 595  jump      -> 20
 596  set       skipping, 0
 597  set       to_draw, 0
 598  add       deals_done, deals_done, 1
 599  next      seat, dealer, 15, 0
 600  set       t0, 15
 601  next      t1, dealer, t0, 0
 602  single    t2, t1
 603  holders   t3, hand, -1
 604  set       t4, 15
 605  clear     t5, t4, t3
 606  if_none   t2, t5, -> 608
 607  bump      score[t1], 1
 608  each      t0, t1, 0, -> 602
 609  if_lt     deals_done, 1, -> 623
 610  leaders   t0, score, 15
 611  next      t1, dealer, t0, 0
 612  single    t2, t1
 613  and       t3, t2, t0
 614  clear     t4, t0, t3
 615  if_ne     t4, 0, -> 617
 616  end_game  win, t0
 617  max       t1, score, score[1]
 618  max       t2, t1, score[2]
 619  max       t1, t2, score[3]
 620  if_ne     t1, 0, -> 622
 621  end_game  capped, 0
 622  end_game  draw, t0
 623  next      t0, dealer, 15, 0
 624  single    t1, t0
 625  next      dealer, dealer, t1, 0
 626  end_deal
 627  jump      -> 0
; features
 628  load      t0, hand[seat]
 629  count     t1, t0, -1
 630  sub       t2, 0, t1
 631  feature   t2
 632  min       t2, t1, 1
 633  feature   t1
 634  feature   t2
 635  tally     t0, 0x1000100010001
 636  tally     t0, 0x2000200020002
 637  tally     t0, 0x4000400040004
 638  tally     t0, 0x8000800080008
 639  tally     t0, 0x10001000100010
 640  tally     t0, 0x20002000200020
 641  tally     t0, 0x40004000400040
 642  tally     t0, 0x80008000800080
 643  tally     t0, 0x100010001000100
 644  tally     t0, 0x200020002000200
 645  tally     t0, 0x400040004000400
 646  tally     t0, 0x800080008000800
 647  tally     t0, 0x1000100010001000
 648  tally     t0, 0x1fff
 649  tally     t0, 0x1fff0000
 650  tally     t0, 0x1fff00000000
 651  tally     t0, 0x1fff000000000000
 652  spread    t2, t0, table 1
 653  count     t2, t2, -1
 654  feature   t2
 655  set       t2, 0
 656  set       t3, 15
 657  if_eq     t3, 0, -> 670
 658  first     t4, t3
 659  single    t5, t4
 660  clear     t3, t3, t5
 661  lookup    t6, t4, table 2
 662  and       t7, t0, t6
 663  count     t6, t7, -1
 664  lookup    t7, t4, table 2
 665  and       t8, t0, t7
 666  count     t7, t8, -1
 667  mul       t6, t6, t7
 668  add       t2, t2, t6
 669  jump      -> 657
 670  feature   t2
 671  first     t2, to_follow
 672  lookup    t3, t2, table 0
 673  and       t4, t0, t3
 674  count     t5, t4, -1
 675  feature   t5
 676  feature   skipping
 677  feature   to_draw
 678  load      t0, hand[seat]
 679  single    t1, arg
 680  lookup    t2, pick, table 3
 681  and       t3, t1, t2
 682  lookup    t4, arg, table 4
 683  lookup    t5, pick, table 3
 684  and       t6, t4, t5
 685  lookup    t7, arg, table 5
 686  and       t8, t7, t6
 687  lookup    t9, arg, table 6
 688  lookup    t10, pick, table 3
 689  and       t11, t9, t10
 690  lookup    t12, seat, table 7
 691  load      t13, hand[t12]
 692  count     t14, t13, -1
 693  lookup    t15, seat, table 8
 694  load      t16, hand[t15]
 695  count     t17, t16, -1
 696  lookup    t18, seat, table 9
 697  load      t19, hand[t18]
 698  count     t20, t19, -1
 699  feature   t14
 700  min       t21, t14, t17
 701  min       t22, t21, t20
 702  feature   t22
 703  having    t14, t0, 2, table 6
 704  count     t15, t14, -1
 705  feature   t15
 706  having    t16, t0, 3, table 6
 707  count     t17, t16, -1
 708  feature   t17
 709  spread    t18, t0, table 10
 710  count     t19, t0, t18
 711  feature   t19
 712  best      t20, t0, table 11
 713  lookup    t21, t20, table 11
 714  feature   t21
 715  set       t22, 0
 716  count     t23, t0, 0x1fff
 717  max       t22, t22, t23
 718  count     t24, t0, 0x1fff0000
 719  max       t22, t22, t24
 720  count     t25, t0, 0x1fff00000000
 721  max       t22, t22, t25
 722  count     t26, t0, 0x1fff000000000000
 723  max       t22, t22, t26
 724  feature   t22
 725  set       t12, 0x1fff1fff1fff1fff
 726  clear     t12, t12, discard
 727  clear     t12, t12, table
 728  clear     t12, t12, turn_up
 729  clear     t12, t12, t0
 730  sum       t13, t3, table 11
 731  feature   t13
 732  count     t14, t12, t8
 733  feature   t14
 734  count     t15, t12, t8
 735  min       t16, t15, 1
 736  feature   t16
 737  count     t17, t12, t6
 738  feature   t17
 739  count     t18, t0, t6
 740  feature   t18
 741  count     t19, t0, t8
 742  feature   t19
 743  count     t20, t0, t11
 744  feature   t20
 745  min       t21, arg, 3
 746  lookup    t22, pick, table 12
 747  and       t23, t21, t22
 748  load      t24, hand[t23]
 749  count     t25, t24, -1
 750  and       t26, t25, t22
 751  feature   t26
 752  load      t27, score[t23]
 753  and       t28, t27, t22
 754  feature   t28
 755  union     t12, hand
 756  load      t13, hand[seat]
 757  clear     t14, t12, t13
 758  count     t15, t13, -1
 759  feature   t15
 760  count     t16, t14, -1
 761  feature   t16
 762  sum       t17, t13, table 11
 763  feature   t17
 764  count     t12, stock, -1
 765  feature   t12
 766  count     t12, discard, -1
 767  feature   t12
 768  top       t13, discard
 769  single    t14, t13
 770  sum       t15, t14, table 11
 771  feature   t15
 772  spread    t16, t14, table 4
 773  count     t17, t0, t16
 774  feature   t17
 775  count     t12, table, -1
 776  feature   t12
 777  sum       t13, table, table 11
 778  feature   t13
 779  count     t14, table, t6
 780  min       t15, t14, 1
 781  count     t16, table, t8
 782  min       t17, t16, 1
 783  sub       t18, t15, t17
 784  feature   t18
 785  count     t19, table, t6
 786  feature   t19
 787  count     t20, table, t11
 788  feature   t20
 789  count     t12, turn_up, -1
 790  feature   t12
 791  sum       t13, turn_up, table 11
 792  feature   t13
 793  count     t14, turn_up, t6
 794  min       t15, t14, 1
 795  count     t16, turn_up, t8
 796  min       t17, t16, 1
 797  sub       t18, t15, t17
 798  feature   t18
 799  count     t19, turn_up, t6
 800  feature   t19
 801  count     t20, turn_up, t11
 802  feature   t20
 803  load      t12, score[seat]
 804  feature   t12
 805  total     t13, score
 806  sub       t14, t13, t12
 807  feature   t14
 808  feature   goes_again
 809  single    t12, dealer
 810  single    t13, seat
 811  count     t14, t12, t13
 812  feature   t14
 813  feature   deals_done
 814  feature   phase
 815  feature   idle
 816  count     t12, t0, to_follow
 817  feature   t12
 818  count     t13, t3, to_follow
 819  feature   t13
 820  count     t14, to_follow, t6
 821  feature   t14
 822  sum       t15, to_follow, table 11
 823  feature   t15
 824  feature   skipping
 825  feature   to_draw
 826  count     t12, t0, answers
 827  feature   t12
 828  count     t13, t3, answers
 829  feature   t13
 830  horizon
 831  jump      -> 628
