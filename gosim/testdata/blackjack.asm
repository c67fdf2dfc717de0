; bytecode 2: 2 players, 52 cards, 36 registers, 5 tables
   0  next      seat, dealer, 3, 0
   1  set       t0, 3
   2  store     chips[seat], 500
   3  each      t0, seat, 0, -> 2
   4  new_deal  stock
   5  holders   active, chips, -1
   6  deal      stock, hand, 2, dealer, active
   7  take      stock, house, 1
   8  take      stock, hole, 1
   9  set       seat, dealer
  10  dealt     0
  11  set       phase, 0
  12  next      seat, dealer, active, 0
  13  set       t0, active
  14  load      t1, chips[seat]
  15  set       t2, 0
  16  if_lt     t1, 25, -> 18
  17  set       t2, 1
  18  mul       t1, t2, -1
  19  add       t1, t1, 1
  20  offer     "bet", t2, -> 22
  21  choose    "all_in", t1, -> 22
  22  load      t1, chips[seat]
  23  min       t1, t1, 25
  24  mul       t2, t1, -1
  25  bump      chips[seat], t2
  26  bump      staked[seat], t1
  27  load      t1, staked[seat]
  28  max       r18, r18, t1
  29  each      t0, seat, 0, -> 14
  30  or        t0, house, hole
  31  count     t1, t0, -1
  32  sum       t2, t0, table 0
  33  mul       t3, t2, -1
  34  add       t3, t3, 21
  35  reach     t0, t0, t3, table 1
  36  add       t0, t2, t0
  37  set       t2, 0
  38  if_ne     t1, 2, -> 41
  39  if_ne     t0, 21, -> 41
  40  set       t2, 1
  41  if_ne     t2, 0, -> 114
  42  if_unseen -> 47
  43  count     t0, hole, -1
  44  if_ne     t0, 1, -> 47
  45  spread    t0, house, table 2
  46  show      hole, t0
  47  set       phase, 1
  48  next      seat, dealer, active, 0
  49  set       t0, 1
  50  count     t1, active, -1
  51  mul       t0, t0, t1
  52  if_eq     t0, 0, -> 113
  53  set       t1, 52
  54  load      t2, hand[seat]
  55  count     t3, stock, -1
  56  min       t3, t3, 1
  57  sum       t4, t2, table 0
  58  mul       t5, t4, -1
  59  add       t5, t5, 21
  60  reach     t2, t2, t5, table 1
  61  add       t2, t4, t2
  62  set       t4, 0
  63  if_ge     t2, 21, -> 65
  64  set       t4, 1
  65  mul       t2, t3, t4
  66  load      t3, r19[seat]
  67  set       t4, 0
  68  if_ne     t3, 0, -> 70
  69  set       t4, 1
  70  mul       t3, t2, t4
  71  load      t4, chips[seat]
  72  load      t5, r19[seat]
  73  lookup    t6, seat, table 3
  74  set       t7, 0
  75  if_ge     t5, 1, -> 79
  76  if_lt     t4, 25, -> 79
  77  if_any    r21, t6, -> 79
  78  set       t7, 1
  79  mul       t2, t2, t7
  80  or        t4, 0, t3
  81  or        t4, t4, t2
  82  count     t4, t4, -1
  83  min       t4, t4, 1
  84  offer     "draw stock", t3, -> 88
  85  offer     "raise", t2, -> 95
  86  choose    "pass", t4, same turn, -> 110
  87  jump      -> 110
  88  lookup    t2, seat, table 3
  89  or        r21, r21, t2
  90  set       r22, 1
  91  horizon
  92  take      stock, hand[seat], 1
  93  set       r22, 0
  94  jump      -> 108
  95  bump      r19[seat], 1
  96  load      t2, chips[seat]
  97  min       t2, t2, 25
  98  mul       t3, t2, -1
  99  bump      chips[seat], t3
 100  bump      staked[seat], t2
 101  load      t2, staked[seat]
 102  max       r18, r18, t2
 103  set       r22, 1
 104  horizon
 105  take      stock, hand[seat], 1
 106  set       r22, 0
 107  jump      -> 108
 108  sub       t1, t1, 1
 109  if_ge     t1, 1, -> 54
 110  sub       t0, t0, 1
 111  next      seat, seat, active, 0
 112  jump      -> 52
 113  set       phase, 2
 114  horizon
 115  next      seat, dealer, active, 0
 116  set       t0, active
 117  show      hand[seat], -1
 118  load      t1, hand[seat]
 119  sum       t2, t1, table 0
 120  mul       t3, t2, -1
 121  add       t3, t3, 21
 122  reach     t1, t1, t3, table 1
 123  add       t1, t2, t1
 124  if_lt     t1, 22, -> 126
 125  set       t1, 0
 126  note      0, seat, t1
 127  store     r23[seat], t1
 128  mul       t1, t1, 2
 129  store     r25[seat], t1
 130  each      t0, seat, 0, -> 117
 131  leaders   t0, r25, active
 132  horizon
 133  horizon
 134  move      hole, house, -1
 135  count     t0, house, -1
 136  sum       t1, house, table 0
 137  mul       t2, t1, -1
 138  add       t2, t2, 21
 139  reach     t2, house, t2, table 1
 140  add       t1, t1, t2
 141  set       t2, 0
 142  if_ne     t0, 2, -> 145
 143  if_ne     t1, 21, -> 145
 144  set       t2, 1
 145  sum       t0, house, table 0
 146  mul       t1, t0, -1
 147  add       t1, t1, 21
 148  reach     t1, house, t1, table 1
 149  add       t0, t0, t1
 150  if_ge     t0, 17, -> 157
 151  count     t0, stock, -1
 152  min       t0, t0, 1
 153  if_eq     t0, 0, -> 157
 154  horizon
 155  take      stock, house, 1
 156  jump      -> 145
 157  show      house, -1
 158  sum       t0, house, table 0
 159  mul       t1, t0, -1
 160  add       t1, t1, 21
 161  reach     t1, house, t1, table 1
 162  add       t0, t0, t1
 163  note      1, seat, t0
 164  sum       t0, house, table 0
 165  mul       t1, t0, -1
 166  add       t1, t1, 21
 167  reach     t1, house, t1, table 1
 168  add       t0, t0, t1
 169  add       t0, t0, t2
 170  if_lt     t0, 22, -> 173
 171  if_ne     t2, 0, -> 173
 172  set       t0, -1
 173  next      seat, dealer, active, 0
 174  set       t1, active
 175  load      t2, hand[seat]
 176  load      t3, staked[seat]
 177  sum       t4, t2, table 0
 178  mul       t5, t4, -1
 179  add       t5, t5, 21
 180  reach     t5, t2, t5, table 1
 181  add       t4, t4, t5
 182  count     t5, t2, -1
 183  sum       t6, t2, table 0
 184  mul       t7, t6, -1
 185  add       t7, t7, 21
 186  reach     t2, t2, t7, table 1
 187  add       t2, t6, t2
 188  set       t6, 0
 189  if_ne     t5, 2, -> 192
 190  if_ne     t2, 21, -> 192
 191  set       t6, 1
 192  mul       t2, t3, -1
 193  if_ge     t4, 22, -> 202
 194  add       t2, t4, t6
 195  sub       t2, t2, t0
 196  min       t2, t2, 1
 197  max       t2, t2, -1
 198  mul       t2, t2, t3
 199  if_eq     t6, 0, -> 202
 200  mul       t2, t2, 150
 201  div       t2, t2, 100
 202  add       t3, t3, t2
 203  bump      chips[seat], t3
 204  note      2, seat, t2
 205  store     staked[seat], 0
 206  sub       bank, bank, t2
 207  each      t1, seat, 0, -> 175
 208  add       deals_done, deals_done, 1
 209  leaders   t0, chips, 3
 210  next      t1, dealer, t0, 0
 211  load      t1, chips[t1]
 212  if_ge     deals_done, 10, -> 217
 213  holders   t1, chips, -1
 214  count     t1, t1, -1
 215  if_lt     t1, 1, -> 217
 216  jump      -> 223
 217  next      t1, dealer, t0, 0
 218  lookup    t1, t1, table 3
 219  clear     t1, t0, t1
 220  if_ne     t1, 0, -> 222
 221  end_game  win, t0
 222  end_game  draw, t0
 223  holders   t0, chips, -1
 224  next      dealer, dealer, t0, 0
 225  end_deal
 226  jump      -> 4
; features
 227  load      t0, hand[seat]
 228  count     t1, t0, -1
 229  count     t2, t0, 0x1c001c001c001c00
 230  count     t2, t0, 0x7000700070007
 231  sum       t2, t0, table 0
 232  mul       t3, t2, -1
 233  add       t3, t3, 21
 234  reach     t3, t0, t3, table 1
 235  add       t2, t2, t3
 236  if_lt     t2, 22, -> 238
 237  set       t2, 0
 238  feature   t2
 239  load      t3, chips[seat]
 240  total     t4, chips
 241  feature   t3
 242  feature   t4
 243  min       t3, t1, 1
 244  feature   t1
 245  feature   t3
 246  tally     t0, 0x1000100010001
 247  tally     t0, 0x2000200020002
 248  tally     t0, 0x4000400040004
 249  tally     t0, 0x8000800080008
 250  tally     t0, 0x10001000100010
 251  tally     t0, 0x20002000200020
 252  tally     t0, 0x40004000400040
 253  tally     t0, 0x80008000800080
 254  tally     t0, 0x100010001000100
 255  tally     t0, 0x200020002000200
 256  tally     t0, 0x400040004000400
 257  tally     t0, 0x800080008000800
 258  tally     t0, 0x1000100010001000
 259  set       t1, 0
 260  set       t3, 0
 261  count     t4, t0, 0x1fff
 262  feature   t4
 263  min       t5, t4, 1
 264  add       t1, t1, t5
 265  mul       t4, t4, t4
 266  add       t3, t3, t4
 267  count     t4, t0, 0x1fff0000
 268  feature   t4
 269  min       t5, t4, 1
 270  add       t1, t1, t5
 271  mul       t4, t4, t4
 272  add       t3, t3, t4
 273  count     t4, t0, 0x1fff00000000
 274  feature   t4
 275  min       t5, t4, 1
 276  add       t1, t1, t5
 277  mul       t4, t4, t4
 278  add       t3, t3, t4
 279  count     t4, t0, 0x1fff000000000000
 280  feature   t4
 281  min       t5, t4, 1
 282  add       t1, t1, t5
 283  mul       t4, t4, t4
 284  add       t3, t3, t4
 285  feature   t1
 286  feature   t3
 287  feature   t2
 288  sum       t0, t0, table 0
 289  min       t0, t0, 63
 290  lookup    t0, t0, table 4
 291  set       t1, 1
 292  mul       t3, t0, t0
 293  sum       t4, house, table 0
 294  mul       t5, t4, -1
 295  add       t5, t5, 21
 296  reach     t5, house, t5, table 1
 297  add       t4, t4, t5
 298  min       t5, t0, 1
 299  mul       t5, t4, t5
 300  mul       t1, r22, t1
 301  mul       t6, r22, t0
 302  mul       t3, r22, t3
 303  mul       t7, r22, t2
 304  mul       t8, r22, t4
 305  mul       t5, r22, t5
 306  feature   t1
 307  feature   t6
 308  feature   t3
 309  feature   t7
 310  feature   t8
 311  feature   t5
 312  load      t1, r19[seat]
 313  mul       t1, r22, t1
 314  set       t3, 0
 315  if_ne     t0, 0, -> 317
 316  set       t3, 1
 317  mul       t0, t1, t3
 318  set       t3, 0
 319  if_ge     t2, 12, -> 321
 320  set       t3, 1
 321  mul       t3, t0, t3
 322  mul       t2, t3, t2
 323  mul       t1, t1, t4
 324  feature   t0
 325  feature   t2
 326  feature   t1
 327  horizon
 328  jump      -> 227
