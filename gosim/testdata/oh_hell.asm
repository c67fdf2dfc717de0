; bytecode 1: 4 players, 52 cards, 64 registers, 11 tables
   0  new_deal  stock
   1  set       t0, 15
   2  deal      stock, hand, 10, dealer, t0
   3  take      stock, turn_up, 1
   4  set       seat, dealer
   5  dealt     0
   6  if_eq     turn_up, 0, -> 11
   7  best      t0, turn_up, table 0
   8  shr       t0, t0, 4
   9  add       trump, t0, 1
  10  lookup    r25, t0, table 1
  11  next      seat, dealer, 15, 0
  12  set       t0, 15
  13  store     bid[seat], -1
  14  each      t0, seat, 0, -> 13
  15  set       phase, 0
  16  set       t0, 10
  17  next      seat, dealer, 15, 0
  18  set       t1, 15
  19  set       t2, 10
  20  add       t2, t2, 1
  21  lookup    t2, t2, table 2
  22  sub       t2, t2, 1
  23  count     t3, t1, -1
  24  lookup    t4, t0, table 2
  25  if_ne     t3, 1, -> 30
  26  if_lt     t0, 0, -> 30
  27  if_eq     t2, t4, -> 30
  28  lookup    t3, t0, table 2
  29  clear     t2, t2, t3
  30  choose    "bid", t2, -> 31
  31  store     bid[seat], arg
  32  sub       t0, t0, arg
  33  each      t1, seat, 0, -> 19
  34  set       phase, 1
  35  set       to_follow, 63
  36  next      seat, dealer, 15, 0
  37  union     t0, hand
  38  if_eq     t0, 0, -> 84
  39  set       t0, seat
  40  set       r32, 63
  41  set       to_follow, 63
  42  set       r33, 15
  43  if_unseen -> 50
  44  lookup    t1, to_follow, table 3
  45  load      t2, hand[seat]
  46  if_none   t2, t1, -> 50
  47  set       t2, 0x1fff1fff1fff1fff
  48  clear     t1, t2, t1
  49  note      0, seat, t1
  50  load      t1, hand[seat]
  51  lookup    t2, to_follow, table 3
  52  prefer    t1, t1, t2
  53  choose    "play", t1, -> 55
  54  jump      -> 65
  55  move      hand[seat], played[seat], pick
  56  if_unseen -> 61
  57  lookup    t1, to_follow, table 3
  58  if_any    pick, t1, -> 61
  59  show      hand[seat], t1
  60  set       t1, 0x1fff1fff1fff1fff
  61  if_ne     r32, 63, -> 64
  62  set       r32, arg
  63  set       to_follow, arg
  64  jump      -> 65
  65  each      r33, seat, 0, -> 43
  66  set       seat, t0
  67  union     t1, played
  68  if_eq     t1, 0, -> 83
  69  lookup    t2, r32, table 4
  70  and       t2, t1, t2
  71  if_none   t1, r25, -> 73
  72  and       t2, t1, r25
  73  best      t2, t2, table 0
  74  lookup    t2, t2, table 2
  75  holders   t2, played, t2
  76  next      seat, t0, t2, 0
  77  gather    played, won[seat]
  78  bump      tricks[seat], 1
  79  note      1, seat, t1
  80  note      2, seat, t1
  81  note      3, seat, 1
  82  bump      score[seat], 1
  83  jump      -> 37
  84  horizon
  85  next      seat, dealer, 15, 0
  86  set       t0, 15
  87  load      t1, bid[seat]
  88  max       t1, t1, 0
  89  load      t2, tricks[seat]
  90  mul       t3, t1, 0
  91  sub       t3, t3, 0
  92  if_ne     t2, t1, -> 95
  93  mul       t1, t1, 0
  94  add       t3, t1, 10
  95  total     t1, bid
  96  if_eq     t1, -4, -> 99
  97  note      4, seat, t3
  98  bump      score[seat], t3
  99  each      t0, seat, 0, -> 87
 100  add       deals_done, deals_done, 1
 101  leaders   t0, score, 15
 102  next      t1, dealer, t0, 0
 103  load      t1, score[t1]
 104  if_ge     deals_done, 4, -> 106
 105  jump      -> 112
 106  next      t1, dealer, t0, 0
 107  lookup    t1, t1, table 2
 108  clear     t1, t0, t1
 109  if_ne     t1, 0, -> 111
 110  end_game  win, t0
 111  end_game  draw, t0
 112  next      dealer, dealer, 15, 0
 113  end_deal
 114  jump      -> 0
; features
 115  load      t0, hand[seat]
 116  count     t1, t0, -1
 117  count     t2, t0, 0x1c001c001c001c00
 118  count     t2, t0, 0x7000700070007
 119  feature   0
 120  load      t2, score[seat]
 121  total     t3, score
 122  feature   t2
 123  feature   t3
 124  load      t2, won[seat]
 125  tally     t2, -1
 126  union     t2, won
 127  tally     t2, -1
 128  min       t2, t1, 1
 129  feature   t1
 130  feature   t2
 131  tally     t0, 0x1000100010001
 132  tally     t0, 0x2000200020002
 133  tally     t0, 0x4000400040004
 134  tally     t0, 0x8000800080008
 135  tally     t0, 0x10001000100010
 136  tally     t0, 0x20002000200020
 137  tally     t0, 0x40004000400040
 138  tally     t0, 0x80008000800080
 139  tally     t0, 0x100010001000100
 140  tally     t0, 0x200020002000200
 141  tally     t0, 0x400040004000400
 142  tally     t0, 0x800080008000800
 143  tally     t0, 0x1000100010001000
 144  set       t1, 0
 145  set       t2, 0
 146  count     t3, t0, 0x1fff
 147  feature   t3
 148  min       t4, t3, 1
 149  add       t1, t1, t4
 150  mul       t3, t3, t3
 151  add       t2, t2, t3
 152  count     t3, t0, 0x1fff0000
 153  feature   t3
 154  min       t4, t3, 1
 155  add       t1, t1, t4
 156  mul       t3, t3, t3
 157  add       t2, t2, t3
 158  count     t3, t0, 0x1fff00000000
 159  feature   t3
 160  min       t4, t3, 1
 161  add       t1, t1, t4
 162  mul       t3, t3, t3
 163  add       t2, t2, t3
 164  count     t3, t0, 0x1fff000000000000
 165  feature   t3
 166  min       t4, t3, 1
 167  add       t1, t1, t4
 168  mul       t3, t3, t3
 169  add       t2, t2, t3
 170  feature   t1
 171  feature   t2
 172  tally     t0, r25
 173  and       t1, t0, r25
 174  set       t2, 0
 175  clear     t3, t0, r25
 176  sum       t3, t3, table 5
 177  sum       t1, t1, table 6
 178  add       t1, t3, t1
 179  add       t1, t1, t2
 180  union     t2, played
 181  load      t3, tricks[seat]
 182  load      t4, played[seat]
 183  set       t5, 0
 184  lookup    t6, r32, table 4
 185  and       t6, t2, t6
 186  if_none   t2, r25, -> 188
 187  and       t6, t2, r25
 188  best      t6, t6, table 0
 189  lookup    t6, t6, table 2
 190  if_none   t4, t6, -> 230
 191  best      t4, t4, table 0
 192  set       t5, 0x1fff1fff1fff1fff
 193  or        t6, t0, t2
 194  clear     t5, t5, t6
 195  union     t6, won
 196  clear     t5, t5, t6
 197  lookup    t6, t4, table 7
 198  lookup    t4, t4, table 4
 199  and       t6, t6, t4
 200  clear     t4, r25, t4
 201  or        t4, t6, t4
 202  lookup    t6, r32, table 4
 203  and       t6, t5, t6
 204  count     t7, t5, t4
 205  mul       t7, t7, 100
 206  count     t5, t5, -1
 207  div       t5, t7, t5
 208  count     t4, t6, t4
 209  mul       t4, t4, 100
 210  count     t7, t6, -1
 211  div       t4, t4, t7
 212  count     t6, t6, -1
 213  lookup    t6, t6, table 8
 214  sub       t5, t5, t4
 215  mul       t5, t5, t6
 216  div       t5, t5, 100
 217  add       t4, t5, t4
 218  mul       t4, t4, -1
 219  add       t4, t4, 100
 220  count     t2, t2, -1
 221  mul       t2, t2, -1
 222  add       t2, t2, 4
 223  set       t5, 100
 224  if_lt     t2, 1, -> 230
 225  set       t2, t2
 226  mul       t5, t5, t4
 227  div       t5, t5, 100
 228  sub       t2, t2, 1
 229  if_ge     t2, 1, -> 226
 230  total     t2, tricks
 231  feature   t3
 232  feature   t2
 233  feature   t5
 234  feature   t1
 235  and       t2, t0, r25
 236  set       t4, 0
 237  clear     t0, t0, r25
 238  sum       t0, t0, table 9
 239  sum       t2, t2, table 10
 240  add       t0, t0, t2
 241  add       t0, t0, t4
 242  load      t2, bid[seat]
 243  sub       t2, t2, t3
 244  load      t4, hand[seat]
 245  count     t4, t4, -1
 246  set       t6, 0
 247  if_lt     t2, 0, -> 249
 248  set       t6, 1
 249  set       t7, 0
 250  if_lt     t4, t2, -> 252
 251  set       t7, 1
 252  mul       t6, t6, t7
 253  mul       t2, t2, 100
 254  sub       t2, t2, t1
 255  max       t7, t2, 0
 256  mul       t2, t2, -1
 257  max       t2, t2, 0
 258  add       t8, t7, t2
 259  mul       t8, t8, -1
 260  add       t8, t8, 200
 261  max       t8, t8, 0
 262  mul       t8, t8, t6
 263  load      t9, bid[seat]
 264  mul       t10, t9, 0
 265  sub       t10, t10, 0
 266  if_ne     t3, t9, -> 269
 267  mul       t9, t9, 0
 268  add       t10, t9, 10
 269  min       t9, t7, 70
 270  mul       t9, t9, t6
 271  min       t11, t7, 150
 272  mul       t11, t11, t6
 273  min       t7, t7, 300
 274  mul       t7, t7, t6
 275  min       t12, t2, 70
 276  mul       t12, t12, t6
 277  min       t13, t2, 150
 278  mul       t13, t13, t6
 279  min       t2, t2, 300
 280  mul       t2, t2, t6
 281  mul       t14, t6, t0
 282  mul       t15, t6, t4
 283  mul       t16, t8, t0
 284  mul       t4, t8, t4
 285  add       t3, t3, 1
 286  load      t8, bid[seat]
 287  sub       t8, t8, t3
 288  load      t17, hand[seat]
 289  count     t17, t17, -1
 290  set       t18, 0
 291  if_lt     t8, 0, -> 293
 292  set       t18, 1
 293  set       t19, 0
 294  if_lt     t17, t8, -> 296
 295  set       t19, 1
 296  mul       t18, t18, t19
 297  mul       t8, t8, 100
 298  sub       t1, t8, t1
 299  max       t8, t1, 0
 300  mul       t1, t1, -1
 301  max       t1, t1, 0
 302  add       t19, t8, t1
 303  mul       t19, t19, -1
 304  add       t19, t19, 200
 305  max       t19, t19, 0
 306  mul       t19, t19, t18
 307  load      t20, bid[seat]
 308  mul       t21, t20, 0
 309  sub       t21, t21, 0
 310  if_ne     t3, t20, -> 313
 311  mul       t3, t20, 0
 312  add       t21, t3, 10
 313  min       t3, t8, 70
 314  mul       t3, t3, t18
 315  min       t20, t8, 150
 316  mul       t20, t20, t18
 317  min       t8, t8, 300
 318  mul       t8, t8, t18
 319  min       t22, t1, 70
 320  mul       t22, t22, t18
 321  min       t23, t1, 150
 322  mul       t23, t23, t18
 323  min       t1, t1, 300
 324  mul       t1, t1, t18
 325  mul       t24, t18, t0
 326  mul       t25, t18, t17
 327  mul       t0, t19, t0
 328  mul       t17, t19, t17
 329  load      t19, bid[seat]
 330  feature   t19
 331  sub       t19, t21, t10
 332  mul       t19, t19, t5
 333  mul       t10, t10, 100
 334  add       t10, t19, t10
 335  feature   t10
 336  sub       t3, t3, t9
 337  mul       t3, t3, t5
 338  mul       t9, t9, 100
 339  add       t3, t3, t9
 340  feature   t3
 341  sub       t3, t20, t11
 342  mul       t3, t3, t5
 343  mul       t9, t11, 100
 344  add       t3, t3, t9
 345  feature   t3
 346  sub       t3, t8, t7
 347  mul       t3, t3, t5
 348  mul       t7, t7, 100
 349  add       t3, t3, t7
 350  feature   t3
 351  sub       t3, t22, t12
 352  mul       t3, t3, t5
 353  mul       t7, t12, 100
 354  add       t3, t3, t7
 355  feature   t3
 356  sub       t3, t23, t13
 357  mul       t3, t3, t5
 358  mul       t7, t13, 100
 359  add       t3, t3, t7
 360  feature   t3
 361  sub       t1, t1, t2
 362  mul       t1, t1, t5
 363  mul       t2, t2, 100
 364  add       t1, t1, t2
 365  feature   t1
 366  sub       t1, t24, t14
 367  mul       t1, t1, t5
 368  mul       t2, t14, 100
 369  add       t1, t1, t2
 370  feature   t1
 371  sub       t1, t25, t15
 372  mul       t1, t1, t5
 373  mul       t2, t15, 100
 374  add       t1, t1, t2
 375  feature   t1
 376  sub       t0, t0, t16
 377  mul       t0, t0, t5
 378  mul       t1, t16, 100
 379  add       t0, t0, t1
 380  feature   t0
 381  sub       t0, t17, t4
 382  mul       t0, t0, t5
 383  mul       t1, t4, 100
 384  add       t0, t0, t1
 385  feature   t0
 386  sub       t0, t18, t6
 387  mul       t0, t0, t5
 388  mul       t1, t6, 100
 389  add       t0, t0, t1
 390  feature   t0
 391  horizon
 392  jump      -> 115
