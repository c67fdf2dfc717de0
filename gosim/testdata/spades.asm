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
  22  set       t5, 0
  23  set       t6, t4
  24  if_eq     t6, 0, -> 32
  25  first     t7, t6
  26  single    t8, t7
  27  clear     t6, t6, t8
  28  load      t9, bid[t7]
  29  max       t9, t9, 0
  30  add       t5, t5, t9
  31  jump      -> 24
  32  set       t4, t5
  33  sub       t3, t3, t4
  34  max       t3, t3, 0
  35  add       t3, t3, 1
  36  max       t4, t3, 0
  37  min       t5, t4, 63
  38  set       t6, 1
  39  shl       t7, t6, t5
  40  sub       t8, t7, 1
  41  choose    "bid", t8, -> 45
  42  set       pick, 0
  43  set       arg, 0
  44  jump      -> 45
  45  set       t9, arg
  46  store     bid[seat], t9
  47  each      t0, t2, 0, -> 18
  48  set       seat, t1
  49  set       phase, 1
  50  next      seat, dealer, 15, 0
  51  set       to_follow, 0
  52  set       preferred, 0x1fff1fff1fff1fff
  53  set       gone, 0
  54  set       preferred, 0x1fff1fff1fff1fff
  55  if_any    gone, 0x1fff000000000000, -> 57
  56  clear     preferred, preferred, 0x1fff000000000000
  57  union     t0, hand
  58  if_ne     t0, 0, -> 60
  59  jump      -> 131
  60  set       led, 0
  61  set       to_follow, 0
  62  set       t0, 15
  63  set       t1, seat
  64  set       t2, seat
  65  set       seat, t2
  66  if_unseen -> 79
  67  first     t3, to_follow
  68  lookup    t4, t3, table 1
  69  load      t5, hand[seat]
  70  if_none   t5, t4, -> 76
  71  first     t3, to_follow
  72  lookup    t4, t3, table 1
  73  set       t5, 0x1fff1fff1fff1fff
  74  clear     t6, t5, t4
  75  note      0, seat, t6
  76  if_any    gone, 0x1fff000000000000, -> 79
  77  if_ne     led, 0, -> 79
  78  note      1, seat, 0x1fff000000000000
  79  first     t3, to_follow
  80  lookup    t4, t3, table 1
  81  load      t5, hand[seat]
  82  prefer    t6, t5, t4
  83  prefer    t7, t6, preferred
  84  choose    "play", t7, -> 86
  85  jump      -> 106
  86  if_unseen -> 100
  87  set       t8, -1
  88  and       t9, t8, t4
  89  if_any    pick, t9, -> 93
  90  if_unseen -> 92
  91  show      hand[seat], t9, silent
  92  jump      -> 94
  93  set       t8, t9
  94  and       t10, t8, preferred
  95  if_any    pick, t10, -> 99
  96  if_unseen -> 98
  97  show      hand[seat], t10, silent
  98  jump      -> 100
  99  set       t8, t10
 100  set       t3, pick
 101  move      hand[seat], played[seat], t3
 102  if_ne     led, 0, -> 106
 103  set       led, t3
 104  set       to_follow, t3
 105  set       preferred, 0x1fff1fff1fff1fff
 106  each      t0, t2, 0, -> 65
 107  set       seat, t1
 108  union     t0, played
 109  if_eq     t0, 0, -> 130
 110  union     t0, played
 111  and       t1, t0, trumps
 112  if_ne     t1, 0, -> 116
 113  first     t2, led
 114  lookup    t3, t2, table 2
 115  and       t1, t0, t3
 116  best      t2, t1, table 3
 117  single    t3, t2
 118  holders   t4, played, t3
 119  next      seat, seat, t4, 0
 120  union     t1, played
 121  gather    played, won[seat]
 122  or        gone, gone, t0
 123  bump      tricks[seat], 1
 124  if_unseen -> 127
 125  single    t1, seat
 126  note      2, seat, t1
 127  set       preferred, 0x1fff1fff1fff1fff
 128  if_any    gone, 0x1fff000000000000, -> 130
 129  clear     preferred, preferred, 0x1fff000000000000
 130  jump      -> 57
 131  next      seat, dealer, 15, 0
 132  horizon
 133  next      t0, dealer, 15, 0
 134  next      t1, dealer, 15, 0
 135  next      t2, t1, 15, 0
 136  single    t3, t2
 137  single    t4, t0
 138  or        t0, t4, t3
 139  set       t1, seat
 140  if_eq     t0, 0, -> 219
 141  next      t2, dealer, t0, 0
 142  set       seat, t2
 143  lookup    t3, seat, table 0
 144  set       t4, 0
 145  set       t5, t3
 146  if_eq     t5, 0, -> 154
 147  first     t6, t5
 148  single    t7, t6
 149  clear     t5, t5, t7
 150  load      t8, bid[t6]
 151  max       t8, t8, 0
 152  add       t4, t4, t8
 153  jump      -> 146
 154  set       t3, t4
 155  lookup    t4, seat, table 0
 156  set       t5, 0
 157  set       t6, t4
 158  if_eq     t6, 0, -> 165
 159  first     t7, t6
 160  single    t8, t7
 161  clear     t6, t6, t8
 162  load      t9, tricks[t7]
 163  add       t5, t5, t9
 164  jump      -> 158
 165  set       t4, t5
 166  if_lt     t4, t3, -> 171
 167  mul       t6, t3, 10
 168  sub       t7, t4, t3
 169  add       t5, t6, t7
 170  jump      -> 172
 171  mul       t5, t3, -10
 172  lookup    t6, seat, table 0
 173  set       t7, 0
 174  set       t8, t6
 175  if_eq     t8, 0, -> 192
 176  first     t9, t8
 177  single    t10, t9
 178  clear     t8, t8, t10
 179  load      t11, bid[t9]
 180  load      t12, tricks[t9]
 181  if_eq     t11, 0, -> 184
 182  set       t13, 0
 183  jump      -> 189
 184  if_eq     t12, 0, -> 187
 185  set       t14, -100
 186  jump      -> 188
 187  set       t14, 100
 188  set       t13, t14
 189  set       t11, t13
 190  add       t7, t7, t11
 191  jump      -> 175
 192  set       t6, t7
 193  add       t5, t5, t6
 194  load      t6, bags[seat]
 195  sub       t7, t4, t3
 196  max       t7, t7, 0
 197  add       t6, t6, t7
 198  div       t7, t6, 10
 199  mul       t7, t7, 100
 200  sub       t5, t5, t7
 201  mod       t7, t6, 10
 202  lookup    t8, seat, table 4
 203  store     bags[seat], t7
 204  store     bags[t8], t7
 205  total     t7, bid
 206  if_eq     t7, -4, -> 217
 207  set       t7, seat
 208  set       t8, t5
 209  if_unseen -> 214
 210  if_eq     t8, 0, -> 214
 211  lookup    t9, t7, table 0
 212  note      3, seat, t9
 213  note      3, seat, t8
 214  lookup    t9, t7, table 4
 215  bump      score[t7], t8
 216  bump      score[t9], t8
 217  each      t0, t2, 0, -> 142
 218  set       seat, t1
 219  add       deals_done, deals_done, 1
 220  next      seat, dealer, 15, 0
 221  max       t0, score, score[1]
 222  max       t1, t0, score[2]
 223  max       t0, t1, score[3]
 224  if_ge     t0, 500, -> 229
 225  min       t0, score, score[1]
 226  min       t1, t0, score[2]
 227  min       t0, t1, score[3]
 228  if_ge     t0, -349, -> 238
 229  leaders   t0, score, 15
 230  next      t1, dealer, t0, 0
 231  single    t2, t1
 232  and       t3, t2, t0
 233  first     t4, t3
 234  lookup    t5, t4, table 0
 235  clear     t6, t0, t5
 236  if_ne     t6, 0, -> 238
 237  end_game  win, t0
 238  next      t0, dealer, 15, 0
 239  single    t1, t0
 240  next      dealer, dealer, t1, 0
 241  end_deal
 242  jump      -> 0
; features
 243  load      t0, hand[seat]
 244  count     t1, t0, -1
 245  feature   0
 246  load      t2, score[seat]
 247  total     t3, score
 248  feature   t2
 249  feature   t3
 250  lookup    t2, seat, table 0
 251  set       t3, 0
 252  set       t4, t2
 253  if_eq     t4, 0, -> 261
 254  first     t5, t4
 255  single    t6, t5
 256  clear     t4, t4, t6
 257  load      t7, won[t5]
 258  count     t7, t7, -1
 259  add       t3, t3, t7
 260  jump      -> 253
 261  set       t2, t3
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
 318  lookup    t6, t5, table 2
 319  union     t7, played
 320  and       t4, t7, t6
 321  best      t5, t4, table 3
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
 338  lookup    t9, t8, table 2
 339  and       t10, t6, t9
 340  first     t11, t4
 341  lookup    t12, t11, table 2
 342  clear     t13, trumps, t12
 343  or        t6, t10, t13
 344  first     t8, led
 345  lookup    t9, t8, table 2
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
 389  set       t7, 0
 390  set       t8, t6
 391  if_eq     t8, 0, -> 398
 392  first     t9, t8
 393  single    t10, t9
 394  clear     t8, t8, t10
 395  load      t11, tricks[t9]
 396  add       t7, t7, t11
 397  jump      -> 391
 398  set       t6, t7
 399  union     t8, played
 400  and       t7, t8, trumps
 401  if_ne     t7, 0, -> 406
 402  first     t8, led
 403  lookup    t9, t8, table 2
 404  union     t10, played
 405  and       t7, t10, t9
 406  best      t8, t7, table 3
 407  single    t9, t8
 408  holders   t10, played, t9
 409  lookup    t11, seat, table 0
 410  and       t12, t10, t11
 411  count     t7, t12, -1
 412  min       t7, t7, 1
 413  feature   t4
 414  feature   t5
 415  feature   t3
 416  feature   t2
 417  feature   t6
 418  feature   t7
 419  clear     t4, t0, trumps
 420  sum       t4, t4, table 11
 421  and       t5, t0, trumps
 422  sum       t5, t5, table 12
 423  add       t4, t4, t5
 424  load      t5, hand[seat]
 425  count     t5, t5, -1
 426  set       t6, t3
 427  set       t7, t4
 428  set       t8, t5
 429  load      t9, bid[seat]
 430  load      t10, tricks[seat]
 431  sub       t9, t9, t10
 432  set       t10, 0
 433  if_lt     t9, 0, -> 436
 434  if_lt     t8, t9, -> 436
 435  set       t10, 1
 436  set       t11, 100
 437  sub       t11, t11, t6
 438  mul       t10, t10, t11
 439  set       t11, 0
 440  if_lt     t9, 1, -> 444
 441  add       t12, t8, 1
 442  if_lt     t12, t9, -> 444
 443  set       t11, 1
 444  mul       t11, t11, t6
 445  mul       t12, t9, 100
 446  sub       t12, t12, t2
 447  set       t13, 0x40008080
 448  set       t14, t13
 449  if_eq     t14, 0, -> 478
 450  first     t15, t14
 451  single    t16, t15
 452  clear     t14, t14, t16
 453  max       t16, t12, 0
 454  mul       t17, t15, 10
 455  min       t16, t16, t17
 456  mul       t16, t16, t10
 457  sub       t17, t12, 100
 458  max       t17, t17, 0
 459  mul       t18, t15, 10
 460  min       t17, t17, t18
 461  mul       t17, t17, t11
 462  add       t16, t16, t17
 463  feature   t16
 464  mul       t16, t12, -1
 465  max       t16, t16, 0
 466  mul       t17, t15, 10
 467  min       t16, t16, t17
 468  mul       t16, t16, t10
 469  set       t17, 100
 470  sub       t17, t17, t12
 471  max       t17, t17, 0
 472  mul       t18, t15, 10
 473  min       t17, t17, t18
 474  mul       t17, t17, t11
 475  add       t16, t16, t17
 476  feature   t16
 477  jump      -> 449
 478  add       t13, t10, t11
 479  mul       t14, t12, -1
 480  max       t14, t12, t14
 481  set       t15, 200
 482  sub       t14, t15, t14
 483  max       t14, t14, 0
 484  mul       t14, t14, t10
 485  sub       t15, t12, 100
 486  mul       t16, t15, -1
 487  max       t15, t15, t16
 488  set       t16, 200
 489  sub       t15, t16, t15
 490  max       t15, t15, 0
 491  mul       t15, t15, t11
 492  add       t14, t14, t15
 493  load      t15, bid[seat]
 494  mul       t16, t13, t7
 495  mul       t17, t13, t8
 496  mul       t18, t14, t7
 497  mul       t19, t14, t8
 498  feature   t15
 499  feature   t13
 500  feature   t16
 501  feature   t17
 502  feature   t18
 503  feature   t19
 504  load      t15, bid[seat]
 505  load      t16, tricks[seat]
 506  if_lt     t16, t15, -> 511
 507  mul       t18, t15, 10
 508  sub       t19, t16, t15
 509  add       t17, t18, t19
 510  jump      -> 512
 511  mul       t17, t15, -10
 512  set       t15, t17
 513  load      t16, bid[seat]
 514  load      t17, tricks[seat]
 515  add       t17, t17, 1
 516  if_lt     t17, t16, -> 521
 517  mul       t19, t16, 10
 518  sub       t20, t17, t16
 519  add       t18, t19, t20
 520  jump      -> 522
 521  mul       t18, t16, -10
 522  set       t16, t18
 523  mul       t17, t15, 100
 524  sub       t18, t16, t15
 525  mul       t18, t18, t6
 526  add       t15, t17, t18
 527  feature   t15
 528  load      t15, bid[seat]
 529  load      t16, tricks[seat]
 530  if_eq     t15, 0, -> 533
 531  set       t17, 0
 532  jump      -> 538
 533  if_eq     t16, 0, -> 536
 534  set       t18, -100
 535  jump      -> 537
 536  set       t18, 100
 537  set       t17, t18
 538  set       t15, t17
 539  load      t16, bid[seat]
 540  load      t17, tricks[seat]
 541  add       t17, t17, 1
 542  if_eq     t16, 0, -> 545
 543  set       t18, 0
 544  jump      -> 550
 545  if_eq     t17, 0, -> 548
 546  set       t19, -100
 547  jump      -> 549
 548  set       t19, 100
 549  set       t18, t19
 550  set       t16, t18
 551  mul       t17, t15, 100
 552  sub       t18, t16, t15
 553  mul       t18, t18, t6
 554  add       t15, t17, t18
 555  feature   t15
 556  horizon
 557  jump      -> 243
