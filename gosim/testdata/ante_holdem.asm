; bytecode 3: 5 players, 52 cards, 56 registers, 11 tables
   0  set       chips, 300
   1  set       chips[1], 300
   2  set       chips[2], 300
   3  set       chips[3], 300
   4  set       chips[4], 300
   5  new_deal  stock
   6  holders   active, chips, -1
   7  next      seat, dealer, 31, 0
   8  horizon
   9  deal      stock, hand, 2, dealer, active
  10  set       seat, dealer
  11  dealt     0
  12  next      seat, dealer, 31, 0
  13  set       t0, active
  14  set       t1, seat
  15  if_eq     t0, 0, -> 29
  16  next      t2, dealer, t0, 0
  17  set       seat, t2
  18  load      t3, chips[seat]
  19  min       t4, t3, 5
  20  max       t5, t4, 0
  21  set       t6, t5
  22  mul       t7, t6, -1
  23  bump      chips[seat], t7
  24  bump      staked[seat], t6
  25  load      t3, staked[seat]
  26  max       highest_stake, highest_stake, t3
  27  each      t0, t2, 0, -> 17
  28  set       seat, t1
  29  set       phase, 0
  30  next      seat, dealer, 31, 0
  31  set       t0, 0
  32  set       t1, active
  33  set       t2, seat
  34  if_eq     t1, 0, -> 153
  35  next      t3, dealer, t1, 0
  36  set       seat, t3
  37  load      t4, chips[seat]
  38  if_ne     t4, 0, -> 40
  39  jump      -> 151
  40  load      t4, staked[seat]
  41  sub       t4, highest_stake, t4
  42  single    t5, seat
  43  clear     t6, active, t5
  44  set       t7, 0
  45  set       t8, t6
  46  if_eq     t8, 0, -> 56
  47  first     t9, t8
  48  single    t10, t9
  49  clear     t8, t8, t10
  50  load      t11, chips[t9]
  51  load      t12, staked[t9]
  52  add       t11, t11, t12
  53  if_ge     highest_stake, t11, -> 46
  54  or        t7, t7, t10
  55  jump      -> 46
  56  set       t5, t7
  57  if_unseen -> 61
  58  note      0, seat, 10
  59  note      1, seat, 10
  60  note      2, seat, t4
  61  if_eq     t4, 0, -> 124
  62  set       t6, 0
  63  load      t7, chips[seat]
  64  if_lt     t7, t4, -> 66
  65  set       t6, 1
  66  set       t7, 0
  67  load      t8, chips[seat]
  68  if_ge     t8, t4, -> 70
  69  set       t7, 1
  70  set       t8, 0
  71  if_ge     t0, 3, -> 77
  72  if_eq     t5, 0, -> 77
  73  load      t9, chips[seat]
  74  add       t10, t4, 10
  75  if_lt     t9, t10, -> 77
  76  set       t8, 1
  77  set       t9, 1
  78  offer     "call", t6, -> 83
  79  offer     "all_in", t7, -> 93
  80  offer     "raise", t8, -> 103
  81  choose    "fold", t9, -> 117
  82  jump      -> 123
  83  load      t6, chips[seat]
  84  min       t7, t4, t6
  85  max       t8, t7, 0
  86  set       t9, t8
  87  mul       t10, t9, -1
  88  bump      chips[seat], t10
  89  bump      staked[seat], t9
  90  load      t6, staked[seat]
  91  max       highest_stake, highest_stake, t6
  92  jump      -> 123
  93  load      t6, chips[seat]
  94  min       t7, t4, t6
  95  max       t8, t7, 0
  96  set       t9, t8
  97  mul       t10, t9, -1
  98  bump      chips[seat], t10
  99  bump      staked[seat], t9
 100  load      t6, staked[seat]
 101  max       highest_stake, highest_stake, t6
 102  jump      -> 123
 103  add       t0, t0, 1
 104  set       t1, active
 105  add       t6, t4, 10
 106  set       t7, t6
 107  load      t8, chips[seat]
 108  min       t9, t7, t8
 109  max       t10, t9, 0
 110  set       t11, t10
 111  mul       t12, t11, -1
 112  bump      chips[seat], t12
 113  bump      staked[seat], t11
 114  load      t8, staked[seat]
 115  max       highest_stake, highest_stake, t8
 116  jump      -> 123
 117  single    t6, seat
 118  clear     active, active, t6
 119  count     t6, active, -1
 120  if_ne     t6, 1, -> 123
 121  set       seat, t2
 122  jump      -> 604
 123  jump      -> 151
 124  if_eq     t5, 0, -> 151
 125  set       t6, 1
 126  set       t7, 0
 127  load      t8, chips[seat]
 128  if_lt     t8, 10, -> 130
 129  set       t7, 1
 130  set       t8, 0
 131  load      t9, chips[seat]
 132  if_ge     t9, 10, -> 134
 133  set       t8, 1
 134  offer     "check", t6, -> 138
 135  offer     "bet", t7, -> 140
 136  choose    "all_in", t8, -> 141
 137  jump      -> 141
 138  jump      -> 151
 139  jump      -> 141
 140  jump      -> 141
 141  set       t1, active
 142  load      t6, chips[seat]
 143  min       t7, t6, 10
 144  max       t8, t7, 0
 145  set       t9, t8
 146  mul       t10, t9, -1
 147  bump      chips[seat], t10
 148  bump      staked[seat], t9
 149  load      t6, staked[seat]
 150  max       highest_stake, highest_stake, t6
 151  each      t1, t3, 0, -> 36
 152  set       seat, t2
 153  set       phase, 1
 154  next      seat, dealer, 31, 0
 155  set       t0, table
 156  set       t1, 7
 157  set       t2, t1
 158  if_eq     t2, 0, -> 165
 159  first     t3, t2
 160  single    t4, t3
 161  clear     t2, t2, t4
 162  horizon
 163  take      stock, table, 1
 164  jump      -> 158
 165  if_eq     table, t0, -> 174
 166  single    t1, dealer
 167  and       t1, t1, active
 168  set       t2, seat
 169  if_eq     t1, 0, -> 174
 170  next      t3, dealer, t1, 0
 171  set       seat, t3
 172  each      t1, t3, 0, -> 171
 173  set       seat, t2
 174  set       phase, 2
 175  next      seat, dealer, 31, 0
 176  set       t0, 0
 177  set       t1, active
 178  set       t2, seat
 179  if_eq     t1, 0, -> 298
 180  next      t3, dealer, t1, 0
 181  set       seat, t3
 182  load      t4, chips[seat]
 183  if_ne     t4, 0, -> 185
 184  jump      -> 296
 185  load      t4, staked[seat]
 186  sub       t4, highest_stake, t4
 187  single    t5, seat
 188  clear     t6, active, t5
 189  set       t7, 0
 190  set       t8, t6
 191  if_eq     t8, 0, -> 201
 192  first     t9, t8
 193  single    t10, t9
 194  clear     t8, t8, t10
 195  load      t11, chips[t9]
 196  load      t12, staked[t9]
 197  add       t11, t11, t12
 198  if_ge     highest_stake, t11, -> 191
 199  or        t7, t7, t10
 200  jump      -> 191
 201  set       t5, t7
 202  if_unseen -> 206
 203  note      0, seat, 10
 204  note      1, seat, 10
 205  note      2, seat, t4
 206  if_eq     t4, 0, -> 269
 207  set       t6, 0
 208  load      t7, chips[seat]
 209  if_lt     t7, t4, -> 211
 210  set       t6, 1
 211  set       t7, 0
 212  load      t8, chips[seat]
 213  if_ge     t8, t4, -> 215
 214  set       t7, 1
 215  set       t8, 0
 216  if_ge     t0, 3, -> 222
 217  if_eq     t5, 0, -> 222
 218  load      t9, chips[seat]
 219  add       t10, t4, 10
 220  if_lt     t9, t10, -> 222
 221  set       t8, 1
 222  set       t9, 1
 223  offer     "call", t6, -> 228
 224  offer     "all_in", t7, -> 238
 225  offer     "raise", t8, -> 248
 226  choose    "fold", t9, -> 262
 227  jump      -> 268
 228  load      t6, chips[seat]
 229  min       t7, t4, t6
 230  max       t8, t7, 0
 231  set       t9, t8
 232  mul       t10, t9, -1
 233  bump      chips[seat], t10
 234  bump      staked[seat], t9
 235  load      t6, staked[seat]
 236  max       highest_stake, highest_stake, t6
 237  jump      -> 268
 238  load      t6, chips[seat]
 239  min       t7, t4, t6
 240  max       t8, t7, 0
 241  set       t9, t8
 242  mul       t10, t9, -1
 243  bump      chips[seat], t10
 244  bump      staked[seat], t9
 245  load      t6, staked[seat]
 246  max       highest_stake, highest_stake, t6
 247  jump      -> 268
 248  add       t0, t0, 1
 249  set       t1, active
 250  add       t6, t4, 10
 251  set       t7, t6
 252  load      t8, chips[seat]
 253  min       t9, t7, t8
 254  max       t10, t9, 0
 255  set       t11, t10
 256  mul       t12, t11, -1
 257  bump      chips[seat], t12
 258  bump      staked[seat], t11
 259  load      t8, staked[seat]
 260  max       highest_stake, highest_stake, t8
 261  jump      -> 268
 262  single    t6, seat
 263  clear     active, active, t6
 264  count     t6, active, -1
 265  if_ne     t6, 1, -> 268
 266  set       seat, t2
 267  jump      -> 604
 268  jump      -> 296
 269  if_eq     t5, 0, -> 296
 270  set       t6, 1
 271  set       t7, 0
 272  load      t8, chips[seat]
 273  if_lt     t8, 10, -> 275
 274  set       t7, 1
 275  set       t8, 0
 276  load      t9, chips[seat]
 277  if_ge     t9, 10, -> 279
 278  set       t8, 1
 279  offer     "check", t6, -> 283
 280  offer     "bet", t7, -> 285
 281  choose    "all_in", t8, -> 286
 282  jump      -> 286
 283  jump      -> 296
 284  jump      -> 286
 285  jump      -> 286
 286  set       t1, active
 287  load      t6, chips[seat]
 288  min       t7, t6, 10
 289  max       t8, t7, 0
 290  set       t9, t8
 291  mul       t10, t9, -1
 292  bump      chips[seat], t10
 293  bump      staked[seat], t9
 294  load      t6, staked[seat]
 295  max       highest_stake, highest_stake, t6
 296  each      t1, t3, 0, -> 181
 297  set       seat, t2
 298  set       phase, 3
 299  next      seat, dealer, 31, 0
 300  set       t0, table
 301  horizon
 302  take      stock, table, 1
 303  if_eq     table, t0, -> 312
 304  single    t1, dealer
 305  and       t1, t1, active
 306  set       t2, seat
 307  if_eq     t1, 0, -> 312
 308  next      t3, dealer, t1, 0
 309  set       seat, t3
 310  each      t1, t3, 0, -> 309
 311  set       seat, t2
 312  set       phase, 4
 313  next      seat, dealer, 31, 0
 314  set       t0, 0
 315  set       t1, active
 316  set       t2, seat
 317  if_eq     t1, 0, -> 436
 318  next      t3, dealer, t1, 0
 319  set       seat, t3
 320  load      t4, chips[seat]
 321  if_ne     t4, 0, -> 323
 322  jump      -> 434
 323  load      t4, staked[seat]
 324  sub       t4, highest_stake, t4
 325  single    t5, seat
 326  clear     t6, active, t5
 327  set       t7, 0
 328  set       t8, t6
 329  if_eq     t8, 0, -> 339
 330  first     t9, t8
 331  single    t10, t9
 332  clear     t8, t8, t10
 333  load      t11, chips[t9]
 334  load      t12, staked[t9]
 335  add       t11, t11, t12
 336  if_ge     highest_stake, t11, -> 329
 337  or        t7, t7, t10
 338  jump      -> 329
 339  set       t5, t7
 340  if_unseen -> 344
 341  note      0, seat, 20
 342  note      1, seat, 20
 343  note      2, seat, t4
 344  if_eq     t4, 0, -> 407
 345  set       t6, 0
 346  load      t7, chips[seat]
 347  if_lt     t7, t4, -> 349
 348  set       t6, 1
 349  set       t7, 0
 350  load      t8, chips[seat]
 351  if_ge     t8, t4, -> 353
 352  set       t7, 1
 353  set       t8, 0
 354  if_ge     t0, 3, -> 360
 355  if_eq     t5, 0, -> 360
 356  load      t9, chips[seat]
 357  add       t10, t4, 20
 358  if_lt     t9, t10, -> 360
 359  set       t8, 1
 360  set       t9, 1
 361  offer     "call", t6, -> 366
 362  offer     "all_in", t7, -> 376
 363  offer     "raise", t8, -> 386
 364  choose    "fold", t9, -> 400
 365  jump      -> 406
 366  load      t6, chips[seat]
 367  min       t7, t4, t6
 368  max       t8, t7, 0
 369  set       t9, t8
 370  mul       t10, t9, -1
 371  bump      chips[seat], t10
 372  bump      staked[seat], t9
 373  load      t6, staked[seat]
 374  max       highest_stake, highest_stake, t6
 375  jump      -> 406
 376  load      t6, chips[seat]
 377  min       t7, t4, t6
 378  max       t8, t7, 0
 379  set       t9, t8
 380  mul       t10, t9, -1
 381  bump      chips[seat], t10
 382  bump      staked[seat], t9
 383  load      t6, staked[seat]
 384  max       highest_stake, highest_stake, t6
 385  jump      -> 406
 386  add       t0, t0, 1
 387  set       t1, active
 388  add       t6, t4, 20
 389  set       t7, t6
 390  load      t8, chips[seat]
 391  min       t9, t7, t8
 392  max       t10, t9, 0
 393  set       t11, t10
 394  mul       t12, t11, -1
 395  bump      chips[seat], t12
 396  bump      staked[seat], t11
 397  load      t8, staked[seat]
 398  max       highest_stake, highest_stake, t8
 399  jump      -> 406
 400  single    t6, seat
 401  clear     active, active, t6
 402  count     t6, active, -1
 403  if_ne     t6, 1, -> 406
 404  set       seat, t2
 405  jump      -> 604
 406  jump      -> 434
 407  if_eq     t5, 0, -> 434
 408  set       t6, 1
 409  set       t7, 0
 410  load      t8, chips[seat]
 411  if_lt     t8, 20, -> 413
 412  set       t7, 1
 413  set       t8, 0
 414  load      t9, chips[seat]
 415  if_ge     t9, 20, -> 417
 416  set       t8, 1
 417  offer     "check", t6, -> 421
 418  offer     "bet", t7, -> 423
 419  choose    "all_in", t8, -> 424
 420  jump      -> 424
 421  jump      -> 434
 422  jump      -> 424
 423  jump      -> 424
 424  set       t1, active
 425  load      t6, chips[seat]
 426  min       t7, t6, 20
 427  max       t8, t7, 0
 428  set       t9, t8
 429  mul       t10, t9, -1
 430  bump      chips[seat], t10
 431  bump      staked[seat], t9
 432  load      t6, staked[seat]
 433  max       highest_stake, highest_stake, t6
 434  each      t1, t3, 0, -> 319
 435  set       seat, t2
 436  set       phase, 5
 437  next      seat, dealer, 31, 0
 438  set       t0, table
 439  horizon
 440  take      stock, table, 1
 441  if_eq     table, t0, -> 450
 442  single    t1, dealer
 443  and       t1, t1, active
 444  set       t2, seat
 445  if_eq     t1, 0, -> 450
 446  next      t3, dealer, t1, 0
 447  set       seat, t3
 448  each      t1, t3, 0, -> 447
 449  set       seat, t2
 450  set       phase, 6
 451  next      seat, dealer, 31, 0
 452  set       t0, 0
 453  set       t1, active
 454  set       t2, seat
 455  if_eq     t1, 0, -> 574
 456  next      t3, dealer, t1, 0
 457  set       seat, t3
 458  load      t4, chips[seat]
 459  if_ne     t4, 0, -> 461
 460  jump      -> 572
 461  load      t4, staked[seat]
 462  sub       t4, highest_stake, t4
 463  single    t5, seat
 464  clear     t6, active, t5
 465  set       t7, 0
 466  set       t8, t6
 467  if_eq     t8, 0, -> 477
 468  first     t9, t8
 469  single    t10, t9
 470  clear     t8, t8, t10
 471  load      t11, chips[t9]
 472  load      t12, staked[t9]
 473  add       t11, t11, t12
 474  if_ge     highest_stake, t11, -> 467
 475  or        t7, t7, t10
 476  jump      -> 467
 477  set       t5, t7
 478  if_unseen -> 482
 479  note      0, seat, 20
 480  note      1, seat, 20
 481  note      2, seat, t4
 482  if_eq     t4, 0, -> 545
 483  set       t6, 0
 484  load      t7, chips[seat]
 485  if_lt     t7, t4, -> 487
 486  set       t6, 1
 487  set       t7, 0
 488  load      t8, chips[seat]
 489  if_ge     t8, t4, -> 491
 490  set       t7, 1
 491  set       t8, 0
 492  if_ge     t0, 3, -> 498
 493  if_eq     t5, 0, -> 498
 494  load      t9, chips[seat]
 495  add       t10, t4, 20
 496  if_lt     t9, t10, -> 498
 497  set       t8, 1
 498  set       t9, 1
 499  offer     "call", t6, -> 504
 500  offer     "all_in", t7, -> 514
 501  offer     "raise", t8, -> 524
 502  choose    "fold", t9, -> 538
 503  jump      -> 544
 504  load      t6, chips[seat]
 505  min       t7, t4, t6
 506  max       t8, t7, 0
 507  set       t9, t8
 508  mul       t10, t9, -1
 509  bump      chips[seat], t10
 510  bump      staked[seat], t9
 511  load      t6, staked[seat]
 512  max       highest_stake, highest_stake, t6
 513  jump      -> 544
 514  load      t6, chips[seat]
 515  min       t7, t4, t6
 516  max       t8, t7, 0
 517  set       t9, t8
 518  mul       t10, t9, -1
 519  bump      chips[seat], t10
 520  bump      staked[seat], t9
 521  load      t6, staked[seat]
 522  max       highest_stake, highest_stake, t6
 523  jump      -> 544
 524  add       t0, t0, 1
 525  set       t1, active
 526  add       t6, t4, 20
 527  set       t7, t6
 528  load      t8, chips[seat]
 529  min       t9, t7, t8
 530  max       t10, t9, 0
 531  set       t11, t10
 532  mul       t12, t11, -1
 533  bump      chips[seat], t12
 534  bump      staked[seat], t11
 535  load      t8, staked[seat]
 536  max       highest_stake, highest_stake, t8
 537  jump      -> 544
 538  single    t6, seat
 539  clear     active, active, t6
 540  count     t6, active, -1
 541  if_ne     t6, 1, -> 544
 542  set       seat, t2
 543  jump      -> 604
 544  jump      -> 572
 545  if_eq     t5, 0, -> 572
 546  set       t6, 1
 547  set       t7, 0
 548  load      t8, chips[seat]
 549  if_lt     t8, 20, -> 551
 550  set       t7, 1
 551  set       t8, 0
 552  load      t9, chips[seat]
 553  if_ge     t9, 20, -> 555
 554  set       t8, 1
 555  offer     "check", t6, -> 559
 556  offer     "bet", t7, -> 561
 557  choose    "all_in", t8, -> 562
 558  jump      -> 562
 559  jump      -> 572
 560  jump      -> 562
 561  jump      -> 562
 562  set       t1, active
 563  load      t6, chips[seat]
 564  min       t7, t6, 20
 565  max       t8, t7, 0
 566  set       t9, t8
 567  mul       t10, t9, -1
 568  bump      chips[seat], t10
 569  bump      staked[seat], t9
 570  load      t6, staked[seat]
 571  max       highest_stake, highest_stake, t6
 572  each      t1, t3, 0, -> 457
 573  set       seat, t2
 574  set       phase, 7
 575  next      seat, dealer, 31, 0
 576  horizon
 577  set       t0, active
 578  set       t1, seat
 579  if_eq     t0, 0, -> 602
 580  next      t2, dealer, t0, 0
 581  set       seat, t2
 582  load      t3, hand[seat]
 583  show      hand[seat], -1
 584  if_unseen -> 588
 585  if_ne     t3, 0, -> 588
 586  single    t4, seat
 587  note      3, seat, t4
 588  or        t4, t3, table
 589  evaluate  t4, t4, table 0
 590  store     worth[seat], t4
 591  if_unseen -> 597
 592  load      t4, worth[seat]
 593  if_lt     t4, 0x100000, -> 597
 594  load      t4, worth[seat]
 595  div       t4, t4, 0x100000
 596  note      4, seat, t4
 597  load      t4, worth[seat]
 598  mul       t4, t4, 2
 599  store     strength[seat], t4
 600  each      t0, t2, 0, -> 581
 601  set       seat, t1
 602  leaders   t0, strength, active
 603  horizon
 604  add       deals_done, deals_done, 1
 605  next      seat, dealer, 31, 0
 606  horizon
 607  set       t0, 31
 608  set       t1, t0
 609  if_eq     t1, 0, -> 672
 610  first     t2, t1
 611  single    t3, t2
 612  clear     t1, t1, t3
 613  holders   t4, staked, -1
 614  and       t4, t4, active
 615  if_ne     t4, 0, -> 617
 616  jump      -> 672
 617  set       t5, 0x4000000000000000
 618  set       t6, t4
 619  if_eq     t6, 0, -> 626
 620  first     t7, t6
 621  single    t8, t7
 622  clear     t6, t6, t8
 623  load      t9, staked[t7]
 624  min       t5, t5, t9
 625  jump      -> 619
 626  if_ne     t5, 0x4000000000000000, -> 628
 627  set       t5, 0
 628  set       t6, 0
 629  set       t7, 31
 630  next      t8, dealer, t7, 0
 631  load      t9, staked[t8]
 632  min       t9, t9, t5
 633  add       t6, t6, t9
 634  load      t9, staked[t8]
 635  min       t9, t9, t5
 636  mul       t10, t9, -1
 637  bump      staked[t8], t10
 638  each      t7, t8, 0, -> 631
 639  set       t7, 0
 640  set       t8, -4611686018427387904
 641  set       t9, t4
 642  if_eq     t9, 0, -> 653
 643  first     t10, t9
 644  single    t11, t10
 645  clear     t9, t9, t11
 646  load      t12, strength[t10]
 647  if_lt     t12, t8, -> 652
 648  if_eq     t12, t8, -> 651
 649  set       t8, t12
 650  set       t7, 0
 651  or        t7, t7, t11
 652  jump      -> 642
 653  and       t7, t7, 31
 654  set       t8, seat
 655  if_eq     t7, 0, -> 671
 656  next      t9, dealer, t7, 0
 657  set       seat, t9
 658  count     t10, t7, -1
 659  add       t10, t6, t10
 660  sub       t10, t10, 1
 661  count     t11, t7, -1
 662  div       t10, t10, t11
 663  bump      chips[seat], t10
 664  sub       t6, t6, t10
 665  if_unseen -> 669
 666  single    t11, seat
 667  note      5, seat, t11
 668  note      5, seat, t10
 669  each      t7, t9, 0, -> 657
 670  set       seat, t8
 671  jump      -> 609
 672  if_ge     deals_done, 10, -> 676
 673  holders   t0, chips, -1
 674  count     t0, t0, -1
 675  if_ge     t0, 2, -> 684
 676  leaders   t0, chips, 31
 677  next      t1, dealer, t0, 0
 678  single    t2, t1
 679  and       t3, t2, t0
 680  clear     t4, t0, t3
 681  if_ne     t4, 0, -> 683
 682  end_game  win, t0
 683  end_game  draw, t0
 684  holders   t0, chips, -1
 685  next      t1, dealer, t0, 0
 686  single    t2, t1
 687  next      dealer, dealer, t2, 0
 688  end_deal
 689  jump      -> 5
; features
 690  load      t0, hand[seat]
 691  count     t1, t0, -1
 692  or        t2, t0, table
 693  evaluate  t2, t2, table 0
 694  feature   0
 695  min       t3, t1, 1
 696  feature   t1
 697  feature   t3
 698  tally     t0, 0x1000100010001
 699  tally     t0, 0x2000200020002
 700  tally     t0, 0x4000400040004
 701  tally     t0, 0x8000800080008
 702  tally     t0, 0x10001000100010
 703  tally     t0, 0x20002000200020
 704  tally     t0, 0x40004000400040
 705  tally     t0, 0x80008000800080
 706  tally     t0, 0x100010001000100
 707  tally     t0, 0x200020002000200
 708  tally     t0, 0x400040004000400
 709  tally     t0, 0x800080008000800
 710  tally     t0, 0x1000100010001000
 711  tally     t0, 0x1fff
 712  tally     t0, 0x1fff0000
 713  tally     t0, 0x1fff00000000
 714  tally     t0, 0x1fff000000000000
 715  spread    t3, t0, table 1
 716  count     t3, t3, -1
 717  feature   t3
 718  set       t3, 0
 719  set       t4, 15
 720  if_eq     t4, 0, -> 733
 721  first     t5, t4
 722  single    t6, t5
 723  clear     t4, t4, t6
 724  lookup    t7, t5, table 2
 725  and       t8, t0, t7
 726  count     t7, t8, -1
 727  lookup    t8, t5, table 2
 728  and       t9, t0, t8
 729  count     t8, t9, -1
 730  mul       t7, t7, t8
 731  add       t3, t3, t7
 732  jump      -> 720
 733  feature   t3
 734  div       t3, t2, 0x100000
 735  min       t3, t3, 1
 736  div       t4, t2, 0x10000
 737  min       t4, t4, 32
 738  div       t5, t2, 0x10000
 739  min       t5, t5, 64
 740  div       t6, t2, 0x10000
 741  min       t6, t6, 144
 742  feature   t3
 743  feature   t4
 744  feature   t5
 745  feature   t6
 746  set       t3, 0
 747  single    t4, seat
 748  if_none   t4, active, -> 750
 749  set       t3, 1
 750  load      t4, staked[seat]
 751  mul       t4, t4, t3
 752  feature   t3
 753  feature   t4
 754  total     t5, staked
 755  mul       t5, t5, t3
 756  feature   t5
 757  mul       t5, t4, t4
 758  feature   t5
 759  div       t5, t2, 0x100000
 760  min       t5, t5, 1
 761  mul       t5, t3, t5
 762  feature   t5
 763  div       t5, t2, 0x100000
 764  min       t5, t5, 1
 765  mul       t5, t4, t5
 766  feature   t5
 767  div       t5, t2, 0x10000
 768  min       t5, t5, 32
 769  mul       t5, t3, t5
 770  feature   t5
 771  div       t5, t2, 0x10000
 772  min       t5, t5, 32
 773  mul       t5, t4, t5
 774  feature   t5
 775  div       t5, t2, 0x10000
 776  min       t5, t5, 64
 777  mul       t5, t3, t5
 778  feature   t5
 779  div       t5, t2, 0x10000
 780  min       t5, t5, 64
 781  mul       t5, t4, t5
 782  feature   t5
 783  div       t5, t2, 0x10000
 784  min       t5, t5, 144
 785  mul       t5, t3, t5
 786  feature   t5
 787  div       t5, t2, 0x10000
 788  min       t5, t5, 144
 789  mul       t5, t4, t5
 790  feature   t5
 791  load      t0, hand[seat]
 792  single    t1, arg
 793  lookup    t2, arg, table 3
 794  lookup    t3, arg, table 4
 795  lookup    t4, arg, table 5
 796  lookup    t5, seat, table 6
 797  load      t6, hand[t5]
 798  count     t7, t6, -1
 799  lookup    t8, seat, table 7
 800  load      t9, hand[t8]
 801  count     t10, t9, -1
 802  lookup    t11, seat, table 8
 803  load      t12, hand[t11]
 804  count     t13, t12, -1
 805  lookup    t14, seat, table 9
 806  load      t15, hand[t14]
 807  count     t16, t15, -1
 808  feature   t7
 809  min       t17, t7, t10
 810  min       t18, t17, t13
 811  min       t19, t18, t16
 812  feature   t19
 813  having    t7, t0, 2, table 5
 814  count     t8, t7, -1
 815  feature   t8
 816  having    t9, t0, 3, table 5
 817  count     t10, t9, -1
 818  feature   t10
 819  spread    t11, t0, table 10
 820  count     t12, t0, t11
 821  feature   t12
 822  best      t13, t0, table 0
 823  lookup    t14, t13, table 0
 824  feature   t14
 825  set       t15, 0
 826  count     t16, t0, 0x1fff
 827  max       t15, t15, t16
 828  count     t17, t0, 0x1fff0000
 829  max       t15, t15, t17
 830  count     t18, t0, 0x1fff00000000
 831  max       t15, t15, t18
 832  count     t19, t0, 0x1fff000000000000
 833  max       t15, t15, t19
 834  feature   t15
 835  union     t5, hand
 836  load      t6, hand[seat]
 837  clear     t7, t5, t6
 838  count     t8, t6, -1
 839  feature   t8
 840  count     t9, t7, -1
 841  feature   t9
 842  sum       t10, t6, table 0
 843  feature   t10
 844  count     t5, stock, -1
 845  feature   t5
 846  count     t5, table, -1
 847  feature   t5
 848  sum       t6, table, table 0
 849  feature   t6
 850  single    t5, seat
 851  count     t6, active, t5
 852  feature   t6
 853  count     t7, active, -1
 854  feature   t7
 855  single    t5, dealer
 856  single    t6, seat
 857  count     t7, t5, t6
 858  feature   t7
 859  feature   deals_done
 860  feature   phase
 861  load      t5, chips[seat]
 862  feature   t5
 863  total     t6, chips
 864  sub       t7, t6, t5
 865  feature   t7
 866  load      t5, staked[seat]
 867  feature   t5
 868  count     t6, t5, -1
 869  min       t7, t6, 1
 870  feature   t7
 871  total     t8, staked
 872  sub       t9, t8, t5
 873  feature   t9
 874  feature   highest_stake
 875  load      t5, strength[seat]
 876  feature   t5
 877  count     t6, t5, -1
 878  min       t7, t6, 1
 879  feature   t7
 880  total     t8, strength
 881  sub       t9, t8, t5
 882  feature   t9
 883  load      t5, worth[seat]
 884  feature   t5
 885  count     t6, t5, -1
 886  min       t7, t6, 1
 887  feature   t7
 888  total     t8, worth
 889  sub       t9, t8, t5
 890  feature   t9
 891  horizon
 892  jump      -> 690
