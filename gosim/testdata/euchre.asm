; bytecode 2: 4 players, 24 cards, 62 registers, 12 tables
   0  new_deal  stock
   1  set       active, 15
   2  next      seat, dealer, 15, 0
   3  horizon
   4  deal      stock, hand, 5, dealer, active
   5  horizon
   6  take      stock, turn_up, 1
   7  set       seat, dealer
   8  dealt     0
   9  set       phase, 0
  10  next      seat, dealer, 15, 0
  11  set       t0, active
  12  set       t1, seat
  13  if_eq     t0, 0, -> 40
  14  next      t2, dealer, t0, 0
  15  set       seat, t2
  16  first     t3, turn_up
  17  lookup    t4, t3, table 0
  18  spread    t5, t4, table 1
  19  set       t6, 1
  20  offer     "name", t5, -> 23
  21  choose    "pass", t6, -> 38
  22  jump      -> 38
  23  lookup    t3, arg, table 2
  24  set       trump, t3
  25  and       t4, t3, 0x1f801f801f801f80
  26  and       top_trump_1, t4, 0x200020002000200
  27  and       t4, t3, 0x1f801f801f801f80
  28  spread    t5, t4, table 3
  29  clear     t6, t5, t3
  30  and       t7, t6, 0x1f801f801f801f80
  31  and       top_trump_2, t7, 0x200020002000200
  32  and       t4, t3, 0x1f801f801f801f80
  33  or        t5, t4, top_trump_1
  34  or        trumps, t5, top_trump_2
  35  single    maker, seat
  36  jump      -> 39
  37  jump      -> 38
  38  each      t0, t2, 0, -> 15
  39  set       seat, t1
  40  if_eq     maker, 0, -> 63
  41  single    t0, dealer
  42  and       t0, t0, active
  43  set       t1, seat
  44  if_eq     t0, 0, -> 63
  45  next      t2, dealer, t0, 0
  46  set       seat, t2
  47  set       t3, turn_up
  48  move      turn_up, hand[seat], t3
  49  load      t4, hand[seat]
  50  clear     t5, t4, t3
  51  set       t6, -1
  52  clear     t7, t6, t3
  53  choose    "discard" (untold), t5, secret, same turn, -> 59
  54  if_unseen -> 56
  55  show      hand[seat], t7, silent
  56  set       pick, 0
  57  set       arg, 0
  58  jump      -> 59
  59  set       t4, pick
  60  move      hand[seat], out_of_play, t4
  61  each      t0, t2, 0, -> 46
  62  set       seat, t1
  63  if_ne     maker, 0, -> 98
  64  set       t0, active
  65  set       t1, seat
  66  if_eq     t0, 0, -> 98
  67  next      t2, dealer, t0, 0
  68  set       seat, t2
  69  first     t3, turn_up
  70  lookup    t4, t3, table 0
  71  set       t5, 0x1fff1fff1fff1fff
  72  clear     t6, t5, t4
  73  spread    t7, t6, table 1
  74  set       t8, 0
  75  count     t9, t0, -1
  76  if_lt     t9, 2, -> 78
  77  set       t8, 1
  78  offer     "name", t7, -> 81
  79  choose    "pass", t8, -> 96
  80  jump      -> 96
  81  lookup    t3, arg, table 2
  82  set       trump, t3
  83  and       t4, t3, 0x1f801f801f801f80
  84  and       top_trump_1, t4, 0x200020002000200
  85  and       t4, t3, 0x1f801f801f801f80
  86  spread    t5, t4, table 3
  87  clear     t6, t5, t3
  88  and       t7, t6, 0x1f801f801f801f80
  89  and       top_trump_2, t7, 0x200020002000200
  90  and       t4, t3, 0x1f801f801f801f80
  91  or        t5, t4, top_trump_1
  92  or        trumps, t5, top_trump_2
  93  single    maker, seat
  94  jump      -> 97
  95  jump      -> 96
  96  each      t0, t2, 0, -> 68
  97  set       seat, t1
  98  if_ne     maker, 0, -> 100
  99  jump      -> 320
 100  set       t0, maker
 101  set       t1, seat
 102  if_eq     t0, 0, -> 118
 103  next      t2, dealer, t0, 0
 104  set       seat, t2
 105  set       t3, 1
 106  set       t4, 1
 107  offer     "alone", t3, -> 110
 108  choose    "pass", t4, same turn, -> 116
 109  jump      -> 116
 110  set       alone, 1
 111  lookup    t3, seat, table 4
 112  clear     t4, active, t3
 113  single    t5, seat
 114  or        active, t4, t5
 115  jump      -> 116
 116  each      t0, t2, 0, -> 104
 117  set       seat, t1
 118  set       phase, 1
 119  next      seat, dealer, 15, 0
 120  set       to_follow, 0
 121  next      seat, dealer, active, 0
 122  holders   t0, hand, -1
 123  and       t1, t0, active
 124  if_ne     t1, 0, -> 126
 125  jump      -> 216
 126  set       led, 0
 127  set       to_follow, 0
 128  set       t0, active
 129  set       t1, seat
 130  if_eq     t0, 0, -> 194
 131  set       t2, seat
 132  single    t3, t2
 133  if_any    t0, t3, -> 135
 134  next      t2, t2, t0, 0
 135  set       seat, t2
 136  if_unseen -> 164
 137  first     t3, to_follow
 138  lookup    t4, t3, table 5
 139  if_none   to_follow, trumps, -> 142
 140  set       t5, trumps
 141  jump      -> 146
 142  first     t6, to_follow
 143  lookup    t7, t6, table 0
 144  and       t8, t7, 0x1f801f801f801f80
 145  clear     t5, t8, trumps
 146  and       t5, t5, 0x1f801f801f801f80
 147  or        t6, t4, t5
 148  load      t7, hand[seat]
 149  if_none   t7, t6, -> 164
 150  first     t3, to_follow
 151  lookup    t4, t3, table 5
 152  if_none   to_follow, trumps, -> 155
 153  set       t5, trumps
 154  jump      -> 159
 155  first     t6, to_follow
 156  lookup    t7, t6, table 0
 157  and       t8, t7, 0x1f801f801f801f80
 158  clear     t5, t8, trumps
 159  and       t5, t5, 0x1f801f801f801f80
 160  or        t6, t4, t5
 161  set       t7, 0x1f801f801f801f80
 162  clear     t8, t7, t6
 163  note      0, seat, t8
 164  first     t3, to_follow
 165  lookup    t4, t3, table 5
 166  if_none   to_follow, trumps, -> 169
 167  set       t5, trumps
 168  jump      -> 173
 169  first     t6, to_follow
 170  lookup    t7, t6, table 0
 171  and       t8, t7, 0x1f801f801f801f80
 172  clear     t5, t8, trumps
 173  and       t5, t5, 0x1f801f801f801f80
 174  or        t6, t4, t5
 175  load      t7, hand[seat]
 176  prefer    t8, t7, t6
 177  choose    "play", t8, -> 179
 178  jump      -> 192
 179  if_unseen -> 187
 180  set       t9, -1
 181  and       t10, t9, t6
 182  if_any    pick, t10, -> 186
 183  if_unseen -> 185
 184  show      hand[seat], t10, silent
 185  jump      -> 187
 186  set       t9, t10
 187  set       t3, pick
 188  move      hand[seat], played[seat], t3
 189  if_ne     led, 0, -> 192
 190  set       led, t3
 191  set       to_follow, t3
 192  each      t0, t2, 0, -> 135
 193  set       seat, t1
 194  union     t0, played
 195  if_eq     t0, 0, -> 215
 196  union     t0, played
 197  and       t2, t0, trumps
 198  prefer    t3, t2, top_trump_1
 199  prefer    t1, t3, top_trump_2
 200  if_ne     t1, 0, -> 204
 201  first     t2, led
 202  lookup    t3, t2, table 0
 203  and       t1, t0, t3
 204  and       t1, t1, 0x1f801f801f801f80
 205  best      t2, t1, table 6
 206  single    t3, t2
 207  holders   t4, played, t3
 208  next      seat, seat, t4, 0
 209  union     t1, played
 210  gather    played, won[seat]
 211  bump      tricks[seat], 1
 212  if_unseen -> 215
 213  single    t1, seat
 214  note      1, seat, t1
 215  jump      -> 122
 216  next      seat, dealer, 15, 0
 217  horizon
 218  next      t0, dealer, 15, 0
 219  next      t1, dealer, 15, 0
 220  next      t2, t1, 15, 0
 221  single    t3, t2
 222  single    t4, t0
 223  or        t0, t4, t3
 224  set       t1, seat
 225  if_eq     t0, 0, -> 320
 226  next      t2, dealer, t0, 0
 227  set       seat, t2
 228  lookup    t3, seat, table 4
 229  set       t4, 0
 230  set       t5, t3
 231  if_eq     t5, 0, -> 238
 232  first     t6, t5
 233  single    t7, t6
 234  clear     t5, t5, t7
 235  load      t8, tricks[t6]
 236  add       t4, t4, t8
 237  jump      -> 231
 238  set       t3, t4
 239  if_lt     t3, 3, -> 250
 240  lookup    t3, seat, table 4
 241  if_none   maker, t3, -> 250
 242  set       t3, seat
 243  if_unseen -> 247
 244  lookup    t4, t3, table 4
 245  note      2, seat, t4
 246  note      2, seat, 1
 247  lookup    t4, t3, table 7
 248  bump      score[t3], 1
 249  bump      score[t4], 1
 250  lookup    t3, seat, table 4
 251  set       t4, 0
 252  set       t5, t3
 253  if_eq     t5, 0, -> 260
 254  first     t6, t5
 255  single    t7, t6
 256  clear     t5, t5, t7
 257  load      t8, tricks[t6]
 258  add       t4, t4, t8
 259  jump      -> 253
 260  set       t3, t4
 261  if_lt     t3, 5, -> 272
 262  lookup    t3, seat, table 4
 263  if_none   maker, t3, -> 272
 264  set       t3, seat
 265  if_unseen -> 269
 266  lookup    t4, t3, table 4
 267  note      2, seat, t4
 268  note      2, seat, 1
 269  lookup    t4, t3, table 7
 270  bump      score[t3], 1
 271  bump      score[t4], 1
 272  lookup    t3, seat, table 4
 273  set       t4, 0
 274  set       t5, t3
 275  if_eq     t5, 0, -> 282
 276  first     t6, t5
 277  single    t7, t6
 278  clear     t5, t5, t7
 279  load      t8, tricks[t6]
 280  add       t4, t4, t8
 281  jump      -> 275
 282  set       t3, t4
 283  if_lt     t3, 5, -> 295
 284  lookup    t3, seat, table 4
 285  if_none   maker, t3, -> 295
 286  if_eq     alone, 0, -> 295
 287  set       t3, seat
 288  if_unseen -> 292
 289  lookup    t4, t3, table 4
 290  note      2, seat, t4
 291  note      2, seat, 2
 292  lookup    t4, t3, table 7
 293  bump      score[t3], 2
 294  bump      score[t4], 2
 295  lookup    t3, seat, table 4
 296  set       t4, 0
 297  set       t5, t3
 298  if_eq     t5, 0, -> 305
 299  first     t6, t5
 300  single    t7, t6
 301  clear     t5, t5, t7
 302  load      t8, tricks[t6]
 303  add       t4, t4, t8
 304  jump      -> 298
 305  set       t3, t4
 306  if_lt     t3, 3, -> 318
 307  lookup    t3, seat, table 4
 308  clear     t4, maker, t3
 309  if_eq     t4, 0, -> 318
 310  set       t3, seat
 311  if_unseen -> 315
 312  lookup    t4, t3, table 4
 313  note      2, seat, t4
 314  note      2, seat, 2
 315  lookup    t4, t3, table 7
 316  bump      score[t3], 2
 317  bump      score[t4], 2
 318  each      t0, t2, 0, -> 227
 319  set       seat, t1
 320  add       deals_done, deals_done, 1
 321  next      seat, dealer, 15, 0
 322  max       t0, score, score[1]
 323  max       t1, t0, score[2]
 324  max       t0, t1, score[3]
 325  if_lt     t0, 10, -> 336
 326  leaders   t0, score, 15
 327  next      t1, dealer, t0, 0
 328  single    t2, t1
 329  and       t3, t2, t0
 330  first     t4, t3
 331  lookup    t5, t4, table 4
 332  clear     t6, t0, t5
 333  if_ne     t6, 0, -> 335
 334  end_game  win, t0
 335  end_game  draw, t0
 336  next      t0, dealer, 15, 0
 337  single    t1, t0
 338  next      dealer, dealer, t1, 0
 339  end_deal
 340  jump      -> 0
; features
 341  load      t0, hand[seat]
 342  count     t1, t0, -1
 343  feature   0
 344  load      t2, score[seat]
 345  total     t3, score
 346  feature   t2
 347  feature   t3
 348  lookup    t2, seat, table 4
 349  set       t3, 0
 350  set       t4, t2
 351  if_eq     t4, 0, -> 359
 352  first     t5, t4
 353  single    t6, t5
 354  clear     t4, t4, t6
 355  load      t7, won[t5]
 356  count     t7, t7, -1
 357  add       t3, t3, t7
 358  jump      -> 351
 359  set       t2, t3
 360  union     t3, won
 361  count     t3, t3, -1
 362  feature   t2
 363  feature   t3
 364  min       t2, t1, 1
 365  feature   t1
 366  feature   t2
 367  tally     t0, 0x80008000800080
 368  tally     t0, 0x100010001000100
 369  tally     t0, 0x200020002000200
 370  tally     t0, 0x400040004000400
 371  tally     t0, 0x800080008000800
 372  tally     t0, 0x1000100010001000
 373  tally     t0, 0x1fff
 374  tally     t0, 0x1fff0000
 375  tally     t0, 0x1fff00000000
 376  tally     t0, 0x1fff000000000000
 377  spread    t2, t0, table 1
 378  count     t2, t2, -1
 379  set       t3, 0
 380  set       t4, 15
 381  if_eq     t4, 0, -> 394
 382  first     t5, t4
 383  single    t6, t5
 384  clear     t4, t4, t6
 385  lookup    t7, t5, table 2
 386  and       t8, t0, t7
 387  count     t7, t8, -1
 388  lookup    t8, t5, table 2
 389  and       t9, t0, t8
 390  count     t8, t9, -1
 391  mul       t7, t7, t8
 392  add       t3, t3, t7
 393  jump      -> 381
 394  feature   t2
 395  feature   t3
 396  and       t2, t0, trumps
 397  count     t3, t2, -1
 398  feature   t3
 399  clear     t2, t0, trumps
 400  sum       t2, t2, table 8
 401  or        t3, top_trump_1, top_trump_2
 402  clear     t4, trumps, t3
 403  and       t5, t0, t4
 404  sum       t3, t5, table 9
 405  add       t2, t2, t3
 406  or        t3, top_trump_1, top_trump_2
 407  and       t4, t0, t3
 408  count     t3, t4, -1
 409  mul       t3, t3, 100
 410  add       t2, t2, t3
 411  set       t3, 0
 412  union     t5, played
 413  and       t6, t5, trumps
 414  prefer    t7, t6, top_trump_1
 415  prefer    t4, t7, top_trump_2
 416  if_ne     t4, 0, -> 421
 417  first     t5, led
 418  lookup    t6, t5, table 0
 419  union     t7, played
 420  and       t4, t7, t6
 421  and       t4, t4, 0x1f801f801f801f80
 422  best      t5, t4, table 6
 423  load      t6, played[seat]
 424  single    t7, t5
 425  if_none   t6, t7, -> 517
 426  load      t4, played[seat]
 427  first     t5, t4
 428  single    t4, t5
 429  set       t5, 0x1f801f801f801f80
 430  clear     t6, t5, t0
 431  union     t7, played
 432  clear     t8, t6, t7
 433  union     t9, won
 434  clear     t5, t8, t9
 435  spread    t6, t4, table 10
 436  and       t6, t6, 0x1f801f801f801f80
 437  set       t7, t5
 438  if_none   t4, trumps, -> 441
 439  set       t8, trumps
 440  jump      -> 445
 441  first     t9, t4
 442  lookup    t10, t9, table 0
 443  and       t11, t10, 0x1f801f801f801f80
 444  clear     t8, t11, trumps
 445  and       t8, t8, 0x1f801f801f801f80
 446  and       t9, t6, t8
 447  if_none   t4, trumps, -> 450
 448  set       t10, trumps
 449  jump      -> 454
 450  first     t11, t4
 451  lookup    t12, t11, table 0
 452  and       t13, t12, 0x1f801f801f801f80
 453  clear     t10, t13, trumps
 454  and       t10, t10, 0x1f801f801f801f80
 455  clear     t11, trumps, t10
 456  or        t6, t9, t11
 457  if_none   t4, top_trump_2, -> 460
 458  set       t8, 0
 459  jump      -> 461
 460  or        t8, t6, top_trump_2
 461  and       t8, t8, 0x1f801f801f801f80
 462  set       t6, t8
 463  if_none   t4, top_trump_1, -> 466
 464  set       t8, 0
 465  jump      -> 467
 466  or        t8, t6, top_trump_1
 467  and       t8, t8, 0x1f801f801f801f80
 468  set       t6, t8
 469  if_none   led, trumps, -> 472
 470  set       t8, trumps
 471  jump      -> 476
 472  first     t9, led
 473  lookup    t10, t9, table 0
 474  and       t11, t10, 0x1f801f801f801f80
 475  clear     t8, t11, trumps
 476  and       t8, t8, 0x1f801f801f801f80
 477  and       t7, t7, t8
 478  and       t8, t5, t6
 479  count     t8, t8, -1
 480  mul       t8, t8, 100
 481  count     t9, t5, -1
 482  div       t8, t8, t9
 483  and       t9, t7, t6
 484  count     t9, t9, -1
 485  mul       t9, t9, 100
 486  count     t10, t7, -1
 487  div       t9, t9, t10
 488  sub       t10, t8, t9
 489  count     t11, t7, -1
 490  single    t12, t11
 491  first     t13, t12
 492  lookup    t11, t13, table 11
 493  mul       t10, t10, t11
 494  div       t10, t10, 100
 495  add       t10, t10, t9
 496  set       t11, 100
 497  sub       t10, t11, t10
 498  set       t3, 100
 499  count     t11, active, -1
 500  union     t12, played
 501  count     t12, t12, -1
 502  sub       t11, t11, t12
 503  max       t12, t11, 0
 504  min       t13, t12, 63
 505  set       t14, 1
 506  shl       t15, t14, t13
 507  sub       t16, t15, 1
 508  set       t17, t16
 509  set       t18, t17
 510  if_eq     t18, 0, -> 517
 511  first     t19, t18
 512  single    t20, t19
 513  clear     t18, t18, t20
 514  mul       t21, t3, t10
 515  div       t3, t21, 100
 516  jump      -> 510
 517  load      t4, tricks[seat]
 518  total     t5, tricks
 519  lookup    t6, seat, table 4
 520  set       t7, 0
 521  set       t8, t6
 522  if_eq     t8, 0, -> 529
 523  first     t9, t8
 524  single    t10, t9
 525  clear     t8, t8, t10
 526  load      t11, tricks[t9]
 527  add       t7, t7, t11
 528  jump      -> 522
 529  set       t6, t7
 530  union     t8, played
 531  and       t9, t8, trumps
 532  prefer    t10, t9, top_trump_1
 533  prefer    t7, t10, top_trump_2
 534  if_ne     t7, 0, -> 539
 535  first     t8, led
 536  lookup    t9, t8, table 0
 537  union     t10, played
 538  and       t7, t10, t9
 539  and       t7, t7, 0x1f801f801f801f80
 540  best      t8, t7, table 6
 541  single    t9, t8
 542  holders   t10, played, t9
 543  lookup    t11, seat, table 4
 544  and       t12, t10, t11
 545  count     t7, t12, -1
 546  min       t7, t7, 1
 547  feature   t4
 548  feature   t5
 549  feature   t3
 550  feature   t2
 551  feature   t6
 552  feature   t7
 553  set       t4, 0
 554  single    t5, seat
 555  if_ne     maker, t5, -> 557
 556  set       t4, 1
 557  set       t5, 0
 558  lookup    t6, seat, table 4
 559  single    t7, dealer
 560  if_none   t7, t6, -> 562
 561  set       t5, 1
 562  mul       t5, t4, t5
 563  mul       t6, t4, t2
 564  feature   t4
 565  feature   t5
 566  feature   t6
 567  mul       t5, t4, alone
 568  mul       t6, t4, alone
 569  mul       t6, t6, t2
 570  feature   t5
 571  feature   t6
 572  horizon
 573  jump      -> 341
