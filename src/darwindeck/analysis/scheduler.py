"""Plays the samples that a measurement needs, and spends its budget where fitness is most in doubt."""

import math
from dataclasses import replace

from darwindeck.analysis import gates, habits
from darwindeck.analysis.aim import Aim
from darwindeck.analysis.choices import PROBES, luck_of_the_deal, settled_by_the_deal
from darwindeck.analysis.drama import CHECKPOINTS
from darwindeck.analysis.effort import Depth
from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.deals import read_deals, seat_shares
from darwindeck.analysis.findings import Findings, read_games
from darwindeck.analysis.ladder import CUT_DOWN, FORGETFUL, GREEDY, RANDOM, ROLLOUT, SEARCH, Match, Player
from darwindeck.analysis.metrics import metrics
from darwindeck.analysis.sampling import Sample, Sampler
from darwindeck.analysis.skill import Ladder
from darwindeck.mechanisms.gifts import Gift

# Each sample's first share of the budget. What is left goes out in rounds.
_GAMES = {Depth.GREEDY: 0.7, Depth.SEARCH: 0.2, Depth.WHOLE: 0.3}
_CHEAP = {Depth.GREEDY: 0.1, Depth.SEARCH: 0.015, Depth.WHOLE: 0.035}
_SEARCHES = 0.4
_ROUNDS, _FEW_GAMES, _SECOND_LOOK = 3, 300, 4


class Scheduler:
    def __init__(self, sampler: Sampler, aim: Aim) -> None:
        self._sampler, self._aim, self._genome, self._depth = sampler, aim, sampler.game.genome, sampler.effort.depth
        self._matches: dict[tuple[str, str], Match] = {}

    def run(self) -> Findings:
        sampler, cheap = self._sampler, _CHEAP[self._depth]
        informed = sampler.facts.gives(Gift.BLUFFS) and (self._aim.style.needs_bluffs or self._depth is Depth.WHOLE)
        probing = {"checkpoints": CHECKPOINTS, "probes": PROBES, "informed": informed}
        self._games = Sample(sampler, "games", "greedy", sampler.effort.least_games, **probing)
        self._games.grow_to(sampler.share(_GAMES[self._depth]))
        if len(self._games.batch) < _FEW_GAMES and gates.unfair_seats(seat_shares(self._games, sampler.facts.sides)):
            self._games.grow_to(_SECOND_LOOK * self._games.cost)  # a fair game now and then fails by luck
        games = self._games.batch
        careless, fixed = habits.careless(sampler.game, games), list(habits.habits(sampler.game, games))
        self._ladder = Ladder(sampler.facts.sides, careless=careless.name, habits=tuple(habit.name for habit in fixed))
        for foot in (RANDOM, careless, *fixed, *CUT_DOWN):
            self._match(GREEDY, foot, cheap)
        first = Sample(sampler, "first deals", "greedy", sampler.effort.least_games, first_deal_only=True)
        self._found = replace(
            read_games(sampler, self._games),
            deals=read_deals(first.grow_to(sampler.share(cheap)), sampler.facts.sides),
            settled_by_the_deal=settled_by_the_deal(sampler),
        )
        choices = self._found.choices
        cards_decide = sampler.facts.gives(Gift.JUDGES_CARDS)
        if choices.card_density.low < gates.LEAST_DENSITY <= choices.density.value and not cards_decide:
            self._found = replace(self._found, luck_of_the_deal=luck_of_the_deal(sampler))
        if self._depth is Depth.GREEDY or (self._depth is Depth.SEARCH and self._is_gated()):
            return self._findings()

        if self._aim.with_skill:
            self._search(fixed, share=_SEARCHES if games.choices.any() else 0)
        for rounds_left in range(_ROUNDS, 0, -1):
            self._spend((sampler.effort.moves - sampler.spent) / rounds_left)
        return self._findings()

    def _search(self, fixed: list[Player], share: float) -> None:
        self._match(SEARCH, GREEDY, share)

    def _match(self, stronger: Player, weaker: Player, share: float) -> None:
        if (names := (stronger.name, weaker.name)) not in self._matches:
            self._matches[names] = Match(self._sampler, stronger, weaker)
        self._matches[names].grow_to(self._sampler.share(share))

    def _findings(self) -> Findings:
        return replace(self._found, ladder=replace(self._ladder, rungs=tuple(m.rung() for m in self._matches.values())))

    def _is_gated(self) -> bool:
        return any(gates.play_faults(self._genome, self._findings(), self._aim))

    def _variance(self, found: Findings) -> float:
        return self._aim.fitness(metrics(self._genome, found, self._aim)).noise ** 2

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
            kept = {name: getattr(found, name) for name in ("luck_of_the_deal", "settled_by_the_deal", "deals")}
            self._found = replace(read_games(self._sampler, self._games), **kept)
