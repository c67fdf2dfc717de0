; bytecode 1: 4 players, 52 cards, 49 registers, 7 tables
   0  new_deal  stock
   1  set       t0, 15
   2  deal      stock, hand, 13, dealer, t0
   3  set       seat, dealer
   4  dealt     0
   5  set       t0, 0
   6  mod       t1, deals_done, 4
   7  if_ne     t1, 0, -> 9
   8  set       t0, 1
   9  if_ne     t1, 1, -> 11
  10  set       t0, 3
  11  if_ne     t1, 2, -> 13
  12  set       t0, 2
  13  if_ne     t1, 3, -> 15
  14  set       t0, 0
  15  if_eq     t0, 0, -> 36
  16  set       t1, 3
  17  next      seat, t1, 15, 0
  18  set       t1, 15
  19  set       t2, 3
  20  load      t3, hand[seat]
  21  choose    "pass", t3, secret, same turn, -> 23
  22  jump      -> 24
  23  move      hand[seat], passing[seat], pick
  24  sub       t2, t2, 1
  25  if_ge     t2, 1, -> 20
  26  each      t1, seat, 0, -> 19
  27  next      seat, dealer, 15, 0
  28  set       t1, 15
  29  set       t2, seat
  30  set       t3, t0
  31  next      t2, t2, 15, 0
  32  sub       t3, t3, 1
  33  if_ge     t3, 1, -> 31
  34  move      passing[seat], hand[t2], -1
  35  each      t1, seat, 0, -> 29
  36  set       to_follow, 63
  37  set       r28, 0
  38  set       r29, 0x1fff1fff1fff1fff
  39  if_ne     r28, 0, -> 41
  40  clear     r29, r29, 0x4001fff00000000
  41  if_any    r28, 0x4001fff00000000, -> 43
  42  clear     r29, r29, 0x1fff00000000
  43  next      seat, dealer, 15, 0
  44  if_unseen -> 55
  45  set       t0, seat
  46  set       t1, 15
  47  if_eq     t1, 0, -> 55
  48  set       t2, 1
  49  next      t2, t0, 15, t2
  50  next      seat, t2, t1, 0
  51  set       t1, t1
  52  show      hand[seat], 1
  53  each      t1, seat, 0, -> 52
  54  set       seat, t0
  55  holders   t0, hand, 1
  56  and       t0, t0, 15
  57  if_eq     t0, 0, -> 61
  58  next      seat, dealer, t0, 0
  59  set       r29, 1
  60  set       to_follow, 63
  61  union     t0, hand
  62  if_eq     t0, 0, -> 117
  63  set       t0, seat
  64  set       r30, 63
  65  set       to_follow, 63
  66  set       r31, 15
  67  load      t1, hand[seat]
  68  lookup    t2, to_follow, table 0
  69  prefer    t1, t1, t2
  70  prefer    t1, t1, r29
  71  choose    "play", t1, -> 73
  72  jump      -> 89
  73  move      hand[seat], played[seat], pick
  74  if_unseen -> 82
  75  lookup    t1, to_follow, table 0
  76  if_any    pick, t1, -> 79
  77  show      hand[seat], t1
  78  set       t1, 0x1fff1fff1fff1fff
  79  if_any    pick, r29, -> 82
  80  and       t1, t1, r29
  81  show      hand[seat], t1
  82  if_ne     r30, 63, -> 88
  83  set       r30, arg
  84  set       to_follow, arg
  85  set       r29, 0x1fff1fff1fff1fff
  86  if_ne     r28, 0, -> 88
  87  clear     r29, r29, 0x4001fff00000000
  88  jump      -> 89
  89  each      r31, seat, 0, -> 67
  90  set       seat, t0
  91  union     t1, played
  92  if_eq     t1, 0, -> 116
  93  lookup    t2, r30, table 1
  94  and       t2, t1, t2
  95  best      t2, t2, table 2
  96  lookup    t2, t2, table 3
  97  holders   t2, played, t2
  98  next      seat, t0, t2, 0
  99  gather    played, won[seat]
 100  or        r28, r28, t1
 101  bump      tricks[seat], 1
 102  count     t0, t1, 0x1fff00000000
 103  count     t2, t1, 0x400000000000000
 104  mul       t2, t2, 13
 105  add       t0, t0, t2
 106  bump      score[seat], t0
 107  add       r36, r36, t0
 108  if_none   t1, 0x4001fff00000000, -> 111
 109  lookup    t0, seat, table 3
 110  or        r37, r37, t0
 111  set       r29, 0x1fff1fff1fff1fff
 112  if_ne     r28, 0, -> 114
 113  clear     r29, r29, 0x4001fff00000000
 114  if_any    r28, 0x4001fff00000000, -> 116
 115  clear     r29, r29, 0x1fff00000000
 116  jump      -> 61
 117  horizon
 118  count     t0, r37, -1
 119  if_ne     t0, 1, -> 127
 120  next      seat, dealer, 15, 0
 121  set       t0, 15
 122  bump      score[seat], r36
 123  each      t0, seat, 0, -> 122
 124  next      t0, dealer, r37, 0
 125  mul       t1, r36, -2
 126  bump      score[t0], t1
 127  add       deals_done, deals_done, 1
 128  leaders   t0, score, 15
 129  next      t0, dealer, t0, 0
 130  load      t0, score[t0]
 131  if_ge     t0, 100, -> 133
 132  jump      -> 146
 133  next      seat, dealer, 15, 0
 134  set       t0, 15
 135  load      t1, score[seat]
 136  mul       t1, t1, -1
 137  store     r38[seat], t1
 138  each      t0, seat, 0, -> 135
 139  leaders   t0, r38, 15
 140  next      t1, dealer, t0, 0
 141  lookup    t1, t1, table 3
 142  clear     t1, t0, t1
 143  if_ne     t1, 0, -> 145
 144  end_game  win, t0
 145  end_game  draw, t0
 146  next      dealer, dealer, 15, 0
 147  end_deal
 148  jump      -> 0
; features
 149  load      t0, hand[seat]
 150  count     t1, t0, -1
 151  count     t2, t0, 0x1c001c001c001c00
 152  count     t2, t0, 0x7000700070007
 153  feature   0
 154  load      t2, score[seat]
 155  total     t3, score
 156  feature   t2
 157  feature   t3
 158  load      t2, won[seat]
 159  tally     t2, -1
 160  union     t2, won
 161  tally     t2, -1
 162  min       t2, t1, 1
 163  feature   t1
 164  feature   t2
 165  tally     t0, 0x1000100010001
 166  tally     t0, 0x2000200020002
 167  tally     t0, 0x4000400040004
 168  tally     t0, 0x8000800080008
 169  tally     t0, 0x10001000100010
 170  tally     t0, 0x20002000200020
 171  tally     t0, 0x40004000400040
 172  tally     t0, 0x80008000800080
 173  tally     t0, 0x100010001000100
 174  tally     t0, 0x200020002000200
 175  tally     t0, 0x400040004000400
 176  tally     t0, 0x800080008000800
 177  tally     t0, 0x1000100010001000
 178  set       t1, 0
 179  set       t2, 0
 180  count     t3, t0, 0x1fff
 181  feature   t3
 182  min       t4, t3, 1
 183  add       t1, t1, t4
 184  mul       t3, t3, t3
 185  add       t2, t2, t3
 186  count     t3, t0, 0x1fff0000
 187  feature   t3
 188  min       t4, t3, 1
 189  add       t1, t1, t4
 190  mul       t3, t3, t3
 191  add       t2, t2, t3
 192  count     t3, t0, 0x1fff00000000
 193  feature   t3
 194  min       t4, t3, 1
 195  add       t1, t1, t4
 196  mul       t3, t3, t3
 197  add       t2, t2, t3
 198  count     t3, t0, 0x1fff000000000000
 199  feature   t3
 200  min       t4, t3, 1
 201  add       t1, t1, t4
 202  mul       t3, t3, t3
 203  add       t2, t2, t3
 204  feature   t1
 205  feature   t2
 206  count     t1, t0, 0x1fff00000000
 207  count     t2, t0, 0x400000000000000
 208  mul       t2, t2, 13
 209  add       t1, t1, t2
 210  feature   t1
 211  sum       t1, t0, table 4
 212  union     t2, played
 213  load      t3, tricks[seat]
 214  load      t4, played[seat]
 215  set       t5, 0
 216  lookup    t6, r30, table 1
 217  and       t6, t2, t6
 218  best      t6, t6, table 2
 219  lookup    t6, t6, table 3
 220  if_none   t4, t6, -> 261
 221  best      t4, t4, table 2
 222  set       t5, 0x1fff1fff1fff1fff
 223  or        t0, t0, t2
 224  clear     t0, t5, t0
 225  union     t5, won
 226  clear     t0, t0, t5
 227  lookup    t5, t4, table 5
 228  lookup    t4, t4, table 1
 229  and       t5, t5, t4
 230  set       t6, 0
 231  clear     t4, t6, t4
 232  or        t4, t5, t4
 233  lookup    t5, r30, table 1
 234  and       t5, t0, t5
 235  count     t6, t0, t4
 236  mul       t6, t6, 100
 237  count     t0, t0, -1
 238  div       t0, t6, t0
 239  count     t4, t5, t4
 240  mul       t4, t4, 100
 241  count     t6, t5, -1
 242  div       t4, t4, t6
 243  count     t5, t5, -1
 244  lookup    t5, t5, table 6
 245  sub       t0, t0, t4
 246  mul       t0, t0, t5
 247  div       t0, t0, 100
 248  add       t0, t0, t4
 249  mul       t0, t0, -1
 250  add       t0, t0, 100
 251  count     t4, t2, -1
 252  mul       t4, t4, -1
 253  add       t4, t4, 4
 254  set       t5, 100
 255  if_lt     t4, 1, -> 261
 256  set       t4, t4
 257  mul       t5, t5, t0
 258  div       t5, t5, 100
 259  sub       t4, t4, 1
 260  if_ge     t4, 1, -> 257
 261  total     t0, tricks
 262  feature   t3
 263  feature   t0
 264  feature   t5
 265  feature   t1
 266  count     t0, t2, 0x1fff00000000
 267  count     t1, t2, 0x400000000000000
 268  mul       t1, t1, 13
 269  add       t0, t0, t1
 270  mul       t1, t0, t5
 271  feature   t0
 272  feature   t1
 273  horizon
 274  jump      -> 149
