import re

import pytest

from darwindeck.genome.tree import shapes
from tests.games import PARTS, ROOT

EXAMPLES = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)


@pytest.mark.parametrize("number", range(2))
def test_the_api_examples_run(number):
    assert "assert" in EXAMPLES[number]
    exec(EXAMPLES[number], {})


def test_the_language_page_names_every_field():
    named = set(re.findall(r"\w+", " ".join(re.findall(r"`[^`\n]+`", (ROOT / "docs/language.md").read_text()))))
    assert {name for part in PARTS for name in shapes(part)} - named == set()
