"""Chips, the ante, rounds of betting and the pot."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import Piece, block, watch
from darwindeck.language.declarations import Counter, Lasts, Per, Verb
from darwindeck.language.fault import GOAL, PHASES, Fault, Mend, Need
from darwindeck.language.marks import Mark
from darwindeck.language.syntax import Block
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms.base import Clause, Earlier, Family, Implied, Phase, Pitch, added
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Decider, Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Whole
from darwindeck.mechanisms.random_parts import RandomParts
from darwindeck.mechanisms.scoring.goal import Goal
from darwindeck.mechanisms.scoring.standing import did
from darwindeck.mechanisms.setup.teams import not_for_partners

_STACKS = (100, 200, 300, 500, 1000, 1500, 2000, 3000, 5000, 10_000)


class Chips(Implied):
    path = ("setup", "starting_chips")

    @classmethod
    def supply(cls, need: Need, at: Path, f: Facts, random: RandomParts) -> Mend | None:
        if need is not Need.CHIPS:
            return None
        bet = max(phase.min_bet for phase in f.all(BettingPhase))
        return {cls.path: bet * random.rng.choice((20, 50)), ("setup", "ante"): 0 if f.setup.house else bet}

    def for_deals(self, f: Facts, deals: int) -> Mend:
        """If nobody can run short, nobody waits, and the rules for going all in need no telling."""
        return {self.path: next((n for n in _STACKS if n > most_staked(f) * deals), _STACKS[-1])} if f.folds else {}

    @classmethod
    def is_in(cls, f: Facts) -> bool:
        """Their checks also say when a game lacks them."""
        return True

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        if f.setup.ante > f.setup.starting_chips:
            yield Fault(("setup", "ante"), "the ante is more than setup.starting_chips; lower it")

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if f.bets:
            yield from not_for_partners(f, "chips")
        if f.setup.starting_chips and not f.bets:
            yield Fault(path, "chips are never bet; add a betting phase or remove them", Need.BETTING)
        if f.bets and not f.setup.starting_chips:
            yield Fault(path, "there is betting but no chips; give players some", Need.CHIPS)
        if f.bets != (f.goal is Goal.MOST_CHIPS):
            yield Fault(GOAL, "a betting phase and the goal most_chips go together; give both or neither", Need.GOAL)
        if f.setup.short_raises and not (f.folds and f.gives(Gift.SHORT_STACKS)):
            yield Fault(("setup", "short_raises"), "nobody can be short of a raise; remove this")
        if f.bets and f.decider is None:
            yield Fault(GOAL, "nothing decides who takes the pot; add a showdown, scoring or tricks", Need.SCORING)

    def setup_rules(self, f: Facts) -> Iterable[str]:
        if not f.bets:
            return
        short = ", or all they have if that is less" * _may_pay_in_part(f)
        short += "; anyone left with none is all in" * f.gives(Gift.SHORT_STACKS)
        ante = f" Before each deal everyone puts {f.setup.ante} in the pot (the chips to be won){short}."
        yield f"Everyone starts with {f.setup.starting_chips} chips.{ante if f.setup.ante else ''}"

    def pot_rules(self, f: Facts) -> Iterable[str]:
        if not f.folds or f.decider is None:
            return
        if f.decider is not Decider.SHOWDOWN:
            carry = " Points do not carry over." if f.decider is Decider.POINTS else ""
            among = "Of those who have not folded" if not f.is_for_two else "If nobody folds"
            yield f"{among}, whoever {did(f, f.decider, best=True)} takes the pot.{carry}"
        odd = ", odd chips going one each to those nearest the dealer's left" if not f.is_for_two else ""
        tie = "the best hand" if f.decider is Decider.SHOWDOWN else "that, even at nothing,"
        yield f"Players who tie for {tie} share the pot{odd}."
        if f.gives(Gift.SHORT_STACKS):
            rest = (
                "a side pot for the others, won and shared separately in the same way"
                if not f.is_for_two
                else "given back"
            )
            yield f"A player who is all in wins no more from anyone than they put in themselves; the rest is {rest}."

    def declare(self, path: Path, e: Expansion) -> None:
        f = e.f
        if not f.bets:
            return
        e.score = "chips"
        e.declare(Counter("chips", per=Per.SEAT, starts=str(f.setup.starting_chips), lasts=Lasts.GAME), *_WAGERS)
        e.declare(
            Counter("staked", per=Per.SEAT, total="Pot" if f.folds else None), Counter("highest_stake", hidden=True)
        )
        e.term("in_the_game", "holders(chips)")
        e.routine("pay(amount)", "give(amount, my.chips, my.staked)", "highest_stake = max(highest_stake, my.staked)")
        e.add(At.PREPARE, bool(f.setup.ante) and f"for me in active: pay({f.setup.ante})", rank=1)
        if f.folds:
            e.add(At.SETTLE, _SHARE_POT)
            e.add(At.WATCH_LAST, lambda _: _stakes(e))


@part
class BettingPhase(Phase):
    """A round of fixed-limit betting: every bet and raise is `min_bet`."""

    min_bet: Annotated[Whole, Field(ge=1, le=1_000_000), Among(5, 10, 20, 50), Mark.SETTING] = 10
    max_raises: Annotated[Whole, Field(ge=0, le=10), Among(0, 1, 2, 3), Mark.SETTING] = 3
    type: Literal["betting"] = "betting"

    needs_cards = False
    learning_cost = 3
    fits_anywhere = True

    def gate_faults(self, path: Path, f: Facts) -> Iterable[str]:
        if f.folds and not (f.setup.ante or f.setup.blinds):
            yield "there is no ante, so waiting for the best hand costs nothing"
        hidden_to_the_end = f.decider is Decider.SHOWDOWN or f.gives(Gift.USES_CARDS_LEFT)
        if f.folds and path[-1] == len(f.phases) - 1 and not hidden_to_the_end:
            yield "its bets are on a known result: the play that wins the pot is over by then"

    def family(self, path: Path, f: Facts) -> Family | None:
        return Family(self.type, "Bargain Bluff Dare Fortune Ledger Nerve Purse Ransom Stake Wager", is_extra=True)

    @classmethod
    def supply(cls, need: Need, at: Path, f: Facts, random: RandomParts) -> Mend | None:
        return added(f, PHASES, random.part(cls), 0) if need is Need.BETTING else None

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield from (Gift.BETS, Gift.SITS_OUT, Gift.RANKS_PLAYERS)
        endless = f.deal_limit is None or f.genome.win_conditions.play_off_ties
        if endless or most_staked(f) * (f.deal_limit or 0) >= f.setup.starting_chips:
            yield Gift.SHORT_STACKS
        if f.setup.house is None:
            yield Gift.BLUFFS

    def absence(self, f: Facts) -> str:
        return "has folded" if f.folds and not f.is_for_two else ""

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        if self.min_bet > f.setup.starting_chips:
            yield Fault(path, f"min_bet is {self.min_bet}; give at least that many setup.starting_chips", Need.CHIPS)

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        if f.plays and not f.gives(Gift.CARD_PLAYS):
            yield Pitch(Clause.MEANS, 20, "change a few cards")
        yield Pitch(Clause.AIM, 20, ", and bet on your hand or bluff")

    def title(self, f: Facts) -> str:
        return "Stakes" if f.setup.house else "Betting"

    def rules(self, f: Facts, earlier: Earlier) -> Iterable[str]:
        if f.setup.house:
            yield from f.setup.house.betting_rules(f, self)
            return
        bet, raises = self.min_bet, words.count(self.max_raises, "raise")
        if any(isinstance(other, BettingPhase) for other in earlier):
            if f.setup.blinds and sum(isinstance(other, BettingPhase) for other in earlier) == 1:
                yield (
                    "From now on, each round goes from the dealer's left and starts with no bet."
                    " Until someone bets, you may check or bet."
                )
            yield (
                f"Bet as before, with bets of {bet} and {'at most ' if self.max_raises else ''}{raises} in this round."
            )
            return
        if f.setup.blinds:
            yield (
                f"Go round from the left of the big blind, which counts as a bet of {f.setup.blinds[1]}. Blinds count"
                " toward a call. If nobody has raised, the big blind still has a turn, to check (stay in) or raise."
            )
        else:
            yield (
                "Go round from the dealer's left."
                f" Until someone bets, you may check (stay in for nothing) or bet {bet}."
            )
        if self.max_raises:
            means = ", if you have enough" * f.gives(Gift.SHORT_STACKS)
            yield (
                f"Facing a bet, you may call (match it), raise (match it and add {bet}{means})"
                " or fold (drop out of the deal)."
                f" At most {raises} {'is' if self.max_raises == 1 else 'are'} allowed in this round, after the bet."
            )
        else:
            yield "Facing a bet, you may call (match it) or fold (drop out of the deal). There are no raises."
        if not f.gives(Gift.SHORT_STACKS):
            yield "Betting ends when everyone has checked, matched the highest bet or folded."
        else:
            yield (
                "If you cannot afford a bet or a call, you may go all in: put in all you have, and stay in for no more."
                " With no bet yet, that is a bet of that amount."
                if _may_pay_in_part(f)
                else "Once you have put in all your chips you are all in: you stay in, and pay no more."
            )
            yield f.setup.short_raises * (
                "If you can call but cannot afford a whole raise, you may go all in as a smaller raise. You may not"
                " raise if a call would cost you less than the largest bet or raise of this round, blinds aside."
            )
            yield (
                "Betting ends when everyone has checked, matched the highest bet, folded or gone all in."
                " If no other player still in could put in more than the highest bet, you may not bet or raise,"
                " and with nothing to call you have no turn."
            )
        last = "all but one player fold, that player" if not f.is_for_two else "a player folds, the other"
        yield f"If {last} takes the pot and the deal is over."

    def expand(self, e: Expansion) -> Block:
        """It goes round until every seat that can act has matched the highest stake or folded."""
        if house := e.f.setup.house:
            return house.take_stakes(self)
        setup, sizes = e.f.setup, {"bet": self.min_bet, "raises": self.max_raises}
        if not (setup.blinds or setup.short_raises):
            return block(_ROUND.format(**sizes))
        # Two rounds may be equal, and only the first is after the blinds.
        blinded = bool(setup.blinds) and e.once(BettingPhase)
        start = "after(big_blind, active)" if blinded else "after(dealer, active)"
        return block(_FULL_ROUND.format(**sizes, start=start, opened=blinded, short=setup.short_raises))


def most_staked(f: Facts) -> int:
    """By one player in a deal."""
    return (
        f.setup.ante
        + max(f.setup.blinds, default=0)
        + sum(phase.min_bet * (1 + phase.max_raises) for phase in f.all(BettingPhase))
    )


def _may_pay_in_part(f: Facts) -> bool:
    """Whether a stack can be less than what is asked of it, without being nothing."""
    prices = {phase.min_bet for phase in f.all(BettingPhase)} | {f.setup.ante, *f.setup.blinds} - {0}
    whole_units = len(prices) == 1 and f.setup.starting_chips % min(prices) == 0 and f.is_for_two and f.folds
    return f.gives(Gift.SHORT_STACKS) and not whole_units


def _stakes(e: Expansion) -> Iterable[Piece]:
    strengths = min(e.strengths, key=lambda pair: pair[0])[1]
    if e.f.decider is Decider.POINTS:
        strengths = [*strengths, "my.points * players - sum(points)"]
    yield "still_in = me in active; at_stake = my.staked * still_in"
    pairs = [("still_in", "at_stake"), ("sum(staked) * still_in", "at_stake * at_stake")]
    pairs += [(f"still_in * ({strength})", f"at_stake * ({strength})") for strength in strengths]
    for staying, staking in pairs:
        yield watch(staying, about="[keeps you in for the pot|gives up a hand that is not worth the price]")
        yield watch(staking, about="[puts more chips behind your hand|risks fewer chips on this hand]")


_WAGERS = (
    *(Verb(name, tags=("wager", name)) for name in ("check", "call", "fold")),
    Verb("raise", tags=("wager", "raise"), words=("double",)),
    Verb("bet", tags=("wager", "raise")),
    Verb("all_in", "goes all in", tags=("wager", "all_in"), words=("allin",)),
)
_ROUND = """
raised = 0
for me in active:
    if not my.chips:
        continue
    owed = highest_stake - my.staked
    rivals = [one for one in active - me if one.chips + one.staked > highest_stake]
    cost("bet", {bet}); cost("raise", {bet}); cost("call", owed)
    if owed:
        match choose():
            case "call" if my.chips >= owed:
                pay(owed)
            case "all_in" if my.chips < owed:
                pay(owed)
            case "raise" if raised < {raises} and rivals and my.chips >= owed + {bet}:
                raised += 1
                waiting = active
                pay(owed + {bet})
            case "fold":
                active -= me
                if len(active) == 1:
                    leave("deal")
    elif rivals:
        match choose():
            case "check":
                continue
            case "bet" if my.chips >= {bet}:
                pass
            case "all_in" if my.chips < {bet}:
                pass
        waiting = active
        pay({bet})
"""
# With blinds or short raises. Nobody owes more than a rival could put in, which matters after a short big blind.
_FULL_ROUND = """
raised = 0
largest = 0
opened = {opened}
for me in going(active, start={start}):
    if not my.chips:
        continue
    reach = max(one.chips + one.staked for one in active - me)
    owed = max(min(highest_stake, reach) - my.staked, 0)
    may_add = reach > highest_stake and my.chips > owed
    if not owed and not may_add:
        continue
    may_raise = may_add and opened and raised < {raises} and (owed >= largest or not {short})
    added = min(my.chips - owed, {bet})
    cost("bet", {bet}); cost("raise", {bet}); cost("call", owed)
    match choose():
        case "check" if not owed:
            continue
        case "call" if owed and my.chips >= owed:
            pay(owed)
            continue
        case "bet" if not opened and added == {bet}:
            pass
        case "raise" if may_raise and added == {bet}:
            pass
        case "all_in" if added < 0 or added < {bet} and (not opened or may_raise and {short}):
            if added < 0:
                pay(owed)
                continue
        case "fold" if owed:
            active -= me
            if len(active) == 1:
                leave("deal")
            continue
    raised += opened
    opened = True
    largest = max(largest, added)
    waiting = active
    pay(owed + added)
"""
# The main pot, then each side pot. Rounding each share up gives the odd chips to the earliest seats.
_SHARE_POT = """
for _ in range(players):
    claimants = holders(staked) & active
    if not claimants:
        break
    layer = min(one.staked for one in claimants)
    chips_left = 0
    for one in everyone:
        chips_left += min(one.staked, layer)
        one.staked -= min(one.staked, layer)
    for me in most(merit(one) for one in claimants):
        share = (chips_left + len(waiting) - 1) // len(waiting)
        my.chips += share
        chips_left -= share
        say("{me} takes {share} from the pot")
"""
