"""Checks of a play phase: its turn, its resolution, its supply of cards and its end."""

from collections.abc import Iterator

from darwindeck.genome import schema as s
from darwindeck.genome.facts import DRAWING, Facts, action, actions, card_play, in_rounds, in_series, must_fit
from darwindeck.language.cards import card_mask
from darwindeck.language.fault import Fault, Need
from darwindeck.language.tree import Path

_DRAW_EITHER = {s.DrawCard(s.Source.STOCK), s.DrawCard(s.Source.DISCARD)}
_BY_DRAWING = (s.Until.STOCK_EMPTY, s.Until.ONE_LEFT)
_NO_STOCK = "there is no stock to draw from; deal fewer cards or remove this"


def _actions(f: Facts) -> Iterator[tuple[Path, s.PlayPhase, s.Step, s.Action]]:
    for path, phase in f.find(s.PlayPhase):
        for i, step in enumerate(phase.turn):
            for j, one in enumerate(step.one_of):
                yield (*path, "turn", i, "one_of", j), phase, step, one


def _turns(f: Facts) -> Iterator[Fault]:
    for path, phase in f.find(s.PlayPhase):
        turn, kind = (*path, "turn"), phase.resolution.type
        if card_play(phase) is None and not isinstance(phase.resolution, s.Pile):
            yield Fault(turn, f"a {kind} needs played cards; add a play action", Need.PLAY)
        if isinstance(phase.resolution, s.Battle) and actions(phase) != [s.PlayCard()]:
            yield Fault(turn, "a turn in a battle is one play action with no match; remove the rest", Need.PLAY)
        if (phase.until is s.Until.ROUNDS) != (phase.rounds is not None):
            yield Fault(
                (*path, "rounds"), "'rounds' and 'until: rounds' go together; give both or neither", Need.ROUNDS
            )
    seen = set()
    for path, phase, step, one in _actions(f):
        kind = phase.resolution.type
        if isinstance(one, s.PlayCard | s.Knock) and (path[:3], one.type) in seen:
            yield Fault(path, f"a turn has at most one {one.type} action; remove the others")
        seen.add((path[:3], one.type))
        if step.one_of == (s.Pass(),):
            yield Fault(path, "this step only passes; add another action or remove it")
        if isinstance(one, s.Ask) and len(step.one_of) > 2:
            yield Fault(path, "an ask may share its step with one other action; give it a step of its own")
        if in_rounds(phase) or in_series(phase):
            if isinstance(one, s.Knock):
                yield Fault(path, f"nobody can knock in the middle of a {kind}; remove this")
            if isinstance(one, s.Ask) and one.again:
                yield Fault((*path, "again"), f"a {kind} has no extra turns; remove this")


def _card_plays(f: Facts) -> Iterator[Fault]:
    for path, phase, step, play in _actions(f):
        if not isinstance(play, s.PlayCard):
            continue
        resolution, kind = phase.resolution, phase.resolution.type
        if play.group and not isinstance(resolution, s.Pile | s.Climb | s.Claim):
            yield Fault((*path, "group"), f"cards go to a {kind} one at a time; remove this")
        if play.if_none in DRAWING and s.Pass() in step.one_of:
            yield Fault((*path, "if_none"), "a player who may pass is never made to draw; use 'if_none: pass'")
        if play.most and not play.group:
            yield Fault((*path, "most"), "this is the size of a group; add one", {(*path, "group"): s.Group.SET})
        if play.group is s.Group.ANY and not play.most:
            yield Fault((*path, "group"), "a whole hand could go at once; give 'most'", {(*path, "most"): 3})
        if step.times > 1 and (not isinstance(resolution, s.Pile | s.Build | s.Capture) or play.if_none in DRAWING):
            message = "only a play to a pile, a build or a capture, with no draw, can be repeated; remove this"
            yield Fault((*path[:-2], "times"), message)
        if play.match and isinstance(resolution, s.Build | s.Count | s.Claim):
            yield Fault((*path, "match"), f"a {kind} has its own rule of what fits; remove this")
        if isinstance(resolution, s.Climb) and not play.match:
            higher = {(*path, "match"): (s.Match.HIGHER,)}
            yield Fault(path[:3], "nothing says what beats a play; give the play action a match", higher)
        if isinstance(resolution, s.Climb | s.Build | s.Count) and play.if_none is s.IfNone.ANY_CARD:
            passing = {(*path, "if_none"): s.IfNone.PASS}
            yield Fault(path[:3], f"only a fitting card goes to a {kind}; give the play 'if_none: pass'", passing)


def _options(f: Facts) -> Iterator[Fault]:
    for path, phase in f.find(s.PlayPhase):
        resolution, first = phase.resolution, phase.turn[0]
        if phase.opens_freely and not phase.opening_card:
            yield Fault((*path, "opens_freely"), "there is no opening_card; add one or remove this")
        forced = phase.opening_card and not phase.opens_freely
        if forced and (first.one_of != (card_play(phase),) or isinstance(resolution, s.Build | s.Count)):
            message = "the turn must start with a free play of a card; add 'opens_freely: true' or remove this"
            yield Fault((*path, "opening_card"), message, {(*path, "opens_freely"): True})
        if phase.at_once and (
            not in_rounds(phase)
            or actions(phase) != [s.PlayCard()]
            or forced
            or (isinstance(resolution, s.Trick) and resolution.hold_back)
            or f.has(s.Skip, s.ForceDraw)
        ):
            message = "cards are chosen at once only in tricks or battles where everyone plays any card; remove this"
            yield Fault((*path, "at_once"), message, Need.PLAY)
        if phase.prize and (
            not in_rounds(phase) or phase.refill is s.Refill.DRAFT or getattr(resolution, "back_to_hand", False)
        ):
            yield Fault((*path, "prize"), "a prize goes to the won cards of a trick or battle, undrafted; remove this")
        if phase.offer_turn_up and not (
            f.setup.turn_up is s.TurnUp.DISCARD
            and path == f.find(s.PlayPhase)[0][0]
            and isinstance(resolution, s.Pile)
            and (set(first.one_of), first.times, len(phase.turn) > 1) == (_DRAW_EITHER, 1, True)
        ):
            message = "this needs a first discard, and a turn that starts with a draw from stock or discard; remove it"
            yield Fault((*path, "offer_turn_up"), message)
    for path, battle in f.find(s.Battle):
        if battle.ties_discard and battle.stake:
            yield Fault((*path, "stake"), "ties are not fought; remove this or ties_discard")
    for path, rule in f.find(s.HoldBack):
        if rule.also_broken_by and rule.when is not s.Occasion.LEAD:
            yield Fault((*path, "also_broken_by"), "only a bar on leading is broken; remove this")
        if s.CardCondition() in rule.cards:
            yield Fault(path, "every card is held back; name a rank or a suit")


def _supply(f: Facts) -> Iterator[Fault]:
    stocked = f.stock_size > 0 or f.setup.restock
    for path, phase, _, one in _actions(f):
        source = getattr(one, "source", None)
        if source == s.Source.STOCK and not stocked:
            yield Fault(path, _NO_STOCK, Need.SMALLER_HANDS)
        if source == s.Source.TABLE and not (f.table_size or f.has(s.RevealPhase)):
            yield Fault(path, "the table has no cards; add setup.table_cards or remove this", Need.TABLE)
        if source == s.Source.DISCARD and not f.discards:
            yield Fault(path, "nothing is ever discarded; add a discard or remove this")
        if isinstance(one, s.PlayCard) and one.if_none is not s.IfNone.ANY_CARD and not must_fit(phase):
            yield Fault((*path, "if_none"), "every card fits; add a match or remove this", Need.MATCH)
        if isinstance(one, s.PlayCard) and one.if_none in DRAWING and not stocked:
            yield Fault((*path, "if_none"), _NO_STOCK, Need.SMALLER_HANDS)
        if isinstance(one, s.LayOff) and not f.has(s.Meld):
            yield Fault(path, "there are no melds to add to; add a meld action", Need.MELD)
        takes_openly = {s.DrawCard(s.Source.DISCARD), s.DrawCard(s.Source.TABLE), s.Swap()} & set(actions(phase))
        if isinstance(one, s.DiscardCard) and one.not_just_taken and not takes_openly:
            yield Fault((*path, "not_just_taken"), "no card is taken face up in this turn; remove this")
    for path, _ in f.find(s.ForceDraw):
        if not stocked:
            yield Fault(path[:-1], _NO_STOCK, Need.SMALLER_HANDS)
    for path, phase in f.find(s.PlayPhase):
        if (phase.prize or phase.refill is s.Refill.DRAFT) and not f.table_size:
            name = "prize" if phase.prize else "refill"
            yield Fault((*path, name), "the table has no cards to take; add setup.table_cards", Need.TABLE)
        elif phase.refill and phase.refill is not s.Refill.DRAFT and f.stock_size < f.players:
            message = "the stock is too small to refill hands; deal fewer cards"
            yield Fault((*path, "refill"), message, Need.SMALLER_HANDS)


def _only_books_shed(phase: s.PlayPhase) -> bool:
    return not any(isinstance(one, s.PlayCard | s.DiscardCard | s.Meld) for one in actions(phase))


def _books_come_out_even(f: Facts) -> bool:
    return all((f.deck & card_mask([rank])).bit_count() % (f.genome.books or 1) == 0 for rank in f.setup.ranks)


def _endings(f: Facts) -> Iterator[Fault]:
    for path, phase in f.find(s.PlayPhase):
        until, going_out = (*path, "until"), phase.until in (s.Until.FIRST_OUT, s.Until.ONE_LEFT)
        sheds = f.genome.books or not _only_books_shed(phase)
        if (going_out or phase.until is s.Until.ALL_OUT) and not sheds:
            yield Fault(until, "no card ever leaves the hands; add books, or use 'until: rounds'", Need.ROUNDS)
        if phase.until is s.Until.STOCK_EMPTY and not (f.draws_in(phase) and f.stock_size > 0):
            yield Fault(until, "the stock never shrinks; add a draw or a refill", Need.REFILL)
        if phase.until is s.Until.KNOCK and not action(phase, s.Knock):
            yield Fault(until, "nobody can knock; add a knock action", Need.KNOCK)
        if phase.refill in (s.Refill.NEW_HANDS, s.Refill.WHEN_EMPTY) and going_out:
            yield Fault((*path, "refill"), "an empty hand is out before it is refilled; use 'until: all_out'")
        if phase.refill is s.Refill.WHEN_EMPTY and (in_series(phase) or isinstance(phase.resolution, s.Battle)):
            yield Fault(
                (*path, "refill"), f"an empty hand is passed over in a {phase.resolution.type}; use another refill"
            )
        if f.hand_limit and action(phase, s.DrawCard) and (phase.wall is not None or phase.until in _BY_DRAWING):
            yield Fault(until, "hands at the limit may not draw, so this may never come; use rounds", Need.ROUNDS)
        if phase.until is s.Until.ALL_OUT and _only_books_shed(phase) and not _books_come_out_even(f):
            yield Fault(
                until,
                "books leave some cards over, so hands never all empty; use first_out",
                {until: s.Until.FIRST_OUT},
            )
        if phase.wall is not None and (
            not f.draws_in(phase)
            or f.stock_size <= phase.wall
            or f.setup.restock is s.Restock.SHUFFLE
            or phase.until is s.Until.STOCK_EMPTY
        ):
            yield Fault((*path, "wall"), "the stock never comes down to this for good; remove it")
    for path, phase, _, one in _actions(f):
        if isinstance(one, s.Knock) and path[:3] != f.find(s.PlayPhase)[-1][0]:
            yield Fault(path, "a knock ends the play; move it to the last play phase")
        if isinstance(one, s.Knock) and phase.until is s.Until.KNOCK and not (f.showdown or f.has_points):
            yield Fault(path, "a knock decides nothing; add a showdown", Need.SHOWDOWN)


STRUCTURE = (_turns, _card_plays, _options)
SENSE = (_supply, _endings)
