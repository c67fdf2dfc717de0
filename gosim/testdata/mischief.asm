; bytecode 2: 4 players, 52 cards, 32 registers, 2 tables
   0  new_deal  stock
   1  set       t0, 15
   2  deal      stock, hand, 4, dealer, t0
   3  take      stock, table, 1
   4  take      stock, turn_up, 1
   5  set       seat, dealer
   6  dealt     0
   7  move      turn_up, discard, -1
   8  set       to_follow, 63
   9  set       phase, 0
  10  set       to_follow, 63
  11  top       to_follow, discard
  12  set       r22, 0
  13  next      seat, dealer, 15, 0
  14  holders   t0, hand, -1
  15  if_ne     t0, 15, -> 283
  16  if_ge     r22, 4, -> 283
  17  if_eq     to_draw, 0, -> 40
  18  load      t0, hand[seat]
  19  or        t1, r24, 0x2000200020002
  20  and       t0, t0, t1
  21  note      0, seat, 0x1fff1fff1fff1fff
  22  set       t1, 1
  23  offer     "draw stock", t1, -> 25
  24  choose    "play" (untold), t0, -> 53
  25  set       t0, to_draw
  26  horizon
  27  if_ne     stock, 0, -> 34
  28  top       t1, discard
  29  lookup    t1, t1, table 0
  30  clear     t1, discard, t1
  31  note      1, seat, t1
  32  move      discard, stock, t1
  33  shuffle   stock
  34  take      stock, hand[seat], 1
  35  sub       t0, t0, 1
  36  if_ge     t0, 1, -> 26
  37  set       r25, 0
  38  set       to_draw, 0
  39  jump      -> 276
  40  if_eq     r25, 0, -> 52
  41  set       r25, 0
  42  note      2, seat, 0
  43  load      t0, hand[seat]
  44  if_eq     t0, 0, -> 51
  45  note      0, seat, 0x1fff1fff1fff1fff
  46  load      t0, hand[seat]
  47  and       t0, t0, 0x2000200020002
  48  set       t1, 1
  49  offer     "pass", t1, -> 276
  50  choose    "play" (untold), t0, -> 53
  51  jump      -> 276
  52  jump      -> 124
  53  if_none   pick, 0x2000200020002, -> 57
  54  note      3, seat, 0
  55  set       r25, 0
  56  set       to_draw, 0
  57  set       r22, 0
  58  move      hand[seat], discard, pick
  59  set       to_follow, arg
  60  set       t0, pick
  61  if_none   t0, 0x1000100010001, -> 65
  62  note      4, seat, t0
  63  add       to_draw, to_draw, 2
  64  set       r24, 0
  65  if_none   t0, 0x4000400040004, -> 68
  66  note      5, seat, t0
  67  set       r25, 1
  68  if_none   t0, 0x8000800080008, -> 71
  69  note      6, seat, t0
  70  set       r26, 1
  71  if_none   t0, 0x10001000100010, -> 88
  72  note      7, seat, t0
  73  holders   t1, hand, -1
  74  lookup    t2, seat, table 0
  75  clear     t1, t1, t2
  76  if_eq     t1, 0, -> 88
  77  set       t2, 1
  78  sub       t2, t2, 0
  79  next      t1, seat, t1, t2
  80  note      8, t1, 0
  81  set       t2, seat
  82  set       seat, t1
  83  load      t1, hand[seat]
  84  choose    "discard" (untold), t1, secret, same turn, -> 86
  85  jump      -> 87
  86  move      hand[seat], out_of_play, pick
  87  set       seat, t2
  88  if_none   t0, 0x20002000200020, -> 102
  89  note      9, seat, t0
  90  load      t1, hand[seat]
  91  if_eq     t1, 0, -> 102
  92  holders   t1, hand, -1
  93  lookup    t2, seat, table 0
  94  clear     t1, t1, t2
  95  if_eq     t1, 0, -> 102
  96  choose    "choose", t1, same turn, -> 97
  97  set       t1, arg
  98  note      8, t1, 0
  99  move      hand[seat], in_transit, -1
 100  move      hand[t1], hand[seat], -1
 101  move      in_transit, hand[t1], -1
 102  if_none   t0, 0x40004000400040, -> 114
 103  note      10, seat, t0
 104  holders   t1, hand, -1
 105  lookup    t2, seat, table 0
 106  clear     t1, t1, t2
 107  if_eq     t1, 0, -> 114
 108  next      t1, seat, t1, 0
 109  note      8, t1, 0
 110  horizon
 111  load      t2, hand[t1]
 112  cut       t2, t2
 113  move      hand[t1], hand[seat], t2
 114  if_none   t0, 0x80008000800080, -> 123
 115  note      11, seat, t0
 116  holders   t0, hand, -1
 117  lookup    t1, seat, table 0
 118  clear     t0, t0, t1
 119  if_eq     t0, 0, -> 123
 120  next      t0, seat, t0, 0
 121  note      8, t0, 0
 122  peek      hand[t0], 0x1fff1fff1fff1fff, seat
 123  jump      -> 276
 124  add       r22, r22, 1
 125  load      t0, hand[seat]
 126  count     t0, t0, -1
 127  min       t0, t0, 1
 128  mul       t0, table, t0
 129  load      t1, hand[seat]
 130  holders   t2, hand, -1
 131  lookup    t3, seat, table 0
 132  clear     t2, t2, t3
 133  count     t2, t2, -1
 134  min       t2, t2, 1
 135  mul       t1, t1, t2
 136  or        t2, 0, t0
 137  or        t2, t2, t1
 138  count     t2, t2, -1
 139  min       t2, t2, 1
 140  offer     "swap" (untold), t0, -> 144
 141  offer     "swap" (untold), t1, -> 150
 142  choose    "pass", t2, -> 164
 143  jump      -> 164
 144  set       r22, 0
 145  load      t0, hand[seat]
 146  move      table, hand[seat], pick
 147  choose    "give" (untold), t0, same turn, -> 148
 148  move      hand[seat], table, pick
 149  jump      -> 164
 150  set       r22, 0
 151  holders   t0, hand, -1
 152  lookup    t1, seat, table 0
 153  clear     t0, t0, t1
 154  set       t1, 1
 155  sub       t1, t1, 0
 156  next      t0, seat, t0, t1
 157  move      hand[seat], in_transit, pick
 158  horizon
 159  load      t1, hand[t0]
 160  cut       t1, t1
 161  move      hand[t0], hand[seat], t1
 162  move      in_transit, hand[t0], -1
 163  jump      -> 164
 164  if_unseen -> 169
 165  lookup    t0, to_follow, table 1
 166  set       t1, 0x1fff1fff1fff1fff
 167  clear     t0, t1, t0
 168  note      12, seat, t0
 169  load      t0, hand[seat]
 170  lookup    t1, to_follow, table 1
 171  and       t0, t0, t1
 172  choose    "play" (untold), t0, same turn, -> 204
 173  load      t0, hand[seat]
 174  if_eq     t0, 0, -> 276
 175  top       t0, discard
 176  lookup    t0, t0, table 0
 177  clear     t0, discard, t0
 178  or        t0, stock, t0
 179  count     t0, t0, -1
 180  min       t0, t0, 1
 181  if_eq     t0, 0, -> 198
 182  set       t0, 1
 183  choose    "draw stock", t0, same turn, -> 184
 184  if_unseen -> 187
 185  lookup    t0, to_follow, table 1
 186  show      hand[seat], t0
 187  set       r22, 0
 188  horizon
 189  if_ne     stock, 0, -> 196
 190  top       t0, discard
 191  lookup    t0, t0, table 0
 192  clear     t0, discard, t0
 193  note      1, seat, t0
 194  move      discard, stock, t0
 195  shuffle   stock
 196  take      stock, hand[seat], 1
 197  jump      -> 276
 198  set       t0, 1
 199  choose    "pass", t0, same turn, -> 200
 200  if_unseen -> 203
 201  lookup    t0, to_follow, table 1
 202  show      hand[seat], t0
 203  jump      -> 276
 204  set       r22, 0
 205  move      hand[seat], discard, pick
 206  if_unseen -> 211
 207  lookup    t0, to_follow, table 1
 208  if_any    pick, t0, -> 211
 209  show      hand[seat], t0
 210  set       t0, 0x1fff1fff1fff1fff
 211  set       to_follow, arg
 212  set       t0, pick
 213  if_none   t0, 0x1000100010001, -> 217
 214  note      4, seat, t0
 215  add       to_draw, to_draw, 2
 216  set       r24, 0
 217  if_none   t0, 0x4000400040004, -> 220
 218  note      5, seat, t0
 219  set       r25, 1
 220  if_none   t0, 0x8000800080008, -> 223
 221  note      6, seat, t0
 222  set       r26, 1
 223  if_none   t0, 0x10001000100010, -> 240
 224  note      7, seat, t0
 225  holders   t1, hand, -1
 226  lookup    t2, seat, table 0
 227  clear     t1, t1, t2
 228  if_eq     t1, 0, -> 240
 229  set       t2, 1
 230  sub       t2, t2, 0
 231  next      t1, seat, t1, t2
 232  note      8, t1, 0
 233  set       t2, seat
 234  set       seat, t1
 235  load      t1, hand[seat]
 236  choose    "discard" (untold), t1, secret, same turn, -> 238
 237  jump      -> 239
 238  move      hand[seat], out_of_play, pick
 239  set       seat, t2
 240  if_none   t0, 0x20002000200020, -> 254
 241  note      9, seat, t0
 242  load      t1, hand[seat]
 243  if_eq     t1, 0, -> 254
 244  holders   t1, hand, -1
 245  lookup    t2, seat, table 0
 246  clear     t1, t1, t2
 247  if_eq     t1, 0, -> 254
 248  choose    "choose", t1, same turn, -> 249
 249  set       t1, arg
 250  note      8, t1, 0
 251  move      hand[seat], in_transit, -1
 252  move      hand[t1], hand[seat], -1
 253  move      in_transit, hand[t1], -1
 254  if_none   t0, 0x40004000400040, -> 266
 255  note      10, seat, t0
 256  holders   t1, hand, -1
 257  lookup    t2, seat, table 0
 258  clear     t1, t1, t2
 259  if_eq     t1, 0, -> 266
 260  next      t1, seat, t1, 0
 261  note      8, t1, 0
 262  horizon
 263  load      t2, hand[t1]
 264  cut       t2, t2
 265  move      hand[t1], hand[seat], t2
 266  if_none   t0, 0x80008000800080, -> 275
 267  note      11, seat, t0
 268  holders   t0, hand, -1
 269  lookup    t1, seat, table 0
 270  clear     t0, t0, t1
 271  if_eq     t0, 0, -> 275
 272  next      t0, seat, t0, 0
 273  note      8, t0, 0
 274  peek      hand[t0], 0x1fff1fff1fff1fff, seat
 275  jump      -> 276
 276  set       t0, 15
 277  if_eq     r26, 0, -> 281
 278  lookup    t1, seat, table 0
 279  prefer    t0, t0, t1
 280  set       r26, 0
 281  next      seat, seat, t0, 0
 282  jump      -> 14
 283  set       r25, 0
 284  set       to_draw, 0
 285  horizon
 286  set       t0, 15
 287  holders   t1, hand, -1
 288  clear     t0, t0, t1
 289  next      seat, dealer, 15, 0
 290  set       t1, 15
 291  lookup    t2, seat, table 0
 292  if_none   t0, t2, -> 294
 293  bump      score[seat], 1
 294  each      t1, seat, 0, -> 291
 295  add       deals_done, deals_done, 1
 296  leaders   t0, score, 15
 297  next      t1, dealer, t0, 0
 298  load      t1, score[t1]
 299  if_ge     deals_done, 1, -> 301
 300  jump      -> 309
 301  next      t2, dealer, t0, 0
 302  lookup    t2, t2, table 0
 303  clear     t2, t0, t2
 304  if_ne     t2, 0, -> 306
 305  end_game  win, t0
 306  if_ne     t1, 0, -> 308
 307  end_game  capped, 0
 308  end_game  draw, t0
 309  next      dealer, dealer, 15, 0
 310  end_deal
 311  jump      -> 0
; features
 312  load      t0, hand[seat]
 313  count     t1, t0, -1
 314  count     t2, t0, 0x1c001c001c001c00
 315  count     t2, t0, 0x7000700070007
 316  mul       t2, t1, -1
 317  feature   t2
 318  load      t2, score[seat]
 319  total     t3, score
 320  feature   t2
 321  feature   t3
 322  min       t2, t1, 1
 323  feature   t1
 324  feature   t2
 325  tally     t0, 0x1000100010001
 326  tally     t0, 0x2000200020002
 327  tally     t0, 0x4000400040004
 328  tally     t0, 0x8000800080008
 329  tally     t0, 0x10001000100010
 330  tally     t0, 0x20002000200020
 331  tally     t0, 0x40004000400040
 332  tally     t0, 0x80008000800080
 333  tally     t0, 0x100010001000100
 334  tally     t0, 0x200020002000200
 335  tally     t0, 0x400040004000400
 336  tally     t0, 0x800080008000800
 337  tally     t0, 0x1000100010001000
 338  set       t1, 0
 339  set       t2, 0
 340  count     t3, t0, 0x1fff
 341  feature   t3
 342  min       t4, t3, 1
 343  add       t1, t1, t4
 344  mul       t3, t3, t3
 345  add       t2, t2, t3
 346  count     t3, t0, 0x1fff0000
 347  feature   t3
 348  min       t4, t3, 1
 349  add       t1, t1, t4
 350  mul       t3, t3, t3
 351  add       t2, t2, t3
 352  count     t3, t0, 0x1fff00000000
 353  feature   t3
 354  min       t4, t3, 1
 355  add       t1, t1, t4
 356  mul       t3, t3, t3
 357  add       t2, t2, t3
 358  count     t3, t0, 0x1fff000000000000
 359  feature   t3
 360  min       t4, t3, 1
 361  add       t1, t1, t4
 362  mul       t3, t3, t3
 363  add       t2, t2, t3
 364  feature   t1
 365  feature   t2
 366  lookup    t1, to_follow, table 1
 367  tally     t0, t1
 368  feature   r25
 369  feature   to_draw
 370  horizon
 371  jump      -> 312
