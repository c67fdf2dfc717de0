# Six-card golf, with no jokers. As is usual, play stops as soon as one grid is all face up: nobody has a last turn.
# Family: layouts
format_version: 2
name: Golf
description: Swap cards into your face-down grid of six, and pair up its columns, for the lowest total.
player_count: 3
player_range: [2, 4]
setup:
  turn_up: discard
  restock: shuffle
tables:
  value: {A: 1, 2: -2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, T J Q: 10, K: 0}
turn_structure:
  phases:
    - type: grid
      places: 6
      columns: 3
      face_up: 2
win_conditions:
  goal: low_score
  deals: 9
