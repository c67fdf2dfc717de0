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
  99  jump      -> 317
 100  set       t0, maker
 101  set       t1, seat
 102  if_eq     t0, 0, -> 119
 103  next      t2, dealer, t0, 0
 104  set       seat, t2
 105  set       t3, 1
 106  set       t4, 1
 107  offer     "alone", t3, -> 110
 108  choose    "pass", t4, same turn, -> 117
 109  jump      -> 117
 110  set       alone, 1
 111  lookup    t3, seat, table 4
 112  lookup    t4, seat, table 5
 113  clear     t5, active, t4
 114  single    t6, seat
 115  or        active, t5, t6
 116  jump      -> 117
 117  each      t0, t2, 0, -> 104
 118  set       seat, t1
 119  set       phase, 1
 120  next      seat, dealer, 15, 0
 121  set       to_follow, 0
 122  next      seat, dealer, active, 0
 123  holders   t0, hand, -1
 124  and       t1, t0, active
 125  if_ne     t1, 0, -> 127
 126  jump      -> 217
 127  set       led, 0
 128  set       to_follow, 0
 129  set       t0, active
 130  set       t1, seat
 131  if_eq     t0, 0, -> 195
 132  set       t2, seat
 133  single    t3, t2
 134  if_any    t0, t3, -> 136
 135  next      t2, t2, t0, 0
 136  set       seat, t2
 137  if_unseen -> 165
 138  first     t3, to_follow
 139  lookup    t4, t3, table 6
 140  if_none   to_follow, trumps, -> 143
 141  set       t5, trumps
 142  jump      -> 147
 143  first     t6, to_follow
 144  lookup    t7, t6, table 0
 145  and       t8, t7, 0x1f801f801f801f80
 146  clear     t5, t8, trumps
 147  and       t5, t5, 0x1f801f801f801f80
 148  or        t6, t4, t5
 149  load      t7, hand[seat]
 150  if_none   t7, t6, -> 165
 151  first     t3, to_follow
 152  lookup    t4, t3, table 6
 153  if_none   to_follow, trumps, -> 156
 154  set       t5, trumps
 155  jump      -> 160
 156  first     t6, to_follow
 157  lookup    t7, t6, table 0
 158  and       t8, t7, 0x1f801f801f801f80
 159  clear     t5, t8, trumps
 160  and       t5, t5, 0x1f801f801f801f80
 161  or        t6, t4, t5
 162  set       t7, 0x1f801f801f801f80
 163  clear     t8, t7, t6
 164  note      0, seat, t8
 165  first     t3, to_follow
 166  lookup    t4, t3, table 6
 167  if_none   to_follow, trumps, -> 170
 168  set       t5, trumps
 169  jump      -> 174
 170  first     t6, to_follow
 171  lookup    t7, t6, table 0
 172  and       t8, t7, 0x1f801f801f801f80
 173  clear     t5, t8, trumps
 174  and       t5, t5, 0x1f801f801f801f80
 175  or        t6, t4, t5
 176  load      t7, hand[seat]
 177  prefer    t8, t7, t6
 178  choose    "play", t8, -> 180
 179  jump      -> 193
 180  if_unseen -> 188
 181  set       t9, -1
 182  and       t10, t9, t6
 183  if_any    pick, t10, -> 187
 184  if_unseen -> 186
 185  show      hand[seat], t10, silent
 186  jump      -> 188
 187  set       t9, t10
 188  set       t3, pick
 189  move      hand[seat], played[seat], t3
 190  if_ne     led, 0, -> 193
 191  set       led, t3
 192  set       to_follow, t3
 193  each      t0, t2, 0, -> 136
 194  set       seat, t1
 195  union     t0, played
 196  if_eq     t0, 0, -> 216
 197  union     t0, played
 198  and       t2, t0, trumps
 199  prefer    t3, t2, top_trump_1
 200  prefer    t1, t3, top_trump_2
 201  if_ne     t1, 0, -> 205
 202  first     t2, led
 203  lookup    t3, t2, table 0
 204  and       t1, t0, t3
 205  and       t1, t1, 0x1f801f801f801f80
 206  best      t2, t1, table 7
 207  single    t3, t2
 208  holders   t4, played, t3
 209  next      seat, seat, t4, 0
 210  union     t1, played
 211  gather    played, won[seat]
 212  bump      tricks[seat], 1
 213  if_unseen -> 216
 214  single    t1, seat
 215  note      1, seat, t1
 216  jump      -> 123
 217  next      seat, dealer, 15, 0
 218  horizon
 219  next      t0, dealer, 15, 0
 220  next      t1, dealer, 15, 0
 221  next      t2, t1, 15, 0
 222  single    t3, t2
 223  single    t4, t0
 224  or        t0, t4, t3
 225  set       t1, seat
 226  if_eq     t0, 0, -> 317
 227  next      t2, dealer, t0, 0
 228  set       seat, t2
 229  lookup    t3, seat, table 4
 230  lookup    t4, seat, table 5
 231  set       t5, 0
 232  load      t6, tricks[seat]
 233  add       t5, t5, t6
 234  load      t6, tricks[t3]
 235  add       t5, t5, t6
 236  set       t3, t5
 237  if_lt     t3, 3, -> 250
 238  lookup    t3, seat, table 4
 239  lookup    t4, seat, table 5
 240  if_none   maker, t4, -> 250
 241  set       t3, seat
 242  if_unseen -> 247
 243  lookup    t4, t3, table 4
 244  lookup    t5, t3, table 5
 245  note      2, seat, t5
 246  note      2, seat, 1
 247  lookup    t4, t3, table 4
 248  bump      score[t3], 1
 249  bump      score[t4], 1
 250  lookup    t3, seat, table 4
 251  lookup    t4, seat, table 5
 252  set       t5, 0
 253  load      t6, tricks[seat]
 254  add       t5, t5, t6
 255  load      t6, tricks[t3]
 256  add       t5, t5, t6
 257  set       t3, t5
 258  if_lt     t3, 5, -> 271
 259  lookup    t3, seat, table 4
 260  lookup    t4, seat, table 5
 261  if_none   maker, t4, -> 271
 262  set       t3, seat
 263  if_unseen -> 268
 264  lookup    t4, t3, table 4
 265  lookup    t5, t3, table 5
 266  note      2, seat, t5
 267  note      2, seat, 1
 268  lookup    t4, t3, table 4
 269  bump      score[t3], 1
 270  bump      score[t4], 1
 271  lookup    t3, seat, table 4
 272  lookup    t4, seat, table 5
 273  set       t5, 0
 274  load      t6, tricks[seat]
 275  add       t5, t5, t6
 276  load      t6, tricks[t3]
 277  add       t5, t5, t6
 278  set       t3, t5
 279  if_lt     t3, 5, -> 293
 280  lookup    t3, seat, table 4
 281  lookup    t4, seat, table 5
 282  if_none   maker, t4, -> 293
 283  if_eq     alone, 0, -> 293
 284  set       t3, seat
 285  if_unseen -> 290
 286  lookup    t4, t3, table 4
 287  lookup    t5, t3, table 5
 288  note      2, seat, t5
 289  note      2, seat, 2
 290  lookup    t4, t3, table 4
 291  bump      score[t3], 2
 292  bump      score[t4], 2
 293  lookup    t3, seat, table 4
 294  lookup    t4, seat, table 5
 295  set       t5, 0
 296  load      t6, tricks[seat]
 297  add       t5, t5, t6
 298  load      t6, tricks[t3]
 299  add       t5, t5, t6
 300  set       t3, t5
 301  if_lt     t3, 3, -> 315
 302  lookup    t3, seat, table 4
 303  lookup    t4, seat, table 5
 304  clear     t5, maker, t4
 305  if_eq     t5, 0, -> 315
 306  set       t3, seat
 307  if_unseen -> 312
 308  lookup    t4, t3, table 4
 309  lookup    t5, t3, table 5
 310  note      2, seat, t5
 311  note      2, seat, 2
 312  lookup    t4, t3, table 4
 313  bump      score[t3], 2
 314  bump      score[t4], 2
 315  each      t0, t2, 0, -> 228
 316  set       seat, t1
 317  add       deals_done, deals_done, 1
 318  next      seat, dealer, 15, 0
 319  max       t0, score, score[1]
 320  max       t1, t0, score[2]
 321  max       t0, t1, score[3]
 322  if_lt     t0, 10, -> 335
 323  leaders   t0, score, 15
 324  next      t1, dealer, t0, 0
 325  single    t2, t1
 326  and       t3, t2, t0
 327  first     t4, t3
 328  lookup    t5, t4, table 5
 329  clear     t6, t0, t5
 330  if_ne     t6, 0, -> 333
 331  spread    t1, t0, table 5
 332  end_game  win, t1
 333  spread    t1, t0, table 5
 334  end_game  draw, t1
 335  next      t0, dealer, 15, 0
 336  single    t1, t0
 337  next      dealer, dealer, t1, 0
 338  end_deal
 339  jump      -> 0
; features
 340  load      t0, hand[seat]
 341  count     t1, t0, -1
 342  feature   0
 343  load      t2, score[seat]
 344  total     t3, score
 345  feature   t2
 346  feature   t3
 347  lookup    t2, seat, table 4
 348  lookup    t3, seat, table 5
 349  set       t4, 0
 350  load      t5, won[seat]
 351  count     t5, t5, -1
 352  add       t4, t4, t5
 353  load      t5, won[t2]
 354  count     t5, t5, -1
 355  add       t4, t4, t5
 356  set       t2, t4
 357  union     t3, won
 358  count     t3, t3, -1
 359  feature   t2
 360  feature   t3
 361  min       t2, t1, 1
 362  feature   t1
 363  feature   t2
 364  tally     t0, 0x80008000800080
 365  tally     t0, 0x100010001000100
 366  tally     t0, 0x200020002000200
 367  tally     t0, 0x400040004000400
 368  tally     t0, 0x800080008000800
 369  tally     t0, 0x1000100010001000
 370  tally     t0, 0x1fff
 371  tally     t0, 0x1fff0000
 372  tally     t0, 0x1fff00000000
 373  tally     t0, 0x1fff000000000000
 374  spread    t2, t0, table 1
 375  count     t2, t2, -1
 376  set       t3, 0
 377  set       t4, 15
 378  if_eq     t4, 0, -> 391
 379  first     t5, t4
 380  single    t6, t5
 381  clear     t4, t4, t6
 382  lookup    t7, t5, table 2
 383  and       t8, t0, t7
 384  count     t7, t8, -1
 385  lookup    t8, t5, table 2
 386  and       t9, t0, t8
 387  count     t8, t9, -1
 388  mul       t7, t7, t8
 389  add       t3, t3, t7
 390  jump      -> 378
 391  feature   t2
 392  feature   t3
 393  and       t2, t0, trumps
 394  count     t3, t2, -1
 395  feature   t3
 396  clear     t2, t0, trumps
 397  sum       t2, t2, table 8
 398  or        t3, top_trump_1, top_trump_2
 399  clear     t4, trumps, t3
 400  and       t5, t0, t4
 401  sum       t3, t5, table 9
 402  add       t2, t2, t3
 403  or        t3, top_trump_1, top_trump_2
 404  and       t4, t0, t3
 405  count     t3, t4, -1
 406  mul       t3, t3, 100
 407  add       t2, t2, t3
 408  set       t3, 0
 409  union     t5, played
 410  and       t6, t5, trumps
 411  prefer    t7, t6, top_trump_1
 412  prefer    t4, t7, top_trump_2
 413  if_ne     t4, 0, -> 418
 414  first     t5, led
 415  lookup    t6, t5, table 0
 416  union     t7, played
 417  and       t4, t7, t6
 418  and       t4, t4, 0x1f801f801f801f80
 419  best      t5, t4, table 7
 420  load      t6, played[seat]
 421  single    t7, t5
 422  if_none   t6, t7, -> 514
 423  load      t4, played[seat]
 424  first     t5, t4
 425  single    t4, t5
 426  set       t5, 0x1f801f801f801f80
 427  clear     t6, t5, t0
 428  union     t7, played
 429  clear     t8, t6, t7
 430  union     t9, won
 431  clear     t5, t8, t9
 432  spread    t6, t4, table 10
 433  and       t6, t6, 0x1f801f801f801f80
 434  set       t7, t5
 435  if_none   t4, trumps, -> 438
 436  set       t8, trumps
 437  jump      -> 442
 438  first     t9, t4
 439  lookup    t10, t9, table 0
 440  and       t11, t10, 0x1f801f801f801f80
 441  clear     t8, t11, trumps
 442  and       t8, t8, 0x1f801f801f801f80
 443  and       t9, t6, t8
 444  if_none   t4, trumps, -> 447
 445  set       t10, trumps
 446  jump      -> 451
 447  first     t11, t4
 448  lookup    t12, t11, table 0
 449  and       t13, t12, 0x1f801f801f801f80
 450  clear     t10, t13, trumps
 451  and       t10, t10, 0x1f801f801f801f80
 452  clear     t11, trumps, t10
 453  or        t6, t9, t11
 454  if_none   t4, top_trump_2, -> 457
 455  set       t8, 0
 456  jump      -> 458
 457  or        t8, t6, top_trump_2
 458  and       t8, t8, 0x1f801f801f801f80
 459  set       t6, t8
 460  if_none   t4, top_trump_1, -> 463
 461  set       t8, 0
 462  jump      -> 464
 463  or        t8, t6, top_trump_1
 464  and       t8, t8, 0x1f801f801f801f80
 465  set       t6, t8
 466  if_none   led, trumps, -> 469
 467  set       t8, trumps
 468  jump      -> 473
 469  first     t9, led
 470  lookup    t10, t9, table 0
 471  and       t11, t10, 0x1f801f801f801f80
 472  clear     t8, t11, trumps
 473  and       t8, t8, 0x1f801f801f801f80
 474  and       t7, t7, t8
 475  and       t8, t5, t6
 476  count     t8, t8, -1
 477  mul       t8, t8, 100
 478  count     t9, t5, -1
 479  div       t8, t8, t9
 480  and       t9, t7, t6
 481  count     t9, t9, -1
 482  mul       t9, t9, 100
 483  count     t10, t7, -1
 484  div       t9, t9, t10
 485  sub       t10, t8, t9
 486  count     t11, t7, -1
 487  single    t12, t11
 488  first     t13, t12
 489  lookup    t11, t13, table 11
 490  mul       t10, t10, t11
 491  div       t10, t10, 100
 492  add       t10, t10, t9
 493  set       t11, 100
 494  sub       t10, t11, t10
 495  set       t3, 100
 496  count     t11, active, -1
 497  union     t12, played
 498  count     t12, t12, -1
 499  sub       t11, t11, t12
 500  max       t12, t11, 0
 501  min       t13, t12, 63
 502  set       t14, 1
 503  shl       t15, t14, t13
 504  sub       t16, t15, 1
 505  set       t17, t16
 506  set       t18, t17
 507  if_eq     t18, 0, -> 514
 508  first     t19, t18
 509  single    t20, t19
 510  clear     t18, t18, t20
 511  mul       t21, t3, t10
 512  div       t3, t21, 100
 513  jump      -> 507
 514  load      t4, tricks[seat]
 515  total     t5, tricks
 516  lookup    t6, seat, table 4
 517  lookup    t7, seat, table 5
 518  set       t8, 0
 519  load      t9, tricks[seat]
 520  add       t8, t8, t9
 521  load      t9, tricks[t6]
 522  add       t8, t8, t9
 523  set       t6, t8
 524  union     t8, played
 525  and       t9, t8, trumps
 526  prefer    t10, t9, top_trump_1
 527  prefer    t7, t10, top_trump_2
 528  if_ne     t7, 0, -> 533
 529  first     t8, led
 530  lookup    t9, t8, table 0
 531  union     t10, played
 532  and       t7, t10, t9
 533  and       t7, t7, 0x1f801f801f801f80
 534  best      t8, t7, table 7
 535  single    t9, t8
 536  holders   t10, played, t9
 537  lookup    t11, seat, table 4
 538  lookup    t12, seat, table 5
 539  and       t13, t10, t12
 540  count     t7, t13, -1
 541  min       t7, t7, 1
 542  feature   t4
 543  feature   t5
 544  feature   t3
 545  feature   t2
 546  feature   t6
 547  feature   t7
 548  set       t4, 0
 549  single    t5, seat
 550  if_ne     maker, t5, -> 552
 551  set       t4, 1
 552  set       t5, 0
 553  lookup    t6, seat, table 4
 554  lookup    t7, seat, table 5
 555  single    t8, dealer
 556  if_none   t8, t7, -> 558
 557  set       t5, 1
 558  mul       t5, t4, t5
 559  mul       t6, t4, t2
 560  feature   t4
 561  feature   t5
 562  feature   t6
 563  mul       t5, t4, alone
 564  mul       t6, t4, alone
 565  mul       t6, t6, t2
 566  feature   t5
 567  feature   t6
 568  horizon
 569  jump      -> 340
