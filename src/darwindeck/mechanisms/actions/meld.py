"""Laying down melds, and adding to them."""

from collections.abc import Iterable, Mapping
from enum import auto
from typing import Literal

from darwindeck.language.blocks import watch
from darwindeck.language.cards import Word
from darwindeck.language.declarations import Counter, Display, Table, Verb, Worth, Zone
from darwindeck.language.fault import Fault, Mend, Need
from darwindeck.language.kinds import Kind
from darwindeck.language.tree import Path, part
from darwindeck.mechanisms import terms
from darwindeck.mechanisms.base import Action, Cue
from darwindeck.mechanisms.expansion import At, Expansion, Option
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.play.phase import PlayPhase
from darwindeck.mechanisms.play.steps import with_action
from darwindeck.mechanisms.random_parts import RandomParts

MELD_SIZE = 3
SET = "cards of one rank"
RUN = "cards of consecutive ranks in one suit"


class MeldKind(Word):
    SET = auto()
    RUN = auto()


@part
class Meld(Action):
    """Lay down three cards as a set or a run, or `only` as one of those. It does not use up the step."""

    only: MeldKind | None = None
    type: Literal["meld"] = "meld"

    sheds = True
    learning_cost = 1.5

    @property
    def is_free(self) -> bool:
        return True

    @classmethod
    def supply(cls, need: Need, at: Path, f: Facts, random: RandomParts) -> Mend | None:
        return with_action(f, at, cls()) if need is Need.MELD else None

    @property
    def kinds(self) -> set[MeldKind]:
        return {self.only} if self.only else set(MeldKind)

    @property
    def moves(self) -> set[object]:
        return {(self.type, kind) for kind in self.kinds}

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield from (Gift.MELDS, Gift.SETS, Gift.PICKS_CARDS, Gift.USES_SUITS)
        if self.only is not MeldKind.SET:
            yield from (Gift.USES_RUNS, Gift.USES_RANK_ORDER)

    def phrase(self, f: Facts, phase: PlayPhase) -> str:
        return f"lay down {self.only if self.kinds != _kinds_in(phase) else 'meld'}s"

    def explained(self, f: Facts, phase: PlayPhase) -> str:
        apart = (
            " Melds are not cards won" + ", nor table cards" * bool(terms.turned_up(f)) + "."
            if f.wins_cards or terms.turned_up(f)
            else ""
        )
        kinds = {MeldKind.SET: f"a set (three {SET})", MeldKind.RUN: f"a run (three {RUN})"}
        allowed = " or ".join(text for kind, text in kinds.items() if kind in _kinds_in(phase))
        return f"A meld is {allowed}, laid face up.{apart}"

    def declare(self, path: Path, e: Expansion) -> None:
        f = e.f
        if not e.once(Meld):
            return
        e.declare(Zone("sets", display=Display.SETS), Zone("runs", display=Display.RUNS))
        e.restyle("hand", display=Display.SUITS)
        e.declare(*(Verb(name, "melds {}", tags=("meld",), words=("meld",)) for name in ("set", "run")))
        e.declare(
            *(Verb(name, "lays off {}", tags=("lay_off",), words=("lay",)) for name in ("add", "extend")),
            Table("one_each", (Worth("deck", 1),)),
        )
        watch_spare_card(e)
        unmatched = "deadwood(unplaced(kept))", "deadwood(unplaced(kept), by=one_each)"
        e.add(At.WATCH, watch(*unmatched, about="leaves you [more|less] deadwood"))
        if (f.goal == "empty_hand" or f.low_hand_wins) and f.goal != "low_score":
            e.progress.append((10, "-deadwood(unplaced(kept)) - kept_size", "leaves you [less|more] deadwood"))

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        return {"set_complete": Cue(f"you lay down {{}} as a {terms.set_name(f)}", Kind.CARDS)}

    def options(self, e: Expansion, phase: PlayPhase) -> list[Option]:
        ways = {
            MeldKind.SET: Option("set", _MELD_SET, f"sets(my.hand, {MELD_SIZE})"),
            MeldKind.RUN: Option("run", _MELD_RUN, f"run_starts(my.hand, {MELD_SIZE})"),
        }
        return [option for kind, option in ways.items() if self.only in (None, kind)]


def _kinds_in(phase: PlayPhase) -> set[MeldKind]:
    return {kind for one in phase.actions if isinstance(one, Meld) for kind in one.kinds}


@part
class LayOff(Action):
    """Add a card to anyone's meld. It does not use up the step."""

    type: Literal["lay_off"] = "lay_off"

    @property
    def is_free(self) -> bool:
        return True

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if not f.has(Meld):
            yield Fault(path, "there are no melds to add to; add a meld action", Need.MELD)

    def phrase(self, f: Facts, phase: PlayPhase) -> str:
        return "lay off cards"

    def explained(self, f: Facts, phase: PlayPhase) -> str:
        ways = {MeldKind.SET: "the fourth card of a set", MeldKind.RUN: "the next card at either end of a run"}
        laid = [way for kind, way in ways.items() if any(meld.only in (None, kind) for meld in f.all(Meld))]
        return f"To lay off is to add a card to anyone's meld: {' or '.join(laid)}."

    def options(self, e: Expansion, phase: PlayPhase) -> list[Option]:
        return [
            Option("add", "move(card, sets)", "my.hand & ranks(sets)"),
            Option("extend", "move(card, runs)", "my.hand & (above(runs) | below(runs))"),
        ]


def watch_spare_card(e: Expansion) -> None:
    """Drops the worst card of a hand that has drawn and not yet discarded, so that it can be held against others."""
    if not e.once(watch_spare_card):
        return
    e.term("unplaced(cards)", "cards - ranks(sets) - above(runs) - below(runs)" if e.f.has(LayOff) else "cards")

    def draws_then_discards(phase: PlayPhase) -> bool:
        first, *later = ({one.type for one in step.one_of} for step in phase.turn)
        return "draw" in first and any("discard" in step for step in later)

    if any(map(draws_then_discards, e.f.plays)):
        e.declare(Counter("has_spare", "truth", hidden=True))
        e.add(At.TURN_BEGINS, "has_spare = False")
        for event, spare in (("draw", True), ("take", True), ("discard", False), ("knock", False)):
            e.on(event, f"has_spare = {spare}")
        e.add(At.KEEPING, "if has_spare: kept -= first(fewest(deadwood(unplaced(kept - card)) for card in kept))")


_MELD_SET = f"""
move(card, sets)
for _ in range({MELD_SIZE - 1}):
    other = choose("set", my.hand & rank(card), same_turn=True)
    move(other, sets)
fire("set_complete", sets & rank(card))
"""
_MELD_RUN = f"""
laid = move(my.hand & (card | {" | ".join(f"above(card, {n})" for n in range(1, MELD_SIZE))}), runs)
fire("set_complete", laid)
"""
