# There are no jokers. Where tables differ: the player left of the dealer starts each deal, a hand scores even if it
# beats the caller's, and the game is the short one, which ends as soon as anyone is over 100.
# Family: collecting
format_version: 2
name: Yaniv
description: Throw sets and runs until your hand is worth 5 or less, then call. If anyone is as low, it costs you 30.
player_count: 3
player_range: [2, 5]
setup:
  ranks: [A, 2, 3, 4, 5, 6, 7, 8, 9, T, J, Q, K]
  hand_size: 5
card_values:
  - {rank: J, value: 10}
  - {rank: Q, value: 10}
  - {rank: K, value: 10}
turn_structure:
  phases:
    - {type: throwing, runs: 3, call_at: 5, failed_call: 30}
# A score that lands on exactly 50 or 100 is halved.
after_play: |
  for me in everyone - good_caller:
      if my.score == 50:
          award(me, -25)
      elif my.score == 100:
          award(me, -50)
win_conditions:
  goal: low_score
  target: 101
