"""One line that says what a game is about: what you do, what for, and its best twist."""

from typing import assert_never

from darwindeck.genome import schema as s
from darwindeck.genome.facts import Facts, Method, action, card_play
from darwindeck.rulebook import words

_TWISTS: dict[type, str] = {
    s.FlipRanking: "turn the ranking upside down",
    s.SwapHands: "swap whole hands",
    s.ChangeTrump: "change trumps",
    s.EndDeal: "stop the deal dead",
    s.Steal: "steal cards",
    s.Peek: "buy a look at a rival's hand",
    s.ForceDraw: "make the next player draw",
    s.ExtraTurn: "earn another turn",
    s.ForceDiscard: "force a discard",
    s.Skip: "cost the next player a turn",
    s.Reverse: "send play the other way",
    s.Wild: "go on anything",
}


def hook(f: Facts) -> str:
    partner = " with a partner" if f.setup.teams else ""
    return words.sentence(f"{_means(f)}{partner}{_aim(f)}{_twist(f)}")


def _means(f: Facts) -> str:
    if f.setup.house:
        return f"draw toward {f.hand_limit}"
    if not f.plays or (f.bets and not any(map(card_play, f.plays))):
        return "change a few cards" if f.plays else "size up your cards"
    phase = f.plays[-1]
    match phase.resolution:
        case s.Trick(lowest_wins=low):
            return "play for tricks that the lowest card wins" if low else "play for tricks"
        case s.Battle():
            return "pit a secret card against the others'" if phase.at_once else "pit card against card"
        case s.Capture():
            return "capture cards from the table"
        case s.Climb():
            return "outdo the last play if you can"
        case s.Build():
            return "build out the suits"
        case s.Count(limit=limit):
            return f"count up to {limit}"
        case s.Claim():
            return "play face down and lie if you dare"
        case s.Pile():
            return _handling(f, phase)
    assert_never(phase.resolution)


def _handling(f: Facts, phase: s.PlayPhase) -> str:
    if action(phase, s.Meld) or f.method is Method.DEADWOOD:
        return "collect sets and runs"
    if action(phase, s.Ask):
        return "ask for the cards you need"
    if play := card_play(phase):
        return "match the top card" if play.match else "play onto the pile"
    return "collect cards of a kind" if f.genome.books else "trade your way to a better hand"


def _scoring_cards(f: Facts) -> str:
    """The cards that matter most, if they are few enough to name."""
    sign = -1 if f.goal is s.Goal.LOW_SCORE else 1
    named = [rule for rule in f.genome.card_scoring if rule.condition != s.CardCondition()]
    named.sort(key=lambda rule: -abs(rule.points) * f.could_be(rule.condition).bit_count())
    if not named:
        return ""
    good = sign * named[0].points > 0
    kinds = dict.fromkeys(rule.condition for rule in named[:2] if (sign * rule.points > 0) == good)
    cards = words.listed(words.one(kind) if words.is_one_card(kind) else words.kind(kind, True) for kind in kinds)
    if good:
        return f", and go after {cards}"
    return f", but steer clear of {cards}" + (", unless you can take the lot" if f.genome.slam else "")


def _aim(f: Facts) -> str:
    contract = f.genome.contract
    aims = (
        (f.setup.house, ", and beat the house without going over"),
        (f.bets, ", and bet on your hand or bluff"),
        (contract, f", and take {'exactly' if contract and contract.exact else 'at least'} as many as you bid"),
        (f.goal is s.Goal.LAST_ONE_IN, ", and stay in while others drop out"),
        (f.goal is s.Goal.EMPTY_HAND or f.genome.places, ", in a race to empty your hand"),
        (f.has(s.Knock), ", and knock when you think you are ahead"),
        (f.goal_is_points and _scoring_cards(f), _scoring_cards(f)),
        (s.Role.MAKERS in f.all(s.Role), ", and make good the trumps you name"),
        (f.goal is s.Goal.CAPTURE_ALL, " until one player has the whole deck"),
        (f.goal is s.Goal.MOST_CAPTURED or f.genome.majorities, ", and gather more than the others"),
        (f.genome.books, ", and lay down full books"),
        (f.showdown and not any(map(card_play, f.plays)), ", ready for the showdown"),
        (f.showdown, ", and make the most of your hand"),
        (f.goal is s.Goal.LOW_SCORE, ", and keep your score down"),
    )
    return next((text for applies, text in aims if applies), ", and outscore the table")


def _twist(f: Facts) -> str:
    for kind, twist in _TWISTS.items():
        for rule in f.genome.special_effects:
            if isinstance(rule.effect, kind) and rule.when is s.Event.PLAY:
                return f"; {words.one(rule.cards)} can {twist}"
    return ""
