"""Plays the samples that a measurement needs, and spends its budget where fitness is most in doubt."""

import math
from dataclasses import replace

from darwindeck.analysis import gates, habits
from darwindeck.analysis.aim import Aim
from darwindeck.analysis.appeal import appeal
from darwindeck.analysis.choices import PROBES, luck_of_the_deal, settled_by_the_deal
from darwindeck.analysis.deals import read_deals, seat_shares
from darwindeck.analysis.decisions import central_decision, drags
from darwindeck.analysis.drama import CHECKPOINTS
from darwindeck.analysis.effort import Depth
from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.findings import Findings, read_games
from darwindeck.analysis.ladder import CUT_DOWN, FORGETFUL, GREEDY, RANDOM, ROLLOUT, SEARCH, SHALLOW, Match, Player
from darwindeck.analysis.measures import measures
from darwindeck.analysis.metrics import metrics
from darwindeck.analysis.sampling import Sample, Sampler
from darwindeck.analysis.skill import Ladder
from darwindeck.mechanisms.gifts import Gift

# Each sample's first share of the budget. What is left goes out in rounds.
_GAMES = {Depth.GREEDY: 0.45, Depth.SEARCH: 0.2, Depth.WHOLE: 0.15}
_CHEAP = {Depth.GREEDY: 0.06, Depth.SEARCH: 0.025, Depth.WHOLE: 0.02}
_DEALS, _SEARCH, _FOR_SHOW = 0.06, 0.25, 0.04
# The check of memory is left out where its fewest deals would overrun its share by more than this.
_MEMORY_OVERRUN, _ROLLOUT_COST = 3, 6  # the second is in deals of `SEARCH`
_ROUNDS, _FEW_GAMES, _SECOND_LOOK = 3, 300, 4
_LEAST_FOR_A_FOOT = 1_000_000  # moves. Skill goes by the best of several simple players, which few deals would flatter
_RANDOM_DEALS = 2  # for each of greedy's
_LONGER_TRAINING, _SECOND_OPINION_GAMES = 3, 200


class Scheduler:
    def __init__(self, sampler: Sampler, aim: Aim) -> None:
        self._sampler, self._aim, self._genome, self._depth = sampler, aim, sampler.game.genome, sampler.effort.depth
        self._matches: dict[tuple[str, str], Match] = {}
        self._apart: dict[str, object] = {}
        """The findings that do not come from the probed games."""

    def run(self) -> Findings:
        sampler, cheap = self._sampler, _CHEAP[self._depth]
        self._play_games()
        games = self._games.batch
        careless, fixed = habits.careless(sampler.game, games), list(habits.habits(sampler.game, games))
        self._ladder = Ladder(sampler.facts.sides, careless=careless.name, habits=tuple(habit.name for habit in fixed))
        least = _LEAST_FOR_A_FOOT / sampler.effort.moves if sampler.effort.fits > 1 and self._aim.with_skill else 0
        for foot in (RANDOM, careless, *fixed, *CUT_DOWN):
            self._match(GREEDY, foot, max(cheap, least))
        self._play_deals()
        heeds_gates = self._depth is Depth.SEARCH and not sampler.effort.past_gates
        if self._depth is Depth.GREEDY or (heeds_gates and self._is_gated()):
            return self._findings()

        if self._aim.with_skill:
            self._search(fixed, share=_SEARCH if games.choices.any() else 0)
        for rounds_left in range(_ROUNDS, 0, -1):
            self._spend((sampler.effort.moves - sampler.spent) / rounds_left)
        if self._depth is Depth.WHOLE:
            game, games = sampler.game, self._games.batch
            self._apart |= {"central_decision": central_decision(game, games), "drags": tuple(drags(game, games))}
        return self._findings()

    def _play_games(self) -> None:
        sampler, sides = self._sampler, self._sampler.facts.sides
        informed = sampler.facts.gives(Gift.BLUFFS) and (self._aim.style.needs_bluffs or self._depth is Depth.WHOLE)
        probing = {"checkpoints": CHECKPOINTS, "probes": PROBES, "informed": informed}
        self._games = Sample(sampler, "games", "greedy", sampler.effort.least_games, **probing)
        self._games.grow_to(sampler.share(_GAMES[self._depth]))
        if len(self._games.batch) < _FEW_GAMES and gates.unfair_seats(seat_shares(self._games, sides)):
            self._games.grow_to(_SECOND_LOOK * self._games.cost)  # a fair game now and then fails by luck
        self._found = read_games(sampler, self._games)

    def _play_deals(self) -> None:
        sampler, found, sides = self._sampler, self._found, self._sampler.facts.sides
        training = sampler.effort.training
        # One seat's winning, or nobody's, may be only a convention that these players have fallen into.
        if training and (gates.unfair_seats(found.seats) or gates.is_drawish(found.drawn)):
            training *= _LONGER_TRAINING
            better = Sample(sampler, "a second opinion", "greedy", _SECOND_OPINION_GAMES, training=training)
            drawn = Estimate.share(better.batch.drawn, fits=better.fits)
            self._apart |= {"seats": seat_shares(better, sides), "drawn": drawn}
        least = sampler.effort.least_games
        first = Sample(sampler, "first deals", "greedy", least, first_deal_only=True, training=training)
        first.grow_to(sampler.share(_DEALS))
        idle = sampler.play("first deals", "random", _RANDOM_DEALS * len(first.batch), first_deal_only=True)
        self._apart["deals"] = read_deals(first, idle, sides)
        self._apart["settled_by_the_deal"] = settled_by_the_deal(sampler)
        cards_decide = sampler.facts.gives(Gift.JUDGES_CARDS)
        # The spread of the trainings is left out: if the cards matter to some of them, they matter.
        by_card = replace(found.choices.card_density, by_fit=())
        if by_card.low < gates.LEAST_DENSITY <= found.choices.density.high and not cards_decide:
            self._apart["luck_of_the_deal"] = luck_of_the_deal(sampler)

    def _search(self, fixed: list[Player], share: float) -> None:
        searched = self._match(SEARCH, GREEDY, share)
        if self._depth is not Depth.WHOLE or not share:
            return
        ladder = self._findings().ladder
        for weaker in (RANDOM, SHALLOW):
            self._match(SEARCH, weaker, _FOR_SHOW)
        for habit in fixed:
            if habit.name == ladder.best_habit and ladder.edge(GREEDY.name, habit.name).low < _FOR_SHOW:
                self._match(SEARCH, habit, 2 * _FOR_SHOW)
        if _ROLLOUT_COST * searched.least_cost < _MEMORY_OVERRUN * self._sampler.share(_FOR_SHOW):
            for searcher in (ROLLOUT, FORGETFUL):
                self._match(searcher, GREEDY, _FOR_SHOW)

    def _match(self, stronger: Player, weaker: Player, share: float) -> Match:
        if (names := (stronger.name, weaker.name)) not in self._matches:
            self._matches[names] = Match(self._sampler, stronger, weaker)
        self._matches[names].grow_to(self._sampler.share(share))
        return self._matches[names]

    def _findings(self) -> Findings:
        ladder = replace(self._ladder, rungs=tuple(match.rung() for match in self._matches.values()))
        return replace(self._found, ladder=ladder, **self._apart)  # type: ignore[arg-type]

    def _is_gated(self) -> bool:
        return any(gates.play_faults(self._genome, self._findings(), self._aim))

    def _variance(self, found: Findings) -> float:
        liked = appeal(measures(found), self._aim.taste)
        return self._aim.fitness(metrics(self._genome, found, self._aim), liked).noise ** 2

    def _spend(self, moves: float) -> None:
        """Each sample's cost is brought toward the root of its cost times its part in the variance, which is best."""
        found = self._findings()
        whole, rungs = self._variance(found), found.ladder.rungs
        parts: dict[Sample, float] = {}
        for rung, match in zip(rungs, self._matches.values(), strict=True):
            known = tuple(replace(r, edge=Estimate(r.edge.value)) if r is rung else r for r in rungs)
            parts[match] = max(0, whole - self._variance(replace(found, ladder=replace(found.ladder, rungs=known))))
        parts[self._games] = max(0, whole - sum(parts.values()))
        limit = 1 / len(found.seats) + gates.MOST_SEAT_EDGE
        if any(seat.low <= limit < seat.high for seat in found.seats):  # a gate is in doubt
            parts[self._games] = max(parts[self._games], whole / 2)
        needs = {sample: math.sqrt(part * sample.cost) for sample, part in parts.items() if part}
        scale = (moves + sum(sample.cost for sample in needs)) / (sum(needs.values()) or 1)
        short = {sample: max(0, need * scale - sample.cost) for sample, need in needs.items()}
        for sample, lack in short.items():
            if lack and moves > 0:
                sample.grow_to(sample.cost + moves * lack / sum(short.values()))
        if len(self._games.batch) > found.games:
            self._found = read_games(self._sampler, self._games)
