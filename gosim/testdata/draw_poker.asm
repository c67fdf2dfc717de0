; bytecode 1: 4 players, 52 cards, 38 registers, 2 tables
   0  next      seat, dealer, 15, 0
   1  set       t0, 15
   2  store     chips[seat], 1000
   3  each      t0, seat, 0, -> 2
   4  new_deal  stock
   5  holders   active, chips, -1
   6  deal      stock, hand, 5, dealer, active
   7  set       seat, dealer
   8  dealt     0
   9  next      seat, dealer, active, 0
  10  set       t0, active
  11  load      t1, chips[seat]
  12  min       t1, t1, 10
  13  mul       t2, t1, -1
  14  bump      chips[seat], t2
  15  bump      staked[seat], t1
  16  load      t1, staked[seat]
  17  max       r21, r21, t1
  18  each      t0, seat, 0, -> 11
  19  set       t0, 0
  20  next      seat, dealer, active, 0
  21  set       t1, active
  22  load      t2, chips[seat]
  23  load      t3, staked[seat]
  24  sub       t3, r21, t3
  25  holders   t4, chips, -1
  26  and       t4, t4, active
  27  lookup    t5, seat, table 0
  28  clear     t4, t4, t5
  29  if_eq     t2, 0, -> 72
  30  if_ne     t3, 0, -> 41
  31  if_eq     t4, 0, -> 72
  32  set       t5, 0
  33  if_lt     t2, 20, -> 35
  34  set       t5, 1
  35  set       t6, 1
  36  sub       t6, t6, t5
  37  set       t7, 1
  38  offer     "check", t7, -> 72
  39  offer     "bet", t5, -> 63
  40  choose    "all_in", t6, -> 63
  41  set       t5, 0
  42  add       t6, t3, 20
  43  if_ge     t0, 3, -> 47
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
  60  if_eq     t2, 1, -> 168
  61  jump      -> 72
  62  add       t0, t0, 1
  63  add       t3, t3, 20
  64  set       t1, active
  65  load      t2, chips[seat]
  66  min       t2, t2, t3
  67  mul       t3, t2, -1
  68  bump      chips[seat], t3
  69  bump      staked[seat], t2
  70  load      t2, staked[seat]
  71  max       r21, r21, t2
  72  each      t1, seat, 0, -> 22
  73  next      seat, dealer, active, 0
  74  set       t0, 1
  75  count     t1, active, -1
  76  mul       t0, t0, t1
  77  if_eq     t0, 0, -> 103
  78  set       t1, 3
  79  load      t2, hand[seat]
  80  or        t3, 0, t2
  81  count     t3, t3, -1
  82  min       t3, t3, 1
  83  offer     "discard", t2, -> 86
  84  choose    "pass", t3, secret, same turn, -> 90
  85  jump      -> 90
  86  move      hand[seat], out_of_play, pick
  87  jump      -> 88
  88  sub       t1, t1, 1
  89  if_ge     t1, 1, -> 79
  90  sub       t0, t0, 1
  91  load      t1, hand[seat]
  92  set       t2, 5
  93  count     t1, t1, -1
  94  sub       t1, t2, t1
  95  if_lt     t1, 1, -> 101
  96  set       t1, t1
  97  horizon
  98  take      stock, hand[seat], 1
  99  sub       t1, t1, 1
 100  if_ge     t1, 1, -> 97
 101  next      seat, seat, active, 0
 102  jump      -> 77
 103  set       t0, 0
 104  next      seat, dealer, active, 0
 105  set       t1, active
 106  load      t2, chips[seat]
 107  load      t3, staked[seat]
 108  sub       t3, r21, t3
 109  holders   t4, chips, -1
 110  and       t4, t4, active
 111  lookup    t5, seat, table 0
 112  clear     t4, t4, t5
 113  if_eq     t2, 0, -> 156
 114  if_ne     t3, 0, -> 125
 115  if_eq     t4, 0, -> 156
 116  set       t5, 0
 117  if_lt     t2, 20, -> 119
 118  set       t5, 1
 119  set       t6, 1
 120  sub       t6, t6, t5
 121  set       t7, 1
 122  offer     "check", t7, -> 156
 123  offer     "bet", t5, -> 147
 124  choose    "all_in", t6, -> 147
 125  set       t5, 0
 126  add       t6, t3, 20
 127  if_ge     t0, 3, -> 131
 128  if_eq     t4, 0, -> 131
 129  if_lt     t2, t6, -> 131
 130  set       t5, 1
 131  set       t4, 0
 132  if_lt     t2, t3, -> 134
 133  set       t4, 1
 134  set       t2, 1
 135  sub       t2, t2, t4
 136  set       t6, 1
 137  offer     "call", t4, -> 149
 138  offer     "all_in", t2, -> 149
 139  offer     "raise", t5, -> 146
 140  choose    "fold", t6, -> 141
 141  lookup    t2, seat, table 0
 142  clear     active, active, t2
 143  count     t2, active, -1
 144  if_eq     t2, 1, -> 168
 145  jump      -> 156
 146  add       t0, t0, 1
 147  add       t3, t3, 20
 148  set       t1, active
 149  load      t2, chips[seat]
 150  min       t2, t2, t3
 151  mul       t3, t2, -1
 152  bump      chips[seat], t3
 153  bump      staked[seat], t2
 154  load      t2, staked[seat]
 155  max       r21, r21, t2
 156  each      t1, seat, 0, -> 106
 157  horizon
 158  next      seat, dealer, active, 0
 159  set       t0, active
 160  show      hand[seat], -1
 161  load      t1, hand[seat]
 162  evaluate  t1, t1, table 1
 163  mul       t1, t1, 2
 164  store     r22[seat], t1
 165  each      t0, seat, 0, -> 160
 166  leaders   t0, r22, active
 167  horizon
 168  horizon
 169  next      seat, dealer, active, 0
 170  set       t0, active
 171  load      t1, r22[seat]
 172  mul       t1, t1, 1
 173  store     r26[seat], t1
 174  each      t0, seat, 0, -> 171
 175  holders   t0, staked, -1
 176  and       t0, t0, active
 177  if_eq     t0, 0, -> 204
 178  set       t1, r21
 179  set       t2, 0
 180  next      seat, dealer, t0, 0
 181  set       t3, t0
 182  load      t4, staked[seat]
 183  min       t1, t1, t4
 184  each      t3, seat, 0, -> 182
 185  next      seat, dealer, 15, 0
 186  set       t3, 15
 187  load      t4, staked[seat]
 188  min       t4, t4, t1
 189  mul       t5, t4, -1
 190  bump      staked[seat], t5
 191  add       t2, t2, t4
 192  each      t3, seat, 0, -> 187
 193  leaders   t0, r26, t0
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
 205  leaders   t0, chips, 15
 206  next      t1, dealer, t0, 0
 207  load      t1, chips[t1]
 208  if_ge     deals_done, 10, -> 213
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
 225  count     t2, t0, 0x1c001c001c001c00
 226  count     t2, t0, 0x7000700070007
 227  evaluate  t2, t0, table 1
 228  feature   0
 229  load      t3, chips[seat]
 230  total     t4, chips
 231  feature   t3
 232  feature   t4
 233  min       t3, t1, 1
 234  feature   t1
 235  feature   t3
 236  tally     t0, 0x1000100010001
 237  tally     t0, 0x2000200020002
 238  tally     t0, 0x4000400040004
 239  tally     t0, 0x8000800080008
 240  tally     t0, 0x10001000100010
 241  tally     t0, 0x20002000200020
 242  tally     t0, 0x40004000400040
 243  tally     t0, 0x80008000800080
 244  tally     t0, 0x100010001000100
 245  tally     t0, 0x200020002000200
 246  tally     t0, 0x400040004000400
 247  tally     t0, 0x800080008000800
 248  tally     t0, 0x1000100010001000
 249  set       t1, 0
 250  set       t3, 0
 251  count     t4, t0, 0x1fff
 252  feature   t4
 253  min       t5, t4, 1
 254  add       t1, t1, t5
 255  mul       t4, t4, t4
 256  add       t3, t3, t4
 257  count     t4, t0, 0x1fff0000
 258  feature   t4
 259  min       t5, t4, 1
 260  add       t1, t1, t5
 261  mul       t4, t4, t4
 262  add       t3, t3, t4
 263  count     t4, t0, 0x1fff00000000
 264  feature   t4
 265  min       t5, t4, 1
 266  add       t1, t1, t5
 267  mul       t4, t4, t4
 268  add       t3, t3, t4
 269  count     t0, t0, 0x1fff000000000000
 270  feature   t0
 271  min       t4, t0, 1
 272  add       t1, t1, t4
 273  mul       t0, t0, t0
 274  add       t3, t3, t0
 275  feature   t1
 276  feature   t3
 277  shr       t0, t2, 20
 278  min       t1, t0, 1
 279  min       t0, t0, 4
 280  shr       t2, t2, 16
 281  and       t2, t2, 15
 282  feature   t1
 283  feature   t0
 284  feature   t2
 285  lookup    t3, seat, table 0
 286  count     t3, t3, active
 287  load      t4, staked[seat]
 288  mul       t4, t4, t3
 289  total     t5, staked
 290  mul       t5, t5, t3
 291  mul       t6, t4, t4
 292  feature   t3
 293  feature   t4
 294  feature   t5
 295  feature   t6
 296  mul       t5, t3, t1
 297  mul       t1, t4, t1
 298  feature   t5
 299  feature   t1
 300  mul       t1, t3, t0
 301  mul       t0, t4, t0
 302  feature   t1
 303  feature   t0
 304  mul       t0, t3, t2
 305  mul       t1, t4, t2
 306  feature   t0
 307  feature   t1
 308  horizon
 309  jump      -> 223
