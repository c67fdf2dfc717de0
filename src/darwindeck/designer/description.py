"""A game in a few plain sentences, from its rules and its measurements. No model is needed."""

import heapq
import re

from darwindeck.analysis.analysis import Analysis
from darwindeck.evolution.distance import changes, differences
from darwindeck.evolution.first_parents import adapted_classics, nearest_classic
from darwindeck.genome.player_counts import for_one_table
from darwindeck.genome.schema import GameGenome
from darwindeck.genome.seeds import classics
from darwindeck.language import words
from darwindeck.rulebook import sections
from darwindeck.rulebook.page import page

_NEW_RULES_TOLD, _LEAST_NEW_WORDS = 2, 2
_FRAME = ("Goal", "Set-up", "End of the game")
_FEELS = {
    "skill_vs_luck": ((0.3, 0.55), ("luck counts for most", "skill and luck both count", "skill counts for much")),
    "decision_density": (
        (0.2, 0.4),
        ("few turns hold a real choice", "some turns hold a real choice", "real choices come often"),
    ),
    "interaction_frequency": (
        (0.3, 0.6),
        (
            "players mostly tend their own hands",
            "players sometimes get in each other's way",
            "most choices bear on the others",
        ),
    ),
}


def describe(analysis: Analysis) -> list[str]:
    """Paragraphs. The first is the game's hook, with its players and length."""
    genome, result, found = analysis.genome, analysis.result, analysis.result.findings
    heading = page(genome, result.minutes)
    told = [f"{heading.hook} {heading.byline}", f"What is new: {_novelty(genome)}"]
    if found:
        feels = [said[sum(result.metrics[name] >= step for step in steps)] for name, (steps, said) in _FEELS.items()]
        leads = found.drama.leader_wins
        lead = f" The leader at half time wins {leads[len(leads) // 2].value:.0%} of games." if leads else ""
        told.append(f"How it feels: {words.listed(feels)}.{lead}")
        told += [f"Tip: {tip.text}" for tip in analysis.tips]
    return told + [f"Beware: {fault}." for fault in (*result.violations, *analysis.flaws)]


def _novelty(genome: GameGenome) -> str:
    kin = classics()[nearest_classic(genome)]
    if not differences(genome, kin):
        return f"nothing; it is the classic {kin.name}."
    beside = f"beside {kin.name}, its nearest classic, it {changes(kin, genome)}."
    quoted = " ".join(_least_familiar(genome, kin))
    return f"{beside} From its rules: {quoted}" if quoted else beside


def _least_familiar(genome: GameGenome, kin: GameGenome) -> list[str]:
    """Of the rules that no classic has, those with most words new to its kin. Many differ only by a proviso."""

    def vocabulary(text: str) -> set[str]:
        return set(re.findall(r"[a-z]+", text.lower()))

    known = vocabulary(" ".join(rule for section in sections(kin) for rule in section.sentences))
    rules = [rule for section in sections(genome) if section.title not in _FRAME for rule in section.sentences]
    others = [*map(for_one_table, classics().values()), *adapted_classics(genome.player_count).values()]
    usual = {rule for other in others for section in sections(other) for rule in section.sentences}
    fresh = {rule: len(vocabulary(rule) - known) for rule in rules if rule not in usual}
    most = heapq.nlargest(_NEW_RULES_TOLD, fresh, key=fresh.__getitem__)
    return [rule for rule in fresh if rule in most and fresh[rule] >= _LEAST_NEW_WORDS]
