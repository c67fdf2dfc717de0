"""Random expressions and effects, drawn by kind from what is in scope.

An expression is a short chain of operations on one thing that changes in play. Its other operands are plain, so
that it can be read aloud, and is never a constant in disguise.
"""

import functools
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple, TypeVar

from darwindeck.evolution.variation.dice import weighted
from darwindeck.evolution.variation.forms import SLOT, SORTS, TURN_EFFECTS, Form, forms, head_of, numbers, odds_of
from darwindeck.evolution.variation.scopes import Scope, calls
from darwindeck.genome.coherence import expanded
from darwindeck.genome.root import GameGenome
from darwindeck.language import syntax as x
from darwindeck.language.card_tables import NAMED_SETS
from darwindeck.language.declarations import Counter, Display, SeenBy, Table, Zone
from darwindeck.language.inference import Names, kind_of
from darwindeck.language.kinds import Kind
from darwindeck.language.reader import read_effects, read_expression
from darwindeck.language.rewriting import text_of
from darwindeck.language.rules import RoutineDefinition, TermDefinition
from darwindeck.mechanisms.common import COMMON
from darwindeck.mechanisms.facts import facts_of

T = TypeVar("T")


_TURNS_CARDS = ("face_up(", "face_down(")
_NUMBERS = {"amount": (1, 5), "factor": (2, 3), "limit": (11, 31)}
_STEPS = (-2, -1, 2)
_DEPTH, _TRIES = 2, 12
_STOPS, _CONDITIONAL, _PLAIN = 0.5, 0.3, 0.7
_COUNTED = 0.75  # how often cards are counted, which is quicker at a table than adding them up
_LOCAL_ODDS, _OWN_ODDS = 5, 3  # beside a name that every game has


class NothingFitsError(ValueError):
    """Nothing of the kind wanted is in scope."""


class _Vocabulary(NamedTuple):
    """What a game has that a rulebook can name. The workings of its mechanisms are no part of that."""

    stores: tuple[Zone | Counter, ...]
    terms: tuple[TermDefinition, ...]
    forms: tuple[Form, ...]
    sorts: tuple[str, ...]


@functools.lru_cache(maxsize=256)
def _vocabulary(genome: GameGenome) -> _Vocabulary:
    facts, rules = facts_of(genome), expanded(genome)
    own, common = facts.own_names, {one.name for one in COMMON}
    zones = (z for z in rules.zones.values() if z.name in own or (z.name in common and z.display is not Display.HIDDEN))
    # As an amount, the running score would feed back into itself.
    told = (c for c in rules.counters.values() if c.name in own or (c.name in common and not c.hidden))
    counters = (c for c in told if c.name not in ("score", rules.score))
    known = [form for form in forms() if rules.turns_cards or not form.text.startswith(_TURNS_CARDS)]
    tables = dict.fromkeys(["value", *(name for name, one in own.items() if isinstance(one, Table))])
    known += (Form(Kind.NUMBER, f"{name}({{{slot}}})") for name in tables for slot in ("card", "cards"))
    for name, one in own.items():
        kinds = calls(genome).get(name, ()) if isinstance(one, TermDefinition | RoutineDefinition) else None
        call = f"{name}({', '.join(f'{{{kind}}}' for kind in kinds or ())})"
        if isinstance(one, TermDefinition) and kinds:
            gives = kind_of(one.body, facts.names.given(zip(one.parameters, kinds, strict=False)))
            known.append(Form(gives, call))
        elif isinstance(one, RoutineDefinition):
            known.append(Form(None, call))
    if rules.turns_cards:
        known.append(Form(None, "turn_face_up({place})"))
    terms = tuple(one for one in own.values() if isinstance(one, TermDefinition) and not one.parameters)
    sorts = [name for name, (_, cards) in NAMED_SETS.items() if 0 != cards & facts.deck != facts.deck]
    return _Vocabulary((*zones, *counters), terms, tuple(known), (*sorts, *["trumps"] * facts.has_trumps))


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
            kind = self.rng.choice([Kind.CARD, Kind.CARDS, Kind.CARDS, *sorted(SORTS)])
        return read_expression(self._draw(kind, depth))

    def around(self, node: x.Expr) -> x.Expr:
        """An expression of the node's kind, with the node as its subject."""
        kind = kind_of(node, self.scope.names)
        return read_expression(self._any_of(self._forms_on(kind, kind), 2, text_of([node])))

    def measure(self, cards: str) -> x.Expr:
        """A number about those cards, or the count or total of some of them."""
        if self.rng.random() < _STOPS:
            return self.total(self.some_of(cards))
        return read_expression(self._any_of(self._forms_on(Kind.NUMBER, Kind.CARDS, "by_suit"), 2, cards))

    def total(self, cards: str) -> x.Expr:
        return read_expression(f"{'len' if self.rng.random() < _COUNTED else 'value'}({cards})")

    def some_of(self, cards: str) -> str:
        return self._any_of(self._forms_on(Kind.CARDS, Kind.CARDS), 1, cards)

    def count(self, cards: str) -> x.Expr:
        """How many there are of something among those cards: of some cards, of suits, or of cards in one suit."""
        if self.new or self.rng.random() < _STOPS:
            return read_expression(f"len({self.some_of(cards)})")
        counts = (f"len(suits({cards}))", f"len(ranks({cards}))")
        in_a_suit = (f"{end}(len({cards} & suit) for suit in all_suits)" for end in ("max", "min"))
        return read_expression(self.rng.choice([*counts, *in_a_suit]))

    def excess(self, cards: str) -> x.Expr:
        """A condition that a seat's cards come to meet as it takes more."""
        if self.rng.random() < _STOPS:
            counted = self.some_of(cards) if self.new or self.rng.random() < _STOPS else cards
            theirs = counted.replace("my.", "player.")
            return read_expression(f"me in most(len({theirs}) for player in everyone)")
        if self.rng.random() < _CONDITIONAL:
            return x.Binary(">=", self.count(cards), read_expression(self._slot("amount", 0)))
        return read_expression(self._any_of(self._forms_on(Kind.TRUTH, Kind.CARDS), 1, cards))

    def plain(self, kind: Kind) -> x.Expr:
        """A name, or a seat's zone or counter."""
        sorts = {name: 1.0 for name in self.words.sorts if kind_of(x.Name(name), Names()) is kind}
        return read_expression(self._pick(sorts | self._leaves(kind)))

    def store(self, slot: str) -> x.Expr:
        return read_expression(self._slot(slot, 0))

    def effect(self, conditional: bool | None = None, with_points: bool = True) -> x.Block:
        # No seat is singled out. Points for everyone at once would be a score, which has a place of its own.
        if self.scope.seat is None:
            return (x.For("me", x.Name("everyone"), self._about("me").effect(conditional, with_points=False)),)
        conditional = self.rng.random() < _CONDITIONAL if conditional is None else conditional
        effects = [form for form in (*self.words.forms, *TURN_EFFECTS * conditional) if form.gives is None]
        effects = [form for form in effects if with_points or head_of(form) != "award"]
        body = read_effects(self._any_of(effects, _DEPTH))
        return (x.If(self.expression(Kind.TRUTH), body),) if conditional else body

    def within(self, scope: Scope) -> "RandomRules":
        return RandomRules(self.genome, scope, self.rng, new=self.new)

    def _about(self, seat: str) -> "RandomRules":
        return self.within(self.scope._replace(seat=seat))

    def _pick(self, odds: Mapping[T, float]) -> T:
        if not odds:
            raise NothingFitsError
        return self.rng.choices(list(odds), list(odds.values()))[0]

    def _forms_on(self, kind: Kind, *subjects: str) -> list[Form]:
        giving = (form for form in self.words.forms if form.gives is kind)
        return [form for form in giving if (slot := SLOT.search(form.text)) and slot[1] in subjects]

    def _draw(self, kind: Kind, depth: int) -> str:
        leaves, giving = self._leaves(kind), [form for form in self.words.forms if form.gives is kind]
        if depth > 0 and giving and not (leaves and self.rng.random() < _STOPS):
            with suppress(NothingFitsError):
                return self._any_of(giving, depth)
        return self._pick(leaves)

    def _any_of(self, among: Sequence[Form], depth: int, subject: str | None = None) -> str:
        odds = {form: odds_of(form) for form in among}
        for _ in range(min(_TRIES, len(odds))):
            form = weighted(self.rng, odds, head_of)
            with suppress(NothingFitsError):
                return self._filled(form, depth, subject)
            del odds[form]
        raise NothingFitsError

    def _filled(self, form: Form, depth: int, subject: str | None = None) -> str:
        texts: list[str] = []
        for slot in SLOT.findall(form.text):
            if slot == "same":
                texts.append(texts[0])
                continue
            inner = min(depth - 1, 1) if texts else depth - 1
            if slot == "by_suit":
                text = self._by_suit(subject or self._draw(Kind.CARDS, 0))
            else:
                text = subject if subject and not texts else self._slot(slot, inner, form.gives is None)
            # One thing named twice makes a rule such as moving cards to where they are.
            if not text.isdigit() and any(text in one or one in text for one in texts if not one.isdigit()):
                raise NothingFitsError
            texts.append(text)
        return SLOT.sub("({})", form.text).format(*texts)

    def _by_suit(self, cards: str) -> str:
        plain = [form for form in self._forms_on(Kind.NUMBER, Kind.CARDS) if form.text.count("(") == 1]
        if " for " in cards:
            raise NothingFitsError
        return f"({self._any_of(plain, 0, f'({cards}) & suit')}) for suit in all_suits"

    def _slot(self, slot: str, depth: int, acts: bool = False) -> str:
        rng = self.rng
        match slot:
            case _ if slot in _NUMBERS:
                return str(rng.choice(numbers(*_NUMBERS[slot])))
            case "step":
                return str(rng.choice(_STEPS))
            case "count":
                is_plain = Kind.NUMBER not in self.scope.names.local.values() and rng.random() < _PLAIN
                return str(rng.choice(numbers(1, 3))) if is_plain else self._draw(Kind.NUMBER, depth)
            case "sort":
                cards = [name for name, kind in self.scope.names.local.items() if kind is Kind.CARD]
                if cards and rng.random() < _STOPS:
                    return f"{rng.choice(['suit', 'colour', 'rank', 'higher', 'lower'])}({rng.choice(cards)})"
                if (zones := [one for one in self.new if isinstance(one, Zone)]) and self.scope.seat == "me":
                    zone = rng.choice(zones)
                    return f"{rng.choice(['suits', 'suits', 'ranks'])}({'my.' * bool(zone.per)}{zone.name})"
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
