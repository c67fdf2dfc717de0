"""Scoring, the pot, and the end of the game."""

from collections.abc import Iterator
from itertools import combinations

from darwindeck.genome import schema as s
from darwindeck.genome.facts import Facts, PotRule, can_block
from darwindeck.rulebook import effects, words


def scoring(f: Facts) -> Iterator[str]:
    yield from effects.event_points(f)
    yield from _cards(f)
    for majority in f.genome.majorities:
        if words.is_one_card(majority.cards):
            yield f"Whoever has won {words.one(majority.cards)} {words.scores(majority.points, True)}."
        else:
            most = words.kind(majority.cards, plural=True)
            yield f"Whoever has won the most {most} {words.scores(majority.points, True)}, unless there is a tie."
    if f.genome.contract:
        yield _contract(f, f.genome.contract)
    if f.genome.slam:
        yield ("If only one player wins scoring cards, they count in full for each of the other players instead.")


def _cards(f: Facts) -> Iterator[str]:
    occasions = {
        s.ScoringTrigger.TRICK_WIN: f"in a {effects.round_name(f)} you win",
        s.ScoringTrigger.CAPTURE: "you capture or capture with",
        s.ScoringTrigger.PLAY: "you play",
        s.ScoringTrigger.HAND_END: "left in your hand at the end of the deal",
    }
    verbs = {s.ScoringTrigger.PLAY: "playing", s.ScoringTrigger.CAPTURE: "capturing, or capturing with,"}
    for trigger, occasion in occasions.items():
        rules = f.scoring(trigger)
        for rule in rules:
            cards = f"{words.each(rule.condition)} {occasion}"
            if words.is_one_card(rule.condition) and trigger in verbs:
                cards = f"{verbs[trigger]} {words.one(rule.condition)}"
            yield words.sentence(f"{words.scores(rule.points)} for {cards}")
        if any(f.could_be(a.condition) & f.could_be(b.condition) for a, b in combinations(rules, 2)):
            yield "A card that meets more than one of these rules counts for each."


def _contract(f: Facts, contract: s.Contract) -> str:
    what = effects.round_name(f)
    reward = [words.points(contract.bonus)] if contract.bonus else []
    reward += [f"{words.points(contract.per_trick)} for each {what} bid"] if contract.per_trick else []
    made = f"If you win {'exactly' if contract.exact else 'at least'} as many {what}s as you bid"
    text = f"{made}, score {' plus '.join(reward) or 'nothing for it'}"
    return text + (f"; if not, lose {words.points(contract.penalty)}." if contract.penalty else ".")


def pot(f: Facts) -> Iterator[str]:
    if f.pot_rule is None:
        return
    if f.pot_rule is PotRule.POINTS:
        yield "Of those who have not folded, whoever scored most in this deal takes the pot. Points do not carry over."
    elif f.pot_rule is PotRule.FEWEST_CARDS:
        yield "Of those who have not folded, whoever has the fewest cards left takes the pot."
    yield "Players who tie share the pot, odd chips going to those nearest the dealer's left."
    yield (
        "A player who is all in wins no more from anyone than they put in themselves;"
        " the rest is a side pot, won in the same way among the others."
    )


def ending(f: Facts) -> Iterator[str]:
    rules = f.genome.win_conditions
    stalls = f.goal in (s.Goal.EMPTY_HAND, s.Goal.CAPTURE_ALL) and can_block(f.plays[-1])
    if f.one_deal:
        winner = {
            s.Goal.EMPTY_HAND: "Whoever has no cards left wins",
            s.Goal.CAPTURE_ALL: "The last player with cards wins",
        }.get(f.goal, _best(f))
        may_tie = f.goal is not s.Goal.CAPTURE_ALL and (f.goal is not s.Goal.EMPTY_HAND or f.tricks)
        yield f"The game is one deal. {winner}{'; a tie is a draw' if may_tie else ''}."
        if stalls:
            yield "If play ends with nobody out, nobody wins."
        return

    if f.goal is s.Goal.EMPTY_HAND:
        yield "After each deal, whoever has no cards left scores 1 point."
    elif f.goal is s.Goal.CAPTURE_ALL:
        yield "After each deal, the last player with cards scores 1 point."
    elif f.goal is s.Goal.MOST_CAPTURED:
        yield "After each deal, score 1 point for each card you won."
    limits = [f"after {words.count(f.deal_limit, 'deal')}"] if f.deal_limit else []
    limits += [f"after a deal that leaves someone with {rules.target} or more points"] if rules.target else []
    limits += ["when only one player has chips"] if f.bets else []
    broke = ", and players with no chips sit out" if f.bets and f.players > 2 else ""
    if f.deal_limit == 1:
        yield f"The game is one deal, unless it is tied; then the deal passes to the left{broke}."
    else:
        yield f"The deal passes to the left{broke}. The game ends {' or '.join(limits)}."
    tie = (
        "if that is a tie, everyone plays on, a deal at a time, until it is not"
        if rules.play_off_ties
        else "a tie is a draw"
    )
    yield f"{_best(f)}; {tie}."


def _best(f: Facts) -> str:
    if f.goal is s.Goal.MOST_CHIPS:
        return "Whoever has the most chips wins"
    if f.goal is s.Goal.MOST_CAPTURED and f.one_deal:
        return "Whoever has won the most cards wins"
    return f"The {'lowest' if f.goal is s.Goal.LOW_SCORE else 'highest'} score wins"
