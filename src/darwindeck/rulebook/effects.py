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
    naming = any(wild.names_suit for wild in f.all(s.Wild))
    lapses = {
        "no turn is lost": f.has(s.Skip, s.ForceDraw),
        "nobody draws": f.has(s.ForceDraw),
        "no suit is named": naming,
    }
    if f.tricks and any(lapses.values()):
        yield f"On the last turn of a {round_name(f)}, {words.listed(what for what in lapses if lapses[what])}."
    if naming and f.has(s.Trick):
        yield "A named suit does not change which card wins the trick."


def _effect(f: Facts, rule: s.SpecialEffect) -> str:
    match rule.effect:
        case s.Skip():
            return "the next player loses their turn"
        case s.Reverse():
            rest = f", starting with those who have yet to play to the {round_name(f)}" if f.tricks else ""
            return f"turns pass the other way round from then on{rest}"
        case s.ForceDraw(count=count, stacks=stacks):
            text = f"the next player draws {words.count(count, 'card')} and loses their turn"
            adding = f". Instead they may play {words.one(rule.cards)} as their whole turn, which passes the draw on"
            return text + (f"{adding} and adds {words.number(count)} to it" if stacks else "")
        case s.Wild(names_suit=True):
            cards = "the rest of the trick" if f.has(s.Trick) else "the next card played"
            if f.has(s.Trick) and len(f.plays) > 1:
                cards = "the next card played (in a trick, the rest of the trick)"
            when = ", after any capture," if f.has(s.Capture) else ""
            return f"it always fits, and{when} you name a suit. For {cards}, fitting means being of that suit"
    return "it always fits"


def event_points(f: Facts) -> Iterator[str]:
    for rule, score in f.effects(s.Score):
        named = rule.cards not in (None, s.CardCondition())
        if rule.when is s.Event.PLAY:
            event = f"playing {words.one(rule.cards)}" if named else "each card you play"
        elif rule.when is s.Event.TRICK_WON:
            event = f"each {round_name(f)} you win" + (f" that has {words.one(rule.cards)} in it" if named else "")
        else:
            event = "a sweep (capturing every table card)" + (f" with {words.one(rule.cards)}" if named else "")
        yield words.sentence(f"{words.scores(score.points)} for {event}{_moment(f, rule)}")
