; bytecode 3: 3 players, 52 cards, 48 registers, 13 tables
   0  new_deal  stock
   1  next      seat, dealer, 7, 0
   2  horizon
   3  set       t0, 7
   4  deal      stock, hand, 9, dealer, t0
   5  set       seat, dealer
   6  dealt     0
   7  set       phase, 0
   8  next      seat, dealer, 7, 0
   9  set       to_follow, 0
  10  holders   t0, hand, -1
  11  if_eq     t0, 7, -> 13
  12  jump      -> 135
  13  single    t0, seat
  14  or        passed, passed, t0
  15  if_unseen -> 26
  16  if_eq     flipped, 0, -> 20
  17  first     t1, to_follow
  18  lookup    t0, t1, table 0
  19  jump      -> 22
  20  first     t1, to_follow
  21  lookup    t0, t1, table 1
  22  set       t1, 0x1fff1fff1fff1fff
  23  clear     t2, t1, t0
  24  note      0, seat, t2
  25  note      1, seat, 0x1fff1fff1fff1fff
  26  if_eq     flipped, 0, -> 30
  27  first     t1, to_follow
  28  lookup    t0, t1, table 0
  29  jump      -> 32
  30  first     t1, to_follow
  31  lookup    t0, t1, table 1
  32  load      t1, hand[seat]
  33  and       t2, t1, t0
  34  if_lt     to_beat, 2, -> 38
  35  load      t4, hand[seat]
  36  having    t3, t4, to_beat, table 2
  37  jump      -> 39
  38  set       t3, 0x1fff1fff1fff1fff
  39  and       t4, t2, t3
  40  set       t5, 0
  41  load      t6, hand[seat]
  42  if_eq     t6, 0, -> 45
  43  if_eq     to_beat, 0, -> 45
  44  set       t5, 1
  45  offer     "play", t4, -> 64
  46  choose    "pass", t5, -> 110
  47  load      t0, hand[seat]
  48  if_eq     t0, 0, -> 63
  49  set       t0, 1
  50  choose    "pass", t0, -> 52
  51  jump      -> 52
  52  if_unseen -> 63
  53  if_ge     to_beat, 2, -> 63
  54  if_eq     flipped, 0, -> 58
  55  first     t1, to_follow
  56  lookup    t0, t1, table 0
  57  jump      -> 60
  58  first     t1, to_follow
  59  lookup    t0, t1, table 1
  60  load      t1, hand[seat]
  61  and       t2, t1, t0
  62  show      hand[seat], t0
  63  jump      -> 110
  64  set       t0, pick
  65  move      hand[seat], discard, t0
  66  set       t1, t0
  67  set       t2, t0
  68  set       t3, 1
  69  if_eq     t3, to_beat, -> 92
  70  first     t4, t0
  71  lookup    t5, t4, table 2
  72  load      t6, hand[seat]
  73  and       t4, t6, t5
  74  if_unseen -> 76
  75  note      2, seat, 0x1fff1fff1fff1fff
  76  set       t5, 0
  77  if_eq     t4, 0, -> 80
  78  if_ne     to_beat, 0, -> 80
  79  set       t5, 1
  80  offer     "play", t4, -> 84
  81  choose    "done", t5, same turn, -> 90
  82  jump      -> 92
  83  jump      -> 91
  84  set       t5, pick
  85  move      hand[seat], discard, t5
  86  or        t1, t1, t5
  87  set       t2, t5
  88  add       t3, t3, 1
  89  jump      -> 91
  90  jump      -> 92
  91  jump      -> 69
  92  set       to_follow, t0
  93  single    last_to_play, seat
  94  count     to_beat, t1, -1
  95  set       last_play, t1
  96  single    t4, seat
  97  clear     passed, passed, t4
  98  set       t4, t1
  99  if_none   t4, 0x400040004000400, -> 109
 100  set       t5, 0
 101  if_ne     flipped, 0, -> 103
 102  set       t5, 1
 103  set       flipped, t5
 104  if_unseen -> 109
 105  and       t5, t4, 0x400040004000400
 106  first     t6, t5
 107  single    t7, t6
 108  note      3, seat, t7
 109  jump      -> 110
 110  holders   t0, hand, -1
 111  clear     t1, t0, passed
 112  clear     t0, t1, last_to_play
 113  if_eq     last_to_play, 0, -> 117
 114  if_eq     t0, 0, -> 117
 115  next      seat, seat, t0, 0
 116  jump      -> 134
 117  if_eq     last_to_play, 0, -> 119
 118  next      seat, seat, last_to_play, 0
 119  holders   t1, hand, -1
 120  set       t2, 7
 121  prefer    t3, t2, t1
 122  prefer    t4, t3, last_to_play
 123  next      seat, seat, t4, 0
 124  set       last_to_play, 0
 125  set       passed, 0
 126  set       to_beat, 0
 127  set       last_play, 0
 128  set       to_follow, 0
 129  if_unseen -> 134
 130  holders   t1, hand, -1
 131  if_eq     t1, 0, -> 134
 132  single    t1, seat
 133  note      4, seat, t1
 134  jump      -> 10
 135  set       last_to_play, 0
 136  set       passed, 0
 137  set       to_beat, 0
 138  set       last_play, 0
 139  set       to_follow, 0
 140  add       deals_done, deals_done, 1
 141  next      seat, dealer, 7, 0
 142  set       t0, 7
 143  next      t1, dealer, t0, 0
 144  single    t2, t1
 145  holders   t3, hand, -1
 146  set       t4, 7
 147  clear     t5, t4, t3
 148  if_none   t2, t5, -> 150
 149  bump      score[t1], 1
 150  each      t0, t1, 0, -> 144
 151  max       t0, score, score[1]
 152  max       t0, t0, score[2]
 153  if_lt     t0, 3, -> 166
 154  leaders   t0, score, 7
 155  next      t1, dealer, t0, 0
 156  single    t2, t1
 157  and       t3, t2, t0
 158  clear     t4, t0, t3
 159  if_ne     t4, 0, -> 161
 160  end_game  win, t0
 161  max       t1, score, score[1]
 162  max       t1, t1, score[2]
 163  if_ne     t1, 0, -> 165
 164  end_game  capped, 0
 165  end_game  draw, t0
 166  next      t0, dealer, 7, 0
 167  single    t1, t0
 168  next      dealer, dealer, t1, 0
 169  end_deal
 170  jump      -> 0
; features
 171  load      t0, hand[seat]
 172  count     t1, t0, -1
 173  sub       t2, 0, t1
 174  feature   t2
 175  min       t2, t1, 1
 176  feature   t1
 177  feature   t2
 178  tally     t0, 0x1000100010001
 179  tally     t0, 0x2000200020002
 180  tally     t0, 0x4000400040004
 181  tally     t0, 0x8000800080008
 182  tally     t0, 0x10001000100010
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
 195  spread    t2, t0, table 3
 196  count     t2, t2, -1
 197  feature   t2
 198  set       t2, 0
 199  set       t3, 15
 200  if_eq     t3, 0, -> 213
 201  first     t4, t3
 202  single    t5, t4
 203  clear     t3, t3, t5
 204  lookup    t6, t4, table 4
 205  and       t7, t0, t6
 206  count     t6, t7, -1
 207  lookup    t7, t4, table 4
 208  and       t8, t0, t7
 209  count     t7, t8, -1
 210  mul       t6, t6, t7
 211  add       t2, t2, t6
 212  jump      -> 200
 213  feature   t2
 214  having    t2, t0, 2, table 2
 215  having    t3, t0, 3, table 2
 216  count     t4, t2, -1
 217  feature   t4
 218  count     t5, t3, -1
 219  feature   t5
 220  spread    t2, t0, table 5
 221  count     t3, t2, -1
 222  feature   t3
 223  set       t2, 0
 224  single    t3, seat
 225  if_ne     last_to_play, t3, -> 227
 226  set       t2, 1
 227  if_eq     flipped, 0, -> 233
 228  first     t4, to_follow
 229  lookup    t4, t4, table 6
 230  set       t5, 14
 231  sub       t3, t5, t4
 232  jump      -> 235
 233  first     t4, to_follow
 234  lookup    t3, t4, table 6
 235  mul       t3, t2, t3
 236  mul       t4, t2, to_beat
 237  count     t5, t0, -1
 238  mul       t5, t2, t5
 239  feature   t2
 240  feature   t3
 241  feature   t4
 242  feature   t5
 243  if_eq     flipped, 0, -> 247
 244  first     t4, to_follow
 245  lookup    t3, t4, table 0
 246  jump      -> 249
 247  first     t4, to_follow
 248  lookup    t3, t4, table 1
 249  and       t4, t0, t3
 250  count     t5, t4, -1
 251  feature   t5
 252  if_eq     flipped, 0, -> 256
 253  first     t4, to_follow
 254  lookup    t3, t4, table 0
 255  jump      -> 258
 256  first     t4, to_follow
 257  lookup    t3, t4, table 1
 258  clear     t4, t3, t0
 259  and       t5, t4, 0x1fff1fff1fff1fff
 260  count     t6, t5, -1
 261  feature   t6
 262  load      t0, hand[seat]
 263  single    t1, arg
 264  lookup    t2, pick, table 7
 265  and       t3, t1, t2
 266  lookup    t4, arg, table 8
 267  lookup    t5, pick, table 7
 268  and       t6, t4, t5
 269  lookup    t7, arg, table 9
 270  and       t8, t7, t6
 271  lookup    t9, arg, table 2
 272  lookup    t10, pick, table 7
 273  and       t11, t9, t10
 274  lookup    t12, seat, table 10
 275  load      t13, hand[t12]
 276  count     t14, t13, -1
 277  lookup    t15, seat, table 11
 278  load      t16, hand[t15]
 279  count     t17, t16, -1
 280  feature   t14
 281  min       t18, t14, t17
 282  feature   t18
 283  having    t14, t0, 2, table 2
 284  count     t15, t14, -1
 285  feature   t15
 286  having    t16, t0, 3, table 2
 287  count     t17, t16, -1
 288  feature   t17
 289  spread    t18, t0, table 12
 290  count     t19, t0, t18
 291  feature   t19
 292  best      t20, t0, table 6
 293  lookup    t21, t20, table 6
 294  feature   t21
 295  set       t22, 0
 296  count     t23, t0, 0x1fff
 297  max       t22, t22, t23
 298  count     t24, t0, 0x1fff0000
 299  max       t22, t22, t24
 300  count     t25, t0, 0x1fff00000000
 301  max       t22, t22, t25
 302  count     t26, t0, 0x1fff000000000000
 303  max       t22, t22, t26
 304  feature   t22
 305  set       t12, 0x1fff1fff1fff1fff
 306  clear     t12, t12, discard
 307  clear     t12, t12, t0
 308  sum       t13, t3, table 6
 309  feature   t13
 310  count     t14, t12, t8
 311  feature   t14
 312  count     t15, t12, t8
 313  min       t16, t15, 1
 314  feature   t16
 315  count     t17, t12, t6
 316  feature   t17
 317  count     t18, t0, t6
 318  feature   t18
 319  count     t19, t0, t8
 320  feature   t19
 321  count     t20, t0, t11
 322  feature   t20
 323  union     t12, hand
 324  load      t13, hand[seat]
 325  clear     t14, t12, t13
 326  count     t15, t13, -1
 327  feature   t15
 328  count     t16, t14, -1
 329  feature   t16
 330  sum       t17, t13, table 6
 331  feature   t17
 332  load      t12, score[seat]
 333  feature   t12
 334  total     t13, score
 335  sub       t14, t13, t12
 336  feature   t14
 337  single    t12, dealer
 338  single    t13, seat
 339  count     t14, t12, t13
 340  feature   t14
 341  feature   deals_done
 342  feature   phase
 343  single    t12, seat
 344  count     t13, passed, t12
 345  feature   t13
 346  count     t14, passed, -1
 347  feature   t14
 348  single    t12, seat
 349  count     t13, last_to_play, t12
 350  feature   t13
 351  feature   to_beat
 352  count     t12, t0, last_play
 353  feature   t12
 354  count     t13, t3, last_play
 355  feature   t13
 356  count     t12, t0, to_follow
 357  feature   t12
 358  count     t13, t3, to_follow
 359  feature   t13
 360  count     t14, to_follow, t6
 361  feature   t14
 362  sum       t15, to_follow, table 6
 363  feature   t15
 364  feature   flipped
 365  horizon
 366  jump      -> 171
