; bytecode 1: 3 players, 52 cards, 37 registers, 8 tables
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
 149  tally     t0, trump
 150  clear     t1, t0, trump
 151  sum       t1, t1, table 4
 152  and       t2, t0, trump
 153  sum       t2, t2, table 5
 154  add       t1, t1, t2
 155  union     t2, played
 156  load      t3, tricks[seat]
 157  load      t4, played[seat]
 158  set       t5, 0
 159  lookup    t6, r22, table 1
 160  and       t6, t2, t6
 161  if_none   t2, trump, -> 163
 162  and       t6, t2, trump
 163  best      t6, t6, table 2
 164  lookup    t6, t6, table 3
 165  if_none   t4, t6, -> 205
 166  best      t4, t4, table 2
 167  set       t5, 0x1fff1fff1fff1fff
 168  or        t0, t0, t2
 169  clear     t0, t5, t0
 170  union     t5, won
 171  clear     t0, t0, t5
 172  lookup    t5, t4, table 6
 173  lookup    t4, t4, table 1
 174  and       t5, t5, t4
 175  clear     t4, trump, t4
 176  or        t4, t5, t4
 177  lookup    t5, r22, table 1
 178  and       t5, t0, t5
 179  count     t6, t0, t4
 180  mul       t6, t6, 100
 181  count     t0, t0, -1
 182  div       t0, t6, t0
 183  count     t4, t5, t4
 184  mul       t4, t4, 100
 185  count     t6, t5, -1
 186  div       t4, t4, t6
 187  count     t5, t5, -1
 188  lookup    t5, t5, table 7
 189  sub       t0, t0, t4
 190  mul       t0, t0, t5
 191  div       t0, t0, 100
 192  add       t0, t0, t4
 193  mul       t0, t0, -1
 194  add       t0, t0, 100
 195  count     t2, t2, -1
 196  mul       t2, t2, -1
 197  add       t2, t2, 3
 198  set       t5, 100
 199  if_lt     t2, 1, -> 205
 200  set       t2, t2
 201  mul       t4, t5, t0
 202  div       t5, t4, 100
 203  sub       t2, t2, 1
 204  if_ge     t2, 1, -> 201
 205  total     t0, tricks
 206  feature   t3
 207  feature   t0
 208  feature   t5
 209  feature   t1
 210  count     t0, stock, -1
 211  min       t0, t0, 1
 212  mul       t1, t3, t0
 213  mul       t0, t5, t0
 214  feature   t1
 215  feature   t0
 216  clear     t0, table, trump
 217  sum       t0, t0, table 4
 218  and       t1, table, trump
 219  sum       t1, t1, table 5
 220  add       t0, t0, t1
 221  mul       t0, t5, t0
 222  feature   t0
 223  load      t0, won[seat]
 224  evaluate  t0, t0, table 2
 225  shr       t1, t0, 20
 226  min       t2, t1, 1
 227  min       t1, t1, 4
 228  shr       t0, t0, 16
 229  and       t0, t0, 15
 230  feature   t2
 231  feature   t1
 232  feature   t0
 233  horizon
 234  jump      -> 92
