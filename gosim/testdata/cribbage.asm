; bytecode 3: 2 players, 52 cards, 56 registers, 13 tables
   0  new_deal  stock
   1  next      seat, dealer, 3, 0
   2  horizon
   3  set       t0, 3
   4  deal      stock, hand, 6, dealer, t0
   5  set       seat, dealer
   6  dealt     0
   7  set       phase, 0
   8  next      seat, dealer, 3, 0
   9  set       t0, 3
  10  set       t1, seat
  11  set       t2, 0
  12  set       seat, t2
  13  set       t3, 3
  14  set       t4, t3
  15  if_eq     t4, 0, -> 27
  16  first     t5, t4
  17  single    t6, t5
  18  clear     t4, t4, t6
  19  load      t7, hand[seat]
  20  choose    "pass" (untold), t7, secret, same turn, -> 24
  21  set       pick, 0
  22  set       arg, 0
  23  jump      -> 24
  24  set       t7, pick
  25  move      hand[seat], passing[seat], t7
  26  jump      -> 15
  27  each      t0, t2, 0, -> 12
  28  set       seat, t1
  29  horizon
  30  union     t0, passing
  31  gather    passing, crib
  32  set       phase, 1
  33  next      seat, dealer, 3, 0
  34  set       t0, table
  35  horizon
  36  take      stock, table, 1
  37  if_eq     table, t0, -> 59
  38  single    t1, dealer
  39  and       t1, t1, 3
  40  set       t2, seat
  41  if_eq     t1, 0, -> 59
  42  next      t3, dealer, t1, 0
  43  set       seat, t3
  44  clear     t4, table, t0
  45  set       t5, t4
  46  if_none   t5, 0x200020002000200, -> 57
  47  set       t6, seat
  48  if_unseen -> 52
  49  single    t7, t6
  50  note      0, seat, t7
  51  note      0, seat, 2
  52  bump      score[t6], 2
  53  load      t7, score[t6]
  54  if_lt     t7, 121, -> 57
  55  single    t7, t6
  56  end_game  win, t7
  57  each      t1, t3, 0, -> 43
  58  set       seat, t2
  59  set       phase, 2
  60  next      seat, dealer, 3, 0
  61  set       idle, 0
  62  union     t0, hand
  63  if_eq     t0, 0, -> 65
  64  if_lt     idle, 2, -> 66
  65  jump      -> 174
  66  single    t0, seat
  67  or        passed, passed, t0
  68  add       idle, idle, 1
  69  if_unseen -> 78
  70  set       t0, 31
  71  sub       t0, t0, total
  72  min       t1, t0, 62
  73  max       t2, t1, -1
  74  lookup    t3, t2, table 0
  75  set       t4, 0x1fff1fff1fff1fff
  76  clear     t5, t4, t3
  77  note      1, seat, t5
  78  set       t0, 31
  79  sub       t0, t0, total
  80  min       t1, t0, 62
  81  max       t2, t1, -1
  82  lookup    t3, t2, table 0
  83  load      t4, hand[seat]
  84  and       t5, t4, t3
  85  choose    "play", t5, -> 103
  86  if_unseen -> 88
  87  show      hand[seat], t3, silent
  88  load      t0, hand[seat]
  89  if_eq     t0, 0, -> 102
  90  set       t0, 1
  91  choose    "pass", t0, -> 93
  92  jump      -> 93
  93  if_unseen -> 102
  94  set       t0, 31
  95  sub       t0, t0, total
  96  min       t1, t0, 62
  97  max       t2, t1, -1
  98  lookup    t3, t2, table 0
  99  load      t4, hand[seat]
 100  and       t5, t4, t3
 101  show      hand[seat], t3
 102  jump      -> 132
 103  if_unseen -> 105
 104  show      hand[seat], pick, silent
 105  set       t0, pick
 106  set       idle, 0
 107  move      hand[seat], count, t0
 108  single    last_to_play, seat
 109  single    t1, seat
 110  clear     passed, passed, t1
 111  load      t1, owned[seat]
 112  or        t2, t1, t0
 113  store     owned[seat], t2
 114  first     t1, t0
 115  lookup    t1, t1, table 1
 116  add       total, total, t1
 117  if_unseen -> 119
 118  note      2, seat, total
 119  peg       t1, count, counting 0, table 2
 120  set       t2, seat
 121  set       t3, t1
 122  if_unseen -> 127
 123  if_eq     t3, 0, -> 127
 124  single    t4, t2
 125  note      0, seat, t4
 126  note      0, seat, t3
 127  bump      score[t2], t3
 128  load      t4, score[t2]
 129  if_lt     t4, 121, -> 132
 130  single    t4, t2
 131  end_game  win, t4
 132  if_eq     total, 31, -> 136
 133  holders   t1, hand, -1
 134  clear     t0, t1, passed
 135  jump      -> 137
 136  set       t0, 0
 137  if_eq     last_to_play, 0, -> 141
 138  if_eq     t0, 0, -> 141
 139  next      seat, seat, t0, 0
 140  jump      -> 173
 141  if_eq     last_to_play, 0, -> 154
 142  next      seat, seat, last_to_play, 0
 143  set       idle, 0
 144  set       t1, seat
 145  if_unseen -> 149
 146  single    t2, t1
 147  note      3, seat, t2
 148  note      3, seat, 1
 149  bump      score[t1], 1
 150  load      t2, score[t1]
 151  if_lt     t2, 121, -> 154
 152  single    t2, t1
 153  end_game  win, t2
 154  set       last_to_play, 0
 155  set       passed, 0
 156  set       total, 0
 157  set       t1, 3
 158  next      t2, dealer, t1, 0
 159  load      t3, owned[t2]
 160  and       t4, count, t3
 161  move      count, won[t2], t4
 162  store     owned[t2], 0
 163  each      t1, t2, 0, -> 159
 164  holders   t1, hand, -1
 165  set       t2, 3
 166  prefer    t3, t2, t1
 167  next      seat, seat, t3, 0
 168  if_unseen -> 173
 169  holders   t1, hand, -1
 170  if_eq     t1, 0, -> 173
 171  single    t1, seat
 172  note      4, seat, t1
 173  jump      -> 62
 174  set       last_to_play, 0
 175  set       passed, 0
 176  set       total, 0
 177  set       t0, 3
 178  next      t1, dealer, t0, 0
 179  load      t2, owned[t1]
 180  and       t3, count, t2
 181  move      count, won[t1], t3
 182  store     owned[t1], 0
 183  each      t0, t1, 0, -> 179
 184  set       phase, 3
 185  next      seat, dealer, 3, 0
 186  horizon
 187  set       t0, 3
 188  set       t1, seat
 189  next      t2, dealer, t0, 0
 190  set       seat, t2
 191  load      t3, won[seat]
 192  show      won[seat], -1
 193  if_unseen -> 197
 194  if_ne     t3, 0, -> 197
 195  single    t4, seat
 196  note      5, seat, t4
 197  combine   t4, t3, table, 0, counting 1, table 2
 198  store     worth[seat], t4
 199  load      t4, worth[seat]
 200  mul       t4, t4, 2
 201  store     strength[seat], t4
 202  each      t0, t2, 0, -> 190
 203  set       seat, t1
 204  set       t0, 3
 205  set       t1, seat
 206  next      t2, dealer, t0, 0
 207  set       seat, t2
 208  load      t3, worth[seat]
 209  set       t4, seat
 210  set       t5, t3
 211  if_unseen -> 216
 212  if_eq     t5, 0, -> 216
 213  single    t6, t4
 214  note      6, seat, t6
 215  note      6, seat, t5
 216  bump      score[t4], t5
 217  load      t6, score[t4]
 218  if_lt     t6, 121, -> 221
 219  single    t6, t4
 220  end_game  win, t6
 221  each      t0, t2, 0, -> 207
 222  set       seat, t1
 223  if_eq     crib, 0, -> 242
 224  single    t0, dealer
 225  set       t1, t0
 226  horizon
 227  show      crib, -1
 228  set       t2, 1
 229  combine   t2, crib, table, t2, counting 1, table 2
 230  set       t3, t1
 231  set       t4, t2
 232  if_unseen -> 236
 233  if_eq     t4, 0, -> 236
 234  note      7, seat, t3
 235  note      7, seat, t4
 236  first     t5, t3
 237  bump      score[t5], t4
 238  first     t5, t3
 239  load      t5, score[t5]
 240  if_lt     t5, 121, -> 242
 241  end_game  win, t3
 242  leaders   t0, strength, 3
 243  horizon
 244  add       deals_done, deals_done, 1
 245  next      seat, dealer, 3, 0
 246  max       t0, score, score[1]
 247  if_lt     t0, 121, -> 256
 248  leaders   t0, score, 3
 249  next      t1, dealer, t0, 0
 250  single    t2, t1
 251  and       t3, t2, t0
 252  clear     t4, t0, t3
 253  if_ne     t4, 0, -> 255
 254  end_game  win, t0
 255  end_game  draw, t0
 256  next      t0, dealer, 3, 0
 257  single    t1, t0
 258  next      dealer, dealer, t1, 0
 259  end_deal
 260  jump      -> 0
; features
 261  load      t0, hand[seat]
 262  count     t1, t0, -1
 263  load      t2, won[seat]
 264  or        t3, t2, t0
 265  load      t4, owned[seat]
 266  or        t5, t3, t4
 267  combine   t2, t5, table, 0, counting 1, table 2
 268  feature   t2
 269  min       t3, t1, 1
 270  feature   t1
 271  feature   t3
 272  tally     t0, 0x1000100010001
 273  tally     t0, 0x2000200020002
 274  tally     t0, 0x4000400040004
 275  tally     t0, 0x8000800080008
 276  tally     t0, 0x10001000100010
 277  tally     t0, 0x20002000200020
 278  tally     t0, 0x40004000400040
 279  tally     t0, 0x80008000800080
 280  tally     t0, 0x100010001000100
 281  tally     t0, 0x200020002000200
 282  tally     t0, 0x400040004000400
 283  tally     t0, 0x800080008000800
 284  tally     t0, 0x1000100010001000
 285  tally     t0, 0x1fff
 286  tally     t0, 0x1fff0000
 287  tally     t0, 0x1fff00000000
 288  tally     t0, 0x1fff000000000000
 289  spread    t3, t0, table 3
 290  count     t3, t3, -1
 291  feature   t3
 292  set       t3, 0
 293  set       t4, 15
 294  if_eq     t4, 0, -> 307
 295  first     t5, t4
 296  single    t6, t5
 297  clear     t4, t4, t6
 298  lookup    t7, t5, table 4
 299  and       t8, t0, t7
 300  count     t7, t8, -1
 301  lookup    t8, t5, table 4
 302  and       t9, t0, t8
 303  count     t8, t9, -1
 304  mul       t7, t7, t8
 305  add       t3, t3, t7
 306  jump      -> 294
 307  feature   t3
 308  having    t3, t0, 2, table 5
 309  having    t4, t0, 3, table 5
 310  count     t5, t3, -1
 311  feature   t5
 312  count     t6, t4, -1
 313  feature   t6
 314  spread    t3, t0, table 6
 315  count     t4, t3, -1
 316  feature   t4
 317  shl       t3, t0, 1
 318  and       t4, t3, 0xffe0ffe0ffe0ffe
 319  shr       t5, t0, 12
 320  and       t6, t5, 0x1000100010001
 321  or        t7, t4, t6
 322  and       t8, t0, t7
 323  shl       t9, t0, 2
 324  and       t10, t9, 0xffc0ffc0ffc0ffc
 325  shr       t11, t0, 11
 326  and       t12, t11, 0x2000200020002
 327  or        t13, t10, t12
 328  and       t14, t0, t13
 329  count     t15, t8, -1
 330  feature   t15
 331  count     t16, t14, -1
 332  feature   t16
 333  set       t3, 15
 334  sub       t3, t3, total
 335  min       t4, t3, 62
 336  max       t5, t4, -1
 337  lookup    t6, t5, table 0
 338  set       t7, 14
 339  sub       t7, t7, total
 340  min       t8, t7, 62
 341  max       t9, t8, -1
 342  lookup    t10, t9, table 0
 343  clear     t11, t6, t10
 344  count     t3, t11, -1
 345  mul       t3, t3, 2
 346  set       t4, 31
 347  sub       t4, t4, total
 348  min       t5, t4, 62
 349  max       t6, t5, -1
 350  lookup    t7, t6, table 0
 351  set       t8, 30
 352  sub       t8, t8, total
 353  min       t9, t8, 62
 354  max       t10, t9, -1
 355  lookup    t11, t10, table 0
 356  clear     t12, t7, t11
 357  count     t4, t12, -1
 358  add       t3, t3, t4
 359  feature   t3
 360  set       t3, 31
 361  sub       t3, t3, total
 362  min       t4, t3, 62
 363  max       t5, t4, -1
 364  lookup    t6, t5, table 0
 365  and       t7, t0, t6
 366  count     t8, t7, -1
 367  feature   t8
 368  set       t3, 31
 369  sub       t3, t3, total
 370  min       t4, t3, 62
 371  max       t5, t4, -1
 372  lookup    t6, t5, table 0
 373  clear     t7, t6, t0
 374  and       t8, t7, 0x1fff1fff1fff1fff
 375  count     t9, t8, -1
 376  feature   t9
 377  feature   t2
 378  load      t0, hand[seat]
 379  single    t1, arg
 380  lookup    t2, pick, table 7
 381  and       t3, t1, t2
 382  lookup    t4, arg, table 8
 383  lookup    t5, pick, table 7
 384  and       t6, t4, t5
 385  lookup    t7, arg, table 9
 386  and       t8, t7, t6
 387  lookup    t9, arg, table 5
 388  lookup    t10, pick, table 7
 389  and       t11, t9, t10
 390  lookup    t12, seat, table 10
 391  load      t13, hand[t12]
 392  count     t14, t13, -1
 393  having    t14, t0, 2, table 5
 394  count     t15, t14, -1
 395  feature   t15
 396  having    t16, t0, 3, table 5
 397  count     t17, t16, -1
 398  feature   t17
 399  spread    t18, t0, table 11
 400  count     t19, t0, t18
 401  feature   t19
 402  best      t20, t0, table 12
 403  lookup    t21, t20, table 12
 404  feature   t21
 405  set       t22, 0
 406  count     t23, t0, 0x1fff
 407  max       t22, t22, t23
 408  count     t24, t0, 0x1fff0000
 409  max       t22, t22, t24
 410  count     t25, t0, 0x1fff00000000
 411  max       t22, t22, t25
 412  count     t26, t0, 0x1fff000000000000
 413  max       t22, t22, t26
 414  feature   t22
 415  set       t12, 0x1fff1fff1fff1fff
 416  clear     t12, t12, table
 417  union     t13, won
 418  clear     t12, t12, t13
 419  clear     t12, t12, count
 420  clear     t12, t12, t0
 421  sum       t13, t3, table 12
 422  feature   t13
 423  count     t14, t12, t8
 424  feature   t14
 425  count     t15, t12, t8
 426  min       t16, t15, 1
 427  feature   t16
 428  count     t17, t12, t6
 429  feature   t17
 430  count     t18, t0, t6
 431  feature   t18
 432  count     t19, t0, t8
 433  feature   t19
 434  count     t20, t0, t11
 435  feature   t20
 436  union     t12, hand
 437  load      t13, hand[seat]
 438  clear     t14, t12, t13
 439  count     t15, t13, -1
 440  feature   t15
 441  count     t16, t14, -1
 442  feature   t16
 443  sum       t17, t13, table 12
 444  feature   t17
 445  count     t12, stock, -1
 446  feature   t12
 447  count     t12, table, -1
 448  feature   t12
 449  sum       t13, table, table 12
 450  feature   t13
 451  count     t14, table, t6
 452  min       t15, t14, 1
 453  count     t16, table, t8
 454  min       t17, t16, 1
 455  sub       t18, t15, t17
 456  feature   t18
 457  count     t19, table, t6
 458  feature   t19
 459  count     t20, table, t11
 460  feature   t20
 461  union     t12, won
 462  load      t13, won[seat]
 463  clear     t14, t12, t13
 464  count     t15, t13, -1
 465  feature   t15
 466  count     t16, t14, -1
 467  feature   t16
 468  sum       t17, t13, table 12
 469  feature   t17
 470  sum       t18, t14, table 12
 471  feature   t18
 472  union     t12, passing
 473  load      t13, passing[seat]
 474  clear     t14, t12, t13
 475  count     t15, t13, -1
 476  feature   t15
 477  count     t16, t14, -1
 478  feature   t16
 479  sum       t17, t13, table 12
 480  feature   t17
 481  count     t12, crib, -1
 482  feature   t12
 483  count     t12, count, -1
 484  feature   t12
 485  top       t13, count
 486  single    t14, t13
 487  sum       t15, t14, table 12
 488  feature   t15
 489  spread    t16, t14, table 8
 490  count     t17, t0, t16
 491  feature   t17
 492  count     t18, t14, t6
 493  min       t19, t18, 1
 494  count     t20, t14, t8
 495  min       t21, t20, 1
 496  sub       t22, t19, t21
 497  feature   t22
 498  count     t23, t14, t6
 499  feature   t23
 500  count     t24, t14, t11
 501  feature   t24
 502  load      t12, score[seat]
 503  feature   t12
 504  total     t13, score
 505  sub       t14, t13, t12
 506  feature   t14
 507  single    t12, dealer
 508  single    t13, seat
 509  count     t14, t12, t13
 510  feature   t14
 511  feature   deals_done
 512  feature   phase
 513  feature   idle
 514  single    t12, seat
 515  count     t13, passed, t12
 516  feature   t13
 517  count     t14, passed, -1
 518  feature   t14
 519  single    t12, seat
 520  count     t13, last_to_play, t12
 521  feature   t13
 522  feature   total
 523  load      t12, owned[seat]
 524  count     t13, t0, t12
 525  feature   t13
 526  count     t14, t3, t12
 527  feature   t14
 528  load      t12, strength[seat]
 529  feature   t12
 530  count     t13, t12, -1
 531  min       t14, t13, 1
 532  feature   t14
 533  total     t15, strength
 534  sub       t16, t15, t12
 535  feature   t16
 536  load      t12, worth[seat]
 537  feature   t12
 538  count     t13, t12, -1
 539  min       t14, t13, 1
 540  feature   t14
 541  total     t15, worth
 542  sub       t16, t15, t12
 543  feature   t16
 544  horizon
 545  jump      -> 261
