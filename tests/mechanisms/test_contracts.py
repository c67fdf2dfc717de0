"""Ladders, declarations and secret bids away from their own games, and as people meet them at the table."""

import re

import pytest

from darwindeck.genome.serialization import GenomeError, genome_from_yaml
from darwindeck.mechanisms.phases import declaration, ladder
from darwindeck.playtest.entry import RefusalError, read_move
from darwindeck.rulebook.commentary.story import tell
from darwindeck.rulebook.commentary.voice import Voice
from darwindeck.rulebook.refusals import text_with_refusals
from darwindeck.simulation import Game
from tests.classics.records import after, deal, logged_deals, mixed
from tests.games import GAMES, variant

ONE_AGAINST_ALL, WIDOWS_CHOICE = (
    genome_from_yaml(re.search(r"```yaml\n(.*?)```", module.__doc__, re.DOTALL)[1]) for module in (ladder, declaration)
)
BRIDGE = Game(GAMES["bridge"])


def played_out(state):
    while not state.is_over:
        state = state.apply(state.legal_moves()[0])
    return state.scores


@pytest.mark.parametrize(
    ("calls", "defenders_score", "scores"),
    [
        ("bid 3, pass, pass", "false", (0, 2, 0)),
        ("bid 3, double, pass, redouble, pass, pass", "false", (0, 8, 0)),
        ("bid 2, double, pass, pass", "false", (0, -4, 0)),
        ("bid 2, pass, pass", "true", (2, 0, 2)),
        ("pass, pass, pass", "true", (0, 0, 0)),
    ],
)
def test_a_contract_is_worth_its_bid_times_the_doubling(calls, defenders_score, scores):
    """Seat 1 has the spades, which are bid 3, and seat 2 the hearts, which are bid 2."""
    changes = {"phases__0__bids": "[2, 3]", "phases__0__defenders_score": defenders_score}
    game = variant(ONE_AGAINST_ALL, setup__hand_size="3", win_conditions__deals="1", **changes)
    assert played_out(after(deal(game, "2C 3C 4C", "2S 3S 4S", "2H 3H 4H"), calls)) == scores


@pytest.mark.parametrize(("game", "score"), [("name S", 4), ("name H", -4), ("grand", 6), ("null", -10)])
def test_a_chosen_game_multiplies_the_bid(game, score):
    short = variant(WIDOWS_CHOICE, setup__hand_size="3", win_conditions__deals="1", phases__0__bids="[2, 3]")
    state = deal(short, "2C 3C 4C", "2S 3S 4S", "2H 3H 4H")
    assert played_out(after(state, f"bid 0, pass, pass, hand, {game}")) == (0, score, 0)


def test_a_dummy_needs_a_partner():
    with pytest.raises(GenomeError, match="make sides of two"):
        Game(variant(ONE_AGAINST_ALL, phases__0__dummy="true"))


def test_the_dummy_is_hidden_until_the_lead_and_then_played_by_the_declarer():
    state = after(BRIDGE.start(), "bid 2, pass, bid 7, pass, pass, pass")
    assert (state.to_move, state.view(1).zone("hand", 2).cards) == (1, ())
    state = state.apply(state.legal_moves()[0])
    spread = state.view(1).zone("hand", 2).cards
    assert (state.to_move, len(spread), state.view(1).zone("hand", 0).cards) == (0, 13, ())
    assert {move[-2:] for move in state.legal_moves()} <= set(spread)
    state = state.apply(state.legal_moves()[0])
    assert re.fullmatch(
        r"South plays \S+ for North\.", tell(Voice(BRIDGE._compiled.text), state._history(None))[-1].text
    )


@pytest.mark.parametrize(
    ("name", "typed", "move"),
    [
        *(("bridge", typed, "bid 7") for typed in ("2h", "2♥", "bid 2 hearts", "two hearts")),
        *(("bridge", typed, "bid 4") for typed in ("1nt", "1 no trump")),
        ("bridge", "p", "pass"),
        ("skat", "20", "bid 1"),
    ],
)
def test_a_bid_is_typed_by_its_name(name, typed, move):
    assert read_move(Voice(text_with_refusals(GAMES[name])), Game(GAMES[name]).start(), typed) == [move]


@pytest.mark.parametrize("typed", ["1c", "9", "bid 9"])
def test_a_bid_too_low_or_a_bare_number_is_refused(typed):
    with pytest.raises(RefusalError, match="bid 1 diamond to 7 no trumps"):
        read_move(Voice(text_with_refusals(GAMES["bridge"])), BRIDGE.start().apply("bid 0"), typed)


@pytest.mark.parametrize("name", ["bridge", "skat"])
def test_greedy_players_bid_and_mostly_make_their_contracts(name):
    made = 0
    for record in mixed(60, logged_deals(GAMES[name], "greedy", quick=False)):
        bidders = [entry["seat"] for entry in record["moves"] if entry["move"].startswith(("bid", "hold"))]
        made += bool(bidders) and record["scores"][bidders[-1]] > 0
    assert made >= 20
