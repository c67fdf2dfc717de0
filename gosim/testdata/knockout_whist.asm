; bytecode 1: 4 players, 52 cards, 51 registers, 9 tables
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
  17  set       phase, 0
  18  and       t0, winner, active
  19  if_eq     t0, 0, -> 27
  20  and       t0, winner, active
  21  next      seat, dealer, t0, 0
  22  set       t0, 15
  23  choose    "name", t0, -> 24
  24  add       trump, arg, 1
  25  lookup    r29, arg, table 1
  26  lookup    maker, seat, table 2
  27  set       phase, 1
  28  set       to_follow, 63
  29  next      seat, dealer, active, 0
  30  and       t0, winner, active
  31  if_eq     t0, 0, -> 34
  32  next      seat, dealer, t0, 0
  33  jump      -> 34
  34  holders   t0, hand, -1
  35  and       t0, t0, active
  36  if_eq     t0, 0, -> 79
  37  set       t0, seat
  38  set       r33, 63
  39  set       to_follow, 63
  40  set       r34, active
  41  if_unseen -> 48
  42  lookup    t1, to_follow, table 3
  43  load      t2, hand[seat]
  44  if_none   t2, t1, -> 48
  45  set       t2, 0x1fff1fff1fff1fff
  46  clear     t1, t2, t1
  47  note      0, seat, t1
  48  load      t1, hand[seat]
  49  lookup    t2, to_follow, table 3
  50  prefer    t1, t1, t2
  51  choose    "play", t1, -> 53
  52  jump      -> 63
  53  move      hand[seat], played[seat], pick
  54  if_unseen -> 59
  55  lookup    t1, to_follow, table 3
  56  if_any    pick, t1, -> 59
  57  show      hand[seat], t1
  58  set       t1, 0x1fff1fff1fff1fff
  59  if_ne     r33, 63, -> 62
  60  set       r33, arg
  61  set       to_follow, arg
  62  jump      -> 63
  63  each      r34, seat, 0, -> 41
  64  set       seat, t0
  65  union     t1, played
  66  if_eq     t1, 0, -> 78
  67  lookup    t2, r33, table 4
  68  and       t2, t1, t2
  69  if_none   t1, r29, -> 71
  70  and       t2, t1, r29
  71  best      t2, t2, table 0
  72  lookup    t2, t2, table 2
  73  holders   t2, played, t2
  74  next      seat, t0, t2, 0
  75  gather    played, won[seat]
  76  bump      tricks[seat], 1
  77  note      1, seat, t1
  78  jump      -> 34
  79  horizon
  80  horizon
  81  holders   t0, tricks, -1
  82  clear     t0, active, t0
  83  if_eq     t0, active, -> 86
  84  note      2, seat, t0
  85  or        knocked_out, knocked_out, t0
  86  set       t0, 15
  87  clear     t0, t0, knocked_out
  88  next      seat, dealer, t0, 0
  89  set       t0, t0
  90  bump      score[seat], 1
  91  each      t0, seat, 0, -> 90
  92  set       t0, 15
  93  clear     t0, t0, knocked_out
  94  prefer    t0, active, t0
  95  next      seat, dealer, active, 0
  96  set       t1, active
  97  load      t2, tricks[seat]
  98  mul       t2, t2, 1
  99  store     r39[seat], t2
 100  each      t1, seat, 0, -> 97
 101  leaders   t1, r39, t0
 102  cut       winner, t1
 103  next      seat, dealer, active, 0
 104  set       t1, active
 105  load      t2, tricks[seat]
 106  mul       t2, t2, -1
 107  store     r39[seat], t2
 108  each      t1, seat, 0, -> 105
 109  leaders   t0, r39, t0
 110  clear     t0, t0, winner
 111  cut       loser, t0
 112  add       deals_done, deals_done, 1
 113  leaders   t0, score, 15
 114  next      t1, dealer, t0, 0
 115  load      t1, score[t1]
 116  set       t1, 15
 117  clear     t1, t1, knocked_out
 118  count     t1, t1, -1
 119  if_lt     t1, 2, -> 121
 120  jump      -> 124
 121  if_eq     t0, 15, -> 123
 122  end_game  win, t0
 123  end_game  draw, t0
 124  set       t0, 15
 125  clear     t0, t0, knocked_out
 126  next      dealer, dealer, t0, 0
 127  end_deal
 128  jump      -> 0
; features
 129  load      t0, hand[seat]
 130  count     t1, t0, -1
 131  count     t2, t0, 0x1c001c001c001c00
 132  count     t2, t0, 0x7000700070007
 133  feature   0
 134  load      t2, score[seat]
 135  total     t3, score
 136  feature   t2
 137  feature   t3
 138  load      t2, won[seat]
 139  tally     t2, -1
 140  union     t2, won
 141  tally     t2, -1
 142  min       t2, t1, 1
 143  feature   t1
 144  feature   t2
 145  tally     t0, 0x1000100010001
 146  tally     t0, 0x2000200020002
 147  tally     t0, 0x4000400040004
 148  tally     t0, 0x8000800080008
 149  tally     t0, 0x10001000100010
 150  tally     t0, 0x20002000200020
 151  tally     t0, 0x40004000400040
 152  tally     t0, 0x80008000800080
 153  tally     t0, 0x100010001000100
 154  tally     t0, 0x200020002000200
 155  tally     t0, 0x400040004000400
 156  tally     t0, 0x800080008000800
 157  tally     t0, 0x1000100010001000
 158  set       t1, 0
 159  set       t2, 0
 160  count     t3, t0, 0x1fff
 161  feature   t3
 162  min       t4, t3, 1
 163  add       t1, t1, t4
 164  mul       t3, t3, t3
 165  add       t2, t2, t3
 166  count     t3, t0, 0x1fff0000
 167  feature   t3
 168  min       t4, t3, 1
 169  add       t1, t1, t4
 170  mul       t3, t3, t3
 171  add       t2, t2, t3
 172  count     t3, t0, 0x1fff00000000
 173  feature   t3
 174  min       t4, t3, 1
 175  add       t1, t1, t4
 176  mul       t3, t3, t3
 177  add       t2, t2, t3
 178  count     t3, t0, 0x1fff000000000000
 179  feature   t3
 180  min       t4, t3, 1
 181  add       t1, t1, t4
 182  mul       t3, t3, t3
 183  add       t2, t2, t3
 184  feature   t1
 185  feature   t2
 186  tally     t0, r29
 187  and       t1, t0, r29
 188  set       t2, 0
 189  clear     t3, t0, r29
 190  sum       t3, t3, table 5
 191  sum       t1, t1, table 6
 192  add       t1, t3, t1
 193  add       t1, t1, t2
 194  union     t2, played
 195  load      t3, tricks[seat]
 196  load      t4, played[seat]
 197  set       t5, 0
 198  lookup    t6, r33, table 4
 199  and       t6, t2, t6
 200  if_none   t2, r29, -> 202
 201  and       t6, t2, r29
 202  best      t6, t6, table 0
 203  lookup    t6, t6, table 2
 204  if_none   t4, t6, -> 245
 205  best      t4, t4, table 0
 206  set       t5, 0x1fff1fff1fff1fff
 207  or        t0, t0, t2
 208  clear     t0, t5, t0
 209  union     t5, won
 210  clear     t0, t0, t5
 211  lookup    t5, t4, table 7
 212  lookup    t4, t4, table 4
 213  and       t5, t5, t4
 214  clear     t4, r29, t4
 215  or        t4, t5, t4
 216  lookup    t5, r33, table 4
 217  and       t5, t0, t5
 218  count     t6, t0, t4
 219  mul       t6, t6, 100
 220  count     t0, t0, -1
 221  div       t0, t6, t0
 222  count     t4, t5, t4
 223  mul       t4, t4, 100
 224  count     t6, t5, -1
 225  div       t4, t4, t6
 226  count     t5, t5, -1
 227  lookup    t5, t5, table 8
 228  sub       t0, t0, t4
 229  mul       t0, t0, t5
 230  div       t0, t0, 100
 231  add       t0, t0, t4
 232  mul       t0, t0, -1
 233  add       t0, t0, 100
 234  count     t2, t2, -1
 235  mul       t2, t2, -1
 236  count     t4, active, -1
 237  add       t2, t2, t4
 238  set       t5, 100
 239  if_lt     t2, 1, -> 245
 240  set       t2, t2
 241  mul       t4, t5, t0
 242  div       t5, t4, 100
 243  sub       t2, t2, 1
 244  if_ge     t2, 1, -> 241
 245  total     t0, tricks
 246  feature   t3
 247  feature   t0
 248  feature   t5
 249  feature   t1
 250  min       t0, t3, 1
 251  min       t2, t3, 1
 252  mul       t2, t2, t5
 253  feature   t0
 254  feature   t2
 255  lookup    t0, seat, table 2
 256  count     t0, maker, t0
 257  mul       t2, t0, alone
 258  lookup    t3, dealer, table 2
 259  lookup    t4, seat, table 2
 260  count     t3, t3, t4
 261  mul       t3, t0, t3
 262  mul       t4, t0, t1
 263  mul       t1, t2, t1
 264  feature   t0
 265  feature   t3
 266  feature   t4
 267  feature   t2
 268  feature   t1
 269  horizon
 270  jump      -> 129
