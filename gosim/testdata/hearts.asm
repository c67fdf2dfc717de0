; bytecode 2: 4 players, 52 cards, 61 registers, 8 tables
   0  new_deal  stock
   1  next      seat, dealer, 15, 0
   2  horizon
   3  set       t0, 15
   4  deal      stock, hand, 13, dealer, t0
   5  set       seat, dealer
   6  dealt     0
   7  set       phase, 0
   8  next      seat, dealer, 15, 0
   9  mod       t0, deals_done, 4
  10  single    t1, t0
  11  if_none   t1, 7, -> 62
  12  set       t0, 15
  13  set       t1, seat
  14  set       t2, 0
  15  set       seat, t2
  16  set       t3, 7
  17  set       t4, t3
  18  if_eq     t4, 0, -> 30
  19  first     t5, t4
  20  single    t6, t5
  21  clear     t4, t4, t6
  22  load      t7, hand[seat]
  23  choose    "pass" (untold), t7, secret, same turn, -> 27
  24  set       pick, 0
  25  set       arg, 0
  26  jump      -> 27
  27  set       t7, pick
  28  move      hand[seat], passing[seat], t7
  29  jump      -> 18
  30  each      t0, t2, 0, -> 15
  31  set       seat, t1
  32  horizon
  33  mod       t0, deals_done, 4
  34  single    t1, t0
  35  if_none   t1, 1, -> 42
  36  set       t0, 15
  37  next      t1, dealer, t0, 0
  38  next      t2, t1, 15, 0
  39  load      t3, passing[t1]
  40  move      passing[t1], hand[t2], t3
  41  each      t0, t1, 0, -> 38
  42  mod       t0, deals_done, 4
  43  single    t1, t0
  44  if_none   t1, 2, -> 52
  45  set       t0, 15
  46  next      t1, dealer, t0, 0
  47  set       t2, 1
  48  next      t3, t1, 15, t2
  49  load      t4, passing[t1]
  50  move      passing[t1], hand[t3], t4
  51  each      t0, t1, 0, -> 47
  52  mod       t0, deals_done, 4
  53  single    t1, t0
  54  if_none   t1, 4, -> 62
  55  set       t0, 15
  56  next      t1, dealer, t0, 0
  57  next      t2, t1, 15, 0
  58  next      t3, t2, 15, 0
  59  load      t4, passing[t1]
  60  move      passing[t1], hand[t3], t4
  61  each      t0, t1, 0, -> 57
  62  set       phase, 1
  63  next      seat, dealer, 15, 0
  64  set       to_follow, 0
  65  set       preferred, 0x1fff1fff1fff1fff
  66  set       gone, 0
  67  set       preferred, 0x1fff1fff1fff1fff
  68  if_ne     gone, 0, -> 70
  69  clear     preferred, preferred, 0x4001fff00000000
  70  if_any    gone, 0x4001fff00000000, -> 72
  71  clear     preferred, preferred, 0x1fff00000000
  72  if_unseen -> 79
  73  set       t0, 15
  74  next      t1, dealer, t0, 0
  75  load      t2, hand[t1]
  76  and       t3, t2, 1
  77  show      hand[t1], 1
  78  each      t0, t1, 0, -> 75
  79  holders   t0, hand, 1
  80  and       t0, t0, 15
  81  if_eq     t0, 0, -> 85
  82  next      seat, seat, t0, 0
  83  set       preferred, 1
  84  set       to_follow, 0
  85  union     t1, hand
  86  if_ne     t1, 0, -> 88
  87  jump      -> 189
  88  set       led, 0
  89  set       to_follow, 0
  90  set       t1, 15
  91  set       t2, seat
  92  set       t3, seat
  93  set       seat, t3
  94  if_unseen -> 111
  95  if_ne     preferred, 1, -> 97
  96  note      0, seat, 0x1fff1fff1fff1fff
  97  first     t4, to_follow
  98  lookup    t5, t4, table 0
  99  load      t6, hand[seat]
 100  if_none   t6, t5, -> 106
 101  first     t4, to_follow
 102  lookup    t5, t4, table 0
 103  set       t6, 0x1fff1fff1fff1fff
 104  clear     t7, t6, t5
 105  note      1, seat, t7
 106  if_ne     gone, 0, -> 108
 107  note      2, seat, 0x4001fff00000000
 108  if_any    gone, 0x4001fff00000000, -> 111
 109  if_ne     led, 0, -> 111
 110  note      3, seat, 0x1fff00000000
 111  first     t4, to_follow
 112  lookup    t5, t4, table 0
 113  load      t6, hand[seat]
 114  prefer    t7, t6, t5
 115  prefer    t8, t7, preferred
 116  choose    "play", t8, -> 118
 117  jump      -> 140
 118  if_unseen -> 132
 119  set       t9, -1
 120  and       t10, t9, t5
 121  if_any    pick, t10, -> 125
 122  if_unseen -> 124
 123  show      hand[seat], t10, silent
 124  jump      -> 126
 125  set       t9, t10
 126  and       t11, t9, preferred
 127  if_any    pick, t11, -> 131
 128  if_unseen -> 130
 129  show      hand[seat], t11, silent
 130  jump      -> 132
 131  set       t9, t11
 132  set       t4, pick
 133  move      hand[seat], played[seat], t4
 134  if_ne     led, 0, -> 140
 135  set       led, t4
 136  set       to_follow, t4
 137  set       preferred, 0x1fff1fff1fff1fff
 138  if_ne     gone, 0, -> 140
 139  clear     preferred, preferred, 0x4001fff00000000
 140  each      t1, t3, 0, -> 93
 141  set       seat, t2
 142  union     t1, played
 143  if_eq     t1, 0, -> 188
 144  union     t1, played
 145  first     t2, led
 146  lookup    t3, t2, table 1
 147  and       t4, t1, t3
 148  best      t5, t4, table 2
 149  single    t6, t5
 150  holders   t7, played, t6
 151  next      seat, seat, t7, 0
 152  union     t2, played
 153  gather    played, won[seat]
 154  or        gone, gone, t1
 155  bump      tricks[seat], 1
 156  if_unseen -> 159
 157  single    t2, seat
 158  note      4, seat, t2
 159  and       t2, t1, 0x1fff00000000
 160  count     t2, t2, -1
 161  and       t3, t1, 0x400000000000000
 162  count     t3, t3, -1
 163  mul       t3, t3, 13
 164  add       t2, t2, t3
 165  set       t3, seat
 166  set       t4, t2
 167  if_unseen -> 172
 168  if_eq     t4, 0, -> 172
 169  single    t5, t3
 170  note      5, seat, t5
 171  note      5, seat, t4
 172  bump      score[t3], t4
 173  if_none   t1, 0x4001fff00000000, -> 183
 174  and       t2, t1, 0x1fff00000000
 175  count     t2, t2, -1
 176  and       t3, t1, 0x400000000000000
 177  count     t3, t3, -1
 178  mul       t3, t3, 13
 179  add       t2, t2, t3
 180  add       points_taken, points_taken, t2
 181  single    t2, seat
 182  or        takers, takers, t2
 183  set       preferred, 0x1fff1fff1fff1fff
 184  if_ne     gone, 0, -> 186
 185  clear     preferred, preferred, 0x4001fff00000000
 186  if_any    gone, 0x4001fff00000000, -> 188
 187  clear     preferred, preferred, 0x1fff00000000
 188  jump      -> 85
 189  next      seat, dealer, 15, 0
 190  horizon
 191  count     t0, takers, -1
 192  if_ne     t0, 1, -> 205
 193  if_unseen -> 196
 194  note      6, seat, takers
 195  note      6, seat, points_taken
 196  set       t0, 15
 197  next      t1, dealer, t0, 0
 198  single    t2, t1
 199  if_none   t2, takers, -> 202
 200  mul       t2, points_taken, -1
 201  jump      -> 203
 202  set       t2, points_taken
 203  bump      score[t1], t2
 204  each      t0, t1, 0, -> 198
 205  add       deals_done, deals_done, 1
 206  next      seat, dealer, 15, 0
 207  max       t0, score, score[1]
 208  max       t1, t0, score[2]
 209  max       t0, t1, score[3]
 210  if_lt     t0, 100, -> 223
 211  mul       t0, score, -1
 212  mul       t1, score[1], -1
 213  mul       t2, score[2], -1
 214  mul       t3, score[3], -1
 215  leaders   t0, t0, 15
 216  next      t1, dealer, t0, 0
 217  single    t2, t1
 218  and       t3, t2, t0
 219  clear     t4, t0, t3
 220  if_ne     t4, 0, -> 222
 221  end_game  win, t0
 222  end_game  draw, t0
 223  next      t0, dealer, 15, 0
 224  single    t1, t0
 225  next      dealer, dealer, t1, 0
 226  end_deal
 227  jump      -> 0
; features
 228  load      t0, hand[seat]
 229  count     t1, t0, -1
 230  feature   0
 231  load      t2, score[seat]
 232  total     t3, score
 233  feature   t2
 234  feature   t3
 235  load      t2, won[seat]
 236  count     t2, t2, -1
 237  union     t3, won
 238  count     t3, t3, -1
 239  feature   t2
 240  feature   t3
 241  min       t2, t1, 1
 242  feature   t1
 243  feature   t2
 244  tally     t0, 0x1000100010001
 245  tally     t0, 0x2000200020002
 246  tally     t0, 0x4000400040004
 247  tally     t0, 0x8000800080008
 248  tally     t0, 0x10001000100010
 249  tally     t0, 0x20002000200020
 250  tally     t0, 0x40004000400040
 251  tally     t0, 0x80008000800080
 252  tally     t0, 0x100010001000100
 253  tally     t0, 0x200020002000200
 254  tally     t0, 0x400040004000400
 255  tally     t0, 0x800080008000800
 256  tally     t0, 0x1000100010001000
 257  tally     t0, 0x1fff
 258  tally     t0, 0x1fff0000
 259  tally     t0, 0x1fff00000000
 260  tally     t0, 0x1fff000000000000
 261  spread    t2, t0, table 3
 262  count     t2, t2, -1
 263  set       t3, 0
 264  set       t4, 15
 265  if_eq     t4, 0, -> 278
 266  first     t5, t4
 267  single    t6, t5
 268  clear     t4, t4, t6
 269  lookup    t7, t5, table 4
 270  and       t8, t0, t7
 271  count     t7, t8, -1
 272  lookup    t8, t5, table 4
 273  and       t9, t0, t8
 274  count     t8, t9, -1
 275  mul       t7, t7, t8
 276  add       t3, t3, t7
 277  jump      -> 265
 278  feature   t2
 279  feature   t3
 280  sum       t2, t0, table 5
 281  set       t3, 0
 282  first     t4, led
 283  lookup    t5, t4, table 1
 284  union     t6, played
 285  and       t7, t6, t5
 286  best      t8, t7, table 2
 287  load      t9, played[seat]
 288  single    t10, t8
 289  if_none   t9, t10, -> 351
 290  load      t4, played[seat]
 291  first     t5, t4
 292  single    t4, t5
 293  set       t5, 0x1fff1fff1fff1fff
 294  clear     t6, t5, t0
 295  union     t7, played
 296  clear     t8, t6, t7
 297  union     t9, won
 298  clear     t5, t8, t9
 299  spread    t6, t4, table 6
 300  and       t6, t6, 0x1fff1fff1fff1fff
 301  set       t7, t5
 302  first     t8, t4
 303  lookup    t9, t8, table 1
 304  and       t10, t6, t9
 305  first     t11, t4
 306  lookup    t12, t11, table 1
 307  clear     t13, 0, t12
 308  or        t6, t10, t13
 309  first     t8, led
 310  lookup    t9, t8, table 1
 311  and       t7, t7, t9
 312  and       t8, t5, t6
 313  count     t8, t8, -1
 314  mul       t8, t8, 100
 315  count     t9, t5, -1
 316  div       t8, t8, t9
 317  and       t9, t7, t6
 318  count     t9, t9, -1
 319  mul       t9, t9, 100
 320  count     t10, t7, -1
 321  div       t9, t9, t10
 322  sub       t10, t8, t9
 323  count     t11, t7, -1
 324  single    t12, t11
 325  first     t13, t12
 326  lookup    t11, t13, table 7
 327  mul       t10, t10, t11
 328  div       t10, t10, 100
 329  add       t10, t10, t9
 330  set       t11, 100
 331  sub       t10, t11, t10
 332  set       t3, 100
 333  union     t11, played
 334  count     t11, t11, -1
 335  set       t12, 4
 336  sub       t11, t12, t11
 337  max       t12, t11, 0
 338  min       t13, t12, 63
 339  set       t14, 1
 340  shl       t15, t14, t13
 341  sub       t16, t15, 1
 342  set       t17, t16
 343  set       t18, t17
 344  if_eq     t18, 0, -> 351
 345  first     t19, t18
 346  single    t20, t19
 347  clear     t18, t18, t20
 348  mul       t21, t3, t10
 349  div       t3, t21, 100
 350  jump      -> 344
 351  load      t4, tricks[seat]
 352  total     t5, tricks
 353  union     t6, played
 354  and       t7, t6, 0x1fff00000000
 355  count     t6, t7, -1
 356  union     t7, played
 357  and       t8, t7, 0x400000000000000
 358  count     t7, t8, -1
 359  mul       t7, t7, 13
 360  add       t6, t6, t7
 361  union     t7, played
 362  and       t8, t7, 0x1fff00000000
 363  count     t7, t8, -1
 364  union     t8, played
 365  and       t9, t8, 0x400000000000000
 366  count     t8, t9, -1
 367  mul       t8, t8, 13
 368  add       t7, t7, t8
 369  mul       t7, t7, t3
 370  feature   t4
 371  feature   t5
 372  feature   t3
 373  feature   t2
 374  feature   t6
 375  feature   t7
 376  and       t4, t0, 0x1fff00000000
 377  count     t4, t4, -1
 378  and       t5, t0, 0x400000000000000
 379  count     t5, t5, -1
 380  mul       t5, t5, 13
 381  add       t4, t4, t5
 382  feature   t4
 383  horizon
 384  jump      -> 228
