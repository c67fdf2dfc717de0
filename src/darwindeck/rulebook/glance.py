"""A turn at a glance: for each phase, the moves that a deal has on offer, in the order in which they come."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from darwindeck.compiler.text import Verb
from darwindeck.language import words
from darwindeck.language.kinds import Kind
from darwindeck.mechanisms.facts import Facts
from darwindeck.rulebook.commentary.voice import plain_verb, printable
from darwindeck.rulebook.sample import Position

_MOST_STEPS, _MOST_MOVES = 3, 5
_NOUNS = {Kind.SEAT: "a player", Kind.CARD: "a card", None: "a card"}

_Turn = list[list[str]]
"""The moves on offer at each step."""


def at_a_glance(f: Facts, deals: Sequence[Sequence[Position]]) -> tuple[str, ...]:
    turns: dict[int, list[_Turn]] = {}
    for deal in deals:
        last = None
        for one in deal:
            if (here := (one.state.to_move, one.phase)) != last or not one.state._position.continuesTurn:
                turns.setdefault(one.phase, []).append([])
            verbs = dict.fromkeys(move.verb for move in one.state._offers.values())
            if moves := list(dict.fromkeys(in_general(verb) for verb in verbs if verb.says)):
                turns[one.phase][-1].append(moves)
            last = here
    lines = []
    for number, phase in enumerate(f.phases):
        if steps := "; then ".join(_steps([turn for turn in turns.get(number, []) if turn])):
            title = f"{phase.title(f)}: " * (len(f.phases) > 1 and not steps.startswith(f"{phase.title(f).lower()} in"))
            lines.append(words.paragraph(*map(words.sentence, filter(None, [title + steps, phase.upshot]))))
    return tuple(dict.fromkeys(lines))


def in_general(verb: Verb) -> str:
    """`play a card`, `draw a card from the stock`."""
    fetches = verb.argument is None and "{}" in verb.says
    template = re.sub(r"^\w+", lambda word: plain_verb(word[0]), verb.says) if fetches else verb.offer
    if verb.argument is Kind.CARD and "pass" in verb.tags:  # the word is for the move that does nothing
        template = "hand on {}"
    template += " {}" * (verb.argument is not None and "{}" not in template)
    what = "" if verb.names else _NOUNS.get(verb.argument, f"a {verb.argument}")
    text = re.sub(
        r"\{seat \d\}", "a player", re.sub(r"(?:(\w+) )?\{\}", lambda hole: _filled(verb, hole[1], what), template)
    )
    return printable(text).strip() + " in secret" * (verb.secret and "face down" not in text)


def _filled(verb: Verb, before: str | None, what: str) -> str:
    """`take row {}` is of a row, and not of a place."""
    if before and verb.argument in (Kind.PLACE, Kind.NUMBER) and before in (verb.row, verb.row[:-1], "place"):
        return f"a {before}"
    return " ".join(filter(None, [before, what]))


def _steps(turns: list[_Turn]) -> Iterator[str]:
    """A step that is made several times running is told once."""
    runs = [[(moves, len(list(same))) for moves, same in groupby(turn)] for turn in turns]
    for at in range(min(_MOST_STEPS, max(map(len, runs), default=0))):
        made = [run[at] for run in runs if len(run) > at]
        moves, times = list(dict.fromkeys(move for some, _ in made for move in some)), {n for _, n in made}
        moves = [*moves[: _MOST_MOVES - 1], "make another move"] if len(moves) > _MOST_MOVES else moves
        often = "" if times == {1} else f", {words.times(max(times))}" if len(times) == 1 else ", once or more"
        yield f"{'perhaps ' * (len(made) < len(runs))}{words.listed(moves, 'or')}{often}"
