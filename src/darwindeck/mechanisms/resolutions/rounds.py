"""What tricks and battles share, in the core: a turn each, a winner, and the chance of being that winner."""

import functools
from collections.abc import Callable, Iterable

from darwindeck.language.blocks import Piece, choice, each, offer, watch, when
from darwindeck.language.cards import Rank
from darwindeck.language.declarations import Display, Table
from darwindeck.mechanisms.card_values import by_rank
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.play.options import Refill
from darwindeck.mechanisms.play.phase import PlayPhase
from darwindeck.mechanisms.scoring.card_scoring import ScoringTrigger
from darwindeck.mechanisms.setup.trumps import top_trumps

_ELSEWHERE = 0.72  # roughly the chance that one given unplayed card is not in one given hand
_VOID = [round(100 * _ELSEWHERE**n) for n in range(17)]


def one_turn_each(e: Expansion, phase: PlayPhase, seats: str, turn: Piece) -> Iterable[Piece]:
    """From `me`, who is one of the seats."""
    if phase.at_once:
        picks = choice(offer("play", "move(card, my.chosen)", of="my.hand", secret=True))
        if phase.refill is Refill.WHEN_EMPTY:
            yield each("me", f"going({seats})", "refill(my.hand, 1)", picks), "horizon()"
        else:
            yield each("me", f"at_once({seats}, start=me)", picks)
    yield each("me", f"going({seats}, backward=backward)", e.at(At.ROUND_TURN, phase), turn)
    yield e.at(At.ROUND_OVER, phase)


def keep_winnings(e: Expansion) -> None:
    """People hear who wins a round, and count rounds and not their cards."""
    counted = e.f.goal == "most_captured" or e.f.genome.books
    e.restyle("won", says="", display=Display.COUNT if counted else Display.HIDDEN)
    e.term("leading", "not played")


def credit(phase: PlayPhase) -> Iterable[Piece]:
    """To `me`, who has won the `cards`."""
    yield phase.prize and "cards |= move(table, my.won)"
    yield f'my.tricks += 1; say("{{me}} wins the {phase.resolution.type}", tag="round"); fire("trick_won", cards)'


@functools.lru_cache(maxsize=256)
def _chances(order: tuple[Rank, ...], players: int, has_trumps: bool) -> tuple[Table, ...]:
    """Each card's chance of a trick, in hundredths, and how doubtful that is.

    They are a rule of thumb, scaled so that an average card wins its fair share.
    """
    heights = [n / len(order) for n in range(1, len(order) + 1)]
    plain = [h * h * h for h in heights]
    trump = [0.5 + h * h for h in heights] if has_trumps else plain
    scale = 100 * len(order) / (0.75 * sum(plain) + 0.25 * sum(trump)) / players
    measures: dict[str, Callable[[int], int]] = {"chance": int, "doubt": lambda chance: chance * (100 - chance) // 25}
    return tuple(
        by_rank(
            f"{kind}_{name}",
            tuple((rank, of(min(100, round(scale * c)))) for rank, c in zip(order, chances, strict=True)),
        )
        for name, of in measures.items()
        for kind, chances in (("plain", plain), ("trump", trump))
    )


def watch_rounds(e: Expansion, phase: PlayPhase, lowest_wins: bool, beaten_by: Piece) -> None:
    """For the game's last such phase. `beaten_by` narrows `beaters` and `following`, for the mover's `card`."""
    f = e.f
    if phase != [other for other in f.plays if other.in_rounds][-1] or not e.once(watch_rounds):
        return
    e.declare(*_chances(f.setup.ranks[:: -1 if lowest_wins else 1], f.players, f.has_trumps))
    tops = f"({' | '.join(top_trumps(f))})" if f.setup.top_trumps else "None"
    for name, sure in (("chance", f" + len(cards & {tops}) * 100"), ("doubt", "")):
        trumped = f"plain_{name}(cards - trumps) + trump_{name}(cards & trumps - {tops}){sure}"
        e.term(f"{name}_of(cards)", trumped if f.has_trumps else f"plain_{name}(cards)")
    winning = e.own("winning", phase)
    holds = (
        "card = first(my.played)",
        f"unplayed = deck - kept - played{' - won' * f.wins_cards}",
        f"beaters = deck & {'lower' if lowest_wins else 'higher'}(card); following = unplayed",
        beaten_by,
        _HOLDS,
    )
    e.strengths.append((10, ["expected"]))
    taking = "is [more|less] likely to win this trick"
    watched = [
        watch("my.tricks", about="leaves you [more|fewer] tricks"),
        watch("sum(tricks)", about="the run of play"),
        watch("holds", about=taking),
        watch("expected", about="leaves you [more|fewer] likely winners"),
    ]
    if f.setup.teams:
        ahead = f"min(len(holders(played, {winning}(played)) & side(me)), 1)"
        watched += [
            watch(e.over_side("{}.tricks"), about="leaves you [more|fewer] tricks"),
            watch(ahead, about="[has your side ahead in the trick|leaves the trick to the others]"),
        ]
    if f.goal == "last_one_in":
        watched += [watch("min(my.tricks, 1)", "min(my.tricks, 1) * holds", about="taking a trick, to stay in")]
    scores = f.scoring(ScoringTrigger.TRICK_WIN)
    if phase.at_once:
        sealed = (
            f"({len(f.setup.ranks) + 1} * len(my.chosen) - height(my.chosen))" if lowest_wins else "height(my.chosen)"
        )
        spent = [f"{sealed} * {sealed}"]
        spent += [f"{sealed} * {'trick_win_points' if scores else 'len'}(table)"] * phase.prize
        watched += [watch(*spent, about="[spends a strong card where it is worth it|saves your strong cards]")]
    if scores:
        watched += [
            watch("trick_win_points(played)", about="puts [more|fewer] points in this trick"),
            watch("trick_win_points(played) * holds", about="is likely to bring you [more|fewer] points in this trick"),
        ]
    if f.gives(Gift.DRAWS):
        watched += [watch("my.tricks * min(len(stock), 1)", "holds * min(len(stock), 1)", about=taking)]
    if f.table_size:
        watched += [watch("holds * chance_of(table)", about="[plays for|avoids] the cards on the table")]
    begun = "expected = chance_of(kept); holds = 0", when(f"my.played & {winning}(played)", holds)
    e.add(At.KEEPING, begun, rank=1000)
    e.add(At.WATCH, (watched))


# That the mover's card wins, if those still to play follow at random.
# The fewer cards can follow, the likelier that a player has none and may play any.
_HOLDS = f"""
free = len(unplayed & beaters) * 100 // len(unplayed)
bound = len(following & beaters) * 100 // len(following)
survives = 100 - ((free - bound) * {_VOID}[len(following)] // 100 + bound)
holds = 100
for _ in range(len(active) - len(played)):
    holds = holds * survives // 100
"""
