; bytecode 2: 2 players, 52 cards, 27 registers, 6 tables
   0  new_deal  stock
   1  set       t0, 3
   2  deal      stock, hand, 10, dealer, t0
   3  take      stock, turn_up, 1
   4  set       seat, dealer
   5  dealt     0
   6  move      turn_up, discard, -1
   7  set       phase, 0
   8  next      seat, dealer, 3, 0
   9  set       t0, seat
  10  set       t1, 3
  11  count     t2, discard, -1
  12  min       t2, t2, 1
  13  set       t3, 1
  14  offer     "draw discard", t2, -> 25
  15  choose    "pass", t3, -> 16
  16  each      t1, seat, 0, -> 11
  17  set       seat, t0
  18  count     t0, stock, -1
  19  min       t0, t0, 1
  20  choose    "draw stock", t0, -> 22
  21  jump      -> 24
  22  horizon
  23  take      stock, hand[seat], 1
  24  jump      -> 97
  25  take      discard, hand[seat], 1
  26  set       r15, 1
  27  jump      -> 97
  28  if_any    knocker, 3, -> 125
  29  count     t0, stock, -1
  30  if_ge     t0, 3, -> 80
  31  if_ne     knocker, 0, -> 125
  32  load      t0, hand[seat]
  33  top       t1, discard
  34  lookup    t1, t1, table 0
  35  or        t0, t0, t1
  36  set       t1, 0
  37  if_ne     knocker, 0, -> 50
  38  deadwood  t2, t0, 0, table 1
  39  if_ge     t2, 21, -> 50
  40  set       t2, t0
  41  if_eq     t2, 0, -> 50
  42  mul       t3, t2, -1
  43  and       t3, t2, t3
  44  clear     t2, t2, t3
  45  clear     t4, t0, t3
  46  deadwood  t4, t4, 0, table 1
  47  if_ge     t4, 11, -> 49
  48  or        t1, t1, t3
  49  jump      -> 41
  50  count     t0, t1, -1
  51  min       t0, t0, 1
  52  count     t1, discard, -1
  53  min       t1, t1, 1
  54  mul       t0, t0, t1
  55  set       t1, 1
  56  offer     "draw discard", t0, -> 58
  57  choose    "pass", t1, -> 125
  58  take      discard, hand[seat], 1
  59  load      t0, hand[seat]
  60  set       t1, 0
  61  if_ne     knocker, 0, -> 74
  62  deadwood  t2, t0, 0, table 1
  63  if_ge     t2, 21, -> 74
  64  set       t2, t0
  65  if_eq     t2, 0, -> 74
  66  mul       t3, t2, -1
  67  and       t3, t2, t3
  68  clear     t2, t2, t3
  69  clear     t4, t0, t3
  70  deadwood  t4, t4, 0, table 1
  71  if_ge     t4, 11, -> 73
  72  or        t1, t1, t3
  73  jump      -> 65
  74  choose    "knock" (untold), t1, same turn, -> 76
  75  jump      -> 79
  76  move      hand[seat], out_of_play, pick
  77  set       r15, 0
  78  lookup    knocker, seat, table 0
  79  jump      -> 125
  80  set       r15, 0
  81  load      t0, hand[seat]
  82  count     t0, stock, -1
  83  min       t0, t0, 1
  84  load      t1, hand[seat]
  85  count     t1, discard, -1
  86  min       t1, t1, 1
  87  offer     "draw stock", t0, -> 90
  88  choose    "draw discard", t1, -> 94
  89  jump      -> 97
  90  horizon
  91  take      stock, hand[seat], 1
  92  set       r15, 1
  93  jump      -> 97
  94  take      discard, hand[seat], 1
  95  set       r15, 1
  96  jump      -> 97
  97  load      t0, hand[seat]
  98  load      t1, hand[seat]
  99  set       t2, 0
 100  if_ne     knocker, 0, -> 113
 101  deadwood  t3, t1, 0, table 1
 102  if_ge     t3, 21, -> 113
 103  set       t3, t1
 104  if_eq     t3, 0, -> 113
 105  mul       t4, t3, -1
 106  and       t4, t3, t4
 107  clear     t3, t3, t4
 108  clear     t5, t1, t4
 109  deadwood  t5, t5, 0, table 1
 110  if_ge     t5, 11, -> 112
 111  or        t2, t2, t4
 112  jump      -> 104
 113  offer     "discard" (untold), t0, -> 116
 114  choose    "knock" (untold), t2, same turn, -> 119
 115  jump      -> 123
 116  move      hand[seat], discard, pick
 117  set       r15, 0
 118  jump      -> 123
 119  move      hand[seat], out_of_play, pick
 120  set       r15, 0
 121  lookup    knocker, seat, table 0
 122  jump      -> 123
 123  next      seat, seat, 3, 0
 124  jump      -> 28
 125  set       phase, 1
 126  horizon
 127  if_eq     knocker, 0, -> 187
 128  next      t0, dealer, knocker, 0
 129  load      t0, hand[t0]
 130  deadwood  t0, t0, 0, table 1
 131  set       t1, 0
 132  if_ne     t0, 0, -> 134
 133  set       t1, 1
 134  next      seat, dealer, 3, 0
 135  set       t0, 3
 136  show      hand[seat], -1
 137  lookup    t2, seat, table 0
 138  clear     t2, knocker, t2
 139  set       t3, 0
 140  if_eq     t2, 0, -> 143
 141  if_ne     t1, 0, -> 143
 142  set       t3, 1
 143  next      t2, dealer, knocker, 0
 144  load      t2, hand[t2]
 145  mul       t2, t2, t3
 146  load      t3, hand[seat]
 147  deadwood  t2, t3, t2, table 1
 148  note      0, seat, t2
 149  store     r17[seat], t2
 150  mul       t2, t2, -2
 151  store     r19[seat], t2
 152  each      t0, seat, 0, -> 136
 153  if_eq     knocker, 0, -> 158
 154  next      t0, dealer, knocker, 0
 155  mul       t1, t1, 2
 156  sub       t1, t1, 1
 157  bump      r19[t0], t1
 158  leaders   t0, r19, 3
 159  next      t1, dealer, t0, 0
 160  load      t1, r17[t1]
 161  set       t2, 0
 162  next      seat, dealer, 3, 0
 163  set       t3, 3
 164  load      t4, r17[seat]
 165  sub       t4, t4, t1
 166  add       t2, t2, t4
 167  each      t3, seat, 0, -> 164
 168  next      seat, dealer, t0, 0
 169  set       t1, t0
 170  note      1, seat, t2
 171  bump      score[seat], t2
 172  each      t1, seat, 0, -> 170
 173  next      t1, dealer, knocker, 0
 174  load      t1, r17[t1]
 175  if_none   knocker, 3, -> 180
 176  if_ne     t1, 0, -> 180
 177  next      t1, dealer, knocker, 0
 178  note      2, t1, 25
 179  bump      score[t1], 25
 180  if_eq     knocker, 0, -> 187
 181  if_eq     knocker, t0, -> 187
 182  next      seat, dealer, t0, 0
 183  set       t0, t0
 184  note      3, seat, 25
 185  bump      score[seat], 25
 186  each      t0, seat, 0, -> 184
 187  horizon
 188  add       deals_done, deals_done, 1
 189  leaders   t0, score, 3
 190  next      t1, dealer, t0, 0
 191  load      t1, score[t1]
 192  if_ge     deals_done, 10, -> 195
 193  if_ge     t1, 100, -> 195
 194  jump      -> 201
 195  next      t1, dealer, t0, 0
 196  lookup    t1, t1, table 0
 197  clear     t1, t0, t1
 198  if_ne     t1, 0, -> 200
 199  end_game  win, t0
 200  end_game  draw, t0
 201  next      dealer, dealer, 3, 0
 202  end_deal
 203  jump      -> 0
; features
 204  load      t0, hand[seat]
 205  if_eq     r15, 0, -> 220
 206  if_eq     t0, 0, -> 220
 207  set       t1, t0
 208  set       t2, 0x1fff1fff1fff1fff
 209  set       t3, t1
 210  if_eq     t3, 0, -> 220
 211  mul       t4, t3, -1
 212  and       t4, t3, t4
 213  clear     t3, t3, t4
 214  clear     t5, t1, t4
 215  deadwood  t5, t5, 0, table 1
 216  if_ge     t5, t2, -> 219
 217  set       t2, t5
 218  clear     t0, t1, t4
 219  jump      -> 210
 220  count     t1, t0, -1
 221  count     t2, t0, 0xe000e000e000e00
 222  count     t2, t0, 0x1003100310031003
 223  deadwood  t2, t0, 0, table 1
 224  mul       t3, t2, -1
 225  feature   t3
 226  load      t3, score[seat]
 227  total     t4, score
 228  feature   t3
 229  feature   t4
 230  min       t3, t1, 1
 231  feature   t1
 232  feature   t3
 233  tally     t0, 0x1000100010001000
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
 246  set       t1, 0
 247  set       t3, 0
 248  count     t4, t0, 0x1fff
 249  feature   t4
 250  min       t5, t4, 1
 251  add       t1, t1, t5
 252  mul       t4, t4, t4
 253  add       t3, t3, t4
 254  count     t4, t0, 0x1fff0000
 255  feature   t4
 256  min       t5, t4, 1
 257  add       t1, t1, t5
 258  mul       t4, t4, t4
 259  add       t3, t3, t4
 260  count     t4, t0, 0x1fff00000000
 261  feature   t4
 262  min       t5, t4, 1
 263  add       t1, t1, t5
 264  mul       t4, t4, t4
 265  add       t3, t3, t4
 266  count     t4, t0, 0x1fff000000000000
 267  feature   t4
 268  min       t5, t4, 1
 269  add       t1, t1, t5
 270  mul       t4, t4, t4
 271  add       t3, t3, t4
 272  feature   t1
 273  feature   t3
 274  having    t1, t0, 2, table 2
 275  tally     t1, -1
 276  having    t1, t0, 3, table 2
 277  tally     t1, -1
 278  spread    t1, t0, table 3
 279  tally     t1, -1
 280  spread    t1, t0, table 4
 281  tally     t0, t1
 282  spread    t1, t0, table 5
 283  tally     t0, t1
 284  feature   t2
 285  lookup    t0, seat, table 0
 286  count     t0, knocker, t0
 287  count     t1, stock, -1
 288  mul       t1, t0, t1
 289  mul       t2, t0, t2
 290  feature   t0
 291  feature   t1
 292  feature   t2
 293  horizon
 294  jump      -> 204
