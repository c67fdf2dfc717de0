"""An analysis as a developer's notes to a designer. No rule is named twice, and each figure names its player."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from darwindeck.analysis.analysis import Analysis
from darwindeck.analysis.appeal import most_alike, scale
from darwindeck.analysis.estimate import Estimate, percent, rounded
from darwindeck.analysis.findings import Findings
from darwindeck.analysis.ladder import CUT_DOWN, FORGETFUL, GREEDY, RANDOM, SEARCH
from darwindeck.analysis.measures import MEASURES, measures
from darwindeck.analysis.rule_names import rule_names
from darwindeck.analysis.twists import telling
from darwindeck.analysis.usage import RuleUse
from darwindeck.analysis.verdict import side_name
from darwindeck.genome.seeds import classics
from darwindeck.language import words
from darwindeck.language.tree import Path

VALIDATED = (
    "Appeal was checked against hobbyists' ratings of existing games, and against nothing yet for bred ones."
    " The other figures are proxies for fun."
)
_MOST_TOLD, _ALIKE = 3, 3
_PAINT = 0.03  # a rule whose twist is surely under this need not be thought about
_WEAK = -0.06  # of liking: a measure that costs this much takes some 2 points off appeal


@dataclass(frozen=True)
class Notes:
    analysis: Analysis
    found: Findings

    @property
    def sections(self) -> dict[str, list[str]]:
        told = {
            "The central decision": self._decision(),
            "How winners play": self._winning(),
            "At the table": self._table(),
            "Where it drags": iter(self.found.drags or ["no part of greedy's deals is surely duller than the rest"]),
            "What it feels like": self._likeness(),
            "What to try next": self._advice(),
        }
        return {title: said for title, lines in told.items() if (said := list(map(words.sentence, lines)))}

    @property
    def other_rules(self) -> list[tuple[str, RuleUse]]:
        """Those that neither these notes nor the flaws name."""
        named = {*self._telling, *self._idle}
        return [(n, use) for n, use in self.analysis.named_uses() if use.verdict != "dead" and use.path not in named]

    @cached_property
    def _telling(self) -> dict[Path, Estimate]:
        return {twist.path: twist.edge for twist in telling(self.analysis.twists)}

    @cached_property
    def _idle(self) -> dict[Path, str]:
        faults = {}
        for _, use in self.analysis.named_uses():
            if use.path in self._telling or use.verdict == "dead":
                continue
            if use.fires and use.verdict == "rare":
                faults[use.path] = f"it tells in one deal in {1 / use.fires.value:.0f}"
            elif not use.sways:
                faults[use.path] = "it changes scores, but seldom which random player wins"
            elif (edge := self.analysis.twist(use.path)) and edge.high < _PAINT:
                faults[use.path] = "greedy does as well without a thought for it"
        return dict(list(faults.items())[:_MOST_TOLD])

    def _decision(self) -> Iterator[str]:
        yield self.found.central_decision or "no choice of greedy's was seen to matter"
        for path, edge in self._telling.items():
            rule = rule_names(self.analysis.genome)[path]
            yield f"{rule} is a twist: greedy loses an edge of {rounded(edge)} by ignoring it"

    def _winning(self) -> Iterator[str]:
        ladder = self.found.ladder
        for tip in self.analysis.tips:
            yield f"{tip.text[:-1]}: an edge of {rounded(tip.edge)} against {tip.against}"
        for stronger, weaker in ((GREEDY, RANDOM), (GREEDY, CUT_DOWN[0]), (SEARCH, GREEDY)):
            if rung := ladder.find(stronger.name, weaker.name):
                who = "its best rule of thumb alone" if weaker is CUT_DOWN[0] else weaker.name
                share = f"{percent(rung.win_share)} of deals against {who}"
                player = f"search ({SEARCH.name})" if stronger is SEARCH else stronger.name
                yield f"{player} wins {share}" + f", where {1 / ladder.sides:.0%} is even" * (weaker is RANDOM)
        if kept := ladder.without_memory:
            yield f"a search that remembers only the last round ({FORGETFUL.name}) keeps {percent(kept)} of the skill"

    def _table(self) -> Iterator[str]:
        found, genome = self.found, self.analysis.genome
        fair, best = 1 / len(found.seats), max(range(len(found.seats)), key=lambda side: found.seats[side].value)
        wins = "win" if len(found.seats) < genome.player_count else "wins"
        standing = "more than is fair" if found.seats[best].low > fair else "the most, within chance of fair"
        share = percent(found.seats[best])
        yield f"{side_name(genome, best)} {wins} {share} of greedy's games, {standing} ({fair:.0%})"
        minutes = max(1, round(found.minutes.value))
        yield f"greedy's games would take people about {minutes} minute{'s' * (minutes > 1)}"
        yield f"{percent(found.choices.density)} of greedy's turns hold a choice that was seen to matter"
        if leads := found.drama.leader_wins:
            yield f"the leader at half time wins {percent(leads[len(leads) // 2])} of greedy's games"

    def _likeness(self) -> Iterator[str]:
        if self.found.choices.density.value:
            own = self.analysis.genome.turn_structure, self.analysis.genome.name
            near = [classics()[name] for name in most_alike(self.analysis.result.measures)]
            names = [game.name for game in near if (game.turn_structure, game.name) != own][:_ALIKE]
            yield f"of the library's games, it measures most like {words.listed(names)}"

    def _advice(self) -> Iterator[str]:
        taken = measures(self.found)
        parts = scale().parts(taken, self.analysis.aim.taste)
        weak = [name for name in sorted(parts, key=lambda name: parts[name].value) if parts[name].value < _WEAK]
        if not self.found.choices.density.value:
            yield "give the players a choice, such as which card to play or when to stop"
        else:
            for name in weak[:_MOST_TOLD]:
                yield f"{MEASURES[name].remedy}: {MEASURES[name].told.format(taken[name].value)}"
        if any(use.verdict == "dead" for use in self.analysis.uses):
            yield "cut each rule that never matters"
        for path, fault in self._idle.items():
            yield f"cut {rule_names(self.analysis.genome)[path]}, or make more of it: {fault}"
        if not weak and not self._idle:
            yield "no measure is weak beside the library's, so take it to a table"


def notes(analysis: Analysis) -> Notes | None:
    """None for a game that could not be played to its end."""
    return Notes(analysis, analysis.result.findings) if analysis.result.findings else None
