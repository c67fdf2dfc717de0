; bytecode 2: 4 players, 52 cards, 23 registers, 4 tables
   0  new_deal  stock
   1  set       t0, 15
   2  deal      stock, hand, 13, dealer, t0
   3  set       seat, dealer
   4  dealt     0
   5  set       phase, 0
   6  set       r17, 0
   7  next      seat, dealer, 15, 0
   8  holders   t0, hand, -1
   9  if_ne     t0, 15, -> 37
  10  if_ge     r17, 4, -> 37
  11  add       r17, r17, 1
  12  if_unseen -> 18
  13  spread    t0, rows, table 0
  14  or        t0, t0, 0x20002000200020
  15  set       t1, 0x1fff1fff1fff1fff
  16  clear     t0, t1, t0
  17  note      0, seat, t0
  18  load      t0, hand[seat]
  19  spread    t1, rows, table 0
  20  or        t1, t1, 0x20002000200020
  21  and       t0, t0, t1
  22  choose    "play" (untold), t0, -> 32
  23  load      t0, hand[seat]
  24  if_eq     t0, 0, -> 35
  25  set       t0, 1
  26  choose    "pass", t0, -> 27
  27  if_unseen -> 31
  28  spread    t0, rows, table 0
  29  or        t0, t0, 0x20002000200020
  30  show      hand[seat], t0
  31  jump      -> 35
  32  set       r17, 0
  33  move      hand[seat], rows, pick
  34  jump      -> 35
  35  next      seat, seat, 15, 0
  36  jump      -> 8
  37  horizon
  38  set       t0, 15
  39  holders   t1, hand, -1
  40  clear     t0, t0, t1
  41  next      seat, dealer, 15, 0
  42  set       t1, 15
  43  lookup    t2, seat, table 1
  44  if_none   t0, t2, -> 46
  45  bump      score[seat], 1
  46  each      t1, seat, 0, -> 43
  47  add       deals_done, deals_done, 1
  48  leaders   t0, score, 15
  49  next      t1, dealer, t0, 0
  50  load      t1, score[t1]
  51  if_ge     deals_done, 1, -> 53
  52  jump      -> 61
  53  next      t2, dealer, t0, 0
  54  lookup    t2, t2, table 1
  55  clear     t2, t0, t2
  56  if_ne     t2, 0, -> 58
  57  end_game  win, t0
  58  if_ne     t1, 0, -> 60
  59  end_game  capped, 0
  60  end_game  draw, t0
  61  next      dealer, dealer, 15, 0
  62  end_deal
  63  jump      -> 0
; features
  64  load      t0, hand[seat]
  65  count     t1, t0, -1
  66  count     t2, t0, 0xe000e000e000e00
  67  count     t2, t0, 0x1003100310031003
  68  mul       t2, t1, -1
  69  feature   t2
  70  load      t2, score[seat]
  71  total     t3, score
  72  feature   t2
  73  feature   t3
  74  min       t2, t1, 1
  75  feature   t1
  76  feature   t2
  77  tally     t0, 0x1000100010001000
  78  tally     t0, 0x1000100010001
  79  tally     t0, 0x2000200020002
  80  tally     t0, 0x4000400040004
  81  tally     t0, 0x8000800080008
  82  tally     t0, 0x10001000100010
  83  tally     t0, 0x20002000200020
  84  tally     t0, 0x40004000400040
  85  tally     t0, 0x80008000800080
  86  tally     t0, 0x100010001000100
  87  tally     t0, 0x200020002000200
  88  tally     t0, 0x400040004000400
  89  tally     t0, 0x800080008000800
  90  set       t1, 0
  91  set       t2, 0
  92  count     t3, t0, 0x1fff
  93  feature   t3
  94  min       t4, t3, 1
  95  add       t1, t1, t4
  96  mul       t3, t3, t3
  97  add       t2, t2, t3
  98  count     t3, t0, 0x1fff0000
  99  feature   t3
 100  min       t4, t3, 1
 101  add       t1, t1, t4
 102  mul       t3, t3, t3
 103  add       t2, t2, t3
 104  count     t3, t0, 0x1fff00000000
 105  feature   t3
 106  min       t4, t3, 1
 107  add       t1, t1, t4
 108  mul       t3, t3, t3
 109  add       t2, t2, t3
 110  count     t3, t0, 0x1fff000000000000
 111  feature   t3
 112  min       t4, t3, 1
 113  add       t1, t1, t4
 114  mul       t3, t3, t3
 115  add       t2, t2, t3
 116  feature   t1
 117  feature   t2
 118  spread    t1, rows, table 0
 119  or        t1, t1, 0x20002000200020
 120  tally     t0, t1
 121  clear     t1, t1, t0
 122  tally     t1, 0x1fff1fff1fff1fff
 123  or        t1, t0, rows
 124  spread    t2, t0, table 2
 125  clear     t2, t2, t1
 126  tally     t2, -1
 127  spread    t0, t0, table 3
 128  clear     t0, t0, t1
 129  tally     t0, -1
 130  horizon
 131  jump      -> 64
