# A study after Parade. Its cards run from 0 to 10, so here the picture cards are the zeros.
# Hands are played out, in place of its last round.
# Family: collecting
format_version: 2
name: Long Line
description: After Parade. Your card shields as many in the line as its value, and you take some of those beyond. Cards cost points, unless you have most of their suit.
player_count: 3
player_range: [2, 5]
setup:
  hand_size: 5
card_values:
  - {rank: J, value: 0}
  - {rank: Q, value: 0}
  - {rank: K, value: 0}
turn_structure:
  phases:
    - type: play
      turn:
        - one_of: [{type: play}]
      resolution: {type: line, starts: 6}
      refill: draw_up
suit_scoring:
  - worth: value(cards)
    majority: 1
win_conditions:
  goal: low_score
  deals: 3
