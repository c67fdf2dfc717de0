; bytecode 1: 2 players, 40 cards, 30 registers, 5 tables
   0  new_deal  stock
   1  set       t0, 3
   2  deal      stock, hand, 3, dealer, t0
   3  take      stock, table, 4
   4  set       seat, dealer
   5  dealt     0
   6  next      seat, dealer, 3, 0
   7  union     t0, hand
   8  if_eq     t0, 0, -> 50
   9  load      t0, hand[seat]
  10  choose    "play", t0, -> 12
  11  jump      -> 40
  12  move      hand[seat], played[seat], pick
  13  set       t0, pick
  14  best      t1, t0, table 0
  15  lookup    t2, t1, table 1
  16  and       t2, table, t2
  17  lookup    r16, t1, table 2
  18  if_ne     t2, 0, -> 20
  19  addends   t2, table, r16, table 2
  20  if_ne     t2, 0, -> 24
  21  move      played[seat], table, -1
  22  set       r16, 0
  23  jump      -> 39
  24  move      played[seat], won[seat], t0
  25  choose    "take", t2, same turn, -> 26
  26  move      table, won[seat], pick
  27  lookup    t0, arg, table 2
  28  sub       r16, r16, t0
  29  addends   t2, table, r16, table 2
  30  if_ne     t2, 0, -> 25
  31  lookup    r17, seat, table 3
  32  if_ne     table, 0, -> 39
  33  holders   t0, hand, -1
  34  count     t1, stock, -1
  35  div       t1, t1, 2
  36  or        t0, t0, t1
  37  if_eq     t0, 0, -> 39
  38  bump      score[seat], 1
  39  jump      -> 40
  40  holders   t0, hand, -1
  41  if_ne     t0, 0, -> 48
  42  horizon
  43  count     t0, stock, -1
  44  div       t0, t0, 2
  45  min       t0, t0, 3
  46  set       t1, 3
  47  deal      stock, hand, t0, dealer, t1
  48  next      seat, seat, 3, 0
  49  jump      -> 7
  50  if_eq     r17, 0, -> 54
  51  next      seat, seat, r17, 0
  52  move      table, won[seat], table
  53  set       r17, 0
  54  horizon
  55  next      seat, dealer, 3, 0
  56  set       t0, 3
  57  show      won[seat], -1
  58  load      t1, won[seat]
  59  set       t2, 0
  60  and       t3, t1, 0x1e3f
  61  best      t3, t3, table 4
  62  lookup    t3, t3, table 4
  63  add       t2, t2, t3
  64  and       t3, t1, 0x1e3f0000
  65  best      t3, t3, table 4
  66  lookup    t3, t3, table 4
  67  add       t2, t2, t3
  68  and       t3, t1, 0x1e3f00000000
  69  best      t3, t3, table 4
  70  lookup    t3, t3, table 4
  71  add       t2, t2, t3
  72  and       t1, t1, 0x1e3f000000000000
  73  best      t1, t1, table 4
  74  lookup    t1, t1, table 4
  75  add       t2, t2, t1
  76  store     r18[seat], t2
  77  mul       t1, t2, 2
  78  store     r20[seat], t1
  79  each      t0, seat, 0, -> 57
  80  leaders   t0, r20, 3
  81  next      t1, dealer, t0, 0
  82  lookup    t1, t1, table 3
  83  clear     t1, t0, t1
  84  if_ne     t1, 0, -> 87
  85  next      t0, dealer, t0, 0
  86  bump      score[t0], 1
  87  horizon
  88  next      seat, dealer, 3, 0
  89  set       t0, 3
  90  load      t1, won[seat]
  91  count     t1, t1, 0x1e3f1e3f1e3f1e3f
  92  store     r22[seat], t1
  93  each      t0, seat, 0, -> 90
  94  leaders   t0, r22, 3
  95  next      t1, dealer, t0, 0
  96  lookup    t1, t1, table 3
  97  clear     t1, t0, t1
  98  if_ne     t1, 0, -> 101
  99  next      t0, dealer, t0, 0
 100  bump      score[t0], 1
 101  next      seat, dealer, 3, 0
 102  set       t0, 3
 103  load      t1, won[seat]
 104  count     t1, t1, 0x1e3f0000
 105  store     r22[seat], t1
 106  each      t0, seat, 0, -> 103
 107  leaders   t0, r22, 3
 108  next      t1, dealer, t0, 0
 109  lookup    t1, t1, table 3
 110  clear     t1, t0, t1
 111  if_ne     t1, 0, -> 114
 112  next      t0, dealer, t0, 0
 113  bump      score[t0], 1
 114  next      seat, dealer, 3, 0
 115  set       t0, 3
 116  load      t1, won[seat]
 117  count     t1, t1, 0x200000
 118  store     r22[seat], t1
 119  each      t0, seat, 0, -> 116
 120  leaders   t0, r22, 3
 121  next      t1, dealer, t0, 0
 122  lookup    t1, t1, table 3
 123  clear     t1, t0, t1
 124  if_ne     t1, 0, -> 127
 125  next      t0, dealer, t0, 0
 126  bump      score[t0], 1
 127  add       deals_done, deals_done, 1
 128  leaders   t0, score, 3
 129  next      t1, dealer, t0, 0
 130  load      t1, score[t1]
 131  if_ge     t1, 11, -> 133
 132  jump      -> 141
 133  next      t1, dealer, t0, 0
 134  lookup    t1, t1, table 3
 135  clear     t1, t0, t1
 136  if_ne     t1, 0, -> 138
 137  end_game  win, t0
 138  set       t1, 3
 139  if_ne     t1, 0, -> 141
 140  end_game  draw, t0
 141  next      dealer, dealer, 3, 0
 142  end_deal
 143  jump      -> 0
; features
 144  load      t0, hand[seat]
 145  count     t1, t0, -1
 146  count     t2, t0, 0xc000c000c000c00
 147  count     t2, t0, 0x1001100110011001
 148  load      t2, won[seat]
 149  or        t2, t2, 0
 150  set       t3, 0
 151  and       t4, t2, 0x1e3f
 152  best      t4, t4, table 4
 153  lookup    t4, t4, table 4
 154  add       t3, t3, t4
 155  and       t4, t2, 0x1e3f0000
 156  best      t4, t4, table 4
 157  lookup    t4, t4, table 4
 158  add       t3, t3, t4
 159  and       t4, t2, 0x1e3f00000000
 160  best      t4, t4, table 4
 161  lookup    t4, t4, table 4
 162  add       t3, t3, t4
 163  and       t2, t2, 0x1e3f000000000000
 164  best      t2, t2, table 4
 165  lookup    t2, t2, table 4
 166  add       t3, t3, t2
 167  feature   t3
 168  load      t2, score[seat]
 169  total     t4, score
 170  feature   t2
 171  feature   t4
 172  load      t2, won[seat]
 173  tally     t2, -1
 174  union     t4, won
 175  tally     t4, -1
 176  tally     t2, 0x1e3f1e3f1e3f1e3f
 177  tally     t2, 0x1e3f0000
 178  tally     t2, 0x200000
 179  min       t2, t1, 1
 180  feature   t1
 181  feature   t2
 182  tally     t0, 0x1000100010001000
 183  tally     t0, 0x1000100010001
 184  tally     t0, 0x2000200020002
 185  tally     t0, 0x4000400040004
 186  tally     t0, 0x8000800080008
 187  tally     t0, 0x10001000100010
 188  tally     t0, 0x20002000200020
 189  tally     t0, 0x200020002000200
 190  tally     t0, 0x400040004000400
 191  tally     t0, 0x800080008000800
 192  set       t1, 0
 193  set       t2, 0
 194  count     t4, t0, 0x1e3f
 195  feature   t4
 196  min       t5, t4, 1
 197  add       t1, t1, t5
 198  mul       t4, t4, t4
 199  add       t2, t2, t4
 200  count     t4, t0, 0x1e3f0000
 201  feature   t4
 202  min       t5, t4, 1
 203  add       t1, t1, t5
 204  mul       t4, t4, t4
 205  add       t2, t2, t4
 206  count     t4, t0, 0x1e3f00000000
 207  feature   t4
 208  min       t5, t4, 1
 209  add       t1, t1, t5
 210  mul       t4, t4, t4
 211  add       t2, t2, t4
 212  count     t0, t0, 0x1e3f000000000000
 213  feature   t0
 214  min       t4, t0, 1
 215  add       t1, t1, t4
 216  mul       t0, t0, t0
 217  add       t2, t2, t0
 218  feature   t1
 219  feature   t2
 220  sum       t0, table, table 2
 221  sub       t0, t0, r16
 222  tally     table, -1
 223  set       t1, 0
 224  if_ne     t0, 0, -> 226
 225  set       t1, 1
 226  set       t2, 0
 227  if_ge     t0, 11, -> 229
 228  set       t2, 1
 229  feature   r16
 230  feature   t1
 231  feature   t2
 232  tally     table, 0x1e3f0000
 233  tally     table, 0x200000
 234  feature   t3
 235  horizon
 236  jump      -> 144
