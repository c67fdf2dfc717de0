; bytecode 1: 2 players, 52 cards, 28 registers, 2 tables
   0  next      seat, dealer, 3, 0
   1  set       t0, 3
   2  store     chips[seat], 500
   3  each      t0, seat, 0, -> 2
   4  new_deal  stock
   5  holders   active, chips, -1
   6  deal      stock, hand, 1, dealer, active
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
  17  max       r14, r14, t1
  18  each      t0, seat, 0, -> 11
  19  set       t0, 0
  20  next      seat, dealer, active, 0
  21  set       t1, active
  22  load      t2, chips[seat]
  23  load      t3, staked[seat]
  24  sub       t3, r14, t3
  25  if_eq     t2, 0, -> 82
  26  set       t4, 0
  27  set       t5, seat
  28  next      seat, dealer, active, 0
  29  set       t6, active
  30  load      t7, chips[seat]
  31  load      t8, staked[seat]
  32  add       t7, t7, t8
  33  if_ge     r14, t7, -> 36
  34  lookup    t7, seat, table 0
  35  or        t4, t4, t7
  36  each      t6, seat, 0, -> 30
  37  set       seat, t5
  38  lookup    t5, seat, table 0
  39  clear     t4, t4, t5
  40  if_ne     t3, 0, -> 51
  41  if_eq     t4, 0, -> 82
  42  set       t5, 0
  43  if_lt     t2, 10, -> 45
  44  set       t5, 1
  45  set       t6, 1
  46  sub       t6, t6, t5
  47  set       t7, 1
  48  offer     "check", t7, -> 82
  49  offer     "bet", t5, -> 73
  50  choose    "all_in", t6, -> 73
  51  set       t5, 0
  52  add       t6, t3, 10
  53  if_ge     t0, 2, -> 57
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
  70  if_eq     t2, 1, -> 94
  71  jump      -> 82
  72  add       t0, t0, 1
  73  add       t3, t3, 10
  74  set       t1, active
  75  load      t2, chips[seat]
  76  min       t2, t2, t3
  77  mul       t3, t2, -1
  78  bump      chips[seat], t3
  79  bump      staked[seat], t2
  80  load      t2, staked[seat]
  81  max       r14, r14, t2
  82  each      t1, seat, 0, -> 22
  83  horizon
  84  next      seat, dealer, active, 0
  85  set       t0, active
  86  show      hand[seat], -1
  87  load      t1, hand[seat]
  88  evaluate  t1, t1, table 1
  89  mul       t1, t1, 2
  90  store     r15[seat], t1
  91  each      t0, seat, 0, -> 86
  92  leaders   t0, r15, active
  93  horizon
  94  horizon
  95  next      seat, dealer, active, 0
  96  set       t0, active
  97  load      t1, r15[seat]
  98  mul       t1, t1, 1
  99  store     r17[seat], t1
 100  each      t0, seat, 0, -> 97
 101  holders   t0, staked, -1
 102  and       t0, t0, active
 103  if_eq     t0, 0, -> 130
 104  set       t1, r14
 105  set       t2, 0
 106  next      seat, dealer, t0, 0
 107  set       t3, t0
 108  load      t4, staked[seat]
 109  min       t1, t1, t4
 110  each      t3, seat, 0, -> 108
 111  next      seat, dealer, 3, 0
 112  set       t3, 3
 113  load      t4, staked[seat]
 114  min       t4, t4, t1
 115  mul       t5, t4, -1
 116  bump      staked[seat], t5
 117  add       t2, t2, t4
 118  each      t3, seat, 0, -> 113
 119  leaders   t0, r17, t0
 120  next      seat, dealer, t0, 0
 121  set       t0, t0
 122  count     t1, t0, -1
 123  add       t3, t2, t1
 124  sub       t3, t3, 1
 125  div       t1, t3, t1
 126  bump      chips[seat], t1
 127  sub       t2, t2, t1
 128  each      t0, seat, 0, -> 122
 129  jump      -> 101
 130  add       deals_done, deals_done, 1
 131  leaders   t0, chips, 3
 132  next      t1, dealer, t0, 0
 133  load      t1, chips[t1]
 134  if_ge     deals_done, 10, -> 139
 135  holders   t1, chips, -1
 136  count     t1, t1, -1
 137  if_lt     t1, 2, -> 139
 138  jump      -> 145
 139  next      t1, dealer, t0, 0
 140  lookup    t1, t1, table 0
 141  clear     t1, t0, t1
 142  if_ne     t1, 0, -> 144
 143  end_game  win, t0
 144  end_game  draw, t0
 145  holders   t0, chips, -1
 146  next      dealer, dealer, t0, 0
 147  end_deal
 148  jump      -> 4
; features
 149  load      t0, hand[seat]
 150  count     t1, t0, -1
 151  count     t2, t0, 0x1c001c001c001c00
 152  count     t2, t0, 0x7000700070007
 153  evaluate  t2, t0, table 1
 154  feature   0
 155  load      t3, chips[seat]
 156  total     t4, chips
 157  feature   t3
 158  feature   t4
 159  min       t3, t1, 1
 160  feature   t1
 161  feature   t3
 162  tally     t0, 0x1000100010001
 163  tally     t0, 0x2000200020002
 164  tally     t0, 0x4000400040004
 165  tally     t0, 0x8000800080008
 166  tally     t0, 0x10001000100010
 167  tally     t0, 0x20002000200020
 168  tally     t0, 0x40004000400040
 169  tally     t0, 0x80008000800080
 170  tally     t0, 0x100010001000100
 171  tally     t0, 0x200020002000200
 172  tally     t0, 0x400040004000400
 173  tally     t0, 0x800080008000800
 174  tally     t0, 0x1000100010001000
 175  set       t1, 0
 176  set       t3, 0
 177  count     t4, t0, 0x1fff
 178  feature   t4
 179  min       t5, t4, 1
 180  add       t1, t1, t5
 181  mul       t4, t4, t4
 182  add       t3, t3, t4
 183  count     t4, t0, 0x1fff0000
 184  feature   t4
 185  min       t5, t4, 1
 186  add       t1, t1, t5
 187  mul       t4, t4, t4
 188  add       t3, t3, t4
 189  count     t4, t0, 0x1fff00000000
 190  feature   t4
 191  min       t5, t4, 1
 192  add       t1, t1, t5
 193  mul       t4, t4, t4
 194  add       t3, t3, t4
 195  count     t0, t0, 0x1fff000000000000
 196  feature   t0
 197  min       t4, t0, 1
 198  add       t1, t1, t4
 199  mul       t0, t0, t0
 200  add       t3, t3, t0
 201  feature   t1
 202  feature   t3
 203  shr       t0, t2, 20
 204  min       t1, t0, 1
 205  min       t0, t0, 4
 206  shr       t2, t2, 16
 207  and       t2, t2, 15
 208  feature   t1
 209  feature   t0
 210  feature   t2
 211  lookup    t3, seat, table 0
 212  count     t3, t3, active
 213  load      t4, staked[seat]
 214  mul       t4, t4, t3
 215  total     t5, staked
 216  mul       t5, t5, t3
 217  mul       t6, t4, t4
 218  feature   t3
 219  feature   t4
 220  feature   t5
 221  feature   t6
 222  mul       t5, t3, t1
 223  mul       t1, t4, t1
 224  feature   t5
 225  feature   t1
 226  mul       t1, t3, t0
 227  mul       t0, t4, t0
 228  feature   t1
 229  feature   t0
 230  mul       t0, t3, t2
 231  mul       t1, t4, t2
 232  feature   t0
 233  feature   t1
 234  horizon
 235  jump      -> 149
