"""A genome's written rules as a whole: changing their texts, and the declarations that they reach."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, count
from typing import Any

from darwindeck.genome.root import GameGenome
from darwindeck.language import syntax as x
from darwindeck.language.fields import BLANK, hole_of
from darwindeck.language.reader import read_heading
from darwindeck.language.rewriting import Trees, replaced, text_of
from darwindeck.language.tree import Path, get, is_within, put, walk
from darwindeck.mechanisms.facts import facts_of

DECLARATIONS: tuple[Path, ...] = (("setup", "zones"), ("setup", "counters"), ("tables",), ("terms",), ("routines",))


def declarations(genome: GameGenome) -> dict[str, tuple[Path, Any]]:
    """By name, each with the list that it is in."""
    return {read_heading(one.name)[0]: (path, one) for path in DECLARATIONS for one in get(genome, path)}


def names_in(part: object) -> frozenset[str]:
    """All that the texts of a part mention."""
    texts = ((node.value, hole_of(node.shape)) for node in walk(part) if type(node.value) is str)
    return x.names_in(tree for text, hole in texts if hole for tree in hole.read(text))


def reached(genome: GameGenome, names: Iterable[str]) -> list[str]:
    """The game's declarations that have these names, and those that they mention in turn."""
    declared = declarations(genome)
    found = sorted(declared.keys() & names)
    for name in found:  # the list grows as names are met
        found += sorted((names_in(declared[name][1]) & declared.keys()).difference(found))
    return found


def free_name(name: str, *genomes: GameGenome) -> str:
    """The name, or if it means something in any of these games, the name with a number."""
    taken = {one for genome in genomes for one in (*facts_of(genome).names.declared, *names_in(genome))}
    return next(one for one in chain([name], (f"{name}_{n}" for n in count(2))) if one not in taken)


def trees_at(genome: GameGenome, path: Path) -> Trees:
    return tuple(tree for at, tree in facts_of(genome).trees if at == path)


def pieces(genome: GameGenome, path: Path) -> dict[Path, x.Node]:
    """The expression at the path, or each statement, parents first.

    A statement has one more step of path for each block that it is in. A text's only one has the text's own path.
    """

    def below(at: Path, nodes: Iterable[x.Node]) -> Iterator[tuple[Path, x.Node]]:
        for i, node in enumerate(one for one in nodes if isinstance(one, (x.Statement, x.Offer))):
            yield (*at, i), node
            yield from below((*at, i), node.children())

    trees = trees_at(genome, path)
    return {path: trees[0], **dict(below(path, trees[0].children()))} if len(trees) == 1 else dict(below(path, trees))


def text_holding(genome: GameGenome, path: Path) -> Path | None:
    return next((at for at, _, _ in facts_of(genome).texts if is_within(path, at)), None)


def with_trees(genome: GameGenome, path: Path, trees: Trees) -> GameGenome:
    """With the text at the path written anew. One that is left with no statement goes from its list."""
    if trees:
        return put(genome, path, text_of(trees))
    return put(genome, path[:-1], tuple(text for i, text in enumerate(get(genome, path[:-1])) if i != path[-1]))


def with_node(genome: GameGenome, path: Path, old: x.Node, new: x.Node | Trees) -> GameGenome:
    """`old` is a node of the text at the path, as the genome's facts have read it."""
    return with_trees(genome, path, replaced(trees_at(genome, path), old, new))


def with_all_texts(genome: GameGenome, change: Callable[[Trees], Trees]) -> GameGenome:
    """Each text is written anew, and each statement becomes an item of its list. No list is left empty."""
    for node in walk(genome):
        if node.value and not node.is_item and (hole := hole_of(node.shape)):
            texts = node.value if node.shape.many else (node.value,)
            new = tuple(text_of([tree]) for text in texts for tree in change(hole.read(text)))
            if new != texts:
                genome = put(genome, node.path, new or (BLANK,) if node.shape.many else new[0])
    return genome
