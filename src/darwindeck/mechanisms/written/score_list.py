"""`scoring`: what each player scores at the end of a deal, as expressions."""

from collections.abc import Iterable
from dataclasses import replace

from darwindeck.language import syntax as x
from darwindeck.language import words
from darwindeck.language.blocks import Piece, each, formula, joined
from darwindeck.language.card_tables import NAMED_SETS
from darwindeck.language.declarations import SeenBy
from darwindeck.language.fault import GOAL, Mend
from darwindeck.language.fields import quoted
from darwindeck.language.naming import spaced
from darwindeck.language.phrases.wording import Step, rule
from darwindeck.language.primitives import PRIMITIVES
from darwindeck.language.reader import read_expression, read_heading
from darwindeck.language.tree import Path
from darwindeck.language.writer import write_expression
from darwindeck.mechanisms.base import Implied, Pitch
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.scoring.goal import Goal
from darwindeck.mechanisms.written.score_idea import score_idea
from darwindeck.mechanisms.written.score_words import points

_RANK = 5  # after the mechanisms that score, and before a slam
_MOST_PARTS = 4


class ScoreList(Implied):
    path = ("scoring",)

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield from (Gift.POINTS, Gift.SCORES_AT_END)
        faces = {"value", "height", *NAMED_SETS, *(table.name for table in f.genome.tables)}
        faces |= {name for name, one in PRIMITIVES.items() if one.topic in ("cards", "hands")}
        if not faces.isdisjoint(_names_read(f)):
            yield Gift.JUDGES_CARDS
        if "hand" in _names_read(f):
            yield Gift.USES_CARDS_LEFT

    @property
    def only_scores(self) -> bool:
        return True

    def tidied(self, path: Path, f: Facts) -> Mend:
        """Scores that are all losses become gains, under the opposite goal."""
        amounts, end = [read_expression(text) for text in f.genome.scoring], f.genome.win_conditions
        losses = [one.operand for one in amounts if isinstance(one, x.Unary) and one.op == "-"]
        flipped = {Goal.HIGH_SCORE: Goal.LOW_SCORE, Goal.LOW_SCORE: Goal.HIGH_SCORE}.get(f.goal)
        if not flipped or len(losses) < len(amounts) or len(f.givers(Gift.POINTS)) > 1 or end.is_open_ended:
            return {}
        return {path: tuple(map(write_expression, losses)), GOAL: flipped}

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        return score_idea(f.voice.aside(), [*map(formula, f.genome.scoring)], f.goal is Goal.LOW_SCORE)

    def scoring_rules(self, f: Facts) -> Iterable[str]:
        shown = [f.voice.noun(f"my.{zone}").text for zone in _hidden_zones_read(f)]
        show = f"show {words.listed(shown)}, and " if shown else ""
        lead = f"when {'play' if f.one_deal else 'a deal'} ends, {show}score"
        amounts = [points(f.voice, formula(text)) for text in f.genome.scoring]
        if len(amounts) == 1:
            yield words.sentence(f"{lead} {amounts[0]}")
        else:
            yield rule(Step(f"{lead} each of these", tuple(map(Step, amounts))))
        if f.setup.teams:
            yield "Partners each score this, and add their points together."

    def declare(self, path: Path, e: Expansion) -> None:
        f = e.f
        amounts = [quoted(text, (*path, i)) for i, text in enumerate(f.genome.scoring)]
        shows = [f"show(my.{zone})" for zone in _hidden_zones_read(f)]
        e.add(At.SCORING, ("horizon()", each("me", "active", shows, _awards(f, amounts))), _RANK)
        total = joined("+", *amounts)
        assert total is not None
        e.progress.append((0, x.Unary("-", total) if f.goal is Goal.LOW_SCORE else total, "what you stand to score"))


def _awards(f: Facts, amounts: list[x.Expr]) -> Iterable[Piece]:
    """If each thing that is added up has a name of its own, onlookers hear the sum's parts: `(runs: 27, coins: -4)`."""
    parts = [[*_addends(f, amount)] for amount in amounts]
    names = [name for some in parts for name, _ in some]
    if not (all(names) and 1 < len(set(names)) == len(names) <= _MOST_PARTS):
        yield from (x.Do(x.Call("award", (x.Name("me"), _announced(amount)))) for amount in amounts)
        return
    held, sums = (f"score_part_{i}" for i in range(len(names))), []
    for some in parts:
        signed = {next(held): part for _, part in some}
        yield from (x.Assign(x.Name(name), "", _announced(part)) for name, part in signed.items())
        sums.append(" + ".join(signed))
        yield f"award(me, {sums[-1]})"
    told = ", ".join(f"{name}: {{score_part_{i}}}" for i, name in enumerate(names))
    yield f'if {" or ".join(sums)}: say("{told}", tag="aside")'


def _announced(amount: x.Expr) -> x.Expr:
    return x.Call("announce", (x.Call("sum", (x.Constant(0), amount)),))


def _addends(f: Facts, amount: x.Expr) -> Iterable[tuple[str, x.Expr]]:
    """Each with its name. A sum over a few listed numbers has a part for each: `column 1`."""
    match amount:
        case x.Quoted(origin, x.Binary("+" | "-" as sign, left, right)):
            yield from _addends(f, x.Quoted(origin, left))
            for name, part in _addends(f, x.Quoted(origin, right)):
                yield name, part if sign == "+" else x.Unary("-", part)
        case x.Quoted(origin, x.Call("sum", (x.Each(source=x.Listed(items)) as series,), ())):
            for item in items:
                name = f"{spaced(series.variable)} {item.value}" if isinstance(item, x.Constant) else ""
                yield name, x.Quoted(origin, x.Call("sum", (replace(series, source=x.Listed((item,))),)))
        case _:
            yield _name_of(f, amount), amount


def _name_of(f: Facts, part: x.Expr) -> str:
    """The first term, zone or counter in it that is the game's own, or a seat's."""
    terms = {read_heading(term.name)[0] for term in f.genome.terms}
    own = terms | {zone.name for zone in f.setup.zones} | {counter.name for counter in f.setup.counters}
    for node in part.walk():
        if isinstance(node, x.Own) or (isinstance(node, x.Name | x.Call) and node.name in own):
            return node.name.replace("_", " ")
    return ""


def _names_read(f: Facts) -> frozenset[str]:
    terms = {read_heading(term.name)[0]: read_expression(term.means).names for term in f.genome.terms}
    names = x.names_in(map(read_expression, f.genome.scoring))
    for _ in terms:
        names = names.union(*(terms.get(name, ()) for name in names))
    return names


def _hidden_zones_read(f: Facts) -> Iterable[str]:
    """Of those that each seat has. They are shown, so that everyone can check the score."""
    names = _names_read(f)
    zones = {"hand": f.setup.hands != "face_up"} | {
        zone.name: bool(zone.per) and zone.seen_by is not SeenBy.EVERYONE for zone in f.setup.zones
    }
    return (name for name, hidden in zones.items() if hidden and name in names)
