"""What a written score is about, in a breath: for a game's hook and its name. The rules give it exactly."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from darwindeck.language import syntax as x
from darwindeck.language import words
from darwindeck.language.phrases.clauses import my_race
from darwindeck.language.phrases.voice import Voice
from darwindeck.mechanisms.base import Clause, Pitch
from darwindeck.mechanisms.written.score_words import counted_thing, priced_by_suit

_RANK, _MOST_WORDS, _FEW_WORDS = 10, 36, 3
_WHERE = re.compile(r" (?:among (?:your|their) won cards|in (?:your|their) hand)\b")
_PLAINER = (
    ("that is of the same", "of the same"),
    ("of your won cards that are ", "card that is "),
    ("of your won cards ", "card "),
    ("the shortest", "your shortest"),
    ("the longest", "your longest"),
    ("card that is the lowest of its run", "separate run in a suit"),
    (" there", ""),
)
# By a name that the score mentions: epithets for when more of it is good, and for when it is bad.
_EPITHETS = {
    "most": ("Greedy Top-Dog", "Modest Runner-Up Second-Best"),
    "min": ("Rainbow Four-Square Even-Handed", "Three-Legged Lopsided"),
    "max": ("Loyal One-Track Monochrome", "Motley Patchwork"),
    "below": ("Scattered Gap-Toothed", "Unbroken Threaded"),
    "run_starts": ("Threaded Stepping",) * 2,
    "deadwood": ("Deadwood Unmatched", "Tidy Matchmaker's"),
    "suits": ("Rainbow Four-Colour", "Loyal Monochrome"),
    "ranks": ("Collector's One-of-Each", "Twin Two-by-Two"),
    "one_per_rank": ("Collector's One-of-Each", "Twin Two-by-Two"),
    "sets": ("Twin Two-by-Two", "Lonely Odd-One-Out"),
}


class _Part(NamedTuple):
    """So many points, for the player if above 0, for each of something."""

    rate: int
    what: x.Expr


def score_idea(v: Voice, amounts: Sequence[x.Expr], low_wins: bool) -> Iterator[Pitch]:
    parts = [_part(amount, -1 if low_wins else 1) for amount in amounts]
    told = None
    match parts:
        case [_Part(rate, x.Conditional(x.Constant(int(fixed)), condition, total))]:
            told = _forfeit(v, rate > 0, condition, total, fixed), _epithets(v, condition, rate < 0)
        case [_Part(rate, what)] if not _is_every_card(what):
            told = _plain(v, rate > 0, what), _epithets(v, what, rate > 0)
        case [_Part(1, what), _Part(-1, cards)] if _is_every_card(cards) and (priced := priced_by_suit(v, what)):
            worth = f"costs 1 point, but earns 1 for each of its suit {priced[1]}"
            told = f"every card{_held(cards)} {worth}", _epithets(v, what, True)
        case [one, other] if one.rate * other.rate < 0 and (_is_every_card(one.what) or _is_every_card(other.what)):
            each, some = (one, other) if _is_every_card(one.what) else (other, one)
            told = _priced(v, each, some), _epithets(v, some.what, some.rate > 0)
        case [one, other] if one.rate * other.rate < 0:
            gain, loss = sorted(parts, key=lambda part: -part.rate)
            told = _opposed(v, gain, loss), _epithets(v, loss.what, False)
    if told and 0 < len(told[0].split()) <= _MOST_WORDS:
        yield Pitch(Clause.IDEA, _RANK, *told)


def _part(amount: x.Expr, rate: int) -> _Part:
    match amount:
        case x.Unary("-", inner):
            return _part(inner, -rate)
        case x.Binary("*", x.Constant(int(n)), inner) | x.Binary("*", inner, x.Constant(int(n))):
            return _part(inner, n * rate)
    return _Part(rate, amount)


def _is_every_card(what: x.Expr) -> bool:
    match what:
        case x.Call("len", (x.Own(),)):
            return True
    return False


def _brief(text: str) -> str:
    text = _WHERE.sub("", text)
    for long, short in _PLAINER:
        text = text.replace(long, short)
    return text


def _held(what: x.Expr) -> str:
    zones = [node.name for node in what.walk() if isinstance(node, x.Own)]
    return {"won": " that you win", "hand": " left in your hand"}.get(zones[0], "") if zones else ""


def _priced(v: Voice, each: _Part, some: _Part) -> str:
    if not (thing := _brief(counted_thing(v, some.what))):
        return ""
    usual, special = ("earns", "costs") if each.rate > 0 else ("costs", "earns")
    every = f"every card{_held(each.what)} {usual} {words.points(abs(each.rate))}"
    return f"{every}, but each {thing} {special} {abs(some.rate)}"


def _opposed(v: Voice, gain: _Part, loss: _Part) -> str:
    good, bad = (_brief(counted_thing(v, part.what)) for part in (gain, loss))
    if not (good and bad and _held(gain.what) == _held(loss.what) and len(good.split()) <= _FEW_WORDS):
        return ""
    return f"each {good}{_held(gain.what)} earns {words.points(gain.rate)}, and each {bad} costs {-loss.rate}"


def _plain(v: Voice, is_good: bool, what: x.Expr) -> str:
    match what:
        case x.Call("min" | "max" as end, (x.Each(source=x.Name("all_suits")),)):
            suit = "weakest" if end == "min" else "strongest"
            return f"only your {suit} suit counts{' against you' * (not is_good)}"
    thing, counts = counted_thing(v, what), "scores" if is_good else "counts against you"
    if priced := priced_by_suit(v, what):
        return f"every card{_held(what)} {counts} once for each of its suit {priced[1]}"
    if thing and len((brief := _brief(thing)).split()) <= _FEW_WORDS:
        return f"each {brief}{_held(what)} {counts}"
    if match := re.fullmatch(r"card whose (suit|rank) (.*)", _brief(thing)):
        return f"a card{_held(what)} {counts} if its {match[1]} {match[2]}"
    said = f"each {thing}" if thing else v.noun(what).text
    return f"what counts{' against you' * (not is_good)} is {said}"


def _forfeit(v: Voice, is_good: bool, condition: x.Expr, total: x.Expr, fixed: int) -> str:
    if not (isinstance(total, x.Call) and total.name in ("len", "value") and isinstance(total.arguments[0], x.Own)):
        return ""
    worth = "its value" if total.name == "value" else "a point"
    instead = "nothing" if fixed == 0 else f"just {fixed}"
    said = v.clause(condition).yes
    if race := my_race(v, condition):
        catch = f"whoever has the {race.end} {_brief(race.things).replace('won cards', 'cards')} gets {instead}"
    else:
        said = re.sub(r"^there is (an? [\w ]+?) among your won cards$", r"you take \1", said)
        catch = f"if {said}, you get {instead}"
    return f"every card{_held(total)} {'earns' if is_good else 'costs'} {worth}, but {catch}"


def _epithets(v: Voice, what: x.Expr, is_good: bool) -> str:
    """Cards that are picked out by rank or suit name the game themselves."""
    own = [name for name in sorted(what.names) if name in v.setting.own and not name[-1].isdigit()]
    if own:
        return f"{own[0].title().replace('_', '-')}"
    if "most" in what.names:
        return _EPITHETS["most"][not is_good]
    is_good = is_good != any(isinstance(node, x.Binary) and node.op == "-" for node in what.walk())
    if card := words.first_card_named(v.noun(what).text):
        is_good = is_good != (card.lower() in ("red", "black") and card.lower() not in what.names)
        return " ".join(f"{word}_{card}" for word in (("Golden", "Lucky") if is_good else ("Poison", "Wicked")))
    return next((pair[not is_good] for name, pair in _EPITHETS.items() if name in what.names), "")
