; bytecode 1: 4 players, 36 cards, 42 registers, 12 tables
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
  18  set       phase, 0
  19  set       to_follow, 63
  20  next      seat, dealer, 15, 0
  21  union     t0, hand
  22  if_eq     t0, 0, -> 113
  23  set       t0, seat
  24  set       r28, 63
  25  set       to_follow, 63
  26  set       r29, 15
  27  if_unseen -> 40
  28  lookup    t1, to_follow, table 3
  29  lookup    t2, to_follow, table 4
  30  clear     t2, t2, r25
  31  lookup    t3, to_follow, table 0
  32  if_none   t3, r25, -> 34
  33  set       t2, r25
  34  or        t1, t1, t2
  35  load      t2, hand[seat]
  36  if_none   t2, t1, -> 40
  37  set       t2, 0x1ff01ff01ff01ff0
  38  clear     t1, t2, t1
  39  note      0, seat, t1
  40  load      t1, hand[seat]
  41  lookup    t2, to_follow, table 3
  42  lookup    t3, to_follow, table 4
  43  clear     t3, t3, r25
  44  lookup    t4, to_follow, table 0
  45  if_none   t4, r25, -> 47
  46  set       t3, r25
  47  or        t2, t2, t3
  48  prefer    t1, t1, t2
  49  choose    "play", t1, -> 51
  50  jump      -> 67
  51  move      hand[seat], played[seat], pick
  52  if_unseen -> 63
  53  lookup    t1, to_follow, table 3
  54  lookup    t2, to_follow, table 4
  55  clear     t2, t2, r25
  56  lookup    t3, to_follow, table 0
  57  if_none   t3, r25, -> 59
  58  set       t2, r25
  59  or        t1, t1, t2
  60  if_any    pick, t1, -> 63
  61  show      hand[seat], t1
  62  set       t1, 0x1ff01ff01ff01ff0
  63  if_ne     r28, 63, -> 66
  64  set       r28, arg
  65  set       to_follow, arg
  66  jump      -> 67
  67  each      r29, seat, 0, -> 27
  68  set       seat, t0
  69  union     t1, played
  70  if_eq     t1, 0, -> 112
  71  lookup    t2, r28, table 4
  72  and       t2, t1, t2
  73  if_none   t1, r25, -> 77
  74  and       t2, t1, r25
  75  lookup    t3, trump, table 5
  76  prefer    t2, t2, t3
  77  best      t2, t2, table 1
  78  lookup    t2, t2, table 0
  79  holders   t2, played, t2
  80  next      seat, t0, t2, 0
  81  gather    played, won[seat]
  82  bump      tricks[seat], 1
  83  note      1, seat, t1
  84  and       t0, r25, 0x200020002000200
  85  or        t0, t0, 0
  86  count     t0, t1, t0
  87  mul       t0, t0, 11
  88  and       t2, r25, 0x1000100010001000
  89  or        t2, t2, 0
  90  count     t2, t1, t2
  91  mul       t2, t2, 4
  92  add       t0, t0, t2
  93  and       t2, r25, 0x800080008000800
  94  or        t2, t2, 0
  95  count     t2, t1, t2
  96  mul       t2, t2, 3
  97  add       t0, t0, t2
  98  and       t2, r25, 0x400040004000400
  99  or        t2, t2, 0
 100  count     t2, t1, t2
 101  mul       t2, t2, 2
 102  add       t0, t0, t2
 103  and       t2, r25, 0x100010001000100
 104  or        t2, t2, 0
 105  count     t1, t1, t2
 106  mul       t1, t1, 10
 107  add       t0, t0, t1
 108  note      2, seat, t0
 109  lookup    t1, seat, table 6
 110  bump      score[seat], t0
 111  bump      score[t1], t0
 112  jump      -> 21
 113  horizon
 114  set       seat, dealer
 115  set       t0, 2
 116  next      seat, seat, 15, 0
 117  load      t1, won[seat]
 118  count     t1, t1, -1
 119  lookup    t2, seat, table 6
 120  load      t2, won[t2]
 121  count     t2, t2, -1
 122  add       t1, t1, t2
 123  sub       t1, t1, 18
 124  if_lt     t1, 1, -> 130
 125  mul       t1, t1, 1
 126  note      3, seat, t1
 127  lookup    t2, seat, table 6
 128  bump      score[seat], t1
 129  bump      score[t2], t1
 130  sub       t0, t0, 1
 131  if_ge     t0, 1, -> 116
 132  add       deals_done, deals_done, 1
 133  leaders   t0, score, 15
 134  next      t1, dealer, t0, 0
 135  load      t1, score[t1]
 136  if_ge     t1, 41, -> 138
 137  jump      -> 146
 138  next      t1, dealer, t0, 0
 139  lookup    t1, t1, table 7
 140  clear     t1, t0, t1
 141  if_ne     t1, 0, -> 143
 142  end_game  win, t0
 143  set       t1, 15
 144  if_ne     t1, 0, -> 146
 145  end_game  draw, t0
 146  next      dealer, dealer, 15, 0
 147  end_deal
 148  jump      -> 0
; features
 149  load      t0, hand[seat]
 150  count     t1, t0, -1
 151  count     t2, t0, 0x1800180018001800
 152  count     t2, t0, 0x30003000300030
 153  feature   0
 154  load      t2, score[seat]
 155  total     t3, score
 156  feature   t2
 157  feature   t3
 158  load      t2, won[seat]
 159  lookup    t3, seat, table 6
 160  load      t3, won[t3]
 161  add       t2, t2, t3
 162  tally     t2, -1
 163  union     t2, won
 164  tally     t2, -1
 165  min       t2, t1, 1
 166  feature   t1
 167  feature   t2
 168  tally     t0, 0x10001000100010
 169  tally     t0, 0x20002000200020
 170  tally     t0, 0x40004000400040
 171  tally     t0, 0x80008000800080
 172  tally     t0, 0x100010001000100
 173  tally     t0, 0x200020002000200
 174  tally     t0, 0x400040004000400
 175  tally     t0, 0x800080008000800
 176  tally     t0, 0x1000100010001000
 177  set       t1, 0
 178  set       t2, 0
 179  count     t3, t0, 0x1ff0
 180  feature   t3
 181  min       t4, t3, 1
 182  add       t1, t1, t4
 183  mul       t3, t3, t3
 184  add       t2, t2, t3
 185  count     t3, t0, 0x1ff00000
 186  feature   t3
 187  min       t4, t3, 1
 188  add       t1, t1, t4
 189  mul       t3, t3, t3
 190  add       t2, t2, t3
 191  count     t3, t0, 0x1ff000000000
 192  feature   t3
 193  min       t4, t3, 1
 194  add       t1, t1, t4
 195  mul       t3, t3, t3
 196  add       t2, t2, t3
 197  count     t3, t0, 0x1ff0000000000000
 198  feature   t3
 199  min       t4, t3, 1
 200  add       t1, t1, t4
 201  mul       t3, t3, t3
 202  add       t2, t2, t3
 203  feature   t1
 204  feature   t2
 205  tally     t0, r25
 206  and       t1, r25, 0x200020002000200
 207  or        t1, t1, 0
 208  count     t1, t0, t1
 209  mul       t1, t1, 11
 210  and       t2, r25, 0x1000100010001000
 211  or        t2, t2, 0
 212  count     t2, t0, t2
 213  mul       t2, t2, 4
 214  add       t1, t1, t2
 215  and       t2, r25, 0x800080008000800
 216  or        t2, t2, 0
 217  count     t2, t0, t2
 218  mul       t2, t2, 3
 219  add       t1, t1, t2
 220  and       t2, r25, 0x400040004000400
 221  or        t2, t2, 0
 222  count     t2, t0, t2
 223  mul       t2, t2, 2
 224  add       t1, t1, t2
 225  and       t2, r25, 0x100010001000100
 226  or        t2, t2, 0
 227  count     t2, t0, t2
 228  mul       t2, t2, 10
 229  add       t1, t1, t2
 230  feature   t1
 231  and       t1, t0, r25
 232  set       t2, 0
 233  lookup    t3, trump, table 5
 234  count     t4, t1, t3
 235  mul       t4, t4, 100
 236  add       t2, t2, t4
 237  clear     t1, t1, t3
 238  clear     t3, t0, r25
 239  sum       t3, t3, table 8
 240  sum       t1, t1, table 9
 241  add       t1, t3, t1
 242  add       t1, t1, t2
 243  union     t2, played
 244  load      t3, tricks[seat]
 245  load      t4, played[seat]
 246  set       t5, 0
 247  lookup    t6, r28, table 4
 248  and       t6, t2, t6
 249  if_none   t2, r25, -> 253
 250  and       t6, t2, r25
 251  lookup    t7, trump, table 5
 252  prefer    t6, t6, t7
 253  best      t6, t6, table 1
 254  lookup    t6, t6, table 0
 255  if_none   t4, t6, -> 307
 256  best      t5, t4, table 1
 257  set       t6, 0x1ff01ff01ff01ff0
 258  or        t0, t0, t2
 259  clear     t0, t6, t0
 260  union     t6, won
 261  clear     t0, t0, t6
 262  lookup    t6, t5, table 10
 263  lookup    t7, t5, table 4
 264  clear     t7, t7, r25
 265  lookup    t5, t5, table 0
 266  if_none   t5, r25, -> 268
 267  set       t7, r25
 268  and       t5, t6, t7
 269  clear     t6, r25, t7
 270  or        t5, t5, t6
 271  lookup    t6, trump, table 5
 272  or        t5, t5, t6
 273  if_none   t4, t6, -> 275
 274  set       t5, 0
 275  lookup    t4, r28, table 4
 276  clear     t4, t4, r25
 277  lookup    t6, r28, table 0
 278  if_none   t6, r25, -> 280
 279  set       t4, r25
 280  and       t4, t0, t4
 281  count     t6, t0, t5
 282  mul       t6, t6, 100
 283  count     t0, t0, -1
 284  div       t0, t6, t0
 285  count     t5, t4, t5
 286  mul       t5, t5, 100
 287  count     t6, t4, -1
 288  div       t5, t5, t6
 289  count     t4, t4, -1
 290  lookup    t4, t4, table 11
 291  sub       t0, t0, t5
 292  mul       t0, t0, t4
 293  div       t0, t0, 100
 294  add       t0, t0, t5
 295  mul       t0, t0, -1
 296  add       t0, t0, 100
 297  count     t4, t2, -1
 298  mul       t4, t4, -1
 299  add       t4, t4, 4
 300  set       t5, 100
 301  if_lt     t4, 1, -> 307
 302  set       t4, t4
 303  mul       t5, t5, t0
 304  div       t5, t5, 100
 305  sub       t4, t4, 1
 306  if_ge     t4, 1, -> 303
 307  total     t0, tricks
 308  feature   t3
 309  feature   t0
 310  feature   t5
 311  feature   t1
 312  load      t0, played[seat]
 313  lookup    t1, seat, table 6
 314  load      t1, played[t1]
 315  add       t0, t0, t1
 316  lookup    t1, r28, table 4
 317  and       t1, t2, t1
 318  if_none   t2, r25, -> 322
 319  and       t1, t2, r25
 320  lookup    t3, trump, table 5
 321  prefer    t1, t1, t3
 322  best      t1, t1, table 1
 323  lookup    t1, t1, table 0
 324  count     t0, t0, t1
 325  min       t0, t0, 1
 326  load      t1, tricks[seat]
 327  lookup    t3, seat, table 6
 328  load      t3, tricks[t3]
 329  add       t1, t1, t3
 330  feature   t1
 331  feature   t0
 332  and       t0, r25, 0x200020002000200
 333  or        t0, t0, 0
 334  count     t0, t2, t0
 335  mul       t0, t0, 11
 336  and       t1, r25, 0x1000100010001000
 337  or        t1, t1, 0
 338  count     t1, t2, t1
 339  mul       t1, t1, 4
 340  add       t0, t0, t1
 341  and       t1, r25, 0x800080008000800
 342  or        t1, t1, 0
 343  count     t1, t2, t1
 344  mul       t1, t1, 3
 345  add       t0, t0, t1
 346  and       t1, r25, 0x400040004000400
 347  or        t1, t1, 0
 348  count     t1, t2, t1
 349  mul       t1, t1, 2
 350  add       t0, t0, t1
 351  and       t1, r25, 0x100010001000100
 352  or        t1, t1, 0
 353  count     t1, t2, t1
 354  mul       t1, t1, 10
 355  add       t0, t0, t1
 356  mul       t1, t0, t5
 357  feature   t0
 358  feature   t1
 359  horizon
 360  jump      -> 149
