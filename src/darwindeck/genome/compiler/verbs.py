"""The kinds of move."""

from darwindeck.compiler.simulation_generated import Argument
from darwindeck.genome.compiler.assembler import Verb

PLAY, DISCARD, TAKE, STAKE, SWAP, GIVE, PASS_CARD, KNOCK_CARD = (
    Verb(name, Argument.CARD) for name in ("play", "discard", "take", "stake", "swap", "give", "pass", "knock")
)
SET, RUN, ADD, EXTEND = (Verb(name, Argument.CARD) for name in ("set", "run", "add", "extend"))
FLIP, DONE, PASS, KNOCK, CHALLENGE, ALONE = map(Verb, ("flip", "done", "pass", "knock", "challenge", "alone"))
DRAW_STOCK, DRAW_DISCARD, DRAW_NEIGHBOUR = map(Verb, ("draw stock", "draw discard", "draw neighbour"))
NAME = Verb("name", Argument.SUIT)
CLAIM = Verb("claim", Argument.RANK)
BID, CHOOSE = Verb("bid", Argument.NUMBER), Verb("choose", Argument.NUMBER)
CHECK, BET, CALL, RAISE, FOLD, ALL_IN = WAGERS = tuple(map(Verb, ("check", "bet", "call", "raise", "fold", "all_in")))


def ask(seat: int) -> Verb:
    return Verb(f"ask {seat}", Argument.RANK)
