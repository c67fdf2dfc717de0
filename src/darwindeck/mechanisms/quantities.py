"""What computer players watch of a hand, and of the game's own terms. Each mechanism adds its quantities to these.

Only the first, progress, says what is good: training finds the weights of all of them. It finds some useful products
too, but a quick one finds few, so where one thing's worth plainly depends on another, their product is watched.
"""

from collections.abc import Iterable

from darwindeck.language import syntax as x
from darwindeck.language.blocks import Piece, block, formula
from darwindeck.language.fields import sourced
from darwindeck.language.reader import read_heading
from darwindeck.language.tree import Path
from darwindeck.mechanisms.base import Implied
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift

_FIRST, _LAST = -100, 100
_MOST_NAMED = 24  # of the game's own terms


class Quantities(Implied):
    """It must be the last mechanism in the list, since it picks among the others' measures of progress."""

    path = ("quantities",)

    @classmethod
    def is_in(cls, f: Facts) -> bool:
        return True

    def declare(self, path: Path, e: Expansion) -> None:
        f = e.f
        written = sourced(f.genome.quantities, path)
        if "progress" in x.names_in(written):  # the game says it all
            e.forget(At.KEEPING, At.WATCH, At.WATCH_LAST)
            e.add(At.WATCH, written)
            return
        e.add(At.KEEPING, "kept = my.hand", _FIRST)
        e.add(At.KEEPING, ("kept_size = len(kept)", f.blind and "kept = None"), _LAST)
        e.add(At.WATCH, (_progress(e), _holding(f), _declared(f), written), _FIRST)
        quarter = max(1, len(f.setup.ranks) // 4)
        ends = (" ".join(ranks) for ranks in (f.setup.ranks[-quarter:], f.setup.ranks[:quarter]))
        e.strengths.append((_LAST, [f'len(kept & "{ranks}")' for ranks in ends]))


def _progress(e: Expansion) -> Piece:
    _, best, about = min(e.progress, key=lambda one: one[0], default=(0, "0", "your position"))
    return x.Do(x.Call("progress", (formula(best),), (x.Keyword("about", x.Text(about)),)))


def _holding(f: Facts) -> Iterable[Piece]:
    yield 'watch(kept_size, min(kept_size, 1), about="leaves you [more|fewer] cards")'
    yield 'watch_each(kept, all_ranks, about="leaves you [more|fewer]")'
    yield 'watch_each(kept, all_suits, about="leaves you [more|fewer]")'
    yield 'watch(len(suits(kept)), about="leaves you [more|fewer] suits")'
    yield 'watch(sum(len(kept & one) * len(kept & one) for one in all_suits), about="[keeps|shortens] your long suit")'
    if f.gives(Gift.SETS, Gift.GROUPS, Gift.ASKS, Gift.USES_RUNS) and not f.gives(Gift.ROWS):
        yield 'watch(sets(kept, 2), sets(kept, 3), about="leaves you [more|fewer] cards of a kind")'
        yield 'watch(ranks(kept), about="leaves you [more|fewer] different ranks")'
    if f.gives(Gift.USES_RUNS) and not f.gives(Gift.ROWS):
        yield 'watch(kept & above(kept), kept & above(kept, 2), about="leaves you [more|fewer] cards in sequence")'


def _declared(f: Facts) -> Piece:
    terms = [name for name, parameters in (read_heading(term.name) for term in f.genome.terms) if not parameters]
    names = terms[:_MOST_NAMED]
    return names and x.Sourced(x.Origin(Quantities.path), block(f"watch({', '.join(names)})"))
