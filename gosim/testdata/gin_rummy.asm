; bytecode 1: 2 players, 52 cards, 26 registers, 6 tables
   0  new_deal  stock
   1  set       t0, 3
   2  deal      stock, hand, 10, dealer, t0
   3  take      stock, turn_up, 1
   4  set       seat, dealer
   5  dealt     0
   6  move      turn_up, discard, -1
   7  next      seat, dealer, 3, 0
   8  set       t0, seat
   9  set       t1, 3
  10  count     t2, discard, -1
  11  min       t2, t2, 1
  12  set       t3, 1
  13  offer     "draw discard", t2, -> 24
  14  choose    "pass", t3, -> 15
  15  each      t1, seat, 0, -> 10
  16  set       seat, t0
  17  count     t0, stock, -1
  18  min       t0, t0, 1
  19  choose    "draw stock", t0, -> 21
  20  jump      -> 23
  21  horizon
  22  take      stock, hand[seat], 1
  23  jump      -> 96
  24  take      discard, hand[seat], 1
  25  set       r14, 1
  26  jump      -> 96
  27  if_any    knocker, 3, -> 124
  28  count     t0, stock, -1
  29  if_ge     t0, 3, -> 79
  30  if_ne     knocker, 0, -> 124
  31  load      t0, hand[seat]
  32  top       t1, discard
  33  lookup    t1, t1, table 0
  34  or        t0, t0, t1
  35  set       t1, 0
  36  if_ne     knocker, 0, -> 49
  37  deadwood  t2, t0, 0, table 1
  38  if_ge     t2, 21, -> 49
  39  set       t2, t0
  40  if_eq     t2, 0, -> 49
  41  mul       t3, t2, -1
  42  and       t3, t2, t3
  43  clear     t2, t2, t3
  44  clear     t4, t0, t3
  45  deadwood  t4, t4, 0, table 1
  46  if_ge     t4, 11, -> 48
  47  or        t1, t1, t3
  48  jump      -> 40
  49  count     t0, t1, -1
  50  min       t0, t0, 1
  51  count     t1, discard, -1
  52  min       t1, t1, 1
  53  mul       t0, t0, t1
  54  set       t1, 1
  55  offer     "draw discard", t0, -> 57
  56  choose    "pass", t1, -> 124
  57  take      discard, hand[seat], 1
  58  load      t0, hand[seat]
  59  set       t1, 0
  60  if_ne     knocker, 0, -> 73
  61  deadwood  t2, t0, 0, table 1
  62  if_ge     t2, 21, -> 73
  63  set       t2, t0
  64  if_eq     t2, 0, -> 73
  65  mul       t3, t2, -1
  66  and       t3, t2, t3
  67  clear     t2, t2, t3
  68  clear     t4, t0, t3
  69  deadwood  t4, t4, 0, table 1
  70  if_ge     t4, 11, -> 72
  71  or        t1, t1, t3
  72  jump      -> 64
  73  choose    "knock", t1, same turn, -> 75
  74  jump      -> 78
  75  move      hand[seat], out_of_play, pick
  76  set       r14, 0
  77  lookup    knocker, seat, table 0
  78  jump      -> 124
  79  set       r14, 0
  80  load      t0, hand[seat]
  81  count     t0, stock, -1
  82  min       t0, t0, 1
  83  load      t1, hand[seat]
  84  count     t1, discard, -1
  85  min       t1, t1, 1
  86  offer     "draw stock", t0, -> 89
  87  choose    "draw discard", t1, -> 93
  88  jump      -> 96
  89  horizon
  90  take      stock, hand[seat], 1
  91  set       r14, 1
  92  jump      -> 96
  93  take      discard, hand[seat], 1
  94  set       r14, 1
  95  jump      -> 96
  96  load      t0, hand[seat]
  97  load      t1, hand[seat]
  98  set       t2, 0
  99  if_ne     knocker, 0, -> 112
 100  deadwood  t3, t1, 0, table 1
 101  if_ge     t3, 21, -> 112
 102  set       t3, t1
 103  if_eq     t3, 0, -> 112
 104  mul       t4, t3, -1
 105  and       t4, t3, t4
 106  clear     t3, t3, t4
 107  clear     t5, t1, t4
 108  deadwood  t5, t5, 0, table 1
 109  if_ge     t5, 11, -> 111
 110  or        t2, t2, t4
 111  jump      -> 103
 112  offer     "discard", t0, -> 115
 113  choose    "knock", t2, same turn, -> 118
 114  jump      -> 122
 115  move      hand[seat], discard, pick
 116  set       r14, 0
 117  jump      -> 122
 118  move      hand[seat], out_of_play, pick
 119  set       r14, 0
 120  lookup    knocker, seat, table 0
 121  jump      -> 122
 122  next      seat, seat, 3, 0
 123  jump      -> 27
 124  horizon
 125  if_eq     knocker, 0, -> 181
 126  next      t0, dealer, knocker, 0
 127  load      t0, hand[t0]
 128  deadwood  t0, t0, 0, table 1
 129  set       t1, 0
 130  if_ne     t0, 0, -> 132
 131  set       t1, 1
 132  next      seat, dealer, 3, 0
 133  set       t0, 3
 134  show      hand[seat], -1
 135  lookup    t2, seat, table 0
 136  clear     t2, knocker, t2
 137  set       t3, 0
 138  if_eq     t2, 0, -> 141
 139  if_ne     t1, 0, -> 141
 140  set       t3, 1
 141  next      t2, dealer, knocker, 0
 142  load      t2, hand[t2]
 143  mul       t2, t2, t3
 144  load      t3, hand[seat]
 145  deadwood  t2, t3, t2, table 1
 146  store     r16[seat], t2
 147  mul       t2, t2, -2
 148  store     r18[seat], t2
 149  each      t0, seat, 0, -> 134
 150  if_eq     knocker, 0, -> 155
 151  next      t0, dealer, knocker, 0
 152  mul       t1, t1, 2
 153  sub       t1, t1, 1
 154  bump      r18[t0], t1
 155  leaders   t0, r18, 3
 156  next      t1, dealer, t0, 0
 157  load      t1, r16[t1]
 158  set       t2, 0
 159  next      seat, dealer, 3, 0
 160  set       t3, 3
 161  load      t4, r16[seat]
 162  sub       t4, t4, t1
 163  add       t2, t2, t4
 164  each      t3, seat, 0, -> 161
 165  next      seat, dealer, t0, 0
 166  set       t1, t0
 167  bump      score[seat], t2
 168  each      t1, seat, 0, -> 167
 169  next      t1, dealer, knocker, 0
 170  load      t1, r16[t1]
 171  if_none   knocker, 3, -> 175
 172  if_ne     t1, 0, -> 175
 173  next      t1, dealer, knocker, 0
 174  bump      score[t1], 25
 175  if_eq     knocker, 0, -> 181
 176  if_eq     knocker, t0, -> 181
 177  next      seat, dealer, t0, 0
 178  set       t0, t0
 179  bump      score[seat], 25
 180  each      t0, seat, 0, -> 179
 181  horizon
 182  add       deals_done, deals_done, 1
 183  leaders   t0, score, 3
 184  next      t1, dealer, t0, 0
 185  load      t1, score[t1]
 186  if_ge     deals_done, 10, -> 189
 187  if_ge     t1, 100, -> 189
 188  jump      -> 195
 189  next      t1, dealer, t0, 0
 190  lookup    t1, t1, table 0
 191  clear     t1, t0, t1
 192  if_ne     t1, 0, -> 194
 193  end_game  win, t0
 194  end_game  draw, t0
 195  next      dealer, dealer, 3, 0
 196  end_deal
 197  jump      -> 0
; features
 198  load      t0, hand[seat]
 199  if_eq     r14, 0, -> 214
 200  if_eq     t0, 0, -> 214
 201  set       t1, t0
 202  set       t2, 0x1fff1fff1fff1fff
 203  set       t3, t1
 204  if_eq     t3, 0, -> 214
 205  mul       t4, t3, -1
 206  and       t4, t3, t4
 207  clear     t3, t3, t4
 208  clear     t5, t1, t4
 209  deadwood  t5, t5, 0, table 1
 210  if_ge     t5, t2, -> 213
 211  set       t2, t5
 212  clear     t0, t1, t4
 213  jump      -> 204
 214  count     t1, t0, -1
 215  count     t2, t0, 0xe000e000e000e00
 216  count     t2, t0, 0x1003100310031003
 217  deadwood  t2, t0, 0, table 1
 218  mul       t3, t2, -1
 219  feature   t3
 220  load      t3, score[seat]
 221  total     t4, score
 222  feature   t3
 223  feature   t4
 224  min       t3, t1, 1
 225  feature   t1
 226  feature   t3
 227  tally     t0, 0x1000100010001000
 228  tally     t0, 0x1000100010001
 229  tally     t0, 0x2000200020002
 230  tally     t0, 0x4000400040004
 231  tally     t0, 0x8000800080008
 232  tally     t0, 0x10001000100010
 233  tally     t0, 0x20002000200020
 234  tally     t0, 0x40004000400040
 235  tally     t0, 0x80008000800080
 236  tally     t0, 0x100010001000100
 237  tally     t0, 0x200020002000200
 238  tally     t0, 0x400040004000400
 239  tally     t0, 0x800080008000800
 240  set       t1, 0
 241  set       t3, 0
 242  count     t4, t0, 0x1fff
 243  feature   t4
 244  min       t5, t4, 1
 245  add       t1, t1, t5
 246  mul       t4, t4, t4
 247  add       t3, t3, t4
 248  count     t4, t0, 0x1fff0000
 249  feature   t4
 250  min       t5, t4, 1
 251  add       t1, t1, t5
 252  mul       t4, t4, t4
 253  add       t3, t3, t4
 254  count     t4, t0, 0x1fff00000000
 255  feature   t4
 256  min       t5, t4, 1
 257  add       t1, t1, t5
 258  mul       t4, t4, t4
 259  add       t3, t3, t4
 260  count     t4, t0, 0x1fff000000000000
 261  feature   t4
 262  min       t5, t4, 1
 263  add       t1, t1, t5
 264  mul       t4, t4, t4
 265  add       t3, t3, t4
 266  feature   t1
 267  feature   t3
 268  having    t1, t0, 2, table 2
 269  tally     t1, -1
 270  having    t1, t0, 3, table 2
 271  tally     t1, -1
 272  spread    t1, t0, table 3
 273  tally     t1, -1
 274  spread    t1, t0, table 4
 275  tally     t0, t1
 276  spread    t1, t0, table 5
 277  tally     t0, t1
 278  feature   t2
 279  lookup    t0, seat, table 0
 280  count     t0, knocker, t0
 281  count     t1, stock, -1
 282  mul       t1, t0, t1
 283  mul       t2, t0, t2
 284  feature   t0
 285  feature   t1
 286  feature   t2
 287  horizon
 288  jump      -> 198
