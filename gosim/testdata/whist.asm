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
  95  if_eq     t0, 0, -> 134
  96  next      t2, dealer, t0, 0
  97  set       seat, t2
  98  lookup    t3, seat, table 3
  99  set       t4, 0
 100  set       t5, t3
 101  if_eq     t5, 0, -> 108
 102  first     t6, t5
 103  single    t7, t6
 104  clear     t5, t5, t7
 105  load      t8, tricks[t6]
 106  add       t4, t4, t8
 107  jump      -> 101
 108  set       t3, t4
 109  if_lt     t3, 7, -> 132
 110  lookup    t3, seat, table 3
 111  set       t4, 0
 112  set       t5, t3
 113  if_eq     t5, 0, -> 120
 114  first     t6, t5
 115  single    t7, t6
 116  clear     t5, t5, t7
 117  load      t8, tricks[t6]
 118  add       t4, t4, t8
 119  jump      -> 113
 120  set       t3, t4
 121  sub       t3, t3, 6
 122  set       t4, seat
 123  set       t5, t3
 124  if_unseen -> 129
 125  if_eq     t5, 0, -> 129
 126  lookup    t6, t4, table 3
 127  note      2, seat, t6
 128  note      2, seat, t5
 129  lookup    t6, t4, table 4
 130  bump      score[t4], t5
 131  bump      score[t6], t5
 132  each      t0, t2, 0, -> 97
 133  set       seat, t1
 134  add       deals_done, deals_done, 1
 135  next      seat, dealer, 15, 0
 136  max       t0, score, score[1]
 137  max       t1, t0, score[2]
 138  max       t0, t1, score[3]
 139  if_lt     t0, 5, -> 150
 140  leaders   t0, score, 15
 141  next      t1, dealer, t0, 0
 142  single    t2, t1
 143  and       t3, t2, t0
 144  first     t4, t3
 145  lookup    t5, t4, table 3
 146  clear     t6, t0, t5
 147  if_ne     t6, 0, -> 149
 148  end_game  win, t0
 149  end_game  draw, t0
 150  next      t0, dealer, 15, 0
 151  single    t1, t0
 152  next      dealer, dealer, t1, 0
 153  end_deal
 154  jump      -> 0
; features
 155  load      t0, hand[seat]
 156  count     t1, t0, -1
 157  feature   0
 158  load      t2, score[seat]
 159  total     t3, score
 160  feature   t2
 161  feature   t3
 162  lookup    t2, seat, table 3
 163  set       t3, 0
 164  set       t4, t2
 165  if_eq     t4, 0, -> 173
 166  first     t5, t4
 167  single    t6, t5
 168  clear     t4, t4, t6
 169  load      t7, won[t5]
 170  count     t7, t7, -1
 171  add       t3, t3, t7
 172  jump      -> 165
 173  set       t2, t3
 174  union     t3, won
 175  count     t3, t3, -1
 176  feature   t2
 177  feature   t3
 178  min       t2, t1, 1
 179  feature   t1
 180  feature   t2
 181  tally     t0, 0x1000100010001
 182  tally     t0, 0x2000200020002
 183  tally     t0, 0x4000400040004
 184  tally     t0, 0x8000800080008
 185  tally     t0, 0x10001000100010
 186  tally     t0, 0x20002000200020
 187  tally     t0, 0x40004000400040
 188  tally     t0, 0x80008000800080
 189  tally     t0, 0x100010001000100
 190  tally     t0, 0x200020002000200
 191  tally     t0, 0x400040004000400
 192  tally     t0, 0x800080008000800
 193  tally     t0, 0x1000100010001000
 194  tally     t0, 0x1fff
 195  tally     t0, 0x1fff0000
 196  tally     t0, 0x1fff00000000
 197  tally     t0, 0x1fff000000000000
 198  spread    t2, t0, table 5
 199  count     t2, t2, -1
 200  set       t3, 0
 201  set       t4, 15
 202  if_eq     t4, 0, -> 215
 203  first     t5, t4
 204  single    t6, t5
 205  clear     t4, t4, t6
 206  lookup    t7, t5, table 6
 207  and       t8, t0, t7
 208  count     t7, t8, -1
 209  lookup    t8, t5, table 6
 210  and       t9, t0, t8
 211  count     t8, t9, -1
 212  mul       t7, t7, t8
 213  add       t3, t3, t7
 214  jump      -> 202
 215  feature   t2
 216  feature   t3
 217  and       t2, t0, trumps
 218  count     t3, t2, -1
 219  feature   t3
 220  clear     t2, t0, trumps
 221  sum       t2, t2, table 7
 222  and       t3, t0, trumps
 223  sum       t3, t3, table 8
 224  add       t2, t2, t3
 225  set       t3, 0
 226  union     t5, played
 227  and       t4, t5, trumps
 228  if_ne     t4, 0, -> 233
 229  first     t5, led
 230  lookup    t6, t5, table 0
 231  union     t7, played
 232  and       t4, t7, t6
 233  best      t5, t4, table 2
 234  load      t6, played[seat]
 235  single    t7, t5
 236  if_none   t6, t7, -> 298
 237  load      t4, played[seat]
 238  first     t5, t4
 239  single    t4, t5
 240  set       t5, 0x1fff1fff1fff1fff
 241  clear     t6, t5, t0
 242  union     t7, played
 243  clear     t8, t6, t7
 244  union     t9, won
 245  clear     t5, t8, t9
 246  spread    t6, t4, table 9
 247  and       t6, t6, 0x1fff1fff1fff1fff
 248  set       t7, t5
 249  first     t8, t4
 250  lookup    t9, t8, table 0
 251  and       t10, t6, t9
 252  first     t11, t4
 253  lookup    t12, t11, table 0
 254  clear     t13, trumps, t12
 255  or        t6, t10, t13
 256  first     t8, led
 257  lookup    t9, t8, table 0
 258  and       t7, t7, t9
 259  and       t8, t5, t6
 260  count     t8, t8, -1
 261  mul       t8, t8, 100
 262  count     t9, t5, -1
 263  div       t8, t8, t9
 264  and       t9, t7, t6
 265  count     t9, t9, -1
 266  mul       t9, t9, 100
 267  count     t10, t7, -1
 268  div       t9, t9, t10
 269  sub       t10, t8, t9
 270  count     t11, t7, -1
 271  single    t12, t11
 272  first     t13, t12
 273  lookup    t11, t13, table 10
 274  mul       t10, t10, t11
 275  div       t10, t10, 100
 276  add       t10, t10, t9
 277  set       t11, 100
 278  sub       t10, t11, t10
 279  set       t3, 100
 280  union     t11, played
 281  count     t11, t11, -1
 282  set       t12, 4
 283  sub       t11, t12, t11
 284  max       t12, t11, 0
 285  min       t13, t12, 63
 286  set       t14, 1
 287  shl       t15, t14, t13
 288  sub       t16, t15, 1
 289  set       t17, t16
 290  set       t18, t17
 291  if_eq     t18, 0, -> 298
 292  first     t19, t18
 293  single    t20, t19
 294  clear     t18, t18, t20
 295  mul       t21, t3, t10
 296  div       t3, t21, 100
 297  jump      -> 291
 298  load      t4, tricks[seat]
 299  total     t5, tricks
 300  lookup    t6, seat, table 3
 301  set       t7, 0
 302  set       t8, t6
 303  if_eq     t8, 0, -> 310
 304  first     t9, t8
 305  single    t10, t9
 306  clear     t8, t8, t10
 307  load      t11, tricks[t9]
 308  add       t7, t7, t11
 309  jump      -> 303
 310  set       t6, t7
 311  union     t8, played
 312  and       t7, t8, trumps
 313  if_ne     t7, 0, -> 318
 314  first     t8, led
 315  lookup    t9, t8, table 0
 316  union     t10, played
 317  and       t7, t10, t9
 318  best      t8, t7, table 2
 319  single    t9, t8
 320  holders   t10, played, t9
 321  lookup    t11, seat, table 3
 322  and       t12, t10, t11
 323  count     t7, t12, -1
 324  min       t7, t7, 1
 325  feature   t4
 326  feature   t5
 327  feature   t3
 328  feature   t2
 329  feature   t6
 330  feature   t7
 331  horizon
 332  jump      -> 155
