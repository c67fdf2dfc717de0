"""A turn: its steps, and what each action means."""

from collections.abc import Iterator
from typing import assert_never

from darwindeck.genome import schema as s
from darwindeck.genome.facts import Facts, Method, action, actions, can_block, drops_out, in_rounds, in_series, must_fit
from darwindeck.rulebook import fitting, hands, outlook, terms, words

_WITHOUT_END = 52
_LONG = 160
"""The most characters that a turn may take as one sentence."""


def turn(f: Facts, phase: s.PlayPhase) -> Iterator[str]:
    steps = [_step(f, phase, step) for step in phase.turn]
    listed = len(steps) > 1 and sum(map(len, steps)) > _LONG
    yield words.paragraph(
        f"A {phase.resolution.type} is one turn each." if in_rounds(phase) else "",
        f"Your turn has {words.count(len(steps), 'part')}." if listed else f"On your turn, {'; then '.join(steps)}.",
        _if_unable(f, phase),
    )
    if listed:
        yield from (words.sentence(f"{nth}, {step}") for nth, step in zip(words.ORDINALS, steps, strict=False))
    yield from dict.fromkeys(_explained(f, phase, one) for one in actions(phase))
    if f.hand_limit and action(phase, s.DrawCard):
        yield f"You may not {_drawing(phase)} once your total (see the showdown) is {f.hand_limit} or more."


def _drawing(phase: s.PlayPhase) -> str:
    sources = {one.source for one in actions(phase) if isinstance(one, s.DrawCard)}
    text = "draw" if sources <= {s.Source.STOCK, s.Source.NEIGHBOUR} else "draw or take a card"
    return f"choose to {text}" if len(actions(phase)) > len(sources) + 1 or phase.refill else text


def _either(options: list[str]) -> str:
    joint = ", or " if len(options) > 2 or any(" or " in option or "," in option for option in options) else " or "
    return ("either " if len(options) > 1 else "") + joint.join(options)


def _repeats(step: s.Step, choices: int) -> str:
    optional = s.Pass() in step.one_of
    if step.times == 1:
        return ""
    often = f"{'up to ' if optional and step.times > 2 else ''}{words.times(step.times)}"
    if step.times >= _WITHOUT_END:
        often = "as often as you like" if optional else "again and again for as long as you can"
    elif optional and step.times == 2:
        often = "once or twice"
    return f" (choose {often})" if choices > 1 else f", {often}"


def _step(f: Facts, phase: s.PlayPhase, step: s.Step) -> str:
    free = " and ".join(_action(f, phase, one) for one in step.one_of if isinstance(one, s.Meld | s.LayOff))
    main = [_action(f, phase, one) for one in step.one_of if not isinstance(one, s.Meld | s.LayOff | s.Pass)]
    optional = s.Pass() in step.one_of
    if " and " in free:
        free += ", in any order,"
    if not main:
        return f"{free} {'as often as you like' if optional else 'for as long as you can'}"
    if optional and step.times == 1 and len(phase.turn) == 1 and not free:
        return _either([*main, "pass"])
    text = f"{'you may ' if optional else ''}{_either(main)}{_repeats(step, len(main))}"
    if not free:
        return text
    if step.times > 1:
        return f"{text}; before each time you may {free.rstrip(',')}"
    return f"{free} as often as you like, and after that {text}"


def _action(f: Facts, phase: s.PlayPhase, one: s.Action) -> str:
    match one:
        case s.PlayCard():
            return _play(f, phase, one)
        case s.DrawCard():
            return _draw(f, one.source)
        case s.DiscardCard():
            return _discard(f, one)
        case s.Swap():
            return _swap(f, one.source)
        case s.Ask():
            return f"ask {'the other' if f.players == 2 else 'another'} player for a rank that you hold"
        case s.Meld():
            return "lay down melds"
        case s.LayOff():
            return "lay off cards"
        case s.Knock():
            return "knock"
        case s.Pass():
            return "pass"
    assert_never(one)


def _play(f: Facts, phase: s.PlayPhase, play: s.PlayCard) -> str:
    card = "the top card of your pack" if f.blind else "any card"
    if must_fit(phase):
        card = "a card" if fitting.follows_suit(f, phase, play) else "a fitting card"
    where = "onto the discard pile" if isinstance(phase.resolution, s.Pile | s.Climb) else "face up"
    if isinstance(phase.resolution, s.Claim):
        where = "face down onto a pile in the middle"
    if phase.at_once:
        where = "face down"
    more = "others"
    if play.most:
        more = "one other" if play.most == 2 else f"up to {words.number(play.most - 1)} others"
    match play.group:
        case None:
            return f"play {card} {where}"
        case s.Group.SET:
            return f"play {card} {where}, alone or with {more} of its rank"
        case s.Group.RUN:
            return f"play {card} {where}, alone or with {more} running upward from it in its suit"
        case s.Group.ANY if card == "any card":
            return f"play one {f'to {words.number(play.most)}' if play.most else 'or more'} cards {where}"
        case s.Group.ANY:
            return f"play {card} {where}, alone or with {more} of any kind"
    assert_never(play.group)


def _draw(f: Facts, source: s.Source) -> str:
    match source:
        case s.Source.STOCK:
            return "draw a card from the stock"
        case s.Source.DISCARD:
            return "take the top card of the discard pile"
        case s.Source.TABLE:
            return f"take a table card (then {terms.fill_table(f)})"
        case s.Source.NEIGHBOUR:
            return f"draw a card at random from {terms.nearest(f, s.Target.PREVIOUS)}"
    assert_never(source)


def _discard(f: Facts, discard: s.DiscardCard) -> str:
    mistakable = f.has(s.PlayCard)
    notes = ["not one that you took face up in this turn"] if discard.not_just_taken else []
    notes += ["this is not playing it"] if mistakable else []
    text = "discard a card face down, out of play" if discard.face_down else "discard a card face up"
    return text + (f" ({'; '.join(notes)})" if notes else "")


def _swap(f: Facts, source: s.Counterparty) -> str:
    match source:
        case s.Counterparty.TABLE:
            return "take a table card and put another from your hand in its place"
        case s.Counterparty.NEIGHBOUR:
            return f"exchange a card of your choice for one drawn at random from {terms.nearest(f, s.Target.PREVIOUS)}"
    assert_never(source)


def _explained(f: Facts, phase: s.PlayPhase, one: s.Action) -> str:
    match one:
        case s.Ask():
            holder = "Ask someone who has cards, if anyone does. " if f.players > 2 else ""
            again = " If you get that rank either way, show it and take another turn." if one.again else ""
            return (
                f"{holder}The player you ask gives you all their cards of that rank;"
                f" if they have none, draw a card from the stock.{again}"
            )
        case s.Meld():
            apart = (
                " Melds are not cards won" + ", nor table cards" * bool(terms.turned_up(f)) + "."
                if f.wins_cards or terms.turned_up(f)
                else ""
            )
            kinds = {s.MeldKind.SET: f"a set (three {hands.SET})", s.MeldKind.RUN: f"a run (three {hands.RUN})"}
            return f"A meld is {kinds[one.only] if one.only else ' or '.join(kinds.values())}, laid face up.{apart}"
        case s.LayOff():
            ways = {s.MeldKind.SET: "the fourth card of a set", s.MeldKind.RUN: "the next card at either end of a run"}
            laid = [way for kind, way in ways.items() if any(meld.only in (None, kind) for meld in f.all(s.Meld))]
            return f"To lay off is to add a card to anyone's meld: {' or '.join(laid)}."
        case s.Knock():
            return _knock(f, one)
        case s.PlayCard() | s.DrawCard() | s.DiscardCard() | s.Swap() | s.Pass():
            return ""
    assert_never(one)


def _knock(f: Facts, knock: s.Knock) -> str:
    how = "To knock, discard a card face down and say so." if knock.discards else "To knock, just say so."
    total = "deadwood" if f.method is Method.DEADWOOD else "total"
    limit = (
        f"You may knock only if your {total} (see the showdown) is {'then ' if knock.discards else ''}{knock.limit}"
        f"{' or more' if not f.low_hand_wins else ' or less' if knock.limit else ''}."
    )
    ends = "A knock ends your turn and the play."
    if knock.last_round:
        ends = "A knock ends your turn. Play goes on, with no more knocking, and ends when the turn comes back to you."
    return words.paragraph(how, limit if knock.limit is not None else "", ends)


def _if_unable(f: Facts, phase: s.PlayPhase) -> str:
    skipped = "" if outlook.always_has_cards(f, phase) else "With no cards, you are skipped."
    if len(phase.turn) > 1:
        return words.paragraph("Leave out any part that you cannot do.", skipped if in_series(phase) else "")
    if in_series(phase):
        return skipped
    if s.Pass() in actions(phase):
        return ""
    if actions(phase) == [s.DrawCard(s.Source.NEIGHBOUR)] and drops_out(phase):
        return ""
    if len(actions(phase)) > 1 or not isinstance(actions(phase)[0], s.PlayCard | s.Ask):
        able = outlook.always_has_cards(f, phase) and not can_block(phase) and phase.rounds != 1
        return "" if able else "If you cannot, do nothing."
    if skipped and phase.refill is s.Refill.WHEN_EMPTY:
        return "With no cards and none to draw, you are skipped."
    return skipped.replace(".", ", even when you are due to start.") if in_rounds(phase) else skipped
