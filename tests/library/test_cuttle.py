"""Cuttle against a referee that sees only the cards dealt."""

from tests.library.referee import Table


def pips(card):
    return "A23456789T".find(card[0]) + 1


class Referee:
    def __init__(self, seed):
        self.table = Table("cuttle", 2, seed)
        self.hands, self.stock = [set(self.table.dealt("hand", s)[0]) for s in (0, 1)], self.table.dealt("stock")[0]
        self.points, self.permanents, self.scrap, self.seen = [{}, {}], [set(), set()], set(), set()

    def pick(self, seat, verb, cards):
        return self.table.ask(seat, [f"{verb} {card}" for card in cards]) if cards else None

    def queens(self, seat):
        return {card for card in self.permanents[seat] if card[0] == "Q"}

    def targets(self, seat):
        queens = self.queens(seat)
        if queens:
            return queens if len(queens) == 1 else set()
        return self.permanents[seat].union(*self.points[seat].values())

    def weaker(self, seat, card):
        return [one for one in self.points[seat] if (pips(one), one[1]) < (pips(card), card[1])]

    def lift(self, card):
        """Takes a permanent off the table. A jack's point card changes sides."""
        for seat in (0, 1):
            self.permanents[seat].discard(card)
            for point, jacks in self.points[seat].items():
                if card in jacks:
                    self.points[1 - seat][point] = self.points[seat].pop(point) - {card}
                    return

    def moves(self, me, bonus):
        you, found = 1 - me, [] if bonus else ["draw stock" if self.stock else "pass"]
        for card in [bonus] if bonus else self.hands[me]:
            verbs = {
                "score": pips(card),
                "scuttle": self.weaker(you, card),
                "place": card[0] in "8QK",
                "steal": card[0] == "J" and self.points[you] and not self.queens(you),
                "use": card[0] in "A34567" or (card[0] in "29" and self.targets(you)),
            }
            found += [f"{verb} {card}" for verb, is_open in verbs.items() if is_open]
        return found

    def turn(self, me, bonus):
        """The verb, and any card that a seven turns up."""
        you, options = 1 - me, self.moves(me, bonus)
        assert (self.table.state.to_move, sorted(self.table.state.legal_moves())) == (me, sorted(options))
        move = self.table.rng.choice(sorted(options))
        self.table.state, (verb, *_), card = self.table.state.apply(move), move.split(), move.split()[-1]
        self.hands[me].discard(card)
        if verb == "draw":
            self.hands[me].add(self.stock.pop(0))
        elif verb == "score":
            self.points[me][card] = set()
        elif verb == "scuttle":
            target = self.pick(me, "target", self.weaker(you, card))
            self.scrap |= {card, target, *self.points[you].pop(target)}
        elif verb == "place":
            self.permanents[me].add(card)
        elif verb == "steal":
            target = self.pick(me, "target", self.points[you])
            self.points[me][target] = self.points[you].pop(target) | {card}
        elif verb == "use":
            target, twos = self.pick(me, "target", self.targets(you) if card[0] in "29" else ()), self.counters(me)
            self.seen.add(("counters", len(twos)))
            bonus = None if len(twos) % 2 else self.one_off(me, card[0], target)
            self.scrap |= {card, *twos}
            return verb, bonus
        return verb, None

    def counters(self, last):
        twos = []
        while not self.queens(last):
            last = 1 - last
            card = self.table.ask(last, ["allow", *(f"counter {one}" for one in self.hands[last] if one[0] == "2")])
            if card == "allow":
                break
            self.hands[last].remove(card)
            twos.append(card)
        return twos

    def one_off(self, me, rank, target):
        you = 1 - me
        self.seen.add(rank)
        if rank == "A":
            self.scrap.update(card for side in self.points for point, jacks in side.items() for card in {point, *jacks})
            self.points = [{}, {}]
        elif rank in "29":
            self.lift(target)
            (self.scrap if rank == "2" else self.hands[you]).add(target)
        elif rank == "3" and (card := self.pick(me, "take", self.scrap)):
            self.scrap.remove(card)
            self.hands[me].add(card)
        elif rank == "4":
            for _ in range(min(2, len(self.hands[you]))):
                self.hands[you].remove(card := self.pick(you, "discard", self.hands[you]))
                self.scrap.add(card)
        elif rank == "5":
            self.hands[me].update(self.stock.pop(0) for _ in self.stock[:2])
        elif rank == "6":
            for card in set().union(*self.permanents, *(jacks for side in self.points for jacks in side.values())):
                self.lift(card)
                self.scrap.add(card)
        elif rank == "7" and self.stock:
            if self.moves(me, card := self.stock.pop(0)):
                return card
            self.scrap.add(card)
        return None

    def winners(self):
        me, bonus, passes = 1, None, 0
        while passes < 3:
            verb, bonus = self.turn(me, bonus)
            passes = passes + 1 if verb == "pass" else 0
            for seat in (me, 1 - me):
                kings = sum(card[0] == "K" for card in self.permanents[seat])
                if sum(map(pips, self.points[seat])) >= (21, 14, 10, 7, 5)[kings]:
                    return {seat}
            me = me if bonus else 1 - me
        return set()


def test_cuttle():
    seen = set()
    for seed in range(40):
        referee = Referee(seed)
        assert (referee.winners(), True) == (set(referee.table.state.winners), referee.table.state.is_over)
        seen |= referee.seen
    assert seen >= {*"A2345679", ("counters", 1)}
