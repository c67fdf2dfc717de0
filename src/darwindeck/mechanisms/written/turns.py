"""Turns whose moves the genome writes out: one player after another, or all at once."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal, Self

from pydantic import Field

from darwindeck.language import syntax as x
from darwindeck.language import words
from darwindeck.language.blocks import Piece, block, choice, each, formula, offer, repeat, stage, when
from darwindeck.language.declarations import Counter, Label, Per
from darwindeck.language.fault import Fault
from darwindeck.language.fields import BLANK, Effects, Expression, Hole, Words, quoted, sourced
from darwindeck.language.inference import Names, kind_of, member_of
from darwindeck.language.kinds import Kind
from darwindeck.language.marks import Mark
from darwindeck.language.naming import spaced
from darwindeck.language.phrases import choices, loops, sets
from darwindeck.language.phrases.voice import Voice
from darwindeck.language.phrases.wording import Phrase, headed, noun_for, rule
from darwindeck.language.reader import read_expression
from darwindeck.language.rules import TermDefinition
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms.base import Action, Clause, Cue, Earlier, Family, Phase, Pitch
from darwindeck.mechanisms.common import COMMON
from darwindeck.mechanisms.expansion import Expansion, Option
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Whole
from darwindeck.mechanisms.play import forecast
from darwindeck.mechanisms.play.phase import PlayPhase
from darwindeck.mechanisms.random_parts import RandomParts

_COMMON_NAMES = frozenset(one.name for one in COMMON)
Condition = Annotated[Expression | None, Hole(Kind.TRUTH)]


@part
class Move(Action):
    """A move with a verb of the game's own, open `if` a condition holds.

    With `pick: card in my.hand` the player also picks one of a set, which `if` and `do` know by that name.
    Others are not told a `secret` pick. Afterwards the event named by the verb is fired, with any public pick.
    In a play phase, a `free` move does not use up the step.
    """

    verb: Annotated[Words, Among()]
    pick: Annotated[Expression | None, Hole(Kind.TRUTH), Mark.BASIC, Mark.UNFILLED] = None
    if_: Condition = None
    do: Annotated[Effects, Hole()] = ()
    secret: Annotated[bool, Mark.SETTING] = False
    type: Literal["move"] = "move"
    free: bool = False

    sheds = True
    learning_cost = 0.5

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        return {path: f"the move “{self.verb}”"}

    @property
    def is_free(self) -> bool:
        return self.free

    @property
    def moves(self) -> set[object]:
        return {(self.type, self.verb.lower(), self.pick)}

    @property
    def event(self) -> str:
        """What is fired after it."""
        return self.verb.lower().replace(" ", "_")

    @property
    def picked(self) -> tuple[str, x.Expr] | None:
        """The name of what is picked, and the set that it is picked from."""
        match self.pick and read_expression(self.pick):
            case x.Binary("in", x.Name(name), source):
                return name, source
        return None

    def picks(self, hole: str) -> Iterable[tuple[str, x.Expr]]:
        return [self.picked] if self.picked and hole != "pick" else []

    @classmethod
    def typical(cls, f: Facts, random: RandomParts) -> Self:
        """Its verb promises nothing, since what it does is yet to be written."""
        rows = [f"{'my.' * bool(zone.per)}{zone.name}" for zone in f.setup.zones if zone.places]
        moves = [("call", None), ("name", "number in range(1, 4)"), *[("use", "card in my.hand")] * bool(f.hand_size)]
        verb, pick = random.rng.choice([*moves, *(("choose", f"place in places({row})") for row in rows)])
        return cls(verb, pick, do=(BLANK,))

    @classmethod
    def carrying_out(cls, effects: str, verb: str = "", pick: str = "") -> Self | None:
        return cls(verb, pick, do=(effects,)) if verb else None

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        if self.pick and not self.picked:
            yield Fault((*path, "pick"), "name what is picked, and from what; write it as: card in my.hand")
        if self.picked and self.picked[0] in f.own_names:
            yield Fault((*path, "pick"), f"the game declares {self.picked[0]} already; give the pick another name")
        if self.free and isinstance(f.at(path[:3]), TurnsPhase):
            yield Fault((*path, "free"), "only a play phase has steps; remove this, and end the move with again()")
        others = {one.type for one in f.at(path[:-1])} - {self.type}
        if (word := self.verb.lower().partition(" ")[0]) in others:
            yield Fault(path, f"a player could not tell this from the {word} action beside it; give it another verb")
        if self.secret and not self.pick:
            yield Fault(
                (*path, "secret"), "everyone hears a verb, and only a pick can be secret; add one or remove this"
            )

    def clutter(self, path: Path, f: Facts) -> Iterable[Path]:
        """A pick from which nothing follows only seems to be a choice."""
        heard = {trigger.when.partition("(")[0] for trigger in f.genome.triggers}
        whole = path if len(f.at(path[:-1])) > 1 else path[:-2]  # the step or phase, if it has no other move
        return [whole] * bool(self.pick and not self.do and self.event not in heard)

    def phrase(self, f: Facts, phase: PlayPhase) -> str:
        return f"make the move “{choices.name_of(f.voice, self.verb)}”"

    def explained(self, f: Facts, phase: PlayPhase) -> str:
        return rule(choices.move(f.voice, self.as_offer))

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        kind = member_of(f.voice.kind(self.picked[1])) if self.picked and not self.secret else None
        own = f.voice.setting.offers.get(self.verb.lower(), "")
        text = own if own and ("{}" in own) == bool(kind) else spaced(self.verb.lower()) + " {}" * bool(kind)
        return {self.event: Cue(f"you {text}", kind, "after")}

    def written_moves(self) -> Iterable[x.Offer]:
        return (self.as_offer,)

    @property
    def as_offer(self) -> x.Offer:
        """As it is written, without the event that follows it."""
        name, source = self.picked or ("", None)
        return offer(self.verb, self.do, of=source, if_=self.if_, name=name, secret=self.secret)

    def option(self, path: Path) -> Option:
        name, source = self.picked or ("", None)
        event = f'fire("{self.event}"{f", {name}" * bool(name and not self.secret)})'
        body = (
            x.Sourced(x.Origin(path), sourced(self.do, (*path, "do"))),
            self.verb.replace(" ", "_").isidentifier() and event,
        )
        of = source and x.Quoted(x.Origin((*path, "pick")), source)
        return Option(self.verb, body, of, self.if_ and quoted(self.if_, (*path, "if_")), name, self.secret)

    def options(self, e: Expansion, phase: PlayPhase) -> list[Option]:
        return [self.option(e.path_of(self))]


@part
class TurnsPhase(Phase):
    """Players take turns, to the left, `until` a condition holds as a turn is due, or for so many `rounds`.

    A turn is the effects `before`, `one_of` the moves, and the effects `after`. Only the seats `among` have turns,
    and the phase ends if a whole round goes by in which nobody can move.

    With `at_once` there is one move, whose card or number everyone picks in secret. The cards are then turned up
    in `played`, and the move is carried out for each seat: lowest `order` first, and else from the dealer's left.
    `before` and `after` then happen once a round.
    """

    one_of: Annotated[tuple[Move, ...], Field(min_length=1, max_length=32)]
    until: Annotated[Condition, Mark.NO_ACTOR, Mark.SETTING] = None
    rounds: Annotated[Whole | None, Field(ge=1, le=52), Among(1, 2, 3, 4, 5, 6, 8, 10)] = None
    starts: Annotated[Expression | None, Hole(Kind.SEAT), Mark.NO_ACTOR, Mark.DETAIL] = None
    among: Annotated[Expression | None, Hole(Kind.SEATS), Mark.NO_ACTOR] = None
    before: Annotated[Effects, Hole()] = ()
    after: Annotated[Effects, Hole()] = ()
    at_once: Annotated[bool, Mark.SETTING] = False
    order: Annotated[Expression | None, Hole(Kind.NUMBER)] = None
    name: Label = None
    type: Literal["turns"] = "turns"

    needs_cards = False
    changes_hands = True
    resizes_hands = True

    def family(self, path: Path, f: Facts) -> Family | None:
        """By what the turns are played with."""
        if self.at_once:
            return Family("sealed picks", "Ambush Ballot Cipher Envelope Hunch Masque Queue Rush Secret Stampede")
        if any(zone.places for zone in f.setup.zones):
            return Family("layout", "Acre Garden Lattice Meadow Mosaic Patch Quilt Terrace Tile Window")
        if f.setup.counters:
            return Family("tokens", "Alms Barter Button Farthing Fee Levy Pebble Penny Tally Toll")
        return Family("turns", "Amble Caper Circuit Detour Errand Jaunt Ramble Relay Rota Round")

    def picks(self, hole: str) -> Iterable[tuple[str, x.Expr]]:
        return self.one_of[0].picks(hole) if hole == "order" else ()

    @classmethod
    def typical(cls, f: Facts, random: RandomParts) -> Self:
        """A round of one pick each."""
        while not (move := Move.typical(f, random)).pick:
            pass
        return cls((move,), rounds=1, at_once=random.rng.random() < 0.5)

    @classmethod
    def carrying_out(cls, effects: str, verb: str = "", pick: str = "") -> Self | None:
        move = Move.carrying_out(effects, verb, pick)
        return cls((move,), rounds=1, at_once=True, name=f"{verb.capitalize()} a card") if move else None

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield from (Gift.PLAY, Gift.STOPS_EARLY)
        plays = (one for one in self.one_of if one.verb.lower() == "play" and not (one.secret or self.at_once))
        if any(self._picked_kind(f, one) is Kind.CARD for one in plays):
            yield Gift.OPEN_PLAYS

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        if self.at_once and (len(self.one_of) > 1 or not self.one_of[0].pick):
            message = "everyone would hear which verb is used; give one move, which picks a card or a number"
            yield Fault((*path, "one_of"), message)
        elif self.at_once and (kind := self._picked_kind(f)) in (Kind.SEAT, Kind.SUIT, Kind.RANK, Kind.PLACE):
            message = f"only a card or a number can be picked at once, not {kind.described}; pick a number for it"
            yield Fault((*path, "one_of", 0, "pick"), message)
        if self.order and not self.at_once:
            yield Fault((*path, "order"), "this is the order of moves made at once; add 'at_once: true' or remove this")
        if self.starts and self.at_once:
            yield Fault((*path, "starts"), "nobody starts when all choose at once; remove this")

    def _picked_kind(self, f: Facts, move: Move | None = None) -> Kind:
        """By the common names and the game's own, since the checks ask before mechanisms have declared theirs."""
        picked, names = (move or self.one_of[0]).picked, Names({one.name: one for one in COMMON} | f.own_names)
        return member_of(kind_of(picked[1], names)) if picked else Kind.ANY

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        return [Pitch(Clause.MEANS, 950 if self._is_one_pick else 80, "choose in secret, all at once")] * self.at_once

    def title(self, f: Facts) -> str:
        return self.name or "Play"

    def cues(self, f: Facts) -> Mapping[str, Cue]:
        if self.at_once:
            return {}
        here = f" in phase {f.phases.index(self) + 1}" * (len(f.phases) > 1)
        return {"turn_start": Cue(f"your turn starts{here}"), "turn_end": Cue(f"your turn has ended{here}")}

    def rules(self, f: Facts, earlier: Earlier) -> Iterable[str]:
        v = f.voice
        among = v.noun(self.among) if self.among else v.noun("active")
        who = f"each {sets.members(among).one}" if among.kind is Kind.SEATS else among.text
        yield from self._round_rules(f, who, earlier) if self.at_once else self._turn_rules(v, who)
        if not self._is_one_pick:
            yield from self._end_rules(v, among)

    @property
    def _is_one_pick(self) -> bool:
        return self.at_once and self.rounds == 1 and not (self.until or self.among or self.before or self.after)

    @property
    def _lays_aside(self) -> bool:
        """Whether it is one pick of any card in hand, which goes to a zone of the game's own or stays where it is."""
        move = self.one_of[0]
        if not (self._is_one_pick and move.picked and move.picked[1] == formula("my.hand")) or move.if_:
            return False
        match block(*move.do):
            case [x.Do(x.Call("move", (x.Name(card), to), ()))]:
                return card == move.picked[0] and isinstance(to, x.Name | x.Own) and to.name not in _COMMON_NAMES
        return not move.do

    def cards_spent(self, f: Facts) -> int | None:
        return 1 if self._lays_aside else None

    def _turn_rules(self, v: Voice, who: str) -> Iterable[str]:
        starter = v.noun(self.starts or "after(dealer)")
        starts = f"{starter.subject} {starter.verb('starts')}"
        if not starter.sure:
            starts += " (with nobody such, the player left of the dealer does)"
        yield words.paragraph(
            v.stated(starts, self.starts or "dealer"),
            f"Turns go to the {loops.direction(v, x.Name('backward'))}.",
            v.stated(
                f"only {who.replace('each ', 'a ', 1)} has turns; miss out any other",
                self.among or "dealer",
                you="the last to have one",
            )
            * (who != "each player"),
        )
        before, moves = v.steps(*self.before), x.Choice(tuple(one.as_offer for one in self.one_of))
        if before:
            yield rule(headed("at the start of your turn", before))
        yield from map(rule, choices.choice(v, moves, "then" if before else "on your turn"))
        after, cut_short = v.steps(*self.after), "end_turn" in v.setting.uses
        if not choices.is_always_open(v, moves):
            yield "If you can make no move, make none."
        if after:
            yield rule(headed("at the end of your turn" + ", unless a rule ended it at once" * cut_short, after))

    def _round_rules(self, f: Facts, who: str, earlier: Earlier) -> Iterable[str]:
        v, of_numbers = f.voice, self._picked_kind(f) is Kind.NUMBER
        if before := v.script(*self.before):
            yield rule(headed("at the start of each round", before))
        move = self.one_of[0]
        gate, options = choices.guard(v, move.as_offer)
        assert options and move.picked
        noun, able = noun_for(options.kind), f"if {gate}, " * bool(gate)
        shown, is_sure = "show the numbers", options.sure or (self._lays_aside and forecast.cards_each(f, earlier))
        if not of_numbers:
            where = "" if move.do else "; they do not go back"
            shown = "turn the cards face up" + (", among your played cards" if "played" in v.setting.uses else where)
        yield words.paragraph(
            words.sentence(
                f"{'in each round, ' * (not self._is_one_pick)}"
                f"{'everyone' if who == 'each player' else who} chooses at once"
            ),
            words.sentence(f"{able}secretly choose {sets.any_one(options)}{', if you can' * (not is_sure)}"),
            f"When all have chosen, {shown}.",
        )
        inner = v.given(**{move.picked[0]: Phrase(f"your {noun}", member_of(options.kind), sure=True)})
        order = "from the dealer's left"
        if self.order:
            order = f"in order of {inner.noun(self.order).last}, lowest first (ties go {order})"
        if body := inner.steps(*move.do):
            in_order = any(zone.ordered for zone in f.setup.zones) or not self._lays_aside
            yield rule(
                headed(f"then act one at a time, {order}", body, ": ") if in_order else headed("then", body, " ")
            )
        if after := v.script(*self.after):
            yield rule(headed("at the end of each round", after))

    def _end_rules(self, v: Voice, among: Phrase) -> Iterable[str]:
        ways, used = [], v.setting.uses.keys()
        if self.rounds and self.at_once:
            ways.append(f"after {words.count(self.rounds, 'round')}")
        elif self.rounds:
            extra = " (extra turns not counted)" * (not used.isdisjoint(("again", "goes_again")))
            lasting = "a round ends when the turn comes to someone who has had one in it"
            rounds, turns = (words.count(self.rounds, noun) for noun in ("round", "turn"))
            ways.append(f"after {rounds}{extra}, where {lasting}" if self.among else f"after {turns} each{extra}")
        if not self._always_moves(v) or not used.isdisjoint(("leave", "end_turn")):
            ways.append("after a whole round in which nobody makes a move")
        if self.among:
            ways.append("when nobody is left to have turns")
        ends = "play" if self.name is None else "this phase"
        first = ""
        if self.until:
            due = f"{ends} ends when, as a {'round' if self.at_once else 'turn'} is due, {v.clause(self.until).yes}"
            first, ends = v.stated(due, self.until, you="the player who is due"), "it also"
        yield words.paragraph(first, words.sentence(f"{ends} ends {', or '.join(ways)}") if ways else "")

    def _always_moves(self, v: Voice) -> bool:
        """Whether somebody can, for as long as the phase lasts."""
        plays_out = self.until and formula(self.until) in map(formula, ("empty(hand)", "not hand")) and not self.among
        any_card = any(one.picked and one.picked[1] == formula("my.hand") and not one.if_ for one in self.one_of)
        moves = x.Choice(tuple(one.as_offer for one in self.one_of))
        return bool(plays_out and any_card and not self.before) or choices.is_always_open(v, moves)

    def expand(self, e: Expansion) -> x.Block:
        path = e.path_of(self)
        seats = f"turn_takers_{path[-1]}"
        e.term(seats, quoted(self.among, (*path, "among")) if self.among else "active")
        per_round = "1" if self.at_once else f"len({seats})"
        return block(
            self.among and x.For("me", quoted(self.among, (*path, "among")), ()),  # so that a leak is found at its key
            self.starts and x.Assign(x.Name("me"), "", quoted(self.starts, (*path, "starts"))),
            not self.at_once and f"if me not in {seats}: me = after(me, {seats})",
            self.rounds is not None and f"turns_left = {self.rounds} * {'1' if self.among else per_round}",
            self._counts_laps and "had_a_turn = nobody",
            "turns_missed = 0",
            repeat(
                f"{seats} and turns_missed < {per_round}" + " and turns_left > 0" * bool(self.rounds),
                when(self.until and quoted(self.until, (*path, "until")), self.until and "break"),
                "turns_missed += 1",
                self._round(e, path, seats) if self.at_once and self.one_of[0].picked else self._turn(path, seats),
            ),
        )

    @property
    def _counts_laps(self) -> bool:
        """Where seats may drop out or join, a round is no fixed number of turns."""
        return bool(self.rounds and self.among and not self.at_once)

    def _turn(self, path: Path, seats: str) -> Piece:
        options = (one.option((*path, "one_of", i)) for i, one in enumerate(self.one_of))
        moves = choice(*(option.offer("turns_missed = 0") for option in options))
        before, after = (sourced(getattr(self, name), (*path, name)) for name in ("before", "after"))
        passes = f"me = after(me, {seats}, backward)"
        onward: Piece = self.rounds is not None and "turns_left -= 1", passes
        if self._counts_laps:
            onward = "had_a_turn |= me", passes, "if me in had_a_turn: had_a_turn = nobody; turns_left -= 1"
        return (
            stage("turn", 'fire("turn_start")', before, moves, after),
            'fire("turn_end")',
            when(f"goes_again and me in {seats}", "pass", otherwise=onward),
            "goes_again = False",
        )

    def _round(self, e: Expansion, path: Path, seats: str) -> Piece:
        option = self.one_of[0].option((*path, "one_of", 0))
        name, order = option.name, f"turn_order_{path[-1]}"
        if self._picked_kind(e.f) is Kind.NUMBER:
            e.declare(Counter("sealed_pick", per=Per.SEAT, sealed=True, hidden=True))
            hide, mine = f"my.sealed_pick = {name}", "picked_number"
            show = f'my.{mine} = show(my.sealed_pick); say("{{me}} shows {{my.{mine}}}")'
        else:
            hide, mine = f"move({name}, my.chosen)", "picked_card"
            show = f"my.{mine} = first(move(my.chosen, my.played))"
        e.declare(Counter(mine, "number" if mine == "picked_number" else "card", Per.SEAT, hidden=True))
        key = quoted(self.order, (*path, "order")) if self.order else x.Constant(0)
        e.declare(TermDefinition(order, (name,), key))
        secretly = option._replace(body=(hide, "yet_to_act |= me"), secret=True).offer()
        next_one = f"first(fewest({order}(one.{mine}) for one in yet_to_act))" if self.order else "first(yet_to_act)"
        return stage(
            "round",
            sourced(self.before, (*path, "before")),
            "yet_to_act = nobody",
            each("me", f"at_once({seats})", choice(secretly)),
            each("me", "yet_to_act", show, "turns_missed = 0"),
            each(
                "_",
                "range(players)",
                "if not yet_to_act: break",
                each("me", next_one, "yet_to_act -= me", stage("turn", f"{name} = my.{mine}", option.body)),
            ),
            sourced(self.after, (*path, "after")),
            self.rounds is not None and "turns_left -= 1",
        )
