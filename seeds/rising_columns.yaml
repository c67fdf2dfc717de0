# A study after Lost Cities, with four suits for its five. The picture cards are the wagers.
# Only a player who has built may take a discard, so that two cautious players cannot stall for ever.
# Family: layouts
format_version: 2
name: Rising Columns
description: After Lost Cities. Build a rising column in each suit that you dare to start, for each begins 20 points in debt.
player_count: 2
player_range: [2, 2]
setup:
  ranks: [J, Q, K, A, 2, 3, 4, 5, 6, 7, 8, 9, T]
  hand_size: 8
turn_structure:
  phases:
    - type: columns
      cost: 20
      wagers: 3  # the three lowest ranks
      long: 8
win_conditions:
  goal: high_score
  deals: 3
