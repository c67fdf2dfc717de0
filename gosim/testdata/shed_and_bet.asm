; bytecode 1: 4 players, 32 cards, 44 registers, 2 tables
   0  next      seat, dealer, 15, 0
   1  set       t0, 15
   2  store     chips[seat], 45
   3  each      t0, seat, 0, -> 2
   4  new_deal  stock
   5  holders   active, chips, -1
   6  deal      stock, hand, 4, dealer, active
   7  take      stock, turn_up, 1
   8  set       seat, dealer
   9  dealt     0
  10  move      turn_up, discard, -1
  11  next      seat, dealer, active, 0
  12  set       t0, active
  13  load      t1, chips[seat]
  14  min       t1, t1, 4
  15  mul       t2, t1, -1
  16  bump      chips[seat], t2
  17  bump      staked[seat], t1
  18  load      t1, staked[seat]
  19  max       r26, r26, t1
  20  each      t0, seat, 0, -> 13
  21  count     t0, active, -1
  22  sub       t0, t0, 1
  23  set       t1, 0
  24  mod       t2, deals_done, 2
  25  if_ne     t2, 0, -> 27
  26  set       t1, t0
  27  if_ne     t2, 1, -> 29
  28  set       t1, 1
  29  if_eq     t1, 0, -> 47
  30  set       t0, 3
  31  next      seat, t0, active, 0
  32  set       t0, active
  33  load      t2, hand[seat]
  34  choose    "pass", t2, secret, same turn, -> 36
  35  jump      -> 37
  36  move      hand[seat], passing[seat], pick
  37  each      t0, seat, 0, -> 33
  38  next      seat, dealer, active, 0
  39  set       t0, active
  40  set       t2, seat
  41  set       t3, t1
  42  next      t2, t2, active, 0
  43  sub       t3, t3, 1
  44  if_ge     t3, 1, -> 42
  45  move      passing[seat], hand[t2], -1
  46  each      t0, seat, 0, -> 40
  47  set       t0, 0
  48  next      seat, dealer, active, 0
  49  set       t1, active
  50  load      t2, chips[seat]
  51  load      t3, staked[seat]
  52  sub       t3, r26, t3
  53  if_eq     t2, 0, -> 110
  54  set       t4, 0
  55  set       t5, seat
  56  next      seat, dealer, active, 0
  57  set       t6, active
  58  load      t7, chips[seat]
  59  load      t8, staked[seat]
  60  add       t7, t7, t8
  61  if_ge     r26, t7, -> 64
  62  lookup    t7, seat, table 0
  63  or        t4, t4, t7
  64  each      t6, seat, 0, -> 58
  65  set       seat, t5
  66  lookup    t5, seat, table 0
  67  clear     t4, t4, t5
  68  if_ne     t3, 0, -> 79
  69  if_eq     t4, 0, -> 110
  70  set       t5, 0
  71  if_lt     t2, 10, -> 73
  72  set       t5, 1
  73  set       t6, 1
  74  sub       t6, t6, t5
  75  set       t7, 1
  76  offer     "check", t7, -> 110
  77  offer     "bet", t5, -> 101
  78  choose    "all_in", t6, -> 101
  79  set       t5, 0
  80  add       t6, t3, 10
  81  if_ge     t0, 1, -> 85
  82  if_eq     t4, 0, -> 85
  83  if_lt     t2, t6, -> 85
  84  set       t5, 1
  85  set       t4, 0
  86  if_lt     t2, t3, -> 88
  87  set       t4, 1
  88  set       t2, 1
  89  sub       t2, t2, t4
  90  set       t6, 1
  91  offer     "call", t4, -> 103
  92  offer     "all_in", t2, -> 103
  93  offer     "raise", t5, -> 100
  94  choose    "fold", t6, -> 95
  95  lookup    t2, seat, table 0
  96  clear     active, active, t2
  97  count     t2, active, -1
  98  if_eq     t2, 1, -> 211
  99  jump      -> 110
 100  add       t0, t0, 1
 101  add       t3, t3, 10
 102  set       t1, active
 103  load      t2, chips[seat]
 104  min       t2, t2, t3
 105  mul       t3, t2, -1
 106  bump      chips[seat], t3
 107  bump      staked[seat], t2
 108  load      t2, staked[seat]
 109  max       r26, r26, t2
 110  each      t1, seat, 0, -> 50
 111  set       to_follow, 63
 112  top       to_follow, discard
 113  set       r27, 0
 114  next      seat, dealer, active, 0
 115  holders   t0, hand, -1
 116  and       t0, t0, active
 117  if_ne     t0, active, -> 209
 118  count     t0, active, -1
 119  if_ge     r27, t0, -> 209
 120  if_eq     to_draw, 0, -> 140
 121  load      t0, hand[seat]
 122  or        t1, r30, 0
 123  and       t0, t0, t1
 124  set       t1, 1
 125  offer     "draw stock", t1, -> 127
 126  choose    "play", t0, -> 141
 127  set       t0, to_draw
 128  horizon
 129  if_ne     stock, 0, -> 135
 130  top       t1, discard
 131  lookup    t1, t1, table 0
 132  clear     t1, discard, t1
 133  move      discard, stock, t1
 134  shuffle   stock
 135  take      stock, hand[seat], 1
 136  sub       t0, t0, 1
 137  if_ge     t0, 1, -> 128
 138  set       to_draw, 0
 139  jump      -> 207
 140  jump      -> 151
 141  if_none   pick, 0, -> 143
 142  set       to_draw, 0
 143  set       r27, 0
 144  move      hand[seat], discard, pick
 145  set       to_follow, arg
 146  set       t0, pick
 147  if_none   t0, 0x20002000200020, -> 150
 148  add       to_draw, to_draw, 1
 149  set       r30, 0x20002000200020
 150  jump      -> 207
 151  add       r27, r27, 1
 152  load      t0, hand[seat]
 153  lookup    t1, to_follow, table 1
 154  and       t0, t0, t1
 155  load      t1, hand[seat]
 156  count     t1, discard, -1
 157  min       t1, t1, 1
 158  offer     "play", t0, -> 190
 159  choose    "draw discard", t1, -> 203
 160  load      t0, hand[seat]
 161  if_eq     t0, 0, -> 207
 162  top       t0, discard
 163  lookup    t0, t0, table 0
 164  clear     t0, discard, t0
 165  or        t0, stock, t0
 166  count     t0, t0, -1
 167  min       t0, t0, 1
 168  if_eq     t0, 0, -> 184
 169  set       t0, 1
 170  choose    "draw stock", t0, -> 171
 171  if_unseen -> 174
 172  lookup    t0, to_follow, table 1
 173  show      hand[seat], t0
 174  set       r27, 0
 175  horizon
 176  if_ne     stock, 0, -> 182
 177  top       t0, discard
 178  lookup    t0, t0, table 0
 179  clear     t0, discard, t0
 180  move      discard, stock, t0
 181  shuffle   stock
 182  take      stock, hand[seat], 1
 183  jump      -> 207
 184  set       t0, 1
 185  choose    "pass", t0, -> 186
 186  if_unseen -> 189
 187  lookup    t0, to_follow, table 1
 188  show      hand[seat], t0
 189  jump      -> 207
 190  set       r27, 0
 191  move      hand[seat], discard, pick
 192  if_unseen -> 197
 193  lookup    t0, to_follow, table 1
 194  if_any    pick, t0, -> 197
 195  show      hand[seat], t0
 196  set       t0, 0x1fe01fe01fe01fe0
 197  set       to_follow, arg
 198  set       t0, pick
 199  if_none   t0, 0x20002000200020, -> 202
 200  add       to_draw, to_draw, 1
 201  set       r30, 0x20002000200020
 202  jump      -> 207
 203  set       r27, 0
 204  take      discard, hand[seat], 1
 205  top       to_follow, discard
 206  jump      -> 207
 207  next      seat, seat, active, 0
 208  jump      -> 115
 209  set       to_draw, 0
 210  horizon
 211  horizon
 212  next      seat, dealer, active, 0
 213  set       t0, active
 214  load      t1, hand[seat]
 215  count     t1, t1, -1
 216  mul       t1, t1, -1
 217  mul       t1, t1, 1
 218  store     r31[seat], t1
 219  each      t0, seat, 0, -> 214
 220  holders   t0, staked, -1
 221  and       t0, t0, active
 222  if_eq     t0, 0, -> 249
 223  set       t1, r26
 224  set       t2, 0
 225  next      seat, dealer, t0, 0
 226  set       t3, t0
 227  load      t4, staked[seat]
 228  min       t1, t1, t4
 229  each      t3, seat, 0, -> 227
 230  next      seat, dealer, 15, 0
 231  set       t3, 15
 232  load      t4, staked[seat]
 233  min       t4, t4, t1
 234  mul       t5, t4, -1
 235  bump      staked[seat], t5
 236  add       t2, t2, t4
 237  each      t3, seat, 0, -> 232
 238  leaders   t0, r31, t0
 239  next      seat, dealer, t0, 0
 240  set       t0, t0
 241  count     t1, t0, -1
 242  add       t3, t2, t1
 243  sub       t3, t3, 1
 244  div       t1, t3, t1
 245  bump      chips[seat], t1
 246  sub       t2, t2, t1
 247  each      t0, seat, 0, -> 241
 248  jump      -> 220
 249  add       deals_done, deals_done, 1
 250  leaders   t0, chips, 15
 251  next      t1, dealer, t0, 0
 252  load      t1, chips[t1]
 253  if_ge     deals_done, 4, -> 258
 254  holders   t1, chips, -1
 255  count     t1, t1, -1
 256  if_lt     t1, 2, -> 258
 257  jump      -> 264
 258  next      t1, dealer, t0, 0
 259  lookup    t1, t1, table 0
 260  clear     t1, t0, t1
 261  if_ne     t1, 0, -> 263
 262  end_game  win, t0
 263  end_game  draw, t0
 264  holders   t0, chips, -1
 265  next      dealer, dealer, t0, 0
 266  end_deal
 267  jump      -> 4
; features
 268  load      t0, hand[seat]
 269  count     t1, t0, -1
 270  count     t2, t0, 0x1800180018001800
 271  count     t3, t0, 0x60006000600060
 272  feature   0
 273  load      t4, chips[seat]
 274  total     t5, chips
 275  feature   t4
 276  feature   t5
 277  min       t4, t1, 1
 278  feature   t1
 279  feature   t4
 280  tally     t0, 0x20002000200020
 281  tally     t0, 0x40004000400040
 282  tally     t0, 0x80008000800080
 283  tally     t0, 0x100010001000100
 284  tally     t0, 0x200020002000200
 285  tally     t0, 0x400040004000400
 286  tally     t0, 0x800080008000800
 287  tally     t0, 0x1000100010001000
 288  set       t1, 0
 289  set       t4, 0
 290  count     t5, t0, 0x1fe0
 291  feature   t5
 292  min       t6, t5, 1
 293  add       t1, t1, t6
 294  mul       t5, t5, t5
 295  add       t4, t4, t5
 296  count     t5, t0, 0x1fe00000
 297  feature   t5
 298  min       t6, t5, 1
 299  add       t1, t1, t6
 300  mul       t5, t5, t5
 301  add       t4, t4, t5
 302  count     t5, t0, 0x1fe000000000
 303  feature   t5
 304  min       t6, t5, 1
 305  add       t1, t1, t6
 306  mul       t5, t5, t5
 307  add       t4, t4, t5
 308  count     t5, t0, 0x1fe0000000000000
 309  feature   t5
 310  min       t6, t5, 1
 311  add       t1, t1, t6
 312  mul       t5, t5, t5
 313  add       t4, t4, t5
 314  feature   t1
 315  feature   t4
 316  lookup    t1, to_follow, table 1
 317  tally     t0, t1
 318  feature   to_draw
 319  lookup    t0, seat, table 0
 320  count     t0, t0, active
 321  load      t1, staked[seat]
 322  mul       t1, t1, t0
 323  total     t4, staked
 324  mul       t4, t4, t0
 325  mul       t5, t1, t1
 326  feature   t0
 327  feature   t1
 328  feature   t4
 329  feature   t5
 330  mul       t4, t0, t2
 331  mul       t2, t1, t2
 332  feature   t4
 333  feature   t2
 334  mul       t0, t0, t3
 335  mul       t1, t1, t3
 336  feature   t0
 337  feature   t1
 338  horizon
 339  jump      -> 268
