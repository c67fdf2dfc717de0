"""Takes the declarations that a written rule needs along with it, from one game to another."""

from dataclasses import replace

from darwindeck.genome.root import GameGenome
from darwindeck.genome.texts import DECLARATIONS, declarations, free_name, names_in, reached, with_all_texts
from darwindeck.language.declarations import Counter, Zone
from darwindeck.language.fields import hole_of
from darwindeck.language.rewriting import renamed, text_of
from darwindeck.language.tree import get, put, put_all, shapes
from darwindeck.mechanisms.common import COMMON
from darwindeck.mechanisms.facts import facts_of

_COMMON_NAMES = frozenset(one.name for one in COMMON)
_SYNONYMS = {"value": "worth"}  # every game has values, and a rulebook would else speak of a second value


def _is_shared(name: str, donor: GameGenome, host: GameGenome) -> bool:
    """Whether the host's own will do for the donor's rules: a store of the same shape, or the very same definition."""
    theirs, ours = declarations(donor), declarations(host)

    def gist(one: object) -> object:
        return (type(one), one.per, one.places) if isinstance(one, Zone | Counter) else one

    return all(one in ours and gist(ours[one][1]) == gist(theirs[one][1]) for one in reached(donor, [name]))


def without_clashes(donor: GameGenome, host: GameGenome) -> GameGenome:
    """The donor, with another name for whatever it declares that means something else to the host."""
    theirs = declarations(donor)
    taken = (facts_of(host).names.declared.keys() | names_in(host)) - _COMMON_NAMES if theirs else set()
    clashing = (name for name in theirs if name in taken and not _is_shared(name, donor, host))
    new = {name: free_name(_SYNONYMS.get(name, name), host, donor) for name in clashing}
    if not new:
        return donor
    for path in DECLARATIONS:
        split = ((one, *one.name.partition("(")) for one in get(donor, path))
        donor = put(donor, path, tuple(replace(one, name=new.get(a.strip(), a) + b + c) for one, a, b, c in split))
    if donor.win_conditions.score in new:
        donor = put(donor, ("win_conditions", "score"), new[donor.win_conditions.score])
    return with_all_texts(donor, lambda trees: renamed(trees, new))


def onto(genome: GameGenome, zone: str, other: str) -> GameGenome:
    """With its written rules using the other zone in place of this one."""
    if zone == other:
        return genome
    moved = with_all_texts(genome, lambda trees: renamed(trees, {zone: other}))
    return put(moved, ("setup", "zones"), tuple(one for one in genome.setup.zones if one.name != zone))


def without_unused(genome: GameGenome) -> GameGenome:
    """Without the declarations that no rule reaches. A table of values is for mechanisms to use too."""
    bare = put_all(genome, dict.fromkeys((*DECLARATIONS, ("quantities",)), ()))
    used = set(reached(genome, names_in(bare) | {genome.win_conditions.score or "", "value"}))
    kept = {
        path: tuple(one for name, (at, one) in declarations(genome).items() if at == path and name in used)
        for path in DECLARATIONS
    }
    return genome if len(used) == len(declarations(genome)) else put_all(genome, kept | {("quantities",): ()})


def with_needs(child: GameGenome, host: GameGenome, donor: GameGenome) -> GameGenome:
    """With what the child's rules mention and only the donor declares, set up as the donor sets it up."""
    theirs = declarations(donor)
    if not (theirs or donor.verbs):
        return child
    mentioned = (names_in(child) - names_in(host)) | {child.win_conditions.score or ""}
    new = set(reached(donor, mentioned)) - declarations(child).keys()
    for name, shape in shapes(type(donor.setup)).items():
        if shape.many and (hole := hole_of(shape)):
            has = [tree for text in getattr(child.setup, name) for tree in hole.read(text)]
            trees = (tree for text in getattr(donor.setup, name) for tree in hole.read(text))
            lays_out = [tree for tree in trees if tree.names & new and tree not in has]
            child = put(child, ("setup", name), (*getattr(child.setup, name), *(text_of([one]) for one in lays_out)))
            new |= set(reached(donor, set().union(*(tree.names for tree in lays_out)))) - declarations(child).keys()
    for name, (path, one) in theirs.items():
        child = put(child, path, (*get(child, path), one)) if name in new else child
    own = {verb.name for verb in child.verbs}
    return replace(child, verbs=(*child.verbs, *(verb for verb in donor.verbs if verb.name not in own)))
