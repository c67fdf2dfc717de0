"""Whatever befalls a run, it ends with the files of one that nothing befell."""

import os
import re
import shutil
import signal
import subprocess
import threading
import time
from pathlib import Path
from random import Random

import psutil
import pytest

import darwindeck
from darwindeck.runs import EvolutionConfig, EvolutionController
from tests.runs.tiny import FLAGS, controller, events, files, start, summary, undisturbed, wait_for


def test_a_run_killed_three_times_ends_the_same(tmp_path):
    rng, arguments = Random(1), [*FLAGS, "--output-dir", tmp_path]
    for kind, count in (("started", 1), ("generation", 2), ("finals", 1)):
        with start(*arguments, "--workers", 2) as process:
            wait_for(lambda kind=kind, count=count: len(events(tmp_path, kind)) >= count)
            time.sleep(rng.uniform(0, 0.4))
            process.kill()
            process.communicate(timeout=60)  # the pipes close only when the workers have ended too
        assert process.returncode == -signal.SIGKILL
        arguments = ["--resume", tmp_path]
    result = EvolutionController().resume(tmp_path)
    assert files(tmp_path) == undisturbed()
    assert (result.termination_reason, result.generations_completed, result.provisional) == ("generations", 3, False)
    assert (result.run_id, result.best_genome.name) == (
        summary(tmp_path)["run_id"],
        summary(tmp_path)["games"][0]["name"],
    )


@pytest.mark.slow
def test_a_signal_publishes_the_best_so_far_and_the_printed_command_goes_on(tmp_path):
    folder = tmp_path / "my run"
    arguments = [*FLAGS, "--output-dir", folder]
    for count, number in enumerate((signal.SIGINT, signal.SIGTERM), 1):
        with start(*arguments, "--workers", 2) as process:
            wait_for(lambda count=count: len(events(folder, "generation")) >= count)
            with pytest.raises(ValueError, match="is in use"):
                EvolutionController().resume(folder)
            workers = psutil.Process(process.pid).children()
            os.killpg(process.pid, number)
            told = process.communicate(timeout=60)[1]
        assert process.returncode == 128 + number and "Traceback" not in told
        assert f"darwindeck evolve --resume '{folder}' --workers 2" in told
        assert workers and not any(worker.is_running() for worker in workers)
        assert (summary(folder)["provisional"], summary(folder)["termination_reason"]) == (True, "interrupted")
        assert all("Provisional" in path.read_text() for path in (folder / "report.html", *folder.glob("rank01*.md")))
        arguments = ["--resume", folder]
    EvolutionController().resume(folder)
    assert files(folder) == undisturbed()
    assert len(list(folder.glob("earlier/*/rank01*.json"))) == 2


@pytest.mark.slow
def test_a_killed_worker_changes_nothing_and_an_extended_run_is_the_same_as_a_longer_one(tmp_path):
    before = set(psutil.Process().children())

    def kill_a_worker_soon(event):
        if event["event"] == "generation" and event["number"] == 1:
            (worker,) = set(psutil.Process().children()) - before
            worker.suspend()  # so that it dies with a task in hand
            subprocess.Popen(["sh", "-c", f"sleep 1; kill -9 {worker.pid}"])

    first = controller(tmp_path, kill_a_worker_soon, generations=2).run()
    assert ["died with status -9" in event["message"] for event in events(tmp_path, "worker")] == [True]
    again = EvolutionController().resume(tmp_path)
    assert (again.best_genome, again.best_fitness) == (first.best_genome, first.best_fitness)
    assert len(events(tmp_path, "finals")) == 1
    EvolutionController(EvolutionConfig(generations=3)).resume(tmp_path)
    assert files(tmp_path) == undisturbed()
    assert summary(tmp_path / "earlier/01")["games"][0]["name"] == first.best_genome.name


@pytest.mark.slow
def test_after_a_full_disk_and_a_damaged_checkpoint_the_last_good_one_resumes(tmp_path):
    def fill_the_disk(event):
        if event["event"] == "generation" and event["number"] == 2:
            (tmp_path / ".checkpoint.json.draft").symlink_to("/dev/full")

    with pytest.raises(
        OSError, match=r"checkpoint.json: .* \(No space left on device\)\nthe last checkpoint is safe; .* --resume"
    ):
        controller(tmp_path, fill_the_disk).run()
    latest = tmp_path / "checkpoint.json"
    latest.write_text(latest.read_text().replace('"completed":2', '"completed":3'))
    EvolutionController().resume(tmp_path)
    (warning,) = events(tmp_path, "warning")
    assert warning["message"].endswith("is damaged; going on from checkpoint.previous.json, at generation 1")
    assert files(tmp_path) == undisturbed()


@pytest.mark.slow
def test_a_cluster_gives_the_same_files_though_one_worker_is_killed_and_one_is_refused(tmp_path, dask):
    other = tmp_path / "other"
    shutil.copytree(Path(darwindeck.__file__).parent, other / "darwindeck")
    shutil.copytree(Path(__file__).parents[2] / "seeds", other / "darwindeck/genome/classics")
    with (other / "darwindeck/analysis/styles.py").open("a") as file:
        file.write("# another version\n")
    scheduler = dask("scheduler", "--port", "0")
    worker = ("worker", "--no-nanny", "--nthreads", "1")
    dask(*worker, PYTHONPATH=str(other))
    expected, file = undisturbed(), tmp_path / "scheduler.json"
    address = wait_for(lambda: file.exists() and re.search(r"tcp://[\d.:]+", file.read_text()))[0]
    with pytest.raises(ValueError, match=r"the worker at tcp.* is refused: its engine is \w+, and this one is"):
        controller(tmp_path / "run", scheduler=address).run()
    assert not (tmp_path / "run").exists()

    from distributed import Client

    doomed, _ = dask(*worker), dask(*worker)
    with Client(address) as client:
        client.wait_for_workers(3, timeout=120)

    def kill(event):
        if event["event"] == "generation" and event["number"] == 1:
            threading.Timer(0.2, doomed.kill).start()
        elif event["event"] == "finals":
            scheduler.kill()

    with pytest.raises(OSError, match=r"the scheduler at .* was lost\nthe last checkpoint is safe"):
        controller(tmp_path / "run", kill, scheduler=address).run()
    news = " ".join(event["message"] for event in events(tmp_path / "run", "worker"))
    assert "is refused" in news and "left; its tasks go to the others" in news
    EvolutionController().resume(tmp_path / "run")
    assert files(tmp_path / "run") == expected
