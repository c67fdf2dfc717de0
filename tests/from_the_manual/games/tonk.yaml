# Tonk, for 2 to 4. Scores are stakes won and lost, so they add up to 0.
#
# - Five cards each, and one turned up to start the discards. Aces are low and count 1, and court cards count 10.
# - A hand dealt with 49 or 50 is a tonk: it is shown, and each other player pays it 2. With two such, nobody pays.
# - A turn is to drop; or to draw from the stock or the discards, lay spreads and hit at will, and discard.
# - A spread is three or four of a rank (a book), or three or more in sequence in a suit (a run). To hit is to add a
#   card to anyone's spread. A longer spread is laid as three cards and then hits, which comes to the same.
# - Whoever discards their last card is paid 1 by each. Whoever is out with no discard has tonked, and is paid 2.
# - On a drop, hands are shown. A dropper who alone is lowest is paid 1 by each. Otherwise they are caught, and pay 2 to
#   everyone who is as low or lower; and of the other players, each who is not lowest pays 1 to each who is.
# - The stock is not made anew. Once it is empty, a player who does not want the discard may stop the deal. Each of the
#   lowest hands is then paid 1 by each of the others.
# - Sources differ a good deal. These common house rules are left out: seven cards, a tonk with 15 or less, and waiting
#   to drop after being hit. The card taken from the discards may be thrown back.
# - Each deal stands alone. Here a game is twelve, so that all deal equally often.
format_version: 2
name: Tonk
description: Spread and hit to get rid of your cards, or drop when you think that your hand is lowest.
player_count: 3
player_range: [2, 4]
setup:
  ranks: [A, 2, 3, 4, 5, 6, 7, 8, 9, T, J, Q, K]
  hand_size: 5
  turn_up: discard
  zones:
    books: {display: sets}
    runs: {display: runs}
tables:
  value: {A: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, T J Q K: 10}
routines:
  pay(payers, payees, amount): |
    for payee in payees:
        award(payee, amount * len(payers))
    for payer in payers:
        award(payer, -amount * len(payees))
  # Runs need not be kept apart: a card that would join two of them leaves the same two ends open either way.
  spread_and_discard(): |
    while my.hand:
        match choose(same_turn=True):
            case "book", card if card in sets(my.hand, 3):
                move(card, books)
                rest = choose("add", my.hand & rank(card), count=2, same_turn=True)
                move(rest, books)
            case "run", card if card in run_starts(my.hand, 3):
                move(card | above(card) | above(card, 2), runs)
            case "hit book", card if card in my.hand & ranks(books):
                move(card, books)
            case "hit run", card if card in my.hand & (above(runs) | below(runs)):
                move(card, runs)
            case "discard", card if card in my.hand:
                move(card, discard)
                if empty(my.hand):
                    pay(everyone - me, me, 1)
                    end_deal()
                end_turn()
    say("{me} tonks out")
    pay(everyone - me, me, 2)
    end_deal()
turn_structure:
  phases:
    - type: do
      name: Tonk on the deal
      do: |
        tonkers = announce([one for one in everyone if value(one.hand) >= 49])
        if tonkers:
            for one in tonkers:
                show(one.hand)
            if len(tonkers) == 1:
                pay(everyone - tonkers, tonkers, 2)
            end_deal()
    - type: turns
      one_of:
        - verb: draw
          if: not empty(stock)
          do:
            - draw(stock)
            - spread_and_discard()
        - verb: take
          do:
            - draw(discard)
            - spread_and_discard()
        - verb: drop
          do: |
            show(hand)
            catchers = announce([one for one in everyone - me if value(one.hand) <= value(my.hand)])
            best = announce(fewest(value(one.hand) for one in everyone))
            if catchers:
                say("{me} is caught")
                pay(me, catchers, 2)
                pay(everyone - me - best, best - me, 1)
            else:
                pay(everyone - me, me, 1)
            end_deal()
        - verb: stop
          if: empty(stock)
          do: |
            show(hand)
            best = announce(fewest(value(one.hand) for one in everyone))
            pay(everyone - best, best, 1)
            end_deal()
verbs:
  draw: {says: "draws {}"}
  take: {says: "takes {} from the discards"}
win_conditions:
  goal: high_score
  deals: 12
