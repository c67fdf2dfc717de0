"""The names that every game has, and how a misspelt name is answered."""

from collections.abc import Iterable

from darwindeck.language.card_tables import NAMED_SETS
from darwindeck.language.kinds import Kind
from darwindeck.language.primitives import PRIMITIVES
from darwindeck.language.spelling import closest

BUILT_IN: dict[str, tuple[Kind, str]] = {
    "me": (Kind.SEAT, "the seat that acts; `my.hand` is its hand"),
    "dealer": (Kind.SEAT, "who dealt"),
    "everyone": (Kind.SEATS, "all the seats"),
    "nobody": (Kind.SEATS, "no seats"),
    "waiting": (Kind.SEATS, "in `for me in ...`, the seats still to come, `me` included"),
    "players": (Kind.NUMBER, "how many play"),
    "deals_done": (Kind.NUMBER, "deals that have ended, which in `win_conditions` include this one"),
    "deck": (Kind.CARDS, "all the game's cards"),
    "all_suits": (Kind.SUITS, "the deck's suits"),
    "all_ranks": (Kind.RANKS, "the deck's ranks"),
    "height": (Kind.TABLE, "a card's place in the order of ranks, from 1"),
    "value": (Kind.TABLE, "ace 1, pips as shown, jack 11, queen 12 and king 13, unless the game says otherwise"),
}

FORMS: dict[str, tuple[str, str]] = {
    "choose": (
        'choose("verb", options, secret=False, same_turn=False, count=1, least=count)',
        "`me` makes a move, if there is one to make. Given to a name, it is what was chosen, or none. "
        'With `count`, cards are picked one by one; past `least`, the move "done" is offered too.',
    ),
    "leave": ('leave("stage")', 'Ends a `with stage("stage"):` block, or the "turn", "phase", "play" or "deal".'),
    "fire": ('fire("event", values...)', "Runs each of the event's triggers, in the order listed."),
    "say": ('say("{me} wins {cards}", tag="")', "Tells onlookers. What is in braces must be public."),
    "explain": (
        'explain(cards, "reason", verb="")',
        "Just before a choice: the reason to give if those cards are tried.",
    ),
    "cost": ('cost("verb", number)', "Just before a choice: a number to show beside that move."),
    "going": (
        "for me in going(seats, start=me, backward=False)",
        "Goes round from `start`, and not from the dealer's left. `backward` is asked again at each step.",
    ),
    "at_once": (
        "for me in at_once(seats, start=after(dealer))",
        "Everyone chooses in secret, before anything is shown.",
    ),
    "rising": ("for card in rising(cards, by=height)", "Takes cards from the lowest up."),
    "falling": ("for card in falling(cards, by=height)", "Takes cards from the highest down."),
}
"""What is written like a call, but is part of a statement: each with its form, and what it does."""

RESERVED = frozenset({*BUILT_IN, *NAMED_SETS, "my", "phase", "true", "false", "none"})
"""No zone, counter or term may have one of these names."""
CALLS = frozenset({*PRIMITIVES, *FORMS, "stage"})


def suggestion(written: str, known: Iterable[str], otherwise: str) -> str:
    close = closest(written, sorted(known))
    return f"did you mean {close!r}?" if close else otherwise
