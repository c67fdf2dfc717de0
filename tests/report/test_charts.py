import os
import subprocess
import sys

import pytest

from darwindeck.report import charts

SCRIPT = """
import os
from darwindeck.report import charts
print(charts.progress([1, 2], [0.5, 0.6], [None, 0.4]))
import matplotlib
print(os.environ["MPLBACKEND"], matplotlib.rcParams["text.usetex"], matplotlib.get_backend(auto_select=False))
"""


@pytest.mark.parametrize("backend, kept", [("module://matplotlib_inline.backend_inline", None), ("pdf", "pdf")])
def test_a_chart_neither_heeds_nor_changes_the_users_settings(tmp_path, backend, kept):
    (tmp_path / "matplotlibrc").write_text("text.usetex: True\nfont.size: 30\nsavefig.bbox: tight\n")
    environment = os.environ | {"MPLBACKEND": backend}
    done = subprocess.run([sys.executable, "-c", SCRIPT], cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.stdout == f"{charts.progress([1, 2], [0.5, 0.6], [None, 0.4])}\n{backend} True {kept}\n", done.stderr
