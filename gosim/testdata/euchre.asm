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
 322  if_lt     t0, 10, -> 333
 323  leaders   t0, score, 15
 324  next      t1, dealer, t0, 0
 325  single    t2, t1
 326  and       t3, t2, t0
 327  first     t4, t3
 328  lookup    t5, t4, table 5
 329  clear     t6, t0, t5
 330  if_ne     t6, 0, -> 332
 331  end_game  win, t0
 332  end_game  draw, t0
 333  next      t0, dealer, 15, 0
 334  single    t1, t0
 335  next      dealer, dealer, t1, 0
 336  end_deal
 337  jump      -> 0
; features
 338  load      t0, hand[seat]
 339  count     t1, t0, -1
 340  feature   0
 341  load      t2, score[seat]
 342  total     t3, score
 343  feature   t2
 344  feature   t3
 345  lookup    t2, seat, table 4
 346  lookup    t3, seat, table 5
 347  set       t4, 0
 348  load      t5, won[seat]
 349  count     t5, t5, -1
 350  add       t4, t4, t5
 351  load      t5, won[t2]
 352  count     t5, t5, -1
 353  add       t4, t4, t5
 354  set       t2, t4
 355  union     t3, won
 356  count     t3, t3, -1
 357  feature   t2
 358  feature   t3
 359  min       t2, t1, 1
 360  feature   t1
 361  feature   t2
 362  tally     t0, 0x80008000800080
 363  tally     t0, 0x100010001000100
 364  tally     t0, 0x200020002000200
 365  tally     t0, 0x400040004000400
 366  tally     t0, 0x800080008000800
 367  tally     t0, 0x1000100010001000
 368  tally     t0, 0x1fff
 369  tally     t0, 0x1fff0000
 370  tally     t0, 0x1fff00000000
 371  tally     t0, 0x1fff000000000000
 372  spread    t2, t0, table 1
 373  count     t2, t2, -1
 374  set       t3, 0
 375  set       t4, 15
 376  if_eq     t4, 0, -> 389
 377  first     t5, t4
 378  single    t6, t5
 379  clear     t4, t4, t6
 380  lookup    t7, t5, table 2
 381  and       t8, t0, t7
 382  count     t7, t8, -1
 383  lookup    t8, t5, table 2
 384  and       t9, t0, t8
 385  count     t8, t9, -1
 386  mul       t7, t7, t8
 387  add       t3, t3, t7
 388  jump      -> 376
 389  feature   t2
 390  feature   t3
 391  and       t2, t0, trumps
 392  count     t3, t2, -1
 393  feature   t3
 394  clear     t2, t0, trumps
 395  sum       t2, t2, table 8
 396  or        t3, top_trump_1, top_trump_2
 397  clear     t4, trumps, t3
 398  and       t5, t0, t4
 399  sum       t3, t5, table 9
 400  add       t2, t2, t3
 401  or        t3, top_trump_1, top_trump_2
 402  and       t4, t0, t3
 403  count     t3, t4, -1
 404  mul       t3, t3, 100
 405  add       t2, t2, t3
 406  set       t3, 0
 407  union     t5, played
 408  and       t6, t5, trumps
 409  prefer    t7, t6, top_trump_1
 410  prefer    t4, t7, top_trump_2
 411  if_ne     t4, 0, -> 416
 412  first     t5, led
 413  lookup    t6, t5, table 0
 414  union     t7, played
 415  and       t4, t7, t6
 416  and       t4, t4, 0x1f801f801f801f80
 417  best      t5, t4, table 7
 418  load      t6, played[seat]
 419  single    t7, t5
 420  if_none   t6, t7, -> 512
 421  load      t4, played[seat]
 422  first     t5, t4
 423  single    t4, t5
 424  set       t5, 0x1f801f801f801f80
 425  clear     t6, t5, t0
 426  union     t7, played
 427  clear     t8, t6, t7
 428  union     t9, won
 429  clear     t5, t8, t9
 430  spread    t6, t4, table 10
 431  and       t6, t6, 0x1f801f801f801f80
 432  set       t7, t5
 433  if_none   t4, trumps, -> 436
 434  set       t8, trumps
 435  jump      -> 440
 436  first     t9, t4
 437  lookup    t10, t9, table 0
 438  and       t11, t10, 0x1f801f801f801f80
 439  clear     t8, t11, trumps
 440  and       t8, t8, 0x1f801f801f801f80
 441  and       t9, t6, t8
 442  if_none   t4, trumps, -> 445
 443  set       t10, trumps
 444  jump      -> 449
 445  first     t11, t4
 446  lookup    t12, t11, table 0
 447  and       t13, t12, 0x1f801f801f801f80
 448  clear     t10, t13, trumps
 449  and       t10, t10, 0x1f801f801f801f80
 450  clear     t11, trumps, t10
 451  or        t6, t9, t11
 452  if_none   t4, top_trump_2, -> 455
 453  set       t8, 0
 454  jump      -> 456
 455  or        t8, t6, top_trump_2
 456  and       t8, t8, 0x1f801f801f801f80
 457  set       t6, t8
 458  if_none   t4, top_trump_1, -> 461
 459  set       t8, 0
 460  jump      -> 462
 461  or        t8, t6, top_trump_1
 462  and       t8, t8, 0x1f801f801f801f80
 463  set       t6, t8
 464  if_none   led, trumps, -> 467
 465  set       t8, trumps
 466  jump      -> 471
 467  first     t9, led
 468  lookup    t10, t9, table 0
 469  and       t11, t10, 0x1f801f801f801f80
 470  clear     t8, t11, trumps
 471  and       t8, t8, 0x1f801f801f801f80
 472  and       t7, t7, t8
 473  and       t8, t5, t6
 474  count     t8, t8, -1
 475  mul       t8, t8, 100
 476  count     t9, t5, -1
 477  div       t8, t8, t9
 478  and       t9, t7, t6
 479  count     t9, t9, -1
 480  mul       t9, t9, 100
 481  count     t10, t7, -1
 482  div       t9, t9, t10
 483  sub       t10, t8, t9
 484  count     t11, t7, -1
 485  single    t12, t11
 486  first     t13, t12
 487  lookup    t11, t13, table 11
 488  mul       t10, t10, t11
 489  div       t10, t10, 100
 490  add       t10, t10, t9
 491  set       t11, 100
 492  sub       t10, t11, t10
 493  set       t3, 100
 494  count     t11, active, -1
 495  union     t12, played
 496  count     t12, t12, -1
 497  sub       t11, t11, t12
 498  max       t12, t11, 0
 499  min       t13, t12, 63
 500  set       t14, 1
 501  shl       t15, t14, t13
 502  sub       t16, t15, 1
 503  set       t17, t16
 504  set       t18, t17
 505  if_eq     t18, 0, -> 512
 506  first     t19, t18
 507  single    t20, t19
 508  clear     t18, t18, t20
 509  mul       t21, t3, t10
 510  div       t3, t21, 100
 511  jump      -> 505
 512  load      t4, tricks[seat]
 513  total     t5, tricks
 514  lookup    t6, seat, table 4
 515  lookup    t7, seat, table 5
 516  set       t8, 0
 517  load      t9, tricks[seat]
 518  add       t8, t8, t9
 519  load      t9, tricks[t6]
 520  add       t8, t8, t9
 521  set       t6, t8
 522  union     t8, played
 523  and       t9, t8, trumps
 524  prefer    t10, t9, top_trump_1
 525  prefer    t7, t10, top_trump_2
 526  if_ne     t7, 0, -> 531
 527  first     t8, led
 528  lookup    t9, t8, table 0
 529  union     t10, played
 530  and       t7, t10, t9
 531  and       t7, t7, 0x1f801f801f801f80
 532  best      t8, t7, table 7
 533  single    t9, t8
 534  holders   t10, played, t9
 535  lookup    t11, seat, table 4
 536  lookup    t12, seat, table 5
 537  and       t13, t10, t12
 538  count     t7, t13, -1
 539  min       t7, t7, 1
 540  feature   t4
 541  feature   t5
 542  feature   t3
 543  feature   t2
 544  feature   t6
 545  feature   t7
 546  set       t4, 0
 547  single    t5, seat
 548  if_ne     maker, t5, -> 550
 549  set       t4, 1
 550  set       t5, 0
 551  lookup    t6, seat, table 4
 552  lookup    t7, seat, table 5
 553  single    t8, dealer
 554  if_none   t8, t7, -> 556
 555  set       t5, 1
 556  mul       t5, t4, t5
 557  mul       t6, t4, t2
 558  feature   t4
 559  feature   t5
 560  feature   t6
 561  mul       t5, t4, alone
 562  mul       t6, t4, alone
 563  mul       t6, t6, t2
 564  feature   t5
 565  feature   t6
 566  horizon
 567  jump      -> 338
