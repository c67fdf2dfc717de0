"""The gallery's rulebooks. `make gallery` writes them afresh, with the minutes that each was published with."""

import re

from darwindeck.genome.seeds import load_game
from darwindeck.rulebook import to_markdown
from tests.games import ROOT

GENOMES = sorted((ROOT / "docs/gallery").glob("*.json"))


def rulebook(path):
    minutes = re.search(r"about (\w+) minutes", path.with_suffix(".md").read_text())[1]
    return to_markdown(load_game(path), int(minutes.replace("ten", "10")))


if __name__ == "__main__":
    for path in GENOMES:
        path.with_suffix(".md").write_text(rulebook(path))
