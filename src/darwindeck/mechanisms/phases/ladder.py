"""An auction up a ladder of bids, whose winner declares, and plays for a contract against the rest.

```yaml
format_version: 2
name: One Against All
player_count: 3
setup: {hand_size: 7}
turn_structure:
  phases:
    - {type: ladder, bids: [2, 3, 4, 5, 6, 7], strains: true, doubles: true}
    - type: play
      starts: declarer
      turn: [{one_of: [{type: play, match: [suit]}]}]
      resolution: {type: trick}
win_conditions: {goal: high_score, deals: 3}
```
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language import syntax as x
from darwindeck.language import words
from darwindeck.language.blocks import Formula, Piece, block, choice, each, formula, offer, repeat, watch, when
from darwindeck.language.cards import SUITS
from darwindeck.language.declarations import Counter, Per, Verb
from darwindeck.language.fault import Fault
from darwindeck.language.fields import Expression, Hole, quoted
from darwindeck.language.kinds import Kind
from darwindeck.language.limits import LARGEST_CHOICE
from darwindeck.language.marks import Core, Mark
from darwindeck.language.naming import spaced
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms import terms
from darwindeck.mechanisms.base import Clause, Earlier, Family, Phase, Pitch
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Whole
from darwindeck.mechanisms.play import contract_odds, dummy
from darwindeck.mechanisms.play.phase import PlayPhase
from darwindeck.mechanisms.scoring.goal import Goal

_LEVELS = (1, 2, 3, 4, 5, 6, 7)
_LADDERS = Among((1, 2, 3), (1, 2, 3, 4, 5), (2, 3, 4, 5), _LEVELS, (3, 4, 5, 6, 7, 8), (5, 6, 7, 8, 9, 10))
_Bids = Annotated[
    tuple[Annotated[Whole, Field(ge=1, le=1000)], ...], Field(min_length=2, max_length=LARGEST_CHOICE + 1)
]


@part
class Ladder(Phase):
    """Players outbid each other up a ladder of `bids`. The winner is the `declarer`, and their bid the `contract`.

    With `strains`, a bid also names trumps, or none. With `duels`, two bid at a time, and the earlier need only hold
    a bid. `doubles` raise the `doubling` from 1 to 2, and then 4. A `dummy` is the declarer's partner, whose cards lie
    face up for the declarer to play.

    The contract is `made` by winning as many tricks as the bid and the `book`, unless that hole says otherwise. The
    declarer then scores the `reward`, and else loses the `penalty`, which goes to each other side instead if
    `defenders_score`. Both are the bid times any base value and the doubling, unless given.
    In these holes `me` is the declarer.
    """

    bids: Annotated[_Bids, _LADDERS, Mark.SETTING] = _LEVELS
    book: Annotated[Whole, Field(ge=0, le=26), Among(0, 1, 2, 4, 6), Mark.SETTING] = 0
    strains: Annotated[bool, Core()] = False
    duels: bool = False
    dealer_first: Annotated[bool, Mark.DETAIL] = False
    doubles: bool = False
    dummy: bool = False
    defenders_score: bool = False
    made: Annotated[Expression | None, Hole(Kind.TRUTH)] = None
    reward: Annotated[Expression | None, Hole(Kind.NUMBER)] = None
    penalty: Annotated[Expression | None, Hole(Kind.NUMBER)] = None
    type: Literal["ladder"] = "ladder"

    most_in_a_deal = 1
    learning_cost = 3

    may_pass = True

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        return {**super().rule_names(path, f), (*path, "dealer_first"): "the dealer's right to bid first"}

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield from (Gift.DECLARER, Gift.POINTS, Gift.SCORES_AT_END, Gift.SCORES_TAKINGS, Gift.PICKS_CARDS)
        if self.strains:
            yield Gift.TRUMPS

    def _strains(self, f: Facts) -> list[str]:
        """From the lowest. No trumps, the highest, is the empty text."""
        return [*(suit for suit in SUITS if self.strains and suit in f.setup.suits), ""]

    def _names(self, f: Facts) -> tuple[str, ...]:
        """Of the rungs. A move picks a rung by its place in this list."""
        if not self.strains:
            return tuple(map(str, self.bids))
        nouns = [words.SUIT_NOUNS[strain] if strain else "no trump" for strain in self._strains(f)]
        return tuple(f"{bid} {noun}{'s' * (bid > 1)}" for bid in self.bids for noun in nouns)

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        if list(self.bids) != sorted(set(self.bids)):
            yield Fault((*path, "bids"), "each bid must be higher than the last; put them in order")
        if len(self._names(f)) > LARGEST_CHOICE + 1:
            yield Fault((*path, "bids"), f"with their strains these are over {LARGEST_CHOICE + 1} bids; list fewer")
        if self.duels and self.doubles:
            yield Fault((*path, "doubles"), "a duel has only bids, holds and passes; remove this or 'duels'")
        if self.dummy:
            yield from dummy.faults((*path, "dummy"), f)

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        if f.gives(Gift.BIDS, Gift.ALONE):
            yield Fault(path, "everyone plays for or against one contract; remove this, or the other bids or 'alone'")
        if f.goal is Goal.LOW_SCORE:
            yield Fault(path, "making a contract would count against you; use high_score")
        if self.strains and (not f.gives(Gift.USES_TRUMPS) or f.setup.trump or f.gives(Gift.MAKER)):
            yield Fault((*path, "strains"), "bids name trumps only for tricks that have no others; remove this")
        if self.doubles and self.reward and self.penalty and "doubling" not in f.mentioned:
            yield Fault((*path, "doubles"), "no score depends on `doubling`; use it, or remove this")
        if self.made:
            if self.book:
                yield Fault((*path, "book"), "'made' says what the contract takes; remove this, or that")
            return
        tricks = [phase for phase in f.phases[int(path[-1]) :] if phase in f.plays and phase in _trick_phases(f)]
        if not tricks:
            yield Fault(path, "bids are for tricks; follow this with a trick phase, or say when a contract is 'made'")
        elif not f.draws and self.book + self.bids[-1] > f.hand_size:
            lower = tuple(bid for bid in self.bids if bid <= f.hand_size)
            message = f"a hand has only {words.count(f.hand_size, 'trick')}; list lower bids"
            yield Fault(path, message, {(*path, "bids"): lower, (*path, "book"): 0} if len(lower) > 1 else None)

    def family(self, path: Path, f: Facts) -> Family | None:
        return Family(self.type, "Bond Charter Compact Covenant Oath Pledge Promise Vow", is_extra=True)

    # The rulebook

    def title(self, f: Facts) -> str:
        return "The auction"

    def pitch(self, f: Facts) -> Iterable[Pitch]:
        yield Pitch(Clause.AIM, 25, ", and bid for a contract that you can make")

    def rules(self, f: Facts, earlier: Earlier) -> Iterable[str]:
        yield self._ladder(f)
        if f.sits_out:
            yield f"Only players{terms.still_in(f)} bid, are counted in passes, or score against the declarer."
        first = "the dealer" if self.dealer_first else "the player left of the dealer"
        yield from _duels(f, first) if self.duels else self._round_the_table(f, first)
        declarer = "Whoever made or held it is the declarer" if self.duels else "Its bidder is the declarer"
        if self.strains and f.setup.teams:
            declarer = "Of the side that bid it, whoever first bid its strain is the declarer"
        alone = ", and plays alone against the rest" * (not f.setup.teams and f.players > 2)
        trumps = ", and its suit, if any, is trumps" * self.strains
        yield f"The last bid is the contract{trumps}. {declarer}{alone}."
        counts = ", but counts as a deal" if f.deal_limit and not f.one_deal else ""
        yield f"If nobody bids, the deal ends there with nothing more scored{counts}."
        if self.dummy:
            yield dummy.RULE

    def _ladder(self, f: Facts) -> str:
        low, high = self.bids[0], self.bids[-1]
        numbers = f"one of these numbers: {', '.join(map(str, self.bids))}"
        if len(self.bids) == high - low + 1:
            numbers = f"a number from {low} to {high}"
        over = f"{words.count(self.book, 'trick')} plus " if self.book else ""
        promise = "" if self.made else f"It is a promise to win {over}that many{' tricks' * (not over)}."
        if not self.strains:
            return words.paragraph(f"A bid is {numbers}.", promise)
        strains = ", ".join(words.suit(strain) if strain else "no trumps" for strain in self._strains(f))
        order = "Of two bids, the higher has the greater number or, with the same number, the higher strain."
        return words.paragraph(
            f"A bid is {numbers}, with a strain. From low to high, the strains are {strains}.", promise, order
        )

    def _round_the_table(self, f: Facts, first: str) -> Iterator[str]:
        yield (
            f"Going left from {first}, {'pass, double, redouble,' if self.doubles else 'pass'} or make any bid higher"
            " than the last. You may bid again after passing."
        )
        if self.doubles:
            own = "your side's" if f.setup.teams else "yours"
            yield (
                f"You may double the last bid if it is an opponent's and not yet doubled, and redouble it if it is"
                f" {own}, doubled and not yet redoubled. A new bid cancels both."
                " The doubling is 1, or 2 if doubled, or 4 if redoubled."
            )
        call = "a bid, double or redouble" if self.doubles else "a bid"
        passes = "a pass" if f.players == 2 else f"{words.number(f.players - 1)} passes in a row"
        passes = "a pass from each of the others" if f.sits_out else passes
        yield f"The auction ends when {call} is followed by {passes}, or when everyone passes at the start."

    def scoring_rules(self, f: Facts) -> Iterable[str]:
        v, teams = f.voice, bool(f.setup.teams)
        over = f"{words.count(self.book, 'trick')} plus" if self.book else "as many tricks as"
        made = f"{'your side wins' if teams else 'you win'} at least {over} the number bid"
        contract = "a null game if you win no trick, and any other" if f.gives(Gift.NULL_GAMES) else "the contract"
        yield f"As declarer, you make {contract} if {v.clause(self.made).yes if self.made else made}."
        if not _SHORT_OR_OVER.isdisjoint(f.mentioned):
            needed = f"{words.number(self.book)} plus " * bool(self.book) + "the number bid"
            yield f"Overtricks are the tricks won beyond {needed}, and undertricks those short of it."
        usual = "the number bid" + " times the base value" * f.gives(Gift.GAME_VALUES)
        usual += " times the doubling" * self.doubles
        reward, penalty = (v.noun(hole).text if hole else usual for hole in (self.reward, self.penalty))
        others = f"{'the' if f.sides == 2 else 'each'} other {'side' if teams else 'player'} scores"
        yield f"If you make it, score {reward}."
        yield f"If you do not, {others if self.defenders_score else 'lose'} {penalty}."

    # The expansion

    def declare(self, path: Path, e: Expansion) -> None:
        f, names = e.f, self._names(e.f)
        e.declare(
            Counter("declarer", "seat", label="Declarer"),
            Counter("rung", starts="-1", label="Contract", blank=-1, names=names),
            Counter("contract", hidden=True),
            Counter("doubling", starts="1", label="Stakes", blank=1, names=("", "", "doubled", "", "redoubled")),
            Counter("strains_opened", per=Per.SEAT, hidden=True),
            Counter("overtricks", hidden=True),
            Counter("undertricks", hidden=True),
            Verb("bid", tags=("bid",), names=names),
            Verb("hold", words=("yes",)),
            Verb("double", words=("x",)),
            Verb("redouble", words=("xx",)),
        )
        e.routine("raise_to(step)", self._raised(f))
        e.term("declarer_tricks", e.over_side("{}.tricks", "declarer"))
        e.add(At.SCORING, each("me", "declarer", self._settled(path, e)), rank=3)
        if self.dummy:
            dummy.declare(e)
        e.term("stake", "(1 if declarer in side(me) else -1) if declarer else 0")
        e.add(At.WATCH, watch("stake", "stake * contract", about=contract_odds.ABOUT))
        if _trick_phases(f) and not self.made:
            contract_odds.declare(e, _trick_phases(f)[-1], self.book, self.dummy, self.strains)

    def _raised(self, f: Facts) -> Iterator[Piece]:
        """`me` has bid or held the rung `step`."""
        strains = self._strains(f)
        count = len(strains)
        yield f"rung = step; contract = {list(self.bids)}[step // {count}]; declarer = me"
        yield self.doubles and "doubling = 1"
        if self.strains:
            suits = (f"{words.suit(suit)} if strain == {i} else " for i, suit in enumerate(strains[:-1]))
            yield f"strain = step % {count}; named = {''.join(suits)}None"
            yield "make_trumps(named)", bool(f.setup.top_trumps) and "if not named: trumps = None"
        if self.strains and f.setup.teams:  # each strain is a bit of `strains_opened`
            yield f"bit = {[2**i for i in range(count)]}[strain]"
            yield "opener = first([one for one in side(me) if one.strains_opened // bit % 2])"
            yield when("opener", "declarer = opener", otherwise="my.strains_opened += bit")

    def expand(self, e: Expansion) -> x.Block:
        higher = f"range(rung + 1, {len(self._names(e.f))})"
        opens = f"me = after({'before(dealer)' if self.dealer_first else 'dealer'}, active)"
        told = f'say("{{declarer}} is declarer, at {{rung:{"|".join(self._names(e.f))}}}", tag="striking")'
        over = "horizon()", 'if not declarer: say("nobody bids"); leave("deal")', told
        if self.duels:
            return block(opens, _DUELS.format(higher=higher), over)
        calls = choice(
            self.doubles and offer("double", "doubling = 2", if_="doubling == 1 and declarer - side(me)"),
            self.doubles and offer("redouble", "doubling = 4", if_="doubling == 2 and declarer in side(me)"),
            offer("pass", "passes_due = still_due"),
            offer("bid", "raise_to(step)", of=higher, name="step"),
        )
        turn = "still_due = passes_due - 1; passes_due = len(active) - 1", calls, "me = after(me, active)"
        return block(opens, "passes_due = len(active)", repeat("passes_due", turn), over)

    def _settled(self, path: Path, e: Expansion) -> Piece:
        def hole(name: str, usual: str) -> x.Expr:
            text = getattr(self, name)
            return quoted(text, (*path, name)) if text else formula(usual)

        usual = "contract" + " * base_value" * e.f.gives(Gift.GAME_VALUES) + " * doubling" * self.doubles
        made, tells = hole("made", "spare >= 0"), not (self.made or e.f.gives(Gift.NULL_GAMES))
        if e.f.gives(Gift.NULL_GAMES):
            made = x.Conditional(formula("my.tricks == 0"), formula("null_game"), made)
        counted = f"spare = declarer_tricks - contract - {self.book}"
        won = [_award("me", part, reason) for part, reason in _parts(hole("reward", usual))]
        penalty = hole("penalty", usual)
        lost: Piece = _award("me", x.Unary("-", penalty), "")
        if self.defenders_score:
            lost = each("defender", "one_of_each_side - side(me)", _award("defender", penalty, ""))
        return (
            counted,
            "overtricks = max(spare, 0); undertricks = max(-spare, 0)",
            when(
                x.Call("announce", (made,)),
                'say("{me} makes the contract")',
                tells and 'if spare: say("{spare:overtrick}", tag="aside")',
                won,
                otherwise=(
                    'say("{me} fails to make the contract")',
                    tells and 'say("{undertricks:trick} short", tag="aside")',
                    lost,
                ),
            ),
        )


def _duels(f: Facts, first: str) -> Iterator[str]:
    yield (
        f"Two bid at a time. At first {first} listens, and the next player on the left calls."
        " The caller makes any bid higher than the last, and the listener holds it,"
        " again and again until one of them passes instead."
    )
    if f.players > 2:
        yield "Whoever did not pass then listens, and the next player round calls, until all but one have passed."
    yield "If there has been no bid, the player who is left may make the lowest, or pass."


def _trick_phases(f: Facts) -> list[PlayPhase]:
    return [phase for phase in f.plays if phase.in_rounds]


def _parts(amount: x.Expr) -> Iterator[tuple[x.Expr, str]]:
    """A sum is scored part by part, each under its name if it has one."""
    match amount:
        case x.Quoted(origin, x.Binary("+", left, right)):
            for side in (left, right):
                for one, _ in _parts(x.Quoted(origin, side)):
                    named = one.children()[-1]
                    yield one, f" as the {spaced(named.name)}" if isinstance(named, x.Name) else ""
        case _:
            yield amount, ""


def _award(who: Formula, amount: x.Expr, reason: str) -> x.Statement:
    public = x.Call("announce", (x.Call("sum", (x.Constant(0), amount)),))
    return x.Do(x.Call("award_for", (formula(who), public, x.Text(reason))))


_SHORT_OR_OVER = frozenset({"overtricks", "undertricks"})
_DUELS = """
listener = me
for caller in going(active - me):
    while True:
        me = caller
        match choose():
            case "pass":
                break
            case "bid", step if step in {higher}:
                raise_to(step)
        me = listener
        match choose():
            case "hold":
                raise_to(rung)
            case "pass":
                listener = caller
                break
if not declarer:
    me = listener
    match choose():
        case "bid", step if step in range(1):
            raise_to(step)
        case "pass":
            pass
"""
