"""A card player's words for cards, numbers and lists."""

import re
from collections.abc import Iterable

from darwindeck.language.cards import Rank

_RANKS = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}
SUIT_NOUNS = {"C": "club", "D": "diamond", "H": "heart", "S": "spade", "trump": "trump"}
_NUMBERS = "no one two three four five six seven eight nine ten".split()  # noqa: SIM905
ORDINALS = ("first", "second", "third", "fourth", "fifth")


def number(n: int) -> str:
    return _NUMBERS[n] if 0 <= n < len(_NUMBERS) else str(n)


def count(n: int, noun: str) -> str:
    return f"{number(n)} {noun if n == 1 else _plural(noun)}"


def _plural(noun: str) -> str:
    return re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"\blife$", "live", noun)) + "s"


def times(n: int) -> str:
    return {1: "once", 2: "twice"}.get(n) or count(n, "time")


def points(n: int) -> str:
    return f"{n} point{'' if n == 1 else 's'}"


def scores(n: int, third_person: bool = False) -> str:
    """`score 2 points` or `lose 2 points`."""
    return f"{'lose' if n < 0 else 'score'}{'s' if third_person else ''} {points(abs(n))}"


def listed(items: Iterable[str], joint: str = "and") -> str:
    *others, last = items
    return f"{', '.join(others)} {joint} {last}" if others else last


def sentence(text: str) -> str:
    return text[0].upper() + text[1:] + "."


def paragraph(*sentences: str) -> str:
    """Joins the sentences that are not empty."""
    return " ".join(filter(None, sentences))


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=\.) (?=[A-Z])", text)


def rank(of: str) -> str:
    return _RANKS.get(of, str(of))


def rank_letter(of: str) -> str:
    return "10" if of == Rank.TEN else str(of)


def suit(of: str) -> str:
    return SUIT_NOUNS[of] + "s"


def card(name: str) -> str:
    return f"the {rank(name[0])} of {suit(name[1])}"


_CARD_WORDS = re.compile(
    r"\b(?:(jack|queen|king|ace|club|diamond|heart|spade|trump)s?|(red|black) cards?|an? (\d+)(?! point)|(\d+)s)\b"
)


def first_card_named(text: str) -> str:
    """The first rank, suit or colour in a rule, as it would stand in a title: `Queen`, `Eight`, `Red`."""
    found = next(filter(None, match.groups()), "") if (match := _CARD_WORDS.search(text)) else ""
    return (number(int(found)) if found.isdecimal() else found).capitalize()
