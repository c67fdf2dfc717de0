"""Sets that are narrowed, joined or gone through."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from darwindeck.language import syntax as x
from darwindeck.language import words
from darwindeck.language.kinds import MEMBER, PLURAL, Kind
from darwindeck.language.phrases.wording import Form, Grip, Group, Phrase, a, head_of, noun_for, set_of

if TYPE_CHECKING:
    from darwindeck.language.phrases.voice import Voice

_STAND_IN = "\0"
"""Takes a variable's place, to see whether a clause starts with it."""
_CLAUSE = re.compile(r"\b(?:who|whose|that is|that has|for which|for whom)\b")
_HAS_A_CLAUSE = re.compile(rf"(?:other )?\w+ {_CLAUSE.pattern}")
_AMONG = re.compile(r"^the (?:card|player|place|suit|rank|number)s among (?=your |the )")
_HOLDS = re.compile(rf"there is (an?|no) ([\w -]+) in ({_STAND_IN}(?:'s [\w ]+)?)")
_IS_IN = re.compile(rf"((?:that|the chosen) card) is in {_STAND_IN}")
_JOINTS = {"|": "or", "&": "and", "-": "but not"}
_FEW_WORDS = 4
_QUALITIES = (Kind.SUIT, Kind.SUITS, Kind.RANK, Kind.RANKS)


def source(v: Voice, node: x.Expr) -> Phrase:
    """What a loop or a choice goes through. One place stands for its cards."""
    found = v.noun(node)
    return found.as_cards if found.kind is Kind.PLACE else found


def members(of: Phrase) -> Group:
    """Of a set of suits or ranks, these are suits or ranks, and not cards."""
    return replace(of, group=None).members if of.form is Form.SORT else of.members


def shortened(things: str) -> str:
    """`won cards whose suit is in the market`, to follow `the most`; or `of your won cards …`, to follow `each`."""
    things = re.sub(r"^cards among their (\w+ cards) (?=that|whose)", r"\1 ", things)
    things = re.sub(r"^card among (your \w+ cards) that is (?=not |of the same)", r"of \1 that is ", things)
    return re.sub(r"that (?:is|are) (not )?of the same (suit|rank) as a card (?=in )", r"whose \2 is \1", things)


def any_one(of: Phrase) -> str:
    """`a card in your hand`, `one of your won cards`."""
    if of.is_whole or (of.text.startswith("those of ") and " " in of.text):
        return f"one of {of.last.removeprefix('those of ')}"
    return a(members(of).one)


def variable(v: Voice, name: str, of: Phrase, usual: str = "that") -> tuple[Voice, str]:
    """A voice that knows a member of the set by the name; and what to add to `each card`, if `that card` is taken."""
    kind = MEMBER.get(of.kind, of.kind)
    noun = head_of(members(of).one) if kind is Kind.PLACE else noun_for(kind)
    if kind is Kind.NUMBER and name in ("row", "column", "round"):
        noun = name
    plain = f"{usual} {noun}"
    called = v.called(name, Phrase("", kind, sure=True), plain)
    return v.given(**{name: called}), "" if called.text == plain else f" (call it {called.text})"


def each(v: Voice, node: x.Each) -> tuple[Voice, str]:
    """The voice for its element, and what it goes through: `card in your hand that is a heart`."""
    v = replace(v, first=None)
    of = narrowed(v, node.variable, source(v, node.source), node.condition)
    inner, naming = variable(v, node.variable, of)
    one = members(of).one
    if of.kind is Kind.NUMBERS and inner.local[node.variable].text == f"that {node.variable}":
        one = one.replace("number", node.variable, 1)
    return inner, one + naming


def narrowed(v: Voice, name: str, of: Phrase, condition: x.Expr | None) -> Phrase:
    """The members that meet a condition."""
    if condition is None:
        return of
    v, group, kind = replace(v, first=None), members(of), PLURAL.get(of.kind, of.kind)
    one, many = (_relative(v, name, kind, condition, plural) for plural in (False, True))
    if not one:
        inner, naming = variable(v, name, of)
        one = many = f"for {'whom' if kind is Kind.SEATS else 'which'} {inner.clause(condition).within}"
        one, many = f"{naming} {one}".strip(), f"{naming.replace('it', 'each', 1)} {many}".strip()
    return _with(group, one, many, kind)


def _with(group: Group, one: str, many: str, kind: Kind) -> Phrase:
    if (group.has_clause or _HAS_A_CLAUSE.match(group.one)) and _CLAUSE.match(one):
        one, many = f"and {one}", f"and {many}"
    elif not group.is_open:
        group = Group(_closed(group.one), _closed(group.many))
    narrower = set_of(
        Group(f"{group.one} {one}", f"{group.many} {many}", has_clause=bool(_CLAUSE.match(one))), kind, Grip.TRAILS
    )
    return replace(narrower, text=_AMONG.sub("those of ", narrower.text))


def _closed(noun: str) -> str:
    """With what narrows it in brackets, so that a clause which follows belongs to the noun itself."""
    before, head, after = noun.partition(f"{head_of(noun)} ")
    return f"{before}{head}({after})" if after else noun


def _relative(v: Voice, name: str, kind: Kind, condition: x.Expr, plural: bool) -> str:
    """`that is a heart`, `whose value is 3`; empty unless each part starts with the member, and has it only there."""
    parts = [_about(v, name, kind, one, plural) for one in x.conjuncts(condition)]
    pronoun = "who" if kind is Kind.SEATS else "that"
    said = (one.replace(f"{_STAND_IN}'s", "whose").replace(_STAND_IN, pronoun) for one in parts)
    return " and ".join(said) if all(parts) else ""


def _about(v: Voice, name: str, kind: Kind, condition: x.Expr, plural: bool = False) -> str:
    """The condition with a stand-in for the member as its first word; or empty."""
    member = MEMBER.get(kind, kind)
    form = Form.HOLDER if member is Kind.PLACE else Form.PLAIN
    stand_in = Phrase(_STAND_IN, member, plural, form=form, whose=f"{_STAND_IN}'s", sure=True)
    clause = v.given(**{name: stand_in}).clause(condition)
    text = clause.yes
    if held := _HOLDS.fullmatch(text):
        text = f"{held[3]} {'have' if plural and held[3] == _STAND_IN else 'has'} {held[1]} {held[2]}"
    elif member is Kind.PLACE and (held := _IS_IN.fullmatch(text)):
        text = f"{_STAND_IN} {stand_in.verb('holds')} {held[1]}"
    return text * (not clause.is_compound and text.startswith(_STAND_IN) and text.count(_STAND_IN) == 1)


def said_of(v: Voice, node: x.Each, truth: x.Expr, subject: str) -> str:
    """`every player has a heart`; empty if the truth does not start with the member."""
    return _about(v, node.variable, v.kind(node.source), truth).replace(_STAND_IN, subject)


def property_of(v: Voice, node: x.Each) -> tuple[str, Phrase]:
    """What the element is called, such as `value`, if it is just something of the member's; and the element."""
    kind = v.names.each(node.variable, node.source).local[node.variable]
    form = Form.HOLDER if kind is Kind.PLACE else Form.PLAIN
    stand_in = Phrase(_STAND_IN, kind, form=form, whose=f"{_STAND_IN}'s", sure=True)
    it = v.given(**{node.variable: stand_in}).noun(node.element)
    is_own = it.text.startswith(stand_in.whose) and it.text.count(_STAND_IN) == 1 and it.grip is Grip.FIRM
    return it.text.removeprefix(f"{stand_in.whose} ") * is_own, it


def extreme(v: Voice, node: x.Each, end: str) -> Phrase:
    """The members for which a number is `greatest` or `least`."""
    v = replace(v, first=None)
    of = narrowed(v, node.variable, source(v, node.source), node.condition)
    kind = PLURAL.get(of.kind, of.kind)
    measure, number = property_of(v, node)
    if measure:
        text = f"whose {measure} {number.verb('is')} {end}"
    else:
        inner, naming = variable(v, node.variable, of)
        number = inner.noun(node.element)
        text = f"{naming} for {'whom' if kind is Kind.SEATS else 'which'} {number.subject} {number.verb('is')} {end}"
    return replace(_with(members(of), text.strip(), text.strip(), kind), sure=of.sure)


def in_sets(v: Voice, cards: x.Expr, size: x.Expr, keeps: bool = True) -> Phrase:
    """The cards that are, or are not, among so many of one rank."""
    of, least = v.noun(cards).as_cards, v.noun(size).within()
    where = "there" if v.noun(cards).form is Form.HOLDER else "among them"
    if least == "2" and v.noun(cards).form is Form.HOLDER and of.members.is_open and of.members.one.startswith("card "):
        same = "hand" if "hand" in cards.names else "pile"
        v.note(f"A card is paired if there is another of its rank in the same {same}, and else unpaired.")
        word = "paired" if keeps else "unpaired"
        return set_of(Group(f"{word} {of.members.one}", f"{word} {of.members.many}", True), Kind.CARDS)
    if least == "2":
        one, many = "has another of its rank", "have another of their rank"
        one, many = (one, many) if keeps else ("is the only one of its rank", "are the only ones of their rank")
    else:
        least, negation = words.number(int(least)) if least.isdecimal() else least, "not " * (not keeps)
        one, many = (f"{verb} {negation}in a set of {least} or more of one rank" for verb in ("is", "are"))
    return _with(of.members, f"that {one} {where}", f"that {many} {where}", Kind.CARDS)


def different(v: Voice, things: x.Expr) -> Group | None:
    """`different rank in your hand`, if to count the things is to count suits or ranks."""
    match things:
        case x.Call("suits" | "ranks" | "one_per_rank" as what, (cards,), ()) if v.noun(cards).form is Form.HOLDER:
            noun, where = "suit" if what == "suits" else "rank", v.noun(cards).quality.one
            return Group(f"different {noun} {where}", f"different {noun}s {where}")
    return None


def _starts_a_run(v: Voice, node: x.Each) -> Phrase | None:
    match node.condition:
        case x.Binary("not in", x.Call("below", (x.Name(node.variable),), ()), node.source):
            of = v.noun(node.source)
            if of.form is Form.HOLDER:
                order = " ".join(map(words.rank_letter, v.setting.order))
                v.note(f"A run is as many cards of one suit as follow on in the order {order}, even just one.")
                one, many = "that is the lowest of its run", "that are the lowest of their runs"
                return _with(of.as_cards.members, one, many, Kind.CARDS)
    return None


def gathered(v: Voice, node: x.Each) -> Phrase:
    if node.element == x.Name(node.variable):
        return _starts_a_run(v, node) or narrowed(v, node.variable, source(v, node.source), node.condition)
    inner, one = each(v, node)
    text = f"{inner.noun(node.element).within()} for each {one}, taken together"
    return Phrase(text, v.kind(node), True, Grip.CASES)


def combined(v: Voice, node: x.Binary) -> Phrase:
    match node.right:
        case x.Call("sets", (node.left, size), ()) if node.op == "-":
            return in_sets(v, node.left, size, keeps=False)
        case x.Name("red" | "black" as colour) if node.op == "-" and colour not in v.local:
            return combined(v, x.Binary("&", node.left, x.Name("black" if colour == "red" else "red")))
    left, right, kind = v.noun(node.left), v.noun(node.right), v.kind(node)
    if kind is Kind.CARDS and not (left.form is right.form is Form.SORT) and _is_a_quality(v, node):
        one = belonging(v, Phrase("it", Kind.CARD), node)
        return set_of(Group(f"card that is {one}", f"cards that are {one}"), kind, Grip.CASES)
    if node.op == "|":
        if (
            left.form is right.form is Form.HOLDER
            and not (left.is_whole or right.is_whole)
            and Grip.FIRM is left.grip is right.grip
        ):
            either = f"{left.quality.one} or {right.quality.one}"
            return set_of(Group(f"card {either}", f"cards {either}"), kind)
        if kind is Kind.CARDS:
            left, right = left.as_cards, right.as_cards
        chained = isinstance(node.left, x.Binary) and node.left.op == "|"
        if left.group and right.group and left.form is right.form is Form.SORT:
            one, many = f"{left.group.one} or {right.group.one}", f"{left.group.many} and {right.group.many}"
            return Phrase(many, kind, form=Form.SORT, group=Group(one, many, True), sure=True)
        text = f"{left.text if chained else left.within()} together with {right.last}"
        return Phrase(text, kind, True, Grip.JOINED)
    keeps = node.op == "&"
    if keeps and (_is_wider(left, right) or (_is_one(right, kind) and not _is_one(left, kind))):
        left, right = right, left
    if _is_one(left, kind):
        what = _quality(right, kind).one
        text = f"{left.within()}, if {'you are' if left.whose == 'your' else 'that is'}{' not' * (not keeps)} {what}"
        return Phrase(text, kind, left.plural, Grip.CASES)
    return only(left.as_cards if kind is Kind.CARDS else left, right, kind, keeps)


def _is_a_quality(v: Voice, node: x.Expr) -> bool:
    """Made of suits and ranks alone, and so not of cards that lie anywhere."""
    if isinstance(node, x.Binary) and node.op in _JOINTS:
        return _is_a_quality(v, node.left) and _is_a_quality(v, node.right)
    return v.kind(node) in _QUALITIES


def only(these: Phrase, those: Phrase, kind: Kind, keeps: bool = True) -> Phrase:
    """The members of one set that are, or are not, in another."""
    group = these.members if kind is Kind.CARDS else members(these)
    if not keeps and group.one.split()[0] == "player" and those.whose == "your":
        others = Group(f"other {group.one}", f"other {group.many}", group.is_open)
        return replace(set_of(others, kind, these.grip), sure=group.one == "player")
    if not keeps and _is_one(those, kind) and not _HAS_A_CLAUSE.match(group.one):
        return _with(group, f"other than {those.last}", f"other than {those.last}", kind)
    if keeps and those.form is Form.SORT and kind is Kind.CARDS and group.one.split()[0] == "card" and group.is_open:
        sort = those.members
        one, many = sort.one + group.one.removeprefix("card"), sort.many + group.many.removeprefix("cards")
        return set_of(Group(one, many, True), kind, these.grip)
    is_one_suit = those.kind is Kind.SUIT and those.grip is Grip.FIRM and not (those.like or those.group)
    if keeps and is_one_suit and those.text.endswith("suit") and group.one.startswith("card ") and group.is_open:
        one, many = (text.replace(" ", f" of {those.text} ", 1) for text in (group.one, group.many))
        return set_of(Group(one, many, True), kind, these.grip)
    what, pronoun, negation = _quality(those, kind), "who" if kind is Kind.SEATS else "that", "not " * (not keeps)
    return _with(group, f"{pronoun} is {negation}{what.one}", f"{pronoun} are {negation}{what.many}", kind)


def _quality(of: Phrase, kind: Kind) -> Group:
    """What a member of that kind is, if it is in the set."""
    if MEMBER.get(kind, kind) is Kind.CARD:
        return of.quality
    text = f"among {of.last}" if of.kind in MEMBER else of.last
    return Group(text, text)


def belonging(v: Voice, member: Phrase, node: x.Expr) -> str:
    """What the member is, if it is in the set. A set that is made from others gives a quality for each of them."""
    match node:
        case x.Quoted(_, inner):
            return belonging(v, member, inner)
        case x.Binary("|" | "&" | "-" as op, left, right) if member.kind is Kind.CARD:
            first, second = (belonging(v, member, one) for one in (left, right))
            first, second = (
                f"({text})" if _is_mixed(one, op) else text for one, text in ((left, first), (right, second))
            )
            return f"{first}{',' * (len(first.split()) > _FEW_WORDS)} {_JOINTS[op]} {second}"
        case x.Conditional(x.Constant(None), condition, of) if member.kind is Kind.CARD:
            return f"{belonging(v, member, of)} (unless {v.clause(condition).yes})"
        case x.Conditional(of, condition, x.Constant(None)) if member.kind is Kind.CARD:
            return f"{belonging(v, member, of)} (if {v.clause(condition).yes})"
        case x.Listed(items) if items and member.kind is Kind.NUMBER:
            return words.listed((v.noun(one).within() for one in items), "or")
    return _quality(v.noun(node), member.kind).one


def _is_mixed(part: x.Expr, op: str) -> bool:
    return isinstance(part, x.Binary) and part.op in _JOINTS and (part.op != op or op == "-")


def _is_one(phrase: Phrase, kind: Kind) -> bool:
    return phrase.kind is MEMBER.get(kind, kind)


def _is_wider(left: Phrase, right: Phrase) -> bool:
    """`hearts & my.hand` is better said the other way round."""
    return left.kind in _QUALITIES and right.kind not in _QUALITIES
