; bytecode 2: 4 players, 52 cards, 62 registers, 9 tables
   0  new_deal  stock
   1  set       t0, 15
   2  clear     active, t0, knocked_out
   3  set       t0, 7
   4  sub       t0, t0, deals_done
   5  max       hand_size, t0, 1
   6  next      seat, dealer, 15, 0
   7  horizon
   8  deal      stock, hand, hand_size, dealer, active
   9  and       t0, winner, active
  10  if_ne     t0, 0, -> 13
  11  horizon
  12  take      stock, turn_up, 1
  13  if_eq     turn_up, 0, -> 19
  14  first     t0, turn_up
  15  lookup    t1, t0, table 0
  16  set       t2, t1
  17  set       trump, t2
  18  set       trumps, t2
  19  set       seat, dealer
  20  dealt     0
  21  set       phase, 0
  22  next      seat, dealer, 15, 0
  23  and       t0, winner, active
  24  set       t1, seat
  25  if_eq     t0, 0, -> 39
  26  next      t2, dealer, t0, 0
  27  set       seat, t2
  28  set       t3, 15
  29  choose    "name", t3, -> 33
  30  set       pick, 0
  31  set       arg, 0
  32  jump      -> 33
  33  spread    t3, pick, table 1
  34  set       trump, t3
  35  set       trumps, t3
  36  single    maker, seat
  37  each      t0, t2, 0, -> 27
  38  set       seat, t1
  39  set       phase, 1
  40  next      seat, dealer, 15, 0
  41  set       to_follow, 0
  42  next      seat, dealer, active, 0
  43  and       t0, winner, active
  44  next      seat, seat, t0, 0
  45  holders   t0, hand, -1
  46  and       t1, t0, active
  47  if_ne     t1, 0, -> 49
  48  jump      -> 109
  49  set       led, 0
  50  set       to_follow, 0
  51  set       t0, active
  52  set       t1, seat
  53  if_eq     t0, 0, -> 90
  54  set       t2, seat
  55  single    t3, t2
  56  if_any    t0, t3, -> 58
  57  next      t2, t2, t0, 0
  58  set       seat, t2
  59  if_unseen -> 69
  60  first     t3, to_follow
  61  lookup    t4, t3, table 2
  62  load      t5, hand[seat]
  63  if_none   t5, t4, -> 69
  64  first     t3, to_follow
  65  lookup    t4, t3, table 2
  66  set       t5, 0x1fff1fff1fff1fff
  67  clear     t6, t5, t4
  68  note      0, seat, t6
  69  first     t3, to_follow
  70  lookup    t4, t3, table 2
  71  load      t5, hand[seat]
  72  prefer    t6, t5, t4
  73  choose    "play", t6, -> 75
  74  jump      -> 88
  75  if_unseen -> 83
  76  set       t7, -1
  77  and       t8, t7, t4
  78  if_any    pick, t8, -> 82
  79  if_unseen -> 81
  80  show      hand[seat], t8, silent
  81  jump      -> 83
  82  set       t7, t8
  83  set       t3, pick
  84  move      hand[seat], played[seat], t3
  85  if_ne     led, 0, -> 88
  86  set       led, t3
  87  set       to_follow, t3
  88  each      t0, t2, 0, -> 58
  89  set       seat, t1
  90  union     t0, played
  91  if_eq     t0, 0, -> 108
  92  union     t0, played
  93  and       t1, t0, trumps
  94  if_ne     t1, 0, -> 98
  95  first     t2, led
  96  lookup    t3, t2, table 0
  97  and       t1, t0, t3
  98  best      t2, t1, table 3
  99  single    t3, t2
 100  holders   t4, played, t3
 101  next      seat, seat, t4, 0
 102  union     t1, played
 103  gather    played, won[seat]
 104  bump      tricks[seat], 1
 105  if_unseen -> 108
 106  single    t1, seat
 107  note      1, seat, t1
 108  jump      -> 45
 109  add       deals_done, deals_done, 1
 110  next      seat, dealer, 15, 0
 111  horizon
 112  holders   t0, tricks, -1
 113  clear     t0, active, t0
 114  if_eq     t0, 0, -> 119
 115  if_eq     t0, active, -> 119
 116  if_unseen -> 118
 117  note      2, seat, t0
 118  or        knocked_out, knocked_out, t0
 119  set       t1, 15
 120  clear     t2, t1, knocked_out
 121  set       t3, t2
 122  if_eq     t3, 0, -> 126
 123  next      t4, dealer, t3, 0
 124  bump      score[t4], 1
 125  each      t3, t4, 0, -> 124
 126  set       t1, 15
 127  clear     t2, t1, knocked_out
 128  prefer    t3, active, t2
 129  set       t4, 0
 130  set       t5, -4611686018427387904
 131  set       t6, t3
 132  if_eq     t6, 0, -> 143
 133  first     t7, t6
 134  single    t8, t7
 135  clear     t6, t6, t8
 136  load      t9, tricks[t7]
 137  if_lt     t9, t5, -> 142
 138  if_eq     t9, t5, -> 141
 139  set       t5, t9
 140  set       t4, 0
 141  or        t4, t4, t8
 142  jump      -> 132
 143  and       t6, t4, 15
 144  cut       t7, t6
 145  first     t8, t7
 146  set       winner, t7
 147  set       t1, 15
 148  clear     t2, t1, knocked_out
 149  prefer    t3, active, t2
 150  set       t4, 0
 151  set       t5, -4611686018427387904
 152  set       t6, t3
 153  if_eq     t6, 0, -> 165
 154  first     t7, t6
 155  single    t8, t7
 156  clear     t6, t6, t8
 157  load      t9, tricks[t7]
 158  mul       t10, t9, -1
 159  if_lt     t10, t5, -> 164
 160  if_eq     t10, t5, -> 163
 161  set       t5, t10
 162  set       t4, 0
 163  or        t4, t4, t8
 164  jump      -> 153
 165  and       t6, t4, 15
 166  clear     t7, t6, winner
 167  cut       t8, t7
 168  first     t9, t8
 169  set       loser, t8
 170  set       t1, 15
 171  clear     t2, t1, knocked_out
 172  count     t1, t2, -1
 173  if_ge     t1, 2, -> 178
 174  leaders   t1, score, 15
 175  if_eq     t1, 15, -> 177
 176  end_game  win, t1
 177  end_game  draw, t1
 178  set       t0, 15
 179  clear     t1, t0, knocked_out
 180  next      t2, dealer, t1, 0
 181  single    t3, t2
 182  next      dealer, dealer, t3, 0
 183  end_deal
 184  jump      -> 0
; features
 185  load      t0, hand[seat]
 186  count     t1, t0, -1
 187  feature   0
 188  load      t2, score[seat]
 189  total     t3, score
 190  feature   t2
 191  feature   t3
 192  load      t2, won[seat]
 193  count     t2, t2, -1
 194  union     t3, won
 195  count     t3, t3, -1
 196  feature   t2
 197  feature   t3
 198  min       t2, t1, 1
 199  feature   t1
 200  feature   t2
 201  tally     t0, 0x1000100010001
 202  tally     t0, 0x2000200020002
 203  tally     t0, 0x4000400040004
 204  tally     t0, 0x8000800080008
 205  tally     t0, 0x10001000100010
 206  tally     t0, 0x20002000200020
 207  tally     t0, 0x40004000400040
 208  tally     t0, 0x80008000800080
 209  tally     t0, 0x100010001000100
 210  tally     t0, 0x200020002000200
 211  tally     t0, 0x400040004000400
 212  tally     t0, 0x800080008000800
 213  tally     t0, 0x1000100010001000
 214  tally     t0, 0x1fff
 215  tally     t0, 0x1fff0000
 216  tally     t0, 0x1fff00000000
 217  tally     t0, 0x1fff000000000000
 218  spread    t2, t0, table 4
 219  count     t2, t2, -1
 220  set       t3, 0
 221  set       t4, 15
 222  if_eq     t4, 0, -> 235
 223  first     t5, t4
 224  single    t6, t5
 225  clear     t4, t4, t6
 226  lookup    t7, t5, table 1
 227  and       t8, t0, t7
 228  count     t7, t8, -1
 229  lookup    t8, t5, table 1
 230  and       t9, t0, t8
 231  count     t8, t9, -1
 232  mul       t7, t7, t8
 233  add       t3, t3, t7
 234  jump      -> 222
 235  feature   t2
 236  feature   t3
 237  and       t2, t0, trumps
 238  count     t3, t2, -1
 239  feature   t3
 240  clear     t2, t0, trumps
 241  sum       t2, t2, table 5
 242  and       t3, t0, trumps
 243  sum       t3, t3, table 6
 244  add       t2, t2, t3
 245  set       t3, 0
 246  union     t5, played
 247  and       t4, t5, trumps
 248  if_ne     t4, 0, -> 253
 249  first     t5, led
 250  lookup    t6, t5, table 0
 251  union     t7, played
 252  and       t4, t7, t6
 253  best      t5, t4, table 3
 254  load      t6, played[seat]
 255  single    t7, t5
 256  if_none   t6, t7, -> 318
 257  load      t4, played[seat]
 258  first     t5, t4
 259  single    t4, t5
 260  set       t5, 0x1fff1fff1fff1fff
 261  clear     t6, t5, t0
 262  union     t7, played
 263  clear     t8, t6, t7
 264  union     t9, won
 265  clear     t5, t8, t9
 266  spread    t6, t4, table 7
 267  and       t6, t6, 0x1fff1fff1fff1fff
 268  set       t7, t5
 269  first     t8, t4
 270  lookup    t9, t8, table 0
 271  and       t10, t6, t9
 272  first     t11, t4
 273  lookup    t12, t11, table 0
 274  clear     t13, trumps, t12
 275  or        t6, t10, t13
 276  first     t8, led
 277  lookup    t9, t8, table 0
 278  and       t7, t7, t9
 279  and       t8, t5, t6
 280  count     t8, t8, -1
 281  mul       t8, t8, 100
 282  count     t9, t5, -1
 283  div       t8, t8, t9
 284  and       t9, t7, t6
 285  count     t9, t9, -1
 286  mul       t9, t9, 100
 287  count     t10, t7, -1
 288  div       t9, t9, t10
 289  sub       t10, t8, t9
 290  count     t11, t7, -1
 291  single    t12, t11
 292  first     t13, t12
 293  lookup    t11, t13, table 8
 294  mul       t10, t10, t11
 295  div       t10, t10, 100
 296  add       t10, t10, t9
 297  set       t11, 100
 298  sub       t10, t11, t10
 299  set       t3, 100
 300  count     t11, active, -1
 301  union     t12, played
 302  count     t12, t12, -1
 303  sub       t11, t11, t12
 304  max       t12, t11, 0
 305  min       t13, t12, 63
 306  set       t14, 1
 307  shl       t15, t14, t13
 308  sub       t16, t15, 1
 309  set       t17, t16
 310  set       t18, t17
 311  if_eq     t18, 0, -> 318
 312  first     t19, t18
 313  single    t20, t19
 314  clear     t18, t18, t20
 315  mul       t21, t3, t10
 316  div       t3, t21, 100
 317  jump      -> 311
 318  load      t4, tricks[seat]
 319  total     t5, tricks
 320  load      t6, tricks[seat]
 321  min       t6, t6, 1
 322  load      t7, tricks[seat]
 323  min       t7, t7, 1
 324  mul       t7, t7, t3
 325  feature   t4
 326  feature   t5
 327  feature   t3
 328  feature   t2
 329  feature   t6
 330  feature   t7
 331  set       t4, 0
 332  single    t5, seat
 333  if_ne     maker, t5, -> 335
 334  set       t4, 1
 335  set       t5, 0
 336  single    t6, seat
 337  single    t7, dealer
 338  if_none   t7, t6, -> 340
 339  set       t5, 1
 340  mul       t5, t4, t5
 341  mul       t6, t4, t2
 342  feature   t4
 343  feature   t5
 344  feature   t6
 345  horizon
 346  jump      -> 185
