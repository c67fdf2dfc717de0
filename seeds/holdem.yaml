# Fixed-limit Texas hold'em. The button simply moves to the next player with chips, and no card is burnt,
# which changes no odds. An all-in for less than a whole raise does not reopen the raising.
# Family: betting
format_version: 2
name: Hold'em
description: Two cards of your own, five shared, and four rounds of betting. The best poker hand wins.
player_count: 4
player_range: [2, 6]
setup:
  hand_size: 2
  starting_chips: 300
  blinds: [5, 10]
  short_raises: true
turn_structure:
  phases:
    - {type: betting, min_bet: 10}  # a bet and three raises at most
    - {type: reveal, count: 3}      # the flop
    - {type: betting, min_bet: 10}
    - {type: reveal}                # the turn
    - {type: betting, min_bet: 20}
    - {type: reveal}                # the river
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
  deals: 12  # so that everyone has the blinds equally often; equal chips are a draw
other_counts:
  5: {win_conditions.deals: 10}
