# Family: collecting
format_version: 2
name: Rummy
description: Draw, meld, lay off and discard until your hand is gone.
player_count: 2
player_range: [2, 6]
setup:
  ranks: [A, 2, 3, 4, 5, 6, 7, 8, 9, T, J, Q, K]
  hand_size: 10
  turn_up: discard
  restock: turn_once  # all but the top discard, without shuffling
card_values:
  - {rank: J, value: 10}
  - {rank: Q, value: 10}
  - {rank: K, value: 10}
turn_structure:
  phases:
    - type: play
      turn:
        - one_of:
            - {type: draw, source: stock}
            - {type: draw, source: discard}
        - one_of:  # any number of melds and lay-offs, and then the discard; a longer meld is three cards and lay-offs
            - {type: meld}
            - {type: lay_off}
            - {type: discard, not_just_taken: true}
      resolution: {type: pile}
      until: first_out
      wall: 0  # or until the stock runs out for the second time
    # A player who went out holds 0, and so scores the whole of the other hand.
    - {type: showdown, scores: margin}
hand_evaluation:
  method: point_total
  lowest_wins: true
win_conditions:
  goal: high_score
  target: 100
  deals: 10
other_counts:
  3 4: {setup.hand_size: 7}
  5 6: {setup.hand_size: 6}
