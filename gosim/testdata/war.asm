; bytecode 2: 2 players, 52 cards, 39 registers, 7 tables
   0  new_deal  stock
   1  next      seat, dealer, 3, 0
   2  horizon
   3  set       t0, 3
   4  deal      stock, hand, 26, dealer, t0
   5  set       seat, dealer
   6  dealt     0
   7  set       phase, 0
   8  next      seat, dealer, 3, 0
   9  holders   t0, hand, -1
  10  count     t0, t0, -1
  11  if_ge     t0, 2, -> 13
  12  jump      -> 116
  13  set       t0, seat
  14  set       t1, 3
  15  set       t2, t1
  16  set       t3, seat
  17  if_eq     t2, 0, -> 34
  18  set       t4, seat
  19  single    t5, t4
  20  if_any    t2, t5, -> 22
  21  next      t4, t4, t2, 0
  22  set       seat, t4
  23  set       t5, 0
  24  load      t6, hand[seat]
  25  if_eq     t6, 0, -> 27
  26  set       t5, 1
  27  choose    "flip", t5, -> 29
  28  jump      -> 32
  29  horizon
  30  take      hand[seat], played[seat], 1
  31  set       t5, pick
  32  each      t2, t4, 0, -> 22
  33  set       seat, t3
  34  union     t2, played
  35  best      t3, t2, table 0
  36  lookup    t4, t3, table 1
  37  union     t5, played
  38  and       t6, t5, t4
  39  holders   t2, played, t6
  40  if_unseen -> 44
  41  count     t3, t2, -1
  42  if_lt     t3, 2, -> 44
  43  note      0, seat, 0
  44  union     t3, played
  45  gather    played, spoils
  46  single    t3, t0
  47  if_none   t3, t2, -> 50
  48  single    t3, t0
  49  jump      -> 52
  50  next      t4, t0, t2, 0
  51  single    t3, t4
  52  next      seat, seat, t3, 0
  53  count     t3, t2, -1
  54  if_ge     t3, 2, -> 56
  55  jump      -> 104
  56  set       t3, 0
  57  set       t4, t2
  58  if_eq     t4, 0, -> 67
  59  first     t5, t4
  60  single    t6, t5
  61  clear     t4, t4, t6
  62  load      t7, hand[t5]
  63  count     t7, t7, -1
  64  if_lt     t7, 4, -> 58
  65  or        t3, t3, t6
  66  jump      -> 58
  67  set       t1, t3
  68  clear     t3, t2, t1
  69  set       t4, seat
  70  if_eq     t3, 0, -> 80
  71  set       t5, seat
  72  single    t6, t5
  73  if_any    t3, t6, -> 75
  74  next      t5, t5, t3, 0
  75  set       seat, t5
  76  load      t6, hand[seat]
  77  move      hand[seat], spoils, t6
  78  each      t3, t5, 0, -> 75
  79  set       seat, t4
  80  if_eq     t1, 0, -> 88
  81  single    t3, t0
  82  if_none   t3, t1, -> 85
  83  single    t3, t0
  84  jump      -> 87
  85  next      t4, t0, t1, 0
  86  single    t3, t4
  87  next      seat, seat, t3, 0
  88  count     t3, t1, -1
  89  if_ge     t3, 2, -> 91
  90  jump      -> 104
  91  set       t3, t1
  92  set       t4, seat
  93  if_eq     t3, 0, -> 103
  94  set       t5, seat
  95  single    t6, t5
  96  if_any    t3, t6, -> 98
  97  next      t5, t5, t3, 0
  98  set       seat, t5
  99  horizon
 100  take      hand[seat], spoils, 3
 101  each      t3, t5, 0, -> 98
 102  set       seat, t4
 103  jump      -> 15
 104  if_eq     spoils, 0, -> 115
 105  show      spoils, -1
 106  set       t2, spoils
 107  shuffle   spoils
 108  count     t3, t2, -1
 109  horizon
 110  tuck      spoils, hand[seat], t3
 111  bump      tricks[seat], 1
 112  if_unseen -> 115
 113  single    t3, seat
 114  note      1, seat, t3
 115  jump      -> 9
 116  add       deals_done, deals_done, 1
 117  next      seat, dealer, 3, 0
 118  holders   t0, hand, -1
 119  count     t0, t0, -1
 120  if_ne     t0, 1, -> 128
 121  holders   t0, hand, -1
 122  next      t1, dealer, t0, 0
 123  single    t2, t1
 124  and       t3, t2, t0
 125  first     t4, t3
 126  if_eq     t3, 0, -> 128
 127  bump      score[t4], 1
 128  if_lt     deals_done, 1, -> 140
 129  leaders   t0, score, 3
 130  next      t1, dealer, t0, 0
 131  single    t2, t1
 132  and       t3, t2, t0
 133  clear     t4, t0, t3
 134  if_ne     t4, 0, -> 136
 135  end_game  win, t0
 136  max       t1, score, score[1]
 137  if_ne     t1, 0, -> 139
 138  end_game  capped, 0
 139  end_game  draw, t0
 140  next      t0, dealer, 3, 0
 141  single    t1, t0
 142  next      dealer, dealer, t1, 0
 143  end_deal
 144  jump      -> 0
; features
 145  load      t0, hand[seat]
 146  count     t1, t0, -1
 147  set       t0, 0
 148  feature   0
 149  load      t2, score[seat]
 150  total     t3, score
 151  feature   t2
 152  feature   t3
 153  min       t2, t1, 1
 154  feature   t1
 155  feature   t2
 156  tally     t0, 0x1000100010001
 157  tally     t0, 0x2000200020002
 158  tally     t0, 0x4000400040004
 159  tally     t0, 0x8000800080008
 160  tally     t0, 0x10001000100010
 161  tally     t0, 0x20002000200020
 162  tally     t0, 0x40004000400040
 163  tally     t0, 0x80008000800080
 164  tally     t0, 0x100010001000100
 165  tally     t0, 0x200020002000200
 166  tally     t0, 0x400040004000400
 167  tally     t0, 0x800080008000800
 168  tally     t0, 0x1000100010001000
 169  tally     t0, 0x1fff
 170  tally     t0, 0x1fff0000
 171  tally     t0, 0x1fff00000000
 172  tally     t0, 0x1fff000000000000
 173  spread    t2, t0, table 2
 174  count     t2, t2, -1
 175  set       t3, 0
 176  set       t4, 15
 177  if_eq     t4, 0, -> 190
 178  first     t5, t4
 179  single    t6, t5
 180  clear     t4, t4, t6
 181  lookup    t7, t5, table 3
 182  and       t8, t0, t7
 183  count     t7, t8, -1
 184  lookup    t8, t5, table 3
 185  and       t9, t0, t8
 186  count     t8, t9, -1
 187  mul       t7, t7, t8
 188  add       t3, t3, t7
 189  jump      -> 177
 190  feature   t2
 191  feature   t3
 192  sum       t2, t0, table 4
 193  set       t3, 0
 194  union     t4, played
 195  best      t5, t4, table 0
 196  lookup    t6, t5, table 1
 197  union     t7, played
 198  and       t8, t7, t6
 199  load      t9, played[seat]
 200  if_none   t9, t8, -> 249
 201  load      t4, played[seat]
 202  first     t5, t4
 203  single    t4, t5
 204  set       t5, 0x1fff1fff1fff1fff
 205  clear     t6, t5, t0
 206  union     t7, played
 207  clear     t5, t6, t7
 208  spread    t6, t4, table 5
 209  and       t6, t6, 0x1fff1fff1fff1fff
 210  and       t7, t5, t6
 211  count     t7, t7, -1
 212  mul       t7, t7, 100
 213  count     t8, t5, -1
 214  div       t7, t7, t8
 215  and       t8, t5, t6
 216  count     t8, t8, -1
 217  mul       t8, t8, 100
 218  count     t9, t5, -1
 219  div       t8, t8, t9
 220  sub       t9, t7, t8
 221  count     t10, t5, -1
 222  single    t11, t10
 223  first     t12, t11
 224  lookup    t10, t12, table 6
 225  mul       t9, t9, t10
 226  div       t9, t9, 100
 227  add       t9, t9, t8
 228  set       t10, 100
 229  sub       t9, t10, t9
 230  set       t3, 100
 231  union     t10, played
 232  count     t10, t10, -1
 233  set       t11, 2
 234  sub       t10, t11, t10
 235  max       t11, t10, 0
 236  min       t12, t11, 63
 237  set       t13, 1
 238  shl       t14, t13, t12
 239  sub       t15, t14, 1
 240  set       t16, t15
 241  set       t17, t16
 242  if_eq     t17, 0, -> 249
 243  first     t18, t17
 244  single    t19, t18
 245  clear     t17, t17, t19
 246  mul       t20, t3, t9
 247  div       t3, t20, 100
 248  jump      -> 242
 249  load      t4, tricks[seat]
 250  total     t5, tricks
 251  feature   t4
 252  feature   t5
 253  feature   t3
 254  feature   t2
 255  horizon
 256  jump      -> 145
