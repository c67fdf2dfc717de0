# Family: collecting
format_version: 2
name: Go Fish
description: Ask for the ranks that you hold, and collect books of four.
player_count: 4
player_range: [2, 6]
setup:
  hand_size: 5
books: 4
turn_structure:
  phases:
    - type: play
      turn:
        - one_of:
            - {type: ask, again: true}  # after a miss the turn passes to the left
      resolution: {type: pile}
      refill: when_empty  # the card is drawn as the turn begins
card_scoring:
  - {condition: {}, points: 1, trigger: set_complete}
win_conditions:
  goal: high_score  # a tie for most books is a draw
other_counts:
  2 3: {setup.hand_size: 7}
