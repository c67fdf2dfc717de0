; bytecode 1: 4 players, 52 cards, 29 registers, 5 tables
   0  new_deal  stock
   1  set       t0, 15
   2  deal      stock, hand, 13, dealer, t0
   3  set       seat, dealer
   4  dealt     0
   5  set       claimable, 0x1000
   6  next      seat, dealer, 15, 0
   7  holders   t0, hand, -1
   8  if_ne     t0, 15, -> 60
   9  load      t0, hand[seat]
  10  choose    "play", t0, secret, -> 12
  11  jump      -> 58
  12  move      hand[seat], face_down[seat], pick
  13  set       t0, pick
  14  set       t1, arg
  15  set       t1, arg
  16  load      t1, hand[seat]
  17  set       t2, 1
  18  count     t3, t0, -1
  19  if_ge     t3, 4, -> 27
  20  if_eq     t1, 0, -> 27
  21  offer     "play", t1, -> 23
  22  choose    "done", t2, secret, same turn, -> 27
  23  move      hand[seat], face_down[seat], pick
  24  or        t0, t0, pick
  25  set       t1, arg
  26  jump      -> 16
  27  set       t0, seat
  28  lookup    claimant, t0, table 0
  29  holders   t1, hand, -1
  30  lookup    t2, seat, table 0
  31  clear     t1, t1, t2
  32  if_eq     t1, 0, -> 40
  33  next      seat, t0, t1, 0
  34  set       t1, t1
  35  set       t2, 1
  36  set       t3, 1
  37  offer     "pass", t2, -> 39
  38  choose    "challenge", t3, -> 43
  39  each      t1, seat, 0, -> 35
  40  horizon
  41  move      face_down[t0], claimed_pile, -1
  42  jump      -> 54
  43  set       r22, 1
  44  horizon
  45  set       r22, 0
  46  show      face_down[t0], -1
  47  load      t1, face_down[t0]
  48  mul       t2, claimable, 0x1000100010001
  49  clear     t1, t1, t2
  50  if_eq     t1, 0, -> 52
  51  set       seat, t0
  52  move      face_down[t0], hand[seat], -1
  53  move      claimed_pile, hand[seat], -1
  54  set       seat, t0
  55  set       claimant, 0
  56  spread    claimable, claimable, table 1
  57  jump      -> 58
  58  next      seat, seat, 15, 0
  59  jump      -> 7
  60  horizon
  61  set       t0, 15
  62  holders   t1, hand, -1
  63  clear     t0, t0, t1
  64  next      seat, dealer, 15, 0
  65  set       t1, 15
  66  lookup    t2, seat, table 0
  67  if_none   t0, t2, -> 69
  68  bump      score[seat], 1
  69  each      t1, seat, 0, -> 66
  70  add       deals_done, deals_done, 1
  71  leaders   t0, score, 15
  72  next      t1, dealer, t0, 0
  73  load      t1, score[t1]
  74  if_ge     deals_done, 1, -> 76
  75  jump      -> 84
  76  next      t2, dealer, t0, 0
  77  lookup    t2, t2, table 0
  78  clear     t2, t0, t2
  79  if_ne     t2, 0, -> 81
  80  end_game  win, t0
  81  if_ne     t1, 0, -> 83
  82  end_game  capped, 0
  83  end_game  draw, t0
  84  next      dealer, dealer, 15, 0
  85  end_deal
  86  jump      -> 0
; features
  87  load      t0, hand[seat]
  88  count     t1, t0, -1
  89  count     t2, t0, 0xe000e000e000e00
  90  count     t2, t0, 0x1003100310031003
  91  set       t2, -2
  92  union     t3, face_down
  93  count     t3, t3, -1
  94  mul       t4, claimable, 0x1000100010001
  95  count     t4, t0, t4
  96  add       t3, t3, t4
  97  if_lt     t3, 5, -> 100
  98  count     t2, claimed_pile, -1
  99  add       t2, t2, 2
 100  next      t3, dealer, claimant, 0
 101  load      t3, hand[t3]
 102  if_ne     t3, 0, -> 105
 103  count     t2, claimed_pile, -1
 104  add       t2, t2, 6
 105  mul       t2, r22, t2
 106  load      t3, face_down[seat]
 107  mul       t4, claimable, 0x1000100010001
 108  and       t4, t3, t4
 109  best      t5, t4, table 2
 110  lookup    t5, t5, table 3
 111  and       t4, t4, t5
 112  clear     t3, t3, t4
 113  count     t3, t3, -1
 114  mul       t3, t3, 2
 115  sub       t2, t2, t3
 116  sub       t2, t2, t1
 117  feature   t2
 118  load      t2, score[seat]
 119  total     t3, score
 120  feature   t2
 121  feature   t3
 122  min       t2, t1, 1
 123  feature   t1
 124  feature   t2
 125  tally     t0, 0x1000100010001000
 126  tally     t0, 0x1000100010001
 127  tally     t0, 0x2000200020002
 128  tally     t0, 0x4000400040004
 129  tally     t0, 0x8000800080008
 130  tally     t0, 0x10001000100010
 131  tally     t0, 0x20002000200020
 132  tally     t0, 0x40004000400040
 133  tally     t0, 0x80008000800080
 134  tally     t0, 0x100010001000100
 135  tally     t0, 0x200020002000200
 136  tally     t0, 0x400040004000400
 137  tally     t0, 0x800080008000800
 138  set       t1, 0
 139  set       t2, 0
 140  count     t3, t0, 0x1fff
 141  feature   t3
 142  min       t4, t3, 1
 143  add       t1, t1, t4
 144  mul       t3, t3, t3
 145  add       t2, t2, t3
 146  count     t3, t0, 0x1fff0000
 147  feature   t3
 148  min       t4, t3, 1
 149  add       t1, t1, t4
 150  mul       t3, t3, t3
 151  add       t2, t2, t3
 152  count     t3, t0, 0x1fff00000000
 153  feature   t3
 154  min       t4, t3, 1
 155  add       t1, t1, t4
 156  mul       t3, t3, t3
 157  add       t2, t2, t3
 158  count     t3, t0, 0x1fff000000000000
 159  feature   t3
 160  min       t4, t3, 1
 161  add       t1, t1, t4
 162  mul       t3, t3, t3
 163  add       t2, t2, t3
 164  feature   t1
 165  feature   t2
 166  having    t1, t0, 2, table 3
 167  tally     t1, -1
 168  having    t1, t0, 3, table 3
 169  tally     t1, -1
 170  spread    t1, t0, table 4
 171  tally     t1, -1
 172  count     t1, claimed_pile, -1
 173  load      t2, face_down[seat]
 174  mul       t3, claimable, 0x1000100010001
 175  and       t3, t2, t3
 176  best      t4, t3, table 2
 177  lookup    t4, t4, table 3
 178  and       t3, t3, t4
 179  clear     t2, t2, t3
 180  count     t2, t2, -1
 181  min       t2, t2, 1
 182  mul       t3, t2, t1
 183  count     t4, t0, -1
 184  min       t4, t4, 1
 185  mul       t4, t2, t4
 186  load      t5, face_down[seat]
 187  count     t5, t5, -1
 188  feature   t2
 189  feature   t3
 190  feature   t4
 191  feature   t5
 192  union     t2, face_down
 193  count     t2, t2, -1
 194  union     t3, face_down
 195  count     t3, t3, -1
 196  mul       t4, claimable, 0x1000100010001
 197  count     t0, t0, t4
 198  add       t0, t3, t0
 199  next      t3, dealer, claimant, 0
 200  load      t3, hand[t3]
 201  count     t3, t3, -1
 202  set       t4, 0
 203  if_lt     t0, 5, -> 205
 204  set       t4, 1
 205  min       t5, t3, 1
 206  min       t3, t3, 6
 207  mul       t1, r22, t1
 208  mul       t2, r22, t2
 209  mul       t0, r22, t0
 210  mul       t4, r22, t4
 211  mul       t5, r22, t5
 212  mul       t3, r22, t3
 213  feature   t1
 214  feature   t2
 215  feature   t0
 216  feature   t4
 217  feature   t5
 218  feature   t3
 219  horizon
 220  jump      -> 87
