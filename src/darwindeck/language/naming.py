"""A game's own names as English nouns, for the rulebook and for commentary."""

from darwindeck.language.words import ORDINALS

PREPOSITIONS = frozenset(
    {"above", "after", "at", "before", "below", "by", "for", "from", "in", "of", "on", "to", "with"}
)
_ZONES = {"discard": "discard pile", "turn_up": "turn-up", "out_of_play": "set-aside cards"}
_PARTICIPLES = ("ed", "aken", "osen", "dden", "own", "won", "kept", "held", "lost", "sold", "ought", "spent", "laid")
ADJECTIVES = (*_PARTICIPLES, "_up", "_down", "in_transit", "blind", "passing")


def spaced(name: str) -> str:
    return " ".join(name.replace("_", " ").split()) or "unnamed"


def as_noun(name: str) -> str:
    """As a noun. `value_2` is the second value, where a 2 after it would be read as a number."""
    *first, last = spaced(name).split()
    if first and last in ("2", "3", "4", "5") and first[-1] not in PREPOSITIONS:
        return " ".join([ORDINALS[int(last) - 1], *first])
    return spaced(name)


def is_plural(noun: str) -> bool:
    """By its last word before any preposition: `rows below`."""
    first, *rest = noun.split()
    head = next((word for word, after in zip([first, *rest], [*rest, "of"], strict=True) if after in PREPOSITIONS), "")
    return head.endswith("s") and not head.endswith(("ss", "us", "is"))


def zone_name(name: str) -> str:
    """With no article: `hand`, `won cards`."""
    return _ZONES.get(name) or as_noun(name) + " cards" * name.endswith(ADJECTIVES)
