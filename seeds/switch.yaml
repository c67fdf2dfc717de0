# Family: shedding
format_version: 2
name: Switch
description: Crazy eights with cards that attack the next player.
player_count: 4
player_range: [2, 6]
setup:
  hand_size: 5
  turn_up: discard  # it has no effect, whatever it is
  restock: shuffle
turn_structure:
  phases:
    - type: play
      turn:
        - one_of:
            - {type: play, match: [suit, rank], if_none: draw_and_play}
      resolution: {type: pile}
      until: first_out
special_effects:
  - when: play
    cards: {rank: 8}
    effect: {type: wild, names_suit: true}
  # Only another two answers a two, and holding one does not oblige you to play it.
  - when: play
    cards: {rank: 2}
    effect: {type: draw, count: 2, stacks: true}
  - when: play
    cards: {rank: Q}
    effect: {type: skip}
  - when: play
    cards: {rank: A}
    effect: {type: reverse}
win_conditions:
  goal: empty_hand
other_counts:
  2 3: {setup.hand_size: 7}
