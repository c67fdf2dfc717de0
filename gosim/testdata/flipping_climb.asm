; bytecode 2: 3 players, 52 cards, 32 registers, 7 tables
   0  new_deal  stock
   1  next      seat, dealer, 7, 0
   2  horizon
   3  set       t0, 7
   4  deal      stock, hand, 9, dealer, t0
   5  set       seat, dealer
   6  dealt     0
   7  set       phase, 0
   8  next      seat, dealer, 7, 0
   9  set       to_follow, 0
  10  holders   t0, hand, -1
  11  if_eq     t0, 7, -> 13
  12  jump      -> 135
  13  single    t0, seat
  14  or        passed, passed, t0
  15  if_unseen -> 26
  16  if_eq     flipped, 0, -> 20
  17  first     t1, to_follow
  18  lookup    t0, t1, table 0
  19  jump      -> 22
  20  first     t1, to_follow
  21  lookup    t0, t1, table 1
  22  set       t1, 0x1fff1fff1fff1fff
  23  clear     t2, t1, t0
  24  note      0, seat, t2
  25  note      1, seat, 0x1fff1fff1fff1fff
  26  if_eq     flipped, 0, -> 30
  27  first     t1, to_follow
  28  lookup    t0, t1, table 0
  29  jump      -> 32
  30  first     t1, to_follow
  31  lookup    t0, t1, table 1
  32  load      t1, hand[seat]
  33  and       t2, t1, t0
  34  if_lt     to_beat, 2, -> 38
  35  load      t4, hand[seat]
  36  having    t3, t4, to_beat, table 2
  37  jump      -> 39
  38  set       t3, 0x1fff1fff1fff1fff
  39  and       t4, t2, t3
  40  set       t5, 0
  41  load      t6, hand[seat]
  42  if_eq     t6, 0, -> 45
  43  if_eq     to_beat, 0, -> 45
  44  set       t5, 1
  45  offer     "play", t4, -> 64
  46  choose    "pass", t5, -> 110
  47  load      t0, hand[seat]
  48  if_eq     t0, 0, -> 63
  49  set       t0, 1
  50  choose    "pass", t0, -> 52
  51  jump      -> 52
  52  if_unseen -> 63
  53  if_ge     to_beat, 2, -> 63
  54  if_eq     flipped, 0, -> 58
  55  first     t1, to_follow
  56  lookup    t0, t1, table 0
  57  jump      -> 60
  58  first     t1, to_follow
  59  lookup    t0, t1, table 1
  60  load      t1, hand[seat]
  61  and       t2, t1, t0
  62  show      hand[seat], t0
  63  jump      -> 110
  64  set       t0, pick
  65  move      hand[seat], discard, t0
  66  set       t1, t0
  67  set       t2, t0
  68  set       t3, 1
  69  if_eq     t3, to_beat, -> 92
  70  first     t4, t0
  71  lookup    t5, t4, table 2
  72  load      t6, hand[seat]
  73  and       t4, t6, t5
  74  if_unseen -> 76
  75  note      2, seat, 0x1fff1fff1fff1fff
  76  set       t5, 0
  77  if_eq     t4, 0, -> 80
  78  if_ne     to_beat, 0, -> 80
  79  set       t5, 1
  80  offer     "play", t4, -> 84
  81  choose    "done", t5, same turn, -> 90
  82  jump      -> 92
  83  jump      -> 91
  84  set       t5, pick
  85  move      hand[seat], discard, t5
  86  or        t1, t1, t5
  87  set       t2, t5
  88  add       t3, t3, 1
  89  jump      -> 91
  90  jump      -> 92
  91  jump      -> 69
  92  set       to_follow, t0
  93  single    last_to_play, seat
  94  count     to_beat, t1, -1
  95  set       last_play, t1
  96  single    t4, seat
  97  clear     passed, passed, t4
  98  set       t4, t1
  99  if_none   t4, 0x400040004000400, -> 109
 100  set       t5, 0
 101  if_ne     flipped, 0, -> 103
 102  set       t5, 1
 103  set       flipped, t5
 104  if_unseen -> 109
 105  and       t5, t4, 0x400040004000400
 106  first     t6, t5
 107  single    t7, t6
 108  note      3, seat, t7
 109  jump      -> 110
 110  holders   t0, hand, -1
 111  clear     t1, t0, passed
 112  clear     t0, t1, last_to_play
 113  if_eq     last_to_play, 0, -> 117
 114  if_eq     t0, 0, -> 117
 115  next      seat, seat, t0, 0
 116  jump      -> 134
 117  if_eq     last_to_play, 0, -> 119
 118  next      seat, seat, last_to_play, 0
 119  holders   t1, hand, -1
 120  set       t2, 7
 121  prefer    t3, t2, t1
 122  prefer    t4, t3, last_to_play
 123  next      seat, seat, t4, 0
 124  set       last_to_play, 0
 125  set       passed, 0
 126  set       to_beat, 0
 127  set       last_play, 0
 128  set       to_follow, 0
 129  if_unseen -> 134
 130  holders   t1, hand, -1
 131  if_eq     t1, 0, -> 134
 132  single    t1, seat
 133  note      4, seat, t1
 134  jump      -> 10
 135  set       last_to_play, 0
 136  set       passed, 0
 137  set       to_beat, 0
 138  set       last_play, 0
 139  set       to_follow, 0
 140  add       deals_done, deals_done, 1
 141  next      seat, dealer, 7, 0
 142  set       t0, 7
 143  next      t1, dealer, t0, 0
 144  single    t2, t1
 145  holders   t3, hand, -1
 146  set       t4, 7
 147  clear     t5, t4, t3
 148  if_none   t2, t5, -> 150
 149  bump      score[t1], 1
 150  each      t0, t1, 0, -> 144
 151  max       t0, score, score[1]
 152  max       t0, t0, score[2]
 153  if_lt     t0, 3, -> 166
 154  leaders   t0, score, 7
 155  next      t1, dealer, t0, 0
 156  single    t2, t1
 157  and       t3, t2, t0
 158  clear     t4, t0, t3
 159  if_ne     t4, 0, -> 161
 160  end_game  win, t0
 161  max       t1, score, score[1]
 162  max       t1, t1, score[2]
 163  if_ne     t1, 0, -> 165
 164  end_game  capped, 0
 165  end_game  draw, t0
 166  next      t0, dealer, 7, 0
 167  single    t1, t0
 168  next      dealer, dealer, t1, 0
 169  end_deal
 170  jump      -> 0
; features
 171  load      t0, hand[seat]
 172  count     t1, t0, -1
 173  sub       t2, 0, t1
 174  feature   t2
 175  load      t2, score[seat]
 176  total     t3, score
 177  feature   t2
 178  feature   t3
 179  min       t2, t1, 1
 180  feature   t1
 181  feature   t2
 182  tally     t0, 0x1000100010001
 183  tally     t0, 0x2000200020002
 184  tally     t0, 0x4000400040004
 185  tally     t0, 0x8000800080008
 186  tally     t0, 0x10001000100010
 187  tally     t0, 0x20002000200020
 188  tally     t0, 0x40004000400040
 189  tally     t0, 0x80008000800080
 190  tally     t0, 0x100010001000100
 191  tally     t0, 0x200020002000200
 192  tally     t0, 0x400040004000400
 193  tally     t0, 0x800080008000800
 194  tally     t0, 0x1000100010001000
 195  tally     t0, 0x1fff
 196  tally     t0, 0x1fff0000
 197  tally     t0, 0x1fff00000000
 198  tally     t0, 0x1fff000000000000
 199  spread    t2, t0, table 3
 200  count     t2, t2, -1
 201  set       t3, 0
 202  set       t4, 15
 203  if_eq     t4, 0, -> 216
 204  first     t5, t4
 205  single    t6, t5
 206  clear     t4, t4, t6
 207  lookup    t7, t5, table 4
 208  and       t8, t0, t7
 209  count     t7, t8, -1
 210  lookup    t8, t5, table 4
 211  and       t9, t0, t8
 212  count     t8, t9, -1
 213  mul       t7, t7, t8
 214  add       t3, t3, t7
 215  jump      -> 203
 216  feature   t2
 217  feature   t3
 218  having    t2, t0, 2, table 2
 219  having    t3, t0, 3, table 2
 220  spread    t4, t0, table 5
 221  count     t5, t2, -1
 222  feature   t5
 223  count     t6, t3, -1
 224  feature   t6
 225  count     t7, t4, -1
 226  feature   t7
 227  set       t2, 0
 228  single    t3, seat
 229  if_ne     last_to_play, t3, -> 231
 230  set       t2, 1
 231  if_eq     flipped, 0, -> 237
 232  first     t4, to_follow
 233  lookup    t4, t4, table 6
 234  set       t5, 14
 235  sub       t3, t5, t4
 236  jump      -> 239
 237  first     t4, to_follow
 238  lookup    t3, t4, table 6
 239  mul       t3, t2, t3
 240  mul       t4, t2, to_beat
 241  count     t5, t0, -1
 242  mul       t5, t2, t5
 243  feature   t2
 244  feature   t3
 245  feature   t4
 246  feature   t5
 247  if_eq     flipped, 0, -> 251
 248  first     t4, to_follow
 249  lookup    t3, t4, table 0
 250  jump      -> 253
 251  first     t4, to_follow
 252  lookup    t3, t4, table 1
 253  and       t4, t0, t3
 254  count     t5, t4, -1
 255  feature   t5
 256  if_eq     flipped, 0, -> 260
 257  first     t4, to_follow
 258  lookup    t3, t4, table 0
 259  jump      -> 262
 260  first     t4, to_follow
 261  lookup    t3, t4, table 1
 262  clear     t4, t3, t0
 263  and       t5, t4, 0x1fff1fff1fff1fff
 264  count     t6, t5, -1
 265  feature   t6
 266  horizon
 267  jump      -> 171
