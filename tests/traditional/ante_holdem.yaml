# Fixed-limit Texas hold'em, in the form played with antes and no blinds.
format_version: 1
name: Hold'em
player_count: 5
setup: {hand_size: 2, starting_chips: 300, ante: 5}
turn_structure:
  phases:
    - {type: betting, min_bet: 10}
    - {type: reveal, count: 3}
    - {type: betting, min_bet: 10}
    - {type: reveal}
    - {type: betting, min_bet: 20}
    - {type: reveal}
    - {type: betting, min_bet: 20}
    - {type: showdown, with_table: true}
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
