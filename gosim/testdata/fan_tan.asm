; bytecode 1: 4 players, 52 cards, 22 registers, 4 tables
   0  new_deal  stock
   1  set       t0, 15
   2  deal      stock, hand, 13, dealer, t0
   3  set       seat, dealer
   4  dealt     0
   5  set       r16, 0
   6  next      seat, dealer, 15, 0
   7  holders   t0, hand, -1
   8  if_ne     t0, 15, -> 30
   9  if_ge     r16, 4, -> 30
  10  add       r16, r16, 1
  11  load      t0, hand[seat]
  12  spread    t1, rows, table 0
  13  or        t1, t1, 0x20002000200020
  14  and       t0, t0, t1
  15  choose    "play", t0, -> 25
  16  load      t0, hand[seat]
  17  if_eq     t0, 0, -> 28
  18  set       t0, 1
  19  choose    "pass", t0, -> 20
  20  if_unseen -> 24
  21  spread    t0, rows, table 0
  22  or        t0, t0, 0x20002000200020
  23  show      hand[seat], t0
  24  jump      -> 28
  25  set       r16, 0
  26  move      hand[seat], rows, pick
  27  jump      -> 28
  28  next      seat, seat, 15, 0
  29  jump      -> 7
  30  horizon
  31  set       t0, 15
  32  holders   t1, hand, -1
  33  clear     t0, t0, t1
  34  next      seat, dealer, 15, 0
  35  set       t1, 15
  36  lookup    t2, seat, table 1
  37  if_none   t0, t2, -> 39
  38  bump      score[seat], 1
  39  each      t1, seat, 0, -> 36
  40  add       deals_done, deals_done, 1
  41  leaders   t0, score, 15
  42  next      t1, dealer, t0, 0
  43  load      t1, score[t1]
  44  if_ge     deals_done, 1, -> 46
  45  jump      -> 54
  46  next      t2, dealer, t0, 0
  47  lookup    t2, t2, table 1
  48  clear     t2, t0, t2
  49  if_ne     t2, 0, -> 51
  50  end_game  win, t0
  51  if_ne     t1, 0, -> 53
  52  end_game  capped, 0
  53  end_game  draw, t0
  54  next      dealer, dealer, 15, 0
  55  end_deal
  56  jump      -> 0
; features
  57  load      t0, hand[seat]
  58  count     t1, t0, -1
  59  count     t2, t0, 0xe000e000e000e00
  60  count     t2, t0, 0x1003100310031003
  61  mul       t2, t1, -1
  62  feature   t2
  63  load      t2, score[seat]
  64  total     t3, score
  65  feature   t2
  66  feature   t3
  67  min       t2, t1, 1
  68  feature   t1
  69  feature   t2
  70  tally     t0, 0x1000100010001000
  71  tally     t0, 0x1000100010001
  72  tally     t0, 0x2000200020002
  73  tally     t0, 0x4000400040004
  74  tally     t0, 0x8000800080008
  75  tally     t0, 0x10001000100010
  76  tally     t0, 0x20002000200020
  77  tally     t0, 0x40004000400040
  78  tally     t0, 0x80008000800080
  79  tally     t0, 0x100010001000100
  80  tally     t0, 0x200020002000200
  81  tally     t0, 0x400040004000400
  82  tally     t0, 0x800080008000800
  83  set       t1, 0
  84  set       t2, 0
  85  count     t3, t0, 0x1fff
  86  feature   t3
  87  min       t4, t3, 1
  88  add       t1, t1, t4
  89  mul       t3, t3, t3
  90  add       t2, t2, t3
  91  count     t3, t0, 0x1fff0000
  92  feature   t3
  93  min       t4, t3, 1
  94  add       t1, t1, t4
  95  mul       t3, t3, t3
  96  add       t2, t2, t3
  97  count     t3, t0, 0x1fff00000000
  98  feature   t3
  99  min       t4, t3, 1
 100  add       t1, t1, t4
 101  mul       t3, t3, t3
 102  add       t2, t2, t3
 103  count     t3, t0, 0x1fff000000000000
 104  feature   t3
 105  min       t4, t3, 1
 106  add       t1, t1, t4
 107  mul       t3, t3, t3
 108  add       t2, t2, t3
 109  feature   t1
 110  feature   t2
 111  spread    t1, rows, table 0
 112  or        t1, t1, 0x20002000200020
 113  tally     t0, t1
 114  clear     t1, t1, t0
 115  tally     t1, 0x1fff1fff1fff1fff
 116  or        t1, t0, rows
 117  spread    t2, t0, table 2
 118  clear     t2, t2, t1
 119  tally     t2, -1
 120  spread    t0, t0, table 3
 121  clear     t0, t0, t1
 122  tally     t0, -1
 123  horizon
 124  jump      -> 57
