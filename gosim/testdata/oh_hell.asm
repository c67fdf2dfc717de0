; bytecode 1: 4 players, 52 cards, 63 registers, 11 tables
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
  15  set       t0, 10
  16  next      seat, dealer, 15, 0
  17  set       t1, 15
  18  set       t2, 10
  19  add       t2, t2, 1
  20  lookup    t2, t2, table 2
  21  sub       t2, t2, 1
  22  count     t3, t1, -1
  23  lookup    t4, t0, table 2
  24  if_ne     t3, 1, -> 29
  25  if_lt     t0, 0, -> 29
  26  if_eq     t2, t4, -> 29
  27  lookup    t3, t0, table 2
  28  clear     t2, t2, t3
  29  choose    "bid", t2, -> 30
  30  store     bid[seat], arg
  31  sub       t0, t0, arg
  32  each      t1, seat, 0, -> 18
  33  set       to_follow, 63
  34  next      seat, dealer, 15, 0
  35  union     t0, hand
  36  if_eq     t0, 0, -> 72
  37  set       t0, seat
  38  set       r31, 63
  39  set       to_follow, 63
  40  set       r32, 15
  41  load      t1, hand[seat]
  42  lookup    t2, to_follow, table 3
  43  prefer    t1, t1, t2
  44  choose    "play", t1, -> 46
  45  jump      -> 56
  46  move      hand[seat], played[seat], pick
  47  if_unseen -> 52
  48  lookup    t1, to_follow, table 3
  49  if_any    pick, t1, -> 52
  50  show      hand[seat], t1
  51  set       t1, 0x1fff1fff1fff1fff
  52  if_ne     r31, 63, -> 55
  53  set       r31, arg
  54  set       to_follow, arg
  55  jump      -> 56
  56  each      r32, seat, 0, -> 41
  57  set       seat, t0
  58  union     t1, played
  59  if_eq     t1, 0, -> 71
  60  lookup    t2, r31, table 4
  61  and       t2, t1, t2
  62  if_none   t1, r25, -> 64
  63  and       t2, t1, r25
  64  best      t1, t2, table 0
  65  lookup    t1, t1, table 2
  66  holders   t1, played, t1
  67  next      seat, t0, t1, 0
  68  gather    played, won[seat]
  69  bump      tricks[seat], 1
  70  bump      score[seat], 1
  71  jump      -> 35
  72  horizon
  73  next      seat, dealer, 15, 0
  74  set       t0, 15
  75  load      t1, bid[seat]
  76  max       t1, t1, 0
  77  load      t2, tricks[seat]
  78  mul       t3, t1, 0
  79  sub       t3, t3, 0
  80  if_ne     t2, t1, -> 83
  81  mul       t1, t1, 0
  82  add       t3, t1, 10
  83  total     t1, bid
  84  if_eq     t1, -4, -> 86
  85  bump      score[seat], t3
  86  each      t0, seat, 0, -> 75
  87  add       deals_done, deals_done, 1
  88  leaders   t0, score, 15
  89  next      t1, dealer, t0, 0
  90  load      t1, score[t1]
  91  if_ge     deals_done, 4, -> 93
  92  jump      -> 99
  93  next      t1, dealer, t0, 0
  94  lookup    t1, t1, table 2
  95  clear     t1, t0, t1
  96  if_ne     t1, 0, -> 98
  97  end_game  win, t0
  98  end_game  draw, t0
  99  next      dealer, dealer, 15, 0
 100  end_deal
 101  jump      -> 0
; features
 102  load      t0, hand[seat]
 103  count     t1, t0, -1
 104  count     t2, t0, 0x1c001c001c001c00
 105  count     t2, t0, 0x7000700070007
 106  feature   0
 107  load      t2, score[seat]
 108  total     t3, score
 109  feature   t2
 110  feature   t3
 111  load      t2, won[seat]
 112  tally     t2, -1
 113  union     t2, won
 114  tally     t2, -1
 115  min       t2, t1, 1
 116  feature   t1
 117  feature   t2
 118  tally     t0, 0x1000100010001
 119  tally     t0, 0x2000200020002
 120  tally     t0, 0x4000400040004
 121  tally     t0, 0x8000800080008
 122  tally     t0, 0x10001000100010
 123  tally     t0, 0x20002000200020
 124  tally     t0, 0x40004000400040
 125  tally     t0, 0x80008000800080
 126  tally     t0, 0x100010001000100
 127  tally     t0, 0x200020002000200
 128  tally     t0, 0x400040004000400
 129  tally     t0, 0x800080008000800
 130  tally     t0, 0x1000100010001000
 131  set       t1, 0
 132  set       t2, 0
 133  count     t3, t0, 0x1fff
 134  feature   t3
 135  min       t4, t3, 1
 136  add       t1, t1, t4
 137  mul       t3, t3, t3
 138  add       t2, t2, t3
 139  count     t3, t0, 0x1fff0000
 140  feature   t3
 141  min       t4, t3, 1
 142  add       t1, t1, t4
 143  mul       t3, t3, t3
 144  add       t2, t2, t3
 145  count     t3, t0, 0x1fff00000000
 146  feature   t3
 147  min       t4, t3, 1
 148  add       t1, t1, t4
 149  mul       t3, t3, t3
 150  add       t2, t2, t3
 151  count     t3, t0, 0x1fff000000000000
 152  feature   t3
 153  min       t4, t3, 1
 154  add       t1, t1, t4
 155  mul       t3, t3, t3
 156  add       t2, t2, t3
 157  feature   t1
 158  feature   t2
 159  tally     t0, r25
 160  and       t1, t0, r25
 161  set       t2, 0
 162  clear     t3, t0, r25
 163  sum       t3, t3, table 5
 164  sum       t1, t1, table 6
 165  add       t1, t3, t1
 166  add       t1, t1, t2
 167  union     t2, played
 168  load      t3, tricks[seat]
 169  load      t4, played[seat]
 170  set       t5, 0
 171  lookup    t6, r31, table 4
 172  and       t6, t2, t6
 173  if_none   t2, r25, -> 175
 174  and       t6, t2, r25
 175  best      t6, t6, table 0
 176  lookup    t6, t6, table 2
 177  if_none   t4, t6, -> 217
 178  best      t4, t4, table 0
 179  set       t5, 0x1fff1fff1fff1fff
 180  or        t6, t0, t2
 181  clear     t5, t5, t6
 182  union     t6, won
 183  clear     t5, t5, t6
 184  lookup    t6, t4, table 7
 185  lookup    t4, t4, table 4
 186  and       t6, t6, t4
 187  clear     t4, r25, t4
 188  or        t4, t6, t4
 189  lookup    t6, r31, table 4
 190  and       t6, t5, t6
 191  count     t7, t5, t4
 192  mul       t7, t7, 100
 193  count     t5, t5, -1
 194  div       t5, t7, t5
 195  count     t4, t6, t4
 196  mul       t4, t4, 100
 197  count     t7, t6, -1
 198  div       t4, t4, t7
 199  count     t6, t6, -1
 200  lookup    t6, t6, table 8
 201  sub       t5, t5, t4
 202  mul       t5, t5, t6
 203  div       t5, t5, 100
 204  add       t4, t5, t4
 205  mul       t4, t4, -1
 206  add       t4, t4, 100
 207  count     t2, t2, -1
 208  mul       t2, t2, -1
 209  add       t2, t2, 4
 210  set       t5, 100
 211  if_lt     t2, 1, -> 217
 212  set       t2, t2
 213  mul       t5, t5, t4
 214  div       t5, t5, 100
 215  sub       t2, t2, 1
 216  if_ge     t2, 1, -> 213
 217  total     t2, tricks
 218  feature   t3
 219  feature   t2
 220  feature   t5
 221  feature   t1
 222  and       t2, t0, r25
 223  set       t4, 0
 224  clear     t0, t0, r25
 225  sum       t0, t0, table 9
 226  sum       t2, t2, table 10
 227  add       t0, t0, t2
 228  add       t0, t0, t4
 229  load      t2, bid[seat]
 230  sub       t2, t2, t3
 231  load      t4, hand[seat]
 232  count     t4, t4, -1
 233  set       t6, 0
 234  if_lt     t2, 0, -> 236
 235  set       t6, 1
 236  set       t7, 0
 237  if_lt     t4, t2, -> 239
 238  set       t7, 1
 239  mul       t6, t6, t7
 240  mul       t2, t2, 100
 241  sub       t2, t2, t1
 242  max       t7, t2, 0
 243  mul       t2, t2, -1
 244  max       t2, t2, 0
 245  add       t8, t7, t2
 246  mul       t8, t8, -1
 247  add       t8, t8, 200
 248  max       t8, t8, 0
 249  mul       t8, t8, t6
 250  load      t9, bid[seat]
 251  mul       t10, t9, 0
 252  sub       t10, t10, 0
 253  if_ne     t3, t9, -> 256
 254  mul       t9, t9, 0
 255  add       t10, t9, 10
 256  min       t9, t7, 70
 257  mul       t9, t9, t6
 258  min       t11, t7, 150
 259  mul       t11, t11, t6
 260  min       t7, t7, 300
 261  mul       t7, t7, t6
 262  min       t12, t2, 70
 263  mul       t12, t12, t6
 264  min       t13, t2, 150
 265  mul       t13, t13, t6
 266  min       t2, t2, 300
 267  mul       t2, t2, t6
 268  mul       t14, t6, t0
 269  mul       t15, t6, t4
 270  mul       t16, t8, t0
 271  mul       t4, t8, t4
 272  add       t3, t3, 1
 273  load      t8, bid[seat]
 274  sub       t8, t8, t3
 275  load      t17, hand[seat]
 276  count     t17, t17, -1
 277  set       t18, 0
 278  if_lt     t8, 0, -> 280
 279  set       t18, 1
 280  set       t19, 0
 281  if_lt     t17, t8, -> 283
 282  set       t19, 1
 283  mul       t18, t18, t19
 284  mul       t8, t8, 100
 285  sub       t1, t8, t1
 286  max       t8, t1, 0
 287  mul       t1, t1, -1
 288  max       t1, t1, 0
 289  add       t19, t8, t1
 290  mul       t19, t19, -1
 291  add       t19, t19, 200
 292  max       t19, t19, 0
 293  mul       t19, t19, t18
 294  load      t20, bid[seat]
 295  mul       t21, t20, 0
 296  sub       t21, t21, 0
 297  if_ne     t3, t20, -> 300
 298  mul       t3, t20, 0
 299  add       t21, t3, 10
 300  min       t3, t8, 70
 301  mul       t3, t3, t18
 302  min       t20, t8, 150
 303  mul       t20, t20, t18
 304  min       t8, t8, 300
 305  mul       t8, t8, t18
 306  min       t22, t1, 70
 307  mul       t22, t22, t18
 308  min       t23, t1, 150
 309  mul       t23, t23, t18
 310  min       t1, t1, 300
 311  mul       t1, t1, t18
 312  mul       t24, t18, t0
 313  mul       t25, t18, t17
 314  mul       t0, t19, t0
 315  mul       t17, t19, t17
 316  load      t19, bid[seat]
 317  feature   t19
 318  sub       t19, t21, t10
 319  mul       t19, t19, t5
 320  mul       t10, t10, 100
 321  add       t10, t19, t10
 322  feature   t10
 323  sub       t3, t3, t9
 324  mul       t3, t3, t5
 325  mul       t9, t9, 100
 326  add       t3, t3, t9
 327  feature   t3
 328  sub       t3, t20, t11
 329  mul       t3, t3, t5
 330  mul       t9, t11, 100
 331  add       t3, t3, t9
 332  feature   t3
 333  sub       t3, t8, t7
 334  mul       t3, t3, t5
 335  mul       t7, t7, 100
 336  add       t3, t3, t7
 337  feature   t3
 338  sub       t3, t22, t12
 339  mul       t3, t3, t5
 340  mul       t7, t12, 100
 341  add       t3, t3, t7
 342  feature   t3
 343  sub       t3, t23, t13
 344  mul       t3, t3, t5
 345  mul       t7, t13, 100
 346  add       t3, t3, t7
 347  feature   t3
 348  sub       t1, t1, t2
 349  mul       t1, t1, t5
 350  mul       t2, t2, 100
 351  add       t1, t1, t2
 352  feature   t1
 353  sub       t1, t24, t14
 354  mul       t1, t1, t5
 355  mul       t2, t14, 100
 356  add       t1, t1, t2
 357  feature   t1
 358  sub       t1, t25, t15
 359  mul       t1, t1, t5
 360  mul       t2, t15, 100
 361  add       t1, t1, t2
 362  feature   t1
 363  sub       t0, t0, t16
 364  mul       t0, t0, t5
 365  mul       t1, t16, 100
 366  add       t0, t0, t1
 367  feature   t0
 368  sub       t0, t17, t4
 369  mul       t0, t0, t5
 370  mul       t1, t4, 100
 371  add       t0, t0, t1
 372  feature   t0
 373  sub       t0, t18, t6
 374  mul       t0, t0, t5
 375  mul       t1, t6, 100
 376  add       t0, t0, t1
 377  feature   t0
 378  horizon
 379  jump      -> 102
