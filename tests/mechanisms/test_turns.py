from darwindeck.simulation import Game
from tests.games import variant

BURN = "{type: move, verb: burn, pick: card in my.hand, if: value(card) < 3, do: 'move(card, out_of_play)'}"


def test_a_condition_narrows_what_a_turn_may_pick():
    game = variant("pay_or_take", setup__hand_size="2", phases__0__one_of__0=BURN)
    state = Game(game).start(deck=["AH", "9H", "TH", "JH", "3H"])
    assert state.legal_moves() == ["burn AH", "take"]


def test_a_condition_narrows_what_a_step_may_pick():
    game = variant(
        "crazy_eights", phases__0__turn=f"[{{one_of: [{{type: play, match: [rank], if_none: draw}}, {BURN}]}}]"
    )
    state = Game(game).start(seed=1)
    for _ in range(30):
        low = {f"burn {card}" for card in state.view(state.to_move).hand if card[0] in "A2"}
        assert {move for move in state.legal_moves() if move.startswith("burn")} == low
        if low:
            return
        state = state.apply(state.legal_moves()[0])
    raise AssertionError("nobody held a low card")
