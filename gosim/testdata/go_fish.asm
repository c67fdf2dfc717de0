; bytecode 2: 4 players, 52 cards, 42 registers, 5 tables
   0  new_deal  stock
   1  next      seat, dealer, 15, 0
   2  horizon
   3  set       t0, 15
   4  deal      stock, hand, 5, dealer, t0
   5  set       seat, dealer
   6  dealt     0
   7  set       phase, 0
   8  next      seat, dealer, 15, 0
   9  set       t0, 15
  10  set       t1, seat
  11  set       t2, seat
  12  set       seat, t2
  13  set       t3, 0x3ffffff
  14  set       t4, t3
  15  if_eq     t4, 0, -> 58
  16  first     t5, t4
  17  single    t6, t5
  18  clear     t4, t4, t6
  19  load      t7, hand[seat]
  20  having    t7, t7, 4, table 0
  21  count     t8, t7, -1
  22  min       t8, t8, 1
  23  if_ne     t8, 0, -> 25
  24  jump      -> 58
  25  set       t8, 0
  26  set       t9, 15
  27  set       t10, t9
  28  if_eq     t10, 0, -> 40
  29  first     t11, t10
  30  single    t12, t11
  31  clear     t10, t10, t12
  32  first     t13, t7
  33  lookup    t14, t13, table 0
  34  clear     t15, t14, t8
  35  and       t16, t7, t15
  36  first     t17, t16
  37  single    t18, t17
  38  or        t8, t8, t18
  39  jump      -> 28
  40  move      hand[seat], won[seat], t8
  41  set       t9, t8
  42  if_unseen -> 46
  43  single    t10, seat
  44  note      0, seat, t10
  45  note      0, seat, t9
  46  and       t10, t9, 0x1fff1fff1fff1fff
  47  count     t10, t10, -1
  48  min       t10, t10, 1
  49  set       t11, seat
  50  set       t12, t10
  51  if_unseen -> 56
  52  if_eq     t12, 0, -> 56
  53  single    t13, t11
  54  note      1, seat, t13
  55  note      1, seat, t12
  56  bump      score[t11], t12
  57  jump      -> 15
  58  each      t0, t2, 0, -> 12
  59  set       seat, t1
  60  union     t0, hand
  61  if_ne     t0, 0, -> 68
  62  set       t0, 0
  63  count     t1, stock, -1
  64  if_lt     t1, 1, -> 66
  65  set       t0, 1
  66  if_ne     t0, 0, -> 68
  67  jump      -> 278
  68  load      t0, hand[seat]
  69  if_ne     t0, 0, -> 78
  70  set       t0, 0
  71  count     t1, stock, -1
  72  if_lt     t1, 1, -> 74
  73  set       t0, 1
  74  if_eq     t0, 0, -> 78
  75  set       t0, seat
  76  horizon
  77  take      stock, hand[t0], 1
  78  set       t0, 0
  79  single    t1, seat
  80  set       t2, 15
  81  clear     t3, t2, t1
  82  holders   t4, hand, -1
  83  prefer    t5, t3, t4
  84  if_none   t5, 1, -> 88
  85  load      t1, hand[seat]
  86  spread    t2, t1, table 1
  87  set       t0, t2
  88  set       t3, 0
  89  single    t4, seat
  90  set       t5, 15
  91  clear     t6, t5, t4
  92  holders   t7, hand, -1
  93  prefer    t8, t6, t7
  94  if_none   t8, 2, -> 98
  95  load      t4, hand[seat]
  96  spread    t5, t4, table 1
  97  set       t3, t5
  98  set       t6, 0
  99  single    t7, seat
 100  set       t8, 15
 101  clear     t9, t8, t7
 102  holders   t10, hand, -1
 103  prefer    t11, t9, t10
 104  if_none   t11, 4, -> 108
 105  load      t7, hand[seat]
 106  spread    t8, t7, table 1
 107  set       t6, t8
 108  set       t9, 0
 109  single    t10, seat
 110  set       t11, 15
 111  clear     t12, t11, t10
 112  holders   t13, hand, -1
 113  prefer    t14, t12, t13
 114  if_none   t14, 8, -> 118
 115  load      t10, hand[seat]
 116  spread    t11, t10, table 1
 117  set       t9, t11
 118  offer     "ask 0", t0, -> 123
 119  offer     "ask 1", t3, -> 147
 120  offer     "ask 2", t6, -> 171
 121  choose    "ask 3", t9, -> 195
 122  jump      -> 218
 123  if_unseen -> 127
 124  lookup    t12, arg, table 2
 125  if_unseen -> 127
 126  hint      hand[seat], t12
 127  lookup    t0, arg, table 2
 128  and       t1, hand, t0
 129  move      hand, shown, t1
 130  if_unseen -> 132
 131  show      hand, t0, silent
 132  and       t2, hand, t0
 133  show      hand, t0
 134  set       t2, shown
 135  move      shown, hand[seat], t2
 136  if_ne     t1, 0, -> 145
 137  horizon
 138  take      stock, hand[seat], 1
 139  set       t2, pick
 140  and       t3, t2, t0
 141  show      hand[seat], t3
 142  if_eq     t3, 0, -> 144
 143  set       goes_again, 1
 144  jump      -> 146
 145  set       goes_again, 1
 146  jump      -> 218
 147  if_unseen -> 151
 148  lookup    t12, arg, table 2
 149  if_unseen -> 151
 150  hint      hand[seat], t12
 151  lookup    t0, arg, table 2
 152  and       t1, hand[1], t0
 153  move      hand[1], shown, t1
 154  if_unseen -> 156
 155  show      hand[1], t0, silent
 156  and       t2, hand[1], t0
 157  show      hand[1], t0
 158  set       t2, shown
 159  move      shown, hand[seat], t2
 160  if_ne     t1, 0, -> 169
 161  horizon
 162  take      stock, hand[seat], 1
 163  set       t2, pick
 164  and       t3, t2, t0
 165  show      hand[seat], t3
 166  if_eq     t3, 0, -> 168
 167  set       goes_again, 1
 168  jump      -> 170
 169  set       goes_again, 1
 170  jump      -> 218
 171  if_unseen -> 175
 172  lookup    t12, arg, table 2
 173  if_unseen -> 175
 174  hint      hand[seat], t12
 175  lookup    t0, arg, table 2
 176  and       t1, hand[2], t0
 177  move      hand[2], shown, t1
 178  if_unseen -> 180
 179  show      hand[2], t0, silent
 180  and       t2, hand[2], t0
 181  show      hand[2], t0
 182  set       t2, shown
 183  move      shown, hand[seat], t2
 184  if_ne     t1, 0, -> 193
 185  horizon
 186  take      stock, hand[seat], 1
 187  set       t2, pick
 188  and       t3, t2, t0
 189  show      hand[seat], t3
 190  if_eq     t3, 0, -> 192
 191  set       goes_again, 1
 192  jump      -> 194
 193  set       goes_again, 1
 194  jump      -> 218
 195  if_unseen -> 199
 196  lookup    t12, arg, table 2
 197  if_unseen -> 199
 198  hint      hand[seat], t12
 199  lookup    t0, arg, table 2
 200  and       t1, hand[3], t0
 201  move      hand[3], shown, t1
 202  if_unseen -> 204
 203  show      hand[3], t0, silent
 204  and       t2, hand[3], t0
 205  show      hand[3], t0
 206  set       t2, shown
 207  move      shown, hand[seat], t2
 208  if_ne     t1, 0, -> 217
 209  horizon
 210  take      stock, hand[seat], 1
 211  set       t2, pick
 212  and       t3, t2, t0
 213  show      hand[seat], t3
 214  if_eq     t3, 0, -> 216
 215  set       goes_again, 1
 216  jump      -> 218
 217  set       goes_again, 1
 218  set       t0, 15
 219  set       t1, seat
 220  set       t2, seat
 221  set       seat, t2
 222  set       t3, 0x3ffffff
 223  set       t4, t3
 224  if_eq     t4, 0, -> 267
 225  first     t5, t4
 226  single    t6, t5
 227  clear     t4, t4, t6
 228  load      t7, hand[seat]
 229  having    t7, t7, 4, table 0
 230  count     t8, t7, -1
 231  min       t8, t8, 1
 232  if_ne     t8, 0, -> 234
 233  jump      -> 267
 234  set       t8, 0
 235  set       t9, 15
 236  set       t10, t9
 237  if_eq     t10, 0, -> 249
 238  first     t11, t10
 239  single    t12, t11
 240  clear     t10, t10, t12
 241  first     t13, t7
 242  lookup    t14, t13, table 0
 243  clear     t15, t14, t8
 244  and       t16, t7, t15
 245  first     t17, t16
 246  single    t18, t17
 247  or        t8, t8, t18
 248  jump      -> 237
 249  move      hand[seat], won[seat], t8
 250  set       t9, t8
 251  if_unseen -> 255
 252  single    t10, seat
 253  note      0, seat, t10
 254  note      0, seat, t9
 255  and       t10, t9, 0x1fff1fff1fff1fff
 256  count     t10, t10, -1
 257  min       t10, t10, 1
 258  set       t11, seat
 259  set       t12, t10
 260  if_unseen -> 265
 261  if_eq     t12, 0, -> 265
 262  single    t13, t11
 263  note      1, seat, t13
 264  note      1, seat, t12
 265  bump      score[t11], t12
 266  jump      -> 224
 267  each      t0, t2, 0, -> 221
 268  set       seat, t1
 269  if_eq     goes_again, 0, -> 274
 270  single    t1, seat
 271  set       t2, 15
 272  prefer    t0, t2, t1
 273  jump      -> 275
 274  set       t0, 15
 275  next      seat, seat, t0, 0
 276  set       goes_again, 0
 277  jump      -> 60
 278  next      seat, dealer, 15, 0
 279  horizon
 280  add       deals_done, deals_done, 1
 281  next      seat, dealer, 15, 0
 282  if_lt     deals_done, 1, -> 291
 283  leaders   t0, score, 15
 284  next      t1, dealer, t0, 0
 285  single    t2, t1
 286  and       t3, t2, t0
 287  clear     t4, t0, t3
 288  if_ne     t4, 0, -> 290
 289  end_game  win, t0
 290  end_game  draw, t0
 291  next      t0, dealer, 15, 0
 292  single    t1, t0
 293  next      dealer, dealer, t1, 0
 294  end_deal
 295  jump      -> 0
; features
 296  load      t0, hand[seat]
 297  count     t1, t0, -1
 298  feature   0
 299  load      t2, score[seat]
 300  total     t3, score
 301  feature   t2
 302  feature   t3
 303  load      t2, won[seat]
 304  count     t2, t2, -1
 305  union     t3, won
 306  count     t3, t3, -1
 307  feature   t2
 308  feature   t3
 309  min       t2, t1, 1
 310  feature   t1
 311  feature   t2
 312  tally     t0, 0x1000100010001
 313  tally     t0, 0x2000200020002
 314  tally     t0, 0x4000400040004
 315  tally     t0, 0x8000800080008
 316  tally     t0, 0x10001000100010
 317  tally     t0, 0x20002000200020
 318  tally     t0, 0x40004000400040
 319  tally     t0, 0x80008000800080
 320  tally     t0, 0x100010001000100
 321  tally     t0, 0x200020002000200
 322  tally     t0, 0x400040004000400
 323  tally     t0, 0x800080008000800
 324  tally     t0, 0x1000100010001000
 325  tally     t0, 0x1fff
 326  tally     t0, 0x1fff0000
 327  tally     t0, 0x1fff00000000
 328  tally     t0, 0x1fff000000000000
 329  spread    t2, t0, table 3
 330  count     t2, t2, -1
 331  set       t3, 0
 332  set       t4, 15
 333  if_eq     t4, 0, -> 346
 334  first     t5, t4
 335  single    t6, t5
 336  clear     t4, t4, t6
 337  lookup    t7, t5, table 4
 338  and       t8, t0, t7
 339  count     t7, t8, -1
 340  lookup    t8, t5, table 4
 341  and       t9, t0, t8
 342  count     t8, t9, -1
 343  mul       t7, t7, t8
 344  add       t3, t3, t7
 345  jump      -> 333
 346  feature   t2
 347  feature   t3
 348  having    t2, t0, 2, table 0
 349  having    t3, t0, 3, table 0
 350  spread    t4, t0, table 1
 351  count     t5, t2, -1
 352  feature   t5
 353  count     t6, t3, -1
 354  feature   t6
 355  count     t7, t4, -1
 356  feature   t7
 357  and       t2, t0, 0x1fff1fff1fff1fff
 358  count     t2, t2, -1
 359  min       t2, t2, 1
 360  feature   t2
 361  horizon
 362  jump      -> 296
