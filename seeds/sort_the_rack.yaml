# A study after Rack-O. It has ten places for sixty different numbers; here there are eight for thirteen ranks,
# so equal ranks may stand together. A limit on turns keeps a deal from dragging.
# Family: layouts
format_version: 2
name: Sort the Rack
description: After Rack-O. Swap cards into your rack of eight, one at a time, until they stand in order.
player_count: 3
player_range: [2, 4]
setup:
  ranks: [A, 2, 3, 4, 5, 6, 7, 8, 9, T, J, Q, K]
  turn_up: discard
  restock: shuffle
turn_structure:
  phases:
    - type: grid
      places: 8
      rising: true
      rounds: 15
win_conditions:
  goal: high_score
  deals: 3
