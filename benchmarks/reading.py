"""Packets for a blind reading: the default runs' first games among older bred games and little-known library games.

Each packet has its own order. The games are renamed, lose their descriptions and examples, and have one logged deal.
A reader is given one packet and nothing else, and is asked of each game: would you play it twice, and why?
Given run folders, it takes the first few games of each of those instead.
"""

import argparse
import json
from dataclasses import replace
from pathlib import Path
from random import Random

from benchmarks.default_runs import RUNS
from benchmarks.kept import FOLDER
from darwindeck.analysis.pace import usual_minutes
from darwindeck.genome.schema import GameGenome
from darwindeck.genome.seeds import load_game
from darwindeck.rulebook import to_markdown
from darwindeck.rulebook.commentary.story import tell
from darwindeck.rulebook.commentary.voice import Voice
from darwindeck.simulation import Game

OLDER = sorted(Path("benchmarks/older").glob("*.json"))
LITTLE_KNOWN = ("ninety_nine", "le_truc", "german_whist", "scotch_whist", "fan_tan")
PACKETS, MOST_MOVES = 3, 150


def logged_deal(genome: GameGenome) -> str:
    game = Game(genome)
    voice, state = Voice(game._compiled.text), game.start(1)
    hands = [voice.cards(state.view(None).zone("hand", seat).cards) for seat in range(genome.player_count)]
    while not state.is_over and len(state._moves) < MOST_MOVES and not state.view(None).counters["deals_done"]:
        state = state.apply(state.suggest("greedy", len(state._moves)))
    _, *lines = tell(voice, state._history(None))
    told = [line.text for line in lines[: next((i for i, line in enumerate(lines) if line.new_deal), None)]]
    dealt = [f"{name} holds {hand}." for name, hand in zip(voice.names, hands, strict=True) if genome.setup.hand_size]
    return " ".join([*dealt, *told])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", type=Path, nargs="*")
    parser.add_argument("--top", type=int, default=1, help="games of each run")
    asked = parser.parse_args()
    shelves = (sorted(run.glob("rank*.json")) for run in asked.folders or [run.folder for run in RUNS])
    games = {str(path): load_game(path) for shelf in shelves for path in shelf[: asked.top]}
    games |= {f"older: {path.stem}": load_game(path) for path in OLDER}
    games |= {f"library: {name}": load_game(name) for name in LITTLE_KNOWN}
    sheets, folder, keys = {}, FOLDER / "reading", []
    for origin, genome in games.items():
        rules = to_markdown(replace(genome, name="-", description=None), usual_minutes(genome))
        sheets[origin] = rules.partition("\n")[2].partition("## Example")[0] + f"## One deal\n\n{logged_deal(genome)}\n"
    folder.mkdir(parents=True, exist_ok=True)
    for packet in range(1, PACKETS + 1):
        keys.append(order := Random(packet).sample(list(sheets), len(sheets)))
        text = "\n".join(f"# Game {number}\n{sheets[origin]}" for number, origin in enumerate(order, 1))
        (folder / f"packet{packet}.md").write_text(text)
    (FOLDER / "reading_key.json").write_text(json.dumps(keys, indent=1))


if __name__ == "__main__":
    main()
