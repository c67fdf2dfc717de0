# One card each, one round of betting, and the higher card wins.
format_version: 1
name: Betting War
player_count: 2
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
