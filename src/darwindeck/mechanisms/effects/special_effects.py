"""The rule that holds an effect: an event, the cards that it involves, and a moment."""

import itertools
from collections.abc import Iterable, Mapping
from enum import auto
from typing import Annotated, Self, assert_never

from darwindeck.language import words
from darwindeck.language.blocks import joined, when
from darwindeck.language.cards import Word
from darwindeck.language.fault import Fault, Mend, Need
from darwindeck.language.marks import Mark
from darwindeck.language.tree import Path, part, shapes
from darwindeck.mechanisms import conditions, terms
from darwindeck.mechanisms.base import CARDS_WON, Clause, Effect, Implied, Mechanism, Pitch, repeats
from darwindeck.mechanisms.conditions import CardCondition
from darwindeck.mechanisms.expansion import Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.random_parts import RandomParts


class Event(Word):
    PLAY = auto()
    TRICK_WON = auto()
    SWEEP = auto()
    SET_COMPLETE = auto()
    REVEAL = auto()


_OCCASIONS = {
    Event.PLAY: "playing a card",
    Event.TRICK_WON: "winning a trick",
    Event.SWEEP: "a sweep",
    Event.SET_COMPLETE: "completing a set",
    Event.REVEAL: "revealing a card",
}


class Moment(Word):
    STOCK_REMAINS = auto()
    STOCK_EMPTY = auto()
    LAST_PLAY = auto()
    BEFORE_LAST_PLAY = auto()


_SOURCES = {
    Event.PLAY: (Gift.OPEN_PLAYS,),
    Event.TRICK_WON: (Gift.TRICKS,),
    Event.SWEEP: (Gift.CAPTURES,),
    Event.SET_COMPLETE: (Gift.SETS, Gift.PLAY),
    Event.REVEAL: (Gift.REVEALS,),
}
"""What a game must give, all of it, for the event to happen."""


@part
class SpecialEffect(Mechanism):
    """The effect happens on an event that involves one of the cards, and `only` at that moment."""

    when: Event
    effect: Effect
    cards: Annotated[CardCondition | None, Mark.SETTING] = None
    only: Moment | None = None

    learning_cost = 0
    is_one_rule = True

    @property
    def only_scores(self) -> bool:
        return self.effect.only_scores

    @property
    def only_informs(self) -> bool:
        return self.effect.only_informs

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        power = self.effect.noun or self.effect.type
        name = f"{conditions.kind(self.cards)}'s {power}" if self.cards else f"{power} for {_OCCASIONS[self.when]}"
        return {path: f"the {name}".replace("_", " ")}

    def counts_as(self, path: Path, f: Facts) -> Iterable[tuple[Path, str]]:
        per_trick = self.only_scores and self.when is Event.TRICK_WON and self.only is None
        return [(path, CARDS_WON)] * (per_trick and self.cards in (None, CardCondition()))

    @classmethod
    def supply(cls, need: Need, at: Path, f: Facts, random: RandomParts) -> Mend | None:
        return {(*at, "cards"): CardCondition(random.rng.choice(random.ranks))} if need is Need.CARDS else None

    @classmethod
    def typical(cls, f: Facts, random: RandomParts) -> Self | None:
        """Gives a rank a power."""
        effect, cards = random.item(shapes(cls)["effect"]), CardCondition(random.rng.choice(random.ranks))
        return cls(Event.PLAY, effect, cards) if f.gives(Gift.CARD_PLAYS, Gift.OPEN_PLAYS) else None

    def gives(self, f: Facts) -> Iterable[Gift]:
        if self.effect.is_power:
            yield Gift.SPECIAL_CARDS
        if self.only_scores:
            yield Gift.SCORES_PLAYS if self.when is Event.PLAY else Gift.SCORES_TAKINGS
        if self.when is Event.PLAY:
            yield Gift.USES_PLAYS
        if self.when is Event.TRICK_WON and self.cards not in (None, CardCondition()):
            yield Gift.USES_WON_FACES

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        effect = self.effect
        events = (Event.PLAY, Event.SWEEP) if effect.follows_sweeps else (Event.PLAY,)
        if (effect.changes_turn or effect.is_passive) and self.when not in events:
            message = f"only a played card can have a {effect.type} effect; use 'when: play'"
            yield Fault(path, message, {(*path, "when"): Event.PLAY})
        if self.only and (effect.is_passive or effect.answers):
            yield Fault((*path, "only"), "wild, blocking and stacking cards work at every moment; remove this")

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if not all(f.gives(gift) for gift in _SOURCES[self.when]):
            yield Fault(path, f"no phase has a {self.when} event; add one or remove this")
        elif self.when is Event.PLAY and self.effect.needs_play_phase and not any(one.plays_openly for one in f.plays):
            yield Fault(path, f"a {self.effect.type} effect works only in a phase of 'type: play'; use 'type: do'")
        if self.when is Event.PLAY and self.effect.is_power and f.could_be(self.cards) == f.deck:
            yield Fault(path, "every card would be special; say which with 'cards'", Need.CARDS)
        if self.only in (Moment.STOCK_EMPTY, Moment.STOCK_REMAINS) and not f.draws:
            yield Fault((*path, "only"), "the stock never changes; remove this")
        if self.only in (Moment.LAST_PLAY, Moment.BEFORE_LAST_PLAY) and not self._has_last_play(f):
            yield Fault((*path, "only"), "there is a last play only if every card gets played in turn; remove this")
        if self.effect.answers and not all(phase.resolution.takes_answers for phase in f.plays):
            yield Fault(path, "a card played in answer would not fit a climb, build, count or claim; remove this")

    def _has_last_play(self, f: Facts) -> bool:
        if self.when in (Event.SET_COMPLETE, Event.REVEAL) or f.gives(Gift.STOPS_EARLY):
            return False
        if self.when is Event.PLAY and any(phase.at_once for phase in f.plays):
            return False
        (source,) = _SOURCES[self.when]
        return all(phase.plays_out for phase in f.plays if source in (*phase.gives(f), *phase.resolution.gives(f)))

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        if self.effect.twist and self.when is Event.PLAY:
            rank, twist = self.effect.twist
            yield Pitch(Clause.TWIST, rank, f"; {conditions.one(self.cards)} can {twist}")

    def scoring_rules(self, f: Facts) -> Iterable[str]:
        yield self.effect.scored(f, self)

    def event(self, f: Facts) -> str:
        """What `you` do to set the effect off."""
        card, named = conditions.one(self.cards), self.cards not in (None, CardCondition())
        match self.when:
            case Event.PLAY:
                return f"play {card}" if named or not f.gives(Gift.GROUPS) else "make a play"
            case Event.TRICK_WON:
                return f"win a {terms.round_name(f)}" + (f" that has {card} in it" if named else "")
            case Event.SWEEP:
                return "make a sweep (capture every table card)" + (f" with {card}" if named else "")
            case Event.SET_COMPLETE:
                return f"lay down a {terms.set_name(f)}" + (f" that has {card} in it" if named else "")
            case Event.REVEAL:
                later = " after the set-up" if f.table_size or f.setup.turn_up else ""
                dealer = "the dealer, have not folded" if f.folds else "the dealer"
                return f"are {dealer} and turn up {card if named else 'cards'}{later}"
        assert_never(self.when)

    def is_one_card(self, f: Facts) -> bool:
        """Whether the event always involves just one."""
        return self.when is Event.SWEEP or (self.when is Event.PLAY and not f.gives(Gift.GROUPS))

    def moment(self, f: Facts) -> str:
        last = f"the last {terms.round_name(f)}" if self.when is Event.TRICK_WON else "the last card played in the deal"
        refills = self.when is Event.TRICK_WON and any(phase.refill for phase in f.plays)
        before_draws = " (before the draws that follow)" * refills
        match self.only:
            case None:
                return ""
            case Moment.STOCK_REMAINS:
                return f" while there are cards in the stock{before_draws}"
            case Moment.STOCK_EMPTY:
                return f" while the stock is empty{before_draws}"
            case Moment.LAST_PLAY:
                return f", but only if it is {last}"
            case Moment.BEFORE_LAST_PLAY:
                return f", unless it is {last}"
        assert_never(self.only)

    def declare(self, path: Path, e: Expansion) -> None:
        moments = {
            Moment.STOCK_EMPTY: "not stock",
            Moment.STOCK_REMAINS: "stock",
            Moment.LAST_PLAY: "not more_to_play",
            Moment.BEFORE_LAST_PLAY: "more_to_play",
        }
        if self.only in (Moment.LAST_PLAY, Moment.BEFORE_LAST_PLAY):
            e.term("more_to_play", _more_to_play(e.f))
        due = joined(
            "and",
            self.cards is not None and f"cards & {conditions.in_core(self.cards)}",
            self.only and moments[self.only],
        )
        if not self.effect.is_passive:
            e.on(f"{self.when}(cards)", when(due, self.effect.carry_out(e, self)), rank=1)

    def tell(self, happens: str) -> str:
        """Says what the card does: `reverses the order of play`."""
        cause = (
            f"{{first(cards & {conditions.in_core(self.cards)})}}".replace('"', "'")
            if self.when is Event.PLAY
            else "that"
        )
        return f'say("{cause} {happens}", tag="striking")'


class SpecialEffects(Implied):
    """The rules taken together."""

    path = ("special_effects",)

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        rules = f.genome.special_effects
        yield from repeats(path, [(rule.when, rule.cards, rule.only, rule.effect.type) for rule in rules])
        turning = [(i, rule) for i, rule in enumerate(rules) if rule.effect.changes_turn]
        for (_, first), (i, second) in itertools.combinations(turning, 2):
            if f.could_be(first.cards) & f.could_be(second.cards):
                yield Fault((*path, i), "a card can change whose turn it is in only one way; choose other cards")

    def special_cards(self, f: Facts) -> Iterable[tuple[str, str]]:
        """Neighbouring rules for the same cards share a row."""
        for occasion, rules in itertools.groupby(_powers(f), lambda rule: rule.effect.occasion(f, rule)):
            yield occasion, " ".join(words.sentence(rule.effect.phrase(f, rule)) for rule in rules)

    def fine_print(self, f: Facts) -> Iterable[tuple[int, str]]:
        rules = _powers(f)
        acts = [rule for rule in rules if rule.when is Event.PLAY and not rule.effect.is_passive]
        if acts and f.gives(Gift.TRICKS, Gift.CAPTURES):
            before = [f"the {terms.round_name(f)} is decided"] * f.tricks + ["it captures"] * f.gives(Gift.CAPTURES)
            yield 10, f"A played card has its effect at once, before {' or '.join(before)}."
        if any(rule.when is Event.TRICK_WON for rule in rules) and any(phase.refill for phase in f.plays):
            yield 20, f"The effect of winning a {terms.round_name(f)} comes before the draws that follow it."
        if acts and f.gives(Gift.GROUPS):
            yield 40, "Each of these happens once for a play, however many such cards are in it."
        if any(a.when is b.when and _together(f, a, b) for a, b in itertools.combinations(rules, 2)):
            yield 50, "If more than one applies, they happen in the order given here."
        lapses = [text for gift, text in _LAPSES.items() if f.gives(gift)]
        if f.tricks and lapses:
            yield 60, f"On the last turn of a {terms.round_name(f)}, {words.listed(lapses)}."


_LAPSES = {Gift.LOST_TURNS: "no turn is lost", Gift.FORCED_DRAWS: "nobody draws", Gift.NAMED_SUITS: "no suit is named"}


def sets_off(f: Facts, event: Event) -> bool:
    return any(rule.when is event for rule in f.genome.special_effects)


def _powers(f: Facts) -> list[SpecialEffect]:
    return [rule for rule in f.genome.special_effects if rule.effect.is_power]


def _together(f: Facts, a: SpecialEffect, b: SpecialEffect) -> bool:
    return a.when is not Event.PLAY or f.gives(Gift.GROUPS) or bool(f.could_be(a.cards) & f.could_be(b.cards))


def _more_to_play(f: Facts) -> str:
    """In the core: whether any card is still to be played in this phase."""
    to_come = {None: "", "new_hands": " or len(stock) >= len(active)", "draft": " or can_draw or len(table) > 0"}
    first, last = (
        f"(len(holding) > 0{to_come.get(phase.refill, ' or can_draw')})" for phase in (f.plays[0], f.plays[-1])
    )
    return first if first == last else f"{first} if phase == {f.phases.index(f.plays[0])} else {last}"
