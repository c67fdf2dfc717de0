"""A run as one page."""

from collections.abc import Iterator, Mapping
from typing import Any

from markupsafe import Markup
from matplotlib.ticker import MaxNLocator

from darwindeck.evolution.candidate import FEELS, Candidate
from darwindeck.evolution.finals import Finals
from darwindeck.evolution.history import tally
from darwindeck.evolution.kinship import changes
from darwindeck.evolution.lanes import LANES
from darwindeck.evolution.search import Search
from darwindeck.report import charts
from darwindeck.report.page import render
from darwindeck.rulebook.page import page


def _progress(search: Search) -> Markup:
    axes, numbers = charts.new_axes(), range(1, len(search.generations) + 1)
    for field, label, colour in (("best", "best", charts.RED), ("top_mean", "mean of the best five", charts.INK)):
        values = [getattr(generation, field) or float("nan") for generation in search.generations]
        axes.plot(numbers, values, marker=".", color=colour, label=label)
    axes.set(xlabel="generation", ylabel="fitness")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.legend(frameon=False, loc="lower right")
    return charts.svg(axes, "Progress by generation")


def _ancestry(search: Search, candidate: Candidate) -> Iterator[tuple[Candidate, str]]:
    brief = search.brief
    for child in candidate.lineage():
        parent = child.birth.parent
        before = parent.genome if isinstance(parent, Candidate) else brief.origin or brief.classics[parent]
        yield child, changes(before, child.genome)


def run_page(finals: Finals, facts: Mapping[str, Any]) -> str:
    search = finals.search
    games = [
        {"game": game, "page": page(game.genome, game.fitness.minutes), "ancestry": list(_ancestry(search, candidate))}
        for candidate, game in finals.games.items()
    ]
    shares = search.history.shares(search.brief.aim.style.name, list(LANES))
    return render(
        "run.html",
        facts=facts,
        finals=finals,
        games=games,
        metrics=list(search.brief.aim.weights()),
        progress=_progress(search),
        niches=search.archive.niches,
        families=sorted({niche.family for niche in search.archive.niches}),
        feels=FEELS,
        lanes=tally(search.entries, {}),
        shares=dict(zip(LANES, shares, strict=True)),
    )
