# Avoid the jacks, and the jack of spades most of all. Nobody may bid capot.
format_version: 1
name: Polignac
player_count: 4
setup: {hand_size: 8, ranks: [7, 8, 9, T, A, J, Q, K]}
turn_structure:
  phases:
    - type: play
      turn: [{one_of: [{type: play, match: [suit]}]}]
      resolution: {type: trick}
card_scoring:
  - {condition: {rank: J}, points: 1, trigger: trick_win}
  - {condition: {rank: J, suit: S}, points: 1, trigger: trick_win}
win_conditions: {goal: low_score, target: 10}
