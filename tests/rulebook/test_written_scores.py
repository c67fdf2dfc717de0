"""The scores that are bred most often, in the hook and in the rules."""

import pytest

from darwindeck.rulebook import to_markdown
from darwindeck.rulebook.hook import hook_of
from tests.evolution.test_publishing import WEAKEST_SUIT
from tests.games import variant


@pytest.mark.parametrize(
    ("scores", "idea", "rule"),
    [
        (
            ["0 if me in most(len(player.won - clubs) for player in everyone) else len(my.won)"],
            "whoever has the most cards that are not clubs gets nothing",
            "but whoever has the most won cards that are not clubs, alone or in a tie, scores nothing.",
        ),
        (
            ["3 if me in fewest(len(player.won & red) for player in everyone) else len(my.won)"],
            "whoever has the fewest red cards gets just 3",
            "the fewest red cards among their won cards, alone or in a tie, scores exactly 3 points instead.",
        ),
        (
            ["len(my.won & hearts)", "-2 * len(my.won & clubs)"],
            "Each heart that you win earns 1 point, and each club costs 2.",
            "−2 points for each club among your won cards.",
        ),
        (
            ["len(my.won)", "-2 * len(run_starts(my.won, 2))"],
            "but each card that is the lowest of a run of 2 in one suit",
            "−2 points for each of your won cards that are the lowest of a run",
        ),
        (
            ["-len(my.won & suits(market))"],
            "A card that you win counts against you if its suit is in the market.",
            "−1 point for each of your won cards whose suit is in the market.",
        ),
        (
            ["len(my.won - ranks(market))"],
            "A card that you win scores if its rank is not in the market.",
            "1 point for each of your won cards whose rank is not in the market.",
        ),
        (
            ["sum(len(market & suit(card)) for card in my.won)", "-len(my.won)"],
            "Every card that you win costs 1 point, but earns 1 for each of its suit in the market.",
            "For each of your won cards, 1 point for every card of its suit in the market.",
        ),
    ],
)
def test_a_score_is_told_in_plain_words(scores, idea, rule):
    market = {"setup__zones": "{market: {}}", "setup__deal": '"draw(stock, market)"'}
    game = variant(WEAKEST_SUIT, scoring=str(scores), **(market if "market" in scores[0] else {}))
    assert idea in hook_of(game)
    assert rule in to_markdown(game)
