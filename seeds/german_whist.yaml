# Family: tricks
format_version: 2
name: German Whist
description: Play thirteen tricks to build a hand, then thirteen that count.
player_count: 2
setup:
  hand_size: 13
  turn_up: table  # the first face-up card sets trumps and is the first prize
  trump: turn_up
turn_structure:
  phases:
    - type: play
      turn:
        - one_of:
            - {type: play, match: [suit]}  # in both halves
      resolution: {type: trick}
      refill: draft  # the winner takes the face-up card, the loser the next unseen
special_effects:
  # The stock runs out with the draws after the thirteenth trick.
  - when: trick_won
    only: stock_empty
    effect: {type: score, points: 1}
win_conditions:
  goal: high_score
