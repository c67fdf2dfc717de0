"""The mix of mutations."""

from random import Random

from darwindeck.evolution import operators
from darwindeck.evolution.variation import mutations
from darwindeck.genome.root import GameGenome

MUTATIONS: dict[mutations.Mutation, float] = {
    mutations.ChangeCoreMutation(): 14,
    mutations.ChangeFieldMutation(): 6,
    mutations.AddRuleMutation(): 7,
    mutations.AddTypicalMutation(): 1.5,
    mutations.AddOptionMutation(): 0.7,
    mutations.RemoveRuleMutation(): 4,
    mutations.SwapCorePartMutation(): 1.5,
    operators.ModifyWinConditionMutation(): 1,
    operators.AddBettingPhaseMutation(): 0.4,
    operators.RemoveBettingPhaseMutation(): 1,
    operators.MutateBettingPhaseMutation(): 0.5,
    operators.MutateStartingChipsMutation(): 0.3,
}


def mutate(genome: GameGenome, rng: Random) -> GameGenome:
    """One mutation, picked by weight from those that apply."""
    while True:  # some apply to every game
        (mutation,) = rng.choices(list(MUTATIONS), list(MUTATIONS.values()))
        if mutation.applies(genome):
            return mutation.mutate(genome, rng)
