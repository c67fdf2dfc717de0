from dataclasses import replace
from random import Random

from darwindeck.evolution.distance import distance, mechanisms
from darwindeck.evolution.selection.archive import Archive
from darwindeck.evolution.selection.picking import pick_varied, tournament
from tests.evolution.candidates import TWISTS, candidate, result
from tests.games import variant


def test_the_archive_keeps_the_fit_and_passes_over_copies_and_the_gated():
    best, copy = candidate("oh_hell", 0.9), candidate(variant("oh_hell", setup__hand_size="9"), 0.8)
    other, gated, archive = candidate("scopa", 0.5), candidate("war", 0), Archive()
    archive.update([gated, copy, other, best])
    assert archive.members == [best, other]
    best.results.append(result(0))
    archive.update([copy])
    assert archive.members == [copy, other]
    rng = Random(1)
    winners = [tournament([other, copy], rng) for _ in range(100)]
    assert winners.count(copy) > winners.count(other) > 0


def test_the_archive_keeps_twenty_games_however_few_the_niches_and_no_copy_in_another_niche():
    def of_one_niche(number):
        return replace(candidate("whist", 0.9 - number / 100), live=frozenset({f"a{number}", f"b{number}"}))

    crowd, rare, archive = [of_one_niche(number) for number in range(25)], candidate("scopa", 0.3), Archive()
    copy = replace(crowd[0], screened=replace(result(0.85), decision_density=0.9))
    assert copy.niche != crowd[0].niche
    archive.update([copy, rare, *crowd])
    assert archive.members == [*crowd[:20], rare]


def test_a_shelf_puts_off_games_that_are_made_like_one_that_it_has():
    names = ("whist", "scotch_whist", "briscola", "german_whist", "scopa", "cheat", "goofspiel")
    ranked = [candidate(name, 0.5) for name in names]
    shelf = pick_varied(ranked, 6)
    assert shelf[0] is ranked[0] and len({mechanisms(c.genome) for c in shelf}) >= 5


def test_a_shelf_holds_one_of_two_games_that_share_most_of_their_rules_unless_variants_are_wanted():
    first, second = (
        candidate(variant("euchre", special_effects=f"[{one}]", scoring=score), 0.5)
        for one, score in zip(TWISTS, ("[value(my.won)]", "[len(my.won & red)]"), strict=False)
    )
    assert distance(first.live, second.live) >= 2
    assert pick_varied([first, second], 2) == [first]
    assert pick_varied([first, second], 2, are_variants=True) == [first, second]


def test_a_newcomer_must_beat_the_best_of_its_make():
    archive, hearts, scopa = Archive(), candidate("hearts", 0.8), candidate("scopa", 0.3)
    archive.update([hearts, scopa])
    bars = archive.bars()
    assert bars[hearts.make] == 0.8 > bars[scopa.make] == bars[candidate("golf", 0.5).make] > 0.3


def test_games_of_one_make_share_a_bar_whatever_their_kin():
    briscola, scotch = candidate("briscola", 0.8), candidate(variant("scotch_whist", quotas="[]"), 0.6)
    assert briscola.kin != scotch.kin and briscola.make == scotch.make
    archive = Archive([briscola, scotch])
    assert archive.best_of_each_make == [briscola] and archive.bars()[scotch.make] == 0.8
