; bytecode 2: 2 players, 6 cards, 30 registers, 2 tables
   0  next      seat, dealer, 3, 0
   1  set       t0, 3
   2  store     chips[seat], 100
   3  each      t0, seat, 0, -> 2
   4  new_deal  stock
   5  holders   active, chips, -1
   6  deal      stock, hand, 1, dealer, active
   7  set       seat, dealer
   8  dealt     0
   9  next      seat, dealer, active, 0
  10  set       t0, active
  11  load      t1, chips[seat]
  12  min       t1, t1, 1
  13  mul       t2, t1, -1
  14  bump      chips[seat], t2
  15  bump      staked[seat], t1
  16  load      t1, staked[seat]
  17  max       r15, r15, t1
  18  each      t0, seat, 0, -> 11
  19  set       phase, 0
  20  set       t0, 0
  21  next      seat, dealer, active, 0
  22  set       t1, active
  23  load      t2, chips[seat]
  24  load      t3, staked[seat]
  25  sub       t3, r15, t3
  26  if_eq     t2, 0, -> 83
  27  set       t4, 0
  28  set       t5, seat
  29  next      seat, dealer, active, 0
  30  set       t6, active
  31  load      t7, chips[seat]
  32  load      t8, staked[seat]
  33  add       t7, t7, t8
  34  if_ge     r15, t7, -> 37
  35  lookup    t7, seat, table 0
  36  or        t4, t4, t7
  37  each      t6, seat, 0, -> 31
  38  set       seat, t5
  39  lookup    t5, seat, table 0
  40  clear     t4, t4, t5
  41  if_ne     t3, 0, -> 52
  42  if_eq     t4, 0, -> 83
  43  set       t5, 0
  44  if_lt     t2, 2, -> 46
  45  set       t5, 1
  46  set       t6, 1
  47  sub       t6, t6, t5
  48  set       t7, 1
  49  offer     "check", t7, -> 83
  50  offer     "bet", t5, -> 74
  51  choose    "all_in", t6, -> 74
  52  set       t5, 0
  53  add       t6, t3, 2
  54  if_ge     t0, 1, -> 58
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
  71  if_eq     t2, 1, -> 173
  72  jump      -> 83
  73  add       t0, t0, 1
  74  add       t3, t3, 2
  75  set       t1, active
  76  load      t2, chips[seat]
  77  min       t2, t2, t3
  78  mul       t3, t2, -1
  79  bump      chips[seat], t3
  80  bump      staked[seat], t2
  81  load      t2, staked[seat]
  82  max       r15, r15, t2
  83  each      t1, seat, 0, -> 23
  84  set       phase, 1
  85  set       t0, table
  86  horizon
  87  take      stock, table, 1
  88  set       seat, dealer
  89  lookup    t1, dealer, table 0
  90  and       t1, t1, active
  91  if_eq     t1, 0, -> 94
  92  if_eq     table, t0, -> 94
  93  clear     t0, table, t0
  94  set       phase, 2
  95  set       t0, 0
  96  next      seat, dealer, active, 0
  97  set       t1, active
  98  load      t2, chips[seat]
  99  load      t3, staked[seat]
 100  sub       t3, r15, t3
 101  if_eq     t2, 0, -> 158
 102  set       t4, 0
 103  set       t5, seat
 104  next      seat, dealer, active, 0
 105  set       t6, active
 106  load      t7, chips[seat]
 107  load      t8, staked[seat]
 108  add       t7, t7, t8
 109  if_ge     r15, t7, -> 112
 110  lookup    t7, seat, table 0
 111  or        t4, t4, t7
 112  each      t6, seat, 0, -> 106
 113  set       seat, t5
 114  lookup    t5, seat, table 0
 115  clear     t4, t4, t5
 116  if_ne     t3, 0, -> 127
 117  if_eq     t4, 0, -> 158
 118  set       t5, 0
 119  if_lt     t2, 4, -> 121
 120  set       t5, 1
 121  set       t6, 1
 122  sub       t6, t6, t5
 123  set       t7, 1
 124  offer     "check", t7, -> 158
 125  offer     "bet", t5, -> 149
 126  choose    "all_in", t6, -> 149
 127  set       t5, 0
 128  add       t6, t3, 4
 129  if_ge     t0, 1, -> 133
 130  if_eq     t4, 0, -> 133
 131  if_lt     t2, t6, -> 133
 132  set       t5, 1
 133  set       t4, 0
 134  if_lt     t2, t3, -> 136
 135  set       t4, 1
 136  set       t2, 1
 137  sub       t2, t2, t4
 138  set       t6, 1
 139  offer     "call", t4, -> 151
 140  offer     "all_in", t2, -> 151
 141  offer     "raise", t5, -> 148
 142  choose    "fold", t6, -> 143
 143  lookup    t2, seat, table 0
 144  clear     active, active, t2
 145  count     t2, active, -1
 146  if_eq     t2, 1, -> 173
 147  jump      -> 158
 148  add       t0, t0, 1
 149  add       t3, t3, 4
 150  set       t1, active
 151  load      t2, chips[seat]
 152  min       t2, t2, t3
 153  mul       t3, t2, -1
 154  bump      chips[seat], t3
 155  bump      staked[seat], t2
 156  load      t2, staked[seat]
 157  max       r15, r15, t2
 158  each      t1, seat, 0, -> 98
 159  set       phase, 3
 160  horizon
 161  next      seat, dealer, active, 0
 162  set       t0, active
 163  show      hand[seat], -1
 164  load      t1, hand[seat]
 165  or        t1, t1, table
 166  evaluate  t1, t1, table 1
 167  note      0, seat, t1
 168  mul       t1, t1, 2
 169  store     r17[seat], t1
 170  each      t0, seat, 0, -> 163
 171  leaders   t0, r17, active
 172  horizon
 173  horizon
 174  next      seat, dealer, active, 0
 175  set       t0, active
 176  load      t1, r17[seat]
 177  mul       t1, t1, 1
 178  store     r19[seat], t1
 179  each      t0, seat, 0, -> 176
 180  holders   t0, staked, -1
 181  and       t0, t0, active
 182  if_eq     t0, 0, -> 210
 183  set       t1, r15
 184  set       t2, 0
 185  next      seat, dealer, t0, 0
 186  set       t3, t0
 187  load      t4, staked[seat]
 188  min       t1, t1, t4
 189  each      t3, seat, 0, -> 187
 190  next      seat, dealer, 3, 0
 191  set       t3, 3
 192  load      t4, staked[seat]
 193  min       t4, t4, t1
 194  mul       t5, t4, -1
 195  bump      staked[seat], t5
 196  add       t2, t2, t4
 197  each      t3, seat, 0, -> 192
 198  leaders   t0, r19, t0
 199  next      seat, dealer, t0, 0
 200  set       t0, t0
 201  count     t1, t0, -1
 202  add       t3, t2, t1
 203  sub       t3, t3, 1
 204  div       t1, t3, t1
 205  bump      chips[seat], t1
 206  note      1, seat, t1
 207  sub       t2, t2, t1
 208  each      t0, seat, 0, -> 201
 209  jump      -> 180
 210  add       deals_done, deals_done, 1
 211  leaders   t0, chips, 3
 212  next      t1, dealer, t0, 0
 213  load      t1, chips[t1]
 214  if_ge     deals_done, 1, -> 219
 215  holders   t1, chips, -1
 216  count     t1, t1, -1
 217  if_lt     t1, 2, -> 219
 218  jump      -> 225
 219  next      t1, dealer, t0, 0
 220  lookup    t1, t1, table 0
 221  clear     t1, t0, t1
 222  if_ne     t1, 0, -> 224
 223  end_game  win, t0
 224  end_game  draw, t0
 225  holders   t0, chips, -1
 226  next      dealer, dealer, t0, 0
 227  end_deal
 228  jump      -> 4
; features
 229  load      t0, hand[seat]
 230  count     t1, t0, -1
 231  count     t2, t0, 0x800080008000800
 232  count     t2, t0, 0x200020002000200
 233  or        t2, t0, table
 234  evaluate  t2, t2, table 1
 235  feature   0
 236  load      t3, chips[seat]
 237  total     t4, chips
 238  feature   t3
 239  feature   t4
 240  min       t3, t1, 1
 241  feature   t1
 242  feature   t3
 243  tally     t0, 0x200020002000200
 244  tally     t0, 0x400040004000400
 245  tally     t0, 0x800080008000800
 246  set       t1, 0
 247  set       t3, 0
 248  count     t4, t0, 0xe0000000000
 249  feature   t4
 250  min       t5, t4, 1
 251  add       t1, t1, t5
 252  mul       t4, t4, t4
 253  add       t3, t3, t4
 254  count     t0, t0, 0xe00000000000000
 255  feature   t0
 256  min       t4, t0, 1
 257  add       t1, t1, t4
 258  mul       t0, t0, t0
 259  add       t3, t3, t0
 260  feature   t1
 261  feature   t3
 262  shr       t0, t2, 20
 263  min       t1, t0, 1
 264  min       t0, t0, 4
 265  shr       t2, t2, 16
 266  and       t2, t2, 15
 267  feature   t1
 268  feature   t0
 269  feature   t2
 270  lookup    t3, seat, table 0
 271  count     t3, t3, active
 272  load      t4, staked[seat]
 273  mul       t4, t4, t3
 274  total     t5, staked
 275  mul       t5, t5, t3
 276  mul       t6, t4, t4
 277  feature   t3
 278  feature   t4
 279  feature   t5
 280  feature   t6
 281  mul       t5, t3, t1
 282  mul       t1, t4, t1
 283  feature   t5
 284  feature   t1
 285  mul       t1, t3, t0
 286  mul       t0, t4, t0
 287  feature   t1
 288  feature   t0
 289  mul       t0, t3, t2
 290  mul       t1, t4, t2
 291  feature   t0
 292  feature   t1
 293  horizon
 294  jump      -> 229
