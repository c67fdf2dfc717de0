# Tricks whose winner drafts first from a market; won cards are scored as poker hands.
format_version: 1
name: Market Tricks
player_count: 3
setup: {hand_size: 4, table_cards: 3, trump: S}
turn_structure:
  phases:
    - type: play
      turn: [{one_of: [{type: play, match: [suit]}]}]
      resolution: {type: trick}
      refill: draft
      until: rounds
      rounds: 6
    - {type: showdown, cards: won, points: 3}
hand_evaluation:
  method: pattern_match
  patterns: [{run: 5, flush: 5}, {sets: [4]}, {sets: [3, 2]}, {flush: 5}, {run: 5}, {sets: [3]}, {sets: [2]}]
win_conditions: {goal: high_score, deals: 3}
