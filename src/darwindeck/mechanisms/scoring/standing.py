"""Who did best in a deal, for whatever depends on it."""

from collections.abc import Iterable, Mapping
from typing import assert_never

from darwindeck.language import words
from darwindeck.language.declarations import Counter, Per
from darwindeck.language.fault import Fault, Need
from darwindeck.language.kinds import Kind
from darwindeck.language.tree import Path
from darwindeck.mechanisms import terms
from darwindeck.mechanisms.base import Cue, Implied
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Decider, Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.play import forecast
from darwindeck.mechanisms.scoring.goal import Goal
from darwindeck.mechanisms.seats import Who


class Standing(Implied):
    path = ("win_conditions",)

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if f.has_points and not f.goal_is_points and not (f.ranks_players and f.decider is Decider.POINTS):
            message = "these points decide nothing; remove them, or use high_score or low_score"
            for at, mechanism in f.givers(Gift.POINTS):
                yield from (Fault(unused, message, Need.POINTS_GOAL) for unused in mechanism.points_at(at))

    def after_deal_rules(self, f: Facts) -> Iterable[str]:
        if f.looks_back and f.decider:
            yield _winner_and_loser(f, f.decider)
        if f.decider is Decider.POINTS and not (f.one_deal or f.goal_is_points or f.bets):
            yield "The points under Scoring serve only for this, and do not carry over or count towards winning."

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        return {"out": Cue("you go out after {} of other players", Kind.NUMBER)}

    def declare(self, path: Path, e: Expansion) -> None:
        f = e.f
        ending = f.genome.win_conditions
        e.declare(Counter("points", per=Per.SIDE), Counter("place", per=Per.SEAT, hidden=True))
        races = ending.goal is Goal.FIRST_TO_SCORE and f"if who.{e.score} >= {ending.target}: win(side(who))"
        told = 'if amount: say("{side(who)} {amount:scores}{reason}", tag="score")'
        e.routine("award_for(who, amount, reason)", told, f"who.{e.points} += amount", races)
        # A tie between sides scores nothing.
        e.routine(
            "award_the_best(best, amount, reason)",
            "if not best - side(first(best)): award_for(first(best), amount, reason)",
        )
        if f.genome.places or (f.ranks_players and f.decider is Decider.PLACES):
            e.routine("note_who_is_out", _GOING_OUT)
            e.add(At.GOING_OUT, lambda phase: phase == f.plays[-1] and "note_who_is_out()")
        if f.ranks_players or f.goal is Goal.LAST_ONE_IN:
            e.add(At.SETTLE, "horizon()", rank=-1)
        if not (f.ranks_players and f.decider):
            return
        gain = f"one.{e.points} - one.opening_score"
        e.term("merit(one)", _MERITS.get(f.decider) or (f"-({gain})" if f.goal is Goal.LOW_SCORE else gain))
        if f.decider is Decider.POINTS:
            e.declare(Counter("opening_score", per=Per.SEAT, hidden=True))
            e.add(At.PREPARE, f"for one in active: one.opening_score = one.{e.points}")
        if f.looks_back:
            e.add(At.RECALL, _RECALL)


def did(f: Facts, decider: Decider, best: bool) -> str:
    """What the player did who came best, or worst, in a deal."""
    most = "most" if best else "fewest"
    match decider:
        case Decider.SHOWDOWN:
            return f"had the {'best' if best else 'worst'} hand in the showdown"
        case Decider.PLACES:
            together = " (or, if nobody was, went out last)" if forecast.may_go_out_together(f) else ""
            return "went out first" if best else f"was left with cards{together}"
        case Decider.POINTS:
            kind = "points" if f.goal_is_points or f.bets else "points under Scoring"
            return f"scored the {'most' if best != (f.goal is Goal.LOW_SCORE) else 'fewest'} {kind} in the deal"
        case Decider.FEWEST_CARDS:
            return f"has the {'fewest' if best else 'most'} cards left"
        case Decider.TRICKS:
            return f"won the {most} {terms.round_name(f)}s"
        case Decider.CARDS_WON:
            return f"won the {most} cards"
    assert_never(decider)


def _winner_and_loser(f: Facts, decider: Decider) -> str:
    named = [Who.WINNER] * f.gives(Gift.RECALLS_WINNER) + [Who.LOSER] * f.gives(Gift.RECALLS_LOSER)
    roles = "; ".join(f"the deal's {who} is whoever {did(f, decider, best=who is Who.WINNER)}" for who in named)
    among = "among those still in, " if f.sits_out else ""
    if f.folds:
        among = f"among those who {'now have chips and ' * f.gives(Gift.SHORT_STACKS)}did not fold, "
    partners = "Partners have the same points." if decider is Decider.POINTS else "Partners count separately for this."
    may_tie = decider is not Decider.PLACES or forecast.may_stop_early(f) or f.gives(Gift.MAKER)
    return words.paragraph(
        words.sentence(among + roles),
        partners if f.setup.teams else "",
        "Settle ties at random." if may_tie else "",
        "The loser is never the winner. If there is only one such player, they are the winner and nobody is the loser."
        if f.sits_out and Who.LOSER in named
        else "If there is only one such player, they are the winner."
        if f.folds
        else "The loser is never the winner." * (may_tie and Who.LOSER in named),
    )


_MERITS = {
    Decider.SHOWDOWN: "one.strength",
    Decider.PLACES: "-(one.place or players + 1)",
    Decider.FEWEST_CARDS: "-len(one.hand)",
    Decider.TRICKS: "one.tricks",
    Decider.CARDS_WON: "len(one.won)",
}
_GOING_OUT = """
for me in going(active - holders(hand) - holders(place)):
    earlier = len(holders(place))
    my.place = earlier + 1
    say("{me} goes out {earlier:first|second|third|fourth|fifth|last}")
    fire("out", earlier)
"""
_RECALL = """
winner = random(most(merit(one) for one in prefer(active, in_the_game)))
loser = random(fewest(merit(one) for one in prefer(active, in_the_game)) - winner)
"""
