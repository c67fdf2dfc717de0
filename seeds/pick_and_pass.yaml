# A study after drafting games such as Sushi Go! Each suit stands for one of their usual ways to score.
# Family: collecting
format_version: 2
name: Pick and Pass
description: After drafting games such as Sushi Go! Keep a card and pass the hand, all at once. Each suit scores in its own way.
player_count: 4
player_range: [2, 5]
setup:
  hand_size: 9
tables:
  worth: {deck: 1, 6 7 8 9 T: 2, J Q K A: 3}
turn_structure:
  phases:
    - type: draft
      alternates: true
suit_scoring:
  - {suit: C, ladder: [1, 3, 6, 10, 15]}     # more is better and better
  - {suit: D, ladder: [0, 0, 10, 10, 10, 20]}  # only whole sets of three
  - {suit: H, worth: worth(cards)}           # small and sure
  - {suit: S, majority: 3}                   # a contest
win_conditions:
  goal: high_score
  deals: 3
