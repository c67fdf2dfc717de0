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
   9  dealt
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
  34  choose    "pass", t2, same turn, -> 36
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
  88  if_eq     t2, 1, -> 190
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
 101  next      seat, dealer, active, 0
 102  set       to_follow, 63
 103  top       to_follow, discard
 104  set       r27, 0
 105  holders   t0, hand, -1
 106  and       t0, t0, active
 107  if_ne     t0, active, -> 188
 108  count     t0, active, -1
 109  if_ge     r27, t0, -> 188
 110  if_eq     to_draw, 0, -> 136
 111  load      t0, hand[seat]
 112  and       t0, t0, r30
 113  set       t1, 1
 114  offer     "draw stock", t1, -> 123
 115  choose    "play", t0, -> 116
 116  move      hand[seat], discard, pick
 117  set       r27, 0
 118  set       to_follow, arg
 119  if_none   pick, 0x20002000200020, -> 122
 120  add       to_draw, to_draw, 1
 121  set       r30, 0x20002000200020
 122  jump      -> 186
 123  set       t0, to_draw
 124  horizon
 125  if_ne     stock, 0, -> 131
 126  top       t1, discard
 127  lookup    t1, t1, table 0
 128  clear     t1, discard, t1
 129  move      discard, stock, t1
 130  shuffle   stock
 131  take      stock, hand[seat], 1
 132  sub       t0, t0, 1
 133  if_ge     t0, 1, -> 124
 134  set       to_draw, 0
 135  jump      -> 186
 136  add       r27, r27, 1
 137  load      t0, hand[seat]
 138  lookup    t1, to_follow, table 1
 139  and       t1, t0, t1
 140  count     t2, discard, -1
 141  min       t2, t2, 1
 142  offer     "play", t1, -> 171
 143  choose    "draw discard", t2, -> 183
 144  if_eq     t0, 0, -> 186
 145  top       t0, discard
 146  lookup    t0, t0, table 0
 147  clear     t0, discard, t0
 148  or        t0, stock, t0
 149  count     t0, t0, -1
 150  min       t0, t0, 1
 151  if_eq     t0, 0, -> 166
 152  set       t0, 1
 153  choose    "draw stock", t0, -> 154
 154  lookup    t0, to_follow, table 1
 155  show      hand[seat], t0
 156  set       r27, 0
 157  horizon
 158  if_ne     stock, 0, -> 164
 159  top       t0, discard
 160  lookup    t0, t0, table 0
 161  clear     t0, discard, t0
 162  move      discard, stock, t0
 163  shuffle   stock
 164  take      stock, hand[seat], 1
 165  jump      -> 186
 166  set       t0, 1
 167  choose    "pass", t0, -> 168
 168  lookup    t0, to_follow, table 1
 169  show      hand[seat], t0
 170  jump      -> 186
 171  move      hand[seat], discard, pick
 172  if_unseen -> 177
 173  lookup    t0, to_follow, table 1
 174  if_any    pick, t0, -> 177
 175  show      hand[seat], t0
 176  set       t0, 0x1fe01fe01fe01fe0
 177  set       r27, 0
 178  set       to_follow, arg
 179  if_none   pick, 0x20002000200020, -> 182
 180  add       to_draw, to_draw, 1
 181  set       r30, 0x20002000200020
 182  jump      -> 186
 183  set       r27, 0
 184  take      discard, hand[seat], 1
 185  top       to_follow, discard
 186  next      seat, seat, active, 0
 187  jump      -> 105
 188  set       to_draw, 0
 189  horizon
 190  horizon
 191  next      seat, dealer, active, 0
 192  set       t0, active
 193  load      t1, hand[seat]
 194  count     t1, t1, -1
 195  mul       t1, t1, -1
 196  store     r31[seat], t1
 197  each      t0, seat, 0, -> 193
 198  holders   t0, staked, -1
 199  and       t0, t0, active
 200  if_eq     t0, 0, -> 227
 201  set       t1, r26
 202  set       t2, 0
 203  next      seat, dealer, t0, 0
 204  set       t3, t0
 205  load      t4, staked[seat]
 206  min       t1, t1, t4
 207  each      t3, seat, 0, -> 205
 208  next      seat, dealer, 15, 0
 209  set       t3, 15
 210  load      t4, staked[seat]
 211  min       t4, t4, t1
 212  mul       t5, t4, -1
 213  bump      staked[seat], t5
 214  add       t2, t2, t4
 215  each      t3, seat, 0, -> 210
 216  leaders   t0, r31, t0
 217  next      seat, dealer, t0, 0
 218  set       t0, t0
 219  count     t1, t0, -1
 220  add       t3, t2, t1
 221  sub       t3, t3, 1
 222  div       t1, t3, t1
 223  bump      chips[seat], t1
 224  sub       t2, t2, t1
 225  each      t0, seat, 0, -> 219
 226  jump      -> 198
 227  add       deals_done, deals_done, 1
 228  leaders   t0, chips, 15
 229  next      t1, dealer, t0, 0
 230  load      t1, chips[t1]
 231  if_ge     deals_done, 4, -> 236
 232  holders   t1, chips, -1
 233  count     t1, t1, -1
 234  if_eq     t1, 1, -> 236
 235  jump      -> 240
 236  count     t1, t0, -1
 237  if_ne     t1, 1, -> 239
 238  end_game  win, t0
 239  end_game  draw, t0
 240  holders   t0, chips, -1
 241  next      dealer, dealer, t0, 0
 242  end_deal
 243  jump      -> 4
; features
 244  load      t0, hand[seat]
 245  load      t1, hand[seat]
 246  count     t1, t1, -1
 247  count     t2, t0, 0x1800180018001800
 248  count     t3, t0, 0x60006000600060
 249  load      t4, chips[seat]
 250  total     t5, chips
 251  feature   t4
 252  feature   t5
 253  min       t4, t1, 1
 254  feature   t1
 255  feature   t4
 256  tally     t0, 0x20002000200020
 257  tally     t0, 0x40004000400040
 258  tally     t0, 0x80008000800080
 259  tally     t0, 0x100010001000100
 260  tally     t0, 0x200020002000200
 261  tally     t0, 0x400040004000400
 262  tally     t0, 0x800080008000800
 263  tally     t0, 0x1000100010001000
 264  set       t1, 0
 265  set       t4, 0
 266  count     t5, t0, 0x1fe0
 267  feature   t5
 268  min       t6, t5, 1
 269  add       t1, t1, t6
 270  mul       t5, t5, t5
 271  add       t4, t4, t5
 272  count     t5, t0, 0x1fe00000
 273  feature   t5
 274  min       t6, t5, 1
 275  add       t1, t1, t6
 276  mul       t5, t5, t5
 277  add       t4, t4, t5
 278  count     t5, t0, 0x1fe000000000
 279  feature   t5
 280  min       t6, t5, 1
 281  add       t1, t1, t6
 282  mul       t5, t5, t5
 283  add       t4, t4, t5
 284  count     t5, t0, 0x1fe0000000000000
 285  feature   t5
 286  min       t6, t5, 1
 287  add       t1, t1, t6
 288  mul       t5, t5, t5
 289  add       t4, t4, t5
 290  feature   t1
 291  feature   t4
 292  lookup    t1, to_follow, table 1
 293  tally     t0, t1
 294  feature   to_draw
 295  lookup    t0, seat, table 0
 296  count     t0, t0, active
 297  load      t1, staked[seat]
 298  mul       t1, t1, t0
 299  total     t4, staked
 300  mul       t4, t4, t0
 301  mul       t5, t1, t1
 302  feature   t0
 303  feature   t1
 304  feature   t4
 305  feature   t5
 306  mul       t4, t0, t2
 307  mul       t2, t1, t2
 308  feature   t4
 309  feature   t2
 310  mul       t0, t0, t3
 311  mul       t1, t1, t3
 312  feature   t0
 313  feature   t1
 314  horizon
 315  jump      -> 244
