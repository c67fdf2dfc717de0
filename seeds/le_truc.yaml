# The French game for two. Houses differ on raising: here it is always a double, and there is no "my remainder".
# Family: tricks
format_version: 2
name: Le Truc
description: Three cards, no suits and a lot of nerve. Double the stake, and your opponent must accept or concede.
player_count: 2
setup:
  ranks: [9, T, J, Q, K, A, 8, 7]
  hand_size: 3
turn_structure:
  phases:
    - {type: redeal}
    - type: play
      turn:
        - one_of:
            - {type: play}
            - {type: double}
      resolution: {type: trick, off_suit: counts, ties: spoil}
      # A spoilt trick counts for whoever wins the first that is not, so any lead after two tricks is decisive.
      ends_when: len(dealer.hand) == 1 and len(most(tricks)) == 1
win_conditions:
  goal: high_score
  target: 12
