"""Games that no mechanism knows of, at the table."""

import re
from dataclasses import replace

import pytest

from darwindeck.genome.coherence import for_players, in_the_core, player_counts
from darwindeck.genome.seeds import load_game
from darwindeck.rulebook.commentary.voice import card
from darwindeck.simulation import Game
from tests.games import GAMES, ROOT, variant
from tests.playtest.table import any_listed, first_listed, play
from tests.playtest.written import MARKET, NUMBERS_AT_ONCE, SEALED_BIDS, TWO_PILES


def turns(printed):
    """What each person is shown, from taking the keyboard to giving it up."""
    return printed.split("Take the keyboard")[1:]


def test_a_grid_is_drawn_as_it_lies():
    _, printed = play(GAMES["golf"], "2 6\n")
    state = Game(GAMES["golf"]).start(1)
    two, six = (card(state.view(None).zone("grid", 0, place).cards[0]) for place in (2, 6))
    assert f"Your grid:\n  (1) ▒▒  (2) {two}  (3) ▒▒\n  (4) ▒▒  (5) ▒▒  (6) {six}\n" in printed


def test_rows_grow_to_the_right():
    printed = play(GAMES["sixth_card"], "6s\n")[1]
    assert "\n  (1) Q♦ Q♥\n  (2) 4♠ 6♠\n" in printed


def test_tokens_are_drawn_and_a_row_of_counters_has_its_places():
    printed = play(MARKET, "buy 1\n")[1]
    assert "Toll:\n  (1) 0  (2) " in printed
    assert "You (dealer): cards 5, coins 1 ●\n" in printed


def test_a_long_range_of_numbers_is_one_entry():
    assert "Your moves: [41-59] bid 41 to 59\n" in play(SEALED_BIDS, "")[1]


@pytest.mark.parametrize(
    "genome", [GAMES["pay_or_take"], SEALED_BIDS, GAMES["written_golf"]], ids=["terms", "list", "series"]
)
def test_the_parts_of_a_score_add_up_to_it(genome):
    printed = play(replace(genome, win_conditions=replace(genome.win_conditions, deals=1)), any_listed(1))[1]
    scores = re.findall(r"(score|lose)s? (\d+) points? \((.+?, .+?)\)", printed)
    assert len(scores) >= 3
    for verb, total, parts in scores:
        assert sum(map(int, re.findall(r": (-?\d+)", parts))) == int(total) * (-1 if verb == "lose" else 1)


def test_a_sealed_number_is_seen_by_its_seat_alone():
    west, south, west_again, *_ = turns(play(SEALED_BIDS, "\n45\n\n57\n\n", humans=2)[1])
    assert "West: cards 2, bid ?" in south
    assert "45" not in south
    assert "bid 45" in west_again
    assert "57" not in west + west_again


def test_numbers_chosen_at_once_wait_for_everyone():
    def second_seat_sees(first_choice):
        return turns(play(NUMBERS_AT_ONCE, f"\n{first_choice}\n\n", humans=3)[1])[1]

    assert second_seat_sees(41) == second_seat_sees(49)
    assert "West names a secret number" in second_seat_sees(41)


def test_cards_chosen_at_once_wait_for_everyone():
    def others_see(first_choice):
        return turns(play(GAMES["sixth_card"], f"\n{first_choice}\n\nhint\n1\n\n1\n\n", humans=4)[1])[1:]

    assert len(others_see(1)) == 3
    assert others_see(1) == others_see(9)


def test_a_secret_pick_of_several_cards_tells_only_how_many():
    def next_seat_sees(picks):
        return turns(play(MARKET, f"\nkeep\n{picks}\n\n", humans=3)[1])[1]

    assert next_seat_sees("1 2 3") == next_seat_sees("3 4 5")
    assert "stows three cards" in next_seat_sees("1 2 3")


def test_a_games_own_quit_is_a_move():
    result, printed = play(MARKET, "quit\nexit\n")
    assert "You quit." in printed
    assert (result.ended, result.moves > 3) == ("quit", True)


@pytest.mark.parametrize("path", sorted(ROOT.glob("docs/examples/*.yaml")), ids=lambda path: path.stem)
def test_the_manuals_games_are_played_to_the_end_by_the_most_players(path):
    genome = load_game(path)
    result, _ = play(for_players(genome, player_counts(genome)[-1]), any_listed(1))
    assert result.ended in ("win", "draw")


@pytest.mark.parametrize("name", ["oh_hell", "scopa", "simple_poker", "sixth_card"])
def test_the_core_of_a_game_is_shown_and_told_as_the_game_is(name):
    """No mechanism is left in it, so nothing that is printed can have come from one. The count of deals is lost."""

    def table(genome):
        lines = play(genome, "1\n" * 12)[1].splitlines()
        return [re.sub(r" · deal.*| · play.*", "", line) for line in lines if "New to it?" not in line]

    assert table(in_the_core(GAMES[name])) == table(GAMES[name])


def test_a_written_loop_that_never_ends_is_capped_with_its_reason():
    endless = variant("pay_or_take", after_play="""'while players > 0: choose("use", offer)'""")
    result, printed = play(endless, first_listed)
    assert result.ended == "capped"
    assert "went round 20,000 times with no move" in printed


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("draw", "You draw CARD."),
        ("stock up", "You stock up, draw CARD and draw CARD to your reserve."),
        ("flip", "You flip. Card to place: CARD."),
        ("flip\n2", "You place 2, take CARD from there and put CARD there."),
    ],
)
def test_moves_and_zones_with_no_words_of_their_own_are_told_plainly(typed, told):
    assert told in re.sub(r"\w+[♣♦♥♠]", "CARD", play(TWO_PILES, typed + "\n")[1])


def test_cards_that_are_picked_are_set_apart_from_the_hand():
    printed = play(TWO_PILES, "shed\n1\n1\n")[1]
    *_, before, during, after = re.findall("^Your hand: (.*)", printed, re.MULTILINE)
    first, *rest = before.split()
    assert during == f"{' '.join(rest)} (picked: {first})"
    assert after == rest[-1]
