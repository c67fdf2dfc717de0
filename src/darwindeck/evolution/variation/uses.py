"""A second use for a card in hand, so that playing it means giving something up."""

from collections.abc import Iterator
from random import Random

from darwindeck.evolution.variation.grammar import NothingFitsError, RandomRules
from darwindeck.evolution.variation.mutations import Mutation
from darwindeck.evolution.variation.scopes import Scope, names_of
from darwindeck.evolution.variation.scores import forfeited, holdings, plain, priced, scored
from darwindeck.evolution.variation.written import drawn
from darwindeck.genome.root import GameGenome
from darwindeck.genome.texts import free_name
from darwindeck.language import syntax as x
from darwindeck.language.declarations import Per, Zone
from darwindeck.language.kinds import Kind
from darwindeck.language.reader import read_expression
from darwindeck.language.rewriting import text_of
from darwindeck.language.tree import put, walk
from darwindeck.mechanisms.base import Mechanism
from darwindeck.mechanisms.facts import facts_of

_PICK = "card in my.hand"
_BANK, _MARKET = Zone("bank", Per.SEAT), Zone("market")


def _with_move(genome: GameGenome, verb: str, effects: str) -> Iterator[GameGenome]:
    """At each place where such a move can go: first among the phases, or last in a choice of moves."""
    for node in walk(genome):
        for kind in node.shape.kinds if node.is_list else ():
            if issubclass(kind, Mechanism) and (new := kind.carrying_out(effects, verb, _PICK)):
                yield put(genome, node.path, (new, *node.value) if len(node.path) < 3 else (*node.value, new))


class _SecondUse(Mutation):
    def applies(self, genome: GameGenome) -> bool:
        return bool(facts_of(genome).hand_size)


def _with_zone(genome: GameGenome, zone: Zone, verb: str, rng: Random) -> GameGenome:
    """And a move that puts a card from the hand there."""
    if free_name(zone.name, genome) != zone.name:
        raise NothingFitsError
    child = put(genome, ("setup", "zones"), (*genome.setup.zones, zone))
    return rng.choice(list(_with_move(child, verb, f"move(card, {'my.' * bool(zone.per)}{zone.name})")))


class BankCardMutation(_SecondUse):
    """A card may be banked, where it scores or says which other cards do."""

    def propose(self, genome: GameGenome, rng: Random) -> GameGenome:
        child, shape = _with_zone(genome, _BANK, "bank", rng), rng.choice([plain, priced, priced, forfeited])
        return scored(child, genome, rng, shape, rng.choice([_BANK, *holdings(genome) * 2]), _BANK)


def _at_market_prices(random: RandomRules, cards: str) -> tuple[x.Expr, ...]:
    """Each card has a price, and is worth more for each of its suit in the market."""
    worth = f"sum(len({_MARKET.name} & suit(card)) for card in {cards})"
    return read_expression(worth), read_expression(f"-len({cards})")


class MarketCardMutation(_SecondUse):
    """A card may be put where it changes what everyone's cards are worth."""

    def applies(self, genome: GameGenome) -> bool:
        return super().applies(genome) and bool(holdings(genome))

    def propose(self, genome: GameGenome, rng: Random) -> GameGenome:
        child, shape = _with_zone(genome, _MARKET, "offer", rng), rng.choice([_at_market_prices, priced])
        return scored(child, genome, rng, shape, rng.choice(holdings(genome)), _MARKET)


class SpendCardMutation(_SecondUse):
    """A card may be given up for an effect that depends on it."""

    def propose(self, genome: GameGenome, rng: Random) -> GameGenome:
        random = RandomRules(genome, Scope(names_of(genome, None).given([("card", Kind.CARD)]), "me"), rng)
        effect = text_of(drawn(lambda: random.effect(conditional=False), ["card"]))
        spent = "" if effect.startswith("move(card,") else "move(card, discard)\n"
        return rng.choice(list(_with_move(genome, "spend", spent + effect)))
