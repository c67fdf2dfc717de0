"""What a game must be to be published."""

import json
from random import Random

import pytest

from darwindeck.analysis.aim import Aim
from darwindeck.analysis.effort import SCREEN, TRAINING
from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.fitness import FitnessMetrics, measure
from darwindeck.analysis.styles import STYLES
from darwindeck.evolution import measurements, polishing
from darwindeck.evolution.brief import Brief
from darwindeck.evolution.distance import rule_set
from darwindeck.evolution.first_parents import adapted_classics, nearest_classic
from darwindeck.evolution.measurements import measure_bred, plays_apart
from darwindeck.evolution.plain_scores import plainness_fault, score_faults, with_plainest_score
from darwindeck.evolution.polishing import polish, trim
from darwindeck.evolution.tables import table_misses, with_range
from darwindeck.evolution.trial import try_out
from darwindeck.evolution.variation.carrying import without_clashes
from darwindeck.evolution.variation.lanes import Child, Order, in_style
from darwindeck.evolution.variation.length import fit_length
from darwindeck.evolution.variation.pruning import prune
from darwindeck.evolution.variation.scores import scored_by, without_bets
from darwindeck.genome.coherence import for_players, is_playable
from darwindeck.genome.serialization import genome_from_dict, genome_from_json, genome_to_dict, genome_to_json
from darwindeck.mechanisms.facts import facts_of
from tests.evolution.candidates import TWISTS
from tests.games import variant

AIM = Aim(STYLES["balanced"])
BRIEF, PARENTS = Brief(AIM, 4, 1), adapted_classics(4)
PLAIN, OPENING = "its score is a plain count", ("turn_structure", "phases", 0)
WEAKEST_SUIT = variant(
    PARENTS["two_suits_only"], suit_scoring="[]", scoring='["min(value(my.won & suit) for suit in all_suits)"]'
)


def with_phase(genome, at=1, **move):
    data = genome_to_dict(genome)
    data["turn_structure"]["phases"].insert(at, {"type": "turns", "rounds": 1, "one_of": [move]})
    return genome_from_dict(data)


def test_one_rule_of_its_own_makes_a_new_game_but_not_one_added_to_a_whole_library_game():
    assert BRIEF.is_new(rule_set(WEAKEST_SUIT)) and BRIEF.is_original(rule_set(WEAKEST_SUIT))
    padded = rule_set(variant(PARENTS["scopa"], scoring="[len(my.won & red), deadwood(my.won)]"))
    assert not BRIEF.is_new(padded) and Brief(AIM, 4, 1, PARENTS["scopa"]).is_new(padded)


def test_a_library_games_mechanisms_with_a_rule_or_two_changed_are_a_disguise():
    reworked = variant(PARENTS["rising_columns"], phases__0__fits="suit(last) - next_rank(last)")
    assert BRIEF.is_new(rule_set(reworked)) and "rising_columns" in next(BRIEF.objections(reworked))
    assert BRIEF.admits(WEAKEST_SUIT)


def test_a_phase_added_to_a_library_game_does_not_hide_it():
    rescored = variant(PARENTS["pick_and_pass"], tables="{}", suit_scoring="[{suit: D, ladder: [0, 0, 10]}]")
    padded = with_opening_play(rescored, "pile")
    assert "adds a phase to pick_and_pass" in next(BRIEF.objections(padded))


def test_a_game_plays_apart_only_if_a_player_of_its_nearest_loses_by_it():
    disguise = variant(PARENTS["two_suits_only"], suit_scoring="[{ladder: [2, 6, 12, 20, 30, 42], best: 2}]")
    assert plays_apart(BRIEF, WEAKEST_SUIT, "test", True).low > 0 > plays_apart(BRIEF, disguise, "test", True).low


@pytest.mark.parametrize(
    "genome",
    [
        with_phase(WEAKEST_SUIT, verb="name", pick="number in range(1, 4)", do=["award(me, number)"]),
        with_phase(WEAKEST_SUIT, 0, verb="name", pick="number in range(1, 4)", do=["award(after(me), -9 * number)"]),
        variant("pick_and_pass", tables="{}", suit_scoring="[{suit: S}]", scoring="[-len(my.won & hearts)]"),
    ],
    ids=["one choice", "one that hurts a rival", "all of them"],
)
def test_choices_with_plain_answers_are_turned_away(genome):
    assert "plain" in measure_bred(BRIEF, fit_length(genome, AIM), SCREEN, "test").violations[0]


def test_a_bid_that_is_plain_from_the_hand_is_still_a_choice():
    assert measure(PARENTS["spades"], AIM, SCREEN, 1).findings.plain_choice == ""


def test_polishing_cuts_a_rule_that_does_not_earn_its_words_and_keeps_the_twist():
    cluttered = variant(WEAKEST_SUIT, setup__deal=json.dumps(["draw(stock, dealer.hand)"]))
    polished = polish(BRIEF, fit_length(cluttered, AIM))
    assert (polished.fault, polished.genome.setup.deal, polished.genome.scoring) == ("", (), WEAKEST_SUIT.scoring)
    assert polished.genome.win_conditions.play_off_ties


def with_opening_play(genome, resolution):
    data = genome_to_dict(genome)
    opening = {"type": "play", "turn": [{"one_of": [{"type": "play"}]}], "until": "rounds", "rounds": 1}
    data["turn_structure"]["phases"].insert(0, opening | {"resolution": {"type": resolution}})
    return genome_from_dict(data)


def test_a_phase_is_no_twist_because_those_who_ignore_it_play_it_badly(monkeypatch):
    lean = fit_length(scored_by(PARENTS["long_line"], "len(my.won & red) - len(my.won & black)"), AIM)
    monkeypatch.setattr(polishing, "rough_twists", lambda *_: {OPENING: Estimate(0.5, 0.05)})
    monkeypatch.setattr(polishing, "measure_bred", lambda *_: FitnessMetrics(True, total_fitness=0.6))
    assert trim(BRIEF, with_opening_play(lean, "trick"), []) == lean


def test_only_a_phase_that_may_say_what_scores_is_kept_to_save_a_score_from_plainness(monkeypatch):
    lean = fit_length(scored_by(PARENTS["long_line"], "len(my.won & red)"), AIM)
    data = genome_to_dict(lean) | {"scoring": ["len(my.won & red) - 2 * len(my.won & suits(market))"]}
    data["setup"]["zones"] = {"market": {}}
    offer = {"verb": "offer", "pick": "card in my.hand", "do": ["move(card, market)"]}
    data["turn_structure"]["phases"].insert(0, {"type": "turns", "rounds": 1, "one_of": [offer]})
    monkeypatch.setattr(polishing, "rough_twists", lambda *_: {OPENING: Estimate(0.0, 0.05)})
    monkeypatch.setattr(polishing, "measure_bred", lambda *_: FitnessMetrics(True, total_fitness=0.6))
    assert trim(BRIEF, market := genome_from_dict(data), []) == market
    assert trim(BRIEF, with_opening_play(lean, "pile"), []) == lean


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_polishing_leaves_a_library_games_trumps_and_following(seed):
    rescored = fit_length(scored_by(PARENTS["whist"], "0 if my.won & eights else value(my.won)"), AIM)
    polished = polish(Brief(AIM, 4, seed), rescored).genome
    assert (polished.turn_structure, polished.setup.trump) == (rescored.turn_structure, rescored.setup.trump)


def test_a_pick_from_which_nothing_follows_is_pruned():
    naming = {"verb": "name", "pick": "number in range(1, 4)"}
    assert prune(with_phase(WEAKEST_SUIT, **naming))[0].turn_structure == WEAKEST_SUIT.turn_structure
    data = genome_to_dict(PARENTS["draw_poker"])
    data["turn_structure"]["phases"][1]["turn"][0]["one_of"].append({"type": "move", **naming})
    assert '"name"' not in json.dumps(genome_to_dict(prune(genome_from_dict(data))[0])["turn_structure"])


def test_a_peek_does_not_excuse_a_plain_count():
    a_trick = "{when: trick_won, effect: {type: score, points: 1}}"
    peeking = variant(PARENTS["whist"], setup__teams=None, quotas="[]", special_effects=f"[{a_trick}, {TWISTS[2]}]")
    assert next(score_faults(BRIEF, peeking)).startswith(PLAIN)


def test_polishing_keeps_the_price_without_which_a_score_is_a_plain_count():
    score = "[3 * max(len(my.won & suit) for suit in all_suits), -len(my.won)]"
    priced = fit_length(variant(PARENTS["whist"], quotas="[]", scoring=score), AIM)
    assert polish(BRIEF, priced).genome.scoring == priced.scoring


@pytest.mark.parametrize(
    ("losses", "is_sure"), [([0.2], True), ([0.03], False), ([0.1, 0.1, 0.1], True), ([0.1, 0, 0], False)]
)
def test_a_loss_that_is_large_but_unsure_is_measured_again(monkeypatch, losses, is_sure):
    looks = (Estimate(loss, 0.06) for loss in losses)
    monkeypatch.setattr(measurements, "plays_apart", lambda *_, **__: next(looks))
    assert measurements.surely_plays_apart(BRIEF, WEAKEST_SUIT) == is_sure and not list(looks)


def test_a_score_must_pull_both_ways_and_differ_from_the_old_one():
    def faults(parent, score, **more):
        return [
            fault.partition(":")[0] for fault in score_faults(BRIEF, variant(PARENTS[parent], scoring=score, **more))
        ]

    for plain in ("len(my.won & red) * len(my.won & black)", "-value(one_per_rank(my.won))"):
        assert faults("briscola", f'["{plain}"]', card_scoring="[]", setup__teams=None)[0] == PLAIN
    assert faults("fan_tan", '["value(my.hand)"]', win_conditions="{goal: high_score}")[0] == PLAIN
    assert faults("briscola", '["len(my.won & red) - len(my.won & black)"]', card_scoring="[]") == []
    assert "its new score is the old one in other words" in faults(
        "sixth_card", '["penalty(my.won) + len(my.won & kings)"]'
    )


@pytest.mark.parametrize(
    ("parent", "score", "is_plain"),
    [
        ("whist", "-len(my.won & spades)", True),
        ("scopa", "len(my.won & black)", True),
        ("long_line", "value(my.won & hearts)", True),
        ("whist", "2 * len(my.won - hearts) - len(my.won)", False),
        ("long_line", "0 if my.won & eights else value(my.won)", False),
        ("pain_suit", "5 * len(my.won - sets(my.won, 2)) - len(my.won)", False),
    ],
)
def test_a_count_of_some_suits_is_as_plain_as_a_count_of_all(parent, score, is_plain):
    assert plainness_fault(scored_by(PARENTS[parent], score)).startswith(PLAIN) == is_plain


def test_a_game_that_is_new_only_by_its_options_may_not_be_played_for_a_plain_count():
    changes = {"setup__teams": None, "quotas": "[{of: tricks, over: 0, points: 1, each: true}]"}
    lowest_wins = variant(PARENTS["whist"], phases__0__resolution="{type: trick, lowest_wins: true}", **changes)
    assert next(score_faults(BRIEF, lowest_wins)).startswith(PLAIN)


def test_a_forfeit_for_the_most_cards_is_an_idea_for_four_and_a_plain_count_for_two_even_with_bets():
    score = "0 if me in most(len(p.won) for p in everyone) else len(my.won)"
    two, four = (scored_by(adapted_classics(n)["scopa"], score) for n in (2, 4))
    with_bets = in_style(two, Brief(Aim(STYLES["bluffing"]), 2, 1), Random(1))
    assert facts_of(with_bets).bets and without_bets(with_bets).turn_structure == two.turn_structure
    assert [plainness_fault(one).partition(":")[0] for one in (two, with_bets, four)] == [PLAIN, PLAIN, ""]


def test_words_of_a_score_that_change_nothing_are_cut():
    wordy = variant(WEAKEST_SUIT, scoring='["min(value((my.won - twos & my.won) & suit) for suit in all_suits)"]')
    assert with_plainest_score(wordy).scoring == WEAKEST_SUIT.scoring
    assert with_plainest_score(WEAKEST_SUIT) is WEAKEST_SUIT
    offset = variant(WEAKEST_SUIT, scoring='["len(jacks) - len(my.won & spades)"]')
    assert with_plainest_score(offset).scoring == ("-len(my.won & spades)",)
    cancelling = variant(PARENTS["two_suits_only"], scoring='["9 * value(my.won)", "-9 * value(my.won)"]')
    assert with_plainest_score(cancelling).scoring == ()


def test_a_consolation_that_changes_nothing_becomes_nothing():
    consoled = variant(WEAKEST_SUIT, scoring='["2 if my.won & sixes else value(my.won)"]')
    assert with_plainest_score(consoled).scoring[0].startswith("0 if my.won & sixes else ")


def test_a_range_of_players_holds_only_tables_at_which_the_game_is_sound():
    wider = with_range(BRIEF, own := fit_length(variant(PARENTS["pain_suit"], setup__ranks=None), AIM))
    assert {4, 5} <= set(wider.player_counts) and is_playable(genome_from_json(genome_to_json(wider)))
    assert for_players(wider, 5).setup.hand_size == 10 and for_players(wider, 4).setup == own.setup
    asked = Brief(AIM, 4, 1, span=(3, 5))
    assert [miss.text for miss in table_misses(asked, own)] == ["It holds up for 4 players, and not for 3 or 5."]


def test_a_range_of_players_ends_where_the_score_becomes_a_plain_count():
    score = "0 if me in most(len(p.won) for p in everyone) else len(my.won)"
    tricks = variant(
        PARENTS["whist"], setup__teams=None, setup__trump=None, phases__0__turn="[{one_of: [{type: play}]}]"
    )
    counts = with_range(BRIEF, fit_length(scored_by(tricks, score), AIM)).player_counts
    assert 3 in counts and 2 not in counts


def test_a_plain_count_is_not_hidden_by_taking_the_won_cards_into_the_hand():
    data = genome_to_dict(scored_by(PARENTS["whist"], "len(my.won)")) | {"scoring": ["-len(my.hand)"]}
    data["turn_structure"]["phases"].append({"type": "do", "do": ["for me in everyone: move(my.won, my.hand)"]})
    assert plainness_fault(genome_from_dict(data)).startswith(PLAIN)


def test_a_variant_may_not_stray_nearer_to_another_library_game():
    of_war = Brief(AIM, 2, 1, adapted_classics(2)["war"])
    strayed = variant(adapted_classics(2)["blackjack"], special_effects="[]")
    assert nearest_classic(strayed) == "blackjack"
    assert any("nearer to a library game" in objection for objection in of_war.objections(strayed))


def test_random_play_turns_away_a_child_that_plays_as_its_parent_or_has_no_winner():
    order = Order(BRIEF, "mutation", PARENTS["whist"], PARENTS["whist"], (), 1)
    peeking, level = (
        variant(order.parent, special_effects=f"[{TWISTS[2]}]"),
        variant(WEAKEST_SUIT, scoring="[0 * len(my.won)]"),
    )
    faults = [try_out(order, Child(genome, "")).fault for genome in (peeking, level, WEAKEST_SUIT)]
    assert faults == ["it plays just as its parent does", "it has no winner", ""]


@pytest.mark.parametrize("faulty", [0, 1, 2])
def test_a_leader_is_put_out_only_by_a_fault_that_is_found_again(faulty, monkeypatch):
    asked = []

    def measured(genome, aim, effort, seed):
        asked.append((effort.training, seed))
        return (
            FitnessMetrics(violations=("a fault",), moves=1) if len(asked) <= faulty else FitnessMetrics(True, moves=1)
        )

    monkeypatch.setattr(measurements, "measure", measured)
    result = measurements.measure_leader(BRIEF, WEAKEST_SUIT, SCREEN, "leg")
    assert (result.valid, result.moves) == (faulty < 2, 1 + bool(faulty))
    assert asked[-1][0] == TRAINING * bool(faulty) and len({seed for _, seed in asked}) == len(asked)


def test_a_donors_own_values_are_carried_under_another_word():
    donor = variant(WEAKEST_SUIT, tables="{value: {K: 10}}")
    assert [table.name for table in without_clashes(donor, PARENTS["long_line"]).tables] == ["worth"]
