# Family: betting
format_version: 2
name: Kuhn Poker
description: "The smallest poker: three cards and one bet. It is a test game for researchers."
player_count: 2
setup:
  ranks: [J, Q, K]
  suits: [S]
  hand_size: 1
  starting_chips: 100  # more than can be staked
  ante: 1
turn_structure:
  phases:
    - {type: betting, min_bet: 1, max_raises: 0}
    - {type: showdown}
hand_evaluation:
  method: high_card
win_conditions:
  goal: most_chips
