"""Stacked deals, logged games, and a reader that checks a log move by move."""

import itertools
import json
import random

from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch

ACE_HIGH, ACE_LOW = "23456789TJQKA", "A23456789TJQK"
SEED = 5


def deal(genome, *hands, then="", seed=0):
    """The first position with these hands, by seat, and `then` next off the deck."""
    columns = [hand.split() for hand in (*hands[1:], hands[0])]
    return Game(genome).start(seed, [card for row in zip(*columns, strict=True) for card in row] + then.split())


def after(state, moves):
    for move in moves.split(", "):
        state = state.apply(move)
    return state


def pips(card):
    """Ace 1, courts 10."""
    return min(10, ACE_LOW.index(card[0]) + 1)


def left_of(seat, seats=4):
    """Every seat, from the one on this seat's left round to itself."""
    return [(seat + step) % seats for step in range(1, seats + 1)]


def logged_games(genome, games, player="random", first=0, quick=True):
    batch = play_batch(Game(genome), player, games, SEED, first_game=first, log=True, quick_fit=quick)
    return map(json.loads, batch.log.splitlines())


def logged_deals(genome, player, quick=True):
    """Deals without end, each with its `number` in its game and the scores `before` it."""
    first, games = 0, 4
    while True:
        for game in logged_games(genome, games, player, first, quick):
            totals = [0] * genome.player_count
            for number, record in enumerate(game["deals"]):
                yield record | {"number": number, "before": totals}
                totals = [a + b for a, b in zip(totals, record["scores"], strict=True)]
        first, games = first + games, min(2 * games, 64)


def steered_deals(genome, steering, seed):
    """Deals without end, in the form of the log. `steering(hands, rng)` gives what picks a move from (seat, legal)."""
    game, rng, seats = Game(genome), random.Random(seed), range(genome.player_count)
    while True:
        state, number = game.start(rng.randrange(2**32)), 0
        while not state.is_over:
            view, before, entries = state.view(None), state.scores, []
            hands = [list(view.zone("hand", seat).cards) for seat in seats]
            pick = steering(hands, rng)
            while not is_dealt_anew(state, before, entries, number):
                seat, legal = state.to_move, state.legal_moves()
                entries.append({"seat": seat, "legal": legal, "move": pick(seat, legal)})
                state = state.apply(entries[-1]["move"])
            scores = [now - was for now, was in zip(state.scores, before, strict=True)]
            dealt = {"number": number, "dealer": view.counters["dealer"], "hands": hands, "piles": {}}
            yield dealt | {"moves": entries, "scores": scores}
            number += 1


def is_dealt_anew(state, before, entries, number):
    """A view is dear, so this takes it that only a deal that is passed out can end with no score."""
    if state.is_over or state.scores != before:
        return True
    return bool(entries) and entries[-1]["move"] == "pass" and state.view(None).counters["deals_done"] > number


def mixed(count, *sources):
    """Takes from each source in turn."""
    return itertools.islice(itertools.chain.from_iterable(zip(*sources, strict=True)), count)


def moves(verb, arguments):
    return [f"{verb} {argument}" for argument in arguments]


class Transcript:
    """A logged deal, read by a referee who says whose turn it is and what they may do."""

    def __init__(self, record):
        self.dealer = record["dealer"]
        self.hands = [set(hand) for hand in record["hands"]]
        self.piles = {name: list(cards) for name, cards in record["piles"].items()}
        self._record, self._read = record, 0

    @property
    def next_seat(self):
        """For where the rules leave it open, as after a cut."""
        return self._record["moves"][self._read]["seat"]

    def turn(self, seat, legal):
        """Checks the next entry, and gives the move made."""
        assert self._read < len(self._record["moves"]), f"the deal ended, but seat {seat} has {legal}"
        entry = self._record["moves"][self._read]
        ours, due = (entry["seat"], sorted(entry["legal"])), (seat, sorted(legal))
        assert ours == due, f"move {self._read} offers {ours}, not {due}"
        self._read += 1
        return entry["move"]

    def give_up(self, seat, verb, cards, *others):
        """A turn that takes one of these cards from the hand. Gives the card, or None for one of the other moves."""
        move = self.turn(seat, [*moves(verb, cards), *others])
        if move in others:
            return None
        self.hands[seat].remove(move[-2:])
        return move[-2:]

    def draw(self, seat):
        card = self.piles["stock"].pop(0)
        self.hands[seat].add(card)
        return card

    def end(self, scores=None):
        assert self._record["moves"][self._read :] == [], "the deal should be over"
        assert scores is None or self._record["scores"] == scores, f"scored {self._record['scores']}, not {scores}"
