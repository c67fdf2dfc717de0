"""seeds/index.json, which lets `darwindeck seeds` answer at once. `make index` rewrites it."""

import json
import re

from darwindeck.analysis.pace import usual_minutes
from darwindeck.genome.coherence import player_counts
from darwindeck.genome.seeds import Entry, seed_path
from darwindeck.rulebook.hook import hook_of
from tests.games import CLASSICS, ROOT


def entry(name):
    genome = CLASSICS[name]
    minutes = max(1, round(usual_minutes(genome)))
    (family,) = re.findall("(?m)^# Family: (.+)$", seed_path(name).read_text(encoding="utf-8"))
    return Entry(name, genome.name, family, [*player_counts(genome)], minutes, hook_of(genome))


if __name__ == "__main__":
    lines = ",\n".join(json.dumps(entry(name)._asdict(), ensure_ascii=False) for name in CLASSICS)
    (ROOT / "seeds/index.json").write_text(f"[\n{lines}\n]\n", encoding="utf-8")
