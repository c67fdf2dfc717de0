"""Counters that only hold a figure while a rule works with it, so that their first value never matters."""

from darwindeck.language import syntax as x
from darwindeck.language.blocks import block, formula
from darwindeck.language.declarations import Counter
from darwindeck.language.reader import read_heading
from darwindeck.mechanisms.facts import Facts


def is_scratch(f: Facts, counter: Counter) -> bool:
    """Whether it is hidden, only one text uses it, and that text sets it before anything reads it."""
    if not counter.hidden or counter.sealed or counter.places or counter.name == f.genome.win_conditions.score:
        return False
    names = _ways_to(f, counter.name)
    uses = [
        (at, tree) for at, tree in f.trees if at[0] not in ("terms", "routines", "quantities") and tree.names & names
    ]
    # A list of effects is one text.
    texts = {at[:-1] if isinstance(at[-1], int) else at for at, _ in uses}
    return len(texts) == 1 and _sets(uses[0][1], counter, names)


def _ways_to(f: Facts, name: str) -> frozenset[str]:
    """With the terms and routines that use it."""
    used = {read_heading(one.name)[0]: formula(one.means).names for one in f.genome.terms}
    used |= {read_heading(one.name)[0]: x.names_in(block(one.do)) for one in f.genome.routines}
    names = frozenset({name})
    for _ in used:
        names |= {one for one, inside in used.items() if inside & names}
    return names


def _sets(node: x.Node, counter: Counter, names: frozenset[str]) -> bool:
    match node:
        case x.Assign(x.Name(counter.name), "", value) if not counter.per:
            return names.isdisjoint(value.names)
        case x.For(seat, x.Name("everyone" | "active"), body) if x.names_in(body) & names:
            own = x.Own(x.Name(seat), counter.name)
            first, *rest = (one for one in body if one.names & names)
            if not (isinstance(first, x.Assign) and (first.target, first.op) == (own, "")):
                return False
            jumps = any(isinstance(part, x.Jump) for part in node.walk())
            return (
                names.isdisjoint(first.value.names) and not jumps and all(_reads_only(one, own, names) for one in rest)
            )
    return False


def _reads_only(node: x.Node, own: x.Own, names: frozenset[str]) -> bool:
    if isinstance(node, x.Name | x.Own | x.Call) and node.name in names:
        return node == own
    return all(_reads_only(one, own, names) for one in node.children())
