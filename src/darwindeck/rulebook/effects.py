"""What special cards do, and the points that events bring."""

from collections.abc import Iterator
from itertools import groupby
from typing import assert_never

from darwindeck.genome import schema as s
from darwindeck.genome.facts import Facts, actions, card_play, in_rounds, in_series, plays_openly
from darwindeck.rulebook import outlook, terms, words


def _before_draws(f: Facts, rule: s.SpecialEffect) -> str:
    return (
        " (before the draws that follow)" if rule.when is s.Event.TRICK_WON and any(p.refill for p in f.plays) else ""
    )


def _moment(f: Facts, rule: s.SpecialEffect) -> str:
    last = f"the last {terms.round_name(f)}" if rule.when is s.Event.TRICK_WON else "the last card played in the deal"
    match rule.only:
        case None:
            return ""
        case s.Moment.STOCK_REMAINS:
            return f" while there are cards in the stock{_before_draws(f, rule)}"
        case s.Moment.STOCK_EMPTY:
            return f" while the stock is empty{_before_draws(f, rule)}"
        case s.Moment.LAST_PLAY:
            return f", but only if it is {last}"
        case s.Moment.BEFORE_LAST_PLAY:
            return f", unless it is {last}"
    assert_never(rule.only)


def _event(f: Facts, rule: s.SpecialEffect) -> str:
    """What `you` do to set the effect off."""
    card, named = words.one(rule.cards), rule.cards not in (None, s.CardCondition())
    match rule.when:
        case s.Event.PLAY:
            return f"play {card}" if named or not _groups(f) else "make a play"
        case s.Event.TRICK_WON:
            return f"win a {terms.round_name(f)}" + (f" that has {card} in it" if named else "")
        case s.Event.SWEEP:
            return "make a sweep (capture every table card)" + (f" with {card}" if named else "")
        case s.Event.SET_COMPLETE:
            return f"lay down a {terms.set_name(f)}" + (f" that has {card} in it" if named else "")
        case s.Event.REVEAL:
            later = " after the set-up" if f.table_size or f.setup.turn_up else ""
            dealer = "the dealer, have not folded" if f.folds else "the dealer"
            return f"are {dealer} and turn up {card if named else 'cards'}{later}"
    assert_never(rule.when)


def _groups(f: Facts) -> bool:
    return any(play.group for play in f.all(s.PlayCard))


def _powers(f: Facts) -> list[s.SpecialEffect]:
    return [rule for rule in f.genome.special_effects if not isinstance(rule.effect, s.Score)]


def special_cards(f: Facts) -> Iterator[tuple[str, str]]:
    """What you do, and what then happens. Neighbouring rules for the same cards share a row."""

    def occasion(rule: s.SpecialEffect) -> str:
        return (
            f"hold {words.one(rule.cards)}" if isinstance(rule.effect, s.Block) else _event(f, rule) + _moment(f, rule)
        )

    for when, rules in groupby(_powers(f), occasion):
        yield when, " ".join(words.sentence(effect(f, rule)) for rule in rules)


def fine_print(f: Facts) -> Iterator[str]:
    rules = _powers(f)
    acts = [rule for rule in rules if rule.when is s.Event.PLAY and not isinstance(rule.effect, s.Wild | s.Block)]
    if acts and (f.tricks or f.has(s.Capture)):
        before = [f"the {terms.round_name(f)} is decided"] * f.tricks + ["it captures"] * f.has(s.Capture)
        yield f"A played card has its effect at once, before {' or '.join(before)}."
    if any(rule.when is s.Event.TRICK_WON for rule in rules) and any(phase.refill for phase in f.plays):
        yield f"The effect of winning a {terms.round_name(f)} comes before the draws that follow it."
    if _groups(f) and f.has(s.Wild):
        yield "A wild card fits as the first card of a play; it does not stand in for another among the rest."
    if _groups(f) and acts:
        yield "Each of these happens once for a play, however many such cards are in it."
    if any(a.when is b.when and _together(f, a, b) for i, a in enumerate(rules) for b in rules[:i]):
        yield "If more than one applies, they happen in the order given here."
    naming = any(wild.names_suit for wild in f.all(s.Wild))
    lapses = {
        "no turn is lost": f.has(s.Skip, s.ForceDraw),
        "nobody draws": f.has(s.ForceDraw),
        "no suit is named": naming,
    }
    if f.tricks and any(lapses.values()):
        yield f"On the last turn of a {terms.round_name(f)}, {words.listed(what for what in lapses if lapses[what])}."
    if naming and f.has(s.Trick):
        yield "A suit named for a wild card does not change which card wins the trick."
    if f.has(s.Skip, s.ForceDraw) and not all(outlook.always_has_cards(f, p) or in_series(p) for p in f.plays):
        yield "The next player means the next in turn, even one who has no cards."
    hands_matter = f.goal is not s.Goal.EMPTY_HAND or len(f.plays) > 1
    if f.has(s.ForceDraw) and hands_matter and not all(map(in_rounds, f.plays)):
        yield "A draw that is still owed when play ends is not made."
    if f.has(s.Wild) and f.has(s.Build, s.Count):
        yield "Wild cards do not help in building or counting."
    if f.has(s.Skip, s.ForceDraw) and any(map(in_series, f.plays)):
        yield "A lost turn counts as a turn without a play."


def _together(f: Facts, a: s.SpecialEffect, b: s.SpecialEffect) -> bool:
    return a.when is not s.Event.PLAY or _groups(f) or bool(f.could_be(a.cards) & f.could_be(b.cards))


def _target(f: Facts, target: s.Target) -> str:
    match target:
        case s.Target.SELF:
            return "you"
        case s.Target.NEXT | s.Target.PREVIOUS | s.Target.CHOSEN if f.players == 2:
            return "the other player"
        case s.Target.NEXT | s.Target.PREVIOUS:
            return terms.nearest(f, target)
        case s.Target.CHOSEN:
            return "another player of your choice who has cards"
    assert_never(target)


def effect(f: Facts, rule: s.SpecialEffect) -> str:
    match what := rule.effect:
        case s.Skip():
            return "the next player loses their turn"
        case s.Reverse():
            rest = f", starting with those who have yet to play to the {terms.round_name(f)}" if f.tricks else ""
            lasts = "for the rest of that part of the deal" if len(f.plays) > 1 else "for the rest of the deal"
            return f"turns pass the other way round {lasts}{rest}"
        case s.ForceDraw(count=count, stacks=stacks):
            text = f"the next player draws {words.count(count, 'card')} and loses their turn"
            adding = f". Instead they may play {words.one(rule.cards)} as their whole turn, which passes the draw on"
            return text + (f"{adding} and adds {words.number(count)} to it" if stacks else "")
        case s.Block():
            threats = " or ".join(["lose your turn"] * f.has(s.Skip) + ["draw"] * f.has(s.ForceDraw))
            return (
                f"if a special card would make you {threats}, you may cancel that by playing this one"
                f" as your whole turn{', whether or not it fits' if f.matches else ''}"
            )
        case s.Wild():
            return _wild(f, what)
        case s.ExtraTurn():
            return "take another turn after this one"
        case s.ForceDiscard(count=count, target=target):
            cards = words.count(count, "card")
            if target is s.Target.SELF:
                return f"put {cards} of your choice face down, out of play{' (or all you have)' if count > 1 else ''}"
            short = " (or all they have)" if count > 1 else ""
            return f"{_target(f, target)} puts {cards} of their choice face down, out of play{short}"
        case s.SwapHands():
            holders = "both" if f.players == 2 else "still"
            return f"if you {holders} have cards, exchange hands with {_target(f, what.target)}"
        case s.Steal():
            return f"take a card at random from {_target(f, what.target)}"
        case s.Peek():
            return f"look privately at the hand of {_target(f, what.target)}"
        case s.ChangeTrump():
            suit = "name a suit, which" if what.names_suit else "that card's suit"
            at_once = ", in this trick too" if rule.when is s.Event.PLAY and f.has(s.Trick) else ""
            return f"{suit} is trumps from now on{at_once}"
        case s.FlipRanking():
            return _flip(f)
        case s.EndDeal():
            units = dict.fromkeys(phase.resolution.type if in_rounds(phase) else "turn" for phase in f.plays)
            when = "at once" if rule.when is s.Event.REVEAL else f"after this {' or '.join(units)}"
            return f"play stops {when}, and the deal goes straight to {'the showdown' if f.showdown else 'its end'}"
        case s.Score():
            return words.scores(what.points)
    assert_never(what)


def _wild(f: Facts, wild: s.Wild) -> str:
    if not wild.names_suit:
        return "it is wild: it always fits, but in every other way keeps its own rank and suit"
    cards = "the rest of the trick" if f.has(s.Trick) else "the next card played"
    if f.has(s.Trick) and sum(map(plays_openly, f.plays)) > 1:
        cards = "the next card played (in a trick, the rest of the trick)"
    covers = (s.DiscardCard(), s.DiscardCard(not_just_taken=True), s.DrawCard(s.Source.DISCARD))
    if any(isinstance(p.resolution, s.Pile) and card_play(p) and set(covers) & set(actions(p)) for p in f.plays):
        cards += ", unless the top discard changes first"
    when = ", after any capture," if f.has(s.Capture) else ""
    return f"it is wild, so it always fits, and{when} you name a suit. For {cards}, fitting means being of that suit"


def _flip(f: Facts) -> str:
    ordered = any({s.Match.HIGHER, s.Match.LOWER} & set(play.match) for play in f.all(s.PlayCard))
    uses = ["which cards fit"] * ordered + [f"who wins a {terms.round_name(f)}"] * f.tricks
    return (
        f"the order of ranks turns upside down in deciding {' and '.join(uses)},"
        " until this happens again or the deal ends"
    )


def event_points(f: Facts) -> Iterator[str]:
    for rule, score in f.effects(s.Score):
        event = f"whenever you {_event(f, rule)}"
        if rule.when is s.Event.TRICK_WON:
            having = f" that has {words.one(rule.cards)} in it" if rule.cards not in (None, s.CardCondition()) else ""
            event = f"for each {terms.round_name(f)} you win{having}"
        several = _groups(f) if rule.when is s.Event.PLAY else rule.when is s.Event.REVEAL and terms.turned_up(f) > 1
        once = " (once, however many)" if several and rule.cards and not words.is_one_card(rule.cards) else ""
        yield words.sentence(f"{words.scores(score.points)} {event}{once}{_moment(f, rule)}")
