# Thirty-one, or Scat, by the usual draw-and-discard rules. Three of a kind has no special value, and there is no
# free ride after the third life.
# Family: collecting
format_version: 2
name: Thirty-one
description: Draw and discard to collect one suit, and knock when you feel safe. The worst hand loses a life.
player_count: 4
player_range: [2, 6]
setup:
  hand_size: 3
  turn_up: discard
  counters:
    total: {per: seat, hidden: true, label: Hand total}
  prepare: |
    if announce(any(best_suit_value(player.hand) == 31 for player in active)): end_deal()
tables:
  value: {2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, T J Q K: 10, A: 11}
terms:
  best_suit_value(cards): max(value(cards & suit) for suit in all_suits)
  lowest_players: fewest(total, active)
turn_structure:
  phases:
    - type: play
      turn:
        - one_of:
            - {type: draw, source: stock}
            - {type: draw, source: discard}
            - {type: knock, last_round: true}
        - one_of:
            - {type: discard, not_just_taken: true}
      resolution: {type: pile}
      until: knock
      wall: 0  # with no stock left, hands are compared as they are
triggers:
  - when: discard
    if: announce(best_suit_value(my.hand) == 31)
    do: end_deal()
after_play: |
  for me in active:
      my.total = best_suit_value(show(my.hand))
      say("worth {my.total}", tag="aside")
  if max(total) == 31: lose_life([player for player in active if player.total < 31])
  elif lowest_players == knocker: lose_lives(knocker, 2)
  else: lose_life(lowest_players - knocker)
win_conditions:
  goal: last_one_in
  lives: {each: 3}
quantities: |
  best = max(best_suit_value(my.hand - card) for card in my.hand) if len(my.hand) > 3 else best_suit_value(my.hand)
  knocked = knocker == me
  # Knocking counts, or players who are all content would swap discards for ever.
  progress(best + knocked * (best - 23), about="your best suit's total")
  watch(
      knocked, knocked * best, knocked * len(stock),
      about="[knocks while your hand is good enough|waits for a better hand]",
  )
  watch(max(len(my.hand & suit) for suit in all_suits), about="[keeps|shortens] your long suit")
  watch(value(my.hand), about="[raises|lowers] the value of your hand")
  watch(value(top(discard)), about="leaves the next player a [higher|lower] discard")
