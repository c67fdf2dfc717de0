"""Words for the quantities that are given none, made from the game's own names.

A name is used only if it is shown to people and reads as a noun. The rest get "", and hints leave them unsaid.
"""

import functools
from collections.abc import Iterable
from typing import NamedTuple

from darwindeck.compiler.text import Verb
from darwindeck.language import syntax as x
from darwindeck.language.declarations import Counter, Display, Zone
from darwindeck.language.kinds import CARD_SETS, Kind
from darwindeck.language.naming import ADJECTIVES, PREPOSITIONS, as_noun, is_plural, zone_name
from darwindeck.language.scope import Quantity, Scope
from darwindeck.language.values import Value


class Owner(NamedTuple):
    who: str
    whose: str


NOBODYS, YOURS = Owner("", "the"), Owner(" you", "your")
THEIRS, PARTNERS = Owner(" the others", "the others'"), Owner(" your partner", "your partner's")


class ZoneWords(NamedTuple):
    size: str = ""
    height: str | Quantity = ""
    value: str | Quantity = ""


def of_the_card(about: str) -> Quantity:
    return Quantity(about, Kind.CARD)


RANK_OF_THE_CARD = of_the_card("is a [higher|lower] card")
NUMBER_PICKED = Quantity("is [high|low] enough for your position", Kind.NUMBER)
VALUE_OF_THE_CARD = of_the_card("is a card of [more|less] value")


def _is_noun(words: str) -> bool:
    """Headings such as `Played by`, `To beat`, `staked` and `risking` are not."""
    parts = words.split()
    if not parts or not "".join(parts).isalpha() or words.replace(" ", "_").endswith((*ADJECTIVES, "awn", "ing")):
        return False
    return PREPOSITIONS.isdisjoint(parts) or (is_plural(words) and parts[-1] not in PREPOSITIONS)


def _noun(zone: Zone) -> str:
    label = (zone.label or "").lower()
    noun = label if " " not in label and _is_noun(label) else zone_name(zone.name)
    return noun if zone.display is not Display.HIDDEN and _is_noun(noun) and not noun.endswith(" card") else ""


@functools.lru_cache(maxsize=1024)
def of_zone(zone: Zone, owner: Owner = NOBODYS) -> ZoneWords:
    noun, (who, whose) = _noun(zone), owner
    if zone.name == "hand" and owner is not NOBODYS:
        value = f"[raises|lowers] the value of {whose} hand{'s' * (owner is THEIRS)}"
        return ZoneWords(f"leaves{who} [more|fewer] cards", f"leaves{who} [more|fewer] high cards", value)
    if not noun:
        return ZoneWords()
    if owner is YOURS and noun.endswith(" cards") and not zone.spent:  # such as played cards: they are the move's own
        return ZoneWords("", RANK_OF_THE_CARD, VALUE_OF_THE_CARD)
    if noun.endswith(" cards"):
        cards, size = f"{whose} {noun}", f"leaves{who} [more|fewer] {noun}"
    else:
        where = f"{'on' if noun == 'table' else 'in'} {whose} {noun}"
        cards, size = (
            f"{whose} {noun}" if is_plural(noun) else f"the cards {where}",
            f"leaves [more|fewer] cards {where}",
        )
    return ZoneWords(size, f"makes {cards} [higher|lower]", f"[raises|lowers] the value of {cards}")


def of_top_card(zone: Zone) -> ZoneWords:
    noun = _noun(zone)
    about = noun and f"leaves a [higher|lower] card on top of the {noun}"
    return ZoneWords(height=about, value=about)


def of_the_suit_on_top(zone: Zone) -> str:
    noun = _noun(zone)
    return noun and f"leaves you [more|fewer] cards of the suit that tops the {noun}"


def _called(counter: Counter) -> str:
    noun = as_noun(counter.name) if counter.label is None else counter.label.lower()
    return noun if not counter.hidden and _is_noun(noun) else ""


def _amount(noun: str, owner: Owner) -> str:
    if noun and is_plural(noun):
        return f"leaves{owner.who} [more|fewer] {noun}"
    return noun and f"[raises|keeps] {owner.whose} {noun}[| lower]"


def of_counter(counter: Counter, owner: Owner = NOBODYS) -> str:
    return _amount(_called(counter), owner) if counter.kind is Kind.NUMBER else ""


def of_own_counter(counter: Counter, verbs: Iterable[Verb]) -> str | Quantity:
    """One that is called after a verb, as a bid is, holds the number that the verb picked."""
    noun = _called(counter)
    is_picked = any(verb.name == noun and verb.argument is Kind.NUMBER for verb in verbs)
    return NUMBER_PICKED if is_picked else of_counter(counter, YOURS)


def of_role(counter: Counter, who: str) -> str:
    """Of a counter that holds a seat, such as the declarer."""
    noun = _called(counter)
    return f"[makes {who}|keeps {who} from being] the {noun}" if noun.endswith(("er", "or")) else ""


def of_cards_held(counter: Counter) -> str:
    """Of a counter that holds cards, such as trumps."""
    noun = _called(counter)
    return _amount(noun, YOURS) if noun and is_plural(noun) else ""


def before_each(cards: Value) -> str:
    """What comes before `aces` or `hearts`."""
    if not cards.place:
        return ""
    return "leaves you [more|fewer]" if cards.place.mine else "" if cards.place.store.per else "leaves [more|fewer]"


def of_expression(s: Scope, node: x.Expr, v: Value) -> str:
    """A name, or a measure of a zone, is spoken of exactly. Anything else goes by the first name in it with words."""
    match node:
        case x.Call("len" | "height" | "value" as measure, (inner,), ()) if words := _zone_named(s, inner):
            about = words.size if measure == "len" else getattr(words, measure)
            return about if isinstance(about, str) else ""
        case x.Name(name) if name in s.rules.terms:
            noun = as_noun(name)
            countable = v.kind is Kind.NUMBER or (v.kind in CARD_SETS and is_plural(noun))
            return _amount(noun, NOBODYS) if countable and _is_noun(noun) else ""
        case x.Name(name) | x.Own(x.Name("me" | "my"), name) if name in s.rules.counters:
            counter = s.rules.counters[name]
            return "" if counter.per and isinstance(node, x.Name) else of_counter(counter, _owner(node))
    if words := _zone_named(s, node):
        return words.size
    for part in node.walk():
        match part:
            case x.Name(name) | x.Own(x.Name("me" | "my"), name) if noun := _noun_for(s, name):
                return f"{_owner(part).whose} {noun}"
    return ""


def _owner(node: x.Node) -> Owner:
    return YOURS if isinstance(node, x.Own) else NOBODYS


def _zone_named(s: Scope, node: x.Expr) -> ZoneWords | None:
    match node:
        case x.Name(name) | x.Own(x.Name("me" | "my"), name) if name in s.rules.zones:
            return of_zone(s.rules.zones[name], _owner(node))
    return None


def _noun_for(s: Scope, name: str) -> str:
    if zone := s.rules.zones.get(name):
        return _noun(zone)
    counter = s.rules.counters.get(name)
    return _called(counter) if counter and counter.kind is Kind.NUMBER else ""
