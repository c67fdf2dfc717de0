"""Features of the score, the hand and the stakes, and the order in which all are given."""

from darwindeck.compiler.simulation_generated import Op
from darwindeck.genome import schema as s
from darwindeck.genome.compiler import betting, effects, hands, house, melds, scoring, series, tables
from darwindeck.genome.compiler.assembler import Reg
from darwindeck.genome.compiler.features import plays
from darwindeck.genome.compiler.features.tricks import TrickFeatures
from darwindeck.genome.compiler.layout import Layout
from darwindeck.language.cards import card_mask
from darwindeck.mechanisms.facts import Decider
from darwindeck.mechanisms.scoring.hand_values import COUNTED

_CATEGORY_SHIFT = 20
_TOP_RANK_SHIFT = 16


class Features:
    def __init__(self, t: Layout) -> None:
        self.t, self.asm = t, t.asm
        self.hand = t.hand[t.seat]
        if any(melds.draws_then_discards(t, phase) for phase in t.facts.plays):
            self._drop_the_spare_card()
        self.size = self.hand.count()
        if t.facts.blind:
            self.hand = self.asm.zero
        ranks = t.setup.ranks
        quarter = max(1, len(ranks) // 4)
        # Rough measures of a hand, for the features that weigh it against a stake.
        self.strengths = [
            self.hand.count(card_mask(ranks[-quarter:])),
            self.hand.count(card_mask(ranks[:quarter])),
        ]

    def lower(self) -> None:
        t, facts = self.t, self.t.facts
        value = self._value(facts.showdown) if facts.showdown else None
        self.asm.feature(self._progress(value))
        self._standing()
        self._holding()
        for phase in facts.plays:
            plays.describe(t, phase, self.hand)
        if rounds := [phase for phase in facts.plays if phase.in_rounds]:
            tricks = TrickFeatures(t, rounds[-1], self.hand)
            tricks.lower()
            self.strengths = [tricks.expected]
        if facts.has(s.Skip):
            self.asm.feature(effects.skipping(t))
        if facts.has(s.ForceDraw):
            self.asm.feature(effects.owed(t))
        if value:
            self._showdown(value)
        if facts.folds:
            self._stakes()
        self.asm.emit(Op.HORIZON)

    def _drop_the_spare_card(self) -> None:
        """So that a hand in the middle of a turn can be held against one at the end of it."""
        t, asm = self.t, self.asm
        with asm.when(melds.spare(t).ne(0), self.hand.ne(0)):
            whole, least = asm.temp(self.hand), asm.temp(t.facts.deck)
            with asm.each_card(whole) as card:
                loose = plays.deadwood(t, whole.without(card))
                with asm.when(loose.lt(least)):
                    least.set(loose)
                    self.hand.set(whole.without(card))

    def _value(self, phase: s.ShowdownPhase) -> Reg:
        """What SEAT would show."""
        t = self.t
        if phase.cards is s.Shown.WON:
            to_come = self.hand | series.owned(t)[t.seat] if t.facts.has(s.Count) else 0
            return hands.worth(t, t.won[t.seat] | to_come)
        return hands.worth(t, self.hand)

    def _progress(self, value: Reg | None) -> Reg:
        facts = self.t.facts
        sheds = facts.goal is s.Goal.EMPTY_HAND or facts.low_hand_wins
        if facts.has(s.Meld) and sheds and facts.goal is not s.Goal.LOW_SCORE:
            return -plays.deadwood(self.t, self.hand) - self.size
        if value and facts.method in COUNTED and facts.goal is not s.Goal.LOW_SCORE:
            return -value if facts.low_hand_wins else value
        if facts.goal is s.Goal.EMPTY_HAND or (facts.decider is Decider.PLACES and facts.goal is not s.Goal.LOW_SCORE):
            return plays.claim_prospects(self.t, self.hand) - self.size if facts.has(s.Claim) else -self.size
        return self.asm.zero

    def _standing(self) -> None:
        t = self.t
        for row in dict.fromkeys((t.score, t.points) if t.facts.has_points else (t.score,)):
            self.asm.feature(row[t.seat], row.total())
        if t.facts.wins_cards:
            won = t.over_side(t.won.__getitem__)
            self.asm.tally(won)
            self.asm.tally(t.won.union())
            for majority in t.genome.majorities:
                self.asm.tally(won, t.cards(majority.cards))

    def _holding(self) -> None:
        t, asm = self.t, self.asm
        asm.feature(self.size, self.size.at_most(1))
        for rank in t.setup.ranks:
            asm.tally(self.hand, card_mask([rank]))
        suits_held, squares = asm.temp(0), asm.temp(0)
        for suit in t.suits():
            length = self.hand.count(suit)
            asm.feature(length)
            suits_held += length.at_most(1)
            squares += length * length
        asm.feature(suits_held, squares)
        if t.facts.has_trumps:
            asm.tally(self.hand, t.trump)
        if t.genome.card_scoring:
            asm.feature(scoring.worth(t, list(t.genome.card_scoring), self.hand))
        if melds.arranges(t) or t.genome.books or t.facts.has(s.Group, s.Ask):
            for size in (2, 3):
                asm.tally(asm.through(Op.HAVING, tables.SAME_RANK, self.hand, size))
            asm.tally(asm.through(Op.SPREAD, tables.RANK_BIT, self.hand))
        if melds.arranges(t) or s.Group.RUN in t.facts.all(s.Group):
            for gap in (1, 2):
                asm.tally(self.hand, asm.through(Op.SPREAD, tables.in_suit(t.setup.ranks, gap), self.hand))

    def _showdown(self, value: Reg) -> None:
        t, asm = self.t, self.asm
        if t.facts.method in COUNTED:
            measures = [value]
        else:
            category = value >> _CATEGORY_SHIFT
            measures = [category.at_most(1), category.at_most(4), (value >> _TOP_RANK_SHIFT) & 15]
        asm.feature(*measures)
        if t.facts.decider is Decider.SHOWDOWN:
            self.strengths = measures
        if t.facts.has(s.Knock):
            knocked = t.knocker.count(t.seat.bit())
            asm.feature(knocked, knocked * t.stock.count(), *(knocked * measure for measure in measures))
        if t.facts.hand_limit:
            self._risk(t.facts.hand_limit, value)

    def _risk(self, limit: int, value: Reg) -> None:
        """Of drawing toward a limit."""
        t, asm = self.t, self.asm
        values = tables.values(t.facts.hand_values)
        deck = [worth for card, worth in enumerate(values) if t.facts.deck >> card & 1]
        busts = tables.by_number(100 * sum(held + worth > limit for worth in deck) // len(deck) for held in range(64))
        bust = asm.through(Op.LOOKUP, busts, asm.through(Op.SUM, values, self.hand).at_most(63))
        measures = [asm.temp(1), bust, bust * bust, value]
        if t.setup.house:
            shown = hands.total(t, house.face_up(t))
            measures += [shown, shown * bust.at_most(1)]
        asm.feature(*(t.risking * measure for measure in measures))
        if house.sells_cards(t):
            raised = t.risking * house.raises(t)[t.seat]
            safe = raised * asm.flag(bust.eq(0))
            asm.feature(safe, safe * asm.flag(value.lt(limit - max(deck) + 1)) * value, raised * measures[-2])

    def _stakes(self) -> None:
        t = self.t
        still_in = t.seat.bit().count(t.active)
        stake, pot = betting.staked(t)[t.seat] * still_in, betting.staked(t).total() * still_in
        self.asm.feature(still_in, stake, pot, stake * stake)
        if t.facts.decider is Decider.POINTS:
            self.strengths.append(t.points[t.seat] * t.genome.player_count - t.points.total())
        for strength in self.strengths:
            self.asm.feature(still_in * strength, stake * strength)
