"""A worked example: a choice in a deal that the engine played, where one move is surely better than another."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile, takewhile
from typing import NamedTuple

from darwindeck.language import words
from darwindeck.language.declarations import Lasts, SeenBy
from darwindeck.rulebook.commentary.layout import EMPTY, Layout
from darwindeck.rulebook.commentary.reasons import reasons_for
from darwindeck.rulebook.commentary.story import tell
from darwindeck.rulebook.commentary.templates import offer
from darwindeck.rulebook.commentary.voice import Voice, label, sentence
from darwindeck.rulebook.glance import in_general
from darwindeck.rulebook.sample import Position
from darwindeck.simulation import State
from darwindeck.simulation.game import Advice, Odds

_TRIED, _CHECKED, _ROUGHLY, _CLOSELY = 14, 3, "mcts:500", "mcts:4000"
_HOPELESS, _FOREGONE, _FOR_A_REASON = 0.15, 0.95, 0.1  # in the share of playouts won
_MOST_LINES = 4
# A briefly trained player has a weight for each of these, which is mostly noise.
_OF_ONE_RANK_OR_SUIT = re.compile(r" (\d+|jack|queen|king|ace|club|diamond|heart|spade)s$")


class _Choice(NamedTuple):
    state: State
    advice: Advice
    rival: Odds
    """Of the moves that are surely worse, the one that the search gave up last."""

    @property
    def reason(self) -> str:
        said = reasons_for(self.state.game._compiled.text, list(self.state._offers.values()), self.advice, most=1)
        return "" if _OF_ONE_RANK_OR_SUIT.search(said) else said

    @property
    def interest(self) -> float:
        """A wide gap teaches most, if the worse move was tempting."""
        best = self.advice.odds[0]
        return (best.wins - self.rival.wins) * self.rival.tries / best.tries + _FOR_A_REASON * bool(self.reason)


def example(deals: Sequence[Sequence[Position]]) -> tuple[str, ...]:
    """Paragraphs, which hold a designer's own words. A game with no clear choice has its first moves instead."""
    if not (positions := [one for deal in deals for one in deal]):
        return ()
    choice = _best_choice(positions)
    state = choice.state if choice else positions[0].state
    voice, seat = Voice(state.game._compiled.text, state.to_move), state.to_move or 0
    voice.names = voice.names[-seat:] + voice.names[:-seat]  # the reader sits where the diagram has them
    told = _setting(voice, state), _advice(voice, choice) if choice else "", _sequel(voice, state, choice)
    return tuple(filter(None, told))


def _best_choice(positions: Sequence[Position]) -> _Choice | None:
    """From the phase that has the most. It is searched afresh, since the best of many rough leads is partly luck."""
    choices = [one for one in positions if len(one.state.legal_moves()) > 1]
    main = max((one.phase for one in choices), key=[one.phase for one in choices].count, default=0)
    states = [one.state for one in choices if one.phase == main]
    states = [one for one in states if not one._position.continuesTurn] or states
    rough = filter(None, (_searched(one, _ROUGHLY, 0) for one in states[:: math.ceil(len(states) / _TRIED) or 1]))
    likeliest = sorted(rough, key=lambda one: -one.interest)[:_CHECKED]
    checked = filter(None, (_searched(one.state, _CLOSELY, 1) for one in likeliest))
    return max(checked, key=lambda one: one.interest, default=None)


def _searched(state: State, player: str, seed: int) -> _Choice | None:
    advice = state._advise(player, seed, quickly=True)
    for other in advice.odds[1:]:
        best = advice.odds[0]
        error = math.sqrt(sum(0.25 / one.tries for one in (best, other)))
        if max(_HOPELESS, other.wins + 2 * error) < best.wins < _FOREGONE:
            return _Choice(state, advice, other)
    return None


def _advice(voice: Voice, choice: _Choice) -> str:
    best, rival = choice.advice.odds[0], choice.rival
    moves = (choice.state._offers[one.move] for one in (best, rival))
    better, worse = (offer(voice, move) if move.argument else in_general(move.verb) for move in moves)
    return (
        f"You could {worse}, but it is better to {better}{f': it {choice.reason}' * bool(choice.reason)}."
        f" In computer playouts, that wins the deal {best.wins:.0%} of the time, against {rival.wins:.0%}."
    )


def _sequel(voice: Voice, state: State, choice: _Choice | None) -> str:
    """To the end of the round, or else for a few lines."""
    made, later = len(state._moves), state.apply(choice.advice.move) if choice else state
    while not later.is_over and len(later._moves) < made + 2 * _MOST_LINES:
        later = later.apply(later._suggest_quickly("greedy", len(later._moves)))
    told = dropwhile(lambda line: not line.seats, tell(voice, later._history(voice.you, made), made))
    lines = list(takewhile(lambda line: not line.new_deal, told))[:_MOST_LINES]
    ends = [i + 1 for i, line in enumerate(lines) if "round" in line.tags]
    return " ".join(line.text for line in lines[: min(ends, default=voice.text.players)])


def _setting(voice: Voice, state: State) -> str:
    seat = state.to_move or 0
    layout = Layout(voice, state.view(seat))
    hand, sees_it = layout.view.hand, voice.zones["hand"].seen_by is not SeenBy.NOBODY
    facts = [f"you hold {voice.cards(hand)}"] * bool(hand and sees_it)
    facts += (f"{name}: {value}" if value else name for name, value in (*layout.on_the_table(), *layout.in_front(seat)))
    for title, rows in layout.boards():
        if all(cards == EMPTY for row in rows for _, cards in row):
            continue
        gap = ", " if any(" " in cards for row in rows for _, cards in row) else " "
        facts.append(f"{title}: {' / '.join(gap.join(cards for _, cards in row) for row in rows)}")
    facts += _takings(layout, seat)
    for counter in voice.text.counters:
        values = layout.view.counters[counter.name]
        is_drawn = not (counter.hidden or counter.sealed or counter.places)
        if counter.per and counter.lasts is Lasts.DEAL and is_drawn and any(values):
            each = ((voice.name(i), layout.count(counter, value)) for i, value in enumerate(values))
            said = (name if counter.holds == "truth" else f"{name} {text}" for name, text in each if text)
            facts.append(f"{label(counter)}: {', '.join(said)}")
    return words.paragraph(*map(sentence, facts))


def _takings(layout: Layout, seat: int) -> Iterator[str]:
    """A score may depend on the cards that the reader has put away, although a screen only counts them."""
    for zone in layout.view.zones:
        declared = layout.declared(zone)
        if zone.seat == seat and zone.cards and declared.spent and not declared.display.is_in_full:
            yield f"so far you have won {layout.voice.cards(zone.cards)}"
