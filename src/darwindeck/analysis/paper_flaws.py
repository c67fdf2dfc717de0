"""What is wrong with a game on paper, and would not show in its metrics."""

from collections.abc import Iterator
from itertools import pairwise

from darwindeck.genome import schema as s
from darwindeck.language.tree import find
from darwindeck.mechanisms.facts import Decider, Facts
from darwindeck.mechanisms.scoring.hand_values import Method

_LEAST_LAST_HAND, _MOST_EXCHANGED = 3, 5


def paper_flaws(genome: s.GameGenome) -> Iterator[str]:
    facts, ways = Facts(genome), [(phase.turn, phase.resolution) for _, phase in find(genome, s.PlayPhase)]
    if genome.setup.shrinks and facts.hand_size - (facts.deal_limit or facts.hand_size) + 1 < _LEAST_LAST_HAND:
        yield "its hands dwindle to a card or two, and only the first deal's skill is measured"
    scores_total = facts.showdown and facts.showdown.scores is s.Payout.VALUE
    if scores_total and facts.low_hand_wins and facts.goal is not s.Goal.LOW_SCORE:
        yield "it calls the lowest total best, and then rewards the highest"
    if len(set(ways)) < len(ways):
        yield "it tells the same way of playing twice"
    if any(_leads_nowhere(facts, phase) for phase in facts.plays):
        yield "its cards are played for nothing: no race is run, and nothing that is played or won counts"
    if any(all(isinstance(one, s.DiscardCard | s.Pass) for one in p.actions) and not p.refill for p in facts.plays):
        yield "it has a phase of nothing but throwing cards away, where the worst are the plain choice"
    if _asks_for_no_set(facts):
        yield "it asks for cards with no set to make, so the highest or the lowest rank is the plain choice"
    if any(phase.actions == [s.DrawCard(s.Source.NEIGHBOUR)] for phase in facts.plays):
        yield "its play is a lottery: a turn is one blind draw"
    if facts.folds and (genome.setup.hands is not s.Hands.PRIVATE or genome.setup.hand_size is s.Share.SUIT):
        yield "nobody has a secret to bet on: all players know the same about the hands"
    if any(min(_times(p, s.DrawCard), _times(p, s.PlayCard, s.DiscardCard)) > _MOST_EXCHANGED for p in facts.plays):
        yield "a player may change cards until the hand suits, so the deal counts for little"
    if any(phase.prize for phase in facts.plays) and not _tells_won_cards_apart(facts):
        yield "its prizes are for show: it makes no difference which cards they are"
    kinds = [type(phase) for phase in facts.phases]
    if (s.BettingPhase, s.BettingPhase) in pairwise(kinds):
        yield "it has two rounds of bets with nothing learnt in between"
    if s.TributePhase in kinds and {s.BettingPhase, s.PlayPhase}.intersection(kinds[: kinds.index(s.TributePhase)]):
        yield "its tribute is paid after the bets or the play, and overturns them"


def _times(phase: s.PlayPhase, *kinds: type) -> int:
    """How often in one turn a player may do such things."""
    return sum(step.times for step in phase.turn if any(isinstance(one, kinds) for one in step.one_of))


def _tells_won_cards_apart(facts: Facts) -> bool:
    scores = facts.scoring(s.ScoringTrigger.TRICK_WIN, s.ScoringTrigger.CAPTURE)
    on_tricks = [rule for rule in facts.genome.special_effects if rule.when is s.Event.TRICK_WON]
    named = [rule.condition for rule in scores] + [rule.cards for rule in on_tricks]
    named += [rule.cards for rule in facts.all(s.Majority)]
    return (
        any(cards not in (None, s.CardCondition()) for cards in named)
        or any(rule.by_value for rule in scores)
        or (s.Shown.WON in facts.all(s.Shown) and facts.method is not Method.CARD_COUNT)
    )


def _asks_for_no_set(facts: Facts) -> bool:
    books_count = facts.genome.books and (facts.decider is not Decider.SHOWDOWN or s.Shown.WON in facts.all(s.Shown))
    wants_sets = books_count or facts.method in (Method.PATTERN_MATCH, Method.COMBINATIONS, Method.DEADWOOD)
    return facts.has(s.Ask) and not (wants_sets or facts.has(s.PlayCard, s.Meld))


def _leads_nowhere(facts: Facts, phase: s.PlayPhase) -> bool:
    """Unless they score, captures are idle, and a few rounds that bring no new cards are a roundabout discard."""
    way, only_plays = phase.resolution, all(isinstance(one, s.PlayCard | s.Pass) for one in phase.actions)
    brief = phase.rounds is not None and phase.refill is None and only_plays
    if phase.card_play is None or not (brief or isinstance(way, s.Capture)):
        return False
    events = {rule.when for rule, _ in facts.effects(s.Score)}
    if facts.scoring(s.ScoringTrigger.PLAY) or s.Event.PLAY in events:
        return False
    if isinstance(way, s.Pile | s.Climb | s.Build | s.Claim):
        return True
    return not (
        events
        or facts.scoring(s.ScoringTrigger.TRICK_WIN, s.ScoringTrigger.CAPTURE)
        or facts.has(s.Majority, s.Quota, s.Contract)
        or facts.decider in (Decider.TRICKS, Decider.CARDS_WON)
        or s.Shown.WON in facts.all(s.Shown)
        or (isinstance(way, s.Count) and (way.combinations or way.last_card))
        or (isinstance(way, s.Battle) and way.back_to_hand)
    )
