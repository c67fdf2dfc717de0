"""Breeds from a game whose one phase the search has never heard of. A part must be listed before any is used."""

from random import Random
from typing import Annotated, Literal

from darwindeck.language.blocks import block
from darwindeck.language.tree import Among, fill_slots, find, part
from darwindeck.mechanisms.base import Mechanism, Phase
from darwindeck.mechanisms.gifts import Gift


@part
class Gamble(Phase):
    payout: str
    rolls: Annotated[int, Among(1, 2, 3)] = 1
    remark: str = ""
    type: Literal["gamble"] = "gamble"

    gifts = (Gift.PLAY, Gift.POINTS)
    learning_cost = 4

    def expand(self, e):
        return block(f'for me in everyone: rolled = choose("roll", range({self.rolls + 1})); award(me, rolled)')


Mechanism.listed = (*Mechanism.listed, Gamble)
fill_slots(Mechanism.listed)


def main():
    from darwindeck.analysis.complexity import rule_cost
    from darwindeck.evolution.distance import changes, family
    from darwindeck.evolution.names import name_for
    from darwindeck.evolution.variation.crossover import crossover, graft
    from darwindeck.evolution.variation.mutate import MUTATIONS
    from darwindeck.evolution.variation.mutations import TuneNumberMutation
    from darwindeck.evolution.variation.pruning import tidy
    from darwindeck.genome import schema as s
    from darwindeck.genome.canonical import canonical
    from darwindeck.genome.coherence import is_playable
    from darwindeck.genome.seeds import classics

    game = s.GameGenome("Dice", 3, s.Setup(3), s.TurnStructure((Gamble("H"),)), s.WinConditions(s.Goal.HIGH_SCORE))
    assert (rule_cost(game), family(game)) == (4, ("other",))
    assert (
        canonical(game)[1].turn_structure == game.turn_structure
        and tidy(game) == game
        and name_for(game, classics()["whist"])
    )

    rng, others = Random(1), list(classics().values())
    children = [
        mutation.mutate(game, rng) for mutation in (*MUTATIONS.values(), TuneNumberMutation()) for _ in range(20)
    ]
    children += [cross(game, other, rng) for cross in (crossover, graft) for other in others]
    adopted = [graft(other, game, rng) for other in others]
    assert all(map(is_playable, children + adopted))
    assert sum(child != game for child in children) > len(children) / 2
    gambles = [gamble for child in children for _, gamble in find(child, Gamble)]
    assert {gamble.rolls for gamble in gambles} > {1} and {(g.payout, g.remark) for g in gambles} == {("H", "")}
    assert any("adds the phase “Gamble”" in changes(*pair) for pair in zip(others, adopted, strict=True))


if __name__ == "__main__":
    main()
