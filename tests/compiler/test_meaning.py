"""Effects do what the same text does in Python."""

import json
from random import Random

import pytest

from darwindeck.genome.serialization import GenomeError
from darwindeck.simulation.batch import play_batch
from tests.compiler import programs
from tests.compiler.core import core_game
from tests.compiler.model import Model

PLAYERS = 3
SCORE = "total * 7 + my.tokens + value(my.hand) + sum(marks)"


def compare(effects, seeds=(1, 2)):
    effects = programs.OPENING + effects
    game = core_game(
        f'choose("begin")\n{effects}\nchoose("end")',
        PLAYERS,
        zones=programs.OPEN_ZONES,
        counters=programs.COUNTERS,
        setup="{hand_size: 4, hands: face_up}",
        terms=json.dumps(programs.TERMS),
        scoring=f'["{SCORE}"]',
    )
    for seed in seeds:
        start = game.start(seed)
        model, state = Model(start.view(None), PLAYERS), start.apply("begin")
        model.run(effects, programs.TERMS)
        view = state.view(None)
        for zone in view.zones:
            expected, order = model.zones[zone.name, zone.seat, zone.place], zone.name in ("row", "pile", "stock")
            assert list(zone.cards) == expected[::-1] if order else set(zone.cards) == set(expected), (zone, expected)
        counters = view.counters
        assert counters["total"] == model["total"]
        assert (counters["tokens"], counters["marks"]) == (tuple(model.tokens), tuple(model["marks"]))
        assert ({counters["best"]} - {None}, set(counters["kept"])) == (model["best"].atoms, model["kept"].atoms)
        assert {counters["lead"]} - {None} == {card[1] for card in model["lead"].atoms}
        assert (set(counters["out"]), {state.to_move}) == (model["out"].atoms, model["me"].atoms)
        # A batch runs as machine code, and keeps no track of what is known.
        assert tuple(play_batch(game, "random", 1, seed).scores[0]) == state.apply("end").scores


def test_random_effects_do_what_python_does():
    refusals = []
    for seed in range(120):
        try:
            compare(programs.Writer(Random(seed)).block(8))
        except GenomeError as error:
            refusals.append(str(error))
    assert len(refusals) < 12
    assert all("these loops could run" in refusal for refusal in refusals)


@pytest.mark.parametrize(
    "effects",
    [
        "total = -7 // total; my.tokens = -7 % total; marks[1] = 7 // -my.tokens",
        "total = value(draw(stock, table)) - 2 * value(draw(stock, table))",
        "total = total + give(2, total, my.tokens)",
        "total = -4 in [-4, 100, total]",
        "card = top(pile)\nfor me in everyone:\n  card = card\n  card = lowest(my.mine)\nbest = card",
    ],
)
def test_what_is_easy_to_get_wrong(effects):
    compare(effects)
