"""The sentences that bring in a game's zones and counters, for its set-up."""

from collections.abc import Sequence

from darwindeck.language import words
from darwindeck.language.declarations import Counter, Lasts, Per, SeenBy, Zone
from darwindeck.language.kinds import Kind
from darwindeck.language.naming import is_plural
from darwindeck.language.phrases.spoken import counted
from darwindeck.language.phrases.stores import place_noun, state_of, title
from darwindeck.language.phrases.voice import Voice
from darwindeck.language.phrases.wording import a, singular

_OWNERS = {Per.SEAT: "each player", Per.SIDE: "each side"}
_LEAST_LISTED = 3


def zones(every: Sequence[Zone]) -> str:
    """Those that only lie face up share a sentence, if there are several."""
    plain = [one for one in every if zone(one) == words.sentence(f"{_cards_in(one)} lie face up")]
    if len(plain) < _LEAST_LISTED:
        return words.paragraph(*map(zone, every))
    listed = words.listed(_whole(one) + _label(one) for one in plain)
    return words.paragraph(*(zone(one) for one in every if one not in plain), f"These hold cards face up: {listed}.")


def counters(v: Voice, every: Sequence[Counter], one_deal: bool) -> str:
    """Shared ones that start with nothing in them share a sentence."""
    told = [counter(v, one, one_deal) for one in every]
    lead = f"{'At first' if one_deal else 'As each deal begins,'} there is no "
    empty = [text for text in told if text.startswith(lead) and ". " not in text]
    listed = words.listed((text.removeprefix(lead).removesuffix(".") for text in empty), "or") if empty else ""
    return words.paragraph(*(text for text in told if text not in empty), f"{lead}{listed}." * bool(empty))


def _whole(one: Zone) -> str:
    return f"{_OWNERS[one.per]}'s {title(one)}" if one.per else f"the {title(one)}"


def _cards_in(one: Zone) -> str:
    whole = _whole(one)
    cards = whole if whole.endswith("cards") else f"cards {'on' if whole == 'the table' else 'in'} {whole}"
    return cards + _label(one)


def zone(one: Zone) -> str:
    name, noun = title(one), place_noun(one)
    unseen = "face down, unseen even by their owner" if one.per else "face down"
    lying = {SeenBy.EVERYONE: "face up", SeenBy.OWNER: "where only their owner sees them" if one.per else unseen}
    piled = f"{' in a pile' * (not (noun if one.places else name).endswith('pile'))}, the latest on top"
    how = lying.get(one.seen_by, unseen) + piled * one.ordered
    stays = " They stay there from deal to deal." * (one.lasts is Lasts.GAME)
    if not one.places:
        return words.sentence(f"{_cards_in(one)} lie {how}") + stays
    places = f"{words.count(one.places, noun)}, numbered from 1"
    if one.columns:
        rows = f"{words.count(one.places // one.columns, 'row')} of {words.count(one.columns, noun)}"
        rows += f" and one of {words.number(rest)}" if (rest := one.places % one.columns) else ""
        places = f"{rows}, numbered along the rows from 1"
    if one.per:
        there = (
            f"{_OWNERS[one.per]} has {'' if noun != 'place' else f'{name if is_plural(name) else a(name)}: '}{places}"
        )
    else:
        there = (
            f"there are {places}" if noun != "place" else f"the {name} {'have' if is_plural(name) else 'has'} {places}"
        )
    return f"{words.sentence(there + _label(one))} In each, cards lie {how}.{stays}"


def counter(v: Voice, one: Counter, one_deal: bool) -> str:
    name, plural = title(one), is_plural(title(one))
    when = "" if one_deal else " each deal" if one.lasts is Lasts.DEAL else " the game"
    each = f" for each of places 1 to {one.places}" if one.places else ""
    secret = f" {'They are' if plural else 'It is'} kept secret until a rule shows {'them' if plural else 'it'}."
    subject = f"{_OWNERS[one.per]}'s {name}" if one.per else f"the {name}"
    subject += each + _label(one)
    starts = f"{'start' if plural else 'starts'}{when}"
    if state_of(one) and not one.starts:
        nobody = "no side" if one.per is Per.SIDE else "nobody"
        text = f"{'at first' if one_deal else f'as{when} begins,'} {nobody} is {state_of(one)}"
    elif state_of(one):
        truth = v.clause(one.starts or "False")
        proviso = "" if truth == v.clause("True") else f" if {truth.yes}"
        text = f"{_OWNERS[one.per or Per.SEAT]} starts{when} {state_of(one)}{proviso}"
    elif one.kind is Kind.TRUTH:
        truth = v.clause(one.starts or "False")
        state = {v.clause("True"): "on", v.clause("False"): "off"}.get(truth) or f"on if {truth.yes}, and otherwise off"
        text = f"{subject} {starts} {state}"
    elif one.kind is Kind.NUMBER and plural and one.per and not each:
        amount = counted(v.noun(one.starts or "0"), singular(name)).text
        text = f"{_OWNERS[one.per]} starts{when} with {amount}{_label(one)}"
    elif one.kind is Kind.NUMBER:
        text = f"{subject} {starts} at {v.noun(one.starts or '0').text}"
    elif one.starts:
        text = f"{subject} {starts} as {v.noun(one.starts).text}"
    else:
        whose = f"{_OWNERS[one.per]} has" if one.per else f"there {'are' if plural else 'is'}"
        text = f"{'at first' if one_deal else f'as{when} begins,'} {whose} no {name}{each}{_label(one)}"
    return words.sentence(text) + secret * one.sealed


def _label(one: Zone | Counter) -> str:
    """What the table calls it, if a player could not guess."""
    label = (one.label or "").strip()
    alike = not label or singular(one.name.split("_")[0]) in label.lower()
    return "" if alike else f" (“{label}”)"
