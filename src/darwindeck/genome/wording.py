"""Keeps the words of a changed game true. What was said of a rule goes when the rule changes."""

import functools
from collections.abc import Iterator
from dataclasses import replace

from darwindeck.genome.removal import undescribed
from darwindeck.genome.root import GameGenome
from darwindeck.genome.texts import declarations, reached, trees_at, with_all_texts, with_trees
from darwindeck.language import syntax as x
from darwindeck.language.declarations import Verb
from darwindeck.language.marks import Mark
from darwindeck.language.rewriting import Trees, without_commentary
from darwindeck.language.tree import Path, get, is_within, put, put_all, walk
from darwindeck.mechanisms.facts import facts_of


def _moves(genome: GameGenome) -> Iterator[tuple[Path, str, Trees]]:
    """Each part that has a verb of the game's own, with what it picks and does. When it is open does not matter."""
    for node in walk(genome):
        if node.path[-1] == "verb":
            texts = ((path, hole) for path, _, hole in facts_of(genome).texts if is_within(path, node.path[:-1]))
            done = (path for path, hole in texts if hole.kind is None or path[-1] == "pick")
            yield node.path, node.value.lower(), tuple(tree for path in done for tree in trees_at(genome, path))


def _choices(block: Trees) -> Iterator[tuple[str, Trees]]:
    """The same for the choices among effects. What is done with a chosen thing is the rest of its block."""
    for i, node in enumerate(block):
        if isinstance(node, x.Expr) and "choose" not in node.names:
            continue
        match node:
            case x.Offer(verb, body=body):
                yield verb.lower(), body
            case x.Assign(value=x.Call("choose", (x.Text(verb), *_))) | x.Call("choose", (x.Text(verb), *_)):
                yield verb.lower(), block[i:]
                continue
        for value in vars(node).values():
            parts = value if isinstance(value, tuple) else (value,)
            yield from _choices(tuple(part for part in parts if isinstance(part, x.Node)))


@functools.lru_cache(maxsize=256)
def _meanings(genome: GameGenome) -> dict[str, set[object]]:
    declared, found = declarations(genome), dict[str, set[object]]()
    choices = (choice for path, _, _ in facts_of(genome).texts for choice in _choices(trees_at(genome, path)))
    for verb, trees in (*((verb, trees) for _, verb, trees in _moves(genome)), *choices):
        used = (declared[name] for name in reached(genome, x.names_in(trees)))
        found.setdefault(verb, set()).update(
            [without_commentary(trees)], (one for path, one in used if path[0] != "setup")
        )
    return found


def _with_true_verbs(child: GameGenome, parents: tuple[GameGenome, ...]) -> GameGenome:
    now, before = _meanings(child), [(parent.verbs, _meanings(parent)) for parent in parents]
    verbs = []
    for verb in child.verbs:
        was = [meanings.get(verb.name) for declared, meanings in before if verb in declared]
        if not was or now.get(verb.name) in was:
            verbs.append(verb)
        elif verb.name in now and verb.tags:
            verbs.append(Verb(verb.name, tags=verb.tags))
    child = replace(child, verbs=tuple(verbs))
    # A verb such as "draw stock" loses a word that named what the move no longer touches.
    for path, name, trees in _moves(child):
        named = x.names_in(tree for parent in parents for _, one, did in _moves(parent) if one == name for tree in did)
        first, *rest = name.split(" ")
        kept = [word for word in rest if word not in named or word in x.names_in(trees)]
        child = put(child, path, " ".join([first, *kept])) if kept != rest else child
    return child


def reworded(child: GameGenome, *parents: GameGenome) -> GameGenome:
    """Without each description, label, verb's text and commentary that no parent has for the very same rule."""
    child = undescribed(child)
    if not (facts_of(child).texts or child.verbs) or not facts_of(child).is_readable:
        return child
    known = {node.value for parent in parents for node in walk(parent)}
    for node in walk(child):
        holder = get(child, node.path[:-1])
        is_label = Mark.LABEL in node.shape.notes and type(node.value) is str and not isinstance(holder, Verb)
        if is_label and holder not in known and node.value in known:
            child = put(child, node.path, node.shape.default)
    changed = {node.path for node in walk(child) if node.is_list and node.value not in known}
    for path, text, hole in reversed(facts_of(child).texts):
        if path[:-1] in changed and (silent := without_commentary(hole.read(text))) != hole.read(text):
            child = with_trees(child, path, silent)
    return _with_true_verbs(child, parents)


@functools.lru_cache(maxsize=256)
def unworded(genome: GameGenome) -> GameGenome:
    """Its rules alone: without labels, commentary, comments or layout."""
    labels = {
        n.path: n.shape.default for n in walk(genome) if Mark.LABEL in n.shape.notes and n.value != n.shape.default
    }
    genome = with_all_texts(put_all(genome, labels), without_commentary)
    if not genome.verbs:
        return genome
    return replace(genome, verbs=tuple(Verb(verb.name, tags=verb.tags) for verb in genome.verbs if verb.tags))
