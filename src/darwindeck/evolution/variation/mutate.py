"""The mix of mutations."""

from collections.abc import Mapping
from functools import partial
from random import Random

from darwindeck.evolution import operators
from darwindeck.evolution.variation import mutations, scores, uses, written
from darwindeck.evolution.variation.dice import one_change
from darwindeck.genome.root import GameGenome

MUTATIONS: Mapping[str, mutations.Mutation] = {
    "change the core": mutations.ChangeCoreMutation(),
    "change a field": mutations.ChangeFieldMutation(),
    "add a rule": mutations.AddRuleMutation(),
    "add a usual rule": mutations.AddTypicalMutation(),
    "add an option": mutations.AddOptionMutation(),
    "swap a part": mutations.SwapCorePartMutation(),
    "change the goal": operators.ModifyWinConditionMutation(),
    "edit a text": written.EditTextMutation(),
    "move an effect": written.MoveEffectMutation(),
    "fill a hole": written.FillHoleMutation(),
    "add a trigger": written.AddTriggerMutation(),
    "add a written part": written.AddWrittenPartMutation(),
    "add a store": written.AddStoreMutation(),
    "write a score": scores.NewScoreMutation(),
    "put a price on cards": scores.NewScoreMutation(scores.priced),
    "punish greed": scores.NewScoreMutation(scores.forfeited),
    "bank a card": uses.BankCardMutation(),
    "sell a card": uses.MarketCardMutation(),
    "spend a card": uses.SpendCardMutation(),
}


def mutate(genome: GameGenome, rng: Random) -> GameGenome:
    """One mutation, of those that apply."""
    return one_change(rng, genome, {name: partial(one.mutate, genome, rng) for name, one in MUTATIONS.items()})
