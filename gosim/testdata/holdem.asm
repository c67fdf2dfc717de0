; bytecode 2: 5 players, 52 cards, 45 registers, 2 tables
   0  next      seat, dealer, 31, 0
   1  set       t0, 31
   2  store     chips[seat], 300
   3  each      t0, seat, 0, -> 2
   4  new_deal  stock
   5  holders   active, chips, -1
   6  deal      stock, hand, 2, dealer, active
   7  set       seat, dealer
   8  dealt     0
   9  next      seat, dealer, active, 0
  10  set       t0, active
  11  load      t1, chips[seat]
  12  min       t1, t1, 5
  13  mul       t2, t1, -1
  14  bump      chips[seat], t2
  15  bump      staked[seat], t1
  16  load      t1, staked[seat]
  17  max       r24, r24, t1
  18  each      t0, seat, 0, -> 11
  19  set       phase, 0
  20  set       t0, 0
  21  next      seat, dealer, active, 0
  22  set       t1, active
  23  load      t2, chips[seat]
  24  load      t3, staked[seat]
  25  sub       t3, r24, t3
  26  if_eq     t2, 0, -> 83
  27  set       t4, 0
  28  set       t5, seat
  29  next      seat, dealer, active, 0
  30  set       t6, active
  31  load      t7, chips[seat]
  32  load      t8, staked[seat]
  33  add       t7, t7, t8
  34  if_ge     r24, t7, -> 37
  35  lookup    t7, seat, table 0
  36  or        t4, t4, t7
  37  each      t6, seat, 0, -> 31
  38  set       seat, t5
  39  lookup    t5, seat, table 0
  40  clear     t4, t4, t5
  41  if_ne     t3, 0, -> 52
  42  if_eq     t4, 0, -> 83
  43  set       t5, 0
  44  if_lt     t2, 10, -> 46
  45  set       t5, 1
  46  set       t6, 1
  47  sub       t6, t6, t5
  48  set       t7, 1
  49  offer     "check", t7, -> 83
  50  offer     "bet", t5, -> 74
  51  choose    "all_in", t6, -> 74
  52  set       t5, 0
  53  add       t6, t3, 10
  54  if_ge     t0, 3, -> 58
  55  if_eq     t4, 0, -> 58
  56  if_lt     t2, t6, -> 58
  57  set       t5, 1
  58  set       t4, 0
  59  if_lt     t2, t3, -> 61
  60  set       t4, 1
  61  set       t2, 1
  62  sub       t2, t2, t4
  63  set       t6, 1
  64  offer     "call", t4, -> 76
  65  offer     "all_in", t2, -> 76
  66  offer     "raise", t5, -> 73
  67  choose    "fold", t6, -> 68
  68  lookup    t2, seat, table 0
  69  clear     active, active, t2
  70  count     t2, active, -1
  71  if_eq     t2, 1, -> 326
  72  jump      -> 83
  73  add       t0, t0, 1
  74  add       t3, t3, 10
  75  set       t1, active
  76  load      t2, chips[seat]
  77  min       t2, t2, t3
  78  mul       t3, t2, -1
  79  bump      chips[seat], t3
  80  bump      staked[seat], t2
  81  load      t2, staked[seat]
  82  max       r24, r24, t2
  83  each      t1, seat, 0, -> 23
  84  set       phase, 1
  85  set       t0, table
  86  set       t1, 3
  87  horizon
  88  take      stock, table, 1
  89  sub       t1, t1, 1
  90  if_ge     t1, 1, -> 87
  91  set       seat, dealer
  92  lookup    t1, dealer, table 0
  93  and       t1, t1, active
  94  if_eq     t1, 0, -> 97
  95  if_eq     table, t0, -> 97
  96  clear     t0, table, t0
  97  set       phase, 2
  98  set       t0, 0
  99  next      seat, dealer, active, 0
 100  set       t1, active
 101  load      t2, chips[seat]
 102  load      t3, staked[seat]
 103  sub       t3, r24, t3
 104  if_eq     t2, 0, -> 161
 105  set       t4, 0
 106  set       t5, seat
 107  next      seat, dealer, active, 0
 108  set       t6, active
 109  load      t7, chips[seat]
 110  load      t8, staked[seat]
 111  add       t7, t7, t8
 112  if_ge     r24, t7, -> 115
 113  lookup    t7, seat, table 0
 114  or        t4, t4, t7
 115  each      t6, seat, 0, -> 109
 116  set       seat, t5
 117  lookup    t5, seat, table 0
 118  clear     t4, t4, t5
 119  if_ne     t3, 0, -> 130
 120  if_eq     t4, 0, -> 161
 121  set       t5, 0
 122  if_lt     t2, 10, -> 124
 123  set       t5, 1
 124  set       t6, 1
 125  sub       t6, t6, t5
 126  set       t7, 1
 127  offer     "check", t7, -> 161
 128  offer     "bet", t5, -> 152
 129  choose    "all_in", t6, -> 152
 130  set       t5, 0
 131  add       t6, t3, 10
 132  if_ge     t0, 3, -> 136
 133  if_eq     t4, 0, -> 136
 134  if_lt     t2, t6, -> 136
 135  set       t5, 1
 136  set       t4, 0
 137  if_lt     t2, t3, -> 139
 138  set       t4, 1
 139  set       t2, 1
 140  sub       t2, t2, t4
 141  set       t6, 1
 142  offer     "call", t4, -> 154
 143  offer     "all_in", t2, -> 154
 144  offer     "raise", t5, -> 151
 145  choose    "fold", t6, -> 146
 146  lookup    t2, seat, table 0
 147  clear     active, active, t2
 148  count     t2, active, -1
 149  if_eq     t2, 1, -> 326
 150  jump      -> 161
 151  add       t0, t0, 1
 152  add       t3, t3, 10
 153  set       t1, active
 154  load      t2, chips[seat]
 155  min       t2, t2, t3
 156  mul       t3, t2, -1
 157  bump      chips[seat], t3
 158  bump      staked[seat], t2
 159  load      t2, staked[seat]
 160  max       r24, r24, t2
 161  each      t1, seat, 0, -> 101
 162  set       phase, 3
 163  set       t0, table
 164  horizon
 165  take      stock, table, 1
 166  set       seat, dealer
 167  lookup    t1, dealer, table 0
 168  and       t1, t1, active
 169  if_eq     t1, 0, -> 172
 170  if_eq     table, t0, -> 172
 171  clear     t0, table, t0
 172  set       phase, 4
 173  set       t0, 0
 174  next      seat, dealer, active, 0
 175  set       t1, active
 176  load      t2, chips[seat]
 177  load      t3, staked[seat]
 178  sub       t3, r24, t3
 179  if_eq     t2, 0, -> 236
 180  set       t4, 0
 181  set       t5, seat
 182  next      seat, dealer, active, 0
 183  set       t6, active
 184  load      t7, chips[seat]
 185  load      t8, staked[seat]
 186  add       t7, t7, t8
 187  if_ge     r24, t7, -> 190
 188  lookup    t7, seat, table 0
 189  or        t4, t4, t7
 190  each      t6, seat, 0, -> 184
 191  set       seat, t5
 192  lookup    t5, seat, table 0
 193  clear     t4, t4, t5
 194  if_ne     t3, 0, -> 205
 195  if_eq     t4, 0, -> 236
 196  set       t5, 0
 197  if_lt     t2, 20, -> 199
 198  set       t5, 1
 199  set       t6, 1
 200  sub       t6, t6, t5
 201  set       t7, 1
 202  offer     "check", t7, -> 236
 203  offer     "bet", t5, -> 227
 204  choose    "all_in", t6, -> 227
 205  set       t5, 0
 206  add       t6, t3, 20
 207  if_ge     t0, 3, -> 211
 208  if_eq     t4, 0, -> 211
 209  if_lt     t2, t6, -> 211
 210  set       t5, 1
 211  set       t4, 0
 212  if_lt     t2, t3, -> 214
 213  set       t4, 1
 214  set       t2, 1
 215  sub       t2, t2, t4
 216  set       t6, 1
 217  offer     "call", t4, -> 229
 218  offer     "all_in", t2, -> 229
 219  offer     "raise", t5, -> 226
 220  choose    "fold", t6, -> 221
 221  lookup    t2, seat, table 0
 222  clear     active, active, t2
 223  count     t2, active, -1
 224  if_eq     t2, 1, -> 326
 225  jump      -> 236
 226  add       t0, t0, 1
 227  add       t3, t3, 20
 228  set       t1, active
 229  load      t2, chips[seat]
 230  min       t2, t2, t3
 231  mul       t3, t2, -1
 232  bump      chips[seat], t3
 233  bump      staked[seat], t2
 234  load      t2, staked[seat]
 235  max       r24, r24, t2
 236  each      t1, seat, 0, -> 176
 237  set       phase, 5
 238  set       t0, table
 239  horizon
 240  take      stock, table, 1
 241  set       seat, dealer
 242  lookup    t1, dealer, table 0
 243  and       t1, t1, active
 244  if_eq     t1, 0, -> 247
 245  if_eq     table, t0, -> 247
 246  clear     t0, table, t0
 247  set       phase, 6
 248  set       t0, 0
 249  next      seat, dealer, active, 0
 250  set       t1, active
 251  load      t2, chips[seat]
 252  load      t3, staked[seat]
 253  sub       t3, r24, t3
 254  if_eq     t2, 0, -> 311
 255  set       t4, 0
 256  set       t5, seat
 257  next      seat, dealer, active, 0
 258  set       t6, active
 259  load      t7, chips[seat]
 260  load      t8, staked[seat]
 261  add       t7, t7, t8
 262  if_ge     r24, t7, -> 265
 263  lookup    t7, seat, table 0
 264  or        t4, t4, t7
 265  each      t6, seat, 0, -> 259
 266  set       seat, t5
 267  lookup    t5, seat, table 0
 268  clear     t4, t4, t5
 269  if_ne     t3, 0, -> 280
 270  if_eq     t4, 0, -> 311
 271  set       t5, 0
 272  if_lt     t2, 20, -> 274
 273  set       t5, 1
 274  set       t6, 1
 275  sub       t6, t6, t5
 276  set       t7, 1
 277  offer     "check", t7, -> 311
 278  offer     "bet", t5, -> 302
 279  choose    "all_in", t6, -> 302
 280  set       t5, 0
 281  add       t6, t3, 20
 282  if_ge     t0, 3, -> 286
 283  if_eq     t4, 0, -> 286
 284  if_lt     t2, t6, -> 286
 285  set       t5, 1
 286  set       t4, 0
 287  if_lt     t2, t3, -> 289
 288  set       t4, 1
 289  set       t2, 1
 290  sub       t2, t2, t4
 291  set       t6, 1
 292  offer     "call", t4, -> 304
 293  offer     "all_in", t2, -> 304
 294  offer     "raise", t5, -> 301
 295  choose    "fold", t6, -> 296
 296  lookup    t2, seat, table 0
 297  clear     active, active, t2
 298  count     t2, active, -1
 299  if_eq     t2, 1, -> 326
 300  jump      -> 311
 301  add       t0, t0, 1
 302  add       t3, t3, 20
 303  set       t1, active
 304  load      t2, chips[seat]
 305  min       t2, t2, t3
 306  mul       t3, t2, -1
 307  bump      chips[seat], t3
 308  bump      staked[seat], t2
 309  load      t2, staked[seat]
 310  max       r24, r24, t2
 311  each      t1, seat, 0, -> 251
 312  set       phase, 7
 313  horizon
 314  next      seat, dealer, active, 0
 315  set       t0, active
 316  show      hand[seat], -1
 317  load      t1, hand[seat]
 318  or        t1, t1, table
 319  evaluate  t1, t1, table 1
 320  note      0, seat, t1
 321  mul       t1, t1, 2
 322  store     r26[seat], t1
 323  each      t0, seat, 0, -> 316
 324  leaders   t0, r26, active
 325  horizon
 326  horizon
 327  next      seat, dealer, active, 0
 328  set       t0, active
 329  load      t1, r26[seat]
 330  mul       t1, t1, 1
 331  store     r31[seat], t1
 332  each      t0, seat, 0, -> 329
 333  holders   t0, staked, -1
 334  and       t0, t0, active
 335  if_eq     t0, 0, -> 363
 336  set       t1, r24
 337  set       t2, 0
 338  next      seat, dealer, t0, 0
 339  set       t3, t0
 340  load      t4, staked[seat]
 341  min       t1, t1, t4
 342  each      t3, seat, 0, -> 340
 343  next      seat, dealer, 31, 0
 344  set       t3, 31
 345  load      t4, staked[seat]
 346  min       t4, t4, t1
 347  mul       t5, t4, -1
 348  bump      staked[seat], t5
 349  add       t2, t2, t4
 350  each      t3, seat, 0, -> 345
 351  leaders   t0, r31, t0
 352  next      seat, dealer, t0, 0
 353  set       t0, t0
 354  count     t1, t0, -1
 355  add       t3, t2, t1
 356  sub       t3, t3, 1
 357  div       t1, t3, t1
 358  bump      chips[seat], t1
 359  note      1, seat, t1
 360  sub       t2, t2, t1
 361  each      t0, seat, 0, -> 354
 362  jump      -> 333
 363  add       deals_done, deals_done, 1
 364  leaders   t0, chips, 31
 365  next      t1, dealer, t0, 0
 366  load      t1, chips[t1]
 367  if_ge     deals_done, 10, -> 372
 368  holders   t1, chips, -1
 369  count     t1, t1, -1
 370  if_lt     t1, 2, -> 372
 371  jump      -> 378
 372  next      t1, dealer, t0, 0
 373  lookup    t1, t1, table 0
 374  clear     t1, t0, t1
 375  if_ne     t1, 0, -> 377
 376  end_game  win, t0
 377  end_game  draw, t0
 378  holders   t0, chips, -1
 379  next      dealer, dealer, t0, 0
 380  end_deal
 381  jump      -> 4
; features
 382  load      t0, hand[seat]
 383  count     t1, t0, -1
 384  count     t2, t0, 0x1c001c001c001c00
 385  count     t2, t0, 0x7000700070007
 386  or        t2, t0, table
 387  evaluate  t2, t2, table 1
 388  feature   0
 389  load      t3, chips[seat]
 390  total     t4, chips
 391  feature   t3
 392  feature   t4
 393  min       t3, t1, 1
 394  feature   t1
 395  feature   t3
 396  tally     t0, 0x1000100010001
 397  tally     t0, 0x2000200020002
 398  tally     t0, 0x4000400040004
 399  tally     t0, 0x8000800080008
 400  tally     t0, 0x10001000100010
 401  tally     t0, 0x20002000200020
 402  tally     t0, 0x40004000400040
 403  tally     t0, 0x80008000800080
 404  tally     t0, 0x100010001000100
 405  tally     t0, 0x200020002000200
 406  tally     t0, 0x400040004000400
 407  tally     t0, 0x800080008000800
 408  tally     t0, 0x1000100010001000
 409  set       t1, 0
 410  set       t3, 0
 411  count     t4, t0, 0x1fff
 412  feature   t4
 413  min       t5, t4, 1
 414  add       t1, t1, t5
 415  mul       t4, t4, t4
 416  add       t3, t3, t4
 417  count     t4, t0, 0x1fff0000
 418  feature   t4
 419  min       t5, t4, 1
 420  add       t1, t1, t5
 421  mul       t4, t4, t4
 422  add       t3, t3, t4
 423  count     t4, t0, 0x1fff00000000
 424  feature   t4
 425  min       t5, t4, 1
 426  add       t1, t1, t5
 427  mul       t4, t4, t4
 428  add       t3, t3, t4
 429  count     t0, t0, 0x1fff000000000000
 430  feature   t0
 431  min       t4, t0, 1
 432  add       t1, t1, t4
 433  mul       t0, t0, t0
 434  add       t3, t3, t0
 435  feature   t1
 436  feature   t3
 437  shr       t0, t2, 20
 438  min       t1, t0, 1
 439  min       t0, t0, 4
 440  shr       t2, t2, 16
 441  and       t2, t2, 15
 442  feature   t1
 443  feature   t0
 444  feature   t2
 445  lookup    t3, seat, table 0
 446  count     t3, t3, active
 447  load      t4, staked[seat]
 448  mul       t4, t4, t3
 449  total     t5, staked
 450  mul       t5, t5, t3
 451  mul       t6, t4, t4
 452  feature   t3
 453  feature   t4
 454  feature   t5
 455  feature   t6
 456  mul       t5, t3, t1
 457  mul       t1, t4, t1
 458  feature   t5
 459  feature   t1
 460  mul       t1, t3, t0
 461  mul       t0, t4, t0
 462  feature   t1
 463  feature   t0
 464  mul       t0, t3, t2
 465  mul       t1, t4, t2
 466  feature   t0
 467  feature   t1
 468  horizon
 469  jump      -> 382
