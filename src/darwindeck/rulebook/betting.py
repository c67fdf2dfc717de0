"""Betting, against each other for a pot or against the house."""

from collections.abc import Iterator

from darwindeck.genome import schema as s
from darwindeck.genome.facts import Decider, Facts
from darwindeck.rulebook import ending, outlook, words


def betting(f: Facts, phase: s.BettingPhase, earlier: tuple[s.Phase, ...]) -> Iterator[str]:
    if f.setup.house:
        yield from _stakes(f, phase)
        return
    bet, raises = phase.min_bet, words.count(phase.max_raises, "raise")
    if any(isinstance(other, s.BettingPhase) for other in earlier):
        yield f"Bet as before, with bets of {bet} and {'at most ' if phase.max_raises else ''}{raises} in this round."
        return
    yield f"Go round from the dealer's left. Until someone bets, you may check (stay in for nothing) or bet {bet}."
    if phase.max_raises:
        means = ", if you have enough" * outlook.chips_may_run_short(f)
        yield (
            f"Facing a bet, you may call (match it), raise (match it and add {bet}{means})"
            " or fold (drop out of the deal)."
            f" At most {raises} {'is' if phase.max_raises == 1 else 'are'} allowed in all."
        )
    else:
        yield "Facing a bet, you may call (match it) or fold (drop out of the deal). There are no raises."
    if not outlook.chips_may_run_short(f):
        yield "Betting ends when everyone has checked, matched the highest bet or folded."
    else:
        yield (
            "If you cannot afford a bet or a call, you may go all in: put in all you have, and stay in for no more."
            " With no bet yet, that is a bet of that amount."
            if outlook.may_pay_in_part(f)
            else "Once you have put in all your chips you are all in: you stay in, and pay no more."
        )
        yield (
            "Betting ends when everyone has checked, matched the highest bet, folded or gone all in."
            " If no other player still in could put in more than the highest bet, you may not bet or raise,"
            " and with nothing to call you have no turn."
        )
    last = "all but one player fold, that player" if f.players > 2 else "a player folds, the other"
    yield f"If {last} takes the pot and the deal is over."


def _stakes(f: Facts, phase: s.BettingPhase) -> Iterator[str]:
    yield f"Everyone stakes {phase.min_bet} against the house, or all they have if that is less."
    yield (
        f"A natural is a hand that totals {f.hand_limit} with just as many cards as were dealt."
        " If the house has one, go straight to the showdown."
    )
    if phase.max_raises:
        yield (
            f"In the play you may raise, at most {words.times(phase.max_raises)}, in place of a draw from the stock:"
            f" stake {phase.min_bet} more, if you have it, and draw a card."
            " You may not raise after an ordinary draw, nor make an ordinary draw after a raise."
        )


def against_house(f: Facts, house: s.House) -> Iterator[str]:
    yield f"The house shows its hand, and draws from the stock until its total is {house.stands_on} or more."
    yield (
        f"If you are over {f.hand_limit}, you lose your stake, whatever the house has. Otherwise you win as much as you"
        " staked if the house is over or lower, lose your stake if it is higher, and keep your stake if it is level."
    )
    pays = f", and wins a player {house.natural_pays} for each 100 staked, rounded down"
    yield f"A natural beats any hand but another natural{pays if house.natural_pays != 100 else ''}."


def pot(f: Facts) -> Iterator[str]:
    if not f.folds or f.decider is None:
        return
    if f.decider is not Decider.SHOWDOWN:
        carry = " Points do not carry over." if f.decider is Decider.POINTS else ""
        among = "Of those who have not folded" if f.players > 2 else "If nobody folds"
        yield f"{among}, whoever {ending.did(f, f.decider, best=True)} takes the pot.{carry}"
    odd = ", odd chips going one each to those nearest the dealer's left" if f.players > 2 else ""
    tie = "the best hand" if f.decider is Decider.SHOWDOWN else "that, even at nothing,"
    yield f"Players who tie for {tie} share the pot{odd}."
    if outlook.chips_may_run_short(f):
        rest = "a side pot for the others, won and shared separately in the same way" if f.players > 2 else "given back"
        yield f"A player who is all in wins no more from anyone than they put in themselves; the rest is {rest}."
