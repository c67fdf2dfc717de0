"""What special cards do, and the points that events bring."""

from collections.abc import Iterator

from darwindeck.genome import schema as s
from darwindeck.genome.facts import Facts, in_rounds
from darwindeck.rulebook import words


def _moment(f: Facts, rule: s.SpecialEffect) -> str:
    last = f"the last {round_name(f)}" if rule.when is s.Event.TRICK_WON else "the very last card played"
    return {
        None: "",
        s.Moment.STOCK_REMAINS: " while there are cards in the stock",
        s.Moment.STOCK_EMPTY: " while the stock is empty",
        s.Moment.LAST_PLAY: f", but only if it is {last}",
        s.Moment.BEFORE_LAST_PLAY: f", unless it is {last}",
    }[rule.only]


def round_name(f: Facts) -> str:
    return " or ".join(dict.fromkeys(phase.resolution.type for phase in f.plays if in_rounds(phase)))


def special_cards(f: Facts) -> Iterator[str]:
    for rule in f.genome.special_effects:
        if not isinstance(rule.effect, s.Score):
            yield f"When you play {words.one(rule.cards)}{_moment(f, rule)}: {_effect(f, rule)}."
    if f.tricks and f.has(s.Skip, s.ForceDraw):
        yield f"If you are the last to play to a {round_name(f)}, no turn is lost and nobody draws."


def _effect(f: Facts, rule: s.SpecialEffect) -> str:
    match rule.effect:
        case s.Skip():
            return "the next player loses their turn"
        case s.Reverse():
            return "turns pass the other way round from then on"
        case s.ForceDraw(count=count, stacks=stacks):
            text = f"the next player draws {words.count(count, 'card')} and loses their turn"
            adding = f". Instead they may play {words.one(rule.cards)} as their whole turn, which passes the draw on"
            return text + (f"{adding} and adds {words.number(count)} to it" if stacks else "")
        case s.Wild(names_suit=True):
            who = "the rest of the trick" if f.has(s.Trick) else "the next card"
            if f.has(s.Trick) and len(f.plays) > 1:
                who = "the next card (in a trick, the rest of the trick)"
            return f"it always fits, and you name a suit. For {who}, only that suit or a card that always fits will do"
    return "it always fits"


def event_points(f: Facts) -> Iterator[str]:
    for rule, score in f.effects(s.Score):
        named = rule.cards not in (None, s.CardCondition())
        if rule.when is s.Event.PLAY:
            event = f"playing {words.one(rule.cards)}"
        elif rule.when is s.Event.TRICK_WON:
            event = f"each {round_name(f)} you win" + (f" that has {words.one(rule.cards)} in it" if named else "")
        else:
            event = "a sweep (capturing every table card)" + (f" with {words.one(rule.cards)}" if named else "")
        yield words.sentence(f"{words.scores(score.points)} for {event}{_moment(f, rule)}")
