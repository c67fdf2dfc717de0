"""Who breeds, and who is shown."""

from collections import Counter
from collections.abc import Hashable, Sequence
from random import Random

from darwindeck.evolution.candidate import Candidate
from darwindeck.evolution.distance import NEW_RULES, distance, overlap, score_rules
from darwindeck.language import syntax as x
from darwindeck.language.reader import read_expression

_TOURNAMENT = 2
_NEXT_BEST = 0.75  # how likely a game is to be picked, beside the one above it
_OF_A_KIND, _PUT_OFF = 2, 5  # on a shelf; and the places that a game drops for each that is there already
_MOST_OVERLAP = 0.7
_COUNTING = ("len", "value", "sum")


def tournament(population: Sequence[Candidate], rng: Random) -> Candidate:
    """Each make sends as many entrants, however many it has."""
    crowd = Counter(candidate.make for candidate in population)
    entrants = rng.choices(population, [1 / crowd[c.make] for c in population], k=_TOURNAMENT)
    return max(entrants, key=lambda c: c.merit)


def one_of_the_best(ranked: Sequence[Candidate], rng: Random) -> Candidate:
    """However large the archive, its first few games have enough children to climb."""
    return rng.choices(ranked, [_NEXT_BEST**place for place in range(len(ranked))])[0]


def _traits(candidate: Candidate) -> list[Hashable]:
    """What it is made of, the library game that it is nearest to, and the idea of its score."""
    genome = candidate.genome
    calls = (node.name for text in genome.scoring for node in read_expression(text).walk() if isinstance(node, x.Call))
    idea = next((("score", name) for name in calls if name not in _COUNTING), score_rules(genome))
    return [candidate.make, candidate.kin, *filter(None, [idea])]


def pick_varied(ranked: Sequence[Candidate], count: int, are_variants: bool = False) -> list[Candidate]:
    """The first of some games, without near copies. Those made like one already chosen are put off."""

    def is_like(one: Candidate, other: Candidate) -> bool:
        shares_most = overlap(one.live, other.live) > _MOST_OVERLAP and one.kin == other.kin
        return one.live == other.live if are_variants else distance(one.live, other.live) < NEW_RULES or shares_most

    chosen: list[Candidate] = []
    waiting, traits = list(ranked), {c: _traits(c) for c in ranked}
    while waiting and len(chosen) < count:
        kinds = Counter(kind for c in chosen for kind in traits[c])
        like = {c: [kinds[kind] for kind in traits[c]] for c in waiting}
        fresh = min(waiting, key=lambda c: (max(like[c]) >= _OF_A_KIND, ranked.index(c) + _PUT_OFF * sum(like[c])))
        chosen.append(waiting[0] if are_variants else fresh)
        waiting = [c for c in waiting if not is_like(c, chosen[-1])]
    return chosen
