; bytecode 2: 4 players, 52 cards, 56 registers, 11 tables
   0  new_deal  stock
   1  set       t0, 0
   2  next      seat, dealer, 15, 0
   3  horizon
   4  set       t1, 15
   5  deal      stock, hand, 12, dealer, t1
   6  single    t1, dealer
   7  set       t2, 15
   8  clear     t3, t2, t1
   9  horizon
  10  deal      stock, hand, 1, dealer, t3
  11  horizon
  12  take      stock, shown, 1
  13  set       t0, pick
  14  set       t1, shown
  15  move      shown, hand[dealer], t1
  16  if_eq     t0, 0, -> 22
  17  first     t1, t0
  18  lookup    t2, t1, table 0
  19  set       t3, t2
  20  set       trump, t3
  21  set       trumps, t3
  22  set       seat, dealer
  23  dealt     t0
  24  set       phase, 0
  25  next      seat, dealer, 15, 0
  26  set       to_follow, 0
  27  union     t0, hand
  28  if_ne     t0, 0, -> 30
  29  jump      -> 86
  30  set       led, 0
  31  set       to_follow, 0
  32  set       t0, 15
  33  set       t1, seat
  34  set       t2, seat
  35  set       seat, t2
  36  if_unseen -> 46
  37  first     t3, to_follow
  38  lookup    t4, t3, table 1
  39  load      t5, hand[seat]
  40  if_none   t5, t4, -> 46
  41  first     t3, to_follow
  42  lookup    t4, t3, table 1
  43  set       t5, 0x1fff1fff1fff1fff
  44  clear     t6, t5, t4
  45  note      0, seat, t6
  46  first     t3, to_follow
  47  lookup    t4, t3, table 1
  48  load      t5, hand[seat]
  49  prefer    t6, t5, t4
  50  choose    "play", t6, -> 52
  51  jump      -> 65
  52  if_unseen -> 60
  53  set       t7, -1
  54  and       t8, t7, t4
  55  if_any    pick, t8, -> 59
  56  if_unseen -> 58
  57  show      hand[seat], t8, silent
  58  jump      -> 60
  59  set       t7, t8
  60  set       t3, pick
  61  move      hand[seat], played[seat], t3
  62  if_ne     led, 0, -> 65
  63  set       led, t3
  64  set       to_follow, t3
  65  each      t0, t2, 0, -> 35
  66  set       seat, t1
  67  union     t0, played
  68  if_eq     t0, 0, -> 85
  69  union     t0, played
  70  and       t1, t0, trumps
  71  if_ne     t1, 0, -> 75
  72  first     t2, led
  73  lookup    t3, t2, table 0
  74  and       t1, t0, t3
  75  best      t2, t1, table 2
  76  single    t3, t2
  77  holders   t4, played, t3
  78  next      seat, seat, t4, 0
  79  union     t1, played
  80  gather    played, won[seat]
  81  bump      tricks[seat], 1
  82  if_unseen -> 85
  83  single    t1, seat
  84  note      1, seat, t1
  85  jump      -> 27
  86  next      seat, dealer, 15, 0
  87  horizon
  88  next      t0, dealer, 15, 0
  89  next      t1, dealer, 15, 0
  90  next      t2, t1, 15, 0
  91  single    t3, t2
  92  single    t4, t0
  93  or        t0, t4, t3
  94  set       t1, seat
  95  if_eq     t0, 0, -> 129
  96  next      t2, dealer, t0, 0
  97  set       seat, t2
  98  lookup    t3, seat, table 3
  99  lookup    t4, seat, table 4
 100  set       t5, 0
 101  load      t6, tricks[seat]
 102  add       t5, t5, t6
 103  load      t6, tricks[t3]
 104  add       t5, t5, t6
 105  set       t3, t5
 106  if_lt     t3, 7, -> 127
 107  lookup    t3, seat, table 3
 108  lookup    t4, seat, table 4
 109  set       t5, 0
 110  load      t6, tricks[seat]
 111  add       t5, t5, t6
 112  load      t6, tricks[t3]
 113  add       t5, t5, t6
 114  set       t3, t5
 115  sub       t3, t3, 6
 116  set       t4, seat
 117  set       t5, t3
 118  if_unseen -> 124
 119  if_eq     t5, 0, -> 124
 120  lookup    t6, t4, table 3
 121  lookup    t7, t4, table 4
 122  note      2, seat, t7
 123  note      2, seat, t5
 124  lookup    t6, t4, table 3
 125  bump      score[t4], t5
 126  bump      score[t6], t5
 127  each      t0, t2, 0, -> 97
 128  set       seat, t1
 129  add       deals_done, deals_done, 1
 130  next      seat, dealer, 15, 0
 131  max       t0, score, score[1]
 132  max       t1, t0, score[2]
 133  max       t0, t1, score[3]
 134  if_lt     t0, 5, -> 147
 135  leaders   t0, score, 15
 136  next      t1, dealer, t0, 0
 137  single    t2, t1
 138  and       t3, t2, t0
 139  first     t4, t3
 140  lookup    t5, t4, table 4
 141  clear     t6, t0, t5
 142  if_ne     t6, 0, -> 145
 143  spread    t1, t0, table 4
 144  end_game  win, t1
 145  spread    t1, t0, table 4
 146  end_game  draw, t1
 147  next      t0, dealer, 15, 0
 148  single    t1, t0
 149  next      dealer, dealer, t1, 0
 150  end_deal
 151  jump      -> 0
; features
 152  load      t0, hand[seat]
 153  count     t1, t0, -1
 154  feature   0
 155  load      t2, score[seat]
 156  total     t3, score
 157  feature   t2
 158  feature   t3
 159  lookup    t2, seat, table 3
 160  lookup    t3, seat, table 4
 161  set       t4, 0
 162  load      t5, won[seat]
 163  count     t5, t5, -1
 164  add       t4, t4, t5
 165  load      t5, won[t2]
 166  count     t5, t5, -1
 167  add       t4, t4, t5
 168  set       t2, t4
 169  union     t3, won
 170  count     t3, t3, -1
 171  feature   t2
 172  feature   t3
 173  min       t2, t1, 1
 174  feature   t1
 175  feature   t2
 176  tally     t0, 0x1000100010001
 177  tally     t0, 0x2000200020002
 178  tally     t0, 0x4000400040004
 179  tally     t0, 0x8000800080008
 180  tally     t0, 0x10001000100010
 181  tally     t0, 0x20002000200020
 182  tally     t0, 0x40004000400040
 183  tally     t0, 0x80008000800080
 184  tally     t0, 0x100010001000100
 185  tally     t0, 0x200020002000200
 186  tally     t0, 0x400040004000400
 187  tally     t0, 0x800080008000800
 188  tally     t0, 0x1000100010001000
 189  tally     t0, 0x1fff
 190  tally     t0, 0x1fff0000
 191  tally     t0, 0x1fff00000000
 192  tally     t0, 0x1fff000000000000
 193  spread    t2, t0, table 5
 194  count     t2, t2, -1
 195  set       t3, 0
 196  set       t4, 15
 197  if_eq     t4, 0, -> 210
 198  first     t5, t4
 199  single    t6, t5
 200  clear     t4, t4, t6
 201  lookup    t7, t5, table 6
 202  and       t8, t0, t7
 203  count     t7, t8, -1
 204  lookup    t8, t5, table 6
 205  and       t9, t0, t8
 206  count     t8, t9, -1
 207  mul       t7, t7, t8
 208  add       t3, t3, t7
 209  jump      -> 197
 210  feature   t2
 211  feature   t3
 212  and       t2, t0, trumps
 213  count     t3, t2, -1
 214  feature   t3
 215  clear     t2, t0, trumps
 216  sum       t2, t2, table 7
 217  and       t3, t0, trumps
 218  sum       t3, t3, table 8
 219  add       t2, t2, t3
 220  set       t3, 0
 221  union     t5, played
 222  and       t4, t5, trumps
 223  if_ne     t4, 0, -> 228
 224  first     t5, led
 225  lookup    t6, t5, table 0
 226  union     t7, played
 227  and       t4, t7, t6
 228  best      t5, t4, table 2
 229  load      t6, played[seat]
 230  single    t7, t5
 231  if_none   t6, t7, -> 293
 232  load      t4, played[seat]
 233  first     t5, t4
 234  single    t4, t5
 235  set       t5, 0x1fff1fff1fff1fff
 236  clear     t6, t5, t0
 237  union     t7, played
 238  clear     t8, t6, t7
 239  union     t9, won
 240  clear     t5, t8, t9
 241  spread    t6, t4, table 9
 242  and       t6, t6, 0x1fff1fff1fff1fff
 243  set       t7, t5
 244  first     t8, t4
 245  lookup    t9, t8, table 0
 246  and       t10, t6, t9
 247  first     t11, t4
 248  lookup    t12, t11, table 0
 249  clear     t13, trumps, t12
 250  or        t6, t10, t13
 251  first     t8, led
 252  lookup    t9, t8, table 0
 253  and       t7, t7, t9
 254  and       t8, t5, t6
 255  count     t8, t8, -1
 256  mul       t8, t8, 100
 257  count     t9, t5, -1
 258  div       t8, t8, t9
 259  and       t9, t7, t6
 260  count     t9, t9, -1
 261  mul       t9, t9, 100
 262  count     t10, t7, -1
 263  div       t9, t9, t10
 264  sub       t10, t8, t9
 265  count     t11, t7, -1
 266  single    t12, t11
 267  first     t13, t12
 268  lookup    t11, t13, table 10
 269  mul       t10, t10, t11
 270  div       t10, t10, 100
 271  add       t10, t10, t9
 272  set       t11, 100
 273  sub       t10, t11, t10
 274  set       t3, 100
 275  union     t11, played
 276  count     t11, t11, -1
 277  set       t12, 4
 278  sub       t11, t12, t11
 279  max       t12, t11, 0
 280  min       t13, t12, 63
 281  set       t14, 1
 282  shl       t15, t14, t13
 283  sub       t16, t15, 1
 284  set       t17, t16
 285  set       t18, t17
 286  if_eq     t18, 0, -> 293
 287  first     t19, t18
 288  single    t20, t19
 289  clear     t18, t18, t20
 290  mul       t21, t3, t10
 291  div       t3, t21, 100
 292  jump      -> 286
 293  load      t4, tricks[seat]
 294  total     t5, tricks
 295  lookup    t6, seat, table 3
 296  lookup    t7, seat, table 4
 297  set       t8, 0
 298  load      t9, tricks[seat]
 299  add       t8, t8, t9
 300  load      t9, tricks[t6]
 301  add       t8, t8, t9
 302  set       t6, t8
 303  union     t8, played
 304  and       t7, t8, trumps
 305  if_ne     t7, 0, -> 310
 306  first     t8, led
 307  lookup    t9, t8, table 0
 308  union     t10, played
 309  and       t7, t10, t9
 310  best      t8, t7, table 2
 311  single    t9, t8
 312  holders   t10, played, t9
 313  lookup    t11, seat, table 3
 314  lookup    t12, seat, table 4
 315  and       t13, t10, t12
 316  count     t7, t13, -1
 317  min       t7, t7, 1
 318  feature   t4
 319  feature   t5
 320  feature   t3
 321  feature   t2
 322  feature   t6
 323  feature   t7
 324  horizon
 325  jump      -> 152
