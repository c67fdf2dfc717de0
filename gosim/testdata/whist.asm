; bytecode 2: 4 players, 52 cards, 41 registers, 11 tables
   0  new_deal  stock
   1  set       t0, 15
   2  deal      stock, hand, 12, dealer, t0
   3  set       t0, 15
   4  lookup    t1, dealer, table 0
   5  clear     t0, t0, t1
   6  deal      stock, hand, 1, dealer, t0
   7  top       t0, stock
   8  lookup    t0, t0, table 0
   9  take      stock, shown, 1
  10  move      shown, hand[dealer], -1
  11  set       seat, dealer
  12  dealt     t0
  13  if_eq     t0, 0, -> 18
  14  best      t0, t0, table 1
  15  shr       t0, t0, 4
  16  add       trump, t0, 1
  17  lookup    r25, t0, table 2
  18  set       to_follow, 63
  19  set       phase, 0
  20  set       to_follow, 63
  21  next      seat, dealer, 15, 0
  22  union     t0, hand
  23  if_eq     t0, 0, -> 66
  24  set       t0, seat
  25  set       r28, 63
  26  set       to_follow, 63
  27  set       r29, 15
  28  if_unseen -> 35
  29  lookup    t1, to_follow, table 3
  30  load      t2, hand[seat]
  31  if_none   t2, t1, -> 35
  32  set       t2, 0x1fff1fff1fff1fff
  33  clear     t1, t2, t1
  34  note      0, seat, t1
  35  load      t1, hand[seat]
  36  lookup    t2, to_follow, table 3
  37  prefer    t1, t1, t2
  38  choose    "play" (untold), t1, -> 40
  39  jump      -> 50
  40  move      hand[seat], played[seat], pick
  41  if_unseen -> 46
  42  lookup    t1, to_follow, table 3
  43  if_any    pick, t1, -> 46
  44  show      hand[seat], t1
  45  set       t1, 0x1fff1fff1fff1fff
  46  if_ne     r28, 63, -> 49
  47  set       r28, arg
  48  set       to_follow, arg
  49  jump      -> 50
  50  each      r29, seat, 0, -> 28
  51  set       seat, t0
  52  union     t1, played
  53  if_eq     t1, 0, -> 65
  54  lookup    t2, r28, table 4
  55  and       t2, t1, t2
  56  if_none   t1, r25, -> 58
  57  and       t2, t1, r25
  58  best      t2, t2, table 1
  59  lookup    t2, t2, table 0
  60  holders   t2, played, t2
  61  next      seat, t0, t2, 0
  62  gather    played, won[seat]
  63  bump      tricks[seat], 1
  64  note      1, seat, t1
  65  jump      -> 22
  66  horizon
  67  set       seat, dealer
  68  set       t0, 2
  69  next      seat, seat, 15, 0
  70  load      t1, tricks[seat]
  71  lookup    t2, seat, table 5
  72  load      t2, tricks[t2]
  73  add       t1, t1, t2
  74  sub       t1, t1, 6
  75  if_lt     t1, 1, -> 81
  76  mul       t1, t1, 1
  77  note      2, seat, t1
  78  lookup    t2, seat, table 5
  79  bump      score[seat], t1
  80  bump      score[t2], t1
  81  sub       t0, t0, 1
  82  if_ge     t0, 1, -> 69
  83  add       deals_done, deals_done, 1
  84  leaders   t0, score, 15
  85  next      t1, dealer, t0, 0
  86  load      t1, score[t1]
  87  if_ge     t1, 5, -> 89
  88  jump      -> 95
  89  next      t1, dealer, t0, 0
  90  lookup    t1, t1, table 6
  91  clear     t1, t0, t1
  92  if_ne     t1, 0, -> 94
  93  end_game  win, t0
  94  end_game  draw, t0
  95  next      dealer, dealer, 15, 0
  96  end_deal
  97  jump      -> 0
; features
  98  load      t0, hand[seat]
  99  count     t1, t0, -1
 100  count     t2, t0, 0x1c001c001c001c00
 101  count     t2, t0, 0x7000700070007
 102  feature   0
 103  load      t2, score[seat]
 104  total     t3, score
 105  feature   t2
 106  feature   t3
 107  load      t2, won[seat]
 108  lookup    t3, seat, table 5
 109  load      t3, won[t3]
 110  add       t2, t2, t3
 111  tally     t2, -1
 112  union     t2, won
 113  tally     t2, -1
 114  min       t2, t1, 1
 115  feature   t1
 116  feature   t2
 117  tally     t0, 0x1000100010001
 118  tally     t0, 0x2000200020002
 119  tally     t0, 0x4000400040004
 120  tally     t0, 0x8000800080008
 121  tally     t0, 0x10001000100010
 122  tally     t0, 0x20002000200020
 123  tally     t0, 0x40004000400040
 124  tally     t0, 0x80008000800080
 125  tally     t0, 0x100010001000100
 126  tally     t0, 0x200020002000200
 127  tally     t0, 0x400040004000400
 128  tally     t0, 0x800080008000800
 129  tally     t0, 0x1000100010001000
 130  set       t1, 0
 131  set       t2, 0
 132  count     t3, t0, 0x1fff
 133  feature   t3
 134  min       t4, t3, 1
 135  add       t1, t1, t4
 136  mul       t3, t3, t3
 137  add       t2, t2, t3
 138  count     t3, t0, 0x1fff0000
 139  feature   t3
 140  min       t4, t3, 1
 141  add       t1, t1, t4
 142  mul       t3, t3, t3
 143  add       t2, t2, t3
 144  count     t3, t0, 0x1fff00000000
 145  feature   t3
 146  min       t4, t3, 1
 147  add       t1, t1, t4
 148  mul       t3, t3, t3
 149  add       t2, t2, t3
 150  count     t3, t0, 0x1fff000000000000
 151  feature   t3
 152  min       t4, t3, 1
 153  add       t1, t1, t4
 154  mul       t3, t3, t3
 155  add       t2, t2, t3
 156  feature   t1
 157  feature   t2
 158  tally     t0, r25
 159  and       t1, t0, r25
 160  set       t2, 0
 161  clear     t3, t0, r25
 162  sum       t3, t3, table 7
 163  sum       t1, t1, table 8
 164  add       t1, t3, t1
 165  add       t1, t1, t2
 166  union     t2, played
 167  load      t3, tricks[seat]
 168  load      t4, played[seat]
 169  set       t5, 0
 170  lookup    t6, r28, table 4
 171  and       t6, t2, t6
 172  if_none   t2, r25, -> 174
 173  and       t6, t2, r25
 174  best      t6, t6, table 1
 175  lookup    t6, t6, table 0
 176  if_none   t4, t6, -> 216
 177  best      t4, t4, table 1
 178  set       t5, 0x1fff1fff1fff1fff
 179  or        t0, t0, t2
 180  clear     t0, t5, t0
 181  union     t5, won
 182  clear     t0, t0, t5
 183  lookup    t5, t4, table 9
 184  lookup    t4, t4, table 4
 185  and       t5, t5, t4
 186  clear     t4, r25, t4
 187  or        t4, t5, t4
 188  lookup    t5, r28, table 4
 189  and       t5, t0, t5
 190  count     t6, t0, t4
 191  mul       t6, t6, 100
 192  count     t0, t0, -1
 193  div       t0, t6, t0
 194  count     t4, t5, t4
 195  mul       t4, t4, 100
 196  count     t6, t5, -1
 197  div       t4, t4, t6
 198  count     t5, t5, -1
 199  lookup    t5, t5, table 10
 200  sub       t0, t0, t4
 201  mul       t0, t0, t5
 202  div       t0, t0, 100
 203  add       t0, t0, t4
 204  mul       t0, t0, -1
 205  add       t0, t0, 100
 206  count     t4, t2, -1
 207  mul       t4, t4, -1
 208  add       t4, t4, 4
 209  set       t5, 100
 210  if_lt     t4, 1, -> 216
 211  set       t4, t4
 212  mul       t5, t5, t0
 213  div       t5, t5, 100
 214  sub       t4, t4, 1
 215  if_ge     t4, 1, -> 212
 216  total     t0, tricks
 217  feature   t3
 218  feature   t0
 219  feature   t5
 220  feature   t1
 221  load      t0, played[seat]
 222  lookup    t1, seat, table 5
 223  load      t1, played[t1]
 224  add       t0, t0, t1
 225  lookup    t1, r28, table 4
 226  and       t1, t2, t1
 227  if_none   t2, r25, -> 229
 228  and       t1, t2, r25
 229  best      t1, t1, table 1
 230  lookup    t1, t1, table 0
 231  count     t0, t0, t1
 232  min       t0, t0, 1
 233  load      t1, tricks[seat]
 234  lookup    t2, seat, table 5
 235  load      t2, tricks[t2]
 236  add       t1, t1, t2
 237  feature   t1
 238  feature   t0
 239  horizon
 240  jump      -> 98
