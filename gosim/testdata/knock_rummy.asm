; bytecode 1: 3 players, 52 cards, 32 registers, 6 tables
   0  new_deal  stock
   1  set       t0, 7
   2  deal      stock, hand, 7, dealer, t0
   3  take      stock, turn_up, 1
   4  set       seat, dealer
   5  dealt     0
   6  move      turn_up, discard, -1
   7  set       r18, 0
   8  next      seat, dealer, 7, 0
   9  if_any    knocker, 7, -> 63
  10  if_ge     r18, 3, -> 63
  11  add       r18, r18, 1
  12  set       r16, 0
  13  set       r17, 0
  14  load      t0, hand[seat]
  15  top       t0, discard
  16  lookup    t0, t0, table 0
  17  clear     t0, discard, t0
  18  or        t0, stock, t0
  19  count     t0, t0, -1
  20  min       t0, t0, 1
  21  load      t1, hand[seat]
  22  count     t1, discard, -1
  23  min       t1, t1, 1
  24  offer     "draw stock", t0, -> 27
  25  choose    "draw discard", t1, -> 38
  26  jump      -> 43
  27  set       r18, 0
  28  horizon
  29  if_ne     stock, 0, -> 35
  30  top       t0, discard
  31  lookup    t0, t0, table 0
  32  clear     t0, discard, t0
  33  move      discard, stock, t0
  34  shuffle   stock
  35  take      stock, hand[seat], 1
  36  set       r17, 1
  37  jump      -> 43
  38  set       r18, 0
  39  take      discard, hand[seat], 1
  40  set       r17, 1
  41  or        r16, r16, pick
  42  jump      -> 43
  43  load      t0, hand[seat]
  44  clear     t0, t0, r16
  45  load      t1, hand[seat]
  46  set       t2, 0
  47  if_ne     knocker, 0, -> 49
  48  or        t2, t2, t1
  49  offer     "discard", t0, -> 52
  50  choose    "knock", t2, same turn, -> 56
  51  jump      -> 61
  52  set       r18, 0
  53  move      hand[seat], discard, pick
  54  set       r17, 0
  55  jump      -> 61
  56  set       r18, 0
  57  move      hand[seat], out_of_play, pick
  58  set       r17, 0
  59  lookup    knocker, seat, table 0
  60  jump      -> 61
  61  next      seat, seat, 7, 0
  62  jump      -> 9
  63  horizon
  64  if_eq     knocker, 0, -> 111
  65  next      t0, dealer, knocker, 0
  66  load      t0, hand[t0]
  67  deadwood  t0, t0, 0, table 1
  68  set       t1, 0
  69  if_ne     t0, 0, -> 71
  70  set       t1, 1
  71  next      seat, dealer, 7, 0
  72  set       t0, 7
  73  show      hand[seat], -1
  74  load      t2, hand[seat]
  75  deadwood  t2, t2, 0, table 1
  76  store     r20[seat], t2
  77  mul       t2, t2, -2
  78  store     r23[seat], t2
  79  each      t0, seat, 0, -> 73
  80  if_eq     knocker, 0, -> 85
  81  next      t0, dealer, knocker, 0
  82  mul       t1, t1, 2
  83  sub       t1, t1, 1
  84  bump      r23[t0], t1
  85  leaders   t0, r23, 7
  86  next      t1, dealer, t0, 0
  87  load      t1, r20[t1]
  88  set       t2, 0
  89  next      seat, dealer, 7, 0
  90  set       t3, 7
  91  load      t4, r20[seat]
  92  sub       t4, t4, t1
  93  add       t2, t2, t4
  94  each      t3, seat, 0, -> 91
  95  next      seat, dealer, t0, 0
  96  set       t1, t0
  97  bump      score[seat], t2
  98  each      t1, seat, 0, -> 97
  99  next      t1, dealer, knocker, 0
 100  load      t1, r20[t1]
 101  if_none   knocker, 7, -> 105
 102  if_ne     t1, 0, -> 105
 103  next      t1, dealer, knocker, 0
 104  bump      score[t1], 50
 105  if_eq     knocker, 0, -> 111
 106  if_eq     knocker, t0, -> 111
 107  next      seat, dealer, t0, 0
 108  set       t0, t0
 109  bump      score[seat], 10
 110  each      t0, seat, 0, -> 109
 111  horizon
 112  add       deals_done, deals_done, 1
 113  leaders   t0, score, 7
 114  next      t1, dealer, t0, 0
 115  load      t1, score[t1]
 116  if_ge     t1, 100, -> 118
 117  jump      -> 124
 118  next      t1, dealer, t0, 0
 119  lookup    t1, t1, table 0
 120  clear     t1, t0, t1
 121  if_ne     t1, 0, -> 123
 122  end_game  win, t0
 123  end_game  draw, t0
 124  next      dealer, dealer, 7, 0
 125  end_deal
 126  jump      -> 0
; features
 127  load      t0, hand[seat]
 128  if_eq     r17, 0, -> 143
 129  if_eq     t0, 0, -> 143
 130  set       t1, t0
 131  set       t2, 0x1fff1fff1fff1fff
 132  set       t3, t1
 133  if_eq     t3, 0, -> 143
 134  mul       t4, t3, -1
 135  and       t4, t3, t4
 136  clear     t3, t3, t4
 137  clear     t5, t1, t4
 138  deadwood  t5, t5, 0, table 1
 139  if_ge     t5, t2, -> 142
 140  set       t2, t5
 141  clear     t0, t1, t4
 142  jump      -> 133
 143  count     t1, t0, -1
 144  count     t2, t0, 0xe000e000e000e00
 145  count     t2, t0, 0x1003100310031003
 146  deadwood  t2, t0, 0, table 1
 147  mul       t3, t2, -1
 148  feature   t3
 149  load      t3, score[seat]
 150  total     t4, score
 151  feature   t3
 152  feature   t4
 153  min       t3, t1, 1
 154  feature   t1
 155  feature   t3
 156  tally     t0, 0x1000100010001000
 157  tally     t0, 0x1000100010001
 158  tally     t0, 0x2000200020002
 159  tally     t0, 0x4000400040004
 160  tally     t0, 0x8000800080008
 161  tally     t0, 0x10001000100010
 162  tally     t0, 0x20002000200020
 163  tally     t0, 0x40004000400040
 164  tally     t0, 0x80008000800080
 165  tally     t0, 0x100010001000100
 166  tally     t0, 0x200020002000200
 167  tally     t0, 0x400040004000400
 168  tally     t0, 0x800080008000800
 169  set       t1, 0
 170  set       t3, 0
 171  count     t4, t0, 0x1fff
 172  feature   t4
 173  min       t5, t4, 1
 174  add       t1, t1, t5
 175  mul       t4, t4, t4
 176  add       t3, t3, t4
 177  count     t4, t0, 0x1fff0000
 178  feature   t4
 179  min       t5, t4, 1
 180  add       t1, t1, t5
 181  mul       t4, t4, t4
 182  add       t3, t3, t4
 183  count     t4, t0, 0x1fff00000000
 184  feature   t4
 185  min       t5, t4, 1
 186  add       t1, t1, t5
 187  mul       t4, t4, t4
 188  add       t3, t3, t4
 189  count     t4, t0, 0x1fff000000000000
 190  feature   t4
 191  min       t5, t4, 1
 192  add       t1, t1, t5
 193  mul       t4, t4, t4
 194  add       t3, t3, t4
 195  feature   t1
 196  feature   t3
 197  having    t1, t0, 2, table 2
 198  tally     t1, -1
 199  having    t1, t0, 3, table 2
 200  tally     t1, -1
 201  spread    t1, t0, table 3
 202  tally     t1, -1
 203  spread    t1, t0, table 4
 204  tally     t0, t1
 205  spread    t1, t0, table 5
 206  tally     t0, t1
 207  feature   t2
 208  lookup    t0, seat, table 0
 209  count     t0, knocker, t0
 210  count     t1, stock, -1
 211  mul       t1, t0, t1
 212  mul       t2, t0, t2
 213  feature   t0
 214  feature   t1
 215  feature   t2
 216  horizon
 217  jump      -> 127
