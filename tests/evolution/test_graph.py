import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from darwindeck.evolution.graph import Failed, Graph
from darwindeck.evolution.selection.lane_history import (
    Entry,
    HistoryError,
    LaneHistory,
    add_to_history,
    read_history,
    tally,
)
from darwindeck.workers.pool import Here


def test_parallel_needs_all_and_compete_takes_the_best_that_is_left():
    graph = Graph()
    for name, work in {"three": lambda: 3, "broken": lambda: 1 / 0, "odd": lambda: 9, "eight": lambda: 8}.items():
        graph.task(name, work)
    graph.parallel("sound", ["three", "eight"])
    graph.step("after", sum, graph.parallel("all", ["three", "broken"]))
    graph.compete("best", ["three", "broken", "odd", "eight"], lambda n: None if n == 9 else n)
    graph.compete("nobody", ["broken"], float)
    results = graph.run(Here())
    assert (results["sound"], results["best"], results["nobody"]) == ([3, 8], 8, None)
    assert isinstance(results["after"], Failed) and isinstance(results["after"].error, ZeroDivisionError)


def test_tasks_run_side_by_side_and_a_known_result_is_not_worked_out():
    graph, both = Graph(), threading.Barrier(2, timeout=20)
    graph.parallel("met", [graph.task(name, both.wait) for name in "ab"])
    graph.task("known", lambda met: 1 / 0, "met", known=sorted)
    with ThreadPoolExecutor(2) as threads:
        assert graph.run(threads)["known"] == [0, 1]


def test_a_cycle_is_refused_as_the_graph_is_built():
    graph = Graph()
    graph.step("a", abs, "b")
    graph.parallel("b", ["c"])
    with pytest.raises(ValueError, match="cycle"):
        graph.compete("c", ["a"], abs)
    with pytest.raises(ValueError, match="no node 'c'"):
        graph.run(Here())


ENTRIES = [Entry("party", 1, i, lane, True, gain, 100) for i in range(50) for lane, gain in (("a", 0.1), ("b", 0.0))]


def test_the_budget_moves_to_the_lane_that_pays_and_starves_none():
    history = LaneHistory(1)
    assert history.shares("party", "abc") == [1 / 3] * 3
    history.add("party", ENTRIES)
    pays, fails, untried = history.shares("party", "abc")
    assert pays > untried > fails > 0.1 and pays + fails + untried == pytest.approx(1)
    assert history.shares("strategic", "ab") == [0.5, 0.5]


def test_a_history_is_carried_in_a_file_however_it_was_saved(tmp_path):
    path = tmp_path / "lanes.json"
    add_to_history(path, "party", tally(ENTRIES, {}))
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    add_to_history(path, "party", tally(ENTRIES, {}))
    assert read_history(path).styles["party"]["a"].entries == 100


@pytest.mark.parametrize("text", ['{"format_version": 2}', "name: Hearts", '{"styles": {}}'])
def test_another_file_is_refused_and_left_alone(tmp_path, text):
    path = tmp_path / "lanes.json"
    path.write_text(text)
    with pytest.raises(HistoryError, match="has format 2" if "2" in text else "no lane history"):
        add_to_history(path, "party", {})
    assert path.read_text() == text
