; bytecode 1: 4 players, 32 cards, 41 registers, 7 tables
   0  new_deal  stock
   1  set       t0, 15
   2  deal      stock, hand, 8, dealer, t0
   3  set       seat, dealer
   4  dealt     0
   5  set       to_follow, 63
   6  next      seat, dealer, 15, 0
   7  union     t0, hand
   8  if_eq     t0, 0, -> 45
   9  set       t0, seat
  10  set       r24, 63
  11  set       to_follow, 63
  12  set       r25, 15
  13  load      t1, hand[seat]
  14  lookup    t2, to_follow, table 0
  15  prefer    t1, t1, t2
  16  choose    "play", t1, -> 18
  17  jump      -> 28
  18  move      hand[seat], played[seat], pick
  19  if_unseen -> 24
  20  lookup    t1, to_follow, table 0
  21  if_any    pick, t1, -> 24
  22  show      hand[seat], t1
  23  set       t1, 0x1fe01fe01fe01fe0
  24  if_ne     r24, 63, -> 27
  25  set       r24, arg
  26  set       to_follow, arg
  27  jump      -> 28
  28  each      r25, seat, 0, -> 13
  29  set       seat, t0
  30  union     t1, played
  31  if_eq     t1, 0, -> 44
  32  lookup    t2, r24, table 1
  33  and       t2, t1, t2
  34  best      t2, t2, table 2
  35  lookup    t2, t2, table 3
  36  holders   t2, played, t2
  37  next      seat, t0, t2, 0
  38  gather    played, won[seat]
  39  bump      tricks[seat], 1
  40  count     t0, t1, 0x200020002000200
  41  count     t1, t1, 0x200000000000000
  42  add       t0, t0, t1
  43  bump      score[seat], t0
  44  jump      -> 7
  45  horizon
  46  add       deals_done, deals_done, 1
  47  leaders   t0, score, 15
  48  next      t0, dealer, t0, 0
  49  load      t0, score[t0]
  50  if_ge     t0, 10, -> 52
  51  jump      -> 65
  52  next      seat, dealer, 15, 0
  53  set       t0, 15
  54  load      t1, score[seat]
  55  mul       t1, t1, -1
  56  store     r30[seat], t1
  57  each      t0, seat, 0, -> 54
  58  leaders   t0, r30, 15
  59  next      t1, dealer, t0, 0
  60  lookup    t1, t1, table 3
  61  clear     t1, t0, t1
  62  if_ne     t1, 0, -> 64
  63  end_game  win, t0
  64  end_game  draw, t0
  65  next      dealer, dealer, 15, 0
  66  end_deal
  67  jump      -> 0
; features
  68  load      t0, hand[seat]
  69  count     t1, t0, -1
  70  count     t2, t0, 0xc000c000c000c00
  71  count     t2, t0, 0x60006000600060
  72  feature   0
  73  load      t2, score[seat]
  74  total     t3, score
  75  feature   t2
  76  feature   t3
  77  load      t2, won[seat]
  78  tally     t2, -1
  79  union     t2, won
  80  tally     t2, -1
  81  min       t2, t1, 1
  82  feature   t1
  83  feature   t2
  84  tally     t0, 0x20002000200020
  85  tally     t0, 0x40004000400040
  86  tally     t0, 0x80008000800080
  87  tally     t0, 0x100010001000100
  88  tally     t0, 0x1000100010001000
  89  tally     t0, 0x200020002000200
  90  tally     t0, 0x400040004000400
  91  tally     t0, 0x800080008000800
  92  set       t1, 0
  93  set       t2, 0
  94  count     t3, t0, 0x1fe0
  95  feature   t3
  96  min       t4, t3, 1
  97  add       t1, t1, t4
  98  mul       t3, t3, t3
  99  add       t2, t2, t3
 100  count     t3, t0, 0x1fe00000
 101  feature   t3
 102  min       t4, t3, 1
 103  add       t1, t1, t4
 104  mul       t3, t3, t3
 105  add       t2, t2, t3
 106  count     t3, t0, 0x1fe000000000
 107  feature   t3
 108  min       t4, t3, 1
 109  add       t1, t1, t4
 110  mul       t3, t3, t3
 111  add       t2, t2, t3
 112  count     t3, t0, 0x1fe0000000000000
 113  feature   t3
 114  min       t4, t3, 1
 115  add       t1, t1, t4
 116  mul       t3, t3, t3
 117  add       t2, t2, t3
 118  feature   t1
 119  feature   t2
 120  count     t1, t0, 0x200020002000200
 121  count     t2, t0, 0x200000000000000
 122  add       t1, t1, t2
 123  feature   t1
 124  sum       t1, t0, table 4
 125  union     t2, played
 126  load      t3, tricks[seat]
 127  load      t4, played[seat]
 128  set       t5, 0
 129  lookup    t6, r24, table 1
 130  and       t6, t2, t6
 131  best      t6, t6, table 2
 132  lookup    t6, t6, table 3
 133  if_none   t4, t6, -> 174
 134  best      t4, t4, table 2
 135  set       t5, 0x1fe01fe01fe01fe0
 136  or        t0, t0, t2
 137  clear     t0, t5, t0
 138  union     t5, won
 139  clear     t0, t0, t5
 140  lookup    t5, t4, table 5
 141  lookup    t4, t4, table 1
 142  and       t5, t5, t4
 143  set       t6, 0
 144  clear     t4, t6, t4
 145  or        t4, t5, t4
 146  lookup    t5, r24, table 1
 147  and       t5, t0, t5
 148  count     t6, t0, t4
 149  mul       t6, t6, 100
 150  count     t0, t0, -1
 151  div       t0, t6, t0
 152  count     t4, t5, t4
 153  mul       t4, t4, 100
 154  count     t6, t5, -1
 155  div       t4, t4, t6
 156  count     t5, t5, -1
 157  lookup    t5, t5, table 6
 158  sub       t0, t0, t4
 159  mul       t0, t0, t5
 160  div       t0, t0, 100
 161  add       t0, t0, t4
 162  mul       t0, t0, -1
 163  add       t0, t0, 100
 164  count     t4, t2, -1
 165  mul       t4, t4, -1
 166  add       t4, t4, 4
 167  set       t5, 100
 168  if_lt     t4, 1, -> 174
 169  set       t4, t4
 170  mul       t5, t5, t0
 171  div       t5, t5, 100
 172  sub       t4, t4, 1
 173  if_ge     t4, 1, -> 170
 174  total     t0, tricks
 175  feature   t3
 176  feature   t0
 177  feature   t5
 178  feature   t1
 179  count     t0, t2, 0x200020002000200
 180  count     t1, t2, 0x200000000000000
 181  add       t0, t0, t1
 182  mul       t1, t0, t5
 183  feature   t0
 184  feature   t1
 185  horizon
 186  jump      -> 68
