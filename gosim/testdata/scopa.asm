; bytecode 2: 2 players, 40 cards, 31 registers, 5 tables
   0  new_deal  stock
   1  set       t0, 3
   2  deal      stock, hand, 3, dealer, t0
   3  take      stock, table, 4
   4  set       seat, dealer
   5  dealt     0
   6  set       phase, 0
   7  next      seat, dealer, 3, 0
   8  union     t0, hand
   9  if_eq     t0, 0, -> 54
  10  if_unseen -> 11
  11  load      t0, hand[seat]
  12  choose    "play" (untold), t0, -> 14
  13  jump      -> 44
  14  move      hand[seat], played[seat], pick
  15  set       t0, pick
  16  best      t1, t0, table 0
  17  lookup    t2, t1, table 1
  18  and       t2, table, t2
  19  lookup    r17, t1, table 2
  20  if_ne     t2, 0, -> 22
  21  addends   t2, table, r17, table 2
  22  if_ne     t2, 0, -> 26
  23  move      played[seat], table, -1
  24  set       r17, 0
  25  jump      -> 43
  26  move      played[seat], won[seat], t0
  27  choose    "take" (untold), t2, same turn, -> 28
  28  move      table, won[seat], pick
  29  lookup    t1, arg, table 2
  30  sub       r17, r17, t1
  31  addends   t2, table, r17, table 2
  32  if_ne     t2, 0, -> 27
  33  lookup    r18, seat, table 3
  34  if_ne     table, 0, -> 43
  35  holders   t1, hand, -1
  36  count     t2, stock, -1
  37  div       t2, t2, 2
  38  or        t1, t1, t2
  39  if_eq     t1, 0, -> 43
  40  note      0, seat, t0
  41  note      1, seat, 1
  42  bump      score[seat], 1
  43  jump      -> 44
  44  holders   t0, hand, -1
  45  if_ne     t0, 0, -> 52
  46  horizon
  47  count     t0, stock, -1
  48  div       t0, t0, 2
  49  min       t0, t0, 3
  50  set       t1, 3
  51  deal      stock, hand, t0, dealer, t1
  52  next      seat, seat, 3, 0
  53  jump      -> 8
  54  if_eq     r18, 0, -> 58
  55  next      seat, seat, r18, 0
  56  move      table, won[seat], table
  57  set       r18, 0
  58  set       phase, 1
  59  horizon
  60  next      seat, dealer, 3, 0
  61  set       t0, 3
  62  show      won[seat], -1
  63  load      t1, won[seat]
  64  set       t2, 0
  65  and       t3, t1, 0x1e3f
  66  best      t3, t3, table 4
  67  lookup    t3, t3, table 4
  68  add       t2, t2, t3
  69  and       t3, t1, 0x1e3f0000
  70  best      t3, t3, table 4
  71  lookup    t3, t3, table 4
  72  add       t2, t2, t3
  73  and       t3, t1, 0x1e3f00000000
  74  best      t3, t3, table 4
  75  lookup    t3, t3, table 4
  76  add       t2, t2, t3
  77  and       t1, t1, 0x1e3f000000000000
  78  best      t1, t1, table 4
  79  lookup    t1, t1, table 4
  80  add       t2, t2, t1
  81  note      2, seat, t2
  82  store     r19[seat], t2
  83  mul       t1, t2, 2
  84  store     r21[seat], t1
  85  each      t0, seat, 0, -> 62
  86  leaders   t0, r21, 3
  87  next      t1, dealer, t0, 0
  88  lookup    t1, t1, table 3
  89  clear     t1, t0, t1
  90  if_ne     t1, 0, -> 94
  91  next      t0, dealer, t0, 0
  92  note      3, t0, 1
  93  bump      score[t0], 1
  94  horizon
  95  next      seat, dealer, 3, 0
  96  set       t0, 3
  97  load      t1, won[seat]
  98  count     t1, t1, 0x1e3f1e3f1e3f1e3f
  99  store     r23[seat], t1
 100  each      t0, seat, 0, -> 97
 101  leaders   t0, r23, 3
 102  next      t1, dealer, t0, 0
 103  lookup    t1, t1, table 3
 104  clear     t1, t0, t1
 105  if_ne     t1, 0, -> 109
 106  next      t0, dealer, t0, 0
 107  note      4, t0, 1
 108  bump      score[t0], 1
 109  next      seat, dealer, 3, 0
 110  set       t0, 3
 111  load      t1, won[seat]
 112  count     t1, t1, 0x1e3f0000
 113  store     r23[seat], t1
 114  each      t0, seat, 0, -> 111
 115  leaders   t0, r23, 3
 116  next      t1, dealer, t0, 0
 117  lookup    t1, t1, table 3
 118  clear     t1, t0, t1
 119  if_ne     t1, 0, -> 123
 120  next      t0, dealer, t0, 0
 121  note      5, t0, 1
 122  bump      score[t0], 1
 123  next      seat, dealer, 3, 0
 124  set       t0, 3
 125  load      t1, won[seat]
 126  count     t1, t1, 0x200000
 127  store     r23[seat], t1
 128  each      t0, seat, 0, -> 125
 129  leaders   t0, r23, 3
 130  next      t1, dealer, t0, 0
 131  lookup    t1, t1, table 3
 132  clear     t1, t0, t1
 133  if_ne     t1, 0, -> 137
 134  next      t0, dealer, t0, 0
 135  note      6, t0, 1
 136  bump      score[t0], 1
 137  add       deals_done, deals_done, 1
 138  leaders   t0, score, 3
 139  next      t1, dealer, t0, 0
 140  load      t1, score[t1]
 141  if_ge     t1, 11, -> 143
 142  jump      -> 151
 143  next      t1, dealer, t0, 0
 144  lookup    t1, t1, table 3
 145  clear     t1, t0, t1
 146  if_ne     t1, 0, -> 148
 147  end_game  win, t0
 148  set       t1, 3
 149  if_ne     t1, 0, -> 151
 150  end_game  draw, t0
 151  next      dealer, dealer, 3, 0
 152  end_deal
 153  jump      -> 0
; features
 154  load      t0, hand[seat]
 155  count     t1, t0, -1
 156  count     t2, t0, 0xc000c000c000c00
 157  count     t2, t0, 0x1001100110011001
 158  load      t2, won[seat]
 159  or        t2, t2, 0
 160  set       t3, 0
 161  and       t4, t2, 0x1e3f
 162  best      t4, t4, table 4
 163  lookup    t4, t4, table 4
 164  add       t3, t3, t4
 165  and       t4, t2, 0x1e3f0000
 166  best      t4, t4, table 4
 167  lookup    t4, t4, table 4
 168  add       t3, t3, t4
 169  and       t4, t2, 0x1e3f00000000
 170  best      t4, t4, table 4
 171  lookup    t4, t4, table 4
 172  add       t3, t3, t4
 173  and       t2, t2, 0x1e3f000000000000
 174  best      t2, t2, table 4
 175  lookup    t2, t2, table 4
 176  add       t3, t3, t2
 177  feature   t3
 178  load      t2, score[seat]
 179  total     t4, score
 180  feature   t2
 181  feature   t4
 182  load      t2, won[seat]
 183  tally     t2, -1
 184  union     t4, won
 185  tally     t4, -1
 186  tally     t2, 0x1e3f1e3f1e3f1e3f
 187  tally     t2, 0x1e3f0000
 188  tally     t2, 0x200000
 189  min       t2, t1, 1
 190  feature   t1
 191  feature   t2
 192  tally     t0, 0x1000100010001000
 193  tally     t0, 0x1000100010001
 194  tally     t0, 0x2000200020002
 195  tally     t0, 0x4000400040004
 196  tally     t0, 0x8000800080008
 197  tally     t0, 0x10001000100010
 198  tally     t0, 0x20002000200020
 199  tally     t0, 0x200020002000200
 200  tally     t0, 0x400040004000400
 201  tally     t0, 0x800080008000800
 202  set       t1, 0
 203  set       t2, 0
 204  count     t4, t0, 0x1e3f
 205  feature   t4
 206  min       t5, t4, 1
 207  add       t1, t1, t5
 208  mul       t4, t4, t4
 209  add       t2, t2, t4
 210  count     t4, t0, 0x1e3f0000
 211  feature   t4
 212  min       t5, t4, 1
 213  add       t1, t1, t5
 214  mul       t4, t4, t4
 215  add       t2, t2, t4
 216  count     t4, t0, 0x1e3f00000000
 217  feature   t4
 218  min       t5, t4, 1
 219  add       t1, t1, t5
 220  mul       t4, t4, t4
 221  add       t2, t2, t4
 222  count     t0, t0, 0x1e3f000000000000
 223  feature   t0
 224  min       t4, t0, 1
 225  add       t1, t1, t4
 226  mul       t0, t0, t0
 227  add       t2, t2, t0
 228  feature   t1
 229  feature   t2
 230  sum       t0, table, table 2
 231  sub       t0, t0, r17
 232  tally     table, -1
 233  set       t1, 0
 234  if_ne     t0, 0, -> 236
 235  set       t1, 1
 236  set       t2, 0
 237  if_ge     t0, 11, -> 239
 238  set       t2, 1
 239  feature   r17
 240  feature   t1
 241  feature   t2
 242  tally     table, 0x1e3f0000
 243  tally     table, 0x200000
 244  feature   t3
 245  horizon
 246  jump      -> 154
