from dataclasses import replace

from darwindeck.evolution.selection.bracket import play_bracket, standings
from tests.evolution.candidates import candidate, result


def test_a_bracket_has_byes_replays_a_close_final_and_gives_ties_to_the_shorter_rules():
    scores = {
        "hearts": [0.60, 0.58, 0.58],
        "whist": [0.59, 0.60, 0.60],
        "oh_hell": [0.55],
        "scopa": [0.5],
        "war": [0.5],
    }
    names = {candidate(name, 0.5): name for name in ("hearts", "oh_hell", "scopa", "war", "whist")}
    rounds = play_bracket(list(names), lambda sides, leg: [result(scores[names[c]][leg[1]], 0.05) for c in sides])
    told = [[(names[bout.winner], len(bout.legs)) for bout in bouts] for bouts in rounds]
    assert told == [[("hearts", 0), ("whist", 1), ("war", 1)], [("hearts", 0), ("whist", 1)], [("whist", 3)]]
    assert rounds[-1][0].scores == [(0.60, 0.59), (0.58, 0.60), (0.58, 0.60)]
    assert [names[c] for c in standings(rounds)] == ["whist", "hearts", "oh_hell", "war", "scopa"]


def test_a_missed_wish_outweighs_a_little_fitness():
    fitter, apt = replace(candidate("hearts", 0.5), shortfall=0.1), candidate("war", 0.5)
    assert standings(play_bracket([fitter, apt], lambda sides, leg: [result(0.65), result(0.6)])) == [apt, fitter]


def test_a_finalist_that_fails_a_gate_loses_and_is_not_ranked():
    strong, weak = candidate("hearts", 0.9), candidate("war", 0.1)
    rounds = play_bracket([strong, weak], lambda sides, leg: [result(0), result(0.1)])
    assert standings(rounds) == [weak]
