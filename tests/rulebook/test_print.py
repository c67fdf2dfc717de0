"""Bred games as Chromium prints them."""

import re

import pytest

from darwindeck.genome.seeds import gallery, load_game
from darwindeck.rulebook.book import word_count
from darwindeck.rulebook.html import html
from darwindeck.rulebook.page import page

TIPS = ["Play a card that is more likely to win this trick, and that leaves you more likely winners."] * 3


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_wordiest_bred_games_each_fill_one_page(chromium, paper):
    genomes = sorted((load_game(entry.name) for entry in gallery()), key=word_count)[-4:]
    tab = chromium.new_page()
    tab.set_content(html([page(genome, 20, TIPS) for genome in genomes]))
    assert len(re.findall(rb"/Type /Page\b", tab.pdf(format=paper))) == len(genomes)
