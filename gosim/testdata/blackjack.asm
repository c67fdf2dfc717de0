; bytecode 3: 2 players, 52 cards, 47 registers, 11 tables
   0  set       chips, 500
   1  set       chips[1], 500
   2  new_deal  stock
   3  holders   active, chips, -1
   4  next      seat, dealer, 3, 0
   5  horizon
   6  deal      stock, hand, 2, dealer, active
   7  horizon
   8  take      stock, house, 1
   9  horizon
  10  take      stock, hole, 1
  11  set       seat, dealer
  12  dealt     0
  13  set       phase, 0
  14  next      seat, dealer, 3, 0
  15  set       t0, active
  16  set       t1, seat
  17  if_eq     t0, 0, -> 45
  18  next      t2, dealer, t0, 0
  19  set       seat, t2
  20  if_unseen -> 22
  21  note      0, seat, 25
  22  set       t3, 0
  23  load      t4, chips[seat]
  24  if_lt     t4, 25, -> 26
  25  set       t3, 1
  26  set       t4, 0
  27  load      t5, chips[seat]
  28  if_ge     t5, 25, -> 30
  29  set       t4, 1
  30  offer     "bet", t3, -> 33
  31  choose    "all_in", t4, -> 34
  32  jump      -> 34
  33  jump      -> 34
  34  load      t3, chips[seat]
  35  min       t4, t3, 25
  36  max       t5, t4, 0
  37  set       t6, t5
  38  mul       t7, t6, -1
  39  bump      chips[seat], t7
  40  bump      staked[seat], t6
  41  load      t3, staked[seat]
  42  max       highest_stake, highest_stake, t3
  43  each      t0, t2, 0, -> 19
  44  set       seat, t1
  45  or        t0, house, hole
  46  set       t1, 0
  47  count     t2, t0, -1
  48  if_ne     t2, 2, -> 57
  49  sum       t2, t0, table 0
  50  sum       t3, t0, table 0
  51  set       t4, 21
  52  sub       t3, t4, t3
  53  reach     t3, t0, t3, table 1
  54  add       t2, t2, t3
  55  if_ne     t2, 21, -> 57
  56  set       t1, 1
  57  set       t0, t1
  58  if_eq     t0, 0, -> 60
  59  jump      -> 228
  60  if_unseen -> 87
  61  count     t0, hole, -1
  62  if_ne     t0, 1, -> 87
  63  set       t0, 0
  64  set       t1, 0x1fff1fff1fff1fff
  65  if_eq     t1, 0, -> 85
  66  first     t2, t1
  67  single    t3, t2
  68  clear     t1, t1, t3
  69  or        t4, house, t3
  70  set       t5, 0
  71  count     t6, t4, -1
  72  if_ne     t6, 2, -> 81
  73  sum       t6, t4, table 0
  74  sum       t7, t4, table 0
  75  set       t8, 21
  76  sub       t7, t8, t7
  77  reach     t7, t4, t7, table 1
  78  add       t6, t6, t7
  79  if_ne     t6, 21, -> 81
  80  set       t5, 1
  81  set       t4, t5
  82  if_eq     t4, 0, -> 65
  83  or        t0, t0, t3
  84  jump      -> 65
  85  and       t1, hole, t0
  86  show      hole, t0
  87  set       phase, 1
  88  next      seat, dealer, 3, 0
  89  next      seat, dealer, active, 0
  90  count     t0, active, -1
  91  if_ne     t0, 0, -> 93
  92  jump      -> 227
  93  if_unseen -> 95
  94  note      1, seat, 25
  95  set       t1, 52
  96  if_eq     t1, 0, -> 224
  97  set       t2, 0
  98  set       t3, 0
  99  count     t4, stock, -1
 100  if_lt     t4, 1, -> 102
 101  set       t3, 1
 102  if_eq     t3, 0, -> 119
 103  set       t4, 0
 104  load      t5, hand[seat]
 105  sum       t5, t5, table 0
 106  load      t6, hand[seat]
 107  sum       t6, t6, table 0
 108  set       t7, 21
 109  sub       t6, t7, t6
 110  load      t7, hand[seat]
 111  reach     t6, t7, t6, table 1
 112  add       t5, t5, t6
 113  if_ge     t5, 21, -> 115
 114  set       t4, 1
 115  if_eq     t4, 0, -> 119
 116  load      t5, raises[seat]
 117  if_ne     t5, 0, -> 119
 118  set       t2, 1
 119  set       t6, 0
 120  set       t7, 0
 121  count     t8, stock, -1
 122  if_lt     t8, 1, -> 124
 123  set       t7, 1
 124  if_eq     t7, 0, -> 145
 125  set       t8, 0
 126  load      t9, hand[seat]
 127  sum       t9, t9, table 0
 128  load      t10, hand[seat]
 129  sum       t10, t10, table 0
 130  set       t11, 21
 131  sub       t10, t11, t10
 132  load      t11, hand[seat]
 133  reach     t10, t11, t10, table 1
 134  add       t9, t9, t10
 135  if_ge     t9, 21, -> 137
 136  set       t8, 1
 137  if_eq     t8, 0, -> 145
 138  load      t9, raises[seat]
 139  if_ge     t9, 1, -> 145
 140  load      t9, chips[seat]
 141  if_lt     t9, 25, -> 145
 142  single    t9, seat
 143  if_any    t9, drew_free, -> 145
 144  set       t6, 1
 145  set       t9, 0
 146  set       t10, 0
 147  count     t11, stock, -1
 148  if_lt     t11, 1, -> 150
 149  set       t10, 1
 150  if_eq     t10, 0, -> 166
 151  set       t10, 0
 152  load      t11, hand[seat]
 153  sum       t11, t11, table 0
 154  load      t12, hand[seat]
 155  sum       t12, t12, table 0
 156  set       t13, 21
 157  sub       t12, t13, t12
 158  load      t13, hand[seat]
 159  reach     t12, t13, t12, table 1
 160  add       t11, t11, t12
 161  if_ge     t11, 21, -> 163
 162  set       t10, 1
 163  if_eq     t10, 0, -> 166
 164  load      t10, raises[seat]
 165  if_eq     t10, 0, -> 190
 166  set       t10, 0
 167  count     t11, stock, -1
 168  if_lt     t11, 1, -> 170
 169  set       t10, 1
 170  if_eq     t10, 0, -> 191
 171  set       t10, 0
 172  load      t11, hand[seat]
 173  sum       t11, t11, table 0
 174  load      t12, hand[seat]
 175  sum       t12, t12, table 0
 176  set       t13, 21
 177  sub       t12, t13, t12
 178  load      t13, hand[seat]
 179  reach     t12, t13, t12, table 1
 180  add       t11, t11, t12
 181  if_ge     t11, 21, -> 183
 182  set       t10, 1
 183  if_eq     t10, 0, -> 191
 184  load      t10, raises[seat]
 185  if_ge     t10, 1, -> 191
 186  load      t10, chips[seat]
 187  if_lt     t10, 25, -> 191
 188  single    t10, seat
 189  if_any    t10, drew_free, -> 191
 190  set       t9, 1
 191  offer     "draw stock", t2, -> 196
 192  offer     "raise", t6, -> 205
 193  choose    "pass", t9, same turn, -> 222
 194  jump      -> 224
 195  jump      -> 223
 196  single    t2, seat
 197  or        drew_free, drew_free, t2
 198  set       risking, 1
 199  set       t2, seat
 200  horizon
 201  take      stock, hand[t2], 1
 202  set       risking, 0
 203  sub       t1, t1, 1
 204  jump      -> 223
 205  bump      raises[seat], 1
 206  load      t2, chips[seat]
 207  min       t3, t2, 25
 208  max       t4, t3, 0
 209  set       t5, t4
 210  mul       t6, t5, -1
 211  bump      chips[seat], t6
 212  bump      staked[seat], t5
 213  load      t2, staked[seat]
 214  max       highest_stake, highest_stake, t2
 215  set       risking, 1
 216  set       t2, seat
 217  horizon
 218  take      stock, hand[t2], 1
 219  set       risking, 0
 220  sub       t1, t1, 1
 221  jump      -> 223
 222  jump      -> 224
 223  jump      -> 96
 224  sub       t0, t0, 1
 225  next      seat, seat, active, 0
 226  jump      -> 91
 227  set       phase, 2
 228  next      seat, dealer, 3, 0
 229  horizon
 230  set       t0, active
 231  set       t1, seat
 232  if_eq     t0, 0, -> 265
 233  next      t2, dealer, t0, 0
 234  set       seat, t2
 235  load      t3, hand[seat]
 236  show      hand[seat], -1
 237  if_unseen -> 241
 238  if_ne     t3, 0, -> 241
 239  single    t4, seat
 240  note      2, seat, t4
 241  sum       t4, t3, table 0
 242  sum       t5, t3, table 0
 243  set       t6, 21
 244  sub       t5, t6, t5
 245  reach     t5, t3, t5, table 1
 246  add       t4, t4, t5
 247  if_ge     t4, 22, -> 250
 248  set       t5, t4
 249  jump      -> 251
 250  set       t5, 0
 251  set       t4, t5
 252  store     worth[seat], t4
 253  if_unseen -> 260
 254  load      t4, worth[seat]
 255  if_eq     t4, 0, -> 259
 256  load      t4, worth[seat]
 257  note      3, seat, t4
 258  jump      -> 260
 259  note      4, seat, 0
 260  load      t4, worth[seat]
 261  mul       t4, t4, 2
 262  store     strength[seat], t4
 263  each      t0, t2, 0, -> 234
 264  set       seat, t1
 265  leaders   t0, strength, active
 266  horizon
 267  add       deals_done, deals_done, 1
 268  next      seat, dealer, 3, 0
 269  horizon
 270  set       t0, hole
 271  move      hole, house, t0
 272  set       t0, 0
 273  count     t1, house, -1
 274  if_ne     t1, 2, -> 283
 275  sum       t1, house, table 0
 276  sum       t2, house, table 0
 277  set       t3, 21
 278  sub       t2, t3, t2
 279  reach     t2, house, t2, table 1
 280  add       t1, t1, t2
 281  if_ne     t1, 21, -> 283
 282  set       t0, 1
 283  set       t1, 0xfffffffffffff
 284  set       t2, t1
 285  if_eq     t2, 0, -> 305
 286  first     t3, t2
 287  single    t4, t3
 288  clear     t2, t2, t4
 289  sum       t5, house, table 0
 290  sum       t6, house, table 0
 291  set       t7, 21
 292  sub       t6, t7, t6
 293  reach     t6, house, t6, table 1
 294  add       t5, t5, t6
 295  if_ge     t5, 17, -> 301
 296  set       t5, 0
 297  count     t6, stock, -1
 298  if_lt     t6, 1, -> 300
 299  set       t5, 1
 300  if_ne     t5, 0, -> 302
 301  jump      -> 305
 302  horizon
 303  take      stock, house, 1
 304  jump      -> 285
 305  sum       t1, house, table 0
 306  sum       t2, house, table 0
 307  set       t3, 21
 308  sub       t2, t3, t2
 309  reach     t2, house, t2, table 1
 310  add       t1, t1, t2
 311  if_unseen -> 317
 312  note      5, seat, house
 313  if_lt     t1, 22, -> 316
 314  note      4, seat, 0
 315  jump      -> 317
 316  note      3, seat, t1
 317  if_lt     t1, 22, -> 320
 318  set       t2, -1
 319  jump      -> 321
 320  add       t2, t1, t0
 321  set       t1, t2
 322  set       t2, active
 323  set       t3, seat
 324  if_eq     t2, 0, -> 385
 325  next      t4, dealer, t2, 0
 326  set       seat, t4
 327  load      t5, hand[seat]
 328  sum       t5, t5, table 0
 329  load      t6, hand[seat]
 330  sum       t6, t6, table 0
 331  set       t7, 21
 332  sub       t6, t7, t6
 333  load      t7, hand[seat]
 334  reach     t6, t7, t6, table 1
 335  add       t5, t5, t6
 336  set       t6, 0
 337  load      t7, hand[seat]
 338  count     t7, t7, -1
 339  if_ne     t7, 2, -> 351
 340  load      t7, hand[seat]
 341  sum       t7, t7, table 0
 342  load      t8, hand[seat]
 343  sum       t8, t8, table 0
 344  set       t9, 21
 345  sub       t8, t9, t8
 346  load      t9, hand[seat]
 347  reach     t8, t9, t8, table 1
 348  add       t7, t7, t8
 349  if_ne     t7, 21, -> 351
 350  set       t6, 1
 351  load      t7, staked[seat]
 352  mul       t7, t7, -1
 353  if_ge     t5, 22, -> 363
 354  add       t8, t5, t6
 355  sub       t8, t8, t1
 356  min       t8, t8, 1
 357  max       t8, t8, -1
 358  load      t9, staked[seat]
 359  mul       t7, t8, t9
 360  if_eq     t6, 0, -> 363
 361  mul       t8, t7, 150
 362  div       t7, t8, 100
 363  load      t8, staked[seat]
 364  add       t8, t8, t7
 365  bump      chips[seat], t8
 366  store     staked[seat], 0
 367  mul       t8, t7, -1
 368  add       bank, bank, t8
 369  if_unseen -> 383
 370  if_lt     t7, 1, -> 375
 371  single    t8, seat
 372  note      6, seat, t8
 373  note      6, seat, t7
 374  jump      -> 383
 375  if_ge     t7, 0, -> 381
 376  mul       t8, t7, -1
 377  single    t9, seat
 378  note      7, seat, t9
 379  note      7, seat, t8
 380  jump      -> 383
 381  single    t8, seat
 382  note      8, seat, t8
 383  each      t2, t4, 0, -> 326
 384  set       seat, t3
 385  if_ge     deals_done, 10, -> 389
 386  holders   t2, chips, -1
 387  count     t2, t2, -1
 388  if_ge     t2, 1, -> 397
 389  leaders   t2, chips, 3
 390  next      t3, dealer, t2, 0
 391  single    t4, t3
 392  and       t5, t4, t2
 393  clear     t6, t2, t5
 394  if_ne     t6, 0, -> 396
 395  end_game  win, t2
 396  end_game  draw, t2
 397  holders   t0, chips, -1
 398  next      t1, dealer, t0, 0
 399  single    t2, t1
 400  next      dealer, dealer, t2, 0
 401  end_deal
 402  jump      -> 2
; features
 403  load      t0, hand[seat]
 404  count     t1, t0, -1
 405  sum       t2, t0, table 0
 406  sum       t3, t0, table 0
 407  set       t4, 21
 408  sub       t3, t4, t3
 409  reach     t3, t0, t3, table 1
 410  add       t2, t2, t3
 411  if_ge     t2, 22, -> 414
 412  set       t3, t2
 413  jump      -> 415
 414  set       t3, 0
 415  set       t2, t3
 416  feature   t2
 417  min       t3, t1, 1
 418  feature   t1
 419  feature   t3
 420  tally     t0, 0x1000100010001
 421  tally     t0, 0x2000200020002
 422  tally     t0, 0x4000400040004
 423  tally     t0, 0x8000800080008
 424  tally     t0, 0x10001000100010
 425  tally     t0, 0x20002000200020
 426  tally     t0, 0x40004000400040
 427  tally     t0, 0x80008000800080
 428  tally     t0, 0x100010001000100
 429  tally     t0, 0x200020002000200
 430  tally     t0, 0x400040004000400
 431  tally     t0, 0x800080008000800
 432  tally     t0, 0x1000100010001000
 433  tally     t0, 0x1fff
 434  tally     t0, 0x1fff0000
 435  tally     t0, 0x1fff00000000
 436  tally     t0, 0x1fff000000000000
 437  spread    t3, t0, table 2
 438  count     t3, t3, -1
 439  feature   t3
 440  set       t3, 0
 441  set       t4, 15
 442  if_eq     t4, 0, -> 455
 443  first     t5, t4
 444  single    t6, t5
 445  clear     t4, t4, t6
 446  lookup    t7, t5, table 3
 447  and       t8, t0, t7
 448  count     t7, t8, -1
 449  lookup    t8, t5, table 3
 450  and       t9, t0, t8
 451  count     t8, t9, -1
 452  mul       t7, t7, t8
 453  add       t3, t3, t7
 454  jump      -> 442
 455  feature   t3
 456  feature   t2
 457  sum       t3, t0, table 0
 458  set       t4, 21
 459  sub       t3, t4, t3
 460  min       t4, t3, 62
 461  max       t5, t4, -1
 462  lookup    t6, t5, table 4
 463  set       t7, 0x1fff1fff1fff1fff
 464  clear     t8, t7, t6
 465  count     t3, t8, -1
 466  mul       t3, t3, 100
 467  div       t3, t3, 52
 468  mul       t4, risking, t3
 469  mul       t5, risking, t3
 470  mul       t5, t5, t3
 471  mul       t6, risking, t2
 472  feature   risking
 473  feature   t4
 474  feature   t5
 475  feature   t6
 476  sum       t4, house, table 0
 477  sum       t5, house, table 0
 478  set       t6, 21
 479  sub       t5, t6, t5
 480  reach     t5, house, t5, table 1
 481  add       t4, t4, t5
 482  mul       t5, risking, t4
 483  mul       t6, risking, t4
 484  min       t7, t3, 1
 485  mul       t6, t6, t7
 486  feature   t5
 487  feature   t6
 488  load      t5, raises[seat]
 489  mul       t5, risking, t5
 490  set       t6, 0
 491  if_ne     t3, 0, -> 493
 492  set       t6, 1
 493  mul       t5, t5, t6
 494  set       t6, 0
 495  if_ge     t2, 12, -> 497
 496  set       t6, 1
 497  mul       t6, t5, t6
 498  mul       t6, t6, t2
 499  load      t7, raises[seat]
 500  mul       t7, risking, t7
 501  mul       t7, t7, t4
 502  feature   t5
 503  feature   t6
 504  feature   t7
 505  load      t0, hand[seat]
 506  single    t1, arg
 507  lookup    t2, arg, table 5
 508  lookup    t3, arg, table 6
 509  lookup    t4, arg, table 7
 510  lookup    t5, seat, table 8
 511  load      t6, hand[t5]
 512  count     t7, t6, -1
 513  having    t7, t0, 2, table 7
 514  count     t8, t7, -1
 515  feature   t8
 516  having    t9, t0, 3, table 7
 517  count     t10, t9, -1
 518  feature   t10
 519  spread    t11, t0, table 9
 520  count     t12, t0, t11
 521  feature   t12
 522  best      t13, t0, table 10
 523  lookup    t14, t13, table 10
 524  feature   t14
 525  set       t15, 0
 526  count     t16, t0, 0x1fff
 527  max       t15, t15, t16
 528  count     t17, t0, 0x1fff0000
 529  max       t15, t15, t17
 530  count     t18, t0, 0x1fff00000000
 531  max       t15, t15, t18
 532  count     t19, t0, 0x1fff000000000000
 533  max       t15, t15, t19
 534  feature   t15
 535  union     t5, hand
 536  load      t6, hand[seat]
 537  clear     t7, t5, t6
 538  count     t8, t6, -1
 539  feature   t8
 540  count     t9, t7, -1
 541  feature   t9
 542  sum       t10, t6, table 10
 543  feature   t10
 544  sum       t11, t6, table 0
 545  feature   t11
 546  sum       t12, t6, table 1
 547  feature   t12
 548  sum       t13, t7, table 10
 549  feature   t13
 550  sum       t14, t7, table 0
 551  feature   t14
 552  sum       t15, t7, table 1
 553  feature   t15
 554  count     t5, stock, -1
 555  feature   t5
 556  count     t5, house, -1
 557  feature   t5
 558  sum       t6, house, table 10
 559  feature   t6
 560  sum       t7, house, table 0
 561  feature   t7
 562  sum       t8, house, table 1
 563  feature   t8
 564  count     t5, hole, -1
 565  feature   t5
 566  feature   risking
 567  single    t5, seat
 568  count     t6, active, t5
 569  feature   t6
 570  count     t7, active, -1
 571  feature   t7
 572  single    t5, dealer
 573  single    t6, seat
 574  count     t7, t5, t6
 575  feature   t7
 576  feature   deals_done
 577  feature   phase
 578  load      t5, chips[seat]
 579  feature   t5
 580  total     t6, chips
 581  sub       t7, t6, t5
 582  feature   t7
 583  load      t5, staked[seat]
 584  feature   t5
 585  count     t6, t5, -1
 586  min       t7, t6, 1
 587  feature   t7
 588  total     t8, staked
 589  sub       t9, t8, t5
 590  feature   t9
 591  feature   highest_stake
 592  load      t5, raises[seat]
 593  feature   t5
 594  count     t6, t5, -1
 595  min       t7, t6, 1
 596  feature   t7
 597  total     t8, raises
 598  sub       t9, t8, t5
 599  feature   t9
 600  single    t5, seat
 601  count     t6, drew_free, t5
 602  feature   t6
 603  count     t7, drew_free, -1
 604  feature   t7
 605  feature   bank
 606  load      t5, strength[seat]
 607  feature   t5
 608  count     t6, t5, -1
 609  min       t7, t6, 1
 610  feature   t7
 611  total     t8, strength
 612  sub       t9, t8, t5
 613  feature   t9
 614  load      t5, worth[seat]
 615  feature   t5
 616  count     t6, t5, -1
 617  min       t7, t6, 1
 618  feature   t7
 619  total     t8, worth
 620  sub       t9, t8, t5
 621  feature   t9
 622  horizon
 623  jump      -> 403
