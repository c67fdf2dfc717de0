; bytecode 1: 4 players, 51 cards, 36 registers, 3 tables
   0  new_deal  stock
   1  set       t0, 15
   2  clear     active, t0, knocked_out
   3  deal      stock, hand, 52, dealer, active
   4  set       seat, dealer
   5  dealt     0
   6  next      seat, dealer, active, 0
   7  set       t0, seat
   8  if_eq     active, 0, -> 32
   9  set       t1, 1
  10  next      t1, t0, 15, t1
  11  next      seat, t1, active, 0
  12  set       t1, active
  13  load      t2, hand[seat]
  14  having    t2, t2, 2, table 0
  15  if_eq     t2, 0, -> 30
  16  mul       t3, t2, -1
  17  and       t3, t2, t3
  18  spread    t3, t3, table 0
  19  and       t2, t2, t3
  20  set       t3, 0
  21  set       t4, 2
  22  clear     t5, t2, t3
  23  mul       t6, t5, -1
  24  and       t5, t5, t6
  25  or        t3, t3, t5
  26  sub       t4, t4, 1
  27  if_ge     t4, 1, -> 22
  28  move      hand[seat], won[seat], t3
  29  jump      -> 13
  30  each      t1, seat, 0, -> 13
  31  set       seat, t0
  32  holders   t0, hand, -1
  33  holders   t1, place, -1
  34  or        t0, t0, t1
  35  clear     t0, active, t0
  36  set       t1, seat
  37  if_eq     t0, 0, -> 48
  38  set       t2, 1
  39  next      t2, t1, 15, t2
  40  next      seat, t2, t0, 0
  41  set       t0, t0
  42  holders   t2, place, -1
  43  count     t2, t2, -1
  44  add       t2, t2, 1
  45  store     place[seat], t2
  46  each      t0, seat, 0, -> 42
  47  set       seat, t1
  48  load      t0, hand[seat]
  49  if_ne     t0, 0, -> 53
  50  holders   t0, hand, -1
  51  and       t0, t0, active
  52  next      seat, seat, t0, 0
  53  holders   t0, hand, -1
  54  and       t0, t0, active
  55  count     t0, t0, -1
  56  if_lt     t0, 2, -> 123
  57  load      t0, hand[seat]
  58  holders   t0, hand, -1
  59  and       t0, t0, active
  60  lookup    t1, seat, table 1
  61  clear     t0, t0, t1
  62  count     t0, t0, -1
  63  min       t0, t0, 1
  64  choose    "draw neighbour", t0, -> 66
  65  jump      -> 78
  66  holders   t0, hand, -1
  67  and       t0, t0, active
  68  lookup    t1, seat, table 1
  69  clear     t0, t0, t1
  70  set       t1, 1
  71  sub       t1, t1, 0
  72  next      t0, seat, t0, t1
  73  horizon
  74  load      t1, hand[t0]
  75  cut       t1, t1
  76  move      hand[t0], hand[seat], t1
  77  jump      -> 78
  78  set       t0, seat
  79  if_eq     active, 0, -> 103
  80  set       t1, 1
  81  next      t1, t0, 15, t1
  82  next      seat, t1, active, 0
  83  set       t1, active
  84  load      t2, hand[seat]
  85  having    t2, t2, 2, table 0
  86  if_eq     t2, 0, -> 101
  87  mul       t3, t2, -1
  88  and       t3, t2, t3
  89  spread    t3, t3, table 0
  90  and       t2, t2, t3
  91  set       t3, 0
  92  set       t4, 2
  93  clear     t5, t2, t3
  94  mul       t6, t5, -1
  95  and       t5, t5, t6
  96  or        t3, t3, t5
  97  sub       t4, t4, 1
  98  if_ge     t4, 1, -> 93
  99  move      hand[seat], won[seat], t3
 100  jump      -> 84
 101  each      t1, seat, 0, -> 84
 102  set       seat, t0
 103  holders   t0, hand, -1
 104  holders   t1, place, -1
 105  or        t0, t0, t1
 106  clear     t0, active, t0
 107  set       t1, seat
 108  if_eq     t0, 0, -> 119
 109  set       t2, 1
 110  next      t2, t1, 15, t2
 111  next      seat, t2, t0, 0
 112  set       t0, t0
 113  holders   t2, place, -1
 114  count     t2, t2, -1
 115  add       t2, t2, 1
 116  store     place[seat], t2
 117  each      t0, seat, 0, -> 113
 118  set       seat, t1
 119  holders   t0, hand, -1
 120  and       t0, t0, active
 121  next      seat, seat, t0, 0
 122  jump      -> 53
 123  horizon
 124  horizon
 125  next      seat, dealer, active, 0
 126  set       t0, active
 127  load      t1, place[seat]
 128  mul       t2, t1, -1
 129  set       t3, 0
 130  if_ne     t1, 0, -> 132
 131  set       t3, 1
 132  mul       t1, t3, 7
 133  sub       t1, t2, t1
 134  mul       t1, t1, -1
 135  store     r25[seat], t1
 136  each      t0, seat, 0, -> 127
 137  leaders   t0, r25, active
 138  if_eq     t0, active, -> 140
 139  or        knocked_out, knocked_out, t0
 140  set       t0, 15
 141  clear     t0, t0, knocked_out
 142  next      seat, dealer, t0, 0
 143  set       t0, t0
 144  bump      score[seat], 1
 145  each      t0, seat, 0, -> 144
 146  add       deals_done, deals_done, 1
 147  leaders   t0, score, 15
 148  next      t1, dealer, t0, 0
 149  load      t1, score[t1]
 150  if_ge     deals_done, 1, -> 156
 151  set       t1, 15
 152  clear     t1, t1, knocked_out
 153  count     t1, t1, -1
 154  if_lt     t1, 2, -> 156
 155  jump      -> 159
 156  if_eq     t0, 15, -> 158
 157  end_game  win, t0
 158  end_game  draw, t0
 159  set       t0, 15
 160  clear     t0, t0, knocked_out
 161  next      dealer, dealer, t0, 0
 162  end_deal
 163  jump      -> 0
; features
 164  load      t0, hand[seat]
 165  count     t1, t0, -1
 166  count     t2, t0, 0x1c001c001c001c00
 167  count     t2, t0, 0x7000700070007
 168  mul       t2, t1, -1
 169  feature   t2
 170  load      t2, score[seat]
 171  total     t3, score
 172  feature   t2
 173  feature   t3
 174  load      t2, won[seat]
 175  tally     t2, -1
 176  union     t2, won
 177  tally     t2, -1
 178  min       t2, t1, 1
 179  feature   t1
 180  feature   t2
 181  tally     t0, 0x1000100010001
 182  tally     t0, 0x2000200020002
 183  tally     t0, 0x4000400040004
 184  tally     t0, 0x8000800080008
 185  tally     t0, 0x10001000100010
 186  tally     t0, 0x20002000200020
 187  tally     t0, 0x40004000400040
 188  tally     t0, 0x80008000800080
 189  tally     t0, 0x100010001000100
 190  tally     t0, 0x200020002000200
 191  tally     t0, 0x400040004000400
 192  tally     t0, 0x800080008000800
 193  tally     t0, 0x1000100010001000
 194  set       t1, 0
 195  set       t2, 0
 196  count     t3, t0, 0x1bff
 197  feature   t3
 198  min       t4, t3, 1
 199  add       t1, t1, t4
 200  mul       t3, t3, t3
 201  add       t2, t2, t3
 202  count     t3, t0, 0x1fff0000
 203  feature   t3
 204  min       t4, t3, 1
 205  add       t1, t1, t4
 206  mul       t3, t3, t3
 207  add       t2, t2, t3
 208  count     t3, t0, 0x1fff00000000
 209  feature   t3
 210  min       t4, t3, 1
 211  add       t1, t1, t4
 212  mul       t3, t3, t3
 213  add       t2, t2, t3
 214  count     t3, t0, 0x1fff000000000000
 215  feature   t3
 216  min       t4, t3, 1
 217  add       t1, t1, t4
 218  mul       t3, t3, t3
 219  add       t2, t2, t3
 220  feature   t1
 221  feature   t2
 222  having    t1, t0, 2, table 0
 223  tally     t1, -1
 224  having    t1, t0, 3, table 0
 225  tally     t1, -1
 226  spread    t0, t0, table 2
 227  tally     t0, -1
 228  horizon
 229  jump      -> 164
