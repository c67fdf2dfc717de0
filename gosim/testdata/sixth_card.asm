; bytecode 3: 4 players, 52 cards, 64 registers, 13 tables
   0  new_deal  stock
   1  next      seat, dealer, 15, 0
   2  horizon
   3  set       t0, 15
   4  deal      stock, hand, 9, dealer, t0
   5  set       t0, 15
   6  set       t1, t0
   7  if_eq     t1, 0, -> 15
   8  first     t2, t1
   9  single    t3, t2
  10  clear     t1, t1, t3
  11  set       t4, t2
  12  horizon
  13  take      stock, rows[t4], 1
  14  jump      -> 7
  15  set       seat, dealer
  16  dealt     0
  17  set       phase, 0
  18  next      seat, dealer, 15, 0
  19  set       t0, 0
  20  if_ge     t0, 1, -> 258
  21  union     t1, hand
  22  count     t2, t1, -1
  23  min       t3, t2, 1
  24  set       t4, 1
  25  sub       t1, t4, t3
  26  if_eq     t1, 0, -> 28
  27  jump      -> 258
  28  add       t0, t0, 1
  29  set       t1, 0
  30  set       t2, 15
  31  set       t3, seat
  32  next      t4, dealer, t2, 0
  33  set       seat, t4
  34  load      t5, hand[seat]
  35  choose    "play" (untold), t5, secret, -> 37
  36  jump      -> 41
  37  set       t5, pick
  38  move      hand[seat], chosen[seat], t5
  39  single    t6, seat
  40  or        t1, t1, t6
  41  each      t2, t4, 0, -> 33
  42  set       seat, t3
  43  horizon
  44  set       t2, t1
  45  set       t3, seat
  46  if_eq     t2, 0, -> 57
  47  next      t4, dealer, t2, 0
  48  set       seat, t4
  49  load      t5, chosen[seat]
  50  move      chosen[seat], played[seat], t5
  51  first     t6, t5
  52  single    t7, t6
  53  store     picked_card[seat], t7
  54  set       t0, 0
  55  each      t2, t4, 0, -> 48
  56  set       seat, t3
  57  set       t2, 15
  58  set       t3, t2
  59  if_eq     t3, 0, -> 257
  60  first     t4, t3
  61  single    t5, t4
  62  clear     t3, t3, t5
  63  if_ne     t1, 0, -> 65
  64  jump      -> 257
  65  set       t6, 0
  66  set       t7, -4611686018427387904
  67  set       t8, t1
  68  if_eq     t8, 0, -> 82
  69  first     t9, t8
  70  single    t10, t9
  71  clear     t8, t8, t10
  72  load      t11, picked_card[t9]
  73  first     t12, t11
  74  lookup    t11, t12, table 0
  75  mul       t12, t11, -1
  76  if_lt     t12, t7, -> 81
  77  if_eq     t12, t7, -> 80
  78  set       t7, t12
  79  set       t6, 0
  80  or        t6, t6, t10
  81  jump      -> 68
  82  and       t8, t6, 15
  83  next      t9, dealer, t8, 0
  84  single    t10, t9
  85  and       t6, t10, t8
  86  set       t7, seat
  87  if_eq     t6, 0, -> 256
  88  next      t8, dealer, t6, 0
  89  set       seat, t8
  90  single    t9, seat
  91  clear     t1, t1, t9
  92  load      t9, picked_card[seat]
  93  set       t10, 0
  94  set       t11, 15
  95  if_eq     t11, 0, -> 106
  96  first     t12, t11
  97  single    t13, t12
  98  clear     t11, t11, t13
  99  top       t14, rows[t12]
 100  lookup    t14, t14, table 0
 101  first     t15, t9
 102  lookup    t15, t15, table 0
 103  if_ge     t14, t15, -> 95
 104  or        t10, t10, t13
 105  jump      -> 95
 106  if_eq     t10, 0, -> 197
 107  set       t10, 0
 108  set       t11, 15
 109  if_eq     t11, 0, -> 120
 110  first     t12, t11
 111  single    t13, t12
 112  clear     t11, t11, t13
 113  top       t14, rows[t12]
 114  lookup    t14, t14, table 0
 115  first     t15, t9
 116  lookup    t15, t15, table 0
 117  if_ge     t14, t15, -> 109
 118  or        t10, t10, t13
 119  jump      -> 109
 120  set       t11, 0
 121  set       t12, -4611686018427387904
 122  set       t13, t10
 123  if_eq     t13, 0, -> 135
 124  first     t14, t13
 125  single    t15, t14
 126  clear     t13, t13, t15
 127  top       t16, rows[t14]
 128  lookup    t16, t16, table 0
 129  if_lt     t16, t12, -> 134
 130  if_eq     t16, t12, -> 133
 131  set       t12, t16
 132  set       t11, 0
 133  or        t11, t11, t15
 134  jump      -> 123
 135  first     t13, t11
 136  single    t14, t13
 137  set       t15, t14
 138  first     t16, t15
 139  and       t17, t15, 15
 140  set       t18, 0
 141  if_eq     t17, 0, -> 143
 142  load      t18, rows[t16]
 143  count     t16, t18, -1
 144  if_ne     t16, 5, -> 152
 145  first     t16, t15
 146  and       t17, t15, 15
 147  set       t18, 0
 148  if_eq     t17, 0, -> 150
 149  load      t18, rows[t16]
 150  if_eq     t17, 0, -> 152
 151  move      rows[t16], won[seat], t18
 152  first     t16, t15
 153  and       t17, t15, 15
 154  if_eq     t17, 0, -> 156
 155  move      hand, rows[t16], t9
 156  if_eq     t17, 0, -> 158
 157  move      hand[1], rows[t16], t9
 158  if_eq     t17, 0, -> 160
 159  move      hand[2], rows[t16], t9
 160  if_eq     t17, 0, -> 162
 161  move      hand[3], rows[t16], t9
 162  if_eq     t17, 0, -> 164
 163  move      stock, rows[t16], t9
 164  if_eq     t17, 0, -> 166
 165  move      played, rows[t16], t9
 166  if_eq     t17, 0, -> 168
 167  move      played[1], rows[t16], t9
 168  if_eq     t17, 0, -> 170
 169  move      played[2], rows[t16], t9
 170  if_eq     t17, 0, -> 172
 171  move      played[3], rows[t16], t9
 172  if_eq     t17, 0, -> 174
 173  move      chosen, rows[t16], t9
 174  if_eq     t17, 0, -> 176
 175  move      chosen[1], rows[t16], t9
 176  if_eq     t17, 0, -> 178
 177  move      chosen[2], rows[t16], t9
 178  if_eq     t17, 0, -> 180
 179  move      chosen[3], rows[t16], t9
 180  if_eq     t17, 0, -> 182
 181  move      won, rows[t16], t9
 182  if_eq     t17, 0, -> 184
 183  move      won[1], rows[t16], t9
 184  if_eq     t17, 0, -> 186
 185  move      won[2], rows[t16], t9
 186  if_eq     t17, 0, -> 188
 187  move      won[3], rows[t16], t9
 188  if_eq     t17, 0, -> 190
 189  move      rows, rows[t16], t9
 190  if_eq     t17, 0, -> 192
 191  move      rows[1], rows[t16], t9
 192  if_eq     t17, 0, -> 194
 193  move      rows[2], rows[t16], t9
 194  if_eq     t17, 0, -> 196
 195  move      rows[3], rows[t16], t9
 196  jump      -> 254
 197  set       t10, 15
 198  choose    "take", t10, -> 202
 199  set       pick, 0
 200  set       arg, 0
 201  jump      -> 202
 202  set       t11, pick
 203  first     t12, t11
 204  and       t13, t11, 15
 205  set       t14, 0
 206  if_eq     t13, 0, -> 208
 207  load      t14, rows[t12]
 208  if_eq     t13, 0, -> 210
 209  move      rows[t12], won[seat], t14
 210  first     t12, t11
 211  and       t13, t11, 15
 212  if_eq     t13, 0, -> 214
 213  move      hand, rows[t12], t9
 214  if_eq     t13, 0, -> 216
 215  move      hand[1], rows[t12], t9
 216  if_eq     t13, 0, -> 218
 217  move      hand[2], rows[t12], t9
 218  if_eq     t13, 0, -> 220
 219  move      hand[3], rows[t12], t9
 220  if_eq     t13, 0, -> 222
 221  move      stock, rows[t12], t9
 222  if_eq     t13, 0, -> 224
 223  move      played, rows[t12], t9
 224  if_eq     t13, 0, -> 226
 225  move      played[1], rows[t12], t9
 226  if_eq     t13, 0, -> 228
 227  move      played[2], rows[t12], t9
 228  if_eq     t13, 0, -> 230
 229  move      played[3], rows[t12], t9
 230  if_eq     t13, 0, -> 232
 231  move      chosen, rows[t12], t9
 232  if_eq     t13, 0, -> 234
 233  move      chosen[1], rows[t12], t9
 234  if_eq     t13, 0, -> 236
 235  move      chosen[2], rows[t12], t9
 236  if_eq     t13, 0, -> 238
 237  move      chosen[3], rows[t12], t9
 238  if_eq     t13, 0, -> 240
 239  move      won, rows[t12], t9
 240  if_eq     t13, 0, -> 242
 241  move      won[1], rows[t12], t9
 242  if_eq     t13, 0, -> 244
 243  move      won[2], rows[t12], t9
 244  if_eq     t13, 0, -> 246
 245  move      won[3], rows[t12], t9
 246  if_eq     t13, 0, -> 248
 247  move      rows, rows[t12], t9
 248  if_eq     t13, 0, -> 250
 249  move      rows[1], rows[t12], t9
 250  if_eq     t13, 0, -> 252
 251  move      rows[2], rows[t12], t9
 252  if_eq     t13, 0, -> 254
 253  move      rows[3], rows[t12], t9
 254  each      t6, t8, 0, -> 89
 255  set       seat, t7
 256  jump      -> 59
 257  jump      -> 20
 258  next      seat, dealer, 15, 0
 259  horizon
 260  horizon
 261  set       t0, 15
 262  set       t1, seat
 263  next      t2, dealer, t0, 0
 264  set       seat, t2
 265  single    t3, seat
 266  set       t4, t3
 267  load      t5, won[seat]
 268  sum       t5, t5, table 1
 269  set       t6, t4
 270  set       t7, t5
 271  if_unseen -> 275
 272  if_eq     t7, 0, -> 275
 273  note      0, seat, t6
 274  note      0, seat, t7
 275  first     t8, t6
 276  bump      score[t8], t7
 277  each      t0, t2, 0, -> 264
 278  set       seat, t1
 279  add       deals_done, deals_done, 1
 280  next      seat, dealer, 15, 0
 281  max       t0, score, score[1]
 282  max       t1, t0, score[2]
 283  max       t0, t1, score[3]
 284  if_lt     t0, 40, -> 297
 285  mul       t0, score, -1
 286  mul       t1, score[1], -1
 287  mul       t2, score[2], -1
 288  mul       t3, score[3], -1
 289  leaders   t0, t0, 15
 290  next      t1, dealer, t0, 0
 291  single    t2, t1
 292  and       t3, t2, t0
 293  clear     t4, t0, t3
 294  if_ne     t4, 0, -> 296
 295  end_game  win, t0
 296  end_game  draw, t0
 297  next      t0, dealer, 15, 0
 298  single    t1, t0
 299  next      dealer, dealer, t1, 0
 300  end_deal
 301  jump      -> 0
; features
 302  load      t0, hand[seat]
 303  count     t1, t0, -1
 304  load      t2, won[seat]
 305  sum       t2, t2, table 1
 306  mul       t2, t2, -1
 307  feature   t2
 308  min       t2, t1, 1
 309  feature   t1
 310  feature   t2
 311  tally     t0, 0x1000100010001
 312  tally     t0, 0x2000200020002
 313  tally     t0, 0x4000400040004
 314  tally     t0, 0x8000800080008
 315  tally     t0, 0x10001000100010
 316  tally     t0, 0x20002000200020
 317  tally     t0, 0x40004000400040
 318  tally     t0, 0x80008000800080
 319  tally     t0, 0x100010001000100
 320  tally     t0, 0x200020002000200
 321  tally     t0, 0x400040004000400
 322  tally     t0, 0x800080008000800
 323  tally     t0, 0x1000100010001000
 324  tally     t0, 0x1fff
 325  tally     t0, 0x1fff0000
 326  tally     t0, 0x1fff00000000
 327  tally     t0, 0x1fff000000000000
 328  spread    t2, t0, table 2
 329  count     t2, t2, -1
 330  feature   t2
 331  set       t2, 0
 332  set       t3, 15
 333  if_eq     t3, 0, -> 346
 334  first     t4, t3
 335  single    t5, t4
 336  clear     t3, t3, t5
 337  lookup    t6, t4, table 3
 338  and       t7, t0, t6
 339  count     t6, t7, -1
 340  lookup    t7, t4, table 3
 341  and       t8, t0, t7
 342  count     t7, t8, -1
 343  mul       t6, t6, t7
 344  add       t2, t2, t6
 345  jump      -> 333
 346  feature   t2
 347  load      t0, hand[seat]
 348  single    t1, arg
 349  lookup    t2, pick, table 4
 350  and       t3, t1, t2
 351  lookup    t4, arg, table 5
 352  lookup    t5, pick, table 4
 353  and       t6, t4, t5
 354  lookup    t7, arg, table 6
 355  and       t8, t7, t6
 356  lookup    t9, arg, table 7
 357  lookup    t10, pick, table 4
 358  and       t11, t9, t10
 359  lookup    t12, seat, table 8
 360  load      t13, hand[t12]
 361  count     t14, t13, -1
 362  lookup    t15, seat, table 9
 363  load      t16, hand[t15]
 364  count     t17, t16, -1
 365  lookup    t18, seat, table 10
 366  load      t19, hand[t18]
 367  count     t20, t19, -1
 368  feature   t14
 369  min       t21, t14, t17
 370  min       t22, t21, t20
 371  feature   t22
 372  having    t14, t0, 2, table 7
 373  count     t15, t14, -1
 374  feature   t15
 375  having    t16, t0, 3, table 7
 376  count     t17, t16, -1
 377  feature   t17
 378  spread    t18, t0, table 11
 379  count     t19, t0, t18
 380  feature   t19
 381  best      t20, t0, table 12
 382  lookup    t21, t20, table 12
 383  feature   t21
 384  set       t22, 0
 385  count     t23, t0, 0x1fff
 386  max       t22, t22, t23
 387  count     t24, t0, 0x1fff0000
 388  max       t22, t22, t24
 389  count     t25, t0, 0x1fff00000000
 390  max       t22, t22, t25
 391  count     t26, t0, 0x1fff000000000000
 392  max       t22, t22, t26
 393  feature   t22
 394  set       t12, 0x1fff1fff1fff1fff
 395  union     t13, played
 396  clear     t12, t12, t13
 397  union     t13, won
 398  clear     t12, t12, t13
 399  union     t13, rows
 400  clear     t12, t12, t13
 401  clear     t12, t12, t0
 402  sum       t13, t3, table 12
 403  feature   t13
 404  count     t14, t12, t8
 405  feature   t14
 406  count     t15, t12, t8
 407  min       t16, t15, 1
 408  feature   t16
 409  count     t17, t12, t6
 410  feature   t17
 411  count     t18, t0, t6
 412  feature   t18
 413  count     t19, t0, t8
 414  feature   t19
 415  count     t20, t0, t11
 416  feature   t20
 417  sum       t21, t3, table 1
 418  feature   t21
 419  union     t12, hand
 420  load      t13, hand[seat]
 421  clear     t14, t12, t13
 422  count     t15, t13, -1
 423  feature   t15
 424  count     t16, t14, -1
 425  feature   t16
 426  sum       t17, t13, table 12
 427  feature   t17
 428  sum       t18, t13, table 1
 429  feature   t18
 430  count     t12, stock, -1
 431  feature   t12
 432  union     t12, played
 433  load      t13, played[seat]
 434  clear     t14, t12, t13
 435  count     t15, t13, -1
 436  feature   t15
 437  count     t16, t14, -1
 438  feature   t16
 439  sum       t17, t13, table 12
 440  feature   t17
 441  sum       t18, t13, table 1
 442  feature   t18
 443  sum       t19, t14, table 12
 444  feature   t19
 445  sum       t20, t14, table 1
 446  feature   t20
 447  count     t21, t14, t6
 448  min       t22, t21, 1
 449  count     t23, t14, t8
 450  min       t24, t23, 1
 451  sub       t25, t22, t24
 452  feature   t25
 453  count     t26, t14, t6
 454  feature   t26
 455  count     t27, t14, t11
 456  feature   t27
 457  union     t12, chosen
 458  load      t13, chosen[seat]
 459  clear     t14, t12, t13
 460  count     t15, t13, -1
 461  feature   t15
 462  count     t16, t14, -1
 463  feature   t16
 464  sum       t17, t13, table 12
 465  feature   t17
 466  sum       t18, t13, table 1
 467  feature   t18
 468  union     t12, won
 469  load      t13, won[seat]
 470  clear     t14, t12, t13
 471  count     t15, t13, -1
 472  feature   t15
 473  count     t16, t14, -1
 474  feature   t16
 475  sum       t17, t13, table 12
 476  feature   t17
 477  sum       t18, t13, table 1
 478  feature   t18
 479  sum       t19, t14, table 12
 480  feature   t19
 481  sum       t20, t14, table 1
 482  feature   t20
 483  union     t12, rows
 484  count     t13, t12, -1
 485  feature   t13
 486  sum       t14, t12, table 12
 487  feature   t14
 488  sum       t15, t12, table 1
 489  feature   t15
 490  count     t16, t12, t6
 491  min       t17, t16, 1
 492  count     t18, t12, t8
 493  min       t19, t18, 1
 494  sub       t20, t17, t19
 495  feature   t20
 496  count     t21, t12, t6
 497  feature   t21
 498  count     t22, t12, t11
 499  feature   t22
 500  load      t12, score[seat]
 501  feature   t12
 502  total     t13, score
 503  sub       t14, t13, t12
 504  feature   t14
 505  single    t12, dealer
 506  single    t13, seat
 507  count     t14, t12, t13
 508  feature   t14
 509  feature   deals_done
 510  feature   phase
 511  load      t12, picked_card[seat]
 512  count     t13, t0, t12
 513  feature   t13
 514  count     t14, t3, t12
 515  feature   t14
 516  count     t15, t12, t6
 517  feature   t15
 518  sum       t16, t12, table 12
 519  feature   t16
 520  first     t12, t3
 521  lookup    t13, t12, table 0
 522  feature   t13
 523  set       t12, 0
 524  set       t13, 15
 525  if_eq     t13, 0, -> 536
 526  first     t14, t13
 527  single    t15, t14
 528  clear     t13, t13, t15
 529  top       t16, rows[t14]
 530  lookup    t16, t16, table 0
 531  first     t17, t3
 532  lookup    t17, t17, table 0
 533  if_ge     t16, t17, -> 525
 534  or        t12, t12, t15
 535  jump      -> 525
 536  count     t13, t12, -1
 537  feature   t13
 538  horizon
 539  jump      -> 302
