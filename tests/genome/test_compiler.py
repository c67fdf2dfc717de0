import os
import subprocess
import sys

import pytest

from darwindeck.genome.coherence import compile_genome
from tests.games import GAMES, ROOT, variant
from tests.golden import FOLDER, GOLDEN, golden_files


@pytest.mark.parametrize("name", GOLDEN)
def test_golden_files(name):
    for path, content in golden_files(name).items():
        assert path.read_bytes() == content, f"{path.name} changed; if that is meant, run `make golden`"


def test_no_golden_file_is_left_over():
    assert {path.stem for path in FOLDER.iterdir()} == set(GOLDEN) <= set(GAMES)


@pytest.mark.parametrize("name", ["scopa", "president", "old_maid", "gin_rummy"])
def test_an_equal_genome_under_another_name_compiles_alike(name):
    assert compile_genome(variant(name, name="Other")).bytecode == compile_genome(GAMES[name]).bytecode


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_the_bytes_are_the_same_in_another_process(hash_seed):
    script = (
        "import sys; from tests.golden import GAMES, GOLDEN, compile_genome;"
        "sys.stdout.buffer.writelines(compile_genome(GAMES[name]).bytecode for name in GOLDEN)"
    )
    env = {**os.environ, "PYTHONHASHSEED": hash_seed}
    output = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=env)
    assert output == b"".join((FOLDER / f"{name}.bin").read_bytes() for name in GOLDEN)
