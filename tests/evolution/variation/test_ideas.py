"""The changes that give a game a new idea: another score, a second use for a card, another's zones, a first act."""

import re
from random import Random

from darwindeck.analysis.aim import Aim
from darwindeck.analysis.gates import paper_faults
from darwindeck.analysis.styles import STYLES
from darwindeck.evolution.distance import mechanisms
from darwindeck.evolution.first_parents import adapted_classics
from darwindeck.evolution.variation import forms
from darwindeck.evolution.variation.crossover import chain, graft
from darwindeck.evolution.variation.pruning import tidy
from darwindeck.evolution.variation.scores import NewScoreMutation, forfeited, holdings, priced, rescore
from darwindeck.evolution.variation.uses import BankCardMutation, MarketCardMutation, SpendCardMutation
from darwindeck.genome.coherence import is_playable
from darwindeck.language.kinds import Kind
from darwindeck.mechanisms.facts import facts_of
from tests.games import variant

PARENTS = adapted_classics(4)


def children(change, count=12):
    made = [change(Random(seed)) for seed in range(count)]
    assert all(map(is_playable, made))
    return made


def test_a_mechanisms_score_takes_the_place_of_the_hosts():
    for child in children(lambda rng: rescore(PARENTS["hearts"], PARENTS["two_suits_only"], rng), 3):
        assert mechanisms(child) == ("pass", "suit_scoring", "trick") and not child.card_scoring


def test_a_score_counts_the_hosts_cards_wherever_either_game_kept_them():
    onto_won = rescore(PARENTS["pay_or_take"], PARENTS["two_suits_only"], Random(1))
    assert onto_won.suit_scoring and not onto_won.terms and [zone.name for zone in onto_won.setup.zones] == ["offer"]
    runs = rescore(PARENTS["two_suits_only"], PARENTS["pay_or_take"], Random(1))
    assert "my.won" in runs.terms[0].means and not (runs.suit_scoring or runs.setup.zones)


def test_a_graft_may_use_the_hosts_zone_in_place_of_its_own():
    grafts = children(lambda rng: graft(PARENTS["hearts"], PARENTS["pay_or_take"], rng), 40)
    texts = [" ".join(text for _, text, _ in facts_of(child).texts) for child in grafts]
    assert any("move(offer, my.taken)" in text for text in texts)
    assert any("give(pot" in text and "my.taken" not in text for text in texts)


def test_a_written_score_is_about_the_cards_won_and_mostly_replaces_the_old():
    made = children(lambda rng: NewScoreMutation().mutate(PARENTS["two_suits_only"], rng), 20)
    assert all("my.won" in text for child in made for text in child.scoring)
    assert len({child.scoring for child in made}) > 12 and sum(not child.suit_scoring for child in made) > 10


def test_a_price_pulls_against_a_pattern_and_a_forfeit_waits_for_the_greedy():
    for child in children(lambda rng: NewScoreMutation(priced).mutate(PARENTS["pick_and_pass"], rng), 6):
        gain, loss = child.scoring
        assert loss.startswith("-") and "len(my.won)" in (gain, loss[1:]) and not child.suit_scoring
    for child in children(lambda rng: NewScoreMutation(forfeited).mutate(PARENTS["pick_and_pass"], rng), 6):
        assert re.fullmatch(r"0 if .*\.won.* else (len|value)\(my\.won\)", *child.scoring)


def test_a_score_counts_hands_only_where_some_are_left_and_bets_may_be_on_it():
    assert [[zone.name for zone in holdings(PARENTS[name])] for name in ("pick_and_pass", "fan_tan")] == [
        ["won"],
        ["hand"],
    ]
    vying = NewScoreMutation(priced).mutate(PARENTS["draw_poker"], Random(1))
    assert vying.hand_evaluation is None and not any(paper_faults(vying, Aim(STYLES["bluffing"])))


def test_a_card_in_the_market_bears_on_everyones_score():
    for child in children(lambda rng: MarketCardMutation().mutate(PARENTS["pick_and_pass"], rng), 6):
        assert "market" in " ".join(child.scoring) and "move(card, market)" in str(child.turn_structure)


def test_a_banked_card_bears_on_the_score_and_a_spent_one_on_its_effect():
    for child in children(lambda rng: BankCardMutation().mutate(PARENTS["whist"], rng)):
        assert ".bank" in str(child.scoring) and any("move(card, my.bank)" in one[1] for one in facts_of(child).texts)
    for child in children(lambda rng: SpendCardMutation().mutate(PARENTS["whist"], rng)):
        (effect,) = (text for path, text, _ in facts_of(child).texts if "do" in path)
        assert "card" in effect.removeprefix("move(card, discard)\n")


def test_the_cards_won_in_a_first_act_are_the_hands_of_the_second():
    child = chain(PARENTS["briscola"], PARENTS["two_suits_only"], Random(1))
    assert [phase.type for phase in child.turn_structure.phases] == ["rows", "do", "play"] and is_playable(child)
    assert chain(PARENTS["briscola"], PARENTS["crazy_eights"], Random(1)) is PARENTS["briscola"]


def test_forms_and_their_odds_come_from_the_library():
    by_text = {form.text: form for form in forms.forms()}
    assert by_text["max(value({cards} & suit) for suit in all_suits)"].gives is Kind.NUMBER  # thirty-one's
    assert forms.odds_of(by_text["draw({pile}, {zone})"]) > 2 * forms.odds_of(by_text["peek({hidden})"])
    assert not any("jacks" in text or "300" in text for text in by_text)


def test_a_score_of_nothing_but_losses_is_told_as_gains():
    neat = tidy(variant("two_suits_only", suit_scoring="[]", scoring="[-value(my.won)]"))
    assert (neat.scoring, neat.win_conditions.goal) == (("value(my.won)",), "low_score")
