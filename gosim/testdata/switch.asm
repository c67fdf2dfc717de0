; bytecode 1: 4 players, 52 cards, 28 registers, 2 tables
   0  new_deal  stock
   1  set       t0, 15
   2  deal      stock, hand, 5, dealer, t0
   3  take      stock, turn_up, 1
   4  set       seat, dealer
   5  dealt
   6  move      turn_up, discard, -1
   7  next      seat, dealer, 15, 0
   8  set       to_follow, 63
   9  top       to_follow, discard
  10  set       r17, 0
  11  holders   t0, hand, -1
  12  if_ne     t0, 15, -> 123
  13  if_ge     r17, 4, -> 123
  14  if_eq     r19, 0, -> 17
  15  set       r19, 0
  16  jump      -> 121
  17  if_eq     to_draw, 0, -> 56
  18  load      t0, hand[seat]
  19  and       t0, t0, r21
  20  set       t1, 1
  21  offer     "draw stock", t1, -> 43
  22  choose    "play", t0, -> 23
  23  move      hand[seat], discard, pick
  24  set       r17, 0
  25  set       to_follow, arg
  26  set       t0, pick
  27  if_none   t0, 0x1000100010001, -> 30
  28  add       to_draw, to_draw, 2
  29  set       r21, 0x1000100010001
  30  if_none   t0, 0x400040004000400, -> 32
  31  set       r19, 1
  32  if_none   t0, 0x1000100010001000, -> 35
  33  set       t1, 1
  34  sub       reversed, t1, reversed
  35  if_none   t0, 0x40004000400040, -> 42
  36  load      t0, hand[seat]
  37  if_eq     t0, 0, -> 42
  38  set       t0, 15
  39  choose    "name", t0, same turn, -> 40
  40  mul       t0, arg, 16
  41  add       to_follow, t0, 13
  42  jump      -> 121
  43  set       t0, to_draw
  44  horizon
  45  if_ne     stock, 0, -> 51
  46  top       t1, discard
  47  lookup    t1, t1, table 0
  48  clear     t1, discard, t1
  49  move      discard, stock, t1
  50  shuffle   stock
  51  take      stock, hand[seat], 1
  52  sub       t0, t0, 1
  53  if_ge     t0, 1, -> 44
  54  set       to_draw, 0
  55  jump      -> 121
  56  add       r17, r17, 1
  57  load      t0, hand[seat]
  58  lookup    t1, to_follow, table 1
  59  or        t1, t1, 0x40004000400040
  60  and       t1, t0, t1
  61  choose    "play", t1, -> 96
  62  if_eq     t0, 0, -> 121
  63  top       t0, discard
  64  lookup    t0, t0, table 0
  65  clear     t0, discard, t0
  66  or        t0, stock, t0
  67  count     t0, t0, -1
  68  min       t0, t0, 1
  69  if_eq     t0, 0, -> 90
  70  set       t0, 1
  71  choose    "draw stock", t0, -> 72
  72  lookup    t0, to_follow, table 1
  73  or        t0, t0, 0x40004000400040
  74  show      hand[seat], t0
  75  set       r17, 0
  76  horizon
  77  if_ne     stock, 0, -> 83
  78  top       t0, discard
  79  lookup    t0, t0, table 0
  80  clear     t0, discard, t0
  81  move      discard, stock, t0
  82  shuffle   stock
  83  take      stock, hand[seat], 1
  84  lookup    t0, to_follow, table 1
  85  or        t0, t0, 0x40004000400040
  86  and       t1, t0, pick
  87  choose    "play", t1, same turn, -> 96
  88  show      hand[seat], t0
  89  jump      -> 121
  90  set       t0, 1
  91  choose    "pass", t0, -> 92
  92  lookup    t0, to_follow, table 1
  93  or        t0, t0, 0x40004000400040
  94  show      hand[seat], t0
  95  jump      -> 121
  96  move      hand[seat], discard, pick
  97  if_unseen -> 103
  98  lookup    t0, to_follow, table 1
  99  or        t0, t0, 0x40004000400040
 100  if_any    pick, t0, -> 103
 101  show      hand[seat], t0
 102  set       t0, 0x1fff1fff1fff1fff
 103  set       r17, 0
 104  set       to_follow, arg
 105  set       t0, pick
 106  if_none   t0, 0x1000100010001, -> 109
 107  add       to_draw, to_draw, 2
 108  set       r21, 0x1000100010001
 109  if_none   t0, 0x400040004000400, -> 111
 110  set       r19, 1
 111  if_none   t0, 0x1000100010001000, -> 114
 112  set       t1, 1
 113  sub       reversed, t1, reversed
 114  if_none   t0, 0x40004000400040, -> 121
 115  load      t0, hand[seat]
 116  if_eq     t0, 0, -> 121
 117  set       t0, 15
 118  choose    "name", t0, same turn, -> 119
 119  mul       t0, arg, 16
 120  add       to_follow, t0, 13
 121  next      seat, seat, 15, reversed
 122  jump      -> 11
 123  set       r19, 0
 124  set       to_draw, 0
 125  set       reversed, 0
 126  horizon
 127  next      seat, dealer, 15, 0
 128  set       t0, 15
 129  load      t1, hand[seat]
 130  if_ne     t1, 0, -> 132
 131  bump      score[seat], 1
 132  each      t0, seat, 0, -> 129
 133  add       deals_done, deals_done, 1
 134  leaders   t0, score, 15
 135  next      t1, dealer, t0, 0
 136  load      t1, score[t1]
 137  if_ge     deals_done, 1, -> 139
 138  jump      -> 145
 139  count     t2, t0, -1
 140  if_ne     t2, 1, -> 142
 141  end_game  win, t0
 142  if_ne     t1, 0, -> 144
 143  end_game  capped, 0
 144  end_game  draw, t0
 145  next      dealer, dealer, 15, 0
 146  end_deal
 147  jump      -> 0
; features
 148  load      t0, hand[seat]
 149  load      t1, hand[seat]
 150  count     t1, t1, -1
 151  count     t2, t0, 0x1c001c001c001c00
 152  count     t2, t0, 0x7000700070007
 153  load      t2, score[seat]
 154  total     t3, score
 155  feature   t2
 156  feature   t3
 157  min       t2, t1, 1
 158  feature   t1
 159  feature   t2
 160  tally     t0, 0x1000100010001
 161  tally     t0, 0x2000200020002
 162  tally     t0, 0x4000400040004
 163  tally     t0, 0x8000800080008
 164  tally     t0, 0x10001000100010
 165  tally     t0, 0x20002000200020
 166  tally     t0, 0x40004000400040
 167  tally     t0, 0x80008000800080
 168  tally     t0, 0x100010001000100
 169  tally     t0, 0x200020002000200
 170  tally     t0, 0x400040004000400
 171  tally     t0, 0x800080008000800
 172  tally     t0, 0x1000100010001000
 173  set       t1, 0
 174  set       t2, 0
 175  count     t3, t0, 0x1fff
 176  feature   t3
 177  min       t4, t3, 1
 178  add       t1, t1, t4
 179  mul       t3, t3, t3
 180  add       t2, t2, t3
 181  count     t3, t0, 0x1fff0000
 182  feature   t3
 183  min       t4, t3, 1
 184  add       t1, t1, t4
 185  mul       t3, t3, t3
 186  add       t2, t2, t3
 187  count     t3, t0, 0x1fff00000000
 188  feature   t3
 189  min       t4, t3, 1
 190  add       t1, t1, t4
 191  mul       t3, t3, t3
 192  add       t2, t2, t3
 193  count     t3, t0, 0x1fff000000000000
 194  feature   t3
 195  min       t4, t3, 1
 196  add       t1, t1, t4
 197  mul       t3, t3, t3
 198  add       t2, t2, t3
 199  feature   t1
 200  feature   t2
 201  lookup    t1, to_follow, table 1
 202  or        t1, t1, 0x40004000400040
 203  tally     t0, t1
 204  feature   r19
 205  feature   to_draw
 206  horizon
 207  jump      -> 148
