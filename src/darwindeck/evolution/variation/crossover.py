"""Children of two games. Each is valid and coherent, or its mother unchanged."""

from dataclasses import replace
from random import Random

from darwindeck.evolution.variation.needs import with_phase
from darwindeck.evolution.variation.repair import first_repaired
from darwindeck.genome import schema as s
from darwindeck.language.tree import Path, find, get, put, walk

# Fields that make sense only together cross over together.
_LINKED: tuple[tuple[Path, ...], ...] = (
    (*(("setup", name) for name in ("ranks", "suits", "without", "hand_size", "shrinks")), ("card_values",)),
    (("setup", "trump"), ("setup", "turn_up"), ("setup", "top_trumps")),
    (("setup", "hands"), ("setup", "table_cards"), ("setup", "restock")),
    (("setup", "teams"),),
    (("setup", "starting_chips"), ("setup", "ante"), ("setup", "house")),
    (("books",),),
    (("quotas",),),
    (("places",),),
    (("special_effects",),),
    (("card_scoring",), ("slam",)),
    (("majorities",),),
    (("contract",),),
    (("hand_evaluation",),),
    (("win_conditions",),),
)
_LISTS = ("special_effects", "card_scoring", "majorities", "quotas")


def crossover(mother: s.GameGenome, father: s.GameGenome, rng: Random) -> s.GameGenome:
    """The mother's game with some of the father's rules, and perhaps a phase or the turn of his."""
    paternal = {node.path: node.value for node in walk(father)}

    def propose() -> s.GameGenome:
        child = mother
        for paths in rng.sample(_LINKED, rng.randint(1, 3)):
            for path in paths:
                child = put(child, path, paternal[path])
        gift, plays = rng.choice(father.turn_structure.phases), find(child, s.PlayPhase)
        if rng.random() < 0.3:
            return child
        if isinstance(gift, s.PlayPhase) and plays:
            path, _ = rng.choice(plays)
            name = rng.choice(("turn", "resolution", "refill", None))
            if name is None:
                return put(child, path, gift)
            return put(child, (*path, name), getattr(gift, name))
        return with_phase(child, gift, len(child.turn_structure.phases) if isinstance(gift, s.ShowdownPhase) else 0)

    return first_repaired(mother, propose, rng, grow=True)


def graft(host: s.GameGenome, donor: s.GameGenome, rng: Random) -> s.GameGenome:
    """The host's game with one more mechanic of the donor's, and what that needs."""
    plays, theirs = find(host, s.PlayPhase), [phase for _, phase in find(donor, s.PlayPhase)]

    def phase() -> s.GameGenome:
        gift, phases = rng.choice(donor.turn_structure.phases), host.turn_structure.phases
        last = len(phases) - isinstance(phases[-1], s.ShowdownPhase)
        if isinstance(gift, s.ShowdownPhase):
            ranked = replace(host, hand_evaluation=donor.hand_evaluation, card_values=donor.card_values)
            return with_phase(put(ranked, ("turn_structure", "phases"), phases[:last]), gift, last)
        child = replace(host, contract=donor.contract) if isinstance(gift, s.BidPhase) else host
        return with_phase(child, gift, rng.randint(0, last) if isinstance(gift, s.PlayPhase | s.BettingPhase) else 0)

    def listed_rule() -> s.GameGenome:
        name = rng.choice([name for name in _LISTS if getattr(donor, name)])
        return put(host, (name,), (*getattr(host, name), rng.choice(getattr(donor, name))))

    def action() -> s.GameGenome:
        path, step = rng.choice(find(host, s.Step))
        return put(host, (*path, "one_of"), (*step.one_of, rng.choice(rng.choice(rng.choice(theirs).turn).one_of)))

    def way_of_playing() -> s.GameGenome:
        (path, own), gift = rng.choice(plays), rng.choice(theirs)
        names = rng.choice((("turn", "resolution"), ("refill",), ("at_once", "prize"), ("until", "rounds", "wall")))
        return put(host, path, replace(own, **{name: getattr(gift, name) for name in names}))

    def linked() -> s.GameGenome:
        child = host
        for path in rng.choice(_LINKED):
            child = put(child, path, get(donor, path))
        return child

    moves = [phase, linked, *[listed_rule] * any(getattr(donor, name) for name in _LISTS)]
    moves += [action, way_of_playing] if plays and theirs else []
    return first_repaired(host, lambda: rng.choice(moves)(), rng, grow=True)
