# Family: collecting
format_version: 2
name: Gin Rummy
description: Keep your melds hidden, and knock when little is left over.
player_count: 2
setup:
  ranks: [A, 2, 3, 4, 5, 6, 7, 8, 9, T, J, Q, K]
  hand_size: 10
  turn_up: discard
card_values:
  - {rank: J, value: 10}
  - {rank: Q, value: 10}
  - {rank: K, value: 10}
turn_structure:
  phases:
    - type: play
      offer_turn_up: true  # first to the non-dealer, then to the dealer
      turn:
        - one_of:
            - {type: draw, source: stock}
            - {type: draw, source: discard}
        - one_of:
            - {type: discard}  # even the card just taken
            - {type: knock, limit: 10, discards: true, clean_bonus: 25, undercut_bonus: 25}
      resolution: {type: pile}
      until: knock
      wall: 2  # the last discard may be taken to knock with; otherwise nobody scores
    - {type: showdown, scores: margin}
hand_evaluation:
  method: deadwood
  lay_off: true  # but not against gin
win_conditions:
  goal: high_score  # with no game or box bonuses
  target: 100
  deals: 10
