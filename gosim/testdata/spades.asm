; bytecode 2: 4 players, 52 cards, 75 registers, 13 tables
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
  12  set       to_follow, 63
  13  set       phase, 0
  14  set       t0, 13
  15  next      seat, dealer, 15, 0
  16  set       t1, 15
  17  set       t2, 13
  18  lookup    t3, seat, table 1
  19  load      t3, bid[t3]
  20  max       t3, t3, 0
  21  sub       t2, t2, t3
  22  add       t2, t2, 1
  23  lookup    t2, t2, table 2
  24  sub       t2, t2, 1
  25  choose    "bid", t2, -> 26
  26  store     bid[seat], arg
  27  sub       t0, t0, arg
  28  each      t1, seat, 0, -> 17
  29  set       phase, 1
  30  set       to_follow, 63
  31  set       r35, 0
  32  set       r36, 0x1fff1fff1fff1fff
  33  if_any    r35, 0x1fff000000000000, -> 35
  34  clear     r36, r36, 0x1fff000000000000
  35  next      seat, dealer, 15, 0
  36  union     t0, hand
  37  if_eq     t0, 0, -> 92
  38  set       t0, seat
  39  set       r37, 63
  40  set       to_follow, 63
  41  set       r38, 15
  42  if_unseen -> 52
  43  lookup    t1, to_follow, table 3
  44  load      t2, hand[seat]
  45  if_none   t2, t1, -> 49
  46  set       t2, 0x1fff1fff1fff1fff
  47  clear     t1, t2, t1
  48  note      0, seat, t1
  49  if_any    r35, 0x1fff000000000000, -> 52
  50  if_ne     r37, 63, -> 52
  51  note      1, seat, 0x1fff000000000000
  52  load      t1, hand[seat]
  53  lookup    t2, to_follow, table 3
  54  prefer    t1, t1, t2
  55  prefer    t1, t1, r36
  56  choose    "play" (untold), t1, -> 58
  57  jump      -> 72
  58  move      hand[seat], played[seat], pick
  59  if_unseen -> 67
  60  lookup    t1, to_follow, table 3
  61  if_any    pick, t1, -> 64
  62  show      hand[seat], t1
  63  set       t1, 0x1fff1fff1fff1fff
  64  if_any    pick, r36, -> 67
  65  and       t1, t1, r36
  66  show      hand[seat], t1
  67  if_ne     r37, 63, -> 71
  68  set       r37, arg
  69  set       to_follow, arg
  70  set       r36, 0x1fff1fff1fff1fff
  71  jump      -> 72
  72  each      r38, seat, 0, -> 42
  73  set       seat, t0
  74  union     t1, played
  75  if_eq     t1, 0, -> 91
  76  lookup    t2, r37, table 4
  77  and       t2, t1, t2
  78  if_none   t1, r28, -> 80
  79  and       t2, t1, r28
  80  best      t2, t2, table 5
  81  lookup    t2, t2, table 2
  82  holders   t2, played, t2
  83  next      seat, t0, t2, 0
  84  gather    played, won[seat]
  85  or        r35, r35, t1
  86  bump      tricks[seat], 1
  87  note      2, seat, t1
  88  set       r36, 0x1fff1fff1fff1fff
  89  if_any    r35, 0x1fff000000000000, -> 91
  90  clear     r36, r36, 0x1fff000000000000
  91  jump      -> 36
  92  horizon
  93  set       seat, dealer
  94  set       t0, 2
  95  next      seat, seat, 15, 0
  96  load      t1, bid[seat]
  97  max       t1, t1, 0
  98  lookup    t2, seat, table 1
  99  load      t2, bid[t2]
 100  max       t2, t2, 0
 101  add       t1, t1, t2
 102  load      t2, tricks[seat]
 103  lookup    t3, seat, table 1
 104  load      t3, tricks[t3]
 105  add       t2, t2, t3
 106  mul       t3, t1, -10
 107  sub       t3, t3, 0
 108  if_lt     t2, t1, -> 114
 109  mul       t3, t1, 10
 110  add       t3, t3, 0
 111  sub       t4, t2, t1
 112  mul       t4, t4, 1
 113  add       t3, t3, t4
 114  load      t4, bid[seat]
 115  load      t5, tricks[seat]
 116  set       t6, 0
 117  if_ne     t4, 0, -> 119
 118  set       t6, 1
 119  set       t4, 0
 120  if_ne     t5, 0, -> 122
 121  set       t4, 1
 122  mul       t4, t4, 2
 123  sub       t4, t4, 1
 124  mul       t4, t6, t4
 125  mul       t4, t4, 100
 126  lookup    t5, seat, table 1
 127  load      t6, bid[t5]
 128  load      t5, tricks[t5]
 129  set       t7, 0
 130  if_ne     t6, 0, -> 132
 131  set       t7, 1
 132  set       t6, 0
 133  if_ne     t5, 0, -> 135
 134  set       t6, 1
 135  mul       t5, t6, 2
 136  sub       t5, t5, 1
 137  mul       t5, t7, t5
 138  mul       t5, t5, 100
 139  add       t4, t4, t5
 140  add       t3, t3, t4
 141  load      t4, bags[seat]
 142  sub       t1, t2, t1
 143  max       t1, t1, 0
 144  add       t1, t4, t1
 145  div       t2, t1, 10
 146  mul       t2, t2, 100
 147  sub       t3, t3, t2
 148  mod       t1, t1, 10
 149  sub       t1, t1, t4
 150  lookup    t2, seat, table 1
 151  bump      bags[seat], t1
 152  bump      bags[t2], t1
 153  total     t1, bid
 154  if_eq     t1, -4, -> 159
 155  note      3, seat, t3
 156  lookup    t1, seat, table 1
 157  bump      score[seat], t3
 158  bump      score[t1], t3
 159  sub       t0, t0, 1
 160  if_ge     t0, 1, -> 95
 161  add       deals_done, deals_done, 1
 162  leaders   t0, score, 15
 163  next      t1, dealer, t0, 0
 164  load      t1, score[t1]
 165  if_ge     t1, 500, -> 177
 166  next      seat, dealer, 15, 0
 167  set       t1, 15
 168  load      t2, score[seat]
 169  mul       t2, t2, -1
 170  store     r43[seat], t2
 171  each      t1, seat, 0, -> 168
 172  leaders   t1, r43, 15
 173  next      t1, dealer, t1, 0
 174  load      t1, score[t1]
 175  if_lt     t1, -349, -> 177
 176  jump      -> 185
 177  next      t1, dealer, t0, 0
 178  lookup    t1, t1, table 6
 179  clear     t1, t0, t1
 180  if_ne     t1, 0, -> 182
 181  end_game  win, t0
 182  set       t1, 15
 183  if_ne     t1, 0, -> 185
 184  end_game  draw, t0
 185  next      dealer, dealer, 15, 0
 186  end_deal
 187  jump      -> 0
; features
 188  load      t0, hand[seat]
 189  count     t1, t0, -1
 190  count     t2, t0, 0x1c001c001c001c00
 191  count     t2, t0, 0x7000700070007
 192  feature   0
 193  load      t2, score[seat]
 194  total     t3, score
 195  feature   t2
 196  feature   t3
 197  load      t2, won[seat]
 198  lookup    t3, seat, table 1
 199  load      t3, won[t3]
 200  add       t2, t2, t3
 201  tally     t2, -1
 202  union     t2, won
 203  tally     t2, -1
 204  min       t2, t1, 1
 205  feature   t1
 206  feature   t2
 207  tally     t0, 0x1000100010001
 208  tally     t0, 0x2000200020002
 209  tally     t0, 0x4000400040004
 210  tally     t0, 0x8000800080008
 211  tally     t0, 0x10001000100010
 212  tally     t0, 0x20002000200020
 213  tally     t0, 0x40004000400040
 214  tally     t0, 0x80008000800080
 215  tally     t0, 0x100010001000100
 216  tally     t0, 0x200020002000200
 217  tally     t0, 0x400040004000400
 218  tally     t0, 0x800080008000800
 219  tally     t0, 0x1000100010001000
 220  set       t1, 0
 221  set       t2, 0
 222  count     t3, t0, 0x1fff
 223  feature   t3
 224  min       t4, t3, 1
 225  add       t1, t1, t4
 226  mul       t3, t3, t3
 227  add       t2, t2, t3
 228  count     t3, t0, 0x1fff0000
 229  feature   t3
 230  min       t4, t3, 1
 231  add       t1, t1, t4
 232  mul       t3, t3, t3
 233  add       t2, t2, t3
 234  count     t3, t0, 0x1fff00000000
 235  feature   t3
 236  min       t4, t3, 1
 237  add       t1, t1, t4
 238  mul       t3, t3, t3
 239  add       t2, t2, t3
 240  count     t3, t0, 0x1fff000000000000
 241  feature   t3
 242  min       t4, t3, 1
 243  add       t1, t1, t4
 244  mul       t3, t3, t3
 245  add       t2, t2, t3
 246  feature   t1
 247  feature   t2
 248  tally     t0, r28
 249  and       t1, t0, r28
 250  set       t2, 0
 251  clear     t3, t0, r28
 252  sum       t3, t3, table 7
 253  sum       t1, t1, table 8
 254  add       t1, t3, t1
 255  add       t1, t1, t2
 256  union     t2, played
 257  load      t3, tricks[seat]
 258  load      t4, played[seat]
 259  set       t5, 0
 260  lookup    t6, r37, table 4
 261  and       t6, t2, t6
 262  if_none   t2, r28, -> 264
 263  and       t6, t2, r28
 264  best      t6, t6, table 5
 265  lookup    t6, t6, table 2
 266  if_none   t4, t6, -> 306
 267  best      t4, t4, table 5
 268  set       t5, 0x1fff1fff1fff1fff
 269  or        t6, t0, t2
 270  clear     t5, t5, t6
 271  union     t6, won
 272  clear     t5, t5, t6
 273  lookup    t6, t4, table 9
 274  lookup    t4, t4, table 4
 275  and       t6, t6, t4
 276  clear     t4, r28, t4
 277  or        t4, t6, t4
 278  lookup    t6, r37, table 4
 279  and       t6, t5, t6
 280  count     t7, t5, t4
 281  mul       t7, t7, 100
 282  count     t5, t5, -1
 283  div       t5, t7, t5
 284  count     t4, t6, t4
 285  mul       t4, t4, 100
 286  count     t7, t6, -1
 287  div       t4, t4, t7
 288  count     t6, t6, -1
 289  lookup    t6, t6, table 10
 290  sub       t5, t5, t4
 291  mul       t5, t5, t6
 292  div       t5, t5, 100
 293  add       t4, t5, t4
 294  mul       t4, t4, -1
 295  add       t4, t4, 100
 296  count     t5, t2, -1
 297  mul       t5, t5, -1
 298  add       t6, t5, 4
 299  set       t5, 100
 300  if_lt     t6, 1, -> 306
 301  set       t6, t6
 302  mul       t5, t5, t4
 303  div       t5, t5, 100
 304  sub       t6, t6, 1
 305  if_ge     t6, 1, -> 302
 306  total     t4, tricks
 307  feature   t3
 308  feature   t4
 309  feature   t5
 310  feature   t1
 311  load      t4, played[seat]
 312  lookup    t6, seat, table 1
 313  load      t6, played[t6]
 314  add       t4, t4, t6
 315  lookup    t6, r37, table 4
 316  and       t6, t2, t6
 317  if_none   t2, r28, -> 319
 318  and       t6, t2, r28
 319  best      t2, t6, table 5
 320  lookup    t2, t2, table 2
 321  count     t2, t4, t2
 322  min       t2, t2, 1
 323  load      t4, tricks[seat]
 324  lookup    t6, seat, table 1
 325  load      t6, tricks[t6]
 326  add       t4, t4, t6
 327  feature   t4
 328  feature   t2
 329  and       t2, t0, r28
 330  set       t4, 0
 331  clear     t0, t0, r28
 332  sum       t0, t0, table 11
 333  sum       t2, t2, table 12
 334  add       t0, t0, t2
 335  add       t0, t0, t4
 336  load      t2, bid[seat]
 337  sub       t2, t2, t3
 338  load      t4, hand[seat]
 339  count     t4, t4, -1
 340  set       t6, 0
 341  if_lt     t2, 0, -> 343
 342  set       t6, 1
 343  set       t7, 0
 344  if_lt     t4, t2, -> 346
 345  set       t7, 1
 346  mul       t6, t6, t7
 347  mul       t2, t2, 100
 348  sub       t2, t2, t1
 349  max       t7, t2, 0
 350  mul       t2, t2, -1
 351  max       t2, t2, 0
 352  add       t8, t7, t2
 353  mul       t8, t8, -1
 354  add       t8, t8, 200
 355  max       t8, t8, 0
 356  mul       t8, t8, t6
 357  load      t9, bid[seat]
 358  mul       t10, t9, -10
 359  sub       t10, t10, 0
 360  if_lt     t3, t9, -> 366
 361  mul       t10, t9, 10
 362  add       t10, t10, 0
 363  sub       t9, t3, t9
 364  mul       t9, t9, 1
 365  add       t10, t10, t9
 366  load      t9, bid[seat]
 367  set       t11, 0
 368  if_ne     t9, 0, -> 370
 369  set       t11, 1
 370  set       t9, 0
 371  if_ne     t3, 0, -> 373
 372  set       t9, 1
 373  mul       t9, t9, 2
 374  sub       t9, t9, 1
 375  mul       t9, t11, t9
 376  mul       t9, t9, 100
 377  min       t11, t7, 70
 378  mul       t11, t11, t6
 379  min       t12, t7, 150
 380  mul       t12, t12, t6
 381  min       t7, t7, 300
 382  mul       t7, t7, t6
 383  min       t13, t2, 70
 384  mul       t13, t13, t6
 385  min       t14, t2, 150
 386  mul       t14, t14, t6
 387  min       t2, t2, 300
 388  mul       t2, t2, t6
 389  mul       t15, t6, t0
 390  mul       t16, t6, t4
 391  mul       t17, t8, t0
 392  mul       t4, t8, t4
 393  add       t3, t3, 1
 394  load      t8, bid[seat]
 395  sub       t8, t8, t3
 396  load      t18, hand[seat]
 397  count     t18, t18, -1
 398  set       t19, 0
 399  if_lt     t8, 0, -> 401
 400  set       t19, 1
 401  set       t20, 0
 402  if_lt     t18, t8, -> 404
 403  set       t20, 1
 404  mul       t19, t19, t20
 405  mul       t8, t8, 100
 406  sub       t1, t8, t1
 407  max       t8, t1, 0
 408  mul       t1, t1, -1
 409  max       t1, t1, 0
 410  add       t20, t8, t1
 411  mul       t20, t20, -1
 412  add       t20, t20, 200
 413  max       t20, t20, 0
 414  mul       t20, t20, t19
 415  load      t21, bid[seat]
 416  mul       t22, t21, -10
 417  sub       t22, t22, 0
 418  if_lt     t3, t21, -> 424
 419  mul       t22, t21, 10
 420  add       t22, t22, 0
 421  sub       t21, t3, t21
 422  mul       t21, t21, 1
 423  add       t22, t22, t21
 424  load      t21, bid[seat]
 425  set       t23, 0
 426  if_ne     t21, 0, -> 428
 427  set       t23, 1
 428  set       t21, 0
 429  if_ne     t3, 0, -> 431
 430  set       t21, 1
 431  mul       t3, t21, 2
 432  sub       t3, t3, 1
 433  mul       t3, t23, t3
 434  mul       t3, t3, 100
 435  min       t21, t8, 70
 436  mul       t21, t21, t19
 437  min       t23, t8, 150
 438  mul       t23, t23, t19
 439  min       t8, t8, 300
 440  mul       t8, t8, t19
 441  min       t24, t1, 70
 442  mul       t24, t24, t19
 443  min       t25, t1, 150
 444  mul       t25, t25, t19
 445  min       t1, t1, 300
 446  mul       t1, t1, t19
 447  mul       t26, t19, t0
 448  mul       t27, t19, t18
 449  mul       t0, t20, t0
 450  mul       t18, t20, t18
 451  load      t20, bid[seat]
 452  feature   t20
 453  sub       t20, t22, t10
 454  mul       t20, t20, t5
 455  mul       t10, t10, 100
 456  add       t10, t20, t10
 457  feature   t10
 458  sub       t3, t3, t9
 459  mul       t3, t3, t5
 460  mul       t9, t9, 100
 461  add       t3, t3, t9
 462  feature   t3
 463  sub       t3, t21, t11
 464  mul       t3, t3, t5
 465  mul       t9, t11, 100
 466  add       t3, t3, t9
 467  feature   t3
 468  sub       t3, t23, t12
 469  mul       t3, t3, t5
 470  mul       t9, t12, 100
 471  add       t3, t3, t9
 472  feature   t3
 473  sub       t3, t8, t7
 474  mul       t3, t3, t5
 475  mul       t7, t7, 100
 476  add       t3, t3, t7
 477  feature   t3
 478  sub       t3, t24, t13
 479  mul       t3, t3, t5
 480  mul       t7, t13, 100
 481  add       t3, t3, t7
 482  feature   t3
 483  sub       t3, t25, t14
 484  mul       t3, t3, t5
 485  mul       t7, t14, 100
 486  add       t3, t3, t7
 487  feature   t3
 488  sub       t1, t1, t2
 489  mul       t1, t1, t5
 490  mul       t2, t2, 100
 491  add       t1, t1, t2
 492  feature   t1
 493  sub       t1, t26, t15
 494  mul       t1, t1, t5
 495  mul       t2, t15, 100
 496  add       t1, t1, t2
 497  feature   t1
 498  sub       t1, t27, t16
 499  mul       t1, t1, t5
 500  mul       t2, t16, 100
 501  add       t1, t1, t2
 502  feature   t1
 503  sub       t0, t0, t17
 504  mul       t0, t0, t5
 505  mul       t1, t17, 100
 506  add       t0, t0, t1
 507  feature   t0
 508  sub       t0, t18, t4
 509  mul       t0, t0, t5
 510  mul       t1, t4, 100
 511  add       t0, t0, t1
 512  feature   t0
 513  sub       t0, t19, t6
 514  mul       t0, t0, t5
 515  mul       t1, t6, 100
 516  add       t0, t0, t1
 517  feature   t0
 518  horizon
 519  jump      -> 188
