"""What a model charges: by the table in genai-prices, or by what the user says."""

from collections.abc import Callable
from contextlib import suppress

from genai_prices import calc_price
from pydantic_ai.models import Model
from pydantic_ai.usage import RequestUsage

Tariff = Callable[[RequestUsage], float]


def tariff(model: Model, given: tuple[float, float] | None) -> Tariff | None:
    """`given` is in dollars for a million tokens in, and out. None if the price is not known."""
    if given:
        return lambda usage: (usage.input_tokens * given[0] + usage.output_tokens * given[1]) / 1e6

    def listed(usage: RequestUsage) -> float:
        return float(calc_price(usage, model.model_name, provider_id=model.system).total_price)

    with suppress(LookupError):
        if listed(RequestUsage(input_tokens=1000, output_tokens=1000)):
            return listed
    return None


def dearest(price: Tariff, tokens_in: int, tokens_out: int) -> float:
    """Some providers charge more for input that they write to their cache."""
    usages = (
        RequestUsage(input_tokens=tokens_in, output_tokens=tokens_out, cache_write_tokens=n) for n in (0, tokens_in)
    )
    return max(map(price, usages))
