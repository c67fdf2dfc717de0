from random import Random

import numpy as np
import pytest

from darwindeck.language.cards import parse_card
from darwindeck.simulation import Game
from darwindeck.simulation.encoding import Encoding
from tests.games import CLASSICS

DECK = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"]


def positions(game, seed, deck=None, most=80):
    state, rng = game.start(seed, deck), Random(seed)
    while not state.is_over and (most := most - 1):
        yield state
        state = state.apply(rng.choice(state.legal_moves()))


@pytest.mark.parametrize("name", CLASSICS)
def test_an_observation_places_the_cards_that_the_view_does_and_rules_out_no_true_one(name):
    encoding, players = Encoding(Game(CLASSICS[name])), CLASSICS[name].player_count
    for state in list(positions(encoding.game, 2))[::5]:
        numbers, truth = encoding.observe(state, 0), state.view(None)
        for zone in state.view(0).zones:
            where = "".join(f"[{one}]" for one in (zone.seat, zone.place) if one is not None)
            *cards, size = numbers[encoding.fields[zone.name + where]]
            assert size == zone.size and {DECK[i] for i, one in enumerate(cards) if one >= 2} == set(zone.cards)
            assert all(cards[DECK.index(card)] for card in truth.zone(zone.name, zone.seat, zone.place).cards)
        assert encoding.observe(state, players - 1)[encoding.fields["seat"]].argmax() == players - 1


@pytest.mark.parametrize("name", CLASSICS)
def test_to_swap_two_cards_that_a_seat_has_not_seen_changes_nothing_for_it(name):
    encoding, rng, alike = Encoding(Game(CLASSICS[name])), Random(name), 0
    deck = [card for card in DECK if card in {c for z in encoding.game.start().view(None).zones for c in z.cards}]
    for _ in range(30):
        rng.shuffle(deck)
        other, (i, j) = deck.copy(), rng.sample(range(len(deck)), 2)
        other[i], other[j] = other[j], other[i]
        one, two = (encoding.game.start(1, cards) for cards in (deck, other))
        for seat in range(CLASSICS[name].player_count):
            if one.view(seat) == two.view(seat) and one.to_move == two.to_move:
                alike += 1
                assert np.array_equal(encoding.observe(one, seat), encoding.observe(two, seat))
    assert alike or one.view(0) == one.view(None)


def test_seats_count_to_the_left_of_the_observer():
    encoding = Encoding(Game(CLASSICS["whist"]))
    state = encoding.game.start(1)
    numbers = encoding.observe(state, 3)
    own = {parse_card(DECK[i]) for i in np.flatnonzero(numbers[encoding.fields["hand[0]"]][:-1] == 2)}
    assert own == set(map(parse_card, state.view(3).hand))
    assert numbers[encoding.fields["dealer"]].tolist() == [0, 1, 0, 0]
