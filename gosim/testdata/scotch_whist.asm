; bytecode 1: 4 players, 36 cards, 41 registers, 12 tables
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
  19  next      seat, dealer, 15, 0
  20  union     t0, hand
  21  if_eq     t0, 0, -> 97
  22  set       t0, seat
  23  set       r27, 63
  24  set       to_follow, 63
  25  set       r28, 15
  26  load      t1, hand[seat]
  27  lookup    t2, to_follow, table 3
  28  lookup    t3, to_follow, table 4
  29  clear     t3, t3, r25
  30  lookup    t4, to_follow, table 0
  31  if_none   t4, r25, -> 33
  32  set       t3, r25
  33  or        t2, t2, t3
  34  prefer    t1, t1, t2
  35  choose    "play", t1, -> 37
  36  jump      -> 53
  37  move      hand[seat], played[seat], pick
  38  if_unseen -> 49
  39  lookup    t1, to_follow, table 3
  40  lookup    t2, to_follow, table 4
  41  clear     t2, t2, r25
  42  lookup    t3, to_follow, table 0
  43  if_none   t3, r25, -> 45
  44  set       t2, r25
  45  or        t1, t1, t2
  46  if_any    pick, t1, -> 49
  47  show      hand[seat], t1
  48  set       t1, 0x1ff01ff01ff01ff0
  49  if_ne     r27, 63, -> 52
  50  set       r27, arg
  51  set       to_follow, arg
  52  jump      -> 53
  53  each      r28, seat, 0, -> 26
  54  set       seat, t0
  55  union     t1, played
  56  if_eq     t1, 0, -> 96
  57  lookup    t2, r27, table 4
  58  and       t2, t1, t2
  59  if_none   t1, r25, -> 63
  60  and       t2, t1, r25
  61  lookup    t3, trump, table 5
  62  prefer    t2, t2, t3
  63  best      t2, t2, table 1
  64  lookup    t2, t2, table 0
  65  holders   t2, played, t2
  66  next      seat, t0, t2, 0
  67  gather    played, won[seat]
  68  bump      tricks[seat], 1
  69  and       t0, r25, 0x200020002000200
  70  or        t0, t0, 0
  71  count     t0, t1, t0
  72  mul       t0, t0, 11
  73  and       t2, r25, 0x1000100010001000
  74  or        t2, t2, 0
  75  count     t2, t1, t2
  76  mul       t2, t2, 4
  77  add       t0, t0, t2
  78  and       t2, r25, 0x800080008000800
  79  or        t2, t2, 0
  80  count     t2, t1, t2
  81  mul       t2, t2, 3
  82  add       t0, t0, t2
  83  and       t2, r25, 0x400040004000400
  84  or        t2, t2, 0
  85  count     t2, t1, t2
  86  mul       t2, t2, 2
  87  add       t0, t0, t2
  88  and       t2, r25, 0x100010001000100
  89  or        t2, t2, 0
  90  count     t1, t1, t2
  91  mul       t1, t1, 10
  92  add       t0, t0, t1
  93  lookup    t1, seat, table 6
  94  bump      score[seat], t0
  95  bump      score[t1], t0
  96  jump      -> 20
  97  horizon
  98  set       seat, dealer
  99  set       t0, 2
 100  next      seat, seat, 15, 0
 101  load      t1, won[seat]
 102  count     t1, t1, -1
 103  lookup    t2, seat, table 6
 104  load      t2, won[t2]
 105  count     t2, t2, -1
 106  add       t1, t1, t2
 107  sub       t1, t1, 18
 108  if_lt     t1, 1, -> 113
 109  mul       t1, t1, 1
 110  lookup    t2, seat, table 6
 111  bump      score[seat], t1
 112  bump      score[t2], t1
 113  sub       t0, t0, 1
 114  if_ge     t0, 1, -> 100
 115  add       deals_done, deals_done, 1
 116  leaders   t0, score, 15
 117  next      t1, dealer, t0, 0
 118  load      t1, score[t1]
 119  if_ge     t1, 41, -> 121
 120  jump      -> 129
 121  next      t1, dealer, t0, 0
 122  lookup    t1, t1, table 7
 123  clear     t1, t0, t1
 124  if_ne     t1, 0, -> 126
 125  end_game  win, t0
 126  set       t1, 15
 127  if_ne     t1, 0, -> 129
 128  end_game  draw, t0
 129  next      dealer, dealer, 15, 0
 130  end_deal
 131  jump      -> 0
; features
 132  load      t0, hand[seat]
 133  count     t1, t0, -1
 134  count     t2, t0, 0x1800180018001800
 135  count     t2, t0, 0x30003000300030
 136  feature   0
 137  load      t2, score[seat]
 138  total     t3, score
 139  feature   t2
 140  feature   t3
 141  load      t2, won[seat]
 142  lookup    t3, seat, table 6
 143  load      t3, won[t3]
 144  add       t2, t2, t3
 145  tally     t2, -1
 146  union     t2, won
 147  tally     t2, -1
 148  min       t2, t1, 1
 149  feature   t1
 150  feature   t2
 151  tally     t0, 0x10001000100010
 152  tally     t0, 0x20002000200020
 153  tally     t0, 0x40004000400040
 154  tally     t0, 0x80008000800080
 155  tally     t0, 0x100010001000100
 156  tally     t0, 0x200020002000200
 157  tally     t0, 0x400040004000400
 158  tally     t0, 0x800080008000800
 159  tally     t0, 0x1000100010001000
 160  set       t1, 0
 161  set       t2, 0
 162  count     t3, t0, 0x1ff0
 163  feature   t3
 164  min       t4, t3, 1
 165  add       t1, t1, t4
 166  mul       t3, t3, t3
 167  add       t2, t2, t3
 168  count     t3, t0, 0x1ff00000
 169  feature   t3
 170  min       t4, t3, 1
 171  add       t1, t1, t4
 172  mul       t3, t3, t3
 173  add       t2, t2, t3
 174  count     t3, t0, 0x1ff000000000
 175  feature   t3
 176  min       t4, t3, 1
 177  add       t1, t1, t4
 178  mul       t3, t3, t3
 179  add       t2, t2, t3
 180  count     t3, t0, 0x1ff0000000000000
 181  feature   t3
 182  min       t4, t3, 1
 183  add       t1, t1, t4
 184  mul       t3, t3, t3
 185  add       t2, t2, t3
 186  feature   t1
 187  feature   t2
 188  tally     t0, r25
 189  and       t1, r25, 0x200020002000200
 190  or        t1, t1, 0
 191  count     t1, t0, t1
 192  mul       t1, t1, 11
 193  and       t2, r25, 0x1000100010001000
 194  or        t2, t2, 0
 195  count     t2, t0, t2
 196  mul       t2, t2, 4
 197  add       t1, t1, t2
 198  and       t2, r25, 0x800080008000800
 199  or        t2, t2, 0
 200  count     t2, t0, t2
 201  mul       t2, t2, 3
 202  add       t1, t1, t2
 203  and       t2, r25, 0x400040004000400
 204  or        t2, t2, 0
 205  count     t2, t0, t2
 206  mul       t2, t2, 2
 207  add       t1, t1, t2
 208  and       t2, r25, 0x100010001000100
 209  or        t2, t2, 0
 210  count     t2, t0, t2
 211  mul       t2, t2, 10
 212  add       t1, t1, t2
 213  feature   t1
 214  and       t1, t0, r25
 215  set       t2, 0
 216  lookup    t3, trump, table 5
 217  count     t4, t1, t3
 218  mul       t4, t4, 100
 219  add       t2, t2, t4
 220  clear     t1, t1, t3
 221  clear     t3, t0, r25
 222  sum       t3, t3, table 8
 223  sum       t1, t1, table 9
 224  add       t1, t3, t1
 225  add       t1, t1, t2
 226  union     t2, played
 227  load      t3, tricks[seat]
 228  load      t4, played[seat]
 229  set       t5, 0
 230  lookup    t6, r27, table 4
 231  and       t6, t2, t6
 232  if_none   t2, r25, -> 236
 233  and       t6, t2, r25
 234  lookup    t7, trump, table 5
 235  prefer    t6, t6, t7
 236  best      t6, t6, table 1
 237  lookup    t6, t6, table 0
 238  if_none   t4, t6, -> 290
 239  best      t5, t4, table 1
 240  set       t6, 0x1ff01ff01ff01ff0
 241  or        t0, t0, t2
 242  clear     t0, t6, t0
 243  union     t6, won
 244  clear     t0, t0, t6
 245  lookup    t6, t5, table 10
 246  lookup    t7, t5, table 4
 247  clear     t7, t7, r25
 248  lookup    t5, t5, table 0
 249  if_none   t5, r25, -> 251
 250  set       t7, r25
 251  and       t5, t6, t7
 252  clear     t6, r25, t7
 253  or        t5, t5, t6
 254  lookup    t6, trump, table 5
 255  or        t5, t5, t6
 256  if_none   t4, t6, -> 258
 257  set       t5, 0
 258  lookup    t4, r27, table 4
 259  clear     t4, t4, r25
 260  lookup    t6, r27, table 0
 261  if_none   t6, r25, -> 263
 262  set       t4, r25
 263  and       t4, t0, t4
 264  count     t6, t0, t5
 265  mul       t6, t6, 100
 266  count     t0, t0, -1
 267  div       t0, t6, t0
 268  count     t5, t4, t5
 269  mul       t5, t5, 100
 270  count     t6, t4, -1
 271  div       t5, t5, t6
 272  count     t4, t4, -1
 273  lookup    t4, t4, table 11
 274  sub       t0, t0, t5
 275  mul       t0, t0, t4
 276  div       t0, t0, 100
 277  add       t0, t0, t5
 278  mul       t0, t0, -1
 279  add       t0, t0, 100
 280  count     t4, t2, -1
 281  mul       t4, t4, -1
 282  add       t4, t4, 4
 283  set       t5, 100
 284  if_lt     t4, 1, -> 290
 285  set       t4, t4
 286  mul       t5, t5, t0
 287  div       t5, t5, 100
 288  sub       t4, t4, 1
 289  if_ge     t4, 1, -> 286
 290  total     t0, tricks
 291  feature   t3
 292  feature   t0
 293  feature   t5
 294  feature   t1
 295  load      t0, played[seat]
 296  lookup    t1, seat, table 6
 297  load      t1, played[t1]
 298  add       t0, t0, t1
 299  lookup    t1, r27, table 4
 300  and       t1, t2, t1
 301  if_none   t2, r25, -> 305
 302  and       t1, t2, r25
 303  lookup    t3, trump, table 5
 304  prefer    t1, t1, t3
 305  best      t1, t1, table 1
 306  lookup    t1, t1, table 0
 307  count     t0, t0, t1
 308  min       t0, t0, 1
 309  load      t1, tricks[seat]
 310  lookup    t3, seat, table 6
 311  load      t3, tricks[t3]
 312  add       t1, t1, t3
 313  feature   t1
 314  feature   t0
 315  and       t0, r25, 0x200020002000200
 316  or        t0, t0, 0
 317  count     t0, t2, t0
 318  mul       t0, t0, 11
 319  and       t1, r25, 0x1000100010001000
 320  or        t1, t1, 0
 321  count     t1, t2, t1
 322  mul       t1, t1, 4
 323  add       t0, t0, t1
 324  and       t1, r25, 0x800080008000800
 325  or        t1, t1, 0
 326  count     t1, t2, t1
 327  mul       t1, t1, 3
 328  add       t0, t0, t1
 329  and       t1, r25, 0x400040004000400
 330  or        t1, t1, 0
 331  count     t1, t2, t1
 332  mul       t1, t1, 2
 333  add       t0, t0, t1
 334  and       t1, r25, 0x100010001000100
 335  or        t1, t1, 0
 336  count     t1, t2, t1
 337  mul       t1, t1, 10
 338  add       t0, t0, t1
 339  mul       t1, t0, t5
 340  feature   t0
 341  feature   t1
 342  horizon
 343  jump      -> 132
