# A study after Love Letter, with guesses, peeks and private comparisons. The one nine is a fifth ace.
format_version: 2
name: Last Card Standing
description: After Love Letter. Hold one card, draw one and play one, to put the others out or end with the best.
player_count: 4
player_range: [2, 4]
setup:
  ranks: [9, A, 2, 3, 4, 5, 6, 7, 8]
  without: [9C, 9D, 9H, 2C, 2D, 3C, 3D, 4C, 4D, 5C, 5D, 6C, 6D, 6H, 7C, 7D, 7H, 8C, 8D, 8H]
  hand_size: 1
  zones:
    spare: {seen_by: nobody, display: count}
  counters:
    safe: {holds: seats}
  deal: |
    draw(stock, spare)
    if players == 2: draw(stock, discard, 3)
tables:
  power: {9 A: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8}
terms:
  targets: holding - safe - me
routines:
  put_out(who): |
    move(who.hand, who.played)
    say("{who} is out")
triggers:
  - when: play(card)
    if: power(card) == 1 and targets
    do: |
      who = choose("pick", targets, same_turn=True)
      guess = choose("guess", range(2, 9), same_turn=True)
      if announce(power(who.hand) == guess): put_out(who)
  - when: play(card)
    if: power(card) == 2
    do: |
      who = choose("pick", targets, same_turn=True)
      peek(who.hand)
  - when: play(card)
    if: power(card) == 3 and targets
    do: |
      who = choose("pick", targets, same_turn=True)
      pair = me | who
      for me in pair: peek(after(me, pair).hand)
      weakest_hands = announce(fewest(power(one.hand) for one in pair))
      if weakest_hands != pair: put_out(first(weakest_hands))
  - when: play(card)
    if: power(card) == 4
    do: safe |= me
  - when: play(card)
    if: power(card) == 5
    do: |
      who = choose("pick", targets | me, same_turn=True)
      if move(who.hand, who.played) & eights: say("{who} is out")
      elif stock: draw(stock, who.hand)
      else: move(spare, who.hand)
  - when: play(card)
    if: power(card) == 6 and targets
    do: |
      who = choose("pick", targets, same_turn=True)
      move(my.hand, my.chosen); move(who.hand, my.hand); move(my.chosen, who.hand)
  - when: play(card)
    if: power(card) == 8
    do: put_out(me)
turn_structure:
  phases:
    - type: turns
      among: holding
      until: empty(stock) or len(holding) == 1
      before: [safe -= me, draw(stock)]
      one_of:
        - verb: play
          pick: card in my.hand
          if: not (power(card) in [5, 6] and my.hand & sevens)
          do: move(card, my.played)
after_play: |
  show(hand)
  for one in announce(most(100 * power(one.hand) + power(one.played) for one in holding)):
      award(one, 1)
win_conditions:
  goal: high_score
  ends_when: max(score) >= [7, 5, 4][players - 2]
