"""A play phase: who starts, books, refills, and when it ends."""

from collections.abc import Iterator
from typing import assert_never

from darwindeck.genome import schema as s
from darwindeck.genome.facts import (
    Facts,
    card_play,
    drops_out,
    in_rounds,
    in_series,
    knocks_at_wall,
    must_fit,
    plays_openly,
)
from darwindeck.language.cards import SUITS
from darwindeck.rulebook import actions, fitting, outlook, resolutions, terms, words

_CHANGE_HANDS = (s.PassPhase, s.TributePhase, s.PlayPhase)


def play(f: Facts, phase: s.PlayPhase, earlier: tuple[s.Phase, ...]) -> Iterator[str]:
    first = not any(isinstance(other, s.PlayPhase) for other in earlier)
    yield _start(f, phase, earlier)
    if phase.offer_turn_up:
        yield (
            "First the face-up card is offered to each player in turn, from the starter. Whoever takes it has the first"
            " turn, with that as their draw. If all decline, the starter begins by drawing from the stock."
        )
    yield from actions.turn(f, phase)
    if phase.at_once:
        yield "Everyone chooses at once, in secret. Then turn the cards up in turn, as if played in that order."
    yield resolutions.opening(f, phase)
    if card := card_play(phase):
        yield from fitting.fitting(f, phase, card)
    yield from resolutions.resolution(f, phase)
    if phase.refill:
        yield _refill(f, phase, phase.refill)
    if f.genome.books:
        yield _books(f, phase, f.genome.books) if first else "Lay down books as before."
    if drops_out(phase) and f.players > 2:
        yield "Once you have no cards you have gone out, and take no more turns."
    if outlook.order_of_going_out_matters(f, phase) and outlook.may_go_out_together(f):
        yield "Players who go out together are placed in order from the one whose turn it is, to the left."
    yield from _end(f, phase)
    if isinstance(phase.resolution, s.Capture) and not phase.resolution.last_takes_rest:
        yield "Cards left on the table go to nobody."
    elif isinstance(phase.resolution, s.Capture):
        note = " (this does not score as a sweep)" if terms.sets_off(f, s.Event.SWEEP) else ""
        yield f"The last player to capture then captures the cards left on the table{note}."


def _start(f: Facts, phase: s.PlayPhase, earlier: tuple[s.Phase, ...]) -> str:
    missing = terms.dropped_out(f, earlier)
    starter = ", even the starter" * (phase.starts is s.Who.LEFT_OF_DEALER)
    order = "Turns pass to the left" + (
        f", missing out anyone who {' or '.join(missing)}{starter}." if missing else "."
    )
    looks_back = phase.starts in (s.Who.WINNER, s.Who.LOSER)
    absent, left = terms.when_absent(f, phase.starts, earlier), terms.seat(s.Who.LEFT_OF_DEALER)
    usual = f"{terms.seat(phase.starts)} starts"
    if phase.opening_card is None:
        return words.paragraph(words.sentence(usual + (f"; {absent}, {left} does" if absent else "")), order)
    holds = "now holds" if any(isinstance(other, _CHANGE_HANDS) for other in earlier) else "holds"
    held = outlook.all_cards_held(f) and not any(isinstance(other, s.PlayPhase) for other in earlier)
    opener = f"whoever {holds} {words.card(phase.opening_card)} starts"
    opener += ", and need not play it" if phase.opens_freely else " by playing it"
    if not phase.opens_freely and isinstance(phase.resolution, s.Pile) and must_fit(phase):
        opener += ", whether or not it fits"
    nobody = "nobody still in" if missing else "nobody"
    if not held and (looks_back or not absent):
        opener += f"; if {nobody} holds it, {left if looks_back else terms.seat(phase.starts)} starts instead"
    elif not held:
        opener += f"; if {nobody} holds it, {usual} instead ({absent}, {left} does)"
    if looks_back:
        return words.paragraph(words.sentence(usual), words.sentence(f"{absent}, {opener}"), order)
    return words.paragraph(words.sentence(opener), order)


def _unit(phase: s.PlayPhase) -> str:
    return phase.resolution.type if in_rounds(phase) else "turn"


def _after(phase: s.PlayPhase, which: str) -> str:
    draws = " and its draws" if phase.refill not in (None, s.Refill.WHEN_EMPTY) else ""
    return f"after {which} {_unit(phase)}{draws}"


def _books(f: Facts, phase: s.PlayPhase, size: int) -> str:
    suits_matter = f.has(s.PlayCard, s.DiscardCard, s.Swap, s.Meld, s.ShowdownPhase, s.Suits)
    order = ", ".join(words.suit(suit) for suit in SUITS if suit in f.setup.suits)
    spare = f" With more than enough of a rank, lay down those that come first in the order {order}."
    in_turn = " Go left from whoever has just moved, or at first from the dealer's left." * terms.sets_off(
        f, s.Event.SET_COMPLETE
    )
    return (
        f"A book is {words.number(size)} cards of one rank. As play starts, and {_after(phase, 'each')},"
        " everyone must lay down any books they hold, face up, and keep them as cards won."
        f"{spare if suits_matter and size < len(f.setup.suits) else ''}{in_turn}"
    )


def _refill(f: Facts, phase: s.PlayPhase, refill: s.Refill) -> str:
    if in_rounds(phase):
        unwon = " (or, with none, whoever started it)" if outlook.may_go_unwon(f, phase) else ""
        each = "each player still in" if f.sits_out else "each player in turn"
        who = f"After each {_unit(phase)}, starting with its winner{unwon} and going left, {each}"
    else:
        idle = ["a pass"] * outlook.may_pass(phase) + ["a lost one"] * (
            f.has(s.Skip, s.ForceDraw) and plays_openly(phase)
        )
        who = f"At the end of every turn{', even ' * bool(idle)}{' or '.join(idle)}, the player"
    match refill:
        case s.Refill.NEW_HANDS:
            short = "" if outlook.deals_come_out_even(f, phase) else ", or as many each as it allows"
            after = f" after a {_unit(phase)}" if in_rounds(phase) else ""
            stock = "the stock as it stands" if f.setup.restock else "the stock"
            deal = f"the dealer gives everyone {terms.hand(f)} from {stock}{short}"
            return f"Whenever all hands are empty{after}, {deal}, one at a time from their left, and play goes on."
        case s.Refill.DRAW_UP:
            first = ", all before the next player draws" if in_rounds(phase) else ""
            return f"{who} draws from the stock until they hold at least {terms.hand(f)}{first}."
        case s.Refill.DRAFT:
            single = f.table_size == 1 and not f.has(s.Capture, s.RevealPhase)
            takes = "the table card" if single else "a table card of their choice"
            return f"{who} takes {takes} or, if there is none, the top card of the stock. Then {terms.fill_table(f)}."
        case s.Refill.WHEN_EMPTY:
            return "If you have no cards as your turn begins, first draw one from the stock."
    assert_never(refill)


def _after_rounds(f: Facts, phase: s.PlayPhase, rounds: int) -> str:
    if in_rounds(phase):
        draws = (
            f" and {'its' if rounds == 1 else 'their'} draws" if phase.refill not in (None, s.Refill.WHEN_EMPTY) else ""
        )
        lasts = outlook.hands_stay_level(f, phase) and outlook.always_has_cards(f, phase) and not f.has(s.Battle)
        sooner = "" if lasts or rounds == 1 else " (one in which nobody has cards still counts, and wins nothing)"
        return f"after {words.count(rounds, _unit(phase))}{draws}{sooner}"
    lost = plays_openly(phase) and f.has(s.Skip, s.ForceDraw)
    extra = (plays_openly(phase) and f.has(s.ExtraTurn)) or any(s.Ask(again=True) in step.one_of for step in phase.turn)
    kinds = ["lost ones included"] * lost + ["extra ones not counted"] * extra
    included = f" ({', '.join(kinds)})" if kinds else ""
    if (in_series(phase) and (rounds > 1 or f.players > 2)) or (plays_openly(phase) and f.has(s.Reverse)):
        multiple = f"{words.times(rounds)} " if rounds > 1 else ""
        return f"when the turns taken{included} come to {multiple}the number of players{terms.still_in(f)}"
    return f"after {words.count(rounds, 'turn')} each{included}"


def _until(f: Facts, phase: s.PlayPhase) -> str:
    after = _after(phase, "a") + (" and any challenge" if isinstance(phase.resolution, s.Claim) else "")
    after += " and any books" if f.genome.books else ""
    match phase.until:
        case s.Until.ALL_OUT if phase.refill is s.Refill.WHEN_EMPTY:
            return "when all hands are empty and there is nothing left to draw"
        case s.Until.ALL_OUT if phase.refill is s.Refill.NEW_HANDS and outlook.deals_come_out_even(f, phase):
            return "when all hands and the stock are empty"
        case s.Until.ALL_OUT if phase.refill is s.Refill.NEW_HANDS:
            return "when all hands are empty and the stock cannot give everyone a card"
        case s.Until.ALL_OUT:
            return f"when nobody has cards {after}" if phase.refill or f.has(s.Claim) else "when all hands are empty"
        case s.Until.FIRST_OUT:
            return f"when someone has no cards {after}"
        case s.Until.ONE_LEFT:
            return f"when no more than one player has cards {after}"
        case s.Until.STOCK_EMPTY:
            return f"when the stock is empty {after}"
        case s.Until.ROUNDS:
            return _after_rounds(f, phase, phase.rounds or 0)
        case s.Until.KNOCK:
            return "with a knock"
    assert_never(phase.until)


def _end(f: Facts, phase: s.PlayPhase) -> Iterator[str]:
    ways = [_until(f, phase)]
    if phase.wall is not None:
        left = f"has {words.count(phase.wall, 'card')} or fewer" if phase.wall else "is empty"
        remade = ", counting any that could still make a new one" if phase.wall else " and cannot be remade"
        ways.append(f"when the stock {left} {_after(phase, 'a')}{remade if f.setup.restock else ''}")
    if outlook.may_stall(f, phase) and isinstance(phase.resolution, s.Count):
        ways.append("if, with no card yet in the count, as many turns as there are players go by with nothing done")
    elif outlook.may_stall(f, phase) and in_rounds(phase):
        ways.append(f"after a whole {phase.resolution.type} in which nobody does anything but perhaps pass")
    elif outlook.may_stall(f, phase):
        ways.append("if all the players, one after another, have a turn and do nothing in it but perhaps pass")
    yield f"Play ends {', or '.join(ways)}."
    if knocks_at_wall(phase):
        yield "When the stock ends the play, the next player may first take the top discard, but only to knock at once."
