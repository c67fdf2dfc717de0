"""The showdown: who shows what, what a hand is worth, and what the best one earns."""

from collections.abc import Iterator
from typing import assert_never

from darwindeck.genome import schema as s
from darwindeck.genome.facts import COUNTED, Facts, Method
from darwindeck.rulebook import betting, hands, terms, words


def showdown(f: Facts, phase: s.ShowdownPhase) -> Iterator[str]:
    assert f.genome.hand_evaluation is not None
    yield _showing(f, phase)
    yield from hands.worth(f, f.genome.hand_evaluation, phase)
    if f.setup.house:
        yield from betting.against_house(f, f.setup.house)
        return
    knock = f.first(s.Knock)
    if knock and (phase.scores is not s.Payout.VALUE or knock.clean_bonus or knock.undercut_bonus):
        yield from _knocker(f, knock)
    yield _reward(f, phase)


def _showing(f: Facts, phase: s.ShowdownPhase) -> str:
    who = (
        "Everyone who has not folded"
        if f.folds and f.players > 2
        else "Everyone in the deal"
        if f.sits_out and f.players > 2
        else "Everyone"
    )
    match phase.cards:
        case s.Shown.HAND:
            cards = "their hand"
        case s.Shown.WON if f.has(s.Count) and len(f.plays) == 1 and not f.genome.books:
            cards = "the cards they played, as their hand"
        case s.Shown.WON:
            cards = "the cards they have won, which are their hand for this"
        case _:
            assert_never(phase.cards)
    one_card = terms.turned_up(f) == 1 and not f.has(s.Capture)
    table = f"The table {'card counts' if one_card else 'cards count'} as part of every hand."
    needs_knock = any(play.until is s.Until.KNOCK for play in f.plays)
    return words.paragraph(
        f"If nobody knocked, there is no showdown{'' if f.showdown_scores else ', and everyone ties'}."
        if needs_knock
        else "",
        f"{'Otherwise ' + who.lower() if needs_knock else who} shows {cards}.",
        table if phase.with_table else "",
        "Partners do not pool their cards." if f.setup.teams else "",
    )


def _reward(f: Facts, phase: s.ShowdownPhase) -> str:
    untied = f.players == 2 and any(play.until is s.Until.KNOCK for play in f.plays)
    tie = "" if untied else f"; if {'sides' if f.setup.teams else 'hands'} tie for best, nobody scores"
    match phase.scores:
        case s.Payout.MARGIN if f.players == 2:
            return "The best hand scores the difference between the two totals."
        case s.Payout.MARGIN:
            return "The best hand scores its lead over each of the others, added up; hands that tie for best all do so."
        case s.Payout.VALUE:
            crib = " Last, the dealer shows the crib and scores it in the same way." if f.has_crib else ""
            return f"Starting left of the dealer, each player scores their hand's total.{crib}"
        case None if phase.points:
            best = "side with the best single hand" if f.setup.teams else "best hand"
            return f"The {best} scores {words.points(phase.points)}{tie}."
        case None:
            return "The best hand wins the pot." if f.bets else ""
    assert_never(phase.scores)


def _knocker(f: Facts, knock: s.Knock) -> Iterator[str]:
    if f.low_hand_wins and f.method in COUNTED:
        bonus = f", and scores {words.points(knock.clean_bonus)} more" if knock.clean_bonus else ""
        what = "no deadwood" if f.method is Method.DEADWOOD else "a hand worth 0"
        yield f"A knocker with {what} is best whatever the others hold{bonus}."
        text = "Any other knocker"
    else:
        text = "A knocker"
    others = "the other player counts" if f.players == 2 else "the best of the others count"
    bonus = f", and {'scores' if f.players == 2 else 'each scores'} {words.points(knock.undercut_bonus)} more"
    yield f"{text} who is equalled or beaten is undercut: {others} as best{bonus if knock.undercut_bonus else ''}."
