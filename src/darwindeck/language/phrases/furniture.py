"""The sentences that bring in a game's zones and counters, for its set-up."""

from darwindeck.language import words
from darwindeck.language.declarations import Counter, Lasts, Per, SeenBy, Zone
from darwindeck.language.kinds import MEMBER, Kind
from darwindeck.language.phrases.spoken import counted
from darwindeck.language.phrases.stores import place_noun, title
from darwindeck.language.phrases.voice import Voice
from darwindeck.language.phrases.wording import a, is_plural, noun_for, singular

_OWNERS = {Per.SEAT: "each player", Per.SIDE: "each side"}


def zone(one: Zone) -> str:
    name, noun = title(one), place_noun(one)
    if one.per:
        lying = {SeenBy.OWNER: "seen only by them", SeenBy.NOBODY: "face down and unseen even by them"}
        what = f"{_OWNERS[one.per]} keeps their own {name}"
    else:
        lying = dict.fromkeys((SeenBy.OWNER, SeenBy.NOBODY), "face down")
        what = f"leave room for the {name}"
    shape = " in a pile" * one.ordered
    if one.places and one.columns:
        rows = words.count(-(-one.places // one.columns), "row")
        what += f": {rows} of {words.count(one.columns, noun)}, numbered along the rows from 1"
    elif one.places:
        what += f": {words.count(one.places, noun)}, numbered from 1"
    if one.places:
        shape = ", each a pile" * one.ordered
    stays = " Cards stay there from deal to deal." * (one.lasts is Lasts.GAME)
    return words.sentence(f"{what}{_label(one)}, {lying.get(one.seen_by, 'face up')}{shape}") + stays


def counter(v: Voice, one: Counter, one_deal: bool) -> str:
    name, plural = title(one), is_plural(title(one))
    when = "" if one_deal else " each deal" if one.lasts is Lasts.DEAL else " the game"
    each = f" for each of places 1 to {one.places}" if one.places else ""
    secret = f" {'They are' if plural else 'It is'} kept secret until a rule shows {'them' if plural else 'it'}."
    subject = f"{_OWNERS[one.per]}'s {name}" if one.per else f"the {name}"
    subject += each + _label(one)
    starts = f"{'start' if plural else 'starts'}{when}"
    if one.kind is Kind.TRUTH:
        truth = v.clause(one.starts or "False")
        state = {v.clause("True"): "on", v.clause("False"): "off"}.get(truth) or f"on if {truth.yes}, and otherwise off"
        text = f"{subject} {starts} {state}"
    elif one.kind is Kind.NUMBER and plural and one.per and not each:
        amount = counted(v.noun(one.starts or "0"), singular(name)).text
        text = f"{_OWNERS[one.per]} starts{when} with {amount}{_label(one)}"
    elif one.kind is Kind.NUMBER:
        text = f"{subject} {starts} at {v.noun(one.starts or '0').text}"
    else:
        holds = f"some {noun_for(one.kind)}s" if one.kind in MEMBER else a(noun_for(one.kind))
        first = v.noun(one.starts or "None").text
        text = f"keep track of {subject} ({holds}), which {starts} as {first}"
    return words.sentence(text) + secret * one.sealed


def _label(one: Zone | Counter) -> str:
    """What the table calls it, if a player could not guess."""
    label = (one.label or "").strip()
    alike = not label or singular(one.name.split("_")[0]) in label.lower()
    return "" if alike else f" (“{label}”)"
