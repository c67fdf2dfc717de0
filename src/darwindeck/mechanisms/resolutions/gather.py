"""Fishing with builds: a card captures all that it can match, or joins a heap that a later card will capture.

```yaml
format_version: 2
name: Nets
player_count: 2
setup: {hand_size: 4, table_cards: 4}
turn_structure:
  phases:
    - type: play
      turn: [{one_of: [{type: play}]}]
      resolution: {type: gather}
      refill: new_hands
win_conditions: {goal: most_captured}
```
"""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import Piece, choice, each, offer, repeat, text, when
from darwindeck.language.declarations import Counter, Display, Per, Verb, Zone
from darwindeck.language.fault import Fault
from darwindeck.language.kinds import Kind
from darwindeck.language.marks import Mark
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms.actions.card_play import PlayCard
from darwindeck.mechanisms.base import Cue, Resolution
from darwindeck.mechanisms.card_values import rank_values, values_rule
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Whole
from darwindeck.mechanisms.play.phase import PlayPhase

_DUTY = (
    "Any card fits, unless a build is yours and you hold a card of its value. Then you must capture or build,"
    " and may play your last card of that value only to capture that build."
)
_GROUPS = "Take only cards that make up whole groups of the value."


@part
class Gather(Resolution):
    """A played card captures groups of table cards that add up to it, or is built with them for later, or stays.

    A card that is worth over `limit` captures just one of its rank. The last to capture takes what is left.
    """

    limit: Annotated[Whole, Field(ge=2, le=15), Among(7, 10, 13), Mark.SETTING] = 10
    type: Literal["gather"] = "gather"

    destination = "my.played"
    has_own_fit = True
    always_fits = True
    takes_match = False
    takes_answers = False
    learning_cost = 3
    nouns = "Barn Cairn Gleaner Granary Haul Hoard Rick Sheaf Stack Thatch"
    gifts = (Gift.CAPTURES, Gift.WON_CARDS, Gift.USES_TABLE, Gift.USES_CARD_VALUES, Gift.SUMS_IN_PLAY)

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        if any(value.value == 0 for value in f.genome.card_values):
            yield Fault(("card_values",), "a card worth 0 would join any group; give each a value of 1 or more")
        if path != f.find(Gather)[0][0]:
            yield Fault(path[:3], "a deal has at most one phase of gathering; remove this one")

    def title(self) -> str:
        return "Capturing and building"

    def means(self, f: Facts, phase: PlayPhase) -> str:
        return "capture cards from the table, or build them up for later"

    def opening(self, f: Facts, phase: PlayPhase) -> str:
        return words.paragraph(
            "The table starts with no cards on it." * (not f.table_size and not f.gives(Gift.REVEALS)),
            "Use your card to capture, to build or to trail, as you choose.",
            "A group is one or more loose table cards, and its value is their total.",
            values_rule(f),
        )

    def fits(self, f: Facts, phase: PlayPhase, play: PlayCard) -> str:
        return _DUTY

    def rules(self, f: Facts, phase: PlayPhase) -> Iterable[str]:
        values = rank_values(f.genome.card_values)
        high = [words.rank(rank) for rank in f.setup.ranks if values[rank] > self.limit]
        yield words.paragraph(
            "Capture: take one or more separate groups or builds of your card's value.",
            "Keep them, with your card, in a pile.",
            f"Each {words.listed(high, 'or')} is in no group, and captures just one card of its rank." if high else "",
        )
        yield (
            f"Build: name the value, up to {self.limit}, of a card that is still in your hand. Make that value from"
            " your card, alone or with a group. Or raise anyone's build, if all its cards total just its value, by"
            " adding your card alone to make the new one."
        )
        yield (
            "Either way, heap on it any further groups of that value that you like; any other build of that value joins"
            " it too. A build needs two cards or more, is never split, and is yours until someone else adds to it."
        )
        yield "Trail: leave your card loose on the table."

    def closing(self, f: Facts) -> str:
        return "The last player to capture then captures the cards left on the table (this is not a sweep)."

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        return {
            "capture": Cue("you capture {} (the card that you played counts too)", Kind.CARDS),
            "sweep": Cue("you capture every table card with {}", Kind.CARD),
        }

    # The expansion. Place n of `builds` is the build of value n, and `my.promised` the cards that capture my builds.

    def declare(self, path: Path, e: Expansion) -> None:
        e.declare(
            Zone("builds", places=self.limit, label="Builds, by value", display=Display.FILLED, says="", quiet=True),
            Counter("promised", "ranks", Per.SEAT, label="Building for"),
            Counter("short", label="Still to make up", blank=0),
            Counter("last_captor", "seat", hidden=True),
            Verb("take", "takes {}", words=("capture",)),
            Verb("build", "builds {}"),
            Verb("raise", "raises a build to {}", "raise a build to {}"),
            Verb("add", "adds {}"),
            Verb("trail", "trails it", "trail"),
        )
        e.term("summable", f"up_to({self.limit})")
        for heading, means in _TERMS.items():
            e.term(heading, means)
        e.routine("disown(n)", "for one in everyone: one.promised -= ranks(worth(n))")
        e.add(At.WATCH, _PROSPECTS)

    def fitting(self, e: Expansion) -> str:
        usable = "prey(one) or not is_last_promised(one) and (sums_to_build(one) or sums_to_raise(one))"
        return f"(deck & [one for one in my.hand if {usable}] if my.hand & my.promised else deck)"

    def resolved(self, e: Expansion, phase: PlayPhase) -> Piece:
        free = "not is_last_promised(card)"
        return when(
            "card in my.played",
            "n = value(card); heaped = 0; taken = deck & None",
            choice(
                offer("take", _TAKE, of=f"prey(card) if {free} else deck & builds[n]", name="other"),
                offer("build", "heaped = total; short = total - n", of="sums_to_build(card)", if_=free, name="total"),
                offer("raise", _RAISE, of="sums_to_raise(card)", if_=free, name="total"),
                offer("trail", if_="not (my.hand | card) & my.promised"),
                same_turn=True,
            ),
            when("taken", self._capture(), otherwise=when("heaped", self._build(), otherwise="move(card, table)")),
        )

    def _capture(self) -> Piece:
        more = choice(
            offer("take", _TAKE, of="in_reach", name="other"), offer("done", "break", if_="not short"), same_turn=True
        )
        return (
            repeat(
                "card in summable",
                "in_reach = addends(loose, short) if short else prey(card)",
                "if not in_reach: break",
                f'explain(deck, {text(_GROUPS)}, "take")',
                more,
            ),
            'move(card, my.won); last_captor = me; fire("capture", taken | card)',
            'if not (table or builds): fire("sweep", card)',
        )

    def _build(self) -> Piece:
        added = "move(other, builds[heaped]); short = (short or heaped) - value(other)"
        more = choice(
            offer("add", added, of="in_reach", name="other"),
            offer("done", "break", if_="not short and len(builds[heaped]) > 1"),
            same_turn=True,
        )
        return (
            "move(card, builds[heaped]); disown(heaped); my.promised |= ranks(worth(heaped))",
            repeat(
                "True",
                "in_reach = addends(loose, short or heaped)",
                "if not in_reach: break",
                f'explain(deck, {text(_GROUPS)}, "add")',
                more,
            ),
        )

    def finish(self, e: Expansion, phase: PlayPhase) -> Piece:
        left = "move(builds, table)", "for one in everyone: one.promised = None"
        return left, each("me", "last_captor", 'fire("capture", table); move(table, my.won)'), "last_captor = None"


_TERMS = {
    "loose": "table & summable",
    "worth(n)": "up_to(n) - up_to(n - 1)",
    "prey(card)": "addends(loose, value(card)) | builds[value(card)] if card in summable else table & rank(card)",
    "is_last_promised(card)": "card in my.promised and not my.hand & worth(value(card)) - card",
    "can_make(n, lacking)": "addends(loose, lacking) if lacking else builds[n] | addends(loose, n)",
    "sums_to_build(card)": "[value(one) for one in targets(card) if can_make(value(one), value(one) - value(card))]",
    "sums_to_raise(card)": "[value(one) for one in targets(card) if is_single(value(one) - value(card))]",
    "targets(card)": "my.hand & summable - up_to(value(card) - 1) - card",
    "is_single(n)": "n > 0 and value(builds[n]) == n",
}
_TAKE = """
if other in table:
    taken |= move(other, my.won); short = (short or n) - value(other)
else:
    taken |= move(builds[n], my.won); disown(n)
"""
_RAISE = "heaped = total; move(builds[total - n], builds[total]); disown(total - n)"
_PROSPECTS = """
watch(table, about="leaves [more|fewer] cards on the table")
watch(short, about="[goes on to gather more cards|]")
watch(value(table), about="[raises|lowers] the value of the cards on the table")
watch(builds, about="leaves [more|fewer] cards in builds")
watch(my.promised, about="[makes a build for you to take|leaves you no build to defend]")
watch(my.played, about="[puts your card to use|]")
watch(len(builds) * min(len(my.promised), 1), about="[makes a build for you to take|leaves you no build to defend]")
"""
