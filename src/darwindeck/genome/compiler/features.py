"""The routine that describes a position to the greedy player, as numbers that SEAT may know.

Nothing here says whether a feature is good or bad: the engine fits the weights to each game.
The evaluator is linear, so where one thing's worth depends on another, their product is a feature.
"""

from darwindeck.genome import schema as s
from darwindeck.genome.cards import card_mask
from darwindeck.genome.compiler import betting, effects, resolutions, scoring
from darwindeck.genome.compiler.layout import Layout
from darwindeck.genome.compiler.trick_features import TrickFeatures
from darwindeck.genome.compiler.turn import Turn
from darwindeck.genome.facts import PotRule
from darwindeck.genome.simulation_generated import Op

_CATEGORY_SHIFT = 20
_TOP_RANK_SHIFT = 16


class Features:
    def __init__(self, t: Layout) -> None:
        self.t, self.asm = t, t.asm
        self.hand = self.asm.zero if t.setup.face_down else t.hand[t.seat]
        self.size = t.hand[t.seat].count()
        ranks = t.setup.ranks
        quarter = max(1, len(ranks) // 4)
        # Rough measures of a hand, for the features that weigh it against a stake.
        self.strengths = [
            self.hand.count(card_mask(ranks[-quarter:])),
            self.hand.count(card_mask(ranks[:quarter])),
        ]

    def lower(self) -> None:
        t, facts = self.t, self.t.facts
        self._standing()
        self._holding()
        for phase in facts.plays:
            turn = Turn(t, phase)
            if turn.play and turn.follows and turn.on_pile:
                self.asm.tally(self.hand, turn.fitting(turn.play))
        if rounds := [p.resolution for p in facts.plays if isinstance(p.resolution, s.Trick | s.Battle)]:
            tricks = TrickFeatures(t, rounds[-1], self.hand)
            tricks.lower()
            self.strengths = [tricks.expected]
        if facts.has(s.Capture):
            self._table()
        if facts.has(s.Skip):
            self.asm.feature(effects.skipping(t))
        if facts.has(s.ForceDraw):
            self.asm.feature(effects.owed(t))
        if facts.showdown:
            self._showdown(facts.showdown)
        if facts.bets:
            self._stakes()
        self.asm.emit(Op.HORIZON)

    def _standing(self) -> None:
        t = self.t
        for row in dict.fromkeys((t.score, t.points) if t.facts.has_points else (t.score,)):
            self.asm.feature(row[t.seat], row.total())
        if t.facts.wins_cards:
            won = t.won[t.seat]
            self.asm.tally(won)
            self.asm.tally(t.won.union())
            for majority in t.genome.majorities:
                self.asm.tally(won, t.cards(majority.cards))

    def _holding(self) -> None:
        t = self.t
        self.asm.feature(self.size, self.size.at_most(1))
        for rank in t.setup.ranks:
            self.asm.tally(self.hand, card_mask([rank]))
        suits_held, squares = self.asm.temp(0), self.asm.temp(0)
        for suit in t.suits():
            length = self.hand.count(suit)
            self.asm.feature(length)
            suits_held += length.at_most(1)
            squares += length * length
        self.asm.feature(suits_held, squares)
        if t.setup.trump:
            self.asm.tally(self.hand, t.trump)
        if t.genome.card_scoring:
            self.asm.feature(scoring.worth(t, list(t.genome.card_scoring), self.hand))

    def _table(self) -> None:
        t = self.t
        total = self.asm.through(Op.SUM, t.value_table(t.genome.card_values), t.table)
        owed = resolutions.still_to_take(t)
        left = total - owed
        self.asm.tally(t.table)
        self.asm.feature(owed, self.asm.flag(left.eq(0)), self.asm.flag(left.lt(len(t.setup.ranks) + 1)))
        for condition in [rule.cards for rule in t.genome.majorities if rule.cards != s.CardCondition()]:
            self.asm.tally(t.table, t.cards(condition))

    def _showdown(self, phase: s.ShowdownPhase) -> None:
        t, evaluation = self.t, self.t.genome.hand_evaluation
        assert evaluation is not None
        value = scoring.evaluate(t, self.hand if phase.cards is s.Shown.HAND else t.won[t.seat])
        if evaluation.method is s.HandEvaluationMethod.POINT_TOTAL:
            measures = [value]
        else:
            category = value >> _CATEGORY_SHIFT
            measures = [category.at_most(1), category.at_most(4), (value >> _TOP_RANK_SHIFT) & 15]
        self.asm.feature(*measures)
        if t.facts.pot_rule is PotRule.SHOWDOWN:
            self.strengths = measures

    def _stakes(self) -> None:
        t = self.t
        still_in = t.seat.bit().count(t.active)
        stake, pot = betting.staked(t)[t.seat] * still_in, betting.staked(t).total() * still_in
        self.asm.feature(still_in, stake, pot, stake * stake)
        if t.facts.pot_rule is PotRule.POINTS:
            self.strengths.append(t.points[t.seat] * t.genome.player_count - t.points.total())
        for strength in self.strengths:
            self.asm.feature(still_in * strength, stake * strength)
