"""What onlookers hear."""

import json
import re

from darwindeck.rulebook.commentary.story import tell
from darwindeck.rulebook.commentary.voice import Voice
from darwindeck.rulebook.example import example
from darwindeck.rulebook.refusals import text_with_refusals
from darwindeck.rulebook.sample import sample_deals
from darwindeck.simulation import Game
from tests.classics.records import after
from tests.games import GAMES, variant

DURAK = GAMES["durak"]
LETTER = GAMES["last_card_standing"]


def told(genome, deck, moves, seat):
    state = after(Game(genome).start(deck=deck), moves)
    return " ".join(line.text for line in tell(Voice(state.game._compiled.text, seat), state._history(seat)))


def test_a_peek_is_told_to_the_peeker_alone():
    heard = {seat: told(LETTER, "2H 7S 3H 4H 8S 5S", "play 2H, choose 2", seat) for seat in (0, 1, 3)}
    assert "You play 2♥ and choose North. 2♥ lets you see North's hand. North's hand is 7♠." in heard[1]
    assert "West plays 2♥ and chooses North." in heard[0]
    assert "7♠" not in heard[0] + heard[3]


def test_a_seat_that_picks_itself_is_not_named_twice():
    heard = {seat: told(LETTER, "5H 7S 3H 4H 8S 2S", "play 5H, choose 1", seat) for seat in (0, 1)}
    assert "choose yourself" in heard[1]
    assert "chooses themself" in heard[0]


def test_answers_out_of_turn_are_told():
    heard = told(DURAK, "6C 7C 6D 7D 8C 9D TC JD QC KD AC AD 6S", "attack 6C, beat 7C, pass", 0)
    assert "North attacks with 6♣. You beat it with 7♣. North passes." in heard


def test_refusals_travel_as_data():
    refusals = json.loads(text_with_refusals(GAMES["pay_or_take"]).to_json())["refusals"]
    assert any(one["verb"] == "pay" and "tokens" in one["rule"] for one in refusals)


def test_each_card_of_a_turn_is_told_with_its_own_aside():
    hands = "8H 2C 2D 7S 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S JC JD JH"
    heard = told(GAMES["kings_in_the_corner"], f"{hands} 9C AC AD AH", "play 8H, play 7S", 0)
    assert "West plays 8♥ (onto pile 1) and 7♠ (onto pile 1)." in heard


def test_a_move_that_a_mechanism_tells_in_a_list_is_refused_with_its_item():
    refusals = text_with_refusals(GAMES["two_suits_only"]).refusals
    assert any(one.verb == "take row" and "a row that has any" in one.rule for one in refusals)


def test_a_card_put_under_the_stock_is_told():
    game = variant("cuttle", setup__prepare='["draw(stock, discard)", "draw(discard, stock, under=True)"]')
    assert "The stock gets 6♠." in told(game, "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC 6S", "draw stock", 0)


def test_the_example_shows_places_that_their_owner_sees_and_no_others():
    rack, grid = (example(sample_deals(Game(GAMES[name])))[0] for name in ("sort_the_rack", "golf"))
    assert "▒" not in re.search(r"Your rack: [^.]*", rack)[0]
    assert "▒" in grid


def test_every_card_of_a_set_that_is_played_in_one_move_is_told():
    game = variant("palace", player_count="2", phases__0__reserve=None)
    assert "North plays 7♣ 7♦ 7♥" in told(game, "7C 3C 7D 4C 7H 5C", "all 7C", 0)


def test_a_pass_and_a_lead_by_one_seat_are_two_lines():
    state = after(Game(GAMES["le_truc"]).start(1), "pass")
    state = state.apply(next(move for move in state.legal_moves() if move.startswith("play")))
    assert tell(Voice(state.game._compiled.text), state._history(None))[1].text == "North passes."
