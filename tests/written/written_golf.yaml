# Six-card golf in the core alone, for the tests of written rules. The seed says the same with a mechanism.
format_version: 2
name: Golf
description: Swap cards into your face-down grid of six, and pair up its columns, for the lowest total.
player_count: 3
player_range: [2, 4]
setup:
  turn_up: discard
  restock: shuffle
  zones:
    grid: {per: seat, seen_by: nobody, places: 6, columns: 3}
  deal: |
    for player in everyone:
        for spot in places(player.grid):
            draw(stock, spot)
tables:
  value: {A: 1, 2: -2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, T J Q: 10, K: 0}
terms:
  hidden_spots: "[spot for spot in places(my.grid) if face_down(spot)]"
  column_score(upper, under): 0 if ranks(upper) == ranks(under) else value(upper) + value(under)
routines:
  swap_in: |
    spot = choose("replace", places(my.grid), same_turn=True)
    move(spot, discard)
    turn_face_up(move(my.hand, spot))
turn_structure:
  phases:
    - type: do
      name: Teeing off
      do: |
        for me in everyone:
            for _ in range(2):
                spot = choose("turn", hidden_spots, same_turn=True)
                turn_face_up(spot)
    # Play stops as soon as one grid is all face up, as is usual. Nobody has a last turn.
    - type: turns
      until: any(empty(face_down(player.grid)) for player in everyone)
      one_of:
        - verb: draw stock
          do: |
            draw_card(my.hand)
            match choose(same_turn=True):
                case "keep":
                    swap_in()
                case "discard":
                    move(my.hand, discard)
        - verb: draw discard  # it must be used
          do:
            - draw(discard, my.hand)
            - swap_in()
verbs:
  turn: {says: "turns up place {}", offer: "turn up place {}"}
  replace: {says: "puts it in place {}", offer: "put it in place {}"}
  keep: {says: "", offer: keep it}
  discard: {says: "discards {}", offer: discard it}
scoring:
  - sum(column_score(my.grid[1, column], my.grid[2, column]) for column in [1, 2, 3])
win_conditions:
  goal: low_score
  deals: 9
