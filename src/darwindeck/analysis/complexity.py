"""How hard a game is to learn and run."""

from darwindeck.genome import schema as s
from darwindeck.language.tree import is_part, is_removable, walk

# Exceptions, arithmetic and things to keep track of cost more than plain actions.
PART_COSTS: dict[type, float] = {
    **dict.fromkeys((s.Setup, s.TurnStructure, s.WinConditions, s.CardCondition, s.Pile, s.SpecialEffect), 0),
    **dict.fromkeys((s.Step, s.PlayCard, s.DrawCard, s.DiscardCard, s.Pass, s.RevealPhase), 0.5),
    **dict.fromkeys((s.CardValue, s.HandPattern), 0.3),
    **dict.fromkeys((s.SumTo, s.Pairs, s.Runs, s.Flush, s.TableSuit), 0.8),
    **dict.fromkeys((s.Swap, s.LayOff, s.Knock, s.Build, s.TopTrump, s.Quota, s.TributePhase, s.TrumpPhase), 1),
    **dict.fromkeys((s.ExtraTurn, s.ForceDiscard, s.SwapHands, s.Steal, s.Peek, s.EndDeal), 1),
    **dict.fromkeys((s.Ask, s.Meld, s.Climb, s.Claim, s.Block, s.ChangeTrump, s.FlipRanking, s.Bags), 1.5),
    **dict.fromkeys((s.PlayPhase, s.PassPhase, s.BidPhase, s.ShowdownPhase, s.Trick, s.Battle), 1),
    **dict.fromkeys((s.Skip, s.Reverse, s.Wild, s.Score, s.HandEvaluation), 1),
    **dict.fromkeys((s.Capture, s.ForceDraw, s.CardScoringRule, s.Majority, s.Contract), 1.5),
    **dict.fromkeys((s.HoldBack, s.Count, s.House), 2),
    s.BettingPhase: 3,
}
_OPTION_COST = 0.4
_HALF_MARKS = 14


def rule_cost(genome: s.GameGenome) -> float:
    """A cost for each part, and a little for each option that is set."""
    cost = 0.0
    for node in walk(genome):
        if is_part(node.value):
            cost += PART_COSTS[type(node.value)]
        elif isinstance(node.value, tuple) and any(map(is_part, node.value)):
            if node.shape.among is not None:  # the walk does not enter it
                cost += sum(PART_COSTS[type(item)] for item in node.value)
        elif is_removable(node) and not (isinstance(node.value, tuple) and node.shape.among is None):
            cost += _OPTION_COST
    return cost


def simplicity(genome: s.GameGenome) -> float:
    """1 for no rules at all, falling to a half at the weight of a middling classic."""
    return 1 / (1 + (rule_cost(genome) / _HALF_MARKS) ** 2)
