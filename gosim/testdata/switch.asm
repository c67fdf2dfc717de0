; bytecode 2: 4 players, 52 cards, 29 registers, 2 tables
   0  new_deal  stock
   1  set       t0, 15
   2  deal      stock, hand, 5, dealer, t0
   3  take      stock, turn_up, 1
   4  set       seat, dealer
   5  dealt     0
   6  move      turn_up, discard, -1
   7  set       to_follow, 63
   8  set       phase, 0
   9  set       to_follow, 63
  10  top       to_follow, discard
  11  set       r19, 0
  12  next      seat, dealer, 15, 0
  13  holders   t0, hand, -1
  14  if_ne     t0, 15, -> 163
  15  if_ge     r19, 4, -> 163
  16  if_eq     to_draw, 0, -> 39
  17  load      t0, hand[seat]
  18  or        t1, r21, 0
  19  and       t0, t0, t1
  20  note      0, seat, 0x1fff1fff1fff1fff
  21  set       t1, 1
  22  offer     "draw stock", t1, -> 24
  23  choose    "play" (untold), t0, -> 44
  24  set       t0, to_draw
  25  horizon
  26  if_ne     stock, 0, -> 33
  27  top       t1, discard
  28  lookup    t1, t1, table 0
  29  clear     t1, discard, t1
  30  note      1, seat, t1
  31  move      discard, stock, t1
  32  shuffle   stock
  33  take      stock, hand[seat], 1
  34  sub       t0, t0, 1
  35  if_ge     t0, 1, -> 25
  36  set       r22, 0
  37  set       to_draw, 0
  38  jump      -> 161
  39  if_eq     r22, 0, -> 43
  40  set       r22, 0
  41  note      2, seat, 0
  42  jump      -> 161
  43  jump      -> 71
  44  if_none   pick, 0, -> 48
  45  note      3, seat, 0
  46  set       r22, 0
  47  set       to_draw, 0
  48  set       r19, 0
  49  move      hand[seat], discard, pick
  50  set       to_follow, arg
  51  set       t0, pick
  52  if_none   t0, 0x1000100010001, -> 56
  53  note      4, seat, t0
  54  add       to_draw, to_draw, 2
  55  set       r21, 0x1000100010001
  56  if_none   t0, 0x400040004000400, -> 59
  57  note      5, seat, t0
  58  set       r22, 1
  59  if_none   t0, 0x1000100010001000, -> 63
  60  note      6, seat, t0
  61  set       t1, 1
  62  sub       reversed, t1, reversed
  63  if_none   t0, 0x40004000400040, -> 70
  64  load      t0, hand[seat]
  65  if_eq     t0, 0, -> 70
  66  set       t0, 15
  67  choose    "name", t0, same turn, -> 68
  68  mul       t0, arg, 16
  69  add       to_follow, t0, 13
  70  jump      -> 161
  71  add       r19, r19, 1
  72  if_unseen -> 78
  73  lookup    t0, to_follow, table 1
  74  or        t0, t0, 0x40004000400040
  75  set       t1, 0x1fff1fff1fff1fff
  76  clear     t0, t1, t0
  77  note      7, seat, t0
  78  load      t0, hand[seat]
  79  lookup    t1, to_follow, table 1
  80  or        t1, t1, 0x40004000400040
  81  and       t0, t0, t1
  82  choose    "play" (untold), t0, -> 132
  83  load      t0, hand[seat]
  84  if_eq     t0, 0, -> 161
  85  top       t0, discard
  86  lookup    t0, t0, table 0
  87  clear     t0, discard, t0
  88  or        t0, stock, t0
  89  count     t0, t0, -1
  90  min       t0, t0, 1
  91  if_eq     t0, 0, -> 125
  92  set       t0, 1
  93  choose    "draw stock", t0, -> 94
  94  if_unseen -> 98
  95  lookup    t0, to_follow, table 1
  96  or        t0, t0, 0x40004000400040
  97  show      hand[seat], t0
  98  set       r19, 0
  99  horizon
 100  if_ne     stock, 0, -> 107
 101  top       t0, discard
 102  lookup    t0, t0, table 0
 103  clear     t0, discard, t0
 104  note      1, seat, t0
 105  move      discard, stock, t0
 106  shuffle   stock
 107  take      stock, hand[seat], 1
 108  if_unseen -> 114
 109  lookup    t0, to_follow, table 1
 110  or        t0, t0, 0x40004000400040
 111  set       t1, 0x1fff1fff1fff1fff
 112  clear     t0, t1, t0
 113  note      7, seat, t0
 114  load      t0, hand[seat]
 115  lookup    t1, to_follow, table 1
 116  or        t1, t1, 0x40004000400040
 117  and       t0, t0, t1
 118  and       t0, t0, pick
 119  choose    "play" (untold), t0, same turn, -> 132
 120  if_unseen -> 124
 121  lookup    t0, to_follow, table 1
 122  or        t0, t0, 0x40004000400040
 123  show      hand[seat], t0
 124  jump      -> 161
 125  set       t0, 1
 126  choose    "pass", t0, -> 127
 127  if_unseen -> 131
 128  lookup    t0, to_follow, table 1
 129  or        t0, t0, 0x40004000400040
 130  show      hand[seat], t0
 131  jump      -> 161
 132  set       r19, 0
 133  move      hand[seat], discard, pick
 134  if_unseen -> 140
 135  lookup    t0, to_follow, table 1
 136  or        t0, t0, 0x40004000400040
 137  if_any    pick, t0, -> 140
 138  show      hand[seat], t0
 139  set       t0, 0x1fff1fff1fff1fff
 140  set       to_follow, arg
 141  set       t0, pick
 142  if_none   t0, 0x1000100010001, -> 146
 143  note      4, seat, t0
 144  add       to_draw, to_draw, 2
 145  set       r21, 0x1000100010001
 146  if_none   t0, 0x400040004000400, -> 149
 147  note      5, seat, t0
 148  set       r22, 1
 149  if_none   t0, 0x1000100010001000, -> 153
 150  note      6, seat, t0
 151  set       t1, 1
 152  sub       reversed, t1, reversed
 153  if_none   t0, 0x40004000400040, -> 160
 154  load      t0, hand[seat]
 155  if_eq     t0, 0, -> 160
 156  set       t0, 15
 157  choose    "name", t0, same turn, -> 158
 158  mul       t0, arg, 16
 159  add       to_follow, t0, 13
 160  jump      -> 161
 161  next      seat, seat, 15, reversed
 162  jump      -> 13
 163  set       r22, 0
 164  set       to_draw, 0
 165  set       reversed, 0
 166  horizon
 167  set       t0, 15
 168  holders   t1, hand, -1
 169  clear     t0, t0, t1
 170  next      seat, dealer, 15, 0
 171  set       t1, 15
 172  lookup    t2, seat, table 0
 173  if_none   t0, t2, -> 175
 174  bump      score[seat], 1
 175  each      t1, seat, 0, -> 172
 176  add       deals_done, deals_done, 1
 177  leaders   t0, score, 15
 178  next      t1, dealer, t0, 0
 179  load      t1, score[t1]
 180  if_ge     deals_done, 1, -> 182
 181  jump      -> 190
 182  next      t2, dealer, t0, 0
 183  lookup    t2, t2, table 0
 184  clear     t2, t0, t2
 185  if_ne     t2, 0, -> 187
 186  end_game  win, t0
 187  if_ne     t1, 0, -> 189
 188  end_game  capped, 0
 189  end_game  draw, t0
 190  next      dealer, dealer, 15, 0
 191  end_deal
 192  jump      -> 0
; features
 193  load      t0, hand[seat]
 194  count     t1, t0, -1
 195  count     t2, t0, 0x1c001c001c001c00
 196  count     t2, t0, 0x7000700070007
 197  mul       t2, t1, -1
 198  feature   t2
 199  load      t2, score[seat]
 200  total     t3, score
 201  feature   t2
 202  feature   t3
 203  min       t2, t1, 1
 204  feature   t1
 205  feature   t2
 206  tally     t0, 0x1000100010001
 207  tally     t0, 0x2000200020002
 208  tally     t0, 0x4000400040004
 209  tally     t0, 0x8000800080008
 210  tally     t0, 0x10001000100010
 211  tally     t0, 0x20002000200020
 212  tally     t0, 0x40004000400040
 213  tally     t0, 0x80008000800080
 214  tally     t0, 0x100010001000100
 215  tally     t0, 0x200020002000200
 216  tally     t0, 0x400040004000400
 217  tally     t0, 0x800080008000800
 218  tally     t0, 0x1000100010001000
 219  set       t1, 0
 220  set       t2, 0
 221  count     t3, t0, 0x1fff
 222  feature   t3
 223  min       t4, t3, 1
 224  add       t1, t1, t4
 225  mul       t3, t3, t3
 226  add       t2, t2, t3
 227  count     t3, t0, 0x1fff0000
 228  feature   t3
 229  min       t4, t3, 1
 230  add       t1, t1, t4
 231  mul       t3, t3, t3
 232  add       t2, t2, t3
 233  count     t3, t0, 0x1fff00000000
 234  feature   t3
 235  min       t4, t3, 1
 236  add       t1, t1, t4
 237  mul       t3, t3, t3
 238  add       t2, t2, t3
 239  count     t3, t0, 0x1fff000000000000
 240  feature   t3
 241  min       t4, t3, 1
 242  add       t1, t1, t4
 243  mul       t3, t3, t3
 244  add       t2, t2, t3
 245  feature   t1
 246  feature   t2
 247  lookup    t1, to_follow, table 1
 248  or        t1, t1, 0x40004000400040
 249  tally     t0, t1
 250  feature   r22
 251  feature   to_draw
 252  horizon
 253  jump      -> 193
