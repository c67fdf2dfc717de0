; bytecode 2: 4 players, 52 cards, 25 registers, 2 tables
   0  new_deal  stock
   1  set       t0, 15
   2  deal      stock, hand, 5, dealer, t0
   3  take      stock, turn_up, 1
   4  set       seat, dealer
   5  dealt     0
   6  move      turn_up, discard, -1
   7  set       to_follow, 63
   8  set       phase, 0
   9  set       to_follow, 63
  10  top       to_follow, discard
  11  set       r19, 0
  12  next      seat, dealer, 15, 0
  13  holders   t0, hand, -1
  14  if_ne     t0, 15, -> 97
  15  if_ge     r19, 4, -> 97
  16  add       r19, r19, 1
  17  if_unseen -> 23
  18  lookup    t0, to_follow, table 0
  19  or        t0, t0, 0x40004000400040
  20  set       t1, 0x1fff1fff1fff1fff
  21  clear     t0, t1, t0
  22  note      0, seat, t0
  23  load      t0, hand[seat]
  24  lookup    t1, to_follow, table 0
  25  or        t1, t1, 0x40004000400040
  26  and       t0, t0, t1
  27  choose    "play" (untold), t0, -> 77
  28  load      t0, hand[seat]
  29  if_eq     t0, 0, -> 95
  30  top       t0, discard
  31  lookup    t0, t0, table 1
  32  clear     t0, discard, t0
  33  or        t0, stock, t0
  34  count     t0, t0, -1
  35  min       t0, t0, 1
  36  if_eq     t0, 0, -> 70
  37  set       t0, 1
  38  choose    "draw stock", t0, -> 39
  39  if_unseen -> 43
  40  lookup    t0, to_follow, table 0
  41  or        t0, t0, 0x40004000400040
  42  show      hand[seat], t0
  43  set       r19, 0
  44  horizon
  45  if_ne     stock, 0, -> 52
  46  top       t0, discard
  47  lookup    t0, t0, table 1
  48  clear     t0, discard, t0
  49  note      1, seat, t0
  50  move      discard, stock, t0
  51  shuffle   stock
  52  take      stock, hand[seat], 1
  53  if_unseen -> 59
  54  lookup    t0, to_follow, table 0
  55  or        t0, t0, 0x40004000400040
  56  set       t1, 0x1fff1fff1fff1fff
  57  clear     t0, t1, t0
  58  note      0, seat, t0
  59  load      t0, hand[seat]
  60  lookup    t1, to_follow, table 0
  61  or        t1, t1, 0x40004000400040
  62  and       t0, t0, t1
  63  and       t0, t0, pick
  64  choose    "play" (untold), t0, same turn, -> 77
  65  if_unseen -> 69
  66  lookup    t0, to_follow, table 0
  67  or        t0, t0, 0x40004000400040
  68  show      hand[seat], t0
  69  jump      -> 95
  70  set       t0, 1
  71  choose    "pass", t0, -> 72
  72  if_unseen -> 76
  73  lookup    t0, to_follow, table 0
  74  or        t0, t0, 0x40004000400040
  75  show      hand[seat], t0
  76  jump      -> 95
  77  set       r19, 0
  78  move      hand[seat], discard, pick
  79  if_unseen -> 85
  80  lookup    t0, to_follow, table 0
  81  or        t0, t0, 0x40004000400040
  82  if_any    pick, t0, -> 85
  83  show      hand[seat], t0
  84  set       t0, 0x1fff1fff1fff1fff
  85  set       to_follow, arg
  86  set       t0, pick
  87  if_none   t0, 0x40004000400040, -> 94
  88  load      t0, hand[seat]
  89  if_eq     t0, 0, -> 94
  90  set       t0, 15
  91  choose    "name", t0, same turn, -> 92
  92  mul       t0, arg, 16
  93  add       to_follow, t0, 13
  94  jump      -> 95
  95  next      seat, seat, 15, 0
  96  jump      -> 13
  97  horizon
  98  set       t0, 15
  99  holders   t1, hand, -1
 100  clear     t0, t0, t1
 101  next      seat, dealer, 15, 0
 102  set       t1, 15
 103  lookup    t2, seat, table 1
 104  if_none   t0, t2, -> 106
 105  bump      score[seat], 1
 106  each      t1, seat, 0, -> 103
 107  add       deals_done, deals_done, 1
 108  leaders   t0, score, 15
 109  next      t1, dealer, t0, 0
 110  load      t1, score[t1]
 111  if_ge     deals_done, 1, -> 113
 112  jump      -> 121
 113  next      t2, dealer, t0, 0
 114  lookup    t2, t2, table 1
 115  clear     t2, t0, t2
 116  if_ne     t2, 0, -> 118
 117  end_game  win, t0
 118  if_ne     t1, 0, -> 120
 119  end_game  capped, 0
 120  end_game  draw, t0
 121  next      dealer, dealer, 15, 0
 122  end_deal
 123  jump      -> 0
; features
 124  load      t0, hand[seat]
 125  count     t1, t0, -1
 126  count     t2, t0, 0x1c001c001c001c00
 127  count     t2, t0, 0x7000700070007
 128  mul       t2, t1, -1
 129  feature   t2
 130  load      t2, score[seat]
 131  total     t3, score
 132  feature   t2
 133  feature   t3
 134  min       t2, t1, 1
 135  feature   t1
 136  feature   t2
 137  tally     t0, 0x1000100010001
 138  tally     t0, 0x2000200020002
 139  tally     t0, 0x4000400040004
 140  tally     t0, 0x8000800080008
 141  tally     t0, 0x10001000100010
 142  tally     t0, 0x20002000200020
 143  tally     t0, 0x40004000400040
 144  tally     t0, 0x80008000800080
 145  tally     t0, 0x100010001000100
 146  tally     t0, 0x200020002000200
 147  tally     t0, 0x400040004000400
 148  tally     t0, 0x800080008000800
 149  tally     t0, 0x1000100010001000
 150  set       t1, 0
 151  set       t2, 0
 152  count     t3, t0, 0x1fff
 153  feature   t3
 154  min       t4, t3, 1
 155  add       t1, t1, t4
 156  mul       t3, t3, t3
 157  add       t2, t2, t3
 158  count     t3, t0, 0x1fff0000
 159  feature   t3
 160  min       t4, t3, 1
 161  add       t1, t1, t4
 162  mul       t3, t3, t3
 163  add       t2, t2, t3
 164  count     t3, t0, 0x1fff00000000
 165  feature   t3
 166  min       t4, t3, 1
 167  add       t1, t1, t4
 168  mul       t3, t3, t3
 169  add       t2, t2, t3
 170  count     t3, t0, 0x1fff000000000000
 171  feature   t3
 172  min       t4, t3, 1
 173  add       t1, t1, t4
 174  mul       t3, t3, t3
 175  add       t2, t2, t3
 176  feature   t1
 177  feature   t2
 178  lookup    t1, to_follow, table 0
 179  or        t1, t1, 0x40004000400040
 180  tally     t0, t1
 181  horizon
 182  jump      -> 124
