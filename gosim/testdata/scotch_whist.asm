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
  32  jump      -> 153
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
  98  if_eq     t0, 0, -> 152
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
 143  if_unseen -> 149
 144  if_eq     t3, 0, -> 149
 145  lookup    t4, t2, table 3
 146  lookup    t5, t2, table 4
 147  note      2, seat, t5
 148  note      2, seat, t3
 149  lookup    t4, t2, table 3
 150  bump      score[t2], t3
 151  bump      score[t4], t3
 152  jump      -> 30
 153  next      seat, dealer, 15, 0
 154  horizon
 155  next      t0, dealer, 15, 0
 156  next      t1, dealer, 15, 0
 157  next      t2, t1, 15, 0
 158  single    t3, t2
 159  single    t4, t0
 160  or        t0, t4, t3
 161  set       t1, seat
 162  if_eq     t0, 0, -> 200
 163  next      t2, dealer, t0, 0
 164  set       seat, t2
 165  lookup    t3, seat, table 3
 166  lookup    t4, seat, table 4
 167  set       t5, 0
 168  load      t6, won[seat]
 169  count     t6, t6, -1
 170  add       t5, t5, t6
 171  load      t6, won[t3]
 172  count     t6, t6, -1
 173  add       t5, t5, t6
 174  set       t3, t5
 175  if_lt     t3, 19, -> 198
 176  lookup    t3, seat, table 3
 177  lookup    t4, seat, table 4
 178  set       t5, 0
 179  load      t6, won[seat]
 180  count     t6, t6, -1
 181  add       t5, t5, t6
 182  load      t6, won[t3]
 183  count     t6, t6, -1
 184  add       t5, t5, t6
 185  set       t3, t5
 186  sub       t3, t3, 18
 187  set       t4, seat
 188  set       t5, t3
 189  if_unseen -> 195
 190  if_eq     t5, 0, -> 195
 191  lookup    t6, t4, table 3
 192  lookup    t7, t4, table 4
 193  note      3, seat, t7
 194  note      3, seat, t5
 195  lookup    t6, t4, table 3
 196  bump      score[t4], t5
 197  bump      score[t6], t5
 198  each      t0, t2, 0, -> 164
 199  set       seat, t1
 200  add       deals_done, deals_done, 1
 201  next      seat, dealer, 15, 0
 202  max       t0, score, score[1]
 203  max       t1, t0, score[2]
 204  max       t0, t1, score[3]
 205  if_lt     t0, 41, -> 215
 206  leaders   t0, score, 15
 207  next      t1, dealer, t0, 0
 208  single    t2, t1
 209  and       t3, t2, t0
 210  first     t4, t3
 211  lookup    t5, t4, table 4
 212  clear     t6, t0, t5
 213  if_ne     t6, 0, -> 215
 214  end_game  win, t0
 215  next      t0, dealer, 15, 0
 216  single    t1, t0
 217  next      dealer, dealer, t1, 0
 218  end_deal
 219  jump      -> 0
; features
 220  load      t0, hand[seat]
 221  count     t1, t0, -1
 222  feature   0
 223  load      t2, score[seat]
 224  total     t3, score
 225  feature   t2
 226  feature   t3
 227  lookup    t2, seat, table 3
 228  lookup    t3, seat, table 4
 229  set       t4, 0
 230  load      t5, won[seat]
 231  count     t5, t5, -1
 232  add       t4, t4, t5
 233  load      t5, won[t2]
 234  count     t5, t5, -1
 235  add       t4, t4, t5
 236  set       t2, t4
 237  union     t3, won
 238  count     t3, t3, -1
 239  feature   t2
 240  feature   t3
 241  min       t2, t1, 1
 242  feature   t1
 243  feature   t2
 244  tally     t0, 0x10001000100010
 245  tally     t0, 0x20002000200020
 246  tally     t0, 0x40004000400040
 247  tally     t0, 0x80008000800080
 248  tally     t0, 0x100010001000100
 249  tally     t0, 0x200020002000200
 250  tally     t0, 0x400040004000400
 251  tally     t0, 0x800080008000800
 252  tally     t0, 0x1000100010001000
 253  tally     t0, 0x1fff
 254  tally     t0, 0x1fff0000
 255  tally     t0, 0x1fff00000000
 256  tally     t0, 0x1fff000000000000
 257  spread    t2, t0, table 5
 258  count     t2, t2, -1
 259  set       t3, 0
 260  set       t4, 15
 261  if_eq     t4, 0, -> 274
 262  first     t5, t4
 263  single    t6, t5
 264  clear     t4, t4, t6
 265  lookup    t7, t5, table 6
 266  and       t8, t0, t7
 267  count     t7, t8, -1
 268  lookup    t8, t5, table 6
 269  and       t9, t0, t8
 270  count     t8, t9, -1
 271  mul       t7, t7, t8
 272  add       t3, t3, t7
 273  jump      -> 261
 274  feature   t2
 275  feature   t3
 276  and       t2, t0, trumps
 277  count     t3, t2, -1
 278  feature   t3
 279  clear     t2, t0, trumps
 280  sum       t2, t2, table 7
 281  clear     t3, trumps, top_trump_1
 282  and       t4, t0, t3
 283  sum       t3, t4, table 8
 284  add       t2, t2, t3
 285  and       t3, t0, top_trump_1
 286  count     t3, t3, -1
 287  mul       t3, t3, 100
 288  add       t2, t2, t3
 289  set       t3, 0
 290  union     t5, played
 291  and       t6, t5, trumps
 292  prefer    t4, t6, top_trump_1
 293  if_ne     t4, 0, -> 298
 294  first     t5, led
 295  lookup    t6, t5, table 0
 296  union     t7, played
 297  and       t4, t7, t6
 298  and       t4, t4, 0x1ff01ff01ff01ff0
 299  best      t5, t4, table 2
 300  load      t6, played[seat]
 301  single    t7, t5
 302  if_none   t6, t7, -> 388
 303  load      t4, played[seat]
 304  first     t5, t4
 305  single    t4, t5
 306  set       t5, 0x1ff01ff01ff01ff0
 307  clear     t6, t5, t0
 308  union     t7, played
 309  clear     t8, t6, t7
 310  union     t9, won
 311  clear     t5, t8, t9
 312  spread    t6, t4, table 9
 313  and       t6, t6, 0x1ff01ff01ff01ff0
 314  set       t7, t5
 315  if_none   t4, trumps, -> 318
 316  set       t8, trumps
 317  jump      -> 322
 318  first     t9, t4
 319  lookup    t10, t9, table 0
 320  and       t11, t10, 0x1ff01ff01ff01ff0
 321  clear     t8, t11, trumps
 322  and       t8, t8, 0x1ff01ff01ff01ff0
 323  and       t9, t6, t8
 324  if_none   t4, trumps, -> 327
 325  set       t10, trumps
 326  jump      -> 331
 327  first     t11, t4
 328  lookup    t12, t11, table 0
 329  and       t13, t12, 0x1ff01ff01ff01ff0
 330  clear     t10, t13, trumps
 331  and       t10, t10, 0x1ff01ff01ff01ff0
 332  clear     t11, trumps, t10
 333  or        t6, t9, t11
 334  if_none   t4, top_trump_1, -> 337
 335  set       t8, 0
 336  jump      -> 338
 337  or        t8, t6, top_trump_1
 338  and       t8, t8, 0x1ff01ff01ff01ff0
 339  set       t6, t8
 340  if_none   led, trumps, -> 343
 341  set       t8, trumps
 342  jump      -> 347
 343  first     t9, led
 344  lookup    t10, t9, table 0
 345  and       t11, t10, 0x1ff01ff01ff01ff0
 346  clear     t8, t11, trumps
 347  and       t8, t8, 0x1ff01ff01ff01ff0
 348  and       t7, t7, t8
 349  and       t8, t5, t6
 350  count     t8, t8, -1
 351  mul       t8, t8, 100
 352  count     t9, t5, -1
 353  div       t8, t8, t9
 354  and       t9, t7, t6
 355  count     t9, t9, -1
 356  mul       t9, t9, 100
 357  count     t10, t7, -1
 358  div       t9, t9, t10
 359  sub       t10, t8, t9
 360  count     t11, t7, -1
 361  single    t12, t11
 362  first     t13, t12
 363  lookup    t11, t13, table 10
 364  mul       t10, t10, t11
 365  div       t10, t10, 100
 366  add       t10, t10, t9
 367  set       t11, 100
 368  sub       t10, t11, t10
 369  set       t3, 100
 370  union     t11, played
 371  count     t11, t11, -1
 372  set       t12, 4
 373  sub       t11, t12, t11
 374  max       t12, t11, 0
 375  min       t13, t12, 63
 376  set       t14, 1
 377  shl       t15, t14, t13
 378  sub       t16, t15, 1
 379  set       t17, t16
 380  set       t18, t17
 381  if_eq     t18, 0, -> 388
 382  first     t19, t18
 383  single    t20, t19
 384  clear     t18, t18, t20
 385  mul       t21, t3, t10
 386  div       t3, t21, 100
 387  jump      -> 381
 388  load      t4, tricks[seat]
 389  total     t5, tricks
 390  lookup    t6, seat, table 3
 391  lookup    t7, seat, table 4
 392  set       t8, 0
 393  load      t9, tricks[seat]
 394  add       t8, t8, t9
 395  load      t9, tricks[t6]
 396  add       t8, t8, t9
 397  set       t6, t8
 398  union     t8, played
 399  and       t9, t8, trumps
 400  prefer    t7, t9, top_trump_1
 401  if_ne     t7, 0, -> 406
 402  first     t8, led
 403  lookup    t9, t8, table 0
 404  union     t10, played
 405  and       t7, t10, t9
 406  and       t7, t7, 0x1ff01ff01ff01ff0
 407  best      t8, t7, table 2
 408  single    t9, t8
 409  holders   t10, played, t9
 410  lookup    t11, seat, table 3
 411  lookup    t12, seat, table 4
 412  and       t13, t10, t12
 413  count     t7, t13, -1
 414  min       t7, t7, 1
 415  and       t8, trumps, 0x200020002000200
 416  union     t9, played
 417  and       t10, t9, t8
 418  count     t8, t10, -1
 419  mul       t8, t8, 11
 420  and       t9, trumps, 0x1000100010001000
 421  union     t10, played
 422  and       t11, t10, t9
 423  count     t9, t11, -1
 424  mul       t9, t9, 4
 425  add       t8, t8, t9
 426  and       t9, trumps, 0x800080008000800
 427  union     t10, played
 428  and       t11, t10, t9
 429  count     t9, t11, -1
 430  mul       t9, t9, 3
 431  add       t8, t8, t9
 432  and       t9, trumps, 0x400040004000400
 433  union     t10, played
 434  and       t11, t10, t9
 435  count     t9, t11, -1
 436  mul       t9, t9, 2
 437  add       t8, t8, t9
 438  and       t9, trumps, 0x100010001000100
 439  union     t10, played
 440  and       t11, t10, t9
 441  count     t9, t11, -1
 442  mul       t9, t9, 10
 443  add       t8, t8, t9
 444  and       t9, trumps, 0x200020002000200
 445  union     t10, played
 446  and       t11, t10, t9
 447  count     t9, t11, -1
 448  mul       t9, t9, 11
 449  and       t10, trumps, 0x1000100010001000
 450  union     t11, played
 451  and       t12, t11, t10
 452  count     t10, t12, -1
 453  mul       t10, t10, 4
 454  add       t9, t9, t10
 455  and       t10, trumps, 0x800080008000800
 456  union     t11, played
 457  and       t12, t11, t10
 458  count     t10, t12, -1
 459  mul       t10, t10, 3
 460  add       t9, t9, t10
 461  and       t10, trumps, 0x400040004000400
 462  union     t11, played
 463  and       t12, t11, t10
 464  count     t10, t12, -1
 465  mul       t10, t10, 2
 466  add       t9, t9, t10
 467  and       t10, trumps, 0x100010001000100
 468  union     t11, played
 469  and       t12, t11, t10
 470  count     t10, t12, -1
 471  mul       t10, t10, 10
 472  add       t9, t9, t10
 473  mul       t9, t9, t3
 474  feature   t4
 475  feature   t5
 476  feature   t3
 477  feature   t2
 478  feature   t6
 479  feature   t7
 480  feature   t8
 481  feature   t9
 482  and       t4, trumps, 0x200020002000200
 483  and       t5, t0, t4
 484  count     t4, t5, -1
 485  mul       t4, t4, 11
 486  and       t5, trumps, 0x1000100010001000
 487  and       t6, t0, t5
 488  count     t5, t6, -1
 489  mul       t5, t5, 4
 490  add       t4, t4, t5
 491  and       t5, trumps, 0x800080008000800
 492  and       t6, t0, t5
 493  count     t5, t6, -1
 494  mul       t5, t5, 3
 495  add       t4, t4, t5
 496  and       t5, trumps, 0x400040004000400
 497  and       t6, t0, t5
 498  count     t5, t6, -1
 499  mul       t5, t5, 2
 500  add       t4, t4, t5
 501  and       t5, trumps, 0x100010001000100
 502  and       t6, t0, t5
 503  count     t5, t6, -1
 504  mul       t5, t5, 10
 505  add       t4, t4, t5
 506  feature   t4
 507  horizon
 508  jump      -> 220
