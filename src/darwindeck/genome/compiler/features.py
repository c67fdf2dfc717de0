"""The routine that describes a position to the greedy player, as numbers that SEAT may know.

Nothing here says whether a feature is good or bad: the engine fits the weights to each game.
The evaluator is linear, so where one thing's worth depends on another, their product is a feature.
"""

from darwindeck.genome import schema as s
from darwindeck.genome.cards import card_mask
from darwindeck.genome.compiler import betting, effects, resolutions, scoring
from darwindeck.genome.compiler.assembler import Reg, Test, Value
from darwindeck.genome.compiler.layout import Layout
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
        # Rough measures of a hand, for the features that weigh it against a bid or a stake.
        self.strengths = [self.hand.count(card_mask(ranks[-quarter:])), self.hand.count(card_mask(ranks[:quarter]))]
        if t.setup.trump:
            self.strengths.append(self.hand.count(t.trump))

    def add(self, *values: Reg) -> None:
        for value in values:
            self.asm.emit(Op.FEATURE, b=value)

    def tally(self, cards: Reg, among: Value = -1) -> None:
        self.asm.emit(Op.TALLY, b=cards, x=among)

    def flag(self, test: Test) -> Reg:
        value = self.asm.temp(0)
        with self.asm.when(test):
            value.set(1)
        return value

    def lower(self) -> None:
        t, facts = self.t, self.t.facts
        self._standing()
        self._holding()
        for phase in facts.plays:
            turn = Turn(t, phase)
            if turn.play and turn.follows and turn.on_pile:
                self.tally(self.hand, turn.fitting(turn.play))
        rounds = [*facts.all(s.Trick), *facts.all(s.Battle)]
        if rounds:
            self._trick(rounds[-1])
        if facts.has(s.Capture):
            self._table()
        if facts.has(s.Skip):
            self.add(effects.skipping(t))
        if facts.has(s.ForceDraw):
            self.add(effects.owed(t))
        if facts.showdown:
            self._showdown(facts.showdown)
        if facts.bets:
            self._stakes()
        self.asm.emit(Op.HORIZON)

    def _standing(self) -> None:
        t = self.t
        for row in dict.fromkeys((t.score, t.points) if t.facts.has_points else (t.score,)):
            self.add(row[t.seat], row.total())
        if t.facts.wins_cards:
            won = t.won[t.seat]
            self.tally(won)
            self.tally(t.won.union())
            for majority in t.genome.majorities:
                self.tally(won, t.cards(majority.cards))

    def _holding(self) -> None:
        t = self.t
        self.add(self.size, self.size.at_most(1))
        for rank in t.setup.ranks:
            self.tally(self.hand, card_mask([rank]))
        suits_held, squares = self.asm.temp(0), self.asm.temp(0)
        for suit in t.suits():
            length = self.hand.count(suit)
            self.add(length)
            suits_held += length.at_most(1)
            squares += length * length
        self.add(suits_held, squares)
        if t.setup.trump:
            self.tally(self.hand, t.trump)
        if t.genome.card_scoring:
            self.add(scoring.worth(t, list(t.genome.card_scoring), self.hand))

    def _trick(self, resolution: s.Trick | s.Battle) -> None:
        t, asm = self.t, self.asm
        cards, mine = t.played.union(), t.played[t.seat]
        winning = self.flag(mine.meets(resolutions.winning_cards(t, resolution, cards)))
        power = asm.through(Op.SUM, resolutions.strength_table(t, resolution), mine)
        if t.setup.trump:
            power += mine.count(t.trump) * len(t.setup.ranks)
        # Being ahead in a trick counts for more with a strong card, and with few still to play.
        chances = [winning, winning * power, winning * cards.count()]
        self.add(t.tricks[t.seat], t.tricks.total(), *chances)

        prizes = []
        if rules := t.facts.scoring(s.ScoringTrigger.TRICK_WIN):
            prizes.append(scoring.worth(t, rules, cards))
            self.add(prizes[0])
        if t.facts.draws:
            prizes.append(t.stock.count().at_most(1))
            self.add(t.tricks[t.seat] * prizes[-1])
        if t.facts.table_size:
            prizes.append(asm.through(Op.SUM, t.rank_table, t.table) + t.table.count(t.trump) * len(t.setup.ranks))
        if t.genome.contract:
            prizes.append(self._contract(t.genome.contract))
        for prize in prizes:
            self.add(*(prize * chance for chance in chances[:2]))

    def _contract(self, contract: s.Contract) -> Reg:
        """Gives what one more trick would do for the bid."""
        t = self.t
        tricks = t.tricks[t.seat]
        needed = t.bids[t.seat] - tricks
        now = scoring.contract_points(t, contract, tricks)
        short = needed.at_least(0)
        self.add(now, t.bids[t.seat], short, short * short, self.flag(needed.lt(0)), short * self.size)
        self.add(*(short * strength for strength in self.strengths))
        self.add(*(self.flag(needed.eq(0)) * strength for strength in self.strengths))
        return scoring.contract_points(t, contract, tricks + 1) - now

    def _table(self) -> None:
        t = self.t
        total = self.asm.through(Op.SUM, t.value_table(t.genome.card_values), t.table)
        owed = resolutions.still_to_take(t)
        left = total - owed
        self.tally(t.table)
        self.add(owed, self.flag(left.eq(0)), self.flag(left.lt(len(t.setup.ranks) + 1)))
        for condition in [rule.cards for rule in t.genome.majorities if rule.cards != s.CardCondition()]:
            self.tally(t.table, t.cards(condition))

    def _showdown(self, phase: s.ShowdownPhase) -> None:
        t, evaluation = self.t, self.t.genome.hand_evaluation
        assert evaluation is not None
        value = scoring.evaluate(t, self.hand if phase.cards is s.Shown.HAND else t.won[t.seat])
        if evaluation.method is s.HandEvaluationMethod.POINT_TOTAL:
            measures = [value]
        else:
            category = value >> _CATEGORY_SHIFT
            measures = [category.at_most(1), category.at_most(4), (value >> _TOP_RANK_SHIFT) & 15]
        self.add(*measures)
        if t.facts.pot_rule is PotRule.SHOWDOWN:
            self.strengths = measures

    def _stakes(self) -> None:
        t = self.t
        still_in = t.seat.bit().count(t.active)
        stake, pot = betting.staked(t)[t.seat] * still_in, betting.staked(t).total() * still_in
        self.add(still_in, stake, pot, stake * stake)
        if t.facts.pot_rule is PotRule.POINTS:
            self.strengths.append(t.points[t.seat] * t.genome.player_count - t.points.total())
        for strength in self.strengths:
            self.add(still_in * strength, stake * strength)
