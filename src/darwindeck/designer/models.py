"""The one way to a model. Every request is priced beforehand, logged, and tried again if that may help."""

import itertools
import math
import os
import re
import warnings
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import anyio
import pydantic_ai
from pydantic import TypeAdapter
from pydantic_ai import exceptions as faults
from pydantic_ai.messages import ModelMessage, ModelResponse
from pydantic_ai.models import Model, ModelRequestParameters, infer_model
from pydantic_ai.models.wrapper import WrapperModel
from pydantic_ai.settings import ModelSettings
from pydantic_ai.usage import RequestUsage
from pydantic_core import to_json, to_jsonable_python

from darwindeck.designer import ModelError
from darwindeck.designer.ledger import Ledger, Line
from darwindeck.designer.prices import Tariff, dearest, tariff

pydantic_ai.BANNER_ENABLED = False

_TRIES, _FIRST_PAUSE_SECONDS, _LONGEST_PAUSE_SECONDS = 3, 2.0, 60.0
_GRACE_SECONDS = 1.0  # so that the HTTP client times out first: it knows whether anything was sent
_FRAMING_TOKENS = 1500  # for what a provider adds to a prompt; the rest is at most a token for each byte
_NEAR_THE_CAP = 0.9  # servers count a few tokens differently
_HOPELESS = (faults.ModelAuthenticationError, faults.ModelNotFoundError, faults.ModelQuotaExceededError)
_REPLY = TypeAdapter(ModelResponse)


class NoAnswerError(Exception):
    pass


def _is_compatible_server(name: str) -> bool:
    return name.partition(":")[0] in ("openai", "openai-chat") and bool(os.environ.get("OPENAI_BASE_URL"))


def connect(name: str) -> Model:
    """Raises ModelError, with the fix, if its name, its package or its key is missing. Nothing is sent."""
    provider, _, model = name.partition(":")
    if not model:
        raise ModelError(f"{name}: name a model as provider:model, such as ollama:qwen3")
    # Reasoning models take no temperature, and each provider's adapter says so in these words.
    warnings.filterwarnings("ignore", "Sampling parameters ", UserWarning)
    if _is_compatible_server(name):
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
    temperature: float
    max_tokens: int
    seconds: float
    caps_by_max_tokens: bool
    """The older name of the cap. A server that wants the newer one says so; one that wants this may ignore that."""
    warn: Callable[[str], None] = lambda message: None
    silent_until: float = 0
    """The first generation in which to try it again."""
    longest_reply: int = 0
    _warned: set[str] = field(default_factory=set)

    @classmethod
    def named(
        cls, name: str, price: tuple[float, float] | None, temperature: float, max_tokens: int, seconds: float
    ) -> "ModelClient":
        model = connect(name)
        return cls(name, model, tariff(model, price), temperature, max_tokens, seconds, _is_compatible_server(name))

    @property
    def settings(self) -> ModelSettings:
        # The SDK's own retries would be calls that no limit was checked for.
        settings = ModelSettings(temperature=self.temperature, max_retries=0)
        if self.caps_by_max_tokens:
            settings["extra_body"] = {"max_tokens": self.max_tokens}
        else:
            settings["max_tokens"] = self.max_tokens
        if "timeout" not in self.model.unsupported_settings:
            settings["timeout"] = self.seconds
        return settings

    def most(self, tokens_in: int) -> float:
        """The largest possible cost of a call."""
        return dearest(self.price, tokens_in, max(self.max_tokens, self.longest_reply)) if self.price else 0.0

    def cost(self, usage: RequestUsage) -> float | None:
        """None if the usage is missing or makes no sense."""
        if self.price and usage.input_tokens > 0 and usage.output_tokens > 0:
            with suppress(Exception):  # a reply that was paid for is not lost over its bill
                return cost if 0 <= (cost := self.price(usage)) < math.inf else None
        return None

    def check_length(self, reply: ModelResponse) -> None:
        tokens = reply.usage.output_tokens
        self.longest_reply = max(self.longest_reply, tokens)
        if tokens > self.max_tokens:
            self.warn_once(f"{self.name} does not keep to model_max_tokens, so a call may pass the cost limit")
        elif reply.finish_reason == "length":
            ours = not 0 < tokens < _NEAR_THE_CAP * self.max_tokens
            fix = f"at {self.max_tokens} tokens; raise model_max_tokens" if ours else "by the server's own limit"
            self.warn_once(f"{self.name} had a reply cut off {fix}")

    def warn_once(self, message: str) -> None:
        if message not in self._warned:
            self._warned.add(message)
            self.warn(message)


class Conversation(WrapperModel):
    """Its requests are named by their place in the run, which is the same after a resume."""

    def __init__(self, client: ModelClient, ledger: Ledger, generation: int, topic: str) -> None:
        super().__init__(client.model)
        self._client, self._ledger, self._generation, self._topic = client, ledger, generation, topic
        self.requests, self.is_replay = 0, True

    @property
    def settings(self) -> ModelSettings:
        """For the agent, which quotes the cap when a reply is cut off."""
        return ModelSettings(max_tokens=self._client.max_tokens)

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
        line: Line = {"call": call, "generation": self._generation}
        tools = (model_request_parameters.function_tools, model_request_parameters.output_tools)
        size = len(to_json((messages, tools), serialize_unknown=True)) + _FRAMING_TOKENS
        most = client.most(size)
        for attempt in itertools.count(1):
            ledger.reserve(most, line | {"prompt": _said(messages[-1])})
            try:
                with anyio.fail_after(client.seconds + _GRACE_SECONDS):
                    reply = await self.wrapped.request(messages, client.settings, model_request_parameters)
            except Exception as error:  # a malformed reply may break anywhere in the provider's SDK
                ledger.settle(most, 0.0 if _is_free(error) else most, line | {"event": "failed", "error": told(error)})
                await self._pause_or_give_up(error, attempt)
                continue
            cost = client.cost(reply.usage)
            line |= {"event": "answered", "reply": _REPLY.dump_python(reply, mode="json")}
            ledger.settle(most, most if cost is None else cost, line)
            client.check_length(reply)
            break
        return reply

    async def _pause_or_give_up(self, error: Exception, attempt: int) -> None:
        client, hopeless = self._client, isinstance(error, _HOPELESS)
        rejected = isinstance(error, faults.ModelRequestRejectedError)
        if rejected and client.caps_by_max_tokens and re.search("(?is)support.*max_completion_tokens", str(error)):
            client.caps_by_max_tokens = False  # as OpenAI's reasoning models ask, behind a proxy
            return
        spent = attempt >= _TRIES - _timed_out(error)  # each of those is a long wait
        if hopeless or spent:
            client.silent_until = float("inf") if hopeless else self._generation + 1
            client.warn(f"{client.name} is left out of this {'run' if hopeless else 'generation'}: {told(error)}")
        elif rejected:  # the next prompt may be one that it takes
            client.warn_once(f"{client.name} turned a request away: {told(error)}")
        if hopeless or spent or rejected:
            raise NoAnswerError(told(error))
        asked = getattr(error, "retry_after", None)
        await anyio.sleep(min(_LONGEST_PAUSE_SECONDS, _FIRST_PAUSE_SECONDS * attempt**2 if asked is None else asked))


def _said(message: ModelMessage) -> list[Any]:
    return [to_jsonable_python(getattr(part, "content", ""), serialize_unknown=True) for part in message.parts]


def _is_free(error: BaseException) -> bool:
    """Whether the request was turned away, or never arrived. Any other failure may have been billed."""
    if isinstance(error, faults.ModelHTTPError):
        return error.status_code not in (408, 504)
    return isinstance(error, faults.ModelConnectionError) and error.phase in ("pool", "connect")


def _timed_out(error: BaseException) -> bool:
    return isinstance(error, TimeoutError | faults.ModelTimeoutError) and not _is_free(error)


def told(error: BaseException) -> str:
    """In a line. A server may quote the key that it refuses, so keys are blanked."""
    if _timed_out(error):
        return "it did not answer in time"
    if isinstance(error, faults.OutputTokenLimitExceeded) and (cap := re.search(r"limit \((\d+)\)", str(error))):
        return f"its reply was cut off; DarwinDeck allows it {cap[1]} tokens"
    text = f"{type(error).__name__}: {error}".removeprefix("NoAnswerError: ").removesuffix(": ")
    for name, value in os.environ.items():
        if re.search("KEY|TOKEN|SECRET|PASSWORD", name.upper()) and len(value) > 3:
            text = text.replace(value, "***")
    return " ".join(text.split())[:240]
