"""The language as a JSON Schema, for editors."""

from typing import Any

import pydantic
from pydantic.json_schema import GenerateJsonSchema

from darwindeck.genome.root import GameGenome
from darwindeck.genome.serialization import READ_VERSIONS, SCHEMA_KEY
from darwindeck.language.fields import by_name_of, hole_of
from darwindeck.language.tree import Shape, kinds_of_part, shapes

Schema = dict[str, Any]

# Pydantic leaves a bound under its own name when a validator wraps the number.
_KEYWORDS = {"ge": "minimum", "le": "maximum"}
_SCALARS = ["string", "integer", "boolean"]  # YAML reads the expressions `3` and `true` as other things than text


class _Generator(GenerateJsonSchema):
    ignored_warning_kinds = {"skipped-choice", "non-serializable-default"}  # noqa: RUF012


def json_schema() -> Schema:
    """It takes the usual spelling of each word. The checks read the rules, and say which parts need each other."""
    schema: Schema = _standard(pydantic.TypeAdapter(GameGenome).json_schema(schema_generator=_Generator))
    definitions = {GameGenome.__name__: schema, **schema["$defs"]}
    for kind in reversed(kinds_of_part(GameGenome)):  # so that an entry is as written before the list that holds it
        _as_written(kind, definitions)
    rank = definitions["Rank"]
    rank["type"], rank["enum"] = ["string", "integer"], [*rank["enum"], "10", *range(2, 11)]
    schema["properties"] |= {"format_version": {"enum": list(READ_VERSIONS)}, SCHEMA_KEY: {"type": "string"}}
    schema["required"].insert(0, "format_version")
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def _as_written(kind: type, definitions: dict[str, Schema]) -> None:
    definition = definitions[kind.__name__]
    properties = definition["properties"]
    for name, shape in shapes(kind).items():
        field = properties.pop(name)
        if hole_of(shape):
            field = _text(shape, field)
        elif form := by_name_of(shape):
            entry = definitions[shape.kinds[0].__name__]
            named = entry["properties"][form.value] if form.value else _less(entry, next(iter(shapes(shape.kinds[0]))))
            field = {"anyOf": [{"type": "object", "additionalProperties": named}, field]}
        properties[name.removesuffix("_")] = field


def _text(shape: Shape, field: Schema) -> Schema:
    if shape.many:
        return {"anyOf": [{"type": _SCALARS}, {**field, "items": {"type": _SCALARS}}]}
    return {"type": [*_SCALARS, "array", *["null"] * shape.optional]}


def _less(entry: Schema, key: str) -> Schema:
    properties = {name: field for name, field in entry["properties"].items() if name != key}
    return {**entry, "properties": properties, "required": [name for name in entry["required"] if name != key]}


def _standard(value: Any) -> Any:
    if isinstance(value, dict) and "discriminator" in value:  # a part needs its tag only where it could be another
        return {"required": ["type"], **_standard({key: value[key] for key in value if key != "discriminator"})}
    if isinstance(value, dict):
        return {_KEYWORDS.get(key, key): _standard(item) for key, item in value.items()}
    return [_standard(item) for item in value] if isinstance(value, list) else value
