; bytecode 2: 2 players, 52 cards, 32 registers, 9 tables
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
  13  set       phase, 0
  14  set       to_follow, 63
  15  next      seat, dealer, 3, 0
  16  union     t0, hand
  17  if_eq     t0, 0, -> 88
  18  set       t0, seat
  19  set       r21, 63
  20  set       to_follow, 63
  21  set       r22, 3
  22  if_unseen -> 29
  23  lookup    t1, to_follow, table 2
  24  load      t2, hand[seat]
  25  if_none   t2, t1, -> 29
  26  set       t2, 0x1fff1fff1fff1fff
  27  clear     t1, t2, t1
  28  note      0, seat, t1
  29  load      t1, hand[seat]
  30  lookup    t2, to_follow, table 2
  31  prefer    t1, t1, t2
  32  choose    "play" (untold), t1, -> 34
  33  jump      -> 44
  34  move      hand[seat], played[seat], pick
  35  if_unseen -> 40
  36  lookup    t1, to_follow, table 2
  37  if_any    pick, t1, -> 40
  38  show      hand[seat], t1
  39  set       t1, 0x1fff1fff1fff1fff
  40  if_ne     r21, 63, -> 43
  41  set       r21, arg
  42  set       to_follow, arg
  43  jump      -> 44
  44  each      r22, seat, 0, -> 22
  45  set       seat, t0
  46  union     t1, played
  47  if_eq     t1, 0, -> 63
  48  lookup    t2, r21, table 3
  49  and       t2, t1, t2
  50  if_none   t1, r18, -> 52
  51  and       t2, t1, r18
  52  best      t2, t2, table 0
  53  lookup    t2, t2, table 4
  54  holders   t2, played, t2
  55  next      seat, t0, t2, 0
  56  gather    played, won[seat]
  57  bump      tricks[seat], 1
  58  note      1, seat, t1
  59  if_ne     stock, 0, -> 63
  60  note      2, seat, t1
  61  note      3, seat, 1
  62  bump      score[seat], 1
  63  set       t0, seat
  64  set       t1, 3
  65  if_eq     t1, 0, -> 78
  66  set       t2, 1
  67  next      t2, t0, 3, t2
  68  next      seat, t2, t1, 0
  69  set       t1, t1
  70  if_ne     table, 0, -> 74
  71  horizon
  72  take      stock, hand[seat], 1
  73  jump      -> 76
  74  choose    "take" (untold), table, same turn, -> 75
  75  move      table, hand[seat], pick
  76  each      t1, seat, 0, -> 70
  77  set       seat, t0
  78  set       t0, 1
  79  count     t1, table, -1
  80  sub       t0, t0, t1
  81  if_lt     t0, 1, -> 87
  82  set       t0, t0
  83  horizon
  84  take      stock, table, 1
  85  sub       t0, t0, 1
  86  if_ge     t0, 1, -> 83
  87  jump      -> 16
  88  horizon
  89  add       deals_done, deals_done, 1
  90  leaders   t0, score, 3
  91  next      t1, dealer, t0, 0
  92  load      t1, score[t1]
  93  if_ge     deals_done, 1, -> 95
  94  jump      -> 101
  95  next      t1, dealer, t0, 0
  96  lookup    t1, t1, table 4
  97  clear     t1, t0, t1
  98  if_ne     t1, 0, -> 100
  99  end_game  win, t0
 100  end_game  draw, t0
 101  next      dealer, dealer, 3, 0
 102  end_deal
 103  jump      -> 0
; features
 104  load      t0, hand[seat]
 105  count     t1, t0, -1
 106  count     t2, t0, 0x1c001c001c001c00
 107  count     t2, t0, 0x7000700070007
 108  feature   0
 109  load      t2, score[seat]
 110  total     t3, score
 111  feature   t2
 112  feature   t3
 113  load      t2, won[seat]
 114  tally     t2, -1
 115  union     t2, won
 116  tally     t2, -1
 117  min       t2, t1, 1
 118  feature   t1
 119  feature   t2
 120  tally     t0, 0x1000100010001
 121  tally     t0, 0x2000200020002
 122  tally     t0, 0x4000400040004
 123  tally     t0, 0x8000800080008
 124  tally     t0, 0x10001000100010
 125  tally     t0, 0x20002000200020
 126  tally     t0, 0x40004000400040
 127  tally     t0, 0x80008000800080
 128  tally     t0, 0x100010001000100
 129  tally     t0, 0x200020002000200
 130  tally     t0, 0x400040004000400
 131  tally     t0, 0x800080008000800
 132  tally     t0, 0x1000100010001000
 133  set       t1, 0
 134  set       t2, 0
 135  count     t3, t0, 0x1fff
 136  feature   t3
 137  min       t4, t3, 1
 138  add       t1, t1, t4
 139  mul       t3, t3, t3
 140  add       t2, t2, t3
 141  count     t3, t0, 0x1fff0000
 142  feature   t3
 143  min       t4, t3, 1
 144  add       t1, t1, t4
 145  mul       t3, t3, t3
 146  add       t2, t2, t3
 147  count     t3, t0, 0x1fff00000000
 148  feature   t3
 149  min       t4, t3, 1
 150  add       t1, t1, t4
 151  mul       t3, t3, t3
 152  add       t2, t2, t3
 153  count     t3, t0, 0x1fff000000000000
 154  feature   t3
 155  min       t4, t3, 1
 156  add       t1, t1, t4
 157  mul       t3, t3, t3
 158  add       t2, t2, t3
 159  feature   t1
 160  feature   t2
 161  tally     t0, r18
 162  and       t1, t0, r18
 163  set       t2, 0
 164  clear     t3, t0, r18
 165  sum       t3, t3, table 5
 166  sum       t1, t1, table 6
 167  add       t1, t3, t1
 168  add       t1, t1, t2
 169  union     t2, played
 170  load      t3, tricks[seat]
 171  load      t4, played[seat]
 172  set       t5, 0
 173  lookup    t6, r21, table 3
 174  and       t6, t2, t6
 175  if_none   t2, r18, -> 177
 176  and       t6, t2, r18
 177  best      t6, t6, table 0
 178  lookup    t6, t6, table 4
 179  if_none   t4, t6, -> 219
 180  best      t4, t4, table 0
 181  set       t5, 0x1fff1fff1fff1fff
 182  or        t0, t0, t2
 183  clear     t0, t5, t0
 184  union     t5, won
 185  clear     t0, t0, t5
 186  lookup    t5, t4, table 7
 187  lookup    t4, t4, table 3
 188  and       t5, t5, t4
 189  clear     t4, r18, t4
 190  or        t4, t5, t4
 191  lookup    t5, r21, table 3
 192  and       t5, t0, t5
 193  count     t6, t0, t4
 194  mul       t6, t6, 100
 195  count     t0, t0, -1
 196  div       t0, t6, t0
 197  count     t4, t5, t4
 198  mul       t4, t4, 100
 199  count     t6, t5, -1
 200  div       t4, t4, t6
 201  count     t5, t5, -1
 202  lookup    t5, t5, table 8
 203  sub       t0, t0, t4
 204  mul       t0, t0, t5
 205  div       t0, t0, 100
 206  add       t0, t0, t4
 207  mul       t0, t0, -1
 208  add       t0, t0, 100
 209  count     t2, t2, -1
 210  mul       t2, t2, -1
 211  add       t2, t2, 2
 212  set       t5, 100
 213  if_lt     t2, 1, -> 219
 214  set       t2, t2
 215  mul       t4, t5, t0
 216  div       t5, t4, 100
 217  sub       t2, t2, 1
 218  if_ge     t2, 1, -> 215
 219  total     t0, tricks
 220  feature   t3
 221  feature   t0
 222  feature   t5
 223  feature   t1
 224  count     t0, stock, -1
 225  min       t0, t0, 1
 226  mul       t1, t3, t0
 227  mul       t0, t5, t0
 228  feature   t1
 229  feature   t0
 230  and       t0, table, r18
 231  set       t1, 0
 232  clear     t2, table, r18
 233  sum       t2, t2, table 5
 234  sum       t0, t0, table 6
 235  add       t0, t2, t0
 236  add       t0, t0, t1
 237  mul       t0, t5, t0
 238  feature   t0
 239  horizon
 240  jump      -> 104
