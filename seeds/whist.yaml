# Family: tricks
format_version: 2
name: Whist
description: Two partnerships play out thirteen tricks, with trumps set by the dealer's last card.
player_count: 4
setup:
  hand_size: 13
  teams: 2         # partners sit opposite each other
  turn_up: dealer  # the dealer's last card is shown, and stays in the hand
  trump: turn_up
turn_structure:
  phases:
    - type: play
      turn:
        - one_of:
            - {type: play, match: [suit]}  # follow suit if you can
      resolution: {type: trick}
quotas:
  - {of: tricks, over: 6, points: 1, each: true}  # honours do not score
win_conditions:
  goal: high_score
  target: 5
