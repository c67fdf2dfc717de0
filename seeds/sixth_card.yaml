# A study after 6 nimmt!: all choose at once, cards join the nearest lower row, and a sixth card takes its row.
# Family: layouts
format_version: 2
name: Sixth Card
description: After 6 nimmt! Everyone picks a card at once. Each joins the row that ends nearest below it, and the sixth card in a row takes the other five.
player_count: 4
player_range: [2, 5]
setup:
  hand_size: 9
  zones:
    rows: {places: 4, ordered: true, label: Row}
  deal: |
    for row in places(rows):
        draw(stock, row)
tables:
  suit_order: {C: 0, D: 1, H: 2, S: 3}
  penalty: {deck: 1, 5 T: 2, J Q K: 3}
terms:
  strength(card): 4 * height(card) + suit_order(card)  # so that no two cards are level
  rows_below(card): "[row for row in places(rows) if strength(top(row)) < strength(card)]"
turn_structure:
  phases:
    - type: turns
      at_once: true
      until: empty(hand)
      order: strength(card)
      one_of:
        - verb: play
          pick: card in my.hand
          do: |
            if rows_below(card):
                row = first(most(strength(top(row)) for row in rows_below(card)))
                if len(row) == 5:
                    move(row, my.won)
                move(card, row)
            else:
                row = choose("take", places(rows))
                move(row, my.won)
                move(card, row)
verbs:
  take: {says: "takes row {}", offer: "take row {}"}
scoring:
  - penalty(my.won)
win_conditions:
  goal: low_score
  target: 40
