# Family: tricks
format_version: 2
name: Spades
description: Partners bid their tricks, and spades are always trumps.
player_count: 4
setup:
  hand_size: 13
  teams: 2
  trump: S
turn_structure:
  phases:
    - type: bid  # partners' bids are added, and may come to 13 at most
    - type: play
      turn:
        - one_of:
            - {type: play, match: [suit]}
      resolution:
        type: trick
        hold_back:
          - {when: lead, cards: [{suit: S}]}  # until spades are broken
contract:
  per_trick: 10
  overtrick: 1
  penalty_per_trick: 10
  nil: 100  # the tricks of a failed nil count toward the partner's bid; there is no blind nil
  bags: {limit: 10, penalty: 100}
win_conditions:
  goal: high_score
  target: 500
  floor: -350
  play_off_ties: true
