"""An auction: lots are turned up from the stock, and sold for tokens.

```yaml
format_version: 2
name: Going Once
player_count: 3
setup: {}
turn_structure:
  phases:
    - {type: auction, lots: 6, lot_size: 2, tokens: 20, token_points: 1}
scoring: [value(my.won)]
win_conditions: {goal: high_score}
```
"""

from collections.abc import Iterable, Mapping
from enum import auto
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import block, each, formula, when
from darwindeck.language.cards import Word
from darwindeck.language.declarations import Counter, Display, Per, Verb, Zone
from darwindeck.language.fault import Fault, Mend, Need
from darwindeck.language.fields import Effects, Expression, Hole, quoted, sourced
from darwindeck.language.kinds import Kind
from darwindeck.language.limits import LARGEST_CHOICE
from darwindeck.language.marks import Core, Mark
from darwindeck.language.phrases.wording import Form, Phrase, headed, rule
from darwindeck.language.syntax import Assign, Block, Name, names_in
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms import terms
from darwindeck.mechanisms.base import Clause, Cue, Earlier, Family, Phase, Pitch, added
from darwindeck.mechanisms.conditions import CardCondition
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Whole
from darwindeck.mechanisms.scoring.majority import Majority

_A_MAJORITY = Majority(CardCondition(), 3)
_LOT = Phrase("the lot", Kind.CARDS, form=Form.HOLDER, sure=True)
_BOUGHT = Phrase("the cards bought", Kind.CARDS, plural=True, sure=True)


class Bought(Word):
    """Where a lot goes: to the buyer's won cards, or into their hand."""

    WON = auto()
    HAND = auto()


@part
class Auction(Phase):
    """So many `lots` of `lot_size` cards are sold, for the `tokens` that each player has in their `purse` every deal.

    Bids rise in turn until all but one have passed. Or they are `sealed` and made at once, and a tie goes to the
    first in turn. Each lot is opened by the next seat. The price goes to the bank, or is `shared` among the others.
    `reserve` is the least bid for the `lot`, which is put aside if nobody bids. `then` is effects for the buyer, who
    has just paid `price` for `cards`. Each token left at the end of the deal scores `token_points`.

    With `for_all`, a lot is a card for each player. Whoever passes takes the lowest that is left for half of their own
    bid, and the last player in pays theirs in full for the highest.
    """

    lots: Annotated[Whole, Field(ge=1, le=52), Among(2, 3, 4, 6, 8, 12), Mark.SETTING] = 4
    lot_size: Annotated[Whole, Field(ge=1, le=6), Among(1, 2, 3), Mark.SETTING] = 1
    tokens: Annotated[Whole, Field(ge=1, le=LARGEST_CHOICE), Among(4, 6, 8, 10, 12, 15, 20), Mark.SETTING] = 10
    sealed: Annotated[bool, Core()] = False
    to: Annotated[Bought, Mark.SETTING] = Bought.WON
    shared: bool = False
    token_points: Annotated[Whole, Field(ge=-1000, le=1000), Among(-1, 0, 1, 2), Mark.POINTS] = 0
    reserve: Annotated[Expression | None, Hole(Kind.NUMBER, (("lot", Kind.CARDS),))] = None
    then: Annotated[Effects, Hole(None, (("cards", Kind.CARDS), ("price", Kind.NUMBER)))] = ()
    type: Literal["auction"] = "auction"
    for_all: Annotated[bool, Core()] = False

    most_in_a_deal = 1
    needs_cards = False
    changes_hands = True
    may_pass = True
    learning_cost = 2

    @property
    def resizes_hands(self) -> bool:
        return self.to is Bought.HAND

    def most_drawn(self, f: Facts) -> int:
        return self.lots * self._cards_in_a_lot(f)

    def _cards_in_a_lot(self, f: Facts) -> int:
        return f.players if self.for_all else self.lot_size

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield from (Gift.PLAY, Gift.DRAWS, Gift.DRAWS_OUTSIDE_PLAY)
        yield Gift.CHANGES_HANDS if self.to is Bought.HAND else Gift.WON_CARDS
        if self.for_all:
            yield Gift.USES_RANK_ORDER
        if self.token_points:
            yield from (Gift.POINTS, Gift.SCORES_AT_END)

    def points_at(self, path: Path) -> Iterable[Path]:
        return ((*path, "token_points"),)

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        if self.to is Bought.HAND and f.blind:
            yield Fault((*path, "to"), "a face-down pack takes no bought cards; use 'to: won'")
        for key, plain in {"lot_size": 1, "sealed": False, "shared": False}.items():
            if self.for_all and getattr(self, key) != plain:
                message = "with 'for_all', each buys one card from the bank by open bids; remove this"
                yield Fault((*path, key), message, {(*path, key): plain})

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if 0 <= f.stock_size < self.most_drawn(f):
            fewer = f.stock_size // self._cards_in_a_lot(f)
            message = f"the lots take {self.most_drawn(f)} cards, and the stock has {f.stock_size}"
            need: Need | Mend = {(*path, "lots"): fewer} if fewer >= f.players else Need.SMALLER_HANDS
            yield Fault(path, f"{message}; sell fewer, or deal smaller hands", need)
        if self._is_worth_buying(path, f):
            return
        if self.to is Bought.HAND:
            message = "nothing after this uses the cards in hand; put the auction before play, or use 'to: won'"
            yield Fault(path, message, {(*path, "to"): Bought.WON})
        else:
            played_later = any(phase.takes_turns for phase in f.phases[int(path[-1]) :]) and not f.blind
            need = {(*path, "to"): Bought.HAND} if played_later else added(f, ("majorities",), _A_MAJORITY)
            yield Fault(path, "nothing counts the cards that are bought; score won cards, or use 'to: hand'", need)

    def _is_worth_buying(self, path: Path, f: Facts) -> bool:
        if self.then or self.to in names_in(tree for _, tree in f.trees):
            return True
        if self.to is Bought.WON:
            return f.gives(Gift.USES_WON_CARDS)
        return f.gives(Gift.USES_CARDS_LEFT) or any(phase.needs_cards for phase in f.phases[int(path[-1]) :])

    def family(self, path: Path, f: Facts) -> Family | None:
        return Family(self.type, "Bargain Bazaar Gavel Hammer Market Purse Ransom Sale", is_extra=bool(f.plays))

    # The rulebook

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        how = "with sealed bids" if self.sealed else "at auction"
        yield Pitch(Clause.MEANS, 900, f"buy cards {how}")
        if f.plays:
            yield Pitch(Clause.TWIST, 50, f"; extra cards are bought {how}")

    def setup_rules(self, f: Facts) -> Iterable[str]:
        purse = f"a purse of {words.count(self.tokens, 'token')}"
        yield f"Each player starts {'' if f.one_deal else 'every deal '}with {purse}, which everyone may count."

    def rules(self, f: Facts, earlier: Earlier) -> Iterable[str]:
        many, players = self.lots > 1, f"players{terms.still_in(f)}"
        cards = "a card for each player" if self.for_all else words.count(self.lot_size, "card")
        short = "sell no more" if self.for_all else "sell what there is"
        yield words.paragraph(
            f"Sell {words.count(self.lots, 'lot')}{', one at a time' * many}.",
            f"For {'each' if many else 'it'}, turn up {cards} from the stock.",
            f"If the stock runs short, {short}." * any(phase.most_drawn(f) for phase in earlier),
            f"Only {players} bid or are paid." * (players != "players"),
            "The player left of the dealer is the opener"
            + ", and for each later lot the next to the left" * many
            + ".",
        )
        yield from self._rules_for_all(f) if self.for_all else self._rules_for_one(f)
        price = Phrase("the price", Kind.NUMBER)
        if self.then and (then := f.voice.given(cards=_BOUGHT, price=price).steps(*self.then)):
            yield rule(headed(f"when you have bought a {'card' if self.for_all else 'lot'}", then))

    def _rules_for_all(self, f: Facts) -> Iterable[str]:
        yield (
            "Going left from the opener, bid more tokens than the last bid, or pass."
            f" You may not bid more than is in your purse. {self._least_bid(f)}"
        )
        yield (
            "If you pass, take the lowest card that is left, and bid no more for this lot. Pay the bank half of your"
            " own last bid for it, if any, rounded up. Equal cards go in the order clubs, diamonds, hearts, spades."
        )
        where = "into your hand" if self.to is Bought.HAND else "with your won cards, apart from any hand"
        yield (
            "The last player in takes the last card, and pays any bid of theirs in full. The card you"
            f" take goes {where}."
        )

    def _rules_for_one(self, f: Facts) -> Iterable[str]:
        most = f", or more than {LARGEST_CHOICE}" * (self.shared and self.tokens * f.players > LARGEST_CHOICE)
        if self.sealed:
            yield "Everyone bids tokens in secret, and all show them at once. A bid of 0 is a pass."
            yield "The highest bid buys the lot. A tie goes to the opener, or else to the nearest on their left."
        else:
            yield "Going left from the opener, bid more tokens than the last bid, or pass and bid no more for this lot."
            yield "When all the others have passed, the highest bid buys the lot."
        yield f"You may not bid more than is in your purse{most}. {self._least_bid(f)}"
        paid = "the bank"
        if self.shared:
            paid = "the other players in equal shares, and any odd tokens to the bank"
            paid = "the other player" if f.players == 2 and not f.sits_out else paid
        where = "into their hand" if self.to is Bought.HAND else "as won cards, apart from any hand"
        yield f"The buyer pays their bid to {paid}, and takes the lot {where}. If nobody bids, put it out of play."

    def _least_bid(self, f: Facts) -> str:
        if not self.reserve:
            return "The least bid is 1."
        v = f.voice.given(lot=_LOT)
        least = f"The least bid is 1 or, if that is more, {v.noun(self.reserve).text}"
        return v.stated(least, self.reserve, you="the opener")

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        return {"bought": Cue("you buy {} at auction", Kind.CARDS)}

    def scoring_rules(self, f: Facts) -> Iterable[str]:
        if self.token_points:
            yield words.sentence(f"{words.scores(self.token_points)} for each token you have at the end of the deal")

    # The expansion

    def declare(self, path: Path, e: Expansion) -> None:
        e.declare(
            Zone("lot", label="For sale", says="", quiet=True),
            Zone("unsold", spent=True, display=Display.HIDDEN, says=""),
            Counter("purse", per=Per.SEAT, starts=str(self.tokens)),
            Counter("least_bid", hidden=not self.reserve, blank=0),
            Counter("lots_left", starts=str(self.lots), label="Lots left", blank=0),
            Counter("high_bid", label="Highest bid", blank=0, hidden=self.sealed),
            Counter("buyer", "seat", label="Highest bidder", hidden=self.sealed),
            Counter("sealed_bid", per=Per.SEAT, sealed=True, label="Sealed bid", blank=0),
            Counter("own_bid", per=Per.SEAT, label="Bid", blank=0),
            Verb("bid", tags=("bid",)),
        )
        # It goes straight to a counter, so that a reserve which is not public is refused at its own place.
        reserve = quoted(self.reserve, (*path, "reserve")) if self.reserve else formula("1")
        e.routine("set_reserve", Assign(Name("least_bid"), "", reserve), "least_bid = max(least_bid, 1)")
        e.routine("after_sale(cards, price)", sourced(self.then, (*path, "then")))
        if self.token_points:
            left = f'award_for(me, my.purse * {self.token_points}, " for tokens")'
            e.add(At.SCORING, each("me", "active", left), rank=4)
        if self.for_all:
            e.routine("buy_lowest(price)", _BUYS.format(to=self.to))
            e.add(At.WATCH, _PROSPECTS_FOR_ALL.format(to=self.to))
            return
        e.term("at_stake", "my.sealed_bid" if self.sealed else "high_bid if buyer == me else 0")
        e.routine("watch_lot(stake, held)", _PROSPECTS)
        e.add(At.WATCH, f"watch_lot(at_stake, my.{self.to})")

    def expand(self, e: Expansion) -> Block:
        sold = (
            'me = buyer; price_paid = high_bid; say("{me} buys {lot} for {price_paid:token}", tag="round")',
            "my.purse -= price_paid",
            self.shared and "for one in active - me: one.purse += price_paid // len(active - me)",
            f"cards = move(lot, my.{self.to})",
            'after_sale(cards, price_paid); fire("bought", cards)',
        )
        one_lot = (
            f"refill(lot, {self.lot_size})",
            "if not lot: break",
            'opener = after(opener, active); me = opener; set_reserve(); say("for sale: {lot}")',
            "bidders = [one for one in active if one.purse >= least_bid]",
            _SEALED if self.sealed else _OPEN,
            when("buyer", sold, otherwise='say("nobody bids"); move(lot, unsold)'),
            "lots_left -= 1; high_bid = 0; buyer = None",
        )
        lots = _FOR_ALL if self.for_all else one_lot
        return block("opener = dealer", each("_", f"range({self.lots})", lots), "lots_left = 0; least_bid = 0")


# Both ways stop a look-ahead before the sale, so that a last bid is weighed like any other.
_OPEN = """
me = before(me)
while bidders - buyer:
    me = after(me, bidders - buyer)
    match choose():
        case "bid", amount if amount in range(max(high_bid + 1, least_bid), my.purse + 1):
            high_bid = amount; buyer = me
        case "pass":
            bidders -= me
    bidders = [one for one in bidders if one.purse > high_bid]
horizon()
"""
_SEALED = """
for me in at_once(bidders, me):
    my.sealed_bid = choose("bid", range(least_bid, my.purse + 1) | 0, secret=True)
for me in going(bidders):
    amount = show(my.sealed_bid); my.sealed_bid = 0
    say("{me} shows a bid of {amount}")
    if amount > high_bid: high_bid = amount; buyer = me
"""
# What a bid is worth is a curve in its size, whose peak moves with the lot, the purse and the lots to come.
_PROSPECTS = """
hoped = lot if stake else None
suited = sum(len(held & suit(card)) for card in hoped); paired = len(held & ranks(hoped))
watch(my.purse, my.purse * lots_left, about="leaves you [more|fewer] tokens")
watch(
    hoped, value(hoped), height(hoped), suited, paired,
    about="[goes after a lot that is worth having|lets go a lot that is not worth its price]",
)
watch_each(hoped, all_suits, about="bids for [more|fewer]")
watch(
    stake, stake * stake, stake * my.purse, stake * lots_left, stake * (sum(purse) - my.purse),
    about="[pays what the lot is worth|saves tokens for later lots]",
)
watch(
    stake * value(lot), stake * height(lot), stake * suited, stake * paired,
    about="[pays what the lot is worth|saves tokens for later lots]",
)
"""
_FOR_ALL = """
if left_to_draw < len(active): break
refill(lot, len(active))
opener = after(opener, active); me = opener; set_reserve(); say("for sale: {lot}")
bidders = active
while bidders - me:
    match choose():
        case "bid", amount if amount in range(max(high_bid + 1, least_bid), my.purse + 1):
            high_bid = amount; my.own_bid = amount; buyer = me
        case "pass":
            bidders -= me; buy_lowest((my.own_bid + 1) // 2)
    me = after(me, bidders)
horizon()
buy_lowest(my.own_bid)
lots_left -= 1; high_bid = 0; buyer = None
"""
_BUYS = """
cards = lowest(lot)
say("{{me}} takes {{cards}} for {{price:token}}", tag="round")
my.purse -= price; my.own_bid = 0
move(cards, my.{to}); after_sale(cards, price); fire("bought", cards)
"""
# A standing bid is a hope of the cards above the lowest, which a pass would give up.
_PROSPECTS_FOR_ALL = """
stake = my.own_bid; hopes = stake > 0; best = height(highest(lot)); worst = height(lowest(lot))
watch(my.purse, my.purse * lots_left, about="leaves you [more|fewer] tokens")
watch(height(my.{to}), about="gets you [higher|lower] cards")
watch(hopes, hopes * best, hopes * worst, about="[stays in for a better card|takes the lowest card while it is cheap]")
watch(hopes * height(lot) // len(lot), about="[stays in for a better card|takes the lowest card while it is cheap]")
watch(
    stake, stake * stake, stake * (best - worst), stake * lots_left,
    about="[bids what the better cards are worth|saves tokens for later lots]",
)
"""
