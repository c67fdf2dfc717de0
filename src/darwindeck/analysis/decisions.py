"""A game's central decision, and where it drags, from probes of greedy's games."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from darwindeck.analysis.choices import is_plain, matters
from darwindeck.analysis.effort import MOVE_CAP
from darwindeck.analysis.estimate import Estimate, percent
from darwindeck.analysis.move_words import and_which, doing, tidy, which
from darwindeck.compiler.text import Text, third_person
from darwindeck.language.words import listed
from darwindeck.simulation import Game
from darwindeck.simulation.batch import Batch, Flags, Numbers, play_batch

_FALLS = 1 << 10  # the engine's mark on a reason that likes its quantity to be low
_NEARLY_ALL = 0.97
_MOST_NAMED, _LEAST_NAMED = 4, 0.08  # kinds of move in a choice's name; and the share of its turns or stake in each
_LEAST_PULL = 0.05  # for a dilemma; less is two reasons that both hardly bear on the choice
_RECURRING, _LEAST_SEEN = 0.08, 8  # of a choice's probes, for one dilemma to be told
_PARTS, _LEAST_TURNS = ("opening", "middle", "end"), 6  # a shorter deal has no parts
# Shares of turns. In most classics a quarter to a half hold a choice that is seen to matter.
_DULL, _MANY_TURNS, _MANY_FORCED = 0.15, 0.1, 0.4
_FAR_LESS = 0.5
_MOST_PLAIN, _LEAST_REACH = 0.65, 0.12
_LOGGED_DEALS = 24
_SURE = 3  # standard errors, since the dullest part is picked out of several


class _Choice(NamedTuple):
    name: str
    probes: Flags
    verbs: set[str]


def central_decision(game: Game, games: Batch) -> str:
    """Empty if no choice was seen to matter. `games` are greedy's, with probes."""
    stakes, choices = games.probe_stake, _choices(game, games)
    if not choices or not stakes.any() or _share(matters(games), games.probe_verb >= 0).low <= 0:
        return ""
    central = max(choices, key=lambda one: stakes[one.probes].sum())
    share = _share(central.probes, stakes)
    part = "all" if len(choices) == 1 else "nearly all" if share.value > _NEARLY_ALL else percent(share)
    told = f"the central decision is {central.name}, with {part} of what is at stake in greedy's games"
    return told + _dilemma(game._compiled.text, games, central.probes)


def drags(game: Game, games: Batch) -> list[str]:
    """At most two, each beyond the doubt of its interval. `games` are greedy's, with probes."""
    if not games.probe_verb.size:
        return []
    return [*_forced(games), *_dull_part(games), *_idle_choice(game, games)][:2]


def plain_choice(game: Game, games: Batch) -> str:
    """The name of a choice that mostly has a plain answer, and bears on nobody else or has always the same one.

    Empty if there is none. A bid may be plain from a hand, and yet the hand must be read.
    """
    plain = is_plain(games)
    for choice in _choices(game, games):
        is_lone = np.maximum(0, games.probe_reach[choice.probes]).mean() < _LEAST_REACH
        is_mostly_plain = choice.probes.sum() >= _LEAST_SEEN and plain[choice.probes].mean() > _MOST_PLAIN
        if is_mostly_plain and (is_lone or _has_one_answer(game, choice)):
            return choice.name
    return ""


def _has_one_answer(game: Game, choice: _Choice) -> bool:
    logged = play_batch(
        game, "greedy", _LOGGED_DEALS, 0, first_deal_only=True, move_cap=MOVE_CAP, quick_fit=True, log=True
    )
    turns = (turn for line in logged.log.splitlines() for deal in json.loads(line)["deals"] for turn in deal["moves"])
    answers = Counter(one["move"] for one in turns if len(one["legal"]) > 1 and one["move"].split()[0] in choice.verbs)
    return answers.total() >= _LEAST_SEEN and max(answers.values()) > _NEARLY_ALL * answers.total()


def _share(values: Numbers | Flags, among: Numbers | Flags) -> Estimate:
    """The probes of one game are not independent, so the game is the sample."""
    share = Estimate.ratio((values * among).sum(axis=1), among.sum(axis=1))
    return replace(share, value=min(1, max(0, share.value)))


def _choices(game: Game, games: Batch) -> list[_Choice]:
    """Kinds of move that are offered together make one choice, and so do those that are called alike."""
    verbs = game._compiled.verbs
    groups = [{i for i, other in enumerate(verbs) if doing(other) == doing(verb)} for verb in verbs]
    for together in [*groups, *game._compiled.choices]:
        joined = set().union(*(group for group in groups if group & together))
        groups = [joined, *(group for group in groups if not group & together)]
    found = [(group, np.isin(games.probe_verb, list(group))) for group in sorted(groups, key=min)]
    return [
        _Choice(_name(game, games, group, probes), probes, {verbs[i].name for i in group})
        for group, probes in found
        if probes.any()
    ]


def _name(game: Game, games: Batch, group: set[int], probes: Flags) -> str:
    """By the kinds of move that greedy makes much use of."""
    verbs, taken, stakes = game._compiled.verbs, games.probe_verb[probes], games.probe_stake[probes]
    use: dict[str, float] = {}
    for i in sorted(group):
        share = max((taken == i).mean(), stakes[taken == i].sum() / (stakes.sum() or 1))
        use[doing(verbs[i])] = use.get(doing(verbs[i]), 0) + float(share)
    ranked = sorted(use, key=lambda words: -use[words])
    named = [words for words in ranked[:_MOST_NAMED] if use[words] >= _LEAST_NAMED] or ranked[:1]
    picking = [verbs[i] for words in named for i in sorted(group) if doing(verbs[i]) == words and verbs[i].argument]
    if len(named) == 1:
        return which(picking[0]) if picking else f"whether to {listed(ranked[:2], 'or')}"
    return f"whether to {listed(named, 'or')}" + (f", and {and_which(picking[0])}" if picking else "")


def _dilemma(text: Text, games: Batch, probes: Flags) -> str:
    torn = probes & (games.probe_pull > _LEAST_PULL)
    pairs: defaultdict[tuple[str, ...], Flags] = defaultdict(lambda: np.zeros_like(torn))
    for one, other in sorted(set(zip(games.probe_for[torn].tolist(), games.probe_against[torn].tolist(), strict=True))):
        reasons = _reason(text, one), _reason(text, other)
        # Quantities with the same words are near twins, whose weights pull apart and mean nothing.
        if all(reasons) and reasons[0] not in (reasons[1], _reason(text, other ^ _FALLS)):
            pairs[tuple(sorted(reasons))] |= torn & (games.probe_for == one) & (games.probe_against == other)
    usual = max(pairs, key=lambda pair: pairs[pair].sum(), default=None)
    if usual is None or pairs[usual].sum() < max(_LEAST_SEEN, _RECURRING * probes.sum()):
        return ""
    share = percent(_share(pairs[usual], probes))
    return f"; {share} of the time, greedy is torn there between a move that {usual[0]} and one that {usual[1]}"


def _reason(text: Text, number: int) -> str:
    """To follow `it`; empty if it has no words."""
    if number < 0:
        return ""
    at, rises = number % _FALLS, number < _FALLS
    if at < len(text.quantities):
        quantity = text.quantities[at]
        return tidy(quantity.said(rises)) if at or quantity.counted else ""  # progress is no reason: it is the aim
    words = doing(text.verbs[at - len(text.quantities)])
    return third_person(words) if rises else f"does not {words}"


def _forced(games: Batch) -> Iterator[str]:
    forced = Estimate.mean((games.probe_verb < 0).mean(axis=1))
    if not games.choices.any():
        yield "no turn in greedy's games offers a choice"
    elif forced.low > _MANY_FORCED:
        yield f"{percent(forced)} of the turns in greedy's games are forced"


def _dull_part(games: Batch) -> Iterator[str]:
    telling, part = matters(games), (games.probe_when * len(_PARTS)).astype(int)
    if games.turns.sum() < _LEAST_TURNS * games.deals.sum() or len(np.unique(part)) < len(_PARTS):
        return
    shares = [(_share(telling, part == i), _share(telling, part != i), name) for i, name in enumerate(_PARTS)]
    here, elsewhere, name = min(shares, key=lambda one: one[0].value)
    gap = elsewhere - here
    if here.high < _DULL and gap.value > max(_SURE * gap.error, _FAR_LESS * elsewhere.value):
        yield (
            f"the {name} of a deal drags: {percent(here)} of greedy's turns there hold a choice that was seen to"
            f" matter, against {percent(elsewhere)} in the rest"
        )


def _idle_choice(game: Game, games: Batch) -> Iterator[str]:
    """A small share of the stake is not enough: beside a bid, even skilful card play has that."""
    for choice in sorted(_choices(game, games), key=lambda one: -one.probes.sum()):
        time, stake = _share(choice.probes, games.probe_verb >= 0), _share(choice.probes, games.probe_stake)
        is_idle = stake.high < _FAR_LESS * time.low and _share(matters(games), choice.probes).high < _DULL
        if games.probe_stake.any() and time.low > _MANY_TURNS and is_idle:
            yield f"{choice.name} is {percent(time)} of greedy's choices, but {percent(stake)} of what is at stake"
