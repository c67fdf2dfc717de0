# Family: tricks
format_version: 2
name: Scotch Whist
description: Whist with a short deck, where the prize is to catch the ten of trumps.
player_count: 4
player_range: [4, 6]
setup:
  ranks: [6, 7, 8, 9, T, J, Q, K, A]
  hand_size: 9
  teams: 2
  turn_up: dealer
  trump: turn_up
  top_trumps: [{rank: J}]
turn_structure:
  phases:
    - type: play
      turn:
        - one_of:
            - {type: play, match: [suit]}
      resolution: {type: trick}
card_scoring:
  - {condition: {rank: J, suit: trump}, points: 11, trigger: trick_win}
  - {condition: {rank: A, suit: trump}, points: 4, trigger: trick_win}
  - {condition: {rank: K, suit: trump}, points: 3, trigger: trick_win}
  - {condition: {rank: Q, suit: trump}, points: 2, trigger: trick_win}
  - {condition: {rank: T, suit: trump}, points: 10, trigger: trick_win}
quotas:
  - {of: cards, over: 18, points: 1, each: true}
win_conditions:
  # The deal is played out and then scored. If both sides pass 41 the higher wins, and level scores play on.
  goal: high_score
  target: 41
  play_off_ties: true
other_counts:
  # A side scores for each card that it wins beyond those that it was dealt.
  5:
    setup.teams: null
    setup.without: [6C]
    setup.hand_size: 7
    quotas[0].over: 7
  6:
    setup.teams: 3
    setup.hand_size: 6
    quotas[0].over: 12
