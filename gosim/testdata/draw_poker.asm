; bytecode 1: 4 players, 52 cards, 39 registers, 2 tables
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
  25  if_eq     t2, 0, -> 82
  26  set       t4, 0
  27  set       t5, seat
  28  next      seat, dealer, active, 0
  29  set       t6, active
  30  load      t7, chips[seat]
  31  load      t8, staked[seat]
  32  add       t7, t7, t8
  33  if_ge     r21, t7, -> 36
  34  lookup    t7, seat, table 0
  35  or        t4, t4, t7
  36  each      t6, seat, 0, -> 30
  37  set       seat, t5
  38  lookup    t5, seat, table 0
  39  clear     t4, t4, t5
  40  if_ne     t3, 0, -> 51
  41  if_eq     t4, 0, -> 82
  42  set       t5, 0
  43  if_lt     t2, 20, -> 45
  44  set       t5, 1
  45  set       t6, 1
  46  sub       t6, t6, t5
  47  set       t7, 1
  48  offer     "check", t7, -> 82
  49  offer     "bet", t5, -> 73
  50  choose    "all_in", t6, -> 73
  51  set       t5, 0
  52  add       t6, t3, 20
  53  if_ge     t0, 3, -> 57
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
  70  if_eq     t2, 1, -> 188
  71  jump      -> 82
  72  add       t0, t0, 1
  73  add       t3, t3, 20
  74  set       t1, active
  75  load      t2, chips[seat]
  76  min       t2, t2, t3
  77  mul       t3, t2, -1
  78  bump      chips[seat], t3
  79  bump      staked[seat], t2
  80  load      t2, staked[seat]
  81  max       r21, r21, t2
  82  each      t1, seat, 0, -> 22
  83  next      seat, dealer, active, 0
  84  set       t0, 1
  85  count     t1, active, -1
  86  mul       t0, t0, t1
  87  if_eq     t0, 0, -> 113
  88  set       t1, 3
  89  load      t2, hand[seat]
  90  or        t3, 0, t2
  91  count     t3, t3, -1
  92  min       t3, t3, 1
  93  offer     "discard", t2, -> 96
  94  choose    "pass", t3, secret, same turn, -> 100
  95  jump      -> 100
  96  move      hand[seat], out_of_play, pick
  97  jump      -> 98
  98  sub       t1, t1, 1
  99  if_ge     t1, 1, -> 89
 100  sub       t0, t0, 1
 101  load      t1, hand[seat]
 102  set       t2, 5
 103  count     t1, t1, -1
 104  sub       t1, t2, t1
 105  if_lt     t1, 1, -> 111
 106  set       t1, t1
 107  horizon
 108  take      stock, hand[seat], 1
 109  sub       t1, t1, 1
 110  if_ge     t1, 1, -> 107
 111  next      seat, seat, active, 0
 112  jump      -> 87
 113  set       t0, 0
 114  next      seat, dealer, active, 0
 115  set       t1, active
 116  load      t2, chips[seat]
 117  load      t3, staked[seat]
 118  sub       t3, r21, t3
 119  if_eq     t2, 0, -> 176
 120  set       t4, 0
 121  set       t5, seat
 122  next      seat, dealer, active, 0
 123  set       t6, active
 124  load      t7, chips[seat]
 125  load      t8, staked[seat]
 126  add       t7, t7, t8
 127  if_ge     r21, t7, -> 130
 128  lookup    t7, seat, table 0
 129  or        t4, t4, t7
 130  each      t6, seat, 0, -> 124
 131  set       seat, t5
 132  lookup    t5, seat, table 0
 133  clear     t4, t4, t5
 134  if_ne     t3, 0, -> 145
 135  if_eq     t4, 0, -> 176
 136  set       t5, 0
 137  if_lt     t2, 20, -> 139
 138  set       t5, 1
 139  set       t6, 1
 140  sub       t6, t6, t5
 141  set       t7, 1
 142  offer     "check", t7, -> 176
 143  offer     "bet", t5, -> 167
 144  choose    "all_in", t6, -> 167
 145  set       t5, 0
 146  add       t6, t3, 20
 147  if_ge     t0, 3, -> 151
 148  if_eq     t4, 0, -> 151
 149  if_lt     t2, t6, -> 151
 150  set       t5, 1
 151  set       t4, 0
 152  if_lt     t2, t3, -> 154
 153  set       t4, 1
 154  set       t2, 1
 155  sub       t2, t2, t4
 156  set       t6, 1
 157  offer     "call", t4, -> 169
 158  offer     "all_in", t2, -> 169
 159  offer     "raise", t5, -> 166
 160  choose    "fold", t6, -> 161
 161  lookup    t2, seat, table 0
 162  clear     active, active, t2
 163  count     t2, active, -1
 164  if_eq     t2, 1, -> 188
 165  jump      -> 176
 166  add       t0, t0, 1
 167  add       t3, t3, 20
 168  set       t1, active
 169  load      t2, chips[seat]
 170  min       t2, t2, t3
 171  mul       t3, t2, -1
 172  bump      chips[seat], t3
 173  bump      staked[seat], t2
 174  load      t2, staked[seat]
 175  max       r21, r21, t2
 176  each      t1, seat, 0, -> 116
 177  horizon
 178  next      seat, dealer, active, 0
 179  set       t0, active
 180  show      hand[seat], -1
 181  load      t1, hand[seat]
 182  evaluate  t1, t1, table 1
 183  mul       t1, t1, 2
 184  store     r22[seat], t1
 185  each      t0, seat, 0, -> 180
 186  leaders   t0, r22, active
 187  horizon
 188  horizon
 189  next      seat, dealer, active, 0
 190  set       t0, active
 191  load      t1, r22[seat]
 192  mul       t1, t1, 1
 193  store     r26[seat], t1
 194  each      t0, seat, 0, -> 191
 195  holders   t0, staked, -1
 196  and       t0, t0, active
 197  if_eq     t0, 0, -> 224
 198  set       t1, r21
 199  set       t2, 0
 200  next      seat, dealer, t0, 0
 201  set       t3, t0
 202  load      t4, staked[seat]
 203  min       t1, t1, t4
 204  each      t3, seat, 0, -> 202
 205  next      seat, dealer, 15, 0
 206  set       t3, 15
 207  load      t4, staked[seat]
 208  min       t4, t4, t1
 209  mul       t5, t4, -1
 210  bump      staked[seat], t5
 211  add       t2, t2, t4
 212  each      t3, seat, 0, -> 207
 213  leaders   t0, r26, t0
 214  next      seat, dealer, t0, 0
 215  set       t0, t0
 216  count     t1, t0, -1
 217  add       t3, t2, t1
 218  sub       t3, t3, 1
 219  div       t1, t3, t1
 220  bump      chips[seat], t1
 221  sub       t2, t2, t1
 222  each      t0, seat, 0, -> 216
 223  jump      -> 195
 224  add       deals_done, deals_done, 1
 225  leaders   t0, chips, 15
 226  next      t1, dealer, t0, 0
 227  load      t1, chips[t1]
 228  if_ge     deals_done, 10, -> 233
 229  holders   t1, chips, -1
 230  count     t1, t1, -1
 231  if_lt     t1, 2, -> 233
 232  jump      -> 239
 233  next      t1, dealer, t0, 0
 234  lookup    t1, t1, table 0
 235  clear     t1, t0, t1
 236  if_ne     t1, 0, -> 238
 237  end_game  win, t0
 238  end_game  draw, t0
 239  holders   t0, chips, -1
 240  next      dealer, dealer, t0, 0
 241  end_deal
 242  jump      -> 4
; features
 243  load      t0, hand[seat]
 244  count     t1, t0, -1
 245  count     t2, t0, 0x1c001c001c001c00
 246  count     t2, t0, 0x7000700070007
 247  evaluate  t2, t0, table 1
 248  feature   0
 249  load      t3, chips[seat]
 250  total     t4, chips
 251  feature   t3
 252  feature   t4
 253  min       t3, t1, 1
 254  feature   t1
 255  feature   t3
 256  tally     t0, 0x1000100010001
 257  tally     t0, 0x2000200020002
 258  tally     t0, 0x4000400040004
 259  tally     t0, 0x8000800080008
 260  tally     t0, 0x10001000100010
 261  tally     t0, 0x20002000200020
 262  tally     t0, 0x40004000400040
 263  tally     t0, 0x80008000800080
 264  tally     t0, 0x100010001000100
 265  tally     t0, 0x200020002000200
 266  tally     t0, 0x400040004000400
 267  tally     t0, 0x800080008000800
 268  tally     t0, 0x1000100010001000
 269  set       t1, 0
 270  set       t3, 0
 271  count     t4, t0, 0x1fff
 272  feature   t4
 273  min       t5, t4, 1
 274  add       t1, t1, t5
 275  mul       t4, t4, t4
 276  add       t3, t3, t4
 277  count     t4, t0, 0x1fff0000
 278  feature   t4
 279  min       t5, t4, 1
 280  add       t1, t1, t5
 281  mul       t4, t4, t4
 282  add       t3, t3, t4
 283  count     t4, t0, 0x1fff00000000
 284  feature   t4
 285  min       t5, t4, 1
 286  add       t1, t1, t5
 287  mul       t4, t4, t4
 288  add       t3, t3, t4
 289  count     t0, t0, 0x1fff000000000000
 290  feature   t0
 291  min       t4, t0, 1
 292  add       t1, t1, t4
 293  mul       t0, t0, t0
 294  add       t3, t3, t0
 295  feature   t1
 296  feature   t3
 297  shr       t0, t2, 20
 298  min       t1, t0, 1
 299  min       t0, t0, 4
 300  shr       t2, t2, 16
 301  and       t2, t2, 15
 302  feature   t1
 303  feature   t0
 304  feature   t2
 305  lookup    t3, seat, table 0
 306  count     t3, t3, active
 307  load      t4, staked[seat]
 308  mul       t4, t4, t3
 309  total     t5, staked
 310  mul       t5, t5, t3
 311  mul       t6, t4, t4
 312  feature   t3
 313  feature   t4
 314  feature   t5
 315  feature   t6
 316  mul       t5, t3, t1
 317  mul       t1, t4, t1
 318  feature   t5
 319  feature   t1
 320  mul       t1, t3, t0
 321  mul       t0, t4, t0
 322  feature   t1
 323  feature   t0
 324  mul       t0, t3, t2
 325  mul       t1, t4, t2
 326  feature   t0
 327  feature   t1
 328  horizon
 329  jump      -> 243
