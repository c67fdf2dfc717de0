; bytecode 2: 4 players, 52 cards, 36 registers, 6 tables
   0  new_deal  stock
   1  set       t0, 15
   2  deal      stock, hand, 13, dealer, t0
   3  set       seat, dealer
   4  dealt     0
   5  set       to_follow, 63
   6  set       phase, 0
   7  and       t0, winner, 15
   8  and       t1, loser, 15
   9  or        t2, t0, t1
  10  count     t2, t2, -1
  11  if_ne     t2, 2, -> 27
  12  next      seat, dealer, t1, 0
  13  load      t2, hand[seat]
  14  best      t3, t2, table 0
  15  lookup    t3, t3, table 1
  16  and       t2, t2, t3
  17  choose    "pass" (untold), t2, same turn, -> 19
  18  jump      -> 21
  19  next      t2, dealer, t0, 0
  20  move      hand[seat], hand[t2], pick
  21  next      seat, dealer, t0, 0
  22  load      t0, hand[seat]
  23  choose    "pass" (untold), t0, same turn, -> 25
  24  jump      -> 27
  25  next      t0, dealer, t1, 0
  26  move      hand[seat], hand[t0], pick
  27  set       phase, 1
  28  set       to_follow, 63
  29  next      seat, dealer, 15, 0
  30  and       t0, loser, 15
  31  if_eq     t0, 0, -> 34
  32  next      seat, dealer, t0, 0
  33  jump      -> 49
  34  if_unseen -> 45
  35  set       t0, seat
  36  set       t1, 15
  37  if_eq     t1, 0, -> 45
  38  set       t2, 1
  39  next      t2, t0, 15, t2
  40  next      seat, t2, t1, 0
  41  set       t1, t1
  42  show      hand[seat], 2
  43  each      t1, seat, 0, -> 42
  44  set       seat, t0
  45  holders   t0, hand, 2
  46  and       t0, t0, 15
  47  if_eq     t0, 0, -> 49
  48  next      seat, dealer, t0, 0
  49  set       t0, 15
  50  holders   t1, hand, -1
  51  holders   t2, place, -1
  52  or        t1, t1, t2
  53  clear     t0, t0, t1
  54  set       t1, seat
  55  if_eq     t0, 0, -> 70
  56  set       t2, 1
  57  next      t2, t1, 15, t2
  58  next      seat, t2, t0, 0
  59  set       t0, t0
  60  holders   t2, place, -1
  61  count     t2, t2, -1
  62  add       t3, t2, 1
  63  store     place[seat], t3
  64  note      0, seat, t2
  65  lookup    t2, t2, table 2
  66  note      1, seat, t2
  67  bump      score[seat], t2
  68  each      t0, seat, 0, -> 60
  69  set       seat, t1
  70  load      t0, hand[seat]
  71  if_ne     t0, 0, -> 74
  72  holders   t0, hand, -1
  73  next      seat, seat, t0, 0
  74  holders   t0, hand, -1
  75  count     t0, t0, -1
  76  if_lt     t0, 2, -> 179
  77  lookup    t0, seat, table 3
  78  or        passed, passed, t0
  79  if_unseen -> 85
  80  lookup    t0, to_follow, table 4
  81  set       t1, 0x1fff1fff1fff1fff
  82  clear     t0, t1, t0
  83  note      2, seat, t0
  84  note      3, seat, 0x1fff1fff1fff1fff
  85  load      t0, hand[seat]
  86  lookup    t1, to_follow, table 4
  87  and       t1, t0, t1
  88  if_lt     to_beat, 2, -> 91
  89  having    t0, t0, to_beat, table 1
  90  and       t1, t1, t0
  91  load      t0, hand[seat]
  92  count     t0, t0, -1
  93  min       t0, t0, 1
  94  min       t2, to_beat, 1
  95  mul       t0, t0, t2
  96  offer     "play" (untold), t1, -> 107
  97  choose    "pass", t0, -> 139
  98  load      t0, hand[seat]
  99  if_eq     t0, 0, -> 139
 100  set       t0, 1
 101  choose    "pass", t0, -> 102
 102  if_unseen -> 106
 103  if_ge     to_beat, 2, -> 106
 104  lookup    t0, to_follow, table 4
 105  show      hand[seat], t0
 106  jump      -> 139
 107  move      hand[seat], discard, pick
 108  if_unseen -> 113
 109  lookup    t0, to_follow, table 4
 110  if_any    pick, t0, -> 113
 111  show      hand[seat], t0
 112  set       t0, 0x1fff1fff1fff1fff
 113  set       t0, pick
 114  set       t1, arg
 115  set       t2, arg
 116  load      t3, hand[seat]
 117  set       t4, 1
 118  lookup    t2, t2, table 1
 119  and       t2, t3, t2
 120  if_eq     to_beat, 0, -> 124
 121  count     t3, t0, -1
 122  if_ge     t3, to_beat, -> 132
 123  set       t4, 0
 124  if_eq     t2, 0, -> 132
 125  note      4, seat, 0x1fff1fff1fff1fff
 126  offer     "play" (untold), t2, -> 128
 127  choose    "done", t4, same turn, -> 132
 128  move      hand[seat], discard, pick
 129  or        t0, t0, pick
 130  set       t2, arg
 131  jump      -> 116
 132  set       pick, t0
 133  set       arg, t1
 134  set       to_follow, arg
 135  lookup    last_to_play, seat, table 3
 136  set       passed, 0
 137  count     to_beat, pick, -1
 138  jump      -> 139
 139  set       t0, 15
 140  holders   t1, hand, -1
 141  holders   t2, place, -1
 142  or        t1, t1, t2
 143  clear     t0, t0, t1
 144  set       t1, seat
 145  if_eq     t0, 0, -> 160
 146  set       t2, 1
 147  next      t2, t1, 15, t2
 148  next      seat, t2, t0, 0
 149  set       t0, t0
 150  holders   t2, place, -1
 151  count     t2, t2, -1
 152  add       t3, t2, 1
 153  store     place[seat], t3
 154  note      0, seat, t2
 155  lookup    t2, t2, table 2
 156  note      1, seat, t2
 157  bump      score[seat], t2
 158  each      t0, seat, 0, -> 150
 159  set       seat, t1
 160  holders   t0, hand, -1
 161  clear     t1, t0, passed
 162  clear     t1, t1, last_to_play
 163  if_eq     last_to_play, 0, -> 167
 164  if_eq     t1, 0, -> 167
 165  next      seat, seat, t1, 0
 166  jump      -> 178
 167  if_eq     last_to_play, 0, -> 169
 168  next      seat, dealer, last_to_play, 0
 169  set       t1, 15
 170  prefer    t1, t1, t0
 171  prefer    t1, t1, last_to_play
 172  set       last_to_play, 0
 173  set       passed, 0
 174  set       to_beat, 0
 175  set       to_follow, 63
 176  next      seat, seat, t1, 0
 177  note      5, seat, t0
 178  jump      -> 74
 179  set       last_to_play, 0
 180  set       passed, 0
 181  set       to_beat, 0
 182  set       to_follow, 63
 183  horizon
 184  horizon
 185  set       t0, 15
 186  prefer    t0, t0, 15
 187  next      seat, dealer, 15, 0
 188  set       t1, 15
 189  load      t2, place[seat]
 190  mul       t3, t2, -1
 191  set       t4, 0
 192  if_ne     t2, 0, -> 194
 193  set       t4, 1
 194  mul       t2, t4, 7
 195  sub       t2, t3, t2
 196  mul       t2, t2, 1
 197  store     r27[seat], t2
 198  each      t1, seat, 0, -> 189
 199  leaders   t1, r27, t0
 200  cut       winner, t1
 201  next      seat, dealer, 15, 0
 202  set       t1, 15
 203  load      t2, place[seat]
 204  mul       t3, t2, -1
 205  set       t4, 0
 206  if_ne     t2, 0, -> 208
 207  set       t4, 1
 208  mul       t2, t4, 7
 209  sub       t2, t3, t2
 210  mul       t2, t2, -1
 211  store     r27[seat], t2
 212  each      t1, seat, 0, -> 203
 213  leaders   t0, r27, t0
 214  clear     t0, t0, winner
 215  cut       loser, t0
 216  add       deals_done, deals_done, 1
 217  leaders   t0, score, 15
 218  next      t1, dealer, t0, 0
 219  load      t1, score[t1]
 220  if_ge     deals_done, 4, -> 222
 221  jump      -> 228
 222  next      t1, dealer, t0, 0
 223  lookup    t1, t1, table 3
 224  clear     t1, t0, t1
 225  if_ne     t1, 0, -> 227
 226  end_game  win, t0
 227  end_game  draw, t0
 228  next      dealer, dealer, 15, 0
 229  end_deal
 230  jump      -> 0
; features
 231  load      t0, hand[seat]
 232  count     t1, t0, -1
 233  count     t2, t0, 0x1801180118011801
 234  count     t2, t0, 0xe000e000e000e
 235  mul       t2, t1, -1
 236  feature   t2
 237  load      t2, score[seat]
 238  total     t3, score
 239  feature   t2
 240  feature   t3
 241  min       t2, t1, 1
 242  feature   t1
 243  feature   t2
 244  tally     t0, 0x2000200020002
 245  tally     t0, 0x4000400040004
 246  tally     t0, 0x8000800080008
 247  tally     t0, 0x10001000100010
 248  tally     t0, 0x20002000200020
 249  tally     t0, 0x40004000400040
 250  tally     t0, 0x80008000800080
 251  tally     t0, 0x100010001000100
 252  tally     t0, 0x200020002000200
 253  tally     t0, 0x400040004000400
 254  tally     t0, 0x800080008000800
 255  tally     t0, 0x1000100010001000
 256  tally     t0, 0x1000100010001
 257  set       t1, 0
 258  set       t2, 0
 259  count     t3, t0, 0x1fff
 260  feature   t3
 261  min       t4, t3, 1
 262  add       t1, t1, t4
 263  mul       t3, t3, t3
 264  add       t2, t2, t3
 265  count     t3, t0, 0x1fff0000
 266  feature   t3
 267  min       t4, t3, 1
 268  add       t1, t1, t4
 269  mul       t3, t3, t3
 270  add       t2, t2, t3
 271  count     t3, t0, 0x1fff00000000
 272  feature   t3
 273  min       t4, t3, 1
 274  add       t1, t1, t4
 275  mul       t3, t3, t3
 276  add       t2, t2, t3
 277  count     t3, t0, 0x1fff000000000000
 278  feature   t3
 279  min       t4, t3, 1
 280  add       t1, t1, t4
 281  mul       t3, t3, t3
 282  add       t2, t2, t3
 283  feature   t1
 284  feature   t2
 285  having    t1, t0, 2, table 1
 286  tally     t1, -1
 287  having    t1, t0, 3, table 1
 288  tally     t1, -1
 289  spread    t1, t0, table 5
 290  tally     t1, -1
 291  lookup    t1, to_follow, table 4
 292  tally     t0, t1
 293  clear     t1, t1, t0
 294  tally     t1, 0x1fff1fff1fff1fff
 295  lookup    t1, seat, table 3
 296  count     t1, last_to_play, t1
 297  lookup    t2, to_follow, table 0
 298  mul       t2, t1, t2
 299  mul       t3, t1, to_beat
 300  count     t0, t0, -1
 301  mul       t0, t1, t0
 302  feature   t1
 303  feature   t2
 304  feature   t3
 305  feature   t0
 306  horizon
 307  jump      -> 231
