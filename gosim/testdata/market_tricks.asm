; bytecode 3: 3 players, 52 cards, 57 registers, 14 tables
   0  new_deal  stock
   1  next      seat, dealer, 7, 0
   2  horizon
   3  set       t0, 7
   4  deal      stock, hand, 4, dealer, t0
   5  horizon
   6  take      stock, table, 3
   7  set       trump, 0x1fff000000000000
   8  set       trumps, 0x1fff000000000000
   9  set       seat, dealer
  10  dealt     0
  11  set       phase, 0
  12  next      seat, dealer, 7, 0
  13  set       to_follow, 0
  14  set       t0, 6
  15  if_ne     t0, 0, -> 17
  16  jump      -> 93
  17  set       led, 0
  18  set       to_follow, 0
  19  set       t1, 7
  20  set       t2, seat
  21  set       t3, seat
  22  set       seat, t3
  23  if_unseen -> 33
  24  first     t4, to_follow
  25  lookup    t5, t4, table 0
  26  load      t6, hand[seat]
  27  if_none   t6, t5, -> 33
  28  first     t4, to_follow
  29  lookup    t5, t4, table 0
  30  set       t6, 0x1fff1fff1fff1fff
  31  clear     t7, t6, t5
  32  note      0, seat, t7
  33  first     t4, to_follow
  34  lookup    t5, t4, table 0
  35  load      t6, hand[seat]
  36  prefer    t7, t6, t5
  37  choose    "play", t7, -> 39
  38  jump      -> 52
  39  if_unseen -> 47
  40  set       t8, -1
  41  and       t9, t8, t5
  42  if_any    pick, t9, -> 46
  43  if_unseen -> 45
  44  show      hand[seat], t9, silent
  45  jump      -> 47
  46  set       t8, t9
  47  set       t4, pick
  48  move      hand[seat], played[seat], t4
  49  if_ne     led, 0, -> 52
  50  set       led, t4
  51  set       to_follow, t4
  52  each      t1, t3, 0, -> 22
  53  set       seat, t2
  54  union     t1, played
  55  if_eq     t1, 0, -> 72
  56  union     t1, played
  57  and       t2, t1, trumps
  58  if_ne     t2, 0, -> 62
  59  first     t3, led
  60  lookup    t4, t3, table 1
  61  and       t2, t1, t4
  62  best      t3, t2, table 2
  63  single    t4, t3
  64  holders   t5, played, t4
  65  next      seat, seat, t5, 0
  66  union     t2, played
  67  gather    played, won[seat]
  68  bump      tricks[seat], 1
  69  if_unseen -> 72
  70  single    t2, seat
  71  note      1, seat, t2
  72  sub       t0, t0, 1
  73  set       t1, 7
  74  set       t2, seat
  75  set       t3, seat
  76  set       seat, t3
  77  choose    "take", table, same turn, -> 82
  78  set       t4, seat
  79  horizon
  80  take      stock, hand[t4], 1
  81  jump      -> 84
  82  set       t4, pick
  83  move      table, hand[seat], t4
  84  each      t1, t3, 0, -> 76
  85  set       seat, t2
  86  count     t1, table, -1
  87  set       t2, 3
  88  sub       t3, t2, t1
  89  if_lt     t3, 1, -> 92
  90  horizon
  91  take      stock, table, t3
  92  jump      -> 15
  93  set       phase, 1
  94  next      seat, dealer, 7, 0
  95  horizon
  96  set       t0, 7
  97  set       t1, seat
  98  next      t2, dealer, t0, 0
  99  set       seat, t2
 100  load      t3, won[seat]
 101  show      won[seat], -1
 102  if_unseen -> 106
 103  if_ne     t3, 0, -> 106
 104  single    t4, seat
 105  note      2, seat, t4
 106  evaluate  t4, t3, table 2
 107  store     worth[seat], t4
 108  if_unseen -> 114
 109  load      t4, worth[seat]
 110  if_lt     t4, 0x100000, -> 114
 111  load      t4, worth[seat]
 112  div       t4, t4, 0x100000
 113  note      3, seat, t4
 114  load      t4, worth[seat]
 115  mul       t4, t4, 2
 116  store     strength[seat], t4
 117  each      t0, t2, 0, -> 99
 118  set       seat, t1
 119  leaders   t0, strength, 7
 120  next      t1, dealer, t0, 0
 121  single    t2, t1
 122  and       t3, t2, t0
 123  clear     t4, t0, t3
 124  if_ne     t4, 0, -> 135
 125  next      t1, dealer, t0, 0
 126  single    t2, t1
 127  and       t3, t2, t0
 128  set       t4, t3
 129  if_unseen -> 132
 130  note      4, seat, t4
 131  note      4, seat, 3
 132  first     t5, t4
 133  if_eq     t4, 0, -> 135
 134  bump      score[t5], 3
 135  horizon
 136  add       deals_done, deals_done, 1
 137  next      seat, dealer, 7, 0
 138  if_lt     deals_done, 3, -> 147
 139  leaders   t0, score, 7
 140  next      t1, dealer, t0, 0
 141  single    t2, t1
 142  and       t3, t2, t0
 143  clear     t4, t0, t3
 144  if_ne     t4, 0, -> 146
 145  end_game  win, t0
 146  end_game  draw, t0
 147  next      t0, dealer, 7, 0
 148  single    t1, t0
 149  next      dealer, dealer, t1, 0
 150  end_deal
 151  jump      -> 0
; features
 152  load      t0, hand[seat]
 153  count     t1, t0, -1
 154  clear     t2, t0, trumps
 155  sum       t2, t2, table 3
 156  and       t3, t0, trumps
 157  sum       t3, t3, table 4
 158  add       t2, t2, t3
 159  set       t3, 0
 160  union     t5, played
 161  and       t4, t5, trumps
 162  if_ne     t4, 0, -> 167
 163  first     t5, led
 164  lookup    t6, t5, table 1
 165  union     t7, played
 166  and       t4, t7, t6
 167  best      t5, t4, table 2
 168  load      t6, played[seat]
 169  single    t7, t5
 170  if_none   t6, t7, -> 232
 171  load      t4, played[seat]
 172  first     t5, t4
 173  single    t4, t5
 174  set       t5, 0x1fff1fff1fff1fff
 175  clear     t6, t5, t0
 176  union     t7, played
 177  clear     t8, t6, t7
 178  union     t9, won
 179  clear     t5, t8, t9
 180  spread    t6, t4, table 5
 181  and       t6, t6, 0x1fff1fff1fff1fff
 182  set       t7, t5
 183  first     t8, t4
 184  lookup    t9, t8, table 1
 185  and       t10, t6, t9
 186  first     t11, t4
 187  lookup    t12, t11, table 1
 188  clear     t13, trumps, t12
 189  or        t6, t10, t13
 190  first     t8, led
 191  lookup    t9, t8, table 1
 192  and       t7, t7, t9
 193  and       t8, t5, t6
 194  count     t8, t8, -1
 195  mul       t8, t8, 100
 196  count     t9, t5, -1
 197  div       t8, t8, t9
 198  and       t9, t7, t6
 199  count     t9, t9, -1
 200  mul       t9, t9, 100
 201  count     t10, t7, -1
 202  div       t9, t9, t10
 203  sub       t10, t8, t9
 204  count     t11, t7, -1
 205  single    t12, t11
 206  first     t13, t12
 207  lookup    t11, t13, table 6
 208  mul       t10, t10, t11
 209  div       t10, t10, 100
 210  add       t10, t10, t9
 211  set       t11, 100
 212  sub       t10, t11, t10
 213  set       t3, 100
 214  union     t11, played
 215  count     t11, t11, -1
 216  set       t12, 3
 217  sub       t11, t12, t11
 218  max       t12, t11, 0
 219  min       t13, t12, 63
 220  set       t14, 1
 221  shl       t15, t14, t13
 222  sub       t16, t15, 1
 223  set       t17, t16
 224  set       t18, t17
 225  if_eq     t18, 0, -> 232
 226  first     t19, t18
 227  single    t20, t19
 228  clear     t18, t18, t20
 229  mul       t21, t3, t10
 230  div       t3, t21, 100
 231  jump      -> 225
 232  load      t4, won[seat]
 233  evaluate  t4, t4, table 2
 234  feature   0
 235  min       t5, t1, 1
 236  feature   t1
 237  feature   t5
 238  tally     t0, 0x1000100010001
 239  tally     t0, 0x2000200020002
 240  tally     t0, 0x4000400040004
 241  tally     t0, 0x8000800080008
 242  tally     t0, 0x10001000100010
 243  tally     t0, 0x20002000200020
 244  tally     t0, 0x40004000400040
 245  tally     t0, 0x80008000800080
 246  tally     t0, 0x100010001000100
 247  tally     t0, 0x200020002000200
 248  tally     t0, 0x400040004000400
 249  tally     t0, 0x800080008000800
 250  tally     t0, 0x1000100010001000
 251  tally     t0, 0x1fff
 252  tally     t0, 0x1fff0000
 253  tally     t0, 0x1fff00000000
 254  tally     t0, 0x1fff000000000000
 255  spread    t5, t0, table 7
 256  count     t5, t5, -1
 257  feature   t5
 258  set       t5, 0
 259  set       t6, 15
 260  if_eq     t6, 0, -> 273
 261  first     t7, t6
 262  single    t8, t7
 263  clear     t6, t6, t8
 264  lookup    t9, t7, table 8
 265  and       t10, t0, t9
 266  count     t9, t10, -1
 267  lookup    t10, t7, table 8
 268  and       t11, t0, t10
 269  count     t10, t11, -1
 270  mul       t9, t9, t10
 271  add       t5, t5, t9
 272  jump      -> 260
 273  feature   t5
 274  and       t5, t0, trumps
 275  count     t6, t5, -1
 276  feature   t6
 277  load      t5, tricks[seat]
 278  feature   t5
 279  total     t5, tricks
 280  feature   t5
 281  feature   t3
 282  feature   t2
 283  load      t5, tricks[seat]
 284  count     t6, stock, -1
 285  min       t6, t6, 1
 286  mul       t5, t5, t6
 287  count     t6, stock, -1
 288  min       t6, t6, 1
 289  mul       t6, t3, t6
 290  feature   t5
 291  feature   t6
 292  clear     t5, table, trumps
 293  sum       t5, t5, table 3
 294  and       t6, table, trumps
 295  sum       t6, t6, table 4
 296  add       t5, t5, t6
 297  mul       t5, t3, t5
 298  feature   t5
 299  div       t5, t4, 0x100000
 300  min       t5, t5, 1
 301  div       t6, t4, 0x10000
 302  min       t6, t6, 32
 303  div       t7, t4, 0x10000
 304  min       t7, t7, 64
 305  div       t8, t4, 0x10000
 306  min       t8, t8, 144
 307  feature   t5
 308  feature   t6
 309  feature   t7
 310  feature   t8
 311  load      t0, hand[seat]
 312  single    t1, arg
 313  lookup    t2, arg, table 1
 314  lookup    t3, arg, table 9
 315  and       t4, t3, t2
 316  lookup    t5, arg, table 10
 317  lookup    t6, seat, table 11
 318  load      t7, hand[t6]
 319  count     t8, t7, -1
 320  lookup    t9, seat, table 12
 321  load      t10, hand[t9]
 322  count     t11, t10, -1
 323  feature   t8
 324  min       t12, t8, t11
 325  feature   t12
 326  having    t8, t0, 2, table 10
 327  count     t9, t8, -1
 328  feature   t9
 329  having    t10, t0, 3, table 10
 330  count     t11, t10, -1
 331  feature   t11
 332  spread    t12, t0, table 13
 333  count     t13, t0, t12
 334  feature   t13
 335  best      t14, t0, table 2
 336  lookup    t15, t14, table 2
 337  feature   t15
 338  set       t16, 0
 339  count     t17, t0, 0x1fff
 340  max       t16, t16, t17
 341  count     t18, t0, 0x1fff0000
 342  max       t16, t16, t18
 343  count     t19, t0, 0x1fff00000000
 344  max       t16, t16, t19
 345  count     t20, t0, 0x1fff000000000000
 346  max       t16, t16, t20
 347  feature   t16
 348  set       t6, 0x1fff1fff1fff1fff
 349  clear     t6, t6, table
 350  union     t7, played
 351  clear     t6, t6, t7
 352  union     t7, won
 353  clear     t6, t6, t7
 354  clear     t6, t6, t0
 355  sum       t7, t1, table 2
 356  feature   t7
 357  count     t8, t6, t4
 358  feature   t8
 359  count     t9, t6, t4
 360  min       t10, t9, 1
 361  feature   t10
 362  count     t11, t6, t2
 363  feature   t11
 364  count     t12, t0, t2
 365  feature   t12
 366  count     t13, t0, t4
 367  feature   t13
 368  count     t14, t0, t5
 369  feature   t14
 370  union     t6, hand
 371  load      t7, hand[seat]
 372  clear     t8, t6, t7
 373  count     t9, t7, -1
 374  feature   t9
 375  count     t10, t8, -1
 376  feature   t10
 377  sum       t11, t7, table 2
 378  feature   t11
 379  count     t6, stock, -1
 380  feature   t6
 381  count     t6, table, -1
 382  feature   t6
 383  sum       t7, table, table 2
 384  feature   t7
 385  count     t8, table, t2
 386  min       t9, t8, 1
 387  count     t10, table, t4
 388  min       t11, t10, 1
 389  sub       t12, t9, t11
 390  feature   t12
 391  count     t13, table, t2
 392  feature   t13
 393  count     t14, table, t5
 394  feature   t14
 395  union     t6, played
 396  load      t7, played[seat]
 397  clear     t8, t6, t7
 398  count     t9, t7, -1
 399  feature   t9
 400  count     t10, t8, -1
 401  feature   t10
 402  sum       t11, t7, table 2
 403  feature   t11
 404  sum       t12, t8, table 2
 405  feature   t12
 406  count     t13, t8, t2
 407  min       t14, t13, 1
 408  count     t15, t8, t4
 409  min       t16, t15, 1
 410  sub       t17, t14, t16
 411  feature   t17
 412  count     t18, t8, t2
 413  feature   t18
 414  count     t19, t8, t5
 415  feature   t19
 416  union     t6, won
 417  load      t7, won[seat]
 418  clear     t8, t6, t7
 419  count     t9, t7, -1
 420  feature   t9
 421  count     t10, t8, -1
 422  feature   t10
 423  sum       t11, t7, table 2
 424  feature   t11
 425  sum       t12, t8, table 2
 426  feature   t12
 427  load      t6, score[seat]
 428  feature   t6
 429  total     t7, score
 430  sub       t8, t7, t6
 431  feature   t8
 432  load      t6, tricks[seat]
 433  feature   t6
 434  count     t7, t6, -1
 435  min       t8, t7, 1
 436  feature   t8
 437  total     t9, tricks
 438  sub       t10, t9, t6
 439  feature   t10
 440  count     t6, t0, trumps
 441  feature   t6
 442  count     t7, t1, trumps
 443  feature   t7
 444  single    t6, dealer
 445  single    t7, seat
 446  count     t8, t6, t7
 447  feature   t8
 448  feature   deals_done
 449  feature   phase
 450  count     t6, t0, trump
 451  feature   t6
 452  count     t7, t1, trump
 453  feature   t7
 454  count     t6, t0, led
 455  feature   t6
 456  count     t7, t1, led
 457  feature   t7
 458  count     t8, led, t2
 459  feature   t8
 460  sum       t9, led, table 2
 461  feature   t9
 462  count     t6, t0, to_follow
 463  feature   t6
 464  count     t7, t1, to_follow
 465  feature   t7
 466  count     t8, to_follow, t2
 467  feature   t8
 468  sum       t9, to_follow, table 2
 469  feature   t9
 470  load      t6, strength[seat]
 471  feature   t6
 472  count     t7, t6, -1
 473  min       t8, t7, 1
 474  feature   t8
 475  total     t9, strength
 476  sub       t10, t9, t6
 477  feature   t10
 478  load      t6, worth[seat]
 479  feature   t6
 480  count     t7, t6, -1
 481  min       t8, t7, 1
 482  feature   t8
 483  total     t9, worth
 484  sub       t10, t9, t6
 485  feature   t10
 486  horizon
 487  jump      -> 152
