import json
import re
import shutil
import subprocess
import sys
from enum import EnumType

import pytest

from darwindeck.genome.player_counts import for_players, player_counts
from darwindeck.genome.reference import reference
from darwindeck.genome.seeds import gallery, load_game, seed_path
from darwindeck.genome.serialization import genome_from_dict, genome_from_yaml, genome_to_dict
from darwindeck.genome.yaml_text import read_yaml
from darwindeck.language import limits
from darwindeck.language.primitives import PRIMITIVES
from darwindeck.language.tree import shapes
from darwindeck.rulebook import to_markdown
from darwindeck.simulation import Game, caps
from darwindeck.simulation.batch import play_batch
from tests.cli import in_process
from tests.gallery import rulebook, rulebook_path
from tests.games import CLASSICS, PARTS, ROOT, variant


def blocks(name):
    return re.findall(r"```(\w+)\n(.*?)```", (ROOT / f"docs/{name}.md").read_text(), re.DOTALL)


EXAMPLES = [block for page in ("api", "environments") for kind, block in blocks(page) if kind == "python"]
# Added to the tutorial's long commands.
BRIEFLY = {
    "analyze": "--effort 1M --workers 1",
    "compare": "--effort 1M --workers 1",
    "sweep": "--effort 1M --workers 1",
    "evolve": "--generations 1 --population-size 2 --save-top-n 1 --skip-skill-eval --no-bracket --seed 1 --workers 1",
}


@pytest.mark.parametrize("number", range(len(EXAMPLES)))
def test_the_api_examples_run(number, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "assert" in EXAMPLES[number]
    exec(EXAMPLES[number], {})


def test_the_tutorial_runs(tmp_path):
    """Its commands print what it shows, with `...` for anything, and its edits apply."""
    mine = tmp_path / "mine.yaml"
    for kind, block in blocks("tutorial"):
        if kind == "yaml":
            mine.write_text(block)
        elif kind == "diff":
            old, new = ("".join(line[1:] for line in block.splitlines(True) if line[0] == sign) for sign in "-+")
            assert mine.read_text().count(old) == 1, old
            mine.write_text(mine.read_text().replace(old, new))
        for command, shown in re.findall(r"^\$ (.*)\n([^$]*)", block, re.MULTILINE):
            program, *words = command.split()
            if program == "cp":
                shutil.copy(*(tmp_path / word for word in words))
                continue
            assert program == "darwindeck"
            if ">" in words:
                line = f"'{sys.executable}' -m {command}"
                done = subprocess.run(line, shell=True, cwd=tmp_path, input="", capture_output=True, text=True)
            else:
                done = in_process(*words, *BRIEFLY.get(words[0], "").split(), cwd=tmp_path)
            pattern = re.escape(shown).replace("\\.\\.\\.\\\n", ".*").replace(r"\.\.\.", ".*")
            assert re.fullmatch(pattern, done.stdout + done.stderr, re.DOTALL), done
            assert done.returncode == (2 if shown.startswith("error") else 0)
    assert "flip_ranking" in mine.read_text()


def test_the_guides_fragments_make_games_that_play():
    hole, counts, declared, *effects, triggers = (read_yaml(block) for _, block in blocks("language"))
    uses = "for card in market | rows:\n  if beats(card, card) or leader: lose_life(me)"
    play = {"type": "turns", "rounds": 1, "one_of": [{"verb": "play", "pick": "card in my.hand"}]}
    declared["setup"]["hand_size"] = 5
    written = {
        **{"format_version": 2, "name": "Guide", "player_count": 3, **declared, **triggers},
        "turn_structure": {"phases": [*({"type": "do", **one} for one in effects), play]},
        "after_play": uses,
        "scoring": ["worth(my.hand | my.reserve)"],
        "win_conditions": {"goal": "high_score"},
    }
    whist = variant("whist", phases__0__resolution=json.dumps(hole["resolution"]))
    one_deal = variant("whist", setup__turn_up=None, setup__trump="S", win_conditions="{goal: high_score}")
    ranged = genome_from_dict(genome_to_dict(one_deal) | counts)
    for genome in genome_from_dict(written), whist, *(for_players(ranged, n) for n in player_counts(ranged)):
        assert not play_batch(Game(genome), "random", 20, 1).capped.any()


def test_the_readmes_game_and_the_examples_are_told_and_reward_skill():
    (readme,) = (block for kind, block in blocks("../README") if kind == "yaml")
    for genome in genome_from_yaml(readme), *map(load_game, sorted(ROOT.glob("docs/examples/*.yaml"))):
        seats = ",".join(["greedy"] + ["random"] * (genome.player_count - 1))
        batch = play_batch(Game(genome), seats, 300, 1, quick_fit=True)
        assert not batch.capped.any(), genome.name
        assert batch.shares[:, 0].mean() > 1 / genome.player_count + 0.1, genome.name
        assert genome.description in to_markdown(genome)


def test_the_readme_counts_the_library():
    assert f"one of {len(CLASSICS)} library games" in (ROOT / "README.md").read_text()


def test_the_recipe_for_a_mechanism_works(tmp_path):
    """In a copy of the package, with the module and the line added."""
    package = shutil.copytree(ROOT / "src/darwindeck", tmp_path / "darwindeck")
    (package / "mechanisms/phases/tithe.py").write_text(blocks("extending")[0][1])
    listed = package / "mechanisms/__init__.py"
    listed.write_text(listed.read_text().replace("MODULES = (", 'MODULES = ("phases.tithe",'))
    game = seed_path("whist").read_text().replace("    - type: play", "    - {type: tithe, count: 2}\n    - type: play")
    (tmp_path / "mine.yaml").write_text(game)

    def darwindeck(*words):
        return subprocess.check_output([sys.executable, "-m", "darwindeck", *words], cwd=tmp_path, text=True)

    assert "put two cards face down, out of play" in darwindeck("rulebook", "mine.yaml")
    assert " 0 capped" in darwindeck("simulate", "mine.yaml", "--games", "20")


def test_the_guide_is_right_about_division_and_piles():
    def after(effects):
        game = variant("pay_or_take", setup__suits=None, setup__deal=None, setup__prepare=json.dumps(effects))
        return Game(game).start().view(None)

    quotients = [after(f"pot = -7; pot = pot {op} + 10").counters["pot"] for op in ("// 2", "% 2", "// 0", "% 0")]
    assert quotients == [6, 11, 10, 10]
    piled = after('move("2S AC 3C", table); move("2D", my.won); move(table | my.won, discard)')
    assert piled.zone("discard").cards[::-1] == ("3C", "AC", "2S", "2D")


def test_the_guide_gives_the_limits_that_the_code_has():
    stated = (ROOT / "docs/language.md").read_text().partition("## Checks and limits")[2].partition("\n## ")[0]
    size, loops = (limits.MOST_INSTRUCTIONS, limits.MOST_ZONES), (limits.MOST_PASSES, limits.LARGEST_CHOICE)
    numbers = [int(number.replace(",", "")) for number in re.findall(r"\d[\d,]*", stated)]
    assert numbers == [*size, limits.MOST_DEPTH, *loops, limits.MOST_OFFERS, caps.MOVE_CAP, caps.DEAL_CAP]


@pytest.mark.parametrize("entry", gallery(), ids=lambda entry: entry.name)
def test_a_gallery_game_is_as_its_entry_and_its_rulebook_say(entry):
    genome = load_game(entry.title)
    assert (genome.name, list(genome.player_counts)) == (entry.title, entry.players)
    assert rulebook_path(entry).read_text() == rulebook(entry), "run `make gallery`"
    assert f"(gallery/{entry.name}.md)" in (ROOT / "docs/gallery.md").read_text()
    assert entry.name not in CLASSICS and not play_batch(Game(genome), "random", 10, 1).capped.any()


def test_every_link_between_pages_leads_to_a_file_and_a_heading():
    for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / file if file else page
            assert target.exists(), (page.name, file)
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE) if anchor else [""]
            assert anchor in [re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings], page.name


def test_the_reference_is_that_of_the_code():
    assert (ROOT / "docs/reference.md").read_text() == reference(), "run `make reference`"


def test_the_reference_names_every_field_type_word_and_primitive():
    named = set(re.findall(r"\w+", " ".join(re.findall(r"`[^`\n]+`", reference()))))
    kinds = {kind for part in PARTS for shape in shapes(part).values() for kind in shape.kinds}
    words = {word.value for kind in kinds if isinstance(kind, EnumType) for word in kind if len(word) > 1}
    types = {part.type for part in PARTS if hasattr(part, "type")}
    fields = {name.rstrip("_") for part in PARTS for name in shapes(part)}
    assert (fields | words | types | set(PRIMITIVES)) - named == set()
