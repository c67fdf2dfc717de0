; bytecode 1: 2 players, 52 cards, 27 registers, 2 tables
   0  next      seat, dealer, 3, 0
   1  set       t0, 3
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
  17  max       r14, r14, t1
  18  each      t0, seat, 0, -> 11
  19  set       t0, 0
  20  next      seat, dealer, active, 0
  21  set       t1, active
  22  load      t2, chips[seat]
  23  load      t3, staked[seat]
  24  sub       t3, r14, t3
  25  holders   t4, chips, -1
  26  and       t4, t4, active
  27  lookup    t5, seat, table 0
  28  clear     t4, t4, t5
  29  if_eq     t2, 0, -> 72
  30  if_ne     t3, 0, -> 41
  31  if_eq     t4, 0, -> 72
  32  set       t5, 0
  33  if_lt     t2, 10, -> 35
  34  set       t5, 1
  35  set       t6, 1
  36  sub       t6, t6, t5
  37  set       t7, 1
  38  offer     "check", t7, -> 72
  39  offer     "bet", t5, -> 63
  40  choose    "all_in", t6, -> 63
  41  set       t5, 0
  42  add       t6, t3, 10
  43  if_ge     t0, 3, -> 47
  44  if_eq     t4, 0, -> 47
  45  if_lt     t2, t6, -> 47
  46  set       t5, 1
  47  set       t4, 0
  48  if_lt     t2, t3, -> 50
  49  set       t4, 1
  50  set       t2, 1
  51  sub       t2, t2, t4
  52  set       t6, 1
  53  offer     "call", t4, -> 65
  54  offer     "all_in", t2, -> 65
  55  offer     "raise", t5, -> 62
  56  choose    "fold", t6, -> 57
  57  lookup    t2, seat, table 0
  58  clear     active, active, t2
  59  count     t2, active, -1
  60  if_eq     t2, 1, -> 84
  61  jump      -> 72
  62  add       t0, t0, 1
  63  add       t3, t3, 10
  64  set       t1, active
  65  load      t2, chips[seat]
  66  min       t2, t2, t3
  67  mul       t3, t2, -1
  68  bump      chips[seat], t3
  69  bump      staked[seat], t2
  70  load      t2, staked[seat]
  71  max       r14, r14, t2
  72  each      t1, seat, 0, -> 22
  73  horizon
  74  next      seat, dealer, active, 0
  75  set       t0, active
  76  show      hand[seat], -1
  77  load      t1, hand[seat]
  78  evaluate  t1, t1, table 1
  79  mul       t1, t1, 2
  80  store     r15[seat], t1
  81  each      t0, seat, 0, -> 76
  82  leaders   t0, r15, active
  83  horizon
  84  horizon
  85  next      seat, dealer, active, 0
  86  set       t0, active
  87  load      t1, r15[seat]
  88  mul       t1, t1, 1
  89  store     r17[seat], t1
  90  each      t0, seat, 0, -> 87
  91  holders   t0, staked, -1
  92  and       t0, t0, active
  93  if_eq     t0, 0, -> 120
  94  set       t1, r14
  95  set       t2, 0
  96  next      seat, dealer, t0, 0
  97  set       t3, t0
  98  load      t4, staked[seat]
  99  min       t1, t1, t4
 100  each      t3, seat, 0, -> 98
 101  next      seat, dealer, 3, 0
 102  set       t3, 3
 103  load      t4, staked[seat]
 104  min       t4, t4, t1
 105  mul       t5, t4, -1
 106  bump      staked[seat], t5
 107  add       t2, t2, t4
 108  each      t3, seat, 0, -> 103
 109  leaders   t0, r17, t0
 110  next      seat, dealer, t0, 0
 111  set       t0, t0
 112  count     t1, t0, -1
 113  add       t3, t2, t1
 114  sub       t3, t3, 1
 115  div       t1, t3, t1
 116  bump      chips[seat], t1
 117  sub       t2, t2, t1
 118  each      t0, seat, 0, -> 112
 119  jump      -> 91
 120  add       deals_done, deals_done, 1
 121  leaders   t0, chips, 3
 122  next      t1, dealer, t0, 0
 123  load      t1, chips[t1]
 124  if_ge     deals_done, 10, -> 129
 125  holders   t1, chips, -1
 126  count     t1, t1, -1
 127  if_lt     t1, 2, -> 129
 128  jump      -> 135
 129  next      t1, dealer, t0, 0
 130  lookup    t1, t1, table 0
 131  clear     t1, t0, t1
 132  if_ne     t1, 0, -> 134
 133  end_game  win, t0
 134  end_game  draw, t0
 135  holders   t0, chips, -1
 136  next      dealer, dealer, t0, 0
 137  end_deal
 138  jump      -> 4
; features
 139  load      t0, hand[seat]
 140  count     t1, t0, -1
 141  count     t2, t0, 0x1c001c001c001c00
 142  count     t2, t0, 0x7000700070007
 143  evaluate  t2, t0, table 1
 144  feature   0
 145  load      t3, chips[seat]
 146  total     t4, chips
 147  feature   t3
 148  feature   t4
 149  min       t3, t1, 1
 150  feature   t1
 151  feature   t3
 152  tally     t0, 0x1000100010001
 153  tally     t0, 0x2000200020002
 154  tally     t0, 0x4000400040004
 155  tally     t0, 0x8000800080008
 156  tally     t0, 0x10001000100010
 157  tally     t0, 0x20002000200020
 158  tally     t0, 0x40004000400040
 159  tally     t0, 0x80008000800080
 160  tally     t0, 0x100010001000100
 161  tally     t0, 0x200020002000200
 162  tally     t0, 0x400040004000400
 163  tally     t0, 0x800080008000800
 164  tally     t0, 0x1000100010001000
 165  set       t1, 0
 166  set       t3, 0
 167  count     t4, t0, 0x1fff
 168  feature   t4
 169  min       t5, t4, 1
 170  add       t1, t1, t5
 171  mul       t4, t4, t4
 172  add       t3, t3, t4
 173  count     t4, t0, 0x1fff0000
 174  feature   t4
 175  min       t5, t4, 1
 176  add       t1, t1, t5
 177  mul       t4, t4, t4
 178  add       t3, t3, t4
 179  count     t4, t0, 0x1fff00000000
 180  feature   t4
 181  min       t5, t4, 1
 182  add       t1, t1, t5
 183  mul       t4, t4, t4
 184  add       t3, t3, t4
 185  count     t0, t0, 0x1fff000000000000
 186  feature   t0
 187  min       t4, t0, 1
 188  add       t1, t1, t4
 189  mul       t0, t0, t0
 190  add       t3, t3, t0
 191  feature   t1
 192  feature   t3
 193  shr       t0, t2, 20
 194  min       t1, t0, 1
 195  min       t0, t0, 4
 196  shr       t2, t2, 16
 197  and       t2, t2, 15
 198  feature   t1
 199  feature   t0
 200  feature   t2
 201  lookup    t3, seat, table 0
 202  count     t3, t3, active
 203  load      t4, staked[seat]
 204  mul       t4, t4, t3
 205  total     t5, staked
 206  mul       t5, t5, t3
 207  mul       t6, t4, t4
 208  feature   t3
 209  feature   t4
 210  feature   t5
 211  feature   t6
 212  mul       t5, t3, t1
 213  mul       t1, t4, t1
 214  feature   t5
 215  feature   t1
 216  mul       t1, t3, t0
 217  mul       t0, t4, t0
 218  feature   t1
 219  feature   t0
 220  mul       t0, t3, t2
 221  mul       t1, t4, t2
 222  feature   t0
 223  feature   t1
 224  horizon
 225  jump      -> 139
