"""A comparison as words, as data and as a page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from darwindeck.analysis.comparison import FIGURES, Comparison, differences, in_words
from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.styles import METRICS
from darwindeck.language import words
from darwindeck.report import charts
from darwindeck.report.page import render
from darwindeck.rulebook.changes import rule_changes

FORMAT_VERSION = 1
_CHARTED = ("fitness", "appeal", "skill_vs_luck", "decision_density", "tension_curve", "minutes")
_MOST_SENTENCES, _MOST_LETTERS = (
    8,
    15,
)  # of rules that differ, which two unrelated games would far exceed; of a column's name


@dataclass(frozen=True)
class Versions:
    found: Comparison
    names: Sequence[str]
    seed: int
    swept: tuple[str, list[int]] | None = None
    """The place, and each version's number there."""

    @property
    def title(self) -> str:
        style, first = self.found.aim.style.name, self.found.genomes[0]
        what = f"{first.name} by {self.swept[0]}" if self.swept else words.listed(self.names)
        return f"{what}, as {style} games"

    @property
    def method(self) -> str:
        rounds = words.count(len(self.found.rounds), "round")
        rounds += f" on the same deals, {self.found.moves / 1e6:,.0f}M moves in all"
        end = (
            "The differences are clear"
            if self.found.is_clear
            else "The budget ended first; give more --effort to settle the rest"
        )
        return f"After the first column, each figure is a change from it. {words.sentence(rounds)} {end}."

    def short_name(self, game: int) -> str:
        name = str(self.swept[1][game]) if self.swept else self.names[game]
        return name if len(name) <= _MOST_LETTERS else f"…{name[1 - _MOST_LETTERS :]}"

    def heading(self, game: int) -> str:
        return self.names[game] + f", beside {self.names[0]}" * (game > 0)

    def sentences(self, game: int) -> list[str]:
        said = [words.sentence(f"it fails a gate: {fault}") for fault in self.found.faults(game)]
        if game == 0:
            return said
        rules = rule_changes(self.found.genomes[0], self.found.genomes[game])
        many = len(rules.gone + rules.new) > _MOST_SENTENCES
        lines = ["Many of its rules differ."] if many else rules.lines or ["Its rulebook is the same."]
        told = in_words(self.found.changes(game))
        lines += said + told.changed
        lines += [
            words.sentence(f"{lead}: {words.listed(titles)}")
            for lead, titles in (("no change to speak of", told.same), ("not settled", told.unsettled))
            if titles
        ]
        return lines

    def rows(self) -> Iterator[tuple[str, list[str]]]:
        columns = [self.found.figures(0), *map(self.found.changes, range(1, len(self.names)))]
        for name, figure in FIGURES.items():
            yield figure.title, [_cell(one.get(name), name, signed=i > 0) for i, one in enumerate(columns)]

    def to_dict(self) -> dict[str, Any]:
        found, others = self.found, range(1, len(self.names))
        return {
            "format_version": FORMAT_VERSION,
            "style": found.aim.style.name,
            "seed": self.seed,
            **({"place": self.swept[0], "values": self.swept[1]} if self.swept else {}),
            "games": [self._game(game) for game in range(len(self.names))],
            "differences": [
                {"game": self.names[game], **one} for game in others for one in differences(found.changes(game))
            ],
            "rounds": len(found.rounds),
            "moves": found.moves,
            "clear": found.is_clear,
        }

    def _game(self, game: int) -> dict[str, Any]:
        figures, faults = self.found.figures(game), self.found.faults(game)
        told: dict[str, Any] = {
            "name": self.names[game],
            "valid": not faults,
            "violations": faults,
            "notes": self.sentences(game),
        }
        for name in FIGURES.keys() - METRICS:
            one = figures.get(name)
            told |= {name: one and one.value, f"{name}_interval": one and (one.low, one.high)}
        told["metrics"] = {name: figures[name].value for name in METRICS if figures}
        told["metric_intervals"] = {name: figures[name].interval() for name in METRICS if figures}
        return dict(sorted(told.items()))


def _cell(figure: Estimate | None, name: str, signed: bool) -> str:
    if figure is None:
        return "–"
    digits = 1 if name == "minutes" else 2
    return f"{figure.value:{'+' * signed}z.{digits}f}" + f" ± {max(10**-digits, figure.margin):.{digits}f}" * bool(
        figure.margin
    )


def versions_page(versions: Versions) -> str:
    """A chart's bars are those of the change from the first version, which the pairing makes narrow."""
    found, drawn = versions.found, []
    games = [game for game in range(len(versions.names)) if found.changes(game)]
    places = [versions.swept[1][game] if versions.swept else game + 1 for game in games]
    for name in _CHARTED if games else ():
        first = found.figures(0)[name].value
        values = [Estimate(first) + found.changes(game)[name] for game in games]
        drawn.append((FIGURES[name].title, charts.versions(FIGURES[name].title, places, values, bool(versions.swept))))
    return render("versions.html", versions=versions, charts=drawn)
