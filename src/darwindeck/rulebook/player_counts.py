"""Makes one list of rules from those for each number of players."""

from collections.abc import Collection, Mapping, Sequence
from typing import TypeVar

from darwindeck.language import words

T = TypeVar("T")


def merged(lists: Mapping[int, Sequence[T]]) -> list[tuple[T, list[int]]]:
    """Each item with the counts that have it. Those of any one count stay in their order."""
    found: list[tuple[T, list[int]]] = []
    for count, items in lists.items():
        at = 0
        for i, item in enumerate(items):
            known = [other for other, _ in found]
            if item in known[at:]:
                at = known.index(item, at)
            else:  # after the other counts' versions of it
                at = next((j for j in range(at, len(known)) if known[j] in items[i:]), len(known))
                found.insert(at, (item, []))
            found[at][1].append(count)
            at += 1
    return found


def with_players(rule: str, counts: Sequence[int], every: Collection[int]) -> str:
    if len(counts) == len(every):
        return rule
    return f"With {span(counts)} players: {rule}"


def span(counts: Sequence[int]) -> str:
    """`four`, `two or four`, `three to six`."""
    if len(counts) > 2 and counts[-1] - counts[0] == len(counts) - 1:
        return f"{words.number(counts[0])} to {words.number(counts[-1])}"
    return words.listed(map(words.number, counts), "or")
