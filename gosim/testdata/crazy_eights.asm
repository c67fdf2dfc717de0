; bytecode 1: 4 players, 52 cards, 25 registers, 2 tables
   0  new_deal  stock
   1  set       t0, 15
   2  deal      stock, hand, 5, dealer, t0
   3  take      stock, turn_up, 1
   4  set       seat, dealer
   5  dealt     0
   6  move      turn_up, discard, -1
   7  set       phase, 0
   8  set       to_follow, 63
   9  top       to_follow, discard
  10  set       r18, 0
  11  next      seat, dealer, 15, 0
  12  holders   t0, hand, -1
  13  if_ne     t0, 15, -> 96
  14  if_ge     r18, 4, -> 96
  15  add       r18, r18, 1
  16  if_unseen -> 22
  17  lookup    t0, to_follow, table 0
  18  or        t0, t0, 0x40004000400040
  19  set       t1, 0x1fff1fff1fff1fff
  20  clear     t0, t1, t0
  21  note      0, seat, t0
  22  load      t0, hand[seat]
  23  lookup    t1, to_follow, table 0
  24  or        t1, t1, 0x40004000400040
  25  and       t0, t0, t1
  26  choose    "play", t0, -> 76
  27  load      t0, hand[seat]
  28  if_eq     t0, 0, -> 94
  29  top       t0, discard
  30  lookup    t0, t0, table 1
  31  clear     t0, discard, t0
  32  or        t0, stock, t0
  33  count     t0, t0, -1
  34  min       t0, t0, 1
  35  if_eq     t0, 0, -> 69
  36  set       t0, 1
  37  choose    "draw stock", t0, -> 38
  38  if_unseen -> 42
  39  lookup    t0, to_follow, table 0
  40  or        t0, t0, 0x40004000400040
  41  show      hand[seat], t0
  42  set       r18, 0
  43  horizon
  44  if_ne     stock, 0, -> 51
  45  top       t0, discard
  46  lookup    t0, t0, table 1
  47  clear     t0, discard, t0
  48  note      1, seat, t0
  49  move      discard, stock, t0
  50  shuffle   stock
  51  take      stock, hand[seat], 1
  52  if_unseen -> 58
  53  lookup    t0, to_follow, table 0
  54  or        t0, t0, 0x40004000400040
  55  set       t1, 0x1fff1fff1fff1fff
  56  clear     t0, t1, t0
  57  note      0, seat, t0
  58  load      t0, hand[seat]
  59  lookup    t1, to_follow, table 0
  60  or        t1, t1, 0x40004000400040
  61  and       t0, t0, t1
  62  and       t0, t0, pick
  63  choose    "play", t0, same turn, -> 76
  64  if_unseen -> 68
  65  lookup    t0, to_follow, table 0
  66  or        t0, t0, 0x40004000400040
  67  show      hand[seat], t0
  68  jump      -> 94
  69  set       t0, 1
  70  choose    "pass", t0, -> 71
  71  if_unseen -> 75
  72  lookup    t0, to_follow, table 0
  73  or        t0, t0, 0x40004000400040
  74  show      hand[seat], t0
  75  jump      -> 94
  76  set       r18, 0
  77  move      hand[seat], discard, pick
  78  if_unseen -> 84
  79  lookup    t0, to_follow, table 0
  80  or        t0, t0, 0x40004000400040
  81  if_any    pick, t0, -> 84
  82  show      hand[seat], t0
  83  set       t0, 0x1fff1fff1fff1fff
  84  set       to_follow, arg
  85  set       t0, pick
  86  if_none   t0, 0x40004000400040, -> 93
  87  load      t0, hand[seat]
  88  if_eq     t0, 0, -> 93
  89  set       t0, 15
  90  choose    "name", t0, same turn, -> 91
  91  mul       t0, arg, 16
  92  add       to_follow, t0, 13
  93  jump      -> 94
  94  next      seat, seat, 15, 0
  95  jump      -> 12
  96  horizon
  97  set       t0, 15
  98  holders   t1, hand, -1
  99  clear     t0, t0, t1
 100  next      seat, dealer, 15, 0
 101  set       t1, 15
 102  lookup    t2, seat, table 1
 103  if_none   t0, t2, -> 105
 104  bump      score[seat], 1
 105  each      t1, seat, 0, -> 102
 106  add       deals_done, deals_done, 1
 107  leaders   t0, score, 15
 108  next      t1, dealer, t0, 0
 109  load      t1, score[t1]
 110  if_ge     deals_done, 1, -> 112
 111  jump      -> 120
 112  next      t2, dealer, t0, 0
 113  lookup    t2, t2, table 1
 114  clear     t2, t0, t2
 115  if_ne     t2, 0, -> 117
 116  end_game  win, t0
 117  if_ne     t1, 0, -> 119
 118  end_game  capped, 0
 119  end_game  draw, t0
 120  next      dealer, dealer, 15, 0
 121  end_deal
 122  jump      -> 0
; features
 123  load      t0, hand[seat]
 124  count     t1, t0, -1
 125  count     t2, t0, 0x1c001c001c001c00
 126  count     t2, t0, 0x7000700070007
 127  mul       t2, t1, -1
 128  feature   t2
 129  load      t2, score[seat]
 130  total     t3, score
 131  feature   t2
 132  feature   t3
 133  min       t2, t1, 1
 134  feature   t1
 135  feature   t2
 136  tally     t0, 0x1000100010001
 137  tally     t0, 0x2000200020002
 138  tally     t0, 0x4000400040004
 139  tally     t0, 0x8000800080008
 140  tally     t0, 0x10001000100010
 141  tally     t0, 0x20002000200020
 142  tally     t0, 0x40004000400040
 143  tally     t0, 0x80008000800080
 144  tally     t0, 0x100010001000100
 145  tally     t0, 0x200020002000200
 146  tally     t0, 0x400040004000400
 147  tally     t0, 0x800080008000800
 148  tally     t0, 0x1000100010001000
 149  set       t1, 0
 150  set       t2, 0
 151  count     t3, t0, 0x1fff
 152  feature   t3
 153  min       t4, t3, 1
 154  add       t1, t1, t4
 155  mul       t3, t3, t3
 156  add       t2, t2, t3
 157  count     t3, t0, 0x1fff0000
 158  feature   t3
 159  min       t4, t3, 1
 160  add       t1, t1, t4
 161  mul       t3, t3, t3
 162  add       t2, t2, t3
 163  count     t3, t0, 0x1fff00000000
 164  feature   t3
 165  min       t4, t3, 1
 166  add       t1, t1, t4
 167  mul       t3, t3, t3
 168  add       t2, t2, t3
 169  count     t3, t0, 0x1fff000000000000
 170  feature   t3
 171  min       t4, t3, 1
 172  add       t1, t1, t4
 173  mul       t3, t3, t3
 174  add       t2, t2, t3
 175  feature   t1
 176  feature   t2
 177  lookup    t1, to_follow, table 0
 178  or        t1, t1, 0x40004000400040
 179  tally     t0, t1
 180  horizon
 181  jump      -> 123
