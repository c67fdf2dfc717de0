"""Cassino against a referee that works out every capture and build by brute force."""

from itertools import combinations

import pytest

from tests.library.referee import Table, picks


def value(*cards):
    return sum("A23456789TJQK".index(card[0]) + 1 for card in cards)


def groupings(loose, total, first=None):
    """Each set of cards that splits into groups of the total, after one of `first` if that is given."""
    found = {frozenset()} if first is None else set()
    if first == 0:
        return groupings(loose, total)
    for size in range(1, len(loose) + 1):
        for group in combinations(sorted(loose), size):
            if value(*group) == (first or total):
                found |= {rest | {*group} for rest in groupings(loose - {*group}, total)}
    return found


def turns(hand, table, builds, mine):
    """Each as the card played, the value built or 0, the cards that it goes with, and whether they are captured."""
    loose = {card for card in table if value(card) <= 10}
    for card in hand:
        n, held = value(card), {value(one) for one in hand - {card}}
        is_last, build = n in mine and n not in held, builds.get(n, frozenset())
        if not mine:
            yield card, 0, frozenset()
        if n > 10:
            yield from ((card, 0, frozenset([one])) for one in table if one[0] == card[0])
            continue
        for cards in groupings(loose, n):
            yield from ((card, 0, taken) for taken in (cards | build, *[cards] * (not is_last)) if taken)
        for total in (one for one in held if n <= one <= 10 and not is_last):
            heaps = groupings(loose, total, total - n)
            if value(*builds.get(total - n, ())) == total - n > 0:
                heaps |= {cards | builds[total - n] for cards in groupings(loose, total)}
            yield from ((card, total, heap) for cards in heaps if (heap := cards | builds.get(total, frozenset())))


def as_turn(way, before, after):
    card, total = way[0].split()[1], next((int(m.split()[1]) for m in way if m.startswith(("build", "raise"))), 0)
    if total:
        heap = next(zone.cards for zone in after.view(None).zones if (zone.name, zone.place) == ("builds", total))
        return card, total, frozenset(heap) - {card}
    named = [move.split()[1] for move in way if move.startswith("take")]
    return card, 0, frozenset(named).union(*(heap for heap in before.values() if not heap.isdisjoint(named)))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_cassino(players):
    t, builds, owners, seat, captor = Table("cassino", players, players), {}, {}, 1, None
    hands, (stock,) = [set(t.dealt("hand", one)[0]) for one in range(players)], t.dealt("stock")
    table, won, scores, built = set(t.dealt("table")[0]), [set() for _ in hands], [0] * players, 0
    while any(hands):
        offered = {as_turn(way, builds, end): end for way, end in picks(t.state)}
        mine = {n for n in builds if owners[n] == seat}
        assert (t.state.to_move, set(offered)) == (seat, set(turns(hands[seat], table, builds, mine)))
        some = t.rng.choices(sorted(offered, key=lambda one: (*one[:2], sorted(one[2]))), k=3)
        card, total, cards = turn = max(some, key=lambda one: len(one[2]))
        t.state, table, built = offered[turn], table - cards, built + bool(total)
        hands[seat].remove(card)
        builds = {n: heap for n, heap in builds.items() if not heap <= cards}
        if total:
            builds[total], owners[total] = cards | {card}, seat
        elif cards:
            won[seat], captor = won[seat] | cards | {card}, seat
            scores[seat] += not table and not builds
        else:
            table.add(card)
        if not any(hands):
            for i in range(min(4 * players, len(stock))):
                hands[(1 + i) % players].add(stock.pop(0))
        seat = (seat + 1) % players
    won[captor] |= table
    for seat, own in enumerate(won):
        scores[seat] += sum(card[0] == "A" for card in own) + 2 * ("TD" in own) + ("2S" in own)
    for points, counts in (3, [*map(len, won)]), (1, [sum(card[1] == "S" for card in own) for own in won]):
        scores[counts.index(max(counts))] += points * (counts.count(max(counts)) == 1)
    assert (list(t.state.scores), built > 0) == (scores, True)
