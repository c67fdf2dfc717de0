"""A run as one page."""

from collections.abc import Mapping, Sequence
from typing import Any

from darwindeck.analysis.rule_names import rule_names
from darwindeck.analysis.twists import telling
from darwindeck.evolution.candidate import FEELS
from darwindeck.evolution.finals import Finals
from darwindeck.evolution.variation.lanes import LANES
from darwindeck.report import charts
from darwindeck.report.page import render
from darwindeck.rulebook.page import Page, page

PLAY_PAGE = "play.html"


def run_page(finals: Finals, pages: Sequence[Page], facts: Mapping[str, Any]) -> str:
    state, aim = finals.search.state, finals.search.brief.aim
    games = [
        {
            "game": game,
            "page": its_page,
            "ancestry": candidate.ancestry,
            "twists": [(rule_names(game.genome)[one.path], one.edge) for one in telling(game.twists)],
        }
        for (candidate, game), its_page in zip(finals.games.items(), pages, strict=True)
    ]
    lanes = list({**LANES, **state.lanes})
    progress = ([getattr(done, field) for done in state.progress] for field in ("number", "best", "top_mean"))
    return render(
        "run.html",
        facts=facts,
        finals=finals,
        games=games,
        original=page(origin) if (origin := finals.search.brief.origin) else None,
        play_page=PLAY_PAGE,
        metrics=list(aim.weights()),
        progress=charts.progress(*progress),
        niches=state.archive.niches,
        families=sorted({niche.family for niche in state.archive.niches}),
        feels=FEELS,
        lanes=state.lanes,
        shares=dict(zip(lanes, state.history.shares(aim.style.name, lanes), strict=True)),
    )
