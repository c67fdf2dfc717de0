; bytecode 1: 4 players, 32 cards, 45 registers, 2 tables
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
  21  set       phase, 0
  22  count     t0, active, -1
  23  sub       t0, t0, 1
  24  set       t1, 0
  25  mod       t2, deals_done, 2
  26  if_ne     t2, 0, -> 28
  27  set       t1, t0
  28  if_ne     t2, 1, -> 30
  29  set       t1, 1
  30  if_eq     t1, 0, -> 48
  31  set       t0, 3
  32  next      seat, t0, active, 0
  33  set       t0, active
  34  load      t2, hand[seat]
  35  choose    "pass", t2, secret, same turn, -> 37
  36  jump      -> 38
  37  move      hand[seat], passing[seat], pick
  38  each      t0, seat, 0, -> 34
  39  next      seat, dealer, active, 0
  40  set       t0, active
  41  set       t2, seat
  42  set       t3, t1
  43  next      t2, t2, active, 0
  44  sub       t3, t3, 1
  45  if_ge     t3, 1, -> 43
  46  move      passing[seat], hand[t2], -1
  47  each      t0, seat, 0, -> 41
  48  set       phase, 1
  49  set       t0, 0
  50  next      seat, dealer, active, 0
  51  set       t1, active
  52  load      t2, chips[seat]
  53  load      t3, staked[seat]
  54  sub       t3, r26, t3
  55  if_eq     t2, 0, -> 112
  56  set       t4, 0
  57  set       t5, seat
  58  next      seat, dealer, active, 0
  59  set       t6, active
  60  load      t7, chips[seat]
  61  load      t8, staked[seat]
  62  add       t7, t7, t8
  63  if_ge     r26, t7, -> 66
  64  lookup    t7, seat, table 0
  65  or        t4, t4, t7
  66  each      t6, seat, 0, -> 60
  67  set       seat, t5
  68  lookup    t5, seat, table 0
  69  clear     t4, t4, t5
  70  if_ne     t3, 0, -> 81
  71  if_eq     t4, 0, -> 112
  72  set       t5, 0
  73  if_lt     t2, 10, -> 75
  74  set       t5, 1
  75  set       t6, 1
  76  sub       t6, t6, t5
  77  set       t7, 1
  78  offer     "check", t7, -> 112
  79  offer     "bet", t5, -> 103
  80  choose    "all_in", t6, -> 103
  81  set       t5, 0
  82  add       t6, t3, 10
  83  if_ge     t0, 1, -> 87
  84  if_eq     t4, 0, -> 87
  85  if_lt     t2, t6, -> 87
  86  set       t5, 1
  87  set       t4, 0
  88  if_lt     t2, t3, -> 90
  89  set       t4, 1
  90  set       t2, 1
  91  sub       t2, t2, t4
  92  set       t6, 1
  93  offer     "call", t4, -> 105
  94  offer     "all_in", t2, -> 105
  95  offer     "raise", t5, -> 102
  96  choose    "fold", t6, -> 97
  97  lookup    t2, seat, table 0
  98  clear     active, active, t2
  99  count     t2, active, -1
 100  if_eq     t2, 1, -> 225
 101  jump      -> 112
 102  add       t0, t0, 1
 103  add       t3, t3, 10
 104  set       t1, active
 105  load      t2, chips[seat]
 106  min       t2, t2, t3
 107  mul       t3, t2, -1
 108  bump      chips[seat], t3
 109  bump      staked[seat], t2
 110  load      t2, staked[seat]
 111  max       r26, r26, t2
 112  each      t1, seat, 0, -> 52
 113  set       phase, 2
 114  set       to_follow, 63
 115  top       to_follow, discard
 116  set       r28, 0
 117  next      seat, dealer, active, 0
 118  holders   t0, hand, -1
 119  and       t0, t0, active
 120  if_ne     t0, active, -> 223
 121  count     t0, active, -1
 122  if_ge     r28, t0, -> 223
 123  if_eq     to_draw, 0, -> 145
 124  load      t0, hand[seat]
 125  or        t1, r31, 0
 126  and       t0, t0, t1
 127  note      0, seat, 0x1fe01fe01fe01fe0
 128  set       t1, 1
 129  offer     "draw stock", t1, -> 131
 130  choose    "play", t0, -> 146
 131  set       t0, to_draw
 132  horizon
 133  if_ne     stock, 0, -> 140
 134  top       t1, discard
 135  lookup    t1, t1, table 0
 136  clear     t1, discard, t1
 137  note      1, seat, t1
 138  move      discard, stock, t1
 139  shuffle   stock
 140  take      stock, hand[seat], 1
 141  sub       t0, t0, 1
 142  if_ge     t0, 1, -> 132
 143  set       to_draw, 0
 144  jump      -> 221
 145  jump      -> 158
 146  if_none   pick, 0, -> 149
 147  note      2, seat, 0
 148  set       to_draw, 0
 149  set       r28, 0
 150  move      hand[seat], discard, pick
 151  set       to_follow, arg
 152  set       t0, pick
 153  if_none   t0, 0x20002000200020, -> 157
 154  note      3, seat, t0
 155  add       to_draw, to_draw, 1
 156  set       r31, 0x20002000200020
 157  jump      -> 221
 158  add       r28, r28, 1
 159  if_unseen -> 164
 160  lookup    t0, to_follow, table 1
 161  set       t1, 0x1fe01fe01fe01fe0
 162  clear     t0, t1, t0
 163  note      4, seat, t0
 164  load      t0, hand[seat]
 165  lookup    t1, to_follow, table 1
 166  and       t0, t0, t1
 167  load      t1, hand[seat]
 168  count     t1, discard, -1
 169  min       t1, t1, 1
 170  offer     "play", t0, -> 203
 171  choose    "draw discard", t1, -> 217
 172  load      t0, hand[seat]
 173  if_eq     t0, 0, -> 221
 174  top       t0, discard
 175  lookup    t0, t0, table 0
 176  clear     t0, discard, t0
 177  or        t0, stock, t0
 178  count     t0, t0, -1
 179  min       t0, t0, 1
 180  if_eq     t0, 0, -> 197
 181  set       t0, 1
 182  choose    "draw stock", t0, -> 183
 183  if_unseen -> 186
 184  lookup    t0, to_follow, table 1
 185  show      hand[seat], t0
 186  set       r28, 0
 187  horizon
 188  if_ne     stock, 0, -> 195
 189  top       t0, discard
 190  lookup    t0, t0, table 0
 191  clear     t0, discard, t0
 192  note      1, seat, t0
 193  move      discard, stock, t0
 194  shuffle   stock
 195  take      stock, hand[seat], 1
 196  jump      -> 221
 197  set       t0, 1
 198  choose    "pass", t0, -> 199
 199  if_unseen -> 202
 200  lookup    t0, to_follow, table 1
 201  show      hand[seat], t0
 202  jump      -> 221
 203  set       r28, 0
 204  move      hand[seat], discard, pick
 205  if_unseen -> 210
 206  lookup    t0, to_follow, table 1
 207  if_any    pick, t0, -> 210
 208  show      hand[seat], t0
 209  set       t0, 0x1fe01fe01fe01fe0
 210  set       to_follow, arg
 211  set       t0, pick
 212  if_none   t0, 0x20002000200020, -> 216
 213  note      3, seat, t0
 214  add       to_draw, to_draw, 1
 215  set       r31, 0x20002000200020
 216  jump      -> 221
 217  set       r28, 0
 218  take      discard, hand[seat], 1
 219  top       to_follow, discard
 220  jump      -> 221
 221  next      seat, seat, active, 0
 222  jump      -> 118
 223  set       to_draw, 0
 224  horizon
 225  horizon
 226  next      seat, dealer, active, 0
 227  set       t0, active
 228  load      t1, hand[seat]
 229  count     t1, t1, -1
 230  mul       t1, t1, -1
 231  mul       t1, t1, 1
 232  store     r32[seat], t1
 233  each      t0, seat, 0, -> 228
 234  holders   t0, staked, -1
 235  and       t0, t0, active
 236  if_eq     t0, 0, -> 264
 237  set       t1, r26
 238  set       t2, 0
 239  next      seat, dealer, t0, 0
 240  set       t3, t0
 241  load      t4, staked[seat]
 242  min       t1, t1, t4
 243  each      t3, seat, 0, -> 241
 244  next      seat, dealer, 15, 0
 245  set       t3, 15
 246  load      t4, staked[seat]
 247  min       t4, t4, t1
 248  mul       t5, t4, -1
 249  bump      staked[seat], t5
 250  add       t2, t2, t4
 251  each      t3, seat, 0, -> 246
 252  leaders   t0, r32, t0
 253  next      seat, dealer, t0, 0
 254  set       t0, t0
 255  count     t1, t0, -1
 256  add       t3, t2, t1
 257  sub       t3, t3, 1
 258  div       t1, t3, t1
 259  bump      chips[seat], t1
 260  note      5, seat, t1
 261  sub       t2, t2, t1
 262  each      t0, seat, 0, -> 255
 263  jump      -> 234
 264  add       deals_done, deals_done, 1
 265  leaders   t0, chips, 15
 266  next      t1, dealer, t0, 0
 267  load      t1, chips[t1]
 268  if_ge     deals_done, 4, -> 273
 269  holders   t1, chips, -1
 270  count     t1, t1, -1
 271  if_lt     t1, 2, -> 273
 272  jump      -> 279
 273  next      t1, dealer, t0, 0
 274  lookup    t1, t1, table 0
 275  clear     t1, t0, t1
 276  if_ne     t1, 0, -> 278
 277  end_game  win, t0
 278  end_game  draw, t0
 279  holders   t0, chips, -1
 280  next      dealer, dealer, t0, 0
 281  end_deal
 282  jump      -> 4
; features
 283  load      t0, hand[seat]
 284  count     t1, t0, -1
 285  count     t2, t0, 0x1800180018001800
 286  count     t3, t0, 0x60006000600060
 287  feature   0
 288  load      t4, chips[seat]
 289  total     t5, chips
 290  feature   t4
 291  feature   t5
 292  min       t4, t1, 1
 293  feature   t1
 294  feature   t4
 295  tally     t0, 0x20002000200020
 296  tally     t0, 0x40004000400040
 297  tally     t0, 0x80008000800080
 298  tally     t0, 0x100010001000100
 299  tally     t0, 0x200020002000200
 300  tally     t0, 0x400040004000400
 301  tally     t0, 0x800080008000800
 302  tally     t0, 0x1000100010001000
 303  set       t1, 0
 304  set       t4, 0
 305  count     t5, t0, 0x1fe0
 306  feature   t5
 307  min       t6, t5, 1
 308  add       t1, t1, t6
 309  mul       t5, t5, t5
 310  add       t4, t4, t5
 311  count     t5, t0, 0x1fe00000
 312  feature   t5
 313  min       t6, t5, 1
 314  add       t1, t1, t6
 315  mul       t5, t5, t5
 316  add       t4, t4, t5
 317  count     t5, t0, 0x1fe000000000
 318  feature   t5
 319  min       t6, t5, 1
 320  add       t1, t1, t6
 321  mul       t5, t5, t5
 322  add       t4, t4, t5
 323  count     t5, t0, 0x1fe0000000000000
 324  feature   t5
 325  min       t6, t5, 1
 326  add       t1, t1, t6
 327  mul       t5, t5, t5
 328  add       t4, t4, t5
 329  feature   t1
 330  feature   t4
 331  lookup    t1, to_follow, table 1
 332  tally     t0, t1
 333  feature   to_draw
 334  lookup    t0, seat, table 0
 335  count     t0, t0, active
 336  load      t1, staked[seat]
 337  mul       t1, t1, t0
 338  total     t4, staked
 339  mul       t4, t4, t0
 340  mul       t5, t1, t1
 341  feature   t0
 342  feature   t1
 343  feature   t4
 344  feature   t5
 345  mul       t4, t0, t2
 346  mul       t2, t1, t2
 347  feature   t4
 348  feature   t2
 349  mul       t0, t0, t3
 350  mul       t1, t1, t3
 351  feature   t0
 352  feature   t1
 353  horizon
 354  jump      -> 283
