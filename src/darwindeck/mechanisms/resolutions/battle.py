"""Battles, which the highest rank wins."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import Piece, each, repeat, times, when
from darwindeck.language.declarations import Display, SeenBy, Zone
from darwindeck.language.fault import Fault, Mend, Need
from darwindeck.language.fields import Expression, Hole, quoted
from darwindeck.language.kinds import Kind
from darwindeck.language.phrases.wording import Phrase
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms import terms
from darwindeck.mechanisms.actions.card_play import PlayCard
from darwindeck.mechanisms.base import Cue, Resolution
from darwindeck.mechanisms.expansion import Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Whole
from darwindeck.mechanisms.play import forecast
from darwindeck.mechanisms.play.options import Until
from darwindeck.mechanisms.play.phase import PlayPhase
from darwindeck.mechanisms.random_parts import RandomParts
from darwindeck.mechanisms.resolutions import rounds
from darwindeck.mechanisms.scoring.goal import Goal


@part
class Battle(Resolution):
    """The highest rank takes all. Players who tie stake cards and play again, unless `ties_discard`.

    `wins` picks the winning cards from the `battle`; where it picks none, the usual rule holds.
    """

    stake: Annotated[Whole, Field(ge=0, le=5), Among(0, 1, 2, 3)] = 0
    back_to_hand: bool = False
    ties_discard: bool = False
    type: Literal["battle"] = "battle"
    wins: Annotated[Expression | None, Hole(Kind.CARDS, (("battle", Kind.CARDS),))] = None

    in_rounds = True
    destination = "my.played"
    replays_ties = True
    upshot = "the best card takes them all"
    nouns = "Banner Duel Joust Muster Rampart Sally Siege Skirmish Tilt Vanguard"

    @classmethod
    def supply(cls, need: Need, at: Path, f: Facts, random: RandomParts) -> Mend | None:
        if need is not Need.GOAL or f.goal is not Goal.CAPTURE_ALL or f.bets or f.has_points or not f.has(cls):
            return None
        (path, phase), battle = f.find(PlayPhase)[-1], replace(f.all(cls)[-1], back_to_hand=True)
        return {path: replace(phase, resolution=battle, until=Until.ONE_LEFT, rounds=None, refill=None)}

    @property
    def keeps_cards(self) -> bool:
        return not self.back_to_hand

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield from (Gift.TRICKS, Gift.USES_RANK_ORDER)
        if not self.back_to_hand:
            yield Gift.WON_CARDS

    def keeps_hands_level(self, f: Facts) -> bool:
        return (self.ties_discard or f.players == 2) and not self.back_to_hand

    def may_go_unwon(self, f: Facts, phase: PlayPhase) -> bool:
        return self.ties_discard

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        if f.play_at(path).actions != [PlayCard()]:
            message = "a turn in a battle is one play action with no match; remove the rest"
            yield Fault((*path[:-1], "turn"), message, Need.PLAY)
        if self.ties_discard and self.stake:
            yield Fault((*path, "stake"), "ties are not fought; remove this or ties_discard")

    def means(self, f: Facts, phase: PlayPhase) -> str:
        return "pit a secret card against the others'" if phase.at_once else "pit card against card"

    def rules(self, f: Facts, phase: PlayPhase) -> Iterable[str]:
        prize = f"keeps them in a pile{terms.apart(f)}"
        if self.back_to_hand:
            prize = "shuffles them, puts them under their pack" if f.blind else "adds them to their hand"
        winner = "The highest rank wins all the cards played; suits do not count."
        if self.wins:
            v = f.voice.given(battle=Phrase("the cards just played", Kind.CARDS, plural=True))
            winner = (
                f"A card wins all those played if it is {v.quality(self.wins)}."
                " If several are, they tie for highest. If none is, the highest rank wins; suits do not count."
            )
        yield f"{winner} The winner {prize}{phase.then_next}."
        if self.ties_discard:
            cards = "the cards played and the prize" if phase.prize else "the cards played"
            yield f"A tie for highest wins nothing: put {cards} out of play, and the same player starts the next."
            return
        stake = (
            f"stake {words.count(self.stake, 'card')} {'' if f.blind else 'of their choice '}face down and then "
            if self.stake
            else ""
        )
        who = "If the cards tie, both players" if f.players == 2 else "Players who tie for highest"
        short = (
            "One who has too few cards for all that adds what they have and drops out of the battle."
            " If one is left, they"
            " win it without playing again; if none is, it goes to whichever of those last tied played first."
        )
        if not self.stake:
            short = short.replace("too few cards for all that adds what they have and", "no cards")
        if f.players == 2 and forecast.hands_stay_level(f, phase):
            short = "With too few cards for all that, they add what they have, and whoever started the battle wins it."
        yield f"{who} {stake}play again in the same order, for all the cards put down so far. {short}"

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        return {"trick_won": Cue(f"you win {{}} in a {terms.round_name(f)}", Kind.CARDS)}

    def declare(self, path: Path, e: Expansion) -> None:
        phase = e.f.play_at(path)
        e.declare(Zone("spoils", None, SeenBy.NOBODY, ordered=True, label="At stake", display=Display.COUNT))
        e.restyle("spoils", says="", quiet=True)
        rounds.keep_winnings(e)
        e.term("nearest(start, seats)", "start if start in seats else after(start, seats, backward)")
        own = e.own("battle_winners", phase)
        if self.wins:
            e.term(f"{own}(battle)", quoted(self.wins, (*path, "wins")))
        e.term(
            f"{e.own('winning', phase)}(cards)",
            f"cards & {own}(cards) or " * bool(self.wins) + "cards & rank(strongest(cards))",
        )
        rounds.watch_rounds(e, phase, False, None)

    def around(self, e: Expansion, phase: PlayPhase, turn: Piece) -> Piece:
        blind = e.f.blind
        thrown_away = "move(played, out_of_play)", phase.prize and "move(table, out_of_play)", "tied = nobody"
        one_card = 'card = choose("stake", my.hand, secret=True, same_turn=True); move(card, spoils)'
        staked = f"draw(my.hand, spoils, {self.stake})" if blind else times(self.stake, one_card)
        fought = (
            rounds.one_turn_each(e, phase, "fighters", turn),
            f"tied = holders(played, {e.own('winning', phase)}(played))",
            when("len(tied) > 1", 'say("it is a tie")', self.ties_discard and thrown_away),
            _TIED.format(stake=self.stake),
            bool(self.stake) and each("me", "going(fighters, backward=backward)", staked),
        )
        taken = "move(spoils, my.won)"
        if self.back_to_hand:
            taken = (
                "shuffle(spoils); draw(spoils, my.hand, len(cards), under=True)"
                if blind
                else "hand_over(spoils, my.hand)"
            )
        shown = "cards = show(spoils, guesses=1)"
        return (
            "leader = me; fighters = active",
            repeat("True", fought),
            when("spoils", shown, taken, rounds.credit(phase)),
        )


_TIED = """
move(played, spoils)
me = nearest(leader, tied)
if len(tied) < 2:
    break
fighters = [one for one in tied if len(one.hand) > {stake}]
for me in going(tied - fighters):
    move(my.hand, spoils)
if fighters:
    me = nearest(leader, fighters)
if len(fighters) < 2:
    break
"""
