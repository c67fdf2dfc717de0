; bytecode 3: 4 players, 52 cards, 64 registers, 19 tables
   0  new_deal  stock
   1  set       bid, -1
   2  set       bid[1], -1
   3  set       bid[2], -1
   4  set       bid[3], -1
   5  next      seat, dealer, 15, 0
   6  horizon
   7  set       t0, 15
   8  deal      stock, hand, 10, dealer, t0
   9  horizon
  10  take      stock, turn_up, 1
  11  if_eq     turn_up, 0, -> 17
  12  first     t0, turn_up
  13  lookup    t1, t0, table 0
  14  set       t2, t1
  15  set       trump, t2
  16  set       trumps, t2
  17  set       seat, dealer
  18  dealt     0
  19  set       phase, 0
  20  next      seat, dealer, 15, 0
  21  set       t0, 15
  22  set       t1, seat
  23  next      t2, dealer, t0, 0
  24  set       seat, t2
  25  load      t3, hand[seat]
  26  count     t3, t3, -1
  27  add       t3, t3, 1
  28  max       t4, t3, 0
  29  min       t5, t4, 63
  30  set       t6, 1
  31  shl       t7, t6, t5
  32  sub       t8, t7, 1
  33  count     t9, t0, -1
  34  if_ne     t9, 1, -> 49
  35  load      t10, hand[seat]
  36  count     t10, t10, -1
  37  set       t11, 0
  38  set       t12, 15
  39  if_eq     t12, 0, -> 47
  40  first     t13, t12
  41  single    t14, t13
  42  clear     t12, t12, t14
  43  load      t15, bid[t13]
  44  max       t15, t15, 0
  45  add       t11, t11, t15
  46  jump      -> 39
  47  sub       t9, t10, t11
  48  jump      -> 50
  49  set       t9, -1
  50  single    t10, t9
  51  set       t11, 0x7fffffffffffffff
  52  clear     t12, t11, t10
  53  prefer    t13, t8, t12
  54  choose    "bid", t13, -> 58
  55  set       pick, 0
  56  set       arg, 0
  57  jump      -> 58
  58  store     bid[seat], arg
  59  each      t0, t2, 0, -> 24
  60  set       seat, t1
  61  set       phase, 1
  62  next      seat, dealer, 15, 0
  63  set       to_follow, 0
  64  union     t0, hand
  65  if_ne     t0, 0, -> 67
  66  jump      -> 129
  67  set       led, 0
  68  set       to_follow, 0
  69  set       t0, 15
  70  set       t1, seat
  71  set       t2, seat
  72  set       seat, t2
  73  if_unseen -> 83
  74  first     t3, to_follow
  75  lookup    t4, t3, table 1
  76  load      t5, hand[seat]
  77  if_none   t5, t4, -> 83
  78  first     t3, to_follow
  79  lookup    t4, t3, table 1
  80  set       t5, 0x1fff1fff1fff1fff
  81  clear     t6, t5, t4
  82  note      0, seat, t6
  83  first     t3, to_follow
  84  lookup    t4, t3, table 1
  85  load      t5, hand[seat]
  86  prefer    t6, t5, t4
  87  choose    "play", t6, -> 89
  88  jump      -> 102
  89  if_unseen -> 97
  90  set       t7, -1
  91  and       t8, t7, t4
  92  if_any    pick, t8, -> 96
  93  if_unseen -> 95
  94  show      hand[seat], t8, silent
  95  jump      -> 97
  96  set       t7, t8
  97  set       t3, pick
  98  move      hand[seat], played[seat], t3
  99  if_ne     led, 0, -> 102
 100  set       led, t3
 101  set       to_follow, t3
 102  each      t0, t2, 0, -> 72
 103  set       seat, t1
 104  union     t0, played
 105  if_eq     t0, 0, -> 128
 106  union     t0, played
 107  and       t1, t0, trumps
 108  if_ne     t1, 0, -> 112
 109  first     t2, led
 110  lookup    t3, t2, table 0
 111  and       t1, t0, t3
 112  best      t2, t1, table 2
 113  single    t3, t2
 114  holders   t4, played, t3
 115  next      seat, seat, t4, 0
 116  union     t1, played
 117  gather    played, won[seat]
 118  bump      tricks[seat], 1
 119  if_unseen -> 122
 120  single    t1, seat
 121  note      1, seat, t1
 122  set       t1, seat
 123  if_unseen -> 127
 124  single    t2, t1
 125  note      2, seat, t2
 126  note      2, seat, 1
 127  bump      score[t1], 1
 128  jump      -> 64
 129  next      seat, dealer, 15, 0
 130  horizon
 131  set       t0, 15
 132  set       t1, seat
 133  next      t2, dealer, t0, 0
 134  set       seat, t2
 135  load      t3, bid[seat]
 136  max       t3, t3, 0
 137  load      t4, tricks[seat]
 138  if_ne     t4, t3, -> 142
 139  sub       t6, t4, t3
 140  set       t5, 10
 141  jump      -> 143
 142  set       t5, 0
 143  total     t6, bid
 144  if_eq     t6, -4, -> 152
 145  set       t6, seat
 146  if_unseen -> 151
 147  if_eq     t5, 0, -> 151
 148  single    t7, t6
 149  note      3, seat, t7
 150  note      3, seat, t5
 151  bump      score[t6], t5
 152  each      t0, t2, 0, -> 134
 153  set       seat, t1
 154  add       deals_done, deals_done, 1
 155  next      seat, dealer, 15, 0
 156  if_lt     deals_done, 4, -> 165
 157  leaders   t0, score, 15
 158  next      t1, dealer, t0, 0
 159  single    t2, t1
 160  and       t3, t2, t0
 161  clear     t4, t0, t3
 162  if_ne     t4, 0, -> 164
 163  end_game  win, t0
 164  end_game  draw, t0
 165  next      t0, dealer, 15, 0
 166  single    t1, t0
 167  next      dealer, dealer, t1, 0
 168  end_deal
 169  jump      -> 0
; features
 170  load      t0, hand[seat]
 171  count     t1, t0, -1
 172  clear     t2, t0, trumps
 173  sum       t2, t2, table 3
 174  and       t3, t0, trumps
 175  sum       t3, t3, table 4
 176  add       t2, t2, t3
 177  set       t3, 0
 178  union     t5, played
 179  and       t4, t5, trumps
 180  if_ne     t4, 0, -> 185
 181  first     t5, led
 182  lookup    t6, t5, table 0
 183  union     t7, played
 184  and       t4, t7, t6
 185  best      t5, t4, table 2
 186  load      t6, played[seat]
 187  single    t7, t5
 188  if_none   t6, t7, -> 250
 189  load      t4, played[seat]
 190  first     t5, t4
 191  single    t4, t5
 192  set       t5, 0x1fff1fff1fff1fff
 193  clear     t6, t5, t0
 194  union     t7, played
 195  clear     t8, t6, t7
 196  union     t9, won
 197  clear     t5, t8, t9
 198  spread    t6, t4, table 5
 199  and       t6, t6, 0x1fff1fff1fff1fff
 200  set       t7, t5
 201  first     t8, t4
 202  lookup    t9, t8, table 0
 203  and       t10, t6, t9
 204  first     t11, t4
 205  lookup    t12, t11, table 0
 206  clear     t13, trumps, t12
 207  or        t6, t10, t13
 208  first     t8, led
 209  lookup    t9, t8, table 0
 210  and       t7, t7, t9
 211  and       t8, t5, t6
 212  count     t8, t8, -1
 213  mul       t8, t8, 100
 214  count     t9, t5, -1
 215  div       t8, t8, t9
 216  and       t9, t7, t6
 217  count     t9, t9, -1
 218  mul       t9, t9, 100
 219  count     t10, t7, -1
 220  div       t9, t9, t10
 221  sub       t10, t8, t9
 222  count     t11, t7, -1
 223  single    t12, t11
 224  first     t13, t12
 225  lookup    t11, t13, table 6
 226  mul       t10, t10, t11
 227  div       t10, t10, 100
 228  add       t10, t10, t9
 229  set       t11, 100
 230  sub       t10, t11, t10
 231  set       t3, 100
 232  union     t11, played
 233  count     t11, t11, -1
 234  set       t12, 4
 235  sub       t11, t12, t11
 236  max       t12, t11, 0
 237  min       t13, t12, 63
 238  set       t14, 1
 239  shl       t15, t14, t13
 240  sub       t16, t15, 1
 241  set       t17, t16
 242  set       t18, t17
 243  if_eq     t18, 0, -> 250
 244  first     t19, t18
 245  single    t20, t19
 246  clear     t18, t18, t20
 247  mul       t21, t3, t10
 248  div       t3, t21, 100
 249  jump      -> 243
 250  feature   0
 251  min       t4, t1, 1
 252  feature   t1
 253  feature   t4
 254  tally     t0, 0x1000100010001
 255  tally     t0, 0x2000200020002
 256  tally     t0, 0x4000400040004
 257  tally     t0, 0x8000800080008
 258  tally     t0, 0x10001000100010
 259  tally     t0, 0x20002000200020
 260  tally     t0, 0x40004000400040
 261  tally     t0, 0x80008000800080
 262  tally     t0, 0x100010001000100
 263  tally     t0, 0x200020002000200
 264  tally     t0, 0x400040004000400
 265  tally     t0, 0x800080008000800
 266  tally     t0, 0x1000100010001000
 267  tally     t0, 0x1fff
 268  tally     t0, 0x1fff0000
 269  tally     t0, 0x1fff00000000
 270  tally     t0, 0x1fff000000000000
 271  spread    t4, t0, table 7
 272  count     t4, t4, -1
 273  feature   t4
 274  set       t4, 0
 275  set       t5, 15
 276  if_eq     t5, 0, -> 289
 277  first     t6, t5
 278  single    t7, t6
 279  clear     t5, t5, t7
 280  lookup    t8, t6, table 8
 281  and       t9, t0, t8
 282  count     t8, t9, -1
 283  lookup    t9, t6, table 8
 284  and       t10, t0, t9
 285  count     t9, t10, -1
 286  mul       t8, t8, t9
 287  add       t4, t4, t8
 288  jump      -> 276
 289  feature   t4
 290  and       t4, t0, trumps
 291  count     t5, t4, -1
 292  feature   t5
 293  load      t4, tricks[seat]
 294  feature   t4
 295  total     t4, tricks
 296  feature   t4
 297  feature   t3
 298  feature   t2
 299  clear     t4, t0, trumps
 300  sum       t4, t4, table 9
 301  and       t5, t0, trumps
 302  sum       t5, t5, table 10
 303  add       t4, t4, t5
 304  load      t5, hand[seat]
 305  count     t5, t5, -1
 306  set       t6, t3
 307  set       t7, t4
 308  set       t8, t5
 309  load      t9, bid[seat]
 310  load      t10, tricks[seat]
 311  sub       t9, t9, t10
 312  set       t10, 0
 313  if_lt     t9, 0, -> 316
 314  if_lt     t8, t9, -> 316
 315  set       t10, 1
 316  set       t11, 100
 317  sub       t11, t11, t6
 318  mul       t10, t10, t11
 319  set       t11, 0
 320  if_lt     t9, 1, -> 324
 321  add       t12, t8, 1
 322  if_lt     t12, t9, -> 324
 323  set       t11, 1
 324  mul       t11, t11, t6
 325  mul       t12, t9, 100
 326  sub       t12, t12, t2
 327  set       t13, 0x40008080
 328  set       t14, t13
 329  if_eq     t14, 0, -> 358
 330  first     t15, t14
 331  single    t16, t15
 332  clear     t14, t14, t16
 333  max       t16, t12, 0
 334  mul       t17, t15, 10
 335  min       t16, t16, t17
 336  mul       t16, t16, t10
 337  sub       t17, t12, 100
 338  max       t17, t17, 0
 339  mul       t18, t15, 10
 340  min       t17, t17, t18
 341  mul       t17, t17, t11
 342  add       t16, t16, t17
 343  mul       t17, t12, -1
 344  max       t17, t17, 0
 345  mul       t18, t15, 10
 346  min       t17, t17, t18
 347  mul       t17, t17, t10
 348  set       t18, 100
 349  sub       t18, t18, t12
 350  max       t18, t18, 0
 351  mul       t19, t15, 10
 352  min       t18, t18, t19
 353  mul       t18, t18, t11
 354  add       t17, t17, t18
 355  feature   t16
 356  feature   t17
 357  jump      -> 329
 358  add       t13, t10, t11
 359  mul       t14, t12, -1
 360  max       t14, t12, t14
 361  set       t15, 200
 362  sub       t14, t15, t14
 363  max       t14, t14, 0
 364  mul       t14, t14, t10
 365  sub       t15, t12, 100
 366  mul       t16, t15, -1
 367  max       t15, t15, t16
 368  set       t16, 200
 369  sub       t15, t16, t15
 370  max       t15, t15, 0
 371  mul       t15, t15, t11
 372  add       t14, t14, t15
 373  load      t15, bid[seat]
 374  mul       t16, t13, t7
 375  mul       t17, t13, t8
 376  mul       t18, t14, t7
 377  mul       t19, t14, t8
 378  feature   t15
 379  feature   t13
 380  feature   t16
 381  feature   t17
 382  feature   t18
 383  feature   t19
 384  load      t15, bid[seat]
 385  load      t16, tricks[seat]
 386  if_ne     t16, t15, -> 390
 387  sub       t18, t16, t15
 388  set       t17, 10
 389  jump      -> 391
 390  set       t17, 0
 391  set       t15, t17
 392  load      t16, bid[seat]
 393  load      t17, tricks[seat]
 394  add       t17, t17, 1
 395  if_ne     t17, t16, -> 399
 396  sub       t19, t17, t16
 397  set       t18, 10
 398  jump      -> 400
 399  set       t18, 0
 400  set       t16, t18
 401  mul       t17, t15, 100
 402  sub       t18, t16, t15
 403  mul       t18, t18, t6
 404  add       t15, t17, t18
 405  feature   t15
 406  load      t0, hand[seat]
 407  single    t1, arg
 408  lookup    t2, pick, table 11
 409  and       t3, t1, t2
 410  lookup    t4, arg, table 0
 411  lookup    t5, pick, table 11
 412  and       t6, t4, t5
 413  lookup    t7, arg, table 12
 414  and       t8, t7, t6
 415  lookup    t9, arg, table 13
 416  lookup    t10, pick, table 11
 417  and       t11, t9, t10
 418  lookup    t12, seat, table 14
 419  load      t13, hand[t12]
 420  count     t14, t13, -1
 421  lookup    t15, seat, table 15
 422  load      t16, hand[t15]
 423  count     t17, t16, -1
 424  lookup    t18, seat, table 16
 425  load      t19, hand[t18]
 426  count     t20, t19, -1
 427  feature   t14
 428  min       t21, t14, t17
 429  min       t22, t21, t20
 430  feature   t22
 431  having    t14, t0, 2, table 13
 432  count     t15, t14, -1
 433  feature   t15
 434  having    t16, t0, 3, table 13
 435  count     t17, t16, -1
 436  feature   t17
 437  spread    t18, t0, table 17
 438  count     t19, t0, t18
 439  feature   t19
 440  best      t20, t0, table 2
 441  lookup    t21, t20, table 2
 442  feature   t21
 443  set       t22, 0
 444  count     t23, t0, 0x1fff
 445  max       t22, t22, t23
 446  count     t24, t0, 0x1fff0000
 447  max       t22, t22, t24
 448  count     t25, t0, 0x1fff00000000
 449  max       t22, t22, t25
 450  count     t26, t0, 0x1fff000000000000
 451  max       t22, t22, t26
 452  feature   t22
 453  set       t12, 0x1fff1fff1fff1fff
 454  union     t13, played
 455  clear     t12, t12, t13
 456  union     t13, won
 457  clear     t12, t12, t13
 458  clear     t12, t12, turn_up
 459  clear     t12, t12, t0
 460  sum       t13, t3, table 2
 461  feature   t13
 462  count     t14, t12, t8
 463  feature   t14
 464  count     t15, t12, t8
 465  min       t16, t15, 1
 466  feature   t16
 467  count     t17, t12, t6
 468  feature   t17
 469  count     t18, t0, t6
 470  feature   t18
 471  count     t19, t0, t8
 472  feature   t19
 473  count     t20, t0, t11
 474  feature   t20
 475  lookup    t21, pick, table 18
 476  and       t22, arg, t21
 477  feature   t22
 478  mul       t23, t22, t22
 479  feature   t23
 480  min       t24, t22, 1
 481  feature   t24
 482  union     t12, hand
 483  load      t13, hand[seat]
 484  clear     t14, t12, t13
 485  count     t15, t13, -1
 486  feature   t15
 487  count     t16, t14, -1
 488  feature   t16
 489  sum       t17, t13, table 2
 490  feature   t17
 491  union     t12, played
 492  load      t13, played[seat]
 493  clear     t14, t12, t13
 494  count     t15, t13, -1
 495  feature   t15
 496  count     t16, t14, -1
 497  feature   t16
 498  sum       t17, t13, table 2
 499  feature   t17
 500  sum       t18, t14, table 2
 501  feature   t18
 502  count     t19, t14, t6
 503  min       t20, t19, 1
 504  count     t21, t14, t8
 505  min       t22, t21, 1
 506  sub       t23, t20, t22
 507  feature   t23
 508  count     t24, t14, t6
 509  feature   t24
 510  count     t25, t14, t11
 511  feature   t25
 512  count     t12, turn_up, -1
 513  feature   t12
 514  sum       t13, turn_up, table 2
 515  feature   t13
 516  count     t14, turn_up, t6
 517  min       t15, t14, 1
 518  count     t16, turn_up, t8
 519  min       t17, t16, 1
 520  sub       t18, t15, t17
 521  feature   t18
 522  count     t19, turn_up, t6
 523  feature   t19
 524  count     t20, turn_up, t11
 525  feature   t20
 526  load      t12, score[seat]
 527  feature   t12
 528  total     t13, score
 529  sub       t14, t13, t12
 530  feature   t14
 531  load      t12, tricks[seat]
 532  feature   t12
 533  count     t13, t12, -1
 534  min       t14, t13, 1
 535  feature   t14
 536  total     t15, tricks
 537  sub       t16, t15, t12
 538  feature   t16
 539  count     t12, t0, trumps
 540  feature   t12
 541  count     t13, t3, trumps
 542  feature   t13
 543  single    t12, dealer
 544  single    t13, seat
 545  count     t14, t12, t13
 546  feature   t14
 547  feature   deals_done
 548  feature   phase
 549  count     t12, t0, trump
 550  feature   t12
 551  count     t13, t3, trump
 552  feature   t13
 553  count     t12, t0, led
 554  feature   t12
 555  count     t13, t3, led
 556  feature   t13
 557  count     t14, led, t6
 558  feature   t14
 559  sum       t15, led, table 2
 560  feature   t15
 561  count     t12, t0, to_follow
 562  feature   t12
 563  count     t13, t3, to_follow
 564  feature   t13
 565  count     t14, to_follow, t6
 566  feature   t14
 567  sum       t15, to_follow, table 2
 568  feature   t15
 569  load      t12, bid[seat]
 570  feature   t12
 571  count     t13, t12, -1
 572  min       t14, t13, 1
 573  feature   t14
 574  total     t15, bid
 575  sub       t16, t15, t12
 576  feature   t16
 577  horizon
 578  jump      -> 170
