; bytecode 1: 4 players, 52 cards, 49 registers, 4 tables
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
  91  count     t3, t0, 0x7000700070007
  92  count     t4, t0, trump
  93  load      t5, score[seat]
  94  total     t6, score
  95  feature   t5
  96  feature   t6
  97  load      t5, won[seat]
  98  tally     t5, -1
  99  union     t5, won
 100  tally     t5, -1
 101  min       t5, t1, 1
 102  feature   t1
 103  feature   t5
 104  tally     t0, 0x1000100010001
 105  tally     t0, 0x2000200020002
 106  tally     t0, 0x4000400040004
 107  tally     t0, 0x8000800080008
 108  tally     t0, 0x10001000100010
 109  tally     t0, 0x20002000200020
 110  tally     t0, 0x40004000400040
 111  tally     t0, 0x80008000800080
 112  tally     t0, 0x100010001000100
 113  tally     t0, 0x200020002000200
 114  tally     t0, 0x400040004000400
 115  tally     t0, 0x800080008000800
 116  tally     t0, 0x1000100010001000
 117  set       t5, 0
 118  set       t6, 0
 119  count     t7, t0, 0x1fff
 120  feature   t7
 121  min       t8, t7, 1
 122  add       t5, t5, t8
 123  mul       t7, t7, t7
 124  add       t6, t6, t7
 125  count     t7, t0, 0x1fff0000
 126  feature   t7
 127  min       t8, t7, 1
 128  add       t5, t5, t8
 129  mul       t7, t7, t7
 130  add       t6, t6, t7
 131  count     t7, t0, 0x1fff00000000
 132  feature   t7
 133  min       t8, t7, 1
 134  add       t5, t5, t8
 135  mul       t7, t7, t7
 136  add       t6, t6, t7
 137  count     t7, t0, 0x1fff000000000000
 138  feature   t7
 139  min       t8, t7, 1
 140  add       t5, t5, t8
 141  mul       t7, t7, t7
 142  add       t6, t6, t7
 143  feature   t5
 144  feature   t6
 145  tally     t0, trump
 146  union     t0, played
 147  load      t5, played[seat]
 148  lookup    t6, r30, table 1
 149  and       t6, t0, t6
 150  if_none   t0, trump, -> 152
 151  and       t6, t0, trump
 152  best      t6, t6, table 0
 153  lookup    t6, t6, table 2
 154  set       t7, 0
 155  if_none   t5, t6, -> 157
 156  set       t7, 1
 157  sum       t6, t5, table 0
 158  count     t5, t5, trump
 159  mul       t5, t5, 13
 160  add       t6, t6, t5
 161  mul       t5, t7, t6
 162  count     t0, t0, -1
 163  mul       t0, t7, t0
 164  load      t6, tricks[seat]
 165  total     t8, tricks
 166  feature   t6
 167  feature   t8
 168  feature   t7
 169  feature   t5
 170  feature   t0
 171  load      t0, tricks[seat]
 172  load      t6, bid[seat]
 173  sub       t6, t6, t0
 174  load      t8, bid[seat]
 175  set       t9, 0
 176  if_ne     t0, t8, -> 179
 177  mul       t8, t8, 0
 178  add       t9, t8, 10
 179  max       t8, t6, 0
 180  load      t10, bid[seat]
 181  mul       t11, t8, t8
 182  set       t12, 0
 183  if_ge     t6, 0, -> 185
 184  set       t12, 1
 185  mul       t1, t8, t1
 186  feature   t9
 187  feature   t10
 188  feature   t8
 189  feature   t11
 190  feature   t12
 191  feature   t1
 192  mul       t1, t8, t2
 193  mul       t10, t8, t3
 194  mul       t8, t8, t4
 195  feature   t1
 196  feature   t10
 197  feature   t8
 198  set       t1, 0
 199  if_ne     t6, 0, -> 201
 200  set       t1, 1
 201  mul       t1, t1, t2
 202  set       t2, 0
 203  if_ne     t6, 0, -> 205
 204  set       t2, 1
 205  mul       t2, t2, t3
 206  set       t3, 0
 207  if_ne     t6, 0, -> 209
 208  set       t3, 1
 209  mul       t3, t3, t4
 210  feature   t1
 211  feature   t2
 212  feature   t3
 213  add       t0, t0, 1
 214  load      t1, bid[seat]
 215  set       t2, 0
 216  if_ne     t0, t1, -> 219
 217  mul       t0, t1, 0
 218  add       t2, t0, 10
 219  sub       t0, t2, t9
 220  mul       t1, t0, t7
 221  mul       t0, t0, t5
 222  feature   t1
 223  feature   t0
 224  horizon
 225  jump      -> 87
