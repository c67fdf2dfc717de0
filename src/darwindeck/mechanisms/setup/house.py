"""Betting against the house."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import block, joined, watch
from darwindeck.language.declarations import Counter, Display, Lasts, Per, SeenBy, Zone
from darwindeck.language.fault import PHASES, Fault, Mend, Need
from darwindeck.language.syntax import Block
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms.actions.draw import DrawCard
from darwindeck.mechanisms.base import Clause, Mechanism, Pitch
from darwindeck.mechanisms.expansion import At, Expansion, Option
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Whole
from darwindeck.mechanisms.phases.betting import BettingPhase
from darwindeck.mechanisms.phases.showdown import ShowdownPhase
from darwindeck.mechanisms.play.options import Until
from darwindeck.mechanisms.play.phase import PlayPhase
from darwindeck.mechanisms.play.steps import Pass, Step
from darwindeck.mechanisms.random_parts import RandomParts
from darwindeck.mechanisms.resolutions.pile import Pile
from darwindeck.mechanisms.scoring.hand_values import HandEvaluation, Method


@part
class House(Mechanism):
    """A hand that nobody plays and everyone bets against. It draws until its total reaches `stands_on`."""

    stands_on: Annotated[Whole, Field(ge=1, le=63), Among(12, 15, 16, 17, 18, 25)]
    natural_pays: Annotated[Whole, Field(ge=100, le=1000), Among(100, 150, 200)] = 100

    gifts = (Gift.DRAWS, Gift.DRAWS_OUTSIDE_PLAY)
    learning_cost = 2
    is_one_rule = True

    @classmethod
    def supply(cls, need: Need, at: Path, f: Facts, random: RandomParts) -> Mend | None:
        if need is not Need.HOUSE_RULES or f.setup.house is None:
            return None
        hit_or_stand = PlayPhase((Step((DrawCard(), Pass()), 52),), Pile(), Until.ROUNDS, 1)
        kept = [phase for phase in f.plays if phase.until is Until.ROUNDS] or [hit_or_stand]
        limit = max(f.hand_limit or 0, f.setup.house.stands_on + 4)
        return {
            ("setup", "ante"): 0,
            ("setup", "hand_size"): 2,
            PHASES: (f.first(BettingPhase) or BettingPhase(max_raises=1), *kept, ShowdownPhase()),
            ("hand_evaluation",): HandEvaluation(Method.POINT_TOTAL, limit=limit),
        }

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if [at[-1] for at, _ in f.find(BettingPhase)] != [0] or f.setup.ante:
            yield Fault(path, "stakes against a house come first; give one betting phase and no ante", Need.HOUSE_RULES)
        if f.showdown != ShowdownPhase() or (f.hand_limit or 0) < self.stands_on:
            message = (
                "the house plays to a total; end with a plain showdown, and a point_total limit of stands_on or more"
            )
            yield Fault(path, message, Need.HOUSE_RULES)
        if f.gives(Gift.MAKER, Gift.KNOCKS):
            yield Fault(path, "the house cannot name trumps or answer a knock; remove one of them")
        for at, betting in f.find(BettingPhase):
            if betting.max_raises and DrawCard() not in f.all(DrawCard):
                yield Fault(at, "a raise buys a card; add a draw or give max_raises 0", {(*at, "max_raises"): 0})

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        yield Pitch(Clause.MEANS, 10, f"draw toward {f.hand_limit}")
        yield Pitch(Clause.AIM, 10, ", and beat the house without going over")

    def setup_rules(self, f: Facts) -> Iterable[str]:
        yield "Deal a hand to the house too, with only its first card face up. The house never runs out of chips."

    def betting_rules(self, f: Facts, phase: BettingPhase) -> Iterator[str]:
        yield f"Everyone stakes {phase.min_bet} against the house, or all they have if that is less."
        yield (
            f"A natural is a hand that totals {f.hand_limit} with just as many cards as were dealt."
            " If the house has one, go straight to the showdown."
        )
        if phase.max_raises:
            yield (
                f"In the play you may raise, at most {words.times(phase.max_raises)},"
                " in place of a draw from the stock:"
                f" stake {phase.min_bet} more, if you have it, and draw a card."
                " You may not raise after an ordinary draw, nor make an ordinary draw after a raise."
            )

    def showdown_rules(self, f: Facts) -> Iterator[str]:
        yield f"The house shows its hand, and draws from the stock until its total is {self.stands_on} or more."
        yield (
            f"If you are over {f.hand_limit}, you lose your stake, whatever the house has."
            " Otherwise you win as much as you"
            " staked if the house is over or lower, lose your stake if it is higher,"
            " and keep your stake if it is level."
        )
        pays = f", and wins a player {self.natural_pays} for each 100 staked, rounded down"
        yield f"A natural beats any hand but another natural{pays if self.natural_pays != 100 else ''}."

    def declare(self, path: Path, e: Expansion) -> None:
        f = e.f
        terms, limit = f.all(BettingPhase)[0], f.hand_limit
        e.declare(Zone("house"), Zone("hole", None, SeenBy.NOBODY, label="House, face down", display=Display.COUNT))
        e.restyle("hole", quiet=True)
        e.declare(Counter("raises", per=Per.SEAT, hidden=True), Counter("drew_free", "seats", hidden=True))
        e.declare(Counter("bank", lasts=Lasts.GAME, hidden=True))  # what the house has won, or below 0 lost
        e.term("natural(cards)", f"len(cards) == hand_size and hand_total(cards) == {limit}")
        e.add(At.HANDS_DEALT, "draw(stock, house); draw(stock, hole, hand_size - 1)", rank=1)
        e.add(At.SETTLE, _SETTLE.format(limit=limit, stands_on=self.stands_on, pays=self.natural_pays))
        against = watch("risking * showing", "risking * showing * min(bust, 1)", about="beating the house's card")
        e.add(At.WATCH, ("showing = hand_total(house)", against), rank=1)
        if not terms.max_raises:
            return

        def sell_a_card(option: Option) -> Iterable[Option]:
            if option.verb != "draw stock":
                return (option,)
            may_raise = f"my.raises < {terms.max_raises} and my.chips >= {terms.min_bet} and me not in drew_free"
            bought = f"my.raises += 1; pay({terms.min_bet})", option.body
            return (
                option._replace(if_=joined("and", option.if_, "not my.raises"), body=("drew_free |= me", option.body)),
                Option("raise", bought, if_=joined("and", option.if_, may_raise)),
            )

        e.amendments.append(sell_a_card)
        e.add(At.TURN_BEGINS, f'cost("raise", {terms.min_bet})')
        doubling = f"safe * (worth_now <= {limit} - max(hand_value(c) for c in deck)) * worth_now"
        about = "[raises when one more card should win|keeps your stake down]"
        safely = watch("safe", doubling, "risking * my.raises * showing", about=about)
        e.add(At.WATCH, ("safe = risking * my.raises * (bust == 0)", safely), rank=1)

    def take_stakes(self, phase: BettingPhase) -> Block:
        return block(_STAKES.format(bet=phase.min_bet))


_STAKES = """
for me in active:
    cost("bet", {bet})
    match choose():
        case "bet" if my.chips >= {bet}:
            pass
        case "all_in" if my.chips < {bet}:
            pass
    pay({bet})
if announce(natural(house | hole)):
    leave("play")
if len(hole) == 1:
    show(hole & [card for card in deck if natural(house | card)], guesses=1)
"""
_SETTLE = """
move(hole, house)
dealt_natural = natural(house)
for _ in range(len(deck)):
    if hand_total(house) >= {stands_on} or not can_draw:
        break
    draw_card(house)
house_total = hand_total(house)
say("the house holds {{house}}")
if house_total > {limit}:
    say("over {limit}", tag="aside")
else:
    say("total {{house_total}}", tag="aside")
house_total = -1 if house_total > {limit} else house_total + dealt_natural
for me in active:
    own_total = announce(hand_total(my.hand))
    own_natural = announce(natural(my.hand))
    gain = -my.staked
    if own_total <= {limit}:
        gain = max(min(own_total + own_natural - house_total, 1), -1) * my.staked
        if own_natural:
            gain = gain * {pays} // 100
    my.chips += my.staked + gain
    my.staked = 0
    bank -= gain
    if gain > 0:
        say("{{me}} wins {{gain}} chips")
    elif gain < 0:
        say("{{me}} loses {{-gain}} chips")
    else:
        say("{{me}} keeps the stake")
"""
