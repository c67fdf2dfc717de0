"""Genomes as dictionaries, JSON and YAML. Fields at their defaults are left out."""

import json
import re
from collections.abc import Iterable, Iterator
from enum import Enum
from typing import Annotated, Any

import pydantic

from darwindeck.genome.adjustments import Adjustments
from darwindeck.genome.schema import GameGenome
from darwindeck.genome.yaml_text import MAX_DEPTH, YamlError, core_value, near, read_yaml, write_yaml
from darwindeck.language.fault import Fault, GenomeError
from darwindeck.language.fields import ByName, by_name_of, hole_of
from darwindeck.language.spelling import closest
from darwindeck.language.tree import Key, Path, is_part, shapes

__all__ = [
    "GenomeError",
    "genome_from_dict",
    "genome_from_json",
    "genome_from_yaml",
    "genome_to_dict",
    "genome_to_json",
    "genome_to_yaml",
]

FORMAT_VERSION = 2
READ_VERSIONS = (1, 2)  # format 2 is format 1 and more, so both are read alike
SCHEMA_KEY = "$schema"  # tells an editor where the JSON Schema is
MAX_BYTES = 256 * 1024
MAX_VALUES = 5000  # counted with YAML aliases expanded
_TEXT_KEYS = ("name",)  # their values are kept as typed, even `007` or `Null`

_ADAPTER = pydantic.TypeAdapter(GameGenome)


def genome_to_dict(genome: GameGenome) -> dict[str, Any]:
    return {"format_version": FORMAT_VERSION, **_plain(genome)}


def genome_to_json(genome: GameGenome) -> str:
    return json.dumps(genome_to_dict(genome), indent=2) + "\n"


def genome_to_yaml(genome: GameGenome) -> str:
    return write_yaml(genome_to_dict(genome))


def genome_from_dict(data: object) -> GameGenome:
    """Raises GenomeError, a ValueError, with every field that is wrong."""
    if not isinstance(data, dict):
        raise GenomeError(["a genome is a mapping of keys to values; see `darwindeck seeds NAME` for one"])
    fields = _tidy(data, iter(range(MAX_VALUES)), 0)
    version = str(fields.pop("format_version", "")).strip().removesuffix(".0")
    fields.pop(SCHEMA_KEY, None)
    if version not in ("", *map(str, READ_VERSIONS)):
        raise GenomeError(
            [f"format_version: this DarwinDeck reads 1 to {FORMAT_VERSION}, not {version:.20}; upgrade it"]
        )
    found = [] if version else [Fault(("format_version",), f"missing; add 'format_version: {FORMAT_VERSION}'")]
    try:
        genome = _ADAPTER.validate_python(fields)
        if not found:
            return genome
    except pydantic.ValidationError as error:
        found += (_explain(detail, fields) for detail in error.errors())
    # A list whose entries were refused is also reported as too short; the entries say why.
    holders = {fault.path[:depth] for fault in found for depth in range(len(fault.path))}
    raise GenomeError(fault for fault in found if fault.path not in holders)


StoredGenome = Annotated[
    GameGenome, pydantic.PlainValidator(genome_from_dict), pydantic.PlainSerializer(genome_to_dict)
]
"""For a field of a larger file, which then holds the genome in its own format."""


def genome_from_json(text: str | bytes) -> GameGenome:
    _check_size(text)
    try:
        # json skips a BOM only in bytes.
        data = json.loads(text.encode() if isinstance(text, str) else text, object_pairs_hook=_mapping)
    except GenomeError:
        raise
    except RecursionError:
        raise GenomeError([f"a genome is nested at most {MAX_DEPTH} deep"]) from None
    except json.JSONDecodeError as error:
        raise GenomeError([f"not valid JSON: {near(error.doc, error.pos, error.lineno)}{error.msg}"]) from None
    except ValueError as error:
        raise GenomeError([f"not valid JSON in UTF-8: {str(error).splitlines()[0]}"]) from None
    return genome_from_dict(data)


def genome_from_yaml(text: str | bytes) -> GameGenome:
    _check_size(text)
    blanks = []

    def unquoted(path: Path, written: str) -> object:
        if path and not written:  # it may mean "none", "any", or a value that was never filled in
            blanks.append(Fault(path, "is blank; give it a value, or remove it"))
        return written if path and str(path[-1]).lower() in _TEXT_KEYS else core_value(written)

    try:
        data = read_yaml(text, unquoted)
    except YamlError as error:
        raise GenomeError([error]) from None
    if blanks:
        raise GenomeError(blanks)
    return genome_from_dict(data)


def _check_size(text: str | bytes) -> None:
    if len(text) > MAX_BYTES:
        raise GenomeError([f"a genome is at most {MAX_BYTES // 1024} KiB"])


def _mapping(pairs: Iterable[tuple[object, object]]) -> dict[str, object]:
    mapping: dict[str, object] = {}
    for written, value in pairs:
        key = str(written).strip().lower()
        if key in mapping:
            raise GenomeError([f"the key {key!r} is given twice in one place; keep one"])
        mapping[key] = value
    return mapping


def _tidy(value: Any, allowance: Iterator[int], depth: int) -> Any:
    """Lower-cases keys and `type` tags, within the limits on size."""
    if next(allowance, None) is None or depth > MAX_DEPTH:
        raise GenomeError([f"a genome has at most {MAX_VALUES} values, nested at most {MAX_DEPTH} deep"])
    if isinstance(value, list | tuple):
        return [_tidy(item, allowance, depth + 1) for item in value]
    if not isinstance(value, dict):
        return value
    fields = _mapping((key, _tidy(item, allowance, depth + 1)) for key, item in value.items())
    if "if" in fields:  # Python has a use for the word
        fields["if_"] = fields.pop("if")
    if "type" in fields:
        fields["type"] = str(fields["type"]).strip().lower()
    return fields


def _plain(value: Any) -> Any:
    if isinstance(value, Adjustments):
        return value.as_written()
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    if not is_part(value):
        return value.value if isinstance(value, Enum) else value
    fields = {"type": value.type} if hasattr(value, "type") else {}
    for name, shape in shapes(type(value)).items():
        if getattr(value, name) != shape.default:
            written, form = _plain(getattr(value, name)), by_name_of(shape)
            fields[name.removesuffix("_")] = dict(_named(entry, form) for entry in written) if form else written
            if hole_of(shape) and shape.many and len(written) == 1 and "\n" in written[0]:
                fields[name] = written[0]
    return fields


def _named(entry: dict[str, Any], form: ByName) -> tuple[str, Any]:
    name = entry.pop(next(iter(entry)))
    return name, entry.get(form.value, []) if form.value else entry


def _suggest(written: object, known: list[str]) -> str:
    close = closest(written, known)
    return f"did you mean {close!r}?" if close else ""


def _explain(detail: Any, data: Any) -> Fault:
    path, owner = _locate(detail["loc"], data)
    kind, context, given = detail["type"], detail.get("ctx", {}), f"{detail['input']!r:.40}"
    if kind == "unexpected_keyword_argument":
        keys = [key.removesuffix("_") for key in shapes(owner)]
        advice = _suggest(path[-1], keys) or f"the keys here are {', '.join(keys) or 'type'}"
        return Fault(path, f"unknown key {path[-1]!r:.40}, {advice}")
    if kind in ("enum", "union_tag_invalid"):
        what, word = ("word", detail["input"]) if kind == "enum" else ("type", context["tag"])
        words = re.findall("'(.*?)'", context.get("expected") or context["expected_tags"])
        return Fault(path, f"unknown {what} {word!r:.40}, {_suggest(word, words) or 'use one of ' + ', '.join(words)}")
    messages = {
        "missing": "missing; add it",
        "bool_parsing": f"should be true or false, not {given}",
        "int_parsing": f"should be a whole number, not {given}",
        "union_tag_not_found": "say what this is with a 'type' key",
        "dataclass_type": f"write keys and values here, not {given}",
        "tuple_type": f"write a list here, such as [{given}]",
        "too_short": f"list at least {context.get('min_length')}",
        "too_long": f"list at most {context.get('max_length')}",
        "value_error": str(context.get("error")),
    }
    return Fault(path, messages.get(kind, f"{detail['msg'].removeprefix('Input ')}, not {given}"))


def _locate(location: Path, data: Any) -> tuple[Path, type]:
    """The path as the file has it, without the tags that pydantic adds for unions; and the class of its last key."""
    path: list[str | int] = []
    kinds: tuple[type, ...] = (GameGenome,)
    owner: type = GameGenome
    form: ByName | None = None
    entry: str | None = None
    for step in location:
        if isinstance(step, str) and len(kinds) > 1:
            kinds = tuple(kind for kind in kinds if getattr(kind, "type", None) == step)
            continue
        if form and isinstance(data, dict) and isinstance(step, int):
            path.append(Key(step, list(data)[step]))
            data, entry = list(data.values())[step], form.value
            form = None
            continue
        if step != entry:
            path.append(step)
            data = data[step] if isinstance(data, list) and isinstance(step, int) else data
            data = data.get(step) if isinstance(data, dict) and isinstance(step, str) else data
        entry = None
        if isinstance(step, str) and kinds and is_part(kinds[0]):
            owner = kinds[0]
            shape = shapes(owner).get(step)
            kinds, form = (shape.kinds, by_name_of(shape)) if shape else ((), None)
    return tuple(path), owner
