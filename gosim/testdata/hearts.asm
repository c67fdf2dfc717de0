; bytecode 1: 4 players, 52 cards, 49 registers, 7 tables
   0  new_deal  stock
   1  set       t0, 15
   2  deal      stock, hand, 13, dealer, t0
   3  set       seat, dealer
   4  dealt
   5  set       t0, 4
   6  sub       t0, t0, 1
   7  set       t1, 0
   8  mod       t2, deals_done, 4
   9  if_ne     t2, 0, -> 11
  10  set       t1, 1
  11  if_ne     t2, 1, -> 13
  12  set       t1, t0
  13  if_ne     t2, 2, -> 15
  14  set       t1, 2
  15  if_ne     t2, 3, -> 17
  16  set       t1, 0
  17  if_eq     t1, 0, -> 38
  18  set       t0, 3
  19  next      seat, t0, 15, 0
  20  set       t0, 15
  21  set       t2, 3
  22  load      t3, hand[seat]
  23  choose    "pass", t3, same turn, -> 25
  24  jump      -> 28
  25  move      hand[seat], passing[seat], pick
  26  sub       t2, t2, 1
  27  if_ge     t2, 1, -> 22
  28  each      t0, seat, 0, -> 21
  29  next      seat, dealer, 15, 0
  30  set       t0, 15
  31  set       t2, seat
  32  set       t3, t1
  33  next      t2, t2, 15, 0
  34  sub       t3, t3, 1
  35  if_ge     t3, 1, -> 33
  36  move      passing[seat], hand[t2], -1
  37  each      t0, seat, 0, -> 31
  38  next      seat, dealer, 15, 0
  39  set       to_follow, 63
  40  set       r28, 0
  41  set       r29, 0x1fff1fff1fff1fff
  42  if_ne     r28, 0, -> 44
  43  clear     r29, r29, 0x4001fff00000000
  44  if_any    r28, 0x4001fff00000000, -> 46
  45  clear     r29, r29, 0x1fff00000000
  46  if_unseen -> 53
  47  set       t0, seat
  48  next      seat, dealer, 15, 0
  49  set       t1, 15
  50  show      hand[seat], 1
  51  each      t1, seat, 0, -> 50
  52  set       seat, t0
  53  holders   t0, hand, 1
  54  and       t0, t0, 15
  55  if_eq     t0, 0, -> 59
  56  next      seat, seat, t0, 0
  57  set       r29, 1
  58  set       to_follow, 63
  59  union     t0, hand
  60  if_eq     t0, 0, -> 114
  61  set       t0, seat
  62  set       r30, 63
  63  set       to_follow, 63
  64  set       r31, 15
  65  load      t1, hand[seat]
  66  lookup    t2, to_follow, table 0
  67  prefer    t1, t1, t2
  68  prefer    t1, t1, r29
  69  choose    "play", t1, -> 71
  70  jump      -> 86
  71  move      hand[seat], played[seat], pick
  72  if_unseen -> 80
  73  lookup    t1, to_follow, table 0
  74  if_any    pick, t1, -> 77
  75  show      hand[seat], t1
  76  set       t1, 0x1fff1fff1fff1fff
  77  if_any    pick, r29, -> 80
  78  and       t1, t1, r29
  79  show      hand[seat], t1
  80  if_ne     r30, 63, -> 86
  81  set       r30, arg
  82  set       to_follow, arg
  83  set       r29, 0x1fff1fff1fff1fff
  84  if_ne     r28, 0, -> 86
  85  clear     r29, r29, 0x4001fff00000000
  86  each      r31, seat, 0, -> 65
  87  set       seat, t0
  88  union     t1, played
  89  if_eq     t1, 0, -> 113
  90  lookup    t2, r30, table 1
  91  and       t2, t1, t2
  92  best      t2, t2, table 2
  93  lookup    t2, t2, table 3
  94  holders   t2, played, t2
  95  next      seat, t0, t2, 0
  96  gather    played, won[seat]
  97  or        r28, r28, t1
  98  set       r29, 0x1fff1fff1fff1fff
  99  if_ne     r28, 0, -> 101
 100  clear     r29, r29, 0x4001fff00000000
 101  if_any    r28, 0x4001fff00000000, -> 103
 102  clear     r29, r29, 0x1fff00000000
 103  bump      tricks[seat], 1
 104  count     t0, t1, 0x1fff00000000
 105  count     t2, t1, 0x400000000000000
 106  mul       t2, t2, 13
 107  add       t0, t0, t2
 108  bump      score[seat], t0
 109  add       r36, r36, t0
 110  if_none   t1, 0x4001fff00000000, -> 113
 111  lookup    t0, seat, table 3
 112  or        r37, r37, t0
 113  jump      -> 59
 114  horizon
 115  count     t0, r37, -1
 116  if_ne     t0, 1, -> 124
 117  next      seat, dealer, 15, 0
 118  set       t0, 15
 119  bump      score[seat], r36
 120  each      t0, seat, 0, -> 119
 121  next      t0, dealer, r37, 0
 122  mul       t1, r36, -2
 123  bump      score[t0], t1
 124  add       deals_done, deals_done, 1
 125  leaders   t0, score, 15
 126  next      t0, dealer, t0, 0
 127  load      t0, score[t0]
 128  if_ge     t0, 100, -> 130
 129  jump      -> 141
 130  next      seat, dealer, 15, 0
 131  set       t0, 15
 132  load      t1, score[seat]
 133  mul       t1, t1, -1
 134  store     r38[seat], t1
 135  each      t0, seat, 0, -> 132
 136  leaders   t0, r38, 15
 137  count     t1, t0, -1
 138  if_ne     t1, 1, -> 140
 139  end_game  win, t0
 140  end_game  draw, t0
 141  next      dealer, dealer, 15, 0
 142  end_deal
 143  jump      -> 0
; features
 144  load      t0, hand[seat]
 145  load      t1, hand[seat]
 146  count     t1, t1, -1
 147  count     t2, t0, 0x1c001c001c001c00
 148  count     t2, t0, 0x7000700070007
 149  load      t2, score[seat]
 150  total     t3, score
 151  feature   t2
 152  feature   t3
 153  load      t2, won[seat]
 154  tally     t2, -1
 155  union     t2, won
 156  tally     t2, -1
 157  min       t2, t1, 1
 158  feature   t1
 159  feature   t2
 160  tally     t0, 0x1000100010001
 161  tally     t0, 0x2000200020002
 162  tally     t0, 0x4000400040004
 163  tally     t0, 0x8000800080008
 164  tally     t0, 0x10001000100010
 165  tally     t0, 0x20002000200020
 166  tally     t0, 0x40004000400040
 167  tally     t0, 0x80008000800080
 168  tally     t0, 0x100010001000100
 169  tally     t0, 0x200020002000200
 170  tally     t0, 0x400040004000400
 171  tally     t0, 0x800080008000800
 172  tally     t0, 0x1000100010001000
 173  set       t1, 0
 174  set       t2, 0
 175  count     t3, t0, 0x1fff
 176  feature   t3
 177  min       t4, t3, 1
 178  add       t1, t1, t4
 179  mul       t3, t3, t3
 180  add       t2, t2, t3
 181  count     t3, t0, 0x1fff0000
 182  feature   t3
 183  min       t4, t3, 1
 184  add       t1, t1, t4
 185  mul       t3, t3, t3
 186  add       t2, t2, t3
 187  count     t3, t0, 0x1fff00000000
 188  feature   t3
 189  min       t4, t3, 1
 190  add       t1, t1, t4
 191  mul       t3, t3, t3
 192  add       t2, t2, t3
 193  count     t3, t0, 0x1fff000000000000
 194  feature   t3
 195  min       t4, t3, 1
 196  add       t1, t1, t4
 197  mul       t3, t3, t3
 198  add       t2, t2, t3
 199  feature   t1
 200  feature   t2
 201  count     t1, t0, 0x1fff00000000
 202  count     t2, t0, 0x400000000000000
 203  mul       t2, t2, 13
 204  add       t1, t1, t2
 205  feature   t1
 206  sum       t1, t0, table 4
 207  union     t2, played
 208  load      t3, tricks[seat]
 209  load      t4, played[seat]
 210  set       t5, 0
 211  lookup    t6, r30, table 1
 212  and       t6, t2, t6
 213  best      t6, t6, table 2
 214  lookup    t6, t6, table 3
 215  if_none   t4, t6, -> 256
 216  best      t4, t4, table 2
 217  set       t5, 0x1fff1fff1fff1fff
 218  or        t0, t0, t2
 219  clear     t0, t5, t0
 220  union     t5, won
 221  clear     t0, t0, t5
 222  lookup    t5, t4, table 5
 223  lookup    t4, t4, table 1
 224  and       t5, t5, t4
 225  set       t6, 0
 226  clear     t4, t6, t4
 227  or        t4, t5, t4
 228  lookup    t5, r30, table 1
 229  and       t5, t0, t5
 230  count     t6, t0, t4
 231  mul       t6, t6, 100
 232  count     t0, t0, -1
 233  div       t0, t6, t0
 234  count     t4, t5, t4
 235  mul       t4, t4, 100
 236  count     t6, t5, -1
 237  div       t4, t4, t6
 238  count     t5, t5, -1
 239  lookup    t5, t5, table 6
 240  sub       t0, t0, t4
 241  mul       t0, t0, t5
 242  div       t0, t0, 100
 243  add       t0, t0, t4
 244  mul       t0, t0, -1
 245  add       t0, t0, 100
 246  count     t4, t2, -1
 247  mul       t4, t4, -1
 248  add       t4, t4, 4
 249  set       t5, 100
 250  if_lt     t4, 1, -> 256
 251  set       t4, t4
 252  mul       t5, t5, t0
 253  div       t5, t5, 100
 254  sub       t4, t4, 1
 255  if_ge     t4, 1, -> 252
 256  total     t0, tricks
 257  feature   t3
 258  feature   t0
 259  feature   t5
 260  feature   t1
 261  count     t0, t2, 0x1fff00000000
 262  count     t1, t2, 0x400000000000000
 263  mul       t1, t1, 13
 264  add       t0, t0, t1
 265  mul       t1, t0, t5
 266  feature   t0
 267  feature   t1
 268  horizon
 269  jump      -> 144
