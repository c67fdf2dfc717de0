"""Finding a game to play: in recent runs, the library or the gallery."""

import shutil
import textwrap
from contextlib import suppress
from pathlib import Path

from darwindeck.genome.root import GameGenome
from darwindeck.genome.seeds import classics, gallery, load_game, seed_path
from darwindeck.genome.serialization import genome_from_json
from darwindeck.language.fault import GenomeError
from darwindeck.rulebook.commentary.voice import printable
from darwindeck.rulebook.hook import hook_of

RUNS = Path("output")
_RUNS_LISTED, _GAMES_LISTED, _NARROWEST, _NAME = 3, 3, 40, 19


def recent_winners() -> list[Path]:
    """The first-ranked genome of each run, newest first."""
    current = (path for path in RUNS.glob("**/rank01_*.json") if path.parent.parent.name != "earlier")
    return sorted(current, key=lambda path: (path.stat().st_mtime, path), reverse=True)


def pick_game() -> GameGenome | None:
    """Asks until a game is named; None if the person quits."""
    games: list[GameGenome] = []
    for winner in recent_winners()[:_RUNS_LISTED]:
        print(f"From {str(winner.parent)!r}:")
        for path in sorted(winner.parent.glob("rank[0-9][0-9]_*.json"))[:_GAMES_LISTED]:
            with suppress(GenomeError):  # one damaged file should not hide the rest
                games.append(load_game(path))
                print(f"{len(games):>3}  {games[-1].name}. {printable(hook_of(games[-1]))}")
    width = max(_NARROWEST, shutil.get_terminal_size().columns - 1)
    library = [(genome, hook_of(genome)) for genome in classics().values()]
    bred = [(genome_from_json(seed_path(one.name).read_bytes()), one.about) for one in gallery()]
    for title, listed in (("the library", library), ("the gallery of bred games", bred)):
        print(f"From {title}:")
        for genome, about in listed:
            games.append(genome)
            head = f"{len(games):>3}  {genome.name:<{_NAME}} "
            print(head + textwrap.shorten(about, width - len(head), placeholder="…"))
    choices = {key: game for i, game in enumerate(games, 1) for key in (str(i), game.name.lower())}
    with suppress(EOFError):
        while (answer := input("Which game? ").strip()).lower() not in ("quit", "q"):
            if answer.lower() in choices:
                return choices[answer.lower()]
            try:
                return load_game(answer)
            except ValueError:
                print(f"Type a number from 1 to {len(games)}, a name, a file or quit.")
    return None
