# Where tables differ: everyone plays for themself, sweeps score, builds of one value are always joined, and scores are
# compared only when a deal is over.
# Family: fishing
format_version: 2
name: Cassino
description: Capture table cards that add up to yours, or build them into heaps to capture later.
player_count: 2
player_range: [2, 4]
setup:
  ranks: [A, 2, 3, 4, 5, 6, 7, 8, 9, T, J, Q, K]
  hand_size: 4
  table_cards: 4
turn_structure:
  phases:
    - type: play
      turn:
        - one_of:
            - {type: play}
      resolution: {type: gather}
      refill: new_hands
special_effects:
  - when: sweep
    effect: {type: score, points: 1}
card_scoring:
  - {condition: {rank: A}, points: 1, trigger: capture}
  - {condition: {rank: T, suit: D}, points: 2, trigger: capture}  # big cassino
  - {condition: {rank: 2, suit: S}, points: 1, trigger: capture}  # little cassino
majorities:
  - {cards: {}, points: 3}
  - {cards: {suit: S}, points: 1}
win_conditions:
  goal: high_score
  target: 21
  play_off_ties: true
