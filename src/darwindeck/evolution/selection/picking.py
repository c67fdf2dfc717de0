"""Who breeds, and who is shown."""

from collections import Counter
from collections.abc import Hashable, Sequence
from random import Random

from darwindeck.evolution.candidate import Candidate
from darwindeck.evolution.distance import NEW_RULES, distance

_TOURNAMENT = 3
_NEXT_BEST = 0.65  # how likely a game is to be picked, beside the one above it
_SHELF, _OF_A_KIND = 5, 2  # so every five games in a row are of at least three kinds


def tournament(population: Sequence[Candidate], rng: Random) -> Candidate:
    """A crowded family sends less than its share of entrants."""
    crowd = Counter(candidate.niche.family for candidate in population)
    entrants = rng.choices(population, [crowd[c.niche.family] ** -0.5 for c in population], k=_TOURNAMENT)
    return max(entrants, key=lambda c: c.merit)


def one_of_the_best(ranked: Sequence[Candidate], rng: Random) -> Candidate:
    """However large the archive, its first few games have enough children to climb."""
    return rng.choices(ranked, [_NEXT_BEST**place for place in range(len(ranked))])[0]


def pick_varied(ranked: Sequence[Candidate], count: int, by_niche: bool) -> list[Candidate]:
    """The first of some games, in their order but for putting off more of one kind, and without near copies.

    A kind is a family or, where the style fixes the family, a niche.
    """

    def kind(candidate: Candidate) -> Hashable:
        return candidate.niche if by_niche else candidate.niche.family

    chosen: list[Candidate] = []
    waiting = list(ranked)
    while waiting and len(chosen) < count:
        shelf = Counter(map(kind, chosen[len(chosen) // _SHELF * _SHELF :]))
        chosen.append(next((c for c in waiting if shelf[kind(c)] < _OF_A_KIND), waiting[0]))
        waiting = [c for c in waiting if distance(c.live, chosen[-1].live) >= NEW_RULES]
    return chosen
