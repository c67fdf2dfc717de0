; bytecode 1: 3 players, 24 cards, 29 registers, 6 tables
   0  new_deal  stock
   1  set       t0, 7
   2  deal      stock, hand, 6, dealer, t0
   3  set       seat, dealer
   4  dealt
   5  next      seat, dealer, 7, 0
   6  set       t0, 1
   7  mul       t0, t0, 3
   8  if_eq     t0, 0, -> 23
   9  sub       t0, t0, 1
  10  load      t1, hand[seat]
  11  count     t1, stock, -1
  12  min       t1, t1, 1
  13  choose    "draw stock", t1, -> 15
  14  jump      -> 17
  15  horizon
  16  take      stock, hand[seat], 1
  17  load      t1, hand[seat]
  18  choose    "discard", t1, same turn, -> 20
  19  jump      -> 21
  20  move      hand[seat], discard, pick
  21  next      seat, seat, 7, 0
  22  jump      -> 8
  23  next      seat, dealer, 7, 0
  24  set       t0, 5
  25  mul       t0, t0, 1
  26  if_eq     t0, 0, -> 86
  27  sub       t0, t0, 1
  28  set       t1, seat
  29  set       t2, 7
  30  set       r18, t2
  31  load      t2, hand[seat]
  32  choose    "play", t2, -> 34
  33  jump      -> 35
  34  move      hand[seat], played[seat], pick
  35  each      r18, seat, 0, -> 31
  36  union     t2, played
  37  best      t2, t2, table 0
  38  lookup    t2, t2, table 1
  39  holders   t3, played, t2
  40  gather    played, spoils
  41  set       seat, t1
  42  lookup    t2, t1, table 2
  43  if_any    t2, t3, -> 45
  44  next      seat, t1, t3, 0
  45  count     t2, t3, -1
  46  if_lt     t2, 2, -> 77
  47  set       t2, t3
  48  set       t4, t3
  49  load      t5, hand[seat]
  50  count     t5, t5, -1
  51  if_ge     t5, 2, -> 55
  52  lookup    t5, seat, table 2
  53  clear     t2, t2, t5
  54  move      hand[seat], spoils, -1
  55  each      t4, seat, 0, -> 49
  56  set       seat, t1
  57  lookup    t4, t1, table 2
  58  if_any    t4, t3, -> 60
  59  next      seat, t1, t3, 0
  60  if_eq     t2, 0, -> 77
  61  set       seat, t1
  62  lookup    t3, t1, table 2
  63  if_any    t3, t2, -> 65
  64  next      seat, t1, t2, 0
  65  count     t3, t2, -1
  66  if_eq     t3, 1, -> 77
  67  set       t3, t2
  68  load      t4, hand[seat]
  69  choose    "stake", t4, same turn, -> 70
  70  move      hand[seat], spoils, pick
  71  each      t3, seat, 0, -> 68
  72  set       seat, t1
  73  lookup    t3, t1, table 2
  74  if_any    t3, t2, -> 76
  75  next      seat, t1, t2, 0
  76  jump      -> 30
  77  set       t1, spoils
  78  if_eq     t1, 0, -> 85
  79  show      spoils, -1
  80  move      spoils, played[seat], -1
  81  move      played[seat], hand[seat], -1
  82  bump      tricks[seat], 1
  83  count     t1, t1, 0x1f801f800000
  84  bump      score[seat], t1
  85  jump      -> 26
  86  horizon
  87  next      seat, dealer, 7, 0
  88  set       t0, 7
  89  show      hand[seat], -1
  90  load      t1, hand[seat]
  91  count     t1, t1, 0x1000100010001000
  92  mul       t1, t1, -2
  93  bump      score[seat], t1
  94  each      t0, seat, 0, -> 89
  95  add       deals_done, deals_done, 1
  96  leaders   t0, score, 7
  97  next      t1, dealer, t0, 0
  98  load      t1, score[t1]
  99  if_ge     deals_done, 1, -> 101
 100  jump      -> 105
 101  count     t1, t0, -1
 102  if_ne     t1, 1, -> 104
 103  end_game  win, t0
 104  end_game  draw, t0
 105  next      dealer, dealer, 7, 0
 106  end_deal
 107  jump      -> 0
; features
 108  load      t0, hand[seat]
 109  load      t1, hand[seat]
 110  count     t1, t1, -1
 111  count     t2, t0, 0x1000100010001000
 112  count     t2, t0, 0x80008000800080
 113  load      t2, score[seat]
 114  total     t3, score
 115  feature   t2
 116  feature   t3
 117  min       t2, t1, 1
 118  feature   t1
 119  feature   t2
 120  tally     t0, 0x80008000800080
 121  tally     t0, 0x100010001000100
 122  tally     t0, 0x200020002000200
 123  tally     t0, 0x400040004000400
 124  tally     t0, 0x800080008000800
 125  tally     t0, 0x1000100010001000
 126  set       t1, 0
 127  set       t2, 0
 128  count     t3, t0, 0x1f80
 129  feature   t3
 130  min       t4, t3, 1
 131  add       t1, t1, t4
 132  mul       t3, t3, t3
 133  add       t2, t2, t3
 134  count     t3, t0, 0x1f800000
 135  feature   t3
 136  min       t4, t3, 1
 137  add       t1, t1, t4
 138  mul       t3, t3, t3
 139  add       t2, t2, t3
 140  count     t3, t0, 0x1f8000000000
 141  feature   t3
 142  min       t4, t3, 1
 143  add       t1, t1, t4
 144  mul       t3, t3, t3
 145  add       t2, t2, t3
 146  count     t3, t0, 0x1f80000000000000
 147  feature   t3
 148  min       t4, t3, 1
 149  add       t1, t1, t4
 150  mul       t3, t3, t3
 151  add       t2, t2, t3
 152  feature   t1
 153  feature   t2
 154  count     t1, t0, 0x1f801f800000
 155  count     t2, t0, 0x1000100010001000
 156  mul       t2, t2, -2
 157  add       t1, t1, t2
 158  feature   t1
 159  sum       t1, t0, table 3
 160  union     t2, played
 161  load      t3, tricks[seat]
 162  load      t4, played[seat]
 163  set       t5, 0
 164  best      t6, t2, table 0
 165  lookup    t6, t6, table 1
 166  if_none   t4, t6, -> 198
 167  best      t4, t4, table 0
 168  set       t5, 0x1f801f801f801f80
 169  or        t0, t0, t2
 170  clear     t0, t5, t0
 171  lookup    t4, t4, table 4
 172  count     t5, t0, t4
 173  mul       t5, t5, 100
 174  count     t6, t0, -1
 175  div       t5, t5, t6
 176  count     t4, t0, t4
 177  mul       t4, t4, 100
 178  count     t6, t0, -1
 179  div       t4, t4, t6
 180  count     t0, t0, -1
 181  lookup    t0, t0, table 5
 182  sub       t5, t5, t4
 183  mul       t0, t5, t0
 184  div       t0, t0, 100
 185  add       t0, t0, t4
 186  mul       t0, t0, -1
 187  add       t0, t0, 100
 188  count     t4, t2, -1
 189  mul       t4, t4, -1
 190  add       t4, t4, 3
 191  set       t5, 100
 192  if_lt     t4, 1, -> 198
 193  set       t4, t4
 194  mul       t5, t5, t0
 195  div       t5, t5, 100
 196  sub       t4, t4, 1
 197  if_ge     t4, 1, -> 194
 198  total     t0, tricks
 199  feature   t3
 200  feature   t0
 201  feature   t5
 202  feature   t1
 203  count     t0, t2, 0x1f801f800000
 204  mul       t1, t0, t5
 205  feature   t0
 206  feature   t1
 207  count     t0, stock, -1
 208  min       t0, t0, 1
 209  mul       t1, t3, t0
 210  mul       t0, t5, t0
 211  feature   t1
 212  feature   t0
 213  horizon
 214  jump      -> 108
