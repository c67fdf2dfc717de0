"""The auction is one module and one line in a list. All that is tested here follows from those."""

import re
from itertools import cycle, islice
from pathlib import Path
from random import Random

import pytest

import darwindeck
from darwindeck.evolution.variation.crossover import crossover
from darwindeck.evolution.variation.mutations import AddRuleMutation, ChangeFieldMutation
from darwindeck.evolution.variation.repair import repair
from darwindeck.evolution.variation.written import FillHoleMutation
from darwindeck.genome.coherence import in_the_core, is_playable
from darwindeck.genome.serialization import GenomeError, genome_from_yaml, genome_to_yaml
from darwindeck.language.tree import shapes
from darwindeck.mechanisms.facts import facts_of
from darwindeck.mechanisms.phases import auction
from darwindeck.rulebook import to_markdown
from darwindeck.rulebook.commentary.story import tell
from darwindeck.rulebook.commentary.voice import Voice
from darwindeck.simulation import Game
from darwindeck.simulation.batch import play_batch
from tests.conformance.suite import CHECKS, compare_lookalikes, deck_of
from tests.games import CLASSICS, variant

GOING_ONCE = genome_from_yaml(re.search(r"```yaml\n(.*?)```", auction.__doc__, re.DOTALL)[1])
EITHER_WAY = pytest.mark.parametrize("sealed", ["false", "true"])


def selling(**keys):
    return variant(GOING_ONCE, **{f"phases__0__{key}": text for key, text in keys.items()})


def before_tricks(keys):
    tricks = "{type: play, turn: [{one_of: [{type: play, match: [suit]}]}], resolution: {type: trick}}"
    phases = f"{{phases: [{{type: auction, {keys}}}, {tricks}]}}"
    return variant("whist", setup="{hand_size: 5}", turn_structure=phases)


NAMED = re.compile(r'\bAuction|[."]auction\b')  # its class, module or tag; Bridge's bidding is an auction too


def test_only_its_module_and_the_list_name_it():
    source = Path(darwindeck.__file__).parent
    naming = {path.relative_to(source).as_posix() for path in source.rglob("*.py") if NAMED.search(path.read_text())}
    assert naming == {"mechanisms/__init__.py", "mechanisms/phases/auction.py"}


# Checked


@pytest.mark.parametrize(
    ("genome", "fault"),
    [
        (selling(lots="30"), "phases[0]: the lots take 60 cards, and the stock has 52; sell fewer"),
        (selling(to="hand"), "phases[0]: nothing after this uses the cards in hand"),
        (variant(GOING_ONCE, scoring=None), "phases[0]: nothing counts the cards that are bought"),
        (selling(reserve="len(lots)"), "phases[0].reserve: column 5: "),
        (selling(reserve="value(top(stock))"), "phases[0].reserve: column 1: this depends on something that is hidden"),
        (selling(then="'award(me, cards)'"), "phases[0].then[0]: column "),
    ],
)
def test_a_faulty_auction_is_refused_at_its_place(genome, fault):
    with pytest.raises(GenomeError, match=re.escape(fault)):
        Game(genome)


def test_a_sealed_bid_may_not_leak():
    leak = "[{when: bought, do: 'dealer.purse += my.sealed_bid'}]"
    with pytest.raises(GenomeError, match=r"triggers\[0\].*show\(\.\.\.\)"):
        Game(variant(selling(sealed="true"), triggers=leak))


# Played


class Sale:
    """A plain referee, which makes random moves once it has checked who may make which."""

    def __init__(self, genome, seed):
        self.rng, self.stock, self.seats = Random(seed), deck_of(genome), genome.player_count
        self.rng.shuffle(self.stock)
        self.state = Game(genome).start(deck=self.stock)
        self.purses = [genome.turn_structure.phases[0].tokens] * self.seats

    def ask(self, seat, least, decline):
        moves = [f"bid {amount}" for amount in range(least, self.purses[seat] + 1)]
        assert (self.state.to_move, sorted(self.state.legal_moves())) == (seat, sorted([*moves, decline]))
        move = self.rng.choice([*moves[:4], decline])
        self.state = self.state.apply(move)
        return 0 if move == decline else int(move.split()[1])

    def sealed(self, order, least):
        bids = {seat: self.ask(seat, least, "bid 0") for seat in order if self.purses[seat] >= least}
        buyer = max(bids, key=bids.get, default=None)
        return (buyer, bids[buyer]) if bids.get(buyer) else (None, 0)

    def open(self, order, least):
        buyer, price = None, 0
        while order and order[0] != buyer:
            seat, *order = order
            if self.purses[seat] >= least and (bid := self.ask(seat, least, "pass")):
                buyer, price, least, order = seat, bid, bid + 1, [*order, seat]
        return buyer, price


def pips(cards):
    return sum("A23456789TJQK".index(card[0]) + 1 for card in cards)


@EITHER_WAY
@pytest.mark.parametrize("shared", ["false", "true"])
@pytest.mark.parametrize("players", [2, 3, 5])
def test_lots_are_sold_by_the_rules(sealed, shared, players):
    keys = {"sealed": sealed, "shared": shared, "tokens": "9", "reserve": "value(lot) // 5"}
    genome = variant(selling(**keys, then="'award(me, len(cards & hearts) * price)'"), player_count=str(players))
    for seed in range(8):
        sale, scores = Sale(genome, seed), [0] * players
        for number in range(6):
            lot = sale.stock[2 * number : 2 * number + 2]
            order = [(1 + number + step) % players for step in range(players)]
            buyer, price = (sale.sealed if sealed == "true" else sale.open)(order, max(1, pips(lot) // 5))
            if buyer is not None:
                scores[buyer] += pips(lot) + price * sum(card[1] == "H" for card in lot)
                for seat in range(players):
                    sale.purses[seat] += -price if seat == buyer else price // (players - 1) * (shared == "true")
        assert sale.state.is_over
        assert list(sale.state.scores) == [score + left for score, left in zip(scores, sale.purses, strict=True)]


@EITHER_WAY
@pytest.mark.parametrize("check", CHECKS)
def test_what_holds_of_any_game_holds_of_it(check, sealed):
    check(Game(selling(sealed=sealed)), 1)
    check(Game(before_tricks(f"sealed: {sealed}, to: hand")), 1)


@EITHER_WAY
def test_it_plays_the_same_in_the_core(sealed):
    genome = selling(sealed=sealed)
    text = genome_to_yaml(in_the_core(genome))
    assert "auction" not in re.findall(r"type: (\w+)", text)
    one, other = (play_batch(Game(game), "random", 20, 1) for game in (genome, genome_from_yaml(text)))
    assert (one.scores == other.scores).all()


def test_no_player_sees_a_sealed_bid_or_the_lots_to_come():
    game = Game(selling(sealed="true"))
    low, high = (game.start(1).apply(f"bid {amount}") for amount in (1, 19))
    assert low.view(2) == high.view(2)
    assert low.view(1) != high.view(1)
    for seed in range(3):
        assert low.suggest("mcts:60", seed) == high.suggest("mcts:60", seed)
    assert compare_lookalikes(game, 40, 2) == 2


@EITHER_WAY
def test_greedy_learns_what_to_bid(sealed):
    shares = play_batch(Game(selling(sealed=sealed)), "greedy,random,random", 200, 1, quick_fit=True).shares
    assert shares[:, 0].mean() > 0.7


# Told


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({}, "Sell six lots, one at a time. For each, turn up two cards from the stock."),
        ({}, "When all the others have passed, the highest bid buys the lot."),
        ({"sealed": "true"}, "Everyone bids tokens in secret"),
        ({"shared": "true"}, "to the other players in equal shares"),
        ({"reserve": "len(lot & hearts)"}, "The least bid is 1 or, if that is more, the number of hearts in the lot."),
        ({"then": "my.purse += len(cards & aces)"}, "When you have bought a lot"),
    ],
)
def test_the_rulebook_tells_it(keys, said):
    assert said in to_markdown(selling(**keys))


def test_the_rulebook_tells_a_trigger_on_a_sale():
    text = to_markdown(variant(GOING_ONCE, triggers="[{when: bought(cards), if: cards & aces, do: my.purse += 2}]"))
    assert re.search("When you buy .* at auction", text)


def test_onlookers_are_told_each_lot_and_sale():
    game = Game(GOING_ONCE)
    state = game.start(deck="2D AH 3H 6S").apply("bid 3").apply("pass").apply("pass")
    told = " ".join(line.text for line in tell(Voice(game._compiled.text, 0), state._history(0), 0))
    assert re.search("For sale: .*2♦.*West bids 3.*West buys .*2♦.* for three tokens.*For sale: .*6♠", told)


# Mutated


def test_mutation_adds_one_to_a_classic():
    rng, add = Random(1), AddRuleMutation()
    children = (add.mutate(CLASSICS["oh_hell"], rng) for _ in range(3000))
    assert is_playable(next(child for child in children if facts_of(child).has(auction.Auction)))


def test_mutation_changes_each_of_its_keys():
    rng, parents = Random(1), [GOING_ONCE, variant(before_tricks("to: hand"), scoring="len(my.won & hearts)")]
    unchanged = set(shapes(auction.Auction))
    for parent in islice(cycle(parents), 3000):
        child = rng.choice([ChangeFieldMutation(), FillHoleMutation()]).mutate(parent, rng)
        was, now = (facts_of(one).first(auction.Auction) for one in (parent, child))
        if changed := {key for key in unchanged if now and getattr(now, key) != getattr(was, key)}:
            assert not play_batch(Game(child), "random", 2, 1).capped.any()
            assert to_markdown(child) != to_markdown(parent)
        if not (unchanged := unchanged - changed):
            break
    assert unchanged == set()


def test_crossover_carries_it_and_repair_keeps_it():
    rng = Random(1)
    assert any(facts_of(crossover(CLASSICS["oh_hell"], GOING_ONCE, rng)).has(auction.Auction) for _ in range(200))
    assert facts_of(repair(selling(lots="30"), rng)).first(auction.Auction).lots == 26
