"""DarwinDeck installed outside the checkout. Its dependencies are borrowed from this environment."""

import os
import re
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


def installed(folder, repository, source):
    """Gives a function that runs the command there, with no Go on the path."""
    home = folder / "venv"
    venv.create(home)
    (next(home.glob("lib/*/site-packages")) / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    borrowing = ("--no-deps", "--no-build-isolation", "--ignore-installed")
    install = (home / "bin/python", "-m", "pip", "install", *borrowing)
    without_go = {**os.environ, "PATH": str(home / "bin")}
    if source == "wheel":
        run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, repository)
        (wheel,) = folder.glob("*.whl")
        needs = re.search(
            r'platform tag:\s+"manylinux_2_(\d+)_', run(sys.executable, "-m", "auditwheel", "show", wheel)
        )
        assert f"-manylinux_2_{max(17, int(needs[1]))}_" in wheel.name
        run(*install, wheel, env=without_go)
    else:
        run(*install, f"git+{repository.as_uri()}")
    where = run(home / "bin/python", "-c", "import darwindeck; print(darwindeck.__file__)", cwd=folder)
    assert where.startswith(str(home))
    return lambda *words: run(home / "bin/darwindeck", *words, cwd=folder, env=without_go)


@pytest.mark.parametrize("source", ["wheel", pytest.param("git", marks=pytest.mark.slow)])
def test_it_runs_once_installed_and_has_every_file(tmp_path, repository, source):
    darwindeck = installed(tmp_path, repository, source)
    assert "wins" in darwindeck("simulate", "golf", "--games", 2)
    assert "MB" in darwindeck("table", "kuhn_poker", "--output", "kuhn.html")
    package = next(tmp_path.glob("venv/lib/*/site-packages/darwindeck"))
    for folder, copy in (("src/darwindeck", package), ("seeds", package / "genome/classics")):
        files = (path.relative_to(repository / folder) for path in (repository / folder).rglob("*.*"))
        assert [file for file in files if not (copy / file).exists()] == []


@pytest.mark.slow
def test_it_breeds_once_installed(tmp_path, repository):
    darwindeck = installed(tmp_path, repository, "wheel")
    options = "--generations 1 --population-size 6 --no-bracket --save-top-n 1 --seed 1 --skip-skill-eval"
    darwindeck("evolve", *options.split(), "--style", "trick-taking", "--output-dir", "run")
    assert sorted(path.suffix for path in tmp_path.glob("run/rank01_*")) == [".json", ".md"]
    assert "<svg" in (tmp_path / "run/report.html").read_text()
    darwindeck("rulebook", "run", "--output", "run.html")
    assert "<article" in (tmp_path / "run.html").read_text()
