; bytecode 2: 2 players, 52 cards, 35 registers, 5 tables
   0  new_deal  stock
   1  set       t0, 3
   2  deal      stock, hand, 6, dealer, t0
   3  set       seat, dealer
   4  dealt     0
   5  set       phase, 0
   6  set       t0, 0
   7  mod       t1, deals_done, 1
   8  if_ne     t1, 0, -> 10
   9  set       t0, -1
  10  if_eq     t0, 0, -> 34
  11  set       t1, 1
  12  next      seat, t1, 3, 0
  13  set       t1, 3
  14  set       t2, 2
  15  load      t3, hand[seat]
  16  choose    "pass" (untold), t3, secret, same turn, -> 18
  17  jump      -> 19
  18  move      hand[seat], passing[seat], pick
  19  sub       t2, t2, 1
  20  if_ge     t2, 1, -> 15
  21  each      t1, seat, 0, -> 14
  22  if_ne     t0, -1, -> 25
  23  gather    passing, crib
  24  jump      -> 34
  25  next      seat, dealer, 3, 0
  26  set       t1, 3
  27  set       t2, seat
  28  set       t3, t0
  29  next      t2, t2, 3, 0
  30  sub       t3, t3, 1
  31  if_ge     t3, 1, -> 29
  32  move      passing[seat], hand[t2], -1
  33  each      t1, seat, 0, -> 27
  34  set       phase, 1
  35  set       t0, table
  36  horizon
  37  take      stock, table, 1
  38  set       seat, dealer
  39  lookup    t1, dealer, table 0
  40  and       t1, t1, 3
  41  if_eq     t1, 0, -> 52
  42  if_eq     table, t0, -> 52
  43  clear     t0, table, t0
  44  if_none   t0, 0x200020002000200, -> 52
  45  note      0, seat, t0
  46  note      1, seat, 2
  47  bump      score[seat], 2
  48  load      t0, score[seat]
  49  if_lt     t0, 121, -> 52
  50  lookup    t0, seat, table 0
  51  end_game  win, t0
  52  set       phase, 2
  53  set       r19, 0
  54  next      seat, dealer, 3, 0
  55  union     t0, hand
  56  if_eq     t0, 0, -> 130
  57  if_ge     r19, 2, -> 130
  58  lookup    t0, seat, table 0
  59  or        passed, passed, t0
  60  add       r19, r19, 1
  61  if_unseen -> 66
  62  lookup    t0, total, table 1
  63  set       t1, 0x1fff1fff1fff1fff
  64  clear     t0, t1, t0
  65  note      2, seat, t0
  66  load      t0, hand[seat]
  67  lookup    t1, total, table 1
  68  and       t0, t0, t1
  69  choose    "play" (untold), t0, -> 78
  70  load      t0, hand[seat]
  71  if_eq     t0, 0, -> 94
  72  set       t0, 1
  73  choose    "pass", t0, -> 74
  74  if_unseen -> 77
  75  lookup    t0, total, table 1
  76  show      hand[seat], t0
  77  jump      -> 94
  78  set       r19, 0
  79  move      hand[seat], count, pick
  80  lookup    last_to_play, seat, table 0
  81  clear     passed, passed, last_to_play
  82  bump      r23[seat], pick
  83  sum       t0, pick, table 2
  84  add       total, total, t0
  85  note      3, seat, total
  86  peg       t0, count, counting 0, table 3
  87  note      4, seat, t0
  88  bump      score[seat], t0
  89  load      t0, score[seat]
  90  if_lt     t0, 121, -> 93
  91  lookup    t0, seat, table 0
  92  end_game  win, t0
  93  jump      -> 94
  94  holders   t0, hand, -1
  95  clear     t1, t0, passed
  96  if_eq     total, 31, -> 101
  97  if_eq     last_to_play, 0, -> 101
  98  if_eq     t1, 0, -> 101
  99  next      seat, seat, t1, 0
 100  jump      -> 129
 101  if_eq     last_to_play, 0, -> 110
 102  next      seat, dealer, last_to_play, 0
 103  set       r19, 0
 104  note      5, seat, 1
 105  bump      score[seat], 1
 106  load      t1, score[seat]
 107  if_lt     t1, 121, -> 110
 108  lookup    t0, seat, table 0
 109  end_game  win, t0
 110  set       t1, 3
 111  prefer    t1, t1, t0
 112  set       last_to_play, 0
 113  set       passed, 0
 114  set       total, 0
 115  set       t2, seat
 116  set       t3, 3
 117  if_eq     t3, 0, -> 127
 118  set       t4, 1
 119  next      t4, t2, 3, t4
 120  next      seat, t4, t3, 0
 121  set       t3, t3
 122  load      t4, r23[seat]
 123  move      count, won[seat], t4
 124  store     r23[seat], 0
 125  each      t3, seat, 0, -> 122
 126  set       seat, t2
 127  next      seat, seat, t1, 0
 128  note      6, seat, t0
 129  jump      -> 55
 130  set       last_to_play, 0
 131  set       passed, 0
 132  set       total, 0
 133  set       t0, seat
 134  set       t1, 3
 135  if_eq     t1, 0, -> 145
 136  set       t2, 1
 137  next      t2, t0, 3, t2
 138  next      seat, t2, t1, 0
 139  set       t1, t1
 140  load      t2, r23[seat]
 141  move      count, won[seat], t2
 142  store     r23[seat], 0
 143  each      t1, seat, 0, -> 140
 144  set       seat, t0
 145  set       phase, 3
 146  horizon
 147  next      seat, dealer, 3, 0
 148  set       t0, 3
 149  show      won[seat], -1
 150  load      t1, won[seat]
 151  or        t2, t1, table
 152  or        t2, 0, table
 153  combine   t1, t1, t2, 0, counting 1, table 3
 154  note      7, seat, t1
 155  store     r25[seat], t1
 156  mul       t1, t1, 2
 157  store     r27[seat], t1
 158  each      t0, seat, 0, -> 149
 159  next      seat, dealer, 3, 0
 160  set       t0, 3
 161  load      t1, r25[seat]
 162  note      8, seat, t1
 163  bump      score[seat], t1
 164  load      t1, score[seat]
 165  if_lt     t1, 121, -> 168
 166  lookup    t0, seat, table 0
 167  end_game  win, t0
 168  each      t0, seat, 0, -> 161
 169  if_eq     crib, 0, -> 181
 170  show      crib, -1
 171  or        t0, crib, table
 172  set       t0, 1
 173  or        t1, 0, table
 174  combine   t0, crib, t1, t0, counting 1, table 3
 175  note      9, dealer, t0
 176  bump      score[dealer], t0
 177  load      t0, score[dealer]
 178  if_lt     t0, 121, -> 181
 179  lookup    t0, dealer, table 0
 180  end_game  win, t0
 181  leaders   t0, r27, 3
 182  horizon
 183  add       deals_done, deals_done, 1
 184  leaders   t0, score, 3
 185  next      t1, dealer, t0, 0
 186  load      t1, score[t1]
 187  if_ge     t1, 121, -> 189
 188  jump      -> 195
 189  next      t1, dealer, t0, 0
 190  lookup    t1, t1, table 0
 191  clear     t1, t0, t1
 192  if_ne     t1, 0, -> 194
 193  end_game  win, t0
 194  end_game  draw, t0
 195  next      dealer, dealer, 3, 0
 196  end_deal
 197  jump      -> 0
; features
 198  load      t0, hand[seat]
 199  count     t1, t0, -1
 200  count     t2, t0, 0xe000e000e000e00
 201  count     t2, t0, 0x1003100310031003
 202  load      t2, r23[seat]
 203  or        t2, t0, t2
 204  load      t3, won[seat]
 205  or        t2, t3, t2
 206  or        t3, t2, table
 207  or        t3, 0, table
 208  combine   t2, t2, t3, 0, counting 1, table 3
 209  feature   t2
 210  load      t3, score[seat]
 211  total     t4, score
 212  feature   t3
 213  feature   t4
 214  load      t3, won[seat]
 215  tally     t3, -1
 216  union     t3, won
 217  tally     t3, -1
 218  min       t3, t1, 1
 219  feature   t1
 220  feature   t3
 221  tally     t0, 0x1000100010001000
 222  tally     t0, 0x1000100010001
 223  tally     t0, 0x2000200020002
 224  tally     t0, 0x4000400040004
 225  tally     t0, 0x8000800080008
 226  tally     t0, 0x10001000100010
 227  tally     t0, 0x20002000200020
 228  tally     t0, 0x40004000400040
 229  tally     t0, 0x80008000800080
 230  tally     t0, 0x100010001000100
 231  tally     t0, 0x200020002000200
 232  tally     t0, 0x400040004000400
 233  tally     t0, 0x800080008000800
 234  set       t1, 0
 235  set       t3, 0
 236  count     t4, t0, 0x1fff
 237  feature   t4
 238  min       t5, t4, 1
 239  add       t1, t1, t5
 240  mul       t4, t4, t4
 241  add       t3, t3, t4
 242  count     t4, t0, 0x1fff0000
 243  feature   t4
 244  min       t5, t4, 1
 245  add       t1, t1, t5
 246  mul       t4, t4, t4
 247  add       t3, t3, t4
 248  count     t4, t0, 0x1fff00000000
 249  feature   t4
 250  min       t5, t4, 1
 251  add       t1, t1, t5
 252  mul       t4, t4, t4
 253  add       t3, t3, t4
 254  count     t4, t0, 0x1fff000000000000
 255  feature   t4
 256  min       t5, t4, 1
 257  add       t1, t1, t5
 258  mul       t4, t4, t4
 259  add       t3, t3, t4
 260  feature   t1
 261  feature   t3
 262  lookup    t1, total, table 1
 263  tally     t0, t1
 264  clear     t0, t1, t0
 265  tally     t0, 0x1fff1fff1fff1fff
 266  lookup    t0, total, table 4
 267  feature   t0
 268  feature   t2
 269  horizon
 270  jump      -> 198
