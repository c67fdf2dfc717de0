"""How the names that a game does not declare itself are said, where its written rules use them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import TYPE_CHECKING

from darwindeck.language import syntax as x
from darwindeck.language.inference import Declared
from darwindeck.language.phrases.spoken import Spoken, Wording, counted
from darwindeck.language.phrases.voice import Setting, Voice
from darwindeck.language.phrases.wording import Phrase
from darwindeck.language.reader import read_heading
from darwindeck.mechanisms.gifts import Gift

if TYPE_CHECKING:
    from darwindeck.mechanisms.facts import Facts


def _award(c: Spoken) -> Phrase:
    who, amount, verb = c["who"], c.node("amount"), "scores"
    if isinstance(amount, x.Unary) and amount.op == "-":
        amount, verb = amount.operand, "loses"
    elif (number := c.number("amount") or 0) < 0:
        amount, verb = x.Constant(-number), "loses"
    return Phrase(f"{who.subject} {who.verb(verb)} {counted(c.v.noun(amount), 'point').text}")


def _allow_counters(c: Spoken) -> Phrase:
    c.v.note(
        "A counter goes face up to the table, and may itself be countered in the same way."
        " A play is countered if there is an odd number of counters."
    )
    card, safe = c.v.quality(c.node("cards")), c["safe"].last
    return Phrase(f"let each other player in turn counter this with {card} from their hand (nobody may counter {safe})")


_COMMON: dict[str, Wording] = {
    "holding": "player who has cards | players who have cards",
    "others_holding": "other player who has cards | other players who have cards",
    "exposed": "unprotected player who has cards | unprotected players who have cards",
    "can_draw": "a card can be drawn | no card can be drawn",
    "goes_again": "you are to have the next turn too | you are not to have the next turn too",
    "hand_over": "move {cards:cards} to {to}, so that everyone sees",
    "turn_under": "turn {cards} over and put it under {to}, so that its cards come up in the order played",
    "allow_counters": _allow_counters,
    "countered": "the play is countered | the play is not countered",
    "draw_card": "draw a card from the stock into {to}",
    "refill": "fill {zone} up to {size:# card} from the stock",
    "award": _award,
    "award_for": _award,
    "again": "take another turn after this one",
}


def voice_for(f: Facts, declared: Mapping[str, Declared]) -> Voice:
    wordings = dict(_COMMON)
    if f.setup.restock == "turn_up":
        wordings["restock"] = "if the stock is empty, put the turned-up card in it"
        wordings["left_to_draw"] = "the number of cards that can still be drawn, counting the turned-up one"
    elif f.setup.restock:
        wordings["restock"] = "if the stock is empty, make a new one"
        wordings["left_to_draw"] = "the number of cards that can still be drawn, counting those for a new stock"
    if fixed := [phase.resolution.type for phase in f.plays if phase.in_rounds or phase.in_series]:
        wordings["again"] = f"take another turn after this one (but never in a {' or '.join(dict.fromkeys(fixed))})"
    if f.sits_out:
        wordings["active"] = "player who is in this deal | players who are in this deal"
        wordings["in_the_game"] = "player who is still in the game | players who are still in the game"
    if f.tricks:
        wordings["leading"] = "you are to lead | you are not to lead"
    if f.has_trumps:
        wordings["make_trumps"] = "{named} becomes trumps"
        wordings["trumps"] = "trump | trumps"
    if f.gives(Gift.REVERSES):
        wordings["backward"] = "turns go to the right | turns go to the left"
    if f.gives(Gift.FLIPS_RANKING):
        wordings["strongest"] = "the highest {cards:one}, as the ranking now stands"
        wordings["weakest"] = "the lowest {cards:one}, as the ranking now stands"
    for _, mechanism in f.mechanisms:
        wordings.update(mechanism.wordings(f))
    nodes = (node for path, tree in f.trees if path[0] != "quantities" for node in tree.walk())
    setting = Setting(
        declared=declared,
        own=frozenset(f.own_names),
        wordings=wordings,
        uses=Counter(node.name for node in nodes if isinstance(node, x.Name | x.Call)),
        events=frozenset(read_heading(trigger.when)[0] for trigger in f.genome.triggers),
        offers={verb.name: verb.offer for verb in f.genome.verbs if verb.offer},
        player_counts=f.genome.player_counts,
        order=f.setup.ranks,
        deck=f.deck,
        restocks=f.setup.restock is not None,
    )
    return Voice(setting)
