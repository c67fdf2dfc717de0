"""The engine's players, by name."""

from darwindeck.compiler.simulation_generated import PlayerT, Strategy

DEFAULT_ITERATIONS = {"mcts": 500, "expert": 2000}
MAX_ITERATIONS, MOST_RULES = 100_000, 8
_SEARCHES = {
    "mcts": Strategy.MCTS,
    "expert": Strategy.EXPERT,
    "rollout": Strategy.ROLLOUT,
    "forgetful": Strategy.FORGETFUL,
}


def parse_player(name: str) -> PlayerT:
    """Reads `random`, `greedy`, `mcts`, `expert`, a search with its size such as `mcts:100`, or `greedy:N`."""
    match name.strip().lower().split(":"):
        case ["random"]:
            return PlayerT(Strategy.RANDOM)
        case ["greedy"]:
            return PlayerT(Strategy.GREEDY)
        case ["greedy", n] if n in map(str, range(1, MOST_RULES + 1)):
            return PlayerT(Strategy.GREEDY, int(n))
        case [kind] if kind in DEFAULT_ITERATIONS:
            return PlayerT(_SEARCHES[kind], DEFAULT_ITERATIONS[kind])
        case [kind, n] if kind in _SEARCHES and n.isdecimal() and len(n) < 10 and 1 <= int(n) <= MAX_ITERATIONS:
            return PlayerT(_SEARCHES[kind], int(n))
    raise ValueError(
        f"unknown player {name!r}; use random, greedy, mcts, expert, or mcts:N, expert:N, rollout:N or forgetful:N"
        f" with N from 1 to {MAX_ITERATIONS}, or greedy:N with N up to {MOST_RULES}"
    )


def line_up(names: str, seats: int) -> list[PlayerT]:
    """Reads one player for every seat, or a comma list with one for each."""
    players = [parse_player(name) for name in names.split(",")]
    if len(players) not in (1, seats):
        raise ValueError(f"{len(players)} players are named for {seats} seats; name one, or one for each seat")
    return players * (seats // len(players))
