import gc
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack

import pytest

from darwindeck.workers.process import GC_THRESHOLD

gc.set_threshold(GC_THRESHOLD)


@pytest.fixture(autouse=True, scope="session")
def _own_cache_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def dask(tmp_path):
    """Starts a scheduler or a worker on loopback."""
    with ExitStack() as started:

        def start_one(kind, *arguments, **environment):
            command = [sys.executable, "-m", "dask", kind, *arguments, "--host", "127.0.0.1", "--no-dashboard"]
            command += ["--dashboard-address", "127.0.0.1:0", "--scheduler-file", str(tmp_path / "scheduler.json")]
            options = {"env": os.environ | environment, "stderr": subprocess.DEVNULL, "cwd": tmp_path}
            process = started.enter_context(subprocess.Popen(command, **options))
            started.callback(process.kill)
            return process

        yield start_one


@pytest.fixture(scope="module")
def chromium():
    from playwright.sync_api import sync_playwright

    if not (path := shutil.which("chromium")):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


def pytest_collection_modifyitems(items):
    """Tests that make whole runs go first, so that no core is left waiting on one at the end."""
    items.sort(key=lambda item: item.path.parent.name not in ("runs", "cli", "designer"))
