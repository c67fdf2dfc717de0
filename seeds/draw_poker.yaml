# Family: betting
format_version: 2
name: Draw Poker
description: Bet, change up to three cards, and bet again.
player_count: 4
player_range: [2, 6]
setup:
  hand_size: 5
  starting_chips: 1000
  ante: 10
turn_structure:
  phases:
    - {type: betting, min_bet: 20, max_raises: 3}  # fixed limit, the same in both rounds
    - type: play
      turn:
        - times: 3
          one_of:
            - {type: discard, face_down: true}
            - {type: pass}
      resolution: {type: pile}
      refill: draw_up
      until: rounds
      rounds: 1
    - {type: betting, min_bet: 20, max_raises: 3}
    - {type: showdown}
hand_evaluation:
  method: pattern_match
  top_rank_turns: true  # A-2-3-4-5 is the lowest straight
  patterns:
    - {run: 5, flush: 5}
    - {sets: [4]}
    - {sets: [3, 2]}
    - {flush: 5}
    - {run: 5}
    - {sets: [3]}
    - {sets: [2, 2]}
    - {sets: [2]}
win_conditions:
  goal: most_chips
  deals: 10  # equal chips are a draw
