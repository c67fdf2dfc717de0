"""Several cards played together, in the core. Each is a move, and the first says what the others may be."""

from __future__ import annotations

from typing import TYPE_CHECKING

from darwindeck.language.blocks import Piece, choice, offer, repeat, text, when

if TYPE_CHECKING:
    from darwindeck.mechanisms.play.phase import PlayPhase

# For each kind: whether `cards` are such a group, what may join them, and what starts one of the size to beat.
_IS = {"set": "not cards - rank(card)", "run": "not cards - card - above(cards)", "any": "True"}
_JOINS = {"set": "rank(card)", "run": "above(latest)", "any": "deck"}
_STARTS = {
    "set": "sets(my.hand, to_beat)",
    "run": "run_starts(my.hand, to_beat)",
    "any": "(deck if len(my.hand) >= to_beat else None)",
}
_RULES = {"set": "be of one rank", "run": "rise by one rank at a time, in one suit"}
_SIZE = "Each play must have exactly as many cards as the lead, and that card does not start so many."
WRONG_SIZE = f'explain(deck, "{_SIZE}", "play")'


def _kinds(phase: PlayPhase) -> list[tuple[str, int | None]]:
    """Each with its most cards. A group of any cards comes last, since the others are that too."""
    kinds = [(str(play.group), play.most) for play in phase.card_plays if play.group]
    return sorted(kinds, key=lambda kind: kind[0] == "any")


def is_sized(phase: PlayPhase) -> bool:
    """Whether a play must have as many cards as the lead, and be of its kind."""
    return phase.resolution.sized_by_lead and bool(_kinds(phase))


def _by_kind(choices: list[str]) -> str:
    *others, last = choices
    return "(" + "".join(f"{one} if kind_to_beat == {i} else " for i, one in enumerate(others)) + last + ")"


def starters(phase: PlayPhase) -> str:
    return _by_kind([_STARTS[kind] for kind, _ in _kinds(phase)])


def completed(phase: PlayPhase) -> Piece:
    """Follows the play of `card`. It leaves the group in `cards`, and in `card` the one that the next must match."""
    kinds, sized, secret = _kinds(phase), is_sized(phase), not phase.resolution.plays_openly

    def holds(kind: str, most: int | None, more: int) -> str:
        tests = [_IS[kind]] * (len(kinds) > 1) + [f"laid + {more} <= {most}"] * bool(most)
        return " and ".join(tests) or "True"

    more = " | ".join(f"({_JOINS[kind]} if {holds(kind, most, 1)} else None)" for kind, most in kinds)
    if sized and len(kinds) > 1:
        more = f"{_by_kind([_JOINS[kind] for kind, _ in kinds])} if to_beat else {more}"
    rules = " or ".join(_RULES[kind] for kind, _ in kinds if kind in _RULES)
    added = f"move(other, {phase.resolution.destination}); cards |= other; latest = other; laid += 1"
    moves = choice(
        offer("play", added, of="more", name="other", secret=secret),
        offer("done", "break", if_="more and not to_beat" if sized else "more"),
        otherwise="break",
        same_turn=True,
    )
    body = (
        f"more = my.hand & ({more})",
        rules and f'explain(deck, {text(f"Cards played together must {rules}.")}, "play")',
        moves,
    )
    led = "".join(f"{i} if {holds(kind, most, 0)} else " for i, (kind, most) in enumerate(kinds[:-1])) + str(
        len(kinds) - 1
    )
    return (
        "cards = card; latest = card; laid = 1",
        repeat("laid != to_beat" if sized else "True", body),
        sized and len(kinds) > 1 and when("not to_beat", f"kind_to_beat = {led}"),
        not (sized or secret) and "card = latest",
    )
