# Pişti for two.
#
# 1. The cut shows the deck's bottom card, which may not be a jack. It stays in sight, and is the dealer's last card.
# 2. Four cards go face down in the middle, and four to each player. One of the middle cards is turned up to start
#    the pile; while that is a jack, another is turned onto it. If all four are jacks, the same player deals again.
# 3. The non-dealer starts. A turn is to play any card on the pile. A jack, or a card of the top card's rank,
#    captures the whole pile. The first capture takes the face-down cards too, and only the captor sees them.
# 4. To capture a lone card with one of its rank is a pişti: 10 points, or 20 for a jack on a jack.
#    A jack on any other lone card is a plain capture.
# 5. When both hands are empty, four more cards each are dealt. At the end the last captor takes what is left.
# 6. Each ace and jack scores 1, the two of clubs 2, the ten of diamonds 3, and having more cards 3 (nobody's at 26).
# 7. The deal alternates. After a deal in which someone reaches 151, the higher score wins.
#
# Where sources differ:
# - The last card of a deal cannot make a pişti. Nor can the first capture, as the pile then has four cards or more.
# - The game is to 151 and not 101, and a tie is played off.
format_version: 2
name: Pişti
description: Capture the pile with a jack or by matching its top card. Matching a lone card is a pişti.
player_count: 2
setup:
  zones:
    bottom_card: {}
    buried: {seen_by: nobody, ordered: true, label: face-down cards}
    pile: {ordered: true}
    secret_winnings: {per: seat, seen_by: owner}
  counters:
    last_captor: {holds: seat}
    misdeal: {holds: truth, hidden: true}
  deal: |
    move(random(deck - jacks), bottom_card)   # as if cutting again until it is no jack
    draw(stock, buried, 4)
    deal(4)
  prepare: |
    for _ in range(4):
        if draw(buried, pile) not in jacks: break
    misdeal = top(pile) in jacks
    if misdeal: end_deal()
  next_dealer: dealer if misdeal else after(dealer)
tables:
  worth: {A J: 1, 2C: 2, TD: 3}
terms:
  winnings(player): player.won | player.secret_winnings
routines:
  take_pile(player): |
    move(pile, player.won)
    move(buried, player.secret_winnings)
turn_structure:
  phases:
    - type: turns
      until: empty(hand)
      one_of:
        - verb: play
          pick: card in my.hand
          do: |
            matches = rank(card) == rank(top(pile))
            captures = matches or (card in jacks and not empty(pile))
            move(card, pile)
            if matches and len(pile) + len(buried) == 2 and len(hand) + len(stock) > 0:
                say("{me} makes a pişti")
                award(me, 20 if card in jacks else 10)
            if captures:
                take_pile(me)
                last_captor = me
      after: |
        if empty(hand) and not empty(stock):
            deal(4)
            if empty(stock): move(bottom_card, dealer.hand)
after_play: |
  if last_captor: take_pile(last_captor)
scoring:
  - worth(winnings(me))
  - 3 if len(winnings(me)) > 26 else 0
win_conditions:
  goal: high_score
  target: 151
  play_off_ties: true
