"""What a measurement means, in a designer's words."""

from collections.abc import Iterator

from darwindeck.analysis.drama import NEVER_SETTLES
from darwindeck.analysis.findings import Findings
from darwindeck.analysis.gates import LEAST_DENSITY
from darwindeck.analysis.ladder import FORGETFUL, GREEDY, RANDOM, ROLLOUT, SEARCH
from darwindeck.analysis.rule_names import rule_names
from darwindeck.analysis.skill import MOST_GAIN, Ladder
from darwindeck.genome.root import GameGenome
from darwindeck.language import words
from darwindeck.mechanisms.facts import facts_of
from darwindeck.mechanisms.gifts import Gift

_LEAST_EDGE, _LEAST_KEPT, _MOST_SETTLED = 0.03, 0.25, 0.65
_MOST_UNSEEN_EDGE = 0.15
_MOST_PLAIN = 0.5  # the library has up to 0.43, and mostly under 0.2


def side_name(genome: GameGenome, side: int) -> str:
    seats = range(side, genome.player_count, facts_of(genome).sides)
    return f"seat{'s' * (len(seats) > 1)} {words.listed(map(str, seats))}"


def flaws(genome: GameGenome, found: Findings) -> Iterator[str]:
    """What play shows to be wrong with a game, short of failing a gate."""
    if found.drama.late_doubt.value > NEVER_SETTLES:
        yield "only the very end counts: nine tenths of the way through, the chances are still nearly even"
    if (
        facts_of(genome).gives(Gift.CARD_PLAYS)
        and found.choices.card_density.high < LEAST_DENSITY <= found.choices.density.value
    ):
        yield "playing the cards is a ritual: which one is played hardly ever matters"
    if found.plain_choice:
        yield f"a choice has a plain answer: nobody need think about {found.plain_choice}"
    if found.choices.plain.value > _MOST_PLAIN:
        yield f"its choices are plain: {found.choices.plain.value:.0%} of greedy's have an answer beyond doubt"
    if found.settled_by_the_deal and found.settled_by_the_deal.low > _MOST_SETTLED:
        yield "the play hardly bears on the result: the best hand as dealt nearly always wins"
    for use in found.uses:
        if use.verdict == "dead":
            yield f"{rule_names(genome)[use.path]} never matters"
    if found.ladder.searched and found.choices.density.value:
        yield from _skill_flaws(found.ladder)


def _is_unbeaten(ladder: Ladder, habit: str) -> bool:
    """Search plays few deals, so it is greedy's that must leave no doubt."""
    greedy, search = (ladder.edge(player.name, habit) for player in (GREEDY, SEARCH))
    is_level = max(greedy.high, search.value) < _LEAST_EDGE and search.high < _MOST_UNSEEN_EDGE
    return is_level and ladder.find(SEARCH.name, habit) is not None


def _skill_flaws(ladder: Ladder) -> Iterator[str]:
    habit = ladder.best_habit
    if ladder.edge(GREEDY.name, RANDOM.name).high < _LEAST_EDGE and ladder.gain.high < _LEAST_EDGE:
        yield "it is all luck: greedy and mcts:200 gain next to nothing on playing at random"
    elif habit and _is_unbeaten(ladder, habit):
        yield f"a fixed policy is enough: search cannot beat '{habit}'"
    if ladder.gain.low > MOST_GAIN and ladder.gain.value > ladder.lower.value * ladder.say:
        yield "it confuses greedy: search gains far more than greedy does on thoughtless play, which is not skill"
    mindful, forgetful = ladder.edge(ROLLOUT.name), ladder.edge(FORGETFUL.name)
    lost = ladder.find(FORGETFUL.name) and (mindful - forgetful).low > _LEAST_EDGE
    if lost and forgetful.value < _LEAST_KEPT * mindful.value:
        yield "its skill rests on counting: a searcher that remembers only the last round gains little or nothing"
