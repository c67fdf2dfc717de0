"""Checks an expression's kind and sight, and writes the code that works it out, in one pass."""

from collections.abc import Callable, Sequence
from typing import Any

from darwindeck.compiler import calls, series
from darwindeck.language import card_tables as tables
from darwindeck.language import syntax as x
from darwindeck.language.cards import CARDS, card_mask
from darwindeck.language.code import OPPOSITE, SEAT, Label, Operand, Reg
from darwindeck.language.declarations import Counter, Zone
from darwindeck.language.kinds import CARD_SETS, MEMBER, PLURAL, SETS, Kind, Sight
from darwindeck.language.limits import LARGEST_CHOICE, MOST_INSTRUCTIONS, MOST_STEPS
from darwindeck.language.names import BUILT_IN, CALLS, suggestion
from darwindeck.language.primitives import ACTS
from darwindeck.language.rules import Rules
from darwindeck.language.scope import Scope
from darwindeck.language.syntax import RuleError
from darwindeck.language.values import LOST, PUBLIC, Local, Place, Store, Value, whole

_SUMS = {"+": "ADD", "-": "SUB", "*": "MUL", "//": "DIV", "%": "MOD"}
_JOINS = {"&": "AND", "|": "OR", "-": "CLEAR"}
_TESTS = frozenset({"and", "or", "==", "!=", "<", "<=", ">", ">=", "in", "not in"})
_NUMERIC = (Kind.NUMBER, Kind.TRUTH)
_ORDERED = (Kind.CARD, Kind.RANK, Kind.TEXT)


class Expressions(Scope):
    def __init__(self, rules: Rules, stores: dict[str, Store], registers: int) -> None:
        super().__init__(rules, stores, registers)
        self.names: dict[str, Local] = {}
        self.guard: Sight = PUBLIC
        """Who knows whether the code that is being written will run."""
        self.only_asks = ""
        """What is being compiled, if it is something that may change nothing."""
        self.at_once = False
        self.within: list[str] = []
        self.steps = self.passes = 0
        self.known: dict[object, Value] = {}
        self.constants = {name: Value(kind, cards) for name, (kind, cards) in tables.NAMED_SETS.items()} | {
            "me": Value(Kind.SEAT, index=SEAT, sure=True),
            "dealer": Value(Kind.SEAT, index=self.dealer, sure=True),
            "everyone": Value(Kind.SEATS, self.everyone),
            "nobody": Value(Kind.SEATS, 0),
            "players": Value(Kind.NUMBER, self.players),
            "deck": Value(Kind.CARDS, self.deck),
            "all_suits": Value(Kind.SUITS, card_mask(suits=rules.suits)),
            "all_ranks": Value(Kind.RANKS, card_mask(rules.ranks)),
            "height": Value(Kind.TABLE, extra=self.heights),
            "value": Value(Kind.TABLE, extra=tables.USUAL_VALUES),
        }
        for name, table in rules.tables.items():
            self.constants[name] = Value(Kind.TABLE, extra=calls.read_table(table, rules.places.get(name, ())))
        self.known.update(self.constants.items())

    def evaluate(self, node: x.Expr) -> Value:
        if type(node) is x.Name and node.name in self.known and node.name not in self.names:
            return self.known[node.name]
        code = self.code
        mark = code.top
        self.steps += 1
        try:
            v: Value = _EVALUATE[type(node)](self, node)
        except RuleError as error:
            error.locate(node)
            raise
        if code.top - mark > 1 and v.kind in _NUMERIC and type(v.x) is Reg and v.x >= mark and v.extra is None:
            return Value(v.kind, code.settle(v.x, mark), v.sight)
        return v

    def check_length(self) -> None:
        """Wherever the same text may be compiled over and over."""
        if self.steps > MOST_STEPS or len(self.code.lines) > 2 * MOST_INSTRUCTIONS:
            raise RuleError(calls.too_long())

    def typed(self, node: x.Expr, kind: Kind, sight: Sight = Sight.HIDDEN, use: str = "") -> Value:
        """The expression as that kind, refused if it is more secret than its use allows."""
        v = self.evaluate(node)
        if v.kind is kind and v.sight <= sight:
            return v
        try:
            return self.require(self.coerce(v, kind), sight, use)
        except RuleError as error:
            raise self.blamed(error, node) from None

    def in_order(self, nodes: Sequence[x.Expr]) -> list[Value]:
        return [self.before(self.evaluate(node), nodes[i + 1 :]) for i, node in enumerate(nodes)]

    def before(self, v: Value, later: Sequence[x.Expr]) -> Value:
        """The value as it is now, even if one of the expressions still to be worked out changes the game."""
        if (v.kind not in SETS and v.kind not in _NUMERIC) or all(ACTS.isdisjoint(node.names) for node in later):
            return v
        row = v.place if v.kind in (Kind.PLACE, Kind.PLACES) else None
        held = self.bits(v)
        held = self.code.copy(held) if type(held) is Reg else held
        return Value(v.kind, held, v.sight, None, v.sure, v.counted, row)

    def _operands(self, node: x.Binary) -> tuple[Value, Value]:
        left = self.evaluate(node.left)
        if not ACTS.isdisjoint(node.right.names):
            left = self.before(left, (node.right,))
        return left, self.evaluate(node.right)

    def remember(self, key: object, work_out: Callable[..., Value], *arguments: object) -> Value:
        """For a value that depends on no local. If it takes no code to work out, it is the same everywhere."""
        lines = len(self.code.lines)
        v = work_out(*arguments)
        if len(self.code.lines) == lines:
            self.known[key] = v
        return v

    def blamed(self, error: RuleError, node: x.Expr) -> RuleError:
        """For a fault that is found in an expression's value, once it has been worked out."""
        if isinstance(node, x.Quoted):
            error.locate(node.inner)
            error.trace(node.origin)
        error.locate(node)
        return error

    def under(self, sight: Sight, node: x.Expr) -> Value:
        """An expression that is worked out only if something of that sight is so."""
        guard, self.guard = self.guard, max(self.guard, sight)
        v = self.evaluate(node)
        self.guard = guard
        return v

    # Names

    def _constant(self, node: x.Constant) -> Value:
        if node.value is None:
            return Value(Kind.NOTHING, 0, homes=())
        return Value(Kind.TRUTH if type(node.value) is bool else Kind.NUMBER, int(node.value))

    def _text(self, node: x.Text) -> Value:
        return Value(Kind.TEXT, extra=node.text)

    def _listed(self, node: x.Listed) -> Value:
        items = self.in_order(node.items)
        return Value(Kind.LIST, sight=max((item.sight for item in items), default=PUBLIC), extra=items)

    def _quoted(self, node: x.Quoted) -> Value:
        try:
            return self.evaluate(node.inner)
        except RuleError as error:
            error.trace(node.origin)
            raise

    def _name(self, node: x.Name) -> Value:
        name = node.name
        if local := self.names.get(name):
            local.reads += 1
            return local.value if local.value.sight is not LOST else self.require(local.value, PUBLIC, "")
        if known := self.known.get(name):
            return known
        if store := self.stores.get(name):
            return self.remember(name, self.held, whole(store))
        if term := self.rules.terms.get(name):
            return calls.as_table(self, term) if term.parameters else self.remember(name, calls.inline, self, term, [])
        if name in CALLS or name in self.rules.routines:
            raise RuleError(f"{name} is to be called; write {name}(...)")
        if name in ("my", "waiting"):
            raise RuleError(f"{name} means nothing here; see how the reference uses it")
        if name.upper() in CARDS:
            raise RuleError(f'unknown name {name!r}; put a card in quotes, as in "{name.upper()}"')
        names = {*self.names, *self.constants, *self.stores, *self.rules.terms, *self.rules.unused, *BUILT_IN}
        advice = suggestion(name, names, "declare it under setup.zones, setup.counters or terms")
        raise RuleError(f"unknown name {name!r:.40}; {advice}")

    def held(self, place: Place) -> Value:
        """What a zone or counter holds. Several numbers are only a name for them, which `sum` and the like can take."""
        declared = place.store.declared
        if isinstance(declared, Zone):
            return self.zone(place)
        if not place.is_one:
            return Value(Kind.COUNTER, sight=place.sight, place=place)
        sealed = place if declared.sealed else None
        return Value(declared.kind, self.read(place), place.sight, extra=sealed)

    def locate(self, node: x.Expr) -> Place | None:
        """The zone or counter that an expression names, if it names one."""
        if isinstance(node, x.Name):
            store = None if node.name in self.names else self.stores.get(node.name)
            return whole(store) if store else None
        if isinstance(node, x.Own):
            store = self.stores.get(node.name)
            if store is None and node.name in {*CALLS, *self.rules.tables, "value", "height"}:
                raise RuleError(f"{node.name} does not go after a dot; write {node.name}(...)", node.at)
            if store is None or not store.per:
                owned = {name for name, one in self.stores.items() if one.per} | self.rules.unused
                advice = "write it alone" if store else suggestion(node.name, owned, "declare it with 'per: seat'")
                raise RuleError(f"a seat has no {node.name!r:.40} of its own; {advice}", node.at)
            return self.owned_by(store, self.typed(node.seat, Kind.SEAT))
        if isinstance(node, x.Index) and (row := self.locate(node.base)):
            at = self._position(row, node)
            return self.owned_by(row.store, at) if at.kind is Kind.SEAT else self.contents(at, row)
        return None

    def _position(self, row: Place, node: x.Index) -> Value:
        """The seat or the place that is named in square brackets."""
        code, store, at = self.code, row.store, self.evaluate(node.indexes[0])
        if at.kind is Kind.SEAT and row == whole(store) and store.per and len(node.indexes) == 1:
            return at
        if row.place is not None:
            is_pile = isinstance(store.declared, Zone) and store.declared.ordered
            instead = "take its top(...)" if is_pile else "name a seat"
            raise RuleError(f"{store.name} has no places here; {instead}, or declare it with 'places'", node.at)
        if at.kind is Kind.PLACE and len(node.indexes) == 1:
            return at
        columns = store.declared.columns if isinstance(store.declared, Zone) else None
        if len(node.indexes) > (2 if columns else 1):
            raise RuleError("a place is one number, or a row and a column if there are 'columns'; mend this", node.at)
        number, sight = self.bits(self.coerce(at, Kind.NUMBER)), at.sight
        if columns and len(node.indexes) == 2:
            column = self.typed(node.indexes[1], Kind.NUMBER)
            exists = code.op("COUNT", code.single(self.bits(column)), (2 << columns) - 2)
            number = code.op("ADD", code.op("MUL", code.op("SUB", number, 1), columns), self.bits(column))
            number, sight = code.op("MUL", number, exists), max(sight, column.sight)
        index = code.op("SUB", number, 1)
        if type(index) is Reg:
            return Value(Kind.PLACE, code.op("AND", code.single(index), (1 << store.places) - 1), sight, place=row)
        if not 0 <= index < store.places:
            raise RuleError(f"{store.name} has no such place; they are numbered from 1 to {store.places}", node.at)
        return Value(Kind.PLACE, 1 << index, sight, index, True, place=row)

    def _own(self, node: x.Own) -> Value:
        if type(node.seat) is x.Name and node.seat.name == "me":
            return self.known.get(key := ("my", node.name)) or self.remember(key, self._owned, node)
        return self._owned(node)

    def _owned(self, node: x.Own) -> Value:
        place = self.locate(node)
        assert place is not None
        return self.held(place)

    def _index(self, node: x.Index) -> Value:
        row = self.locate(node.base)
        if row is None:
            return self._entry(node)
        at = self._position(row, node)
        if at.kind is Kind.SEAT:
            return self.held(self.owned_by(row.store, at))
        if isinstance(row.store.declared, Counter):
            return self.held(self.contents(at, row))
        sure = at.sure and at.place is not None and at.place.store.places <= row.store.places
        exists = None if sure else self.code.op("AND", self.bits(at), (1 << row.store.places) - 1)
        return Value(Kind.PLACE, exists, max(at.sight, row.which), self.index(at) if sure else None, sure, place=row)

    def _entry(self, node: x.Index) -> Value:
        """Of a list of constants, counted from 0. Past either end it is 0, or none."""
        items = [self.storable(item) for item in self.typed(node.base, Kind.LIST).extra]
        at, code = self.typed(node.indexes[0], Kind.NUMBER), self.code
        entries = [self.bits(item) for item in items]
        if len(node.indexes) > 1 or not 0 < len(items) < 64 or any(type(entry) is Reg for entry in entries):
            raise RuleError("only a list of 1 to 63 constants can be indexed, by one number; mend this")
        kind = items[0].kind
        for item in items:
            kind = self.common(kind, item.kind)
        return Value(
            kind, code.through("LOOKUP", tables.by_number(entries), code.first(code.single(self.bits(at)))), at.sight
        )

    # Operators

    def storable(self, v: Value) -> Value:
        return v if v.kind in SETS or v.kind in _NUMERIC or v.kind is Kind.NOTHING else self.coerce(v, Kind.SET)

    def common(self, a: Kind, b: Kind) -> Kind:
        """The kind that holds values of both, with their bits unchanged."""
        if a is b or (b is Kind.NOTHING and a in SETS):
            return a
        if a is Kind.NOTHING and b in SETS:
            return b
        if a in _NUMERIC and b in _NUMERIC:
            return Kind.NUMBER
        if a in SETS and b in SETS and PLURAL.get(a, a) is PLURAL.get(b, b):
            return PLURAL.get(a, a)
        if a in CARD_SETS and b in CARD_SETS:
            return Kind.CARDS
        raise RuleError(f"this is {a.described} in one case and {b.described} in another; make them alike")

    def merged(self, a: Value, b: Value, result: Operand, sight: Sight, mark: int) -> Value:
        """The type of a register that holds one value or the other, as something of that sight decides."""
        rows = {one.place for one in (a, b) if one.kind in (Kind.PLACE, Kind.PLACES) and one.place}
        row = next(iter(rows), None)
        if len(rows) > 1 or (row and (row.needs or (type(row.owner) is Reg and row.owner >= mark))):
            raise RuleError("these may be places of different rows; use one row")
        homes = None
        if a.homes is not None and b.homes is not None:
            homes = tuple(dict.fromkeys(self.lasting(home, mark) for home in a.homes + b.homes))
        counted = not (sight or a.size_sight or b.size_sight)
        kind = self.common(a.kind, b.kind)
        return Value(kind, result, max(sight, a.sight, b.sight), counted=counted, place=row, homes=homes)

    def _either(self, first: Value, result: Reg, sight: Sight, other: x.Expr, done: Label) -> Value:
        code = self.code
        code.top = result + 1
        second = self.storable(self.under(sight, other))
        code.set(result, self.bits(second), result + 1)
        code.mark(done)
        code.top = result + 1
        v = self.merged(first, second, result, sight, result)
        if v.kind is Kind.CARDS and self.deck.bit_count() < 52:
            code.emit("AND", result, result, self.deck)
        return v

    def _conditional(self, node: x.Conditional) -> Value:
        code, otherwise, done = self.code, Label(), Label()
        mark = code.top
        sight, known = self.test(node.condition, otherwise)
        if known is not None:
            return self.evaluate(node.then if known else node.otherwise)
        code.top = mark
        result = code.temp()
        then = self.storable(self.under(sight, node.then))
        code.set(result, self.bits(then), result + 1)
        code.jump(done)
        code.mark(otherwise)
        return self._either(then, result, sight, node.otherwise, done)

    def _or(self, node: x.Binary) -> Value:
        """The first value unless it is false, zero or empty; as in Python."""
        code, left, done = self.code, node.left, Label()
        if (
            isinstance(left, x.Binary)
            and left.op == "&"
            and node.right in (left.left, left.right)
            and ACTS.isdisjoint(node.names)
        ):
            wanted = left.right if node.right == left.left else left.left
            return self.combine("PREFER", self.evaluate(node.right), self.evaluate(wanted))
        result = code.temp()
        first = self.storable(self.evaluate(left))
        bits = self.bits(first)
        if type(bits) is not Reg:
            return first if bits else self.evaluate(node.right)
        code.set(result, bits, result + 1)
        code.jump_if("IF_NE", result, 0, done)
        return self._either(
            first, result, first.sight if first.kind is Kind.PLACE else first.size_sight, node.right, done
        )

    def _unary(self, node: x.Unary) -> Value:
        if node.op == "not":
            return self._flag(node)
        v = self.typed(node.operand, Kind.NUMBER)
        return Value(Kind.NUMBER, self.code.op("MUL", self.bits(v), -1), v.sight)

    def _binary(self, node: x.Binary) -> Value:
        op = node.op
        if op in _TESTS:
            return self._or(node) if op == "or" else self._flag(node)
        return self.operate(op, *self._operands(node))

    def operate(self, op: str, a: Value, b: Value) -> Value:
        if a.kind in _NUMERIC and b.kind in _NUMERIC and op in _SUMS:
            return Value(Kind.NUMBER, self.code.op(_SUMS[op], self.bits(a), self.bits(b)), max(a.sight, b.sight))
        if op in _JOINS and (op != "-" or a.kind not in _NUMERIC) and a.kind is not Kind.COUNTER:
            if a.kind in _NUMERIC and b.kind in _NUMERIC:
                raise RuleError(f"{op} joins sets; for truths write 'and' or 'or'")
            return self.combine(_JOINS[op], a, b)
        if op == "+" and a.kind in SETS and b.kind in SETS:
            raise RuleError("+ adds numbers; join sets with |, or count them with len(...)")
        a, b = self.coerce(a, Kind.NUMBER), self.coerce(b, Kind.NUMBER)
        return Value(Kind.NUMBER, self.code.op(_SUMS[op], self.bits(a), self.bits(b)), max(a.sight, b.sight))

    # Conditions

    def _flag(self, node: x.Expr) -> Value:
        code, false = self.code, Label()
        start, result = len(code.lines), code.copy(0)
        sight, known = self.test(node, false)
        code.top = result + 1
        if known is not None:
            del code.lines[start:]
            return Value(Kind.TRUTH, int(known), sight)
        code.emit("SET", result, x=1)
        code.mark(false)
        return Value(Kind.TRUTH, result, sight)

    def test(self, node: x.Expr, false: Label) -> tuple[Sight, bool | None]:
        """Goes to the label unless the condition holds. If that is settled it writes nothing, and says which."""
        code = self.code
        start, mark = len(code.lines), code.top
        sight = self.branch(node, false, False)
        code.top = mark
        skipping = None
        for line in code.lines[start:]:
            if isinstance(line, Label):
                skipping = None if line is skipping else skipping
            elif skipping is None and line[0] != "JUMP":
                return sight, None
            elif skipping is None:
                skipping = line[6]
        del code.lines[start:]
        return sight, skipping is None

    def branch(self, node: x.Expr, label: Label, when: bool) -> Sight:
        """Goes to the label if the condition's truth is `when`."""
        code = self.code
        mark = code.top
        try:
            if type(node) is x.Unary and node.op == "not":
                return self.branch(node.operand, label, not when)
            if type(node) is x.Binary and node.op in _TESTS:
                if node.op == "and" or node.op == "or":
                    return self._short_circuit(node, label, when)
                test, a, b, sight = self._comparison(node)
            elif type(node) is x.Binary and node.op == "&":
                left, right, _ = self.alike(*self._operands(node))
                test, a, b, sight = "IF_ANY", self.bits(left), self.bits(right), max(left.sight, right.sight)
            else:
                v = self.evaluate(node)
                v = self.coerce(v, Kind.CARDS) if v.kind is Kind.PLACE else v
                test, a, b, sight = "IF_NE", self.filled(v), 0, v.size_sight
        except RuleError as error:
            raise self.blamed(error, node) from None
        code.jump_if(test if when else OPPOSITE[test], a, b, label)
        code.top = mark
        return sight

    def _short_circuit(self, node: x.Binary, label: Label, when: bool) -> Sight:
        decides, guard = node.op == "or", self.guard
        past = label if decides == when else Label()
        first = self.branch(node.left, past, decides)
        self.guard = max(guard, first)
        second = self.branch(node.right, label, when)
        self.guard = guard
        if past is not label:
            self.code.mark(past)
        return max(first, second)

    def _comparison(self, node: x.Binary) -> tuple[str, Operand, Operand, Sight]:
        op, (a, b) = node.op, self._operands(node)
        if op == "in" or op == "not in":
            if a.kind is Kind.NUMBER and b.kind is Kind.LIST and not all(_is_small(one) for one in b.extra):
                found = 0
                for one in b.extra:
                    found = self.code.op("OR", found, self.truth("IF_EQ", *self._equality(a, one)[:2]))
                return "IF_NE" if op == "in" else "IF_EQ", found, 0, max(a.sight, b.sight)
            if type(a.x) is int and a.kind is Kind.NUMBER:
                a = Value(Kind.NUMBER, a.x if _is_small(a) else self.code.copy(a.x), a.sight)
            given = self.storable(a)
            a, b, _ = self.alike(given, b)
            if given.kind in MEMBER:
                raise RuleError(f"'in' asks about one {MEMBER[given.kind]}; to ask whether any are, use &")
            return "IF_ANY" if op == "in" else "IF_NONE", self.bits(a), self.bits(b), max(a.sight, b.sight)
        if op == "==" or op == "!=":
            return "IF_EQ" if op == "==" else "IF_NE", *self._equality(a, b)
        if a.kind in _ORDERED and b.kind in _ORDERED:
            left, right = (self._height(one) for one in (a, b))
        else:
            left, right = (self.bits(self.coerce(one, Kind.NUMBER)) for one in (a, b))
        left, right = (right, left) if op == ">" or op == "<=" else (left, right)
        return "IF_LT" if op == "<" or op == ">" else "IF_GE", left, right, max(a.sight, b.sight)

    def _height(self, v: Value) -> Operand:
        v = self.storable(v)
        if v.kind not in _ORDERED:
            raise RuleError(f"{v.kind.described} are in no order; compare one card or rank with another")
        return self.code.through(
            "LOOKUP", self.heights, self.index(v) if v.kind is Kind.CARD else self.code.first(self.bits(v))
        )

    def _equality(self, a: Value, b: Value) -> tuple[Operand, Operand, Sight]:
        if a.kind in _NUMERIC or b.kind in _NUMERIC:
            b = self.coerce(b, Kind.NUMBER if a.kind in _NUMERIC else a.kind)
            return self.bits(self.coerce(a, Kind.NUMBER)), self.bits(b), max(a.sight, b.sight)
        if a.kind is b.kind is Kind.SEAT and a.index is not None and b.index is not None:
            return a.index, b.index, max(a.sight, b.sight)
        sight = a.size_sight if b.kind is Kind.NOTHING and a.kind is not Kind.PLACE else max(a.sight, b.sight)
        a, b, _ = self.alike(a, b)
        if a.kind is not b.kind and a.kind in PLURAL and b.kind in PLURAL:
            raise RuleError(f"{a.kind.described} is never {b.kind.described}; use 'in', or suit(...) or rank(...)")
        return self.bits(a), self.bits(b), max(sight, b.sight)


def _is_small(v: Value) -> bool:
    """Whether it is a constant that a set of numbers can hold."""
    return type(v.x) is int and 0 <= v.x <= LARGEST_CHOICE


_EVALUATE: dict[type, Callable[[Expressions, Any], Value]] = {
    x.Constant: Expressions._constant,
    x.Text: Expressions._text,
    x.Listed: Expressions._listed,
    x.Quoted: Expressions._quoted,
    x.Name: Expressions._name,
    x.Own: Expressions._own,
    x.Index: Expressions._index,
    x.Unary: Expressions._unary,
    x.Binary: Expressions._binary,
    x.Conditional: Expressions._conditional,
    x.Call: calls.call,
    x.Each: series.gathered,
}
