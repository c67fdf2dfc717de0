"""Explains the terms, tables and routines that a voice has used by name."""

from collections.abc import Iterator
from dataclasses import replace

from darwindeck.language import words
from darwindeck.language.card_tables import USUAL_VALUES, named_cards
from darwindeck.language.declarations import Table
from darwindeck.language.kinds import MEMBER, Kind
from darwindeck.language.naming import as_noun, spaced
from darwindeck.language.phrases.cards import numbers_of_cards
from darwindeck.language.phrases.nouns import term_phrase
from darwindeck.language.phrases.voice import Voice
from darwindeck.language.phrases.wording import Clause, Form, Phrase, Step, a, headed, noun_for, rule
from darwindeck.language.rules import RoutineDefinition, TermDefinition


def definitions(v: Voice) -> Iterator[str]:
    """Of the names used since this was last asked, in order. A definition may use more names, which then follow."""
    while name := next((one for one in v.loans.names if one not in v.loans.explained), ""):
        v.loans.explained.add(name)
        declared, given = v.setting.declared.get(name), v.loans.names[name]
        if isinstance(declared, TermDefinition):
            yield from filter(None, [_term(v, declared, given)])
        elif isinstance(declared, RoutineDefinition):
            inner, named = with_parameters(v, declared.parameters, given)
            heading = f"to do “{spaced(name)}”" + (f" with {words.listed(named)}" if named else "")
            yield rule(headed(heading, inner.steps(*declared.body), ": "))
        elif name == "height":
            low, high, top = words.rank(v.setting.order[0]), words.rank(v.setting.order[-1]), len(v.setting.order)
            yield f"A card's height is its rank's place in the order, from 1 for the {low} up to {top} for the {high}."
        else:
            table = numbers_in(declared) if isinstance(declared, Table) else USUAL_VALUES
            yield f"A card's {as_noun(name)}: {numbers_of_cards(table, v.setting.deck, v.setting.order)}."


def numbers_in(table: Table) -> tuple[int, ...]:
    entries = [(named_cards(entry.cards)[1], entry.number) for entry in reversed(table.entries)]
    return tuple(next((number for cards, number in entries if cards >> card & 1), 0) for card in range(64))


def with_parameters(v: Voice, names: tuple[str, ...], given: tuple[Phrase, ...]) -> tuple[Voice, list[str]]:
    """A voice that knows them, and how each is brought in: `a card`, or with two of a kind, `card A` and `card B`."""
    inner, brought_in = v.inside(), []
    kinds = [one.kind for one in given] + [Kind.CARDS] * len(names)
    nouns = [noun_for(kind) for kind in kinds[: len(names)]]
    for i, (name, kind, noun) in enumerate(zip(names, kinds, nouns, strict=False)):
        many = kind in MEMBER
        if kind in (Kind.TRUTH, Kind.TEXT, Kind.TABLE):
            called = inner.called(name, Phrase("", kind))
            brought_in.append(called.text)
        elif nouns.count(noun) > 1:
            called = inner.called(chr(ord("a") + i % 26), Phrase("", kind))
            brought_in.append(called.text)
        elif kind is Kind.CARDS:  # `the hearts in that group` is plainer than anything made from `those cards`
            inner = inner.given(**{name: Phrase("that group", kind, form=Form.HOLDER)})
            brought_in.append("a group of cards")
            continue
        else:
            called = inner.called(name, Phrase("", kind), f"those {noun}s" if many else f"that {noun}")
            brought_in.append(f"some {noun}s" if many else a(noun))
        inner = inner.given(**{name: replace(called, plural=many)})
    return inner, brought_in


def _term(v: Voice, term: TermDefinition, given: tuple[Phrase, ...]) -> str:
    inner, named = with_parameters(v, term.parameters, given)
    kind = inner.kind(term.body)
    heads = [
        replace(inner.local[name], text=text, form=Form.PLAIN)
        for name, text in zip(term.parameters, named, strict=True)
    ]
    head = term_phrase(v, term, kind, heads)
    if isinstance(head, Clause):
        return rule(Step(f"{head.yes} when {inner.clause(term.body).yes}"))
    body = inner.noun(term.body)
    if body.text == head.text:  # `your opponent`
        return ""
    return rule(Step(f"{head.text} {head.verb('is')} {(body.as_cards if kind is Kind.CARDS else body).text}"))
