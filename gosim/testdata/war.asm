; bytecode 3: 2 players, 52 cards, 39 registers, 10 tables
   0  new_deal  stock
   1  next      seat, dealer, 3, 0
   2  horizon
   3  set       t0, 3
   4  deal      stock, hand, 26, dealer, t0
   5  set       seat, dealer
   6  dealt     0
   7  set       phase, 0
   8  next      seat, dealer, 3, 0
   9  holders   t0, hand, -1
  10  count     t0, t0, -1
  11  if_ge     t0, 2, -> 13
  12  jump      -> 116
  13  set       t0, seat
  14  set       t1, 3
  15  set       t2, t1
  16  set       t3, seat
  17  if_eq     t2, 0, -> 34
  18  set       t4, seat
  19  single    t5, t4
  20  if_any    t2, t5, -> 22
  21  next      t4, t4, t2, 0
  22  set       seat, t4
  23  set       t5, 0
  24  load      t6, hand[seat]
  25  if_eq     t6, 0, -> 27
  26  set       t5, 1
  27  choose    "flip", t5, -> 29
  28  jump      -> 32
  29  horizon
  30  take      hand[seat], played[seat], 1
  31  set       t5, pick
  32  each      t2, t4, 0, -> 22
  33  set       seat, t3
  34  union     t2, played
  35  best      t3, t2, table 0
  36  lookup    t4, t3, table 1
  37  union     t5, played
  38  and       t6, t5, t4
  39  holders   t2, played, t6
  40  if_unseen -> 44
  41  count     t3, t2, -1
  42  if_lt     t3, 2, -> 44
  43  note      0, seat, 0
  44  union     t3, played
  45  gather    played, spoils
  46  single    t3, t0
  47  if_none   t3, t2, -> 50
  48  single    t3, t0
  49  jump      -> 52
  50  next      t4, t0, t2, 0
  51  single    t3, t4
  52  next      seat, seat, t3, 0
  53  count     t3, t2, -1
  54  if_ge     t3, 2, -> 56
  55  jump      -> 104
  56  set       t3, 0
  57  set       t4, t2
  58  if_eq     t4, 0, -> 67
  59  first     t5, t4
  60  single    t6, t5
  61  clear     t4, t4, t6
  62  load      t7, hand[t5]
  63  count     t7, t7, -1
  64  if_lt     t7, 4, -> 58
  65  or        t3, t3, t6
  66  jump      -> 58
  67  set       t1, t3
  68  clear     t3, t2, t1
  69  set       t4, seat
  70  if_eq     t3, 0, -> 80
  71  set       t5, seat
  72  single    t6, t5
  73  if_any    t3, t6, -> 75
  74  next      t5, t5, t3, 0
  75  set       seat, t5
  76  load      t6, hand[seat]
  77  move      hand[seat], spoils, t6
  78  each      t3, t5, 0, -> 75
  79  set       seat, t4
  80  if_eq     t1, 0, -> 88
  81  single    t3, t0
  82  if_none   t3, t1, -> 85
  83  single    t3, t0
  84  jump      -> 87
  85  next      t4, t0, t1, 0
  86  single    t3, t4
  87  next      seat, seat, t3, 0
  88  count     t3, t1, -1
  89  if_ge     t3, 2, -> 91
  90  jump      -> 104
  91  set       t3, t1
  92  set       t4, seat
  93  if_eq     t3, 0, -> 103
  94  set       t5, seat
  95  single    t6, t5
  96  if_any    t3, t6, -> 98
  97  next      t5, t5, t3, 0
  98  set       seat, t5
  99  horizon
 100  take      hand[seat], spoils, 3
 101  each      t3, t5, 0, -> 98
 102  set       seat, t4
 103  jump      -> 15
 104  if_eq     spoils, 0, -> 115
 105  show      spoils, -1
 106  set       t2, spoils
 107  shuffle   spoils
 108  count     t3, t2, -1
 109  horizon
 110  tuck      spoils, hand[seat], t3
 111  bump      tricks[seat], 1
 112  if_unseen -> 115
 113  single    t3, seat
 114  note      1, seat, t3
 115  jump      -> 9
 116  add       deals_done, deals_done, 1
 117  next      seat, dealer, 3, 0
 118  holders   t0, hand, -1
 119  count     t0, t0, -1
 120  if_ne     t0, 1, -> 128
 121  holders   t0, hand, -1
 122  next      t1, dealer, t0, 0
 123  single    t2, t1
 124  and       t3, t2, t0
 125  first     t4, t3
 126  if_eq     t3, 0, -> 128
 127  bump      score[t4], 1
 128  if_lt     deals_done, 1, -> 140
 129  leaders   t0, score, 3
 130  next      t1, dealer, t0, 0
 131  single    t2, t1
 132  and       t3, t2, t0
 133  clear     t4, t0, t3
 134  if_ne     t4, 0, -> 136
 135  end_game  win, t0
 136  max       t1, score, score[1]
 137  if_ne     t1, 0, -> 139
 138  end_game  capped, 0
 139  end_game  draw, t0
 140  next      t0, dealer, 3, 0
 141  single    t1, t0
 142  next      dealer, dealer, t1, 0
 143  end_deal
 144  jump      -> 0
; features
 145  load      t0, hand[seat]
 146  count     t1, t0, -1
 147  set       t0, 0
 148  sum       t2, t0, table 2
 149  set       t3, 0
 150  union     t4, played
 151  best      t5, t4, table 0
 152  lookup    t6, t5, table 1
 153  union     t7, played
 154  and       t8, t7, t6
 155  load      t9, played[seat]
 156  if_none   t9, t8, -> 205
 157  load      t4, played[seat]
 158  first     t5, t4
 159  single    t4, t5
 160  set       t5, 0x1fff1fff1fff1fff
 161  clear     t6, t5, t0
 162  union     t7, played
 163  clear     t5, t6, t7
 164  spread    t6, t4, table 3
 165  and       t6, t6, 0x1fff1fff1fff1fff
 166  and       t7, t5, t6
 167  count     t7, t7, -1
 168  mul       t7, t7, 100
 169  count     t8, t5, -1
 170  div       t7, t7, t8
 171  and       t8, t5, t6
 172  count     t8, t8, -1
 173  mul       t8, t8, 100
 174  count     t9, t5, -1
 175  div       t8, t8, t9
 176  sub       t9, t7, t8
 177  count     t10, t5, -1
 178  single    t11, t10
 179  first     t12, t11
 180  lookup    t10, t12, table 4
 181  mul       t9, t9, t10
 182  div       t9, t9, 100
 183  add       t9, t9, t8
 184  set       t10, 100
 185  sub       t9, t10, t9
 186  set       t3, 100
 187  union     t10, played
 188  count     t10, t10, -1
 189  set       t11, 2
 190  sub       t10, t11, t10
 191  max       t11, t10, 0
 192  min       t12, t11, 63
 193  set       t13, 1
 194  shl       t14, t13, t12
 195  sub       t15, t14, 1
 196  set       t16, t15
 197  set       t17, t16
 198  if_eq     t17, 0, -> 205
 199  first     t18, t17
 200  single    t19, t18
 201  clear     t17, t17, t19
 202  mul       t20, t3, t9
 203  div       t3, t20, 100
 204  jump      -> 198
 205  feature   0
 206  min       t4, t1, 1
 207  feature   t1
 208  feature   t4
 209  tally     t0, 0x1000100010001
 210  tally     t0, 0x2000200020002
 211  tally     t0, 0x4000400040004
 212  tally     t0, 0x8000800080008
 213  tally     t0, 0x10001000100010
 214  tally     t0, 0x20002000200020
 215  tally     t0, 0x40004000400040
 216  tally     t0, 0x80008000800080
 217  tally     t0, 0x100010001000100
 218  tally     t0, 0x200020002000200
 219  tally     t0, 0x400040004000400
 220  tally     t0, 0x800080008000800
 221  tally     t0, 0x1000100010001000
 222  tally     t0, 0x1fff
 223  tally     t0, 0x1fff0000
 224  tally     t0, 0x1fff00000000
 225  tally     t0, 0x1fff000000000000
 226  spread    t4, t0, table 5
 227  count     t4, t4, -1
 228  feature   t4
 229  set       t4, 0
 230  set       t5, 15
 231  if_eq     t5, 0, -> 244
 232  first     t6, t5
 233  single    t7, t6
 234  clear     t5, t5, t7
 235  lookup    t8, t6, table 6
 236  and       t9, t0, t8
 237  count     t8, t9, -1
 238  lookup    t9, t6, table 6
 239  and       t10, t0, t9
 240  count     t9, t10, -1
 241  mul       t8, t8, t9
 242  add       t4, t4, t8
 243  jump      -> 231
 244  feature   t4
 245  load      t4, tricks[seat]
 246  feature   t4
 247  total     t4, tricks
 248  feature   t4
 249  feature   t3
 250  feature   t2
 251  load      t0, hand[seat]
 252  single    t1, arg
 253  lookup    t2, arg, table 7
 254  lookup    t3, arg, table 8
 255  lookup    t4, arg, table 1
 256  lookup    t5, seat, table 9
 257  load      t6, hand[t5]
 258  count     t7, t6, -1
 259  union     t5, hand
 260  load      t6, hand[seat]
 261  clear     t7, t5, t6
 262  count     t8, t6, -1
 263  feature   t8
 264  count     t9, t7, -1
 265  feature   t9
 266  union     t5, played
 267  load      t6, played[seat]
 268  clear     t7, t5, t6
 269  count     t8, t6, -1
 270  feature   t8
 271  count     t9, t7, -1
 272  feature   t9
 273  sum       t10, t6, table 0
 274  feature   t10
 275  sum       t11, t7, table 0
 276  feature   t11
 277  count     t5, spoils, -1
 278  feature   t5
 279  load      t5, score[seat]
 280  feature   t5
 281  total     t6, score
 282  sub       t7, t6, t5
 283  feature   t7
 284  load      t5, tricks[seat]
 285  feature   t5
 286  count     t6, t5, -1
 287  min       t7, t6, 1
 288  feature   t7
 289  total     t8, tricks
 290  sub       t9, t8, t5
 291  feature   t9
 292  single    t5, dealer
 293  single    t6, seat
 294  count     t7, t5, t6
 295  feature   t7
 296  feature   deals_done
 297  feature   phase
 298  horizon
 299  jump      -> 145
