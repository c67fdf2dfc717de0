# Family: betting
format_version: 2
name: Leduc Poker
description: Six cards, one of them shared, and two rounds of betting. It is a test game for researchers.
player_count: 2
setup:
  ranks: [J, Q, K]
  suits: [H, S]
  hand_size: 1
  starting_chips: 100  # more than can be staked
  ante: 1
turn_structure:
  phases:
    - {type: betting, min_bet: 2, max_raises: 1}
    - {type: reveal, count: 1}
    - {type: betting, min_bet: 4, max_raises: 1}
    - {type: showdown, with_table: true}
hand_evaluation:
  method: pattern_match
  patterns:
    - {sets: [2]}
win_conditions:
  goal: most_chips  # a split pot is a draw
