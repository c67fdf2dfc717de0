"""The rules of passing, tribute, bidding, naming trumps and turning up cards."""

from collections.abc import Iterator
from typing import assert_never

from darwindeck.genome import schema as s
from darwindeck.genome.facts import Facts
from darwindeck.rulebook import outlook, terms, words


def _receiver(f: Facts, direction: s.Direction, gaps: bool) -> str:
    match direction:
        case s.Direction.HOLD:
            return "not at all"
        case s.Direction.CRIB:
            return "into the crib"
        case s.Direction.LEFT | s.Direction.RIGHT | s.Direction.ACROSS if f.players == 2:
            return "to the other player"
        case s.Direction.LEFT | s.Direction.RIGHT:
            return f"to the nearest player in the deal on their {direction}" if gaps else f"to the {direction}"
        case s.Direction.ACROSS:
            return "across the table"
    assert_never(direction)


def _cards(f: Facts, count: int, earlier: tuple[s.Phase, ...]) -> str:
    """Allows for a hand that is too short."""
    thinned = any(
        isinstance(phase, s.PlayPhase) or (isinstance(phase, s.PassPhase) and s.Direction.CRIB in phase.directions)
        for phase in earlier
    )
    short = thinned or (f.setup.shrinks and count > 1) or count > f.hand_size - f.uneven_deal
    return words.count(count, "card") + (" (or all they have)" if short else "")


def passing(f: Facts, phase: s.PassPhase, earlier: tuple[s.Phase, ...]) -> Iterator[str]:
    directions = phase.directions[:1] if f.one_deal else phase.directions
    if set(directions) == {s.Direction.HOLD}:
        return
    gaps = terms.dropped_out(f, earlier) or f.goal is s.Goal.LAST_ONE_IN or (f.bets and outlook.chips_may_run_short(f))
    ways = [_receiver(f, direction, bool(gaps)) for direction in directions]
    text = f"All at once, everyone passes {_cards(f, phase.count, earlier)} face down"
    crib = "The crib is an extra hand for the dealer, which nobody sees until the showdown."
    if len(set(ways)) == 1:
        yield words.paragraph(f"{text} {ways[0]}.", crib if s.Direction.CRIB in directions else "")
        return
    yield f"{text}."
    last = (f.deal_limit or len(ways) + 1) <= len(ways) and not f.genome.win_conditions.play_off_ties
    again = "" if last else "; then start over"
    yield f"The way changes with each deal: {', '.join(ways)}{again}."
    if s.Direction.CRIB in directions:
        yield crib


def tribute(f: Facts, phase: s.TributePhase, earlier: tuple[s.Phase, ...]) -> Iterator[str]:
    best = "highest-ranking card" if phase.count == 1 else f"{words.number(phase.count)} highest-ranking cards"
    if _cards(f, phase.count, earlier).endswith(")"):
        best += " (or all they have)"
    back = "any one card" if phase.count == 1 else "as many cards, of any kind"
    absent = terms.when_absent(f, s.Who.LOSER, earlier).replace("that player", "either of them")
    yield (
        f"The loser of the previous deal gives its winner their {best}, face down, choosing among equals."
        f" The winner then gives back {back}. Leave this out {absent}."
    )


def bidding(f: Facts, phase: s.BidPhase) -> Iterator[str]:
    what = f"{terms.round_name(f)}s"
    most = "the number of cards in a hand" if f.setup.shrinks else str(f.hand_size)
    each = "each player still in" if f.folds else "each player"
    yield f"Starting left of the dealer, {each} bids how many {what} they will win, from 0 to {most}."
    if f.setup.teams:
        yield f"Partners' bids are added together, and may not come to more than {most}."
    if phase.uneven:
        every, forced = ("all ", ", unless no other bid is open to them") if f.setup.teams else ("", "")
        yield f"The last player to bid may not make {every}the bids add up to {most}{forced}."


def naming_trumps(f: Facts, phase: s.TrumpPhase, earlier: tuple[s.Phase, ...]) -> Iterator[str]:
    maker = f.has(s.Role) or s.Who.MAKER in f.all(s.Who) or phase.alone
    if phase.by:
        absent = terms.when_absent(f, phase.by, earlier)
        standing = "trumps stay as they are" if f.setup.trump or f.has(s.ChangeTrump) else "there are no trumps"
        yield words.paragraph(
            words.sentence(f"{terms.seat(phase.by)} names any suit as trumps{', and is the maker' if maker else ''}"),
            words.sentence(f"{absent}, nobody does, and {standing}") if absent else "",
        )
    else:
        yield from _auction(f, phase, bool(terms.dropped_out(f, earlier)))
        if maker:
            yield "Whoever chooses trumps is the maker."
    if phase.alone:
        partners = (
            "partner puts down their cards and sits"
            if f.players == 2 * f.sides
            else "partners put down their cards and sit"
        )
        yield f"The maker may then choose to play alone: their {partners} out the rest of the deal."


def _auction(f: Facts, phase: s.TrumpPhase, folds: bool) -> Iterator[str]:
    if phase.turn_up_first:
        yield (
            "Starting left of the dealer, each player may accept the turned-up card's suit as trumps, or pass."
            f" As soon as one accepts, the dealer{', unless they have folded,' if folds else ''} takes that card"
            " and puts another face down, out of play."
        )
        text = "If all pass, go round again: each player may name any other suit as trumps, or pass, until one names."
    else:
        text = "Starting left of the dealer, each player may name a suit as trumps, or pass, until one names."
    this = " this time" if phase.turn_up_first else ""
    if phase.dealer_must:
        yield f"{text} {'The last player still in' if folds else 'The dealer, who is last,'} may not pass{this}."
    else:
        counts = ", but counts as a deal" if f.deal_limit or f.setup.shrinks else ""
        yield f"{text} If all pass{this}, the deal ends there with nothing more scored{counts}."


def reveal(phase: s.RevealPhase) -> Iterator[str]:
    cards = "the top card" if phase.count == 1 else f"the top {words.count(phase.count, 'card')}"
    yield f"The dealer turns {cards} of the stock face up onto the table."
