"""The rules of a play phase: who starts, a turn, what becomes of the cards, and when it ends."""

from collections.abc import Iterator

from darwindeck.genome import schema as s
from darwindeck.genome.facts import Facts, actions, can_block, card_play, in_rounds
from darwindeck.rulebook import words

_WAYS = {
    s.Match.SUIT: "of the same suit",
    s.Match.RANK: "of the same rank",
    s.Match.COLOUR: "of the same colour",
    s.Match.HIGHER: "higher in rank",
    s.Match.LOWER: "lower in rank",
    s.Match.ADJACENT: "one rank above or below it",
}
_IF_NONE = {
    s.IfNone.PASS: "pass",
    s.IfNone.DRAW: "draw a card from the stock instead",
    s.IfNone.DRAW_AND_PLAY: "draw a card from the stock, and play that card if it fits",
}


def play(f: Facts, phase: s.PlayPhase) -> Iterator[str]:
    yield _start(f, phase)
    yield _turn(f, phase)
    if (action := card_play(phase)) and action.match:
        yield _fitting(f, phase, action)
    match phase.resolution:
        case s.Trick() as trick:
            yield from _trick(f, trick)
            avoidable = any(len(step.one_of) > 1 for step in phase.turn) or s.DiscardCard() in actions(phase)
            if avoidable or can_block(phase) or (phase.rounds or 0) > f.setup.hand_size:
                yield "If nobody plays a card, nobody wins the trick, and the same player starts the next."
        case s.Battle() as battle:
            yield from _battle(f, battle)
        case s.Capture() as capture:
            yield from _capture(f, capture)
    if phase.refill:
        yield _refill(f, phase)
    yield _end(f, phase)
    if isinstance(phase.resolution, s.Capture) and phase.resolution.last_takes_rest:
        sweeps = any(rule.when is s.Event.SWEEP for rule in f.genome.special_effects)
        note = " (not a sweep)" if sweeps else ""
        yield f"The last player to capture then captures the cards left on the table{note}."


def _start(f: Facts, phase: s.PlayPhase) -> str:
    usual = "the dealer" if phase.dealer_starts else "the player left of the dealer"
    folds = any(isinstance(other, s.BettingPhase) for other in f.phases[: f.phases.index(phase)])
    folds |= f.bets and f.phases.count(phase) > 1
    order = "Turns pass to the left" + (", missing out anyone who has folded." if folds and f.players > 2 else ".")
    if phase.opening_card is None:
        return f"{words.sentence(usual + ' starts')} {order}"
    always_held = f.stock_size == f.table_size == 0 and not (f.setup.turn_up or f.bets) and phase is f.plays[0]
    otherwise = "" if always_held else f"; if nobody does, {usual} starts as they like"
    return f"Whoever holds {words.card(phase.opening_card)} starts by playing it{otherwise}. {order}"


def _fill_table(f: Facts) -> str:
    return f"add from the stock until the table has {words.count(f.table_size, 'card')}"


def _action(f: Facts, phase: s.PlayPhase, action: s.Action) -> str:
    if isinstance(action, s.DiscardCard):
        mistakable = f.genome.special_effects or f.scoring(s.ScoringTrigger.PLAY) or f.has(s.HoldBack)
        return f"discard any card face up{' (which is not playing it)' if mistakable else ''}"
    if isinstance(action, s.DrawCard):
        return {
            s.Source.STOCK: "draw a card from the stock",
            s.Source.DISCARD: "take the top card of the discard pile",
            s.Source.TABLE: f"take a table card (then {_fill_table(f)})",
        }[action.source]
    card = "the top card of your pack" if f.setup.face_down else "a card"
    if action.match and not _follows_suit(f, phase, action):
        card = "a fitting card"
    return f"play {card} {'onto the discard pile' if isinstance(phase.resolution, s.Pile) else 'face up'}"


def _hands_stay_level(f: Facts, phase: s.PlayPhase) -> bool:
    """Whether everyone runs out of cards in the same round."""
    return (
        len(f.plays) == len(actions(phase)) == 1
        and not (can_block(phase) or f.has(s.Skip, s.ForceDraw, s.Reverse, s.Battle))
        and (phase.refill in (None, s.Refill.NEW_HANDS) or (f.stock_size + f.table_size) % f.players == 0)
        and not (f.bets and phase.refill)
    )


def _turn(f: Facts, phase: s.PlayPhase) -> str:
    steps = [
        ("either " if len(step.one_of) > 1 else "") + " or ".join(_action(f, phase, action) for action in step.one_of)
        for step in phase.turn
    ]
    text = f"On your turn, {'; then '.join(steps)}."
    if in_rounds(phase):
        text = f"A {phase.resolution.type} is one turn each. {text}"
    if len(steps) > 1:
        return f"{text} Leave out any part that you cannot do."
    if isinstance(actions(phase)[0], s.DrawCard) or len(actions(phase)) > 1:
        return f"{text} If there are no cards to do so with, do nothing."
    if phase.until is s.Until.FIRST_OUT or (phase.until is s.Until.ONE_LEFT and f.players == 2):
        return text
    if _hands_stay_level(f, phase) and (phase.until is s.Until.ALL_OUT or (phase.rounds or 99) <= f.setup.hand_size):
        return text
    return f"{text} With no cards, do nothing."


def _follows_suit(f: Facts, phase: s.PlayPhase, action: s.PlayCard) -> bool:
    plain = action == s.PlayCard((s.Match.SUIT,)) and not f.has(s.Wild)
    return plain and isinstance(phase.resolution, s.Trick)


def _fitting(f: Facts, phase: s.PlayPhase, action: s.PlayCard) -> str:
    if _follows_suit(f, phase, action):
        return "The first card played is the lead. You must follow its suit if you can; if you cannot, play any card."
    if isinstance(phase.resolution, s.Trick):
        text = "The first card played is the lead, and may be any card. Compared with the lead"
    elif isinstance(phase.resolution, s.Pile):
        may_be_empty = f.setup.turn_up is not s.TurnUp.DISCARD or s.DrawCard(s.Source.DISCARD) in f.all(s.DrawCard)
        text = ("Any card fits an empty pile. " if may_be_empty else "") + "Compared with the top discard"
    else:
        text = "Any card may be played first. Compared with the card played before it"
    text += f", a card fits if it is {words.listed((_WAYS[way] for way in action.match), 'or')}"
    if s.Match.ADJACENT in action.match:
        text += f" ({words.rank(f.setup.ranks[-1])} and {words.rank(f.setup.ranks[0])} are neighbours)"
    if action.if_none is s.IfNone.ANY_CARD:
        return f"{text}. If you have none that fits, you may play any card."
    alone = any(step.one_of == (action,) for step in phase.turn)
    stuck = "If none of your cards fits" + ("" if alone else " and you have no other choice")
    return f"{text}. {stuck}, {_IF_NONE[action.if_none]}."


def _barred(bar: s.HoldBack) -> str:
    cards, breakers = words.any_of(bar.cards), (*bar.cards, *bar.also_broken_by)
    if bar.when is s.Occasion.FIRST_TRICK:
        return f"play {cards} to the first trick"
    if s.CardCondition() in breakers:
        return f"lead {cards} to the first trick"
    if len(set(breakers)) == 1 and words.is_one_card(breakers[0]):
        return f"lead {cards}"
    return f"lead {cards} until {words.any_of(breakers)} has been played"


def _trick(f: Facts, trick: s.Trick) -> Iterator[str]:
    for bar in trick.hold_back:
        yield f"Do not {_barred(bar)}, unless you have no other legal card."
    best = "lowest" if trick.lowest_wins else "highest"
    led = "the suit led" if f.matches else "the first card's suit"
    winner = f"The {best} trump wins the trick or, with no trump in it, the {best} card of {led}."
    if not f.setup.trump:
        winner = f"The {best} card of {led} wins the trick."
    yield f"{winner} The winner keeps its cards in a pile and starts the next."


def _battle(f: Facts, battle: s.Battle) -> Iterator[str]:
    prize = "keeps them in a pile"
    if battle.back_to_hand:
        prize = "shuffles them, puts them under their pack" if f.setup.face_down else "adds them to their hand"
    yield f"The highest rank wins all the cards played; suits do not count. The winner {prize} and starts the next."
    stake = f"put {words.count(battle.stake, 'card')} face down and " if battle.stake else ""
    yield (
        f"Players who tie for highest {stake}play again in the same order, with every card so far at stake."
        " One who has too few cards for that adds what they have and drops out of the battle;"
        " if all have too few, the first of them wins."
    )


def _capture(f: Facts, capture: s.Capture) -> Iterator[str]:
    if not f.table_size:
        yield "The table starts with no cards on it."
    text = "If a table card has the same rank as yours, you must capture one such card."
    if capture.sums:
        text += " If none has, but some table cards add up to the value of yours, you must capture one such group."
    yield text
    yield "Keep what you capture, with the card you played, in a pile. A card that captures nothing stays on the table."
    if capture.sums:
        yield f"Card values: {words.values(f.setup.ranks, f.genome.card_values)}."


def _refill(f: Facts, phase: s.PlayPhase) -> str:
    size = words.count(f.setup.hand_size, "card")
    if phase.refill is s.Refill.NEW_HANDS:
        uneven = f.bets or len(f.plays) > 1 or f.stock_size % (f.players * f.setup.hand_size)
        uneven = uneven or len(actions(phase)) > 1 or can_block(phase) or f.has(s.ForceDraw)
        short = ", or as many each as it allows" if uneven else ""
        after = f" after a {phase.resolution.type}" if in_rounds(phase) else ""
        return f"Whenever all hands are empty{after}, deal {size} each from the stock{short}, and play on."
    if in_rounds(phase):
        who = f"After each {phase.resolution.type}, from the winner to the left, each player"
    else:
        lost = ", even a lost one" if f.has(s.Skip, s.ForceDraw) else ""
        who = f"At the end of every turn{lost}, the player"
    if phase.refill is s.Refill.DRAW_UP:
        return f"{who} draws from the stock until they hold at least {size}."
    takes = "the table card" if f.table_size == 1 and not f.has(s.Capture) else "a table card of their choice"
    return f"{who} takes {takes} or, if there is none, the top card of the stock. Then {_fill_table(f)}."


def _end(f: Facts, phase: s.PlayPhase) -> str:
    unit = phase.resolution.type if in_rounds(phase) else "turn"
    after = f"after a {unit}{' and its draws' if phase.refill else ''}"
    if phase.rounds and in_rounds(phase):
        when = f"after {words.count(phase.rounds, unit)}"
    elif phase.rounds:
        when = f"after {words.count(phase.rounds, 'turn')} each"
        if f.has(s.Reverse) and card_play(phase):
            when = f"when the turns taken, lost ones included, come to {phase.rounds} times the number of players"
        elif f.has(s.Skip, s.ForceDraw) and card_play(phase):
            when += ", lost ones included"
    else:
        when = {
            s.Until.ALL_OUT: f"when nobody has cards {after}" if phase.refill else "when all hands are empty",
            s.Until.FIRST_OUT: f"when someone has no cards {after}",
            s.Until.ONE_LEFT: f"when no more than one player has cards {after}",
            s.Until.STOCK_EMPTY: f"when the stock is empty {after}",
        }[phase.until]
    blocked = ", or if all the players, one after another, have a turn and can do nothing" if can_block(phase) else ""
    return f"Play ends {when}{blocked}."
