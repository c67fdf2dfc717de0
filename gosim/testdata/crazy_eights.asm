; bytecode 1: 4 players, 52 cards, 24 registers, 2 tables
   0  new_deal  stock
   1  set       t0, 15
   2  deal      stock, hand, 5, dealer, t0
   3  take      stock, turn_up, 1
   4  set       seat, dealer
   5  dealt     0
   6  move      turn_up, discard, -1
   7  set       to_follow, 63
   8  top       to_follow, discard
   9  set       r17, 0
  10  next      seat, dealer, 15, 0
  11  holders   t0, hand, -1
  12  if_ne     t0, 15, -> 82
  13  if_ge     r17, 4, -> 82
  14  add       r17, r17, 1
  15  load      t0, hand[seat]
  16  lookup    t1, to_follow, table 0
  17  or        t1, t1, 0x40004000400040
  18  and       t0, t0, t1
  19  choose    "play", t0, -> 62
  20  load      t0, hand[seat]
  21  if_eq     t0, 0, -> 80
  22  top       t0, discard
  23  lookup    t0, t0, table 1
  24  clear     t0, discard, t0
  25  or        t0, stock, t0
  26  count     t0, t0, -1
  27  min       t0, t0, 1
  28  if_eq     t0, 0, -> 55
  29  set       t0, 1
  30  choose    "draw stock", t0, -> 31
  31  if_unseen -> 35
  32  lookup    t0, to_follow, table 0
  33  or        t0, t0, 0x40004000400040
  34  show      hand[seat], t0
  35  set       r17, 0
  36  horizon
  37  if_ne     stock, 0, -> 43
  38  top       t0, discard
  39  lookup    t0, t0, table 1
  40  clear     t0, discard, t0
  41  move      discard, stock, t0
  42  shuffle   stock
  43  take      stock, hand[seat], 1
  44  load      t0, hand[seat]
  45  lookup    t1, to_follow, table 0
  46  or        t1, t1, 0x40004000400040
  47  and       t0, t0, t1
  48  and       t0, t0, pick
  49  choose    "play", t0, same turn, -> 62
  50  if_unseen -> 54
  51  lookup    t0, to_follow, table 0
  52  or        t0, t0, 0x40004000400040
  53  show      hand[seat], t0
  54  jump      -> 80
  55  set       t0, 1
  56  choose    "pass", t0, -> 57
  57  if_unseen -> 61
  58  lookup    t0, to_follow, table 0
  59  or        t0, t0, 0x40004000400040
  60  show      hand[seat], t0
  61  jump      -> 80
  62  set       r17, 0
  63  move      hand[seat], discard, pick
  64  if_unseen -> 70
  65  lookup    t0, to_follow, table 0
  66  or        t0, t0, 0x40004000400040
  67  if_any    pick, t0, -> 70
  68  show      hand[seat], t0
  69  set       t0, 0x1fff1fff1fff1fff
  70  set       to_follow, arg
  71  set       t0, pick
  72  if_none   t0, 0x40004000400040, -> 79
  73  load      t0, hand[seat]
  74  if_eq     t0, 0, -> 79
  75  set       t0, 15
  76  choose    "name", t0, same turn, -> 77
  77  mul       t0, arg, 16
  78  add       to_follow, t0, 13
  79  jump      -> 80
  80  next      seat, seat, 15, 0
  81  jump      -> 11
  82  horizon
  83  set       t0, 15
  84  holders   t1, hand, -1
  85  clear     t0, t0, t1
  86  next      seat, dealer, 15, 0
  87  set       t1, 15
  88  lookup    t2, seat, table 1
  89  if_none   t0, t2, -> 91
  90  bump      score[seat], 1
  91  each      t1, seat, 0, -> 88
  92  add       deals_done, deals_done, 1
  93  leaders   t0, score, 15
  94  next      t1, dealer, t0, 0
  95  load      t1, score[t1]
  96  if_ge     deals_done, 1, -> 98
  97  jump      -> 106
  98  next      t2, dealer, t0, 0
  99  lookup    t2, t2, table 1
 100  clear     t2, t0, t2
 101  if_ne     t2, 0, -> 103
 102  end_game  win, t0
 103  if_ne     t1, 0, -> 105
 104  end_game  capped, 0
 105  end_game  draw, t0
 106  next      dealer, dealer, 15, 0
 107  end_deal
 108  jump      -> 0
; features
 109  load      t0, hand[seat]
 110  count     t1, t0, -1
 111  count     t2, t0, 0x1c001c001c001c00
 112  count     t2, t0, 0x7000700070007
 113  mul       t2, t1, -1
 114  feature   t2
 115  load      t2, score[seat]
 116  total     t3, score
 117  feature   t2
 118  feature   t3
 119  min       t2, t1, 1
 120  feature   t1
 121  feature   t2
 122  tally     t0, 0x1000100010001
 123  tally     t0, 0x2000200020002
 124  tally     t0, 0x4000400040004
 125  tally     t0, 0x8000800080008
 126  tally     t0, 0x10001000100010
 127  tally     t0, 0x20002000200020
 128  tally     t0, 0x40004000400040
 129  tally     t0, 0x80008000800080
 130  tally     t0, 0x100010001000100
 131  tally     t0, 0x200020002000200
 132  tally     t0, 0x400040004000400
 133  tally     t0, 0x800080008000800
 134  tally     t0, 0x1000100010001000
 135  set       t1, 0
 136  set       t2, 0
 137  count     t3, t0, 0x1fff
 138  feature   t3
 139  min       t4, t3, 1
 140  add       t1, t1, t4
 141  mul       t3, t3, t3
 142  add       t2, t2, t3
 143  count     t3, t0, 0x1fff0000
 144  feature   t3
 145  min       t4, t3, 1
 146  add       t1, t1, t4
 147  mul       t3, t3, t3
 148  add       t2, t2, t3
 149  count     t3, t0, 0x1fff00000000
 150  feature   t3
 151  min       t4, t3, 1
 152  add       t1, t1, t4
 153  mul       t3, t3, t3
 154  add       t2, t2, t3
 155  count     t3, t0, 0x1fff000000000000
 156  feature   t3
 157  min       t4, t3, 1
 158  add       t1, t1, t4
 159  mul       t3, t3, t3
 160  add       t2, t2, t3
 161  feature   t1
 162  feature   t2
 163  lookup    t1, to_follow, table 0
 164  or        t1, t1, 0x40004000400040
 165  tally     t0, t1
 166  horizon
 167  jump      -> 109
