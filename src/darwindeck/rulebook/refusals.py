"""The rule that answers each kind of move when it is refused, as part of a program's text.

A search compiles thousands of games that nobody plays, so this English is added only for a table.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from darwindeck.compiler.text import Refusal, Text, Verb
from darwindeck.genome.coherence import compile_genome
from darwindeck.genome.root import GameGenome
from darwindeck.language import syntax as x
from darwindeck.language import words
from darwindeck.language.blocks import offer
from darwindeck.language.fault import PHASES
from darwindeck.language.phrases.choices import requirements
from darwindeck.language.phrases.glossary import definitions
from darwindeck.language.phrases.spoken import arguments
from darwindeck.language.phrases.voice import Loans
from darwindeck.language.phrases.wording import outline
from darwindeck.language.tree import Path
from darwindeck.mechanisms.facts import Facts

_SENTENCES_QUOTED, _TERMS_EXPLAINED = 2, 1


def text_with_refusals(genome: GameGenome) -> Text:
    compiled, f = compile_genome(genome), Facts(genome)
    written = list(dict.fromkeys(_of_written_moves(f)))
    text, own = compiled.text, {(one.verb, one.phase) for one in written}
    of_mechanisms = compiled.rules.verbs.keys() - {verb.name for verb in genome.verbs}
    only_written = {one.verb for one in written} - of_mechanisms
    quoted = (
        Refusal(verb.name, phase, (), _naming(verb, sentences))
        for phase, sentences in enumerate(_sentences_by_phase(f))
        for verb in text.verbs
        if (verb.name, phase) not in own and verb.name not in only_written
    )
    return text._replace(refusals=(*written, *dict.fromkeys(one for one in quoted if one.rule)))


def _of_written_moves(f: Facts) -> Iterator[Refusal]:
    for path, mechanism in f.mechanisms:
        yield from (_refusal(f, path, one, ()) for one in mechanism.written_moves())
    for path, tree in f.trees:
        for node in tree.walk():
            if isinstance(node, x.Choice):
                verbs = tuple(one.verb.lower() for one in node.offers)
                yield from (_refusal(f, path, one, verbs) for one in node.offers)
            elif isinstance(node, x.Call) and node.name == "choose":
                given = arguments(node, ("verb", "options", "secret", "same_turn", "count", "least"))
                if isinstance(verb := given["verb"], x.Text):
                    one = offer(verb.text, of=given.get("options"), name="(one)")
                    yield _refusal(f, path, one, (verb.text.lower(), *["done"] * ("least" in given)))


def _refusal(f: Facts, path: Path, move: x.Offer, choice: tuple[str, ...]) -> Refusal:
    voice = replace(f.voice, loans=Loans())
    rule = requirements(voice, move)
    terms = [one for one in definitions(voice) if "\n" not in one][:_TERMS_EXPLAINED]
    phase = int(path[2]) if path[:2] == ("turn_structure", "phases") else None
    return Refusal(move.verb.lower(), phase, choice, words.paragraph(rule, *terms))


def _sentences_by_phase(f: Facts) -> Iterator[list[str]]:
    """Told in full, where the rulebook would point to an earlier phase of the kind. Written lists are left out."""
    for i, phase in enumerate(f.phases):
        earlier = tuple(one for one in f.phases[:i] if one.type != phase.type)
        is_written = any(path[:3] == (*PHASES, i) for path, _ in f.trees)
        told = (outline(rule) for rule in phase.rules(f, earlier) if rule and not (is_written and "\n" in rule))
        rules = (step.text for one in told for step in one.items or (one,))
        yield [sentence for rule in rules for sentence in words.sentences(rule)]


def _naming(verb: Verb, sentences: list[str]) -> str:
    names = {verb.name.split()[0].replace("_", " "), *verb.words[:1]}
    pattern = re.compile(rf"\b({'|'.join(map(re.escape, names))})(e?s|\b)", re.IGNORECASE)
    about = [one for one in sentences if pattern.search(one)]
    return words.paragraph(*about[:_SENTENCES_QUOTED])
