"""The rulebook's sections, in the order in which a player needs them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from darwindeck.genome import schema as s
from darwindeck.genome.cards import RANKS
from darwindeck.genome.facts import Facts
from darwindeck.rulebook import effects, phases, play, scoring, words

_PLAY_TITLES = {"pile": "Play", "trick": "Tricks", "battle": "Battles", "capture": "Captures"}
_GOALS = {
    s.Goal.HIGH_SCORE: "Score the most points.",
    s.Goal.LOW_SCORE: "Score the fewest points.",
    s.Goal.EMPTY_HAND: "Be the first to get rid of your cards.",
    s.Goal.MOST_CAPTURED: "Win the most cards.",
    s.Goal.CAPTURE_ALL: "Be the last player with cards.",
    s.Goal.MOST_CHIPS: "Finish with the most chips.",
}


@dataclass(frozen=True)
class Section:
    title: str
    rules: tuple[str, ...]


def sections(genome: s.GameGenome) -> list[Section]:
    f = Facts(genome)
    parts: list[tuple[str, Iterable[str]]] = [("Goal", [_GOALS[f.goal]]), ("Set-up", _setup(f))]
    for i, phase in enumerate(f.phases):
        title, rules = _phase(f, phase, f.phases[:i])
        parts.append((f"{i + 1}. {title}" if len(f.phases) > 1 else title, rules))
    parts += [
        ("Special cards", effects.special_cards(f)),
        ("Scoring", scoring.scoring(f)),
        ("The pot", scoring.pot(f)),
        ("End of the game", scoring.ending(f)),
    ]
    return [section for title, rules in parts if (section := Section(title, tuple(rules))).rules]


def _phase(f: Facts, phase: s.Phase, earlier: tuple[s.Phase, ...]) -> tuple[str, Iterable[str]]:
    match phase:
        case s.PassPhase():
            return "Passing", phases.passing(f, phase, earlier)
        case s.BidPhase():
            return "Bidding", phases.bidding(f, phase)
        case s.BettingPhase():
            return "Betting", phases.betting(f, phase, earlier)
        case s.PlayPhase():
            return "Play" if len(f.plays) == 1 else _PLAY_TITLES[phase.resolution.type], play.play(f, phase)
        case s.ShowdownPhase():
            return "Showdown", phases.showdown(f, phase)


def _order_matters(f: Facts) -> bool:
    evaluation = f.genome.hand_evaluation
    by_order = {s.Match.HIGHER, s.Match.LOWER, s.Match.ADJACENT}
    return (
        f.tricks
        or any(by_order & set(action.match) for action in f.all(s.PlayCard))
        or (evaluation is not None and evaluation.method is not s.HandEvaluationMethod.POINT_TOTAL)
    )


def _deck(f: Facts) -> str:
    ranks = f.setup.ranks
    missing = [f"{words.rank(rank)}s" for rank in RANKS if rank not in ranks]
    text = "Use a 52-card deck."
    if missing:
        text = f"Take the {words.listed(missing)} out of a 52-card deck, leaving {4 * len(ranks)} cards."
    if _order_matters(f) and ranks == RANKS[-len(ranks) :]:
        text += " Aces are high."
    elif _order_matters(f):
        text += f" From low to high, cards rank {' '.join(map(words.rank_letter, ranks))}."
    return text


def _setup(f: Facts) -> Iterator[str]:
    setup = f.setup
    yield _deck(f)
    if f.bets:
        ante = f" Before each deal everyone puts {setup.ante} in the pot, or all they have if that is less."
        yield f"Everyone starts with {setup.starting_chips} chips.{ante if setup.ante else ''}"
    deal = f"Choose a dealer, who shuffles and deals {words.count(setup.hand_size, 'card')} each."
    yield deal + (" Keep yours in a face-down pack, without looking." if setup.face_down else "")
    if setup.table_cards:
        yield f"Lay {words.count(setup.table_cards, 'card')} face up on the table."
    if setup.turn_up:
        place = {
            s.TurnUp.ASIDE: "and leave it aside",
            s.TurnUp.DISCARD: "to start the discard pile",
            s.TurnUp.TABLE: f"and lay it {'with the table cards' if setup.table_cards else 'on the table'}",
        }[setup.turn_up]
        text = f"Turn up the next card {place}."
        if setup.trump is s.Trump.TURN_UP:
            text += " Its suit is trumps for the whole deal."
        if setup.turn_up is s.TurnUp.DISCARD and any(effects.special_cards(f)):
            text += " If it is a special card, nothing happens."
        yield text
    if setup.trump and setup.trump is not s.Trump.TURN_UP:
        yield words.sentence(f"{words.suit(setup.trump)} are trumps")
    if f.draws:
        yield _stock(f)
    elif f.stock_size:
        yield "Put the other cards aside, unseen."


def _stock(f: Facts) -> str:
    text = "The other cards, face down, are the stock." if f.stock_size else "The stock starts empty."
    if f.setup.reshuffle:
        return (
            f"{text} When a card must be drawn from an empty stock, first shuffle all but the top discard"
            " into a new one; if there are none, nothing is drawn."
        )
    return f"{text} Once it runs out, play on without drawing."
