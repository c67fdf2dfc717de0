"""The guide's whole games, each against a plain referee that knows every card."""

from random import Random

import pytest

from darwindeck.genome.coherence import for_players
from darwindeck.genome.seeds import load_game
from darwindeck.simulation import Game
from tests.games import ROOT


class Table:
    """Deals a shuffled deck, and makes random moves once it has checked who may make which."""

    def __init__(self, name, players, hand_size, seed):
        game, self.rng = Game(for_players(load_game(ROOT / f"docs/examples/{name}.yaml"), players)), Random(seed)
        deck = sorted(card for zone in game.start().view(None).zones for card in zone.cards)
        self.rng.shuffle(deck)
        self.state, dealt = game.start(deck=deck), players * hand_size
        self.hands = [set(deck[(seat - 1) % players : dealt : players]) for seat in range(players)]
        self.stock = deck[dealt:]

    def ask(self, seat, verb, options, other=None):
        moves = sorted([f"{verb} {option}" for option in options] + [other] * bool(other))
        assert (self.state.to_move, sorted(self.state.legal_moves())) == (seat, moves)
        move = self.rng.choice(moves)
        self.state = self.state.apply(move)
        return None if move == other else move.split()[1]

    def draw_up(self, seat, size):
        while self.stock and len(self.hands[seat]) < size:
            self.hands[seat].add(self.stock.pop(0))

    def holding(self, start):
        seats = len(self.hands)
        return [seat % seats for seat in range(start, start + seats) if self.hands[seat % seats]]

    def trumps_go_under(self):
        self.stock.append(self.stock.pop(0))
        return self.stock[-1][1]


def beats(card, other, trump, ranks):
    return ranks.index(card[0]) > ranks.index(other[0]) if card[1] == other[1] else card[1] == trump


def bout(t, attacker, defender, trump):
    """Whether the defender gave up."""
    limit, laid, attacks, gave_up = min(6, len(t.hands[defender])), set(), 0, False
    seat, card = attacker, t.ask(attacker, "attack", t.hands[attacker])
    while card:
        t.hands[seat].remove(card)
        laid, attacks = laid | {card}, attacks + 1
        if not gave_up:
            better = [one for one in t.hands[defender] if beats(one, card, trump, "6789TJQKA")]
            answer = t.ask(defender, "beat", better, "take")
            gave_up, laid = not answer, laid | {answer} - {None}
            t.hands[defender].discard(answer)
        card = None
        for seat in t.holding(attacker) if attacks < limit else ():
            fitting = [one for one in t.hands[seat] if one[0] in {other[0] for other in laid}]
            if seat != defender and (card := t.ask(seat, "attack", fitting, "pass")):
                break
    t.hands[defender] |= laid if gave_up else set()
    return gave_up


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_durak(players):
    t = Table("durak", players, 6, players)
    trump, start = t.trumps_go_under(), 1
    while len(t.holding(start)) > 1:
        attacker, defender = t.holding(start)[:2]
        start = defender + bout(t, attacker, defender, trump)
        for seat in sorted(range(players), key=lambda seat: (seat == defender, (seat - attacker) % players)):
            t.draw_up(seat, 6)
    assert (t.state.is_over, list(t.state.scores)) == (True, [int(bool(hand)) for hand in t.hands])
