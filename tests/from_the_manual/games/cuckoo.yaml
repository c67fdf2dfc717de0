# Cuckoo, or Ranter-go-round.
#
# 1. Everyone has three lives and is dealt one card. Kings are high, aces low, and suits do not matter.
# 2. From the dealer's left, each player keeps their card or swaps it with the next player who is still in.
#    That player may refuse only by showing a king.
# 3. The dealer goes last, and keeps their card or cuts one from the stock in its place.
# 4. All show. The lowest card loses a life. A player with no lives is out, and the last one in wins.
# 5. The deal passes to the next player on the left who is still in.
#
# Where sources differ:
# - A king that is cut blocks too, so the dealer keeps the old card. (Some have the dealer lose at once.)
# - All who tie for lowest lose a life; but if that would leave nobody in, nobody loses and they deal again.
# - There is no free ride after the last life, and nobody has to announce an ace, two or three that they hand over.
format_version: 2
name: Cuckoo
description: Keep your one card or swap it with your neighbour, unless a king blocks you. The lowest loses a life.
player_count: 4
player_range: [3, 6]
setup:
  ranks: [A, 2, 3, 4, 5, 6, 7, 8, 9, T, J, Q, K]
  hand_size: 1
terms:
  neighbour: after(me, active)
turn_structure:
  phases:
    - type: turns
      among: active
      rounds: 1
      one_of:
        - verb: keep
        - verb: swap
          if: me != dealer
          do: |
            if turn_face_up(neighbour.hand & kings):
                say("{neighbour} blocks with a king")
            else:
                move(my.hand, in_transit)
                move(neighbour.hand, my.hand)
                move(in_transit, neighbour.hand)
        - verb: cut
          if: me == dealer
          do: |
            card = draw(stock, table)
            if card not in kings:
                move(my.hand, discard)
                move(card, my.hand)
after_play: |
  cards = show(hand)
  lose_life(announce(holders(hand, rank(lowest(cards)))))
win_conditions:
  goal: last_one_in
  lives: {each: 3}
