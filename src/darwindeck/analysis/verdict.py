"""What a measurement means, in a designer's words."""

import textwrap
from collections.abc import Iterator, Sequence

from darwindeck.analysis.drama import NEVER_SETTLES
from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.findings import Findings
from darwindeck.analysis.gates import LEAST_DENSITY
from darwindeck.analysis.ladder import FORGETFUL, GREEDY, RANDOM, ROLLOUT
from darwindeck.analysis.skill import Ladder
from darwindeck.analysis.usage import RuleUse
from darwindeck.genome.root import GameGenome
from darwindeck.genome.texts import pieces, text_holding, trees_at
from darwindeck.language import syntax as x
from darwindeck.language import words
from darwindeck.language.declarations import Trigger
from darwindeck.language.fields import BLANK, as_written
from darwindeck.language.rewriting import text_of
from darwindeck.language.tree import Path, dotted, get, is_part, is_within
from darwindeck.mechanisms.facts import facts_of
from darwindeck.mechanisms.gifts import Gift

_LEAST_EDGE, _LEAST_KEPT, _MOST_SETTLED = 0.03, 0.25, 0.65
_MOST_QUOTED = 58  # letters, so that a rule's name fits a table's cell


def percent(share: Estimate) -> str:
    return f"{share.value:.0%} ± {max(1, round(100 * share.margin))}"


def side_name(genome: GameGenome, side: int) -> str:
    seats = range(side, genome.player_count, facts_of(genome).sides)
    return f"seat{'s' * (len(seats) > 1)} {words.listed(map(str, seats))}"


def rule_name(genome: GameGenome, path: Path) -> str:
    """Such as `the queen's skip`."""
    facts = facts_of(genome)
    holders = [(at, one) for at, one in facts.mechanisms if is_within(path, at)]
    names = {place: name for at, one in holders for place, name in one.rule_names(at, facts).items()}
    if path in names:
        return names[path]
    if written := _written_at(genome, path):
        return written
    rule, key = get(genome, path), next(step for step in reversed(path) if isinstance(step, str))
    what = getattr(rule, "type", rule if isinstance(path[-1], int) and not is_part(rule) else None)
    if isinstance(rule, Trigger):
        return f"the trigger on '{rule.when}'"
    setting = f": {rule}" if isinstance(rule, str | int) and rule is not True else ""
    name = (f"{key} {what}" if what else f"the rule '{key.removesuffix('_')}{setting}'").replace("_", " ")
    within = [names[at] for at, one in holders if one.is_one_rule and at in names]
    return f"{name} of {within[0]}" if within else name


def _written_at(genome: GameGenome, path: Path) -> str:
    """A written rule is known by its field, or the term or routine that it is in, and its first line."""
    if (text := text_holding(genome, path)) is None:
        return ""
    piece = pieces(genome, text).get(path)
    if isinstance(piece, x.Offer):
        return f"the move '{piece.verb}'"
    first, *more = (text_of([piece] if piece else trees_at(genome, text)) or BLANK).splitlines()
    key = next(step for step in reversed(as_written(genome, text)) if type(step) is not int)
    told = textwrap.shorten(f"{dotted((key,))}: {first}{' ...' * bool(more)}", _MOST_QUOTED, placeholder=" ...")
    return f"the rule '{told}'"


def flaws(genome: GameGenome, found: Findings, uses: Sequence[RuleUse]) -> Iterator[str]:
    """What play shows to be wrong with a game, short of failing a gate."""
    if found.drama.late_doubt.value > NEVER_SETTLES:
        yield "only the very end counts: nine tenths of the way through, the chances are still nearly even"
    if (
        facts_of(genome).gives(Gift.CARD_PLAYS)
        and found.choices.card_density.high < LEAST_DENSITY <= found.choices.density.value
    ):
        yield "playing the cards is a ritual: which one is played hardly ever matters"
    if found.settled_by_the_deal and found.settled_by_the_deal.low > _MOST_SETTLED:
        yield "the play hardly bears on the result: the best hand as dealt nearly always wins"
    for use in uses:
        if use.verdict == "dead":
            yield f"{rule_name(genome, use.path)} never matters"
    if found.ladder.searched and found.choices.density.value:
        yield from _skill_flaws(found.ladder)


def _skill_flaws(ladder: Ladder) -> Iterator[str]:
    habit = ladder.best_habit
    if ladder.edge(GREEDY.name, RANDOM.name).high < _LEAST_EDGE and ladder.upper.high < _LEAST_EDGE:
        yield "it is all luck: thinking gains next to nothing on playing at random"
    elif habit and ladder.find(ROLLOUT.name, habit) and ladder.edge(ROLLOUT.name, habit).high < _LEAST_EDGE:
        yield f"a fixed policy is enough: search cannot beat '{habit}'"
    if ladder.confusion.low > 0 and ladder.gain.low > _LEAST_EDGE:
        yield "it confuses greedy: search gains far more than greedy does on thoughtless play, which is not skill"
    mindful, forgetful = ladder.edge(ROLLOUT.name), ladder.edge(FORGETFUL.name)
    lost = ladder.find(FORGETFUL.name) and (mindful - forgetful).low > _LEAST_EDGE
    if lost and forgetful.value < _LEAST_KEPT * mindful.value:
        yield "its skill rests on counting: a searcher that remembers only the last round gains little or nothing"


def remarks(genome: GameGenome, found: Findings, uses: Sequence[RuleUse]) -> Iterator[str]:
    """What a designer would ask first."""
    ladder, fair = found.ladder, 1 / len(found.seats)
    best = max(range(len(found.seats)), key=lambda side: found.seats[side].value)
    share, plural = found.seats[best], len(found.seats) < genome.player_count
    standing = "more than is fair" if share.low > fair else "the most, within chance of fair"
    yield f"{side_name(genome, best)} win{'' if plural else 's'} {percent(share)} of games, {standing} ({fair:.0%})"
    for who, stronger, weaker in (("greedy", GREEDY, RANDOM), ("search", ROLLOUT, GREEDY)):
        if rung := ladder.find(stronger.name, weaker.name):
            yield f"{who} wins {percent(rung.win_share)} of deals against {weaker.name}"
    if kept := ladder.without_memory:
        yield f"a searcher that remembers only the last round keeps {percent(kept)} of the skill"
    yield f"a game takes about {found.minutes.value:.0f} minutes"
    yield f"{percent(found.choices.density)} of turns hold a choice that was seen to matter"
    if found.drama.leader_wins:
        half = found.drama.leader_wins[len(found.drama.leader_wins) // 2]
        yield f"the leader at half time wins {percent(half)} of games"
    for use in uses:
        if use.fires and use.verdict == "rare":
            yield f"{rule_name(genome, use.path)} is rare: it tells in one deal in {1 / use.fires.value:.0f}"
        elif use.verdict == "matters" and not use.sways:
            yield f"{rule_name(genome, use.path)} changes scores, but seldom who wins"
