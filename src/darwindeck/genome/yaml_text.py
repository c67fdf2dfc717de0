"""YAML 1.2 to plain data and back, for genomes and configs alike.

Both ways go through the library's events. Its C parser is quick, but the C composer recurses without limit,
and a tree of values no longer knows its lines or how a number was spelled.
"""

import io
import json
import math
import re
from collections.abc import Callable, Iterator
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.tag import Tag

from darwindeck.language.tree import Path, dotted

MAX_DEPTH = 20
_FLOW_WIDTH = 80  # of the text in a list or mapping that is written on one line

_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_WORDS |= {spell(word): value for word, value in _WORDS.items() for spell in (str.title, str.upper)}
_NUMBER = re.compile(
    r"(?P<whole>[-+]?[0-9]{1,99})|(?P<based>0o[0-7]{1,99}|0x[0-9a-fA-F]{1,99})"
    r"|[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?|(?P<named>[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN))"
)
_TYPED_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("null", "bool", "int", "float")}
_TEXT_TAG = Tag(suffix="tag:yaml.org,2002:str")
_TAGS = {None, "!", *_TYPED_TAGS, *(f"tag:yaml.org,2002:{name}" for name in ("str", "seq", "map"))}

_ODD_SPACE = "[\xa0\u2000-\u200b\u202f\u3000]"
_ODD_LAYOUT = re.compile(rf"^[ -]*([\w$-]+:)?{_ODD_SPACE}", re.MULTILINE)
# libyaml takes these for indents, though they indent nothing.
_ODD_BLANK_LINE = re.compile(rf"^ *(\t|{_ODD_SPACE})([ \t]|{_ODD_SPACE})*$", re.MULTILINE)
_CONTROL = re.compile("[\0-\b\v-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
_YAML_1_1: Any = VersionedResolver(version=(1, 1)).versioned_resolver


class YamlError(ValueError):
    """Text that is not YAML. The message gives the line, and where it can the fix."""


def core_value(text: str) -> object:
    """What an unquoted scalar is in YAML 1.2: `050` is fifty, and `no` and `5:30` are text."""
    if not (number := _NUMBER.fullmatch(text)):
        return _WORDS.get(text, text)
    if number["whole"] or number["based"]:
        return int(text, 10 if number["whole"] else 0)
    return float(text.replace(".", "") if number["named"] else text)


def read_yaml(data: str | bytes, unquoted: Callable[[Path, str], object] = lambda _, text: core_value(text)) -> Any:
    """Keys are always text. `unquoted` says what an unquoted value means at a place; a blank one is given as "".

    An alias gives the very object that it names, so a caller that walks the result must bound its walk.
    """
    try:
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise YamlError("not valid YAML: it is not text in UTF-8; save it as that") from None
    text = _ODD_BLANK_LINE.sub("", re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff")))
    return _Reader(text, unquoted).document()


def near(text: str, at: int, line: int) -> str:
    """Quoted, so that a tab or a no-break space shows for what it is."""
    return f"line {line}, near {text[max(0, at - 30) : at + 15]!r}: "


class _Reader:
    def __init__(self, text: str, unquoted: Callable[[Path, str], object]) -> None:
        self.text, self.lines, self.unquoted = text, text.split("\n"), unquoted
        self.events: Iterator[Any] = YAML(typ="safe").parse(text)
        self.anchors: dict[str, object] = {}

    def document(self) -> object:
        try:
            starts = (event for event in self.events if isinstance(event, events.DocumentStartEvent))
            value = self.value(next(self.events), ()) if next(starts, None) else None
            if second := next(starts, None):
                raise self.error(second.start_mark.line, "a second document starts here; remove the '---'")
        except MarkedYAMLError as error:
            raise self.explain(error) from None
        except (YAMLError, UnicodeError):
            at = control.start() if (control := _CONTROL.search(self.text)) else 0
            where = near(self.text, at, self.text.count("\n", 0, at) + 1)
            raise YamlError(f"not valid YAML: {where}remove the control character") from None
        return value

    def value(self, event: Any, path: Path) -> object:
        line = event.start_mark.line
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.error(line, f"nothing above is marked &{event.anchor:.40}; put text in quotes")
            return self.anchors[event.anchor]
        if event.tag not in _TAGS:
            raise self.error(line, f"unknown tag {event.tag!r:.60}; remove it, or put text in quotes")
        if isinstance(event, events.ScalarEvent):
            text = self.scalar(event)
            typed = event.tag in _TYPED_TAGS or not (event.tag or event.style)
            self.anchors[event.anchor] = value = self.unquoted(path, text) if typed else text
            return value
        if len(path) > MAX_DEPTH:
            raise self.error(line, f"values may be nested at most {MAX_DEPTH} deep")
        holder: Any = {} if isinstance(event, events.MappingStartEvent) else []
        self.anchors[event.anchor] = holder
        while not isinstance(event := next(self.events), events.CollectionEndEvent):
            if isinstance(holder, list):
                holder.append(self.value(event, (*path, len(holder))))
                continue
            if not isinstance(event, events.ScalarEvent):
                raise self.error(event.start_mark.line, "a key must be a word")
            if (key := self.scalar(event)) in holder:
                raise YamlError(f"{dotted((*path, key)):.200}: is given twice; remove line {event.start_mark.line + 1}")
            holder[key] = self.value(next(self.events), (*path, key))
        return holder

    def scalar(self, event: Any) -> str:
        if not event.style and not event.value.isascii():
            self.check_spaces(event.start_mark.line, event.end_mark.line)
        return str(event.value)

    def check_spaces(self, first: int, last: int) -> None:
        for line, text in enumerate(self.lines[first : last + 1], first):
            if _ODD_LAYOUT.match(text):
                raise self.error(line, "has a no-break space, which YAML takes for a letter; type a plain space")

    def error(self, line: int, problem: str) -> YamlError:
        shown = "".join(self.lines[line : line + 1])[:60]
        return YamlError(f"not valid YAML: line {line + 1}, {shown!r}: {problem}")

    def explain(self, error: Any) -> YamlError:
        line, column = error.problem_mark.line, error.problem_mark.column
        begun = error.context_mark.line if error.context_mark else line
        self.check_spaces(begun, line)
        text = "".join(self.lines[line : line + 1])
        if "\t" in text[: len(text) - len(text.lstrip(" \t-"))]:
            return self.error(line, "is indented with a tab; use spaces")
        if text.lstrip().startswith("```"):
            return self.error(line, "is Markdown; remove the lines of backticks")
        if error.problem == "could not find expected ':'":
            return self.error(begun, "write `key: value`, with a space after the colon")
        advice = {
            "found unexpected ':'": "write `key: value`, with a space after the colon, or put the text in quotes",
            "mapping values are not allowed in this context": "a key cannot start here; check this line's indent "
            "and the colon on the line above, or put text that holds ': ' in quotes",
            "did not find expected key": "no key starts here; check the indent, or put the whole value in quotes",
        }.get(error.problem, error.problem + (f", for what starts on line {begun + 1}" if begun != line else ""))
        return YamlError(f"not valid YAML: {near(text, column, line + 1)}{advice}")


def write_yaml(data: object) -> str:
    """Short lists and mappings of plain words go on one line, text with line breaks in a `|` block; nothing folds."""
    writer, out = YAML(typ="safe", pure=True), io.StringIO()
    writer.width = 2**30
    writer.indent(mapping=2, sequence=4, offset=2)
    start = [events.StreamStartEvent(), events.DocumentStartEvent()]
    writer.emit([*start, *_events(data, top=True), events.DocumentEndEvent(), events.StreamEndEvent()], out)
    return out.getvalue()


def _events(value: Any, top: bool = False) -> Iterator[events.Event]:
    if isinstance(value, dict):
        flow = not top and _fits_a_line([*value, *value.values()])
        yield events.MappingStartEvent(None, None, True, flow_style=flow)
        for key, item in value.items():
            yield _scalar(key, "'" if core_value(key) != key else None)
            yield from _events(item)
        yield events.MappingEndEvent()
    elif isinstance(value, list | tuple):
        yield events.SequenceStartEvent(None, None, True, flow_style=_fits_a_line(list(value)))
        for item in value:
            yield from _events(item)
        yield events.SequenceEndEvent()
    elif isinstance(value, str):
        yield _scalar(value, _style(value))
    elif isinstance(value, float) and not math.isfinite(value):
        yield _scalar(str(value).replace("inf", ".inf").replace("nan", ".nan"), None)
    else:
        yield _scalar(re.sub(r"^(-?\d+)e", r"\1.0e", json.dumps(value)), None)  # YAML 1.1 needs the point


def _scalar(text: str, style: str | None) -> events.Event:
    return events.ScalarEvent(None, _TEXT_TAG, (True, True, True), str(text), style=style)


def _fits_a_line(items: list[object]) -> bool:
    if any(isinstance(item, dict | list | tuple) for item in items):
        return False
    text = "  ".join(map(str, items))
    return len(text) <= _FLOW_WIDTH and not re.search(r"[\[\]{},:?\n]", text)


def _style(text: str) -> str | None:
    """Text that either version of YAML would take for something else is quoted, since other tools read these files."""
    if _CONTROL.search(text) or _ODD_BLANK_LINE.search(text) or text.startswith("\t"):
        return '"'
    if "\n" in text:
        return "|"
    mistaken = any(pattern.match(text) for _, pattern in _YAML_1_1.get(text[:1], ()))
    return "'" if mistaken or core_value(text) != text or _ODD_LAYOUT.match(text) else None
