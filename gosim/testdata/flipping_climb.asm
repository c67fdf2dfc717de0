; bytecode 1: 3 players, 52 cards, 25 registers, 7 tables
   0  new_deal  stock
   1  set       t0, 7
   2  deal      stock, hand, 9, dealer, t0
   3  set       seat, dealer
   4  dealt     0
   5  set       phase, 0
   6  set       to_follow, 63
   7  next      seat, dealer, 7, 0
   8  holders   t0, hand, -1
   9  if_ne     t0, 7, -> 104
  10  lookup    t0, seat, table 0
  11  or        passed, passed, t0
  12  if_unseen -> 20
  13  lookup    t0, to_follow, table 1
  14  if_eq     flipped, 0, -> 16
  15  lookup    t0, to_follow, table 2
  16  set       t1, 0x1fff1fff1fff1fff
  17  clear     t0, t1, t0
  18  note      0, seat, t0
  19  note      1, seat, 0x1fff1fff1fff1fff
  20  load      t0, hand[seat]
  21  lookup    t1, to_follow, table 1
  22  if_eq     flipped, 0, -> 24
  23  lookup    t1, to_follow, table 2
  24  and       t1, t0, t1
  25  if_lt     to_beat, 2, -> 28
  26  having    t0, t0, to_beat, table 3
  27  and       t1, t1, t0
  28  load      t0, hand[seat]
  29  count     t0, t0, -1
  30  min       t0, t0, 1
  31  min       t2, to_beat, 1
  32  mul       t0, t0, t2
  33  offer     "play", t1, -> 46
  34  choose    "pass", t0, -> 85
  35  load      t0, hand[seat]
  36  if_eq     t0, 0, -> 85
  37  set       t0, 1
  38  choose    "pass", t0, -> 39
  39  if_unseen -> 45
  40  if_ge     to_beat, 2, -> 45
  41  lookup    t0, to_follow, table 1
  42  if_eq     flipped, 0, -> 44
  43  lookup    t0, to_follow, table 2
  44  show      hand[seat], t0
  45  jump      -> 85
  46  move      hand[seat], discard, pick
  47  if_unseen -> 54
  48  lookup    t0, to_follow, table 1
  49  if_eq     flipped, 0, -> 51
  50  lookup    t0, to_follow, table 2
  51  if_any    pick, t0, -> 54
  52  show      hand[seat], t0
  53  set       t0, 0x1fff1fff1fff1fff
  54  set       t0, pick
  55  set       t1, arg
  56  set       t2, arg
  57  load      t3, hand[seat]
  58  set       t4, 1
  59  lookup    t2, t2, table 3
  60  and       t2, t3, t2
  61  if_eq     to_beat, 0, -> 65
  62  count     t3, t0, -1
  63  if_ge     t3, to_beat, -> 73
  64  set       t4, 0
  65  if_eq     t2, 0, -> 73
  66  note      2, seat, 0x1fff1fff1fff1fff
  67  offer     "play", t2, -> 69
  68  choose    "done", t4, same turn, -> 73
  69  move      hand[seat], discard, pick
  70  or        t0, t0, pick
  71  set       t2, arg
  72  jump      -> 57
  73  set       pick, t0
  74  set       arg, t1
  75  set       to_follow, arg
  76  set       t0, pick
  77  lookup    last_to_play, seat, table 0
  78  clear     passed, passed, last_to_play
  79  count     to_beat, t0, -1
  80  if_none   t0, 0x400040004000400, -> 84
  81  note      3, seat, t0
  82  set       t0, 1
  83  sub       flipped, t0, flipped
  84  jump      -> 85
  85  holders   t0, hand, -1
  86  clear     t1, t0, passed
  87  clear     t1, t1, last_to_play
  88  if_eq     last_to_play, 0, -> 92
  89  if_eq     t1, 0, -> 92
  90  next      seat, seat, t1, 0
  91  jump      -> 103
  92  if_eq     last_to_play, 0, -> 94
  93  next      seat, dealer, last_to_play, 0
  94  set       t1, 7
  95  prefer    t1, t1, t0
  96  prefer    t1, t1, last_to_play
  97  set       last_to_play, 0
  98  set       passed, 0
  99  set       to_beat, 0
 100  set       to_follow, 63
 101  next      seat, seat, t1, 0
 102  note      4, seat, t0
 103  jump      -> 8
 104  set       last_to_play, 0
 105  set       passed, 0
 106  set       to_beat, 0
 107  set       to_follow, 63
 108  horizon
 109  set       t0, 7
 110  holders   t1, hand, -1
 111  clear     t0, t0, t1
 112  next      seat, dealer, 7, 0
 113  set       t1, 7
 114  lookup    t2, seat, table 0
 115  if_none   t0, t2, -> 117
 116  bump      score[seat], 1
 117  each      t1, seat, 0, -> 114
 118  add       deals_done, deals_done, 1
 119  leaders   t0, score, 7
 120  next      t1, dealer, t0, 0
 121  load      t1, score[t1]
 122  if_ge     t1, 3, -> 124
 123  jump      -> 132
 124  next      t2, dealer, t0, 0
 125  lookup    t2, t2, table 0
 126  clear     t2, t0, t2
 127  if_ne     t2, 0, -> 129
 128  end_game  win, t0
 129  if_ne     t1, 0, -> 131
 130  end_game  capped, 0
 131  end_game  draw, t0
 132  next      dealer, dealer, 7, 0
 133  end_deal
 134  jump      -> 0
; features
 135  load      t0, hand[seat]
 136  count     t1, t0, -1
 137  count     t2, t0, 0x1c001c001c001c00
 138  count     t2, t0, 0x7000700070007
 139  mul       t2, t1, -1
 140  feature   t2
 141  load      t2, score[seat]
 142  total     t3, score
 143  feature   t2
 144  feature   t3
 145  min       t2, t1, 1
 146  feature   t1
 147  feature   t2
 148  tally     t0, 0x1000100010001
 149  tally     t0, 0x2000200020002
 150  tally     t0, 0x4000400040004
 151  tally     t0, 0x8000800080008
 152  tally     t0, 0x10001000100010
 153  tally     t0, 0x20002000200020
 154  tally     t0, 0x40004000400040
 155  tally     t0, 0x80008000800080
 156  tally     t0, 0x100010001000100
 157  tally     t0, 0x200020002000200
 158  tally     t0, 0x400040004000400
 159  tally     t0, 0x800080008000800
 160  tally     t0, 0x1000100010001000
 161  set       t1, 0
 162  set       t2, 0
 163  count     t3, t0, 0x1fff
 164  feature   t3
 165  min       t4, t3, 1
 166  add       t1, t1, t4
 167  mul       t3, t3, t3
 168  add       t2, t2, t3
 169  count     t3, t0, 0x1fff0000
 170  feature   t3
 171  min       t4, t3, 1
 172  add       t1, t1, t4
 173  mul       t3, t3, t3
 174  add       t2, t2, t3
 175  count     t3, t0, 0x1fff00000000
 176  feature   t3
 177  min       t4, t3, 1
 178  add       t1, t1, t4
 179  mul       t3, t3, t3
 180  add       t2, t2, t3
 181  count     t3, t0, 0x1fff000000000000
 182  feature   t3
 183  min       t4, t3, 1
 184  add       t1, t1, t4
 185  mul       t3, t3, t3
 186  add       t2, t2, t3
 187  feature   t1
 188  feature   t2
 189  having    t1, t0, 2, table 3
 190  tally     t1, -1
 191  having    t1, t0, 3, table 3
 192  tally     t1, -1
 193  spread    t1, t0, table 4
 194  tally     t1, -1
 195  lookup    t1, to_follow, table 1
 196  if_eq     flipped, 0, -> 198
 197  lookup    t1, to_follow, table 2
 198  tally     t0, t1
 199  clear     t1, t1, t0
 200  tally     t1, 0x1fff1fff1fff1fff
 201  lookup    t1, seat, table 0
 202  count     t1, last_to_play, t1
 203  lookup    t2, to_follow, table 5
 204  if_eq     flipped, 0, -> 206
 205  lookup    t2, to_follow, table 6
 206  mul       t2, t1, t2
 207  mul       t3, t1, to_beat
 208  count     t0, t0, -1
 209  mul       t0, t1, t0
 210  feature   t1
 211  feature   t2
 212  feature   t3
 213  feature   t0
 214  horizon
 215  jump      -> 135
