; bytecode 1: 2 players, 52 cards, 28 registers, 4 tables
   0  new_deal  stock
   1  set       t0, 3
   2  deal      stock, hand, 13, dealer, t0
   3  take      stock, turn_up, 1
   4  set       seat, dealer
   5  dealt
   6  best      t0, turn_up, table 0
   7  lookup    trump, t0, table 1
   8  move      turn_up, table, -1
   9  next      seat, dealer, 3, 0
  10  set       to_follow, 63
  11  union     t0, hand
  12  if_eq     t0, 0, -> 67
  13  set       t0, seat
  14  set       r19, 63
  15  set       to_follow, 63
  16  set       r20, 3
  17  load      t1, hand[seat]
  18  lookup    t2, to_follow, table 2
  19  prefer    t1, t1, t2
  20  choose    "play", t1, -> 22
  21  jump      -> 31
  22  move      hand[seat], played[seat], pick
  23  if_unseen -> 28
  24  lookup    t1, to_follow, table 2
  25  if_any    pick, t1, -> 28
  26  show      hand[seat], t1
  27  set       t1, 0x1fff1fff1fff1fff
  28  if_ne     r19, 63, -> 31
  29  set       r19, arg
  30  set       to_follow, arg
  31  each      r20, seat, 0, -> 17
  32  set       seat, t0
  33  union     t1, played
  34  if_eq     t1, 0, -> 47
  35  lookup    t2, r19, table 1
  36  and       t2, t1, t2
  37  if_none   t1, trump, -> 39
  38  and       t2, t1, trump
  39  best      t1, t2, table 0
  40  lookup    t1, t1, table 3
  41  holders   t1, played, t1
  42  next      seat, t0, t1, 0
  43  gather    played, won[seat]
  44  bump      tricks[seat], 1
  45  if_ne     stock, 0, -> 47
  46  bump      score[seat], 1
  47  set       t0, seat
  48  set       t1, 3
  49  if_ne     table, 0, -> 53
  50  horizon
  51  take      stock, hand[seat], 1
  52  jump      -> 55
  53  choose    "take", table, same turn, -> 54
  54  move      table, hand[seat], pick
  55  each      t1, seat, 0, -> 49
  56  set       seat, t0
  57  set       t0, 1
  58  count     t1, table, -1
  59  sub       t0, t0, t1
  60  if_lt     t0, 1, -> 66
  61  set       t0, t0
  62  horizon
  63  take      stock, table, 1
  64  sub       t0, t0, 1
  65  if_ge     t0, 1, -> 62
  66  jump      -> 11
  67  horizon
  68  add       deals_done, deals_done, 1
  69  leaders   t0, score, 3
  70  next      t1, dealer, t0, 0
  71  load      t1, score[t1]
  72  if_ge     deals_done, 1, -> 74
  73  jump      -> 78
  74  count     t1, t0, -1
  75  if_ne     t1, 1, -> 77
  76  end_game  win, t0
  77  end_game  draw, t0
  78  next      dealer, dealer, 3, 0
  79  end_deal
  80  jump      -> 0
; features
  81  load      t0, hand[seat]
  82  load      t1, hand[seat]
  83  count     t1, t1, -1
  84  count     t2, t0, 0x1c001c001c001c00
  85  count     t2, t0, 0x7000700070007
  86  count     t2, t0, trump
  87  load      t2, score[seat]
  88  total     t3, score
  89  feature   t2
  90  feature   t3
  91  load      t2, won[seat]
  92  tally     t2, -1
  93  union     t2, won
  94  tally     t2, -1
  95  min       t2, t1, 1
  96  feature   t1
  97  feature   t2
  98  tally     t0, 0x1000100010001
  99  tally     t0, 0x2000200020002
 100  tally     t0, 0x4000400040004
 101  tally     t0, 0x8000800080008
 102  tally     t0, 0x10001000100010
 103  tally     t0, 0x20002000200020
 104  tally     t0, 0x40004000400040
 105  tally     t0, 0x80008000800080
 106  tally     t0, 0x100010001000100
 107  tally     t0, 0x200020002000200
 108  tally     t0, 0x400040004000400
 109  tally     t0, 0x800080008000800
 110  tally     t0, 0x1000100010001000
 111  set       t1, 0
 112  set       t2, 0
 113  count     t3, t0, 0x1fff
 114  feature   t3
 115  min       t4, t3, 1
 116  add       t1, t1, t4
 117  mul       t3, t3, t3
 118  add       t2, t2, t3
 119  count     t3, t0, 0x1fff0000
 120  feature   t3
 121  min       t4, t3, 1
 122  add       t1, t1, t4
 123  mul       t3, t3, t3
 124  add       t2, t2, t3
 125  count     t3, t0, 0x1fff00000000
 126  feature   t3
 127  min       t4, t3, 1
 128  add       t1, t1, t4
 129  mul       t3, t3, t3
 130  add       t2, t2, t3
 131  count     t3, t0, 0x1fff000000000000
 132  feature   t3
 133  min       t4, t3, 1
 134  add       t1, t1, t4
 135  mul       t3, t3, t3
 136  add       t2, t2, t3
 137  feature   t1
 138  feature   t2
 139  tally     t0, trump
 140  union     t0, played
 141  load      t1, played[seat]
 142  lookup    t2, r19, table 1
 143  and       t2, t0, t2
 144  if_none   t0, trump, -> 146
 145  and       t2, t0, trump
 146  best      t2, t2, table 0
 147  lookup    t2, t2, table 3
 148  set       t3, 0
 149  if_none   t1, t2, -> 151
 150  set       t3, 1
 151  sum       t2, t1, table 0
 152  count     t1, t1, trump
 153  mul       t1, t1, 13
 154  add       t2, t2, t1
 155  mul       t1, t3, t2
 156  count     t0, t0, -1
 157  mul       t0, t3, t0
 158  load      t2, tricks[seat]
 159  total     t4, tricks
 160  feature   t2
 161  feature   t4
 162  feature   t3
 163  feature   t1
 164  feature   t0
 165  count     t0, stock, -1
 166  min       t0, t0, 1
 167  load      t2, tricks[seat]
 168  mul       t2, t2, t0
 169  feature   t2
 170  sum       t2, table, table 0
 171  count     t4, table, trump
 172  mul       t4, t4, 13
 173  add       t2, t2, t4
 174  mul       t4, t0, t3
 175  mul       t0, t0, t1
 176  feature   t4
 177  feature   t0
 178  mul       t0, t2, t3
 179  mul       t1, t2, t1
 180  feature   t0
 181  feature   t1
 182  horizon
 183  jump      -> 81
