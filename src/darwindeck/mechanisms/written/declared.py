"""The names that a genome declares, and the effects that it writes for the deal, for triggers and after play."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache

from darwindeck.language import syntax as x
from darwindeck.language import words
from darwindeck.language.blocks import block, formula, when
from darwindeck.language.declarations import Counter, Routine, Table, Term, Trigger, Zone
from darwindeck.language.fault import PHASES, Fault
from darwindeck.language.fields import quoted, sourced
from darwindeck.language.naming import spaced
from darwindeck.language.phrases import choices, furniture
from darwindeck.language.phrases.glossary import with_parameters
from darwindeck.language.phrases.voice import Voice
from darwindeck.language.phrases.wording import Phrase, headed, rule, rules
from darwindeck.language.reader import read_heading
from darwindeck.language.rules import RoutineDefinition, TermDefinition
from darwindeck.language.tree import Path
from darwindeck.mechanisms.base import Clause, Cue, Implied, Pitch
from darwindeck.mechanisms.common import COMMON
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.written.scratch import is_scratch
from darwindeck.mechanisms.written.turns import Move

# After the triggers of mechanisms, which score cards and carry out their powers.
_RANK = 10
_VERBS_IN_A_PITCH = 4
_KNOWN = ("hand", "stock", "discard", "out_of_play")
"""The common zones that other mechanisms bring in, or that need no bringing in."""
_GIVEN_BY = {
    Gift.POINTS: "score award award_for win",
    Gift.USES_TABLE: "table",
    Gift.USES_TURN_UP: "turn_up",
    Gift.DISCARDS: "discard",
    Gift.TAKES_DISCARDS: "discard",
    Gift.DRAWS: "stock draw_card fill refill deal",
    Gift.WON_CARDS: "won",
    Gift.USES_CARD_VALUES: "value deadwood addends best_total up_to combinations completed",
    Gift.USES_TRUMPS: "trump trumps",
    Gift.CHANGES_TRUMPS: "make_trumps",
    Gift.USES_RANK_ORDER: "height highest lowest strongest weakest higher lower above below next_rank rising falling "
    "run_starts hand_rank deadwood",
    Gift.EXTRA_TURNS: "again goes_again",
    Gift.STOPS_EARLY: "end_phase end_deal leave",
}
"""Written rules give what their names suggest."""
_MOVING = frozenset({"move", "draw", "draw_card", "deal", "fill", "refill", "hand_over"})


def _draws_to_hand(tree: x.Node) -> bool:
    """With no other zone named."""
    return "draw" in tree.names and any(
        isinstance(node, x.Call) and node.name == "draw" and len(node.arguments) < 2 for node in tree.walk()
    )


def _is_in_a_written_phase(f: Facts, path: Path) -> bool:
    return path[:2] == PHASES and f.at(path[:3]).type in ("turns", "do")


@cache
def _names(gift: Gift) -> frozenset[str]:
    return frozenset(_GIVEN_BY[gift].split())


def _declared(f: Facts) -> Iterator[tuple[Path, Zone | Counter | Table | Term | Routine]]:
    for path in (("setup", "zones"), ("setup", "counters"), ("tables",), ("terms",), ("routines",)):
        yield from (((*path, i), one) for i, one in enumerate(f.at(path)))


class Written(Implied):
    path = ()

    @classmethod
    def is_in(cls, f: Facts) -> bool:
        return bool(
            f.texts or f.setup.zones or f.setup.counters or f.genome.tables or f.genome.routines or f.genome.verbs
        )

    def gives(self, f: Facts) -> Iterable[Gift]:
        trees = [tree for path, tree in f.trees if path[0] != "quantities"]
        names = x.names_in(trees)
        given = [gift for gift in _GIVEN_BY if not _names(gift).isdisjoint(names)]
        own_values = any(table.name == "value" for table in f.genome.tables)
        yield from (gift for gift in given if not (own_values and gift is Gift.USES_CARD_VALUES))
        if _MOVING & names and ("hand" in names or "deal" in names or any(map(_draws_to_hand, trees))):
            yield from (Gift.CHANGES_HANDS, Gift.ROBS, Gift.FORCED_DISCARDS)
            if any(_MOVING & tree.names and not _is_in_a_written_phase(f, path) for path, tree in f.trees):
                yield Gift.MOVES_AT_ANY_TIME
        if not _names(Gift.DRAWS).isdisjoint(names):
            yield Gift.DRAWS_OUTSIDE_PLAY
        if f.genome.win_conditions.score in names:
            yield Gift.POINTS
        if "choose" in names or any(isinstance(node, x.Choice) for tree in trees for node in tree.walk()):
            yield Gift.PLAY

    def points_at(self, path: Path) -> Iterable[Path]:
        return ()

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        seen: set[str] = set()
        for at, declared in _declared(f):
            name, parameters = read_heading(declared.name)
            if not isinstance(declared, Term | Routine) and (parameters or name != declared.name):
                yield Fault(at, "this name is one word, in small letters, digits and _; mend it")
            elif name in seen:
                yield Fault(at, f"{name} is declared twice; keep one")
            seen.add(name)
            yield from _replacing(at, name, declared)

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        for at in _idle_extra_turns(f):
            yield Fault(at, "tricks, battles, climbs and counts have no extra turns; remove again() from this")

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        verbs = [choices.name_of(f.voice, verb) for verb in dict.fromkeys(_verbs(f))]
        if verbs:
            yield Pitch(Clause.MEANS, 90, words.listed(verbs[:_VERBS_IN_A_PITCH], "or"))

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        terms = ((at, read_heading(one.name)[0]) for at, one in _declared(f) if isinstance(one, Term))
        return {(*at, "means"): f"the meaning of “{spaced(name)}”" for at, name in terms}

    def setup_rules(self, f: Facts) -> Iterable[str]:
        v = f.voice
        met = ("won", "table") * bool(f.plays or f.table_size)
        names = x.names_in(tree for path, tree in f.trees if path[0] != "quantities")
        common = (
            replace(one, label=None)
            for one in COMMON
            if isinstance(one, Zone) and one.name in names - {*_KNOWN, *met, *f.own_names}
        )
        yield furniture.zones((*f.setup.zones, *common))
        yield furniture.counters(v, [one for one in f.setup.counters if not is_scratch(f, one)], f.one_deal)
        yield from rules(replace(v, is_dealing=True).script(*f.setup.deal) + v.script(*f.setup.prepare))

    def trigger_rules(self, f: Facts) -> Iterable[str]:
        cues: dict[str, list[Cue]] = {}
        for _, mechanism in f.mechanisms:
            for event, cue in mechanism.cues(f).items():
                cues.setdefault(event, []).append(cue)
        for trigger in f.genome.triggers:
            yield _trigger(f.voice, trigger, list(dict.fromkeys(cues.get(read_heading(trigger.when)[0], ()))))
        if len(f.genome.triggers) > len(f.voice.setting.events):
            yield "If more than one of these applies, they happen in the order given here."

    def scoring_rules(self, f: Facts) -> Iterable[str]:
        if after := f.voice.script(*f.genome.after_play):
            g = f.genome
            others = g.scoring or g.card_scoring or g.quotas or g.majorities or g.suit_scoring
            yield rule(headed(f"when play ends{', before the rest is scored' * bool(others)}", after))
            if "score" in x.names_in(block(*g.after_play)) and not f.one_deal:
                yield "A score here is for the whole game so far, with all that has just been scored."

    def declare(self, path: Path, e: Expansion) -> None:
        genome = e.f.genome
        e.add(At.DEALT, sourced(genome.setup.deal, ("setup", "deal")), _RANK)
        e.add(At.PREPARE, sourced(genome.setup.prepare, ("setup", "prepare")), _RANK)
        e.add(At.SCORING, sourced(genome.after_play, ("after_play",)), -_RANK)
        for i, trigger in enumerate(genome.triggers):
            at = ("triggers", i)
            body = when(trigger.if_ and quoted(trigger.if_, (*at, "if_")), sourced(trigger.do, (*at, "do")))
            e.on(trigger.when, x.Sourced(x.Origin(at), body), rank=_RANK)


def _idle_extra_turns(f: Facts) -> Iterator[Path]:
    """The texts that ask for one in a phase whose order of turns is fixed: its own, and those that its events run."""
    fixed = {
        ("turn_structure", "phases", f.phases.index(one)): one for one in f.plays if one.in_rounds or one.in_series
    }
    if not fixed:
        return
    asking = {"again", "goes_again"}
    routines = {read_heading(one.name)[0]: x.names_in(block(one.do)) for one in f.genome.routines}
    for _ in routines:
        asking |= {name for name, used in routines.items() if used & asking}
    events = {event for at, one in f.mechanisms if at[:3] in fixed for event in one.cues(f)}
    moments: dict[Path, str] = {("triggers", i): read_heading(one.when)[0] for i, one in enumerate(f.genome.triggers)}
    moments |= {("special_effects", i): str(one.when) for i, one in enumerate(f.genome.special_effects)}
    for at, tree in f.trees:
        if tree.names & asking and (at[:3] in fixed or moments.get(at[:2], "") in events):
            yield at


def _verbs(f: Facts) -> Iterator[str]:
    for _, move in f.find(Move):
        yield move.verb
    for node in (node for _, tree in f.trees for node in tree.walk()) if not f.has(Move) else ():
        match node:
            case x.Offer(verb) | x.Call("choose", (x.Text(verb), *_)):
                yield verb


def _trigger(v: Voice, trigger: Trigger, cues: list[Cue]) -> str:
    event, parameters = read_heading(trigger.when)
    given = v.loans.events.get(event) or tuple(Phrase("", cue.gives) for cue in cues[:1] if cue.gives)
    inner, named = with_parameters(v, parameters, given)
    unnamed = with_parameters(v, ("it",), given)[1]
    moments = [f"{cue.lead} {cue.text}".replace("{}", (named or unnamed)[0]) for cue in cues]
    if event in v.loans.events or not moments:
        moments.append(
            f"when told to apply the rules on “{spaced(event)}”" + (f" for {words.listed(named)}" if named else "")
        )
    only = f", if {inner.clause(trigger.if_).yes}" if trigger.if_ else ""
    body = inner.knowing(formula(trigger.if_) if trigger.if_ else None).steps(*trigger.do)
    return rule(headed(", or ".join(moments) + only, body, ": ")) if body else ""


def _replacing(at: Path, name: str, declared: object) -> Iterator[Fault]:
    """The engine relies on these two."""
    if name == "hand" and not (isinstance(declared, Zone) and declared.per == "seat" and not declared.places):
        yield Fault(at, "the hand is one zone for each seat; give it 'per: seat' and no places")
    if name == "stock" and not (
        isinstance(declared, Zone) and declared.ordered and not (declared.per or declared.places)
    ):
        yield Fault(at, "the stock is one shared pile; give it 'ordered: true', and no 'per' or places")


def declare_written(e: Expansion) -> None:
    """Comes last, so that the game's own declaration of a common name stands."""
    genome = e.f.genome
    for at, one in _declared(e.f):
        name, parameters = read_heading(one.name)
        e.places[name] = at
        if isinstance(one, Term):
            e.declare(TermDefinition(name, parameters, quoted(one.means, (*at, "means"))))
        elif isinstance(one, Routine):
            e.declare(RoutineDefinition(name, parameters, sourced(one.do, (*at, "do"))))
        else:
            e.declare(one)
    e.declare(*genome.verbs)
    if genome.setup.next_dealer:
        e.next_dealer = quoted(genome.setup.next_dealer, ("setup", "next_dealer"))
