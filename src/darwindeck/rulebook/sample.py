"""Deals that the engine plays for a game's page. Its diagram, its summary and its example are taken from them."""

from typing import NamedTuple

from darwindeck.simulation import Game, State
from darwindeck.simulation.view import View

_SEED, _MOST_MOVES, _MOST_DEALS, _ENOUGH_MOVES = 1, 120, 8, 150


class Position(NamedTuple):
    state: State
    view: View
    """Of every card."""

    @property
    def phase(self) -> int:
        return int(self.view.counters["phase"])


def sample_deals(game: Game) -> list[list[Position]]:
    """Those in which someone has a move. One deal may be passed out or folded, so short ones are followed by more."""
    deals: list[list[Position]] = []
    while len(deals) < _MOST_DEALS and (len(deals) < 2 or sum(map(len, deals)) < _ENOUGH_MOVES):
        state, deal = game.start(_SEED + len(deals)), list[Position]()
        while len(deal) < _MOST_MOVES and not state.is_over:
            view = state.view(None)
            if deal and view.counters["deals_done"] != deal[0].view.counters["deals_done"]:
                break
            deal.append(Position(state, view))
            state = state.apply(state._suggest_quickly("greedy", len(deal)))
        deals.append(deal)
    return deals
