; bytecode 3: 4 players, 32 cards, 59 registers, 12 tables
   0  set       chips, 45
   1  set       chips[1], 45
   2  set       chips[2], 45
   3  set       chips[3], 45
   4  new_deal  stock
   5  holders   active, chips, -1
   6  next      seat, dealer, 15, 0
   7  horizon
   8  deal      stock, hand, 4, dealer, active
   9  horizon
  10  take      stock, turn_up, 1
  11  set       seat, dealer
  12  dealt     0
  13  next      seat, dealer, 15, 0
  14  set       t0, turn_up
  15  move      turn_up, discard, t0
  16  set       t0, active
  17  set       t1, seat
  18  if_eq     t0, 0, -> 32
  19  next      t2, dealer, t0, 0
  20  set       seat, t2
  21  load      t3, chips[seat]
  22  min       t4, t3, 4
  23  max       t5, t4, 0
  24  set       t6, t5
  25  mul       t7, t6, -1
  26  bump      chips[seat], t7
  27  bump      staked[seat], t6
  28  load      t3, staked[seat]
  29  max       highest_stake, highest_stake, t3
  30  each      t0, t2, 0, -> 20
  31  set       seat, t1
  32  set       phase, 0
  33  next      seat, dealer, 15, 0
  34  count     t0, active, -1
  35  if_ge     t0, 2, -> 39
  36  mod       t0, deals_done, 2
  37  single    t1, t0
  38  if_none   t1, 2, -> 78
  39  set       t0, active
  40  set       t1, seat
  41  if_eq     t0, 0, -> 56
  42  set       t2, 0
  43  single    t3, t2
  44  if_any    t0, t3, -> 46
  45  next      t2, t2, t0, 0
  46  set       seat, t2
  47  load      t3, hand[seat]
  48  choose    "pass" (untold), t3, secret, same turn, -> 52
  49  set       pick, 0
  50  set       arg, 0
  51  jump      -> 52
  52  set       t3, pick
  53  move      hand[seat], passing[seat], t3
  54  each      t0, t2, 0, -> 46
  55  set       seat, t1
  56  horizon
  57  mod       t0, deals_done, 2
  58  single    t1, t0
  59  if_none   t1, 1, -> 68
  60  set       t0, active
  61  if_eq     t0, 0, -> 68
  62  next      t1, dealer, t0, 0
  63  set       t2, 1
  64  next      t3, t1, active, t2
  65  load      t4, passing[t1]
  66  move      passing[t1], hand[t3], t4
  67  each      t0, t1, 0, -> 63
  68  mod       t0, deals_done, 2
  69  single    t1, t0
  70  if_none   t1, 2, -> 78
  71  set       t0, active
  72  if_eq     t0, 0, -> 78
  73  next      t1, dealer, t0, 0
  74  next      t2, t1, active, 0
  75  load      t3, passing[t1]
  76  move      passing[t1], hand[t2], t3
  77  each      t0, t1, 0, -> 74
  78  set       phase, 1
  79  next      seat, dealer, 15, 0
  80  set       t0, 0
  81  set       t1, active
  82  set       t2, seat
  83  if_eq     t1, 0, -> 202
  84  next      t3, dealer, t1, 0
  85  set       seat, t3
  86  load      t4, chips[seat]
  87  if_ne     t4, 0, -> 89
  88  jump      -> 200
  89  load      t4, staked[seat]
  90  sub       t4, highest_stake, t4
  91  single    t5, seat
  92  clear     t6, active, t5
  93  set       t7, 0
  94  set       t8, t6
  95  if_eq     t8, 0, -> 105
  96  first     t9, t8
  97  single    t10, t9
  98  clear     t8, t8, t10
  99  load      t11, chips[t9]
 100  load      t12, staked[t9]
 101  add       t11, t11, t12
 102  if_ge     highest_stake, t11, -> 95
 103  or        t7, t7, t10
 104  jump      -> 95
 105  set       t5, t7
 106  if_unseen -> 110
 107  note      0, seat, 10
 108  note      1, seat, 10
 109  note      2, seat, t4
 110  if_eq     t4, 0, -> 173
 111  set       t6, 0
 112  load      t7, chips[seat]
 113  if_lt     t7, t4, -> 115
 114  set       t6, 1
 115  set       t7, 0
 116  load      t8, chips[seat]
 117  if_ge     t8, t4, -> 119
 118  set       t7, 1
 119  set       t8, 0
 120  if_ge     t0, 1, -> 126
 121  if_eq     t5, 0, -> 126
 122  load      t9, chips[seat]
 123  add       t10, t4, 10
 124  if_lt     t9, t10, -> 126
 125  set       t8, 1
 126  set       t9, 1
 127  offer     "call", t6, -> 132
 128  offer     "all_in", t7, -> 142
 129  offer     "raise", t8, -> 152
 130  choose    "fold", t9, -> 166
 131  jump      -> 172
 132  load      t6, chips[seat]
 133  min       t7, t4, t6
 134  max       t8, t7, 0
 135  set       t9, t8
 136  mul       t10, t9, -1
 137  bump      chips[seat], t10
 138  bump      staked[seat], t9
 139  load      t6, staked[seat]
 140  max       highest_stake, highest_stake, t6
 141  jump      -> 172
 142  load      t6, chips[seat]
 143  min       t7, t4, t6
 144  max       t8, t7, 0
 145  set       t9, t8
 146  mul       t10, t9, -1
 147  bump      chips[seat], t10
 148  bump      staked[seat], t9
 149  load      t6, staked[seat]
 150  max       highest_stake, highest_stake, t6
 151  jump      -> 172
 152  add       t0, t0, 1
 153  set       t1, active
 154  add       t6, t4, 10
 155  set       t7, t6
 156  load      t8, chips[seat]
 157  min       t9, t7, t8
 158  max       t10, t9, 0
 159  set       t11, t10
 160  mul       t12, t11, -1
 161  bump      chips[seat], t12
 162  bump      staked[seat], t11
 163  load      t8, staked[seat]
 164  max       highest_stake, highest_stake, t8
 165  jump      -> 172
 166  single    t6, seat
 167  clear     active, active, t6
 168  count     t6, active, -1
 169  if_ne     t6, 1, -> 172
 170  set       seat, t2
 171  jump      -> 361
 172  jump      -> 200
 173  if_eq     t5, 0, -> 200
 174  set       t6, 1
 175  set       t7, 0
 176  load      t8, chips[seat]
 177  if_lt     t8, 10, -> 179
 178  set       t7, 1
 179  set       t8, 0
 180  load      t9, chips[seat]
 181  if_ge     t9, 10, -> 183
 182  set       t8, 1
 183  offer     "check", t6, -> 187
 184  offer     "bet", t7, -> 189
 185  choose    "all_in", t8, -> 190
 186  jump      -> 190
 187  jump      -> 200
 188  jump      -> 190
 189  jump      -> 190
 190  set       t1, active
 191  load      t6, chips[seat]
 192  min       t7, t6, 10
 193  max       t8, t7, 0
 194  set       t9, t8
 195  mul       t10, t9, -1
 196  bump      chips[seat], t10
 197  bump      staked[seat], t9
 198  load      t6, staked[seat]
 199  max       highest_stake, highest_stake, t6
 200  each      t1, t3, 0, -> 85
 201  set       seat, t2
 202  set       phase, 2
 203  next      seat, dealer, 15, 0
 204  top       t0, discard
 205  single    t1, t0
 206  set       to_follow, t1
 207  set       idle, 0
 208  next      seat, dealer, active, 0
 209  holders   t0, hand, -1
 210  and       t1, t0, active
 211  if_ne     t1, active, -> 214
 212  count     t0, active, -1
 213  if_lt     idle, t0, -> 215
 214  jump      -> 360
 215  if_eq     to_draw, 0, -> 267
 216  if_unseen -> 218
 217  note      3, seat, 0x1fe01fe01fe01fe0
 218  set       t0, 1
 219  load      t1, hand[seat]
 220  and       t2, t1, answers
 221  offer     "draw stock", t0, -> 226
 222  choose    "play", t2, -> 256
 223  if_unseen -> 225
 224  show      hand[seat], answers, silent
 225  jump      -> 266
 226  max       t0, to_draw, 0
 227  min       t1, t0, 63
 228  set       t2, 1
 229  shl       t3, t2, t1
 230  sub       t4, t3, 1
 231  set       t5, t4
 232  set       t6, t5
 233  if_eq     t6, 0, -> 254
 234  first     t7, t6
 235  single    t8, t7
 236  clear     t6, t6, t8
 237  set       t9, seat
 238  if_ne     stock, 0, -> 251
 239  top       t10, discard
 240  single    t11, t10
 241  clear     t12, discard, t11
 242  if_eq     t12, 0, -> 251
 243  if_unseen -> 245
 244  note      4, seat, 0
 245  top       t10, discard
 246  single    t11, t10
 247  clear     t12, discard, t11
 248  and       t13, discard, t12
 249  move      discard, stock, t13
 250  shuffle   stock
 251  horizon
 252  take      stock, hand[t9], 1
 253  jump      -> 233
 254  set       to_draw, 0
 255  jump      -> 266
 256  set       t0, pick
 257  move      hand[seat], discard, t0
 258  set       idle, 0
 259  set       to_follow, t0
 260  if_none   t0, 0x20002000200020, -> 266
 261  add       to_draw, to_draw, 1
 262  set       answers, 0x20002000200020
 263  if_unseen -> 266
 264  and       t1, t0, 0x20002000200020
 265  note      5, seat, t1
 266  jump      -> 358
 267  add       idle, idle, 1
 268  if_unseen -> 274
 269  first     t0, to_follow
 270  lookup    t1, t0, table 0
 271  set       t2, 0x1fe01fe01fe01fe0
 272  clear     t3, t2, t1
 273  note      6, seat, t3
 274  first     t0, to_follow
 275  lookup    t1, t0, table 0
 276  load      t2, hand[seat]
 277  and       t3, t2, t1
 278  set       t4, 0
 279  if_eq     discard, 0, -> 281
 280  set       t4, 1
 281  offer     "play", t3, -> 339
 282  choose    "draw discard", t4, -> 352
 283  if_unseen -> 285
 284  show      hand[seat], t1, silent
 285  load      t0, hand[seat]
 286  if_eq     t0, 0, -> 338
 287  set       t1, 0
 288  count     t2, stock, -1
 289  if_lt     t2, 1, -> 291
 290  set       t1, 1
 291  set       t0, t1
 292  if_ne     t0, 0, -> 301
 293  set       t1, 0
 294  top       t2, discard
 295  single    t3, t2
 296  clear     t4, discard, t3
 297  count     t2, t4, -1
 298  if_lt     t2, 1, -> 300
 299  set       t1, 1
 300  set       t0, t1
 301  if_eq     t0, 0, -> 329
 302  set       t0, 1
 303  choose    "draw stock", t0, -> 305
 304  jump      -> 305
 305  if_unseen -> 311
 306  first     t0, to_follow
 307  lookup    t1, t0, table 0
 308  load      t2, hand[seat]
 309  and       t3, t2, t1
 310  show      hand[seat], t1
 311  set       idle, 0
 312  if_ne     stock, 0, -> 325
 313  top       t0, discard
 314  single    t1, t0
 315  clear     t2, discard, t1
 316  if_eq     t2, 0, -> 325
 317  if_unseen -> 319
 318  note      4, seat, 0
 319  top       t0, discard
 320  single    t1, t0
 321  clear     t2, discard, t1
 322  and       t3, discard, t2
 323  move      discard, stock, t3
 324  shuffle   stock
 325  horizon
 326  take      stock, hand[seat], 1
 327  set       t0, pick
 328  jump      -> 338
 329  set       t0, 1
 330  choose    "pass", t0, -> 332
 331  jump      -> 332
 332  if_unseen -> 338
 333  first     t0, to_follow
 334  lookup    t1, t0, table 0
 335  load      t2, hand[seat]
 336  and       t3, t2, t1
 337  show      hand[seat], t1
 338  jump      -> 358
 339  if_unseen -> 341
 340  show      hand[seat], pick, silent
 341  set       t0, pick
 342  set       idle, 0
 343  move      hand[seat], discard, t0
 344  set       to_follow, t0
 345  if_none   t0, 0x20002000200020, -> 351
 346  add       to_draw, to_draw, 1
 347  set       answers, 0x20002000200020
 348  if_unseen -> 351
 349  and       t1, t0, 0x20002000200020
 350  note      5, seat, t1
 351  jump      -> 358
 352  set       idle, 0
 353  take      discard, hand[seat], 1
 354  set       t0, pick
 355  top       t1, discard
 356  single    t2, t1
 357  set       to_follow, t2
 358  next      seat, seat, active, 0
 359  jump      -> 209
 360  set       to_draw, 0
 361  add       deals_done, deals_done, 1
 362  next      seat, dealer, 15, 0
 363  horizon
 364  set       t0, 15
 365  set       t1, t0
 366  if_eq     t1, 0, -> 431
 367  first     t2, t1
 368  single    t3, t2
 369  clear     t1, t1, t3
 370  holders   t4, staked, -1
 371  and       t4, t4, active
 372  if_ne     t4, 0, -> 374
 373  jump      -> 431
 374  set       t5, 0x4000000000000000
 375  set       t6, t4
 376  if_eq     t6, 0, -> 383
 377  first     t7, t6
 378  single    t8, t7
 379  clear     t6, t6, t8
 380  load      t9, staked[t7]
 381  min       t5, t5, t9
 382  jump      -> 376
 383  if_ne     t5, 0x4000000000000000, -> 385
 384  set       t5, 0
 385  set       t6, 0
 386  set       t7, 15
 387  next      t8, dealer, t7, 0
 388  load      t9, staked[t8]
 389  min       t9, t9, t5
 390  add       t6, t6, t9
 391  load      t9, staked[t8]
 392  min       t9, t9, t5
 393  mul       t10, t9, -1
 394  bump      staked[t8], t10
 395  each      t7, t8, 0, -> 388
 396  set       t7, 0
 397  set       t8, -4611686018427387904
 398  set       t9, t4
 399  if_eq     t9, 0, -> 412
 400  first     t10, t9
 401  single    t11, t10
 402  clear     t9, t9, t11
 403  load      t12, hand[t10]
 404  count     t12, t12, -1
 405  mul       t12, t12, -1
 406  if_lt     t12, t8, -> 411
 407  if_eq     t12, t8, -> 410
 408  set       t8, t12
 409  set       t7, 0
 410  or        t7, t7, t11
 411  jump      -> 399
 412  and       t7, t7, 15
 413  set       t8, seat
 414  if_eq     t7, 0, -> 430
 415  next      t9, dealer, t7, 0
 416  set       seat, t9
 417  count     t10, t7, -1
 418  add       t10, t6, t10
 419  sub       t10, t10, 1
 420  count     t11, t7, -1
 421  div       t10, t10, t11
 422  bump      chips[seat], t10
 423  sub       t6, t6, t10
 424  if_unseen -> 428
 425  single    t11, seat
 426  note      7, seat, t11
 427  note      7, seat, t10
 428  each      t7, t9, 0, -> 416
 429  set       seat, t8
 430  jump      -> 366
 431  if_ge     deals_done, 4, -> 435
 432  holders   t0, chips, -1
 433  count     t0, t0, -1
 434  if_ge     t0, 2, -> 443
 435  leaders   t0, chips, 15
 436  next      t1, dealer, t0, 0
 437  single    t2, t1
 438  and       t3, t2, t0
 439  clear     t4, t0, t3
 440  if_ne     t4, 0, -> 442
 441  end_game  win, t0
 442  end_game  draw, t0
 443  holders   t0, chips, -1
 444  next      t1, dealer, t0, 0
 445  single    t2, t1
 446  next      dealer, dealer, t2, 0
 447  end_deal
 448  jump      -> 4
; features
 449  load      t0, hand[seat]
 450  count     t1, t0, -1
 451  feature   0
 452  min       t2, t1, 1
 453  feature   t1
 454  feature   t2
 455  tally     t0, 0x20002000200020
 456  tally     t0, 0x40004000400040
 457  tally     t0, 0x80008000800080
 458  tally     t0, 0x100010001000100
 459  tally     t0, 0x200020002000200
 460  tally     t0, 0x400040004000400
 461  tally     t0, 0x800080008000800
 462  tally     t0, 0x1000100010001000
 463  tally     t0, 0x1fff
 464  tally     t0, 0x1fff0000
 465  tally     t0, 0x1fff00000000
 466  tally     t0, 0x1fff000000000000
 467  spread    t2, t0, table 1
 468  count     t2, t2, -1
 469  feature   t2
 470  set       t2, 0
 471  set       t3, 15
 472  if_eq     t3, 0, -> 485
 473  first     t4, t3
 474  single    t5, t4
 475  clear     t3, t3, t5
 476  lookup    t6, t4, table 2
 477  and       t7, t0, t6
 478  count     t6, t7, -1
 479  lookup    t7, t4, table 2
 480  and       t8, t0, t7
 481  count     t7, t8, -1
 482  mul       t6, t6, t7
 483  add       t2, t2, t6
 484  jump      -> 472
 485  feature   t2
 486  first     t2, to_follow
 487  lookup    t3, t2, table 0
 488  and       t4, t0, t3
 489  count     t5, t4, -1
 490  feature   t5
 491  feature   to_draw
 492  set       t2, 0
 493  single    t3, seat
 494  if_none   t3, active, -> 496
 495  set       t2, 1
 496  load      t3, staked[seat]
 497  mul       t3, t3, t2
 498  feature   t2
 499  feature   t3
 500  total     t4, staked
 501  mul       t4, t4, t2
 502  feature   t4
 503  mul       t4, t3, t3
 504  feature   t4
 505  and       t4, t0, 0x1800180018001800
 506  count     t4, t4, -1
 507  mul       t4, t2, t4
 508  feature   t4
 509  and       t4, t0, 0x1800180018001800
 510  count     t4, t4, -1
 511  mul       t4, t3, t4
 512  feature   t4
 513  and       t4, t0, 0x60006000600060
 514  count     t4, t4, -1
 515  mul       t4, t2, t4
 516  feature   t4
 517  and       t4, t0, 0x60006000600060
 518  count     t4, t4, -1
 519  mul       t4, t3, t4
 520  feature   t4
 521  load      t0, hand[seat]
 522  single    t1, arg
 523  lookup    t2, pick, table 3
 524  and       t3, t1, t2
 525  lookup    t4, arg, table 4
 526  lookup    t5, pick, table 3
 527  and       t6, t4, t5
 528  lookup    t7, arg, table 5
 529  and       t8, t7, t6
 530  lookup    t9, arg, table 6
 531  lookup    t10, pick, table 3
 532  and       t11, t9, t10
 533  lookup    t12, seat, table 7
 534  load      t13, hand[t12]
 535  count     t14, t13, -1
 536  lookup    t15, seat, table 8
 537  load      t16, hand[t15]
 538  count     t17, t16, -1
 539  lookup    t18, seat, table 9
 540  load      t19, hand[t18]
 541  count     t20, t19, -1
 542  feature   t14
 543  min       t21, t14, t17
 544  min       t22, t21, t20
 545  feature   t22
 546  having    t14, t0, 2, table 6
 547  count     t15, t14, -1
 548  feature   t15
 549  having    t16, t0, 3, table 6
 550  count     t17, t16, -1
 551  feature   t17
 552  spread    t18, t0, table 10
 553  count     t19, t0, t18
 554  feature   t19
 555  best      t20, t0, table 11
 556  lookup    t21, t20, table 11
 557  feature   t21
 558  set       t22, 0
 559  count     t23, t0, 0x1fff
 560  max       t22, t22, t23
 561  count     t24, t0, 0x1fff0000
 562  max       t22, t22, t24
 563  count     t25, t0, 0x1fff00000000
 564  max       t22, t22, t25
 565  count     t26, t0, 0x1fff000000000000
 566  max       t22, t22, t26
 567  feature   t22
 568  set       t12, 0x1fe01fe01fe01fe0
 569  clear     t12, t12, discard
 570  clear     t12, t12, turn_up
 571  clear     t12, t12, t0
 572  sum       t13, t3, table 11
 573  feature   t13
 574  count     t14, t12, t8
 575  feature   t14
 576  count     t15, t12, t8
 577  min       t16, t15, 1
 578  feature   t16
 579  count     t17, t12, t6
 580  feature   t17
 581  count     t18, t0, t6
 582  feature   t18
 583  count     t19, t0, t8
 584  feature   t19
 585  count     t20, t0, t11
 586  feature   t20
 587  union     t12, hand
 588  load      t13, hand[seat]
 589  clear     t14, t12, t13
 590  count     t15, t13, -1
 591  feature   t15
 592  count     t16, t14, -1
 593  feature   t16
 594  sum       t17, t13, table 11
 595  feature   t17
 596  count     t12, stock, -1
 597  feature   t12
 598  count     t12, discard, -1
 599  feature   t12
 600  top       t13, discard
 601  single    t14, t13
 602  sum       t15, t14, table 11
 603  feature   t15
 604  spread    t16, t14, table 4
 605  count     t17, t0, t16
 606  feature   t17
 607  count     t12, turn_up, -1
 608  feature   t12
 609  sum       t13, turn_up, table 11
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
 621  union     t12, passing
 622  load      t13, passing[seat]
 623  clear     t14, t12, t13
 624  count     t15, t13, -1
 625  feature   t15
 626  count     t16, t14, -1
 627  feature   t16
 628  sum       t17, t13, table 11
 629  feature   t17
 630  single    t12, seat
 631  count     t13, active, t12
 632  feature   t13
 633  count     t14, active, -1
 634  feature   t14
 635  single    t12, dealer
 636  single    t13, seat
 637  count     t14, t12, t13
 638  feature   t14
 639  feature   deals_done
 640  feature   phase
 641  load      t12, chips[seat]
 642  feature   t12
 643  total     t13, chips
 644  sub       t14, t13, t12
 645  feature   t14
 646  load      t12, staked[seat]
 647  feature   t12
 648  count     t13, t12, -1
 649  min       t14, t13, 1
 650  feature   t14
 651  total     t15, staked
 652  sub       t16, t15, t12
 653  feature   t16
 654  feature   highest_stake
 655  feature   idle
 656  count     t12, t0, to_follow
 657  feature   t12
 658  count     t13, t3, to_follow
 659  feature   t13
 660  count     t14, to_follow, t6
 661  feature   t14
 662  sum       t15, to_follow, table 11
 663  feature   t15
 664  feature   to_draw
 665  count     t12, t0, answers
 666  feature   t12
 667  count     t13, t3, answers
 668  feature   t13
 669  horizon
 670  jump      -> 449
