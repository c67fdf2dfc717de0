"""Keeps the words of a changed game true. What was said of a rule goes when the rule changes."""

from collections.abc import Iterator
from dataclasses import replace

from darwindeck.genome.removal import undescribed
from darwindeck.genome.root import GameGenome
from darwindeck.genome.texts import declarations, names_in, reached, with_trees
from darwindeck.language import syntax as x
from darwindeck.language.declarations import Verb
from darwindeck.language.marks import Mark
from darwindeck.language.rewriting import rewritten
from darwindeck.language.tree import get, is_part, put, walk
from darwindeck.mechanisms.facts import facts_of

_SAYS = ("say", "explain", "cost")


def _offers(genome: GameGenome) -> Iterator[tuple[str, object, frozenset[str]]]:
    """Each verb that the game writes, with the rule that says what it does, and the names in that."""
    for node in walk(genome):
        if is_part(node.value) and isinstance(verb := getattr(node.value, "verb", None), str):
            yield verb.lower(), node.value, names_in(node.value)
    trees = facts_of(genome).trees
    for path, tree in trees:
        for part in tree.walk():
            match part:
                case x.Offer(verb):
                    yield verb.lower(), part, part.names
                case x.Call("choose", (x.Text(verb), *_)):
                    text = tuple(other for at, other in trees if at == path)
                    yield verb.lower(), text, x.names_in(text)


def _meanings(genome: GameGenome) -> dict[str, set[object]]:
    declared, found = declarations(genome), dict[str, set[object]]()
    for verb, rule, names in _offers(genome):
        used = (declared[name] for name in reached(genome, names))
        found.setdefault(verb, set()).update([rule], (one for path, one in used if path[0] != "setup"))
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
    for node in walk(child):
        if is_part(node.value) and isinstance(verb := getattr(node.value, "verb", None), str):  # type: ignore[assignment]
            named = {name for parent in parents for one, _, names in _offers(parent) if one == verb for name in names}
            first, *rest = str(verb).split(" ")
            kept = [word for word in rest if word not in named or word in names_in(node.value)]
            child = put(child, (*node.path, "verb"), " ".join([first, *kept])) if kept != rest else child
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
