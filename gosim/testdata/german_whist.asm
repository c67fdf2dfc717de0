; bytecode 3: 2 players, 52 cards, 47 registers, 13 tables
   0  new_deal  stock
   1  next      seat, dealer, 3, 0
   2  horizon
   3  set       t0, 3
   4  deal      stock, hand, 13, dealer, t0
   5  horizon
   6  take      stock, turn_up, 1
   7  if_eq     turn_up, 0, -> 13
   8  first     t0, turn_up
   9  lookup    t1, t0, table 0
  10  set       t2, t1
  11  set       trump, t2
  12  set       trumps, t2
  13  set       seat, dealer
  14  dealt     0
  15  next      seat, dealer, 3, 0
  16  set       t0, turn_up
  17  move      turn_up, table, t0
  18  set       phase, 0
  19  next      seat, dealer, 3, 0
  20  set       to_follow, 0
  21  union     t0, hand
  22  if_ne     t0, 0, -> 24
  23  jump      -> 106
  24  set       led, 0
  25  set       to_follow, 0
  26  set       t0, 3
  27  set       t1, seat
  28  set       t2, seat
  29  set       seat, t2
  30  if_unseen -> 40
  31  first     t3, to_follow
  32  lookup    t4, t3, table 1
  33  load      t5, hand[seat]
  34  if_none   t5, t4, -> 40
  35  first     t3, to_follow
  36  lookup    t4, t3, table 1
  37  set       t5, 0x1fff1fff1fff1fff
  38  clear     t6, t5, t4
  39  note      0, seat, t6
  40  first     t3, to_follow
  41  lookup    t4, t3, table 1
  42  load      t5, hand[seat]
  43  prefer    t6, t5, t4
  44  choose    "play", t6, -> 46
  45  jump      -> 59
  46  if_unseen -> 54
  47  set       t7, -1
  48  and       t8, t7, t4
  49  if_any    pick, t8, -> 53
  50  if_unseen -> 52
  51  show      hand[seat], t8, silent
  52  jump      -> 54
  53  set       t7, t8
  54  set       t3, pick
  55  move      hand[seat], played[seat], t3
  56  if_ne     led, 0, -> 59
  57  set       led, t3
  58  set       to_follow, t3
  59  each      t0, t2, 0, -> 29
  60  set       seat, t1
  61  union     t0, played
  62  if_eq     t0, 0, -> 86
  63  union     t0, played
  64  and       t1, t0, trumps
  65  if_ne     t1, 0, -> 69
  66  first     t2, led
  67  lookup    t3, t2, table 0
  68  and       t1, t0, t3
  69  best      t2, t1, table 2
  70  single    t3, t2
  71  holders   t4, played, t3
  72  next      seat, seat, t4, 0
  73  union     t1, played
  74  gather    played, won[seat]
  75  bump      tricks[seat], 1
  76  if_unseen -> 79
  77  single    t1, seat
  78  note      1, seat, t1
  79  if_ne     stock, 0, -> 86
  80  set       t1, seat
  81  if_unseen -> 85
  82  single    t2, t1
  83  note      2, seat, t2
  84  note      2, seat, 1
  85  bump      score[t1], 1
  86  set       t0, 3
  87  set       t1, seat
  88  set       t2, seat
  89  set       seat, t2
  90  choose    "take", table, same turn, -> 95
  91  set       t3, seat
  92  horizon
  93  take      stock, hand[t3], 1
  94  jump      -> 97
  95  set       t3, pick
  96  move      table, hand[seat], t3
  97  each      t0, t2, 0, -> 89
  98  set       seat, t1
  99  count     t0, table, -1
 100  set       t1, 1
 101  sub       t2, t1, t0
 102  if_lt     t2, 1, -> 105
 103  horizon
 104  take      stock, table, t2
 105  jump      -> 21
 106  next      seat, dealer, 3, 0
 107  horizon
 108  add       deals_done, deals_done, 1
 109  next      seat, dealer, 3, 0
 110  if_lt     deals_done, 1, -> 119
 111  leaders   t0, score, 3
 112  next      t1, dealer, t0, 0
 113  single    t2, t1
 114  and       t3, t2, t0
 115  clear     t4, t0, t3
 116  if_ne     t4, 0, -> 118
 117  end_game  win, t0
 118  end_game  draw, t0
 119  next      t0, dealer, 3, 0
 120  single    t1, t0
 121  next      dealer, dealer, t1, 0
 122  end_deal
 123  jump      -> 0
; features
 124  load      t0, hand[seat]
 125  count     t1, t0, -1
 126  clear     t2, t0, trumps
 127  sum       t2, t2, table 3
 128  and       t3, t0, trumps
 129  sum       t3, t3, table 4
 130  add       t2, t2, t3
 131  set       t3, 0
 132  union     t5, played
 133  and       t4, t5, trumps
 134  if_ne     t4, 0, -> 139
 135  first     t5, led
 136  lookup    t6, t5, table 0
 137  union     t7, played
 138  and       t4, t7, t6
 139  best      t5, t4, table 2
 140  load      t6, played[seat]
 141  single    t7, t5
 142  if_none   t6, t7, -> 204
 143  load      t4, played[seat]
 144  first     t5, t4
 145  single    t4, t5
 146  set       t5, 0x1fff1fff1fff1fff
 147  clear     t6, t5, t0
 148  union     t7, played
 149  clear     t8, t6, t7
 150  union     t9, won
 151  clear     t5, t8, t9
 152  spread    t6, t4, table 5
 153  and       t6, t6, 0x1fff1fff1fff1fff
 154  set       t7, t5
 155  first     t8, t4
 156  lookup    t9, t8, table 0
 157  and       t10, t6, t9
 158  first     t11, t4
 159  lookup    t12, t11, table 0
 160  clear     t13, trumps, t12
 161  or        t6, t10, t13
 162  first     t8, led
 163  lookup    t9, t8, table 0
 164  and       t7, t7, t9
 165  and       t8, t5, t6
 166  count     t8, t8, -1
 167  mul       t8, t8, 100
 168  count     t9, t5, -1
 169  div       t8, t8, t9
 170  and       t9, t7, t6
 171  count     t9, t9, -1
 172  mul       t9, t9, 100
 173  count     t10, t7, -1
 174  div       t9, t9, t10
 175  sub       t10, t8, t9
 176  count     t11, t7, -1
 177  single    t12, t11
 178  first     t13, t12
 179  lookup    t11, t13, table 6
 180  mul       t10, t10, t11
 181  div       t10, t10, 100
 182  add       t10, t10, t9
 183  set       t11, 100
 184  sub       t10, t11, t10
 185  set       t3, 100
 186  union     t11, played
 187  count     t11, t11, -1
 188  set       t12, 2
 189  sub       t11, t12, t11
 190  max       t12, t11, 0
 191  min       t13, t12, 63
 192  set       t14, 1
 193  shl       t15, t14, t13
 194  sub       t16, t15, 1
 195  set       t17, t16
 196  set       t18, t17
 197  if_eq     t18, 0, -> 204
 198  first     t19, t18
 199  single    t20, t19
 200  clear     t18, t18, t20
 201  mul       t21, t3, t10
 202  div       t3, t21, 100
 203  jump      -> 197
 204  feature   0
 205  min       t4, t1, 1
 206  feature   t1
 207  feature   t4
 208  tally     t0, 0x1000100010001
 209  tally     t0, 0x2000200020002
 210  tally     t0, 0x4000400040004
 211  tally     t0, 0x8000800080008
 212  tally     t0, 0x10001000100010
 213  tally     t0, 0x20002000200020
 214  tally     t0, 0x40004000400040
 215  tally     t0, 0x80008000800080
 216  tally     t0, 0x100010001000100
 217  tally     t0, 0x200020002000200
 218  tally     t0, 0x400040004000400
 219  tally     t0, 0x800080008000800
 220  tally     t0, 0x1000100010001000
 221  tally     t0, 0x1fff
 222  tally     t0, 0x1fff0000
 223  tally     t0, 0x1fff00000000
 224  tally     t0, 0x1fff000000000000
 225  spread    t4, t0, table 7
 226  count     t4, t4, -1
 227  feature   t4
 228  set       t4, 0
 229  set       t5, 15
 230  if_eq     t5, 0, -> 243
 231  first     t6, t5
 232  single    t7, t6
 233  clear     t5, t5, t7
 234  lookup    t8, t6, table 8
 235  and       t9, t0, t8
 236  count     t8, t9, -1
 237  lookup    t9, t6, table 8
 238  and       t10, t0, t9
 239  count     t9, t10, -1
 240  mul       t8, t8, t9
 241  add       t4, t4, t8
 242  jump      -> 230
 243  feature   t4
 244  and       t4, t0, trumps
 245  count     t5, t4, -1
 246  feature   t5
 247  load      t4, tricks[seat]
 248  feature   t4
 249  total     t4, tricks
 250  feature   t4
 251  feature   t3
 252  feature   t2
 253  load      t4, tricks[seat]
 254  count     t5, stock, -1
 255  min       t5, t5, 1
 256  mul       t4, t4, t5
 257  count     t5, stock, -1
 258  min       t5, t5, 1
 259  mul       t5, t3, t5
 260  feature   t4
 261  feature   t5
 262  clear     t4, table, trumps
 263  sum       t4, t4, table 3
 264  and       t5, table, trumps
 265  sum       t5, t5, table 4
 266  add       t4, t4, t5
 267  mul       t4, t3, t4
 268  feature   t4
 269  load      t0, hand[seat]
 270  single    t1, arg
 271  lookup    t2, arg, table 0
 272  lookup    t3, arg, table 9
 273  and       t4, t3, t2
 274  lookup    t5, arg, table 10
 275  lookup    t6, seat, table 11
 276  load      t7, hand[t6]
 277  count     t8, t7, -1
 278  having    t8, t0, 2, table 10
 279  count     t9, t8, -1
 280  feature   t9
 281  having    t10, t0, 3, table 10
 282  count     t11, t10, -1
 283  feature   t11
 284  spread    t12, t0, table 12
 285  count     t13, t0, t12
 286  feature   t13
 287  best      t14, t0, table 2
 288  lookup    t15, t14, table 2
 289  feature   t15
 290  set       t16, 0
 291  count     t17, t0, 0x1fff
 292  max       t16, t16, t17
 293  count     t18, t0, 0x1fff0000
 294  max       t16, t16, t18
 295  count     t19, t0, 0x1fff00000000
 296  max       t16, t16, t19
 297  count     t20, t0, 0x1fff000000000000
 298  max       t16, t16, t20
 299  feature   t16
 300  set       t6, 0x1fff1fff1fff1fff
 301  clear     t6, t6, table
 302  union     t7, played
 303  clear     t6, t6, t7
 304  union     t7, won
 305  clear     t6, t6, t7
 306  clear     t6, t6, turn_up
 307  clear     t6, t6, t0
 308  sum       t7, t1, table 2
 309  feature   t7
 310  count     t8, t6, t4
 311  feature   t8
 312  count     t9, t6, t4
 313  min       t10, t9, 1
 314  feature   t10
 315  count     t11, t6, t2
 316  feature   t11
 317  count     t12, t0, t2
 318  feature   t12
 319  count     t13, t0, t4
 320  feature   t13
 321  count     t14, t0, t5
 322  feature   t14
 323  union     t6, hand
 324  load      t7, hand[seat]
 325  clear     t8, t6, t7
 326  count     t9, t7, -1
 327  feature   t9
 328  count     t10, t8, -1
 329  feature   t10
 330  sum       t11, t7, table 2
 331  feature   t11
 332  count     t6, stock, -1
 333  feature   t6
 334  count     t6, table, -1
 335  feature   t6
 336  sum       t7, table, table 2
 337  feature   t7
 338  count     t8, table, t2
 339  min       t9, t8, 1
 340  count     t10, table, t4
 341  min       t11, t10, 1
 342  sub       t12, t9, t11
 343  feature   t12
 344  count     t13, table, t2
 345  feature   t13
 346  count     t14, table, t5
 347  feature   t14
 348  union     t6, played
 349  load      t7, played[seat]
 350  clear     t8, t6, t7
 351  count     t9, t7, -1
 352  feature   t9
 353  count     t10, t8, -1
 354  feature   t10
 355  sum       t11, t7, table 2
 356  feature   t11
 357  sum       t12, t8, table 2
 358  feature   t12
 359  count     t13, t8, t2
 360  min       t14, t13, 1
 361  count     t15, t8, t4
 362  min       t16, t15, 1
 363  sub       t17, t14, t16
 364  feature   t17
 365  count     t18, t8, t2
 366  feature   t18
 367  count     t19, t8, t5
 368  feature   t19
 369  count     t6, turn_up, -1
 370  feature   t6
 371  sum       t7, turn_up, table 2
 372  feature   t7
 373  count     t8, turn_up, t2
 374  min       t9, t8, 1
 375  count     t10, turn_up, t4
 376  min       t11, t10, 1
 377  sub       t12, t9, t11
 378  feature   t12
 379  count     t13, turn_up, t2
 380  feature   t13
 381  count     t14, turn_up, t5
 382  feature   t14
 383  load      t6, score[seat]
 384  feature   t6
 385  total     t7, score
 386  sub       t8, t7, t6
 387  feature   t8
 388  load      t6, tricks[seat]
 389  feature   t6
 390  count     t7, t6, -1
 391  min       t8, t7, 1
 392  feature   t8
 393  total     t9, tricks
 394  sub       t10, t9, t6
 395  feature   t10
 396  count     t6, t0, trumps
 397  feature   t6
 398  count     t7, t1, trumps
 399  feature   t7
 400  single    t6, dealer
 401  single    t7, seat
 402  count     t8, t6, t7
 403  feature   t8
 404  feature   deals_done
 405  feature   phase
 406  count     t6, t0, trump
 407  feature   t6
 408  count     t7, t1, trump
 409  feature   t7
 410  count     t6, t0, led
 411  feature   t6
 412  count     t7, t1, led
 413  feature   t7
 414  count     t8, led, t2
 415  feature   t8
 416  sum       t9, led, table 2
 417  feature   t9
 418  count     t6, t0, to_follow
 419  feature   t6
 420  count     t7, t1, to_follow
 421  feature   t7
 422  count     t8, to_follow, t2
 423  feature   t8
 424  sum       t9, to_follow, table 2
 425  feature   t9
 426  horizon
 427  jump      -> 124
