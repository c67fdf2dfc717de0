"""How good the games of the ten default runs are, measured again on deals that no run saw."""

from functools import partial
from itertools import combinations
from statistics import fmean
from typing import Any

from benchmarks import default_runs, metrics
from benchmarks.default_runs import RUNS, Run
from benchmarks.kept import findings, kept, pool
from benchmarks.timing import heading, row
from darwindeck.analysis.aim import Aim
from darwindeck.analysis.deals import seat_shares
from darwindeck.analysis.effort import DEFAULT_MOVES, thorough
from darwindeck.analysis.estimate import Z95, Estimate
from darwindeck.analysis.fitness import judge
from darwindeck.analysis.ladder import FORGETFUL, GREEDY, ROLLOUT, SEARCH, Match, Player
from darwindeck.analysis.sampling import Sample, Sampler
from darwindeck.analysis.styles import STYLES
from darwindeck.analysis.usage import rule_usage
from darwindeck.evolution.brief import Brief
from darwindeck.evolution.distance import distance as rules_apart
from darwindeck.evolution.distance import family, live_rules, novelty
from darwindeck.evolution.search import Search
from darwindeck.evolution.selection.contests import Contest, draw_contests
from darwindeck.evolution.state import SearchState
from darwindeck.genome.schema import GameGenome
from darwindeck.genome.seeds import classics
from darwindeck.rulebook.book import word_count
from darwindeck.simulation import Game
from darwindeck.simulation.players import parse_player
from darwindeck.workers.pool import Here

FRESH = 777
RIVAL_MOVES, GLANCE_MOVES, TENFOLD_MOVES, FORGETFUL_MOVES = 300_000_000, 30_000_000, 1_500_000_000, 900_000_000
MUTANT_FINALISTS, FINAL_MOVES = 4, 120_000_000


def brief_of(run: Run) -> Brief:
    return Brief(Aim(STYLES[run.style]), run.players, FRESH)


def fitness(run: Run, genome: GameGenome, moves: int, seed: int = FRESH) -> Estimate:
    if (found := findings(genome, moves, seed)) is None:
        return Estimate(0)
    result = judge(genome, found, brief_of(run).aim)
    return Estimate(result.total_fitness, result.margin / Z95)


def told(estimate: Estimate, digits: str = ".2f") -> str:
    return f"{estimate.value:{digits}} ± {estimate.margin:.2f}"


def against_classics(run: Run) -> dict[str, Any]:
    """The best classic is picked on one set of deals, and then measured on another."""

    def first_look(genome: GameGenome) -> float:
        return fitness(
            run, genome, metrics.MOVES if genome in classics().values() else GLANCE_MOVES, metrics.SEED
        ).value

    name, classic = max(brief_of(run).classics.items(), key=lambda entry: first_look(entry[1]))
    ours, theirs = fitness(run, run.games[0], DEFAULT_MOVES), fitness(run, classic, RIVAL_MOVES)
    return {
        "first game": run.games[0].name,
        "published": f"{run.summary['games'][0]['fitness']:.2f}",
        "measured again": told(ours),
        "best classic": f"{name} {told(theirs)}",
        "beats it beyond the interval": (ours - theirs).low > 0,
    }


def skill(run: Run) -> dict[str, Any]:
    """Edges in three matches that selection never plays."""
    genome = run.games[0]
    large, long = (Player(name, parse_player(name)) for name in ("mcts:2000", "rollout:400"))

    def edge(stronger: Player, weaker: Player, moves: int) -> Estimate:
        match = Match(Sampler(Game(genome), thorough(), FRESH), stronger, weaker)
        match.grow_to(moves)
        return match.rung().edge

    deeper = kept(partial(edge, large, SEARCH, TENFOLD_MOVES), genome, "tenfold", TENFOLD_MOVES)
    longer = kept(partial(edge, long, ROLLOUT, TENFOLD_MOVES), genome, "tenfold rollouts", TENFOLD_MOVES)
    forgetful = kept(partial(edge, FORGETFUL, GREEDY, FORGETFUL_MOVES), genome, "forgetful", FORGETFUL_MOVES)
    return {
        "mcts:2000 over mcts:200": told(deeper, "+.2f"),
        "gains beyond the interval": deeper.low > 0,
        "rollout:400 over rollout:40": told(longer, "+.2f"),
        "gains too": longer.low > 0,
        "forgetful:40 over greedy": told(forgetful, "+.2f"),
        "wins beyond the interval": forgetful.low > 0,
    }


def seat_edge(genome: GameGenome) -> float:
    sampler = Sampler(Game(genome), thorough(GLANCE_MOVES), FRESH)
    shares = seat_shares(Sample(sampler, "seats", "greedy", 1600), sampler.facts.sides)
    return max(abs(share.value - 1 / len(shares)) - share.margin for share in shares)


def soundness(run: Run) -> dict[str, Any]:
    brief, games, entries = brief_of(run), run.games, run.summary["games"]
    uses = [kept(partial(rule_usage, genome, FRESH), genome, "usage") for genome in games]
    seats = [kept(partial(seat_edge, genome), genome, "seats") for genome in games]
    live = list(map(live_rules, games[:5], uses))
    by_niche = brief.aim.style.needs_tricks or brief.aim.style.needs_bluffs
    return {
        "games": len(games),
        "top five: fewest new rules": min(novelty(rules, brief.known) for rules in live),
        "fewest rules apart": min(rules_apart(*pair) for pair in combinations(live, 2)),
        "families or niches": len({str(e["niche"]) for e in entries[:5]} if by_niche else set(map(family, games[:5]))),
        "all: dead rules": sum(use.verdict == "dead" for own in uses for use in own),
        "worst seat, in points beyond the interval": f"{100 * max(0, *seats):.1f}",
        "most words": max(map(word_count, games)),
    }


class Unselected(Search):
    """Every child is of a classic. Children are still raced and measured again, so that the best is found."""

    def _contests(self, size: int, with_model: bool, widely: bool) -> list[Contest]:
        return draw_contests(self.brief, self.state, size, [], with_model)


def against_mutants(run: Run) -> dict[str, Any]:
    budget = run.summary["search_moves"]

    def best_mutant() -> GameGenome:
        search = Unselected(brief_of(run), run.summary["population_size"], Here(), SearchState())
        while search.state.moves < budget:
            search.advance()
        best = [member.genome for member in search.state.archive.members[:MUTANT_FINALISTS]]
        return max(best, key=lambda genome: fitness(run, genome, FINAL_MOVES, metrics.SEED).value)

    ours = fitness(run, run.games[0], DEFAULT_MOVES)
    theirs = fitness(run, kept(best_mutant, run.games[0], "mutants", budget), RIVAL_MOVES)
    return {"first game": told(ours), "best mutant": told(theirs), "beats it": ours.value > theirs.value}


def main() -> None:
    default_runs.main()
    with pool() as workers:
        for check in (against_classics, skill, soundness, against_mutants):
            for run, cells in zip(RUNS, workers.map(check, RUNS), strict=True):
                if run == RUNS[0]:
                    heading("style, players", *cells)
                row(run, *(("no", "yes")[cell] if isinstance(cell, bool) else cell for cell in cells.values()))
    errors = [run.summary["games"][0]["fitness"] - fitness(run, run.games[0], DEFAULT_MOVES).value for run in RUNS]
    print(f"\nFirst games, published less remeasured: mean {fmean(errors):+.3f}, size {fmean(map(abs, errors)):.3f}")


if __name__ == "__main__":
    main()
