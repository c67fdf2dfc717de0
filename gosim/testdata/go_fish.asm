; bytecode 2: 4 players, 52 cards, 29 registers, 3 tables
   0  new_deal  stock
   1  set       t0, 15
   2  deal      stock, hand, 5, dealer, t0
   3  set       seat, dealer
   4  dealt     0
   5  set       phase, 0
   6  next      seat, dealer, 15, 0
   7  set       t0, seat
   8  set       t1, 15
   9  if_eq     t1, 0, -> 38
  10  set       t2, 1
  11  next      t2, t0, 15, t2
  12  next      seat, t2, t1, 0
  13  set       t1, t1
  14  load      t2, hand[seat]
  15  having    t2, t2, 4, table 0
  16  if_eq     t2, 0, -> 36
  17  mul       t3, t2, -1
  18  and       t3, t2, t3
  19  spread    t3, t3, table 0
  20  and       t2, t2, t3
  21  set       t3, 0
  22  set       t4, 4
  23  clear     t5, t2, t3
  24  mul       t6, t5, -1
  25  and       t5, t5, t6
  26  or        t3, t3, t5
  27  sub       t4, t4, 1
  28  if_ge     t4, 1, -> 23
  29  move      hand[seat], won[seat], t3
  30  note      0, seat, t3
  31  count     t2, t3, 0x1fff1fff1fff1fff
  32  min       t2, t2, 1
  33  note      1, seat, t2
  34  bump      score[seat], t2
  35  jump      -> 14
  36  each      t1, seat, 0, -> 14
  37  set       seat, t0
  38  union     t0, hand
  39  or        t0, t0, stock
  40  if_eq     t0, 0, -> 170
  41  load      t0, hand[seat]
  42  count     t1, stock, -1
  43  min       t1, t1, 1
  44  if_ne     t0, 0, -> 48
  45  if_eq     t1, 0, -> 48
  46  horizon
  47  take      stock, hand[seat], 1
  48  load      t0, hand[seat]
  49  spread    t0, t0, table 1
  50  set       t1, 15
  51  lookup    t2, seat, table 2
  52  clear     t1, t1, t2
  53  holders   t2, hand, -1
  54  prefer    t1, t1, t2
  55  count     t2, t1, 1
  56  mul       t2, t0, t2
  57  count     t3, t1, 2
  58  mul       t3, t0, t3
  59  count     t4, t1, 4
  60  mul       t4, t0, t4
  61  count     t1, t1, 8
  62  mul       t0, t0, t1
  63  offer     "ask 0", t2, -> 68
  64  offer     "ask 1", t3, -> 84
  65  offer     "ask 2", t4, -> 100
  66  choose    "ask 3", t0, -> 116
  67  jump      -> 132
  68  set       t0, 0
  69  lookup    t1, arg, table 0
  70  hint      hand[seat], t1
  71  load      t2, hand[t0]
  72  and       t2, t2, t1
  73  move      hand[t0], shown, t2
  74  move      shown, hand[seat], -1
  75  show      hand[t0], t1
  76  if_ne     t2, 0, -> 81
  77  horizon
  78  take      stock, hand[seat], 1
  79  and       t2, pick, t1
  80  show      hand[seat], t2
  81  if_eq     t2, 0, -> 83
  82  set       r21, 1
  83  jump      -> 132
  84  set       t0, 1
  85  lookup    t1, arg, table 0
  86  hint      hand[seat], t1
  87  load      t2, hand[t0]
  88  and       t2, t2, t1
  89  move      hand[t0], shown, t2
  90  move      shown, hand[seat], -1
  91  show      hand[t0], t1
  92  if_ne     t2, 0, -> 97
  93  horizon
  94  take      stock, hand[seat], 1
  95  and       t2, pick, t1
  96  show      hand[seat], t2
  97  if_eq     t2, 0, -> 99
  98  set       r21, 1
  99  jump      -> 132
 100  set       t0, 2
 101  lookup    t1, arg, table 0
 102  hint      hand[seat], t1
 103  load      t2, hand[t0]
 104  and       t2, t2, t1
 105  move      hand[t0], shown, t2
 106  move      shown, hand[seat], -1
 107  show      hand[t0], t1
 108  if_ne     t2, 0, -> 113
 109  horizon
 110  take      stock, hand[seat], 1
 111  and       t2, pick, t1
 112  show      hand[seat], t2
 113  if_eq     t2, 0, -> 115
 114  set       r21, 1
 115  jump      -> 132
 116  set       t0, 3
 117  lookup    t1, arg, table 0
 118  hint      hand[seat], t1
 119  load      t2, hand[t0]
 120  and       t2, t2, t1
 121  move      hand[t0], shown, t2
 122  move      shown, hand[seat], -1
 123  show      hand[t0], t1
 124  if_ne     t2, 0, -> 129
 125  horizon
 126  take      stock, hand[seat], 1
 127  and       t2, pick, t1
 128  show      hand[seat], t2
 129  if_eq     t2, 0, -> 131
 130  set       r21, 1
 131  jump      -> 132
 132  set       t0, seat
 133  set       t1, 15
 134  if_eq     t1, 0, -> 163
 135  set       t2, 1
 136  next      t2, t0, 15, t2
 137  next      seat, t2, t1, 0
 138  set       t1, t1
 139  load      t2, hand[seat]
 140  having    t2, t2, 4, table 0
 141  if_eq     t2, 0, -> 161
 142  mul       t3, t2, -1
 143  and       t3, t2, t3
 144  spread    t3, t3, table 0
 145  and       t2, t2, t3
 146  set       t3, 0
 147  set       t4, 4
 148  clear     t5, t2, t3
 149  mul       t6, t5, -1
 150  and       t5, t5, t6
 151  or        t3, t3, t5
 152  sub       t4, t4, 1
 153  if_ge     t4, 1, -> 148
 154  move      hand[seat], won[seat], t3
 155  note      0, seat, t3
 156  count     t2, t3, 0x1fff1fff1fff1fff
 157  min       t2, t2, 1
 158  note      1, seat, t2
 159  bump      score[seat], t2
 160  jump      -> 139
 161  each      t1, seat, 0, -> 139
 162  set       seat, t0
 163  set       t0, 15
 164  if_eq     r21, 0, -> 168
 165  lookup    t1, seat, table 2
 166  prefer    t0, t0, t1
 167  set       r21, 0
 168  next      seat, seat, t0, 0
 169  jump      -> 38
 170  horizon
 171  add       deals_done, deals_done, 1
 172  leaders   t0, score, 15
 173  next      t1, dealer, t0, 0
 174  load      t1, score[t1]
 175  if_ge     deals_done, 1, -> 177
 176  jump      -> 183
 177  next      t1, dealer, t0, 0
 178  lookup    t1, t1, table 2
 179  clear     t1, t0, t1
 180  if_ne     t1, 0, -> 182
 181  end_game  win, t0
 182  end_game  draw, t0
 183  next      dealer, dealer, 15, 0
 184  end_deal
 185  jump      -> 0
; features
 186  load      t0, hand[seat]
 187  count     t1, t0, -1
 188  count     t2, t0, 0x1c001c001c001c00
 189  count     t2, t0, 0x7000700070007
 190  feature   0
 191  load      t2, score[seat]
 192  total     t3, score
 193  feature   t2
 194  feature   t3
 195  load      t2, won[seat]
 196  tally     t2, -1
 197  union     t2, won
 198  tally     t2, -1
 199  min       t2, t1, 1
 200  feature   t1
 201  feature   t2
 202  tally     t0, 0x1000100010001
 203  tally     t0, 0x2000200020002
 204  tally     t0, 0x4000400040004
 205  tally     t0, 0x8000800080008
 206  tally     t0, 0x10001000100010
 207  tally     t0, 0x20002000200020
 208  tally     t0, 0x40004000400040
 209  tally     t0, 0x80008000800080
 210  tally     t0, 0x100010001000100
 211  tally     t0, 0x200020002000200
 212  tally     t0, 0x400040004000400
 213  tally     t0, 0x800080008000800
 214  tally     t0, 0x1000100010001000
 215  set       t1, 0
 216  set       t2, 0
 217  count     t3, t0, 0x1fff
 218  feature   t3
 219  min       t4, t3, 1
 220  add       t1, t1, t4
 221  mul       t3, t3, t3
 222  add       t2, t2, t3
 223  count     t3, t0, 0x1fff0000
 224  feature   t3
 225  min       t4, t3, 1
 226  add       t1, t1, t4
 227  mul       t3, t3, t3
 228  add       t2, t2, t3
 229  count     t3, t0, 0x1fff00000000
 230  feature   t3
 231  min       t4, t3, 1
 232  add       t1, t1, t4
 233  mul       t3, t3, t3
 234  add       t2, t2, t3
 235  count     t3, t0, 0x1fff000000000000
 236  feature   t3
 237  min       t4, t3, 1
 238  add       t1, t1, t4
 239  mul       t3, t3, t3
 240  add       t2, t2, t3
 241  feature   t1
 242  feature   t2
 243  count     t1, t0, 0x1fff1fff1fff1fff
 244  min       t1, t1, 1
 245  feature   t1
 246  having    t1, t0, 2, table 0
 247  tally     t1, -1
 248  having    t1, t0, 3, table 0
 249  tally     t1, -1
 250  spread    t0, t0, table 1
 251  tally     t0, -1
 252  horizon
 253  jump      -> 186
