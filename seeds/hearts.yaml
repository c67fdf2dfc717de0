# Family: tricks
format_version: 2
name: Hearts
description: Avoid winning hearts and the queen of spades, or win them all.
player_count: 4
player_range: [3, 5]
setup:
  hand_size: 13
turn_structure:
  phases:
    - type: pass
      count: 3
      directions: [left, right, across, hold]  # one for each deal, in turn
    - type: play
      opening_card: 2C
      turn:
        - one_of:
            - {type: play, match: [suit]}
      resolution:
        type: trick
        hold_back:
          # No points on the first trick.
          - when: first_trick
            cards: [{suit: H}, {rank: Q, suit: S}]
          # Hearts are not led until broken.
          - when: lead
            cards: [{suit: H}]
            also_broken_by: [{rank: Q, suit: S}]
card_scoring:
  - {condition: {suit: H}, points: 1, trigger: trick_win}
  - {condition: {rank: Q, suit: S}, points: 13, trigger: trick_win}
slam: true  # shooting the moon: take all 26 and the others score them instead
win_conditions:
  goal: low_score
  target: 100  # a tie for lowest is a draw
other_counts:
  3: {setup.hand_size: 17, setup.without: [2D]}
  5:
    setup.hand_size: 10
    setup.without: [2C, 2D]
    turn_structure.phases[1].opening_card: 3C
  3 5:
    turn_structure.phases[0].directions: [left, right, hold]
