"""Building a row for each suit."""

from collections.abc import Iterable
from typing import Literal

from darwindeck.language.blocks import watch
from darwindeck.language.cards import Rank
from darwindeck.language.declarations import Display, Zone
from darwindeck.language.fault import Fault
from darwindeck.language.tree import Path, part
from darwindeck.mechanisms import conditions
from darwindeck.mechanisms.actions.card_play import PlayCard
from darwindeck.mechanisms.base import Resolution
from darwindeck.mechanisms.conditions import CardCondition
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.play import forecast
from darwindeck.mechanisms.play.phase import PlayPhase


@part
class Build(Resolution):
    """Cards are laid in a row for each suit, outward from the rank that `opens` it."""

    opens: Rank
    type: Literal["build"] = "build"

    gifts = (Gift.ROWS, Gift.USES_RUNS, Gift.USES_RANK_ORDER)
    has_own_fit = True
    fitting_only = True
    takes_match = False
    takes_repeats = True
    takes_answers = False
    nouns = "Arcade Avenue Bridge Causeway Fence Gallery Hedge Mosaic Pier Trellis"

    def may_stall(self, f: Facts, phase: PlayPhase) -> bool:
        """Somebody always holds a card that fits, if the players hold whole suits between them."""
        plain = phase.only_plays and len(f.plays) == 1 and not f.gives(Gift.LOST_TURNS, Gift.CHANGES_HANDS)
        return phase.can_block and not (plain and forecast.all_cards_held(f) and not f.setup.without)

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        if self.opens not in f.setup.ranks:
            middle = f.setup.ranks[len(f.setup.ranks) // 2]
            yield Fault(path, f"the deck has no {self.opens}; use one of setup.ranks", {(*path, "opens"): middle})

    def title(self) -> str:
        return "Building"

    def means(self, f: Facts, phase: PlayPhase) -> str:
        return "build out the suits"

    def fits(self, f: Facts, phase: PlayPhase, play: PlayCard) -> str:
        return (
            f"A card fits if it is {conditions.one(CardCondition(self.opens))}, which starts a row for its suit,"
            " or is the next rank up or down at an end of its suit's row."
        )

    destination = "rows"

    def declare(self, path: Path, e: Expansion) -> None:
        e.declare(Zone("rows", display=Display.RUNS))
        e.restyle("hand", display=Display.SUITS)
        # The cards that must be laid before one can be, and those that it holds up.
        middle = f'"{self.opens}"'
        e.term("up_from(card)", f"card not in lower({middle})")
        e.term("down_from(card)", f"card not in higher({middle})")
        inward = f"lower(card) - lower({middle}) | higher(card) - higher({middle})"
        outward = "(higher(card) if up_from(card) else None) | (lower(card) if down_from(card) else None)"
        for ranks, about in (
            (inward, "leaves you waiting on [more|fewer] of the others' cards"),
            (outward, "holds up [more|fewer] of the others' cards"),
        ):
            e.add(At.WATCH, watch(f"[suit(card) & ({ranks}) for card in kept] - kept - rows", about=about))

    def fitting(self, e: Expansion) -> str:
        return f'above(rows) | below(rows) | "{self.opens}"'
