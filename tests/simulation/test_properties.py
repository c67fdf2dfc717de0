"""What must hold for every genome that mutation and crossover can make."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from darwindeck.evolution.founders import founders
from darwindeck.evolution.operators import MUTATIONS, crossover, mutate
from darwindeck.genome import schema as s
from darwindeck.genome.cards import CARDS
from darwindeck.genome.serialization import GenomeError, genome_from_json, genome_to_json
from darwindeck.genome.tree import find
from darwindeck.rulebook import to_markdown
from darwindeck.simulation import Game, IllegalMoveError
from darwindeck.simulation.batch import play_batch
from darwindeck.simulation.players import parse_player
from tests.games import GAMES

FOUNDERS = {players: list(founders(players).values()) for players in range(2, 7)}


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def breed(seed):
    rng = Random(seed)
    parents = FOUNDERS[rng.randint(2, 6)]
    genome = rng.choice(parents)
    for _ in range(rng.randint(1, 12)):
        genome = crossover(genome, rng.choice(parents), rng) if rng.random() < 0.3 else mutate(genome, rng)
    return genome


seeds = st.integers(0, 2**32)
bred = seeds.map(breed)


@seeded(300)
@given(bred, seeds)
def test_a_change_without_repair_is_refused_with_a_reason_or_plays_to_an_end(genome, seed):
    rng = Random(seed)
    with suppress(ValueError):
        genome = rng.choice([m for m in MUTATIONS if m.applies(genome)]).propose(genome, rng)
    try:
        game = Game(genome)
    except GenomeError as error:
        assert error.problems
        assert all(";" in problem or "write" in problem or "give" in problem for problem in error.problems)
        return
    batch = play_batch(game, "random", 4, seed, move_cap=1000)
    assert (batch.shares.sum(axis=1).round(9) == ~batch.capped).all()


@seeded(100)
@given(bred, seeds)
def test_a_bred_genome_is_saved_told_and_played_by_every_player(genome, seed):
    assert genome_from_json(genome_to_json(genome)) == genome
    assert "## End of the game" in to_markdown(genome)
    players = ",".join((["mcts:4", "greedy", "random"] * 2)[: genome.player_count])
    batch = play_batch(
        Game(genome),
        players,
        2,
        seed,
        first_deal_only=True,
        move_cap=200,
        quick_fit=True,
        probes=1,
        checkpoints=1,
    )
    assert (batch.moves <= 200).all()


@seeded(80)
@given(bred, seeds)
@example(GAMES["shed_and_bet"], 1)
@example(GAMES["chosen_battles"], 1)
def test_cards_and_chips_are_conserved(genome, seed):
    rng, state = Random(seed), Game(genome).start(seed)
    deck = sorted(card for card in CARDS if card[0] in genome.setup.ranks)
    for _ in range(60):
        view = state.view(None)
        assert sorted(card for zone in view.zones for card in zone.cards) == deck
        if genome.setup.starting_chips:
            assert min(state.scores) >= 0
            assert sum(state.scores) + sum(view.counters["staked"]) == genome.setup.starting_chips * genome.player_count
        if state.is_over:
            return
        guess = state._redeal(seed)
        assert sorted(card for zone in guess.zones for card in zone.cards) == deck
        for real, seen, guessed in zip(view.zones, state.view(state.to_move).zones, guess.zones, strict=True):
            assert real.size == guessed.size
            assert set(seen.cards) <= set(real.cards) & set(guessed.cards)
        state = state.apply(rng.choice(state.legal_moves()))


def lookalikes(genome, rng):
    """Two positions in a first deal that differ in two cards, but have looked the same to the mover all along."""
    game, deck = Game(genome), [card for card in CARDS if card[0] in genome.setup.ranks]
    rng.shuffle(deck)
    states, moves = [game.start(deck=deck)], []
    for _ in range(rng.randint(0, 25)):
        if states[-1].is_over:
            break
        moves.append(rng.choice(states[-1].legal_moves()))
        states.append(states[-1].apply(moves[-1]))
    seat = states[-1].to_move
    if seat is None or states[-1].view(seat).counters["deals_done"]:
        return None
    views = [state.view(seat) for state in states]
    unseen = sorted(set(deck) - {card for view in views for zone in view.zones for card in zone.cards}, key=deck.index)
    if len(unseen) < 2:
        return None
    a, b = rng.sample(unseen[: rng.randint(2, len(unseen))], 2)  # the top of the deck is what the others hold
    swap = {a: b, b: a}
    other = game.start(deck=[swap.get(card, card) for card in deck])
    for move, state, view in zip([*moves, None], states, views, strict=True):
        if (other.to_move, other.view(seat)) != (state.to_move, view):
            return None
        try:
            other = other.apply(" ".join(swap.get(word, word) for word in move.split())) if move else other
        except IllegalMoveError:
            return None
    return (states[-1], other) if states[-1].view(None) != other.view(None) else None


def compare_lookalikes(genome, tries):
    pairs = [pair for seed in range(tries) if (pair := lookalikes(genome, Random(seed)))]
    for one, other in pairs:
        assert one.legal_moves() == other.legal_moves()
        assert one._redeal(5) == other._redeal(5)
        for player in ("random", "greedy", "mcts:40"):
            ask = {"adviser": parse_player(player), "playerSeed": 5, "quickFit": True}
            assert one._describe(**ask).advice == other._describe(**ask).advice
    return len(pairs)


def turns_up_unseen_stakes(genome):
    """Such stakes are shown and shuffled away between two moves, where no view records them."""
    return genome.setup.face_down and any(battle.back_to_hand for _, battle in find(genome, s.Battle))


@pytest.mark.parametrize("name", [name for name in GAMES if not turns_up_unseen_stakes(GAMES[name])])
def test_no_player_peeks(name):
    assert compare_lookalikes(GAMES[name], 40) >= 2


def test_no_player_peeks_in_bred_games():
    genomes = [genome for genome in map(breed, range(80)) if not turns_up_unseen_stakes(genome)]
    assert sum(compare_lookalikes(genome, 5) for genome in genomes) > 120
