import pytest

from darwindeck.genome.coherence import faults
from darwindeck.genome.serialization import GenomeError
from darwindeck.rulebook import to_markdown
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


def at_once(pick, do, **changes):
    phase = f"{{type: turns, at_once: true, rounds: 1, one_of: [{{verb: call, pick: '{pick}', do: '{do}'}}]}}"
    return variant("pay_or_take", **{"setup__hand_size": "2", "phases__0": phase, "verbs": None, **changes})


USED = "pot += len(offer | discard | my.taken)"


@pytest.mark.parametrize("pick", ["one in all_suits", "one in everyone - me", "one in all_ranks"])
def test_only_a_card_or_a_number_is_picked_at_once(pick):
    with pytest.raises(GenomeError, match=r"one_of\[0\].pick: only a card or a number"):
        Game(at_once(pick, USED))


@pytest.mark.parametrize(
    ("pick", "moves"),
    [
        ("one in my.hand & aces", ["call AH"]),
        ("one in calls", ["call 1", "call 2"]),
        ("one in [1, players]", ["call 1", "call 4"]),
        ("one in [card for card in my.hand if value(card) in range(3)]", ["call AH"]),
    ],
)
def test_a_pick_at_once_goes_by_its_kind_and_not_its_spelling(pick, moves):
    game = at_once(pick, f"{USED} + len(calls)", terms__calls="range(1, 3)")
    assert Game(game).start(deck="AH 9H TH JH 3H").legal_moves() == moves


def test_counters_are_told_in_their_own_plurals():
    starts = {f"setup__counters__{name}": "{per: seat, starts: 3}" for name in ("lives", "penalties")}
    text = to_markdown(variant("pay_or_take", **starts, scoring="value(run_bottoms) + my.lives - my.penalties"))
    assert "three lives" in text
    assert "three penalties" in text


def test_written_moves_may_share_a_step_but_not_the_verb_of_an_action():
    def problems(*verbs):
        moves = ", ".join(f"{{type: move, verb: {verb}, do: ['award(me, 1)']}}" for verb in verbs)
        game = variant("whist", phases__0__turn=f"[{{one_of: [{{type: play}}, {moves}]}}]")
        return " ".join(map(str, faults(game)))

    assert problems("call", "wave") == ""
    assert "give it another verb" in problems("play")


def test_those_who_stay_get_no_more_turns_when_another_drops_out():
    moves = "[{verb: stay, do: my.score += 1}, {verb: leave, do: out |= me}]"
    phases = f"[{{type: turns, rounds: 3, among: everyone - out, one_of: {moves}}}]"
    changes = {"setup": "{counters: {out: {holds: seats}}}", "terms": None, "verbs": None, "scoring": None}
    state = Game(variant("pay_or_take", turn_structure__phases=phases, win_conditions__deals="1", **changes)).start()
    state = state.apply("leave")
    while not state.is_over:
        state = state.apply("stay")
    assert state.scores == (3, 0, 3, 3)
