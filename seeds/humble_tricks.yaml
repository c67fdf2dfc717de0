# A study after The Fox in the Forest: odd ranks have powers, and the greedy winner of nearly every trick gets nothing.
# Family: tricks
format_version: 2
name: Humble Tricks
description: After The Fox in the Forest. Odd ranks have powers. Win most of the tricks or very few, but never nearly all.
player_count: 2
setup:
  ranks: [A, 2, 3, 4, 5, 6, 7, 8, 9, T, J]
  suits: [D, H, S]
  hand_size: 13
  turn_up: aside
  trump: turn_up
turn_structure:
  phases:
    - type: play
      turn:
        - one_of: [{type: play, match: [suit]}]
      resolution:
        type: trick
        # A jack draws out the best card of its suit, or the ace.
        must_if: lead in jacks
        must: aces & suit(lead) | highest(my.hand & suit(lead))
        # A lone nine is a trump.
        wins: nines | trumps if len(trick & nines) == 1 else None
        # An ace that loses takes the lead.
        leads: aces
special_effects:
  - {when: play, cards: {rank: 3}, effect: {type: swap_turn_up}}
  - {when: play, cards: {rank: 5}, effect: {type: redraw}}
card_scoring:
  - {condition: {rank: 7}, points: 1, trigger: trick_win}
scoring:
  - "[6, 6, 6, 6, 1, 2, 3, 6, 6, 6][my.tricks]"
win_conditions:
  goal: high_score
  target: 21
  play_off_ties: true
