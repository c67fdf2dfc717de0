; bytecode 3: 3 players, 52 cards, 70 registers, 11 tables
   0  new_deal  stock
   1  next      seat, dealer, 7, 0
   2  horizon
   3  take      stock, turn_up, 1
   4  clear     (face up), (face up), pick
   5  set       t0, 7
   6  next      t1, dealer, t0, 0
   7  set       t2, 63
   8  set       t3, t1
   9  set       t4, t2
  10  if_eq     t4, 0, -> 22
  11  first     t5, t4
  12  single    t6, t5
  13  clear     t4, t4, t6
  14  set       t7, t3
  15  set       t8, t5
  16  horizon
  17  mul       t9, t7, 6
  18  add       t10, t9, t8
  19  take      stock, grid[t10], 1
  20  clear     (face up), (face up), pick
  21  jump      -> 10
  22  each      t0, t1, 0, -> 7
  23  set       seat, dealer
  24  dealt     0
  25  next      seat, dealer, 7, 0
  26  set       t0, turn_up
  27  move      turn_up, discard, t0
  28  set       phase, 0
  29  next      seat, dealer, 7, 0
  30  set       t0, 7
  31  set       t1, seat
  32  next      t2, dealer, t0, 0
  33  set       seat, t2
  34  set       t3, 3
  35  set       t4, t3
  36  if_eq     t4, 0, -> 73
  37  first     t5, t4
  38  single    t6, t5
  39  clear     t4, t4, t6
  40  set       t7, 0
  41  set       t8, 63
  42  if_eq     t8, 0, -> 53
  43  first     t9, t8
  44  single    t10, t9
  45  clear     t8, t8, t10
  46  mul       t11, seat, 6
  47  add       t12, t11, t9
  48  load      t13, grid[t12]
  49  clear     t14, t13, (face up)
  50  if_eq     t14, 0, -> 42
  51  or        t7, t7, t10
  52  jump      -> 42
  53  choose    "turn", t7, same turn, -> 57
  54  set       pick, 0
  55  set       arg, 0
  56  jump      -> 57
  57  set       t8, seat
  58  set       t9, pick
  59  first     t10, t9
  60  and       t11, t9, 63
  61  horizon
  62  set       t12, 0
  63  if_eq     t11, 0, -> 67
  64  mul       t13, t8, 6
  65  add       t14, t13, t10
  66  load      t12, grid[t14]
  67  if_eq     t11, 0, -> 71
  68  mul       t13, t8, 6
  69  add       t14, t13, t10
  70  show      grid[t14], -1
  71  or        (face up), (face up), t12
  72  jump      -> 36
  73  each      t0, t2, 0, -> 33
  74  set       seat, t1
  75  set       phase, 1
  76  next      seat, dealer, 7, 0
  77  single    t0, seat
  78  if_any    t0, 7, -> 80
  79  next      seat, seat, 7, 0
  80  set       t0, 0
  81  if_ge     t0, 3, -> 231
  82  set       t1, 0
  83  set       t2, 7
  84  if_eq     t2, 0, -> 119
  85  first     t3, t2
  86  single    t4, t3
  87  clear     t2, t2, t4
  88  set       t5, 0
  89  mul       t6, t3, 6
  90  load      t7, grid[t6]
  91  or        t5, t5, t7
  92  mul       t6, t3, 6
  93  add       t7, t6, 1
  94  load      t8, grid[t7]
  95  or        t5, t5, t8
  96  mul       t6, t3, 6
  97  add       t7, t6, 2
  98  load      t8, grid[t7]
  99  or        t5, t5, t8
 100  mul       t6, t3, 6
 101  add       t7, t6, 3
 102  load      t8, grid[t7]
 103  or        t5, t5, t8
 104  mul       t6, t3, 6
 105  add       t7, t6, 4
 106  load      t8, grid[t7]
 107  or        t5, t5, t8
 108  mul       t6, t3, 6
 109  add       t7, t6, 5
 110  load      t8, grid[t7]
 111  or        t5, t5, t8
 112  clear     t6, t5, (face up)
 113  count     t7, t6, -1
 114  min       t8, t7, 1
 115  set       t9, 1
 116  sub       t5, t9, t8
 117  or        t1, t1, t5
 118  jump      -> 84
 119  if_eq     t1, 0, -> 121
 120  jump      -> 231
 121  add       t0, t0, 1
 122  set       t1, 1
 123  set       t2, 1
 124  offer     "draw stock", t1, -> 127
 125  choose    "draw discard", t2, -> 189
 126  jump      -> 224
 127  set       t0, 0
 128  set       t1, seat
 129  if_ne     stock, 0, -> 143
 130  top       t2, discard
 131  single    t3, t2
 132  clear     t4, discard, t3
 133  if_eq     t4, 0, -> 143
 134  if_unseen -> 136
 135  note      0, seat, 0
 136  top       t2, discard
 137  single    t3, t2
 138  clear     t4, discard, t3
 139  and       t5, discard, t4
 140  move      discard, stock, t5
 141  shuffle   stock
 142  clear     (face up), (face up), stock
 143  horizon
 144  take      stock, hand[t1], 1
 145  clear     (face up), (face up), pick
 146  set       t1, 1
 147  set       t2, 1
 148  offer     "keep", t1, -> 151
 149  choose    "discard", t2, same turn, -> 185
 150  jump      -> 188
 151  set       t1, 63
 152  choose    "replace", t1, same turn, -> 156
 153  set       pick, 0
 154  set       arg, 0
 155  jump      -> 156
 156  set       t2, seat
 157  set       t3, pick
 158  first     t4, t3
 159  and       t5, t3, 63
 160  set       t6, 0
 161  if_eq     t5, 0, -> 165
 162  mul       t7, t2, 6
 163  add       t8, t7, t4
 164  load      t6, grid[t8]
 165  if_eq     t5, 0, -> 169
 166  mul       t7, t2, 6
 167  add       t8, t7, t4
 168  move      grid[t8], discard, t6
 169  clear     (face up), (face up), t6
 170  first     t4, t3
 171  and       t5, t3, 63
 172  load      t6, hand[seat]
 173  if_eq     t5, 0, -> 177
 174  mul       t7, t2, 6
 175  add       t8, t7, t4
 176  move      hand[seat], grid[t8], t6
 177  clear     (face up), (face up), t6
 178  if_eq     t5, 0, -> 182
 179  mul       t7, t2, 6
 180  add       t8, t7, t4
 181  show      grid[t8], t6
 182  show      hand[seat], t6
 183  or        (face up), (face up), t6
 184  jump      -> 188
 185  load      t1, hand[seat]
 186  move      hand[seat], discard, t1
 187  clear     (face up), (face up), t1
 188  jump      -> 224
 189  set       t0, 0
 190  take      discard, hand[seat], 1
 191  set       t1, 63
 192  choose    "replace", t1, same turn, -> 196
 193  set       pick, 0
 194  set       arg, 0
 195  jump      -> 196
 196  set       t2, seat
 197  set       t3, pick
 198  first     t4, t3
 199  and       t5, t3, 63
 200  set       t6, 0
 201  if_eq     t5, 0, -> 205
 202  mul       t7, t2, 6
 203  add       t8, t7, t4
 204  load      t6, grid[t8]
 205  if_eq     t5, 0, -> 209
 206  mul       t7, t2, 6
 207  add       t8, t7, t4
 208  move      grid[t8], discard, t6
 209  clear     (face up), (face up), t6
 210  first     t4, t3
 211  and       t5, t3, 63
 212  load      t6, hand[seat]
 213  if_eq     t5, 0, -> 217
 214  mul       t7, t2, 6
 215  add       t8, t7, t4
 216  move      hand[seat], grid[t8], t6
 217  clear     (face up), (face up), t6
 218  if_eq     t5, 0, -> 222
 219  mul       t7, t2, 6
 220  add       t8, t7, t4
 221  show      grid[t8], t6
 222  show      hand[seat], t6
 223  or        (face up), (face up), t6
 224  if_eq     goes_again, 0, -> 228
 225  single    t1, seat
 226  if_none   t1, 7, -> 228
 227  jump      -> 229
 228  next      seat, seat, 7, 0
 229  set       goes_again, 0
 230  jump      -> 81
 231  next      seat, dealer, 7, 0
 232  horizon
 233  horizon
 234  set       t0, 7
 235  set       t1, seat
 236  next      t2, dealer, t0, 0
 237  set       seat, t2
 238  horizon
 239  set       t3, 0
 240  mul       t4, seat, 6
 241  load      t5, grid[t4]
 242  or        t3, t3, t5
 243  mul       t4, seat, 6
 244  add       t5, t4, 1
 245  load      t6, grid[t5]
 246  or        t3, t3, t6
 247  mul       t4, seat, 6
 248  add       t5, t4, 2
 249  load      t6, grid[t5]
 250  or        t3, t3, t6
 251  mul       t4, seat, 6
 252  add       t5, t4, 3
 253  load      t6, grid[t5]
 254  or        t3, t3, t6
 255  mul       t4, seat, 6
 256  add       t5, t4, 4
 257  load      t6, grid[t5]
 258  or        t3, t3, t6
 259  mul       t4, seat, 6
 260  add       t5, t4, 5
 261  load      t6, grid[t5]
 262  or        t3, t3, t6
 263  mul       t4, seat, 6
 264  show      grid[t4], -1
 265  mul       t4, seat, 6
 266  add       t5, t4, 1
 267  show      grid[t5], -1
 268  mul       t4, seat, 6
 269  add       t5, t4, 2
 270  show      grid[t5], -1
 271  mul       t4, seat, 6
 272  add       t5, t4, 3
 273  show      grid[t5], -1
 274  mul       t4, seat, 6
 275  add       t5, t4, 4
 276  show      grid[t5], -1
 277  mul       t4, seat, 6
 278  add       t5, t4, 5
 279  show      grid[t5], -1
 280  set       t3, 0
 281  set       t4, 2
 282  if_eq     t4, 0, -> 342
 283  first     t5, t4
 284  single    t6, t5
 285  clear     t4, t4, t6
 286  single    t7, t5
 287  count     t8, t7, 14
 288  mul       t9, t5, t8
 289  sub       t10, t9, 1
 290  single    t11, t10
 291  and       t12, t11, 63
 292  and       t13, t12, 63
 293  single    t14, t5
 294  count     t15, t14, 14
 295  add       t16, t5, 3
 296  mul       t17, t16, t15
 297  sub       t18, t17, 1
 298  single    t19, t18
 299  and       t20, t19, 63
 300  and       t21, t20, 63
 301  first     t22, t13
 302  and       t23, t13, 63
 303  set       t24, 0
 304  if_eq     t23, 0, -> 308
 305  mul       t25, seat, 6
 306  add       t26, t25, t22
 307  load      t24, grid[t26]
 308  spread    t25, t24, table 0
 309  first     t26, t21
 310  and       t27, t21, 63
 311  set       t28, 0
 312  if_eq     t27, 0, -> 316
 313  mul       t29, seat, 6
 314  add       t30, t29, t26
 315  load      t28, grid[t30]
 316  spread    t29, t28, table 0
 317  mul       t30, t25, 0x1000100010001
 318  mul       t31, t29, 0x1000100010001
 319  if_ne     t30, t31, -> 322
 320  set       t22, 0
 321  jump      -> 339
 322  first     t23, t13
 323  and       t24, t13, 63
 324  set       t25, 0
 325  if_eq     t24, 0, -> 329
 326  mul       t26, seat, 6
 327  add       t27, t26, t23
 328  load      t25, grid[t27]
 329  sum       t23, t25, table 1
 330  first     t24, t21
 331  and       t25, t21, 63
 332  set       t26, 0
 333  if_eq     t25, 0, -> 337
 334  mul       t27, seat, 6
 335  add       t28, t27, t24
 336  load      t26, grid[t28]
 337  sum       t24, t26, table 1
 338  add       t22, t23, t24
 339  set       t7, t22
 340  add       t3, t3, t7
 341  jump      -> 282
 342  set       t4, 0
 343  set       t5, 4
 344  if_eq     t5, 0, -> 404
 345  first     t6, t5
 346  single    t7, t6
 347  clear     t5, t5, t7
 348  single    t8, t6
 349  count     t9, t8, 14
 350  mul       t10, t6, t9
 351  sub       t11, t10, 1
 352  single    t12, t11
 353  and       t13, t12, 63
 354  and       t14, t13, 63
 355  single    t15, t6
 356  count     t16, t15, 14
 357  add       t17, t6, 3
 358  mul       t18, t17, t16
 359  sub       t19, t18, 1
 360  single    t20, t19
 361  and       t21, t20, 63
 362  and       t22, t21, 63
 363  first     t23, t14
 364  and       t24, t14, 63
 365  set       t25, 0
 366  if_eq     t24, 0, -> 370
 367  mul       t26, seat, 6
 368  add       t27, t26, t23
 369  load      t25, grid[t27]
 370  spread    t26, t25, table 0
 371  first     t27, t22
 372  and       t28, t22, 63
 373  set       t29, 0
 374  if_eq     t28, 0, -> 378
 375  mul       t30, seat, 6
 376  add       t31, t30, t27
 377  load      t29, grid[t31]
 378  spread    t30, t29, table 0
 379  mul       t31, t26, 0x1000100010001
 380  mul       t32, t30, 0x1000100010001
 381  if_ne     t31, t32, -> 384
 382  set       t23, 0
 383  jump      -> 401
 384  first     t24, t14
 385  and       t25, t14, 63
 386  set       t26, 0
 387  if_eq     t25, 0, -> 391
 388  mul       t27, seat, 6
 389  add       t28, t27, t24
 390  load      t26, grid[t28]
 391  sum       t24, t26, table 1
 392  first     t25, t22
 393  and       t26, t22, 63
 394  set       t27, 0
 395  if_eq     t26, 0, -> 399
 396  mul       t28, seat, 6
 397  add       t29, t28, t25
 398  load      t27, grid[t29]
 399  sum       t25, t27, table 1
 400  add       t23, t24, t25
 401  set       t8, t23
 402  add       t4, t4, t8
 403  jump      -> 344
 404  set       t5, 0
 405  set       t6, 8
 406  if_eq     t6, 0, -> 466
 407  first     t7, t6
 408  single    t8, t7
 409  clear     t6, t6, t8
 410  single    t9, t7
 411  count     t10, t9, 14
 412  mul       t11, t7, t10
 413  sub       t12, t11, 1
 414  single    t13, t12
 415  and       t14, t13, 63
 416  and       t15, t14, 63
 417  single    t16, t7
 418  count     t17, t16, 14
 419  add       t18, t7, 3
 420  mul       t19, t18, t17
 421  sub       t20, t19, 1
 422  single    t21, t20
 423  and       t22, t21, 63
 424  and       t23, t22, 63
 425  first     t24, t15
 426  and       t25, t15, 63
 427  set       t26, 0
 428  if_eq     t25, 0, -> 432
 429  mul       t27, seat, 6
 430  add       t28, t27, t24
 431  load      t26, grid[t28]
 432  spread    t27, t26, table 0
 433  first     t28, t23
 434  and       t29, t23, 63
 435  set       t30, 0
 436  if_eq     t29, 0, -> 440
 437  mul       t31, seat, 6
 438  add       t32, t31, t28
 439  load      t30, grid[t32]
 440  spread    t31, t30, table 0
 441  mul       t32, t27, 0x1000100010001
 442  mul       t33, t31, 0x1000100010001
 443  if_ne     t32, t33, -> 446
 444  set       t24, 0
 445  jump      -> 463
 446  first     t25, t15
 447  and       t26, t15, 63
 448  set       t27, 0
 449  if_eq     t26, 0, -> 453
 450  mul       t28, seat, 6
 451  add       t29, t28, t25
 452  load      t27, grid[t29]
 453  sum       t25, t27, table 1
 454  first     t26, t23
 455  and       t27, t23, 63
 456  set       t28, 0
 457  if_eq     t27, 0, -> 461
 458  mul       t29, seat, 6
 459  add       t30, t29, t26
 460  load      t28, grid[t30]
 461  sum       t26, t28, table 1
 462  add       t24, t25, t26
 463  set       t9, t24
 464  add       t5, t5, t9
 465  jump      -> 406
 466  add       t6, t3, t4
 467  add       t6, t6, t5
 468  set       t7, seat
 469  set       t8, t6
 470  if_unseen -> 475
 471  if_eq     t8, 0, -> 475
 472  single    t9, t7
 473  note      1, seat, t9
 474  note      1, seat, t8
 475  bump      score[t7], t8
 476  if_unseen -> 483
 477  add       t6, t3, t4
 478  add       t6, t6, t5
 479  if_eq     t6, 0, -> 483
 480  note      2, seat, t3
 481  note      2, seat, t4
 482  note      2, seat, t5
 483  each      t0, t2, 0, -> 237
 484  set       seat, t1
 485  add       deals_done, deals_done, 1
 486  next      seat, dealer, 7, 0
 487  if_lt     deals_done, 9, -> 499
 488  mul       t0, score, -1
 489  mul       t1, score[1], -1
 490  mul       t2, score[2], -1
 491  leaders   t0, t0, 7
 492  next      t1, dealer, t0, 0
 493  single    t2, t1
 494  and       t3, t2, t0
 495  clear     t4, t0, t3
 496  if_ne     t4, 0, -> 498
 497  end_game  win, t0
 498  end_game  draw, t0
 499  next      t0, dealer, 7, 0
 500  single    t1, t0
 501  next      dealer, dealer, t1, 0
 502  end_deal
 503  jump      -> 0
; features
 504  load      t0, hand[seat]
 505  count     t1, t0, -1
 506  set       t2, 0
 507  set       t3, 14
 508  if_eq     t3, 0, -> 568
 509  first     t4, t3
 510  single    t5, t4
 511  clear     t3, t3, t5
 512  single    t6, t4
 513  count     t7, t6, 14
 514  mul       t8, t4, t7
 515  sub       t9, t8, 1
 516  single    t10, t9
 517  and       t11, t10, 63
 518  and       t12, t11, 63
 519  single    t13, t4
 520  count     t14, t13, 14
 521  add       t15, t4, 3
 522  mul       t16, t15, t14
 523  sub       t17, t16, 1
 524  single    t18, t17
 525  and       t19, t18, 63
 526  and       t20, t19, 63
 527  first     t21, t12
 528  and       t22, t12, 63
 529  set       t23, 0
 530  if_eq     t22, 0, -> 534
 531  mul       t24, seat, 6
 532  add       t25, t24, t21
 533  load      t23, grid[t25]
 534  spread    t24, t23, table 0
 535  first     t25, t20
 536  and       t26, t20, 63
 537  set       t27, 0
 538  if_eq     t26, 0, -> 542
 539  mul       t28, seat, 6
 540  add       t29, t28, t25
 541  load      t27, grid[t29]
 542  spread    t28, t27, table 0
 543  mul       t29, t24, 0x1000100010001
 544  mul       t30, t28, 0x1000100010001
 545  if_ne     t29, t30, -> 548
 546  set       t21, 0
 547  jump      -> 565
 548  first     t22, t12
 549  and       t23, t12, 63
 550  set       t24, 0
 551  if_eq     t23, 0, -> 555
 552  mul       t25, seat, 6
 553  add       t26, t25, t22
 554  load      t24, grid[t26]
 555  sum       t22, t24, table 1
 556  first     t23, t20
 557  and       t24, t20, 63
 558  set       t25, 0
 559  if_eq     t24, 0, -> 563
 560  mul       t26, seat, 6
 561  add       t27, t26, t23
 562  load      t25, grid[t27]
 563  sum       t23, t25, table 1
 564  add       t21, t22, t23
 565  set       t6, t21
 566  add       t2, t2, t6
 567  jump      -> 508
 568  mul       t2, t2, -1
 569  feature   t2
 570  min       t2, t1, 1
 571  feature   t1
 572  feature   t2
 573  tally     t0, 0x1000100010001
 574  tally     t0, 0x2000200020002
 575  tally     t0, 0x4000400040004
 576  tally     t0, 0x8000800080008
 577  tally     t0, 0x10001000100010
 578  tally     t0, 0x20002000200020
 579  tally     t0, 0x40004000400040
 580  tally     t0, 0x80008000800080
 581  tally     t0, 0x100010001000100
 582  tally     t0, 0x200020002000200
 583  tally     t0, 0x400040004000400
 584  tally     t0, 0x800080008000800
 585  tally     t0, 0x1000100010001000
 586  tally     t0, 0x1fff
 587  tally     t0, 0x1fff0000
 588  tally     t0, 0x1fff00000000
 589  tally     t0, 0x1fff000000000000
 590  spread    t2, t0, table 2
 591  count     t2, t2, -1
 592  feature   t2
 593  set       t2, 0
 594  set       t3, 15
 595  if_eq     t3, 0, -> 608
 596  first     t4, t3
 597  single    t5, t4
 598  clear     t3, t3, t5
 599  lookup    t6, t4, table 3
 600  and       t7, t0, t6
 601  count     t6, t7, -1
 602  lookup    t7, t4, table 3
 603  and       t8, t0, t7
 604  count     t7, t8, -1
 605  mul       t6, t6, t7
 606  add       t2, t2, t6
 607  jump      -> 595
 608  feature   t2
 609  set       t2, 0
 610  set       t3, 63
 611  if_eq     t3, 0, -> 622
 612  first     t4, t3
 613  single    t5, t4
 614  clear     t3, t3, t5
 615  mul       t6, seat, 6
 616  add       t7, t6, t4
 617  load      t8, grid[t7]
 618  clear     t9, t8, (face up)
 619  if_eq     t9, 0, -> 611
 620  or        t2, t2, t5
 621  jump      -> 611
 622  count     t3, t2, -1
 623  feature   t3
 624  load      t0, hand[seat]
 625  single    t1, arg
 626  lookup    t2, arg, table 4
 627  lookup    t3, arg, table 5
 628  lookup    t4, arg, table 6
 629  lookup    t5, seat, table 7
 630  load      t6, hand[t5]
 631  count     t7, t6, -1
 632  lookup    t8, seat, table 8
 633  load      t9, hand[t8]
 634  count     t10, t9, -1
 635  feature   t7
 636  min       t11, t7, t10
 637  feature   t11
 638  having    t7, t0, 2, table 6
 639  count     t8, t7, -1
 640  feature   t8
 641  having    t9, t0, 3, table 6
 642  count     t10, t9, -1
 643  feature   t10
 644  spread    t11, t0, table 9
 645  count     t12, t0, t11
 646  feature   t12
 647  best      t13, t0, table 10
 648  lookup    t14, t13, table 10
 649  feature   t14
 650  set       t15, 0
 651  count     t16, t0, 0x1fff
 652  max       t15, t15, t16
 653  count     t17, t0, 0x1fff0000
 654  max       t15, t15, t17
 655  count     t18, t0, 0x1fff00000000
 656  max       t15, t15, t18
 657  count     t19, t0, 0x1fff000000000000
 658  max       t15, t15, t19
 659  feature   t15
 660  union     t5, hand
 661  load      t6, hand[seat]
 662  clear     t7, t5, t6
 663  count     t8, t6, -1
 664  feature   t8
 665  count     t9, t7, -1
 666  feature   t9
 667  sum       t10, t6, table 10
 668  feature   t10
 669  sum       t11, t6, table 1
 670  feature   t11
 671  count     t5, stock, -1
 672  feature   t5
 673  count     t5, discard, -1
 674  feature   t5
 675  top       t6, discard
 676  single    t7, t6
 677  sum       t8, t7, table 10
 678  feature   t8
 679  sum       t9, t7, table 1
 680  feature   t9
 681  spread    t10, t7, table 4
 682  count     t11, t0, t10
 683  feature   t11
 684  count     t5, turn_up, -1
 685  feature   t5
 686  sum       t6, turn_up, table 10
 687  feature   t6
 688  sum       t7, turn_up, table 1
 689  feature   t7
 690  union     t5, grid
 691  mul       t6, seat, 6
 692  load      t7, grid[t6]
 693  add       t6, t6, 1
 694  load      t8, grid[t6]
 695  or        t7, t7, t8
 696  add       t6, t6, 1
 697  load      t8, grid[t6]
 698  or        t7, t7, t8
 699  add       t6, t6, 1
 700  load      t8, grid[t6]
 701  or        t7, t7, t8
 702  add       t6, t6, 1
 703  load      t8, grid[t6]
 704  or        t7, t7, t8
 705  add       t6, t6, 1
 706  load      t8, grid[t6]
 707  or        t7, t7, t8
 708  set       t6, t7
 709  clear     t7, t5, t6
 710  count     t8, t6, -1
 711  feature   t8
 712  count     t9, t7, -1
 713  feature   t9
 714  and       t10, t6, (face up)
 715  sum       t11, t10, table 10
 716  feature   t11
 717  sum       t12, t10, table 1
 718  feature   t12
 719  load      t5, score[seat]
 720  feature   t5
 721  total     t6, score
 722  sub       t7, t6, t5
 723  feature   t7
 724  feature   goes_again
 725  single    t5, dealer
 726  single    t6, seat
 727  count     t7, t5, t6
 728  feature   t7
 729  feature   deals_done
 730  feature   phase
 731  horizon
 732  jump      -> 504
