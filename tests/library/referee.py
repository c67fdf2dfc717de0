"""A table at which a plain referee, who sees only the cards dealt, is checked against the engine."""

from random import Random

from darwindeck.genome.coherence import for_players
from darwindeck.simulation import Game
from tests.games import GAMES


class Table:
    """One deal at random. A referee says who is to move and what they may do, and is told their choice."""

    def __init__(self, name, players, seed):
        self.state, self.rng = Game(for_players(GAMES.get(name, name), players)).start(seed), Random(seed)
        self.zones = self.state.view(None).zones

    def dealt(self, name, seat=None):
        """Each place's cards, top first."""
        return [list(zone.cards) for zone in self.zones if (zone.name, zone.seat) == (name, seat)]

    def ask(self, seat, moves):
        assert (self.state.to_move, sorted(self.state.legal_moves())) == (seat, sorted(moves))
        self.last = move = self.rng.choice(sorted(moves))
        self.state = self.state.apply(move)
        return move.split()[-1]


def picks(state, until=None):
    """Each series of moves that finishes this turn, or leads to the offer of `until`, with its last position."""
    for move in state.legal_moves():
        after = state.apply(move)
        if after.to_move == state.to_move and after._position.continuesTurn and until not in after.legal_moves():
            yield from (([move, *way], end) for way, end in picks(after, until))
        else:
            yield [move], after
