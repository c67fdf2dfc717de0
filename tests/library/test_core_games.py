"""The games that are written in the core alone, each against a referee that sees only the cards dealt."""

import pytest

from darwindeck.genome.coherence import player_counts
from tests.games import GAMES
from tests.library.referee import Table


def pay_or_take(table, players):
    cards = table.dealt("offer")[0] + table.dealt("stock")[0]
    assert len(cards) == 21
    tokens, taken, seat = [9 - players] * players, [set() for _ in range(players)], 1
    for card in cards:
        pot = 0
        while table.ask(seat, ["take"] + ["pay"] * (tokens[seat] > 0)) == "pay":
            tokens[seat], pot, seat = tokens[seat] - 1, pot + 1, (seat + 1) % players
        tokens[seat] += pot
        taken[seat].add(("A23456789TJQK".index(card[0]) + 1, card[1]))
    return [
        sum(n for n, suit in own if (n - 1, suit) not in own) - left for own, left in zip(taken, tokens, strict=True)
    ]


def sixth_card(table, players):
    def strength(card):
        return "23456789TJQKA".index(card[0]), card[1]

    hands, rows, points = [table.dealt("hand", s)[0] for s in range(players)], table.dealt("rows"), [0] * players
    for _ in range(9):
        picks = {table.ask(s, [f"play {card}" for card in hands[s]]): s for s in [*range(1, players), 0]}
        for card in sorted(picks, key=strength):
            seat = picks[card]
            hands[seat].remove(card)
            below = [row for row in rows if strength(row[-1]) < strength(card)]
            if below:
                row = max(below, key=lambda row: strength(row[-1]))
            else:
                row = rows[int(table.ask(seat, [f"take {n}" for n in (1, 2, 3, 4)])) - 1]
            if len(row) == 5 or not below:
                points[seat] += sum(3 if one[0] in "JQK" else 2 if one[0] in "5T" else 1 for one in row)
                row.clear()
            row.append(card)
    return points


def written_golf(table, players):
    values = dict(zip("A23456789TJQK", (1, -2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 0), strict=True))
    grids = [[place[0] for place in table.dealt("grid", seat)] for seat in range(players)]
    (stock,), (discard,), down = table.dealt("stock"), table.dealt("discard"), [set(range(6)) for _ in grids]
    for seat in [*range(1, players), 0]:
        for _ in range(2):
            down[seat].remove(int(table.ask(seat, [f"turn {place + 1}" for place in down[seat]])) - 1)
    seat = 1
    while all(down):
        if not stock:  # a fresh shuffle, which the referee cannot foresee
            return None
        source = table.ask(seat, ["draw stock", "draw discard"])
        card = stock.pop(0) if source == "stock" else discard.pop()
        if source == "discard" or table.ask(seat, ["keep", "discard"]) == "keep":
            place = int(table.ask(seat, [f"replace {n}" for n in range(1, 7)])) - 1
            grids[seat][place], card = card, grids[seat][place]
            down[seat].discard(place)
        discard.append(card)
        seat = (seat + 1) % players
    columns = [zip(grid[:3], grid[3:], strict=True) for grid in grids]
    return [sum(values[a[0]] + values[b[0]] for a, b in own if a[0] != b[0]) for own in columns]


@pytest.mark.parametrize(
    ("referee", "players"),
    [(one, count) for one in (pay_or_take, sixth_card, written_golf) for count in player_counts(GAMES[one.__name__])],
)
def test_a_deal_is_played_and_scored_by_the_rules(referee, players):
    scored = 0
    for seed in range(8):
        table = Table(referee.__name__, players, seed)
        if scores := referee(table, players):
            assert list(table.state.scores) == scores
            scored += 1
    assert scored >= 4
