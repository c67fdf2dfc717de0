"""The zones, counters and card tables of a game, and the small moves that many parts share."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from darwindeck.genome import schema as s
from darwindeck.genome.cards import CARDS, SUITS, Rank, card_index, card_mask
from darwindeck.genome.compiler.assembler import Assembler, Life, Place, Reg, Value, Verb
from darwindeck.genome.facts import Facts, rank_values
from darwindeck.genome.simulation_generated import Argument, Op, Sight

PLAY = Verb("play", Argument.CARD)
FLIP = Verb("flip")
DISCARD = Verb("discard", Argument.CARD)
DRAW_STOCK = Verb("draw stock")
DRAW_DISCARD = Verb("draw discard")
TAKE = Verb("take", Argument.CARD)
STAKE = Verb("stake", Argument.CARD)
NAME = Verb("name", Argument.SUIT)
PASS = Verb("pass")
PASS_CARD = Verb("pass", Argument.CARD)
BID = Verb("bid", Argument.NUMBER)

NAMED_SUIT = 13
"""A suit has 16 places and 13 cards. This place stands for the suit itself, when one is named."""


def by_card(entry: Callable[[Rank, str], int], otherwise: int = 0) -> list[int]:
    """A table with an entry for each card."""
    table = [otherwise] * 64
    for card in CARDS:
        table[card_index(card)] = entry(Rank(card[0]), card[1])
    return table


SAME_SUIT = by_card(lambda _, suit: card_mask(suits=suit))
SAME_RANK = by_card(lambda rank, _: card_mask([rank]))


class Layout:
    """Registers come into being when first used, so a game carries only those that it needs."""

    def __init__(self, genome: s.GameGenome) -> None:
        self.genome = genome
        self.facts = Facts(genome)
        self.setup = genome.setup
        self.asm = Assembler()
        self.seat = self.asm.seat
        self.everyone = (1 << genome.player_count) - 1

        blind = self.setup.face_down
        self.hand = self.zone("hand", Sight.NOBODY if blind else Sight.OWNER, ordered=blind, per_seat=True)
        self.stock = self.zone("stock", Sight.NOBODY, ordered=True)
        self.dealer = self.counter("dealer", life=Life.GAME, shown=True)
        self.deals_done = self.counter("deals_done", life=Life.GAME, shown=True)
        self.score = self.counter("chips" if self.facts.bets else "score", True, Life.GAME, shown=True)

        ranks = self.setup.ranks
        self.rank_table = by_card(lambda rank, _: ranks.index(rank) + 1 if rank in ranks else 0)

    def zone(self, name: str, sight: int = Sight.EVERYONE, *, ordered: bool = False, per_seat: bool = False) -> Reg:
        return self.asm.declare(Reg(self.asm, Life.ZONE, name, per_seat, sight=sight, ordered=ordered))

    def counter(self, name: str, per_seat: bool = False, life: Life = Life.DEAL, *, shown: bool = False) -> Reg:
        return self.asm.declare(Reg(self.asm, life, name, per_seat, shown))

    @property
    def my_hand(self) -> Place:
        return (self.hand, self.seat)

    @property
    def discard(self) -> Reg:
        return self.zone("discard", ordered=True)

    @property
    def table(self) -> Reg:
        return self.zone("table")

    @property
    def played(self) -> Reg:
        return self.zone("played", per_seat=True)

    @property
    def won(self) -> Reg:
        return self.zone("won", per_seat=True)

    @property
    def active(self) -> Value:
        """The seats that have not folded or run out of chips."""
        return self.counter("active", shown=True) if self.facts.bets else self.everyone

    @property
    def active_count(self) -> Value:
        return self.active.count() if isinstance(self.active, Reg) else self.genome.player_count

    @property
    def points(self) -> Reg:
        """Where points go: to the score, or with chips to a tally that decides this deal's pot."""
        return self.counter("points", True, shown=True) if self.facts.bets else self.score

    @property
    def tricks(self) -> Reg:
        return self.counter("tricks", True, shown=True)

    @property
    def bids(self) -> Reg:
        return self.counter("bid", True, shown=True)

    @property
    def trump(self) -> Value:
        """The cards that are trumps."""
        return self.counter("trump", shown=True) if self.setup.trump else 0

    @property
    def to_follow(self) -> Reg:
        """The card, or named suit, that the next play must match."""
        return self.counter("to_follow", shown=True)

    @property
    def reversed(self) -> Value:
        return self.counter("reversed", shown=True) if self.facts.has(s.Reverse) else 0

    def value_table(self, values: Iterable[s.CardValue]) -> list[int]:
        worth = rank_values(values)
        return by_card(lambda rank, _: worth[rank])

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
        return [self.facts.deck & card_mask(suits=suit) for suit in SUITS]

    def holding_cards(self) -> Reg:
        """The seats still in that have cards."""
        holders = self.hand.holders()
        return holders & self.active if self.facts.bets else holders

    @contextmanager
    def around(self, seats: Value | None = None) -> Iterator[Reg]:
        """Moves SEAT through the seats (all that are in, unless given) from the dealer's left."""
        seats = self.active if seats is None else seats
        self.seat.set(self.asm.next_seat(self.dealer, seats))
        with self.asm.each_seat(seats) as waiting:
            yield waiting

    def restock(self) -> None:
        """Shuffles the discards under the top one into an empty stock, if the game does that."""
        if self.setup.reshuffle:
            with self.asm.when(self.stock.eq(0)):
                self.asm.move(self.discard, self.stock, self.spare_discards())
                self.asm.emit(Op.SHUFFLE, self.stock)

    def spare_discards(self) -> Reg:
        return self.discard.without(self.asm.value(Op.TOP, self.discard).bit())

    def can_draw(self) -> Reg:
        """1 if a draw from the stock would bring a card, else 0."""
        supply = self.stock | self.spare_discards() if self.setup.reshuffle else self.stock
        return supply.count().at_most(1)

    def draw(self, destination: Place) -> None:
        """Moves the top card of the stock, if there is one, and leaves it in PICK."""
        self.asm.emit(Op.HORIZON)
        self.restock()
        self.asm.take(self.stock, destination)

    def fill(self, destination: Place, held: Reg, size: int) -> None:
        """Draws to a zone that holds the given cards until it has `size` or the stock is out."""
        short = self.asm.temp(size) - held.count()
        with self.asm.when(short.ge(1)), self.asm.repeat(short):
            self.draw(destination)
