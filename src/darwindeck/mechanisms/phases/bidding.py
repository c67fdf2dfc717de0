"""Bids for tricks, and what they are worth."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import each
from darwindeck.language.declarations import Counter, Lasts, Per, Verb
from darwindeck.language.fault import PHASES, Fault, Mend, Need
from darwindeck.language.marks import Mark
from darwindeck.language.syntax import Block
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms import terms
from darwindeck.mechanisms.base import Clause, Earlier, Mechanism, Phase, Pitch, added
from darwindeck.mechanisms.effects.special_effects import Event
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Extra, Whole
from darwindeck.mechanisms.play.phase import PlayPhase
from darwindeck.mechanisms.random_parts import RandomParts
from darwindeck.mechanisms.scoring.goal import Goal
from darwindeck.mechanisms.setup.deal import hands_may_differ


@part
class BidPhase(Phase):
    """Everyone bids a number of tricks. With `uneven`, the bids may not add up to the tricks there are."""

    uneven: bool = False
    type: Literal["bid"] = "bid"

    gifts = (Gift.BIDS,)
    most_in_a_deal = 1
    comes_with = ("contract",)

    @classmethod
    def supply(cls, need: Need, at: Path, f: Facts, random: RandomParts) -> Mend | None:
        if need is not Need.BID:
            return None
        tricks = next((int(path[-1]) for path, phase in f.find(PlayPhase) if phase.in_rounds), None)
        return None if tricks is None else added(f, PHASES, random.part(cls), tricks)

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        if hands_may_differ(f):
            even: Mend = {("setup", "hand_size"): f.hand_size - 1 or 1}
            yield Fault(path, "bids need hands of one size; give setup.hand_size a number", even)

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        tricks = [(at, phase) for at, phase in f.find(PlayPhase) if phase.in_rounds]
        if f.genome.contract is None:
            yield Fault(path, "bids score nothing; add a contract", Need.CONTRACT)
        if f.gives(Gift.CRIB, Gift.ALONE):
            yield Fault(path, "bids are for whole hands that are all played; remove the crib or 'alone'")
        if len(tricks) != 1 or tricks[0][0] < path or tricks[0][1].refill or tricks[0][1].rounds:
            yield Fault(path, "bids are for the tricks in one hand; follow with one trick phase that plays it out")

    def title(self, f: Facts) -> str:
        return "Bidding"

    def rules(self, f: Facts, earlier: Earlier) -> Iterable[str]:
        what = f"{terms.round_name(f)}s"
        most = "the number of cards in a hand" if f.setup.shrinks else str(f.hand_size)
        resized = _hands_may_be_resized(f, earlier)
        if resized:
            most = "the number of cards in their hand"
        each = "each player still in" if f.folds else "each player"
        yield f"Starting left of the dealer, {each} bids how many {what} they will win, from 0 to {most}."
        if f.setup.teams:
            limit = "nobody may raise the sum above" if resized else "may not come to more than"
            yield f"Partners' bids are added together, and {limit} {most}."
        if self.uneven:
            every = "all " if f.setup.teams else ""
            forced = ", unless no other bid is open to them" if f.setup.teams or resized else ""
            yield f"The last player to bid may not make {every}the bids add up to {most}{forced}."

    def declare(self, path: Path, e: Expansion) -> None:
        e.declare(Counter("bid", per=Per.SEAT, starts="-1", blank=-1), Verb("bid", tags=("bid",)))

    def expand(self, e: Expansion) -> Block:
        """Each limit goes by the bidder's hand as it now is."""
        limit = f"max(len(my.hand) - {e.over_side('max({}.bid, 0)')}, 0)" if e.f.setup.teams else "len(my.hand)"
        bids = f"range({limit} + 1)"
        if self.uneven:
            even = "len(my.hand) - sum(max(one.bid, 0) for one in active)"
            bids = f"prefer({bids}, range(63) - ({even} if len(waiting) == 1 else -1))"
        return each("me", "active", f'my.bid = choose("bid", {bids})')


@part
class Bags(Mechanism):
    """Overtricks add up from deal to deal, and each `limit` of them costs `penalty`."""

    limit: Annotated[Whole, Field(ge=2, le=100), Among(3, 5, 10)]
    penalty: Annotated[Whole, Field(ge=1, le=1000), Among(5, 10, 20, 50, 100), Mark.POINTS]

    learning_cost = 1.5


@part
class Contract(Mechanism):
    """What a side's bid is worth if it is made, and what it costs if not."""

    exact: bool = False
    bonus: Extra = 0
    per_trick: Extra = 0
    overtrick: Extra = 0
    penalty: Extra = 0
    penalty_per_trick: Extra = 0
    nil: Annotated[Whole, Field(ge=0, le=1000), Among(0, 5, 10, 50, 100), Mark.POINTS] = 0
    bags: Bags | None = None

    gifts = (Gift.POINTS, Gift.SCORES_AT_END, Gift.SCORES_TAKINGS)
    learning_cost = 1.5
    is_one_rule = True

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        return {
            path: "the score for bids",
            (*path, "exact"): "the need to win exactly as many tricks as were bid",
            (*path, "bonus"): "the bonus for making a bid",
            (*path, "per_trick"): "the score for each trick bid",
            (*path, "overtrick"): "the score for each trick over the bid",
        }

    @classmethod
    def supply(cls, need: Need, at: Path, f: Facts, random: RandomParts) -> Mend | None:
        if need is not Need.CONTRACT:
            return None
        exact, at_least = cls(True, bonus=random.rng.choice((3, 5, 10))), cls(per_trick=2, penalty=3)
        return {("contract",): random.rng.choice((exact, at_least))}

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if not f.gives(Gift.BIDS):
            yield Fault(path, "nobody bids; add a bid phase", Need.BID)
        if f.goal is Goal.LOW_SCORE:
            yield Fault(path, "making a bid would count against you; use high_score")
        if not (self.per_trick or (self.exact and (self.bonus or self.penalty))):
            yield Fault(
                path, "nothing rewards a bid above 0; add per_trick, or make it exact with a bonus", Need.CONTRACT
            )
        at_least: Mend = {(*path, "exact"): False, (*path, "per_trick"): self.per_trick or 2}
        for name in ("overtrick", "bags"):
            if self.exact and getattr(self, name):
                yield Fault((*path, name), "an exact contract has no overtricks; remove this or 'exact'", at_least)

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        yield Pitch(Clause.AIM, 30, f", and take {'exactly' if self.exact else 'at least'} as many as you bid")

    def scoring_rules(self, f: Facts) -> Iterable[str]:
        what, teams = terms.round_name(f), f.setup.teams
        bid, over = f"{what} bid", f"{what} over the bid"
        reward = _amounts(self.bonus, (self.per_trick, bid), (self.overtrick, over)) or "nothing for it"
        cost = _amounts(self.penalty, (self.penalty_per_trick, bid))
        enough = f"{'exactly' if self.exact else 'at least'} as many {what}s as"
        made = f"your side wins {enough} it bid" if teams else f"you win {enough} you bid"
        yield f"If {made}, score {reward}" + (f"; if not, lose {cost}." if cost else ".")
        if self.nil:
            you = "you yourself" if teams else "you"
            how = "for your side" if teams else f"as {what}s over the bid"
            counted = f" Those still count {how}." if teams or self.overtrick or self.bags else ""
            yield (
                f"A bid of 0 is nil: you also score {words.points(self.nil)} if {you} win no {what},"
                f" and lose {self.nil} if you win any.{counted}"
            )
        if bags := self.bags:
            yield (
                f"Each {over} is a bag{'' if f.one_deal else ', and bags are kept from deal to deal'}."
                f" For every {bags.limit} bags, give them up and lose {words.points(bags.penalty)} in that deal."
            )

    def declare(self, path: Path, e: Expansion) -> None:
        made = f"wanted * {self.per_trick} + {self.bonus} + (taken - wanted) * {self.overtrick}"
        failed = f"wanted * {-self.penalty_per_trick} - {self.penalty}"
        e.term("contract_points(wanted, taken)", f"{made} if taken {'==' if self.exact else '>='} wanted else {failed}")
        e.term("nil_points(wanted, taken)", f"0 if wanted else {-self.nil} if taken else {self.nil}")
        e.declare(Counter("bags", per=Per.SIDE, lasts=Lasts.GAME))
        scored = (
            f"side_bid = {e.over_side('max({}.bid, 0)')}; side_tricks = {e.over_side('{}.tricks')}",
            "earned = contract_points(side_bid, side_tricks)",
            bool(self.nil) and f"earned += {e.over_side('nil_points({0}.bid, {0}.tricks)')}",
            self.bags is not None and _BAGS.format(limit=self.bags.limit, penalty=self.bags.penalty),
            'if sum(bid) != -players: award_for(me, earned, " for the bid")',  # a deal can end before the bidding
        )
        e.add(At.SCORING, each("me", "one_of_each_side", scored), rank=3)
        # How the bid stands if this trick is lost, and if it is won, weighed by the chance of each.
        e.term("weighed(lost, gained, holds)", "lost * 100 + (gained - lost) * holds")
        e.routine("watch_bid(holds, expected, doubt, size)", _PROSPECTS, bool(self.nil) and _NIL_PROSPECTS)
        e.add(At.WATCH, "watch_bid(holds, expected, doubt_of(kept), len(my.hand))", rank=1)
        self._watch_the_side(e)

    def _watch_the_side(self, e: Expansion) -> None:
        """Nils are too rare to learn the worth of, so they are counted in points, in one sum with the side's bid."""
        winning = e.own("winning", [phase for phase in e.f.plays if phase.in_rounds][-1])
        made = "100 - abs(short) // 2" if self.exact else "60 - short // 4"
        terms = {
            "side_wants": e.over_side("max({}.bid, 0)"),
            "partners_due": "sum(min(max(one.bid - one.tricks, 0), len(one.hand)) for one in side(me) - me)",
            "tricks_short(hoped)": f"100 * (side_wants - {e.over_side('{}.tricks')} - partners_due) - hoped",
            "bid_odds(short)": f"min(max({made}, 0), 100)",
            "points_for(taken)": "contract_points(side_wants, taken)",
            "bid_worth(odds)": "weighed(points_for(-1), points_for(side_wants), odds)",
            "partners_risk(one)": f"60 + 30 * (len(played) == players - 1) if one.played & {winning}(played) else 0",
            "own_nil_odds(holds, expected)": "max(105 - expected // 2, 10) * (100 - holds) // 100",
            "partners_nil_odds(one)": "(100 - 2 * len(one.hand)) * (100 - partners_risk(one)) // 100",
            "nil_worth(one, odds)": f"(one.bid == 0) * {self.nil or 0} * (-100 if one.tricks else 2 * odds - 100)",
            "partners_nils": "sum(nil_worth(one, partners_nil_odds(one)) for one in side(me) - me)",
        }
        for heading, body in terms.items():
            e.term(heading, body)
        worth = "bid_worth(bid_odds(tricks_short(holds + expected)))"
        worth += " + nil_worth(me, own_nil_odds(holds, expected)) + partners_nils" * bool(self.nil)
        sign = "-" * e.f.gives(Gift.LOW_SCORE_WINS)
        e.progress.append((8, f"{sign}({worth})", "your side's bids"))
        e.add(At.WATCH, _SIDES_PROSPECTS, rank=1)


def _amounts(fixed: int, *rates: tuple[int, str]) -> str:
    amounts = [words.points(fixed)] * bool(fixed) + [f"{words.points(n)} for each {what}" for n, what in rates if n]
    return " plus ".join(amounts)


_BAGS = """
all_bags = my.bags + max(side_tricks - side_bid, 0)
earned -= all_bags // {limit} * {penalty}
my.bags = all_bags % {limit}
"""
_PROSPECTS = """
needed = my.bid - my.tricks
if_lost = (0 <= needed <= size) * (100 - holds)
if_won = (1 <= needed <= size + 1) * holds
gap = needed * 100 - expected
for reach in [7, 15, 30]:
    too_few = min(max(gap, 0), reach * 10) * if_lost + min(max(gap - 100, 0), reach * 10) * if_won
    too_many = min(max(-gap, 0), reach * 10) * if_lost + min(max(100 - gap, 0), reach * 10) * if_won
    watch(too_few, too_many, about="your bid")
alive = if_lost + if_won
near = max(200 - abs(gap), 0) * if_lost + max(200 - abs(gap - 100), 0) * if_won
watch(my.bid, alive, alive * doubt, alive * size, near * doubt, near * size, about="your bid")
watch(weighed(contract_points(my.bid, my.tricks), contract_points(my.bid, my.tricks + 1), holds), about="your bid")
"""
_NIL_PROSPECTS = 'on_nil = my.bid == 0 and not my.tricks; watch(on_nil, on_nil * expected, about="your nil")'
# In hundredths of a trick. A partner is taken to be good for what it bid.
_SIDES_PROSPECTS = """
short = tricks_short(holds + expected)
watch(min(max(short, 0), 150), min(max(short + 150, 0), 150), side_wants, about="your side's bids")
"""


def _hands_may_be_resized(f: Facts, earlier: Earlier) -> bool:
    """Since the deal: by a phase, or by the effect of a card that one turns up."""
    effects = [rule.effect for rule in f.genome.special_effects if rule.when is Event.REVEAL]
    by_effect = any(Gift.CHANGES_HANDS in effect.gives(f) for effect in effects)
    return any(phase.resizes_hands or (phase.turns_up and by_effect) for phase in earlier)
