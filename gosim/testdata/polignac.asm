; bytecode 3: 4 players, 32 cards, 53 registers, 14 tables
   0  new_deal  stock
   1  next      seat, dealer, 15, 0
   2  horizon
   3  set       t0, 15
   4  deal      stock, hand, 8, dealer, t0
   5  set       seat, dealer
   6  dealt     0
   7  set       phase, 0
   8  next      seat, dealer, 15, 0
   9  set       to_follow, 0
  10  union     t0, hand
  11  if_ne     t0, 0, -> 13
  12  jump      -> 80
  13  set       led, 0
  14  set       to_follow, 0
  15  set       t0, 15
  16  set       t1, seat
  17  set       t2, seat
  18  set       seat, t2
  19  if_unseen -> 29
  20  first     t3, to_follow
  21  lookup    t4, t3, table 0
  22  load      t5, hand[seat]
  23  if_none   t5, t4, -> 29
  24  first     t3, to_follow
  25  lookup    t4, t3, table 0
  26  set       t5, 0x1fe01fe01fe01fe0
  27  clear     t6, t5, t4
  28  note      0, seat, t6
  29  first     t3, to_follow
  30  lookup    t4, t3, table 0
  31  load      t5, hand[seat]
  32  prefer    t6, t5, t4
  33  choose    "play", t6, -> 35
  34  jump      -> 48
  35  if_unseen -> 43
  36  set       t7, -1
  37  and       t8, t7, t4
  38  if_any    pick, t8, -> 42
  39  if_unseen -> 41
  40  show      hand[seat], t8, silent
  41  jump      -> 43
  42  set       t7, t8
  43  set       t3, pick
  44  move      hand[seat], played[seat], t3
  45  if_ne     led, 0, -> 48
  46  set       led, t3
  47  set       to_follow, t3
  48  each      t0, t2, 0, -> 18
  49  set       seat, t1
  50  union     t0, played
  51  if_eq     t0, 0, -> 79
  52  union     t0, played
  53  first     t1, led
  54  lookup    t2, t1, table 1
  55  and       t3, t0, t2
  56  best      t4, t3, table 2
  57  single    t5, t4
  58  holders   t6, played, t5
  59  next      seat, seat, t6, 0
  60  union     t1, played
  61  gather    played, won[seat]
  62  bump      tricks[seat], 1
  63  if_unseen -> 66
  64  single    t1, seat
  65  note      1, seat, t1
  66  and       t1, t0, 0x200020002000200
  67  count     t1, t1, -1
  68  and       t2, t0, 0x200000000000000
  69  count     t2, t2, -1
  70  add       t1, t1, t2
  71  set       t2, seat
  72  set       t3, t1
  73  if_unseen -> 78
  74  if_eq     t3, 0, -> 78
  75  single    t4, t2
  76  note      2, seat, t4
  77  note      2, seat, t3
  78  bump      score[t2], t3
  79  jump      -> 10
  80  next      seat, dealer, 15, 0
  81  horizon
  82  add       deals_done, deals_done, 1
  83  next      seat, dealer, 15, 0
  84  max       t0, score, score[1]
  85  max       t1, t0, score[2]
  86  max       t0, t1, score[3]
  87  if_lt     t0, 10, -> 100
  88  mul       t0, score, -1
  89  mul       t1, score[1], -1
  90  mul       t2, score[2], -1
  91  mul       t3, score[3], -1
  92  leaders   t0, t0, 15
  93  next      t1, dealer, t0, 0
  94  single    t2, t1
  95  and       t3, t2, t0
  96  clear     t4, t0, t3
  97  if_ne     t4, 0, -> 99
  98  end_game  win, t0
  99  end_game  draw, t0
 100  next      t0, dealer, 15, 0
 101  single    t1, t0
 102  next      dealer, dealer, t1, 0
 103  end_deal
 104  jump      -> 0
; features
 105  load      t0, hand[seat]
 106  count     t1, t0, -1
 107  sum       t2, t0, table 3
 108  set       t3, 0
 109  first     t4, led
 110  lookup    t5, t4, table 1
 111  union     t6, played
 112  and       t7, t6, t5
 113  best      t8, t7, table 2
 114  load      t9, played[seat]
 115  single    t10, t8
 116  if_none   t9, t10, -> 179
 117  load      t4, played[seat]
 118  first     t5, t4
 119  single    t4, t5
 120  set       t5, 0x1fe01fe01fe01fe0
 121  clear     t6, t5, t0
 122  union     t7, played
 123  clear     t8, t6, t7
 124  union     t9, won
 125  clear     t5, t8, t9
 126  spread    t6, t4, table 4
 127  and       t6, t6, 0x1fe01fe01fe01fe0
 128  set       t7, t5
 129  first     t8, t4
 130  lookup    t9, t8, table 1
 131  and       t10, t6, t9
 132  first     t11, t4
 133  lookup    t12, t11, table 1
 134  clear     t13, 0, t12
 135  and       t14, t13, 0x1fe01fe01fe01fe0
 136  or        t6, t10, t14
 137  first     t8, led
 138  lookup    t9, t8, table 1
 139  and       t7, t7, t9
 140  and       t8, t5, t6
 141  count     t8, t8, -1
 142  mul       t8, t8, 100
 143  count     t9, t5, -1
 144  div       t8, t8, t9
 145  and       t9, t7, t6
 146  count     t9, t9, -1
 147  mul       t9, t9, 100
 148  count     t10, t7, -1
 149  div       t9, t9, t10
 150  sub       t10, t8, t9
 151  count     t11, t7, -1
 152  single    t12, t11
 153  first     t13, t12
 154  lookup    t11, t13, table 5
 155  mul       t10, t10, t11
 156  div       t10, t10, 100
 157  add       t10, t10, t9
 158  set       t11, 100
 159  sub       t10, t11, t10
 160  set       t3, 100
 161  union     t11, played
 162  count     t11, t11, -1
 163  set       t12, 4
 164  sub       t11, t12, t11
 165  max       t12, t11, 0
 166  min       t13, t12, 63
 167  set       t14, 1
 168  shl       t15, t14, t13
 169  sub       t16, t15, 1
 170  set       t17, t16
 171  set       t18, t17
 172  if_eq     t18, 0, -> 179
 173  first     t19, t18
 174  single    t20, t19
 175  clear     t18, t18, t20
 176  mul       t21, t3, t10
 177  div       t3, t21, 100
 178  jump      -> 172
 179  feature   0
 180  min       t4, t1, 1
 181  feature   t1
 182  feature   t4
 183  tally     t0, 0x20002000200020
 184  tally     t0, 0x40004000400040
 185  tally     t0, 0x80008000800080
 186  tally     t0, 0x100010001000100
 187  tally     t0, 0x200020002000200
 188  tally     t0, 0x400040004000400
 189  tally     t0, 0x800080008000800
 190  tally     t0, 0x1000100010001000
 191  tally     t0, 0x1fff
 192  tally     t0, 0x1fff0000
 193  tally     t0, 0x1fff00000000
 194  tally     t0, 0x1fff000000000000
 195  spread    t4, t0, table 6
 196  count     t4, t4, -1
 197  feature   t4
 198  set       t4, 0
 199  set       t5, 15
 200  if_eq     t5, 0, -> 213
 201  first     t6, t5
 202  single    t7, t6
 203  clear     t5, t5, t7
 204  lookup    t8, t6, table 7
 205  and       t9, t0, t8
 206  count     t8, t9, -1
 207  lookup    t9, t6, table 7
 208  and       t10, t0, t9
 209  count     t9, t10, -1
 210  mul       t8, t8, t9
 211  add       t4, t4, t8
 212  jump      -> 200
 213  feature   t4
 214  load      t4, tricks[seat]
 215  feature   t4
 216  total     t4, tricks
 217  feature   t4
 218  feature   t3
 219  feature   t2
 220  union     t4, played
 221  and       t5, t4, 0x200020002000200
 222  count     t4, t5, -1
 223  union     t5, played
 224  and       t6, t5, 0x200000000000000
 225  count     t5, t6, -1
 226  add       t4, t4, t5
 227  feature   t4
 228  union     t4, played
 229  and       t5, t4, 0x200020002000200
 230  count     t4, t5, -1
 231  union     t5, played
 232  and       t6, t5, 0x200000000000000
 233  count     t5, t6, -1
 234  add       t4, t4, t5
 235  mul       t4, t4, t3
 236  feature   t4
 237  and       t4, t0, 0x200020002000200
 238  count     t4, t4, -1
 239  and       t5, t0, 0x200000000000000
 240  count     t5, t5, -1
 241  add       t4, t4, t5
 242  feature   t4
 243  load      t0, hand[seat]
 244  single    t1, arg
 245  lookup    t2, arg, table 1
 246  lookup    t3, arg, table 8
 247  and       t4, t3, t2
 248  lookup    t5, arg, table 9
 249  lookup    t6, seat, table 10
 250  load      t7, hand[t6]
 251  count     t8, t7, -1
 252  lookup    t9, seat, table 11
 253  load      t10, hand[t9]
 254  count     t11, t10, -1
 255  lookup    t12, seat, table 12
 256  load      t13, hand[t12]
 257  count     t14, t13, -1
 258  feature   t8
 259  min       t15, t8, t11
 260  min       t16, t15, t14
 261  feature   t16
 262  having    t8, t0, 2, table 9
 263  count     t9, t8, -1
 264  feature   t9
 265  having    t10, t0, 3, table 9
 266  count     t11, t10, -1
 267  feature   t11
 268  spread    t12, t0, table 13
 269  count     t13, t0, t12
 270  feature   t13
 271  best      t14, t0, table 2
 272  lookup    t15, t14, table 2
 273  feature   t15
 274  set       t16, 0
 275  count     t17, t0, 0x1fff
 276  max       t16, t16, t17
 277  count     t18, t0, 0x1fff0000
 278  max       t16, t16, t18
 279  count     t19, t0, 0x1fff00000000
 280  max       t16, t16, t19
 281  count     t20, t0, 0x1fff000000000000
 282  max       t16, t16, t20
 283  feature   t16
 284  set       t6, 0x1fe01fe01fe01fe0
 285  union     t7, played
 286  clear     t6, t6, t7
 287  union     t7, won
 288  clear     t6, t6, t7
 289  clear     t6, t6, t0
 290  sum       t7, t1, table 2
 291  feature   t7
 292  count     t8, t6, t4
 293  feature   t8
 294  count     t9, t6, t4
 295  min       t10, t9, 1
 296  feature   t10
 297  count     t11, t6, t2
 298  feature   t11
 299  count     t12, t0, t2
 300  feature   t12
 301  count     t13, t0, t4
 302  feature   t13
 303  count     t14, t0, t5
 304  feature   t14
 305  union     t6, hand
 306  load      t7, hand[seat]
 307  clear     t8, t6, t7
 308  count     t9, t7, -1
 309  feature   t9
 310  count     t10, t8, -1
 311  feature   t10
 312  sum       t11, t7, table 2
 313  feature   t11
 314  union     t6, played
 315  load      t7, played[seat]
 316  clear     t8, t6, t7
 317  count     t9, t7, -1
 318  feature   t9
 319  count     t10, t8, -1
 320  feature   t10
 321  sum       t11, t7, table 2
 322  feature   t11
 323  sum       t12, t8, table 2
 324  feature   t12
 325  count     t13, t8, t2
 326  min       t14, t13, 1
 327  count     t15, t8, t4
 328  min       t16, t15, 1
 329  sub       t17, t14, t16
 330  feature   t17
 331  count     t18, t8, t2
 332  feature   t18
 333  count     t19, t8, t5
 334  feature   t19
 335  load      t6, score[seat]
 336  feature   t6
 337  total     t7, score
 338  sub       t8, t7, t6
 339  feature   t8
 340  load      t6, tricks[seat]
 341  feature   t6
 342  count     t7, t6, -1
 343  min       t8, t7, 1
 344  feature   t8
 345  total     t9, tricks
 346  sub       t10, t9, t6
 347  feature   t10
 348  single    t6, dealer
 349  single    t7, seat
 350  count     t8, t6, t7
 351  feature   t8
 352  feature   deals_done
 353  feature   phase
 354  count     t6, t0, led
 355  feature   t6
 356  count     t7, t1, led
 357  feature   t7
 358  count     t8, led, t2
 359  feature   t8
 360  sum       t9, led, table 2
 361  feature   t9
 362  count     t6, t0, to_follow
 363  feature   t6
 364  count     t7, t1, to_follow
 365  feature   t7
 366  count     t8, to_follow, t2
 367  feature   t8
 368  sum       t9, to_follow, table 2
 369  feature   t9
 370  horizon
 371  jump      -> 105
