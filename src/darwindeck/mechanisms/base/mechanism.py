"""What any mechanism can say about itself. Every hook defaults to nothing, and every trait to the usual case."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Self

from darwindeck.language.fault import Fault, Mend, Need
from darwindeck.language.kinds import Kind
from darwindeck.language.phrases.spoken import Wording
from darwindeck.language.syntax import Expr, Offer
from darwindeck.language.tree import Path
from darwindeck.mechanisms.expansion import Expansion
from darwindeck.mechanisms.gifts import Gift

if TYPE_CHECKING:
    from darwindeck.mechanisms.facts import Facts
    from darwindeck.mechanisms.play.phase import PlayPhase
    from darwindeck.mechanisms.random_parts import RandomParts


CARDS_WON = "points for the number of tricks or cards won"
"""What many rules count as. The language has many ways to say it, and to change one for another makes no new game."""


class Clause(Enum):
    """The parts of the line that says what a game is about, in order."""

    MEANS = auto()
    COMPANY = auto()
    AIM = auto()
    TWIST = auto()
    IDEA = auto()
    """A sentence of its own, which says what is unusual."""


class Pitch(NamedTuple):
    """Words for a clause of that line. Of all that are offered for a clause, the lowest `rank` is used."""

    clause: Clause
    rank: int
    text: str
    epithets: str = ""
    """Words that may start the name of a game whose twist this is. `_` joins two."""
    field: str = ""
    """Of the mechanism, if it is about only that."""


class Cue(NamedTuple):
    """When an event happens: `you play {}`, with the kind of the value that it gives."""

    text: str
    gives: Kind | None = None
    lead: str = "when"


class Family(NamedTuple):
    """A kind of game. A game is of the last in its rules, and of any that is an extra."""

    name: str
    nouns: str
    """Words for the names of bred games."""
    is_extra: bool = False


class Mechanism:
    """One piece of a game's rules: a part of a genome, or an object that stands for some of its plain fields."""

    listed: ClassVar[Sequence[type[Mechanism]]] = ()
    """Every class of mechanism, in the order of the package's list."""
    gifts: ClassVar[tuple[Gift, ...]] = ()
    """What `gives` gives, where that is the same in every game."""

    @classmethod
    def found_in(cls, f: Facts) -> Iterable[tuple[Path, Self]]:
        return f.find(cls)

    def gives(self, f: Facts) -> Iterable[Gift]:
        """This may not depend on what other mechanisms give."""
        return self.gifts

    def points_at(self, path: Path) -> Iterable[Path]:
        """For a mechanism that gives points: what to remove to be rid of them."""
        return (path,)

    # Checks

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        """Of structure: what keeps the game from being dealt and played at all."""
        return ()

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        """Of sense: what this needs and the game lacks."""
        return ()

    # Analysis

    learning_cost: ClassVar[float] = 1
    """Of a part. Exceptions, arithmetic and things to keep track of cost more than plain actions."""

    @property
    def only_scores(self) -> bool:
        """Whether it gives points and bars no move, so that it can be judged by whether the winner changes."""
        return False

    @property
    def only_informs(self) -> bool:
        """Whether it changes no legal move or score, only how well one can choose."""
        return False

    def gate_faults(self, path: Path, f: Facts) -> Iterable[str]:
        """What can be told without playing, and no metric makes up for."""
        return ()

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        """What a designer would call this, or rules in it: `the queen's skip`."""
        return {}

    # The search

    is_one_rule: ClassVar[bool] = False
    """It counts once in the distance between games, whatever is in it."""
    comes_with: ClassVar[tuple[str, ...]] = ()
    """Fields of the genome that are grafted with it. It and the first are one rule."""
    is_seldom_blank: ClassVar[bool] = False
    """A random one should nearly always set some field."""

    def family(self, path: Path, f: Facts) -> Family | None:
        return None

    def counts_as(self, path: Path, f: Facts) -> Iterable[tuple[Path, str]]:
        """Places that say what can be said another way, each with the rule that it is in the distance between games."""
        return ()

    @classmethod
    def supply(cls, need: Need, at: Path, f: Facts, random: RandomParts) -> Mend | None:
        """What would meet the need of a fault, if this is the mechanism to meet it. The first listed is taken."""
        return None

    @classmethod
    def typical(cls, f: Facts, random: RandomParts) -> Self | None:
        """A new one of the usual sort, for a kind so varied that it needs more than a list's share of additions.

        A kind that cannot be made at random comes about only so. The search writes any effects that it leaves BLANK.
        """
        return None

    @classmethod
    def carrying_out(cls, effects: str, verb: str = "", pick: str = "") -> Self | None:
        """One that does no more than these effects: of itself or, given a verb, as a move with that pick."""
        return None

    def picks(self, hole: str) -> Iterable[tuple[str, Expr]]:
        """The names that one of its holes knows besides those in `Hole.given`, each with the set that it is one of."""
        return ()

    def for_players(self, f: Facts, players: int) -> Mend:
        """What keeps the game's character at another table."""
        return {}

    def for_deals(self, f: Facts, deals: int) -> Mend:
        """What suits a game of so many deals."""
        return {}

    def tidied(self, path: Path, f: Facts) -> Mend:
        """What rids a bred game of oddities that selection is too coarse to remove."""
        return {}

    def clutter(self, path: Path, f: Facts) -> Iterable[Path]:
        """Rules to prune although they change the legal moves."""
        return ()

    def plainer(self, path: Path, f: Facts) -> Iterable[Mend]:
        """Shorter ways to state a score, of which pruning takes any that leaves the winners the same."""
        return ()

    def rescaled(self, path: Path, f: Facts, factor: int) -> Mend | None:
        """What else changes when each field marked POINTS is divided by the factor. None if that changes the game."""
        return {}

    # The rulebook. An empty sentence is left out.

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        return ()

    def goal_rules(self, f: Facts) -> Iterable[str]:
        return ()

    def setup_rules(self, f: Facts) -> Iterable[str]:
        return ()

    def play_rules(self, f: Facts, phase: PlayPhase, first: bool) -> Iterable[str]:
        """What this adds to a play phase, which may be the `first` told."""
        return ()

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        """The events that it fires, for the triggers that a genome writes."""
        return {}

    def wordings(self, f: Facts) -> Mapping[str, Wording]:
        """How the terms and routines that it declares are said, where the genome's written rules use them."""
        return {}

    def written_moves(self) -> Iterable[Offer]:
        """Those whose conditions the genome writes in its fields, for a refusal to read out."""
        return ()

    def trigger_rules(self, f: Facts) -> Iterable[str]:
        return ()

    def special_cards(self, f: Facts) -> Iterable[tuple[str, str]]:
        """Rows of a table: what you do, and what then happens."""
        return ()

    def fine_print(self, f: Facts) -> Iterable[tuple[int, str]]:
        """Set under that table, each sentence once, from the lowest number up."""
        return ()

    def scoring_rules(self, f: Facts) -> Iterable[str]:
        return ()

    def pot_rules(self, f: Facts) -> Iterable[str]:
        return ()

    def after_deal_rules(self, f: Facts) -> Iterable[str]:
        return ()

    def ending_rules(self, f: Facts) -> Iterable[str]:
        return ()

    # The expansion

    def declare(self, path: Path, e: Expansion) -> None:
        """Declares its zones, counters, terms and triggers, and adds its statements and quantities to the deal."""


class Implied(Mechanism):
    """A mechanism that a genome says with plain fields, which it reads from the facts."""

    path: ClassVar[Path]

    @classmethod
    def is_in(cls, f: Facts) -> bool:
        return bool(f.at(cls.path))

    @classmethod
    def found_in(cls, f: Facts) -> Iterable[tuple[Path, Self]]:
        return [(cls.path, cls())] if cls.is_in(f) else ()
