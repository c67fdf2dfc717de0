; bytecode 1: 2 players, 52 cards, 25 registers, 2 tables
   0  next      seat, dealer, 3, 0
   1  set       t0, 3
   2  store     chips[seat], 1000
   3  each      t0, seat, 0, -> 2
   4  new_deal  stock
   5  holders   active, chips, -1
   6  deal      stock, hand, 5, dealer, active
   7  set       seat, dealer
   8  dealt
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
  29  if_eq     t2, 0, -> 70
  30  if_ne     t3, 0, -> 40
  31  if_eq     t4, 0, -> 70
  32  div       t5, t2, 10
  33  min       t5, t5, 1
  34  set       t6, 1
  35  sub       t6, t6, t5
  36  set       t7, 1
  37  offer     "check", t7, -> 70
  38  offer     "bet", t5, -> 61
  39  choose    "all_in", t6, -> 61
  40  set       t5, 0
  41  add       t6, t3, 10
  42  if_ge     t0, 3, -> 46
  43  if_eq     t4, 0, -> 46
  44  if_lt     t2, t6, -> 46
  45  set       t5, 1
  46  div       t2, t2, t3
  47  min       t2, t2, 1
  48  set       t4, 1
  49  sub       t4, t4, t2
  50  set       t6, 1
  51  offer     "call", t2, -> 63
  52  offer     "all_in", t4, -> 63
  53  offer     "raise", t5, -> 60
  54  choose    "fold", t6, -> 55
  55  lookup    t2, seat, table 0
  56  clear     active, active, t2
  57  count     t2, active, -1
  58  if_eq     t2, 1, -> 80
  59  jump      -> 70
  60  add       t0, t0, 1
  61  add       t3, t3, 10
  62  set       t1, active
  63  load      t2, chips[seat]
  64  min       t2, t2, t3
  65  mul       t3, t2, -1
  66  bump      chips[seat], t3
  67  bump      staked[seat], t2
  68  load      t2, staked[seat]
  69  max       r14, r14, t2
  70  each      t1, seat, 0, -> 22
  71  horizon
  72  next      seat, dealer, active, 0
  73  set       t0, active
  74  show      hand[seat], -1
  75  load      t1, hand[seat]
  76  evaluate  t1, t1, table 1
  77  store     r15[seat], t1
  78  each      t0, seat, 0, -> 74
  79  horizon
  80  horizon
  81  holders   t0, staked, -1
  82  and       t0, t0, active
  83  if_eq     t0, 0, -> 110
  84  set       t1, r14
  85  set       t2, 0
  86  next      seat, dealer, t0, 0
  87  set       t3, t0
  88  load      t4, staked[seat]
  89  min       t1, t1, t4
  90  each      t3, seat, 0, -> 88
  91  next      seat, dealer, 3, 0
  92  set       t3, 3
  93  load      t4, staked[seat]
  94  min       t4, t4, t1
  95  mul       t5, t4, -1
  96  bump      staked[seat], t5
  97  add       t2, t2, t4
  98  each      t3, seat, 0, -> 93
  99  leaders   t0, r15, t0
 100  next      seat, dealer, t0, 0
 101  set       t0, t0
 102  count     t1, t0, -1
 103  add       t3, t2, t1
 104  sub       t3, t3, 1
 105  div       t1, t3, t1
 106  bump      chips[seat], t1
 107  sub       t2, t2, t1
 108  each      t0, seat, 0, -> 102
 109  jump      -> 81
 110  add       deals_done, deals_done, 1
 111  leaders   t0, chips, 3
 112  next      t1, dealer, t0, 0
 113  load      t1, chips[t1]
 114  if_ge     deals_done, 10, -> 119
 115  holders   t1, chips, -1
 116  count     t1, t1, -1
 117  if_eq     t1, 1, -> 119
 118  jump      -> 123
 119  count     t1, t0, -1
 120  if_ne     t1, 1, -> 122
 121  end_game  win, t0
 122  end_game  draw, t0
 123  holders   t0, chips, -1
 124  next      dealer, dealer, t0, 0
 125  end_deal
 126  jump      -> 4
; features
 127  load      t0, hand[seat]
 128  load      t1, hand[seat]
 129  count     t1, t1, -1
 130  count     t2, t0, 0x1c001c001c001c00
 131  count     t2, t0, 0x7000700070007
 132  load      t2, chips[seat]
 133  total     t3, chips
 134  feature   t2
 135  feature   t3
 136  min       t2, t1, 1
 137  feature   t1
 138  feature   t2
 139  tally     t0, 0x1000100010001
 140  tally     t0, 0x2000200020002
 141  tally     t0, 0x4000400040004
 142  tally     t0, 0x8000800080008
 143  tally     t0, 0x10001000100010
 144  tally     t0, 0x20002000200020
 145  tally     t0, 0x40004000400040
 146  tally     t0, 0x80008000800080
 147  tally     t0, 0x100010001000100
 148  tally     t0, 0x200020002000200
 149  tally     t0, 0x400040004000400
 150  tally     t0, 0x800080008000800
 151  tally     t0, 0x1000100010001000
 152  set       t1, 0
 153  set       t2, 0
 154  count     t3, t0, 0x1fff
 155  feature   t3
 156  min       t4, t3, 1
 157  add       t1, t1, t4
 158  mul       t3, t3, t3
 159  add       t2, t2, t3
 160  count     t3, t0, 0x1fff0000
 161  feature   t3
 162  min       t4, t3, 1
 163  add       t1, t1, t4
 164  mul       t3, t3, t3
 165  add       t2, t2, t3
 166  count     t3, t0, 0x1fff00000000
 167  feature   t3
 168  min       t4, t3, 1
 169  add       t1, t1, t4
 170  mul       t3, t3, t3
 171  add       t2, t2, t3
 172  count     t3, t0, 0x1fff000000000000
 173  feature   t3
 174  min       t4, t3, 1
 175  add       t1, t1, t4
 176  mul       t3, t3, t3
 177  add       t2, t2, t3
 178  feature   t1
 179  feature   t2
 180  evaluate  t0, t0, table 1
 181  shr       t1, t0, 20
 182  min       t2, t1, 1
 183  min       t1, t1, 4
 184  shr       t0, t0, 16
 185  and       t0, t0, 15
 186  feature   t2
 187  feature   t1
 188  feature   t0
 189  lookup    t3, seat, table 0
 190  count     t3, t3, active
 191  load      t4, staked[seat]
 192  mul       t4, t4, t3
 193  total     t5, staked
 194  mul       t5, t5, t3
 195  mul       t6, t4, t4
 196  feature   t3
 197  feature   t4
 198  feature   t5
 199  feature   t6
 200  mul       t5, t3, t2
 201  mul       t2, t4, t2
 202  feature   t5
 203  feature   t2
 204  mul       t2, t3, t1
 205  mul       t1, t4, t1
 206  feature   t2
 207  feature   t1
 208  mul       t1, t3, t0
 209  mul       t0, t4, t0
 210  feature   t1
 211  feature   t0
 212  horizon
 213  jump      -> 127
