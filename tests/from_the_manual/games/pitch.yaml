# Auction Pitch (Setback) for four, each for themselves.
#
# - Six cards each, aces high. The rest are not used. The deal passes to the left.
# - From the dealer's left, each passes or bids 2, 3 or 4, once, and higher than any bid before.
#   Sources differ on the dealer. Here the dealer may take the bid by equalling it, and must bid if all the
#   others pass. There is no smudge.
# - The high bidder, the pitcher, leads. The suit of that card is trumps.
# - A player who has the suit led must follow or trump; any other may play anything.
#   The best trump wins, or else the best card of the suit led, and the winner leads.
# - A point each for High and Low (the highest and lowest trumps dealt), Jack (of trumps, if dealt) and Game (the most
#   card points: ten 10, ace 4, king 3, queen 2, jack 1; nobody in a tie).
#   Low goes to whoever wins it in a trick, as is usual now, and not to whoever was dealt it.
# - Everyone scores what they made, but a pitcher who made less than the bid is set back by the bid instead.
# - The first to 11 wins. The pitcher counts first, and then the others in the order High, Low, Jack, Game.
format_version: 2
name: Auction Pitch
description: Bid for the right to lead trumps, and then win High, Low, Jack and Game or be set back.
player_count: 4
setup:
  hand_size: 6
  zones:
    trick: {}
  counters:
    high_bid: {}
    pitcher: {holds: seat}
    trump: {holds: suit}
    led: {holds: suit}
    leader: {holds: seat}
    best_card: {holds: card}
    champion: {holds: seat, hidden: true}  # the first to be counted out
tables:
  pips: {T: 10, A: 4, K: 3, Q: 2, J: 1}
terms:
  least_bid: max(2, high_bid if me == dealer else high_bid + 1)
  playable: my.hand & (led | trump) if my.hand & led else my.hand
  beats(card, other): card > other if suit(card) == suit(other) else suit(card) == trump
  high: holders(won, highest(won & trump))
  low: holders(won, lowest(won & trump))
  jack: holders(won, jacks & trump)
  most_pips: most(pips(one.won) for one in everyone)
  game: most_pips if len(most_pips) == 1 else nobody
  made: (pitcher in high) + (pitcher in low) + (pitcher in jack) + (pitcher in game)
routines:
  count_point(takers): |
    for one in takers - pitcher:
        award(one, 1)
        if one.score >= 11 and not champion:
            champion = one
turn_structure:
  phases:
    - type: turns
      name: Bidding
      rounds: 1
      one_of:
        - verb: bid
          pick: points in range(least_bid, 5)
          do:
            - high_bid = points
            - pitcher = me
        - verb: pass
          if: me != dealer or high_bid > 0
    - type: do
      name: Tricks
      do: |
        leader = pitcher
        for _ in range(6):
            for me in going(everyone, start=leader):
                card = choose("play", playable)
                move(card, trick)
                if not trump:
                    trump = suit(card)
                if not led:
                    led = suit(card)
                if not best_card or beats(card, best_card):
                    best_card = card
                    leader = me
            move(trick, leader.won)
            led = None
            best_card = None
after_play: |
  award(pitcher, made if made >= high_bid else -high_bid)
  if pitcher.score >= 11:
      champion = pitcher
  count_point(high)
  count_point(low)
  count_point(jack)
  count_point(game)
win_conditions:
  goal: high_score
  decide: |
    if champion:
        win(champion)
