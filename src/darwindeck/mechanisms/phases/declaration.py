"""The declarer's choice of game, after an auction: with a kitty or without, and in a suit, a grand or a null.

```yaml
format_version: 2
name: Widow's Choice
player_count: 3
setup: {hand_size: 7}
turn_structure:
  phases:
    - {type: ladder, bids: [3, 4, 5, 6, 7]}
    - {type: declaration, kitty: 3, suit_values: [1, 1, 2, 2], grand: 3, null_values: [5]}
    - type: play
      turn: [{one_of: [{type: play, match: [suit]}]}]
      resolution: {type: trick}
win_conditions: {goal: high_score, deals: 3}
```
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Literal

from pydantic import Field

from darwindeck.language import words
from darwindeck.language.blocks import Piece, block, choice, each, offer, stage, when
from darwindeck.language.cards import RANKS, SUITS
from darwindeck.language.declarations import Counter, Label, SeenBy, Table, Verb, Worth, Zone
from darwindeck.language.fault import PHASES, Fault, Need
from darwindeck.language.marks import Mark
from darwindeck.language.syntax import Block, Offer
from darwindeck.language.tree import Among, Path, part
from darwindeck.mechanisms.base import Earlier, Phase, added
from darwindeck.mechanisms.expansion import At, Expansion
from darwindeck.mechanisms.facts import Facts
from darwindeck.mechanisms.gifts import Gift
from darwindeck.mechanisms.numbers import Whole
from darwindeck.mechanisms.phases.ladder import Ladder
from darwindeck.mechanisms.setup.trumps import top_trumps

_Value = Annotated[Whole, Field(ge=1, le=1000)]
_SuitValues = Annotated[
    tuple[_Value, ...], Field(min_length=4, max_length=4), Among((1, 1, 1, 1), (1, 1, 2, 2), (2, 3, 4, 5))
]
_NullValues = Annotated[tuple[_Value, ...], Field(max_length=2), Among((), (5,), (10,), (5, 10))]
_GAMES = (*map(words.suit, SUITS), "grand", "null", "null open")


@part
class Declaration(Phase):
    """The declarer picks up the `kitty` and discards as many, or plays `from_hand`; and then chooses the game.

    Each game has a `base_value`: `suit_values` for clubs, diamonds, hearts and spades as trumps, and `grand` for the
    top trumps alone. A `null_game` is to win no trick. Its `null_values` are for a hidden hand and then an open one,
    and `hand_null_values` replace them from hand. After play the declarer wins the kitty, and `matadors` are counted.
    """

    kitty: Annotated[Whole, Field(ge=0, le=6), Among(0, 1, 2, 3)] = 0
    kitty_name: Label = None
    suit_values: Annotated[_SuitValues, Mark.SETTING] = (1, 1, 1, 1)
    grand: Annotated[Whole, Field(ge=0, le=1000), Among(0, 1, 2, 3, 6)] = 0
    null_values: _NullValues = ()
    hand_null_values: _NullValues = ()
    type: Literal["declaration"] = "declaration"

    most_in_a_deal = 1
    changes_hands = True
    learning_cost = 2

    def rule_names(self, path: Path, f: Facts) -> Mapping[Path, str]:
        nulls = {(*path, "null_values"): "the null game", (*path, "hand_null_values"): "the null game from hand"}
        return {**super().rule_names(path, f), **nulls}

    def most_drawn(self, f: Facts) -> int:
        return self.kitty

    def gives(self, f: Facts) -> Iterable[Gift]:
        yield from (Gift.TRUMPS, Gift.GAME_VALUES, Gift.PICKS_CARDS)
        if len(set(self.suit_values)) > 1:
            yield Gift.USES_SUIT_ORDER
        if self.null_values:
            yield from (Gift.NULL_GAMES, Gift.STOPS_EARLY)

    def faults(self, path: Path, f: Facts) -> Iterable[Fault]:
        if not any(at < path for at, _ in f.givers(Gift.DECLARER)):
            bidding = None if f.gives(Gift.DECLARER) else added(f, PHASES, Ladder(), 0)
            yield Fault(path, "nobody is declarer; add a ladder phase before this", bidding)
        if self.kitty > max(f.stock_size, 0) or (self.kitty and f.draws):
            need = None if f.draws else Need.SMALLER_HANDS
            yield Fault((*path, "kitty"), "a kitty is of cards that are never dealt or drawn; leave it more", need)
        if self.hand_null_values and not (self.kitty and len(self.hand_null_values) == len(self.null_values)):
            yield Fault((*path, "hand_null_values"), "these need a kitty, and as many null_values; remove them")

    def incoherences(self, path: Path, f: Facts) -> Iterable[Fault]:
        played = any(phase.takes_turns for phase in f.phases[: int(path[-1])])
        if played or not f.gives(Gift.SUIT_TRICKS) or len(f.givers(Gift.TRUMPS)) > 1:
            yield Fault(path, "this names the only trumps, before any tricks are played; remove it, or the others")
        if self.null_values and f.gives(Gift.FLIPS_RANKING, Gift.LOW_CARDS_WIN):
            yield Fault((*path, "null_values"), "a null game has its own ranking, in which high cards win; remove this")

    # The rulebook

    @property
    def _kitty(self) -> str:
        return self.kitty_name or "kitty"

    def title(self, f: Facts) -> str:
        return "Choosing the game"

    def wordings(self, f: Facts) -> Mapping[str, str]:
        return {
            "from_hand": "the game is played from hand | the game is not played from hand",
            "null_game": "the game is a null | the game is not a null",
        }

    def setup_rules(self, f: Facts) -> Iterable[str]:
        if self.kitty:
            yield f"Deal {words.count(self.kitty, 'card')} face down, as the {self._kitty}."

    def rules(self, f: Facts, earlier: Earlier) -> Iterable[str]:
        if self.kitty:
            yield (
                f"The declarer either picks up the {self._kitty} and puts any {words.count(self.kitty, 'card')} face"
                " down in its place, or leaves it unseen and plays from hand."
            )
        games = "".join(f"\n  - {game}" for game in self._games(f))
        yield f"The declarer {'then ' * bool(self.kitty)}chooses a game, which has a base value:{games}"

    def _games(self, f: Facts) -> Iterator[str]:
        values = dict(zip(SUITS, self.suit_values, strict=True))
        suits = sorted(f.setup.suits, key=values.__getitem__)
        yield f"A suit as trumps: {', '.join(f'{words.suit(suit)} {values[suit]}' for suit in suits)}."
        if self.grand:
            tops = {f"{words.rank(top.rank)}s" for top in f.setup.top_trumps}
            whole_rank = len(tops) == 1 and sum(len(top.suit) == 1 for top in f.setup.top_trumps) == len(f.setup.suits)
            only = f"the {tops.pop()}" if whole_rank else "the best trumps of the set-up"
            yield f"Grand, with {f'only {only} as' if f.setup.top_trumps else 'no'} trumps: {self.grand}."
        if not self.null_values:
            return
        usual = [rank for rank in RANKS if rank in f.setup.ranks]
        order = f" Cards rank {' '.join(map(words.rank_letter, usual))}." * (usual != list(f.setup.ranks))
        worth = [str(value) for value in self.null_values]
        for i, value in enumerate(self.hand_null_values):
            worth[i] += f", or {value} from hand"
        yield (
            f"Null, a promise to win no trick: {worth[0]}. Its value must be at least the bid. There are no trumps."
            f"{order} Play ends if the declarer wins a trick."
        )
        if len(worth) > 1:
            yield f"Null open, which is the same with the declarer's hand face up: {worth[1]}."

    def scoring_rules(self, f: Facts) -> Iterable[str]:
        if self.kitty and (f.gives(Gift.USES_WON_CARDS) or "won" in f.mentioned):
            yield f"The {self._kitty} is added to the declarer's won cards."
        if "matadors" in f.mentioned:
            cards = f"the declarer's cards{f' and the {self._kitty}' * bool(self.kitty)}"
            yield (
                f"To count the matadors, go down the trumps from the best. If the best was among {cards}, count until"
                " one that was not; if it was not, count until one that was."
            )

    # The expansion

    def declare(self, path: Path, e: Expansion) -> None:
        f = e.f
        e.declare(
            Zone("kitty", seen_by=SeenBy.NOBODY, label=self._kitty.capitalize(), says="", quiet=True),
            Counter("game", starts="-1", blank=-1, names=_GAMES),
            Counter("base_value", blank=0),
            Counter("from_hand", "truth"),
            Counter("null_game", "truth", hidden=True),
            Counter("matadors", hidden=True),
            Counter("declarer_cards", "cards", hidden=True),
            Verb("pick up", f"picks up the {self._kitty}", f"pick up the {self._kitty}", words=("take",)),
            Verb("hand", "plays from hand", "play from hand"),
            Verb("grand", "chooses grand"),
            Verb("null", "chooses null"),
            Verb("null open", "chooses null open", words=("ouvert",)),
        )
        e.restyle("trump", hidden=True)
        e.add(At.DEALT, bool(self.kitty) and f"draw(stock, kitty, {self.kitty})")
        if self.null_values:
            e.declare(Table("usual_height", tuple(Worth(rank, i) for i, rank in enumerate(RANKS, 1))))
            e.term("strongest(cards)", "highest(cards, by=usual_height) if null_game else highest(cards)")
            e.add(At.PLAY_MAY_END, "if null_game and declarer.tricks: break")
        # Both come before a game's own `after_play`, which may use them.
        shown = 'kept_back = move(kitty, declarer.won); say("the cards set aside were {kept_back}")'
        e.add(At.SCORING, shown if self.kitty else "kept_back = deck & None", rank=-99)
        if "matadors" in f.mentioned:
            e.on("play(cards)", "if me == declarer: declarer_cards |= cards")
            e.add(At.SCORING, when("trumps", _matadors(f)), rank=-98)
        e.add(At.WATCH, _PROSPECTS, rank=2)

    def expand(self, e: Expansion) -> Block:
        exchange = choice(offer("pick up", _EXCHANGE.format(count=self.kitty)), offer("hand", "from_hand = True"))
        suits = (
            f"if named == {_GAMES[i]}: game = {i}; base_value = {value}" for i, value in enumerate(self.suit_values)
        )
        games = choice(
            offer("name", "make_trumps(named)", tuple(suits), of="all_suits", name="named"),
            bool(self.grand) and offer("grand", f"make_trumps(None); game = {len(SUITS)}; base_value = {self.grand}"),
            *(self._null(is_open) for is_open in range(len(self.null_values))),
            same_turn=bool(self.kitty),
        )
        return block(each("me", "declarer", bool(self.kitty) and exchange, games))

    def _null(self, is_open: int) -> Offer:
        game, value = len(SUITS) + 1 + is_open, str(self.null_values[is_open])
        if self.hand_null_values:
            value = f"({self.hand_null_values[is_open]} if from_hand else {value})"
        chosen = f"null_game = True; game = {game}; base_value = {value}"
        return offer(_GAMES[game], chosen, bool(is_open) and "turn_face_up(my.hand)", if_=f"contract <= {value}")


def _matadors(f: Facts) -> Piece:
    tops = top_trumps(f)
    return (
        "held = declarer_cards | kept_back | show(declarer.hand)",
        f"best = {''.join(f'{top} or ' for top in tops)}highest(trumps)",
        "breakers = trumps - held if best & held else trumps & held",
        f"plain = deck & trumps{''.join(f' - {top}' for top in tops)}",
        stage(
            "matadors",
            [(f'if {top} & breakers: leave("matadors")', f"matadors += len({top})") for top in tops],
            "matadors += len(plain & higher(highest(plain & breakers)) if plain & breakers else plain)",
        ),
    )


_EXCHANGE = """
move(kitty, my.hand)
for _ in range({count}):
    card = choose("discard", my.hand, secret=True, same_turn=True)
    move(card, kitty)
"""
_PROSPECTS = """
declaring = declarer == me
watch(
    declaring * expected, declaring * base_value, declaring * len(kept & trumps),
    about="the game that you would declare",
)
watch(declaring * null_game * height(kept), declaring * null_game * holds, about="the game that you would declare")
"""
