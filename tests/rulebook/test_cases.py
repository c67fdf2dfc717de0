"""A rulebook leaves out the cases that cannot arise, and only those."""

import re

import pytest
from hypothesis import given

from darwindeck.genome.coherence import is_playable
from darwindeck.genome.player_counts import for_one_table
from darwindeck.language.tree import put
from darwindeck.mechanisms.facts import facts_of
from darwindeck.mechanisms.play import forecast
from darwindeck.mechanisms.play.phase import PlayPhase
from darwindeck.rulebook import sections
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch
from tests.breeding import bred, bred_written, seeded
from tests.games import GAMES, variant

BANK = (
    "{type: turns, rounds: 1, at_once: true, one_of: [{verb: bank, pick: card in my.hand, do: 'move(card, my.bank)'}]}"
)
TRICKS = "{type: play, turn: [{one_of: [{type: play}]}], resolution: {type: trick}%s}"
ABOUT_NO_CARDS = r"With no cards|run out at different|plays no card|nobody plays a card|, if you can\.|who has cards"


def rules(genome):
    return " ".join(rule for section in sections(for_one_table(genome)) for rule in section.sentences)


def tricks(options="", before="", **changes):
    phases = f"[{before}{TRICKS % options}]"
    return variant("whist", setup__turn_up=None, setup__trump=None, turn_structure=f"{{phases: {phases}}}", **changes)


@pytest.mark.parametrize(
    "genome",
    [
        GAMES["long_line"],
        tricks(before=f"{BANK}, ", setup__zones="{bank: {per: seat}}", scoring="[value(my.bank)]"),
        tricks(", refill: draw_up, until: stock_empty", setup__hand_size="3", setup__without="[2C]"),
        tricks(", refill: draw_up, until: rounds, rounds: 3", setup__hand_size="2", setup__without="[2C]"),
    ],
)
def test_nothing_is_said_of_empty_hands_where_there_are_none(genome):
    assert not re.search(ABOUT_NO_CARDS, rules(genome))


def test_they_are_told_where_a_stock_runs_out_unevenly():
    assert "Hands may run out" in rules(tricks(", refill: draw_up", setup__hand_size="3", setup__without="[2C]"))


def assert_no_turn_comes_to_an_empty_hand(genome):
    """If none does, then to end play when one would changes nothing."""
    f = facts_of(genome)
    for path, phase in f.find(PlayPhase):
        if forecast.always_has_cards(f, phase) and not phase.ends_when:
            stopped = put(genome, (*path, "ends_when"), "holding != active" if phase.in_rounds else "not my.hand")
            if is_playable(stopped):
                batches = (
                    play_batch(Game(one), "random", 40, 1, move_cap=600, digest=True) for one in (genome, stopped)
                )
                assert next(batches).digest.tolist() == next(batches).digest.tolist()


@seeded(60)
@given(bred | bred_written)
def test_an_empty_hand_that_goes_untold_never_has_a_turn(genome):
    assert_no_turn_comes_to_an_empty_hand(genome)


def test_hands_of_one_card_are_compared_by_rank_alone():
    told = rules(variant("kuhn_poker", turn_structure="{phases: [{type: betting}, {type: showdown}]}"))
    changed = "{type: play, turn: [{one_of: [{type: play}]}], resolution: {type: pile}, "
    changed += "refill: draw_up, until: rounds, rounds: 1}"
    after_play = rules(
        variant(
            "betting_war",
            setup__hand_size="1",
            turn_structure=f"{{phases: [{changed}, {{type: betting}}, {{type: showdown}}]}}",
            hand_evaluation="{method: high_card}",
        )
    )
    assert all("Compare ranks" in one and "five cards" not in one for one in (told, after_play))


def test_three_tricks_between_two_sides_are_never_level():
    assert "With equal tricks" in rules(GAMES["le_truc"])  # where a trick may be spoilt
    assert "With equal tricks" not in rules(
        variant("le_truc", phases__1__resolution="{type: trick}", phases__1__ends_when=None)
    )


def test_passes_end_play_even_if_hands_are_then_refilled():
    phase = "{type: play, turn: [{one_of: [{type: play, match: [rank], if_none: pass}]}], "
    phase += "resolution: {type: pile}, refill: draft}"
    genome = variant(
        "scopa",
        turn_structure=f"{{phases: [{phase}]}}",
        majorities=None,
        hand_evaluation=None,
        special_effects=None,
        card_values=None,
        scoring="[len(my.hand)]",
    )
    assert "(cards taken to refill a hand after a turn do not count)" in rules(genome)


def test_a_pass_is_one_thing_on_a_sheet():
    assert "everyone passes three cards" in rules(GAMES["hearts"])
    told = rules(variant("hearts", phases__1__turn="[{one_of: [{type: play, match: [suit], if_none: pass}]}]"))
    assert re.findall(r"\S+ [Pp]ass\w*", told) and "everyone gives three cards" in told
    assert not re.search(r"[Pp]ass\w* (three|to the)|Passing", told)


def test_a_card_that_a_written_move_puts_among_those_played_is_said_to_be_in_the_trick():
    spend = "{type: move, verb: spend, pick: card in my.hand, do: 'move(card, my.played)'}"
    turn = f"[{{one_of: [{{type: play, match: [suit]}}, {spend}]}}]"
    genome = variant(
        "hearts", phases__1__turn=turn, phases__1__opening_card=None, phases__1__resolution="{type: trick}"
    )
    told, state = rules(genome), Game(genome).start(1)
    while not state.legal_moves()[-1].startswith("spend"):
        state = state.apply(state.legal_moves()[0])
    starter = state.to_move
    for _ in range(4):
        state = state.apply(state.legal_moves()[-1])
    assert state.view(None).zone("won", starter).size == 4 and "whoever started the trick takes it" in told
    assert "Your played cards are those that you have in the trick" in told and "can be the lead" in told
    assert "played cards" not in rules(variant("whist"))
