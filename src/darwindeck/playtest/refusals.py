"""Words for a move that is not legal: the rule that bars it, and what may be done instead."""

from collections.abc import Sequence
from itertools import takewhile

from darwindeck.compiler.text import REFUSAL, Verb
from darwindeck.language import words
from darwindeck.language.kinds import Kind
from darwindeck.playtest.moves import is_unbroken, since_the_last_move
from darwindeck.rulebook.commentary.templates import chosen, phrase
from darwindeck.rulebook.commentary.voice import Voice, printable
from darwindeck.simulation import State
from darwindeck.simulation.history import Move, Noted

_FEW = 4


def reason_against(state: State, card: str, verb: str | None) -> str:
    """The first that the game gave, just before this choice, for keeping that card from that verb, or from any."""
    notes = takewhile(lambda event: isinstance(event, Noted), reversed(since_the_last_move(state)))
    for noted in reversed(list(notes)):
        assert isinstance(noted, Noted)
        barred = noted.values[0] if noted.note.role == REFUSAL else ()
        if isinstance(barred, tuple) and card in barred and (not verb or noted.note.tag in ("", verb)):
            return printable(noted.note.text)
    return ""


def rules_about(voice: Voice, state: State, verb: Verb | None) -> str:
    """The rule for the verb, and what may be done if that is soon said."""
    rule, moves = rule_for(voice, state, verb.name) if verb else "", list(state._offers.values())
    brief = len(moves) <= _FEW or all(move.verb.argument is not Kind.CARD for move in moves)
    return words.paragraph(rule, f"You may {in_brief(voice, moves)}." * (brief or not rule))


def rule_for(voice: Voice, state: State, verb: str) -> str:
    """That of the smallest choice which this one could be. Where two fit as well, neither is risked."""
    phase, on_offer = state.view(state.to_move).counters["phase"], {one.verb.name for one in state._offers.values()}
    here = [one for one in voice.text.refusals if one.verb == verb and one.phase in (phase, None)]
    fitting = [one for one in here if on_offer <= set(one.choice)]
    least = min((len(one.choice) for one in fitting), default=0)
    rules = {one.rule for one in fitting or here if len(one.choice) == least}
    return printable(rules.pop()) if len(rules) == 1 else ""


def in_brief(voice: Voice, moves: Sequence[Move]) -> str:
    """`bid 0 to 5, or pass`."""
    verbs = dict.fromkeys(move.verb for move in moves)
    each = [_of_one_verb(voice, verb, [move for move in moves if move.verb == verb]) for verb in verbs]
    if len(each) > 1 and any(" or " in one for one in each):
        return f"{'; '.join(each[:-1])}; or {each[-1]}"
    return words.listed(each, "or")


def _of_one_verb(voice: Voice, verb: Verb, moves: list[Move]) -> str:
    named = [chosen(voice, move) for move in moves]
    counted = verb.argument in (Kind.NUMBER, Kind.PLACE)
    if counted and len(named) > 2 and is_unbroken(moves):
        what = f"{named[0]} to {named[-1]}"
    elif counted or len(named) <= _FEW:
        what = words.listed(named, "or")
    else:
        what = f"{', '.join(named[: _FEW - 1])} or another on the list"
    return phrase(voice, verb.offer if "{}" in verb.offer else verb.offer + " {}", what)
