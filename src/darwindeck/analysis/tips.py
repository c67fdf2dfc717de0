"""Up to three rules of thumb in plain words, each shown to gain in play."""

from dataclasses import dataclass

from darwindeck.analysis.effort import TRAINING, Depth, Effort
from darwindeck.analysis.estimate import Estimate
from darwindeck.analysis.habits import careless
from darwindeck.analysis.ladder import Player, edges, seating
from darwindeck.analysis.maxims import Maxim, follower, maxims
from darwindeck.analysis.move_words import tidy
from darwindeck.analysis.sampling import Sampler
from darwindeck.genome.root import GameGenome
from darwindeck.simulation import Game
from darwindeck.simulation.batch import Batch

MOST_TIPS, MOVES = 3, 8_000_000
_TO_CHOOSE, _TO_CHOOSE_AGAIN, _TO_CONFIRM = 0.45, 0.25, 0.55  # of the moves; the second only after a first rule
_LEAST_TRIED, _MOST_TRIED, _MOST_PLAIN, _STAGES = 6, 14, 6, 2
_LEAST_DEALS, _LEAST_TO_CONFIRM, _MOST_DEALS = 8, 32, 2000  # with too few, an interval is not to be trusted
_GREEDY_DEALS = 60  # enough to see which kinds of move greedy makes
_LEAST_EDGE, _LEAST_SHARE = 0.02, 0.2  # the second is of the best tip's edge. Less is not worth a line on a rule sheet
_PLAINNESS = 1.3  # a roundabout rule must gain this many times as much to rank above a plain one


@dataclass(frozen=True)
class Tip:
    text: str
    edge: Estimate
    """What following it adds to a careless player's edge, on deals that had no part in choosing it."""
    against: str
    """To follow `against`: the careless player's name, and any rule that the edge is on top of."""


def tips(sampler: Sampler, moves: int = MOVES) -> list[Tip]:
    """Advice to add to some tally is given only if nothing more concrete gains."""
    games = sampler.play("tips", "greedy", _GREEDY_DEALS, first_deal_only=True, probes=1, fits=1)
    trial = _Trial(sampler, careless(sampler.game, games))
    found = maxims(sampler.game, games, trial.shunned)
    concrete, tallies = ([one for one in found if one.is_concrete is wanted] for wanted in (True, False))
    if told := _best_of(trial, concrete, moves):
        return told
    return _best_of(trial, tallies[:MOST_TIPS], moves / MOST_TIPS)[:1]


def tips_for_a_page(genome: GameGenome, seed: int = 0, moves: int = MOVES // 2) -> tuple[str, ...]:
    """With less effort than `analyze` spends, so there may be fewer. Each has passed the same test."""
    sampler = Sampler(Game(genome), Effort(moves, Depth.GREEDY, training=TRAINING // 8), seed)
    return tuple(tip.text for tip in tips(sampler, moves))


def _best_of(trial: "_Trial", rules: list[Maxim], moves: float) -> list[Tip]:
    """Many a quantity gains only by favouring some kind of move. So if a rule about one gains, it comes first, and
    the others must add to it."""
    ranked = trial.rank(rules, None, moves * _TO_CHOOSE)
    best = _unlike(ranked)
    first = next((one for one in best if one.is_of_a_verb and (one.is_sound or one is best[0])), None)
    if first is None or not (told := trial.confirm([first], None, moves * _TO_CONFIRM / 2)):
        return trial.confirm([one for one in best if one is not first and one.is_sound], None, moves * _TO_CONFIRM)
    told *= first.is_sound
    others = [one for one in ranked if one.topic != first.topic and one.is_sound]
    best = _unlike(trial.rank(others, first, moves * _TO_CHOOSE_AGAIN))[: MOST_TIPS - len(told)]
    return told + trial.confirm(best, first, moves * _TO_CONFIRM / 2)


def _unlike(ranked: list[Maxim]) -> list[Maxim]:
    """The best few, of which none is like a better one."""
    kept: list[Maxim] = []
    for one in ranked:
        if not any(map(one.is_like, kept)):
            kept.append(one)
    return kept[:MOST_TIPS]


class _Trial:
    """One side follows a rule, and is otherwise as careless as the rest of the table."""

    def __init__(self, sampler: Sampler, others: Player) -> None:
        self._sampler, self._others, self._deals, self._work = sampler, others, 0, 0
        self.shunned: list[int] = others.wire.verbs or []

    def rank(self, rules: list[Maxim], first: Maxim | None, moves: float) -> list[Maxim]:
        """The plain rules and the foremost others play the same deals, and the better half of them play on."""
        if not rules:
            return []
        if not self._deals:
            self._play("tips tried", first, rules[0], _LEAST_DEALS)  # to learn what a deal costs
        plain = [one for one in rules if one.is_plain][:_MOST_PLAIN]
        most = max(_LEAST_TRIED, min(_MOST_TRIED, self._affordable(moves / _STAGES) // _LEAST_DEALS))
        ranked = left = list(dict.fromkeys([*plain, *rules]))[:most]
        played: dict[Maxim, Batch] = {}
        worth: dict[Maxim, float] = {}
        dealt = 0
        for _ in range(_STAGES):
            deals = self._affordable(moves / _STAGES / len(left))
            for one in left:
                more = self._play("tips tried", first, one, deals, dealt)
                played[one] = played[one] + more if dealt else more
                is_favoured = one.is_plain and one.is_sound and not first
                worth[one] = self._gain(played[one]).value * (_PLAINNESS if is_favoured else 1)
            ranked, dealt = sorted(ranked, key=lambda one: -worth[one]), dealt + deals
            left = list(dict.fromkeys([*ranked[: (len(ranked) + 1) // 2], *_unlike(ranked)]))
        return ranked

    def confirm(self, rules: list[Maxim], first: Maxim | None, moves: float) -> list[Tip]:
        """Those that gain on fresh deals, the greatest first."""
        if not rules:
            return []
        name = "tips confirmed" + " again" * bool(first)
        deals = max(_LEAST_TO_CONFIRM, self._affordable(moves / (len(rules) + bool(first))))
        without = self._play(name, first, None, deals) if first else None
        gains = {rule.text: self._gain(self._play(name, first, rule, deals), without) for rule in rules}
        against = tidy(self._others.name)
        if first:
            against += ", on top of the " + ("first tip" if first.is_sound else f"habit '{first.text[:-1].lower()}'")
        least = max(_LEAST_EDGE, _LEAST_SHARE * max(gain.value for gain in gains.values()))
        found = [Tip(text, gain, against) for text, gain in gains.items() if gain.low > 0 and gain.value >= least]
        return sorted(found, key=lambda tip: -tip.edge.value)

    def _gain(self, batch: Batch, without: Batch | None = None) -> Estimate:
        """The follower's edge, less any that it had on the same deals `without` the rule."""
        if without is None:
            return edges(self._sampler.facts, batch).mean()
        values, contested = edges(self._sampler.facts, batch + without)
        deals = len(values) // 2
        return Estimate.ratio(values[:deals] - values[deals:], contested[:deals])

    def _affordable(self, moves: float) -> int:
        return max(_LEAST_DEALS, min(_MOST_DEALS, round(moves * self._deals / max(1, self._work))))

    def _play(self, name: str, first: Maxim | None, rule: Maxim | None, deals: int, dealt: int = 0) -> Batch:
        sampler, seats = self._sampler, self._sampler.facts.players
        player = Player("", follower(sampler.game._compiled.text, self.shunned, first, rule))
        players = seating(sampler.facts, player, self._others)
        batch = sampler.play(
            name, players, deals * seats, first_game=dealt * seats, duplicate=True, any_deal=True, fits=1
        )
        self._deals, self._work = self._deals + deals, self._work + int(batch.work.sum())
        return batch
