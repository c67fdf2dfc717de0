"""Keeps the words of a changed game true. What was said of a rule goes when the rule changes."""

from collections.abc import Iterator
from dataclasses import replace

from darwindeck.genome.removal import undescribed
from darwindeck.genome.root import GameGenome
from darwindeck.genome.texts import declarations, reached, trees_at, with_trees
from darwindeck.language import syntax as x
from darwindeck.language.declarations import Verb
from darwindeck.language.marks import Mark
from darwindeck.language.rewriting import Trees, rewritten
from darwindeck.language.tree import Path, get, is_within, put, walk
from darwindeck.mechanisms.facts import facts_of

_SAYS = ("say", "explain", "cost")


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
        match node:
            case x.Offer(verb, body=body):
                yield verb.lower(), body
            case x.Assign(value=x.Call("choose", (x.Text(verb), *_))) | x.Call("choose", (x.Text(verb), *_)):
                yield verb.lower(), block[i:]
                continue
        for value in vars(node).values():
            parts = value if isinstance(value, tuple) else (value,)
            yield from _choices(tuple(part for part in parts if isinstance(part, x.Node)))


def _meanings(genome: GameGenome) -> dict[str, set[object]]:
    declared, found = declarations(genome), dict[str, set[object]]()
    choices = (choice for path, _, _ in facts_of(genome).texts for choice in _choices(trees_at(genome, path)))
    for verb, trees in (*((verb, trees) for _, verb, trees in _moves(genome)), *choices):
        used = (declared[name] for name in reached(genome, x.names_in(trees)))
        found.setdefault(verb, set()).update([trees], (one for path, one in used if path[0] != "setup"))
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
    for path, text, hole in reversed(facts_of(child).texts):
        if text not in known and not x.names_in(trees := hole.read(text)).isdisjoint(_SAYS):
            silent = rewritten(trees, lambda one: () if isinstance(one, x.Do) and one.call.name in _SAYS else None)
            child = with_trees(child, path, silent)
    return _with_true_verbs(child, parents)
