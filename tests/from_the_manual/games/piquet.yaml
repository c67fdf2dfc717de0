# Piquet: a partie of Rubicon Piquet, as played in England.
#
# 1. There are 32 cards, sevens low and aces high: twelve each, and eight in the talon. The non-dealer is "elder".
# 2. A hand dealt with no court card is carte blanche, for 10, and is shown. Younger shows it once elder has
#    exchanged. Elder first says how many cards they will exchange, and younger discards before seeing it.
# 3. Elder discards one to five cards, draws as many, and may look at the rest of those five. Younger discards from
#    one up to all that are left, and draws as many. After the first lead, younger may turn up any that remain.
# 4. In each of three classes only the better hand scores, and in an exact tie neither does.
#    - Point: the longest suit, then the most pips (ace 11, courts 10). It scores 1 a card.
#    - Sequence: the longest run of three or more in a suit, then the highest. Its holder scores all their runs:
#      3, 4, 15, 16, 17 or 18 for three to eight cards.
#    - Set: four of a kind beats three, then the higher rank; tens or better only. Its holder scores all their
#      sets: 14 for four, 3 for three.
#    Elder declares before the first lead, and younger after it.
# 5. Elder leads. Follow suit if able; there are no trumps. A lead scores 1, winning the other's lead 1, and the last
#    trick 1 more. Seven tricks or more score 10 for the cards; all twelve score 40 instead, for capot.
# 6. Points are reckoned in the order blanche, point, sequences, sets, play. To reach 30 before the other has any is
#    a repique, for 60, if done without the play; otherwise it is a pique, for 30, which only elder can make.
# 7. A partie is six deals. If they end level two more are played, and then a tie stands. The winner is paid 100 and
#    the difference; or 100 and the sum, if the loser is "rubiconed" with under 100. That is the `settlement`.
#
# Where sources differ:
# - Younger must exchange a card. Every lead scores, and not just tens or better. A point of 34, 44... is not docked.
# - Neither the cards nor capot counts towards a pique.
# - Declarations are compulsory and automatic, so nothing is sunk. Whatever scores is shown, as the other may demand.
format_version: 2
name: Piquet
description: Improve your hand from the talon, score for point, sequences and sets, and then play twelve tricks.
player_count: 2
setup:
  ranks: [7, 8, 9, T, J, Q, K, A]
  hand_size: 12
  zones:
    discards: {per: seat, seen_by: owner}
    glimpsed: {per: seat, seen_by: owner, ordered: true, label: top of the talon, says: "looks at {}"}
    exposed_talon: {}
  counters:
    points: {per: seat, label: points this deal}
    blanche: {holds: seats}
    best_point: {holds: seats}
    best_sequence: {holds: seats}
    best_set: {holds: seats}
    for_point: {per: seat, hidden: true}
    for_sequences: {per: seat, hidden: true}
    for_sets: {per: seat, hidden: true}
    bonus_made: {holds: truth, hidden: true}
    settlement: {lasts: game, blank: 0}
tables:
  pips: {7: 7, 8: 8, 9: 9, T J Q K: 10, A: 11}
terms:
  elder: after(dealer)
  younger: dealer
  talon: elder.glimpsed | stock
  courts: deck & "J Q K"
  honours: deck & "T J Q K A"
  # More pips never go with fewer cards here, but length is what the rule compares first.
  suit_strength(cards): 100 * len(cards) + pips(cards)
  point_strength(cards): max(suit_strength(cards & kind) for kind in all_suits)
  point_cards(cards): cards & first(most(suit_strength(cards & kind) for kind in all_suits))
  # Of equally long runs, that which starts higher ends higher.
  sequence_strength(cards): >-
    max(10 * size + height(highest(run_starts(cards, size))) for size in range(3, 9) if run_starts(cards, size))
  sequence_cards(cards): run_starts(cards, 3) | above(run_starts(cards, 3)) | above(run_starts(cards, 3), 2)
  # A point a card, and ten more for each run of five or longer. A suit has room for only one of those.
  sequence_worth(cards): len(cards) + 10 * len(suits(run_starts(cards, 5)))
  set_cards(cards): sets(cards & honours, 3)
  set_strength(cards): max(10 * len(cards & rank(card)) + height(card) for card in set_cards(cards))
  set_worth(cards): 3 * len(ranks(cards)) + 11 * len(ranks(sets(cards, 4)))
  # What a player has scored by each stage of the reckoning.
  by_point(player): 10 * (player in blanche) + player.for_point
  by_sequences(player): by_point(player) + player.for_sequences
  has_repique(player): >-
    (by_sequences(player) >= 30 and by_sequences(after(player)) == 0)
    or (player.points >= 30 and after(player).points == 0)
routines:
  gain(amount): |
    my.points += amount
    award(me, amount)
  show_blanche(): |
    show(my.hand)
    say("{me} has carte blanche")
    blanche = me
    gain(10)
  put_out(fewest_cards, most_cards): |
    cards = choose("discard", my.hand, secret=True, count=most_cards, least=fewest_cards)
    move(cards, my.discards)
  # Elder draws, and looks at what is left of their five. Those stay the top of the talon, in the same order.
  elder_draws(): |
    draw(stock, my.hand, len(my.discards))
    draw(stock, my.glimpsed, 5 - len(my.discards), under=True)
  declare(): |
    if best_point == me:
        my.for_point = len(show(point_cards(my.hand)))
        say("{me} has the point")
        gain(my.for_point)
    if best_sequence == me:
        runs = show(sequence_cards(my.hand))
        my.for_sequences = sequence_worth(runs)
        say("{me} has the best sequence")
        gain(my.for_sequences)
    if best_set == me:
        groups = show(set_cards(my.hand))
        my.for_sets = set_worth(groups)
        say("{me} has the best set")
        gain(my.for_sets)
  check_pique(): |
    if not bonus_made and elder.points >= 30 and younger.points == 0:
        say("{elder} makes a pique")
        award(elder, 30)
        bonus_made = True
turn_structure:
  phases:
    - type: do
      name: The exchange
      do: |
        if announce(empty(my.hand & courts)):
            promised = choose("exchange", range(1, 6))
            for me in younger:
                put_out(1, 8 - promised)
            show_blanche()
            put_out(promised, promised)
            elder_draws()
        else:
            put_out(1, 5)
            elder_draws()
            for me in younger:
                if announce(empty(my.hand & courts)): show_blanche()
                put_out(1, 8 - len(elder.discards))
        fill(younger.hand, 12, elder.glimpsed)
        fill(younger.hand, 12, stock)
    - type: do
      name: The declarations
      do: |
        # A tie names both players, and then neither scores.
        best_point = announce(most(point_strength(player.hand) for player in everyone))
        best_sequence = announce(most(sequence_strength(player.hand) for player in everyone))
        best_set = announce(most(set_strength(player.hand) for player in everyone))
        declare()
    - type: do
      name: The play
      do: |
        for trick in range(1, 13):
            lead = choose("play", my.hand)
            move(lead, table)
            if trick == 1:
                for me in younger:
                    declare()
                for player in everyone:
                    if has_repique(player):
                        say("{player} makes a repique")
                        award(player, 60)
                        bonus_made = True
            gain(1)
            check_pique()
            me = after(me)
            if trick == 1 and len(elder.glimpsed) + len(stock) > 0:
                match choose():
                    case "expose":
                        move(talon, exposed_talon)
                    case "leave":
                        pass
            explain(my.hand - suit(lead), "you must follow suit")
            reply = choose("play", prefer(my.hand, suit(lead)))
            move(reply, table)
            if suit(reply) == suit(lead) and reply > lead: gain(1)
            else: me = after(me)
            move(table, my.won)
            my.tricks += 1
        gain(1)
        check_pique()
scoring:
  - 40 if my.tricks == 12 else 10 if my.tricks > 6 else 0
win_conditions:
  goal: high_score
  decide: |
    leaders = most(score)
    # Here `deals_done` already counts the deal that has just ended.
    if deals_done in [6, 8] and len(leaders) == 1:
        settlement = 100 + (sum(score) if min(score) < 100 else max(score) - min(score))
        say("the partie is worth {settlement:point}")
        win(leaders)
    if deals_done == 8: tie(everyone)
