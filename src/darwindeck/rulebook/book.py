"""The rulebook's sections, in the order in which a player needs them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import assert_never

from darwindeck.genome import schema as s
from darwindeck.genome.facts import Facts
from darwindeck.rulebook import betting, effects, ending, phases, play, resolutions, scoring, setup, showdown
from darwindeck.rulebook.hook import hook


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


def sections(genome: s.GameGenome) -> list[Section]:
    f = Facts(genome)
    told = _told(_phase(f, phase, f.phases[:i]) for i, phase in enumerate(f.phases))
    if len(told) > 1:
        told = [Section(f"{i}. {section.title}", section.rules) for i, section in enumerate(told, 1)]
    before = [("Goal", [ending.goal(f)]), ("Set-up", setup.setup(f))]
    after = [
        ("Scoring", scoring.scoring(f)),
        ("The pot", betting.pot(f)),
        ("After each deal", ending.standings(f)),
        ("End of the game", ending.ending(f)),
    ]
    powers = tuple(effects.special_cards(f))
    special = [Section("Special cards", tuple(effects.fine_print(f)), (("When you", "This happens"), *powers))]
    return [*_told(before), *told, *special * bool(powers), *_told(after)]


def word_count(genome: s.GameGenome) -> int:
    """Of all that a rulebook says before its example, bar the name and the minutes."""
    lines = [hook(Facts(genome)), f"For {genome.player_count} players."]
    for section in sections(genome):
        lines += [section.title, *section.rules, *(cell for row in section.table for cell in row)]
    return len(" ".join(lines).split())


def phase_title(f: Facts, index: int) -> str:
    return _phase(f, f.phases[index], f.phases[:index])[0]


def phase_rules(f: Facts, index: int) -> list[str]:
    """Told in full, where the rulebook would point to an earlier phase of the kind."""
    earlier = tuple(phase for phase in f.phases[:index] if phase.type != f.phases[index].type)
    return list(filter(None, _phase(f, f.phases[index], earlier)[1]))


def _told(parts: Iterable[tuple[str, Iterable[str]]]) -> list[Section]:
    return [section for title, rules in parts if (section := Section(title, tuple(filter(None, rules)))).rules]


def _phase(f: Facts, phase: s.Phase, earlier: tuple[s.Phase, ...]) -> tuple[str, Iterable[str]]:
    match phase:
        case s.PassPhase():
            title = "The crib" if set(phase.directions) == {s.Direction.CRIB} else "Passing"
            return title, phases.passing(f, phase, earlier)
        case s.TributePhase():
            return "Tribute", phases.tribute(f, phase, earlier)
        case s.BidPhase():
            return "Bidding", phases.bidding(f, phase)
        case s.TrumpPhase():
            return "Naming trumps", phases.naming_trumps(f, phase, earlier)
        case s.RevealPhase():
            return "Turning up", phases.reveal(phase)
        case s.BettingPhase():
            return "Stakes" if f.setup.house else "Betting", betting.betting(f, phase, earlier)
        case s.PlayPhase():
            return "Play" if len(f.plays) == 1 else resolutions.title(phase.resolution), play.play(f, phase, earlier)
        case s.ShowdownPhase():
            return "Showdown", showdown.showdown(f, phase)
    assert_never(phase)
