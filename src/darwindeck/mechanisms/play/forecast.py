"""Which awkward cases can arise in play, so that the rulebook may leave out the rest."""

from __future__ import annotations

from typing import TYPE_CHECKING

from darwindeck.mechanisms.facts import Decider, Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.play.options import EMPTYING, Refill, Until
from darwindeck.mechanisms.setup.deal import Share, TurnUp
from darwindeck.mechanisms.setup.stock import Restock

if TYPE_CHECKING:
    from darwindeck.mechanisms.play.phase import PlayPhase


def all_cards_held(f: Facts) -> bool:
    """Whether the whole deck is in the hands of those who play, as play starts."""
    dealt = f.stock_size == f.table_size == 0 and f.setup.turn_up in (None, TurnUp.DEALER)
    return dealt and not (
        f.sits_out or f.has_crib or f.genome.books or f.setup.shrinks or f.gives(Gift.FORCED_DISCARDS)
    )


def may_stall(f: Facts, phase: PlayPhase) -> bool:
    """As `can_block`, but knowing that some resolutions always have a card that fits."""
    return phase.resolution.may_stall(f, phase) if phase.until in EMPTYING else phase.can_block


def may_stop_early(f: Facts) -> bool:
    """Whether the last play phase can end in some other way than its `until` says."""
    return bool(f.plays) and (may_stall(f, f.plays[-1]) or f.plays[-1].wall is not None or f.gives(Gift.STOPS_EARLY))


def hands_stay_level(f: Facts, phase: PlayPhase) -> bool:
    """Whether everyone runs out of cards in the same round."""
    if phase.groups or len(f.plays) > 1 or not phase.only_plays or phase.turn[0].times > 1:
        return False
    if not f.hand_size or f.genome.books or f.uneven_deal or phase.in_series or phase.can_block:
        return False
    supply = f.stock_size + f.table_size * (phase.refill is Refill.DRAFT) + (f.setup.restock is Restock.TURN_UP)
    shared_evenly = supply % f.players == 0 and not (f.setup.shrinks or phase.prize or f.gives(Gift.DRAWS_OUTSIDE_PLAY))
    return (
        not f.gives(Gift.LOST_TURNS, Gift.REVERSES, Gift.EXTRA_TURNS, Gift.CHANGES_HANDS)
        and phase.resolution.keeps_hands_level(f)
        and (phase.refill in (None, Refill.NEW_HANDS) or shared_evenly)
        and not (f.sits_out and (phase.refill or f.setup.hand_size is Share.ALL))
    )


def deals_come_out_even(f: Facts, phase: PlayPhase) -> bool:
    """Whether new hands use up the stock exactly."""
    steady = not (f.sits_out or f.setup.shrinks or phase.prize or f.gives(Gift.DRAWS_OUTSIDE_PLAY))
    return steady and hands_stay_level(f, phase) and f.stock_size % (f.players * f.hand_size) == 0


def always_has_cards(f: Facts, phase: PlayPhase) -> bool:
    """Whether nobody ever has a turn with an empty hand."""
    if not f.hand_size:
        return False
    if phase.until is Until.FIRST_OUT or (phase.until is Until.ONE_LEFT and not phase.in_rounds):
        return True
    if phase.until is Until.ONE_LEFT and f.players == 2:
        return True
    if phase.until is Until.STOCK_EMPTY and phase.refill in (Refill.DRAW_UP, Refill.DRAFT):
        return (
            phase.only_plays
            and len(f.plays) == 1
            and not (f.genome.books or phase.resolution.replays_ties or f.gives(Gift.GROUPS, Gift.CHANGES_HANDS))
        )
    cards = f.hand_size + (f.stock_size // f.players if phase.refill else 0)
    if phase.rounds == 1 and len(f.plays) == 1 and not (f.genome.books or f.has_crib or f.gives(Gift.CHANGES_HANDS)):
        return True
    lasts = phase.rounds is not None and phase.rounds <= cards and not (f.setup.shrinks or f.has_crib)
    return hands_stay_level(f, phase) and (phase.until is Until.ALL_OUT or lasts)


def round_may_be_short(f: Facts, phase: PlayPhase) -> bool:
    """Whether a trick or a battle may lack a card from somebody who is in the deal."""
    all_play = phase.only_plays and not phase.may_pass and not f.gives(Gift.LOST_TURNS, Gift.CHANGES_HANDS)
    return not (all_play and always_has_cards(f, phase))


def order_of_going_out_matters(f: Facts, phase: PlayPhase) -> bool:
    ranked = f.decider is Decider.PLACES and (f.bets or f.looks_back)
    return phase == f.plays[-1] and bool(f.genome.places or ranked)


def may_go_out_together(f: Facts) -> bool:
    return bool(f.gives(Gift.TRICKS, Gift.ROBS) or f.genome.books or len(f.plays) > 1)
