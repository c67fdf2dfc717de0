"""A game, and its positions one move at a time."""

from __future__ import annotations

import struct
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from darwindeck.compiler import simulation_generated as wire
from darwindeck.genome.coherence import compile_for_random_play, compile_genome
from darwindeck.genome.schema import GameGenome
from darwindeck.language.cards import Rank, Suit, card_index, parse_card
from darwindeck.language.code import members
from darwindeck.mechanisms.facts import facts_of
from darwindeck.simulation import trained
from darwindeck.simulation.caps import CAP_NAMES, why_capped
from darwindeck.simulation.history import Event, Move, read_history, read_move
from darwindeck.simulation.library import describe_position, ffi
from darwindeck.simulation.players import parse_player
from darwindeck.simulation.stepper import NO_MOVE, OUTCOME_AT, SCORES_AT, TO_MOVE_AT, WINNERS_AT, Buffer, Stepper, Trail
from darwindeck.simulation.view import View, read_view

ENDINGS = {wire.Outcome.WIN: "win", wire.Outcome.DRAW: "draw", wire.Outcome.CAPPED: "capped"}
SEEDS = 1 << 64
_blank = object.__new__
_text_of: Any = ffi.string


class IllegalMoveError(ValueError):
    pass


class Odds(NamedTuple):
    move: str
    wins: float
    """How often the mover's side went on to win the deal."""
    tries: int


class Advice(NamedTuple):
    move: str
    odds: list[Odds]
    """Of the moves that a search tried, the advised one first."""
    changes: list[float]
    """For each of the game's quantities, and then each of its verbs: how the move differs in it from the others."""
    gains: list[float]
    """What greedy thinks that each of those is worth, in standard deviations of a deal's result."""


class Game:
    """The fixed rules. Raises GenomeError for a genome that is not valid and coherent."""

    def __init__(self, genome: GameGenome) -> None:
        self.genome = genome
        self._compiled = compile_genome(genome)
        self._trained: dict[int, bytes | None] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.genome,)

    @cached_property
    def _stepper(self) -> Stepper:
        return Stepper(self._compiled)

    def _training(self, strategy: int) -> bytes | None:
        """What a player has learned of this game, if that is at hand."""
        if strategy not in self._trained:
            learns = strategy != wire.Strategy.RANDOM
            self._trained[strategy] = trained.recall(self._compiled.bytecode, strategy) if learns else b""
        return self._trained[strategy]

    def start(self, seed: int = 0, deck: str | Iterable[str] | None = None) -> State:
        """The first position, dealt as game 0 of `simulate` with that seed is.

        `deck` stacks the first deal: its cards, top first, lie above the rest. Cards are dealt
        one at a time from seat 1, then to the house and the table, and then one is turned up.
        """
        cards = [parse_card(card) for card in (deck.replace(",", " ").split() if isinstance(deck, str) else deck or ())]
        deck_cards = facts_of(self.genome).deck
        for i, card in enumerate(cards):
            if card in cards[:i] or not deck_cards >> card_index(card) & 1:
                raise ValueError(f"{card} is stacked twice, or is not in this game's deck")
        return State(self, seed % SEEDS, tuple(map(card_index, cards)), ())


class RandomGame(Game):
    """For random players alone, and so quicker to compile."""

    def __init__(self, genome: GameGenome) -> None:
        self.genome, self._compiled, self._trained = genome, compile_for_random_play(genome), {}


class _Start(NamedTuple):
    game: Game
    seed: int
    deck: tuple[int, ...]


class State:
    """An immutable position; `Game.start` makes the first. It can be hashed, pickled and shared between threads."""

    # A search makes millions, so one is only a buffer that the engine wrote, and a link to the moves before it.
    __slots__ = ("_described", "_start", "_stepper", "_trail", "_written")
    _described: Any

    def __init__(self, game: Game, seed: int, deck: tuple[int, ...], moves: Iterable[int]) -> None:
        self._start, self._stepper = _Start(game, seed, deck), game._stepper
        self._written = self._stepper.begin(seed, deck)
        self._trail: Trail = [None, None, None]
        for move in moves:
            before, self._written = self._written, self._stepper.new_position()
            if self._stepper.step(before, move, self._written) != move:
                raise IllegalMoveError("these moves are not of this game")
            self._trail = [self._trail, move, None]

    def __reduce__(self) -> tuple[Any, ...]:
        return State, (*self._start, self._moves)

    def __copy__(self) -> State:
        return self

    def __deepcopy__(self, _: object) -> State:
        return self

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity()[1:])

    def __repr__(self) -> str:
        return "State()"

    def _identity(self) -> tuple[object, ...]:
        return self.game.genome, self._seed, self._deck, self._moves

    @property
    def game(self) -> Game:
        return self._start.game

    @property
    def is_over(self) -> bool:
        return bool(self._written[OUTCOME_AT])

    @property
    def to_move(self) -> int | None:
        return None if self._written[OUTCOME_AT] else int(self._written[TO_MOVE_AT])

    @property
    def scores(self) -> tuple[int, ...]:
        """What decides the game, so far: points, chips in hand, cards captured, or deals won or survived."""
        return struct.unpack_from(f"{self.game.genome.player_count}q", ffi.buffer(self._written), SCORES_AT)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won, or that drew. Empty until the end, and if the game was capped."""
        return tuple(members(self._written[WINNERS_AT]))

    @property
    def ended(self) -> str | None:
        """`win`, `draw` or `capped`, once the game is over."""
        return ENDINGS.get(self._written[OUTCOME_AT] - 1)

    def legal_moves(self) -> list[str]:
        names: bytes = _text_of(self._written)
        return names.decode().split("\n") if names else list(self._legal)

    def apply(self, move: str) -> State:
        """The position after a move, written in any letter case and with cards as `10d` or `Q♠`."""
        stepper = self._stepper
        written = stepper.new_position()
        made = stepper.step(self._written, stepper.numbers.get(move, NO_MOVE), written)
        if made < 0:
            return self.apply(self._spelt(move))
        after = _blank(State)
        after._start, after._stepper, after._written = self._start, stepper, written
        after._trail = [self._trail, made, None]
        return after

    def _spelt(self, move: str) -> str:
        legal = self.legal_moves()
        if (name := next((one for one in _spellings(move) if one in legal and one != move), None)) is None:
            reason = "the game is over" if self.is_over else f"the legal moves are {', '.join(legal)}"
            raise IllegalMoveError(f"cannot {move!r}: {reason}")
        return name

    def view(self, seat: int | None) -> View:
        """What a seat sees and remembers; with None, every card."""
        if seat is not None and not 0 <= seat < self.game.genome.player_count:
            raise ValueError(f"there is no seat {seat}; seats count from 0")
        return self._stepper.view(self._knowledge, seat)

    @property
    def _seed(self) -> int:
        return self._start.seed

    @property
    def _deck(self) -> tuple[int, ...]:
        return self._start.deck

    @property
    def _last_move(self) -> int:
        return int(self._trail[1])

    @property
    def _moves(self) -> tuple[int, ...]:
        moves, trail = [], self._trail
        while trail[0]:
            moves.append(trail[1])
            trail = trail[0]
        return tuple(reversed(moves))

    @property
    def _knowledge(self) -> Buffer:
        return self._stepper.knowledge(self._seed, self._deck, self._trail)

    def suggest(self, player: str = "mcts", seed: int = 0) -> str:
        """The move that `random`, `greedy`, `mcts`, `expert` or the like would make, knowing what the mover knows.

        The first call for a game trains the player, which takes some seconds. Over many seeds, a player who mixes
        its moves gives each in its true share.
        """
        return self._name(self._consult(player, seed).advice)

    def _suggest_quickly(self, player: str, seed: int) -> str:
        """As `suggest`, with only the short training that screens games."""
        return self._name(self._describe(adviser=parse_player(player), playerSeed=seed % SEEDS, quickFit=True).advice)

    def _judged_moves(self, players: Iterable[wire.PlayerT], seed: int) -> Iterator[tuple[list[int], Any, Any]]:
        """Those players move in turn, briefly trained. For each move: the legal moves' verbs, and as in `Advice`,
        its changes and gains."""
        state, compiled = self, self.game._compiled
        for turn, player in enumerate(players, seed):
            reply = state._describe(adviser=player, playerSeed=turn % SEEDS, quickFit=True, explain=True)
            if reply.over:
                return
            verbs = [compiled.verbs.index(read_move(0, move, compiled).verb) for move in reply.moves.tolist()]
            yield verbs, reply.changes, reply.gains
            state = state.apply(self._stepper.names[reply.advice])

    def _advise(self, player: str, seed: int, quickly: bool = False) -> Advice:
        asked = {"adviser": parse_player(player), "playerSeed": seed % SEEDS, "quickFit": True, "explain": True}
        reply = self._describe(**asked) if quickly else self._consult(player, seed, explain=True)
        move = self._name(reply.advice)
        tried = () if reply.visits is None else map(Odds, self._legal, reply.wins.tolist(), reply.visits.tolist())
        odds = sorted((one for one in tried if one.tries), key=lambda one: (one.move != move, -one.tries, -one.wins))
        return Advice(move, odds, reply.changes.tolist(), reply.gains.tolist())

    def _consult(self, player: str, seed: int, explain: bool = False) -> Any:
        if self.is_over:
            raise IllegalMoveError("the game is over")
        adviser = parse_player(player)
        known = self.game._training(adviser.strategy)
        reply = self._describe(
            adviser=adviser,
            playerSeed=seed % SEEDS,
            explain=explain,
            trained=np.frombuffer(known or b"", np.uint8),
            giveTrained=known is None,
        )
        if reply.trained is not None:
            self.game._trained[adviser.strategy] = reply.trained.tobytes()
            trained.keep(self.game._compiled.bytecode, adviser.strategy, reply.trained.tobytes())
        return reply

    def _name(self, move: int) -> str:
        return self._stepper.names[move]

    def _history(self, seat: int | None, since: int = 0) -> list[Event]:
        """What a seat saw happen from that move on; with None, everything."""
        rows = self._describe(history=True, since=since, viewer=-1 if seat is None else seat).history
        return read_history([] if rows is None else rows.tolist(), self.game._compiled, seat)

    def _why_capped(self) -> str:
        return why_capped(CAP_NAMES[self._position.cappedBy])

    def _after(self, moves: int) -> State:
        """The earlier position, after that many moves."""
        return State(*self._start, self._moves[:moves])

    def _redeal(self, seed: int) -> View:
        """One of the mover's guesses at every card, such as the players search from."""
        return read_view(
            self._describe(view=True, viewer=-1, redeal=True, playerSeed=seed), None, self.game._compiled.text
        )

    @property
    def _position(self) -> Any:
        """All that the engine can tell of it, for which it replays the game."""
        if not hasattr(self, "_described"):
            self._described = self._describe()
        return self._described

    @property
    def _legal(self) -> dict[str, int]:
        if self.is_over:
            return {}
        return dict(zip(self._position.moveNames.decode().split("\n"), self._position.moves.tolist(), strict=True))

    @property
    def _offers(self) -> dict[str, Move]:
        """The legal moves, taken apart."""
        return {name: read_move(self.to_move or 0, move, self.game._compiled) for name, move in self._legal.items()}

    def _describe(self, **questions: Any) -> Any:
        return describe_position(
            wire.PositionRequestT(
                program=np.frombuffer(self.game._compiled.bytecode, np.uint8),
                seed=self._seed,
                deck=np.array(self._deck, np.uint8),
                moves=np.array(self._moves, np.uint16),
                **questions,
            )
        )


def _spellings(move: str) -> Iterator[str]:
    """The ways to read a move: as it stands, or with its last word as a card, a suit or a rank."""
    *words, last = move.lower().split() or [""]
    yield " ".join([*words, last])
    for read in (parse_card, Suit, Rank):
        with suppress(ValueError):
            yield " ".join([*words, read(last)])
