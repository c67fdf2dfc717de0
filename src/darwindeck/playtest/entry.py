"""Reads a move as a person types it, and says which rule forbids one that is not legal."""

import re
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import reduce

from darwindeck.compiler.text import Verb
from darwindeck.language import words
from darwindeck.language.cards import CARDS, RANKS, SUITS, Rank, Suit, parse_card
from darwindeck.language.declarations import Display
from darwindeck.language.kinds import Kind
from darwindeck.playtest.moves import numbered, offered
from darwindeck.playtest.refusals import in_brief, reason_against, rule_for, rules_about
from darwindeck.rulebook.commentary.layout import Layout
from darwindeck.rulebook.commentary.templates import offer, phrase
from darwindeck.rulebook.commentary.voice import Voice, card
from darwindeck.simulation import State
from darwindeck.simulation.history import Move, Moved

_FILLERS = {"for", "the", "a", "from", "of", "and", "with"}
_UNPLAYED = " (None of that line was played.)"
_MYSELF = ("me", "myself", "you", "yourself")
_LONGEST_SERIES = 12  # in words
_NUMBERS = {"nil": "0", "zero": "0"} | {words.number(n): str(n) for n in range(1, 11)}


class RefusalError(ValueError):
    """What was typed is not a legal move; the message says why."""


def read_move(voice: Voice, state: State, text: str) -> list[str]:
    """The engine's moves for one line of typing. Several cards are several moves, and so is `8c hearts`."""
    return _read(voice, state, " ".join(text.lower().replace("\N{VARIATION SELECTOR-16}", "").split()), True)


def _read(voice: Voice, state: State, text: str, is_listed: bool) -> list[str]:
    """A choice that comes later in the line has not been listed, so there a digit is only a number or a place."""
    try:
        return _one_choice(voice, state, text, numbered(voice, state) if is_listed else {})
    except RefusalError:
        if moves := _in_series(voice, state, text.replace(",", " ").split(), is_listed):
            return moves
        raise


def _in_series(voice: Voice, state: State, typed: list[str], is_listed: bool) -> list[str]:
    """A move, and the choices of that turn which follow from it.

    No card is read after a move that shifts others: `discard kc`, typed too soon, must not take the top discard first.
    """
    numbers = numbered(voice, state) if is_listed else {}
    for cut in range(len(typed) - 1, 0, -1) if len(typed) <= _LONGEST_SERIES else ():
        first, rest = " ".join(typed[:cut]), " ".join(typed[cut:])
        try:
            moves = _one_choice(voice, state, first, numbers)
        except RefusalError:
            continue
        after = reduce(State.apply, moves, state)
        if not _goes_on(after, state.to_move):
            return []
        takes_cards = all(move.verb.argument is not Kind.RANK for move in after._offers.values())
        shifted = any(isinstance(event, Moved) for event in after._history(state.to_move, len(state._moves)))
        cards = {token for token in _tokens(rest, plural_ranks=not takes_cards) if token in CARDS}
        if shifted and cards - _on_the_table(voice, state):
            return []
        try:
            return moves + _read(voice, after, rest, False)
        except RefusalError as refusal:
            raise RefusalError(f"{str(refusal).removesuffix(_UNPLAYED)}{_UNPLAYED}") from None
    return []


def _on_the_table(voice: Voice, state: State) -> set[str]:
    """Cards that lie loose in the middle, so that naming one depends on nothing still to be seen."""
    layout = Layout(voice, state.view(state.to_move))
    shared = (zone for zone in layout.view.zones if zone.seat is None)
    loose = (zone for zone in shared if layout.declared(zone).display is Display.CARDS)
    return {name for zone in loose for name in layout.in_sight(zone)}


def _one_choice(voice: Voice, state: State, text: str, numbers: dict[str, str]) -> list[str]:
    offers = state._offers
    if not text and len(offers) == 1:
        return list(offers)
    if named := _by_name(voice, state, text):
        return named
    kinds = {move.verb.argument for move in offers.values()}
    plain = {name: put for name, put in offered(voice, state).items() if offers[name].verb.argument is not Kind.CARD}
    for spellings in (numbers, plain, {name: name for name in plain}):
        if text and len(found := [name for name, spelt in spellings.items() if spelt.lower() == text]) == 1:
            return found
    tokens = _tokens(text, plural_ranks=Kind.RANK in kinds and Kind.CARD not in kinds)
    listed = {number: offers[name] for name, number in numbers.items() if offers[name].verb.argument is Kind.CARD}
    if tokens and all(token in listed for token in tokens):
        picked = [listed[token] for token in tokens]
        return _with_cards(voice, state, [move.argument or "" for move in picked], [move.verb for move in picked])
    if cards := [token for token in tokens if token in CARDS]:
        return _with_cards(voice, state, cards, _card_verbs(voice, state, tokens))
    counted = [move.verb for move in offers.values() if move.verb.argument in (Kind.NUMBER, Kind.PLACE)]
    if text.isdecimal() and len(set(counted)) != 1 and numbers:
        raise RefusalError(f"Type a number from 1 to {len(offers)}, or a move.")
    meant = _fitting(voice, offers.values(), tokens)
    fits = [name for name, move in offers.items() if move in meant]
    if len(fits) == 1:
        return fits
    if fits:
        raise _which(voice, state, fits)
    if verbs := counted if text.isdecimal() else _verbs(voice, tokens[:1]) or _verbs_for(voice, state, text):
        verb = next((move.verb for move in offers.values() if move.verb in verbs), verbs[0])
        raise RefusalError(words.paragraph("You cannot do that now.", rules_about(voice, state, verb)))
    if not any(numbers.values()):
        raise RefusalError(rules_about(voice, state, None))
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


# Numbers that have names


def _by_name(voice: Voice, state: State, text: str) -> list[str]:
    """`bid 3 hearts`, `3h` or `3♥`. A name that is not on offer is refused, and never read as something else."""
    for verb in dict.fromkeys(move.verb for move in state._offers.values() if move.verb.names):
        typed = _compact(" ".join(word for word in text.split() if word not in (verb.name, *verb.words)))
        meant = [str(number) for number, name in enumerate(verb.names) if typed and _compact(name) == typed]
        if found := [name for name, move in state._offers.items() if move.verb == verb and move.argument in meant]:
            return found[:1]
        if meant or typed.isdecimal():
            raise RefusalError(words.paragraph("You cannot do that now.", rules_about(voice, state, verb)))
    return []


def _compact(name: str) -> str:
    """With figures for numbers, letters for suits, and no spaces."""
    name = re.sub(r"[a-z]+", lambda word: _NUMBERS.get(word[0], word[0]), name.lower())
    name = re.sub(r"(c)lubs?|(d)iamonds?|(h)earts?|(s)pades?", lambda suit: suit[0][0], name)
    return re.sub(r"no[ -]?trumps?", "nt", name).translate(str.maketrans("♣♦♥♠", "cdhs", " "))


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
    kind = None if move.verb.names else move.verb.argument
    return bool(kind and move.argument and kind is not Kind.CARD and _names(voice, token, kind, move.argument))


def _names(voice: Voice, token: str, kind: Kind, thing: str) -> bool:
    if kind is Kind.SEAT:
        return token == voice.names[int(thing)].lower() or (int(thing) == voice.you and token in _MYSELF)
    read = {Kind.SUIT: Suit, Kind.RANK: Rank}.get(kind)
    for word in (token, token + "s", token.removesuffix("s")) if read else ():
        with suppress(ValueError):
            if read and read(word) == thing:
                return True
    return not read and _NUMBERS.get(token, token) == thing


def _verbs(voice: Voice, tokens: list[str]) -> list[Verb]:
    """Those of the game's that the tokens could name, on offer or not."""
    return [move.verb for move in _fitting(voice, [Move(0, verb, None) for verb in voice.text.verbs], tokens)]


def _verbs_for(voice: Voice, state: State, word: str) -> list[Verb]:
    """Those on offer that choose such a thing as the word names: a seat, a suit or a rank."""
    things = {Kind.SEAT: map(str, range(voice.text.players)), Kind.SUIT: SUITS, Kind.RANK: RANKS}
    verbs = dict.fromkeys(move.verb for move in state._offers.values() if move.verb.argument in things)
    named = {kind for kind, each in things.items() for one in each if _names(voice, word, kind, one)}
    return [verb for verb in verbs if verb.argument in named]


# Moves with cards


def _card_verbs(voice: Voice, state: State, tokens: list[str]) -> list[Verb]:
    """Those that the words name. Loose words are passed over if they come before the last card."""
    said = [token for token in tokens if token not in CARDS]
    before = said if tokens[-1] in CARDS else []
    with_cards = [Move(0, verb, None) for verb in voice.text.verbs if verb.argument is Kind.CARD]
    verbs = [move.verb for move in _fitting(voice, with_cards, said) or _fitting(voice, with_cards, before[:1])]
    if said and not verbs:
        raise RefusalError(f"That is not something to do with a card. {rules_about(voice, state, None)}")
    return verbs


def _with_cards(voice: Voice, state: State, cards: list[str], verbs: list[Verb]) -> list[str]:
    rising = sorted(cards, key=lambda name: (*voice.text.ranks, name[0]).index(name[0]))
    ways = _ways(state, cards, verbs) or _ways(state, rising, verbs)
    if all("play" in state._offers[way[0]].verb.tags for way in ways):
        by_verb = {state._offers[way[0]].verb: way for way in (*_in_any_order(state, cards, verbs), *ways)}
        ways = [way for way in by_verb.values() if _plays_just(state, way, cards)] or ways
    if not ways:
        raise RefusalError(_why_not(voice, state, cards, verbs))
    if len(ways) > 1:
        raise _which(voice, state, [way[0] for way in ways])
    seat = state.to_move
    for move in ways[0]:
        state = state.apply(move)
    return ways[0] + ["done"] * (_goes_on(state, seat) and "done" in state.legal_moves())


def _in_any_order(state: State, cards: list[str], verbs: list[Verb]) -> list[list[str]]:
    """Each card in turn is tried first, and the others follow as they can. It gives one way for each verb."""
    found: dict[Verb, list[str]] = {}
    for name, move in state._offers.items():
        if move.argument in cards and "play" in move.verb.tags and (not verbs or move.verb in verbs):
            way, after, left = [name], state.apply(name), [one for one in cards if one != move.argument]
            while left and _goes_on(after, state.to_move):
                fits = (one for one in after._offers.items() if "final" not in one[1].verb.tags)
                if not (step := next((one for one in fits if one[1].argument in left), None)):
                    break
                way, after = [*way, step[0]], after.apply(step[0])
                left.remove(step[1].argument or "")
            if len(way) == len(cards):
                found.setdefault(move.verb, way)
    return list(found.values())


def _plays_just(state: State, way: list[str], cards: list[str]) -> bool:
    """Whether it takes no other card of the mover's, and leaves them owing none: `7d` is no start of a pair."""
    seat, after = state.to_move, reduce(State.apply, way, state)
    own = {name for zone in state.view(seat).zones if zone.seat == seat for name in zone.cards} - {*cards}
    owes = _goes_on(after, seat) and all(move.argument in own for move in after._offers.values())
    return not owes and not own & _along_with(cards[0], state.apply(way[0]), seat)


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


def _why_not(voice: Voice, state: State, cards: list[str], verbs: list[Verb]) -> str:
    """Follows the cards as far as they are legal, and explains the first that is not."""
    seat, reach = state.to_move, _within_reach(voice, state)
    if missing := [name for i, name in enumerate(cards) if name not in reach or name in cards[:i]]:
        return f"You have no {card(missing[0])} to use."
    for used, name in enumerate(cards, 1):
        move = next((way[0] for way in _ways(state, [name], verbs)), None)
        if move is None:
            break
        before, state, verbs = state, state.apply(move), []
        if not _goes_on(state, seat):
            rule = rule_for(voice, before, before._offers[move].verb.name)
            return words.paragraph(f"You can use only {words.number(used)} of those cards now.", rule)
    on_offer = [move.verb for move in state._offers.values()]
    meant = [*verbs, *(verb for verb in on_offer if verb.argument is Kind.CARD)]
    verb = [*meant, *on_offer][0]
    tried = offer(voice, Move(0, verb, name)) if meant else f"use {card(name)}"
    rule = reason_against(state, name, verb.name if meant else None) or rules_about(voice, state, verb)
    return words.paragraph(f"You cannot {tried} now.", rule)


def _within_reach(voice: Voice, state: State) -> set[str]:
    """The mover's hand, the cards on offer, and those that lie loose on the table or in front of the mover."""
    layout = Layout(voice, state.view(state.to_move))
    near = (zone for zone in layout.view.zones if zone.seat in (None, state.to_move))
    loose = (zone for zone in near if layout.declared(zone).display is Display.CARDS)
    on_offer = (move.argument or "" for move in state._offers.values())
    return {*layout.view.hand, *on_offer, *(name for zone in loose for name in layout.in_sight(zone))}
