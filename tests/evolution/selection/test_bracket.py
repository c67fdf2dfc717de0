from darwindeck.evolution.selection.bracket import play_bracket, standings
from tests.evolution.candidates import candidate, result


def test_a_bracket_has_byes_replays_close_matches_and_gives_ties_to_the_shorter_rules():
    scores = {
        "hearts": [0.9, 0.9, 0.9],
        "oh_hell": [0.60, 0.58, 0.58],
        "whist": [0.59, 0.60, 0.60],
        "scopa": [0.5] * 3,
        "war": [0.5] * 3,
    }
    names = {candidate(name, 0.5): name for name in ("hearts", "oh_hell", "scopa", "war", "whist")}
    rounds = play_bracket(list(names), lambda sides, leg: [result(scores[names[c]][leg[1]], 0.05) for c in sides])
    told = [[(names[bout.winner], len(bout.legs)) for bout in bouts] for bouts in rounds]
    assert told == [[("hearts", 0), ("whist", 3), ("war", 3)], [("hearts", 0), ("whist", 1)], [("hearts", 1)]]
    assert rounds[0][1].scores == [(0.60, 0.59), (0.58, 0.60), (0.58, 0.60)]
    assert [names[c] for c in standings(rounds)] == ["hearts", "whist", "oh_hell", "war", "scopa"]


def test_a_finalist_that_fails_a_gate_loses_and_is_not_ranked():
    strong, weak = candidate("hearts", 0.9), candidate("war", 0.1)
    rounds = play_bracket([strong, weak], lambda sides, leg: [result(0), result(0.1)])
    assert standings(rounds) == [weak]
