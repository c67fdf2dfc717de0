; bytecode 3: 2 players, 40 cards, 45 registers, 11 tables
   0  new_deal  stock
   1  next      seat, dealer, 3, 0
   2  horizon
   3  set       t0, 3
   4  deal      stock, hand, 3, dealer, t0
   5  horizon
   6  take      stock, table, 4
   7  set       seat, dealer
   8  dealt     0
   9  set       phase, 0
  10  next      seat, dealer, 3, 0
  11  union     t0, hand
  12  if_ne     t0, 0, -> 14
  13  jump      -> 83
  14  load      t0, hand[seat]
  15  choose    "play", t0, -> 17
  16  jump      -> 73
  17  set       t0, pick
  18  move      hand[seat], played[seat], t0
  19  first     t1, t0
  20  lookup    t2, t1, table 0
  21  and       t1, table, t2
  22  first     t2, t0
  23  lookup    still_to_take, t2, table 1
  24  set       t2, t1
  25  if_ne     t2, 0, -> 27
  26  addends   t2, table, still_to_take, table 1
  27  and       t2, t2, 0x1e3f1e3f1e3f1e3f
  28  set       t1, t2
  29  if_eq     t1, 0, -> 70
  30  load      t2, played[seat]
  31  and       t3, t0, t2
  32  move      hand[seat], won[seat], t3
  33  move      played[seat], won[seat], t3
  34  if_eq     t1, 0, -> 48
  35  choose    "take", t1, same turn, -> 39
  36  set       pick, 0
  37  set       arg, 0
  38  jump      -> 39
  39  set       t2, pick
  40  move      table, won[seat], t2
  41  move      won[seat], won[seat], t2
  42  first     t3, t2
  43  lookup    t3, t3, table 1
  44  mul       t4, t3, -1
  45  add       still_to_take, still_to_take, t4
  46  addends   t1, table, still_to_take, table 1
  47  jump      -> 34
  48  single    last_captor, seat
  49  if_ne     table, 0, -> 69
  50  set       t3, 0
  51  holders   t4, hand, -1
  52  count     t4, t4, -1
  53  if_lt     t4, 1, -> 55
  54  set       t3, 1
  55  set       t2, t3
  56  if_ne     t2, 0, -> 62
  57  set       t3, 0
  58  count     t4, stock, -1
  59  if_lt     t4, 2, -> 61
  60  set       t3, 1
  61  set       t2, t3
  62  if_eq     t2, 0, -> 69
  63  set       t2, seat
  64  if_unseen -> 68
  65  single    t3, t2
  66  note      0, seat, t3
  67  note      0, seat, 1
  68  bump      score[t2], 1
  69  jump      -> 73
  70  load      t2, played[seat]
  71  move      played[seat], table, t2
  72  set       still_to_take, 0
  73  holders   t0, hand, -1
  74  if_ne     t0, 0, -> 81
  75  count     t0, stock, -1
  76  div       t0, t0, 2
  77  min       t0, t0, 3
  78  horizon
  79  set       t1, 3
  80  deal      stock, hand, t0, dealer, t1
  81  next      seat, seat, 3, 0
  82  jump      -> 11
  83  set       t0, last_captor
  84  set       t1, seat
  85  if_eq     t0, 0, -> 92
  86  next      t2, dealer, t0, 0
  87  set       seat, t2
  88  set       t3, table
  89  move      table, won[seat], t3
  90  each      t0, t2, 0, -> 87
  91  set       seat, t1
  92  set       last_captor, 0
  93  set       phase, 1
  94  next      seat, dealer, 3, 0
  95  horizon
  96  set       t0, 3
  97  set       t1, seat
  98  next      t2, dealer, t0, 0
  99  set       seat, t2
 100  load      t3, won[seat]
 101  show      won[seat], -1
 102  if_unseen -> 106
 103  if_ne     t3, 0, -> 106
 104  single    t4, seat
 105  note      1, seat, t4
 106  set       t4, 0
 107  set       t5, 15
 108  if_eq     t5, 0, -> 118
 109  first     t6, t5
 110  single    t7, t6
 111  clear     t5, t5, t7
 112  lookup    t8, t6, table 2
 113  and       t9, t3, t8
 114  best      t10, t9, table 3
 115  lookup    t8, t10, table 3
 116  add       t4, t4, t8
 117  jump      -> 108
 118  store     worth[seat], t4
 119  if_unseen -> 122
 120  load      t4, worth[seat]
 121  note      2, seat, t4
 122  load      t4, worth[seat]
 123  mul       t4, t4, 2
 124  store     strength[seat], t4
 125  each      t0, t2, 0, -> 99
 126  set       seat, t1
 127  leaders   t0, strength, 3
 128  next      t1, dealer, t0, 0
 129  single    t2, t1
 130  and       t3, t2, t0
 131  clear     t4, t0, t3
 132  if_ne     t4, 0, -> 143
 133  next      t1, dealer, t0, 0
 134  single    t2, t1
 135  and       t3, t2, t0
 136  set       t4, t3
 137  if_unseen -> 140
 138  note      3, seat, t4
 139  note      3, seat, 1
 140  first     t5, t4
 141  if_eq     t4, 0, -> 143
 142  bump      score[t5], 1
 143  horizon
 144  set       t0, 0
 145  set       t1, -4611686018427387904
 146  set       t2, 3
 147  if_eq     t2, 0, -> 160
 148  first     t3, t2
 149  single    t4, t3
 150  clear     t2, t2, t4
 151  load      t5, won[t3]
 152  and       t6, t5, 0x1e3f1e3f1e3f1e3f
 153  count     t5, t6, -1
 154  if_lt     t5, t1, -> 159
 155  if_eq     t5, t1, -> 158
 156  set       t1, t5
 157  set       t0, 0
 158  or        t0, t0, t4
 159  jump      -> 147
 160  and       t2, t0, 3
 161  set       t3, t2
 162  next      t4, dealer, t3, 0
 163  single    t5, t4
 164  and       t6, t5, t3
 165  clear     t7, t3, t6
 166  if_ne     t7, 0, -> 177
 167  next      t4, dealer, t3, 0
 168  single    t5, t4
 169  and       t6, t5, t3
 170  set       t7, t6
 171  if_unseen -> 174
 172  note      4, seat, t7
 173  note      4, seat, 1
 174  first     t8, t7
 175  if_eq     t7, 0, -> 177
 176  bump      score[t8], 1
 177  set       t0, 0
 178  set       t1, -4611686018427387904
 179  set       t2, 3
 180  if_eq     t2, 0, -> 193
 181  first     t3, t2
 182  single    t4, t3
 183  clear     t2, t2, t4
 184  load      t5, won[t3]
 185  and       t6, t5, 0x1fff0000
 186  count     t5, t6, -1
 187  if_lt     t5, t1, -> 192
 188  if_eq     t5, t1, -> 191
 189  set       t1, t5
 190  set       t0, 0
 191  or        t0, t0, t4
 192  jump      -> 180
 193  and       t2, t0, 3
 194  set       t3, t2
 195  next      t4, dealer, t3, 0
 196  single    t5, t4
 197  and       t6, t5, t3
 198  clear     t7, t3, t6
 199  if_ne     t7, 0, -> 210
 200  next      t4, dealer, t3, 0
 201  single    t5, t4
 202  and       t6, t5, t3
 203  set       t7, t6
 204  if_unseen -> 207
 205  note      5, seat, t7
 206  note      5, seat, 1
 207  first     t8, t7
 208  if_eq     t7, 0, -> 210
 209  bump      score[t8], 1
 210  set       t0, 0
 211  set       t1, -4611686018427387904
 212  set       t2, 3
 213  if_eq     t2, 0, -> 226
 214  first     t3, t2
 215  single    t4, t3
 216  clear     t2, t2, t4
 217  load      t5, won[t3]
 218  and       t6, t5, 0x200000
 219  count     t5, t6, -1
 220  if_lt     t5, t1, -> 225
 221  if_eq     t5, t1, -> 224
 222  set       t1, t5
 223  set       t0, 0
 224  or        t0, t0, t4
 225  jump      -> 213
 226  and       t2, t0, 3
 227  set       t3, t2
 228  next      t4, dealer, t3, 0
 229  single    t5, t4
 230  and       t6, t5, t3
 231  clear     t7, t3, t6
 232  if_ne     t7, 0, -> 243
 233  next      t4, dealer, t3, 0
 234  single    t5, t4
 235  and       t6, t5, t3
 236  set       t7, t6
 237  if_unseen -> 240
 238  note      6, seat, t7
 239  note      6, seat, 1
 240  first     t8, t7
 241  if_eq     t7, 0, -> 243
 242  bump      score[t8], 1
 243  add       deals_done, deals_done, 1
 244  next      seat, dealer, 3, 0
 245  max       t0, score, score[1]
 246  if_lt     t0, 11, -> 254
 247  leaders   t0, score, 3
 248  next      t1, dealer, t0, 0
 249  single    t2, t1
 250  and       t3, t2, t0
 251  clear     t4, t0, t3
 252  if_ne     t4, 0, -> 254
 253  end_game  win, t0
 254  next      t0, dealer, 3, 0
 255  single    t1, t0
 256  next      dealer, dealer, t1, 0
 257  end_deal
 258  jump      -> 0
; features
 259  load      t0, hand[seat]
 260  count     t1, t0, -1
 261  set       t2, 0
 262  set       t3, 15
 263  if_eq     t3, 0, -> 274
 264  first     t4, t3
 265  single    t5, t4
 266  clear     t3, t3, t5
 267  lookup    t6, t4, table 2
 268  load      t7, won[seat]
 269  and       t8, t7, t6
 270  best      t9, t8, table 3
 271  lookup    t6, t9, table 3
 272  add       t2, t2, t6
 273  jump      -> 263
 274  feature   t2
 275  min       t3, t1, 1
 276  feature   t1
 277  feature   t3
 278  tally     t0, 0x1000100010001
 279  tally     t0, 0x2000200020002
 280  tally     t0, 0x4000400040004
 281  tally     t0, 0x8000800080008
 282  tally     t0, 0x10001000100010
 283  tally     t0, 0x20002000200020
 284  tally     t0, 0x200020002000200
 285  tally     t0, 0x400040004000400
 286  tally     t0, 0x800080008000800
 287  tally     t0, 0x1000100010001000
 288  tally     t0, 0x1fff
 289  tally     t0, 0x1fff0000
 290  tally     t0, 0x1fff00000000
 291  tally     t0, 0x1fff000000000000
 292  spread    t3, t0, table 4
 293  count     t3, t3, -1
 294  feature   t3
 295  set       t3, 0
 296  set       t4, 15
 297  if_eq     t4, 0, -> 310
 298  first     t5, t4
 299  single    t6, t5
 300  clear     t4, t4, t6
 301  lookup    t7, t5, table 2
 302  and       t8, t0, t7
 303  count     t7, t8, -1
 304  lookup    t8, t5, table 2
 305  and       t9, t0, t8
 306  count     t8, t9, -1
 307  mul       t7, t7, t8
 308  add       t3, t3, t7
 309  jump      -> 297
 310  feature   t3
 311  count     t3, table, -1
 312  feature   t3
 313  feature   still_to_take
 314  set       t3, 0
 315  sum       t4, table, table 1
 316  sub       t4, t4, still_to_take
 317  if_ne     t4, 0, -> 319
 318  set       t3, 1
 319  feature   t3
 320  set       t3, 0
 321  sum       t4, table, table 1
 322  sub       t4, t4, still_to_take
 323  if_ge     t4, 11, -> 325
 324  set       t3, 1
 325  feature   t3
 326  feature   t2
 327  load      t3, won[seat]
 328  and       t4, t3, 0x1e3f1e3f1e3f1e3f
 329  count     t3, t4, -1
 330  feature   t3
 331  load      t3, won[seat]
 332  and       t4, t3, 0x1fff0000
 333  count     t3, t4, -1
 334  feature   t3
 335  and       t3, table, 0x1fff0000
 336  count     t4, t3, -1
 337  feature   t4
 338  load      t3, won[seat]
 339  and       t4, t3, 0x200000
 340  count     t3, t4, -1
 341  feature   t3
 342  and       t3, table, 0x200000
 343  count     t4, t3, -1
 344  feature   t4
 345  load      t0, hand[seat]
 346  single    t1, arg
 347  lookup    t2, arg, table 5
 348  lookup    t3, arg, table 6
 349  and       t4, t3, t2
 350  lookup    t5, arg, table 7
 351  lookup    t6, seat, table 8
 352  load      t7, hand[t6]
 353  count     t8, t7, -1
 354  having    t8, t0, 2, table 7
 355  count     t9, t8, -1
 356  feature   t9
 357  having    t10, t0, 3, table 7
 358  count     t11, t10, -1
 359  feature   t11
 360  spread    t12, t0, table 9
 361  count     t13, t0, t12
 362  feature   t13
 363  best      t14, t0, table 10
 364  lookup    t15, t14, table 10
 365  feature   t15
 366  set       t16, 0
 367  count     t17, t0, 0x1fff
 368  max       t16, t16, t17
 369  count     t18, t0, 0x1fff0000
 370  max       t16, t16, t18
 371  count     t19, t0, 0x1fff00000000
 372  max       t16, t16, t19
 373  count     t20, t0, 0x1fff000000000000
 374  max       t16, t16, t20
 375  feature   t16
 376  set       t6, 0x1e3f1e3f1e3f1e3f
 377  clear     t6, t6, table
 378  union     t7, played
 379  clear     t6, t6, t7
 380  union     t7, won
 381  clear     t6, t6, t7
 382  clear     t6, t6, t0
 383  sum       t7, t1, table 10
 384  feature   t7
 385  count     t8, t6, t4
 386  feature   t8
 387  count     t9, t6, t4
 388  min       t10, t9, 1
 389  feature   t10
 390  count     t11, t6, t2
 391  feature   t11
 392  count     t12, t0, t2
 393  feature   t12
 394  count     t13, t0, t4
 395  feature   t13
 396  count     t14, t0, t5
 397  feature   t14
 398  sum       t15, t1, table 1
 399  feature   t15
 400  union     t6, hand
 401  load      t7, hand[seat]
 402  clear     t8, t6, t7
 403  count     t9, t7, -1
 404  feature   t9
 405  count     t10, t8, -1
 406  feature   t10
 407  sum       t11, t7, table 10
 408  feature   t11
 409  sum       t12, t7, table 1
 410  feature   t12
 411  count     t6, stock, -1
 412  feature   t6
 413  count     t6, table, -1
 414  feature   t6
 415  sum       t7, table, table 10
 416  feature   t7
 417  sum       t8, table, table 1
 418  feature   t8
 419  count     t9, table, t2
 420  min       t10, t9, 1
 421  count     t11, table, t4
 422  min       t12, t11, 1
 423  sub       t13, t10, t12
 424  feature   t13
 425  count     t14, table, t2
 426  feature   t14
 427  count     t15, table, t5
 428  feature   t15
 429  union     t6, played
 430  load      t7, played[seat]
 431  clear     t8, t6, t7
 432  count     t9, t7, -1
 433  feature   t9
 434  count     t10, t8, -1
 435  feature   t10
 436  sum       t11, t7, table 10
 437  feature   t11
 438  sum       t12, t7, table 1
 439  feature   t12
 440  sum       t13, t8, table 10
 441  feature   t13
 442  sum       t14, t8, table 1
 443  feature   t14
 444  count     t15, t8, t2
 445  min       t16, t15, 1
 446  count     t17, t8, t4
 447  min       t18, t17, 1
 448  sub       t19, t16, t18
 449  feature   t19
 450  count     t20, t8, t2
 451  feature   t20
 452  count     t21, t8, t5
 453  feature   t21
 454  union     t6, won
 455  load      t7, won[seat]
 456  clear     t8, t6, t7
 457  count     t9, t7, -1
 458  feature   t9
 459  count     t10, t8, -1
 460  feature   t10
 461  sum       t11, t7, table 10
 462  feature   t11
 463  sum       t12, t7, table 1
 464  feature   t12
 465  sum       t13, t8, table 10
 466  feature   t13
 467  sum       t14, t8, table 1
 468  feature   t14
 469  load      t6, score[seat]
 470  feature   t6
 471  total     t7, score
 472  sub       t8, t7, t6
 473  feature   t8
 474  single    t6, dealer
 475  single    t7, seat
 476  count     t8, t6, t7
 477  feature   t8
 478  feature   deals_done
 479  feature   phase
 480  feature   still_to_take
 481  single    t6, seat
 482  count     t7, last_captor, t6
 483  feature   t7
 484  load      t6, strength[seat]
 485  feature   t6
 486  count     t7, t6, -1
 487  min       t8, t7, 1
 488  feature   t8
 489  total     t9, strength
 490  sub       t10, t9, t6
 491  feature   t10
 492  load      t6, worth[seat]
 493  feature   t6
 494  count     t7, t6, -1
 495  min       t8, t7, 1
 496  feature   t8
 497  total     t9, worth
 498  sub       t10, t9, t6
 499  feature   t10
 500  horizon
 501  jump      -> 259
