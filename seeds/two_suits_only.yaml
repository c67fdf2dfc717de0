# A study after Coloretto. It keeps three colours of seven; here it is two suits of four. Ranks play no part.
# Family: collecting
format_version: 2
name: Two Suits Only
description: After Coloretto. Add a card to a row, or take a row and sit out. Two of your suits count for you, and the others against.
player_count: 4
player_range: [3, 5]
setup: {}
turn_structure:
  phases:
    - type: rows
      size: 3
suit_scoring:
  - ladder: [1, 3, 6, 10, 15, 21]
    best: 2
win_conditions:
  goal: high_score
  deals: 3
