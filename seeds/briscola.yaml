# The Italian 40-card deck is a French one without its eights, nines and tens.
# Family: tricks
format_version: 2
name: Briscola
description: Play any card to a trick, and win the aces and threes. The trump card is drawn last.
player_count: 2
player_range: [2, 4]
except_counts: [3]
setup:
  ranks: [2, 4, 5, 6, 7, J, Q, K, 3, A]
  hand_size: 3
  turn_up: aside
  trump: turn_up
  restock: turn_up  # it is the last card drawn
turn_structure:
  phases:
    - type: play  # partners neither signal nor look at each other's cards
      turn:
        - one_of: [{type: play}]
      resolution: {type: trick}
      refill: draw_up
card_scoring:
  - {condition: {rank: A}, points: 11, trigger: trick_win}
  - {condition: {rank: 3}, points: 10, trigger: trick_win}
  - {condition: {rank: K}, points: 4, trigger: trick_win}
  - {condition: {rank: Q}, points: 3, trigger: trick_win}
  - {condition: {rank: J}, points: 2, trigger: trick_win}
win_conditions:
  goal: high_score  # one deal; 60 each is a draw
other_counts:
  4: {setup.teams: 2}
