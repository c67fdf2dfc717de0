; bytecode 1: 4 players, 52 cards, 35 registers, 6 tables
   0  new_deal  stock
   1  set       t0, 15
   2  deal      stock, hand, 13, dealer, t0
   3  set       seat, dealer
   4  dealt     0
   5  and       t0, winner, 15
   6  and       t1, loser, 15
   7  or        t2, t0, t1
   8  count     t2, t2, -1
   9  if_ne     t2, 2, -> 25
  10  next      seat, dealer, t1, 0
  11  load      t2, hand[seat]
  12  best      t3, t2, table 0
  13  lookup    t3, t3, table 1
  14  and       t2, t2, t3
  15  choose    "pass", t2, same turn, -> 17
  16  jump      -> 19
  17  next      t2, dealer, t0, 0
  18  move      hand[seat], hand[t2], pick
  19  next      seat, dealer, t0, 0
  20  load      t0, hand[seat]
  21  choose    "pass", t0, same turn, -> 23
  22  jump      -> 25
  23  next      t0, dealer, t1, 0
  24  move      hand[seat], hand[t0], pick
  25  set       to_follow, 63
  26  next      seat, dealer, 15, 0
  27  and       t0, loser, 15
  28  if_eq     t0, 0, -> 31
  29  next      seat, dealer, t0, 0
  30  jump      -> 46
  31  if_unseen -> 42
  32  set       t0, seat
  33  set       t1, 15
  34  if_eq     t1, 0, -> 42
  35  set       t2, 1
  36  next      t2, t0, 15, t2
  37  next      seat, t2, t1, 0
  38  set       t1, t1
  39  show      hand[seat], 2
  40  each      t1, seat, 0, -> 39
  41  set       seat, t0
  42  holders   t0, hand, 2
  43  and       t0, t0, 15
  44  if_eq     t0, 0, -> 46
  45  next      seat, dealer, t0, 0
  46  set       t0, 15
  47  holders   t1, hand, -1
  48  holders   t2, place, -1
  49  or        t1, t1, t2
  50  clear     t0, t0, t1
  51  set       t1, seat
  52  if_eq     t0, 0, -> 65
  53  set       t2, 1
  54  next      t2, t1, 15, t2
  55  next      seat, t2, t0, 0
  56  set       t0, t0
  57  holders   t2, place, -1
  58  count     t2, t2, -1
  59  add       t3, t2, 1
  60  store     place[seat], t3
  61  lookup    t2, t2, table 2
  62  bump      score[seat], t2
  63  each      t0, seat, 0, -> 57
  64  set       seat, t1
  65  load      t0, hand[seat]
  66  if_ne     t0, 0, -> 69
  67  holders   t0, hand, -1
  68  next      seat, seat, t0, 0
  69  holders   t0, hand, -1
  70  count     t0, t0, -1
  71  if_lt     t0, 2, -> 164
  72  lookup    t0, seat, table 3
  73  or        passed, passed, t0
  74  load      t0, hand[seat]
  75  lookup    t1, to_follow, table 4
  76  and       t1, t0, t1
  77  if_lt     to_beat, 2, -> 80
  78  having    t0, t0, to_beat, table 1
  79  and       t1, t1, t0
  80  load      t0, hand[seat]
  81  count     t0, t0, -1
  82  min       t0, t0, 1
  83  min       t2, to_beat, 1
  84  mul       t0, t0, t2
  85  offer     "play", t1, -> 96
  86  choose    "pass", t0, -> 127
  87  load      t0, hand[seat]
  88  if_eq     t0, 0, -> 127
  89  set       t0, 1
  90  choose    "pass", t0, -> 91
  91  if_unseen -> 95
  92  if_ge     to_beat, 2, -> 95
  93  lookup    t0, to_follow, table 4
  94  show      hand[seat], t0
  95  jump      -> 127
  96  move      hand[seat], discard, pick
  97  if_unseen -> 102
  98  lookup    t0, to_follow, table 4
  99  if_any    pick, t0, -> 102
 100  show      hand[seat], t0
 101  set       t0, 0x1fff1fff1fff1fff
 102  set       t0, pick
 103  set       t1, arg
 104  set       t2, arg
 105  load      t3, hand[seat]
 106  set       t4, 1
 107  lookup    t2, t2, table 1
 108  and       t2, t3, t2
 109  if_eq     to_beat, 0, -> 113
 110  count     t3, t0, -1
 111  if_ge     t3, to_beat, -> 120
 112  set       t4, 0
 113  if_eq     t2, 0, -> 120
 114  offer     "play", t2, -> 116
 115  choose    "done", t4, same turn, -> 120
 116  move      hand[seat], discard, pick
 117  or        t0, t0, pick
 118  set       t2, arg
 119  jump      -> 105
 120  set       pick, t0
 121  set       arg, t1
 122  set       to_follow, arg
 123  lookup    last_to_play, seat, table 3
 124  set       passed, 0
 125  count     to_beat, pick, -1
 126  jump      -> 127
 127  set       t0, 15
 128  holders   t1, hand, -1
 129  holders   t2, place, -1
 130  or        t1, t1, t2
 131  clear     t0, t0, t1
 132  set       t1, seat
 133  if_eq     t0, 0, -> 146
 134  set       t2, 1
 135  next      t2, t1, 15, t2
 136  next      seat, t2, t0, 0
 137  set       t0, t0
 138  holders   t2, place, -1
 139  count     t2, t2, -1
 140  add       t3, t2, 1
 141  store     place[seat], t3
 142  lookup    t2, t2, table 2
 143  bump      score[seat], t2
 144  each      t0, seat, 0, -> 138
 145  set       seat, t1
 146  holders   t0, hand, -1
 147  clear     t1, t0, passed
 148  clear     t1, t1, last_to_play
 149  if_eq     last_to_play, 0, -> 153
 150  if_eq     t1, 0, -> 153
 151  next      seat, seat, t1, 0
 152  jump      -> 163
 153  if_eq     last_to_play, 0, -> 155
 154  next      seat, dealer, last_to_play, 0
 155  set       t1, 15
 156  prefer    t0, t1, t0
 157  prefer    t0, t0, last_to_play
 158  set       last_to_play, 0
 159  set       passed, 0
 160  set       to_beat, 0
 161  set       to_follow, 63
 162  next      seat, seat, t0, 0
 163  jump      -> 69
 164  set       last_to_play, 0
 165  set       passed, 0
 166  set       to_beat, 0
 167  set       to_follow, 63
 168  horizon
 169  horizon
 170  set       t0, 15
 171  prefer    t0, t0, 15
 172  next      seat, dealer, 15, 0
 173  set       t1, 15
 174  load      t2, place[seat]
 175  mul       t3, t2, -1
 176  set       t4, 0
 177  if_ne     t2, 0, -> 179
 178  set       t4, 1
 179  mul       t2, t4, 7
 180  sub       t2, t3, t2
 181  mul       t2, t2, 1
 182  store     r26[seat], t2
 183  each      t1, seat, 0, -> 174
 184  leaders   t1, r26, t0
 185  cut       winner, t1
 186  next      seat, dealer, 15, 0
 187  set       t1, 15
 188  load      t2, place[seat]
 189  mul       t3, t2, -1
 190  set       t4, 0
 191  if_ne     t2, 0, -> 193
 192  set       t4, 1
 193  mul       t2, t4, 7
 194  sub       t2, t3, t2
 195  mul       t2, t2, -1
 196  store     r26[seat], t2
 197  each      t1, seat, 0, -> 188
 198  leaders   t0, r26, t0
 199  clear     t0, t0, winner
 200  cut       loser, t0
 201  add       deals_done, deals_done, 1
 202  leaders   t0, score, 15
 203  next      t1, dealer, t0, 0
 204  load      t1, score[t1]
 205  if_ge     deals_done, 4, -> 207
 206  jump      -> 213
 207  next      t1, dealer, t0, 0
 208  lookup    t1, t1, table 3
 209  clear     t1, t0, t1
 210  if_ne     t1, 0, -> 212
 211  end_game  win, t0
 212  end_game  draw, t0
 213  next      dealer, dealer, 15, 0
 214  end_deal
 215  jump      -> 0
; features
 216  load      t0, hand[seat]
 217  count     t1, t0, -1
 218  count     t2, t0, 0x1801180118011801
 219  count     t2, t0, 0xe000e000e000e
 220  mul       t2, t1, -1
 221  feature   t2
 222  load      t2, score[seat]
 223  total     t3, score
 224  feature   t2
 225  feature   t3
 226  min       t2, t1, 1
 227  feature   t1
 228  feature   t2
 229  tally     t0, 0x2000200020002
 230  tally     t0, 0x4000400040004
 231  tally     t0, 0x8000800080008
 232  tally     t0, 0x10001000100010
 233  tally     t0, 0x20002000200020
 234  tally     t0, 0x40004000400040
 235  tally     t0, 0x80008000800080
 236  tally     t0, 0x100010001000100
 237  tally     t0, 0x200020002000200
 238  tally     t0, 0x400040004000400
 239  tally     t0, 0x800080008000800
 240  tally     t0, 0x1000100010001000
 241  tally     t0, 0x1000100010001
 242  set       t1, 0
 243  set       t2, 0
 244  count     t3, t0, 0x1fff
 245  feature   t3
 246  min       t4, t3, 1
 247  add       t1, t1, t4
 248  mul       t3, t3, t3
 249  add       t2, t2, t3
 250  count     t3, t0, 0x1fff0000
 251  feature   t3
 252  min       t4, t3, 1
 253  add       t1, t1, t4
 254  mul       t3, t3, t3
 255  add       t2, t2, t3
 256  count     t3, t0, 0x1fff00000000
 257  feature   t3
 258  min       t4, t3, 1
 259  add       t1, t1, t4
 260  mul       t3, t3, t3
 261  add       t2, t2, t3
 262  count     t3, t0, 0x1fff000000000000
 263  feature   t3
 264  min       t4, t3, 1
 265  add       t1, t1, t4
 266  mul       t3, t3, t3
 267  add       t2, t2, t3
 268  feature   t1
 269  feature   t2
 270  having    t1, t0, 2, table 1
 271  tally     t1, -1
 272  having    t1, t0, 3, table 1
 273  tally     t1, -1
 274  spread    t1, t0, table 5
 275  tally     t1, -1
 276  lookup    t1, to_follow, table 4
 277  tally     t0, t1
 278  clear     t1, t1, t0
 279  tally     t1, 0x1fff1fff1fff1fff
 280  lookup    t1, seat, table 3
 281  count     t1, last_to_play, t1
 282  lookup    t2, to_follow, table 0
 283  mul       t2, t1, t2
 284  mul       t3, t1, to_beat
 285  count     t0, t0, -1
 286  mul       t0, t1, t0
 287  feature   t1
 288  feature   t2
 289  feature   t3
 290  feature   t0
 291  horizon
 292  jump      -> 216
