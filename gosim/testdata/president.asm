; bytecode 2: 4 players, 52 cards, 39 registers, 7 tables
   0  new_deal  stock
   1  next      seat, dealer, 15, 0
   2  horizon
   3  set       t0, 15
   4  deal      stock, hand, 13, dealer, t0
   5  set       seat, dealer
   6  dealt     0
   7  set       phase, 0
   8  next      seat, dealer, 15, 0
   9  or        t0, winner, loser
  10  and       t1, t0, 15
  11  count     t0, t1, -1
  12  if_ne     t0, 2, -> 49
  13  set       t0, loser
  14  set       t1, seat
  15  if_eq     t0, 0, -> 33
  16  next      t2, dealer, t0, 0
  17  set       seat, t2
  18  load      t3, hand[seat]
  19  best      t4, t3, table 0
  20  lookup    t5, t4, table 1
  21  load      t6, hand[seat]
  22  and       t7, t6, t5
  23  choose    "pass" (untold), t7, secret, same turn, -> 27
  24  set       pick, 0
  25  set       arg, 0
  26  jump      -> 27
  27  set       t3, pick
  28  first     t4, winner
  29  if_eq     winner, 0, -> 31
  30  move      hand[seat], hand[t4], t3
  31  each      t0, t2, 0, -> 17
  32  set       seat, t1
  33  set       t0, winner
  34  set       t1, seat
  35  if_eq     t0, 0, -> 49
  36  next      t2, dealer, t0, 0
  37  set       seat, t2
  38  load      t3, hand[seat]
  39  choose    "pass" (untold), t3, secret, same turn, -> 43
  40  set       pick, 0
  41  set       arg, 0
  42  jump      -> 43
  43  set       t3, pick
  44  first     t4, loser
  45  if_eq     loser, 0, -> 47
  46  move      hand[seat], hand[t4], t3
  47  each      t0, t2, 0, -> 37
  48  set       seat, t1
  49  set       phase, 1
  50  next      seat, dealer, 15, 0
  51  set       to_follow, 0
  52  and       t0, loser, 15
  53  next      seat, seat, t0, 0
  54  if_any    loser, 15, -> 66
  55  if_unseen -> 62
  56  set       t0, 15
  57  next      t1, dealer, t0, 0
  58  load      t2, hand[t1]
  59  and       t3, t2, 2
  60  show      hand[t1], 2
  61  each      t0, t1, 0, -> 58
  62  holders   t0, hand, 2
  63  and       t0, t0, 15
  64  if_eq     t0, 0, -> 66
  65  next      seat, seat, t0, 0
  66  holders   t0, hand, -1
  67  set       t1, 15
  68  clear     t2, t1, t0
  69  holders   t3, place, -1
  70  clear     t0, t2, t3
  71  set       t1, seat
  72  if_eq     t0, 0, -> 99
  73  set       t2, seat
  74  single    t3, t2
  75  if_any    t0, t3, -> 77
  76  next      t2, t2, t0, 0
  77  set       seat, t2
  78  holders   t3, place, -1
  79  count     t3, t3, -1
  80  add       t4, t3, 1
  81  store     place[seat], t4
  82  if_unseen -> 86
  83  single    t4, seat
  84  note      0, seat, t4
  85  note      0, seat, t3
  86  single    t4, t3
  87  first     t5, t4
  88  lookup    t4, t5, table 2
  89  set       t5, seat
  90  set       t6, t4
  91  if_unseen -> 96
  92  if_eq     t6, 0, -> 96
  93  single    t7, t5
  94  note      1, seat, t7
  95  note      1, seat, t6
  96  bump      score[t5], t6
  97  each      t0, t2, 0, -> 77
  98  set       seat, t1
  99  load      t0, hand[seat]
 100  if_ne     t0, 0, -> 103
 101  holders   t0, hand, -1
 102  next      seat, seat, t0, 0
 103  holders   t0, hand, -1
 104  count     t0, t0, -1
 105  if_ge     t0, 2, -> 107
 106  jump      -> 238
 107  single    t0, seat
 108  or        passed, passed, t0
 109  if_unseen -> 116
 110  first     t0, to_follow
 111  lookup    t1, t0, table 3
 112  set       t2, 0x1fff1fff1fff1fff
 113  clear     t3, t2, t1
 114  note      2, seat, t3
 115  note      3, seat, 0x1fff1fff1fff1fff
 116  first     t0, to_follow
 117  lookup    t1, t0, table 3
 118  load      t2, hand[seat]
 119  and       t3, t2, t1
 120  if_lt     to_beat, 2, -> 124
 121  load      t5, hand[seat]
 122  having    t4, t5, to_beat, table 1
 123  jump      -> 125
 124  set       t4, 0x1fff1fff1fff1fff
 125  and       t5, t3, t4
 126  set       t6, 0
 127  load      t7, hand[seat]
 128  if_eq     t7, 0, -> 131
 129  if_eq     to_beat, 0, -> 131
 130  set       t6, 1
 131  offer     "play", t5, -> 146
 132  choose    "pass", t6, -> 180
 133  load      t0, hand[seat]
 134  if_eq     t0, 0, -> 145
 135  set       t0, 1
 136  choose    "pass", t0, -> 138
 137  jump      -> 138
 138  if_unseen -> 145
 139  if_ge     to_beat, 2, -> 145
 140  first     t0, to_follow
 141  lookup    t1, t0, table 3
 142  load      t2, hand[seat]
 143  and       t3, t2, t1
 144  show      hand[seat], t1
 145  jump      -> 180
 146  set       t0, pick
 147  move      hand[seat], discard, t0
 148  set       t1, t0
 149  set       t2, t0
 150  set       t3, 1
 151  if_eq     t3, to_beat, -> 174
 152  first     t4, t0
 153  lookup    t5, t4, table 1
 154  load      t6, hand[seat]
 155  and       t4, t6, t5
 156  if_unseen -> 158
 157  note      4, seat, 0x1fff1fff1fff1fff
 158  set       t5, 0
 159  if_eq     t4, 0, -> 162
 160  if_ne     to_beat, 0, -> 162
 161  set       t5, 1
 162  offer     "play", t4, -> 166
 163  choose    "done", t5, same turn, -> 172
 164  jump      -> 174
 165  jump      -> 173
 166  set       t5, pick
 167  move      hand[seat], discard, t5
 168  or        t1, t1, t5
 169  set       t2, t5
 170  add       t3, t3, 1
 171  jump      -> 173
 172  jump      -> 174
 173  jump      -> 151
 174  set       to_follow, t0
 175  single    last_to_play, seat
 176  count     to_beat, t1, -1
 177  set       last_play, t1
 178  set       passed, 0
 179  jump      -> 180
 180  holders   t0, hand, -1
 181  set       t1, 15
 182  clear     t2, t1, t0
 183  holders   t3, place, -1
 184  clear     t0, t2, t3
 185  set       t1, seat
 186  if_eq     t0, 0, -> 213
 187  set       t2, seat
 188  single    t3, t2
 189  if_any    t0, t3, -> 191
 190  next      t2, t2, t0, 0
 191  set       seat, t2
 192  holders   t3, place, -1
 193  count     t3, t3, -1
 194  add       t4, t3, 1
 195  store     place[seat], t4
 196  if_unseen -> 200
 197  single    t4, seat
 198  note      0, seat, t4
 199  note      0, seat, t3
 200  single    t4, t3
 201  first     t5, t4
 202  lookup    t4, t5, table 2
 203  set       t5, seat
 204  set       t6, t4
 205  if_unseen -> 210
 206  if_eq     t6, 0, -> 210
 207  single    t7, t5
 208  note      1, seat, t7
 209  note      1, seat, t6
 210  bump      score[t5], t6
 211  each      t0, t2, 0, -> 191
 212  set       seat, t1
 213  holders   t0, hand, -1
 214  clear     t1, t0, passed
 215  clear     t0, t1, last_to_play
 216  if_eq     last_to_play, 0, -> 220
 217  if_eq     t0, 0, -> 220
 218  next      seat, seat, t0, 0
 219  jump      -> 237
 220  if_eq     last_to_play, 0, -> 222
 221  next      seat, seat, last_to_play, 0
 222  holders   t1, hand, -1
 223  set       t2, 15
 224  prefer    t3, t2, t1
 225  prefer    t4, t3, last_to_play
 226  next      seat, seat, t4, 0
 227  set       last_to_play, 0
 228  set       passed, 0
 229  set       to_beat, 0
 230  set       last_play, 0
 231  set       to_follow, 0
 232  if_unseen -> 237
 233  holders   t1, hand, -1
 234  if_eq     t1, 0, -> 237
 235  single    t1, seat
 236  note      5, seat, t1
 237  jump      -> 103
 238  set       last_to_play, 0
 239  set       passed, 0
 240  set       to_beat, 0
 241  set       last_play, 0
 242  set       to_follow, 0
 243  next      seat, dealer, 15, 0
 244  horizon
 245  add       deals_done, deals_done, 1
 246  next      seat, dealer, 15, 0
 247  horizon
 248  set       t0, 0
 249  set       t1, -4611686018427387904
 250  set       t2, 15
 251  if_eq     t2, 0, -> 265
 252  first     t3, t2
 253  single    t4, t3
 254  clear     t2, t2, t4
 255  load      t5, place[t3]
 256  if_ne     t5, 0, -> 258
 257  set       t5, 5
 258  mul       t5, t5, -1
 259  if_lt     t5, t1, -> 264
 260  if_eq     t5, t1, -> 263
 261  set       t1, t5
 262  set       t0, 0
 263  or        t0, t0, t4
 264  jump      -> 251
 265  and       t2, t0, 15
 266  cut       t3, t2
 267  first     t4, t3
 268  set       winner, t3
 269  set       t0, 0
 270  set       t1, -4611686018427387904
 271  set       t2, 15
 272  if_eq     t2, 0, -> 287
 273  first     t3, t2
 274  single    t4, t3
 275  clear     t2, t2, t4
 276  load      t5, place[t3]
 277  if_ne     t5, 0, -> 279
 278  set       t5, 5
 279  mul       t5, t5, -1
 280  mul       t6, t5, -1
 281  if_lt     t6, t1, -> 286
 282  if_eq     t6, t1, -> 285
 283  set       t1, t6
 284  set       t0, 0
 285  or        t0, t0, t4
 286  jump      -> 272
 287  and       t2, t0, 15
 288  clear     t3, t2, winner
 289  cut       t4, t3
 290  first     t5, t4
 291  set       loser, t4
 292  if_lt     deals_done, 4, -> 301
 293  leaders   t0, score, 15
 294  next      t1, dealer, t0, 0
 295  single    t2, t1
 296  and       t3, t2, t0
 297  clear     t4, t0, t3
 298  if_ne     t4, 0, -> 300
 299  end_game  win, t0
 300  end_game  draw, t0
 301  next      t0, dealer, 15, 0
 302  single    t1, t0
 303  next      dealer, dealer, t1, 0
 304  end_deal
 305  jump      -> 0
; features
 306  load      t0, hand[seat]
 307  count     t1, t0, -1
 308  sub       t2, 0, t1
 309  feature   t2
 310  load      t2, score[seat]
 311  total     t3, score
 312  feature   t2
 313  feature   t3
 314  min       t2, t1, 1
 315  feature   t1
 316  feature   t2
 317  tally     t0, 0x1000100010001
 318  tally     t0, 0x2000200020002
 319  tally     t0, 0x4000400040004
 320  tally     t0, 0x8000800080008
 321  tally     t0, 0x10001000100010
 322  tally     t0, 0x20002000200020
 323  tally     t0, 0x40004000400040
 324  tally     t0, 0x80008000800080
 325  tally     t0, 0x100010001000100
 326  tally     t0, 0x200020002000200
 327  tally     t0, 0x400040004000400
 328  tally     t0, 0x800080008000800
 329  tally     t0, 0x1000100010001000
 330  tally     t0, 0x1fff
 331  tally     t0, 0x1fff0000
 332  tally     t0, 0x1fff00000000
 333  tally     t0, 0x1fff000000000000
 334  spread    t2, t0, table 4
 335  count     t2, t2, -1
 336  set       t3, 0
 337  set       t4, 15
 338  if_eq     t4, 0, -> 351
 339  first     t5, t4
 340  single    t6, t5
 341  clear     t4, t4, t6
 342  lookup    t7, t5, table 5
 343  and       t8, t0, t7
 344  count     t7, t8, -1
 345  lookup    t8, t5, table 5
 346  and       t9, t0, t8
 347  count     t8, t9, -1
 348  mul       t7, t7, t8
 349  add       t3, t3, t7
 350  jump      -> 338
 351  feature   t2
 352  feature   t3
 353  having    t2, t0, 2, table 1
 354  having    t3, t0, 3, table 1
 355  spread    t4, t0, table 6
 356  count     t5, t2, -1
 357  feature   t5
 358  count     t6, t3, -1
 359  feature   t6
 360  count     t7, t4, -1
 361  feature   t7
 362  set       t2, 0
 363  single    t3, seat
 364  if_ne     last_to_play, t3, -> 366
 365  set       t2, 1
 366  first     t3, to_follow
 367  lookup    t3, t3, table 0
 368  mul       t3, t2, t3
 369  mul       t4, t2, to_beat
 370  count     t5, t0, -1
 371  mul       t5, t2, t5
 372  feature   t2
 373  feature   t3
 374  feature   t4
 375  feature   t5
 376  first     t3, to_follow
 377  lookup    t4, t3, table 3
 378  and       t5, t0, t4
 379  count     t6, t5, -1
 380  feature   t6
 381  first     t3, to_follow
 382  lookup    t4, t3, table 3
 383  clear     t5, t4, t0
 384  and       t6, t5, 0x1fff1fff1fff1fff
 385  count     t7, t6, -1
 386  feature   t7
 387  horizon
 388  jump      -> 306
