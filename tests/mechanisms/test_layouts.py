"""The holes and options of the layouts, the draft and the line, which the library's games leave alone."""

from random import Random

import pytest

from darwindeck.language.fault import GenomeError
from darwindeck.rulebook import to_markdown
from darwindeck.simulation import Game
from tests.games import variant


def positions(genome, seed=1):
    """Those of a first deal at random, and the one after it."""
    rng, state = Random(seed), Game(genome).start(seed)
    yield state
    while not (state.is_over or state.view(None).counters["deals_done"]):
        yield (state := state.apply(rng.choice(state.legal_moves())))


def cards(state, name, seat=None, place=None):
    return state.view(None).zone(name, seat, place).cards


def test_a_lane_goes_by_a_written_strength_and_has_its_effects():
    holes = {"phases__0__strength": "len(cards & hearts)", "phases__0__then": "award(me, 10)"}
    genome = variant("lanes", phases__0__side_by_side=None, **holes)
    *_, end = positions(genome)
    winners = end.view(None).counters["lane_winners"]
    for lane, winner in enumerate(winners, 1):
        hearts = [sum(card[1] == "H" for card in cards(end, "lanes", seat, lane)) for seat in (winner, 1 - winner)]
        assert hearts[0] >= hearts[1]
    assert list(end.scores) == [11 * winners.count(seat) for seat in (0, 1)]


def test_columns_may_fall():
    genome = variant("rising_columns", phases__0__wagers="0", phases__0__fits="lower(last)", win_conditions__deals="1")
    *_, end = positions(genome)
    columns = [["JQKA23456789T".index(c[0]) for c in cards(end, "columns", s, n)] for s in (0, 1) for n in range(1, 5)]
    assert max(map(len, columns)) > 1
    assert all(column == sorted(column) for column in columns)  # top first


def test_a_pile_that_fits_its_own_top_does_not_move_onto_itself():
    genome = variant("kings_in_the_corner", phases__0__fits="suit(last)", win_conditions="{goal: low_score}")
    states = list(positions(genome))
    assert states[-1].is_over and states[-1].winners
    assert any(move.startswith("move pile") for state in states[:-1] for move in state.legal_moves())
    assert all(len({card[1] for card in cards(states[-1], "piles", place=n)}) <= 1 for n in range(1, 9))


def test_a_line_takes_by_written_rules():
    line = "{type: line, starts: 6, shields: '2', takes: red}"
    first, second, *_ = positions(variant("long_line", phases__0__resolution=line))
    assert set(cards(second, "won", 1)) == {card for card in cards(first, "line")[2:] if card[1] in "DH"} != set()


def test_a_draft_before_tricks_keeps_cards_secret_and_hands_whole():
    genome = variant("whist", phases="[{type: draft, to_hand: true, rounds: 2}, " + _TRICKS + "]")
    states = list(positions(genome))
    kept = [cards(after, "drafted", 1) for after in states[1:8]][-1]
    assert len(kept) == 2 and not states[7].view(0).zone("drafted", 1).cards
    assert set(kept) < set(cards(states[8], "hand", 1))
    assert set(cards(states[8], "hand", 1)) - set(kept) < set(cards(states[0], "hand", 3))
    assert [len(cards(states[8], "hand", seat)) for seat in range(4)] == [13] * 4


_TRICKS = "{type: play, turn: [{one_of: [{type: play, match: [suit]}]}], resolution: {type: trick}}"


def test_hands_pass_right_in_the_second_deal():
    *_, start = positions(variant("pick_and_pass"))
    state = start
    for _ in range(4):
        state = state.apply(state.legal_moves()[0])
    assert set(cards(state, "hand", 0)) < set(cards(start, "hand", 1))


@pytest.mark.parametrize(
    ("name", "changes", "told"),
    [
        ("lanes", {"phases__0__strength": "value(cards)"}, "are worth the total value of those cards"),
        ("rising_columns", {"phases__0__fits": "lower(last)"}, "fits if it is lower than the column's last card"),
        ("two_suits_only", {"phases__0__then": "award(me, 1)"}, "When you have taken a row, you score 1 point"),
        ("sort_the_rack", {"phases__0__then": "award(me, 1)"}, "show the card swapped in"),
        ("golf", {}, "2 = −2; king = 0"),
    ],
)
def test_a_hole_is_told(name, changes, told):
    assert told in to_markdown(variant(name, **changes))


@pytest.mark.parametrize(
    ("name", "changes", "fault"),
    [
        ("lanes", {"phases__0__lanes": "9"}, "each player needs 27 cards and gets 26"),
        ("lanes", {"setup__zones": "{lanes: {}}"}, "its own lanes"),
        ("golf", {"phases__0__places": "7"}, "7 places do not make"),
        ("sort_the_rack", {"phases__0__rounds": None}, "for ever"),
        ("two_suits_only", {"suit_scoring": None, "scoring": "['1']"}, "nothing counts the cards"),
        ("pick_and_pass", {"suit_scoring": "[{suit: C, best: 1}]"}, "no suit would be left"),
    ],
)
def test_a_layout_that_cannot_work_is_refused(name, changes, fault):
    with pytest.raises(GenomeError, match=fault):
        Game(variant(name, **changes))
