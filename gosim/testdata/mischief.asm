; bytecode 1: 4 players, 52 cards, 31 registers, 2 tables
   0  new_deal  stock
   1  set       t0, 15
   2  deal      stock, hand, 4, dealer, t0
   3  take      stock, table, 1
   4  take      stock, turn_up, 1
   5  set       seat, dealer
   6  dealt     0
   7  move      turn_up, discard, -1
   8  set       to_follow, 63
   9  top       to_follow, discard
  10  set       r20, 0
  11  next      seat, dealer, 15, 0
  12  holders   t0, hand, -1
  13  if_ne     t0, 15, -> 248
  14  if_ge     r20, 4, -> 248
  15  if_eq     to_draw, 0, -> 36
  16  load      t0, hand[seat]
  17  or        t1, r23, 0x2000200020002
  18  and       t0, t0, t1
  19  set       t1, 1
  20  offer     "draw stock", t1, -> 22
  21  choose    "play", t0, -> 47
  22  set       t0, to_draw
  23  horizon
  24  if_ne     stock, 0, -> 30
  25  top       t1, discard
  26  lookup    t1, t1, table 0
  27  clear     t1, discard, t1
  28  move      discard, stock, t1
  29  shuffle   stock
  30  take      stock, hand[seat], 1
  31  sub       t0, t0, 1
  32  if_ge     t0, 1, -> 23
  33  set       r24, 0
  34  set       to_draw, 0
  35  jump      -> 241
  36  if_eq     r24, 0, -> 46
  37  set       r24, 0
  38  load      t0, hand[seat]
  39  if_eq     t0, 0, -> 45
  40  load      t0, hand[seat]
  41  and       t0, t0, 0x2000200020002
  42  set       t1, 1
  43  offer     "pass", t1, -> 241
  44  choose    "play", t0, -> 47
  45  jump      -> 241
  46  jump      -> 106
  47  if_none   pick, 0x2000200020002, -> 50
  48  set       r24, 0
  49  set       to_draw, 0
  50  set       r20, 0
  51  move      hand[seat], discard, pick
  52  set       to_follow, arg
  53  set       t0, pick
  54  if_none   t0, 0x1000100010001, -> 57
  55  add       to_draw, to_draw, 2
  56  set       r23, 0
  57  if_none   t0, 0x4000400040004, -> 59
  58  set       r24, 1
  59  if_none   t0, 0x8000800080008, -> 61
  60  set       r25, 1
  61  if_none   t0, 0x10001000100010, -> 76
  62  holders   t1, hand, -1
  63  lookup    t2, seat, table 0
  64  clear     t1, t1, t2
  65  if_eq     t1, 0, -> 76
  66  set       t2, 1
  67  sub       t2, t2, 0
  68  next      t1, seat, t1, t2
  69  set       t2, seat
  70  set       seat, t1
  71  load      t1, hand[seat]
  72  choose    "discard", t1, secret, same turn, -> 74
  73  jump      -> 75
  74  move      hand[seat], out_of_play, pick
  75  set       seat, t2
  76  if_none   t0, 0x20002000200020, -> 88
  77  load      t1, hand[seat]
  78  if_eq     t1, 0, -> 88
  79  holders   t1, hand, -1
  80  lookup    t2, seat, table 0
  81  clear     t1, t1, t2
  82  if_eq     t1, 0, -> 88
  83  choose    "choose", t1, same turn, -> 84
  84  set       t1, arg
  85  move      hand[seat], in_transit, -1
  86  move      hand[t1], hand[seat], -1
  87  move      in_transit, hand[t1], -1
  88  if_none   t0, 0x40004000400040, -> 98
  89  holders   t1, hand, -1
  90  lookup    t2, seat, table 0
  91  clear     t1, t1, t2
  92  if_eq     t1, 0, -> 98
  93  next      t1, seat, t1, 0
  94  horizon
  95  load      t2, hand[t1]
  96  cut       t2, t2
  97  move      hand[t1], hand[seat], t2
  98  if_none   t0, 0x80008000800080, -> 105
  99  holders   t0, hand, -1
 100  lookup    t1, seat, table 0
 101  clear     t0, t0, t1
 102  if_eq     t0, 0, -> 105
 103  next      t0, seat, t0, 0
 104  peek      hand[t0], 0x1fff1fff1fff1fff, seat
 105  jump      -> 241
 106  add       r20, r20, 1
 107  load      t0, hand[seat]
 108  count     t0, t0, -1
 109  min       t0, t0, 1
 110  mul       t0, table, t0
 111  load      t1, hand[seat]
 112  holders   t2, hand, -1
 113  lookup    t3, seat, table 0
 114  clear     t2, t2, t3
 115  count     t2, t2, -1
 116  min       t2, t2, 1
 117  mul       t1, t1, t2
 118  or        t2, 0, t0
 119  or        t2, t2, t1
 120  count     t2, t2, -1
 121  min       t2, t2, 1
 122  offer     "swap", t0, -> 126
 123  offer     "swap", t1, -> 132
 124  choose    "pass", t2, -> 146
 125  jump      -> 146
 126  set       r20, 0
 127  load      t0, hand[seat]
 128  move      table, hand[seat], pick
 129  choose    "give", t0, same turn, -> 130
 130  move      hand[seat], table, pick
 131  jump      -> 146
 132  set       r20, 0
 133  holders   t0, hand, -1
 134  lookup    t1, seat, table 0
 135  clear     t0, t0, t1
 136  set       t1, 1
 137  sub       t1, t1, 0
 138  next      t0, seat, t0, t1
 139  move      hand[seat], in_transit, pick
 140  horizon
 141  load      t1, hand[t0]
 142  cut       t1, t1
 143  move      hand[t0], hand[seat], t1
 144  move      in_transit, hand[t0], -1
 145  jump      -> 146
 146  load      t0, hand[seat]
 147  lookup    t1, to_follow, table 1
 148  and       t0, t0, t1
 149  choose    "play", t0, same turn, -> 180
 150  load      t0, hand[seat]
 151  if_eq     t0, 0, -> 241
 152  top       t0, discard
 153  lookup    t0, t0, table 0
 154  clear     t0, discard, t0
 155  or        t0, stock, t0
 156  count     t0, t0, -1
 157  min       t0, t0, 1
 158  if_eq     t0, 0, -> 174
 159  set       t0, 1
 160  choose    "draw stock", t0, same turn, -> 161
 161  if_unseen -> 164
 162  lookup    t0, to_follow, table 1
 163  show      hand[seat], t0
 164  set       r20, 0
 165  horizon
 166  if_ne     stock, 0, -> 172
 167  top       t0, discard
 168  lookup    t0, t0, table 0
 169  clear     t0, discard, t0
 170  move      discard, stock, t0
 171  shuffle   stock
 172  take      stock, hand[seat], 1
 173  jump      -> 241
 174  set       t0, 1
 175  choose    "pass", t0, same turn, -> 176
 176  if_unseen -> 179
 177  lookup    t0, to_follow, table 1
 178  show      hand[seat], t0
 179  jump      -> 241
 180  set       r20, 0
 181  move      hand[seat], discard, pick
 182  if_unseen -> 187
 183  lookup    t0, to_follow, table 1
 184  if_any    pick, t0, -> 187
 185  show      hand[seat], t0
 186  set       t0, 0x1fff1fff1fff1fff
 187  set       to_follow, arg
 188  set       t0, pick
 189  if_none   t0, 0x1000100010001, -> 192
 190  add       to_draw, to_draw, 2
 191  set       r23, 0
 192  if_none   t0, 0x4000400040004, -> 194
 193  set       r24, 1
 194  if_none   t0, 0x8000800080008, -> 196
 195  set       r25, 1
 196  if_none   t0, 0x10001000100010, -> 211
 197  holders   t1, hand, -1
 198  lookup    t2, seat, table 0
 199  clear     t1, t1, t2
 200  if_eq     t1, 0, -> 211
 201  set       t2, 1
 202  sub       t2, t2, 0
 203  next      t1, seat, t1, t2
 204  set       t2, seat
 205  set       seat, t1
 206  load      t1, hand[seat]
 207  choose    "discard", t1, secret, same turn, -> 209
 208  jump      -> 210
 209  move      hand[seat], out_of_play, pick
 210  set       seat, t2
 211  if_none   t0, 0x20002000200020, -> 223
 212  load      t1, hand[seat]
 213  if_eq     t1, 0, -> 223
 214  holders   t1, hand, -1
 215  lookup    t2, seat, table 0
 216  clear     t1, t1, t2
 217  if_eq     t1, 0, -> 223
 218  choose    "choose", t1, same turn, -> 219
 219  set       t1, arg
 220  move      hand[seat], in_transit, -1
 221  move      hand[t1], hand[seat], -1
 222  move      in_transit, hand[t1], -1
 223  if_none   t0, 0x40004000400040, -> 233
 224  holders   t1, hand, -1
 225  lookup    t2, seat, table 0
 226  clear     t1, t1, t2
 227  if_eq     t1, 0, -> 233
 228  next      t1, seat, t1, 0
 229  horizon
 230  load      t2, hand[t1]
 231  cut       t2, t2
 232  move      hand[t1], hand[seat], t2
 233  if_none   t0, 0x80008000800080, -> 240
 234  holders   t0, hand, -1
 235  lookup    t1, seat, table 0
 236  clear     t0, t0, t1
 237  if_eq     t0, 0, -> 240
 238  next      t0, seat, t0, 0
 239  peek      hand[t0], 0x1fff1fff1fff1fff, seat
 240  jump      -> 241
 241  set       t0, 15
 242  if_eq     r25, 0, -> 246
 243  lookup    t1, seat, table 0
 244  prefer    t0, t0, t1
 245  set       r25, 0
 246  next      seat, seat, t0, 0
 247  jump      -> 12
 248  set       r24, 0
 249  set       to_draw, 0
 250  horizon
 251  set       t0, 15
 252  holders   t1, hand, -1
 253  clear     t0, t0, t1
 254  next      seat, dealer, 15, 0
 255  set       t1, 15
 256  lookup    t2, seat, table 0
 257  if_none   t0, t2, -> 259
 258  bump      score[seat], 1
 259  each      t1, seat, 0, -> 256
 260  add       deals_done, deals_done, 1
 261  leaders   t0, score, 15
 262  next      t1, dealer, t0, 0
 263  load      t1, score[t1]
 264  if_ge     deals_done, 1, -> 266
 265  jump      -> 274
 266  next      t2, dealer, t0, 0
 267  lookup    t2, t2, table 0
 268  clear     t2, t0, t2
 269  if_ne     t2, 0, -> 271
 270  end_game  win, t0
 271  if_ne     t1, 0, -> 273
 272  end_game  capped, 0
 273  end_game  draw, t0
 274  next      dealer, dealer, 15, 0
 275  end_deal
 276  jump      -> 0
; features
 277  load      t0, hand[seat]
 278  count     t1, t0, -1
 279  count     t2, t0, 0x1c001c001c001c00
 280  count     t2, t0, 0x7000700070007
 281  mul       t2, t1, -1
 282  feature   t2
 283  load      t2, score[seat]
 284  total     t3, score
 285  feature   t2
 286  feature   t3
 287  min       t2, t1, 1
 288  feature   t1
 289  feature   t2
 290  tally     t0, 0x1000100010001
 291  tally     t0, 0x2000200020002
 292  tally     t0, 0x4000400040004
 293  tally     t0, 0x8000800080008
 294  tally     t0, 0x10001000100010
 295  tally     t0, 0x20002000200020
 296  tally     t0, 0x40004000400040
 297  tally     t0, 0x80008000800080
 298  tally     t0, 0x100010001000100
 299  tally     t0, 0x200020002000200
 300  tally     t0, 0x400040004000400
 301  tally     t0, 0x800080008000800
 302  tally     t0, 0x1000100010001000
 303  set       t1, 0
 304  set       t2, 0
 305  count     t3, t0, 0x1fff
 306  feature   t3
 307  min       t4, t3, 1
 308  add       t1, t1, t4
 309  mul       t3, t3, t3
 310  add       t2, t2, t3
 311  count     t3, t0, 0x1fff0000
 312  feature   t3
 313  min       t4, t3, 1
 314  add       t1, t1, t4
 315  mul       t3, t3, t3
 316  add       t2, t2, t3
 317  count     t3, t0, 0x1fff00000000
 318  feature   t3
 319  min       t4, t3, 1
 320  add       t1, t1, t4
 321  mul       t3, t3, t3
 322  add       t2, t2, t3
 323  count     t3, t0, 0x1fff000000000000
 324  feature   t3
 325  min       t4, t3, 1
 326  add       t1, t1, t4
 327  mul       t3, t3, t3
 328  add       t2, t2, t3
 329  feature   t1
 330  feature   t2
 331  lookup    t1, to_follow, table 1
 332  tally     t0, t1
 333  feature   r24
 334  feature   to_draw
 335  horizon
 336  jump      -> 277
