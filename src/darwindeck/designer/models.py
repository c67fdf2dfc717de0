"""The one way to a model. Every request is priced beforehand, logged, and tried again if that may help."""

import itertools
import os
import re
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import anyio
import pydantic_ai
from pydantic import TypeAdapter
from pydantic_ai import exceptions as faults
from pydantic_ai.messages import ModelMessage, ModelResponse
from pydantic_ai.models import Model, ModelRequestParameters, infer_model
from pydantic_ai.models.wrapper import WrapperModel
from pydantic_ai.settings import ModelSettings
from pydantic_core import to_json, to_jsonable_python

from darwindeck.designer import ModelError
from darwindeck.designer.ledger import Ledger
from darwindeck.designer.prices import Tariff, dearest, tariff

pydantic_ai.BANNER_ENABLED = False
warnings.filterwarnings("ignore", category=faults.UnsupportedSettingWarning)  # some models take no temperature

_TRIES, _FIRST_PAUSE_SECONDS, _LONGEST_PAUSE_SECONDS = 3, 2.0, 60.0
_FRAMING_TOKENS = 1500  # for what a provider adds to a prompt; the rest is at most a token for each byte
_HOPELESS = (faults.ModelAuthenticationError, faults.ModelNotFoundError, faults.ModelQuotaExceededError)
_REPLY = TypeAdapter(ModelResponse)


class NoAnswerError(Exception):
    pass


def connect(name: str) -> Model:
    """Raises ModelError, with the fix, if its name, its package or its key is missing. Nothing is sent."""
    provider, _, model = name.partition(":")
    if not model:
        raise ModelError(f"{name}: name a model as provider:model, such as ollama:qwen3")
    if provider == "openai" and os.environ.get("OPENAI_BASE_URL"):
        provider = "openai-chat"  # the API that compatible servers have in common
    try:
        return infer_model(f"{provider}:{model}")
    except ImportError as error:
        extra = re.search(r"pydantic-ai-slim\[.*?\]", str(error))
        raise ModelError(
            f"{name}: needs its provider's package; run: pip install '{extra[0] if extra else error.name}'"
        ) from None
    except (faults.UserError, ValueError) as error:
        variable = re.search(r"`([A-Z_]{4,})` environment variable", str(error))
        fix = f"set {variable[1]} in the environment" if variable else str(error).splitlines()[0]
        raise ModelError(f"{name}: {fix}") from None


@dataclass
class ModelClient:
    """A model in one role."""

    name: str
    model: Model
    price: Tariff | None
    settings: ModelSettings
    warn: Callable[[str], None] = lambda message: None
    silent_until: float = 0
    """The first generation in which to try it again."""
    last_refusal: str = ""

    @classmethod
    def named(
        cls, name: str, price: tuple[float, float] | None, temperature: float, max_tokens: int, seconds: float
    ) -> "ModelClient":
        model = connect(name)
        # The SDK's own retries would be calls that no limit was checked for.
        settings = ModelSettings(temperature=temperature, max_tokens=max_tokens, request_timeout=seconds, max_retries=0)
        return cls(name, model, tariff(model, price), settings)


class Conversation(WrapperModel):
    """Its requests are named by their place in the run, which is the same after a resume."""

    def __init__(self, client: ModelClient, ledger: Ledger, generation: int, topic: str) -> None:
        super().__init__(client.model)
        self._client, self._ledger, self._generation, self._topic = client, ledger, generation, topic
        self.requests, self.is_replay = 0, True

    async def __aenter__(self) -> "Conversation":
        return self  # the speaker's client outlasts each conversation

    async def __aexit__(self, *_: object) -> None:
        pass

    async def request(
        self,
        messages: list[ModelMessage],
        model_settings: ModelSettings | None,
        model_request_parameters: ModelRequestParameters,
    ) -> ModelResponse:
        client, ledger = self._client, self._ledger
        self.requests += 1
        call = f"{client.name}/{self._generation}/{self._topic}/{self.requests}"
        if logged := ledger.logged_reply(call):
            return _REPLY.validate_python(logged)
        self.is_replay = False
        if self._generation < client.silent_until:
            raise NoAnswerError("it is not answering")
        line = {"call": call, "generation": self._generation}
        tools = (model_request_parameters.function_tools, model_request_parameters.output_tools)
        size = len(to_json((messages, tools), serialize_unknown=True)) + _FRAMING_TOKENS
        most = dearest(client.price, size, client.settings["max_tokens"]) if client.price else 0.0
        for attempt in itertools.count(1):
            ledger.reserve(most, line | {"prompt": _said(messages[-1])})
            try:
                with anyio.fail_after(client.settings["request_timeout"]):
                    reply = await self.wrapped.request(messages, client.settings, model_request_parameters)
            except Exception as error:  # a malformed reply may break anywhere in the provider's SDK
                ledger.settle(most, 0.0 if _is_free(error) else most, line | {"event": "failed", "error": told(error)})
                await self._pause_or_give_up(error, attempt)
                continue
            usage = reply.usage
            cost = client.price(usage) if client.price and usage.input_tokens and usage.output_tokens else most
            ledger.settle(most, cost, line | {"event": "answered", "reply": _REPLY.dump_python(reply, mode="json")})
            break
        return reply

    async def _pause_or_give_up(self, error: Exception, attempt: int) -> None:
        client, hopeless = self._client, isinstance(error, _HOPELESS)
        rejected = isinstance(error, faults.ModelRequestRejectedError)
        spent = attempt >= _TRIES - isinstance(error, TimeoutError)  # each of those is a long wait
        if hopeless or spent:
            client.silent_until = float("inf") if hopeless else self._generation + 1
            client.warn(f"{client.name} is left out of this {'run' if hopeless else 'generation'}: {told(error)}")
        elif rejected and told(error) != client.last_refusal:  # the next prompt may be one that it takes
            client.last_refusal = told(error)
            client.warn(f"{client.name} turned a request away: {client.last_refusal}")
        if hopeless or spent or rejected:
            raise NoAnswerError(told(error))
        asked = getattr(error, "retry_after", None)
        await anyio.sleep(min(_LONGEST_PAUSE_SECONDS, _FIRST_PAUSE_SECONDS * attempt**2 if asked is None else asked))


def _said(message: ModelMessage) -> list[Any]:
    return [to_jsonable_python(getattr(part, "content", ""), serialize_unknown=True) for part in message.parts]


def _is_free(error: BaseException | None) -> bool:
    """Whether the request was turned away, or never arrived. Any other failure may have been billed."""
    if isinstance(error, faults.ModelHTTPError):
        return error.status_code not in (408, 504)
    return error is not None and (type(error).__name__ == "ConnectError" or _is_free(error.__cause__))


def told(error: BaseException) -> str:
    """In a line. A server may quote the key that it refuses, so keys are blanked."""
    if isinstance(error, TimeoutError):
        return "it did not answer in time"
    text = f"{type(error).__name__}: {error}".removeprefix("NoAnswerError: ").removesuffix(": ")
    for name, value in os.environ.items():
        if re.search("KEY|TOKEN|SECRET|PASSWORD", name.upper()) and len(value) > 3:
            text = text.replace(value, "***")
    return " ".join(text.split())[:240]
