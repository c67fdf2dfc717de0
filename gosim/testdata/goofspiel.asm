; bytecode 2: 2 players, 39 cards, 46 registers, 7 tables
   0  new_deal  stock
   1  next      seat, dealer, 3, 0
   2  and       t0, stock, 0x1fff
   3  set       t1, t0
   4  move      stock, shown, t1
   5  move      shown, hand, t1
   6  and       t0, stock, 0x1fff000000000000
   7  set       t1, t0
   8  move      stock, shown, t1
   9  move      shown, hand[1], t1
  10  horizon
  11  take      stock, table, 1
  12  set       seat, dealer
  13  dealt     0
  14  set       phase, 0
  15  next      seat, dealer, 3, 0
  16  union     t0, hand
  17  if_ne     t0, 0, -> 19
  18  jump      -> 146
  19  set       t0, seat
  20  set       t1, 3
  21  set       t2, t1
  22  set       t3, seat
  23  if_eq     t2, 0, -> 36
  24  set       t4, seat
  25  single    t5, t4
  26  if_any    t2, t5, -> 28
  27  next      t4, t4, t2, 0
  28  set       seat, t4
  29  load      t5, hand[seat]
  30  choose    "play" (untold), t5, secret, -> 32
  31  jump      -> 34
  32  set       t5, pick
  33  move      hand[seat], chosen[seat], t5
  34  each      t2, t4, 0, -> 28
  35  set       seat, t3
  36  horizon
  37  set       t2, t1
  38  set       t3, seat
  39  if_eq     t2, 0, -> 53
  40  set       t4, seat
  41  single    t5, t4
  42  if_any    t2, t5, -> 44
  43  next      t4, t4, t2, 0
  44  set       seat, t4
  45  load      t5, chosen[seat]
  46  if_eq     t5, 0, -> 51
  47  load      t5, chosen[seat]
  48  move      chosen[seat], played[seat], t5
  49  first     t6, t5
  50  single    t5, t6
  51  each      t2, t4, 0, -> 44
  52  set       seat, t3
  53  union     t2, played
  54  best      t3, t2, table 0
  55  lookup    t4, t3, table 1
  56  union     t5, played
  57  and       t6, t5, t4
  58  holders   t2, played, t6
  59  count     t3, t2, -1
  60  if_lt     t3, 2, -> 68
  61  if_unseen -> 63
  62  note      0, seat, 0
  63  union     t3, played
  64  gather    played, out_of_play
  65  set       t3, table
  66  move      table, out_of_play, t3
  67  set       t2, 0
  68  union     t3, played
  69  gather    played, spoils
  70  single    t3, t0
  71  if_none   t3, t2, -> 74
  72  single    t3, t0
  73  jump      -> 76
  74  next      t4, t0, t2, 0
  75  single    t3, t4
  76  next      seat, seat, t3, 0
  77  count     t3, t2, -1
  78  if_ge     t3, 2, -> 80
  79  jump      -> 116
  80  set       t3, 0
  81  set       t4, t2
  82  if_eq     t4, 0, -> 91
  83  first     t5, t4
  84  single    t6, t5
  85  clear     t4, t4, t6
  86  load      t7, hand[t5]
  87  count     t7, t7, -1
  88  if_lt     t7, 1, -> 82
  89  or        t3, t3, t6
  90  jump      -> 82
  91  set       t1, t3
  92  clear     t3, t2, t1
  93  set       t4, seat
  94  if_eq     t3, 0, -> 104
  95  set       t5, seat
  96  single    t6, t5
  97  if_any    t3, t6, -> 99
  98  next      t5, t5, t3, 0
  99  set       seat, t5
 100  load      t6, hand[seat]
 101  move      hand[seat], spoils, t6
 102  each      t3, t5, 0, -> 99
 103  set       seat, t4
 104  if_eq     t1, 0, -> 112
 105  single    t3, t0
 106  if_none   t3, t1, -> 109
 107  single    t3, t0
 108  jump      -> 111
 109  next      t4, t0, t1, 0
 110  single    t3, t4
 111  next      seat, seat, t3, 0
 112  count     t3, t1, -1
 113  if_ge     t3, 2, -> 115
 114  jump      -> 116
 115  jump      -> 21
 116  if_eq     spoils, 0, -> 139
 117  show      spoils, -1
 118  set       t2, spoils
 119  set       t3, spoils
 120  move      spoils, won[seat], t3
 121  set       t3, table
 122  move      table, won[seat], t3
 123  or        t2, t2, t3
 124  bump      tricks[seat], 1
 125  if_unseen -> 128
 126  single    t3, seat
 127  note      1, seat, t3
 128  set       t3, t2
 129  and       t4, t3, 0x1fff0000
 130  sum       t4, t4, table 0
 131  set       t5, seat
 132  set       t6, t4
 133  if_unseen -> 138
 134  if_eq     t6, 0, -> 138
 135  single    t7, t5
 136  note      2, seat, t7
 137  note      2, seat, t6
 138  bump      score[t5], t6
 139  count     t2, table, -1
 140  set       t3, 1
 141  sub       t4, t3, t2
 142  if_lt     t4, 1, -> 145
 143  horizon
 144  take      stock, table, t4
 145  jump      -> 16
 146  next      seat, dealer, 3, 0
 147  horizon
 148  add       deals_done, deals_done, 1
 149  next      seat, dealer, 3, 0
 150  if_lt     deals_done, 1, -> 159
 151  leaders   t0, score, 3
 152  next      t1, dealer, t0, 0
 153  single    t2, t1
 154  and       t3, t2, t0
 155  clear     t4, t0, t3
 156  if_ne     t4, 0, -> 158
 157  end_game  win, t0
 158  end_game  draw, t0
 159  next      t0, dealer, 3, 0
 160  single    t1, t0
 161  next      dealer, dealer, t1, 0
 162  end_deal
 163  jump      -> 0
; features
 164  load      t0, hand[seat]
 165  count     t1, t0, -1
 166  feature   0
 167  load      t2, score[seat]
 168  total     t3, score
 169  feature   t2
 170  feature   t3
 171  load      t2, won[seat]
 172  count     t2, t2, -1
 173  union     t3, won
 174  count     t3, t3, -1
 175  feature   t2
 176  feature   t3
 177  min       t2, t1, 1
 178  feature   t1
 179  feature   t2
 180  tally     t0, 0x1000100010001
 181  tally     t0, 0x2000200020002
 182  tally     t0, 0x4000400040004
 183  tally     t0, 0x8000800080008
 184  tally     t0, 0x10001000100010
 185  tally     t0, 0x20002000200020
 186  tally     t0, 0x40004000400040
 187  tally     t0, 0x80008000800080
 188  tally     t0, 0x100010001000100
 189  tally     t0, 0x200020002000200
 190  tally     t0, 0x400040004000400
 191  tally     t0, 0x800080008000800
 192  tally     t0, 0x1000100010001000
 193  tally     t0, 0x1fff
 194  tally     t0, 0x1fff0000
 195  tally     t0, 0x1fff000000000000
 196  spread    t2, t0, table 2
 197  count     t2, t2, -1
 198  set       t3, 0
 199  set       t4, 11
 200  if_eq     t4, 0, -> 213
 201  first     t5, t4
 202  single    t6, t5
 203  clear     t4, t4, t6
 204  lookup    t7, t5, table 3
 205  and       t8, t0, t7
 206  count     t7, t8, -1
 207  lookup    t8, t5, table 3
 208  and       t9, t0, t8
 209  count     t8, t9, -1
 210  mul       t7, t7, t8
 211  add       t3, t3, t7
 212  jump      -> 200
 213  feature   t2
 214  feature   t3
 215  sum       t2, t0, table 4
 216  set       t3, 0
 217  union     t4, played
 218  best      t5, t4, table 0
 219  lookup    t6, t5, table 1
 220  union     t7, played
 221  and       t8, t7, t6
 222  load      t9, played[seat]
 223  if_none   t9, t8, -> 274
 224  load      t4, played[seat]
 225  first     t5, t4
 226  single    t4, t5
 227  set       t5, 0x1fff00001fff1fff
 228  clear     t6, t5, t0
 229  union     t7, played
 230  clear     t8, t6, t7
 231  union     t9, won
 232  clear     t5, t8, t9
 233  spread    t6, t4, table 5
 234  and       t6, t6, 0x1fff00001fff1fff
 235  and       t7, t5, t6
 236  count     t7, t7, -1
 237  mul       t7, t7, 100
 238  count     t8, t5, -1
 239  div       t7, t7, t8
 240  and       t8, t5, t6
 241  count     t8, t8, -1
 242  mul       t8, t8, 100
 243  count     t9, t5, -1
 244  div       t8, t8, t9
 245  sub       t9, t7, t8
 246  count     t10, t5, -1
 247  single    t11, t10
 248  first     t12, t11
 249  lookup    t10, t12, table 6
 250  mul       t9, t9, t10
 251  div       t9, t9, 100
 252  add       t9, t9, t8
 253  set       t10, 100
 254  sub       t9, t10, t9
 255  set       t3, 100
 256  union     t10, played
 257  count     t10, t10, -1
 258  set       t11, 2
 259  sub       t10, t11, t10
 260  max       t11, t10, 0
 261  min       t12, t11, 63
 262  set       t13, 1
 263  shl       t14, t13, t12
 264  sub       t15, t14, 1
 265  set       t16, t15
 266  set       t17, t16
 267  if_eq     t17, 0, -> 274
 268  first     t18, t17
 269  single    t19, t18
 270  clear     t17, t17, t19
 271  mul       t20, t3, t9
 272  div       t3, t20, 100
 273  jump      -> 267
 274  load      t4, tricks[seat]
 275  total     t5, tricks
 276  load      t6, chosen[seat]
 277  sum       t6, t6, table 0
 278  load      t7, chosen[seat]
 279  sum       t7, t7, table 0
 280  mul       t6, t6, t7
 281  load      t7, chosen[seat]
 282  sum       t7, t7, table 0
 283  and       t8, table, 0x1fff0000
 284  sum       t8, t8, table 0
 285  mul       t7, t7, t8
 286  union     t8, played
 287  and       t9, t8, 0x1fff0000
 288  sum       t8, t9, table 0
 289  union     t9, played
 290  and       t10, t9, 0x1fff0000
 291  sum       t9, t10, table 0
 292  mul       t9, t9, t3
 293  load      t10, tricks[seat]
 294  count     t11, stock, -1
 295  min       t11, t11, 1
 296  mul       t10, t10, t11
 297  count     t11, stock, -1
 298  min       t11, t11, 1
 299  mul       t11, t3, t11
 300  sum       t12, table, table 4
 301  mul       t12, t3, t12
 302  feature   t4
 303  feature   t5
 304  feature   t3
 305  feature   t2
 306  feature   t6
 307  feature   t7
 308  feature   t8
 309  feature   t9
 310  feature   t10
 311  feature   t11
 312  feature   t12
 313  and       t4, t0, 0x1fff0000
 314  sum       t4, t4, table 0
 315  feature   t4
 316  horizon
 317  jump      -> 164
