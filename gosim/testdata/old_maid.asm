; bytecode 2: 4 players, 51 cards, 37 registers, 3 tables
   0  new_deal  stock
   1  set       t0, 15
   2  clear     active, t0, knocked_out
   3  deal      stock, hand, 52, dealer, active
   4  set       seat, dealer
   5  dealt     0
   6  set       phase, 0
   7  next      seat, dealer, active, 0
   8  set       t0, seat
   9  if_eq     active, 0, -> 34
  10  set       t1, 1
  11  next      t1, t0, 15, t1
  12  next      seat, t1, active, 0
  13  set       t1, active
  14  load      t2, hand[seat]
  15  having    t2, t2, 2, table 0
  16  if_eq     t2, 0, -> 32
  17  mul       t3, t2, -1
  18  and       t3, t2, t3
  19  spread    t3, t3, table 0
  20  and       t2, t2, t3
  21  set       t3, 0
  22  set       t4, 2
  23  clear     t5, t2, t3
  24  mul       t6, t5, -1
  25  and       t5, t5, t6
  26  or        t3, t3, t5
  27  sub       t4, t4, 1
  28  if_ge     t4, 1, -> 23
  29  move      hand[seat], won[seat], t3
  30  note      0, seat, t3
  31  jump      -> 14
  32  each      t1, seat, 0, -> 14
  33  set       seat, t0
  34  holders   t0, hand, -1
  35  holders   t1, place, -1
  36  or        t0, t0, t1
  37  clear     t0, active, t0
  38  set       t1, seat
  39  if_eq     t0, 0, -> 51
  40  set       t2, 1
  41  next      t2, t1, 15, t2
  42  next      seat, t2, t0, 0
  43  set       t0, t0
  44  holders   t2, place, -1
  45  count     t2, t2, -1
  46  add       t3, t2, 1
  47  store     place[seat], t3
  48  note      1, seat, t2
  49  each      t0, seat, 0, -> 44
  50  set       seat, t1
  51  load      t0, hand[seat]
  52  if_ne     t0, 0, -> 56
  53  holders   t0, hand, -1
  54  and       t0, t0, active
  55  next      seat, seat, t0, 0
  56  holders   t0, hand, -1
  57  and       t0, t0, active
  58  count     t0, t0, -1
  59  if_lt     t0, 2, -> 128
  60  load      t0, hand[seat]
  61  holders   t0, hand, -1
  62  and       t0, t0, active
  63  lookup    t1, seat, table 1
  64  clear     t0, t0, t1
  65  count     t0, t0, -1
  66  min       t0, t0, 1
  67  choose    "draw neighbour", t0, -> 69
  68  jump      -> 81
  69  holders   t0, hand, -1
  70  and       t0, t0, active
  71  lookup    t1, seat, table 1
  72  clear     t0, t0, t1
  73  set       t1, 1
  74  sub       t1, t1, 0
  75  next      t0, seat, t0, t1
  76  horizon
  77  load      t1, hand[t0]
  78  cut       t1, t1
  79  move      hand[t0], hand[seat], t1
  80  jump      -> 81
  81  set       t0, seat
  82  if_eq     active, 0, -> 107
  83  set       t1, 1
  84  next      t1, t0, 15, t1
  85  next      seat, t1, active, 0
  86  set       t1, active
  87  load      t2, hand[seat]
  88  having    t2, t2, 2, table 0
  89  if_eq     t2, 0, -> 105
  90  mul       t3, t2, -1
  91  and       t3, t2, t3
  92  spread    t3, t3, table 0
  93  and       t2, t2, t3
  94  set       t3, 0
  95  set       t4, 2
  96  clear     t5, t2, t3
  97  mul       t6, t5, -1
  98  and       t5, t5, t6
  99  or        t3, t3, t5
 100  sub       t4, t4, 1
 101  if_ge     t4, 1, -> 96
 102  move      hand[seat], won[seat], t3
 103  note      0, seat, t3
 104  jump      -> 87
 105  each      t1, seat, 0, -> 87
 106  set       seat, t0
 107  holders   t0, hand, -1
 108  holders   t1, place, -1
 109  or        t0, t0, t1
 110  clear     t0, active, t0
 111  set       t1, seat
 112  if_eq     t0, 0, -> 124
 113  set       t2, 1
 114  next      t2, t1, 15, t2
 115  next      seat, t2, t0, 0
 116  set       t0, t0
 117  holders   t2, place, -1
 118  count     t2, t2, -1
 119  add       t3, t2, 1
 120  store     place[seat], t3
 121  note      1, seat, t2
 122  each      t0, seat, 0, -> 117
 123  set       seat, t1
 124  holders   t0, hand, -1
 125  and       t0, t0, active
 126  next      seat, seat, t0, 0
 127  jump      -> 56
 128  horizon
 129  horizon
 130  next      seat, dealer, active, 0
 131  set       t0, active
 132  load      t1, place[seat]
 133  mul       t2, t1, -1
 134  set       t3, 0
 135  if_ne     t1, 0, -> 137
 136  set       t3, 1
 137  mul       t1, t3, 7
 138  sub       t1, t2, t1
 139  mul       t1, t1, -1
 140  store     r26[seat], t1
 141  each      t0, seat, 0, -> 132
 142  leaders   t0, r26, active
 143  if_eq     t0, active, -> 146
 144  note      2, seat, t0
 145  or        knocked_out, knocked_out, t0
 146  set       t0, 15
 147  clear     t0, t0, knocked_out
 148  next      seat, dealer, t0, 0
 149  set       t0, t0
 150  bump      score[seat], 1
 151  each      t0, seat, 0, -> 150
 152  add       deals_done, deals_done, 1
 153  leaders   t0, score, 15
 154  next      t1, dealer, t0, 0
 155  load      t1, score[t1]
 156  if_ge     deals_done, 1, -> 162
 157  set       t1, 15
 158  clear     t1, t1, knocked_out
 159  count     t1, t1, -1
 160  if_lt     t1, 2, -> 162
 161  jump      -> 165
 162  if_eq     t0, 15, -> 164
 163  end_game  win, t0
 164  end_game  draw, t0
 165  set       t0, 15
 166  clear     t0, t0, knocked_out
 167  next      dealer, dealer, t0, 0
 168  end_deal
 169  jump      -> 0
; features
 170  load      t0, hand[seat]
 171  count     t1, t0, -1
 172  count     t2, t0, 0x1c001c001c001c00
 173  count     t2, t0, 0x7000700070007
 174  mul       t2, t1, -1
 175  feature   t2
 176  load      t2, score[seat]
 177  total     t3, score
 178  feature   t2
 179  feature   t3
 180  load      t2, won[seat]
 181  tally     t2, -1
 182  union     t2, won
 183  tally     t2, -1
 184  min       t2, t1, 1
 185  feature   t1
 186  feature   t2
 187  tally     t0, 0x1000100010001
 188  tally     t0, 0x2000200020002
 189  tally     t0, 0x4000400040004
 190  tally     t0, 0x8000800080008
 191  tally     t0, 0x10001000100010
 192  tally     t0, 0x20002000200020
 193  tally     t0, 0x40004000400040
 194  tally     t0, 0x80008000800080
 195  tally     t0, 0x100010001000100
 196  tally     t0, 0x200020002000200
 197  tally     t0, 0x400040004000400
 198  tally     t0, 0x800080008000800
 199  tally     t0, 0x1000100010001000
 200  set       t1, 0
 201  set       t2, 0
 202  count     t3, t0, 0x1bff
 203  feature   t3
 204  min       t4, t3, 1
 205  add       t1, t1, t4
 206  mul       t3, t3, t3
 207  add       t2, t2, t3
 208  count     t3, t0, 0x1fff0000
 209  feature   t3
 210  min       t4, t3, 1
 211  add       t1, t1, t4
 212  mul       t3, t3, t3
 213  add       t2, t2, t3
 214  count     t3, t0, 0x1fff00000000
 215  feature   t3
 216  min       t4, t3, 1
 217  add       t1, t1, t4
 218  mul       t3, t3, t3
 219  add       t2, t2, t3
 220  count     t3, t0, 0x1fff000000000000
 221  feature   t3
 222  min       t4, t3, 1
 223  add       t1, t1, t4
 224  mul       t3, t3, t3
 225  add       t2, t2, t3
 226  feature   t1
 227  feature   t2
 228  having    t1, t0, 2, table 0
 229  tally     t1, -1
 230  having    t1, t0, 3, table 0
 231  tally     t1, -1
 232  spread    t0, t0, table 2
 233  tally     t0, -1
 234  horizon
 235  jump      -> 170
