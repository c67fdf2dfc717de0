# Michigan, or Newmarket.
#
# 1. The boodle cards are the ace of hearts, king of clubs, queen of diamonds and jack of spades. They are only
#    markers. Before each deal everyone puts a chip on each of them, and the dealer two.
# 2. The whole deck is dealt singly, to a dead hand first and then round from the dealer's left. Hands may be uneven.
#    Nobody sees the dead hand. Aces are high.
# 3. The player left of the dealer leads their lowest card of any suit. Whoever holds the next higher card of that
#    suit must play it, and so on up to a stop: an ace, or a card whose next is dead or already played.
# 4. Whoever played the stop leads their lowest card of another suit. If they have none, the lead passes to the left.
# 5. Whoever plays a boodle card takes the chips on its marker. Chips that nobody takes stay for the next deal.
# 6. The first player with no cards ends the deal, and each of the others pays them a chip for each card still held.
#
# Where sources differ:
# - Stakes are fixed, as in America. (In Britain they are spread at will, and the new suit must change colour.)
# - The dealer may neither take nor sell the dead hand.
# - If nobody can change the suit, whoever played the stop leads their lowest card of the same suit.
# - Everyone deals once, and the greatest gain wins. A score is chips won less chips paid, so nobody runs out.
#   Chips that are left on the markers at the end count for nobody.
format_version: 2
name: Michigan
description: Run each suit upward until it stops. Play a boodle card to win its chips, and be the first to go out.
player_count: 4
player_range: [3, 6]
setup:
  zones:
    dead_hand: {seen_by: nobody}
  counters:
    ace_chips: {lasts: game, label: chips on the ace of hearts}
    king_chips: {lasts: game, label: chips on the king of clubs}
    queen_chips: {lasts: game, label: chips on the queen of diamonds}
    jack_chips: {lasts: game, label: chips on the jack of spades}
    stopped_suit: {holds: suit}
  deal: |
    for _ in range(13):
        draw(stock, dead_hand)
        deal(1)
  prepare: |
    score -= 4
    dealer.score -= 4
    ace_chips += players + 1
    king_chips += players + 1
    queen_chips += players + 1
    jack_chips += players + 1
terms:
  lowest_of_each_suit: "[card for card in my.hand if not my.hand & suit(card) & lower(card)]"
routines:
  lay(card): |
    move(card, discard)
    if card == "AH":
        award(me, ace_chips)
        ace_chips = 0
    if card == "KC":
        award(me, king_chips)
        king_chips = 0
    if card == "QD":
        award(me, queen_chips)
        queen_chips = 0
    if card == "JS":
        award(me, jack_chips)
        jack_chips = 0
    if empty(my.hand):
        for loser in everyone - me:
            loser.score -= len(loser.hand)
        award(me, len(hand))
        end_deal()
turn_structure:
  phases:
    - type: do
      name: Play
      do: |
        while True:
            # The lead passes to the left until someone can change the suit. If nobody can, it comes back.
            for _ in range(players):
                if announce(not empty(my.hand - stopped_suit)): break
                say("{me} cannot change the suit")
                me = after(me)
            card = choose("lead", prefer(lowest_of_each_suit, deck - stopped_suit))
            lay(card)
            stopped_suit = suit(card)
            while announce(not empty(hand & above(top(discard)))):
                me = announce(first(holders(hand, above(top(discard)))))
                next_card = choose("play", my.hand & above(top(discard)))
                lay(next_card)
win_conditions:
  goal: high_score
  deals: 4
other_counts:
  3: {win_conditions.deals: 3}
  5: {win_conditions.deals: 5}
  6: {win_conditions.deals: 6}
