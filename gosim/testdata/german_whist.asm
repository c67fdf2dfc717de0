; bytecode 1: 2 players, 52 cards, 30 registers, 8 tables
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
  86  load      t2, score[seat]
  87  total     t3, score
  88  feature   t2
  89  feature   t3
  90  load      t2, won[seat]
  91  tally     t2, -1
  92  union     t2, won
  93  tally     t2, -1
  94  min       t2, t1, 1
  95  feature   t1
  96  feature   t2
  97  tally     t0, 0x1000100010001
  98  tally     t0, 0x2000200020002
  99  tally     t0, 0x4000400040004
 100  tally     t0, 0x8000800080008
 101  tally     t0, 0x10001000100010
 102  tally     t0, 0x20002000200020
 103  tally     t0, 0x40004000400040
 104  tally     t0, 0x80008000800080
 105  tally     t0, 0x100010001000100
 106  tally     t0, 0x200020002000200
 107  tally     t0, 0x400040004000400
 108  tally     t0, 0x800080008000800
 109  tally     t0, 0x1000100010001000
 110  set       t1, 0
 111  set       t2, 0
 112  count     t3, t0, 0x1fff
 113  feature   t3
 114  min       t4, t3, 1
 115  add       t1, t1, t4
 116  mul       t3, t3, t3
 117  add       t2, t2, t3
 118  count     t3, t0, 0x1fff0000
 119  feature   t3
 120  min       t4, t3, 1
 121  add       t1, t1, t4
 122  mul       t3, t3, t3
 123  add       t2, t2, t3
 124  count     t3, t0, 0x1fff00000000
 125  feature   t3
 126  min       t4, t3, 1
 127  add       t1, t1, t4
 128  mul       t3, t3, t3
 129  add       t2, t2, t3
 130  count     t3, t0, 0x1fff000000000000
 131  feature   t3
 132  min       t4, t3, 1
 133  add       t1, t1, t4
 134  mul       t3, t3, t3
 135  add       t2, t2, t3
 136  feature   t1
 137  feature   t2
 138  tally     t0, trump
 139  clear     t1, t0, trump
 140  sum       t1, t1, table 4
 141  and       t2, t0, trump
 142  sum       t2, t2, table 5
 143  add       t1, t1, t2
 144  union     t2, played
 145  load      t3, tricks[seat]
 146  load      t4, played[seat]
 147  set       t5, 0
 148  lookup    t6, r19, table 1
 149  and       t6, t2, t6
 150  if_none   t2, trump, -> 152
 151  and       t6, t2, trump
 152  best      t6, t6, table 0
 153  lookup    t6, t6, table 3
 154  if_none   t4, t6, -> 194
 155  best      t4, t4, table 0
 156  set       t5, 0x1fff1fff1fff1fff
 157  or        t0, t0, t2
 158  clear     t0, t5, t0
 159  union     t5, won
 160  clear     t0, t0, t5
 161  lookup    t5, t4, table 6
 162  lookup    t4, t4, table 1
 163  and       t5, t5, t4
 164  clear     t4, trump, t4
 165  or        t4, t5, t4
 166  lookup    t5, r19, table 1
 167  and       t5, t0, t5
 168  count     t6, t0, t4
 169  mul       t6, t6, 100
 170  count     t0, t0, -1
 171  div       t0, t6, t0
 172  count     t4, t5, t4
 173  mul       t4, t4, 100
 174  count     t6, t5, -1
 175  div       t4, t4, t6
 176  count     t5, t5, -1
 177  lookup    t5, t5, table 7
 178  sub       t0, t0, t4
 179  mul       t0, t0, t5
 180  div       t0, t0, 100
 181  add       t0, t0, t4
 182  mul       t0, t0, -1
 183  add       t0, t0, 100
 184  count     t2, t2, -1
 185  mul       t2, t2, -1
 186  add       t2, t2, 2
 187  set       t5, 100
 188  if_lt     t2, 1, -> 194
 189  set       t2, t2
 190  mul       t4, t5, t0
 191  div       t5, t4, 100
 192  sub       t2, t2, 1
 193  if_ge     t2, 1, -> 190
 194  total     t0, tricks
 195  feature   t3
 196  feature   t0
 197  feature   t5
 198  feature   t1
 199  count     t0, stock, -1
 200  min       t0, t0, 1
 201  mul       t1, t3, t0
 202  mul       t0, t5, t0
 203  feature   t1
 204  feature   t0
 205  clear     t0, table, trump
 206  sum       t0, t0, table 4
 207  and       t1, table, trump
 208  sum       t1, t1, table 5
 209  add       t0, t0, t1
 210  mul       t0, t5, t0
 211  feature   t0
 212  horizon
 213  jump      -> 81
