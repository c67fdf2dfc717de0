import pytest

from darwindeck.genome.canonical import canonical
from darwindeck.genome.coherence import require_playable
from darwindeck.genome.player_counts import for_one_table, for_players
from darwindeck.genome.serialization import GenomeError, genome_from_yaml, genome_to_yaml
from darwindeck.simulation import Game
from tests.games import GAMES, variant


@pytest.mark.parametrize(("players", "size", "opener"), [(3, 17, "2C"), (4, 13, "2C"), (5, 10, "3C")])
def test_each_count_is_played_by_its_own_rules(players, size, opener):
    state = Game(for_players(GAMES["hearts"], players)).start(1)
    assert len(state.legal_moves()) == size
    while state.legal_moves()[0].startswith("pass"):
        state = state.apply(state.legal_moves()[0])
    assert list(state.legal_moves()) == [f"play {opener}"]


def test_other_counts_are_kept_in_a_file_and_left_out_of_its_key():
    whist = GAMES["scotch_whist"]
    assert genome_from_yaml(genome_to_yaml(whist)) == whist
    assert for_players(whist, 5).setup.teams is None
    assert canonical(whist)[0] == canonical(for_one_table(whist))[0] != canonical(for_players(whist, 6))[0]


def test_a_count_may_be_left_out():
    whist = variant("whist", player_range="[4, 6]", except_counts="[5]", other_counts="{6: {setup.hand_size: 8}}")
    require_playable(whist)
    with pytest.raises(GenomeError, match="is for 4 or 6 players, not 5"):
        for_players(whist, 5)


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ("[3]", "give numbers of players"),
        ("{nine: {slam: false}}", "not a number of players"),
        ("{3: 17}", "give the fields that change"),
        ("{3: {player_count: 5}}", "cannot change with the number of players"),
        ("{4: {slam: false}}", "the rules for player_count, 4"),
        ("{6: {slam: false}}", "not for 6 players"),
        ("{3: {setup.hand_sise: 17}}", r"other_counts.3: setup.hand_sise: .*did you mean 'hand_size'"),
        ("{3: {setup.hand_size.most: 17}}", "other_counts.3: the game has no 'setup.hand_size.most'"),
        ("{3: {setup.hand_size: 18}}", "with 3 players, the deal needs 54 cards"),
    ],
)
def test_a_bad_change_is_refused_with_its_place(changes, problem):
    with pytest.raises(GenomeError, match=problem):
        require_playable(variant("hearts", other_counts=changes))
