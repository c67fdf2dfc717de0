; bytecode 3: 3 players, 52 cards, 54 registers, 12 tables
   0  new_deal  stock
   1  next      seat, dealer, 7, 0
   2  horizon
   3  set       t0, 7
   4  deal      stock, hand, 7, dealer, t0
   5  horizon
   6  take      stock, turn_up, 1
   7  set       seat, dealer
   8  dealt     0
   9  next      seat, dealer, 7, 0
  10  set       t0, turn_up
  11  move      turn_up, discard, t0
  12  set       phase, 0
  13  next      seat, dealer, 7, 0
  14  set       idle, 0
  15  if_eq     knocker, 0, -> 17
  16  jump      -> 99
  17  if_lt     idle, 3, -> 19
  18  jump      -> 99
  19  add       idle, idle, 1
  20  set       just_taken, 0
  21  set       has_spare, 0
  22  set       t0, 0
  23  set       t2, 0
  24  count     t3, stock, -1
  25  if_lt     t3, 1, -> 27
  26  set       t2, 1
  27  set       t1, t2
  28  if_ne     t1, 0, -> 37
  29  set       t2, 0
  30  top       t3, discard
  31  single    t4, t3
  32  clear     t5, discard, t4
  33  count     t3, t5, -1
  34  if_lt     t3, 1, -> 36
  35  set       t2, 1
  36  set       t1, t2
  37  if_eq     t1, 0, -> 39
  38  set       t0, 1
  39  set       t2, 0
  40  if_eq     discard, 0, -> 42
  41  set       t2, 1
  42  offer     "draw stock", t0, -> 45
  43  choose    "draw discard", t2, -> 64
  44  jump      -> 69
  45  set       idle, 0
  46  set       t0, seat
  47  if_ne     stock, 0, -> 60
  48  top       t1, discard
  49  single    t2, t1
  50  clear     t3, discard, t2
  51  if_eq     t3, 0, -> 60
  52  if_unseen -> 54
  53  note      0, seat, 0
  54  top       t1, discard
  55  single    t2, t1
  56  clear     t3, discard, t2
  57  and       t4, discard, t3
  58  move      discard, stock, t4
  59  shuffle   stock
  60  horizon
  61  take      stock, hand[t0], 1
  62  set       has_spare, 1
  63  jump      -> 69
  64  set       idle, 0
  65  take      discard, hand[seat], 1
  66  set       t0, pick
  67  or        just_taken, just_taken, t0
  68  set       has_spare, 1
  69  if_unseen -> 71
  70  note      1, seat, just_taken
  71  load      t0, hand[seat]
  72  clear     t1, t0, just_taken
  73  set       t2, -1
  74  clear     t3, t2, just_taken
  75  set       t4, 0
  76  if_ne     knocker, 0, -> 79
  77  load      t5, hand[seat]
  78  set       t4, t5
  79  offer     "discard", t1, -> 84
  80  choose    "knock" (untold), t4, secret, same turn, -> 91
  81  if_unseen -> 83
  82  show      hand[seat], t3, silent
  83  jump      -> 97
  84  if_unseen -> 86
  85  show      hand[seat], pick, silent
  86  set       t0, pick
  87  set       idle, 0
  88  move      hand[seat], discard, t0
  89  set       has_spare, 0
  90  jump      -> 97
  91  set       t0, pick
  92  set       idle, 0
  93  move      hand[seat], out_of_play, t0
  94  single    knocker, seat
  95  set       has_spare, 0
  96  jump      -> 97
  97  next      seat, seat, 7, 0
  98  jump      -> 15
  99  set       phase, 1
 100  next      seat, dealer, 7, 0
 101  horizon
 102  if_ne     knocker, 0, -> 104
 103  jump      -> 199
 104  set       t0, 0
 105  first     t1, knocker
 106  set       t2, 0
 107  if_eq     knocker, 0, -> 109
 108  load      t2, hand[t1]
 109  deadwood  t1, t2, 0, table 0
 110  if_ne     t1, 0, -> 112
 111  set       t0, 1
 112  set       t1, 7
 113  set       t2, seat
 114  next      t3, dealer, t1, 0
 115  set       seat, t3
 116  load      t4, hand[seat]
 117  show      hand[seat], -1
 118  if_unseen -> 122
 119  if_ne     t4, 0, -> 122
 120  single    t5, seat
 121  note      2, seat, t5
 122  deadwood  t5, t4, 0, table 0
 123  store     worth[seat], t5
 124  if_unseen -> 127
 125  load      t5, worth[seat]
 126  note      3, seat, t5
 127  load      t5, worth[seat]
 128  mul       t5, t5, -2
 129  store     strength[seat], t5
 130  each      t1, t3, 0, -> 115
 131  set       seat, t2
 132  mul       t1, t0, 2
 133  sub       t1, t1, 1
 134  first     t2, knocker
 135  if_eq     knocker, 0, -> 137
 136  bump      strength[t2], t1
 137  leaders   t1, strength, 7
 138  set       t2, 0
 139  set       t3, 7
 140  if_eq     t3, 0, -> 156
 141  first     t4, t3
 142  single    t5, t4
 143  clear     t3, t3, t5
 144  load      t6, worth[t4]
 145  next      t7, dealer, t1, 0
 146  single    t8, t7
 147  and       t9, t8, t1
 148  first     t10, t9
 149  set       t11, 0
 150  if_eq     t9, 0, -> 152
 151  load      t11, worth[t10]
 152  set       t7, t11
 153  sub       t6, t6, t7
 154  add       t2, t2, t6
 155  jump      -> 140
 156  set       t3, t1
 157  set       t4, seat
 158  if_eq     t3, 0, -> 170
 159  next      t5, dealer, t3, 0
 160  set       seat, t5
 161  set       t6, seat
 162  if_unseen -> 167
 163  if_eq     t2, 0, -> 167
 164  single    t7, t6
 165  note      4, seat, t7
 166  note      4, seat, t2
 167  bump      score[t6], t2
 168  each      t3, t5, 0, -> 160
 169  set       seat, t4
 170  if_none   knocker, 7, -> 184
 171  first     t3, knocker
 172  set       t4, 0
 173  if_eq     knocker, 0, -> 175
 174  load      t4, worth[t3]
 175  set       t3, t4
 176  if_ne     t3, 0, -> 184
 177  set       t3, knocker
 178  if_unseen -> 181
 179  note      5, seat, t3
 180  note      5, seat, 50
 181  first     t4, t3
 182  if_eq     t3, 0, -> 184
 183  bump      score[t4], 50
 184  if_eq     knocker, 0, -> 199
 185  if_eq     knocker, t1, -> 199
 186  set       t3, t1
 187  set       t4, seat
 188  if_eq     t3, 0, -> 199
 189  next      t5, dealer, t3, 0
 190  set       seat, t5
 191  set       t6, seat
 192  if_unseen -> 196
 193  single    t7, t6
 194  note      6, seat, t7
 195  note      6, seat, 10
 196  bump      score[t6], 10
 197  each      t3, t5, 0, -> 190
 198  set       seat, t4
 199  horizon
 200  add       deals_done, deals_done, 1
 201  next      seat, dealer, 7, 0
 202  max       t0, score, score[1]
 203  max       t0, t0, score[2]
 204  if_lt     t0, 100, -> 213
 205  leaders   t0, score, 7
 206  next      t1, dealer, t0, 0
 207  single    t2, t1
 208  and       t3, t2, t0
 209  clear     t4, t0, t3
 210  if_ne     t4, 0, -> 212
 211  end_game  win, t0
 212  end_game  draw, t0
 213  next      t0, dealer, 7, 0
 214  single    t1, t0
 215  next      dealer, dealer, t1, 0
 216  end_deal
 217  jump      -> 0
; features
 218  load      t0, hand[seat]
 219  if_eq     has_spare, 0, -> 239
 220  set       t1, 0
 221  set       t2, -4611686018427387904
 222  set       t3, t0
 223  if_eq     t3, 0, -> 236
 224  first     t4, t3
 225  single    t5, t4
 226  clear     t3, t3, t5
 227  clear     t6, t0, t5
 228  deadwood  t6, t6, 0, table 0
 229  mul       t7, t6, -1
 230  if_lt     t7, t2, -> 235
 231  if_eq     t7, t2, -> 234
 232  set       t2, t7
 233  set       t1, 0
 234  or        t1, t1, t5
 235  jump      -> 223
 236  first     t3, t1
 237  single    t4, t3
 238  clear     t0, t0, t4
 239  count     t1, t0, -1
 240  deadwood  t2, t0, 0, table 0
 241  mul       t3, t2, -1
 242  feature   t3
 243  min       t3, t1, 1
 244  feature   t1
 245  feature   t3
 246  tally     t0, 0x1000100010001
 247  tally     t0, 0x2000200020002
 248  tally     t0, 0x4000400040004
 249  tally     t0, 0x8000800080008
 250  tally     t0, 0x10001000100010
 251  tally     t0, 0x20002000200020
 252  tally     t0, 0x40004000400040
 253  tally     t0, 0x80008000800080
 254  tally     t0, 0x100010001000100
 255  tally     t0, 0x200020002000200
 256  tally     t0, 0x400040004000400
 257  tally     t0, 0x800080008000800
 258  tally     t0, 0x1000100010001000
 259  tally     t0, 0x1fff
 260  tally     t0, 0x1fff0000
 261  tally     t0, 0x1fff00000000
 262  tally     t0, 0x1fff000000000000
 263  spread    t3, t0, table 1
 264  count     t3, t3, -1
 265  feature   t3
 266  set       t3, 0
 267  set       t4, 15
 268  if_eq     t4, 0, -> 281
 269  first     t5, t4
 270  single    t6, t5
 271  clear     t4, t4, t6
 272  lookup    t7, t5, table 2
 273  and       t8, t0, t7
 274  count     t7, t8, -1
 275  lookup    t8, t5, table 2
 276  and       t9, t0, t8
 277  count     t8, t9, -1
 278  mul       t7, t7, t8
 279  add       t3, t3, t7
 280  jump      -> 268
 281  feature   t3
 282  having    t3, t0, 2, table 3
 283  having    t4, t0, 3, table 3
 284  count     t5, t3, -1
 285  feature   t5
 286  count     t6, t4, -1
 287  feature   t6
 288  spread    t3, t0, table 4
 289  count     t4, t3, -1
 290  feature   t4
 291  shl       t3, t0, 1
 292  and       t4, t3, 0xffe0ffe0ffe0ffe
 293  shr       t5, t0, 12
 294  and       t6, t5, 0x1000100010001
 295  or        t7, t4, t6
 296  and       t8, t0, t7
 297  shl       t9, t0, 2
 298  and       t10, t9, 0xffc0ffc0ffc0ffc
 299  shr       t11, t0, 11
 300  and       t12, t11, 0x2000200020002
 301  or        t13, t10, t12
 302  and       t14, t0, t13
 303  count     t15, t8, -1
 304  feature   t15
 305  count     t16, t14, -1
 306  feature   t16
 307  feature   t2
 308  set       t3, 0
 309  single    t4, seat
 310  if_ne     knocker, t4, -> 312
 311  set       t3, 1
 312  set       t4, 0
 313  single    t5, seat
 314  if_ne     knocker, t5, -> 316
 315  set       t4, 1
 316  count     t5, stock, -1
 317  mul       t4, t4, t5
 318  set       t5, 0
 319  single    t6, seat
 320  if_ne     knocker, t6, -> 322
 321  set       t5, 1
 322  mul       t5, t5, t2
 323  feature   t3
 324  feature   t4
 325  feature   t5
 326  load      t0, hand[seat]
 327  single    t1, arg
 328  lookup    t2, pick, table 5
 329  and       t3, t1, t2
 330  lookup    t4, arg, table 6
 331  lookup    t5, pick, table 5
 332  and       t6, t4, t5
 333  lookup    t7, arg, table 7
 334  and       t8, t7, t6
 335  lookup    t9, arg, table 3
 336  lookup    t10, pick, table 5
 337  and       t11, t9, t10
 338  lookup    t12, seat, table 8
 339  load      t13, hand[t12]
 340  count     t14, t13, -1
 341  lookup    t15, seat, table 9
 342  load      t16, hand[t15]
 343  count     t17, t16, -1
 344  feature   t14
 345  min       t18, t14, t17
 346  feature   t18
 347  having    t14, t0, 2, table 3
 348  count     t15, t14, -1
 349  feature   t15
 350  having    t16, t0, 3, table 3
 351  count     t17, t16, -1
 352  feature   t17
 353  spread    t18, t0, table 10
 354  count     t19, t0, t18
 355  feature   t19
 356  best      t20, t0, table 11
 357  lookup    t21, t20, table 11
 358  feature   t21
 359  set       t22, 0
 360  count     t23, t0, 0x1fff
 361  max       t22, t22, t23
 362  count     t24, t0, 0x1fff0000
 363  max       t22, t22, t24
 364  count     t25, t0, 0x1fff00000000
 365  max       t22, t22, t25
 366  count     t26, t0, 0x1fff000000000000
 367  max       t22, t22, t26
 368  feature   t22
 369  set       t12, 0x1fff1fff1fff1fff
 370  clear     t12, t12, discard
 371  clear     t12, t12, turn_up
 372  clear     t12, t12, t0
 373  sum       t13, t3, table 11
 374  feature   t13
 375  count     t14, t12, t8
 376  feature   t14
 377  count     t15, t12, t8
 378  min       t16, t15, 1
 379  feature   t16
 380  count     t17, t12, t6
 381  feature   t17
 382  count     t18, t0, t6
 383  feature   t18
 384  count     t19, t0, t8
 385  feature   t19
 386  count     t20, t0, t11
 387  feature   t20
 388  union     t12, hand
 389  load      t13, hand[seat]
 390  clear     t14, t12, t13
 391  count     t15, t13, -1
 392  feature   t15
 393  count     t16, t14, -1
 394  feature   t16
 395  sum       t17, t13, table 11
 396  feature   t17
 397  count     t12, stock, -1
 398  feature   t12
 399  count     t12, discard, -1
 400  feature   t12
 401  top       t13, discard
 402  single    t14, t13
 403  sum       t15, t14, table 11
 404  feature   t15
 405  spread    t16, t14, table 6
 406  count     t17, t0, t16
 407  feature   t17
 408  count     t12, turn_up, -1
 409  feature   t12
 410  sum       t13, turn_up, table 11
 411  feature   t13
 412  count     t14, turn_up, t6
 413  min       t15, t14, 1
 414  count     t16, turn_up, t8
 415  min       t17, t16, 1
 416  sub       t18, t15, t17
 417  feature   t18
 418  count     t19, turn_up, t6
 419  feature   t19
 420  count     t20, turn_up, t11
 421  feature   t20
 422  load      t12, score[seat]
 423  feature   t12
 424  total     t13, score
 425  sub       t14, t13, t12
 426  feature   t14
 427  single    t12, dealer
 428  single    t13, seat
 429  count     t14, t12, t13
 430  feature   t14
 431  feature   deals_done
 432  feature   phase
 433  feature   idle
 434  count     t12, t0, just_taken
 435  feature   t12
 436  count     t13, t3, just_taken
 437  feature   t13
 438  single    t12, seat
 439  count     t13, knocker, t12
 440  feature   t13
 441  feature   has_spare
 442  load      t12, strength[seat]
 443  feature   t12
 444  count     t13, t12, -1
 445  min       t14, t13, 1
 446  feature   t14
 447  total     t15, strength
 448  sub       t16, t15, t12
 449  feature   t16
 450  load      t12, worth[seat]
 451  feature   t12
 452  count     t13, t12, -1
 453  min       t14, t13, 1
 454  feature   t14
 455  total     t15, worth
 456  sub       t16, t15, t12
 457  feature   t16
 458  horizon
 459  jump      -> 218
