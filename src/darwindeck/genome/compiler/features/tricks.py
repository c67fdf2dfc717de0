"""Features of tricks and bids. Chances and expected tricks are in hundredths."""

from collections.abc import Callable

from darwindeck.compiler.simulation_generated import Op
from darwindeck.genome import schema as s
from darwindeck.genome.compiler import rounds, scoring, trumps
from darwindeck.genome.compiler.assembler import Reg
from darwindeck.genome.compiler.layout import Layout

_ELSEWHERE = 0.72  # roughly the chance that one given unplayed card is not in one given hand


class TrickFeatures:
    def __init__(self, t: Layout, phase: s.PlayPhase, hand: Reg) -> None:
        assert isinstance(phase.resolution, s.Trick | s.Battle)
        self.t, self.asm, self.phase, self.resolution, self.hand = t, t.asm, phase, phase.resolution, hand
        self.strength = rounds.strengths(self.resolution, t.setup.ranks)
        self.expected = self._over_cards(hand)

    def lower(self) -> None:
        t, asm = self.t, self.asm
        cards, tricks = t.played.union(), t.tricks[t.seat]
        holds = self._chance_to_hold(cards)
        asm.feature(tricks, t.tricks.total(), holds, self.expected)
        if t.setup.teams:
            ours = t.over_side(t.played.__getitem__).count(rounds.winning_cards(t, self.resolution, cards)).at_most(1)
            asm.feature(t.over_side(t.tricks.__getitem__), ours)
        if t.facts.goal is s.Goal.LAST_ONE_IN:
            asm.feature(tricks.at_most(1), tricks.at_most(1) * holds)
        if t.facts.has(s.TrumpPhase):
            self._making()
        if self.phase.at_once:
            self._sealed_bid()
        if rules := t.facts.scoring(s.ScoringTrigger.TRICK_WIN):
            at_stake = scoring.worth(t, rules, cards)
            asm.feature(at_stake, at_stake * holds)
        if t.facts.draws:
            early = t.stock.count().at_most(1)
            asm.feature(tricks * early, holds * early)
        if t.facts.table_size:
            asm.feature(holds * self._over_cards(t.table))
        if contract := t.genome.contract:
            doubt = self._over_cards(self.hand, lambda chance: chance * (100 - chance) // 25)
            if_lost, if_won = (
                self._prospects(contract, tricks, doubt),
                self._prospects(contract, tricks + 1, doubt),
            )
            asm.feature(t.bids[t.seat])
            for lost, won in zip(if_lost, if_won, strict=True):
                asm.feature((won - lost) * holds + lost * 100)

    def _making(self) -> None:
        t = self.t
        maker = t.role(s.Who.MAKER).count(t.seat.bit())
        lone, deals = maker * trumps.alone(t), t.dealer.bit().count(t.side(t.seat))
        self.asm.feature(maker, maker * deals, maker * self.expected, lone, lone * self.expected)

    def _sealed_bid(self) -> None:
        t = self.t
        height = self.asm.through(Op.SUM, self.strength, rounds.chosen(t)[t.seat])
        self.asm.feature(height * height)
        if self.phase.prize:
            rules = t.facts.scoring(s.ScoringTrigger.TRICK_WIN)
            self.asm.feature(height * (scoring.worth(t, rules, t.table) if rules else t.table.count()))

    def _over_cards(self, cards: Reg, of: Callable[[int], int] = int) -> Reg:
        """Sums each card's chance of a trick, or a function of it.

        The chances are a rule of thumb, scaled so that an average card wins its fair share.
        """
        t, ranks = self.t, len(self.t.setup.ranks)
        heights = [strength / ranks for strength in self.strength]
        plain = [h * h * h for h in heights]
        trump = [0.5 + h * h if h else 0 for h in heights] if t.facts.has_trumps else plain
        scale = 100 * 4 * ranks / (0.75 * sum(plain) + 0.25 * sum(trump)) / t.genome.player_count

        def total(chances: list[float], among: Reg) -> Reg:
            return self.asm.through(Op.SUM, [of(min(100, round(scale * chance))) for chance in chances], among)

        if not t.facts.has_trumps:
            return total(plain, cards)
        ordinary, tops = cards & t.trump, self.asm.temp(0)
        for top in trumps.top_trumps(t):
            tops += ordinary.count(top) * of(100)
            ordinary = ordinary.without(top)
        return total(plain, cards.without(t.trump)) + total(trump, ordinary) + tops

    def _chance_to_hold(self, cards: Reg) -> Reg:
        """That SEAT's card wins the trick, if those still to play follow at random."""
        t, asm = self.t, self.asm
        mine, chance = t.played[t.seat], asm.temp(0)
        with asm.when(mine.meets(rounds.winning_cards(t, self.resolution, cards))):
            card = asm.through(Op.BEST, self.strength, mine)
            unplayed = asm.temp(t.facts.deck).without(self.hand | cards)
            if t.facts.wins_cards:
                unplayed = unplayed.without(t.won.union())
            stronger = [sum(1 << c for c, other in enumerate(self.strength) if other > own) for own in self.strength]
            beaters, following = asm.through(Op.LOOKUP, stronger, card), unplayed
            if isinstance(self.resolution, s.Trick):
                own_suit = trumps.following(t, card)
                beaters = beaters & own_suit | asm.reg(t.trump).without(own_suit)
                for top in reversed(list(trumps.top_trumps(t))):
                    beaters |= top
                    with asm.when(mine.meets(top)):
                        beaters.set(0)
                if t.facts.matches:
                    following = unplayed & trumps.following(t, rounds.led(t))
            # The fewer cards can follow, the likelier that a player has none and may play any.
            free = unplayed.count(beaters) * 100 // unplayed.count()
            bound = following.count(beaters) * 100 // following.count()
            void = asm.through(Op.LOOKUP, [round(100 * _ELSEWHERE**n) for n in range(64)], following.count())
            survives = -((free - bound) * void // 100 + bound) + 100
            to_play = -cards.count() + t.active_count
            chance.set(100)
            with asm.when(to_play.ge(1)), asm.repeat(to_play):
                chance.set(chance * survives // 100)
        return chance

    def _prospects(self, contract: s.Contract, tricks: Reg, doubt: Reg) -> list[Reg]:
        """How the bid stands with that many tricks won; `doubt` is how unsure the tricks to come are."""
        t = self.t
        needed, size = t.bids[t.seat] - tricks, t.hand[t.seat].count()
        alive = self.asm.flag(needed.ge(0)) * self.asm.flag(size.ge(needed))
        gap = needed * 100 - self.expected
        under, over = gap.at_least(0), (-gap).at_least(0)
        near = (-(under + over) + 200).at_least(0) * alive
        return [
            scoring.contract_points(t, contract, t.bids[t.seat], tricks),
            *([scoring.nil_points(t, contract, t.bids[t.seat], tricks)] if contract.nil else []),
            *(distance.at_most(reach) * alive for distance in (under, over) for reach in (70, 150, 300)),
            *(weight * measure for weight in (alive, near) for measure in (doubt, size)),
            alive,
        ]
