"""The released mutations, which alone in the search name mechanisms. Each gives a playable genome, or its parent."""

from dataclasses import replace
from random import Random

from darwindeck.evolution.variation.crossover import with_phase
from darwindeck.evolution.variation.mutations import Mutation
from darwindeck.genome import schema as s
from darwindeck.language.fault import PHASES
from darwindeck.language.tree import find, put, put_all, shapes
from darwindeck.mechanisms.random_parts import RandomParts, is_bred
from darwindeck.mechanisms.scoring.goal import POINT_GOALS, new_goal


class ModifyWinConditionMutation(Mutation):
    """Changes the goal, or when the game ends."""

    def propose(self, genome: s.GameGenome, rng: Random) -> s.GameGenome:
        name = rng.choice(["goal", *(name for name, shape in shapes(s.WinConditions).items() if is_bred(shape))])
        value = RandomParts(genome.setup.ranks, rng).item(
            shapes(s.WinConditions)[name], getattr(genome.win_conditions, name)
        )
        if name != "goal":
            return put(genome, ("win_conditions", name), value)
        if value not in POINT_GOALS:
            # Left in, the points would call the old goal back.
            effects = tuple(rule for rule in genome.special_effects if not isinstance(rule.effect, s.Score))
            genome = replace(genome, special_effects=effects, card_scoring=(), majorities=(), quotas=(), places=())
        return put_all(genome, new_goal(value))


class AddBettingPhaseMutation(Mutation):
    """Adds a round of betting, with chips, the goal of most chips and a way to win the pot."""

    def propose(self, genome: s.GameGenome, rng: Random) -> s.GameGenome:
        genome = put(genome, ("setup", "house"), None)  # it takes one stake, and no rounds of betting
        return with_phase(genome, RandomParts(genome.setup.ranks, rng).part(s.BettingPhase), rng)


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
        return put(genome, (*path, name), RandomParts(genome.setup.ranks, rng).item(shape, getattr(phase, name)))


class MutateStartingChipsMutation(_BettingMutation):
    def propose(self, genome: s.GameGenome, rng: Random) -> s.GameGenome:
        chips = RandomParts(genome.setup.ranks, rng).item(
            shapes(s.Setup)["starting_chips"], genome.setup.starting_chips
        )
        return put(genome, ("setup", "starting_chips"), chips)
