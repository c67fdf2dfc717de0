"""Faults that no metric makes up for. Each check gives the reasons that a game fails it."""

from collections.abc import Iterator, Sequence

from darwindeck.analysis.aim import Aim
from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.findings import Findings, usual_cap
from darwindeck.analysis.ladder import GREEDY, RANDOM
from darwindeck.analysis.pace import minutes
from darwindeck.analysis.sampling import Sampler
from darwindeck.genome.root import GameGenome
from darwindeck.mechanisms.facts import Facts, facts_of
from darwindeck.mechanisms.gifts import Gift
from darwindeck.simulation.batch import Batch

MOST_CAPPED = 0.02
MOST_DRAWN = 0.25
MOST_MINUTES = 180
MOST_SEAT_EDGE = 0.07
MOST_WAITING_MINUTES = 10  # a player knocked out of a poker game waits for 6
MOST_BLUNDERED = 0.1
MOST_BLUNDERED_SHARE = 0.5  # of greedy's edge on random play. Needless trails are a third in cassino
MOST_DEALING = 0.5
LEAST_DENSITY = 0.03
LEAST_INTERACTION = 0.1
LEAST_LUCK = 0.01
LEAST_BLUFFING = 0.05


def paper_faults(genome: GameGenome, aim: Aim) -> Iterator[str]:
    """What can be told without playing."""
    facts, style = facts_of(genome), aim.style
    yield from dict.fromkeys(fault for path, one in facts.mechanisms for fault in one.gate_faults(path, facts))
    if style.needs_tricks and not facts.gives(Gift.SUIT_TRICKS):
        yield f"it has no tricks, which {style.name} games need"
    if style.needs_bluffs and not facts.gives(Gift.BLUFFS):
        yield f"it has no betting or claims, which {style.name} games need"


def runaway_faults(genome: GameGenome, few: Batch, aim: Aim) -> Iterator[str]:
    """What a few games show, and would make many games slow to play."""
    if few.capped.mean() >= 0.5:
        yield f"it does not end: {few.capped.mean():.0%} of games are capped, as when {usual_cap(few)}"
    elif (length := minutes(genome, few).mean()) > max(MOST_MINUTES, 2 * aim.wanted_minutes[1]):
        yield f"it is too long: over {length:.0f} minutes"


def first_look(sampler: Sampler, aim: Aim) -> tuple[str, ...]:
    """A few deals, and then a few games, show whether it would be a waste to play many."""
    for first_deal_only, games in ((True, 12), (False, 4)):
        few = sampler.play("a first look", "greedy", games * sampler.effort.fits, first_deal_only=first_deal_only)
        if faults := tuple(runaway_faults(sampler.game.genome, few, aim)):
            return faults
    return ()


def unfair_seats(seats: Sequence[Estimate]) -> list[tuple[int, Estimate]]:
    return [
        (i, seat) for i, seat in enumerate(seats) if abs(seat.value - 1 / len(seats)) - seat.margin > MOST_SEAT_EDGE
    ]


def is_drawish(drawn: Estimate) -> bool:
    return drawn.low > MOST_DRAWN


def play_faults(genome: GameGenome, found: Findings, aim: Aim) -> Iterator[str]:
    facts = facts_of(genome)
    if found.capped.value > MOST_CAPPED:
        yield f"it does not always end: {found.capped.value:.0%} of games are capped, as when {found.why_capped}"
    if is_drawish(found.drawn):
        yield f"it has no winner: {found.drawn.value:.0%} of games are drawn"
    if unfair := unfair_seats(found.seats):
        seat, share = max(unfair, key=lambda entry: entry[1].value)
        yield f"it is decided by seat: seat {seat} wins {share.value:.0%} ± {100 * share.margin:.0f} of games"
    if found.waiting_minutes.value > MOST_WAITING_MINUTES:
        yield f"it leaves a player watching: the longest wait averages {found.waiting_minutes.value:.0f} minutes"
    # A hand of betting may be short, since the stakes tie the hands together.
    if found.dealing.value > MOST_DEALING and not facts.bets:
        yield f"it is mostly dealing: that takes {found.dealing.value:.0%} of the time"
    if found.choices.density.high < LEAST_DENSITY or not found.choices.density.value:
        yield "it offers no real choices"
    else:
        yield from _choice_faults(facts, found, aim)


def _choice_faults(facts: Facts, found: Findings, aim: Aim) -> Iterator[str]:
    choices, ladder = found.choices, found.ladder
    if found.luck_of_the_deal and found.luck_of_the_deal.low < LEAST_LUCK:
        yield "the cards hardly matter: neither the deal nor the choice of card was seen to change the result"
    if choices.interaction.high < LEAST_INTERACTION:
        yield "it is solitaire side by side: hardly any choice changes what another player does or scores"
    over_random = ladder.edge(GREEDY.name, RANDOM.name)
    blundered = over_random - ladder.edge(GREEDY.name, ladder.careless)
    if ladder.careless != RANDOM.name and blundered.low > max(MOST_BLUNDERED, MOST_BLUNDERED_SHARE * over_random.value):
        yield f"it has a move that only loses: nobody who thinks would {ladder.careless.partition('never ')[2]}"
    if aim.style.needs_bluffs and facts.gives(Gift.BLUFFS) and choices.bluffing.high < LEAST_BLUFFING:
        yield "there is nothing to bluff about: seeing the hidden cards would not change the bets or challenges"
