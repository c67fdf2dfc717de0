# Family: shedding
format_version: 2
name: Cheat
description: Play cards face down and say what they are; anyone may call you a liar.
player_count: 4
player_range: [3, 6]
setup:
  ranks: [A, 2, 3, 4, 5, 6, 7, 8, 9, T, J, Q, K]
  hand_size: all
turn_structure:
  phases:
    - type: play
      turn:
        - one_of:
            - {type: play, group: any, most: 4}
      # Aces first, then twos, and aces again after kings. A challenge changes neither the rank nor whose turn is next.
      resolution: {type: claim, rank: next}
      until: first_out
win_conditions:
  goal: empty_hand
