; bytecode 2: 3 players, 24 cards, 31 registers, 6 tables
   0  new_deal  stock
   1  set       t0, 7
   2  deal      stock, hand, 6, dealer, t0
   3  set       seat, dealer
   4  dealt     0
   5  set       phase, 0
   6  next      seat, dealer, 7, 0
   7  set       t0, 1
   8  mul       t0, t0, 3
   9  if_eq     t0, 0, -> 26
  10  load      t1, hand[seat]
  11  count     t1, stock, -1
  12  min       t1, t1, 1
  13  choose    "draw stock", t1, -> 15
  14  jump      -> 18
  15  horizon
  16  take      stock, hand[seat], 1
  17  jump      -> 18
  18  load      t1, hand[seat]
  19  choose    "discard" (untold), t1, same turn, -> 21
  20  jump      -> 23
  21  move      hand[seat], discard, pick
  22  jump      -> 23
  23  sub       t0, t0, 1
  24  next      seat, seat, 7, 0
  25  jump      -> 9
  26  set       phase, 1
  27  next      seat, dealer, 7, 0
  28  set       t0, 5
  29  mul       t0, t0, 1
  30  if_eq     t0, 0, -> 99
  31  set       t1, seat
  32  set       t2, 7
  33  set       r20, t2
  34  if_unseen -> 35
  35  load      t2, hand[seat]
  36  choose    "play" (untold), t2, -> 38
  37  jump      -> 40
  38  move      hand[seat], played[seat], pick
  39  jump      -> 40
  40  each      r20, seat, 0, -> 34
  41  union     t2, played
  42  best      t2, t2, table 0
  43  lookup    t2, t2, table 1
  44  holders   t3, played, t2
  45  if_unseen -> 49
  46  count     t2, t3, -1
  47  if_lt     t2, 2, -> 49
  48  note      0, seat, 0
  49  gather    played, spoils
  50  set       seat, t1
  51  lookup    t2, t1, table 2
  52  if_any    t2, t3, -> 54
  53  next      seat, t1, t3, 0
  54  count     t2, t3, -1
  55  if_lt     t2, 2, -> 87
  56  set       t2, t3
  57  set       t4, t3
  58  load      t5, hand[seat]
  59  count     t5, t5, -1
  60  if_ge     t5, 2, -> 64
  61  lookup    t5, seat, table 2
  62  clear     t2, t2, t5
  63  move      hand[seat], spoils, -1
  64  each      t4, seat, 0, -> 58
  65  set       seat, t1
  66  lookup    t4, t1, table 2
  67  if_any    t4, t3, -> 69
  68  next      seat, t1, t3, 0
  69  if_eq     t2, 0, -> 87
  70  set       seat, t1
  71  lookup    t3, t1, table 2
  72  if_any    t3, t2, -> 74
  73  next      seat, t1, t2, 0
  74  count     t3, t2, -1
  75  if_eq     t3, 1, -> 87
  76  set       t3, t2
  77  load      t4, hand[seat]
  78  choose    "stake" (untold), t4, secret, same turn, -> 80
  79  jump      -> 81
  80  move      hand[seat], spoils, pick
  81  each      t3, seat, 0, -> 77
  82  set       seat, t1
  83  lookup    t3, t1, table 2
  84  if_any    t3, t2, -> 86
  85  next      seat, t1, t2, 0
  86  jump      -> 33
  87  set       t1, spoils
  88  if_eq     t1, 0, -> 97
  89  show      spoils, -1
  90  move      spoils, shown, -1
  91  move      shown, hand[seat], -1
  92  bump      tricks[seat], 1
  93  note      1, seat, t1
  94  count     t1, t1, 0x1f801f800000
  95  note      2, seat, t1
  96  bump      score[seat], t1
  97  sub       t0, t0, 1
  98  jump      -> 30
  99  horizon
 100  next      seat, dealer, 7, 0
 101  set       t0, 7
 102  show      hand[seat], -1
 103  load      t1, hand[seat]
 104  count     t1, t1, 0x1000100010001000
 105  mul       t1, t1, -2
 106  note      3, seat, t1
 107  bump      score[seat], t1
 108  each      t0, seat, 0, -> 102
 109  add       deals_done, deals_done, 1
 110  leaders   t0, score, 7
 111  next      t1, dealer, t0, 0
 112  load      t1, score[t1]
 113  if_ge     deals_done, 1, -> 115
 114  jump      -> 121
 115  next      t1, dealer, t0, 0
 116  lookup    t1, t1, table 2
 117  clear     t1, t0, t1
 118  if_ne     t1, 0, -> 120
 119  end_game  win, t0
 120  end_game  draw, t0
 121  next      dealer, dealer, 7, 0
 122  end_deal
 123  jump      -> 0
; features
 124  load      t0, hand[seat]
 125  count     t1, t0, -1
 126  count     t2, t0, 0x1000100010001000
 127  count     t2, t0, 0x80008000800080
 128  feature   0
 129  load      t2, score[seat]
 130  total     t3, score
 131  feature   t2
 132  feature   t3
 133  min       t2, t1, 1
 134  feature   t1
 135  feature   t2
 136  tally     t0, 0x80008000800080
 137  tally     t0, 0x100010001000100
 138  tally     t0, 0x200020002000200
 139  tally     t0, 0x400040004000400
 140  tally     t0, 0x800080008000800
 141  tally     t0, 0x1000100010001000
 142  set       t1, 0
 143  set       t2, 0
 144  count     t3, t0, 0x1f80
 145  feature   t3
 146  min       t4, t3, 1
 147  add       t1, t1, t4
 148  mul       t3, t3, t3
 149  add       t2, t2, t3
 150  count     t3, t0, 0x1f800000
 151  feature   t3
 152  min       t4, t3, 1
 153  add       t1, t1, t4
 154  mul       t3, t3, t3
 155  add       t2, t2, t3
 156  count     t3, t0, 0x1f8000000000
 157  feature   t3
 158  min       t4, t3, 1
 159  add       t1, t1, t4
 160  mul       t3, t3, t3
 161  add       t2, t2, t3
 162  count     t3, t0, 0x1f80000000000000
 163  feature   t3
 164  min       t4, t3, 1
 165  add       t1, t1, t4
 166  mul       t3, t3, t3
 167  add       t2, t2, t3
 168  feature   t1
 169  feature   t2
 170  count     t1, t0, 0x1f801f800000
 171  count     t2, t0, 0x1000100010001000
 172  mul       t2, t2, -2
 173  add       t1, t1, t2
 174  feature   t1
 175  sum       t1, t0, table 3
 176  union     t2, played
 177  load      t3, tricks[seat]
 178  load      t4, played[seat]
 179  set       t5, 0
 180  best      t6, t2, table 0
 181  lookup    t6, t6, table 1
 182  if_none   t4, t6, -> 214
 183  best      t4, t4, table 0
 184  set       t5, 0x1f801f801f801f80
 185  or        t0, t0, t2
 186  clear     t0, t5, t0
 187  lookup    t4, t4, table 4
 188  count     t5, t0, t4
 189  mul       t5, t5, 100
 190  count     t6, t0, -1
 191  div       t5, t5, t6
 192  count     t4, t0, t4
 193  mul       t4, t4, 100
 194  count     t6, t0, -1
 195  div       t4, t4, t6
 196  count     t0, t0, -1
 197  lookup    t0, t0, table 5
 198  sub       t5, t5, t4
 199  mul       t0, t5, t0
 200  div       t0, t0, 100
 201  add       t0, t0, t4
 202  mul       t0, t0, -1
 203  add       t0, t0, 100
 204  count     t4, t2, -1
 205  mul       t4, t4, -1
 206  add       t4, t4, 3
 207  set       t5, 100
 208  if_lt     t4, 1, -> 214
 209  set       t4, t4
 210  mul       t5, t5, t0
 211  div       t5, t5, 100
 212  sub       t4, t4, 1
 213  if_ge     t4, 1, -> 210
 214  total     t0, tricks
 215  feature   t3
 216  feature   t0
 217  feature   t5
 218  feature   t1
 219  count     t0, t2, 0x1f801f800000
 220  mul       t1, t0, t5
 221  feature   t0
 222  feature   t1
 223  count     t0, stock, -1
 224  min       t0, t0, 1
 225  mul       t1, t3, t0
 226  mul       t0, t5, t0
 227  feature   t1
 228  feature   t0
 229  horizon
 230  jump      -> 124
