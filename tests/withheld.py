"""A game as a bred rule meets the players: the same play, with none of the quantities that mechanisms export."""

from dataclasses import replace

from darwindeck.genome.coherence import in_the_core
from darwindeck.genome.expansion import expand
from darwindeck.mechanisms.facts import Facts


def withheld(genome):
    """The core alone, less its `quantities` and whatever only they used."""
    core = replace(in_the_core(genome), quantities=())
    idle = set(expand(Facts(core)).idle)

    def used(*path, parts):
        return tuple(part for i, part in enumerate(parts) if (*path, i) not in idle)

    setup = replace(
        core.setup,
        zones=used("setup", "zones", parts=core.setup.zones),
        counters=used("setup", "counters", parts=core.setup.counters),
    )
    named = {name: used(name, parts=getattr(core, name)) for name in ("tables", "terms", "routines")}
    return replace(core, setup=setup, **named)
