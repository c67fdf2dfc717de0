# Family: adding
format_version: 2
name: Cribbage
description: "Peg points for fifteens, pairs and runs: in play, in the hand and in the dealer's crib."
player_count: 2
player_range: [2, 4]
setup:
  ranks: [A, 2, 3, 4, 5, 6, 7, 8, 9, T, J, Q, K]
  hand_size: 6
card_values:
  - {rank: J, value: 10}
  - {rank: Q, value: 10}
  - {rank: K, value: 10}
turn_structure:
  phases:
    - {type: pass, count: 2, directions: [crib]}
    - {type: reveal, count: 1}  # the starter
    - type: play
      turn:
        - one_of:
            - {type: play, if_none: pass}  # to pass is to say "go"
      resolution:
        type: count
        limit: 31
        last_card: 1
        combinations:
          - {type: sum, total: 15, points: 2}
          - {type: sum, total: 31, points: 1}  # which makes 2 with the last card
          - {type: pairs, points: 2}
          - {type: runs, least: 3}
    # The non-dealer counts first, then the dealer, then the crib. There is no muggins.
    - {type: showdown, cards: won, with_table: true, scores: value}
special_effects:
  - {when: reveal, cards: {rank: J}, effect: {type: score, points: 2}}  # his heels
hand_evaluation:
  method: combinations
  combinations:
    - {type: sum, total: 15, points: 2}
    - {type: pairs, points: 2}
    - {type: runs, least: 3}
    - {type: flush}                # in the crib, only with the starter
    - {type: table_suit, rank: J}  # his nobs
win_conditions:
  goal: first_to_score
  target: 121
other_counts:
  3 4:
    setup.hand_size: 5
    turn_structure.phases[0].count: 1
  3: {setup.deal: "draw(stock, crib)"}
  4: {setup.teams: 2}
