; bytecode 1: 4 players, 52 cards, 50 registers, 7 tables
   0  new_deal  stock
   1  set       t0, 15
   2  deal      stock, hand, 13, dealer, t0
   3  set       seat, dealer
   4  dealt     0
   5  set       phase, 0
   6  set       t0, 0
   7  mod       t1, deals_done, 4
   8  if_ne     t1, 0, -> 10
   9  set       t0, 1
  10  if_ne     t1, 1, -> 12
  11  set       t0, 3
  12  if_ne     t1, 2, -> 14
  13  set       t0, 2
  14  if_ne     t1, 3, -> 16
  15  set       t0, 0
  16  if_eq     t0, 0, -> 37
  17  set       t1, 3
  18  next      seat, t1, 15, 0
  19  set       t1, 15
  20  set       t2, 3
  21  load      t3, hand[seat]
  22  choose    "pass", t3, secret, same turn, -> 24
  23  jump      -> 25
  24  move      hand[seat], passing[seat], pick
  25  sub       t2, t2, 1
  26  if_ge     t2, 1, -> 21
  27  each      t1, seat, 0, -> 20
  28  next      seat, dealer, 15, 0
  29  set       t1, 15
  30  set       t2, seat
  31  set       t3, t0
  32  next      t2, t2, 15, 0
  33  sub       t3, t3, 1
  34  if_ge     t3, 1, -> 32
  35  move      passing[seat], hand[t2], -1
  36  each      t1, seat, 0, -> 30
  37  set       phase, 1
  38  set       to_follow, 63
  39  set       r29, 0
  40  set       r30, 0x1fff1fff1fff1fff
  41  if_ne     r29, 0, -> 43
  42  clear     r30, r30, 0x4001fff00000000
  43  if_any    r29, 0x4001fff00000000, -> 45
  44  clear     r30, r30, 0x1fff00000000
  45  next      seat, dealer, 15, 0
  46  if_unseen -> 57
  47  set       t0, seat
  48  set       t1, 15
  49  if_eq     t1, 0, -> 57
  50  set       t2, 1
  51  next      t2, t0, 15, t2
  52  next      seat, t2, t1, 0
  53  set       t1, t1
  54  show      hand[seat], 1
  55  each      t1, seat, 0, -> 54
  56  set       seat, t0
  57  holders   t0, hand, 1
  58  and       t0, t0, 15
  59  if_eq     t0, 0, -> 63
  60  next      seat, dealer, t0, 0
  61  set       r30, 1
  62  set       to_follow, 63
  63  union     t0, hand
  64  if_eq     t0, 0, -> 135
  65  set       t0, seat
  66  set       r31, 63
  67  set       to_follow, 63
  68  set       r32, 15
  69  if_unseen -> 83
  70  if_ne     r30, 1, -> 72
  71  note      0, seat, 0x1fff1fff1fff1fff
  72  lookup    t1, to_follow, table 0
  73  load      t2, hand[seat]
  74  if_none   t2, t1, -> 78
  75  set       t2, 0x1fff1fff1fff1fff
  76  clear     t1, t2, t1
  77  note      1, seat, t1
  78  if_ne     r29, 0, -> 80
  79  note      2, seat, 0x4001fff00000000
  80  if_any    r29, 0x4001fff00000000, -> 83
  81  if_ne     r31, 63, -> 83
  82  note      3, seat, 0x1fff00000000
  83  load      t1, hand[seat]
  84  lookup    t2, to_follow, table 0
  85  prefer    t1, t1, t2
  86  prefer    t1, t1, r30
  87  choose    "play", t1, -> 89
  88  jump      -> 105
  89  move      hand[seat], played[seat], pick
  90  if_unseen -> 98
  91  lookup    t1, to_follow, table 0
  92  if_any    pick, t1, -> 95
  93  show      hand[seat], t1
  94  set       t1, 0x1fff1fff1fff1fff
  95  if_any    pick, r30, -> 98
  96  and       t1, t1, r30
  97  show      hand[seat], t1
  98  if_ne     r31, 63, -> 104
  99  set       r31, arg
 100  set       to_follow, arg
 101  set       r30, 0x1fff1fff1fff1fff
 102  if_ne     r29, 0, -> 104
 103  clear     r30, r30, 0x4001fff00000000
 104  jump      -> 105
 105  each      r32, seat, 0, -> 69
 106  set       seat, t0
 107  union     t1, played
 108  if_eq     t1, 0, -> 134
 109  lookup    t2, r31, table 1
 110  and       t2, t1, t2
 111  best      t2, t2, table 2
 112  lookup    t2, t2, table 3
 113  holders   t2, played, t2
 114  next      seat, t0, t2, 0
 115  gather    played, won[seat]
 116  or        r29, r29, t1
 117  bump      tricks[seat], 1
 118  note      4, seat, t1
 119  count     t0, t1, 0x1fff00000000
 120  count     t2, t1, 0x400000000000000
 121  mul       t2, t2, 13
 122  add       t0, t0, t2
 123  note      5, seat, t0
 124  bump      score[seat], t0
 125  add       r37, r37, t0
 126  if_none   t1, 0x4001fff00000000, -> 129
 127  lookup    t0, seat, table 3
 128  or        r38, r38, t0
 129  set       r30, 0x1fff1fff1fff1fff
 130  if_ne     r29, 0, -> 132
 131  clear     r30, r30, 0x4001fff00000000
 132  if_any    r29, 0x4001fff00000000, -> 134
 133  clear     r30, r30, 0x1fff00000000
 134  jump      -> 63
 135  horizon
 136  count     t0, r38, -1
 137  if_ne     t0, 1, -> 147
 138  next      t0, dealer, r38, 0
 139  note      6, t0, r37
 140  next      seat, dealer, 15, 0
 141  set       t0, 15
 142  bump      score[seat], r37
 143  each      t0, seat, 0, -> 142
 144  next      t0, dealer, r38, 0
 145  mul       t1, r37, -2
 146  bump      score[t0], t1
 147  add       deals_done, deals_done, 1
 148  leaders   t0, score, 15
 149  next      t0, dealer, t0, 0
 150  load      t0, score[t0]
 151  if_ge     t0, 100, -> 153
 152  jump      -> 166
 153  next      seat, dealer, 15, 0
 154  set       t0, 15
 155  load      t1, score[seat]
 156  mul       t1, t1, -1
 157  store     r39[seat], t1
 158  each      t0, seat, 0, -> 155
 159  leaders   t0, r39, 15
 160  next      t1, dealer, t0, 0
 161  lookup    t1, t1, table 3
 162  clear     t1, t0, t1
 163  if_ne     t1, 0, -> 165
 164  end_game  win, t0
 165  end_game  draw, t0
 166  next      dealer, dealer, 15, 0
 167  end_deal
 168  jump      -> 0
; features
 169  load      t0, hand[seat]
 170  count     t1, t0, -1
 171  count     t2, t0, 0x1c001c001c001c00
 172  count     t2, t0, 0x7000700070007
 173  feature   0
 174  load      t2, score[seat]
 175  total     t3, score
 176  feature   t2
 177  feature   t3
 178  load      t2, won[seat]
 179  tally     t2, -1
 180  union     t2, won
 181  tally     t2, -1
 182  min       t2, t1, 1
 183  feature   t1
 184  feature   t2
 185  tally     t0, 0x1000100010001
 186  tally     t0, 0x2000200020002
 187  tally     t0, 0x4000400040004
 188  tally     t0, 0x8000800080008
 189  tally     t0, 0x10001000100010
 190  tally     t0, 0x20002000200020
 191  tally     t0, 0x40004000400040
 192  tally     t0, 0x80008000800080
 193  tally     t0, 0x100010001000100
 194  tally     t0, 0x200020002000200
 195  tally     t0, 0x400040004000400
 196  tally     t0, 0x800080008000800
 197  tally     t0, 0x1000100010001000
 198  set       t1, 0
 199  set       t2, 0
 200  count     t3, t0, 0x1fff
 201  feature   t3
 202  min       t4, t3, 1
 203  add       t1, t1, t4
 204  mul       t3, t3, t3
 205  add       t2, t2, t3
 206  count     t3, t0, 0x1fff0000
 207  feature   t3
 208  min       t4, t3, 1
 209  add       t1, t1, t4
 210  mul       t3, t3, t3
 211  add       t2, t2, t3
 212  count     t3, t0, 0x1fff00000000
 213  feature   t3
 214  min       t4, t3, 1
 215  add       t1, t1, t4
 216  mul       t3, t3, t3
 217  add       t2, t2, t3
 218  count     t3, t0, 0x1fff000000000000
 219  feature   t3
 220  min       t4, t3, 1
 221  add       t1, t1, t4
 222  mul       t3, t3, t3
 223  add       t2, t2, t3
 224  feature   t1
 225  feature   t2
 226  count     t1, t0, 0x1fff00000000
 227  count     t2, t0, 0x400000000000000
 228  mul       t2, t2, 13
 229  add       t1, t1, t2
 230  feature   t1
 231  sum       t1, t0, table 4
 232  union     t2, played
 233  load      t3, tricks[seat]
 234  load      t4, played[seat]
 235  set       t5, 0
 236  lookup    t6, r31, table 1
 237  and       t6, t2, t6
 238  best      t6, t6, table 2
 239  lookup    t6, t6, table 3
 240  if_none   t4, t6, -> 281
 241  best      t4, t4, table 2
 242  set       t5, 0x1fff1fff1fff1fff
 243  or        t0, t0, t2
 244  clear     t0, t5, t0
 245  union     t5, won
 246  clear     t0, t0, t5
 247  lookup    t5, t4, table 5
 248  lookup    t4, t4, table 1
 249  and       t5, t5, t4
 250  set       t6, 0
 251  clear     t4, t6, t4
 252  or        t4, t5, t4
 253  lookup    t5, r31, table 1
 254  and       t5, t0, t5
 255  count     t6, t0, t4
 256  mul       t6, t6, 100
 257  count     t0, t0, -1
 258  div       t0, t6, t0
 259  count     t4, t5, t4
 260  mul       t4, t4, 100
 261  count     t6, t5, -1
 262  div       t4, t4, t6
 263  count     t5, t5, -1
 264  lookup    t5, t5, table 6
 265  sub       t0, t0, t4
 266  mul       t0, t0, t5
 267  div       t0, t0, 100
 268  add       t0, t0, t4
 269  mul       t0, t0, -1
 270  add       t0, t0, 100
 271  count     t4, t2, -1
 272  mul       t4, t4, -1
 273  add       t4, t4, 4
 274  set       t5, 100
 275  if_lt     t4, 1, -> 281
 276  set       t4, t4
 277  mul       t5, t5, t0
 278  div       t5, t5, 100
 279  sub       t4, t4, 1
 280  if_ge     t4, 1, -> 277
 281  total     t0, tricks
 282  feature   t3
 283  feature   t0
 284  feature   t5
 285  feature   t1
 286  count     t0, t2, 0x1fff00000000
 287  count     t1, t2, 0x400000000000000
 288  mul       t1, t1, 13
 289  add       t0, t0, t1
 290  mul       t1, t0, t5
 291  feature   t0
 292  feature   t1
 293  horizon
 294  jump      -> 169
