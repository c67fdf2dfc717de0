import re

import pytest

from darwindeck.analysis.rule_names import LONGEST, rule_names
from darwindeck.genome.removal import rules
from darwindeck.genome.seeds import gallery, load_game
from tests.breeding import breed, breed_written
from tests.games import CLASSICS, variant

CODE = re.compile(r"[_<>\[\]{}&|*]|==|\w\(|[a-z]\.[a-z]|\b(True|False|None)\b")


def assert_named_well(genome):
    names = rule_names(genome)
    assert list(names) == [node.path for node in rules(genome)]
    assert len(set(names.values())) == len(names)
    assert [name for name in names.values() if len(name) > LONGEST or CODE.search(name)] == []


def test_the_library_and_the_gallery_are_named_well():
    for genome in (*CLASSICS.values(), *(load_game(one.name) for one in gallery())):
        assert_named_well(genome)
        assert [name for name in rule_names(genome).values() if name.startswith("a detail")] == []


@pytest.mark.parametrize("breeder", [breed, breed_written])
def test_bred_games_are_named_well(breeder):
    for seed in range(4):
        assert_named_well(breeder(seed))


@pytest.mark.parametrize(
    ("game", "name"),
    [
        ("switch", "the queen's skip"),
        ("hearts", "the rule “whoever now holds the 2 of clubs starts by playing it”"),
        ("spades", "the rule “if not, lose 10 points for each trick bid”"),
        ("add_to_99", "the rule “add the chosen card's value to the total”"),
        ("cuttle", "the rule “if card A is a 5, draw two cards from the stock into your…”"),
        ("skat", "the move “schneider”"),
    ],
)
def test_a_rule_has_its_mechanisms_name_or_its_rulebooks_words(game, name):
    assert name in rule_names(CLASSICS[game]).values()


def test_rules_that_read_alike_are_numbered():
    twice = variant("pay_or_take", phases__0__one_of__0__do="['give(1, my.tokens, pot)', 'give(1, my.tokens, pot)']")
    assert [name for name in rule_names(twice).values() if "“give one" in name] == [
        f"the rule “give one token to the pot” ({n} of 2)" for n in (1, 2)
    ]
