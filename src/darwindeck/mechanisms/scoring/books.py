"""Cards of one rank that must be laid down together."""

from collections.abc import Iterable, Mapping

from darwindeck.language import words
from darwindeck.language.cards import SUITS, card_mask
from darwindeck.language.declarations import Display, Per, Zone
from darwindeck.language.fault import Fault
from darwindeck.language.kinds import Kind
from darwindeck.language.tree import Path
from darwindeck.mechanisms import terms
from darwindeck.mechanisms.base import Clause, Cue, Implied, Pitch
from darwindeck.mechanisms.effects.special_effects import Event, sets_off
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.play.options import Until
from darwindeck.mechanisms.play.phase import PlayPhase


class Books(Implied):
    path = ("books",)
    gifts = (Gift.SETS, Gift.WON_CARDS, Gift.PICKS_CARDS, Gift.USES_SUIT_ORDER)
    is_one_rule = True

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        if f.at(path) > len(f.setup.suits):
            yield Fault(path, f"the deck has only {len(f.setup.suits)} of a rank; make books smaller")

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if not f.plays:
            yield Fault(path, "books are laid down in play; add a play phase")
        for at, phase in f.find(PlayPhase):
            if phase.until is Until.ALL_OUT and not phase.sheds and not _come_out_even(f, f.at(path)):
                until, message = (*at, "until"), "books leave some cards over, so hands never all empty; use first_out"
                yield Fault(until, message, {until: Until.FIRST_OUT})

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        yield Pitch(Clause.AIM, 110, ", and lay down full books")

    def play_rules(self, f: Facts, phase: PlayPhase, first: bool) -> Iterable[str]:
        yield _books(f, phase, f.at(self.path)) if first else "Lay down books as before."

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        return {"set_complete": Cue(f"you lay down {{}} as a {terms.set_name(f)}", Kind.CARDS)}

    def declare(self, path: Path, e: Expansion) -> None:
        e.declare(Zone("won", Per.SEAT, display=Display.COUNT, says=""))  # books lie face up, so are not spent
        e.routine("lay_books", _LAY_BOOKS.format(size=e.f.genome.books))
        e.add(At.TIDY, "lay_books()")


def _come_out_even(f: Facts, size: int) -> bool:
    return all((f.deck & card_mask([rank])).bit_count() % size == 0 for rank in f.setup.ranks)


def _books(f: Facts, phase: PlayPhase, size: int) -> str:
    suits_matter = f.gives(Gift.USES_SUITS)
    order = ", ".join(words.suit(suit) for suit in SUITS if suit in f.setup.suits)
    spare = f" With more than enough of a rank, lay down those that come first in the order {order}."
    in_turn = " Go left from whoever has just moved, or at first from the dealer's left." * sets_off(
        f, Event.SET_COMPLETE
    )
    return (
        f"A book is {words.number(size)} cards of one rank. As play starts, and {phase.after('each')},"
        " everyone must lay down any books they hold, face up, and keep them as cards won."
        f"{spare if suits_matter and size < len(f.setup.suits) else ''}{in_turn}"
    )


_LAY_BOOKS = """
for me in going(active):
    for _ in range(26):
        complete = sets(my.hand, {size})
        if not announce(complete):
            break
        book = None
        for _ in range({size}):
            book |= first(complete & rank(first(complete)) - book)
        laid = move(book, my.won)
        say("{{me}} lays down {{laid}}")
        fire("set_complete", laid)
"""
