"""Reads a move as a person types it, and says which rule forbids one that is not legal."""

import re
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress

from darwindeck.compiler.text import Verb
from darwindeck.language import words
from darwindeck.language.cards import CARDS, Rank, Suit, parse_card
from darwindeck.language.declarations import Display
from darwindeck.language.kinds import Kind
from darwindeck.playtest.moves import numbered, offered
from darwindeck.playtest.refusals import in_brief, reason_against, rules_about
from darwindeck.rulebook.commentary.layout import Layout
from darwindeck.rulebook.commentary.templates import offer, phrase
from darwindeck.rulebook.commentary.voice import Voice, card
from darwindeck.simulation import State
from darwindeck.simulation.history import Move, Moved

_FILLERS = {"for", "the", "a", "from", "of", "and", "with"}
_NUMBERS = {"nil": "0", "zero": "0"} | {words.number(n): str(n) for n in range(1, 11)}


class RefusalError(ValueError):
    """What was typed is not a legal move; the message says why."""


def read_move(voice: Voice, state: State, text: str, rules: Sequence[str]) -> list[str]:
    """The engine's moves for one line of typing. Several cards are several moves.

    A refusal for which the program has no reason of its own quotes `rules`, the rulebook's sentences on this phase.
    """
    offers, numbers = state._offers, numbered(voice, state)
    text = " ".join(text.lower().replace("\N{VARIATION SELECTOR-16}", "").split())
    if not text and len(offers) == 1:
        return list(offers)
    kinds = {move.verb.argument for move in offers.values()}
    plain = {name: put for name, put in offered(voice, state).items() if offers[name].verb.argument is not Kind.CARD}
    for spellings in (numbers, plain, {name: name for name in plain}):
        if text and len(found := [name for name, spelt in spellings.items() if spelt.lower() == text]) == 1:
            return found
    tokens = _tokens(text, plural_ranks=Kind.RANK in kinds and Kind.CARD not in kinds)
    if cards := [token for token in tokens if token in CARDS]:
        return _with_cards(voice, state, cards, [token for token in tokens if token not in CARDS], rules)
    counted = [move.verb for move in offers.values() if move.verb.argument in (Kind.NUMBER, Kind.PLACE)]
    if text.isdecimal() and len(set(counted)) != 1:
        raise RefusalError(f"Type a number from 1 to {len(offers)}, or a move.")
    meant = _fitting(voice, offers.values(), tokens)
    fits = [name for name, move in offers.items() if move in meant]
    if len(fits) == 1:
        return fits
    if fits:
        raise _which(voice, state, fits)
    if verbs := counted if text.isdecimal() else _verbs(voice, tokens[:1]):
        raise RefusalError(words.paragraph("You cannot do that now.", rules_about(voice, state, verbs[0], rules)))
    first = offer(voice, next(iter(offers.values())))
    raise RefusalError(f"Type a move, such as {first}, or its number; or rules, hint, undo or quit.")


def _tokens(text: str, plural_ranks: bool) -> list[str]:
    """Cards come out in their usual names. With `plural_ranks`, `7s` is sevens and not the 7 of spades."""
    tokens = []
    for word in re.findall(r"[^\s,_-]+", re.sub(r"\b(10|\w+) of (clubs|diamonds|hearts|spades)\b", _joined, text)):
        try:
            tokens.append(word if plural_ranks else parse_card(word))
        except ValueError:
            tokens.append(word)
    return [token for i, token in enumerate(tokens) if token not in _FILLERS or (token == "a" and i == len(tokens) - 1)]


def _joined(spelled: re.Match[str]) -> str:
    with suppress(ValueError):
        return Rank(spelled[1]) + spelled[2][0]
    return spelled[0]


def _which(voice: Voice, state: State, moves: list[str]) -> RefusalError:
    return RefusalError(f"Say which: {in_brief(voice, [state._offers[move] for move in moves])}.")


# Moves in words


def _fitting(voice: Voice, moves: Collection[Move], tokens: list[str]) -> list[Move]:
    """Those that account for all the tokens: by a verb's own word if any do, else by words, else by their starts."""

    def by_its_word(move: Move) -> bool:
        return " ".join(tokens) in (move.verb.name, *map(str.lower, move.verb.words))

    def by(alike: Callable[[str, str], bool]) -> Callable[[Move], bool]:
        def fits(move: Move) -> bool:
            known = _words_of(voice, move.verb)
            return all(_is_chosen(voice, move, token) or any(alike(token, word) for word in known) for token in tokens)

        return fits

    tests = by_its_word, by(str.__eq__), by(_starts)
    return next(filter(None, ([move for move in moves if tokens and test(move)] for test in tests)), [])


def _words_of(voice: Voice, verb: Verb) -> set[str]:
    """A seat in a verb goes by its name, which leaves a digit free to mean a rank."""
    put = " ".join([verb.name, *verb.words, *(phrase(voice, one, " ") for one in (verb.offer, verb.says))])
    return set(re.findall(r"[^\W\d_]+", put.lower()))


def _starts(token: str, word: str) -> bool:
    return word.startswith(token) and (len(token) > 1 or token not in "cdhsjqkat")


def _is_chosen(voice: Voice, move: Move, token: str) -> bool:
    if move.argument is None or move.verb.argument is Kind.CARD:
        return False
    if move.verb.argument is Kind.SEAT:
        seat = int(move.argument)
        return token == voice.names[seat].lower() or (seat == voice.you and token in ("me", "myself", "you"))
    read = {Kind.SUIT: Suit, Kind.RANK: Rank}.get(move.verb.argument or Kind.NUMBER)
    for word in (token, token + "s", token.removesuffix("s")) if read else ():
        with suppress(ValueError):
            if read and read(word) == move.argument:
                return True
    return not read and _NUMBERS.get(token, token) == move.argument


def _verbs(voice: Voice, tokens: list[str]) -> list[Verb]:
    """Those of the game's that the tokens could name, on offer or not."""
    return [move.verb for move in _fitting(voice, [Move(0, verb, None) for verb in voice.text.verbs], tokens)]


# Moves with cards


def _with_cards(voice: Voice, state: State, cards: list[str], said: list[str], rules: Sequence[str]) -> list[str]:
    with_cards = [Move(0, verb, None) for verb in voice.text.verbs if verb.argument is Kind.CARD]
    verbs = [move.verb for move in _fitting(voice, with_cards, said) or _fitting(voice, with_cards, said[:1])]
    if said and not verbs:
        raise RefusalError(f"That is not something to do with a card. {rules_about(voice, state, None, rules)}")
    rising = sorted(cards, key=lambda name: (*voice.text.ranks, name[0]).index(name[0]))
    ways = _ways(state, cards, verbs) or _ways(state, rising, verbs)
    if not ways:
        raise RefusalError(_why_not(voice, state, cards, verbs, rules))
    if len(ways) > 1:
        raise _which(voice, state, [way[0] for way in ways])
    seat = state.to_move
    for move in ways[0]:
        state = state.apply(move)
    return ways[0] + ["done"] * (_goes_on(state, seat) and "done" in state.legal_moves())


def _goes_on(state: State, seat: int | None) -> bool:
    return state.to_move == seat and bool(state._position.continuesTurn)


def _ways(state: State, cards: list[str], verbs: Collection[Verb] = ()) -> list[list[str]]:
    """Each series of moves, within this turn, that uses all the cards. One move may take several from the hand."""
    seat, found = state.to_move, []
    for name, move in state._offers.items():
        if move.verb.argument is not Kind.CARD or move.argument != cards[0] or (verbs and move.verb not in verbs):
            continue
        after = state.apply(name)
        rest = cards[1:] and [other for other in cards[1:] if other not in _along_with(cards[0], after, seat)]
        if not rest:
            found.append([name])
        elif _goes_on(after, seat):
            later = [
                one.verb for one in after._offers.values() if one.verb == move.verb or "final" not in one.verb.tags
            ]
            found += [[name, *way] for way in (_ways(after, rest, later) if later else [])[:1]]
    return found


def _along_with(name: str, after: State, seat: int | None) -> set[str]:
    """The other cards that the last move took with that one."""
    events = after._history(seat, len(after._moves) - 1)
    return next(({*one.cards} - {name} for one in events if isinstance(one, Moved) and name in one.cards), set())


def _why_not(voice: Voice, state: State, cards: list[str], verbs: list[Verb], rules: Sequence[str]) -> str:
    """Follows the cards as far as they are legal, and explains the first that is not."""
    seat, reach = state.to_move, _within_reach(voice, state)
    if missing := [name for i, name in enumerate(cards) if name not in reach or name in cards[:i]]:
        return f"You have no {card(missing[0])} to use."
    for name in cards:
        move = next((way[0] for way in _ways(state, [name], verbs)), None)
        if move is None:
            break
        before, state, verbs = state, state.apply(move), []
        if not _goes_on(state, seat):
            rule = rules_about(voice, before, before._offers[move].verb, rules)
            return words.paragraph("Those cards cannot go together.", rule)
    on_offer = [move.verb for move in state._offers.values()]
    meant = [*verbs, *(verb for verb in on_offer if verb.argument is Kind.CARD)]
    verb = [*meant, *on_offer][0]
    tried = offer(voice, Move(0, verb, name)) if meant else f"use {card(name)}"
    rule = reason_against(state, name, verb.name if meant else None) or rules_about(voice, state, verb, rules)
    return words.paragraph(f"You cannot {tried} now.", rule)


def _within_reach(voice: Voice, state: State) -> set[str]:
    """The mover's hand, the cards on offer, and those that lie loose on the table."""
    layout = Layout(voice, state.view(state.to_move))
    loose = (z for z in layout.view.zones if z.seat is None and layout.declared(z).display is Display.CARDS)
    on_offer = (move.argument or "" for move in state._offers.values())
    return {*layout.view.hand, *on_offer, *(name for zone in loose for name in layout.in_sight(zone))}
