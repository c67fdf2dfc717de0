; bytecode 3: 4 players, 52 cards, 58 registers, 11 tables
   0  set       chips, 1000
   1  set       chips[1], 1000
   2  set       chips[2], 1000
   3  set       chips[3], 1000
   4  new_deal  stock
   5  holders   active, chips, -1
   6  next      seat, dealer, 15, 0
   7  horizon
   8  deal      stock, hand, 5, dealer, active
   9  set       seat, dealer
  10  dealt     0
  11  next      seat, dealer, 15, 0
  12  set       t0, active
  13  set       t1, seat
  14  if_eq     t0, 0, -> 28
  15  next      t2, dealer, t0, 0
  16  set       seat, t2
  17  load      t3, chips[seat]
  18  min       t4, t3, 10
  19  max       t5, t4, 0
  20  set       t6, t5
  21  mul       t7, t6, -1
  22  bump      chips[seat], t7
  23  bump      staked[seat], t6
  24  load      t3, staked[seat]
  25  max       highest_stake, highest_stake, t3
  26  each      t0, t2, 0, -> 16
  27  set       seat, t1
  28  set       phase, 0
  29  next      seat, dealer, 15, 0
  30  set       t0, 0
  31  set       t1, active
  32  set       t2, seat
  33  if_eq     t1, 0, -> 152
  34  next      t3, dealer, t1, 0
  35  set       seat, t3
  36  load      t4, chips[seat]
  37  if_ne     t4, 0, -> 39
  38  jump      -> 150
  39  load      t4, staked[seat]
  40  sub       t4, highest_stake, t4
  41  single    t5, seat
  42  clear     t6, active, t5
  43  set       t7, 0
  44  set       t8, t6
  45  if_eq     t8, 0, -> 55
  46  first     t9, t8
  47  single    t10, t9
  48  clear     t8, t8, t10
  49  load      t11, chips[t9]
  50  load      t12, staked[t9]
  51  add       t11, t11, t12
  52  if_ge     highest_stake, t11, -> 45
  53  or        t7, t7, t10
  54  jump      -> 45
  55  set       t5, t7
  56  if_unseen -> 60
  57  note      0, seat, 20
  58  note      1, seat, 20
  59  note      2, seat, t4
  60  if_eq     t4, 0, -> 123
  61  set       t6, 0
  62  load      t7, chips[seat]
  63  if_lt     t7, t4, -> 65
  64  set       t6, 1
  65  set       t7, 0
  66  load      t8, chips[seat]
  67  if_ge     t8, t4, -> 69
  68  set       t7, 1
  69  set       t8, 0
  70  if_ge     t0, 3, -> 76
  71  if_eq     t5, 0, -> 76
  72  load      t9, chips[seat]
  73  add       t10, t4, 20
  74  if_lt     t9, t10, -> 76
  75  set       t8, 1
  76  set       t9, 1
  77  offer     "call", t6, -> 82
  78  offer     "all_in", t7, -> 92
  79  offer     "raise", t8, -> 102
  80  choose    "fold", t9, -> 116
  81  jump      -> 122
  82  load      t6, chips[seat]
  83  min       t7, t4, t6
  84  max       t8, t7, 0
  85  set       t9, t8
  86  mul       t10, t9, -1
  87  bump      chips[seat], t10
  88  bump      staked[seat], t9
  89  load      t6, staked[seat]
  90  max       highest_stake, highest_stake, t6
  91  jump      -> 122
  92  load      t6, chips[seat]
  93  min       t7, t4, t6
  94  max       t8, t7, 0
  95  set       t9, t8
  96  mul       t10, t9, -1
  97  bump      chips[seat], t10
  98  bump      staked[seat], t9
  99  load      t6, staked[seat]
 100  max       highest_stake, highest_stake, t6
 101  jump      -> 122
 102  add       t0, t0, 1
 103  set       t1, active
 104  add       t6, t4, 20
 105  set       t7, t6
 106  load      t8, chips[seat]
 107  min       t9, t7, t8
 108  max       t10, t9, 0
 109  set       t11, t10
 110  mul       t12, t11, -1
 111  bump      chips[seat], t12
 112  bump      staked[seat], t11
 113  load      t8, staked[seat]
 114  max       highest_stake, highest_stake, t8
 115  jump      -> 122
 116  single    t6, seat
 117  clear     active, active, t6
 118  count     t6, active, -1
 119  if_ne     t6, 1, -> 122
 120  set       seat, t2
 121  jump      -> 339
 122  jump      -> 150
 123  if_eq     t5, 0, -> 150
 124  set       t6, 1
 125  set       t7, 0
 126  load      t8, chips[seat]
 127  if_lt     t8, 20, -> 129
 128  set       t7, 1
 129  set       t8, 0
 130  load      t9, chips[seat]
 131  if_ge     t9, 20, -> 133
 132  set       t8, 1
 133  offer     "check", t6, -> 137
 134  offer     "bet", t7, -> 139
 135  choose    "all_in", t8, -> 140
 136  jump      -> 140
 137  jump      -> 150
 138  jump      -> 140
 139  jump      -> 140
 140  set       t1, active
 141  load      t6, chips[seat]
 142  min       t7, t6, 20
 143  max       t8, t7, 0
 144  set       t9, t8
 145  mul       t10, t9, -1
 146  bump      chips[seat], t10
 147  bump      staked[seat], t9
 148  load      t6, staked[seat]
 149  max       highest_stake, highest_stake, t6
 150  each      t1, t3, 0, -> 35
 151  set       seat, t2
 152  set       phase, 1
 153  next      seat, dealer, 15, 0
 154  next      seat, dealer, active, 0
 155  count     t0, active, -1
 156  if_ne     t0, 0, -> 158
 157  jump      -> 186
 158  set       t1, 3
 159  if_eq     t1, 0, -> 175
 160  load      t2, hand[seat]
 161  set       t3, 0
 162  load      t4, hand[seat]
 163  if_eq     t4, 0, -> 165
 164  set       t3, 1
 165  offer     "discard" (untold), t2, -> 169
 166  choose    "pass", t3, secret, same turn, -> 173
 167  jump      -> 175
 168  jump      -> 174
 169  set       t2, pick
 170  move      hand[seat], out_of_play, t2
 171  sub       t1, t1, 1
 172  jump      -> 174
 173  jump      -> 175
 174  jump      -> 159
 175  sub       t0, t0, 1
 176  set       t1, seat
 177  load      t2, hand[t1]
 178  count     t3, t2, -1
 179  set       t4, 5
 180  sub       t5, t4, t3
 181  if_lt     t5, 1, -> 184
 182  horizon
 183  take      stock, hand[t1], t5
 184  next      seat, seat, active, 0
 185  jump      -> 156
 186  set       phase, 2
 187  next      seat, dealer, 15, 0
 188  set       t0, 0
 189  set       t1, active
 190  set       t2, seat
 191  if_eq     t1, 0, -> 310
 192  next      t3, dealer, t1, 0
 193  set       seat, t3
 194  load      t4, chips[seat]
 195  if_ne     t4, 0, -> 197
 196  jump      -> 308
 197  load      t4, staked[seat]
 198  sub       t4, highest_stake, t4
 199  single    t5, seat
 200  clear     t6, active, t5
 201  set       t7, 0
 202  set       t8, t6
 203  if_eq     t8, 0, -> 213
 204  first     t9, t8
 205  single    t10, t9
 206  clear     t8, t8, t10
 207  load      t11, chips[t9]
 208  load      t12, staked[t9]
 209  add       t11, t11, t12
 210  if_ge     highest_stake, t11, -> 203
 211  or        t7, t7, t10
 212  jump      -> 203
 213  set       t5, t7
 214  if_unseen -> 218
 215  note      0, seat, 20
 216  note      1, seat, 20
 217  note      2, seat, t4
 218  if_eq     t4, 0, -> 281
 219  set       t6, 0
 220  load      t7, chips[seat]
 221  if_lt     t7, t4, -> 223
 222  set       t6, 1
 223  set       t7, 0
 224  load      t8, chips[seat]
 225  if_ge     t8, t4, -> 227
 226  set       t7, 1
 227  set       t8, 0
 228  if_ge     t0, 3, -> 234
 229  if_eq     t5, 0, -> 234
 230  load      t9, chips[seat]
 231  add       t10, t4, 20
 232  if_lt     t9, t10, -> 234
 233  set       t8, 1
 234  set       t9, 1
 235  offer     "call", t6, -> 240
 236  offer     "all_in", t7, -> 250
 237  offer     "raise", t8, -> 260
 238  choose    "fold", t9, -> 274
 239  jump      -> 280
 240  load      t6, chips[seat]
 241  min       t7, t4, t6
 242  max       t8, t7, 0
 243  set       t9, t8
 244  mul       t10, t9, -1
 245  bump      chips[seat], t10
 246  bump      staked[seat], t9
 247  load      t6, staked[seat]
 248  max       highest_stake, highest_stake, t6
 249  jump      -> 280
 250  load      t6, chips[seat]
 251  min       t7, t4, t6
 252  max       t8, t7, 0
 253  set       t9, t8
 254  mul       t10, t9, -1
 255  bump      chips[seat], t10
 256  bump      staked[seat], t9
 257  load      t6, staked[seat]
 258  max       highest_stake, highest_stake, t6
 259  jump      -> 280
 260  add       t0, t0, 1
 261  set       t1, active
 262  add       t6, t4, 20
 263  set       t7, t6
 264  load      t8, chips[seat]
 265  min       t9, t7, t8
 266  max       t10, t9, 0
 267  set       t11, t10
 268  mul       t12, t11, -1
 269  bump      chips[seat], t12
 270  bump      staked[seat], t11
 271  load      t8, staked[seat]
 272  max       highest_stake, highest_stake, t8
 273  jump      -> 280
 274  single    t6, seat
 275  clear     active, active, t6
 276  count     t6, active, -1
 277  if_ne     t6, 1, -> 280
 278  set       seat, t2
 279  jump      -> 339
 280  jump      -> 308
 281  if_eq     t5, 0, -> 308
 282  set       t6, 1
 283  set       t7, 0
 284  load      t8, chips[seat]
 285  if_lt     t8, 20, -> 287
 286  set       t7, 1
 287  set       t8, 0
 288  load      t9, chips[seat]
 289  if_ge     t9, 20, -> 291
 290  set       t8, 1
 291  offer     "check", t6, -> 295
 292  offer     "bet", t7, -> 297
 293  choose    "all_in", t8, -> 298
 294  jump      -> 298
 295  jump      -> 308
 296  jump      -> 298
 297  jump      -> 298
 298  set       t1, active
 299  load      t6, chips[seat]
 300  min       t7, t6, 20
 301  max       t8, t7, 0
 302  set       t9, t8
 303  mul       t10, t9, -1
 304  bump      chips[seat], t10
 305  bump      staked[seat], t9
 306  load      t6, staked[seat]
 307  max       highest_stake, highest_stake, t6
 308  each      t1, t3, 0, -> 193
 309  set       seat, t2
 310  set       phase, 3
 311  next      seat, dealer, 15, 0
 312  horizon
 313  set       t0, active
 314  set       t1, seat
 315  if_eq     t0, 0, -> 337
 316  next      t2, dealer, t0, 0
 317  set       seat, t2
 318  load      t3, hand[seat]
 319  show      hand[seat], -1
 320  if_unseen -> 324
 321  if_ne     t3, 0, -> 324
 322  single    t4, seat
 323  note      3, seat, t4
 324  evaluate  t4, t3, table 0
 325  store     worth[seat], t4
 326  if_unseen -> 332
 327  load      t4, worth[seat]
 328  if_lt     t4, 0x100000, -> 332
 329  load      t4, worth[seat]
 330  div       t4, t4, 0x100000
 331  note      4, seat, t4
 332  load      t4, worth[seat]
 333  mul       t4, t4, 2
 334  store     strength[seat], t4
 335  each      t0, t2, 0, -> 317
 336  set       seat, t1
 337  leaders   t0, strength, active
 338  horizon
 339  add       deals_done, deals_done, 1
 340  next      seat, dealer, 15, 0
 341  horizon
 342  set       t0, 15
 343  set       t1, t0
 344  if_eq     t1, 0, -> 407
 345  first     t2, t1
 346  single    t3, t2
 347  clear     t1, t1, t3
 348  holders   t4, staked, -1
 349  and       t4, t4, active
 350  if_ne     t4, 0, -> 352
 351  jump      -> 407
 352  set       t5, 0x4000000000000000
 353  set       t6, t4
 354  if_eq     t6, 0, -> 361
 355  first     t7, t6
 356  single    t8, t7
 357  clear     t6, t6, t8
 358  load      t9, staked[t7]
 359  min       t5, t5, t9
 360  jump      -> 354
 361  if_ne     t5, 0x4000000000000000, -> 363
 362  set       t5, 0
 363  set       t6, 0
 364  set       t7, 15
 365  next      t8, dealer, t7, 0
 366  load      t9, staked[t8]
 367  min       t9, t9, t5
 368  add       t6, t6, t9
 369  load      t9, staked[t8]
 370  min       t9, t9, t5
 371  mul       t10, t9, -1
 372  bump      staked[t8], t10
 373  each      t7, t8, 0, -> 366
 374  set       t7, 0
 375  set       t8, -4611686018427387904
 376  set       t9, t4
 377  if_eq     t9, 0, -> 388
 378  first     t10, t9
 379  single    t11, t10
 380  clear     t9, t9, t11
 381  load      t12, strength[t10]
 382  if_lt     t12, t8, -> 387
 383  if_eq     t12, t8, -> 386
 384  set       t8, t12
 385  set       t7, 0
 386  or        t7, t7, t11
 387  jump      -> 377
 388  and       t7, t7, 15
 389  set       t8, seat
 390  if_eq     t7, 0, -> 406
 391  next      t9, dealer, t7, 0
 392  set       seat, t9
 393  count     t10, t7, -1
 394  add       t10, t6, t10
 395  sub       t10, t10, 1
 396  count     t11, t7, -1
 397  div       t10, t10, t11
 398  bump      chips[seat], t10
 399  sub       t6, t6, t10
 400  if_unseen -> 404
 401  single    t11, seat
 402  note      5, seat, t11
 403  note      5, seat, t10
 404  each      t7, t9, 0, -> 392
 405  set       seat, t8
 406  jump      -> 344
 407  if_ge     deals_done, 10, -> 411
 408  holders   t0, chips, -1
 409  count     t0, t0, -1
 410  if_ge     t0, 2, -> 419
 411  leaders   t0, chips, 15
 412  next      t1, dealer, t0, 0
 413  single    t2, t1
 414  and       t3, t2, t0
 415  clear     t4, t0, t3
 416  if_ne     t4, 0, -> 418
 417  end_game  win, t0
 418  end_game  draw, t0
 419  holders   t0, chips, -1
 420  next      t1, dealer, t0, 0
 421  single    t2, t1
 422  next      dealer, dealer, t2, 0
 423  end_deal
 424  jump      -> 4
; features
 425  load      t0, hand[seat]
 426  count     t1, t0, -1
 427  evaluate  t2, t0, table 0
 428  feature   0
 429  min       t3, t1, 1
 430  feature   t1
 431  feature   t3
 432  tally     t0, 0x1000100010001
 433  tally     t0, 0x2000200020002
 434  tally     t0, 0x4000400040004
 435  tally     t0, 0x8000800080008
 436  tally     t0, 0x10001000100010
 437  tally     t0, 0x20002000200020
 438  tally     t0, 0x40004000400040
 439  tally     t0, 0x80008000800080
 440  tally     t0, 0x100010001000100
 441  tally     t0, 0x200020002000200
 442  tally     t0, 0x400040004000400
 443  tally     t0, 0x800080008000800
 444  tally     t0, 0x1000100010001000
 445  tally     t0, 0x1fff
 446  tally     t0, 0x1fff0000
 447  tally     t0, 0x1fff00000000
 448  tally     t0, 0x1fff000000000000
 449  spread    t3, t0, table 1
 450  count     t3, t3, -1
 451  feature   t3
 452  set       t3, 0
 453  set       t4, 15
 454  if_eq     t4, 0, -> 467
 455  first     t5, t4
 456  single    t6, t5
 457  clear     t4, t4, t6
 458  lookup    t7, t5, table 2
 459  and       t8, t0, t7
 460  count     t7, t8, -1
 461  lookup    t8, t5, table 2
 462  and       t9, t0, t8
 463  count     t8, t9, -1
 464  mul       t7, t7, t8
 465  add       t3, t3, t7
 466  jump      -> 454
 467  feature   t3
 468  div       t3, t2, 0x100000
 469  min       t3, t3, 1
 470  div       t4, t2, 0x10000
 471  min       t4, t4, 32
 472  div       t5, t2, 0x10000
 473  min       t5, t5, 64
 474  div       t6, t2, 0x10000
 475  min       t6, t6, 144
 476  feature   t3
 477  feature   t4
 478  feature   t5
 479  feature   t6
 480  set       t3, 0
 481  single    t4, seat
 482  if_none   t4, active, -> 484
 483  set       t3, 1
 484  load      t4, staked[seat]
 485  mul       t4, t4, t3
 486  feature   t3
 487  feature   t4
 488  total     t5, staked
 489  mul       t5, t5, t3
 490  feature   t5
 491  mul       t5, t4, t4
 492  feature   t5
 493  div       t5, t2, 0x100000
 494  min       t5, t5, 1
 495  mul       t5, t3, t5
 496  feature   t5
 497  div       t5, t2, 0x100000
 498  min       t5, t5, 1
 499  mul       t5, t4, t5
 500  feature   t5
 501  div       t5, t2, 0x10000
 502  min       t5, t5, 32
 503  mul       t5, t3, t5
 504  feature   t5
 505  div       t5, t2, 0x10000
 506  min       t5, t5, 32
 507  mul       t5, t4, t5
 508  feature   t5
 509  div       t5, t2, 0x10000
 510  min       t5, t5, 64
 511  mul       t5, t3, t5
 512  feature   t5
 513  div       t5, t2, 0x10000
 514  min       t5, t5, 64
 515  mul       t5, t4, t5
 516  feature   t5
 517  div       t5, t2, 0x10000
 518  min       t5, t5, 144
 519  mul       t5, t3, t5
 520  feature   t5
 521  div       t5, t2, 0x10000
 522  min       t5, t5, 144
 523  mul       t5, t4, t5
 524  feature   t5
 525  load      t0, hand[seat]
 526  single    t1, arg
 527  lookup    t2, pick, table 3
 528  and       t3, t1, t2
 529  lookup    t4, arg, table 4
 530  lookup    t5, pick, table 3
 531  and       t6, t4, t5
 532  lookup    t7, arg, table 5
 533  and       t8, t7, t6
 534  lookup    t9, arg, table 6
 535  lookup    t10, pick, table 3
 536  and       t11, t9, t10
 537  lookup    t12, seat, table 7
 538  load      t13, hand[t12]
 539  count     t14, t13, -1
 540  lookup    t15, seat, table 8
 541  load      t16, hand[t15]
 542  count     t17, t16, -1
 543  lookup    t18, seat, table 9
 544  load      t19, hand[t18]
 545  count     t20, t19, -1
 546  feature   t14
 547  min       t21, t14, t17
 548  min       t22, t21, t20
 549  feature   t22
 550  having    t14, t0, 2, table 6
 551  count     t15, t14, -1
 552  feature   t15
 553  having    t16, t0, 3, table 6
 554  count     t17, t16, -1
 555  feature   t17
 556  spread    t18, t0, table 10
 557  count     t19, t0, t18
 558  feature   t19
 559  best      t20, t0, table 0
 560  lookup    t21, t20, table 0
 561  feature   t21
 562  set       t22, 0
 563  count     t23, t0, 0x1fff
 564  max       t22, t22, t23
 565  count     t24, t0, 0x1fff0000
 566  max       t22, t22, t24
 567  count     t25, t0, 0x1fff00000000
 568  max       t22, t22, t25
 569  count     t26, t0, 0x1fff000000000000
 570  max       t22, t22, t26
 571  feature   t22
 572  set       t12, 0x1fff1fff1fff1fff
 573  clear     t12, t12, t0
 574  sum       t13, t3, table 0
 575  feature   t13
 576  count     t14, t12, t8
 577  feature   t14
 578  count     t15, t12, t8
 579  min       t16, t15, 1
 580  feature   t16
 581  count     t17, t12, t6
 582  feature   t17
 583  count     t18, t0, t6
 584  feature   t18
 585  count     t19, t0, t8
 586  feature   t19
 587  count     t20, t0, t11
 588  feature   t20
 589  union     t12, hand
 590  load      t13, hand[seat]
 591  clear     t14, t12, t13
 592  count     t15, t13, -1
 593  feature   t15
 594  count     t16, t14, -1
 595  feature   t16
 596  sum       t17, t13, table 0
 597  feature   t17
 598  count     t12, stock, -1
 599  feature   t12
 600  single    t12, seat
 601  count     t13, active, t12
 602  feature   t13
 603  count     t14, active, -1
 604  feature   t14
 605  single    t12, dealer
 606  single    t13, seat
 607  count     t14, t12, t13
 608  feature   t14
 609  feature   deals_done
 610  feature   phase
 611  load      t12, chips[seat]
 612  feature   t12
 613  total     t13, chips
 614  sub       t14, t13, t12
 615  feature   t14
 616  load      t12, staked[seat]
 617  feature   t12
 618  count     t13, t12, -1
 619  min       t14, t13, 1
 620  feature   t14
 621  total     t15, staked
 622  sub       t16, t15, t12
 623  feature   t16
 624  feature   highest_stake
 625  load      t12, strength[seat]
 626  feature   t12
 627  count     t13, t12, -1
 628  min       t14, t13, 1
 629  feature   t14
 630  total     t15, strength
 631  sub       t16, t15, t12
 632  feature   t16
 633  load      t12, worth[seat]
 634  feature   t12
 635  count     t13, t12, -1
 636  min       t14, t13, 1
 637  feature   t14
 638  total     t15, worth
 639  sub       t16, t15, t12
 640  feature   t16
 641  horizon
 642  jump      -> 425
