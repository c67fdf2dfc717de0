"""The goal, who did best in a deal, and the end of the game."""

from collections.abc import Iterator
from typing import assert_never

from darwindeck.genome import schema as s
from darwindeck.genome.facts import Decider, Facts
from darwindeck.rulebook import outlook, terms, words


def goal(f: Facts) -> str:
    match f.goal:
        case s.Goal.HIGH_SCORE:
            text = "score the most points"
        case s.Goal.LOW_SCORE:
            text = "score the fewest points"
        case s.Goal.FIRST_TO_SCORE:
            text = f"be the first to reach {words.points(f.genome.win_conditions.target or 0)}"
        case s.Goal.EMPTY_HAND:
            return f"Be the first to get rid of your cards{', or have a partner who is' if f.setup.teams else ''}."
        case s.Goal.MOST_CAPTURED:
            text = "win the most cards"
        case s.Goal.CAPTURE_ALL:
            text = "be the last player with cards"
        case s.Goal.MOST_CHIPS:
            text = "finish with the most chips"
        case s.Goal.LAST_ONE_IN:
            text = "avoid being knocked out"
        case _:
            assert_never(f.goal)
    return words.sentence(f"as a side, {text}" if f.setup.teams else text)


def did(f: Facts, decider: Decider, best: bool) -> str:
    """What the player did who came best, or worst, in a deal."""
    most = "most" if best else "fewest"
    match decider:
        case Decider.SHOWDOWN:
            return f"had the {'best' if best else 'worst'} hand in the showdown"
        case Decider.PLACES:
            together = " (or, if nobody was, went out last)" if outlook.may_go_out_together(f) else ""
            return "went out first" if best else f"was left with cards{together}"
        case Decider.POINTS:
            kind = "points" if f.goal_is_points or f.bets else "points under Scoring"
            return f"scored the {'most' if best != (f.goal is s.Goal.LOW_SCORE) else 'fewest'} {kind} in the deal"
        case Decider.FEWEST_CARDS:
            return f"has the {'fewest' if best else 'most'} cards left"
        case Decider.TRICKS:
            return f"won the {most} {terms.round_name(f)}s"
        case Decider.CARDS_WON:
            return f"won the {most} cards"
    assert_never(decider)


def _knocked_out(f: Facts, rule: s.KnockOut) -> str:
    match rule:
        case s.KnockOut.NO_TRICKS:
            return f"won no {terms.round_name(f)}"
        case s.KnockOut.WORST:
            assert f.decider is not None
            return did(f, f.decider, best=False)
    assert_never(rule)


def _winner_and_loser(f: Facts, decider: Decider) -> str:
    named = set(f.all(s.Who)) | ({s.Who.WINNER, s.Who.LOSER} if f.has(s.TributePhase) else set())
    roles = "; ".join(
        f"the deal's {who} is whoever {did(f, decider, best=who is s.Who.WINNER)}"
        for who in (s.Who.WINNER, s.Who.LOSER)
        if who in named
    )
    among = "among those still in, " if f.sits_out else ""
    if f.folds:
        among = f"among those who {'now have chips and ' * outlook.chips_may_run_short(f)}did not fold, "
    partners = "Partners have the same points." if decider is Decider.POINTS else "Partners count separately for this."
    may_tie = decider is not Decider.PLACES or outlook.may_stop_early(f) or f.has(s.TrumpPhase)
    return words.paragraph(
        words.sentence(among + roles),
        partners if f.setup.teams else "",
        "Settle ties at random." if may_tie else "",
        "The loser is never the winner. If there is only one such player, they are the winner and nobody is the loser."
        if f.sits_out and s.Who.LOSER in named
        else "If there is only one such player, they are the winner."
        if f.folds
        else "The loser is never the winner." * (may_tie and s.Who.LOSER in named),
    )


def standings(f: Facts) -> Iterator[str]:
    if rule := f.genome.win_conditions.knock_out:
        dealt = "" if f.one_deal or f.players == 2 else " They are dealt no more cards."
        yield f"Anyone who {_knocked_out(f, rule)} is knocked out of the game, unless that would be everyone.{dealt}"
    if f.looks_back and f.decider:
        yield _winner_and_loser(f, f.decider)
    if f.one_deal:
        return
    if f.decider is Decider.POINTS and not (f.goal_is_points or f.bets):
        yield "The points under Scoring serve only for this, and do not carry over or count towards winning."
    if f.goal is s.Goal.EMPTY_HAND:
        yield f"{'A side with a player who' if f.setup.teams else 'Whoever'} has no cards left scores 1 point."
    elif f.goal is s.Goal.CAPTURE_ALL:
        yield "The last player with cards scores 1 point."
    elif f.goal is s.Goal.MOST_CAPTURED:
        yield "Score 1 point for each card you won."


def _winner(f: Facts) -> str:
    match f.goal:
        case s.Goal.EMPTY_HAND if f.one_deal:
            return f"Whoever has no cards left wins{' for their side' if f.setup.teams else ''}"
        case s.Goal.CAPTURE_ALL if f.one_deal:
            return "The last player with cards wins"
        case s.Goal.MOST_CAPTURED if f.one_deal:
            return f"{'The side that' if f.setup.teams else 'Whoever'} has won the most cards wins"
        case s.Goal.MOST_CHIPS:
            return "Whoever has the most chips wins"
        case s.Goal.LAST_ONE_IN:
            shared = "Those still in share the win; if that is everyone, it is a draw"
            return shared if f.deal_limit else "The last player in wins"
        case s.Goal.LOW_SCORE:
            return "The lowest score wins"
        case s.Goal.HIGH_SCORE | s.Goal.FIRST_TO_SCORE | s.Goal.EMPTY_HAND | s.Goal.CAPTURE_ALL | s.Goal.MOST_CAPTURED:
            return "The highest score wins"
    assert_never(f.goal)


def _limits(f: Facts) -> Iterator[str]:
    rules, someone = f.genome.win_conditions, "a side" if f.setup.teams else "someone"
    if f.deal_limit:
        yield f"after {words.count(f.deal_limit, 'deal')}"
    scores = [f"{rules.target} or more points"] if rules.target and f.goal is not s.Goal.FIRST_TO_SCORE else []
    scores += [f"−{-rules.floor} or fewer{'' if scores else ' points'}"] if rules.floor else []
    if scores:
        yield f"after a deal that leaves {someone} with {', or with '.join(scores)}"
    if rules.target and f.goal is s.Goal.FIRST_TO_SCORE:
        yield f"the moment {someone} reaches {words.points(rules.target)}, even in the middle of a deal"
    if f.bets and outlook.chips_may_run_short(f):
        yield "when nobody has chips" if f.setup.house else "when only one player has chips"
    if rules.knock_out:
        yield "when only one player is left in"


def _single_deal(f: Facts) -> Iterator[str]:
    target = f.genome.win_conditions.target
    race = f", but ends the moment a score reaches {target}" if f.goal is s.Goal.FIRST_TO_SCORE else ""
    untied = f.goal in (s.Goal.CAPTURE_ALL, s.Goal.LAST_ONE_IN)
    untied |= f.goal is s.Goal.EMPTY_HAND and not outlook.may_go_out_together(f)
    yield f"The game is one deal{race}. {_winner(f)}{'' if untied else '; a tie is a draw'}."
    if f.goal is s.Goal.EMPTY_HAND and outlook.may_stop_early(f):
        yield "If play ends with nobody out, nobody wins."
    if f.goal is s.Goal.CAPTURE_ALL and outlook.may_stop_early(f):
        yield "If play ends while several players have cards, nobody wins."


def ending(f: Facts) -> Iterator[str]:
    rules = f.genome.win_conditions
    if f.one_deal:
        yield from _single_deal(f)
        return
    broke = f.bets and outlook.chips_may_run_short(f) and (f.players > 2 or f.setup.house)
    passes = "deal passes to the left"
    if broke:
        passes = "deal passes to the next player on the left who has chips, and players with none sit out"
    elif rules.knock_out and f.players > 2:
        passes = "deal passes to the next player on the left who is still in"
    if f.deal_limit == 1 and f.goal is not s.Goal.FIRST_TO_SCORE:
        yield f"The game is one deal, unless it is tied; then the {passes}."
    else:
        limits = list(_limits(f))
        joint = ", or " if len(limits) > 2 or any("," in limit for limit in limits) else " or "
        yield f"Each deal starts afresh with all the cards, and the {passes}. The game ends {joint.join(limits)}."
    if f.goal is s.Goal.LAST_ONE_IN:
        yield f"{_winner(f)}."
    elif f.goal is s.Goal.FIRST_TO_SCORE and not (f.deal_limit or rules.floor):
        yield f"That {'side' if f.setup.teams else 'player'} wins."
    elif rules.play_off_ties:
        yield f"{_winner(f)}; if that is a tie, everyone plays on, a deal at a time, until it is not."
    else:
        yield f"{_winner(f)}; a tie is a draw."
