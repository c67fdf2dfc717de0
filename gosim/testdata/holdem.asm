; bytecode 1: 5 players, 52 cards, 44 registers, 2 tables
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
  19  set       t0, 0
  20  next      seat, dealer, active, 0
  21  set       t1, active
  22  load      t2, chips[seat]
  23  load      t3, staked[seat]
  24  sub       t3, r24, t3
  25  if_eq     t2, 0, -> 82
  26  set       t4, 0
  27  set       t5, seat
  28  next      seat, dealer, active, 0
  29  set       t6, active
  30  load      t7, chips[seat]
  31  load      t8, staked[seat]
  32  add       t7, t7, t8
  33  if_ge     r24, t7, -> 36
  34  lookup    t7, seat, table 0
  35  or        t4, t4, t7
  36  each      t6, seat, 0, -> 30
  37  set       seat, t5
  38  lookup    t5, seat, table 0
  39  clear     t4, t4, t5
  40  if_ne     t3, 0, -> 51
  41  if_eq     t4, 0, -> 82
  42  set       t5, 0
  43  if_lt     t2, 10, -> 45
  44  set       t5, 1
  45  set       t6, 1
  46  sub       t6, t6, t5
  47  set       t7, 1
  48  offer     "check", t7, -> 82
  49  offer     "bet", t5, -> 73
  50  choose    "all_in", t6, -> 73
  51  set       t5, 0
  52  add       t6, t3, 10
  53  if_ge     t0, 3, -> 57
  54  if_eq     t4, 0, -> 57
  55  if_lt     t2, t6, -> 57
  56  set       t5, 1
  57  set       t4, 0
  58  if_lt     t2, t3, -> 60
  59  set       t4, 1
  60  set       t2, 1
  61  sub       t2, t2, t4
  62  set       t6, 1
  63  offer     "call", t4, -> 75
  64  offer     "all_in", t2, -> 75
  65  offer     "raise", t5, -> 72
  66  choose    "fold", t6, -> 67
  67  lookup    t2, seat, table 0
  68  clear     active, active, t2
  69  count     t2, active, -1
  70  if_eq     t2, 1, -> 317
  71  jump      -> 82
  72  add       t0, t0, 1
  73  add       t3, t3, 10
  74  set       t1, active
  75  load      t2, chips[seat]
  76  min       t2, t2, t3
  77  mul       t3, t2, -1
  78  bump      chips[seat], t3
  79  bump      staked[seat], t2
  80  load      t2, staked[seat]
  81  max       r24, r24, t2
  82  each      t1, seat, 0, -> 22
  83  set       t0, table
  84  set       t1, 3
  85  horizon
  86  take      stock, table, 1
  87  sub       t1, t1, 1
  88  if_ge     t1, 1, -> 85
  89  set       seat, dealer
  90  lookup    t1, dealer, table 0
  91  and       t1, t1, active
  92  if_eq     t1, 0, -> 95
  93  if_eq     table, t0, -> 95
  94  clear     t0, table, t0
  95  set       t0, 0
  96  next      seat, dealer, active, 0
  97  set       t1, active
  98  load      t2, chips[seat]
  99  load      t3, staked[seat]
 100  sub       t3, r24, t3
 101  if_eq     t2, 0, -> 158
 102  set       t4, 0
 103  set       t5, seat
 104  next      seat, dealer, active, 0
 105  set       t6, active
 106  load      t7, chips[seat]
 107  load      t8, staked[seat]
 108  add       t7, t7, t8
 109  if_ge     r24, t7, -> 112
 110  lookup    t7, seat, table 0
 111  or        t4, t4, t7
 112  each      t6, seat, 0, -> 106
 113  set       seat, t5
 114  lookup    t5, seat, table 0
 115  clear     t4, t4, t5
 116  if_ne     t3, 0, -> 127
 117  if_eq     t4, 0, -> 158
 118  set       t5, 0
 119  if_lt     t2, 10, -> 121
 120  set       t5, 1
 121  set       t6, 1
 122  sub       t6, t6, t5
 123  set       t7, 1
 124  offer     "check", t7, -> 158
 125  offer     "bet", t5, -> 149
 126  choose    "all_in", t6, -> 149
 127  set       t5, 0
 128  add       t6, t3, 10
 129  if_ge     t0, 3, -> 133
 130  if_eq     t4, 0, -> 133
 131  if_lt     t2, t6, -> 133
 132  set       t5, 1
 133  set       t4, 0
 134  if_lt     t2, t3, -> 136
 135  set       t4, 1
 136  set       t2, 1
 137  sub       t2, t2, t4
 138  set       t6, 1
 139  offer     "call", t4, -> 151
 140  offer     "all_in", t2, -> 151
 141  offer     "raise", t5, -> 148
 142  choose    "fold", t6, -> 143
 143  lookup    t2, seat, table 0
 144  clear     active, active, t2
 145  count     t2, active, -1
 146  if_eq     t2, 1, -> 317
 147  jump      -> 158
 148  add       t0, t0, 1
 149  add       t3, t3, 10
 150  set       t1, active
 151  load      t2, chips[seat]
 152  min       t2, t2, t3
 153  mul       t3, t2, -1
 154  bump      chips[seat], t3
 155  bump      staked[seat], t2
 156  load      t2, staked[seat]
 157  max       r24, r24, t2
 158  each      t1, seat, 0, -> 98
 159  set       t0, table
 160  horizon
 161  take      stock, table, 1
 162  set       seat, dealer
 163  lookup    t1, dealer, table 0
 164  and       t1, t1, active
 165  if_eq     t1, 0, -> 168
 166  if_eq     table, t0, -> 168
 167  clear     t0, table, t0
 168  set       t0, 0
 169  next      seat, dealer, active, 0
 170  set       t1, active
 171  load      t2, chips[seat]
 172  load      t3, staked[seat]
 173  sub       t3, r24, t3
 174  if_eq     t2, 0, -> 231
 175  set       t4, 0
 176  set       t5, seat
 177  next      seat, dealer, active, 0
 178  set       t6, active
 179  load      t7, chips[seat]
 180  load      t8, staked[seat]
 181  add       t7, t7, t8
 182  if_ge     r24, t7, -> 185
 183  lookup    t7, seat, table 0
 184  or        t4, t4, t7
 185  each      t6, seat, 0, -> 179
 186  set       seat, t5
 187  lookup    t5, seat, table 0
 188  clear     t4, t4, t5
 189  if_ne     t3, 0, -> 200
 190  if_eq     t4, 0, -> 231
 191  set       t5, 0
 192  if_lt     t2, 20, -> 194
 193  set       t5, 1
 194  set       t6, 1
 195  sub       t6, t6, t5
 196  set       t7, 1
 197  offer     "check", t7, -> 231
 198  offer     "bet", t5, -> 222
 199  choose    "all_in", t6, -> 222
 200  set       t5, 0
 201  add       t6, t3, 20
 202  if_ge     t0, 3, -> 206
 203  if_eq     t4, 0, -> 206
 204  if_lt     t2, t6, -> 206
 205  set       t5, 1
 206  set       t4, 0
 207  if_lt     t2, t3, -> 209
 208  set       t4, 1
 209  set       t2, 1
 210  sub       t2, t2, t4
 211  set       t6, 1
 212  offer     "call", t4, -> 224
 213  offer     "all_in", t2, -> 224
 214  offer     "raise", t5, -> 221
 215  choose    "fold", t6, -> 216
 216  lookup    t2, seat, table 0
 217  clear     active, active, t2
 218  count     t2, active, -1
 219  if_eq     t2, 1, -> 317
 220  jump      -> 231
 221  add       t0, t0, 1
 222  add       t3, t3, 20
 223  set       t1, active
 224  load      t2, chips[seat]
 225  min       t2, t2, t3
 226  mul       t3, t2, -1
 227  bump      chips[seat], t3
 228  bump      staked[seat], t2
 229  load      t2, staked[seat]
 230  max       r24, r24, t2
 231  each      t1, seat, 0, -> 171
 232  set       t0, table
 233  horizon
 234  take      stock, table, 1
 235  set       seat, dealer
 236  lookup    t1, dealer, table 0
 237  and       t1, t1, active
 238  if_eq     t1, 0, -> 241
 239  if_eq     table, t0, -> 241
 240  clear     t0, table, t0
 241  set       t0, 0
 242  next      seat, dealer, active, 0
 243  set       t1, active
 244  load      t2, chips[seat]
 245  load      t3, staked[seat]
 246  sub       t3, r24, t3
 247  if_eq     t2, 0, -> 304
 248  set       t4, 0
 249  set       t5, seat
 250  next      seat, dealer, active, 0
 251  set       t6, active
 252  load      t7, chips[seat]
 253  load      t8, staked[seat]
 254  add       t7, t7, t8
 255  if_ge     r24, t7, -> 258
 256  lookup    t7, seat, table 0
 257  or        t4, t4, t7
 258  each      t6, seat, 0, -> 252
 259  set       seat, t5
 260  lookup    t5, seat, table 0
 261  clear     t4, t4, t5
 262  if_ne     t3, 0, -> 273
 263  if_eq     t4, 0, -> 304
 264  set       t5, 0
 265  if_lt     t2, 20, -> 267
 266  set       t5, 1
 267  set       t6, 1
 268  sub       t6, t6, t5
 269  set       t7, 1
 270  offer     "check", t7, -> 304
 271  offer     "bet", t5, -> 295
 272  choose    "all_in", t6, -> 295
 273  set       t5, 0
 274  add       t6, t3, 20
 275  if_ge     t0, 3, -> 279
 276  if_eq     t4, 0, -> 279
 277  if_lt     t2, t6, -> 279
 278  set       t5, 1
 279  set       t4, 0
 280  if_lt     t2, t3, -> 282
 281  set       t4, 1
 282  set       t2, 1
 283  sub       t2, t2, t4
 284  set       t6, 1
 285  offer     "call", t4, -> 297
 286  offer     "all_in", t2, -> 297
 287  offer     "raise", t5, -> 294
 288  choose    "fold", t6, -> 289
 289  lookup    t2, seat, table 0
 290  clear     active, active, t2
 291  count     t2, active, -1
 292  if_eq     t2, 1, -> 317
 293  jump      -> 304
 294  add       t0, t0, 1
 295  add       t3, t3, 20
 296  set       t1, active
 297  load      t2, chips[seat]
 298  min       t2, t2, t3
 299  mul       t3, t2, -1
 300  bump      chips[seat], t3
 301  bump      staked[seat], t2
 302  load      t2, staked[seat]
 303  max       r24, r24, t2
 304  each      t1, seat, 0, -> 244
 305  horizon
 306  next      seat, dealer, active, 0
 307  set       t0, active
 308  show      hand[seat], -1
 309  load      t1, hand[seat]
 310  or        t1, t1, table
 311  evaluate  t1, t1, table 1
 312  mul       t1, t1, 2
 313  store     r25[seat], t1
 314  each      t0, seat, 0, -> 308
 315  leaders   t0, r25, active
 316  horizon
 317  horizon
 318  next      seat, dealer, active, 0
 319  set       t0, active
 320  load      t1, r25[seat]
 321  mul       t1, t1, 1
 322  store     r30[seat], t1
 323  each      t0, seat, 0, -> 320
 324  holders   t0, staked, -1
 325  and       t0, t0, active
 326  if_eq     t0, 0, -> 353
 327  set       t1, r24
 328  set       t2, 0
 329  next      seat, dealer, t0, 0
 330  set       t3, t0
 331  load      t4, staked[seat]
 332  min       t1, t1, t4
 333  each      t3, seat, 0, -> 331
 334  next      seat, dealer, 31, 0
 335  set       t3, 31
 336  load      t4, staked[seat]
 337  min       t4, t4, t1
 338  mul       t5, t4, -1
 339  bump      staked[seat], t5
 340  add       t2, t2, t4
 341  each      t3, seat, 0, -> 336
 342  leaders   t0, r30, t0
 343  next      seat, dealer, t0, 0
 344  set       t0, t0
 345  count     t1, t0, -1
 346  add       t3, t2, t1
 347  sub       t3, t3, 1
 348  div       t1, t3, t1
 349  bump      chips[seat], t1
 350  sub       t2, t2, t1
 351  each      t0, seat, 0, -> 345
 352  jump      -> 324
 353  add       deals_done, deals_done, 1
 354  leaders   t0, chips, 31
 355  next      t1, dealer, t0, 0
 356  load      t1, chips[t1]
 357  if_ge     deals_done, 10, -> 362
 358  holders   t1, chips, -1
 359  count     t1, t1, -1
 360  if_lt     t1, 2, -> 362
 361  jump      -> 368
 362  next      t1, dealer, t0, 0
 363  lookup    t1, t1, table 0
 364  clear     t1, t0, t1
 365  if_ne     t1, 0, -> 367
 366  end_game  win, t0
 367  end_game  draw, t0
 368  holders   t0, chips, -1
 369  next      dealer, dealer, t0, 0
 370  end_deal
 371  jump      -> 4
; features
 372  load      t0, hand[seat]
 373  count     t1, t0, -1
 374  count     t2, t0, 0x1c001c001c001c00
 375  count     t2, t0, 0x7000700070007
 376  or        t2, t0, table
 377  evaluate  t2, t2, table 1
 378  feature   0
 379  load      t3, chips[seat]
 380  total     t4, chips
 381  feature   t3
 382  feature   t4
 383  min       t3, t1, 1
 384  feature   t1
 385  feature   t3
 386  tally     t0, 0x1000100010001
 387  tally     t0, 0x2000200020002
 388  tally     t0, 0x4000400040004
 389  tally     t0, 0x8000800080008
 390  tally     t0, 0x10001000100010
 391  tally     t0, 0x20002000200020
 392  tally     t0, 0x40004000400040
 393  tally     t0, 0x80008000800080
 394  tally     t0, 0x100010001000100
 395  tally     t0, 0x200020002000200
 396  tally     t0, 0x400040004000400
 397  tally     t0, 0x800080008000800
 398  tally     t0, 0x1000100010001000
 399  set       t1, 0
 400  set       t3, 0
 401  count     t4, t0, 0x1fff
 402  feature   t4
 403  min       t5, t4, 1
 404  add       t1, t1, t5
 405  mul       t4, t4, t4
 406  add       t3, t3, t4
 407  count     t4, t0, 0x1fff0000
 408  feature   t4
 409  min       t5, t4, 1
 410  add       t1, t1, t5
 411  mul       t4, t4, t4
 412  add       t3, t3, t4
 413  count     t4, t0, 0x1fff00000000
 414  feature   t4
 415  min       t5, t4, 1
 416  add       t1, t1, t5
 417  mul       t4, t4, t4
 418  add       t3, t3, t4
 419  count     t0, t0, 0x1fff000000000000
 420  feature   t0
 421  min       t4, t0, 1
 422  add       t1, t1, t4
 423  mul       t0, t0, t0
 424  add       t3, t3, t0
 425  feature   t1
 426  feature   t3
 427  shr       t0, t2, 20
 428  min       t1, t0, 1
 429  min       t0, t0, 4
 430  shr       t2, t2, 16
 431  and       t2, t2, 15
 432  feature   t1
 433  feature   t0
 434  feature   t2
 435  lookup    t3, seat, table 0
 436  count     t3, t3, active
 437  load      t4, staked[seat]
 438  mul       t4, t4, t3
 439  total     t5, staked
 440  mul       t5, t5, t3
 441  mul       t6, t4, t4
 442  feature   t3
 443  feature   t4
 444  feature   t5
 445  feature   t6
 446  mul       t5, t3, t1
 447  mul       t1, t4, t1
 448  feature   t5
 449  feature   t1
 450  mul       t1, t3, t0
 451  mul       t0, t4, t0
 452  feature   t1
 453  feature   t0
 454  mul       t0, t3, t2
 455  mul       t1, t4, t2
 456  feature   t0
 457  feature   t1
 458  horizon
 459  jump      -> 372
