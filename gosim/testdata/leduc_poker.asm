; bytecode 1: 2 players, 6 cards, 29 registers, 2 tables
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
  19  set       t0, 0
  20  next      seat, dealer, active, 0
  21  set       t1, active
  22  load      t2, chips[seat]
  23  load      t3, staked[seat]
  24  sub       t3, r15, t3
  25  if_eq     t2, 0, -> 82
  26  set       t4, 0
  27  set       t5, seat
  28  next      seat, dealer, active, 0
  29  set       t6, active
  30  load      t7, chips[seat]
  31  load      t8, staked[seat]
  32  add       t7, t7, t8
  33  if_ge     r15, t7, -> 36
  34  lookup    t7, seat, table 0
  35  or        t4, t4, t7
  36  each      t6, seat, 0, -> 30
  37  set       seat, t5
  38  lookup    t5, seat, table 0
  39  clear     t4, t4, t5
  40  if_ne     t3, 0, -> 51
  41  if_eq     t4, 0, -> 82
  42  set       t5, 0
  43  if_lt     t2, 2, -> 45
  44  set       t5, 1
  45  set       t6, 1
  46  sub       t6, t6, t5
  47  set       t7, 1
  48  offer     "check", t7, -> 82
  49  offer     "bet", t5, -> 73
  50  choose    "all_in", t6, -> 73
  51  set       t5, 0
  52  add       t6, t3, 2
  53  if_ge     t0, 1, -> 57
  54  if_eq     t4, 0, -> 57
  55  if_lt     t2, t6, -> 57
  56  set       t5, 1
  57  set       t4, 0
  58  if_lt     t2, t3, -> 60
  59  set       t4, 1
  60  set       t2, 1
  61  sub       t2, t2, t4
  62  set       t6, 1
  63  offer     "call", t4, -> 75
  64  offer     "all_in", t2, -> 75
  65  offer     "raise", t5, -> 72
  66  choose    "fold", t6, -> 67
  67  lookup    t2, seat, table 0
  68  clear     active, active, t2
  69  count     t2, active, -1
  70  if_eq     t2, 1, -> 168
  71  jump      -> 82
  72  add       t0, t0, 1
  73  add       t3, t3, 2
  74  set       t1, active
  75  load      t2, chips[seat]
  76  min       t2, t2, t3
  77  mul       t3, t2, -1
  78  bump      chips[seat], t3
  79  bump      staked[seat], t2
  80  load      t2, staked[seat]
  81  max       r15, r15, t2
  82  each      t1, seat, 0, -> 22
  83  set       t0, table
  84  horizon
  85  take      stock, table, 1
  86  set       seat, dealer
  87  lookup    t1, dealer, table 0
  88  and       t1, t1, active
  89  if_eq     t1, 0, -> 92
  90  if_eq     table, t0, -> 92
  91  clear     t0, table, t0
  92  set       t0, 0
  93  next      seat, dealer, active, 0
  94  set       t1, active
  95  load      t2, chips[seat]
  96  load      t3, staked[seat]
  97  sub       t3, r15, t3
  98  if_eq     t2, 0, -> 155
  99  set       t4, 0
 100  set       t5, seat
 101  next      seat, dealer, active, 0
 102  set       t6, active
 103  load      t7, chips[seat]
 104  load      t8, staked[seat]
 105  add       t7, t7, t8
 106  if_ge     r15, t7, -> 109
 107  lookup    t7, seat, table 0
 108  or        t4, t4, t7
 109  each      t6, seat, 0, -> 103
 110  set       seat, t5
 111  lookup    t5, seat, table 0
 112  clear     t4, t4, t5
 113  if_ne     t3, 0, -> 124
 114  if_eq     t4, 0, -> 155
 115  set       t5, 0
 116  if_lt     t2, 4, -> 118
 117  set       t5, 1
 118  set       t6, 1
 119  sub       t6, t6, t5
 120  set       t7, 1
 121  offer     "check", t7, -> 155
 122  offer     "bet", t5, -> 146
 123  choose    "all_in", t6, -> 146
 124  set       t5, 0
 125  add       t6, t3, 4
 126  if_ge     t0, 1, -> 130
 127  if_eq     t4, 0, -> 130
 128  if_lt     t2, t6, -> 130
 129  set       t5, 1
 130  set       t4, 0
 131  if_lt     t2, t3, -> 133
 132  set       t4, 1
 133  set       t2, 1
 134  sub       t2, t2, t4
 135  set       t6, 1
 136  offer     "call", t4, -> 148
 137  offer     "all_in", t2, -> 148
 138  offer     "raise", t5, -> 145
 139  choose    "fold", t6, -> 140
 140  lookup    t2, seat, table 0
 141  clear     active, active, t2
 142  count     t2, active, -1
 143  if_eq     t2, 1, -> 168
 144  jump      -> 155
 145  add       t0, t0, 1
 146  add       t3, t3, 4
 147  set       t1, active
 148  load      t2, chips[seat]
 149  min       t2, t2, t3
 150  mul       t3, t2, -1
 151  bump      chips[seat], t3
 152  bump      staked[seat], t2
 153  load      t2, staked[seat]
 154  max       r15, r15, t2
 155  each      t1, seat, 0, -> 95
 156  horizon
 157  next      seat, dealer, active, 0
 158  set       t0, active
 159  show      hand[seat], -1
 160  load      t1, hand[seat]
 161  or        t1, t1, table
 162  evaluate  t1, t1, table 1
 163  mul       t1, t1, 2
 164  store     r16[seat], t1
 165  each      t0, seat, 0, -> 159
 166  leaders   t0, r16, active
 167  horizon
 168  horizon
 169  next      seat, dealer, active, 0
 170  set       t0, active
 171  load      t1, r16[seat]
 172  mul       t1, t1, 1
 173  store     r18[seat], t1
 174  each      t0, seat, 0, -> 171
 175  holders   t0, staked, -1
 176  and       t0, t0, active
 177  if_eq     t0, 0, -> 204
 178  set       t1, r15
 179  set       t2, 0
 180  next      seat, dealer, t0, 0
 181  set       t3, t0
 182  load      t4, staked[seat]
 183  min       t1, t1, t4
 184  each      t3, seat, 0, -> 182
 185  next      seat, dealer, 3, 0
 186  set       t3, 3
 187  load      t4, staked[seat]
 188  min       t4, t4, t1
 189  mul       t5, t4, -1
 190  bump      staked[seat], t5
 191  add       t2, t2, t4
 192  each      t3, seat, 0, -> 187
 193  leaders   t0, r18, t0
 194  next      seat, dealer, t0, 0
 195  set       t0, t0
 196  count     t1, t0, -1
 197  add       t3, t2, t1
 198  sub       t3, t3, 1
 199  div       t1, t3, t1
 200  bump      chips[seat], t1
 201  sub       t2, t2, t1
 202  each      t0, seat, 0, -> 196
 203  jump      -> 175
 204  add       deals_done, deals_done, 1
 205  leaders   t0, chips, 3
 206  next      t1, dealer, t0, 0
 207  load      t1, chips[t1]
 208  if_ge     deals_done, 1, -> 213
 209  holders   t1, chips, -1
 210  count     t1, t1, -1
 211  if_lt     t1, 2, -> 213
 212  jump      -> 219
 213  next      t1, dealer, t0, 0
 214  lookup    t1, t1, table 0
 215  clear     t1, t0, t1
 216  if_ne     t1, 0, -> 218
 217  end_game  win, t0
 218  end_game  draw, t0
 219  holders   t0, chips, -1
 220  next      dealer, dealer, t0, 0
 221  end_deal
 222  jump      -> 4
; features
 223  load      t0, hand[seat]
 224  count     t1, t0, -1
 225  count     t2, t0, 0x800080008000800
 226  count     t2, t0, 0x200020002000200
 227  or        t2, t0, table
 228  evaluate  t2, t2, table 1
 229  feature   0
 230  load      t3, chips[seat]
 231  total     t4, chips
 232  feature   t3
 233  feature   t4
 234  min       t3, t1, 1
 235  feature   t1
 236  feature   t3
 237  tally     t0, 0x200020002000200
 238  tally     t0, 0x400040004000400
 239  tally     t0, 0x800080008000800
 240  set       t1, 0
 241  set       t3, 0
 242  count     t4, t0, 0xe0000000000
 243  feature   t4
 244  min       t5, t4, 1
 245  add       t1, t1, t5
 246  mul       t4, t4, t4
 247  add       t3, t3, t4
 248  count     t0, t0, 0xe00000000000000
 249  feature   t0
 250  min       t4, t0, 1
 251  add       t1, t1, t4
 252  mul       t0, t0, t0
 253  add       t3, t3, t0
 254  feature   t1
 255  feature   t3
 256  shr       t0, t2, 20
 257  min       t1, t0, 1
 258  min       t0, t0, 4
 259  shr       t2, t2, 16
 260  and       t2, t2, 15
 261  feature   t1
 262  feature   t0
 263  feature   t2
 264  lookup    t3, seat, table 0
 265  count     t3, t3, active
 266  load      t4, staked[seat]
 267  mul       t4, t4, t3
 268  total     t5, staked
 269  mul       t5, t5, t3
 270  mul       t6, t4, t4
 271  feature   t3
 272  feature   t4
 273  feature   t5
 274  feature   t6
 275  mul       t5, t3, t1
 276  mul       t1, t4, t1
 277  feature   t5
 278  feature   t1
 279  mul       t1, t3, t0
 280  mul       t0, t4, t0
 281  feature   t1
 282  feature   t0
 283  mul       t0, t3, t2
 284  mul       t1, t4, t2
 285  feature   t0
 286  feature   t1
 287  horizon
 288  jump      -> 223
