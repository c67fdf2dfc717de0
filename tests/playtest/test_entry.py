import pytest

from darwindeck.playtest.entry import RefusalError, read_move
from darwindeck.rulebook.commentary.voice import Voice
from darwindeck.rulebook.refusals import text_with_refusals
from darwindeck.simulation import Game
from tests.classics.records import after, deal
from tests.games import GAMES, variant
from tests.playtest.written import MARKET, SEALED_BIDS

HEARTS = variant("hearts", setup__hand_size="4", player_count="2", phases__0=None)
CLIMB = variant("president", player_count="2", setup__hand_size="5", places="[1]")
EIGHTS = ("2D 3D 4D 5D 6D", "8C TD 2S KS QS", "2C 3C 2H 8D KD", "4S 5S 6S JS TS")
DURAK = GAMES["durak"]
LETTER = GAMES["last_card_standing"]
BIG_TWO = variant("big_two", player_count="2", player_range=None, setup__hand_size="7")
POSITIONS = {
    "opening": lambda: deal(HEARTS, "2C 3D 2H 3H", "AC KC 4H QS"),
    "following": lambda: after(POSITIONS["opening"](), "play 2C"),
    "void": lambda: after(deal(HEARTS, "2C 3C 2H 3H", "AD KD 4H QS"), "play 2C"),
    "leading": lambda: after(POSITIONS["following"](), "play AC"),
    "passing": lambda: deal(variant("hearts", setup__hand_size="4", player_count="2"), "AC KC 4H QS", "2C 3D 2H 3H"),
    "climb": lambda: deal(CLIMB, "4H 9S 9D KS 2D", "3C 3H 3S 5D 5S"),
    "pair": lambda: after(POSITIONS["climb"](), "play 5D, play 5S"),
    "eights": lambda: deal(GAMES["switch"], *EIGHTS, then="9D"),
    "naming": lambda: after(POSITIONS["eights"](), "play 8C"),
    "penalty": lambda: after(deal(GAMES["switch"], *EIGHTS, then="9S"), "play 2S"),
    "scopa": lambda: deal(GAMES["scopa"], "2H 3H 4H", "5C 6C KC", then="5D 2D 3D AD"),
    "draw": lambda: deal(variant("rummy", setup__hand_size="6"), "2C 9D JH KH 4D 3S", "5H 6H 7H 7S 7D KC", then="7C"),
    "meld": lambda: after(POSITIONS["draw"](), "draw discard"),
    "fish": lambda: deal(GAMES["go_fish"], EIGHTS[0], "7C TD 2S KS AS", *EIGHTS[2:]),
    "bid": lambda: after(Game(GAMES["oh_hell"]).start(), "bid 3, bid 2, bid 2"),
    "bet": lambda: after(Game(GAMES["simple_poker"]).start(), "bet, raise, raise, raise"),
    "hit": lambda: after(deal(GAMES["blackjack"], "2C 3C", "4C 5C", then="9D 9H"), "bet, bet"),
    "market": lambda: Game(MARKET).start(deck="2C 2D 2H 3H 3D 3C 4C 4D 4H 5S 5D 5H 6D 6C 6H"),
    "sealed": lambda: Game(SEALED_BIDS).start(),
    "tee": lambda: Game(GAMES["written_golf"]).start(),
    "teed": lambda: after(POSITIONS["tee"](), "turn 1"),
    "golf": lambda: after(POSITIONS["tee"](), ", ".join(["turn 1, turn 2"] * 3)),
    "broke": lambda: after(Game(GAMES["pay_or_take"]).start(), ", ".join(["pay"] * 20)),
    "attack": lambda: Game(DURAK).start(deck="6C 7C 6D 7D 8C 9D TC JD QC KD AC AD 6S"),
    "defence": lambda: after(POSITIONS["attack"](), "attack 6C"),
    "throw in": lambda: after(POSITIONS["defence"](), "beat 7C"),
    "sale": lambda: Game(GAMES["buy_then_sell"]).start(),
    "big two": lambda: deal(BIG_TWO, "3C 3H 9H 9S KH KS 2S", "3D 4C 5H 6S 7D 7H 7S"),
    "palace": lambda: deal(variant("palace", player_count="2", phases__0__reserve=None), "3C 4C 5C", "7C 7D 7H"),
    "cassino": lambda: Game(GAMES["cassino"]).start(deck="2S KC 5C KD JC KH QC KS 3D 9D TD 8D"),
    "letter": lambda: Game(LETTER).start(deck="AC 2H 3H 4H 8S 2S"),
}


def read(position, text):
    state = POSITIONS[position]()
    return read_move(Voice(text_with_refusals(state.game.genome), state.to_move), state, text)


@pytest.mark.parametrize(
    ("position", "text", "moves"),
    [
        *(("eights", text, "play TD") for text in ("10d", "TD", " 10♦ ", "play td", "ten of diamonds", "2")),
        ("opening", "", "play 2C"),
        ("passing", "qs, ac 4h", "pass QS, pass AC, pass 4H"),
        ("climb", "3h 3s", "play 3H, play 3S, done"),
        ("climb", "5d 5s", "play 5D, play 5S"),
        ("climb", "3c", "play 3C, done"),
        *(("naming", text, "name H") for text in ("h", "hearts", "name ♥", "heart")),
        ("scopa", "6c 5d ad", "play 6C, take 5D, take AD"),
        ("draw", "draw", "draw stock"),
        ("draw", "discard", "draw discard"),
        ("meld", "7h 5h 6h", "run 5H"),
        ("meld", "meld 7s 7d 7c", "set 7S, set 7D, set 7C"),
        ("meld", "7s 7d 7c 7h", "set 7S, set 7D, set 7C, add 7H"),
        ("meld", "kc", "discard KC"),
        *(("fish", text, "ask 2 7") for text in ("ask north for 7s", "north 7", "ask 2 7")),
        *(("fish", text, "ask 3 A") for text in ("east aces", "ask east for a")),
        ("fish", "east 2", "ask 3 2"),
        ("bid", "2", "bid 2"),
        ("bid", "nil", "bid 0"),
        ("bet", "Call", "call"),
        ("bet", "f", "fold"),
        ("bet", "call 10", "call"),
        ("hit", "hit", "draw stock"),
        ("hit", "double", "raise"),
        ("hit", "stand", "pass"),
        ("passing", "1 2 4", "pass KC, pass AC, pass 4H"),
        ("eights", "8c hearts", "play 8C, name H"),
        *(("market", text, "buy 2") for text in ("2", "buy 2", "buy place 2")),
        *(("market", text, "rob 2") for text in ("east", "rob east")),
        ("market", "spades", "want S"),
        ("market", "3h", "sell 3H"),
        ("market", "hum", "hum"),
        ("market", "keep 2c 5s", "keep, stow 2C, stow 5S, done"),
        ("market", "keep 2c 5s 4c", "keep, stow 2C, stow 5S, stow 4C"),
        *(("sealed", text, "bid 45") for text in ("45", "bid 45")),
        *(("tee", text, "turn 2, turn 5") for text in ("2 5", "turn 2, 5", "turn up 2 and 5")),
        ("golf", "discard 4", "draw discard, replace 4"),
        ("golf", "stock keep 4", "draw stock, keep, replace 4"),
        ("defence", "7c", "beat 7C"),
        ("defence", "take", "take"),
        ("big two", "3d", "play 3D"),
        ("big two", "5h 3d 7h 4c 6s", "straight 7H, add 6S, add 5H, add 4C, add 3D"),
        ("cassino", "2s build 5 3d", "play 2S, build 5, add 3D"),
        ("palace", "7d", "play 7D"),
        ("palace", "7c 7h", "pair 7H, add 7C"),
        ("palace", "7c 7h 7d", "all 7C"),
        *(("letter", text, "play AC, choose 2, guess 3") for text in ("ac north 3", "play ac, choose north, guess 3")),
    ],
)
def test_a_move_is_read_as_a_person_types_it(position, text, moves):
    assert ", ".join(read(position, text)) == moves


@pytest.mark.parametrize(
    ("position", "text", "rule"),
    [
        ("opening", "3d", "holds the 2 of clubs starts by playing it"),
        ("opening", "as", "You have no A♠"),
        ("following", "4h", "You must follow suit"),
        ("void", "qs", "do not play a heart or the queen of spades to the first trick"),
        ("leading", "4h", "do not lead a heart until"),
        ("passing", "qs ac 4h kc", "passes three cards"),
        ("climb", "3h 5d", "must be of one rank"),
        ("climb", "pass", "the leader may not pass"),
        ("pair", "ks", "exactly as many cards as the lead"),
        ("pair", "4h", "fits if it is higher"),
        ("eights", "ks", "of the same suit or of the same rank"),
        ("eights", "draw", "but none fits"),
        ("penalty", "8d", "draws two cards and loses their turn"),
        ("scopa", "5c 2d 3d", "you must capture one such card"),
        ("draw", "kc", "draw a card from the stock"),
        ("meld", "discard 7c", "that you took face up"),
        ("meld", "5h", "Say which: run 5♥ or discard 5♥"),
        ("meld", "meld kc 7s 7d", "three cards"),
        ("fish", "ask west for 9s", "a rank that you hold"),
        ("bid", "3", "may not make the bids add up to 10"),
        ("bet", "raise", "At most three raises"),
        ("bet", "check", "Until someone bets"),
        ("bet", "9", "from 1 to 2"),
        ("draw", "discard kc", "draw a card from the stock"),
        ("broke", "pay", "only if you have any tokens"),
        ("market", "feast", "only if you have more than 4 coins"),
        ("market", "me", "another player who has any coins"),
        ("market", "sell 2c", "To sell, choose a"),
        ("market", "keep 2c 5s 4c 3h", "only three of those cards"),
        ("sealed", "3", "a number from 41 to 59"),
        ("teed", "1", "places of your grid that have a face-down card"),
        ("golf", "discard 9", "None of that line was played"),
        ("defence", "7d", "higher card of the same suit"),
        ("throw in", "8c", "rank of a card that is already in the bout"),
        ("letter", "ac north 9", "You may guess 2s, 3s"),
        ("sale", "bid 40", "bid 1 to 12"),
        *(("bet", text, "Type a move") for text in ("[bold]", "²", "\x1b[2J", "9" * 5000 + "x")),
    ],
)
def test_an_illegal_move_is_answered_with_its_rule(position, text, rule):
    with pytest.raises(RefusalError) as refusal:
        read(position, text)
    assert rule in str(refusal.value)
