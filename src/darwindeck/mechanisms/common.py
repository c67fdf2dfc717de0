"""The zones, counters, terms and routines that every game may use. A mechanism, or the game, may declare them anew."""

from darwindeck.language.declarations import Counter, Display, Lasts, Per, SeenBy, Verb, Zone
from darwindeck.mechanisms.expansion import Declared, routine, term

KEPT_BY_THE_ENGINE = (
    Counter("dealer", lasts=Lasts.GAME, hidden=True),
    Counter("deals_done", lasts=Lasts.GAME, hidden=True),
    Counter("phase", hidden=True),
)

# Everyone is asked, with such a card or without, so that nobody learns who has one.
_COUNTERS = """
countered = False; answered = me
for me in me:
    me = after(me, active)
    while me != answered and answered not in safe:
        match choose():
            case "counter", card if card in my.hand & cards:
                move(card, table); countered = not countered; answered = me
            case "allow":
                pass
        me = after(me, active)
"""

COMMON: dict[Declared, str] = {
    Zone("hand", Per.SEAT, SeenBy.OWNER): "each seat's cards",
    Zone(
        "stock", None, SeenBy.NOBODY, ordered=True, display=Display.COUNT, says=""
    ): "the shuffled deck, as a deal begins",
    Zone(
        "discard", ordered=True, spent=True, label="Top discard", display=Display.TOP, says="discards {}"
    ): "a face-up pile",
    Zone("table", label="On the table"): "face-up cards",
    Zone("played", Per.SEAT, label="", says="turns up {}"): "face-up cards in front of each seat",
    Zone(
        "chosen", Per.SEAT, SeenBy.OWNER, label="Face down", says=""
    ): "cards that a seat has picked and not yet shown",
    Zone("won", Per.SEAT, spent=True, display=Display.COUNT, says="takes {}"): "the cards that each seat has won",
    Zone("out_of_play", None, SeenBy.NOBODY, display=Display.HIDDEN, says=""): "cards put away unseen",
    Zone("in_transit", None, SeenBy.NOBODY, display=Display.HIDDEN, says=""): "cards being exchanged, unseen",
    Zone("shown", display=Display.HIDDEN, says="hands over {}", quiet=True): "cards being exchanged, in sight",
    Zone("turning", ordered=True, display=Display.HIDDEN, says="", quiet=True): "a pile, as it is turned over",
    Counter("score", per=Per.SIDE, lasts=Lasts.GAME): "decides the game",
    Counter("tricks", per=Per.SEAT): "tricks won in this deal",
    Counter("goes_again", "truth", hidden=True): "whether the next turn is the same player's",
    Counter("risking", "truth", hidden=True): "set around a `horizon()`, between taking a risk and seeing how it ends",
    Counter("countered", "truth", hidden=True): "whether `allow_counters` has stopped the play",
    term("active", "everyone"): "the seats that are in this deal",
    term("in_the_game", "everyone"): "the seats that have not been put out of the game",
    term("holding", "holders(hand) & active"): "those in this deal who have cards",
    term("others_holding", "holding - me"): "the same, but for `me`",
    term("exposed", "holding"): "those who can be the target of a special effect",
    term("one_of_each_side", "active"): "a seat to stand for each side",
    term("backward", "False"): "whether turns go to the right",
    term("hand_size", "0"): "the size of this deal's hands",
    term("trumps", "None"): "the cards that are trumps",
    term("can_draw", "len(stock) > 0"): "whether a card can be drawn, if need be from a new stock",
    term("left_to_draw", "len(stock)"): "how many can",
    term("strongest(cards)", "highest(cards)"): "the best by rank, as the ranking now stands",
    term("weakest(cards)", "lowest(cards)"): "the worst",
    routine("restock", ""): "makes a new stock if the old is empty, and `setup.restock` allows",
    routine("draw_card(to)", "restock()", "draw(stock, to)"): "draws from the stock, making a new one if need be",
    routine("refill(zone, size)", "fill(zone, size)"): "does so until the zone has that many",
    routine("hand_over(cards, to)", "move(move(cards, shown), to)"): "moves cards so that everyone sees them",
    routine(
        "turn_under(cards, to)", "draw(cards, turning, len(cards))", "draw(turning, to, len(turning), under=True)"
    ): "turns a face-up pile over and puts it under another, so that its bottom card comes up first",
    routine("allow_counters(cards, safe)", _COUNTERS): (
        "others may counter `me` with one of the cards, to the `table`, and so on; nobody counters a `safe` seat"
    ),
    routine("award(who, amount)", 'award_for(who, amount, "")'): "gives a seat's side points, and says so",
    routine("again", "goes_again = True"): "gives `me` the next turn too",
    routine("end_turn", 'leave("turn")'): "ends the turn at once",
    routine("end_phase", 'leave("phase")'): "ends the phase at once",
    routine("end_deal", 'leave("play")'): "ends all the phases, and goes on to the scoring",
}
"""Each with its line in the reference."""

PLAY = Verb("play", tags=("play",), words=("lead",))
PASS = Verb("pass", tags=("pass",), words=("stand", "stay", "go", "no"))
DRAW_STOCK = Verb("draw stock", "draws {} from the stock", words=("draw", "hit", "deck"))
DRAW_DISCARD = Verb("draw discard", "takes {} from the discards")
DISCARD = Verb("discard", tags=("final",), words=("throw",))
_ANSWERS = (
    Verb("counter", "counters with {}", "counter with {}"),
    Verb("allow", "allows it", "allow it", ("pass",), ("pass",)),
)
VERBS = (PLAY, PASS, DRAW_STOCK, DRAW_DISCARD, DISCARD, Verb("done", says=""), *_ANSWERS)
