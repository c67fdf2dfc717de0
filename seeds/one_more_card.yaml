# A study after Pairs: take another card, or stop for a small loss. A pair costs its rank.
# Family: daring
format_version: 2
name: One More Card
description: After Pairs. Take one more card and risk a pair, which costs its rank, or stop and pay for the lowest card showing.
player_count: 4
player_range: [2, 6]
setup:
  ranks: [A, 2, 3, 4, 5, 6, 7, 8, 9, T]
turn_structure:
  phases:
    - type: push_luck
      rounds: 6  # from one stock, so that it pays to remember what has gone
      first_ends: true
      to: nowhere
      on_stop: award(me, min(value(card) for card in haul))
      on_bust: award(me, value(card))
win_conditions:
  goal: low_score
  target: 21
