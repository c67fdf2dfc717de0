"""Reads a move as a person types it, and says which rule forbids one that is not legal."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile

from darwindeck.compiler.text import SAID
from darwindeck.language import words
from darwindeck.language.cards import CARDS, Rank, Suit, parse_card
from darwindeck.playtest.scene import label, numbered
from darwindeck.rulebook.book import phase_rules
from darwindeck.rulebook.commentary.voice import Voice, card
from darwindeck.simulation import State
from darwindeck.simulation.history import Noted

_SYNONYMS = {
    **dict.fromkeys(("stand", "stay", "go", "no"), "pass"),
    **dict.fromkeys(("cheat", "doubt", "liar"), "challenge"),
    **{"hit": "draw", "double": "raise", "nil": "0", "allin": "all_in", "lead": "play", "throw": "discard"},
    **{"neighbor": "neighbour", "deck": "stock"},
}
_FILLERS = {"for", "the", "a", "from", "of", "and", "with"}
_GROUP_VERBS = {"meld": ("set", "run"), "lay": ("add", "extend")}
_RULE_WORDS = {
    "set": "meld",
    "run": "meld",
    "add": "meld",
    "extend": "meld",
    "take": "capture|take",
    "all_in": "all in",
}
_VERBS = "play pass draw discard take swap give knock set run add extend bid name ask claim check bet call raise fold"
_FEW = 4
_ENDS_TURN = ("discard", "knock")


class RefusalError(ValueError):
    """What was typed is not a legal move; the message says why."""


def read_move(voice: Voice, state: State, text: str) -> list[str]:
    """The engine's moves for one line of typing. Several cards are several moves."""
    legal, options = state.legal_moves(), numbered(voice, state.legal_moves())
    text = text.strip().lower().replace("\N{VARIATION SELECTOR-16}", "")
    if text in options or (not text and len(legal) == 1):
        return [options.get(text, legal[0])]
    tokens = _tokens(voice, text)
    if priced := [move for move in legal if label(voice, state, move) == text]:
        return priced
    if legal[0].startswith(("ask", "claim")):  # `7s` is sevens here, not the 7 of spades
        tokens = [token[0].lower() if token in CARDS and token[1] == "S" else token for token in tokens]
    cards, said = [t for t in tokens if t in CARDS], [t for t in tokens if t not in CARDS]
    if cards:
        return _with_cards(voice, state, cards, said)
    if text.isdecimal() and not legal[0].startswith("bid "):
        raise RefusalError(f"Type a number from 1 to {len(options)}, or a move.")
    fits = [move for move in legal if tokens and _says(move, tokens)]
    fits = [move for move in fits if move.lower().split() == tokens] or fits
    if len(fits) == 1 or ("draw stock" in fits and tokens == ["draw"]):
        return fits[:1] if len(fits) == 1 else ["draw stock"]
    if fits:
        raise RefusalError(f"Say which: {_choices(voice, fits)}.")
    verb = "bid" if text.isdecimal() else next(iter(tokens), "")
    if verb in (*_VERBS.split(), "all_in", "challenge") or verb in {move.split()[0] for move in legal}:
        raise RefusalError(words.paragraph("You cannot do that now.", _rules_about(voice, state, verb)))
    raise RefusalError(f"Type a move, such as {voice.move(legal[0])}, or its number; or rules, hint, undo or quit.")


def _tokens(voice: Voice, text: str) -> list[str]:
    """Cards come out in their usual names, and other words in lower case, with seats as numbers."""
    text = re.sub(
        r"\b(10|\w+) of (clubs|diamonds|hearts|spades)\b", _joined, re.sub(r"all[ -]in|lay off", _closed, text)
    )
    seats = {name.lower(): str(seat) for seat, name in enumerate(voice.names)}
    tokens = []
    for word in re.findall(r"[^\s,]+", text):
        try:
            tokens.append(parse_card(word))
        except ValueError:
            tokens.append(seats.get(word) or _SYNONYMS.get(word, word))
    return [token for i, token in enumerate(tokens) if token not in _FILLERS or (token == "a" and i == len(tokens) - 1)]


def _joined(spelled: re.Match[str]) -> str:
    with suppress(ValueError):
        return Rank(spelled[1]) + spelled[2][0]
    return spelled[0]


def _closed(phrase: re.Match[str]) -> str:
    return "all_in" if phrase[0].startswith("all") else "lay"


def _says(move: str, tokens: list[str]) -> bool:
    """Whether the tokens are some of the move's words, in order."""
    parts = iter(move.split())
    return all(any(_means(token, part) for part in parts) for token in tokens)


def _means(token: str, part: str) -> bool:
    if part in CARDS:
        return False
    if part.islower():
        return part.startswith(token) and (len(token) > 1 or token not in "cdhsjqkat")
    for read, word in ((Suit, token), (Suit, token + "s"), (Rank, token), (Rank, token.removesuffix("s"))):
        with suppress(ValueError):
            if read(word) == part:
                return True
    return token == part


def _choices(voice: Voice, moves: list[str]) -> str:
    named = [voice.move(move) for move in moves]
    return words.listed(named, "or") if len(named) <= _FEW else f"{', '.join(named[:3])} and so on"


# Moves with cards


def _with_cards(voice: Voice, state: State, cards: list[str], said: list[str]) -> list[str]:
    verbs = _GROUP_VERBS.get(said[0], said[:1]) if said else ()
    rising = sorted(cards, key=lambda name: (*voice.facts.setup.ranks, name[0]).index(name[0]))
    ways = _ways(state, cards, verbs) or _ways(state, rising, verbs)
    if not ways:
        raise RefusalError(_why_not(voice, state, cards, verbs))
    if len(ways) > 1:
        raise RefusalError(f"Say which: {_choices(voice, [way[0] for way in ways])}.")
    for move in ways[0]:
        state = state.apply(move)
    return ways[0] + ["done"] * ("done" in state.legal_moves())


def _within_reach(state: State, seat: int) -> set[str]:
    zones = state.view(seat).zones
    return {
        card for zone in zones if (zone.name, zone.seat) in (("hand", seat), ("table", None)) for card in zone.cards
    }


def _ways(state: State, cards: list[str], verbs: Sequence[str] = ()) -> list[list[str]]:
    """Each series of moves, within this turn, that uses all the cards."""
    seat, found = state.to_move or 0, []
    for move in state.legal_moves():
        verb, _, name = move.partition(" ")
        if name != cards[0] or (verbs and verb not in verbs):
            continue
        after = state.apply(move)
        rest = [other for other in cards[1:] if verb != "run" or other in _within_reach(after, seat)]
        if not rest:
            found.append([move])
        elif after.to_move == seat and after._position.continuesTurn:
            more = [way for way in _ways(after, rest) if way[0].split()[0] not in set(_ENDS_TURN) - {verb}]
            found += [[move, *way] for way in more[:1]]
    return found


def _why_not(voice: Voice, state: State, cards: list[str], verbs: Sequence[str]) -> str:
    """Follows the cards as far as they are legal, and explains the first that is not."""
    seat, reach = state.to_move or 0, _within_reach(state, state.to_move or 0)
    if missing := [name for i, name in enumerate(cards) if name not in reach or name in cards[:i]]:
        return f"You have no {card(missing[0])} to use."
    for name in cards:
        move = next((way[0] for way in _ways(state, [name], verbs)), None)
        if move is None:
            break
        state, verbs = state.apply(move), ()
        if state.to_move != seat or not state._position.continuesTurn:
            rule = _rules_about(voice, state._after(len(state._moves) - 1), move.split()[0])
            return words.paragraph("Those cards cannot go together.", rule)
    offered = [move.split()[0] for move in state.legal_moves() if move.split()[-1] in CARDS]
    verb = next(iter([*verbs, *offered]), state.legal_moves()[0].split()[0])
    rule = _bar(voice, state, name, verb) if verb in ("play", "discard") or not offered else ""
    return words.paragraph(
        f"You cannot {verb if verbs or offered else 'use'} {card(name)} now.", rule or _rules_about(voice, state, verb)
    )


def _bar(voice: Voice, state: State, name: str, verb: str) -> str:
    """The engine notes, as it offers a choice, which cards each rule keeps out of it."""
    seat = state.to_move or 0
    notes = takewhile(
        lambda event: isinstance(event, Noted) and event.note.role != SAID,
        reversed(state._history(seat, max(0, len(state._moves) - 1))),
    )
    for noted in reversed(list(notes)):
        assert isinstance(noted, Noted)
        if isinstance(barred := noted.values[0], tuple) and name in barred and noted.note.tag in ("", verb):
            return noted.note.text
    return ""


def _rules_about(voice: Voice, state: State, verb: str) -> str:
    """The rulebook's sentences on that verb in this phase, and what may be done if that is soon said."""
    rules = phase_rules(voice.facts, state.view(state.to_move).counters["phase"])
    sentences = [sentence for rule in rules for sentence in re.split(r"(?<=\.) (?=[A-Z])", rule)]
    about = [
        sentence
        for sentence in sentences
        if re.search(rf"\b({_RULE_WORDS.get(verb, verb)})(e?s|\b)", sentence) and "Turns pass" not in sentence
    ]
    few = len(state.legal_moves()) <= _FEW
    return words.paragraph(*about[:2], f"You may {_choices(voice, state.legal_moves())}." * (few or not about))
