; bytecode 3: 4 players, 52 cards, 42 registers, 12 tables
   0  new_deal  stock
   1  next      seat, dealer, 15, 0
   2  horizon
   3  set       t0, 15
   4  deal      stock, hand, 5, dealer, t0
   5  set       seat, dealer
   6  dealt     0
   7  set       phase, 0
   8  next      seat, dealer, 15, 0
   9  set       t0, 15
  10  set       t1, seat
  11  set       t2, seat
  12  set       seat, t2
  13  set       t3, 0x3ffffff
  14  set       t4, t3
  15  if_eq     t4, 0, -> 58
  16  first     t5, t4
  17  single    t6, t5
  18  clear     t4, t4, t6
  19  load      t7, hand[seat]
  20  having    t7, t7, 4, table 0
  21  count     t8, t7, -1
  22  min       t8, t8, 1
  23  if_ne     t8, 0, -> 25
  24  jump      -> 58
  25  set       t8, 0
  26  set       t9, 15
  27  set       t10, t9
  28  if_eq     t10, 0, -> 40
  29  first     t11, t10
  30  single    t12, t11
  31  clear     t10, t10, t12
  32  first     t13, t7
  33  lookup    t14, t13, table 0
  34  clear     t15, t14, t8
  35  and       t16, t7, t15
  36  first     t17, t16
  37  single    t18, t17
  38  or        t8, t8, t18
  39  jump      -> 28
  40  move      hand[seat], won[seat], t8
  41  set       t9, t8
  42  if_unseen -> 46
  43  single    t10, seat
  44  note      0, seat, t10
  45  note      0, seat, t9
  46  and       t10, t9, 0x1fff1fff1fff1fff
  47  count     t10, t10, -1
  48  min       t10, t10, 1
  49  set       t11, seat
  50  set       t12, t10
  51  if_unseen -> 56
  52  if_eq     t12, 0, -> 56
  53  single    t13, t11
  54  note      1, seat, t13
  55  note      1, seat, t12
  56  bump      score[t11], t12
  57  jump      -> 15
  58  each      t0, t2, 0, -> 12
  59  set       seat, t1
  60  union     t0, hand
  61  if_ne     t0, 0, -> 68
  62  set       t0, 0
  63  count     t1, stock, -1
  64  if_lt     t1, 1, -> 66
  65  set       t0, 1
  66  if_ne     t0, 0, -> 68
  67  jump      -> 278
  68  load      t0, hand[seat]
  69  if_ne     t0, 0, -> 78
  70  set       t0, 0
  71  count     t1, stock, -1
  72  if_lt     t1, 1, -> 74
  73  set       t0, 1
  74  if_eq     t0, 0, -> 78
  75  set       t0, seat
  76  horizon
  77  take      stock, hand[t0], 1
  78  set       t0, 0
  79  single    t1, seat
  80  set       t2, 15
  81  clear     t3, t2, t1
  82  holders   t4, hand, -1
  83  prefer    t5, t3, t4
  84  if_none   t5, 1, -> 88
  85  load      t1, hand[seat]
  86  spread    t2, t1, table 1
  87  set       t0, t2
  88  set       t3, 0
  89  single    t4, seat
  90  set       t5, 15
  91  clear     t6, t5, t4
  92  holders   t7, hand, -1
  93  prefer    t8, t6, t7
  94  if_none   t8, 2, -> 98
  95  load      t4, hand[seat]
  96  spread    t5, t4, table 1
  97  set       t3, t5
  98  set       t6, 0
  99  single    t7, seat
 100  set       t8, 15
 101  clear     t9, t8, t7
 102  holders   t10, hand, -1
 103  prefer    t11, t9, t10
 104  if_none   t11, 4, -> 108
 105  load      t7, hand[seat]
 106  spread    t8, t7, table 1
 107  set       t6, t8
 108  set       t9, 0
 109  single    t10, seat
 110  set       t11, 15
 111  clear     t12, t11, t10
 112  holders   t13, hand, -1
 113  prefer    t14, t12, t13
 114  if_none   t14, 8, -> 118
 115  load      t10, hand[seat]
 116  spread    t11, t10, table 1
 117  set       t9, t11
 118  offer     "ask 0", t0, -> 123
 119  offer     "ask 1", t3, -> 147
 120  offer     "ask 2", t6, -> 171
 121  choose    "ask 3", t9, -> 195
 122  jump      -> 218
 123  if_unseen -> 127
 124  lookup    t12, arg, table 2
 125  if_unseen -> 127
 126  hint      hand[seat], t12
 127  lookup    t0, arg, table 2
 128  and       t1, hand, t0
 129  move      hand, shown, t1
 130  if_unseen -> 132
 131  show      hand, t0, silent
 132  and       t2, hand, t0
 133  show      hand, t0
 134  set       t2, shown
 135  move      shown, hand[seat], t2
 136  if_ne     t1, 0, -> 145
 137  horizon
 138  take      stock, hand[seat], 1
 139  set       t2, pick
 140  and       t3, t2, t0
 141  show      hand[seat], t3
 142  if_eq     t3, 0, -> 144
 143  set       goes_again, 1
 144  jump      -> 146
 145  set       goes_again, 1
 146  jump      -> 218
 147  if_unseen -> 151
 148  lookup    t12, arg, table 2
 149  if_unseen -> 151
 150  hint      hand[seat], t12
 151  lookup    t0, arg, table 2
 152  and       t1, hand[1], t0
 153  move      hand[1], shown, t1
 154  if_unseen -> 156
 155  show      hand[1], t0, silent
 156  and       t2, hand[1], t0
 157  show      hand[1], t0
 158  set       t2, shown
 159  move      shown, hand[seat], t2
 160  if_ne     t1, 0, -> 169
 161  horizon
 162  take      stock, hand[seat], 1
 163  set       t2, pick
 164  and       t3, t2, t0
 165  show      hand[seat], t3
 166  if_eq     t3, 0, -> 168
 167  set       goes_again, 1
 168  jump      -> 170
 169  set       goes_again, 1
 170  jump      -> 218
 171  if_unseen -> 175
 172  lookup    t12, arg, table 2
 173  if_unseen -> 175
 174  hint      hand[seat], t12
 175  lookup    t0, arg, table 2
 176  and       t1, hand[2], t0
 177  move      hand[2], shown, t1
 178  if_unseen -> 180
 179  show      hand[2], t0, silent
 180  and       t2, hand[2], t0
 181  show      hand[2], t0
 182  set       t2, shown
 183  move      shown, hand[seat], t2
 184  if_ne     t1, 0, -> 193
 185  horizon
 186  take      stock, hand[seat], 1
 187  set       t2, pick
 188  and       t3, t2, t0
 189  show      hand[seat], t3
 190  if_eq     t3, 0, -> 192
 191  set       goes_again, 1
 192  jump      -> 194
 193  set       goes_again, 1
 194  jump      -> 218
 195  if_unseen -> 199
 196  lookup    t12, arg, table 2
 197  if_unseen -> 199
 198  hint      hand[seat], t12
 199  lookup    t0, arg, table 2
 200  and       t1, hand[3], t0
 201  move      hand[3], shown, t1
 202  if_unseen -> 204
 203  show      hand[3], t0, silent
 204  and       t2, hand[3], t0
 205  show      hand[3], t0
 206  set       t2, shown
 207  move      shown, hand[seat], t2
 208  if_ne     t1, 0, -> 217
 209  horizon
 210  take      stock, hand[seat], 1
 211  set       t2, pick
 212  and       t3, t2, t0
 213  show      hand[seat], t3
 214  if_eq     t3, 0, -> 216
 215  set       goes_again, 1
 216  jump      -> 218
 217  set       goes_again, 1
 218  set       t0, 15
 219  set       t1, seat
 220  set       t2, seat
 221  set       seat, t2
 222  set       t3, 0x3ffffff
 223  set       t4, t3
 224  if_eq     t4, 0, -> 267
 225  first     t5, t4
 226  single    t6, t5
 227  clear     t4, t4, t6
 228  load      t7, hand[seat]
 229  having    t7, t7, 4, table 0
 230  count     t8, t7, -1
 231  min       t8, t8, 1
 232  if_ne     t8, 0, -> 234
 233  jump      -> 267
 234  set       t8, 0
 235  set       t9, 15
 236  set       t10, t9
 237  if_eq     t10, 0, -> 249
 238  first     t11, t10
 239  single    t12, t11
 240  clear     t10, t10, t12
 241  first     t13, t7
 242  lookup    t14, t13, table 0
 243  clear     t15, t14, t8
 244  and       t16, t7, t15
 245  first     t17, t16
 246  single    t18, t17
 247  or        t8, t8, t18
 248  jump      -> 237
 249  move      hand[seat], won[seat], t8
 250  set       t9, t8
 251  if_unseen -> 255
 252  single    t10, seat
 253  note      0, seat, t10
 254  note      0, seat, t9
 255  and       t10, t9, 0x1fff1fff1fff1fff
 256  count     t10, t10, -1
 257  min       t10, t10, 1
 258  set       t11, seat
 259  set       t12, t10
 260  if_unseen -> 265
 261  if_eq     t12, 0, -> 265
 262  single    t13, t11
 263  note      1, seat, t13
 264  note      1, seat, t12
 265  bump      score[t11], t12
 266  jump      -> 224
 267  each      t0, t2, 0, -> 221
 268  set       seat, t1
 269  if_eq     goes_again, 0, -> 274
 270  single    t1, seat
 271  set       t2, 15
 272  prefer    t0, t2, t1
 273  jump      -> 275
 274  set       t0, 15
 275  next      seat, seat, t0, 0
 276  set       goes_again, 0
 277  jump      -> 60
 278  next      seat, dealer, 15, 0
 279  horizon
 280  add       deals_done, deals_done, 1
 281  next      seat, dealer, 15, 0
 282  if_lt     deals_done, 1, -> 291
 283  leaders   t0, score, 15
 284  next      t1, dealer, t0, 0
 285  single    t2, t1
 286  and       t3, t2, t0
 287  clear     t4, t0, t3
 288  if_ne     t4, 0, -> 290
 289  end_game  win, t0
 290  end_game  draw, t0
 291  next      t0, dealer, 15, 0
 292  single    t1, t0
 293  next      dealer, dealer, t1, 0
 294  end_deal
 295  jump      -> 0
; features
 296  load      t0, hand[seat]
 297  count     t1, t0, -1
 298  feature   0
 299  min       t2, t1, 1
 300  feature   t1
 301  feature   t2
 302  tally     t0, 0x1000100010001
 303  tally     t0, 0x2000200020002
 304  tally     t0, 0x4000400040004
 305  tally     t0, 0x8000800080008
 306  tally     t0, 0x10001000100010
 307  tally     t0, 0x20002000200020
 308  tally     t0, 0x40004000400040
 309  tally     t0, 0x80008000800080
 310  tally     t0, 0x100010001000100
 311  tally     t0, 0x200020002000200
 312  tally     t0, 0x400040004000400
 313  tally     t0, 0x800080008000800
 314  tally     t0, 0x1000100010001000
 315  tally     t0, 0x1fff
 316  tally     t0, 0x1fff0000
 317  tally     t0, 0x1fff00000000
 318  tally     t0, 0x1fff000000000000
 319  spread    t2, t0, table 3
 320  count     t2, t2, -1
 321  feature   t2
 322  set       t2, 0
 323  set       t3, 15
 324  if_eq     t3, 0, -> 337
 325  first     t4, t3
 326  single    t5, t4
 327  clear     t3, t3, t5
 328  lookup    t6, t4, table 4
 329  and       t7, t0, t6
 330  count     t6, t7, -1
 331  lookup    t7, t4, table 4
 332  and       t8, t0, t7
 333  count     t7, t8, -1
 334  mul       t6, t6, t7
 335  add       t2, t2, t6
 336  jump      -> 324
 337  feature   t2
 338  having    t2, t0, 2, table 0
 339  having    t3, t0, 3, table 0
 340  count     t4, t2, -1
 341  feature   t4
 342  count     t5, t3, -1
 343  feature   t5
 344  spread    t2, t0, table 1
 345  count     t3, t2, -1
 346  feature   t3
 347  and       t2, t0, 0x1fff1fff1fff1fff
 348  count     t2, t2, -1
 349  min       t2, t2, 1
 350  feature   t2
 351  load      t0, hand[seat]
 352  single    t1, arg
 353  lookup    t2, arg, table 5
 354  lookup    t3, arg, table 6
 355  lookup    t4, arg, table 0
 356  lookup    t5, seat, table 7
 357  load      t6, hand[t5]
 358  count     t7, t6, -1
 359  lookup    t8, seat, table 8
 360  load      t9, hand[t8]
 361  count     t10, t9, -1
 362  lookup    t11, seat, table 9
 363  load      t12, hand[t11]
 364  count     t13, t12, -1
 365  feature   t7
 366  min       t14, t7, t10
 367  min       t15, t14, t13
 368  feature   t15
 369  having    t7, t0, 2, table 0
 370  count     t8, t7, -1
 371  feature   t8
 372  having    t9, t0, 3, table 0
 373  count     t10, t9, -1
 374  feature   t10
 375  spread    t11, t0, table 10
 376  count     t12, t0, t11
 377  feature   t12
 378  best      t13, t0, table 11
 379  lookup    t14, t13, table 11
 380  feature   t14
 381  set       t15, 0
 382  count     t16, t0, 0x1fff
 383  max       t15, t15, t16
 384  count     t17, t0, 0x1fff0000
 385  max       t15, t15, t17
 386  count     t18, t0, 0x1fff00000000
 387  max       t15, t15, t18
 388  count     t19, t0, 0x1fff000000000000
 389  max       t15, t15, t19
 390  feature   t15
 391  lookup    t5, arg, table 2
 392  and       t6, t5, t0
 393  count     t7, t6, -1
 394  feature   t7
 395  sum       t8, t6, table 11
 396  feature   t8
 397  union     t5, hand
 398  load      t6, hand[seat]
 399  clear     t7, t5, t6
 400  count     t8, t6, -1
 401  feature   t8
 402  count     t9, t7, -1
 403  feature   t9
 404  sum       t10, t6, table 11
 405  feature   t10
 406  count     t5, stock, -1
 407  feature   t5
 408  union     t5, won
 409  load      t6, won[seat]
 410  clear     t7, t5, t6
 411  count     t8, t6, -1
 412  feature   t8
 413  count     t9, t7, -1
 414  feature   t9
 415  sum       t10, t6, table 11
 416  feature   t10
 417  sum       t11, t7, table 11
 418  feature   t11
 419  load      t5, score[seat]
 420  feature   t5
 421  total     t6, score
 422  sub       t7, t6, t5
 423  feature   t7
 424  feature   goes_again
 425  single    t5, dealer
 426  single    t6, seat
 427  count     t7, t5, t6
 428  feature   t7
 429  feature   deals_done
 430  feature   phase
 431  horizon
 432  jump      -> 296
