from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from darwindeck.analysis.aim import Aim
from darwindeck.analysis.fitness import FitnessMetrics
from darwindeck.analysis.styles import STYLES
from darwindeck.analysis.usage import rule_usage
from darwindeck.evolution import ParallelFitnessEvaluator, lanes
from darwindeck.evolution.archive import Archive
from darwindeck.evolution.bracket import play_bracket, standings
from darwindeck.evolution.brief import Brief
from darwindeck.evolution.candidate import Ancestry, Birth, Candidate
from darwindeck.evolution.finishing import fit_length, plain, prune
from darwindeck.evolution.kinship import changes, differences, distance, live_traits, nearest, novelty, traits
from darwindeck.evolution.names import name_for
from darwindeck.evolution.search import Overseer, Search
from darwindeck.evolution.selection import tournament, varied
from darwindeck.evolution.state import Generation, SearchState, remember
from darwindeck.genome.schema import PlayCard
from darwindeck.language.tree import find
from darwindeck.rulebook import to_markdown
from darwindeck.workers.pool import Here
from tests.analysis.traps import BETTING_WHIST, RUMMY, TRICKS, WHIST
from tests.games import CLASSICS, GAMES, variant

AIM = Aim(STYLES["balanced"])
TWISTS = [
    f"{{when: play, cards: {{rank: {rank}}}, effect: {{type: {effect}}}}}"
    for rank, effect in ((2, "flip_ranking"), (3, "change_trump"), (4, "peek"))
]


def test_only_the_best_are_searched_and_an_invalid_genome_is_not_played():
    genomes = [
        variant("hearts", setup__hand_size="20"),
        *(GAMES[n] for n in ("war", "switch", "oh_hell", "hearts")),
    ]
    with ParallelFitnessEvaluator("strategic", workers=2) as evaluator:
        results = evaluator.evaluate(genomes, seed=1)
    assert results == ParallelFitnessEvaluator("strategic", workers=1).evaluate(genomes, seed=1)
    invalid = results[0]
    assert (invalid.valid, invalid.total_fitness, invalid.games_simulated) == (False, 0, 0)
    assert "needs 80 cards" in invalid.violations[0]
    assert [result.searched for result in results] == [False, False, False, True, False]


def test_reverse_is_dead_with_two_players_and_alive_with_four():
    duel, _ = prune(variant("switch", player_count="2"))
    assert [rule.effect.type for rule in duel.special_effects] == ["wild", "draw", "skip"]
    assert prune(GAMES["switch"])[0] == GAMES["switch"]


def test_points_are_put_in_lowest_terms():
    scaled = variant("german_whist", special_effects__0__effect__points="5", win_conditions__target="99")
    assert prune(scaled)[0] == variant("german_whist", win_conditions__target="20")
    losses = variant("german_whist", special_effects__0__effect__points="-3")
    assert prune(losses)[0] == variant("german_whist", win_conditions__goal="low_score")


def test_points_that_seldom_change_the_winner_are_pruned_and_are_not_new():
    echo = variant("whist", majorities="[{cards: {}, points: 1}]", win_conditions="{goal: high_score}")
    assert [use.sways for use in rule_usage(echo, deals=100) if use.path[0] == "majorities"] == [False]
    lean = prune(echo)[0]
    assert len(lean.majorities + lean.quotas) == 1
    assert all(use.sways for use in rule_usage(GAMES["scopa"], deals=100) if use.path[0] == "majorities")


def test_points_that_only_just_matter_are_pruned():
    tricks = "[{when: trick_won, effect: {type: score, points: 2}}]"
    one_card = "[{condition: {rank: 2, suit: S}, points: 2, trigger: trick_win}]"
    game = variant("german_whist", win_conditions="{goal: high_score}", special_effects=tricks, card_scoring=one_card)
    assert all(use.sways for use in rule_usage(game, deals=100) if use.path == ("card_scoring", 0))
    assert not prune(game)[0].card_scoring


def test_a_play_that_is_only_a_second_discard_is_pruned():
    turn = "[{one_of: [{type: draw}, {type: draw, source: discard}, {type: play}]}, {one_of: [{type: discard}]}]"
    cluttered = variant(RUMMY, phases__0__turn=turn)
    assert prune(cluttered)[0] == prune(RUMMY)[0]
    scored = variant(cluttered, card_scoring="[{condition: {}, points: 5, by_value: true, trigger: play}]")
    assert find(prune(scored)[0], PlayCard)


def test_a_score_loses_a_suit_that_every_set_has():
    hearts = variant("go_fish", card_scoring="[{condition: {suit: H}, points: 1, trigger: set_complete}]")
    assert "heart" in to_markdown(hearts) and "heart" not in to_markdown(prune(hearts)[0])


def test_deals_are_set_to_suit_the_minutes_and_everyone_deals_equally():
    short, usual = (fit_length(GAMES["oh_hell"], replace(AIM, minutes=m)) for m in ((4, 9), (25, 40)))
    assert (short.win_conditions.deals, usual.win_conditions.deals) == (2, 8)


def test_bred_games_have_chips_to_last_and_no_end_that_cannot_come():
    poker = fit_length(variant("draw_poker", setup__starting_chips="100"), AIM)
    assert "all in" not in to_markdown(poker)
    assert fit_length(GAMES["spades"], AIM).win_conditions.floor is None


def test_oddities_are_dropped_but_a_games_own_values_and_order_stay():
    odd = variant("hearts", setup__ranks="[3, 4, 5, 6, 7, 8, 9, T, J, Q, K, A, 2]")
    assert plain(odd) == GAMES["hearts"]
    assert plain(variant("oh_hell", setup__without="[2D]")) == GAMES["oh_hell"]
    seldom = variant("hearts", phases__0__directions="[left, hold, hold]")
    assert plain(seldom) == variant("hearts", phases__0__directions="[left]")
    prizes = variant("goofspiel", setup__trump="D", card_scoring__0__condition="{suit: trump}")
    assert plain(prizes) == variant("goofspiel", card_scoring__0__condition="{suit: D}")
    assert all(plain(GAMES[name]) == GAMES[name] for name in ("president", "scopa", "cribbage", "hearts"))


def test_frequent_ties_are_played_off():
    assert fit_length(GAMES["fan_tan"], AIM).win_conditions.play_off_ties
    assert not fit_length(GAMES["hearts"], AIM).win_conditions.play_off_ties
    brief, usual = (fit_length(GAMES["simple_poker"], replace(AIM, minutes=m)) for m in ((1, 2), (10, 30)))
    assert brief.win_conditions.play_off_ties and not usual.win_conditions.play_off_ties


def test_a_target_is_kept_only_if_it_gives_the_length():
    assert fit_length(GAMES["hearts"], replace(AIM, minutes=(40, 70))) == GAMES["hearts"]
    for genome in (GAMES["hearts"], variant("hearts", win_conditions__target="3")):
        end = fit_length(genome, AIM).win_conditions
        assert (end.target, end.deals) == (None, 4)


def test_numbers_ranks_and_suits_do_not_make_a_game_new():
    tuned = variant("oh_hell", setup__hand_size="7", contract__bonus="5", win_conditions__deals="8")
    assert traits(tuned) == traits(GAMES["oh_hell"])
    assert traits(variant("switch", special_effects__2__cards="{rank: J}")) == traits(GAMES["switch"])
    assert traits(variant("hearts", card_scoring__0__condition="{suit: C}")) == traits(GAMES["hearts"])
    assert distance(traits(GAMES["switch"]), traits(GAMES["crazy_eights"])) == 3
    assert novelty(traits(variant("hearts", slam=None, phases__0=None)), map(traits, CLASSICS.values())) == 0
    assert nearest(tuned, CLASSICS) == "oh_hell"
    assert len(differences(GAMES["switch"], GAMES["crazy_eights"])) == 3
    assert changes(GAMES["switch"], variant("switch", special_effects__2=None)) == "drops the queen's skip"


@pytest.mark.parametrize(
    "retold",
    [
        {"quotas": "[{of: cards, over: 0, points: 1, each: true}]"},
        {"special_effects": "[{when: trick_won, effect: {type: score, points: 2}}]"},
        {"card_scoring": "[{condition: {}, points: 1, trigger: trick_win}]"},
        {"majorities": "[{cards: {}, points: 1}]"},
        {"win_conditions": "{goal: most_captured}"},
        {"phases": f"[{TRICKS}, {{type: showdown, cards: won, points: 1}}]", "hand_evaluation": "{method: card_count}"},
    ],
)
def test_another_way_to_count_tricks_is_not_new(retold):
    assert traits(variant("whist", **{"quotas": None, **retold})) == traits(GAMES["whist"])


def test_scoring_some_cards_is_new_and_so_once_is_matching_by_any_other_rank():
    whist = [traits(GAMES["whist"])]
    for rule in ("condition: {suit: red}", "condition: {}, by_value: true"):
        assert (
            novelty(traits(variant("whist", card_scoring=f"[{{{rule}, points: 1, trigger: trick_win}}]")), whist) == 1
        )
    assert novelty(traits(variant("whist", phases__0__turn__0__one_of__0__match="[higher, lower]")), whist) == 1


def test_a_phase_and_what_it_cannot_do_without_are_one_new_rule():
    showdown = f"[{TRICKS}, {{type: showdown, cards: won, points: 3}}]"
    # To show the cards won, and not the hand, is a rule of its own.
    shown = variant(WHIST, phases=showdown, hand_evaluation="{method: point_total}")
    bid = variant(WHIST, phases=f"[{{type: bid}}, {TRICKS}]", contract="{bonus: 5}")
    staked = variant(BETTING_WHIST, setup__ante="0")
    assert [novelty(traits(one), [traits(WHIST)]) for one in (shown, bid, staked)] == [2, 1, 1]


def test_only_rules_that_matter_count_as_new():
    hearts = GAMES["hearts"]
    lost = traits(hearts) - live_traits(*prune(hearts))
    assert "slam True" in lost and len(lost) <= 2


def result(fitness, margin=0.0):
    return FitnessMetrics(fitness > 0, total_fitness=fitness, fitness_interval=(fitness - margin, fitness + margin))


def candidate(genome, fitness):
    genome = GAMES.get(genome, genome)
    return Candidate(genome, "", Ancestry("war"), result(fitness), live=traits(genome))


def test_the_archive_keeps_the_fit_and_passes_over_copies_and_the_gated():
    best, copy = candidate("oh_hell", 0.9), candidate(variant("oh_hell", setup__hand_size="9"), 0.8)
    other, gated, archive = candidate("scopa", 0.5), candidate("war", 0), Archive()
    archive.update([gated, copy, other, best])
    assert archive.members == [best, other]
    best.results.append(result(0))
    archive.update([copy])
    assert archive.members == [copy, other]
    rng = Random(1)
    winners = [tournament([other, copy], rng) for _ in range(100)]
    assert winners.count(copy) > winners.count(other) > 0


def test_the_archive_keeps_twenty_games_however_few_the_niches_and_no_copy_in_another_niche():
    def of_one_niche(number):
        return replace(candidate("whist", 0.9 - number / 100), live=frozenset({f"a{number}", f"b{number}"}))

    crowd, rare, archive = [of_one_niche(number) for number in range(25)], candidate("scopa", 0.3), Archive()
    copy = replace(crowd[0], screened=replace(result(0.85), decision_density=0.9))
    assert copy.niche != crowd[0].niche
    archive.update([copy, rare, *crowd])
    assert archive.members == [*crowd[:20], rare]


def test_five_games_in_a_row_span_three_families():
    names = ("hearts", "oh_hell", "spades", "euchre", "whist", "switch", "scopa", "cheat")
    ranked = [candidate(name, 0.5) for name in names]
    shelf = [names[ranked.index(c)] for c in varied(ranked, 7, by_niche=False)]
    assert shelf == ["hearts", "oh_hell", "switch", "scopa", "cheat", "spades", "euchre"]


def test_a_bracket_has_byes_replays_close_matches_and_gives_ties_to_the_shorter_rules():
    scores = {
        "hearts": [0.9, 0.9, 0.9],
        "oh_hell": [0.60, 0.58, 0.58],
        "whist": [0.59, 0.60, 0.60],
        "scopa": [0.5] * 3,
        "war": [0.5] * 3,
    }
    names = {candidate(name, 0.5): name for name in ("hearts", "oh_hell", "scopa", "war", "whist")}
    rounds = play_bracket(list(names), lambda sides, leg: [result(scores[names[c]][leg[1]], 0.05) for c in sides])
    told = [[(names[bout.winner], len(bout.legs)) for bout in bouts] for bouts in rounds]
    assert told == [[("hearts", 0), ("whist", 3), ("war", 3)], [("hearts", 0), ("whist", 1)], [("hearts", 1)]]
    assert rounds[0][1].scores == [(0.60, 0.59), (0.58, 0.60), (0.58, 0.60)]
    assert [names[c] for c in standings(rounds)] == ["hearts", "whist", "oh_hell", "war", "scopa"]


def test_a_finalist_that_fails_a_gate_loses_and_is_not_ranked():
    strong, weak = candidate("hearts", 0.9), candidate("war", 0.1)
    rounds = play_bracket([strong, weak], lambda sides, leg: [result(0), result(0.1)])
    assert standings(rounds) == [weak]


class Notes(Overseer):
    def __init__(self):
        self.entries, self.faults = [], []

    def generation_done(self, generation, entries):
        self.entries += entries

    def set_aside(self, genome, doing, error):
        self.faults.append((doing, type(error)))


def one_generation(cache=None):
    search = Search(Brief(replace(AIM, with_skill=False), 3, 7), 6, Here(), SearchState(), Notes())
    search.cache = cache or {}
    search.advance()
    return search


def test_a_lane_that_fails_loses_and_the_rest_go_on(monkeypatch):
    monkeypatch.setitem(lanes.LANES, "crossover", lambda order, rng: 1 / 0)
    search = one_generation()
    broken = [entry for entry in search.overseer.entries if entry.lane == "crossover"]
    assert broken and not any(entry.won for entry in broken)
    assert search.overseer.faults == [("breeding from it by crossover", ZeroDivisionError)] * len(broken)
    assert search.state.archive.members


def test_a_cached_result_and_its_cost_are_what_playing_would_give(monkeypatch):
    played = one_generation()
    monkeypatch.setattr("darwindeck.evolution.search.screen", lambda brief, child: 1 / 0)
    cached = one_generation(played.cache)
    assert (cached.overseer.entries, cached.state.progress) == (played.overseer.entries, played.state.progress)


def test_what_a_search_remembers_stays_bounded():
    state, ancestry = SearchState(), Ancestry("war")
    for number in range(1, 3001):
        state.add(Generation(number, 1, 1, 0.5, 0.5, 1, 10, Counter()))
        ancestry = ancestry.then(Birth("tuning", number, "", "", 0.5))
        for key in range(10):
            remember(state.screened, f"{number} {key}", None)
    assert (state.completed, state.moves, len(state.screened)) == (3000, 30_000, 20_000)
    assert 50 <= len(state.progress) <= 101 and (state.progress[0].number, state.progress[-1].number) == (1, 3000)
    assert (len(ancestry.births), ancestry.untold, ancestry.births[-1].generation) == (20, 2980, 3000)


@pytest.mark.parametrize("lane", lanes.LANES)
def test_each_lane_breeds_a_new_game_that_suits_the_brief(lane):
    brief = Brief(Aim(STYLES["trick-taking"]), 4, 1)
    parent = variant("oh_hell", special_effects=f"[{', '.join(TWISTS)}]")
    child = lanes.breed(lanes.Order(brief, lane, parent, GAMES["hearts"], (), 3)).genome
    assert child != parent and brief.admits(child) and brief.is_new(traits(child))
    assert (traits(child) == traits(parent)) == (lane == "tuning")


def test_names_are_repeatable_and_never_shared():
    name = name_for(GAMES["hearts"])
    assert name == name_for(replace(GAMES["hearts"])) != name_for(GAMES["hearts"], [name])
