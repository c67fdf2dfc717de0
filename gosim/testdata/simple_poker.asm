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
  60  if_eq     t2, 1, -> 82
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
  79  store     r15[seat], t1
  80  each      t0, seat, 0, -> 76
  81  horizon
  82  horizon
  83  holders   t0, staked, -1
  84  and       t0, t0, active
  85  if_eq     t0, 0, -> 112
  86  set       t1, r14
  87  set       t2, 0
  88  next      seat, dealer, t0, 0
  89  set       t3, t0
  90  load      t4, staked[seat]
  91  min       t1, t1, t4
  92  each      t3, seat, 0, -> 90
  93  next      seat, dealer, 3, 0
  94  set       t3, 3
  95  load      t4, staked[seat]
  96  min       t4, t4, t1
  97  mul       t5, t4, -1
  98  bump      staked[seat], t5
  99  add       t2, t2, t4
 100  each      t3, seat, 0, -> 95
 101  leaders   t0, r15, t0
 102  next      seat, dealer, t0, 0
 103  set       t0, t0
 104  count     t1, t0, -1
 105  add       t3, t2, t1
 106  sub       t3, t3, 1
 107  div       t1, t3, t1
 108  bump      chips[seat], t1
 109  sub       t2, t2, t1
 110  each      t0, seat, 0, -> 104
 111  jump      -> 83
 112  add       deals_done, deals_done, 1
 113  leaders   t0, chips, 3
 114  next      t1, dealer, t0, 0
 115  load      t1, chips[t1]
 116  if_ge     deals_done, 10, -> 121
 117  holders   t1, chips, -1
 118  count     t1, t1, -1
 119  if_eq     t1, 1, -> 121
 120  jump      -> 125
 121  count     t1, t0, -1
 122  if_ne     t1, 1, -> 124
 123  end_game  win, t0
 124  end_game  draw, t0
 125  holders   t0, chips, -1
 126  next      dealer, dealer, t0, 0
 127  end_deal
 128  jump      -> 4
; features
 129  load      t0, hand[seat]
 130  load      t1, hand[seat]
 131  count     t1, t1, -1
 132  count     t2, t0, 0x1c001c001c001c00
 133  count     t2, t0, 0x7000700070007
 134  load      t2, chips[seat]
 135  total     t3, chips
 136  feature   t2
 137  feature   t3
 138  min       t2, t1, 1
 139  feature   t1
 140  feature   t2
 141  tally     t0, 0x1000100010001
 142  tally     t0, 0x2000200020002
 143  tally     t0, 0x4000400040004
 144  tally     t0, 0x8000800080008
 145  tally     t0, 0x10001000100010
 146  tally     t0, 0x20002000200020
 147  tally     t0, 0x40004000400040
 148  tally     t0, 0x80008000800080
 149  tally     t0, 0x100010001000100
 150  tally     t0, 0x200020002000200
 151  tally     t0, 0x400040004000400
 152  tally     t0, 0x800080008000800
 153  tally     t0, 0x1000100010001000
 154  set       t1, 0
 155  set       t2, 0
 156  count     t3, t0, 0x1fff
 157  feature   t3
 158  min       t4, t3, 1
 159  add       t1, t1, t4
 160  mul       t3, t3, t3
 161  add       t2, t2, t3
 162  count     t3, t0, 0x1fff0000
 163  feature   t3
 164  min       t4, t3, 1
 165  add       t1, t1, t4
 166  mul       t3, t3, t3
 167  add       t2, t2, t3
 168  count     t3, t0, 0x1fff00000000
 169  feature   t3
 170  min       t4, t3, 1
 171  add       t1, t1, t4
 172  mul       t3, t3, t3
 173  add       t2, t2, t3
 174  count     t3, t0, 0x1fff000000000000
 175  feature   t3
 176  min       t4, t3, 1
 177  add       t1, t1, t4
 178  mul       t3, t3, t3
 179  add       t2, t2, t3
 180  feature   t1
 181  feature   t2
 182  evaluate  t0, t0, table 1
 183  shr       t1, t0, 20
 184  min       t2, t1, 1
 185  min       t1, t1, 4
 186  shr       t0, t0, 16
 187  and       t0, t0, 15
 188  feature   t2
 189  feature   t1
 190  feature   t0
 191  lookup    t3, seat, table 0
 192  count     t3, t3, active
 193  load      t4, staked[seat]
 194  mul       t4, t4, t3
 195  total     t5, staked
 196  mul       t5, t5, t3
 197  mul       t6, t4, t4
 198  feature   t3
 199  feature   t4
 200  feature   t5
 201  feature   t6
 202  mul       t5, t3, t2
 203  mul       t2, t4, t2
 204  feature   t5
 205  feature   t2
 206  mul       t2, t3, t1
 207  mul       t1, t4, t1
 208  feature   t2
 209  feature   t1
 210  mul       t1, t3, t0
 211  mul       t0, t4, t0
 212  feature   t1
 213  feature   t0
 214  horizon
 215  jump      -> 129
