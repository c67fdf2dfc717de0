# A study after Skull: stack cards face down, then bid how many you can turn up safely, your own first.
# Family: daring
format_version: 2
name: One Bad Card
description: After Skull. Your spade is a trap. Stack cards face down, then bid how many you can turn up without meeting one.
player_count: 4
player_range: [3, 6]
setup:
  ranks: [A, 2, 3, 4, 5, 6]
  hand_size: rank  # three safe cards and a spade
turn_structure:
  phases:
    - {type: dare, bad: {suit: S}, wins: 2}
win_conditions:
  goal: high_score
