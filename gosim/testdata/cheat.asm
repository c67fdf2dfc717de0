; bytecode 2: 4 players, 52 cards, 30 registers, 5 tables
   0  new_deal  stock
   1  set       t0, 15
   2  deal      stock, hand, 13, dealer, t0
   3  set       seat, dealer
   4  dealt     0
   5  set       phase, 0
   6  set       claimable, 0x1000
   7  next      seat, dealer, 15, 0
   8  holders   t0, hand, -1
   9  if_ne     t0, 15, -> 68
  10  if_unseen -> 11
  11  load      t0, hand[seat]
  12  choose    "play" (untold), t0, secret, -> 14
  13  jump      -> 66
  14  move      hand[seat], face_down[seat], pick
  15  set       t0, pick
  16  set       t1, arg
  17  set       t1, arg
  18  load      t1, hand[seat]
  19  set       t2, 1
  20  count     t3, t0, -1
  21  if_ge     t3, 4, -> 30
  22  if_eq     t1, 0, -> 30
  23  note      0, seat, 0x1fff1fff1fff1fff
  24  offer     "play" (untold), t1, -> 26
  25  choose    "done", t2, secret, same turn, -> 30
  26  move      hand[seat], face_down[seat], pick
  27  or        t0, t0, pick
  28  set       t1, arg
  29  jump      -> 18
  30  set       t0, seat
  31  lookup    claimant, t0, table 0
  32  note      1, seat, claimable
  33  holders   t1, hand, -1
  34  lookup    t2, seat, table 0
  35  clear     t1, t1, t2
  36  if_eq     t1, 0, -> 44
  37  next      seat, t0, t1, 0
  38  set       t1, t1
  39  set       t2, 1
  40  set       t3, 1
  41  offer     "pass", t2, -> 43
  42  choose    "challenge", t3, -> 47
  43  each      t1, seat, 0, -> 39
  44  horizon
  45  move      face_down[t0], claimed_pile, -1
  46  jump      -> 62
  47  set       r23, 1
  48  horizon
  49  set       r23, 0
  50  show      face_down[t0], -1
  51  load      t1, face_down[t0]
  52  mul       t2, claimable, 0x1000100010001
  53  clear     t1, t1, t2
  54  if_eq     t1, 0, -> 56
  55  set       seat, t0
  56  load      t1, face_down[t0]
  57  or        t1, t1, claimed_pile
  58  count     t1, t1, -1
  59  note      2, seat, t1
  60  move      face_down[t0], hand[seat], -1
  61  move      claimed_pile, hand[seat], -1
  62  set       seat, t0
  63  set       claimant, 0
  64  spread    claimable, claimable, table 1
  65  jump      -> 66
  66  next      seat, seat, 15, 0
  67  jump      -> 8
  68  horizon
  69  set       t0, 15
  70  holders   t1, hand, -1
  71  clear     t0, t0, t1
  72  next      seat, dealer, 15, 0
  73  set       t1, 15
  74  lookup    t2, seat, table 0
  75  if_none   t0, t2, -> 77
  76  bump      score[seat], 1
  77  each      t1, seat, 0, -> 74
  78  add       deals_done, deals_done, 1
  79  leaders   t0, score, 15
  80  next      t1, dealer, t0, 0
  81  load      t1, score[t1]
  82  if_ge     deals_done, 1, -> 84
  83  jump      -> 92
  84  next      t2, dealer, t0, 0
  85  lookup    t2, t2, table 0
  86  clear     t2, t0, t2
  87  if_ne     t2, 0, -> 89
  88  end_game  win, t0
  89  if_ne     t1, 0, -> 91
  90  end_game  capped, 0
  91  end_game  draw, t0
  92  next      dealer, dealer, 15, 0
  93  end_deal
  94  jump      -> 0
; features
  95  load      t0, hand[seat]
  96  count     t1, t0, -1
  97  count     t2, t0, 0xe000e000e000e00
  98  count     t2, t0, 0x1003100310031003
  99  set       t2, -2
 100  union     t3, face_down
 101  count     t3, t3, -1
 102  mul       t4, claimable, 0x1000100010001
 103  count     t4, t0, t4
 104  add       t3, t3, t4
 105  if_lt     t3, 5, -> 108
 106  count     t2, claimed_pile, -1
 107  add       t2, t2, 2
 108  next      t3, dealer, claimant, 0
 109  load      t3, hand[t3]
 110  if_ne     t3, 0, -> 113
 111  count     t2, claimed_pile, -1
 112  add       t2, t2, 6
 113  mul       t2, r23, t2
 114  load      t3, face_down[seat]
 115  mul       t4, claimable, 0x1000100010001
 116  and       t4, t3, t4
 117  best      t5, t4, table 2
 118  lookup    t5, t5, table 3
 119  and       t4, t4, t5
 120  clear     t3, t3, t4
 121  count     t3, t3, -1
 122  mul       t3, t3, 2
 123  sub       t2, t2, t3
 124  sub       t2, t2, t1
 125  feature   t2
 126  load      t2, score[seat]
 127  total     t3, score
 128  feature   t2
 129  feature   t3
 130  min       t2, t1, 1
 131  feature   t1
 132  feature   t2
 133  tally     t0, 0x1000100010001000
 134  tally     t0, 0x1000100010001
 135  tally     t0, 0x2000200020002
 136  tally     t0, 0x4000400040004
 137  tally     t0, 0x8000800080008
 138  tally     t0, 0x10001000100010
 139  tally     t0, 0x20002000200020
 140  tally     t0, 0x40004000400040
 141  tally     t0, 0x80008000800080
 142  tally     t0, 0x100010001000100
 143  tally     t0, 0x200020002000200
 144  tally     t0, 0x400040004000400
 145  tally     t0, 0x800080008000800
 146  set       t1, 0
 147  set       t2, 0
 148  count     t3, t0, 0x1fff
 149  feature   t3
 150  min       t4, t3, 1
 151  add       t1, t1, t4
 152  mul       t3, t3, t3
 153  add       t2, t2, t3
 154  count     t3, t0, 0x1fff0000
 155  feature   t3
 156  min       t4, t3, 1
 157  add       t1, t1, t4
 158  mul       t3, t3, t3
 159  add       t2, t2, t3
 160  count     t3, t0, 0x1fff00000000
 161  feature   t3
 162  min       t4, t3, 1
 163  add       t1, t1, t4
 164  mul       t3, t3, t3
 165  add       t2, t2, t3
 166  count     t3, t0, 0x1fff000000000000
 167  feature   t3
 168  min       t4, t3, 1
 169  add       t1, t1, t4
 170  mul       t3, t3, t3
 171  add       t2, t2, t3
 172  feature   t1
 173  feature   t2
 174  having    t1, t0, 2, table 3
 175  tally     t1, -1
 176  having    t1, t0, 3, table 3
 177  tally     t1, -1
 178  spread    t1, t0, table 4
 179  tally     t1, -1
 180  count     t1, claimed_pile, -1
 181  load      t2, face_down[seat]
 182  mul       t3, claimable, 0x1000100010001
 183  and       t3, t2, t3
 184  best      t4, t3, table 2
 185  lookup    t4, t4, table 3
 186  and       t3, t3, t4
 187  clear     t2, t2, t3
 188  count     t2, t2, -1
 189  min       t2, t2, 1
 190  mul       t3, t2, t1
 191  count     t4, t0, -1
 192  min       t4, t4, 1
 193  mul       t4, t2, t4
 194  load      t5, face_down[seat]
 195  count     t5, t5, -1
 196  feature   t2
 197  feature   t3
 198  feature   t4
 199  feature   t5
 200  union     t2, face_down
 201  count     t2, t2, -1
 202  union     t3, face_down
 203  count     t3, t3, -1
 204  mul       t4, claimable, 0x1000100010001
 205  count     t0, t0, t4
 206  add       t0, t3, t0
 207  next      t3, dealer, claimant, 0
 208  load      t3, hand[t3]
 209  count     t3, t3, -1
 210  set       t4, 0
 211  if_lt     t0, 5, -> 213
 212  set       t4, 1
 213  min       t5, t3, 1
 214  min       t3, t3, 6
 215  mul       t1, r23, t1
 216  mul       t2, r23, t2
 217  mul       t0, r23, t0
 218  mul       t4, r23, t4
 219  mul       t5, r23, t5
 220  mul       t3, r23, t3
 221  feature   t1
 222  feature   t2
 223  feature   t0
 224  feature   t4
 225  feature   t5
 226  feature   t3
 227  horizon
 228  jump      -> 95
