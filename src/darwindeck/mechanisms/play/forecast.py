"""Which awkward cases can arise in play, so that the rulebook may leave out the rest."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from darwindeck.mechanisms.base import Phase
from darwindeck.mechanisms.facts import Decider, Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.play.options import EMPTYING, Refill, Until
from darwindeck.mechanisms.setup.deal import Share, TurnUp
from darwindeck.mechanisms.setup.stock import Restock

if TYPE_CHECKING:
    from darwindeck.mechanisms.play.phase import PlayPhase

_MOST_LAID_OUT = 12  # by any mechanism, from the stock before play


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


def before(f: Facts, phase: Phase) -> tuple[Phase, ...]:
    return f.phases[: next((i for i, other in enumerate(f.phases) if other is phase), len(f.phases))]


def effects_change_hands(f: Facts) -> bool:
    """What a phase does in its own time is for its `cards_spent` to say."""
    givers = (one for path, one in f.givers(Gift.CHANGES_HANDS) if path and not isinstance(one, Phase))
    return any(givers) or bool(f.genome.books) or f.gives(Gift.MOVES_AT_ANY_TIME)


def cards_each(f: Facts, earlier: Iterable[Phase]) -> int | None:
    """How many cards everyone in the deal holds after those phases, if that is sure to be the same for all.

    Where hands shrink from deal to deal, it is for the smallest.
    """
    is_uneven = f.uneven_deal or (f.sits_out and f.setup.hand_size is Share.ALL)
    if not f.hand_size or is_uneven or effects_change_hands(f):
        return None
    cards = 1 if f.setup.shrinks else f.hand_size
    for phase in earlier:
        if (spent := phase.cards_spent(f)) is None:
            return None
        cards = max(0, cards - spent)
    return cards


def most_cards(f: Facts) -> int | None:
    """The most that a hand can ever hold, if it never grows."""
    plays_grow = any(phase.grows_hands for phase in f.plays)
    others_grow = any(phase.cards_spent(f) is None for phase in f.phases if phase not in f.plays)
    return None if plays_grow or others_grow or f.gives(Gift.CHANGES_HANDS) else f.hand_size


def _goes_round_evenly(f: Facts, phase: PlayPhase) -> bool:
    """Whether hands start level, and each turn in order takes just one card from one."""
    if phase.groups or not phase.only_plays or phase.turn[0].times > 1 or phase.in_series or phase.can_block:
        return False
    in_order = not f.gives(Gift.LOST_TURNS, Gift.REVERSES, Gift.EXTRA_TURNS)
    return in_order and phase.resolution.keeps_hands_level(f) and cards_each(f, before(f, phase)) is not None


def _has_the_stock_to_itself(f: Facts, phase: PlayPhase) -> bool:
    others = (other for other in before(f, phase) if other.most_drawn(f) or other.cards_spent(f))
    return not (any(others) or f.sits_out or f.setup.shrinks or phase.prize or f.gives(Gift.DRAWS_OUTSIDE_PLAY))


def hands_stay_level(f: Facts, phase: PlayPhase) -> bool:
    """Whether everyone runs out of cards in the same round."""
    if not _goes_round_evenly(f, phase):
        return False
    if phase.refill is None or (phase.refill is Refill.NEW_HANDS and not f.sits_out):
        return True
    supply = f.stock_size + f.table_size * (phase.refill is Refill.DRAFT) + (f.setup.restock is Restock.TURN_UP)
    return supply % f.players == 0 and _has_the_stock_to_itself(f, phase)


def deals_come_out_even(f: Facts, phase: PlayPhase) -> bool:
    """Whether new hands use up the stock exactly."""
    steady = _has_the_stock_to_itself(f, phase) and hands_stay_level(f, phase)
    return steady and f.stock_size % (f.players * f.hand_size) == 0


def _always_refills(f: Facts, phase: PlayPhase) -> bool:
    """Whether play ends before a refill can fail, and nothing empties a hand between a refill and its next turn."""
    if phase.refill not in (Refill.DRAW_UP, Refill.DRAFT) or not cards_each(f, before(f, phase)):
        return False
    if phase.resolution.replays_ties or phase.in_series or phase.takes_from_others or f.gives(Gift.ASKS):
        return False
    is_endless = f.setup.restock is Restock.SHUFFLE and phase.only_plays and phase.resolution.is_plain_pile
    is_enough = not f.gives(Gift.DRAWS_OUTSIDE_PLAY) and sum(one.most_drawn(f) for one in f.phases) <= f.stock_size
    return phase.until is Until.STOCK_EMPTY or phase.wall is not None or (is_endless and f.stock_size > 0) or is_enough


def always_has_cards(f: Facts, phase: PlayPhase) -> bool:
    """Whether nobody ever has a turn with an empty hand."""
    if not f.hand_size:
        return False
    if phase.until is Until.FIRST_OUT or (phase.until is Until.ONE_LEFT and (f.players == 2 or not phase.in_rounds)):
        return True
    held = cards_each(f, before(f, phase))
    if _always_refills(f, phase) or (phase.rounds == 1 and held and not phase.takes_from_others):
        return True
    if phase.refill is Refill.DRAW_UP and not (phase.in_rounds or f.setup.restock) and phase.until is Until.ALL_OUT:
        # However many the stock has, hands are level when it runs out, so the last cards go round in order.
        fills_up = held == f.hand_size or (held and f.stock_size >= f.players * f.hand_size + _MOST_LAID_OUT)
        return bool(fills_up) and _goes_round_evenly(f, phase)
    cards = (held or 0) + (f.stock_size // f.players if phase.refill else 0)
    lasts = phase.rounds is not None and phase.rounds <= cards and not f.setup.shrinks
    return hands_stay_level(f, phase) and (phase.until is Until.ALL_OUT or lasts)


def round_may_be_short(f: Facts, phase: PlayPhase) -> bool:
    """Whether a trick or a battle may lack a card from somebody who is in the deal."""
    all_play = phase.only_plays and not (phase.may_pass or f.gives(Gift.LOST_TURNS) or effects_change_hands(f))
    return not (all_play and always_has_cards(f, phase))


def rounds_played(f: Facts) -> int | None:
    """How many tricks or battles a deal has, if that is fixed and each has a winner."""
    phase, *others = f.plays
    if others or phase.refill or f.setup.shrinks or phase.resolution.may_go_unwon(f, phase):
        return None
    is_fixed = hands_stay_level(f, phase) and phase.plays_out and "end_deal" not in f.mentioned
    return cards_each(f, before(f, phase)) if is_fixed and not f.genome.special_effects else None


def order_of_going_out_matters(f: Facts, phase: PlayPhase) -> bool:
    ranked = f.decider is Decider.PLACES and (f.bets or f.looks_back)
    return phase == f.plays[-1] and bool(f.genome.places or ranked)


def may_go_out_together(f: Facts) -> bool:
    return bool(f.gives(Gift.TRICKS, Gift.ROBS) or f.genome.books or len(f.plays) > 1)
