"""A second use for a card in hand, so that playing it means giving something up."""

from collections.abc import Iterator
from random import Random

from darwindeck.evolution.variation.grammar import NothingFitsError, RandomRules
from darwindeck.evolution.variation.mutations import Mutation
from darwindeck.evolution.variation.scopes import Scope, names_of
from darwindeck.evolution.variation.scores import holdings
from darwindeck.evolution.variation.written import drawn, scored
from darwindeck.genome.root import GameGenome
from darwindeck.genome.texts import free_name
from darwindeck.language.declarations import Per, Zone
from darwindeck.language.kinds import Kind
from darwindeck.language.rewriting import text_of
from darwindeck.language.tree import put, walk
from darwindeck.mechanisms.base import Mechanism
from darwindeck.mechanisms.facts import facts_of

_PICK = "card in my.hand"
_BANK = Zone("bank", Per.SEAT)


def _with_move(genome: GameGenome, verb: str, effects: str) -> Iterator[GameGenome]:
    """At each place where such a move can go: first among the phases, or last in a choice of moves."""
    for node in walk(genome):
        for kind in node.shape.kinds if node.is_list else ():
            if issubclass(kind, Mechanism) and (new := kind.carrying_out(effects, verb, _PICK)):
                yield put(genome, node.path, (new, *node.value) if len(node.path) < 3 else (*node.value, new))


class _SecondUse(Mutation):
    def applies(self, genome: GameGenome) -> bool:
        return bool(facts_of(genome).hand_size)


class BankCardMutation(_SecondUse):
    """A card may be banked, where it scores or says which other cards do."""

    def propose(self, genome: GameGenome, rng: Random) -> GameGenome:
        if free_name(_BANK.name, genome) != _BANK.name:
            raise NothingFitsError
        child = put(genome, ("setup", "zones"), (*genome.setup.zones, _BANK))
        child = rng.choice(list(_with_move(child, "put by", f"move(card, my.{_BANK.name})")))
        return scored(child, genome, rng, rng.choice([_BANK, *holdings(genome)]), _BANK)


class SpendCardMutation(_SecondUse):
    """A card may be given up for an effect that depends on it."""

    def propose(self, genome: GameGenome, rng: Random) -> GameGenome:
        random = RandomRules(genome, Scope(names_of(genome, None).given([("card", Kind.CARD)]), "me"), rng)
        effect = text_of(drawn(lambda: random.effect(conditional=False), ["card"]))
        spent = "" if effect.startswith("move(card,") else "move(card, discard)\n"
        return rng.choice(list(_with_move(genome, "spend", spent + effect)))
