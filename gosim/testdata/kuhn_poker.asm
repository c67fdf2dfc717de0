; bytecode 2: 2 players, 3 cards, 29 registers, 2 tables
   0  next      seat, dealer, 3, 0
   1  set       t0, 3
   2  store     chips[seat], 100
   3  each      t0, seat, 0, -> 2
   4  new_deal  stock
   5  holders   active, chips, -1
   6  deal      stock, hand, 1, dealer, active
   7  set       seat, dealer
   8  dealt     0
   9  next      seat, dealer, active, 0
  10  set       t0, active
  11  load      t1, chips[seat]
  12  min       t1, t1, 1
  13  mul       t2, t1, -1
  14  bump      chips[seat], t2
  15  bump      staked[seat], t1
  16  load      t1, staked[seat]
  17  max       r14, r14, t1
  18  each      t0, seat, 0, -> 11
  19  set       phase, 0
  20  set       t0, 0
  21  next      seat, dealer, active, 0
  22  set       t1, active
  23  load      t2, chips[seat]
  24  load      t3, staked[seat]
  25  sub       t3, r14, t3
  26  if_eq     t2, 0, -> 83
  27  set       t4, 0
  28  set       t5, seat
  29  next      seat, dealer, active, 0
  30  set       t6, active
  31  load      t7, chips[seat]
  32  load      t8, staked[seat]
  33  add       t7, t7, t8
  34  if_ge     r14, t7, -> 37
  35  lookup    t7, seat, table 0
  36  or        t4, t4, t7
  37  each      t6, seat, 0, -> 31
  38  set       seat, t5
  39  lookup    t5, seat, table 0
  40  clear     t4, t4, t5
  41  if_ne     t3, 0, -> 52
  42  if_eq     t4, 0, -> 83
  43  set       t5, 0
  44  if_lt     t2, 1, -> 46
  45  set       t5, 1
  46  set       t6, 1
  47  sub       t6, t6, t5
  48  set       t7, 1
  49  offer     "check", t7, -> 83
  50  offer     "bet", t5, -> 74
  51  choose    "all_in", t6, -> 74
  52  set       t5, 0
  53  add       t6, t3, 1
  54  if_ge     t0, 0, -> 58
  55  if_eq     t4, 0, -> 58
  56  if_lt     t2, t6, -> 58
  57  set       t5, 1
  58  set       t4, 0
  59  if_lt     t2, t3, -> 61
  60  set       t4, 1
  61  set       t2, 1
  62  sub       t2, t2, t4
  63  set       t6, 1
  64  offer     "call", t4, -> 76
  65  offer     "all_in", t2, -> 76
  66  offer     "raise", t5, -> 73
  67  choose    "fold", t6, -> 68
  68  lookup    t2, seat, table 0
  69  clear     active, active, t2
  70  count     t2, active, -1
  71  if_eq     t2, 1, -> 97
  72  jump      -> 83
  73  add       t0, t0, 1
  74  add       t3, t3, 1
  75  set       t1, active
  76  load      t2, chips[seat]
  77  min       t2, t2, t3
  78  mul       t3, t2, -1
  79  bump      chips[seat], t3
  80  bump      staked[seat], t2
  81  load      t2, staked[seat]
  82  max       r14, r14, t2
  83  each      t1, seat, 0, -> 23
  84  set       phase, 1
  85  horizon
  86  next      seat, dealer, active, 0
  87  set       t0, active
  88  show      hand[seat], -1
  89  load      t1, hand[seat]
  90  evaluate  t1, t1, table 1
  91  note      0, seat, t1
  92  mul       t1, t1, 2
  93  store     r16[seat], t1
  94  each      t0, seat, 0, -> 88
  95  leaders   t0, r16, active
  96  horizon
  97  horizon
  98  next      seat, dealer, active, 0
  99  set       t0, active
 100  load      t1, r16[seat]
 101  mul       t1, t1, 1
 102  store     r18[seat], t1
 103  each      t0, seat, 0, -> 100
 104  holders   t0, staked, -1
 105  and       t0, t0, active
 106  if_eq     t0, 0, -> 134
 107  set       t1, r14
 108  set       t2, 0
 109  next      seat, dealer, t0, 0
 110  set       t3, t0
 111  load      t4, staked[seat]
 112  min       t1, t1, t4
 113  each      t3, seat, 0, -> 111
 114  next      seat, dealer, 3, 0
 115  set       t3, 3
 116  load      t4, staked[seat]
 117  min       t4, t4, t1
 118  mul       t5, t4, -1
 119  bump      staked[seat], t5
 120  add       t2, t2, t4
 121  each      t3, seat, 0, -> 116
 122  leaders   t0, r18, t0
 123  next      seat, dealer, t0, 0
 124  set       t0, t0
 125  count     t1, t0, -1
 126  add       t3, t2, t1
 127  sub       t3, t3, 1
 128  div       t1, t3, t1
 129  bump      chips[seat], t1
 130  note      1, seat, t1
 131  sub       t2, t2, t1
 132  each      t0, seat, 0, -> 125
 133  jump      -> 104
 134  add       deals_done, deals_done, 1
 135  leaders   t0, chips, 3
 136  next      t1, dealer, t0, 0
 137  load      t1, chips[t1]
 138  if_ge     deals_done, 1, -> 143
 139  holders   t1, chips, -1
 140  count     t1, t1, -1
 141  if_lt     t1, 2, -> 143
 142  jump      -> 149
 143  next      t1, dealer, t0, 0
 144  lookup    t1, t1, table 0
 145  clear     t1, t0, t1
 146  if_ne     t1, 0, -> 148
 147  end_game  win, t0
 148  end_game  draw, t0
 149  holders   t0, chips, -1
 150  next      dealer, dealer, t0, 0
 151  end_deal
 152  jump      -> 4
; features
 153  load      t0, hand[seat]
 154  count     t1, t0, -1
 155  count     t2, t0, 0x800080008000800
 156  count     t2, t0, 0x200020002000200
 157  evaluate  t2, t0, table 1
 158  feature   0
 159  load      t3, chips[seat]
 160  total     t4, chips
 161  feature   t3
 162  feature   t4
 163  min       t3, t1, 1
 164  feature   t1
 165  feature   t3
 166  tally     t0, 0x200020002000200
 167  tally     t0, 0x400040004000400
 168  tally     t0, 0x800080008000800
 169  set       t1, 0
 170  set       t3, 0
 171  count     t0, t0, 0xe00000000000000
 172  feature   t0
 173  min       t4, t0, 1
 174  add       t1, t1, t4
 175  mul       t0, t0, t0
 176  add       t3, t3, t0
 177  feature   t1
 178  feature   t3
 179  shr       t0, t2, 20
 180  min       t1, t0, 1
 181  min       t0, t0, 4
 182  shr       t2, t2, 16
 183  and       t2, t2, 15
 184  feature   t1
 185  feature   t0
 186  feature   t2
 187  lookup    t3, seat, table 0
 188  count     t3, t3, active
 189  load      t4, staked[seat]
 190  mul       t4, t4, t3
 191  total     t5, staked
 192  mul       t5, t5, t3
 193  mul       t6, t4, t4
 194  feature   t3
 195  feature   t4
 196  feature   t5
 197  feature   t6
 198  mul       t5, t3, t1
 199  mul       t1, t4, t1
 200  feature   t5
 201  feature   t1
 202  mul       t1, t3, t0
 203  mul       t0, t4, t0
 204  feature   t1
 205  feature   t0
 206  mul       t0, t3, t2
 207  mul       t1, t4, t2
 208  feature   t0
 209  feature   t1
 210  horizon
 211  jump      -> 153
