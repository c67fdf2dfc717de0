"""A genome with one of its rules taken out."""

from collections.abc import Iterator
from contextlib import suppress

from darwindeck.genome import schema as s
from darwindeck.genome.coherence import faults
from darwindeck.language.tree import Node, Path, get, is_removable, walk, without

_MOST_REMOVALS = 8
# These say how much or which, of something that the game would have anyway.
_SETTINGS = {"ranks", "suits", "directions", "min_bet", "max_raises", "count", "starting_chips", "rounds", "target"}
_SETTINGS |= {"deals", "floor", "values", "card_values", "patterns", "cards"}
# Rules for ties and an empty stock are seldom used, but players need an answer when they are.
# Rules about what is seen change no legal move or score, only how well one can choose.
_EXEMPT = {"play_off_ties", "restock", "hands", "face_down", "at_once", "top_rank_turns"}


def rules(genome: s.GameGenome) -> Iterator[Node]:
    """What could be left unsaid and would then show in play, parents first."""
    for node in walk(genome):
        holder = get(genome, node.path[:-1])
        is_list = node.shape.many and node.shape.among is None and not node.is_item
        peeks = isinstance(node.value, s.SpecialEffect) and isinstance(node.value.effect, s.Peek)
        names = {step for step in node.path if isinstance(step, str)}
        settles = names & _SETTINGS or isinstance(holder, s.CardCondition) or holder is genome.win_conditions
        if is_removable(node) and not (is_list or peeks or settles or names & _EXEMPT):
            yield node


def without_rule(genome: s.GameGenome, node: Node) -> s.GameGenome | None:
    """Takes out the rule and whatever relied on it. None if no game is left."""
    with suppress(ValueError):  # the last item of a list that needs one
        leaner: s.GameGenome | None = without(genome, node)
        for _ in range(_MOST_REMOVALS):
            if leaner is None or (fault := next(faults(leaner), None)) is None:
                return leaner
            leaner = remove_at(leaner, fault.path)
    return None


def remove_at(genome: s.GameGenome, path: Path, climb: bool = True) -> s.GameGenome | None:
    """Takes out what is at the path or, climbing, the smallest rule that holds it."""
    holders = [node for node in walk(genome) if node.path == path[: len(node.path)] and (climb or node.path == path)]
    for node in reversed(holders):
        if is_removable(node):
            with suppress(ValueError):
                return without(genome, node)
    return None
