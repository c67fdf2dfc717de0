import os
import signal
import socket
from functools import partial

import pytest

from darwindeck.evolution import search
from darwindeck.genome.canonical import canonical
from darwindeck.genome.seeds import load_game
from darwindeck.runs import EvolutionConfig, EvolutionController, limits
from darwindeck.simulation.totals import default_workers
from darwindeck.workers import cluster
from darwindeck.workers.pool import Pool
from darwindeck.workers.process import CrashError
from tests.runs import faults
from tests.runs.tiny import controller, events, go_on, summary


def test_a_worker_that_dies_or_hangs_is_replaced_and_only_a_second_death_fails_the_task(tmp_path):
    with Pool(1, patience=2) as pool:
        first = pool.submit(os.getpid).result()
        after = [pool.submit(faults.fail_once, tmp_path / str(hang), hang).result() for hang in (False, True)]
        assert len({first, *after}) == 3
        assert [news.split(",")[0] for news in pool.news] == [
            "a worker died with status -9",
            "a worker gave no answer in 2 seconds",
        ]
        assert isinstance(pool.submit(faults.die).exception(), CrashError)
        assert isinstance(pool.submit(divmod, 1, 0).exception(), ZeroDivisionError)


def test_a_frozen_worker_is_replaced_though_its_task_is_too_large_to_send():
    with Pool(1, patience=2) as pool:
        os.kill(pool.submit(os.getpid).result(), signal.SIGSTOP)
        assert pool.submit(len, bytes(2_000_000)).result(60) == 2_000_000
        assert pool.news[0].startswith("a worker gave no answer in 2 seconds")


def skipping_the_finals(clock):
    """For a run of 100 minutes."""

    def observer(event):
        clock[0] += 5990 * (event["event"] == "finals")

    return observer


def test_games_are_on_the_disk_before_anything_is_drawn_and_outlive_a_failed_report(tmp_path, clock, monkeypatch):
    def draw(*_):
        raise RuntimeError(f"{len(list(tmp_path.glob('rank01*')))} files so far")

    monkeypatch.setattr("darwindeck.runs.publication.run_page", draw)
    assert go_on(tmp_path, skipping_the_finals(clock), max_time_minutes=100).games
    (warning,) = events(tmp_path, "warning")
    assert warning["message"] == "report.html could not be drawn, so it is left out (RuntimeError: 2 files so far)"
    assert summary(tmp_path)["games"] and not (tmp_path / "report.html").exists()


def test_a_game_that_kills_its_worker_twice_is_set_aside_and_the_run_goes_on(tmp_path, clock, monkeypatch):
    monkeypatch.setattr(search, "screen", partial(faults.fatal_screen, tmp_path / "fatal"))
    result = go_on(
        tmp_path, skipping_the_finals(clock), generations=3, max_time_minutes=100, max_children_per_generation=4
    )
    (event,) = events(tmp_path, "set_aside")
    assert canonical(load_game(tmp_path / event["file"]))[0] == (tmp_path / "fatal").read_text()
    assert "died with status -9, then died" in event["error"]
    assert result.games and events(tmp_path, "generation")[0]["children"] == 4


@pytest.fixture
def clock(monkeypatch):
    """The run's own, which moves only when a test moves it."""
    now = [0.0]
    monkeypatch.setattr(limits.Limits, "elapsed", property(lambda self: now[0]))
    return now


def test_breeding_stops_in_time_for_the_final_ranking(tmp_path, clock, monkeypatch):
    def slowly(self, *arguments, advance=search.Search.advance):
        advance(self, *arguments)
        clock[0] += 2500

    monkeypatch.setattr(search.Search, "advance", slowly)
    result = go_on(tmp_path, generations=50, population_size=12, max_time_minutes=100, save_top_n=1)
    assert (result.termination_reason, result.generations_completed, result.provisional) == ("time_limit", 3, False)
    assert summary(tmp_path)["games"][0]["games"] > 0


@pytest.mark.slow
def test_a_ranking_that_would_overrun_gives_way_to_the_best_so_far(tmp_path, clock):
    result = controller(
        tmp_path, skipping_the_finals(clock), generations=1, population_size=15, max_time_minutes=100
    ).run()
    assert (result.termination_reason, result.provisional) == ("time_limit", True)
    assert result.best_fitness > 0 and summary(tmp_path)["provisional"]


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="this system has no CPU affinity")
def test_the_default_worker_count_keeps_to_the_affinity():
    cores = os.sched_getaffinity(0)
    try:
        os.sched_setaffinity(0, [min(cores)])
        assert default_workers() == 1
    finally:
        os.sched_setaffinity(0, cores)


def test_a_scheduler_that_is_not_there_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.3)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        with pytest.raises(ValueError, match=f"no Dask scheduler answers at {address}"):
            controller(tmp_path / "run", scheduler=address).run()
    assert not (tmp_path / "run").exists()


def test_a_run_that_is_stopped_in_its_finals_does_none_of_their_work_again(tmp_path, clock):
    def stop_once_the_shelf_is_measured(event):
        clock[0] += 6000 * (event.get("doing") == "measuring their parents")

    assert go_on(tmp_path, stop_once_the_shelf_is_measured, max_time_minutes=100, save_top_n=1).provisional
    told, before, clock[0] = [], {event["doing"] for event in events(tmp_path, "progress")}, 0
    again = EvolutionController(EvolutionConfig(workers=1))
    again._observer = told.append
    assert not again.resume(tmp_path).provisional
    assert {event.get("doing") for event in told} & before == {"measuring their parents"} < before
    assert "extra_generation" not in {event["event"] for event in told}
