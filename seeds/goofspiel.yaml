# Family: bidding
format_version: 2
name: Goofspiel
description: Bid a card in secret for each diamond; everyone has the same hand.
player_count: 2
player_range: [2, 3]
setup:
  ranks: [A, 2, 3, 4, 5, 6, 7, 8, 9, T, J, Q, K]
  suits: [C, S, D]  # a suit each, and the diamonds are shuffled to make the stock
  hand_size: suit
  table_cards: 1
turn_structure:
  phases:
    - type: play
      at_once: true
      prize: true  # the table card
      turn:
        - one_of:
            - {type: play}
      resolution: {type: battle, ties_discard: true}
card_scoring:
  - {condition: {suit: D}, points: 1, by_value: true, trigger: trick_win}  # ace 1 to king 13
win_conditions:
  goal: high_score
other_counts:
  3: {setup.suits: [C, S, H, D]}
