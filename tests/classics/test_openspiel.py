"""Every classic that has a twin in OpenSpiel, replayed there; benchmarks/replay.py does ten times as many deals."""

import pytest

from tests.classics.records import logged_deals
from tests.classics.twins import CRIB_FLUSH, PAST_121, STEERING, TWINS, replay
from tests.games import GAMES

DEALS, STEERED_DEALS = 100, 32
# Random and steered play alone reach all of these, whatever greedy does.
COVERED = {
    "hearts": {"later deals", "no pass"},
    "spades": {"later deals", "nil"},
    "oh_hell": {"later deals", "dealer barred a bid"},
    "euchre": {"later deals", "alone", "euchred"},
    "gin_rummy": {"later deals", "knock", "gin", "undercut", "lay-off", "wall", "knock at the wall"},
    "cribbage": {"later deals", "his heels", "won", PAST_121},
    "kuhn_poker": {"fold"},
    "leduc_poker": set(),
    "bridge": {"later deals", "passed out", "level 1 to 3 made", "small slam made", "partner declares"},
    "skat": {"later deals", "suit made", "null made", "hand made", "schneider made", "overbid"},
}


@pytest.mark.parametrize("name", TWINS)
def test_deals_agree(name):
    deals = STEERED_DEALS if name in STEERING else DEALS
    met = replay(name, deals)
    assert met["deals"] == deals
    assert met.keys() >= COVERED[name]


@pytest.mark.parametrize(
    ("name", "case"),
    [
        ("hearts", "moon"),
        ("spades", "tenth bag"),
        ("euchre", "dealer stuck"),
        ("cribbage", CRIB_FLUSH),
        ("leduc_poker", "split pot"),
    ],
)
def test_a_rare_case_agrees(name, case):
    """Random deals are replayed until one has it."""
    deals = zip(range(2000), logged_deals(GAMES[name], "random"), strict=False)
    assert any(TWINS[name](deal)[case] for _, deal in deals)
