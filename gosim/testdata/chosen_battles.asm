; bytecode 2: 3 players, 24 cards, 45 registers, 7 tables
   0  new_deal  stock
   1  next      seat, dealer, 7, 0
   2  horizon
   3  set       t0, 7
   4  deal      stock, hand, 6, dealer, t0
   5  set       seat, dealer
   6  dealt     0
   7  set       phase, 0
   8  next      seat, dealer, 7, 0
   9  set       t0, 3
  10  if_ne     t0, 0, -> 12
  11  jump      -> 32
  12  set       t1, 0
  13  set       t2, 0
  14  count     t3, stock, -1
  15  if_lt     t3, 1, -> 17
  16  set       t2, 1
  17  if_eq     t2, 0, -> 19
  18  set       t1, 1
  19  choose    "draw stock", t1, -> 21
  20  jump      -> 24
  21  set       t1, seat
  22  horizon
  23  take      stock, hand[t1], 1
  24  load      t1, hand[seat]
  25  choose    "discard", t1, same turn, -> 27
  26  jump      -> 29
  27  set       t1, pick
  28  move      hand[seat], discard, t1
  29  sub       t0, t0, 1
  30  next      seat, seat, 7, 0
  31  jump      -> 10
  32  set       phase, 1
  33  next      seat, dealer, 7, 0
  34  set       t0, 5
  35  if_ne     t0, 0, -> 37
  36  jump      -> 152
  37  set       t1, seat
  38  set       t2, 7
  39  set       t3, t2
  40  set       t4, seat
  41  if_eq     t3, 0, -> 54
  42  set       t5, seat
  43  single    t6, t5
  44  if_any    t3, t6, -> 46
  45  next      t5, t5, t3, 0
  46  set       seat, t5
  47  load      t6, hand[seat]
  48  choose    "play", t6, -> 50
  49  jump      -> 52
  50  set       t6, pick
  51  move      hand[seat], played[seat], t6
  52  each      t3, t5, 0, -> 46
  53  set       seat, t4
  54  union     t3, played
  55  best      t4, t3, table 0
  56  lookup    t5, t4, table 1
  57  union     t6, played
  58  and       t7, t6, t5
  59  holders   t3, played, t7
  60  if_unseen -> 64
  61  count     t4, t3, -1
  62  if_lt     t4, 2, -> 64
  63  note      0, seat, 0
  64  union     t4, played
  65  gather    played, spoils
  66  single    t4, t1
  67  if_none   t4, t3, -> 70
  68  single    t4, t1
  69  jump      -> 72
  70  next      t5, t1, t3, 0
  71  single    t4, t5
  72  next      seat, seat, t4, 0
  73  count     t4, t3, -1
  74  if_ge     t4, 2, -> 76
  75  jump      -> 129
  76  set       t4, 0
  77  set       t5, t3
  78  if_eq     t5, 0, -> 87
  79  first     t6, t5
  80  single    t7, t6
  81  clear     t5, t5, t7
  82  load      t8, hand[t6]
  83  count     t8, t8, -1
  84  if_lt     t8, 2, -> 78
  85  or        t4, t4, t7
  86  jump      -> 78
  87  set       t2, t4
  88  clear     t4, t3, t2
  89  set       t5, seat
  90  if_eq     t4, 0, -> 100
  91  set       t6, seat
  92  single    t7, t6
  93  if_any    t4, t7, -> 95
  94  next      t6, t6, t4, 0
  95  set       seat, t6
  96  load      t7, hand[seat]
  97  move      hand[seat], spoils, t7
  98  each      t4, t6, 0, -> 95
  99  set       seat, t5
 100  if_eq     t2, 0, -> 108
 101  single    t4, t1
 102  if_none   t4, t2, -> 105
 103  single    t4, t1
 104  jump      -> 107
 105  next      t5, t1, t2, 0
 106  single    t4, t5
 107  next      seat, seat, t4, 0
 108  count     t4, t2, -1
 109  if_ge     t4, 2, -> 111
 110  jump      -> 129
 111  set       t4, t2
 112  set       t5, seat
 113  if_eq     t4, 0, -> 128
 114  set       t6, seat
 115  single    t7, t6
 116  if_any    t4, t7, -> 118
 117  next      t6, t6, t4, 0
 118  set       seat, t6
 119  load      t7, hand[seat]
 120  choose    "stake" (untold), t7, secret, same turn, -> 124
 121  set       pick, 0
 122  set       arg, 0
 123  jump      -> 124
 124  set       t7, pick
 125  move      hand[seat], spoils, t7
 126  each      t4, t6, 0, -> 118
 127  set       seat, t5
 128  jump      -> 39
 129  if_eq     spoils, 0, -> 150
 130  show      spoils, -1
 131  set       t3, spoils
 132  set       t4, seat
 133  set       t5, spoils
 134  move      spoils, shown, t5
 135  move      shown, hand[t4], t5
 136  bump      tricks[seat], 1
 137  if_unseen -> 140
 138  single    t4, seat
 139  note      1, seat, t4
 140  and       t4, t3, 0x1fff1fff0000
 141  count     t4, t4, -1
 142  set       t5, seat
 143  set       t6, t4
 144  if_unseen -> 149
 145  if_eq     t6, 0, -> 149
 146  single    t7, t5
 147  note      2, seat, t7
 148  note      2, seat, t6
 149  bump      score[t5], t6
 150  sub       t0, t0, 1
 151  jump      -> 35
 152  next      seat, dealer, 7, 0
 153  horizon
 154  set       t0, 7
 155  set       t1, seat
 156  next      t2, dealer, t0, 0
 157  set       seat, t2
 158  single    t3, seat
 159  set       t4, t3
 160  load      t5, hand[seat]
 161  show      hand[seat], -1
 162  and       t6, t5, 0x1000100010001000
 163  count     t6, t6, -1
 164  mul       t5, t6, -2
 165  set       t6, t4
 166  set       t7, t5
 167  if_unseen -> 171
 168  if_eq     t7, 0, -> 171
 169  note      3, seat, t6
 170  note      3, seat, t7
 171  first     t8, t6
 172  bump      score[t8], t7
 173  each      t0, t2, 0, -> 157
 174  set       seat, t1
 175  add       deals_done, deals_done, 1
 176  next      seat, dealer, 7, 0
 177  if_lt     deals_done, 1, -> 186
 178  leaders   t0, score, 7
 179  next      t1, dealer, t0, 0
 180  single    t2, t1
 181  and       t3, t2, t0
 182  clear     t4, t0, t3
 183  if_ne     t4, 0, -> 185
 184  end_game  win, t0
 185  end_game  draw, t0
 186  next      t0, dealer, 7, 0
 187  single    t1, t0
 188  next      dealer, dealer, t1, 0
 189  end_deal
 190  jump      -> 0
; features
 191  load      t0, hand[seat]
 192  count     t1, t0, -1
 193  feature   0
 194  load      t2, score[seat]
 195  total     t3, score
 196  feature   t2
 197  feature   t3
 198  min       t2, t1, 1
 199  feature   t1
 200  feature   t2
 201  tally     t0, 0x80008000800080
 202  tally     t0, 0x100010001000100
 203  tally     t0, 0x200020002000200
 204  tally     t0, 0x400040004000400
 205  tally     t0, 0x800080008000800
 206  tally     t0, 0x1000100010001000
 207  tally     t0, 0x1fff
 208  tally     t0, 0x1fff0000
 209  tally     t0, 0x1fff00000000
 210  tally     t0, 0x1fff000000000000
 211  spread    t2, t0, table 2
 212  count     t2, t2, -1
 213  set       t3, 0
 214  set       t4, 15
 215  if_eq     t4, 0, -> 228
 216  first     t5, t4
 217  single    t6, t5
 218  clear     t4, t4, t6
 219  lookup    t7, t5, table 3
 220  and       t8, t0, t7
 221  count     t7, t8, -1
 222  lookup    t8, t5, table 3
 223  and       t9, t0, t8
 224  count     t8, t9, -1
 225  mul       t7, t7, t8
 226  add       t3, t3, t7
 227  jump      -> 215
 228  feature   t2
 229  feature   t3
 230  sum       t2, t0, table 4
 231  set       t3, 0
 232  union     t4, played
 233  best      t5, t4, table 0
 234  lookup    t6, t5, table 1
 235  union     t7, played
 236  and       t8, t7, t6
 237  load      t9, played[seat]
 238  if_none   t9, t8, -> 287
 239  load      t4, played[seat]
 240  first     t5, t4
 241  single    t4, t5
 242  set       t5, 0x1f801f801f801f80
 243  clear     t6, t5, t0
 244  union     t7, played
 245  clear     t5, t6, t7
 246  spread    t6, t4, table 5
 247  and       t6, t6, 0x1f801f801f801f80
 248  and       t7, t5, t6
 249  count     t7, t7, -1
 250  mul       t7, t7, 100
 251  count     t8, t5, -1
 252  div       t7, t7, t8
 253  and       t8, t5, t6
 254  count     t8, t8, -1
 255  mul       t8, t8, 100
 256  count     t9, t5, -1
 257  div       t8, t8, t9
 258  sub       t9, t7, t8
 259  count     t10, t5, -1
 260  single    t11, t10
 261  first     t12, t11
 262  lookup    t10, t12, table 6
 263  mul       t9, t9, t10
 264  div       t9, t9, 100
 265  add       t9, t9, t8
 266  set       t10, 100
 267  sub       t9, t10, t9
 268  set       t3, 100
 269  union     t10, played
 270  count     t10, t10, -1
 271  set       t11, 3
 272  sub       t10, t11, t10
 273  max       t11, t10, 0
 274  min       t12, t11, 63
 275  set       t13, 1
 276  shl       t14, t13, t12
 277  sub       t15, t14, 1
 278  set       t16, t15
 279  set       t17, t16
 280  if_eq     t17, 0, -> 287
 281  first     t18, t17
 282  single    t19, t18
 283  clear     t17, t17, t19
 284  mul       t20, t3, t9
 285  div       t3, t20, 100
 286  jump      -> 280
 287  load      t4, tricks[seat]
 288  total     t5, tricks
 289  union     t6, played
 290  and       t7, t6, 0x1fff1fff0000
 291  count     t6, t7, -1
 292  union     t7, played
 293  and       t8, t7, 0x1fff1fff0000
 294  count     t7, t8, -1
 295  mul       t7, t7, t3
 296  load      t8, tricks[seat]
 297  count     t9, stock, -1
 298  min       t9, t9, 1
 299  mul       t8, t8, t9
 300  count     t9, stock, -1
 301  min       t9, t9, 1
 302  mul       t9, t3, t9
 303  feature   t4
 304  feature   t5
 305  feature   t3
 306  feature   t2
 307  feature   t6
 308  feature   t7
 309  feature   t8
 310  feature   t9
 311  and       t4, t0, 0x1fff1fff0000
 312  count     t4, t4, -1
 313  and       t5, t0, 0x1000100010001000
 314  count     t5, t5, -1
 315  mul       t5, t5, -2
 316  add       t4, t4, t5
 317  feature   t4
 318  horizon
 319  jump      -> 191
