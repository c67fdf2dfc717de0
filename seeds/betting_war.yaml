# Family: betting
format_version: 2
name: Betting War
description: One card each, one round of betting, and the highest card wins.
player_count: 2
player_range: [2, 6]
setup:
  hand_size: 1  # you see your own card
  starting_chips: 500
  ante: 10
turn_structure:
  phases:
    - {type: betting, min_bet: 10, max_raises: 2}
    - {type: showdown}  # equal ranks split the pot
hand_evaluation:
  method: high_card
win_conditions:
  goal: most_chips
  deals: 10
