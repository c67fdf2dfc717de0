"""A call as its phrase sees it."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, cast

from darwindeck.language import syntax as x
from darwindeck.language import words
from darwindeck.language.phrases.wording import Clause, Form, Grip, Phrase, plural
from darwindeck.language.rules import TermDefinition

if TYPE_CHECKING:
    from darwindeck.language.phrases.voice import Voice

NO_CARD = "A card that is not there has no suit or rank, counts 0, and cannot be moved."
SUIT_ORDER = "clubs, diamonds, hearts, spades"
CARD_ORDER = f"Where cards need an order and no rule gives one, go by suit ({SUIT_ORDER}), then from 2 up to ace."

_OPTIONAL = re.compile(r"\[([^]]*)\]")
_SLOT = re.compile(r"\{(\w+)(?::([^}]*))?\}")
_THOSE_OF = re.compile(r"^those of (?=the cards in (?:that )?[\w']+(?: [\w']+){0,2} that )")


def arguments(call: x.Call, parameters: Sequence[str]) -> dict[str, x.Expr]:
    return dict(zip(parameters, call.arguments, strict=False)) | {one.key: one.value for one in call.keywords}


@dataclass(frozen=True)
class Spoken:
    v: Voice
    call: x.Call
    given: Mapping[str, x.Expr]
    """The arguments that are not their defaults."""
    defaults: Mapping[str, x.Expr]

    def node(self, name: str) -> x.Expr:
        return self.given.get(name) or self.defaults.get(name) or x.Constant(None)

    def __getitem__(self, name: str) -> Phrase:
        return self.v.noun(self.node(name))

    def number(self, name: str) -> int | None:
        """If it is written as one."""
        match self.node(name):
            case x.Constant(int(value)):
                return int(value)
            case x.Unary("-", x.Constant(int(value))):
                return -value
        return None

    def entries(self, name: str) -> list[list[str]]:
        """Of a list of lists, such as `[["run", 5]]`, which a term may stand for."""

        def items(node: x.Expr) -> tuple[x.Expr, ...]:
            while isinstance(node, x.Quoted | x.Name):
                term = self.v.setting.declared.get(node.name) if isinstance(node, x.Name) else None
                if isinstance(node, x.Name) and not isinstance(term, TermDefinition):
                    return ()
                node = term.body if isinstance(term, TermDefinition) else cast(x.Quoted, node).inner
            return node.items if isinstance(node, x.Listed) else ()

        found = (items(entry) for entry in items(self.node(name)))
        return [[one.text if isinstance(one, x.Text) else self.v.noun(one).text for one in row] for row in found if row]

    def fill(self, template: str) -> Phrase:
        """A part in square brackets is left out unless its arguments are given.

        `{x:cards}` is the cards that x stands for, `{x:one}` and `{x:many}` are its members with no article,
        `{x:by}` is the name of a table, `{x:if}` a condition, `{x:'s suit}` something of x's, and `{x:# card}` counts.
        """
        text = _OPTIONAL.sub(lambda m: m[1] * all(name in self.given for name, _ in _SLOT.findall(m[1])), template)
        grip = Grip.FIRM

        def slot(found: re.Match[str]) -> str:
            nonlocal grip
            phrase = self._slot(found[1], found[2] or "")
            if found.end() < len(text):
                return phrase.within()
            grip = phrase.trail
            return phrase.last

        filled = _THOSE_OF.sub("", _SLOT.sub(slot, text))
        return Phrase(filled, grip=grip)

    def _slot(self, name: str, form: str) -> Phrase:
        if form == "if":
            return Phrase(self.v.clause(self.node(name)).within, grip=Grip.TRAILS)
        if form.startswith("#"):
            return counted(self[name], form[2:])
        phrase = self[name]
        if form in ("one", "many"):
            cards = phrase.as_cards
            grip = cards.grip if cards.group else cards.trail
            return Phrase(getattr(cards.members, form), grip=grip)
        if form.startswith("'s"):
            return phrase.own(form[3:])
        if form == "by":
            return Phrase(phrase.text.removeprefix("the "))
        return phrase.as_cards if form == "cards" else phrase


def counted(number: Phrase, noun: str) -> Phrase:
    """`three cards`, or `as many cards as the pot`."""
    nouns = plural(noun)
    if number.text.lstrip("−").isdecimal():
        amount = words.number(int(number.text)) if number.text.isdecimal() and noun != "point" else number.text
        return Phrase(f"{amount} {noun if number.text.lstrip('−') == '1' else nouns}")
    if re.match("the number of (?!your )", number.text) and number.grip <= Grip.TRAILS:
        return Phrase(f"as many {nouns} as there are {number.text.removeprefix('the number of ')}", grip=number.grip)
    if number.text[0].isdecimal() and number.text.endswith("players)") and number.grip is Grip.FIRM:
        figures, _, tables = number.text.partition(" (")
        return Phrase(f"{figures} {nouns} ({tables}")
    if number.form is Form.COUNTED and number.text.startswith("your "):
        return Phrase(f"as many {nouns} as you have {number.text.removeprefix('your ')}")
    return Phrase(f"as many {nouns} as {number.last}", grip=number.trail)


Wording = str | Callable[[Spoken], str | Phrase | Clause]
"""A template for `Spoken.fill`, or a function that gives one, or the finished words."""
