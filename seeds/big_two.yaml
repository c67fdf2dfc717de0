# Where tables differ: suits rank diamonds, clubs, hearts, spades; straights follow the order of ranks, from 3-4-5-6-7
# up to J-Q-K-A-2; a flush goes by its highest card; the 3 of diamonds opens every deal; and a game is four deals.
# Family: shedding
format_version: 2
name: Big Two
description: Shed your hand in singles, pairs, threes and poker hands, each higher than the last. Twos are high.
player_count: 4
player_range: [4, 4]
setup:
  ranks: [3, 4, 5, 6, 7, 8, 9, T, J, Q, K, A, 2]
  suits: [D, C, H, S]
  hand_size: 13
terms:
  penalty: 3 if len(my.hand) == 13 else 2 if len(my.hand) >= 10 else 1
turn_structure:
  phases:
    - {type: outplay, sets: 3, five_card_hands: true, suits_break_ties: true, lowest_card_opens: true}
scoring:
  - len(my.hand) * penalty
win_conditions:
  goal: low_score
  deals: 4
