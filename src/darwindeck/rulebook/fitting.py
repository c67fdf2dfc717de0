"""Which cards may be played, and what a player does who has none of them."""

from collections.abc import Iterator
from typing import assert_never

from darwindeck.genome import schema as s
from darwindeck.genome.facts import Facts, must_fit
from darwindeck.rulebook import words


def follows_suit(f: Facts, phase: s.PlayPhase, play: s.PlayCard) -> bool:
    plain = play == s.PlayCard((s.Match.SUIT,)) and not f.has(s.Wild)
    return plain and isinstance(phase.resolution, s.Trick)


def _only_choice(phase: s.PlayPhase, play: s.PlayCard) -> bool:
    return any(step.one_of == (play,) for step in phase.turn)


def fitting(f: Facts, phase: s.PlayPhase, play: s.PlayCard) -> Iterator[str]:
    if follows_suit(f, phase, play) and not _only_choice(phase, play):
        yield "The first card played is the lead. If you play, you must follow suit (play its suit) if you can."
    elif follows_suit(f, phase, play):
        yield "The first card played is the lead. You must follow suit (play its suit) if you can; if not, play any."
    elif isinstance(phase.resolution, s.Trick) and not play.match:
        yield "You need not follow suit (play the suit of the first card)."
    elif must_fit(phase):
        yield words.paragraph(_fits(f, phase, play), _if_none(f, phase, play))


def _way(f: Facts, way: s.Match) -> str:
    match way:
        case s.Match.SUIT | s.Match.RANK | s.Match.COLOUR:
            return f"of the same {way}"
        case s.Match.HIGHER | s.Match.LOWER:
            return f"{way} in rank"
        case s.Match.ADJACENT:
            top, bottom = words.rank(f.setup.ranks[-1]), words.rank(f.setup.ranks[0])
            return f"one rank above or below it ({top} and {bottom} are neighbours)"
    assert_never(way)


def _fits(f: Facts, phase: s.PlayPhase, play: s.PlayCard) -> str:
    ways = words.listed((_way(f, way) for way in play.match), "or") if play.match else ""
    match phase.resolution:
        case s.Trick():
            text = "The first card played is the lead, and may be any card. Compared with the lead"
        case s.Pile():
            may_be_empty = f.setup.turn_up is not s.TurnUp.DISCARD or s.DrawCard(s.Source.DISCARD) in f.all(s.DrawCard)
            text = ("Any card fits an empty pile. " if may_be_empty else "") + "Compared with the top discard"
            if play.group:
                text = f"Only the first card of a play need fit, and the last becomes the top discard. {text}"
        case s.Climb():
            by_suit = {s.Match.SUIT, s.Match.COLOUR} & set(play.match)
            first_counts = play.group and (by_suit or play.group is not s.Group.SET)
            text = f"Compared with {'the first card of ' if first_counts else ''}the last play"
        case s.Capture() | s.Battle() | s.Claim():
            text = "Any card may be played first. Compared with the card played before it, wherever that is now"
        case s.Build(opens=opens):
            return (
                f"A card fits if it is {words.one(s.CardCondition(opens))}, which starts a row for its suit,"
                " or is the next rank up or down at an end of its suit's row."
            )
        case s.Count(limit=limit):
            return f"A card fits if it keeps the total at {limit} or less."
        case _:
            assert_never(phase.resolution)
    return f"{text}, a card fits if it is {ways}."


def _if_none(f: Facts, phase: s.PlayPhase, play: s.PlayCard) -> str:
    if play.if_none is not s.IfNone.ANY_CARD and any({play, s.Pass()} <= set(step.one_of) for step in phase.turn):
        return ""
    none = "none fits, not even a wild card" if f.has(s.Wild) and play.match else "none fits"
    stuck = f"If you hold cards but {none}" + ("" if _only_choice(phase, play) else " and you have no other choice")
    if isinstance(phase.resolution, s.Climb) and play.group:
        stuck = stuck.replace(none, "cannot make such a play")
    stuck += ", and only then" if _only_choice(phase, play) else ""
    match play.if_none:
        case s.IfNone.ANY_CARD:
            wild = ", not even a wild card" if f.has(s.Wild) else ""
            return f"If you have none that fits{wild}, you may play any card."
        case s.IfNone.PASS:
            return f"{stuck}, {'pass' if len(phase.turn) == 1 else 'play nothing'}."
        case s.IfNone.DRAW:
            return f"{stuck}, draw a card from the stock instead of playing."
        case s.IfNone.DRAW_AND_PLAY:
            return f"{stuck}, draw a card from the stock; if it fits, you must play it."
    assert_never(play.if_none)
