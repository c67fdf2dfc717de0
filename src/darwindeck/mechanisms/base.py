"""What a mechanism can say about itself. Every hook defaults to nothing, and every trait to the usual case."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Self

from darwindeck.language.blocks import Piece
from darwindeck.language.fault import Fault, Mend, Need
from darwindeck.language.kinds import Kind
from darwindeck.language.syntax import Block, Expr
from darwindeck.language.tree import Path, Slot
from darwindeck.mechanisms.expansion import Expansion, Option
from darwindeck.mechanisms.gifts import Gift

if TYPE_CHECKING:
    from darwindeck.mechanisms.actions.card_play import PlayCard
    from darwindeck.mechanisms.effects.special_effects import SpecialEffect
    from darwindeck.mechanisms.facts import Facts
    from darwindeck.mechanisms.play.phase import PlayPhase
    from darwindeck.mechanisms.random_parts import RandomParts


Earlier = tuple["Phase", ...]
"""The phases of a deal that come before the one in hand."""


class Clause(Enum):
    """The parts of the line that says what a game is about, in order."""

    MEANS = auto()
    COMPANY = auto()
    AIM = auto()
    TWIST = auto()


class Pitch(NamedTuple):
    """Words for a clause of that line. Of all that are offered for a clause, the lowest `rank` is used."""

    clause: Clause
    rank: int
    text: str


class Cue(NamedTuple):
    """When an event happens: `you play {}`, with the kind of the value that it gives."""

    text: str
    gives: Kind | None = None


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

    def flaws(self, path: Path, f: Facts) -> Iterable[str]:
        """What makes a game silly on paper, and would not show in its metrics."""
        return ()

    def most_hoarded(self, f: Facts) -> int:
        """The most cards that a player who draws at every chance must size up here; 0 if the hand does not grow."""
        return 0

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


class Phase(Mechanism, Slot):
    """A stage of a deal."""

    most_in_a_deal: ClassVar[int | None] = None
    needs_cards: ClassVar[bool] = True
    changes_hands: ClassVar[bool] = False
    takes_turns: ClassVar[bool] = False
    names_maker: ClassVar[bool] = False
    is_last: ClassVar[bool] = False
    fits_anywhere: ClassVar[bool] = False
    """A grafted phase that is neither goes first."""

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        return {path: f"the {self.type} phase"}

    @property
    def empties_hands(self) -> bool:
        return False

    @property
    def resizes_hands(self) -> bool:
        """Whether a hand may have another number of cards afterwards."""
        return False

    @property
    def turns_up(self) -> int:
        """The cards that it turns from the stock onto the table."""
        return 0

    def most_drawn(self, f: Facts) -> float:
        """The most cards that it can take from the stock."""
        return self.turns_up

    def absence(self, f: Facts) -> str:
        """What is said of a player who left the deal in this phase, if one can: `has folded`."""
        return ""

    def may_lack_maker(self, f: Facts, earlier: Earlier) -> bool:
        return False

    def title(self, f: Facts) -> str:
        return self.type.capitalize()

    def rules(self, f: Facts, earlier: Earlier) -> Iterable[str]:
        return ()

    def expand(self, e: Expansion) -> Block:
        """The phase in the core. Every mechanism has made its declarations by now."""
        return ()


class Resolution(Mechanism, Slot):
    """What becomes of played cards."""

    in_rounds: ClassVar[bool] = False
    """Everyone has a turn, and then someone takes the cards."""
    in_series: ClassVar[bool] = False
    """Turns go round among those who have not passed, and then start afresh."""
    plays_openly: ClassVar[bool] = True
    is_plain_pile: ClassVar[bool] = False
    """Played cards are discards and no more, so a turn need play none."""
    discards_plays: ClassVar[bool] = False
    follows_lead: ClassVar[bool] = False
    """Every card of a round is matched against the first."""
    has_own_fit: ClassVar[bool] = False
    fitting_only: ClassVar[bool] = False
    """A player with no card that fits may not play another."""
    needs_match: ClassVar[bool] = False
    takes_match: ClassVar[bool] = True
    takes_groups: ClassVar[bool] = False
    takes_repeats: ClassVar[bool] = False
    takes_answers: ClassVar[bool] = True
    """A card may be played in answer to a penalty."""
    takes_named_suits: ClassVar[bool] = True
    sized_by_lead: ClassVar[bool] = False
    always_led: ClassVar[bool] = False
    """When all pass, somebody must play."""
    replays_ties: ClassVar[bool] = False
    """A round may take more than one card from a player."""
    placed: ClassVar[str] = "face up"
    aftermath: ClassVar[str] = ""
    """What comes between a turn and the test for the end of play."""
    nouns: ClassVar[str] = "Custom Fancy Folly Game Habit Lark Pastime Riddle Romp Whim"
    """For the names of games of its family."""

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        return {path: f"{self.type} play"}

    def family(self, path: Path, f: Facts) -> Family | None:
        return Family(self.type, self.nouns)

    @property
    def holds_back(self) -> bool:
        return False

    @property
    def keeps_cards(self) -> bool:
        """Whether the winner of a round keeps it apart from their hand."""
        return True

    def keeps_hands_level(self, f: Facts) -> bool:
        return True

    def may_stall(self, f: Facts, phase: PlayPhase) -> bool:
        """In play that goes on until hands are empty."""
        return phase.can_block

    def may_go_unwon(self, f: Facts, phase: PlayPhase) -> bool:
        return False

    def title(self) -> str:
        return f"{self.type.capitalize()}s"

    def means(self, f: Facts, phase: PlayPhase) -> str:
        """What players do, for the line that says what the game is about."""
        return "play your cards"

    def opening(self, f: Facts, phase: PlayPhase) -> str:
        """What a player must know before being told which cards fit."""
        return ""

    def fits(self, f: Facts, phase: PlayPhase, play: PlayCard) -> str:
        before = "Any card may be played first. Compared with the card played before it, wherever that is now"
        return play.ways_to_fit(f, before)

    def rules(self, f: Facts, phase: PlayPhase) -> Iterable[str]:
        return ()

    def stalled(self) -> str:
        """When play ends because nobody does anything."""
        if self.in_rounds:
            return f"after a whole {self.type} in which nobody does anything but perhaps pass"
        return "if all the players, one after another, have a turn and do nothing in it but perhaps pass"

    def closing(self, f: Facts) -> str:
        """What happens when play has ended."""
        return ""

    # The expansion

    destination: ClassVar[str] = "discard"
    """The zone that played cards go to."""
    shows_last: ClassVar[bool] = False
    """The card to follow is not in plain sight on the table."""

    def fitting(self, e: Expansion) -> str:
        """The cards that fit, if it has its own rule of that."""
        return ""

    def explain(self, e: Expansion, phase: PlayPhase) -> Piece:
        """Says why some cards that fit may still not be played."""
        return None

    def begin(self, e: Expansion, phase: PlayPhase) -> Piece:
        return None

    def around(self, e: Expansion, phase: PlayPhase, turn: Piece) -> Piece:
        """What play goes on by, made from one turn. A round leaves its winner as `me`."""
        return turn

    def followed(self, e: Expansion, phase: PlayPhase, follow: Piece) -> Piece:
        """`follow` makes `card` the one that the next must match."""
        return follow, phase.restricted and "preferred = deck"

    def played(self, e: Expansion, phase: PlayPhase) -> Piece:
        """What `cards` do, before they score or have powers."""
        return None

    def resolved(self, e: Expansion, phase: PlayPhase) -> Piece:
        """And after."""
        return None

    def pass_turn(self, e: Expansion, phase: PlayPhase) -> Piece:
        """If turns do not simply go round."""
        return None

    def finish(self, e: Expansion, phase: PlayPhase) -> Piece:
        return None


class Action(Mechanism, Slot):
    """Something that a player may do in a turn. Its checks find its phase with `Facts.play_at`."""

    is_free: ClassVar[bool] = False
    """It does not use up the step."""
    sheds: ClassVar[bool] = False
    needs_only_cards: ClassVar[bool] = False
    """The rulebook has an answer for any player who holds a card."""
    adds_card: ClassVar[bool] = False

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        return {path: f"the option to {self.type.replace('_', ' ')}"}

    @property
    def moves(self) -> set[object]:
        """What its moves are known by. A player could not choose between two actions that share one of these."""
        return {self.type}

    @property
    def always_moves(self) -> bool:
        """Whether a player who has cards can always move one with it."""
        return False

    @property
    def draws(self) -> bool:
        """Whether it can take cards from the stock."""
        return False

    @property
    def takes_openly(self) -> bool:
        return False

    @property
    def changes_top_discard(self) -> bool:
        return False

    @property
    def earns_turns(self) -> bool:
        return False

    def phrase(self, f: Facts, phase: PlayPhase) -> str:
        """As an order: `draw a card from the stock`."""
        return self.type.replace("_", " ")

    def explained(self, f: Facts, phase: PlayPhase) -> str:
        return ""

    def proviso(self, f: Facts, phase: PlayPhase) -> str:
        """Told once all the turn's actions have been explained."""
        return ""

    def closing(self, f: Facts, phase: PlayPhase) -> str:
        """Told after the end of play."""
        return ""

    def options(self, e: Expansion, phase: PlayPhase) -> list[Option]:
        """Its moves, in the core."""
        return []

    def before_choosing(self, e: Expansion, phase: PlayPhase) -> Piece:
        """Says why some cards may not be picked."""
        return None

    def if_unable(self, e: Expansion, phase: PlayPhase, same_turn: bool) -> Piece:
        """What happens when the step has no move at all."""
        return None

    def at_the_wall(self, e: Expansion, phase: PlayPhase) -> Piece:
        """What happens when the stock ends the play."""
        return None


class Effect(Mechanism, Slot):
    """What follows from an event. Its checks find its rule with `Facts.rule_at`."""

    is_power: ClassVar[bool] = True
    """It makes a card special, and is told in the table of such cards."""
    changes_turn: ClassVar[bool] = False
    is_passive: ClassVar[bool] = False
    """It says when a card may be played, and does nothing as it is."""
    follows_sweeps: ClassVar[bool] = False
    twist: ClassVar[tuple[int, str] | None] = None
    """Its rank and its words in the line that says what the game is about."""
    noun: ClassVar[str] = ""
    """What the power is called, if not by its type."""

    @property
    def answers(self) -> bool:
        """Whether the card may be played in answer to a penalty."""
        return False

    def points_at(self, path: Path) -> Iterable[Path]:
        return (path[:-1],)

    def occasion(self, f: Facts, rule: SpecialEffect) -> str:
        return rule.event(f) + rule.moment(f)

    def phrase(self, f: Facts, rule: SpecialEffect) -> str:
        """What happens, said to the player who set it off."""
        return self.type.replace("_", " ")

    def scored(self, f: Facts, rule: SpecialEffect) -> str:
        """Its sentence under Scoring."""
        return ""

    def carry_out(self, e: Expansion, rule: SpecialEffect) -> Piece:
        """In the core, for `me`, who set it off with `cards`."""
        return None


CARDS_WON = "points for the number of tricks or cards won"
"""What many rules count as. The language has many ways to say it, and to change one for another makes no new game."""


def added(f: Facts, path: Path, item: object, at: int | None = None) -> Mend:
    """Puts an item in a list: at the end, unless told where."""
    items = list(f.at(path))
    items.insert(len(items) if at is None else at, item)
    return {path: tuple(items)}


def repeats(path: Path, keys: Sequence[object]) -> Iterator[Fault]:
    """For a list in which an entry given twice is a slip, or says two things at once."""
    for i, key in enumerate(keys):
        if key in keys[:i]:
            yield Fault((*path, i), f"this repeats entry {keys.index(key)}; keep one")
