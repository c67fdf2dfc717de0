; bytecode 1: 4 players, 52 cards, 40 registers, 11 tables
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
  19  next      seat, dealer, 15, 0
  20  union     t0, hand
  21  if_eq     t0, 0, -> 56
  22  set       t0, seat
  23  set       r27, 63
  24  set       to_follow, 63
  25  set       r28, 15
  26  load      t1, hand[seat]
  27  lookup    t2, to_follow, table 3
  28  prefer    t1, t1, t2
  29  choose    "play", t1, -> 31
  30  jump      -> 41
  31  move      hand[seat], played[seat], pick
  32  if_unseen -> 37
  33  lookup    t1, to_follow, table 3
  34  if_any    pick, t1, -> 37
  35  show      hand[seat], t1
  36  set       t1, 0x1fff1fff1fff1fff
  37  if_ne     r27, 63, -> 40
  38  set       r27, arg
  39  set       to_follow, arg
  40  jump      -> 41
  41  each      r28, seat, 0, -> 26
  42  set       seat, t0
  43  union     t1, played
  44  if_eq     t1, 0, -> 55
  45  lookup    t2, r27, table 4
  46  and       t2, t1, t2
  47  if_none   t1, r25, -> 49
  48  and       t2, t1, r25
  49  best      t1, t2, table 1
  50  lookup    t1, t1, table 0
  51  holders   t1, played, t1
  52  next      seat, t0, t1, 0
  53  gather    played, won[seat]
  54  bump      tricks[seat], 1
  55  jump      -> 20
  56  horizon
  57  set       seat, dealer
  58  set       t0, 2
  59  next      seat, seat, 15, 0
  60  load      t1, tricks[seat]
  61  lookup    t2, seat, table 5
  62  load      t2, tricks[t2]
  63  add       t1, t1, t2
  64  sub       t1, t1, 6
  65  if_lt     t1, 1, -> 70
  66  mul       t1, t1, 1
  67  lookup    t2, seat, table 5
  68  bump      score[seat], t1
  69  bump      score[t2], t1
  70  sub       t0, t0, 1
  71  if_ge     t0, 1, -> 59
  72  add       deals_done, deals_done, 1
  73  leaders   t0, score, 15
  74  next      t1, dealer, t0, 0
  75  load      t1, score[t1]
  76  if_ge     t1, 5, -> 78
  77  jump      -> 84
  78  next      t1, dealer, t0, 0
  79  lookup    t1, t1, table 6
  80  clear     t1, t0, t1
  81  if_ne     t1, 0, -> 83
  82  end_game  win, t0
  83  end_game  draw, t0
  84  next      dealer, dealer, 15, 0
  85  end_deal
  86  jump      -> 0
; features
  87  load      t0, hand[seat]
  88  count     t1, t0, -1
  89  count     t2, t0, 0x1c001c001c001c00
  90  count     t2, t0, 0x7000700070007
  91  feature   0
  92  load      t2, score[seat]
  93  total     t3, score
  94  feature   t2
  95  feature   t3
  96  load      t2, won[seat]
  97  lookup    t3, seat, table 5
  98  load      t3, won[t3]
  99  add       t2, t2, t3
 100  tally     t2, -1
 101  union     t2, won
 102  tally     t2, -1
 103  min       t2, t1, 1
 104  feature   t1
 105  feature   t2
 106  tally     t0, 0x1000100010001
 107  tally     t0, 0x2000200020002
 108  tally     t0, 0x4000400040004
 109  tally     t0, 0x8000800080008
 110  tally     t0, 0x10001000100010
 111  tally     t0, 0x20002000200020
 112  tally     t0, 0x40004000400040
 113  tally     t0, 0x80008000800080
 114  tally     t0, 0x100010001000100
 115  tally     t0, 0x200020002000200
 116  tally     t0, 0x400040004000400
 117  tally     t0, 0x800080008000800
 118  tally     t0, 0x1000100010001000
 119  set       t1, 0
 120  set       t2, 0
 121  count     t3, t0, 0x1fff
 122  feature   t3
 123  min       t4, t3, 1
 124  add       t1, t1, t4
 125  mul       t3, t3, t3
 126  add       t2, t2, t3
 127  count     t3, t0, 0x1fff0000
 128  feature   t3
 129  min       t4, t3, 1
 130  add       t1, t1, t4
 131  mul       t3, t3, t3
 132  add       t2, t2, t3
 133  count     t3, t0, 0x1fff00000000
 134  feature   t3
 135  min       t4, t3, 1
 136  add       t1, t1, t4
 137  mul       t3, t3, t3
 138  add       t2, t2, t3
 139  count     t3, t0, 0x1fff000000000000
 140  feature   t3
 141  min       t4, t3, 1
 142  add       t1, t1, t4
 143  mul       t3, t3, t3
 144  add       t2, t2, t3
 145  feature   t1
 146  feature   t2
 147  tally     t0, r25
 148  and       t1, t0, r25
 149  set       t2, 0
 150  clear     t3, t0, r25
 151  sum       t3, t3, table 7
 152  sum       t1, t1, table 8
 153  add       t1, t3, t1
 154  add       t1, t1, t2
 155  union     t2, played
 156  load      t3, tricks[seat]
 157  load      t4, played[seat]
 158  set       t5, 0
 159  lookup    t6, r27, table 4
 160  and       t6, t2, t6
 161  if_none   t2, r25, -> 163
 162  and       t6, t2, r25
 163  best      t6, t6, table 1
 164  lookup    t6, t6, table 0
 165  if_none   t4, t6, -> 205
 166  best      t4, t4, table 1
 167  set       t5, 0x1fff1fff1fff1fff
 168  or        t0, t0, t2
 169  clear     t0, t5, t0
 170  union     t5, won
 171  clear     t0, t0, t5
 172  lookup    t5, t4, table 9
 173  lookup    t4, t4, table 4
 174  and       t5, t5, t4
 175  clear     t4, r25, t4
 176  or        t4, t5, t4
 177  lookup    t5, r27, table 4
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
 188  lookup    t5, t5, table 10
 189  sub       t0, t0, t4
 190  mul       t0, t0, t5
 191  div       t0, t0, 100
 192  add       t0, t0, t4
 193  mul       t0, t0, -1
 194  add       t0, t0, 100
 195  count     t4, t2, -1
 196  mul       t4, t4, -1
 197  add       t4, t4, 4
 198  set       t5, 100
 199  if_lt     t4, 1, -> 205
 200  set       t4, t4
 201  mul       t5, t5, t0
 202  div       t5, t5, 100
 203  sub       t4, t4, 1
 204  if_ge     t4, 1, -> 201
 205  total     t0, tricks
 206  feature   t3
 207  feature   t0
 208  feature   t5
 209  feature   t1
 210  load      t0, played[seat]
 211  lookup    t1, seat, table 5
 212  load      t1, played[t1]
 213  add       t0, t0, t1
 214  lookup    t1, r27, table 4
 215  and       t1, t2, t1
 216  if_none   t2, r25, -> 218
 217  and       t1, t2, r25
 218  best      t1, t1, table 1
 219  lookup    t1, t1, table 0
 220  count     t0, t0, t1
 221  min       t0, t0, 1
 222  load      t1, tricks[seat]
 223  lookup    t2, seat, table 5
 224  load      t2, tricks[t2]
 225  add       t1, t1, t2
 226  feature   t1
 227  feature   t0
 228  horizon
 229  jump      -> 87
