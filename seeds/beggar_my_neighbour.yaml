# Turn up cards in turn; a court card or an ace must be paid for. There is not a choice in it, so the deal decides all.
# Cards are dealt one at a time, so the last that you are dealt is the first that you turn.
# Family: combat
format_version: 2
name: Beggar-my-neighbour
description: Turn up cards until a court card or an ace demands payment. Whoever runs out of cards loses.
player_count: 2
player_range: [2, 2]
setup:
  hand_size: all
  hands: face_down
  zones:
    pile: {ordered: true, says: ""}
  counters:
    debt: {label: Cards to pay, blank: 0}
tables:
  demand: {J: 1, Q: 2, K: 3, A: 4}
turn_structure:
  phases:
    - type: turns
      # Your last card does not lose the game until you have to turn another.
      before: |
        if empty(my.hand):
            win(after(me))
      one_of:
        - verb: flip
          do: |
            turned = draw(my.hand, pile)
            if turned in "J Q K A":
                debt = demand(turned)
            elif debt > 1:
                debt -= 1
                again()
            elif debt == 1:
                debt = 0
                turn_under(pile, after(me).hand)
verbs:
  flip: {says: "turns up {}", offer: turn up a card, tags: [play]}
win_conditions:
  goal: high_score
