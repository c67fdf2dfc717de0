# Rummy in which you may knock with any hand, and nothing is laid off.
format_version: 1
name: Knock Rummy
player_count: 3
setup: {hand_size: 7, ranks: [A, 2, 3, 4, 5, 6, 7, 8, 9, T, J, Q, K], turn_up: discard, restock: shuffle}
card_values: [{rank: J, value: 10}, {rank: Q, value: 10}, {rank: K, value: 10}]
turn_structure:
  phases:
    - type: play
      turn:
        - one_of: [{type: draw}, {type: draw, source: discard}]
        - one_of:
            - {type: discard, not_just_taken: true}
            - {type: knock, discards: true, clean_bonus: 50, undercut_bonus: 10}  # rum is 25 from each other player
      resolution: {type: pile}
      until: knock
    - {type: showdown, scores: margin}
hand_evaluation: {method: deadwood}
win_conditions: {goal: high_score, target: 100}
