import re
import subprocess
import sys
from enum import EnumType

import pytest

from darwindeck.genome.reference import reference
from darwindeck.genome.seeds import load_game
from darwindeck.language.primitives import PRIMITIVES
from darwindeck.language.tree import shapes
from darwindeck.rulebook import to_markdown
from tests.games import PARTS, ROOT

EXAMPLES = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)


@pytest.mark.parametrize("number", range(len(EXAMPLES)))
def test_the_api_examples_run(number, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "assert" in EXAMPLES[number]
    exec(EXAMPLES[number], {})


def test_the_tutorial_runs(tmp_path):
    """Its commands print what it shows, with `...` for anything, and its edits apply."""
    blocks = re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs/tutorial.md").read_text(), re.DOTALL)
    mine = tmp_path / "mine.yaml"
    for kind, block in blocks:
        if kind == "diff":
            old, new = ("".join(line[1:] for line in block.splitlines(True) if line[0] == sign) for sign in "-+")
            assert mine.read_text().count(old) == 1, old
            mine.write_text(mine.read_text().replace(old, new))
            continue
        for command, shown in re.findall(r"^\$ (.*)\n([^$]*)", block, re.MULTILINE):
            done = subprocess.run(
                f"'{sys.executable}' -m {command}", shell=True, cwd=tmp_path, capture_output=True, text=True
            )
            assert re.fullmatch(re.escape(shown).replace(r"\.\.\.", ".*"), done.stdout + done.stderr, re.DOTALL), done
            assert done.returncode == (2 if shown.startswith("error") else 0)
    assert "flip_ranking" in mine.read_text()


@pytest.mark.parametrize("path", sorted((ROOT / "docs/gallery").glob("*.json")), ids=lambda path: path.stem)
def test_a_gallery_rulebook_is_that_of_its_genome(path):
    rulebook = path.with_suffix(".md").read_text()
    minutes = re.search(r"about (\w+) minutes", rulebook)[1]
    assert rulebook == to_markdown(load_game(path), int(minutes.replace("ten", "10")))
    assert f"(gallery/{path.name})" in (ROOT / "docs/gallery.md").read_text()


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
