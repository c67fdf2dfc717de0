"""The seats that a rule can name, and when nobody is in one."""

from collections.abc import Iterable, Iterator
from enum import auto
from typing import assert_never

from darwindeck.language.cards import Word
from darwindeck.language.declarations import Counter, Lasts
from darwindeck.language.fault import PHASES, Fault, Need
from darwindeck.language.tree import Path
from darwindeck.mechanisms.base import Earlier, Implied
from darwindeck.mechanisms.expansion import Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift


class Who(Word):
    """A seat. The winner and the loser are those of the deal before; the maker named trumps.

    The declarer won the bidding for a contract.
    """

    LEFT_OF_DEALER = auto()
    DEALER = auto()
    WINNER = auto()
    LOSER = auto()
    MAKER = auto()
    DECLARER = auto()
    LEFT_OF_DECLARER = auto()


LOOKING_BACK = (Who.WINNER, Who.LOSER)
_BY_CONTRACT = (Who.DECLARER, Who.LEFT_OF_DECLARER)


class NamedSeats(Implied):
    """Every seat that the genome names, wherever it does."""

    path = PHASES

    def gives(self, f: Facts) -> Iterable[Gift]:
        gifts = {Who.WINNER: Gift.RECALLS_WINNER, Who.LOSER: Gift.RECALLS_LOSER, Who.MAKER: Gift.USES_MAKER}
        return (gifts[who] for who in f.all(Who) if who in gifts)

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        for at, who in f.find(Who):
            if who is Who.MAKER and not any(naming < at for naming, _ in f.givers(Gift.MAKER)):
                yield Fault(at, "nobody has named trumps; add a trump phase before this", Need.TRUMP_PHASE)
            if who in _BY_CONTRACT and not any(bidding < at for bidding, _ in f.givers(Gift.DECLARER)):
                yield Fault(at, "nobody is declarer; add a ladder phase before this")
            if who in LOOKING_BACK:
                yield from no_deal_before(at, f)

    def declare(self, path: Path, e: Expansion) -> None:
        e.declare(*(Counter(who, "seat", lasts=Lasts.GAME, hidden=True) for who in LOOKING_BACK))


def no_deal_before(path: Path, f: Facts) -> Iterator[Fault]:
    if f.one_deal:
        yield Fault(path, "there is no deal before; give win_conditions.deals", {("win_conditions", "deals"): 4})
    elif f.decider is None:
        yield Fault(path, "nothing says who won a deal; add scoring", Need.SCORING)


def seat(who: Who) -> str:
    match who:
        case Who.LEFT_OF_DEALER:
            return "the player left of the dealer"
        case Who.DEALER:
            return "the dealer"
        case Who.WINNER:
            return "the winner of the previous deal"
        case Who.LOSER:
            return "the loser of the previous deal"
        case Who.MAKER:
            return "the maker"
        case Who.DECLARER:
            return "the declarer"
        case Who.LEFT_OF_DECLARER:
            return "the player left of the declarer"
    assert_never(who)


def dropped_out(f: Facts, earlier: Earlier) -> list[str]:
    """The ways in which a player may have left the deal in these phases."""
    return sorted({phase.absence(f) for phase in earlier} - {""})


def missed_out(f: Facts, earlier: Earlier) -> str:
    """The sentence for a phase that goes on without them, if there can be any."""
    ways = dropped_out(f, earlier)
    return f"Miss out anyone who {' or '.join(ways)}." if ways else ""


def when_absent(f: Facts, who: Who, earlier: Earlier) -> str:
    """When, after the earlier phases, there is no such seat to call on; empty if there always is."""
    cases = ["in the first deal"] if who in LOOKING_BACK else []
    if who is Who.LOSER and f.sits_out and not f.setup.teams:
        cases.append("after a deal with no loser")
    if who is Who.MAKER:
        at, naming = next((i, phase) for i, phase in enumerate(earlier) if phase.names_maker)
        cases += ["if nobody named trumps"] * naming.may_lack_maker(f, earlier[:at])
        earlier = earlier[at + 1 :]
    if who not in (Who.LEFT_OF_DEALER, Who.LEFT_OF_DECLARER) and (ways := dropped_out(f, earlier)):
        cases.append(f"if that player {' or '.join(ways)}")
    return " or ".join(cases)


def in_core(who: Who) -> str:
    """It is nobody if there is no such seat in this deal."""
    beside = {Who.LEFT_OF_DEALER: "after(dealer, active)", Who.LEFT_OF_DECLARER: "after(declarer, active)"}
    return beside.get(who, f"{who} & active")
