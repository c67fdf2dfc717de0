"""The one door to the engine: batches of games, and `Game` and `State` for a move at a time."""

from darwindeck.simulation.game import Game, IllegalMoveError, State
from darwindeck.simulation.view import View, Zone

__all__ = ["Game", "IllegalMoveError", "State", "View", "Zone"]
