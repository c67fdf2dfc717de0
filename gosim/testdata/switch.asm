; bytecode 1: 4 players, 52 cards, 28 registers, 2 tables
   0  new_deal  stock
   1  set       t0, 15
   2  deal      stock, hand, 5, dealer, t0
   3  take      stock, turn_up, 1
   4  set       seat, dealer
   5  dealt     0
   6  move      turn_up, discard, -1
   7  set       to_follow, 63
   8  top       to_follow, discard
   9  set       r17, 0
  10  next      seat, dealer, 15, 0
  11  holders   t0, hand, -1
  12  if_ne     t0, 15, -> 138
  13  if_ge     r17, 4, -> 138
  14  if_eq     to_draw, 0, -> 35
  15  load      t0, hand[seat]
  16  or        t1, r20, 0
  17  and       t0, t0, t1
  18  set       t1, 1
  19  offer     "draw stock", t1, -> 21
  20  choose    "play", t0, -> 39
  21  set       t0, to_draw
  22  horizon
  23  if_ne     stock, 0, -> 29
  24  top       t1, discard
  25  lookup    t1, t1, table 0
  26  clear     t1, discard, t1
  27  move      discard, stock, t1
  28  shuffle   stock
  29  take      stock, hand[seat], 1
  30  sub       t0, t0, 1
  31  if_ge     t0, 1, -> 22
  32  set       r21, 0
  33  set       to_draw, 0
  34  jump      -> 136
  35  if_eq     r21, 0, -> 38
  36  set       r21, 0
  37  jump      -> 136
  38  jump      -> 62
  39  if_none   pick, 0, -> 42
  40  set       r21, 0
  41  set       to_draw, 0
  42  set       r17, 0
  43  move      hand[seat], discard, pick
  44  set       to_follow, arg
  45  set       t0, pick
  46  if_none   t0, 0x1000100010001, -> 49
  47  add       to_draw, to_draw, 2
  48  set       r20, 0x1000100010001
  49  if_none   t0, 0x400040004000400, -> 51
  50  set       r21, 1
  51  if_none   t0, 0x1000100010001000, -> 54
  52  set       t1, 1
  53  sub       reversed, t1, reversed
  54  if_none   t0, 0x40004000400040, -> 61
  55  load      t0, hand[seat]
  56  if_eq     t0, 0, -> 61
  57  set       t0, 15
  58  choose    "name", t0, same turn, -> 59
  59  mul       t0, arg, 16
  60  add       to_follow, t0, 13
  61  jump      -> 136
  62  add       r17, r17, 1
  63  load      t0, hand[seat]
  64  lookup    t1, to_follow, table 1
  65  or        t1, t1, 0x40004000400040
  66  and       t0, t0, t1
  67  choose    "play", t0, -> 110
  68  load      t0, hand[seat]
  69  if_eq     t0, 0, -> 136
  70  top       t0, discard
  71  lookup    t0, t0, table 0
  72  clear     t0, discard, t0
  73  or        t0, stock, t0
  74  count     t0, t0, -1
  75  min       t0, t0, 1
  76  if_eq     t0, 0, -> 103
  77  set       t0, 1
  78  choose    "draw stock", t0, -> 79
  79  if_unseen -> 83
  80  lookup    t0, to_follow, table 1
  81  or        t0, t0, 0x40004000400040
  82  show      hand[seat], t0
  83  set       r17, 0
  84  horizon
  85  if_ne     stock, 0, -> 91
  86  top       t0, discard
  87  lookup    t0, t0, table 0
  88  clear     t0, discard, t0
  89  move      discard, stock, t0
  90  shuffle   stock
  91  take      stock, hand[seat], 1
  92  load      t0, hand[seat]
  93  lookup    t1, to_follow, table 1
  94  or        t1, t1, 0x40004000400040
  95  and       t0, t0, t1
  96  and       t0, t0, pick
  97  choose    "play", t0, same turn, -> 110
  98  if_unseen -> 102
  99  lookup    t0, to_follow, table 1
 100  or        t0, t0, 0x40004000400040
 101  show      hand[seat], t0
 102  jump      -> 136
 103  set       t0, 1
 104  choose    "pass", t0, -> 105
 105  if_unseen -> 109
 106  lookup    t0, to_follow, table 1
 107  or        t0, t0, 0x40004000400040
 108  show      hand[seat], t0
 109  jump      -> 136
 110  set       r17, 0
 111  move      hand[seat], discard, pick
 112  if_unseen -> 118
 113  lookup    t0, to_follow, table 1
 114  or        t0, t0, 0x40004000400040
 115  if_any    pick, t0, -> 118
 116  show      hand[seat], t0
 117  set       t0, 0x1fff1fff1fff1fff
 118  set       to_follow, arg
 119  set       t0, pick
 120  if_none   t0, 0x1000100010001, -> 123
 121  add       to_draw, to_draw, 2
 122  set       r20, 0x1000100010001
 123  if_none   t0, 0x400040004000400, -> 125
 124  set       r21, 1
 125  if_none   t0, 0x1000100010001000, -> 128
 126  set       t1, 1
 127  sub       reversed, t1, reversed
 128  if_none   t0, 0x40004000400040, -> 135
 129  load      t0, hand[seat]
 130  if_eq     t0, 0, -> 135
 131  set       t0, 15
 132  choose    "name", t0, same turn, -> 133
 133  mul       t0, arg, 16
 134  add       to_follow, t0, 13
 135  jump      -> 136
 136  next      seat, seat, 15, reversed
 137  jump      -> 11
 138  set       r21, 0
 139  set       to_draw, 0
 140  set       reversed, 0
 141  horizon
 142  set       t0, 15
 143  holders   t1, hand, -1
 144  clear     t0, t0, t1
 145  next      seat, dealer, 15, 0
 146  set       t1, 15
 147  lookup    t2, seat, table 0
 148  if_none   t0, t2, -> 150
 149  bump      score[seat], 1
 150  each      t1, seat, 0, -> 147
 151  add       deals_done, deals_done, 1
 152  leaders   t0, score, 15
 153  next      t1, dealer, t0, 0
 154  load      t1, score[t1]
 155  if_ge     deals_done, 1, -> 157
 156  jump      -> 165
 157  next      t2, dealer, t0, 0
 158  lookup    t2, t2, table 0
 159  clear     t2, t0, t2
 160  if_ne     t2, 0, -> 162
 161  end_game  win, t0
 162  if_ne     t1, 0, -> 164
 163  end_game  capped, 0
 164  end_game  draw, t0
 165  next      dealer, dealer, 15, 0
 166  end_deal
 167  jump      -> 0
; features
 168  load      t0, hand[seat]
 169  count     t1, t0, -1
 170  count     t2, t0, 0x1c001c001c001c00
 171  count     t2, t0, 0x7000700070007
 172  mul       t2, t1, -1
 173  feature   t2
 174  load      t2, score[seat]
 175  total     t3, score
 176  feature   t2
 177  feature   t3
 178  min       t2, t1, 1
 179  feature   t1
 180  feature   t2
 181  tally     t0, 0x1000100010001
 182  tally     t0, 0x2000200020002
 183  tally     t0, 0x4000400040004
 184  tally     t0, 0x8000800080008
 185  tally     t0, 0x10001000100010
 186  tally     t0, 0x20002000200020
 187  tally     t0, 0x40004000400040
 188  tally     t0, 0x80008000800080
 189  tally     t0, 0x100010001000100
 190  tally     t0, 0x200020002000200
 191  tally     t0, 0x400040004000400
 192  tally     t0, 0x800080008000800
 193  tally     t0, 0x1000100010001000
 194  set       t1, 0
 195  set       t2, 0
 196  count     t3, t0, 0x1fff
 197  feature   t3
 198  min       t4, t3, 1
 199  add       t1, t1, t4
 200  mul       t3, t3, t3
 201  add       t2, t2, t3
 202  count     t3, t0, 0x1fff0000
 203  feature   t3
 204  min       t4, t3, 1
 205  add       t1, t1, t4
 206  mul       t3, t3, t3
 207  add       t2, t2, t3
 208  count     t3, t0, 0x1fff00000000
 209  feature   t3
 210  min       t4, t3, 1
 211  add       t1, t1, t4
 212  mul       t3, t3, t3
 213  add       t2, t2, t3
 214  count     t3, t0, 0x1fff000000000000
 215  feature   t3
 216  min       t4, t3, 1
 217  add       t1, t1, t4
 218  mul       t3, t3, t3
 219  add       t2, t2, t3
 220  feature   t1
 221  feature   t2
 222  lookup    t1, to_follow, table 1
 223  or        t1, t1, 0x40004000400040
 224  tally     t0, t1
 225  feature   r21
 226  feature   to_draw
 227  horizon
 228  jump      -> 168
