# Crazy eights with the effects and the swaps that no classic has.
format_version: 1
name: Mischief
player_count: 4
setup: {hand_size: 4, table_cards: 1, turn_up: discard, restock: shuffle}
turn_structure:
  phases:
    - type: play
      turn:
        - one_of: [{type: swap}, {type: swap, source: neighbour}, {type: pass}]
        - one_of: [{type: play, match: [suit, rank], if_none: draw}]
      resolution: {type: pile}
      until: first_out
special_effects:
  - {when: play, cards: {rank: 2}, effect: {type: draw, count: 2}}
  - {when: play, cards: {rank: 3}, effect: {type: block}}
  - {when: play, cards: {rank: 4}, effect: {type: skip}}
  - {when: play, cards: {rank: 5}, effect: {type: extra_turn}}
  - {when: play, cards: {rank: 6}, effect: {type: discard, target: previous}}
  - {when: play, cards: {rank: 7}, effect: {type: swap_hands, target: chosen}}
  - {when: play, cards: {rank: 8}, effect: {type: steal}}
  - {when: play, cards: {rank: 9}, effect: {type: peek}}
win_conditions: {goal: empty_hand}
