# Family: tricks
format_version: 2
name: Oh Hell
description: Bid the exact number of tricks that you will win.
player_count: 4
player_range: [3, 6]
setup:
  hand_size: 10  # the same in every deal
  turn_up: aside
  trump: turn_up
turn_structure:
  phases:
    - type: bid
      uneven: true  # the dealer may not make the bids add up to 10
    - type: play
      turn:
        - one_of:
            - {type: play, match: [suit]}
      resolution: {type: trick}
special_effects:
  - when: trick_won
    effect: {type: score, points: 1}
contract: {exact: true, bonus: 10}
win_conditions:
  goal: high_score
  deals: 4  # a tie for highest is a draw
other_counts:
  6: {setup.hand_size: 8}
