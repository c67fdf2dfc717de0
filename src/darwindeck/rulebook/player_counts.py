"""Makes one list of rules from those for each number of players."""

import re
from collections.abc import Collection, Mapping, Sequence
from itertools import groupby
from typing import TypeVar

from darwindeck.language import words

T = TypeVar("T")

_SENTENCE_END = re.compile(r"(?<=\.) (?=[A-Z])(?!Its )")  # such a sentence cannot stand without the one before
_COUNTED = "(?:or more )?(?:cards|deals|chips|tokens|points|tricks)"
_AMOUNT = re.compile(rf"\b(\d+|{'|'.join(map(words.number, range(2, 13)))})\b(?= {_COUNTED}\b)")


def rules_for_all(rules: Mapping[int, Sequence[str]], usual: int) -> tuple[str, ...]:
    """Only the sentences that differ are told more than once. A rule with a list under it is kept whole."""
    split = {n: [[rule] if "\n" in rule else _SENTENCE_END.split(rule) for rule in own] for n, own in rules.items()}
    sentences = _with_amounts({n: [one for rule in own for one in rule] for n, own in split.items()}, usual)
    opens = {n: iter([i == 0 for rule in own for i in range(len(rule))]) for n, own in split.items()}
    told: list[tuple[str, list[int]]] = []
    for sentence, counts in merged(sentences):
        starts_a_rule = [next(opens[count]) for count in counts]
        if told and told[-1][1] == counts and not any(starts_a_rule):
            sentence = f"{told.pop()[0]} {sentence}"
        told.append((sentence, counts))
    return tuple(with_players(rule, counts, rules) for rule, counts in told)


def _with_amounts(sentences: dict[int, list[str]], usual: int) -> dict[int, list[str]]:
    """Versions that differ in their only amount become one: `deals five cards each (seven with two players)`."""
    for sentence in sentences[usual]:
        if "\n" in sentence or len(_AMOUNT.findall(sentence)) != 1:
            continue
        frame = _AMOUNT.sub("", sentence)
        versions = {n: [one for one in own if _AMOUNT.sub("", one) == frame] for n, own in sentences.items()}
        if any(len(found) != 1 for found in versions.values()):
            continue
        amounts = {n: _AMOUNT.findall(found[0])[0] for n, found in versions.items() if found != [sentence]}
        others = [f"{amount} with {span(list(counts))} players" for amount, counts in groupby(amounts, amounts.get)]
        at = next(re.finditer(rf"{_AMOUNT.pattern} (or more )?\w+( each)?", sentence)).end()
        whole = f"{sentence[:at]} ({', '.join(others)}){sentence[at:]}" if others else sentence
        sentences = {n: [whole if [one] == versions[n] else one for one in own] for n, own in sentences.items()}
    return sentences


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
