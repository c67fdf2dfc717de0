"""The points that a deal brings."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, groupby
from typing import assert_never

from darwindeck.genome import schema as s
from darwindeck.genome.facts import Facts, Method, rank_values
from darwindeck.rulebook import effects, hands, outlook, terms, words

_MOST_POINTS = 1000


def scoring(f: Facts) -> Iterator[str]:
    yield from effects.event_points(f)
    yield from _cards(f)
    for majority in f.genome.majorities:
        yield _majority(f, majority)
    yield from _quotas(f)
    if f.genome.places:
        yield _places(f)
    if f.genome.contract:
        yield from _contract(f, f.genome.contract)
    at_the_end = f.scoring(s.ScoringTrigger.HAND_END) or f.has(s.Majority, s.Quota, s.Contract)
    if f.goal is s.Goal.FIRST_TO_SCORE and at_the_end:
        after = ", after the showdown," if f.showdown else ""
        yield f"Count what is due at the end of a deal{after} in the order above, from the dealer's left."
    if f.genome.slam:
        others = "each of the other players" if f.players > 2 else "the other player"
        yield f"If only one player wins scoring cards, they count in full for {others} instead."


def _scored(f: Facts, rule: s.CardScoringRule) -> str:
    each, single = words.each(rule.condition), words.is_one_card(rule.condition)
    match rule.trigger:
        case s.ScoringTrigger.TRICK_WIN:
            return f"{each} in a {terms.round_name(f)} you win"
        case s.ScoringTrigger.CAPTURE:
            return f"capturing, or capturing with, {each}" if single else f"{each} you capture or capture with"
        case s.ScoringTrigger.PLAY:
            return f"playing {each}" if single else f"{each} you play"
        case s.ScoringTrigger.HAND_END:
            return f"{each} left in your hand at the end of the deal{', melded or not' * (f.method is Method.DEADWOOD)}"
        case s.ScoringTrigger.SET_COMPLETE if rule.by_value:
            return f"{each} in a {terms.set_name(f)} as you lay it down"
        case s.ScoringTrigger.SET_COMPLETE:
            having = "" if rule.condition == s.CardCondition() else f" that has {words.one(rule.condition)} in it"
            return f"each {terms.set_name(f)} you lay down{having}"
    assert_never(rule.trigger)


def _plainly(f: Facts, rule: s.CardScoringRule) -> s.CardScoringRule:
    """One rank has one value, so the reader need not look it up."""
    if not (rule.by_value and rule.condition.rank) or rule.trigger is s.ScoringTrigger.SET_COMPLETE:
        return rule
    points = rule.points * rank_values(f.genome.card_values)[rule.condition.rank]
    return replace(rule, points=points, by_value=False) if abs(points) <= _MOST_POINTS else rule


def _cards(f: Facts) -> Iterator[str]:
    for trigger in s.ScoringTrigger:
        rules = [_plainly(f, rule) for rule in f.scoring(trigger)]
        plain = [rule for rule in rules if rule.points > 0 and not rule.by_value]
        merged = plain if len(plain) > 1 and trigger is s.ScoringTrigger.TRICK_WIN else []
        if merged:
            each = words.listed(f"{words.points(rule.points)} for {words.each(rule.condition)}" for rule in merged)
            yield f"In the {terms.round_name(f)}s you win, score {each}."
        for rule in (rule for rule in rules if rule not in merged):
            amount = words.scores(rule.points)
            if rule.by_value:
                factor = f"{words.times(abs(rule.points))} " if abs(rule.points) != 1 else ""
                amount = f"{'lose' if rule.points < 0 else 'score'} {factor}the card's value"
            yield words.sentence(f"{amount} for {_scored(f, rule)}")
        if any(f.could_be(a.condition) & f.could_be(b.condition) for a, b in combinations(rules, 2)):
            yield "A card that meets more than one of these rules counts for each."
    if any(_plainly(f, rule).by_value for rule in f.genome.card_scoring):
        yield hands.card_values(f)


def _majority(f: Facts, majority: s.Majority) -> str:
    who, scores = "The side that" if f.setup.teams else "Whoever", words.scores(majority.points, True)
    if words.is_one_card(majority.cards):
        return f"{who} has won {words.one(majority.cards)} {scores}."
    return f"{who} has won the most {words.kind(majority.cards, plural=True)} {scores}, unless there is a tie."


def _role(f: Facts, role: s.Role | None) -> str:
    side = "side" if f.setup.teams else "player"
    match role:
        case None:
            return f"each {side}"
        case s.Role.MAKERS:
            return "the maker's side" if f.setup.teams else "the maker"
        case s.Role.DEFENDERS:
            return f"{'the' if f.sides == 2 else 'each'} {side} against the maker"
        case s.Role.ALONE:
            return "a maker who played alone"
    assert_never(role)


def _quota(f: Facts, quota: s.Quota) -> str:
    what = terms.round_name(f) if quota.of is s.Haul.TRICKS else "card"
    if quota.each:
        return f"{words.scores(quota.points, True)} for each {what} won" + (
            f" beyond the first {words.number(quota.over) if quota.over > 1 else 'one'}" if quota.over else ""
        )
    every = (
        quota.of is s.Haul.TRICKS
        and quota.over + 1 == f.hand_size
        and len(f.plays) == 1
        and not f.draws
        and outlook.hands_stay_level(f, f.plays[0])
    )
    enough = "all" if every and quota.over else "at least"
    return f"{words.scores(quota.points, True)} for winning {enough} {words.count(quota.over + 1, what)}"


def _quotas(f: Facts) -> Iterator[str]:
    quotas = f.genome.quotas
    for role, alike in groupby(quotas, lambda quota: quota.side):
        yield words.sentence(f"{_role(f, role)} {', and also '.join(_quota(f, quota) for quota in alike)}")
    if any(quota.side is s.Role.ALONE for quota in quotas) and any(
        quota.side in (None, s.Role.MAKERS) for quota in quotas
    ):
        yield "The points for playing alone are on top of the side's others."


def _places(f: Facts) -> str:
    places = [
        f"the {ordinal}{'' if i else ' player to be rid of their cards'} {words.scores(points, True)}"
        for i, (ordinal, points) in enumerate(zip(words.ORDINALS, f.genome.places, strict=False))
    ]
    return words.sentence("; ".join(places))


def _amounts(fixed: int, *rates: tuple[int, str]) -> str:
    amounts = [words.points(fixed)] * bool(fixed) + [f"{words.points(n)} for each {what}" for n, what in rates if n]
    return " plus ".join(amounts)


def _contract(f: Facts, contract: s.Contract) -> Iterator[str]:
    what, teams = terms.round_name(f), f.setup.teams
    bid, over = f"{what} bid", f"{what} over the bid"
    reward = _amounts(contract.bonus, (contract.per_trick, bid), (contract.overtrick, over)) or "nothing for it"
    cost = _amounts(contract.penalty, (contract.penalty_per_trick, bid))
    enough = f"{'exactly' if contract.exact else 'at least'} as many {what}s as"
    made = f"your side wins {enough} it bid" if teams else f"you win {enough} you bid"
    yield f"If {made}, score {reward}" + (f"; if not, lose {cost}." if cost else ".")
    if contract.nil:
        you = "you yourself" if teams else "you"
        how = "for your side" if teams else f"as {what}s over the bid"
        counted = f" Those still count {how}." if teams or contract.overtrick or contract.bags else ""
        yield (
            f"A bid of 0 is nil: you also score {words.points(contract.nil)} if {you} win no {what},"
            f" and lose {contract.nil} if you win any.{counted}"
        )
    if bags := contract.bags:
        yield (
            f"Each {over} is a bag{'' if f.one_deal else ', and bags are kept from deal to deal'}."
            f" For every {bags.limit} bags, give them up and lose {words.points(bags.penalty)} in that deal."
        )
