# The score is a counter of lives, and the term `active` leaves out those who have none.
format_version: 2
name: Thirty-one
description: Swap cards with the table to collect one suit. The worst hand loses a life.
player_count: 3
player_range: [2, 6]
setup:
  hand_size: 3
  table_cards: 3
  counters:
    lives: {per: seat, starts: 3, lasts: game}
    knocker: {holds: seat}
tables:
  value: {2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, T J Q K: 10, A: 11}
terms:
  best_suit_total(cards): max(value(cards & one) for one in all_suits)
  active: holders(lives)
turn_structure:
  phases:
    - type: turns
      until: knocker == me
      rounds: 10
      one_of:
        - verb: take
          pick: card in table
          do: |
            given = choose("give", my.hand, same_turn=True)
            move(given, table)
            move(card, my.hand)
            if announce(best_suit_total(my.hand) == 31): end_deal()
        - verb: knock
          if: not knocker
          do: knocker = me
after_play: |
  show(hand)
  for loser in announce(fewest(best_suit_total(one.hand) for one in active)):
      loser.lives -= 1
      say("{loser} loses a life")
win_conditions:
  goal: high_score
  score: lives
  ends_when: len(active) <= 1
