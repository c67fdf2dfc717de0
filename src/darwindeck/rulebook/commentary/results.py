"""What the engine's notes mean, in a few words each."""

from typing import assert_never

from darwindeck.genome import schema as s
from darwindeck.genome.compiler.notes import Happening
from darwindeck.language import words
from darwindeck.mechanisms import conditions
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.scoring.hand_values import COUNTED, Method, pattern_name
from darwindeck.rulebook.commentary.voice import Voice, plural
from darwindeck.simulation.history import Noted, cards_in

_PATTERN_SHIFT = 20
_REASONS: dict[object, str] = {
    s.ScoringTrigger.HAND_END: "the cards left in hand",
    s.Payout.MARGIN: "the better hand",
    s.Payout.VALUE: "the hand",
    s.Direction.CRIB: "the crib",
    "last_card": "the last card",
    "clean_bonus": "a clean knock",
    "undercut_bonus": "undercutting the knocker",
}


def worth(f: Facts, note: Noted) -> str:
    evaluation = f.genome.hand_evaluation
    if evaluation and evaluation.patterns and (place := note.value >> _PATTERN_SHIFT):
        return pattern_name(evaluation.patterns[-place])
    if f.hand_limit and not 0 < note.value <= f.hand_limit:
        return f"over {f.hand_limit}"
    if f.method not in COUNTED or s.Payout.VALUE in f.all(s.Payout):
        return ""
    laid_off = ", after any lay-offs" if evaluation and evaluation.lay_off else ""
    return f"{'deadwood' if f.method is Method.DEADWOOD else 'total'} {note.value}{laid_off}"


def result(voice: Voice, note: Noted, cause: Noted | None) -> str:
    """The cause is the last special effect. A note that needs no telling gives no text."""
    seat, value, kind = note.seat, note.value, getattr(note.about, "type", "")
    match note.happening:
        case Happening.WON:
            return voice.does(seat, f"win the {kind}")
        case Happening.TIED:
            return "it is a tie"
        case Happening.SCORED:
            return voice.does(voice.side(seat), words.scores(value) + _reason(note.about)) if value else ""
        case Happening.SLAM:
            return f"{voice.name(seat)} won every scoring card, so the others get the {words.points(value)} instead"
        case Happening.BOOK:
            return voice.does(seat, f"lay down {voice.cards(cards_in(value))}")
        case Happening.EFFECT:
            return _effect(voice, note, None)
        case Happening.AIMED:
            return _effect(voice, cause, seat) if cause else ""
        case Happening.SKIPPED:
            skips = "would skip" if voice.facts.has(s.Block) else "skips"
            return f"{_cause(voice, cause)} {skips} {voice.name(seat)}"
        case Happening.BLOCKED:
            return "that blocks it"
        case Happening.TOTAL:
            return f"the count is {value}"
        case Happening.LEADS:
            return voice.does(seat, "lead afresh" if kind == "climb" else "start a new count") if value else ""
        case Happening.CLAIMED:
            named = s.Claimable.NEXT not in voice.facts.all(s.Claimable)
            return "" if named else f"the claim is {plural(cards_in(value)[0][0])}"
        case Happening.TOOK_PILE:
            return voice.does(seat, f"pick up {words.count(value, 'card')}")
        case Happening.PAID:
            chips = f"{'win' if value > 0 else 'lose'} {abs(value)} chips" if value else "keep the stake"
            return voice.does(seat, chips if voice.facts.setup.house else f"take {value} from the pot")
        case Happening.OUT:
            return voice.does(seat, f"go out {(*words.ORDINALS, 'last')[value]}")
        case Happening.KNOCKED_OUT:
            out = [one for one in range(voice.facts.players) if value >> one & 1]
            return voice.does(out, "are out of the game") if out else ""
        case Happening.RESTOCKED:
            return "the discards make a new stock" if value else ""
        case Happening.WORTH | Happening.HOUSE | Happening.BARRED:
            return ""
    assert_never(note.happening)


def _reason(about: object) -> str:
    match about:
        case s.Contract():
            return " for the bid"
        case s.Quota():
            return f" for {about.of}"
        case s.Majority() if conditions.is_one_card(about.cards):
            return f" for {conditions.one(about.cards)}"
        case s.Majority():
            return f" for the most {conditions.kind(about.cards, plural=True)}"
        case s.ShowdownPhase():
            return " for the best hand"
        case s.SpecialEffect(when=s.Event.SWEEP):
            return " for a sweep"
    return f" for {_REASONS[about]}" if about in _REASONS else ""


def _cause(voice: Voice, note: Noted | None) -> str:
    """The card that set an effect off, if it was a played one."""
    if note is None or not isinstance(note.about, s.SpecialEffect) or note.about.when is not s.Event.PLAY:
        return "that"
    return voice.cards(cards_in(note.value & voice.facts.could_be(note.about.cards))[:1])


def _effect(voice: Voice, note: Noted, target: int | None) -> str:
    """An effect with a target is told once that is known, and a skip once it falls on someone."""
    assert isinstance(note.about, s.SpecialEffect)
    effect, cause, player = note.about.effect, _cause(voice, note), voice.name(note.seat)
    target = note.seat if getattr(effect, "target", None) is s.Target.SELF else target
    match effect:
        case s.ForceDiscard() | s.SwapHands() | s.Steal() | s.Peek() if target is not None:
            return f"{cause} {_aimed(effect, player, voice.name(target), voice.whose(target))}"
        case s.Reverse():
            return f"{cause} reverses the order of play"
        case s.ForceDraw():
            return f"{cause} makes the next player draw {words.number(effect.count)}"
        case s.ExtraTurn():
            return f"{cause} gives {player} another turn"
        case s.ChangeTrump():
            suit = words.suit(cards_in(note.value)[0][1])
            return f"{cause} changes trumps" + ("" if effect.names_suit else f" to {suit}")
        case s.FlipRanking():
            return f"{cause} turns the ranking upside down"
        case s.EndDeal():
            return f"{cause} ends the deal"
    return ""


def _aimed(effect: s.ForceDiscard | s.SwapHands | s.Steal | s.Peek, player: str, target: str, whose: str) -> str:
    match effect:
        case s.ForceDiscard():
            return f"makes {target} discard"
        case s.SwapHands():
            return f"makes {player} swap hands with {target}"
        case s.Steal():
            return f"lets {player} take a card from {target}"
        case s.Peek():
            return f"lets {player} see {whose} hand"
    assert_never(effect)
