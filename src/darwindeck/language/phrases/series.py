"""Series, such as `value(c) for c in my.hand`, as the primitives that fold them say them."""

from dataclasses import replace

from darwindeck.language import syntax as x
from darwindeck.language import words
from darwindeck.language.blocks import joined
from darwindeck.language.kinds import Kind
from darwindeck.language.naming import is_plural
from darwindeck.language.phrases import sets, stores
from darwindeck.language.phrases.spoken import Spoken
from darwindeck.language.phrases.wording import Clause, Form, Grip, Group, Phrase, a, set_of


def _given(c: Spoken) -> tuple[x.Expr, ...]:
    given = c.call.arguments
    return given[0].items if len(given) == 1 and isinstance(given[0], x.Listed) and given[0].items else given


def _measure(c: Spoken, node: x.Each) -> tuple[str, Phrase] | None:
    """`value` and the cards, if the series only looks each member up."""
    v = replace(c.v, first=None)
    measure, _ = sets.property_of(v, node)
    measure = f"number of {measure}" if measure and is_plural(measure) else measure
    return (measure, sets.narrowed(v, node.variable, sets.source(v, node.source), node.condition)) if measure else None


def total(c: Spoken) -> Phrase:
    node, *others = _given(c)
    if others:
        return Phrase(f"the sum of {words.listed(c.v.noun(one).within() for one in (node, *others))}", grip=Grip.JOINED)
    if not isinstance(node, x.Each):
        whole = c.v.noun(node)
        return whole if whole.kind is Kind.NUMBER else Phrase(f"the total of {whole.last}", grip=whole.trail)
    if _is_truth(c, node):
        counted = replace(node, element=x.Name(node.variable), condition=joined("and", node.condition, node.element))
        return c.v.noun(x.Call("len", (counted,)))
    if found := _measure(c, node):
        of = found[1].as_cards if found[1].kind is Kind.CARDS else found[1]
        return Phrase(f"the total {found[0]} of {of.last}", grip=of.trail)
    inner, one = sets.each(c.v, node)
    return Phrase(f"the total, for each {one}, of {inner.noun(node.element).within(Grip.JOINED)}", grip=Grip.CASES)


def _is_truth(c: Spoken, node: x.Each) -> bool:
    return sets.each(c.v.aside(), node)[0].kind(node.element) is Kind.TRUTH


def extreme(c: Spoken, of_many: str, of_two: str) -> Phrase:
    node, *others = _given(c)
    if others:
        listed = words.listed(c.v.noun(one).within() for one in (node, *others))
        return Phrase(f"the {of_two if len(others) == 1 else of_many} of {listed}", grip=Grip.JOINED)
    if not isinstance(node, x.Each):
        whole = c.v.noun(node)
        if whole.text.startswith("everyone's "):
            name = whole.text.removeprefix("everyone's ")
            return Phrase(f"the {of_many} {'number of ' * whole.plural}{name} that anyone has")
        return whole if whole.kind is Kind.NUMBER else Phrase(f"the {of_many} of {whole.last}", grip=whole.trail)
    if told := _of_one_suit(c, node, of_many):
        return told
    is_never_empty = not node.condition and (
        node.source in (x.Name("everyone"), x.Name("all_suits")) or c.v.aside().noun(node.source).sure
    )
    c.v.note("The greatest or least of no numbers at all is 0." * (not is_never_empty))
    if found := _measure(c, node):
        return Phrase(f"the {of_many} {found[0]} of any {sets.members(found[1]).one}", grip=found[1].trail)
    inner, one = sets.each(c.v, node)
    return Phrase(f"the {of_many}, for any {one}, of {inner.noun(node.element).within(Grip.JOINED)}", grip=Grip.CASES)


def _of_one_suit(c: Spoken, node: x.Each, end: str) -> Phrase | None:
    """`the number of cards in the longest suit in your hand`."""
    match node.element:
        case x.Call("len" | "value" as measure, (x.Binary("&", cards, x.Name(node.variable)),), ()):
            if node.source != x.Name("all_suits") or node.condition or node.variable in cards.names:
                return None
        case _:
            return None
    among, is_least = c.v.noun(cards), end == "least"
    where = among.quality.one if among.form is Form.HOLDER else f"among {among.as_cards.last}"
    c.v.note("A suit that is missing counts too, as 0." * is_least)
    if measure == "len":
        text = f"the number of cards in the {'shortest' if is_least else 'longest'} suit {where}"
    else:
        text = f"the {end} total {c.v.noun(x.Name(measure)).text.removeprefix('the ')} of any one suit {where}"
    return Phrase(text, grip=among.trail)


def some(c: Spoken, wanted: bool) -> Clause:
    """That the element is true of some member or, if not `wanted`, false of some."""
    node, v = c.node("series"), replace(c.v, first=None)
    if not isinstance(node, x.Each):
        return v.clause(node) if wanted else ~v.clause(node)
    truth = node.element if wanted else x.Unary("not", node.element)
    if node.source == x.Name("everyone") and not node.condition:
        ways = (truth, "someone"), (x.Unary("not", truth), "everyone")
        yes, no = (sets.said_of(v, node, *way) for way in ways)
        if yes and no:
            return Clause(yes, sets.said_of(v, node, truth, "nobody") if wanted else no)
    if not wanted:
        inner, one = sets.each(v, node)
        holds = inner.clause(node.element)
        return Clause(f"for some {one}, {(~holds).within}", f"for every {one}, {holds.within}", True)
    members = sets.narrowed(v, node.variable, sets.source(v, node.source), joined("and", node.condition, truth))
    one = sets.members(members).one
    return Clause(f"there is {a(one)}", f"there is no {one}", " for wh" in one)


def leaders(c: Spoken, end: str, of_things: str) -> Phrase:
    node, among = c.node("series"), c["among"]
    if isinstance(node, x.Each):
        best = sets.extreme(c.v, node, end)
        return sets.only(best, among, best.kind) if "among" in c.given else best
    store = c.v.names.store(node)
    name = stores.title(store) if store else c["series"].text
    having = f"with the {of_things if is_plural(name) else end} {name}"
    among_them = f" among {among.last}" * ("among" in c.given)
    group = Group(f"player {having}{among_them}", f"players {having}{among_them}")
    return replace(set_of(group, Kind.SEATS, among.trail), sure=among.sure)
