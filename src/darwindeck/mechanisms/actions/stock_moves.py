"""What the leader to a trick may do while there is a stock: take the turned-up trump, or end the drawing."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import watch
from darwindeck.language.cards import Rank
from darwindeck.language.declarations import Counter, Verb
from darwindeck.language.fault import Fault, Need
from darwindeck.language.fields import Effects, Hole, sourced
from darwindeck.language.marks import Mark
from darwindeck.language.phrases.wording import headed, rule
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms.base import Action, Cue
from darwindeck.mechanisms.conditions import not_in_deck
from darwindeck.mechanisms.expansion import At, Expansion, Option
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Whole
from darwindeck.mechanisms.play.phase import PlayPhase
from darwindeck.mechanisms.setup.deal import TurnUp
from darwindeck.mechanisms.setup.trumps import no_trump_aside

_WHEN = "if you are to lead and there are cards in the stock"


def _outside_drawn_tricks(path: Path, f: Facts) -> Iterable[Fault]:
    phase = f.play_at(path)
    if not phase.resolution.follows_lead or phase.card_play not in f.at(path[:-1]):
        yield Fault(path, "this comes before leading to a trick; put it beside a play action in one", Need.PLAY)
    elif not phase.refill:
        yield Fault(path, "nobody draws from the stock after a trick; give the phase a refill", Need.REFILL)


@part
class Exchange(Action):
    """Before leading, while there is a stock, give the trump of this `rank` for the turned-up card."""

    rank: Annotated[Rank, Mark.SETTING] = Rank.JACK
    type: Literal["exchange"] = "exchange"

    gifts = (Gift.PICKS_CARDS,)
    keeps_hands_level = True
    learning_cost = 0.5

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        return {path: "the option to exchange a trump for the turned-up card"}

    @property
    def is_free(self) -> bool:
        return True

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        yield from _outside_drawn_tricks(path, f)
        yield from not_in_deck(path, f, self.rank, None)
        yield from no_trump_aside(path, f)

    def explained(self, f: Facts, phase: PlayPhase) -> str:
        given = f"the {words.rank(self.rank)} of trumps"
        return f"Exchange, {_WHEN}: take the turned-up card, and put {given} from your hand in its place."

    def declare(self, path: Path, e: Expansion) -> None:
        e.declare(Verb("exchange", "exchanges a trump for the turned-up card", "exchange for the turned-up card"))

    def options(self, e: Expansion, phase: PlayPhase) -> list[Option]:
        card = f'my.hand & trump & "{self.rank}"'
        body = "taken = turn_up", f"move({card}, turn_up)", "move(taken, my.hand)"
        return [Option("exchange", body, if_=f"leading and stock and turn_up and {card}")]


@part
class Close(Action):
    """Before leading, put the stock and any turned-up card out of play, if it has at `least` that many cards.

    `then` is effects for the `closer`.
    """

    then: Annotated[Effects, Hole()] = ()
    least: Annotated[Whole, Field(ge=1, le=52), Among(1, 3, 5), Mark.SETTING] = 1
    type: Literal["close"] = "close"

    keeps_hands_level = True

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        return {path: "the option to close the stock"}

    @property
    def is_free(self) -> bool:
        return True

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        return _outside_drawn_tricks(path, f)

    def phrase(self, f: Facts, phase: PlayPhase) -> str:
        return "close the stock"

    def explained(self, f: Facts, phase: PlayPhase) -> str:
        turned = " and the turned-up card" * (f.setup.turn_up is TurnUp.ASIDE)
        due = _WHEN.replace("cards", f"at least {words.count(self.least, 'card')}") if self.least > 1 else _WHEN
        how = f"Close the stock, {due}: put it{turned} aside unseen, so that it is empty. You are then the closer."
        return rule(headed(f"{how} Also", f.voice.steps(*self.then), ": ")) if self.then else how

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        return {"close": Cue("you close the stock")}

    def declare(self, path: Path, e: Expansion) -> None:
        e.declare(Counter("closer", "seat", label="Closed by"), Verb("close", "closes the stock", "close the stock"))
        if e.once(Close):
            about = "[closes while your hand is strong enough|keeps the stock open]"
            e.add(At.WATCH, ("closed = closer == me", watch("closed", "closed * expected", about=about)), rank=1)

    def options(self, e: Expansion, phase: PlayPhase) -> list[Option]:
        aside = "move(stock, out_of_play)", e.f.setup.turn_up is TurnUp.ASIDE and "move(turn_up, out_of_play)"
        body = "closer = me", aside, sourced(self.then, (*e.path_of(self), "then")), 'fire("close")'
        return [Option("close", body, if_=f"leading and len(stock) >= {self.least}")]
