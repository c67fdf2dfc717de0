; bytecode 1: 4 players, 52 cards, 28 registers, 3 tables
   0  new_deal  stock
   1  set       t0, 15
   2  deal      stock, hand, 5, dealer, t0
   3  set       seat, dealer
   4  dealt     0
   5  next      seat, dealer, 15, 0
   6  set       t0, seat
   7  set       t1, 15
   8  if_eq     t1, 0, -> 35
   9  set       t2, 1
  10  next      t2, t0, 15, t2
  11  next      seat, t2, t1, 0
  12  set       t1, t1
  13  load      t2, hand[seat]
  14  having    t2, t2, 4, table 0
  15  if_eq     t2, 0, -> 33
  16  mul       t3, t2, -1
  17  and       t3, t2, t3
  18  spread    t3, t3, table 0
  19  and       t2, t2, t3
  20  set       t3, 0
  21  set       t4, 4
  22  clear     t5, t2, t3
  23  mul       t6, t5, -1
  24  and       t5, t5, t6
  25  or        t3, t3, t5
  26  sub       t4, t4, 1
  27  if_ge     t4, 1, -> 22
  28  move      hand[seat], won[seat], t3
  29  count     t2, t3, 0x1fff1fff1fff1fff
  30  min       t2, t2, 1
  31  bump      score[seat], t2
  32  jump      -> 13
  33  each      t1, seat, 0, -> 13
  34  set       seat, t0
  35  union     t0, hand
  36  or        t0, t0, stock
  37  if_eq     t0, 0, -> 165
  38  load      t0, hand[seat]
  39  count     t1, stock, -1
  40  min       t1, t1, 1
  41  if_ne     t0, 0, -> 45
  42  if_eq     t1, 0, -> 45
  43  horizon
  44  take      stock, hand[seat], 1
  45  load      t0, hand[seat]
  46  spread    t0, t0, table 1
  47  set       t1, 15
  48  lookup    t2, seat, table 2
  49  clear     t1, t1, t2
  50  holders   t2, hand, -1
  51  prefer    t1, t1, t2
  52  count     t2, t1, 1
  53  mul       t2, t0, t2
  54  count     t3, t1, 2
  55  mul       t3, t0, t3
  56  count     t4, t1, 4
  57  mul       t4, t0, t4
  58  count     t1, t1, 8
  59  mul       t0, t0, t1
  60  offer     "ask 0", t2, -> 65
  61  offer     "ask 1", t3, -> 81
  62  offer     "ask 2", t4, -> 97
  63  choose    "ask 3", t0, -> 113
  64  jump      -> 129
  65  set       t0, 0
  66  lookup    t1, arg, table 0
  67  hint      hand[seat], t1
  68  load      t2, hand[t0]
  69  and       t2, t2, t1
  70  move      hand[t0], shown, t2
  71  move      shown, hand[seat], -1
  72  show      hand[t0], t1
  73  if_ne     t2, 0, -> 78
  74  horizon
  75  take      stock, hand[seat], 1
  76  and       t2, pick, t1
  77  show      hand[seat], t2
  78  if_eq     t2, 0, -> 80
  79  set       r20, 1
  80  jump      -> 129
  81  set       t0, 1
  82  lookup    t1, arg, table 0
  83  hint      hand[seat], t1
  84  load      t2, hand[t0]
  85  and       t2, t2, t1
  86  move      hand[t0], shown, t2
  87  move      shown, hand[seat], -1
  88  show      hand[t0], t1
  89  if_ne     t2, 0, -> 94
  90  horizon
  91  take      stock, hand[seat], 1
  92  and       t2, pick, t1
  93  show      hand[seat], t2
  94  if_eq     t2, 0, -> 96
  95  set       r20, 1
  96  jump      -> 129
  97  set       t0, 2
  98  lookup    t1, arg, table 0
  99  hint      hand[seat], t1
 100  load      t2, hand[t0]
 101  and       t2, t2, t1
 102  move      hand[t0], shown, t2
 103  move      shown, hand[seat], -1
 104  show      hand[t0], t1
 105  if_ne     t2, 0, -> 110
 106  horizon
 107  take      stock, hand[seat], 1
 108  and       t2, pick, t1
 109  show      hand[seat], t2
 110  if_eq     t2, 0, -> 112
 111  set       r20, 1
 112  jump      -> 129
 113  set       t0, 3
 114  lookup    t1, arg, table 0
 115  hint      hand[seat], t1
 116  load      t2, hand[t0]
 117  and       t2, t2, t1
 118  move      hand[t0], shown, t2
 119  move      shown, hand[seat], -1
 120  show      hand[t0], t1
 121  if_ne     t2, 0, -> 126
 122  horizon
 123  take      stock, hand[seat], 1
 124  and       t2, pick, t1
 125  show      hand[seat], t2
 126  if_eq     t2, 0, -> 128
 127  set       r20, 1
 128  jump      -> 129
 129  set       t0, seat
 130  set       t1, 15
 131  if_eq     t1, 0, -> 158
 132  set       t2, 1
 133  next      t2, t0, 15, t2
 134  next      seat, t2, t1, 0
 135  set       t1, t1
 136  load      t2, hand[seat]
 137  having    t2, t2, 4, table 0
 138  if_eq     t2, 0, -> 156
 139  mul       t3, t2, -1
 140  and       t3, t2, t3
 141  spread    t3, t3, table 0
 142  and       t2, t2, t3
 143  set       t3, 0
 144  set       t4, 4
 145  clear     t5, t2, t3
 146  mul       t6, t5, -1
 147  and       t5, t5, t6
 148  or        t3, t3, t5
 149  sub       t4, t4, 1
 150  if_ge     t4, 1, -> 145
 151  move      hand[seat], won[seat], t3
 152  count     t2, t3, 0x1fff1fff1fff1fff
 153  min       t2, t2, 1
 154  bump      score[seat], t2
 155  jump      -> 136
 156  each      t1, seat, 0, -> 136
 157  set       seat, t0
 158  set       t0, 15
 159  if_eq     r20, 0, -> 163
 160  lookup    t1, seat, table 2
 161  prefer    t0, t0, t1
 162  set       r20, 0
 163  next      seat, seat, t0, 0
 164  jump      -> 35
 165  horizon
 166  add       deals_done, deals_done, 1
 167  leaders   t0, score, 15
 168  next      t1, dealer, t0, 0
 169  load      t1, score[t1]
 170  if_ge     deals_done, 1, -> 172
 171  jump      -> 178
 172  next      t1, dealer, t0, 0
 173  lookup    t1, t1, table 2
 174  clear     t1, t0, t1
 175  if_ne     t1, 0, -> 177
 176  end_game  win, t0
 177  end_game  draw, t0
 178  next      dealer, dealer, 15, 0
 179  end_deal
 180  jump      -> 0
; features
 181  load      t0, hand[seat]
 182  count     t1, t0, -1
 183  count     t2, t0, 0x1c001c001c001c00
 184  count     t2, t0, 0x7000700070007
 185  feature   0
 186  load      t2, score[seat]
 187  total     t3, score
 188  feature   t2
 189  feature   t3
 190  load      t2, won[seat]
 191  tally     t2, -1
 192  union     t2, won
 193  tally     t2, -1
 194  min       t2, t1, 1
 195  feature   t1
 196  feature   t2
 197  tally     t0, 0x1000100010001
 198  tally     t0, 0x2000200020002
 199  tally     t0, 0x4000400040004
 200  tally     t0, 0x8000800080008
 201  tally     t0, 0x10001000100010
 202  tally     t0, 0x20002000200020
 203  tally     t0, 0x40004000400040
 204  tally     t0, 0x80008000800080
 205  tally     t0, 0x100010001000100
 206  tally     t0, 0x200020002000200
 207  tally     t0, 0x400040004000400
 208  tally     t0, 0x800080008000800
 209  tally     t0, 0x1000100010001000
 210  set       t1, 0
 211  set       t2, 0
 212  count     t3, t0, 0x1fff
 213  feature   t3
 214  min       t4, t3, 1
 215  add       t1, t1, t4
 216  mul       t3, t3, t3
 217  add       t2, t2, t3
 218  count     t3, t0, 0x1fff0000
 219  feature   t3
 220  min       t4, t3, 1
 221  add       t1, t1, t4
 222  mul       t3, t3, t3
 223  add       t2, t2, t3
 224  count     t3, t0, 0x1fff00000000
 225  feature   t3
 226  min       t4, t3, 1
 227  add       t1, t1, t4
 228  mul       t3, t3, t3
 229  add       t2, t2, t3
 230  count     t3, t0, 0x1fff000000000000
 231  feature   t3
 232  min       t4, t3, 1
 233  add       t1, t1, t4
 234  mul       t3, t3, t3
 235  add       t2, t2, t3
 236  feature   t1
 237  feature   t2
 238  count     t1, t0, 0x1fff1fff1fff1fff
 239  min       t1, t1, 1
 240  feature   t1
 241  having    t1, t0, 2, table 0
 242  tally     t1, -1
 243  having    t1, t0, 3, table 0
 244  tally     t1, -1
 245  spread    t0, t0, table 1
 246  tally     t0, -1
 247  horizon
 248  jump      -> 181
