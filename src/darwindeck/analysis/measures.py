"""What appeal is made from. Each measure's direction was fixed before it met the ratings."""

import math
from collections.abc import Callable
from typing import NamedTuple

from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.findings import Findings

# An edge grows with the root of the time played, so depth is put in terms of a deal this long.
_USUAL_MINUTES, _LEAST_MINUTES = 4, 1


class Measure(NamedTuple):
    title: str
    read: Callable[[Findings], Estimate]
    worth: Callable[[float], float]
    """More is better, and equal steps count alike."""
    told: str
    """Says its value."""
    remedy: str
    """What a designer might try where it is poor."""


def _depth(found: Findings) -> Estimate:
    return found.ladder.depth.times(math.sqrt(_USUAL_MINUTES / max(_LEAST_MINUTES, found.deal_minutes)))


def _more(value: float) -> float:
    return value


def _less(value: float) -> float:
    return -value


def _diminishing(floor: float) -> Callable[[float], float]:
    return lambda value: math.log(floor + max(0, value))


def _tiring(floor: float) -> Callable[[float], float]:
    return lambda value: -math.log(floor + max(0, value))


WEIGHED = {
    "depth": Measure(
        "Depth",
        _depth,
        _diminishing(0.1),
        "mcts:200 has an edge of {:.2f} on two to four rules of thumb",
        "give a card a second use, or make a gain now cost something later",
    ),
    "room": Measure(
        "Room to choose",
        lambda found: found.choices.room,
        _diminishing(0.1),
        "greedy has {:.1f} moves worth a thought in a turn",
        "loosen what may be played, or make the poor moves tempting",
    ),
    "stakes": Measure(
        "Stakes",
        lambda found: found.choices.stake,
        _more,
        "greedy puts a tempting mistake at {:.1%} of a deal's usual swing",
        "add one choice that commits a player, such as a bid or a call to end the deal",
    ),
    "interaction": Measure(
        "Interaction",
        lambda found: found.choices.interaction,
        _more,
        "{:.0%} of greedy's choices change what another player does or scores",
        "let players compete for the same cards, or let what one plays limit the next",
    ),
    "pace": Measure(
        "Uneven deals",
        lambda found: found.deals.unevenness,
        lambda value: -min(value, 0.25),  # a deal that is often thrown in at once is no more tiresome for that
        "two of greedy's deals differ in length by {:.0%} of their total",
        "give the deal a clock, such as a stock that runs out or a fixed number of rounds",
    ),
    "waiting": Measure(
        "Waiting",
        lambda found: found.waiting_minutes,
        _tiring(0.3),
        "among greedy players, someone waits {:.1f} minutes for a turn",
        "end the deal when the first player is out, or shorten the turns",
    ),
    "variety": Measure(
        "Variety",
        lambda found: found.deals.variety,
        _more,
        "two of greedy's deals end with different margins {:.0%} of the time",
        "score how well a deal was won, and not only who won it",
    ),
}
OF_CHOICES = ("room", "stakes", "interaction")
LIMITED = {
    "secrets": Measure(
        "Secrets",
        lambda found: found.choices.secrets,
        _diminishing(0.1),
        "{:.0%} of greedy's choices turn on hidden cards, and the rest are sums to do",
        "hide the hands, or keep some cards out of the deal",
    ),
    "dealt": Measure(
        "Cards dealt",
        lambda found: found.dealt,
        lambda value: -(value**2),  # each card must be found a place among all the others
        "a hand starts with {:.0f} cards",
        "deal fewer cards",
    ),
    "held": Measure(
        "Cards held",
        lambda found: found.choices.held,
        _less,
        "greedy holds {:.0f} cards at a usual choice",
        "limit the hand, or make players shed as many cards as they take",
    ),
    "draws": Measure(
        "Draws",
        lambda found: found.drawn,
        _tiring(0.05),
        "{:.0%} of greedy's games are drawn",
        "add a tie-break, or spread the scores further",
    ),
    "dealing": Measure(
        "Dealing",
        lambda found: found.dealing,
        _less,
        "{:.0%} of the time goes on shuffling, dealing and scoring",
        "make each deal longer, and play fewer of them",
    ),
    "late_doubt": Measure(
        "Doubt at the end",
        lambda found: found.drama.late_doubt,
        _less,
        "nine tenths of the way through greedy's games, {:.0%} of the doubt is left",
        "let the early play count for more, beside what happens at the very end",
    ),
    "privilege": Measure(
        "Privilege",
        lambda found: found.deals.privilege,
        _less,
        "among greedy players, one seat's choices give it an edge of {:z.2f} in a deal",
        "make players bid or take a risk for that seat's privilege",
    ),
}
"""These earn nothing. They only cost, where a game lies outside the range of those that people like."""
MEASURES = WEIGHED | LIMITED


def measures(found: Findings) -> dict[str, Estimate]:
    return {name: measure.read(found) for name, measure in MEASURES.items()}
