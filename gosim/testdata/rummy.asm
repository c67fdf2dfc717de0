; bytecode 1: 2 players, 52 cards, 30 registers, 11 tables
   0  new_deal  stock
   1  set       t0, 3
   2  deal      stock, hand, 10, dealer, t0
   3  take      stock, turn_up, 1
   4  set       seat, dealer
   5  dealt     0
   6  move      turn_up, discard, -1
   7  next      seat, dealer, 3, 0
   8  holders   t0, hand, -1
   9  if_ne     t0, 3, -> 101
  10  top       t0, discard
  11  lookup    t0, t0, table 0
  12  clear     t0, discard, t0
  13  if_eq     stock_turned, 0, -> 15
  14  set       t0, 0
  15  or        t0, stock, t0
  16  count     t0, t0, -1
  17  if_ge     t0, 1, -> 19
  18  jump      -> 101
  19  set       r15, 0
  20  set       r16, 0
  21  load      t0, hand[seat]
  22  top       t0, discard
  23  lookup    t0, t0, table 0
  24  clear     t0, discard, t0
  25  if_eq     stock_turned, 0, -> 27
  26  set       t0, 0
  27  or        t0, stock, t0
  28  count     t0, t0, -1
  29  min       t0, t0, 1
  30  load      t1, hand[seat]
  31  count     t1, discard, -1
  32  min       t1, t1, 1
  33  offer     "draw stock", t0, -> 36
  34  choose    "draw discard", t1, -> 53
  35  jump      -> 57
  36  horizon
  37  if_ne     stock, 0, -> 50
  38  top       t0, discard
  39  lookup    t0, t0, table 0
  40  clear     t0, discard, t0
  41  if_eq     stock_turned, 0, -> 43
  42  set       t0, 0
  43  if_eq     t0, 0, -> 50
  44  top       t0, discard
  45  lookup    t0, t0, table 0
  46  count     t1, discard, -1
  47  take      discard, stock, t1
  48  move      stock, discard, t0
  49  set       stock_turned, 1
  50  take      stock, hand[seat], 1
  51  set       r16, 1
  52  jump      -> 57
  53  take      discard, hand[seat], 1
  54  set       r16, 1
  55  or        r15, r15, pick
  56  jump      -> 57
  57  load      t0, hand[seat]
  58  having    t1, t0, 3, table 1
  59  set       t2, t0
  60  set       t3, 2
  61  spread    t2, t2, table 2
  62  and       t2, t0, t2
  63  sub       t3, t3, 1
  64  if_ge     t3, 1, -> 61
  65  load      t0, hand[seat]
  66  spread    t3, sets, table 1
  67  and       t3, t0, t3
  68  spread    t4, runs, table 3
  69  and       t0, t0, t4
  70  load      t4, hand[seat]
  71  clear     t4, t4, r15
  72  offer     "set", t1, -> 78
  73  offer     "run", t2, -> 89
  74  offer     "add", t3, -> 92
  75  offer     "extend", t0, -> 94
  76  choose    "discard", t4, same turn, -> 96
  77  jump      -> 99
  78  lookup    t0, arg, table 1
  79  move      hand[seat], sets, pick
  80  set       t1, 2
  81  load      t2, hand[seat]
  82  and       t2, t2, t0
  83  choose    "set", t2, same turn, -> 84
  84  move      hand[seat], sets, pick
  85  sub       t1, t1, 1
  86  if_ge     t1, 1, -> 81
  87  and       t0, sets, t0
  88  jump      -> 57
  89  lookup    t0, arg, table 4
  90  move      hand[seat], runs, t0
  91  jump      -> 57
  92  move      hand[seat], sets, pick
  93  jump      -> 57
  94  move      hand[seat], runs, pick
  95  jump      -> 57
  96  move      hand[seat], discard, pick
  97  set       r16, 0
  98  jump      -> 99
  99  next      seat, seat, 3, 0
 100  jump      -> 8
 101  horizon
 102  next      seat, dealer, 3, 0
 103  set       t0, 3
 104  show      hand[seat], -1
 105  load      t1, hand[seat]
 106  sum       t1, t1, table 5
 107  store     r18[seat], t1
 108  mul       t1, t1, -2
 109  store     r20[seat], t1
 110  each      t0, seat, 0, -> 104
 111  leaders   t0, r20, 3
 112  next      t1, dealer, t0, 0
 113  load      t1, r18[t1]
 114  set       t2, 0
 115  next      seat, dealer, 3, 0
 116  set       t3, 3
 117  load      t4, r18[seat]
 118  sub       t4, t4, t1
 119  add       t2, t2, t4
 120  each      t3, seat, 0, -> 117
 121  next      seat, dealer, t0, 0
 122  set       t0, t0
 123  bump      score[seat], t2
 124  each      t0, seat, 0, -> 123
 125  horizon
 126  add       deals_done, deals_done, 1
 127  leaders   t0, score, 3
 128  next      t1, dealer, t0, 0
 129  load      t1, score[t1]
 130  if_ge     deals_done, 10, -> 133
 131  if_ge     t1, 100, -> 133
 132  jump      -> 139
 133  next      t1, dealer, t0, 0
 134  lookup    t1, t1, table 0
 135  clear     t1, t0, t1
 136  if_ne     t1, 0, -> 138
 137  end_game  win, t0
 138  end_game  draw, t0
 139  next      dealer, dealer, 3, 0
 140  end_deal
 141  jump      -> 0
; features
 142  load      t0, hand[seat]
 143  if_eq     r16, 0, -> 162
 144  if_eq     t0, 0, -> 162
 145  set       t1, t0
 146  set       t2, 0x1fff1fff1fff1fff
 147  set       t3, t1
 148  if_eq     t3, 0, -> 162
 149  mul       t4, t3, -1
 150  and       t4, t3, t4
 151  clear     t3, t3, t4
 152  clear     t5, t1, t4
 153  spread    t6, sets, table 1
 154  spread    t7, runs, table 3
 155  or        t6, t6, t7
 156  clear     t5, t5, t6
 157  deadwood  t5, t5, 0, table 6
 158  if_ge     t5, t2, -> 161
 159  set       t2, t5
 160  clear     t0, t1, t4
 161  jump      -> 148
 162  count     t1, t0, -1
 163  count     t2, t0, 0xe000e000e000e00
 164  count     t2, t0, 0x1003100310031003
 165  sum       t2, t0, table 5
 166  spread    t3, sets, table 1
 167  spread    t4, runs, table 3
 168  or        t3, t3, t4
 169  clear     t3, t0, t3
 170  deadwood  t3, t3, 0, table 6
 171  mul       t3, t3, -1
 172  sub       t3, t3, t1
 173  feature   t3
 174  load      t3, score[seat]
 175  total     t4, score
 176  feature   t3
 177  feature   t4
 178  min       t3, t1, 1
 179  feature   t1
 180  feature   t3
 181  tally     t0, 0x1000100010001000
 182  tally     t0, 0x1000100010001
 183  tally     t0, 0x2000200020002
 184  tally     t0, 0x4000400040004
 185  tally     t0, 0x8000800080008
 186  tally     t0, 0x10001000100010
 187  tally     t0, 0x20002000200020
 188  tally     t0, 0x40004000400040
 189  tally     t0, 0x80008000800080
 190  tally     t0, 0x100010001000100
 191  tally     t0, 0x200020002000200
 192  tally     t0, 0x400040004000400
 193  tally     t0, 0x800080008000800
 194  set       t1, 0
 195  set       t3, 0
 196  count     t4, t0, 0x1fff
 197  feature   t4
 198  min       t5, t4, 1
 199  add       t1, t1, t5
 200  mul       t4, t4, t4
 201  add       t3, t3, t4
 202  count     t4, t0, 0x1fff0000
 203  feature   t4
 204  min       t5, t4, 1
 205  add       t1, t1, t5
 206  mul       t4, t4, t4
 207  add       t3, t3, t4
 208  count     t4, t0, 0x1fff00000000
 209  feature   t4
 210  min       t5, t4, 1
 211  add       t1, t1, t5
 212  mul       t4, t4, t4
 213  add       t3, t3, t4
 214  count     t4, t0, 0x1fff000000000000
 215  feature   t4
 216  min       t5, t4, 1
 217  add       t1, t1, t5
 218  mul       t4, t4, t4
 219  add       t3, t3, t4
 220  feature   t1
 221  feature   t3
 222  having    t1, t0, 2, table 1
 223  tally     t1, -1
 224  having    t1, t0, 3, table 1
 225  tally     t1, -1
 226  spread    t1, t0, table 7
 227  tally     t1, -1
 228  spread    t1, t0, table 8
 229  tally     t0, t1
 230  spread    t1, t0, table 9
 231  tally     t0, t1
 232  spread    t1, sets, table 1
 233  spread    t3, runs, table 3
 234  or        t1, t1, t3
 235  clear     t1, t0, t1
 236  deadwood  t1, t1, 0, table 6
 237  spread    t3, sets, table 1
 238  spread    t4, runs, table 3
 239  or        t3, t3, t4
 240  clear     t0, t0, t3
 241  deadwood  t0, t0, 0, table 10
 242  feature   t1
 243  feature   t0
 244  feature   t2
 245  horizon
 246  jump      -> 142
