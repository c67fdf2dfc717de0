; bytecode 3: 3 players, 24 cards, 50 registers, 13 tables
   0  new_deal  stock
   1  next      seat, dealer, 7, 0
   2  horizon
   3  set       t0, 7
   4  deal      stock, hand, 6, dealer, t0
   5  set       seat, dealer
   6  dealt     0
   7  set       phase, 0
   8  next      seat, dealer, 7, 0
   9  set       t0, 3
  10  if_ne     t0, 0, -> 12
  11  jump      -> 32
  12  set       t1, 0
  13  set       t2, 0
  14  count     t3, stock, -1
  15  if_lt     t3, 1, -> 17
  16  set       t2, 1
  17  if_eq     t2, 0, -> 19
  18  set       t1, 1
  19  choose    "draw stock", t1, -> 21
  20  jump      -> 24
  21  set       t1, seat
  22  horizon
  23  take      stock, hand[t1], 1
  24  load      t1, hand[seat]
  25  choose    "discard", t1, same turn, -> 27
  26  jump      -> 29
  27  set       t1, pick
  28  move      hand[seat], discard, t1
  29  sub       t0, t0, 1
  30  next      seat, seat, 7, 0
  31  jump      -> 10
  32  set       phase, 1
  33  next      seat, dealer, 7, 0
  34  set       t0, 5
  35  if_ne     t0, 0, -> 37
  36  jump      -> 152
  37  set       t1, seat
  38  set       t2, 7
  39  set       t3, t2
  40  set       t4, seat
  41  if_eq     t3, 0, -> 54
  42  set       t5, seat
  43  single    t6, t5
  44  if_any    t3, t6, -> 46
  45  next      t5, t5, t3, 0
  46  set       seat, t5
  47  load      t6, hand[seat]
  48  choose    "play", t6, -> 50
  49  jump      -> 52
  50  set       t6, pick
  51  move      hand[seat], played[seat], t6
  52  each      t3, t5, 0, -> 46
  53  set       seat, t4
  54  union     t3, played
  55  best      t4, t3, table 0
  56  lookup    t5, t4, table 1
  57  union     t6, played
  58  and       t7, t6, t5
  59  holders   t3, played, t7
  60  if_unseen -> 64
  61  count     t4, t3, -1
  62  if_lt     t4, 2, -> 64
  63  note      0, seat, 0
  64  union     t4, played
  65  gather    played, spoils
  66  single    t4, t1
  67  if_none   t4, t3, -> 70
  68  single    t4, t1
  69  jump      -> 72
  70  next      t5, t1, t3, 0
  71  single    t4, t5
  72  next      seat, seat, t4, 0
  73  count     t4, t3, -1
  74  if_ge     t4, 2, -> 76
  75  jump      -> 129
  76  set       t4, 0
  77  set       t5, t3
  78  if_eq     t5, 0, -> 87
  79  first     t6, t5
  80  single    t7, t6
  81  clear     t5, t5, t7
  82  load      t8, hand[t6]
  83  count     t8, t8, -1
  84  if_lt     t8, 2, -> 78
  85  or        t4, t4, t7
  86  jump      -> 78
  87  set       t2, t4
  88  clear     t4, t3, t2
  89  set       t5, seat
  90  if_eq     t4, 0, -> 100
  91  set       t6, seat
  92  single    t7, t6
  93  if_any    t4, t7, -> 95
  94  next      t6, t6, t4, 0
  95  set       seat, t6
  96  load      t7, hand[seat]
  97  move      hand[seat], spoils, t7
  98  each      t4, t6, 0, -> 95
  99  set       seat, t5
 100  if_eq     t2, 0, -> 108
 101  single    t4, t1
 102  if_none   t4, t2, -> 105
 103  single    t4, t1
 104  jump      -> 107
 105  next      t5, t1, t2, 0
 106  single    t4, t5
 107  next      seat, seat, t4, 0
 108  count     t4, t2, -1
 109  if_ge     t4, 2, -> 111
 110  jump      -> 129
 111  set       t4, t2
 112  set       t5, seat
 113  if_eq     t4, 0, -> 128
 114  set       t6, seat
 115  single    t7, t6
 116  if_any    t4, t7, -> 118
 117  next      t6, t6, t4, 0
 118  set       seat, t6
 119  load      t7, hand[seat]
 120  choose    "stake" (untold), t7, secret, same turn, -> 124
 121  set       pick, 0
 122  set       arg, 0
 123  jump      -> 124
 124  set       t7, pick
 125  move      hand[seat], spoils, t7
 126  each      t4, t6, 0, -> 118
 127  set       seat, t5
 128  jump      -> 39
 129  if_eq     spoils, 0, -> 150
 130  show      spoils, -1
 131  set       t3, spoils
 132  set       t4, seat
 133  set       t5, spoils
 134  move      spoils, shown, t5
 135  move      shown, hand[t4], t5
 136  bump      tricks[seat], 1
 137  if_unseen -> 140
 138  single    t4, seat
 139  note      1, seat, t4
 140  and       t4, t3, 0x1fff1fff0000
 141  count     t4, t4, -1
 142  set       t5, seat
 143  set       t6, t4
 144  if_unseen -> 149
 145  if_eq     t6, 0, -> 149
 146  single    t7, t5
 147  note      2, seat, t7
 148  note      2, seat, t6
 149  bump      score[t5], t6
 150  sub       t0, t0, 1
 151  jump      -> 35
 152  next      seat, dealer, 7, 0
 153  horizon
 154  set       t0, 7
 155  set       t1, seat
 156  next      t2, dealer, t0, 0
 157  set       seat, t2
 158  single    t3, seat
 159  set       t4, t3
 160  load      t5, hand[seat]
 161  show      hand[seat], -1
 162  and       t6, t5, 0x1000100010001000
 163  count     t6, t6, -1
 164  mul       t5, t6, -2
 165  set       t6, t4
 166  set       t7, t5
 167  if_unseen -> 171
 168  if_eq     t7, 0, -> 171
 169  note      3, seat, t6
 170  note      3, seat, t7
 171  first     t8, t6
 172  bump      score[t8], t7
 173  each      t0, t2, 0, -> 157
 174  set       seat, t1
 175  add       deals_done, deals_done, 1
 176  next      seat, dealer, 7, 0
 177  if_lt     deals_done, 1, -> 186
 178  leaders   t0, score, 7
 179  next      t1, dealer, t0, 0
 180  single    t2, t1
 181  and       t3, t2, t0
 182  clear     t4, t0, t3
 183  if_ne     t4, 0, -> 185
 184  end_game  win, t0
 185  end_game  draw, t0
 186  next      t0, dealer, 7, 0
 187  single    t1, t0
 188  next      dealer, dealer, t1, 0
 189  end_deal
 190  jump      -> 0
; features
 191  load      t0, hand[seat]
 192  count     t1, t0, -1
 193  sum       t2, t0, table 2
 194  set       t3, 0
 195  union     t4, played
 196  best      t5, t4, table 0
 197  lookup    t6, t5, table 1
 198  union     t7, played
 199  and       t8, t7, t6
 200  load      t9, played[seat]
 201  if_none   t9, t8, -> 250
 202  load      t4, played[seat]
 203  first     t5, t4
 204  single    t4, t5
 205  set       t5, 0x1f801f801f801f80
 206  clear     t6, t5, t0
 207  union     t7, played
 208  clear     t5, t6, t7
 209  spread    t6, t4, table 3
 210  and       t6, t6, 0x1f801f801f801f80
 211  and       t7, t5, t6
 212  count     t7, t7, -1
 213  mul       t7, t7, 100
 214  count     t8, t5, -1
 215  div       t7, t7, t8
 216  and       t8, t5, t6
 217  count     t8, t8, -1
 218  mul       t8, t8, 100
 219  count     t9, t5, -1
 220  div       t8, t8, t9
 221  sub       t9, t7, t8
 222  count     t10, t5, -1
 223  single    t11, t10
 224  first     t12, t11
 225  lookup    t10, t12, table 4
 226  mul       t9, t9, t10
 227  div       t9, t9, 100
 228  add       t9, t9, t8
 229  set       t10, 100
 230  sub       t9, t10, t9
 231  set       t3, 100
 232  union     t10, played
 233  count     t10, t10, -1
 234  set       t11, 3
 235  sub       t10, t11, t10
 236  max       t11, t10, 0
 237  min       t12, t11, 63
 238  set       t13, 1
 239  shl       t14, t13, t12
 240  sub       t15, t14, 1
 241  set       t16, t15
 242  set       t17, t16
 243  if_eq     t17, 0, -> 250
 244  first     t18, t17
 245  single    t19, t18
 246  clear     t17, t17, t19
 247  mul       t20, t3, t9
 248  div       t3, t20, 100
 249  jump      -> 243
 250  feature   0
 251  min       t4, t1, 1
 252  feature   t1
 253  feature   t4
 254  tally     t0, 0x80008000800080
 255  tally     t0, 0x100010001000100
 256  tally     t0, 0x200020002000200
 257  tally     t0, 0x400040004000400
 258  tally     t0, 0x800080008000800
 259  tally     t0, 0x1000100010001000
 260  tally     t0, 0x1fff
 261  tally     t0, 0x1fff0000
 262  tally     t0, 0x1fff00000000
 263  tally     t0, 0x1fff000000000000
 264  spread    t4, t0, table 5
 265  count     t4, t4, -1
 266  feature   t4
 267  set       t4, 0
 268  set       t5, 15
 269  if_eq     t5, 0, -> 282
 270  first     t6, t5
 271  single    t7, t6
 272  clear     t5, t5, t7
 273  lookup    t8, t6, table 6
 274  and       t9, t0, t8
 275  count     t8, t9, -1
 276  lookup    t9, t6, table 6
 277  and       t10, t0, t9
 278  count     t9, t10, -1
 279  mul       t8, t8, t9
 280  add       t4, t4, t8
 281  jump      -> 269
 282  feature   t4
 283  load      t4, tricks[seat]
 284  feature   t4
 285  total     t4, tricks
 286  feature   t4
 287  feature   t3
 288  feature   t2
 289  union     t4, played
 290  and       t5, t4, 0x1fff1fff0000
 291  count     t4, t5, -1
 292  feature   t4
 293  union     t4, played
 294  and       t5, t4, 0x1fff1fff0000
 295  count     t4, t5, -1
 296  mul       t4, t4, t3
 297  feature   t4
 298  load      t4, tricks[seat]
 299  count     t5, stock, -1
 300  min       t5, t5, 1
 301  mul       t4, t4, t5
 302  count     t5, stock, -1
 303  min       t5, t5, 1
 304  mul       t5, t3, t5
 305  feature   t4
 306  feature   t5
 307  and       t4, t0, 0x1fff1fff0000
 308  count     t4, t4, -1
 309  and       t5, t0, 0x1000100010001000
 310  count     t5, t5, -1
 311  mul       t5, t5, -2
 312  add       t4, t4, t5
 313  feature   t4
 314  load      t0, hand[seat]
 315  single    t1, arg
 316  lookup    t2, pick, table 7
 317  and       t3, t1, t2
 318  lookup    t4, arg, table 8
 319  lookup    t5, pick, table 7
 320  and       t6, t4, t5
 321  lookup    t7, arg, table 9
 322  and       t8, t7, t6
 323  lookup    t9, arg, table 1
 324  lookup    t10, pick, table 7
 325  and       t11, t9, t10
 326  lookup    t12, seat, table 10
 327  load      t13, hand[t12]
 328  count     t14, t13, -1
 329  lookup    t15, seat, table 11
 330  load      t16, hand[t15]
 331  count     t17, t16, -1
 332  feature   t14
 333  min       t18, t14, t17
 334  feature   t18
 335  having    t14, t0, 2, table 1
 336  count     t15, t14, -1
 337  feature   t15
 338  having    t16, t0, 3, table 1
 339  count     t17, t16, -1
 340  feature   t17
 341  spread    t18, t0, table 12
 342  count     t19, t0, t18
 343  feature   t19
 344  best      t20, t0, table 0
 345  lookup    t21, t20, table 0
 346  feature   t21
 347  set       t22, 0
 348  count     t23, t0, 0x1fff
 349  max       t22, t22, t23
 350  count     t24, t0, 0x1fff0000
 351  max       t22, t22, t24
 352  count     t25, t0, 0x1fff00000000
 353  max       t22, t22, t25
 354  count     t26, t0, 0x1fff000000000000
 355  max       t22, t22, t26
 356  feature   t22
 357  set       t12, 0x1f801f801f801f80
 358  clear     t12, t12, discard
 359  union     t13, played
 360  clear     t12, t12, t13
 361  clear     t12, t12, shown
 362  clear     t12, t12, t0
 363  sum       t13, t3, table 0
 364  feature   t13
 365  count     t14, t12, t8
 366  feature   t14
 367  count     t15, t12, t8
 368  min       t16, t15, 1
 369  feature   t16
 370  count     t17, t12, t6
 371  feature   t17
 372  count     t18, t0, t6
 373  feature   t18
 374  count     t19, t0, t8
 375  feature   t19
 376  count     t20, t0, t11
 377  feature   t20
 378  union     t12, hand
 379  load      t13, hand[seat]
 380  clear     t14, t12, t13
 381  count     t15, t13, -1
 382  feature   t15
 383  count     t16, t14, -1
 384  feature   t16
 385  sum       t17, t13, table 0
 386  feature   t17
 387  count     t12, stock, -1
 388  feature   t12
 389  count     t12, discard, -1
 390  feature   t12
 391  top       t13, discard
 392  single    t14, t13
 393  sum       t15, t14, table 0
 394  feature   t15
 395  spread    t16, t14, table 8
 396  count     t17, t0, t16
 397  feature   t17
 398  union     t12, played
 399  load      t13, played[seat]
 400  clear     t14, t12, t13
 401  count     t15, t13, -1
 402  feature   t15
 403  count     t16, t14, -1
 404  feature   t16
 405  sum       t17, t13, table 0
 406  feature   t17
 407  sum       t18, t14, table 0
 408  feature   t18
 409  count     t19, t14, t6
 410  min       t20, t19, 1
 411  count     t21, t14, t8
 412  min       t22, t21, 1
 413  sub       t23, t20, t22
 414  feature   t23
 415  count     t24, t14, t6
 416  feature   t24
 417  count     t25, t14, t11
 418  feature   t25
 419  count     t12, spoils, -1
 420  feature   t12
 421  load      t12, score[seat]
 422  feature   t12
 423  total     t13, score
 424  sub       t14, t13, t12
 425  feature   t14
 426  load      t12, tricks[seat]
 427  feature   t12
 428  count     t13, t12, -1
 429  min       t14, t13, 1
 430  feature   t14
 431  total     t15, tricks
 432  sub       t16, t15, t12
 433  feature   t16
 434  single    t12, dealer
 435  single    t13, seat
 436  count     t14, t12, t13
 437  feature   t14
 438  feature   deals_done
 439  feature   phase
 440  horizon
 441  jump      -> 191
