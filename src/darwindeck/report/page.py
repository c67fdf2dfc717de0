"""Fills the templates."""

from darwindeck.analysis import verdict
from darwindeck.analysis.analysis import Analysis
from darwindeck.analysis.estimate import percent, rounded, signed
from darwindeck.analysis.measures import MEASURES
from darwindeck.analysis.notes import VALIDATED, notes
from darwindeck.analysis.styles import TITLES
from darwindeck.language import words
from darwindeck.language.tree import dotted
from darwindeck.mechanisms.facts import facts_of
from darwindeck.report import charts
from darwindeck.rulebook import html
from darwindeck.rulebook.hook import hook


def render(template: str, **values: object) -> str:
    templates = html.templates("darwindeck.report")
    templates.filters |= {"sentence": words.sentence, "percent": percent, "dotted": dotted}
    templates.filters |= {"rounded": rounded, "signed": signed}
    return templates.get_template(template).render(titles=TITLES, validated=VALIDATED, **values) + "\n"


def analysis_page(analysis: Analysis) -> str:
    found, genome, drawn = analysis.result.findings, analysis.genome, {}
    if found:
        sides = len(found.seats)
        names = [verdict.side_name(genome, side) for side in range(sides)]
        drawn = {
            "ladder": charts.ladder(found.ladder.rungs, sides),
            "seats": charts.seats(names, found.seats, found.deals.seats),
            "lengths": charts.lengths(found.lengths, analysis.aim.wanted_minutes),
            "chances": found.drama.leader_wins and charts.chances(found.drama, sides),
        }
    told = notes(analysis)
    values = {"notes": told.sections if told else {}, "measures": MEASURES}
    return render("analysis.html", a=analysis, hook=hook(facts_of(genome)), charts=drawn, **values)
