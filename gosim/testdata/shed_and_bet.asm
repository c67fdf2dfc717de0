; bytecode 1: 4 players, 32 cards, 43 registers, 2 tables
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
  53  holders   t4, chips, -1
  54  and       t4, t4, active
  55  lookup    t5, seat, table 0
  56  clear     t4, t4, t5
  57  if_eq     t2, 0, -> 100
  58  if_ne     t3, 0, -> 69
  59  if_eq     t4, 0, -> 100
  60  set       t5, 0
  61  if_lt     t2, 10, -> 63
  62  set       t5, 1
  63  set       t6, 1
  64  sub       t6, t6, t5
  65  set       t7, 1
  66  offer     "check", t7, -> 100
  67  offer     "bet", t5, -> 91
  68  choose    "all_in", t6, -> 91
  69  set       t5, 0
  70  add       t6, t3, 10
  71  if_ge     t0, 1, -> 75
  72  if_eq     t4, 0, -> 75
  73  if_lt     t2, t6, -> 75
  74  set       t5, 1
  75  set       t4, 0
  76  if_lt     t2, t3, -> 78
  77  set       t4, 1
  78  set       t2, 1
  79  sub       t2, t2, t4
  80  set       t6, 1
  81  offer     "call", t4, -> 93
  82  offer     "all_in", t2, -> 93
  83  offer     "raise", t5, -> 90
  84  choose    "fold", t6, -> 85
  85  lookup    t2, seat, table 0
  86  clear     active, active, t2
  87  count     t2, active, -1
  88  if_eq     t2, 1, -> 201
  89  jump      -> 100
  90  add       t0, t0, 1
  91  add       t3, t3, 10
  92  set       t1, active
  93  load      t2, chips[seat]
  94  min       t2, t2, t3
  95  mul       t3, t2, -1
  96  bump      chips[seat], t3
  97  bump      staked[seat], t2
  98  load      t2, staked[seat]
  99  max       r26, r26, t2
 100  each      t1, seat, 0, -> 50
 101  set       to_follow, 63
 102  top       to_follow, discard
 103  set       r27, 0
 104  next      seat, dealer, active, 0
 105  holders   t0, hand, -1
 106  and       t0, t0, active
 107  if_ne     t0, active, -> 199
 108  count     t0, active, -1
 109  if_ge     r27, t0, -> 199
 110  if_eq     to_draw, 0, -> 130
 111  load      t0, hand[seat]
 112  or        t1, r30, 0
 113  and       t0, t0, t1
 114  set       t1, 1
 115  offer     "draw stock", t1, -> 117
 116  choose    "play", t0, -> 131
 117  set       t0, to_draw
 118  horizon
 119  if_ne     stock, 0, -> 125
 120  top       t1, discard
 121  lookup    t1, t1, table 0
 122  clear     t1, discard, t1
 123  move      discard, stock, t1
 124  shuffle   stock
 125  take      stock, hand[seat], 1
 126  sub       t0, t0, 1
 127  if_ge     t0, 1, -> 118
 128  set       to_draw, 0
 129  jump      -> 197
 130  jump      -> 141
 131  if_none   pick, 0, -> 133
 132  set       to_draw, 0
 133  set       r27, 0
 134  move      hand[seat], discard, pick
 135  set       to_follow, arg
 136  set       t0, pick
 137  if_none   t0, 0x20002000200020, -> 140
 138  add       to_draw, to_draw, 1
 139  set       r30, 0x20002000200020
 140  jump      -> 197
 141  add       r27, r27, 1
 142  load      t0, hand[seat]
 143  lookup    t1, to_follow, table 1
 144  and       t0, t0, t1
 145  load      t1, hand[seat]
 146  count     t1, discard, -1
 147  min       t1, t1, 1
 148  offer     "play", t0, -> 180
 149  choose    "draw discard", t1, -> 193
 150  load      t0, hand[seat]
 151  if_eq     t0, 0, -> 197
 152  top       t0, discard
 153  lookup    t0, t0, table 0
 154  clear     t0, discard, t0
 155  or        t0, stock, t0
 156  count     t0, t0, -1
 157  min       t0, t0, 1
 158  if_eq     t0, 0, -> 174
 159  set       t0, 1
 160  choose    "draw stock", t0, -> 161
 161  if_unseen -> 164
 162  lookup    t0, to_follow, table 1
 163  show      hand[seat], t0
 164  set       r27, 0
 165  horizon
 166  if_ne     stock, 0, -> 172
 167  top       t0, discard
 168  lookup    t0, t0, table 0
 169  clear     t0, discard, t0
 170  move      discard, stock, t0
 171  shuffle   stock
 172  take      stock, hand[seat], 1
 173  jump      -> 197
 174  set       t0, 1
 175  choose    "pass", t0, -> 176
 176  if_unseen -> 179
 177  lookup    t0, to_follow, table 1
 178  show      hand[seat], t0
 179  jump      -> 197
 180  set       r27, 0
 181  move      hand[seat], discard, pick
 182  if_unseen -> 187
 183  lookup    t0, to_follow, table 1
 184  if_any    pick, t0, -> 187
 185  show      hand[seat], t0
 186  set       t0, 0x1fe01fe01fe01fe0
 187  set       to_follow, arg
 188  set       t0, pick
 189  if_none   t0, 0x20002000200020, -> 192
 190  add       to_draw, to_draw, 1
 191  set       r30, 0x20002000200020
 192  jump      -> 197
 193  set       r27, 0
 194  take      discard, hand[seat], 1
 195  top       to_follow, discard
 196  jump      -> 197
 197  next      seat, seat, active, 0
 198  jump      -> 105
 199  set       to_draw, 0
 200  horizon
 201  horizon
 202  next      seat, dealer, active, 0
 203  set       t0, active
 204  load      t1, hand[seat]
 205  count     t1, t1, -1
 206  mul       t1, t1, -1
 207  mul       t1, t1, 1
 208  store     r31[seat], t1
 209  each      t0, seat, 0, -> 204
 210  holders   t0, staked, -1
 211  and       t0, t0, active
 212  if_eq     t0, 0, -> 239
 213  set       t1, r26
 214  set       t2, 0
 215  next      seat, dealer, t0, 0
 216  set       t3, t0
 217  load      t4, staked[seat]
 218  min       t1, t1, t4
 219  each      t3, seat, 0, -> 217
 220  next      seat, dealer, 15, 0
 221  set       t3, 15
 222  load      t4, staked[seat]
 223  min       t4, t4, t1
 224  mul       t5, t4, -1
 225  bump      staked[seat], t5
 226  add       t2, t2, t4
 227  each      t3, seat, 0, -> 222
 228  leaders   t0, r31, t0
 229  next      seat, dealer, t0, 0
 230  set       t0, t0
 231  count     t1, t0, -1
 232  add       t3, t2, t1
 233  sub       t3, t3, 1
 234  div       t1, t3, t1
 235  bump      chips[seat], t1
 236  sub       t2, t2, t1
 237  each      t0, seat, 0, -> 231
 238  jump      -> 210
 239  add       deals_done, deals_done, 1
 240  leaders   t0, chips, 15
 241  next      t1, dealer, t0, 0
 242  load      t1, chips[t1]
 243  if_ge     deals_done, 4, -> 248
 244  holders   t1, chips, -1
 245  count     t1, t1, -1
 246  if_lt     t1, 2, -> 248
 247  jump      -> 254
 248  next      t1, dealer, t0, 0
 249  lookup    t1, t1, table 0
 250  clear     t1, t0, t1
 251  if_ne     t1, 0, -> 253
 252  end_game  win, t0
 253  end_game  draw, t0
 254  holders   t0, chips, -1
 255  next      dealer, dealer, t0, 0
 256  end_deal
 257  jump      -> 4
; features
 258  load      t0, hand[seat]
 259  count     t1, t0, -1
 260  count     t2, t0, 0x1800180018001800
 261  count     t3, t0, 0x60006000600060
 262  feature   0
 263  load      t4, chips[seat]
 264  total     t5, chips
 265  feature   t4
 266  feature   t5
 267  min       t4, t1, 1
 268  feature   t1
 269  feature   t4
 270  tally     t0, 0x20002000200020
 271  tally     t0, 0x40004000400040
 272  tally     t0, 0x80008000800080
 273  tally     t0, 0x100010001000100
 274  tally     t0, 0x200020002000200
 275  tally     t0, 0x400040004000400
 276  tally     t0, 0x800080008000800
 277  tally     t0, 0x1000100010001000
 278  set       t1, 0
 279  set       t4, 0
 280  count     t5, t0, 0x1fe0
 281  feature   t5
 282  min       t6, t5, 1
 283  add       t1, t1, t6
 284  mul       t5, t5, t5
 285  add       t4, t4, t5
 286  count     t5, t0, 0x1fe00000
 287  feature   t5
 288  min       t6, t5, 1
 289  add       t1, t1, t6
 290  mul       t5, t5, t5
 291  add       t4, t4, t5
 292  count     t5, t0, 0x1fe000000000
 293  feature   t5
 294  min       t6, t5, 1
 295  add       t1, t1, t6
 296  mul       t5, t5, t5
 297  add       t4, t4, t5
 298  count     t5, t0, 0x1fe0000000000000
 299  feature   t5
 300  min       t6, t5, 1
 301  add       t1, t1, t6
 302  mul       t5, t5, t5
 303  add       t4, t4, t5
 304  feature   t1
 305  feature   t4
 306  lookup    t1, to_follow, table 1
 307  tally     t0, t1
 308  feature   to_draw
 309  lookup    t0, seat, table 0
 310  count     t0, t0, active
 311  load      t1, staked[seat]
 312  mul       t1, t1, t0
 313  total     t4, staked
 314  mul       t4, t4, t0
 315  mul       t5, t1, t1
 316  feature   t0
 317  feature   t1
 318  feature   t4
 319  feature   t5
 320  mul       t4, t0, t2
 321  mul       t2, t1, t2
 322  feature   t4
 323  feature   t2
 324  mul       t0, t0, t3
 325  mul       t1, t1, t3
 326  feature   t0
 327  feature   t1
 328  horizon
 329  jump      -> 258
