# Trash (Garbage) for two.
#
# - Each has ten cards face down and unseen, in places 1 (ace) to 10.
# - A turn starts with the top card of the stock, or the top discard if it can be placed.
# - A card from ace to ten goes face up in its own place, if that is still face down. The card that lay there is
#   turned up and placed in the same way, and so on. A card that cannot be placed is discarded, which ends the turn.
# - Kings are wild, and go in any face-down place. As most sources allow, the right card may later take a king's place,
#   and the king is then placed again. Jacks and queens are dead, as are numbers above a player's last place.
# - The first with every place face up wins the round, and has one place fewer from then on.
#   Whoever wins a round with a single place wins the game.
# - Sources differ on these. Here the loser gets no last turn, the deal alternates and the non-dealer starts, and no
#   discard is turned up to begin with. An empty stock is made anew by shuffling all but the top discard.
format_version: 2
name: Trash
description: Fill your places from ace to ten, with each card turning up the next. Win a round, and you need one fewer.
player_count: 2
setup:
  ranks: [A, 2, 3, 4, 5, 6, 7, 8, 9, T, J, Q, K]
  restock: shuffle
  zones:
    layout: {per: seat, places: 10, seen_by: nobody, says: ""}
    held: {label: card to place, says: "turns up {}"}
  counters:
    places_left: {per: seat, starts: 10, lasts: game}
  deal: |
    for n in range(1, 11):
        for one in everyone:
            if n <= one.places_left:
                draw(stock, one.layout[n])
terms:
  unfilled: "[spot for spot in places(my.layout) if len(face_down(spot)) > 0]"
  own_place(card): "[spot for spot in places(my.layout) if number(spot) == value(card)]"
  kings_places: "[spot for spot in places(my.layout) if face_up(spot) & kings]"
  places_for(card): unfilled if card & kings else own_place(card) & (unfilled | kings_places)
turn_structure:
  phases:
    - type: turns
      one_of:
        - verb: draw
          do: draw_card(held)
        - verb: take
          if: places_for(top(discard))
          do: draw(discard, held)
      after: |
        while places_for(held):
            spot = choose("place", places_for(held), same_turn=True)
            card = first(held)
            move(spot, held)
            move(card, spot)
            turn_face_up(spot)
            if not unfilled:
                my.places_left -= 1
                end_deal()
        dead = choose("discard", held, same_turn=True)
        move(dead, discard)
verbs:
  place: {says: "puts it in place {}", offer: "place {}"}
win_conditions:
  goal: low_score
  score: places_left
  ends_when: min(places_left) == 0
