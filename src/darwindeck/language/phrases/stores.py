"""What zones, places and counters are called."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from darwindeck.language import syntax as x
from darwindeck.language.declarations import Counter, Per, Zone
from darwindeck.language.kinds import MEMBER, Kind
from darwindeck.language.naming import ADJECTIVES, as_noun, is_plural, zone_name
from darwindeck.language.phrases.wording import Form, Grip, Group, Phrase, noun_for, set_of, singular

if TYPE_CHECKING:
    from darwindeck.language.phrases.voice import Voice

_STATE = re.compile(r"[a-z]{2,}(able|ible|[^e]ed)")
_EVERYONE = Phrase("everyone", Kind.SEATS, whose="everyone's")


def title(store: Zone | Counter) -> str:
    """With no article: `hand`, `won cards`, `tokens`."""
    name = store.name
    if isinstance(store, Zone):
        return zone_name(name)
    if store.kind is Kind.TRUTH:
        return f"“{as_noun(name)}” marker"
    if store.kind is Kind.NUMBER and re.fullmatch(
        rf"[a-z]+ {re.escape(as_noun(name))}", label := (store.label or "").lower()
    ):
        return label  # it says which: `hand total`
    noun = noun_for(store.kind)
    if store.kind in (Kind.CARD, Kind.SUIT, Kind.RANK) and noun not in name:
        return f"{noun} {as_noun(name)}" if name.startswith("to_") else f"{as_noun(name)} {noun}"
    if store.kind is not Kind.NUMBER and (
        name.endswith(ADJECTIVES) or (store.kind in MEMBER and not is_plural(as_noun(name)))
    ):
        return f"{as_noun(name)} {noun}{'s' * (store.kind in MEMBER)}"
    return as_noun(name)


def is_away(v: Voice, node: x.Expr) -> bool:
    """The zone for cards that nobody sees again."""
    return node == x.Name("out_of_play") and "out_of_play" not in v.setting.own


def place_noun(store: Zone | Counter) -> str:
    """A place of `rows` is a row."""
    name = title(store)
    return singular(name) if isinstance(store, Zone) and is_plural(name) and not name.endswith("cards") else "place"


def held(v: Voice, node: x.Expr) -> Phrase:
    """The node names a zone or a counter, or a part of one."""
    store, kind = v.names.store(node), v.kind(node)
    assert store is not None
    owner, indexes = _parts(v, node)
    name = title(store)
    if owner is None and not store.per:
        whole = Phrase(f"the {name}", kind, is_plural(name))
    else:
        seat = _EVERYONE if owner is None else v.noun(owner)
        shared = store.per is Per.SIDE and store.name in v.setting.own and owner is not None
        whole = seat.own(f"side's {name}" if shared else name, kind, is_plural(name))
    if indexes:
        whole = _place(v, store, whole, indexes)
    if isinstance(store, Zone):
        return replace(whole, kind=kind, form=Form.HOLDER)
    counts = kind is Kind.NUMBER and whole.plural
    return replace(whole, kind=kind, form=Form.COUNTED if counts else Form.PLAIN)


def state_of(store: Zone | Counter | None) -> str:
    """`vulnerable`, for a truth that each seat or side has and whose name can follow `is`."""
    is_state = isinstance(store, Counter) and store.kind is Kind.TRUTH and store.per and not store.places
    return as_noun(store.name) if store and is_state and _STATE.fullmatch(store.name) else ""


def in_state(v: Voice, node: x.Expr) -> tuple[Phrase, str] | None:
    """The seat or side, and its state, if the node is such a truth."""
    store, owner = v.names.store(node), owner_of(v, node)
    if not (store and owner and state_of(store)):
        return None
    return v.noun(owner).own("side") if store.per is Per.SIDE else v.noun(owner), state_of(store)


def owner_of(v: Voice, node: x.Expr) -> x.Expr | None:
    """The seat, if the node is the whole of one seat's zone or counter."""
    owner, indexes = _parts(v, node) if v.names.store(node) else (None, ())
    return None if indexes else owner


def _parts(v: Voice, node: x.Expr) -> tuple[x.Expr | None, tuple[x.Expr, ...]]:
    if isinstance(node, x.Index):
        owner, indexes = _parts(v, node.base)
        return (node.indexes[0], indexes) if v.kind(node.indexes[0]) is Kind.SEAT else (owner, node.indexes)
    return node.seat if isinstance(node, x.Own) else None, ()


def _place(v: Voice, store: Zone | Counter, whole: Phrase, indexes: tuple[x.Expr, ...]) -> Phrase:
    noun, at = place_noun(store), [v.noun(index) for index in indexes]
    if isinstance(store, Counter):
        return Phrase(f"{whole.within()} for {_numbered('place', at[0])}", plural=whole.plural)
    if len(at) > 1 and not at[1].text.isdecimal():
        return Phrase(
            f"{_numbered('row', at[0])} of {_numbered('column', at[1])} in {whole.within()}", grip=Grip.TRAILS
        )
    if len(at) > 1:
        return Phrase(f"{_numbered('row', at[0])}, {_numbered('column', at[1])} of {whole.within()}")
    if at[0].kind is Kind.PLACE:
        return Phrase(f"the {noun} of {whole.within()} that is numbered like {at[0].within()}")
    return Phrase(_numbered(noun, at[0]) + f" of {whole.within()}" * bool(noun == "place" or store.per))


def _numbered(noun: str, number: Phrase) -> str:
    if number.kind is Kind.PLACE or number.text == f"that {noun}":
        return number.within()
    return (
        f"{noun} {number.text}"
        if number.text[0].isdecimal() and " " not in number.text
        else (f"the {noun} numbered {number.within() if len(number.text.split()) < 3 else f'({number.text})'}")
    )


def places_of(v: Voice, row: x.Expr) -> Phrase:
    store, whole = v.names.store(row), v.noun(row)
    noun = place_noun(store) if store else "place"
    if store and noun != "place" and not store.per:
        group = Group(noun, title(store), True)
    else:
        group = Group(f"{noun} of {whole.last}", f"{noun}s of {whole.last}", whole.members.is_open)
    return replace(set_of(group, Kind.PLACES, whole.trail), sure=True)
