"""Checks of the deck, the deal, the piles and the seats."""

import re
from collections.abc import Iterator, Sequence

from darwindeck.genome import schema as s
from darwindeck.genome.facts import Facts, must_fit, takes_table_cards
from darwindeck.language.cards import SUITS, card_index
from darwindeck.language.fault import Fault, Need
from darwindeck.language.tree import Path

_NOT_TEXT = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_PICK_CARDS = (
    *(s.PassPhase, s.TributePhase, s.DiscardCard, s.Swap, s.Ask, s.Meld, s.Knock, s.HoldBack, s.Claim, s.Group),
    *(s.Block, s.ForceDiscard, s.SwapHands, s.Steal, s.Peek),
)


def _deck(f: Facts) -> Iterator[Fault]:
    setup = f.setup
    if not f.genome.name.strip() or _NOT_TEXT.search(f.genome.name):
        yield Fault(("name",), "write one line of visible text")
    for i, card in enumerate(setup.without):
        if card[0] not in setup.ranks or card[1] not in setup.suits:
            yield Fault(("setup", "without", i), f"the deck has no {card} to take out; remove this")
    ranked: list[tuple[Path, s.CardCondition | s.CardValue | s.TopTrump | s.TableSuit]] = [
        *f.find(s.CardCondition),
        *f.find(s.CardValue),
        *f.find(s.TopTrump),
        *f.find(s.TableSuit),
    ]
    for path, named in ranked:
        suit = getattr(named, "suit", None)
        if named.rank is not None and named.rank not in setup.ranks:
            yield Fault(path, f"the deck has no {named.rank}; use one of setup.ranks")
        elif suit in SUITS and suit not in setup.suits:
            yield Fault(path, f"the deck has no suit {suit}; use one of setup.suits")
        elif isinstance(named, s.CardCondition) and not f.could_be(named):
            yield Fault(path, "the deck has no such card; name another")
    for path, build in f.find(s.Build):
        if build.opens not in setup.ranks:
            middle = setup.ranks[len(setup.ranks) // 2]
            yield Fault(path, f"the deck has no {build.opens}; use one of setup.ranks", {(*path, "opens"): middle})
    for path, phase in f.find(s.PlayPhase):
        if phase.opening_card and not f.deck >> card_index(phase.opening_card) & 1:
            yield Fault((*path, "opening_card"), f"the deck has no {phase.opening_card}; name another card")
    if setup.trump not in (None, s.Trump.TURN_UP) and str(setup.trump) not in setup.suits:
        yield Fault(("setup", "trump"), f"the deck has no suit {setup.trump}; use one of setup.suits")
    if (f.genome.books or 0) > len(setup.suits):
        yield Fault(("books",), f"the deck has only {len(setup.suits)} of a rank; make books smaller")


def _deal(f: Facts) -> Iterator[Fault]:
    setup, size, at = f.setup, f.deck.bit_count(), ("setup", "hand_size")
    if setup.hand_size is s.Share.SUIT and (len(setup.suits) < f.players or setup.without):
        yield Fault(at, "there is not a whole suit for each player; deal a number of cards", Need.SMALLER_HANDS)
    elif f.stock_size < 0:
        needed = size - f.stock_size
        yield Fault(at, f"the deal needs {needed} cards and the deck has {size}; deal fewer", Need.SMALLER_HANDS)
    if isinstance(setup.hand_size, s.Share) and (setup.shrinks or setup.house):
        yield Fault(at, "a house or a shrinking hand needs a number here; give one", Need.SMALLER_HANDS)
    varies = f.uneven_deal or (setup.hand_size is s.Share.ALL and f.sits_out)
    if setup.turn_up is s.TurnUp.DEALER and (varies or f.blind or setup.hand_size is s.Share.SUIT):
        yield Fault(("setup", "turn_up"), "the dealer's last card is shown only from an even deal of hands; use aside")
    for path, _ in f.find(s.BidPhase) if varies else ():
        yield Fault(path, "bids need hands of one size; give setup.hand_size a number", {at: f.hand_size - 1 or 1})
    if setup.trump is s.Trump.TURN_UP and setup.turn_up is None:
        where = s.TurnUp.ASIDE if f.stock_size else s.TurnUp.DEALER
        yield Fault(("setup", "trump"), "no card is turned up; add setup.turn_up", {("setup", "turn_up"): where})
    if setup.teams and (f.players % setup.teams or f.players == setup.teams):
        yield Fault(("setup", "teams"), f"{f.players} players do not make {setup.teams} partnerships; remove this")
    if setup.ante > setup.starting_chips:
        yield Fault(("setup", "ante"), "the ante is more than setup.starting_chips; lower it")


def _blind_hands(f: Facts) -> Iterator[Fault]:
    if f.blind and (
        f.has(*_PICK_CARDS)
        or f.genome.books
        or f.hand_limit
        or s.DrawCard(s.Source.NEIGHBOUR) in f.all(s.DrawCard)
        or any(must_fit(phase) or phase.opening_card or phase.at_once for phase in f.plays)
        or any(draw.stacks for draw in f.all(s.ForceDraw))
        or any(naming.turn_up_first for naming in f.all(s.TrumpPhase))
    ):
        yield Fault(("setup", "hands"), "players pick cards from hands that they cannot see; remove this")


def _repeats(f: Facts) -> Iterator[Fault]:
    """Lists in which an entry given twice is a slip, or says two things at once."""
    genome, evaluation = f.genome, f.genome.hand_evaluation
    counters: list[tuple[Path, s.Count | s.HandEvaluation]] = [*f.find(s.Count), *f.find(s.HandEvaluation)]
    lists: list[tuple[Path, Sequence[object]]] = [
        *((("setup", name), getattr(f.setup, name)) for name in ("ranks", "suits", "without", "top_trumps")),
        (("card_values",), [value.rank for value in genome.card_values]),
        (("hand_evaluation", "values"), [value.rank for value in evaluation.values] if evaluation else []),
        (("card_scoring",), [(rule.condition, rule.trigger) for rule in genome.card_scoring]),
        (("majorities",), [rule.cards for rule in genome.majorities]),
        (("quotas",), [(rule.of, rule.over, rule.each, rule.side) for rule in genome.quotas]),
        (("special_effects",), [(r.when, r.cards, r.only, r.effect.type) for r in genome.special_effects]),
        *(((*path, "match"), play.match) for path, play in f.find(s.PlayCard)),
        *(
            ((*path, "one_of"), [(one.type, getattr(one, "source", None)) for one in step.one_of])
            for path, step in f.find(s.Step)
        ),
        *(
            ((*path, "combinations"), [(c.type, getattr(c, "total", getattr(c, "rank", 0))) for c in one.combinations])
            for path, one in counters
        ),
    ]
    for path, keys in lists:
        for i, key in enumerate(keys):
            if key in keys[:i]:
                yield Fault((*path, i), f"this repeats entry {keys.index(key)}; keep one")


def _piles(f: Facts) -> Iterator[Fault]:
    setup = f.setup
    table_used = (
        f.has(s.Capture)
        or s.Swap(s.Counterparty.TABLE) in f.all(s.Swap)
        or any(map(takes_table_cards, f.plays))
        or bool(f.showdown and f.showdown.with_table)
    )
    if setup.table_cards and not table_used:
        yield Fault(("setup", "table_cards"), "nobody takes table cards; add a capture or a draft", Need.REFILL)
    for path, reveal in f.find(s.RevealPhase):
        if not table_used and s.Event.REVEAL not in f.all(s.Event):
            yield Fault(path, "the revealed cards are never used; add a capture or a showdown with_table", Need.REVEAL)
        if reveal.count > f.stock_size:
            yield Fault(path, "the stock is too small to reveal from; deal fewer cards", Need.SMALLER_HANDS)
    used = {
        s.TurnUp.ASIDE: setup.trump is s.Trump.TURN_UP or any(p.turn_up_first for p in f.all(s.TrumpPhase)),
        s.TurnUp.DEALER: setup.trump is s.Trump.TURN_UP,
        s.TurnUp.TABLE: table_used,
        s.TurnUp.DISCARD: f.discards or s.DrawCard(s.Source.DISCARD) in f.all(s.DrawCard),
    }
    if setup.turn_up and not used[setup.turn_up]:
        yield Fault(("setup", "turn_up"), "the turned-up card is never used there; move it or remove it")
    if setup.restock and not (f.draws and f.discards):
        yield Fault(("setup", "restock"), "a new stock needs both draws and discards; remove this")
    if setup.shrinks and (f.one_deal or f.hand_size == 1):
        yield Fault(("setup", "shrinks"), "no later deal is smaller; remove this", {("win_conditions", "deals"): 4})


def _trumps(f: Facts) -> Iterator[Fault]:
    if not (f.has(s.Trick) or f.names_trumps):
        makers = [path for path, _ in f.find(s.TrumpPhase)] + [path[:-1] for path, _ in f.find(s.ChangeTrump)]
        for path in makers + [("setup", "trump")] * bool(f.setup.trump):
            yield Fault(path, "trumps do nothing; add tricks or remove this")
    for path, _ in f.find(s.TopTrump):
        if not f.has(s.Trick) or any(wild.names_suit for wild in f.all(s.Wild)):
            yield Fault(path, "top trumps are for tricks, with no wild card that names a suit; remove this")
    if not f.has_trumps:
        naming = [path for path, condition in f.find(s.CardCondition) if condition.suit is s.Suits.TRUMP]
        for path in naming + [path for path, _ in f.find(s.TopTrump)]:
            yield Fault(path, "there are no trumps; add setup.trump", Need.TRUMP)


def _teams(f: Facts) -> Iterator[Fault]:
    alone = {
        "chips": f.bets,
        "a slam": f.genome.slam,
        "a tribute": f.has(s.TributePhase),
        "a knock's bonus": any(knock.clean_bonus or knock.undercut_bonus for knock in f.all(s.Knock)),
        "a margin": s.Payout.MARGIN in f.all(s.Payout),
        f"the goal {f.goal}": f.goal in (s.Goal.LAST_ONE_IN, s.Goal.CAPTURE_ALL),
    }
    for what, used in alone.items():
        if used and f.setup.teams:
            yield Fault(("setup", "teams"), f"partners cannot share {what}; remove one of them")


STRUCTURE = (_deck, _deal, _blind_hands, _repeats)
SENSE = (_piles, _trumps, _teams)
