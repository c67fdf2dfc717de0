"""The rulebook's sections, in the order in which a player needs them. The game's mechanisms give the sentences."""

import functools
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import TypeVar

from darwindeck.genome.player_counts import at_count, for_one_table, player_counts
from darwindeck.genome.root import GameGenome
from darwindeck.language import words
from darwindeck.language.phrases.glossary import definitions
from darwindeck.language.phrases.wording import Step, capital, outline
from darwindeck.mechanisms.base import Mechanism
from darwindeck.mechanisms.facts import Facts
from darwindeck.rulebook.hook import hook
from darwindeck.rulebook.player_counts import merged, rules_for_all, with_players

T = TypeVar("T")
OPENING = _GOAL, _SET_UP = "Goal", "Set-up"
_END, _FINE_PRINT = "End of the game", "Fine print"
FRAME = (*OPENING, _END, _FINE_PRINT)
"""The sections that are not about the play or the score."""


@dataclass(frozen=True)
class Section:
    title: str
    rules: tuple[str, ...]
    table: tuple[tuple[str, ...], ...] = ()
    """Set before the rules, with its heading first."""

    @property
    def outline(self) -> tuple[Step, ...]:
        """The rules, each with the list under it. In `rules`, an item of such a list is an indented line."""
        return tuple(map(outline, self.rules))

    @property
    def sentences(self) -> tuple[str, ...]:
        """With the table's rows read out."""
        return (*(f"{self.table[0][0]} {': '.join(row)}" for row in self.table[1:]), *self.rules)


def sections(genome: GameGenome) -> list[Section]:
    """For all its numbers of players. A rule that is not the same for them all says for which it is."""
    told = {count: sections_at_a_table(Facts(at_count(genome, count))) for count in player_counts(genome)}
    if len(told) == 1:
        return told[genome.player_count]
    titles = merged({count: [one.title for one in found] for count, found in told.items()})
    return [_for_all(title, told, genome.player_count) for title, _ in titles]


def _for_all(title: str, told: dict[int, list[Section]], usual: int) -> Section:
    alike = {n: next((one for one in found if one.title == title), Section(title, ())) for n, found in told.items()}
    rows = merged({count: one.table for count, one in alike.items()})
    return Section(
        title,
        rules_for_all({count: one.rules for count, one in alike.items()}, usual),
        tuple(
            (*row[:-1], with_players(row[-1], counts, alike) if i else row[-1]) for i, (row, counts) in enumerate(rows)
        ),
    )


def sections_at_a_table(f: Facts) -> list[Section]:
    """They are told in the order in which they are read, so that a term is explained where it is first met."""
    mechanisms = [mechanism for _, mechanism in f.mechanisms]

    def ask(hook: Callable[[Mechanism], Iterable[T]]) -> list[T]:
        return [said for mechanism in mechanisms for said in hook(mechanism)]

    def section(title: str, rules: Iterable[str], table: tuple[tuple[str, ...], ...] = ()) -> list[Section]:
        told = [*filter(None, rules), *(definitions(f.voice) if f.texts else ())]
        return [Section(capital(title), tuple(told), table)] if told or table else []

    book = section(_GOAL, ask(lambda m: m.goal_rules(f))) + section(_SET_UP, ask(lambda m: m.setup_rules(f)))
    phases = [one for i, phase in enumerate(f.phases) for one in section(phase.title(f), phase.rules(f, f.phases[:i]))]
    book += [replace(one, title=f"{i}. {one.title}") for i, one in enumerate(phases, 1)] if len(phases) > 1 else phases
    if powers := ask(lambda m: m.special_cards(f)):
        fine_print = (text for _, text in sorted(set(ask(lambda m: m.fine_print(f)))))
        book += section("Special cards", fine_print, (("When you", "This happens"), *powers))
    book += section("Along the way", ask(lambda m: m.trigger_rules(f)))
    book += section("Scoring", ask(lambda m: m.scoring_rules(f)))
    book += section("The pot", ask(lambda m: m.pot_rules(f)))
    book += section("After each deal", ask(lambda m: m.after_deal_rules(f)))
    book += section(_END, ask(lambda m: m.ending_rules(f)))
    return book + section(_FINE_PRINT, [words.paragraph(*f.voice.loans.fine_print)] if f.texts else ())


@functools.lru_cache(maxsize=1024)
def word_count(genome: GameGenome) -> int:
    """Of the rules, bar those for other numbers of players, and the hook, bar an idea that the rules tell again."""
    lines = [hook(Facts(genome), with_idea=False), f"For {genome.player_count} players."]
    for section in sections(for_one_table(genome)):
        lines += [section.title, *section.rules, *(cell for row in section.table for cell in row)]
    return len(" ".join(lines).split())
