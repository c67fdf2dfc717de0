# Kings in the Corner. Where tables differ, these are the usual rules: a turn ends with a draw, nobody has to play,
# a king that is dealt to a pile may be moved to a corner, and the game is to 25 penalty points.
# Family: shedding
format_version: 2
name: Kings in the Corner
description: Build down in alternating colours on eight shared piles, and be the first with no cards.
player_count: 3
player_range: [2, 4]
setup:
  ranks: [A, 2, 3, 4, 5, 6, 7, 8, 9, T, J, Q, K]
  hand_size: 7
tables:
  penalty: {deck: 1, K: 10}
turn_structure:
  phases:
    - type: tableau
      piles: 4
      corners: 4
      whole_piles: true
scoring:
  - penalty(my.hand)
win_conditions:
  goal: low_score
  target: 25
