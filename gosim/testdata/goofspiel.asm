; bytecode 2: 2 players, 39 cards, 32 registers, 6 tables
   0  new_deal  stock
   1  set       seat, 0
   2  lookup    t0, seat, table 0
   3  if_none   t0, 3, -> 6
   4  move      stock, shown, 0x1fff
   5  move      shown, hand[seat], -1
   6  set       seat, 1
   7  lookup    t0, seat, table 0
   8  if_none   t0, 3, -> 11
   9  move      stock, shown, 0x1fff000000000000
  10  move      shown, hand[seat], -1
  11  take      stock, table, 1
  12  set       seat, dealer
  13  dealt     0
  14  set       phase, 0
  15  next      seat, dealer, 3, 0
  16  union     t0, hand
  17  if_eq     t0, 0, -> 103
  18  set       t0, seat
  19  set       t1, 3
  20  set       t2, seat
  21  if_eq     t1, 0, -> 32
  22  set       t3, 1
  23  next      t3, t2, 3, t3
  24  next      seat, t3, t1, 0
  25  set       t3, t1
  26  load      t4, hand[seat]
  27  choose    "play" (untold), t4, secret, -> 29
  28  jump      -> 30
  29  move      hand[seat], chosen[seat], pick
  30  each      t3, seat, 0, -> 26
  31  set       seat, t2
  32  horizon
  33  set       r22, t1
  34  load      t1, chosen[seat]
  35  if_eq     t1, 0, -> 39
  36  load      pick, chosen[seat]
  37  best      arg, pick, table 1
  38  move      chosen[seat], played[seat], pick
  39  each      r22, seat, 0, -> 34
  40  union     t1, played
  41  best      t1, t1, table 1
  42  lookup    t1, t1, table 2
  43  holders   t2, played, t1
  44  if_unseen -> 48
  45  count     t1, t2, -1
  46  if_lt     t1, 2, -> 48
  47  note      0, seat, 0
  48  count     t1, t2, -1
  49  if_lt     t1, 2, -> 53
  50  gather    played, out_of_play
  51  move      table, out_of_play, -1
  52  set       t2, 0
  53  gather    played, spoils
  54  set       seat, t0
  55  lookup    t1, t0, table 0
  56  if_any    t1, t2, -> 58
  57  next      seat, t0, t2, 0
  58  count     t1, t2, -1
  59  if_lt     t1, 2, -> 81
  60  set       t1, t2
  61  set       t3, t2
  62  load      t4, hand[seat]
  63  count     t4, t4, -1
  64  if_ge     t4, 1, -> 68
  65  lookup    t4, seat, table 0
  66  clear     t1, t1, t4
  67  move      hand[seat], spoils, -1
  68  each      t3, seat, 0, -> 62
  69  set       seat, t0
  70  lookup    t3, t0, table 0
  71  if_any    t3, t2, -> 73
  72  next      seat, t0, t2, 0
  73  if_eq     t1, 0, -> 81
  74  set       seat, t0
  75  lookup    t2, t0, table 0
  76  if_any    t2, t1, -> 78
  77  next      seat, t0, t1, 0
  78  count     t2, t1, -1
  79  if_eq     t2, 1, -> 81
  80  jump      -> 20
  81  set       t0, spoils
  82  if_eq     t0, 0, -> 93
  83  show      spoils, -1
  84  move      spoils, won[seat], -1
  85  or        t0, t0, table
  86  move      table, won[seat], -1
  87  bump      tricks[seat], 1
  88  note      1, seat, t0
  89  and       t0, t0, 0x1fff0000
  90  sum       t0, t0, table 1
  91  note      2, seat, t0
  92  bump      score[seat], t0
  93  set       t0, 1
  94  count     t1, table, -1
  95  sub       t0, t0, t1
  96  if_lt     t0, 1, -> 102
  97  set       t0, t0
  98  horizon
  99  take      stock, table, 1
 100  sub       t0, t0, 1
 101  if_ge     t0, 1, -> 98
 102  jump      -> 16
 103  horizon
 104  add       deals_done, deals_done, 1
 105  leaders   t0, score, 3
 106  next      t1, dealer, t0, 0
 107  load      t1, score[t1]
 108  if_ge     deals_done, 1, -> 110
 109  jump      -> 116
 110  next      t1, dealer, t0, 0
 111  lookup    t1, t1, table 0
 112  clear     t1, t0, t1
 113  if_ne     t1, 0, -> 115
 114  end_game  win, t0
 115  end_game  draw, t0
 116  next      dealer, dealer, 3, 0
 117  end_deal
 118  jump      -> 0
; features
 119  load      t0, hand[seat]
 120  count     t1, t0, -1
 121  count     t2, t0, 0xe000e000e000e00
 122  count     t2, t0, 0x1003100310031003
 123  feature   0
 124  load      t2, score[seat]
 125  total     t3, score
 126  feature   t2
 127  feature   t3
 128  load      t2, won[seat]
 129  tally     t2, -1
 130  union     t2, won
 131  tally     t2, -1
 132  min       t2, t1, 1
 133  feature   t1
 134  feature   t2
 135  tally     t0, 0x1000100010001000
 136  tally     t0, 0x1000100010001
 137  tally     t0, 0x2000200020002
 138  tally     t0, 0x4000400040004
 139  tally     t0, 0x8000800080008
 140  tally     t0, 0x10001000100010
 141  tally     t0, 0x20002000200020
 142  tally     t0, 0x40004000400040
 143  tally     t0, 0x80008000800080
 144  tally     t0, 0x100010001000100
 145  tally     t0, 0x200020002000200
 146  tally     t0, 0x400040004000400
 147  tally     t0, 0x800080008000800
 148  set       t1, 0
 149  set       t2, 0
 150  count     t3, t0, 0x1fff
 151  feature   t3
 152  min       t4, t3, 1
 153  add       t1, t1, t4
 154  mul       t3, t3, t3
 155  add       t2, t2, t3
 156  count     t3, t0, 0x1fff000000000000
 157  feature   t3
 158  min       t4, t3, 1
 159  add       t1, t1, t4
 160  mul       t3, t3, t3
 161  add       t2, t2, t3
 162  count     t3, t0, 0x1fff0000
 163  feature   t3
 164  min       t4, t3, 1
 165  add       t1, t1, t4
 166  mul       t3, t3, t3
 167  add       t2, t2, t3
 168  feature   t1
 169  feature   t2
 170  and       t1, t0, 0x1fff0000
 171  sum       t1, t1, table 1
 172  feature   t1
 173  sum       t1, t0, table 3
 174  union     t2, played
 175  load      t3, tricks[seat]
 176  load      t4, played[seat]
 177  set       t5, 0
 178  best      t6, t2, table 1
 179  lookup    t6, t6, table 2
 180  if_none   t4, t6, -> 214
 181  best      t4, t4, table 1
 182  set       t5, 0x1fff00001fff1fff
 183  or        t0, t0, t2
 184  clear     t0, t5, t0
 185  union     t5, won
 186  clear     t0, t0, t5
 187  lookup    t4, t4, table 4
 188  count     t5, t0, t4
 189  mul       t5, t5, 100
 190  count     t6, t0, -1
 191  div       t5, t5, t6
 192  count     t4, t0, t4
 193  mul       t4, t4, 100
 194  count     t6, t0, -1
 195  div       t4, t4, t6
 196  count     t0, t0, -1
 197  lookup    t0, t0, table 5
 198  sub       t5, t5, t4
 199  mul       t0, t5, t0
 200  div       t0, t0, 100
 201  add       t0, t0, t4
 202  mul       t0, t0, -1
 203  add       t0, t0, 100
 204  count     t4, t2, -1
 205  mul       t4, t4, -1
 206  add       t4, t4, 2
 207  set       t5, 100
 208  if_lt     t4, 1, -> 214
 209  set       t4, t4
 210  mul       t5, t5, t0
 211  div       t5, t5, 100
 212  sub       t4, t4, 1
 213  if_ge     t4, 1, -> 210
 214  total     t0, tricks
 215  feature   t3
 216  feature   t0
 217  feature   t5
 218  feature   t1
 219  load      t0, chosen[seat]
 220  sum       t0, t0, table 1
 221  mul       t1, t0, t0
 222  feature   t1
 223  and       t1, table, 0x1fff0000
 224  sum       t1, t1, table 1
 225  mul       t0, t0, t1
 226  feature   t0
 227  and       t0, t2, 0x1fff0000
 228  sum       t0, t0, table 1
 229  mul       t1, t0, t5
 230  feature   t0
 231  feature   t1
 232  count     t0, stock, -1
 233  min       t0, t0, 1
 234  mul       t1, t3, t0
 235  mul       t0, t5, t0
 236  feature   t1
 237  feature   t0
 238  sum       t0, table, table 3
 239  mul       t0, t5, t0
 240  feature   t0
 241  horizon
 242  jump      -> 119
