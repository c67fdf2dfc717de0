"""Pushing your luck: take another card and risk a bust, or stop and sit out.

```yaml
format_version: 2
name: One Too Many
player_count: 3
setup: {}
turn_structure:
  phases:
    - {type: push_luck, rounds: 3}
win_conditions: {goal: most_captured}
```
"""

from collections.abc import Iterable, Mapping
from enum import auto
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language import syntax as x
from darwindeck.language import words
from darwindeck.language.blocks import block, choice, each, formula, offer, repeat, when
from darwindeck.language.cards import Word
from darwindeck.language.declarations import Counter, Display, Per, Verb, Zone
from darwindeck.language.fault import Fault, Need
from darwindeck.language.fields import Effects, Expression, Hole, quoted, sourced
from darwindeck.language.kinds import Kind
from darwindeck.language.marks import Core, Mark
from darwindeck.language.phrases.wording import Phrase, Step, headed, rule
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms import terms
from darwindeck.mechanisms.base import Clause, Cue, Earlier, Family, Phase, Pitch
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Whole

_CARD = Phrase("that card", Kind.CARD, sure=True)
_CARD_HOLE = (("card", Kind.CARD),)


class Kept(Word):
    """Where the haul of a player who stops goes."""

    WON = auto()
    HAND = auto()
    NOWHERE = auto()


@part
class PushLuck(Phase):
    """In each of some `rounds`, everyone is dealt a card face up as their `haul`. In turn they take another, or stop.

    A `card` of a rank that is in the haul `busts`, unless that says otherwise, and the haul is lost. A player who
    stops moves theirs `to` their won cards or hand. Either way they sit out the round; with `first_ends`, it ends for
    everyone. `on_stop` and `on_bust` are effects for that player, while the hauls are still on the table.
    """

    rounds: Annotated[Whole, Field(ge=1, le=26), Among(1, 2, 3, 4, 6), Mark.SETTING] = 1
    to: Annotated[Kept, Mark.SETTING] = Kept.WON
    first_ends: Annotated[bool, Core()] = False
    busts: Annotated[Expression | None, Hole(Kind.TRUTH, _CARD_HOLE)] = None
    on_stop: Annotated[Effects, Hole()] = ()
    on_bust: Annotated[Effects, Hole(None, _CARD_HOLE)] = ()
    type: Literal["push_luck"] = "push_luck"

    most_in_a_deal = 1
    needs_cards = False
    changes_hands = True
    learning_cost = 1.5

    @property
    def resizes_hands(self) -> bool:
        return self.to is Kept.HAND

    def most_drawn(self, f: Facts) -> float:
        return f.deck.bit_count()

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield from (Gift.PLAY, Gift.DRAWS, Gift.DRAWS_OUTSIDE_PLAY, Gift.JUDGES_CARDS)
        if self.to is not Kept.NOWHERE:
            yield Gift.CHANGES_HANDS if self.to is Kept.HAND else Gift.WON_CARDS

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        if self.to is Kept.HAND and f.blind:
            yield Fault((*path, "to"), "a face-down pack takes no cards; use 'to: won'")

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if 0 <= f.stock_size < 2 * f.players:
            yield Fault(path, "a round needs two cards each in the stock; deal smaller hands", Need.SMALLER_HANDS)
        played_later = any(phase.needs_cards for phase in f.phases[int(path[-1]) :]) and not f.blind
        used = {
            Kept.WON: f.gives(Gift.USES_WON_CARDS),
            Kept.HAND: played_later or f.gives(Gift.USES_CARDS_LEFT),
            Kept.NOWHERE: False,
        }
        if not (used[self.to] or self.on_stop or self.on_bust or self.to in x.names_in(tree for _, tree in f.trees)):
            better = next((where for where, is_used in used.items() if is_used), None)
            message = (
                "nothing comes of stopping or busting; give 'on_stop' or 'on_bust', or use the cards that are kept"
            )
            yield Fault(path, message, {(*path, "to"): better} if better else None)

    def family(self, path: Path, f: Facts) -> Family | None:
        return Family(self.type, "Brink Cliff Daring Gamble Ledge Nerve Plunge Tightrope", is_extra=bool(f.plays))

    # The rulebook

    def title(self, f: Facts) -> str:
        return "Push your luck"

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        yield Pitch(Clause.MEANS, 901, "take card after card, and stop before you bust")
        if f.plays:
            yield Pitch(Clause.TWIST, 51, "; extra cards go to those who push their luck")

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        return {"stopped": Cue("you stop"), "bust": Cue("you bust with {}", Kind.CARD)}

    def rules(self, f: Facts, earlier: Earlier) -> Iterable[str]:
        v, many = f.voice, self.rounds > 1
        yield words.paragraph(
            f"Play {words.count(self.rounds, 'round')}{' from the same stock' * many},",
            f"but begin {'none' if many else 'it only'} {'once' if many else 'if'} the stock has",
            f"{'fewer than' if many else 'at least'} two cards for each player.",
            f"Only players{terms.still_in(f)} count." * f.sits_out,
            "The player left of the dealer starts"
            + ", and each later round is started by the next on the left" * many
            + ".",
        )
        yield (
            "To begin a round, deal everyone a card face up, from the dealer's left. Your face-up cards are your haul."
        )
        yield (
            "In turn to the left, either take the top card of the stock, face up, or stop. With no"
            " stock, you must stop."
        )
        inner = v.given(card=_CARD)
        busts = inner.clause(self.busts).yes if self.busts else "your haul already has a card of its rank"
        yield f"When you take a card, you bust if {busts}. Otherwise it joins your haul."
        kept = {
            Kept.WON: "keep your haul as won cards, apart from any hand",
            Kept.HAND: "take your haul into your hand",
        }
        stopping = [*v.steps(*self.on_stop), *(Step(text) for where, text in kept.items() if where is self.to)]
        for heading, steps in (("if you stop", stopping), ("if you bust", inner.steps(*self.on_bust))):
            yield rule(headed(heading, steps)) if steps else ""
        if self.first_ends:
            yield "The round ends as soon as anyone stops or busts. Put all the hauls that are left out of play."
        else:
            yield (
                "Once you stop or bust, put any haul that you still have out of play, and sit out until"
                " all have done so."
            )

    # The expansion

    def declare(self, path: Path, e: Expansion) -> None:
        e.declare(
            Zone("haul", Per.SEAT, label="", says="gets {}", quiet=True),
            Zone("risked", display=Display.HIDDEN, says="", quiet=True),
            Zone("used", spent=True, display=Display.HIDDEN, says=""),
            Counter("sitting_out", "truth", Per.SEAT, label="Sitting out", hidden=self.first_ends),
            Counter("rounds_to_come", starts=str(self.rounds), label="Rounds left", blank=0, hidden=self.rounds == 1),
            Verb(
                "risk", "takes a card: {}", "take another card", tags=("draw",), words=("take", "hit", "draw", "more")
            ),
            Verb("stop", "stops", words=("stand", "fold", "stay")),
        )
        busts = quoted(self.busts, (*path, "busts")) if self.busts else formula("my.haul & rank(card)")
        e.term("would_bust(card)", busts)
        e.routine("after_stop", sourced(self.on_stop, (*path, "on_stop")))
        e.routine("after_bust(card)", sourced(self.on_bust, (*path, "on_bust")))
        unseen = "(deck - haul - used - my.hand" + " - won" * (self.to is Kept.WON) + ")"
        dangers = f"[card for card in {unseen} if would_bust(card)]" if self.busts else f"{unseen} & ranks(my.haul)"
        e.add(At.WATCH, f"watch_risk({dangers} if risking else None, len({unseen}))")
        e.routine("watch_risk(dangers, unseen)", _ODDS)

    def expand(self, e: Expansion) -> x.Block:
        out = "break" if self.first_ends else "move(my.haul, used); my.sitting_out = True"
        bust = 'say("{me} busts", tag="striking"); after_bust(card); move(card, used); fire("bust", card)', out
        taken = (
            "risking = True; horizon(); risking = False",
            "card = draw(stock, risked)",
            when("would_bust(card)", bust, otherwise="move(card, my.haul)"),
        )
        kept = self.to is not Kept.NOWHERE and f"move(my.haul, my.{self.to})"
        stopped = "after_stop()", kept, 'fire("stopped")', out
        one_round = (
            "if len(stock) < 2 * len(active): break",
            'say("a round begins"); deal(1, active, haul)',
            "opener = after(opener, active); me = before(opener)",
            repeat(
                "active - holders(sitting_out)",
                "me = after(me, active - holders(sitting_out))",
                choice(offer("risk", taken, if_="stock"), offer("stop", stopped)),
            ),
            "horizon(); move(haul, used); sitting_out = False; rounds_to_come -= 1",
        )
        return block("opener = dealer", each("_", f"range({self.rounds})", one_round), "rounds_to_come = 0")


# The chance of a bust in hundredths, and what it stands to cost in each of the usual ways.
_ODDS = """
odds = 100 * len(dangers) // unseen
watch(
    risking, odds, 100 * value(dangers) // unseen, odds * len(my.haul), odds * value(my.haul),
    about="[takes a risk that is worth it|does not risk your haul]",
)
watch(
    risking * len(my.haul), risking * value(lowest(haul)),
    about="[takes a risk that is worth it|does not risk your haul]",
)
"""
