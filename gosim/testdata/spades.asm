; bytecode 2: 4 players, 52 cards, 65 registers, 13 tables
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
 247  feature   0
 248  load      t2, score[seat]
 249  total     t3, score
 250  feature   t2
 251  feature   t3
 252  lookup    t2, seat, table 0
 253  lookup    t3, seat, table 1
 254  set       t4, 0
 255  load      t5, won[seat]
 256  count     t5, t5, -1
 257  add       t4, t4, t5
 258  load      t5, won[t2]
 259  count     t5, t5, -1
 260  add       t4, t4, t5
 261  set       t2, t4
 262  union     t3, won
 263  count     t3, t3, -1
 264  feature   t2
 265  feature   t3
 266  min       t2, t1, 1
 267  feature   t1
 268  feature   t2
 269  tally     t0, 0x1000100010001
 270  tally     t0, 0x2000200020002
 271  tally     t0, 0x4000400040004
 272  tally     t0, 0x8000800080008
 273  tally     t0, 0x10001000100010
 274  tally     t0, 0x20002000200020
 275  tally     t0, 0x40004000400040
 276  tally     t0, 0x80008000800080
 277  tally     t0, 0x100010001000100
 278  tally     t0, 0x200020002000200
 279  tally     t0, 0x400040004000400
 280  tally     t0, 0x800080008000800
 281  tally     t0, 0x1000100010001000
 282  tally     t0, 0x1fff
 283  tally     t0, 0x1fff0000
 284  tally     t0, 0x1fff00000000
 285  tally     t0, 0x1fff000000000000
 286  spread    t2, t0, table 5
 287  count     t2, t2, -1
 288  set       t3, 0
 289  set       t4, 15
 290  if_eq     t4, 0, -> 303
 291  first     t5, t4
 292  single    t6, t5
 293  clear     t4, t4, t6
 294  lookup    t7, t5, table 6
 295  and       t8, t0, t7
 296  count     t7, t8, -1
 297  lookup    t8, t5, table 6
 298  and       t9, t0, t8
 299  count     t8, t9, -1
 300  mul       t7, t7, t8
 301  add       t3, t3, t7
 302  jump      -> 290
 303  feature   t2
 304  feature   t3
 305  and       t2, t0, trumps
 306  count     t3, t2, -1
 307  feature   t3
 308  clear     t2, t0, trumps
 309  sum       t2, t2, table 7
 310  and       t3, t0, trumps
 311  sum       t3, t3, table 8
 312  add       t2, t2, t3
 313  set       t3, 0
 314  union     t5, played
 315  and       t4, t5, trumps
 316  if_ne     t4, 0, -> 321
 317  first     t5, led
 318  lookup    t6, t5, table 3
 319  union     t7, played
 320  and       t4, t7, t6
 321  best      t5, t4, table 4
 322  load      t6, played[seat]
 323  single    t7, t5
 324  if_none   t6, t7, -> 386
 325  load      t4, played[seat]
 326  first     t5, t4
 327  single    t4, t5
 328  set       t5, 0x1fff1fff1fff1fff
 329  clear     t6, t5, t0
 330  union     t7, played
 331  clear     t8, t6, t7
 332  union     t9, won
 333  clear     t5, t8, t9
 334  spread    t6, t4, table 9
 335  and       t6, t6, 0x1fff1fff1fff1fff
 336  set       t7, t5
 337  first     t8, t4
 338  lookup    t9, t8, table 3
 339  and       t10, t6, t9
 340  first     t11, t4
 341  lookup    t12, t11, table 3
 342  clear     t13, trumps, t12
 343  or        t6, t10, t13
 344  first     t8, led
 345  lookup    t9, t8, table 3
 346  and       t7, t7, t9
 347  and       t8, t5, t6
 348  count     t8, t8, -1
 349  mul       t8, t8, 100
 350  count     t9, t5, -1
 351  div       t8, t8, t9
 352  and       t9, t7, t6
 353  count     t9, t9, -1
 354  mul       t9, t9, 100
 355  count     t10, t7, -1
 356  div       t9, t9, t10
 357  sub       t10, t8, t9
 358  count     t11, t7, -1
 359  single    t12, t11
 360  first     t13, t12
 361  lookup    t11, t13, table 10
 362  mul       t10, t10, t11
 363  div       t10, t10, 100
 364  add       t10, t10, t9
 365  set       t11, 100
 366  sub       t10, t11, t10
 367  set       t3, 100
 368  union     t11, played
 369  count     t11, t11, -1
 370  set       t12, 4
 371  sub       t11, t12, t11
 372  max       t12, t11, 0
 373  min       t13, t12, 63
 374  set       t14, 1
 375  shl       t15, t14, t13
 376  sub       t16, t15, 1
 377  set       t17, t16
 378  set       t18, t17
 379  if_eq     t18, 0, -> 386
 380  first     t19, t18
 381  single    t20, t19
 382  clear     t18, t18, t20
 383  mul       t21, t3, t10
 384  div       t3, t21, 100
 385  jump      -> 379
 386  load      t4, tricks[seat]
 387  total     t5, tricks
 388  lookup    t6, seat, table 0
 389  lookup    t7, seat, table 1
 390  set       t8, 0
 391  load      t9, tricks[seat]
 392  add       t8, t8, t9
 393  load      t9, tricks[t6]
 394  add       t8, t8, t9
 395  set       t6, t8
 396  union     t8, played
 397  and       t7, t8, trumps
 398  if_ne     t7, 0, -> 403
 399  first     t8, led
 400  lookup    t9, t8, table 3
 401  union     t10, played
 402  and       t7, t10, t9
 403  best      t8, t7, table 4
 404  single    t9, t8
 405  holders   t10, played, t9
 406  lookup    t11, seat, table 0
 407  lookup    t12, seat, table 1
 408  and       t13, t10, t12
 409  count     t7, t13, -1
 410  min       t7, t7, 1
 411  feature   t4
 412  feature   t5
 413  feature   t3
 414  feature   t2
 415  feature   t6
 416  feature   t7
 417  clear     t4, t0, trumps
 418  sum       t4, t4, table 11
 419  and       t5, t0, trumps
 420  sum       t5, t5, table 12
 421  add       t4, t4, t5
 422  load      t5, hand[seat]
 423  count     t5, t5, -1
 424  set       t6, t3
 425  set       t7, t4
 426  set       t8, t5
 427  load      t9, bid[seat]
 428  load      t10, tricks[seat]
 429  sub       t9, t9, t10
 430  set       t10, 0
 431  if_lt     t9, 0, -> 434
 432  if_lt     t8, t9, -> 434
 433  set       t10, 1
 434  set       t11, 100
 435  sub       t11, t11, t6
 436  mul       t10, t10, t11
 437  set       t11, 0
 438  if_lt     t9, 1, -> 442
 439  add       t12, t8, 1
 440  if_lt     t12, t9, -> 442
 441  set       t11, 1
 442  mul       t11, t11, t6
 443  mul       t12, t9, 100
 444  sub       t12, t12, t2
 445  set       t13, 0x40008080
 446  set       t14, t13
 447  if_eq     t14, 0, -> 476
 448  first     t15, t14
 449  single    t16, t15
 450  clear     t14, t14, t16
 451  max       t16, t12, 0
 452  mul       t17, t15, 10
 453  min       t16, t16, t17
 454  mul       t16, t16, t10
 455  sub       t17, t12, 100
 456  max       t17, t17, 0
 457  mul       t18, t15, 10
 458  min       t17, t17, t18
 459  mul       t17, t17, t11
 460  add       t16, t16, t17
 461  feature   t16
 462  mul       t16, t12, -1
 463  max       t16, t16, 0
 464  mul       t17, t15, 10
 465  min       t16, t16, t17
 466  mul       t16, t16, t10
 467  set       t17, 100
 468  sub       t17, t17, t12
 469  max       t17, t17, 0
 470  mul       t18, t15, 10
 471  min       t17, t17, t18
 472  mul       t17, t17, t11
 473  add       t16, t16, t17
 474  feature   t16
 475  jump      -> 447
 476  add       t13, t10, t11
 477  mul       t14, t12, -1
 478  max       t14, t12, t14
 479  set       t15, 200
 480  sub       t14, t15, t14
 481  max       t14, t14, 0
 482  mul       t14, t14, t10
 483  sub       t15, t12, 100
 484  mul       t16, t15, -1
 485  max       t15, t15, t16
 486  set       t16, 200
 487  sub       t15, t16, t15
 488  max       t15, t15, 0
 489  mul       t15, t15, t11
 490  add       t14, t14, t15
 491  load      t15, bid[seat]
 492  mul       t16, t13, t7
 493  mul       t17, t13, t8
 494  mul       t18, t14, t7
 495  mul       t19, t14, t8
 496  feature   t15
 497  feature   t13
 498  feature   t16
 499  feature   t17
 500  feature   t18
 501  feature   t19
 502  load      t15, bid[seat]
 503  load      t16, tricks[seat]
 504  if_lt     t16, t15, -> 509
 505  mul       t18, t15, 10
 506  sub       t19, t16, t15
 507  add       t17, t18, t19
 508  jump      -> 510
 509  mul       t17, t15, -10
 510  set       t15, t17
 511  load      t16, bid[seat]
 512  load      t17, tricks[seat]
 513  add       t17, t17, 1
 514  if_lt     t17, t16, -> 519
 515  mul       t19, t16, 10
 516  sub       t20, t17, t16
 517  add       t18, t19, t20
 518  jump      -> 520
 519  mul       t18, t16, -10
 520  set       t16, t18
 521  mul       t17, t15, 100
 522  sub       t18, t16, t15
 523  mul       t18, t18, t6
 524  add       t15, t17, t18
 525  feature   t15
 526  load      t15, bid[seat]
 527  load      t16, tricks[seat]
 528  if_eq     t15, 0, -> 531
 529  set       t17, 0
 530  jump      -> 536
 531  if_eq     t16, 0, -> 534
 532  set       t18, -100
 533  jump      -> 535
 534  set       t18, 100
 535  set       t17, t18
 536  set       t15, t17
 537  load      t16, bid[seat]
 538  load      t17, tricks[seat]
 539  add       t17, t17, 1
 540  if_eq     t16, 0, -> 543
 541  set       t18, 0
 542  jump      -> 548
 543  if_eq     t17, 0, -> 546
 544  set       t19, -100
 545  jump      -> 547
 546  set       t19, 100
 547  set       t18, t19
 548  set       t16, t18
 549  mul       t17, t15, 100
 550  sub       t18, t16, t15
 551  mul       t18, t18, t6
 552  add       t15, t17, t18
 553  feature   t15
 554  horizon
 555  jump      -> 245
