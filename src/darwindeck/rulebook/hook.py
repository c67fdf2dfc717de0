"""The line that says what a game is about."""

from collections.abc import Iterable, Sequence

from darwindeck.genome.root import GameGenome
from darwindeck.language import words
from darwindeck.language.tree import Path, is_within
from darwindeck.mechanisms.base import Clause, Pitch
from darwindeck.mechanisms.facts import Facts

_VAGUE = 95  # an aim of this rank or above says less than any idea does


def _pitches(f: Facts) -> list[tuple[Path, Pitch]]:
    found = [(path, pitch) for path, mechanism in f.mechanisms for pitch in mechanism.pitch(f)]
    return sorted((((*path, one.field) if one.field else path, one) for path, one in found), key=lambda p: p[1].rank)


def _line(pitches: Iterable[Pitch]) -> str:
    """From the first that is given for each clause."""
    chosen = {pitch.clause: pitch for pitch in reversed(list(pitches))}
    idea = chosen.pop(Clause.IDEA, None)
    clauses = (chosen[clause] for clause in Clause if clause in chosen)
    told = (one.text for one in clauses if not (idea and one.clause is Clause.AIM and one.rank >= _VAGUE))
    return words.paragraph(words.sentence("".join(told)), words.sentence(idea.text) if idea else "")


def hook(f: Facts, twist: Pitch | None = None, with_idea: bool = True) -> str:
    """What you do, what for, and what is unusual: the `twist`, if one is given. Or the designer's description."""
    if f.genome.description:
        return f.genome.description
    pitches = [pitch for _, pitch in _pitches(f) if with_idea or pitch.clause is not Clause.IDEA]
    if twist:  # it should not have to share the line with the twists that it inherited
        pitches = [twist, *(one for one in pitches if one.clause not in (Clause.TWIST, Clause.IDEA))]
    return _line(pitches)


def hook_of(genome: GameGenome) -> str:
    return hook(Facts(genome))


def pitch_about(f: Facts, paths: Sequence[Path]) -> Pitch | None:
    """The most telling that any of these rules has."""
    own = (one for at, one in _pitches(f) if at and any(is_within(path, at) for path in paths))
    telling = [one for one in own if one.epithets or (one.clause is not Clause.MEANS and one.rank < _VAGUE)]
    return min(telling, key=lambda one: one.clause is not Clause.IDEA, default=None)
