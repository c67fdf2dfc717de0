; bytecode 1: 2 players, 52 cards, 24 registers, 6 tables
   0  new_deal  stock
   1  set       t0, 3
   2  deal      stock, hand, 26, dealer, t0
   3  set       seat, dealer
   4  dealt
   5  next      seat, dealer, 3, 0
   6  holders   t0, hand, -1
   7  count     t0, t0, -1
   8  if_lt     t0, 2, -> 68
   9  set       t0, seat
  10  set       t1, 3
  11  set       r14, t1
  12  load      t1, hand[seat]
  13  count     t1, t1, -1
  14  min       t1, t1, 1
  15  choose    "flip", t1, -> 17
  16  jump      -> 20
  17  horizon
  18  take      hand[seat], played[seat], 1
  19  best      arg, pick, table 0
  20  each      r14, seat, 0, -> 12
  21  union     t1, played
  22  best      t1, t1, table 0
  23  lookup    t1, t1, table 1
  24  holders   t2, played, t1
  25  gather    played, spoils
  26  set       seat, t0
  27  lookup    t1, t0, table 2
  28  if_any    t1, t2, -> 30
  29  next      seat, t0, t2, 0
  30  count     t1, t2, -1
  31  if_lt     t1, 2, -> 60
  32  set       t1, t2
  33  set       t3, t2
  34  load      t4, hand[seat]
  35  count     t4, t4, -1
  36  if_ge     t4, 4, -> 40
  37  lookup    t4, seat, table 2
  38  clear     t1, t1, t4
  39  move      hand[seat], spoils, -1
  40  each      t3, seat, 0, -> 34
  41  set       seat, t0
  42  lookup    t3, t0, table 2
  43  if_any    t3, t2, -> 45
  44  next      seat, t0, t2, 0
  45  if_eq     t1, 0, -> 60
  46  set       seat, t0
  47  lookup    t2, t0, table 2
  48  if_any    t2, t1, -> 50
  49  next      seat, t0, t1, 0
  50  count     t2, t1, -1
  51  if_eq     t2, 1, -> 60
  52  set       t2, t1
  53  take      hand[seat], spoils, 3
  54  each      t2, seat, 0, -> 53
  55  set       seat, t0
  56  lookup    t2, t0, table 2
  57  if_any    t2, t1, -> 59
  58  next      seat, t0, t1, 0
  59  jump      -> 11
  60  set       t0, spoils
  61  if_eq     t0, 0, -> 67
  62  show      spoils, -1
  63  shuffle   spoils
  64  count     t0, t0, -1
  65  tuck      spoils, hand[seat], t0
  66  bump      tricks[seat], 1
  67  jump      -> 6
  68  horizon
  69  holders   t0, hand, -1
  70  count     t1, t0, -1
  71  if_ne     t1, 1, -> 74
  72  next      t0, dealer, t0, 0
  73  bump      score[t0], 1
  74  add       deals_done, deals_done, 1
  75  leaders   t0, score, 3
  76  next      t1, dealer, t0, 0
  77  load      t1, score[t1]
  78  if_ge     deals_done, 1, -> 80
  79  jump      -> 86
  80  count     t2, t0, -1
  81  if_ne     t2, 1, -> 83
  82  end_game  win, t0
  83  if_ne     t1, 0, -> 85
  84  end_game  capped, 0
  85  end_game  draw, t0
  86  next      dealer, dealer, 3, 0
  87  end_deal
  88  jump      -> 0
; features
  89  load      t0, hand[seat]
  90  count     t0, t0, -1
  91  count     t1, 0, 0x1c001c001c001c00
  92  count     t1, 0, 0x7000700070007
  93  load      t1, score[seat]
  94  total     t2, score
  95  feature   t1
  96  feature   t2
  97  min       t1, t0, 1
  98  feature   t0
  99  feature   t1
 100  tally     0, 0x1000100010001
 101  tally     0, 0x2000200020002
 102  tally     0, 0x4000400040004
 103  tally     0, 0x8000800080008
 104  tally     0, 0x10001000100010
 105  tally     0, 0x20002000200020
 106  tally     0, 0x40004000400040
 107  tally     0, 0x80008000800080
 108  tally     0, 0x100010001000100
 109  tally     0, 0x200020002000200
 110  tally     0, 0x400040004000400
 111  tally     0, 0x800080008000800
 112  tally     0, 0x1000100010001000
 113  set       t0, 0
 114  set       t1, 0
 115  count     t2, 0, 0x1fff
 116  feature   t2
 117  min       t3, t2, 1
 118  add       t0, t0, t3
 119  mul       t2, t2, t2
 120  add       t1, t1, t2
 121  count     t2, 0, 0x1fff0000
 122  feature   t2
 123  min       t3, t2, 1
 124  add       t0, t0, t3
 125  mul       t2, t2, t2
 126  add       t1, t1, t2
 127  count     t2, 0, 0x1fff00000000
 128  feature   t2
 129  min       t3, t2, 1
 130  add       t0, t0, t3
 131  mul       t2, t2, t2
 132  add       t1, t1, t2
 133  count     t2, 0, 0x1fff000000000000
 134  feature   t2
 135  min       t3, t2, 1
 136  add       t0, t0, t3
 137  mul       t2, t2, t2
 138  add       t1, t1, t2
 139  feature   t0
 140  feature   t1
 141  sum       t0, 0, table 3
 142  union     t1, played
 143  load      t2, tricks[seat]
 144  load      t3, played[seat]
 145  set       t4, 0
 146  best      t5, t1, table 0
 147  lookup    t5, t5, table 1
 148  if_none   t3, t5, -> 180
 149  best      t3, t3, table 0
 150  set       t4, 0x1fff1fff1fff1fff
 151  or        t5, 0, t1
 152  clear     t4, t4, t5
 153  lookup    t3, t3, table 4
 154  count     t5, t4, t3
 155  mul       t5, t5, 100
 156  count     t6, t4, -1
 157  div       t5, t5, t6
 158  count     t3, t4, t3
 159  mul       t3, t3, 100
 160  count     t6, t4, -1
 161  div       t3, t3, t6
 162  count     t4, t4, -1
 163  lookup    t4, t4, table 5
 164  sub       t5, t5, t3
 165  mul       t4, t5, t4
 166  div       t4, t4, 100
 167  add       t3, t4, t3
 168  mul       t3, t3, -1
 169  add       t3, t3, 100
 170  count     t1, t1, -1
 171  mul       t1, t1, -1
 172  add       t1, t1, 2
 173  set       t4, 100
 174  if_lt     t1, 1, -> 180
 175  set       t1, t1
 176  mul       t4, t4, t3
 177  div       t4, t4, 100
 178  sub       t1, t1, 1
 179  if_ge     t1, 1, -> 176
 180  total     t1, tricks
 181  feature   t2
 182  feature   t1
 183  feature   t4
 184  feature   t0
 185  horizon
 186  jump      -> 89
