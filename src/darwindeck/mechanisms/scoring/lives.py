"""Lives: lose the last and you are out, and the last player in wins.

```yaml
format_version: 2
name: Bottom Card
player_count: 4
setup: {hand_size: 5}
turn_structure:
  phases:
    - {type: play, turn: [{one_of: [{type: play, match: [suit]}]}], resolution: {type: trick}}
win_conditions: {goal: last_one_in, lives: {each: 2}}
```
"""

from collections.abc import Iterable, Mapping
from typing import Annotated

from pydantic import Field

from darwindeck.language import syntax as x
from darwindeck.language import words
from darwindeck.language.blocks import formula
from darwindeck.language.declarations import Counter, Lasts, Per
from darwindeck.language.fault import GOAL, Fault, Mend, Need
from darwindeck.language.fields import Effects, Expression, Hole, quoted, sourced
from darwindeck.language.kinds import Kind
from darwindeck.language.marks import Mark
from darwindeck.language.phrases import sets
from darwindeck.language.phrases.spoken import Spoken, Wording, counted
from darwindeck.language.phrases.wording import Phrase, headed, rule
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms.base import Clause, Cue, Mechanism, Pitch
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Whole
from darwindeck.mechanisms.scoring.goal import Goal
from darwindeck.mechanisms.scoring.standing import did

_ROUTINES = frozenset({"lose_life", "lose_lives"})


@part
class Lives(Mechanism):
    """Everyone starts the game with `each` lives, and is dealt out once they have none.

    After each deal the seats `lost_by` lose one. Written rules can also call `lose_life(seats)` or
    `lose_lives(seats, count)`. With none of these, whoever did worst loses one. `then` is effects for each player who
    has just lost any.
    """

    each: Annotated[Whole, Field(ge=1, le=20), Among(2, 3, 4, 5), Mark.SETTING] = 3
    lost_by: Annotated[Expression | None, Hole(Kind.SEATS), Mark.NO_ACTOR] = None
    then: Annotated[Effects, Hole()] = ()

    is_one_rule = True

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        return {path: "lives"}

    def _go_to_the_worst(self, f: Facts) -> bool:
        elsewhere = x.names_in(tree for path, tree in f.trees if path[:2] != ("win_conditions", "lives"))
        return not self.lost_by and _ROUTINES.isdisjoint(elsewhere)

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield from (Gift.LIVES, Gift.KNOCKS_OUT)
        if self._go_to_the_worst(f):
            yield Gift.RANKS_PLAYERS

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        ending = f.genome.win_conditions
        if f.goal is not Goal.LAST_ONE_IN or f.bets:
            last_one_in: Mend = {GOAL: Goal.LAST_ONE_IN, **{(*path[:-1], key): None for key in ("deals", "target")}}
            message = "lives are for the goal last_one_in, with no chips; use that goal, or remove this"
            yield Fault(path, message, None if f.bets else last_one_in)
        if ending.knock_out:
            at = (*path[:-1], "knock_out")
            yield Fault(at, "lives already say who is out; remove this", {at: None})
        if ending.decide:
            yield Fault(path, "'decide' says when the game ends; remove this, or that")

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if self._go_to_the_worst(f) and f.decider is None:
            yield Fault(path, "nothing says who loses a life; add 'lost_by', a lose_life(...) or scoring", Need.SCORING)

    # The rulebook

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        yield Pitch(Clause.AIM, 39, ", and hold on to your lives")

    def wordings(self, f: Facts) -> Mapping[str, Wording]:
        return dict.fromkeys(_ROUTINES, _loses)

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        return {"life_lost": Cue("you lose one or more lives", lead="after")}

    def setup_rules(self, f: Facts) -> Iterable[str]:
        yield f"Each player starts the game with {words.count(self.each, 'life')}."

    def after_deal_rules(self, f: Facts) -> Iterable[str]:
        if self.lost_by:
            (loses,) = f.voice.steps(_losing(formula(self.lost_by)))
            yield f.voice.stated(loses.text, self.lost_by)
        elif self._go_to_the_worst(f) and f.decider:
            yield f"Anyone who {did(f, f.decider, best=False)} loses a life."
        if then := f.voice.steps(*self.then):
            yield rule(headed("whenever you have just lost one or more lives", then))
        yield words.paragraph(
            "Nobody loses more lives than they have. Anyone with none left is out, and is dealt no more cards.",
            "If a loss of lives would put out everyone who is left, nobody suffers it.",
        )

    # The expansion

    def declare(self, path: Path, e: Expansion) -> None:
        e.score = "lives"
        e.declare(Counter("lives", per=Per.SEAT, starts=str(self.each), lasts=Lasts.GAME, pips=True))
        e.term("in_the_game", "holders(lives)")
        e.routine("after_loss", sourced(self.then, (*path, "then")))
        e.routine("lose_lives(who, count)", _LOSS)
        e.routine("lose_life(who)", "lose_lives(who, 1)")
        if self.lost_by:
            seats = quoted(self.lost_by, (*path, "lost_by"))
            e.add(At.SETTLE, (x.For("me", seats, ()), _losing(seats)))  # the empty loop finds a leak at its key
        elif self._go_to_the_worst(e.f):
            e.add(At.SETTLE, "lose_life(fewest(merit(one) for one in active))")


def _losing(seats: x.Expr) -> x.Statement:
    return x.Do(x.Call("lose_life", (seats,)))


def _loses(c: Spoken) -> Phrase:
    who = c["who"]
    lives = counted(c["count"], "life").text if "count" in c.given else "a life"
    if who.kind is Kind.SEATS and who.plural:
        return Phrase(f"take {lives} from each {sets.members(who).one}")
    return Phrase(f"{who.subject} {who.verb('loses')} {lives}")


_LOSS = """
losers = who & in_the_game
if in_the_game - [one for one in losers if one.lives <= count]:
    for me in losers:
        lost = min(count, my.lives)
        if lost > 0:
            my.lives -= lost
            say("{me} loses {lost:life}", tag="score")
            if not my.lives: say("{me} is out of the game")
            after_loss(); fire("life_lost")
"""
