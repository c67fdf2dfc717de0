"""Effects that change what is known. They are the only way for a hidden value to become public."""

from darwindeck.language import words
from darwindeck.language.card_tables import OF_RANK, OF_SUIT
from darwindeck.language.cards import RANKS, SUITS
from darwindeck.language.code import EVERYTHING, SEAT, Operand, Reg, members
from darwindeck.language.kinds import CARD_SETS, Kind, Sight
from darwindeck.language.phrases.spoken import Spoken
from darwindeck.language.phrases.wording import Phrase
from darwindeck.language.primitives.cards import FACE_UP
from darwindeck.language.primitives.numbers import len_
from darwindeck.language.primitives.signature import Anything, Cards, Fixed, Number, Set, Words, primitive
from darwindeck.language.scope import Quantity, Scope, leak
from darwindeck.language.syntax import RuleError
from darwindeck.language.values import HIDDEN, MINE, PUBLIC, Place, Value

_GUESSES = 8
_EACH = {
    Kind.RANKS: (OF_RANK, [f"{words.rank(rank)}s" for rank in RANKS]),
    Kind.SUITS: (OF_SUIT, [words.suit(suit) for suit in SUITS]),
}


def _tell(s: Scope, op: str, cards: Value, e: int = 0) -> Operand:
    """Of a whole zone narrowed by public sets, the audience learns what it lacks as well as what it holds."""
    code, shown, picked = s.code, s.bits(cards), cards.narrowing
    if picked and picked.exact and all(step == "AND" for step, _ in picked.steps):
        asked = EVERYTHING
        for _, mask in picked.steps:
            asked = code.op("AND", asked, mask)
        homes = picked.zone.parts()
    else:
        asked, homes = EVERYTHING if cards.place else shown, s.homes(cards)
    for home in homes:
        mark = code.top
        with s.existing(home):
            first, offset = s.address(home)
            code.emit(op, first, 0, asked, offset, e)
        code.top = mark
    return shown


def _known(cards: Value, x: Operand, sight: Sight) -> Value:
    return Value(cards.kind, x, sight, sure=cards.sure, counted=cards.counted, homes=cards.homes)


@primitive(Kind.ANY, "show {what:cards} to everyone", result="{what:cards}", acts=True, guesses="0")
def show(s: Scope, what: Anything, guesses: Fixed) -> Value:
    """Shows cards, or a sealed counter, to everyone, and gives it as a public value. Cards stay where they are.

    Computer players stop looking ahead when hidden cards are shown, unless told to average over some `guesses`.
    """
    sealed = what.extra
    if isinstance(sealed, Place) and sealed.store.could:
        if sealed.which:
            raise RuleError(leak(sealed.which, "showing it"))
        s.code.emit("HORIZON")
        could = s.code.single(s.bits(what)) if what.kind is Kind.NUMBER else 0
        s.write(sealed._replace(store=sealed.store.could), "SET", could, s.code.top)
        return Value(what.kind, what.x)
    if what.kind not in CARD_SETS and what.kind not in (Kind.PLACE, Kind.PLACES, Kind.TEXT):
        raise RuleError("only cards and sealed counters can be shown; announce(...) any other value")
    cards = what if what.kind is Kind.CARD else s.coerce(what, Kind.CARDS)
    if cards.sight is HIDDEN and not guesses:
        s.code.emit("HORIZON")
    s.guesses = max(s.guesses, min(guesses, _GUESSES))
    return _known(cards, _tell(s, "SHOW", cards), PUBLIC)


@primitive(Kind.CARDS, "look at {cards:cards}, without showing the others", result="{cards:cards}", acts=True)
def peek(s: Scope, cards: Cards) -> Value:
    """Shows cards to `me` alone, and gives them as a value that `me` knows."""
    return _known(cards, _tell(s, "PEEK", cards, SEAT), min(cards.sight, MINE))


def _say_announce(c: Spoken) -> Phrase:
    what = c.node("what")
    return Phrase(f"announce {f'whether {c.v.clause(what).yes}' if c.v.kind(what) is Kind.TRUTH else c['what'].text}")


@primitive(Kind.ANY, _say_announce, result="the announced (noun)", acts=True)
def announce(s: Scope, what: Anything) -> Value:
    """Makes a number, a truth or some seats public, without the cards that it comes from.

    Say it too, if people need to hear it. Computer players do not work back from it to the cards.
    """
    if isinstance(what.extra, Place) and what.extra.store.could:
        return show(s, what, 0)
    known = what if what.kind in (Kind.NUMBER, Kind.SEAT, Kind.SEATS) else s.coerce(what, Kind.TRUTH)
    return Value(known.kind, s.bits(known))


@primitive(
    Kind.CARDS,
    "turn {cards:cards} face up",
    result="the turned (noun)",
    fine_print="A card that is turned face up stays so until it moves.",
    acts=True,
)
def turn_face_up(s: Scope, cards: Cards) -> Value:
    """Shows cards in a hidden zone, and leaves them showing until they move."""
    shown = show(s, cards, 0)
    turned = Reg(s.stores[FACE_UP].first)
    s.code.emit("OR", turned, turned, s.bits(shown))
    return shown


@primitive(None, "turn {cards:cards} face down", acts=True)
def turn_face_down(s: Scope, cards: Cards) -> None:
    """Turns face-up cards down again. Players may remember them."""
    turned = Reg(s.stores[FACE_UP].first)
    s.code.emit("CLEAR", turned, turned, s.bits(cards))


@primitive(None, "", acts=True)
def horizon(s: Scope) -> None:
    """Tells computer players that hidden cards decide what follows, so that they judge a move by the position here.

    Drawing and showing hidden cards do this of themselves.
    """
    s.code.emit("HORIZON")


@primitive(None, "", about='""')
def progress(s: Scope, number: Number, about: Words) -> None:
    """In `quantities`, before any `watch`: how well `me` is doing, where more is better. `about` is as in `watch`."""
    if s.quantities:
        raise RuleError("progress comes once, before any watch; move it up")
    _feature(s, number, about.extra)


@primitive(None, "", about='""')
def watch(s: Scope, *values: Anything, about: Words) -> None:
    """In `quantities`: what describes a position to `me`. Computer players learn what each is worth.

    A set counts as its size, and a row of counters as its total. `about` is for hints: what a move may be better for,
    as in `"your lanes"`, or what it does if it raises or lowers the values, as in `"leaves you [more|fewer] trumps"`.
    """
    _begin(s)
    for v in values:
        if v.kind in (Kind.TEXT, Kind.LIST, Kind.TABLE):  # a term may name one, and it describes no position
            continue
        if v.kind is Kind.COUNTER and v.place:
            v = Value(Kind.NUMBER, s.read(v.place, "ADD"), v.sight)
        _feature(s, v if v.kind in (Kind.NUMBER, Kind.TRUTH) else len_(s, s.coerce(v, Kind.SET)), about.extra)


@primitive(None, "", about='""')
def watch_each(s: Scope, cards: Cards, among: Set, about: Words) -> None:
    """In `quantities`: how many of the cards are in each of some fixed ranks or suits.

    Hints put the name of each after `about`, as in `"your"` or `"leaves you [more|fewer]"`.
    """
    options = s.options(among)
    if among.kind not in _EACH or type(options) is Reg:
        raise RuleError("cards are counted by fixed ranks or suits; give all_ranks or all_suits")
    _begin(s)
    held, (masks, names) = s.code.reg(s.bits(cards)), _EACH[among.kind]
    for index in members(options):
        s.quantities.append(Quantity(about.extra and f"{about.extra} {names[index]}"))
        s.code.emit("TALLY", b=held, x=masks[index])


def _begin(s: Scope) -> None:
    """The first quantity is progress, whether or not the game gives any."""
    if not s.quantities:
        _feature(s, Value(Kind.NUMBER, 0), "")


def _feature(s: Scope, number: Value, about: str) -> None:
    if number.sight is HIDDEN:  # it is read from a guess at the cards, never from the cards
        s.guesses = _GUESSES
    s.quantities.append(Quantity(about))
    s.code.emit("FEATURE", b=s.code.reg(s.bits(number)))
