; bytecode 2: 4 players, 52 cards, 50 registers, 7 tables
   0  new_deal  stock
   1  set       t0, 15
   2  deal      stock, hand, 13, dealer, t0
   3  set       seat, dealer
   4  dealt     0
   5  set       to_follow, 63
   6  set       phase, 0
   7  set       t0, 0
   8  mod       t1, deals_done, 4
   9  if_ne     t1, 0, -> 11
  10  set       t0, 1
  11  if_ne     t1, 1, -> 13
  12  set       t0, 3
  13  if_ne     t1, 2, -> 15
  14  set       t0, 2
  15  if_ne     t1, 3, -> 17
  16  set       t0, 0
  17  if_eq     t0, 0, -> 38
  18  set       t1, 3
  19  next      seat, t1, 15, 0
  20  set       t1, 15
  21  set       t2, 3
  22  load      t3, hand[seat]
  23  choose    "pass" (untold), t3, secret, same turn, -> 25
  24  jump      -> 26
  25  move      hand[seat], passing[seat], pick
  26  sub       t2, t2, 1
  27  if_ge     t2, 1, -> 22
  28  each      t1, seat, 0, -> 21
  29  next      seat, dealer, 15, 0
  30  set       t1, 15
  31  set       t2, seat
  32  set       t3, t0
  33  next      t2, t2, 15, 0
  34  sub       t3, t3, 1
  35  if_ge     t3, 1, -> 33
  36  move      passing[seat], hand[t2], -1
  37  each      t1, seat, 0, -> 31
  38  set       phase, 1
  39  set       to_follow, 63
  40  set       r29, 0
  41  set       r30, 0x1fff1fff1fff1fff
  42  if_ne     r29, 0, -> 44
  43  clear     r30, r30, 0x4001fff00000000
  44  if_any    r29, 0x4001fff00000000, -> 46
  45  clear     r30, r30, 0x1fff00000000
  46  next      seat, dealer, 15, 0
  47  if_unseen -> 58
  48  set       t0, seat
  49  set       t1, 15
  50  if_eq     t1, 0, -> 58
  51  set       t2, 1
  52  next      t2, t0, 15, t2
  53  next      seat, t2, t1, 0
  54  set       t1, t1
  55  show      hand[seat], 1
  56  each      t1, seat, 0, -> 55
  57  set       seat, t0
  58  holders   t0, hand, 1
  59  and       t0, t0, 15
  60  if_eq     t0, 0, -> 64
  61  next      seat, dealer, t0, 0
  62  set       r30, 1
  63  set       to_follow, 63
  64  union     t0, hand
  65  if_eq     t0, 0, -> 136
  66  set       t0, seat
  67  set       r31, 63
  68  set       to_follow, 63
  69  set       r32, 15
  70  if_unseen -> 84
  71  if_ne     r30, 1, -> 73
  72  note      0, seat, 0x1fff1fff1fff1fff
  73  lookup    t1, to_follow, table 0
  74  load      t2, hand[seat]
  75  if_none   t2, t1, -> 79
  76  set       t2, 0x1fff1fff1fff1fff
  77  clear     t1, t2, t1
  78  note      1, seat, t1
  79  if_ne     r29, 0, -> 81
  80  note      2, seat, 0x4001fff00000000
  81  if_any    r29, 0x4001fff00000000, -> 84
  82  if_ne     r31, 63, -> 84
  83  note      3, seat, 0x1fff00000000
  84  load      t1, hand[seat]
  85  lookup    t2, to_follow, table 0
  86  prefer    t1, t1, t2
  87  prefer    t1, t1, r30
  88  choose    "play" (untold), t1, -> 90
  89  jump      -> 106
  90  move      hand[seat], played[seat], pick
  91  if_unseen -> 99
  92  lookup    t1, to_follow, table 0
  93  if_any    pick, t1, -> 96
  94  show      hand[seat], t1
  95  set       t1, 0x1fff1fff1fff1fff
  96  if_any    pick, r30, -> 99
  97  and       t1, t1, r30
  98  show      hand[seat], t1
  99  if_ne     r31, 63, -> 105
 100  set       r31, arg
 101  set       to_follow, arg
 102  set       r30, 0x1fff1fff1fff1fff
 103  if_ne     r29, 0, -> 105
 104  clear     r30, r30, 0x4001fff00000000
 105  jump      -> 106
 106  each      r32, seat, 0, -> 70
 107  set       seat, t0
 108  union     t1, played
 109  if_eq     t1, 0, -> 135
 110  lookup    t2, r31, table 1
 111  and       t2, t1, t2
 112  best      t2, t2, table 2
 113  lookup    t2, t2, table 3
 114  holders   t2, played, t2
 115  next      seat, t0, t2, 0
 116  gather    played, won[seat]
 117  or        r29, r29, t1
 118  bump      tricks[seat], 1
 119  note      4, seat, t1
 120  count     t0, t1, 0x1fff00000000
 121  count     t2, t1, 0x400000000000000
 122  mul       t2, t2, 13
 123  add       t0, t0, t2
 124  note      5, seat, t0
 125  bump      score[seat], t0
 126  add       r37, r37, t0
 127  if_none   t1, 0x4001fff00000000, -> 130
 128  lookup    t0, seat, table 3
 129  or        r38, r38, t0
 130  set       r30, 0x1fff1fff1fff1fff
 131  if_ne     r29, 0, -> 133
 132  clear     r30, r30, 0x4001fff00000000
 133  if_any    r29, 0x4001fff00000000, -> 135
 134  clear     r30, r30, 0x1fff00000000
 135  jump      -> 64
 136  horizon
 137  count     t0, r38, -1
 138  if_ne     t0, 1, -> 148
 139  next      t0, dealer, r38, 0
 140  note      6, t0, r37
 141  next      seat, dealer, 15, 0
 142  set       t0, 15
 143  bump      score[seat], r37
 144  each      t0, seat, 0, -> 143
 145  next      t0, dealer, r38, 0
 146  mul       t1, r37, -2
 147  bump      score[t0], t1
 148  add       deals_done, deals_done, 1
 149  leaders   t0, score, 15
 150  next      t0, dealer, t0, 0
 151  load      t0, score[t0]
 152  if_ge     t0, 100, -> 154
 153  jump      -> 167
 154  next      seat, dealer, 15, 0
 155  set       t0, 15
 156  load      t1, score[seat]
 157  mul       t1, t1, -1
 158  store     r39[seat], t1
 159  each      t0, seat, 0, -> 156
 160  leaders   t0, r39, 15
 161  next      t1, dealer, t0, 0
 162  lookup    t1, t1, table 3
 163  clear     t1, t0, t1
 164  if_ne     t1, 0, -> 166
 165  end_game  win, t0
 166  end_game  draw, t0
 167  next      dealer, dealer, 15, 0
 168  end_deal
 169  jump      -> 0
; features
 170  load      t0, hand[seat]
 171  count     t1, t0, -1
 172  count     t2, t0, 0x1c001c001c001c00
 173  count     t2, t0, 0x7000700070007
 174  feature   0
 175  load      t2, score[seat]
 176  total     t3, score
 177  feature   t2
 178  feature   t3
 179  load      t2, won[seat]
 180  tally     t2, -1
 181  union     t2, won
 182  tally     t2, -1
 183  min       t2, t1, 1
 184  feature   t1
 185  feature   t2
 186  tally     t0, 0x1000100010001
 187  tally     t0, 0x2000200020002
 188  tally     t0, 0x4000400040004
 189  tally     t0, 0x8000800080008
 190  tally     t0, 0x10001000100010
 191  tally     t0, 0x20002000200020
 192  tally     t0, 0x40004000400040
 193  tally     t0, 0x80008000800080
 194  tally     t0, 0x100010001000100
 195  tally     t0, 0x200020002000200
 196  tally     t0, 0x400040004000400
 197  tally     t0, 0x800080008000800
 198  tally     t0, 0x1000100010001000
 199  set       t1, 0
 200  set       t2, 0
 201  count     t3, t0, 0x1fff
 202  feature   t3
 203  min       t4, t3, 1
 204  add       t1, t1, t4
 205  mul       t3, t3, t3
 206  add       t2, t2, t3
 207  count     t3, t0, 0x1fff0000
 208  feature   t3
 209  min       t4, t3, 1
 210  add       t1, t1, t4
 211  mul       t3, t3, t3
 212  add       t2, t2, t3
 213  count     t3, t0, 0x1fff00000000
 214  feature   t3
 215  min       t4, t3, 1
 216  add       t1, t1, t4
 217  mul       t3, t3, t3
 218  add       t2, t2, t3
 219  count     t3, t0, 0x1fff000000000000
 220  feature   t3
 221  min       t4, t3, 1
 222  add       t1, t1, t4
 223  mul       t3, t3, t3
 224  add       t2, t2, t3
 225  feature   t1
 226  feature   t2
 227  count     t1, t0, 0x1fff00000000
 228  count     t2, t0, 0x400000000000000
 229  mul       t2, t2, 13
 230  add       t1, t1, t2
 231  feature   t1
 232  sum       t1, t0, table 4
 233  union     t2, played
 234  load      t3, tricks[seat]
 235  load      t4, played[seat]
 236  set       t5, 0
 237  lookup    t6, r31, table 1
 238  and       t6, t2, t6
 239  best      t6, t6, table 2
 240  lookup    t6, t6, table 3
 241  if_none   t4, t6, -> 282
 242  best      t4, t4, table 2
 243  set       t5, 0x1fff1fff1fff1fff
 244  or        t0, t0, t2
 245  clear     t0, t5, t0
 246  union     t5, won
 247  clear     t0, t0, t5
 248  lookup    t5, t4, table 5
 249  lookup    t4, t4, table 1
 250  and       t5, t5, t4
 251  set       t6, 0
 252  clear     t4, t6, t4
 253  or        t4, t5, t4
 254  lookup    t5, r31, table 1
 255  and       t5, t0, t5
 256  count     t6, t0, t4
 257  mul       t6, t6, 100
 258  count     t0, t0, -1
 259  div       t0, t6, t0
 260  count     t4, t5, t4
 261  mul       t4, t4, 100
 262  count     t6, t5, -1
 263  div       t4, t4, t6
 264  count     t5, t5, -1
 265  lookup    t5, t5, table 6
 266  sub       t0, t0, t4
 267  mul       t0, t0, t5
 268  div       t0, t0, 100
 269  add       t0, t0, t4
 270  mul       t0, t0, -1
 271  add       t0, t0, 100
 272  count     t4, t2, -1
 273  mul       t4, t4, -1
 274  add       t4, t4, 4
 275  set       t5, 100
 276  if_lt     t4, 1, -> 282
 277  set       t4, t4
 278  mul       t5, t5, t0
 279  div       t5, t5, 100
 280  sub       t4, t4, 1
 281  if_ge     t4, 1, -> 278
 282  total     t0, tricks
 283  feature   t3
 284  feature   t0
 285  feature   t5
 286  feature   t1
 287  count     t0, t2, 0x1fff00000000
 288  count     t1, t2, 0x400000000000000
 289  mul       t1, t1, 13
 290  add       t0, t0, t1
 291  mul       t1, t0, t5
 292  feature   t0
 293  feature   t1
 294  horizon
 295  jump      -> 170
