; bytecode 1: 4 players, 52 cards, 24 registers, 2 tables
   0  new_deal  stock
   1  set       t0, 15
   2  deal      stock, hand, 5, dealer, t0
   3  take      stock, turn_up, 1
   4  set       seat, dealer
   5  dealt
   6  move      turn_up, discard, -1
   7  next      seat, dealer, 15, 0
   8  set       to_follow, 63
   9  top       to_follow, discard
  10  set       r17, 0
  11  holders   t0, hand, -1
  12  if_ne     t0, 15, -> 73
  13  if_ge     r17, 4, -> 73
  14  add       r17, r17, 1
  15  load      t0, hand[seat]
  16  lookup    t1, to_follow, table 0
  17  or        t1, t1, 0x40004000400040
  18  and       t1, t0, t1
  19  choose    "play", t1, -> 54
  20  if_eq     t0, 0, -> 71
  21  top       t0, discard
  22  lookup    t0, t0, table 1
  23  clear     t0, discard, t0
  24  or        t0, stock, t0
  25  count     t0, t0, -1
  26  min       t0, t0, 1
  27  if_eq     t0, 0, -> 48
  28  set       t0, 1
  29  choose    "draw stock", t0, -> 30
  30  lookup    t0, to_follow, table 0
  31  or        t0, t0, 0x40004000400040
  32  show      hand[seat], t0
  33  set       r17, 0
  34  horizon
  35  if_ne     stock, 0, -> 41
  36  top       t0, discard
  37  lookup    t0, t0, table 1
  38  clear     t0, discard, t0
  39  move      discard, stock, t0
  40  shuffle   stock
  41  take      stock, hand[seat], 1
  42  lookup    t0, to_follow, table 0
  43  or        t0, t0, 0x40004000400040
  44  and       t1, t0, pick
  45  choose    "play", t1, same turn, -> 54
  46  show      hand[seat], t0
  47  jump      -> 71
  48  set       t0, 1
  49  choose    "pass", t0, -> 50
  50  lookup    t0, to_follow, table 0
  51  or        t0, t0, 0x40004000400040
  52  show      hand[seat], t0
  53  jump      -> 71
  54  move      hand[seat], discard, pick
  55  if_unseen -> 61
  56  lookup    t0, to_follow, table 0
  57  or        t0, t0, 0x40004000400040
  58  if_any    pick, t0, -> 61
  59  show      hand[seat], t0
  60  set       t0, 0x1fff1fff1fff1fff
  61  set       r17, 0
  62  set       to_follow, arg
  63  set       t0, pick
  64  if_none   t0, 0x40004000400040, -> 71
  65  load      t0, hand[seat]
  66  if_eq     t0, 0, -> 71
  67  set       t0, 15
  68  choose    "name", t0, same turn, -> 69
  69  mul       t0, arg, 16
  70  add       to_follow, t0, 13
  71  next      seat, seat, 15, 0
  72  jump      -> 11
  73  horizon
  74  next      seat, dealer, 15, 0
  75  set       t0, 15
  76  load      t1, hand[seat]
  77  if_ne     t1, 0, -> 79
  78  bump      score[seat], 1
  79  each      t0, seat, 0, -> 76
  80  add       deals_done, deals_done, 1
  81  leaders   t0, score, 15
  82  next      t1, dealer, t0, 0
  83  load      t1, score[t1]
  84  if_ge     deals_done, 1, -> 86
  85  jump      -> 92
  86  count     t2, t0, -1
  87  if_ne     t2, 1, -> 89
  88  end_game  win, t0
  89  if_ne     t1, 0, -> 91
  90  end_game  capped, 0
  91  end_game  draw, t0
  92  next      dealer, dealer, 15, 0
  93  end_deal
  94  jump      -> 0
; features
  95  load      t0, hand[seat]
  96  load      t1, hand[seat]
  97  count     t1, t1, -1
  98  count     t2, t0, 0x1c001c001c001c00
  99  count     t2, t0, 0x7000700070007
 100  load      t2, score[seat]
 101  total     t3, score
 102  feature   t2
 103  feature   t3
 104  min       t2, t1, 1
 105  feature   t1
 106  feature   t2
 107  tally     t0, 0x1000100010001
 108  tally     t0, 0x2000200020002
 109  tally     t0, 0x4000400040004
 110  tally     t0, 0x8000800080008
 111  tally     t0, 0x10001000100010
 112  tally     t0, 0x20002000200020
 113  tally     t0, 0x40004000400040
 114  tally     t0, 0x80008000800080
 115  tally     t0, 0x100010001000100
 116  tally     t0, 0x200020002000200
 117  tally     t0, 0x400040004000400
 118  tally     t0, 0x800080008000800
 119  tally     t0, 0x1000100010001000
 120  set       t1, 0
 121  set       t2, 0
 122  count     t3, t0, 0x1fff
 123  feature   t3
 124  min       t4, t3, 1
 125  add       t1, t1, t4
 126  mul       t3, t3, t3
 127  add       t2, t2, t3
 128  count     t3, t0, 0x1fff0000
 129  feature   t3
 130  min       t4, t3, 1
 131  add       t1, t1, t4
 132  mul       t3, t3, t3
 133  add       t2, t2, t3
 134  count     t3, t0, 0x1fff00000000
 135  feature   t3
 136  min       t4, t3, 1
 137  add       t1, t1, t4
 138  mul       t3, t3, t3
 139  add       t2, t2, t3
 140  count     t3, t0, 0x1fff000000000000
 141  feature   t3
 142  min       t4, t3, 1
 143  add       t1, t1, t4
 144  mul       t3, t3, t3
 145  add       t2, t2, t3
 146  feature   t1
 147  feature   t2
 148  lookup    t1, to_follow, table 0
 149  or        t1, t1, 0x40004000400040
 150  tally     t0, t1
 151  horizon
 152  jump      -> 95
