"""What play shows about a game, whatever it is wanted for."""

from dataclasses import dataclass, field

import numpy as np

from darwindeck.analysis import pace
from darwindeck.analysis.choices import Choices, read_choices
from darwindeck.analysis.deals import Deals, seat_shares
from darwindeck.analysis.decisions import plain_choice
from darwindeck.analysis.drama import Drama, read_drama
from darwindeck.analysis.effort import MOVE_CAP
from darwindeck.analysis.estimate import NOTHING, Estimate
from darwindeck.analysis.sampling import Sample, Sampler
from darwindeck.analysis.skill import Ladder
from darwindeck.analysis.usage import RuleUse
from darwindeck.simulation.batch import Batch
from darwindeck.simulation.caps import why_capped

_PERCENTILES = np.linspace(0.5, 99.5, 199)


@dataclass(frozen=True)
class Findings:
    """All but the ladder is from greedy's games. Checkpoints hold these, so a new field needs a default."""

    games: int
    capped: Estimate
    drawn: Estimate
    minutes: Estimate
    waiting_minutes: Estimate
    """The longest that a player goes without a turn."""
    turns_in_a_deal: float
    """For each player."""
    seats: tuple[Estimate, ...]
    """Each side's share of wins."""
    choices: Choices
    drama: Drama
    dealing: Estimate = NOTHING
    """The share of the time that goes on shuffling, dealing and scoring."""
    dealt: Estimate = NOTHING
    """The cards in a hand as play begins."""
    deal_minutes: float = 1.0
    deals: Deals = field(default_factory=Deals)
    ladder: Ladder = field(default_factory=Ladder)
    luck_of_the_deal: Estimate | None = None
    """Measured only where the choice of card was not seen to matter."""
    settled_by_the_deal: Estimate | None = None
    lengths: tuple[float, ...] = ()
    """Evenly spaced quantiles of the minutes."""
    why_capped: str = ""
    plain_choice: str = ""
    central_decision: str = ""
    drags: tuple[str, ...] = ()
    uses: tuple[RuleUse, ...] = ()
    """These three are found only by a whole measurement."""


def usual_cap(games: Batch) -> str:
    """Why games were most often capped; empty if none was."""
    return "".join(why_capped(reason, MOVE_CAP) for reason, _ in games.caps().most_common(1))


def read_games(sampler: Sampler, sample: Sample) -> Findings:
    games, fits, facts = sample.batch, sample.fits, sampler.facts
    minutes = pace.minutes(facts.genome, games)
    return Findings(
        games=len(games),
        capped=Estimate.share(games.capped, fits=fits),
        why_capped=usual_cap(games),
        plain_choice=plain_choice(sampler.game, games),
        drawn=Estimate.share(games.drawn, fits=fits),
        minutes=Estimate.mean(minutes, fits),
        waiting_minutes=Estimate.mean(minutes * games.longest_wait / np.maximum(1, games.turns), fits),
        turns_in_a_deal=float(games.turns.sum() / games.deals.sum() / facts.players),
        dealing=Estimate.ratio(pace.dealing_minutes(facts.genome, games), minutes, fits),
        dealt=Estimate.ratio(games.dealt, games.deals, fits),
        deal_minutes=float(minutes.sum() / games.deals.sum()),
        seats=seat_shares(sample, facts.sides),
        choices=read_choices(sample, sampler.game),
        drama=read_drama(games.by_side(facts.sides), fits),
        lengths=tuple(np.percentile(minutes, _PERCENTILES).tolist()) if sampler.effort.fits > 1 else (),
    )
