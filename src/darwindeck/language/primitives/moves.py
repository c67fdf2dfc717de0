"""Effects that move cards and tokens, and that end the game."""

from darwindeck.language import syntax as x
from darwindeck.language.card_tables import sides_of
from darwindeck.language.code import EVERYTHING, PICK, ZERO, Label, Operand, Reg
from darwindeck.language.declarations import Counter as Declared
from darwindeck.language.declarations import Zone as DeclaredZone
from darwindeck.language.kinds import MEMBER, Kind
from darwindeck.language.phrases import sets, stores
from darwindeck.language.phrases.spoken import CARD_ORDER, Spoken, counted
from darwindeck.language.phrases.wording import Form, Phrase, singular
from darwindeck.language.primitives.cards import FACE_UP, one_pile, one_zone
from darwindeck.language.primitives.signature import (
    Cards,
    Counter,
    Fixed,
    PublicNumber,
    PublicSeats,
    Set,
    Zone,
    primitive,
)
from darwindeck.language.scope import Scope, leak
from darwindeck.language.syntax import RuleError
from darwindeck.language.values import HIDDEN, PUBLIC, Place, Value

WIN, DRAW, STALLED = range(3)


def _seen(zone: Value, pile: bool = False) -> Place:
    """Everyone sees which zones cards go between."""
    place = one_pile(zone) if pile else one_zone(zone)
    if place.which:
        raise RuleError(leak(place.which, "moving cards there"))
    return place


def _between(s: Scope, op: str, source: Place, to: Place, x: Operand) -> None:
    mark = s.code.top
    with s.existing(source, to):
        (a, d), (b, e) = s.address(source), s.address(to)
        s.code.emit(op, a, b, x, d, e)
    s.code.top = mark


def _land_face_down(s: Scope, cards: Operand) -> None:
    if FACE_UP in s.stores:
        turned = Reg(s.stores[FACE_UP].first)
        s.code.emit("CLEAR", turned, turned, cards)


def _is_pile(c: Spoken, name: str) -> bool:
    store = c.v.names.store(c.node(name))
    return isinstance(store, DeclaredZone) and store.ordered


def _is_away(c: Spoken) -> bool:
    return stores.is_away(c.v, c.node("to"))


def _say_move(c: Spoken) -> str:
    if _is_away(c):
        return "put {cards:cards} aside, unseen"
    if not _is_pile(c, "to"):
        return "move {cards:cards} to {to}"
    c.v.note(CARD_ORDER * (c["cards"].kind in MEMBER))
    return "put {cards:cards} on {to}"


@primitive(Kind.CARDS, _say_move, result="the moved (noun)", acts=True)
def move(s: Scope, cards: Cards, to: Zone) -> Value:
    """Moves the cards from wherever they lie, and gives them back. Whoever sees either end sees them.

    On a pile they go on top, in the usual order of cards. In a hidden zone they land face down.
    """
    code, there = s.code, _seen(to)
    if isinstance(cards.extra, Place):  # the top of a pile, which keeps what is known of the order below it
        return draw(s, Value(Kind.ZONE, place=cards.extra), to, Value(Kind.NUMBER, 1), 0)
    sources, moved = s.homes(cards), s.bits(cards)
    if type(moved) is Reg and moved != PICK and moved < code.scratch_from:
        moved = code.copy(moved)
    place = cards.place
    if place and place.owner is None and place.store.places == 1 and place.store.owners == s.players:
        with s.existing(there):
            b, e = s.address(there)
            code.emit("GATHER", place.store.first, b, e=e)
    else:
        for source in sources:
            _between(s, "MOVE", source, there, moved)
    sight = min(cards.sight, there.sight)
    if any(source.sight for source in sources):
        _land_face_down(s, moved)
        picked = cards.narrowing
        if picked and picked.exact and picked.steps and all(op == "AND" for op, _ in picked.steps) and not sight:
            infer(s, "SHOW", picked.zone, [mask for _, mask in picked.steps])
        if there.sight and not cards.sight:
            infer(s, "SHOW", there, [moved])
    s.moved(sources, there)
    return Value(Kind.CARDS, moved, sight, counted=True, homes=(there, *sources) if there.needs else (there,))


def infer(s: Scope, op: str, zone: Place, sets: list[Operand]) -> None:
    """Of the cards in all the sets, everyone can work out which the zone has (SHOW), or that it has some (HINT)."""
    code, wanted = s.code, EVERYTHING
    past = code.unless_watched()
    for cards in sets:
        wanted = code.op("AND", wanted, cards)
    for one in zone.parts():
        with s.existing(one):
            first, offset = s.address(one)
            code.emit(op, first, 0, wanted, offset, int(op == "SHOW"))
    code.mark(past)


def _as_it_is(c: Spoken) -> str:
    """Where the rulebook has said that an empty stock is made anew."""
    c.v.note("If a pile runs short, take only what it has." * (not c.v.is_dealing))
    remade = c.v.setting.restocks and not c.v.is_dealing and c.node("pile") == x.Name("stock")
    return ", without making a new stock" * remade


def _say_draw(c: Spoken) -> str:
    from_stock, one = c.node("pile") == x.Name("stock"), c.number("count") == 1
    cards = "{count:# card}" + ", one by one," * _is_pile(c, "to") + " from" + " the top of" * (not from_stock)
    if one:
        cards = "a card from" if from_stock else "the top card of"
    if "under" in c.given:
        order = f"put {cards} {{pile}} under {{to}}"
    elif _is_away(c):
        order = f"put {cards} {{pile}} aside, unseen"
    elif "to" not in c.given:
        order = f"{'draw' if from_stock else 'take'} {cards} {{pile}} into your hand"
    else:
        order = f"{'deal' if from_stock else 'move'} {cards} {{pile}} to {{to}}"
    return order + _as_it_is(c)


@primitive(
    Kind.ANY,
    _say_draw,
    result="the drawn (noun)",
    acts=True,
    to="my.hand",
    count="1",
    under="False",
)
def draw(s: Scope, pile: Zone, to: Zone, count: PublicNumber, under: Fixed) -> Value:
    """Moves cards one by one off the top of a pile, as many as it has, and gives them back.

    With `under`, they go beneath the cards of another pile.
    """
    source, there, n = _seen(pile, pile=True), _seen(to, pile=bool(under)), s.bits(count)
    if source.sight is HIDDEN:
        s.code.emit("HORIZON")
    if source.needs or there.needs:
        s.code.emit("SET", PICK)
    _between(s, "TUCK" if under else "TAKE", source, there, n)
    if source.sight:
        _land_face_down(s, PICK)
    kind = Kind.CARD if type(n) is not Reg and n == 1 else Kind.CARDS
    drawn = Value(kind, PICK, min(source.sight, there.sight), counted=True, homes=(there,))
    s.moved([source], there)
    return drawn


def _say_fill(c: Spoken) -> str:
    if c.number("size") == 1:
        return "deal a card from {pile} to {zone}, unless there is one there" + _as_it_is(c)
    return "fill {zone} up to {size:# card} from {pile}" + _as_it_is(c)


@primitive(
    None,
    _say_fill,
    acts=True,
    pile="stock",
)
def fill(s: Scope, zone: Zone, size: PublicNumber, pile: Zone) -> None:
    """Draws to a zone until it has that many cards, or the pile is empty."""
    short = s.code.op("SUB", s.bits(size), s.code.op("COUNT", s.read(one_zone(zone)), EVERYTHING))
    full = Label()
    s.code.jump_if("IF_LT", short, 1, full)
    draw(s, pile, zone, Value(Kind.NUMBER, short), 0)
    s.code.mark(full)


def _say_deal(c: Spoken) -> Phrase:
    seats, to = c["among"], c["to"].text.replace("everyone's", "their")
    who = f"each {seats.members.one}" if seats.kind is Kind.SEATS else seats.last
    cards = c.fill("deal {count:# card}[ from {pile}]").text
    return Phrase(f"{cards} to {who}{f', into {to}' * ('to' in c.given)}{_as_it_is(c)}")


@primitive(None, _say_deal, acts=True, among="everyone", to="hand", pile="stock")
def deal(s: Scope, count: PublicNumber, among: PublicSeats, to: Zone, pile: Zone) -> None:
    """Deals cards one at a time from the dealer's left, until each has had that many or the pile is empty."""
    code, source, there = s.code, _seen(pile, pile=True), to.place
    first, offset = s.address(source)
    if there is None or there.owner is not None or there.store.places > 1 or there.store.owners != s.players:
        raise RuleError("cards are dealt to a zone that each seat has one of; for any other, draw in a loop")
    if offset is not ZERO or source.needs:
        raise RuleError("cards are dealt from a pile that is always the same one; name a shared pile")
    before = code.copy(first) if FACE_UP in s.stores else 0
    code.emit("HORIZON")
    code.emit("DEAL", first, there.store.first, s.bits(count), s.dealer, code.reg(s.bits(among)))
    _land_face_down(s, before and code.op("CLEAR", before, first))
    s.moved([source], there)


@primitive(None, "shuffle {pile}", acts=True)
def shuffle(s: Scope, pile: Zone) -> None:
    """Puts an ordered zone in a random order, all face down if it is hidden."""
    place = _seen(pile, pile=True)
    with s.existing(place):
        first, offset = s.address(place)
        s.code.emit("SHUFFLE", first, d=offset)
    if FACE_UP in s.stores:
        _land_face_down(s, s.read(place))


@primitive(
    Kind.ANY, lambda c: Phrase(f"pick {sets.any_one(c['among'])} at random"), result="the picked (noun)", acts=True
)
def random(s: Scope, among: Set) -> Value:
    """One member by chance, or none of none. A card drawn blind is as hidden as those it is drawn from."""
    code, of_cards = s.code, among.kind in (Kind.CARD, Kind.CARDS)
    if of_cards:
        code.emit("HORIZON")
    bit = code.value("CUT", 0, s.options(among), e=int(of_cards))
    one = s.member(among, code.first(bit), bit)
    one.sure, one.counted = False, among.counted
    return one


def _say_give(c: Spoken) -> str | Phrase:
    source, to = c["source"], c["to"]
    if c.node("amount") == c.node("source"):
        return "move all of {source} to {to}" if source.plural else "move everything in {source} to {to}"
    is_enough = c.number("amount") == 1 and x.Binary(">", c.node("source"), x.Constant(0)) in c.v.known
    c.v.note("If there is less to give or move than a rule asks, use all that there is." * (not is_enough))
    if source.form is Form.COUNTED and source.text.startswith("your "):
        tokens = counted(c["amount"], singular(source.text.removeprefix("your ")))
        return Phrase(f"give {tokens.within()} to {to.last}")
    return "move {amount} from {source} to {to}"


@primitive(
    Kind.NUMBER,
    _say_give,
    result="the number moved",
    acts=True,
)
def give(s: Scope, amount: PublicNumber, source: Counter, to: Counter) -> Value:
    """Moves tokens from one counter to another, or as many as the first has. It gives back how many went."""
    code = s.code
    for place in (source.place, to.place):
        assert place is not None and isinstance(place.store.declared, Declared)
        if not place.is_one or place.store.declared.kind is not Kind.NUMBER:
            raise RuleError(f"tokens go between two numbers; say which {place.store.name}, as in my.tokens")
        if place.sight:
            raise RuleError(leak(place.sight, "moving tokens"))
    assert source.place and to.place
    paid = code.copy(code.op("MAX", code.op("MIN", s.bits(amount), s.read(source.place)), 0))
    with s.existing(to.place):
        s.write(source.place, "ADD", code.op("MUL", paid, -1), code.top)
        s.write(to.place, "ADD", paid, code.top)
    return Value(Kind.NUMBER, paid, PUBLIC)


def _say_win(c: Spoken) -> str:
    return f"the game ends at once, and {{winners}} {c['winners'].verb('wins')}"


def _with_partners(s: Scope, seats: Value) -> Operand:
    n, sides = s.players, s.rules.sides
    return s.bits(seats) if sides == n else s.code.through("SPREAD", sides_of(n, sides), s.bits(seats))


@primitive(None, _say_win, acts=True)
def win(s: Scope, winners: PublicSeats) -> None:
    """Ends the game at once, with those seats and their partners as its winners."""
    s.code.emit("END_GAME", WIN, x=_with_partners(s, winners))


@primitive(None, "the game ends at once, as a draw between {seats}", acts=True)
def tie(s: Scope, seats: PublicSeats) -> None:
    """Ends the game at once, as a draw between those seats."""
    s.code.emit("END_GAME", DRAW, x=_with_partners(s, seats))


@primitive(None, "the game ends at once, with no result", acts=True)
def abandon(s: Scope) -> None:
    """Ends a game that has stalled, with no result. It counts as capped."""
    s.code.emit("END_GAME", STALLED)
