"""What becomes of played cards."""

from collections.abc import Iterator
from typing import assert_never

from darwindeck.genome import schema as s
from darwindeck.genome.facts import Facts, actions, card_play, in_rounds, must_fit
from darwindeck.rulebook import hands, outlook, terms, words


def title(resolution: s.Resolution) -> str:
    match resolution:
        case s.Pile():
            return "Play"
        case s.Trick() | s.Battle() | s.Capture() | s.Claim():
            return f"{resolution.type.capitalize()}s"
        case s.Climb() | s.Build() | s.Count():
            return f"{resolution.type.capitalize()}ing"
    assert_never(resolution)


def opening(f: Facts, phase: s.PlayPhase) -> str:
    """What a player must know before being told which cards fit."""
    if isinstance(phase.resolution, s.Count):
        return (
            f"Keep the cards you play in front of you{', as cards won,' * outlook.won_cards_count(f)} and"
            " call out the count:"
            f" the running total of everyone's cards. {hands.card_values(f)}"
        )
    if isinstance(phase.resolution, s.Climb):
        play = card_play(phase)
        size = " Each later play must have exactly as many cards as the lead." if play and play.group else ""
        return f"The first play is the lead: any card fits, and the leader may not pass.{size}"
    return ""


def resolution(f: Facts, phase: s.PlayPhase) -> Iterator[str]:
    match phase.resolution:
        case s.Pile() | s.Build():
            pass
        case s.Trick() as trick:
            yield from _trick(f, phase, trick)
        case s.Battle() as battle:
            yield from _battle(f, phase, battle)
        case s.Capture() as capture:
            yield from _capture(f, capture)
        case s.Climb() as climb:
            yield from _climb(f, phase, climb)
        case s.Count() as count:
            yield from _count(phase, count)
        case s.Claim() as claim:
            yield from _claim(f, claim)
        case _:
            assert_never(phase.resolution)
    if phase.prize and in_rounds(phase):
        cards = "card" if f.table_size == 1 else "cards"
        yield (
            f"The table {cards} {'is' if f.table_size == 1 else 'are'} the prize: the winner takes"
            f" {'it' if f.table_size == 1 else 'them'} too, as part of the {phase.resolution.type}."
            f" Then {terms.fill_table(f)}."
        )


def _barred(bar: s.HoldBack) -> str:
    cards, breakers = words.any_of(bar.cards), (*bar.cards, *bar.also_broken_by)
    if bar.when is s.Occasion.FIRST_TRICK:
        return f"play {cards} to the first trick"
    if s.CardCondition() in breakers:
        return f"lead {cards} to the first trick"
    if len(set(breakers)) == 1 and words.is_one_card(breakers[0]):
        return f"lead {cards}"
    return f"lead {cards} until {words.any_of(breakers)} has been played in this deal"


def held_back(*bars: s.HoldBack) -> str:
    return f"Unless you have no other legal card, do not {', and do not '.join(dict.fromkeys(map(_barred, bars)))}."


def _apart(f: Facts) -> str:
    return " apart from their hand" if s.Shown.HAND in f.all(s.Shown) or f.scoring(s.ScoringTrigger.HAND_END) else ""


def _next(phase: s.PlayPhase) -> str:
    return "" if phase.rounds == 1 else " and starts the next"


def _trick(f: Facts, phase: s.PlayPhase, trick: s.Trick) -> Iterator[str]:
    if trick.hold_back:
        suit_first = card_play(phase) == s.PlayCard((s.Match.SUIT,))
        yield held_back(*trick.hold_back) + " If only such cards fit, play one of them." * (
            must_fit(phase) and not suit_first
        )
    best = "lowest" if trick.lowest_wins else "highest"
    play = card_play(phase)
    led = "the suit led" if play and play.match else "the first card's suit"
    winner = f"The {best} card of {led} wins the trick."
    if f.has_trumps:
        trump = f"{best} trump"
        if f.setup.top_trumps:
            trump = "best trump" + (" (after those in the set-up, the lowest)" if trick.lowest_wins else "")
        winner = f"The {trump} wins the trick or, with no trump in it, the {best} card of {led}."
    yield f"{winner} The winner keeps its cards in a pile{_apart(f)}{_next(phase)}."
    if outlook.may_go_unwon(f, phase):
        yield "If nobody plays a card, nobody wins the trick, and the same player starts the next."


def _battle(f: Facts, phase: s.PlayPhase, battle: s.Battle) -> Iterator[str]:
    prize = f"keeps them in a pile{_apart(f)}"
    if battle.back_to_hand:
        prize = "shuffles them, puts them under their pack" if f.blind else "adds them to their hand"
    yield f"The highest rank wins all the cards played; suits do not count. The winner {prize}{_next(phase)}."
    if battle.ties_discard:
        cards = "the cards played and the prize" if phase.prize else "the cards played"
        yield f"A tie for highest wins nothing: put {cards} out of play, and the same player starts the next."
        return
    stake = (
        f"stake {words.count(battle.stake, 'card')} {'' if f.blind else 'of their choice '}face down and then "
        if battle.stake
        else ""
    )
    who = "If the cards tie, both players" if f.players == 2 else "Players who tie for highest"
    short = (
        "One who has too few cards for all that adds what they have and drops out of the battle. If one is left, they"
        " win it without playing again; if none is, it goes to whichever of those last tied played first."
    )
    if not battle.stake:
        short = short.replace("too few cards for all that adds what they have and", "no cards")
    if f.players == 2 and outlook.hands_stay_level(f, phase):
        short = "With too few cards for all that, they add what they have, and whoever started the battle wins it."
    yield f"{who} {stake}play again in the same order, for all the cards put down so far. {short}"


def _capture(f: Facts, capture: s.Capture) -> Iterator[str]:
    if not f.table_size and not f.has(s.RevealPhase):
        yield "The table starts with no cards on it."
    text = "If a table card has the same rank (number or picture) as yours, you must capture one such card."
    if capture.sums:
        text += " If none has, but some table cards add up to the value of yours, you must capture one such group."
    yield text
    yield "Keep what you capture, with the card you played, in a pile. A card that captures nothing stays on the table."
    if capture.sums:
        yield hands.card_values(f)


def _climb(f: Facts, phase: s.PlayPhase, climb: s.Climb) -> Iterator[str]:
    play = card_play(phase)
    plain = play is not None and play.if_none is s.IfNone.PASS and set(actions(phase)) <= {play, s.Pass()}
    lasts = "have no more turns until the next lead" if climb.pass_is_final else "may play again once someone else has"
    out = "; if they have no cards, the next player who has some does"
    ends_first = phase.until is s.Until.FIRST_OUT or (phase.until is s.Until.ONE_LEFT and f.players == 2)
    if phase.rounds == 1:  # play ends before anyone has a second turn
        return
    yield words.paragraph(
        "" if plain else "Any turn without a play is a pass; if it was the leader's, the next player leads.",
        f"If you pass, you {lasts}." * (f.players > 2),
        f"When everyone else with cards has passed, the last to play leads afresh{'' if ends_first else out}.",
    )


def _count(phase: s.PlayPhase, count: s.Count) -> Iterator[str]:
    if count.combinations:
        yield f"The card you play scores, within this count: {'; '.join(map(hands.pegged, count.combinations))}."
    if phase.rounds == 1 and not count.last_card:  # nobody has a second turn
        yield f"When the total is {count.limit}, the next player starts a new count from 0."
        return
    unstarted = " (unless no card is in it yet)" if actions(phase) != [card_play(phase)] else ""
    final = ""
    if count.last_card:
        played_out = phase.until is s.Until.ALL_OUT and phase.wall is None
        final = (
            " The very last card scores this too."
            if played_out
            else " A count that the last turn finishes scores this; one left unfinished does not."
        )
    last = (
        f"the last to play scores {words.points(count.last_card)}, and the player after them"
        if count.last_card
        else "the player after the last to play"
    )
    yield (
        f"After a turn without a play you get no more turns in this count{unstarted}."
        f" When the total is {count.limit}, or everyone with cards has had such a turn, {last} starts a new count"
        f" from 0.{final}"
    )


def _claimable(f: Facts, rank: s.Claimable) -> str:
    bottom, top = f"{words.rank(f.setup.ranks[0])}s", f"{words.rank(f.setup.ranks[-1])}s"
    match rank:
        case s.Claimable.NEXT:
            return f"The first claim must be {bottom}, and each later one the next rank up; {bottom} follow {top}."
        case s.Claimable.NEAR:
            return (
                "The first claim may be any rank; each later one must be the same as the last, or one above or below"
                f" ({top} and {bottom} are neighbours)."
            )
        case s.Claimable.ANY:
            return "You may claim any rank."
    assert_never(rank)


def _claim(f: Facts, claim: s.Claim) -> Iterator[str]:
    yield f"Claim that what you played is all of one rank; you may lie. {_claimable(f, claim.rank)}"
    who = "The other player may then challenge, if they have cards."
    if f.players > 2:
        who = "In turn, the others who have cards may then challenge, until one does."
    yield (
        f"{who} On a challenge, show what you played: if any of it is not as claimed, take the whole pile into your"
        " hand; otherwise the challenger does. Either way, play goes on with the player after you."
    )
    if f.scoring(s.ScoringTrigger.PLAY) or terms.sets_off(f, s.Event.PLAY):
        yield "Cards played face down in this way have no special effect, and score nothing for being played."
