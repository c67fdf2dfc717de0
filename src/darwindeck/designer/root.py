"""A model that directs the search. It has one turn before each generation, and only these tools."""

import asyncio
import json
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from dataclasses import dataclass, field
from typing import Any, TypeVar

from pydantic_ai import Agent, ModelRetry, Tool, ToolOutput
from pydantic_ai.usage import UsageLimits

from darwindeck.analysis.fitness import FitnessMetrics
from darwindeck.designer.child import ChildDesigner
from darwindeck.designer.ledger import OverLimitError
from darwindeck.designer.models import Conversation, ModelClient, NoAnswerError, told
from darwindeck.designer.prompts import genome_text, measurements, wanted
from darwindeck.evolution.candidate import Candidate
from darwindeck.evolution.measurements import screen
from darwindeck.evolution.search import Search
from darwindeck.evolution.selection.contests import Contest
from darwindeck.evolution.variation.lanes import DIRECTED, Child, NoChildError, Order, breed, finish
from darwindeck.genome.canonical import canonical
from darwindeck.genome.schema import GameGenome
from darwindeck.mechanisms.facts import facts_of
from darwindeck.rulebook import sections
from darwindeck.rulebook.hook import hook

T = TypeVar("T")

_REQUESTS, _TOOL_CALLS, _RETRIES = 12, 60, 3
_LISTED, _ID, _MOST_CHARACTERS, _LOOK_BACK = 20, 8, 1000, 5
_TASK = f"""You direct a genetic search for new card games, with one turn before each generation.
In a turn you may read the run, spawn children and evaluate games, in at most {_REQUESTS} replies.
Your children enter the next generation, and the usual operators fill the rest of it.
End every turn with advance_generation, or with end_run if more generations would be wasted."""


@dataclass
class Direction:
    """What a turn came to. By default, the search goes on."""

    contests: list[Contest] = field(default_factory=list)
    note: str = ""
    ends_run: bool = False


class RootTurn:
    """The tools' docstrings are what the model reads."""

    def __init__(self, search: Search, designer: ChildDesigner, limits: Callable[[], dict[str, Any]]) -> None:
        self._search, self._state, self._brief = search, search.state, search.brief
        self._designer, self._limits, self._generation = designer, limits, search.state.completed + 1
        self._direction, self._spawns, self._screened = Direction(), 0, dict[str, FitnessMetrics]()

    async def take(self, client: ModelClient, turn: int, note: str) -> Direction:
        """Whatever the model does or fails to do, the children that it spawned are kept."""
        readers = (
            self.read_population,
            self.read_game,
            self.read_history,
            self.read_improvement_rate,
            self.read_limits,
        )
        tools: tuple[Any, ...] = (self.spawn_child, self.evaluate_game, *readers)
        endings: tuple[Any, ...] = (self.advance_generation, self.end_run)
        agent = Agent(
            Conversation(client, self._designer.ledger, self._generation, f"root {turn}"),
            instructions=f"{_TASK}\n\n{wanted(self._brief, self._designer.words)}",
            tools=[Tool(tool, sequential=True) for tool in tools],
            output_type=[ToolOutput(end, name=end.__name__) for end in endings],
            retries=_RETRIES,
        )
        prompt = f"Generation {self._generation} is next. Limits: {json.dumps(await self.read_limits())}"
        prompt += f"\nYour note from the last turn: {note}" * bool(note)
        try:
            await agent.run(prompt, usage_limits=UsageLimits(request_limit=_REQUESTS, tool_calls_limit=_TOOL_CALLS))
        except BrokenExecutor:
            raise
        except (NoAnswerError, OverLimitError):
            pass
        except Exception as error:
            client.warn(f"{client.name} did not end its turn, so the run goes on: {told(error)}")
        return self._direction

    async def advance_generation(self, note: str = "") -> Direction:
        """End your turn, and breed the next generation. The note is all that you will remember of this turn."""
        self._direction.note = note[:_MOST_CHARACTERS]
        return self._direction

    async def end_run(self, reason: str) -> Direction:
        """End the run, and rank the games found so far."""
        if self._direction.contests or not self._state.archive.members:
            raise ModelRetry("there are children still to be measured, or no games yet; call advance_generation")
        self._direction.note, self._direction.ends_run = reason[:_MOST_CHARACTERS], True
        return self._direction

    async def spawn_child(self, parent: str, instruction: str = "", donor: str = "") -> dict[str, Any]:
        """Make a child for the next generation.

        Args:
            parent: The id of a game in the population, or the name of a first parent.
            instruction: What a designer should change. Leave it empty for a random mutation or crossover.
            donor: Another game to borrow rules from.
        """
        if self._spawns == self._search.size:
            return {"refused": f"a generation has at most {self._search.size} children"}
        source, genome = self._find(parent, spawned=False)
        other = self._find(donor)[1] if donor else genome
        self._spawns += 1
        seed = self._brief.seed_for("spawn", self._generation, self._spawns)
        order = Order(self._brief, "crossover" if donor else "mutation", genome, other, (), seed)
        try:
            if instruction.strip():
                made = await self._designer.propose(order, source, self._generation, instruction[:_MOST_CHARACTERS])
                child = await self._on_a_worker(made, finish, order, made)
            else:
                child = await self._on_a_worker(genome, breed, order)
        except NoChildError as error:
            return {"failed": str(error) or "no child suited the brief"}
        entry = Order(self._brief, DIRECTED, genome, other, (), seed)
        self._direction.contests.append(Contest(source, "", (entry,), child))
        return {"id": child.key[:_ID], "pitch": hook(facts_of(child.genome))}

    async def evaluate_game(self, game: str) -> dict[str, Any]:
        """Measure a game, by its id or name. A game that is not yet in the population gets a quick, rough look."""
        source, genome = self._find(game)
        if isinstance(source, Candidate):
            return measurements(source.results[-1]) | {"fitness": round(source.fitness, 2)}
        child = Child(genome, canonical(genome)[0])
        try:
            if child.key not in self._screened:
                self._screened[child.key] = (await self._on_a_worker(genome, screen, self._brief, child)).result
        except NoChildError as error:
            return {"failed": str(error)}
        return measurements(self._screened[child.key])

    async def read_population(self) -> dict[str, Any]:
        """The best games so far, and the first parents."""
        games = [
            {"id": c.key[:_ID], "fitness": round(c.fitness, 2), "niche": c.niche, "pitch": hook(facts_of(c.genome))}
            for c in self._state.archive.members[:_LISTED]
        ]
        return {"games": games, "first_parents": list(self._brief.starts)}

    async def read_game(self, game: str) -> dict[str, Any]:
        """A game's rules in English, and its genome."""
        genome = self._find(game)[1]
        rules = " ".join(rule for section in sections(genome) for rule in section.sentences)
        return {"rules": rules, "genome": genome_text(genome)}

    async def read_history(self) -> dict[str, Any]:
        """The latest generations, why their children were turned away, and what each way of breeding has earned."""
        return {"generations": self._state.progress[-_LOOK_BACK:], "lanes": self._state.lanes}

    async def read_improvement_rate(self) -> dict[str, Any]:
        """How much the mean fitness of the best five has risen for each of the latest generations."""
        recent = [generation for generation in self._state.progress[-_LOOK_BACK - 1 :] if generation.top_mean]
        span = recent[-1].number - recent[0].number if recent else 0
        rate = round((recent[-1].top_mean - recent[0].top_mean) / span, 4) if span else None
        return {"gain_per_generation": rate, "over_generations": span}

    async def read_limits(self) -> dict[str, Any]:
        """What is left of the generations, the time, the money and this generation's children. Null is no limit."""
        return self._limits() | {"children_left": self._search.size - self._spawns}

    def _find(self, name: str, spawned: bool = True) -> tuple[Candidate | str, GameGenome]:
        if name in self._brief.starts:
            return name, self._brief.starts[name]
        for member in self._state.archive.members:
            if member.key[:_ID] == name:
                return member, member.genome
        for contest in self._direction.contests if spawned else ():
            if contest.child and contest.child.key[:_ID] == name:
                return name, contest.child.genome
        raise ModelRetry(f"{name!r:.40} is not in the population, and is no first parent; see read_population")

    async def _on_a_worker(self, genome: GameGenome, work: Callable[..., T], *arguments: object) -> T:
        try:
            return await asyncio.wrap_future(self._search.executor.submit(work, *arguments))
        except (NoChildError, BrokenExecutor):
            raise
        except Exception as error:
            self._search.listener.set_aside(genome, "work for the root model", error)
            raise NoChildError("it was set aside") from error
