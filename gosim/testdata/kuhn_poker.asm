; bytecode 1: 2 players, 3 cards, 27 registers, 2 tables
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
  33  if_lt     t2, 1, -> 35
  34  set       t5, 1
  35  set       t6, 1
  36  sub       t6, t6, t5
  37  set       t7, 1
  38  offer     "check", t7, -> 72
  39  offer     "bet", t5, -> 63
  40  choose    "all_in", t6, -> 63
  41  set       t5, 0
  42  add       t6, t3, 1
  43  if_ge     t0, 0, -> 47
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
  63  add       t3, t3, 1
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
 124  if_ge     deals_done, 1, -> 129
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
 141  count     t2, t0, 0x800080008000800
 142  count     t2, t0, 0x200020002000200
 143  evaluate  t2, t0, table 1
 144  feature   0
 145  load      t3, chips[seat]
 146  total     t4, chips
 147  feature   t3
 148  feature   t4
 149  min       t3, t1, 1
 150  feature   t1
 151  feature   t3
 152  tally     t0, 0x200020002000200
 153  tally     t0, 0x400040004000400
 154  tally     t0, 0x800080008000800
 155  set       t1, 0
 156  set       t3, 0
 157  count     t0, t0, 0xe00000000000000
 158  feature   t0
 159  min       t4, t0, 1
 160  add       t1, t1, t4
 161  mul       t0, t0, t0
 162  add       t3, t3, t0
 163  feature   t1
 164  feature   t3
 165  shr       t0, t2, 20
 166  min       t1, t0, 1
 167  min       t0, t0, 4
 168  shr       t2, t2, 16
 169  and       t2, t2, 15
 170  feature   t1
 171  feature   t0
 172  feature   t2
 173  lookup    t3, seat, table 0
 174  count     t3, t3, active
 175  load      t4, staked[seat]
 176  mul       t4, t4, t3
 177  total     t5, staked
 178  mul       t5, t5, t3
 179  mul       t6, t4, t4
 180  feature   t3
 181  feature   t4
 182  feature   t5
 183  feature   t6
 184  mul       t5, t3, t1
 185  mul       t1, t4, t1
 186  feature   t5
 187  feature   t1
 188  mul       t1, t3, t0
 189  mul       t0, t4, t0
 190  feature   t1
 191  feature   t0
 192  mul       t0, t3, t2
 193  mul       t1, t4, t2
 194  feature   t0
 195  feature   t1
 196  horizon
 197  jump      -> 139
