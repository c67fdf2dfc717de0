; bytecode 2: 3 players, 52 cards, 33 registers, 6 tables
   0  new_deal  stock
   1  set       t0, 7
   2  deal      stock, hand, 7, dealer, t0
   3  take      stock, turn_up, 1
   4  set       seat, dealer
   5  dealt     0
   6  move      turn_up, discard, -1
   7  set       phase, 0
   8  set       r19, 0
   9  next      seat, dealer, 7, 0
  10  if_any    knocker, 7, -> 66
  11  if_ge     r19, 3, -> 66
  12  add       r19, r19, 1
  13  set       r17, 0
  14  set       r18, 0
  15  load      t0, hand[seat]
  16  top       t0, discard
  17  lookup    t0, t0, table 0
  18  clear     t0, discard, t0
  19  or        t0, stock, t0
  20  count     t0, t0, -1
  21  min       t0, t0, 1
  22  load      t1, hand[seat]
  23  count     t1, discard, -1
  24  min       t1, t1, 1
  25  offer     "draw stock", t0, -> 28
  26  choose    "draw discard", t1, -> 40
  27  jump      -> 45
  28  set       r19, 0
  29  horizon
  30  if_ne     stock, 0, -> 37
  31  top       t0, discard
  32  lookup    t0, t0, table 0
  33  clear     t0, discard, t0
  34  note      0, seat, t0
  35  move      discard, stock, t0
  36  shuffle   stock
  37  take      stock, hand[seat], 1
  38  set       r18, 1
  39  jump      -> 45
  40  set       r19, 0
  41  take      discard, hand[seat], 1
  42  set       r18, 1
  43  or        r17, r17, pick
  44  jump      -> 45
  45  load      t0, hand[seat]
  46  clear     t0, t0, r17
  47  note      1, seat, r17
  48  load      t1, hand[seat]
  49  set       t2, 0
  50  if_ne     knocker, 0, -> 52
  51  or        t2, t2, t1
  52  offer     "discard" (untold), t0, -> 55
  53  choose    "knock" (untold), t2, same turn, -> 59
  54  jump      -> 64
  55  set       r19, 0
  56  move      hand[seat], discard, pick
  57  set       r18, 0
  58  jump      -> 64
  59  set       r19, 0
  60  move      hand[seat], out_of_play, pick
  61  set       r18, 0
  62  lookup    knocker, seat, table 0
  63  jump      -> 64
  64  next      seat, seat, 7, 0
  65  jump      -> 10
  66  set       phase, 1
  67  horizon
  68  if_eq     knocker, 0, -> 119
  69  next      t0, dealer, knocker, 0
  70  load      t0, hand[t0]
  71  deadwood  t0, t0, 0, table 1
  72  set       t1, 0
  73  if_ne     t0, 0, -> 75
  74  set       t1, 1
  75  next      seat, dealer, 7, 0
  76  set       t0, 7
  77  show      hand[seat], -1
  78  load      t2, hand[seat]
  79  deadwood  t2, t2, 0, table 1
  80  note      2, seat, t2
  81  store     r21[seat], t2
  82  mul       t2, t2, -2
  83  store     r24[seat], t2
  84  each      t0, seat, 0, -> 77
  85  if_eq     knocker, 0, -> 90
  86  next      t0, dealer, knocker, 0
  87  mul       t1, t1, 2
  88  sub       t1, t1, 1
  89  bump      r24[t0], t1
  90  leaders   t0, r24, 7
  91  next      t1, dealer, t0, 0
  92  load      t1, r21[t1]
  93  set       t2, 0
  94  next      seat, dealer, 7, 0
  95  set       t3, 7
  96  load      t4, r21[seat]
  97  sub       t4, t4, t1
  98  add       t2, t2, t4
  99  each      t3, seat, 0, -> 96
 100  next      seat, dealer, t0, 0
 101  set       t1, t0
 102  note      3, seat, t2
 103  bump      score[seat], t2
 104  each      t1, seat, 0, -> 102
 105  next      t1, dealer, knocker, 0
 106  load      t1, r21[t1]
 107  if_none   knocker, 7, -> 112
 108  if_ne     t1, 0, -> 112
 109  next      t1, dealer, knocker, 0
 110  note      4, t1, 50
 111  bump      score[t1], 50
 112  if_eq     knocker, 0, -> 119
 113  if_eq     knocker, t0, -> 119
 114  next      seat, dealer, t0, 0
 115  set       t0, t0
 116  note      5, seat, 10
 117  bump      score[seat], 10
 118  each      t0, seat, 0, -> 116
 119  horizon
 120  add       deals_done, deals_done, 1
 121  leaders   t0, score, 7
 122  next      t1, dealer, t0, 0
 123  load      t1, score[t1]
 124  if_ge     t1, 100, -> 126
 125  jump      -> 132
 126  next      t1, dealer, t0, 0
 127  lookup    t1, t1, table 0
 128  clear     t1, t0, t1
 129  if_ne     t1, 0, -> 131
 130  end_game  win, t0
 131  end_game  draw, t0
 132  next      dealer, dealer, 7, 0
 133  end_deal
 134  jump      -> 0
; features
 135  load      t0, hand[seat]
 136  if_eq     r18, 0, -> 151
 137  if_eq     t0, 0, -> 151
 138  set       t1, t0
 139  set       t2, 0x1fff1fff1fff1fff
 140  set       t3, t1
 141  if_eq     t3, 0, -> 151
 142  mul       t4, t3, -1
 143  and       t4, t3, t4
 144  clear     t3, t3, t4
 145  clear     t5, t1, t4
 146  deadwood  t5, t5, 0, table 1
 147  if_ge     t5, t2, -> 150
 148  set       t2, t5
 149  clear     t0, t1, t4
 150  jump      -> 141
 151  count     t1, t0, -1
 152  count     t2, t0, 0xe000e000e000e00
 153  count     t2, t0, 0x1003100310031003
 154  deadwood  t2, t0, 0, table 1
 155  mul       t3, t2, -1
 156  feature   t3
 157  load      t3, score[seat]
 158  total     t4, score
 159  feature   t3
 160  feature   t4
 161  min       t3, t1, 1
 162  feature   t1
 163  feature   t3
 164  tally     t0, 0x1000100010001000
 165  tally     t0, 0x1000100010001
 166  tally     t0, 0x2000200020002
 167  tally     t0, 0x4000400040004
 168  tally     t0, 0x8000800080008
 169  tally     t0, 0x10001000100010
 170  tally     t0, 0x20002000200020
 171  tally     t0, 0x40004000400040
 172  tally     t0, 0x80008000800080
 173  tally     t0, 0x100010001000100
 174  tally     t0, 0x200020002000200
 175  tally     t0, 0x400040004000400
 176  tally     t0, 0x800080008000800
 177  set       t1, 0
 178  set       t3, 0
 179  count     t4, t0, 0x1fff
 180  feature   t4
 181  min       t5, t4, 1
 182  add       t1, t1, t5
 183  mul       t4, t4, t4
 184  add       t3, t3, t4
 185  count     t4, t0, 0x1fff0000
 186  feature   t4
 187  min       t5, t4, 1
 188  add       t1, t1, t5
 189  mul       t4, t4, t4
 190  add       t3, t3, t4
 191  count     t4, t0, 0x1fff00000000
 192  feature   t4
 193  min       t5, t4, 1
 194  add       t1, t1, t5
 195  mul       t4, t4, t4
 196  add       t3, t3, t4
 197  count     t4, t0, 0x1fff000000000000
 198  feature   t4
 199  min       t5, t4, 1
 200  add       t1, t1, t5
 201  mul       t4, t4, t4
 202  add       t3, t3, t4
 203  feature   t1
 204  feature   t3
 205  having    t1, t0, 2, table 2
 206  tally     t1, -1
 207  having    t1, t0, 3, table 2
 208  tally     t1, -1
 209  spread    t1, t0, table 3
 210  tally     t1, -1
 211  spread    t1, t0, table 4
 212  tally     t0, t1
 213  spread    t1, t0, table 5
 214  tally     t0, t1
 215  feature   t2
 216  lookup    t0, seat, table 0
 217  count     t0, knocker, t0
 218  count     t1, stock, -1
 219  mul       t1, t0, t1
 220  mul       t2, t0, t2
 221  feature   t0
 222  feature   t1
 223  feature   t2
 224  horizon
 225  jump      -> 135
