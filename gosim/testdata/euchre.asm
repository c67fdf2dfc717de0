; bytecode 3: 4 players, 24 cards, 73 registers, 19 tables
   0  new_deal  stock
   1  set       active, 15
   2  next      seat, dealer, 15, 0
   3  horizon
   4  deal      stock, hand, 5, dealer, active
   5  horizon
   6  take      stock, turn_up, 1
   7  set       seat, dealer
   8  dealt     0
   9  set       phase, 0
  10  next      seat, dealer, 15, 0
  11  set       t0, active
  12  set       t1, seat
  13  if_eq     t0, 0, -> 40
  14  next      t2, dealer, t0, 0
  15  set       seat, t2
  16  first     t3, turn_up
  17  lookup    t4, t3, table 0
  18  spread    t5, t4, table 1
  19  set       t6, 1
  20  offer     "name", t5, -> 23
  21  choose    "pass", t6, -> 38
  22  jump      -> 38
  23  lookup    t3, arg, table 2
  24  set       trump, t3
  25  and       t4, t3, 0x1f801f801f801f80
  26  and       top_trump_1, t4, 0x200020002000200
  27  and       t4, t3, 0x1f801f801f801f80
  28  spread    t5, t4, table 3
  29  clear     t6, t5, t3
  30  and       t7, t6, 0x1f801f801f801f80
  31  and       top_trump_2, t7, 0x200020002000200
  32  and       t4, t3, 0x1f801f801f801f80
  33  or        t5, t4, top_trump_1
  34  or        trumps, t5, top_trump_2
  35  single    maker, seat
  36  jump      -> 39
  37  jump      -> 38
  38  each      t0, t2, 0, -> 15
  39  set       seat, t1
  40  if_eq     maker, 0, -> 63
  41  single    t0, dealer
  42  and       t0, t0, active
  43  set       t1, seat
  44  if_eq     t0, 0, -> 63
  45  next      t2, dealer, t0, 0
  46  set       seat, t2
  47  set       t3, turn_up
  48  move      turn_up, hand[seat], t3
  49  load      t4, hand[seat]
  50  clear     t5, t4, t3
  51  set       t6, -1
  52  clear     t7, t6, t3
  53  choose    "discard" (untold), t5, secret, same turn, -> 59
  54  if_unseen -> 56
  55  show      hand[seat], t7, silent
  56  set       pick, 0
  57  set       arg, 0
  58  jump      -> 59
  59  set       t4, pick
  60  move      hand[seat], out_of_play, t4
  61  each      t0, t2, 0, -> 46
  62  set       seat, t1
  63  if_ne     maker, 0, -> 98
  64  set       t0, active
  65  set       t1, seat
  66  if_eq     t0, 0, -> 98
  67  next      t2, dealer, t0, 0
  68  set       seat, t2
  69  first     t3, turn_up
  70  lookup    t4, t3, table 0
  71  set       t5, 0x1fff1fff1fff1fff
  72  clear     t6, t5, t4
  73  spread    t7, t6, table 1
  74  set       t8, 0
  75  count     t9, t0, -1
  76  if_lt     t9, 2, -> 78
  77  set       t8, 1
  78  offer     "name", t7, -> 81
  79  choose    "pass", t8, -> 96
  80  jump      -> 96
  81  lookup    t3, arg, table 2
  82  set       trump, t3
  83  and       t4, t3, 0x1f801f801f801f80
  84  and       top_trump_1, t4, 0x200020002000200
  85  and       t4, t3, 0x1f801f801f801f80
  86  spread    t5, t4, table 3
  87  clear     t6, t5, t3
  88  and       t7, t6, 0x1f801f801f801f80
  89  and       top_trump_2, t7, 0x200020002000200
  90  and       t4, t3, 0x1f801f801f801f80
  91  or        t5, t4, top_trump_1
  92  or        trumps, t5, top_trump_2
  93  single    maker, seat
  94  jump      -> 97
  95  jump      -> 96
  96  each      t0, t2, 0, -> 68
  97  set       seat, t1
  98  if_ne     maker, 0, -> 100
  99  jump      -> 317
 100  set       t0, maker
 101  set       t1, seat
 102  if_eq     t0, 0, -> 119
 103  next      t2, dealer, t0, 0
 104  set       seat, t2
 105  set       t3, 1
 106  set       t4, 1
 107  offer     "alone", t3, -> 110
 108  choose    "pass", t4, same turn, -> 117
 109  jump      -> 117
 110  set       alone, 1
 111  lookup    t3, seat, table 4
 112  lookup    t4, seat, table 5
 113  clear     t5, active, t4
 114  single    t6, seat
 115  or        active, t5, t6
 116  jump      -> 117
 117  each      t0, t2, 0, -> 104
 118  set       seat, t1
 119  set       phase, 1
 120  next      seat, dealer, 15, 0
 121  set       to_follow, 0
 122  next      seat, dealer, active, 0
 123  holders   t0, hand, -1
 124  and       t1, t0, active
 125  if_ne     t1, 0, -> 127
 126  jump      -> 217
 127  set       led, 0
 128  set       to_follow, 0
 129  set       t0, active
 130  set       t1, seat
 131  if_eq     t0, 0, -> 195
 132  set       t2, seat
 133  single    t3, t2
 134  if_any    t0, t3, -> 136
 135  next      t2, t2, t0, 0
 136  set       seat, t2
 137  if_unseen -> 165
 138  first     t3, to_follow
 139  lookup    t4, t3, table 6
 140  if_none   to_follow, trumps, -> 143
 141  set       t5, trumps
 142  jump      -> 147
 143  first     t6, to_follow
 144  lookup    t7, t6, table 0
 145  and       t8, t7, 0x1f801f801f801f80
 146  clear     t5, t8, trumps
 147  and       t5, t5, 0x1f801f801f801f80
 148  or        t6, t4, t5
 149  load      t7, hand[seat]
 150  if_none   t7, t6, -> 165
 151  first     t3, to_follow
 152  lookup    t4, t3, table 6
 153  if_none   to_follow, trumps, -> 156
 154  set       t5, trumps
 155  jump      -> 160
 156  first     t6, to_follow
 157  lookup    t7, t6, table 0
 158  and       t8, t7, 0x1f801f801f801f80
 159  clear     t5, t8, trumps
 160  and       t5, t5, 0x1f801f801f801f80
 161  or        t6, t4, t5
 162  set       t7, 0x1f801f801f801f80
 163  clear     t8, t7, t6
 164  note      0, seat, t8
 165  first     t3, to_follow
 166  lookup    t4, t3, table 6
 167  if_none   to_follow, trumps, -> 170
 168  set       t5, trumps
 169  jump      -> 174
 170  first     t6, to_follow
 171  lookup    t7, t6, table 0
 172  and       t8, t7, 0x1f801f801f801f80
 173  clear     t5, t8, trumps
 174  and       t5, t5, 0x1f801f801f801f80
 175  or        t6, t4, t5
 176  load      t7, hand[seat]
 177  prefer    t8, t7, t6
 178  choose    "play", t8, -> 180
 179  jump      -> 193
 180  if_unseen -> 188
 181  set       t9, -1
 182  and       t10, t9, t6
 183  if_any    pick, t10, -> 187
 184  if_unseen -> 186
 185  show      hand[seat], t10, silent
 186  jump      -> 188
 187  set       t9, t10
 188  set       t3, pick
 189  move      hand[seat], played[seat], t3
 190  if_ne     led, 0, -> 193
 191  set       led, t3
 192  set       to_follow, t3
 193  each      t0, t2, 0, -> 136
 194  set       seat, t1
 195  union     t0, played
 196  if_eq     t0, 0, -> 216
 197  union     t0, played
 198  and       t2, t0, trumps
 199  prefer    t3, t2, top_trump_1
 200  prefer    t1, t3, top_trump_2
 201  if_ne     t1, 0, -> 205
 202  first     t2, led
 203  lookup    t3, t2, table 0
 204  and       t1, t0, t3
 205  and       t1, t1, 0x1f801f801f801f80
 206  best      t2, t1, table 7
 207  single    t3, t2
 208  holders   t4, played, t3
 209  next      seat, seat, t4, 0
 210  union     t1, played
 211  gather    played, won[seat]
 212  bump      tricks[seat], 1
 213  if_unseen -> 216
 214  single    t1, seat
 215  note      1, seat, t1
 216  jump      -> 123
 217  next      seat, dealer, 15, 0
 218  horizon
 219  next      t0, dealer, 15, 0
 220  next      t1, dealer, 15, 0
 221  next      t2, t1, 15, 0
 222  single    t3, t2
 223  single    t4, t0
 224  or        t0, t4, t3
 225  set       t1, seat
 226  if_eq     t0, 0, -> 317
 227  next      t2, dealer, t0, 0
 228  set       seat, t2
 229  lookup    t3, seat, table 4
 230  lookup    t4, seat, table 5
 231  set       t5, 0
 232  load      t6, tricks[seat]
 233  add       t5, t5, t6
 234  load      t6, tricks[t3]
 235  add       t5, t5, t6
 236  set       t3, t5
 237  if_lt     t3, 3, -> 250
 238  lookup    t3, seat, table 4
 239  lookup    t4, seat, table 5
 240  if_none   maker, t4, -> 250
 241  set       t3, seat
 242  if_unseen -> 247
 243  lookup    t4, t3, table 4
 244  lookup    t5, t3, table 5
 245  note      2, seat, t5
 246  note      2, seat, 1
 247  lookup    t4, t3, table 4
 248  bump      score[t3], 1
 249  bump      score[t4], 1
 250  lookup    t3, seat, table 4
 251  lookup    t4, seat, table 5
 252  set       t5, 0
 253  load      t6, tricks[seat]
 254  add       t5, t5, t6
 255  load      t6, tricks[t3]
 256  add       t5, t5, t6
 257  set       t3, t5
 258  if_lt     t3, 5, -> 271
 259  lookup    t3, seat, table 4
 260  lookup    t4, seat, table 5
 261  if_none   maker, t4, -> 271
 262  set       t3, seat
 263  if_unseen -> 268
 264  lookup    t4, t3, table 4
 265  lookup    t5, t3, table 5
 266  note      2, seat, t5
 267  note      2, seat, 1
 268  lookup    t4, t3, table 4
 269  bump      score[t3], 1
 270  bump      score[t4], 1
 271  lookup    t3, seat, table 4
 272  lookup    t4, seat, table 5
 273  set       t5, 0
 274  load      t6, tricks[seat]
 275  add       t5, t5, t6
 276  load      t6, tricks[t3]
 277  add       t5, t5, t6
 278  set       t3, t5
 279  if_lt     t3, 5, -> 293
 280  lookup    t3, seat, table 4
 281  lookup    t4, seat, table 5
 282  if_none   maker, t4, -> 293
 283  if_eq     alone, 0, -> 293
 284  set       t3, seat
 285  if_unseen -> 290
 286  lookup    t4, t3, table 4
 287  lookup    t5, t3, table 5
 288  note      2, seat, t5
 289  note      2, seat, 2
 290  lookup    t4, t3, table 4
 291  bump      score[t3], 2
 292  bump      score[t4], 2
 293  lookup    t3, seat, table 4
 294  lookup    t4, seat, table 5
 295  set       t5, 0
 296  load      t6, tricks[seat]
 297  add       t5, t5, t6
 298  load      t6, tricks[t3]
 299  add       t5, t5, t6
 300  set       t3, t5
 301  if_lt     t3, 3, -> 315
 302  lookup    t3, seat, table 4
 303  lookup    t4, seat, table 5
 304  clear     t5, maker, t4
 305  if_eq     t5, 0, -> 315
 306  set       t3, seat
 307  if_unseen -> 312
 308  lookup    t4, t3, table 4
 309  lookup    t5, t3, table 5
 310  note      2, seat, t5
 311  note      2, seat, 2
 312  lookup    t4, t3, table 4
 313  bump      score[t3], 2
 314  bump      score[t4], 2
 315  each      t0, t2, 0, -> 228
 316  set       seat, t1
 317  add       deals_done, deals_done, 1
 318  next      seat, dealer, 15, 0
 319  max       t0, score, score[1]
 320  max       t1, t0, score[2]
 321  max       t0, t1, score[3]
 322  if_lt     t0, 10, -> 335
 323  leaders   t0, score, 15
 324  next      t1, dealer, t0, 0
 325  single    t2, t1
 326  and       t3, t2, t0
 327  first     t4, t3
 328  lookup    t5, t4, table 5
 329  clear     t6, t0, t5
 330  if_ne     t6, 0, -> 333
 331  spread    t1, t0, table 5
 332  end_game  win, t1
 333  spread    t1, t0, table 5
 334  end_game  draw, t1
 335  next      t0, dealer, 15, 0
 336  single    t1, t0
 337  next      dealer, dealer, t1, 0
 338  end_deal
 339  jump      -> 0
; features
 340  load      t0, hand[seat]
 341  count     t1, t0, -1
 342  clear     t2, t0, trumps
 343  sum       t2, t2, table 8
 344  or        t3, top_trump_1, top_trump_2
 345  clear     t4, trumps, t3
 346  and       t5, t0, t4
 347  sum       t3, t5, table 9
 348  add       t2, t2, t3
 349  or        t3, top_trump_1, top_trump_2
 350  and       t4, t0, t3
 351  count     t3, t4, -1
 352  mul       t3, t3, 100
 353  add       t2, t2, t3
 354  set       t3, 0
 355  union     t5, played
 356  and       t6, t5, trumps
 357  prefer    t7, t6, top_trump_1
 358  prefer    t4, t7, top_trump_2
 359  if_ne     t4, 0, -> 364
 360  first     t5, led
 361  lookup    t6, t5, table 0
 362  union     t7, played
 363  and       t4, t7, t6
 364  and       t4, t4, 0x1f801f801f801f80
 365  best      t5, t4, table 7
 366  load      t6, played[seat]
 367  single    t7, t5
 368  if_none   t6, t7, -> 460
 369  load      t4, played[seat]
 370  first     t5, t4
 371  single    t4, t5
 372  set       t5, 0x1f801f801f801f80
 373  clear     t6, t5, t0
 374  union     t7, played
 375  clear     t8, t6, t7
 376  union     t9, won
 377  clear     t5, t8, t9
 378  spread    t6, t4, table 10
 379  and       t6, t6, 0x1f801f801f801f80
 380  set       t7, t5
 381  if_none   t4, trumps, -> 384
 382  set       t8, trumps
 383  jump      -> 388
 384  first     t9, t4
 385  lookup    t10, t9, table 0
 386  and       t11, t10, 0x1f801f801f801f80
 387  clear     t8, t11, trumps
 388  and       t8, t8, 0x1f801f801f801f80
 389  and       t9, t6, t8
 390  if_none   t4, trumps, -> 393
 391  set       t10, trumps
 392  jump      -> 397
 393  first     t11, t4
 394  lookup    t12, t11, table 0
 395  and       t13, t12, 0x1f801f801f801f80
 396  clear     t10, t13, trumps
 397  and       t10, t10, 0x1f801f801f801f80
 398  clear     t11, trumps, t10
 399  or        t6, t9, t11
 400  if_none   t4, top_trump_2, -> 403
 401  set       t8, 0
 402  jump      -> 404
 403  or        t8, t6, top_trump_2
 404  and       t8, t8, 0x1f801f801f801f80
 405  set       t6, t8
 406  if_none   t4, top_trump_1, -> 409
 407  set       t8, 0
 408  jump      -> 410
 409  or        t8, t6, top_trump_1
 410  and       t8, t8, 0x1f801f801f801f80
 411  set       t6, t8
 412  if_none   led, trumps, -> 415
 413  set       t8, trumps
 414  jump      -> 419
 415  first     t9, led
 416  lookup    t10, t9, table 0
 417  and       t11, t10, 0x1f801f801f801f80
 418  clear     t8, t11, trumps
 419  and       t8, t8, 0x1f801f801f801f80
 420  and       t7, t7, t8
 421  and       t8, t5, t6
 422  count     t8, t8, -1
 423  mul       t8, t8, 100
 424  count     t9, t5, -1
 425  div       t8, t8, t9
 426  and       t9, t7, t6
 427  count     t9, t9, -1
 428  mul       t9, t9, 100
 429  count     t10, t7, -1
 430  div       t9, t9, t10
 431  sub       t10, t8, t9
 432  count     t11, t7, -1
 433  single    t12, t11
 434  first     t13, t12
 435  lookup    t11, t13, table 11
 436  mul       t10, t10, t11
 437  div       t10, t10, 100
 438  add       t10, t10, t9
 439  set       t11, 100
 440  sub       t10, t11, t10
 441  set       t3, 100
 442  count     t11, active, -1
 443  union     t12, played
 444  count     t12, t12, -1
 445  sub       t11, t11, t12
 446  max       t12, t11, 0
 447  min       t13, t12, 63
 448  set       t14, 1
 449  shl       t15, t14, t13
 450  sub       t16, t15, 1
 451  set       t17, t16
 452  set       t18, t17
 453  if_eq     t18, 0, -> 460
 454  first     t19, t18
 455  single    t20, t19
 456  clear     t18, t18, t20
 457  mul       t21, t3, t10
 458  div       t3, t21, 100
 459  jump      -> 453
 460  feature   0
 461  min       t4, t1, 1
 462  feature   t1
 463  feature   t4
 464  tally     t0, 0x80008000800080
 465  tally     t0, 0x100010001000100
 466  tally     t0, 0x200020002000200
 467  tally     t0, 0x400040004000400
 468  tally     t0, 0x800080008000800
 469  tally     t0, 0x1000100010001000
 470  tally     t0, 0x1fff
 471  tally     t0, 0x1fff0000
 472  tally     t0, 0x1fff00000000
 473  tally     t0, 0x1fff000000000000
 474  spread    t4, t0, table 1
 475  count     t4, t4, -1
 476  feature   t4
 477  set       t4, 0
 478  set       t5, 15
 479  if_eq     t5, 0, -> 492
 480  first     t6, t5
 481  single    t7, t6
 482  clear     t5, t5, t7
 483  lookup    t8, t6, table 2
 484  and       t9, t0, t8
 485  count     t8, t9, -1
 486  lookup    t9, t6, table 2
 487  and       t10, t0, t9
 488  count     t9, t10, -1
 489  mul       t8, t8, t9
 490  add       t4, t4, t8
 491  jump      -> 479
 492  feature   t4
 493  and       t4, t0, trumps
 494  count     t5, t4, -1
 495  feature   t5
 496  load      t4, tricks[seat]
 497  feature   t4
 498  total     t4, tricks
 499  feature   t4
 500  feature   t3
 501  feature   t2
 502  lookup    t4, seat, table 4
 503  lookup    t5, seat, table 5
 504  set       t6, 0
 505  load      t7, tricks[seat]
 506  add       t6, t6, t7
 507  load      t7, tricks[t4]
 508  add       t6, t6, t7
 509  set       t4, t6
 510  feature   t4
 511  union     t5, played
 512  and       t6, t5, trumps
 513  prefer    t7, t6, top_trump_1
 514  prefer    t4, t7, top_trump_2
 515  if_ne     t4, 0, -> 520
 516  first     t5, led
 517  lookup    t6, t5, table 0
 518  union     t7, played
 519  and       t4, t7, t6
 520  and       t4, t4, 0x1f801f801f801f80
 521  best      t5, t4, table 7
 522  single    t6, t5
 523  holders   t7, played, t6
 524  lookup    t8, seat, table 4
 525  lookup    t9, seat, table 5
 526  and       t10, t7, t9
 527  count     t4, t10, -1
 528  min       t4, t4, 1
 529  feature   t4
 530  set       t4, 0
 531  single    t5, seat
 532  if_ne     maker, t5, -> 534
 533  set       t4, 1
 534  set       t5, 0
 535  lookup    t6, seat, table 4
 536  lookup    t7, seat, table 5
 537  single    t8, dealer
 538  if_none   t8, t7, -> 540
 539  set       t5, 1
 540  mul       t5, t4, t5
 541  mul       t6, t4, t2
 542  feature   t4
 543  feature   t5
 544  feature   t6
 545  mul       t5, t4, alone
 546  mul       t6, t4, alone
 547  mul       t6, t6, t2
 548  feature   t5
 549  feature   t6
 550  load      t0, hand[seat]
 551  single    t1, arg
 552  lookup    t2, pick, table 12
 553  and       t3, t1, t2
 554  lookup    t4, arg, table 0
 555  lookup    t5, pick, table 12
 556  and       t6, t4, t5
 557  lookup    t7, arg, table 13
 558  and       t8, t7, t6
 559  lookup    t9, arg, table 14
 560  lookup    t10, pick, table 12
 561  and       t11, t9, t10
 562  lookup    t12, seat, table 15
 563  load      t13, hand[t12]
 564  count     t14, t13, -1
 565  lookup    t15, seat, table 4
 566  load      t16, hand[t15]
 567  count     t17, t16, -1
 568  lookup    t18, seat, table 16
 569  load      t19, hand[t18]
 570  count     t20, t19, -1
 571  feature   t14
 572  min       t21, t14, t17
 573  min       t22, t21, t20
 574  feature   t22
 575  having    t14, t0, 2, table 14
 576  count     t15, t14, -1
 577  feature   t15
 578  having    t16, t0, 3, table 14
 579  count     t17, t16, -1
 580  feature   t17
 581  spread    t18, t0, table 17
 582  count     t19, t0, t18
 583  feature   t19
 584  best      t20, t0, table 7
 585  lookup    t21, t20, table 7
 586  feature   t21
 587  set       t22, 0
 588  count     t23, t0, 0x1fff
 589  max       t22, t22, t23
 590  count     t24, t0, 0x1fff0000
 591  max       t22, t22, t24
 592  count     t25, t0, 0x1fff00000000
 593  max       t22, t22, t25
 594  count     t26, t0, 0x1fff000000000000
 595  max       t22, t22, t26
 596  feature   t22
 597  set       t12, 0x1f801f801f801f80
 598  union     t13, played
 599  clear     t12, t12, t13
 600  union     t13, won
 601  clear     t12, t12, t13
 602  clear     t12, t12, turn_up
 603  clear     t12, t12, t0
 604  sum       t13, t3, table 7
 605  feature   t13
 606  count     t14, t12, t8
 607  feature   t14
 608  count     t15, t12, t8
 609  min       t16, t15, 1
 610  feature   t16
 611  count     t17, t12, t6
 612  feature   t17
 613  count     t18, t0, t6
 614  feature   t18
 615  count     t19, t0, t8
 616  feature   t19
 617  count     t20, t0, t11
 618  feature   t20
 619  lookup    t21, arg, table 2
 620  lookup    t22, pick, table 18
 621  and       t23, t21, t22
 622  and       t24, t23, t0
 623  count     t25, t24, -1
 624  feature   t25
 625  sum       t26, t24, table 7
 626  feature   t26
 627  union     t12, hand
 628  load      t13, hand[seat]
 629  clear     t14, t12, t13
 630  count     t15, t13, -1
 631  feature   t15
 632  count     t16, t14, -1
 633  feature   t16
 634  sum       t17, t13, table 7
 635  feature   t17
 636  union     t12, played
 637  load      t13, played[seat]
 638  clear     t14, t12, t13
 639  count     t15, t13, -1
 640  feature   t15
 641  count     t16, t14, -1
 642  feature   t16
 643  sum       t17, t13, table 7
 644  feature   t17
 645  lookup    t18, seat, table 4
 646  load      t19, played[t18]
 647  sum       t20, t19, table 7
 648  feature   t20
 649  count     t21, t19, t6
 650  min       t22, t21, 1
 651  count     t23, t19, t8
 652  min       t24, t23, 1
 653  sub       t25, t22, t24
 654  feature   t25
 655  sum       t26, t14, table 7
 656  feature   t26
 657  count     t27, t14, t6
 658  min       t28, t27, 1
 659  count     t29, t14, t8
 660  min       t30, t29, 1
 661  sub       t31, t28, t30
 662  feature   t31
 663  count     t32, t14, t6
 664  feature   t32
 665  count     t33, t14, t11
 666  feature   t33
 667  count     t12, turn_up, -1
 668  feature   t12
 669  sum       t13, turn_up, table 7
 670  feature   t13
 671  count     t14, turn_up, t6
 672  min       t15, t14, 1
 673  count     t16, turn_up, t8
 674  min       t17, t16, 1
 675  sub       t18, t15, t17
 676  feature   t18
 677  count     t19, turn_up, t6
 678  feature   t19
 679  count     t20, turn_up, t11
 680  feature   t20
 681  load      t12, score[seat]
 682  feature   t12
 683  total     t13, score
 684  sub       t14, t13, t12
 685  feature   t14
 686  load      t12, tricks[seat]
 687  feature   t12
 688  count     t13, t12, -1
 689  min       t14, t13, 1
 690  feature   t14
 691  total     t15, tricks
 692  sub       t16, t15, t12
 693  feature   t16
 694  lookup    t17, seat, table 4
 695  load      t18, tricks[t17]
 696  feature   t18
 697  single    t12, seat
 698  count     t13, active, t12
 699  feature   t13
 700  lookup    t14, seat, table 4
 701  single    t15, t14
 702  count     t16, active, t15
 703  feature   t16
 704  count     t17, active, -1
 705  feature   t17
 706  count     t12, t0, trumps
 707  feature   t12
 708  count     t13, t3, trumps
 709  feature   t13
 710  single    t12, dealer
 711  single    t13, seat
 712  count     t14, t12, t13
 713  feature   t14
 714  lookup    t15, seat, table 4
 715  single    t16, t15
 716  count     t17, t12, t16
 717  feature   t17
 718  feature   deals_done
 719  feature   phase
 720  count     t12, t0, trump
 721  feature   t12
 722  count     t13, t3, trump
 723  feature   t13
 724  count     t12, t0, top_trump_1
 725  feature   t12
 726  count     t13, t3, top_trump_1
 727  feature   t13
 728  count     t12, t0, top_trump_2
 729  feature   t12
 730  count     t13, t3, top_trump_2
 731  feature   t13
 732  single    t12, seat
 733  count     t13, maker, t12
 734  feature   t13
 735  lookup    t14, seat, table 4
 736  single    t15, t14
 737  count     t16, maker, t15
 738  feature   t16
 739  feature   alone
 740  count     t12, t0, led
 741  feature   t12
 742  count     t13, t3, led
 743  feature   t13
 744  count     t14, led, t6
 745  feature   t14
 746  sum       t15, led, table 7
 747  feature   t15
 748  count     t12, t0, to_follow
 749  feature   t12
 750  count     t13, t3, to_follow
 751  feature   t13
 752  count     t14, to_follow, t6
 753  feature   t14
 754  sum       t15, to_follow, table 7
 755  feature   t15
 756  horizon
 757  jump      -> 340
