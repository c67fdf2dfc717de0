"""Effects as orders to the player who acts."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from darwindeck.language import syntax as x
from darwindeck.language import words
from darwindeck.language.kinds import MEMBER, Kind
from darwindeck.language.naming import spaced
from darwindeck.language.phrases import choices, loops, nouns, stores
from darwindeck.language.phrases.spoken import arguments, counted
from darwindeck.language.phrases.wording import Form, Grip, Phrase, Step, being, headed, singular
from darwindeck.language.primitives import ACTS, PRIMITIVES
from darwindeck.language.rules import RoutineDefinition

if TYPE_CHECKING:
    from darwindeck.language.phrases.voice import Voice

_UNHEARD = ("say", "explain", "cost")
_LEAVING = {
    "turn": "your turn ends at once",
    "round": "this round ends at once",
    "phase": "this phase ends at once",
    "play": "all play in this deal ends at once, and the deal is scored",
    "deal": "the deal ends at once, and is not scored",
}


def steps(v: Voice, body: x.Block) -> list[Step]:
    told: list[Step] = []
    flat = _flat(body)
    for i, statement in enumerate(flat):
        first: dict[int, Step] = {}
        v = replace(v, first=first, twice=_repeated(statement))
        if isinstance(statement, x.Assign):
            v, said = _assign(v, statement, flat[i + 1 :])
        else:
            said = _statement(v, statement)
        told += [*first.values(), *said]
        v.loans.told.append((statement, [*first.values(), *said]))
        v = v.knowing() if said or first else v
    return told


def _repeated(statement: x.Statement) -> frozenset[str]:
    holder = statement.call if isinstance(statement, x.Do) else statement
    inside = (node for one in holder.children() if isinstance(one, x.Expr | x.Keyword) for node in one.walk())
    effects = [node.name for node in inside if isinstance(node, x.Call) and node.name in ACTS]
    return frozenset(name for name in effects if effects.count(name) > 1)


def _flat(body: x.Block) -> x.Block:
    return tuple(one for s in body for one in (_flat(s.body) if isinstance(s, x.Sourced) else (s,)))


def _statement(v: Voice, node: x.Statement) -> list[Step]:
    match node:
        case x.Do(call):
            return _do(v, call)
        case x.If():
            return _if(v, node)
        case x.For() | x.While():
            return loops.loop(v, node)
        case x.Jump(word):
            return [loops.jump(v, word)]
        case x.Stage(title, body):
            inside = steps(v, body)
            name = f"the {title}" if title in _LEAVING else f"the “{title}” stage"
            return [headed(f"what follows here is {name}", inside, ": ")] * bool(inside)
    assert isinstance(node, x.Choice)
    return choices.choice(v, node)


def _if(v: Voice, node: x.If, lead: str = "if") -> list[Step]:
    condition = v.clause(node.condition)
    then = steps(v.knowing(node.condition), node.then)
    otherwise = _flat(node.otherwise)
    if then and len(otherwise) == 1 and isinstance(otherwise[0], x.If):
        rest = _if(replace(v, first=None), otherwise[0], "otherwise, if")
        v.loans.told.append((otherwise[0], rest))
        return [headed(f"{lead} {condition.yes}", then), *rest]
    other = steps(v.knowing(x.Unary("not", node.condition)), otherwise)
    if not then:
        return [headed(f"{lead} {condition.no}", other)] * bool(other)
    return [headed(f"{lead} {condition.yes}", then), *[headed("otherwise", other)] * bool(other)]


def _do(v: Voice, call: x.Call) -> list[Step]:
    name, declared = call.name, v.setting.declared.get(call.name)
    if isinstance(declared, RoutineDefinition):
        return _routine(v, call, declared)
    if name == "choose":
        return [choices.chosen(v, call, "", ())[1]]
    if name == "leave":
        title = v.noun(arguments(call, ("stage",))["stage"]).text
        return [Step(_LEAVING.get(title.strip("“”"), f"skip the rest of the {title} stage"))]
    if name == "fire":
        return _fire(v, call)
    if name in _UNHEARD or name not in PRIMITIVES or not PRIMITIVES[name].phrase:
        return []
    told = nouns.phrase_of_primitive(v, call)
    return [Step(told.text)] if isinstance(told, Phrase) and PRIMITIVES[name].acts else []


def _fire(v: Voice, call: x.Call) -> list[Step]:
    event, *values = call.arguments
    name = event.text.lower() if isinstance(event, x.Text) else ""
    if name and name not in v.setting.events:
        return []
    given = tuple(nouns.argument(v, one) for one in values)
    v.loans.events.setdefault(name, given)
    of = f" for {words.listed(one.within() for one in given)}" if given else ""
    return [Step(f"apply the rules on {f'“{spaced(name)}”' if name else v.noun(event).text}{of}")]


def _routine(v: Voice, call: x.Call, routine: RoutineDefinition) -> list[Step]:
    """One of the game's own is used by name, unless it is used only once."""
    name, setting = routine.name, v.setting
    if name in setting.wordings and name not in setting.own:
        told = nouns.worded(nouns.spoken(v, call, routine.parameters), setting.wordings[name])
        assert isinstance(told, Phrase)
        return [Step(told.text)]
    written = arguments(call, routine.parameters)
    given = tuple(nouns.argument(v, written.get(one, x.Constant(None))) for one in routine.parameters)
    short = len(routine.body) < 2 and all(isinstance(one, x.Do) for one in routine.body)
    if short if name not in setting.own else (not given and setting.uses.get(name) == 1):
        return steps(v.inside(zip(routine.parameters, given, strict=True)), routine.body)
    if not given and not steps(replace(v.inside(), first=None), _without_routines(v, routine.body)):
        return []
    v.loans.names.setdefault(name, given)
    return [Step(f"do “{spaced(name)}”" + (f" with {words.listed(one.within() for one in given)}" if given else ""))]


def _without_routines(v: Voice, body: x.Block) -> x.Block:
    """Enough of a routine to tell whether players need hear of it."""
    inner = (name for name in x.names_in(body) if isinstance(v.setting.declared.get(name), RoutineDefinition))
    return (x.Jump("break"),) if any(inner) else body


def _assign(v: Voice, node: x.Assign, later: x.Block) -> tuple[Voice, list[Step]]:
    target, value = node.target, node.value
    name = target.name if isinstance(target, x.Name) else ""
    is_new = bool(name) and name not in (*v.local, "me", "waiting") and not v.names.store(target)
    if isinstance(value, x.Call) and value.name == "choose":
        inner, step = choices.chosen(v, value, name if is_new else "choice", later if is_new else ())
        if is_new:
            return inner, [step]
        return v, [step, *_assign(inner, replace(node, value=x.Name("choice")), later)[1]]
    if name == "me":
        seat = v.noun(value)
        several = f"the next player on the left among {seat.last}" if seat.kind is Kind.SEATS else seat.last
        v.note("If play would go to nobody, it stays where it is." * (not seat.sure))
        return replace(v, has_actor=True), [Step(f"play goes to {several}, who is now “you”")]
    if is_new:
        return _new_local(v, name, value, later)
    return v, [Step(_changed(v, node))]


def _new_local(v: Voice, name: str, value: x.Expr, later: x.Block) -> tuple[Voice, list[Step]]:
    it = nouns.argument(v, value)
    changes = any(name in statement.assigns for statement in later)
    if changes:
        names = v.names.given([(name, it.kind)])
        for statement in later:
            names = names.after(statement)
        it = replace(it, kind=names.local[name], sure=False)
    called = v.called(name, it)
    if it.kind is Kind.TRUTH:
        return v.given(**{name: called}), [Step(_note_truth(v, called.text, value))]
    if v.first and [*v.first][-1] == id(value) and re.fullmatch(r"the (drawn|moved|picked|turned) cards?", it.text):
        v.first[id(value)] = Step(f"{v.first[id(value)].text} (call {'them' if it.plural else 'it'} {called.text})")
        return v.given(**{name: called}), []
    return v.given(**{name: called}), [
        Step(
            f"let {called.text} be {(it.as_cards if it.kind is Kind.CARDS else it).text}",
            is_plain=it.grip is not Grip.CASES,
        )
    ]


def _note_truth(v: Voice, name: str, value: x.Expr) -> str:
    if isinstance(value, x.Constant):
        return f"{name} {'now holds' if value.value else 'does not hold for now'}"
    return f"note whether {replace(v, first={}).clause(value).yes}: if so {name} holds, and if not it does not"


def _changed(v: Voice, node: x.Assign) -> str:
    kind, op, store = v.kind(node.target), node.op, v.names.store(node.target)
    if kind is Kind.TRUTH and not store and isinstance(node.target, x.Name) and not op:
        return _note_truth(v, v.local[node.target.name].text, node.value)
    target = stores.held(v, node.target) if store else v.local.get(getattr(node.target, "name", ""))
    target = target or v.noun(node.target)
    kind = getattr(store, "kind", kind)
    if isinstance(node.value, x.Constant) and not op and (state := stores.in_state(v, node.target)):
        return being(state[0], f"{'now' if node.value.value else 'no longer'} {state[1]}").yes
    if kind is Kind.TRUTH and not op:
        if isinstance(node.value, x.Constant):
            return f"turn {target.within()} {'on' if node.value.value else 'off'}"
        return f"turn {target.within()} on if {v.clause(node.value).yes}, and otherwise off"
    if op not in ("", "+", "-", "|"):
        return f"{target.subject} {target.verb('becomes')} {v.noun(x.Binary(op, node.target, node.value)).text}"
    value = v.noun(node.value)
    if op:
        amount = (value.as_cards if kind is Kind.CARDS else value).within(
            Grip.JOINED if kind is Kind.NUMBER else Grip.FIRM
        )
        amount = value.within() if "," in amount else amount
        if kind in MEMBER:
            return f"{amount} {value.verb('is')} {'no longer' if op == '-' else 'now'} among {target.last}"
        v.note("A count may fall below 0." * (op == "-"))
        if target.form is Form.COUNTED and target.text.startswith("your ") and store and not store.places:
            tokens = counted(value, singular(target.text.removeprefix("your ")))
            return f"you {'lose' if op == '-' else 'gain'} {tokens.text}"
        return f"subtract {amount} from {target.last}" if op == "-" else f"add {amount} to {target.last}"
    if kind is Kind.NUMBER or target.form is Form.COUNTED:
        return f"set {target.within()} to {value.text}"
    if value.whose == "your":
        return f"you become {target.last}"
    return f"{target.subject} {target.verb('is')} now {(value.as_cards if kind is Kind.CARDS else value).text}"
