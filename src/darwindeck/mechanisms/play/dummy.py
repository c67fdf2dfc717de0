"""A dummy: the declarer's partner, whose cards lie face up and are played by the declarer."""

from collections.abc import Iterator

from darwindeck.language.blocks import Piece, each, text, when
from darwindeck.language.fault import Fault
from darwindeck.language.tree import Path
from darwindeck.mechanisms.actions.card_play import IfNone
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.play.phase import PlayPhase

RULE = (
    "The declarer's partner is the dummy. Once the first card is played, or sooner if the dummy is to play it, the"
    " dummy's hand is laid face up. On the dummy's turns, the declarer chooses the card from that hand."
)
IN_SIGHT = "face_up(dummy.hand) if me == declarer else None"
"""The cards that `me` plays besides their own."""


def faults(path: Path, f: Facts) -> Iterator[Fault]:
    if not f.setup.teams or f.players != 2 * f.sides:
        yield Fault(path, "a dummy is the declarer's one partner; make sides of two, or remove this")
    elif len(f.plays) != 1 or not _is_plain(f.plays[0]) or f.blind or f.gives(Gift.SPECIAL_CARDS, Gift.SITS_OUT):
        yield Fault(path, "a dummy is for plain tricks, with no draws, bars, special cards or drop-outs; remove this")


def _is_plain(phase: PlayPhase) -> bool:
    play = phase.card_play
    one_card = play is not None and phase.actions == [play] and play.if_none is IfNone.ANY_CARD and not play.group
    return one_card and phase.resolution.follows_lead and not (phase.restricted or phase.at_once or phase.refill)


def declare(e: Expansion) -> None:
    e.term("dummy", "first(side(declarer) - declarer)")
    e.add(At.TURN_BEGINS, lambda phase: _turn(e, phase))


def _turn(e: Expansion, phase: PlayPhase) -> Piece:
    play, fitting = phase.card_play, e.own("fitting", phase)
    assert play is not None
    rule = text(" ".join(play.fitting(e.f, phase)))
    chosen = (
        """say("it is the dummy's turn")""",
        f'if spread & {fitting}: explain(spread - {fitting}, {rule}, "play")',
        """explain(deck - spread, "Play a card from the dummy's hand.", "play")""",
        f'card = choose("play", prefer(spread, {fitting}))',
    )
    played = "move(card, my.played)", phase.moved, play.follow_up(e, phase)
    laid_down = """say("{dummy} is the dummy"); turn_face_up(dummy.hand)"""
    return (
        when("(led or me == dummy) and len(face_down(dummy.hand)) > 0", laid_down),
        when(
            "me == dummy",
            "spread = face_up(my.hand); card = first(spread)",
            each("me", "declarer", chosen),
            when("card", played),
            'leave("turn")',
        ),
    )
