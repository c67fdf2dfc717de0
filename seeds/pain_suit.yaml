# A study after Sticheln: name a suit that costs you, in a game where any card off the led suit is a trump.
# Family: tricks
format_version: 2
name: Pain Suit
description: After Sticheln. Every card off the suit led is a trump. Win cards, but not those of the suit that you chose to fear.
player_count: 4
player_range: [3, 5]
setup:
  ranks: [A, 2, 3, 4, 5, 6, 7, 8, 9, T, J, Q, K]
  hand_size: 13
turn_structure:
  phases:
    # Cards go up to 13 here, so a safe card is worth 2.
    - {type: own_suit, points: -1, by_value: true, others: 2}
    - type: play
      turn:
        - one_of: [{type: play}]
      resolution: {type: trick, off_suit: wins}
win_conditions:
  goal: high_score
  deals: 4  # one each
other_counts:
  3: {setup.ranks: [A, 2, 3, 4, 5, 6, 7, 8, 9], setup.hand_size: 12, win_conditions.deals: 3}
  5: {setup.hand_size: 10, win_conditions.deals: 5}
