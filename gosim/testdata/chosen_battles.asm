; bytecode 1: 3 players, 24 cards, 30 registers, 6 tables
   0  new_deal  stock
   1  set       t0, 7
   2  deal      stock, hand, 6, dealer, t0
   3  set       seat, dealer
   4  dealt     0
   5  next      seat, dealer, 7, 0
   6  set       t0, 1
   7  mul       t0, t0, 3
   8  if_eq     t0, 0, -> 25
   9  load      t1, hand[seat]
  10  count     t1, stock, -1
  11  min       t1, t1, 1
  12  choose    "draw stock", t1, -> 14
  13  jump      -> 17
  14  horizon
  15  take      stock, hand[seat], 1
  16  jump      -> 17
  17  load      t1, hand[seat]
  18  choose    "discard", t1, same turn, -> 20
  19  jump      -> 22
  20  move      hand[seat], discard, pick
  21  jump      -> 22
  22  sub       t0, t0, 1
  23  next      seat, seat, 7, 0
  24  jump      -> 8
  25  next      seat, dealer, 7, 0
  26  set       t0, 5
  27  mul       t0, t0, 1
  28  if_eq     t0, 0, -> 90
  29  set       t1, seat
  30  set       t2, 7
  31  set       r19, t2
  32  load      t2, hand[seat]
  33  choose    "play", t2, -> 35
  34  jump      -> 37
  35  move      hand[seat], played[seat], pick
  36  jump      -> 37
  37  each      r19, seat, 0, -> 32
  38  union     t2, played
  39  best      t2, t2, table 0
  40  lookup    t2, t2, table 1
  41  holders   t3, played, t2
  42  gather    played, spoils
  43  set       seat, t1
  44  lookup    t2, t1, table 2
  45  if_any    t2, t3, -> 47
  46  next      seat, t1, t3, 0
  47  count     t2, t3, -1
  48  if_lt     t2, 2, -> 80
  49  set       t2, t3
  50  set       t4, t3
  51  load      t5, hand[seat]
  52  count     t5, t5, -1
  53  if_ge     t5, 2, -> 57
  54  lookup    t5, seat, table 2
  55  clear     t2, t2, t5
  56  move      hand[seat], spoils, -1
  57  each      t4, seat, 0, -> 51
  58  set       seat, t1
  59  lookup    t4, t1, table 2
  60  if_any    t4, t3, -> 62
  61  next      seat, t1, t3, 0
  62  if_eq     t2, 0, -> 80
  63  set       seat, t1
  64  lookup    t3, t1, table 2
  65  if_any    t3, t2, -> 67
  66  next      seat, t1, t2, 0
  67  count     t3, t2, -1
  68  if_eq     t3, 1, -> 80
  69  set       t3, t2
  70  load      t4, hand[seat]
  71  choose    "stake", t4, secret, same turn, -> 73
  72  jump      -> 74
  73  move      hand[seat], spoils, pick
  74  each      t3, seat, 0, -> 70
  75  set       seat, t1
  76  lookup    t3, t1, table 2
  77  if_any    t3, t2, -> 79
  78  next      seat, t1, t2, 0
  79  jump      -> 31
  80  set       t1, spoils
  81  if_eq     t1, 0, -> 88
  82  show      spoils, -1
  83  move      spoils, shown, -1
  84  move      shown, hand[seat], -1
  85  bump      tricks[seat], 1
  86  count     t1, t1, 0x1f801f800000
  87  bump      score[seat], t1
  88  sub       t0, t0, 1
  89  jump      -> 28
  90  horizon
  91  next      seat, dealer, 7, 0
  92  set       t0, 7
  93  show      hand[seat], -1
  94  load      t1, hand[seat]
  95  count     t1, t1, 0x1000100010001000
  96  mul       t1, t1, -2
  97  bump      score[seat], t1
  98  each      t0, seat, 0, -> 93
  99  add       deals_done, deals_done, 1
 100  leaders   t0, score, 7
 101  next      t1, dealer, t0, 0
 102  load      t1, score[t1]
 103  if_ge     deals_done, 1, -> 105
 104  jump      -> 111
 105  next      t1, dealer, t0, 0
 106  lookup    t1, t1, table 2
 107  clear     t1, t0, t1
 108  if_ne     t1, 0, -> 110
 109  end_game  win, t0
 110  end_game  draw, t0
 111  next      dealer, dealer, 7, 0
 112  end_deal
 113  jump      -> 0
; features
 114  load      t0, hand[seat]
 115  count     t1, t0, -1
 116  count     t2, t0, 0x1000100010001000
 117  count     t2, t0, 0x80008000800080
 118  feature   0
 119  load      t2, score[seat]
 120  total     t3, score
 121  feature   t2
 122  feature   t3
 123  min       t2, t1, 1
 124  feature   t1
 125  feature   t2
 126  tally     t0, 0x80008000800080
 127  tally     t0, 0x100010001000100
 128  tally     t0, 0x200020002000200
 129  tally     t0, 0x400040004000400
 130  tally     t0, 0x800080008000800
 131  tally     t0, 0x1000100010001000
 132  set       t1, 0
 133  set       t2, 0
 134  count     t3, t0, 0x1f80
 135  feature   t3
 136  min       t4, t3, 1
 137  add       t1, t1, t4
 138  mul       t3, t3, t3
 139  add       t2, t2, t3
 140  count     t3, t0, 0x1f800000
 141  feature   t3
 142  min       t4, t3, 1
 143  add       t1, t1, t4
 144  mul       t3, t3, t3
 145  add       t2, t2, t3
 146  count     t3, t0, 0x1f8000000000
 147  feature   t3
 148  min       t4, t3, 1
 149  add       t1, t1, t4
 150  mul       t3, t3, t3
 151  add       t2, t2, t3
 152  count     t3, t0, 0x1f80000000000000
 153  feature   t3
 154  min       t4, t3, 1
 155  add       t1, t1, t4
 156  mul       t3, t3, t3
 157  add       t2, t2, t3
 158  feature   t1
 159  feature   t2
 160  count     t1, t0, 0x1f801f800000
 161  count     t2, t0, 0x1000100010001000
 162  mul       t2, t2, -2
 163  add       t1, t1, t2
 164  feature   t1
 165  sum       t1, t0, table 3
 166  union     t2, played
 167  load      t3, tricks[seat]
 168  load      t4, played[seat]
 169  set       t5, 0
 170  best      t6, t2, table 0
 171  lookup    t6, t6, table 1
 172  if_none   t4, t6, -> 204
 173  best      t4, t4, table 0
 174  set       t5, 0x1f801f801f801f80
 175  or        t0, t0, t2
 176  clear     t0, t5, t0
 177  lookup    t4, t4, table 4
 178  count     t5, t0, t4
 179  mul       t5, t5, 100
 180  count     t6, t0, -1
 181  div       t5, t5, t6
 182  count     t4, t0, t4
 183  mul       t4, t4, 100
 184  count     t6, t0, -1
 185  div       t4, t4, t6
 186  count     t0, t0, -1
 187  lookup    t0, t0, table 5
 188  sub       t5, t5, t4
 189  mul       t0, t5, t0
 190  div       t0, t0, 100
 191  add       t0, t0, t4
 192  mul       t0, t0, -1
 193  add       t0, t0, 100
 194  count     t4, t2, -1
 195  mul       t4, t4, -1
 196  add       t4, t4, 3
 197  set       t5, 100
 198  if_lt     t4, 1, -> 204
 199  set       t4, t4
 200  mul       t5, t5, t0
 201  div       t5, t5, 100
 202  sub       t4, t4, 1
 203  if_ge     t4, 1, -> 200
 204  total     t0, tricks
 205  feature   t3
 206  feature   t0
 207  feature   t5
 208  feature   t1
 209  count     t0, t2, 0x1f801f800000
 210  mul       t1, t0, t5
 211  feature   t0
 212  feature   t1
 213  count     t0, stock, -1
 214  min       t0, t0, 1
 215  mul       t1, t3, t0
 216  mul       t0, t5, t0
 217  feature   t1
 218  feature   t0
 219  horizon
 220  jump      -> 114
