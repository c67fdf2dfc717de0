import subprocess
import sys

from tests.games import ROOT


def test_a_new_mechanism_is_bred_with_no_change_to_the_search():
    done = subprocess.run([sys.executable, "-m", "tests.evolution.strange_game"], cwd=ROOT, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
