; bytecode 1: 2 players, 52 cards, 24 registers, 6 tables
   0  new_deal  stock
   1  set       t0, 3
   2  deal      stock, hand, 26, dealer, t0
   3  set       seat, dealer
   4  dealt     0
   5  next      seat, dealer, 3, 0
   6  holders   t0, hand, -1
   7  count     t0, t0, -1
   8  if_lt     t0, 2, -> 69
   9  set       t0, seat
  10  set       t1, 3
  11  set       r14, t1
  12  load      t1, hand[seat]
  13  count     t1, t1, -1
  14  min       t1, t1, 1
  15  choose    "flip", t1, -> 17
  16  jump      -> 21
  17  horizon
  18  take      hand[seat], played[seat], 1
  19  best      arg, pick, table 0
  20  jump      -> 21
  21  each      r14, seat, 0, -> 12
  22  union     t1, played
  23  best      t1, t1, table 0
  24  lookup    t1, t1, table 1
  25  holders   t2, played, t1
  26  gather    played, spoils
  27  set       seat, t0
  28  lookup    t1, t0, table 2
  29  if_any    t1, t2, -> 31
  30  next      seat, t0, t2, 0
  31  count     t1, t2, -1
  32  if_lt     t1, 2, -> 61
  33  set       t1, t2
  34  set       t3, t2
  35  load      t4, hand[seat]
  36  count     t4, t4, -1
  37  if_ge     t4, 4, -> 41
  38  lookup    t4, seat, table 2
  39  clear     t1, t1, t4
  40  move      hand[seat], spoils, -1
  41  each      t3, seat, 0, -> 35
  42  set       seat, t0
  43  lookup    t3, t0, table 2
  44  if_any    t3, t2, -> 46
  45  next      seat, t0, t2, 0
  46  if_eq     t1, 0, -> 61
  47  set       seat, t0
  48  lookup    t2, t0, table 2
  49  if_any    t2, t1, -> 51
  50  next      seat, t0, t1, 0
  51  count     t2, t1, -1
  52  if_eq     t2, 1, -> 61
  53  set       t2, t1
  54  take      hand[seat], spoils, 3
  55  each      t2, seat, 0, -> 54
  56  set       seat, t0
  57  lookup    t2, t0, table 2
  58  if_any    t2, t1, -> 60
  59  next      seat, t0, t1, 0
  60  jump      -> 11
  61  set       t0, spoils
  62  if_eq     t0, 0, -> 68
  63  show      spoils, -1
  64  shuffle   spoils
  65  count     t0, t0, -1
  66  tuck      spoils, hand[seat], t0
  67  bump      tricks[seat], 1
  68  jump      -> 6
  69  horizon
  70  holders   t0, hand, -1
  71  count     t1, t0, -1
  72  if_ne     t1, 1, -> 75
  73  next      t0, dealer, t0, 0
  74  bump      score[t0], 1
  75  add       deals_done, deals_done, 1
  76  leaders   t0, score, 3
  77  next      t1, dealer, t0, 0
  78  load      t1, score[t1]
  79  if_ge     deals_done, 1, -> 81
  80  jump      -> 89
  81  next      t2, dealer, t0, 0
  82  lookup    t2, t2, table 2
  83  clear     t2, t0, t2
  84  if_ne     t2, 0, -> 86
  85  end_game  win, t0
  86  if_ne     t1, 0, -> 88
  87  end_game  capped, 0
  88  end_game  draw, t0
  89  next      dealer, dealer, 3, 0
  90  end_deal
  91  jump      -> 0
; features
  92  load      t0, hand[seat]
  93  count     t0, t0, -1
  94  count     t1, 0, 0x1c001c001c001c00
  95  count     t1, 0, 0x7000700070007
  96  feature   0
  97  load      t1, score[seat]
  98  total     t2, score
  99  feature   t1
 100  feature   t2
 101  min       t1, t0, 1
 102  feature   t0
 103  feature   t1
 104  tally     0, 0x1000100010001
 105  tally     0, 0x2000200020002
 106  tally     0, 0x4000400040004
 107  tally     0, 0x8000800080008
 108  tally     0, 0x10001000100010
 109  tally     0, 0x20002000200020
 110  tally     0, 0x40004000400040
 111  tally     0, 0x80008000800080
 112  tally     0, 0x100010001000100
 113  tally     0, 0x200020002000200
 114  tally     0, 0x400040004000400
 115  tally     0, 0x800080008000800
 116  tally     0, 0x1000100010001000
 117  set       t0, 0
 118  set       t1, 0
 119  count     t2, 0, 0x1fff
 120  feature   t2
 121  min       t3, t2, 1
 122  add       t0, t0, t3
 123  mul       t2, t2, t2
 124  add       t1, t1, t2
 125  count     t2, 0, 0x1fff0000
 126  feature   t2
 127  min       t3, t2, 1
 128  add       t0, t0, t3
 129  mul       t2, t2, t2
 130  add       t1, t1, t2
 131  count     t2, 0, 0x1fff00000000
 132  feature   t2
 133  min       t3, t2, 1
 134  add       t0, t0, t3
 135  mul       t2, t2, t2
 136  add       t1, t1, t2
 137  count     t2, 0, 0x1fff000000000000
 138  feature   t2
 139  min       t3, t2, 1
 140  add       t0, t0, t3
 141  mul       t2, t2, t2
 142  add       t1, t1, t2
 143  feature   t0
 144  feature   t1
 145  sum       t0, 0, table 3
 146  union     t1, played
 147  load      t2, tricks[seat]
 148  load      t3, played[seat]
 149  set       t4, 0
 150  best      t5, t1, table 0
 151  lookup    t5, t5, table 1
 152  if_none   t3, t5, -> 184
 153  best      t3, t3, table 0
 154  set       t4, 0x1fff1fff1fff1fff
 155  or        t5, 0, t1
 156  clear     t4, t4, t5
 157  lookup    t3, t3, table 4
 158  count     t5, t4, t3
 159  mul       t5, t5, 100
 160  count     t6, t4, -1
 161  div       t5, t5, t6
 162  count     t3, t4, t3
 163  mul       t3, t3, 100
 164  count     t6, t4, -1
 165  div       t3, t3, t6
 166  count     t4, t4, -1
 167  lookup    t4, t4, table 5
 168  sub       t5, t5, t3
 169  mul       t4, t5, t4
 170  div       t4, t4, 100
 171  add       t3, t4, t3
 172  mul       t3, t3, -1
 173  add       t3, t3, 100
 174  count     t1, t1, -1
 175  mul       t1, t1, -1
 176  add       t1, t1, 2
 177  set       t4, 100
 178  if_lt     t1, 1, -> 184
 179  set       t1, t1
 180  mul       t4, t4, t3
 181  div       t4, t4, 100
 182  sub       t1, t1, 1
 183  if_ge     t1, 1, -> 180
 184  total     t1, tricks
 185  feature   t2
 186  feature   t1
 187  feature   t4
 188  feature   t0
 189  horizon
 190  jump      -> 92
