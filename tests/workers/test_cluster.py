import os
import re
import signal
import sys

import pytest
from distributed import Client
from distributed.protocol.pickle import dumps

from darwindeck.workers import cluster
from tests.runs.tiny import wait_for


def test_another_python_is_refused_and_a_frozen_worker_loses_its_tasks_until_it_thaws(tmp_path, dask, monkeypatch):
    dask("scheduler", "--port", "0")
    workers = [dask("worker", "--no-nanny", "--nthreads", "1") for _ in range(2)]
    file, python = tmp_path / "scheduler.json", f"3.{sys.version_info.minor}"
    address = wait_for(lambda: file.exists() and re.search(r"tcp://[\d.:]+", file.read_text()))[0]
    with Client(address) as client:
        client.wait_for_workers(2, timeout=120)

    sent, submit = [], Client.submit
    monkeypatch.setattr(Client, "submit", lambda self, *call, **how: sent.append(call) or submit(self, *call, **how))
    with monkeypatch.context() as patch:
        patch.setattr(cluster, "_PYTHON", "3.99")
        with pytest.raises(ValueError, match=f"worker at tcp.* is refused: it runs Python {python}, and this is 3.99"):
            cluster.Cluster(address, 60)
    assert sent and b"cloudpickle" not in dumps(sent)  # bytecode would crash another Python before it was refused

    monkeypatch.setattr(cluster, "_LEAST_SILENCE_SECONDS", 0)
    with cluster.Cluster(address, 4) as pool:
        wait_for(lambda: [member.fit for member in list(pool._members.values())] == [True, True])
        workers[0].send_signal(signal.SIGSTOP)
        served = {task.result(25) for task in [pool.submit(os.getppid) for _ in range(4)]}
        assert served == {workers[1].pid}
        assert "has been silent or paused for 4 seconds; its tasks go to the others" in pool.news[0]
        workers[0].send_signal(signal.SIGCONT)
        wait_for(lambda: pool.submit(os.getppid).result(25) == workers[0].pid)
