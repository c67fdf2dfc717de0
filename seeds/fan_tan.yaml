# Family: shedding
format_version: 2
name: Fan Tan
description: Build each suit outward from its seven, and hold up the others while you can.
player_count: 4
player_range: [3, 6]
setup:
  ranks: [A, 2, 3, 4, 5, 6, 7, 8, 9, T, J, Q, K]
  hand_size: all
turn_structure:
  phases:
    - type: play  # the player left of the dealer starts, and any seven may come first
      turn:
        - one_of:
            - {type: play, if_none: pass}  # you must play if you can
      resolution: {type: build, opens: 7}
      until: first_out
win_conditions:
  goal: empty_hand
