"""Checks of structure: whether a genome says a game that can be dealt and played at all."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations

from darwindeck.genome import schema as s
from darwindeck.genome.facts import Facts, actions, card_play
from darwindeck.genome.fault import Fault, Need
from darwindeck.genome.tree import Path

PHASES = ("turn_structure", "phases")
HAND_LIMIT = 5
_NOT_TEXT = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


class GenomeValidator:
    @staticmethod
    def validate(genome: s.GameGenome) -> list[str]:
        """The genome's structural errors, each with its place and a fix."""
        return [str(fault) for fault in structural_faults(Facts(genome))]


def structural_faults(f: Facts) -> Iterator[Fault]:
    for check in (_cards, _phases, _turns, _blind_hands, _effects, _scoring, _evaluation, _repeats):
        yield from check(f)


def _cards(f: Facts) -> Iterator[Fault]:
    setup, size = f.setup, f.deck.bit_count()
    if not f.genome.name.strip() or _NOT_TEXT.search(f.genome.name):
        yield Fault(("name",), "write one line of visible text")
    if len(set(setup.ranks)) < len(setup.ranks):
        yield Fault(("setup", "ranks"), "a rank is listed twice; list each once, lowest first")
    if f.stock_size < 0:
        yield Fault(
            ("setup", "hand_size"),
            f"the deal needs {size - f.stock_size} cards and the deck has {size}; deal fewer",
            Need.SMALLER_HANDS,
        )
    if setup.trump is s.Trump.TURN_UP and setup.turn_up is None:
        yield Fault(("setup", "trump"), "no card is turned up; add setup.turn_up", Need.TURN_UP)
    naming: list[tuple[Path, s.CardCondition | s.CardValue]] = [*f.find(s.CardCondition), *f.find(s.CardValue)]
    for path, named in naming:
        if named.rank is not None and named.rank not in setup.ranks:
            yield Fault(path, f"the deck has no {named.rank}; use one of setup.ranks")
    if setup.ante > setup.starting_chips:
        yield Fault(("setup", "ante"), "the ante is more than setup.starting_chips; lower it")


def _phases(f: Facts) -> Iterator[Fault]:
    if not f.plays and not f.bets:
        yield Fault(PHASES, "nothing is played or bet; add a play or betting phase", Need.PLAY)
    for path, betting in f.find(s.BettingPhase):
        if betting.min_bet > f.setup.starting_chips:
            yield Fault(
                path,
                f"min_bet is {betting.min_bet}; give at least that many setup.starting_chips",
                Need.CHIPS,
            )
    for path, passing in f.find(s.PassPhase):
        if passing.count > f.setup.hand_size:
            yield Fault(path, f"a hand has only {f.setup.hand_size} cards; pass fewer")
        if s.Direction.ACROSS in passing.directions and (f.players % 2 or f.bets):
            yield Fault(
                (*path, "directions", passing.directions.index(s.Direction.ACROSS)),
                "nobody sits across unless an even number play and none can fold; use left or right",
            )
    for path, _ in f.find(s.BidPhase)[1:]:
        yield Fault(path, "a deal has one round of bidding; remove this one")
    for path, _ in f.find(s.ShowdownPhase):
        if path[-1] != len(f.phases) - 1:
            yield Fault(path, "a showdown ends the deal; make it the last phase")
    for path, _ in f.find(s.PlayPhase)[2:]:
        yield Fault(path, "a deal has at most two play phases; remove this one")


def _turns(f: Facts) -> Iterator[Fault]:
    for path, phase in f.find(s.PlayPhase):
        play, alone = card_play(phase), phase.turn[0].one_of
        if sum(isinstance(action, s.PlayCard) for action in actions(phase)) > 1:
            yield Fault((*path, "turn"), "a turn has at most one play action; remove the others")
        if play is None and not isinstance(phase.resolution, s.Pile):
            yield Fault((*path, "turn"), f"a {phase.resolution.type} needs played cards; add a play action", Need.PLAY)
        if isinstance(phase.resolution, s.Battle) and actions(phase) != [s.PlayCard()]:
            yield Fault(
                (*path, "turn"),
                "a turn in a battle is one play action with no match; remove the rest",
                Need.PLAY,
            )
        if (phase.until is s.Until.ROUNDS) != (phase.rounds is not None):
            yield Fault(
                (*path, "rounds"),
                "'rounds' and 'until: rounds' go together; give both or neither",
                Need.ROUNDS,
            )
        if phase.opening_card and phase.opening_card[0] not in f.setup.ranks:
            yield Fault((*path, "opening_card"), f"the deck has no {phase.opening_card}; name another card")
        if phase.opening_card and alone != (play,):
            yield Fault((*path, "opening_card"), "the turn must start with a play action alone; remove this")


def _blind_hands(f: Facts) -> Iterator[Fault]:
    picks = f.has(s.PassPhase, s.DiscardCard, s.HoldBack) or f.matches
    picks |= any(phase.opening_card for phase in f.plays) or any(draw.stacks for draw in f.all(s.ForceDraw))
    if f.setup.face_down and picks:
        yield Fault(("setup", "face_down"), "players pick cards from hands that they cannot see; remove this")


def _effects(f: Facts) -> Iterator[Fault]:
    rules = f.find(s.SpecialEffect)
    for path, rule in rules:
        if rule.when is not s.Event.PLAY and not isinstance(rule.effect, s.Score):
            yield Fault(path, f"only a played card can have a {rule.effect.type} effect; use 'when: play'")
        if rule.only and (isinstance(rule.effect, s.Wild) or getattr(rule.effect, "stacks", False)):
            yield Fault((*path, "only"), "wild and stacking cards work at every moment; remove this")
    turning = [(path, rule) for path, rule in rules if isinstance(rule.effect, s.Skip | s.Reverse | s.ForceDraw)]
    for (_, first), (path, second) in combinations(turning, 2):
        if f.could_be(first.cards) & f.could_be(second.cards):
            yield Fault(path, "a card can skip, reverse or force a draw, but only one; choose other cards")


def _scoring(f: Facts) -> Iterator[Fault]:
    if f.goal_is_points and not f.has_points:
        yield Fault(
            ("win_conditions", "goal"),
            "nothing scores; add card_scoring, majorities, a contract or a score effect",
            Need.SCORING,
        )
    for path, _ in f.find(s.ShowdownPhase):
        if f.genome.hand_evaluation is None:
            yield Fault(path, "nothing says which hand is best; add hand_evaluation", Need.EVALUATION)


def _evaluation(f: Facts) -> Iterator[Fault]:
    evaluation, path = f.genome.hand_evaluation, ("hand_evaluation",)
    if evaluation is None:
        return
    if (evaluation.method is s.HandEvaluationMethod.PATTERN_MATCH) != bool(evaluation.patterns):
        yield Fault((*path, "patterns"), "patterns and pattern_match go together; give both or neither", Need.PATTERNS)
    for name in ("values", "one_per_suit"):
        if getattr(evaluation, name) and evaluation.method is not s.HandEvaluationMethod.POINT_TOTAL:
            yield Fault((*path, name), "this is for point_total only; remove it")
    if evaluation.top_rank_turns and not any(pattern.run for pattern in evaluation.patterns):
        yield Fault((*path, "top_rank_turns"), "no pattern is a run; remove this")
    for i, pattern in enumerate(evaluation.patterns):
        lengths = {pattern.run, pattern.flush} - {None}
        if bool(pattern.sets) + len(lengths) != 1 or sum(pattern.sets) > HAND_LIMIT:
            yield Fault(
                (*path, "patterns", i),
                f"give sets of up to {HAND_LIMIT} cards in all, or a run, a flush or both of one length",
            )


def _repeats(f: Facts) -> Iterator[Fault]:
    """Lists in which an entry given twice is a slip, or says two things at once."""
    evaluation = f.genome.hand_evaluation
    lists: list[tuple[Path, Sequence[object]]] = [
        (("card_values",), [value.rank for value in f.genome.card_values]),
        (("hand_evaluation", "values"), [value.rank for value in evaluation.values] if evaluation else []),
        (("card_scoring",), [(rule.condition, rule.trigger) for rule in f.genome.card_scoring]),
        (("majorities",), [rule.cards for rule in f.genome.majorities]),
        (("special_effects",), [(r.when, r.cards, r.only, r.effect.type) for r in f.genome.special_effects]),
        *(((*path, "one_of"), list(step.one_of)) for path, step in f.find(s.Step)),
        *(((*path, "match"), list(play.match)) for path, play in f.find(s.PlayCard)),
    ]
    for path, keys in lists:
        for i, key in enumerate(keys):
            if key in keys[:i]:
                yield Fault((*path, i), f"this repeats entry {keys.index(key)}; keep one")
