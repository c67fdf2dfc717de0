; bytecode 3: 4 players, 52 cards, 45 registers, 13 tables
   0  new_deal  stock
   1  next      seat, dealer, 15, 0
   2  horizon
   3  set       t0, 15
   4  deal      stock, hand, 13, dealer, t0
   5  set       seat, dealer
   6  dealt     0
   7  set       phase, 0
   8  next      seat, dealer, 15, 0
   9  set       idle, 0
  10  holders   t0, hand, -1
  11  if_ne     t0, 15, -> 13
  12  if_lt     idle, 4, -> 14
  13  jump      -> 77
  14  add       idle, idle, 1
  15  if_unseen -> 31
  16  shl       t0, rows, 1
  17  and       t1, t0, 0xffe0ffe0ffe0ffe
  18  shr       t2, rows, 12
  19  and       t3, t2, 0x1000100010001
  20  or        t4, t1, t3
  21  shl       t5, rows, 12
  22  and       t6, t5, 0x1000100010001000
  23  shr       t7, rows, 1
  24  and       t8, t7, 0x7ff07ff07ff07ff
  25  or        t9, t6, t8
  26  or        t10, t4, t9
  27  or        t11, t10, 0x20002000200020
  28  set       t12, 0x1fff1fff1fff1fff
  29  clear     t13, t12, t11
  30  note      0, seat, t13
  31  shl       t0, rows, 1
  32  and       t1, t0, 0xffe0ffe0ffe0ffe
  33  shr       t2, rows, 12
  34  and       t3, t2, 0x1000100010001
  35  or        t4, t1, t3
  36  shl       t5, rows, 12
  37  and       t6, t5, 0x1000100010001000
  38  shr       t7, rows, 1
  39  and       t8, t7, 0x7ff07ff07ff07ff
  40  or        t9, t6, t8
  41  or        t10, t4, t9
  42  or        t11, t10, 0x20002000200020
  43  load      t12, hand[seat]
  44  and       t13, t12, t11
  45  choose    "play", t13, -> 70
  46  if_unseen -> 48
  47  show      hand[seat], t11, silent
  48  load      t0, hand[seat]
  49  if_eq     t0, 0, -> 69
  50  set       t0, 1
  51  choose    "pass", t0, -> 53
  52  jump      -> 53
  53  if_unseen -> 69
  54  shl       t0, rows, 1
  55  and       t1, t0, 0xffe0ffe0ffe0ffe
  56  shr       t2, rows, 12
  57  and       t3, t2, 0x1000100010001
  58  or        t4, t1, t3
  59  shl       t5, rows, 12
  60  and       t6, t5, 0x1000100010001000
  61  shr       t7, rows, 1
  62  and       t8, t7, 0x7ff07ff07ff07ff
  63  or        t9, t6, t8
  64  or        t10, t4, t9
  65  or        t11, t10, 0x20002000200020
  66  load      t12, hand[seat]
  67  and       t13, t12, t11
  68  show      hand[seat], t11
  69  jump      -> 75
  70  if_unseen -> 72
  71  show      hand[seat], pick, silent
  72  set       t0, pick
  73  set       idle, 0
  74  move      hand[seat], rows, t0
  75  next      seat, seat, 15, 0
  76  jump      -> 10
  77  add       deals_done, deals_done, 1
  78  next      seat, dealer, 15, 0
  79  set       t0, 15
  80  next      t1, dealer, t0, 0
  81  single    t2, t1
  82  holders   t3, hand, -1
  83  set       t4, 15
  84  clear     t5, t4, t3
  85  if_none   t2, t5, -> 87
  86  bump      score[t1], 1
  87  each      t0, t1, 0, -> 81
  88  if_lt     deals_done, 1, -> 102
  89  leaders   t0, score, 15
  90  next      t1, dealer, t0, 0
  91  single    t2, t1
  92  and       t3, t2, t0
  93  clear     t4, t0, t3
  94  if_ne     t4, 0, -> 96
  95  end_game  win, t0
  96  max       t1, score, score[1]
  97  max       t2, t1, score[2]
  98  max       t1, t2, score[3]
  99  if_ne     t1, 0, -> 101
 100  end_game  capped, 0
 101  end_game  draw, t0
 102  next      t0, dealer, 15, 0
 103  single    t1, t0
 104  next      dealer, dealer, t1, 0
 105  end_deal
 106  jump      -> 0
; features
 107  load      t0, hand[seat]
 108  count     t1, t0, -1
 109  sub       t2, 0, t1
 110  feature   t2
 111  min       t2, t1, 1
 112  feature   t1
 113  feature   t2
 114  tally     t0, 0x1000100010001
 115  tally     t0, 0x2000200020002
 116  tally     t0, 0x4000400040004
 117  tally     t0, 0x8000800080008
 118  tally     t0, 0x10001000100010
 119  tally     t0, 0x20002000200020
 120  tally     t0, 0x40004000400040
 121  tally     t0, 0x80008000800080
 122  tally     t0, 0x100010001000100
 123  tally     t0, 0x200020002000200
 124  tally     t0, 0x400040004000400
 125  tally     t0, 0x800080008000800
 126  tally     t0, 0x1000100010001000
 127  tally     t0, 0x1fff
 128  tally     t0, 0x1fff0000
 129  tally     t0, 0x1fff00000000
 130  tally     t0, 0x1fff000000000000
 131  spread    t2, t0, table 0
 132  count     t2, t2, -1
 133  feature   t2
 134  set       t2, 0
 135  set       t3, 15
 136  if_eq     t3, 0, -> 149
 137  first     t4, t3
 138  single    t5, t4
 139  clear     t3, t3, t5
 140  lookup    t6, t4, table 1
 141  and       t7, t0, t6
 142  count     t6, t7, -1
 143  lookup    t7, t4, table 1
 144  and       t8, t0, t7
 145  count     t7, t8, -1
 146  mul       t6, t6, t7
 147  add       t2, t2, t6
 148  jump      -> 136
 149  feature   t2
 150  spread    t2, t0, table 2
 151  clear     t3, t2, t0
 152  clear     t4, t3, rows
 153  count     t5, t4, -1
 154  feature   t5
 155  spread    t2, t0, table 3
 156  clear     t3, t2, t0
 157  clear     t4, t3, rows
 158  count     t5, t4, -1
 159  feature   t5
 160  shl       t2, rows, 1
 161  and       t3, t2, 0xffe0ffe0ffe0ffe
 162  shr       t4, rows, 12
 163  and       t5, t4, 0x1000100010001
 164  or        t6, t3, t5
 165  shl       t7, rows, 12
 166  and       t8, t7, 0x1000100010001000
 167  shr       t9, rows, 1
 168  and       t10, t9, 0x7ff07ff07ff07ff
 169  or        t11, t8, t10
 170  or        t12, t6, t11
 171  or        t13, t12, 0x20002000200020
 172  and       t14, t0, t13
 173  count     t15, t14, -1
 174  feature   t15
 175  shl       t2, rows, 1
 176  and       t3, t2, 0xffe0ffe0ffe0ffe
 177  shr       t4, rows, 12
 178  and       t5, t4, 0x1000100010001
 179  or        t6, t3, t5
 180  shl       t7, rows, 12
 181  and       t8, t7, 0x1000100010001000
 182  shr       t9, rows, 1
 183  and       t10, t9, 0x7ff07ff07ff07ff
 184  or        t11, t8, t10
 185  or        t12, t6, t11
 186  or        t13, t12, 0x20002000200020
 187  clear     t14, t13, t0
 188  and       t15, t14, 0x1fff1fff1fff1fff
 189  count     t16, t15, -1
 190  feature   t16
 191  load      t0, hand[seat]
 192  single    t1, arg
 193  lookup    t2, pick, table 4
 194  and       t3, t1, t2
 195  lookup    t4, arg, table 5
 196  lookup    t5, pick, table 4
 197  and       t6, t4, t5
 198  lookup    t7, arg, table 6
 199  and       t8, t7, t6
 200  lookup    t9, arg, table 7
 201  lookup    t10, pick, table 4
 202  and       t11, t9, t10
 203  lookup    t12, seat, table 8
 204  load      t13, hand[t12]
 205  count     t14, t13, -1
 206  lookup    t15, seat, table 9
 207  load      t16, hand[t15]
 208  count     t17, t16, -1
 209  lookup    t18, seat, table 10
 210  load      t19, hand[t18]
 211  count     t20, t19, -1
 212  feature   t14
 213  min       t21, t14, t17
 214  min       t22, t21, t20
 215  feature   t22
 216  having    t14, t0, 2, table 7
 217  count     t15, t14, -1
 218  feature   t15
 219  having    t16, t0, 3, table 7
 220  count     t17, t16, -1
 221  feature   t17
 222  spread    t18, t0, table 11
 223  count     t19, t0, t18
 224  feature   t19
 225  best      t20, t0, table 12
 226  lookup    t21, t20, table 12
 227  feature   t21
 228  set       t22, 0
 229  count     t23, t0, 0x1fff
 230  max       t22, t22, t23
 231  count     t24, t0, 0x1fff0000
 232  max       t22, t22, t24
 233  count     t25, t0, 0x1fff00000000
 234  max       t22, t22, t25
 235  count     t26, t0, 0x1fff000000000000
 236  max       t22, t22, t26
 237  feature   t22
 238  set       t12, 0x1fff1fff1fff1fff
 239  clear     t12, t12, rows
 240  clear     t12, t12, t0
 241  sum       t13, t3, table 12
 242  feature   t13
 243  count     t14, t12, t8
 244  feature   t14
 245  count     t15, t12, t8
 246  min       t16, t15, 1
 247  feature   t16
 248  count     t17, t12, t6
 249  feature   t17
 250  count     t18, t0, t6
 251  feature   t18
 252  count     t19, t0, t8
 253  feature   t19
 254  count     t20, t0, t11
 255  feature   t20
 256  union     t12, hand
 257  load      t13, hand[seat]
 258  clear     t14, t12, t13
 259  count     t15, t13, -1
 260  feature   t15
 261  count     t16, t14, -1
 262  feature   t16
 263  sum       t17, t13, table 12
 264  feature   t17
 265  count     t12, rows, -1
 266  feature   t12
 267  sum       t13, rows, table 12
 268  feature   t13
 269  count     t14, rows, t6
 270  min       t15, t14, 1
 271  count     t16, rows, t8
 272  min       t17, t16, 1
 273  sub       t18, t15, t17
 274  feature   t18
 275  count     t19, rows, t6
 276  feature   t19
 277  count     t20, rows, t11
 278  feature   t20
 279  load      t12, score[seat]
 280  feature   t12
 281  total     t13, score
 282  sub       t14, t13, t12
 283  feature   t14
 284  single    t12, dealer
 285  single    t13, seat
 286  count     t14, t12, t13
 287  feature   t14
 288  feature   deals_done
 289  feature   phase
 290  feature   idle
 291  horizon
 292  jump      -> 107
