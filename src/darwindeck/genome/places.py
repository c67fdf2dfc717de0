"""Places in a genome as people name them, such as `setup.hand_size`, and the numbers that stand there."""

import re
from dataclasses import replace

import pydantic

from darwindeck.genome.coherence import require_playable
from darwindeck.genome.player_counts import for_one_table, for_players
from darwindeck.genome.removal import with_statements
from darwindeck.genome.root import GameGenome
from darwindeck.genome.serialization import genome_from_dict, genome_to_dict
from darwindeck.language.fault import GenomeError
from darwindeck.language.fields import as_written, hole_of
from darwindeck.language.spelling import closest
from darwindeck.language.tree import Node, dotted, is_within, put, walk

PLAYERS = "player_count"
_NUMBER = re.compile(r"(?<![\w\"'])\d+(?![\w\"'])")  # and not a card such as "2C"


def find_place(genome: GameGenome, place: str) -> Node:
    """Raises a ValueError that names a near one."""
    nodes: dict[str, Node] = {
        dotted(as_written(genome, node.path)): node for node in reversed(list(with_statements(genome, walk(genome))))
    }
    by_spelling = {_plain(name): node for name, node in nodes.items() if name}
    if (node := by_spelling.get(_plain(place))) is None:
        ends = [name for name in nodes if _plain(name).endswith(f".{_plain(place)}")]
        near = ends[-1] if ends else closest(place, list(nodes))
        advice = f"did you mean {near}?" if near else "write it as errors and `analyze` do, such as setup.hand_size"
        raise ValueError(f"{genome.name} has no {place!r:.60}; {advice}")
    return node


def _plain(place: str) -> str:
    return ".".join(re.findall(r"[^.\[\]\s]+", place.lower()))


def with_number(genome: GameGenome, place: str, number: int) -> GameGenome:
    """For one table. In a written rule with several numbers, `PLACE#2` is the second. Raises a ValueError."""
    try:
        checked = genome_from_dict(genome_to_dict(for_one_table(_changed(genome, place, number))))
        require_playable(checked)
    except GenomeError as error:
        raise GenomeError(error.problems, f"{place}={number}") from None
    except pydantic.ValidationError as error:
        told = error.errors()[0]["msg"].removeprefix("Value error, ").removeprefix("Input ")
        raise GenomeError([told], f"{place}={number}") from None
    return checked


def _changed(genome: GameGenome, place: str, number: int) -> GameGenome:
    if _plain(place).replace("-", "_") in (PLAYERS, "players"):
        is_in_range = number in genome.player_counts
        return for_players(genome, number) if is_in_range else replace(for_one_table(genome), player_count=number)
    where, _, which = place.partition("#")
    node = find_place(genome := for_one_table(genome), where)
    texts = [one for one in walk(genome) if is_within(one.path, node.path) and _is_written(one)]
    node = texts[0] if len(texts) == 1 else node  # a term, or a list of one rule, stands for its text
    return put(genome, node.path, _new_value(node, where, which.strip(), number))


def _is_written(node: Node) -> bool:
    return type(node.value) is str and hole_of(node.shape) is not None


def _new_value(node: Node, place: str, which: str, number: int) -> object:
    if _is_written(node):
        return _with_number_in(node.value, place, which, number)
    if which or node.is_list or not (type(node.value) is int or int in node.shape.kinds):
        raise ValueError(f"{place} is not one number; name a place such as setup.hand_size, or player_count")
    return number


def _with_number_in(text: str, place: str, which: str, number: int) -> str:
    found = list(_NUMBER.finditer(text))
    choices = {str(i): one for i, one in enumerate(found, 1)} | ({"": found[0]} if len(found) == 1 else {})
    if which not in choices:
        listed = ", ".join(f"{place}#{i} for {one[0]}" for i, one in enumerate(found, 1))
        raise ValueError(f"{place} has {'these numbers; name one: ' + listed if found else 'no number'}")
    start, end = choices[which].span()
    return f"{text[:start]}{number if number >= 0 else f'({number})'}{text[end:]}"
