"""Reads expressions and effects from text. `ast.parse` finds the shape; Python evaluates none of it."""

import ast
import functools
import re
import string
import textwrap
import warnings
from dataclasses import replace
from typing import NoReturn

from darwindeck.language import syntax as x
from darwindeck.language.limits import LARGEST_NUMBER, MOST_DEPTH, MOST_LETTERS
from darwindeck.language.syntax import RuleError

_OPERATORS: dict[type, str] = {
    **{ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.FloorDiv: "//", ast.Mod: "%", ast.BitAnd: "&", ast.BitOr: "|"},
    **{ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="},
    **{ast.In: "in", ast.NotIn: "not in", ast.And: "and", ast.Or: "or", ast.Not: "not", ast.USub: "-"},
}
_WORDS = {"true": True, "false": False, "none": None}
_INSTEAD: dict[type, str] = {
    ast.Div: "numbers are whole; divide with //",
    ast.Pow: "there are no powers; multiply instead",
    ast.Is: "compare with == instead of 'is'",
    ast.IsNot: "compare with != instead of 'is not'",
    ast.Invert: "write 'not', or take cards away with -",
    ast.JoinedStr: "braces work in any text; drop the f before the quote",
    ast.Lambda: "give this a name under 'terms' instead",
    ast.FunctionDef: "give these effects a name under 'routines' instead",
    ast.Return: "a routine gives nothing back; end a block with leave(...)",
    ast.Slice: "there are no slices; pick places with [p for p in places(...) if ...]",
}
_SLIPS = {
    r"&&": "write 'and'",
    r"\|\|": "write 'or'",
    r"!(?!=)": "write 'not'",
    r"^(else|elif)\s*[^:]*:": "keep it in one text with its 'if', under a |, and indent the two alike",
    r"\d\.\.\d": "write range(1, 4) for 1 to 3",
    r"[\u201c\u201d\u2018\u2019]": "use straight quotes",
    r"\b(10|[2-9])[CDHScdhs]\b|[♣♦♥♠]": 'put a card in quotes, as in "QS"',
    r"[^\x00-\x7f]": "retype this line in plain letters and spaces",
}
_NOT_TEXT = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_CASES = 'write case "verb", or case "verb", name if name in ...'


@functools.lru_cache(maxsize=8192)
def read_expression(text: str) -> x.Expr:
    """Raises RuleError, with the line and column."""
    reader = _Reader(" ".join(text.strip().splitlines()))
    tree = reader.parse("eval")
    assert isinstance(tree, ast.Expression)
    return reader.expression(tree.body)


@functools.lru_cache(maxsize=8192)
def read_effects(text: str) -> x.Block:
    """Raises RuleError, with the line and column."""
    reader = _Reader(textwrap.dedent(text.replace("\r\n", "\n")))
    tree = reader.parse("exec")
    assert isinstance(tree, ast.Module)
    return reader.block(tree.body)


@functools.lru_cache(maxsize=1024)
def read_heading(text: str) -> tuple[str, tuple[str, ...]]:
    """The name and parameters of a term, a routine or an event: `beats(card, other)`."""
    match read_expression(text):
        case x.Name(name):
            return name, ()
        case x.Call(name, arguments, ()):
            names = tuple(one.name for one in arguments if isinstance(one, x.Name))
            if len(set(names)) == len(arguments):
                return name, names
    raise RuleError("write a name, with any parameters in brackets, as in beats(card, other)")


class _Reader:
    def __init__(self, text: str) -> None:
        if len(text) > MOST_LETTERS:
            raise RuleError(f"this is over {MOST_LETTERS:,} letters long; split it into terms or routines")
        self.text, self.lines, self.depth = text, re.split("\r\n?|\n", text), 0

    def parse(self, mode: str) -> ast.AST:
        try:
            with warnings.catch_warnings(action="ignore"):
                return ast.parse(self.text, mode=mode)
        except SyntaxError as error:
            if error.msg.startswith("too many"):  # of Python's own limits on brackets and indents
                raise self._too_deep(None) from None
            line = min(max(error.lineno or 1, 1), len(self.lines))
            column = error.offset or len(self.lines[line - 1]) + 1
            raise RuleError(f"{error.msg.split('.')[0]}; {self._advice(line, mode)}", (line, max(1, column))) from None
        except (RecursionError, MemoryError):
            raise self._too_deep(None) from None
        except ValueError:
            raise RuleError("this holds a character that is not text; retype it") from None

    def _advice(self, line: int, mode: str) -> str:
        bare = re.sub(r'"[^"]*"|\'[^\']*\'', "", self.lines[line - 1])
        asks = mode == "eval" or re.match(r"\s*(if|elif|while)\b", bare)
        slips = _SLIPS | ({r"^[^(:]*(?<![=!<>])=(?!=)": "compare with =="} if asks else {})
        if self.text.count("(") != self.text.count(")"):
            slips[""] = "match the brackets; inside YAML's [ ] or { }, a rule that holds a comma needs quotes"
        found = (advice for slip, advice in slips.items() if re.search(slip, bare))
        return next(found, "check the brackets, colons and indents, which are Python's")

    def _too_deep(self, at: x.Position | None) -> RuleError:
        return RuleError(f"this is nested more than {MOST_DEPTH} deep; name a part of it as a term or routine", at)

    def _at(self, node: ast.expr | ast.stmt | ast.pattern) -> x.Position:
        before = self.lines[node.lineno - 1].encode()[: node.col_offset]  # ast counts bytes
        return node.lineno, len(before.decode(errors="ignore")) + 1

    def _refuse(self, node: ast.expr | ast.stmt | ast.pattern, message: str) -> NoReturn:
        raise RuleError(message, self._at(node))

    def _unknown(self, node: ast.expr | ast.stmt, kind: object) -> NoReturn:
        self._refuse(node, _INSTEAD.get(type(kind), "this is not in the rule language; see its reference"))

    def _operator(self, node: ast.expr | ast.stmt, op: ast.AST) -> str:
        return _OPERATORS.get(type(op)) or self._unknown(node, op)

    def _variable(self, node: ast.expr) -> str:
        return node.id.lower() if isinstance(node, ast.Name) else self._refuse(node, "write one name here")

    def _descend(self, at: x.Position, levels: int = 1) -> None:
        self.depth += levels
        if self.depth > MOST_DEPTH:
            raise self._too_deep(at)

    def expression(self, node: ast.expr) -> x.Expr:
        at, depth = self._at(node), self.depth
        self._descend(at)
        result = self._expression(node, at)
        self.depth = depth
        return result

    def _expression(self, node: ast.expr, at: x.Position) -> x.Expr:
        read = self.expression
        match node:
            case ast.Name(id=written):
                name = written.lower()
                return x.Constant(_WORDS[name], at=at) if name in _WORDS else x.Name(name, at=at)
            case ast.Call(func=ast.Name(id=name), args=arguments, keywords=keywords):
                named = tuple(
                    x.Keyword((one.arg or self._unknown(node, one)).lower(), read(one.value), at=at) for one in keywords
                )
                return x.Call(name.lower(), tuple(map(read, arguments)), named, at=at)
            case ast.Call():
                self._refuse(node, "only a name can be called; write len(my.hand), not my.hand.len()")
            case ast.Attribute(value=owner, attr=name):
                seat = read(owner)
                return x.Own(x.Name("me", at=at) if seat == x.Name("my") else seat, name.lower(), at=at)
            case ast.Constant(value=str(text)):
                return self._text(text, at)
            case ast.Constant(value=value) if value is None or (
                isinstance(value, int) and abs(value) <= LARGEST_NUMBER
            ):
                return x.Constant(value, at=at)
            case ast.Constant():
                self._refuse(node, f"numbers are whole, up to {LARGEST_NUMBER:,}; write one of those")
            case ast.BinOp(left=left, op=op, right=right):
                return x.Binary(self._operator(node, op), read(left), read(right), at=at)
            case ast.BoolOp(op=op, values=values):
                return self._joined(_OPERATORS[type(op)], values, at)
            case ast.Compare(left=left, ops=[op], comparators=[right]):
                return x.Binary(self._operator(node, op), read(left), read(right), at=at)
            case ast.Compare(left=left, ops=ops, comparators=rest):
                pairs = zip([left, *rest], ops, rest, strict=False)
                return self._joined("and", [ast.copy_location(ast.Compare(a, [o], [b]), a) for a, o, b in pairs], at)
            case ast.UnaryOp(op=op, operand=operand):
                inner, sign = read(operand), self._operator(node, op)
                if sign == "-" and isinstance(inner, x.Constant) and type(inner.value) is int:
                    return x.Constant(-inner.value, at=at)
                return x.Unary(sign, inner, at=at)
            case ast.IfExp(test=test, body=then, orelse=otherwise):
                return x.Conditional(read(then), read(test), read(otherwise), at=at)
            case ast.Subscript(value=base, slice=index):
                indexes = index.elts if isinstance(index, ast.Tuple) and index.elts else [index]
                return x.Index(read(base), tuple(map(read, indexes)), at=at)
            case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items):
                return x.Listed(tuple(map(read, items)), at=at)
            case ast.ListComp() | ast.SetComp() | ast.GeneratorExp():
                loop, *others = node.generators
                if others or loop.is_async:
                    self._refuse(node, "write one 'for' here, and nest another inside if need be")
                condition = self._joined("and", loop.ifs, at) if loop.ifs else None
                return x.Each(read(node.elt), self._variable(loop.target), read(loop.iter), condition, at=at)
        self._unknown(node, node)

    def _joined(self, op: str, values: list[ast.expr], at: x.Position) -> x.Expr:
        self._descend(at, len(values) - 2)
        return functools.reduce(lambda a, b: x.Binary(op, a, b, at=at), map(self.expression, values))

    def _text(self, text: str, at: x.Position) -> x.Text:
        if _NOT_TEXT.search(text):
            raise RuleError("this text holds a character that does not print; take it out", at)
        try:
            pieces = list(string.Formatter().parse(text))
        except ValueError:
            raise RuleError("a brace in this text is not matched; close it", at) from None
        if any("{" in words + (form or "") or "}" in words or mark for words, _, form, mark in pieces):
            raise RuleError("braces in a text hold one expression each, as in {me} or {n:card}; mend them", at)
        try:
            holes = tuple(replace(read_expression(hole), at=at) for _, hole, _, _ in pieces if hole is not None)
        except RuleError as error:
            raise RuleError(f"in braces: {error.message}", at) from None
        template = (w + ("" if hole is None else f"{{:{form}}}" if form else "{}") for w, hole, form, _ in pieces)
        return x.Text("".join(template), holes, at=at)

    def block(self, nodes: list[ast.stmt]) -> x.Block:
        depth = self.depth
        self.depth += 1
        block = tuple(self._statement(node, self._at(node)) for node in nodes if not isinstance(node, ast.Pass))
        self.depth = depth
        return block

    def _statement(self, node: ast.stmt, at: x.Position) -> x.Statement:
        read = self.expression
        match node:
            case ast.Expr(value=value):
                call = read(value)
                if not isinstance(call, x.Call):
                    self._refuse(node, "this does nothing; call an effect, as in again(), or give a value with =")
                return x.Do(call, at=at)
            case ast.Assign(targets=[target], value=value):
                return x.Assign(read(target), "", read(value), at=at)
            case ast.AugAssign(target=target, op=op, value=value):
                return x.Assign(read(target), self._operator(node, op), read(value), at=at)
            case ast.If(test=test, body=then, orelse=otherwise):
                return x.If(read(test), self.block(then), self.block(otherwise), at=at)
            case ast.For(target=target, iter=source, body=body, orelse=[]):
                return x.For(self._variable(target), read(source), self.block(body), at=at)
            case ast.While(test=test, body=body, orelse=[]):
                return x.While(read(test), self.block(body), at=at)
            case ast.Break() | ast.Continue():
                return x.Jump(type(node).__name__.lower(), at=at)
            case ast.With(items=[ast.withitem(context_expr=opened, optional_vars=None)], body=body):
                match read(opened):
                    case x.Call("stage", (x.Text(title, ()),), ()):
                        return x.Stage(title, self.block(body), at=at)
                self._refuse(node, 'only a stage opens like this; write with stage("name"):')
            case ast.Match():
                return self._choice(node, at)
        self._unknown(node, node)

    def _choice(self, node: ast.Match, at: x.Position) -> x.Choice:
        match self.expression(node.subject):
            case x.Call("choose", (), ()):
                same_turn = False
            case x.Call("choose", (), (x.Keyword("same_turn", x.Constant(bool(same_turn))),)):
                pass
            case _:
                self._refuse(node, "only a choice is matched; write match choose(): or match choose(same_turn=True):")
        cases, otherwise = node.cases, list[ast.stmt]()
        match cases[-1]:
            case ast.match_case(pattern=ast.MatchAs(pattern=None, name=None), guard=None) if len(cases) > 1:
                cases, otherwise = cases[:-1], cases[-1].body
        return x.Choice(tuple(map(self._offer, cases)), self.block(otherwise), same_turn, at=at)

    def _offer(self, case: ast.match_case) -> x.Offer:
        verb, *rest = (case.pattern.patterns if isinstance(case.pattern, ast.MatchSequence) else []) or [case.pattern]
        match rest:
            case []:
                variable, secret = None, False
            case [ast.MatchAs(pattern=None, name=str(name))]:
                variable, secret = name.lower(), False
            case [ast.MatchClass(ast.Name("secret"), [ast.MatchAs(pattern=None, name=str(name))], [], [])]:
                variable, secret = name.lower(), True
            case _:
                self._refuse(case.pattern, f"this is not a move; {_CASES}")
        match verb:
            case ast.MatchValue(value=ast.Constant(value=str(word))):
                guard = self.expression(case.guard) if case.guard else None
                return x.Offer(word, variable, secret, guard, self.block(case.body), at=self._at(verb))
        self._refuse(case.pattern, f"a move starts with its verb, in quotes; {_CASES}")
