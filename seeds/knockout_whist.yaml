# Family: tricks
format_version: 2
name: Knockout Whist
description: Win a trick or you are out, with one card fewer each deal.
player_count: 4
player_range: [2, 6]
setup:
  hand_size: 7
  shrinks: true
  turn_up: aside  # in the first deal only, since there is no winner yet to name trumps
  trump: turn_up
turn_structure:
  phases:
    - {type: trump, by: winner}  # whoever took most tricks; players who tie cut for it
    - type: play
      starts: winner
      turn:
        - one_of:
            - {type: play, match: [suit]}
      resolution: {type: trick}
win_conditions:
  goal: last_one_in
  knock_out: no_tricks  # with no dog's life
