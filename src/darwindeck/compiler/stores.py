"""Gives each zone and counter its registers."""

from typing import NamedTuple

from darwindeck.language.code import FIRST_ZONE
from darwindeck.language.declarations import Counter, Lasts, Per, SeenBy
from darwindeck.language.kinds import Kind
from darwindeck.language.limits import MOST_REGISTERS, MOST_ZONES
from darwindeck.language.primitives.cards import FACE_UP
from darwindeck.language.rules import Rules
from darwindeck.language.syntax import RuleError
from darwindeck.language.values import Store

_TURNED = Counter(FACE_UP, "cards", lasts=Lasts.GAME, hidden=True)


class Layout(NamedTuple):
    stores: dict[str, Store]
    deal_from: int
    scratch_from: int


def lay_out(rules: Rules) -> Layout:
    stores, free = {}, int(FIRST_ZONE)

    def refuse(name: str, message: str) -> RuleError:
        return RuleError.of(rules.places.get(name, ("setup",)), message)

    for name, zone in rules.zones.items():
        owners = {None: 1, Per.SEAT: rules.players, Per.SIDE: rules.sides}[zone.per]
        if zone.seen_by is SeenBy.OWNER and not zone.per:
            raise refuse(name, "a shared zone has no owner; add 'per: seat', or let everyone or nobody see it")
        if zone.columns and (zone.places or 1) % zone.columns:
            raise refuse(name, f"the places do not fill {zone.columns} columns; make 'places' a multiple of that")
        stores[name] = Store(zone, free, owners, zone.places or 1, zone.seen_by, zone.ordered)
        free += owners * (zone.places or 1)
        if free - FIRST_ZONE > MOST_ZONES:
            raise refuse(name, f"a game has at most {MOST_ZONES} zones, counting each seat's and each place; use fewer")

    counters = [*rules.counters.values(), *[_TURNED] * rules.turns_cards]
    deal_from = free
    for lasts in (Lasts.GAME, Lasts.DEAL):
        deal_from = free
        for counter in (counter for counter in counters if counter.lasts is lasts):
            owners, places = rules.players if counter.per else 1, counter.places or 1
            store = stores[counter.name] = Store(counter, free, owners, places, SeenBy.EVERYONE)
            free += owners * places
            if counter.sealed and (counter.per is not Per.SEAT or counter.kind is not Kind.NUMBER):
                raise refuse(counter.name, "a sealed counter is a number of a seat's own; give it 'per: seat' only")
            if counter.sealed:
                store.seen_by, store.could = SeenBy.OWNER, Store(counter, free, owners, places, SeenBy.EVERYONE)
                free += owners * places
            if free - FIRST_ZONE > MOST_REGISTERS:
                message = f"a game has at most {MOST_REGISTERS} zones and counters, counting each seat's and each place"
                raise refuse(counter.name, f"{message}; use fewer")
    return Layout(stores, deal_from, free)
