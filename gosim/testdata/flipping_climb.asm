; bytecode 2: 3 players, 52 cards, 25 registers, 7 tables
   0  new_deal  stock
   1  set       t0, 7
   2  deal      stock, hand, 9, dealer, t0
   3  set       seat, dealer
   4  dealt     0
   5  set       to_follow, 63
   6  set       phase, 0
   7  set       to_follow, 63
   8  next      seat, dealer, 7, 0
   9  holders   t0, hand, -1
  10  if_ne     t0, 7, -> 105
  11  lookup    t0, seat, table 0
  12  or        passed, passed, t0
  13  if_unseen -> 21
  14  lookup    t0, to_follow, table 1
  15  if_eq     flipped, 0, -> 17
  16  lookup    t0, to_follow, table 2
  17  set       t1, 0x1fff1fff1fff1fff
  18  clear     t0, t1, t0
  19  note      0, seat, t0
  20  note      1, seat, 0x1fff1fff1fff1fff
  21  load      t0, hand[seat]
  22  lookup    t1, to_follow, table 1
  23  if_eq     flipped, 0, -> 25
  24  lookup    t1, to_follow, table 2
  25  and       t1, t0, t1
  26  if_lt     to_beat, 2, -> 29
  27  having    t0, t0, to_beat, table 3
  28  and       t1, t1, t0
  29  load      t0, hand[seat]
  30  count     t0, t0, -1
  31  min       t0, t0, 1
  32  min       t2, to_beat, 1
  33  mul       t0, t0, t2
  34  offer     "play" (untold), t1, -> 47
  35  choose    "pass", t0, -> 86
  36  load      t0, hand[seat]
  37  if_eq     t0, 0, -> 86
  38  set       t0, 1
  39  choose    "pass", t0, -> 40
  40  if_unseen -> 46
  41  if_ge     to_beat, 2, -> 46
  42  lookup    t0, to_follow, table 1
  43  if_eq     flipped, 0, -> 45
  44  lookup    t0, to_follow, table 2
  45  show      hand[seat], t0
  46  jump      -> 86
  47  move      hand[seat], discard, pick
  48  if_unseen -> 55
  49  lookup    t0, to_follow, table 1
  50  if_eq     flipped, 0, -> 52
  51  lookup    t0, to_follow, table 2
  52  if_any    pick, t0, -> 55
  53  show      hand[seat], t0
  54  set       t0, 0x1fff1fff1fff1fff
  55  set       t0, pick
  56  set       t1, arg
  57  set       t2, arg
  58  load      t3, hand[seat]
  59  set       t4, 1
  60  lookup    t2, t2, table 3
  61  and       t2, t3, t2
  62  if_eq     to_beat, 0, -> 66
  63  count     t3, t0, -1
  64  if_ge     t3, to_beat, -> 74
  65  set       t4, 0
  66  if_eq     t2, 0, -> 74
  67  note      2, seat, 0x1fff1fff1fff1fff
  68  offer     "play" (untold), t2, -> 70
  69  choose    "done", t4, same turn, -> 74
  70  move      hand[seat], discard, pick
  71  or        t0, t0, pick
  72  set       t2, arg
  73  jump      -> 58
  74  set       pick, t0
  75  set       arg, t1
  76  set       to_follow, arg
  77  set       t0, pick
  78  lookup    last_to_play, seat, table 0
  79  clear     passed, passed, last_to_play
  80  count     to_beat, t0, -1
  81  if_none   t0, 0x400040004000400, -> 85
  82  note      3, seat, t0
  83  set       t0, 1
  84  sub       flipped, t0, flipped
  85  jump      -> 86
  86  holders   t0, hand, -1
  87  clear     t1, t0, passed
  88  clear     t1, t1, last_to_play
  89  if_eq     last_to_play, 0, -> 93
  90  if_eq     t1, 0, -> 93
  91  next      seat, seat, t1, 0
  92  jump      -> 104
  93  if_eq     last_to_play, 0, -> 95
  94  next      seat, dealer, last_to_play, 0
  95  set       t1, 7
  96  prefer    t1, t1, t0
  97  prefer    t1, t1, last_to_play
  98  set       last_to_play, 0
  99  set       passed, 0
 100  set       to_beat, 0
 101  set       to_follow, 63
 102  next      seat, seat, t1, 0
 103  note      4, seat, t0
 104  jump      -> 9
 105  set       last_to_play, 0
 106  set       passed, 0
 107  set       to_beat, 0
 108  set       to_follow, 63
 109  horizon
 110  set       t0, 7
 111  holders   t1, hand, -1
 112  clear     t0, t0, t1
 113  next      seat, dealer, 7, 0
 114  set       t1, 7
 115  lookup    t2, seat, table 0
 116  if_none   t0, t2, -> 118
 117  bump      score[seat], 1
 118  each      t1, seat, 0, -> 115
 119  add       deals_done, deals_done, 1
 120  leaders   t0, score, 7
 121  next      t1, dealer, t0, 0
 122  load      t1, score[t1]
 123  if_ge     t1, 3, -> 125
 124  jump      -> 133
 125  next      t2, dealer, t0, 0
 126  lookup    t2, t2, table 0
 127  clear     t2, t0, t2
 128  if_ne     t2, 0, -> 130
 129  end_game  win, t0
 130  if_ne     t1, 0, -> 132
 131  end_game  capped, 0
 132  end_game  draw, t0
 133  next      dealer, dealer, 7, 0
 134  end_deal
 135  jump      -> 0
; features
 136  load      t0, hand[seat]
 137  count     t1, t0, -1
 138  count     t2, t0, 0x1c001c001c001c00
 139  count     t2, t0, 0x7000700070007
 140  mul       t2, t1, -1
 141  feature   t2
 142  load      t2, score[seat]
 143  total     t3, score
 144  feature   t2
 145  feature   t3
 146  min       t2, t1, 1
 147  feature   t1
 148  feature   t2
 149  tally     t0, 0x1000100010001
 150  tally     t0, 0x2000200020002
 151  tally     t0, 0x4000400040004
 152  tally     t0, 0x8000800080008
 153  tally     t0, 0x10001000100010
 154  tally     t0, 0x20002000200020
 155  tally     t0, 0x40004000400040
 156  tally     t0, 0x80008000800080
 157  tally     t0, 0x100010001000100
 158  tally     t0, 0x200020002000200
 159  tally     t0, 0x400040004000400
 160  tally     t0, 0x800080008000800
 161  tally     t0, 0x1000100010001000
 162  set       t1, 0
 163  set       t2, 0
 164  count     t3, t0, 0x1fff
 165  feature   t3
 166  min       t4, t3, 1
 167  add       t1, t1, t4
 168  mul       t3, t3, t3
 169  add       t2, t2, t3
 170  count     t3, t0, 0x1fff0000
 171  feature   t3
 172  min       t4, t3, 1
 173  add       t1, t1, t4
 174  mul       t3, t3, t3
 175  add       t2, t2, t3
 176  count     t3, t0, 0x1fff00000000
 177  feature   t3
 178  min       t4, t3, 1
 179  add       t1, t1, t4
 180  mul       t3, t3, t3
 181  add       t2, t2, t3
 182  count     t3, t0, 0x1fff000000000000
 183  feature   t3
 184  min       t4, t3, 1
 185  add       t1, t1, t4
 186  mul       t3, t3, t3
 187  add       t2, t2, t3
 188  feature   t1
 189  feature   t2
 190  having    t1, t0, 2, table 3
 191  tally     t1, -1
 192  having    t1, t0, 3, table 3
 193  tally     t1, -1
 194  spread    t1, t0, table 4
 195  tally     t1, -1
 196  lookup    t1, to_follow, table 1
 197  if_eq     flipped, 0, -> 199
 198  lookup    t1, to_follow, table 2
 199  tally     t0, t1
 200  clear     t1, t1, t0
 201  tally     t1, 0x1fff1fff1fff1fff
 202  lookup    t1, seat, table 0
 203  count     t1, last_to_play, t1
 204  lookup    t2, to_follow, table 5
 205  if_eq     flipped, 0, -> 207
 206  lookup    t2, to_follow, table 6
 207  mul       t2, t1, t2
 208  mul       t3, t1, to_beat
 209  count     t0, t0, -1
 210  mul       t0, t1, t0
 211  feature   t1
 212  feature   t2
 213  feature   t3
 214  feature   t0
 215  horizon
 216  jump      -> 136
