; bytecode 1: 4 players, 24 cards, 45 registers, 13 tables
   0  new_deal  stock
   1  set       active, 15
   2  deal      stock, hand, 5, dealer, active
   3  take      stock, turn_up, 1
   4  set       seat, dealer
   5  dealt     0
   6  set       t0, turn_up
   7  best      t1, t0, table 0
   8  shr       t1, t1, 4
   9  lookup    t1, t1, table 1
  10  next      seat, dealer, active, 0
  11  set       t2, active
  12  set       t3, 1
  13  offer     "name", t1, -> 17
  14  choose    "pass", t3, -> 15
  15  each      t2, seat, 0, -> 12
  16  jump      -> 31
  17  add       trump, arg, 1
  18  lookup    r28, arg, table 2
  19  lookup    maker, seat, table 1
  20  lookup    t1, dealer, table 1
  21  and       t1, t1, active
  22  if_eq     t1, 0, -> 46
  23  set       seat, dealer
  24  move      turn_up, hand[seat], -1
  25  load      t1, hand[seat]
  26  clear     t0, t1, t0
  27  choose    "discard", t0, secret, same turn, -> 29
  28  jump      -> 30
  29  move      hand[seat], out_of_play, pick
  30  jump      -> 46
  31  set       t0, 15
  32  clear     t0, t0, t1
  33  next      seat, dealer, active, 0
  34  set       t1, active
  35  count     t2, t1, -1
  36  set       t3, 0
  37  if_lt     t2, 2, -> 39
  38  set       t3, 1
  39  offer     "name", t0, -> 43
  40  choose    "pass", t3, -> 41
  41  each      t1, seat, 0, -> 35
  42  jump      -> 162
  43  add       trump, arg, 1
  44  lookup    r28, arg, table 2
  45  lookup    maker, seat, table 1
  46  next      seat, dealer, maker, 0
  47  set       t0, 1
  48  set       t1, 1
  49  offer     "alone", t0, -> 51
  50  choose    "pass", t1, same turn, -> 55
  51  set       alone, 1
  52  lookup    t0, seat, table 3
  53  clear     t0, active, t0
  54  or        active, t0, maker
  55  set       to_follow, 63
  56  next      seat, dealer, active, 0
  57  holders   t0, hand, -1
  58  and       t0, t0, active
  59  if_eq     t0, 0, -> 110
  60  set       t0, seat
  61  set       r31, 63
  62  set       to_follow, 63
  63  set       r32, active
  64  load      t1, hand[seat]
  65  lookup    t2, to_follow, table 4
  66  lookup    t3, to_follow, table 5
  67  clear     t3, t3, r28
  68  lookup    t4, to_follow, table 1
  69  if_none   t4, r28, -> 71
  70  set       t3, r28
  71  or        t2, t2, t3
  72  prefer    t1, t1, t2
  73  choose    "play", t1, -> 75
  74  jump      -> 91
  75  move      hand[seat], played[seat], pick
  76  if_unseen -> 87
  77  lookup    t1, to_follow, table 4
  78  lookup    t2, to_follow, table 5
  79  clear     t2, t2, r28
  80  lookup    t3, to_follow, table 1
  81  if_none   t3, r28, -> 83
  82  set       t2, r28
  83  or        t1, t1, t2
  84  if_any    pick, t1, -> 87
  85  show      hand[seat], t1
  86  set       t1, 0x1f801f801f801f80
  87  if_ne     r31, 63, -> 90
  88  set       r31, arg
  89  set       to_follow, arg
  90  jump      -> 91
  91  each      r32, seat, 0, -> 64
  92  set       seat, t0
  93  union     t1, played
  94  if_eq     t1, 0, -> 109
  95  lookup    t2, r31, table 5
  96  and       t2, t1, t2
  97  if_none   t1, r28, -> 103
  98  and       t2, t1, r28
  99  lookup    t1, trump, table 6
 100  prefer    t2, t2, t1
 101  lookup    t1, trump, table 7
 102  prefer    t2, t2, t1
 103  best      t1, t2, table 0
 104  lookup    t1, t1, table 1
 105  holders   t1, played, t1
 106  next      seat, t0, t1, 0
 107  gather    played, won[seat]
 108  bump      tricks[seat], 1
 109  jump      -> 57
 110  horizon
 111  set       seat, dealer
 112  set       t0, 2
 113  next      seat, seat, 15, 0
 114  load      t1, tricks[seat]
 115  lookup    t2, seat, table 8
 116  load      t2, tricks[t2]
 117  add       t1, t1, t2
 118  sub       t1, t1, 2
 119  lookup    t2, seat, table 3
 120  if_lt     t1, 1, -> 125
 121  if_none   maker, t2, -> 125
 122  lookup    t1, seat, table 8
 123  bump      score[seat], 1
 124  bump      score[t1], 1
 125  load      t1, tricks[seat]
 126  lookup    t2, seat, table 8
 127  load      t2, tricks[t2]
 128  add       t1, t1, t2
 129  sub       t1, t1, 4
 130  lookup    t2, seat, table 3
 131  if_lt     t1, 1, -> 136
 132  if_none   maker, t2, -> 136
 133  lookup    t1, seat, table 8
 134  bump      score[seat], 1
 135  bump      score[t1], 1
 136  load      t1, tricks[seat]
 137  lookup    t2, seat, table 8
 138  load      t2, tricks[t2]
 139  add       t1, t1, t2
 140  sub       t1, t1, 4
 141  lookup    t2, seat, table 3
 142  if_lt     t1, 1, -> 148
 143  if_none   maker, t2, -> 148
 144  if_eq     alone, 0, -> 148
 145  lookup    t1, seat, table 8
 146  bump      score[seat], 2
 147  bump      score[t1], 2
 148  load      t1, tricks[seat]
 149  lookup    t2, seat, table 8
 150  load      t2, tricks[t2]
 151  add       t1, t1, t2
 152  sub       t1, t1, 2
 153  lookup    t2, seat, table 3
 154  if_lt     t1, 1, -> 160
 155  if_eq     maker, 0, -> 160
 156  if_any    maker, t2, -> 160
 157  lookup    t1, seat, table 8
 158  bump      score[seat], 2
 159  bump      score[t1], 2
 160  sub       t0, t0, 1
 161  if_ge     t0, 1, -> 113
 162  add       deals_done, deals_done, 1
 163  leaders   t0, score, 15
 164  next      t1, dealer, t0, 0
 165  load      t1, score[t1]
 166  if_ge     t1, 10, -> 168
 167  jump      -> 174
 168  next      t1, dealer, t0, 0
 169  lookup    t1, t1, table 3
 170  clear     t1, t0, t1
 171  if_ne     t1, 0, -> 173
 172  end_game  win, t0
 173  end_game  draw, t0
 174  next      dealer, dealer, 15, 0
 175  end_deal
 176  jump      -> 0
; features
 177  load      t0, hand[seat]
 178  count     t1, t0, -1
 179  count     t2, t0, 0x1000100010001000
 180  count     t2, t0, 0x80008000800080
 181  feature   0
 182  load      t2, score[seat]
 183  total     t3, score
 184  feature   t2
 185  feature   t3
 186  load      t2, won[seat]
 187  lookup    t3, seat, table 8
 188  load      t3, won[t3]
 189  add       t2, t2, t3
 190  tally     t2, -1
 191  union     t2, won
 192  tally     t2, -1
 193  min       t2, t1, 1
 194  feature   t1
 195  feature   t2
 196  tally     t0, 0x80008000800080
 197  tally     t0, 0x100010001000100
 198  tally     t0, 0x200020002000200
 199  tally     t0, 0x400040004000400
 200  tally     t0, 0x800080008000800
 201  tally     t0, 0x1000100010001000
 202  set       t1, 0
 203  set       t2, 0
 204  count     t3, t0, 0x1f80
 205  feature   t3
 206  min       t4, t3, 1
 207  add       t1, t1, t4
 208  mul       t3, t3, t3
 209  add       t2, t2, t3
 210  count     t3, t0, 0x1f800000
 211  feature   t3
 212  min       t4, t3, 1
 213  add       t1, t1, t4
 214  mul       t3, t3, t3
 215  add       t2, t2, t3
 216  count     t3, t0, 0x1f8000000000
 217  feature   t3
 218  min       t4, t3, 1
 219  add       t1, t1, t4
 220  mul       t3, t3, t3
 221  add       t2, t2, t3
 222  count     t3, t0, 0x1f80000000000000
 223  feature   t3
 224  min       t4, t3, 1
 225  add       t1, t1, t4
 226  mul       t3, t3, t3
 227  add       t2, t2, t3
 228  feature   t1
 229  feature   t2
 230  tally     t0, r28
 231  and       t1, t0, r28
 232  set       t2, 0
 233  lookup    t3, trump, table 6
 234  count     t4, t1, t3
 235  mul       t4, t4, 100
 236  add       t2, t2, t4
 237  clear     t1, t1, t3
 238  lookup    t3, trump, table 7
 239  count     t4, t1, t3
 240  mul       t4, t4, 100
 241  add       t2, t2, t4
 242  clear     t1, t1, t3
 243  clear     t3, t0, r28
 244  sum       t3, t3, table 9
 245  sum       t1, t1, table 10
 246  add       t1, t3, t1
 247  add       t1, t1, t2
 248  union     t2, played
 249  load      t3, tricks[seat]
 250  load      t4, played[seat]
 251  set       t5, 0
 252  lookup    t6, r31, table 5
 253  and       t6, t2, t6
 254  if_none   t2, r28, -> 260
 255  and       t6, t2, r28
 256  lookup    t7, trump, table 6
 257  prefer    t6, t6, t7
 258  lookup    t7, trump, table 7
 259  prefer    t6, t6, t7
 260  best      t6, t6, table 0
 261  lookup    t6, t6, table 1
 262  if_none   t4, t6, -> 319
 263  best      t5, t4, table 0
 264  set       t6, 0x1f801f801f801f80
 265  or        t0, t0, t2
 266  clear     t0, t6, t0
 267  union     t6, won
 268  clear     t0, t0, t6
 269  lookup    t6, t5, table 11
 270  lookup    t7, t5, table 5
 271  clear     t7, t7, r28
 272  lookup    t5, t5, table 1
 273  if_none   t5, r28, -> 275
 274  set       t7, r28
 275  and       t5, t6, t7
 276  clear     t6, r28, t7
 277  or        t5, t5, t6
 278  lookup    t6, trump, table 6
 279  lookup    t7, trump, table 7
 280  or        t5, t5, t7
 281  if_none   t4, t7, -> 283
 282  set       t5, 0
 283  or        t5, t5, t6
 284  if_none   t4, t6, -> 286
 285  set       t5, 0
 286  lookup    t4, r31, table 5
 287  clear     t4, t4, r28
 288  lookup    t6, r31, table 1
 289  if_none   t6, r28, -> 291
 290  set       t4, r28
 291  and       t4, t0, t4
 292  count     t6, t0, t5
 293  mul       t6, t6, 100
 294  count     t0, t0, -1
 295  div       t0, t6, t0
 296  count     t5, t4, t5
 297  mul       t5, t5, 100
 298  count     t6, t4, -1
 299  div       t5, t5, t6
 300  count     t4, t4, -1
 301  lookup    t4, t4, table 12
 302  sub       t0, t0, t5
 303  mul       t0, t0, t4
 304  div       t0, t0, 100
 305  add       t0, t0, t5
 306  mul       t0, t0, -1
 307  add       t0, t0, 100
 308  count     t4, t2, -1
 309  mul       t4, t4, -1
 310  count     t5, active, -1
 311  add       t4, t4, t5
 312  set       t5, 100
 313  if_lt     t4, 1, -> 319
 314  set       t4, t4
 315  mul       t5, t5, t0
 316  div       t5, t5, 100
 317  sub       t4, t4, 1
 318  if_ge     t4, 1, -> 315
 319  total     t0, tricks
 320  feature   t3
 321  feature   t0
 322  feature   t5
 323  feature   t1
 324  load      t0, played[seat]
 325  lookup    t3, seat, table 8
 326  load      t3, played[t3]
 327  add       t0, t0, t3
 328  lookup    t3, r31, table 5
 329  and       t3, t2, t3
 330  if_none   t2, r28, -> 336
 331  and       t3, t2, r28
 332  lookup    t2, trump, table 6
 333  prefer    t3, t3, t2
 334  lookup    t2, trump, table 7
 335  prefer    t3, t3, t2
 336  best      t2, t3, table 0
 337  lookup    t2, t2, table 1
 338  count     t0, t0, t2
 339  min       t0, t0, 1
 340  load      t2, tricks[seat]
 341  lookup    t3, seat, table 8
 342  load      t3, tricks[t3]
 343  add       t2, t2, t3
 344  feature   t2
 345  feature   t0
 346  lookup    t0, seat, table 1
 347  count     t0, maker, t0
 348  mul       t2, t0, alone
 349  lookup    t3, dealer, table 1
 350  lookup    t4, seat, table 3
 351  count     t3, t3, t4
 352  mul       t3, t0, t3
 353  mul       t4, t0, t1
 354  mul       t1, t2, t1
 355  feature   t0
 356  feature   t3
 357  feature   t4
 358  feature   t2
 359  feature   t1
 360  horizon
 361  jump      -> 177
