# A shedding game with a betting round. Short stacks make all-ins and side pots common.
format_version: 1
name: Shed and Bet
player_count: 4
setup: {hand_size: 4, ranks: [7, 8, 9, T, J, Q, K, A], turn_up: discard, restock: shuffle, starting_chips: 45, ante: 4}
turn_structure:
  phases:
    - {type: pass, count: 1, directions: [right, left]}
    - {type: betting, min_bet: 10, max_raises: 1}
    - type: play
      turn: [{one_of: [{type: play, match: [suit, adjacent], if_none: draw}, {type: draw, source: discard}]}]
      resolution: {type: pile}
      until: first_out
special_effects:
  - {when: play, cards: {rank: 7}, effect: {type: draw, count: 1, stacks: true}}
win_conditions: {goal: most_chips, deals: 4}
