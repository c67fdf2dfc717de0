"""A worked example: a few moves of a deal, played by the engine."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import dropwhile

from darwindeck.compiler.text import Verb
from darwindeck.genome.root import GameGenome
from darwindeck.language.declarations import Lasts, SeenBy
from darwindeck.language.kinds import Kind
from darwindeck.rulebook.commentary.layout import Layout
from darwindeck.rulebook.commentary.story import Line, tell
from darwindeck.rulebook.commentary.voice import Voice, label, sentence
from darwindeck.simulation import Game, State

_SEED, _MOST_MOVES, _LEAST_LINES, _MOST_LINES = 1, 80, 3, 7
_MOST_DEALS = 8


@dataclass(frozen=True)
class Example:
    """It holds a designer's own words, which a page must keep as text."""

    setting: str
    rows: tuple[tuple[str, str], ...]
    """The mover's hand, and what happened."""


def example(genome: GameGenome) -> Example:
    game = Game(genome)
    voice = Voice(game._compiled.text)
    for seed in range(_SEED, _SEED + _MOST_DEALS):  # a deal that everyone passes shows nothing
        state, lines = _first_deal(game, voice, seed, State._suggest_quickly)
        if any("pass" not in verb.tags for verb in _verbs(lines)):
            break
    if lines and lines[-1].move >= _MOST_MOVES - _LEAST_LINES and not any(map(_strikes, lines)):
        state, lines = _first_deal(game, voice, seed, State.suggest)  # beginners may not find how to end the deal
    lines = _excerpt(voice, state, lines)
    return Example(
        _setting(voice, state._after(lines[0].move if lines else 0)), tuple(_row(voice, state, x) for x in lines)
    )


def _first_deal(game: Game, voice: Voice, seed: int, ask: Callable[[State, str, int], str]) -> tuple[State, list[Line]]:
    state = game.start(seed)
    while not state.is_over and len(state._moves) < _MOST_MOVES:
        state = state.apply(ask(state, "greedy", len(state._moves)))
    _, *lines = tell(voice, state._history(None))
    return state, lines[: next((i for i, line in enumerate(lines) if line.new_deal), None)]


def _excerpt(voice: Voice, state: State, lines: list[Line]) -> list[Line]:
    """The first stretch of play in which something scores or strikes; with bets, how the deal goes from its start."""
    moves = [line for line in lines if line.seats]
    if not moves or any("wager" in verb.tags for verb in voice.text.verbs):
        return lines[: _MOST_LINES + 1]
    main = _phase(state, moves[len(moves) // 2])
    lines = list(dropwhile(lambda line: not line.seats or _phase(state, line) < main, lines))
    ends = [i + 1 for i, line in enumerate(lines) if "round" in line.tags]
    if ends:
        # What scores after the last round is the deal's reckoning, and not that round's doing.
        end = next((i for i, line in enumerate(lines[: max(ends[:-1], default=0)]) if _strikes(line)), 0)
        trick = lines[max((i for i in ends if i <= end), default=0) : min(i for i in ends if i > end)]
        plays = set(next((line.verbs for line in reversed(trick) if line.seats), []))
        return list(dropwhile(lambda line: plays.isdisjoint(line.verbs), trick))[:_MOST_LINES]
    end = next((i for i, line in enumerate(lines) if _strikes(line) or _combines(line)), 0)
    last_move = max((i for i, line in enumerate(lines[: end + 1]) if line.seats), default=0)
    start = max(0, min(last_move, end - _LEAST_LINES + 1))
    stop = max(end + 1, start + _LEAST_LINES + 1)
    next_move = next((i for i, line in enumerate(lines) if i >= stop and line.seats), len(lines))
    striking = lines[start : min(next_move, stop + _MOST_LINES)]
    if any(line.seats for line in lines[end:]) or _verbs(striking) - _verbs(lines[:start]):
        return striking
    # Only the deal's reckoning scores, and no move of its own leads to it, so other moves may teach more.
    return max([striking, *_stretches(lines)], key=lambda some: len(_verbs(some)))


def _verbs(lines: list[Line]) -> set[Verb]:
    return {verb for line in lines for verb in line.verbs}


def _stretches(lines: list[Line]) -> Iterator[list[Line]]:
    """The shortest from each move on, that split neither a move from its results nor picks that are made at once."""
    picks = [any(verb.secret for verb in line.verbs) for line in lines]
    cuts = [i for i, line in enumerate(lines) if line.seats and not (i and picks[i - 1])]
    for start in cuts:
        stop = next((i for i in cuts if i > start + _LEAST_LINES), None)
        if stop and stop - start <= _MOST_LINES + 1:
            yield lines[start:stop]


def _strikes(line: Line) -> bool:
    return not line.tags.isdisjoint(("striking", "score"))


def _combines(line: Line) -> bool:
    """Such as a play and its capture."""
    return len({verb for verb in line.verbs if verb.argument is Kind.CARD}) > 1


def _phase(state: State, line: Line) -> int:
    return int(state._after(line.move).view(None).counters["phase"])


def _setting(voice: Voice, state: State) -> str:
    layout = Layout(voice, state.view(None))
    facts = [f"{name}: {value}" if value else name for name, value in layout.on_the_table()]
    # A reader sees each mover's hand, and so too the places that only their owner sees.
    blind = any(zone.places and zone.seen_by is SeenBy.NOBODY for zone in voice.text.zones)
    shown = Layout(voice, layout.view, sees_all=not blind)
    for title, rows in shown.boards():
        gap = ", " if any(" " in cards for row in rows for _, cards in row) else " "
        facts.append(f"{title}: {' / '.join(gap.join(cards for _, cards in row) for row in rows)}")
    for counter in voice.text.counters:
        values = layout.view.counters[counter.name]
        is_drawn = not (counter.hidden or counter.sealed or counter.places)
        if counter.per and counter.lasts is Lasts.DEAL and is_drawn and any(values):
            each = ((name, layout.count(counter, value)) for name, value in zip(voice.names, values, strict=True))
            said = (name if counter.holds == "truth" else f"{name} {text}" for name, text in each if text)
            facts.append(f"{label(counter)}: {', '.join(said)}")
    dealer = voice.name(layout.view.counters["dealer"])
    opening = f"{dealer} has dealt{', and play is under way' if state._moves else ''}"
    return " ".join(map(sentence, [opening, *facts]))


def _row(voice: Voice, state: State, line: Line) -> tuple[str, str]:
    if len(line.seats) != 1 or voice.zones["hand"].seen_by is SeenBy.NOBODY:
        return "", line.text
    return voice.cards(state._after(line.move).view(None).zone("hand", line.seats[0]).cards), line.text
