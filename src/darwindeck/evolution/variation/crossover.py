"""Children of two games. Each is valid and coherent, or its mother unchanged."""

import dataclasses
from collections.abc import Iterator
from random import Random

from darwindeck.evolution.variation.carrying import onto, with_needs, without_clashes
from darwindeck.evolution.variation.repair import first_repaired
from darwindeck.evolution.variation.scopes import holes
from darwindeck.genome.coherence import expanded
from darwindeck.genome.root import GameGenome
from darwindeck.genome.texts import DECLARATIONS
from darwindeck.language.declarations import Display
from darwindeck.language.fault import PHASES
from darwindeck.language.fields import hole_of
from darwindeck.language.marks import NO_RULES, Mark, Together
from darwindeck.language.tree import Node, Path, get, is_part, is_within, put, put_all, shapes, walk, walk_outside
from darwindeck.mechanisms.base import Action, Phase
from darwindeck.mechanisms.common import COMMON
from darwindeck.mechanisms.facts import facts_of

_KEEPS_ITS_PHASES, _ON_ITS_ZONES = 0.3, 0.5
_TAKES_UP = "for me in everyone: move(my.won, my.hand)"


def _grouped_fields(kind: type, at: Path = ()) -> Iterator[tuple[object, Path]]:
    """The fields that every genome has, each with its group. One that names no group is a group of its own."""
    for name, shape in shapes(kind).items():
        path, together = (*at, name), shape.note(Together)
        is_frame = shape.default is dataclasses.MISSING and not shape.many and is_part(shape.kinds[0])
        if is_frame and not together:
            yield from _grouped_fields(shape.kinds[0], path)
        elif shape.among != () and path not in (PHASES, *DECLARATIONS) and Mark.ADVICE not in shape.notes:
            yield together or path, path


def _groups(fields: list[tuple[object, Path]]) -> list[list[Path]]:
    return [[path for group, path in fields if group == one] for one in dict.fromkeys(group for group, _ in fields)]


_GAME_GROUPS = _groups(list(_grouped_fields(GameGenome)))


def _phase_groups(phase: Phase) -> list[list[Path]]:
    """What a phase can give to another of its kind."""
    return _groups([(group, path) for group, path in _grouped_fields(type(phase)) if isinstance(group, Together)])


def _copied(genome: GameGenome, donor: object, paths: list[Path], at: Path = ()) -> GameGenome:
    return put_all(genome, {(*at, *path): get(donor, path) for path in paths})


def _offered(donor: GameGenome, host: GameGenome) -> list[list[Path]]:
    """The groups in which they differ. An empty hole is not offered, since the host's other rules rely on its own."""
    unwritten = {node.path for node, _ in holes(donor) if not node.value}
    return [one for one in _GAME_GROUPS if any(get(donor, p) != get(host, p) and p not in unwritten for p in one)]


def _like(genome: GameGenome, gift: Phase) -> list[Path]:
    """The game's phases that can take fields from this one."""
    phases = genome.turn_structure.phases if _phase_groups(gift) else ()
    return [(*PHASES, i) for i, phase in enumerate(phases) if phase.type == gift.type]


def with_phase(genome: GameGenome, gift: Phase, rng: Random) -> GameGenome:
    """A phase that ends the deal takes the place of any that did."""
    phases = genome.turn_structure.phases
    last = len(phases) - phases[-1].is_last
    if gift.is_last:
        return put(genome, PHASES, (*phases[:last], gift))
    at = rng.randint(0, last) if gift.fits_anywhere else 0
    return put(genome, PHASES, (*phases[:at], gift, *phases[at:]))


def crossover(mother: GameGenome, father: GameGenome, rng: Random) -> GameGenome:
    """The mother's game with some of the father's rules, and perhaps a phase of his or a part of one."""
    father = without_clashes(father, mother)
    groups = _offered(father, mother)

    def propose() -> GameGenome:
        taken = rng.sample(groups, min(len(groups), rng.randint(0, 2)))
        child = _copied(mother, father, [path for one in taken for path in one])
        if rng.random() < _KEEPS_ITS_PHASES:
            return child
        gift = rng.choice(father.turn_structure.phases)
        if not (places := _like(child, gift)):
            return with_phase(child, gift, rng)
        pieces: list[list[Path]] = [[()], rng.choice(_phase_groups(gift))]  # the whole, or a group
        pieces += [[(name,)] for name, shape in shapes(type(gift)).items() if shape.default is dataclasses.MISSING]
        return _copied(child, gift, rng.choice(pieces), rng.choice(places))

    return first_repaired(mother, lambda: with_needs(propose(), mother, father), rng, True, father)


def _is_menu(node: Node) -> bool:
    """Whether it is, or is in, a list within a phase that holds parts of several kinds, such as a choice of actions."""
    in_a_phase = is_within(node.path, PHASES) and len(node.path) > len(PHASES) + 1
    return in_a_phase and node.shape.many and (len(node.shape.kinds) > 1 or issubclass(node.shape.kinds[0], Action))


def _takes(hole: Node, text: Node) -> bool:
    """Whether a text that was written for one hole makes sense in another."""
    marks = ({Mark.NO_ACTOR, Mark.ADDS_UP, Mark.UNFILLED}.intersection(one.shape.notes) for one in (hole, text))
    same = hole_of(hole.shape) == hole_of(text.shape) and next(marks) == next(marks)
    return same and not hole.is_item and Mark.UNFILLED not in hole.shape.notes


def _on_its_zones(donor: GameGenome, host: GameGenome, rng: Random) -> GameGenome:
    """Now and then, the donor with a zone of its own made one of the same shape that the host uses."""
    ours = [zone for zone in expanded(host).zones.values() if zone in (*host.setup.zones, *COMMON)]
    pairs = [
        (theirs.name, zone.name)
        for theirs in donor.setup.zones
        for zone in ours
        if (theirs.per, theirs.places) == (zone.per, zone.places) and zone.display is not Display.HIDDEN
    ]
    return onto(donor, *rng.choice(pairs)) if pairs and rng.random() < _ON_ITS_ZONES else donor


def graft(host: GameGenome, donor: GameGenome, rng: Random) -> GameGenome:
    """The host's game with one more mechanic of the donor's, and what that needs."""
    donor = _on_its_zones(without_clashes(donor, host), host, rng)
    listed = (n for n in walk_outside(donor, Mark.SETTING, *NO_RULES) if len(n.path) == 1 and n.is_list and n.value)
    lists, groups = [node for node in listed if node.path not in DECLARATIONS], _offered(donor, host)
    texts = [(to, n.value) for n, _ in holes(donor) if type(n.value) is str for to, _ in holes(host) if _takes(to, n)]
    menus = [node for node in walk(host) if node.is_list and _is_menu(node)]
    options = [
        (m, n.value) for n in walk(donor) if n.is_item and _is_menu(n) for m in menus if type(n.value) in m.shape.kinds
    ]
    alike = [(at, gift) for gift in donor.turn_structure.phases for at in _like(host, gift)]

    def phase() -> GameGenome:
        gift = rng.choice(donor.turn_structure.phases)
        return with_phase(_copied(host, donor, [(name,) for name in gift.comes_with]), gift, rng)

    def group() -> GameGenome:
        return _copied(host, donor, rng.choice(groups))

    def listed_rule() -> GameGenome:
        theirs = rng.choice(lists)
        return put(host, theirs.path, (*get(host, theirs.path), rng.choice(theirs.value)))

    def option() -> GameGenome:
        menu, gift = rng.choice(options)
        return put(host, menu.path, (*menu.value, gift))

    def part_of_a_phase() -> GameGenome:
        at, gift = rng.choice(alike)
        return _copied(host, gift, rng.choice(_phase_groups(gift)), at)

    def written_rule() -> GameGenome:
        hole, text = rng.choice(texts)
        return put(host, hole.path, (*hole.value, text) if hole.is_list else text)

    optional = (group, groups), (listed_rule, lists), (option, options), (part_of_a_phase, alike), (written_rule, texts)
    moves = [phase, *(move for move, choices in optional if choices)]
    return first_repaired(host, lambda: with_needs(rng.choice(moves)(), host, donor), rng, True, donor)


def chain(host: GameGenome, donor: GameGenome, rng: Random) -> GameGenome:
    """A game in two acts: the cards won by the donor's play are the hands for the host's."""
    donor = without_clashes(donor, host)
    if not (facts_of(donor).wins_cards and facts_of(host).hand_size):
        return host
    bridge = next(filter(None, (kind.carrying_out(_TAKES_UP) for kind in Phase.members if issubclass(kind, Phase))))
    first = [phase for phase in donor.turn_structure.phases if not phase.is_last]

    def propose() -> GameGenome:
        child = put(host, PHASES, (*first, bridge, *host.turn_structure.phases))
        return with_needs(_copied(child, donor, [("setup", "hand_size")]), host, donor)

    return first_repaired(host, propose, rng, True, donor)
