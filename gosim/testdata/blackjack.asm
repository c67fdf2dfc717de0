; bytecode 1: 2 players, 52 cards, 35 registers, 5 tables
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
  11  next      seat, dealer, active, 0
  12  set       t0, active
  13  load      t1, chips[seat]
  14  set       t2, 0
  15  if_lt     t1, 25, -> 17
  16  set       t2, 1
  17  mul       t1, t2, -1
  18  add       t1, t1, 1
  19  offer     "bet", t2, -> 21
  20  choose    "all_in", t1, -> 21
  21  load      t1, chips[seat]
  22  min       t1, t1, 25
  23  mul       t2, t1, -1
  24  bump      chips[seat], t2
  25  bump      staked[seat], t1
  26  load      t1, staked[seat]
  27  max       r17, r17, t1
  28  each      t0, seat, 0, -> 13
  29  or        t0, house, hole
  30  count     t1, t0, -1
  31  sum       t2, t0, table 0
  32  mul       t3, t2, -1
  33  add       t3, t3, 21
  34  reach     t0, t0, t3, table 1
  35  add       t0, t2, t0
  36  set       t2, 0
  37  if_ne     t1, 2, -> 40
  38  if_ne     t0, 21, -> 40
  39  set       t2, 1
  40  if_ne     t2, 0, -> 111
  41  if_unseen -> 46
  42  count     t0, hole, -1
  43  if_ne     t0, 1, -> 46
  44  spread    t0, house, table 2
  45  show      hole, t0
  46  next      seat, dealer, active, 0
  47  set       t0, 1
  48  count     t1, active, -1
  49  mul       t0, t0, t1
  50  if_eq     t0, 0, -> 111
  51  set       t1, 52
  52  load      t2, hand[seat]
  53  count     t3, stock, -1
  54  min       t3, t3, 1
  55  sum       t4, t2, table 0
  56  mul       t5, t4, -1
  57  add       t5, t5, 21
  58  reach     t2, t2, t5, table 1
  59  add       t2, t4, t2
  60  set       t4, 0
  61  if_ge     t2, 21, -> 63
  62  set       t4, 1
  63  mul       t2, t3, t4
  64  load      t3, r18[seat]
  65  set       t4, 0
  66  if_ne     t3, 0, -> 68
  67  set       t4, 1
  68  mul       t3, t2, t4
  69  load      t4, chips[seat]
  70  load      t5, r18[seat]
  71  lookup    t6, seat, table 3
  72  set       t7, 0
  73  if_ge     t5, 1, -> 77
  74  if_lt     t4, 25, -> 77
  75  if_any    r20, t6, -> 77
  76  set       t7, 1
  77  mul       t2, t2, t7
  78  or        t4, 0, t3
  79  or        t4, t4, t2
  80  count     t4, t4, -1
  81  min       t4, t4, 1
  82  offer     "draw stock", t3, -> 86
  83  offer     "raise", t2, -> 93
  84  choose    "pass", t4, same turn, -> 108
  85  jump      -> 108
  86  lookup    t2, seat, table 3
  87  or        r20, r20, t2
  88  set       r21, 1
  89  horizon
  90  take      stock, hand[seat], 1
  91  set       r21, 0
  92  jump      -> 106
  93  bump      r18[seat], 1
  94  load      t2, chips[seat]
  95  min       t2, t2, 25
  96  mul       t3, t2, -1
  97  bump      chips[seat], t3
  98  bump      staked[seat], t2
  99  load      t2, staked[seat]
 100  max       r17, r17, t2
 101  set       r21, 1
 102  horizon
 103  take      stock, hand[seat], 1
 104  set       r21, 0
 105  jump      -> 106
 106  sub       t1, t1, 1
 107  if_ge     t1, 1, -> 52
 108  sub       t0, t0, 1
 109  next      seat, seat, active, 0
 110  jump      -> 50
 111  horizon
 112  next      seat, dealer, active, 0
 113  set       t0, active
 114  show      hand[seat], -1
 115  load      t1, hand[seat]
 116  sum       t2, t1, table 0
 117  mul       t3, t2, -1
 118  add       t3, t3, 21
 119  reach     t1, t1, t3, table 1
 120  add       t1, t2, t1
 121  if_lt     t1, 22, -> 123
 122  set       t1, 0
 123  store     r22[seat], t1
 124  mul       t1, t1, 2
 125  store     r24[seat], t1
 126  each      t0, seat, 0, -> 114
 127  leaders   t0, r24, active
 128  horizon
 129  horizon
 130  move      hole, house, -1
 131  count     t0, house, -1
 132  sum       t1, house, table 0
 133  mul       t2, t1, -1
 134  add       t2, t2, 21
 135  reach     t2, house, t2, table 1
 136  add       t1, t1, t2
 137  set       t2, 0
 138  if_ne     t0, 2, -> 141
 139  if_ne     t1, 21, -> 141
 140  set       t2, 1
 141  sum       t0, house, table 0
 142  mul       t1, t0, -1
 143  add       t1, t1, 21
 144  reach     t1, house, t1, table 1
 145  add       t0, t0, t1
 146  if_ge     t0, 17, -> 153
 147  count     t0, stock, -1
 148  min       t0, t0, 1
 149  if_eq     t0, 0, -> 153
 150  horizon
 151  take      stock, house, 1
 152  jump      -> 141
 153  sum       t0, house, table 0
 154  mul       t1, t0, -1
 155  add       t1, t1, 21
 156  reach     t1, house, t1, table 1
 157  add       t0, t0, t1
 158  add       t0, t0, t2
 159  if_lt     t0, 22, -> 162
 160  if_ne     t2, 0, -> 162
 161  set       t0, -1
 162  next      seat, dealer, active, 0
 163  set       t1, active
 164  load      t2, hand[seat]
 165  load      t3, staked[seat]
 166  sum       t4, t2, table 0
 167  mul       t5, t4, -1
 168  add       t5, t5, 21
 169  reach     t5, t2, t5, table 1
 170  add       t4, t4, t5
 171  count     t5, t2, -1
 172  sum       t6, t2, table 0
 173  mul       t7, t6, -1
 174  add       t7, t7, 21
 175  reach     t2, t2, t7, table 1
 176  add       t2, t6, t2
 177  set       t6, 0
 178  if_ne     t5, 2, -> 181
 179  if_ne     t2, 21, -> 181
 180  set       t6, 1
 181  mul       t2, t3, -1
 182  if_ge     t4, 22, -> 191
 183  add       t2, t4, t6
 184  sub       t2, t2, t0
 185  min       t2, t2, 1
 186  max       t2, t2, -1
 187  mul       t2, t2, t3
 188  if_eq     t6, 0, -> 191
 189  mul       t2, t2, 150
 190  div       t2, t2, 100
 191  add       t3, t3, t2
 192  bump      chips[seat], t3
 193  store     staked[seat], 0
 194  sub       bank, bank, t2
 195  each      t1, seat, 0, -> 164
 196  add       deals_done, deals_done, 1
 197  leaders   t0, chips, 3
 198  next      t1, dealer, t0, 0
 199  load      t1, chips[t1]
 200  if_ge     deals_done, 10, -> 205
 201  holders   t1, chips, -1
 202  count     t1, t1, -1
 203  if_lt     t1, 1, -> 205
 204  jump      -> 211
 205  next      t1, dealer, t0, 0
 206  lookup    t1, t1, table 3
 207  clear     t1, t0, t1
 208  if_ne     t1, 0, -> 210
 209  end_game  win, t0
 210  end_game  draw, t0
 211  holders   t0, chips, -1
 212  next      dealer, dealer, t0, 0
 213  end_deal
 214  jump      -> 4
; features
 215  load      t0, hand[seat]
 216  count     t1, t0, -1
 217  count     t2, t0, 0x1c001c001c001c00
 218  count     t2, t0, 0x7000700070007
 219  sum       t2, t0, table 0
 220  mul       t3, t2, -1
 221  add       t3, t3, 21
 222  reach     t3, t0, t3, table 1
 223  add       t2, t2, t3
 224  if_lt     t2, 22, -> 226
 225  set       t2, 0
 226  feature   t2
 227  load      t3, chips[seat]
 228  total     t4, chips
 229  feature   t3
 230  feature   t4
 231  min       t3, t1, 1
 232  feature   t1
 233  feature   t3
 234  tally     t0, 0x1000100010001
 235  tally     t0, 0x2000200020002
 236  tally     t0, 0x4000400040004
 237  tally     t0, 0x8000800080008
 238  tally     t0, 0x10001000100010
 239  tally     t0, 0x20002000200020
 240  tally     t0, 0x40004000400040
 241  tally     t0, 0x80008000800080
 242  tally     t0, 0x100010001000100
 243  tally     t0, 0x200020002000200
 244  tally     t0, 0x400040004000400
 245  tally     t0, 0x800080008000800
 246  tally     t0, 0x1000100010001000
 247  set       t1, 0
 248  set       t3, 0
 249  count     t4, t0, 0x1fff
 250  feature   t4
 251  min       t5, t4, 1
 252  add       t1, t1, t5
 253  mul       t4, t4, t4
 254  add       t3, t3, t4
 255  count     t4, t0, 0x1fff0000
 256  feature   t4
 257  min       t5, t4, 1
 258  add       t1, t1, t5
 259  mul       t4, t4, t4
 260  add       t3, t3, t4
 261  count     t4, t0, 0x1fff00000000
 262  feature   t4
 263  min       t5, t4, 1
 264  add       t1, t1, t5
 265  mul       t4, t4, t4
 266  add       t3, t3, t4
 267  count     t4, t0, 0x1fff000000000000
 268  feature   t4
 269  min       t5, t4, 1
 270  add       t1, t1, t5
 271  mul       t4, t4, t4
 272  add       t3, t3, t4
 273  feature   t1
 274  feature   t3
 275  feature   t2
 276  sum       t0, t0, table 0
 277  min       t0, t0, 63
 278  lookup    t0, t0, table 4
 279  set       t1, 1
 280  mul       t3, t0, t0
 281  sum       t4, house, table 0
 282  mul       t5, t4, -1
 283  add       t5, t5, 21
 284  reach     t5, house, t5, table 1
 285  add       t4, t4, t5
 286  min       t5, t0, 1
 287  mul       t5, t4, t5
 288  mul       t1, r21, t1
 289  mul       t6, r21, t0
 290  mul       t3, r21, t3
 291  mul       t7, r21, t2
 292  mul       t8, r21, t4
 293  mul       t5, r21, t5
 294  feature   t1
 295  feature   t6
 296  feature   t3
 297  feature   t7
 298  feature   t8
 299  feature   t5
 300  load      t1, r18[seat]
 301  mul       t1, r21, t1
 302  set       t3, 0
 303  if_ne     t0, 0, -> 305
 304  set       t3, 1
 305  mul       t0, t1, t3
 306  set       t3, 0
 307  if_ge     t2, 12, -> 309
 308  set       t3, 1
 309  mul       t3, t0, t3
 310  mul       t2, t3, t2
 311  mul       t1, t1, t4
 312  feature   t0
 313  feature   t2
 314  feature   t1
 315  horizon
 316  jump      -> 215
