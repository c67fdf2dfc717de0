; bytecode 1: 2 players, 6 cards, 28 registers, 2 tables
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
  25  holders   t4, chips, -1
  26  and       t4, t4, active
  27  lookup    t5, seat, table 0
  28  clear     t4, t4, t5
  29  if_eq     t2, 0, -> 72
  30  if_ne     t3, 0, -> 41
  31  if_eq     t4, 0, -> 72
  32  set       t5, 0
  33  if_lt     t2, 2, -> 35
  34  set       t5, 1
  35  set       t6, 1
  36  sub       t6, t6, t5
  37  set       t7, 1
  38  offer     "check", t7, -> 72
  39  offer     "bet", t5, -> 63
  40  choose    "all_in", t6, -> 63
  41  set       t5, 0
  42  add       t6, t3, 2
  43  if_ge     t0, 1, -> 47
  44  if_eq     t4, 0, -> 47
  45  if_lt     t2, t6, -> 47
  46  set       t5, 1
  47  set       t4, 0
  48  if_lt     t2, t3, -> 50
  49  set       t4, 1
  50  set       t2, 1
  51  sub       t2, t2, t4
  52  set       t6, 1
  53  offer     "call", t4, -> 65
  54  offer     "all_in", t2, -> 65
  55  offer     "raise", t5, -> 62
  56  choose    "fold", t6, -> 57
  57  lookup    t2, seat, table 0
  58  clear     active, active, t2
  59  count     t2, active, -1
  60  if_eq     t2, 1, -> 148
  61  jump      -> 72
  62  add       t0, t0, 1
  63  add       t3, t3, 2
  64  set       t1, active
  65  load      t2, chips[seat]
  66  min       t2, t2, t3
  67  mul       t3, t2, -1
  68  bump      chips[seat], t3
  69  bump      staked[seat], t2
  70  load      t2, staked[seat]
  71  max       r15, r15, t2
  72  each      t1, seat, 0, -> 22
  73  set       t0, table
  74  horizon
  75  take      stock, table, 1
  76  set       seat, dealer
  77  lookup    t1, dealer, table 0
  78  and       t1, t1, active
  79  if_eq     t1, 0, -> 82
  80  if_eq     table, t0, -> 82
  81  clear     t0, table, t0
  82  set       t0, 0
  83  next      seat, dealer, active, 0
  84  set       t1, active
  85  load      t2, chips[seat]
  86  load      t3, staked[seat]
  87  sub       t3, r15, t3
  88  holders   t4, chips, -1
  89  and       t4, t4, active
  90  lookup    t5, seat, table 0
  91  clear     t4, t4, t5
  92  if_eq     t2, 0, -> 135
  93  if_ne     t3, 0, -> 104
  94  if_eq     t4, 0, -> 135
  95  set       t5, 0
  96  if_lt     t2, 4, -> 98
  97  set       t5, 1
  98  set       t6, 1
  99  sub       t6, t6, t5
 100  set       t7, 1
 101  offer     "check", t7, -> 135
 102  offer     "bet", t5, -> 126
 103  choose    "all_in", t6, -> 126
 104  set       t5, 0
 105  add       t6, t3, 4
 106  if_ge     t0, 1, -> 110
 107  if_eq     t4, 0, -> 110
 108  if_lt     t2, t6, -> 110
 109  set       t5, 1
 110  set       t4, 0
 111  if_lt     t2, t3, -> 113
 112  set       t4, 1
 113  set       t2, 1
 114  sub       t2, t2, t4
 115  set       t6, 1
 116  offer     "call", t4, -> 128
 117  offer     "all_in", t2, -> 128
 118  offer     "raise", t5, -> 125
 119  choose    "fold", t6, -> 120
 120  lookup    t2, seat, table 0
 121  clear     active, active, t2
 122  count     t2, active, -1
 123  if_eq     t2, 1, -> 148
 124  jump      -> 135
 125  add       t0, t0, 1
 126  add       t3, t3, 4
 127  set       t1, active
 128  load      t2, chips[seat]
 129  min       t2, t2, t3
 130  mul       t3, t2, -1
 131  bump      chips[seat], t3
 132  bump      staked[seat], t2
 133  load      t2, staked[seat]
 134  max       r15, r15, t2
 135  each      t1, seat, 0, -> 85
 136  horizon
 137  next      seat, dealer, active, 0
 138  set       t0, active
 139  show      hand[seat], -1
 140  load      t1, hand[seat]
 141  or        t1, t1, table
 142  evaluate  t1, t1, table 1
 143  mul       t1, t1, 2
 144  store     r16[seat], t1
 145  each      t0, seat, 0, -> 139
 146  leaders   t0, r16, active
 147  horizon
 148  horizon
 149  next      seat, dealer, active, 0
 150  set       t0, active
 151  load      t1, r16[seat]
 152  mul       t1, t1, 1
 153  store     r18[seat], t1
 154  each      t0, seat, 0, -> 151
 155  holders   t0, staked, -1
 156  and       t0, t0, active
 157  if_eq     t0, 0, -> 184
 158  set       t1, r15
 159  set       t2, 0
 160  next      seat, dealer, t0, 0
 161  set       t3, t0
 162  load      t4, staked[seat]
 163  min       t1, t1, t4
 164  each      t3, seat, 0, -> 162
 165  next      seat, dealer, 3, 0
 166  set       t3, 3
 167  load      t4, staked[seat]
 168  min       t4, t4, t1
 169  mul       t5, t4, -1
 170  bump      staked[seat], t5
 171  add       t2, t2, t4
 172  each      t3, seat, 0, -> 167
 173  leaders   t0, r18, t0
 174  next      seat, dealer, t0, 0
 175  set       t0, t0
 176  count     t1, t0, -1
 177  add       t3, t2, t1
 178  sub       t3, t3, 1
 179  div       t1, t3, t1
 180  bump      chips[seat], t1
 181  sub       t2, t2, t1
 182  each      t0, seat, 0, -> 176
 183  jump      -> 155
 184  add       deals_done, deals_done, 1
 185  leaders   t0, chips, 3
 186  next      t1, dealer, t0, 0
 187  load      t1, chips[t1]
 188  if_ge     deals_done, 1, -> 193
 189  holders   t1, chips, -1
 190  count     t1, t1, -1
 191  if_lt     t1, 2, -> 193
 192  jump      -> 199
 193  next      t1, dealer, t0, 0
 194  lookup    t1, t1, table 0
 195  clear     t1, t0, t1
 196  if_ne     t1, 0, -> 198
 197  end_game  win, t0
 198  end_game  draw, t0
 199  holders   t0, chips, -1
 200  next      dealer, dealer, t0, 0
 201  end_deal
 202  jump      -> 4
; features
 203  load      t0, hand[seat]
 204  count     t1, t0, -1
 205  count     t2, t0, 0x800080008000800
 206  count     t2, t0, 0x200020002000200
 207  or        t2, t0, table
 208  evaluate  t2, t2, table 1
 209  feature   0
 210  load      t3, chips[seat]
 211  total     t4, chips
 212  feature   t3
 213  feature   t4
 214  min       t3, t1, 1
 215  feature   t1
 216  feature   t3
 217  tally     t0, 0x200020002000200
 218  tally     t0, 0x400040004000400
 219  tally     t0, 0x800080008000800
 220  set       t1, 0
 221  set       t3, 0
 222  count     t4, t0, 0xe0000000000
 223  feature   t4
 224  min       t5, t4, 1
 225  add       t1, t1, t5
 226  mul       t4, t4, t4
 227  add       t3, t3, t4
 228  count     t0, t0, 0xe00000000000000
 229  feature   t0
 230  min       t4, t0, 1
 231  add       t1, t1, t4
 232  mul       t0, t0, t0
 233  add       t3, t3, t0
 234  feature   t1
 235  feature   t3
 236  shr       t0, t2, 20
 237  min       t1, t0, 1
 238  min       t0, t0, 4
 239  shr       t2, t2, 16
 240  and       t2, t2, 15
 241  feature   t1
 242  feature   t0
 243  feature   t2
 244  lookup    t3, seat, table 0
 245  count     t3, t3, active
 246  load      t4, staked[seat]
 247  mul       t4, t4, t3
 248  total     t5, staked
 249  mul       t5, t5, t3
 250  mul       t6, t4, t4
 251  feature   t3
 252  feature   t4
 253  feature   t5
 254  feature   t6
 255  mul       t5, t3, t1
 256  mul       t1, t4, t1
 257  feature   t5
 258  feature   t1
 259  mul       t1, t3, t0
 260  mul       t0, t4, t0
 261  feature   t1
 262  feature   t0
 263  mul       t0, t3, t2
 264  mul       t1, t4, t2
 265  feature   t0
 266  feature   t1
 267  horizon
 268  jump      -> 203
