"""The language as a JSON Schema, for editors."""

from typing import Any

import pydantic

from darwindeck.genome.schema import GameGenome
from darwindeck.genome.serialization import FORMAT_VERSION, SCHEMA_KEY

# Pydantic leaves a bound under its own name when a validator wraps the number.
_KEYWORDS = {"ge": "minimum", "le": "maximum"}


def json_schema() -> dict[str, Any]:
    """It takes the usual spelling of each word. Which parts need each other is for the two checks to say."""
    schema: dict[str, Any] = _standard(pydantic.TypeAdapter(GameGenome).json_schema())
    for definition in schema["$defs"].values():
        if tag := definition.get("properties", {}).get("type"):
            del tag["default"]
            definition["required"] = ["type", *definition.get("required", [])]
    rank = schema["$defs"]["Rank"]
    rank["type"], rank["enum"] = ["string", "integer"], [*rank["enum"], "10", *range(2, 11)]
    schema["properties"] |= {"format_version": {"const": FORMAT_VERSION}, SCHEMA_KEY: {"type": "string"}}
    schema["required"].insert(0, "format_version")
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def _standard(value: Any) -> Any:
    if isinstance(value, dict):
        return {_KEYWORDS.get(key, key): _standard(item) for key, item in value.items() if key != "discriminator"}
    return [_standard(item) for item in value] if isinstance(value, list) else value
