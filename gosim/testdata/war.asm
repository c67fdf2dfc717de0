; bytecode 2: 2 players, 52 cards, 25 registers, 6 tables
   0  new_deal  stock
   1  set       t0, 3
   2  deal      stock, hand, 26, dealer, t0
   3  set       seat, dealer
   4  dealt     0
   5  set       phase, 0
   6  next      seat, dealer, 3, 0
   7  holders   t0, hand, -1
   8  count     t0, t0, -1
   9  if_lt     t0, 2, -> 75
  10  set       t0, seat
  11  set       t1, 3
  12  set       r15, t1
  13  load      t1, hand[seat]
  14  count     t1, t1, -1
  15  min       t1, t1, 1
  16  choose    "flip", t1, -> 18
  17  jump      -> 22
  18  horizon
  19  take      hand[seat], played[seat], 1
  20  best      arg, pick, table 0
  21  jump      -> 22
  22  each      r15, seat, 0, -> 13
  23  union     t1, played
  24  best      t1, t1, table 0
  25  lookup    t1, t1, table 1
  26  holders   t2, played, t1
  27  if_unseen -> 31
  28  count     t1, t2, -1
  29  if_lt     t1, 2, -> 31
  30  note      0, seat, 0
  31  gather    played, spoils
  32  set       seat, t0
  33  lookup    t1, t0, table 2
  34  if_any    t1, t2, -> 36
  35  next      seat, t0, t2, 0
  36  count     t1, t2, -1
  37  if_lt     t1, 2, -> 66
  38  set       t1, t2
  39  set       t3, t2
  40  load      t4, hand[seat]
  41  count     t4, t4, -1
  42  if_ge     t4, 4, -> 46
  43  lookup    t4, seat, table 2
  44  clear     t1, t1, t4
  45  move      hand[seat], spoils, -1
  46  each      t3, seat, 0, -> 40
  47  set       seat, t0
  48  lookup    t3, t0, table 2
  49  if_any    t3, t2, -> 51
  50  next      seat, t0, t2, 0
  51  if_eq     t1, 0, -> 66
  52  set       seat, t0
  53  lookup    t2, t0, table 2
  54  if_any    t2, t1, -> 56
  55  next      seat, t0, t1, 0
  56  count     t2, t1, -1
  57  if_eq     t2, 1, -> 66
  58  set       t2, t1
  59  take      hand[seat], spoils, 3
  60  each      t2, seat, 0, -> 59
  61  set       seat, t0
  62  lookup    t2, t0, table 2
  63  if_any    t2, t1, -> 65
  64  next      seat, t0, t1, 0
  65  jump      -> 12
  66  set       t0, spoils
  67  if_eq     t0, 0, -> 74
  68  show      spoils, -1
  69  shuffle   spoils
  70  count     t1, t0, -1
  71  tuck      spoils, hand[seat], t1
  72  bump      tricks[seat], 1
  73  note      1, seat, t0
  74  jump      -> 7
  75  horizon
  76  holders   t0, hand, -1
  77  count     t1, t0, -1
  78  if_ne     t1, 1, -> 81
  79  next      t0, dealer, t0, 0
  80  bump      score[t0], 1
  81  add       deals_done, deals_done, 1
  82  leaders   t0, score, 3
  83  next      t1, dealer, t0, 0
  84  load      t1, score[t1]
  85  if_ge     deals_done, 1, -> 87
  86  jump      -> 95
  87  next      t2, dealer, t0, 0
  88  lookup    t2, t2, table 2
  89  clear     t2, t0, t2
  90  if_ne     t2, 0, -> 92
  91  end_game  win, t0
  92  if_ne     t1, 0, -> 94
  93  end_game  capped, 0
  94  end_game  draw, t0
  95  next      dealer, dealer, 3, 0
  96  end_deal
  97  jump      -> 0
; features
  98  load      t0, hand[seat]
  99  count     t0, t0, -1
 100  count     t1, 0, 0x1c001c001c001c00
 101  count     t1, 0, 0x7000700070007
 102  feature   0
 103  load      t1, score[seat]
 104  total     t2, score
 105  feature   t1
 106  feature   t2
 107  min       t1, t0, 1
 108  feature   t0
 109  feature   t1
 110  tally     0, 0x1000100010001
 111  tally     0, 0x2000200020002
 112  tally     0, 0x4000400040004
 113  tally     0, 0x8000800080008
 114  tally     0, 0x10001000100010
 115  tally     0, 0x20002000200020
 116  tally     0, 0x40004000400040
 117  tally     0, 0x80008000800080
 118  tally     0, 0x100010001000100
 119  tally     0, 0x200020002000200
 120  tally     0, 0x400040004000400
 121  tally     0, 0x800080008000800
 122  tally     0, 0x1000100010001000
 123  set       t0, 0
 124  set       t1, 0
 125  count     t2, 0, 0x1fff
 126  feature   t2
 127  min       t3, t2, 1
 128  add       t0, t0, t3
 129  mul       t2, t2, t2
 130  add       t1, t1, t2
 131  count     t2, 0, 0x1fff0000
 132  feature   t2
 133  min       t3, t2, 1
 134  add       t0, t0, t3
 135  mul       t2, t2, t2
 136  add       t1, t1, t2
 137  count     t2, 0, 0x1fff00000000
 138  feature   t2
 139  min       t3, t2, 1
 140  add       t0, t0, t3
 141  mul       t2, t2, t2
 142  add       t1, t1, t2
 143  count     t2, 0, 0x1fff000000000000
 144  feature   t2
 145  min       t3, t2, 1
 146  add       t0, t0, t3
 147  mul       t2, t2, t2
 148  add       t1, t1, t2
 149  feature   t0
 150  feature   t1
 151  sum       t0, 0, table 3
 152  union     t1, played
 153  load      t2, tricks[seat]
 154  load      t3, played[seat]
 155  set       t4, 0
 156  best      t5, t1, table 0
 157  lookup    t5, t5, table 1
 158  if_none   t3, t5, -> 190
 159  best      t3, t3, table 0
 160  set       t4, 0x1fff1fff1fff1fff
 161  or        t5, 0, t1
 162  clear     t4, t4, t5
 163  lookup    t3, t3, table 4
 164  count     t5, t4, t3
 165  mul       t5, t5, 100
 166  count     t6, t4, -1
 167  div       t5, t5, t6
 168  count     t3, t4, t3
 169  mul       t3, t3, 100
 170  count     t6, t4, -1
 171  div       t3, t3, t6
 172  count     t4, t4, -1
 173  lookup    t4, t4, table 5
 174  sub       t5, t5, t3
 175  mul       t4, t5, t4
 176  div       t4, t4, 100
 177  add       t3, t4, t3
 178  mul       t3, t3, -1
 179  add       t3, t3, 100
 180  count     t1, t1, -1
 181  mul       t1, t1, -1
 182  add       t1, t1, 2
 183  set       t4, 100
 184  if_lt     t1, 1, -> 190
 185  set       t1, t1
 186  mul       t4, t4, t3
 187  div       t4, t4, 100
 188  sub       t1, t1, 1
 189  if_ge     t1, 1, -> 186
 190  total     t1, tricks
 191  feature   t2
 192  feature   t1
 193  feature   t4
 194  feature   t0
 195  horizon
 196  jump      -> 98
