; bytecode 3: 2 players, 6 cards, 41 registers, 8 tables
   0  set       chips, 100
   1  set       chips[1], 100
   2  new_deal  stock
   3  holders   active, chips, -1
   4  next      seat, dealer, 3, 0
   5  horizon
   6  deal      stock, hand, 1, dealer, active
   7  set       seat, dealer
   8  dealt     0
   9  next      seat, dealer, 3, 0
  10  set       t0, active
  11  set       t1, seat
  12  if_eq     t0, 0, -> 26
  13  next      t2, dealer, t0, 0
  14  set       seat, t2
  15  load      t3, chips[seat]
  16  min       t4, t3, 1
  17  max       t5, t4, 0
  18  set       t6, t5
  19  mul       t7, t6, -1
  20  bump      chips[seat], t7
  21  bump      staked[seat], t6
  22  load      t3, staked[seat]
  23  max       highest_stake, highest_stake, t3
  24  each      t0, t2, 0, -> 14
  25  set       seat, t1
  26  set       phase, 0
  27  next      seat, dealer, 3, 0
  28  set       t0, 0
  29  set       t1, active
  30  set       t2, seat
  31  if_eq     t1, 0, -> 150
  32  next      t3, dealer, t1, 0
  33  set       seat, t3
  34  load      t4, chips[seat]
  35  if_ne     t4, 0, -> 37
  36  jump      -> 148
  37  load      t4, staked[seat]
  38  sub       t4, highest_stake, t4
  39  single    t5, seat
  40  clear     t6, active, t5
  41  set       t7, 0
  42  set       t8, t6
  43  if_eq     t8, 0, -> 53
  44  first     t9, t8
  45  single    t10, t9
  46  clear     t8, t8, t10
  47  load      t11, chips[t9]
  48  load      t12, staked[t9]
  49  add       t11, t11, t12
  50  if_ge     highest_stake, t11, -> 43
  51  or        t7, t7, t10
  52  jump      -> 43
  53  set       t5, t7
  54  if_unseen -> 58
  55  note      0, seat, 2
  56  note      1, seat, 2
  57  note      2, seat, t4
  58  if_eq     t4, 0, -> 121
  59  set       t6, 0
  60  load      t7, chips[seat]
  61  if_lt     t7, t4, -> 63
  62  set       t6, 1
  63  set       t7, 0
  64  load      t8, chips[seat]
  65  if_ge     t8, t4, -> 67
  66  set       t7, 1
  67  set       t8, 0
  68  if_ge     t0, 1, -> 74
  69  if_eq     t5, 0, -> 74
  70  load      t9, chips[seat]
  71  add       t10, t4, 2
  72  if_lt     t9, t10, -> 74
  73  set       t8, 1
  74  set       t9, 1
  75  offer     "call", t6, -> 80
  76  offer     "all_in", t7, -> 90
  77  offer     "raise", t8, -> 100
  78  choose    "fold", t9, -> 114
  79  jump      -> 120
  80  load      t6, chips[seat]
  81  min       t7, t4, t6
  82  max       t8, t7, 0
  83  set       t9, t8
  84  mul       t10, t9, -1
  85  bump      chips[seat], t10
  86  bump      staked[seat], t9
  87  load      t6, staked[seat]
  88  max       highest_stake, highest_stake, t6
  89  jump      -> 120
  90  load      t6, chips[seat]
  91  min       t7, t4, t6
  92  max       t8, t7, 0
  93  set       t9, t8
  94  mul       t10, t9, -1
  95  bump      chips[seat], t10
  96  bump      staked[seat], t9
  97  load      t6, staked[seat]
  98  max       highest_stake, highest_stake, t6
  99  jump      -> 120
 100  add       t0, t0, 1
 101  set       t1, active
 102  add       t6, t4, 2
 103  set       t7, t6
 104  load      t8, chips[seat]
 105  min       t9, t7, t8
 106  max       t10, t9, 0
 107  set       t11, t10
 108  mul       t12, t11, -1
 109  bump      chips[seat], t12
 110  bump      staked[seat], t11
 111  load      t8, staked[seat]
 112  max       highest_stake, highest_stake, t8
 113  jump      -> 120
 114  single    t6, seat
 115  clear     active, active, t6
 116  count     t6, active, -1
 117  if_ne     t6, 1, -> 120
 118  set       seat, t2
 119  jump      -> 318
 120  jump      -> 148
 121  if_eq     t5, 0, -> 148
 122  set       t6, 1
 123  set       t7, 0
 124  load      t8, chips[seat]
 125  if_lt     t8, 2, -> 127
 126  set       t7, 1
 127  set       t8, 0
 128  load      t9, chips[seat]
 129  if_ge     t9, 2, -> 131
 130  set       t8, 1
 131  offer     "check", t6, -> 135
 132  offer     "bet", t7, -> 137
 133  choose    "all_in", t8, -> 138
 134  jump      -> 138
 135  jump      -> 148
 136  jump      -> 138
 137  jump      -> 138
 138  set       t1, active
 139  load      t6, chips[seat]
 140  min       t7, t6, 2
 141  max       t8, t7, 0
 142  set       t9, t8
 143  mul       t10, t9, -1
 144  bump      chips[seat], t10
 145  bump      staked[seat], t9
 146  load      t6, staked[seat]
 147  max       highest_stake, highest_stake, t6
 148  each      t1, t3, 0, -> 33
 149  set       seat, t2
 150  set       phase, 1
 151  next      seat, dealer, 3, 0
 152  set       t0, table
 153  horizon
 154  take      stock, table, 1
 155  if_eq     table, t0, -> 164
 156  single    t1, dealer
 157  and       t1, t1, active
 158  set       t2, seat
 159  if_eq     t1, 0, -> 164
 160  next      t3, dealer, t1, 0
 161  set       seat, t3
 162  each      t1, t3, 0, -> 161
 163  set       seat, t2
 164  set       phase, 2
 165  next      seat, dealer, 3, 0
 166  set       t0, 0
 167  set       t1, active
 168  set       t2, seat
 169  if_eq     t1, 0, -> 288
 170  next      t3, dealer, t1, 0
 171  set       seat, t3
 172  load      t4, chips[seat]
 173  if_ne     t4, 0, -> 175
 174  jump      -> 286
 175  load      t4, staked[seat]
 176  sub       t4, highest_stake, t4
 177  single    t5, seat
 178  clear     t6, active, t5
 179  set       t7, 0
 180  set       t8, t6
 181  if_eq     t8, 0, -> 191
 182  first     t9, t8
 183  single    t10, t9
 184  clear     t8, t8, t10
 185  load      t11, chips[t9]
 186  load      t12, staked[t9]
 187  add       t11, t11, t12
 188  if_ge     highest_stake, t11, -> 181
 189  or        t7, t7, t10
 190  jump      -> 181
 191  set       t5, t7
 192  if_unseen -> 196
 193  note      0, seat, 4
 194  note      1, seat, 4
 195  note      2, seat, t4
 196  if_eq     t4, 0, -> 259
 197  set       t6, 0
 198  load      t7, chips[seat]
 199  if_lt     t7, t4, -> 201
 200  set       t6, 1
 201  set       t7, 0
 202  load      t8, chips[seat]
 203  if_ge     t8, t4, -> 205
 204  set       t7, 1
 205  set       t8, 0
 206  if_ge     t0, 1, -> 212
 207  if_eq     t5, 0, -> 212
 208  load      t9, chips[seat]
 209  add       t10, t4, 4
 210  if_lt     t9, t10, -> 212
 211  set       t8, 1
 212  set       t9, 1
 213  offer     "call", t6, -> 218
 214  offer     "all_in", t7, -> 228
 215  offer     "raise", t8, -> 238
 216  choose    "fold", t9, -> 252
 217  jump      -> 258
 218  load      t6, chips[seat]
 219  min       t7, t4, t6
 220  max       t8, t7, 0
 221  set       t9, t8
 222  mul       t10, t9, -1
 223  bump      chips[seat], t10
 224  bump      staked[seat], t9
 225  load      t6, staked[seat]
 226  max       highest_stake, highest_stake, t6
 227  jump      -> 258
 228  load      t6, chips[seat]
 229  min       t7, t4, t6
 230  max       t8, t7, 0
 231  set       t9, t8
 232  mul       t10, t9, -1
 233  bump      chips[seat], t10
 234  bump      staked[seat], t9
 235  load      t6, staked[seat]
 236  max       highest_stake, highest_stake, t6
 237  jump      -> 258
 238  add       t0, t0, 1
 239  set       t1, active
 240  add       t6, t4, 4
 241  set       t7, t6
 242  load      t8, chips[seat]
 243  min       t9, t7, t8
 244  max       t10, t9, 0
 245  set       t11, t10
 246  mul       t12, t11, -1
 247  bump      chips[seat], t12
 248  bump      staked[seat], t11
 249  load      t8, staked[seat]
 250  max       highest_stake, highest_stake, t8
 251  jump      -> 258
 252  single    t6, seat
 253  clear     active, active, t6
 254  count     t6, active, -1
 255  if_ne     t6, 1, -> 258
 256  set       seat, t2
 257  jump      -> 318
 258  jump      -> 286
 259  if_eq     t5, 0, -> 286
 260  set       t6, 1
 261  set       t7, 0
 262  load      t8, chips[seat]
 263  if_lt     t8, 4, -> 265
 264  set       t7, 1
 265  set       t8, 0
 266  load      t9, chips[seat]
 267  if_ge     t9, 4, -> 269
 268  set       t8, 1
 269  offer     "check", t6, -> 273
 270  offer     "bet", t7, -> 275
 271  choose    "all_in", t8, -> 276
 272  jump      -> 276
 273  jump      -> 286
 274  jump      -> 276
 275  jump      -> 276
 276  set       t1, active
 277  load      t6, chips[seat]
 278  min       t7, t6, 4
 279  max       t8, t7, 0
 280  set       t9, t8
 281  mul       t10, t9, -1
 282  bump      chips[seat], t10
 283  bump      staked[seat], t9
 284  load      t6, staked[seat]
 285  max       highest_stake, highest_stake, t6
 286  each      t1, t3, 0, -> 171
 287  set       seat, t2
 288  set       phase, 3
 289  next      seat, dealer, 3, 0
 290  horizon
 291  set       t0, active
 292  set       t1, seat
 293  if_eq     t0, 0, -> 316
 294  next      t2, dealer, t0, 0
 295  set       seat, t2
 296  load      t3, hand[seat]
 297  show      hand[seat], -1
 298  if_unseen -> 302
 299  if_ne     t3, 0, -> 302
 300  single    t4, seat
 301  note      3, seat, t4
 302  or        t4, t3, table
 303  evaluate  t4, t4, table 0
 304  store     worth[seat], t4
 305  if_unseen -> 311
 306  load      t4, worth[seat]
 307  if_lt     t4, 0x100000, -> 311
 308  load      t4, worth[seat]
 309  div       t4, t4, 0x100000
 310  note      4, seat, t4
 311  load      t4, worth[seat]
 312  mul       t4, t4, 2
 313  store     strength[seat], t4
 314  each      t0, t2, 0, -> 295
 315  set       seat, t1
 316  leaders   t0, strength, active
 317  horizon
 318  add       deals_done, deals_done, 1
 319  next      seat, dealer, 3, 0
 320  horizon
 321  set       t0, 3
 322  set       t1, t0
 323  if_eq     t1, 0, -> 386
 324  first     t2, t1
 325  single    t3, t2
 326  clear     t1, t1, t3
 327  holders   t4, staked, -1
 328  and       t4, t4, active
 329  if_ne     t4, 0, -> 331
 330  jump      -> 386
 331  set       t5, 0x4000000000000000
 332  set       t6, t4
 333  if_eq     t6, 0, -> 340
 334  first     t7, t6
 335  single    t8, t7
 336  clear     t6, t6, t8
 337  load      t9, staked[t7]
 338  min       t5, t5, t9
 339  jump      -> 333
 340  if_ne     t5, 0x4000000000000000, -> 342
 341  set       t5, 0
 342  set       t6, 0
 343  set       t7, 3
 344  next      t8, dealer, t7, 0
 345  load      t9, staked[t8]
 346  min       t9, t9, t5
 347  add       t6, t6, t9
 348  load      t9, staked[t8]
 349  min       t9, t9, t5
 350  mul       t10, t9, -1
 351  bump      staked[t8], t10
 352  each      t7, t8, 0, -> 345
 353  set       t7, 0
 354  set       t8, -4611686018427387904
 355  set       t9, t4
 356  if_eq     t9, 0, -> 367
 357  first     t10, t9
 358  single    t11, t10
 359  clear     t9, t9, t11
 360  load      t12, strength[t10]
 361  if_lt     t12, t8, -> 366
 362  if_eq     t12, t8, -> 365
 363  set       t8, t12
 364  set       t7, 0
 365  or        t7, t7, t11
 366  jump      -> 356
 367  and       t7, t7, 3
 368  set       t8, seat
 369  if_eq     t7, 0, -> 385
 370  next      t9, dealer, t7, 0
 371  set       seat, t9
 372  count     t10, t7, -1
 373  add       t10, t6, t10
 374  sub       t10, t10, 1
 375  count     t11, t7, -1
 376  div       t10, t10, t11
 377  bump      chips[seat], t10
 378  sub       t6, t6, t10
 379  if_unseen -> 383
 380  single    t11, seat
 381  note      5, seat, t11
 382  note      5, seat, t10
 383  each      t7, t9, 0, -> 371
 384  set       seat, t8
 385  jump      -> 323
 386  if_ge     deals_done, 1, -> 390
 387  holders   t0, chips, -1
 388  count     t0, t0, -1
 389  if_ge     t0, 2, -> 398
 390  leaders   t0, chips, 3
 391  next      t1, dealer, t0, 0
 392  single    t2, t1
 393  and       t3, t2, t0
 394  clear     t4, t0, t3
 395  if_ne     t4, 0, -> 397
 396  end_game  win, t0
 397  end_game  draw, t0
 398  holders   t0, chips, -1
 399  next      t1, dealer, t0, 0
 400  single    t2, t1
 401  next      dealer, dealer, t2, 0
 402  end_deal
 403  jump      -> 2
; features
 404  load      t0, hand[seat]
 405  count     t1, t0, -1
 406  or        t2, t0, table
 407  evaluate  t2, t2, table 0
 408  feature   0
 409  min       t3, t1, 1
 410  feature   t1
 411  feature   t3
 412  tally     t0, 0x200020002000200
 413  tally     t0, 0x400040004000400
 414  tally     t0, 0x800080008000800
 415  tally     t0, 0x1fff00000000
 416  tally     t0, 0x1fff000000000000
 417  spread    t3, t0, table 1
 418  count     t3, t3, -1
 419  feature   t3
 420  set       t3, 0
 421  set       t4, 12
 422  if_eq     t4, 0, -> 435
 423  first     t5, t4
 424  single    t6, t5
 425  clear     t4, t4, t6
 426  lookup    t7, t5, table 2
 427  and       t8, t0, t7
 428  count     t7, t8, -1
 429  lookup    t8, t5, table 2
 430  and       t9, t0, t8
 431  count     t8, t9, -1
 432  mul       t7, t7, t8
 433  add       t3, t3, t7
 434  jump      -> 422
 435  feature   t3
 436  div       t3, t2, 0x100000
 437  min       t3, t3, 1
 438  div       t4, t2, 0x10000
 439  min       t4, t4, 32
 440  div       t5, t2, 0x10000
 441  min       t5, t5, 64
 442  div       t6, t2, 0x10000
 443  min       t6, t6, 144
 444  feature   t3
 445  feature   t4
 446  feature   t5
 447  feature   t6
 448  set       t3, 0
 449  single    t4, seat
 450  if_none   t4, active, -> 452
 451  set       t3, 1
 452  load      t4, staked[seat]
 453  mul       t4, t4, t3
 454  feature   t3
 455  feature   t4
 456  total     t5, staked
 457  mul       t5, t5, t3
 458  feature   t5
 459  mul       t5, t4, t4
 460  feature   t5
 461  div       t5, t2, 0x100000
 462  min       t5, t5, 1
 463  mul       t5, t3, t5
 464  feature   t5
 465  div       t5, t2, 0x100000
 466  min       t5, t5, 1
 467  mul       t5, t4, t5
 468  feature   t5
 469  div       t5, t2, 0x10000
 470  min       t5, t5, 32
 471  mul       t5, t3, t5
 472  feature   t5
 473  div       t5, t2, 0x10000
 474  min       t5, t5, 32
 475  mul       t5, t4, t5
 476  feature   t5
 477  div       t5, t2, 0x10000
 478  min       t5, t5, 64
 479  mul       t5, t3, t5
 480  feature   t5
 481  div       t5, t2, 0x10000
 482  min       t5, t5, 64
 483  mul       t5, t4, t5
 484  feature   t5
 485  div       t5, t2, 0x10000
 486  min       t5, t5, 144
 487  mul       t5, t3, t5
 488  feature   t5
 489  div       t5, t2, 0x10000
 490  min       t5, t5, 144
 491  mul       t5, t4, t5
 492  feature   t5
 493  load      t0, hand[seat]
 494  single    t1, arg
 495  lookup    t2, arg, table 3
 496  lookup    t3, arg, table 4
 497  lookup    t4, arg, table 5
 498  lookup    t5, seat, table 6
 499  load      t6, hand[t5]
 500  count     t7, t6, -1
 501  having    t7, t0, 2, table 5
 502  count     t8, t7, -1
 503  feature   t8
 504  having    t9, t0, 3, table 5
 505  count     t10, t9, -1
 506  feature   t10
 507  spread    t11, t0, table 7
 508  count     t12, t0, t11
 509  feature   t12
 510  best      t13, t0, table 0
 511  lookup    t14, t13, table 0
 512  feature   t14
 513  set       t15, 0
 514  count     t16, t0, 0x1fff
 515  max       t15, t15, t16
 516  count     t17, t0, 0x1fff0000
 517  max       t15, t15, t17
 518  count     t18, t0, 0x1fff00000000
 519  max       t15, t15, t18
 520  count     t19, t0, 0x1fff000000000000
 521  max       t15, t15, t19
 522  feature   t15
 523  union     t5, hand
 524  load      t6, hand[seat]
 525  clear     t7, t5, t6
 526  count     t8, t6, -1
 527  feature   t8
 528  count     t9, t7, -1
 529  feature   t9
 530  sum       t10, t6, table 0
 531  feature   t10
 532  count     t5, stock, -1
 533  feature   t5
 534  count     t5, table, -1
 535  feature   t5
 536  sum       t6, table, table 0
 537  feature   t6
 538  single    t5, seat
 539  count     t6, active, t5
 540  feature   t6
 541  count     t7, active, -1
 542  feature   t7
 543  single    t5, dealer
 544  single    t6, seat
 545  count     t7, t5, t6
 546  feature   t7
 547  feature   deals_done
 548  feature   phase
 549  load      t5, chips[seat]
 550  feature   t5
 551  total     t6, chips
 552  sub       t7, t6, t5
 553  feature   t7
 554  load      t5, staked[seat]
 555  feature   t5
 556  count     t6, t5, -1
 557  min       t7, t6, 1
 558  feature   t7
 559  total     t8, staked
 560  sub       t9, t8, t5
 561  feature   t9
 562  feature   highest_stake
 563  load      t5, strength[seat]
 564  feature   t5
 565  count     t6, t5, -1
 566  min       t7, t6, 1
 567  feature   t7
 568  total     t8, strength
 569  sub       t9, t8, t5
 570  feature   t9
 571  load      t5, worth[seat]
 572  feature   t5
 573  count     t6, t5, -1
 574  min       t7, t6, 1
 575  feature   t7
 576  total     t8, worth
 577  sub       t9, t8, t5
 578  feature   t9
 579  horizon
 580  jump      -> 404
