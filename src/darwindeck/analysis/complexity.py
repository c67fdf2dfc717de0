"""How hard a game is to learn and run."""

from darwindeck.genome.root import GameGenome
from darwindeck.language.declarations import Worth
from darwindeck.language.fields import hole_of
from darwindeck.language.marks import NO_RULES
from darwindeck.language.rewriting import size, without_commentary
from darwindeck.language.tree import is_part, is_removable, walk_outside
from darwindeck.mechanisms.base import Mechanism

_OPTION_COST = 0.4
_WORD_COST = 0.1  # so that a written rule of a dozen words costs about what a mechanism does
_HALF_MARKS = 14


def rule_cost(genome: GameGenome) -> float:
    """A cost for each part, a little for each option that is set, and written rules by their size."""
    cost = 0.0
    for node in walk_outside(genome, *NO_RULES):
        # The walk does not enter a list that has values of its own.
        held = node.value if node.shape.many and node.shape.among is not None else (node.value,)
        if type(node.value) is str and (hole := hole_of(node.shape)):
            cost += _WORD_COST * sum(map(size, without_commentary(hole.read(node.value))))
        elif isinstance(node.value, Worth):
            cost += _WORD_COST
        elif any(map(is_part, held)):
            cost += sum(one.learning_cost for one in held if isinstance(one, Mechanism))
        elif is_removable(node) and not node.is_list:
            cost += _OPTION_COST
    return cost


def simplicity(genome: GameGenome) -> float:
    """1 for no rules at all, falling to a half at the weight of a middling classic."""
    return 1 / (1 + (rule_cost(genome) / _HALF_MARKS) ** 2)
