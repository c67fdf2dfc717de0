; bytecode 1: 3 players, 52 cards, 40 registers, 9 tables
   0  new_deal  stock
   1  set       t0, 7
   2  deal      stock, hand, 4, dealer, t0
   3  take      stock, table, 3
   4  set       seat, dealer
   5  dealt     0
   6  set       t0, 3
   7  add       trump, t0, 1
   8  lookup    r21, t0, table 0
   9  set       phase, 0
  10  set       to_follow, 63
  11  next      seat, dealer, 7, 0
  12  set       t0, 6
  13  mul       t0, t0, 1
  14  if_eq     t0, 0, -> 82
  15  set       t1, seat
  16  set       r24, 63
  17  set       to_follow, 63
  18  set       r25, 7
  19  if_unseen -> 26
  20  lookup    t2, to_follow, table 1
  21  load      t3, hand[seat]
  22  if_none   t3, t2, -> 26
  23  set       t3, 0x1fff1fff1fff1fff
  24  clear     t2, t3, t2
  25  note      0, seat, t2
  26  load      t2, hand[seat]
  27  lookup    t3, to_follow, table 1
  28  prefer    t2, t2, t3
  29  choose    "play", t2, -> 31
  30  jump      -> 41
  31  move      hand[seat], played[seat], pick
  32  if_unseen -> 37
  33  lookup    t2, to_follow, table 1
  34  if_any    pick, t2, -> 37
  35  show      hand[seat], t2
  36  set       t2, 0x1fff1fff1fff1fff
  37  if_ne     r24, 63, -> 40
  38  set       r24, arg
  39  set       to_follow, arg
  40  jump      -> 41
  41  each      r25, seat, 0, -> 19
  42  set       seat, t1
  43  union     t2, played
  44  if_eq     t2, 0, -> 56
  45  lookup    t3, r24, table 2
  46  and       t3, t2, t3
  47  if_none   t2, r21, -> 49
  48  and       t3, t2, r21
  49  best      t3, t3, table 3
  50  lookup    t3, t3, table 4
  51  holders   t3, played, t3
  52  next      seat, t1, t3, 0
  53  gather    played, won[seat]
  54  bump      tricks[seat], 1
  55  note      1, seat, t2
  56  sub       t0, t0, 1
  57  set       t1, seat
  58  set       t2, 7
  59  if_eq     t2, 0, -> 72
  60  set       t3, 1
  61  next      t3, t1, 7, t3
  62  next      seat, t3, t2, 0
  63  set       t2, t2
  64  if_ne     table, 0, -> 68
  65  horizon
  66  take      stock, hand[seat], 1
  67  jump      -> 70
  68  choose    "take", table, same turn, -> 69
  69  move      table, hand[seat], pick
  70  each      t2, seat, 0, -> 64
  71  set       seat, t1
  72  set       t1, 3
  73  count     t2, table, -1
  74  sub       t1, t1, t2
  75  if_lt     t1, 1, -> 81
  76  set       t1, t1
  77  horizon
  78  take      stock, table, 1
  79  sub       t1, t1, 1
  80  if_ge     t1, 1, -> 77
  81  jump      -> 14
  82  set       phase, 1
  83  horizon
  84  next      seat, dealer, 7, 0
  85  set       t0, 7
  86  show      won[seat], -1
  87  load      t1, won[seat]
  88  evaluate  t1, t1, table 3
  89  note      2, seat, t1
  90  mul       t1, t1, 2
  91  store     r29[seat], t1
  92  each      t0, seat, 0, -> 86
  93  leaders   t0, r29, 7
  94  next      t1, dealer, t0, 0
  95  lookup    t1, t1, table 4
  96  clear     t1, t0, t1
  97  if_ne     t1, 0, -> 101
  98  next      t0, dealer, t0, 0
  99  note      3, t0, 3
 100  bump      score[t0], 3
 101  horizon
 102  add       deals_done, deals_done, 1
 103  leaders   t0, score, 7
 104  next      t1, dealer, t0, 0
 105  load      t1, score[t1]
 106  if_ge     deals_done, 3, -> 108
 107  jump      -> 114
 108  next      t1, dealer, t0, 0
 109  lookup    t1, t1, table 4
 110  clear     t1, t0, t1
 111  if_ne     t1, 0, -> 113
 112  end_game  win, t0
 113  end_game  draw, t0
 114  next      dealer, dealer, 7, 0
 115  end_deal
 116  jump      -> 0
; features
 117  load      t0, hand[seat]
 118  count     t1, t0, -1
 119  count     t2, t0, 0x1c001c001c001c00
 120  count     t2, t0, 0x7000700070007
 121  load      t2, won[seat]
 122  or        t2, t2, 0
 123  evaluate  t2, t2, table 3
 124  feature   0
 125  load      t3, score[seat]
 126  total     t4, score
 127  feature   t3
 128  feature   t4
 129  load      t3, won[seat]
 130  tally     t3, -1
 131  union     t3, won
 132  tally     t3, -1
 133  min       t3, t1, 1
 134  feature   t1
 135  feature   t3
 136  tally     t0, 0x1000100010001
 137  tally     t0, 0x2000200020002
 138  tally     t0, 0x4000400040004
 139  tally     t0, 0x8000800080008
 140  tally     t0, 0x10001000100010
 141  tally     t0, 0x20002000200020
 142  tally     t0, 0x40004000400040
 143  tally     t0, 0x80008000800080
 144  tally     t0, 0x100010001000100
 145  tally     t0, 0x200020002000200
 146  tally     t0, 0x400040004000400
 147  tally     t0, 0x800080008000800
 148  tally     t0, 0x1000100010001000
 149  set       t1, 0
 150  set       t3, 0
 151  count     t4, t0, 0x1fff
 152  feature   t4
 153  min       t5, t4, 1
 154  add       t1, t1, t5
 155  mul       t4, t4, t4
 156  add       t3, t3, t4
 157  count     t4, t0, 0x1fff0000
 158  feature   t4
 159  min       t5, t4, 1
 160  add       t1, t1, t5
 161  mul       t4, t4, t4
 162  add       t3, t3, t4
 163  count     t4, t0, 0x1fff00000000
 164  feature   t4
 165  min       t5, t4, 1
 166  add       t1, t1, t5
 167  mul       t4, t4, t4
 168  add       t3, t3, t4
 169  count     t4, t0, 0x1fff000000000000
 170  feature   t4
 171  min       t5, t4, 1
 172  add       t1, t1, t5
 173  mul       t4, t4, t4
 174  add       t3, t3, t4
 175  feature   t1
 176  feature   t3
 177  tally     t0, r21
 178  and       t1, t0, r21
 179  set       t3, 0
 180  clear     t4, t0, r21
 181  sum       t4, t4, table 5
 182  sum       t1, t1, table 6
 183  add       t1, t4, t1
 184  add       t1, t1, t3
 185  union     t3, played
 186  load      t4, tricks[seat]
 187  load      t5, played[seat]
 188  set       t6, 0
 189  lookup    t7, r24, table 2
 190  and       t7, t3, t7
 191  if_none   t3, r21, -> 193
 192  and       t7, t3, r21
 193  best      t7, t7, table 3
 194  lookup    t7, t7, table 4
 195  if_none   t5, t7, -> 235
 196  best      t5, t5, table 3
 197  set       t6, 0x1fff1fff1fff1fff
 198  or        t0, t0, t3
 199  clear     t0, t6, t0
 200  union     t6, won
 201  clear     t0, t0, t6
 202  lookup    t6, t5, table 7
 203  lookup    t5, t5, table 2
 204  and       t6, t6, t5
 205  clear     t5, r21, t5
 206  or        t5, t6, t5
 207  lookup    t6, r24, table 2
 208  and       t6, t0, t6
 209  count     t7, t0, t5
 210  mul       t7, t7, 100
 211  count     t0, t0, -1
 212  div       t0, t7, t0
 213  count     t5, t6, t5
 214  mul       t5, t5, 100
 215  count     t7, t6, -1
 216  div       t5, t5, t7
 217  count     t6, t6, -1
 218  lookup    t6, t6, table 8
 219  sub       t0, t0, t5
 220  mul       t0, t0, t6
 221  div       t0, t0, 100
 222  add       t0, t0, t5
 223  mul       t0, t0, -1
 224  add       t0, t0, 100
 225  count     t3, t3, -1
 226  mul       t3, t3, -1
 227  add       t3, t3, 3
 228  set       t6, 100
 229  if_lt     t3, 1, -> 235
 230  set       t3, t3
 231  mul       t5, t6, t0
 232  div       t6, t5, 100
 233  sub       t3, t3, 1
 234  if_ge     t3, 1, -> 231
 235  total     t0, tricks
 236  feature   t4
 237  feature   t0
 238  feature   t6
 239  feature   t1
 240  count     t0, stock, -1
 241  min       t0, t0, 1
 242  mul       t1, t4, t0
 243  mul       t0, t6, t0
 244  feature   t1
 245  feature   t0
 246  and       t0, table, r21
 247  set       t1, 0
 248  clear     t3, table, r21
 249  sum       t3, t3, table 5
 250  sum       t0, t0, table 6
 251  add       t0, t3, t0
 252  add       t0, t0, t1
 253  mul       t0, t6, t0
 254  feature   t0
 255  shr       t0, t2, 20
 256  min       t1, t0, 1
 257  min       t0, t0, 4
 258  shr       t2, t2, 16
 259  and       t2, t2, 15
 260  feature   t1
 261  feature   t0
 262  feature   t2
 263  horizon
 264  jump      -> 117
