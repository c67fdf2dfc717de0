import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from darwindeck.genome.yaml_text import YamlError, read_yaml, write_yaml

PIECES = [*" \n\t\r:#-?,[]{}'\"|>&*!%@`~.01eé😀\xa0\x85\u2028\ufeff", "no", "null", "---", "...", "0x", "a"]
TEXT = st.lists(st.sampled_from(PIECES), max_size=6).map("".join)
SCALARS = TEXT | st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False)
KEYS = st.sampled_from(["if", "on", "do", "no", "10", "null", "$schema", "two words", "a:b"])
DATA = st.recursive(SCALARS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner), max_leaves=6)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.dictionaries(KEYS, DATA, max_size=3))
def test_what_is_written_reads_back(data):
    assert repr(read_yaml(write_yaml(data))) == repr(data)


def test_values_follow_yaml_1_2_and_keys_are_text():
    data = read_yaml("on: [050, 0o17, 1e3, no, True, ~, '1', 2024-01-02]\n1: 5:30\nif: my.tokens > 0")
    assert data == {"on": [50, 15, 1000.0, "no", True, None, "1", "2024-01-02"], "1": "5:30", "if": "my.tokens > 0"}


def test_how_it_writes():
    long = " + ".join(["count(my.hand)"] * 40)
    data = {"on": "No", "text": "one\ntwo\n", "rule": {"do": ["give(1, pot)", long], "seen": {"by": "all", "n": 2}}}
    assert write_yaml(data).splitlines() == [
        "on: 'No'",
        "text: |",
        "  one",
        "  two",
        "rule:",
        "  do:",
        "    - give(1, pot)",
        f"    - {long}",
        "  seen: {by: all, n: 2}",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1\nb:2\nc: 3", "line 2, 'b:2': write `key: value`, with a space"),
        ("a: {b:2}", "with a space after the colon"),
        ("a: Rummy: the sequel", "put text that holds ': ' in quotes"),
        ("a:\n  b: 1\n c: 2", "line 3, near ' c: 2': no key starts here; check the indent"),
        ("a: [1, 2\nb: 3\nc: 4", "for what starts on line 1"),
        ("a:\n  -\tb", "line 2, '  -\\tb': is indented with a tab"),
        ("a:\n  -\xa0b", "line 2, '  -\\xa0b': has a no-break space"),
        ("a: {b: 1, b: 2}", "a.b: is given twice"),
        ("```yaml\na: 1\n```", "line 1, '```yaml': is Markdown; remove"),
        ("a: *star", "nothing above is marked &star"),
        ("a: !ready", "unknown tag '!ready'"),
        ("[a]: 1", "a key must be a word"),
        ("a: 1\n---\na: 2", "line 2, '---': a second document"),
        ("a: 1\nb: \x1b[0m", "line 2, near 'a: 1\\nb: \\x1b[0m': remove the control character"),
        ("a: \ud83d", "remove the control character"),
        ("a: Zoë".encode("cp1252"), "not text in UTF-8"),
        pytest.param("[" * 250_000, "nested at most 20 deep", id="depth"),
    ],
)
def test_a_mistake_has_its_line_and_its_fix(text, message):
    with pytest.raises(YamlError) as raised:
        read_yaml(text)
    assert message in str(raised.value)
