# Family: betting
format_version: 2
name: Blackjack
description: Get nearer to 21 than the house, without going over.
player_count: 2
player_range: [2, 6]
setup:
  hand_size: 2  # from one deck, shuffled for every hand
  hands: face_up
  starting_chips: 500
  house:
    stands_on: 17      # a soft 17 too
    natural_pays: 150  # for each 100 staked, rounded down
card_values:
  - {rank: J, value: 10}
  - {rank: Q, value: 10}
  - {rank: K, value: 10}
  - {rank: A, value: 1, alternate_value: 11}
turn_structure:
  phases:
    # Everyone stakes 25. The raise is the double: on any first two cards, for exactly one more.
    - {type: betting, min_bet: 25, max_raises: 1}
    - type: play  # there are no splits, insurance or surrender
      turn:
        - times: 52
          one_of:
            - {type: draw}
            - {type: pass}
      resolution: {type: pile}
      until: rounds
      rounds: 1
    - {type: showdown}
hand_evaluation:
  method: point_total
  limit: 21
win_conditions:
  goal: most_chips
  deals: 10
