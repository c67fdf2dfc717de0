; bytecode 2: 4 players, 24 cards, 46 registers, 13 tables
   0  new_deal  stock
   1  set       active, 15
   2  deal      stock, hand, 5, dealer, active
   3  take      stock, turn_up, 1
   4  set       seat, dealer
   5  dealt     0
   6  set       to_follow, 63
   7  set       phase, 0
   8  set       t0, turn_up
   9  best      t1, t0, table 0
  10  shr       t1, t1, 4
  11  lookup    t1, t1, table 1
  12  next      seat, dealer, active, 0
  13  set       t2, active
  14  set       t3, 1
  15  offer     "name", t1, -> 19
  16  choose    "pass", t3, -> 17
  17  each      t2, seat, 0, -> 14
  18  jump      -> 33
  19  add       trump, arg, 1
  20  lookup    r30, arg, table 2
  21  lookup    maker, seat, table 1
  22  lookup    t1, dealer, table 1
  23  and       t1, t1, active
  24  if_eq     t1, 0, -> 48
  25  set       seat, dealer
  26  move      turn_up, hand[seat], -1
  27  load      t1, hand[seat]
  28  clear     t0, t1, t0
  29  choose    "discard" (untold), t0, secret, same turn, -> 31
  30  jump      -> 32
  31  move      hand[seat], out_of_play, pick
  32  jump      -> 48
  33  set       t0, 15
  34  clear     t0, t0, t1
  35  next      seat, dealer, active, 0
  36  set       t1, active
  37  count     t2, t1, -1
  38  set       t3, 0
  39  if_lt     t2, 2, -> 41
  40  set       t3, 1
  41  offer     "name", t0, -> 45
  42  choose    "pass", t3, -> 43
  43  each      t1, seat, 0, -> 37
  44  jump      -> 183
  45  add       trump, arg, 1
  46  lookup    r30, arg, table 2
  47  lookup    maker, seat, table 1
  48  next      seat, dealer, maker, 0
  49  set       t0, 1
  50  set       t1, 1
  51  offer     "alone", t0, -> 53
  52  choose    "pass", t1, same turn, -> 57
  53  set       alone, 1
  54  lookup    t0, seat, table 3
  55  clear     t0, active, t0
  56  or        active, t0, maker
  57  set       phase, 1
  58  set       to_follow, 63
  59  next      seat, dealer, active, 0
  60  holders   t0, hand, -1
  61  and       t0, t0, active
  62  if_eq     t0, 0, -> 127
  63  set       t0, seat
  64  set       r32, 63
  65  set       to_follow, 63
  66  set       r33, active
  67  if_unseen -> 80
  68  lookup    t1, to_follow, table 4
  69  lookup    t2, to_follow, table 5
  70  clear     t2, t2, r30
  71  lookup    t3, to_follow, table 1
  72  if_none   t3, r30, -> 74
  73  set       t2, r30
  74  or        t1, t1, t2
  75  load      t2, hand[seat]
  76  if_none   t2, t1, -> 80
  77  set       t2, 0x1f801f801f801f80
  78  clear     t1, t2, t1
  79  note      0, seat, t1
  80  load      t1, hand[seat]
  81  lookup    t2, to_follow, table 4
  82  lookup    t3, to_follow, table 5
  83  clear     t3, t3, r30
  84  lookup    t4, to_follow, table 1
  85  if_none   t4, r30, -> 87
  86  set       t3, r30
  87  or        t2, t2, t3
  88  prefer    t1, t1, t2
  89  choose    "play" (untold), t1, -> 91
  90  jump      -> 107
  91  move      hand[seat], played[seat], pick
  92  if_unseen -> 103
  93  lookup    t1, to_follow, table 4
  94  lookup    t2, to_follow, table 5
  95  clear     t2, t2, r30
  96  lookup    t3, to_follow, table 1
  97  if_none   t3, r30, -> 99
  98  set       t2, r30
  99  or        t1, t1, t2
 100  if_any    pick, t1, -> 103
 101  show      hand[seat], t1
 102  set       t1, 0x1f801f801f801f80
 103  if_ne     r32, 63, -> 106
 104  set       r32, arg
 105  set       to_follow, arg
 106  jump      -> 107
 107  each      r33, seat, 0, -> 67
 108  set       seat, t0
 109  union     t1, played
 110  if_eq     t1, 0, -> 126
 111  lookup    t2, r32, table 5
 112  and       t2, t1, t2
 113  if_none   t1, r30, -> 119
 114  and       t2, t1, r30
 115  lookup    t3, trump, table 6
 116  prefer    t2, t2, t3
 117  lookup    t3, trump, table 7
 118  prefer    t2, t2, t3
 119  best      t2, t2, table 0
 120  lookup    t2, t2, table 1
 121  holders   t2, played, t2
 122  next      seat, t0, t2, 0
 123  gather    played, won[seat]
 124  bump      tricks[seat], 1
 125  note      1, seat, t1
 126  jump      -> 60
 127  horizon
 128  set       seat, dealer
 129  set       t0, 2
 130  next      seat, seat, 15, 0
 131  load      t1, tricks[seat]
 132  lookup    t2, seat, table 8
 133  load      t2, tricks[t2]
 134  add       t1, t1, t2
 135  sub       t1, t1, 2
 136  lookup    t2, seat, table 3
 137  if_lt     t1, 1, -> 143
 138  if_none   maker, t2, -> 143
 139  note      2, seat, 1
 140  lookup    t1, seat, table 8
 141  bump      score[seat], 1
 142  bump      score[t1], 1
 143  load      t1, tricks[seat]
 144  lookup    t2, seat, table 8
 145  load      t2, tricks[t2]
 146  add       t1, t1, t2
 147  sub       t1, t1, 4
 148  lookup    t2, seat, table 3
 149  if_lt     t1, 1, -> 155
 150  if_none   maker, t2, -> 155
 151  note      3, seat, 1
 152  lookup    t1, seat, table 8
 153  bump      score[seat], 1
 154  bump      score[t1], 1
 155  load      t1, tricks[seat]
 156  lookup    t2, seat, table 8
 157  load      t2, tricks[t2]
 158  add       t1, t1, t2
 159  sub       t1, t1, 4
 160  lookup    t2, seat, table 3
 161  if_lt     t1, 1, -> 168
 162  if_none   maker, t2, -> 168
 163  if_eq     alone, 0, -> 168
 164  note      4, seat, 2
 165  lookup    t1, seat, table 8
 166  bump      score[seat], 2
 167  bump      score[t1], 2
 168  load      t1, tricks[seat]
 169  lookup    t2, seat, table 8
 170  load      t2, tricks[t2]
 171  add       t1, t1, t2
 172  sub       t1, t1, 2
 173  lookup    t2, seat, table 3
 174  if_lt     t1, 1, -> 181
 175  if_eq     maker, 0, -> 181
 176  if_any    maker, t2, -> 181
 177  note      5, seat, 2
 178  lookup    t1, seat, table 8
 179  bump      score[seat], 2
 180  bump      score[t1], 2
 181  sub       t0, t0, 1
 182  if_ge     t0, 1, -> 130
 183  add       deals_done, deals_done, 1
 184  leaders   t0, score, 15
 185  next      t1, dealer, t0, 0
 186  load      t1, score[t1]
 187  if_ge     t1, 10, -> 189
 188  jump      -> 195
 189  next      t1, dealer, t0, 0
 190  lookup    t1, t1, table 3
 191  clear     t1, t0, t1
 192  if_ne     t1, 0, -> 194
 193  end_game  win, t0
 194  end_game  draw, t0
 195  next      dealer, dealer, 15, 0
 196  end_deal
 197  jump      -> 0
; features
 198  load      t0, hand[seat]
 199  count     t1, t0, -1
 200  count     t2, t0, 0x1000100010001000
 201  count     t2, t0, 0x80008000800080
 202  feature   0
 203  load      t2, score[seat]
 204  total     t3, score
 205  feature   t2
 206  feature   t3
 207  load      t2, won[seat]
 208  lookup    t3, seat, table 8
 209  load      t3, won[t3]
 210  add       t2, t2, t3
 211  tally     t2, -1
 212  union     t2, won
 213  tally     t2, -1
 214  min       t2, t1, 1
 215  feature   t1
 216  feature   t2
 217  tally     t0, 0x80008000800080
 218  tally     t0, 0x100010001000100
 219  tally     t0, 0x200020002000200
 220  tally     t0, 0x400040004000400
 221  tally     t0, 0x800080008000800
 222  tally     t0, 0x1000100010001000
 223  set       t1, 0
 224  set       t2, 0
 225  count     t3, t0, 0x1f80
 226  feature   t3
 227  min       t4, t3, 1
 228  add       t1, t1, t4
 229  mul       t3, t3, t3
 230  add       t2, t2, t3
 231  count     t3, t0, 0x1f800000
 232  feature   t3
 233  min       t4, t3, 1
 234  add       t1, t1, t4
 235  mul       t3, t3, t3
 236  add       t2, t2, t3
 237  count     t3, t0, 0x1f8000000000
 238  feature   t3
 239  min       t4, t3, 1
 240  add       t1, t1, t4
 241  mul       t3, t3, t3
 242  add       t2, t2, t3
 243  count     t3, t0, 0x1f80000000000000
 244  feature   t3
 245  min       t4, t3, 1
 246  add       t1, t1, t4
 247  mul       t3, t3, t3
 248  add       t2, t2, t3
 249  feature   t1
 250  feature   t2
 251  tally     t0, r30
 252  and       t1, t0, r30
 253  set       t2, 0
 254  lookup    t3, trump, table 6
 255  count     t4, t1, t3
 256  mul       t4, t4, 100
 257  add       t2, t2, t4
 258  clear     t1, t1, t3
 259  lookup    t3, trump, table 7
 260  count     t4, t1, t3
 261  mul       t4, t4, 100
 262  add       t2, t2, t4
 263  clear     t1, t1, t3
 264  clear     t3, t0, r30
 265  sum       t3, t3, table 9
 266  sum       t1, t1, table 10
 267  add       t1, t3, t1
 268  add       t1, t1, t2
 269  union     t2, played
 270  load      t3, tricks[seat]
 271  load      t4, played[seat]
 272  set       t5, 0
 273  lookup    t6, r32, table 5
 274  and       t6, t2, t6
 275  if_none   t2, r30, -> 281
 276  and       t6, t2, r30
 277  lookup    t7, trump, table 6
 278  prefer    t6, t6, t7
 279  lookup    t7, trump, table 7
 280  prefer    t6, t6, t7
 281  best      t6, t6, table 0
 282  lookup    t6, t6, table 1
 283  if_none   t4, t6, -> 340
 284  best      t5, t4, table 0
 285  set       t6, 0x1f801f801f801f80
 286  or        t0, t0, t2
 287  clear     t0, t6, t0
 288  union     t6, won
 289  clear     t0, t0, t6
 290  lookup    t6, t5, table 11
 291  lookup    t7, t5, table 5
 292  clear     t7, t7, r30
 293  lookup    t5, t5, table 1
 294  if_none   t5, r30, -> 296
 295  set       t7, r30
 296  and       t5, t6, t7
 297  clear     t6, r30, t7
 298  or        t5, t5, t6
 299  lookup    t6, trump, table 6
 300  lookup    t7, trump, table 7
 301  or        t5, t5, t7
 302  if_none   t4, t7, -> 304
 303  set       t5, 0
 304  or        t5, t5, t6
 305  if_none   t4, t6, -> 307
 306  set       t5, 0
 307  lookup    t4, r32, table 5
 308  clear     t4, t4, r30
 309  lookup    t6, r32, table 1
 310  if_none   t6, r30, -> 312
 311  set       t4, r30
 312  and       t4, t0, t4
 313  count     t6, t0, t5
 314  mul       t6, t6, 100
 315  count     t0, t0, -1
 316  div       t0, t6, t0
 317  count     t5, t4, t5
 318  mul       t5, t5, 100
 319  count     t6, t4, -1
 320  div       t5, t5, t6
 321  count     t4, t4, -1
 322  lookup    t4, t4, table 12
 323  sub       t0, t0, t5
 324  mul       t0, t0, t4
 325  div       t0, t0, 100
 326  add       t0, t0, t5
 327  mul       t0, t0, -1
 328  add       t0, t0, 100
 329  count     t4, t2, -1
 330  mul       t4, t4, -1
 331  count     t5, active, -1
 332  add       t4, t4, t5
 333  set       t5, 100
 334  if_lt     t4, 1, -> 340
 335  set       t4, t4
 336  mul       t5, t5, t0
 337  div       t5, t5, 100
 338  sub       t4, t4, 1
 339  if_ge     t4, 1, -> 336
 340  total     t0, tricks
 341  feature   t3
 342  feature   t0
 343  feature   t5
 344  feature   t1
 345  load      t0, played[seat]
 346  lookup    t3, seat, table 8
 347  load      t3, played[t3]
 348  add       t0, t0, t3
 349  lookup    t3, r32, table 5
 350  and       t3, t2, t3
 351  if_none   t2, r30, -> 357
 352  and       t3, t2, r30
 353  lookup    t2, trump, table 6
 354  prefer    t3, t3, t2
 355  lookup    t2, trump, table 7
 356  prefer    t3, t3, t2
 357  best      t2, t3, table 0
 358  lookup    t2, t2, table 1
 359  count     t0, t0, t2
 360  min       t0, t0, 1
 361  load      t2, tricks[seat]
 362  lookup    t3, seat, table 8
 363  load      t3, tricks[t3]
 364  add       t2, t2, t3
 365  feature   t2
 366  feature   t0
 367  lookup    t0, seat, table 1
 368  count     t0, maker, t0
 369  mul       t2, t0, alone
 370  lookup    t3, dealer, table 1
 371  lookup    t4, seat, table 3
 372  count     t3, t3, t4
 373  mul       t3, t0, t3
 374  mul       t4, t0, t1
 375  mul       t1, t2, t1
 376  feature   t0
 377  feature   t3
 378  feature   t4
 379  feature   t2
 380  feature   t1
 381  horizon
 382  jump      -> 198
