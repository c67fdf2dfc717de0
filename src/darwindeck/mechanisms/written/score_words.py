"""A written score, as so many points for each of something."""

import re
from itertools import groupby

from darwindeck.language import syntax as x
from darwindeck.language.kinds import Kind
from darwindeck.language.phrases import sets
from darwindeck.language.phrases.clauses import my_race
from darwindeck.language.phrases.spoken import counted
from darwindeck.language.phrases.voice import Voice
from darwindeck.language.phrases.wording import Form

_RATE, _NUMBER_OF_CARDS = re.compile(r"\d+ points? for each "), "the number of cards "


def points(v: Voice, amount: x.Expr) -> str:
    """`2 points for each heart in your hand`, where the amount is of that form."""
    match amount:
        case x.Conditional(x.Constant() | x.Unary("-", x.Constant()) as rate, condition, x.Constant(0)):
            return f"{points(v, rate)} if {v.clause(condition).yes}"
        case x.Conditional(x.Constant() as fixed, condition, x.Call() as usual) if race := my_race(v, condition):
            instead = f"exactly {points(v, fixed)} instead" if fixed.value else "nothing"
            whoever = f"whoever has the {race.end} {race.things}, alone or in a tie, scores {instead}"
            return f"{points(v, usual)}; but {whoever}"
        case x.Conditional(x.Constant(0), condition, usual) if not isinstance(usual, x.Conditional):
            return f"{points(v, usual)}, but nothing if {v.clause(condition).yes}"
        case x.Conditional(x.Constant() as fixed, condition, usual) if not isinstance(usual, x.Conditional):
            return f"{points(v, usual)}, but exactly {points(v, fixed)} instead if {v.clause(condition).yes}"
        case x.Index(x.Listed(items), (index,)) if all(isinstance(item, x.Constant) for item in items):
            return f"according to {v.noun(index).text}: {_by_number([v.noun(item).text for item in items])}"
        case x.Call() if one := counted_thing(v, amount):
            return f"1 point for each {one}"
        case x.Call() if priced := priced_by_suit(v, amount):
            return f"for each {priced[0]}, 1 point for every card of its suit {priced[1]}"
        case x.Call("sum", (x.Each(x.Call("len")) as series,), ()):
            inner, one = sets.each(v, series)
            return f"for each {one} {counted(inner.noun(series.element), 'point').text}"
        case x.Unary("-", x.Call() | x.Binary("*") as count) if _RATE.match(points(v.aside(), count)):
            return f"−{points(v, count)}"
        case x.Binary("*", x.Call() as count, x.Constant() as rate) if counted_thing(v.aside(), count):
            return points(v, x.Binary("*", rate, count))
        case x.Binary("*", x.Constant() | x.Unary("-", x.Constant()) as rate, count) if one := counted_thing(v, count):
            return f"{points(v, rate)} for each {one}"
        case x.Own(x.Name("me")) if (tokens := v.noun(amount)).form is Form.COUNTED:
            return f"1 point for each of {tokens.text}"
        case x.Unary("-", x.Own(x.Name("me")) as tokens_held) if v.noun(tokens_held).form is Form.COUNTED:
            return f"−{points(v, tokens_held)}"
        case x.Constant() | x.Unary("-", x.Constant()):
            return counted(v.noun(amount), "point").text
    return f"1 point if {v.clause(amount).yes}" if v.kind(amount) is Kind.TRUTH else v.noun(amount).text


def priced_by_suit(v: Voice, amount: x.Expr) -> tuple[str, str] | None:
    """`of your won cards` and `in the market`, if each of the one is worth as many as its suit has in the other."""
    match amount:
        case x.Call("sum", (x.Each(x.Call("len", (x.Binary("&", zone, x.Call("suit", (card,))),))) as each,), ()):
            is_a_zone = each.variable not in zone.names and v.noun(zone).form is Form.HOLDER
            if is_a_zone and card == x.Name(each.variable) and not each.condition:
                return counted_thing(v, x.Call("len", (each.source,))), v.noun(zone).quality.one
    return None


def counted_thing(v: Voice, amount: x.Expr) -> str:
    """What follows `for each`, if the amount is a count of things."""
    match amount:
        case x.Call("len", (things,)) if group := sets.different(v, things):
            return group.one
        case x.Call("len", (things,)):
            of = sets.source(v, things)
            return sets.any_one(of).removeprefix("one ") if of.is_whole else sets.shortened(sets.members(of).one)
        case x.Call("max" | "min") if v.aside().noun(amount).text.startswith(_NUMBER_OF_CARDS):
            return f"card {v.noun(amount).text.removeprefix(_NUMBER_OF_CARDS)}"
    return ""


def _by_number(figures: list[str]) -> str:
    """`6 for 0 to 3, 1 for 4, and 0 for any other number`. Past its end, a list gives 0."""
    spans = [(figure, [n for n, _ in run]) for figure, run in groupby(enumerate(figures), lambda pair: pair[1])]
    told = [f"{figure} for {ns[0]}{f' to {ns[-1]}' * (len(ns) > 1)}" for figure, ns in spans if figure != "0"]
    return ", ".join([*told, "and nothing for any other number"]) if told else "nothing"
