; bytecode 1: 4 players, 52 cards, 36 registers, 6 tables
   0  new_deal  stock
   1  set       t0, 15
   2  deal      stock, hand, 13, dealer, t0
   3  set       seat, dealer
   4  dealt     0
   5  set       phase, 0
   6  and       t0, winner, 15
   7  and       t1, loser, 15
   8  or        t2, t0, t1
   9  count     t2, t2, -1
  10  if_ne     t2, 2, -> 26
  11  next      seat, dealer, t1, 0
  12  load      t2, hand[seat]
  13  best      t3, t2, table 0
  14  lookup    t3, t3, table 1
  15  and       t2, t2, t3
  16  choose    "pass", t2, same turn, -> 18
  17  jump      -> 20
  18  next      t2, dealer, t0, 0
  19  move      hand[seat], hand[t2], pick
  20  next      seat, dealer, t0, 0
  21  load      t0, hand[seat]
  22  choose    "pass", t0, same turn, -> 24
  23  jump      -> 26
  24  next      t0, dealer, t1, 0
  25  move      hand[seat], hand[t0], pick
  26  set       phase, 1
  27  set       to_follow, 63
  28  next      seat, dealer, 15, 0
  29  and       t0, loser, 15
  30  if_eq     t0, 0, -> 33
  31  next      seat, dealer, t0, 0
  32  jump      -> 48
  33  if_unseen -> 44
  34  set       t0, seat
  35  set       t1, 15
  36  if_eq     t1, 0, -> 44
  37  set       t2, 1
  38  next      t2, t0, 15, t2
  39  next      seat, t2, t1, 0
  40  set       t1, t1
  41  show      hand[seat], 2
  42  each      t1, seat, 0, -> 41
  43  set       seat, t0
  44  holders   t0, hand, 2
  45  and       t0, t0, 15
  46  if_eq     t0, 0, -> 48
  47  next      seat, dealer, t0, 0
  48  set       t0, 15
  49  holders   t1, hand, -1
  50  holders   t2, place, -1
  51  or        t1, t1, t2
  52  clear     t0, t0, t1
  53  set       t1, seat
  54  if_eq     t0, 0, -> 69
  55  set       t2, 1
  56  next      t2, t1, 15, t2
  57  next      seat, t2, t0, 0
  58  set       t0, t0
  59  holders   t2, place, -1
  60  count     t2, t2, -1
  61  add       t3, t2, 1
  62  store     place[seat], t3
  63  note      0, seat, t2
  64  lookup    t2, t2, table 2
  65  note      1, seat, t2
  66  bump      score[seat], t2
  67  each      t0, seat, 0, -> 59
  68  set       seat, t1
  69  load      t0, hand[seat]
  70  if_ne     t0, 0, -> 73
  71  holders   t0, hand, -1
  72  next      seat, seat, t0, 0
  73  holders   t0, hand, -1
  74  count     t0, t0, -1
  75  if_lt     t0, 2, -> 178
  76  lookup    t0, seat, table 3
  77  or        passed, passed, t0
  78  if_unseen -> 84
  79  lookup    t0, to_follow, table 4
  80  set       t1, 0x1fff1fff1fff1fff
  81  clear     t0, t1, t0
  82  note      2, seat, t0
  83  note      3, seat, 0x1fff1fff1fff1fff
  84  load      t0, hand[seat]
  85  lookup    t1, to_follow, table 4
  86  and       t1, t0, t1
  87  if_lt     to_beat, 2, -> 90
  88  having    t0, t0, to_beat, table 1
  89  and       t1, t1, t0
  90  load      t0, hand[seat]
  91  count     t0, t0, -1
  92  min       t0, t0, 1
  93  min       t2, to_beat, 1
  94  mul       t0, t0, t2
  95  offer     "play", t1, -> 106
  96  choose    "pass", t0, -> 138
  97  load      t0, hand[seat]
  98  if_eq     t0, 0, -> 138
  99  set       t0, 1
 100  choose    "pass", t0, -> 101
 101  if_unseen -> 105
 102  if_ge     to_beat, 2, -> 105
 103  lookup    t0, to_follow, table 4
 104  show      hand[seat], t0
 105  jump      -> 138
 106  move      hand[seat], discard, pick
 107  if_unseen -> 112
 108  lookup    t0, to_follow, table 4
 109  if_any    pick, t0, -> 112
 110  show      hand[seat], t0
 111  set       t0, 0x1fff1fff1fff1fff
 112  set       t0, pick
 113  set       t1, arg
 114  set       t2, arg
 115  load      t3, hand[seat]
 116  set       t4, 1
 117  lookup    t2, t2, table 1
 118  and       t2, t3, t2
 119  if_eq     to_beat, 0, -> 123
 120  count     t3, t0, -1
 121  if_ge     t3, to_beat, -> 131
 122  set       t4, 0
 123  if_eq     t2, 0, -> 131
 124  note      4, seat, 0x1fff1fff1fff1fff
 125  offer     "play", t2, -> 127
 126  choose    "done", t4, same turn, -> 131
 127  move      hand[seat], discard, pick
 128  or        t0, t0, pick
 129  set       t2, arg
 130  jump      -> 115
 131  set       pick, t0
 132  set       arg, t1
 133  set       to_follow, arg
 134  lookup    last_to_play, seat, table 3
 135  set       passed, 0
 136  count     to_beat, pick, -1
 137  jump      -> 138
 138  set       t0, 15
 139  holders   t1, hand, -1
 140  holders   t2, place, -1
 141  or        t1, t1, t2
 142  clear     t0, t0, t1
 143  set       t1, seat
 144  if_eq     t0, 0, -> 159
 145  set       t2, 1
 146  next      t2, t1, 15, t2
 147  next      seat, t2, t0, 0
 148  set       t0, t0
 149  holders   t2, place, -1
 150  count     t2, t2, -1
 151  add       t3, t2, 1
 152  store     place[seat], t3
 153  note      0, seat, t2
 154  lookup    t2, t2, table 2
 155  note      1, seat, t2
 156  bump      score[seat], t2
 157  each      t0, seat, 0, -> 149
 158  set       seat, t1
 159  holders   t0, hand, -1
 160  clear     t1, t0, passed
 161  clear     t1, t1, last_to_play
 162  if_eq     last_to_play, 0, -> 166
 163  if_eq     t1, 0, -> 166
 164  next      seat, seat, t1, 0
 165  jump      -> 177
 166  if_eq     last_to_play, 0, -> 168
 167  next      seat, dealer, last_to_play, 0
 168  set       t1, 15
 169  prefer    t1, t1, t0
 170  prefer    t1, t1, last_to_play
 171  set       last_to_play, 0
 172  set       passed, 0
 173  set       to_beat, 0
 174  set       to_follow, 63
 175  next      seat, seat, t1, 0
 176  note      5, seat, t0
 177  jump      -> 73
 178  set       last_to_play, 0
 179  set       passed, 0
 180  set       to_beat, 0
 181  set       to_follow, 63
 182  horizon
 183  horizon
 184  set       t0, 15
 185  prefer    t0, t0, 15
 186  next      seat, dealer, 15, 0
 187  set       t1, 15
 188  load      t2, place[seat]
 189  mul       t3, t2, -1
 190  set       t4, 0
 191  if_ne     t2, 0, -> 193
 192  set       t4, 1
 193  mul       t2, t4, 7
 194  sub       t2, t3, t2
 195  mul       t2, t2, 1
 196  store     r27[seat], t2
 197  each      t1, seat, 0, -> 188
 198  leaders   t1, r27, t0
 199  cut       winner, t1
 200  next      seat, dealer, 15, 0
 201  set       t1, 15
 202  load      t2, place[seat]
 203  mul       t3, t2, -1
 204  set       t4, 0
 205  if_ne     t2, 0, -> 207
 206  set       t4, 1
 207  mul       t2, t4, 7
 208  sub       t2, t3, t2
 209  mul       t2, t2, -1
 210  store     r27[seat], t2
 211  each      t1, seat, 0, -> 202
 212  leaders   t0, r27, t0
 213  clear     t0, t0, winner
 214  cut       loser, t0
 215  add       deals_done, deals_done, 1
 216  leaders   t0, score, 15
 217  next      t1, dealer, t0, 0
 218  load      t1, score[t1]
 219  if_ge     deals_done, 4, -> 221
 220  jump      -> 227
 221  next      t1, dealer, t0, 0
 222  lookup    t1, t1, table 3
 223  clear     t1, t0, t1
 224  if_ne     t1, 0, -> 226
 225  end_game  win, t0
 226  end_game  draw, t0
 227  next      dealer, dealer, 15, 0
 228  end_deal
 229  jump      -> 0
; features
 230  load      t0, hand[seat]
 231  count     t1, t0, -1
 232  count     t2, t0, 0x1801180118011801
 233  count     t2, t0, 0xe000e000e000e
 234  mul       t2, t1, -1
 235  feature   t2
 236  load      t2, score[seat]
 237  total     t3, score
 238  feature   t2
 239  feature   t3
 240  min       t2, t1, 1
 241  feature   t1
 242  feature   t2
 243  tally     t0, 0x2000200020002
 244  tally     t0, 0x4000400040004
 245  tally     t0, 0x8000800080008
 246  tally     t0, 0x10001000100010
 247  tally     t0, 0x20002000200020
 248  tally     t0, 0x40004000400040
 249  tally     t0, 0x80008000800080
 250  tally     t0, 0x100010001000100
 251  tally     t0, 0x200020002000200
 252  tally     t0, 0x400040004000400
 253  tally     t0, 0x800080008000800
 254  tally     t0, 0x1000100010001000
 255  tally     t0, 0x1000100010001
 256  set       t1, 0
 257  set       t2, 0
 258  count     t3, t0, 0x1fff
 259  feature   t3
 260  min       t4, t3, 1
 261  add       t1, t1, t4
 262  mul       t3, t3, t3
 263  add       t2, t2, t3
 264  count     t3, t0, 0x1fff0000
 265  feature   t3
 266  min       t4, t3, 1
 267  add       t1, t1, t4
 268  mul       t3, t3, t3
 269  add       t2, t2, t3
 270  count     t3, t0, 0x1fff00000000
 271  feature   t3
 272  min       t4, t3, 1
 273  add       t1, t1, t4
 274  mul       t3, t3, t3
 275  add       t2, t2, t3
 276  count     t3, t0, 0x1fff000000000000
 277  feature   t3
 278  min       t4, t3, 1
 279  add       t1, t1, t4
 280  mul       t3, t3, t3
 281  add       t2, t2, t3
 282  feature   t1
 283  feature   t2
 284  having    t1, t0, 2, table 1
 285  tally     t1, -1
 286  having    t1, t0, 3, table 1
 287  tally     t1, -1
 288  spread    t1, t0, table 5
 289  tally     t1, -1
 290  lookup    t1, to_follow, table 4
 291  tally     t0, t1
 292  clear     t1, t1, t0
 293  tally     t1, 0x1fff1fff1fff1fff
 294  lookup    t1, seat, table 3
 295  count     t1, last_to_play, t1
 296  lookup    t2, to_follow, table 0
 297  mul       t2, t1, t2
 298  mul       t3, t1, to_beat
 299  count     t0, t0, -1
 300  mul       t0, t1, t0
 301  feature   t1
 302  feature   t2
 303  feature   t3
 304  feature   t0
 305  horizon
 306  jump      -> 230
