"""Safety from other players' cards."""

from collections.abc import Iterable
from typing import Literal

from darwindeck.language.blocks import Piece
from darwindeck.language.declarations import Counter, Per
from darwindeck.language.fault import Fault
from darwindeck.language.tree import Path, part
from darwindeck.mechanisms.base import Effect, added
from darwindeck.mechanisms.conditions import CardCondition
from darwindeck.mechanisms.effects.special_effects import SpecialEffect
from darwindeck.mechanisms.effects.steal import Steal
from darwindeck.mechanisms.effects.targets import Target
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift


@part
class Protect(Effect):
    """Until their next turn begins, the player cannot be the target of an effect."""

    type: Literal["protect"] = "protect"

    gifts = (Gift.PROTECTS,)
    twist = (120, "keep you safe for a round")
    noun = "protection"

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        rules = f.genome.special_effects
        if all(getattr(rule.effect, "target", Target.SELF) is Target.SELF for rule in rules):
            taken = {rule.cards.rank for rule in rules if rule.cards}
            free = [rank for rank in f.setup.ranks if rank not in taken]
            thief = SpecialEffect(f.rule_at(path).when, Steal(), CardCondition(free[-1])) if free else None
            mend = added(f, ("special_effects",), thief) if thief else None
            yield Fault(path[:-1], "no effect has another player as its target; add one, or remove this", mend)
        if any(phase.at_once for phase in f.plays):
            yield Fault(path[:-1], "where all choose at once, no turn begins at which this would end; remove it")

    def phrase(self, f: Facts, rule: SpecialEffect) -> str:
        return "you are protected until your next turn begins"

    def fine_print(self, f: Facts) -> Iterable[tuple[int, str]]:
        yield (
            70,
            "A card that acts on another player skips anyone who is protected or has no cards."
            " If that leaves nobody, it does nothing.",
        )

    def declare(self, path: Path, e: Expansion) -> None:
        if e.once(Protect):
            e.declare(Counter("protected", "truth", Per.SEAT, label="Protected"))
            e.term("exposed", "holding - holders(protected)")
            e.add(At.TURN_BEGINS, "my.protected = False")
            e.on("turn_start", "my.protected = False")
            e.add(At.WATCH, 'watch(my.protected, about="[protects you|]")')

    def carry_out(self, e: Expansion, rule: SpecialEffect) -> Piece:
        return "my.protected = True", rule.tell("protects {me}")
