# A study after For Sale: buy cards at an auction in which dropping out takes the worst, then bid them for prizes.
# Family: bidding
format_version: 2
name: Buy Then Sell
description: After For Sale. Buy high cards at auction, where dropping out takes the worst. Then spend them in secret bids for prizes.
player_count: 4
player_range: [3, 5]
setup:
  ranks: [A, 2, 3, 4, 5, 6, 7, 8, 9, T, J, Q, K]
turn_structure:
  phases:
    - {type: auction, for_all: true, lots: 6, tokens: 12, to: hand, token_points: 1}
    - {type: card_bids}
scoring:
  - value(my.won)
win_conditions:
  goal: high_score
other_counts:  # as many lots as leave enough prizes
  3: {"turn_structure.phases[0].lots": 8, "turn_structure.phases[0].tokens": 16}
  5: {"turn_structure.phases[0].lots": 5, "turn_structure.phases[0].tokens": 10}
