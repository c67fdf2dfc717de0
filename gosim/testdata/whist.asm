; bytecode 3: 4 players, 52 cards, 61 registers, 16 tables
   0  new_deal  stock
   1  set       t0, 0
   2  next      seat, dealer, 15, 0
   3  horizon
   4  set       t1, 15
   5  deal      stock, hand, 12, dealer, t1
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
  16  if_eq     t0, 0, -> 22
  17  first     t1, t0
  18  lookup    t2, t1, table 0
  19  set       t3, t2
  20  set       trump, t3
  21  set       trumps, t3
  22  set       seat, dealer
  23  dealt     t0
  24  set       phase, 0
  25  next      seat, dealer, 15, 0
  26  set       to_follow, 0
  27  union     t0, hand
  28  if_ne     t0, 0, -> 30
  29  jump      -> 86
  30  set       led, 0
  31  set       to_follow, 0
  32  set       t0, 15
  33  set       t1, seat
  34  set       t2, seat
  35  set       seat, t2
  36  if_unseen -> 46
  37  first     t3, to_follow
  38  lookup    t4, t3, table 1
  39  load      t5, hand[seat]
  40  if_none   t5, t4, -> 46
  41  first     t3, to_follow
  42  lookup    t4, t3, table 1
  43  set       t5, 0x1fff1fff1fff1fff
  44  clear     t6, t5, t4
  45  note      0, seat, t6
  46  first     t3, to_follow
  47  lookup    t4, t3, table 1
  48  load      t5, hand[seat]
  49  prefer    t6, t5, t4
  50  choose    "play", t6, -> 52
  51  jump      -> 65
  52  if_unseen -> 60
  53  set       t7, -1
  54  and       t8, t7, t4
  55  if_any    pick, t8, -> 59
  56  if_unseen -> 58
  57  show      hand[seat], t8, silent
  58  jump      -> 60
  59  set       t7, t8
  60  set       t3, pick
  61  move      hand[seat], played[seat], t3
  62  if_ne     led, 0, -> 65
  63  set       led, t3
  64  set       to_follow, t3
  65  each      t0, t2, 0, -> 35
  66  set       seat, t1
  67  union     t0, played
  68  if_eq     t0, 0, -> 85
  69  union     t0, played
  70  and       t1, t0, trumps
  71  if_ne     t1, 0, -> 75
  72  first     t2, led
  73  lookup    t3, t2, table 0
  74  and       t1, t0, t3
  75  best      t2, t1, table 2
  76  single    t3, t2
  77  holders   t4, played, t3
  78  next      seat, seat, t4, 0
  79  union     t1, played
  80  gather    played, won[seat]
  81  bump      tricks[seat], 1
  82  if_unseen -> 85
  83  single    t1, seat
  84  note      1, seat, t1
  85  jump      -> 27
  86  next      seat, dealer, 15, 0
  87  horizon
  88  next      t0, dealer, 15, 0
  89  next      t1, dealer, 15, 0
  90  next      t2, t1, 15, 0
  91  single    t3, t2
  92  single    t4, t0
  93  or        t0, t4, t3
  94  set       t1, seat
  95  if_eq     t0, 0, -> 129
  96  next      t2, dealer, t0, 0
  97  set       seat, t2
  98  lookup    t3, seat, table 3
  99  lookup    t4, seat, table 4
 100  set       t5, 0
 101  load      t6, tricks[seat]
 102  add       t5, t5, t6
 103  load      t6, tricks[t3]
 104  add       t5, t5, t6
 105  set       t3, t5
 106  if_lt     t3, 7, -> 127
 107  lookup    t3, seat, table 3
 108  lookup    t4, seat, table 4
 109  set       t5, 0
 110  load      t6, tricks[seat]
 111  add       t5, t5, t6
 112  load      t6, tricks[t3]
 113  add       t5, t5, t6
 114  set       t3, t5
 115  sub       t3, t3, 6
 116  set       t4, seat
 117  set       t5, t3
 118  if_unseen -> 124
 119  if_eq     t5, 0, -> 124
 120  lookup    t6, t4, table 3
 121  lookup    t7, t4, table 4
 122  note      2, seat, t7
 123  note      2, seat, t5
 124  lookup    t6, t4, table 3
 125  bump      score[t4], t5
 126  bump      score[t6], t5
 127  each      t0, t2, 0, -> 97
 128  set       seat, t1
 129  add       deals_done, deals_done, 1
 130  next      seat, dealer, 15, 0
 131  max       t0, score, score[1]
 132  max       t1, t0, score[2]
 133  max       t0, t1, score[3]
 134  if_lt     t0, 5, -> 147
 135  leaders   t0, score, 15
 136  next      t1, dealer, t0, 0
 137  single    t2, t1
 138  and       t3, t2, t0
 139  first     t4, t3
 140  lookup    t5, t4, table 4
 141  clear     t6, t0, t5
 142  if_ne     t6, 0, -> 145
 143  spread    t1, t0, table 4
 144  end_game  win, t1
 145  spread    t1, t0, table 4
 146  end_game  draw, t1
 147  next      t0, dealer, 15, 0
 148  single    t1, t0
 149  next      dealer, dealer, t1, 0
 150  end_deal
 151  jump      -> 0
; features
 152  load      t0, hand[seat]
 153  count     t1, t0, -1
 154  clear     t2, t0, trumps
 155  sum       t2, t2, table 5
 156  and       t3, t0, trumps
 157  sum       t3, t3, table 6
 158  add       t2, t2, t3
 159  set       t3, 0
 160  union     t5, played
 161  and       t4, t5, trumps
 162  if_ne     t4, 0, -> 167
 163  first     t5, led
 164  lookup    t6, t5, table 0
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
 180  spread    t6, t4, table 7
 181  and       t6, t6, 0x1fff1fff1fff1fff
 182  set       t7, t5
 183  first     t8, t4
 184  lookup    t9, t8, table 0
 185  and       t10, t6, t9
 186  first     t11, t4
 187  lookup    t12, t11, table 0
 188  clear     t13, trumps, t12
 189  or        t6, t10, t13
 190  first     t8, led
 191  lookup    t9, t8, table 0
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
 207  lookup    t11, t13, table 8
 208  mul       t10, t10, t11
 209  div       t10, t10, 100
 210  add       t10, t10, t9
 211  set       t11, 100
 212  sub       t10, t11, t10
 213  set       t3, 100
 214  union     t11, played
 215  count     t11, t11, -1
 216  set       t12, 4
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
 232  feature   0
 233  min       t4, t1, 1
 234  feature   t1
 235  feature   t4
 236  tally     t0, 0x1000100010001
 237  tally     t0, 0x2000200020002
 238  tally     t0, 0x4000400040004
 239  tally     t0, 0x8000800080008
 240  tally     t0, 0x10001000100010
 241  tally     t0, 0x20002000200020
 242  tally     t0, 0x40004000400040
 243  tally     t0, 0x80008000800080
 244  tally     t0, 0x100010001000100
 245  tally     t0, 0x200020002000200
 246  tally     t0, 0x400040004000400
 247  tally     t0, 0x800080008000800
 248  tally     t0, 0x1000100010001000
 249  tally     t0, 0x1fff
 250  tally     t0, 0x1fff0000
 251  tally     t0, 0x1fff00000000
 252  tally     t0, 0x1fff000000000000
 253  spread    t4, t0, table 9
 254  count     t4, t4, -1
 255  feature   t4
 256  set       t4, 0
 257  set       t5, 15
 258  if_eq     t5, 0, -> 271
 259  first     t6, t5
 260  single    t7, t6
 261  clear     t5, t5, t7
 262  lookup    t8, t6, table 10
 263  and       t9, t0, t8
 264  count     t8, t9, -1
 265  lookup    t9, t6, table 10
 266  and       t10, t0, t9
 267  count     t9, t10, -1
 268  mul       t8, t8, t9
 269  add       t4, t4, t8
 270  jump      -> 258
 271  feature   t4
 272  and       t4, t0, trumps
 273  count     t5, t4, -1
 274  feature   t5
 275  load      t4, tricks[seat]
 276  feature   t4
 277  total     t4, tricks
 278  feature   t4
 279  feature   t3
 280  feature   t2
 281  lookup    t4, seat, table 3
 282  lookup    t5, seat, table 4
 283  set       t6, 0
 284  load      t7, tricks[seat]
 285  add       t6, t6, t7
 286  load      t7, tricks[t4]
 287  add       t6, t6, t7
 288  set       t4, t6
 289  feature   t4
 290  union     t5, played
 291  and       t4, t5, trumps
 292  if_ne     t4, 0, -> 297
 293  first     t5, led
 294  lookup    t6, t5, table 0
 295  union     t7, played
 296  and       t4, t7, t6
 297  best      t5, t4, table 2
 298  single    t6, t5
 299  holders   t7, played, t6
 300  lookup    t8, seat, table 3
 301  lookup    t9, seat, table 4
 302  and       t10, t7, t9
 303  count     t4, t10, -1
 304  min       t4, t4, 1
 305  feature   t4
 306  load      t0, hand[seat]
 307  single    t1, arg
 308  lookup    t2, arg, table 0
 309  lookup    t3, arg, table 11
 310  and       t4, t3, t2
 311  lookup    t5, arg, table 12
 312  lookup    t6, seat, table 13
 313  load      t7, hand[t6]
 314  count     t8, t7, -1
 315  lookup    t9, seat, table 3
 316  load      t10, hand[t9]
 317  count     t11, t10, -1
 318  lookup    t12, seat, table 14
 319  load      t13, hand[t12]
 320  count     t14, t13, -1
 321  feature   t8
 322  min       t15, t8, t11
 323  min       t16, t15, t14
 324  feature   t16
 325  having    t8, t0, 2, table 12
 326  count     t9, t8, -1
 327  feature   t9
 328  having    t10, t0, 3, table 12
 329  count     t11, t10, -1
 330  feature   t11
 331  spread    t12, t0, table 15
 332  count     t13, t0, t12
 333  feature   t13
 334  best      t14, t0, table 2
 335  lookup    t15, t14, table 2
 336  feature   t15
 337  set       t16, 0
 338  count     t17, t0, 0x1fff
 339  max       t16, t16, t17
 340  count     t18, t0, 0x1fff0000
 341  max       t16, t16, t18
 342  count     t19, t0, 0x1fff00000000
 343  max       t16, t16, t19
 344  count     t20, t0, 0x1fff000000000000
 345  max       t16, t16, t20
 346  feature   t16
 347  set       t6, 0x1fff1fff1fff1fff
 348  union     t7, played
 349  clear     t6, t6, t7
 350  union     t7, won
 351  clear     t6, t6, t7
 352  clear     t6, t6, shown
 353  clear     t6, t6, t0
 354  sum       t7, t1, table 2
 355  feature   t7
 356  count     t8, t6, t4
 357  feature   t8
 358  count     t9, t6, t4
 359  min       t10, t9, 1
 360  feature   t10
 361  count     t11, t6, t2
 362  feature   t11
 363  count     t12, t0, t2
 364  feature   t12
 365  count     t13, t0, t4
 366  feature   t13
 367  count     t14, t0, t5
 368  feature   t14
 369  union     t6, hand
 370  load      t7, hand[seat]
 371  clear     t8, t6, t7
 372  count     t9, t7, -1
 373  feature   t9
 374  count     t10, t8, -1
 375  feature   t10
 376  sum       t11, t7, table 2
 377  feature   t11
 378  union     t6, played
 379  load      t7, played[seat]
 380  clear     t8, t6, t7
 381  count     t9, t7, -1
 382  feature   t9
 383  count     t10, t8, -1
 384  feature   t10
 385  sum       t11, t7, table 2
 386  feature   t11
 387  lookup    t12, seat, table 3
 388  load      t13, played[t12]
 389  sum       t14, t13, table 2
 390  feature   t14
 391  count     t15, t13, t2
 392  min       t16, t15, 1
 393  count     t17, t13, t4
 394  min       t18, t17, 1
 395  sub       t19, t16, t18
 396  feature   t19
 397  sum       t20, t8, table 2
 398  feature   t20
 399  count     t21, t8, t2
 400  min       t22, t21, 1
 401  count     t23, t8, t4
 402  min       t24, t23, 1
 403  sub       t25, t22, t24
 404  feature   t25
 405  count     t26, t8, t2
 406  feature   t26
 407  count     t27, t8, t5
 408  feature   t27
 409  load      t6, score[seat]
 410  feature   t6
 411  total     t7, score
 412  sub       t8, t7, t6
 413  feature   t8
 414  load      t6, tricks[seat]
 415  feature   t6
 416  count     t7, t6, -1
 417  min       t8, t7, 1
 418  feature   t8
 419  total     t9, tricks
 420  sub       t10, t9, t6
 421  feature   t10
 422  lookup    t11, seat, table 3
 423  load      t12, tricks[t11]
 424  feature   t12
 425  count     t6, t0, trumps
 426  feature   t6
 427  count     t7, t1, trumps
 428  feature   t7
 429  single    t6, dealer
 430  single    t7, seat
 431  count     t8, t6, t7
 432  feature   t8
 433  lookup    t9, seat, table 3
 434  single    t10, t9
 435  count     t11, t6, t10
 436  feature   t11
 437  feature   deals_done
 438  feature   phase
 439  count     t6, t0, trump
 440  feature   t6
 441  count     t7, t1, trump
 442  feature   t7
 443  count     t6, t0, led
 444  feature   t6
 445  count     t7, t1, led
 446  feature   t7
 447  count     t8, led, t2
 448  feature   t8
 449  sum       t9, led, table 2
 450  feature   t9
 451  count     t6, t0, to_follow
 452  feature   t6
 453  count     t7, t1, to_follow
 454  feature   t7
 455  count     t8, to_follow, t2
 456  feature   t8
 457  sum       t9, to_follow, table 2
 458  feature   t9
 459  horizon
 460  jump      -> 152
