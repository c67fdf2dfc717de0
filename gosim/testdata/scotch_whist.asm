; bytecode 2: 4 players, 36 cards, 57 registers, 11 tables
   0  new_deal  stock
   1  set       t0, 0
   2  next      seat, dealer, 15, 0
   3  horizon
   4  set       t1, 15
   5  deal      stock, hand, 8, dealer, t1
   6  single    t1, dealer
   7  set       t2, 15
   8  clear     t3, t2, t1
   9  horizon
  10  deal      stock, hand, 1, dealer, t3
  11  horizon
  12  take      stock, shown, 1
  13  set       t0, pick
  14  set       t1, shown
  15  move      shown, hand[dealer], t1
  16  if_eq     t0, 0, -> 25
  17  first     t1, t0
  18  lookup    t2, t1, table 0
  19  set       t3, t2
  20  set       trump, t3
  21  and       t4, t3, 0x1ff01ff01ff01ff0
  22  and       top_trump_1, t4, 0x200020002000200
  23  and       t4, t3, 0x1ff01ff01ff01ff0
  24  or        trumps, t4, top_trump_1
  25  set       seat, dealer
  26  dealt     t0
  27  set       phase, 0
  28  next      seat, dealer, 15, 0
  29  set       to_follow, 0
  30  union     t0, hand
  31  if_ne     t0, 0, -> 33
  32  jump      -> 152
  33  set       led, 0
  34  set       to_follow, 0
  35  set       t0, 15
  36  set       t1, seat
  37  set       t2, seat
  38  set       seat, t2
  39  if_unseen -> 67
  40  first     t3, to_follow
  41  lookup    t4, t3, table 1
  42  if_none   to_follow, trumps, -> 45
  43  set       t5, trumps
  44  jump      -> 49
  45  first     t6, to_follow
  46  lookup    t7, t6, table 0
  47  and       t8, t7, 0x1ff01ff01ff01ff0
  48  clear     t5, t8, trumps
  49  and       t5, t5, 0x1ff01ff01ff01ff0
  50  or        t6, t4, t5
  51  load      t7, hand[seat]
  52  if_none   t7, t6, -> 67
  53  first     t3, to_follow
  54  lookup    t4, t3, table 1
  55  if_none   to_follow, trumps, -> 58
  56  set       t5, trumps
  57  jump      -> 62
  58  first     t6, to_follow
  59  lookup    t7, t6, table 0
  60  and       t8, t7, 0x1ff01ff01ff01ff0
  61  clear     t5, t8, trumps
  62  and       t5, t5, 0x1ff01ff01ff01ff0
  63  or        t6, t4, t5
  64  set       t7, 0x1ff01ff01ff01ff0
  65  clear     t8, t7, t6
  66  note      0, seat, t8
  67  first     t3, to_follow
  68  lookup    t4, t3, table 1
  69  if_none   to_follow, trumps, -> 72
  70  set       t5, trumps
  71  jump      -> 76
  72  first     t6, to_follow
  73  lookup    t7, t6, table 0
  74  and       t8, t7, 0x1ff01ff01ff01ff0
  75  clear     t5, t8, trumps
  76  and       t5, t5, 0x1ff01ff01ff01ff0
  77  or        t6, t4, t5
  78  load      t7, hand[seat]
  79  prefer    t8, t7, t6
  80  choose    "play", t8, -> 82
  81  jump      -> 95
  82  if_unseen -> 90
  83  set       t9, -1
  84  and       t10, t9, t6
  85  if_any    pick, t10, -> 89
  86  if_unseen -> 88
  87  show      hand[seat], t10, silent
  88  jump      -> 90
  89  set       t9, t10
  90  set       t3, pick
  91  move      hand[seat], played[seat], t3
  92  if_ne     led, 0, -> 95
  93  set       led, t3
  94  set       to_follow, t3
  95  each      t0, t2, 0, -> 38
  96  set       seat, t1
  97  union     t0, played
  98  if_eq     t0, 0, -> 151
  99  union     t0, played
 100  and       t2, t0, trumps
 101  prefer    t1, t2, top_trump_1
 102  if_ne     t1, 0, -> 106
 103  first     t2, led
 104  lookup    t3, t2, table 0
 105  and       t1, t0, t3
 106  and       t1, t1, 0x1ff01ff01ff01ff0
 107  best      t2, t1, table 2
 108  single    t3, t2
 109  holders   t4, played, t3
 110  next      seat, seat, t4, 0
 111  union     t1, played
 112  gather    played, won[seat]
 113  bump      tricks[seat], 1
 114  if_unseen -> 117
 115  single    t1, seat
 116  note      1, seat, t1
 117  and       t1, trumps, 0x200020002000200
 118  and       t2, t0, t1
 119  count     t1, t2, -1
 120  mul       t1, t1, 11
 121  and       t2, trumps, 0x1000100010001000
 122  and       t3, t0, t2
 123  count     t2, t3, -1
 124  mul       t2, t2, 4
 125  add       t1, t1, t2
 126  and       t2, trumps, 0x800080008000800
 127  and       t3, t0, t2
 128  count     t2, t3, -1
 129  mul       t2, t2, 3
 130  add       t1, t1, t2
 131  and       t2, trumps, 0x400040004000400
 132  and       t3, t0, t2
 133  count     t2, t3, -1
 134  mul       t2, t2, 2
 135  add       t1, t1, t2
 136  and       t2, trumps, 0x100010001000100
 137  and       t3, t0, t2
 138  count     t2, t3, -1
 139  mul       t2, t2, 10
 140  add       t1, t1, t2
 141  set       t2, seat
 142  set       t3, t1
 143  if_unseen -> 148
 144  if_eq     t3, 0, -> 148
 145  lookup    t4, t2, table 3
 146  note      2, seat, t4
 147  note      2, seat, t3
 148  lookup    t4, t2, table 4
 149  bump      score[t2], t3
 150  bump      score[t4], t3
 151  jump      -> 30
 152  next      seat, dealer, 15, 0
 153  horizon
 154  next      t0, dealer, 15, 0
 155  next      t1, dealer, 15, 0
 156  next      t2, t1, 15, 0
 157  single    t3, t2
 158  single    t4, t0
 159  or        t0, t4, t3
 160  set       t1, seat
 161  if_eq     t0, 0, -> 202
 162  next      t2, dealer, t0, 0
 163  set       seat, t2
 164  lookup    t3, seat, table 3
 165  set       t4, 0
 166  set       t5, t3
 167  if_eq     t5, 0, -> 175
 168  first     t6, t5
 169  single    t7, t6
 170  clear     t5, t5, t7
 171  load      t8, won[t6]
 172  count     t8, t8, -1
 173  add       t4, t4, t8
 174  jump      -> 167
 175  set       t3, t4
 176  if_lt     t3, 19, -> 200
 177  lookup    t3, seat, table 3
 178  set       t4, 0
 179  set       t5, t3
 180  if_eq     t5, 0, -> 188
 181  first     t6, t5
 182  single    t7, t6
 183  clear     t5, t5, t7
 184  load      t8, won[t6]
 185  count     t8, t8, -1
 186  add       t4, t4, t8
 187  jump      -> 180
 188  set       t3, t4
 189  sub       t3, t3, 18
 190  set       t4, seat
 191  set       t5, t3
 192  if_unseen -> 197
 193  if_eq     t5, 0, -> 197
 194  lookup    t6, t4, table 3
 195  note      3, seat, t6
 196  note      3, seat, t5
 197  lookup    t6, t4, table 4
 198  bump      score[t4], t5
 199  bump      score[t6], t5
 200  each      t0, t2, 0, -> 163
 201  set       seat, t1
 202  add       deals_done, deals_done, 1
 203  next      seat, dealer, 15, 0
 204  max       t0, score, score[1]
 205  max       t1, t0, score[2]
 206  max       t0, t1, score[3]
 207  if_lt     t0, 41, -> 217
 208  leaders   t0, score, 15
 209  next      t1, dealer, t0, 0
 210  single    t2, t1
 211  and       t3, t2, t0
 212  first     t4, t3
 213  lookup    t5, t4, table 3
 214  clear     t6, t0, t5
 215  if_ne     t6, 0, -> 217
 216  end_game  win, t0
 217  next      t0, dealer, 15, 0
 218  single    t1, t0
 219  next      dealer, dealer, t1, 0
 220  end_deal
 221  jump      -> 0
; features
 222  load      t0, hand[seat]
 223  count     t1, t0, -1
 224  feature   0
 225  load      t2, score[seat]
 226  total     t3, score
 227  feature   t2
 228  feature   t3
 229  lookup    t2, seat, table 3
 230  set       t3, 0
 231  set       t4, t2
 232  if_eq     t4, 0, -> 240
 233  first     t5, t4
 234  single    t6, t5
 235  clear     t4, t4, t6
 236  load      t7, won[t5]
 237  count     t7, t7, -1
 238  add       t3, t3, t7
 239  jump      -> 232
 240  set       t2, t3
 241  union     t3, won
 242  count     t3, t3, -1
 243  feature   t2
 244  feature   t3
 245  min       t2, t1, 1
 246  feature   t1
 247  feature   t2
 248  tally     t0, 0x10001000100010
 249  tally     t0, 0x20002000200020
 250  tally     t0, 0x40004000400040
 251  tally     t0, 0x80008000800080
 252  tally     t0, 0x100010001000100
 253  tally     t0, 0x200020002000200
 254  tally     t0, 0x400040004000400
 255  tally     t0, 0x800080008000800
 256  tally     t0, 0x1000100010001000
 257  tally     t0, 0x1fff
 258  tally     t0, 0x1fff0000
 259  tally     t0, 0x1fff00000000
 260  tally     t0, 0x1fff000000000000
 261  spread    t2, t0, table 5
 262  count     t2, t2, -1
 263  set       t3, 0
 264  set       t4, 15
 265  if_eq     t4, 0, -> 278
 266  first     t5, t4
 267  single    t6, t5
 268  clear     t4, t4, t6
 269  lookup    t7, t5, table 6
 270  and       t8, t0, t7
 271  count     t7, t8, -1
 272  lookup    t8, t5, table 6
 273  and       t9, t0, t8
 274  count     t8, t9, -1
 275  mul       t7, t7, t8
 276  add       t3, t3, t7
 277  jump      -> 265
 278  feature   t2
 279  feature   t3
 280  and       t2, t0, trumps
 281  count     t3, t2, -1
 282  feature   t3
 283  clear     t2, t0, trumps
 284  sum       t2, t2, table 7
 285  clear     t3, trumps, top_trump_1
 286  and       t4, t0, t3
 287  sum       t3, t4, table 8
 288  add       t2, t2, t3
 289  and       t3, t0, top_trump_1
 290  count     t3, t3, -1
 291  mul       t3, t3, 100
 292  add       t2, t2, t3
 293  set       t3, 0
 294  union     t5, played
 295  and       t6, t5, trumps
 296  prefer    t4, t6, top_trump_1
 297  if_ne     t4, 0, -> 302
 298  first     t5, led
 299  lookup    t6, t5, table 0
 300  union     t7, played
 301  and       t4, t7, t6
 302  and       t4, t4, 0x1ff01ff01ff01ff0
 303  best      t5, t4, table 2
 304  load      t6, played[seat]
 305  single    t7, t5
 306  if_none   t6, t7, -> 392
 307  load      t4, played[seat]
 308  first     t5, t4
 309  single    t4, t5
 310  set       t5, 0x1ff01ff01ff01ff0
 311  clear     t6, t5, t0
 312  union     t7, played
 313  clear     t8, t6, t7
 314  union     t9, won
 315  clear     t5, t8, t9
 316  spread    t6, t4, table 9
 317  and       t6, t6, 0x1ff01ff01ff01ff0
 318  set       t7, t5
 319  if_none   t4, trumps, -> 322
 320  set       t8, trumps
 321  jump      -> 326
 322  first     t9, t4
 323  lookup    t10, t9, table 0
 324  and       t11, t10, 0x1ff01ff01ff01ff0
 325  clear     t8, t11, trumps
 326  and       t8, t8, 0x1ff01ff01ff01ff0
 327  and       t9, t6, t8
 328  if_none   t4, trumps, -> 331
 329  set       t10, trumps
 330  jump      -> 335
 331  first     t11, t4
 332  lookup    t12, t11, table 0
 333  and       t13, t12, 0x1ff01ff01ff01ff0
 334  clear     t10, t13, trumps
 335  and       t10, t10, 0x1ff01ff01ff01ff0
 336  clear     t11, trumps, t10
 337  or        t6, t9, t11
 338  if_none   t4, top_trump_1, -> 341
 339  set       t8, 0
 340  jump      -> 342
 341  or        t8, t6, top_trump_1
 342  and       t8, t8, 0x1ff01ff01ff01ff0
 343  set       t6, t8
 344  if_none   led, trumps, -> 347
 345  set       t8, trumps
 346  jump      -> 351
 347  first     t9, led
 348  lookup    t10, t9, table 0
 349  and       t11, t10, 0x1ff01ff01ff01ff0
 350  clear     t8, t11, trumps
 351  and       t8, t8, 0x1ff01ff01ff01ff0
 352  and       t7, t7, t8
 353  and       t8, t5, t6
 354  count     t8, t8, -1
 355  mul       t8, t8, 100
 356  count     t9, t5, -1
 357  div       t8, t8, t9
 358  and       t9, t7, t6
 359  count     t9, t9, -1
 360  mul       t9, t9, 100
 361  count     t10, t7, -1
 362  div       t9, t9, t10
 363  sub       t10, t8, t9
 364  count     t11, t7, -1
 365  single    t12, t11
 366  first     t13, t12
 367  lookup    t11, t13, table 10
 368  mul       t10, t10, t11
 369  div       t10, t10, 100
 370  add       t10, t10, t9
 371  set       t11, 100
 372  sub       t10, t11, t10
 373  set       t3, 100
 374  union     t11, played
 375  count     t11, t11, -1
 376  set       t12, 4
 377  sub       t11, t12, t11
 378  max       t12, t11, 0
 379  min       t13, t12, 63
 380  set       t14, 1
 381  shl       t15, t14, t13
 382  sub       t16, t15, 1
 383  set       t17, t16
 384  set       t18, t17
 385  if_eq     t18, 0, -> 392
 386  first     t19, t18
 387  single    t20, t19
 388  clear     t18, t18, t20
 389  mul       t21, t3, t10
 390  div       t3, t21, 100
 391  jump      -> 385
 392  load      t4, tricks[seat]
 393  total     t5, tricks
 394  lookup    t6, seat, table 3
 395  set       t7, 0
 396  set       t8, t6
 397  if_eq     t8, 0, -> 404
 398  first     t9, t8
 399  single    t10, t9
 400  clear     t8, t8, t10
 401  load      t11, tricks[t9]
 402  add       t7, t7, t11
 403  jump      -> 397
 404  set       t6, t7
 405  union     t8, played
 406  and       t9, t8, trumps
 407  prefer    t7, t9, top_trump_1
 408  if_ne     t7, 0, -> 413
 409  first     t8, led
 410  lookup    t9, t8, table 0
 411  union     t10, played
 412  and       t7, t10, t9
 413  and       t7, t7, 0x1ff01ff01ff01ff0
 414  best      t8, t7, table 2
 415  single    t9, t8
 416  holders   t10, played, t9
 417  lookup    t11, seat, table 3
 418  and       t12, t10, t11
 419  count     t7, t12, -1
 420  min       t7, t7, 1
 421  and       t8, trumps, 0x200020002000200
 422  union     t9, played
 423  and       t10, t9, t8
 424  count     t8, t10, -1
 425  mul       t8, t8, 11
 426  and       t9, trumps, 0x1000100010001000
 427  union     t10, played
 428  and       t11, t10, t9
 429  count     t9, t11, -1
 430  mul       t9, t9, 4
 431  add       t8, t8, t9
 432  and       t9, trumps, 0x800080008000800
 433  union     t10, played
 434  and       t11, t10, t9
 435  count     t9, t11, -1
 436  mul       t9, t9, 3
 437  add       t8, t8, t9
 438  and       t9, trumps, 0x400040004000400
 439  union     t10, played
 440  and       t11, t10, t9
 441  count     t9, t11, -1
 442  mul       t9, t9, 2
 443  add       t8, t8, t9
 444  and       t9, trumps, 0x100010001000100
 445  union     t10, played
 446  and       t11, t10, t9
 447  count     t9, t11, -1
 448  mul       t9, t9, 10
 449  add       t8, t8, t9
 450  and       t9, trumps, 0x200020002000200
 451  union     t10, played
 452  and       t11, t10, t9
 453  count     t9, t11, -1
 454  mul       t9, t9, 11
 455  and       t10, trumps, 0x1000100010001000
 456  union     t11, played
 457  and       t12, t11, t10
 458  count     t10, t12, -1
 459  mul       t10, t10, 4
 460  add       t9, t9, t10
 461  and       t10, trumps, 0x800080008000800
 462  union     t11, played
 463  and       t12, t11, t10
 464  count     t10, t12, -1
 465  mul       t10, t10, 3
 466  add       t9, t9, t10
 467  and       t10, trumps, 0x400040004000400
 468  union     t11, played
 469  and       t12, t11, t10
 470  count     t10, t12, -1
 471  mul       t10, t10, 2
 472  add       t9, t9, t10
 473  and       t10, trumps, 0x100010001000100
 474  union     t11, played
 475  and       t12, t11, t10
 476  count     t10, t12, -1
 477  mul       t10, t10, 10
 478  add       t9, t9, t10
 479  mul       t9, t9, t3
 480  feature   t4
 481  feature   t5
 482  feature   t3
 483  feature   t2
 484  feature   t6
 485  feature   t7
 486  feature   t8
 487  feature   t9
 488  and       t4, trumps, 0x200020002000200
 489  and       t5, t0, t4
 490  count     t4, t5, -1
 491  mul       t4, t4, 11
 492  and       t5, trumps, 0x1000100010001000
 493  and       t6, t0, t5
 494  count     t5, t6, -1
 495  mul       t5, t5, 4
 496  add       t4, t4, t5
 497  and       t5, trumps, 0x800080008000800
 498  and       t6, t0, t5
 499  count     t5, t6, -1
 500  mul       t5, t5, 3
 501  add       t4, t4, t5
 502  and       t5, trumps, 0x400040004000400
 503  and       t6, t0, t5
 504  count     t5, t6, -1
 505  mul       t5, t5, 2
 506  add       t4, t4, t5
 507  and       t5, trumps, 0x100010001000100
 508  and       t6, t0, t5
 509  count     t5, t6, -1
 510  mul       t5, t5, 10
 511  add       t4, t4, t5
 512  feature   t4
 513  horizon
 514  jump      -> 222
