# Throw-in durak. Where tables differ: everyone but the defender may throw in, each attack is answered before the next
# is made, and cards may still be thrown in after the defender gives up.
# Family: shedding
format_version: 2
name: Durak
description: Attack the next player, who beats every card or picks them all up. The last player with cards loses.
player_count: 2
player_range: [2, 6]
other_counts:
  6: {setup.turn_up: dealer, setup.restock: null}  # every card is dealt, so the dealer's last one gives trumps
setup:
  ranks: [6, 7, 8, 9, T, J, Q, K, A]
  hand_size: 6
  turn_up: aside
  trump: turn_up
  restock: turn_up  # it is the last card drawn
turn_structure:
  phases:
    - type: bouts
      attacks: 6
      draw_up: true
      lowest_trump_starts: true
win_conditions:
  goal: last_one_in
  knock_out: worst  # the last with cards; if the last two go out together, it is a draw
  deals: 1          # so the others share the win
