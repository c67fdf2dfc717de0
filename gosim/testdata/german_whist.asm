; bytecode 2: 2 players, 52 cards, 47 registers, 9 tables
   0  new_deal  stock
   1  next      seat, dealer, 3, 0
   2  horizon
   3  set       t0, 3
   4  deal      stock, hand, 13, dealer, t0
   5  horizon
   6  take      stock, turn_up, 1
   7  if_eq     turn_up, 0, -> 13
   8  first     t0, turn_up
   9  lookup    t1, t0, table 0
  10  set       t2, t1
  11  set       trump, t2
  12  set       trumps, t2
  13  set       seat, dealer
  14  dealt     0
  15  next      seat, dealer, 3, 0
  16  set       t0, turn_up
  17  move      turn_up, table, t0
  18  set       phase, 0
  19  next      seat, dealer, 3, 0
  20  set       to_follow, 0
  21  union     t0, hand
  22  if_ne     t0, 0, -> 24
  23  jump      -> 106
  24  set       led, 0
  25  set       to_follow, 0
  26  set       t0, 3
  27  set       t1, seat
  28  set       t2, seat
  29  set       seat, t2
  30  if_unseen -> 40
  31  first     t3, to_follow
  32  lookup    t4, t3, table 1
  33  load      t5, hand[seat]
  34  if_none   t5, t4, -> 40
  35  first     t3, to_follow
  36  lookup    t4, t3, table 1
  37  set       t5, 0x1fff1fff1fff1fff
  38  clear     t6, t5, t4
  39  note      0, seat, t6
  40  first     t3, to_follow
  41  lookup    t4, t3, table 1
  42  load      t5, hand[seat]
  43  prefer    t6, t5, t4
  44  choose    "play", t6, -> 46
  45  jump      -> 59
  46  if_unseen -> 54
  47  set       t7, -1
  48  and       t8, t7, t4
  49  if_any    pick, t8, -> 53
  50  if_unseen -> 52
  51  show      hand[seat], t8, silent
  52  jump      -> 54
  53  set       t7, t8
  54  set       t3, pick
  55  move      hand[seat], played[seat], t3
  56  if_ne     led, 0, -> 59
  57  set       led, t3
  58  set       to_follow, t3
  59  each      t0, t2, 0, -> 29
  60  set       seat, t1
  61  union     t0, played
  62  if_eq     t0, 0, -> 86
  63  union     t0, played
  64  and       t1, t0, trumps
  65  if_ne     t1, 0, -> 69
  66  first     t2, led
  67  lookup    t3, t2, table 0
  68  and       t1, t0, t3
  69  best      t2, t1, table 2
  70  single    t3, t2
  71  holders   t4, played, t3
  72  next      seat, seat, t4, 0
  73  union     t1, played
  74  gather    played, won[seat]
  75  bump      tricks[seat], 1
  76  if_unseen -> 79
  77  single    t1, seat
  78  note      1, seat, t1
  79  if_ne     stock, 0, -> 86
  80  set       t1, seat
  81  if_unseen -> 85
  82  single    t2, t1
  83  note      2, seat, t2
  84  note      2, seat, 1
  85  bump      score[t1], 1
  86  set       t0, 3
  87  set       t1, seat
  88  set       t2, seat
  89  set       seat, t2
  90  choose    "take", table, same turn, -> 95
  91  set       t3, seat
  92  horizon
  93  take      stock, hand[t3], 1
  94  jump      -> 97
  95  set       t3, pick
  96  move      table, hand[seat], t3
  97  each      t0, t2, 0, -> 89
  98  set       seat, t1
  99  count     t0, table, -1
 100  set       t1, 1
 101  sub       t2, t1, t0
 102  if_lt     t2, 1, -> 105
 103  horizon
 104  take      stock, table, t2
 105  jump      -> 21
 106  next      seat, dealer, 3, 0
 107  horizon
 108  add       deals_done, deals_done, 1
 109  next      seat, dealer, 3, 0
 110  if_lt     deals_done, 1, -> 119
 111  leaders   t0, score, 3
 112  next      t1, dealer, t0, 0
 113  single    t2, t1
 114  and       t3, t2, t0
 115  clear     t4, t0, t3
 116  if_ne     t4, 0, -> 118
 117  end_game  win, t0
 118  end_game  draw, t0
 119  next      t0, dealer, 3, 0
 120  single    t1, t0
 121  next      dealer, dealer, t1, 0
 122  end_deal
 123  jump      -> 0
; features
 124  load      t0, hand[seat]
 125  count     t1, t0, -1
 126  feature   0
 127  load      t2, score[seat]
 128  total     t3, score
 129  feature   t2
 130  feature   t3
 131  load      t2, won[seat]
 132  count     t2, t2, -1
 133  union     t3, won
 134  count     t3, t3, -1
 135  feature   t2
 136  feature   t3
 137  min       t2, t1, 1
 138  feature   t1
 139  feature   t2
 140  tally     t0, 0x1000100010001
 141  tally     t0, 0x2000200020002
 142  tally     t0, 0x4000400040004
 143  tally     t0, 0x8000800080008
 144  tally     t0, 0x10001000100010
 145  tally     t0, 0x20002000200020
 146  tally     t0, 0x40004000400040
 147  tally     t0, 0x80008000800080
 148  tally     t0, 0x100010001000100
 149  tally     t0, 0x200020002000200
 150  tally     t0, 0x400040004000400
 151  tally     t0, 0x800080008000800
 152  tally     t0, 0x1000100010001000
 153  tally     t0, 0x1fff
 154  tally     t0, 0x1fff0000
 155  tally     t0, 0x1fff00000000
 156  tally     t0, 0x1fff000000000000
 157  spread    t2, t0, table 3
 158  count     t2, t2, -1
 159  set       t3, 0
 160  set       t4, 15
 161  if_eq     t4, 0, -> 174
 162  first     t5, t4
 163  single    t6, t5
 164  clear     t4, t4, t6
 165  lookup    t7, t5, table 4
 166  and       t8, t0, t7
 167  count     t7, t8, -1
 168  lookup    t8, t5, table 4
 169  and       t9, t0, t8
 170  count     t8, t9, -1
 171  mul       t7, t7, t8
 172  add       t3, t3, t7
 173  jump      -> 161
 174  feature   t2
 175  feature   t3
 176  and       t2, t0, trumps
 177  count     t3, t2, -1
 178  feature   t3
 179  clear     t2, t0, trumps
 180  sum       t2, t2, table 5
 181  and       t3, t0, trumps
 182  sum       t3, t3, table 6
 183  add       t2, t2, t3
 184  set       t3, 0
 185  union     t5, played
 186  and       t4, t5, trumps
 187  if_ne     t4, 0, -> 192
 188  first     t5, led
 189  lookup    t6, t5, table 0
 190  union     t7, played
 191  and       t4, t7, t6
 192  best      t5, t4, table 2
 193  load      t6, played[seat]
 194  single    t7, t5
 195  if_none   t6, t7, -> 257
 196  load      t4, played[seat]
 197  first     t5, t4
 198  single    t4, t5
 199  set       t5, 0x1fff1fff1fff1fff
 200  clear     t6, t5, t0
 201  union     t7, played
 202  clear     t8, t6, t7
 203  union     t9, won
 204  clear     t5, t8, t9
 205  spread    t6, t4, table 7
 206  and       t6, t6, 0x1fff1fff1fff1fff
 207  set       t7, t5
 208  first     t8, t4
 209  lookup    t9, t8, table 0
 210  and       t10, t6, t9
 211  first     t11, t4
 212  lookup    t12, t11, table 0
 213  clear     t13, trumps, t12
 214  or        t6, t10, t13
 215  first     t8, led
 216  lookup    t9, t8, table 0
 217  and       t7, t7, t9
 218  and       t8, t5, t6
 219  count     t8, t8, -1
 220  mul       t8, t8, 100
 221  count     t9, t5, -1
 222  div       t8, t8, t9
 223  and       t9, t7, t6
 224  count     t9, t9, -1
 225  mul       t9, t9, 100
 226  count     t10, t7, -1
 227  div       t9, t9, t10
 228  sub       t10, t8, t9
 229  count     t11, t7, -1
 230  single    t12, t11
 231  first     t13, t12
 232  lookup    t11, t13, table 8
 233  mul       t10, t10, t11
 234  div       t10, t10, 100
 235  add       t10, t10, t9
 236  set       t11, 100
 237  sub       t10, t11, t10
 238  set       t3, 100
 239  union     t11, played
 240  count     t11, t11, -1
 241  set       t12, 2
 242  sub       t11, t12, t11
 243  max       t12, t11, 0
 244  min       t13, t12, 63
 245  set       t14, 1
 246  shl       t15, t14, t13
 247  sub       t16, t15, 1
 248  set       t17, t16
 249  set       t18, t17
 250  if_eq     t18, 0, -> 257
 251  first     t19, t18
 252  single    t20, t19
 253  clear     t18, t18, t20
 254  mul       t21, t3, t10
 255  div       t3, t21, 100
 256  jump      -> 250
 257  load      t4, tricks[seat]
 258  total     t5, tricks
 259  load      t6, tricks[seat]
 260  count     t7, stock, -1
 261  min       t7, t7, 1
 262  mul       t6, t6, t7
 263  count     t7, stock, -1
 264  min       t7, t7, 1
 265  mul       t7, t3, t7
 266  clear     t8, table, trumps
 267  sum       t8, t8, table 5
 268  and       t9, table, trumps
 269  sum       t9, t9, table 6
 270  add       t8, t8, t9
 271  mul       t8, t3, t8
 272  feature   t4
 273  feature   t5
 274  feature   t3
 275  feature   t2
 276  feature   t6
 277  feature   t7
 278  feature   t8
 279  horizon
 280  jump      -> 124
