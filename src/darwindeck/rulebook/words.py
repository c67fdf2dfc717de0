"""A card player's words for cards, numbers and lists."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from darwindeck.genome import schema as s
from darwindeck.genome.facts import rank_values
from darwindeck.language.cards import RANKS, Rank

_RANKS = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}
_SUITS = {"C": "club", "D": "diamond", "H": "heart", "S": "spade", "trump": "trump"}
_NUMBERS = "no one two three four five six seven eight nine ten".split()  # noqa: SIM905
ORDINALS = ("first", "second", "third", "fourth", "fifth")


def number(n: int) -> str:
    return _NUMBERS[n] if 0 <= n < len(_NUMBERS) else str(n)


def count(n: int, noun: str) -> str:
    return f"{number(n)} {noun}{'' if n == 1 else 's'}"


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


def rank(of: str) -> str:
    return _RANKS.get(of, str(of))


def rank_letter(of: str) -> str:
    return "10" if of == Rank.TEN else str(of)


def suit(of: str) -> str:
    return _SUITS[of] + "s"


def card(name: str) -> str:
    return f"the {rank(name[0])} of {suit(name[1])}"


def is_one_card(condition: s.CardCondition | None) -> bool:
    return bool(condition and condition.rank and condition.suit in _SUITS)


def kind(condition: s.CardCondition | None, plural: bool = False) -> str:
    """Without an article: `heart`, `red king`, `queen of spades`."""
    of_rank, of_suit = (condition.rank, condition.suit) if condition else (None, None)
    if of_rank and of_suit in _SUITS:
        return f"{rank(of_rank)} of {suit(of_suit)}"
    noun = _SUITS.get(of_suit or "") or " ".join(filter(None, (of_suit, rank(of_rank) if of_rank else "card")))
    return noun + ("s" if plural else "")


def one(condition: s.CardCondition | None) -> str:
    """`a heart`, `an 8`, `the queen of spades`."""
    noun = kind(condition)
    return f"{'the' if is_one_card(condition) else 'an' if noun[0] in 'a8' else 'a'} {noun}"


def each(condition: s.CardCondition | None) -> str:
    return f"{'the' if is_one_card(condition) else 'each'} {kind(condition)}"


def any_of(conditions: Iterable[s.CardCondition]) -> str:
    """Leaves out a condition that another one covers: `a heart`, not `a heart or the ace of hearts`."""
    unique = list(dict.fromkeys(conditions))

    def covers(wide: s.CardCondition, narrow: s.CardCondition) -> bool:
        return wide != narrow and wide.rank in (None, narrow.rank) and wide.suit in (None, narrow.suit)

    return listed((one(c) for c in unique if not any(covers(other, c) for other in unique)), "or")


def values(ranks: Sequence[Rank], overrides: Sequence[s.CardValue], alternates: bool = False) -> str:
    """What each rank in the deck counts."""
    worth = {r: [value] for r, value in rank_values(overrides).items()}
    for given in overrides:
        if alternates and given.alternate_value not in (None, given.value):
            worth[given.rank].append(given.alternate_value or 0)
    pips = [r for r in ranks if r in RANKS[:9]]
    plain = [r for r in pips if worth[r] == [RANKS.index(r) + 2]]
    others = sorted((r for r in ranks if r not in plain), key=worth.__getitem__)
    phrases = [
        f"{listed(map(rank, same))} = {listed(map(str, counts), 'or')}"
        for counts, same in groupby(others, worth.__getitem__)
    ]
    if plain:
        phrases.append(f"{'' if plain == pips else 'other '}number cards as marked")
    return "; ".join(phrases)
