; bytecode 1: 2 players, 39 cards, 31 registers, 6 tables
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
  14  next      seat, dealer, 3, 0
  15  union     t0, hand
  16  if_eq     t0, 0, -> 96
  17  set       t0, seat
  18  set       t1, 3
  19  set       t2, seat
  20  if_eq     t1, 0, -> 31
  21  set       t3, 1
  22  next      t3, t2, 3, t3
  23  next      seat, t3, t1, 0
  24  set       t3, t1
  25  load      t4, hand[seat]
  26  choose    "play", t4, secret, -> 28
  27  jump      -> 29
  28  move      hand[seat], chosen[seat], pick
  29  each      t3, seat, 0, -> 25
  30  set       seat, t2
  31  horizon
  32  set       r21, t1
  33  load      t1, chosen[seat]
  34  if_eq     t1, 0, -> 38
  35  load      pick, chosen[seat]
  36  best      arg, pick, table 1
  37  move      chosen[seat], played[seat], pick
  38  each      r21, seat, 0, -> 33
  39  union     t1, played
  40  best      t1, t1, table 1
  41  lookup    t1, t1, table 2
  42  holders   t2, played, t1
  43  count     t1, t2, -1
  44  if_lt     t1, 2, -> 48
  45  gather    played, out_of_play
  46  move      table, out_of_play, -1
  47  set       t2, 0
  48  gather    played, spoils
  49  set       seat, t0
  50  lookup    t1, t0, table 0
  51  if_any    t1, t2, -> 53
  52  next      seat, t0, t2, 0
  53  count     t1, t2, -1
  54  if_lt     t1, 2, -> 76
  55  set       t1, t2
  56  set       t3, t2
  57  load      t4, hand[seat]
  58  count     t4, t4, -1
  59  if_ge     t4, 1, -> 63
  60  lookup    t4, seat, table 0
  61  clear     t1, t1, t4
  62  move      hand[seat], spoils, -1
  63  each      t3, seat, 0, -> 57
  64  set       seat, t0
  65  lookup    t3, t0, table 0
  66  if_any    t3, t2, -> 68
  67  next      seat, t0, t2, 0
  68  if_eq     t1, 0, -> 76
  69  set       seat, t0
  70  lookup    t2, t0, table 0
  71  if_any    t2, t1, -> 73
  72  next      seat, t0, t1, 0
  73  count     t2, t1, -1
  74  if_eq     t2, 1, -> 76
  75  jump      -> 19
  76  set       t0, spoils
  77  if_eq     t0, 0, -> 86
  78  show      spoils, -1
  79  move      spoils, won[seat], -1
  80  or        t0, t0, table
  81  move      table, won[seat], -1
  82  bump      tricks[seat], 1
  83  and       t0, t0, 0x1fff0000
  84  sum       t0, t0, table 1
  85  bump      score[seat], t0
  86  set       t0, 1
  87  count     t1, table, -1
  88  sub       t0, t0, t1
  89  if_lt     t0, 1, -> 95
  90  set       t0, t0
  91  horizon
  92  take      stock, table, 1
  93  sub       t0, t0, 1
  94  if_ge     t0, 1, -> 91
  95  jump      -> 15
  96  horizon
  97  add       deals_done, deals_done, 1
  98  leaders   t0, score, 3
  99  next      t1, dealer, t0, 0
 100  load      t1, score[t1]
 101  if_ge     deals_done, 1, -> 103
 102  jump      -> 109
 103  next      t1, dealer, t0, 0
 104  lookup    t1, t1, table 0
 105  clear     t1, t0, t1
 106  if_ne     t1, 0, -> 108
 107  end_game  win, t0
 108  end_game  draw, t0
 109  next      dealer, dealer, 3, 0
 110  end_deal
 111  jump      -> 0
; features
 112  load      t0, hand[seat]
 113  count     t1, t0, -1
 114  count     t2, t0, 0xe000e000e000e00
 115  count     t2, t0, 0x1003100310031003
 116  feature   0
 117  load      t2, score[seat]
 118  total     t3, score
 119  feature   t2
 120  feature   t3
 121  load      t2, won[seat]
 122  tally     t2, -1
 123  union     t2, won
 124  tally     t2, -1
 125  min       t2, t1, 1
 126  feature   t1
 127  feature   t2
 128  tally     t0, 0x1000100010001000
 129  tally     t0, 0x1000100010001
 130  tally     t0, 0x2000200020002
 131  tally     t0, 0x4000400040004
 132  tally     t0, 0x8000800080008
 133  tally     t0, 0x10001000100010
 134  tally     t0, 0x20002000200020
 135  tally     t0, 0x40004000400040
 136  tally     t0, 0x80008000800080
 137  tally     t0, 0x100010001000100
 138  tally     t0, 0x200020002000200
 139  tally     t0, 0x400040004000400
 140  tally     t0, 0x800080008000800
 141  set       t1, 0
 142  set       t2, 0
 143  count     t3, t0, 0x1fff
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
 155  count     t3, t0, 0x1fff0000
 156  feature   t3
 157  min       t4, t3, 1
 158  add       t1, t1, t4
 159  mul       t3, t3, t3
 160  add       t2, t2, t3
 161  feature   t1
 162  feature   t2
 163  and       t1, t0, 0x1fff0000
 164  sum       t1, t1, table 1
 165  feature   t1
 166  sum       t1, t0, table 3
 167  union     t2, played
 168  load      t3, tricks[seat]
 169  load      t4, played[seat]
 170  set       t5, 0
 171  best      t6, t2, table 1
 172  lookup    t6, t6, table 2
 173  if_none   t4, t6, -> 207
 174  best      t4, t4, table 1
 175  set       t5, 0x1fff00001fff1fff
 176  or        t0, t0, t2
 177  clear     t0, t5, t0
 178  union     t5, won
 179  clear     t0, t0, t5
 180  lookup    t4, t4, table 4
 181  count     t5, t0, t4
 182  mul       t5, t5, 100
 183  count     t6, t0, -1
 184  div       t5, t5, t6
 185  count     t4, t0, t4
 186  mul       t4, t4, 100
 187  count     t6, t0, -1
 188  div       t4, t4, t6
 189  count     t0, t0, -1
 190  lookup    t0, t0, table 5
 191  sub       t5, t5, t4
 192  mul       t0, t5, t0
 193  div       t0, t0, 100
 194  add       t0, t0, t4
 195  mul       t0, t0, -1
 196  add       t0, t0, 100
 197  count     t4, t2, -1
 198  mul       t4, t4, -1
 199  add       t4, t4, 2
 200  set       t5, 100
 201  if_lt     t4, 1, -> 207
 202  set       t4, t4
 203  mul       t5, t5, t0
 204  div       t5, t5, 100
 205  sub       t4, t4, 1
 206  if_ge     t4, 1, -> 203
 207  total     t0, tricks
 208  feature   t3
 209  feature   t0
 210  feature   t5
 211  feature   t1
 212  load      t0, chosen[seat]
 213  sum       t0, t0, table 1
 214  mul       t1, t0, t0
 215  feature   t1
 216  and       t1, table, 0x1fff0000
 217  sum       t1, t1, table 1
 218  mul       t0, t0, t1
 219  feature   t0
 220  and       t0, t2, 0x1fff0000
 221  sum       t0, t0, table 1
 222  mul       t1, t0, t5
 223  feature   t0
 224  feature   t1
 225  count     t0, stock, -1
 226  min       t0, t0, 1
 227  mul       t1, t3, t0
 228  mul       t0, t5, t0
 229  feature   t1
 230  feature   t0
 231  sum       t0, table, table 3
 232  mul       t0, t5, t0
 233  feature   t0
 234  horizon
 235  jump      -> 112
