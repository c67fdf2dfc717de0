"""What computer players watch in any game, read off its zones, its counters, and the ways in which it values cards.

These follow the game's own `quantities`, and hold only what `me` can see. The engine puts the argument of the move
that is being weighed in ARG, and its verb in PICK.
"""

import functools
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from darwindeck.compiler import calls
from darwindeck.compiler import quantity_words as said
from darwindeck.compiler.statements import Statements
from darwindeck.language import card_tables as tables
from darwindeck.language.code import ARG, EVERYTHING, PICK, SEAT, Instruction, Operand, Reg, Table
from darwindeck.language.declarations import Counter, Display, Per, SeenBy, Zone
from darwindeck.language.kinds import CARD_SETS, Kind
from darwindeck.language.limits import MOST_INSTRUCTIONS, MOST_LOCALS, MOST_QUANTITIES, MOST_TABLES
from darwindeck.language.naming import is_plural
from darwindeck.language.primitives.cards import FACE_UP
from darwindeck.language.rules import TermDefinition
from darwindeck.language.scope import Quantity
from darwindeck.language.syntax import RuleError
from darwindeck.language.values import MINE, Store, Value

Watched = Iterator[tuple[str | Quantity, Operand]]

_MOST_VALUATIONS = 2  # tables of card values, besides the order of the ranks
_MOST_TERMS, _LONGEST_TERM = 12, 150  # of those with a parameter; and the instructions in one
# A game near one of the engine's limits goes without the rest, since it plays all the same.
_SPARE_INSTRUCTIONS, _SPARE_TABLES, _SPARE_LOCALS = 400, 24, 40
_UP = tuple(range(1, 13))


def watch_plain_quantities(c: Statements, quantities_from: int) -> None:
    """The game's own quantities start at that line of the code."""
    code = c.code
    if len(code.tables) > MOST_TABLES - _SPARE_TABLES or code.top - code.scratch_from > MOST_LOCALS - _SPARE_LOCALS:
        return
    plain = _Plain(c, quantities_from)
    zones = [c.stores[name] for name, zone in c.rules.zones.items() if zone.display is not Display.HIDDEN]
    counters = [c.stores[name] for name in c.rules.counters]
    terms = [term for name, term in c.rules.terms.items() if name in c.rules.places and len(term.parameters) == 1]
    groups = [plain.hand(), plain.worth(), plain.argument(), *map(plain.zone, zones), *map(plain.counter, counters)]
    groups += map(plain.term, terms[:_MOST_TERMS])
    size = sum(type(line) is list for line in code.lines) - len(code.lines)
    for group in groups:
        if size + len(code.lines) > MOST_INSTRUCTIONS - _SPARE_INSTRUCTIONS:
            return
        start = code.top
        for about, value in group:
            if type(value) is Reg and len(c.quantities) < MOST_QUANTITIES:
                c.quantities.append(Quantity(about) if isinstance(about, str) else about)
                code.emit("FEATURE", b=value)
        code.top = start


class _Plain:
    def __init__(self, c: Statements, quantities_from: int) -> None:
        self.c, self.code, self.teams = c, c.code, c.rules.sides < c.players
        self.in_play: list[Instruction] = [line for line in c.code.lines[:quantities_from] if type(line) is list]
        self.watched_ops = {line[0] for line in c.code.lines[quantities_from:] if type(line) is list}
        self.held = self.mine(c.stores["hand"], "OR")
        self.card = self.code.op("AND", self.code.single(ARG), self.if_argument(Kind.CARD))
        self.its_suit = self.code.op("AND", self.near(tables.SAME_SUIT), self.if_argument(Kind.CARD))
        self.beaters = self.code.op("AND", self.near(tables.related(c.order, _UP, in_suit=True)), self.its_suit)
        self.its_rank = self.code.op("AND", self.near(tables.SAME_RANK), self.if_argument(Kind.CARD))

    @cached_property
    def valuations(self) -> list[Table]:
        """The tables by which the rules add cards up."""
        known = list(self.code.tables)
        used = dict.fromkeys(known[line[6]] for line in self.in_play if line[0] in ("SUM", "ADDENDS", "REACH"))
        return [table for table in used if table != self.c.heights][:_MOST_VALUATIONS]

    def if_argument(self, kind: Kind) -> Operand:
        """Every bit if the move names such a thing, and else none."""
        takes = [EVERYTHING * (verb.argument is kind) for _, verb in self.c.verbs.values()]
        if len(set(takes)) == 1:
            return takes[0]
        return self.code.through("LOOKUP", tables.by_number(takes), PICK)

    def near(self, table: Table) -> Operand:
        return self.code.through("LOOKUP", table, ARG)

    def size(self, cards: Operand, among: Operand = EVERYTHING) -> Operand:
        return self.code.op("COUNT", cards, among)

    def has(self, cards: Operand, among: Operand = EVERYTHING) -> Operand:
        return self.code.op("MIN", self.size(cards, among), 1)

    def height(self, cards: Operand) -> Operand:
        return self.code.through("SUM", self.c.heights, cards)

    def seat_after(self, steps: int) -> Operand:
        players = self.c.players
        return self.code.through("LOOKUP", tables.by_number((i + steps) % players for i in range(players)), SEAT)

    def mine(self, store: Store, join: str, seat: Operand = SEAT) -> Operand:
        """What a seat has in all its places of a store."""
        code, mark = self.code, self.code.top
        if store.owners < self.c.players:
            seat = code.op("MOD", seat, store.owners)
        at = code.reg(code.op("MUL", seat, store.places))
        total = code.value("LOAD", store.first, d=at)
        for _ in range(store.places - 1):
            code.emit("ADD", at, at, 1)
            code.emit(join, total, total, code.value("LOAD", store.first, d=at))
            code.top -= 1
        return code.settle(total, mark)

    def everyones(self, store: Store, join: str) -> Operand:
        return Reg(store.first) if store.owners * store.places == 1 else self.code.value(join, store.first)

    def hand(self) -> Watched:
        code, held, hands = self.code, self.held, self.c.stores["hand"]
        others = [self.size(self.mine(hands, "OR", self.seat_after(i))) for i in range(1, self.c.players)]
        if len(others) > 1:
            yield "leaves the next player [more|fewer] cards", others[0]
            shortest = functools.reduce(functools.partial(code.op, "MIN"), others)
            yield "leaves the shortest other hand [longer|shorter]", shortest
        if hands.seen_by is SeenBy.NOBODY:
            return
        code.top = others[0]
        yield "leaves you [more|fewer] cards of a kind", self.size(code.through("HAVING", tables.SAME_RANK, held, 2))
        yield "leaves you [more|fewer] cards of a kind", self.size(code.through("HAVING", tables.SAME_RANK, held, 3))
        following = code.through("SPREAD", tables.related(self.c.order, (1,), in_suit=True), held)
        yield "leaves you [more|fewer] cards in sequence", self.size(held, following)
        highest = code.through("BEST", self.c.heights, held)
        yield "[keeps|gets rid of] your highest card", code.through("LOOKUP", self.c.heights, highest)
        longest = code.copy(0)
        for suit in tables.OF_SUIT[:4]:
            code.emit("MAX", longest, longest, self.size(held, suit))
        yield "[keeps|shortens] your long suit", longest

    def worth(self) -> Watched:
        """The hand as the rules would rank or count it, unless the game's own quantities see to that."""
        if self.c.stores["hand"].seen_by is SeenBy.NOBODY:
            return
        code, last = self.code, {line[0]: line for line in self.in_play if line[0] not in self.watched_ops}
        if line := last.get("EVALUATE"):
            shared = self.c.stores.get("table")
            in_sight = shared is not None and shared.seen_by is SeenBy.EVERYONE and not shared.per
            cards = code.op("OR", self.held, self.everyones(shared, "UNION")) if shared and in_sight else self.held
            yield "your hand at the showdown", code.op("SHR", code.value("EVALUATE", cards, j=line[6]), 16)
        if line := last.get("DEADWOOD"):
            yield "leaves you [more|less] deadwood", code.value("DEADWOOD", self.held, j=line[6])
        if line := last.get("COMBINE"):
            yield "leaves [more|fewer] points in your hand", code.value("COMBINE", self.held, e=line[5], j=line[6])

    def argument(self) -> Watched:
        code, c, held = self.code, self.c, self.known
        kinds = {verb.argument for _, verb in c.verbs.values()}
        if Kind.CARD in kinds:
            unseen = code.copy(c.deck)
            for store in (c.stores[name] for name, zone in c.rules.zones.items() if zone.seen_by is SeenBy.EVERYONE):
                code.emit("CLEAR", unseen, unseen, self.everyones(store, "UNION"))
                code.top = unseen + 1
            code.emit("CLEAR", unseen, unseen, held)
            yield said.RANK_OF_THE_CARD, self.height(self.card)
            beatable = said.of_the_card("is [easier|harder] to beat in its suit")
            yield beatable, self.size(unseen, self.beaters)
            yield beatable, self.has(unseen, self.beaters)
            yield said.of_the_card("is of a suit with [more|fewer] cards still out"), self.size(unseen, self.its_suit)
            yield said.of_the_card("is of a suit in which you are [longer|shorter]"), self.size(held, self.its_suit)
            yield said.of_the_card("is one of your [lower|higher] cards in its suit"), self.size(held, self.beaters)
            yield said.of_the_card("is of a rank of which you hold [more|fewer]"), self.size(held, self.its_rank)
            for table in self.valuations:
                yield said.VALUE_OF_THE_CARD, code.through("SUM", table, self.card)
        if Kind.NUMBER in kinds:
            number = code.op("AND", ARG, self.if_argument(Kind.NUMBER))
            about = said.NUMBER_PICKED
            yield about, number
            yield about, code.op("MUL", number, number)
            yield about, code.op("MIN", number, 1)
        for kind, table in ((Kind.SUIT, tables.OF_SUIT), (Kind.RANK, tables.OF_RANK)):
            if kind in kinds:
                named = code.op("AND", code.op("AND", self.near(table), self.if_argument(kind)), held)
                yield Quantity(f"names a {kind} of which you hold [more|fewer] cards", kind), self.size(named)
                yield Quantity(f"names a {kind} in which you are [stronger|weaker]", kind), self.height(named)
        if Kind.SEAT in kinds:
            seat = code.op("AND", code.op("MIN", ARG, c.players - 1), named := self.if_argument(Kind.SEAT))
            about = Quantity("picks a player with [more|fewer] cards", Kind.SEAT)
            yield about, code.op("AND", self.size(self.mine(c.stores["hand"], "OR", seat)), named)
            about = Quantity("picks a player with a [higher|lower] score", Kind.SEAT)
            yield about, code.op("AND", self.mine(c.stores[c.rules.score], "ADD", seat), named)

    def term(self, term: TermDefinition) -> Watched:
        """What one of the game's own terms says of the hand, or of the card that a move picks, if it takes such."""
        c, code, of_several = self.c, self.code, is_plural(term.parameters[0]) or term.parameters[0] == "hand"
        cards = self.known if of_several else self.card
        if type(cards) is not Reg:
            return
        lines, known = len(code.lines), (dict(code.tables), code.peak, c.names, c.only_asks, c.steps, c.guesses)
        with suppress(RuleError):
            v = calls.inline(c, term, [Value(Kind.CARDS if of_several else Kind.CARD, cards, MINE)])
            is_small = len(code.lines) - lines < _LONGEST_TERM and code.peak - code.scratch_from < MOST_LOCALS
            if v.sight <= MINE and is_small and len(code.tables) < MOST_TABLES:
                yield (
                    "",
                    c.bits(v) if v.kind in (Kind.NUMBER, Kind.TRUTH) else self.size(c.options(c.coerce(v, Kind.SET))),
                )
                return
        del code.lines[lines:]
        code.tables, code.peak, c.names, c.only_asks, c.steps, c.guesses = known
        c.within.clear()

    def zone(self, store: Store) -> Watched:
        code, zone = self.code, store.declared
        assert isinstance(zone, Zone)
        everyones, is_open = self.everyones(store, "UNION"), store.seen_by is SeenBy.EVERYONE
        if store.per:
            mine = self.mine(store, "OR")
            others = code.op("CLEAR", everyones, mine)
            own, theirs = said.of_zone(zone, said.YOURS), said.of_zone(zone, said.THEIRS)
            yield own.size, self.size(mine)
            yield theirs.size, self.size(others)
            if store.seen_by is not SeenBy.NOBODY:
                yield from self.valued(own, mine)
            elif FACE_UP in self.c.stores:
                turned = Reg(self.c.stores[FACE_UP].first)
                yield from self.valued(own, code.op("AND", mine, turned))
            if is_open and self.teams and store.per is Per.SEAT:
                partners = self.mine(store, "OR", self.seat_after(self.c.rules.sides))
                yield from self.valued(said.of_zone(zone, said.PARTNERS), partners)
                if not zone.spent:
                    yield said.of_the_card("[overtakes|does not overtake] your partner's card"), self.tops(partners)
            if is_open:
                yield from self.valued(theirs, others)
            everyones = others
        else:
            theirs = said.of_zone(zone)
            yield theirs.size, self.size(everyones)
            if is_open and store.ordered and store.places == 1:
                everyones = code.single(code.value("TOP", store.first))
                yield from self.valued(said.of_top_card(zone), everyones)
                suited = code.through("SPREAD", tables.SAME_SUIT, everyones)
                yield said.of_the_suit_on_top(zone), self.size(self.known, suited)
            elif is_open:
                yield from self.valued(theirs, everyones)
        if is_open and not zone.spent:
            # These are read after the move, which may have changed the zone, so no words for them are sure to be true.
            yield "", self.tops(everyones)
            yield "", self.size(everyones, self.its_suit)
            yield "", self.size(everyones, self.its_rank)

    @property
    def known(self) -> Operand:
        return 0 if self.c.stores["hand"].seen_by is SeenBy.NOBODY else self.held

    def tops(self, cards: Operand) -> Operand:
        """1 if some of the cards are of the moved card's suit, and none of those is higher."""
        return self.code.op("SUB", self.has(cards, self.its_suit), self.has(cards, self.beaters))

    def valued(self, words: said.ZoneWords, cards: Operand) -> Watched:
        yield words.height, self.height(cards)
        for table in self.valuations:
            yield words.value, self.code.through("SUM", table, cards)

    def counter(self, store: Store) -> Watched:
        code, counter = self.code, store.declared
        assert isinstance(counter, Counter)
        is_number, sides = counter.kind in (Kind.NUMBER, Kind.TRUTH), self.c.rules.sides
        join, join_all = ("ADD", "TOTAL") if is_number else ("OR", "UNION")
        value = self.mine(store, join) if store.per else self.everyones(store, join_all)
        if counter.kind in (Kind.SEAT, Kind.SEATS) or store.name == "dealer":
            seats = code.single(value) if is_number else value
            yield said.of_role(counter, "you"), self.size(seats, code.single(SEAT))
            if self.teams:
                yield said.of_role(counter, "your partner"), self.size(seats, code.single(self.seat_after(sides)))
            if counter.kind is Kind.SEATS:
                yield "", self.size(seats)
        elif counter.kind in CARD_SETS:
            yield said.of_cards_held(counter), self.size(self.known, value)
            yield "", self.size(self.card, value)
            if counter.kind is Kind.CARD:
                yield "", self.size(value, self.its_suit)
                yield "", self.height(value)
        elif not store.per:
            yield said.of_counter(counter), value
        else:
            own = said.of_own_counter(counter, (verb for _, verb in self.c.verbs.values()))
            yield own, value
            if counter.kind is Kind.NUMBER and store.name != self.c.rules.score:
                yield own, self.has(value)
            if not counter.sealed:
                yield said.of_counter(counter, said.THEIRS), code.op("SUB", self.everyones(store, join_all), value)
            if self.teams and store.per is Per.SEAT and not counter.sealed:
                yield said.of_counter(counter, said.PARTNERS), self.mine(store, join, self.seat_after(sides))
