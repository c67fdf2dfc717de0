# Also called Shed or Karma. Where tables differ: the player left of the dealer starts, you pick up the pile only when
# you cannot play, and your face-up cards stay where they are when you do.
# Family: shedding
format_version: 2
name: Palace
description: Match or beat the pile, or pick it up. Play out your hand, then three cards face up, then three blind.
player_count: 3
player_range: [2, 5]
setup:
  hand_size: 3
turn_structure:
  phases:
    - type: piling
      reserve: 3
      draw_up: true
      resets: 2
      burns: T
      fours_burn: true
win_conditions:
  goal: last_one_in
  knock_out: worst  # the last with cards
  deals: 1          # so the others share the win
