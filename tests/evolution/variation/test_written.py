"""Variation of written rules."""

import json
from random import Random

import pytest

from darwindeck.evolution.distance import changes
from darwindeck.evolution.first_parents import adapted_classics
from darwindeck.evolution.variation import written
from darwindeck.evolution.variation.crossover import crossover, graft
from darwindeck.evolution.variation.mutate import MUTATIONS, mutate
from darwindeck.evolution.variation.scopes import holes
from darwindeck.genome.coherence import is_playable
from darwindeck.genome.wording import reworded
from darwindeck.language import syntax as x
from darwindeck.language.rewriting import size
from darwindeck.language.tree import find, get
from darwindeck.mechanisms.facts import facts_of
from darwindeck.mechanisms.written.turns import Move
from tests.games import GAMES, variant

WRITTEN = ("pay_or_take", "sixth_card", "written_golf")


def longest_expression(genome):
    nodes = (node for _, tree in facts_of(genome).trees for node in tree.walk())
    return max((size(node) for node in nodes if isinstance(node, x.Expr)), default=0)


def said(genome):
    return {verb.name for verb in genome.verbs if verb.says}


@pytest.mark.parametrize("players", range(2, 7))
def test_the_written_games_are_first_parents(players):
    assert {"pay_or_take", "sixth_card", "golf"} <= set(adapted_classics(players))


@pytest.mark.parametrize("name", WRITTEN)
def test_each_mutation_gives_a_sound_child_with_no_description_or_range(name):
    rng, parent = Random(1), GAMES[name]
    assert parent.description and parent.player_range
    for mutation in MUTATIONS.values():
        child = mutation.mutate(parent, rng)
        assert child is parent or (is_playable(child) and not child.description and not child.player_range)
        assert child is not parent or type(mutation).__module__ != written.__name__


@pytest.mark.parametrize("name", [*WRITTEN, "hearts"])
def test_expressions_stay_short_down_a_long_line(name):
    rng, genome = Random(2), written.FillHoleMutation().mutate(GAMES[name], Random(2))
    most = max(longest_expression(genome), 13)  # twelve words, and a minus
    for _ in range(40):
        genome = written.EditTextMutation().mutate(genome, rng)
        assert longest_expression(genome) <= most


def test_the_holes_of_mechanisms_are_filled():
    rng, filled = Random(3), set()
    for name in ("hearts", "crazy_eights", "scopa", "war") * 25:
        child = written.FillHoleMutation().mutate(GAMES[name], rng)
        fields = (node.path for node, _ in holes(child) if node.value and not node.is_item)
        filled |= {(type(get(child, path[:-1])).__name__, path[-1]) for path in fields}
    wanted = {("Trick", "wins"), ("Trick", "then"), ("PlayCard", "fits"), ("Capture", "takes"), ("Battle", "wins")}
    assert wanted <= filled


def test_tuning_moves_only_numbers_and_reaches_those_in_texts_and_tables():
    rng, parent = Random(4), adapted_classics(4)["sixth_card"]
    children = [written.tune(parent, rng) for _ in range(40)]
    assert {changes(parent, child) for child in children} == {"changes its numbers, or which cards a rule is for"}
    assert any(child.turn_structure != parent.turn_structure for child in children)
    assert any(child.tables != parent.tables for child in children)


def test_a_crossed_rule_brings_what_it_mentions():
    rng, parents = Random(5), adapted_classics(4)
    children = [cross(parents["hearts"], parents["pay_or_take"], rng) for cross in (crossover, graft) * 15]
    assert all(map(is_playable, children))
    assert any(child.scoring and {"tokens"} <= {one.name for one in child.setup.counters} for child in children)


def test_a_crossed_move_brings_its_words_and_no_others_come():
    rng, parents = Random(5), adapted_classics(4)
    children = [graft(parents["hearts"], parents["pay_or_take"], rng) for _ in range(20)]
    assert any(said(child) == {"pay", "take"} for child in children)
    assert all(said(child) <= {move.verb for _, move in find(child, Move)} for child in children)


def test_a_name_that_both_parents_use_differently_is_kept_apart():
    host = variant("hearts", terms="{tokens: len(my.won)}", scoring="[tokens]")
    rng, donor = Random(6), adapted_classics(4)["pay_or_take"]
    children = [graft(host, donor, rng) for _ in range(30)]
    assert all(child.terms[0] == host.terms[0] for child in children if "tokens" in child.scoring)
    assert any("tokens_2" in {one.name for one in child.setup.counters} for child in children)


def test_a_verb_keeps_its_words_until_what_it_does_changes():
    parent = GAMES["pay_or_take"]
    dearer = variant(parent, phases__0__one_of__0__do='["give(2, my.tokens, pot)"]')
    guarded = variant(parent, phases__0__one_of__0__if="my.tokens > 1")
    assert said(reworded(dearer, parent)) == {"take"}
    assert said(reworded(guarded, parent)) == {"pay", "take"}


def test_a_choice_among_effects_keeps_its_words_until_what_follows_it_changes():
    parent = GAMES["sixth_card"]
    (text,) = parent.turn_structure.phases[0].one_of[0].do

    def changed(old, new):
        assert old in text
        block = "|\n  " + text.replace(old, new).replace("\n", "\n  ")
        return reworded(variant(parent, phases__0__one_of__0__do=block), parent)

    assert said(changed("== 5", "== 4")) == {"take"}
    assert said(changed("places(rows))\n    move(row, my.won)", "places(rows))\n    move(row, discard)")) == set()


def test_commentary_goes_when_an_effect_beside_it_changes():
    told = ["give(1, my.tokens, pot)", 'if pot: say("{me} pays one")']
    parent = variant("pay_or_take", phases__0__one_of__0__do=json.dumps(told))
    child = variant(parent, phases__0__one_of__0__do=json.dumps(["give(2, my.tokens, pot)", told[1]]))
    assert reworded(child, parent).turn_structure.phases[0].one_of[0].do == ("give(2, my.tokens, pot)",)


def test_commentary_goes_with_the_rule_that_it_told_of():
    told = '|\n  give(1, my.tokens, pot)\n  say("{me} pays one")'
    parent = variant("pay_or_take", phases__0__one_of__0__do=told)
    rng = Random(7)
    for child in (mutate(parent, rng) for _ in range(60)):
        for _, text, _ in facts_of(child).texts:
            assert "pays one" not in text or text == parent.turn_structure.phases[0].one_of[0].do[0]
