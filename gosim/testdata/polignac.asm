; bytecode 1: 4 players, 32 cards, 42 registers, 7 tables
   0  new_deal  stock
   1  set       t0, 15
   2  deal      stock, hand, 8, dealer, t0
   3  set       seat, dealer
   4  dealt     0
   5  set       phase, 0
   6  set       to_follow, 63
   7  next      seat, dealer, 15, 0
   8  union     t0, hand
   9  if_eq     t0, 0, -> 55
  10  set       t0, seat
  11  set       r25, 63
  12  set       to_follow, 63
  13  set       r26, 15
  14  if_unseen -> 21
  15  lookup    t1, to_follow, table 0
  16  load      t2, hand[seat]
  17  if_none   t2, t1, -> 21
  18  set       t2, 0x1fe01fe01fe01fe0
  19  clear     t1, t2, t1
  20  note      0, seat, t1
  21  load      t1, hand[seat]
  22  lookup    t2, to_follow, table 0
  23  prefer    t1, t1, t2
  24  choose    "play", t1, -> 26
  25  jump      -> 36
  26  move      hand[seat], played[seat], pick
  27  if_unseen -> 32
  28  lookup    t1, to_follow, table 0
  29  if_any    pick, t1, -> 32
  30  show      hand[seat], t1
  31  set       t1, 0x1fe01fe01fe01fe0
  32  if_ne     r25, 63, -> 35
  33  set       r25, arg
  34  set       to_follow, arg
  35  jump      -> 36
  36  each      r26, seat, 0, -> 14
  37  set       seat, t0
  38  union     t1, played
  39  if_eq     t1, 0, -> 54
  40  lookup    t2, r25, table 1
  41  and       t2, t1, t2
  42  best      t2, t2, table 2
  43  lookup    t2, t2, table 3
  44  holders   t2, played, t2
  45  next      seat, t0, t2, 0
  46  gather    played, won[seat]
  47  bump      tricks[seat], 1
  48  note      1, seat, t1
  49  count     t0, t1, 0x200020002000200
  50  count     t1, t1, 0x200000000000000
  51  add       t0, t0, t1
  52  note      2, seat, t0
  53  bump      score[seat], t0
  54  jump      -> 8
  55  horizon
  56  add       deals_done, deals_done, 1
  57  leaders   t0, score, 15
  58  next      t0, dealer, t0, 0
  59  load      t0, score[t0]
  60  if_ge     t0, 10, -> 62
  61  jump      -> 75
  62  next      seat, dealer, 15, 0
  63  set       t0, 15
  64  load      t1, score[seat]
  65  mul       t1, t1, -1
  66  store     r31[seat], t1
  67  each      t0, seat, 0, -> 64
  68  leaders   t0, r31, 15
  69  next      t1, dealer, t0, 0
  70  lookup    t1, t1, table 3
  71  clear     t1, t0, t1
  72  if_ne     t1, 0, -> 74
  73  end_game  win, t0
  74  end_game  draw, t0
  75  next      dealer, dealer, 15, 0
  76  end_deal
  77  jump      -> 0
; features
  78  load      t0, hand[seat]
  79  count     t1, t0, -1
  80  count     t2, t0, 0xc000c000c000c00
  81  count     t2, t0, 0x60006000600060
  82  feature   0
  83  load      t2, score[seat]
  84  total     t3, score
  85  feature   t2
  86  feature   t3
  87  load      t2, won[seat]
  88  tally     t2, -1
  89  union     t2, won
  90  tally     t2, -1
  91  min       t2, t1, 1
  92  feature   t1
  93  feature   t2
  94  tally     t0, 0x20002000200020
  95  tally     t0, 0x40004000400040
  96  tally     t0, 0x80008000800080
  97  tally     t0, 0x100010001000100
  98  tally     t0, 0x1000100010001000
  99  tally     t0, 0x200020002000200
 100  tally     t0, 0x400040004000400
 101  tally     t0, 0x800080008000800
 102  set       t1, 0
 103  set       t2, 0
 104  count     t3, t0, 0x1fe0
 105  feature   t3
 106  min       t4, t3, 1
 107  add       t1, t1, t4
 108  mul       t3, t3, t3
 109  add       t2, t2, t3
 110  count     t3, t0, 0x1fe00000
 111  feature   t3
 112  min       t4, t3, 1
 113  add       t1, t1, t4
 114  mul       t3, t3, t3
 115  add       t2, t2, t3
 116  count     t3, t0, 0x1fe000000000
 117  feature   t3
 118  min       t4, t3, 1
 119  add       t1, t1, t4
 120  mul       t3, t3, t3
 121  add       t2, t2, t3
 122  count     t3, t0, 0x1fe0000000000000
 123  feature   t3
 124  min       t4, t3, 1
 125  add       t1, t1, t4
 126  mul       t3, t3, t3
 127  add       t2, t2, t3
 128  feature   t1
 129  feature   t2
 130  count     t1, t0, 0x200020002000200
 131  count     t2, t0, 0x200000000000000
 132  add       t1, t1, t2
 133  feature   t1
 134  sum       t1, t0, table 4
 135  union     t2, played
 136  load      t3, tricks[seat]
 137  load      t4, played[seat]
 138  set       t5, 0
 139  lookup    t6, r25, table 1
 140  and       t6, t2, t6
 141  best      t6, t6, table 2
 142  lookup    t6, t6, table 3
 143  if_none   t4, t6, -> 184
 144  best      t4, t4, table 2
 145  set       t5, 0x1fe01fe01fe01fe0
 146  or        t0, t0, t2
 147  clear     t0, t5, t0
 148  union     t5, won
 149  clear     t0, t0, t5
 150  lookup    t5, t4, table 5
 151  lookup    t4, t4, table 1
 152  and       t5, t5, t4
 153  set       t6, 0
 154  clear     t4, t6, t4
 155  or        t4, t5, t4
 156  lookup    t5, r25, table 1
 157  and       t5, t0, t5
 158  count     t6, t0, t4
 159  mul       t6, t6, 100
 160  count     t0, t0, -1
 161  div       t0, t6, t0
 162  count     t4, t5, t4
 163  mul       t4, t4, 100
 164  count     t6, t5, -1
 165  div       t4, t4, t6
 166  count     t5, t5, -1
 167  lookup    t5, t5, table 6
 168  sub       t0, t0, t4
 169  mul       t0, t0, t5
 170  div       t0, t0, 100
 171  add       t0, t0, t4
 172  mul       t0, t0, -1
 173  add       t0, t0, 100
 174  count     t4, t2, -1
 175  mul       t4, t4, -1
 176  add       t4, t4, 4
 177  set       t5, 100
 178  if_lt     t4, 1, -> 184
 179  set       t4, t4
 180  mul       t5, t5, t0
 181  div       t5, t5, 100
 182  sub       t4, t4, 1
 183  if_ge     t4, 1, -> 180
 184  total     t0, tricks
 185  feature   t3
 186  feature   t0
 187  feature   t5
 188  feature   t1
 189  count     t0, t2, 0x200020002000200
 190  count     t1, t2, 0x200000000000000
 191  add       t0, t0, t1
 192  mul       t1, t0, t5
 193  feature   t0
 194  feature   t1
 195  horizon
 196  jump      -> 78
