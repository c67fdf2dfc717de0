# Family: tricks
format_version: 2
name: Euchre
description: Five tricks, two jacks on top, and the side that names trumps must take three.
player_count: 4
setup:
  ranks: [9, T, J, Q, K, A]
  hand_size: 5
  teams: 2
  turn_up: aside
  top_trumps:  # the right and left bowers
    - {rank: J, suit: trump}
    - {rank: J, suit: same_colour}
turn_structure:
  phases:
    - type: trump
      turn_up_first: true  # order it up: the dealer takes the card and discards another
      dealer_must: true    # stick the dealer
      alone: true          # only the maker; a defender may not
    - type: play
      turn:
        - one_of:
            - {type: play, match: [suit]}
      resolution: {type: trick}
quotas:  # these add up: 1 for three tricks, 2 for a march, 4 for a march alone
  - {side: makers, of: tricks, over: 2, points: 1}
  - {side: makers, of: tricks, over: 4, points: 1}
  - {side: alone, of: tricks, over: 4, points: 2}
  - {side: defenders, of: tricks, over: 2, points: 2}  # a euchre
win_conditions:
  goal: high_score
  target: 10
