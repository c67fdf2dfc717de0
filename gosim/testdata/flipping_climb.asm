; bytecode 1: 3 players, 52 cards, 24 registers, 7 tables
   0  new_deal  stock
   1  set       t0, 7
   2  deal      stock, hand, 9, dealer, t0
   3  set       seat, dealer
   4  dealt     0
   5  set       to_follow, 63
   6  next      seat, dealer, 7, 0
   7  holders   t0, hand, -1
   8  if_ne     t0, 7, -> 92
   9  lookup    t0, seat, table 0
  10  or        passed, passed, t0
  11  load      t0, hand[seat]
  12  lookup    t1, to_follow, table 1
  13  if_eq     flipped, 0, -> 15
  14  lookup    t1, to_follow, table 2
  15  and       t1, t0, t1
  16  if_lt     to_beat, 2, -> 19
  17  having    t0, t0, to_beat, table 3
  18  and       t1, t1, t0
  19  load      t0, hand[seat]
  20  count     t0, t0, -1
  21  min       t0, t0, 1
  22  min       t2, to_beat, 1
  23  mul       t0, t0, t2
  24  offer     "play", t1, -> 37
  25  choose    "pass", t0, -> 74
  26  load      t0, hand[seat]
  27  if_eq     t0, 0, -> 74
  28  set       t0, 1
  29  choose    "pass", t0, -> 30
  30  if_unseen -> 36
  31  if_ge     to_beat, 2, -> 36
  32  lookup    t0, to_follow, table 1
  33  if_eq     flipped, 0, -> 35
  34  lookup    t0, to_follow, table 2
  35  show      hand[seat], t0
  36  jump      -> 74
  37  move      hand[seat], discard, pick
  38  if_unseen -> 45
  39  lookup    t0, to_follow, table 1
  40  if_eq     flipped, 0, -> 42
  41  lookup    t0, to_follow, table 2
  42  if_any    pick, t0, -> 45
  43  show      hand[seat], t0
  44  set       t0, 0x1fff1fff1fff1fff
  45  set       t0, pick
  46  set       t1, arg
  47  set       t2, arg
  48  load      t3, hand[seat]
  49  set       t4, 1
  50  lookup    t2, t2, table 3
  51  and       t2, t3, t2
  52  if_eq     to_beat, 0, -> 56
  53  count     t3, t0, -1
  54  if_ge     t3, to_beat, -> 63
  55  set       t4, 0
  56  if_eq     t2, 0, -> 63
  57  offer     "play", t2, -> 59
  58  choose    "done", t4, same turn, -> 63
  59  move      hand[seat], discard, pick
  60  or        t0, t0, pick
  61  set       t2, arg
  62  jump      -> 48
  63  set       pick, t0
  64  set       arg, t1
  65  set       to_follow, arg
  66  set       t0, pick
  67  lookup    last_to_play, seat, table 0
  68  clear     passed, passed, last_to_play
  69  count     to_beat, t0, -1
  70  if_none   t0, 0x400040004000400, -> 73
  71  set       t0, 1
  72  sub       flipped, t0, flipped
  73  jump      -> 74
  74  holders   t0, hand, -1
  75  clear     t1, t0, passed
  76  clear     t1, t1, last_to_play
  77  if_eq     last_to_play, 0, -> 81
  78  if_eq     t1, 0, -> 81
  79  next      seat, seat, t1, 0
  80  jump      -> 91
  81  if_eq     last_to_play, 0, -> 83
  82  next      seat, dealer, last_to_play, 0
  83  set       t1, 7
  84  prefer    t0, t1, t0
  85  prefer    t0, t0, last_to_play
  86  set       last_to_play, 0
  87  set       passed, 0
  88  set       to_beat, 0
  89  set       to_follow, 63
  90  next      seat, seat, t0, 0
  91  jump      -> 7
  92  set       last_to_play, 0
  93  set       passed, 0
  94  set       to_beat, 0
  95  set       to_follow, 63
  96  horizon
  97  set       t0, 7
  98  holders   t1, hand, -1
  99  clear     t0, t0, t1
 100  next      seat, dealer, 7, 0
 101  set       t1, 7
 102  lookup    t2, seat, table 0
 103  if_none   t0, t2, -> 105
 104  bump      score[seat], 1
 105  each      t1, seat, 0, -> 102
 106  add       deals_done, deals_done, 1
 107  leaders   t0, score, 7
 108  next      t1, dealer, t0, 0
 109  load      t1, score[t1]
 110  if_ge     t1, 3, -> 112
 111  jump      -> 120
 112  next      t2, dealer, t0, 0
 113  lookup    t2, t2, table 0
 114  clear     t2, t0, t2
 115  if_ne     t2, 0, -> 117
 116  end_game  win, t0
 117  if_ne     t1, 0, -> 119
 118  end_game  capped, 0
 119  end_game  draw, t0
 120  next      dealer, dealer, 7, 0
 121  end_deal
 122  jump      -> 0
; features
 123  load      t0, hand[seat]
 124  count     t1, t0, -1
 125  count     t2, t0, 0x1c001c001c001c00
 126  count     t2, t0, 0x7000700070007
 127  mul       t2, t1, -1
 128  feature   t2
 129  load      t2, score[seat]
 130  total     t3, score
 131  feature   t2
 132  feature   t3
 133  min       t2, t1, 1
 134  feature   t1
 135  feature   t2
 136  tally     t0, 0x1000100010001
 137  tally     t0, 0x2000200020002
 138  tally     t0, 0x4000400040004
 139  tally     t0, 0x8000800080008
 140  tally     t0, 0x10001000100010
 141  tally     t0, 0x20002000200020
 142  tally     t0, 0x40004000400040
 143  tally     t0, 0x80008000800080
 144  tally     t0, 0x100010001000100
 145  tally     t0, 0x200020002000200
 146  tally     t0, 0x400040004000400
 147  tally     t0, 0x800080008000800
 148  tally     t0, 0x1000100010001000
 149  set       t1, 0
 150  set       t2, 0
 151  count     t3, t0, 0x1fff
 152  feature   t3
 153  min       t4, t3, 1
 154  add       t1, t1, t4
 155  mul       t3, t3, t3
 156  add       t2, t2, t3
 157  count     t3, t0, 0x1fff0000
 158  feature   t3
 159  min       t4, t3, 1
 160  add       t1, t1, t4
 161  mul       t3, t3, t3
 162  add       t2, t2, t3
 163  count     t3, t0, 0x1fff00000000
 164  feature   t3
 165  min       t4, t3, 1
 166  add       t1, t1, t4
 167  mul       t3, t3, t3
 168  add       t2, t2, t3
 169  count     t3, t0, 0x1fff000000000000
 170  feature   t3
 171  min       t4, t3, 1
 172  add       t1, t1, t4
 173  mul       t3, t3, t3
 174  add       t2, t2, t3
 175  feature   t1
 176  feature   t2
 177  having    t1, t0, 2, table 3
 178  tally     t1, -1
 179  having    t1, t0, 3, table 3
 180  tally     t1, -1
 181  spread    t1, t0, table 4
 182  tally     t1, -1
 183  lookup    t1, to_follow, table 1
 184  if_eq     flipped, 0, -> 186
 185  lookup    t1, to_follow, table 2
 186  tally     t0, t1
 187  clear     t1, t1, t0
 188  tally     t1, 0x1fff1fff1fff1fff
 189  lookup    t1, seat, table 0
 190  count     t1, last_to_play, t1
 191  lookup    t2, to_follow, table 5
 192  if_eq     flipped, 0, -> 194
 193  lookup    t2, to_follow, table 6
 194  mul       t2, t1, t2
 195  mul       t3, t1, to_beat
 196  count     t0, t0, -1
 197  mul       t0, t1, t0
 198  feature   t1
 199  feature   t2
 200  feature   t3
 201  feature   t0
 202  horizon
 203  jump      -> 123
