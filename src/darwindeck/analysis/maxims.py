"""Rules of thumb that can be put in words and followed to the letter, for `tips` to try in play."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, cycle, islice
from typing import NamedTuple

import numpy as np

from darwindeck.analysis.move_words import doing, imperative, tidy
from darwindeck.compiler.quantity_words import RANK_OF_THE_CARD
from darwindeck.compiler.simulation_generated import PlayerT, Strategy
from darwindeck.compiler.text import Text
from darwindeck.language.declarations import Counter, Zone
from darwindeck.language.kinds import Kind
from darwindeck.language.naming import as_noun, zone_name
from darwindeck.language.words import listed, sentence
from darwindeck.simulation import Game
from darwindeck.simulation.batch import Batch, Flags, Numbers

_MOVES, _MOVES_OF_A_GAME = 300, 75  # several games, so that a choice made once in a deal is met
_GREEDY_EVERY = 5  # moves. Careless ones show best what there is to gain, but may never reach a deal's later choices
# Each weight outranks any range of the one before; as powers of two, they leave ties exact.
_RULE, _PICKING, _FIRST_RULE, _SHUNNED = 2.0**23, 2.0**37, 2.0**42, -(2.0**46)
# Greedy leaves a loop as its training taught it, which is skill. Added to every move, this rounds that urge away.
_EVERY_MOVE = 2.0**40
_SOME = 1e-4  # a smaller change is rounding
_TWINS, _ALIKE = 0.97, 0.45  # how far two rules' changes agree, for one to be left untried; and left untold
_ALIKE_IN_WORDS = 0.85  # for one to be left untried, if their words are the same
_ALIKE_WHERE_BOTH_APPLY = 0.7  # since a rule for one choice can repeat or deny a rule for all
_LEAST_OWN = 0.35  # of a quantity's changes, or it is only a kind of move by another name
_USUALLY = 0.9  # of the time, greedy must do as a rule about a kind of move says
_MOST_VERBS, _RARE = 2, 0.15  # named in a rule; and the share of its choices below which one goes unnamed
_OF_RANK = re.compile(r"\b(high|low)(er|est)? cards?\b")  # two such tips would read as a repeat or a contradiction
# These leave to the reader the very judgement that a player who follows one number does not make.
_HEDGED = re.compile(r"\b(worth|enough|should|may|while|when|where|too|better|worse|safer|that suit|can manage)\b")


@dataclass(frozen=True, eq=False)
class Maxim:
    text: str
    weights: dict[int, float]
    """For quantities, and after them verbs."""
    changes: Numbers
    """How far each move that was watched followed it; of length 1."""
    promise: float
    """How much of greedy's opinion of those moves it accounts for."""
    topic: str
    is_of_a_verb: bool = False
    is_plain: bool = False
    """It says outright which move to make."""
    is_concrete: bool = True
    """False for mere advice to add to some tally."""
    is_sound: bool = True
    """False for one that greedy often breaks. It goes untold, but is tried, to expose others that amount to it."""

    def is_like(self, other: "Maxim") -> bool:
        """Whether they say much the same, or much the opposite."""
        if self.topic == other.topic or self.text == other.text:
            return True
        shared = abs(float(self.changes @ other.changes))
        reach = min(np.linalg.norm(a.changes[b.changes != 0]) for a, b in ((self, other), (other, self)))
        return bool(shared > _ALIKE or shared > max(_ALIKE / 2, _ALIKE_WHERE_BOTH_APPLY * reach))


class _Watched(NamedTuple):
    """A row for each choice."""

    offered: Flags
    changes: Numbers
    gains: Numbers


def follower(text: Text, shunned: Sequence[int], first: Maxim | None = None, rule: Maxim | None = None) -> PlayerT:
    """It avoids the `shunned` verbs, obeys a first rule about a verb, then the other, and leaves the rest to chance."""
    weights = {len(text.quantities) + verb: _EVERY_MOVE for verb in range(len(text.verbs))}
    for one, scale in ((rule, _RULE), (first, _FIRST_RULE)):
        for feature, weight in one.weights.items() if one else ():
            weights[feature] = weights.get(feature, 0) + scale * weight
    weights |= {len(text.quantities) + verb: _SHUNNED for verb in shunned}
    return PlayerT(Strategy.GREEDY, features=list(weights), weights=list(weights.values()))


def maxims(game: Game, games: Batch, shunned: Sequence[int]) -> list[Maxim]:
    """Each points the way that greedy leans, and the most promising come first. `games` are greedy's, with probes."""
    text, watched = game._compiled.text, _watch(game, shunned)
    if not len(watched.changes):
        return []
    found: list[Maxim] = []
    for one in sorted([*_of_verbs(text, games, watched), *_of_quantities(text, watched)], key=_plainness):
        if not any(_are_twins(one, other) for other in found):
            found.append(one)
    return sorted(found, key=lambda one: -one.promise)


def _are_twins(one: Maxim, other: Maxim) -> bool:
    return bool(one.changes @ other.changes > (_ALIKE_IN_WORDS if one.text == other.text else _TWINS))


def _plainness(one: Maxim) -> tuple[bool, ...]:
    return not one.is_of_a_verb, not one.is_plain, not one.is_concrete, one.text.startswith("Do not")


def _watch(game: Game, shunned: Sequence[int]) -> _Watched:
    """This greedy has only the short training: it suggests rules, and is behind no figure."""
    text = game._compiled.text
    players = cycle([follower(text, shunned)] * (_GREEDY_EVERY - 1) + [PlayerT(Strategy.GREEDY)])
    games = (game.start(i)._judged_moves(islice(players, _MOVES_OF_A_GAME), i * _MOVES) for i in range(_MOVES))
    offered, changes, gains = [], [], []
    for legal, changed, gained in islice(chain.from_iterable(games), _MOVES):
        if len(verbs := [verb for verb in legal if verb not in shunned]) > 1:
            offered.append([verb in verbs for verb in range(len(text.verbs))])
            changes.append(changed * (np.abs(changed) > _SOME))
            gains.append(gained.sum())
    return _Watched(np.array(offered), np.array(changes), _evened(np.array(gains)))


def _evened(values: Numbers) -> Numbers:
    """So that a few great blunders do not outweigh all the rest."""
    return np.asarray(np.sign(values) * np.sqrt(np.abs(values)))


def _unit(changes: Numbers) -> Numbers:
    return np.asarray(_evened(changes) / np.linalg.norm(_evened(changes)))


def _beyond_the_verb(changes: Numbers, verbs: Numbers) -> Numbers:
    """Less what comes of the kind of move: any card played is higher than a pass."""
    return np.where(changes != 0, changes - verbs @ np.linalg.lstsq(verbs, changes, rcond=_SOME)[0], 0)


def _leaning(changes: Numbers, watched: _Watched) -> tuple[float, float]:
    """The way that greedy leans, as 1 or -1, and the promise of a rule that points that way."""
    promise = float(_unit(changes) @ watched.gains)
    return (1.0 if promise >= 0 else -1.0), abs(promise)


def _naming(stores: Sequence[Counter | Zone]) -> re.Pattern[str]:
    names = {name for one in stores for name in (one.label, as_noun(one.name), zone_name(one.name)) if name}
    return re.compile(rf"\b({'|'.join(map(re.escape, sorted({'score', *names})))})\b", re.IGNORECASE)


def _of_quantities(text: Text, watched: _Watched) -> Iterator[Maxim]:
    of_the_score = _naming([one for one in text.counters if one.name == text.score])
    counted = [one for one in text.counters if one.per and one.kind is Kind.NUMBER]
    of_a_tally = _naming([*counted, *(one for one in text.zones if one.per and one.spent)])
    for i, quantity in enumerate(text.quantities):
        changes = watched.changes[:, i]
        own = _beyond_the_verb(changes, watched.changes[:, len(text.quantities) :][:, : len(text.verbs)])
        if not quantity.counted or np.linalg.norm(own) <= _LEAST_OWN * np.linalg.norm(changes):
            continue
        leaning, promise = _leaning(own, watched)
        often = watched.offered[changes != 0].mean(axis=0)
        offered = [verb for verb in np.argsort(-often, kind="stable").tolist() if often[verb]]
        is_plain = quantity.about == RANK_OF_THE_CARD.about  # any player would try that both ways
        for sign in (leaning, -leaning) if is_plain else (leaning,):
            said = tidy(quantity.said(sign > 0))
            picked = quantity.picked or (Kind.CARD if said.startswith("is ") else None)
            picking = [verb for verb in offered if picked and text.verbs[verb].argument is picked]
            if not said or _HEDGED.search(said) or of_the_score.search(said) or (picked and not picking):
                continue
            weights = {i: sign}
            if len(picking) < len(offered):  # or one told to play a low card would pass, which counts as 0
                weights |= {len(text.quantities) + verb: _PICKING / _RULE for verb in picking}
            is_tally = bool(of_a_tally.search(said))
            how = _picking([doing(text.verbs[verb]) for verb in picking if often[verb] > _RARE])
            yield Maxim(
                sentence(imperative(said, how, "collect" if is_tally else "keep")),
                weights,
                sign * _unit(own if picked else changes),
                promise * sign * leaning,
                RANK_OF_THE_CARD.about if _OF_RANK.search(said) else quantity.about,
                is_plain=is_plain,
                is_concrete=not is_tally,
            )


def _picking(moves: Sequence[str]) -> str:
    """`play a card` and `pass a card` as `play or pass`."""
    verbs = [words.removesuffix(" a card") for words in dict.fromkeys(moves)]
    is_short = len(verbs) == 1 or (0 < len(verbs) <= _MOST_VERBS and " " not in "".join(verbs))
    return listed(verbs, "or") if is_short and all(words.endswith(" a card") for words in moves) else "choose"


def _of_verbs(text: Text, games: Batch, watched: _Watched) -> Iterator[Maxim]:
    names = [doing(verb) for verb in text.verbs]
    for name in dict.fromkeys(names):
        own = np.array([other == name for other in names])
        contested = watched.offered[:, own].any(axis=1) & watched.offered[:, ~own].any(axis=1)
        features = (len(text.quantities) + np.flatnonzero(own)).tolist()
        changes = watched.changes[:, features].sum(axis=1) * contested
        if not name or not changes.any():
            continue
        sign, promise = _leaning(changes, watched)
        rivals = {names[verb] for verb in np.flatnonzero(watched.offered[contested].any(axis=0) & ~own)}
        if len(rivals) > 1:
            told = f"{name} whenever you can" if sign > 0 else f"do not {name} unless you must"
        else:
            better, worse = (name, *rivals) if sign > 0 else (*rivals, name)
            told = f"{better} rather than {worse} when you can"
        liking = games.verb_taken[:, own].sum() / max(1, games.verb_offered[:, own].sum(axis=0).max())
        is_sound, weights = bool((liking if sign > 0 else 1 - liking) >= _USUALLY), dict.fromkeys(features, sign)
        unit = sign * _unit(changes)
        yield Maxim(sentence(told), weights, unit, promise, name, is_of_a_verb=True, is_plain=True, is_sound=is_sound)
