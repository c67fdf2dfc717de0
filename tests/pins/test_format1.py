"""A format 1 genome and a seed give the same deals, legal moves and scores for ever.

The last engine that read only format 1 (commit aeac436) wrote format1.jsonl, through the two functions
in pins.py. It holds the written games, and variants, mutants and crosses of them picked so that every
part, field and word occurs several times. Left out are games that met a known fault: a bid after
hands have shrunk, and a choice with over eight offers.

Nothing remakes the file, since an engine that wrote its own pins would always agree with them. A pin
that fails means that a released game has changed: mend the compiler or the engine.
"""

import json

import pytest

from darwindeck.simulation import Game, IllegalMoveError
from tests.pins.pins import PINNED, PINS, random_play, replay


@pytest.mark.parametrize("n", range(len(PINS)), ids=[pin["pin"] for pin in PINS])
def test_a_pinned_game_plays_as_it_did(n):
    pin, game = PINS[n], Game(PINNED[n])
    which = f"pin {pin['pin']}: {json.dumps(pin['genome'])}"
    assert random_play(game) == pin["random"], f"random play differs in {which}"
    if greedy := pin.get("greedy"):  # it reaches corners that random play does not, such as a knock
        try:
            seen = replay(game, greedy["moves"])
        except IllegalMoveError as error:
            pytest.fail(f"{error}, in {which}")
        assert seen == greedy["seen"], f"a recorded game differs in {which}"
