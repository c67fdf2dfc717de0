"""All that `darwindeck analyze` finds out about one game."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any

from darwindeck.analysis import verdict
from darwindeck.analysis.aim import Aim
from darwindeck.analysis.effort import DEFAULT_MOVES, Effort
from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.fitness import FitnessMetrics, measure
from darwindeck.analysis.metrics import metrics
from darwindeck.analysis.rule_names import rule_names
from darwindeck.analysis.sampling import Progress, Sampler
from darwindeck.analysis.tips import MOVES as TIP_MOVES
from darwindeck.analysis.tips import Tip, tips
from darwindeck.analysis.twists import MOVES as TWIST_MOVES
from darwindeck.analysis.twists import Twist, twists
from darwindeck.analysis.usage import RuleUse
from darwindeck.genome.root import GameGenome
from darwindeck.language.fields import as_written
from darwindeck.language.tree import Path, dotted
from darwindeck.rulebook.book import word_count
from darwindeck.simulation import Game

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Analysis:
    genome: GameGenome
    aim: Aim
    seed: int
    result: FitnessMetrics
    twists: tuple[Twist, ...] = ()
    tips: tuple[Tip, ...] = ()

    @property
    def uses(self) -> tuple[RuleUse, ...]:
        return self.result.findings.uses if self.result.findings else ()

    @property
    def estimates(self) -> dict[str, Estimate]:
        """The seven metrics; none for a game that could not be played to its end."""
        return metrics(self.genome, self.result.findings, self.aim) if self.result.findings else {}

    @property
    def flaws(self) -> list[str]:
        found = self.result.findings
        return list(verdict.flaws(self.genome, found)) if found else []

    def twist(self, path: Path) -> Estimate | None:
        return next((twist.edge for twist in self.twists if twist.path == path), None)

    def named_uses(self) -> list[tuple[str, RuleUse]]:
        """The rules that a game can do without, least used first."""
        optional = sorted((use for use in self.uses if use.fires), key=lambda use: use.fires.value if use.fires else 1)
        return [(rule_names(self.genome)[use.path], use) for use in optional]

    def to_dict(self) -> dict[str, Any]:
        rules = [
            {**_told_rule(self.genome, use.path), "verdict": use.verdict, **_told("fires", use.fires)}
            for _, use in self.named_uses()
        ]
        return {
            "format_version": FORMAT_VERSION,
            "name": self.genome.name,
            "style": self.aim.style.name,
            "seed": self.seed,
            "valid": self.result.valid,
            "violations": self.result.violations,
            "flaws": self.flaws,
            **figures(self.genome, self.result, self.aim),
            "rulebook_words": word_count(self.genome),
            "twists": told_twists(self.genome, self.twists),
            "tips": [{"text": tip.text, **_told_edge(tip.edge), "against": tip.against} for tip in self.tips],
            "rules": rules,
            "dead_rules": [rule["rule"] for rule in rules if rule["verdict"] == "dead"],
        }


def analyze(
    genome: GameGenome, aim: Aim, effort: Effort, seed: int, workers: int = 1, progress: Progress | None = None
) -> Analysis:
    result = measure(genome, aim, effort, seed, workers, progress)
    if not result.findings:
        return Analysis(genome, aim, seed, result)
    share = effort.moves / DEFAULT_MOVES
    # The tips are found by many short calls, which leave cores idle.
    with ThreadPoolExecutor(1) as beside:
        advice = partial(tips, Sampler(Game(genome), effort, seed), round(share * TIP_MOVES))
        advised = beside.submit(advice).result if workers > 1 else advice
        twisted = twists(genome, result.findings.uses, seed, workers, round(share * TWIST_MOVES))
        return Analysis(genome, aim, seed, result, tuple(twisted), tuple(advised()))


def _told(name: str, estimate: Estimate | None, most: float = 1.0) -> dict[str, Any]:
    return {name: estimate and estimate.value, f"{name}_interval": estimate and estimate.interval(most=most)}


def _told_edge(edge: Estimate) -> dict[str, Any]:
    return {"edge": edge.value, "edge_interval": (edge.low, edge.high)}


def _told_rule(genome: GameGenome, path: Path) -> dict[str, Any]:
    return {"rule": rule_names(genome)[path], "place": dotted(as_written(genome, path))}


def told_twists(genome: GameGenome, twists: Iterable[Twist]) -> list[dict[str, Any]]:
    """As plain data."""
    return [_told_rule(genome, twist.path) | _told_edge(twist.edge) for twist in twists]


def figures(genome: GameGenome, result: FitnessMetrics, aim: Aim) -> dict[str, Any]:
    """A measurement as plain data. What it did not reach is empty or null."""
    found, seats = result.findings, genome.player_count

    def by_seat(name: str, sides: tuple[Estimate, ...]) -> dict[str, Any]:
        """Partners split their side's share, as in `simulate`."""
        shares = [Estimate(len(sides) / seats) * sides[seat % len(sides)] for seat in range(seats)] if sides else []
        return {name: [share.value for share in shares], f"{name}_intervals": [share.interval() for share in shares]}

    return {
        "fitness": result.total_fitness,
        "fitness_interval": result.fitness_interval,
        "appeal": result.appeal,
        "appeal_interval": result.appeal_interval,
        "measures": result.measures,
        "metrics": result.metrics,
        "metric_intervals": {name: e.interval() for name, e in metrics(genome, found, aim).items()} if found else {},
        "ladder": [
            {
                "stronger": rung.stronger,
                "weaker": rung.weaker,
                "win_share": rung.win_share.value,
                "interval": rung.win_share.interval(),
                **_told_edge(rung.edge),
            }
            for rung in (found.ladder.rungs if found else ())
        ],
        **_told("skill_without_memory", found.ladder.without_memory if found else None),
        **by_seat("win_share", found.seats if found else ()),
        **by_seat("first_deal_win_share", found.deals.seats if found else ()),
        **_told("minutes", found.minutes if found else None, most=float("inf")),
        "leader_wins": [share.value for share in found.drama.leader_wins] if found else [],
        "games": result.games_simulated,
        "moves": result.moves,
    }
