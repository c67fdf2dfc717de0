; bytecode 3: 4 players, 52 cards, 51 registers, 13 tables
   0  new_deal  stock
   1  next      seat, dealer, 15, 0
   2  horizon
   3  set       t0, 15
   4  deal      stock, hand, 13, dealer, t0
   5  set       seat, dealer
   6  dealt     0
   7  set       phase, 0
   8  next      seat, dealer, 15, 0
   9  set       claimable, 0x1000100010001000
  10  holders   t0, hand, -1
  11  if_eq     t0, 15, -> 13
  12  jump      -> 103
  13  load      t0, hand[seat]
  14  choose    "play" (untold), t0, secret, -> 16
  15  jump      -> 101
  16  set       t0, pick
  17  move      hand[seat], face_down[seat], t0
  18  set       t1, t0
  19  set       t2, t0
  20  set       t3, 1
  21  add       t4, t3, 1
  22  if_ge     t4, 5, -> 25
  23  set       t4, 0x1fff1fff1fff1fff
  24  jump      -> 26
  25  set       t4, 0
  26  load      t5, hand[seat]
  27  and       t4, t5, t4
  28  set       t5, 0
  29  if_eq     t4, 0, -> 31
  30  set       t5, 1
  31  offer     "play" (untold), t4, -> 35
  32  choose    "done", t5, secret, same turn, -> 41
  33  jump      -> 43
  34  jump      -> 42
  35  set       t5, pick
  36  move      hand[seat], face_down[seat], t5
  37  or        t1, t1, t5
  38  set       t2, t5
  39  add       t3, t3, 1
  40  jump      -> 42
  41  jump      -> 43
  42  jump      -> 21
  43  if_unseen -> 45
  44  note      0, seat, claimable
  45  single    claimant, seat
  46  set       t4, 0
  47  holders   t5, hand, -1
  48  single    t6, seat
  49  clear     t5, t5, t6
  50  set       t6, seat
  51  if_eq     t5, 0, -> 70
  52  holders   t8, hand, -1
  53  single    t9, seat
  54  clear     t10, t8, t9
  55  next      t7, seat, t10, 0
  56  single    t12, t7
  57  if_any    t5, t12, -> 59
  58  next      t7, t7, t5, 0
  59  set       seat, t7
  60  set       t8, 1
  61  set       t9, 1
  62  offer     "pass", t8, -> 65
  63  choose    "challenge", t9, -> 66
  64  jump      -> 68
  65  jump      -> 68
  66  single    t4, seat
  67  jump      -> 69
  68  each      t5, t7, 0, -> 59
  69  set       seat, t6
  70  if_eq     t4, 0, -> 96
  71  set       risking, 1
  72  horizon
  73  set       risking, 0
  74  load      t5, face_down[seat]
  75  show      face_down[seat], -1
  76  clear     t6, t5, claimable
  77  if_eq     t6, 0, -> 80
  78  single    t5, seat
  79  jump      -> 81
  80  set       t5, t4
  81  if_unseen -> 87
  82  load      t6, face_down[seat]
  83  or        t7, t6, claimed_pile
  84  count     t6, t7, -1
  85  note      1, seat, t5
  86  note      1, seat, t6
  87  first     t6, t5
  88  load      t7, face_down[seat]
  89  if_eq     t5, 0, -> 91
  90  move      face_down[seat], hand[t6], t7
  91  first     t6, t5
  92  set       t7, claimed_pile
  93  if_eq     t5, 0, -> 95
  94  move      claimed_pile, hand[t6], t7
  95  jump      -> 99
  96  horizon
  97  load      t5, face_down[seat]
  98  move      face_down[seat], claimed_pile, t5
  99  set       claimant, 0
 100  spread    claimable, claimable, table 0
 101  next      seat, seat, 15, 0
 102  jump      -> 10
 103  add       deals_done, deals_done, 1
 104  next      seat, dealer, 15, 0
 105  set       t0, 15
 106  next      t1, dealer, t0, 0
 107  single    t2, t1
 108  holders   t3, hand, -1
 109  set       t4, 15
 110  clear     t5, t4, t3
 111  if_none   t2, t5, -> 113
 112  bump      score[t1], 1
 113  each      t0, t1, 0, -> 107
 114  if_lt     deals_done, 1, -> 128
 115  leaders   t0, score, 15
 116  next      t1, dealer, t0, 0
 117  single    t2, t1
 118  and       t3, t2, t0
 119  clear     t4, t0, t3
 120  if_ne     t4, 0, -> 122
 121  end_game  win, t0
 122  max       t1, score, score[1]
 123  max       t2, t1, score[2]
 124  max       t1, t2, score[3]
 125  if_ne     t1, 0, -> 127
 126  end_game  capped, 0
 127  end_game  draw, t0
 128  next      t0, dealer, 15, 0
 129  single    t1, t0
 130  next      dealer, dealer, t1, 0
 131  end_deal
 132  jump      -> 0
; features
 133  load      t0, hand[seat]
 134  count     t1, t0, -1
 135  first     t2, claimant
 136  set       t3, 0
 137  if_eq     claimant, 0, -> 139
 138  load      t3, hand[t2]
 139  if_ne     t3, 0, -> 143
 140  count     t3, claimed_pile, -1
 141  add       t2, t3, 6
 142  jump      -> 158
 143  set       t3, 0
 144  union     t4, face_down
 145  count     t4, t4, -1
 146  load      t5, hand[seat]
 147  and       t6, t5, claimable
 148  count     t5, t6, -1
 149  add       t4, t4, t5
 150  if_lt     t4, 5, -> 152
 151  set       t3, 1
 152  if_eq     t3, 0, -> 156
 153  count     t4, claimed_pile, -1
 154  add       t3, t4, 2
 155  jump      -> 157
 156  set       t3, -2
 157  set       t2, t3
 158  mul       t2, risking, t2
 159  load      t3, face_down[seat]
 160  and       t4, t3, claimable
 161  best      t5, t4, table 1
 162  lookup    t6, t5, table 2
 163  load      t7, face_down[seat]
 164  clear     t8, t7, t6
 165  count     t3, t8, -1
 166  mul       t3, t3, 2
 167  sub       t2, t2, t3
 168  sub       t2, t2, t1
 169  feature   t2
 170  min       t2, t1, 1
 171  feature   t1
 172  feature   t2
 173  tally     t0, 0x1000100010001
 174  tally     t0, 0x2000200020002
 175  tally     t0, 0x4000400040004
 176  tally     t0, 0x8000800080008
 177  tally     t0, 0x10001000100010
 178  tally     t0, 0x20002000200020
 179  tally     t0, 0x40004000400040
 180  tally     t0, 0x80008000800080
 181  tally     t0, 0x100010001000100
 182  tally     t0, 0x200020002000200
 183  tally     t0, 0x400040004000400
 184  tally     t0, 0x800080008000800
 185  tally     t0, 0x1000100010001000
 186  tally     t0, 0x1fff
 187  tally     t0, 0x1fff0000
 188  tally     t0, 0x1fff00000000
 189  tally     t0, 0x1fff000000000000
 190  spread    t2, t0, table 3
 191  count     t2, t2, -1
 192  feature   t2
 193  set       t2, 0
 194  set       t3, 15
 195  if_eq     t3, 0, -> 208
 196  first     t4, t3
 197  single    t5, t4
 198  clear     t3, t3, t5
 199  lookup    t6, t4, table 4
 200  and       t7, t0, t6
 201  count     t6, t7, -1
 202  lookup    t7, t4, table 4
 203  and       t8, t0, t7
 204  count     t7, t8, -1
 205  mul       t6, t6, t7
 206  add       t2, t2, t6
 207  jump      -> 195
 208  feature   t2
 209  having    t2, t0, 2, table 2
 210  having    t3, t0, 3, table 2
 211  count     t4, t2, -1
 212  feature   t4
 213  count     t5, t3, -1
 214  feature   t5
 215  spread    t2, t0, table 5
 216  count     t3, t2, -1
 217  feature   t3
 218  load      t2, face_down[seat]
 219  and       t3, t2, claimable
 220  best      t4, t3, table 1
 221  lookup    t5, t4, table 2
 222  load      t6, face_down[seat]
 223  clear     t7, t6, t5
 224  count     t2, t7, -1
 225  min       t2, t2, 1
 226  count     t3, claimed_pile, -1
 227  mul       t3, t2, t3
 228  count     t4, t0, -1
 229  min       t4, t4, 1
 230  mul       t4, t2, t4
 231  feature   t2
 232  feature   t3
 233  feature   t4
 234  load      t3, face_down[seat]
 235  count     t4, t3, -1
 236  feature   t4
 237  count     t3, claimed_pile, -1
 238  mul       t3, risking, t3
 239  union     t4, face_down
 240  count     t4, t4, -1
 241  mul       t4, risking, t4
 242  union     t5, face_down
 243  count     t5, t5, -1
 244  load      t6, hand[seat]
 245  and       t7, t6, claimable
 246  count     t6, t7, -1
 247  add       t5, t5, t6
 248  mul       t5, risking, t5
 249  set       t6, 0
 250  union     t7, face_down
 251  count     t7, t7, -1
 252  load      t8, hand[seat]
 253  and       t9, t8, claimable
 254  count     t8, t9, -1
 255  add       t7, t7, t8
 256  if_lt     t7, 5, -> 258
 257  set       t6, 1
 258  mul       t6, risking, t6
 259  feature   t3
 260  feature   t4
 261  feature   t5
 262  feature   t6
 263  first     t3, claimant
 264  set       t4, 0
 265  if_eq     claimant, 0, -> 267
 266  load      t4, hand[t3]
 267  count     t3, t4, -1
 268  min       t3, t3, 1
 269  mul       t3, risking, t3
 270  first     t4, claimant
 271  set       t5, 0
 272  if_eq     claimant, 0, -> 274
 273  load      t5, hand[t4]
 274  count     t4, t5, -1
 275  min       t4, t4, 6
 276  mul       t4, risking, t4
 277  feature   t3
 278  feature   t4
 279  load      t0, hand[seat]
 280  single    t1, arg
 281  lookup    t2, pick, table 6
 282  and       t3, t1, t2
 283  lookup    t4, arg, table 7
 284  lookup    t5, pick, table 6
 285  and       t6, t4, t5
 286  lookup    t7, arg, table 8
 287  and       t8, t7, t6
 288  lookup    t9, arg, table 2
 289  lookup    t10, pick, table 6
 290  and       t11, t9, t10
 291  lookup    t12, seat, table 9
 292  load      t13, hand[t12]
 293  count     t14, t13, -1
 294  lookup    t15, seat, table 10
 295  load      t16, hand[t15]
 296  count     t17, t16, -1
 297  lookup    t18, seat, table 11
 298  load      t19, hand[t18]
 299  count     t20, t19, -1
 300  feature   t14
 301  min       t21, t14, t17
 302  min       t22, t21, t20
 303  feature   t22
 304  having    t14, t0, 2, table 2
 305  count     t15, t14, -1
 306  feature   t15
 307  having    t16, t0, 3, table 2
 308  count     t17, t16, -1
 309  feature   t17
 310  spread    t18, t0, table 12
 311  count     t19, t0, t18
 312  feature   t19
 313  best      t20, t0, table 1
 314  lookup    t21, t20, table 1
 315  feature   t21
 316  set       t22, 0
 317  count     t23, t0, 0x1fff
 318  max       t22, t22, t23
 319  count     t24, t0, 0x1fff0000
 320  max       t22, t22, t24
 321  count     t25, t0, 0x1fff00000000
 322  max       t22, t22, t25
 323  count     t26, t0, 0x1fff000000000000
 324  max       t22, t22, t26
 325  feature   t22
 326  set       t12, 0x1fff1fff1fff1fff
 327  clear     t12, t12, t0
 328  sum       t13, t3, table 1
 329  feature   t13
 330  count     t14, t12, t8
 331  feature   t14
 332  count     t15, t12, t8
 333  min       t16, t15, 1
 334  feature   t16
 335  count     t17, t12, t6
 336  feature   t17
 337  count     t18, t0, t6
 338  feature   t18
 339  count     t19, t0, t8
 340  feature   t19
 341  count     t20, t0, t11
 342  feature   t20
 343  union     t12, hand
 344  load      t13, hand[seat]
 345  clear     t14, t12, t13
 346  count     t15, t13, -1
 347  feature   t15
 348  count     t16, t14, -1
 349  feature   t16
 350  sum       t17, t13, table 1
 351  feature   t17
 352  union     t12, face_down
 353  load      t13, face_down[seat]
 354  clear     t14, t12, t13
 355  count     t15, t13, -1
 356  feature   t15
 357  count     t16, t14, -1
 358  feature   t16
 359  sum       t17, t13, table 1
 360  feature   t17
 361  count     t12, claimed_pile, -1
 362  feature   t12
 363  load      t12, score[seat]
 364  feature   t12
 365  total     t13, score
 366  sub       t14, t13, t12
 367  feature   t14
 368  feature   risking
 369  single    t12, dealer
 370  single    t13, seat
 371  count     t14, t12, t13
 372  feature   t14
 373  feature   deals_done
 374  feature   phase
 375  count     t12, t0, claimable
 376  feature   t12
 377  count     t13, t3, claimable
 378  feature   t13
 379  single    t12, seat
 380  count     t13, claimant, t12
 381  feature   t13
 382  horizon
 383  jump      -> 133
