; bytecode 1: 3 players, 52 cards, 35 registers, 4 tables
   0  new_deal  stock
   1  set       t0, 7
   2  deal      stock, hand, 4, dealer, t0
   3  take      stock, table, 3
   4  set       seat, dealer
   5  dealt
   6  set       trump, 0x1fff000000000000
   7  next      seat, dealer, 7, 0
   8  set       to_follow, 63
   9  set       t0, 6
  10  mul       t0, t0, 1
  11  if_eq     t0, 0, -> 65
  12  sub       t0, t0, 1
  13  set       t1, seat
  14  set       r22, 63
  15  set       to_follow, 63
  16  set       r23, 7
  17  load      t2, hand[seat]
  18  lookup    t3, to_follow, table 0
  19  prefer    t2, t2, t3
  20  choose    "play", t2, -> 22
  21  jump      -> 31
  22  move      hand[seat], played[seat], pick
  23  if_unseen -> 28
  24  lookup    t2, to_follow, table 0
  25  if_any    pick, t2, -> 28
  26  show      hand[seat], t2
  27  set       t2, 0x1fff1fff1fff1fff
  28  if_ne     r22, 63, -> 31
  29  set       r22, arg
  30  set       to_follow, arg
  31  each      r23, seat, 0, -> 17
  32  set       seat, t1
  33  union     t2, played
  34  if_eq     t2, 0, -> 45
  35  lookup    t3, r22, table 1
  36  and       t3, t2, t3
  37  if_none   t2, trump, -> 39
  38  and       t3, t2, trump
  39  best      t2, t3, table 2
  40  lookup    t2, t2, table 3
  41  holders   t2, played, t2
  42  next      seat, t1, t2, 0
  43  gather    played, won[seat]
  44  bump      tricks[seat], 1
  45  set       t1, seat
  46  set       t2, 7
  47  if_ne     table, 0, -> 51
  48  horizon
  49  take      stock, hand[seat], 1
  50  jump      -> 53
  51  choose    "take", table, same turn, -> 52
  52  move      table, hand[seat], pick
  53  each      t2, seat, 0, -> 47
  54  set       seat, t1
  55  set       t1, 3
  56  count     t2, table, -1
  57  sub       t1, t1, t2
  58  if_lt     t1, 1, -> 64
  59  set       t1, t1
  60  horizon
  61  take      stock, table, 1
  62  sub       t1, t1, 1
  63  if_ge     t1, 1, -> 60
  64  jump      -> 11
  65  horizon
  66  next      seat, dealer, 7, 0
  67  set       t0, 7
  68  show      won[seat], -1
  69  load      t1, won[seat]
  70  evaluate  t1, t1, table 2
  71  store     r27[seat], t1
  72  each      t0, seat, 0, -> 68
  73  leaders   t0, r27, 7
  74  count     t1, t0, -1
  75  if_ne     t1, 1, -> 78
  76  next      t0, dealer, t0, 0
  77  bump      score[t0], 3
  78  horizon
  79  add       deals_done, deals_done, 1
  80  leaders   t0, score, 7
  81  next      t1, dealer, t0, 0
  82  load      t1, score[t1]
  83  if_ge     deals_done, 3, -> 85
  84  jump      -> 89
  85  count     t1, t0, -1
  86  if_ne     t1, 1, -> 88
  87  end_game  win, t0
  88  end_game  draw, t0
  89  next      dealer, dealer, 7, 0
  90  end_deal
  91  jump      -> 0
; features
  92  load      t0, hand[seat]
  93  load      t1, hand[seat]
  94  count     t1, t1, -1
  95  count     t2, t0, 0x1c001c001c001c00
  96  count     t2, t0, 0x7000700070007
  97  count     t2, t0, trump
  98  load      t2, score[seat]
  99  total     t3, score
 100  feature   t2
 101  feature   t3
 102  load      t2, won[seat]
 103  tally     t2, -1
 104  union     t2, won
 105  tally     t2, -1
 106  min       t2, t1, 1
 107  feature   t1
 108  feature   t2
 109  tally     t0, 0x1000100010001
 110  tally     t0, 0x2000200020002
 111  tally     t0, 0x4000400040004
 112  tally     t0, 0x8000800080008
 113  tally     t0, 0x10001000100010
 114  tally     t0, 0x20002000200020
 115  tally     t0, 0x40004000400040
 116  tally     t0, 0x80008000800080
 117  tally     t0, 0x100010001000100
 118  tally     t0, 0x200020002000200
 119  tally     t0, 0x400040004000400
 120  tally     t0, 0x800080008000800
 121  tally     t0, 0x1000100010001000
 122  set       t1, 0
 123  set       t2, 0
 124  count     t3, t0, 0x1fff
 125  feature   t3
 126  min       t4, t3, 1
 127  add       t1, t1, t4
 128  mul       t3, t3, t3
 129  add       t2, t2, t3
 130  count     t3, t0, 0x1fff0000
 131  feature   t3
 132  min       t4, t3, 1
 133  add       t1, t1, t4
 134  mul       t3, t3, t3
 135  add       t2, t2, t3
 136  count     t3, t0, 0x1fff00000000
 137  feature   t3
 138  min       t4, t3, 1
 139  add       t1, t1, t4
 140  mul       t3, t3, t3
 141  add       t2, t2, t3
 142  count     t3, t0, 0x1fff000000000000
 143  feature   t3
 144  min       t4, t3, 1
 145  add       t1, t1, t4
 146  mul       t3, t3, t3
 147  add       t2, t2, t3
 148  feature   t1
 149  feature   t2
 150  tally     t0, trump
 151  union     t0, played
 152  load      t1, played[seat]
 153  lookup    t2, r22, table 1
 154  and       t2, t0, t2
 155  if_none   t0, trump, -> 157
 156  and       t2, t0, trump
 157  best      t2, t2, table 2
 158  lookup    t2, t2, table 3
 159  set       t3, 0
 160  if_none   t1, t2, -> 162
 161  set       t3, 1
 162  sum       t2, t1, table 2
 163  count     t1, t1, trump
 164  mul       t1, t1, 13
 165  add       t2, t2, t1
 166  mul       t1, t3, t2
 167  count     t0, t0, -1
 168  mul       t0, t3, t0
 169  load      t2, tricks[seat]
 170  total     t4, tricks
 171  feature   t2
 172  feature   t4
 173  feature   t3
 174  feature   t1
 175  feature   t0
 176  count     t0, stock, -1
 177  min       t0, t0, 1
 178  load      t2, tricks[seat]
 179  mul       t2, t2, t0
 180  feature   t2
 181  sum       t2, table, table 2
 182  count     t4, table, trump
 183  mul       t4, t4, 13
 184  add       t2, t2, t4
 185  mul       t4, t0, t3
 186  mul       t0, t0, t1
 187  feature   t4
 188  feature   t0
 189  mul       t0, t2, t3
 190  mul       t1, t2, t1
 191  feature   t0
 192  feature   t1
 193  load      t0, won[seat]
 194  evaluate  t0, t0, table 2
 195  shr       t1, t0, 20
 196  min       t2, t1, 1
 197  min       t1, t1, 4
 198  shr       t0, t0, 16
 199  and       t0, t0, 15
 200  feature   t2
 201  feature   t1
 202  feature   t0
 203  horizon
 204  jump      -> 92
