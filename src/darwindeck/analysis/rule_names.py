"""What to call each of a game's rules, in its rulebook's words."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from difflib import SequenceMatcher
from functools import cached_property, lru_cache

from darwindeck.genome.removal import nodes_at, rules, undescribed
from darwindeck.genome.root import GameGenome
from darwindeck.genome.texts import pieces, text_holding, with_node
from darwindeck.language import syntax as x
from darwindeck.language.phrases.wording import in_a_row
from darwindeck.language.tree import Node, Path, is_part, is_removable, is_within, without
from darwindeck.mechanisms.facts import Facts
from darwindeck.rulebook.book import OPENING, sections_at_a_table

LONGEST = 70
"""In letters, so that a name fits a table's cell."""
_FRAME = len("the rule “”")
_SENTENCE_END = re.compile(r"(?<=[.?])\s+(?:- )?(?=[A-Z“(\d])|:?\n *- ")
_INNER_QUOTES = str.maketrans("“”", "''")
_WORD = re.compile(r"[\w']+")
# Openings that many rules share.
_PREAMBLE = re.compile(
    r"^(?:(?:and|but|or|then|so|otherwise),? |in turn(?:, starting with)?[^,]*, |when (?:a deal|play) ends, (?=.))+"
)
_STEM = 4  # letters that two words must share to count as one
_LEAD_IN = 3  # words before a change, where a quotation cannot start with its clause
_FRAGMENT = 36  # letters, below which a clause may mean nothing without the one before


def rule_names(genome: GameGenome) -> Mapping[Path, str]:
    """For each rule that can be taken out, such as `the queen's skip`. No two are the same."""
    return _namer(genome).distinct


def name_at(genome: GameGenome, path: Path) -> str:
    """For any part of a game. It is quicker than naming every rule, but another part may have the same name."""
    return _namer(genome).name(path)


class _Namer:
    def __init__(self, genome: GameGenome) -> None:
        self._genome, self._facts = genome, Facts(genome)
        mechanisms = self._facts.mechanisms
        self._given = {at: name for path, one in mechanisms for at, name in one.rule_names(path, self._facts).items()}

    @cached_property
    def distinct(self) -> Mapping[Path, str]:
        names = {node.path: self.name(node.path) for node in rules(self._genome)}
        counts, alike = Counter(names.values()), defaultdict[str, list[Path]](list)
        for path, name in names.items():
            if counts[name] > 1:
                alike[_shortened(name, LONGEST - len(" (10 of 10)"))].append(path)
        for name, paths in alike.items():
            names |= {path: f"{name} ({n} of {len(paths)})" for n, path in enumerate(paths, 1)}
        return names

    def name(self, path: Path) -> str:
        return _shortened(self._whole_name(path), LONGEST)

    def _whole_name(self, path: Path) -> str:
        if path in self._given:
            return self._given[path]
        text = text_holding(self._genome, path)
        piece = pieces(self._genome, text).get(path) if text else None
        if isinstance(piece, x.Offer):
            return f"the move “{piece.verb}”"
        if quotation := self._told(piece) or self._missed(path, text, piece):
            quotation = _PREAMBLE.sub("", quotation[0].lower() + quotation[1:])
            return f"the rule “{quotation.translate(_INNER_QUOTES)}”"
        holders = [at for at in self._given if at and is_within(path, at)]
        return f"a detail of {self._given[max(holders, key=len)] if holders else 'the rules'}"

    @cached_property
    def _sentences(self) -> list[str]:
        return list(_sentences(self._facts))

    def _told(self, piece: x.Node | None) -> str:
        """A written statement's own words, which are noted as the rulebook is written."""
        if piece is None or not self._sentences:
            return ""
        return next((in_a_row(told) for one, told in self._facts.voice.loans.told if one == piece and told), "")

    def _missed(self, path: Path, text: Path | None, piece: x.Node | None) -> str:
        """What the rulebook no longer says without it. Of several things, the one that is most plainly about it."""
        for node in filter(is_removable, nodes_at(self._genome, [path])):
            others: list[str] = []
            # What relied on the rule stays, or it would be missed too. Such a game may have no rulebook.
            with suppress(Exception):
                if text and piece and path != text:
                    leaner = with_node(self._genome, text, piece, ())
                else:
                    leaner = without(self._genome, node)
                others = list(_sentences(Facts(undescribed(leaner))))
            added, topic = [one for one in others if one not in self._sentences], _topic(node)
            lost = [loss for one in self._sentences if one not in others for loss in _losses(one, added)]
            lost = lost if others else [loss for loss in lost if topic & _stems(loss[0])]
            return max(lost, key=lambda loss: len(topic & _stems(loss[0])), default=("", ""))[1]
        return ""


_namer = lru_cache(maxsize=16)(_Namer)


def _sentences(facts: Facts) -> Iterator[str]:
    """The opening sections come last, since they repeat or prepare for what the others say."""
    for section in sorted(sections_at_a_table(facts), key=lambda section: section.title in OPENING):
        for rule in section.sentences:
            yield from filter(None, (sentence.rstrip(".:") for sentence in _SENTENCE_END.split(rule)))


def _stems(text: str) -> set[str]:
    return {word[:_STEM] for word in _WORD.findall(text.lower().replace("_", " "))}


def _topic(node: Node) -> set[str]:
    key = next(step for step in reversed(node.path) if isinstance(step, str))
    return _stems(key if is_part(node.value) or isinstance(node.value, bool) else f"{key} {node.value}")


def _losses(sentence: str, rewritten: list[str]) -> Iterator[tuple[str, str]]:
    """Each run of its words that the likest of the rewritten sentences lacks, and a quotation that shows the run."""
    own = sentence.split()
    bare = [[word.strip(",;:") for word in one.split()] for one in (sentence, *rewritten)]
    matches = (SequenceMatcher(None, bare[0], other, autojunk=False) for other in bare[1:])
    likest = max(matches, key=SequenceMatcher.ratio, default=None)
    if likest is None or likest.ratio() < 0.5:
        yield sentence, sentence
        return
    for change, first, end, _, _ in likest.get_opcodes():
        if change in ("delete", "replace"):
            yield " ".join(own[first:end]), _quoted_from(own, first)


def _quoted_from(sentence: list[str], change: int) -> str:
    """To the sentence's end, from the start of a clause if the changed word would then be in sight."""

    def letters(first: int, end: int | None = None) -> int:
        return len(" ".join(sentence[first:end]))

    starts = [i for i in range(change + 1) if not i or sentence[i - 1][-1] in ",;:"]
    in_sight = [i for i in starts if letters(i, change + _LEAD_IN) < LONGEST - _FRAME]
    if not in_sight:
        return "…" + " ".join(sentence[max(1, change - _LEAD_IN) :])
    whole = letters(0) <= LONGEST - _FRAME
    start = 0 if whole else next((i for i in reversed(in_sight) if letters(i) >= _FRAGMENT), in_sight[0])
    return " ".join(sentence[start:])


def _shortened(name: str, room: int) -> str:
    if len(name) <= room:
        return name
    closing = "”" * name.endswith("”")
    kept = name[: room - len(closing)].rpartition(" ")[0].rstrip(",;:.…")
    return f"{kept}…{closing}"
