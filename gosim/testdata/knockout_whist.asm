; bytecode 3: 4 players, 52 cards, 66 registers, 17 tables
   0  new_deal  stock
   1  set       t0, 15
   2  clear     active, t0, knocked_out
   3  set       t0, 7
   4  sub       t0, t0, deals_done
   5  max       hand_size, t0, 1
   6  next      seat, dealer, 15, 0
   7  horizon
   8  deal      stock, hand, hand_size, dealer, active
   9  and       t0, winner, active
  10  if_ne     t0, 0, -> 13
  11  horizon
  12  take      stock, turn_up, 1
  13  if_eq     turn_up, 0, -> 19
  14  first     t0, turn_up
  15  lookup    t1, t0, table 0
  16  set       t2, t1
  17  set       trump, t2
  18  set       trumps, t2
  19  set       seat, dealer
  20  dealt     0
  21  set       phase, 0
  22  next      seat, dealer, 15, 0
  23  and       t0, winner, active
  24  set       t1, seat
  25  if_eq     t0, 0, -> 39
  26  next      t2, dealer, t0, 0
  27  set       seat, t2
  28  set       t3, 15
  29  choose    "name", t3, -> 33
  30  set       pick, 0
  31  set       arg, 0
  32  jump      -> 33
  33  spread    t3, pick, table 1
  34  set       trump, t3
  35  set       trumps, t3
  36  single    maker, seat
  37  each      t0, t2, 0, -> 27
  38  set       seat, t1
  39  set       phase, 1
  40  next      seat, dealer, 15, 0
  41  set       to_follow, 0
  42  next      seat, dealer, active, 0
  43  and       t0, winner, active
  44  next      seat, seat, t0, 0
  45  holders   t0, hand, -1
  46  and       t1, t0, active
  47  if_ne     t1, 0, -> 49
  48  jump      -> 109
  49  set       led, 0
  50  set       to_follow, 0
  51  set       t0, active
  52  set       t1, seat
  53  if_eq     t0, 0, -> 90
  54  set       t2, seat
  55  single    t3, t2
  56  if_any    t0, t3, -> 58
  57  next      t2, t2, t0, 0
  58  set       seat, t2
  59  if_unseen -> 69
  60  first     t3, to_follow
  61  lookup    t4, t3, table 2
  62  load      t5, hand[seat]
  63  if_none   t5, t4, -> 69
  64  first     t3, to_follow
  65  lookup    t4, t3, table 2
  66  set       t5, 0x1fff1fff1fff1fff
  67  clear     t6, t5, t4
  68  note      0, seat, t6
  69  first     t3, to_follow
  70  lookup    t4, t3, table 2
  71  load      t5, hand[seat]
  72  prefer    t6, t5, t4
  73  choose    "play", t6, -> 75
  74  jump      -> 88
  75  if_unseen -> 83
  76  set       t7, -1
  77  and       t8, t7, t4
  78  if_any    pick, t8, -> 82
  79  if_unseen -> 81
  80  show      hand[seat], t8, silent
  81  jump      -> 83
  82  set       t7, t8
  83  set       t3, pick
  84  move      hand[seat], played[seat], t3
  85  if_ne     led, 0, -> 88
  86  set       led, t3
  87  set       to_follow, t3
  88  each      t0, t2, 0, -> 58
  89  set       seat, t1
  90  union     t0, played
  91  if_eq     t0, 0, -> 108
  92  union     t0, played
  93  and       t1, t0, trumps
  94  if_ne     t1, 0, -> 98
  95  first     t2, led
  96  lookup    t3, t2, table 0
  97  and       t1, t0, t3
  98  best      t2, t1, table 3
  99  single    t3, t2
 100  holders   t4, played, t3
 101  next      seat, seat, t4, 0
 102  union     t1, played
 103  gather    played, won[seat]
 104  bump      tricks[seat], 1
 105  if_unseen -> 108
 106  single    t1, seat
 107  note      1, seat, t1
 108  jump      -> 45
 109  add       deals_done, deals_done, 1
 110  next      seat, dealer, 15, 0
 111  horizon
 112  holders   t0, tricks, -1
 113  clear     t0, active, t0
 114  if_eq     t0, 0, -> 119
 115  if_eq     t0, active, -> 119
 116  if_unseen -> 118
 117  note      2, seat, t0
 118  or        knocked_out, knocked_out, t0
 119  set       t1, 15
 120  clear     t2, t1, knocked_out
 121  set       t3, t2
 122  if_eq     t3, 0, -> 126
 123  next      t4, dealer, t3, 0
 124  bump      score[t4], 1
 125  each      t3, t4, 0, -> 124
 126  set       t1, 15
 127  clear     t2, t1, knocked_out
 128  prefer    t3, active, t2
 129  set       t4, 0
 130  set       t5, -4611686018427387904
 131  set       t6, t3
 132  if_eq     t6, 0, -> 143
 133  first     t7, t6
 134  single    t8, t7
 135  clear     t6, t6, t8
 136  load      t9, tricks[t7]
 137  if_lt     t9, t5, -> 142
 138  if_eq     t9, t5, -> 141
 139  set       t5, t9
 140  set       t4, 0
 141  or        t4, t4, t8
 142  jump      -> 132
 143  and       t6, t4, 15
 144  cut       t7, t6
 145  first     t8, t7
 146  set       winner, t7
 147  set       t1, 15
 148  clear     t2, t1, knocked_out
 149  prefer    t3, active, t2
 150  set       t4, 0
 151  set       t5, -4611686018427387904
 152  set       t6, t3
 153  if_eq     t6, 0, -> 165
 154  first     t7, t6
 155  single    t8, t7
 156  clear     t6, t6, t8
 157  load      t9, tricks[t7]
 158  mul       t10, t9, -1
 159  if_lt     t10, t5, -> 164
 160  if_eq     t10, t5, -> 163
 161  set       t5, t10
 162  set       t4, 0
 163  or        t4, t4, t8
 164  jump      -> 153
 165  and       t6, t4, 15
 166  clear     t7, t6, winner
 167  cut       t8, t7
 168  first     t9, t8
 169  set       loser, t8
 170  set       t1, 15
 171  clear     t2, t1, knocked_out
 172  count     t1, t2, -1
 173  if_ge     t1, 2, -> 178
 174  leaders   t1, score, 15
 175  if_eq     t1, 15, -> 177
 176  end_game  win, t1
 177  end_game  draw, t1
 178  set       t0, 15
 179  clear     t1, t0, knocked_out
 180  next      t2, dealer, t1, 0
 181  single    t3, t2
 182  next      dealer, dealer, t3, 0
 183  end_deal
 184  jump      -> 0
; features
 185  load      t0, hand[seat]
 186  count     t1, t0, -1
 187  clear     t2, t0, trumps
 188  sum       t2, t2, table 4
 189  and       t3, t0, trumps
 190  sum       t3, t3, table 5
 191  add       t2, t2, t3
 192  set       t3, 0
 193  union     t5, played
 194  and       t4, t5, trumps
 195  if_ne     t4, 0, -> 200
 196  first     t5, led
 197  lookup    t6, t5, table 0
 198  union     t7, played
 199  and       t4, t7, t6
 200  best      t5, t4, table 3
 201  load      t6, played[seat]
 202  single    t7, t5
 203  if_none   t6, t7, -> 265
 204  load      t4, played[seat]
 205  first     t5, t4
 206  single    t4, t5
 207  set       t5, 0x1fff1fff1fff1fff
 208  clear     t6, t5, t0
 209  union     t7, played
 210  clear     t8, t6, t7
 211  union     t9, won
 212  clear     t5, t8, t9
 213  spread    t6, t4, table 6
 214  and       t6, t6, 0x1fff1fff1fff1fff
 215  set       t7, t5
 216  first     t8, t4
 217  lookup    t9, t8, table 0
 218  and       t10, t6, t9
 219  first     t11, t4
 220  lookup    t12, t11, table 0
 221  clear     t13, trumps, t12
 222  or        t6, t10, t13
 223  first     t8, led
 224  lookup    t9, t8, table 0
 225  and       t7, t7, t9
 226  and       t8, t5, t6
 227  count     t8, t8, -1
 228  mul       t8, t8, 100
 229  count     t9, t5, -1
 230  div       t8, t8, t9
 231  and       t9, t7, t6
 232  count     t9, t9, -1
 233  mul       t9, t9, 100
 234  count     t10, t7, -1
 235  div       t9, t9, t10
 236  sub       t10, t8, t9
 237  count     t11, t7, -1
 238  single    t12, t11
 239  first     t13, t12
 240  lookup    t11, t13, table 7
 241  mul       t10, t10, t11
 242  div       t10, t10, 100
 243  add       t10, t10, t9
 244  set       t11, 100
 245  sub       t10, t11, t10
 246  set       t3, 100
 247  count     t11, active, -1
 248  union     t12, played
 249  count     t12, t12, -1
 250  sub       t11, t11, t12
 251  max       t12, t11, 0
 252  min       t13, t12, 63
 253  set       t14, 1
 254  shl       t15, t14, t13
 255  sub       t16, t15, 1
 256  set       t17, t16
 257  set       t18, t17
 258  if_eq     t18, 0, -> 265
 259  first     t19, t18
 260  single    t20, t19
 261  clear     t18, t18, t20
 262  mul       t21, t3, t10
 263  div       t3, t21, 100
 264  jump      -> 258
 265  feature   0
 266  min       t4, t1, 1
 267  feature   t1
 268  feature   t4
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
 286  spread    t4, t0, table 8
 287  count     t4, t4, -1
 288  feature   t4
 289  set       t4, 0
 290  set       t5, 15
 291  if_eq     t5, 0, -> 304
 292  first     t6, t5
 293  single    t7, t6
 294  clear     t5, t5, t7
 295  lookup    t8, t6, table 1
 296  and       t9, t0, t8
 297  count     t8, t9, -1
 298  lookup    t9, t6, table 1
 299  and       t10, t0, t9
 300  count     t9, t10, -1
 301  mul       t8, t8, t9
 302  add       t4, t4, t8
 303  jump      -> 291
 304  feature   t4
 305  and       t4, t0, trumps
 306  count     t5, t4, -1
 307  feature   t5
 308  load      t4, tricks[seat]
 309  feature   t4
 310  total     t4, tricks
 311  feature   t4
 312  feature   t3
 313  feature   t2
 314  load      t4, tricks[seat]
 315  min       t4, t4, 1
 316  load      t5, tricks[seat]
 317  min       t5, t5, 1
 318  mul       t5, t5, t3
 319  feature   t4
 320  feature   t5
 321  set       t4, 0
 322  single    t5, seat
 323  if_ne     maker, t5, -> 325
 324  set       t4, 1
 325  set       t5, 0
 326  single    t6, seat
 327  single    t7, dealer
 328  if_none   t7, t6, -> 330
 329  set       t5, 1
 330  mul       t5, t4, t5
 331  mul       t6, t4, t2
 332  feature   t4
 333  feature   t5
 334  feature   t6
 335  load      t0, hand[seat]
 336  single    t1, arg
 337  lookup    t2, pick, table 9
 338  and       t3, t1, t2
 339  lookup    t4, arg, table 0
 340  lookup    t5, pick, table 9
 341  and       t6, t4, t5
 342  lookup    t7, arg, table 10
 343  and       t8, t7, t6
 344  lookup    t9, arg, table 11
 345  lookup    t10, pick, table 9
 346  and       t11, t9, t10
 347  lookup    t12, seat, table 12
 348  load      t13, hand[t12]
 349  count     t14, t13, -1
 350  lookup    t15, seat, table 13
 351  load      t16, hand[t15]
 352  count     t17, t16, -1
 353  lookup    t18, seat, table 14
 354  load      t19, hand[t18]
 355  count     t20, t19, -1
 356  feature   t14
 357  min       t21, t14, t17
 358  min       t22, t21, t20
 359  feature   t22
 360  having    t14, t0, 2, table 11
 361  count     t15, t14, -1
 362  feature   t15
 363  having    t16, t0, 3, table 11
 364  count     t17, t16, -1
 365  feature   t17
 366  spread    t18, t0, table 15
 367  count     t19, t0, t18
 368  feature   t19
 369  best      t20, t0, table 3
 370  lookup    t21, t20, table 3
 371  feature   t21
 372  set       t22, 0
 373  count     t23, t0, 0x1fff
 374  max       t22, t22, t23
 375  count     t24, t0, 0x1fff0000
 376  max       t22, t22, t24
 377  count     t25, t0, 0x1fff00000000
 378  max       t22, t22, t25
 379  count     t26, t0, 0x1fff000000000000
 380  max       t22, t22, t26
 381  feature   t22
 382  set       t12, 0x1fff1fff1fff1fff
 383  union     t13, played
 384  clear     t12, t12, t13
 385  union     t13, won
 386  clear     t12, t12, t13
 387  clear     t12, t12, turn_up
 388  clear     t12, t12, t0
 389  sum       t13, t3, table 3
 390  feature   t13
 391  count     t14, t12, t8
 392  feature   t14
 393  count     t15, t12, t8
 394  min       t16, t15, 1
 395  feature   t16
 396  count     t17, t12, t6
 397  feature   t17
 398  count     t18, t0, t6
 399  feature   t18
 400  count     t19, t0, t8
 401  feature   t19
 402  count     t20, t0, t11
 403  feature   t20
 404  lookup    t21, arg, table 1
 405  lookup    t22, pick, table 16
 406  and       t23, t21, t22
 407  and       t24, t23, t0
 408  count     t25, t24, -1
 409  feature   t25
 410  sum       t26, t24, table 3
 411  feature   t26
 412  union     t12, hand
 413  load      t13, hand[seat]
 414  clear     t14, t12, t13
 415  count     t15, t13, -1
 416  feature   t15
 417  count     t16, t14, -1
 418  feature   t16
 419  sum       t17, t13, table 3
 420  feature   t17
 421  union     t12, played
 422  load      t13, played[seat]
 423  clear     t14, t12, t13
 424  count     t15, t13, -1
 425  feature   t15
 426  count     t16, t14, -1
 427  feature   t16
 428  sum       t17, t13, table 3
 429  feature   t17
 430  sum       t18, t14, table 3
 431  feature   t18
 432  count     t19, t14, t6
 433  min       t20, t19, 1
 434  count     t21, t14, t8
 435  min       t22, t21, 1
 436  sub       t23, t20, t22
 437  feature   t23
 438  count     t24, t14, t6
 439  feature   t24
 440  count     t25, t14, t11
 441  feature   t25
 442  count     t12, turn_up, -1
 443  feature   t12
 444  sum       t13, turn_up, table 3
 445  feature   t13
 446  count     t14, turn_up, t6
 447  min       t15, t14, 1
 448  count     t16, turn_up, t8
 449  min       t17, t16, 1
 450  sub       t18, t15, t17
 451  feature   t18
 452  count     t19, turn_up, t6
 453  feature   t19
 454  count     t20, turn_up, t11
 455  feature   t20
 456  load      t12, score[seat]
 457  feature   t12
 458  total     t13, score
 459  sub       t14, t13, t12
 460  feature   t14
 461  load      t12, tricks[seat]
 462  feature   t12
 463  count     t13, t12, -1
 464  min       t14, t13, 1
 465  feature   t14
 466  total     t15, tricks
 467  sub       t16, t15, t12
 468  feature   t16
 469  single    t12, seat
 470  count     t13, active, t12
 471  feature   t13
 472  count     t14, active, -1
 473  feature   t14
 474  feature   hand_size
 475  count     t12, t0, trumps
 476  feature   t12
 477  count     t13, t3, trumps
 478  feature   t13
 479  single    t12, dealer
 480  single    t13, seat
 481  count     t14, t12, t13
 482  feature   t14
 483  feature   deals_done
 484  feature   phase
 485  count     t12, t0, trump
 486  feature   t12
 487  count     t13, t3, trump
 488  feature   t13
 489  single    t12, seat
 490  count     t13, maker, t12
 491  feature   t13
 492  single    t12, seat
 493  count     t13, winner, t12
 494  feature   t13
 495  single    t12, seat
 496  count     t13, loser, t12
 497  feature   t13
 498  count     t12, t0, led
 499  feature   t12
 500  count     t13, t3, led
 501  feature   t13
 502  count     t14, led, t6
 503  feature   t14
 504  sum       t15, led, table 3
 505  feature   t15
 506  count     t12, t0, to_follow
 507  feature   t12
 508  count     t13, t3, to_follow
 509  feature   t13
 510  count     t14, to_follow, t6
 511  feature   t14
 512  sum       t15, to_follow, table 3
 513  feature   t15
 514  single    t12, seat
 515  count     t13, knocked_out, t12
 516  feature   t13
 517  count     t14, knocked_out, -1
 518  feature   t14
 519  horizon
 520  jump      -> 185
