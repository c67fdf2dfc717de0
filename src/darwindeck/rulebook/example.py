"""A worked example: a few moves of a deal, played by the engine."""

from dataclasses import dataclass
from itertools import dropwhile

from darwindeck.genome import schema as s
from darwindeck.language import words
from darwindeck.mechanisms.facts import Facts
from darwindeck.rulebook.commentary.layout import on_the_table
from darwindeck.rulebook.commentary.story import Line, tell
from darwindeck.rulebook.commentary.voice import Voice
from darwindeck.simulation import Game, State

_SEED, _MOST_MOVES, _LEAST_LINES, _MOST_LINES = 1, 80, 3, 7


@dataclass(frozen=True)
class Example:
    setting: str
    rows: tuple[tuple[str, str], ...]
    """The mover's hand, and what happened."""


def example(genome: s.GameGenome) -> Example:
    voice, state = Voice(genome), Game(genome).start(_SEED)
    while not state.is_over and len(state._moves) < _MOST_MOVES:
        state = state.apply(state._advise("greedy", len(state._moves))[0])
    _, *lines = tell(voice, state._history(None))
    lines = _excerpt(voice.facts, state, lines[: next((i for i, line in enumerate(lines) if line.new_deal), None)])
    return Example(
        _setting(voice, state._after(lines[0].move if lines else 0)), tuple(_row(voice, state, x) for x in lines)
    )


def _excerpt(f: Facts, state: State, lines: list[Line]) -> list[Line]:
    """The first stretch of play in which something scores or strikes; with bets, how the deal goes from its start."""
    phase = f.plays[0] if f.plays and not f.bets else None
    if phase is None:
        return lines[: _MOST_LINES + 1]
    in_play = (i for i, line in enumerate(lines) if line.seats and _phase(state, line) >= f.phases.index(phase))
    lines = lines[next(in_play, 0) :]
    end = next((i for i, line in enumerate(lines) if _striking(line)), 0)
    if not phase.in_rounds:
        last_move = max((i for i, line in enumerate(lines[: end + 1]) if line.seats), default=0)
        start = max(0, min(last_move, end - _LEAST_LINES + 1))
        return lines[start : max(end + 1, start + _LEAST_LINES + 1)]
    won = [i + 1 for i, line in enumerate(lines) if any(note.note.tag == "round" for note in line.notes)]
    start = max((i for i in won if i <= end), default=0)
    trick = lines[start : min((i for i in won if i > end), default=len(lines))]
    return list(dropwhile(lambda line: line.verbs == ["take"], trick))[:_MOST_LINES]  # the last trick's draft


def _striking(line: Line) -> bool:
    return any(note.note.tag in ("striking", "score") for note in line.notes) or {"play", "take"} <= set(line.verbs)


def _phase(state: State, line: Line) -> int:
    return int(state._after(line.move).view(None).counters["phase"])


def _setting(voice: Voice, state: State) -> str:
    view = state.view(None)
    facts = [f"{label}: {value}" for label, value in on_the_table(voice, view)]
    bids = [f"{voice.name(seat)} {bid}" for seat, bid in enumerate(view.counters.get("bid", ())) if bid is not None]
    facts += [f"Bids: {', '.join(bids)}"] * bool(bids)
    opening = f"{voice.name(view.counters['dealer'])} has dealt{', and play is under way' if state._moves else ''}"
    return " ".join(map(words.sentence, [opening, *facts]))


def _row(voice: Voice, state: State, line: Line) -> tuple[str, str]:
    if len(line.seats) != 1 or voice.facts.blind:
        return "", line.text
    return voice.cards(state._after(line.move).view(None).zone("hand", line.seats[0]).cards), line.text
