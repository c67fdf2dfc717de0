; bytecode 2: 3 players, 52 cards, 58 registers, 9 tables
   0  new_deal  stock
   1  next      seat, dealer, 7, 0
   2  horizon
   3  set       t0, 7
   4  deal      stock, hand, 4, dealer, t0
   5  horizon
   6  take      stock, table, 3
   7  set       trump, 0x1fff000000000000
   8  set       trumps, 0x1fff000000000000
   9  set       seat, dealer
  10  dealt     0
  11  set       phase, 0
  12  next      seat, dealer, 7, 0
  13  set       to_follow, 0
  14  set       t0, 6
  15  if_ne     t0, 0, -> 17
  16  jump      -> 93
  17  set       led, 0
  18  set       to_follow, 0
  19  set       t1, 7
  20  set       t2, seat
  21  set       t3, seat
  22  set       seat, t3
  23  if_unseen -> 33
  24  first     t4, to_follow
  25  lookup    t5, t4, table 0
  26  load      t6, hand[seat]
  27  if_none   t6, t5, -> 33
  28  first     t4, to_follow
  29  lookup    t5, t4, table 0
  30  set       t6, 0x1fff1fff1fff1fff
  31  clear     t7, t6, t5
  32  note      0, seat, t7
  33  first     t4, to_follow
  34  lookup    t5, t4, table 0
  35  load      t6, hand[seat]
  36  prefer    t7, t6, t5
  37  choose    "play", t7, -> 39
  38  jump      -> 52
  39  if_unseen -> 47
  40  set       t8, -1
  41  and       t9, t8, t5
  42  if_any    pick, t9, -> 46
  43  if_unseen -> 45
  44  show      hand[seat], t9, silent
  45  jump      -> 47
  46  set       t8, t9
  47  set       t4, pick
  48  move      hand[seat], played[seat], t4
  49  if_ne     led, 0, -> 52
  50  set       led, t4
  51  set       to_follow, t4
  52  each      t1, t3, 0, -> 22
  53  set       seat, t2
  54  union     t1, played
  55  if_eq     t1, 0, -> 72
  56  union     t1, played
  57  and       t2, t1, trumps
  58  if_ne     t2, 0, -> 62
  59  first     t3, led
  60  lookup    t4, t3, table 1
  61  and       t2, t1, t4
  62  best      t3, t2, table 2
  63  single    t4, t3
  64  holders   t5, played, t4
  65  next      seat, seat, t5, 0
  66  union     t2, played
  67  gather    played, won[seat]
  68  bump      tricks[seat], 1
  69  if_unseen -> 72
  70  single    t2, seat
  71  note      1, seat, t2
  72  sub       t0, t0, 1
  73  set       t1, 7
  74  set       t2, seat
  75  set       t3, seat
  76  set       seat, t3
  77  choose    "take", table, same turn, -> 82
  78  set       t4, seat
  79  horizon
  80  take      stock, hand[t4], 1
  81  jump      -> 84
  82  set       t4, pick
  83  move      table, hand[seat], t4
  84  each      t1, t3, 0, -> 76
  85  set       seat, t2
  86  count     t1, table, -1
  87  set       t2, 3
  88  sub       t3, t2, t1
  89  if_lt     t3, 1, -> 92
  90  horizon
  91  take      stock, table, t3
  92  jump      -> 15
  93  set       phase, 1
  94  next      seat, dealer, 7, 0
  95  horizon
  96  set       t0, 7
  97  set       t1, seat
  98  next      t2, dealer, t0, 0
  99  set       seat, t2
 100  load      t3, won[seat]
 101  show      won[seat], -1
 102  if_unseen -> 106
 103  if_ne     t3, 0, -> 106
 104  single    t4, seat
 105  note      2, seat, t4
 106  evaluate  t4, t3, table 2
 107  store     worth[seat], t4
 108  if_unseen -> 114
 109  load      t4, worth[seat]
 110  if_lt     t4, 0x100000, -> 114
 111  load      t4, worth[seat]
 112  div       t4, t4, 0x100000
 113  note      3, seat, t4
 114  load      t4, worth[seat]
 115  mul       t4, t4, 2
 116  store     strength[seat], t4
 117  each      t0, t2, 0, -> 99
 118  set       seat, t1
 119  leaders   t0, strength, 7
 120  next      t1, dealer, t0, 0
 121  single    t2, t1
 122  and       t3, t2, t0
 123  clear     t4, t0, t3
 124  if_ne     t4, 0, -> 135
 125  next      t1, dealer, t0, 0
 126  single    t2, t1
 127  and       t3, t2, t0
 128  set       t4, t3
 129  if_unseen -> 132
 130  note      4, seat, t4
 131  note      4, seat, 3
 132  first     t5, t4
 133  if_eq     t4, 0, -> 135
 134  bump      score[t5], 3
 135  horizon
 136  add       deals_done, deals_done, 1
 137  next      seat, dealer, 7, 0
 138  if_lt     deals_done, 3, -> 147
 139  leaders   t0, score, 7
 140  next      t1, dealer, t0, 0
 141  single    t2, t1
 142  and       t3, t2, t0
 143  clear     t4, t0, t3
 144  if_ne     t4, 0, -> 146
 145  end_game  win, t0
 146  end_game  draw, t0
 147  next      t0, dealer, 7, 0
 148  single    t1, t0
 149  next      dealer, dealer, t1, 0
 150  end_deal
 151  jump      -> 0
; features
 152  load      t0, hand[seat]
 153  count     t1, t0, -1
 154  load      t2, won[seat]
 155  evaluate  t2, t2, table 2
 156  feature   0
 157  load      t3, score[seat]
 158  total     t4, score
 159  feature   t3
 160  feature   t4
 161  load      t3, won[seat]
 162  count     t3, t3, -1
 163  union     t4, won
 164  count     t4, t4, -1
 165  feature   t3
 166  feature   t4
 167  min       t3, t1, 1
 168  feature   t1
 169  feature   t3
 170  tally     t0, 0x1000100010001
 171  tally     t0, 0x2000200020002
 172  tally     t0, 0x4000400040004
 173  tally     t0, 0x8000800080008
 174  tally     t0, 0x10001000100010
 175  tally     t0, 0x20002000200020
 176  tally     t0, 0x40004000400040
 177  tally     t0, 0x80008000800080
 178  tally     t0, 0x100010001000100
 179  tally     t0, 0x200020002000200
 180  tally     t0, 0x400040004000400
 181  tally     t0, 0x800080008000800
 182  tally     t0, 0x1000100010001000
 183  tally     t0, 0x1fff
 184  tally     t0, 0x1fff0000
 185  tally     t0, 0x1fff00000000
 186  tally     t0, 0x1fff000000000000
 187  spread    t3, t0, table 3
 188  count     t3, t3, -1
 189  set       t4, 0
 190  set       t5, 15
 191  if_eq     t5, 0, -> 204
 192  first     t6, t5
 193  single    t7, t6
 194  clear     t5, t5, t7
 195  lookup    t8, t6, table 4
 196  and       t9, t0, t8
 197  count     t8, t9, -1
 198  lookup    t9, t6, table 4
 199  and       t10, t0, t9
 200  count     t9, t10, -1
 201  mul       t8, t8, t9
 202  add       t4, t4, t8
 203  jump      -> 191
 204  feature   t3
 205  feature   t4
 206  and       t3, t0, trumps
 207  count     t4, t3, -1
 208  feature   t4
 209  clear     t3, t0, trumps
 210  sum       t3, t3, table 5
 211  and       t4, t0, trumps
 212  sum       t4, t4, table 6
 213  add       t3, t3, t4
 214  set       t4, 0
 215  union     t6, played
 216  and       t5, t6, trumps
 217  if_ne     t5, 0, -> 222
 218  first     t6, led
 219  lookup    t7, t6, table 1
 220  union     t8, played
 221  and       t5, t8, t7
 222  best      t6, t5, table 2
 223  load      t7, played[seat]
 224  single    t8, t6
 225  if_none   t7, t8, -> 287
 226  load      t5, played[seat]
 227  first     t6, t5
 228  single    t5, t6
 229  set       t6, 0x1fff1fff1fff1fff
 230  clear     t7, t6, t0
 231  union     t8, played
 232  clear     t9, t7, t8
 233  union     t10, won
 234  clear     t6, t9, t10
 235  spread    t7, t5, table 7
 236  and       t7, t7, 0x1fff1fff1fff1fff
 237  set       t8, t6
 238  first     t9, t5
 239  lookup    t10, t9, table 1
 240  and       t11, t7, t10
 241  first     t12, t5
 242  lookup    t13, t12, table 1
 243  clear     t14, trumps, t13
 244  or        t7, t11, t14
 245  first     t9, led
 246  lookup    t10, t9, table 1
 247  and       t8, t8, t10
 248  and       t9, t6, t7
 249  count     t9, t9, -1
 250  mul       t9, t9, 100
 251  count     t10, t6, -1
 252  div       t9, t9, t10
 253  and       t10, t8, t7
 254  count     t10, t10, -1
 255  mul       t10, t10, 100
 256  count     t11, t8, -1
 257  div       t10, t10, t11
 258  sub       t11, t9, t10
 259  count     t12, t8, -1
 260  single    t13, t12
 261  first     t14, t13
 262  lookup    t12, t14, table 8
 263  mul       t11, t11, t12
 264  div       t11, t11, 100
 265  add       t11, t11, t10
 266  set       t12, 100
 267  sub       t11, t12, t11
 268  set       t4, 100
 269  union     t12, played
 270  count     t12, t12, -1
 271  set       t13, 3
 272  sub       t12, t13, t12
 273  max       t13, t12, 0
 274  min       t14, t13, 63
 275  set       t15, 1
 276  shl       t16, t15, t14
 277  sub       t17, t16, 1
 278  set       t18, t17
 279  set       t19, t18
 280  if_eq     t19, 0, -> 287
 281  first     t20, t19
 282  single    t21, t20
 283  clear     t19, t19, t21
 284  mul       t22, t4, t11
 285  div       t4, t22, 100
 286  jump      -> 280
 287  load      t5, tricks[seat]
 288  total     t6, tricks
 289  load      t7, tricks[seat]
 290  count     t8, stock, -1
 291  min       t8, t8, 1
 292  mul       t7, t7, t8
 293  count     t8, stock, -1
 294  min       t8, t8, 1
 295  mul       t8, t4, t8
 296  clear     t9, table, trumps
 297  sum       t9, t9, table 5
 298  and       t10, table, trumps
 299  sum       t10, t10, table 6
 300  add       t9, t9, t10
 301  mul       t9, t4, t9
 302  feature   t5
 303  feature   t6
 304  feature   t4
 305  feature   t3
 306  feature   t7
 307  feature   t8
 308  feature   t9
 309  div       t5, t2, 0x100000
 310  min       t5, t5, 1
 311  div       t6, t2, 0x100000
 312  min       t6, t6, 4
 313  div       t7, t2, 0x10000
 314  mod       t7, t7, 16
 315  feature   t5
 316  feature   t6
 317  feature   t7
 318  horizon
 319  jump      -> 152
