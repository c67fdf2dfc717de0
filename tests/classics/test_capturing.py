"""Games in which cards are captured or collected: war, scopa, goofspiel, go fish and old maid."""

import json
import random
from collections import Counter

import pytest

from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch
from tests.classics.records import ACE_LOW, Transcript, after, deal, left_of, logged_games
from tests.games import GAMES, variant


def test_war_lasts_as_long_as_known():
    batch = play_batch(Game(GAMES["war"]), "random", 1000, 1)
    counted = variant(
        "war",
        win_conditions="{goal: high_score}",
        special_effects="[{when: trick_won, effect: {type: score, points: 1}}]",
    )
    tally = play_batch(Game(counted), "random", 30_000, 1)
    assert (tally.moves[:1000] == batch.moves).all()
    assert tally.scores.sum(axis=1).mean() == pytest.approx(237, abs=3.5)
    assert not tally.capped.any()


def test_a_player_with_too_few_cards_for_a_war_loses():
    state = deal(variant("war", setup__hand_size="5"), "2C 3C 4C 5C AC", "AD 3D 4D 5D 2D")  # top last
    state = after(state, "flip, flip, flip, flip")
    assert (state.ended, state.winners) == ("win", (0,))


def test_scopa_takes_an_equal_card_before_a_sum():
    start = deal(GAMES["scopa"], "2H 3H 4H", "5C 6C KC", then="5D 2D 3D AD")
    assert start.apply("play 5C").legal_moves() == ["take 5D"]
    state = start.apply("play 6C")
    assert state.legal_moves() == ["take 2D", "take 3D", "take 5D", "take AD"]
    assert state.apply("take 2D").legal_moves() == ["take 3D", "take AD"]
    assert after(state, "take AD, take 5D").to_move == 0


PRIMIERA = dict(zip("76A5432JQK", (21, 18, 16, 15, 14, 13, 12, 10, 10, 10), strict=True))


def test_scopa_scores_agree_with_a_count_made_from_the_log():
    log = play_batch(Game(GAMES["scopa"]), "random", 300, 1, first_deal_only=True, log=True).log
    for line in log.splitlines():
        (record,) = json.loads(line)["deals"]
        table, won, scores, plays = set(record["piles"]["table"]), [set(), set()], [0, 0], 0
        for entry in record["moves"]:
            (verb, card), seat = entry["move"].split(), entry["seat"]
            if verb == "play":
                played, plays = card, plays + 1
                table.add(card)
            else:
                table -= {card, played}
                won[seat] |= {card, played}
                last = seat
                scores[seat] += not table and plays < 36
        won[last] |= table
        for measure in (
            len,
            lambda cards: sum(card[1] == "D" for card in cards),
            lambda cards: "7D" in cards,
            lambda cards: sum(max((PRIMIERA[c[0]] for c in cards if c[1] == suit), default=0) for suit in "CDHS"),
        ):
            if measure(won[0]) != measure(won[1]):
                scores[measure(won[1]) > measure(won[0])] += 1
        assert (plays, record["scores"]) == (36, scores)


def test_goofspiel_is_played_by_the_rules():
    ties = 0
    for game in logged_games(GAMES["goofspiel"], 100):
        (log,) = map(Transcript, game["deals"])
        prizes, scores = log.piles["table"] + log.piles["stock"], [0, 0]
        assert [sorted(cards) for cards in (*log.hands, prizes)] == [sorted(r + s for r in ACE_LOW) for s in "CSD"]
        for prize in prizes:
            bids = {seat: log.give_up(seat, "play", log.hands[seat]) for seat in left_of(log.next_seat + 1, 2)}
            if lead := ACE_LOW.index(bids[1][0]) - ACE_LOW.index(bids[0][0]):
                scores[lead > 0] += ACE_LOW.index(prize[0]) + 1
            ties += lead == 0
        log.end(scores)
    assert ties > 20


def test_a_goofspiel_bid_is_hidden_until_both_are_made():
    start = Game(GAMES["goofspiel"]).start()
    assert len({repr(start.apply(move).view(1 - start.to_move)) for move in start.legal_moves()}) == 1


def test_go_fish_is_played_by_the_rules():
    met = Counter()
    for game in logged_games(GAMES["go_fish"], 150):
        (log,) = map(Transcript, game["deals"])
        hands, stock, books, seat = log.hands, log.piles["stock"], [0] * 4, 1
        assert [len(hand) for hand in hands] == [5] * 4
        while True:
            for holder, hand in enumerate(hands):
                for rank in [rank for rank, count in Counter(card[0] for card in hand).items() if count == 4]:
                    hand -= {rank + suit for suit in "CDHS"}
                    books[holder] += 1
            if sum(books) == 13:
                break
            if not hands[seat] and stock:
                log.draw(seat)
                met["empty hand"] += 1
            again, others = False, left_of(seat)[:3]
            if ranks := {card[0] for card in hands[seat]}:
                asked = [other for other in others if hands[other]] or others
                _, other, rank = log.turn(seat, [f"ask {other} {rank}" for other in asked for rank in ranks]).split()
                given = {card for card in hands[int(other)] if card[0] == rank}
                hands[int(other)] -= given
                hands[seat] |= given
                again = bool(given or (stock and log.draw(seat)[0] == rank))
                met["lucky draw"] += again and not given
            seat = seat if again else others[0]
        log.end(books)
    assert min(met["empty hand"], met["lucky draw"]) > 2


def test_old_maid_is_played_by_the_rules():
    """The log does not show a blind draw, so the games are stepped through with every card in view."""

    def hands(state):
        view = state.view(None)
        return [sorted(card[0] for card in view.zone("hand", seat).cards) for seat in range(4)]

    def unpaired(cards):
        return sorted(rank for rank, count in Counter(card[0] for card in cards).items() if count % 2)

    game, rng = Game(GAMES["old_maid"]), random.Random(1)
    for seed in range(25):
        deck = rng.sample([rank + suit for rank in ACE_LOW for suit in "CDHS" if rank + suit != "QC"], 51)
        state, held, seat = game.start(seed, deck), [unpaired(deck[first::4]) for first in (3, 0, 1, 2)], 0
        assert hands(state) == held
        while sum(map(bool, held)) > 1:
            seat = next(other for other in left_of(seat) if held[other])
            giver = [other for other in left_of(seat)[:3] if held[other]][-1]
            assert (state.to_move, state.legal_moves()) == (seat, ["draw neighbour"])
            state = state.apply("draw neighbour")
            now = hands(state)
            (drawn,) = set(held[giver]) - set(now[giver])
            held[giver].remove(drawn)
            held[seat] = unpaired([*held[seat], drawn])
            assert now == held
        assert sorted(held) == [[], [], [], ["Q"]]
        assert (state.ended, state.winners) == ("win", tuple(seat for seat in range(4) if not held[seat]))
