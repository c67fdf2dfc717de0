"""The frame of every game: the deal, the phases in order, the reckoning, and the next deal."""

from dataclasses import dataclass
from functools import cached_property

from darwindeck.compiler import calls
from darwindeck.compiler.encoding import encode
from darwindeck.compiler.plain_quantities import watch_plain_quantities
from darwindeck.compiler.statements import Statements
from darwindeck.compiler.stores import Layout, lay_out
from darwindeck.compiler.text import Text, Verb
from darwindeck.language import syntax as x
from darwindeck.language.code import SEAT, Label, Reg
from darwindeck.language.declarations import Lasts
from darwindeck.language.fields import quoted
from darwindeck.language.kinds import Kind
from darwindeck.language.limits import MOST_DEPTH, MOST_INSTRUCTIONS, MOST_QUANTITIES, MOST_TABLES
from darwindeck.language.names import suggestion
from darwindeck.language.reader import read_expression
from darwindeck.language.rules import Rules
from darwindeck.language.syntax import RuleError
from darwindeck.language.values import PUBLIC, Value

DEALER_SHOWS = "dealer_shows"
"""A local of the deal: any cards that everyone sees being dealt."""


@dataclass(frozen=True, eq=False)
class Compiled:
    """A checked game. The same rules always give the same bytes."""

    rules: Rules
    text: Text
    _written: Statements
    _layout: Layout
    _features: Label

    @cached_property
    def bytecode(self) -> bytes:
        return encode(self._written, self._layout, self._features, self.text)

    @property
    def verbs(self) -> tuple[Verb, ...]:
        return self.text.verbs

    @cached_property
    def choices(self) -> list[frozenset[int]]:
        """For each choice in the rules, the numbers of the verbs that it may offer."""
        found: list[frozenset[int]] = []
        offered: set[int] = set()
        for line in self._written.code.lines:
            if type(line) is list and line[0] in ("OFFER", "CHOOSE"):
                offered.add(line[1])
                if line[0] == "CHOOSE":
                    found.append(frozenset(offered))
                    offered.clear()
        return found

    @property
    def has_luck_in_play(self) -> bool:
        """Whether anything but a new deal is left to chance."""
        return any(type(line) is list and line[0] in ("SHUFFLE", "CUT") for line in self._written.code.lines)

    @property
    def events(self) -> set[str]:
        """Those that some rule fires."""
        return self._written.fired

    @cached_property
    def zones(self) -> tuple[tuple[str, int | None, int | None], ...]:
        """In the order of their registers: each zone's name, the seat whose it is, and its place from 1."""
        stores = [self._layout.stores[name] for name in self.rules.zones]
        return tuple(
            (store.name, owner if store.per else None, place + 1 if store.places > 1 else None)
            for store in stores
            for owner in range(store.owners)
            for place in range(store.places)
        )


def compile_rules(rules: Rules, for_learning: bool = True) -> Compiled:
    """Raises RuleError at the first fault. Half the work is the quantities, which only a player that learns needs."""
    layout = lay_out(rules)
    c = Statements(rules, layout.stores, layout.scratch_from)
    try:
        _game(c)
        features = _quantities(c, for_learning)
    except RecursionError:
        message = f"with terms and routines written out, this game is nested over {2 * MOST_DEPTH} deep; flatten it"
        raise RuleError(message) from None
    _check_size(c)
    _check_triggers(c)
    if rules.idle:  # it comes last, since the cause is often a misspelt use
        raise RuleError.of(rules.idle[0], "no rule uses this; use it or remove it")
    counters = (store.declared for name, store in layout.stores.items() if name not in rules.zones)
    verbs, titles = tuple(verb for _, verb in c.verbs.values()), tuple(phase.title for phase in rules.phases)
    zones, table = tuple(rules.zones.values()), (rules.players, rules.sides, rules.ranks, rules.score, rules.deals)
    watched = tuple(c.quantities[:MOST_QUANTITIES])  # the engine stops at its limit
    text = Text(zones, tuple(counters), verbs, tuple(c.notes), titles, *table, watched)  # type: ignore[arg-type]
    return Compiled(rules, text, c, layout, features)


def _start_counters(c: Statements, lasts: Lasts) -> None:
    for name, counter in c.rules.counters.items():
        if counter.lasts is lasts and counter.starts is not None:
            path = c.rules.places.get(name)
            starts = quoted(counter.starts, (*path, "starts")) if path else read_expression(counter.starts)
            c.block((x.Assign(x.Name(name), "", starts),))


def _from_the_left(c: Statements, body: x.Block) -> None:
    if body:
        c.code.emit("NEXT", SEAT, c.dealer, c.everyone)
        c.block(body)


def _game(c: Statements) -> None:
    code, rules = c.code, c.rules
    phase, deals_done = (Reg(c.stores[name].first) for name in ("phase", "deals_done"))
    _start_counters(c, Lasts.GAME)
    next_deal = code.mark(Label())
    code.emit("NEW_DEAL", c.stores["stock"].first)
    _start_counters(c, Lasts.DEAL)
    _deal(c)

    def phases() -> None:
        _from_the_left(c, rules.prepare)
        for i, (_, body) in enumerate(rules.phases):
            code.emit("SET", phase, x=i)
            _from_the_left(c, body and (x.Stage("phase", body),))

    def play_and_score() -> None:
        c.stage("play", phases)
        _from_the_left(c, rules.after_play)

    c.stage("deal", play_and_score)
    code.emit("ADD", deals_done, deals_done, 1)
    _from_the_left(c, rules.decide)
    following = c.typed(rules.next_dealer, Kind.SEAT, PUBLIC, "who deals")
    code.emit("NEXT", c.dealer, c.dealer, c.bits(following))
    code.top = code.scratch_from
    code.emit("END_DEAL")
    code.jump(next_deal)


def _deal(c: Statements) -> None:
    code, choices = c.code, c.choices
    c.give_name(DEALER_SHOWS, Value(Kind.CARDS, 0, homes=()), code.top, c.rules.deal)
    _from_the_left(c, c.rules.deal)
    if c.choices > choices:
        raise RuleError.of(("setup", "deal"), "nobody chooses during the deal; move the choice to a phase")
    code.emit("SET", SEAT, x=c.dealer)
    code.emit("DEALT", x=c.bits(c.typed(x.Name(DEALER_SHOWS), Kind.CARDS, PUBLIC, "showing it")))
    c.names, c.live, code.top = {}, [], code.scratch_from


def _quantities(c: Statements, wanted: bool) -> Label:
    start, first_line = c.code.mark(Label()), len(c.code.lines)
    c.only_asks = calls.QUANTITIES
    if wanted:
        c.block(c.rules.quantities)
        watch_plain_quantities(c, first_line)
    c.code.emit("HORIZON")
    c.code.jump(start)
    return start


def _check_size(c: Statements) -> None:
    lines = c.code.lines
    if len(lines) > MOST_INSTRUCTIONS and sum(type(line) is list for line in lines) > MOST_INSTRUCTIONS:
        raise RuleError(calls.too_long())
    if len(c.code.tables) > MOST_TABLES:
        raise RuleError(f"this game needs over {MOST_TABLES} tables of cards and numbers; simplify it")
    if not c.choices:
        raise RuleError.of(("turn_structure", "phases"), "nobody ever has a move; add turns, or a choice")


def _check_triggers(c: Statements) -> None:
    for trigger in c.rules.triggers:
        source = trigger.body[0] if trigger.body else None
        if trigger.name not in c.fired and isinstance(source, x.Sourced) and source.origin.written:
            advice = suggestion(trigger.name, c.fired, f"this game's events are {', '.join(sorted(c.fired)) or 'none'}")
            raise RuleError.of(source.origin.path, f"nothing fires {trigger.name!r}; {advice}")
