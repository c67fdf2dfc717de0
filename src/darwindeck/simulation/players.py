"""The engine's players, by name."""

from darwindeck.genome.simulation_generated import PlayerT, Strategy

DEFAULT_ITERATIONS = 500
MAX_ITERATIONS = 100_000


def parse_player(name: str) -> PlayerT:
    """Reads `random`, `greedy`, `mcts` or `mcts:N`."""
    match name.strip().lower().split(":"):
        case ["random"]:
            return PlayerT(Strategy.RANDOM)
        case ["greedy"]:
            return PlayerT(Strategy.GREEDY)
        case ["mcts"]:
            return PlayerT(Strategy.MCTS, DEFAULT_ITERATIONS)
        case ["mcts", count] if count.isdecimal() and len(count) < 10 and 1 <= int(count) <= MAX_ITERATIONS:
            return PlayerT(Strategy.MCTS, int(count))
    raise ValueError(f"unknown player {name!r}; use random, greedy, mcts or mcts:N with N from 1 to {MAX_ITERATIONS}")


def line_up(names: str, seats: int) -> list[PlayerT]:
    """Reads one player for every seat, or a comma list with one for each."""
    players = [parse_player(name) for name in names.split(",")]
    if len(players) not in (1, seats):
        raise ValueError(f"{len(players)} players are named for {seats} seats; name one, or one for each seat")
    return players * (seats // len(players))
