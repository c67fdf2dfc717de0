"""The deck, the sides, the deal and trumps."""

from collections.abc import Iterator
from typing import assert_never

from darwindeck.genome import schema as s
from darwindeck.genome.facts import Facts, Method, card_play
from darwindeck.language.cards import RANKS, SUITS
from darwindeck.rulebook import effects, outlook, words


def setup(f: Facts) -> Iterator[str]:
    yield _deck(f)
    if f.setup.teams:
        partners = "opposite each other" if f.players == 2 * f.sides else "alternately round the table"
        yield (
            f"Form {words.count(f.sides, 'side')} of {words.number(f.players // f.sides)}, partners sitting {partners}."
            f" Partners {'have one score and ' if f.has_points or not f.one_deal else ''}win together."
        )
    if f.bets:
        short = (
            ", or all they have if that is less; anyone left with none is all in"
            if outlook.chips_may_run_short(f)
            else ""
        )
        if short and not outlook.may_pay_in_part(f):
            short = "; anyone left with none is all in"
        ante = f" Before each deal everyone puts {f.setup.ante} in the pot (the chips to be won){short}."
        yield f"Everyone starts with {f.setup.starting_chips} chips.{ante if f.setup.ante else ''}"
    yield _deal(f)
    if f.setup.house:
        yield "Deal a hand to the house too, with only its first card face up. The house never runs out of chips."
    if f.setup.table_cards:
        yield f"Lay {words.count(f.setup.table_cards, 'card')} face up on the table."
    if f.setup.turn_up:
        yield _turn_up(f, f.setup.turn_up)
    if f.setup.trump and f.setup.trump is not s.Trump.TURN_UP:
        yield words.sentence(f"{words.suit(f.setup.trump)} are trumps{_until_changed(f)}")
    elif not f.setup.trump and f.has(s.ChangeTrump) and not f.has(s.TrumpPhase):
        yield "Each deal starts with no trumps."
    if f.has_trumps and f.has(s.Trick):
        yield "A trump is a card of the suit that is trumps; in a trick it beats the other suits."
    if f.setup.top_trumps:
        yield _top_trumps(f)
    if f.discards and f.setup.turn_up is not s.TurnUp.DISCARD:
        yield "The discard pile is face up, and starts empty."
    if f.draws:
        yield _stock(f)
    elif f.stock_size:
        yield "Put the rest aside, unseen."


def _order_matters(f: Facts) -> bool:
    by_order = {s.Match.HIGHER, s.Match.LOWER, s.Match.ADJACENT}
    return (
        f.tricks
        or any(by_order & set(play.match) or play.group is s.Group.RUN for play in f.all(s.PlayCard))
        or any(meld.only is not s.MeldKind.SET for meld in f.all(s.Meld))
        or any(claim.rank is not s.Claimable.ANY for claim in f.all(s.Claim))
        or f.has(s.Build, s.Runs, s.TributePhase)
        or f.method in (Method.HIGH_CARD, Method.PATTERN_MATCH, Method.DEADWOOD)
    )


def _deck(f: Facts) -> str:
    ranks, suits, size = f.setup.ranks, f.setup.suits, f.deck.bit_count()
    singles = [words.card(card) for card in dict.fromkeys(f.setup.without) if card[0] in ranks and card[1] in suits]
    gone = [f"{words.rank(rank)}s" for rank in RANKS if rank not in ranks]
    if len(gone) > len(ranks):
        kept = words.listed(f"{words.rank(rank)}s" for rank in ranks)
        of = f" of {words.listed(map(words.suit, suits))}" if len(suits) < len(SUITS) else ""
        if len(suits) == 1:
            kept = words.listed(map(words.rank, ranks))
        text = f"Use only {words.count(size, 'card')}: the {kept}{of}"
        text += f", without {words.listed(singles)}." if singles else "."
    else:
        gone = [words.suit(suit) for suit in SUITS if suit not in suits] + gone
        taken = [f"the {gone[0]}", *gone[1:], *singles] if gone else singles
        text = "Use a 52-card deck."
        if taken:
            text = f"Take {words.listed(taken)} out of a 52-card deck, leaving {size} cards."
    if not _order_matters(f):
        return text
    order = (
        " ".join(map(words.rank_letter, ranks)).replace("2 3 4 5 6 7 8 9 10 ", "2 to 10, ").replace("A 2 to", "A, 2 to")
    )
    runs = f.has(s.Runs, s.Build) or s.Group.RUN in f.all(s.Group) or f.method is Method.DEADWOOD
    runs |= any(meld.only is not s.MeldKind.SET for meld in f.all(s.Meld))
    corner = " The highest and the lowest are not consecutive." if runs and not f.has(s.Build) else ""
    return f"{text} From low to high, cards rank {order}.{corner}"


def _share(f: Facts) -> str:
    match f.setup.hand_size:
        case s.Share.ALL:
            kept = f.table_size + (f.setup.turn_up in (s.TurnUp.ASIDE, s.TurnUp.DISCARD))
            cards = f"all but {words.count(kept, 'card')}" if kept else "all the cards"
            level = "; some players get one more than others" if f.uneven_deal else ""
            return f"Choose a dealer, who shuffles and deals out {cards}, one at a time from their left{level}."
        case s.Share.SUIT:
            suits = words.listed(map(words.suit, f.setup.suits[: f.players]))
            keep = "" if f.one_deal else ", the same in every deal"
            rest = " Shuffle the other cards." if len(f.setup.suits) > f.players else ""
            rest += " Shuffle your own suit." if f.blind else ""
            order = "the dealer" if f.one_deal else "the first dealer"
            return f"Choose a dealer. Each player takes a whole suit{keep}: from {order} to the left, {suits}.{rest}"
        case int():
            return f"Choose a dealer, who shuffles and deals {words.count(f.hand_size, 'card')} each."
    assert_never(f.setup.hand_size)


def _holding(hands: s.Hands) -> str:
    match hands:
        case s.Hands.PRIVATE:
            return ""
        case s.Hands.FACE_UP:
            return "All hands stay face up, for everyone to see."
        case s.Hands.FACE_DOWN:
            return "Keep yours in a face-down pack, without looking."
    assert_never(hands)


def _deal(f: Facts) -> str:
    floor = ", down to one" if f.genome.win_conditions.play_off_ties or (f.deal_limit or 53) > f.hand_size else ""
    shrinking = f"Each later deal is one card fewer each{floor}." if f.setup.shrinks else ""
    gains = "Cards that you draw or take go on top of it." if f.blind and any(map(f.draws_in, f.plays)) else ""
    return words.paragraph(_share(f), _holding(f.setup.hands), gains, shrinking)


def _until_changed(f: Facts) -> str:
    if f.has(s.TrumpPhase) and not f.turns_up_once:
        return " unless another suit is named"
    return " until a special card changes them" if f.has(s.ChangeTrump) else ""


def _turn_up(f: Facts, place: s.TurnUp) -> str:
    match place:
        case s.TurnUp.ASIDE:
            text = "turn up the next card and leave it aside"
        case s.TurnUp.DISCARD:
            text = "turn up the next card to start the discard pile"
        case s.TurnUp.TABLE:
            where = "with the table cards" if f.setup.table_cards else "on the table, as the table card"
            text = f"turn up the next card and lay it {where}"
        case s.TurnUp.DEALER:
            text = "the dealer shows their own last card to everyone, and keeps it"
        case _:
            assert_never(place)
    text = _when_turned(f) + text
    trumps = (
        f"Its suit is trumps{_until_changed(f) or ' for the whole deal'}." if f.setup.trump is s.Trump.TURN_UP else ""
    )
    piles = any(isinstance(phase.resolution, s.Pile) and card_play(phase) for phase in f.plays)
    inert = place is s.TurnUp.DISCARD and piles and any(effects.special_cards(f))
    return words.paragraph(words.sentence(text), trumps, "If it is a special card, nothing happens." if inert else "")


def _when_turned(f: Facts) -> str:
    naming = f.first(s.TrumpPhase)
    if not (f.turns_up_once and naming and naming.by):
        return ""
    others = ", and any other with nobody to name trumps" if naming.by is s.Who.LOSER and f.sits_out else " only"
    return f"in the first deal{others}, "


def _top_trump(top: s.TopTrump) -> str:
    if top.suit is s.TrumpSuit.SAME_COLOUR:
        return f"the other {words.rank(top.rank)} of the same colour as trumps"
    return words.card(top.rank + top.suit) if len(top.suit) == 1 else f"the {words.rank(top.rank)} of trumps"


def _top_trumps(f: Facts) -> str:
    tops = f.setup.top_trumps
    many, names = len(tops) > 1, ", then ".join(map(_top_trump, tops))
    text = f"The best {'trumps are' if many else 'trump is'} {names}"
    if f.has(s.FlipRanking) or any(trick.lowest_wins for trick in f.all(s.Trick)):
        text += ", even when low cards win"
    strangers = [top for top in tops if top.suit is not s.TrumpSuit.TRUMP]
    joins = f"In tricks, {'each counts' if many else 'it counts'} as a trump and not as the suit printed on it."
    if any(s.Match.COLOUR in play.match for play in f.all(s.PlayCard)):
        joins += " Its colour stays as printed."
    if f.has(s.Suits):
        joins += " Any other rule that names trumps, or the printed suit, includes it."
    may_lack = not f.setup.trump and (not f.has(s.TrumpPhase) or any(phase.by for phase in f.all(s.TrumpPhase)))
    ordinary = f"While there are no trumps, {'they are ordinary cards' if many else 'it is an ordinary card'}."
    return words.paragraph(f"{text}.", joins if strangers else "", ordinary if strangers and may_lack else "")


def _stock(f: Facts) -> str:
    text = "The other cards, face down, are the stock." if f.stock_size else "The stock starts empty."
    empty = "a card must be drawn from an empty stock"
    match f.setup.restock:
        case s.Restock.SHUFFLE:
            return (
                f"{text} When {empty}, first shuffle all but the top discard into a new one;"
                " if there are none, nothing is drawn."
            )
        case s.Restock.TURN_ONCE:
            return (
                f"{text} The first time in a deal that {empty}, turn over all but the top discard, unshuffled,"
                " to make a new one. This is not done twice."
            )
        case None if not f.stock_size:
            return "No cards are left over for a stock, so nothing is drawn from it."
        case None:
            return f"{text} Once it runs out, nothing more is drawn from it." if outlook.stock_may_run_out(f) else text
    assert_never(f.setup.restock)
