"""The words that depend on the game: what it calls a round, a set or a hand."""

from darwindeck.language import words
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift


def still_in(f: Facts) -> str:
    """Narrows `players` to those who take part."""
    return " who are in the deal and have not folded" if f.folds else " who take part in the deal" if f.sits_out else ""


def nearest(f: Facts, on_the_left: bool) -> str:
    """By seat, whoever has played or will lead."""
    if f.players == 2:
        return "the other player"
    near, far = ("left", "right") if on_the_left else ("right", "left")
    reversed_ = f" (your {far}, while turns go the other way)" if f.gives(Gift.REVERSES) else ""
    return f"the nearest player on your {near}{reversed_} who has cards"


def passes_cards(f: Facts) -> str:
    """Another word, where a pass is also a move."""
    return "gives" if any(phase.may_pass for phase in f.phases) else "passes"


def round_name(f: Facts) -> str:
    return " or ".join(dict.fromkeys(phase.resolution.type for phase in f.plays if phase.in_rounds)) or "trick"


def set_name(f: Facts) -> str:
    return " or ".join(["book"] * bool(f.genome.books) + ["meld"] * f.gives(Gift.MELDS)) or "set"


def apart(f: Facts) -> str:
    """Where won cards are kept, if it matters that they are not in the hand."""
    return " apart from their hand" if f.gives(Gift.USES_CARDS_LEFT) else ""


def hand(f: Facts) -> str:
    """The cards of a fresh hand."""
    return "as many cards as were dealt" if f.setup.shrinks else words.count(f.hand_size, "card")


def turned_up(f: Facts) -> int:
    """The cards that the set-up and the reveals put on the table."""
    return f.table_size + sum(phase.turns_up for phase in f.phases)


def fill_table(f: Facts) -> str:
    return f"add from the stock until the table has {words.count(f.table_size, 'card')}"
