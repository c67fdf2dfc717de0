"""Quitting: to stop while you are ahead, and sit out the rest of the play."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

from darwindeck.language import words
from darwindeck.language.blocks import joined
from darwindeck.language.declarations import Counter, Per, Verb
from darwindeck.language.fault import Fault
from darwindeck.language.fields import Effects, Hole, sourced
from darwindeck.language.phrases.wording import headed, rule
from darwindeck.language.tree import Path, part
from darwindeck.mechanisms.actions.draw import DrawCard, Source
from darwindeck.mechanisms.base import Action, Clause, Cue, Pitch
from darwindeck.mechanisms.expansion import At, Expansion, Option
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.play.phase import PlayPhase

_FIRST = -100  # before a penalty, which passes on to the next player


@part
class Quit(Action):
    """Keep your hand, and take no more turns in this phase, which ends when everyone has quit.

    With `last_draws` off, a player may not draw from the stock once all the others have quit. `then` is effects for
    the player who quits.
    """

    last_draws: bool = True
    then: Annotated[Effects, Hole()] = ()
    type: Literal["quit"] = "quit"

    gifts = (Gift.STOPS_EARLY,)
    is_always_open = True

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        phase = f.play_at(path)
        if any(at < path for at, _ in f.find(Quit)):
            yield Fault(path, "a game has at most one quit action; remove the others")
        if phase.in_rounds or phase.in_series:
            yield Fault(path, f"nobody can quit in the middle of a {phase.resolution.type}; remove this")
        if len(phase.turn) > 1 or phase.turn[0].is_optional or phase.turn[0].times > 1:
            yield Fault(path, "quitting is for a turn of one move, with no pass; remove this")
        if phase.refill or phase.offer_turn_up or f.gives(Gift.KNOCKS):
            yield Fault(path, "refills, knocks and an offered card need everyone to take their turns; remove this")

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if not self.last_draws and DrawCard(Source.STOCK) not in f.play_at(path).actions:
            yield Fault((*path, "last_draws"), "nobody chooses to draw from the stock; remove this")
        if not (self.then or f.gives(Gift.USES_CARDS_LEFT) or any("hand" in tree.names for _, tree in f.trees)):
            yield Fault(path, "nothing counts the cards that are kept; score them, or remove this")

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        yield Pitch(Clause.TWIST, 45, "; quit when it is wise to")

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        return {"quit": Cue("you quit")}

    def explained(self, f: Facts, phase: PlayPhase) -> str:
        return words.paragraph(
            "If you quit, keep your hand and sit out: you take no more turns.",
            "Once all the others have quit, you may not draw from the stock." * (not self.last_draws),
        )

    def proviso(self, f: Facts, phase: PlayPhase) -> str:
        then = f.voice.steps(*self.then) if self.then else ()
        return rule(headed("as you quit", then)) if then else ""

    def closing(self, f: Facts, phase: PlayPhase) -> str:
        return "It also ends when everyone has quit."

    def declare(self, path: Path, e: Expansion) -> None:
        phase = e.f.play_at(path)
        e.declare(Counter("has_quit", "truth", Per.SEAT, label="Quit"))
        # At the table, the word "quit" leaves the whole game.
        e.declare(Verb("sit out", "quits", "sit out the deal", tags=("final",), words=("fold", "stop")))
        e.term("playing_on", "active - holders(has_quit)")
        e.add(At.PLAY_MAY_END, lambda other: other == phase and "if not playing_on: break")
        e.add(At.PLAY_OVER, lambda other: other == phase != e.f.plays[-1] and "has_quit = False")
        e.add(At.PENALTIES if phase.plays_openly else At.TURN_BEGINS, 'if my.has_quit: leave("turn")', _FIRST)
        if not self.last_draws:
            e.amendments.append(_not_for_the_last)
        e.add(At.WATCH, _WEIGHED)

    def options(self, e: Expansion, phase: PlayPhase) -> list[Option]:
        then = sourced(self.then, (*e.path_of(self), "then"))
        return [Option("sit out", ("my.has_quit = True", then, 'fire("quit")', 'leave("turn")'))]


def _not_for_the_last(option: Option) -> Iterable[Option]:
    return [
        option._replace(if_=joined("and", option.if_, "playing_on - me")) if option.verb == "draw stock" else option
    ]


# What quitting is worth goes by what is kept, and by how soon the others may finish.
_WEIGHED = """
watch(
    my.has_quit, my.has_quit * kept_size, my.has_quit * value(one_per_rank(kept)), my.has_quit * len(playing_on),
    about="[gets out while your hand costs little|plays on for a better hand]",
)
watch(
    my.has_quit * min(len(one.hand) for one in playing_on), my.has_quit * len(stock),
    about="[gets out while your hand costs little|plays on for a better hand]",
)
"""
