"""Mutations of any tree, by its types and marks. Each gives a valid and coherent genome, or its parent unchanged."""

from abc import ABC, abstractmethod
from random import Random

from darwindeck.evolution.variation.repair import first_repaired
from darwindeck.genome.root import GameGenome
from darwindeck.language.fault import PHASES
from darwindeck.language.marks import NO_RULES, Core, Mark
from darwindeck.language.tree import Node, is_part, is_removable, is_within, put, walk, without
from darwindeck.mechanisms.base import Mechanism
from darwindeck.mechanisms.facts import facts_of
from darwindeck.mechanisms.random_parts import RandomParts, can_make, is_bred

_DROPS_IT = 0.3
_IN_A_LIST = 0.2  # of its odds: such numbers are many, and one of them changes little


class Mutation(ABC):
    grows = True
    """Whether what the change breaks is mended by adding rules, rather than by removing them."""

    def mutate(self, genome: GameGenome, rng: Random | None = None) -> GameGenome:
        chosen = rng or Random()
        if not self.applies(genome):
            return genome
        return first_repaired(genome, lambda: self.propose(genome, chosen), chosen, self.grows)

    def applies(self, genome: GameGenome) -> bool:
        return True

    @abstractmethod
    def propose(self, genome: GameGenome, rng: Random) -> GameGenome:
        """The change itself, which may leave the genome in need of repair."""


class _AtANode(Mutation):
    """Picks a place in the tree, and as a rule gives it a new value."""

    @abstractmethod
    def odds(self, node: Node) -> float:
        """How likely the node is to be picked, beside the others."""

    def change(self, genome: GameGenome, node: Node, random: RandomParts) -> GameGenome:
        return put(genome, node.path, random.item(node.shape, node.value))

    def reaches(self, node: Node) -> bool:
        return is_bred(node.shape)

    def applies(self, genome: GameGenome) -> bool:
        return any(self.odds(node) and self.reaches(node) for node in walk(genome))

    def propose(self, genome: GameGenome, rng: Random) -> GameGenome:
        nodes = [node for node in walk(genome) if self.odds(node) and self.reaches(node)]
        (node,) = rng.choices(nodes, list(map(self.odds, nodes)))
        return self.change(genome, node, RandomParts(genome.setup.ranks, rng))


class ChangeFieldMutation(_AtANode):
    """Gives any one field a new value, or swaps a part for one of another kind."""

    def odds(self, node: Node) -> float:
        return not node.is_list and (not is_part(node.value) or len(node.shape.kinds) > 1)


class ChangeCoreMutation(_AtANode):
    """Changes one of the few things that most decide how a game plays, and that among all the fields seldom come up."""

    def odds(self, node: Node) -> float:
        core = None if node.is_item else node.shape.note(Core)
        return core.odds if core else 0

    def change(self, genome: GameGenome, node: Node, random: RandomParts) -> GameGenome:
        pair = (node.shape.note(Core) or Core()).opposites
        if node.value in pair:
            return put(genome, node.path, pair[node.value == pair[0]])
        if node.shape.kinds == (bool,):
            return put(genome, node.path, not node.value)
        if is_removable(node) and random.rng.random() < _DROPS_IT:
            return without(genome, node)
        return put(genome, node.path, random.field(node.shape))


class SwapCorePartMutation(_AtANode):
    """Swaps a part at the core of a game, such as what becomes of played cards, and keeps what is around it."""

    def odds(self, node: Node) -> float:
        return is_part(node.value) and node.shape.note(Core) is not None


def _is_listed(node: Node) -> bool:
    """Whether it is in a list outside the phases, such as a table of card values."""
    return not is_within(node.path, PHASES) and any(isinstance(step, int) for step in node.path)


class TuneNumberMutation(_AtANode):
    """Moves one number, most often to a value next to it."""

    def odds(self, node: Node) -> float:
        is_number = type(node.value) is int and node.value != 0 and Mark.LENGTH not in node.shape.notes
        return (is_number or Mark.TUNED in node.shape.notes) * (_IN_A_LIST if _is_listed(node) else 1)


class AddRuleMutation(_AtANode):
    """Puts a new item in any list: a phase, a step, an effect, a scoring rule."""

    def odds(self, node: Node) -> float:
        return node.is_list

    def change(self, genome: GameGenome, node: Node, random: RandomParts) -> GameGenome:
        at = random.rng.randint(0, len(node.value))
        return put(genome, node.path, (*node.value[:at], random.item(node.shape), *node.value[at:]))


class AddOptionMutation(_AtANode):
    """Sets an option of the game as a whole, each of which suits few games and so is seldom hit upon."""

    def odds(self, node: Node) -> float:
        return len(node.path) == 1 and not node.value and not node.is_list


class RemoveRuleMutation(_AtANode):
    grows = False

    def odds(self, node: Node) -> float:
        return is_removable(node) and not node.is_list

    def reaches(self, node: Node) -> bool:
        """What cannot be made can still be dropped."""
        return node.shape.among != () and not any(mark in node.shape.notes for mark in NO_RULES)

    def change(self, genome: GameGenome, node: Node, random: RandomParts) -> GameGenome:
        return without(genome, node)


class AddTypicalMutation(Mutation):
    """Adds a rule in the form that its mechanism says is usual, such as a power for a rank."""

    def _offers(self, genome: GameGenome, rng: Random) -> list[tuple[Node, Mechanism]]:
        facts, random = facts_of(genome), RandomParts(genome.setup.ranks, rng)
        kinds = [(n, kind) for n in walk(genome) if n.is_list for kind in n.shape.kinds if issubclass(kind, Mechanism)]
        return [(node, new) for node, kind in kinds if can_make(kind) and (new := kind.typical(facts, random))]

    def applies(self, genome: GameGenome) -> bool:
        return bool(self._offers(genome, Random(0)))

    def propose(self, genome: GameGenome, rng: Random) -> GameGenome:
        node, new = rng.choice(self._offers(genome, rng))
        return put(genome, node.path, (*node.value, new))
