"""The pieces that English is put together from: phrases for things, clauses for truths, and steps for effects."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from darwindeck.language.kinds import MEMBER, Kind
from darwindeck.language.naming import PREPOSITIONS

_LONGEST_OWNER = 4
"""In words. A longer owner comes after `of`."""
_LONGEST_LINE = 200
"""In letters. A longer block is set as a list."""
_ITEM = re.compile(r"\n((?:  )+)- ")
_DOING = re.compile(r"do (one of these|this (?:once|twice|\w+ times))(.*)")
_ENDS_A_NOUN = PREPOSITIONS | {"among", "that", "who", "whose", "other", "higher", "lower"}


class Grip(IntEnum):
    """How firmly a phrase holds together, and so where it needs brackets."""

    FIRM = auto()
    TRAILS = auto()  # it ends in a clause, which would swallow what comes next
    JOINED = auto()  # two things with a word between them
    CASES = auto()  # it has commas of its own


class Form(Enum):
    PLAIN = auto()
    HOLDER = auto()  # a zone or a place, which cards are in
    SORT = auto()  # a sort of card, which a card can be: hearts, jacks
    COUNTED = auto()  # a counter whose name is a plural: tokens


class Group(NamedTuple):
    """A set as a noun and what narrows it, for one member and for several."""

    one: str
    many: str
    is_open: bool = False
    """Whether a clause could be added to it without seeming to belong to its last words."""
    has_clause: bool = False
    """It ends in a clause of its own, to which another can be joined with `and`."""


@dataclass(frozen=True)
class Phrase:
    text: str
    kind: Kind = Kind.ANY
    plural: bool = False
    grip: Grip = Grip.FIRM
    form: Form = Form.PLAIN
    group: Group | None = None
    whose: str = ""
    """Its possessive, if that is irregular."""
    like: str = ""
    """Of suits or ranks, what a card is that has one of them: `higher than the lead`."""
    sure: bool = False
    """It cannot be none."""

    def verb(self, singular: str) -> str:
        return {"is": "are", "has": "have"}.get(singular, singular.removesuffix("s")) if self.plural else singular

    def within(self, loosest: Grip = Grip.FIRM) -> str:
        return self.text if self.grip <= loosest else f"({self.text})"

    @property
    def last(self) -> str:
        """As it stands at the end of a longer phrase."""
        return self.within(Grip.TRAILS)

    @property
    def subject(self) -> str:
        """As it stands before a verb."""
        return self.text if self.grip in (Grip.FIRM, Grip.JOINED) and "," not in self.text else self.within()

    @property
    def trail(self) -> Grip:
        """The grip of a phrase that ends in this one."""
        return Grip.TRAILS if self.grip is Grip.TRAILS else Grip.FIRM

    @property
    def members(self) -> Group:
        if self.group:
            return self.group
        if self.form is Form.HOLDER:
            among = f"{'among' if self.text.endswith('cards') else 'in'} {self.last}"
            among = self.text.replace("the ", "on the ") if self.text == "the table" else among
            one = among.replace("everyone's", "anyone's")
            return Group(f"card {one}", f"cards {among}", self.grip is Grip.FIRM)
        noun = noun_for(self.kind)
        return Group(f"{noun} among {self.last}", f"{noun}s among {self.last}", _is_short(self))

    @property
    def is_whole(self) -> bool:
        """It is said as a plural that has no singular: `your won cards`."""
        return (
            not self.group
            and self.kind in MEMBER
            and self.plural
            and (self.form is not Form.HOLDER or self.text.endswith("cards"))
        )

    @property
    def as_cards(self) -> "Phrase":
        """Where a zone, a place, a suit or a rank stands for its cards."""
        if self.form is Form.SORT:
            return replace(self, text=f"the {self.members.many}", kind=Kind.CARDS, plural=True)
        if self.form is Form.HOLDER and self.text.endswith("cards"):
            return self
        if self.form is Form.HOLDER:
            return set_of(self.members, Kind.CARDS, self.trail)
        if self.like:
            return set_of(Group(f"card {self.like}", f"cards {self.like}"), Kind.CARDS, self.trail)
        if self.kind in _OF_CARDS:
            of = f"{'in' if self.kind in (Kind.PLACE, Kind.PLACES) else 'of'} {self.last}"
            return set_of(Group(f"card {of}", f"cards {of}"), Kind.CARDS, self.trail)
        return self

    @property
    def quality(self) -> Group:
        """What a member of this is: `in your hand`, `a heart`."""
        if self.form is Form.SORT:
            return Group(a(self.members.one), self.members.many)
        if self.like:
            return Group(self.like, self.like)
        if self.form is Form.HOLDER or self.kind in (Kind.PLACE, Kind.PLACES):
            where = self.as_cards.members.one.removeprefix("card ")
            return Group(where, where)
        text = (
            f"of {self.last}" if self.kind in _OF_CARDS else f"among {self.last}" if self.kind in MEMBER else self.last
        )
        return Group(text, text)

    def own(self, noun: str, kind: Kind = Kind.ANY, plural: bool = False) -> "Phrase":
        """`your hand`, `that card's suit`, `the suit of the top card of the stock`."""
        if noun.rpartition(" ")[2] in PREPOSITIONS:
            return Phrase(f"the {noun} {self.last}", kind, plural, self.trail)
        if self.whose:
            return Phrase(f"{self.whose} {noun}", kind, plural)
        if _is_short(self) and not (self.plural or self.text.count("'s") > 1 or self.kind is Kind.NUMBER):
            return Phrase(f"{self.text}'s {noun}", kind, plural)
        return Phrase(f"the {noun} of {self.last}", kind, plural, self.trail)


_OF_CARDS = (Kind.SUIT, Kind.SUITS, Kind.RANK, Kind.RANKS, Kind.PLACE, Kind.PLACES)


def _is_short(phrase: Phrase) -> bool:
    parts = phrase.text.split()
    return phrase.grip is Grip.FIRM and len(parts) <= _LONGEST_OWNER and PREPOSITIONS.isdisjoint(parts)


def set_of(group: Group, kind: Kind, grip: Grip = Grip.FIRM) -> Phrase:
    return Phrase(f"the {group.many}", kind, True, grip, group=group)


def head_of(noun: str) -> str:
    """`hidden spots` and `spots below it` are both spots."""
    parts = noun.split()
    return next(
        word for word, after in zip(parts, [*parts[1:], "of"], strict=True) if after in _ENDS_A_NOUN or after[0] == "("
    )


def noun_for(kind: Kind) -> str:
    one = MEMBER.get(kind, kind)
    nouns = {Kind.SEAT: "player", Kind.NUMBER: "number", Kind.SUIT: "suit", Kind.RANK: "rank", Kind.PLACE: "place"}
    return nouns.get(one, "card")


def a(noun: str) -> str:
    if noun.startswith("other "):
        return f"an{noun}"
    return f"{'an' if re.match('(?!one )[aeio]|un|up|8|11|18', noun) else 'a'} {noun}"


def singular(noun: str) -> str:
    return re.sub("(?<=[^aeiou])ies$", "y", noun.replace("lives", "life")).removesuffix("s")


def plural(noun: str) -> str:
    return re.sub("(?<=[^aeiou])y$", "ie", re.sub("life$", "live", noun)) + "s"


def figure(number: int) -> str:
    return str(number).replace("-", "−")


class Clause(NamedTuple):
    """A truth, and its opposite."""

    yes: str
    no: str
    is_compound: bool = False

    def __invert__(self) -> "Clause":
        return Clause(self.no, self.yes, self.is_compound)

    @property
    def within(self) -> str:
        return f"({self.yes})" if self.is_compound else self.yes


def being(subject: Phrase, what: str) -> Clause:
    start = f"{subject.subject} {subject.verb('is')}"
    return Clause(f"{start} {what}", f"{start} not {what}")


class Step(NamedTuple):
    """An order, in small letters and with no full stop. With `items` it is the heading of a list."""

    text: str
    items: tuple["Step", ...] = ()
    is_plain: bool = True
    """It has no condition or loop, so words that follow it cannot be taken for a part of it."""


def headed(heading: str, steps: Sequence[Step], joint: str = ", ") -> Step:
    """On one line if that leaves no doubt about what belongs to the heading, and else as a list."""
    steps = steps or [Step("do nothing")]
    if "does this" in heading and len(steps) == 1 and (found := _DOING.match(steps[0].text)):
        text = heading.replace("does this", f"does {found[1]}") + found[2]
        return steps[0]._replace(text=text, is_plain=False)
    line = run_on(steps)
    if line and len(heading) + len(line) <= _LONGEST_LINE:
        return Step(f"{heading}{joint if len(steps) == 1 else ': '}{line}", is_plain=False)
    items = _in_paragraphs(steps)
    return Step(heading, items if len(items) > 1 else tuple(steps), False)


def run_on(steps: Sequence[Step]) -> str:
    """The steps as one sentence; empty if any is more than a plain order."""
    joint = "; then " if any("," in step.text for step in steps[:-1]) else ", then "
    return joint.join(step.text for step in steps) if all(step.is_plain for step in steps) else ""


def _in_paragraphs(steps: Iterable[Step]) -> tuple[Step, ...]:
    joined: list[Step] = []
    for step in steps:
        if joined and step.is_plain and joined[-1].is_plain and len(joined[-1].text + step.text) < _LONGEST_LINE:
            step = Step(f"{joined.pop().text}. {capital(step.text)}")
        joined.append(step)
    return tuple(joined)


def capital(text: str) -> str:
    at = int(text.startswith(("“", "(")))
    return text[:at] + text[at : at + 1].upper() + text[at + 1 :]


def rule(step: Step, depth: int = 1) -> str:
    """A rulebook's rule. Each item of a list under it is a line, indented two spaces for each level."""
    items = "".join(f"\n{'  ' * depth}- {rule(item, depth + 1)}" for item in step.items)
    return f"{capital(step.text)}{':' if items else '.'}{items}"


def rules(steps: Iterable[Step]) -> list[str]:
    return [rule(step) for step in _in_paragraphs(steps)]


def outline(text: str) -> Step:
    """A rule's lines as a tree again, with their capitals and stops."""
    first, *rest = _ITEM.split(text)
    lines = [(len(indent), line) for indent, line in zip(rest[::2], rest[1::2], strict=True)]

    def below(depth: int) -> Iterator[Step]:
        while lines and lines[0][0] > depth:
            indent, line = lines.pop(0)
            yield Step(line, tuple(below(indent)))

    return Step(first, tuple(below(0)))


def in_a_row(steps: Sequence[Step]) -> str:
    """For where no list can be set, such as a table's cell. It lacks its first capital and its last stop."""
    first, *rest = [f"{one.text}: ({in_a_row(one.items)})" if one.items else one.text for one in steps] or [
        "do nothing"
    ]
    return ". ".join([first, *map(capital, rest)])
