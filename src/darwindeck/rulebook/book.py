"""The rulebook's sections, in the order in which a player needs them. The game's mechanisms give the sentences."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar

from darwindeck.genome.root import GameGenome
from darwindeck.language import words
from darwindeck.mechanisms.base import Clause, Mechanism
from darwindeck.mechanisms.facts import Facts

T = TypeVar("T")


@dataclass(frozen=True)
class Section:
    title: str
    rules: tuple[str, ...]
    table: tuple[tuple[str, ...], ...] = ()
    """Set before the rules, with its heading first."""
    lead_in: str = ""

    @property
    def sentences(self) -> tuple[str, ...]:
        """With the table's rows read out."""
        return (*(f"{self.table[0][0]} {': '.join(row)}" for row in self.table[1:]), *self.rules)


def sections(genome: GameGenome) -> list[Section]:
    f = Facts(genome)
    mechanisms = [mechanism for _, mechanism in f.mechanisms]

    def ask(hook: Callable[[Mechanism], Iterable[T]]) -> list[T]:
        return [said for mechanism in mechanisms for said in hook(mechanism)]

    told = _told((phase.title(f), phase.rules(f, f.phases[:i])) for i, phase in enumerate(f.phases))
    if len(told) > 1:
        told = [Section(f"{i}. {section.title}", section.rules) for i, section in enumerate(told, 1)]
    before = [("Goal", ask(lambda m: m.goal_rules(f))), ("Set-up", ask(lambda m: m.setup_rules(f)))]
    after = [
        ("Scoring", ask(lambda m: m.scoring_rules(f))),
        ("The pot", ask(lambda m: m.pot_rules(f))),
        ("After each deal", ask(lambda m: m.after_deal_rules(f))),
        ("End of the game", ask(lambda m: m.ending_rules(f))),
    ]
    if powers := ask(lambda m: m.special_cards(f)):
        fine_print = tuple(text for _, text in sorted(set(ask(lambda m: m.fine_print(f)))))
        told.append(Section("Special cards", fine_print, (("When you", "This happens"), *powers)))
    return [*_told(before), *told, *_told(after)]


def hook(f: Facts) -> str:
    """One line that says what a game is about: what you do, what for, and its best twist."""
    pitches = sorted((pitch for _, mechanism in f.mechanisms for pitch in mechanism.pitch(f)), key=lambda p: p.rank)
    return words.sentence("".join(next((p.text for p in pitches if p.clause is clause), "") for clause in Clause))


def word_count(genome: GameGenome) -> int:
    """Of all that a rulebook says before its example, bar the name and the minutes."""
    lines = [hook(Facts(genome)), f"For {genome.player_count} players."]
    for section in sections(genome):
        lines += [section.title, *section.rules, *(cell for row in section.table for cell in row)]
    return len(" ".join(lines).split())


def phase_title(f: Facts, index: int) -> str:
    return f.phases[index].title(f)


def phase_rules(f: Facts, index: int) -> list[str]:
    """Told in full, where the rulebook would point to an earlier phase of the kind."""
    earlier = tuple(phase for phase in f.phases[:index] if phase.type != f.phases[index].type)
    return list(filter(None, f.phases[index].rules(f, earlier)))


def _told(parts: Iterable[tuple[str, Iterable[str]]]) -> list[Section]:
    return [section for title, rules in parts if (section := Section(title, tuple(filter(None, rules)))).rules]
