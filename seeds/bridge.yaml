# Contract bridge, as four deals of Chicago with duplicate scores. So part-scores are not carried over, honours do not
# count, and a deal that all pass scores nothing and is not dealt again.
# Family: tricks
format_version: 2
name: Bridge
description: Bid with your partner for a contract, then make it with one of your two hands face up.
player_count: 4
player_range: [4, 4]
setup:
  hand_size: 13
  teams: 2
  counters:
    vulnerable: {per: side, holds: truth}
  # Nobody is vulnerable in the first deal, the dealer's side in the next two, and both sides in the last.
  prepare: |
    if deals_done >= 1:
        dealer.vulnerable = True
    if deals_done >= 3:
        after(dealer).vulnerable = True
turn_structure:
  phases:
    - type: ladder
      bids: [1, 2, 3, 4, 5, 6, 7]
      book: 6
      strains: true
      dealer_first: true
      doubles: true
      dummy: true
      reward: trick_score + overtrick_score + game_bonus + slam_bonus + doubling_bonus
      penalty: plain_penalty if doubling == 1 else doubled_penalty if doubling == 2 else 2 * doubled_penalty
      defenders_score: true
    - type: play
      starts: left_of_declarer
      turn:
        - one_of:
            - {type: play, match: [suit]}
      resolution: {type: trick}
terms:
  trick_value: 20 if trump & (clubs | diamonds) else 30
  trick_score: plain_score * doubling
  plain_score: contract * trick_value if trump else 30 * contract + 10
  overtrick_score: overtricks * overtrick_value
  overtrick_value: trick_value if doubling == 1 else 100 * doubling if my.vulnerable else 50 * doubling
  game_bonus: 50 if trick_score < 100 else 500 if my.vulnerable else 300
  slam_bonus: 0 if contract < 6 else small_slam_bonus if contract == 6 else 2 * small_slam_bonus
  small_slam_bonus: 750 if my.vulnerable else 500
  doubling_bonus: 0 if doubling == 1 else 25 * doubling
  plain_penalty: 100 * undertricks if my.vulnerable else 50 * undertricks
  # 200, 500, 800 and so on if vulnerable; else 100, 300, 500, 800 and so on.
  doubled_penalty: >-
    300 * undertricks - 100 if my.vulnerable
    else 200 * undertricks - 100 if undertricks <= 3
    else 300 * undertricks - 400
win_conditions:
  goal: high_score
  deals: 4
