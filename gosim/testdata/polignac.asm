; bytecode 2: 4 players, 32 cards, 42 registers, 7 tables
   0  new_deal  stock
   1  set       t0, 15
   2  deal      stock, hand, 8, dealer, t0
   3  set       seat, dealer
   4  dealt     0
   5  set       to_follow, 63
   6  set       phase, 0
   7  set       to_follow, 63
   8  next      seat, dealer, 15, 0
   9  union     t0, hand
  10  if_eq     t0, 0, -> 56
  11  set       t0, seat
  12  set       r25, 63
  13  set       to_follow, 63
  14  set       r26, 15
  15  if_unseen -> 22
  16  lookup    t1, to_follow, table 0
  17  load      t2, hand[seat]
  18  if_none   t2, t1, -> 22
  19  set       t2, 0x1fe01fe01fe01fe0
  20  clear     t1, t2, t1
  21  note      0, seat, t1
  22  load      t1, hand[seat]
  23  lookup    t2, to_follow, table 0
  24  prefer    t1, t1, t2
  25  choose    "play" (untold), t1, -> 27
  26  jump      -> 37
  27  move      hand[seat], played[seat], pick
  28  if_unseen -> 33
  29  lookup    t1, to_follow, table 0
  30  if_any    pick, t1, -> 33
  31  show      hand[seat], t1
  32  set       t1, 0x1fe01fe01fe01fe0
  33  if_ne     r25, 63, -> 36
  34  set       r25, arg
  35  set       to_follow, arg
  36  jump      -> 37
  37  each      r26, seat, 0, -> 15
  38  set       seat, t0
  39  union     t1, played
  40  if_eq     t1, 0, -> 55
  41  lookup    t2, r25, table 1
  42  and       t2, t1, t2
  43  best      t2, t2, table 2
  44  lookup    t2, t2, table 3
  45  holders   t2, played, t2
  46  next      seat, t0, t2, 0
  47  gather    played, won[seat]
  48  bump      tricks[seat], 1
  49  note      1, seat, t1
  50  count     t0, t1, 0x200020002000200
  51  count     t1, t1, 0x200000000000000
  52  add       t0, t0, t1
  53  note      2, seat, t0
  54  bump      score[seat], t0
  55  jump      -> 9
  56  horizon
  57  add       deals_done, deals_done, 1
  58  leaders   t0, score, 15
  59  next      t0, dealer, t0, 0
  60  load      t0, score[t0]
  61  if_ge     t0, 10, -> 63
  62  jump      -> 76
  63  next      seat, dealer, 15, 0
  64  set       t0, 15
  65  load      t1, score[seat]
  66  mul       t1, t1, -1
  67  store     r31[seat], t1
  68  each      t0, seat, 0, -> 65
  69  leaders   t0, r31, 15
  70  next      t1, dealer, t0, 0
  71  lookup    t1, t1, table 3
  72  clear     t1, t0, t1
  73  if_ne     t1, 0, -> 75
  74  end_game  win, t0
  75  end_game  draw, t0
  76  next      dealer, dealer, 15, 0
  77  end_deal
  78  jump      -> 0
; features
  79  load      t0, hand[seat]
  80  count     t1, t0, -1
  81  count     t2, t0, 0xc000c000c000c00
  82  count     t2, t0, 0x60006000600060
  83  feature   0
  84  load      t2, score[seat]
  85  total     t3, score
  86  feature   t2
  87  feature   t3
  88  load      t2, won[seat]
  89  tally     t2, -1
  90  union     t2, won
  91  tally     t2, -1
  92  min       t2, t1, 1
  93  feature   t1
  94  feature   t2
  95  tally     t0, 0x20002000200020
  96  tally     t0, 0x40004000400040
  97  tally     t0, 0x80008000800080
  98  tally     t0, 0x100010001000100
  99  tally     t0, 0x1000100010001000
 100  tally     t0, 0x200020002000200
 101  tally     t0, 0x400040004000400
 102  tally     t0, 0x800080008000800
 103  set       t1, 0
 104  set       t2, 0
 105  count     t3, t0, 0x1fe0
 106  feature   t3
 107  min       t4, t3, 1
 108  add       t1, t1, t4
 109  mul       t3, t3, t3
 110  add       t2, t2, t3
 111  count     t3, t0, 0x1fe00000
 112  feature   t3
 113  min       t4, t3, 1
 114  add       t1, t1, t4
 115  mul       t3, t3, t3
 116  add       t2, t2, t3
 117  count     t3, t0, 0x1fe000000000
 118  feature   t3
 119  min       t4, t3, 1
 120  add       t1, t1, t4
 121  mul       t3, t3, t3
 122  add       t2, t2, t3
 123  count     t3, t0, 0x1fe0000000000000
 124  feature   t3
 125  min       t4, t3, 1
 126  add       t1, t1, t4
 127  mul       t3, t3, t3
 128  add       t2, t2, t3
 129  feature   t1
 130  feature   t2
 131  count     t1, t0, 0x200020002000200
 132  count     t2, t0, 0x200000000000000
 133  add       t1, t1, t2
 134  feature   t1
 135  sum       t1, t0, table 4
 136  union     t2, played
 137  load      t3, tricks[seat]
 138  load      t4, played[seat]
 139  set       t5, 0
 140  lookup    t6, r25, table 1
 141  and       t6, t2, t6
 142  best      t6, t6, table 2
 143  lookup    t6, t6, table 3
 144  if_none   t4, t6, -> 185
 145  best      t4, t4, table 2
 146  set       t5, 0x1fe01fe01fe01fe0
 147  or        t0, t0, t2
 148  clear     t0, t5, t0
 149  union     t5, won
 150  clear     t0, t0, t5
 151  lookup    t5, t4, table 5
 152  lookup    t4, t4, table 1
 153  and       t5, t5, t4
 154  set       t6, 0
 155  clear     t4, t6, t4
 156  or        t4, t5, t4
 157  lookup    t5, r25, table 1
 158  and       t5, t0, t5
 159  count     t6, t0, t4
 160  mul       t6, t6, 100
 161  count     t0, t0, -1
 162  div       t0, t6, t0
 163  count     t4, t5, t4
 164  mul       t4, t4, 100
 165  count     t6, t5, -1
 166  div       t4, t4, t6
 167  count     t5, t5, -1
 168  lookup    t5, t5, table 6
 169  sub       t0, t0, t4
 170  mul       t0, t0, t5
 171  div       t0, t0, 100
 172  add       t0, t0, t4
 173  mul       t0, t0, -1
 174  add       t0, t0, 100
 175  count     t4, t2, -1
 176  mul       t4, t4, -1
 177  add       t4, t4, 4
 178  set       t5, 100
 179  if_lt     t4, 1, -> 185
 180  set       t4, t4
 181  mul       t5, t5, t0
 182  div       t5, t5, 100
 183  sub       t4, t4, 1
 184  if_ge     t4, 1, -> 181
 185  total     t0, tricks
 186  feature   t3
 187  feature   t0
 188  feature   t5
 189  feature   t1
 190  count     t0, t2, 0x200020002000200
 191  count     t1, t2, 0x200000000000000
 192  add       t0, t0, t1
 193  mul       t1, t0, t5
 194  feature   t0
 195  feature   t1
 196  horizon
 197  jump      -> 79
