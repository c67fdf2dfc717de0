; bytecode 1: 4 players, 52 cards, 75 registers, 13 tables
   0  new_deal  stock
   1  set       t0, 15
   2  deal      stock, hand, 13, dealer, t0
   3  set       seat, dealer
   4  dealt     0
   5  set       t0, 3
   6  add       trump, t0, 1
   7  lookup    r28, t0, table 0
   8  next      seat, dealer, 15, 0
   9  set       t0, 15
  10  store     bid[seat], -1
  11  each      t0, seat, 0, -> 10
  12  set       phase, 0
  13  set       t0, 13
  14  next      seat, dealer, 15, 0
  15  set       t1, 15
  16  set       t2, 13
  17  lookup    t3, seat, table 1
  18  load      t3, bid[t3]
  19  max       t3, t3, 0
  20  sub       t2, t2, t3
  21  add       t2, t2, 1
  22  lookup    t2, t2, table 2
  23  sub       t2, t2, 1
  24  choose    "bid", t2, -> 25
  25  store     bid[seat], arg
  26  sub       t0, t0, arg
  27  each      t1, seat, 0, -> 16
  28  set       phase, 1
  29  set       to_follow, 63
  30  set       r35, 0
  31  set       r36, 0x1fff1fff1fff1fff
  32  if_any    r35, 0x1fff000000000000, -> 34
  33  clear     r36, r36, 0x1fff000000000000
  34  next      seat, dealer, 15, 0
  35  union     t0, hand
  36  if_eq     t0, 0, -> 91
  37  set       t0, seat
  38  set       r37, 63
  39  set       to_follow, 63
  40  set       r38, 15
  41  if_unseen -> 51
  42  lookup    t1, to_follow, table 3
  43  load      t2, hand[seat]
  44  if_none   t2, t1, -> 48
  45  set       t2, 0x1fff1fff1fff1fff
  46  clear     t1, t2, t1
  47  note      0, seat, t1
  48  if_any    r35, 0x1fff000000000000, -> 51
  49  if_ne     r37, 63, -> 51
  50  note      1, seat, 0x1fff000000000000
  51  load      t1, hand[seat]
  52  lookup    t2, to_follow, table 3
  53  prefer    t1, t1, t2
  54  prefer    t1, t1, r36
  55  choose    "play", t1, -> 57
  56  jump      -> 71
  57  move      hand[seat], played[seat], pick
  58  if_unseen -> 66
  59  lookup    t1, to_follow, table 3
  60  if_any    pick, t1, -> 63
  61  show      hand[seat], t1
  62  set       t1, 0x1fff1fff1fff1fff
  63  if_any    pick, r36, -> 66
  64  and       t1, t1, r36
  65  show      hand[seat], t1
  66  if_ne     r37, 63, -> 70
  67  set       r37, arg
  68  set       to_follow, arg
  69  set       r36, 0x1fff1fff1fff1fff
  70  jump      -> 71
  71  each      r38, seat, 0, -> 41
  72  set       seat, t0
  73  union     t1, played
  74  if_eq     t1, 0, -> 90
  75  lookup    t2, r37, table 4
  76  and       t2, t1, t2
  77  if_none   t1, r28, -> 79
  78  and       t2, t1, r28
  79  best      t2, t2, table 5
  80  lookup    t2, t2, table 2
  81  holders   t2, played, t2
  82  next      seat, t0, t2, 0
  83  gather    played, won[seat]
  84  or        r35, r35, t1
  85  bump      tricks[seat], 1
  86  note      2, seat, t1
  87  set       r36, 0x1fff1fff1fff1fff
  88  if_any    r35, 0x1fff000000000000, -> 90
  89  clear     r36, r36, 0x1fff000000000000
  90  jump      -> 35
  91  horizon
  92  set       seat, dealer
  93  set       t0, 2
  94  next      seat, seat, 15, 0
  95  load      t1, bid[seat]
  96  max       t1, t1, 0
  97  lookup    t2, seat, table 1
  98  load      t2, bid[t2]
  99  max       t2, t2, 0
 100  add       t1, t1, t2
 101  load      t2, tricks[seat]
 102  lookup    t3, seat, table 1
 103  load      t3, tricks[t3]
 104  add       t2, t2, t3
 105  mul       t3, t1, -10
 106  sub       t3, t3, 0
 107  if_lt     t2, t1, -> 113
 108  mul       t3, t1, 10
 109  add       t3, t3, 0
 110  sub       t4, t2, t1
 111  mul       t4, t4, 1
 112  add       t3, t3, t4
 113  load      t4, bid[seat]
 114  load      t5, tricks[seat]
 115  set       t6, 0
 116  if_ne     t4, 0, -> 118
 117  set       t6, 1
 118  set       t4, 0
 119  if_ne     t5, 0, -> 121
 120  set       t4, 1
 121  mul       t4, t4, 2
 122  sub       t4, t4, 1
 123  mul       t4, t6, t4
 124  mul       t4, t4, 100
 125  lookup    t5, seat, table 1
 126  load      t6, bid[t5]
 127  load      t5, tricks[t5]
 128  set       t7, 0
 129  if_ne     t6, 0, -> 131
 130  set       t7, 1
 131  set       t6, 0
 132  if_ne     t5, 0, -> 134
 133  set       t6, 1
 134  mul       t5, t6, 2
 135  sub       t5, t5, 1
 136  mul       t5, t7, t5
 137  mul       t5, t5, 100
 138  add       t4, t4, t5
 139  add       t3, t3, t4
 140  load      t4, bags[seat]
 141  sub       t1, t2, t1
 142  max       t1, t1, 0
 143  add       t1, t4, t1
 144  div       t2, t1, 10
 145  mul       t2, t2, 100
 146  sub       t3, t3, t2
 147  mod       t1, t1, 10
 148  sub       t1, t1, t4
 149  lookup    t2, seat, table 1
 150  bump      bags[seat], t1
 151  bump      bags[t2], t1
 152  total     t1, bid
 153  if_eq     t1, -4, -> 158
 154  note      3, seat, t3
 155  lookup    t1, seat, table 1
 156  bump      score[seat], t3
 157  bump      score[t1], t3
 158  sub       t0, t0, 1
 159  if_ge     t0, 1, -> 94
 160  add       deals_done, deals_done, 1
 161  leaders   t0, score, 15
 162  next      t1, dealer, t0, 0
 163  load      t1, score[t1]
 164  if_ge     t1, 500, -> 176
 165  next      seat, dealer, 15, 0
 166  set       t1, 15
 167  load      t2, score[seat]
 168  mul       t2, t2, -1
 169  store     r43[seat], t2
 170  each      t1, seat, 0, -> 167
 171  leaders   t1, r43, 15
 172  next      t1, dealer, t1, 0
 173  load      t1, score[t1]
 174  if_lt     t1, -349, -> 176
 175  jump      -> 184
 176  next      t1, dealer, t0, 0
 177  lookup    t1, t1, table 6
 178  clear     t1, t0, t1
 179  if_ne     t1, 0, -> 181
 180  end_game  win, t0
 181  set       t1, 15
 182  if_ne     t1, 0, -> 184
 183  end_game  draw, t0
 184  next      dealer, dealer, 15, 0
 185  end_deal
 186  jump      -> 0
; features
 187  load      t0, hand[seat]
 188  count     t1, t0, -1
 189  count     t2, t0, 0x1c001c001c001c00
 190  count     t2, t0, 0x7000700070007
 191  feature   0
 192  load      t2, score[seat]
 193  total     t3, score
 194  feature   t2
 195  feature   t3
 196  load      t2, won[seat]
 197  lookup    t3, seat, table 1
 198  load      t3, won[t3]
 199  add       t2, t2, t3
 200  tally     t2, -1
 201  union     t2, won
 202  tally     t2, -1
 203  min       t2, t1, 1
 204  feature   t1
 205  feature   t2
 206  tally     t0, 0x1000100010001
 207  tally     t0, 0x2000200020002
 208  tally     t0, 0x4000400040004
 209  tally     t0, 0x8000800080008
 210  tally     t0, 0x10001000100010
 211  tally     t0, 0x20002000200020
 212  tally     t0, 0x40004000400040
 213  tally     t0, 0x80008000800080
 214  tally     t0, 0x100010001000100
 215  tally     t0, 0x200020002000200
 216  tally     t0, 0x400040004000400
 217  tally     t0, 0x800080008000800
 218  tally     t0, 0x1000100010001000
 219  set       t1, 0
 220  set       t2, 0
 221  count     t3, t0, 0x1fff
 222  feature   t3
 223  min       t4, t3, 1
 224  add       t1, t1, t4
 225  mul       t3, t3, t3
 226  add       t2, t2, t3
 227  count     t3, t0, 0x1fff0000
 228  feature   t3
 229  min       t4, t3, 1
 230  add       t1, t1, t4
 231  mul       t3, t3, t3
 232  add       t2, t2, t3
 233  count     t3, t0, 0x1fff00000000
 234  feature   t3
 235  min       t4, t3, 1
 236  add       t1, t1, t4
 237  mul       t3, t3, t3
 238  add       t2, t2, t3
 239  count     t3, t0, 0x1fff000000000000
 240  feature   t3
 241  min       t4, t3, 1
 242  add       t1, t1, t4
 243  mul       t3, t3, t3
 244  add       t2, t2, t3
 245  feature   t1
 246  feature   t2
 247  tally     t0, r28
 248  and       t1, t0, r28
 249  set       t2, 0
 250  clear     t3, t0, r28
 251  sum       t3, t3, table 7
 252  sum       t1, t1, table 8
 253  add       t1, t3, t1
 254  add       t1, t1, t2
 255  union     t2, played
 256  load      t3, tricks[seat]
 257  load      t4, played[seat]
 258  set       t5, 0
 259  lookup    t6, r37, table 4
 260  and       t6, t2, t6
 261  if_none   t2, r28, -> 263
 262  and       t6, t2, r28
 263  best      t6, t6, table 5
 264  lookup    t6, t6, table 2
 265  if_none   t4, t6, -> 305
 266  best      t4, t4, table 5
 267  set       t5, 0x1fff1fff1fff1fff
 268  or        t6, t0, t2
 269  clear     t5, t5, t6
 270  union     t6, won
 271  clear     t5, t5, t6
 272  lookup    t6, t4, table 9
 273  lookup    t4, t4, table 4
 274  and       t6, t6, t4
 275  clear     t4, r28, t4
 276  or        t4, t6, t4
 277  lookup    t6, r37, table 4
 278  and       t6, t5, t6
 279  count     t7, t5, t4
 280  mul       t7, t7, 100
 281  count     t5, t5, -1
 282  div       t5, t7, t5
 283  count     t4, t6, t4
 284  mul       t4, t4, 100
 285  count     t7, t6, -1
 286  div       t4, t4, t7
 287  count     t6, t6, -1
 288  lookup    t6, t6, table 10
 289  sub       t5, t5, t4
 290  mul       t5, t5, t6
 291  div       t5, t5, 100
 292  add       t4, t5, t4
 293  mul       t4, t4, -1
 294  add       t4, t4, 100
 295  count     t5, t2, -1
 296  mul       t5, t5, -1
 297  add       t6, t5, 4
 298  set       t5, 100
 299  if_lt     t6, 1, -> 305
 300  set       t6, t6
 301  mul       t5, t5, t4
 302  div       t5, t5, 100
 303  sub       t6, t6, 1
 304  if_ge     t6, 1, -> 301
 305  total     t4, tricks
 306  feature   t3
 307  feature   t4
 308  feature   t5
 309  feature   t1
 310  load      t4, played[seat]
 311  lookup    t6, seat, table 1
 312  load      t6, played[t6]
 313  add       t4, t4, t6
 314  lookup    t6, r37, table 4
 315  and       t6, t2, t6
 316  if_none   t2, r28, -> 318
 317  and       t6, t2, r28
 318  best      t2, t6, table 5
 319  lookup    t2, t2, table 2
 320  count     t2, t4, t2
 321  min       t2, t2, 1
 322  load      t4, tricks[seat]
 323  lookup    t6, seat, table 1
 324  load      t6, tricks[t6]
 325  add       t4, t4, t6
 326  feature   t4
 327  feature   t2
 328  and       t2, t0, r28
 329  set       t4, 0
 330  clear     t0, t0, r28
 331  sum       t0, t0, table 11
 332  sum       t2, t2, table 12
 333  add       t0, t0, t2
 334  add       t0, t0, t4
 335  load      t2, bid[seat]
 336  sub       t2, t2, t3
 337  load      t4, hand[seat]
 338  count     t4, t4, -1
 339  set       t6, 0
 340  if_lt     t2, 0, -> 342
 341  set       t6, 1
 342  set       t7, 0
 343  if_lt     t4, t2, -> 345
 344  set       t7, 1
 345  mul       t6, t6, t7
 346  mul       t2, t2, 100
 347  sub       t2, t2, t1
 348  max       t7, t2, 0
 349  mul       t2, t2, -1
 350  max       t2, t2, 0
 351  add       t8, t7, t2
 352  mul       t8, t8, -1
 353  add       t8, t8, 200
 354  max       t8, t8, 0
 355  mul       t8, t8, t6
 356  load      t9, bid[seat]
 357  mul       t10, t9, -10
 358  sub       t10, t10, 0
 359  if_lt     t3, t9, -> 365
 360  mul       t10, t9, 10
 361  add       t10, t10, 0
 362  sub       t9, t3, t9
 363  mul       t9, t9, 1
 364  add       t10, t10, t9
 365  load      t9, bid[seat]
 366  set       t11, 0
 367  if_ne     t9, 0, -> 369
 368  set       t11, 1
 369  set       t9, 0
 370  if_ne     t3, 0, -> 372
 371  set       t9, 1
 372  mul       t9, t9, 2
 373  sub       t9, t9, 1
 374  mul       t9, t11, t9
 375  mul       t9, t9, 100
 376  min       t11, t7, 70
 377  mul       t11, t11, t6
 378  min       t12, t7, 150
 379  mul       t12, t12, t6
 380  min       t7, t7, 300
 381  mul       t7, t7, t6
 382  min       t13, t2, 70
 383  mul       t13, t13, t6
 384  min       t14, t2, 150
 385  mul       t14, t14, t6
 386  min       t2, t2, 300
 387  mul       t2, t2, t6
 388  mul       t15, t6, t0
 389  mul       t16, t6, t4
 390  mul       t17, t8, t0
 391  mul       t4, t8, t4
 392  add       t3, t3, 1
 393  load      t8, bid[seat]
 394  sub       t8, t8, t3
 395  load      t18, hand[seat]
 396  count     t18, t18, -1
 397  set       t19, 0
 398  if_lt     t8, 0, -> 400
 399  set       t19, 1
 400  set       t20, 0
 401  if_lt     t18, t8, -> 403
 402  set       t20, 1
 403  mul       t19, t19, t20
 404  mul       t8, t8, 100
 405  sub       t1, t8, t1
 406  max       t8, t1, 0
 407  mul       t1, t1, -1
 408  max       t1, t1, 0
 409  add       t20, t8, t1
 410  mul       t20, t20, -1
 411  add       t20, t20, 200
 412  max       t20, t20, 0
 413  mul       t20, t20, t19
 414  load      t21, bid[seat]
 415  mul       t22, t21, -10
 416  sub       t22, t22, 0
 417  if_lt     t3, t21, -> 423
 418  mul       t22, t21, 10
 419  add       t22, t22, 0
 420  sub       t21, t3, t21
 421  mul       t21, t21, 1
 422  add       t22, t22, t21
 423  load      t21, bid[seat]
 424  set       t23, 0
 425  if_ne     t21, 0, -> 427
 426  set       t23, 1
 427  set       t21, 0
 428  if_ne     t3, 0, -> 430
 429  set       t21, 1
 430  mul       t3, t21, 2
 431  sub       t3, t3, 1
 432  mul       t3, t23, t3
 433  mul       t3, t3, 100
 434  min       t21, t8, 70
 435  mul       t21, t21, t19
 436  min       t23, t8, 150
 437  mul       t23, t23, t19
 438  min       t8, t8, 300
 439  mul       t8, t8, t19
 440  min       t24, t1, 70
 441  mul       t24, t24, t19
 442  min       t25, t1, 150
 443  mul       t25, t25, t19
 444  min       t1, t1, 300
 445  mul       t1, t1, t19
 446  mul       t26, t19, t0
 447  mul       t27, t19, t18
 448  mul       t0, t20, t0
 449  mul       t18, t20, t18
 450  load      t20, bid[seat]
 451  feature   t20
 452  sub       t20, t22, t10
 453  mul       t20, t20, t5
 454  mul       t10, t10, 100
 455  add       t10, t20, t10
 456  feature   t10
 457  sub       t3, t3, t9
 458  mul       t3, t3, t5
 459  mul       t9, t9, 100
 460  add       t3, t3, t9
 461  feature   t3
 462  sub       t3, t21, t11
 463  mul       t3, t3, t5
 464  mul       t9, t11, 100
 465  add       t3, t3, t9
 466  feature   t3
 467  sub       t3, t23, t12
 468  mul       t3, t3, t5
 469  mul       t9, t12, 100
 470  add       t3, t3, t9
 471  feature   t3
 472  sub       t3, t8, t7
 473  mul       t3, t3, t5
 474  mul       t7, t7, 100
 475  add       t3, t3, t7
 476  feature   t3
 477  sub       t3, t24, t13
 478  mul       t3, t3, t5
 479  mul       t7, t13, 100
 480  add       t3, t3, t7
 481  feature   t3
 482  sub       t3, t25, t14
 483  mul       t3, t3, t5
 484  mul       t7, t14, 100
 485  add       t3, t3, t7
 486  feature   t3
 487  sub       t1, t1, t2
 488  mul       t1, t1, t5
 489  mul       t2, t2, 100
 490  add       t1, t1, t2
 491  feature   t1
 492  sub       t1, t26, t15
 493  mul       t1, t1, t5
 494  mul       t2, t15, 100
 495  add       t1, t1, t2
 496  feature   t1
 497  sub       t1, t27, t16
 498  mul       t1, t1, t5
 499  mul       t2, t16, 100
 500  add       t1, t1, t2
 501  feature   t1
 502  sub       t0, t0, t17
 503  mul       t0, t0, t5
 504  mul       t1, t17, 100
 505  add       t0, t0, t1
 506  feature   t0
 507  sub       t0, t18, t4
 508  mul       t0, t0, t5
 509  mul       t1, t4, 100
 510  add       t0, t0, t1
 511  feature   t0
 512  sub       t0, t19, t6
 513  mul       t0, t0, t5
 514  mul       t1, t6, 100
 515  add       t0, t0, t1
 516  feature   t0
 517  horizon
 518  jump      -> 187
