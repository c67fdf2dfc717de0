"""A faulty rule is refused when the game is checked: at its place, with the fix."""

import pytest

from darwindeck.genome.serialization import GenomeError
from darwindeck.simulation import Game
from tests.compiler.core import refusal
from tests.games import variant

ZONES = "{row: {places: 3, ordered: true}, grid: {per: seat, places: 2, seen_by: nobody}}"
COUNTERS = "{total: {}, tokens: {per: seat}, bid: {per: seat, sealed: true}, best: {holds: card}}"
SHOW = "show(...) the cards or the sealed number first"


def refused(effects, **more):
    return refusal(f'{effects}\nchoose("end")', zones=ZONES, counters=COUNTERS, **more)


def lines(form, count):
    return "".join(form.format(i) + "\n" for i in range(count))


@pytest.mark.parametrize(
    ("effects", "where", "fix"),
    [
        ("total = my.bid", "column 9", f"the public counter total would give it away; {SHOW}"),
        ("total = value(my.hand)", "column 9", SHOW),
        ("best = top(stock)", "column 8", SHOW),
        ("if my.hand & hearts: total += 1", "column 31", "whether this happens depends"),
        ("for c in my.hand & hearts: total += 1", "column 37", "whether this happens depends"),
        ("n = 0\nif my.hand & aces: n = 1\ntotal = n", "line 3, column 9", SHOW),
        ("n = 0\nfor _ in range(2):\n total = n\n n = my.bid", "line 3, column 10", SHOW),
        ("for p in everyone:\n if p.hand & aces: break\n total += 1", "line 2, column 20", "leaving early"),
        ("me = first(holders(hand, aces))", "column 6", "whose turn it is would give it away"),
        ('say("{my.hand}")', "column 5", "saying it would give it away"),
        ("win(most(bid))", "column 5", SHOW),
        ("draw(stock, table, len(my.hand & red))", "column 20", SHOW),
        ("move(top(stock), row[my.bid])", "column 1", "moving cards there would give it away"),
        ("my.bid = value(my.hand)", "column 10", "secret=True"),
        ('choose("take", after(me).hand)', "column 16", "peek(...) at them first"),
        ('match choose():\n case "a" if top(stock) in hearts: pass', "line 2, column 14", "offering a move on it"),
        ('n = my.bid\nme = after(me)\nchoose("x")\ntotal = announce(n)', "line 4, column 18", "in a sealed counter"),
        ('for me in at_once(everyone): choose("bid", range(3))', "column 30", "make what is chosen secret"),
        ("for me in at_once(everyone): total += 1", "column 39", "use a sealed counter"),
        ("for me in at_once(everyone): move(my.hand, table)", "column 30", "a hidden zone of the seat's own"),
    ],
)
def test_a_secret_that_could_leak(effects, where, fix):
    problem = refused(effects)
    assert problem.startswith(f"turn_structure.phases[0].do[0]: {where}: ")
    assert fix in problem


@pytest.mark.parametrize(
    ("effects", "column", "fix"),
    [
        ("total = totl + 1", 9, "did you mean 'total'?"),
        ("totl = 1", 1, "did you mean 'total'?"),
        ("total = len(my.hnad)", 13, "did you mean 'hand'?"),
        ("total = lenn(my.hand)", 9, "did you mean 'len'?"),
        ("draw(stock, rwo[1])", 13, "did you mean 'row'?"),
        ("draw(stock, cuont=2)", 1, "did you mean 'count'?"),
        ("total = my.hand", 9, "count them with len(...)"),
        ("total = tokens", 9, "as in my.tokens"),
        ("best = top(my.hand)", 8, "declare it with 'ordered: true'"),
        ("if total = 3: again()", 4, "compare with =="),
        ("move(QS, table)", 6, 'as in "QS"'),
        ('move("QX", table)', 6, "is not a card"),
        ("move(my.hand, row[4])", 15, "numbered from 1 to 3"),
        ('leave("turn")', 1, "the stages here are deal, play, phase"),
    ],
)
def test_a_slip(effects, column, fix):
    problem = refused(effects)
    assert problem.startswith(f"turn_structure.phases[0].do[0]: column {column}: ")
    assert fix in problem


def test_a_declaration_that_no_rule_uses():
    assert (
        refusal('choose("end")', counters="{pot: {}}") == "setup.counters.pot: no rule uses this; use it or remove it"
    )


def test_a_routine_that_sets_the_counter_it_is_given():
    problem = refused("collect(total)", routines="{collect(chips): 'award(me, chips); chips = 0'}")
    assert "column 9: collect gets only a copy of this" in problem


def test_a_heading_that_cannot_be_read():
    with pytest.raises(GenomeError, match=r"terms\.low\(card: column 4: '\(' was never closed"):
        Game(variant("sixth_card", terms="{low(card: height(card) < 5}"))


def test_a_fault_in_a_term_is_placed_in_the_term():
    problem = refused("total = worth(my.hand)", terms="{worth(cards): 2 * valeu(cards)}")
    assert problem.startswith("terms.worth(cards): column 5: ")


def test_a_leak_through_who_has_turns_is_placed_at_its_key():
    with pytest.raises(GenomeError, match=r"phases\[0\]\.among: column 1: .* the order of turns would give it away"):
        Game(variant("sixth_card", phases__0__among="holders(hand, aces)"))


def test_a_fault_in_a_hole_is_placed_in_the_hole():
    with pytest.raises(GenomeError, match=r"resolution\.wins: column 9: unknown name 'trik'; did you mean 'trick'"):
        Game(variant("whist", phases__0__resolution__wins="highest(trik)"))


DOUBLING = "{" + "".join(f"t{i}(n): t{i + 1}(n) + t{i + 1}(n + 1), " for i in range(18)) + "t18(n): n * total}"


@pytest.mark.parametrize(
    ("effects", "more", "limit"),
    [
        ("total += 1\n" * 2800, {}, "over 30,000 letters"),
        ("total = " + "-" * 70 + "total", {}, "more than 60 deep"),
        ("total = " + "(" * 300 + "1" + ")" * 300, {}, "more than 60 deep"),
        ("total = " + " or ".join(["total"] * 2000), {}, "more than 60 deep"),
        ("".join(f"{' ' * i}if total:\n" for i in range(120)) + " " * 120 + "again()", {}, "more than 60 deep"),
        ("total = 10000000000", {}, "up to 1,000,000,000"),
        ('choose("n", range(100))', {}, "no higher than 62"),
        ("while total < 3: total += 1", {}, "might never end"),
        ("for a in deck:\n for b in deck:\n  for c in deck: total += 1", {}, "the limit is 20,000"),
        ("total = one", {"terms": "{one: other + 1, other: one}"}, "nothing may recurse"),
        ('fire("ring")', {"triggers": """[{when: ring, do: 'fire("ring")'}]"""}, "nothing may recurse"),
        ("total = t0(total)", {"terms": DOUBLING}, "8,192 instructions"),
        (lines("v{0} = total + {0}", 70), {}, "over 64 values at once"),
        ("match choose():\n" + lines(' case "v{}": pass', 33), {}, "at most 32 kinds of move"),
        (lines('choose("v{}")', 65), {}, "at most 64 kinds of move"),
        (lines('say("v{}")', 260), {}, "at most 256 different things to say"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_game_past_a_limit(effects, more, limit):
    assert limit in refused(effects, **more)


def test_too_many_zones():
    assert "setup.zones.grid: a game has at most 60 zones" in refusal(
        'choose("take", places(my.grid))', zones="{grid: {per: seat, places: 20}}"
    )
