; bytecode 1: 4 players, 52 cards, 41 registers, 11 tables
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
  18  set       phase, 0
  19  set       to_follow, 63
  20  next      seat, dealer, 15, 0
  21  union     t0, hand
  22  if_eq     t0, 0, -> 65
  23  set       t0, seat
  24  set       r28, 63
  25  set       to_follow, 63
  26  set       r29, 15
  27  if_unseen -> 34
  28  lookup    t1, to_follow, table 3
  29  load      t2, hand[seat]
  30  if_none   t2, t1, -> 34
  31  set       t2, 0x1fff1fff1fff1fff
  32  clear     t1, t2, t1
  33  note      0, seat, t1
  34  load      t1, hand[seat]
  35  lookup    t2, to_follow, table 3
  36  prefer    t1, t1, t2
  37  choose    "play", t1, -> 39
  38  jump      -> 49
  39  move      hand[seat], played[seat], pick
  40  if_unseen -> 45
  41  lookup    t1, to_follow, table 3
  42  if_any    pick, t1, -> 45
  43  show      hand[seat], t1
  44  set       t1, 0x1fff1fff1fff1fff
  45  if_ne     r28, 63, -> 48
  46  set       r28, arg
  47  set       to_follow, arg
  48  jump      -> 49
  49  each      r29, seat, 0, -> 27
  50  set       seat, t0
  51  union     t1, played
  52  if_eq     t1, 0, -> 64
  53  lookup    t2, r28, table 4
  54  and       t2, t1, t2
  55  if_none   t1, r25, -> 57
  56  and       t2, t1, r25
  57  best      t2, t2, table 1
  58  lookup    t2, t2, table 0
  59  holders   t2, played, t2
  60  next      seat, t0, t2, 0
  61  gather    played, won[seat]
  62  bump      tricks[seat], 1
  63  note      1, seat, t1
  64  jump      -> 21
  65  horizon
  66  set       seat, dealer
  67  set       t0, 2
  68  next      seat, seat, 15, 0
  69  load      t1, tricks[seat]
  70  lookup    t2, seat, table 5
  71  load      t2, tricks[t2]
  72  add       t1, t1, t2
  73  sub       t1, t1, 6
  74  if_lt     t1, 1, -> 80
  75  mul       t1, t1, 1
  76  note      2, seat, t1
  77  lookup    t2, seat, table 5
  78  bump      score[seat], t1
  79  bump      score[t2], t1
  80  sub       t0, t0, 1
  81  if_ge     t0, 1, -> 68
  82  add       deals_done, deals_done, 1
  83  leaders   t0, score, 15
  84  next      t1, dealer, t0, 0
  85  load      t1, score[t1]
  86  if_ge     t1, 5, -> 88
  87  jump      -> 94
  88  next      t1, dealer, t0, 0
  89  lookup    t1, t1, table 6
  90  clear     t1, t0, t1
  91  if_ne     t1, 0, -> 93
  92  end_game  win, t0
  93  end_game  draw, t0
  94  next      dealer, dealer, 15, 0
  95  end_deal
  96  jump      -> 0
; features
  97  load      t0, hand[seat]
  98  count     t1, t0, -1
  99  count     t2, t0, 0x1c001c001c001c00
 100  count     t2, t0, 0x7000700070007
 101  feature   0
 102  load      t2, score[seat]
 103  total     t3, score
 104  feature   t2
 105  feature   t3
 106  load      t2, won[seat]
 107  lookup    t3, seat, table 5
 108  load      t3, won[t3]
 109  add       t2, t2, t3
 110  tally     t2, -1
 111  union     t2, won
 112  tally     t2, -1
 113  min       t2, t1, 1
 114  feature   t1
 115  feature   t2
 116  tally     t0, 0x1000100010001
 117  tally     t0, 0x2000200020002
 118  tally     t0, 0x4000400040004
 119  tally     t0, 0x8000800080008
 120  tally     t0, 0x10001000100010
 121  tally     t0, 0x20002000200020
 122  tally     t0, 0x40004000400040
 123  tally     t0, 0x80008000800080
 124  tally     t0, 0x100010001000100
 125  tally     t0, 0x200020002000200
 126  tally     t0, 0x400040004000400
 127  tally     t0, 0x800080008000800
 128  tally     t0, 0x1000100010001000
 129  set       t1, 0
 130  set       t2, 0
 131  count     t3, t0, 0x1fff
 132  feature   t3
 133  min       t4, t3, 1
 134  add       t1, t1, t4
 135  mul       t3, t3, t3
 136  add       t2, t2, t3
 137  count     t3, t0, 0x1fff0000
 138  feature   t3
 139  min       t4, t3, 1
 140  add       t1, t1, t4
 141  mul       t3, t3, t3
 142  add       t2, t2, t3
 143  count     t3, t0, 0x1fff00000000
 144  feature   t3
 145  min       t4, t3, 1
 146  add       t1, t1, t4
 147  mul       t3, t3, t3
 148  add       t2, t2, t3
 149  count     t3, t0, 0x1fff000000000000
 150  feature   t3
 151  min       t4, t3, 1
 152  add       t1, t1, t4
 153  mul       t3, t3, t3
 154  add       t2, t2, t3
 155  feature   t1
 156  feature   t2
 157  tally     t0, r25
 158  and       t1, t0, r25
 159  set       t2, 0
 160  clear     t3, t0, r25
 161  sum       t3, t3, table 7
 162  sum       t1, t1, table 8
 163  add       t1, t3, t1
 164  add       t1, t1, t2
 165  union     t2, played
 166  load      t3, tricks[seat]
 167  load      t4, played[seat]
 168  set       t5, 0
 169  lookup    t6, r28, table 4
 170  and       t6, t2, t6
 171  if_none   t2, r25, -> 173
 172  and       t6, t2, r25
 173  best      t6, t6, table 1
 174  lookup    t6, t6, table 0
 175  if_none   t4, t6, -> 215
 176  best      t4, t4, table 1
 177  set       t5, 0x1fff1fff1fff1fff
 178  or        t0, t0, t2
 179  clear     t0, t5, t0
 180  union     t5, won
 181  clear     t0, t0, t5
 182  lookup    t5, t4, table 9
 183  lookup    t4, t4, table 4
 184  and       t5, t5, t4
 185  clear     t4, r25, t4
 186  or        t4, t5, t4
 187  lookup    t5, r28, table 4
 188  and       t5, t0, t5
 189  count     t6, t0, t4
 190  mul       t6, t6, 100
 191  count     t0, t0, -1
 192  div       t0, t6, t0
 193  count     t4, t5, t4
 194  mul       t4, t4, 100
 195  count     t6, t5, -1
 196  div       t4, t4, t6
 197  count     t5, t5, -1
 198  lookup    t5, t5, table 10
 199  sub       t0, t0, t4
 200  mul       t0, t0, t5
 201  div       t0, t0, 100
 202  add       t0, t0, t4
 203  mul       t0, t0, -1
 204  add       t0, t0, 100
 205  count     t4, t2, -1
 206  mul       t4, t4, -1
 207  add       t4, t4, 4
 208  set       t5, 100
 209  if_lt     t4, 1, -> 215
 210  set       t4, t4
 211  mul       t5, t5, t0
 212  div       t5, t5, 100
 213  sub       t4, t4, 1
 214  if_ge     t4, 1, -> 211
 215  total     t0, tricks
 216  feature   t3
 217  feature   t0
 218  feature   t5
 219  feature   t1
 220  load      t0, played[seat]
 221  lookup    t1, seat, table 5
 222  load      t1, played[t1]
 223  add       t0, t0, t1
 224  lookup    t1, r28, table 4
 225  and       t1, t2, t1
 226  if_none   t2, r25, -> 228
 227  and       t1, t2, r25
 228  best      t1, t1, table 1
 229  lookup    t1, t1, table 0
 230  count     t0, t0, t1
 231  min       t0, t0, 1
 232  load      t1, tricks[seat]
 233  lookup    t2, seat, table 5
 234  load      t2, tricks[t2]
 235  add       t1, t1, t2
 236  feature   t1
 237  feature   t0
 238  horizon
 239  jump      -> 97
