; bytecode 2: 4 players, 32 cards, 45 registers, 2 tables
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
  11  set       to_follow, 63
  12  next      seat, dealer, active, 0
  13  set       t0, active
  14  load      t1, chips[seat]
  15  min       t1, t1, 4
  16  mul       t2, t1, -1
  17  bump      chips[seat], t2
  18  bump      staked[seat], t1
  19  load      t1, staked[seat]
  20  max       r27, r27, t1
  21  each      t0, seat, 0, -> 14
  22  set       phase, 0
  23  count     t0, active, -1
  24  sub       t0, t0, 1
  25  set       t1, 0
  26  mod       t2, deals_done, 2
  27  if_ne     t2, 0, -> 29
  28  set       t1, t0
  29  if_ne     t2, 1, -> 31
  30  set       t1, 1
  31  if_eq     t1, 0, -> 49
  32  set       t0, 3
  33  next      seat, t0, active, 0
  34  set       t0, active
  35  load      t2, hand[seat]
  36  choose    "pass" (untold), t2, secret, same turn, -> 38
  37  jump      -> 39
  38  move      hand[seat], passing[seat], pick
  39  each      t0, seat, 0, -> 35
  40  next      seat, dealer, active, 0
  41  set       t0, active
  42  set       t2, seat
  43  set       t3, t1
  44  next      t2, t2, active, 0
  45  sub       t3, t3, 1
  46  if_ge     t3, 1, -> 44
  47  move      passing[seat], hand[t2], -1
  48  each      t0, seat, 0, -> 42
  49  set       phase, 1
  50  set       t0, 0
  51  next      seat, dealer, active, 0
  52  set       t1, active
  53  load      t2, chips[seat]
  54  load      t3, staked[seat]
  55  sub       t3, r27, t3
  56  if_eq     t2, 0, -> 113
  57  set       t4, 0
  58  set       t5, seat
  59  next      seat, dealer, active, 0
  60  set       t6, active
  61  load      t7, chips[seat]
  62  load      t8, staked[seat]
  63  add       t7, t7, t8
  64  if_ge     r27, t7, -> 67
  65  lookup    t7, seat, table 0
  66  or        t4, t4, t7
  67  each      t6, seat, 0, -> 61
  68  set       seat, t5
  69  lookup    t5, seat, table 0
  70  clear     t4, t4, t5
  71  if_ne     t3, 0, -> 82
  72  if_eq     t4, 0, -> 113
  73  set       t5, 0
  74  if_lt     t2, 10, -> 76
  75  set       t5, 1
  76  set       t6, 1
  77  sub       t6, t6, t5
  78  set       t7, 1
  79  offer     "check", t7, -> 113
  80  offer     "bet", t5, -> 104
  81  choose    "all_in", t6, -> 104
  82  set       t5, 0
  83  add       t6, t3, 10
  84  if_ge     t0, 1, -> 88
  85  if_eq     t4, 0, -> 88
  86  if_lt     t2, t6, -> 88
  87  set       t5, 1
  88  set       t4, 0
  89  if_lt     t2, t3, -> 91
  90  set       t4, 1
  91  set       t2, 1
  92  sub       t2, t2, t4
  93  set       t6, 1
  94  offer     "call", t4, -> 106
  95  offer     "all_in", t2, -> 106
  96  offer     "raise", t5, -> 103
  97  choose    "fold", t6, -> 98
  98  lookup    t2, seat, table 0
  99  clear     active, active, t2
 100  count     t2, active, -1
 101  if_eq     t2, 1, -> 226
 102  jump      -> 113
 103  add       t0, t0, 1
 104  add       t3, t3, 10
 105  set       t1, active
 106  load      t2, chips[seat]
 107  min       t2, t2, t3
 108  mul       t3, t2, -1
 109  bump      chips[seat], t3
 110  bump      staked[seat], t2
 111  load      t2, staked[seat]
 112  max       r27, r27, t2
 113  each      t1, seat, 0, -> 53
 114  set       phase, 2
 115  set       to_follow, 63
 116  top       to_follow, discard
 117  set       r29, 0
 118  next      seat, dealer, active, 0
 119  holders   t0, hand, -1
 120  and       t0, t0, active
 121  if_ne     t0, active, -> 224
 122  count     t0, active, -1
 123  if_ge     r29, t0, -> 224
 124  if_eq     to_draw, 0, -> 146
 125  load      t0, hand[seat]
 126  or        t1, r31, 0
 127  and       t0, t0, t1
 128  note      0, seat, 0x1fe01fe01fe01fe0
 129  set       t1, 1
 130  offer     "draw stock", t1, -> 132
 131  choose    "play" (untold), t0, -> 147
 132  set       t0, to_draw
 133  horizon
 134  if_ne     stock, 0, -> 141
 135  top       t1, discard
 136  lookup    t1, t1, table 0
 137  clear     t1, discard, t1
 138  note      1, seat, t1
 139  move      discard, stock, t1
 140  shuffle   stock
 141  take      stock, hand[seat], 1
 142  sub       t0, t0, 1
 143  if_ge     t0, 1, -> 133
 144  set       to_draw, 0
 145  jump      -> 222
 146  jump      -> 159
 147  if_none   pick, 0, -> 150
 148  note      2, seat, 0
 149  set       to_draw, 0
 150  set       r29, 0
 151  move      hand[seat], discard, pick
 152  set       to_follow, arg
 153  set       t0, pick
 154  if_none   t0, 0x20002000200020, -> 158
 155  note      3, seat, t0
 156  add       to_draw, to_draw, 1
 157  set       r31, 0x20002000200020
 158  jump      -> 222
 159  add       r29, r29, 1
 160  if_unseen -> 165
 161  lookup    t0, to_follow, table 1
 162  set       t1, 0x1fe01fe01fe01fe0
 163  clear     t0, t1, t0
 164  note      4, seat, t0
 165  load      t0, hand[seat]
 166  lookup    t1, to_follow, table 1
 167  and       t0, t0, t1
 168  load      t1, hand[seat]
 169  count     t1, discard, -1
 170  min       t1, t1, 1
 171  offer     "play" (untold), t0, -> 204
 172  choose    "draw discard", t1, -> 218
 173  load      t0, hand[seat]
 174  if_eq     t0, 0, -> 222
 175  top       t0, discard
 176  lookup    t0, t0, table 0
 177  clear     t0, discard, t0
 178  or        t0, stock, t0
 179  count     t0, t0, -1
 180  min       t0, t0, 1
 181  if_eq     t0, 0, -> 198
 182  set       t0, 1
 183  choose    "draw stock", t0, -> 184
 184  if_unseen -> 187
 185  lookup    t0, to_follow, table 1
 186  show      hand[seat], t0
 187  set       r29, 0
 188  horizon
 189  if_ne     stock, 0, -> 196
 190  top       t0, discard
 191  lookup    t0, t0, table 0
 192  clear     t0, discard, t0
 193  note      1, seat, t0
 194  move      discard, stock, t0
 195  shuffle   stock
 196  take      stock, hand[seat], 1
 197  jump      -> 222
 198  set       t0, 1
 199  choose    "pass", t0, -> 200
 200  if_unseen -> 203
 201  lookup    t0, to_follow, table 1
 202  show      hand[seat], t0
 203  jump      -> 222
 204  set       r29, 0
 205  move      hand[seat], discard, pick
 206  if_unseen -> 211
 207  lookup    t0, to_follow, table 1
 208  if_any    pick, t0, -> 211
 209  show      hand[seat], t0
 210  set       t0, 0x1fe01fe01fe01fe0
 211  set       to_follow, arg
 212  set       t0, pick
 213  if_none   t0, 0x20002000200020, -> 217
 214  note      3, seat, t0
 215  add       to_draw, to_draw, 1
 216  set       r31, 0x20002000200020
 217  jump      -> 222
 218  set       r29, 0
 219  take      discard, hand[seat], 1
 220  top       to_follow, discard
 221  jump      -> 222
 222  next      seat, seat, active, 0
 223  jump      -> 119
 224  set       to_draw, 0
 225  horizon
 226  horizon
 227  next      seat, dealer, active, 0
 228  set       t0, active
 229  load      t1, hand[seat]
 230  count     t1, t1, -1
 231  mul       t1, t1, -1
 232  mul       t1, t1, 1
 233  store     r32[seat], t1
 234  each      t0, seat, 0, -> 229
 235  holders   t0, staked, -1
 236  and       t0, t0, active
 237  if_eq     t0, 0, -> 265
 238  set       t1, r27
 239  set       t2, 0
 240  next      seat, dealer, t0, 0
 241  set       t3, t0
 242  load      t4, staked[seat]
 243  min       t1, t1, t4
 244  each      t3, seat, 0, -> 242
 245  next      seat, dealer, 15, 0
 246  set       t3, 15
 247  load      t4, staked[seat]
 248  min       t4, t4, t1
 249  mul       t5, t4, -1
 250  bump      staked[seat], t5
 251  add       t2, t2, t4
 252  each      t3, seat, 0, -> 247
 253  leaders   t0, r32, t0
 254  next      seat, dealer, t0, 0
 255  set       t0, t0
 256  count     t1, t0, -1
 257  add       t3, t2, t1
 258  sub       t3, t3, 1
 259  div       t1, t3, t1
 260  bump      chips[seat], t1
 261  note      5, seat, t1
 262  sub       t2, t2, t1
 263  each      t0, seat, 0, -> 256
 264  jump      -> 235
 265  add       deals_done, deals_done, 1
 266  leaders   t0, chips, 15
 267  next      t1, dealer, t0, 0
 268  load      t1, chips[t1]
 269  if_ge     deals_done, 4, -> 274
 270  holders   t1, chips, -1
 271  count     t1, t1, -1
 272  if_lt     t1, 2, -> 274
 273  jump      -> 280
 274  next      t1, dealer, t0, 0
 275  lookup    t1, t1, table 0
 276  clear     t1, t0, t1
 277  if_ne     t1, 0, -> 279
 278  end_game  win, t0
 279  end_game  draw, t0
 280  holders   t0, chips, -1
 281  next      dealer, dealer, t0, 0
 282  end_deal
 283  jump      -> 4
; features
 284  load      t0, hand[seat]
 285  count     t1, t0, -1
 286  count     t2, t0, 0x1800180018001800
 287  count     t3, t0, 0x60006000600060
 288  feature   0
 289  load      t4, chips[seat]
 290  total     t5, chips
 291  feature   t4
 292  feature   t5
 293  min       t4, t1, 1
 294  feature   t1
 295  feature   t4
 296  tally     t0, 0x20002000200020
 297  tally     t0, 0x40004000400040
 298  tally     t0, 0x80008000800080
 299  tally     t0, 0x100010001000100
 300  tally     t0, 0x200020002000200
 301  tally     t0, 0x400040004000400
 302  tally     t0, 0x800080008000800
 303  tally     t0, 0x1000100010001000
 304  set       t1, 0
 305  set       t4, 0
 306  count     t5, t0, 0x1fe0
 307  feature   t5
 308  min       t6, t5, 1
 309  add       t1, t1, t6
 310  mul       t5, t5, t5
 311  add       t4, t4, t5
 312  count     t5, t0, 0x1fe00000
 313  feature   t5
 314  min       t6, t5, 1
 315  add       t1, t1, t6
 316  mul       t5, t5, t5
 317  add       t4, t4, t5
 318  count     t5, t0, 0x1fe000000000
 319  feature   t5
 320  min       t6, t5, 1
 321  add       t1, t1, t6
 322  mul       t5, t5, t5
 323  add       t4, t4, t5
 324  count     t5, t0, 0x1fe0000000000000
 325  feature   t5
 326  min       t6, t5, 1
 327  add       t1, t1, t6
 328  mul       t5, t5, t5
 329  add       t4, t4, t5
 330  feature   t1
 331  feature   t4
 332  lookup    t1, to_follow, table 1
 333  tally     t0, t1
 334  feature   to_draw
 335  lookup    t0, seat, table 0
 336  count     t0, t0, active
 337  load      t1, staked[seat]
 338  mul       t1, t1, t0
 339  total     t4, staked
 340  mul       t4, t4, t0
 341  mul       t5, t1, t1
 342  feature   t0
 343  feature   t1
 344  feature   t4
 345  feature   t5
 346  mul       t4, t0, t2
 347  mul       t2, t1, t2
 348  feature   t4
 349  feature   t2
 350  mul       t0, t0, t3
 351  mul       t1, t1, t3
 352  feature   t0
 353  feature   t1
 354  horizon
 355  jump      -> 284
