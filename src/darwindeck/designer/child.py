"""A model as one more lane."""

import json
from concurrent.futures import BrokenExecutor, Executor
from random import Random
from typing import Any

from pydantic_ai import Agent, ModelRetry, TextOutput, ToolOutput
from pydantic_ai.exceptions import OutputTokenLimitExceeded
from pydantic_ai.usage import UsageLimits

from darwindeck.analysis.styles import METRICS
from darwindeck.designer.ledger import Ledger, OverLimitError
from darwindeck.designer.models import Conversation, ModelClient, NoAnswerError, told
from darwindeck.designer.prompts import genome_text, measurements, wanted
from darwindeck.designer.proposal import Proposal, read_proposal, realise
from darwindeck.designer.reference import language_reference
from darwindeck.evolution.candidate import Candidate
from darwindeck.evolution.variation.lanes import NoChildError, Order
from darwindeck.evolution.variation.scopes import calls
from darwindeck.genome.coherence import compile_genome
from darwindeck.genome.schema import GameGenome
from darwindeck.language.fault import GenomeError
from darwindeck.language.tree import dotted

_REPAIRS, _FAULTS_TOLD = 2, 6
_TASK = """You design card games in a small rule language, written as JSON.
Answer with the `propose` tool, or with its JSON alone: either edits to the parent, such as
{"edits": [{"path": "setup.hand_size", "value": 7}]}, or {"genome": {...}} for a whole game.
A game needs at least two rules that its nearest classic lacks. Numbers, ranks and suits alone do not count.
Prefer few rules that all matter. The number of deals is set for you."""
_SEEDS = (
    "Make winning something a burden at some moments and a prize at others.",
    "Let players choose cards from a face-up market that all can see.",
    "Give one or two ranks a power that turns the game round.",
    "Make players commit to a forecast, and then live with it.",
    "Combine two families of card game that seldom meet.",
    "Make the smallest game you can that still has a hard choice.",
    "Let the cards that a player gives away matter as much as those kept.",
    "Make players choose at the same time, in secret.",
)
_AIMS = {
    "skill_vs_luck": "Reward planning more, and luck less.",
    "decision_density": "Give more turns a real choice.",
    "comeback_potential": "Let a lead count for something, while those behind can still win.",
    "tension_curve": "Keep the result in doubt for longer.",
    "interaction_frequency": "Make each player's choices bear more on the others.",
    "rules_complexity": "Make it easier to learn, and keep what is good in it.",
    "session_length": "Change how long a deal takes, to suit the time wanted.",
}


class ChildDesigner:
    def __init__(self, client: ModelClient, ledger: Ledger, executor: Executor, words: str | None) -> None:
        self.client, self.ledger, self.executor, self.words = client, ledger, executor, words

    async def propose(
        self, order: Order, parent: Candidate | str, generation: int, instruction: str = ""
    ) -> GameGenome:
        """A game that the brief admits, or BarrenError. Faults go back to the model a few times."""

        def propose(proposal: Proposal | str) -> GameGenome:
            try:
                genome = realise(read_proposal(proposal) if isinstance(proposal, str) else proposal, order.parent)
                problems = tuple(order.objections(genome))
            except GenomeError as error:
                problems = error.problems
            if problems:
                raise ModelRetry("\n".join(problems[:_FAULTS_TOLD]))
            return genome

        # Each agent builds a JSON schema for these return types. A genome's is slow to build, and is never sent.
        def from_tool(proposal: Proposal) -> Any:
            return propose(proposal)

        def from_text(text: str) -> Any:
            return propose(text)

        conversation = Conversation(self.client, self.ledger, generation, f"child {order.seed:x}")
        agent = Agent[object, GameGenome](
            conversation,
            instructions=f"{_TASK}\n\n{language_reference()}\n\n{wanted(order.brief, self.words)}",
            output_type=[ToolOutput(from_tool, name="propose"), TextOutput(from_text)],
            retries=_REPAIRS,
        )
        prompt = _prompt(order, parent, instruction or self._instruction(order, parent))

        def note(**outcome: object) -> None:
            if not conversation.is_replay:  # or a resumed run would count it twice
                line = {"event": "proposal", "generation": generation, "requests": conversation.requests}
                self.ledger.note(line | outcome)

        try:
            done = await agent.run(prompt, usage_limits=UsageLimits(request_limit=1 + _REPAIRS))
        except BrokenExecutor:
            raise
        except (NoAnswerError, OverLimitError) as error:
            raise NoChildError("the model was not asked, or gave no answer") from error
        except Exception as error:
            note(
                valid=False,
                error=told(error if isinstance(error, OutputTokenLimitExceeded) else error.__cause__ or error),
            )
            raise NoChildError("the model gave no valid game") from error
        note(valid=True)
        return done.output

    def _instruction(self, order: Order, parent: Candidate | str) -> str:
        """A classic gets one of the varied briefs, and a bred game work on a weakness."""
        rng = Random(order.seed)
        if isinstance(parent, str):
            lead = f"Invent this: {self.words}. One idea to try:" if self.words else "Invent a new game."
            return f"{lead} {rng.choice(_SEEDS)}"
        weights, marks = order.brief.aim.weights(), parent.results[0].metrics
        return _AIMS[rng.choices(METRICS, [weights.get(name, 0) * (1.01 - marks[name]) for name in METRICS])[0]]


def _events(genome: GameGenome) -> list[str]:
    """Each as a trigger's heading."""
    given = {event: calls(genome).get(event) for event in sorted(compile_genome(genome).events)}
    return [f"{event}({', '.join(kinds)})" if kinds else event for event, kinds in given.items()]


def _prompt(order: Order, parent: Candidate | str, instruction: str) -> str:
    lines = [f"Another game, to borrow from: {genome_text(order.donor)}", f"The parent: {genome_text(order.parent)}"]
    lines.append(f"Its events, for triggers: {', '.join(_events(order.parent))}")
    if isinstance(parent, Candidate):
        lines.append(f"Its measurements, from 0 to 1: {json.dumps(measurements(parent.results[0]))}")
        lines += [f"Its rules that seldom matter: {', '.join(map(dotted, parent.idle))}"] * bool(parent.idle)
    return "\n".join([*lines, instruction])
