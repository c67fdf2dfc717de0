; bytecode 3: 4 players, 52 cards, 55 registers, 14 tables
   0  new_deal  stock
   1  next      seat, dealer, 15, 0
   2  horizon
   3  set       t0, 15
   4  deal      stock, hand, 13, dealer, t0
   5  set       seat, dealer
   6  dealt     0
   7  set       phase, 0
   8  next      seat, dealer, 15, 0
   9  or        t0, winner, loser
  10  and       t1, t0, 15
  11  count     t0, t1, -1
  12  if_ne     t0, 2, -> 49
  13  set       t0, loser
  14  set       t1, seat
  15  if_eq     t0, 0, -> 33
  16  next      t2, dealer, t0, 0
  17  set       seat, t2
  18  load      t3, hand[seat]
  19  best      t4, t3, table 0
  20  lookup    t5, t4, table 1
  21  load      t6, hand[seat]
  22  and       t7, t6, t5
  23  choose    "pass" (untold), t7, secret, same turn, -> 27
  24  set       pick, 0
  25  set       arg, 0
  26  jump      -> 27
  27  set       t3, pick
  28  first     t4, winner
  29  if_eq     winner, 0, -> 31
  30  move      hand[seat], hand[t4], t3
  31  each      t0, t2, 0, -> 17
  32  set       seat, t1
  33  set       t0, winner
  34  set       t1, seat
  35  if_eq     t0, 0, -> 49
  36  next      t2, dealer, t0, 0
  37  set       seat, t2
  38  load      t3, hand[seat]
  39  choose    "pass" (untold), t3, secret, same turn, -> 43
  40  set       pick, 0
  41  set       arg, 0
  42  jump      -> 43
  43  set       t3, pick
  44  first     t4, loser
  45  if_eq     loser, 0, -> 47
  46  move      hand[seat], hand[t4], t3
  47  each      t0, t2, 0, -> 37
  48  set       seat, t1
  49  set       phase, 1
  50  next      seat, dealer, 15, 0
  51  set       to_follow, 0
  52  and       t0, loser, 15
  53  next      seat, seat, t0, 0
  54  if_any    loser, 15, -> 66
  55  if_unseen -> 62
  56  set       t0, 15
  57  next      t1, dealer, t0, 0
  58  load      t2, hand[t1]
  59  and       t3, t2, 2
  60  show      hand[t1], 2
  61  each      t0, t1, 0, -> 58
  62  holders   t0, hand, 2
  63  and       t0, t0, 15
  64  if_eq     t0, 0, -> 66
  65  next      seat, seat, t0, 0
  66  holders   t0, hand, -1
  67  set       t1, 15
  68  clear     t2, t1, t0
  69  holders   t3, place, -1
  70  clear     t0, t2, t3
  71  set       t1, seat
  72  if_eq     t0, 0, -> 99
  73  set       t2, seat
  74  single    t3, t2
  75  if_any    t0, t3, -> 77
  76  next      t2, t2, t0, 0
  77  set       seat, t2
  78  holders   t3, place, -1
  79  count     t3, t3, -1
  80  add       t4, t3, 1
  81  store     place[seat], t4
  82  if_unseen -> 86
  83  single    t4, seat
  84  note      0, seat, t4
  85  note      0, seat, t3
  86  single    t4, t3
  87  first     t5, t4
  88  lookup    t4, t5, table 2
  89  set       t5, seat
  90  set       t6, t4
  91  if_unseen -> 96
  92  if_eq     t6, 0, -> 96
  93  single    t7, t5
  94  note      1, seat, t7
  95  note      1, seat, t6
  96  bump      score[t5], t6
  97  each      t0, t2, 0, -> 77
  98  set       seat, t1
  99  load      t0, hand[seat]
 100  if_ne     t0, 0, -> 103
 101  holders   t0, hand, -1
 102  next      seat, seat, t0, 0
 103  holders   t0, hand, -1
 104  count     t0, t0, -1
 105  if_ge     t0, 2, -> 107
 106  jump      -> 238
 107  single    t0, seat
 108  or        passed, passed, t0
 109  if_unseen -> 116
 110  first     t0, to_follow
 111  lookup    t1, t0, table 3
 112  set       t2, 0x1fff1fff1fff1fff
 113  clear     t3, t2, t1
 114  note      2, seat, t3
 115  note      3, seat, 0x1fff1fff1fff1fff
 116  first     t0, to_follow
 117  lookup    t1, t0, table 3
 118  load      t2, hand[seat]
 119  and       t3, t2, t1
 120  if_lt     to_beat, 2, -> 124
 121  load      t5, hand[seat]
 122  having    t4, t5, to_beat, table 1
 123  jump      -> 125
 124  set       t4, 0x1fff1fff1fff1fff
 125  and       t5, t3, t4
 126  set       t6, 0
 127  load      t7, hand[seat]
 128  if_eq     t7, 0, -> 131
 129  if_eq     to_beat, 0, -> 131
 130  set       t6, 1
 131  offer     "play", t5, -> 146
 132  choose    "pass", t6, -> 180
 133  load      t0, hand[seat]
 134  if_eq     t0, 0, -> 145
 135  set       t0, 1
 136  choose    "pass", t0, -> 138
 137  jump      -> 138
 138  if_unseen -> 145
 139  if_ge     to_beat, 2, -> 145
 140  first     t0, to_follow
 141  lookup    t1, t0, table 3
 142  load      t2, hand[seat]
 143  and       t3, t2, t1
 144  show      hand[seat], t1
 145  jump      -> 180
 146  set       t0, pick
 147  move      hand[seat], discard, t0
 148  set       t1, t0
 149  set       t2, t0
 150  set       t3, 1
 151  if_eq     t3, to_beat, -> 174
 152  first     t4, t0
 153  lookup    t5, t4, table 1
 154  load      t6, hand[seat]
 155  and       t4, t6, t5
 156  if_unseen -> 158
 157  note      4, seat, 0x1fff1fff1fff1fff
 158  set       t5, 0
 159  if_eq     t4, 0, -> 162
 160  if_ne     to_beat, 0, -> 162
 161  set       t5, 1
 162  offer     "play", t4, -> 166
 163  choose    "done", t5, same turn, -> 172
 164  jump      -> 174
 165  jump      -> 173
 166  set       t5, pick
 167  move      hand[seat], discard, t5
 168  or        t1, t1, t5
 169  set       t2, t5
 170  add       t3, t3, 1
 171  jump      -> 173
 172  jump      -> 174
 173  jump      -> 151
 174  set       to_follow, t0
 175  single    last_to_play, seat
 176  count     to_beat, t1, -1
 177  set       last_play, t1
 178  set       passed, 0
 179  jump      -> 180
 180  holders   t0, hand, -1
 181  set       t1, 15
 182  clear     t2, t1, t0
 183  holders   t3, place, -1
 184  clear     t0, t2, t3
 185  set       t1, seat
 186  if_eq     t0, 0, -> 213
 187  set       t2, seat
 188  single    t3, t2
 189  if_any    t0, t3, -> 191
 190  next      t2, t2, t0, 0
 191  set       seat, t2
 192  holders   t3, place, -1
 193  count     t3, t3, -1
 194  add       t4, t3, 1
 195  store     place[seat], t4
 196  if_unseen -> 200
 197  single    t4, seat
 198  note      0, seat, t4
 199  note      0, seat, t3
 200  single    t4, t3
 201  first     t5, t4
 202  lookup    t4, t5, table 2
 203  set       t5, seat
 204  set       t6, t4
 205  if_unseen -> 210
 206  if_eq     t6, 0, -> 210
 207  single    t7, t5
 208  note      1, seat, t7
 209  note      1, seat, t6
 210  bump      score[t5], t6
 211  each      t0, t2, 0, -> 191
 212  set       seat, t1
 213  holders   t0, hand, -1
 214  clear     t1, t0, passed
 215  clear     t0, t1, last_to_play
 216  if_eq     last_to_play, 0, -> 220
 217  if_eq     t0, 0, -> 220
 218  next      seat, seat, t0, 0
 219  jump      -> 237
 220  if_eq     last_to_play, 0, -> 222
 221  next      seat, seat, last_to_play, 0
 222  holders   t1, hand, -1
 223  set       t2, 15
 224  prefer    t3, t2, t1
 225  prefer    t4, t3, last_to_play
 226  next      seat, seat, t4, 0
 227  set       last_to_play, 0
 228  set       passed, 0
 229  set       to_beat, 0
 230  set       last_play, 0
 231  set       to_follow, 0
 232  if_unseen -> 237
 233  holders   t1, hand, -1
 234  if_eq     t1, 0, -> 237
 235  single    t1, seat
 236  note      5, seat, t1
 237  jump      -> 103
 238  set       last_to_play, 0
 239  set       passed, 0
 240  set       to_beat, 0
 241  set       last_play, 0
 242  set       to_follow, 0
 243  next      seat, dealer, 15, 0
 244  horizon
 245  add       deals_done, deals_done, 1
 246  next      seat, dealer, 15, 0
 247  horizon
 248  set       t0, 0
 249  set       t1, -4611686018427387904
 250  set       t2, 15
 251  if_eq     t2, 0, -> 265
 252  first     t3, t2
 253  single    t4, t3
 254  clear     t2, t2, t4
 255  load      t5, place[t3]
 256  if_ne     t5, 0, -> 258
 257  set       t5, 5
 258  mul       t5, t5, -1
 259  if_lt     t5, t1, -> 264
 260  if_eq     t5, t1, -> 263
 261  set       t1, t5
 262  set       t0, 0
 263  or        t0, t0, t4
 264  jump      -> 251
 265  and       t2, t0, 15
 266  cut       t3, t2
 267  first     t4, t3
 268  set       winner, t3
 269  set       t0, 0
 270  set       t1, -4611686018427387904
 271  set       t2, 15
 272  if_eq     t2, 0, -> 287
 273  first     t3, t2
 274  single    t4, t3
 275  clear     t2, t2, t4
 276  load      t5, place[t3]
 277  if_ne     t5, 0, -> 279
 278  set       t5, 5
 279  mul       t5, t5, -1
 280  mul       t6, t5, -1
 281  if_lt     t6, t1, -> 286
 282  if_eq     t6, t1, -> 285
 283  set       t1, t6
 284  set       t0, 0
 285  or        t0, t0, t4
 286  jump      -> 272
 287  and       t2, t0, 15
 288  clear     t3, t2, winner
 289  cut       t4, t3
 290  first     t5, t4
 291  set       loser, t4
 292  if_lt     deals_done, 4, -> 301
 293  leaders   t0, score, 15
 294  next      t1, dealer, t0, 0
 295  single    t2, t1
 296  and       t3, t2, t0
 297  clear     t4, t0, t3
 298  if_ne     t4, 0, -> 300
 299  end_game  win, t0
 300  end_game  draw, t0
 301  next      t0, dealer, 15, 0
 302  single    t1, t0
 303  next      dealer, dealer, t1, 0
 304  end_deal
 305  jump      -> 0
; features
 306  load      t0, hand[seat]
 307  count     t1, t0, -1
 308  sub       t2, 0, t1
 309  feature   t2
 310  min       t2, t1, 1
 311  feature   t1
 312  feature   t2
 313  tally     t0, 0x1000100010001
 314  tally     t0, 0x2000200020002
 315  tally     t0, 0x4000400040004
 316  tally     t0, 0x8000800080008
 317  tally     t0, 0x10001000100010
 318  tally     t0, 0x20002000200020
 319  tally     t0, 0x40004000400040
 320  tally     t0, 0x80008000800080
 321  tally     t0, 0x100010001000100
 322  tally     t0, 0x200020002000200
 323  tally     t0, 0x400040004000400
 324  tally     t0, 0x800080008000800
 325  tally     t0, 0x1000100010001000
 326  tally     t0, 0x1fff
 327  tally     t0, 0x1fff0000
 328  tally     t0, 0x1fff00000000
 329  tally     t0, 0x1fff000000000000
 330  spread    t2, t0, table 4
 331  count     t2, t2, -1
 332  feature   t2
 333  set       t2, 0
 334  set       t3, 15
 335  if_eq     t3, 0, -> 348
 336  first     t4, t3
 337  single    t5, t4
 338  clear     t3, t3, t5
 339  lookup    t6, t4, table 5
 340  and       t7, t0, t6
 341  count     t6, t7, -1
 342  lookup    t7, t4, table 5
 343  and       t8, t0, t7
 344  count     t7, t8, -1
 345  mul       t6, t6, t7
 346  add       t2, t2, t6
 347  jump      -> 335
 348  feature   t2
 349  having    t2, t0, 2, table 1
 350  having    t3, t0, 3, table 1
 351  count     t4, t2, -1
 352  feature   t4
 353  count     t5, t3, -1
 354  feature   t5
 355  spread    t2, t0, table 6
 356  count     t3, t2, -1
 357  feature   t3
 358  set       t2, 0
 359  single    t3, seat
 360  if_ne     last_to_play, t3, -> 362
 361  set       t2, 1
 362  first     t3, to_follow
 363  lookup    t3, t3, table 0
 364  mul       t3, t2, t3
 365  mul       t4, t2, to_beat
 366  count     t5, t0, -1
 367  mul       t5, t2, t5
 368  feature   t2
 369  feature   t3
 370  feature   t4
 371  feature   t5
 372  first     t3, to_follow
 373  lookup    t4, t3, table 3
 374  and       t5, t0, t4
 375  count     t6, t5, -1
 376  feature   t6
 377  first     t3, to_follow
 378  lookup    t4, t3, table 3
 379  clear     t5, t4, t0
 380  and       t6, t5, 0x1fff1fff1fff1fff
 381  count     t7, t6, -1
 382  feature   t7
 383  load      t0, hand[seat]
 384  single    t1, arg
 385  lookup    t2, pick, table 7
 386  and       t3, t1, t2
 387  lookup    t4, arg, table 8
 388  lookup    t5, pick, table 7
 389  and       t6, t4, t5
 390  lookup    t7, arg, table 9
 391  and       t8, t7, t6
 392  lookup    t9, arg, table 1
 393  lookup    t10, pick, table 7
 394  and       t11, t9, t10
 395  lookup    t12, seat, table 10
 396  load      t13, hand[t12]
 397  count     t14, t13, -1
 398  lookup    t15, seat, table 11
 399  load      t16, hand[t15]
 400  count     t17, t16, -1
 401  lookup    t18, seat, table 12
 402  load      t19, hand[t18]
 403  count     t20, t19, -1
 404  feature   t14
 405  min       t21, t14, t17
 406  min       t22, t21, t20
 407  feature   t22
 408  having    t14, t0, 2, table 1
 409  count     t15, t14, -1
 410  feature   t15
 411  having    t16, t0, 3, table 1
 412  count     t17, t16, -1
 413  feature   t17
 414  spread    t18, t0, table 13
 415  count     t19, t0, t18
 416  feature   t19
 417  best      t20, t0, table 0
 418  lookup    t21, t20, table 0
 419  feature   t21
 420  set       t22, 0
 421  count     t23, t0, 0x1fff
 422  max       t22, t22, t23
 423  count     t24, t0, 0x1fff0000
 424  max       t22, t22, t24
 425  count     t25, t0, 0x1fff00000000
 426  max       t22, t22, t25
 427  count     t26, t0, 0x1fff000000000000
 428  max       t22, t22, t26
 429  feature   t22
 430  set       t12, 0x1fff1fff1fff1fff
 431  clear     t12, t12, discard
 432  clear     t12, t12, t0
 433  sum       t13, t3, table 0
 434  feature   t13
 435  count     t14, t12, t8
 436  feature   t14
 437  count     t15, t12, t8
 438  min       t16, t15, 1
 439  feature   t16
 440  count     t17, t12, t6
 441  feature   t17
 442  count     t18, t0, t6
 443  feature   t18
 444  count     t19, t0, t8
 445  feature   t19
 446  count     t20, t0, t11
 447  feature   t20
 448  union     t12, hand
 449  load      t13, hand[seat]
 450  clear     t14, t12, t13
 451  count     t15, t13, -1
 452  feature   t15
 453  count     t16, t14, -1
 454  feature   t16
 455  sum       t17, t13, table 0
 456  feature   t17
 457  load      t12, score[seat]
 458  feature   t12
 459  total     t13, score
 460  sub       t14, t13, t12
 461  feature   t14
 462  single    t12, dealer
 463  single    t13, seat
 464  count     t14, t12, t13
 465  feature   t14
 466  feature   deals_done
 467  feature   phase
 468  single    t12, seat
 469  count     t13, winner, t12
 470  feature   t13
 471  single    t12, seat
 472  count     t13, loser, t12
 473  feature   t13
 474  single    t12, seat
 475  count     t13, passed, t12
 476  feature   t13
 477  count     t14, passed, -1
 478  feature   t14
 479  single    t12, seat
 480  count     t13, last_to_play, t12
 481  feature   t13
 482  feature   to_beat
 483  count     t12, t0, last_play
 484  feature   t12
 485  count     t13, t3, last_play
 486  feature   t13
 487  count     t12, t0, to_follow
 488  feature   t12
 489  count     t13, t3, to_follow
 490  feature   t13
 491  count     t14, to_follow, t6
 492  feature   t14
 493  sum       t15, to_follow, table 0
 494  feature   t15
 495  load      t12, place[seat]
 496  feature   t12
 497  count     t13, t12, -1
 498  min       t14, t13, 1
 499  feature   t14
 500  total     t15, place
 501  sub       t16, t15, t12
 502  feature   t16
 503  horizon
 504  jump      -> 306
