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
 205  if_lt     t0, 41, -> 216
 206  leaders   t0, score, 15
 207  next      t1, dealer, t0, 0
 208  single    t2, t1
 209  and       t3, t2, t0
 210  first     t4, t3
 211  lookup    t5, t4, table 4
 212  clear     t6, t0, t5
 213  if_ne     t6, 0, -> 216
 214  spread    t1, t0, table 4
 215  end_game  win, t1
 216  next      t0, dealer, 15, 0
 217  single    t1, t0
 218  next      dealer, dealer, t1, 0
 219  end_deal
 220  jump      -> 0
; features
 221  load      t0, hand[seat]
 222  count     t1, t0, -1
 223  feature   0
 224  load      t2, score[seat]
 225  total     t3, score
 226  feature   t2
 227  feature   t3
 228  lookup    t2, seat, table 3
 229  lookup    t3, seat, table 4
 230  set       t4, 0
 231  load      t5, won[seat]
 232  count     t5, t5, -1
 233  add       t4, t4, t5
 234  load      t5, won[t2]
 235  count     t5, t5, -1
 236  add       t4, t4, t5
 237  set       t2, t4
 238  union     t3, won
 239  count     t3, t3, -1
 240  feature   t2
 241  feature   t3
 242  min       t2, t1, 1
 243  feature   t1
 244  feature   t2
 245  tally     t0, 0x10001000100010
 246  tally     t0, 0x20002000200020
 247  tally     t0, 0x40004000400040
 248  tally     t0, 0x80008000800080
 249  tally     t0, 0x100010001000100
 250  tally     t0, 0x200020002000200
 251  tally     t0, 0x400040004000400
 252  tally     t0, 0x800080008000800
 253  tally     t0, 0x1000100010001000
 254  tally     t0, 0x1fff
 255  tally     t0, 0x1fff0000
 256  tally     t0, 0x1fff00000000
 257  tally     t0, 0x1fff000000000000
 258  spread    t2, t0, table 5
 259  count     t2, t2, -1
 260  set       t3, 0
 261  set       t4, 15
 262  if_eq     t4, 0, -> 275
 263  first     t5, t4
 264  single    t6, t5
 265  clear     t4, t4, t6
 266  lookup    t7, t5, table 6
 267  and       t8, t0, t7
 268  count     t7, t8, -1
 269  lookup    t8, t5, table 6
 270  and       t9, t0, t8
 271  count     t8, t9, -1
 272  mul       t7, t7, t8
 273  add       t3, t3, t7
 274  jump      -> 262
 275  feature   t2
 276  feature   t3
 277  and       t2, t0, trumps
 278  count     t3, t2, -1
 279  feature   t3
 280  clear     t2, t0, trumps
 281  sum       t2, t2, table 7
 282  clear     t3, trumps, top_trump_1
 283  and       t4, t0, t3
 284  sum       t3, t4, table 8
 285  add       t2, t2, t3
 286  and       t3, t0, top_trump_1
 287  count     t3, t3, -1
 288  mul       t3, t3, 100
 289  add       t2, t2, t3
 290  set       t3, 0
 291  union     t5, played
 292  and       t6, t5, trumps
 293  prefer    t4, t6, top_trump_1
 294  if_ne     t4, 0, -> 299
 295  first     t5, led
 296  lookup    t6, t5, table 0
 297  union     t7, played
 298  and       t4, t7, t6
 299  and       t4, t4, 0x1ff01ff01ff01ff0
 300  best      t5, t4, table 2
 301  load      t6, played[seat]
 302  single    t7, t5
 303  if_none   t6, t7, -> 389
 304  load      t4, played[seat]
 305  first     t5, t4
 306  single    t4, t5
 307  set       t5, 0x1ff01ff01ff01ff0
 308  clear     t6, t5, t0
 309  union     t7, played
 310  clear     t8, t6, t7
 311  union     t9, won
 312  clear     t5, t8, t9
 313  spread    t6, t4, table 9
 314  and       t6, t6, 0x1ff01ff01ff01ff0
 315  set       t7, t5
 316  if_none   t4, trumps, -> 319
 317  set       t8, trumps
 318  jump      -> 323
 319  first     t9, t4
 320  lookup    t10, t9, table 0
 321  and       t11, t10, 0x1ff01ff01ff01ff0
 322  clear     t8, t11, trumps
 323  and       t8, t8, 0x1ff01ff01ff01ff0
 324  and       t9, t6, t8
 325  if_none   t4, trumps, -> 328
 326  set       t10, trumps
 327  jump      -> 332
 328  first     t11, t4
 329  lookup    t12, t11, table 0
 330  and       t13, t12, 0x1ff01ff01ff01ff0
 331  clear     t10, t13, trumps
 332  and       t10, t10, 0x1ff01ff01ff01ff0
 333  clear     t11, trumps, t10
 334  or        t6, t9, t11
 335  if_none   t4, top_trump_1, -> 338
 336  set       t8, 0
 337  jump      -> 339
 338  or        t8, t6, top_trump_1
 339  and       t8, t8, 0x1ff01ff01ff01ff0
 340  set       t6, t8
 341  if_none   led, trumps, -> 344
 342  set       t8, trumps
 343  jump      -> 348
 344  first     t9, led
 345  lookup    t10, t9, table 0
 346  and       t11, t10, 0x1ff01ff01ff01ff0
 347  clear     t8, t11, trumps
 348  and       t8, t8, 0x1ff01ff01ff01ff0
 349  and       t7, t7, t8
 350  and       t8, t5, t6
 351  count     t8, t8, -1
 352  mul       t8, t8, 100
 353  count     t9, t5, -1
 354  div       t8, t8, t9
 355  and       t9, t7, t6
 356  count     t9, t9, -1
 357  mul       t9, t9, 100
 358  count     t10, t7, -1
 359  div       t9, t9, t10
 360  sub       t10, t8, t9
 361  count     t11, t7, -1
 362  single    t12, t11
 363  first     t13, t12
 364  lookup    t11, t13, table 10
 365  mul       t10, t10, t11
 366  div       t10, t10, 100
 367  add       t10, t10, t9
 368  set       t11, 100
 369  sub       t10, t11, t10
 370  set       t3, 100
 371  union     t11, played
 372  count     t11, t11, -1
 373  set       t12, 4
 374  sub       t11, t12, t11
 375  max       t12, t11, 0
 376  min       t13, t12, 63
 377  set       t14, 1
 378  shl       t15, t14, t13
 379  sub       t16, t15, 1
 380  set       t17, t16
 381  set       t18, t17
 382  if_eq     t18, 0, -> 389
 383  first     t19, t18
 384  single    t20, t19
 385  clear     t18, t18, t20
 386  mul       t21, t3, t10
 387  div       t3, t21, 100
 388  jump      -> 382
 389  load      t4, tricks[seat]
 390  total     t5, tricks
 391  lookup    t6, seat, table 3
 392  lookup    t7, seat, table 4
 393  set       t8, 0
 394  load      t9, tricks[seat]
 395  add       t8, t8, t9
 396  load      t9, tricks[t6]
 397  add       t8, t8, t9
 398  set       t6, t8
 399  union     t8, played
 400  and       t9, t8, trumps
 401  prefer    t7, t9, top_trump_1
 402  if_ne     t7, 0, -> 407
 403  first     t8, led
 404  lookup    t9, t8, table 0
 405  union     t10, played
 406  and       t7, t10, t9
 407  and       t7, t7, 0x1ff01ff01ff01ff0
 408  best      t8, t7, table 2
 409  single    t9, t8
 410  holders   t10, played, t9
 411  lookup    t11, seat, table 3
 412  lookup    t12, seat, table 4
 413  and       t13, t10, t12
 414  count     t7, t13, -1
 415  min       t7, t7, 1
 416  and       t8, trumps, 0x200020002000200
 417  union     t9, played
 418  and       t10, t9, t8
 419  count     t8, t10, -1
 420  mul       t8, t8, 11
 421  and       t9, trumps, 0x1000100010001000
 422  union     t10, played
 423  and       t11, t10, t9
 424  count     t9, t11, -1
 425  mul       t9, t9, 4
 426  add       t8, t8, t9
 427  and       t9, trumps, 0x800080008000800
 428  union     t10, played
 429  and       t11, t10, t9
 430  count     t9, t11, -1
 431  mul       t9, t9, 3
 432  add       t8, t8, t9
 433  and       t9, trumps, 0x400040004000400
 434  union     t10, played
 435  and       t11, t10, t9
 436  count     t9, t11, -1
 437  mul       t9, t9, 2
 438  add       t8, t8, t9
 439  and       t9, trumps, 0x100010001000100
 440  union     t10, played
 441  and       t11, t10, t9
 442  count     t9, t11, -1
 443  mul       t9, t9, 10
 444  add       t8, t8, t9
 445  and       t9, trumps, 0x200020002000200
 446  union     t10, played
 447  and       t11, t10, t9
 448  count     t9, t11, -1
 449  mul       t9, t9, 11
 450  and       t10, trumps, 0x1000100010001000
 451  union     t11, played
 452  and       t12, t11, t10
 453  count     t10, t12, -1
 454  mul       t10, t10, 4
 455  add       t9, t9, t10
 456  and       t10, trumps, 0x800080008000800
 457  union     t11, played
 458  and       t12, t11, t10
 459  count     t10, t12, -1
 460  mul       t10, t10, 3
 461  add       t9, t9, t10
 462  and       t10, trumps, 0x400040004000400
 463  union     t11, played
 464  and       t12, t11, t10
 465  count     t10, t12, -1
 466  mul       t10, t10, 2
 467  add       t9, t9, t10
 468  and       t10, trumps, 0x100010001000100
 469  union     t11, played
 470  and       t12, t11, t10
 471  count     t10, t12, -1
 472  mul       t10, t10, 10
 473  add       t9, t9, t10
 474  mul       t9, t9, t3
 475  feature   t4
 476  feature   t5
 477  feature   t3
 478  feature   t2
 479  feature   t6
 480  feature   t7
 481  feature   t8
 482  feature   t9
 483  and       t4, trumps, 0x200020002000200
 484  and       t5, t0, t4
 485  count     t4, t5, -1
 486  mul       t4, t4, 11
 487  and       t5, trumps, 0x1000100010001000
 488  and       t6, t0, t5
 489  count     t5, t6, -1
 490  mul       t5, t5, 4
 491  add       t4, t4, t5
 492  and       t5, trumps, 0x800080008000800
 493  and       t6, t0, t5
 494  count     t5, t6, -1
 495  mul       t5, t5, 3
 496  add       t4, t4, t5
 497  and       t5, trumps, 0x400040004000400
 498  and       t6, t0, t5
 499  count     t5, t6, -1
 500  mul       t5, t5, 2
 501  add       t4, t4, t5
 502  and       t5, trumps, 0x100010001000100
 503  and       t6, t0, t5
 504  count     t5, t6, -1
 505  mul       t5, t5, 10
 506  add       t4, t4, t5
 507  feature   t4
 508  horizon
 509  jump      -> 221
