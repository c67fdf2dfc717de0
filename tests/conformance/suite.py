"""What must hold of every game, written or bred. Each check takes a Game and a seed."""

import json
from random import Random

import pytest

from darwindeck.analysis.aim import Aim
from darwindeck.analysis.styles import STYLES
from darwindeck.evolution.variation.length import fit_length
from darwindeck.evolution.variation.pruning import _lowest_terms, tidy
from darwindeck.genome import schema as s
from darwindeck.genome.canonical import canonical
from darwindeck.genome.coherence import in_the_core, is_playable
from darwindeck.genome.serialization import genome_from_json, genome_from_yaml, genome_to_json, genome_to_yaml
from darwindeck.language.cards import CARDS, card_index
from darwindeck.mechanisms.facts import Facts
from darwindeck.rulebook import to_markdown
from darwindeck.simulation import Game, IllegalMoveError
from darwindeck.simulation.batch import play_batch
from darwindeck.simulation.players import parse_player


def deck_of(genome):
    deck = Facts(genome).deck
    return [card for card in CARDS if deck >> card_index(card) & 1]


def is_saved_and_told(game, _):
    genome = game.genome
    assert genome_from_json(genome_to_json(genome)) == genome_from_yaml(genome_to_yaml(genome)) == genome
    assert "## End of the game" in to_markdown(genome)


def plays_the_same_in_the_core(game, seed):
    core = Game(genome_from_yaml(genome_to_yaml(in_the_core(game.genome))))
    one, other = (play_batch(it, "random", 4, seed, move_cap=600, digest=True) for it in (game, core))
    for column in ("digest", "scores", "shares", "capped"):
        assert getattr(one, column).tolist() == getattr(other, column).tolist()


def has_a_canonical_form(game, seed):
    """Suits keep their names in a game with written rules, so the form plays the very same cards."""
    key, form = canonical(game.genome)
    assert is_playable(form) and canonical(form) == (key, form)
    if Facts(game.genome).texts:
        rng, one, other = Random(seed), game.start(seed), Game(form).start(seed)
        for _ in range(60):
            assert (sorted(one.legal_moves()), one.scores) == (sorted(other.legal_moves()), other.scores)
            if not one.is_over:
                move = rng.choice(one.legal_moves())
                one, other = one.apply(move), other.apply(move)


def is_still_sound_when_finished(game, _):
    assert is_playable(_lowest_terms(fit_length(tidy(game.genome), Aim(STYLES["party"]))))


def ends_with_a_result_that_partners_share(game, seed):
    batch, facts = play_batch(game, "random", 12, seed, move_cap=1000), Facts(game.genome)
    assert (batch.shares.sum(axis=1).round(9) == ~batch.capped).all()
    for column in (batch.shares, batch.scores):
        assert (column[:, facts.sides :] == column[:, : -facts.sides]).all()
    merits = batch.scores * (-1 if facts.goal is s.Goal.LOW_SCORE else 1)
    assert (merits == merits.max(axis=1, keepdims=True))[batch.shares > 0].all()


def is_played_by_every_player(game, seed):
    players = ",".join((["mcts:4", "greedy", "random"] * 2)[: game.genome.player_count])
    options = {"first_deal_only": True, "move_cap": 100, "quick_fit": True, "probes": 1, "checkpoints": 1, "log": True}
    one, other = (play_batch(game, players, 2, seed, workers=workers, **options) for workers in (1, 2))
    assert one.log == other.log
    assert (one.moves <= 100).all()


def steps_as_it_is_logged(game, seed):
    record = json.loads(play_batch(game, "random", 1, seed, log=True, move_cap=100).log)
    state = game.start(seed)
    for entry in [entry for deal in record["deals"] for entry in deal["moves"]][:60]:
        assert (state.to_move, state.legal_moves()) == (entry["seat"], entry["legal"])
        assert len(set(entry["legal"])) == len(entry["legal"])
        state = state.apply(entry["move"].upper())
    with pytest.raises(IllegalMoveError):
        state.apply("bid 99")


def keeps_its_cards_and_chips(game, seed):
    genome, rng, state = game.genome, Random(seed), game.start(seed)
    deck = sorted(deck_of(genome))
    for _ in range(12):
        view = state.view(None)
        assert sorted(card for zone in view.zones for card in zone.cards) == deck
        if genome.setup.starting_chips:
            assert min(state.scores) >= 0
            elsewhere = sum(view.counters["staked"]) + view.counters.get("bank", 0)
            assert sum(state.scores) + elsewhere == genome.setup.starting_chips * genome.player_count
        if state.is_over:
            return
        guess = state._redeal(seed)
        assert sorted(card for zone in guess.zones for card in zone.cards) == deck
        for real, seen, guessed in zip(view.zones, state.view(state.to_move).zones, guess.zones, strict=True):
            assert real.size == guessed.size
            assert set(seen.cards) <= set(real.cards) & set(guessed.cards)
        for _ in range(rng.randint(1, 9)):
            state = state if state.is_over else state.apply(rng.choice(state.legal_moves()))


def _lookalikes(game, rng):
    """Two positions in a first deal that differ in two cards, but have looked the same to the mover all along."""
    deck = deck_of(game.genome)
    rng.shuffle(deck)
    states, moves = [game.start(deck=deck)], []
    for _ in range(rng.randint(0, rng.choice((2, 20)))):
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


def can_be_followed_by_views(genome):
    """Face-down stakes are shown and shuffled away between two moves, where no view records them."""
    facts = Facts(genome)
    return not (facts.blind and any(battle.back_to_hand for battle in facts.all(s.Battle)))


def compare_lookalikes(game, tries, enough):
    """Checks that no player peeks, and gives the number of pairs of positions that were found."""
    found = 0
    for seed in range(tries):
        if pair := _lookalikes(game, Random(seed)):
            one, other = pair
            assert one.legal_moves() == other.legal_moves()
            assert one._redeal(5) == other._redeal(5)
            for player in ("random", "greedy", "mcts:40", "expert:10"):
                ask = {"adviser": parse_player(player), "playerSeed": 5, "quickFit": True}
                assert one._describe(**ask).advice == other._describe(**ask).advice
            found += 1
        if found == enough:
            break
    return found


CHECKS = (
    is_saved_and_told,
    plays_the_same_in_the_core,
    has_a_canonical_form,
    is_still_sound_when_finished,
    ends_with_a_result_that_partners_share,
    is_played_by_every_player,
    steps_as_it_is_logged,
    keeps_its_cards_and_chips,
)
