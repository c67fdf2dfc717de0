"""The numbers of players that a game is for, and its rules for each."""

import functools
from collections.abc import Iterator
from dataclasses import replace

from darwindeck.genome.adjustments import Adjustments, change
from darwindeck.genome.root import GameGenome
from darwindeck.genome.serialization import genome_from_dict, genome_to_dict
from darwindeck.language import words
from darwindeck.language.fault import Fault, GenomeError


def player_counts(genome: GameGenome) -> tuple[int, ...]:
    return genome.player_counts


def counts_in_figures(genome: GameGenome) -> str:
    """`4`, `2 to 6`, `2 or 4`."""
    counts = genome.player_counts
    if len(counts) > 1 and counts[-1] - counts[0] == len(counts) - 1:
        return f"{counts[0]} to {counts[-1]}"
    return words.listed(map(str, counts), "or")


def for_one_table(genome: GameGenome) -> GameGenome:
    """For its `player_count` alone."""
    if not (genome.player_range or genome.except_counts or genome.other_counts):
        return genome
    return replace(genome, player_range=(), except_counts=(), other_counts=Adjustments())


@functools.lru_cache(maxsize=256)
def at_count(genome: GameGenome, count: int) -> GameGenome:
    """Its rules for one of its counts, with the range kept. Raises GenomeError if a change for that count is bad."""
    seated = replace(genome, player_count=count, other_counts=Adjustments())
    if not (changes := genome.other_counts.changes(count)):
        return seated
    data = genome_to_dict(seated)
    for place, value in changes:
        try:
            change(data, place, value)
        except LookupError:
            raise GenomeError([f"the game has no {place!r:.60}; name a place such as setup.hand_size"]) from None
    return genome_from_dict(data)


def for_players(genome: GameGenome, count: int | None) -> GameGenome:
    """The game for that many players. Raises GenomeError if they are not in its range."""
    if count is None:
        return genome
    if count not in genome.player_counts:
        span = "exactly " * (len(genome.player_counts) == 1) + counts_in_figures(genome)
        raise GenomeError([f"{genome.name} is for {span} players, not {count}; ask for that, or widen player_range"])
    # Changed fields hold for this count only, and the other counts' changes were written against the old ones.
    return for_one_table(at_count(genome, count)) if genome.other_counts else at_count(genome, count)


def range_faults(genome: GameGenome) -> Iterator[Fault]:
    span, players = genome.player_range, genome.player_count
    if span and not (len(span) == 2 and span[0] <= players <= span[1]):
        yield Fault(
            ("player_range",), f"give the least and the most players, with player_count between: [2, {players}]"
        )
        return
    for count in genome.except_counts:
        if count == players or not (span and span[0] < count < span[1]):
            message = f"leave out only counts inside player_range, and not player_count; remove {count}"
            yield Fault(("except_counts",), message)
    for count in sorted(genome.other_counts.counts):
        if count == players:
            message = f"the rest of the file is the rules for player_count, {count}; move these changes there"
            yield Fault(("other_counts",), message)
        elif count not in genome.player_counts:
            yield Fault(("other_counts",), f"the game is not for {count} players; remove that, or widen player_range")
