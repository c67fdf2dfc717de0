"""The kinds of choice, of sight and of zone, each in a game of a few lines."""

from functools import reduce

import pytest

from darwindeck.simulation import Game, State
from darwindeck.simulation.batch import play_batch
from tests.compiler.core import after, core_game
from tests.games import variant

DECK = "AS KH 2C QS QH 3C JS JH 4C TS TH 5C 9D 8D 7D 6D"  # seat 1 holds spades, seat 2 hearts and seat 0 clubs


def cards(state, viewer, name, seat=None, place=None):
    zones = state.view(viewer).zones
    return next(set(zone.cards) for zone in zones if (zone.name, zone.seat, zone.place) == (name, seat, place))


@pytest.mark.parametrize(
    ("options", "moves"),
    [
        ("my.hand & [jacks, aces]", ["JS", "AS"]),
        ("everyone - me", ["0", "2"]),
        ("suits(deck) - red", ["C", "S"]),
        ("ranks(my.hand) - aces", ["T", "J", "Q"]),
        ("range(2, len(my.hand))", ["2", "3"]),
        ("[p for p in places(row) if number(p) != 2]", ["1", "3"]),
    ],
)
def test_each_kind_of_thing_can_be_chosen(options, moves):
    game = core_game(f'choose("name", {options})', zones="{row: {places: 3}}" if "row" in options else "{}")
    assert game.start(deck=DECK).legal_moves() == [f"name {move}" for move in moves]


def test_a_choice_may_have_32_verbs():
    game = core_game("match choose():\n" + "".join(f' case "v{i}": my.score = {i}\n' for i in range(32)))
    assert len(game.start().legal_moves()) == 32
    assert game.start().apply("v31").scores == (0, 31, 0)
    assert not play_batch(game, "random", 50, 1).capped.any()


def test_several_cards_are_picked_one_by_one():
    state = core_game('some = choose("give", my.hand, count=3, least=1)\nmove(some, table)\nchoose("end")').start(
        0, DECK
    )
    assert "done" not in state.legal_moves()
    assert state.apply("give AS").legal_moves() == ["give TS", "give JS", "give QS", "done"]
    assert cards(after(state, "give AS", "give JS", "done"), 0, "table") == {"AS", "JS"}
    assert after(state, "give AS", "give JS", "give TS").legal_moves() == ["end"]


def test_a_move_can_be_answered_out_of_turn():
    effects = """
        card = choose("attack", my.hand)
        move(card, table)
        for me in going(everyone - me, backward=True):
            match choose():
                case "block":
                    move(table, my.hand)
                    break
                case "allow":
                    pass
        choose("end")
    """
    state = core_game(effects).start(deck=DECK).apply("attack AS")
    assert (state.to_move, state.apply("allow").to_move) == (0, 2)
    assert (state.apply("block").to_move, state.apply("block").legal_moves()) == (1, ["end"])
    assert "AS" in cards(state.apply("block"), 2, "hand", 0)


SEALED = """
    for me in at_once(everyone):
        my.bid = choose("bid", range(1, 6), secret=True)
    choose("open")
    for me in everyone:
        my.score = show(my.bid)
    choose("end")
"""


def test_a_sealed_number_is_guessed_until_it_is_shown():
    start = core_game(SEALED, counters="{bid: {per: seat, sealed: true}}").start()
    low, high = start.apply("bid 1"), start.apply("bid 5")
    assert (low.view(2), low._history(2)) == (high.view(2), high._history(2))
    assert low.view(1).counters["bid"][1] == 1
    assert {low._redeal(seed).counters["bid"][1] for seed in range(60)} == {1, 2, 3, 4, 5}
    opened = after(low, "bid 2", "bid 3", "open")
    assert opened.scores == (3, 1, 2)
    assert {opened._redeal(seed).counters["bid"] for seed in range(20)} == {(3, 1, 2)}


def test_a_card_is_seen_by_all_once_turned_and_by_one_once_peeked_at():
    effects = """
        for spot in places(row):
            draw(stock, spot)
        turn_face_up(row[1])
        peek(row[2])
        choose("end")
    """
    state = core_game(effects, zones="{row: {places: 3, seen_by: nobody}}").start(deck=DECK)
    known = {seat: [cards(state, seat, "row", None, place) for place in (1, 2, 3)] for seat in (1, 2)}
    assert known == {1: [{"9D"}, {"8D"}, set()], 2: [{"9D"}, set(), set()]}
    guesses = [[zone.cards for zone in state._redeal(seed).zones if zone.name == "row"] for seed in range(20)]
    assert [len(set(place)) > 1 for place in zip(*guesses, strict=True)] == [False, False, True]


def test_not_following_shows_a_void():
    effects = 'card = choose("play", prefer(my.hand, hearts))\nmove(card, table)\nme = after(me)\nchoose("end")'
    state = core_game(effects).start(deck=DECK).apply("play AS")
    guessed = {
        card for seed in range(40) for zone in state._redeal(seed).zones if zone.seat == 1 for card in zone.cards
    }
    assert {card[1] for card in guessed} == set("CDS")


def test_cards_and_counters_can_last_across_deals():
    effects = 'card = choose("keep", my.hand, secret=True)\nmove(card, my.kept)\ntotal += 1\nfresh += 1'
    counters = "{total: {lasts: game}, fresh: {}}"
    game = core_game(effects, deals=3, zones="{kept: {per: seat, seen_by: owner, lasts: game}}", counters=counters)
    state = game.start(deck=DECK).apply("keep AS")
    view = state.view(None)
    assert [(zone.name, zone.seat) for zone in view.zones if "AS" in zone.cards] == [("kept", 1)]
    assert (view.counters["total"], view.counters["fresh"]) == (1, 0)
    assert (state.to_move, cards(state, 2, "kept", 1)) == (2, set())


@pytest.mark.parametrize(("teams", "total"), [(2, 30 + 50), (3, 40)])
def test_a_series_goes_through_a_side(teams, total):
    effects = """
        for n in range(6):
            seat(n).tokens = 10 * n
        my.score = sum(one.tokens for one in side(me) if one.tokens > 10)
        choose("end")
    """
    game = core_game(effects, 6, setup=f"{{teams: {teams}}}", counters="{tokens: {per: seat}}")
    assert game.start().scores[1] == total


def test_a_game_may_use_the_names_of_a_mechanisms_locals():
    renamed = variant("whist", setup__counters="{winner: {starts: 2}, p: {}}", scoring="[winner + p]")
    plain = play_batch(Game(variant("whist", scoring="['2']")), "random", 5, 1)
    assert (play_batch(Game(renamed), "random", 5, 1).scores == plain.scores).all()


@pytest.mark.parametrize(
    ("effects", "why"),
    [
        ('choose("end")\nabandon()', "play stalled"),
        ('while True:\n choose("pass")', "the cap of 10,000 moves"),
        ('choose("end")\nwhile True:\n choose("take", table)', "20,000 times with no move"),
    ],
)
def test_a_capped_game_says_why(effects, why):
    state = core_game(effects).start()
    state = state.apply("end") if "end" in effects else reduce(State.apply, ["pass"] * 10_000, state)
    assert state.ended == "capped"
    assert why in state._why_capped()


def test_a_batch_reports_a_huge_score_whole():
    game = core_game('choose("end")\nmy.score = 1000000000 * len(my.hand)')
    assert play_batch(game, "random", 1, 0).scores.tolist() == [[0, 4_000_000_000, 0]]


def test_partners_win_together():
    assert core_game('choose("end")\nwin(me)', 4, setup="{teams: 2}").start().apply("end").winners == (1, 3)
