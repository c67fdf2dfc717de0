"""Words for a move that is not legal: the rule that bars it, and what may be done instead."""

import re
from collections.abc import Sequence
from itertools import takewhile

from darwindeck.compiler.text import REFUSAL, Verb
from darwindeck.language import words
from darwindeck.language.kinds import Kind
from darwindeck.playtest.moves import since_the_last_move
from darwindeck.rulebook.commentary.templates import chosen, phrase
from darwindeck.rulebook.commentary.voice import Voice, printable
from darwindeck.simulation import State
from darwindeck.simulation.history import Move, Noted

_FEW, _SENTENCES_QUOTED = 4, 2


def reason_against(state: State, card: str, verb: str | None) -> str:
    """The first that the game gave, just before this choice, for keeping that card from that verb, or from any."""
    notes = takewhile(lambda event: isinstance(event, Noted), reversed(since_the_last_move(state)))
    for noted in reversed(list(notes)):
        assert isinstance(noted, Noted)
        barred = noted.values[0] if noted.note.role == REFUSAL else ()
        if isinstance(barred, tuple) and card in barred and (not verb or noted.note.tag in ("", verb)):
            return printable(noted.note.text)
    return ""


def rules_about(voice: Voice, state: State, verb: Verb | None, rules: Sequence[str]) -> str:
    """Those of the rules' sentences that name the verb, and what may be done if that is soon said."""
    sentences = [sentence for rule in rules for sentence in re.split(r"(?<=\.) (?=[A-Z])", rule)]
    names = {verb.name.split()[0].replace("_", " "), *verb.words[:1]} if verb else set()
    pattern = re.compile(rf"\b({'|'.join(map(re.escape, names))})(e?s|\b)")
    about = [one for one in sentences if names and pattern.search(one) and "Turns pass" not in one]
    moves = list(state._offers.values())
    brief = len(moves) <= _FEW or all(move.verb.argument is not Kind.CARD for move in moves)
    may = f"You may {in_brief(voice, moves)}." * (brief or not about)
    return printable(words.paragraph(*about[:_SENTENCES_QUOTED], may))


def in_brief(voice: Voice, moves: Sequence[Move]) -> str:
    """`bid 0 to 5, or pass`."""
    verbs = dict.fromkeys(move.verb for move in moves)
    each = [_of_one_verb(voice, verb, [move for move in moves if move.verb == verb]) for verb in verbs]
    return "; or ".join(each) if any(" or " in one for one in each) else words.listed(each, "or")


def _of_one_verb(voice: Voice, verb: Verb, moves: list[Move]) -> str:
    named = [chosen(voice, move) for move in moves]
    counted = verb.argument in (Kind.NUMBER, Kind.PLACE)
    if counted and len(named) > 2 and int(named[-1]) - int(named[0]) == len(named) - 1:
        what = f"{named[0]} to {named[-1]}"
    elif counted or len(named) <= _FEW:
        what = words.listed(named, "or")
    else:
        what = f"{', '.join(named[: _FEW - 1])} or another on the list"
    return phrase(voice, verb.offer if "{}" in verb.offer else verb.offer + " {}", what)
