"""Games won by going out: crazy eights, switch, president, fan tan and cheat."""

import itertools
from collections import Counter

from tests.classics.records import ACE_LOW, Transcript, after, deal, left_of, logged_games
from tests.games import GAMES, variant

EIGHTS = ("2D 3D 4D 5D 6D", "8C 9S 7S KS QS", "2C 3C 2H 8D KD", "4S 5S 6S JS TS")


def test_the_next_card_follows_the_named_suit():
    state = after(deal(GAMES["crazy_eights"], *EIGHTS, then="AH"), "play 8C, name H")
    assert state.legal_moves() == ["play 8D", "play 2H"]


def test_a_drawn_card_is_played_only_if_it_fits():
    moves = "play 8C, name H, play 2H, draw stock"
    assert after(deal(GAMES["crazy_eights"], *EIGHTS, then="AH 9H"), moves).legal_moves() == ["play 9H"]
    assert after(deal(GAMES["crazy_eights"], *EIGHTS, then="AH 9C"), moves).to_move == 0


def test_a_turned_up_eight_has_no_effect():
    assert deal(GAMES["crazy_eights"], *EIGHTS, then="8H").legal_moves() == ["play 8C"]


def test_with_stock_and_discards_empty_nothing_is_drawn():
    stuck = variant("crazy_eights", setup__ranks="[2, 3, 4, 5]", player_count="3", special_effects=None)
    state = deal(stuck, "2D 2H 2S 3C 4C", "3D 3H 3S 4D 4H", "4S 5C 5D 5H 5S", then="2C")
    assert state.legal_moves() == ["pass"]
    assert state.apply("pass").legal_moves() == ["play 5C"]


def test_switch_twos_add_up_queens_skip_and_aces_reverse():
    start = deal(GAMES["switch"], "3D 4D 5D 6D 7D", "2H QH AH 9S 7S", "2C 3C 4C 8D KD", "4S 5S 6S JS 3H", then="9H")
    state = start.apply("play 2H")
    assert state.legal_moves() == ["draw stock", "play 2C"]
    state = after(state, "play 2C, draw stock")
    assert (state.view(3).zone("hand", 3).size, state.to_move) == (9, 0)
    assert start.apply("play QH").to_move == 3
    assert start.apply("play AH").to_move == 0


def test_a_stalled_game_is_capped_and_nobody_wins():
    genome = variant(
        "crazy_eights",
        phases__0__turn="[{one_of: [{type: play, match: [higher], if_none: pass}]}]",
        special_effects=None,
        setup__restock=None,
    )
    state = after(deal(genome, *EIGHTS, then="AH"), "pass, pass, pass, pass")
    assert (state.is_over, state.ended, state.winners) == (True, "capped", ())


def president_height(card):
    return "3456789TJQKA2".index(card[0])


def president_play(log, seat, to_beat):
    """Referees one turn, and gives the cards played."""
    hand, counts = log.hands[seat], Counter(card[0] for card in log.hands[seat])
    if to_beat:
        fit = [c for c in hand if president_height(c) > president_height(to_beat[0]) and counts[c[0]] >= len(to_beat)]
        card = log.give_up(seat, "play", fit, "pass")
    else:
        card = log.give_up(seat, "play", hand)
    played = []
    while card:
        played.append(card)
        more = [other for other in hand if other[0] == card[0] and len(played) != len(to_beat)]
        card = more and log.give_up(seat, "play", more, *([] if to_beat else ["done"]))
    return played


def test_president_is_played_by_the_rules():
    for game in logged_games(GAMES["president"], 25):
        order = []
        for log in map(Transcript, game["deals"]):
            hands = log.hands
            assert [len(hand) for hand in hands] == [13] * 4
            if order:
                first, *_, seat = order
                top = max(map(president_height, hands[seat]))
                hands[first].add(log.give_up(seat, "pass", [c for c in hands[seat] if president_height(c) == top]))
                hands[seat].add(log.give_up(first, "pass", hands[first]))
            else:
                seat = next(seat for seat in range(4) if "3C" in hands[seat])
            order, to_beat, last = [], [], None
            while len(order) < 3:
                if seat == last:
                    to_beat = []
                if hands[seat] and (played := president_play(log, seat, to_beat)):
                    to_beat, last = played, seat
                    order += [] if hands[seat] else [seat]
                seat = (seat + 1) % 4
            order += [seat for seat in range(4) if hands[seat]]
            log.end([(2, 1, 0, 0)[order.index(seat)] for seat in range(4)])


def test_fan_tan_is_played_by_the_rules():
    def fits(card, laid):
        height = ACE_LOW.index(card[0])
        return card[0] == "7" or ACE_LOW[height + 1 if height < 6 else height - 1] + card[1] in laid

    for game in logged_games(GAMES["fan_tan"], 100):
        (log,) = map(Transcript, game["deals"])
        assert [len(hand) for hand in log.hands] == [13] * 4
        laid = set()
        for seat in itertools.cycle(left_of(log.dealer)):
            if playable := [card for card in log.hands[seat] if fits(card, laid)]:
                laid.add(log.give_up(seat, "play", playable))
            else:
                log.turn(seat, ["pass"])
            if not log.hands[seat]:
                break
        log.end()
        assert (game["ended"], game["winners"]) == ("win", [seat])


def test_cheat_is_played_by_the_rules():
    met = Counter()
    for game in logged_games(GAMES["cheat"], 25):
        (log,) = map(Transcript, game["deals"])
        assert [len(hand) for hand in log.hands] == [13] * 4
        pile = set()
        for seat, rank in zip(itertools.cycle(left_of(log.dealer)), itertools.cycle(ACE_LOW)):
            hand = log.hands[seat]
            played = [log.give_up(seat, "play", hand)]
            while hand and len(played) < 4 and (card := log.give_up(seat, "play", hand, "done")):
                played.append(card)
            pile.update(played)
            for other in left_of(seat)[:3]:
                if log.turn(other, ["challenge", "pass"]) == "challenge":
                    honest = all(card[0] == rank for card in played)
                    met["honest" if honest else "caught" if hand else "caught going out"] += 1
                    log.hands[other if honest else seat] |= pile
                    pile = set()
                    break
            if not hand:
                break
        log.end()
        assert (game["ended"], game["winners"]) == ("win", [seat])
    assert min(met["honest"], met["caught"], met["caught going out"]) > 3
