"""The options that a brief in words implies."""

import re
from typing import Any

from darwindeck.analysis.styles import STYLES

_COUNTS = {word: n for n, name in enumerate(("two", "three", "four", "five", "six"), 2) for word in (name, str(n))}
_COUNT = "|".join(_COUNTS)


def implied_options(brief: str) -> dict[str, Any]:
    """Only what it says outright: one style, and one number of players. The rest is for the model to read."""
    text = brief.lower()
    affirmed = re.sub(r"\b(no|not|non|without)\W+(an? )?[\w-]+", "", text)
    styles = [name for name in STYLES if re.search(rf"\b{name.replace('-', '.')}\b", affirmed)]
    said = re.findall(rf"\bfor ({_COUNT})\b(?![ -]*(?:to|or|\d|min|hour|year))|\b({_COUNT})[ -](?:player|people)", text)
    counts = {_COUNTS[one or other] for one, other in said}
    return {key: found.pop() for key, found in (("style", set(styles)), ("player_count", counts)) if len(found) == 1}
