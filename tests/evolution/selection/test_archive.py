from dataclasses import replace
from random import Random

from darwindeck.evolution.selection.archive import Archive
from darwindeck.evolution.selection.picking import pick_varied, tournament
from tests.evolution.candidates import candidate, result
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


def test_five_games_in_a_row_span_three_families():
    names = ("hearts", "oh_hell", "spades", "euchre", "whist", "switch", "scopa", "cheat")
    ranked = [candidate(name, 0.5) for name in names]
    shelf = [names[ranked.index(c)] for c in pick_varied(ranked, 7, by_niche=False)]
    assert shelf == ["hearts", "oh_hell", "switch", "scopa", "cheat", "spades", "euchre"]
