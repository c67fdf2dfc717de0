"""Match or beat the top of a pile, or pick it up; then play out a reserve, face up and blind.

```yaml
format_version: 2
name: Heap
player_count: 3
setup: {hand_size: 5}
turn_structure:
  phases:
    - {type: piling, reserve: 2, burns: A}
win_conditions: {goal: last_one_in, knock_out: worst, deals: 1}
```
"""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import Piece, block, choice, offer, repeat, text, watch, when
from darwindeck.language.cards import Rank
from darwindeck.language.declarations import Counter, Display, Per, SeenBy, Verb, Zone
from darwindeck.language.fault import Fault, Need
from darwindeck.language.fields import Expression, Hole, quoted
from darwindeck.language.kinds import Kind
from darwindeck.language.marks import Core, Mark
from darwindeck.language.phrases.wording import Phrase
from darwindeck.language.syntax import Block
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms import combinations, conditions, seats, terms
from darwindeck.mechanisms.base import Clause, Cue, Earlier, Family, Phase, Pitch
from darwindeck.mechanisms.conditions import CardCondition, not_in_deck
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Whole

_THE_TOP = Phrase("the top card", Kind.CARD, sure=True)
_SHAPES = (combinations.single("usable"), *combinations.held_sets("usable"))


@part
class Piling(Phase):
    """Cards of one rank are played on a pile, as high as its top or higher. Whoever cannot play picks it up.

    Play lasts until one player has cards. After their hand, each plays out a `reserve` of so many cards face up, and
    as many blind. The rank that `resets` goes on anything, and anything on it. The rank that `burns` goes on anything,
    clears the pile and earns another turn; with `fours_burn`, so do four of a rank on top. `fits` is the cards that may
    go on the card `last`, in place of those as high or higher.
    """

    reserve: Annotated[Whole | None, Field(ge=1, le=4), Among(1, 2, 3), Core()] = None
    draw_up: Annotated[bool, Mark.SETTING] = False
    resets: Rank | None = None
    burns: Annotated[Rank, Mark.SETTING] = Rank.TEN
    fours_burn: bool = False
    fits: Annotated[Expression | None, Hole(Kind.CARDS, (("last", Kind.CARD),))] = None
    type: Literal["piling"] = "piling"

    most_in_a_deal = 1
    changes_hands = True
    leaves_one_holding = True
    resizes_hands = True
    takes_turns = True
    learning_cost = 2

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        return {**super().rule_names(path, f), (*path, "resets"): "the rank that resets the pile"}

    @property
    def empties_hands(self) -> bool:
        return True

    def most_drawn(self, f: Facts) -> float:
        return f.deck.bit_count() if self.draw_up else self._reserved(f)

    def _reserved(self, f: Facts) -> int:
        return 2 * (self.reserve or 0) * f.players

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield from (Gift.PLAY, Gift.PICKS_CARDS, Gift.CHANGES_HANDS, Gift.STOPS_EARLY, Gift.SHEDDING)
        if not self.fits:
            yield Gift.USES_RANK_ORDER
        if self.draw_up or self.reserve:
            yield from (Gift.DRAWS, Gift.DRAWS_OUTSIDE_PLAY)

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        if self.resets:
            yield from not_in_deck((*path, "resets"), f, self.resets)
        if self.burns not in f.setup.ranks:
            highest = {(*path, "burns"): f.setup.ranks[-1]}
            yield Fault(path, f"the deck has no {self.burns} to burn with; give one of setup.ranks in 'burns'", highest)
        if self.resets == self.burns:
            yield Fault((*path, "resets"), "this rank burns the pile; name another, or remove this")
        if 0 <= f.stock_size < self._reserved(f):
            message = f"the reserves take {self._reserved(f)} cards, and the stock has {f.stock_size}; deal fewer"
            yield Fault((*path, "reserve"), message)

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if not f.hand_size:
            yield Fault(path, "nobody has cards to play; add setup.hand_size", {("setup", "hand_size"): 3})
        if self.draw_up and f.stock_size == self._reserved(f):
            yield Fault((*path, "draw_up"), "there is no stock to draw from; deal fewer cards, or remove this")
        if self.fours_burn and len(f.setup.suits) < 4:
            yield Fault((*path, "fours_burn"), "the deck has no four of a kind; remove this")
        if not (f.trees or f.gives(Gift.USES_CARDS_LEFT, Gift.RANKS_PLAYERS)):
            yield Fault(path, "nothing depends on going out; knock out the worst, or score hands", Need.SCORING)

    def family(self, path: Path, f: Facts) -> Family | None:
        return Family(self.type, "Bonfire Castle Citadel Cinder Keep Kindling Manor Pyre", is_extra=bool(f.plays))

    # The rulebook

    def title(self, f: Facts) -> str:
        return "Playing to the pile"

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        yield Pitch(Clause.MEANS, 85, "match or beat the pile, or pick it up")

    def rules(self, f: Facts, earlier: Earlier) -> Iterable[str]:
        if self.reserve:
            cards = words.count(self.reserve, "card")
            yield (
                f"Deal each player {cards} face down, unseen, as their blind cards, and then {cards} face up."
                f" In turn from the dealer's left, each takes up their face-up cards,"
                f" and lays {cards} of their choice face up again."
            )
        only = seats.missed_out(f, earlier)
        yield words.paragraph("The player left of the dealer starts, and turns go to the left.", only)
        drawn = f" Then draw from the stock until you hold {terms.hand(f)}." * self.draw_up
        yield f"On your turn, play one or more cards of one rank onto the pile. They must fit.{drawn}"
        yield self._what_fits(f)
        yield "If you cannot play, and only then, take the pile into your hand. That ends your turn."
        fours = ", or the top four cards of the pile are then of one rank" * self.fours_burn
        yield f"If you play {_one(self.burns)}{fours}, burn the pile: put it out of play, and take another turn."
        if self.reserve:
            yield "If your hand is empty as a turn starts, play your face-up cards in the same way."
            yield (
                "If those are gone too, turn up one blind card. Play it if it fits;"
                " if not, take it and the pile into your hand."
            )
        yield "Once you have no cards at all, you take no more turns. Play ends when only one player has cards."

    def _what_fits(self, f: Facts) -> str:
        usual = f.voice.given(last=_THE_TOP).quality(self.fits) if self.fits else "as high as the top card, or higher"
        wild = words.listed((_one(rank) for rank in (self.resets, self.burns) if rank), "or")
        anything = f", or on {_one(self.resets)}" if self.resets else ""
        return f"A card fits if it is {usual}; so does {wild}. Any card fits on an empty pile{anything}."

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        return {"burnt": Cue("you burn a pile of {}", Kind.CARDS)}

    # The expansion

    def declare(self, path: Path, e: Expansion) -> None:
        combinations.declare(e, _SHAPES)
        e.declare(
            Zone("play_pile", ordered=True, label="Pile", says="", quiet=True),
            Zone("burnt_cards", spent=True, display=Display.HIDDEN, says=""),
            Zone("upcards", Per.SEAT, label="Face up", says="", quiet=True),
            Zone(
                "blind_cards", Per.SEAT, SeenBy.NOBODY, True, label="Blind", display=Display.COUNT, says="", quiet=True
            ),
            Counter("streak", hidden=True),
            Counter("hand_in_use", "truth", hidden=True),
            Verb("lay", "lays {} face up", "lay {} face up"),
            Verb("pick up", "picks up the pile", "pick up the pile", words=("take",)),
            Verb("flip", "turns up {}", "turn up a blind card", ("play",)),
        )
        e.term("goes_on(last)", quoted(self.fits, (*path, "fits")) if self.fits else "deck - lower(last)")
        wild = " ".join(rank for rank in (self.resets, self.burns) if rank)
        is_open = "len(play_pile) == 0" + f' or top(play_pile) in "{self.resets}"' * bool(self.resets)
        e.term("fits_the_pile", f'deck if {is_open} else deck & goes_on(top(play_pile)) | "{wild}"')
        e.term(
            "shedding",
            "(holders(hand) | holders(upcards) | holders(blind_cards)) & active" if self.reserve else "holding",
        )
        e.term("usable", "my.hand if hand_in_use else my.upcards" if self.reserve else "my.hand")
        # Low cards are the hardest to be rid of, and a wild one is hardly a burden.
        burden = f'{len(e.f.setup.ranks) + 3} * len(cards - "{wild}") - height(cards - "{wild}") + len(cards)'
        e.term("burden(cards)", burden)
        reserved = f" - burden(my.upcards) - {len(e.f.setup.ranks)} * len(my.blind_cards)" * bool(self.reserve)
        e.progress.append((20, "-burden(kept)" + reserved, "getting rid of your hardest cards"))
        e.add(At.WATCH, _PROSPECTS)
        if self.reserve:
            left = watch("my.blind_cards", "my.upcards", about="leaves you [more|fewer] cards on the table")
            best = "height(my.upcards)", f'my.upcards & "{wild}"'
            e.add(At.WATCH, (left, watch(*best, about="leaves you [better|worse] face-up cards")))

    def expand(self, e: Expansion) -> Block:
        return block(
            self.reserve is not None and _RESERVES.format(count=self.reserve),
            "me = after(dealer, shedding)",
            repeat("len(shedding) > 1", self._turn(e)),
            # So that whatever counts the cards left in hand counts these.
            self.reserve is not None and "for one in active: move(one.upcards | one.blind_cards, one.hand)",
        )

    def _turn(self, e: Expansion) -> Piece:
        plays = (offer(one.verb, combinations.picked(one), of=f"{one.starters} & fits_the_pile") for one in _SHAPES)
        has_cards = "len(my.hand) + len(my.upcards) > 0" if self.reserve else "my.hand"
        taken = "move(play_pile, my.hand)"
        flip = "card = draw(my.blind_cards, laying)", f"if card not in fits_the_pile: move(card, my.hand); {taken}"
        burns = f'len(laid & "{self.burns}") > 0' + " or streak == 4" * self.fours_burn
        return (
            self.reserve is not None and "hand_in_use = len(my.hand) > 0",
            f"explain(deck - fits_the_pile, {text(self._what_fits(e.f))})",
            choice(
                *plays,
                offer("pick up", taken, if_=f"{has_cards} and not usable & fits_the_pile"),
                self.reserve is not None and offer("flip", flip, if_="len(my.hand) + len(my.upcards) == 0"),
            ),
            "streak = len(laying) + (streak if laying & rank(top(play_pile)) else 0)",
            "laid = move(laying, play_pile)",
            f"burning = {burns}",
            when(
                "burning",
                'say("{me} burns the pile", tag="striking"); cards = move(play_pile, burnt_cards)',
                'fire("burnt", cards)',
            ),
            self.draw_up and "refill(my.hand, hand_size)",
            'if me not in shedding: say("{me} goes out")',
            "if not burning or me not in shedding: me = after(me, shedding)",
        )


def _one(rank: Rank) -> str:
    return conditions.one(CardCondition(rank))


_RESERVES = """
deal({count}, active, blind_cards); deal({count}, active, upcards)
for me in active:
    move(my.upcards, my.hand)
    cards = choose("lay", my.hand, count={count}); move(cards, my.upcards)
"""
_PROSPECTS = """
stocked = min(len(stock), 1); topped = height(top(play_pile)) if not laying else height(top(laying))
watch(play_pile, about="leaves a [bigger|smaller] pile")
watch(laying, about="plays [more|fewer] cards at once")
watch(topped, topped * len(play_pile), about="leaves a [higher|lower] card to beat")
watch(len(kept) * stocked, about="leaves you [more|fewer] cards")
watch(ranks(kept), len(ranks(kept)) * stocked, about="leaves you [more|fewer] different ranks")
watch(height(lowest(kept)), about="[gets rid of|keeps] your lowest card")
watch(height(kept) * stocked, about="leaves you [more|fewer] high cards")
watch(kept & ranks(laying), about="[keeps back|plays all] your cards of that rank")
"""
