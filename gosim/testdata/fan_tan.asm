; bytecode 2: 4 players, 52 cards, 35 registers, 4 tables
   0  new_deal  stock
   1  next      seat, dealer, 15, 0
   2  horizon
   3  set       t0, 15
   4  deal      stock, hand, 13, dealer, t0
   5  set       seat, dealer
   6  dealt     0
   7  set       phase, 0
   8  next      seat, dealer, 15, 0
   9  set       idle, 0
  10  holders   t0, hand, -1
  11  if_ne     t0, 15, -> 13
  12  if_lt     idle, 4, -> 14
  13  jump      -> 77
  14  add       idle, idle, 1
  15  if_unseen -> 31
  16  shl       t0, rows, 1
  17  and       t1, t0, 0xffe0ffe0ffe0ffe
  18  shr       t2, rows, 12
  19  and       t3, t2, 0x1000100010001
  20  or        t4, t1, t3
  21  shl       t5, rows, 12
  22  and       t6, t5, 0x1000100010001000
  23  shr       t7, rows, 1
  24  and       t8, t7, 0x7ff07ff07ff07ff
  25  or        t9, t6, t8
  26  or        t10, t4, t9
  27  or        t11, t10, 0x20002000200020
  28  set       t12, 0x1fff1fff1fff1fff
  29  clear     t13, t12, t11
  30  note      0, seat, t13
  31  shl       t0, rows, 1
  32  and       t1, t0, 0xffe0ffe0ffe0ffe
  33  shr       t2, rows, 12
  34  and       t3, t2, 0x1000100010001
  35  or        t4, t1, t3
  36  shl       t5, rows, 12
  37  and       t6, t5, 0x1000100010001000
  38  shr       t7, rows, 1
  39  and       t8, t7, 0x7ff07ff07ff07ff
  40  or        t9, t6, t8
  41  or        t10, t4, t9
  42  or        t11, t10, 0x20002000200020
  43  load      t12, hand[seat]
  44  and       t13, t12, t11
  45  choose    "play", t13, -> 70
  46  if_unseen -> 48
  47  show      hand[seat], t11, silent
  48  load      t0, hand[seat]
  49  if_eq     t0, 0, -> 69
  50  set       t0, 1
  51  choose    "pass", t0, -> 53
  52  jump      -> 53
  53  if_unseen -> 69
  54  shl       t0, rows, 1
  55  and       t1, t0, 0xffe0ffe0ffe0ffe
  56  shr       t2, rows, 12
  57  and       t3, t2, 0x1000100010001
  58  or        t4, t1, t3
  59  shl       t5, rows, 12
  60  and       t6, t5, 0x1000100010001000
  61  shr       t7, rows, 1
  62  and       t8, t7, 0x7ff07ff07ff07ff
  63  or        t9, t6, t8
  64  or        t10, t4, t9
  65  or        t11, t10, 0x20002000200020
  66  load      t12, hand[seat]
  67  and       t13, t12, t11
  68  show      hand[seat], t11
  69  jump      -> 75
  70  if_unseen -> 72
  71  show      hand[seat], pick, silent
  72  set       t0, pick
  73  set       idle, 0
  74  move      hand[seat], rows, t0
  75  next      seat, seat, 15, 0
  76  jump      -> 10
  77  add       deals_done, deals_done, 1
  78  next      seat, dealer, 15, 0
  79  set       t0, 15
  80  next      t1, dealer, t0, 0
  81  single    t2, t1
  82  holders   t3, hand, -1
  83  set       t4, 15
  84  clear     t5, t4, t3
  85  if_none   t2, t5, -> 87
  86  bump      score[t1], 1
  87  each      t0, t1, 0, -> 81
  88  if_lt     deals_done, 1, -> 102
  89  leaders   t0, score, 15
  90  next      t1, dealer, t0, 0
  91  single    t2, t1
  92  and       t3, t2, t0
  93  clear     t4, t0, t3
  94  if_ne     t4, 0, -> 96
  95  end_game  win, t0
  96  max       t1, score, score[1]
  97  max       t2, t1, score[2]
  98  max       t1, t2, score[3]
  99  if_ne     t1, 0, -> 101
 100  end_game  capped, 0
 101  end_game  draw, t0
 102  next      t0, dealer, 15, 0
 103  single    t1, t0
 104  next      dealer, dealer, t1, 0
 105  end_deal
 106  jump      -> 0
; features
 107  load      t0, hand[seat]
 108  count     t1, t0, -1
 109  sub       t2, 0, t1
 110  feature   t2
 111  load      t2, score[seat]
 112  total     t3, score
 113  feature   t2
 114  feature   t3
 115  min       t2, t1, 1
 116  feature   t1
 117  feature   t2
 118  tally     t0, 0x1000100010001
 119  tally     t0, 0x2000200020002
 120  tally     t0, 0x4000400040004
 121  tally     t0, 0x8000800080008
 122  tally     t0, 0x10001000100010
 123  tally     t0, 0x20002000200020
 124  tally     t0, 0x40004000400040
 125  tally     t0, 0x80008000800080
 126  tally     t0, 0x100010001000100
 127  tally     t0, 0x200020002000200
 128  tally     t0, 0x400040004000400
 129  tally     t0, 0x800080008000800
 130  tally     t0, 0x1000100010001000
 131  tally     t0, 0x1fff
 132  tally     t0, 0x1fff0000
 133  tally     t0, 0x1fff00000000
 134  tally     t0, 0x1fff000000000000
 135  spread    t2, t0, table 0
 136  count     t2, t2, -1
 137  set       t3, 0
 138  set       t4, 15
 139  if_eq     t4, 0, -> 152
 140  first     t5, t4
 141  single    t6, t5
 142  clear     t4, t4, t6
 143  lookup    t7, t5, table 1
 144  and       t8, t0, t7
 145  count     t7, t8, -1
 146  lookup    t8, t5, table 1
 147  and       t9, t0, t8
 148  count     t8, t9, -1
 149  mul       t7, t7, t8
 150  add       t3, t3, t7
 151  jump      -> 139
 152  feature   t2
 153  feature   t3
 154  spread    t2, t0, table 2
 155  clear     t3, t2, t0
 156  clear     t4, t3, rows
 157  spread    t5, t0, table 3
 158  clear     t6, t5, t0
 159  clear     t7, t6, rows
 160  count     t8, t4, -1
 161  feature   t8
 162  count     t9, t7, -1
 163  feature   t9
 164  shl       t2, rows, 1
 165  and       t3, t2, 0xffe0ffe0ffe0ffe
 166  shr       t4, rows, 12
 167  and       t5, t4, 0x1000100010001
 168  or        t6, t3, t5
 169  shl       t7, rows, 12
 170  and       t8, t7, 0x1000100010001000
 171  shr       t9, rows, 1
 172  and       t10, t9, 0x7ff07ff07ff07ff
 173  or        t11, t8, t10
 174  or        t12, t6, t11
 175  or        t13, t12, 0x20002000200020
 176  and       t14, t0, t13
 177  count     t15, t14, -1
 178  feature   t15
 179  shl       t2, rows, 1
 180  and       t3, t2, 0xffe0ffe0ffe0ffe
 181  shr       t4, rows, 12
 182  and       t5, t4, 0x1000100010001
 183  or        t6, t3, t5
 184  shl       t7, rows, 12
 185  and       t8, t7, 0x1000100010001000
 186  shr       t9, rows, 1
 187  and       t10, t9, 0x7ff07ff07ff07ff
 188  or        t11, t8, t10
 189  or        t12, t6, t11
 190  or        t13, t12, 0x20002000200020
 191  clear     t14, t13, t0
 192  and       t15, t14, 0x1fff1fff1fff1fff
 193  count     t16, t15, -1
 194  feature   t16
 195  horizon
 196  jump      -> 107
