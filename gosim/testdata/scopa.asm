; bytecode 1: 2 players, 40 cards, 25 registers, 5 tables
   0  new_deal  stock
   1  set       t0, 3
   2  deal      stock, hand, 3, dealer, t0
   3  take      stock, table, 4
   4  set       seat, dealer
   5  dealt
   6  next      seat, dealer, 3, 0
   7  union     t0, hand
   8  if_eq     t0, 0, -> 49
   9  load      t0, hand[seat]
  10  choose    "play", t0, -> 12
  11  jump      -> 39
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
  39  holders   t0, hand, -1
  40  if_ne     t0, 0, -> 47
  41  horizon
  42  count     t0, stock, -1
  43  div       t0, t0, 2
  44  min       t0, t0, 3
  45  set       t1, 3
  46  deal      stock, hand, t0, dealer, t1
  47  next      seat, seat, 3, 0
  48  jump      -> 7
  49  if_eq     r17, 0, -> 53
  50  next      seat, seat, r17, 0
  51  move      table, won[seat], table
  52  set       r17, 0
  53  horizon
  54  next      seat, dealer, 3, 0
  55  set       t0, 3
  56  show      won[seat], -1
  57  load      t1, won[seat]
  58  set       t2, 0
  59  and       t3, t1, 0x1e3f
  60  best      t3, t3, table 4
  61  lookup    t3, t3, table 4
  62  add       t2, t2, t3
  63  and       t3, t1, 0x1e3f0000
  64  best      t3, t3, table 4
  65  lookup    t3, t3, table 4
  66  add       t2, t2, t3
  67  and       t3, t1, 0x1e3f00000000
  68  best      t3, t3, table 4
  69  lookup    t3, t3, table 4
  70  add       t2, t2, t3
  71  and       t1, t1, 0x1e3f000000000000
  72  best      t1, t1, table 4
  73  lookup    t1, t1, table 4
  74  add       t2, t2, t1
  75  store     r18[seat], t2
  76  each      t0, seat, 0, -> 56
  77  leaders   t0, r18, 3
  78  count     t1, t0, -1
  79  if_ne     t1, 1, -> 82
  80  next      t0, dealer, t0, 0
  81  bump      score[t0], 1
  82  horizon
  83  next      seat, dealer, 3, 0
  84  set       t0, 3
  85  load      t1, won[seat]
  86  count     t1, t1, 0x1e3f1e3f1e3f1e3f
  87  store     r18[seat], t1
  88  each      t0, seat, 0, -> 85
  89  leaders   t0, r18, 3
  90  count     t1, t0, -1
  91  if_ne     t1, 1, -> 94
  92  next      t0, dealer, t0, 0
  93  bump      score[t0], 1
  94  next      seat, dealer, 3, 0
  95  set       t0, 3
  96  load      t1, won[seat]
  97  count     t1, t1, 0x1e3f0000
  98  store     r18[seat], t1
  99  each      t0, seat, 0, -> 96
 100  leaders   t0, r18, 3
 101  count     t1, t0, -1
 102  if_ne     t1, 1, -> 105
 103  next      t0, dealer, t0, 0
 104  bump      score[t0], 1
 105  next      seat, dealer, 3, 0
 106  set       t0, 3
 107  load      t1, won[seat]
 108  count     t1, t1, 0x200000
 109  store     r18[seat], t1
 110  each      t0, seat, 0, -> 107
 111  leaders   t0, r18, 3
 112  count     t1, t0, -1
 113  if_ne     t1, 1, -> 116
 114  next      t0, dealer, t0, 0
 115  bump      score[t0], 1
 116  add       deals_done, deals_done, 1
 117  leaders   t0, score, 3
 118  next      t1, dealer, t0, 0
 119  load      t1, score[t1]
 120  if_ge     t1, 11, -> 122
 121  jump      -> 125
 122  count     t1, t0, -1
 123  if_ne     t1, 1, -> 125
 124  end_game  win, t0
 125  next      dealer, dealer, 3, 0
 126  end_deal
 127  jump      -> 0
; features
 128  load      t0, hand[seat]
 129  load      t1, hand[seat]
 130  count     t1, t1, -1
 131  count     t2, t0, 0xc000c000c000c00
 132  count     t2, t0, 0x1001100110011001
 133  load      t2, score[seat]
 134  total     t3, score
 135  feature   t2
 136  feature   t3
 137  load      t2, won[seat]
 138  tally     t2, -1
 139  union     t3, won
 140  tally     t3, -1
 141  tally     t2, 0x1e3f1e3f1e3f1e3f
 142  tally     t2, 0x1e3f0000
 143  tally     t2, 0x200000
 144  min       t2, t1, 1
 145  feature   t1
 146  feature   t2
 147  tally     t0, 0x1000100010001000
 148  tally     t0, 0x1000100010001
 149  tally     t0, 0x2000200020002
 150  tally     t0, 0x4000400040004
 151  tally     t0, 0x8000800080008
 152  tally     t0, 0x10001000100010
 153  tally     t0, 0x20002000200020
 154  tally     t0, 0x200020002000200
 155  tally     t0, 0x400040004000400
 156  tally     t0, 0x800080008000800
 157  set       t1, 0
 158  set       t2, 0
 159  count     t3, t0, 0x1e3f
 160  feature   t3
 161  min       t4, t3, 1
 162  add       t1, t1, t4
 163  mul       t3, t3, t3
 164  add       t2, t2, t3
 165  count     t3, t0, 0x1e3f0000
 166  feature   t3
 167  min       t4, t3, 1
 168  add       t1, t1, t4
 169  mul       t3, t3, t3
 170  add       t2, t2, t3
 171  count     t3, t0, 0x1e3f00000000
 172  feature   t3
 173  min       t4, t3, 1
 174  add       t1, t1, t4
 175  mul       t3, t3, t3
 176  add       t2, t2, t3
 177  count     t0, t0, 0x1e3f000000000000
 178  feature   t0
 179  min       t3, t0, 1
 180  add       t1, t1, t3
 181  mul       t0, t0, t0
 182  add       t2, t2, t0
 183  feature   t1
 184  feature   t2
 185  sum       t0, table, table 2
 186  sub       t0, t0, r16
 187  tally     table, -1
 188  set       t1, 0
 189  if_ne     t0, 0, -> 191
 190  set       t1, 1
 191  set       t2, 0
 192  if_ge     t0, 11, -> 194
 193  set       t2, 1
 194  feature   r16
 195  feature   t1
 196  feature   t2
 197  tally     table, 0x1e3f0000
 198  tally     table, 0x200000
 199  load      t0, won[seat]
 200  set       t1, 0
 201  and       t2, t0, 0x1e3f
 202  best      t2, t2, table 4
 203  lookup    t2, t2, table 4
 204  add       t1, t1, t2
 205  and       t2, t0, 0x1e3f0000
 206  best      t2, t2, table 4
 207  lookup    t2, t2, table 4
 208  add       t1, t1, t2
 209  and       t2, t0, 0x1e3f00000000
 210  best      t2, t2, table 4
 211  lookup    t2, t2, table 4
 212  add       t1, t1, t2
 213  and       t0, t0, 0x1e3f000000000000
 214  best      t0, t0, table 4
 215  lookup    t0, t0, table 4
 216  add       t1, t1, t0
 217  feature   t1
 218  horizon
 219  jump      -> 128
