; bytecode 3: 2 players, 52 cards, 49 registers, 11 tables
   0  new_deal  stock
   1  next      seat, dealer, 3, 0
   2  horizon
   3  set       t0, 3
   4  deal      stock, hand, 10, dealer, t0
   5  horizon
   6  take      stock, turn_up, 1
   7  set       seat, dealer
   8  dealt     0
   9  next      seat, dealer, 3, 0
  10  set       t0, turn_up
  11  move      turn_up, discard, t0
  12  set       phase, 0
  13  next      seat, dealer, 3, 0
  14  set       t0, 0
  15  set       t1, 3
  16  set       t2, seat
  17  set       t3, seat
  18  set       seat, t3
  19  set       t4, 0
  20  if_eq     discard, 0, -> 22
  21  set       t4, 1
  22  set       t5, 1
  23  offer     "draw discard", t4, -> 26
  24  choose    "pass", t5, -> 29
  25  jump      -> 29
  26  single    t0, seat
  27  jump      -> 30
  28  jump      -> 29
  29  each      t1, t3, 0, -> 18
  30  set       seat, t2
  31  if_eq     t0, 0, -> 37
  32  next      seat, seat, t0, 0
  33  take      discard, hand[seat], 1
  34  set       t1, pick
  35  set       has_spare, 1
  36  jump      -> 49
  37  set       t1, 0
  38  set       t2, 0
  39  count     t3, stock, -1
  40  if_lt     t3, 1, -> 42
  41  set       t2, 1
  42  if_eq     t2, 0, -> 44
  43  set       t1, 1
  44  choose    "draw stock", t1, -> 46
  45  jump      -> 49
  46  set       t1, seat
  47  horizon
  48  take      stock, hand[t1], 1
  49  set       t1, 1
  50  if_ne     t1, 0, -> 127
  51  if_eq     knocker, 0, -> 53
  52  jump      -> 189
  53  count     t2, stock, -1
  54  if_ge     t2, 3, -> 127
  55  if_ne     knocker, 0, -> 126
  56  set       t2, 0
  57  if_eq     discard, 0, -> 90
  58  if_ne     knocker, 0, -> 90
  59  top       t3, discard
  60  single    t4, t3
  61  load      t5, hand[seat]
  62  or        t6, t5, t4
  63  deadwood  t3, t6, 0, table 0
  64  if_ge     t3, 21, -> 90
  65  top       t3, discard
  66  single    t4, t3
  67  load      t5, hand[seat]
  68  or        t6, t5, t4
  69  set       t7, 0
  70  set       t8, t6
  71  if_eq     t8, 0, -> 88
  72  first     t9, t8
  73  single    t10, t9
  74  clear     t8, t8, t10
  75  top       t11, discard
  76  single    t12, t11
  77  load      t13, hand[seat]
  78  or        t14, t13, t12
  79  clear     t15, t14, t10
  80  set       t16, 0
  81  deadwood  t17, t15, 0, table 0
  82  if_ge     t17, 11, -> 84
  83  set       t16, 1
  84  set       t11, t16
  85  if_eq     t11, 0, -> 71
  86  or        t7, t7, t10
  87  jump      -> 71
  88  if_eq     t7, 0, -> 90
  89  set       t2, 1
  90  set       t8, 1
  91  offer     "draw discard", t2, -> 94
  92  choose    "pass", t8, -> 126
  93  jump      -> 126
  94  take      discard, hand[seat], 1
  95  set       t2, 0
  96  if_ne     knocker, 0, -> 118
  97  load      t3, hand[seat]
  98  deadwood  t3, t3, 0, table 0
  99  if_ge     t3, 21, -> 118
 100  set       t3, 0
 101  load      t4, hand[seat]
 102  set       t5, t4
 103  if_eq     t5, 0, -> 117
 104  first     t6, t5
 105  single    t7, t6
 106  clear     t5, t5, t7
 107  load      t8, hand[seat]
 108  clear     t9, t8, t7
 109  set       t10, 0
 110  deadwood  t11, t9, 0, table 0
 111  if_ge     t11, 11, -> 113
 112  set       t10, 1
 113  set       t8, t10
 114  if_eq     t8, 0, -> 103
 115  or        t3, t3, t7
 116  jump      -> 103
 117  set       t2, t3
 118  choose    "knock" (untold), t2, secret, same turn, -> 120
 119  jump      -> 125
 120  set       t2, pick
 121  move      hand[seat], out_of_play, t2
 122  single    knocker, seat
 123  set       has_spare, 0
 124  jump      -> 125
 125  jump      -> 126
 126  jump      -> 189
 127  if_ne     t1, 0, -> 150
 128  set       has_spare, 0
 129  set       t2, 0
 130  set       t3, 0
 131  count     t4, stock, -1
 132  if_lt     t4, 1, -> 134
 133  set       t3, 1
 134  if_eq     t3, 0, -> 136
 135  set       t2, 1
 136  set       t4, 0
 137  if_eq     discard, 0, -> 139
 138  set       t4, 1
 139  offer     "draw stock", t2, -> 142
 140  choose    "draw discard", t4, -> 147
 141  jump      -> 150
 142  set       t2, seat
 143  horizon
 144  take      stock, hand[t2], 1
 145  set       has_spare, 1
 146  jump      -> 150
 147  take      discard, hand[seat], 1
 148  set       t2, pick
 149  set       has_spare, 1
 150  set       t1, 0
 151  load      t2, hand[seat]
 152  set       t3, 0
 153  if_ne     knocker, 0, -> 175
 154  load      t4, hand[seat]
 155  deadwood  t4, t4, 0, table 0
 156  if_ge     t4, 21, -> 175
 157  set       t4, 0
 158  load      t5, hand[seat]
 159  set       t6, t5
 160  if_eq     t6, 0, -> 174
 161  first     t7, t6
 162  single    t8, t7
 163  clear     t6, t6, t8
 164  load      t9, hand[seat]
 165  clear     t10, t9, t8
 166  set       t11, 0
 167  deadwood  t12, t10, 0, table 0
 168  if_ge     t12, 11, -> 170
 169  set       t11, 1
 170  set       t9, t11
 171  if_eq     t9, 0, -> 160
 172  or        t4, t4, t8
 173  jump      -> 160
 174  set       t3, t4
 175  offer     "discard", t2, -> 178
 176  choose    "knock" (untold), t3, secret, same turn, -> 182
 177  jump      -> 187
 178  set       t2, pick
 179  move      hand[seat], discard, t2
 180  set       has_spare, 0
 181  jump      -> 187
 182  set       t2, pick
 183  move      hand[seat], out_of_play, t2
 184  single    knocker, seat
 185  set       has_spare, 0
 186  jump      -> 187
 187  next      seat, seat, 3, 0
 188  jump      -> 50
 189  set       phase, 1
 190  next      seat, dealer, 3, 0
 191  horizon
 192  if_ne     knocker, 0, -> 194
 193  jump      -> 303
 194  set       t0, 0
 195  first     t1, knocker
 196  set       t2, 0
 197  if_eq     knocker, 0, -> 199
 198  load      t2, hand[t1]
 199  deadwood  t1, t2, 0, table 0
 200  if_ne     t1, 0, -> 202
 201  set       t0, 1
 202  if_ne     t0, 0, -> 211
 203  first     t1, knocker
 204  horizon
 205  set       t2, 0
 206  if_eq     knocker, 0, -> 208
 207  load      t2, hand[t1]
 208  if_eq     knocker, 0, -> 210
 209  show      hand[t1], -1
 210  set       laid_off_on, t2
 211  set       t1, 3
 212  set       t2, seat
 213  next      t3, dealer, t1, 0
 214  set       seat, t3
 215  load      t4, hand[seat]
 216  show      hand[seat], -1
 217  if_unseen -> 221
 218  if_ne     t4, 0, -> 221
 219  single    t5, seat
 220  note      0, seat, t5
 221  single    t5, seat
 222  if_eq     t5, knocker, -> 225
 223  set       t5, laid_off_on
 224  jump      -> 226
 225  set       t5, 0
 226  deadwood  t5, t4, t5, table 0
 227  store     worth[seat], t5
 228  if_unseen -> 231
 229  load      t5, worth[seat]
 230  note      1, seat, t5
 231  load      t5, worth[seat]
 232  mul       t5, t5, -2
 233  store     strength[seat], t5
 234  each      t1, t3, 0, -> 214
 235  set       seat, t2
 236  mul       t1, t0, 2
 237  sub       t1, t1, 1
 238  first     t2, knocker
 239  if_eq     knocker, 0, -> 241
 240  bump      strength[t2], t1
 241  leaders   t1, strength, 3
 242  set       t2, 0
 243  set       t3, 3
 244  if_eq     t3, 0, -> 260
 245  first     t4, t3
 246  single    t5, t4
 247  clear     t3, t3, t5
 248  load      t6, worth[t4]
 249  next      t7, dealer, t1, 0
 250  single    t8, t7
 251  and       t9, t8, t1
 252  first     t10, t9
 253  set       t11, 0
 254  if_eq     t9, 0, -> 256
 255  load      t11, worth[t10]
 256  set       t7, t11
 257  sub       t6, t6, t7
 258  add       t2, t2, t6
 259  jump      -> 244
 260  set       t3, t1
 261  set       t4, seat
 262  if_eq     t3, 0, -> 274
 263  next      t5, dealer, t3, 0
 264  set       seat, t5
 265  set       t6, seat
 266  if_unseen -> 271
 267  if_eq     t2, 0, -> 271
 268  single    t7, t6
 269  note      2, seat, t7
 270  note      2, seat, t2
 271  bump      score[t6], t2
 272  each      t3, t5, 0, -> 264
 273  set       seat, t4
 274  if_none   knocker, 3, -> 288
 275  first     t3, knocker
 276  set       t4, 0
 277  if_eq     knocker, 0, -> 279
 278  load      t4, worth[t3]
 279  set       t3, t4
 280  if_ne     t3, 0, -> 288
 281  set       t3, knocker
 282  if_unseen -> 285
 283  note      3, seat, t3
 284  note      3, seat, 25
 285  first     t4, t3
 286  if_eq     t3, 0, -> 288
 287  bump      score[t4], 25
 288  if_eq     knocker, 0, -> 303
 289  if_eq     knocker, t1, -> 303
 290  set       t3, t1
 291  set       t4, seat
 292  if_eq     t3, 0, -> 303
 293  next      t5, dealer, t3, 0
 294  set       seat, t5
 295  set       t6, seat
 296  if_unseen -> 300
 297  single    t7, t6
 298  note      4, seat, t7
 299  note      4, seat, 25
 300  bump      score[t6], 25
 301  each      t3, t5, 0, -> 294
 302  set       seat, t4
 303  horizon
 304  add       deals_done, deals_done, 1
 305  next      seat, dealer, 3, 0
 306  if_ge     deals_done, 10, -> 309
 307  max       t0, score, score[1]
 308  if_lt     t0, 100, -> 317
 309  leaders   t0, score, 3
 310  next      t1, dealer, t0, 0
 311  single    t2, t1
 312  and       t3, t2, t0
 313  clear     t4, t0, t3
 314  if_ne     t4, 0, -> 316
 315  end_game  win, t0
 316  end_game  draw, t0
 317  next      t0, dealer, 3, 0
 318  single    t1, t0
 319  next      dealer, dealer, t1, 0
 320  end_deal
 321  jump      -> 0
; features
 322  load      t0, hand[seat]
 323  if_eq     has_spare, 0, -> 343
 324  set       t1, 0
 325  set       t2, -4611686018427387904
 326  set       t3, t0
 327  if_eq     t3, 0, -> 340
 328  first     t4, t3
 329  single    t5, t4
 330  clear     t3, t3, t5
 331  clear     t6, t0, t5
 332  deadwood  t6, t6, 0, table 0
 333  mul       t7, t6, -1
 334  if_lt     t7, t2, -> 339
 335  if_eq     t7, t2, -> 338
 336  set       t2, t7
 337  set       t1, 0
 338  or        t1, t1, t5
 339  jump      -> 327
 340  first     t3, t1
 341  single    t4, t3
 342  clear     t0, t0, t4
 343  count     t1, t0, -1
 344  deadwood  t2, t0, 0, table 0
 345  mul       t3, t2, -1
 346  feature   t3
 347  min       t3, t1, 1
 348  feature   t1
 349  feature   t3
 350  tally     t0, 0x1000100010001
 351  tally     t0, 0x2000200020002
 352  tally     t0, 0x4000400040004
 353  tally     t0, 0x8000800080008
 354  tally     t0, 0x10001000100010
 355  tally     t0, 0x20002000200020
 356  tally     t0, 0x40004000400040
 357  tally     t0, 0x80008000800080
 358  tally     t0, 0x100010001000100
 359  tally     t0, 0x200020002000200
 360  tally     t0, 0x400040004000400
 361  tally     t0, 0x800080008000800
 362  tally     t0, 0x1000100010001000
 363  tally     t0, 0x1fff
 364  tally     t0, 0x1fff0000
 365  tally     t0, 0x1fff00000000
 366  tally     t0, 0x1fff000000000000
 367  spread    t3, t0, table 1
 368  count     t3, t3, -1
 369  feature   t3
 370  set       t3, 0
 371  set       t4, 15
 372  if_eq     t4, 0, -> 385
 373  first     t5, t4
 374  single    t6, t5
 375  clear     t4, t4, t6
 376  lookup    t7, t5, table 2
 377  and       t8, t0, t7
 378  count     t7, t8, -1
 379  lookup    t8, t5, table 2
 380  and       t9, t0, t8
 381  count     t8, t9, -1
 382  mul       t7, t7, t8
 383  add       t3, t3, t7
 384  jump      -> 372
 385  feature   t3
 386  having    t3, t0, 2, table 3
 387  having    t4, t0, 3, table 3
 388  count     t5, t3, -1
 389  feature   t5
 390  count     t6, t4, -1
 391  feature   t6
 392  spread    t3, t0, table 4
 393  count     t4, t3, -1
 394  feature   t4
 395  shl       t3, t0, 1
 396  and       t4, t3, 0xffe0ffe0ffe0ffe
 397  shr       t5, t0, 12
 398  and       t6, t5, 0x1000100010001
 399  or        t7, t4, t6
 400  and       t8, t0, t7
 401  shl       t9, t0, 2
 402  and       t10, t9, 0xffc0ffc0ffc0ffc
 403  shr       t11, t0, 11
 404  and       t12, t11, 0x2000200020002
 405  or        t13, t10, t12
 406  and       t14, t0, t13
 407  count     t15, t8, -1
 408  feature   t15
 409  count     t16, t14, -1
 410  feature   t16
 411  feature   t2
 412  set       t3, 0
 413  single    t4, seat
 414  if_ne     knocker, t4, -> 416
 415  set       t3, 1
 416  set       t4, 0
 417  single    t5, seat
 418  if_ne     knocker, t5, -> 420
 419  set       t4, 1
 420  count     t5, stock, -1
 421  mul       t4, t4, t5
 422  set       t5, 0
 423  single    t6, seat
 424  if_ne     knocker, t6, -> 426
 425  set       t5, 1
 426  mul       t5, t5, t2
 427  feature   t3
 428  feature   t4
 429  feature   t5
 430  load      t0, hand[seat]
 431  single    t1, arg
 432  lookup    t2, pick, table 5
 433  and       t3, t1, t2
 434  lookup    t4, arg, table 6
 435  lookup    t5, pick, table 5
 436  and       t6, t4, t5
 437  lookup    t7, arg, table 7
 438  and       t8, t7, t6
 439  lookup    t9, arg, table 3
 440  lookup    t10, pick, table 5
 441  and       t11, t9, t10
 442  lookup    t12, seat, table 8
 443  load      t13, hand[t12]
 444  count     t14, t13, -1
 445  having    t14, t0, 2, table 3
 446  count     t15, t14, -1
 447  feature   t15
 448  having    t16, t0, 3, table 3
 449  count     t17, t16, -1
 450  feature   t17
 451  spread    t18, t0, table 9
 452  count     t19, t0, t18
 453  feature   t19
 454  best      t20, t0, table 10
 455  lookup    t21, t20, table 10
 456  feature   t21
 457  set       t22, 0
 458  count     t23, t0, 0x1fff
 459  max       t22, t22, t23
 460  count     t24, t0, 0x1fff0000
 461  max       t22, t22, t24
 462  count     t25, t0, 0x1fff00000000
 463  max       t22, t22, t25
 464  count     t26, t0, 0x1fff000000000000
 465  max       t22, t22, t26
 466  feature   t22
 467  set       t12, 0x1fff1fff1fff1fff
 468  clear     t12, t12, discard
 469  clear     t12, t12, turn_up
 470  clear     t12, t12, t0
 471  sum       t13, t3, table 10
 472  feature   t13
 473  count     t14, t12, t8
 474  feature   t14
 475  count     t15, t12, t8
 476  min       t16, t15, 1
 477  feature   t16
 478  count     t17, t12, t6
 479  feature   t17
 480  count     t18, t0, t6
 481  feature   t18
 482  count     t19, t0, t8
 483  feature   t19
 484  count     t20, t0, t11
 485  feature   t20
 486  union     t12, hand
 487  load      t13, hand[seat]
 488  clear     t14, t12, t13
 489  count     t15, t13, -1
 490  feature   t15
 491  count     t16, t14, -1
 492  feature   t16
 493  sum       t17, t13, table 10
 494  feature   t17
 495  count     t12, stock, -1
 496  feature   t12
 497  count     t12, discard, -1
 498  feature   t12
 499  top       t13, discard
 500  single    t14, t13
 501  sum       t15, t14, table 10
 502  feature   t15
 503  spread    t16, t14, table 6
 504  count     t17, t0, t16
 505  feature   t17
 506  count     t12, turn_up, -1
 507  feature   t12
 508  sum       t13, turn_up, table 10
 509  feature   t13
 510  count     t14, turn_up, t6
 511  min       t15, t14, 1
 512  count     t16, turn_up, t8
 513  min       t17, t16, 1
 514  sub       t18, t15, t17
 515  feature   t18
 516  count     t19, turn_up, t6
 517  feature   t19
 518  count     t20, turn_up, t11
 519  feature   t20
 520  load      t12, score[seat]
 521  feature   t12
 522  total     t13, score
 523  sub       t14, t13, t12
 524  feature   t14
 525  single    t12, dealer
 526  single    t13, seat
 527  count     t14, t12, t13
 528  feature   t14
 529  feature   deals_done
 530  feature   phase
 531  single    t12, seat
 532  count     t13, knocker, t12
 533  feature   t13
 534  count     t12, t0, laid_off_on
 535  feature   t12
 536  count     t13, t3, laid_off_on
 537  feature   t13
 538  feature   has_spare
 539  load      t12, strength[seat]
 540  feature   t12
 541  count     t13, t12, -1
 542  min       t14, t13, 1
 543  feature   t14
 544  total     t15, strength
 545  sub       t16, t15, t12
 546  feature   t16
 547  load      t12, worth[seat]
 548  feature   t12
 549  count     t13, t12, -1
 550  min       t14, t13, 1
 551  feature   t14
 552  total     t15, worth
 553  sub       t16, t15, t12
 554  feature   t16
 555  horizon
 556  jump      -> 322
