"""What one seat is shown at its turn, before it is laid out for any screen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from darwindeck.genome import schema as s
from darwindeck.language import words
from darwindeck.language.cards import CARDS
from darwindeck.rulebook.book import phase_title
from darwindeck.rulebook.commentary.layout import on_the_table
from darwindeck.rulebook.commentary.voice import Voice, card
from darwindeck.simulation import State
from darwindeck.simulation.view import View

_COLUMNS = {
    "chips": "Chips",
    "staked": "Staked",
    "score": "Score",
    "points": "Points",
    "bid": "Bid",
    "tricks": "Tricks",
    "bags": "Bags",
}
_IN_FRONT = {"played": "", "chosen": "face down: ", "face_down": "face down: ", "passing": "passing: "}


@dataclass(frozen=True)
class Scene:
    title: str
    table: list[tuple[str, str]]
    heading: list[str]
    players: list[list[str]]
    hand: str
    """Empty once the game is over."""
    options: list[tuple[str, str]]
    """The number to type, and the move."""


def numbered(voice: Voice, moves: Sequence[str]) -> dict[str, str]:
    """The legal moves by their numbers, with cards in the order of the hand. A bid's number is the bid itself."""
    if all(move.startswith("bid ") for move in moves):
        return {move.removeprefix("bid "): move for move in moves}
    verbs = list(dict.fromkeys(move.split()[0] for move in moves))
    cards = voice.in_order({move[-2:] for move in moves if move.split()[-1] in CARDS})

    def place(move: str) -> tuple[int, int]:
        verb, *_, last = [*move.split(), move.split()[-1]]
        return verbs.index(verb), cards.index(last) if last in cards else 0

    return {str(i): move for i, move in enumerate(sorted(moves, key=place), 1)}


def label(voice: Voice, state: State, move: str) -> str:
    """With the chips, for a move that costs some."""
    if move not in ("bet", "call", "raise"):
        return voice.move(move)
    known = state.view(state.to_move).counters
    if move == "call":
        return f"call {max(known['staked']) - known['staked'][state.to_move]}"
    phase = voice.facts.phases[known["phase"]]
    return f"{move} {(phase if isinstance(phase, s.BettingPhase) else voice.facts.all(s.BettingPhase)[0]).min_bet}"


def scene(voice: Voice, state: State, seat: int, debug: bool) -> Scene:
    f, view = voice.facts, state.view(None if debug else seat)
    known = view.counters
    stage = (
        []
        if f.one_deal or state.is_over
        else [f"deal {known['deals_done'] + 1}" + (f" of {f.deal_limit}" if f.deal_limit else "")]
    )
    stage.append("game over" if state.is_over else phase_title(f, known["phase"]).lower())
    table = [*on_the_table(voice, view), *_in_front(voice, view, seat, debug)]
    if debug:
        table.append(("Stock, top first", " ".join(map(card, view.zone("stock").cards))))

    columns = [name for name in _COLUMNS if any(value is not None for value in known.get(name, ()))]
    columns = [name for name in columns if name != "score" or f.goal_is_points or not f.one_deal]
    won = ["Won"] * (f.wins_cards and not f.has(s.Count) and (not f.tricks or f.goal is s.Goal.MOST_CAPTURED))
    players = [
        [
            _seat(voice, view, one),
            _holding(voice, view, one, (debug and one != seat) or (f.setup.hands is s.Hands.FACE_UP and one != seat)),
            *(str(view.zone("won", one).size) for _ in won),
            *("" if known[name][one] is None else str(known[name][one]) for name in columns),
        ]
        for one in range(f.players)
    ]
    hand = "" if state.is_over else _holding(voice, view, seat, not f.blind) + " cards, face down" * f.blind
    options = [(number, label(voice, state, move)) for number, move in numbered(voice, state.legal_moves()).items()]
    heading = ["", "Cards", *won, *(_COLUMNS[name] for name in columns)]
    return Scene(" · ".join([f.genome.name, *stage]), table, heading, players, hand, options)


def _holding(voice: Voice, view: View, seat: int, in_sight: bool) -> str:
    hand = view.zone("hand", seat)
    return (voice.cards(hand.cards) or "none") if in_sight else str(hand.size)


def _seat(voice: Voice, view: View, seat: int) -> str:
    known = view.counters
    partner = voice.you is not None and seat != voice.you and seat in voice.side(voice.you)
    marks = {"partner": partner, "dealer": seat == known["dealer"], "out": seat not in known.get("active", [seat])}
    said = ", ".join(mark for mark, applies in marks.items() if applies)
    return voice.name(seat).capitalize() + (f" ({said})" if said else "")


def _in_front(voice: Voice, view: View, viewer: int, debug: bool) -> Iterator[tuple[str, str]]:
    """The cards that each seat has put down, in the order of play up to the viewer; and won cards that count."""
    n, shown = voice.facts.players, voice.facts.showdown
    zones = sorted(
        (z for z in view.zones if z.seat is not None and z.size), key=lambda z: ((z.seat or 0) - viewer - 1) % n
    )
    for zone in zones:
        seat = zone.seat or 0
        if zone.name in _IN_FRONT:
            in_sight = debug or seat == viewer or zone.name == "played"
            cards = voice.cards(zone.cards) if in_sight else words.count(zone.size, "card")
            yield voice.name(seat).capitalize(), _IN_FRONT[zone.name] + cards
        elif zone.name == "won" and shown and shown.cards is s.Shown.WON and seat == viewer:
            yield "Your pile", voice.cards(zone.cards)
