"""Attack and defence: the next player beats each card out of turn, or picks them all up.

```yaml
format_version: 2
name: Siege
player_count: 3
setup: {hand_size: 5, trump: S}
turn_structure:
  phases:
    - {type: bouts, bouts: 9, attacks: 3, beaten: won}
win_conditions: {goal: most_captured}
```
"""

from collections.abc import Iterable, Mapping
from enum import auto
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import Piece, block, choice, each, offer, repeat, text, when
from darwindeck.language.cards import Word
from darwindeck.language.declarations import Counter, Verb, Zone
from darwindeck.language.fault import Fault
from darwindeck.language.fields import Effects, Expression, Hole, quoted, sourced
from darwindeck.language.kinds import Kind
from darwindeck.language.marks import Core, Mark
from darwindeck.language.phrases.wording import Phrase, headed, rule
from darwindeck.language.syntax import Block
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms import seats, terms
from darwindeck.mechanisms.base import Clause, Cue, Earlier, Family, Phase, Pitch
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Whole

_THE_ATTACK = Phrase("the attack", Kind.CARD, sure=True)
_THE_CARDS = Phrase("the cards of the bout", Kind.CARDS, plural=True, sure=True)
_MATCH = "A further attack must have the rank of a card that is already in the bout, on either side."


class Beaten(Word):
    """Where the cards of a bout go when every attack is beaten: out of play, or to the defender's won cards."""

    AWAY = auto()
    WON = auto()


@part
class Bouts(Phase):
    """A player attacks the next, who beats each card or picks them all up. Cards of the ranks in play are thrown in.

    A bout has at most so many `attacks`, and with `draw_up` hands are then refilled. Play lasts until at most one
    player has cards, or for so many `bouts`. `beats` is the cards that beat a `card`, in place of the higher ones of
    its suit; trumps still beat other suits. `then` is effects for a defender who has beaten off the `cards`.
    """

    attacks: Annotated[Whole, Field(ge=1, le=12), Among(1, 2, 3, 4, 6), Mark.SETTING] = 6
    bouts: Annotated[Whole | None, Field(ge=1, le=52), Among(4, 6, 8, 12)] = None
    draw_up: Annotated[bool, Core()] = False
    beaten: Annotated[Beaten, Mark.SETTING] = Beaten.AWAY
    lowest_trump_starts: Annotated[bool, Mark.DETAIL, Mark.SETTING] = False
    beats: Annotated[Expression | None, Hole(Kind.CARDS, (("card", Kind.CARD),))] = None
    then: Annotated[Effects, Hole(None, (("cards", Kind.CARDS),))] = ()
    type: Literal["bouts"] = "bouts"

    most_in_a_deal = 1
    changes_hands = True
    may_pass = True
    resizes_hands = True
    takes_turns = True
    learning_cost = 2.5

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        return {**super().rule_names(path, f), (*path, "draw_up"): "the refilling of hands"}

    @property
    def empties_hands(self) -> bool:
        return not self.bouts

    def most_drawn(self, f: Facts) -> float:
        return 2 * self.attacks * (self.bouts or f.deck.bit_count()) * self.draw_up

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield from (Gift.PLAY, Gift.PICKS_CARDS, Gift.CHANGES_HANDS, Gift.STOPS_EARLY, Gift.USES_SUITS)
        if not self.bouts:
            yield Gift.SHEDDING
        yield Gift.USES_TRUMPS
        if not self.beats:
            yield Gift.USES_RANK_ORDER
        if self.draw_up:
            yield from (Gift.DRAWS, Gift.DRAWS_OUTSIDE_PLAY)
        if self.beaten is Beaten.WON:
            yield Gift.WON_CARDS

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        if self.lowest_trump_starts and not f.has_trumps:
            yield Fault((*path, "lowest_trump_starts"), "there are no trumps; add setup.trump or remove this")

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if not f.hand_size:
            yield Fault(path, "nobody has cards to attack with; add setup.hand_size", {("setup", "hand_size"): 6})
        if not (
            self.then or f.trees or f.gives(Gift.USES_CARDS_LEFT, Gift.RANKS_PLAYERS) or self._feeds_the_rest(path, f)
        ):
            need = {(*path, "beaten"): Beaten.WON} if f.gives(Gift.USES_WON_CARDS) else None
            yield Fault(path, "nothing depends on the bouts; score the cards left in hand, or won cards", need)

    def _feeds_the_rest(self, path: Path, f: Facts) -> bool:
        later = f.phases[int(path[-1]) + 1 :]
        return any(one.needs_cards for one in later) or (self.beaten is Beaten.WON and f.gives(Gift.USES_WON_CARDS))

    def family(self, path: Path, f: Facts) -> Family | None:
        return Family(self.type, "Bastion Duel Foray Moat Parry Rampart Sally Siege", is_extra=bool(f.plays))

    # The rulebook

    @property
    def leaves_one_holding(self) -> bool:
        return not self.bouts

    def title(self, f: Facts) -> str:
        return "Attack and defence"

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        yield Pitch(Clause.MEANS, 85, "attack the next player, who beats your cards or picks them up")

    def rules(self, f: Facts, earlier: Earlier) -> Iterable[str]:
        first = "The player left of the dealer is the first attacker."
        if self.lowest_trump_starts:
            first = "Whoever holds the lowest trump shows it and is the first attacker;"
            first += " if nobody holds one, the player left of the dealer is."
        defender = "The defender is the next player to the attacker's left. Always skip anyone who has no cards."
        yield words.paragraph("Play is a series of bouts.", first, defender, seats.missed_out(f, earlier))
        yield "The attacker plays any card face up, as an attack."
        yield f"The defender either beats it with one card, or gives up. {self._what_beats(f)}"
        if self.attacks > 1:
            yield (
                "Then each player but the defender, starting with the attacker and going left, may attack or pass."
                f" {_MATCH} Each attack is answered at once, and then the asking starts again with the attacker."
            )
            yield "A defender who has given up beats no more cards, but may still be attacked."
            yield (
                f"The bout ends when they all pass, or after {words.count(self.attacks, 'attack')},"
                " or after as many as the defender had cards when it began."
            )
        kept = "the defender keeps them as won cards" if self.beaten is Beaten.WON else "put them out of play"
        yield f"A defender who gave up takes all the cards of the bout into their hand. Otherwise {kept}."
        if self.then and (then := f.voice.given(cards=_THE_CARDS).steps(*self.then)):
            yield rule(headed("when you have beaten every attack", then))
        if self.draw_up:
            order = "the attacker first, then the others going left, and the defender last"
            yield f"Everyone draws from the stock until they have {terms.hand(f)}: {order}."
        yield "A defender who beat every attack is the next attacker. If they gave up, the player on their left is."
        limit = f"after {words.count(self.bouts, 'bout')}, or " if self.bouts else ""
        yield f"Play ends {limit}when at most one player has cards after a bout{' and its draws' * self.draw_up}."

    def _what_beats(self, f: Facts) -> str:
        trumps = ", and any trump beats a card that is not a trump" * f.has_trumps
        if self.beats:
            return f"A card beats it if it is {f.voice.given(card=_THE_ATTACK).quality(self.beats)}{trumps}."
        return f"A higher card of the same suit beats it{trumps}."

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        return {"picked_up": Cue("you pick up {} after a bout", Kind.CARDS)}

    # The expansion

    def declare(self, path: Path, e: Expansion) -> None:
        e.declare(
            Zone("attacks", ordered=True, says="", quiet=True),
            Zone("defences", ordered=True, says="", quiet=True),
            Counter("defender", "seat"),
            Counter("to_answer", "card", label="To beat"),
            Counter("gave_up", "truth", label="The defender has given up"),
            Verb("attack", "attacks with {}", "attack with {}", ("play",), ("play", "throw")),
            Verb("beat", "beats it with {}", "beat it with {}", ("play",), ("play", "defend")),
            Verb("take", "gives up", "give up and take the cards", words=("pick up", "give up")),
        )
        e.term(
            "plain_beaters(card)", quoted(self.beats, (*path, "beats")) if self.beats else "higher(card) & suit(card)"
        )
        e.term("beaters(card)", "plain_beaters(card)" + " | (None if card in trumps else trumps)" * e.f.has_trumps)
        e.routine("after_defence(cards)", sourced(self.then, (*path, "then")))
        e.add(At.KEEPING, "if gave_up and defender == me: kept |= attacks | defences")
        if not self.bouts and self.beaten is Beaten.AWAY:
            e.progress.append((20, "-kept_size", "leaves you [fewer|more] cards"))
        e.add(At.WATCH, _PROSPECTS)

    def expand(self, e: Expansion) -> Block:
        opener = "for me in announce(holders(hand, lowest(hand & trumps)) & active): " + _SHOWS_TRUMP
        return block(
            self.lowest_trump_starts and ("opener = me", opener, "me = opener"),
            self.bouts is not None and f"bouts_left = {self.bouts}",
            repeat(
                "len(holding) > 1" + " and bouts_left" * bool(self.bouts),
                "me = after(before(me), holding); defender = after(me, holding)",
                self._bout(e),
                self._settle(),
                self.bouts is not None and "bouts_left -= 1",
            ),
        )

    def _bout(self, e: Expansion) -> Piece:
        attack = "move(card, attacks); to_answer = card"
        answer = (
            f'explain(deck, {text(self._what_beats(e.f))}, "beat")',
            choice(
                offer("beat", "move(card, defences)", of="my.hand & beaters(to_answer)"),
                offer("take", "gave_up = True"),
            ),
        )
        further = (
            f'explain(deck, {text(_MATCH)}, "attack")',
            choice(offer("attack", attack, "break", of="my.hand & ranks(attacks | defences)"), offer("pass")),
        )
        return (
            f"most_attacks = min({self.attacks}, len(defender.hand))",
            choice(offer("attack", attack, of="my.hand")),
            each(
                "_",
                f"range({self.attacks})",
                when("not gave_up", each("me", "defender", answer)),
                "to_answer = None",
                "if len(attacks) >= most_attacks: break",
                each("me", "going(holding - defender)", further),
                "if not to_answer: break",
            ),
        )

    def _settle(self) -> Piece:
        taken = 'say("{me} picks up {cards}", tag="round"); move(cards, my.hand); fire("picked_up", cards)'
        away = f"move(cards, {'my.won' if self.beaten is Beaten.WON else 'out_of_play'})"
        beaten = 'say("{me} beats off the attack", tag="round")', away, "after_defence(cards)"
        drawn = "for me in going(active - defender): refill(my.hand, hand_size)", "refill(defender.hand, hand_size)"
        return (
            "cards = attacks | defences; lost = gave_up; gave_up = False",
            each("me", "defender", when("lost", taken, otherwise=beaten)),
            self.draw_up and drawn,
            "me = after(defender) if lost else defender; defender = None",
        )


_SHOWS_TRUMP = 'show(lowest(hand & trumps)); say("the lowest trump", tag="aside"); opener = me'
# Good cards are worth keeping while there is a stock, and any card is a burden once it is gone.
_PROSPECTS = """
stocked = min(left_to_draw, 1); held = len(kept)
watch(held * stocked, held * len(stock), about="leaves you [more|fewer] cards")
watch(height(kept) * stocked, about="leaves you [more|fewer] high cards")
watch(len(kept & trumps) * stocked, about="leaves you [more|fewer] trumps")
watch(height(kept & trumps), about="leaves you [better|worse] trumps")
watch(gave_up and defender == me, about="[gives up a defence that would cost too much|keeps up your defence]")
watch(defender == me, about="[keeps you defending|ends your defence]")
watch(sets(kept, 2), about="leaves you [more|fewer] cards of a kind")
watch(kept & ranks(attacks | defences), about="leaves you [more|fewer] cards that match the bout")
watch(len(hand) - held, about="leaves the others [more|fewer] cards")
"""
