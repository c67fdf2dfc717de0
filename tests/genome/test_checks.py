import pytest

from darwindeck.evolution.coherence import SemanticCoherenceChecker
from darwindeck.genome.serialization import GenomeError
from darwindeck.genome.validator import GenomeValidator
from darwindeck.simulation import Game
from tests.games import CLASSICS, GAMES, variant


def test_the_classics_are_there():
    names = """whist german_whist scotch_whist knockout_whist hearts spades oh_hell euchre crazy_eights switch president
    fan_tan cheat old_maid go_fish rummy gin_rummy scopa cribbage goofspiel war simple_poker draw_poker betting_war
    blackjack kuhn_poker leduc_poker"""
    assert set(CLASSICS) >= set(names.split())


@pytest.mark.parametrize("name", GAMES)
def test_sound_games_pass(name):
    assert GenomeValidator.validate(GAMES[name]) == []
    assert SemanticCoherenceChecker().check(GAMES[name]).coherent


@pytest.mark.parametrize(
    ("name", "changes", "message"),
    [
        ("hearts", {"setup__hand_size": "14"}, "needs 56 cards and the deck has 52"),
        ("oh_hell", {"setup__hand_size": "13"}, "needs 53 cards"),
        ("simple_poker", {"phases__0": None}, "nothing is played or bet"),
        ("german_whist", {"special_effects": None}, "nothing scores"),
        ("simple_poker", {"hand_evaluation": None}, "add hand_evaluation"),
        ("simple_poker", {"setup__starting_chips": "9", "setup__ante": "1"}, "min_bet is 10"),
        ("scopa", {"majorities__1__cards": "{rank: 9}"}, "the deck has no 9"),
        ("hearts", {"player_count": "3"}, "nobody sits across"),
        ("hearts", {"setup__hands": "face_down"}, "cannot see"),
        ("switch", {"special_effects__2__cards": "{suit: H}"}, "only one"),
        ("whist", {"player_count": "3"}, "3 players do not make 2 partnerships"),
        ("goofspiel", {"player_count": "4"}, "not a whole suit for each player"),
        ("euchre", {"setup__teams": None}, "there are no partners"),
        ("old_maid", {"setup__suits": "[D, H]"}, "the deck has no QC"),
        ("president", {"phases__1__turn__0__one_of__0__match": None}, "nothing says what beats a play"),
        ("hearts", {"phases__1__turn__0__one_of__0__group": "set"}, "one at a time"),
        ("hearts", {"name": '"a\\e[2Jb"'}, "visible text"),
    ],
)
def test_structural_errors(name, changes, message):
    genome = variant(name, **changes)
    assert any(message in error for error in GenomeValidator().validate(genome))
    with pytest.raises(GenomeError, match=message):
        Game(genome)


@pytest.mark.parametrize(
    ("name", "changes", "message"),
    [
        ("hearts", {"setup__starting_chips": "100"}, "chips are never bet"),
        ("crazy_eights", {"win_conditions__goal": "most_captured"}, "no cards are captured"),
        ("scopa", {"win_conditions": "{goal: capture_all}"}, "nobody can capture every card"),
        ("oh_hell", {"contract": None}, "bids score nothing"),
        ("hearts", {"win_conditions__goal": "most_captured"}, "these points decide nothing"),
        ("hearts", {"card_scoring__0__trigger": "hand_end"}, "no cards are left in hand"),
        ("crazy_eights", {"setup__trump": "S"}, "trumps do nothing"),
        ("blackjack", {"hand_evaluation__limit": None}, "the house plays to a total"),
        ("cribbage", {"phases__3__scores": None}, "a crib is never counted"),
        ("gin_rummy", {"phases__0__turn__1__one_of__1": None}, "nobody can knock"),
        ("president", {"win_conditions__deals": None}, "there is no deal before"),
        ("rummy", {"phases__0__turn__1__one_of__0": None}, "no melds to add to"),
        ("knockout_whist", {"win_conditions__knock_out": None}, "nobody is ever out"),
    ],
)
def test_incoherent_games(name, changes, message):
    genome = variant(name, **changes)
    result = SemanticCoherenceChecker().check(genome)
    assert GenomeValidator.validate(genome) == []
    assert not result.coherent
    assert any(message in violation for violation in result.violations)


def turn_faults(*steps):
    turn = ", ".join(f"{{one_of: [{actions}]}}" for actions in steps)
    return GenomeValidator.validate(variant("crazy_eights", phases__0__turn=f"[{turn}]"))


@pytest.mark.parametrize(
    "actions",
    [
        "{type: play, group: set}, {type: play, group: run, most: 3}",
        "{type: play, match: [suit, rank]}, {type: play, match: [rank, suit], group: run}",
        "{type: meld, only: set}, {type: meld, only: run}",
        "{type: draw}, {type: draw, source: discard}",
    ],
)
def test_a_step_may_offer_actions_of_one_type_that_a_move_tells_apart(actions):
    assert turn_faults(actions) == []


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        (["{type: play, group: set}, {type: play, group: set}"], "repeats entry 0"),
        (["{type: discard}, {type: discard}"], "repeats entry 0"),
        (["{type: discard}, {type: discard, face_down: true}"], "whether it is this or entry 0"),
        (["{type: meld}, {type: meld, only: run}"], "whether it is this or entry 0"),
        (["{type: ask}, {type: ask, again: true}"], "whether it is this or entry 0"),
        (["{type: play, group: set}, {type: play, group: set, most: 2}"], "whether it is this or entry 0"),
        (["{type: play, group: set}, {type: play, group: run, match: [suit]}"], "must agree"),
        (["{type: play, group: set}, {type: play, group: run, if_none: pass}"], "must agree"),
        (["{type: play, group: set}", "{type: play, group: run}"], "only one step"),
        (["{type: knock}, {type: knock, discards: true}"], "at most one knock"),
    ],
)
def test_actions_that_clash_are_refused_for_the_true_reason(steps, message):
    (fault,) = turn_faults(*steps)
    assert message in fault
