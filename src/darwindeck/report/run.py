"""A run as one page."""

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup
from matplotlib.ticker import MaxNLocator

from darwindeck.evolution.candidate import FEELS
from darwindeck.evolution.finals import Finals
from darwindeck.evolution.state import SearchState
from darwindeck.evolution.variation.lanes import LANES
from darwindeck.report import charts
from darwindeck.report.page import render
from darwindeck.rulebook.page import page


def _progress(state: SearchState) -> Markup:
    axes, numbers = charts.new_axes(), [generation.number for generation in state.progress]
    for field, label, colour in (("best", "best", charts.RED), ("top_mean", "mean of the best five", charts.INK)):
        values = [getattr(generation, field) or float("nan") for generation in state.progress]
        axes.plot(numbers, values, marker=".", color=colour, label=label)
    axes.set(xlabel="generation", ylabel="fitness")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.legend(frameon=False, loc="lower right")
    return charts.svg(axes, "Progress by generation")


def run_page(finals: Finals, facts: Mapping[str, Any]) -> str:
    state, aim = finals.search.state, finals.search.brief.aim
    games = [
        {"game": game, "page": page(game.genome, game.fitness.minutes), "ancestry": candidate.ancestry}
        for candidate, game in finals.games.items()
    ]
    lanes = list({**LANES, **state.lanes})
    return render(
        "run.html",
        facts=facts,
        finals=finals,
        games=games,
        metrics=list(aim.weights()),
        progress=_progress(state),
        niches=state.archive.niches,
        families=sorted({niche.family for niche in state.archive.niches}),
        feels=FEELS,
        lanes=state.lanes,
        shares=dict(zip(lanes, state.history.shares(aim.style.name, lanes), strict=True)),
    )
