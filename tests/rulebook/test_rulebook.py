from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from darwindeck.evolution.variation.mutate import mutate
from darwindeck.genome.coherence import is_playable
from darwindeck.genome.schema import Step
from darwindeck.language.tree import find, put
from darwindeck.mechanisms.facts import Facts
from darwindeck.rulebook import sections, to_markdown
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch
from darwindeck.simulation.history import Moved, Noted
from tests.breeding import bred, bred_written, breed, seeded, seeds
from tests.games import GAMES, variant


def rules(genome):
    return "\n".join(line for section in sections(genome) for line in (section.title, *section.sentences))


@pytest.mark.parametrize(
    ("name", "phrases"),
    [
        (
            "hearts",
            ["holds the 2 of clubs", "13 points for the queen of spades", "100 or more", "lowest score wins"],
        ),
        (
            "oh_hell",
            ["from 0 to 10", "may not make the bids add up to 10", "exactly as many tricks", "four deals"],
        ),
        ("german_whist", ["Its suit is trumps", "each trick you win while the stock is empty"]),
        ("switch", ["you name a suit", "draws two cards", "loses their turn", "the other way round"]),
        ("scopa", ["leaving 40 cards", "jack = 8", "7 = 21", "unless it is the last card played in the deal"]),
        ("simple_poker", ["1000 chips", "At most three raises", "a run of five in one suit"]),
        ("war", ["face-down pack", "stake three cards face down", "last player with cards wins"]),
        ("whist", ["two sides of two", "dealer shows their own last card", "each trick won beyond the first six"]),
        (
            "scotch_whist",
            ["best trump is the jack of trumps", "10 points for the 10 of trumps", "each card won beyond the first 18"],
        ),
        (
            "knockout_whist",
            ["one card fewer", "In the first deal only", "won no trick is knocked out", "Settle ties at random"],
        ),
        ("spades", ["may not come to more than 13", "A bid of 0 is nil", "every 10 bags", "−350 or fewer"]),
        ("euchre", ["other jack of the same colour", "any other suit", "may not pass this time", "play alone"]),
        (
            "president",
            ["their highest-ranking card", "need not play it", "exactly as many cards", "the second scores 1"],
        ),
        ("fan_tan", ["rank A, 2 to 10, J Q K", "it is a 7, which starts a row", "but none fits, and only then, pass"]),
        ("cheat", ["one to four cards face down", "aces follow kings", "take the whole pile", "any challenge"]),
        ("old_maid", ["Take the queen of clubs out", "at random from the nearest", "A book is two cards"]),
        ("go_fish", ["a rank that you hold", "take another turn", "as your turn begins", "each book you lay down"]),
        ("rummy", ["A meld is a set", "To lay off is", "not one that you took", "unshuffled"]),
        ("gin_rummy", ["is offered", "10 or less", "left over are your deadwood", "undercut", "only to knock"]),
        ("cribbage", ["into the crib", "total at 31 or less", "dealer shows the crib", "the moment someone reaches"]),
        ("goofspiel", ["takes a whole suit", "in secret", "is the prize", "the card's value for each diamond"]),
        ("draw_poker", ["up to three times", "at least five cards", "Bet as before"]),
        ("betting_war", ["500 chips", "At most two raises", "Higher is better"]),
        ("blackjack", ["ace = 1 or 11", "until its total is 17 or more", "150 for each 100", "raise, at most once"]),
        ("kuhn_poker", ["the jack, queen and king of spades", "There are no raises"]),
        ("leduc_poker", ["Use only six cards", "table card counts as part of every hand", "bets of 4"]),
    ],
)
def test_a_classics_rules_are_told(name, phrases):
    text = rules(GAMES[name])
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_special_cards_say_how_they_work_within_a_trick():
    effects = "[{when: play, cards: {rank: 8}, effect: {type: wild, names_suit: true}}, %s]"
    text = rules(variant("hearts", special_effects=effects % "{when: play, cards: {rank: A}, effect: {type: reverse}}"))
    assert "On the last turn of a trick, no suit is named." in text
    assert "does not change which card wins" in text
    assert "those who have yet to play to the trick" in text


def test_cards_left_on_the_table_are_told_as_captured():
    assert "captures the cards left on the table (this does not score as a sweep)" in rules(GAMES["scopa"])


@pytest.mark.parametrize(
    ("breakers", "text"),
    [("[{}]", "lead a heart to the first trick."), ("[{rank: A, suit: H}]", "lead a heart until a heart has been")],
)
def test_a_condition_that_another_covers_is_not_told(breakers, text):
    assert text in rules(variant("hearts", phases__1__resolution__hold_back__1__also_broken_by=breakers))


def test_what_cannot_arise_is_left_out():
    text = rules(GAMES["hearts"])
    assert [word for word in ("stock", "trump", "chips", "no cards") if word in text] == []
    assert "all in" not in rules(GAMES["kuhn_poker"])
    assert "pass or can do nothing on their turns" not in rules(GAMES["fan_tan"]) + rules(GAMES["cribbage"])


def test_a_trick_that_somebody_must_lead_cannot_stall_and_a_top_trump_keeps_its_colour():
    text = rules(variant("euchre", phases__1__turn="[{one_of: [{type: play, match: [colour], if_none: pass}]}]"))
    assert "Its colour stays as printed." in text
    assert "perhaps pass" not in text
    assert "nobody wins the trick" not in text


def test_a_build_that_lacks_a_card_says_how_it_ends():
    assert "pass or can do nothing on their turns" in rules(variant("fan_tan", setup__without="[9C]"))


def test_partners_share_a_majority():
    text = rules(variant("whist", majorities="[{cards: {suit: H}, points: 2}]"))
    assert "The side that has won the most hearts scores 2 points" in text


@pytest.mark.parametrize("plain", ["", "{type: play, match: [higher], if_none: pass}, "])
def test_plays_of_several_groups_are_told_as_one_choice(plain):
    play = "{type: play, match: [higher], if_none: pass, group: %s}"
    actions = f"[{plain}{play % 'set'}, {play % 'run, most: 3'}, {{type: pass}}]"
    text = rules(variant("president", phases__1__turn__0__one_of=actions))
    assert "alone, or with others of its rank, or with up to two others running upward from it in its suit" in text
    assert text.count("play a fitting card") == 1
    assert "of the same kind as the lead, with exactly as many cards" in text
    assert "Compared with the first card of the last play" in text


def test_melds_of_two_kinds_are_defined_once():
    actions = "[{type: meld, only: set}, {type: meld, only: run}, {type: discard}]"
    text = rules(variant("rummy", phases__0__turn__1__one_of=actions))
    assert "lay down sets and lay down runs" in text
    assert text.count("A meld is") == 1
    assert "one rank) or a run" in text


def has_short_round(genome, seed):
    """In random play. Where players can sit out, only a lone card is sure to be too few."""
    rng, state = Random(seed), Game(genome).start(seed)
    for _ in range(120):
        if not state.is_over:
            state = state.apply(rng.choice(state.legal_moves()))
    full, seats = 2 if Facts(genome).sits_out else genome.player_count, set()
    for event in state._history(None):
        if isinstance(event, Moved) and event.destination[0] == "played":
            seats.add(event.destination[1])
        elif isinstance(event, Noted) and event.note.tag == "round":
            if 0 < len(seats) < full:  # other phases have rounds too, in which no card is played
                return True
            seats = set()
    return False


SHORT = "even a lone card wins it"


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("whist", {"setup": "{hand_size: 3, without: [2C]}", "player_count": "2", "phases__0__refill": "draw_up"}),
        ("german_whist", {"setup__without": "[2C]"}),
        ("hearts", {"setup__hand_size": "all", "setup__without": "[3D]"}),
        ("whist", {"special_effects": "[{when: play, cards: {rank: 9}, effect: {type: discard}}]"}),
    ],
)
def test_hands_that_come_out_uneven_are_told(name, changes):
    genome = variant(name, **changes)
    assert any(has_short_round(genome, seed) for seed in range(3))
    assert "Hands may run out at different times" in rules(genome)
    assert SHORT in rules(genome)
    assert SHORT not in rules(GAMES[name])


def test_a_rulebook_that_tells_of_no_short_trick_has_none():
    silent = [genome for genome in map(breed, range(75)) if Facts(genome).tricks and SHORT not in rules(genome)]
    assert len(silent) > 4
    assert [genome for genome in silent if has_short_round(genome, 1)] == []


@pytest.mark.parametrize(
    ("first", "effects"),
    [
        (
            "{type: play, turn: [{one_of: [{type: discard, face_down: true}], times: 3}],"
            " resolution: {type: pile}, until: rounds, rounds: 1}",
            "[]",
        ),
        ("{type: reveal}", "[{when: reveal, effect: {type: discard}}]"),
    ],
)
def test_bids_go_by_the_hand_once_it_may_have_changed_size(first, effects):
    tricks = "{type: play, turn: [{one_of: [{type: play}]}], resolution: {type: trick}}"
    phases = f"[{first}, {{type: bid, uneven: true}}, {tricks}]"
    genome = variant("oh_hell", setup__hand_size="12", turn_structure__phases=phases, special_effects=effects)
    assert is_playable(genome)
    assert "from 0 to the number of cards in their hand." in rules(genome)
    assert "add up to the number of cards in their hand" in rules(genome)


def test_a_name_stays_text():
    title = to_markdown(replace(GAMES["war"], name="[a](b) <script> *c*")).splitlines()[0]
    assert title == r"# \[a\]\(b\) \<script\> \*c\*"


def in_one_order(genome):
    """The order of a step's actions is no rule, but it numbers the moves, so random players choose differently."""
    for path, step in find(genome, Step):
        genome = put(genome, (*path, "one_of"), tuple(sorted(step.one_of, key=repr)))
    return genome


@seeded(7)
@given(bred | bred_written | st.sampled_from(list(GAMES.values())), seeds)
def test_genomes_that_play_differently_never_have_the_same_rules(genome, seed):
    """Near relatives are the likeliest to be told alike. The example is left out, or it would tell any two apart."""
    rng, told = Random(seed), {}
    for relative in {genome, *(mutate(genome, rng) for _ in range(20))}:
        told.setdefault(tuple(sections(relative)), []).append(relative)
    for alike in told.values():
        if len(alike) > 1:
            games = [Game(in_one_order(one)) for one in alike]
            plays = [play_batch(game, "random", 40, 1, digest=True, move_cap=300).digest.tolist() for game in games]
            assert plays == [plays[0]] * len(alike), alike
