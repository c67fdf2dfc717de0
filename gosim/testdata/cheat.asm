; bytecode 2: 4 players, 52 cards, 37 registers, 6 tables
   0  new_deal  stock
   1  next      seat, dealer, 15, 0
   2  horizon
   3  set       t0, 15
   4  deal      stock, hand, 13, dealer, t0
   5  set       seat, dealer
   6  dealt     0
   7  set       phase, 0
   8  next      seat, dealer, 15, 0
   9  set       claimable, 0x1000100010001000
  10  holders   t0, hand, -1
  11  if_eq     t0, 15, -> 13
  12  jump      -> 103
  13  load      t0, hand[seat]
  14  choose    "play" (untold), t0, secret, -> 16
  15  jump      -> 101
  16  set       t0, pick
  17  move      hand[seat], face_down[seat], t0
  18  set       t1, t0
  19  set       t2, t0
  20  set       t3, 1
  21  add       t4, t3, 1
  22  if_ge     t4, 5, -> 25
  23  set       t4, 0x1fff1fff1fff1fff
  24  jump      -> 26
  25  set       t4, 0
  26  load      t5, hand[seat]
  27  and       t4, t5, t4
  28  set       t5, 0
  29  if_eq     t4, 0, -> 31
  30  set       t5, 1
  31  offer     "play" (untold), t4, -> 35
  32  choose    "done", t5, secret, same turn, -> 41
  33  jump      -> 43
  34  jump      -> 42
  35  set       t5, pick
  36  move      hand[seat], face_down[seat], t5
  37  or        t1, t1, t5
  38  set       t2, t5
  39  add       t3, t3, 1
  40  jump      -> 42
  41  jump      -> 43
  42  jump      -> 21
  43  if_unseen -> 45
  44  note      0, seat, claimable
  45  single    claimant, seat
  46  set       t4, 0
  47  holders   t5, hand, -1
  48  single    t6, seat
  49  clear     t5, t5, t6
  50  set       t6, seat
  51  if_eq     t5, 0, -> 70
  52  holders   t8, hand, -1
  53  single    t9, seat
  54  clear     t10, t8, t9
  55  next      t7, seat, t10, 0
  56  single    t12, t7
  57  if_any    t5, t12, -> 59
  58  next      t7, t7, t5, 0
  59  set       seat, t7
  60  set       t8, 1
  61  set       t9, 1
  62  offer     "pass", t8, -> 65
  63  choose    "challenge", t9, -> 66
  64  jump      -> 68
  65  jump      -> 68
  66  single    t4, seat
  67  jump      -> 69
  68  each      t5, t7, 0, -> 59
  69  set       seat, t6
  70  if_eq     t4, 0, -> 96
  71  set       risking, 1
  72  horizon
  73  set       risking, 0
  74  load      t5, face_down[seat]
  75  show      face_down[seat], -1
  76  clear     t6, t5, claimable
  77  if_eq     t6, 0, -> 80
  78  single    t5, seat
  79  jump      -> 81
  80  set       t5, t4
  81  if_unseen -> 87
  82  load      t6, face_down[seat]
  83  or        t7, t6, claimed_pile
  84  count     t6, t7, -1
  85  note      1, seat, t5
  86  note      1, seat, t6
  87  first     t6, t5
  88  load      t7, face_down[seat]
  89  if_eq     t5, 0, -> 91
  90  move      face_down[seat], hand[t6], t7
  91  first     t6, t5
  92  set       t7, claimed_pile
  93  if_eq     t5, 0, -> 95
  94  move      claimed_pile, hand[t6], t7
  95  jump      -> 99
  96  horizon
  97  load      t5, face_down[seat]
  98  move      face_down[seat], claimed_pile, t5
  99  set       claimant, 0
 100  spread    claimable, claimable, table 0
 101  next      seat, seat, 15, 0
 102  jump      -> 10
 103  add       deals_done, deals_done, 1
 104  next      seat, dealer, 15, 0
 105  set       t0, 15
 106  next      t1, dealer, t0, 0
 107  single    t2, t1
 108  holders   t3, hand, -1
 109  set       t4, 15
 110  clear     t5, t4, t3
 111  if_none   t2, t5, -> 113
 112  bump      score[t1], 1
 113  each      t0, t1, 0, -> 107
 114  if_lt     deals_done, 1, -> 128
 115  leaders   t0, score, 15
 116  next      t1, dealer, t0, 0
 117  single    t2, t1
 118  and       t3, t2, t0
 119  clear     t4, t0, t3
 120  if_ne     t4, 0, -> 122
 121  end_game  win, t0
 122  max       t1, score, score[1]
 123  max       t2, t1, score[2]
 124  max       t1, t2, score[3]
 125  if_ne     t1, 0, -> 127
 126  end_game  capped, 0
 127  end_game  draw, t0
 128  next      t0, dealer, 15, 0
 129  single    t1, t0
 130  next      dealer, dealer, t1, 0
 131  end_deal
 132  jump      -> 0
; features
 133  load      t0, hand[seat]
 134  count     t1, t0, -1
 135  first     t2, claimant
 136  set       t3, 0
 137  if_eq     claimant, 0, -> 139
 138  load      t3, hand[t2]
 139  if_ne     t3, 0, -> 143
 140  count     t3, claimed_pile, -1
 141  add       t2, t3, 6
 142  jump      -> 158
 143  set       t3, 0
 144  union     t4, face_down
 145  count     t4, t4, -1
 146  load      t5, hand[seat]
 147  and       t6, t5, claimable
 148  count     t5, t6, -1
 149  add       t4, t4, t5
 150  if_lt     t4, 5, -> 152
 151  set       t3, 1
 152  if_eq     t3, 0, -> 156
 153  count     t4, claimed_pile, -1
 154  add       t3, t4, 2
 155  jump      -> 157
 156  set       t3, -2
 157  set       t2, t3
 158  mul       t2, risking, t2
 159  load      t3, face_down[seat]
 160  and       t4, t3, claimable
 161  best      t5, t4, table 1
 162  lookup    t6, t5, table 2
 163  load      t7, face_down[seat]
 164  clear     t8, t7, t6
 165  count     t3, t8, -1
 166  mul       t3, t3, 2
 167  sub       t2, t2, t3
 168  sub       t2, t2, t1
 169  feature   t2
 170  load      t2, score[seat]
 171  total     t3, score
 172  feature   t2
 173  feature   t3
 174  min       t2, t1, 1
 175  feature   t1
 176  feature   t2
 177  tally     t0, 0x1000100010001
 178  tally     t0, 0x2000200020002
 179  tally     t0, 0x4000400040004
 180  tally     t0, 0x8000800080008
 181  tally     t0, 0x10001000100010
 182  tally     t0, 0x20002000200020
 183  tally     t0, 0x40004000400040
 184  tally     t0, 0x80008000800080
 185  tally     t0, 0x100010001000100
 186  tally     t0, 0x200020002000200
 187  tally     t0, 0x400040004000400
 188  tally     t0, 0x800080008000800
 189  tally     t0, 0x1000100010001000
 190  tally     t0, 0x1fff
 191  tally     t0, 0x1fff0000
 192  tally     t0, 0x1fff00000000
 193  tally     t0, 0x1fff000000000000
 194  spread    t2, t0, table 3
 195  count     t2, t2, -1
 196  set       t3, 0
 197  set       t4, 15
 198  if_eq     t4, 0, -> 211
 199  first     t5, t4
 200  single    t6, t5
 201  clear     t4, t4, t6
 202  lookup    t7, t5, table 4
 203  and       t8, t0, t7
 204  count     t7, t8, -1
 205  lookup    t8, t5, table 4
 206  and       t9, t0, t8
 207  count     t8, t9, -1
 208  mul       t7, t7, t8
 209  add       t3, t3, t7
 210  jump      -> 198
 211  feature   t2
 212  feature   t3
 213  having    t2, t0, 2, table 2
 214  having    t3, t0, 3, table 2
 215  spread    t4, t0, table 5
 216  count     t5, t2, -1
 217  feature   t5
 218  count     t6, t3, -1
 219  feature   t6
 220  count     t7, t4, -1
 221  feature   t7
 222  load      t2, face_down[seat]
 223  and       t3, t2, claimable
 224  best      t4, t3, table 1
 225  lookup    t5, t4, table 2
 226  load      t6, face_down[seat]
 227  clear     t7, t6, t5
 228  count     t2, t7, -1
 229  min       t2, t2, 1
 230  count     t3, claimed_pile, -1
 231  mul       t3, t2, t3
 232  count     t4, t0, -1
 233  min       t4, t4, 1
 234  mul       t4, t2, t4
 235  feature   t2
 236  feature   t3
 237  feature   t4
 238  load      t5, face_down[seat]
 239  count     t6, t5, -1
 240  feature   t6
 241  count     t3, claimed_pile, -1
 242  mul       t3, risking, t3
 243  union     t4, face_down
 244  count     t4, t4, -1
 245  mul       t4, risking, t4
 246  union     t5, face_down
 247  count     t5, t5, -1
 248  load      t6, hand[seat]
 249  and       t7, t6, claimable
 250  count     t6, t7, -1
 251  add       t5, t5, t6
 252  mul       t5, risking, t5
 253  set       t6, 0
 254  union     t7, face_down
 255  count     t7, t7, -1
 256  load      t8, hand[seat]
 257  and       t9, t8, claimable
 258  count     t8, t9, -1
 259  add       t7, t7, t8
 260  if_lt     t7, 5, -> 262
 261  set       t6, 1
 262  mul       t6, risking, t6
 263  feature   t3
 264  feature   t4
 265  feature   t5
 266  feature   t6
 267  first     t3, claimant
 268  set       t4, 0
 269  if_eq     claimant, 0, -> 271
 270  load      t4, hand[t3]
 271  count     t3, t4, -1
 272  min       t3, t3, 1
 273  mul       t3, risking, t3
 274  first     t4, claimant
 275  set       t5, 0
 276  if_eq     claimant, 0, -> 278
 277  load      t5, hand[t4]
 278  count     t4, t5, -1
 279  min       t4, t4, 6
 280  mul       t4, risking, t4
 281  feature   t3
 282  feature   t4
 283  horizon
 284  jump      -> 133
