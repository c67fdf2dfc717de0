"""The gallery's rulebooks. `make gallery` writes them afresh, with the minutes that each was published with."""

from darwindeck.genome.seeds import gallery, load_game
from darwindeck.rulebook import to_markdown
from tests.games import ROOT


def rulebook_path(entry):
    return ROOT / f"docs/gallery/{entry.name}.md"


def rulebook(entry):
    return to_markdown(load_game(entry.name), entry.minutes)


if __name__ == "__main__":
    for entry in gallery():
        rulebook_path(entry).write_text(rulebook(entry))
