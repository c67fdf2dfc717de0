"""The whole trees of Kuhn and Leduc poker, walked beside OpenSpiel's."""

import itertools
from fractions import Fraction

import pytest

from darwindeck.simulation import Game
from tests.classics import twins
from tests.games import GAMES

TREES = [
    ("kuhn_poker", "JS QS KS", 2, twins.kuhn_card, twins.kuhn_action, (12, 30, 0.125)),
    ("leduc_poker", "JH JS QH QS KH KS", 3, twins.leduc_card, twins.leduc_action, (936, 5520, -0.078125)),
]


@pytest.mark.parametrize(("name", "cards", "used", "card", "action", "known"), TREES, ids=["kuhn", "leduc"])
def test_the_tree_is_as_known(name, cards, used, card, action, known):
    """An information state is a seat's whole view and the moves made, so a view that leaked would add to them."""
    game, information, endings = Game(GAMES[name]), set(), set()

    def gain(state, twin, deck, history=()):
        """What seat 1, who is first to act, wins under uniform play."""
        if twin.is_chance_node():
            twin.apply_action(card(deck[2]))
        if state.is_over:
            assert twin.is_terminal()
            assert twin.returns() == [state.scores[1] - 100, state.scores[0] - 100]
            endings.add(tuple(twin.history()))
            return Fraction(state.scores[1] - 100)
        legal = state.legal_moves()
        assert (twin.current_player(), twin.legal_actions()) == (1 - state.to_move, sorted(map(action, legal)))
        information.add((repr(state.view(state.to_move)), history))
        return sum(gain(state.apply(m), twin.child(action(m)), deck, (*history, m)) for m in legal) / len(legal)

    decks = list(itertools.permutations(cards.split(), used))
    total = sum(gain(game.start(deck=deck), twins.start(name, map(card, deck[:2])), deck) for deck in decks)
    assert (len(information), len(endings), float(total / len(decks))) == known
