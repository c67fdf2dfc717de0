"""The page plays and tells a game just as Python does."""

from random import Random

import pytest

from darwindeck.genome.seeds import gallery, load_game
from darwindeck.rulebook.commentary.story import tell
from darwindeck.rulebook.commentary.voice import Voice
from darwindeck.simulation import Game
from darwindeck.table.page import MOST_GAMES
from tests.games import CLASSICS
from tests.table.browsing import opened, write_table

GAMES = [*CLASSICS.values(), *(load_game(entry.name) for entry in gallery()[::3])]
SEED, MOST_MOVES, EVERY = 2**53 - 1, 260, 20
SEEN = """async ([number, players, seed, moves, lengths]) => {
  const table = app.shelf.games[number].tables[players];
  return Promise.all(lengths.map(async (length, i) => {
    const seat = i % players, at = await app.shelf.engine.position(table, seed, moves.slice(0, length), seat, 0);
    return {
      moves: at.offers.map((move) => move.name), toMove: at.toMove, scores: at.scores, ended: at.ended,
      winners: at.winners, fingerprint: at.fingerprint, counters: Object.fromEntries(at.counters),
      zones: at.zones.map((zone) => [zone.name, zone.seat, zone.place, zone.size, zone.cards]),
      story: i < lengths.length - players ? [] : tell(new Voice(table.text, seat), at.events).map((line) => line.text),
    };
  }));
}"""


def listed(value):
    return [listed(one) for one in value] if isinstance(value, tuple | list) else value


def seen(state, seat, with_story):
    view, voice = state.view(seat), Voice(state.game._compiled.text, seat)
    return {
        "moves": state.legal_moves(),
        "toMove": state.to_move,
        "scores": list(state.scores),
        "ended": state.ended,
        "winners": list(state.winners),
        "fingerprint": str(state._position.fingerprint),
        "counters": {name: listed(value) for name, value in view.counters.items()},
        "zones": [[zone.name, zone.seat, zone.place, zone.size, list(zone.cards)] for zone in view.zones],
        "story": [line.text for line in tell(voice, state._history(seat))] if with_story else [],
    }


@pytest.mark.parametrize("first", range(0, len(GAMES), MOST_GAMES))
def test_the_same_seed_and_moves_give_the_same_game(chromium, tmp_path, first):
    genomes = GAMES[first : first + MOST_GAMES]
    path = write_table(tmp_path / "all.html", *genomes)
    assert path.stat().st_size < 4_000_000
    with opened(chromium, path) as page:
        for number, genome in enumerate(genomes):
            state, rng, players = Game(genome).start(SEED), Random(1), genome.player_count
            while not state.is_over and len(state._moves) < MOST_MOVES:
                state = state.apply(rng.choice(state.legal_moves()))
            lengths = [*range(0, len(state._moves), EVERY), *[len(state._moves)] * players]
            there = page.evaluate(SEEN, [number, players, SEED, list(state._moves), lengths])
            for i, (length, found) in enumerate(zip(lengths, there, strict=True)):
                assert found == seen(state._after(length), i % players, i >= len(lengths) - players), genome.name
