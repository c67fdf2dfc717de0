"""Charts, as SVG to set in a page. Their words are the project's own, never a user's."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from markupsafe import Markup

from darwindeck.analysis.drama import Drama
from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.ladder import Rung
from darwindeck.report.canvas import chart, new_axes

if TYPE_CHECKING:
    from matplotlib.axes import Axes

RED, INK, PALE = "#8c1c13", "#3d3a36", "#c9c2b8"
_PERCENT = "{x:.0%}"


@chart("The skill ladder")
def ladder(rungs: Sequence[Rung], sides: int) -> "Axes":
    axes = new_axes(max(2.9, 0.8 + 0.3 * len(rungs)))
    names = [f"{rung.stronger} v {rung.weaker}" for rung in rungs]
    axes.barh(names, [r.win_share.value for r in rungs], xerr=[r.win_share.margin for r in rungs], color=PALE)
    axes.axvline(1 / sides, color=RED, linestyle="--")
    axes.invert_yaxis()
    axes.set(xlabel="deals won by the first", xlim=(0, 1))
    axes.xaxis.set_major_formatter(_PERCENT)
    return axes


@chart("Wins by seat")
def seats(names: Sequence[str], by_game: Sequence[Estimate], by_deal: Sequence[Estimate]) -> "Axes":
    axes, places = new_axes(), np.arange(len(names))
    for shift, shares, label, colour in ((-0.2, by_deal, "first deal", PALE), (0.2, by_game, "whole game", "#c98a84")):
        heights, margins = [share.value for share in shares], [share.margin for share in shares]
        axes.bar(places + shift, heights, 0.4, yerr=margins, label=label, color=colour)
    axes.axhline(1 / len(names), color=RED, linestyle="--")
    axes.set_xticks(places, names)
    axes.margins(y=0.25)
    axes.locator_params(axis="y", steps=[1, 2, 5, 10])
    axes.yaxis.set_major_formatter(_PERCENT)
    axes.legend(frameon=False, ncols=2, loc="upper right")
    return axes


@chart("Game length")
def lengths(quantiles: Sequence[float], wanted: tuple[float, float]) -> "Axes":
    axes = new_axes()
    axes.axvspan(*wanted, color=RED, alpha=0.08, linewidth=0)
    axes.hist(quantiles, bins=14, weights=np.full(len(quantiles), 1 / len(quantiles)), color=PALE, edgecolor="white")
    axes.set(xlabel="minutes at the table", ylabel="games")
    axes.set_xlim(left=0)
    axes.locator_params(axis="y", steps=[1, 2, 5, 10])
    axes.yaxis.set_major_formatter(_PERCENT)
    return axes


@chart("Win chances over time")
def chances(drama: Drama, sides: int) -> "Axes":
    axes = new_axes()
    times = np.linspace(0, 1, len(drama.leader_wins) + 2)[1:-1]
    for trace in drama.traces:
        axes.plot(times, trace, color=PALE, linewidth=0.8)
    lows, highs = zip(*(share.interval() for share in drama.leader_wins), strict=True)
    axes.fill_between(times, lows, highs, color=RED, alpha=0.15, linewidth=0)
    axes.plot(times, [share.value for share in drama.leader_wins], color=RED, linewidth=2)
    axes.axhline(1 / sides, color=INK, linestyle="--", linewidth=0.8)
    axes.set(xlabel="share of the game played", ylabel="chance to win", xlim=(0, 1), ylim=(0, 1.02))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(_PERCENT)
    return axes


@chart("Progress by generation")
def progress(numbers: Sequence[int], best: Sequence[float | None], top_mean: Sequence[float | None]) -> "Axes":
    axes = new_axes()
    for values, label, colour in ((best, "best", RED), (top_mean, "mean of the best five", INK)):
        axes.plot(numbers, [value or np.nan for value in values], marker=".", color=colour, label=label)
    axes.set(xlabel="generation", ylabel="fitness")
    axes.locator_params(axis="x", integer=True, min_n_ticks=1)
    axes.legend(frameon=False, loc="lower right")
    return axes


def versions(title: str, places: Sequence[int], values: Sequence[Estimate], is_a_scale: bool) -> Markup:
    @chart(f"{title} by version")
    def drawn() -> "Axes":
        axes, points = new_axes(2.3), sorted(zip(places, values, strict=True), key=lambda point: point[0])
        xs, ys, margins = zip(*((place, one.value, one.margin) for place, one in points), strict=True)
        axes.errorbar(xs, ys, margins, color=RED, marker="o", capsize=4, linestyle="-" if is_a_scale else "none")
        axes.axhline(values[0].value, color=PALE, linestyle="--", zorder=0)
        axes.set_xticks(places)
        axes.margins(0.1, 0.2)
        return axes

    return drawn()
