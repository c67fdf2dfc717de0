; bytecode 2: 3 players, 52 cards, 70 registers, 4 tables
   0  new_deal  stock
   1  next      seat, dealer, 7, 0
   2  horizon
   3  take      stock, turn_up, 1
   4  clear     (face up), (face up), pick
   5  set       t0, 7
   6  next      t1, dealer, t0, 0
   7  set       t2, 63
   8  set       t3, t1
   9  set       t4, t2
  10  if_eq     t4, 0, -> 22
  11  first     t5, t4
  12  single    t6, t5
  13  clear     t4, t4, t6
  14  set       t7, t3
  15  set       t8, t5
  16  horizon
  17  mul       t9, t7, 6
  18  add       t10, t9, t8
  19  take      stock, grid[t10], 1
  20  clear     (face up), (face up), pick
  21  jump      -> 10
  22  each      t0, t1, 0, -> 7
  23  set       seat, dealer
  24  dealt     0
  25  next      seat, dealer, 7, 0
  26  set       t0, turn_up
  27  move      turn_up, discard, t0
  28  set       phase, 0
  29  next      seat, dealer, 7, 0
  30  set       t0, 7
  31  set       t1, seat
  32  next      t2, dealer, t0, 0
  33  set       seat, t2
  34  set       t3, 3
  35  set       t4, t3
  36  if_eq     t4, 0, -> 73
  37  first     t5, t4
  38  single    t6, t5
  39  clear     t4, t4, t6
  40  set       t7, 0
  41  set       t8, 63
  42  if_eq     t8, 0, -> 53
  43  first     t9, t8
  44  single    t10, t9
  45  clear     t8, t8, t10
  46  mul       t11, seat, 6
  47  add       t12, t11, t9
  48  load      t13, grid[t12]
  49  clear     t14, t13, (face up)
  50  if_eq     t14, 0, -> 42
  51  or        t7, t7, t10
  52  jump      -> 42
  53  choose    "turn", t7, same turn, -> 57
  54  set       pick, 0
  55  set       arg, 0
  56  jump      -> 57
  57  set       t8, seat
  58  set       t9, pick
  59  first     t10, t9
  60  and       t11, t9, 63
  61  horizon
  62  set       t12, 0
  63  if_eq     t11, 0, -> 67
  64  mul       t13, t8, 6
  65  add       t14, t13, t10
  66  load      t12, grid[t14]
  67  if_eq     t11, 0, -> 71
  68  mul       t13, t8, 6
  69  add       t14, t13, t10
  70  show      grid[t14], -1
  71  or        (face up), (face up), t12
  72  jump      -> 36
  73  each      t0, t2, 0, -> 33
  74  set       seat, t1
  75  set       phase, 1
  76  next      seat, dealer, 7, 0
  77  single    t0, seat
  78  if_any    t0, 7, -> 80
  79  next      seat, seat, 7, 0
  80  set       t0, 0
  81  if_ge     t0, 3, -> 231
  82  set       t1, 0
  83  set       t2, 7
  84  if_eq     t2, 0, -> 119
  85  first     t3, t2
  86  single    t4, t3
  87  clear     t2, t2, t4
  88  set       t5, 0
  89  mul       t6, t3, 6
  90  load      t7, grid[t6]
  91  or        t5, t5, t7
  92  mul       t6, t3, 6
  93  add       t7, t6, 1
  94  load      t8, grid[t7]
  95  or        t5, t5, t8
  96  mul       t6, t3, 6
  97  add       t7, t6, 2
  98  load      t8, grid[t7]
  99  or        t5, t5, t8
 100  mul       t6, t3, 6
 101  add       t7, t6, 3
 102  load      t8, grid[t7]
 103  or        t5, t5, t8
 104  mul       t6, t3, 6
 105  add       t7, t6, 4
 106  load      t8, grid[t7]
 107  or        t5, t5, t8
 108  mul       t6, t3, 6
 109  add       t7, t6, 5
 110  load      t8, grid[t7]
 111  or        t5, t5, t8
 112  clear     t6, t5, (face up)
 113  count     t7, t6, -1
 114  min       t8, t7, 1
 115  set       t9, 1
 116  sub       t5, t9, t8
 117  or        t1, t1, t5
 118  jump      -> 84
 119  if_eq     t1, 0, -> 121
 120  jump      -> 231
 121  add       t0, t0, 1
 122  set       t1, 1
 123  set       t2, 1
 124  offer     "draw stock", t1, -> 127
 125  choose    "draw discard", t2, -> 189
 126  jump      -> 224
 127  set       t0, 0
 128  set       t1, seat
 129  if_ne     stock, 0, -> 143
 130  top       t2, discard
 131  single    t3, t2
 132  clear     t4, discard, t3
 133  if_eq     t4, 0, -> 143
 134  if_unseen -> 136
 135  note      0, seat, 0
 136  top       t2, discard
 137  single    t3, t2
 138  clear     t4, discard, t3
 139  and       t5, discard, t4
 140  move      discard, stock, t5
 141  shuffle   stock
 142  clear     (face up), (face up), stock
 143  horizon
 144  take      stock, hand[t1], 1
 145  clear     (face up), (face up), pick
 146  set       t1, 1
 147  set       t2, 1
 148  offer     "keep", t1, -> 151
 149  choose    "discard", t2, same turn, -> 185
 150  jump      -> 188
 151  set       t1, 63
 152  choose    "replace", t1, same turn, -> 156
 153  set       pick, 0
 154  set       arg, 0
 155  jump      -> 156
 156  set       t2, seat
 157  set       t3, pick
 158  first     t4, t3
 159  and       t5, t3, 63
 160  set       t6, 0
 161  if_eq     t5, 0, -> 165
 162  mul       t7, t2, 6
 163  add       t8, t7, t4
 164  load      t6, grid[t8]
 165  if_eq     t5, 0, -> 169
 166  mul       t7, t2, 6
 167  add       t8, t7, t4
 168  move      grid[t8], discard, t6
 169  clear     (face up), (face up), t6
 170  first     t4, t3
 171  and       t5, t3, 63
 172  load      t6, hand[seat]
 173  if_eq     t5, 0, -> 177
 174  mul       t7, t2, 6
 175  add       t8, t7, t4
 176  move      hand[seat], grid[t8], t6
 177  clear     (face up), (face up), t6
 178  if_eq     t5, 0, -> 182
 179  mul       t7, t2, 6
 180  add       t8, t7, t4
 181  show      grid[t8], t6
 182  show      hand[seat], t6
 183  or        (face up), (face up), t6
 184  jump      -> 188
 185  load      t1, hand[seat]
 186  move      hand[seat], discard, t1
 187  clear     (face up), (face up), t1
 188  jump      -> 224
 189  set       t0, 0
 190  take      discard, hand[seat], 1
 191  set       t1, 63
 192  choose    "replace", t1, same turn, -> 196
 193  set       pick, 0
 194  set       arg, 0
 195  jump      -> 196
 196  set       t2, seat
 197  set       t3, pick
 198  first     t4, t3
 199  and       t5, t3, 63
 200  set       t6, 0
 201  if_eq     t5, 0, -> 205
 202  mul       t7, t2, 6
 203  add       t8, t7, t4
 204  load      t6, grid[t8]
 205  if_eq     t5, 0, -> 209
 206  mul       t7, t2, 6
 207  add       t8, t7, t4
 208  move      grid[t8], discard, t6
 209  clear     (face up), (face up), t6
 210  first     t4, t3
 211  and       t5, t3, 63
 212  load      t6, hand[seat]
 213  if_eq     t5, 0, -> 217
 214  mul       t7, t2, 6
 215  add       t8, t7, t4
 216  move      hand[seat], grid[t8], t6
 217  clear     (face up), (face up), t6
 218  if_eq     t5, 0, -> 222
 219  mul       t7, t2, 6
 220  add       t8, t7, t4
 221  show      grid[t8], t6
 222  show      hand[seat], t6
 223  or        (face up), (face up), t6
 224  if_eq     goes_again, 0, -> 228
 225  single    t1, seat
 226  if_none   t1, 7, -> 228
 227  jump      -> 229
 228  next      seat, seat, 7, 0
 229  set       goes_again, 0
 230  jump      -> 81
 231  next      seat, dealer, 7, 0
 232  horizon
 233  horizon
 234  set       t0, 7
 235  set       t1, seat
 236  next      t2, dealer, t0, 0
 237  set       seat, t2
 238  horizon
 239  set       t3, 0
 240  mul       t4, seat, 6
 241  load      t5, grid[t4]
 242  or        t3, t3, t5
 243  mul       t4, seat, 6
 244  add       t5, t4, 1
 245  load      t6, grid[t5]
 246  or        t3, t3, t6
 247  mul       t4, seat, 6
 248  add       t5, t4, 2
 249  load      t6, grid[t5]
 250  or        t3, t3, t6
 251  mul       t4, seat, 6
 252  add       t5, t4, 3
 253  load      t6, grid[t5]
 254  or        t3, t3, t6
 255  mul       t4, seat, 6
 256  add       t5, t4, 4
 257  load      t6, grid[t5]
 258  or        t3, t3, t6
 259  mul       t4, seat, 6
 260  add       t5, t4, 5
 261  load      t6, grid[t5]
 262  or        t3, t3, t6
 263  mul       t4, seat, 6
 264  show      grid[t4], -1
 265  mul       t4, seat, 6
 266  add       t5, t4, 1
 267  show      grid[t5], -1
 268  mul       t4, seat, 6
 269  add       t5, t4, 2
 270  show      grid[t5], -1
 271  mul       t4, seat, 6
 272  add       t5, t4, 3
 273  show      grid[t5], -1
 274  mul       t4, seat, 6
 275  add       t5, t4, 4
 276  show      grid[t5], -1
 277  mul       t4, seat, 6
 278  add       t5, t4, 5
 279  show      grid[t5], -1
 280  single    t3, seat
 281  set       t4, t3
 282  set       t5, 0
 283  set       t6, 14
 284  if_eq     t6, 0, -> 344
 285  first     t7, t6
 286  single    t8, t7
 287  clear     t6, t6, t8
 288  single    t9, t7
 289  count     t10, t9, 14
 290  mul       t11, t7, t10
 291  sub       t12, t11, 1
 292  single    t13, t12
 293  and       t14, t13, 63
 294  and       t15, t14, 63
 295  single    t16, t7
 296  count     t17, t16, 14
 297  add       t18, t7, 3
 298  mul       t19, t18, t17
 299  sub       t20, t19, 1
 300  single    t21, t20
 301  and       t22, t21, 63
 302  and       t23, t22, 63
 303  first     t24, t15
 304  and       t25, t15, 63
 305  set       t26, 0
 306  if_eq     t25, 0, -> 310
 307  mul       t27, seat, 6
 308  add       t28, t27, t24
 309  load      t26, grid[t28]
 310  spread    t27, t26, table 0
 311  first     t28, t23
 312  and       t29, t23, 63
 313  set       t30, 0
 314  if_eq     t29, 0, -> 318
 315  mul       t31, seat, 6
 316  add       t32, t31, t28
 317  load      t30, grid[t32]
 318  spread    t31, t30, table 0
 319  mul       t32, t27, 0x1000100010001
 320  mul       t33, t31, 0x1000100010001
 321  if_ne     t32, t33, -> 324
 322  set       t24, 0
 323  jump      -> 341
 324  first     t25, t15
 325  and       t26, t15, 63
 326  set       t27, 0
 327  if_eq     t26, 0, -> 331
 328  mul       t28, seat, 6
 329  add       t29, t28, t25
 330  load      t27, grid[t29]
 331  sum       t25, t27, table 1
 332  first     t26, t23
 333  and       t27, t23, 63
 334  set       t28, 0
 335  if_eq     t27, 0, -> 339
 336  mul       t29, seat, 6
 337  add       t30, t29, t26
 338  load      t28, grid[t30]
 339  sum       t26, t28, table 1
 340  add       t24, t25, t26
 341  set       t9, t24
 342  add       t5, t5, t9
 343  jump      -> 284
 344  set       t6, t4
 345  set       t7, t5
 346  if_unseen -> 350
 347  if_eq     t7, 0, -> 350
 348  note      1, seat, t6
 349  note      1, seat, t7
 350  first     t8, t6
 351  bump      score[t8], t7
 352  each      t0, t2, 0, -> 237
 353  set       seat, t1
 354  add       deals_done, deals_done, 1
 355  next      seat, dealer, 7, 0
 356  if_lt     deals_done, 9, -> 368
 357  mul       t0, score, -1
 358  mul       t1, score[1], -1
 359  mul       t2, score[2], -1
 360  leaders   t0, t0, 7
 361  next      t1, dealer, t0, 0
 362  single    t2, t1
 363  and       t3, t2, t0
 364  clear     t4, t0, t3
 365  if_ne     t4, 0, -> 367
 366  end_game  win, t0
 367  end_game  draw, t0
 368  next      t0, dealer, 7, 0
 369  single    t1, t0
 370  next      dealer, dealer, t1, 0
 371  end_deal
 372  jump      -> 0
; features
 373  load      t0, hand[seat]
 374  count     t1, t0, -1
 375  set       t2, 0
 376  set       t3, 14
 377  if_eq     t3, 0, -> 437
 378  first     t4, t3
 379  single    t5, t4
 380  clear     t3, t3, t5
 381  single    t6, t4
 382  count     t7, t6, 14
 383  mul       t8, t4, t7
 384  sub       t9, t8, 1
 385  single    t10, t9
 386  and       t11, t10, 63
 387  and       t12, t11, 63
 388  single    t13, t4
 389  count     t14, t13, 14
 390  add       t15, t4, 3
 391  mul       t16, t15, t14
 392  sub       t17, t16, 1
 393  single    t18, t17
 394  and       t19, t18, 63
 395  and       t20, t19, 63
 396  first     t21, t12
 397  and       t22, t12, 63
 398  set       t23, 0
 399  if_eq     t22, 0, -> 403
 400  mul       t24, seat, 6
 401  add       t25, t24, t21
 402  load      t23, grid[t25]
 403  spread    t24, t23, table 0
 404  first     t25, t20
 405  and       t26, t20, 63
 406  set       t27, 0
 407  if_eq     t26, 0, -> 411
 408  mul       t28, seat, 6
 409  add       t29, t28, t25
 410  load      t27, grid[t29]
 411  spread    t28, t27, table 0
 412  mul       t29, t24, 0x1000100010001
 413  mul       t30, t28, 0x1000100010001
 414  if_ne     t29, t30, -> 417
 415  set       t21, 0
 416  jump      -> 434
 417  first     t22, t12
 418  and       t23, t12, 63
 419  set       t24, 0
 420  if_eq     t23, 0, -> 424
 421  mul       t25, seat, 6
 422  add       t26, t25, t22
 423  load      t24, grid[t26]
 424  sum       t22, t24, table 1
 425  first     t23, t20
 426  and       t24, t20, 63
 427  set       t25, 0
 428  if_eq     t24, 0, -> 432
 429  mul       t26, seat, 6
 430  add       t27, t26, t23
 431  load      t25, grid[t27]
 432  sum       t23, t25, table 1
 433  add       t21, t22, t23
 434  set       t6, t21
 435  add       t2, t2, t6
 436  jump      -> 377
 437  mul       t2, t2, -1
 438  feature   t2
 439  load      t2, score[seat]
 440  total     t3, score
 441  feature   t2
 442  feature   t3
 443  min       t2, t1, 1
 444  feature   t1
 445  feature   t2
 446  tally     t0, 0x1000100010001
 447  tally     t0, 0x2000200020002
 448  tally     t0, 0x4000400040004
 449  tally     t0, 0x8000800080008
 450  tally     t0, 0x10001000100010
 451  tally     t0, 0x20002000200020
 452  tally     t0, 0x40004000400040
 453  tally     t0, 0x80008000800080
 454  tally     t0, 0x100010001000100
 455  tally     t0, 0x200020002000200
 456  tally     t0, 0x400040004000400
 457  tally     t0, 0x800080008000800
 458  tally     t0, 0x1000100010001000
 459  tally     t0, 0x1fff
 460  tally     t0, 0x1fff0000
 461  tally     t0, 0x1fff00000000
 462  tally     t0, 0x1fff000000000000
 463  spread    t2, t0, table 2
 464  count     t2, t2, -1
 465  set       t3, 0
 466  set       t4, 15
 467  if_eq     t4, 0, -> 480
 468  first     t5, t4
 469  single    t6, t5
 470  clear     t4, t4, t6
 471  lookup    t7, t5, table 3
 472  and       t8, t0, t7
 473  count     t7, t8, -1
 474  lookup    t8, t5, table 3
 475  and       t9, t0, t8
 476  count     t8, t9, -1
 477  mul       t7, t7, t8
 478  add       t3, t3, t7
 479  jump      -> 467
 480  feature   t2
 481  feature   t3
 482  set       t2, 0
 483  set       t3, 63
 484  if_eq     t3, 0, -> 495
 485  first     t4, t3
 486  single    t5, t4
 487  clear     t3, t3, t5
 488  mul       t6, seat, 6
 489  add       t7, t6, t4
 490  load      t8, grid[t7]
 491  clear     t9, t8, (face up)
 492  if_eq     t9, 0, -> 484
 493  or        t2, t2, t5
 494  jump      -> 484
 495  count     t3, t2, -1
 496  feature   t3
 497  set       t4, 0
 498  mul       t5, seat, 6
 499  load      t6, grid[t5]
 500  or        t4, t4, t6
 501  mul       t5, seat, 6
 502  add       t6, t5, 1
 503  load      t7, grid[t6]
 504  or        t4, t4, t7
 505  mul       t5, seat, 6
 506  add       t6, t5, 2
 507  load      t7, grid[t6]
 508  or        t4, t4, t7
 509  mul       t5, seat, 6
 510  add       t6, t5, 3
 511  load      t7, grid[t6]
 512  or        t4, t4, t7
 513  mul       t5, seat, 6
 514  add       t6, t5, 4
 515  load      t7, grid[t6]
 516  or        t4, t4, t7
 517  mul       t5, seat, 6
 518  add       t6, t5, 5
 519  load      t7, grid[t6]
 520  or        t4, t4, t7
 521  count     t5, t4, -1
 522  feature   t5
 523  horizon
 524  jump      -> 373
