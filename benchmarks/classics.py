"""Each classic under greedy play, and how far greedy and mcts:200 outscore random players."""

from darwindeck.genome.seeds import classics
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch
from darwindeck.simulation.totals import default_workers
from tests.strength import interval, leads

GAMES, BUDGET = 1000, 40_000_000


def main() -> None:
    workers = default_workers()
    print("| game | moves a deal | capped | greedy's lead | mcts:200's lead |\n|---|---|---|---|---|")
    for name, genome in classics().items():
        game = Game(genome)
        games = play_batch(game, "greedy", GAMES, 1, workers=workers)
        cells = [name, f"{games.moves.sum() / games.deals.sum():.0f}", f"{games.capped.mean():.2%}"]
        for player in ("greedy", "mcts:200"):
            if not games.choices.any():
                cells.append("no choices")
                continue
            _, work = leads(game, player, 1, 0)
            sample, _ = leads(game, player, max(8, min(5000, BUDGET // work)), 1, workers=workers)
            cells.append("{:.2f} ± {:.2f}".format(*interval(sample)))
        print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
