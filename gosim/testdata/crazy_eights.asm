; bytecode 3: 4 players, 52 cards, 48 registers, 13 tables
   0  new_deal  stock
   1  next      seat, dealer, 15, 0
   2  horizon
   3  set       t0, 15
   4  deal      stock, hand, 5, dealer, t0
   5  horizon
   6  take      stock, turn_up, 1
   7  set       seat, dealer
   8  dealt     0
   9  next      seat, dealer, 15, 0
  10  set       t0, turn_up
  11  move      turn_up, discard, t0
  12  set       phase, 0
  13  next      seat, dealer, 15, 0
  14  top       t0, discard
  15  single    t1, t0
  16  set       to_follow, t1
  17  set       named_suit, 0
  18  set       idle, 0
  19  holders   t0, hand, -1
  20  if_ne     t0, 15, -> 22
  21  if_lt     idle, 4, -> 23
  22  jump      -> 153
  23  add       idle, idle, 1
  24  if_unseen -> 33
  25  set       t0, named_suit
  26  if_ne     t0, 0, -> 29
  27  first     t1, to_follow
  28  lookup    t0, t1, table 0
  29  or        t1, t0, 0x40004000400040
  30  set       t2, 0x1fff1fff1fff1fff
  31  clear     t3, t2, t1
  32  note      0, seat, t3
  33  set       t0, named_suit
  34  if_ne     t0, 0, -> 37
  35  first     t1, to_follow
  36  lookup    t0, t1, table 0
  37  or        t1, t0, 0x40004000400040
  38  load      t2, hand[seat]
  39  and       t3, t2, t1
  40  choose    "play", t3, -> 135
  41  if_unseen -> 43
  42  show      hand[seat], t1, silent
  43  load      t0, hand[seat]
  44  if_eq     t0, 0, -> 134
  45  set       t1, 0
  46  count     t2, stock, -1
  47  if_lt     t2, 1, -> 49
  48  set       t1, 1
  49  set       t0, t1
  50  if_ne     t0, 0, -> 59
  51  set       t1, 0
  52  top       t2, discard
  53  single    t3, t2
  54  clear     t4, discard, t3
  55  count     t2, t4, -1
  56  if_lt     t2, 1, -> 58
  57  set       t1, 1
  58  set       t0, t1
  59  if_eq     t0, 0, -> 122
  60  set       t0, 1
  61  choose    "draw stock", t0, -> 63
  62  jump      -> 63
  63  if_unseen -> 72
  64  set       t0, named_suit
  65  if_ne     t0, 0, -> 68
  66  first     t1, to_follow
  67  lookup    t0, t1, table 0
  68  or        t1, t0, 0x40004000400040
  69  load      t2, hand[seat]
  70  and       t3, t2, t1
  71  show      hand[seat], t1
  72  set       idle, 0
  73  if_ne     stock, 0, -> 86
  74  top       t0, discard
  75  single    t1, t0
  76  clear     t2, discard, t1
  77  if_eq     t2, 0, -> 86
  78  if_unseen -> 80
  79  note      1, seat, 0
  80  top       t0, discard
  81  single    t1, t0
  82  clear     t2, discard, t1
  83  and       t3, discard, t2
  84  move      discard, stock, t3
  85  shuffle   stock
  86  horizon
  87  take      stock, hand[seat], 1
  88  set       t0, pick
  89  load      t1, hand[seat]
  90  and       t2, t1, t0
  91  set       t3, named_suit
  92  if_ne     t3, 0, -> 95
  93  first     t4, to_follow
  94  lookup    t3, t4, table 0
  95  or        t4, t3, 0x40004000400040
  96  and       t5, t2, t4
  97  choose    "play", t5, same turn, -> 108
  98  if_unseen -> 107
  99  set       t1, named_suit
 100  if_ne     t1, 0, -> 103
 101  first     t2, to_follow
 102  lookup    t1, t2, table 0
 103  or        t2, t1, 0x40004000400040
 104  load      t3, hand[seat]
 105  and       t4, t3, t2
 106  show      hand[seat], t2
 107  jump      -> 121
 108  set       t1, pick
 109  move      hand[seat], discard, t1
 110  set       to_follow, t1
 111  set       named_suit, 0
 112  if_none   t1, 0x40004000400040, -> 121
 113  load      t2, hand[seat]
 114  if_eq     t2, 0, -> 121
 115  set       t2, 15
 116  choose    "name", t2, same turn, -> 120
 117  set       pick, 0
 118  set       arg, 0
 119  jump      -> 120
 120  spread    named_suit, pick, table 1
 121  jump      -> 134
 122  set       t0, 1
 123  choose    "pass", t0, -> 125
 124  jump      -> 125
 125  if_unseen -> 134
 126  set       t0, named_suit
 127  if_ne     t0, 0, -> 130
 128  first     t1, to_follow
 129  lookup    t0, t1, table 0
 130  or        t1, t0, 0x40004000400040
 131  load      t2, hand[seat]
 132  and       t3, t2, t1
 133  show      hand[seat], t1
 134  jump      -> 151
 135  if_unseen -> 137
 136  show      hand[seat], pick, silent
 137  set       t0, pick
 138  set       idle, 0
 139  move      hand[seat], discard, t0
 140  set       to_follow, t0
 141  set       named_suit, 0
 142  if_none   t0, 0x40004000400040, -> 151
 143  load      t1, hand[seat]
 144  if_eq     t1, 0, -> 151
 145  set       t1, 15
 146  choose    "name", t1, same turn, -> 150
 147  set       pick, 0
 148  set       arg, 0
 149  jump      -> 150
 150  spread    named_suit, pick, table 1
 151  next      seat, seat, 15, 0
 152  jump      -> 19
 153  add       deals_done, deals_done, 1
 154  next      seat, dealer, 15, 0
 155  set       t0, 15
 156  next      t1, dealer, t0, 0
 157  single    t2, t1
 158  holders   t3, hand, -1
 159  set       t4, 15
 160  clear     t5, t4, t3
 161  if_none   t2, t5, -> 163
 162  bump      score[t1], 1
 163  each      t0, t1, 0, -> 157
 164  if_lt     deals_done, 1, -> 178
 165  leaders   t0, score, 15
 166  next      t1, dealer, t0, 0
 167  single    t2, t1
 168  and       t3, t2, t0
 169  clear     t4, t0, t3
 170  if_ne     t4, 0, -> 172
 171  end_game  win, t0
 172  max       t1, score, score[1]
 173  max       t2, t1, score[2]
 174  max       t1, t2, score[3]
 175  if_ne     t1, 0, -> 177
 176  end_game  capped, 0
 177  end_game  draw, t0
 178  next      t0, dealer, 15, 0
 179  single    t1, t0
 180  next      dealer, dealer, t1, 0
 181  end_deal
 182  jump      -> 0
; features
 183  load      t0, hand[seat]
 184  count     t1, t0, -1
 185  sub       t2, 0, t1
 186  feature   t2
 187  min       t2, t1, 1
 188  feature   t1
 189  feature   t2
 190  tally     t0, 0x1000100010001
 191  tally     t0, 0x2000200020002
 192  tally     t0, 0x4000400040004
 193  tally     t0, 0x8000800080008
 194  tally     t0, 0x10001000100010
 195  tally     t0, 0x20002000200020
 196  tally     t0, 0x40004000400040
 197  tally     t0, 0x80008000800080
 198  tally     t0, 0x100010001000100
 199  tally     t0, 0x200020002000200
 200  tally     t0, 0x400040004000400
 201  tally     t0, 0x800080008000800
 202  tally     t0, 0x1000100010001000
 203  tally     t0, 0x1fff
 204  tally     t0, 0x1fff0000
 205  tally     t0, 0x1fff00000000
 206  tally     t0, 0x1fff000000000000
 207  spread    t2, t0, table 2
 208  count     t2, t2, -1
 209  feature   t2
 210  set       t2, 0
 211  set       t3, 15
 212  if_eq     t3, 0, -> 225
 213  first     t4, t3
 214  single    t5, t4
 215  clear     t3, t3, t5
 216  lookup    t6, t4, table 1
 217  and       t7, t0, t6
 218  count     t6, t7, -1
 219  lookup    t7, t4, table 1
 220  and       t8, t0, t7
 221  count     t7, t8, -1
 222  mul       t6, t6, t7
 223  add       t2, t2, t6
 224  jump      -> 212
 225  feature   t2
 226  set       t2, named_suit
 227  if_ne     t2, 0, -> 230
 228  first     t3, to_follow
 229  lookup    t2, t3, table 0
 230  or        t3, t2, 0x40004000400040
 231  and       t4, t0, t3
 232  count     t5, t4, -1
 233  feature   t5
 234  load      t0, hand[seat]
 235  single    t1, arg
 236  lookup    t2, pick, table 3
 237  and       t3, t1, t2
 238  lookup    t4, arg, table 4
 239  lookup    t5, pick, table 3
 240  and       t6, t4, t5
 241  lookup    t7, arg, table 5
 242  and       t8, t7, t6
 243  lookup    t9, arg, table 6
 244  lookup    t10, pick, table 3
 245  and       t11, t9, t10
 246  lookup    t12, seat, table 7
 247  load      t13, hand[t12]
 248  count     t14, t13, -1
 249  lookup    t15, seat, table 8
 250  load      t16, hand[t15]
 251  count     t17, t16, -1
 252  lookup    t18, seat, table 9
 253  load      t19, hand[t18]
 254  count     t20, t19, -1
 255  feature   t14
 256  min       t21, t14, t17
 257  min       t22, t21, t20
 258  feature   t22
 259  having    t14, t0, 2, table 6
 260  count     t15, t14, -1
 261  feature   t15
 262  having    t16, t0, 3, table 6
 263  count     t17, t16, -1
 264  feature   t17
 265  spread    t18, t0, table 10
 266  count     t19, t0, t18
 267  feature   t19
 268  best      t20, t0, table 11
 269  lookup    t21, t20, table 11
 270  feature   t21
 271  set       t22, 0
 272  count     t23, t0, 0x1fff
 273  max       t22, t22, t23
 274  count     t24, t0, 0x1fff0000
 275  max       t22, t22, t24
 276  count     t25, t0, 0x1fff00000000
 277  max       t22, t22, t25
 278  count     t26, t0, 0x1fff000000000000
 279  max       t22, t22, t26
 280  feature   t22
 281  set       t12, 0x1fff1fff1fff1fff
 282  clear     t12, t12, discard
 283  clear     t12, t12, turn_up
 284  clear     t12, t12, t0
 285  sum       t13, t3, table 11
 286  feature   t13
 287  count     t14, t12, t8
 288  feature   t14
 289  count     t15, t12, t8
 290  min       t16, t15, 1
 291  feature   t16
 292  count     t17, t12, t6
 293  feature   t17
 294  count     t18, t0, t6
 295  feature   t18
 296  count     t19, t0, t8
 297  feature   t19
 298  count     t20, t0, t11
 299  feature   t20
 300  lookup    t21, arg, table 1
 301  lookup    t22, pick, table 12
 302  and       t23, t21, t22
 303  and       t24, t23, t0
 304  count     t25, t24, -1
 305  feature   t25
 306  sum       t26, t24, table 11
 307  feature   t26
 308  union     t12, hand
 309  load      t13, hand[seat]
 310  clear     t14, t12, t13
 311  count     t15, t13, -1
 312  feature   t15
 313  count     t16, t14, -1
 314  feature   t16
 315  sum       t17, t13, table 11
 316  feature   t17
 317  count     t12, stock, -1
 318  feature   t12
 319  count     t12, discard, -1
 320  feature   t12
 321  top       t13, discard
 322  single    t14, t13
 323  sum       t15, t14, table 11
 324  feature   t15
 325  spread    t16, t14, table 4
 326  count     t17, t0, t16
 327  feature   t17
 328  count     t12, turn_up, -1
 329  feature   t12
 330  sum       t13, turn_up, table 11
 331  feature   t13
 332  count     t14, turn_up, t6
 333  min       t15, t14, 1
 334  count     t16, turn_up, t8
 335  min       t17, t16, 1
 336  sub       t18, t15, t17
 337  feature   t18
 338  count     t19, turn_up, t6
 339  feature   t19
 340  count     t20, turn_up, t11
 341  feature   t20
 342  load      t12, score[seat]
 343  feature   t12
 344  total     t13, score
 345  sub       t14, t13, t12
 346  feature   t14
 347  single    t12, dealer
 348  single    t13, seat
 349  count     t14, t12, t13
 350  feature   t14
 351  feature   deals_done
 352  feature   phase
 353  feature   idle
 354  count     t12, t0, to_follow
 355  feature   t12
 356  count     t13, t3, to_follow
 357  feature   t13
 358  count     t14, to_follow, t6
 359  feature   t14
 360  sum       t15, to_follow, table 11
 361  feature   t15
 362  count     t12, t0, named_suit
 363  feature   t12
 364  count     t13, t3, named_suit
 365  feature   t13
 366  horizon
 367  jump      -> 183
