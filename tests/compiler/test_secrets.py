"""Whatever effects the compiler accepts, a seat learns only what it is told, and its players use nothing else."""

import json
from random import Random

from darwindeck.genome.serialization import GenomeError
from darwindeck.language.cards import CARDS
from tests.compiler import programs
from tests.compiler.core import core_game

PLAYERS = 3


def game_of(statements):
    body = "\n".join([*statements, 'choose("end")', "me = after(me)"]).replace("\n", "\n  ")
    return core_game(
        f"deal(4)\n{programs.OPENING}for _ in range(3):\n  {body}",
        PLAYERS,
        2,
        setup="{}",
        zones=programs.HIDDEN_ZONES,
        counters=programs.COUNTERS.replace("{", "{bid: {per: seat, sealed: true},", 1),
        terms=json.dumps(programs.TERMS),
        scoring='["total + my.tokens"]',
    )


def accepted(seed, tries=24):
    """Random statements, less those that the compiler refuses."""
    writer, statements = programs.Writer(Random(seed), secrets=True), []
    for _ in range(tries):
        names, statement = writer.names, writer.statement(1)
        try:
            game_of([*statements, statement])
            statements.append(statement)
        except GenomeError:
            writer.names = names
    return statements


def two_worlds(game, rng):
    """Pairs of positions that differ by two swapped cards, and now and then by a move."""
    deck = rng.sample(CARDS, len(CARDS))
    a, b = rng.sample(deck[: rng.choice((12, 21, 52))], 2)
    swap = {a: b, b: a}
    one, other = game.start(deck=deck), game.start(deck=[swap.get(card, card) for card in deck])
    while not (one.is_over or other.is_over):
        yield one, other
        move = rng.choice(one.legal_moves())
        twin = " ".join(swap.get(word, word) for word in move.split())
        if twin not in other.legal_moves() or (one._offers[move].verb.secret and rng.random() < 0.5):
            twin = rng.choice(other.legal_moves())
        one, other = one.apply(move), other.apply(twin)


def told(state, seat):
    """At a table it is plain who is asked for what, and so who was passed over for lack of a move."""
    return state._history(seat), state.to_move, {move.verb.name for move in state._offers.values()} - {"done", "duck"}


def compare(game, seed):
    """Gives the number of positions that the mover could not tell apart."""
    found, fooled = 0, set(range(PLAYERS))
    for one, other in two_worlds(game, Random(seed)):
        fooled = {seat for seat in fooled if told(one, seat) == told(other, seat)}
        if not fooled:
            break
        for seat in fooled:
            assert one.view(seat) == other.view(seat)
        real, guess = one.view(None), one._redeal(seed)
        assert sorted(card for zone in guess.zones for card in zone.cards) == sorted(CARDS)
        for truth, seen, guessed in zip(real.zones, one.view(one.to_move).zones, guess.zones, strict=True):
            assert truth.size == guessed.size
            assert set(seen.cards) <= set(truth.cards) & set(guessed.cards)
        if one.to_move in fooled:
            assert one.legal_moves() == other.legal_moves()
            assert guess == other._redeal(seed)
            for player in ("greedy", "mcts:10", "expert:6"):
                assert one._suggest_quickly(player, 5) == other._suggest_quickly(player, 5)
            found += 1
    return found


def test_no_seat_learns_more_than_it_is_told():
    games = [game_of(accepted(seed)) for seed in range(8)]
    assert sum(compare(game, seed) for game in games for seed in range(3)) > 30
