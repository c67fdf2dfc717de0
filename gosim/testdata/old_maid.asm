; bytecode 3: 4 players, 51 cards, 47 registers, 11 tables
   0  new_deal  stock
   1  set       t0, 15
   2  clear     active, t0, knocked_out
   3  next      seat, dealer, 15, 0
   4  count     t0, stock, -1
   5  horizon
   6  deal      stock, hand, t0, dealer, active
   7  set       seat, dealer
   8  dealt     0
   9  set       phase, 0
  10  next      seat, dealer, 15, 0
  11  next      seat, dealer, active, 0
  12  set       t0, active
  13  set       t1, seat
  14  if_eq     t0, 0, -> 57
  15  set       t2, seat
  16  single    t3, t2
  17  if_any    t0, t3, -> 19
  18  next      t2, t2, t0, 0
  19  set       seat, t2
  20  set       t3, 0x3ffffff
  21  set       t4, t3
  22  if_eq     t4, 0, -> 55
  23  first     t5, t4
  24  single    t6, t5
  25  clear     t4, t4, t6
  26  load      t7, hand[seat]
  27  having    t7, t7, 2, table 0
  28  count     t8, t7, -1
  29  min       t8, t8, 1
  30  if_ne     t8, 0, -> 32
  31  jump      -> 55
  32  set       t8, 0
  33  set       t9, 3
  34  set       t10, t9
  35  if_eq     t10, 0, -> 48
  36  first     t11, t10
  37  single    t12, t11
  38  clear     t10, t10, t12
  39  first     t13, t7
  40  lookup    t14, t13, table 0
  41  and       t15, t14, 0x1fff1fff1fff1bff
  42  clear     t16, t15, t8
  43  and       t17, t7, t16
  44  first     t18, t17
  45  single    t19, t18
  46  or        t8, t8, t19
  47  jump      -> 35
  48  move      hand[seat], won[seat], t8
  49  set       t9, t8
  50  if_unseen -> 54
  51  single    t10, seat
  52  note      0, seat, t10
  53  note      0, seat, t9
  54  jump      -> 22
  55  each      t0, t2, 0, -> 19
  56  set       seat, t1
  57  holders   t0, hand, -1
  58  clear     t1, active, t0
  59  holders   t2, place, -1
  60  clear     t0, t1, t2
  61  set       t1, seat
  62  if_eq     t0, 0, -> 78
  63  set       t2, seat
  64  single    t3, t2
  65  if_any    t0, t3, -> 67
  66  next      t2, t2, t0, 0
  67  set       seat, t2
  68  holders   t3, place, -1
  69  count     t3, t3, -1
  70  add       t4, t3, 1
  71  store     place[seat], t4
  72  if_unseen -> 76
  73  single    t4, seat
  74  note      1, seat, t4
  75  note      1, seat, t3
  76  each      t0, t2, 0, -> 67
  77  set       seat, t1
  78  load      t0, hand[seat]
  79  if_ne     t0, 0, -> 83
  80  holders   t0, hand, -1
  81  and       t1, t0, active
  82  next      seat, seat, t1, 0
  83  holders   t0, hand, -1
  84  and       t1, t0, active
  85  count     t0, t1, -1
  86  if_ge     t0, 2, -> 88
  87  jump      -> 178
  88  set       t0, 0
  89  holders   t1, hand, -1
  90  and       t2, t1, active
  91  single    t3, seat
  92  clear     t4, t2, t3
  93  if_eq     t4, 0, -> 95
  94  set       t0, 1
  95  choose    "draw neighbour", t0, -> 97
  96  jump      -> 108
  97  holders   t0, hand, -1
  98  and       t1, t0, active
  99  single    t2, seat
 100  clear     t3, t1, t2
 101  set       t4, 1
 102  next      t5, seat, t3, t4
 103  horizon
 104  load      t6, hand[t5]
 105  cut       t7, t6
 106  first     t8, t7
 107  move      hand[t5], hand[seat], t7
 108  set       t0, active
 109  set       t1, seat
 110  if_eq     t0, 0, -> 153
 111  set       t2, seat
 112  single    t3, t2
 113  if_any    t0, t3, -> 115
 114  next      t2, t2, t0, 0
 115  set       seat, t2
 116  set       t3, 0x3ffffff
 117  set       t4, t3
 118  if_eq     t4, 0, -> 151
 119  first     t5, t4
 120  single    t6, t5
 121  clear     t4, t4, t6
 122  load      t7, hand[seat]
 123  having    t7, t7, 2, table 0
 124  count     t8, t7, -1
 125  min       t8, t8, 1
 126  if_ne     t8, 0, -> 128
 127  jump      -> 151
 128  set       t8, 0
 129  set       t9, 3
 130  set       t10, t9
 131  if_eq     t10, 0, -> 144
 132  first     t11, t10
 133  single    t12, t11
 134  clear     t10, t10, t12
 135  first     t13, t7
 136  lookup    t14, t13, table 0
 137  and       t15, t14, 0x1fff1fff1fff1bff
 138  clear     t16, t15, t8
 139  and       t17, t7, t16
 140  first     t18, t17
 141  single    t19, t18
 142  or        t8, t8, t19
 143  jump      -> 131
 144  move      hand[seat], won[seat], t8
 145  set       t9, t8
 146  if_unseen -> 150
 147  single    t10, seat
 148  note      0, seat, t10
 149  note      0, seat, t9
 150  jump      -> 118
 151  each      t0, t2, 0, -> 115
 152  set       seat, t1
 153  holders   t0, hand, -1
 154  clear     t1, active, t0
 155  holders   t2, place, -1
 156  clear     t0, t1, t2
 157  set       t1, seat
 158  if_eq     t0, 0, -> 174
 159  set       t2, seat
 160  single    t3, t2
 161  if_any    t0, t3, -> 163
 162  next      t2, t2, t0, 0
 163  set       seat, t2
 164  holders   t3, place, -1
 165  count     t3, t3, -1
 166  add       t4, t3, 1
 167  store     place[seat], t4
 168  if_unseen -> 172
 169  single    t4, seat
 170  note      1, seat, t4
 171  note      1, seat, t3
 172  each      t0, t2, 0, -> 163
 173  set       seat, t1
 174  holders   t0, hand, -1
 175  and       t1, t0, active
 176  next      seat, seat, t1, 0
 177  jump      -> 83
 178  add       deals_done, deals_done, 1
 179  next      seat, dealer, 15, 0
 180  horizon
 181  set       t0, 0
 182  set       t1, -4611686018427387904
 183  set       t2, active
 184  if_eq     t2, 0, -> 199
 185  first     t3, t2
 186  single    t4, t3
 187  clear     t2, t2, t4
 188  load      t5, place[t3]
 189  if_ne     t5, 0, -> 191
 190  set       t5, 5
 191  mul       t5, t5, -1
 192  mul       t6, t5, -1
 193  if_lt     t6, t1, -> 198
 194  if_eq     t6, t1, -> 197
 195  set       t1, t6
 196  set       t0, 0
 197  or        t0, t0, t4
 198  jump      -> 184
 199  and       t0, t0, 15
 200  if_eq     t0, 0, -> 205
 201  if_eq     t0, active, -> 205
 202  if_unseen -> 204
 203  note      2, seat, t0
 204  or        knocked_out, knocked_out, t0
 205  set       t1, 15
 206  clear     t2, t1, knocked_out
 207  set       t3, t2
 208  if_eq     t3, 0, -> 212
 209  next      t4, dealer, t3, 0
 210  bump      score[t4], 1
 211  each      t3, t4, 0, -> 210
 212  if_ge     deals_done, 1, -> 217
 213  set       t1, 15
 214  clear     t2, t1, knocked_out
 215  count     t1, t2, -1
 216  if_ge     t1, 2, -> 221
 217  leaders   t1, score, 15
 218  if_eq     t1, 15, -> 220
 219  end_game  win, t1
 220  end_game  draw, t1
 221  set       t0, 15
 222  clear     t1, t0, knocked_out
 223  next      t2, dealer, t1, 0
 224  single    t3, t2
 225  next      dealer, dealer, t3, 0
 226  end_deal
 227  jump      -> 0
; features
 228  load      t0, hand[seat]
 229  count     t1, t0, -1
 230  sub       t2, 0, t1
 231  feature   t2
 232  min       t2, t1, 1
 233  feature   t1
 234  feature   t2
 235  tally     t0, 0x1000100010001
 236  tally     t0, 0x2000200020002
 237  tally     t0, 0x4000400040004
 238  tally     t0, 0x8000800080008
 239  tally     t0, 0x10001000100010
 240  tally     t0, 0x20002000200020
 241  tally     t0, 0x40004000400040
 242  tally     t0, 0x80008000800080
 243  tally     t0, 0x100010001000100
 244  tally     t0, 0x200020002000200
 245  tally     t0, 0x400040004000400
 246  tally     t0, 0x800080008000800
 247  tally     t0, 0x1000100010001000
 248  tally     t0, 0x1fff
 249  tally     t0, 0x1fff0000
 250  tally     t0, 0x1fff00000000
 251  tally     t0, 0x1fff000000000000
 252  spread    t2, t0, table 1
 253  count     t2, t2, -1
 254  feature   t2
 255  set       t2, 0
 256  set       t3, 15
 257  if_eq     t3, 0, -> 270
 258  first     t4, t3
 259  single    t5, t4
 260  clear     t3, t3, t5
 261  lookup    t6, t4, table 2
 262  and       t7, t0, t6
 263  count     t6, t7, -1
 264  lookup    t7, t4, table 2
 265  and       t8, t0, t7
 266  count     t7, t8, -1
 267  mul       t6, t6, t7
 268  add       t2, t2, t6
 269  jump      -> 257
 270  feature   t2
 271  having    t2, t0, 2, table 0
 272  having    t3, t0, 3, table 0
 273  count     t4, t2, -1
 274  feature   t4
 275  count     t5, t3, -1
 276  feature   t5
 277  spread    t2, t0, table 3
 278  count     t3, t2, -1
 279  feature   t3
 280  load      t0, hand[seat]
 281  single    t1, arg
 282  lookup    t2, arg, table 4
 283  lookup    t3, arg, table 5
 284  lookup    t4, arg, table 0
 285  lookup    t5, seat, table 6
 286  load      t6, hand[t5]
 287  count     t7, t6, -1
 288  lookup    t8, seat, table 7
 289  load      t9, hand[t8]
 290  count     t10, t9, -1
 291  lookup    t11, seat, table 8
 292  load      t12, hand[t11]
 293  count     t13, t12, -1
 294  feature   t7
 295  min       t14, t7, t10
 296  min       t15, t14, t13
 297  feature   t15
 298  having    t7, t0, 2, table 0
 299  count     t8, t7, -1
 300  feature   t8
 301  having    t9, t0, 3, table 0
 302  count     t10, t9, -1
 303  feature   t10
 304  spread    t11, t0, table 9
 305  count     t12, t0, t11
 306  feature   t12
 307  best      t13, t0, table 10
 308  lookup    t14, t13, table 10
 309  feature   t14
 310  set       t15, 0
 311  count     t16, t0, 0x1fff
 312  max       t15, t15, t16
 313  count     t17, t0, 0x1fff0000
 314  max       t15, t15, t17
 315  count     t18, t0, 0x1fff00000000
 316  max       t15, t15, t18
 317  count     t19, t0, 0x1fff000000000000
 318  max       t15, t15, t19
 319  feature   t15
 320  union     t5, hand
 321  load      t6, hand[seat]
 322  clear     t7, t5, t6
 323  count     t8, t6, -1
 324  feature   t8
 325  count     t9, t7, -1
 326  feature   t9
 327  sum       t10, t6, table 10
 328  feature   t10
 329  union     t5, won
 330  load      t6, won[seat]
 331  clear     t7, t5, t6
 332  count     t8, t6, -1
 333  feature   t8
 334  count     t9, t7, -1
 335  feature   t9
 336  sum       t10, t6, table 10
 337  feature   t10
 338  sum       t11, t7, table 10
 339  feature   t11
 340  load      t5, score[seat]
 341  feature   t5
 342  total     t6, score
 343  sub       t7, t6, t5
 344  feature   t7
 345  single    t5, seat
 346  count     t6, active, t5
 347  feature   t6
 348  count     t7, active, -1
 349  feature   t7
 350  single    t5, dealer
 351  single    t6, seat
 352  count     t7, t5, t6
 353  feature   t7
 354  feature   deals_done
 355  feature   phase
 356  single    t5, seat
 357  count     t6, knocked_out, t5
 358  feature   t6
 359  count     t7, knocked_out, -1
 360  feature   t7
 361  load      t5, place[seat]
 362  feature   t5
 363  count     t6, t5, -1
 364  min       t7, t6, 1
 365  feature   t7
 366  total     t8, place
 367  sub       t9, t8, t5
 368  feature   t9
 369  horizon
 370  jump      -> 228
