# Ninety-nine, the adding game. The powers vary from table to table; these are the most usual. An ace is 1 or 11, a 4
# reverses, a 9 passes, a 10 takes off ten, and a king makes 99. Each lost life ends the deal.
# Family: adding
format_version: 2
name: Add to 99
description: Play a card and add it to the total. Whoever cannot keep it at 99 or under loses a life.
player_count: 4
player_range: [2, 6]
setup:
  hand_size: 3
  restock: shuffle
  counters:
    total: {}
tables:
  value: {A: 1, 2: 2, 3: 3, 5: 5, 6: 6, 7: 7, 8: 8, J Q: 10, T: -10, 4 9 K: 0}
terms:
  safe_cards: "[card for card in my.hand if total + value(card) <= 99]"
turn_structure:
  phases:
    - type: turns
      one_of:
        - verb: play
          pick: card in safe_cards
          do:
            - move(card, discard)
            - total += value(card)
        - verb: give up
          if: not safe_cards
          do:
            - lose_life(me)
            - end_deal()
      after:
        - say("the total is {total}")
        - draw_card(my.hand)
special_effects:
  - when: play
    cards: {rank: A}
    effect:
      type: do
      do: |
        if total <= 89: total += choose("add", [0, 10], same_turn=True)
  - {when: play, cards: {rank: 4}, effect: {type: reverse}}
  - {when: play, cards: {rank: K}, effect: {type: do, do: total = 99}}
verbs:
  add: {says: "adds {} more", offer: "add {} more"}
  give up: {says: cannot play}
win_conditions:
  goal: last_one_in
  lives: {each: 3}
quantities: |
  escapes = my.hand & "4 9 T K"
  progress(len(escapes), about="leaves you [more|fewer] cards that are safe at 99")
  watch(total, total >= 90, total == 99, about="[raises|lowers] the total")
  watch(len(escapes) * (total == 99), about="leaves you [more|fewer] cards that are safe at 99")
  watch(value(my.hand - escapes), about="leaves you [higher|lower] cards to add")
  watch_each(my.hand, all_ranks)
