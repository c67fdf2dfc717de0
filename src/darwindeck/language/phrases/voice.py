"""Puts a game's written rules into words, and keeps track of what those words leave to be explained."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from darwindeck.language import syntax as x
from darwindeck.language import words
from darwindeck.language.blocks import Formula, block, formula
from darwindeck.language.cards import Rank
from darwindeck.language.inference import Declared, Names, kind_of
from darwindeck.language.kinds import MEMBER, Kind
from darwindeck.language.naming import is_plural, spaced
from darwindeck.language.phrases import clauses, nouns, sets, steps
from darwindeck.language.phrases.spoken import Wording
from darwindeck.language.phrases.wording import Clause, Form, Phrase, Step, noun_for
from darwindeck.language.rules import RoutineDefinition, TermDefinition

_NO_NOUNS = frozenset({"one", "each", "it", "who", "me", "this", "that", "item"})


@dataclass(frozen=True)
class Setting:
    """What the words depend on, besides the rule in hand."""

    declared: Mapping[str, Declared]
    own: frozenset[str]
    """The names that the genome declares, which the rulebook may define. Others are written out where they are used."""
    wordings: Mapping[str, Wording]
    """Words for names that are not its own: a template, or `yes | no` for a truth, or `one | many` for a set."""
    uses: Mapping[str, int]
    """How often written rules mention each name."""
    events: frozenset[str]
    """Those that something follows from."""
    offers: Mapping[str, str]
    """The designer's words for some verbs, with `{}` for what is chosen."""
    player_counts: Sequence[int]
    order: Sequence[Rank]
    deck: int
    restocks: bool


@dataclass
class Loans:
    """What has been said on the promise that the rulebook explains it."""

    names: dict[str, tuple[Phrase, ...]] = field(default_factory=dict)
    """Terms, routines and tables, each with what it was first given."""
    explained: set[str] = field(default_factory=set)
    events: dict[str, tuple[Phrase, ...]] = field(default_factory=dict)
    fine_print: dict[str, None] = field(default_factory=dict)
    told: list[tuple[x.Statement, list[Step]]] = field(default_factory=list)
    """Each statement's words, so that it can be quoted."""


@dataclass(frozen=True)
class Voice:
    """It speaks to the player who acts. A changed copy speaks inside a loop, a choice or a definition."""

    setting: Setting
    loans: Loans = field(default_factory=Loans)
    local: Mapping[str, Phrase] = field(default_factory=dict)
    known: tuple[x.Expr, ...] = ()
    """Conditions that were just tested, so that their opposite need not be provided for."""
    loops: tuple[str, ...] = ()
    """What each loop round this goes through."""
    has_actor: bool = True
    is_dealing: bool = False
    first: dict[int, Step] | None = None
    """Where to put an effect that is written inside another, if it is sure to happen; by the id of its node."""
    twice: frozenset[str] = frozenset()
    """The effects that the statement in hand has several of, whose results must be told apart."""

    def noun(self, node: Formula) -> Phrase:
        return nouns.noun(self, formula(node))

    def quality(self, cards: Formula) -> str:
        """What a card is, if it is among them: `a heart or higher than the lead`."""
        return sets.belonging(self, Phrase("it", Kind.CARD), formula(cards))

    def clause(self, node: Formula) -> Clause:
        return clauses.clause(self, formula(node))

    def steps(self, *effects: str | x.Statement) -> list[Step]:
        return steps.steps(self, block(*effects))

    def script(self, *effects: str | x.Statement) -> list[Step]:
        """Effects that happen when it is nobody's turn."""
        body = block(*effects)
        personal = self.is_personal(*body)
        told = steps.steps(replace(self, has_actor=personal), body)
        return [Step("the player left of the dealer acts first, as “you”", is_plain=False)] * bool(
            told and personal
        ) + told

    def stated(self, sentence: str, *formulas: Formula, you: str = "the player left of the dealer") -> str:
        """A sentence about formulas that are asked when it is nobody's turn, with who `you` are if that matters."""
        personal = self.is_personal(*map(formula, formulas))
        return words.sentence(sentence + f" (“you” are {you})" * personal)

    def aside(self) -> Voice:
        """For trying words out: what it says need not be explained."""
        return replace(self, loans=Loans(), first=None)

    def note(self, *sentences: str) -> None:
        self.loans.fine_print.update(dict.fromkeys(filter(None, sentences)))

    # Names

    @property
    def names(self) -> Names:
        return Names(self.setting.declared, {name: phrase.kind for name, phrase in self.local.items()})

    def kind(self, node: x.Expr) -> Kind:
        return kind_of(node, self.names)

    def given(self, **local: Phrase) -> Voice:
        return replace(self, local={**self.local, **local})

    def inside(self, local: Iterable[tuple[str, Phrase]] = ()) -> Voice:
        """In a term or a routine, which sees no locals but its own."""
        return replace(self, local=dict(local), known=(), loops=())

    def knowing(self, *conditions: x.Expr | None) -> Voice:
        return replace(self, known=tuple(one for condition in conditions for one in x.conjuncts(condition)))

    def called(self, name: str, like: Phrase, usual: str = "") -> Phrase:
        """Words for a new local: the `usual` ones if they are free, or else some made from its name."""
        taken = {phrase.text for phrase in self.local.values()} | {f"the {spaced(own)}" for own in self.setting.own}
        noun, many = noun_for(like.kind), like.kind in MEMBER
        text = f"the {spaced(name)}"
        if like.kind is Kind.TRUTH:
            text = f"“{spaced(name)}”"
        elif len(name.rstrip("0123456789")) < 3 or name in _NO_NOUNS:
            text = f"{noun}{'s' * many} {(name[0] if name in _NO_NOUNS else name).upper()}"
        elif name in ("other", "next", "best", "worst", "first", "last") or name.endswith(("ed", "est", "en", "wn")):
            text += f" {noun}{'s' * many}" * (like.kind is not Kind.NUMBER)
        choices = (usual, text, *(f"{text} {number}" for number in range(2, len(taken) + 3)))
        text = next(one for one in choices if one and one not in taken)
        form = Form.HOLDER if like.kind is Kind.PLACE else Form.PLAIN
        return Phrase(
            text, like.kind, many and (is_plural(text) or text.startswith(f"{noun}s ")), form=form, sure=like.sure
        )

    def is_personal(self, *nodes: x.Node, seen: frozenset[str] = frozenset()) -> bool:
        """Whether it matters who `me` is."""
        for node in nodes:
            match node:
                case x.For("me", x.Call("going", given, keywords) as source):
                    starts = len(given) > 1 or any(one.key == "start" for one in keywords)
                    found = not starts or self.is_personal(*source.children(), seen=seen)
                case x.For("me", source):
                    found = self.is_personal(source, seen=seen)
                case x.Assign(x.Name("me"), _, value):
                    return self.is_personal(value, seen=seen)
                case x.Call("say" | "explain" | "cost"):
                    found = False
                case x.Name("me") | x.Choice() | x.Call("choose" | "peek") | x.Call("draw", (_,)):
                    found = True
                case x.Call("fire", (x.Text(event), *_)):
                    found = event in self.setting.events
                case x.Name(name) | x.Call(name) if name not in seen and name not in self.local:
                    declared = self.setting.declared.get(name)
                    body: x.Expr | x.Block = declared.body if isinstance(declared, Defined) else ()
                    within = body if isinstance(body, tuple) else (body,)
                    found = self.is_personal(*within, seen=seen | {name}) or self.is_personal(
                        *node.children(), seen=seen
                    )
                case _:
                    found = self.is_personal(*node.children(), seen=seen)
            if found:
                return True
        return False


Defined = TermDefinition | RoutineDefinition
