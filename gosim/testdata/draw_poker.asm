; bytecode 2: 4 players, 52 cards, 40 registers, 2 tables
   0  next      seat, dealer, 15, 0
   1  set       t0, 15
   2  store     chips[seat], 1000
   3  each      t0, seat, 0, -> 2
   4  new_deal  stock
   5  holders   active, chips, -1
   6  deal      stock, hand, 5, dealer, active
   7  set       seat, dealer
   8  dealt     0
   9  next      seat, dealer, active, 0
  10  set       t0, active
  11  load      t1, chips[seat]
  12  min       t1, t1, 10
  13  mul       t2, t1, -1
  14  bump      chips[seat], t2
  15  bump      staked[seat], t1
  16  load      t1, staked[seat]
  17  max       r21, r21, t1
  18  each      t0, seat, 0, -> 11
  19  set       phase, 0
  20  set       t0, 0
  21  next      seat, dealer, active, 0
  22  set       t1, active
  23  load      t2, chips[seat]
  24  load      t3, staked[seat]
  25  sub       t3, r21, t3
  26  if_eq     t2, 0, -> 83
  27  set       t4, 0
  28  set       t5, seat
  29  next      seat, dealer, active, 0
  30  set       t6, active
  31  load      t7, chips[seat]
  32  load      t8, staked[seat]
  33  add       t7, t7, t8
  34  if_ge     r21, t7, -> 37
  35  lookup    t7, seat, table 0
  36  or        t4, t4, t7
  37  each      t6, seat, 0, -> 31
  38  set       seat, t5
  39  lookup    t5, seat, table 0
  40  clear     t4, t4, t5
  41  if_ne     t3, 0, -> 52
  42  if_eq     t4, 0, -> 83
  43  set       t5, 0
  44  if_lt     t2, 20, -> 46
  45  set       t5, 1
  46  set       t6, 1
  47  sub       t6, t6, t5
  48  set       t7, 1
  49  offer     "check", t7, -> 83
  50  offer     "bet", t5, -> 74
  51  choose    "all_in", t6, -> 74
  52  set       t5, 0
  53  add       t6, t3, 20
  54  if_ge     t0, 3, -> 58
  55  if_eq     t4, 0, -> 58
  56  if_lt     t2, t6, -> 58
  57  set       t5, 1
  58  set       t4, 0
  59  if_lt     t2, t3, -> 61
  60  set       t4, 1
  61  set       t2, 1
  62  sub       t2, t2, t4
  63  set       t6, 1
  64  offer     "call", t4, -> 76
  65  offer     "all_in", t2, -> 76
  66  offer     "raise", t5, -> 73
  67  choose    "fold", t6, -> 68
  68  lookup    t2, seat, table 0
  69  clear     active, active, t2
  70  count     t2, active, -1
  71  if_eq     t2, 1, -> 193
  72  jump      -> 83
  73  add       t0, t0, 1
  74  add       t3, t3, 20
  75  set       t1, active
  76  load      t2, chips[seat]
  77  min       t2, t2, t3
  78  mul       t3, t2, -1
  79  bump      chips[seat], t3
  80  bump      staked[seat], t2
  81  load      t2, staked[seat]
  82  max       r21, r21, t2
  83  each      t1, seat, 0, -> 23
  84  set       phase, 1
  85  next      seat, dealer, active, 0
  86  set       t0, 1
  87  count     t1, active, -1
  88  mul       t0, t0, t1
  89  if_eq     t0, 0, -> 115
  90  set       t1, 3
  91  load      t2, hand[seat]
  92  or        t3, 0, t2
  93  count     t3, t3, -1
  94  min       t3, t3, 1
  95  offer     "discard" (untold), t2, -> 98
  96  choose    "pass", t3, secret, same turn, -> 102
  97  jump      -> 102
  98  move      hand[seat], out_of_play, pick
  99  jump      -> 100
 100  sub       t1, t1, 1
 101  if_ge     t1, 1, -> 91
 102  sub       t0, t0, 1
 103  load      t1, hand[seat]
 104  set       t2, 5
 105  count     t1, t1, -1
 106  sub       t1, t2, t1
 107  if_lt     t1, 1, -> 113
 108  set       t1, t1
 109  horizon
 110  take      stock, hand[seat], 1
 111  sub       t1, t1, 1
 112  if_ge     t1, 1, -> 109
 113  next      seat, seat, active, 0
 114  jump      -> 89
 115  set       phase, 2
 116  set       t0, 0
 117  next      seat, dealer, active, 0
 118  set       t1, active
 119  load      t2, chips[seat]
 120  load      t3, staked[seat]
 121  sub       t3, r21, t3
 122  if_eq     t2, 0, -> 179
 123  set       t4, 0
 124  set       t5, seat
 125  next      seat, dealer, active, 0
 126  set       t6, active
 127  load      t7, chips[seat]
 128  load      t8, staked[seat]
 129  add       t7, t7, t8
 130  if_ge     r21, t7, -> 133
 131  lookup    t7, seat, table 0
 132  or        t4, t4, t7
 133  each      t6, seat, 0, -> 127
 134  set       seat, t5
 135  lookup    t5, seat, table 0
 136  clear     t4, t4, t5
 137  if_ne     t3, 0, -> 148
 138  if_eq     t4, 0, -> 179
 139  set       t5, 0
 140  if_lt     t2, 20, -> 142
 141  set       t5, 1
 142  set       t6, 1
 143  sub       t6, t6, t5
 144  set       t7, 1
 145  offer     "check", t7, -> 179
 146  offer     "bet", t5, -> 170
 147  choose    "all_in", t6, -> 170
 148  set       t5, 0
 149  add       t6, t3, 20
 150  if_ge     t0, 3, -> 154
 151  if_eq     t4, 0, -> 154
 152  if_lt     t2, t6, -> 154
 153  set       t5, 1
 154  set       t4, 0
 155  if_lt     t2, t3, -> 157
 156  set       t4, 1
 157  set       t2, 1
 158  sub       t2, t2, t4
 159  set       t6, 1
 160  offer     "call", t4, -> 172
 161  offer     "all_in", t2, -> 172
 162  offer     "raise", t5, -> 169
 163  choose    "fold", t6, -> 164
 164  lookup    t2, seat, table 0
 165  clear     active, active, t2
 166  count     t2, active, -1
 167  if_eq     t2, 1, -> 193
 168  jump      -> 179
 169  add       t0, t0, 1
 170  add       t3, t3, 20
 171  set       t1, active
 172  load      t2, chips[seat]
 173  min       t2, t2, t3
 174  mul       t3, t2, -1
 175  bump      chips[seat], t3
 176  bump      staked[seat], t2
 177  load      t2, staked[seat]
 178  max       r21, r21, t2
 179  each      t1, seat, 0, -> 119
 180  set       phase, 3
 181  horizon
 182  next      seat, dealer, active, 0
 183  set       t0, active
 184  show      hand[seat], -1
 185  load      t1, hand[seat]
 186  evaluate  t1, t1, table 1
 187  note      0, seat, t1
 188  mul       t1, t1, 2
 189  store     r23[seat], t1
 190  each      t0, seat, 0, -> 184
 191  leaders   t0, r23, active
 192  horizon
 193  horizon
 194  next      seat, dealer, active, 0
 195  set       t0, active
 196  load      t1, r23[seat]
 197  mul       t1, t1, 1
 198  store     r27[seat], t1
 199  each      t0, seat, 0, -> 196
 200  holders   t0, staked, -1
 201  and       t0, t0, active
 202  if_eq     t0, 0, -> 230
 203  set       t1, r21
 204  set       t2, 0
 205  next      seat, dealer, t0, 0
 206  set       t3, t0
 207  load      t4, staked[seat]
 208  min       t1, t1, t4
 209  each      t3, seat, 0, -> 207
 210  next      seat, dealer, 15, 0
 211  set       t3, 15
 212  load      t4, staked[seat]
 213  min       t4, t4, t1
 214  mul       t5, t4, -1
 215  bump      staked[seat], t5
 216  add       t2, t2, t4
 217  each      t3, seat, 0, -> 212
 218  leaders   t0, r27, t0
 219  next      seat, dealer, t0, 0
 220  set       t0, t0
 221  count     t1, t0, -1
 222  add       t3, t2, t1
 223  sub       t3, t3, 1
 224  div       t1, t3, t1
 225  bump      chips[seat], t1
 226  note      1, seat, t1
 227  sub       t2, t2, t1
 228  each      t0, seat, 0, -> 221
 229  jump      -> 200
 230  add       deals_done, deals_done, 1
 231  leaders   t0, chips, 15
 232  next      t1, dealer, t0, 0
 233  load      t1, chips[t1]
 234  if_ge     deals_done, 10, -> 239
 235  holders   t1, chips, -1
 236  count     t1, t1, -1
 237  if_lt     t1, 2, -> 239
 238  jump      -> 245
 239  next      t1, dealer, t0, 0
 240  lookup    t1, t1, table 0
 241  clear     t1, t0, t1
 242  if_ne     t1, 0, -> 244
 243  end_game  win, t0
 244  end_game  draw, t0
 245  holders   t0, chips, -1
 246  next      dealer, dealer, t0, 0
 247  end_deal
 248  jump      -> 4
; features
 249  load      t0, hand[seat]
 250  count     t1, t0, -1
 251  count     t2, t0, 0x1c001c001c001c00
 252  count     t2, t0, 0x7000700070007
 253  evaluate  t2, t0, table 1
 254  feature   0
 255  load      t3, chips[seat]
 256  total     t4, chips
 257  feature   t3
 258  feature   t4
 259  min       t3, t1, 1
 260  feature   t1
 261  feature   t3
 262  tally     t0, 0x1000100010001
 263  tally     t0, 0x2000200020002
 264  tally     t0, 0x4000400040004
 265  tally     t0, 0x8000800080008
 266  tally     t0, 0x10001000100010
 267  tally     t0, 0x20002000200020
 268  tally     t0, 0x40004000400040
 269  tally     t0, 0x80008000800080
 270  tally     t0, 0x100010001000100
 271  tally     t0, 0x200020002000200
 272  tally     t0, 0x400040004000400
 273  tally     t0, 0x800080008000800
 274  tally     t0, 0x1000100010001000
 275  set       t1, 0
 276  set       t3, 0
 277  count     t4, t0, 0x1fff
 278  feature   t4
 279  min       t5, t4, 1
 280  add       t1, t1, t5
 281  mul       t4, t4, t4
 282  add       t3, t3, t4
 283  count     t4, t0, 0x1fff0000
 284  feature   t4
 285  min       t5, t4, 1
 286  add       t1, t1, t5
 287  mul       t4, t4, t4
 288  add       t3, t3, t4
 289  count     t4, t0, 0x1fff00000000
 290  feature   t4
 291  min       t5, t4, 1
 292  add       t1, t1, t5
 293  mul       t4, t4, t4
 294  add       t3, t3, t4
 295  count     t0, t0, 0x1fff000000000000
 296  feature   t0
 297  min       t4, t0, 1
 298  add       t1, t1, t4
 299  mul       t0, t0, t0
 300  add       t3, t3, t0
 301  feature   t1
 302  feature   t3
 303  shr       t0, t2, 20
 304  min       t1, t0, 1
 305  min       t0, t0, 4
 306  shr       t2, t2, 16
 307  and       t2, t2, 15
 308  feature   t1
 309  feature   t0
 310  feature   t2
 311  lookup    t3, seat, table 0
 312  count     t3, t3, active
 313  load      t4, staked[seat]
 314  mul       t4, t4, t3
 315  total     t5, staked
 316  mul       t5, t5, t3
 317  mul       t6, t4, t4
 318  feature   t3
 319  feature   t4
 320  feature   t5
 321  feature   t6
 322  mul       t5, t3, t1
 323  mul       t1, t4, t1
 324  feature   t5
 325  feature   t1
 326  mul       t1, t3, t0
 327  mul       t0, t4, t0
 328  feature   t1
 329  feature   t0
 330  mul       t0, t3, t2
 331  mul       t1, t4, t2
 332  feature   t0
 333  feature   t1
 334  horizon
 335  jump      -> 249
