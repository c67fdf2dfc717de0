; bytecode 2: 3 players, 52 cards, 40 registers, 9 tables
   0  new_deal  stock
   1  set       t0, 7
   2  deal      stock, hand, 4, dealer, t0
   3  take      stock, table, 3
   4  set       seat, dealer
   5  dealt     0
   6  set       t0, 3
   7  add       trump, t0, 1
   8  lookup    r21, t0, table 0
   9  set       to_follow, 63
  10  set       phase, 0
  11  set       to_follow, 63
  12  next      seat, dealer, 7, 0
  13  set       t0, 6
  14  mul       t0, t0, 1
  15  if_eq     t0, 0, -> 83
  16  set       t1, seat
  17  set       r24, 63
  18  set       to_follow, 63
  19  set       r25, 7
  20  if_unseen -> 27
  21  lookup    t2, to_follow, table 1
  22  load      t3, hand[seat]
  23  if_none   t3, t2, -> 27
  24  set       t3, 0x1fff1fff1fff1fff
  25  clear     t2, t3, t2
  26  note      0, seat, t2
  27  load      t2, hand[seat]
  28  lookup    t3, to_follow, table 1
  29  prefer    t2, t2, t3
  30  choose    "play" (untold), t2, -> 32
  31  jump      -> 42
  32  move      hand[seat], played[seat], pick
  33  if_unseen -> 38
  34  lookup    t2, to_follow, table 1
  35  if_any    pick, t2, -> 38
  36  show      hand[seat], t2
  37  set       t2, 0x1fff1fff1fff1fff
  38  if_ne     r24, 63, -> 41
  39  set       r24, arg
  40  set       to_follow, arg
  41  jump      -> 42
  42  each      r25, seat, 0, -> 20
  43  set       seat, t1
  44  union     t2, played
  45  if_eq     t2, 0, -> 57
  46  lookup    t3, r24, table 2
  47  and       t3, t2, t3
  48  if_none   t2, r21, -> 50
  49  and       t3, t2, r21
  50  best      t3, t3, table 3
  51  lookup    t3, t3, table 4
  52  holders   t3, played, t3
  53  next      seat, t1, t3, 0
  54  gather    played, won[seat]
  55  bump      tricks[seat], 1
  56  note      1, seat, t2
  57  sub       t0, t0, 1
  58  set       t1, seat
  59  set       t2, 7
  60  if_eq     t2, 0, -> 73
  61  set       t3, 1
  62  next      t3, t1, 7, t3
  63  next      seat, t3, t2, 0
  64  set       t2, t2
  65  if_ne     table, 0, -> 69
  66  horizon
  67  take      stock, hand[seat], 1
  68  jump      -> 71
  69  choose    "take" (untold), table, same turn, -> 70
  70  move      table, hand[seat], pick
  71  each      t2, seat, 0, -> 65
  72  set       seat, t1
  73  set       t1, 3
  74  count     t2, table, -1
  75  sub       t1, t1, t2
  76  if_lt     t1, 1, -> 82
  77  set       t1, t1
  78  horizon
  79  take      stock, table, 1
  80  sub       t1, t1, 1
  81  if_ge     t1, 1, -> 78
  82  jump      -> 15
  83  set       phase, 1
  84  horizon
  85  next      seat, dealer, 7, 0
  86  set       t0, 7
  87  show      won[seat], -1
  88  load      t1, won[seat]
  89  evaluate  t1, t1, table 3
  90  note      2, seat, t1
  91  mul       t1, t1, 2
  92  store     r29[seat], t1
  93  each      t0, seat, 0, -> 87
  94  leaders   t0, r29, 7
  95  next      t1, dealer, t0, 0
  96  lookup    t1, t1, table 4
  97  clear     t1, t0, t1
  98  if_ne     t1, 0, -> 102
  99  next      t0, dealer, t0, 0
 100  note      3, t0, 3
 101  bump      score[t0], 3
 102  horizon
 103  add       deals_done, deals_done, 1
 104  leaders   t0, score, 7
 105  next      t1, dealer, t0, 0
 106  load      t1, score[t1]
 107  if_ge     deals_done, 3, -> 109
 108  jump      -> 115
 109  next      t1, dealer, t0, 0
 110  lookup    t1, t1, table 4
 111  clear     t1, t0, t1
 112  if_ne     t1, 0, -> 114
 113  end_game  win, t0
 114  end_game  draw, t0
 115  next      dealer, dealer, 7, 0
 116  end_deal
 117  jump      -> 0
; features
 118  load      t0, hand[seat]
 119  count     t1, t0, -1
 120  count     t2, t0, 0x1c001c001c001c00
 121  count     t2, t0, 0x7000700070007
 122  load      t2, won[seat]
 123  or        t2, t2, 0
 124  evaluate  t2, t2, table 3
 125  feature   0
 126  load      t3, score[seat]
 127  total     t4, score
 128  feature   t3
 129  feature   t4
 130  load      t3, won[seat]
 131  tally     t3, -1
 132  union     t3, won
 133  tally     t3, -1
 134  min       t3, t1, 1
 135  feature   t1
 136  feature   t3
 137  tally     t0, 0x1000100010001
 138  tally     t0, 0x2000200020002
 139  tally     t0, 0x4000400040004
 140  tally     t0, 0x8000800080008
 141  tally     t0, 0x10001000100010
 142  tally     t0, 0x20002000200020
 143  tally     t0, 0x40004000400040
 144  tally     t0, 0x80008000800080
 145  tally     t0, 0x100010001000100
 146  tally     t0, 0x200020002000200
 147  tally     t0, 0x400040004000400
 148  tally     t0, 0x800080008000800
 149  tally     t0, 0x1000100010001000
 150  set       t1, 0
 151  set       t3, 0
 152  count     t4, t0, 0x1fff
 153  feature   t4
 154  min       t5, t4, 1
 155  add       t1, t1, t5
 156  mul       t4, t4, t4
 157  add       t3, t3, t4
 158  count     t4, t0, 0x1fff0000
 159  feature   t4
 160  min       t5, t4, 1
 161  add       t1, t1, t5
 162  mul       t4, t4, t4
 163  add       t3, t3, t4
 164  count     t4, t0, 0x1fff00000000
 165  feature   t4
 166  min       t5, t4, 1
 167  add       t1, t1, t5
 168  mul       t4, t4, t4
 169  add       t3, t3, t4
 170  count     t4, t0, 0x1fff000000000000
 171  feature   t4
 172  min       t5, t4, 1
 173  add       t1, t1, t5
 174  mul       t4, t4, t4
 175  add       t3, t3, t4
 176  feature   t1
 177  feature   t3
 178  tally     t0, r21
 179  and       t1, t0, r21
 180  set       t3, 0
 181  clear     t4, t0, r21
 182  sum       t4, t4, table 5
 183  sum       t1, t1, table 6
 184  add       t1, t4, t1
 185  add       t1, t1, t3
 186  union     t3, played
 187  load      t4, tricks[seat]
 188  load      t5, played[seat]
 189  set       t6, 0
 190  lookup    t7, r24, table 2
 191  and       t7, t3, t7
 192  if_none   t3, r21, -> 194
 193  and       t7, t3, r21
 194  best      t7, t7, table 3
 195  lookup    t7, t7, table 4
 196  if_none   t5, t7, -> 236
 197  best      t5, t5, table 3
 198  set       t6, 0x1fff1fff1fff1fff
 199  or        t0, t0, t3
 200  clear     t0, t6, t0
 201  union     t6, won
 202  clear     t0, t0, t6
 203  lookup    t6, t5, table 7
 204  lookup    t5, t5, table 2
 205  and       t6, t6, t5
 206  clear     t5, r21, t5
 207  or        t5, t6, t5
 208  lookup    t6, r24, table 2
 209  and       t6, t0, t6
 210  count     t7, t0, t5
 211  mul       t7, t7, 100
 212  count     t0, t0, -1
 213  div       t0, t7, t0
 214  count     t5, t6, t5
 215  mul       t5, t5, 100
 216  count     t7, t6, -1
 217  div       t5, t5, t7
 218  count     t6, t6, -1
 219  lookup    t6, t6, table 8
 220  sub       t0, t0, t5
 221  mul       t0, t0, t6
 222  div       t0, t0, 100
 223  add       t0, t0, t5
 224  mul       t0, t0, -1
 225  add       t0, t0, 100
 226  count     t3, t3, -1
 227  mul       t3, t3, -1
 228  add       t3, t3, 3
 229  set       t6, 100
 230  if_lt     t3, 1, -> 236
 231  set       t3, t3
 232  mul       t5, t6, t0
 233  div       t6, t5, 100
 234  sub       t3, t3, 1
 235  if_ge     t3, 1, -> 232
 236  total     t0, tricks
 237  feature   t4
 238  feature   t0
 239  feature   t6
 240  feature   t1
 241  count     t0, stock, -1
 242  min       t0, t0, 1
 243  mul       t1, t4, t0
 244  mul       t0, t6, t0
 245  feature   t1
 246  feature   t0
 247  and       t0, table, r21
 248  set       t1, 0
 249  clear     t3, table, r21
 250  sum       t3, t3, table 5
 251  sum       t0, t0, table 6
 252  add       t0, t3, t0
 253  add       t0, t0, t1
 254  mul       t0, t6, t0
 255  feature   t0
 256  shr       t0, t2, 20
 257  min       t1, t0, 1
 258  min       t0, t0, 4
 259  shr       t2, t2, 16
 260  and       t2, t2, 15
 261  feature   t1
 262  feature   t0
 263  feature   t2
 264  horizon
 265  jump      -> 118
