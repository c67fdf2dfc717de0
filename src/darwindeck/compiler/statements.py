"""Checks effects and writes their code: locals, counters, conditions, stages, routines and triggers."""

from collections.abc import Callable
from typing import Any

from darwindeck.compiler import calls, choices, loops, telling
from darwindeck.compiler.expressions import Expressions
from darwindeck.compiler.loops import Exit
from darwindeck.compiler.text import Note, Verb
from darwindeck.language import syntax as x
from darwindeck.language.code import SEAT, Label, Reg
from darwindeck.language.declarations import Counter, SeenBy
from darwindeck.language.kinds import Kind
from darwindeck.language.limits import LARGEST_CHOICE, MOST_LOCALS
from darwindeck.language.names import RESERVED, suggestion
from darwindeck.language.primitives import ACTS, PRIMITIVES
from darwindeck.language.rules import RoutineDefinition, Rules
from darwindeck.language.scope import leak
from darwindeck.language.spelling import ONE_SLIP, closest
from darwindeck.language.syntax import RuleError
from darwindeck.language.values import HIDDEN, MINE, PUBLIC, Local, Place, Secret, Store, Value

_FOR_A_ROW = (Kind.PLACE, Kind.PLACES)


class Statements(Expressions):
    def __init__(self, rules: Rules, stores: dict[str, Store], registers: int) -> None:
        super().__init__(rules, stores, registers)
        self.exits: list[Exit] = []
        self.cut_short: set[Label] = set()
        """The ends of the loops and stages that some jump leaves, or skips a part of."""
        self.verbs: dict[tuple[str, Kind | None, bool], tuple[int, Verb]] = {}
        self.notes: dict[Note, int] = {}
        self.fired: set[str] = set()
        self.choices = self._blocks = self._block = 0
        self._later: x.Block = ()
        self._telling = self._is_written = False

    def block(self, body: x.Block) -> None:
        """Names given a value in a block last until its end."""
        code = self.code
        outer = self.names, self._block, self._later, code.top
        live, self._blocks = len(self.live), self._blocks + 1
        self.names, self._block = self.names.copy(), self._blocks
        self._run(body, ())
        del self.live[live:]
        self.names, self._block, self._later, code.top = outer

    def _run(self, body: x.Block, after: x.Block) -> None:
        code, watched = self.code, None
        for i, statement in enumerate(body):
            if (watched or not self._telling) and telling.only_tells(statement) != bool(watched):
                watched = self._start_or_stop_telling(watched)
            mark, kind = code.top, type(statement)
            if kind is x.Assign or kind is x.Sourced:
                self._later = body[i + 1 :] + after
            try:
                keeps = _WRITE[kind](self, statement)
                if code.peak - code.scratch_from > MOST_LOCALS:
                    raise RuleError(f"this holds over {MOST_LOCALS} values at once; use fewer locals, or split it up")
            except RuleError as error:
                error.locate(statement)
                raise
            if not keeps:
                code.top = mark
        if watched:
            self._start_or_stop_telling(watched)

    def _start_or_stop_telling(self, past: Label | None) -> Label | None:
        """Playouts pass over a stretch of statements that only tell people things."""
        self._telling = past is None
        if past is None:
            return self.code.unless_watched()
        self.code.mark(past)
        return None

    def _sourced(self, node: x.Sourced) -> bool:
        outer, self._is_written = self._is_written, node.origin.written
        try:
            self._run(node.body, self._later)
        except RuleError as error:
            error.trace(node.origin)
            raise
        self._is_written = outer
        return True

    # Locals

    def hold(self, v: Value, mark: int, changes: bool = False) -> Local:
        """Keeps a value in scratch from the mark on, until the end of the block."""
        code, v = self.code, self.storable(v)
        homes = v.homes and tuple(self.lasting(home, mark) for home in v.homes)
        kept = Value(v.kind, None, v.sight, None, v.sure and not changes, v.counted, homes=homes)
        by_index = kept.sure and v.index is not None and (v.kind is Kind.SEAT or v.kind is Kind.PLACE)
        held = self.index(v) if by_index else self.bits(v)
        if v.kind in _FOR_A_ROW and v.place:
            kept.place = self._own_copy(v.place)
        elif isinstance(v.extra, Secret) and not changes:
            kept.extra = v.extra
        if type(held) is Reg and not changes and self._is_steady(held):
            code.top = code.top if kept.place or kept.extra else mark
        elif type(held) is Reg or changes:
            held = code.copy(held) if kept.place or kept.extra else code.settle(held, mark)
        elif not (kept.place or kept.extra):
            code.top = mark
        kept.index, kept.x = (held, None) if by_index else (None, held)
        self.live.append(Local(kept, changes, block=self._block))
        return self.live[-1]

    def _is_steady(self, reg: Reg) -> bool:
        """Whether it belongs to a local that never changes, so that another can share it."""
        return reg >= self.code.scratch_from and any(
            reg is one.value.x or reg is one.value.index for one in self.live if not one.changes
        )

    def _own_copy(self, place: Place) -> Place:
        """With its own copy of any register that could change."""
        copy = self.code.copy
        owner, at = (copy(one) if type(one) is Reg else one for one in (place.owner, place.place))
        return place._replace(owner=owner, place=at, needs=tuple(map(copy, place.needs)))

    def give_name(self, name: str, v: Value, mark: int, later: x.Block) -> None:
        if name in RESERVED:
            raise RuleError(f"{name} has a meaning of its own; use another name")
        self.names[name] = self.hold(v, mark, any(name in statement.assigns for statement in later))

    def _change(self, local: Local, v: Value, mark: int) -> None:
        was, v = local.value, self.storable(v)
        if not local.changes or type(was.x) is not Reg:
            raise RuleError("this name cannot be given another value; use a new name")
        if self.common(was.kind, v.kind) is Kind.CARDS:
            v = self.coerce(v, Kind.CARDS)
        afresh = local.block == self._block
        now = self.merged(v if afresh else was, v, was.x, PUBLIC if afresh else self.guard, was.x)
        now.kind = self.common(was.kind, v.kind)
        self.code.set(was.x, self.bits(v), mark)
        if now.type != was.type:
            local.value = now

    def turn_changes(self) -> None:
        """What `me` knew is now somebody else's knowledge."""
        for local in self.live:
            v = local.value
            if v.sight is MINE or (v.place and v.place.mine) or (v.homes and any(h.mine for h in v.homes)):
                v = local.value = v.copy()
                v.sight, v.narrowing = HIDDEN if v.sight is MINE else v.sight, None
                v.place = v.place and v.place._replace(mine=False)
                if v.homes:
                    owners = (None if home.owner is SEAT else home.owner for home in v.homes)
                    v.homes = tuple(h._replace(owner=o, mine=False) for h, o in zip(v.homes, owners, strict=True))

    def moved(self, sources: list[Place], to: Place) -> None:
        if self.at_once and not (to.mine and to.store.seen_by is not SeenBy.EVERYONE):
            raise RuleError("those still to choose would see this; put the card in a hidden zone of the seat's own")
        super().moved(sources, to)

    # Assignment

    def _assign(self, node: x.Assign) -> bool:
        target, mark = node.target, self.code.top
        name = target.name if isinstance(target, x.Name) else ""
        later = self._later
        chosen = isinstance(node.value, x.Call) and node.value.name == "choose"
        v = choices.choose(self, node.value) if chosen and isinstance(node.value, x.Call) else self.evaluate(node.value)
        try:
            if name == "me":
                self._turn_to(node, v, mark)
            elif local := self.names.get(name):
                v = self.operate(node.op, self.evaluate(target), v) if node.op else v
                if name == "waiting":
                    calls.may_act(self, "changing who is waiting")
                    v = self.require(self.coerce(v, Kind.SEATS), PUBLIC, "the order of turns")
                self._change(local, v, mark)
            elif name and name not in self.stores and not node.op and name not in self.rules.terms:
                self._refuse_a_slip(name, target, later)
                self.give_name(name, v, mark, later)
                return True
            else:
                self._count(node, v, mark)
        except RuleError as error:
            raise self.blamed(error, node.value) from None
        return False

    def _refuse_a_slip(self, name: str, target: x.Expr, later: x.Block) -> None:
        """A misspelt counter would otherwise be a new local, and the rule would do nothing."""
        if self._is_written and not any(name in statement.names for statement in later):
            counters = (other for other, counter in self.rules.counters.items() if not counter.hidden)
            if meant := closest(name, [*counters, *self.rules.unused & self.rules.places.keys()], least=ONE_SLIP):
                raise RuleError(f"this makes a local {name} that nothing reads; did you mean {meant!r}?", target.at)

    def _turn_to(self, node: x.Assign, v: Value, mark: int) -> None:
        code = self.code
        if node.op:
            raise RuleError("seats are not numbers; write me = after(me)")
        calls.may_act(self, "changing whose turn it is")
        v = self.require(self.coerce(v, Kind.SEATS if v.kind is Kind.SEATS else Kind.SEAT), PUBLIC, "whose turn it is")
        if v.sure and v.index is not None:
            code.set(SEAT, v.index, mark)
        else:
            code.emit("NEXT", SEAT, SEAT, self.bits(v))
        self.turn_changes()

    def _count(self, node: x.Assign, v: Value, mark: int) -> None:
        place = self.locate(node.target)
        if place is None:
            self.evaluate(node.target)
            raise RuleError("only a counter or a local can be given a value; name one", node.target.at)
        store = place.store
        if not isinstance(store.declared, Counter):
            raise RuleError(f"{store.name} is a zone; put cards in it with move(...) or draw(...)", node.target.at)
        if store.name in RESERVED:
            raise RuleError(f"the game keeps {store.name} itself; use a counter of your own", node.target.at)
        calls.may_act(self, f"changing {store.name}")
        if place.which:
            raise RuleError(leak(place.which, f"which {store.name} changes"), node.target.at)
        if store.could:
            self._seal(place, node.op, v)
            return
        if self.at_once:
            raise RuleError("those still to choose would see this; use a sealed counter, or count after the loop")
        kind = store.declared.kind
        adds = kind is Kind.NUMBER and node.op in ("+", "-")
        if node.op and not adds:
            v = self.operate(node.op, self.held(place), v)
        v = self.coerce(v, kind)
        if v.sight:
            raise RuleError(leak(v.sight, f"the public counter {store.name}"))
        amount = self.code.op("MUL", self.bits(v), -1) if adds and node.op == "-" else self.bits(v)
        if not place.is_one or store.owners > self.rules.sides:
            amount = self.code.copy(amount) if type(amount) is Reg and amount < self.code.scratch_from else amount
        self.write(place, "ADD" if adds else "SET", amount, mark)

    def _seal(self, place: Place, op: str, v: Value) -> None:
        assert place.store.could is not None
        code, v = self.code, self.coerce(v, Kind.NUMBER)
        if not op and isinstance(v.extra, Secret) and v.sight is MINE and place.mine:
            number, could = self.bits(v), v.extra.options
        elif not op and not v.sight:
            number = code.op("MIN", code.op("MAX", self.bits(v), 0), LARGEST_CHOICE)
            could = code.single(number)
        else:
            raise RuleError(
                "others must know what a sealed counter could hold; give it a public number, "
                "or one that its seat has just chosen from public options: "
                'my.bid = choose("bid", range(5), secret=True)'
            )
        self.write(place._replace(store=place.store.could), "SET", could, code.top)
        self.write(place, "SET", number, code.top)

    # Control

    def _if(self, node: x.If) -> None:
        code, otherwise, guard = self.code, Label(), self.guard
        sight, known = self.test(node.condition, otherwise)
        if known is not None:
            self.block(node.then if known else node.otherwise)
            return
        self.guard, watched = max(guard, sight), len(self.quantities)
        try:
            self.block(node.then)
        except RuleError as error:
            # What a mechanism does on a written condition leaks only because of that condition.
            written = [one for one in node.condition.walk() if isinstance(one, x.Quoted)] if sight > guard else []
            if written:
                error.leave_definition()
                self.blamed(error, written[0])
            raise
        if node.otherwise:
            done = Label()
            code.jump(done)
            code.mark(otherwise)
            self.block(node.otherwise)
            otherwise = done
        code.mark(otherwise)
        self.guard = guard
        calls.always_watched(self, watched, "under a condition that changes in play")

    def stage(self, title: str, body: Callable[[], None]) -> None:
        way, watched = Exit(title, Label(), self.guard), len(self.quantities)
        self.exits.append(way)
        body()
        self.code.mark(self.exits.pop().end)
        if way.end in self.cut_short:
            calls.always_watched(self, watched, "in a stage that may be left early")

    def _stage(self, node: x.Stage) -> None:
        self.stage(node.title, lambda: self.block(node.body))

    def _leave(self, title: str | None, onward: bool = False) -> None:
        at = next((i for i in reversed(range(len(self.exits))) if self.exits[i].title == title), None)
        if title is None and (at is None or self.exits[at].depth != len(self.within)):
            raise RuleError("there is no loop here to break or continue; end a stage with leave(...)")
        if at is None:
            titles = [one.title for one in self.exits if one.title]
            advice = suggestion(title or "", titles, f"the stages here are {', '.join(titles) or 'none'}")
            raise RuleError(f"this is not inside a {title!r:.40}; {advice}")
        way = self.exits[at]
        if self.guard > way.guard and not self.only_asks:
            raise RuleError(leak(self.guard, "leaving early"))
        if (me := next((one.me for one in self.exits[at + 1 :] if one.me), None)) is not None:
            self.code.emit("SET", SEAT, x=me)
        self.cut_short.update(one.end for one in self.exits[at:])
        self.code.jump(way.onward if onward and way.onward else way.end)

    def _jump(self, node: x.Jump) -> None:
        self._leave(None, node.word == "continue")

    # Calls

    def _do(self, node: x.Do) -> None:
        call = node.call
        name = call.name
        if routine := self.rules.routines.get(name):
            arguments = calls.arranged(call, routine.parameters)
            self._refuse_a_copy(routine, arguments)
            self._inline(routine, self.in_order(arguments))
        elif name in telling.WAYS:
            telling.WAYS[name](self, call)
        elif name == "choose":
            choices.choose(self, call)
        elif name == "leave":
            self._leave(self.typed(calls.arranged(call, ("stage",))[0], Kind.TEXT).extra)
        elif name == "fire":
            self._fire(call)
        elif calls.perform(self, call) and not (name in PRIMITIVES and PRIMITIVES[name].acts):
            raise RuleError(f"{name} only works out a value; give it to a name with =, or use it in an effect")

    def _refuse_a_copy(self, routine: RoutineDefinition, arguments: list[x.Expr]) -> None:
        """A routine that ends by setting a parameter must mean the counter that it was given."""
        last = routine.body[-1] if routine.body else None
        while isinstance(last, x.Sourced) and last.body:
            last = last.body[-1]
        if isinstance(last, x.Assign) and isinstance(last.target, x.Name) and last.target.name in routine.parameters:
            at = arguments[routine.parameters.index(last.target.name)].at
            message = f"{routine.name} gets only a copy of this, so setting {last.target.name} there does nothing"
            raise RuleError(f"{message}; set it here, after the call", at)

    def _fire(self, call: x.Call) -> None:
        if not call.arguments or call.keywords:
            raise RuleError('an event has a name, then any values; write fire("event", values...)')
        event = self.typed(call.arguments[0], Kind.TEXT).extra.lower()
        self.fired.add(event)
        triggers = [trigger for trigger in self.rules.triggers if trigger.name == event]
        if not triggers and ACTS.isdisjoint(x.names_in(call.arguments[1:])):
            return
        live = len(self.live)
        given = [self.hold(self.evaluate(one), self.code.top) for one in call.arguments[1:]]
        for trigger in triggers:
            if len(trigger.parameters) > len(given):
                raise RuleError(f"a trigger takes more values than this {event} gives; give it fewer parameters")
            self._inline(trigger._replace(name=f"the event {event}"), [one.value for one in given], given)
        del self.live[live:]

    def _inline(self, routine: RoutineDefinition, arguments: list[Value], held: list[Local] | None = None) -> None:
        """A zone is passed as itself, and anything else as its value at the time."""
        calls.enter(self, routine.name)
        code, outer, live, names = self.code, self.names, len(self.live), {}
        for i, (name, v) in enumerate(zip(routine.parameters, arguments, strict=False)):
            changes = any(name in statement.assigns for statement in routine.body)
            if held and not changes:
                names[name] = held[i]
            elif v.kind in (Kind.TEXT, Kind.TABLE):
                names[name] = Local(v)
            elif v.kind is Kind.CARDS and v.place and v.x is None and not changes:
                names[name] = Local(self.zone(self._own_copy(v.place)))
                self.live.append(names[name])
            else:
                names[name] = self.hold(v, code.top, changes)
                names[name].block = -1
        self.names = names
        try:
            self.block(routine.body)
        except RuleError as error:
            error.leave_definition()
            raise
        self.names = outer
        del self.live[live:]
        self.within.pop()


_WRITE: dict[type, Callable[[Statements, Any], bool | None]] = {
    x.Do: Statements._do,
    x.Assign: Statements._assign,
    x.If: Statements._if,
    x.For: loops.for_loop,
    x.While: loops.while_loop,
    x.Stage: Statements._stage,
    x.Jump: Statements._jump,
    x.Choice: choices.choice,
    x.Sourced: Statements._sourced,
}
