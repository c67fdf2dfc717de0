; bytecode 1: 4 players, 52 cards, 74 registers, 13 tables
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
  12  set       t0, 13
  13  next      seat, dealer, 15, 0
  14  set       t1, 15
  15  set       t2, 13
  16  lookup    t3, seat, table 1
  17  load      t3, bid[t3]
  18  max       t3, t3, 0
  19  sub       t2, t2, t3
  20  add       t2, t2, 1
  21  lookup    t2, t2, table 2
  22  sub       t2, t2, 1
  23  choose    "bid", t2, -> 24
  24  store     bid[seat], arg
  25  sub       t0, t0, arg
  26  each      t1, seat, 0, -> 15
  27  set       to_follow, 63
  28  set       r34, 0
  29  set       r35, 0x1fff1fff1fff1fff
  30  if_any    r34, 0x1fff000000000000, -> 32
  31  clear     r35, r35, 0x1fff000000000000
  32  next      seat, dealer, 15, 0
  33  union     t0, hand
  34  if_eq     t0, 0, -> 78
  35  set       t0, seat
  36  set       r36, 63
  37  set       to_follow, 63
  38  set       r37, 15
  39  load      t1, hand[seat]
  40  lookup    t2, to_follow, table 3
  41  prefer    t1, t1, t2
  42  prefer    t1, t1, r35
  43  choose    "play", t1, -> 45
  44  jump      -> 59
  45  move      hand[seat], played[seat], pick
  46  if_unseen -> 54
  47  lookup    t1, to_follow, table 3
  48  if_any    pick, t1, -> 51
  49  show      hand[seat], t1
  50  set       t1, 0x1fff1fff1fff1fff
  51  if_any    pick, r35, -> 54
  52  and       t1, t1, r35
  53  show      hand[seat], t1
  54  if_ne     r36, 63, -> 58
  55  set       r36, arg
  56  set       to_follow, arg
  57  set       r35, 0x1fff1fff1fff1fff
  58  jump      -> 59
  59  each      r37, seat, 0, -> 39
  60  set       seat, t0
  61  union     t1, played
  62  if_eq     t1, 0, -> 77
  63  lookup    t2, r36, table 4
  64  and       t2, t1, t2
  65  if_none   t1, r28, -> 67
  66  and       t2, t1, r28
  67  best      t2, t2, table 5
  68  lookup    t2, t2, table 2
  69  holders   t2, played, t2
  70  next      seat, t0, t2, 0
  71  gather    played, won[seat]
  72  or        r34, r34, t1
  73  bump      tricks[seat], 1
  74  set       r35, 0x1fff1fff1fff1fff
  75  if_any    r34, 0x1fff000000000000, -> 77
  76  clear     r35, r35, 0x1fff000000000000
  77  jump      -> 33
  78  horizon
  79  set       seat, dealer
  80  set       t0, 2
  81  next      seat, seat, 15, 0
  82  load      t1, bid[seat]
  83  max       t1, t1, 0
  84  lookup    t2, seat, table 1
  85  load      t2, bid[t2]
  86  max       t2, t2, 0
  87  add       t1, t1, t2
  88  load      t2, tricks[seat]
  89  lookup    t3, seat, table 1
  90  load      t3, tricks[t3]
  91  add       t2, t2, t3
  92  mul       t3, t1, -10
  93  sub       t3, t3, 0
  94  if_lt     t2, t1, -> 100
  95  mul       t3, t1, 10
  96  add       t3, t3, 0
  97  sub       t4, t2, t1
  98  mul       t4, t4, 1
  99  add       t3, t3, t4
 100  load      t4, bid[seat]
 101  load      t5, tricks[seat]
 102  set       t6, 0
 103  if_ne     t4, 0, -> 105
 104  set       t6, 1
 105  set       t4, 0
 106  if_ne     t5, 0, -> 108
 107  set       t4, 1
 108  mul       t4, t4, 2
 109  sub       t4, t4, 1
 110  mul       t4, t6, t4
 111  mul       t4, t4, 100
 112  lookup    t5, seat, table 1
 113  load      t6, bid[t5]
 114  load      t5, tricks[t5]
 115  set       t7, 0
 116  if_ne     t6, 0, -> 118
 117  set       t7, 1
 118  set       t6, 0
 119  if_ne     t5, 0, -> 121
 120  set       t6, 1
 121  mul       t5, t6, 2
 122  sub       t5, t5, 1
 123  mul       t5, t7, t5
 124  mul       t5, t5, 100
 125  add       t4, t4, t5
 126  add       t3, t3, t4
 127  load      t4, bags[seat]
 128  sub       t1, t2, t1
 129  max       t1, t1, 0
 130  add       t1, t4, t1
 131  div       t2, t1, 10
 132  mul       t2, t2, 100
 133  sub       t3, t3, t2
 134  mod       t1, t1, 10
 135  sub       t1, t1, t4
 136  lookup    t2, seat, table 1
 137  bump      bags[seat], t1
 138  bump      bags[t2], t1
 139  total     t1, bid
 140  if_eq     t1, -4, -> 144
 141  lookup    t1, seat, table 1
 142  bump      score[seat], t3
 143  bump      score[t1], t3
 144  sub       t0, t0, 1
 145  if_ge     t0, 1, -> 81
 146  add       deals_done, deals_done, 1
 147  leaders   t0, score, 15
 148  next      t1, dealer, t0, 0
 149  load      t1, score[t1]
 150  if_ge     t1, 500, -> 162
 151  next      seat, dealer, 15, 0
 152  set       t1, 15
 153  load      t2, score[seat]
 154  mul       t2, t2, -1
 155  store     r42[seat], t2
 156  each      t1, seat, 0, -> 153
 157  leaders   t1, r42, 15
 158  next      t1, dealer, t1, 0
 159  load      t1, score[t1]
 160  if_lt     t1, -349, -> 162
 161  jump      -> 170
 162  next      t1, dealer, t0, 0
 163  lookup    t1, t1, table 6
 164  clear     t1, t0, t1
 165  if_ne     t1, 0, -> 167
 166  end_game  win, t0
 167  set       t1, 15
 168  if_ne     t1, 0, -> 170
 169  end_game  draw, t0
 170  next      dealer, dealer, 15, 0
 171  end_deal
 172  jump      -> 0
; features
 173  load      t0, hand[seat]
 174  count     t1, t0, -1
 175  count     t2, t0, 0x1c001c001c001c00
 176  count     t2, t0, 0x7000700070007
 177  feature   0
 178  load      t2, score[seat]
 179  total     t3, score
 180  feature   t2
 181  feature   t3
 182  load      t2, won[seat]
 183  lookup    t3, seat, table 1
 184  load      t3, won[t3]
 185  add       t2, t2, t3
 186  tally     t2, -1
 187  union     t2, won
 188  tally     t2, -1
 189  min       t2, t1, 1
 190  feature   t1
 191  feature   t2
 192  tally     t0, 0x1000100010001
 193  tally     t0, 0x2000200020002
 194  tally     t0, 0x4000400040004
 195  tally     t0, 0x8000800080008
 196  tally     t0, 0x10001000100010
 197  tally     t0, 0x20002000200020
 198  tally     t0, 0x40004000400040
 199  tally     t0, 0x80008000800080
 200  tally     t0, 0x100010001000100
 201  tally     t0, 0x200020002000200
 202  tally     t0, 0x400040004000400
 203  tally     t0, 0x800080008000800
 204  tally     t0, 0x1000100010001000
 205  set       t1, 0
 206  set       t2, 0
 207  count     t3, t0, 0x1fff
 208  feature   t3
 209  min       t4, t3, 1
 210  add       t1, t1, t4
 211  mul       t3, t3, t3
 212  add       t2, t2, t3
 213  count     t3, t0, 0x1fff0000
 214  feature   t3
 215  min       t4, t3, 1
 216  add       t1, t1, t4
 217  mul       t3, t3, t3
 218  add       t2, t2, t3
 219  count     t3, t0, 0x1fff00000000
 220  feature   t3
 221  min       t4, t3, 1
 222  add       t1, t1, t4
 223  mul       t3, t3, t3
 224  add       t2, t2, t3
 225  count     t3, t0, 0x1fff000000000000
 226  feature   t3
 227  min       t4, t3, 1
 228  add       t1, t1, t4
 229  mul       t3, t3, t3
 230  add       t2, t2, t3
 231  feature   t1
 232  feature   t2
 233  tally     t0, r28
 234  and       t1, t0, r28
 235  set       t2, 0
 236  clear     t3, t0, r28
 237  sum       t3, t3, table 7
 238  sum       t1, t1, table 8
 239  add       t1, t3, t1
 240  add       t1, t1, t2
 241  union     t2, played
 242  load      t3, tricks[seat]
 243  load      t4, played[seat]
 244  set       t5, 0
 245  lookup    t6, r36, table 4
 246  and       t6, t2, t6
 247  if_none   t2, r28, -> 249
 248  and       t6, t2, r28
 249  best      t6, t6, table 5
 250  lookup    t6, t6, table 2
 251  if_none   t4, t6, -> 291
 252  best      t4, t4, table 5
 253  set       t5, 0x1fff1fff1fff1fff
 254  or        t6, t0, t2
 255  clear     t5, t5, t6
 256  union     t6, won
 257  clear     t5, t5, t6
 258  lookup    t6, t4, table 9
 259  lookup    t4, t4, table 4
 260  and       t6, t6, t4
 261  clear     t4, r28, t4
 262  or        t4, t6, t4
 263  lookup    t6, r36, table 4
 264  and       t6, t5, t6
 265  count     t7, t5, t4
 266  mul       t7, t7, 100
 267  count     t5, t5, -1
 268  div       t5, t7, t5
 269  count     t4, t6, t4
 270  mul       t4, t4, 100
 271  count     t7, t6, -1
 272  div       t4, t4, t7
 273  count     t6, t6, -1
 274  lookup    t6, t6, table 10
 275  sub       t5, t5, t4
 276  mul       t5, t5, t6
 277  div       t5, t5, 100
 278  add       t4, t5, t4
 279  mul       t4, t4, -1
 280  add       t4, t4, 100
 281  count     t5, t2, -1
 282  mul       t5, t5, -1
 283  add       t6, t5, 4
 284  set       t5, 100
 285  if_lt     t6, 1, -> 291
 286  set       t6, t6
 287  mul       t5, t5, t4
 288  div       t5, t5, 100
 289  sub       t6, t6, 1
 290  if_ge     t6, 1, -> 287
 291  total     t4, tricks
 292  feature   t3
 293  feature   t4
 294  feature   t5
 295  feature   t1
 296  load      t4, played[seat]
 297  lookup    t6, seat, table 1
 298  load      t6, played[t6]
 299  add       t4, t4, t6
 300  lookup    t6, r36, table 4
 301  and       t6, t2, t6
 302  if_none   t2, r28, -> 304
 303  and       t6, t2, r28
 304  best      t2, t6, table 5
 305  lookup    t2, t2, table 2
 306  count     t2, t4, t2
 307  min       t2, t2, 1
 308  load      t4, tricks[seat]
 309  lookup    t6, seat, table 1
 310  load      t6, tricks[t6]
 311  add       t4, t4, t6
 312  feature   t4
 313  feature   t2
 314  and       t2, t0, r28
 315  set       t4, 0
 316  clear     t0, t0, r28
 317  sum       t0, t0, table 11
 318  sum       t2, t2, table 12
 319  add       t0, t0, t2
 320  add       t0, t0, t4
 321  load      t2, bid[seat]
 322  sub       t2, t2, t3
 323  load      t4, hand[seat]
 324  count     t4, t4, -1
 325  set       t6, 0
 326  if_lt     t2, 0, -> 328
 327  set       t6, 1
 328  set       t7, 0
 329  if_lt     t4, t2, -> 331
 330  set       t7, 1
 331  mul       t6, t6, t7
 332  mul       t2, t2, 100
 333  sub       t2, t2, t1
 334  max       t7, t2, 0
 335  mul       t2, t2, -1
 336  max       t2, t2, 0
 337  add       t8, t7, t2
 338  mul       t8, t8, -1
 339  add       t8, t8, 200
 340  max       t8, t8, 0
 341  mul       t8, t8, t6
 342  load      t9, bid[seat]
 343  mul       t10, t9, -10
 344  sub       t10, t10, 0
 345  if_lt     t3, t9, -> 351
 346  mul       t10, t9, 10
 347  add       t10, t10, 0
 348  sub       t9, t3, t9
 349  mul       t9, t9, 1
 350  add       t10, t10, t9
 351  load      t9, bid[seat]
 352  set       t11, 0
 353  if_ne     t9, 0, -> 355
 354  set       t11, 1
 355  set       t9, 0
 356  if_ne     t3, 0, -> 358
 357  set       t9, 1
 358  mul       t9, t9, 2
 359  sub       t9, t9, 1
 360  mul       t9, t11, t9
 361  mul       t9, t9, 100
 362  min       t11, t7, 70
 363  mul       t11, t11, t6
 364  min       t12, t7, 150
 365  mul       t12, t12, t6
 366  min       t7, t7, 300
 367  mul       t7, t7, t6
 368  min       t13, t2, 70
 369  mul       t13, t13, t6
 370  min       t14, t2, 150
 371  mul       t14, t14, t6
 372  min       t2, t2, 300
 373  mul       t2, t2, t6
 374  mul       t15, t6, t0
 375  mul       t16, t6, t4
 376  mul       t17, t8, t0
 377  mul       t4, t8, t4
 378  add       t3, t3, 1
 379  load      t8, bid[seat]
 380  sub       t8, t8, t3
 381  load      t18, hand[seat]
 382  count     t18, t18, -1
 383  set       t19, 0
 384  if_lt     t8, 0, -> 386
 385  set       t19, 1
 386  set       t20, 0
 387  if_lt     t18, t8, -> 389
 388  set       t20, 1
 389  mul       t19, t19, t20
 390  mul       t8, t8, 100
 391  sub       t1, t8, t1
 392  max       t8, t1, 0
 393  mul       t1, t1, -1
 394  max       t1, t1, 0
 395  add       t20, t8, t1
 396  mul       t20, t20, -1
 397  add       t20, t20, 200
 398  max       t20, t20, 0
 399  mul       t20, t20, t19
 400  load      t21, bid[seat]
 401  mul       t22, t21, -10
 402  sub       t22, t22, 0
 403  if_lt     t3, t21, -> 409
 404  mul       t22, t21, 10
 405  add       t22, t22, 0
 406  sub       t21, t3, t21
 407  mul       t21, t21, 1
 408  add       t22, t22, t21
 409  load      t21, bid[seat]
 410  set       t23, 0
 411  if_ne     t21, 0, -> 413
 412  set       t23, 1
 413  set       t21, 0
 414  if_ne     t3, 0, -> 416
 415  set       t21, 1
 416  mul       t3, t21, 2
 417  sub       t3, t3, 1
 418  mul       t3, t23, t3
 419  mul       t3, t3, 100
 420  min       t21, t8, 70
 421  mul       t21, t21, t19
 422  min       t23, t8, 150
 423  mul       t23, t23, t19
 424  min       t8, t8, 300
 425  mul       t8, t8, t19
 426  min       t24, t1, 70
 427  mul       t24, t24, t19
 428  min       t25, t1, 150
 429  mul       t25, t25, t19
 430  min       t1, t1, 300
 431  mul       t1, t1, t19
 432  mul       t26, t19, t0
 433  mul       t27, t19, t18
 434  mul       t0, t20, t0
 435  mul       t18, t20, t18
 436  load      t20, bid[seat]
 437  feature   t20
 438  sub       t20, t22, t10
 439  mul       t20, t20, t5
 440  mul       t10, t10, 100
 441  add       t10, t20, t10
 442  feature   t10
 443  sub       t3, t3, t9
 444  mul       t3, t3, t5
 445  mul       t9, t9, 100
 446  add       t3, t3, t9
 447  feature   t3
 448  sub       t3, t21, t11
 449  mul       t3, t3, t5
 450  mul       t9, t11, 100
 451  add       t3, t3, t9
 452  feature   t3
 453  sub       t3, t23, t12
 454  mul       t3, t3, t5
 455  mul       t9, t12, 100
 456  add       t3, t3, t9
 457  feature   t3
 458  sub       t3, t8, t7
 459  mul       t3, t3, t5
 460  mul       t7, t7, 100
 461  add       t3, t3, t7
 462  feature   t3
 463  sub       t3, t24, t13
 464  mul       t3, t3, t5
 465  mul       t7, t13, 100
 466  add       t3, t3, t7
 467  feature   t3
 468  sub       t3, t25, t14
 469  mul       t3, t3, t5
 470  mul       t7, t14, 100
 471  add       t3, t3, t7
 472  feature   t3
 473  sub       t1, t1, t2
 474  mul       t1, t1, t5
 475  mul       t2, t2, 100
 476  add       t1, t1, t2
 477  feature   t1
 478  sub       t1, t26, t15
 479  mul       t1, t1, t5
 480  mul       t2, t15, 100
 481  add       t1, t1, t2
 482  feature   t1
 483  sub       t1, t27, t16
 484  mul       t1, t1, t5
 485  mul       t2, t16, 100
 486  add       t1, t1, t2
 487  feature   t1
 488  sub       t0, t0, t17
 489  mul       t0, t0, t5
 490  mul       t1, t17, 100
 491  add       t0, t0, t1
 492  feature   t0
 493  sub       t0, t18, t4
 494  mul       t0, t0, t5
 495  mul       t1, t4, 100
 496  add       t0, t0, t1
 497  feature   t0
 498  sub       t0, t19, t6
 499  mul       t0, t0, t5
 500  mul       t1, t6, 100
 501  add       t0, t0, t1
 502  feature   t0
 503  horizon
 504  jump      -> 173
