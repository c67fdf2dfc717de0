from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from darwindeck.language.reader import read_effects, read_expression
from darwindeck.language.syntax import RuleError
from darwindeck.language.writer import write_effects, write_expression
from tests.compiler.programs import Writer

SIGNS = """( ) [ ] { } , : . = == += < - + * // % & | ** ~ @ ; # \\ ' " "{ }" f" 0 7 1e3 0x1F 1j 10D ♥ é"""
NAMES = "a my hand len if else for in not and or while match case with stage choose secret lambda await yield None _"
WORDS = [*SIGNS.split(), *NAMES.split(), *" \x00\u00a0\t\r\n", "\n  "]


@pytest.mark.parametrize("seed", range(40))
def test_what_is_written_reads_back(seed):
    effects = read_effects(Writer(Random(seed), secrets=True).block(6))
    assert read_effects(write_effects(effects)) == effects


@pytest.mark.parametrize(
    "text",
    ["a - (b - c)", "a - b - c", "(a | b) & c", "-(a + b) * c", "not (a and b) or c", "(a if b else c) if d else e"],
)
def test_only_needed_brackets_are_written(text):
    assert write_expression(read_expression(f"({text})")) == text


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("LEN(My.Hand) > 0 and TRUE", "len(me.hand) > 0 and True"),
        ("  a +\r\n  b\n", "a + b"),
        ("1 < a <= 3", "1 < a and a <= 3"),
        ("(1, 2)", "[1, 2]"),
        ("a  # why", "a"),
    ],
)
def test_another_way_to_type_it_is_the_same_expression(typed, plain):
    assert read_expression(typed) == read_expression(plain)


@pytest.mark.parametrize(
    ("text", "column", "advice"),
    [
        ("1 + total / 2", 5, "divide with //"),
        ("total = 3", 7, "compare with =="),
        ("a && b", 4, "write 'and'"),
        ("my.hand.len()", 1, "write len(my.hand)"),
        ('"é" in 1.5', 8, "numbers are whole"),
        ("card == “QS”", 9, "straight quotes"),
        ("card is None", 1, "compare with =="),
        ("[a for a in b for c in d]", 1, "one 'for'"),
        ('__import__("os").getpid()', 1, "only a name can be called"),
    ],
)
def test_a_faulty_expression_gets_its_column_and_a_fix(text, column, advice):
    with pytest.raises(RuleError) as error:
        read_expression(text)
    assert error.value.at == (1, column)
    assert advice in error.value.message


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.one_of(st.text(max_size=30), st.lists(st.sampled_from(WORDS), max_size=14).map(" ".join)))
def test_any_text_is_read_back_or_refused(text):
    for read, write in ((read_expression, write_expression), (read_effects, write_effects)):
        with suppress(RuleError):
            tree = read(text)
            written = write(tree)
            assert _outcome(read, written) == tree


@pytest.mark.parametrize("seed", range(10))
def test_damaged_effects_are_read_back_or_refused(seed):
    rng = Random(seed)
    for _ in range(60):
        text = Writer(rng, secrets=True).block(1)
        at = rng.randrange(len(text))
        tree = _outcome(read_effects, text[:at] + rng.choice(WORDS) + text[at + rng.randrange(3) :])
        assert isinstance(tree, RuleError) or read_effects(write_effects(tree)) == tree


def _outcome(read, text):
    try:
        return read(text)
    except RuleError as error:
        return error
