; bytecode 3: 2 players, 39 cards, 46 registers, 11 tables
   0  new_deal  stock
   1  next      seat, dealer, 3, 0
   2  and       t0, stock, 0x1fff
   3  set       t1, t0
   4  move      stock, shown, t1
   5  move      shown, hand, t1
   6  and       t0, stock, 0x1fff000000000000
   7  set       t1, t0
   8  move      stock, shown, t1
   9  move      shown, hand[1], t1
  10  horizon
  11  take      stock, table, 1
  12  set       seat, dealer
  13  dealt     0
  14  set       phase, 0
  15  next      seat, dealer, 3, 0
  16  union     t0, hand
  17  if_ne     t0, 0, -> 19
  18  jump      -> 146
  19  set       t0, seat
  20  set       t1, 3
  21  set       t2, t1
  22  set       t3, seat
  23  if_eq     t2, 0, -> 36
  24  set       t4, seat
  25  single    t5, t4
  26  if_any    t2, t5, -> 28
  27  next      t4, t4, t2, 0
  28  set       seat, t4
  29  load      t5, hand[seat]
  30  choose    "play" (untold), t5, secret, -> 32
  31  jump      -> 34
  32  set       t5, pick
  33  move      hand[seat], chosen[seat], t5
  34  each      t2, t4, 0, -> 28
  35  set       seat, t3
  36  horizon
  37  set       t2, t1
  38  set       t3, seat
  39  if_eq     t2, 0, -> 53
  40  set       t4, seat
  41  single    t5, t4
  42  if_any    t2, t5, -> 44
  43  next      t4, t4, t2, 0
  44  set       seat, t4
  45  load      t5, chosen[seat]
  46  if_eq     t5, 0, -> 51
  47  load      t5, chosen[seat]
  48  move      chosen[seat], played[seat], t5
  49  first     t6, t5
  50  single    t5, t6
  51  each      t2, t4, 0, -> 44
  52  set       seat, t3
  53  union     t2, played
  54  best      t3, t2, table 0
  55  lookup    t4, t3, table 1
  56  union     t5, played
  57  and       t6, t5, t4
  58  holders   t2, played, t6
  59  count     t3, t2, -1
  60  if_lt     t3, 2, -> 68
  61  if_unseen -> 63
  62  note      0, seat, 0
  63  union     t3, played
  64  gather    played, out_of_play
  65  set       t3, table
  66  move      table, out_of_play, t3
  67  set       t2, 0
  68  union     t3, played
  69  gather    played, spoils
  70  single    t3, t0
  71  if_none   t3, t2, -> 74
  72  single    t3, t0
  73  jump      -> 76
  74  next      t4, t0, t2, 0
  75  single    t3, t4
  76  next      seat, seat, t3, 0
  77  count     t3, t2, -1
  78  if_ge     t3, 2, -> 80
  79  jump      -> 116
  80  set       t3, 0
  81  set       t4, t2
  82  if_eq     t4, 0, -> 91
  83  first     t5, t4
  84  single    t6, t5
  85  clear     t4, t4, t6
  86  load      t7, hand[t5]
  87  count     t7, t7, -1
  88  if_lt     t7, 1, -> 82
  89  or        t3, t3, t6
  90  jump      -> 82
  91  set       t1, t3
  92  clear     t3, t2, t1
  93  set       t4, seat
  94  if_eq     t3, 0, -> 104
  95  set       t5, seat
  96  single    t6, t5
  97  if_any    t3, t6, -> 99
  98  next      t5, t5, t3, 0
  99  set       seat, t5
 100  load      t6, hand[seat]
 101  move      hand[seat], spoils, t6
 102  each      t3, t5, 0, -> 99
 103  set       seat, t4
 104  if_eq     t1, 0, -> 112
 105  single    t3, t0
 106  if_none   t3, t1, -> 109
 107  single    t3, t0
 108  jump      -> 111
 109  next      t4, t0, t1, 0
 110  single    t3, t4
 111  next      seat, seat, t3, 0
 112  count     t3, t1, -1
 113  if_ge     t3, 2, -> 115
 114  jump      -> 116
 115  jump      -> 21
 116  if_eq     spoils, 0, -> 139
 117  show      spoils, -1
 118  set       t2, spoils
 119  set       t3, spoils
 120  move      spoils, won[seat], t3
 121  set       t3, table
 122  move      table, won[seat], t3
 123  or        t2, t2, t3
 124  bump      tricks[seat], 1
 125  if_unseen -> 128
 126  single    t3, seat
 127  note      1, seat, t3
 128  set       t3, t2
 129  and       t4, t3, 0x1fff0000
 130  sum       t4, t4, table 0
 131  set       t5, seat
 132  set       t6, t4
 133  if_unseen -> 138
 134  if_eq     t6, 0, -> 138
 135  single    t7, t5
 136  note      2, seat, t7
 137  note      2, seat, t6
 138  bump      score[t5], t6
 139  count     t2, table, -1
 140  set       t3, 1
 141  sub       t4, t3, t2
 142  if_lt     t4, 1, -> 145
 143  horizon
 144  take      stock, table, t4
 145  jump      -> 16
 146  next      seat, dealer, 3, 0
 147  horizon
 148  add       deals_done, deals_done, 1
 149  next      seat, dealer, 3, 0
 150  if_lt     deals_done, 1, -> 159
 151  leaders   t0, score, 3
 152  next      t1, dealer, t0, 0
 153  single    t2, t1
 154  and       t3, t2, t0
 155  clear     t4, t0, t3
 156  if_ne     t4, 0, -> 158
 157  end_game  win, t0
 158  end_game  draw, t0
 159  next      t0, dealer, 3, 0
 160  single    t1, t0
 161  next      dealer, dealer, t1, 0
 162  end_deal
 163  jump      -> 0
; features
 164  load      t0, hand[seat]
 165  count     t1, t0, -1
 166  sum       t2, t0, table 2
 167  set       t3, 0
 168  union     t4, played
 169  best      t5, t4, table 0
 170  lookup    t6, t5, table 1
 171  union     t7, played
 172  and       t8, t7, t6
 173  load      t9, played[seat]
 174  if_none   t9, t8, -> 225
 175  load      t4, played[seat]
 176  first     t5, t4
 177  single    t4, t5
 178  set       t5, 0x1fff00001fff1fff
 179  clear     t6, t5, t0
 180  union     t7, played
 181  clear     t8, t6, t7
 182  union     t9, won
 183  clear     t5, t8, t9
 184  spread    t6, t4, table 3
 185  and       t6, t6, 0x1fff00001fff1fff
 186  and       t7, t5, t6
 187  count     t7, t7, -1
 188  mul       t7, t7, 100
 189  count     t8, t5, -1
 190  div       t7, t7, t8
 191  and       t8, t5, t6
 192  count     t8, t8, -1
 193  mul       t8, t8, 100
 194  count     t9, t5, -1
 195  div       t8, t8, t9
 196  sub       t9, t7, t8
 197  count     t10, t5, -1
 198  single    t11, t10
 199  first     t12, t11
 200  lookup    t10, t12, table 4
 201  mul       t9, t9, t10
 202  div       t9, t9, 100
 203  add       t9, t9, t8
 204  set       t10, 100
 205  sub       t9, t10, t9
 206  set       t3, 100
 207  union     t10, played
 208  count     t10, t10, -1
 209  set       t11, 2
 210  sub       t10, t11, t10
 211  max       t11, t10, 0
 212  min       t12, t11, 63
 213  set       t13, 1
 214  shl       t14, t13, t12
 215  sub       t15, t14, 1
 216  set       t16, t15
 217  set       t17, t16
 218  if_eq     t17, 0, -> 225
 219  first     t18, t17
 220  single    t19, t18
 221  clear     t17, t17, t19
 222  mul       t20, t3, t9
 223  div       t3, t20, 100
 224  jump      -> 218
 225  feature   0
 226  min       t4, t1, 1
 227  feature   t1
 228  feature   t4
 229  tally     t0, 0x1000100010001
 230  tally     t0, 0x2000200020002
 231  tally     t0, 0x4000400040004
 232  tally     t0, 0x8000800080008
 233  tally     t0, 0x10001000100010
 234  tally     t0, 0x20002000200020
 235  tally     t0, 0x40004000400040
 236  tally     t0, 0x80008000800080
 237  tally     t0, 0x100010001000100
 238  tally     t0, 0x200020002000200
 239  tally     t0, 0x400040004000400
 240  tally     t0, 0x800080008000800
 241  tally     t0, 0x1000100010001000
 242  tally     t0, 0x1fff
 243  tally     t0, 0x1fff0000
 244  tally     t0, 0x1fff000000000000
 245  spread    t4, t0, table 5
 246  count     t4, t4, -1
 247  feature   t4
 248  set       t4, 0
 249  set       t5, 11
 250  if_eq     t5, 0, -> 263
 251  first     t6, t5
 252  single    t7, t6
 253  clear     t5, t5, t7
 254  lookup    t8, t6, table 6
 255  and       t9, t0, t8
 256  count     t8, t9, -1
 257  lookup    t9, t6, table 6
 258  and       t10, t0, t9
 259  count     t9, t10, -1
 260  mul       t8, t8, t9
 261  add       t4, t4, t8
 262  jump      -> 250
 263  feature   t4
 264  load      t4, tricks[seat]
 265  feature   t4
 266  total     t4, tricks
 267  feature   t4
 268  feature   t3
 269  feature   t2
 270  load      t4, chosen[seat]
 271  sum       t4, t4, table 0
 272  load      t5, chosen[seat]
 273  sum       t5, t5, table 0
 274  mul       t4, t4, t5
 275  load      t5, chosen[seat]
 276  sum       t5, t5, table 0
 277  and       t6, table, 0x1fff0000
 278  sum       t6, t6, table 0
 279  mul       t5, t5, t6
 280  feature   t4
 281  feature   t5
 282  union     t4, played
 283  and       t5, t4, 0x1fff0000
 284  sum       t4, t5, table 0
 285  feature   t4
 286  union     t4, played
 287  and       t5, t4, 0x1fff0000
 288  sum       t4, t5, table 0
 289  mul       t4, t4, t3
 290  feature   t4
 291  load      t4, tricks[seat]
 292  count     t5, stock, -1
 293  min       t5, t5, 1
 294  mul       t4, t4, t5
 295  count     t5, stock, -1
 296  min       t5, t5, 1
 297  mul       t5, t3, t5
 298  feature   t4
 299  feature   t5
 300  sum       t4, table, table 2
 301  mul       t4, t3, t4
 302  feature   t4
 303  and       t4, t0, 0x1fff0000
 304  sum       t4, t4, table 0
 305  feature   t4
 306  load      t0, hand[seat]
 307  single    t1, arg
 308  lookup    t2, arg, table 7
 309  lookup    t3, arg, table 8
 310  and       t4, t3, t2
 311  lookup    t5, arg, table 1
 312  lookup    t6, seat, table 9
 313  load      t7, hand[t6]
 314  count     t8, t7, -1
 315  having    t8, t0, 2, table 1
 316  count     t9, t8, -1
 317  feature   t9
 318  having    t10, t0, 3, table 1
 319  count     t11, t10, -1
 320  feature   t11
 321  spread    t12, t0, table 10
 322  count     t13, t0, t12
 323  feature   t13
 324  best      t14, t0, table 0
 325  lookup    t15, t14, table 0
 326  feature   t15
 327  set       t16, 0
 328  count     t17, t0, 0x1fff
 329  max       t16, t16, t17
 330  count     t18, t0, 0x1fff0000
 331  max       t16, t16, t18
 332  count     t19, t0, 0x1fff00000000
 333  max       t16, t16, t19
 334  count     t20, t0, 0x1fff000000000000
 335  max       t16, t16, t20
 336  feature   t16
 337  set       t6, 0x1fff00001fff1fff
 338  clear     t6, t6, table
 339  union     t7, played
 340  clear     t6, t6, t7
 341  union     t7, won
 342  clear     t6, t6, t7
 343  clear     t6, t6, shown
 344  clear     t6, t6, t0
 345  sum       t7, t1, table 0
 346  feature   t7
 347  count     t8, t6, t4
 348  feature   t8
 349  count     t9, t6, t4
 350  min       t10, t9, 1
 351  feature   t10
 352  count     t11, t6, t2
 353  feature   t11
 354  count     t12, t0, t2
 355  feature   t12
 356  count     t13, t0, t4
 357  feature   t13
 358  count     t14, t0, t5
 359  feature   t14
 360  union     t6, hand
 361  load      t7, hand[seat]
 362  clear     t8, t6, t7
 363  count     t9, t7, -1
 364  feature   t9
 365  count     t10, t8, -1
 366  feature   t10
 367  sum       t11, t7, table 0
 368  feature   t11
 369  count     t6, stock, -1
 370  feature   t6
 371  count     t6, table, -1
 372  feature   t6
 373  sum       t7, table, table 0
 374  feature   t7
 375  count     t8, table, t2
 376  min       t9, t8, 1
 377  count     t10, table, t4
 378  min       t11, t10, 1
 379  sub       t12, t9, t11
 380  feature   t12
 381  count     t13, table, t2
 382  feature   t13
 383  count     t14, table, t5
 384  feature   t14
 385  union     t6, played
 386  load      t7, played[seat]
 387  clear     t8, t6, t7
 388  count     t9, t7, -1
 389  feature   t9
 390  count     t10, t8, -1
 391  feature   t10
 392  sum       t11, t7, table 0
 393  feature   t11
 394  sum       t12, t8, table 0
 395  feature   t12
 396  count     t13, t8, t2
 397  min       t14, t13, 1
 398  count     t15, t8, t4
 399  min       t16, t15, 1
 400  sub       t17, t14, t16
 401  feature   t17
 402  count     t18, t8, t2
 403  feature   t18
 404  count     t19, t8, t5
 405  feature   t19
 406  union     t6, chosen
 407  load      t7, chosen[seat]
 408  clear     t8, t6, t7
 409  count     t9, t7, -1
 410  feature   t9
 411  count     t10, t8, -1
 412  feature   t10
 413  sum       t11, t7, table 0
 414  feature   t11
 415  count     t6, spoils, -1
 416  feature   t6
 417  load      t6, score[seat]
 418  feature   t6
 419  total     t7, score
 420  sub       t8, t7, t6
 421  feature   t8
 422  load      t6, tricks[seat]
 423  feature   t6
 424  count     t7, t6, -1
 425  min       t8, t7, 1
 426  feature   t8
 427  total     t9, tricks
 428  sub       t10, t9, t6
 429  feature   t10
 430  single    t6, dealer
 431  single    t7, seat
 432  count     t8, t6, t7
 433  feature   t8
 434  feature   deals_done
 435  feature   phase
 436  horizon
 437  jump      -> 164
