; bytecode 2: 2 players, 52 cards, 31 registers, 11 tables
   0  new_deal  stock
   1  set       t0, 3
   2  deal      stock, hand, 10, dealer, t0
   3  take      stock, turn_up, 1
   4  set       seat, dealer
   5  dealt     0
   6  move      turn_up, discard, -1
   7  set       phase, 0
   8  next      seat, dealer, 3, 0
   9  holders   t0, hand, -1
  10  if_ne     t0, 3, -> 104
  11  top       t0, discard
  12  lookup    t0, t0, table 0
  13  clear     t0, discard, t0
  14  if_eq     stock_turned, 0, -> 16
  15  set       t0, 0
  16  or        t0, stock, t0
  17  count     t0, t0, -1
  18  if_ge     t0, 1, -> 20
  19  jump      -> 104
  20  set       r16, 0
  21  set       r17, 0
  22  load      t0, hand[seat]
  23  top       t0, discard
  24  lookup    t0, t0, table 0
  25  clear     t0, discard, t0
  26  if_eq     stock_turned, 0, -> 28
  27  set       t0, 0
  28  or        t0, stock, t0
  29  count     t0, t0, -1
  30  min       t0, t0, 1
  31  load      t1, hand[seat]
  32  count     t1, discard, -1
  33  min       t1, t1, 1
  34  offer     "draw stock", t0, -> 37
  35  choose    "draw discard", t1, -> 55
  36  jump      -> 59
  37  horizon
  38  if_ne     stock, 0, -> 52
  39  top       t0, discard
  40  lookup    t0, t0, table 0
  41  clear     t0, discard, t0
  42  if_eq     stock_turned, 0, -> 44
  43  set       t0, 0
  44  note      0, seat, t0
  45  if_eq     t0, 0, -> 52
  46  top       t0, discard
  47  lookup    t0, t0, table 0
  48  count     t1, discard, -1
  49  take      discard, stock, t1
  50  move      stock, discard, t0
  51  set       stock_turned, 1
  52  take      stock, hand[seat], 1
  53  set       r17, 1
  54  jump      -> 59
  55  take      discard, hand[seat], 1
  56  set       r17, 1
  57  or        r16, r16, pick
  58  jump      -> 59
  59  load      t0, hand[seat]
  60  having    t1, t0, 3, table 1
  61  set       t2, t0
  62  set       t3, 2
  63  spread    t2, t2, table 2
  64  and       t2, t0, t2
  65  sub       t3, t3, 1
  66  if_ge     t3, 1, -> 63
  67  load      t0, hand[seat]
  68  spread    t3, sets, table 1
  69  and       t3, t0, t3
  70  spread    t4, runs, table 3
  71  and       t0, t0, t4
  72  load      t4, hand[seat]
  73  clear     t4, t4, r16
  74  note      1, seat, r16
  75  offer     "set" (untold), t1, -> 81
  76  offer     "run" (untold), t2, -> 92
  77  offer     "add" (untold), t3, -> 95
  78  offer     "extend" (untold), t0, -> 97
  79  choose    "discard" (untold), t4, same turn, -> 99
  80  jump      -> 102
  81  lookup    t0, arg, table 1
  82  move      hand[seat], sets, pick
  83  set       t1, 2
  84  load      t2, hand[seat]
  85  and       t2, t2, t0
  86  choose    "set" (untold), t2, same turn, -> 87
  87  move      hand[seat], sets, pick
  88  sub       t1, t1, 1
  89  if_ge     t1, 1, -> 84
  90  and       t0, sets, t0
  91  jump      -> 59
  92  lookup    t0, arg, table 4
  93  move      hand[seat], runs, t0
  94  jump      -> 59
  95  move      hand[seat], sets, pick
  96  jump      -> 59
  97  move      hand[seat], runs, pick
  98  jump      -> 59
  99  move      hand[seat], discard, pick
 100  set       r17, 0
 101  jump      -> 102
 102  next      seat, seat, 3, 0
 103  jump      -> 9
 104  set       phase, 1
 105  horizon
 106  next      seat, dealer, 3, 0
 107  set       t0, 3
 108  show      hand[seat], -1
 109  load      t1, hand[seat]
 110  sum       t1, t1, table 5
 111  note      2, seat, t1
 112  store     r19[seat], t1
 113  mul       t1, t1, -2
 114  store     r21[seat], t1
 115  each      t0, seat, 0, -> 108
 116  leaders   t0, r21, 3
 117  next      t1, dealer, t0, 0
 118  load      t1, r19[t1]
 119  set       t2, 0
 120  next      seat, dealer, 3, 0
 121  set       t3, 3
 122  load      t4, r19[seat]
 123  sub       t4, t4, t1
 124  add       t2, t2, t4
 125  each      t3, seat, 0, -> 122
 126  next      seat, dealer, t0, 0
 127  set       t0, t0
 128  note      3, seat, t2
 129  bump      score[seat], t2
 130  each      t0, seat, 0, -> 128
 131  horizon
 132  add       deals_done, deals_done, 1
 133  leaders   t0, score, 3
 134  next      t1, dealer, t0, 0
 135  load      t1, score[t1]
 136  if_ge     deals_done, 10, -> 139
 137  if_ge     t1, 100, -> 139
 138  jump      -> 145
 139  next      t1, dealer, t0, 0
 140  lookup    t1, t1, table 0
 141  clear     t1, t0, t1
 142  if_ne     t1, 0, -> 144
 143  end_game  win, t0
 144  end_game  draw, t0
 145  next      dealer, dealer, 3, 0
 146  end_deal
 147  jump      -> 0
; features
 148  load      t0, hand[seat]
 149  if_eq     r17, 0, -> 168
 150  if_eq     t0, 0, -> 168
 151  set       t1, t0
 152  set       t2, 0x1fff1fff1fff1fff
 153  set       t3, t1
 154  if_eq     t3, 0, -> 168
 155  mul       t4, t3, -1
 156  and       t4, t3, t4
 157  clear     t3, t3, t4
 158  clear     t5, t1, t4
 159  spread    t6, sets, table 1
 160  spread    t7, runs, table 3
 161  or        t6, t6, t7
 162  clear     t5, t5, t6
 163  deadwood  t5, t5, 0, table 6
 164  if_ge     t5, t2, -> 167
 165  set       t2, t5
 166  clear     t0, t1, t4
 167  jump      -> 154
 168  count     t1, t0, -1
 169  count     t2, t0, 0xe000e000e000e00
 170  count     t2, t0, 0x1003100310031003
 171  sum       t2, t0, table 5
 172  spread    t3, sets, table 1
 173  spread    t4, runs, table 3
 174  or        t3, t3, t4
 175  clear     t3, t0, t3
 176  deadwood  t3, t3, 0, table 6
 177  mul       t3, t3, -1
 178  sub       t3, t3, t1
 179  feature   t3
 180  load      t3, score[seat]
 181  total     t4, score
 182  feature   t3
 183  feature   t4
 184  min       t3, t1, 1
 185  feature   t1
 186  feature   t3
 187  tally     t0, 0x1000100010001000
 188  tally     t0, 0x1000100010001
 189  tally     t0, 0x2000200020002
 190  tally     t0, 0x4000400040004
 191  tally     t0, 0x8000800080008
 192  tally     t0, 0x10001000100010
 193  tally     t0, 0x20002000200020
 194  tally     t0, 0x40004000400040
 195  tally     t0, 0x80008000800080
 196  tally     t0, 0x100010001000100
 197  tally     t0, 0x200020002000200
 198  tally     t0, 0x400040004000400
 199  tally     t0, 0x800080008000800
 200  set       t1, 0
 201  set       t3, 0
 202  count     t4, t0, 0x1fff
 203  feature   t4
 204  min       t5, t4, 1
 205  add       t1, t1, t5
 206  mul       t4, t4, t4
 207  add       t3, t3, t4
 208  count     t4, t0, 0x1fff0000
 209  feature   t4
 210  min       t5, t4, 1
 211  add       t1, t1, t5
 212  mul       t4, t4, t4
 213  add       t3, t3, t4
 214  count     t4, t0, 0x1fff00000000
 215  feature   t4
 216  min       t5, t4, 1
 217  add       t1, t1, t5
 218  mul       t4, t4, t4
 219  add       t3, t3, t4
 220  count     t4, t0, 0x1fff000000000000
 221  feature   t4
 222  min       t5, t4, 1
 223  add       t1, t1, t5
 224  mul       t4, t4, t4
 225  add       t3, t3, t4
 226  feature   t1
 227  feature   t3
 228  having    t1, t0, 2, table 1
 229  tally     t1, -1
 230  having    t1, t0, 3, table 1
 231  tally     t1, -1
 232  spread    t1, t0, table 7
 233  tally     t1, -1
 234  spread    t1, t0, table 8
 235  tally     t0, t1
 236  spread    t1, t0, table 9
 237  tally     t0, t1
 238  spread    t1, sets, table 1
 239  spread    t3, runs, table 3
 240  or        t1, t1, t3
 241  clear     t1, t0, t1
 242  deadwood  t1, t1, 0, table 6
 243  spread    t3, sets, table 1
 244  spread    t4, runs, table 3
 245  or        t3, t3, t4
 246  clear     t0, t0, t3
 247  deadwood  t0, t0, 0, table 10
 248  feature   t1
 249  feature   t0
 250  feature   t2
 251  horizon
 252  jump      -> 148
