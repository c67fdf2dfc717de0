"""Mutations. Each gives a valid and coherent genome, or its parent unchanged."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from darwindeck.evolution.variation.needs import with_goal, with_phase
from darwindeck.evolution.variation.random_parts import RandomParts
from darwindeck.evolution.variation.repair import first_repaired
from darwindeck.genome import schema as s
from darwindeck.language.fault import PHASES
from darwindeck.language.tree import Node, find, is_part, is_removable, put, shapes, walk, without
from darwindeck.mechanisms.scoring.goal import POINT_GOALS

_CORE = ("hands", "hand_size", "table_cards", "trump", "teams", "refill", "at_once", "prize", "resolution", "goal")
_CORE_ODDS = {**dict.fromkeys((*_CORE, "lowest_wins", "by_value"), 1), "match": 3}  # it has the most values
_OPPOSITES = ((s.Hands.PRIVATE, s.Hands.FACE_UP), (s.Goal.HIGH_SCORE, s.Goal.LOW_SCORE))
_DROPS_IT = 0.3


def _bred_nodes(genome: s.GameGenome) -> Iterator[Node]:
    return (node for node in walk(genome) if node.shape.among != ())


def _is_list(node: Node) -> bool:
    return node.shape.many and node.shape.among is None and not node.is_item


class Mutation(ABC):
    grows = True
    """Whether what the change breaks is mended by adding rules, rather than by removing them."""

    def mutate(self, genome: s.GameGenome, rng: Random | None = None) -> s.GameGenome:
        chosen = rng or Random()
        if not self.applies(genome):
            return genome
        return first_repaired(genome, lambda: self.propose(genome, chosen), chosen, self.grows)

    def applies(self, genome: s.GameGenome) -> bool:
        return True

    @abstractmethod
    def propose(self, genome: s.GameGenome, rng: Random) -> s.GameGenome:
        """The change itself, which may leave the genome in need of repair."""


class ChangeFieldMutation(Mutation):
    """Gives any one field a new value, or swaps a part for one of another kind."""

    def propose(self, genome: s.GameGenome, rng: Random) -> s.GameGenome:
        node = rng.choice(
            [n for n in _bred_nodes(genome) if not _is_list(n) and (not is_part(n.value) or len(n.shape.kinds) > 1)]
        )
        return put(genome, node.path, RandomParts(genome, rng).item(node.shape, node.value))


class ChangeCoreMutation(Mutation):
    """Changes one of the few things that most decide how a game plays, and that among all the fields seldom come up."""

    def propose(self, genome: s.GameGenome, rng: Random) -> s.GameGenome:
        nodes = list(_bred_nodes(genome))
        (node,) = rng.choices(nodes, [_CORE_ODDS.get(str(node.path[-1]), 0) for node in nodes])
        if pair := next((pair for pair in _OPPOSITES if node.value in pair), None):
            return put(genome, node.path, pair[node.value == pair[0]])
        if node.shape.kinds == (bool,):
            return put(genome, node.path, not node.value)
        if is_removable(node) and rng.random() < _DROPS_IT:
            return without(genome, node)
        return put(genome, node.path, RandomParts(genome, rng).field(node.shape))


class TuneNumberMutation(Mutation):
    """Moves one number, most often to a value next to it."""

    def propose(self, genome: s.GameGenome, rng: Random) -> s.GameGenome:
        numbers = [n for n in _bred_nodes(genome) if type(n.value) is int and n.value and n.path[-1] != "deals"]
        node = rng.choice([*numbers, *(n for n in walk(genome) if n.path == ("setup", "ranks"))])
        return put(genome, node.path, RandomParts(genome, rng).item(node.shape, node.value))


class AddRuleMutation(Mutation):
    """Puts a new item in any list: a phase, a step, an effect, a scoring rule."""

    def propose(self, genome: s.GameGenome, rng: Random) -> s.GameGenome:
        node = rng.choice([node for node in _bred_nodes(genome) if _is_list(node)])
        at = rng.randint(0, len(node.value))
        return put(genome, node.path, (*node.value[:at], RandomParts(genome, rng).item(node.shape), *node.value[at:]))


class AddEffectMutation(Mutation):
    """Gives a rank a power. Effects are many, so they get more than a list's usual share of additions."""

    def applies(self, genome: s.GameGenome) -> bool:
        return bool(find(genome, s.PlayCard))

    def propose(self, genome: s.GameGenome, rng: Random) -> s.GameGenome:
        effect = RandomParts(genome, rng).item(shapes(s.SpecialEffect)["effect"])
        rule = s.SpecialEffect(s.Event.PLAY, effect, s.CardCondition(rng.choice(genome.setup.ranks)))
        return replace(genome, special_effects=(*genome.special_effects, rule))


class AddOptionMutation(Mutation):
    """Sets an option of the game as a whole, each of which suits few games and so is seldom hit upon."""

    def propose(self, genome: s.GameGenome, rng: Random) -> s.GameGenome:
        node = rng.choice([n for n in _bred_nodes(genome) if len(n.path) == 1 and not n.value and not _is_list(n)])
        if node.path == ("places",) and (plays := find(genome, s.PlayPhase)):  # places are for going out in turn
            genome = put(genome, (*plays[-1][0], "until"), s.Until.ONE_LEFT)
        return put(genome, node.path, RandomParts(genome, rng).item(node.shape, node.value))

    def applies(self, genome: s.GameGenome) -> bool:
        return not (genome.places and genome.slam)


class RemoveRuleMutation(Mutation):
    grows = False

    def propose(self, genome: s.GameGenome, rng: Random) -> s.GameGenome:
        return without(genome, rng.choice([n for n in _bred_nodes(genome) if is_removable(n) and not _is_list(n)]))


class ChangeResolutionMutation(Mutation):
    """Keeps the way that cards are played, and changes what becomes of them."""

    def applies(self, genome: s.GameGenome) -> bool:
        return bool(find(genome, s.PlayPhase))

    def propose(self, genome: s.GameGenome, rng: Random) -> s.GameGenome:
        path, _ = rng.choice(find(genome, s.PlayPhase))
        return put(genome, (*path, "resolution"), RandomParts(genome, rng).item(shapes(s.PlayPhase)["resolution"]))


class ModifyWinConditionMutation(Mutation):
    """Changes the goal, or when the game ends."""

    def propose(self, genome: s.GameGenome, rng: Random) -> s.GameGenome:
        name = rng.choice(("goal", *shapes(s.WinConditions)))
        value = RandomParts(genome, rng).item(shapes(s.WinConditions)[name], getattr(genome.win_conditions, name))
        if name != "goal":
            return put(genome, ("win_conditions", name), value)
        if value not in POINT_GOALS:
            # Left in, the points would call the old goal back.
            effects = tuple(rule for rule in genome.special_effects if not isinstance(rule.effect, s.Score))
            genome = replace(genome, special_effects=effects, card_scoring=(), majorities=(), quotas=(), places=())
        return with_goal(genome, value)


class AddBettingPhaseMutation(Mutation):
    """Adds a round of betting, with chips, the goal of most chips and a way to win the pot."""

    def propose(self, genome: s.GameGenome, rng: Random) -> s.GameGenome:
        phases = genome.turn_structure.phases
        last = len(phases) - isinstance(phases[-1], s.ShowdownPhase)
        genome = put(genome, ("setup", "house"), None)  # it takes one stake, and no rounds of betting
        return with_phase(genome, RandomParts(genome, rng).part(s.BettingPhase), rng.randint(0, last))


class _BettingMutation(Mutation):
    def applies(self, genome: s.GameGenome) -> bool:
        return bool(find(genome, s.BettingPhase))


class RemoveBettingPhaseMutation(_BettingMutation):
    """Removes a round of betting. With the last one go the chips, and points decide the game."""

    def propose(self, genome: s.GameGenome, rng: Random) -> s.GameGenome:
        rounds = find(genome, s.BettingPhase)
        path, _ = rng.choice(rounds)
        phases = genome.turn_structure.phases
        genome = put(genome, PHASES, tuple(phase for i, phase in enumerate(phases) if i != path[-1]))
        return (
            genome
            if len(rounds) > 1
            else replace(genome, setup=replace(genome.setup, starting_chips=0, ante=0, house=None))
        )


class MutateBettingPhaseMutation(_BettingMutation):
    def propose(self, genome: s.GameGenome, rng: Random) -> s.GameGenome:
        path, phase = rng.choice(find(genome, s.BettingPhase))
        name, shape = rng.choice(list(shapes(s.BettingPhase).items()))
        return put(genome, (*path, name), RandomParts(genome, rng).item(shape, getattr(phase, name)))


class MutateStartingChipsMutation(_BettingMutation):
    def propose(self, genome: s.GameGenome, rng: Random) -> s.GameGenome:
        chips = RandomParts(genome, rng).item(shapes(s.Setup)["starting_chips"], genome.setup.starting_chips)
        return put(genome, ("setup", "starting_chips"), chips)


MUTATIONS: dict[Mutation, float] = {
    ChangeCoreMutation(): 14,
    ChangeFieldMutation(): 6,
    AddRuleMutation(): 7,
    AddEffectMutation(): 1.5,
    AddOptionMutation(): 0.7,
    RemoveRuleMutation(): 4,
    ChangeResolutionMutation(): 1.5,
    ModifyWinConditionMutation(): 1,
    AddBettingPhaseMutation(): 0.4,
    RemoveBettingPhaseMutation(): 1,
    MutateBettingPhaseMutation(): 0.5,
    MutateStartingChipsMutation(): 0.3,
}


def mutate(genome: s.GameGenome, rng: Random) -> s.GameGenome:
    """One mutation, picked by weight from those that apply."""
    usable = {mutation: weight for mutation, weight in MUTATIONS.items() if mutation.applies(genome)}
    return rng.choices(list(usable), list(usable.values()))[0].mutate(genome, rng)
