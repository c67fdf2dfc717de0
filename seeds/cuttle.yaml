# The original rules, with no jokers and no limit on a hand. Where tables differ: a two or a nine is aimed only at the
# opponent's cards, and a queen also keeps its owner's one-offs and counters from being countered.
# Family: combat
format_version: 2
name: Cuttle
description: Race to 21. Play each card for its points, to sink one of your opponent's, or for its power.
player_count: 2
player_range: [2, 2]
setup:
  ranks: [A, 2, 3, 4, 5, 6, 7, 8, 9, T, J, Q, K]
  hand_size: 5
  zones:
    # A pile is one point card, with any jacks on it. Eleven point cards always make 21.
    piles: {per: seat, places: 11, label: Points, display: filled, says: "", quiet: true}
    permanents: {per: seat, says: ""}
    scrap: {says: "scraps {}"}
    bonus_slot: {label: To play now, says: "turns up {}"}
  counters:
    passes: {blank: 0}  # in a row; three make a draw
  deal: draw(stock, dealer.hand)
tables:
  value: {A: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, T: 10}
  suit_order: {C: 0, D: 1, H: 2, S: 3}
terms:
  opponent: after(me)
  king_count: len(my.permanents & kings)
  goal: "[21, 14, 10, 7, 5][king_count]"
  playable_cards: bonus_slot or my.hand
  strength(card): 4 * value(card) + suit_order(card)
  target_cards: opponent.piles - jacks
  weaker_targets(card): "[point for point in target_cards if strength(point) < strength(card)]"
  # A queen guards all her owner's other cards, so two guard each other.
  enemy_queens: opponent.permanents & queens
  unguarded_cards: >-
    opponent.permanents | opponent.piles & jacks if len(enemy_queens) == 0
    else enemy_queens if len(enemy_queens) == 1 else None
  target_pile(card): first([pile for pile in places(opponent.piles) if card in pile])
  free_pile: first([pile for pile in places(my.piles) if empty(pile)])
routines:
  take_over(card): move(target_pile(card), free_pile)
  carry_out(card, target): |
    if card in aces:
        move(piles, scrap)
    elif card in twos:
        if target in jacks:
            take_over(target)
        move(target, scrap)
    elif card in threes:
        found = choose("take", scrap, same_turn=True)
        move(found, my.hand)
    elif card in fours:
        for me in opponent:
            lost = choose("discard", my.hand, count=2)
            move(lost, scrap)
    elif card in fives:
        draw(stock, my.hand, 2)
    elif card in sixes:
        move(permanents, scrap)
        for jack in piles & jacks:
            for me in everyone - holders(piles, jack):
                take_over(jack)
            move(jack, scrap)
    elif card in sevens:
        draw(stock, bonus_slot)
        if bonus_slot & jacks and (enemy_queens or not target_cards):
            move(bonus_slot, scrap)
        if bonus_slot:
            again()
    elif card in nines:
        if target in jacks:
            take_over(target)
        move(target, opponent.hand)
turn_structure:
  phases:
    - type: turns
      until: passes == 3
      one_of:
        - verb: draw stock
          if: stock and not bonus_slot
          do: draw(stock, my.hand)
        - verb: score
          pick: card in playable_cards & "A 2 3 4 5 6 7 8 9 T"
          do: move(card, free_pile)
        - verb: scuttle
          pick: scuttler in playable_cards & "A 2 3 4 5 6 7 8 9 T"
          if: weaker_targets(scuttler)
          do: |
            target = choose("target", weaker_targets(scuttler), same_turn=True)
            move(scuttler | target_pile(target), scrap)
        - verb: place
          pick: card in playable_cards & "8 Q K"
          do: move(card, my.permanents)
        - verb: steal
          pick: jack in playable_cards & jacks
          if: target_cards and not enemy_queens
          do: |
            target = choose("target", target_cards, same_turn=True)
            move(jack, target_pile(target))
            take_over(target)
        - verb: use
          pick: effect_card in playable_cards & "A 2 3 4 5 6 7 9"
          if: effect_card not in "2 9" or unguarded_cards
          do: |
            move(effect_card, table)
            target = choose("target", unguarded_cards if effect_card in "2 9" else None, same_turn=True)
            allow_counters(twos, holders(permanents, queens))
            if not countered:
                carry_out(effect_card, target)
            move(table, scrap)
        - verb: pass
          if: empty(stock) and not bonus_slot
          do: [passes += 1, end_turn()]
      after: |
        passes = 0
        for me in going(everyone):
            if value(my.piles) >= goal:
                win(me)
            if my.permanents & eights:
                show(opponent.hand)
verbs:
  draw stock: {says: "draws {} from the stock", offer: draw, words: [draw]}
  score: {says: "plays {} for points", offer: "score {}", tags: [play]}
  scuttle: {says: "scuttles with {}", offer: "scuttle with {}", tags: [play]}
  place: {says: "places {} as a permanent", offer: "place {}", tags: [play]}
  steal: {says: "steals with {}", offer: "steal with {}", tags: [play]}
  use: {says: "uses {} as a one-off", offer: "use {}", tags: [play]}
  target: {says: "aims it at {}", offer: "aim at {}"}
quantities:
  - watch(value(my.piles) - goal, about="brings you [nearer to|further from] your goal")
  - watch(sum(value(player.piles) for player in everyone - me), about="leaves your opponent [more|fewer] points")
  - watch(my.permanents, about="leaves you [more|fewer] permanents")
  - watch(len(hand), about="leaves [more|fewer] cards in the hands")
  - watch(len(opponent.permanents & kings), about="leaves your opponent [more|fewer] kings")
  - watch(value(table), about="[raises|lowers] the value of the cards on the table")
  - watch(my.piles & jacks, about="leaves [more|fewer] jacks on your point cards")
win_conditions:
  goal: high_score
