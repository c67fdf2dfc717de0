"""Which awkward cases can arise in a game, so that the rulebook may leave out the rest."""

import math
from dataclasses import replace

from darwindeck.genome import schema as s
from darwindeck.genome.facts import Decider, Facts, actions, can_block, card_play, in_rounds, in_series, rank_values

_MOVE_CARDS = (s.ForceDraw, s.ForceDiscard, s.SwapHands, s.Steal)


def only_plays(phase: s.PlayPhase) -> bool:
    return actions(phase) == [card_play(phase)]


def may_pass(phase: s.PlayPhase) -> bool:
    play = card_play(phase)
    return s.Pass() in actions(phase) or (play is not None and play.if_none is not s.IfNone.ANY_CARD)


def won_cards_count(f: Facts) -> bool:
    by_cards = f.goal is s.Goal.MOST_CAPTURED or (f.ranks_players and f.decider is Decider.CARDS_WON)
    return by_cards or f.has(s.Majority) or s.Haul.CARDS in f.all(s.Haul) or s.Shown.WON in f.all(s.Shown)


def all_cards_held(f: Facts) -> bool:
    """Whether the whole deck is in the hands of those who play, as play starts."""
    dealt = f.stock_size == f.table_size == 0 and f.setup.turn_up in (None, s.TurnUp.DEALER)
    return dealt and not (f.sits_out or f.has_crib or f.genome.books or f.setup.shrinks or f.has(s.ForceDiscard))


def _must_lead(f: Facts, phase: s.PlayPhase) -> bool:
    """Whether the first player with cards in a trick has to play one. Any card fits a trick not yet led to."""
    opens = phase.turn[0].one_of == (card_play(phase),)
    return isinstance(phase.resolution, s.Trick) and opens and not f.has(s.ForceDiscard)


def may_stall(f: Facts, phase: s.PlayPhase) -> bool:
    """As `can_block`, but knowing that tricks, and some builds and counts, always have a card that fits."""
    if phase.until not in (s.Until.ALL_OUT, s.Until.FIRST_OUT, s.Until.ONE_LEFT):
        return can_block(phase)
    if _must_lead(f, phase):
        return False
    plain = only_plays(phase) and len(f.plays) == 1 and not f.has(s.Skip, *_MOVE_CARDS)
    if isinstance(phase.resolution, s.Build) and plain and all_cards_held(f) and not f.setup.without:
        return False
    if isinstance(phase.resolution, s.Count):
        values = rank_values(f.genome.card_values)
        return s.Pass() in actions(phase) or any(values[rank] > phase.resolution.limit for rank in f.setup.ranks)
    return can_block(phase)


def may_stop_early(f: Facts) -> bool:
    """Whether the last play phase can end in some other way than its `until` says."""
    return bool(f.plays) and (may_stall(f, f.plays[-1]) or f.plays[-1].wall is not None or f.has(s.EndDeal, s.Knock))


def hands_stay_level(f: Facts, phase: s.PlayPhase) -> bool:
    """Whether everyone runs out of cards in the same round."""
    play = card_play(phase)
    if play is None or play.group or len(f.plays) > 1 or not only_plays(phase) or phase.turn[0].times > 1:
        return False
    if f.genome.books or f.uneven_deal or in_series(phase) or can_block(phase):
        return False
    supply = f.stock_size + f.table_size * (phase.refill is s.Refill.DRAFT)
    shared_evenly = supply % f.players == 0 and not (f.setup.shrinks or phase.prize or f.has(s.RevealPhase, s.House))
    return (
        not f.has(s.Skip, s.Reverse, s.ExtraTurn, s.Claim, *_MOVE_CARDS)
        and all((battle.ties_discard or f.players == 2) and not battle.back_to_hand for battle in f.all(s.Battle))
        and (phase.refill in (None, s.Refill.NEW_HANDS) or shared_evenly)
        and not (f.sits_out and (phase.refill or f.setup.hand_size is s.Share.ALL))
    )


def deals_come_out_even(f: Facts, phase: s.PlayPhase) -> bool:
    """Whether new hands use up the stock exactly."""
    steady = not (f.sits_out or f.setup.shrinks or phase.prize or f.has(s.RevealPhase, s.House))
    return steady and hands_stay_level(f, phase) and f.stock_size % (f.players * f.hand_size) == 0


def always_has_cards(f: Facts, phase: s.PlayPhase) -> bool:
    """Whether nobody ever has a turn with an empty hand."""
    if phase.until is s.Until.FIRST_OUT or (phase.until is s.Until.ONE_LEFT and not in_rounds(phase)):
        return True
    if phase.until is s.Until.ONE_LEFT and f.players == 2:
        return True
    if phase.until is s.Until.STOCK_EMPTY and phase.refill in (s.Refill.DRAW_UP, s.Refill.DRAFT):
        return (
            only_plays(phase) and len(f.plays) == 1 and not (f.genome.books or f.has(s.Battle, s.Group, *_MOVE_CARDS))
        )
    cards = f.hand_size + (f.stock_size // f.players if phase.refill else 0)
    if phase.rounds == 1 and len(f.plays) == 1 and not (f.genome.books or f.has_crib or f.has(*_MOVE_CARDS)):
        return True
    lasts = phase.rounds is not None and phase.rounds <= cards and not (f.setup.shrinks or f.has_crib)
    return hands_stay_level(f, phase) and (phase.until is s.Until.ALL_OUT or lasts)


def may_go_unwon(f: Facts, phase: s.PlayPhase) -> bool:
    """Whether a trick or a battle can have no winner."""
    if isinstance(phase.resolution, s.Battle):
        return phase.resolution.ties_discard
    held = always_has_cards(f, phase) or phase.until in (s.Until.ALL_OUT, s.Until.ONE_LEFT)
    return not (held and _must_lead(f, phase))


def _most_drawn(f: Facts, phase: s.PlayPhase) -> float:
    if not f.draws_in(replace(phase, refill=None) if phase.refill is s.Refill.NEW_HANDS else phase):
        return 0
    if phase.rounds is None or f.has(s.ForceDraw, s.ExtraTurn, s.Ask) or phase.refill is s.Refill.NEW_HANDS:
        return math.inf
    by_choice = sum(step.times for step in phase.turn if step.one_of != (s.PlayCard(),))
    refilled = f.hand_size if phase.refill is s.Refill.DRAW_UP else phase.refill is not None
    return phase.rounds * (f.players * (by_choice + refilled) + f.table_size)


def stock_may_run_out(f: Facts) -> bool:
    revealed = sum(phase.count for phase in f.all(s.RevealPhase))
    return bool(f.setup.house) or revealed + sum(_most_drawn(f, phase) for phase in f.plays) > f.stock_size


def order_of_going_out_matters(f: Facts, phase: s.PlayPhase) -> bool:
    ranked = f.decider is Decider.PLACES and (f.bets or f.looks_back)
    return phase == f.plays[-1] and bool(f.genome.places or ranked)


def may_go_out_together(f: Facts) -> bool:
    robbed = s.DrawCard(s.Source.NEIGHBOUR) in f.all(s.DrawCard) or f.has(s.Ask, s.Steal, s.ForceDiscard)
    return bool(f.tricks or f.genome.books or robbed or len(f.plays) > 1)


def may_pay_in_part(f: Facts) -> bool:
    """Whether a stack can be less than what is asked of it, without being nothing."""
    prices = {phase.min_bet for phase in f.all(s.BettingPhase)} | {f.setup.ante} - {0}
    whole_units = len(prices) == 1 and f.setup.starting_chips % min(prices) == 0 and f.players == 2 and f.folds
    return chips_may_run_short(f) and not whole_units


def chips_may_run_short(f: Facts) -> bool:
    if f.deal_limit is None or f.genome.win_conditions.play_off_ties:
        return True
    return most_staked(f) * f.deal_limit >= f.setup.starting_chips


def most_staked(f: Facts) -> int:
    """By one player in a deal."""
    return f.setup.ante + sum(phase.min_bet * (1 + phase.max_raises) for phase in f.all(s.BettingPhase))
