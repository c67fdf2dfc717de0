"""Writes expressions and effects as the text that reads back as them."""

import re
from collections.abc import Iterator

from darwindeck.language import syntax as x

_LOOSEST_FIRST = ("if", "or", "and", "not", "== != < <= > >= in", "|", "&", "+ -", "* // %", "sign", "atom")
_BINDS = {op: level for level, ops in enumerate(_LOOSEST_FIRST) for op in ops.split()}
_BINDS["not in"] = _BINDS["in"]
_INDENT = "    "


def write_expression(node: x.Expr, least: int = 0) -> str:
    """In brackets, if it binds more loosely than `least`."""
    text, level = _written(node)
    return text if level >= least else f"({text})"


def _written(node: x.Expr) -> tuple[str, int]:
    write, atom = write_expression, _BINDS["atom"]
    match node:
        case x.Constant(value):
            return str(value), _BINDS["sign"] if value and value < 0 else atom
        case x.Text(text, holes):
            rest = iter(holes)
            return _quoted(re.sub("{", lambda _: "{" + write(next(rest)).replace('"', "'"), text)), atom
        case x.Name(name):
            return name, atom
        case x.Own(seat, name):
            owner = f"({write(seat)})" if isinstance(seat, x.Constant) else write(seat, atom)
            return f"{'my' if owner == 'me' else owner}.{name}", atom
        case x.Index(base, indexes):
            return f"{write(base, atom)}[{', '.join(map(write, indexes))}]", atom
        case x.Unary("not", operand):
            return f"not {write(operand, _BINDS['not'])}", _BINDS["not"]
        case x.Unary(_, operand):
            return f"-{write(operand, atom)}", _BINDS["sign"]
        case x.Binary(op, left, right):
            level = _BINDS[op]
            return f"{write(left, level + (level == _BINDS['in']))} {op} {write(right, level + 1)}", level
        case x.Conditional(then, condition, otherwise):
            return f"{write(then, 1)} if {write(condition, 1)} else {write(otherwise)}", 0
        case x.Call(name, (x.Each() as each,), ()):
            return f"{name}({write(each)[1:-1]})", atom
        case x.Call(name, arguments, keywords):
            given = [*map(write, arguments), *(f"{one.key}={write(one.value)}" for one in keywords)]
            return f"{name}({', '.join(given)})", atom
        case x.Each(element, variable, source, condition):
            only = f" if {write(condition, 1)}" if condition else ""
            return f"[{write(element)} for {variable} in {write(source, 1)}{only}]", atom
        case x.Listed(items):
            return f"[{', '.join(map(write, items))}]", atom
        case x.Quoted(_, inner):
            return _written(inner)
    raise TypeError(node)


def _quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def write_effects(block: x.Block) -> str:
    return "\n".join(_lines(block))


def _indented(block: x.Block) -> list[str]:
    return [_INDENT + line for line in [*_lines(block)] or ["pass"]]


def _lines(block: x.Block) -> Iterator[str]:
    write = write_expression
    for statement in block:
        match statement:
            case x.Do(call):
                yield write(call)
            case x.Assign(target, op, value):
                yield f"{write(target)} {op}= {write(value)}"
            case x.If(condition, then, otherwise):
                yield from (f"if {write(condition)}:", *_indented(then))
                if len(otherwise) == 1 and isinstance(otherwise[0], x.If):
                    first, *rest = _lines(otherwise)
                    yield from ("el" + first, *rest)
                elif otherwise:
                    yield from ("else:", *_indented(otherwise))
            case x.For(variable, source, body):
                yield from (f"for {variable} in {write(source)}:", *_indented(body))
            case x.While(condition, body):
                yield from (f"while {write(condition)}:", *_indented(body))
            case x.Stage(title, body):
                yield from (f"with stage({_quoted(title)}):", *_indented(body))
            case x.Jump(word):
                yield word
            case x.Choice():
                yield f"match choose({'same_turn=True' * statement.same_turn}):"
                yield from (_INDENT + line for line in _cases(statement))
            case x.Sourced(_, body):
                yield from _lines(body)


def _cases(choice: x.Choice) -> Iterator[str]:
    for offer in choice.offers:
        named = f", secret({offer.variable})" if offer.secret else f", {offer.variable}" if offer.variable else ""
        guard = f" if {write_expression(offer.guard)}" if offer.guard else ""
        yield from (f"case {_quoted(offer.verb)}{named}{guard}:", *_indented(offer.body))
    if choice.otherwise:
        yield from ("case _:", *_indented(choice.otherwise))
