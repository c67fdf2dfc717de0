# Battles fought from a hand that its owner can see, after a round of drawing and discarding.
format_version: 1
name: Chosen Battles
player_count: 3
setup: {hand_size: 6, ranks: [9, T, J, Q, K, A]}
turn_structure:
  phases:
    - type: play
      turn: [{one_of: [{type: draw}]}, {one_of: [{type: discard}]}]
      resolution: {type: pile}
      until: rounds
      rounds: 1
    - type: play
      turn: [{one_of: [{type: play}]}]
      resolution: {type: battle, stake: 1, back_to_hand: true}
      until: rounds
      rounds: 5
card_scoring:
  - {condition: {suit: red}, points: 1, trigger: trick_win}
  - {condition: {rank: A}, points: -2, trigger: hand_end}
win_conditions: {goal: high_score}
