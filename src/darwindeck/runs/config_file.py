"""A config as a YAML file, and what to tell someone whose values are wrong."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from darwindeck.genome.yaml_text import YamlError, read_yaml, write_yaml
from darwindeck.language.spelling import closest

FORMAT_VERSION = 1
MAX_BYTES = 64 * 1024
_FIELDS = {"from": "from_game"}  # Python cannot name a field `from`
_KEYS = {field: key for key, field in _FIELDS.items()}
_NOTHING = ("", "~", "null")
_WANTED = {"int": "a whole number", "float": "a number", "bool": "true or false", "string": "text", "path": "a path"}
_BOUNDS = {"ge": "at least", "gt": "more than", "le": "at most"}


class ConfigError(ValueError):
    pass


def read_config_file(path: Path) -> dict[str, Any]:
    """Values stay text, as flags are, so `010` is ten and `no` is a word unless the key wants true or false."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise ConfigError(f"{path}: a config is at most {MAX_BYTES // 1024} KiB")
        root = read_yaml(data, lambda _, text: None if text.lower() in _NOTHING else text)
    except OSError as error:
        raise ConfigError(f"{path}: cannot be read ({error.strerror})") from None
    except YamlError as error:
        raise ConfigError(f"{path}: {error}") from None
    if not isinstance(root, dict):
        raise ConfigError(f"{path}: should have a line of `key: value` for each option, with a space after the colon")
    values: dict[str, Any] = {}
    for name, value in root.items():
        key = name.strip().lower().lstrip("-").replace("-", "_")
        if _FIELDS.get(key, key) in values:
            raise ConfigError(f"{path}: {key}: is given twice; keep one")
        values[_FIELDS.get(key, key)] = _value(value, f"{path}: {key}")
    if (version := values.pop("format_version", None)) not in (None, "1", "1.0"):
        raise ConfigError(f"{path}: has format {version!s:.20}, and this DarwinDeck reads {FORMAT_VERSION}; upgrade it")
    return {key: value for key, value in values.items() if value is not None}


def _value(value: object, place: str) -> str | list[str] | None:
    if value is None or isinstance(value, str):
        return value and value.strip()
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return value
    raise ConfigError(f"{place}: should have a plain value; put every key at the left margin")


def config_text(values: Mapping[str, Any]) -> str:
    given = {_KEYS.get(key, key): value for key, value in values.items() if value is not None}
    return write_yaml({"format_version": FORMAT_VERSION, **given})


def explain(error: ValidationError, known: Sequence[str], place: Callable[[str], str]) -> str:
    """A line for each fault."""
    lines = []
    for fault in error.errors():
        kind, context, given = fault["type"], fault.get("ctx", {}), f"{fault['input']!r:.40}"
        key = str(fault["loc"][0]) if fault["loc"] else ""
        if kind == "unexpected_keyword_argument":
            keys = [_KEYS.get(name, name) for name in known]
            close = closest(key, keys)
            advice = f"unknown key; did you mean {close}?" if close else f"unknown key; use one of {', '.join(keys)}"
        elif kind == "value_error":
            advice = str(context["error"])
        elif bound := next((name for name in _BOUNDS if name in context), None):
            advice = f"should be {_BOUNDS[bound]} {context[bound]:,.10g}, not {given.strip(chr(39))}"
        elif wanted := _WANTED.get(kind.partition("_")[0]):
            advice = f"should be {wanted}, not {given}"
        else:
            advice = f"{fault['msg'].removeprefix('Input ')}, not {given}"
        lines.append(f"{place(key)}: {advice}" if key else advice)
    return "\n".join(lines)
