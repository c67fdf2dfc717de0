; bytecode 2: 4 players, 52 cards, 39 registers, 3 tables
   0  new_deal  stock
   1  next      seat, dealer, 15, 0
   2  horizon
   3  set       t0, 15
   4  deal      stock, hand, 5, dealer, t0
   5  horizon
   6  take      stock, turn_up, 1
   7  set       seat, dealer
   8  dealt     0
   9  next      seat, dealer, 15, 0
  10  set       t0, turn_up
  11  move      turn_up, discard, t0
  12  set       phase, 0
  13  next      seat, dealer, 15, 0
  14  top       t0, discard
  15  single    t1, t0
  16  set       to_follow, t1
  17  set       named_suit, 0
  18  set       idle, 0
  19  holders   t0, hand, -1
  20  if_ne     t0, 15, -> 22
  21  if_lt     idle, 4, -> 23
  22  jump      -> 264
  23  if_eq     to_draw, 0, -> 96
  24  if_unseen -> 26
  25  note      0, seat, 0x1fff1fff1fff1fff
  26  set       t0, 1
  27  load      t1, hand[seat]
  28  and       t2, t1, answers
  29  offer     "draw stock", t0, -> 34
  30  choose    "play", t2, -> 65
  31  if_unseen -> 33
  32  show      hand[seat], answers, silent
  33  jump      -> 95
  34  max       t0, to_draw, 0
  35  min       t1, t0, 63
  36  set       t2, 1
  37  shl       t3, t2, t1
  38  sub       t4, t3, 1
  39  set       t5, t4
  40  set       t6, t5
  41  if_eq     t6, 0, -> 62
  42  first     t7, t6
  43  single    t8, t7
  44  clear     t6, t6, t8
  45  set       t9, seat
  46  if_ne     stock, 0, -> 59
  47  top       t10, discard
  48  single    t11, t10
  49  clear     t12, discard, t11
  50  if_eq     t12, 0, -> 59
  51  if_unseen -> 53
  52  note      1, seat, 0
  53  top       t10, discard
  54  single    t11, t10
  55  clear     t12, discard, t11
  56  and       t13, discard, t12
  57  move      discard, stock, t13
  58  shuffle   stock
  59  horizon
  60  take      stock, hand[t9], 1
  61  jump      -> 41
  62  set       skipping, 0
  63  set       to_draw, 0
  64  jump      -> 95
  65  set       t0, pick
  66  move      hand[seat], discard, t0
  67  set       idle, 0
  68  set       to_follow, t0
  69  set       named_suit, 0
  70  if_none   t0, 0x1000100010001, -> 76
  71  add       to_draw, to_draw, 2
  72  set       answers, 0x1000100010001
  73  if_unseen -> 76
  74  and       t1, t0, 0x1000100010001
  75  note      2, seat, t1
  76  if_none   t0, 0x400040004000400, -> 78
  77  set       skipping, 1
  78  if_none   t0, 0x1000100010001000, -> 86
  79  set       t1, 0
  80  if_ne     reversed, 0, -> 82
  81  set       t1, 1
  82  set       reversed, t1
  83  if_unseen -> 86
  84  and       t1, t0, 0x1000100010001000
  85  note      3, seat, t1
  86  if_none   t0, 0x40004000400040, -> 95
  87  load      t1, hand[seat]
  88  if_eq     t1, 0, -> 95
  89  set       t1, 15
  90  choose    "name", t1, same turn, -> 94
  91  set       pick, 0
  92  set       arg, 0
  93  jump      -> 94
  94  spread    named_suit, pick, table 0
  95  jump      -> 262
  96  if_eq     skipping, 0, -> 102
  97  set       skipping, 0
  98  if_unseen -> 101
  99  single    t0, seat
 100  note      4, seat, t0
 101  jump      -> 262
 102  add       idle, idle, 1
 103  if_unseen -> 112
 104  set       t0, named_suit
 105  if_ne     t0, 0, -> 108
 106  first     t1, to_follow
 107  lookup    t0, t1, table 1
 108  or        t1, t0, 0x40004000400040
 109  set       t2, 0x1fff1fff1fff1fff
 110  clear     t3, t2, t1
 111  note      5, seat, t3
 112  set       t0, named_suit
 113  if_ne     t0, 0, -> 116
 114  first     t1, to_follow
 115  lookup    t0, t1, table 1
 116  or        t1, t0, 0x40004000400040
 117  load      t2, hand[seat]
 118  and       t3, t2, t1
 119  choose    "play", t3, -> 230
 120  if_unseen -> 122
 121  show      hand[seat], t1, silent
 122  load      t0, hand[seat]
 123  if_eq     t0, 0, -> 229
 124  set       t1, 0
 125  count     t2, stock, -1
 126  if_lt     t2, 1, -> 128
 127  set       t1, 1
 128  set       t0, t1
 129  if_ne     t0, 0, -> 138
 130  set       t1, 0
 131  top       t2, discard
 132  single    t3, t2
 133  clear     t4, discard, t3
 134  count     t2, t4, -1
 135  if_lt     t2, 1, -> 137
 136  set       t1, 1
 137  set       t0, t1
 138  if_eq     t0, 0, -> 217
 139  set       t0, 1
 140  choose    "draw stock", t0, -> 142
 141  jump      -> 142
 142  if_unseen -> 151
 143  set       t0, named_suit
 144  if_ne     t0, 0, -> 147
 145  first     t1, to_follow
 146  lookup    t0, t1, table 1
 147  or        t1, t0, 0x40004000400040
 148  load      t2, hand[seat]
 149  and       t3, t2, t1
 150  show      hand[seat], t1
 151  set       idle, 0
 152  if_ne     stock, 0, -> 165
 153  top       t0, discard
 154  single    t1, t0
 155  clear     t2, discard, t1
 156  if_eq     t2, 0, -> 165
 157  if_unseen -> 159
 158  note      1, seat, 0
 159  top       t0, discard
 160  single    t1, t0
 161  clear     t2, discard, t1
 162  and       t3, discard, t2
 163  move      discard, stock, t3
 164  shuffle   stock
 165  horizon
 166  take      stock, hand[seat], 1
 167  set       t0, pick
 168  load      t1, hand[seat]
 169  and       t2, t1, t0
 170  set       t3, named_suit
 171  if_ne     t3, 0, -> 174
 172  first     t4, to_follow
 173  lookup    t3, t4, table 1
 174  or        t4, t3, 0x40004000400040
 175  and       t5, t2, t4
 176  choose    "play", t5, same turn, -> 187
 177  if_unseen -> 186
 178  set       t1, named_suit
 179  if_ne     t1, 0, -> 182
 180  first     t2, to_follow
 181  lookup    t1, t2, table 1
 182  or        t2, t1, 0x40004000400040
 183  load      t3, hand[seat]
 184  and       t4, t3, t2
 185  show      hand[seat], t2
 186  jump      -> 216
 187  set       t1, pick
 188  move      hand[seat], discard, t1
 189  set       to_follow, t1
 190  set       named_suit, 0
 191  if_none   t1, 0x1000100010001, -> 197
 192  add       to_draw, to_draw, 2
 193  set       answers, 0x1000100010001
 194  if_unseen -> 197
 195  and       t2, t1, 0x1000100010001
 196  note      2, seat, t2
 197  if_none   t1, 0x400040004000400, -> 199
 198  set       skipping, 1
 199  if_none   t1, 0x1000100010001000, -> 207
 200  set       t2, 0
 201  if_ne     reversed, 0, -> 203
 202  set       t2, 1
 203  set       reversed, t2
 204  if_unseen -> 207
 205  and       t2, t1, 0x1000100010001000
 206  note      3, seat, t2
 207  if_none   t1, 0x40004000400040, -> 216
 208  load      t2, hand[seat]
 209  if_eq     t2, 0, -> 216
 210  set       t2, 15
 211  choose    "name", t2, same turn, -> 215
 212  set       pick, 0
 213  set       arg, 0
 214  jump      -> 215
 215  spread    named_suit, pick, table 0
 216  jump      -> 229
 217  set       t0, 1
 218  choose    "pass", t0, -> 220
 219  jump      -> 220
 220  if_unseen -> 229
 221  set       t0, named_suit
 222  if_ne     t0, 0, -> 225
 223  first     t1, to_follow
 224  lookup    t0, t1, table 1
 225  or        t1, t0, 0x40004000400040
 226  load      t2, hand[seat]
 227  and       t3, t2, t1
 228  show      hand[seat], t1
 229  jump      -> 262
 230  if_unseen -> 232
 231  show      hand[seat], pick, silent
 232  set       t0, pick
 233  set       idle, 0
 234  move      hand[seat], discard, t0
 235  set       to_follow, t0
 236  set       named_suit, 0
 237  if_none   t0, 0x1000100010001, -> 243
 238  add       to_draw, to_draw, 2
 239  set       answers, 0x1000100010001
 240  if_unseen -> 243
 241  and       t1, t0, 0x1000100010001
 242  note      2, seat, t1
 243  if_none   t0, 0x400040004000400, -> 245
 244  set       skipping, 1
 245  if_none   t0, 0x1000100010001000, -> 253
 246  set       t1, 0
 247  if_ne     reversed, 0, -> 249
 248  set       t1, 1
 249  set       reversed, t1
 250  if_unseen -> 253
 251  and       t1, t0, 0x1000100010001000
 252  note      3, seat, t1
 253  if_none   t0, 0x40004000400040, -> 262
 254  load      t1, hand[seat]
 255  if_eq     t1, 0, -> 262
 256  set       t1, 15
 257  choose    "name", t1, same turn, -> 261
 258  set       pick, 0
 259  set       arg, 0
 260  jump      -> 261
 261  spread    named_suit, pick, table 0
 262  next      seat, seat, 15, reversed
 263  jump      -> 19
 264  set       skipping, 0
 265  set       to_draw, 0
 266  set       reversed, 0
 267  add       deals_done, deals_done, 1
 268  next      seat, dealer, 15, 0
 269  set       t0, 15
 270  next      t1, dealer, t0, 0
 271  single    t2, t1
 272  holders   t3, hand, -1
 273  set       t4, 15
 274  clear     t5, t4, t3
 275  if_none   t2, t5, -> 277
 276  bump      score[t1], 1
 277  each      t0, t1, 0, -> 271
 278  if_lt     deals_done, 1, -> 292
 279  leaders   t0, score, 15
 280  next      t1, dealer, t0, 0
 281  single    t2, t1
 282  and       t3, t2, t0
 283  clear     t4, t0, t3
 284  if_ne     t4, 0, -> 286
 285  end_game  win, t0
 286  max       t1, score, score[1]
 287  max       t2, t1, score[2]
 288  max       t1, t2, score[3]
 289  if_ne     t1, 0, -> 291
 290  end_game  capped, 0
 291  end_game  draw, t0
 292  next      t0, dealer, 15, 0
 293  single    t1, t0
 294  next      dealer, dealer, t1, 0
 295  end_deal
 296  jump      -> 0
; features
 297  load      t0, hand[seat]
 298  count     t1, t0, -1
 299  sub       t2, 0, t1
 300  feature   t2
 301  load      t2, score[seat]
 302  total     t3, score
 303  feature   t2
 304  feature   t3
 305  min       t2, t1, 1
 306  feature   t1
 307  feature   t2
 308  tally     t0, 0x1000100010001
 309  tally     t0, 0x2000200020002
 310  tally     t0, 0x4000400040004
 311  tally     t0, 0x8000800080008
 312  tally     t0, 0x10001000100010
 313  tally     t0, 0x20002000200020
 314  tally     t0, 0x40004000400040
 315  tally     t0, 0x80008000800080
 316  tally     t0, 0x100010001000100
 317  tally     t0, 0x200020002000200
 318  tally     t0, 0x400040004000400
 319  tally     t0, 0x800080008000800
 320  tally     t0, 0x1000100010001000
 321  tally     t0, 0x1fff
 322  tally     t0, 0x1fff0000
 323  tally     t0, 0x1fff00000000
 324  tally     t0, 0x1fff000000000000
 325  spread    t2, t0, table 2
 326  count     t2, t2, -1
 327  set       t3, 0
 328  set       t4, 15
 329  if_eq     t4, 0, -> 342
 330  first     t5, t4
 331  single    t6, t5
 332  clear     t4, t4, t6
 333  lookup    t7, t5, table 0
 334  and       t8, t0, t7
 335  count     t7, t8, -1
 336  lookup    t8, t5, table 0
 337  and       t9, t0, t8
 338  count     t8, t9, -1
 339  mul       t7, t7, t8
 340  add       t3, t3, t7
 341  jump      -> 329
 342  feature   t2
 343  feature   t3
 344  set       t2, named_suit
 345  if_ne     t2, 0, -> 348
 346  first     t3, to_follow
 347  lookup    t2, t3, table 1
 348  or        t3, t2, 0x40004000400040
 349  and       t4, t0, t3
 350  count     t5, t4, -1
 351  feature   t5
 352  feature   skipping
 353  feature   to_draw
 354  horizon
 355  jump      -> 297
