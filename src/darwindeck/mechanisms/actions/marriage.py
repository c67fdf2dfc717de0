"""Marriages: a king and queen of one suit, shown as one of them is led."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.cards import card_index
from darwindeck.language.declarations import Verb
from darwindeck.language.fault import Fault, Mend, Need
from darwindeck.language.fields import Effects, Hole, sourced
from darwindeck.language.kinds import Kind
from darwindeck.language.marks import Mark
from darwindeck.language.phrases.wording import Phrase, headed, rule
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms.base import Action, Clause, Cue, Pitch
from darwindeck.mechanisms.expansion import At, Expansion, Option
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Whole
from darwindeck.mechanisms.play.phase import PlayPhase


@part
class Marriage(Action):
    """Lead a king or a queen to a trick, and show the other of its suit. It scores `points`, and double in trumps.

    With `then`, nothing is scored: those effects happen instead, given the marriage's worth as `amount`.
    """

    points: Annotated[Whole, Field(ge=1, le=1000), Among(1, 2, 5, 10, 20), Mark.POINTS] = 20
    then: Annotated[Effects, Hole(None, (("amount", Kind.NUMBER),))] = ()
    type: Literal["marriage"] = "marriage"

    keeps_hands_level = True

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        return {path: "the option to declare a marriage"}

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield from (Gift.PICKS_CARDS, Gift.USES_SUITS)
        if not self.then:
            yield from (Gift.POINTS, Gift.SCORES_PLAYS)

    def rescaled(self, path: Path, f: Facts, factor: int) -> Mend | None:
        return None if self.then else {}

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        phase = f.play_at(path)
        if not phase.resolution.follows_lead or phase.card_play not in f.at(path[:-1]):
            yield Fault(path, "a marriage is led to a trick; put it beside a play action in one", Need.PLAY)
        if not any(all(f.deck >> card_index(rank + suit) & 1 for rank in "KQ") for suit in f.setup.suits):
            yield Fault(path, "the deck has no king and queen of one suit; remove this")

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        yield Pitch(Clause.TWIST, 60, "; a king and queen of one suit make a marriage")

    def phrase(self, f: Facts, phase: PlayPhase) -> str:
        return "declare a marriage"

    def explained(self, f: Facts, phase: PlayPhase) -> str:
        how = "Declare a marriage, if you are to lead: lead a king or queen, and show the other of its suit."
        double = f", or {2 * self.points} in trumps" * f.has_trumps
        if not self.then:
            return f"{how} Score {words.points(self.points)}{double}."
        steps = f.voice.given(amount=Phrase("its worth", Kind.NUMBER)).steps(*self.then)
        return rule(headed(f"{how} It is worth {self.points}{double}. Then", steps, " "))

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        return {"marry": Cue("you declare a marriage by leading {}", Kind.CARD)}

    def declare(self, path: Path, e: Expansion) -> None:
        e.declare(Verb("marry", "declares a marriage and leads {}", "lead {} as a marriage", ("play",), ("marriage",)))
        e.term("couples(cards)", 'cards & "K Q" & suits(cards & kings) & suits(cards & queens)')
        if e.once(Marriage):
            e.add(At.WATCH, 'watch(couples(kept), couples(kept) & trumps, about="leaves you [more|fewer] marriages")')

    def options(self, e: Expansion, phase: PlayPhase) -> list[Option]:
        assert phase.card_play
        (play,) = phase.card_play.options(e, phase)
        scored = sourced(self.then, (*e.path_of(self), "then")) or 'award_for(me, amount, " for the marriage")'
        body = (
            'show(my.hand & suit(card) & "K Q" - card, guesses=1)',
            f"amount = {self.points} * (1 + (card in trumps))",
            play.body,
            scored,
            'fire("marry", card)',
        )
        return [Option("marry", body, f"{play.of} & couples(my.hand)", "leading")]
