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
  57  if_eq     t2, 0, -> 98
  58  if_ne     t3, 0, -> 68
  59  if_eq     t4, 0, -> 98
  60  div       t5, t2, 10
  61  min       t5, t5, 1
  62  set       t6, 1
  63  sub       t6, t6, t5
  64  set       t7, 1
  65  offer     "check", t7, -> 98
  66  offer     "bet", t5, -> 89
  67  choose    "all_in", t6, -> 89
  68  set       t5, 0
  69  add       t6, t3, 10
  70  if_ge     t0, 1, -> 74
  71  if_eq     t4, 0, -> 74
  72  if_lt     t2, t6, -> 74
  73  set       t5, 1
  74  div       t2, t2, t3
  75  min       t2, t2, 1
  76  set       t4, 1
  77  sub       t4, t4, t2
  78  set       t6, 1
  79  offer     "call", t2, -> 91
  80  offer     "all_in", t4, -> 91
  81  offer     "raise", t5, -> 88
  82  choose    "fold", t6, -> 83
  83  lookup    t2, seat, table 0
  84  clear     active, active, t2
  85  count     t2, active, -1
  86  if_eq     t2, 1, -> 188
  87  jump      -> 98
  88  add       t0, t0, 1
  89  add       t3, t3, 10
  90  set       t1, active
  91  load      t2, chips[seat]
  92  min       t2, t2, t3
  93  mul       t3, t2, -1
  94  bump      chips[seat], t3
  95  bump      staked[seat], t2
  96  load      t2, staked[seat]
  97  max       r26, r26, t2
  98  each      t1, seat, 0, -> 50
  99  next      seat, dealer, active, 0
 100  set       to_follow, 63
 101  top       to_follow, discard
 102  set       r27, 0
 103  holders   t0, hand, -1
 104  and       t0, t0, active
 105  if_ne     t0, active, -> 186
 106  count     t0, active, -1
 107  if_ge     r27, t0, -> 186
 108  if_eq     to_draw, 0, -> 134
 109  load      t0, hand[seat]
 110  and       t0, t0, r30
 111  set       t1, 1
 112  offer     "draw stock", t1, -> 121
 113  choose    "play", t0, -> 114
 114  move      hand[seat], discard, pick
 115  set       r27, 0
 116  set       to_follow, arg
 117  if_none   pick, 0x20002000200020, -> 120
 118  add       to_draw, to_draw, 1
 119  set       r30, 0x20002000200020
 120  jump      -> 184
 121  set       t0, to_draw
 122  horizon
 123  if_ne     stock, 0, -> 129
 124  top       t1, discard
 125  lookup    t1, t1, table 0
 126  clear     t1, discard, t1
 127  move      discard, stock, t1
 128  shuffle   stock
 129  take      stock, hand[seat], 1
 130  sub       t0, t0, 1
 131  if_ge     t0, 1, -> 122
 132  set       to_draw, 0
 133  jump      -> 184
 134  add       r27, r27, 1
 135  load      t0, hand[seat]
 136  lookup    t1, to_follow, table 1
 137  and       t1, t0, t1
 138  count     t2, discard, -1
 139  min       t2, t2, 1
 140  offer     "play", t1, -> 169
 141  choose    "draw discard", t2, -> 181
 142  if_eq     t0, 0, -> 184
 143  top       t0, discard
 144  lookup    t0, t0, table 0
 145  clear     t0, discard, t0
 146  or        t0, stock, t0
 147  count     t0, t0, -1
 148  min       t0, t0, 1
 149  if_eq     t0, 0, -> 164
 150  set       t0, 1
 151  choose    "draw stock", t0, -> 152
 152  lookup    t0, to_follow, table 1
 153  show      hand[seat], t0
 154  set       r27, 0
 155  horizon
 156  if_ne     stock, 0, -> 162
 157  top       t0, discard
 158  lookup    t0, t0, table 0
 159  clear     t0, discard, t0
 160  move      discard, stock, t0
 161  shuffle   stock
 162  take      stock, hand[seat], 1
 163  jump      -> 184
 164  set       t0, 1
 165  choose    "pass", t0, -> 166
 166  lookup    t0, to_follow, table 1
 167  show      hand[seat], t0
 168  jump      -> 184
 169  move      hand[seat], discard, pick
 170  if_unseen -> 175
 171  lookup    t0, to_follow, table 1
 172  if_any    pick, t0, -> 175
 173  show      hand[seat], t0
 174  set       t0, 0x1fe01fe01fe01fe0
 175  set       r27, 0
 176  set       to_follow, arg
 177  if_none   pick, 0x20002000200020, -> 180
 178  add       to_draw, to_draw, 1
 179  set       r30, 0x20002000200020
 180  jump      -> 184
 181  set       r27, 0
 182  take      discard, hand[seat], 1
 183  top       to_follow, discard
 184  next      seat, seat, active, 0
 185  jump      -> 103
 186  set       to_draw, 0
 187  horizon
 188  horizon
 189  next      seat, dealer, active, 0
 190  set       t0, active
 191  load      t1, hand[seat]
 192  count     t1, t1, -1
 193  mul       t1, t1, -1
 194  store     r31[seat], t1
 195  each      t0, seat, 0, -> 191
 196  holders   t0, staked, -1
 197  and       t0, t0, active
 198  if_eq     t0, 0, -> 225
 199  set       t1, r26
 200  set       t2, 0
 201  next      seat, dealer, t0, 0
 202  set       t3, t0
 203  load      t4, staked[seat]
 204  min       t1, t1, t4
 205  each      t3, seat, 0, -> 203
 206  next      seat, dealer, 15, 0
 207  set       t3, 15
 208  load      t4, staked[seat]
 209  min       t4, t4, t1
 210  mul       t5, t4, -1
 211  bump      staked[seat], t5
 212  add       t2, t2, t4
 213  each      t3, seat, 0, -> 208
 214  leaders   t0, r31, t0
 215  next      seat, dealer, t0, 0
 216  set       t0, t0
 217  count     t1, t0, -1
 218  add       t3, t2, t1
 219  sub       t3, t3, 1
 220  div       t1, t3, t1
 221  bump      chips[seat], t1
 222  sub       t2, t2, t1
 223  each      t0, seat, 0, -> 217
 224  jump      -> 196
 225  add       deals_done, deals_done, 1
 226  leaders   t0, chips, 15
 227  next      t1, dealer, t0, 0
 228  load      t1, chips[t1]
 229  if_ge     deals_done, 4, -> 234
 230  holders   t1, chips, -1
 231  count     t1, t1, -1
 232  if_eq     t1, 1, -> 234
 233  jump      -> 238
 234  count     t1, t0, -1
 235  if_ne     t1, 1, -> 237
 236  end_game  win, t0
 237  end_game  draw, t0
 238  holders   t0, chips, -1
 239  next      dealer, dealer, t0, 0
 240  end_deal
 241  jump      -> 4
; features
 242  load      t0, hand[seat]
 243  load      t1, hand[seat]
 244  count     t1, t1, -1
 245  count     t2, t0, 0x1800180018001800
 246  count     t3, t0, 0x60006000600060
 247  load      t4, chips[seat]
 248  total     t5, chips
 249  feature   t4
 250  feature   t5
 251  min       t4, t1, 1
 252  feature   t1
 253  feature   t4
 254  tally     t0, 0x20002000200020
 255  tally     t0, 0x40004000400040
 256  tally     t0, 0x80008000800080
 257  tally     t0, 0x100010001000100
 258  tally     t0, 0x200020002000200
 259  tally     t0, 0x400040004000400
 260  tally     t0, 0x800080008000800
 261  tally     t0, 0x1000100010001000
 262  set       t1, 0
 263  set       t4, 0
 264  count     t5, t0, 0x1fe0
 265  feature   t5
 266  min       t6, t5, 1
 267  add       t1, t1, t6
 268  mul       t5, t5, t5
 269  add       t4, t4, t5
 270  count     t5, t0, 0x1fe00000
 271  feature   t5
 272  min       t6, t5, 1
 273  add       t1, t1, t6
 274  mul       t5, t5, t5
 275  add       t4, t4, t5
 276  count     t5, t0, 0x1fe000000000
 277  feature   t5
 278  min       t6, t5, 1
 279  add       t1, t1, t6
 280  mul       t5, t5, t5
 281  add       t4, t4, t5
 282  count     t5, t0, 0x1fe0000000000000
 283  feature   t5
 284  min       t6, t5, 1
 285  add       t1, t1, t6
 286  mul       t5, t5, t5
 287  add       t4, t4, t5
 288  feature   t1
 289  feature   t4
 290  lookup    t1, to_follow, table 1
 291  tally     t0, t1
 292  feature   to_draw
 293  lookup    t0, seat, table 0
 294  count     t0, t0, active
 295  load      t1, staked[seat]
 296  mul       t1, t1, t0
 297  total     t4, staked
 298  mul       t4, t4, t0
 299  mul       t5, t1, t1
 300  feature   t0
 301  feature   t1
 302  feature   t4
 303  feature   t5
 304  mul       t4, t0, t2
 305  mul       t2, t1, t2
 306  feature   t4
 307  feature   t2
 308  mul       t0, t0, t3
 309  mul       t1, t1, t3
 310  feature   t0
 311  feature   t1
 312  horizon
 313  jump      -> 242
