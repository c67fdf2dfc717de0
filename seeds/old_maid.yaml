# Family: shedding
format_version: 2
name: Old Maid
description: Draw blind, throw out pairs, and do not be left with the odd queen.
player_count: 4
player_range: [2, 6]
setup:
  without: [QC]
  hand_size: all  # the dealer gets one card fewer
books: 2          # pairs go down at once
turn_structure:
  phases:
    - type: play
      turn:
        - one_of:
            - {type: draw, source: neighbour}  # the nearest player before you who has cards
      resolution: {type: pile}
      until: one_left
win_conditions:
  goal: last_one_in
  knock_out: worst
  deals: 1  # so the other three share the win
