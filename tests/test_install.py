"""DarwinDeck installed outside the checkout. Its dependencies are borrowed from this environment."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv

import pytest

from tests.games import ROOT


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The files that git would take from the working tree, so nothing already built can help."""
    folder = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    for command in ("init", "add .", "-c user.name=Test -c user.email=test@example.org commit -m Copy"):
        run("git", *command.split(), cwd=folder)
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_it_runs_once_installed(tmp_path, repository, source):
    home = tmp_path / "venv"
    venv.create(home)
    (next(home.glob("lib/*/site-packages")) / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    borrowing = ("--no-deps", "--no-build-isolation", "--ignore-installed")
    install = (home / "bin/python", "-m", "pip", "install", *borrowing)
    without_go = {**os.environ, "PATH": str(home / "bin")}
    if source == "wheel":
        run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, repository)
        (wheel,) = tmp_path.glob("*.whl")
        assert not wheel.name.endswith("any.whl")
        run(*install, wheel, env=without_go)
    else:
        run(*install, f"git+{repository.as_uri()}")

    where = run(home / "bin/python", "-c", "import darwindeck; print(darwindeck.__file__)", cwd=tmp_path)
    assert where.startswith(str(home))
    if source == "git":  # it builds the same wheel
        assert "wins" in run(home / "bin/darwindeck", "simulate", "golf", "--games", 2, cwd=tmp_path, env=without_go)
        return
    options = "--generations 1 --population-size 6 --no-bracket --save-top-n 1 --seed 1 --skip-skill-eval"
    options += " --style trick-taking --workers 1 --output-dir run"
    run(home / "bin/darwindeck", "evolve", *options.split(), cwd=tmp_path, env=without_go)
    assert sorted(path.suffix for path in tmp_path.glob("run/rank01_*")) == [".json", ".md"]
    assert "<svg" in (tmp_path / "run/report.html").read_text()
    run(home / "bin/darwindeck", "rulebook", "run", "--output", "run.html", cwd=tmp_path, env=without_go)
    assert "<article" in (tmp_path / "run.html").read_text()
