# A ready-made trick phase, with two written rules: the turn-up goes under the stock, and cards score by a table.
format_version: 2
name: Briscola
description: Play any card to a trick, and win the aces and threes. The trump card is drawn last.
player_count: 2
setup:
  ranks: [2, 4, 5, 6, 7, J, Q, K, 3, A]
  hand_size: 3
  turn_up: discard
  trump: turn_up
  prepare: draw(discard, stock, under=True)
tables:
  worth: {A: 11, 3: 10, K: 4, Q: 3, J: 2}
turn_structure:
  phases:
    - type: play
      turn:
        - one_of: [{type: play}]
      resolution: {type: trick}
      refill: draw_up
scoring:
  - worth(my.won)
win_conditions:
  goal: high_score
