"""The words that depend on the game: its seats, its sides, and what it calls a round or a set."""

from typing import assert_never

from darwindeck.genome import schema as s
from darwindeck.genome.facts import Facts, in_rounds
from darwindeck.rulebook import words


def seat(who: s.Who) -> str:
    match who:
        case s.Who.LEFT_OF_DEALER:
            return "the player left of the dealer"
        case s.Who.DEALER:
            return "the dealer"
        case s.Who.WINNER:
            return "the winner of the previous deal"
        case s.Who.LOSER:
            return "the loser of the previous deal"
        case s.Who.MAKER:
            return "the maker"
    assert_never(who)


def dropped_out(f: Facts, earlier: tuple[s.Phase, ...]) -> list[str]:
    """The ways in which a player may have left the deal in these phases."""
    folds = f.folds and f.players > 2 and any(isinstance(phase, s.BettingPhase) for phase in earlier)
    alone = any(isinstance(phase, s.TrumpPhase) and phase.alone for phase in earlier)
    return ["has folded"] * folds + ["is sitting out"] * alone


def when_absent(f: Facts, who: s.Who, earlier: tuple[s.Phase, ...]) -> str:
    """When, after the earlier phases, there is no such seat to call on; empty if there always is."""
    cases = ["in the first deal"] if who in (s.Who.WINNER, s.Who.LOSER) else []
    if who is s.Who.LOSER and f.sits_out and not f.setup.teams:
        cases.append("after a deal with no loser")
    if who is s.Who.MAKER:
        at, naming = next((i, phase) for i, phase in enumerate(earlier) if isinstance(phase, s.TrumpPhase))
        cases += ["if nobody named trumps"] * bool(naming.by and when_absent(f, naming.by, earlier[:at]))
        earlier = earlier[at + 1 :]
    if who is not s.Who.LEFT_OF_DEALER and (ways := dropped_out(f, earlier)):
        cases.append(f"if that player {' or '.join(ways)}")
    return " or ".join(cases)


def still_in(f: Facts) -> str:
    """Narrows `players` to those who take part."""
    return " who are in the deal and have not folded" if f.folds else " who take part in the deal" if f.sits_out else ""


def nearest(f: Facts, way: s.Target) -> str:
    """By seat, whoever has played or will lead."""
    if f.players == 2:
        return "the other player"
    near, far = ("left", "right") if way is s.Target.NEXT else ("right", "left")
    reversed_ = f" (your {far}, while turns pass the other way)" if f.has(s.Reverse) else ""
    return f"the nearest player on your {near}{reversed_} who has cards"


def round_name(f: Facts) -> str:
    return " or ".join(dict.fromkeys(phase.resolution.type for phase in f.plays if in_rounds(phase)))


def set_name(f: Facts) -> str:
    return " or ".join(["book"] * bool(f.genome.books) + ["meld"] * f.has(s.Meld))


def hand(f: Facts) -> str:
    """The cards of a fresh hand."""
    return "as many cards as were dealt" if f.setup.shrinks else words.count(f.hand_size, "card")


def turned_up(f: Facts) -> int:
    """The cards that the set-up and the reveals put on the table."""
    return f.table_size + sum(reveal.count for reveal in f.all(s.RevealPhase))


def sets_off(f: Facts, event: s.Event) -> bool:
    return any(rule.when is event for rule in f.genome.special_effects)


def fill_table(f: Facts) -> str:
    return f"add from the stock until the table has {words.count(f.table_size, 'card')}"
