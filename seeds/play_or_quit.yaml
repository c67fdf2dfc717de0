# A study after L.L.A.M.A.: play the same rank or one higher, draw, or quit. Each rank that you are left with counts once.
# Family: shedding
format_version: 2
name: Play or Quit
description: After L.L.A.M.A. Play the same rank or the next one up, draw, or quit while your hand is cheap. Each rank left counts once.
player_count: 4
player_range: [2, 6]
setup:
  ranks: [A, 2, 3, 4, 5, 6, 7, 8, K]
  hand_size: 6
  turn_up: discard
tables:
  value: {A: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, K: 10}
terms:
  refund: min(my.score, 10) if empty(my.hand) else 0  # going out wins points back
turn_structure:
  phases:
    - type: play
      turn:
        - one_of:
            - {type: play, match: [rank], fits: next_rank(last), if_none: pass}
            - {type: draw, source: stock}
            - {type: quit, last_draws: false}
      resolution: {type: pile}
      until: first_out
scoring:
  - value(one_per_rank(my.hand)) - refund
win_conditions:
  goal: low_score
  target: 50
other_counts:
  5 6: {setup.hand_size: 4}
