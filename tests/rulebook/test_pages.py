"""The page as a whole: its parts, its length and its formats."""

import re
from dataclasses import replace
from html.parser import HTMLParser

import pytest

from darwindeck.genome.serialization import genome_to_json
from darwindeck.rulebook import to_markdown
from darwindeck.rulebook.html import html
from darwindeck.rulebook.page import page
from tests.cli import in_process
from tests.games import GAMES

NAME = "[bold]<script> & 2♥"


class Reader(HTMLParser):
    """The tags of a page, and its text by the tag that holds it."""

    def __init__(self, source):
        super().__init__()
        self.tags, self.text = [], {}
        self.feed(source)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)

    def handle_data(self, data):
        if data.strip():
            self.text.setdefault(self.tags[-1], []).append(data)


def test_the_rules_of_hearts_take_at_most_350_words():
    rules, _ = in_process("rulebook", "hearts", "--player-count", "4").stdout.split("## Example")
    assert len(rules.partition("## Goal")[2].split()) <= 350
    assert re.search(r"\*Avoid winning hearts.*\*\n\nFor four players, about \d+ minutes", rules)


def test_a_page_has_its_parts_in_order():
    text = to_markdown(GAMES["switch"])
    assert re.findall("^## (.*)", text, re.MULTILINE) == [
        "A turn at a glance",
        "Goal",
        "Set-up",
        "Play",
        "Special cards",
        "End of the game",
        "Example",
    ]
    assert "| play a queen | The next player loses their turn. |" in text


def test_a_name_stays_text_in_html():
    read = Reader(html([page(replace(GAMES["war"], name=NAME))]))
    assert (read.text["title"], read.text["h1"]) == ([NAME], [NAME])
    assert not {"script", "link", "img"} & set(read.tags)


@pytest.mark.parametrize("suffix", [".html", ".md"])
def test_a_runs_folder_makes_one_booklet(tmp_path, suffix):
    for stem, genome in (
        ("rank100_c", GAMES["war"]),
        ("rank02_b", GAMES["scopa"]),
        ("rank01_a", replace(GAMES["war"], name=NAME)),
    ):
        (tmp_path / f"{stem}.json").write_text(genome_to_json(genome))
    assert in_process("rulebook", tmp_path, "--output", tmp_path / f"all{suffix}").returncode == 0
    text = (tmp_path / f"all{suffix}").read_text()
    if suffix == ".html":
        assert Reader(text).text["h1"][1:] == Reader(text).text["a"] == [NAME, "Scopa", "War"]
    else:
        assert re.findall("^## (.*)", text, re.MULTILINE) == [r"\[bold\]\<script\> \& 2♥", "Scopa", "War"]


def test_red_cards_are_marked_in_html():
    example = html([page(GAMES["hearts"])]).partition("<h2>Example")[2]
    marked = re.findall(r'<span class="red">\w+(.)</span>', example)
    assert marked == re.findall("[♥♦]", example) and set(marked) == {"♥", "♦"}
