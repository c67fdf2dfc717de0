"""The rules of passing, bidding, betting and the showdown."""

from collections.abc import Iterator

from darwindeck.genome import schema as s
from darwindeck.genome.facts import Facts
from darwindeck.rulebook import words

_RECEIVERS = {
    s.Direction.LEFT: "to the left",
    s.Direction.RIGHT: "to the right",
    s.Direction.ACROSS: "across the table",
    s.Direction.HOLD: "not at all",
}
_SETS = {(2,): "a pair", (3,): "three of a kind", (4,): "four of a kind", (2, 2): "two pairs"}


def passing(f: Facts, phase: s.PassPhase, earlier: tuple[s.Phase, ...]) -> Iterator[str]:
    cards = words.count(phase.count, "card")
    if any(isinstance(other, s.PlayPhase) for other in earlier):
        cards += " (or all they have)"
    receivers = _RECEIVERS
    if f.players == 2:
        receivers = {way: text if way is s.Direction.HOLD else "to the other player" for way, text in receivers.items()}
    ways = [receivers[direction] for direction in (phase.directions[:1] if f.one_deal else phase.directions)]
    if set(ways) == {_RECEIVERS[s.Direction.HOLD]}:
        return
    if len(set(ways)) == 1:
        yield f"All at once, everyone passes {cards} face down {ways[0]}."
        return
    yield f"All at once, everyone passes {cards} face down."
    yield f"The way changes with each deal: {', '.join(ways)}; then start over."


def bidding(f: Facts, phase: s.BidPhase) -> Iterator[str]:
    most, what = f.setup.hand_size, "tricks" if f.has(s.Trick) else "battles"
    yield f"Starting left of the dealer, each player bids how many {what} they will win, from 0 to {most}."
    if phase.uneven:
        yield f"The last player to bid may not make the bids add up to {most}."


def betting(f: Facts, phase: s.BettingPhase, earlier: tuple[s.Phase, ...]) -> Iterator[str]:
    bet, raises = phase.min_bet, words.count(phase.max_raises, "raise")
    if any(isinstance(other, s.BettingPhase) for other in earlier):
        yield f"Bet as before, with bets of {bet} and {'at most ' if phase.max_raises else ''}{raises}."
        return
    yield f"Go round from the dealer's left. Until someone bets, you may check (stay in for nothing) or bet {bet}."
    if phase.max_raises:
        yield (
            f"Facing a bet, you may call (match it), raise (match it and add {bet}) or fold (drop out of the deal)."
            f" At most {raises} {'is' if phase.max_raises == 1 else 'are'} allowed."
        )
    else:
        yield "Facing a bet, you may call (match it) or fold (drop out of the deal). There are no raises."
    yield "If you cannot afford a bet or a call, you may go all in: put in all you have, and stay in without betting."
    yield (
        "Betting ends when everyone has checked, matched the highest bet, folded or gone all in."
        " Nobody bets or raises if all the others are all in."
    )
    yield "If all but one player fold, that player takes the pot and the deal is over."


def _pattern(pattern: s.HandPattern) -> str:
    if pattern.sets:
        return _SETS.get(pattern.sets, "three of a kind with a pair")
    if pattern.run:
        return f"a run of {words.number(pattern.run)}{' in one suit' if pattern.flush else ''}"
    return f"{words.number(pattern.flush or 0)} cards of one suit"


def _best_hand(f: Facts, evaluation: s.HandEvaluation) -> Iterator[str]:
    if evaluation.method is s.HandEvaluationMethod.POINT_TOTAL:
        cards = "your most valuable card in each suit" if evaluation.one_per_suit else "your cards"
        worth = words.values(f.setup.ranks, evaluation.values or f.genome.card_values)
        yield f"Add up {cards}: {worth}. The highest total is best."
        return
    next_highest = "then the next highest, and so on for up to five cards"
    if not evaluation.patterns:
        yield f"Compare the highest card, {next_highest}."
        return
    yield f"From best to worst, the hands are: {'; '.join(map(_pattern, evaluation.patterns))}; anything else."
    ties = []
    if any(pattern.run for pattern in evaluation.patterns):
        top, bottom = words.rank(f.setup.ranks[-1]), words.rank(f.setup.ranks[0])
        turning = f"; the {top} may instead start one, below the {bottom}" if evaluation.top_rank_turns else ""
        yield f"A run is cards of consecutive ranks{turning}."
        ties.append("like runs by their top card")
    if any(pattern.flush and not pattern.run for pattern in evaluation.patterns):
        ties.append("cards of one suit from the highest down")
    if any(pattern.sets for pattern in evaluation.patterns):
        ties.append("like sets by rank, the larger or higher set first, and then by the best other cards")
    ties.append("anything else from the highest card down")
    yield f"Compare {'; '.join(ties)}. No more than five cards count."


def showdown(f: Facts, phase: s.ShowdownPhase) -> Iterator[str]:
    who = "Everyone who has not folded" if f.bets else "Everyone"
    cards = "their hand" if phase.cards is s.Shown.HAND else "the cards they have won"
    prize = f"score {words.points(phase.points)}; a tie scores nothing" if phase.points else "win the pot"
    yield f"{who} shows {cards}. The best cards {prize}."
    assert f.genome.hand_evaluation is not None
    yield from _best_hand(f, f.genome.hand_evaluation)
