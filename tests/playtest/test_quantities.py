"""The words for what computer players watch."""

import json

import pytest

from darwindeck.genome.coherence import compile_genome
from darwindeck.language import syntax as x
from darwindeck.language.scope import Quantity
from darwindeck.simulation import Game
from tests.games import CLASSICS, variant


def watching(quantities, game="crazy_eights", **changes):
    return variant(game, quantities=json.dumps(quantities), **changes)


def words(genome):
    return [one.about for one in compile_genome(genome).text.quantities]


def lines_up(genome):
    game = Game(genome)
    text = game._compiled.text
    return len(game.start(1)._advise("greedy", 1).gains) == len(text.quantities) + len(text.verbs)


def unworded(node):
    """A game's own terms are watched under their names."""
    if isinstance(node, x.Sourced) and node.origin.written:
        return []
    if isinstance(node, x.Call) and node.name in ("progress", "watch", "watch_each"):
        return [] if node.keywords and node.keywords[0].value.text else [node]
    return [call for child in node.children() for call in unworded(child)]


@pytest.mark.parametrize("name", CLASSICS)
def test_a_library_game_has_words_for_each_feature(name):
    assert lines_up(CLASSICS[name])


def test_mechanisms_give_words_to_all_that_they_watch():
    for name, genome in CLASSICS.items():
        rules = compile_genome(genome).rules
        statements = [*rules.quantities, *(one for routine in rules.routines.values() for one in routine.body)]
        assert not [call for one in statements for call in unworded(one)], name


def test_words_travel_in_the_program():
    text = compile_genome(watching('progress(len(my.hand), about="your luck")')).text
    listed = json.loads(text.to_json())["quantities"]
    assert (listed[0], len(listed)) == ({"about": "your luck"}, len(text.quantities))
    assert {"about": "is a [higher|lower] card", "picked": "card"} in listed


@pytest.mark.parametrize(
    ("watched", "expected"),
    [
        ('watch(my.hand, stock, about="your luck")', ["your luck"] * 2),
        ("watch(my.hand, len(stock))", ["leaves you [more|fewer] cards", "leaves [more|fewer] cards in the stock"]),
        (
            "watch(height(my.hand), my.score)",
            ["leaves you [more|fewer] high cards", "[raises|keeps] your score[| lower]"],
        ),
        ("watch(len(suits(my.hand)) * 2)", ["your hand"]),
        ("odd = 3; watch(odd, phase, deals_done + 1)", [""] * 3),
        ("watch_each(my.hand, all_suits)", ["leaves you [more|fewer] clubs", "leaves you [more|fewer] diamonds"]),
        ('watch_each(my.hand, all_suits, about="your")', ["your clubs", "your diamonds"]),
    ],
)
def test_words_are_given_or_made_from_names(watched, expected):
    assert words(watching(f"progress(0); {watched}"))[1 : 1 + len(expected)] == expected


def test_words_go_either_way():
    counted, plain, one_way = Quantity("leaves [more|fewer] aces"), Quantity("your nil"), Quantity("[protects you|]")
    assert (counted.said(True), counted.said(False)) == ("leaves more aces", "leaves fewer aces")
    assert plain.said(True) == plain.said(False) == "is better for your nil"
    assert one_way.said(False) == Quantity("").said(True) == ""


def test_a_fixed_loop_watches_once_for_each_pass():
    loops = 'for one in everyone:\n  for n in [1, 2]: watch(len(one.hand) > n, about="a")\nwatch(stock, about="b")'
    genome = watching(f"progress(0)\nif players > 9: watch(1)\n{loops}")
    assert words(genome)[1 : 2 + 2 * genome.player_count] == [*"aa" * genome.player_count, "b"]
    assert lines_up(genome)


@pytest.mark.parametrize(
    ("watched", "message"),
    [
        ("if stock: watch(my.hand)", "under a condition that changes in play"),
        ("for card in my.hand: watch(value(card))", "in a loop whose passes change"),
        ("for one in holders(hand): watch(one.hand)", "in a loop whose passes change"),
        ("for n in range(3):\n  watch(n)\n  if stock: break", "in a loop whose passes change"),
        ("for n in range(3):\n  if stock: continue\n  watch(n)", "in a loop whose passes change"),
        ('with stage("a"):\n  if stock: leave("a")\n  watch(stock)', "may be left early"),
        ('watch(stock, about="{me}")', "take out the braces"),
        ("watch(stock, about=3)", "this is a number"),
        ('watch(stock, abut="a")', "may take words"),
    ],
)
def test_quantities_that_come_and_go_or_have_bad_words_are_refused(watched, message):
    with pytest.raises(ValueError, match=message):
        compile_genome(watching(watched))
