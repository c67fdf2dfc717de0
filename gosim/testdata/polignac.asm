; bytecode 2: 4 players, 32 cards, 53 registers, 8 tables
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
 107  feature   0
 108  load      t2, score[seat]
 109  total     t3, score
 110  feature   t2
 111  feature   t3
 112  load      t2, won[seat]
 113  count     t2, t2, -1
 114  union     t3, won
 115  count     t3, t3, -1
 116  feature   t2
 117  feature   t3
 118  min       t2, t1, 1
 119  feature   t1
 120  feature   t2
 121  tally     t0, 0x20002000200020
 122  tally     t0, 0x40004000400040
 123  tally     t0, 0x80008000800080
 124  tally     t0, 0x100010001000100
 125  tally     t0, 0x200020002000200
 126  tally     t0, 0x400040004000400
 127  tally     t0, 0x800080008000800
 128  tally     t0, 0x1000100010001000
 129  tally     t0, 0x1fff
 130  tally     t0, 0x1fff0000
 131  tally     t0, 0x1fff00000000
 132  tally     t0, 0x1fff000000000000
 133  spread    t2, t0, table 3
 134  count     t2, t2, -1
 135  set       t3, 0
 136  set       t4, 15
 137  if_eq     t4, 0, -> 150
 138  first     t5, t4
 139  single    t6, t5
 140  clear     t4, t4, t6
 141  lookup    t7, t5, table 4
 142  and       t8, t0, t7
 143  count     t7, t8, -1
 144  lookup    t8, t5, table 4
 145  and       t9, t0, t8
 146  count     t8, t9, -1
 147  mul       t7, t7, t8
 148  add       t3, t3, t7
 149  jump      -> 137
 150  feature   t2
 151  feature   t3
 152  sum       t2, t0, table 5
 153  set       t3, 0
 154  first     t4, led
 155  lookup    t5, t4, table 1
 156  union     t6, played
 157  and       t7, t6, t5
 158  best      t8, t7, table 2
 159  load      t9, played[seat]
 160  single    t10, t8
 161  if_none   t9, t10, -> 224
 162  load      t4, played[seat]
 163  first     t5, t4
 164  single    t4, t5
 165  set       t5, 0x1fe01fe01fe01fe0
 166  clear     t6, t5, t0
 167  union     t7, played
 168  clear     t8, t6, t7
 169  union     t9, won
 170  clear     t5, t8, t9
 171  spread    t6, t4, table 6
 172  and       t6, t6, 0x1fe01fe01fe01fe0
 173  set       t7, t5
 174  first     t8, t4
 175  lookup    t9, t8, table 1
 176  and       t10, t6, t9
 177  first     t11, t4
 178  lookup    t12, t11, table 1
 179  clear     t13, 0, t12
 180  and       t14, t13, 0x1fe01fe01fe01fe0
 181  or        t6, t10, t14
 182  first     t8, led
 183  lookup    t9, t8, table 1
 184  and       t7, t7, t9
 185  and       t8, t5, t6
 186  count     t8, t8, -1
 187  mul       t8, t8, 100
 188  count     t9, t5, -1
 189  div       t8, t8, t9
 190  and       t9, t7, t6
 191  count     t9, t9, -1
 192  mul       t9, t9, 100
 193  count     t10, t7, -1
 194  div       t9, t9, t10
 195  sub       t10, t8, t9
 196  count     t11, t7, -1
 197  single    t12, t11
 198  first     t13, t12
 199  lookup    t11, t13, table 7
 200  mul       t10, t10, t11
 201  div       t10, t10, 100
 202  add       t10, t10, t9
 203  set       t11, 100
 204  sub       t10, t11, t10
 205  set       t3, 100
 206  union     t11, played
 207  count     t11, t11, -1
 208  set       t12, 4
 209  sub       t11, t12, t11
 210  max       t12, t11, 0
 211  min       t13, t12, 63
 212  set       t14, 1
 213  shl       t15, t14, t13
 214  sub       t16, t15, 1
 215  set       t17, t16
 216  set       t18, t17
 217  if_eq     t18, 0, -> 224
 218  first     t19, t18
 219  single    t20, t19
 220  clear     t18, t18, t20
 221  mul       t21, t3, t10
 222  div       t3, t21, 100
 223  jump      -> 217
 224  load      t4, tricks[seat]
 225  total     t5, tricks
 226  union     t6, played
 227  and       t7, t6, 0x200020002000200
 228  count     t6, t7, -1
 229  union     t7, played
 230  and       t8, t7, 0x200000000000000
 231  count     t7, t8, -1
 232  add       t6, t6, t7
 233  union     t7, played
 234  and       t8, t7, 0x200020002000200
 235  count     t7, t8, -1
 236  union     t8, played
 237  and       t9, t8, 0x200000000000000
 238  count     t8, t9, -1
 239  add       t7, t7, t8
 240  mul       t7, t7, t3
 241  feature   t4
 242  feature   t5
 243  feature   t3
 244  feature   t2
 245  feature   t6
 246  feature   t7
 247  and       t4, t0, 0x200020002000200
 248  count     t4, t4, -1
 249  and       t5, t0, 0x200000000000000
 250  count     t5, t5, -1
 251  add       t4, t4, t5
 252  feature   t4
 253  horizon
 254  jump      -> 105
