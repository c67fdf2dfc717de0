"""A game at one number of players, as the page's script needs it."""

import base64
import hashlib
import json
from typing import Any

from darwindeck.compiler import simulation_generated as wire
from darwindeck.genome.root import GameGenome
from darwindeck.language.naming import is_plural, zone_name
from darwindeck.language.primitives.cards import FACE_UP
from darwindeck.mechanisms.facts import facts_of
from darwindeck.mechanisms.gifts import Gift
from darwindeck.playtest.ratings import rated_game
from darwindeck.rulebook.commentary.voice import Voice, label
from darwindeck.rulebook.refusals import text_with_refusals
from darwindeck.simulation import Game
from darwindeck.simulation.caps import CAP_NAMES, why_capped


def bundle(genome: GameGenome, training: int) -> dict[str, Any]:
    """`training` is in moves. Words that need no position to be worked out are worked out here."""
    game, text, facts = Game(genome), text_with_refusals(genome), facts_of(genome)
    told = json.loads(text.to_json())
    for fields, zone in zip(told["zones"], text.zones, strict=True):
        fields |= {"title": label(zone), "noun": zone_name(zone.name), "isPlural": is_plural(zone_name(zone.name))}
    for fields, counter in zip(told["counters"], text.counters, strict=True):
        fields["title"] = label(counter)
    told["quantities"] = [
        {"rises": one.said(True), "falls": one.said(False), "picked": one.picked} for one in text.quantities
    ]
    bytecode = game._compiled.bytecode
    return {
        "id": hashlib.sha256(bytecode).hexdigest()[:16],
        "program": base64.b64encode(bytecode).decode(),
        "training": training,
        "trained": base64.b64encode(_trained(game, training)).decode(),
        "text": told | {"seats": Voice(text).names, "faceUp": FACE_UP},
        "places": dict(enumerate(game._compiled.zones, wire.Register.FIRST_ZONE)),
        "caps": {code: why_capped(name) for code, name in CAP_NAMES.items()},
        "showsWonCards": facts.gives(Gift.USES_WON_FACES)
        or ("won" in facts.mentioned and facts.gives(Gift.JUDGES_CARDS)),
        "rated": rated_game(genome),
    }


def _trained(game: Game, training: int) -> bytes:
    """A search's training holds greedy's too."""
    searcher = wire.PlayerT(wire.Strategy.MCTS, 1, training=training)
    learned = game.start()._describe(adviser=searcher, giveTrained=True).trained
    return b"" if learned is None else bytes(learned.tobytes())
