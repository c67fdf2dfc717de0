"""What tricks and their turns can do that no library game shows."""

import pytest

from darwindeck.genome.coherence import require_playable
from darwindeck.language.fault import GenomeError
from tests.classics.records import after, deal
from tests.games import variant

THREE = {"player_count": "3", "setup": "{hand_size: 2}", "quotas": "[{of: tricks, over: 0, points: 1, each: true}]"}


@pytest.mark.parametrize(("ties", "next_to_lead"), [("first", 2), ("last", 0), ("spoil", 1)])
def test_equal_ranks_are_settled_by_the_order_of_play(ties, next_to_lead):
    genome = variant("whist", **THREE, phases__0__resolution=f"{{type: trick, off_suit: wins, ties: {ties}}}")
    state = after(deal(genome, "5C 2D", "AH 3H", "5S 4D"), "play AH, play 5S, play 5C")
    assert state.to_move == next_to_lead


def test_free_moves_of_the_games_own_do_not_use_up_the_step():
    boast, bow = (
        f"{{type: move, verb: {verb}, free: true, if: my.score < 2, do: my.score += 1}}" for verb in ("boast", "bow")
    )
    genome = variant("whist", **THREE, phases__0__turn=f"[{{one_of: [{{type: play}}, {boast}, {bow}]}}]")
    state = after(deal(genome, "5C 2D", "AH 3H", "5S 4D"), "boast, bow")
    assert (state.to_move, sorted(state.legal_moves())) == (1, ["play 3H", "play AH"])


@pytest.mark.parametrize("name", ["whist", "war", "president", "cribbage"])
@pytest.mark.parametrize(
    "rules",
    [
        {"triggers": "[{when: play(card), do: again()}]"},
        {"triggers": "[{when: play(card), do: encore()}]", "routines": "{encore: again()}"},
        {"special_effects": "[{when: play, cards: {rank: 5}, effect: {type: do, do: again()}}]"},
    ],
)
def test_another_turn_is_refused_where_the_order_of_turns_is_fixed(name, rules):
    with pytest.raises(GenomeError, match=r"\]\.(effect\.)?do\[0\]: tricks, .* have no extra turns"):
        require_playable(variant(name, **rules))
    require_playable(variant("crazy_eights", **rules))
