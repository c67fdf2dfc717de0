"""The kinds of move."""

from darwindeck.compiler.simulation_generated import Argument
from darwindeck.genome.compiler.assembler import Verb


def _verb(name: str, *tags: str, of: int = Argument.NONE) -> Verb:
    return Verb(name, of, frozenset(tags))


PLAY, FLIP = _verb("play", "play", of=Argument.CARD), _verb("flip", "play")
DISCARD, TAKE, STAKE, SWAP, GIVE, PASS_CARD, KNOCK_CARD = (
    Verb(name, Argument.CARD) for name in ("discard", "take", "stake", "swap", "give", "pass", "knock")
)
SET, RUN, ADD, EXTEND = (Verb(name, Argument.CARD) for name in ("set", "run", "add", "extend"))
DONE, KNOCK, ALONE = map(Verb, ("done", "knock", "alone"))
PASS, CHALLENGE = _verb("pass", "pass"), _verb("challenge", "challenge")
DRAW_STOCK, DRAW_DISCARD, DRAW_NEIGHBOUR = map(Verb, ("draw stock", "draw discard", "draw neighbour"))
NAME = Verb("name", Argument.SUIT)
CLAIM = Verb("claim", Argument.RANK)
BID, CHOOSE = Verb("bid", Argument.NUMBER), Verb("choose", Argument.NUMBER)
CHECK, CALL, RAISE, FOLD = (_verb(name, "wager", name) for name in ("check", "call", "raise", "fold"))
BET, ALL_IN = _verb("bet", "wager", "raise"), _verb("all_in", "wager", "all_in")


def ask(seat: int) -> Verb:
    return Verb(f"ask {seat}", Argument.RANK)
