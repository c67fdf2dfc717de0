; bytecode 1: 3 players, 52 cards, 39 registers, 9 tables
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
  10  next      seat, dealer, 7, 0
  11  set       t0, 6
  12  mul       t0, t0, 1
  13  if_eq     t0, 0, -> 73
  14  set       t1, seat
  15  set       r23, 63
  16  set       to_follow, 63
  17  set       r24, 7
  18  load      t2, hand[seat]
  19  lookup    t3, to_follow, table 1
  20  prefer    t2, t2, t3
  21  choose    "play", t2, -> 23
  22  jump      -> 33
  23  move      hand[seat], played[seat], pick
  24  if_unseen -> 29
  25  lookup    t2, to_follow, table 1
  26  if_any    pick, t2, -> 29
  27  show      hand[seat], t2
  28  set       t2, 0x1fff1fff1fff1fff
  29  if_ne     r23, 63, -> 32
  30  set       r23, arg
  31  set       to_follow, arg
  32  jump      -> 33
  33  each      r24, seat, 0, -> 18
  34  set       seat, t1
  35  union     t2, played
  36  if_eq     t2, 0, -> 47
  37  lookup    t3, r23, table 2
  38  and       t3, t2, t3
  39  if_none   t2, r21, -> 41
  40  and       t3, t2, r21
  41  best      t2, t3, table 3
  42  lookup    t2, t2, table 4
  43  holders   t2, played, t2
  44  next      seat, t1, t2, 0
  45  gather    played, won[seat]
  46  bump      tricks[seat], 1
  47  sub       t0, t0, 1
  48  set       t1, seat
  49  set       t2, 7
  50  if_eq     t2, 0, -> 63
  51  set       t3, 1
  52  next      t3, t1, 7, t3
  53  next      seat, t3, t2, 0
  54  set       t2, t2
  55  if_ne     table, 0, -> 59
  56  horizon
  57  take      stock, hand[seat], 1
  58  jump      -> 61
  59  choose    "take", table, same turn, -> 60
  60  move      table, hand[seat], pick
  61  each      t2, seat, 0, -> 55
  62  set       seat, t1
  63  set       t1, 3
  64  count     t2, table, -1
  65  sub       t1, t1, t2
  66  if_lt     t1, 1, -> 72
  67  set       t1, t1
  68  horizon
  69  take      stock, table, 1
  70  sub       t1, t1, 1
  71  if_ge     t1, 1, -> 68
  72  jump      -> 13
  73  horizon
  74  next      seat, dealer, 7, 0
  75  set       t0, 7
  76  show      won[seat], -1
  77  load      t1, won[seat]
  78  evaluate  t1, t1, table 3
  79  mul       t1, t1, 2
  80  store     r28[seat], t1
  81  each      t0, seat, 0, -> 76
  82  leaders   t0, r28, 7
  83  next      t1, dealer, t0, 0
  84  lookup    t1, t1, table 4
  85  clear     t1, t0, t1
  86  if_ne     t1, 0, -> 89
  87  next      t0, dealer, t0, 0
  88  bump      score[t0], 3
  89  horizon
  90  add       deals_done, deals_done, 1
  91  leaders   t0, score, 7
  92  next      t1, dealer, t0, 0
  93  load      t1, score[t1]
  94  if_ge     deals_done, 3, -> 96
  95  jump      -> 102
  96  next      t1, dealer, t0, 0
  97  lookup    t1, t1, table 4
  98  clear     t1, t0, t1
  99  if_ne     t1, 0, -> 101
 100  end_game  win, t0
 101  end_game  draw, t0
 102  next      dealer, dealer, 7, 0
 103  end_deal
 104  jump      -> 0
; features
 105  load      t0, hand[seat]
 106  count     t1, t0, -1
 107  count     t2, t0, 0x1c001c001c001c00
 108  count     t2, t0, 0x7000700070007
 109  load      t2, won[seat]
 110  or        t2, t2, 0
 111  evaluate  t2, t2, table 3
 112  feature   0
 113  load      t3, score[seat]
 114  total     t4, score
 115  feature   t3
 116  feature   t4
 117  load      t3, won[seat]
 118  tally     t3, -1
 119  union     t3, won
 120  tally     t3, -1
 121  min       t3, t1, 1
 122  feature   t1
 123  feature   t3
 124  tally     t0, 0x1000100010001
 125  tally     t0, 0x2000200020002
 126  tally     t0, 0x4000400040004
 127  tally     t0, 0x8000800080008
 128  tally     t0, 0x10001000100010
 129  tally     t0, 0x20002000200020
 130  tally     t0, 0x40004000400040
 131  tally     t0, 0x80008000800080
 132  tally     t0, 0x100010001000100
 133  tally     t0, 0x200020002000200
 134  tally     t0, 0x400040004000400
 135  tally     t0, 0x800080008000800
 136  tally     t0, 0x1000100010001000
 137  set       t1, 0
 138  set       t3, 0
 139  count     t4, t0, 0x1fff
 140  feature   t4
 141  min       t5, t4, 1
 142  add       t1, t1, t5
 143  mul       t4, t4, t4
 144  add       t3, t3, t4
 145  count     t4, t0, 0x1fff0000
 146  feature   t4
 147  min       t5, t4, 1
 148  add       t1, t1, t5
 149  mul       t4, t4, t4
 150  add       t3, t3, t4
 151  count     t4, t0, 0x1fff00000000
 152  feature   t4
 153  min       t5, t4, 1
 154  add       t1, t1, t5
 155  mul       t4, t4, t4
 156  add       t3, t3, t4
 157  count     t4, t0, 0x1fff000000000000
 158  feature   t4
 159  min       t5, t4, 1
 160  add       t1, t1, t5
 161  mul       t4, t4, t4
 162  add       t3, t3, t4
 163  feature   t1
 164  feature   t3
 165  tally     t0, r21
 166  and       t1, t0, r21
 167  set       t3, 0
 168  clear     t4, t0, r21
 169  sum       t4, t4, table 5
 170  sum       t1, t1, table 6
 171  add       t1, t4, t1
 172  add       t1, t1, t3
 173  union     t3, played
 174  load      t4, tricks[seat]
 175  load      t5, played[seat]
 176  set       t6, 0
 177  lookup    t7, r23, table 2
 178  and       t7, t3, t7
 179  if_none   t3, r21, -> 181
 180  and       t7, t3, r21
 181  best      t7, t7, table 3
 182  lookup    t7, t7, table 4
 183  if_none   t5, t7, -> 223
 184  best      t5, t5, table 3
 185  set       t6, 0x1fff1fff1fff1fff
 186  or        t0, t0, t3
 187  clear     t0, t6, t0
 188  union     t6, won
 189  clear     t0, t0, t6
 190  lookup    t6, t5, table 7
 191  lookup    t5, t5, table 2
 192  and       t6, t6, t5
 193  clear     t5, r21, t5
 194  or        t5, t6, t5
 195  lookup    t6, r23, table 2
 196  and       t6, t0, t6
 197  count     t7, t0, t5
 198  mul       t7, t7, 100
 199  count     t0, t0, -1
 200  div       t0, t7, t0
 201  count     t5, t6, t5
 202  mul       t5, t5, 100
 203  count     t7, t6, -1
 204  div       t5, t5, t7
 205  count     t6, t6, -1
 206  lookup    t6, t6, table 8
 207  sub       t0, t0, t5
 208  mul       t0, t0, t6
 209  div       t0, t0, 100
 210  add       t0, t0, t5
 211  mul       t0, t0, -1
 212  add       t0, t0, 100
 213  count     t3, t3, -1
 214  mul       t3, t3, -1
 215  add       t3, t3, 3
 216  set       t6, 100
 217  if_lt     t3, 1, -> 223
 218  set       t3, t3
 219  mul       t5, t6, t0
 220  div       t6, t5, 100
 221  sub       t3, t3, 1
 222  if_ge     t3, 1, -> 219
 223  total     t0, tricks
 224  feature   t4
 225  feature   t0
 226  feature   t6
 227  feature   t1
 228  count     t0, stock, -1
 229  min       t0, t0, 1
 230  mul       t1, t4, t0
 231  mul       t0, t6, t0
 232  feature   t1
 233  feature   t0
 234  and       t0, table, r21
 235  set       t1, 0
 236  clear     t3, table, r21
 237  sum       t3, t3, table 5
 238  sum       t0, t0, table 6
 239  add       t0, t3, t0
 240  add       t0, t0, t1
 241  mul       t0, t6, t0
 242  feature   t0
 243  shr       t0, t2, 20
 244  min       t1, t0, 1
 245  min       t0, t0, 4
 246  shr       t2, t2, 16
 247  and       t2, t2, 15
 248  feature   t1
 249  feature   t0
 250  feature   t2
 251  horizon
 252  jump      -> 105
