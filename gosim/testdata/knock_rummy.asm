; bytecode 2: 3 players, 52 cards, 44 registers, 5 tables
   0  new_deal  stock
   1  next      seat, dealer, 7, 0
   2  horizon
   3  set       t0, 7
   4  deal      stock, hand, 7, dealer, t0
   5  horizon
   6  take      stock, turn_up, 1
   7  set       seat, dealer
   8  dealt     0
   9  next      seat, dealer, 7, 0
  10  set       t0, turn_up
  11  move      turn_up, discard, t0
  12  set       phase, 0
  13  next      seat, dealer, 7, 0
  14  set       idle, 0
  15  if_eq     knocker, 0, -> 17
  16  jump      -> 99
  17  if_lt     idle, 3, -> 19
  18  jump      -> 99
  19  add       idle, idle, 1
  20  set       just_taken, 0
  21  set       has_spare, 0
  22  set       t0, 0
  23  set       t2, 0
  24  count     t3, stock, -1
  25  if_lt     t3, 1, -> 27
  26  set       t2, 1
  27  set       t1, t2
  28  if_ne     t1, 0, -> 37
  29  set       t2, 0
  30  top       t3, discard
  31  single    t4, t3
  32  clear     t5, discard, t4
  33  count     t3, t5, -1
  34  if_lt     t3, 1, -> 36
  35  set       t2, 1
  36  set       t1, t2
  37  if_eq     t1, 0, -> 39
  38  set       t0, 1
  39  set       t2, 0
  40  if_eq     discard, 0, -> 42
  41  set       t2, 1
  42  offer     "draw stock", t0, -> 45
  43  choose    "draw discard", t2, -> 64
  44  jump      -> 69
  45  set       idle, 0
  46  set       t0, seat
  47  if_ne     stock, 0, -> 60
  48  top       t1, discard
  49  single    t2, t1
  50  clear     t3, discard, t2
  51  if_eq     t3, 0, -> 60
  52  if_unseen -> 54
  53  note      0, seat, 0
  54  top       t1, discard
  55  single    t2, t1
  56  clear     t3, discard, t2
  57  and       t4, discard, t3
  58  move      discard, stock, t4
  59  shuffle   stock
  60  horizon
  61  take      stock, hand[t0], 1
  62  set       has_spare, 1
  63  jump      -> 69
  64  set       idle, 0
  65  take      discard, hand[seat], 1
  66  set       t0, pick
  67  or        just_taken, just_taken, t0
  68  set       has_spare, 1
  69  if_unseen -> 71
  70  note      1, seat, just_taken
  71  load      t0, hand[seat]
  72  clear     t1, t0, just_taken
  73  set       t2, -1
  74  clear     t3, t2, just_taken
  75  set       t4, 0
  76  if_ne     knocker, 0, -> 79
  77  load      t5, hand[seat]
  78  set       t4, t5
  79  offer     "discard", t1, -> 84
  80  choose    "knock" (untold), t4, secret, same turn, -> 91
  81  if_unseen -> 83
  82  show      hand[seat], t3, silent
  83  jump      -> 97
  84  if_unseen -> 86
  85  show      hand[seat], pick, silent
  86  set       t0, pick
  87  set       idle, 0
  88  move      hand[seat], discard, t0
  89  set       has_spare, 0
  90  jump      -> 97
  91  set       t0, pick
  92  set       idle, 0
  93  move      hand[seat], out_of_play, t0
  94  single    knocker, seat
  95  set       has_spare, 0
  96  jump      -> 97
  97  next      seat, seat, 7, 0
  98  jump      -> 15
  99  set       phase, 1
 100  next      seat, dealer, 7, 0
 101  horizon
 102  if_ne     knocker, 0, -> 104
 103  jump      -> 199
 104  set       t0, 0
 105  first     t1, knocker
 106  set       t2, 0
 107  if_eq     knocker, 0, -> 109
 108  load      t2, hand[t1]
 109  deadwood  t1, t2, 0, table 0
 110  if_ne     t1, 0, -> 112
 111  set       t0, 1
 112  set       t1, 7
 113  set       t2, seat
 114  next      t3, dealer, t1, 0
 115  set       seat, t3
 116  load      t4, hand[seat]
 117  show      hand[seat], -1
 118  if_unseen -> 122
 119  if_ne     t4, 0, -> 122
 120  single    t5, seat
 121  note      2, seat, t5
 122  deadwood  t5, t4, 0, table 0
 123  store     worth[seat], t5
 124  if_unseen -> 127
 125  load      t5, worth[seat]
 126  note      3, seat, t5
 127  load      t5, worth[seat]
 128  mul       t5, t5, -2
 129  store     strength[seat], t5
 130  each      t1, t3, 0, -> 115
 131  set       seat, t2
 132  mul       t1, t0, 2
 133  sub       t1, t1, 1
 134  first     t2, knocker
 135  if_eq     knocker, 0, -> 137
 136  bump      strength[t2], t1
 137  leaders   t1, strength, 7
 138  set       t2, 0
 139  set       t3, 7
 140  if_eq     t3, 0, -> 156
 141  first     t4, t3
 142  single    t5, t4
 143  clear     t3, t3, t5
 144  load      t6, worth[t4]
 145  next      t7, dealer, t1, 0
 146  single    t8, t7
 147  and       t9, t8, t1
 148  first     t10, t9
 149  set       t11, 0
 150  if_eq     t9, 0, -> 152
 151  load      t11, worth[t10]
 152  set       t7, t11
 153  sub       t6, t6, t7
 154  add       t2, t2, t6
 155  jump      -> 140
 156  set       t3, t1
 157  set       t4, seat
 158  if_eq     t3, 0, -> 170
 159  next      t5, dealer, t3, 0
 160  set       seat, t5
 161  set       t6, seat
 162  if_unseen -> 167
 163  if_eq     t2, 0, -> 167
 164  single    t7, t6
 165  note      4, seat, t7
 166  note      4, seat, t2
 167  bump      score[t6], t2
 168  each      t3, t5, 0, -> 160
 169  set       seat, t4
 170  if_none   knocker, 7, -> 184
 171  first     t3, knocker
 172  set       t4, 0
 173  if_eq     knocker, 0, -> 175
 174  load      t4, worth[t3]
 175  set       t3, t4
 176  if_ne     t3, 0, -> 184
 177  set       t3, knocker
 178  if_unseen -> 181
 179  note      5, seat, t3
 180  note      5, seat, 50
 181  first     t4, t3
 182  if_eq     t3, 0, -> 184
 183  bump      score[t4], 50
 184  if_eq     knocker, 0, -> 199
 185  if_eq     knocker, t1, -> 199
 186  set       t3, t1
 187  set       t4, seat
 188  if_eq     t3, 0, -> 199
 189  next      t5, dealer, t3, 0
 190  set       seat, t5
 191  set       t6, seat
 192  if_unseen -> 196
 193  single    t7, t6
 194  note      6, seat, t7
 195  note      6, seat, 10
 196  bump      score[t6], 10
 197  each      t3, t5, 0, -> 190
 198  set       seat, t4
 199  horizon
 200  add       deals_done, deals_done, 1
 201  next      seat, dealer, 7, 0
 202  max       t0, score, score[1]
 203  max       t0, t0, score[2]
 204  if_lt     t0, 100, -> 213
 205  leaders   t0, score, 7
 206  next      t1, dealer, t0, 0
 207  single    t2, t1
 208  and       t3, t2, t0
 209  clear     t4, t0, t3
 210  if_ne     t4, 0, -> 212
 211  end_game  win, t0
 212  end_game  draw, t0
 213  next      t0, dealer, 7, 0
 214  single    t1, t0
 215  next      dealer, dealer, t1, 0
 216  end_deal
 217  jump      -> 0
; features
 218  load      t0, hand[seat]
 219  if_eq     has_spare, 0, -> 239
 220  set       t1, 0
 221  set       t2, -4611686018427387904
 222  set       t3, t0
 223  if_eq     t3, 0, -> 236
 224  first     t4, t3
 225  single    t5, t4
 226  clear     t3, t3, t5
 227  clear     t6, t0, t5
 228  deadwood  t6, t6, 0, table 0
 229  mul       t7, t6, -1
 230  if_lt     t7, t2, -> 235
 231  if_eq     t7, t2, -> 234
 232  set       t2, t7
 233  set       t1, 0
 234  or        t1, t1, t5
 235  jump      -> 223
 236  first     t3, t1
 237  single    t4, t3
 238  clear     t0, t0, t4
 239  count     t1, t0, -1
 240  deadwood  t2, t0, 0, table 0
 241  mul       t3, t2, -1
 242  feature   t3
 243  load      t3, score[seat]
 244  total     t4, score
 245  feature   t3
 246  feature   t4
 247  min       t3, t1, 1
 248  feature   t1
 249  feature   t3
 250  tally     t0, 0x1000100010001
 251  tally     t0, 0x2000200020002
 252  tally     t0, 0x4000400040004
 253  tally     t0, 0x8000800080008
 254  tally     t0, 0x10001000100010
 255  tally     t0, 0x20002000200020
 256  tally     t0, 0x40004000400040
 257  tally     t0, 0x80008000800080
 258  tally     t0, 0x100010001000100
 259  tally     t0, 0x200020002000200
 260  tally     t0, 0x400040004000400
 261  tally     t0, 0x800080008000800
 262  tally     t0, 0x1000100010001000
 263  tally     t0, 0x1fff
 264  tally     t0, 0x1fff0000
 265  tally     t0, 0x1fff00000000
 266  tally     t0, 0x1fff000000000000
 267  spread    t3, t0, table 1
 268  count     t3, t3, -1
 269  set       t4, 0
 270  set       t5, 15
 271  if_eq     t5, 0, -> 284
 272  first     t6, t5
 273  single    t7, t6
 274  clear     t5, t5, t7
 275  lookup    t8, t6, table 2
 276  and       t9, t0, t8
 277  count     t8, t9, -1
 278  lookup    t9, t6, table 2
 279  and       t10, t0, t9
 280  count     t9, t10, -1
 281  mul       t8, t8, t9
 282  add       t4, t4, t8
 283  jump      -> 271
 284  feature   t3
 285  feature   t4
 286  having    t3, t0, 2, table 3
 287  having    t4, t0, 3, table 3
 288  spread    t5, t0, table 4
 289  count     t6, t3, -1
 290  feature   t6
 291  count     t7, t4, -1
 292  feature   t7
 293  count     t8, t5, -1
 294  feature   t8
 295  shl       t3, t0, 1
 296  and       t4, t3, 0xffe0ffe0ffe0ffe
 297  shr       t5, t0, 12
 298  and       t6, t5, 0x1000100010001
 299  or        t7, t4, t6
 300  and       t8, t0, t7
 301  shl       t9, t0, 2
 302  and       t10, t9, 0xffc0ffc0ffc0ffc
 303  shr       t11, t0, 11
 304  and       t12, t11, 0x2000200020002
 305  or        t13, t10, t12
 306  and       t14, t0, t13
 307  count     t15, t8, -1
 308  feature   t15
 309  count     t16, t14, -1
 310  feature   t16
 311  feature   t2
 312  set       t3, 0
 313  single    t4, seat
 314  if_ne     knocker, t4, -> 316
 315  set       t3, 1
 316  set       t4, 0
 317  single    t5, seat
 318  if_ne     knocker, t5, -> 320
 319  set       t4, 1
 320  count     t5, stock, -1
 321  mul       t4, t4, t5
 322  set       t5, 0
 323  single    t6, seat
 324  if_ne     knocker, t6, -> 326
 325  set       t5, 1
 326  mul       t5, t5, t2
 327  feature   t3
 328  feature   t4
 329  feature   t5
 330  horizon
 331  jump      -> 218
