; bytecode 3: 4 players, 52 cards, 61 registers, 14 tables
   0  new_deal  stock
   1  next      seat, dealer, 15, 0
   2  horizon
   3  set       t0, 15
   4  deal      stock, hand, 13, dealer, t0
   5  set       seat, dealer
   6  dealt     0
   7  set       phase, 0
   8  next      seat, dealer, 15, 0
   9  mod       t0, deals_done, 4
  10  single    t1, t0
  11  if_none   t1, 7, -> 62
  12  set       t0, 15
  13  set       t1, seat
  14  set       t2, 0
  15  set       seat, t2
  16  set       t3, 7
  17  set       t4, t3
  18  if_eq     t4, 0, -> 30
  19  first     t5, t4
  20  single    t6, t5
  21  clear     t4, t4, t6
  22  load      t7, hand[seat]
  23  choose    "pass" (untold), t7, secret, same turn, -> 27
  24  set       pick, 0
  25  set       arg, 0
  26  jump      -> 27
  27  set       t7, pick
  28  move      hand[seat], passing[seat], t7
  29  jump      -> 18
  30  each      t0, t2, 0, -> 15
  31  set       seat, t1
  32  horizon
  33  mod       t0, deals_done, 4
  34  single    t1, t0
  35  if_none   t1, 1, -> 42
  36  set       t0, 15
  37  next      t1, dealer, t0, 0
  38  next      t2, t1, 15, 0
  39  load      t3, passing[t1]
  40  move      passing[t1], hand[t2], t3
  41  each      t0, t1, 0, -> 38
  42  mod       t0, deals_done, 4
  43  single    t1, t0
  44  if_none   t1, 2, -> 52
  45  set       t0, 15
  46  next      t1, dealer, t0, 0
  47  set       t2, 1
  48  next      t3, t1, 15, t2
  49  load      t4, passing[t1]
  50  move      passing[t1], hand[t3], t4
  51  each      t0, t1, 0, -> 47
  52  mod       t0, deals_done, 4
  53  single    t1, t0
  54  if_none   t1, 4, -> 62
  55  set       t0, 15
  56  next      t1, dealer, t0, 0
  57  next      t2, t1, 15, 0
  58  next      t3, t2, 15, 0
  59  load      t4, passing[t1]
  60  move      passing[t1], hand[t3], t4
  61  each      t0, t1, 0, -> 57
  62  set       phase, 1
  63  next      seat, dealer, 15, 0
  64  set       to_follow, 0
  65  set       preferred, 0x1fff1fff1fff1fff
  66  set       gone, 0
  67  set       preferred, 0x1fff1fff1fff1fff
  68  if_ne     gone, 0, -> 70
  69  clear     preferred, preferred, 0x4001fff00000000
  70  if_any    gone, 0x4001fff00000000, -> 72
  71  clear     preferred, preferred, 0x1fff00000000
  72  if_unseen -> 79
  73  set       t0, 15
  74  next      t1, dealer, t0, 0
  75  load      t2, hand[t1]
  76  and       t3, t2, 1
  77  show      hand[t1], 1
  78  each      t0, t1, 0, -> 75
  79  holders   t0, hand, 1
  80  and       t0, t0, 15
  81  if_eq     t0, 0, -> 85
  82  next      seat, seat, t0, 0
  83  set       preferred, 1
  84  set       to_follow, 0
  85  union     t1, hand
  86  if_ne     t1, 0, -> 88
  87  jump      -> 189
  88  set       led, 0
  89  set       to_follow, 0
  90  set       t1, 15
  91  set       t2, seat
  92  set       t3, seat
  93  set       seat, t3
  94  if_unseen -> 111
  95  if_ne     preferred, 1, -> 97
  96  note      0, seat, 0x1fff1fff1fff1fff
  97  first     t4, to_follow
  98  lookup    t5, t4, table 0
  99  load      t6, hand[seat]
 100  if_none   t6, t5, -> 106
 101  first     t4, to_follow
 102  lookup    t5, t4, table 0
 103  set       t6, 0x1fff1fff1fff1fff
 104  clear     t7, t6, t5
 105  note      1, seat, t7
 106  if_ne     gone, 0, -> 108
 107  note      2, seat, 0x4001fff00000000
 108  if_any    gone, 0x4001fff00000000, -> 111
 109  if_ne     led, 0, -> 111
 110  note      3, seat, 0x1fff00000000
 111  first     t4, to_follow
 112  lookup    t5, t4, table 0
 113  load      t6, hand[seat]
 114  prefer    t7, t6, t5
 115  prefer    t8, t7, preferred
 116  choose    "play", t8, -> 118
 117  jump      -> 140
 118  if_unseen -> 132
 119  set       t9, -1
 120  and       t10, t9, t5
 121  if_any    pick, t10, -> 125
 122  if_unseen -> 124
 123  show      hand[seat], t10, silent
 124  jump      -> 126
 125  set       t9, t10
 126  and       t11, t9, preferred
 127  if_any    pick, t11, -> 131
 128  if_unseen -> 130
 129  show      hand[seat], t11, silent
 130  jump      -> 132
 131  set       t9, t11
 132  set       t4, pick
 133  move      hand[seat], played[seat], t4
 134  if_ne     led, 0, -> 140
 135  set       led, t4
 136  set       to_follow, t4
 137  set       preferred, 0x1fff1fff1fff1fff
 138  if_ne     gone, 0, -> 140
 139  clear     preferred, preferred, 0x4001fff00000000
 140  each      t1, t3, 0, -> 93
 141  set       seat, t2
 142  union     t1, played
 143  if_eq     t1, 0, -> 188
 144  union     t1, played
 145  first     t2, led
 146  lookup    t3, t2, table 1
 147  and       t4, t1, t3
 148  best      t5, t4, table 2
 149  single    t6, t5
 150  holders   t7, played, t6
 151  next      seat, seat, t7, 0
 152  union     t2, played
 153  gather    played, won[seat]
 154  or        gone, gone, t1
 155  bump      tricks[seat], 1
 156  if_unseen -> 159
 157  single    t2, seat
 158  note      4, seat, t2
 159  and       t2, t1, 0x1fff00000000
 160  count     t2, t2, -1
 161  and       t3, t1, 0x400000000000000
 162  count     t3, t3, -1
 163  mul       t3, t3, 13
 164  add       t2, t2, t3
 165  set       t3, seat
 166  set       t4, t2
 167  if_unseen -> 172
 168  if_eq     t4, 0, -> 172
 169  single    t5, t3
 170  note      5, seat, t5
 171  note      5, seat, t4
 172  bump      score[t3], t4
 173  if_none   t1, 0x4001fff00000000, -> 183
 174  and       t2, t1, 0x1fff00000000
 175  count     t2, t2, -1
 176  and       t3, t1, 0x400000000000000
 177  count     t3, t3, -1
 178  mul       t3, t3, 13
 179  add       t2, t2, t3
 180  add       points_taken, points_taken, t2
 181  single    t2, seat
 182  or        takers, takers, t2
 183  set       preferred, 0x1fff1fff1fff1fff
 184  if_ne     gone, 0, -> 186
 185  clear     preferred, preferred, 0x4001fff00000000
 186  if_any    gone, 0x4001fff00000000, -> 188
 187  clear     preferred, preferred, 0x1fff00000000
 188  jump      -> 85
 189  next      seat, dealer, 15, 0
 190  horizon
 191  count     t0, takers, -1
 192  if_ne     t0, 1, -> 205
 193  if_unseen -> 196
 194  note      6, seat, takers
 195  note      6, seat, points_taken
 196  set       t0, 15
 197  next      t1, dealer, t0, 0
 198  single    t2, t1
 199  if_none   t2, takers, -> 202
 200  mul       t2, points_taken, -1
 201  jump      -> 203
 202  set       t2, points_taken
 203  bump      score[t1], t2
 204  each      t0, t1, 0, -> 198
 205  add       deals_done, deals_done, 1
 206  next      seat, dealer, 15, 0
 207  max       t0, score, score[1]
 208  max       t1, t0, score[2]
 209  max       t0, t1, score[3]
 210  if_lt     t0, 100, -> 223
 211  mul       t0, score, -1
 212  mul       t1, score[1], -1
 213  mul       t2, score[2], -1
 214  mul       t3, score[3], -1
 215  leaders   t0, t0, 15
 216  next      t1, dealer, t0, 0
 217  single    t2, t1
 218  and       t3, t2, t0
 219  clear     t4, t0, t3
 220  if_ne     t4, 0, -> 222
 221  end_game  win, t0
 222  end_game  draw, t0
 223  next      t0, dealer, 15, 0
 224  single    t1, t0
 225  next      dealer, dealer, t1, 0
 226  end_deal
 227  jump      -> 0
; features
 228  load      t0, hand[seat]
 229  count     t1, t0, -1
 230  sum       t2, t0, table 3
 231  set       t3, 0
 232  first     t4, led
 233  lookup    t5, t4, table 1
 234  union     t6, played
 235  and       t7, t6, t5
 236  best      t8, t7, table 2
 237  load      t9, played[seat]
 238  single    t10, t8
 239  if_none   t9, t10, -> 301
 240  load      t4, played[seat]
 241  first     t5, t4
 242  single    t4, t5
 243  set       t5, 0x1fff1fff1fff1fff
 244  clear     t6, t5, t0
 245  union     t7, played
 246  clear     t8, t6, t7
 247  union     t9, won
 248  clear     t5, t8, t9
 249  spread    t6, t4, table 4
 250  and       t6, t6, 0x1fff1fff1fff1fff
 251  set       t7, t5
 252  first     t8, t4
 253  lookup    t9, t8, table 1
 254  and       t10, t6, t9
 255  first     t11, t4
 256  lookup    t12, t11, table 1
 257  clear     t13, 0, t12
 258  or        t6, t10, t13
 259  first     t8, led
 260  lookup    t9, t8, table 1
 261  and       t7, t7, t9
 262  and       t8, t5, t6
 263  count     t8, t8, -1
 264  mul       t8, t8, 100
 265  count     t9, t5, -1
 266  div       t8, t8, t9
 267  and       t9, t7, t6
 268  count     t9, t9, -1
 269  mul       t9, t9, 100
 270  count     t10, t7, -1
 271  div       t9, t9, t10
 272  sub       t10, t8, t9
 273  count     t11, t7, -1
 274  single    t12, t11
 275  first     t13, t12
 276  lookup    t11, t13, table 5
 277  mul       t10, t10, t11
 278  div       t10, t10, 100
 279  add       t10, t10, t9
 280  set       t11, 100
 281  sub       t10, t11, t10
 282  set       t3, 100
 283  union     t11, played
 284  count     t11, t11, -1
 285  set       t12, 4
 286  sub       t11, t12, t11
 287  max       t12, t11, 0
 288  min       t13, t12, 63
 289  set       t14, 1
 290  shl       t15, t14, t13
 291  sub       t16, t15, 1
 292  set       t17, t16
 293  set       t18, t17
 294  if_eq     t18, 0, -> 301
 295  first     t19, t18
 296  single    t20, t19
 297  clear     t18, t18, t20
 298  mul       t21, t3, t10
 299  div       t3, t21, 100
 300  jump      -> 294
 301  feature   0
 302  min       t4, t1, 1
 303  feature   t1
 304  feature   t4
 305  tally     t0, 0x1000100010001
 306  tally     t0, 0x2000200020002
 307  tally     t0, 0x4000400040004
 308  tally     t0, 0x8000800080008
 309  tally     t0, 0x10001000100010
 310  tally     t0, 0x20002000200020
 311  tally     t0, 0x40004000400040
 312  tally     t0, 0x80008000800080
 313  tally     t0, 0x100010001000100
 314  tally     t0, 0x200020002000200
 315  tally     t0, 0x400040004000400
 316  tally     t0, 0x800080008000800
 317  tally     t0, 0x1000100010001000
 318  tally     t0, 0x1fff
 319  tally     t0, 0x1fff0000
 320  tally     t0, 0x1fff00000000
 321  tally     t0, 0x1fff000000000000
 322  spread    t4, t0, table 6
 323  count     t4, t4, -1
 324  feature   t4
 325  set       t4, 0
 326  set       t5, 15
 327  if_eq     t5, 0, -> 340
 328  first     t6, t5
 329  single    t7, t6
 330  clear     t5, t5, t7
 331  lookup    t8, t6, table 7
 332  and       t9, t0, t8
 333  count     t8, t9, -1
 334  lookup    t9, t6, table 7
 335  and       t10, t0, t9
 336  count     t9, t10, -1
 337  mul       t8, t8, t9
 338  add       t4, t4, t8
 339  jump      -> 327
 340  feature   t4
 341  load      t4, tricks[seat]
 342  feature   t4
 343  total     t4, tricks
 344  feature   t4
 345  feature   t3
 346  feature   t2
 347  union     t4, played
 348  and       t5, t4, 0x1fff00000000
 349  count     t4, t5, -1
 350  union     t5, played
 351  and       t6, t5, 0x400000000000000
 352  count     t5, t6, -1
 353  mul       t5, t5, 13
 354  add       t4, t4, t5
 355  feature   t4
 356  union     t4, played
 357  and       t5, t4, 0x1fff00000000
 358  count     t4, t5, -1
 359  union     t5, played
 360  and       t6, t5, 0x400000000000000
 361  count     t5, t6, -1
 362  mul       t5, t5, 13
 363  add       t4, t4, t5
 364  mul       t4, t4, t3
 365  feature   t4
 366  and       t4, t0, 0x1fff00000000
 367  count     t4, t4, -1
 368  and       t5, t0, 0x400000000000000
 369  count     t5, t5, -1
 370  mul       t5, t5, 13
 371  add       t4, t4, t5
 372  feature   t4
 373  load      t0, hand[seat]
 374  single    t1, arg
 375  lookup    t2, arg, table 1
 376  lookup    t3, arg, table 8
 377  and       t4, t3, t2
 378  lookup    t5, arg, table 9
 379  lookup    t6, seat, table 10
 380  load      t7, hand[t6]
 381  count     t8, t7, -1
 382  lookup    t9, seat, table 11
 383  load      t10, hand[t9]
 384  count     t11, t10, -1
 385  lookup    t12, seat, table 12
 386  load      t13, hand[t12]
 387  count     t14, t13, -1
 388  feature   t8
 389  min       t15, t8, t11
 390  min       t16, t15, t14
 391  feature   t16
 392  having    t8, t0, 2, table 9
 393  count     t9, t8, -1
 394  feature   t9
 395  having    t10, t0, 3, table 9
 396  count     t11, t10, -1
 397  feature   t11
 398  spread    t12, t0, table 13
 399  count     t13, t0, t12
 400  feature   t13
 401  best      t14, t0, table 2
 402  lookup    t15, t14, table 2
 403  feature   t15
 404  set       t16, 0
 405  count     t17, t0, 0x1fff
 406  max       t16, t16, t17
 407  count     t18, t0, 0x1fff0000
 408  max       t16, t16, t18
 409  count     t19, t0, 0x1fff00000000
 410  max       t16, t16, t19
 411  count     t20, t0, 0x1fff000000000000
 412  max       t16, t16, t20
 413  feature   t16
 414  set       t6, 0x1fff1fff1fff1fff
 415  union     t7, played
 416  clear     t6, t6, t7
 417  union     t7, won
 418  clear     t6, t6, t7
 419  clear     t6, t6, t0
 420  sum       t7, t1, table 2
 421  feature   t7
 422  count     t8, t6, t4
 423  feature   t8
 424  count     t9, t6, t4
 425  min       t10, t9, 1
 426  feature   t10
 427  count     t11, t6, t2
 428  feature   t11
 429  count     t12, t0, t2
 430  feature   t12
 431  count     t13, t0, t4
 432  feature   t13
 433  count     t14, t0, t5
 434  feature   t14
 435  union     t6, hand
 436  load      t7, hand[seat]
 437  clear     t8, t6, t7
 438  count     t9, t7, -1
 439  feature   t9
 440  count     t10, t8, -1
 441  feature   t10
 442  sum       t11, t7, table 2
 443  feature   t11
 444  union     t6, played
 445  load      t7, played[seat]
 446  clear     t8, t6, t7
 447  count     t9, t7, -1
 448  feature   t9
 449  count     t10, t8, -1
 450  feature   t10
 451  sum       t11, t7, table 2
 452  feature   t11
 453  sum       t12, t8, table 2
 454  feature   t12
 455  count     t13, t8, t2
 456  min       t14, t13, 1
 457  count     t15, t8, t4
 458  min       t16, t15, 1
 459  sub       t17, t14, t16
 460  feature   t17
 461  count     t18, t8, t2
 462  feature   t18
 463  count     t19, t8, t5
 464  feature   t19
 465  union     t6, passing
 466  load      t7, passing[seat]
 467  clear     t8, t6, t7
 468  count     t9, t7, -1
 469  feature   t9
 470  count     t10, t8, -1
 471  feature   t10
 472  sum       t11, t7, table 2
 473  feature   t11
 474  load      t6, score[seat]
 475  feature   t6
 476  total     t7, score
 477  sub       t8, t7, t6
 478  feature   t8
 479  load      t6, tricks[seat]
 480  feature   t6
 481  count     t7, t6, -1
 482  min       t8, t7, 1
 483  feature   t8
 484  total     t9, tricks
 485  sub       t10, t9, t6
 486  feature   t10
 487  single    t6, dealer
 488  single    t7, seat
 489  count     t8, t6, t7
 490  feature   t8
 491  feature   deals_done
 492  feature   phase
 493  count     t6, t0, led
 494  feature   t6
 495  count     t7, t1, led
 496  feature   t7
 497  count     t8, led, t2
 498  feature   t8
 499  sum       t9, led, table 2
 500  feature   t9
 501  count     t6, t0, gone
 502  feature   t6
 503  count     t7, t1, gone
 504  feature   t7
 505  count     t6, t0, to_follow
 506  feature   t6
 507  count     t7, t1, to_follow
 508  feature   t7
 509  count     t8, to_follow, t2
 510  feature   t8
 511  sum       t9, to_follow, table 2
 512  feature   t9
 513  count     t6, t0, preferred
 514  feature   t6
 515  count     t7, t1, preferred
 516  feature   t7
 517  single    t6, seat
 518  count     t7, takers, t6
 519  feature   t7
 520  count     t8, takers, -1
 521  feature   t8
 522  feature   points_taken
 523  horizon
 524  jump      -> 228
