; bytecode 2: 4 players, 52 cards, 51 registers, 9 tables
   0  new_deal  stock
   1  set       t0, 15
   2  clear     active, t0, knocked_out
   3  mul       t0, deals_done, -1
   4  add       t0, t0, 7
   5  max       t0, t0, 1
   6  deal      stock, hand, t0, dealer, active
   7  and       t0, winner, active
   8  if_ne     t0, 0, -> 10
   9  take      stock, turn_up, 1
  10  set       seat, dealer
  11  dealt     0
  12  if_eq     turn_up, 0, -> 17
  13  best      t0, turn_up, table 0
  14  shr       t0, t0, 4
  15  add       trump, t0, 1
  16  lookup    r29, t0, table 1
  17  set       to_follow, 63
  18  set       phase, 0
  19  and       t0, winner, active
  20  if_eq     t0, 0, -> 28
  21  and       t0, winner, active
  22  next      seat, dealer, t0, 0
  23  set       t0, 15
  24  choose    "name", t0, -> 25
  25  add       trump, arg, 1
  26  lookup    r29, arg, table 1
  27  lookup    maker, seat, table 2
  28  set       phase, 1
  29  set       to_follow, 63
  30  next      seat, dealer, active, 0
  31  and       t0, winner, active
  32  if_eq     t0, 0, -> 35
  33  next      seat, dealer, t0, 0
  34  jump      -> 35
  35  holders   t0, hand, -1
  36  and       t0, t0, active
  37  if_eq     t0, 0, -> 80
  38  set       t0, seat
  39  set       r33, 63
  40  set       to_follow, 63
  41  set       r34, active
  42  if_unseen -> 49
  43  lookup    t1, to_follow, table 3
  44  load      t2, hand[seat]
  45  if_none   t2, t1, -> 49
  46  set       t2, 0x1fff1fff1fff1fff
  47  clear     t1, t2, t1
  48  note      0, seat, t1
  49  load      t1, hand[seat]
  50  lookup    t2, to_follow, table 3
  51  prefer    t1, t1, t2
  52  choose    "play" (untold), t1, -> 54
  53  jump      -> 64
  54  move      hand[seat], played[seat], pick
  55  if_unseen -> 60
  56  lookup    t1, to_follow, table 3
  57  if_any    pick, t1, -> 60
  58  show      hand[seat], t1
  59  set       t1, 0x1fff1fff1fff1fff
  60  if_ne     r33, 63, -> 63
  61  set       r33, arg
  62  set       to_follow, arg
  63  jump      -> 64
  64  each      r34, seat, 0, -> 42
  65  set       seat, t0
  66  union     t1, played
  67  if_eq     t1, 0, -> 79
  68  lookup    t2, r33, table 4
  69  and       t2, t1, t2
  70  if_none   t1, r29, -> 72
  71  and       t2, t1, r29
  72  best      t2, t2, table 0
  73  lookup    t2, t2, table 2
  74  holders   t2, played, t2
  75  next      seat, t0, t2, 0
  76  gather    played, won[seat]
  77  bump      tricks[seat], 1
  78  note      1, seat, t1
  79  jump      -> 35
  80  horizon
  81  horizon
  82  holders   t0, tricks, -1
  83  clear     t0, active, t0
  84  if_eq     t0, active, -> 87
  85  note      2, seat, t0
  86  or        knocked_out, knocked_out, t0
  87  set       t0, 15
  88  clear     t0, t0, knocked_out
  89  next      seat, dealer, t0, 0
  90  set       t0, t0
  91  bump      score[seat], 1
  92  each      t0, seat, 0, -> 91
  93  set       t0, 15
  94  clear     t0, t0, knocked_out
  95  prefer    t0, active, t0
  96  next      seat, dealer, active, 0
  97  set       t1, active
  98  load      t2, tricks[seat]
  99  mul       t2, t2, 1
 100  store     r39[seat], t2
 101  each      t1, seat, 0, -> 98
 102  leaders   t1, r39, t0
 103  cut       winner, t1
 104  next      seat, dealer, active, 0
 105  set       t1, active
 106  load      t2, tricks[seat]
 107  mul       t2, t2, -1
 108  store     r39[seat], t2
 109  each      t1, seat, 0, -> 106
 110  leaders   t0, r39, t0
 111  clear     t0, t0, winner
 112  cut       loser, t0
 113  add       deals_done, deals_done, 1
 114  leaders   t0, score, 15
 115  next      t1, dealer, t0, 0
 116  load      t1, score[t1]
 117  set       t1, 15
 118  clear     t1, t1, knocked_out
 119  count     t1, t1, -1
 120  if_lt     t1, 2, -> 122
 121  jump      -> 125
 122  if_eq     t0, 15, -> 124
 123  end_game  win, t0
 124  end_game  draw, t0
 125  set       t0, 15
 126  clear     t0, t0, knocked_out
 127  next      dealer, dealer, t0, 0
 128  end_deal
 129  jump      -> 0
; features
 130  load      t0, hand[seat]
 131  count     t1, t0, -1
 132  count     t2, t0, 0x1c001c001c001c00
 133  count     t2, t0, 0x7000700070007
 134  feature   0
 135  load      t2, score[seat]
 136  total     t3, score
 137  feature   t2
 138  feature   t3
 139  load      t2, won[seat]
 140  tally     t2, -1
 141  union     t2, won
 142  tally     t2, -1
 143  min       t2, t1, 1
 144  feature   t1
 145  feature   t2
 146  tally     t0, 0x1000100010001
 147  tally     t0, 0x2000200020002
 148  tally     t0, 0x4000400040004
 149  tally     t0, 0x8000800080008
 150  tally     t0, 0x10001000100010
 151  tally     t0, 0x20002000200020
 152  tally     t0, 0x40004000400040
 153  tally     t0, 0x80008000800080
 154  tally     t0, 0x100010001000100
 155  tally     t0, 0x200020002000200
 156  tally     t0, 0x400040004000400
 157  tally     t0, 0x800080008000800
 158  tally     t0, 0x1000100010001000
 159  set       t1, 0
 160  set       t2, 0
 161  count     t3, t0, 0x1fff
 162  feature   t3
 163  min       t4, t3, 1
 164  add       t1, t1, t4
 165  mul       t3, t3, t3
 166  add       t2, t2, t3
 167  count     t3, t0, 0x1fff0000
 168  feature   t3
 169  min       t4, t3, 1
 170  add       t1, t1, t4
 171  mul       t3, t3, t3
 172  add       t2, t2, t3
 173  count     t3, t0, 0x1fff00000000
 174  feature   t3
 175  min       t4, t3, 1
 176  add       t1, t1, t4
 177  mul       t3, t3, t3
 178  add       t2, t2, t3
 179  count     t3, t0, 0x1fff000000000000
 180  feature   t3
 181  min       t4, t3, 1
 182  add       t1, t1, t4
 183  mul       t3, t3, t3
 184  add       t2, t2, t3
 185  feature   t1
 186  feature   t2
 187  tally     t0, r29
 188  and       t1, t0, r29
 189  set       t2, 0
 190  clear     t3, t0, r29
 191  sum       t3, t3, table 5
 192  sum       t1, t1, table 6
 193  add       t1, t3, t1
 194  add       t1, t1, t2
 195  union     t2, played
 196  load      t3, tricks[seat]
 197  load      t4, played[seat]
 198  set       t5, 0
 199  lookup    t6, r33, table 4
 200  and       t6, t2, t6
 201  if_none   t2, r29, -> 203
 202  and       t6, t2, r29
 203  best      t6, t6, table 0
 204  lookup    t6, t6, table 2
 205  if_none   t4, t6, -> 246
 206  best      t4, t4, table 0
 207  set       t5, 0x1fff1fff1fff1fff
 208  or        t0, t0, t2
 209  clear     t0, t5, t0
 210  union     t5, won
 211  clear     t0, t0, t5
 212  lookup    t5, t4, table 7
 213  lookup    t4, t4, table 4
 214  and       t5, t5, t4
 215  clear     t4, r29, t4
 216  or        t4, t5, t4
 217  lookup    t5, r33, table 4
 218  and       t5, t0, t5
 219  count     t6, t0, t4
 220  mul       t6, t6, 100
 221  count     t0, t0, -1
 222  div       t0, t6, t0
 223  count     t4, t5, t4
 224  mul       t4, t4, 100
 225  count     t6, t5, -1
 226  div       t4, t4, t6
 227  count     t5, t5, -1
 228  lookup    t5, t5, table 8
 229  sub       t0, t0, t4
 230  mul       t0, t0, t5
 231  div       t0, t0, 100
 232  add       t0, t0, t4
 233  mul       t0, t0, -1
 234  add       t0, t0, 100
 235  count     t2, t2, -1
 236  mul       t2, t2, -1
 237  count     t4, active, -1
 238  add       t2, t2, t4
 239  set       t5, 100
 240  if_lt     t2, 1, -> 246
 241  set       t2, t2
 242  mul       t4, t5, t0
 243  div       t5, t4, 100
 244  sub       t2, t2, 1
 245  if_ge     t2, 1, -> 242
 246  total     t0, tricks
 247  feature   t3
 248  feature   t0
 249  feature   t5
 250  feature   t1
 251  min       t0, t3, 1
 252  min       t2, t3, 1
 253  mul       t2, t2, t5
 254  feature   t0
 255  feature   t2
 256  lookup    t0, seat, table 2
 257  count     t0, maker, t0
 258  mul       t2, t0, alone
 259  lookup    t3, dealer, table 2
 260  lookup    t4, seat, table 2
 261  count     t3, t3, t4
 262  mul       t3, t0, t3
 263  mul       t4, t0, t1
 264  mul       t1, t2, t1
 265  feature   t0
 266  feature   t3
 267  feature   t4
 268  feature   t2
 269  feature   t1
 270  horizon
 271  jump      -> 130
