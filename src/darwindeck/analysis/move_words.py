"""A game's kinds of move, and its quantities' words, as advice and remarks speak of them."""

import re

from darwindeck.compiler.text import Verb
from darwindeck.language.kinds import Kind
from darwindeck.rulebook.commentary.voice import plain_verb, printable

_PICKS = {Kind.CARD: "card", Kind.SUIT: "suit", Kind.RANK: "rank", Kind.SEAT: "player", Kind.PLACE: "place"}
_SEAT, _PLACE = re.compile(r"\{seat \d\}"), re.compile(r" (\w+) \{\}")
_ENDS_A_SERIES = "done"  # the language's own verb, for one who has picked enough cards
_COUNTED = re.compile(r"\b(more|fewer|less) (?=\w)")
_PLURAL = re.compile(r"(\S+ ){0,3}\w*[^s\W]s\b(?<!this)")
_FOR_YOU = re.compile(r"you (more|fewer|less|higher|lower) ")
_COMPARED = re.compile(r"\ba (high|low)er (\w+)")


def tidy(text: str) -> str:
    return " ".join(printable(text).split())


def _template(verb: Verb) -> str:
    """To follow `to`, with `{}` for what is chosen."""
    first, _, rest = tidy(verb.says).partition(" ")
    offer = tidy(verb.offer)
    has_own_offer = verb.argument is None and offer != verb.name.replace("_", " ")
    if verb.name == _ENDS_A_SERIES and not first:
        return "stop"
    told = f"{plain_verb(first)} {rest}" if first.endswith("s") and not has_own_offer else offer or verb.name
    told = re.sub(r"(?<= and )\w+s\b", lambda second: plain_verb(second[0]), told)
    return _SEAT.sub("a player", told).strip()


def doing(verb: Verb) -> str:
    """`pay a token`, `play a card`, `bid`."""
    template = _template(verb).removesuffix(": {}")
    if verb.argument is Kind.NUMBER:
        return tidy(re.sub(r"( to)? ?\{\}", "", template))
    if verb.argument is Kind.PLACE and _PLACE.search(template):
        return _PLACE.sub(r" a \1", template)
    return template.replace("{}", f"a {_PICKS.get(verb.argument or Kind.CARD, 'card')}")


def which(verb: Verb) -> str:
    """The choice within a verb that picks something: `which card to play`, `how much to bid`."""
    template, noun = _template(verb), _PICKS.get(verb.argument or Kind.CARD, "card")
    if verb.argument is Kind.NUMBER:
        return f"{'what' if verb.names else 'how much'} to {doing(verb)}"
    if verb.argument is Kind.PLACE and (place := _PLACE.search(template)):
        noun, template = place[1], _PLACE.sub("", template)
    return tidy(f"which {noun} to {template.replace(': {}', ' with').replace('{}', '')}")


def and_which(verb: Verb) -> str:
    """What is left to choose once the verb is chosen."""
    if verb.argument in (Kind.NUMBER, Kind.PLACE):
        return "where" if verb.argument is Kind.PLACE else which(verb)
    return f"which {_PICKS.get(verb.argument or Kind.CARD, 'card')}"


def imperative(said: str, picking: str = "play", keeping: str = "keep") -> str:
    """From a quantity's words, which follow `it`. `picking` is how a card is chosen, and `keeping` how a thing is had.

    >>> imperative("leaves you fewer high cards")
    'keep as few high cards as possible'
    >>> imperative("is a lower card", "discard")
    'discard as low a card as you can'
    """
    first, _, rest = said.partition(" ")
    if first == "is":
        if compared := _COMPARED.fullmatch(rest):
            return f"{picking} as {compared[1]} a {compared[2]} as you can"
        is_a_card = rest.startswith(("a card ", "one of "))
        return f"{picking} {'' if is_a_card else 'a card ' if rest.startswith('of ') else 'a card that is '}{rest}"
    if _FOR_YOU.match(rest):
        told = f"{keeping if first == 'leaves' else plain_verb(first)} {rest.removeprefix('you ')}"
    else:
        told = f"{plain_verb(first)} {re.sub('^you ', 'yourself ', rest)}".strip()
    if counted := _COUNTED.search(told):
        more = "many" if _PLURAL.match(told, counted.end()) else "much"
        amount = {"fewer": "few", "less": "little", "more": more}[counted[1]]
        return f"{told[: counted.start()]}as {amount} {told[counted.end() :]} as possible"
    return _COMPARED.sub(r"as \1 a \2", told, count=1) + " as possible" if _COMPARED.search(told) else told
