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
 229  if_ge     t0, -349, -> 239
 230  leaders   t0, score, 15
 231  next      t1, dealer, t0, 0
 232  single    t2, t1
 233  and       t3, t2, t0
 234  first     t4, t3
 235  lookup    t5, t4, table 1
 236  clear     t6, t0, t5
 237  if_ne     t6, 0, -> 239
 238  end_game  win, t0
 239  next      t0, dealer, 15, 0
 240  single    t1, t0
 241  next      dealer, dealer, t1, 0
 242  end_deal
 243  jump      -> 0
; features
 244  load      t0, hand[seat]
 245  count     t1, t0, -1
 246  feature   0
 247  load      t2, score[seat]
 248  total     t3, score
 249  feature   t2
 250  feature   t3
 251  lookup    t2, seat, table 0
 252  lookup    t3, seat, table 1
 253  set       t4, 0
 254  load      t5, won[seat]
 255  count     t5, t5, -1
 256  add       t4, t4, t5
 257  load      t5, won[t2]
 258  count     t5, t5, -1
 259  add       t4, t4, t5
 260  set       t2, t4
 261  union     t3, won
 262  count     t3, t3, -1
 263  feature   t2
 264  feature   t3
 265  min       t2, t1, 1
 266  feature   t1
 267  feature   t2
 268  tally     t0, 0x1000100010001
 269  tally     t0, 0x2000200020002
 270  tally     t0, 0x4000400040004
 271  tally     t0, 0x8000800080008
 272  tally     t0, 0x10001000100010
 273  tally     t0, 0x20002000200020
 274  tally     t0, 0x40004000400040
 275  tally     t0, 0x80008000800080
 276  tally     t0, 0x100010001000100
 277  tally     t0, 0x200020002000200
 278  tally     t0, 0x400040004000400
 279  tally     t0, 0x800080008000800
 280  tally     t0, 0x1000100010001000
 281  tally     t0, 0x1fff
 282  tally     t0, 0x1fff0000
 283  tally     t0, 0x1fff00000000
 284  tally     t0, 0x1fff000000000000
 285  spread    t2, t0, table 5
 286  count     t2, t2, -1
 287  set       t3, 0
 288  set       t4, 15
 289  if_eq     t4, 0, -> 302
 290  first     t5, t4
 291  single    t6, t5
 292  clear     t4, t4, t6
 293  lookup    t7, t5, table 6
 294  and       t8, t0, t7
 295  count     t7, t8, -1
 296  lookup    t8, t5, table 6
 297  and       t9, t0, t8
 298  count     t8, t9, -1
 299  mul       t7, t7, t8
 300  add       t3, t3, t7
 301  jump      -> 289
 302  feature   t2
 303  feature   t3
 304  and       t2, t0, trumps
 305  count     t3, t2, -1
 306  feature   t3
 307  clear     t2, t0, trumps
 308  sum       t2, t2, table 7
 309  and       t3, t0, trumps
 310  sum       t3, t3, table 8
 311  add       t2, t2, t3
 312  set       t3, 0
 313  union     t5, played
 314  and       t4, t5, trumps
 315  if_ne     t4, 0, -> 320
 316  first     t5, led
 317  lookup    t6, t5, table 3
 318  union     t7, played
 319  and       t4, t7, t6
 320  best      t5, t4, table 4
 321  load      t6, played[seat]
 322  single    t7, t5
 323  if_none   t6, t7, -> 385
 324  load      t4, played[seat]
 325  first     t5, t4
 326  single    t4, t5
 327  set       t5, 0x1fff1fff1fff1fff
 328  clear     t6, t5, t0
 329  union     t7, played
 330  clear     t8, t6, t7
 331  union     t9, won
 332  clear     t5, t8, t9
 333  spread    t6, t4, table 9
 334  and       t6, t6, 0x1fff1fff1fff1fff
 335  set       t7, t5
 336  first     t8, t4
 337  lookup    t9, t8, table 3
 338  and       t10, t6, t9
 339  first     t11, t4
 340  lookup    t12, t11, table 3
 341  clear     t13, trumps, t12
 342  or        t6, t10, t13
 343  first     t8, led
 344  lookup    t9, t8, table 3
 345  and       t7, t7, t9
 346  and       t8, t5, t6
 347  count     t8, t8, -1
 348  mul       t8, t8, 100
 349  count     t9, t5, -1
 350  div       t8, t8, t9
 351  and       t9, t7, t6
 352  count     t9, t9, -1
 353  mul       t9, t9, 100
 354  count     t10, t7, -1
 355  div       t9, t9, t10
 356  sub       t10, t8, t9
 357  count     t11, t7, -1
 358  single    t12, t11
 359  first     t13, t12
 360  lookup    t11, t13, table 10
 361  mul       t10, t10, t11
 362  div       t10, t10, 100
 363  add       t10, t10, t9
 364  set       t11, 100
 365  sub       t10, t11, t10
 366  set       t3, 100
 367  union     t11, played
 368  count     t11, t11, -1
 369  set       t12, 4
 370  sub       t11, t12, t11
 371  max       t12, t11, 0
 372  min       t13, t12, 63
 373  set       t14, 1
 374  shl       t15, t14, t13
 375  sub       t16, t15, 1
 376  set       t17, t16
 377  set       t18, t17
 378  if_eq     t18, 0, -> 385
 379  first     t19, t18
 380  single    t20, t19
 381  clear     t18, t18, t20
 382  mul       t21, t3, t10
 383  div       t3, t21, 100
 384  jump      -> 378
 385  load      t4, tricks[seat]
 386  total     t5, tricks
 387  lookup    t6, seat, table 0
 388  lookup    t7, seat, table 1
 389  set       t8, 0
 390  load      t9, tricks[seat]
 391  add       t8, t8, t9
 392  load      t9, tricks[t6]
 393  add       t8, t8, t9
 394  set       t6, t8
 395  union     t8, played
 396  and       t7, t8, trumps
 397  if_ne     t7, 0, -> 402
 398  first     t8, led
 399  lookup    t9, t8, table 3
 400  union     t10, played
 401  and       t7, t10, t9
 402  best      t8, t7, table 4
 403  single    t9, t8
 404  holders   t10, played, t9
 405  lookup    t11, seat, table 0
 406  lookup    t12, seat, table 1
 407  and       t13, t10, t12
 408  count     t7, t13, -1
 409  min       t7, t7, 1
 410  feature   t4
 411  feature   t5
 412  feature   t3
 413  feature   t2
 414  feature   t6
 415  feature   t7
 416  clear     t4, t0, trumps
 417  sum       t4, t4, table 11
 418  and       t5, t0, trumps
 419  sum       t5, t5, table 12
 420  add       t4, t4, t5
 421  load      t5, hand[seat]
 422  count     t5, t5, -1
 423  set       t6, t3
 424  set       t7, t4
 425  set       t8, t5
 426  load      t9, bid[seat]
 427  load      t10, tricks[seat]
 428  sub       t9, t9, t10
 429  set       t10, 0
 430  if_lt     t9, 0, -> 433
 431  if_lt     t8, t9, -> 433
 432  set       t10, 1
 433  set       t11, 100
 434  sub       t11, t11, t6
 435  mul       t10, t10, t11
 436  set       t11, 0
 437  if_lt     t9, 1, -> 441
 438  add       t12, t8, 1
 439  if_lt     t12, t9, -> 441
 440  set       t11, 1
 441  mul       t11, t11, t6
 442  mul       t12, t9, 100
 443  sub       t12, t12, t2
 444  set       t13, 0x40008080
 445  set       t14, t13
 446  if_eq     t14, 0, -> 475
 447  first     t15, t14
 448  single    t16, t15
 449  clear     t14, t14, t16
 450  max       t16, t12, 0
 451  mul       t17, t15, 10
 452  min       t16, t16, t17
 453  mul       t16, t16, t10
 454  sub       t17, t12, 100
 455  max       t17, t17, 0
 456  mul       t18, t15, 10
 457  min       t17, t17, t18
 458  mul       t17, t17, t11
 459  add       t16, t16, t17
 460  feature   t16
 461  mul       t16, t12, -1
 462  max       t16, t16, 0
 463  mul       t17, t15, 10
 464  min       t16, t16, t17
 465  mul       t16, t16, t10
 466  set       t17, 100
 467  sub       t17, t17, t12
 468  max       t17, t17, 0
 469  mul       t18, t15, 10
 470  min       t17, t17, t18
 471  mul       t17, t17, t11
 472  add       t16, t16, t17
 473  feature   t16
 474  jump      -> 446
 475  add       t13, t10, t11
 476  mul       t14, t12, -1
 477  max       t14, t12, t14
 478  set       t15, 200
 479  sub       t14, t15, t14
 480  max       t14, t14, 0
 481  mul       t14, t14, t10
 482  sub       t15, t12, 100
 483  mul       t16, t15, -1
 484  max       t15, t15, t16
 485  set       t16, 200
 486  sub       t15, t16, t15
 487  max       t15, t15, 0
 488  mul       t15, t15, t11
 489  add       t14, t14, t15
 490  load      t15, bid[seat]
 491  mul       t16, t13, t7
 492  mul       t17, t13, t8
 493  mul       t18, t14, t7
 494  mul       t19, t14, t8
 495  feature   t15
 496  feature   t13
 497  feature   t16
 498  feature   t17
 499  feature   t18
 500  feature   t19
 501  load      t15, bid[seat]
 502  load      t16, tricks[seat]
 503  if_lt     t16, t15, -> 508
 504  mul       t18, t15, 10
 505  sub       t19, t16, t15
 506  add       t17, t18, t19
 507  jump      -> 509
 508  mul       t17, t15, -10
 509  set       t15, t17
 510  load      t16, bid[seat]
 511  load      t17, tricks[seat]
 512  add       t17, t17, 1
 513  if_lt     t17, t16, -> 518
 514  mul       t19, t16, 10
 515  sub       t20, t17, t16
 516  add       t18, t19, t20
 517  jump      -> 519
 518  mul       t18, t16, -10
 519  set       t16, t18
 520  mul       t17, t15, 100
 521  sub       t18, t16, t15
 522  mul       t18, t18, t6
 523  add       t15, t17, t18
 524  feature   t15
 525  load      t15, bid[seat]
 526  load      t16, tricks[seat]
 527  if_eq     t15, 0, -> 530
 528  set       t17, 0
 529  jump      -> 535
 530  if_eq     t16, 0, -> 533
 531  set       t18, -100
 532  jump      -> 534
 533  set       t18, 100
 534  set       t17, t18
 535  set       t15, t17
 536  load      t16, bid[seat]
 537  load      t17, tricks[seat]
 538  add       t17, t17, 1
 539  if_eq     t16, 0, -> 542
 540  set       t18, 0
 541  jump      -> 547
 542  if_eq     t17, 0, -> 545
 543  set       t19, -100
 544  jump      -> 546
 545  set       t19, 100
 546  set       t18, t19
 547  set       t16, t18
 548  mul       t17, t15, 100
 549  sub       t18, t16, t15
 550  mul       t18, t18, t6
 551  add       t15, t17, t18
 552  feature   t15
 553  horizon
 554  jump      -> 244
