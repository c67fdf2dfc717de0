"""The mix of mutations."""

from random import Random

from darwindeck.evolution import operators
from darwindeck.evolution.variation import mutations, written
from darwindeck.genome.root import GameGenome

MUTATIONS: dict[mutations.Mutation, float] = {
    mutations.ChangeCoreMutation(): 14,
    mutations.ChangeFieldMutation(): 6,
    mutations.AddRuleMutation(): 7,
    mutations.AddTypicalMutation(): 1.5,
    mutations.AddOptionMutation(): 0.7,
    mutations.RemoveRuleMutation(): 4,
    mutations.SwapCorePartMutation(): 1.5,
    written.EditTextMutation(): 20,  # it applies only to a game with written rules, which are then most of that game
    written.MoveEffectMutation(): 1.5,
    written.FillHoleMutation(): 4,
    written.AddTriggerMutation(): 1.5,
    written.AddWrittenPartMutation(): 1.5,
    written.AddStoreMutation(): 0.7,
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
