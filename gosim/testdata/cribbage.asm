; bytecode 1: 2 players, 52 cards, 34 registers, 5 tables
   0  new_deal  stock
   1  set       t0, 3
   2  deal      stock, hand, 6, dealer, t0
   3  set       seat, dealer
   4  dealt     0
   5  set       t0, 0
   6  mod       t1, deals_done, 1
   7  if_ne     t1, 0, -> 9
   8  set       t0, -1
   9  if_eq     t0, 0, -> 33
  10  set       t1, 1
  11  next      seat, t1, 3, 0
  12  set       t1, 3
  13  set       t2, 2
  14  load      t3, hand[seat]
  15  choose    "pass", t3, secret, same turn, -> 17
  16  jump      -> 18
  17  move      hand[seat], passing[seat], pick
  18  sub       t2, t2, 1
  19  if_ge     t2, 1, -> 14
  20  each      t1, seat, 0, -> 13
  21  if_ne     t0, -1, -> 24
  22  gather    passing, crib
  23  jump      -> 33
  24  next      seat, dealer, 3, 0
  25  set       t1, 3
  26  set       t2, seat
  27  set       t3, t0
  28  next      t2, t2, 3, 0
  29  sub       t3, t3, 1
  30  if_ge     t3, 1, -> 28
  31  move      passing[seat], hand[t2], -1
  32  each      t1, seat, 0, -> 26
  33  set       t0, table
  34  horizon
  35  take      stock, table, 1
  36  set       seat, dealer
  37  lookup    t1, dealer, table 0
  38  and       t1, t1, 3
  39  if_eq     t1, 0, -> 48
  40  if_eq     table, t0, -> 48
  41  clear     t0, table, t0
  42  if_none   t0, 0x200020002000200, -> 48
  43  bump      score[seat], 2
  44  load      t0, score[seat]
  45  if_lt     t0, 121, -> 48
  46  lookup    t0, seat, table 0
  47  end_game  win, t0
  48  set       r18, 0
  49  next      seat, dealer, 3, 0
  50  union     t0, hand
  51  if_eq     t0, 0, -> 116
  52  if_ge     r18, 2, -> 116
  53  lookup    t0, seat, table 0
  54  or        passed, passed, t0
  55  add       r18, r18, 1
  56  load      t0, hand[seat]
  57  lookup    t1, total, table 1
  58  and       t0, t0, t1
  59  choose    "play", t0, -> 68
  60  load      t0, hand[seat]
  61  if_eq     t0, 0, -> 82
  62  set       t0, 1
  63  choose    "pass", t0, -> 64
  64  if_unseen -> 67
  65  lookup    t0, total, table 1
  66  show      hand[seat], t0
  67  jump      -> 82
  68  set       r18, 0
  69  move      hand[seat], count, pick
  70  lookup    last_to_play, seat, table 0
  71  clear     passed, passed, last_to_play
  72  bump      r22[seat], pick
  73  sum       t0, pick, table 2
  74  add       total, total, t0
  75  peg       t0, count, counting 0, table 3
  76  bump      score[seat], t0
  77  load      t0, score[seat]
  78  if_lt     t0, 121, -> 81
  79  lookup    t0, seat, table 0
  80  end_game  win, t0
  81  jump      -> 82
  82  holders   t0, hand, -1
  83  clear     t1, t0, passed
  84  if_eq     total, 31, -> 89
  85  if_eq     last_to_play, 0, -> 89
  86  if_eq     t1, 0, -> 89
  87  next      seat, seat, t1, 0
  88  jump      -> 115
  89  if_eq     last_to_play, 0, -> 97
  90  next      seat, dealer, last_to_play, 0
  91  set       r18, 0
  92  bump      score[seat], 1
  93  load      t1, score[seat]
  94  if_lt     t1, 121, -> 97
  95  lookup    t0, seat, table 0
  96  end_game  win, t0
  97  set       t1, 3
  98  prefer    t0, t1, t0
  99  set       last_to_play, 0
 100  set       passed, 0
 101  set       total, 0
 102  set       t1, seat
 103  set       t2, 3
 104  if_eq     t2, 0, -> 114
 105  set       t3, 1
 106  next      t3, t1, 3, t3
 107  next      seat, t3, t2, 0
 108  set       t2, t2
 109  load      t3, r22[seat]
 110  move      count, won[seat], t3
 111  store     r22[seat], 0
 112  each      t2, seat, 0, -> 109
 113  set       seat, t1
 114  next      seat, seat, t0, 0
 115  jump      -> 50
 116  set       last_to_play, 0
 117  set       passed, 0
 118  set       total, 0
 119  set       t0, seat
 120  set       t1, 3
 121  if_eq     t1, 0, -> 131
 122  set       t2, 1
 123  next      t2, t0, 3, t2
 124  next      seat, t2, t1, 0
 125  set       t1, t1
 126  load      t2, r22[seat]
 127  move      count, won[seat], t2
 128  store     r22[seat], 0
 129  each      t1, seat, 0, -> 126
 130  set       seat, t0
 131  horizon
 132  next      seat, dealer, 3, 0
 133  set       t0, 3
 134  show      won[seat], -1
 135  load      t1, won[seat]
 136  or        t2, t1, table
 137  or        t2, 0, table
 138  combine   t1, t1, t2, 0, counting 1, table 3
 139  store     r24[seat], t1
 140  mul       t1, t1, 2
 141  store     r26[seat], t1
 142  each      t0, seat, 0, -> 134
 143  next      seat, dealer, 3, 0
 144  set       t0, 3
 145  load      t1, r24[seat]
 146  bump      score[seat], t1
 147  load      t1, score[seat]
 148  if_lt     t1, 121, -> 151
 149  lookup    t0, seat, table 0
 150  end_game  win, t0
 151  each      t0, seat, 0, -> 145
 152  if_eq     crib, 0, -> 163
 153  show      crib, -1
 154  or        t0, crib, table
 155  set       t0, 1
 156  or        t1, 0, table
 157  combine   t0, crib, t1, t0, counting 1, table 3
 158  bump      score[dealer], t0
 159  load      t0, score[dealer]
 160  if_lt     t0, 121, -> 163
 161  lookup    t0, dealer, table 0
 162  end_game  win, t0
 163  leaders   t0, r26, 3
 164  horizon
 165  add       deals_done, deals_done, 1
 166  leaders   t0, score, 3
 167  next      t1, dealer, t0, 0
 168  load      t1, score[t1]
 169  if_ge     t1, 121, -> 171
 170  jump      -> 177
 171  next      t1, dealer, t0, 0
 172  lookup    t1, t1, table 0
 173  clear     t1, t0, t1
 174  if_ne     t1, 0, -> 176
 175  end_game  win, t0
 176  end_game  draw, t0
 177  next      dealer, dealer, 3, 0
 178  end_deal
 179  jump      -> 0
; features
 180  load      t0, hand[seat]
 181  count     t1, t0, -1
 182  count     t2, t0, 0xe000e000e000e00
 183  count     t2, t0, 0x1003100310031003
 184  load      t2, r22[seat]
 185  or        t2, t0, t2
 186  load      t3, won[seat]
 187  or        t2, t3, t2
 188  or        t3, t2, table
 189  or        t3, 0, table
 190  combine   t2, t2, t3, 0, counting 1, table 3
 191  feature   t2
 192  load      t3, score[seat]
 193  total     t4, score
 194  feature   t3
 195  feature   t4
 196  load      t3, won[seat]
 197  tally     t3, -1
 198  union     t3, won
 199  tally     t3, -1
 200  min       t3, t1, 1
 201  feature   t1
 202  feature   t3
 203  tally     t0, 0x1000100010001000
 204  tally     t0, 0x1000100010001
 205  tally     t0, 0x2000200020002
 206  tally     t0, 0x4000400040004
 207  tally     t0, 0x8000800080008
 208  tally     t0, 0x10001000100010
 209  tally     t0, 0x20002000200020
 210  tally     t0, 0x40004000400040
 211  tally     t0, 0x80008000800080
 212  tally     t0, 0x100010001000100
 213  tally     t0, 0x200020002000200
 214  tally     t0, 0x400040004000400
 215  tally     t0, 0x800080008000800
 216  set       t1, 0
 217  set       t3, 0
 218  count     t4, t0, 0x1fff
 219  feature   t4
 220  min       t5, t4, 1
 221  add       t1, t1, t5
 222  mul       t4, t4, t4
 223  add       t3, t3, t4
 224  count     t4, t0, 0x1fff0000
 225  feature   t4
 226  min       t5, t4, 1
 227  add       t1, t1, t5
 228  mul       t4, t4, t4
 229  add       t3, t3, t4
 230  count     t4, t0, 0x1fff00000000
 231  feature   t4
 232  min       t5, t4, 1
 233  add       t1, t1, t5
 234  mul       t4, t4, t4
 235  add       t3, t3, t4
 236  count     t4, t0, 0x1fff000000000000
 237  feature   t4
 238  min       t5, t4, 1
 239  add       t1, t1, t5
 240  mul       t4, t4, t4
 241  add       t3, t3, t4
 242  feature   t1
 243  feature   t3
 244  lookup    t1, total, table 1
 245  tally     t0, t1
 246  clear     t0, t1, t0
 247  tally     t0, 0x1fff1fff1fff1fff
 248  lookup    t0, total, table 4
 249  feature   t0
 250  feature   t2
 251  horizon
 252  jump      -> 180
