; bytecode 1: 4 players, 24 cards, 46 registers, 13 tables
   0  new_deal  stock
   1  set       active, 15
   2  deal      stock, hand, 5, dealer, active
   3  take      stock, turn_up, 1
   4  set       seat, dealer
   5  dealt     0
   6  set       phase, 0
   7  set       t0, turn_up
   8  best      t1, t0, table 0
   9  shr       t1, t1, 4
  10  lookup    t1, t1, table 1
  11  next      seat, dealer, active, 0
  12  set       t2, active
  13  set       t3, 1
  14  offer     "name", t1, -> 18
  15  choose    "pass", t3, -> 16
  16  each      t2, seat, 0, -> 13
  17  jump      -> 32
  18  add       trump, arg, 1
  19  lookup    r29, arg, table 2
  20  lookup    maker, seat, table 1
  21  lookup    t1, dealer, table 1
  22  and       t1, t1, active
  23  if_eq     t1, 0, -> 47
  24  set       seat, dealer
  25  move      turn_up, hand[seat], -1
  26  load      t1, hand[seat]
  27  clear     t0, t1, t0
  28  choose    "discard", t0, secret, same turn, -> 30
  29  jump      -> 31
  30  move      hand[seat], out_of_play, pick
  31  jump      -> 47
  32  set       t0, 15
  33  clear     t0, t0, t1
  34  next      seat, dealer, active, 0
  35  set       t1, active
  36  count     t2, t1, -1
  37  set       t3, 0
  38  if_lt     t2, 2, -> 40
  39  set       t3, 1
  40  offer     "name", t0, -> 44
  41  choose    "pass", t3, -> 42
  42  each      t1, seat, 0, -> 36
  43  jump      -> 182
  44  add       trump, arg, 1
  45  lookup    r29, arg, table 2
  46  lookup    maker, seat, table 1
  47  next      seat, dealer, maker, 0
  48  set       t0, 1
  49  set       t1, 1
  50  offer     "alone", t0, -> 52
  51  choose    "pass", t1, same turn, -> 56
  52  set       alone, 1
  53  lookup    t0, seat, table 3
  54  clear     t0, active, t0
  55  or        active, t0, maker
  56  set       phase, 1
  57  set       to_follow, 63
  58  next      seat, dealer, active, 0
  59  holders   t0, hand, -1
  60  and       t0, t0, active
  61  if_eq     t0, 0, -> 126
  62  set       t0, seat
  63  set       r32, 63
  64  set       to_follow, 63
  65  set       r33, active
  66  if_unseen -> 79
  67  lookup    t1, to_follow, table 4
  68  lookup    t2, to_follow, table 5
  69  clear     t2, t2, r29
  70  lookup    t3, to_follow, table 1
  71  if_none   t3, r29, -> 73
  72  set       t2, r29
  73  or        t1, t1, t2
  74  load      t2, hand[seat]
  75  if_none   t2, t1, -> 79
  76  set       t2, 0x1f801f801f801f80
  77  clear     t1, t2, t1
  78  note      0, seat, t1
  79  load      t1, hand[seat]
  80  lookup    t2, to_follow, table 4
  81  lookup    t3, to_follow, table 5
  82  clear     t3, t3, r29
  83  lookup    t4, to_follow, table 1
  84  if_none   t4, r29, -> 86
  85  set       t3, r29
  86  or        t2, t2, t3
  87  prefer    t1, t1, t2
  88  choose    "play", t1, -> 90
  89  jump      -> 106
  90  move      hand[seat], played[seat], pick
  91  if_unseen -> 102
  92  lookup    t1, to_follow, table 4
  93  lookup    t2, to_follow, table 5
  94  clear     t2, t2, r29
  95  lookup    t3, to_follow, table 1
  96  if_none   t3, r29, -> 98
  97  set       t2, r29
  98  or        t1, t1, t2
  99  if_any    pick, t1, -> 102
 100  show      hand[seat], t1
 101  set       t1, 0x1f801f801f801f80
 102  if_ne     r32, 63, -> 105
 103  set       r32, arg
 104  set       to_follow, arg
 105  jump      -> 106
 106  each      r33, seat, 0, -> 66
 107  set       seat, t0
 108  union     t1, played
 109  if_eq     t1, 0, -> 125
 110  lookup    t2, r32, table 5
 111  and       t2, t1, t2
 112  if_none   t1, r29, -> 118
 113  and       t2, t1, r29
 114  lookup    t3, trump, table 6
 115  prefer    t2, t2, t3
 116  lookup    t3, trump, table 7
 117  prefer    t2, t2, t3
 118  best      t2, t2, table 0
 119  lookup    t2, t2, table 1
 120  holders   t2, played, t2
 121  next      seat, t0, t2, 0
 122  gather    played, won[seat]
 123  bump      tricks[seat], 1
 124  note      1, seat, t1
 125  jump      -> 59
 126  horizon
 127  set       seat, dealer
 128  set       t0, 2
 129  next      seat, seat, 15, 0
 130  load      t1, tricks[seat]
 131  lookup    t2, seat, table 8
 132  load      t2, tricks[t2]
 133  add       t1, t1, t2
 134  sub       t1, t1, 2
 135  lookup    t2, seat, table 3
 136  if_lt     t1, 1, -> 142
 137  if_none   maker, t2, -> 142
 138  note      2, seat, 1
 139  lookup    t1, seat, table 8
 140  bump      score[seat], 1
 141  bump      score[t1], 1
 142  load      t1, tricks[seat]
 143  lookup    t2, seat, table 8
 144  load      t2, tricks[t2]
 145  add       t1, t1, t2
 146  sub       t1, t1, 4
 147  lookup    t2, seat, table 3
 148  if_lt     t1, 1, -> 154
 149  if_none   maker, t2, -> 154
 150  note      3, seat, 1
 151  lookup    t1, seat, table 8
 152  bump      score[seat], 1
 153  bump      score[t1], 1
 154  load      t1, tricks[seat]
 155  lookup    t2, seat, table 8
 156  load      t2, tricks[t2]
 157  add       t1, t1, t2
 158  sub       t1, t1, 4
 159  lookup    t2, seat, table 3
 160  if_lt     t1, 1, -> 167
 161  if_none   maker, t2, -> 167
 162  if_eq     alone, 0, -> 167
 163  note      4, seat, 2
 164  lookup    t1, seat, table 8
 165  bump      score[seat], 2
 166  bump      score[t1], 2
 167  load      t1, tricks[seat]
 168  lookup    t2, seat, table 8
 169  load      t2, tricks[t2]
 170  add       t1, t1, t2
 171  sub       t1, t1, 2
 172  lookup    t2, seat, table 3
 173  if_lt     t1, 1, -> 180
 174  if_eq     maker, 0, -> 180
 175  if_any    maker, t2, -> 180
 176  note      5, seat, 2
 177  lookup    t1, seat, table 8
 178  bump      score[seat], 2
 179  bump      score[t1], 2
 180  sub       t0, t0, 1
 181  if_ge     t0, 1, -> 129
 182  add       deals_done, deals_done, 1
 183  leaders   t0, score, 15
 184  next      t1, dealer, t0, 0
 185  load      t1, score[t1]
 186  if_ge     t1, 10, -> 188
 187  jump      -> 194
 188  next      t1, dealer, t0, 0
 189  lookup    t1, t1, table 3
 190  clear     t1, t0, t1
 191  if_ne     t1, 0, -> 193
 192  end_game  win, t0
 193  end_game  draw, t0
 194  next      dealer, dealer, 15, 0
 195  end_deal
 196  jump      -> 0
; features
 197  load      t0, hand[seat]
 198  count     t1, t0, -1
 199  count     t2, t0, 0x1000100010001000
 200  count     t2, t0, 0x80008000800080
 201  feature   0
 202  load      t2, score[seat]
 203  total     t3, score
 204  feature   t2
 205  feature   t3
 206  load      t2, won[seat]
 207  lookup    t3, seat, table 8
 208  load      t3, won[t3]
 209  add       t2, t2, t3
 210  tally     t2, -1
 211  union     t2, won
 212  tally     t2, -1
 213  min       t2, t1, 1
 214  feature   t1
 215  feature   t2
 216  tally     t0, 0x80008000800080
 217  tally     t0, 0x100010001000100
 218  tally     t0, 0x200020002000200
 219  tally     t0, 0x400040004000400
 220  tally     t0, 0x800080008000800
 221  tally     t0, 0x1000100010001000
 222  set       t1, 0
 223  set       t2, 0
 224  count     t3, t0, 0x1f80
 225  feature   t3
 226  min       t4, t3, 1
 227  add       t1, t1, t4
 228  mul       t3, t3, t3
 229  add       t2, t2, t3
 230  count     t3, t0, 0x1f800000
 231  feature   t3
 232  min       t4, t3, 1
 233  add       t1, t1, t4
 234  mul       t3, t3, t3
 235  add       t2, t2, t3
 236  count     t3, t0, 0x1f8000000000
 237  feature   t3
 238  min       t4, t3, 1
 239  add       t1, t1, t4
 240  mul       t3, t3, t3
 241  add       t2, t2, t3
 242  count     t3, t0, 0x1f80000000000000
 243  feature   t3
 244  min       t4, t3, 1
 245  add       t1, t1, t4
 246  mul       t3, t3, t3
 247  add       t2, t2, t3
 248  feature   t1
 249  feature   t2
 250  tally     t0, r29
 251  and       t1, t0, r29
 252  set       t2, 0
 253  lookup    t3, trump, table 6
 254  count     t4, t1, t3
 255  mul       t4, t4, 100
 256  add       t2, t2, t4
 257  clear     t1, t1, t3
 258  lookup    t3, trump, table 7
 259  count     t4, t1, t3
 260  mul       t4, t4, 100
 261  add       t2, t2, t4
 262  clear     t1, t1, t3
 263  clear     t3, t0, r29
 264  sum       t3, t3, table 9
 265  sum       t1, t1, table 10
 266  add       t1, t3, t1
 267  add       t1, t1, t2
 268  union     t2, played
 269  load      t3, tricks[seat]
 270  load      t4, played[seat]
 271  set       t5, 0
 272  lookup    t6, r32, table 5
 273  and       t6, t2, t6
 274  if_none   t2, r29, -> 280
 275  and       t6, t2, r29
 276  lookup    t7, trump, table 6
 277  prefer    t6, t6, t7
 278  lookup    t7, trump, table 7
 279  prefer    t6, t6, t7
 280  best      t6, t6, table 0
 281  lookup    t6, t6, table 1
 282  if_none   t4, t6, -> 339
 283  best      t5, t4, table 0
 284  set       t6, 0x1f801f801f801f80
 285  or        t0, t0, t2
 286  clear     t0, t6, t0
 287  union     t6, won
 288  clear     t0, t0, t6
 289  lookup    t6, t5, table 11
 290  lookup    t7, t5, table 5
 291  clear     t7, t7, r29
 292  lookup    t5, t5, table 1
 293  if_none   t5, r29, -> 295
 294  set       t7, r29
 295  and       t5, t6, t7
 296  clear     t6, r29, t7
 297  or        t5, t5, t6
 298  lookup    t6, trump, table 6
 299  lookup    t7, trump, table 7
 300  or        t5, t5, t7
 301  if_none   t4, t7, -> 303
 302  set       t5, 0
 303  or        t5, t5, t6
 304  if_none   t4, t6, -> 306
 305  set       t5, 0
 306  lookup    t4, r32, table 5
 307  clear     t4, t4, r29
 308  lookup    t6, r32, table 1
 309  if_none   t6, r29, -> 311
 310  set       t4, r29
 311  and       t4, t0, t4
 312  count     t6, t0, t5
 313  mul       t6, t6, 100
 314  count     t0, t0, -1
 315  div       t0, t6, t0
 316  count     t5, t4, t5
 317  mul       t5, t5, 100
 318  count     t6, t4, -1
 319  div       t5, t5, t6
 320  count     t4, t4, -1
 321  lookup    t4, t4, table 12
 322  sub       t0, t0, t5
 323  mul       t0, t0, t4
 324  div       t0, t0, 100
 325  add       t0, t0, t5
 326  mul       t0, t0, -1
 327  add       t0, t0, 100
 328  count     t4, t2, -1
 329  mul       t4, t4, -1
 330  count     t5, active, -1
 331  add       t4, t4, t5
 332  set       t5, 100
 333  if_lt     t4, 1, -> 339
 334  set       t4, t4
 335  mul       t5, t5, t0
 336  div       t5, t5, 100
 337  sub       t4, t4, 1
 338  if_ge     t4, 1, -> 335
 339  total     t0, tricks
 340  feature   t3
 341  feature   t0
 342  feature   t5
 343  feature   t1
 344  load      t0, played[seat]
 345  lookup    t3, seat, table 8
 346  load      t3, played[t3]
 347  add       t0, t0, t3
 348  lookup    t3, r32, table 5
 349  and       t3, t2, t3
 350  if_none   t2, r29, -> 356
 351  and       t3, t2, r29
 352  lookup    t2, trump, table 6
 353  prefer    t3, t3, t2
 354  lookup    t2, trump, table 7
 355  prefer    t3, t3, t2
 356  best      t2, t3, table 0
 357  lookup    t2, t2, table 1
 358  count     t0, t0, t2
 359  min       t0, t0, 1
 360  load      t2, tricks[seat]
 361  lookup    t3, seat, table 8
 362  load      t3, tricks[t3]
 363  add       t2, t2, t3
 364  feature   t2
 365  feature   t0
 366  lookup    t0, seat, table 1
 367  count     t0, maker, t0
 368  mul       t2, t0, alone
 369  lookup    t3, dealer, table 1
 370  lookup    t4, seat, table 3
 371  count     t3, t3, t4
 372  mul       t3, t0, t3
 373  mul       t4, t0, t1
 374  mul       t1, t2, t1
 375  feature   t0
 376  feature   t3
 377  feature   t4
 378  feature   t2
 379  feature   t1
 380  horizon
 381  jump      -> 197
