; bytecode 1: 4 players, 52 cards, 32 registers, 2 tables
   0  new_deal  stock
   1  set       t0, 15
   2  deal      stock, hand, 4, dealer, t0
   3  take      stock, table, 1
   4  take      stock, turn_up, 1
   5  set       seat, dealer
   6  dealt     0
   7  move      turn_up, discard, -1
   8  set       phase, 0
   9  set       to_follow, 63
  10  top       to_follow, discard
  11  set       r21, 0
  12  next      seat, dealer, 15, 0
  13  holders   t0, hand, -1
  14  if_ne     t0, 15, -> 282
  15  if_ge     r21, 4, -> 282
  16  if_eq     to_draw, 0, -> 39
  17  load      t0, hand[seat]
  18  or        t1, r24, 0x2000200020002
  19  and       t0, t0, t1
  20  note      0, seat, 0x1fff1fff1fff1fff
  21  set       t1, 1
  22  offer     "draw stock", t1, -> 24
  23  choose    "play", t0, -> 52
  24  set       t0, to_draw
  25  horizon
  26  if_ne     stock, 0, -> 33
  27  top       t1, discard
  28  lookup    t1, t1, table 0
  29  clear     t1, discard, t1
  30  note      1, seat, t1
  31  move      discard, stock, t1
  32  shuffle   stock
  33  take      stock, hand[seat], 1
  34  sub       t0, t0, 1
  35  if_ge     t0, 1, -> 25
  36  set       r25, 0
  37  set       to_draw, 0
  38  jump      -> 275
  39  if_eq     r25, 0, -> 51
  40  set       r25, 0
  41  note      2, seat, 0
  42  load      t0, hand[seat]
  43  if_eq     t0, 0, -> 50
  44  note      0, seat, 0x1fff1fff1fff1fff
  45  load      t0, hand[seat]
  46  and       t0, t0, 0x2000200020002
  47  set       t1, 1
  48  offer     "pass", t1, -> 275
  49  choose    "play", t0, -> 52
  50  jump      -> 275
  51  jump      -> 123
  52  if_none   pick, 0x2000200020002, -> 56
  53  note      3, seat, 0
  54  set       r25, 0
  55  set       to_draw, 0
  56  set       r21, 0
  57  move      hand[seat], discard, pick
  58  set       to_follow, arg
  59  set       t0, pick
  60  if_none   t0, 0x1000100010001, -> 64
  61  note      4, seat, t0
  62  add       to_draw, to_draw, 2
  63  set       r24, 0
  64  if_none   t0, 0x4000400040004, -> 67
  65  note      5, seat, t0
  66  set       r25, 1
  67  if_none   t0, 0x8000800080008, -> 70
  68  note      6, seat, t0
  69  set       r26, 1
  70  if_none   t0, 0x10001000100010, -> 87
  71  note      7, seat, t0
  72  holders   t1, hand, -1
  73  lookup    t2, seat, table 0
  74  clear     t1, t1, t2
  75  if_eq     t1, 0, -> 87
  76  set       t2, 1
  77  sub       t2, t2, 0
  78  next      t1, seat, t1, t2
  79  note      8, t1, 0
  80  set       t2, seat
  81  set       seat, t1
  82  load      t1, hand[seat]
  83  choose    "discard", t1, secret, same turn, -> 85
  84  jump      -> 86
  85  move      hand[seat], out_of_play, pick
  86  set       seat, t2
  87  if_none   t0, 0x20002000200020, -> 101
  88  note      9, seat, t0
  89  load      t1, hand[seat]
  90  if_eq     t1, 0, -> 101
  91  holders   t1, hand, -1
  92  lookup    t2, seat, table 0
  93  clear     t1, t1, t2
  94  if_eq     t1, 0, -> 101
  95  choose    "choose", t1, same turn, -> 96
  96  set       t1, arg
  97  note      8, t1, 0
  98  move      hand[seat], in_transit, -1
  99  move      hand[t1], hand[seat], -1
 100  move      in_transit, hand[t1], -1
 101  if_none   t0, 0x40004000400040, -> 113
 102  note      10, seat, t0
 103  holders   t1, hand, -1
 104  lookup    t2, seat, table 0
 105  clear     t1, t1, t2
 106  if_eq     t1, 0, -> 113
 107  next      t1, seat, t1, 0
 108  note      8, t1, 0
 109  horizon
 110  load      t2, hand[t1]
 111  cut       t2, t2
 112  move      hand[t1], hand[seat], t2
 113  if_none   t0, 0x80008000800080, -> 122
 114  note      11, seat, t0
 115  holders   t0, hand, -1
 116  lookup    t1, seat, table 0
 117  clear     t0, t0, t1
 118  if_eq     t0, 0, -> 122
 119  next      t0, seat, t0, 0
 120  note      8, t0, 0
 121  peek      hand[t0], 0x1fff1fff1fff1fff, seat
 122  jump      -> 275
 123  add       r21, r21, 1
 124  load      t0, hand[seat]
 125  count     t0, t0, -1
 126  min       t0, t0, 1
 127  mul       t0, table, t0
 128  load      t1, hand[seat]
 129  holders   t2, hand, -1
 130  lookup    t3, seat, table 0
 131  clear     t2, t2, t3
 132  count     t2, t2, -1
 133  min       t2, t2, 1
 134  mul       t1, t1, t2
 135  or        t2, 0, t0
 136  or        t2, t2, t1
 137  count     t2, t2, -1
 138  min       t2, t2, 1
 139  offer     "swap", t0, -> 143
 140  offer     "swap", t1, -> 149
 141  choose    "pass", t2, -> 163
 142  jump      -> 163
 143  set       r21, 0
 144  load      t0, hand[seat]
 145  move      table, hand[seat], pick
 146  choose    "give", t0, same turn, -> 147
 147  move      hand[seat], table, pick
 148  jump      -> 163
 149  set       r21, 0
 150  holders   t0, hand, -1
 151  lookup    t1, seat, table 0
 152  clear     t0, t0, t1
 153  set       t1, 1
 154  sub       t1, t1, 0
 155  next      t0, seat, t0, t1
 156  move      hand[seat], in_transit, pick
 157  horizon
 158  load      t1, hand[t0]
 159  cut       t1, t1
 160  move      hand[t0], hand[seat], t1
 161  move      in_transit, hand[t0], -1
 162  jump      -> 163
 163  if_unseen -> 168
 164  lookup    t0, to_follow, table 1
 165  set       t1, 0x1fff1fff1fff1fff
 166  clear     t0, t1, t0
 167  note      12, seat, t0
 168  load      t0, hand[seat]
 169  lookup    t1, to_follow, table 1
 170  and       t0, t0, t1
 171  choose    "play", t0, same turn, -> 203
 172  load      t0, hand[seat]
 173  if_eq     t0, 0, -> 275
 174  top       t0, discard
 175  lookup    t0, t0, table 0
 176  clear     t0, discard, t0
 177  or        t0, stock, t0
 178  count     t0, t0, -1
 179  min       t0, t0, 1
 180  if_eq     t0, 0, -> 197
 181  set       t0, 1
 182  choose    "draw stock", t0, same turn, -> 183
 183  if_unseen -> 186
 184  lookup    t0, to_follow, table 1
 185  show      hand[seat], t0
 186  set       r21, 0
 187  horizon
 188  if_ne     stock, 0, -> 195
 189  top       t0, discard
 190  lookup    t0, t0, table 0
 191  clear     t0, discard, t0
 192  note      1, seat, t0
 193  move      discard, stock, t0
 194  shuffle   stock
 195  take      stock, hand[seat], 1
 196  jump      -> 275
 197  set       t0, 1
 198  choose    "pass", t0, same turn, -> 199
 199  if_unseen -> 202
 200  lookup    t0, to_follow, table 1
 201  show      hand[seat], t0
 202  jump      -> 275
 203  set       r21, 0
 204  move      hand[seat], discard, pick
 205  if_unseen -> 210
 206  lookup    t0, to_follow, table 1
 207  if_any    pick, t0, -> 210
 208  show      hand[seat], t0
 209  set       t0, 0x1fff1fff1fff1fff
 210  set       to_follow, arg
 211  set       t0, pick
 212  if_none   t0, 0x1000100010001, -> 216
 213  note      4, seat, t0
 214  add       to_draw, to_draw, 2
 215  set       r24, 0
 216  if_none   t0, 0x4000400040004, -> 219
 217  note      5, seat, t0
 218  set       r25, 1
 219  if_none   t0, 0x8000800080008, -> 222
 220  note      6, seat, t0
 221  set       r26, 1
 222  if_none   t0, 0x10001000100010, -> 239
 223  note      7, seat, t0
 224  holders   t1, hand, -1
 225  lookup    t2, seat, table 0
 226  clear     t1, t1, t2
 227  if_eq     t1, 0, -> 239
 228  set       t2, 1
 229  sub       t2, t2, 0
 230  next      t1, seat, t1, t2
 231  note      8, t1, 0
 232  set       t2, seat
 233  set       seat, t1
 234  load      t1, hand[seat]
 235  choose    "discard", t1, secret, same turn, -> 237
 236  jump      -> 238
 237  move      hand[seat], out_of_play, pick
 238  set       seat, t2
 239  if_none   t0, 0x20002000200020, -> 253
 240  note      9, seat, t0
 241  load      t1, hand[seat]
 242  if_eq     t1, 0, -> 253
 243  holders   t1, hand, -1
 244  lookup    t2, seat, table 0
 245  clear     t1, t1, t2
 246  if_eq     t1, 0, -> 253
 247  choose    "choose", t1, same turn, -> 248
 248  set       t1, arg
 249  note      8, t1, 0
 250  move      hand[seat], in_transit, -1
 251  move      hand[t1], hand[seat], -1
 252  move      in_transit, hand[t1], -1
 253  if_none   t0, 0x40004000400040, -> 265
 254  note      10, seat, t0
 255  holders   t1, hand, -1
 256  lookup    t2, seat, table 0
 257  clear     t1, t1, t2
 258  if_eq     t1, 0, -> 265
 259  next      t1, seat, t1, 0
 260  note      8, t1, 0
 261  horizon
 262  load      t2, hand[t1]
 263  cut       t2, t2
 264  move      hand[t1], hand[seat], t2
 265  if_none   t0, 0x80008000800080, -> 274
 266  note      11, seat, t0
 267  holders   t0, hand, -1
 268  lookup    t1, seat, table 0
 269  clear     t0, t0, t1
 270  if_eq     t0, 0, -> 274
 271  next      t0, seat, t0, 0
 272  note      8, t0, 0
 273  peek      hand[t0], 0x1fff1fff1fff1fff, seat
 274  jump      -> 275
 275  set       t0, 15
 276  if_eq     r26, 0, -> 280
 277  lookup    t1, seat, table 0
 278  prefer    t0, t0, t1
 279  set       r26, 0
 280  next      seat, seat, t0, 0
 281  jump      -> 13
 282  set       r25, 0
 283  set       to_draw, 0
 284  horizon
 285  set       t0, 15
 286  holders   t1, hand, -1
 287  clear     t0, t0, t1
 288  next      seat, dealer, 15, 0
 289  set       t1, 15
 290  lookup    t2, seat, table 0
 291  if_none   t0, t2, -> 293
 292  bump      score[seat], 1
 293  each      t1, seat, 0, -> 290
 294  add       deals_done, deals_done, 1
 295  leaders   t0, score, 15
 296  next      t1, dealer, t0, 0
 297  load      t1, score[t1]
 298  if_ge     deals_done, 1, -> 300
 299  jump      -> 308
 300  next      t2, dealer, t0, 0
 301  lookup    t2, t2, table 0
 302  clear     t2, t0, t2
 303  if_ne     t2, 0, -> 305
 304  end_game  win, t0
 305  if_ne     t1, 0, -> 307
 306  end_game  capped, 0
 307  end_game  draw, t0
 308  next      dealer, dealer, 15, 0
 309  end_deal
 310  jump      -> 0
; features
 311  load      t0, hand[seat]
 312  count     t1, t0, -1
 313  count     t2, t0, 0x1c001c001c001c00
 314  count     t2, t0, 0x7000700070007
 315  mul       t2, t1, -1
 316  feature   t2
 317  load      t2, score[seat]
 318  total     t3, score
 319  feature   t2
 320  feature   t3
 321  min       t2, t1, 1
 322  feature   t1
 323  feature   t2
 324  tally     t0, 0x1000100010001
 325  tally     t0, 0x2000200020002
 326  tally     t0, 0x4000400040004
 327  tally     t0, 0x8000800080008
 328  tally     t0, 0x10001000100010
 329  tally     t0, 0x20002000200020
 330  tally     t0, 0x40004000400040
 331  tally     t0, 0x80008000800080
 332  tally     t0, 0x100010001000100
 333  tally     t0, 0x200020002000200
 334  tally     t0, 0x400040004000400
 335  tally     t0, 0x800080008000800
 336  tally     t0, 0x1000100010001000
 337  set       t1, 0
 338  set       t2, 0
 339  count     t3, t0, 0x1fff
 340  feature   t3
 341  min       t4, t3, 1
 342  add       t1, t1, t4
 343  mul       t3, t3, t3
 344  add       t2, t2, t3
 345  count     t3, t0, 0x1fff0000
 346  feature   t3
 347  min       t4, t3, 1
 348  add       t1, t1, t4
 349  mul       t3, t3, t3
 350  add       t2, t2, t3
 351  count     t3, t0, 0x1fff00000000
 352  feature   t3
 353  min       t4, t3, 1
 354  add       t1, t1, t4
 355  mul       t3, t3, t3
 356  add       t2, t2, t3
 357  count     t3, t0, 0x1fff000000000000
 358  feature   t3
 359  min       t4, t3, 1
 360  add       t1, t1, t4
 361  mul       t3, t3, t3
 362  add       t2, t2, t3
 363  feature   t1
 364  feature   t2
 365  lookup    t1, to_follow, table 1
 366  tally     t0, t1
 367  feature   r25
 368  feature   to_draw
 369  horizon
 370  jump      -> 311
