; bytecode 1: 4 players, 52 cards, 50 registers, 9 tables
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
  17  and       t0, winner, active
  18  if_eq     t0, 0, -> 26
  19  and       t0, winner, active
  20  next      seat, dealer, t0, 0
  21  set       t0, 15
  22  choose    "name", t0, -> 23
  23  add       trump, arg, 1
  24  lookup    r29, arg, table 1
  25  lookup    maker, seat, table 2
  26  set       to_follow, 63
  27  next      seat, dealer, active, 0
  28  and       t0, winner, active
  29  if_eq     t0, 0, -> 32
  30  next      seat, dealer, t0, 0
  31  jump      -> 32
  32  holders   t0, hand, -1
  33  and       t0, t0, active
  34  if_eq     t0, 0, -> 69
  35  set       t0, seat
  36  set       r32, 63
  37  set       to_follow, 63
  38  set       r33, active
  39  load      t1, hand[seat]
  40  lookup    t2, to_follow, table 3
  41  prefer    t1, t1, t2
  42  choose    "play", t1, -> 44
  43  jump      -> 54
  44  move      hand[seat], played[seat], pick
  45  if_unseen -> 50
  46  lookup    t1, to_follow, table 3
  47  if_any    pick, t1, -> 50
  48  show      hand[seat], t1
  49  set       t1, 0x1fff1fff1fff1fff
  50  if_ne     r32, 63, -> 53
  51  set       r32, arg
  52  set       to_follow, arg
  53  jump      -> 54
  54  each      r33, seat, 0, -> 39
  55  set       seat, t0
  56  union     t1, played
  57  if_eq     t1, 0, -> 68
  58  lookup    t2, r32, table 4
  59  and       t2, t1, t2
  60  if_none   t1, r29, -> 62
  61  and       t2, t1, r29
  62  best      t1, t2, table 0
  63  lookup    t1, t1, table 2
  64  holders   t1, played, t1
  65  next      seat, t0, t1, 0
  66  gather    played, won[seat]
  67  bump      tricks[seat], 1
  68  jump      -> 32
  69  horizon
  70  horizon
  71  holders   t0, tricks, -1
  72  clear     t0, active, t0
  73  if_eq     t0, active, -> 75
  74  or        knocked_out, knocked_out, t0
  75  set       t0, 15
  76  clear     t0, t0, knocked_out
  77  next      seat, dealer, t0, 0
  78  set       t0, t0
  79  bump      score[seat], 1
  80  each      t0, seat, 0, -> 79
  81  set       t0, 15
  82  clear     t0, t0, knocked_out
  83  prefer    t0, active, t0
  84  next      seat, dealer, active, 0
  85  set       t1, active
  86  load      t2, tricks[seat]
  87  mul       t2, t2, 1
  88  store     r38[seat], t2
  89  each      t1, seat, 0, -> 86
  90  leaders   t1, r38, t0
  91  cut       winner, t1
  92  next      seat, dealer, active, 0
  93  set       t1, active
  94  load      t2, tricks[seat]
  95  mul       t2, t2, -1
  96  store     r38[seat], t2
  97  each      t1, seat, 0, -> 94
  98  leaders   t0, r38, t0
  99  clear     t0, t0, winner
 100  cut       loser, t0
 101  add       deals_done, deals_done, 1
 102  leaders   t0, score, 15
 103  next      t1, dealer, t0, 0
 104  load      t1, score[t1]
 105  set       t1, 15
 106  clear     t1, t1, knocked_out
 107  count     t1, t1, -1
 108  if_lt     t1, 2, -> 110
 109  jump      -> 113
 110  if_eq     t0, 15, -> 112
 111  end_game  win, t0
 112  end_game  draw, t0
 113  set       t0, 15
 114  clear     t0, t0, knocked_out
 115  next      dealer, dealer, t0, 0
 116  end_deal
 117  jump      -> 0
; features
 118  load      t0, hand[seat]
 119  count     t1, t0, -1
 120  count     t2, t0, 0x1c001c001c001c00
 121  count     t2, t0, 0x7000700070007
 122  feature   0
 123  load      t2, score[seat]
 124  total     t3, score
 125  feature   t2
 126  feature   t3
 127  load      t2, won[seat]
 128  tally     t2, -1
 129  union     t2, won
 130  tally     t2, -1
 131  min       t2, t1, 1
 132  feature   t1
 133  feature   t2
 134  tally     t0, 0x1000100010001
 135  tally     t0, 0x2000200020002
 136  tally     t0, 0x4000400040004
 137  tally     t0, 0x8000800080008
 138  tally     t0, 0x10001000100010
 139  tally     t0, 0x20002000200020
 140  tally     t0, 0x40004000400040
 141  tally     t0, 0x80008000800080
 142  tally     t0, 0x100010001000100
 143  tally     t0, 0x200020002000200
 144  tally     t0, 0x400040004000400
 145  tally     t0, 0x800080008000800
 146  tally     t0, 0x1000100010001000
 147  set       t1, 0
 148  set       t2, 0
 149  count     t3, t0, 0x1fff
 150  feature   t3
 151  min       t4, t3, 1
 152  add       t1, t1, t4
 153  mul       t3, t3, t3
 154  add       t2, t2, t3
 155  count     t3, t0, 0x1fff0000
 156  feature   t3
 157  min       t4, t3, 1
 158  add       t1, t1, t4
 159  mul       t3, t3, t3
 160  add       t2, t2, t3
 161  count     t3, t0, 0x1fff00000000
 162  feature   t3
 163  min       t4, t3, 1
 164  add       t1, t1, t4
 165  mul       t3, t3, t3
 166  add       t2, t2, t3
 167  count     t3, t0, 0x1fff000000000000
 168  feature   t3
 169  min       t4, t3, 1
 170  add       t1, t1, t4
 171  mul       t3, t3, t3
 172  add       t2, t2, t3
 173  feature   t1
 174  feature   t2
 175  tally     t0, r29
 176  and       t1, t0, r29
 177  set       t2, 0
 178  clear     t3, t0, r29
 179  sum       t3, t3, table 5
 180  sum       t1, t1, table 6
 181  add       t1, t3, t1
 182  add       t1, t1, t2
 183  union     t2, played
 184  load      t3, tricks[seat]
 185  load      t4, played[seat]
 186  set       t5, 0
 187  lookup    t6, r32, table 4
 188  and       t6, t2, t6
 189  if_none   t2, r29, -> 191
 190  and       t6, t2, r29
 191  best      t6, t6, table 0
 192  lookup    t6, t6, table 2
 193  if_none   t4, t6, -> 234
 194  best      t4, t4, table 0
 195  set       t5, 0x1fff1fff1fff1fff
 196  or        t0, t0, t2
 197  clear     t0, t5, t0
 198  union     t5, won
 199  clear     t0, t0, t5
 200  lookup    t5, t4, table 7
 201  lookup    t4, t4, table 4
 202  and       t5, t5, t4
 203  clear     t4, r29, t4
 204  or        t4, t5, t4
 205  lookup    t5, r32, table 4
 206  and       t5, t0, t5
 207  count     t6, t0, t4
 208  mul       t6, t6, 100
 209  count     t0, t0, -1
 210  div       t0, t6, t0
 211  count     t4, t5, t4
 212  mul       t4, t4, 100
 213  count     t6, t5, -1
 214  div       t4, t4, t6
 215  count     t5, t5, -1
 216  lookup    t5, t5, table 8
 217  sub       t0, t0, t4
 218  mul       t0, t0, t5
 219  div       t0, t0, 100
 220  add       t0, t0, t4
 221  mul       t0, t0, -1
 222  add       t0, t0, 100
 223  count     t2, t2, -1
 224  mul       t2, t2, -1
 225  count     t4, active, -1
 226  add       t2, t2, t4
 227  set       t5, 100
 228  if_lt     t2, 1, -> 234
 229  set       t2, t2
 230  mul       t4, t5, t0
 231  div       t5, t4, 100
 232  sub       t2, t2, 1
 233  if_ge     t2, 1, -> 230
 234  total     t0, tricks
 235  feature   t3
 236  feature   t0
 237  feature   t5
 238  feature   t1
 239  min       t0, t3, 1
 240  min       t2, t3, 1
 241  mul       t2, t2, t5
 242  feature   t0
 243  feature   t2
 244  lookup    t0, seat, table 2
 245  count     t0, maker, t0
 246  mul       t2, t0, alone
 247  lookup    t3, dealer, table 2
 248  lookup    t4, seat, table 2
 249  count     t3, t3, t4
 250  mul       t3, t0, t3
 251  mul       t4, t0, t1
 252  mul       t1, t2, t1
 253  feature   t0
 254  feature   t3
 255  feature   t4
 256  feature   t2
 257  feature   t1
 258  horizon
 259  jump      -> 118
