"""The zones and counters of a game, and the small moves that many parts share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from darwindeck.compiler.simulation_generated import Op, Outcome, Sight
from darwindeck.genome import schema as s
from darwindeck.genome.compiler import tables
from darwindeck.genome.compiler.assembler import Assembler, Life, Place, Reg, Test, Value
from darwindeck.genome.compiler.notes import Happening
from darwindeck.language.cards import SUITS, card_mask
from darwindeck.mechanisms.facts import Facts

_SIGHTS = {s.Hands.PRIVATE: Sight.OWNER, s.Hands.FACE_UP: Sight.EVERYONE, s.Hands.FACE_DOWN: Sight.NOBODY}


class Layout:
    """Registers come into being when first used, so a game carries only those that it needs."""

    def __init__(self, genome: s.GameGenome) -> None:
        self.genome = genome
        self.facts = Facts(genome)
        self.setup = genome.setup
        self.asm = Assembler()
        self.seat = self.asm.seat
        self.everyone = (1 << genome.player_count) - 1
        self.countings: dict[tuple[s.Combination, ...], int] = {}

        self.hand = self.zone("hand", _SIGHTS[self.setup.hands], ordered=self.facts.blind, per_seat=True)
        self.stock = self.zone("stock", Sight.NOBODY, ordered=True)
        self.dealer = self.counter("dealer", life=Life.GAME, shown=True)
        self.deals_done = self.counter("deals_done", life=Life.GAME, shown=True)
        self.score = self.counter("chips" if self.facts.bets else "score", True, Life.GAME, shown=True)
        self.rank_table = tables.heights(self.setup.ranks)

    def zone(self, name: str, sight: int = Sight.EVERYONE, *, ordered: bool = False, per_seat: bool = False) -> Reg:
        return self.asm.declare(Reg(self.asm, Life.ZONE, name, per_seat, sight=sight, ordered=ordered))

    def counter(self, name: str, per_seat: bool = False, life: Life = Life.DEAL, *, shown: bool = False) -> Reg:
        return self.asm.declare(Reg(self.asm, life, name, per_seat, shown))

    def counting(self, combinations: tuple[s.Combination, ...]) -> int:
        return self.countings.setdefault(combinations, len(self.countings))

    # Zones

    @property
    def my_hand(self) -> Place:
        return (self.hand, self.seat)

    @property
    def discard(self) -> Reg:
        return self.zone("discard", ordered=True)

    @property
    def out_of_play(self) -> Reg:
        return self.zone("out_of_play", Sight.NOBODY)

    @property
    def in_transit(self) -> Reg:
        """Where cards wait, unseen, in the middle of an exchange."""
        return self.zone("in_transit", Sight.NOBODY)

    @property
    def table(self) -> Reg:
        return self.zone("table")

    @property
    def played(self) -> Reg:
        return self.zone("played", per_seat=True)

    @property
    def won(self) -> Reg:
        return self.zone("won", per_seat=True)

    # Counters

    @property
    def active(self) -> Value:
        """The seats that are in this deal."""
        return self.counter("active", shown=True) if self.facts.sits_out else self.everyone

    @property
    def active_count(self) -> Value:
        return self.active.count() if isinstance(self.active, Reg) else self.genome.player_count

    @property
    def dealt(self) -> Value:
        """The size of this deal's hands."""
        size = self.facts.hand_size
        return (-self.deals_done + size).at_least(1) if self.setup.shrinks else size

    @property
    def points(self) -> Reg:
        """Where points go: to the score, or to a tally that says who did best in this deal."""
        return self.score if self.facts.goal_is_points else self.counter("points", True, shown=True)

    @property
    def tricks(self) -> Reg:
        return self.counter("tricks", True, shown=True)

    @property
    def bids(self) -> Reg:
        return self.counter("bid", True, shown=True)

    @property
    def trump(self) -> Value:
        """The cards that are trumps."""
        return self.counter("trumps") if self.facts.has_trumps else 0

    @property
    def to_follow(self) -> Reg:
        """The card, or named suit, that the next play must match."""
        return self.counter("to_follow", shown=True)

    @property
    def reversed(self) -> Value:
        return self.counter("reversed", shown=True) if self.facts.has(s.Reverse) else 0

    @property
    def knocker(self) -> Reg:
        return self.counter("knocker", shown=True)

    @property
    def risking(self) -> Reg:
        """1 only where a look-ahead stops between taking a risk and seeing how it turns out."""
        return self.counter("risking")

    # Cards

    def cards(self, *conditions: s.CardCondition | None) -> Value:
        """The cards that meet any of the conditions."""
        fixed = if_trump = 0
        for condition in conditions:
            if condition and condition.suit is s.Suits.TRUMP:
                if_trump |= self.facts.could_be(condition)
            else:
                fixed |= self.facts.could_be(condition)
        return self.asm.reg(self.trump) & if_trump | fixed if if_trump else fixed

    def suits(self) -> list[int]:
        return [self.facts.deck & card_mask(suits=suit) for suit in self.setup.suits]

    @property
    def nameable_suits(self) -> int:
        return sum(1 << SUITS.index(suit) for suit in self.setup.suits)

    def index(self, cards: Reg) -> Reg:
        """The number of the one card in a set, or of the highest."""
        return self.asm.through(Op.BEST, self.rank_table, cards)

    def by_ranking(self, op: int, table: Callable[[tables.Order], tables.Table], b: Reg) -> Reg:
        """An operation on a table that is made from the order of ranks, as that now stands."""
        result = self.asm.through(op, table(self.setup.ranks), b)
        if self.facts.has(s.FlipRanking):
            with self.asm.when(self.counter("flipped", shown=True).ne(0)):
                result.set(self.asm.through(op, table(self.setup.ranks[::-1]), b))
        return result

    def run_starts(self, cards: Reg, length: Value) -> Reg:
        """The lowest card of each run of that length, which is two or more."""
        starts = self.asm.temp(cards)
        with self.asm.repeat(length - 1):
            starts.set(cards & self.asm.through(Op.SPREAD, tables.in_suit(self.setup.ranks, -1), starts))
        return starts

    # Seats

    def holding_cards(self) -> Reg:
        """The seats still in that have cards."""
        holders = self.hand.holders()
        return holders & self.active if self.facts.sits_out else holders

    def others_holding(self) -> Reg:
        return self.holding_cards().without(self.seat.bit())

    def first_of(self, seats: Value) -> Reg:
        return self.asm.next_seat(self.dealer, seats)

    def before(self, seats: Reg) -> Reg:
        """The nearest of the seats before SEAT in the order of play."""
        return self.asm.next_seat(self.seat, seats, self.asm.temp(1) - self.reversed)

    def who(self, who: s.Who) -> Reg:
        """The seat as a set, which is empty if there is no such seat in this deal."""
        if who is s.Who.LEFT_OF_DEALER:
            return self.first_of(self.active).bit()
        return (self.dealer.bit() if who is s.Who.DEALER else self.role(who)) & self.active

    def role(self, who: s.Who) -> Reg:
        return self.counter(who.value, life=Life.DEAL if who is s.Who.MAKER else Life.GAME, shown=True)

    @contextmanager
    def around(self, seats: Value | None = None) -> Iterator[Reg]:
        """Moves SEAT through the seats (all that are in, unless given) from the dealer's left."""
        seats = self.active if seats is None else seats
        self.seat.set(self.first_of(seats))
        with self.asm.each_seat(seats) as waiting:
            yield waiting

    @contextmanager
    def from_here(self, seats: Value) -> Iterator[None]:
        """Moves SEAT through any seats there are, to the left from where it is, and puts it back."""
        here, seats = self.asm.temp(self.seat), self.asm.reg(seats)
        with self.asm.when(seats.ne(0)):
            self.seat.set(self.asm.next_seat(self.asm.next_seat(here, self.everyone, self.asm.temp(1)), seats))
            with self.asm.each_seat(seats):
                yield
            self.seat.set(here)

    # Sides

    def partners(self, seat: Reg) -> list[Reg]:
        n = self.genome.player_count
        return [
            self.asm.through(Op.LOOKUP, tables.by_number((i + step) % n for i in range(n)), seat)
            for step in range(self.facts.sides, n, self.facts.sides)
        ]

    def side(self, seat: Reg) -> Reg:
        n, sides = self.genome.player_count, self.facts.sides
        masks = (sum(1 << j for j in range(i % sides, n, sides)) for i in range(n))
        return self.asm.through(Op.LOOKUP, tables.by_number(masks), seat) if self.setup.teams else seat.bit()

    def one_side(self, seats: Reg) -> Test:
        """Whether the seats, of which there are some, are all on the same side."""
        return seats.without(self.side(self.first_of(seats))).eq(0)

    def over_side(self, value: Callable[[Reg], Reg]) -> Reg:
        """The sum over SEAT and its partners."""
        total = value(self.seat)
        for partner in self.partners(self.seat):
            total = total + value(partner)
        return total

    @contextmanager
    def each_side(self) -> Iterator[None]:
        """Moves SEAT through one seat of each side that is in, from the dealer's left."""
        if not self.setup.teams:
            with self.around():
                yield
            return
        self.seat.set(self.dealer)
        with self.asm.repeat(self.facts.sides):
            self.seat.set(self.asm.next_seat(self.seat, self.everyone))
            yield

    def add_to_side(self, row: Reg, seat: Reg, amount: Value) -> None:
        for member in (seat, *self.partners(seat)):
            row.add(member, amount)

    def award(self, seat: Reg, points: Value, reason: object) -> None:
        """The reason is the part or the word of the language that gives the points."""
        self.asm.note(Happening.SCORED, points, seat=seat, about=reason)
        self.add_to_side(self.points, seat, points)
        ending = self.genome.win_conditions
        if ending.goal is s.Goal.FIRST_TO_SCORE and ending.target:
            with self.asm.when(self.score[seat].ge(ending.target)):
                self.asm.emit(Op.END_GAME, Outcome.WIN, x=self.side(seat))
