"""The options and holes of pushed luck, dares, secret bids, quitting and card powers that no library game uses."""

import re

import pytest

from darwindeck.genome.coherence import for_players
from darwindeck.genome.serialization import GenomeError, genome_from_yaml
from darwindeck.mechanisms.phases import card_bids, dare, push_luck
from darwindeck.rulebook import to_markdown
from darwindeck.simulation import Game
from tests.classics.records import after
from tests.conformance.suite import CHECKS
from tests.games import GAMES, variant

LUCK, DARE, BIDS = (
    genome_from_yaml(re.search(r"```yaml\n(.*?)```", module.__doc__, re.DOTALL)[1])
    for module in (push_luck, dare, card_bids)
)


def phase(genome, **keys):
    return variant(genome, **{f"phases__0__{key}": text for key, text in keys.items()})


def played(genome, deck, moves):
    return after(Game(genome).start(deck=deck), moves)


def cards(state, zone, seat=None):
    return sorted(state.view(None).zone(zone, seat).cards)


@pytest.mark.parametrize("genome", [LUCK, DARE, BIDS], ids=lambda genome: genome.name)
def test_a_modules_own_game_conforms(genome):
    for check in CHECKS:
        check(Game(genome), 1)


def test_who_stops_keeps_their_haul_and_who_busts_loses_it():
    state = played(LUCK, "2C 3C 4C 5D 3D 6H", "risk, risk, stop, risk, stop")
    assert [cards(state, "won", seat) for seat in range(3)] == [["4C"], ["2C", "5D", "6H"], []]
    assert state.to_move == 2  # the next round has the next opener


def test_a_rule_of_ones_own_says_what_busts():
    genome = phase(LUCK, busts="card in spades", first_ends="true", rounds="1")
    state = played(genome, "2C 3C 4C 2D 9S", "risk")
    assert cards(state, "haul", 1) == ["2C", "2D"]
    assert after(state, "risk").is_over
    assert "you bust if that card is a spade" in to_markdown(genome)


def test_one_prize_goes_to_the_strongest_bid_and_a_tie_to_the_opener():
    genome = variant(
        phase(BIDS, one_prize="true", strength="-value(card)", then="award(me, 100)"), setup__hand_size="1"
    )
    assert list(played(genome, "2C 2D 9H KS", "offer 2C, offer 2D, offer 9H").scores) == [0, 113, 0]


def test_the_holes_of_a_dare_know_the_bid_and_the_owner():
    genome = variant(phase(DARE, on_made="award(me, 10 * count)", on_failed="award(owner, 5)"), setup__hand_size="1")
    bids = "stack 2C, stack 3C, stack 4S, bid 2, pass, pass"
    assert list(played(genome, "2C 3C 4S", f"{bids}, turn 2").scores) == [0, 21, 0]
    failed = played(genome, "2C 3C 4S", f"{bids}, turn 0")
    assert (list(failed.scores), cards(failed, "hand", 1), failed.to_move) == ([5, 0, 0], [], 2)


def test_a_card_lost_in_a_dare_is_seen_by_its_owner_alone():
    moves = "stack 2S, stack 3C, stack 4C, stack AC, bid 4, forfeit 2H"
    state = after(Game(GAMES["one_bad_card"]).start(), moves)
    assert [state.view(seat).zone("forfeited", 1).cards for seat in (1, 2)] == [("2H",), ()]


@pytest.mark.parametrize(("power", "moves"), [("guess", "play AC, choose 0, guess 8"), ("duel", "play AC, choose 0")])
def test_what_follows_a_lost_card_knows_who_lost_it(power, moves):
    effect = f"{{type: {power}, target: chosen, then: 'award(loser, 3)'}}"
    genome = variant(for_players(GAMES["last_card_standing"], 2), special_effects__0__effect=effect)
    assert list(played(genome, "AC 8S 2H", moves).scores) == ([3, 1] if power == "guess" else [1, 3])


def test_going_out_wins_back_up_to_ten_points():
    genome = variant("play_or_quit", player_range=None, other_counts=None, player_count="2", setup__hand_size="1")
    for before, left in ((4, 0), (25, 15)):
        scored = variant(genome, setup__prepare=f"'if not deals_done: award(after(dealer), {before})'")
        assert list(played(scored, "AC 5D KS", "play AC").scores) == [5, left]


def test_a_forced_draw_passes_over_a_player_who_has_quit():
    twos = "[{when: play, cards: {rank: 2}, effect: {type: draw, count: 2}}]"
    genome = variant("play_or_quit", other_counts=None, player_count="3", setup__hand_size="2", special_effects=twos)
    state = played(genome, "5C 6C 2D 5D 6D 7D AS", "sit out, draw stock, play 2D, draw stock")
    assert ([len(cards(state, "hand", seat)) for seat in range(3)], state.to_move) == ([1, 2, 5], 0)


def test_a_hand_of_one_rank_is_dealt_to_each():
    state = Game(GAMES["one_bad_card"]).start()
    assert [{card[0] for card in cards(state, "hand", seat)} for seat in range(4)] == [{"A"}, {"2"}, {"3"}, {"4"}]


@pytest.mark.parametrize(
    ("genome", "fault"),
    [
        (phase(LUCK, to="nowhere"), "phases[0]: nothing comes of stopping or busting"),
        (phase(DARE, bad="{}"), "phases[0].bad: every card would be bad"),
        (variant(BIDS, scoring="[len(my.hand)]"), "phases[0]: nothing counts the prizes"),
        (variant("buy_then_sell", phases__0__sealed="true"), "phases[0].sealed: with 'for_all'"),
        (variant("one_bad_card", setup__ranks="[A, 2, 3]"), "not a whole rank for each player"),
        (variant("add_to_99", special_effects__1__effect="{type: skip}"), "works only in a phase of 'type: play'"),
        (variant("add_to_99", special_effects__1__effect="{type: protect}"), "no effect has another player as"),
        (variant("play_or_quit", phases__0__refill="draw_up"), "need everyone to take their turns"),
    ],
)
def test_a_faulty_rule_is_refused_at_its_place(genome, fault):
    with pytest.raises(GenomeError, match=re.escape(fault)):
        Game(genome)


def test_a_deck_with_many_single_cards_gone_is_told_by_what_is_left():
    kept = "the aces; the 2s, 3s, 4s and 5s of hearts and spades; the 6, 7 and 8 of spades."
    assert f"Use only 15 cards: {kept}" in to_markdown(GAMES["last_card_standing"])
