; bytecode 1: 2 players, 52 cards, 31 registers, 9 tables
   0  new_deal  stock
   1  set       t0, 3
   2  deal      stock, hand, 13, dealer, t0
   3  take      stock, turn_up, 1
   4  set       seat, dealer
   5  dealt     0
   6  if_eq     turn_up, 0, -> 11
   7  best      t0, turn_up, table 0
   8  shr       t0, t0, 4
   9  add       trump, t0, 1
  10  lookup    r18, t0, table 1
  11  move      turn_up, table, -1
  12  set       to_follow, 63
  13  next      seat, dealer, 3, 0
  14  union     t0, hand
  15  if_eq     t0, 0, -> 76
  16  set       t0, seat
  17  set       r20, 63
  18  set       to_follow, 63
  19  set       r21, 3
  20  load      t1, hand[seat]
  21  lookup    t2, to_follow, table 2
  22  prefer    t1, t1, t2
  23  choose    "play", t1, -> 25
  24  jump      -> 35
  25  move      hand[seat], played[seat], pick
  26  if_unseen -> 31
  27  lookup    t1, to_follow, table 2
  28  if_any    pick, t1, -> 31
  29  show      hand[seat], t1
  30  set       t1, 0x1fff1fff1fff1fff
  31  if_ne     r20, 63, -> 34
  32  set       r20, arg
  33  set       to_follow, arg
  34  jump      -> 35
  35  each      r21, seat, 0, -> 20
  36  set       seat, t0
  37  union     t1, played
  38  if_eq     t1, 0, -> 51
  39  lookup    t2, r20, table 3
  40  and       t2, t1, t2
  41  if_none   t1, r18, -> 43
  42  and       t2, t1, r18
  43  best      t1, t2, table 0
  44  lookup    t1, t1, table 4
  45  holders   t1, played, t1
  46  next      seat, t0, t1, 0
  47  gather    played, won[seat]
  48  bump      tricks[seat], 1
  49  if_ne     stock, 0, -> 51
  50  bump      score[seat], 1
  51  set       t0, seat
  52  set       t1, 3
  53  if_eq     t1, 0, -> 66
  54  set       t2, 1
  55  next      t2, t0, 3, t2
  56  next      seat, t2, t1, 0
  57  set       t1, t1
  58  if_ne     table, 0, -> 62
  59  horizon
  60  take      stock, hand[seat], 1
  61  jump      -> 64
  62  choose    "take", table, same turn, -> 63
  63  move      table, hand[seat], pick
  64  each      t1, seat, 0, -> 58
  65  set       seat, t0
  66  set       t0, 1
  67  count     t1, table, -1
  68  sub       t0, t0, t1
  69  if_lt     t0, 1, -> 75
  70  set       t0, t0
  71  horizon
  72  take      stock, table, 1
  73  sub       t0, t0, 1
  74  if_ge     t0, 1, -> 71
  75  jump      -> 14
  76  horizon
  77  add       deals_done, deals_done, 1
  78  leaders   t0, score, 3
  79  next      t1, dealer, t0, 0
  80  load      t1, score[t1]
  81  if_ge     deals_done, 1, -> 83
  82  jump      -> 89
  83  next      t1, dealer, t0, 0
  84  lookup    t1, t1, table 4
  85  clear     t1, t0, t1
  86  if_ne     t1, 0, -> 88
  87  end_game  win, t0
  88  end_game  draw, t0
  89  next      dealer, dealer, 3, 0
  90  end_deal
  91  jump      -> 0
; features
  92  load      t0, hand[seat]
  93  count     t1, t0, -1
  94  count     t2, t0, 0x1c001c001c001c00
  95  count     t2, t0, 0x7000700070007
  96  feature   0
  97  load      t2, score[seat]
  98  total     t3, score
  99  feature   t2
 100  feature   t3
 101  load      t2, won[seat]
 102  tally     t2, -1
 103  union     t2, won
 104  tally     t2, -1
 105  min       t2, t1, 1
 106  feature   t1
 107  feature   t2
 108  tally     t0, 0x1000100010001
 109  tally     t0, 0x2000200020002
 110  tally     t0, 0x4000400040004
 111  tally     t0, 0x8000800080008
 112  tally     t0, 0x10001000100010
 113  tally     t0, 0x20002000200020
 114  tally     t0, 0x40004000400040
 115  tally     t0, 0x80008000800080
 116  tally     t0, 0x100010001000100
 117  tally     t0, 0x200020002000200
 118  tally     t0, 0x400040004000400
 119  tally     t0, 0x800080008000800
 120  tally     t0, 0x1000100010001000
 121  set       t1, 0
 122  set       t2, 0
 123  count     t3, t0, 0x1fff
 124  feature   t3
 125  min       t4, t3, 1
 126  add       t1, t1, t4
 127  mul       t3, t3, t3
 128  add       t2, t2, t3
 129  count     t3, t0, 0x1fff0000
 130  feature   t3
 131  min       t4, t3, 1
 132  add       t1, t1, t4
 133  mul       t3, t3, t3
 134  add       t2, t2, t3
 135  count     t3, t0, 0x1fff00000000
 136  feature   t3
 137  min       t4, t3, 1
 138  add       t1, t1, t4
 139  mul       t3, t3, t3
 140  add       t2, t2, t3
 141  count     t3, t0, 0x1fff000000000000
 142  feature   t3
 143  min       t4, t3, 1
 144  add       t1, t1, t4
 145  mul       t3, t3, t3
 146  add       t2, t2, t3
 147  feature   t1
 148  feature   t2
 149  tally     t0, r18
 150  and       t1, t0, r18
 151  set       t2, 0
 152  clear     t3, t0, r18
 153  sum       t3, t3, table 5
 154  sum       t1, t1, table 6
 155  add       t1, t3, t1
 156  add       t1, t1, t2
 157  union     t2, played
 158  load      t3, tricks[seat]
 159  load      t4, played[seat]
 160  set       t5, 0
 161  lookup    t6, r20, table 3
 162  and       t6, t2, t6
 163  if_none   t2, r18, -> 165
 164  and       t6, t2, r18
 165  best      t6, t6, table 0
 166  lookup    t6, t6, table 4
 167  if_none   t4, t6, -> 207
 168  best      t4, t4, table 0
 169  set       t5, 0x1fff1fff1fff1fff
 170  or        t0, t0, t2
 171  clear     t0, t5, t0
 172  union     t5, won
 173  clear     t0, t0, t5
 174  lookup    t5, t4, table 7
 175  lookup    t4, t4, table 3
 176  and       t5, t5, t4
 177  clear     t4, r18, t4
 178  or        t4, t5, t4
 179  lookup    t5, r20, table 3
 180  and       t5, t0, t5
 181  count     t6, t0, t4
 182  mul       t6, t6, 100
 183  count     t0, t0, -1
 184  div       t0, t6, t0
 185  count     t4, t5, t4
 186  mul       t4, t4, 100
 187  count     t6, t5, -1
 188  div       t4, t4, t6
 189  count     t5, t5, -1
 190  lookup    t5, t5, table 8
 191  sub       t0, t0, t4
 192  mul       t0, t0, t5
 193  div       t0, t0, 100
 194  add       t0, t0, t4
 195  mul       t0, t0, -1
 196  add       t0, t0, 100
 197  count     t2, t2, -1
 198  mul       t2, t2, -1
 199  add       t2, t2, 2
 200  set       t5, 100
 201  if_lt     t2, 1, -> 207
 202  set       t2, t2
 203  mul       t4, t5, t0
 204  div       t5, t4, 100
 205  sub       t2, t2, 1
 206  if_ge     t2, 1, -> 203
 207  total     t0, tricks
 208  feature   t3
 209  feature   t0
 210  feature   t5
 211  feature   t1
 212  count     t0, stock, -1
 213  min       t0, t0, 1
 214  mul       t1, t3, t0
 215  mul       t0, t5, t0
 216  feature   t1
 217  feature   t0
 218  and       t0, table, r18
 219  set       t1, 0
 220  clear     t2, table, r18
 221  sum       t2, t2, table 5
 222  sum       t0, t0, table 6
 223  add       t0, t2, t0
 224  add       t0, t0, t1
 225  mul       t0, t5, t0
 226  feature   t0
 227  horizon
 228  jump      -> 92
