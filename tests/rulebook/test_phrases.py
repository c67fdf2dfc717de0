"""Expressions and effects in English."""

from dataclasses import replace

import pytest

from darwindeck.language.kinds import Kind
from darwindeck.language.phrases.glossary import definitions
from darwindeck.language.phrases.wording import rules
from darwindeck.language.primitives import PRIMITIVES
from darwindeck.mechanisms.facts import Facts
from tests.games import variant

GAME = variant(
    "pay_or_take",
    player_range="[3, 6]",
    setup__zones="{offer: {}, taken: {per: seat}, pile: {ordered: true}, rows: {places: 4, ordered: true}}",
    setup__counters="{tokens: {per: seat}, pot: {}, shut: {holds: truth}, safe: {holds: seats}}",
    tables="{worth: {deck: 1, QS: 13}, bulk: {H: 2}}",
)
ONLY_FOR_COMPUTERS = {"horizon", "progress", "watch", "watch_each"}
ARGUMENTS = {
    Kind.NUMBER: ("2", "3"),
    Kind.TRUTH: ("shut", "pot > 1"),
    Kind.CARD: ("top(pile)", "top(stock)"),
    Kind.CARDS: ("my.hand", "offer"),
    Kind.SET: ("my.hand", "offer"),
    Kind.SEAT: ("me", "dealer"),
    Kind.SEATS: ("safe", "holding"),
    Kind.PLACE: ("rows[1]", "rows[2]"),
    Kind.ZONE: ("pile", "discard"),
    Kind.COUNTER: ("pot", "my.tokens"),
    Kind.TABLE: ("worth", "bulk"),
    Kind.LIST: ('[["flush", 4]]', '[["flush", 5], ["run", 3]]'),
    Kind.SERIES: ("(one.tokens for one in everyone)", "(len(one.hand) for one in everyone)"),
    Kind.ANY: ("hand", "taken"),
}
SPECIAL = {
    "stop": ("5", "6"),
    "scored": ('[["pairs", 2], ["flush", 1]]', '[["sum", 15, 2]]'),
    "under": ("True", "False"),
    "top_rank_turns": ("True", "False"),
    "guesses": ("1", "1"),
}


def voice():
    return Facts(GAME).voice


def said(name, arguments):
    v, call = voice(), f"{name}({', '.join(arguments)})"
    text = " ".join(rules(v.steps(call))) if PRIMITIVES[name].acts else v.noun(call).text
    return text, tuple(v.loans.fine_print)


def test_every_primitive_that_bears_on_play_has_a_phrase():
    assert {name for name, one in PRIMITIVES.items() if not one.phrase} == ONLY_FOR_COMPUTERS
    assert [name for name, one in PRIMITIVES.items() if one.acts and one.gives and not one.result] == []


@pytest.mark.parametrize("name", sorted(PRIMITIVES.keys() - ONLY_FOR_COMPUTERS))
def test_a_primitives_phrase_tells_each_of_its_arguments(name):
    pairs = [SPECIAL.get(one.name) or ARGUMENTS[one.kind] for one in PRIMITIVES[name].parameters]
    if name == "combinations":
        pairs[-1] = ("worth", "worth")  # only a sum goes by the table
    if name == "completed":
        pairs[1] = ('[["sum", 15, 2]]', '[["pairs", 2]]')
    usual = [first for first, _ in pairs]
    text, _ = told = said(name, usual)
    assert text
    assert not set("{}[]_\0") & set(text)
    for i, (first, second) in enumerate(pairs):
        assert first == second or said(name, [*usual[:i], second, *usual[i + 1 :]]) != told, second


@pytest.mark.parametrize(
    ("expression", "text"),
    [
        ("highest(my.hand & hearts)", "the highest heart in your hand"),
        ("len(my.taken)", "the number of your taken cards"),
        ("9 - players", "6, 5, 4 or 3 (with 3, 4, 5 or 6 players)"),
        ("[c for c in my.hand if worth(c) > 1]", "the cards in your hand whose worth is more than 1"),
        ("[c for c in my.taken & fours if bulk(c)]", "the 4s among your taken cards whose bulk is not 0"),
        ("holding - me - safe", "the other players who have cards and who are not among the safe players"),
        ("after(me, holding)", "the nearest player on your left who has cards"),
        ("most(tokens)", "the players with the most tokens"),
        ("pot - (my.tokens - 1)", "the pot minus (your tokens minus 1)"),
        ("pot - my.tokens - 1", "the pot minus your tokens, minus 1"),
        ("my.hand - sets(my.hand, 2)", "the unpaired cards in your hand"),
        (
            "sets(my.hand & red, 3)",
            "the red cards in your hand that are in a set of three or more of one rank among them",
        ),
        ("max(len(my.hand & s) for s in all_suits)", "the number of cards in the longest suit in your hand"),
        ("min(value(my.taken & s) for s in all_suits)", "the least total value of any one suit among your taken cards"),
        ("pot // 2", "half of the pot, rounded down"),
    ],
)
def test_an_expression_is_told(expression, text):
    assert voice().noun(expression).text == text


@pytest.mark.parametrize(
    ("condition", "yes", "no"),
    [
        ("my.tokens > 0", "you have any tokens", "you have no tokens"),
        ("my.hand & spades", "there is a spade in your hand", "there is no spade in your hand"),
        ("any(one.tokens >= 5 for one in everyone)", "someone has at least 5 tokens", "nobody has at least 5 tokens"),
        (
            "me in most(len(one.taken) for one in everyone)",
            "you have or tie for the most taken cards",
            "someone has more taken cards than you",
        ),
        (
            "me in most(len(one.hand & red) for one in everyone)",
            "nobody has more red cards in their hand than you",
            "someone has more red cards in their hand than you",
        ),
        (
            "sets(my.hand, 3)",
            "there are three or more cards of one rank in your hand",
            "there are no three cards of one rank in your hand",
        ),
        ("all(one.hand for one in everyone)", "everyone's hand is not empty", "someone's hand is empty"),
        (
            "shut and (pot == 2 or not pile)",
            "the “shut” marker is on and (the pot is 2 or the pile is empty)",
            "the “shut” marker is off or (the pot is not 2 and the pile is not empty)",
        ),
    ],
)
def test_a_condition_is_told_with_its_opposite(condition, yes, no):
    assert voice().clause(condition)[:2] == (yes, no)
    assert voice().clause(f"not ({condition})")[:2] == (no, yes)


@pytest.mark.parametrize(
    ("effects", "text"),
    [
        ("award(me, -2)", "You lose 2 points."),
        (
            "move(move(offer, table), pile)",
            "Move the cards in the offer to the table. Put the moved cards on the pile.",
        ),
        (
            "pot = value(draw(pile)) - value(draw(stock))",
            "Take the top card of the pile into your hand (call that card no. 1)."
            " Draw a card from the stock into your hand (call that card no. 2)."
            " Set the pot to card no. 1's value minus card no. 2's value.",
        ),
        (
            "if shut:\n    if pot: pot = 0\n    shuffle(pile)",
            "If the “shut” marker is on:\n  - If the pot is not 0, set the pot to 0.\n  - Shuffle the pile.",
        ),
        ('say("hello"); horizon()', ""),
    ],
)
def test_effects_are_told_once_each_and_in_order(effects, text):
    assert " ".join(rules(voice().steps(effects))) == text


def test_a_name_is_explained_once_after_it_is_used():
    v = voice()
    v.noun("worth(run_bottoms) + worth(my.hand)")
    term, table = definitions(v)
    assert term.startswith("Your run bottoms are those of your taken cards")
    assert table == "A card's worth: queen of spades = 13; any other card = 1."
    assert list(definitions(v)) == []


def test_a_number_for_one_table_is_worked_out():
    assert Facts(replace(GAME, player_range=())).voice.noun("9 - players").text == "5"


def test_a_truth_whose_name_is_an_adjective_is_told_as_a_state():
    v = Facts(variant("bridge")).voice
    assert v.clause("my.vulnerable")[:2] == ("your side is vulnerable", "your side is not vulnerable")
    assert rules(v.steps("dealer.vulnerable = False")) == ["The dealer's side is no longer vulnerable."]


def test_a_quotient_may_be_rounded_up():
    assert voice().noun("-(-pot // 3)").text == "the pot divided by 3, rounded up"


@pytest.mark.parametrize(("stop", "is_told"), [("pot + 1", True), ("5", False), ("len(my.hand) + 1", False)])
def test_the_fine_print_caps_a_range_that_could_pass_the_largest_choice(stop, is_told):
    assert any("62" in note for note in said("range", ["1", stop])[1]) == is_told


def test_the_cards_of_a_zone_are_narrowed_without_those_of():
    assert voice().noun("run_starts(my.hand)").text.startswith("the cards in your hand that are")
