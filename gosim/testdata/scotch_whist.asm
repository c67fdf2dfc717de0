; bytecode 2: 4 players, 36 cards, 42 registers, 12 tables
   0  new_deal  stock
   1  set       t0, 15
   2  deal      stock, hand, 8, dealer, t0
   3  set       t0, 15
   4  lookup    t1, dealer, table 0
   5  clear     t0, t0, t1
   6  deal      stock, hand, 1, dealer, t0
   7  top       t0, stock
   8  lookup    t0, t0, table 0
   9  take      stock, shown, 1
  10  move      shown, hand[dealer], -1
  11  set       seat, dealer
  12  dealt     t0
  13  if_eq     t0, 0, -> 18
  14  best      t0, t0, table 1
  15  shr       t0, t0, 4
  16  add       trump, t0, 1
  17  lookup    r25, t0, table 2
  18  set       to_follow, 63
  19  set       phase, 0
  20  set       to_follow, 63
  21  next      seat, dealer, 15, 0
  22  union     t0, hand
  23  if_eq     t0, 0, -> 114
  24  set       t0, seat
  25  set       r28, 63
  26  set       to_follow, 63
  27  set       r29, 15
  28  if_unseen -> 41
  29  lookup    t1, to_follow, table 3
  30  lookup    t2, to_follow, table 4
  31  clear     t2, t2, r25
  32  lookup    t3, to_follow, table 0
  33  if_none   t3, r25, -> 35
  34  set       t2, r25
  35  or        t1, t1, t2
  36  load      t2, hand[seat]
  37  if_none   t2, t1, -> 41
  38  set       t2, 0x1ff01ff01ff01ff0
  39  clear     t1, t2, t1
  40  note      0, seat, t1
  41  load      t1, hand[seat]
  42  lookup    t2, to_follow, table 3
  43  lookup    t3, to_follow, table 4
  44  clear     t3, t3, r25
  45  lookup    t4, to_follow, table 0
  46  if_none   t4, r25, -> 48
  47  set       t3, r25
  48  or        t2, t2, t3
  49  prefer    t1, t1, t2
  50  choose    "play" (untold), t1, -> 52
  51  jump      -> 68
  52  move      hand[seat], played[seat], pick
  53  if_unseen -> 64
  54  lookup    t1, to_follow, table 3
  55  lookup    t2, to_follow, table 4
  56  clear     t2, t2, r25
  57  lookup    t3, to_follow, table 0
  58  if_none   t3, r25, -> 60
  59  set       t2, r25
  60  or        t1, t1, t2
  61  if_any    pick, t1, -> 64
  62  show      hand[seat], t1
  63  set       t1, 0x1ff01ff01ff01ff0
  64  if_ne     r28, 63, -> 67
  65  set       r28, arg
  66  set       to_follow, arg
  67  jump      -> 68
  68  each      r29, seat, 0, -> 28
  69  set       seat, t0
  70  union     t1, played
  71  if_eq     t1, 0, -> 113
  72  lookup    t2, r28, table 4
  73  and       t2, t1, t2
  74  if_none   t1, r25, -> 78
  75  and       t2, t1, r25
  76  lookup    t3, trump, table 5
  77  prefer    t2, t2, t3
  78  best      t2, t2, table 1
  79  lookup    t2, t2, table 0
  80  holders   t2, played, t2
  81  next      seat, t0, t2, 0
  82  gather    played, won[seat]
  83  bump      tricks[seat], 1
  84  note      1, seat, t1
  85  and       t0, r25, 0x200020002000200
  86  or        t0, t0, 0
  87  count     t0, t1, t0
  88  mul       t0, t0, 11
  89  and       t2, r25, 0x1000100010001000
  90  or        t2, t2, 0
  91  count     t2, t1, t2
  92  mul       t2, t2, 4
  93  add       t0, t0, t2
  94  and       t2, r25, 0x800080008000800
  95  or        t2, t2, 0
  96  count     t2, t1, t2
  97  mul       t2, t2, 3
  98  add       t0, t0, t2
  99  and       t2, r25, 0x400040004000400
 100  or        t2, t2, 0
 101  count     t2, t1, t2
 102  mul       t2, t2, 2
 103  add       t0, t0, t2
 104  and       t2, r25, 0x100010001000100
 105  or        t2, t2, 0
 106  count     t1, t1, t2
 107  mul       t1, t1, 10
 108  add       t0, t0, t1
 109  note      2, seat, t0
 110  lookup    t1, seat, table 6
 111  bump      score[seat], t0
 112  bump      score[t1], t0
 113  jump      -> 22
 114  horizon
 115  set       seat, dealer
 116  set       t0, 2
 117  next      seat, seat, 15, 0
 118  load      t1, won[seat]
 119  count     t1, t1, -1
 120  lookup    t2, seat, table 6
 121  load      t2, won[t2]
 122  count     t2, t2, -1
 123  add       t1, t1, t2
 124  sub       t1, t1, 18
 125  if_lt     t1, 1, -> 131
 126  mul       t1, t1, 1
 127  note      3, seat, t1
 128  lookup    t2, seat, table 6
 129  bump      score[seat], t1
 130  bump      score[t2], t1
 131  sub       t0, t0, 1
 132  if_ge     t0, 1, -> 117
 133  add       deals_done, deals_done, 1
 134  leaders   t0, score, 15
 135  next      t1, dealer, t0, 0
 136  load      t1, score[t1]
 137  if_ge     t1, 41, -> 139
 138  jump      -> 147
 139  next      t1, dealer, t0, 0
 140  lookup    t1, t1, table 7
 141  clear     t1, t0, t1
 142  if_ne     t1, 0, -> 144
 143  end_game  win, t0
 144  set       t1, 15
 145  if_ne     t1, 0, -> 147
 146  end_game  draw, t0
 147  next      dealer, dealer, 15, 0
 148  end_deal
 149  jump      -> 0
; features
 150  load      t0, hand[seat]
 151  count     t1, t0, -1
 152  count     t2, t0, 0x1800180018001800
 153  count     t2, t0, 0x30003000300030
 154  feature   0
 155  load      t2, score[seat]
 156  total     t3, score
 157  feature   t2
 158  feature   t3
 159  load      t2, won[seat]
 160  lookup    t3, seat, table 6
 161  load      t3, won[t3]
 162  add       t2, t2, t3
 163  tally     t2, -1
 164  union     t2, won
 165  tally     t2, -1
 166  min       t2, t1, 1
 167  feature   t1
 168  feature   t2
 169  tally     t0, 0x10001000100010
 170  tally     t0, 0x20002000200020
 171  tally     t0, 0x40004000400040
 172  tally     t0, 0x80008000800080
 173  tally     t0, 0x100010001000100
 174  tally     t0, 0x200020002000200
 175  tally     t0, 0x400040004000400
 176  tally     t0, 0x800080008000800
 177  tally     t0, 0x1000100010001000
 178  set       t1, 0
 179  set       t2, 0
 180  count     t3, t0, 0x1ff0
 181  feature   t3
 182  min       t4, t3, 1
 183  add       t1, t1, t4
 184  mul       t3, t3, t3
 185  add       t2, t2, t3
 186  count     t3, t0, 0x1ff00000
 187  feature   t3
 188  min       t4, t3, 1
 189  add       t1, t1, t4
 190  mul       t3, t3, t3
 191  add       t2, t2, t3
 192  count     t3, t0, 0x1ff000000000
 193  feature   t3
 194  min       t4, t3, 1
 195  add       t1, t1, t4
 196  mul       t3, t3, t3
 197  add       t2, t2, t3
 198  count     t3, t0, 0x1ff0000000000000
 199  feature   t3
 200  min       t4, t3, 1
 201  add       t1, t1, t4
 202  mul       t3, t3, t3
 203  add       t2, t2, t3
 204  feature   t1
 205  feature   t2
 206  tally     t0, r25
 207  and       t1, r25, 0x200020002000200
 208  or        t1, t1, 0
 209  count     t1, t0, t1
 210  mul       t1, t1, 11
 211  and       t2, r25, 0x1000100010001000
 212  or        t2, t2, 0
 213  count     t2, t0, t2
 214  mul       t2, t2, 4
 215  add       t1, t1, t2
 216  and       t2, r25, 0x800080008000800
 217  or        t2, t2, 0
 218  count     t2, t0, t2
 219  mul       t2, t2, 3
 220  add       t1, t1, t2
 221  and       t2, r25, 0x400040004000400
 222  or        t2, t2, 0
 223  count     t2, t0, t2
 224  mul       t2, t2, 2
 225  add       t1, t1, t2
 226  and       t2, r25, 0x100010001000100
 227  or        t2, t2, 0
 228  count     t2, t0, t2
 229  mul       t2, t2, 10
 230  add       t1, t1, t2
 231  feature   t1
 232  and       t1, t0, r25
 233  set       t2, 0
 234  lookup    t3, trump, table 5
 235  count     t4, t1, t3
 236  mul       t4, t4, 100
 237  add       t2, t2, t4
 238  clear     t1, t1, t3
 239  clear     t3, t0, r25
 240  sum       t3, t3, table 8
 241  sum       t1, t1, table 9
 242  add       t1, t3, t1
 243  add       t1, t1, t2
 244  union     t2, played
 245  load      t3, tricks[seat]
 246  load      t4, played[seat]
 247  set       t5, 0
 248  lookup    t6, r28, table 4
 249  and       t6, t2, t6
 250  if_none   t2, r25, -> 254
 251  and       t6, t2, r25
 252  lookup    t7, trump, table 5
 253  prefer    t6, t6, t7
 254  best      t6, t6, table 1
 255  lookup    t6, t6, table 0
 256  if_none   t4, t6, -> 308
 257  best      t5, t4, table 1
 258  set       t6, 0x1ff01ff01ff01ff0
 259  or        t0, t0, t2
 260  clear     t0, t6, t0
 261  union     t6, won
 262  clear     t0, t0, t6
 263  lookup    t6, t5, table 10
 264  lookup    t7, t5, table 4
 265  clear     t7, t7, r25
 266  lookup    t5, t5, table 0
 267  if_none   t5, r25, -> 269
 268  set       t7, r25
 269  and       t5, t6, t7
 270  clear     t6, r25, t7
 271  or        t5, t5, t6
 272  lookup    t6, trump, table 5
 273  or        t5, t5, t6
 274  if_none   t4, t6, -> 276
 275  set       t5, 0
 276  lookup    t4, r28, table 4
 277  clear     t4, t4, r25
 278  lookup    t6, r28, table 0
 279  if_none   t6, r25, -> 281
 280  set       t4, r25
 281  and       t4, t0, t4
 282  count     t6, t0, t5
 283  mul       t6, t6, 100
 284  count     t0, t0, -1
 285  div       t0, t6, t0
 286  count     t5, t4, t5
 287  mul       t5, t5, 100
 288  count     t6, t4, -1
 289  div       t5, t5, t6
 290  count     t4, t4, -1
 291  lookup    t4, t4, table 11
 292  sub       t0, t0, t5
 293  mul       t0, t0, t4
 294  div       t0, t0, 100
 295  add       t0, t0, t5
 296  mul       t0, t0, -1
 297  add       t0, t0, 100
 298  count     t4, t2, -1
 299  mul       t4, t4, -1
 300  add       t4, t4, 4
 301  set       t5, 100
 302  if_lt     t4, 1, -> 308
 303  set       t4, t4
 304  mul       t5, t5, t0
 305  div       t5, t5, 100
 306  sub       t4, t4, 1
 307  if_ge     t4, 1, -> 304
 308  total     t0, tricks
 309  feature   t3
 310  feature   t0
 311  feature   t5
 312  feature   t1
 313  load      t0, played[seat]
 314  lookup    t1, seat, table 6
 315  load      t1, played[t1]
 316  add       t0, t0, t1
 317  lookup    t1, r28, table 4
 318  and       t1, t2, t1
 319  if_none   t2, r25, -> 323
 320  and       t1, t2, r25
 321  lookup    t3, trump, table 5
 322  prefer    t1, t1, t3
 323  best      t1, t1, table 1
 324  lookup    t1, t1, table 0
 325  count     t0, t0, t1
 326  min       t0, t0, 1
 327  load      t1, tricks[seat]
 328  lookup    t3, seat, table 6
 329  load      t3, tricks[t3]
 330  add       t1, t1, t3
 331  feature   t1
 332  feature   t0
 333  and       t0, r25, 0x200020002000200
 334  or        t0, t0, 0
 335  count     t0, t2, t0
 336  mul       t0, t0, 11
 337  and       t1, r25, 0x1000100010001000
 338  or        t1, t1, 0
 339  count     t1, t2, t1
 340  mul       t1, t1, 4
 341  add       t0, t0, t1
 342  and       t1, r25, 0x800080008000800
 343  or        t1, t1, 0
 344  count     t1, t2, t1
 345  mul       t1, t1, 3
 346  add       t0, t0, t1
 347  and       t1, r25, 0x400040004000400
 348  or        t1, t1, 0
 349  count     t1, t2, t1
 350  mul       t1, t1, 2
 351  add       t0, t0, t1
 352  and       t1, r25, 0x100010001000100
 353  or        t1, t1, 0
 354  count     t1, t2, t1
 355  mul       t1, t1, 10
 356  add       t0, t0, t1
 357  mul       t1, t0, t5
 358  feature   t0
 359  feature   t1
 360  horizon
 361  jump      -> 150
