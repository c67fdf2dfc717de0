"""What lies on the table and what everyone knows, as labels and values."""

from collections.abc import Iterator
from itertools import groupby

from darwindeck.genome import schema as s
from darwindeck.language import words
from darwindeck.language.cards import CARDS
from darwindeck.rulebook.commentary.voice import Voice, card, plural
from darwindeck.simulation.view import View, Zone

_OPEN = {"turn_up": "Turned up", "table": "On the table", "house": "House"}
_CLOSED = {"stock": "Stock", "claimed_pile": "Pile", "crib": "Crib", "spoils": "At stake", "hole": "House, face down"}
_FLAGS = {"flipped": ("Ranking", "upside down"), "reversed": ("Turns", "pass to the right")}


def on_the_table(voice: Voice, view: View) -> Iterator[tuple[str, str]]:
    zones = {zone.name: zone for zone in view.zones if zone.seat is None and zone.size}
    yield from _counters(voice, view)
    for name, label in _OPEN.items():
        if name in zones:
            yield label, voice.cards(zones[name].cards)
    yield from _laid_out(voice, zones)
    for name, label in _CLOSED.items():
        if name in zones and (name != "stock" or voice.facts.draws):
            yield label, words.count(zones[name].size, "card")


def _counters(voice: Voice, view: View) -> Iterator[tuple[str, str]]:
    known = view.counters
    if known.get("trump"):
        maker = known.get("maker")
        by = "" if maker is None else f", named by {voice.name(maker)}{', alone' * known.get('alone', False)}"
        yield "Trumps", words.suit(known["trump"]) + by
    if sum(known.get("staked", ())) and voice.facts.folds:
        yield "Pot", str(sum(known["staked"]))
    follow = known.get("to_follow")
    on_top = any(zone.name == "discard" and follow in zone.cards[:1] for zone in view.zones)
    in_trick = any(zone.name == "played" and zone.size for zone in view.zones)
    if follow and not on_top and not voice.facts.has(s.Climb) and (in_trick or not voice.facts.has(s.Trick)):
        yield "To follow", card(follow) if follow in CARDS else words.suit(follow)
    if known.get("to_beat"):
        yield (
            "To beat",
            f"{voice.cards(view.zone('discard').cards[: known['to_beat']])} from {voice.name(known['last_to_play'])}",
        )
    if known.get("to_draw"):
        yield "To draw", words.count(known["to_draw"], "card")
    if 0 < len(known.get("claimable", ())) < len(voice.facts.setup.ranks):
        yield (
            "To claim" if known["claimant"] is None else "Claimed",
            words.listed(map(plural, known["claimable"]), "or"),
        )
    if known.get("knocker") is not None:
        yield "Knocked", voice.name(known["knocker"])
    yield from (fact for name, fact in _FLAGS.items() if known.get(name))
    if "total" in known and view.zone("count").size:
        yield "Count", f"{known['total']} ({' '.join(map(card, reversed(view.zone('count').cards)))})"


def _laid_out(voice: Voice, zones: dict[str, Zone]) -> Iterator[tuple[str, str]]:
    if "discard" in zones and (voice.facts.has(s.Pile) or not voice.facts.has(s.Climb)):
        yield "Top discard", card(zones["discard"].cards[0])
    if "sets" in zones:
        cards = zones["sets"].cards
        yield (
            "Sets",
            ", ".join(voice.cards(c for c in cards if c[0] == rank) for rank in dict.fromkeys(c[0] for c in cards)),
        )
    for name in ("runs", "rows"):
        if name in zones:
            yield name.title(), ", ".join(_stretches(voice, zones[name].cards))


def _stretches(voice: Voice, cards: tuple[str, ...]) -> Iterator[str]:
    """Each unbroken run by its ends: `5♥ to 9♥`."""
    for suit in voice.facts.setup.suits:
        for laid, group in groupby((rank + suit for rank in voice.facts.setup.ranks), cards.__contains__):
            first, *rest = map(card, group)
            if laid:
                yield " to ".join([first, *rest[-1:]])
