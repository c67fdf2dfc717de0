; bytecode 1: 4 players, 52 cards, 62 registers, 10 tables
   0  new_deal  stock
   1  set       t0, 15
   2  deal      stock, hand, 10, dealer, t0
   3  take      stock, turn_up, 1
   4  set       seat, dealer
   5  dealt
   6  best      t0, turn_up, table 0
   7  lookup    trump, t0, table 1
   8  next      seat, dealer, 15, 0
   9  set       t0, 15
  10  store     bid[seat], -1
  11  each      t0, seat, 0, -> 10
  12  set       t0, 10
  13  next      seat, dealer, 15, 0
  14  set       t1, 15
  15  set       t2, 2047
  16  count     t3, t1, -1
  17  if_ne     t3, 1, -> 21
  18  if_lt     t0, 0, -> 21
  19  lookup    t3, t0, table 2
  20  clear     t2, t2, t3
  21  choose    "bid", t2, -> 22
  22  store     bid[seat], arg
  23  sub       t0, t0, arg
  24  each      t1, seat, 0, -> 15
  25  next      seat, dealer, 15, 0
  26  set       to_follow, 63
  27  union     t0, hand
  28  if_eq     t0, 0, -> 63
  29  set       t0, seat
  30  set       r30, 63
  31  set       to_follow, 63
  32  set       r31, 15
  33  load      t1, hand[seat]
  34  lookup    t2, to_follow, table 3
  35  prefer    t1, t1, t2
  36  choose    "play", t1, -> 38
  37  jump      -> 47
  38  move      hand[seat], played[seat], pick
  39  if_unseen -> 44
  40  lookup    t1, to_follow, table 3
  41  if_any    pick, t1, -> 44
  42  show      hand[seat], t1
  43  set       t1, 0x1fff1fff1fff1fff
  44  if_ne     r30, 63, -> 47
  45  set       r30, arg
  46  set       to_follow, arg
  47  each      r31, seat, 0, -> 33
  48  set       seat, t0
  49  union     t1, played
  50  if_eq     t1, 0, -> 62
  51  lookup    t2, r30, table 1
  52  and       t2, t1, t2
  53  if_none   t1, trump, -> 55
  54  and       t2, t1, trump
  55  best      t1, t2, table 0
  56  lookup    t1, t1, table 2
  57  holders   t1, played, t1
  58  next      seat, t0, t1, 0
  59  gather    played, won[seat]
  60  bump      tricks[seat], 1
  61  bump      score[seat], 1
  62  jump      -> 27
  63  horizon
  64  next      seat, dealer, 15, 0
  65  set       t0, 15
  66  load      t1, tricks[seat]
  67  load      t2, bid[seat]
  68  set       t3, 0
  69  if_ne     t1, t2, -> 72
  70  mul       t1, t2, 0
  71  add       t3, t1, 10
  72  bump      score[seat], t3
  73  each      t0, seat, 0, -> 66
  74  add       deals_done, deals_done, 1
  75  leaders   t0, score, 15
  76  next      t1, dealer, t0, 0
  77  load      t1, score[t1]
  78  if_ge     deals_done, 4, -> 80
  79  jump      -> 84
  80  count     t1, t0, -1
  81  if_ne     t1, 1, -> 83
  82  end_game  win, t0
  83  end_game  draw, t0
  84  next      dealer, dealer, 15, 0
  85  end_deal
  86  jump      -> 0
; features
  87  load      t0, hand[seat]
  88  load      t1, hand[seat]
  89  count     t1, t1, -1
  90  count     t2, t0, 0x1c001c001c001c00
  91  count     t2, t0, 0x7000700070007
  92  load      t2, score[seat]
  93  total     t3, score
  94  feature   t2
  95  feature   t3
  96  load      t2, won[seat]
  97  tally     t2, -1
  98  union     t2, won
  99  tally     t2, -1
 100  min       t2, t1, 1
 101  feature   t1
 102  feature   t2
 103  tally     t0, 0x1000100010001
 104  tally     t0, 0x2000200020002
 105  tally     t0, 0x4000400040004
 106  tally     t0, 0x8000800080008
 107  tally     t0, 0x10001000100010
 108  tally     t0, 0x20002000200020
 109  tally     t0, 0x40004000400040
 110  tally     t0, 0x80008000800080
 111  tally     t0, 0x100010001000100
 112  tally     t0, 0x200020002000200
 113  tally     t0, 0x400040004000400
 114  tally     t0, 0x800080008000800
 115  tally     t0, 0x1000100010001000
 116  set       t1, 0
 117  set       t2, 0
 118  count     t3, t0, 0x1fff
 119  feature   t3
 120  min       t4, t3, 1
 121  add       t1, t1, t4
 122  mul       t3, t3, t3
 123  add       t2, t2, t3
 124  count     t3, t0, 0x1fff0000
 125  feature   t3
 126  min       t4, t3, 1
 127  add       t1, t1, t4
 128  mul       t3, t3, t3
 129  add       t2, t2, t3
 130  count     t3, t0, 0x1fff00000000
 131  feature   t3
 132  min       t4, t3, 1
 133  add       t1, t1, t4
 134  mul       t3, t3, t3
 135  add       t2, t2, t3
 136  count     t3, t0, 0x1fff000000000000
 137  feature   t3
 138  min       t4, t3, 1
 139  add       t1, t1, t4
 140  mul       t3, t3, t3
 141  add       t2, t2, t3
 142  feature   t1
 143  feature   t2
 144  tally     t0, trump
 145  clear     t1, t0, trump
 146  sum       t1, t1, table 4
 147  and       t2, t0, trump
 148  sum       t2, t2, table 5
 149  add       t1, t1, t2
 150  union     t2, played
 151  load      t3, tricks[seat]
 152  load      t4, played[seat]
 153  set       t5, 0
 154  lookup    t6, r30, table 1
 155  and       t6, t2, t6
 156  if_none   t2, trump, -> 158
 157  and       t6, t2, trump
 158  best      t6, t6, table 0
 159  lookup    t6, t6, table 2
 160  if_none   t4, t6, -> 200
 161  best      t4, t4, table 0
 162  set       t5, 0x1fff1fff1fff1fff
 163  or        t6, t0, t2
 164  clear     t5, t5, t6
 165  union     t6, won
 166  clear     t5, t5, t6
 167  lookup    t6, t4, table 6
 168  lookup    t4, t4, table 1
 169  and       t6, t6, t4
 170  clear     t4, trump, t4
 171  or        t4, t6, t4
 172  lookup    t6, r30, table 1
 173  and       t6, t5, t6
 174  count     t7, t5, t4
 175  mul       t7, t7, 100
 176  count     t5, t5, -1
 177  div       t5, t7, t5
 178  count     t4, t6, t4
 179  mul       t4, t4, 100
 180  count     t7, t6, -1
 181  div       t4, t4, t7
 182  count     t6, t6, -1
 183  lookup    t6, t6, table 7
 184  sub       t5, t5, t4
 185  mul       t5, t5, t6
 186  div       t5, t5, 100
 187  add       t4, t5, t4
 188  mul       t4, t4, -1
 189  add       t4, t4, 100
 190  count     t2, t2, -1
 191  mul       t2, t2, -1
 192  add       t2, t2, 4
 193  set       t5, 100
 194  if_lt     t2, 1, -> 200
 195  set       t2, t2
 196  mul       t5, t5, t4
 197  div       t5, t5, 100
 198  sub       t2, t2, 1
 199  if_ge     t2, 1, -> 196
 200  total     t2, tricks
 201  feature   t3
 202  feature   t2
 203  feature   t5
 204  feature   t1
 205  clear     t2, t0, trump
 206  sum       t2, t2, table 8
 207  and       t0, t0, trump
 208  sum       t0, t0, table 9
 209  add       t0, t2, t0
 210  load      t2, bid[seat]
 211  sub       t2, t2, t3
 212  load      t4, hand[seat]
 213  count     t4, t4, -1
 214  set       t6, 0
 215  if_lt     t2, 0, -> 217
 216  set       t6, 1
 217  set       t7, 0
 218  if_lt     t4, t2, -> 220
 219  set       t7, 1
 220  mul       t6, t6, t7
 221  mul       t2, t2, 100
 222  sub       t2, t2, t1
 223  max       t7, t2, 0
 224  mul       t2, t2, -1
 225  max       t2, t2, 0
 226  add       t8, t7, t2
 227  mul       t8, t8, -1
 228  add       t8, t8, 200
 229  max       t8, t8, 0
 230  mul       t8, t8, t6
 231  load      t9, bid[seat]
 232  set       t10, 0
 233  if_ne     t3, t9, -> 236
 234  mul       t9, t9, 0
 235  add       t10, t9, 10
 236  min       t9, t7, 70
 237  mul       t9, t9, t6
 238  min       t11, t7, 150
 239  mul       t11, t11, t6
 240  min       t7, t7, 300
 241  mul       t7, t7, t6
 242  min       t12, t2, 70
 243  mul       t12, t12, t6
 244  min       t13, t2, 150
 245  mul       t13, t13, t6
 246  min       t2, t2, 300
 247  mul       t2, t2, t6
 248  mul       t14, t6, t0
 249  mul       t15, t6, t4
 250  mul       t16, t8, t0
 251  mul       t4, t8, t4
 252  add       t3, t3, 1
 253  load      t8, bid[seat]
 254  sub       t8, t8, t3
 255  load      t17, hand[seat]
 256  count     t17, t17, -1
 257  set       t18, 0
 258  if_lt     t8, 0, -> 260
 259  set       t18, 1
 260  set       t19, 0
 261  if_lt     t17, t8, -> 263
 262  set       t19, 1
 263  mul       t18, t18, t19
 264  mul       t8, t8, 100
 265  sub       t1, t8, t1
 266  max       t8, t1, 0
 267  mul       t1, t1, -1
 268  max       t1, t1, 0
 269  add       t19, t8, t1
 270  mul       t19, t19, -1
 271  add       t19, t19, 200
 272  max       t19, t19, 0
 273  mul       t19, t19, t18
 274  load      t20, bid[seat]
 275  set       t21, 0
 276  if_ne     t3, t20, -> 279
 277  mul       t3, t20, 0
 278  add       t21, t3, 10
 279  min       t3, t8, 70
 280  mul       t3, t3, t18
 281  min       t20, t8, 150
 282  mul       t20, t20, t18
 283  min       t8, t8, 300
 284  mul       t8, t8, t18
 285  min       t22, t1, 70
 286  mul       t22, t22, t18
 287  min       t23, t1, 150
 288  mul       t23, t23, t18
 289  min       t1, t1, 300
 290  mul       t1, t1, t18
 291  mul       t24, t18, t0
 292  mul       t25, t18, t17
 293  mul       t0, t19, t0
 294  mul       t17, t19, t17
 295  load      t19, bid[seat]
 296  feature   t19
 297  sub       t19, t21, t10
 298  mul       t19, t19, t5
 299  mul       t10, t10, 100
 300  add       t10, t19, t10
 301  feature   t10
 302  sub       t3, t3, t9
 303  mul       t3, t3, t5
 304  mul       t9, t9, 100
 305  add       t3, t3, t9
 306  feature   t3
 307  sub       t3, t20, t11
 308  mul       t3, t3, t5
 309  mul       t9, t11, 100
 310  add       t3, t3, t9
 311  feature   t3
 312  sub       t3, t8, t7
 313  mul       t3, t3, t5
 314  mul       t7, t7, 100
 315  add       t3, t3, t7
 316  feature   t3
 317  sub       t3, t22, t12
 318  mul       t3, t3, t5
 319  mul       t7, t12, 100
 320  add       t3, t3, t7
 321  feature   t3
 322  sub       t3, t23, t13
 323  mul       t3, t3, t5
 324  mul       t7, t13, 100
 325  add       t3, t3, t7
 326  feature   t3
 327  sub       t1, t1, t2
 328  mul       t1, t1, t5
 329  mul       t2, t2, 100
 330  add       t1, t1, t2
 331  feature   t1
 332  sub       t1, t24, t14
 333  mul       t1, t1, t5
 334  mul       t2, t14, 100
 335  add       t1, t1, t2
 336  feature   t1
 337  sub       t1, t25, t15
 338  mul       t1, t1, t5
 339  mul       t2, t15, 100
 340  add       t1, t1, t2
 341  feature   t1
 342  sub       t0, t0, t16
 343  mul       t0, t0, t5
 344  mul       t1, t16, 100
 345  add       t0, t0, t1
 346  feature   t0
 347  sub       t0, t17, t4
 348  mul       t0, t0, t5
 349  mul       t1, t4, 100
 350  add       t0, t0, t1
 351  feature   t0
 352  sub       t0, t18, t6
 353  mul       t0, t0, t5
 354  mul       t1, t6, 100
 355  add       t0, t0, t1
 356  feature   t0
 357  horizon
 358  jump      -> 87
