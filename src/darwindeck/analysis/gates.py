"""Faults that no metric makes up for. Each check gives the reasons that a game fails it."""

from collections.abc import Iterator

import numpy as np

from darwindeck.analysis.choices import Choices
from darwindeck.analysis.effort import Sampler
from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.pace import minutes
from darwindeck.analysis.styles import Style
from darwindeck.genome import schema as s
from darwindeck.genome.facts import Facts
from darwindeck.simulation.batch import Batch

MOST_HELD = 17
MOST_CAPPED = 0.02
MOST_DRAWN = 0.25
MOST_MINUTES = 120
MOST_SEAT_EDGE = 0.07
MOST_WAITING_MINUTES = 3
LEAST_TURNS = 5
LEAST_DENSITY = 0.03
LEAST_LUCK = 0.01
LEAST_BLUFFING = 0.05


def paper_faults(genome: s.GameGenome, style: Style) -> Iterator[str]:
    """What can be told without playing."""
    facts = Facts(genome)
    if facts.hand_size > MOST_HELD and not facts.blind:
        yield f"it deals more than a hand can hold: {facts.hand_size} cards"
    if facts.folds and not genome.setup.ante:
        yield "there is no ante, so waiting for the best hand costs nothing"
    if style.needs_tricks and not facts.has(s.Trick):
        yield f"it has no tricks, which {style.name} games need"
    if style.needs_bluffs and not (facts.folds or facts.has(s.Claim)):
        yield f"it has no betting or claims, which {style.name} games need"


def runaway_faults(genome: s.GameGenome, few: Batch) -> Iterator[str]:
    """What a few games show, and would make many games slow to play."""
    if few.capped.mean() >= 0.5:
        yield f"it does not end: {few.capped.mean():.0%} of games stall or reach the move cap"
    elif (length := minutes(genome, few).mean()) > MOST_MINUTES:
        yield f"it is too long: over {length:.0f} minutes"


def play_faults(genome: s.GameGenome, games: Batch) -> Iterator[str]:
    if games.capped.mean() > MOST_CAPPED:
        yield f"it does not always end: {games.capped.mean():.0%} of games stall or reach the move cap"
    if games.drawn.mean() > MOST_DRAWN:
        yield f"it has no winner in {games.drawn.mean():.0%} of games"
    seat = int(games.shares.mean(axis=0).argmax())
    share = Estimate.mean(games.shares[:, seat])
    if share.low > 1 / games.shares.shape[1] + MOST_SEAT_EDGE:
        yield f"it is decided by seat: seat {seat} wins {share.value:.0%} of games"
    waiting = (minutes(genome, games) * games.longest_wait / np.maximum(1, games.turns)).mean()
    if waiting > MOST_WAITING_MINUTES:
        yield f"it leaves a player watching for {waiting:.0f} minutes"


def thin_deal_faults(genome: s.GameGenome, deals: Batch) -> Iterator[str]:
    """A hand of betting may be short, since the stakes tie the hands together."""
    turns = deals.turns.mean() / genome.player_count
    if turns < LEAST_TURNS and not Facts(genome).bets:
        yield f"it is mostly dealing: each player has {turns:.1f} turns in a deal"


def choice_faults(sampler: Sampler, choices: Choices, style: Style) -> Iterator[str]:
    if choices.density().value < LEAST_DENSITY:
        yield "it offers no real choices"
    elif choices.card_density().low < LEAST_DENSITY and _luck_of_the_deal(sampler).low < LEAST_LUCK:
        yield "the cards hardly matter: neither the deal nor the choice of card was seen to change the result"
    if style.needs_bluffs and choices.bluffing().value < LEAST_BLUFFING:
        yield "there is nothing to bluff about: seeing the hidden cards would not change the bets or challenges"


def _luck_of_the_deal(sampler: Sampler) -> Estimate:
    """How far a seat's result agrees when the same cards are played twice at random."""
    n = sampler.seats
    batch = sampler.play("random", 0, least=8000, duplicate=True, first_deal_only=True)
    results = (batch.shares - batch.shares.mean(axis=0)).reshape(-1, n, n)
    products = results.sum(axis=1) ** 2 - (results**2).sum(axis=1)  # over every two plays of a deal
    return Estimate.mean(products.mean(axis=1) / (n * (n - 1) * (results.var() or 1)))
