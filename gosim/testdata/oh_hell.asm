; bytecode 2: 4 players, 52 cards, 64 registers, 11 tables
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
  15  set       to_follow, 63
  16  set       phase, 0
  17  set       t0, 10
  18  next      seat, dealer, 15, 0
  19  set       t1, 15
  20  set       t2, 10
  21  add       t2, t2, 1
  22  lookup    t2, t2, table 2
  23  sub       t2, t2, 1
  24  count     t3, t1, -1
  25  lookup    t4, t0, table 2
  26  if_ne     t3, 1, -> 31
  27  if_lt     t0, 0, -> 31
  28  if_eq     t2, t4, -> 31
  29  lookup    t3, t0, table 2
  30  clear     t2, t2, t3
  31  choose    "bid", t2, -> 32
  32  store     bid[seat], arg
  33  sub       t0, t0, arg
  34  each      t1, seat, 0, -> 20
  35  set       phase, 1
  36  set       to_follow, 63
  37  next      seat, dealer, 15, 0
  38  union     t0, hand
  39  if_eq     t0, 0, -> 85
  40  set       t0, seat
  41  set       r32, 63
  42  set       to_follow, 63
  43  set       r33, 15
  44  if_unseen -> 51
  45  lookup    t1, to_follow, table 3
  46  load      t2, hand[seat]
  47  if_none   t2, t1, -> 51
  48  set       t2, 0x1fff1fff1fff1fff
  49  clear     t1, t2, t1
  50  note      0, seat, t1
  51  load      t1, hand[seat]
  52  lookup    t2, to_follow, table 3
  53  prefer    t1, t1, t2
  54  choose    "play" (untold), t1, -> 56
  55  jump      -> 66
  56  move      hand[seat], played[seat], pick
  57  if_unseen -> 62
  58  lookup    t1, to_follow, table 3
  59  if_any    pick, t1, -> 62
  60  show      hand[seat], t1
  61  set       t1, 0x1fff1fff1fff1fff
  62  if_ne     r32, 63, -> 65
  63  set       r32, arg
  64  set       to_follow, arg
  65  jump      -> 66
  66  each      r33, seat, 0, -> 44
  67  set       seat, t0
  68  union     t1, played
  69  if_eq     t1, 0, -> 84
  70  lookup    t2, r32, table 4
  71  and       t2, t1, t2
  72  if_none   t1, r25, -> 74
  73  and       t2, t1, r25
  74  best      t2, t2, table 0
  75  lookup    t2, t2, table 2
  76  holders   t2, played, t2
  77  next      seat, t0, t2, 0
  78  gather    played, won[seat]
  79  bump      tricks[seat], 1
  80  note      1, seat, t1
  81  note      2, seat, t1
  82  note      3, seat, 1
  83  bump      score[seat], 1
  84  jump      -> 38
  85  horizon
  86  next      seat, dealer, 15, 0
  87  set       t0, 15
  88  load      t1, bid[seat]
  89  max       t1, t1, 0
  90  load      t2, tricks[seat]
  91  mul       t3, t1, 0
  92  sub       t3, t3, 0
  93  if_ne     t2, t1, -> 96
  94  mul       t1, t1, 0
  95  add       t3, t1, 10
  96  total     t1, bid
  97  if_eq     t1, -4, -> 100
  98  note      4, seat, t3
  99  bump      score[seat], t3
 100  each      t0, seat, 0, -> 88
 101  add       deals_done, deals_done, 1
 102  leaders   t0, score, 15
 103  next      t1, dealer, t0, 0
 104  load      t1, score[t1]
 105  if_ge     deals_done, 4, -> 107
 106  jump      -> 113
 107  next      t1, dealer, t0, 0
 108  lookup    t1, t1, table 2
 109  clear     t1, t0, t1
 110  if_ne     t1, 0, -> 112
 111  end_game  win, t0
 112  end_game  draw, t0
 113  next      dealer, dealer, 15, 0
 114  end_deal
 115  jump      -> 0
; features
 116  load      t0, hand[seat]
 117  count     t1, t0, -1
 118  count     t2, t0, 0x1c001c001c001c00
 119  count     t2, t0, 0x7000700070007
 120  feature   0
 121  load      t2, score[seat]
 122  total     t3, score
 123  feature   t2
 124  feature   t3
 125  load      t2, won[seat]
 126  tally     t2, -1
 127  union     t2, won
 128  tally     t2, -1
 129  min       t2, t1, 1
 130  feature   t1
 131  feature   t2
 132  tally     t0, 0x1000100010001
 133  tally     t0, 0x2000200020002
 134  tally     t0, 0x4000400040004
 135  tally     t0, 0x8000800080008
 136  tally     t0, 0x10001000100010
 137  tally     t0, 0x20002000200020
 138  tally     t0, 0x40004000400040
 139  tally     t0, 0x80008000800080
 140  tally     t0, 0x100010001000100
 141  tally     t0, 0x200020002000200
 142  tally     t0, 0x400040004000400
 143  tally     t0, 0x800080008000800
 144  tally     t0, 0x1000100010001000
 145  set       t1, 0
 146  set       t2, 0
 147  count     t3, t0, 0x1fff
 148  feature   t3
 149  min       t4, t3, 1
 150  add       t1, t1, t4
 151  mul       t3, t3, t3
 152  add       t2, t2, t3
 153  count     t3, t0, 0x1fff0000
 154  feature   t3
 155  min       t4, t3, 1
 156  add       t1, t1, t4
 157  mul       t3, t3, t3
 158  add       t2, t2, t3
 159  count     t3, t0, 0x1fff00000000
 160  feature   t3
 161  min       t4, t3, 1
 162  add       t1, t1, t4
 163  mul       t3, t3, t3
 164  add       t2, t2, t3
 165  count     t3, t0, 0x1fff000000000000
 166  feature   t3
 167  min       t4, t3, 1
 168  add       t1, t1, t4
 169  mul       t3, t3, t3
 170  add       t2, t2, t3
 171  feature   t1
 172  feature   t2
 173  tally     t0, r25
 174  and       t1, t0, r25
 175  set       t2, 0
 176  clear     t3, t0, r25
 177  sum       t3, t3, table 5
 178  sum       t1, t1, table 6
 179  add       t1, t3, t1
 180  add       t1, t1, t2
 181  union     t2, played
 182  load      t3, tricks[seat]
 183  load      t4, played[seat]
 184  set       t5, 0
 185  lookup    t6, r32, table 4
 186  and       t6, t2, t6
 187  if_none   t2, r25, -> 189
 188  and       t6, t2, r25
 189  best      t6, t6, table 0
 190  lookup    t6, t6, table 2
 191  if_none   t4, t6, -> 231
 192  best      t4, t4, table 0
 193  set       t5, 0x1fff1fff1fff1fff
 194  or        t6, t0, t2
 195  clear     t5, t5, t6
 196  union     t6, won
 197  clear     t5, t5, t6
 198  lookup    t6, t4, table 7
 199  lookup    t4, t4, table 4
 200  and       t6, t6, t4
 201  clear     t4, r25, t4
 202  or        t4, t6, t4
 203  lookup    t6, r32, table 4
 204  and       t6, t5, t6
 205  count     t7, t5, t4
 206  mul       t7, t7, 100
 207  count     t5, t5, -1
 208  div       t5, t7, t5
 209  count     t4, t6, t4
 210  mul       t4, t4, 100
 211  count     t7, t6, -1
 212  div       t4, t4, t7
 213  count     t6, t6, -1
 214  lookup    t6, t6, table 8
 215  sub       t5, t5, t4
 216  mul       t5, t5, t6
 217  div       t5, t5, 100
 218  add       t4, t5, t4
 219  mul       t4, t4, -1
 220  add       t4, t4, 100
 221  count     t2, t2, -1
 222  mul       t2, t2, -1
 223  add       t2, t2, 4
 224  set       t5, 100
 225  if_lt     t2, 1, -> 231
 226  set       t2, t2
 227  mul       t5, t5, t4
 228  div       t5, t5, 100
 229  sub       t2, t2, 1
 230  if_ge     t2, 1, -> 227
 231  total     t2, tricks
 232  feature   t3
 233  feature   t2
 234  feature   t5
 235  feature   t1
 236  and       t2, t0, r25
 237  set       t4, 0
 238  clear     t0, t0, r25
 239  sum       t0, t0, table 9
 240  sum       t2, t2, table 10
 241  add       t0, t0, t2
 242  add       t0, t0, t4
 243  load      t2, bid[seat]
 244  sub       t2, t2, t3
 245  load      t4, hand[seat]
 246  count     t4, t4, -1
 247  set       t6, 0
 248  if_lt     t2, 0, -> 250
 249  set       t6, 1
 250  set       t7, 0
 251  if_lt     t4, t2, -> 253
 252  set       t7, 1
 253  mul       t6, t6, t7
 254  mul       t2, t2, 100
 255  sub       t2, t2, t1
 256  max       t7, t2, 0
 257  mul       t2, t2, -1
 258  max       t2, t2, 0
 259  add       t8, t7, t2
 260  mul       t8, t8, -1
 261  add       t8, t8, 200
 262  max       t8, t8, 0
 263  mul       t8, t8, t6
 264  load      t9, bid[seat]
 265  mul       t10, t9, 0
 266  sub       t10, t10, 0
 267  if_ne     t3, t9, -> 270
 268  mul       t9, t9, 0
 269  add       t10, t9, 10
 270  min       t9, t7, 70
 271  mul       t9, t9, t6
 272  min       t11, t7, 150
 273  mul       t11, t11, t6
 274  min       t7, t7, 300
 275  mul       t7, t7, t6
 276  min       t12, t2, 70
 277  mul       t12, t12, t6
 278  min       t13, t2, 150
 279  mul       t13, t13, t6
 280  min       t2, t2, 300
 281  mul       t2, t2, t6
 282  mul       t14, t6, t0
 283  mul       t15, t6, t4
 284  mul       t16, t8, t0
 285  mul       t4, t8, t4
 286  add       t3, t3, 1
 287  load      t8, bid[seat]
 288  sub       t8, t8, t3
 289  load      t17, hand[seat]
 290  count     t17, t17, -1
 291  set       t18, 0
 292  if_lt     t8, 0, -> 294
 293  set       t18, 1
 294  set       t19, 0
 295  if_lt     t17, t8, -> 297
 296  set       t19, 1
 297  mul       t18, t18, t19
 298  mul       t8, t8, 100
 299  sub       t1, t8, t1
 300  max       t8, t1, 0
 301  mul       t1, t1, -1
 302  max       t1, t1, 0
 303  add       t19, t8, t1
 304  mul       t19, t19, -1
 305  add       t19, t19, 200
 306  max       t19, t19, 0
 307  mul       t19, t19, t18
 308  load      t20, bid[seat]
 309  mul       t21, t20, 0
 310  sub       t21, t21, 0
 311  if_ne     t3, t20, -> 314
 312  mul       t3, t20, 0
 313  add       t21, t3, 10
 314  min       t3, t8, 70
 315  mul       t3, t3, t18
 316  min       t20, t8, 150
 317  mul       t20, t20, t18
 318  min       t8, t8, 300
 319  mul       t8, t8, t18
 320  min       t22, t1, 70
 321  mul       t22, t22, t18
 322  min       t23, t1, 150
 323  mul       t23, t23, t18
 324  min       t1, t1, 300
 325  mul       t1, t1, t18
 326  mul       t24, t18, t0
 327  mul       t25, t18, t17
 328  mul       t0, t19, t0
 329  mul       t17, t19, t17
 330  load      t19, bid[seat]
 331  feature   t19
 332  sub       t19, t21, t10
 333  mul       t19, t19, t5
 334  mul       t10, t10, 100
 335  add       t10, t19, t10
 336  feature   t10
 337  sub       t3, t3, t9
 338  mul       t3, t3, t5
 339  mul       t9, t9, 100
 340  add       t3, t3, t9
 341  feature   t3
 342  sub       t3, t20, t11
 343  mul       t3, t3, t5
 344  mul       t9, t11, 100
 345  add       t3, t3, t9
 346  feature   t3
 347  sub       t3, t8, t7
 348  mul       t3, t3, t5
 349  mul       t7, t7, 100
 350  add       t3, t3, t7
 351  feature   t3
 352  sub       t3, t22, t12
 353  mul       t3, t3, t5
 354  mul       t7, t12, 100
 355  add       t3, t3, t7
 356  feature   t3
 357  sub       t3, t23, t13
 358  mul       t3, t3, t5
 359  mul       t7, t13, 100
 360  add       t3, t3, t7
 361  feature   t3
 362  sub       t1, t1, t2
 363  mul       t1, t1, t5
 364  mul       t2, t2, 100
 365  add       t1, t1, t2
 366  feature   t1
 367  sub       t1, t24, t14
 368  mul       t1, t1, t5
 369  mul       t2, t14, 100
 370  add       t1, t1, t2
 371  feature   t1
 372  sub       t1, t25, t15
 373  mul       t1, t1, t5
 374  mul       t2, t15, 100
 375  add       t1, t1, t2
 376  feature   t1
 377  sub       t0, t0, t16
 378  mul       t0, t0, t5
 379  mul       t1, t16, 100
 380  add       t0, t0, t1
 381  feature   t0
 382  sub       t0, t17, t4
 383  mul       t0, t0, t5
 384  mul       t1, t4, 100
 385  add       t0, t0, t1
 386  feature   t0
 387  sub       t0, t18, t6
 388  mul       t0, t0, t5
 389  mul       t1, t6, 100
 390  add       t0, t0, t1
 391  feature   t0
 392  horizon
 393  jump      -> 116
