"""What is added to a genome to meet each need that a fault can name."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from darwindeck.evolution.variation.random_parts import RandomParts
from darwindeck.genome import schema as s
from darwindeck.language.fault import PHASES, Fault, Need
from darwindeck.language.tree import get, put
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.scoring.hand_values import COUNTED


def supply_need(genome: s.GameGenome, fault: Fault, rng: Random) -> s.GameGenome:
    if isinstance(fault.need, Need):
        return _SUPPLIES[fault.need](_Mender(genome, fault, rng))
    for path, value in (fault.need or {}).items():
        genome = put(genome, path, value)
    return genome


def with_phase(genome: s.GameGenome, phase: s.Phase, at: int) -> s.GameGenome:
    phases = genome.turn_structure.phases
    return put(genome, PHASES, (*phases[:at], phase, *phases[at:]))


def with_goal(genome: s.GameGenome, goal: s.Goal) -> s.GameGenome:
    """A target means something else under another goal, so it goes."""
    return replace(
        genome, win_conditions=replace(genome.win_conditions, goal=goal, target=None, floor=None, knock_out=None)
    )


class _Mender:
    def __init__(self, genome: s.GameGenome, fault: Fault, rng: Random) -> None:
        self.genome, self.path, self.rng = genome, fault.path, rng
        self.facts, self.invent = Facts(genome), RandomParts(genome, rng)

    def _setup(self, **changes: object) -> s.GameGenome:
        return replace(self.genome, setup=replace(self.genome.setup, **changes))  # type: ignore[arg-type]

    def _phase(self, **changes: object) -> s.GameGenome:
        """Changes the play phase at fault, or else the last."""
        plays = dict(self.facts.find(s.PlayPhase))
        if not plays:
            return self.play()
        path = self.path[:3] if self.path[:3] in plays else list(plays)[-1]
        return put(self.genome, path, replace(plays[path], **changes))  # type: ignore[arg-type]

    def betting(self) -> s.GameGenome:
        return with_phase(self.genome, self.invent.part(s.BettingPhase), 0)

    def bid(self) -> s.GameGenome:
        tricks = [i for i, p in enumerate(self.facts.phases) if isinstance(p, s.PlayPhase) and p.in_rounds]
        return with_phase(self.genome, self.invent.part(s.BidPhase), tricks[0]) if tricks else self.genome

    def cards(self) -> s.GameGenome:
        return put(self.genome, (*self.path, "cards"), s.CardCondition(self.rng.choice(self.genome.setup.ranks)))

    def chips(self) -> s.GameGenome:
        bet = max(phase.min_bet for phase in self.facts.all(s.BettingPhase))
        return self._setup(starting_chips=bet * self.rng.choice((20, 50)), ante=0 if self.genome.setup.house else bet)

    def combinations(self) -> s.GameGenome:
        usual = (s.SumTo(self.rng.choice((10, 15)), 2), s.Pairs(2), s.Runs(), s.Flush())
        wanted = self.facts.method is s.HandEvaluationMethod.COMBINATIONS
        return put(self.genome, self.path, tuple(self.rng.sample(usual, self.rng.randint(1, 3))) if wanted else ())

    def contract(self) -> s.GameGenome:
        exact, at_least = s.Contract(True, bonus=self.rng.choice((3, 5, 10))), s.Contract(per_trick=2, penalty=3)
        return replace(self.genome, contract=self.rng.choice((exact, at_least)))

    def evaluation(self) -> s.GameGenome:
        numbered = self.facts.showdown and self.facts.showdown.scores
        methods = COUNTED if numbered else [m for m in s.HandEvaluationMethod if m is not s.HandEvaluationMethod.NONE]
        return replace(self.genome, hand_evaluation=s.HandEvaluation(self.rng.choice(methods)))

    def goal(self) -> s.GameGenome:
        f = self.facts
        if f.bets:
            return with_goal(self.genome, s.Goal.MOST_CHIPS)
        if f.goal is s.Goal.EMPTY_HAND and not f.has_points and f.plays:
            return self._phase(until=s.Until.FIRST_OUT, rounds=None, refill=None)
        if f.goal is s.Goal.CAPTURE_ALL and not f.has_points and f.has(s.Battle):
            battle = replace(f.all(s.Battle)[-1], back_to_hand=True)
            return self._phase(resolution=battle, until=s.Until.ONE_LEFT, rounds=None, refill=None)
        if f.wins_cards and not f.has_points:
            return with_goal(self.genome, s.Goal.MOST_CAPTURED)
        return with_goal(self.genome, s.Goal.HIGH_SCORE)

    def house_rules(self) -> s.GameGenome:
        f = self.facts
        assert f.setup.house is not None
        stake = f.first(s.BettingPhase) or s.BettingPhase(max_raises=1)
        hit_or_stand = s.PlayPhase((s.Step((s.DrawCard(), s.Pass()), 52),), s.Pile(), s.Until.ROUNDS, 1)
        kept = [phase for phase in f.plays if phase.until is s.Until.ROUNDS] or [hit_or_stand]
        limit = max(f.hand_limit or 0, f.setup.house.stands_on + 4)
        return replace(
            self._setup(ante=0, hand_size=2),
            turn_structure=s.TurnStructure((stake, *kept, s.ShowdownPhase())),
            hand_evaluation=s.HandEvaluation(s.HandEvaluationMethod.POINT_TOTAL, limit=limit),
        )

    def _action(self, action: s.Action) -> s.GameGenome:
        """Adds an action to the last step of the phase at fault."""
        at = (*self.path[:3], "turn", len(get(self.genome, self.path[:3]).turn) - 1, "one_of")
        return put(self.genome, at, (*get(self.genome, at), action))

    def knock(self) -> s.GameGenome:
        return self._action(s.Knock(last_round=True))

    def meld(self) -> s.GameGenome:
        return self._action(s.Meld())

    def match(self) -> s.GameGenome:
        for path, play in self.facts.find(s.PlayCard):
            if not play.match:
                return put(self.genome, (*path, "match"), (self.rng.choice(list(s.Match)),))
        return self.genome

    def patterns(self) -> s.GameGenome:
        wanted = get(self.genome, ("hand_evaluation", "method")) is s.HandEvaluationMethod.PATTERN_MATCH
        return put(self.genome, self.path, self.rng.choice(s.PATTERN_LADDERS) if wanted else ())

    def play(self) -> s.GameGenome:
        turn = (s.Step((s.PlayCard(),)),)
        return self._phase(turn=turn) if self.facts.plays else with_phase(self.genome, s.PlayPhase(turn, s.Trick()), 0)

    def points_goal(self) -> s.GameGenome:
        return self.genome if self.facts.bets else with_goal(self.genome, s.Goal.HIGH_SCORE)

    def refill(self) -> s.GameGenome:
        return self._phase(refill=s.Refill.DRAFT if self.facts.table_size else s.Refill.DRAW_UP)

    def reveal(self) -> s.GameGenome:
        if self.facts.showdown:
            return put(self.genome, (*PHASES, len(self.facts.phases) - 1, "with_table"), True)
        rule = s.SpecialEffect(s.Event.REVEAL, s.Score(2), self.invent.part(s.CardCondition))
        return replace(self.genome, special_effects=(*self.genome.special_effects, rule))

    def rounds(self) -> s.GameGenome:
        rounds = get(self.genome, self.path[:3]).rounds
        return self._phase(until=s.Until.ROUNDS, rounds=rounds or self.rng.randint(1, 5))

    def scoring(self) -> s.GameGenome:
        f, trigger = self.facts, s.ScoringTrigger
        if f.lays_sets:
            per_set = s.CardScoringRule(s.CardCondition(), 1, trigger.SET_COMPLETE)
            return replace(self.genome, card_scoring=(*self.genome.card_scoring, per_set))
        if not any(phase.plays_openly for phase in f.plays):
            return self.showdown()
        if f.tricks and self.rng.random() < 0.5:
            per_trick = s.SpecialEffect(s.Event.TRICK_WON, s.Score(1))
            return replace(self.genome, special_effects=(*self.genome.special_effects, per_trick))
        rule = self.invent.part(s.CardScoringRule)
        if f.tricks or f.has(s.Capture):
            rule = replace(rule, trigger=trigger.TRICK_WIN if f.tricks else trigger.CAPTURE)
        else:
            rule = replace(rule, trigger=trigger.HAND_END if f.cards_may_be_left else trigger.PLAY)
        return replace(self.genome, card_scoring=(*self.genome.card_scoring, rule))

    def shorter_phase(self) -> s.GameGenome:
        self.path = [path for path, _ in self.facts.find(s.PlayPhase) if path < self.path][-1]
        return self._phase(until=s.Until.ROUNDS, rounds=self.rng.randint(1, 3))

    def showdown(self) -> s.GameGenome:
        f = self.facts
        points = None if f.ranks_players else self.rng.choice((1, 3, 5))
        phase = s.ShowdownPhase(s.Shown.WON if f.wins_cards else s.Shown.HAND, points=points)
        if f.showdown:
            return put(self.genome, (*PHASES, len(f.phases) - 1, "points"), phase.points)
        return with_phase(self.genome, phase, len(f.phases))

    def smaller_hands(self) -> s.GameGenome:
        """As large as will fit or, if the game draws, leaving about half the deck to draw from."""
        f = self.facts
        most = min(s.MOST_DEALT, f.hand_size + f.stock_size // (f.players + f.has(s.House)))
        return self._setup(hand_size=max(1, min(f.hand_size, most // 2 if f.draws else most)))

    def table(self) -> s.GameGenome:
        return self._setup(table_cards=self.rng.choice((1, 2, self.facts.players)))

    def trump(self) -> s.GameGenome:
        return self._setup(trump=self.rng.choice(list(s.Trump)))

    def trump_phase(self) -> s.GameGenome:
        return with_phase(self._setup(trump=None), s.TrumpPhase(dealer_must=True), 0)


_SUPPLIES: dict[Need, Callable[[_Mender], s.GameGenome]] = {need: getattr(_Mender, need.name.lower()) for need in Need}
