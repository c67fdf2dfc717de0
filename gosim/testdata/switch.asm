; bytecode 1: 4 players, 52 cards, 29 registers, 2 tables
   0  new_deal  stock
   1  set       t0, 15
   2  deal      stock, hand, 5, dealer, t0
   3  take      stock, turn_up, 1
   4  set       seat, dealer
   5  dealt     0
   6  move      turn_up, discard, -1
   7  set       phase, 0
   8  set       to_follow, 63
   9  top       to_follow, discard
  10  set       r18, 0
  11  next      seat, dealer, 15, 0
  12  holders   t0, hand, -1
  13  if_ne     t0, 15, -> 162
  14  if_ge     r18, 4, -> 162
  15  if_eq     to_draw, 0, -> 38
  16  load      t0, hand[seat]
  17  or        t1, r21, 0
  18  and       t0, t0, t1
  19  note      0, seat, 0x1fff1fff1fff1fff
  20  set       t1, 1
  21  offer     "draw stock", t1, -> 23
  22  choose    "play", t0, -> 43
  23  set       t0, to_draw
  24  horizon
  25  if_ne     stock, 0, -> 32
  26  top       t1, discard
  27  lookup    t1, t1, table 0
  28  clear     t1, discard, t1
  29  note      1, seat, t1
  30  move      discard, stock, t1
  31  shuffle   stock
  32  take      stock, hand[seat], 1
  33  sub       t0, t0, 1
  34  if_ge     t0, 1, -> 24
  35  set       r22, 0
  36  set       to_draw, 0
  37  jump      -> 160
  38  if_eq     r22, 0, -> 42
  39  set       r22, 0
  40  note      2, seat, 0
  41  jump      -> 160
  42  jump      -> 70
  43  if_none   pick, 0, -> 47
  44  note      3, seat, 0
  45  set       r22, 0
  46  set       to_draw, 0
  47  set       r18, 0
  48  move      hand[seat], discard, pick
  49  set       to_follow, arg
  50  set       t0, pick
  51  if_none   t0, 0x1000100010001, -> 55
  52  note      4, seat, t0
  53  add       to_draw, to_draw, 2
  54  set       r21, 0x1000100010001
  55  if_none   t0, 0x400040004000400, -> 58
  56  note      5, seat, t0
  57  set       r22, 1
  58  if_none   t0, 0x1000100010001000, -> 62
  59  note      6, seat, t0
  60  set       t1, 1
  61  sub       reversed, t1, reversed
  62  if_none   t0, 0x40004000400040, -> 69
  63  load      t0, hand[seat]
  64  if_eq     t0, 0, -> 69
  65  set       t0, 15
  66  choose    "name", t0, same turn, -> 67
  67  mul       t0, arg, 16
  68  add       to_follow, t0, 13
  69  jump      -> 160
  70  add       r18, r18, 1
  71  if_unseen -> 77
  72  lookup    t0, to_follow, table 1
  73  or        t0, t0, 0x40004000400040
  74  set       t1, 0x1fff1fff1fff1fff
  75  clear     t0, t1, t0
  76  note      7, seat, t0
  77  load      t0, hand[seat]
  78  lookup    t1, to_follow, table 1
  79  or        t1, t1, 0x40004000400040
  80  and       t0, t0, t1
  81  choose    "play", t0, -> 131
  82  load      t0, hand[seat]
  83  if_eq     t0, 0, -> 160
  84  top       t0, discard
  85  lookup    t0, t0, table 0
  86  clear     t0, discard, t0
  87  or        t0, stock, t0
  88  count     t0, t0, -1
  89  min       t0, t0, 1
  90  if_eq     t0, 0, -> 124
  91  set       t0, 1
  92  choose    "draw stock", t0, -> 93
  93  if_unseen -> 97
  94  lookup    t0, to_follow, table 1
  95  or        t0, t0, 0x40004000400040
  96  show      hand[seat], t0
  97  set       r18, 0
  98  horizon
  99  if_ne     stock, 0, -> 106
 100  top       t0, discard
 101  lookup    t0, t0, table 0
 102  clear     t0, discard, t0
 103  note      1, seat, t0
 104  move      discard, stock, t0
 105  shuffle   stock
 106  take      stock, hand[seat], 1
 107  if_unseen -> 113
 108  lookup    t0, to_follow, table 1
 109  or        t0, t0, 0x40004000400040
 110  set       t1, 0x1fff1fff1fff1fff
 111  clear     t0, t1, t0
 112  note      7, seat, t0
 113  load      t0, hand[seat]
 114  lookup    t1, to_follow, table 1
 115  or        t1, t1, 0x40004000400040
 116  and       t0, t0, t1
 117  and       t0, t0, pick
 118  choose    "play", t0, same turn, -> 131
 119  if_unseen -> 123
 120  lookup    t0, to_follow, table 1
 121  or        t0, t0, 0x40004000400040
 122  show      hand[seat], t0
 123  jump      -> 160
 124  set       t0, 1
 125  choose    "pass", t0, -> 126
 126  if_unseen -> 130
 127  lookup    t0, to_follow, table 1
 128  or        t0, t0, 0x40004000400040
 129  show      hand[seat], t0
 130  jump      -> 160
 131  set       r18, 0
 132  move      hand[seat], discard, pick
 133  if_unseen -> 139
 134  lookup    t0, to_follow, table 1
 135  or        t0, t0, 0x40004000400040
 136  if_any    pick, t0, -> 139
 137  show      hand[seat], t0
 138  set       t0, 0x1fff1fff1fff1fff
 139  set       to_follow, arg
 140  set       t0, pick
 141  if_none   t0, 0x1000100010001, -> 145
 142  note      4, seat, t0
 143  add       to_draw, to_draw, 2
 144  set       r21, 0x1000100010001
 145  if_none   t0, 0x400040004000400, -> 148
 146  note      5, seat, t0
 147  set       r22, 1
 148  if_none   t0, 0x1000100010001000, -> 152
 149  note      6, seat, t0
 150  set       t1, 1
 151  sub       reversed, t1, reversed
 152  if_none   t0, 0x40004000400040, -> 159
 153  load      t0, hand[seat]
 154  if_eq     t0, 0, -> 159
 155  set       t0, 15
 156  choose    "name", t0, same turn, -> 157
 157  mul       t0, arg, 16
 158  add       to_follow, t0, 13
 159  jump      -> 160
 160  next      seat, seat, 15, reversed
 161  jump      -> 12
 162  set       r22, 0
 163  set       to_draw, 0
 164  set       reversed, 0
 165  horizon
 166  set       t0, 15
 167  holders   t1, hand, -1
 168  clear     t0, t0, t1
 169  next      seat, dealer, 15, 0
 170  set       t1, 15
 171  lookup    t2, seat, table 0
 172  if_none   t0, t2, -> 174
 173  bump      score[seat], 1
 174  each      t1, seat, 0, -> 171
 175  add       deals_done, deals_done, 1
 176  leaders   t0, score, 15
 177  next      t1, dealer, t0, 0
 178  load      t1, score[t1]
 179  if_ge     deals_done, 1, -> 181
 180  jump      -> 189
 181  next      t2, dealer, t0, 0
 182  lookup    t2, t2, table 0
 183  clear     t2, t0, t2
 184  if_ne     t2, 0, -> 186
 185  end_game  win, t0
 186  if_ne     t1, 0, -> 188
 187  end_game  capped, 0
 188  end_game  draw, t0
 189  next      dealer, dealer, 15, 0
 190  end_deal
 191  jump      -> 0
; features
 192  load      t0, hand[seat]
 193  count     t1, t0, -1
 194  count     t2, t0, 0x1c001c001c001c00
 195  count     t2, t0, 0x7000700070007
 196  mul       t2, t1, -1
 197  feature   t2
 198  load      t2, score[seat]
 199  total     t3, score
 200  feature   t2
 201  feature   t3
 202  min       t2, t1, 1
 203  feature   t1
 204  feature   t2
 205  tally     t0, 0x1000100010001
 206  tally     t0, 0x2000200020002
 207  tally     t0, 0x4000400040004
 208  tally     t0, 0x8000800080008
 209  tally     t0, 0x10001000100010
 210  tally     t0, 0x20002000200020
 211  tally     t0, 0x40004000400040
 212  tally     t0, 0x80008000800080
 213  tally     t0, 0x100010001000100
 214  tally     t0, 0x200020002000200
 215  tally     t0, 0x400040004000400
 216  tally     t0, 0x800080008000800
 217  tally     t0, 0x1000100010001000
 218  set       t1, 0
 219  set       t2, 0
 220  count     t3, t0, 0x1fff
 221  feature   t3
 222  min       t4, t3, 1
 223  add       t1, t1, t4
 224  mul       t3, t3, t3
 225  add       t2, t2, t3
 226  count     t3, t0, 0x1fff0000
 227  feature   t3
 228  min       t4, t3, 1
 229  add       t1, t1, t4
 230  mul       t3, t3, t3
 231  add       t2, t2, t3
 232  count     t3, t0, 0x1fff00000000
 233  feature   t3
 234  min       t4, t3, 1
 235  add       t1, t1, t4
 236  mul       t3, t3, t3
 237  add       t2, t2, t3
 238  count     t3, t0, 0x1fff000000000000
 239  feature   t3
 240  min       t4, t3, 1
 241  add       t1, t1, t4
 242  mul       t3, t3, t3
 243  add       t2, t2, t3
 244  feature   t1
 245  feature   t2
 246  lookup    t1, to_follow, table 1
 247  or        t1, t1, 0x40004000400040
 248  tally     t0, t1
 249  feature   r22
 250  feature   to_draw
 251  horizon
 252  jump      -> 192
