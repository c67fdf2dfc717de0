# Family: combat
format_version: 2
name: War
description: Turn up cards until one player has them all. There is not a choice in it.
player_count: 2
setup:
  hand_size: all
  hands: face_down
turn_structure:
  phases:
    - type: play
      turn:
        - one_of:
            - {type: play}
      resolution:
        type: battle
        stake: 3            # on a tie, three down and one up; who has too few cards loses
        back_to_hand: true  # winnings are shuffled and go underneath
      until: one_left
win_conditions:
  goal: capture_all
