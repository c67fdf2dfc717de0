# A study after Love Letter: hold one card, draw one and play one, whose rank has a power.
# The original's 16 cards are 15 here, since a deck has only four aces. If the highest hands tie, nobody scores.
# Family: combat
format_version: 2
name: Last Card Standing
description: After Love Letter. Hold one card, draw one and play one. Leave the others with no cards, or end with the highest.
player_count: 4
player_range: [2, 4]
setup:
  ranks: [A, 2, 3, 4, 5, 6, 7, 8]
  without: [2C, 2D, 3C, 3D, 4C, 4D, 5C, 5D, 6C, 6D, 6H, 7C, 7D, 7H, 8C, 8D, 8H]
  hand_size: 1
terms:
  playable_cards: my.hand & sevens if my.hand & sevens and my.hand & "5 6" else my.hand
turn_structure:
  phases:
    - type: turns
      among: holding
      until: len(stock) <= 1 or len(holding) <= 1  # the last card stays unseen, but for a 5
      before: draw(stock)
      one_of:
        - verb: play
          pick: card in playable_cards
          do: move(card, my.played)
    - {type: showdown, points: 1}
special_effects:
  - {when: play, cards: {rank: A}, effect: {type: guess, target: chosen}}
  - {when: play, cards: {rank: 2}, effect: {type: peek, target: chosen}}
  - {when: play, cards: {rank: 3}, effect: {type: duel, target: chosen}}
  - {when: play, cards: {rank: 4}, effect: {type: protect}}
  - {when: play, cards: {rank: 5}, effect: {type: new_hand, target: chosen, unless: {rank: 8}}}
  - {when: play, cards: {rank: 6}, effect: {type: swap_hands, target: chosen}}
  - {when: play, cards: {rank: 8}, effect: {type: do, do: "move(my.hand, my.played)"}}
hand_evaluation: {method: high_card}
win_conditions:
  goal: high_score
  target: 4
other_counts:
  2: {win_conditions.target: 6}
  3: {win_conditions.target: 5}
quantities: |
  progress(height(my.hand) + 8 * len(my.hand) - 4 * len(others_holding), about="staying in with a high card")
  watch(my.hand, about="leaves you [more|fewer] cards")
  watch(others_holding, about="leaves [more|fewer] rivals in")
  watch(my.protected, about="[protects you|]")
  watch(height(my.hand) * len(stock), about="leaves you [more|fewer] high cards")
  watch_each(my.hand, all_ranks)
