"""Why the engine stops a game that has no result."""

from darwindeck.compiler.simulation_generated import Cap

MOVE_CAP, DEAL_CAP = 10_000, 200  # the engine's

CAP_NAMES = {code: name.lower() for name, code in vars(Cap).items() if name.isupper() and code != Cap.NONE}
"""As logs and JSON give them."""

_SENTENCES = {
    "moves": "a deal reached the cap of {move_cap:,} moves",
    "deals": f"play reached the cap of {DEAL_CAP} deals",
    "loop": "the rules went round 20,000 times with no move",
    "offers": "one choice had over 32 kinds of move",
    "place": "a rule named a seat or place that does not exist",
    "stalled": "play stalled, with nobody able to go on",
}


def why_capped(name: str, move_cap: int = MOVE_CAP) -> str:
    return _SENTENCES[name].format(move_cap=move_cap)
