"""Combinations as plays: the shapes that cards may be played in, and how one is picked, a card to a move.

The first move names the shape and its deciding card, and is open only if the hand can complete it. Each later card is
picked from those that keep it so. Nobody is ever left with half a play.
"""

from collections.abc import Iterable
from typing import NamedTuple

from darwindeck.language.blocks import Piece, choice, offer, repeat, text, times
from darwindeck.language.declarations import Counter, Table, Verb, Worth, Zone
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts


class Shape(NamedTuple):
    """A kind of play. Its formulas know the first `card`, and the `cards` picked so far."""

    verb: str
    says: str
    starters: str
    """The cards held that it can start with."""
    rest: Piece
    size: int | None = None
    opening: str = "needed"
    """Those of the starters with which it can hold the card `needed`, which is the deck's lowest."""
    taken: str = "card"
    """The cards that its first move plays."""


def declare(e: Expansion, shapes: Iterable[Shape]) -> None:
    """What the shapes' formulas use. Picked cards gather in `laying`."""
    e.declare(_precedence(e.f), Verb("add", "{}", words=("play", "throw")))
    e.declare(
        *(
            Verb(
                one.verb,
                one.says,
                "all of the rank of {}" if one.taken != "card" else None,
                tags=("play",),
                words=("play", "throw", "lead"),
            )
            for one in shapes
        )
    )
    e.term("ranked_below(card)", "up_to(precedence(card) - 1, by=precedence)")
    e.term("tops_of_sets(held, size)", "[one for one in sets(held, size) if len(held & equals_below(one)) >= size - 1]")
    e.term("equals_below(card)", "rank(card) & ranked_below(card)")
    e.term("tops_of_three(held)", "held & above(held) & above(held, 2)")
    e.term("tops_of_five(held)", "tops_of_three(held) & above(held, 3) & above(held, 4)")
    e.declare(Zone("laying", ordered=True, label="Being played", says="", quiet=True))
    e.declare(Counter("needed", "card", label="Must be played"), Counter("joining", "cards", hidden=True))
    # A look-ahead stops after the first card, when those that will join it are as good as gone.
    e.add(At.KEEPING, "kept -= joining")


def _precedence(f: Facts) -> Table:
    """By rank, and then by the order of `setup.suits`. The lowest card has 1."""
    order = [f"{rank}{suit}" for rank in f.setup.ranks for suit in f.setup.suits]
    return Table("precedence", tuple(Worth(card, n) for n, card in enumerate(order, 1)))


def _add(options: str, rule: str, held: str = "my.hand") -> Piece:
    """A card that must be in the play is added as soon as it can be."""
    picked = offer("add", _ADDED, of=f"prefer({held} & ({options}), needed)", name="other")
    return f'explain(deck, {text(rule)}, "add")', choice(picked, same_turn=True)


def _add_any(options: str, rule: str) -> Piece:
    """As many more as the player likes. They are asked even if they have none, so as not to give that away."""
    moves = choice(
        offer("add", _ADDED, of=f"my.hand & ({options})", name="other"), offer("done", "break"), same_turn=True
    )
    return repeat("True", f'explain(deck, {text(rule)}, "add")', moves)


_ADDED = "move(other, laying); cards |= other; latest = other"
_SET = "The other cards must be of the first one's rank."
_LOWER_SET = "The other cards must be of the first one's rank, in lower suits."
_RUN = "A run goes down from its first card, one rank at a time, in one suit."
_STRAIGHT = "A straight goes down from its first card, one rank at a time."
_FLUSH = "The other cards of a flush must be lower ones of the first one's suit."
_PAIR = "A full house needs a pair of another rank."
SET_NAMES = {2: "a pair", 3: "three of a kind", 4: "four of a kind"}
_SET_VERBS = {2: "pair", 3: "triple", 4: "four"}


def single(held: str = "my.hand") -> Shape:
    return Shape("play", "plays {}", held, None, 1)


def set_of(size: int) -> Shape:
    verb, noun = _SET_VERBS[size], SET_NAMES[size]
    rest = times(size - 1, _add("equals_below(card)", _LOWER_SET))
    return Shape(verb, f"plays {noun}: {{}}", f"tops_of_sets(my.hand, {size})", rest, size, "rank(needed)")


def open_set() -> Shape:
    """Two or more of a rank, in any order."""
    rest = "joining = rank(card)", _add("rank(card)", _SET), _add_any("rank(card)", _SET), "joining = None"
    return Shape("set", "plays a set: {}", "sets(my.hand, 2)", rest)


def held_sets(held: str) -> tuple[Shape, ...]:
    """Where order does not matter: all the cards of a rank in one move, or some of them one by one."""
    return (
        Shape("all", "plays {}", f"sets({held}, 2)", None, taken=f"{held} & rank(card)"),
        Shape(
            "pair",
            "plays a pair: {}",
            f"tops_of_sets(sets({held}, 3), 2)",
            _add("equals_below(card)", _LOWER_SET, held),
        ),
        Shape(
            "triple",
            "plays three of a kind: {}",
            f"tops_of_sets(sets({held}, 4), 3)",
            times(2, _add("equals_below(card)", _LOWER_SET, held)),
        ),
    )


def open_run(least: int) -> Shape:
    """At least so many, running down in one suit."""
    starters = f"above(run_starts(my.hand, {least}), {least - 1})"
    joining = "joining = " + " | ".join(f"below(card, {steps})" for steps in range(1, least))
    rest = joining, times(least - 1, _add("below(latest)", _RUN)), _add_any("below(latest)", _RUN), "joining = None"
    return Shape("run", "plays a run: {}", starters, rest)


FIVE_CARD_HANDS = (
    Shape(
        "straight",
        "plays a straight: {}",
        "my.hand & tops_of_five(deck & ranks(my.hand))",
        times(4, _add("next_rank(latest, -1)", _STRAIGHT)),
        5,
        "next_rank(needed, 4)",
    ),
    Shape(
        "flush",
        "plays a flush: {}",
        "[one for one in my.hand if len(my.hand & suit(one) & lower(one)) >= 4]",
        times(4, _add("suit(card) & lower(card)", _FLUSH)),
        5,
        "suit(needed)",
    ),
    Shape(
        "full house",
        "plays a full house: {}",
        "[one for one in tops_of_sets(my.hand, 3) if sets(my.hand - rank(one), 2)]",
        (set_of(3).rest, _add("sets(my.hand - rank(card), 2)", _PAIR), _add("rank(latest)", _PAIR)),
        5,
        "ranks(my.hand) if sets(my.hand & rank(needed), 2) else None",
    ),
    Shape(
        "four and one",
        "plays four of a kind with a fifth card: {}",
        "tops_of_sets(my.hand, 4) if len(my.hand) > 4 else None",
        (set_of(4).rest, _add("deck", "")),
        5,
        "deck",
    ),
    Shape(
        "straight flush",
        "plays a straight flush: {}",
        "tops_of_five(my.hand)",
        times(4, _add("below(latest)", _RUN)),
        5,
        "above(needed, 4)",
    ),
)
"""From the lowest up."""


def picked(shape: Shape) -> Piece:
    """Follows the move that picks `card`, and leaves the play in `cards` and its last card in `latest`."""
    return f"cards = deck & move({shape.taken}, laying); latest = card", shape.rest
