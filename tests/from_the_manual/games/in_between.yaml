# In-Between (Acey-Deucey), for 2 to 6.
#
# - Everyone has 20 chips, and antes 1 at the start and whenever the pot has been emptied.
# - In turn, each is dealt two cards face up, the posts. They pass, or bet from 1 chip up to the pot, and no more than
#   they have, that a third card will rank strictly between the two.
# - If it does, they take the bet from the pot. If it falls outside, they pay the bet to the pot. If it has the rank
#   of a post, they pay double. Whoever cannot pay in full pays all that they have, and a player with no chips is out.
# - Sources differ on aces and pairs; these are the commonest rules. An ace that comes first is called high or low
#   before the second card is seen, and any other ace is high. A third ace hits an ace post, however it was called.
#   On a pair the player bets on higher or lower, and a third card of that rank costs triple.
#   Two aces are a pair only if the first was called high. Neighbouring ranks have no rule of their own: just pass.
# - Used cards are put aside, and the whole deck is shuffled when fewer than three are left for a turn.
# - The game has no end of its own. Here it is ten times round the table, or until at most one player has chips.
#   The most chips win, and what is left in the pot is nobody's.
#
# A choice of numbers stops at 62. No bet can be over half of all the chips, so do not give six players over 20 each.
format_version: 2
name: In-Between
description: Bet up to the pot that a third card falls between two. Hitting the post costs double.
player_count: 4
player_range: [2, 6]
setup:
  zones:
    first_post: {}
    second_post: {}
    third_card: {}
  counters:
    chips: {per: seat, starts: 20, lasts: game}
    pot: {}
    ace_is_low: {holds: truth}
  prepare: ante_up()
terms:
  first_height: 0 if ace_is_low else height(first_post)
  second_height: height(second_post)
  paired: first_height == second_height
  bets: range(1, min(pot, my.chips) + 1)
  between(n): n > min(first_height, second_height) and n < max(first_height, second_height)
routines:
  ante_up(): |
    for one in everyone:
        give(1, one.chips, pot)
  settle(amount, wins): |
    if ranks(third_card) & ranks(first_post | second_post):
        say("{me} hits the post")
        give(amount * (3 if paired else 2), my.chips, pot)
    elif wins:
        give(amount, pot, my.chips)
    else:
        give(amount, my.chips, pot)
turn_structure:
  phases:
    - type: turns
      rounds: 10
      until: len(holders(chips)) < 2
      # Not `among`: with that, the turns of a player who goes out would be shared among the others.
      before: |
        if my.chips == 0:
            end_turn()
        if len(stock) < 3:
            move(discard, stock)
            shuffle(stock)
        draw(stock, first_post)
        if first_post & aces:
            match choose():
                case "high":
                    pass
                case "low":
                    ace_is_low = True
        draw(stock, second_post)
      one_of:
        - verb: bet
          if: not paired
          pick: amount in bets
          do:
            - draw(stock, third_card)
            - settle(amount, between(height(third_card)))
        - verb: higher
          if: paired
          pick: amount in bets
          do:
            - draw(stock, third_card)
            - settle(amount, height(third_card) > second_height)
        - verb: lower
          if: paired
          pick: amount in bets
          do:
            - draw(stock, third_card)
            - settle(amount, height(third_card) < second_height)
        - verb: pass
      after: |
        move(first_post | second_post | third_card, discard)
        ace_is_low = False
        if pot == 0:
            ante_up()
verbs:
  high: {says: calls the ace high}
  low: {says: calls the ace low}
  higher: {says: "bets {} on a higher card"}
  lower: {says: "bets {} on a lower card"}
win_conditions:
  goal: high_score
  score: chips
