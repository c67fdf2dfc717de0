"""Checks of showdowns and of how hands are valued."""

from collections.abc import Iterator

from darwindeck.genome import schema as s
from darwindeck.genome.facts import COUNTED, Facts, Method
from darwindeck.language.fault import Fault, Need

HAND_LIMIT = 5
MOST_ARRANGED = 13
_AT = ("hand_evaluation",)
_FIELDS = {
    "values": Method.POINT_TOTAL,
    "one_per_suit": Method.POINT_TOTAL,
    "limit": Method.POINT_TOTAL,
    "lay_off": Method.DEADWOOD,
}
_LISTS = {
    "patterns": (Method.PATTERN_MATCH, Need.PATTERNS),
    "combinations": (Method.COMBINATIONS, Need.COMBINATIONS),
}


def _evaluation(f: Facts) -> Iterator[Fault]:
    evaluation = f.genome.hand_evaluation
    if evaluation is None:
        for path, _ in f.find(s.ShowdownPhase):
            yield Fault(path, "nothing says which hand is best; add hand_evaluation", Need.EVALUATION)
        return
    for name, (method, need) in _LISTS.items():
        if (evaluation.method is method) != bool(getattr(evaluation, name)):
            yield Fault((*_AT, name), f"{name} and the method {method} go together; give both or neither", need)
    for name, method in _FIELDS.items():
        if getattr(evaluation, name) and evaluation.method is not method:
            yield Fault((*_AT, name), f"this is for {method} only; remove it")
    if evaluation.limit and (evaluation.lowest_wins or evaluation.one_per_suit):
        yield Fault((*_AT, "limit"), "a limit is for the highest total of a whole hand; remove it")
    if evaluation.lowest_wins and evaluation.method in (Method.NONE, Method.DEADWOOD):
        yield Fault((*_AT, "lowest_wins"), f"this changes nothing for {evaluation.method}; remove it")
    if evaluation.top_rank_turns and not any(pattern.run for pattern in evaluation.patterns):
        yield Fault((*_AT, "top_rank_turns"), "no pattern is a run; remove this")
    for i, pattern in enumerate(evaluation.patterns):
        lengths = {pattern.run, pattern.flush} - {None}
        if bool(pattern.sets) + len(lengths) != 1 or sum(pattern.sets) > HAND_LIMIT:
            message = f"give sets of up to {HAND_LIMIT} cards in all, or a run, a flush or both of one length"
            yield Fault((*_AT, "patterns", i), message)


def _showdown(f: Facts) -> Iterator[Fault]:
    if f.genome.hand_evaluation and not f.showdown:
        yield Fault(_AT, "hands are never compared; add a showdown phase", Need.SHOWDOWN)
    for path, showdown in f.find(s.ShowdownPhase):
        if showdown.points and showdown.scores:
            yield Fault((*path, "points"), "'points' and 'scores' are two ways to score; keep one")
        if not (f.showdown_scores or f.ranks_players):
            yield Fault(path, "there is no pot to win; give the showdown points, or add a betting phase", Need.SHOWDOWN)
        if showdown.scores and f.method not in COUNTED:
            yield Fault((*path, "scores"), "these hands have no number; use a method that counts", Need.EVALUATION)
        if f.method is Method.NONE and (f.showdown_scores or not f.bets):
            yield Fault(path, "with the method none every hand ties; use another", Need.EVALUATION)
        if not (f.wins_cards if showdown.cards is s.Shown.WON else f.cards_may_be_left):
            yield Fault(path, f"there are no {showdown.cards} cards to show; show the others or remove this")
        if showdown.with_table and not (f.table_size or f.has(s.RevealPhase, s.Capture)):
            yield Fault((*path, "with_table"), "the table has no cards; add setup.table_cards", Need.TABLE)
        if f.method is Method.DEADWOOD and (showdown.cards is s.Shown.WON or f.hand_size > MOST_ARRANGED):
            message = f"deadwood is for a hand of up to {MOST_ARRANGED} cards; use another method"
            yield Fault(path, message, Need.EVALUATION)
    for path, direction in f.find(s.Direction):
        if direction is s.Direction.CRIB and s.Payout.VALUE not in f.all(s.Payout):
            yield Fault(path, "a crib is never counted; add a showdown with 'scores: value'")
    for path, _ in f.find(s.TableSuit):
        if not (f.showdown and f.showdown.with_table):
            yield Fault(path, "no table card counts; give the showdown 'with_table: true'")


def _knocks(f: Facts) -> Iterator[Fault]:
    judged = f.showdown is not None and f.showdown.cards is s.Shown.HAND and f.method in COUNTED
    for path, knock in f.find(s.Knock):
        if knock.limit is not None and not judged:
            yield Fault((*path, "limit"), "hands have no number to compare with this; add a showdown that counts them")
        if knock.clean_bonus and not (judged and f.low_hand_wins and f.showdown_scores):
            yield Fault((*path, "clean_bonus"), "this needs a scored showdown where 0 is best; remove it")
        if knock.undercut_bonus and not f.showdown_scores:
            yield Fault((*path, "undercut_bonus"), "this needs a scored showdown; remove it")
    evaluation = f.genome.hand_evaluation
    if evaluation and evaluation.lay_off and (not f.has(s.Knock) or (f.showdown and f.showdown.with_table)):
        yield Fault((*_AT, "lay_off"), "cards are laid off on a knocker's own melds; add a knock or remove this")


def _values(f: Facts) -> Iterator[Fault]:
    if f.genome.card_values and not f.uses_card_values:
        yield Fault(("card_values",), "card values are never added up; remove them")
    for path, value in f.find(s.CardValue):
        if value.alternate_value is None:
            continue
        if not (f.hand_limit and value in f.hand_values):
            yield Fault((*path, "alternate_value"), "this counts only in a point_total with a limit; remove it")
        elif value.alternate_value == value.value:
            yield Fault((*path, "alternate_value"), "this is the value itself; remove it")


STRUCTURE = (_evaluation,)
SENSE = (_showdown, _knocks, _values)
