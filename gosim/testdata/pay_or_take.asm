; bytecode 3: 4 players, 26 cards, 48 registers, 10 tables
   0  new_deal  stock
   1  set       tokens, 5
   2  set       tokens[1], 5
   3  set       tokens[2], 5
   4  set       tokens[3], 5
   5  next      seat, dealer, 15, 0
   6  horizon
   7  take      stock, out_of_play, 5
   8  set       seat, dealer
   9  dealt     0
  10  set       phase, 0
  11  next      seat, dealer, 15, 0
  12  single    t0, seat
  13  if_any    t0, 15, -> 15
  14  next      seat, seat, 15, 0
  15  set       t0, 0
  16  if_ge     t0, 4, -> 75
  17  set       t1, 0
  18  count     t2, stock, -1
  19  min       t3, t2, 1
  20  set       t4, 1
  21  sub       t2, t4, t3
  22  if_eq     t2, 0, -> 29
  23  count     t2, offer, -1
  24  min       t3, t2, 1
  25  set       t4, 1
  26  sub       t2, t4, t3
  27  if_eq     t2, 0, -> 29
  28  set       t1, 1
  29  if_eq     t1, 0, -> 31
  30  jump      -> 75
  31  add       t0, t0, 1
  32  count     t1, offer, -1
  33  set       t2, 1
  34  sub       t3, t2, t1
  35  if_lt     t3, 1, -> 38
  36  horizon
  37  take      stock, offer, t3
  38  set       t1, 0
  39  load      t2, tokens[seat]
  40  if_lt     t2, 1, -> 42
  41  set       t1, 1
  42  set       t2, 1
  43  offer     "pay", t1, -> 46
  44  choose    "take", t2, -> 55
  45  jump      -> 68
  46  set       t0, 0
  47  load      t1, tokens[seat]
  48  min       t2, t1, 1
  49  max       t3, t2, 0
  50  set       t4, t3
  51  mul       t5, t4, -1
  52  bump      tokens[seat], t5
  53  add       pot, pot, t4
  54  jump      -> 68
  55  set       t0, 0
  56  set       t1, offer
  57  move      offer, taken[seat], t1
  58  if_unseen -> 61
  59  if_eq     pot, 0, -> 61
  60  note      0, seat, pot
  61  min       t1, pot, pot
  62  max       t2, t1, 0
  63  set       t3, t2
  64  mul       t4, t3, -1
  65  add       pot, pot, t4
  66  bump      tokens[seat], t3
  67  set       goes_again, 1
  68  if_eq     goes_again, 0, -> 72
  69  single    t1, seat
  70  if_none   t1, 15, -> 72
  71  jump      -> 73
  72  next      seat, seat, 15, 0
  73  set       goes_again, 0
  74  jump      -> 16
  75  next      seat, dealer, 15, 0
  76  horizon
  77  horizon
  78  set       t0, 15
  79  set       t1, seat
  80  next      t2, dealer, t0, 0
  81  set       seat, t2
  82  set       t3, 0
  83  load      t4, taken[seat]
  84  set       t5, t4
  85  if_eq     t5, 0, -> 98
  86  first     t6, t5
  87  single    t7, t6
  88  clear     t5, t5, t7
  89  shl       t8, t7, 12
  90  and       t9, t8, 0x1000100000000000
  91  shr       t10, t7, 1
  92  and       t11, t10, 0x7ff07ff00000000
  93  or        t12, t9, t11
  94  load      t13, taken[seat]
  95  if_any    t12, t13, -> 85
  96  or        t3, t3, t7
  97  jump      -> 85
  98  sum       t3, t3, table 0
  99  load      t4, tokens[seat]
 100  mul       t4, t4, -1
 101  add       t5, t3, t4
 102  set       t6, seat
 103  set       t7, t5
 104  if_unseen -> 109
 105  if_eq     t7, 0, -> 109
 106  single    t8, t6
 107  note      1, seat, t8
 108  note      1, seat, t7
 109  bump      score[t6], t7
 110  if_unseen -> 115
 111  add       t5, t3, t4
 112  if_eq     t5, 0, -> 115
 113  note      2, seat, t3
 114  note      2, seat, t4
 115  each      t0, t2, 0, -> 81
 116  set       seat, t1
 117  add       deals_done, deals_done, 1
 118  next      seat, dealer, 15, 0
 119  if_lt     deals_done, 3, -> 132
 120  mul       t0, score, -1
 121  mul       t1, score[1], -1
 122  mul       t2, score[2], -1
 123  mul       t3, score[3], -1
 124  leaders   t0, t0, 15
 125  next      t1, dealer, t0, 0
 126  single    t2, t1
 127  and       t3, t2, t0
 128  clear     t4, t0, t3
 129  if_ne     t4, 0, -> 131
 130  end_game  win, t0
 131  end_game  draw, t0
 132  next      t0, dealer, 15, 0
 133  single    t1, t0
 134  next      dealer, dealer, t1, 0
 135  end_deal
 136  jump      -> 0
; features
 137  load      t0, hand[seat]
 138  count     t1, t0, -1
 139  set       t2, 0
 140  load      t3, taken[seat]
 141  set       t4, t3
 142  if_eq     t4, 0, -> 155
 143  first     t5, t4
 144  single    t6, t5
 145  clear     t4, t4, t6
 146  shl       t7, t6, 12
 147  and       t8, t7, 0x1000100000000000
 148  shr       t9, t6, 1
 149  and       t10, t9, 0x7ff07ff00000000
 150  or        t11, t8, t10
 151  load      t12, taken[seat]
 152  if_any    t11, t12, -> 142
 153  or        t2, t2, t6
 154  jump      -> 142
 155  sum       t2, t2, table 0
 156  load      t3, tokens[seat]
 157  sub       t2, t2, t3
 158  mul       t2, t2, -1
 159  feature   t2
 160  min       t2, t1, 1
 161  feature   t1
 162  feature   t2
 163  tally     t0, 0x1000100010001
 164  tally     t0, 0x2000200020002
 165  tally     t0, 0x4000400040004
 166  tally     t0, 0x8000800080008
 167  tally     t0, 0x10001000100010
 168  tally     t0, 0x20002000200020
 169  tally     t0, 0x40004000400040
 170  tally     t0, 0x80008000800080
 171  tally     t0, 0x100010001000100
 172  tally     t0, 0x200020002000200
 173  tally     t0, 0x400040004000400
 174  tally     t0, 0x800080008000800
 175  tally     t0, 0x1000100010001000
 176  tally     t0, 0x1fff00000000
 177  tally     t0, 0x1fff000000000000
 178  spread    t2, t0, table 1
 179  count     t2, t2, -1
 180  feature   t2
 181  set       t2, 0
 182  set       t3, 12
 183  if_eq     t3, 0, -> 196
 184  first     t4, t3
 185  single    t5, t4
 186  clear     t3, t3, t5
 187  lookup    t6, t4, table 2
 188  and       t7, t0, t6
 189  count     t6, t7, -1
 190  lookup    t7, t4, table 2
 191  and       t8, t0, t7
 192  count     t7, t8, -1
 193  mul       t6, t6, t7
 194  add       t2, t2, t6
 195  jump      -> 183
 196  feature   t2
 197  set       t2, 0
 198  load      t3, taken[seat]
 199  set       t4, t3
 200  if_eq     t4, 0, -> 213
 201  first     t5, t4
 202  single    t6, t5
 203  clear     t4, t4, t6
 204  shl       t7, t6, 12
 205  and       t8, t7, 0x1000100000000000
 206  shr       t9, t6, 1
 207  and       t10, t9, 0x7ff07ff00000000
 208  or        t11, t8, t10
 209  load      t12, taken[seat]
 210  if_any    t11, t12, -> 200
 211  or        t2, t2, t6
 212  jump      -> 200
 213  count     t3, t2, -1
 214  feature   t3
 215  load      t0, hand[seat]
 216  single    t1, arg
 217  lookup    t2, arg, table 3
 218  lookup    t3, arg, table 4
 219  lookup    t4, arg, table 5
 220  lookup    t5, seat, table 6
 221  load      t6, hand[t5]
 222  count     t7, t6, -1
 223  lookup    t8, seat, table 7
 224  load      t9, hand[t8]
 225  count     t10, t9, -1
 226  lookup    t11, seat, table 8
 227  load      t12, hand[t11]
 228  count     t13, t12, -1
 229  feature   t7
 230  min       t14, t7, t10
 231  min       t15, t14, t13
 232  feature   t15
 233  having    t7, t0, 2, table 5
 234  count     t8, t7, -1
 235  feature   t8
 236  having    t9, t0, 3, table 5
 237  count     t10, t9, -1
 238  feature   t10
 239  spread    t11, t0, table 9
 240  count     t12, t0, t11
 241  feature   t12
 242  best      t13, t0, table 0
 243  lookup    t14, t13, table 0
 244  feature   t14
 245  set       t15, 0
 246  count     t16, t0, 0x1fff
 247  max       t15, t15, t16
 248  count     t17, t0, 0x1fff0000
 249  max       t15, t15, t17
 250  count     t18, t0, 0x1fff00000000
 251  max       t15, t15, t18
 252  count     t19, t0, 0x1fff000000000000
 253  max       t15, t15, t19
 254  feature   t15
 255  union     t5, hand
 256  load      t6, hand[seat]
 257  clear     t7, t5, t6
 258  count     t8, t6, -1
 259  feature   t8
 260  count     t9, t7, -1
 261  feature   t9
 262  sum       t10, t6, table 0
 263  feature   t10
 264  count     t5, stock, -1
 265  feature   t5
 266  count     t5, offer, -1
 267  feature   t5
 268  sum       t6, offer, table 0
 269  feature   t6
 270  union     t5, taken
 271  load      t6, taken[seat]
 272  clear     t7, t5, t6
 273  count     t8, t6, -1
 274  feature   t8
 275  count     t9, t7, -1
 276  feature   t9
 277  sum       t10, t6, table 0
 278  feature   t10
 279  sum       t11, t7, table 0
 280  feature   t11
 281  load      t5, score[seat]
 282  feature   t5
 283  total     t6, score
 284  sub       t7, t6, t5
 285  feature   t7
 286  feature   goes_again
 287  single    t5, dealer
 288  single    t6, seat
 289  count     t7, t5, t6
 290  feature   t7
 291  feature   deals_done
 292  feature   phase
 293  load      t5, tokens[seat]
 294  feature   t5
 295  count     t6, t5, -1
 296  min       t7, t6, 1
 297  feature   t7
 298  total     t8, tokens
 299  sub       t9, t8, t5
 300  feature   t9
 301  feature   pot
 302  horizon
 303  jump      -> 137
