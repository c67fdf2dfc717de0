# A study after Schotten Totten. One deck fills seven lanes, not nine. With four suits a run is rarer than
# three of a suit, so it ranks higher. A lane is decided only when both its sides are full.
# Family: layouts
format_version: 2
name: Lanes
description: After Schotten Totten. Build three-card hands in seven lanes, and win most of them, or three side by side.
player_count: 2
player_range: [2, 2]
setup:
  hand_size: 6
turn_structure:
  phases:
    - type: lanes
      lanes: 7
      size: 3
      side_by_side: 3
win_conditions:
  goal: high_score
