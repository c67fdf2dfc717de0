# A study after No Thanks!: pay a token to refuse a bad card, or take it with the tokens on it.
# Family: bidding
format_version: 2
name: Pay or Take
description: After No Thanks! Pay to refuse a card, or take it with all that has been paid. A run costs only its lowest card.
player_count: 4
player_range: [3, 6]
setup:
  ranks: [A, 2, 3, 4, 5, 6, 7, 8, 9, T, J, Q, K]
  suits: [H, S]
  zones:
    offer: {label: On offer}
    taken: {per: seat, display: runs}
  counters:
    tokens: {per: seat, starts: 9 - players, pips: true}
    pot: {pips: true}
  deal:
    - draw(stock, out_of_play, 5)  # so that nobody can count on a run
terms:
  run_bottoms: "[card for card in my.taken if below(card) not in my.taken]"
turn_structure:
  phases:
    - type: turns
      until: empty(stock) and empty(offer)
      before: fill(offer, 1)
      one_of:
        - verb: pay
          if: my.tokens > 0
          do: give(1, my.tokens, pot)
        - verb: take
          do:
            - move(offer, my.taken)
            - 'if pot: say("with {pot:token}", tag="aside")'
            - give(pot, pot, my.tokens)
            - again()
verbs:
  pay: {says: pays a token, offer: pay a token}
  take: {says: "takes {}", offer: take the card}
scoring:
  - value(run_bottoms) - my.tokens
win_conditions:
  goal: low_score
  deals: 3
