# One phase of effects, with answers out of turn. The player left of the dealer attacks first, and each attack is
# answered before the next is made. Cards may still be thrown in after the defender gives up.
format_version: 2
name: Durak
description: Attack the next player, who beats every card or picks them all up. The last player with cards loses.
player_count: 2
player_range: [2, 5]
setup:
  ranks: [6, 7, 8, 9, T, J, Q, K, A]
  hand_size: 6
  zones:
    attacks: {}
    defences: {}
  counters:
    trump: {holds: suit}
    defender: {holds: seat}
  prepare:
    - trump = suit(draw(stock, discard))
    - draw(discard, stock, under=True)
terms:
  beaters(card): (higher(card) & suit(card)) | (None if card in trump else trump)
routines:
  bout: |
    limit = min(6, len(defender.hand))
    card = choose("attack", my.hand)
    move(card, attacks)
    gave_up = False
    for _ in range(6):
        if not gave_up:
            for me in defender:
                match choose():
                    case "beat", answer if answer in my.hand & beaters(card):
                        move(answer, defences)
                    case "take":
                        gave_up = True
        if len(attacks) == limit: break
        card = None
        for me in going(holding - defender):
            match choose():
                case "attack", another if another in my.hand & ranks(attacks | defences):
                    card = first(move(another, attacks))
                    break
                case "pass":
                    pass
        if not card: break
    if gave_up:
        move(attacks | defences, defender.hand)
    else:
        move(attacks | defences, discard)
    for me in going(everyone - defender):
        fill(my.hand, 6)
    fill(defender.hand, 6)
    me = defender
    if gave_up or not my.hand:
        me = after(me, holding)
turn_structure:
  phases:
    - type: do
      do: |
        while len(holding) > 1:
            defender = after(me, holding)
            bout()
verbs:
  attack: {says: "attacks with {}", offer: "attack with {}"}
  beat: {says: "beats it with {}", offer: "beat it with {}"}
  take: {says: gives up, offer: take the cards}
scoring:
  - 1 if my.hand else 0
win_conditions:
  goal: low_score
