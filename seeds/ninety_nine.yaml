# David Parlett's Ninety-Nine, for three and with no joker: the first deal has no trumps, and each deal's result sets
# the next one's. A game is nine deals. Bids and hands that are shown go face up before the first lead.
# Family: tricks
format_version: 2
name: Ninety-Nine
description: David Parlett's game, in which three discards are your secret bid, and you must win exactly that many tricks.
player_count: 3
player_range: [3, 3]
setup:
  ranks: [6, 7, 8, 9, T, J, Q, K, A]
  hand_size: 12
turn_structure:
  phases:
    - type: secret_bid
      count: 3
      bonus: 10    # 10 each if all three are exact, 20 each if two, and 30 for one alone
      premium: 30  # for declaring, and 60 for revealing: so a deal can bring 9 + 30 + 60
      sets_trumps: true
    - type: play
      turn:
        - one_of:
            - {type: play, match: [suit]}
      resolution: {type: trick}
quotas:
  - {of: tricks, over: 0, points: 1, each: true}
win_conditions:
  goal: high_score
  deals: 9
