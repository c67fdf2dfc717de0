; bytecode 1: 2 players, 52 cards, 32 registers, 9 tables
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
  12  set       phase, 0
  13  set       to_follow, 63
  14  next      seat, dealer, 3, 0
  15  union     t0, hand
  16  if_eq     t0, 0, -> 87
  17  set       t0, seat
  18  set       r21, 63
  19  set       to_follow, 63
  20  set       r22, 3
  21  if_unseen -> 28
  22  lookup    t1, to_follow, table 2
  23  load      t2, hand[seat]
  24  if_none   t2, t1, -> 28
  25  set       t2, 0x1fff1fff1fff1fff
  26  clear     t1, t2, t1
  27  note      0, seat, t1
  28  load      t1, hand[seat]
  29  lookup    t2, to_follow, table 2
  30  prefer    t1, t1, t2
  31  choose    "play", t1, -> 33
  32  jump      -> 43
  33  move      hand[seat], played[seat], pick
  34  if_unseen -> 39
  35  lookup    t1, to_follow, table 2
  36  if_any    pick, t1, -> 39
  37  show      hand[seat], t1
  38  set       t1, 0x1fff1fff1fff1fff
  39  if_ne     r21, 63, -> 42
  40  set       r21, arg
  41  set       to_follow, arg
  42  jump      -> 43
  43  each      r22, seat, 0, -> 21
  44  set       seat, t0
  45  union     t1, played
  46  if_eq     t1, 0, -> 62
  47  lookup    t2, r21, table 3
  48  and       t2, t1, t2
  49  if_none   t1, r18, -> 51
  50  and       t2, t1, r18
  51  best      t2, t2, table 0
  52  lookup    t2, t2, table 4
  53  holders   t2, played, t2
  54  next      seat, t0, t2, 0
  55  gather    played, won[seat]
  56  bump      tricks[seat], 1
  57  note      1, seat, t1
  58  if_ne     stock, 0, -> 62
  59  note      2, seat, t1
  60  note      3, seat, 1
  61  bump      score[seat], 1
  62  set       t0, seat
  63  set       t1, 3
  64  if_eq     t1, 0, -> 77
  65  set       t2, 1
  66  next      t2, t0, 3, t2
  67  next      seat, t2, t1, 0
  68  set       t1, t1
  69  if_ne     table, 0, -> 73
  70  horizon
  71  take      stock, hand[seat], 1
  72  jump      -> 75
  73  choose    "take", table, same turn, -> 74
  74  move      table, hand[seat], pick
  75  each      t1, seat, 0, -> 69
  76  set       seat, t0
  77  set       t0, 1
  78  count     t1, table, -1
  79  sub       t0, t0, t1
  80  if_lt     t0, 1, -> 86
  81  set       t0, t0
  82  horizon
  83  take      stock, table, 1
  84  sub       t0, t0, 1
  85  if_ge     t0, 1, -> 82
  86  jump      -> 15
  87  horizon
  88  add       deals_done, deals_done, 1
  89  leaders   t0, score, 3
  90  next      t1, dealer, t0, 0
  91  load      t1, score[t1]
  92  if_ge     deals_done, 1, -> 94
  93  jump      -> 100
  94  next      t1, dealer, t0, 0
  95  lookup    t1, t1, table 4
  96  clear     t1, t0, t1
  97  if_ne     t1, 0, -> 99
  98  end_game  win, t0
  99  end_game  draw, t0
 100  next      dealer, dealer, 3, 0
 101  end_deal
 102  jump      -> 0
; features
 103  load      t0, hand[seat]
 104  count     t1, t0, -1
 105  count     t2, t0, 0x1c001c001c001c00
 106  count     t2, t0, 0x7000700070007
 107  feature   0
 108  load      t2, score[seat]
 109  total     t3, score
 110  feature   t2
 111  feature   t3
 112  load      t2, won[seat]
 113  tally     t2, -1
 114  union     t2, won
 115  tally     t2, -1
 116  min       t2, t1, 1
 117  feature   t1
 118  feature   t2
 119  tally     t0, 0x1000100010001
 120  tally     t0, 0x2000200020002
 121  tally     t0, 0x4000400040004
 122  tally     t0, 0x8000800080008
 123  tally     t0, 0x10001000100010
 124  tally     t0, 0x20002000200020
 125  tally     t0, 0x40004000400040
 126  tally     t0, 0x80008000800080
 127  tally     t0, 0x100010001000100
 128  tally     t0, 0x200020002000200
 129  tally     t0, 0x400040004000400
 130  tally     t0, 0x800080008000800
 131  tally     t0, 0x1000100010001000
 132  set       t1, 0
 133  set       t2, 0
 134  count     t3, t0, 0x1fff
 135  feature   t3
 136  min       t4, t3, 1
 137  add       t1, t1, t4
 138  mul       t3, t3, t3
 139  add       t2, t2, t3
 140  count     t3, t0, 0x1fff0000
 141  feature   t3
 142  min       t4, t3, 1
 143  add       t1, t1, t4
 144  mul       t3, t3, t3
 145  add       t2, t2, t3
 146  count     t3, t0, 0x1fff00000000
 147  feature   t3
 148  min       t4, t3, 1
 149  add       t1, t1, t4
 150  mul       t3, t3, t3
 151  add       t2, t2, t3
 152  count     t3, t0, 0x1fff000000000000
 153  feature   t3
 154  min       t4, t3, 1
 155  add       t1, t1, t4
 156  mul       t3, t3, t3
 157  add       t2, t2, t3
 158  feature   t1
 159  feature   t2
 160  tally     t0, r18
 161  and       t1, t0, r18
 162  set       t2, 0
 163  clear     t3, t0, r18
 164  sum       t3, t3, table 5
 165  sum       t1, t1, table 6
 166  add       t1, t3, t1
 167  add       t1, t1, t2
 168  union     t2, played
 169  load      t3, tricks[seat]
 170  load      t4, played[seat]
 171  set       t5, 0
 172  lookup    t6, r21, table 3
 173  and       t6, t2, t6
 174  if_none   t2, r18, -> 176
 175  and       t6, t2, r18
 176  best      t6, t6, table 0
 177  lookup    t6, t6, table 4
 178  if_none   t4, t6, -> 218
 179  best      t4, t4, table 0
 180  set       t5, 0x1fff1fff1fff1fff
 181  or        t0, t0, t2
 182  clear     t0, t5, t0
 183  union     t5, won
 184  clear     t0, t0, t5
 185  lookup    t5, t4, table 7
 186  lookup    t4, t4, table 3
 187  and       t5, t5, t4
 188  clear     t4, r18, t4
 189  or        t4, t5, t4
 190  lookup    t5, r21, table 3
 191  and       t5, t0, t5
 192  count     t6, t0, t4
 193  mul       t6, t6, 100
 194  count     t0, t0, -1
 195  div       t0, t6, t0
 196  count     t4, t5, t4
 197  mul       t4, t4, 100
 198  count     t6, t5, -1
 199  div       t4, t4, t6
 200  count     t5, t5, -1
 201  lookup    t5, t5, table 8
 202  sub       t0, t0, t4
 203  mul       t0, t0, t5
 204  div       t0, t0, 100
 205  add       t0, t0, t4
 206  mul       t0, t0, -1
 207  add       t0, t0, 100
 208  count     t2, t2, -1
 209  mul       t2, t2, -1
 210  add       t2, t2, 2
 211  set       t5, 100
 212  if_lt     t2, 1, -> 218
 213  set       t2, t2
 214  mul       t4, t5, t0
 215  div       t5, t4, 100
 216  sub       t2, t2, 1
 217  if_ge     t2, 1, -> 214
 218  total     t0, tricks
 219  feature   t3
 220  feature   t0
 221  feature   t5
 222  feature   t1
 223  count     t0, stock, -1
 224  min       t0, t0, 1
 225  mul       t1, t3, t0
 226  mul       t0, t5, t0
 227  feature   t1
 228  feature   t0
 229  and       t0, table, r18
 230  set       t1, 0
 231  clear     t2, table, r18
 232  sum       t2, t2, table 5
 233  sum       t0, t0, table 6
 234  add       t0, t2, t0
 235  add       t0, t0, t1
 236  mul       t0, t5, t0
 237  feature   t0
 238  horizon
 239  jump      -> 103
