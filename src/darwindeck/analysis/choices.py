"""What probes of single turns say about a game's choices."""

from dataclasses import dataclass

import numpy as np

from darwindeck.analysis.estimate import NOTHING, Z95, Estimate
from darwindeck.analysis.sampling import Sample, Sampler
from darwindeck.analysis.verbs import tagged, taking
from darwindeck.compiler.simulation_generated import PlayerT, Strategy
from darwindeck.genome.removal import without_rule
from darwindeck.language.kinds import Kind
from darwindeck.language.tree import walk
from darwindeck.mechanisms.base import Phase
from darwindeck.simulation import Game
from darwindeck.simulation.batch import Batch, Flags, Numbers

PROBES = 8
# Two equal options pass this many standard errors by luck this often.
_THRESHOLD, _BY_LUCK = 1.28, 0.2
_BEYOND_DOUBT = 4  # standard errors
_LUCK_DEALS, _DEALT_DEALS = 8000, 400
_ROUGHER = 5  # for a measurement with one training, in which these deals would be a fifth of the cost


@dataclass(frozen=True)
class Choices:
    density: Estimate
    """The share of turns on which two options differ in outcome."""
    card_density: Estimate
    """The same, counting only choices of a card or a rank."""
    interaction: Estimate
    bluffing: Estimate
    """The share of bets, bluffs and challenges at which seeing every hand would show the other option to be better."""
    stake: Estimate = NOTHING
    """What greedy thinks its move gains on the other tempting ones, in standard deviations of a deal's result."""
    secrets: Estimate = NOTHING
    """The share of choices that turn on unseen cards, less for each card of the other hands that has been seen."""
    held: Estimate = NOTHING
    """The cards in hand at a choice."""
    room: Estimate = NOTHING
    """The tempting moves in a turn."""
    plain: Estimate = NOTHING
    """The share of choices at which the best move is beyond doubt, however the deal goes on."""


def is_plain(games: Batch) -> Flags:
    return games.probe_z > _BEYOND_DOUBT


def matters(games: Batch) -> Numbers:
    """Its mean is the share of turns on which two options differ in outcome, less those that seem to by luck."""
    z = games.probe_z
    return np.asarray(((np.abs(z) > _THRESHOLD) - _BY_LUCK * (z != 0)) / (1 - _BY_LUCK))


def read_choices(sample: Sample, game: Game) -> Choices:
    """The probes of one game are not independent, so the game is the sample."""
    games = sample.batch
    z, informed, differs = games.probe_z, games.probe_informed_z, matters(games)

    def using(verbs: list[int]) -> Flags:
        return np.isin(games.probe_verb, verbs)

    def share(values: Numbers | Flags, among: Flags) -> Estimate:
        return Estimate.ratio((values * among).sum(axis=1), among.sum(axis=1), sample.fits).ramp([0, 1], [0, 1])

    # Being dealt to counts as a turn with no choice.
    in_play = games.turns.sum() / (games.turns.sum() + games.deals.sum() * games.shares.shape[1])
    every, picks = np.ones_like(z, bool), taking(game, Kind.CARD, Kind.RANK)
    doubts = tagged(game, "challenge", "bluff", "pass") if tagged(game, "challenge", "bluff") else []
    probed = games.probe_verb >= 0
    return Choices(
        share(differs * in_play, every),
        share(differs * using(picks), every),
        share(games.probe_reach, probed & (games.probe_reach >= 0)),
        share((z * informed < 0) & (np.abs(informed) > Z95), using(tagged(game, "wager") + doubts)),
        share(games.probe_stake, probed),
        share(games.probe_secret * (1 - np.maximum(0, games.probe_open)), probed),
        Estimate.ratio((games.probe_held * probed).sum(axis=1), probed.sum(axis=1), sample.fits),
        Estimate.mean(np.maximum(1, games.probe_live).mean(axis=1), sample.fits),
        share(is_plain(games), probed),
    )


def luck_of_the_deal(sampler: Sampler) -> Estimate:
    """How far a seat's result agrees when the same cards are played twice at random."""
    n = sampler.facts.players
    batch = sampler.play("luck", "random", _LUCK_DEALS // n * n, duplicate=True, first_deal_only=True)
    results = (batch.shares - batch.shares.mean(axis=0)).reshape(-1, n, n)
    products = results.sum(axis=1) ** 2 - (results**2).sum(axis=1)  # over every two plays of a deal
    return Estimate.mean(products.mean(axis=1) / (n * (n - 1) * (results.var() or 1)))


def settled_by_the_deal(sampler: Sampler) -> Estimate | None:
    """How far the winner of a deal is whoever would have won with no card play at all: 0 by chance, 1 always.

    None for a game that is no game without its play.
    """
    genome = sampler.game.genome
    plays = [node for node in walk(genome) if isinstance(node.value, Phase) and node.value.takes_turns]
    if len(plays) != 1 or (unplayed := without_rule(genome, plays[0])) is None:
        return None
    other, deals = Game(unplayed), _DEALT_DEALS // (1 if sampler.effort.fits > 1 else _ROUGHER)
    stays = PlayerT(Strategy.NEVER, 0, tagged(other, "fold"))
    seats = [stays] * genome.player_count
    dealt = sampler.play("dealt", seats, deals, other, first_deal_only=True, training=0, fits=1).shares > 0
    played = sampler.play("dealt", "greedy", deals, first_deal_only=True).shares > 0
    same, by_chance = (dealt & np.stack([played, np.roll(played, 1, axis=0)])).max(axis=2) * 1.0
    return Estimate.ratio(same - by_chance, 1 - by_chance)
