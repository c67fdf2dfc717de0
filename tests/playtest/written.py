"""Small games in the core, each with a way of choosing that no classic has."""

from darwindeck.genome.serialization import genome_from_yaml

_HEAD = """
format_version: 2
name: Trial
player_count: 3
win_conditions: {goal: high_score}
"""


def _game(text):
    return genome_from_yaml(_HEAD + text)


SEALED_BIDS = _game("""
setup:
  hand_size: 2
  counters:
    bid: {per: seat, sealed: true}
    coins: {per: seat, starts: 60, pips: true}
turn_structure:
  phases:
    - type: do
      do: |
        for me in at_once(everyone):
            my.bid = choose("bid", range(41, 60), secret=True)
        for me in everyone:
            choose("wait")
        for me in everyone:
            my.coins -= show(my.bid)
scoring: [my.coins, value(my.hand)]
""")

NUMBERS_AT_ONCE = _game("""
setup: {}
turn_structure:
  phases:
    - type: turns
      at_once: true
      rounds: 2
      one_of:
        - {verb: name, pick: "n in range(41, 50)", do: "award(me, n - 40)"}
""")

MARKET = _game("""
setup:
  hand_size: 5
  zones:
    stalls: {places: 3}
    kept: {per: seat, seen_by: owner}
  counters:
    toll: {places: 3, starts: 1, pips: true}
    coins: {per: seat, starts: 1, pips: true}
    wanted: {holds: suit}
  deal: |
    for stall in places(stalls):
        draw(stock, stall)
turn_structure:
  phases:
    - type: turns
      rounds: 2
      one_of:
        - verb: keep
          do: |
            picked = choose("stow", my.hand, secret=True, count=3, least=2)
            move(picked, my.kept)
        - {verb: buy, pick: stall in places(stalls), if: stall, do: "move(stall, my.kept); toll[stall] = 0"}
        - {verb: rob, pick: who in everyone - me, if: who.coins > 0, do: "give(1, who.coins, my.coins)"}
        - {verb: want, pick: one in all_suits - wanted, do: wanted = one}
        - {verb: feast, if: my.coins > 4, do: my.coins = 0}
        - {verb: sell, pick: card in my.hand & red, do: "move(card, discard); my.coins += 1"}
        - {verb: beg, do: my.coins += 1}
        - {verb: borrow, do: my.coins += 2}
        - {verb: rest}
        - {verb: hum}
        - {verb: quit}
scoring: ["len(my.kept & wanted)", my.coins]
""")

TWO_PILES = _game("""
setup:
  hand_size: 3
  zones:
    reserve: {per: seat, seen_by: owner}
    spots: {per: seat, places: 2}
    held: {label: card to place}
  deal: |
    for one in everyone:
        for spot in places(one.spots):
            draw(stock, spot)
turn_structure:
  phases:
    - type: turns
      rounds: 2
      one_of:
        - {verb: draw, do: draw(stock)}
        - {verb: stock up, do: "draw(stock); draw(stock, my.reserve)"}
        - verb: flip
          do: |
            card = draw(stock, held)
            spot = choose("place", places(my.spots), same_turn=True)
            move(spot, held)
            move(card, spot)
        - verb: shed
          do: |
            cards = choose("discard", my.hand, count=2)
            move(cards, discard)
scoring: [value(my.hand), len(my.reserve)]
""")
