"""The numbers of players for which a bred game holds up."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from darwindeck.analysis.effort import SCREEN
from darwindeck.analysis.fitness import FitnessMetrics, measure
from darwindeck.analysis.wishes import Miss
from darwindeck.evolution.brief import Brief
from darwindeck.evolution.distance import rule_set
from darwindeck.evolution.first_parents import adapt
from darwindeck.evolution.plain_scores import plainness_fault, rests_on_its_score
from darwindeck.evolution.variation.length import fit_length
from darwindeck.genome.adjustments import Adjustments
from darwindeck.genome.coherence import is_playable
from darwindeck.genome.player_counts import counts_in_figures
from darwindeck.genome.root import GameGenome
from darwindeck.genome.serialization import genome_to_dict
from darwindeck.language import words

_FEWEST, _MOST = 2, 6
_KEPT = 0.8  # of its fitness at the table that it was bred for; a screening is too rough to ask for more
_FOR_A_TABLE = 0.2


def _at_table(brief: Brief, genome: GameGenome, players: int) -> Iterator[GameGenome]:
    """With the same rules: first as it stands, which is least to tell, and then with numbers that suit the table."""
    if is_playable(same := replace(genome, player_count=players)):
        yield same
    if (adapted := adapt(genome, players)) and rule_set(adapted) == rule_set(genome):
        yield from dict.fromkeys(one for one in (adapted, fit_length(adapted, brief.aim)) if one != same)


def _changes(old: Any, new: Any, place: str = "") -> Iterator[tuple[str, Any]]:
    """Between two genomes as plain data, in the form that `other_counts` takes."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in {**old, **new}:
            yield from _changes(old.get(key), new.get(key), f"{place}.{key}".lstrip("."))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new) and dict in map(type, old):
        for i, pair in enumerate(zip(old, new, strict=True)):
            yield from _changes(*pair, f"{place}[{i}]")
    elif old != new and place != "player_count":
        yield place, new


def _for_tables(genome: GameGenome, others: dict[int, GameGenome]) -> GameGenome | None:
    counts, usual = sorted([genome.player_count, *others]), genome_to_dict(genome)
    changes = {count: dict(_changes(usual, genome_to_dict(others[count]))) for count in sorted(others)}
    with suppress(ValueError):
        wider = replace(
            genome,
            player_range=(counts[0], counts[-1]),
            except_counts=tuple(count for count in range(counts[0], counts[-1]) if count not in counts),
            other_counts=Adjustments.read({count: some for count, some in changes.items() if some}),
        )
        return wider if is_playable(wider) else None
    return None


def with_range(brief: Brief, genome: GameGenome, only_wanted: bool = False) -> GameGenome:
    """Outward from its own table, for as long as it passes the gates, and keeps its idea and most of its fitness."""

    def screened(one: GameGenome) -> FitnessMetrics:
        return measure(one, brief.aim, SCREEN, brief.seed_for("tables"))

    def holds_up(one: GameGenome) -> bool:
        if score_is_its_idea and plainness_fault(one):
            return False
        result = screened(one)
        return result.total_fitness > bar and (result.session_length == 1 or usual.session_length < 1)

    own, step, widest, usual = genome.player_count, genome.setup.teams or 1, genome, screened(genome)
    bar, others = _KEPT * usual.total_fitness, dict[int, GameGenome]()
    score_is_its_idea = rests_on_its_score(brief, genome)
    for counts in (range(own - step, _FEWEST - 1, -step), range(own + step, _MOST + 1, step)):
        for count in (count for count in counts if count in brief.tables or not only_wanted):
            other = next(filter(holds_up, _at_table(brief, genome, count)), None)
            if not (other and (wider := _for_tables(genome, others | {count: other}))):
                break
            others[count], widest = other, wider
    return widest


def table_misses(brief: Brief, genome: GameGenome) -> list[Miss]:
    lacking = [str(count) for count in brief.tables if count not in genome.player_counts]
    text = f"It holds up for {counts_in_figures(genome)} players, and not for {words.listed(lacking or [''], 'or')}."
    return [Miss(text, _FOR_A_TABLE * len(lacking))] * bool(lacking)
