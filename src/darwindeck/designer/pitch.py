"""A model's pitch for a game. It is given the rules, and never writes them."""

import asyncio

from pydantic_ai import Agent
from pydantic_ai.usage import UsageLimits

from darwindeck.designer.ledger import Ledger
from darwindeck.designer.models import Conversation, ModelClient, NoAnswerError, told

TEMPERATURE, MAX_TOKENS, SECONDS = 0.7, 2048, 120
_MOST_CHARACTERS = 1500
_TASK = """Write a pitch of at most 120 words for the card game that you are given, in plain text: what is new in it,
how it feels to play, and one or two tips. Use only its rulebook and the measurements.
Do not retell or change the rules."""


def write_pitch(client: ModelClient, ledger: Ledger, rulebook: str, facts: str) -> str:
    """Raises NoAnswerError."""

    async def ask() -> str:
        agent = Agent(Conversation(client, ledger, 1, "pitch"), instructions=_TASK, retries=1)
        async with client.model:
            prompt = f"{rulebook}\nMeasured by computer play:\n{facts}\n\nNow write the pitch."
            return (await agent.run(prompt, usage_limits=UsageLimits(request_limit=2))).output.strip()

    try:
        pitch = asyncio.run(ask())
    except Exception as error:
        raise NoAnswerError(told(error)) from None
    if not pitch:
        raise NoAnswerError("its reply was empty")
    return pitch[:_MOST_CHARACTERS] + "..." * (len(pitch) > _MOST_CHARACTERS)
