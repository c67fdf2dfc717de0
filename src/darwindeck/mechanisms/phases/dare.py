"""Dares: stack cards face down, and bid how many you can turn up without meeting a bad one.

```yaml
format_version: 2
name: Thin Ice
player_count: 3
setup: {hand_size: 4}
turn_structure:
  phases:
    - {type: dare, bad: {suit: S}}
win_conditions: {goal: high_score}
```
"""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import block, repeat, when
from darwindeck.language.declarations import Counter, Display, Per, SeenBy, Verb, Zone
from darwindeck.language.fault import Fault
from darwindeck.language.fields import Effects, Hole, sourced
from darwindeck.language.kinds import Kind
from darwindeck.language.marks import Mark
from darwindeck.language.phrases.wording import Phrase, headed, rule
from darwindeck.language.syntax import Block
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms import conditions
from darwindeck.mechanisms.base import Clause, Cue, Earlier, Family, Phase, Pitch
from darwindeck.mechanisms.conditions import CardCondition, Suits
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Whole
from darwindeck.mechanisms.setup.deal import Hands


@part
class Dare(Phase):
    """Players stack cards face down, and bid how many they can turn up, their own first, with none of them `bad`.

    A bid that is made scores `points`, and one that fails costs a card from the hand. Rounds go on until someone has
    made `wins` bids. If only one player has cards before that, they score as if for that many. `on_made` is effects
    for a bidder who has just turned up `count` cards, and `on_failed` for one who met the bad card of an `owner`.
    """

    bad: Annotated[CardCondition, Mark.SETTING]
    wins: Annotated[Whole, Field(ge=1, le=6), Among(1, 2, 3), Mark.SETTING] = 2
    points: Annotated[Whole, Field(ge=-1000, le=1000), Among(1, 2, 3, 5), Mark.POINTS, Mark.SETTING] = 1
    on_made: Annotated[Effects, Hole(None, (("count", Kind.NUMBER),))] = ()
    on_failed: Annotated[Effects, Hole(None, (("owner", Kind.SEAT),))] = ()
    type: Literal["dare"] = "dare"

    most_in_a_deal = 1
    changes_hands = True
    may_pass = True
    learning_cost = 2.5
    gifts = (
        *(Gift.PLAY, Gift.POINTS, Gift.BLUFFS, Gift.PICKS_CARDS, Gift.STOPS_EARLY),
        *(Gift.CHANGES_HANDS, Gift.FORCED_DISCARDS, Gift.ROBS, Gift.JUDGES_CARDS),
    )

    @property
    def resizes_hands(self) -> bool:
        return True

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if f.could_be(self.bad) == f.deck:
            mend = {(*path, "bad"): CardCondition(suit=Suits(f.setup.suits[-1]))}
            yield Fault((*path, "bad"), "every card would be bad; name a suit or a rank", mend)
        if f.setup.hands is Hands.FACE_UP:
            yield Fault(path, "with hands face up, no stack is a secret; remove this")
        if not self.points:
            yield Fault((*path, "points"), "a bid that is made would be worth nothing; give it points")

    def family(self, path: Path, f: Facts) -> Family | None:
        return Family(self.type, "Bravado Boast Dare Gauntlet Minefield Snare Trapdoor", is_extra=bool(f.plays))

    # The rulebook

    def title(self, f: Facts) -> str:
        return "Stack and bid"

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        yield Pitch(Clause.MEANS, 902, "stack cards face down, and bid how many you dare turn up")
        if f.plays:
            yield Pitch(Clause.TWIST, 52, "; bid how many hidden cards you dare turn up")

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        return {"dare_made": Cue("you make your bid"), "dare_failed": Cue("your bid fails")}

    def rules(self, f: Facts, earlier: Earlier) -> Iterable[str]:
        bad = conditions.one(self.bad)
        yield (
            "Play in rounds, among the players who have cards. The player left of the dealer starts the first, and the"
            " last round's high bidder each later one; if they have no cards, the next on their left does."
        )
        yield "To begin a round, everyone lays a card face down to start their own stack."
        yield (
            "In turn to the left, either lay another card on your stack, or bid a number from 1 up to the number of"
            " cards in all the stacks. With an empty hand, you must bid."
        )
        yield (
            "After the first bid no more cards are laid. In turn, bid higher, or pass and bid no more. Bidding ends"
            " when all but the high bidder have passed, or the bid is for all the cards."
        )
        yield (
            "The high bidder turns up that many cards, one at a time from the tops of stacks: their own until it is"
            f" empty, and then any that they choose. If they turn up {bad}, they stop, and have failed."
        )
        yield f"A bidder who does not fail {words.scores(self.points, third_person=True)}."
        yield (
            "Then everyone takes their own cards back. A bidder who failed puts one out of play, unseen by the others:"
            " one of their choice if they failed on their own stack, and otherwise one at random."
        )
        count, owner = Phrase("your bid", Kind.NUMBER), Phrase("the owner of the card", Kind.SEAT, sure=True)
        if self.on_made and (made := f.voice.given(count=count).steps(*self.on_made)):
            yield rule(headed("after that, if you made your bid", made))
        if self.on_failed and (failed := f.voice.given(owner=owner).steps(*self.on_failed)):
            yield rule(headed("after that, if a card made you fail", failed))
        yield (
            f"The rounds end when someone has succeeded in {words.count(self.wins, 'bid')}, or fewer than two players"
            " have cards. On top of any for bids, a player who is the last with cards"
            f" {words.scores(self.points * self.wins, third_person=True)}."
        )

    # The expansion

    def declare(self, path: Path, e: Expansion) -> None:
        e.declare(
            Zone("stack", Per.SEAT, SeenBy.OWNER, ordered=True, says="", quiet=True),
            Zone("turned", Per.SEAT, label="turned up", says="", quiet=True),
            Zone("forfeited", Per.SEAT, SeenBy.OWNER, display=Display.HIDDEN, says="loses {}"),
            Counter("bids_made", per=Per.SEAT, hidden=True),
            Counter("dared", label="Highest bid", blank=0),
            Counter("darer", "seat", label="Highest bidder"),
            Counter("has_passed", "truth", Per.SEAT, label="Passed"),
            Verb("stack", "lays {} face down", "lay {} face down", words=("lay", "play")),
            Verb("bid", tags=("bid", "bluff")),
            Verb("turn", "", "turn up the top card of {}"),
            Verb("forfeit", "", "give up {}", words=("lose", "discard")),
        )
        e.term("bad_cards", conditions.in_core(self.bad))
        e.routine("after_made(count)", sourced(self.on_made, (*path, "on_made")))
        e.routine("after_failed(owner)", sourced(self.on_failed, (*path, "on_failed")))
        e.term("trapped", "len(my.stack & bad_cards) > 0")
        e.term("beyond_own", "max(0, dared - len(my.stack)) if darer == me else 0")
        e.progress.append((10, _PROGRESS, "making a bid without losing a card"))
        e.add(At.WATCH, _PROSPECTS)

    def expand(self, e: Expansion) -> Block:
        made = (
            f'my.bids_made += 1; award_for(me, {self.points}, " for the bid")',
            'after_made(bid_was); fire("dare_made")',
        )
        one_round = (
            _STACKING,
            _BIDDING,
            _TURNING,
            when("culprit", _FORFEIT, 'after_failed(culprit); fire("dare_failed")', otherwise=made),
        )
        last = f'award_for(first(holding), {self.points * self.wins}, " as the last with cards")'
        return block(
            repeat(f"len(holding) > 1 and max(bids_made) < {self.wins}", one_round),
            when(f"holding and max(bids_made) < {self.wins}", last),
        )


_STACKING = """
seats = holding
if me not in seats: me = after(me, seats)
for me in at_once(seats, me):
    laid = choose("stack", my.hand, secret=True); move(laid, my.stack)
while not darer:
    match choose():
        case "stack", secret(laid) if laid in my.hand:
            move(laid, my.stack)
        case "bid", amount if amount in range(1, len(stack) + 1):
            dared = amount; darer = me
    me = after(me, seats)
"""
_BIDDING = """
me = darer
while seats - darer - holders(has_passed) and dared < len(stack):
    me = after(me, seats - darer - holders(has_passed))
    match choose():
        case "bid", amount if amount in range(dared + 1, len(stack) + 1):
            dared = amount; darer = me
        case "pass":
            my.has_passed = True
"""
# A look-ahead stops before the first card is turned, so that a last bid is weighed like any other.
_TURNING = """
horizon()
me = darer; culprit = None; bid_was = dared
for _ in range(dared):
    stacker = me
    if not my.stack: stacker = choose("turn", holders(stack), same_turn=True)
    seen = draw(stacker.stack, stacker.turned)
    say("{me} turns up {seen} from {stacker:whose} stack")
    if seen & bad_cards: culprit = stacker; break
for one in seats: move(one.turned | one.stack, one.hand)
dared = 0; darer = None; has_passed = False
"""
_FORFEIT = """
say("{me} fails", tag="round")
if culprit == me:
    given_up = choose("forfeit", my.hand, secret=True, same_turn=True); move(given_up, my.forfeited)
else:
    move(random(my.hand), my.forfeited)
if not my.hand: say("{me} is out")
"""
# A bid is safe as far as one's own stack is, and risks more with each card of another's.
_PROGRESS = """(
    8 * my.bids_made + 4 * len(my.hand | my.stack)
    + (darer == me) * (-4 - beyond_own if trapped else 5 - 3 * beyond_own - (dared == len(stack)))
)"""
_PROSPECTS = """
bidding = darer == me
watch(bidding * trapped, about="[|does not bid over your own bad card]")
watch(beyond_own, about="counts on [more|fewer] of the others' cards")
watch(bidding * my.bids_made, about="[bids for the win|]")
watch((my.hand | my.stack) & bad_cards, about="leaves you [more|fewer] bad cards")
"""
