"""Makes a changed genome whole again, by supplying what a part needs or taking the part out."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from darwindeck.evolution.invention import Inventor
from darwindeck.genome import schema as s
from darwindeck.genome.coherence import faults
from darwindeck.genome.facts import Facts, card_play, in_rounds
from darwindeck.genome.fault import Fault, Need
from darwindeck.genome.tree import Path, get, is_removable, put, walk, without
from darwindeck.genome.validator import PHASES

_MOST_MENDS = 12


def repair(genome: s.GameGenome, rng: Random, grow: bool = True) -> s.GameGenome | None:
    """A valid and coherent genome close to this one, if one is found.

    After something was added, `grow` keeps it by supplying what it needs. After something was
    removed, that would bring it back, so what relied on it goes instead.
    """
    supplied: set[Need] = set()
    for _ in range(_MOST_MENDS):
        fault = next(faults(genome), None)
        if fault is None:
            return genome
        supply = fault.need is not None and fault.need not in supplied
        try:
            mended = None if grow and supply else _remove(genome, fault.path, climb=not supply)
            if mended is None and fault.need and supply:
                supplied.add(fault.need)
                mended = _SUPPLIES[fault.need](_Mender(genome, fault, rng))
        except ValueError:  # a list grew past its limit
            return None
        if mended is None:
            return None
        genome = mended
    return None


def _remove(genome: s.GameGenome, path: Path, climb: bool) -> s.GameGenome | None:
    """Takes out what is at the path or, climbing, the smallest rule that holds it."""
    holders = [node for node in walk(genome) if node.path == path[: len(node.path)] and (climb or node.path == path)]
    for node in reversed(holders):
        if is_removable(node):
            try:
                return without(genome, node)
            except ValueError:  # the last item of a list that needs one
                continue
    return None


def with_phase(genome: s.GameGenome, phase: s.Phase, at: int) -> s.GameGenome:
    phases = genome.turn_structure.phases
    return put(genome, PHASES, (*phases[:at], phase, *phases[at:]))


def with_goal(genome: s.GameGenome, goal: s.Goal) -> s.GameGenome:
    """A target means something else under another goal, so it goes."""
    return replace(genome, win_conditions=replace(genome.win_conditions, goal=goal, target=None))


class _Mender:
    def __init__(self, genome: s.GameGenome, fault: Fault, rng: Random) -> None:
        self.genome, self.path, self.rng = genome, fault.path, rng
        self.facts, self.invent = Facts(genome), Inventor(genome, rng)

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
        tricks = [i for i, p in enumerate(self.facts.phases) if isinstance(p, s.PlayPhase) and in_rounds(p)]
        return with_phase(self.genome, self.invent.part(s.BidPhase), tricks[0]) if tricks else self.genome

    def cards(self) -> s.GameGenome:
        return put(self.genome, (*self.path, "cards"), s.CardCondition(self.rng.choice(self.genome.setup.ranks)))

    def chips(self) -> s.GameGenome:
        bet = max(phase.min_bet for phase in self.facts.all(s.BettingPhase))
        return self._setup(starting_chips=bet * self.rng.choice((20, 50)), ante=bet)

    def contract(self) -> s.GameGenome:
        exact, at_least = s.Contract(True, bonus=self.rng.choice((3, 5, 10))), s.Contract(False, 0, 2, 3)
        return replace(self.genome, contract=self.rng.choice((exact, at_least)))

    def evaluation(self) -> s.GameGenome:
        return replace(self.genome, hand_evaluation=s.HandEvaluation(self.rng.choice(list(s.HandEvaluationMethod))))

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

    def rounds(self) -> s.GameGenome:
        rounds = get(self.genome, self.path[:3]).rounds
        return self._phase(until=s.Until.ROUNDS, rounds=rounds or self.rng.randint(1, 5))

    def scoring(self) -> s.GameGenome:
        f, trigger = self.facts, s.ScoringTrigger
        if not any(map(card_play, f.plays)):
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
        phase = s.ShowdownPhase(
            s.Shown.WON if f.wins_cards else s.Shown.HAND, None if f.bets else self.rng.choice((1, 3, 5))
        )
        if f.showdown:
            return put(self.genome, (*PHASES, len(f.phases) - 1, "points"), phase.points)
        return with_phase(self.genome, phase, len(f.phases))

    def smaller_hands(self) -> s.GameGenome:
        """As large as will fit or, if the game draws, leaving about half the deck to draw from."""
        f = self.facts
        most = f.setup.hand_size + f.stock_size // f.players
        return self._setup(hand_size=max(1, min(f.setup.hand_size, most // 2 if f.draws else most)))

    def table(self) -> s.GameGenome:
        return self._setup(table_cards=self.rng.choice((1, 2, self.facts.players)))

    def trump(self) -> s.GameGenome:
        return self._setup(trump=self.rng.choice(list(s.Trump)))

    def turn_up(self) -> s.GameGenome:
        return self._setup(turn_up=s.TurnUp.ASIDE)


_SUPPLIES: dict[Need, Callable[[_Mender], s.GameGenome]] = {need: getattr(_Mender, need.name.lower()) for need in Need}
