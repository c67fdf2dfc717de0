"""Points for the order of going out."""

from collections.abc import Iterable

from darwindeck.language import words
from darwindeck.language.fault import Fault, Mend
from darwindeck.language.tree import Path
from darwindeck.mechanisms.base import Clause, Implied, Pitch
from darwindeck.mechanisms.expansion import Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.play.options import Until
from darwindeck.mechanisms.play.phase import PlayPhase


class Places(Implied):
    path = ("places",)
    gifts = (Gift.POINTS,)
    is_one_rule = True
    only_scores = True

    def rescaled(self, path: Path, f: Facts, factor: int) -> Mend | None:
        return None

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        last, places = f.plays[-1] if f.plays else None, f.genome.places
        if last is None or last.in_rounds:
            yield Fault(path, "players go out one by one only in play without tricks or battles; remove this")
        elif not last.drops_out and (last.until is not Until.FIRST_OUT or len(places) > 1):
            one_left = {(*f.find(PlayPhase)[-1][0], "until"): Until.ONE_LEFT}
            yield Fault(path, "play does not go on for these places; use 'until: one_left'", one_left)
        elif len(places) >= f.players:
            yield Fault(path, "the last player never goes out; list fewer", {path: places[: f.players - 1]})

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        yield Pitch(Clause.AIM, 50, ", in a race to empty your hand")

    def scoring_rules(self, f: Facts) -> Iterable[str]:
        places = [
            f"the {ordinal}{'' if i else ' player to be rid of their cards'} {words.scores(points, True)}"
            for i, (ordinal, points) in enumerate(zip(words.ORDINALS, f.genome.places, strict=False))
        ]
        yield words.sentence("; ".join(places))

    def declare(self, path: Path, e: Expansion) -> None:
        e.on("out(earlier)", f"award(me, {list(e.f.genome.places)}[earlier])")
