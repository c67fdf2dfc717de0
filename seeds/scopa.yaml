# Family: fishing
format_version: 2
name: Scopa
description: Capture cards from the table, by rank or by sum. Sevens, diamonds and sweeps score.
player_count: 2
player_range: [2, 4]
setup:
  ranks: [A, 2, 3, 4, 5, 6, 7, J, Q, K]
  hand_size: 3
  table_cards: 4  # they stand as dealt, even with three kings
card_values:
  - {rank: J, value: 8}
  - {rank: Q, value: 9}
  - {rank: K, value: 10}
turn_structure:
  phases:
    - type: play
      turn:
        - one_of:
            - {type: play}
      resolution: {type: capture, sums: true, last_takes_rest: true}
      refill: new_hands
    # The primiera. A missing suit counts 0.
    - type: showdown
      cards: won
      points: 1
special_effects:
  - when: sweep
    only: before_last_play
    effect: {type: score, points: 1}
majorities:
  - {cards: {}, points: 1}
  - {cards: {suit: D}, points: 1}
  - {cards: {rank: 7, suit: D}, points: 1}
hand_evaluation:
  method: point_total
  one_per_suit: true
  values:
    - {rank: 7, value: 21}
    - {rank: 6, value: 18}
    - {rank: A, value: 16}
    - {rank: 5, value: 15}
    - {rank: 4, value: 14}
    - {rank: 3, value: 13}
    - {rank: 2, value: 12}
    - {rank: J, value: 10}
    - {rank: Q, value: 10}
    - {rank: K, value: 10}
win_conditions:
  goal: high_score
  target: 11
  play_off_ties: true  # the usual rule: level scores play another deal
other_counts:
  4: {setup.teams: 2}
