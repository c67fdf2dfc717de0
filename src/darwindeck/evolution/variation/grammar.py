"""Random expressions and effects, drawn by kind from what is in scope.

An expression is a short chain of operations on one thing that changes in play. Its other operands are plain, so
that it can be read aloud, and is never a constant in disguise.
"""

import functools
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple, TypeVar

from darwindeck.evolution.variation.scopes import Scope, calls
from darwindeck.genome.coherence import compile_genome
from darwindeck.genome.root import GameGenome
from darwindeck.language import syntax as x
from darwindeck.language.card_tables import NAMED_SETS
from darwindeck.language.declarations import Counter, Display, SeenBy, Table, Zone
from darwindeck.language.inference import Names, kind_of
from darwindeck.language.kinds import CARD_SETS, Kind
from darwindeck.language.primitives import PRIMITIVES, Primitive
from darwindeck.language.reader import read_effects, read_expression
from darwindeck.language.rewriting import text_of
from darwindeck.language.rules import RoutineDefinition, TermDefinition
from darwindeck.mechanisms.common import COMMON
from darwindeck.mechanisms.facts import facts_of

T = TypeVar("T")


class Form(NamedTuple):
    """A text whose slots, in braces, are kinds or those that `RandomRules._slot` knows. The first is its subject."""

    gives: Kind | None
    text: str
    odds: float = 1


_OPERATORS = (
    Form(Kind.TRUTH, "{number} >= {amount}", 3),
    Form(Kind.TRUTH, "{number} < {amount}"),
    Form(Kind.TRUTH, "{number} == {amount}"),
    Form(Kind.TRUTH, "{number} > {number}", 0.5),
    Form(Kind.TRUTH, "{card} in {sort}", 3),
    Form(Kind.TRUTH, "{cards} & {sort}", 2),
    Form(Kind.TRUTH, "not {truth}", 0.3),
    Form(Kind.TRUTH, "{truth} and {truth}", 0.2),
    Form(Kind.TRUTH, "{truth} or {truth}", 0.2),
    Form(Kind.TRUTH, "empty({zone})"),
    Form(Kind.TRUTH, "{seat} in most(score)", 0.5),
    Form(Kind.NUMBER, "len({zone})"),
    Form(Kind.NUMBER, "len(suits({cards}))", 0.5),
    Form(Kind.NUMBER, "height({card})"),
    Form(Kind.NUMBER, "{number} * {factor}", 0.5),
    Form(Kind.NUMBER, "{number} // {factor}", 0.3),
    Form(Kind.NUMBER, "{number} - {number}", 0.5),
    Form(Kind.CARDS, "{cards} & {sort}", 4),
    Form(Kind.CARDS, "{cards} - {sort}", 2),
    Form(Kind.RANKS, "next_rank({card}, {step})"),
    Form(Kind.SEAT, "first({seats})"),
)
_EFFECTS = (
    Form(None, "move({card}, {zone})", 4),
    Form(None, "move({cards}, {zone})"),
    Form(None, "move(random({hidden}), {zone})"),
    Form(None, 'picked = choose("pick", {known}, same_turn=True)\nmove(picked, {zone})'),
    Form(None, "draw({pile}, {zone})", 3),
    Form(None, "give({count}, {counter}, {counter})", 4),
    Form(None, "{counter} += {count}", 3),
    Form(None, "{counter} -= {count}"),
    Form(None, "award({seat}, {count})", 3),
    Form(None, "award({seat}, -{count})"),
    Form(None, "show({hidden})", 0.5),
    Form(None, "peek({hidden})", 0.5),
)
_TURN_EFFECTS = (Form(None, "again()", 2), Form(None, "end_deal()", 0.5))
"""These need a condition, or they would always happen."""

# Rules made of these single out a seat, say nothing that a plainer form does not, or take a page to explain.
_UNBRED = frozenset({"seat", "side", "abs", "range", "first", "number", "up_to", "places", "addends", "prefer"})
_TOPICS = ("cards", "numbers", "seats")
_TURNS_CARDS = ("face_up(", "face_down(")
_SORTS = CARD_SETS - {Kind.CARD, Kind.CARDS}
_NUMBERS = {"amount": (1, 2, 2, 3, 3, 4, 5), "factor": (2, 2, 3), "step": (-2, -1, 2)}
_SLOT = re.compile(r"\{(\w+)\}")
_DEPTH, _TRIES = 2, 12
_STOPS, _CONDITIONAL, _PLAIN = 0.5, 0.3, 0.7
_LOCAL_ODDS, _OWN_ODDS = 5, 3  # beside a name that every game has


class NothingFitsError(ValueError):
    """Nothing of the kind wanted is in scope."""


def _primitive_forms(one: Primitive) -> Iterator[Form]:
    """From its signature, so that a new primitive is bred as soon as it is declared."""
    required = [p for p in one.parameters if p.default is None]
    if not required or one.acts or one.topic not in _TOPICS or one.name in _UNBRED:
        return
    subject, *others = required
    if any(other.kind is not Kind.NUMBER for other in others):
        return
    if subject.kind is Kind.SERIES:
        slots = ["truths" if one.gives is Kind.TRUTH else "numbers"]
    elif subject.kind in (Kind.CARDS, Kind.SET):
        slots = ["card"] if one.gives in _SORTS else ["cards"]
        slots += ["card"] * (subject.kind is Kind.SET and one.gives is Kind.CARDS)
    else:
        slots = ["open_pile" if subject.kind is Kind.ZONE else subject.kind]
    for slot in slots:
        gives = Kind.SEATS if one.gives is Kind.SET else one.gives
        odds = 0.3 if others or gives is Kind.CARDS or slot == "numbers" else 1
        yield Form(gives, f"{one.name}({{{slot}}}{', {factor}' * len(others)})", odds)


_FORMS = (*_OPERATORS, *(form for one in PRIMITIVES.values() for form in _primitive_forms(one)))


class _Vocabulary(NamedTuple):
    """What a game has that a rulebook can name. The workings of its mechanisms are no part of that."""

    stores: tuple[Zone | Counter, ...]
    terms: tuple[TermDefinition, ...]
    forms: tuple[Form, ...]
    sorts: tuple[str, ...]


@functools.lru_cache(maxsize=256)
def _vocabulary(genome: GameGenome) -> _Vocabulary:
    facts, rules = facts_of(genome), compile_genome(genome).rules
    own, common = facts.own_names, {one.name for one in COMMON}
    zones = (z for z in rules.zones.values() if z.name in own or (z.name in common and z.display is not Display.HIDDEN))
    # As an amount, the running score would feed back into itself.
    told = (c for c in rules.counters.values() if c.name in own or (c.name in common and not c.hidden))
    counters = (c for c in told if c.name not in ("score", rules.score))
    forms = [form for form in _FORMS if rules.turns_cards or not form.text.startswith(_TURNS_CARDS)]
    tables = dict.fromkeys(["value", *(name for name, one in own.items() if isinstance(one, Table))])
    forms += (Form(Kind.NUMBER, f"{name}({{{slot}}})") for name in tables for slot in ("card", "cards"))
    for name, one in own.items():
        kinds = calls(genome).get(name, ()) if isinstance(one, TermDefinition | RoutineDefinition) else None
        call = f"{name}({', '.join(f'{{{kind}}}' for kind in kinds or ())})"
        if isinstance(one, TermDefinition) and kinds:
            gives = kind_of(one.body, facts.names.given(zip(one.parameters, kinds, strict=False)))
            forms.append(Form(gives, call, _OWN_ODDS))
        elif isinstance(one, RoutineDefinition):
            forms.append(Form(None, call))
    if rules.turns_cards:
        forms.append(Form(None, "turn_face_up({place})"))
    terms = tuple(one for one in own.values() if isinstance(one, TermDefinition) and not one.parameters)
    sorts = [name for name, (_, cards) in NAMED_SETS.items() if 0 != cards & facts.deck != facts.deck]
    return _Vocabulary((*zones, *counters), terms, (*forms, *_EFFECTS), (*sorts, *["trumps"] * facts.has_trumps))


class RandomRules:
    """For one scope in a playable game. What it gives has the right kind, but the compiler may still refuse it.

    `private` allows what only the player knows. `new` are stores that the game is about to be given.
    """

    def __init__(
        self, genome: GameGenome, scope: Scope, rng: Random, private: bool = False, new: Sequence[Zone | Counter] = ()
    ) -> None:
        self.genome, self.scope, self.rng, self.private, self.new = genome, scope, rng, private, new
        self.words = _vocabulary(genome)

    def expression(self, kind: Kind, depth: int = _DEPTH) -> x.Expr:
        """Where cards are wanted, a suit or a rank will do. Raises NothingFitsError."""
        if kind is Kind.CARDS:
            kind = self.rng.choice([Kind.CARD, Kind.CARDS, Kind.CARDS, *sorted(_SORTS)])
        return read_expression(self._draw(kind, depth))

    def around(self, node: x.Expr) -> x.Expr:
        """An expression of the node's kind, with the node as its subject."""
        kind = kind_of(node, self.scope.names)
        forms = [form for form in self.words.forms if form.gives is kind and _SLOT.findall(form.text)[:1] == [kind]]
        return read_expression(self._filled(self._pick({form: form.odds for form in forms}), 2, text_of([node])))

    def plain(self, kind: Kind) -> x.Expr:
        """A name, or a seat's zone or counter."""
        sorts = {name: 1.0 for name in self.words.sorts if kind_of(x.Name(name), Names()) is kind}
        return read_expression(self._pick(sorts | self._leaves(kind)))

    def store(self, slot: str) -> x.Expr:
        return read_expression(self._slot(slot, 0))

    def effect(self, conditional: bool | None = None) -> x.Block:
        if self.scope.seat is None:  # so that no seat is singled out
            return (x.For("me", x.Name("everyone"), self._about("me").effect(conditional)),)
        conditional = self.rng.random() < _CONDITIONAL if conditional is None else conditional
        forms = [form for form in (*self.words.forms, *_TURN_EFFECTS * conditional) if form.gives is None]
        body = read_effects(self._any_of(forms, _DEPTH))
        return (x.If(self.expression(Kind.TRUTH), body),) if conditional else body

    def within(self, scope: Scope) -> "RandomRules":
        return RandomRules(self.genome, scope, self.rng, new=self.new)

    def _about(self, seat: str) -> "RandomRules":
        return self.within(self.scope._replace(seat=seat))

    def _pick(self, odds: Mapping[T, float]) -> T:
        if not odds:
            raise NothingFitsError
        return self.rng.choices(list(odds), list(odds.values()))[0]

    def _draw(self, kind: Kind, depth: int) -> str:
        leaves, forms = self._leaves(kind), [form for form in self.words.forms if form.gives is kind]
        if depth > 0 and forms and not (leaves and self.rng.random() < _STOPS):
            with suppress(NothingFitsError):
                return self._any_of(forms, depth)
        return self._pick(leaves)

    def _any_of(self, forms: Sequence[Form], depth: int) -> str:
        odds = {form: form.odds for form in forms}
        for _ in range(_TRIES):
            form = self._pick(odds)
            with suppress(NothingFitsError):
                return self._filled(form, depth)
            del odds[form]
        raise NothingFitsError

    def _filled(self, form: Form, depth: int, subject: str | None = None) -> str:
        texts: list[str] = []
        for slot in _SLOT.findall(form.text):
            inner = min(depth - 1, 1) if texts else depth - 1
            text = subject if subject and not texts else self._slot(slot, inner, form.gives is None)
            # One thing named twice makes a rule such as moving cards to where they are.
            if not text.isdigit() and any(text in one or one in text for one in texts if not one.isdigit()):
                raise NothingFitsError
            texts.append(text)
        return _SLOT.sub("({})", form.text).format(*texts)

    def _slot(self, slot: str, depth: int, acts: bool = False) -> str:
        rng = self.rng
        match slot:
            case _ if slot in _NUMBERS:
                return str(rng.choice(_NUMBERS[slot]))
            case "count":
                local = Kind.NUMBER in self.scope.names.local.values()
                return self._draw(Kind.NUMBER, depth) if local or rng.random() > _PLAIN else rng.choice("1123")
            case "sort":
                cards = [name for name, kind in self.scope.names.local.items() if kind is Kind.CARD]
                if cards and rng.random() < _STOPS:
                    return f"{rng.choice(['suit', 'colour', 'rank', 'higher', 'lower'])}({rng.choice(cards)})"
                return self._pick(
                    {name: 1 if NAMED_SETS.get(name, "?")[0] is Kind.RANK else 3 for name in self.words.sorts}
                )
            case "numbers" | "truths":
                element = self._about("player")._draw(Kind.NUMBER if slot == "numbers" else Kind.TRUTH, max(depth, 1))
                if "player." not in element or " for " in element:
                    raise NothingFitsError
                return f"({element}) for player in everyone"
            case "zone" | "pile" | "open_pile" | "hidden" | "known" | "counter":
                return self._pick({text: odds for text, one, odds in self._stores() if self._suits(slot, text, one)})
        if acts and slot in (Kind.CARD, Kind.CARDS) and not self.private:  # a player may move what only they see
            return RandomRules(self.genome, self.scope, rng, True, self.new)._draw(Kind(slot), depth)
        return self._draw(Kind(slot), depth)

    def _stores(self) -> Iterator[tuple[str, Zone | Counter, float]]:
        """Each way to name one, with its odds."""
        seat, own = self.scope.seat, facts_of(self.genome).own_names
        seats = {name: 1.0 for name, kind in self.scope.names.local.items() if kind is Kind.SEAT}
        seats |= {"my": 1, "after(me)": 0.15} if seat == "me" else {seat: 1} if seat else {}
        for one in (*self.words.stores, *self.new):
            odds = 4 * _OWN_ODDS if one in self.new else _OWN_ODDS if one.name in own else 1
            if one.name not in self.scope.names.local:
                owners = {f"{owner}.": share for owner, share in seats.items()} if one.per else {"": 1}
                yield from ((owner + one.name, one, odds * share) for owner, share in owners.items())

    def _suits(self, slot: str, text: str, one: Zone | Counter) -> bool:
        if isinstance(one, Counter):  # the mechanisms keep their own counts
            is_own = one in self.new or one.name in facts_of(self.genome).own_names
            return slot == "counter" and is_own and one.kind is Kind.NUMBER and not (one.sealed or one.places)
        hidden = one.seen_by is not SeenBy.EVERYONE
        known = not hidden or (one.seen_by is SeenBy.OWNER and text.startswith("my."))
        suits = {"zone": True, "pile": one.ordered, "open_pile": one.ordered and not hidden}
        suits |= {"hidden": hidden and bool(one.per), "known": known and one.display is not Display.TOP}
        return suits.get(slot, False) and not one.places

    def _leaves(self, kind: Kind) -> dict[str, float]:
        names, seat = self.scope.names, self.scope.seat
        wanted = (kind, Kind.PLACE) if kind is Kind.CARDS else (kind,)
        found = {name: float(_LOCAL_ODDS) for name, has in names.local.items() if has in wanted and name != "_"}
        if kind is Kind.SEAT:
            found |= {seat: _LOCAL_ODDS} if seat else {"dealer": 1}
        for term in self.words.terms:
            if (seat == "me" or "me" not in term.body.names) and kind_of(x.Name(term.name), names) is kind:
                found[term.name] = _OWN_ODDS
        for text, one, odds in self._stores():
            if isinstance(one, Counter):
                fits = one.kind is kind and not (one.sealed or one.places)
            else:
                mine = self.private and one.seen_by is SeenBy.OWNER and text.startswith("my.")
                fits = (
                    kind is Kind.CARDS and (mine or one.seen_by is SeenBy.EVERYONE) and one.display is not Display.TOP
                )
                found |= {f"places({text})": odds} if kind is Kind.PLACES and one.places else {}
            found |= {text: odds} if fits else {}
        return found
