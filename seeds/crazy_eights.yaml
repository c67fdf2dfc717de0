# Family: shedding
format_version: 2
name: Crazy Eights
description: Shed your hand by matching suit or rank; eights are wild.
player_count: 4
player_range: [2, 6]
setup:
  hand_size: 5
  turn_up: discard  # it has no effect, even if it is an eight
  restock: shuffle  # all but the top discard
turn_structure:
  phases:
    - type: play
      turn:
        - one_of:
            # A player who can play must, even if only with an eight.
            - {type: play, match: [suit, rank], if_none: draw_and_play}
      resolution: {type: pile}
      until: first_out
special_effects:
  - when: play
    cards: {rank: 8}
    effect: {type: wild, names_suit: true}
win_conditions:
  goal: empty_hand
other_counts:
  2: {setup.hand_size: 7}
