"""Any game as an OpenSpiel game. It needs the extra: `darwindeck[openspiel]`.

Chance first puts the deck in order, a card at a time, so a small game of one deal has its exact tree. Where the rules
shuffle or deal again, chance then picks a seed for all of that.
"""

import base64
import functools
import hashlib
import zlib
from typing import Any, Self

import numpy as np

from darwindeck.adapters.text import position_text
from darwindeck.genome.root import GameGenome
from darwindeck.genome.seeds import load_game
from darwindeck.genome.serialization import genome_from_json, genome_to_json
from darwindeck.language.cards import card_name
from darwindeck.language.code import members
from darwindeck.mechanisms.facts import facts_of
from darwindeck.simulation import Game, State
from darwindeck.simulation.caps import DEAL_CAP, MOVE_CAP
from darwindeck.simulation.encoding import Encoding
from darwindeck.simulation.history import read_move

try:
    import pyspiel
except ModuleNotFoundError as error:
    raise ImportError("this needs OpenSpiel; install DarwinDeck with its extra `openspiel`") from error

_NAME, _USUAL = "darwindeck", "kuhn_poker"
_SEED_DIGITS, _BASE = 8, 32


def load(genome: GameGenome) -> Any:
    """A `pyspiel.Game`. Its parameter holds the whole genome, so it can be serialized as any other."""
    packed = base64.b32encode(zlib.compress(genome_to_json(genome).encode())).decode().rstrip("=")
    Game(genome)  # so that a bad one raises its own error
    return pyspiel.load_game(_NAME, {"genome": f"z{packed}"})


@functools.lru_cache(maxsize=16)
def _encoding(packed: str) -> Encoding:
    if not packed:  # OpenSpiel's own tests load each game with no parameters
        return Encoding(Game(load_game(_USUAL)))
    data = base64.b32decode(packed[1:] + "=" * (-len(packed[1:]) % 8))
    return Encoding(Game(genome_from_json(zlib.decompress(data).decode())))


def _game_type(least: int, most: int) -> Any:
    kind = pyspiel.GameType
    return kind(
        short_name=_NAME,
        long_name="DarwinDeck",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kind.Information.IMPERFECT_INFORMATION,
        utility=kind.Utility.ZERO_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        min_num_players=least,
        max_num_players=most,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"genome": ""},
    )


class _Game(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, parameters: dict[str, Any] | None = None) -> None:
        self.packed = (parameters or {}).get("genome", "")
        encoding = _encoding(self.packed)
        facts = facts_of(encoding.game.genome)
        self.cards = list(members(facts.deck))
        self.chances = (
            len(self.cards) - 1 + _SEED_DIGITS * (not facts.one_deal or encoding.game._compiled.has_luck_in_play)
        )
        info = pyspiel.GameInfo(
            num_distinct_actions=len(encoding.actions),
            max_chance_outcomes=max(len(self.cards), _BASE * (self.chances >= len(self.cards))),
            num_players=facts.players,
            min_utility=-encoding.most_reward,
            max_utility=encoding.most_reward,
            utility_sum=0.0,
            max_game_length=MOVE_CAP * (1 if facts.one_deal else DEAL_CAP),
        )
        super().__init__(_game_type(facts.players, facts.players), info, parameters or {})

    def new_initial_state(self) -> "_State":
        return _State(self)

    def max_chance_nodes_in_history(self) -> int:
        return self.chances

    def make_py_observer(self, kind: Any = None, parameters: dict[str, Any] | None = None) -> "_Observer":
        kind = kind or pyspiel.IIGObservationType(perfect_recall=False)
        if parameters or not kind.public_info or kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            raise ValueError("this game has only the observations of one player, with the public information")
        return _Observer(_encoding(self.packed), kind.perfect_recall)


class _Position:
    """A position, and for each seat what it has known on the way there. It never changes, so clones share it."""

    def __init__(self, packed: str, state: State, before: "_Position | None" = None) -> None:
        self.packed, self.state, self._before = packed, state, before
        self._recalled: dict[int, tuple[str, bytes]] = {}

    def __deepcopy__(self, _: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _replayed, (self.packed, self.state._seed, self.state._deck, self.state._moves)

    def after(self, move: str) -> "_Position":
        return _Position(self.packed, self.state.apply(move), self)

    def recall(self, seat: int) -> tuple[str, bytes]:
        """The last move as the seat heard it, and a digest of all its moves and observations."""
        due, position = [], self
        while position and seat not in position._recalled:
            due.append(position)
            position = position._before  # type: ignore[assignment]
        for one in reversed(due):
            heard, so_far = (one._heard(seat), one._before._recalled[seat][1]) if one._before else ("", b"")
            observed = _encoding(self.packed).observe(one.state, seat).tobytes()
            one._recalled[seat] = heard, hashlib.blake2b(so_far + heard.encode() + observed, digest_size=16).digest()
        return self._recalled[seat]

    def _heard(self, seat: int) -> str:
        assert self._before
        mover = self._before.state.to_move or 0
        move = read_move(mover, self.state._last_move, self.state.game._compiled)
        argument = move.argument if mover == seat or not move.verb.secret else None
        return " ".join(filter(None, [f"{mover}:", move.verb.name, argument]))


def _replayed(packed: str, seed: int, deck: tuple[int, ...], moves: tuple[int, ...]) -> _Position:
    game = _encoding(packed).game
    position = _Position(packed, State(game, seed, deck, ()))
    for move in moves:
        position = position.after(game._stepper.names[move])
    return position


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self._packed, self._cards, self._chances = game.packed, len(game.cards), game.chances
        self._drawn: tuple[int, ...] = ()
        self.position: _Position | None = None
        self._deal_if_due()

    def current_player(self) -> int:
        if self.position is None:
            return int(pyspiel.PlayerId.CHANCE)
        return int(pyspiel.PlayerId.TERMINAL) if self.is_terminal() else self.position.state.to_move or 0

    def is_terminal(self) -> bool:
        return self.position is not None and self.position.state.is_over

    def _legal_actions(self, player: int) -> list[int]:
        assert self.position
        return _encoding(self._packed).legal_actions(self.position.state)

    @property
    def _is_stacking(self) -> bool:
        return len(self._drawn) < self._cards - 1

    def chance_outcomes(self) -> list[tuple[int, float]]:
        left = sorted(set(range(self._cards)) - set(self._drawn)) if self._is_stacking else range(_BASE)
        return [(one, 1 / len(left)) for one in left]

    def _apply_action(self, action: int) -> None:
        if self.position:
            self.position = self.position.after(_encoding(self._packed).actions[action])
        else:
            self._drawn += (action,)
            self._deal_if_due()

    def _deal_if_due(self) -> None:
        if len(self._drawn) == self._chances:
            cards, stacked = self._deck(), self._cards - 1
            seed = sum(digit * _BASE**i for i, digit in enumerate(self._drawn[stacked:]))
            self.position = _replayed(self._packed, seed, tuple(cards[one] for one in self._drawn[:stacked]), ())

    def _deck(self) -> list[int]:
        return list(members(_encoding(self._packed).game._compiled.rules.deck))

    def _action_to_string(self, player: int, action: int) -> str:
        if player != pyspiel.PlayerId.CHANCE:
            return _encoding(self._packed).actions[action]
        is_a_card = action < self._cards and (self._is_stacking or self._chances < self._cards)
        return f"stack {card_name(self._deck()[action])}" if is_a_card else f"seed {action}"

    def returns(self) -> list[float]:
        return _encoding(self._packed).rewards(self.position.state) if self.position else [0.0] * self.num_players()

    def __str__(self) -> str:
        return position_text(self.position.state, None) if self.position else f"shuffling: {self._drawn}"


class _Observer:
    def __init__(self, encoding: Encoding, perfect_recall: bool) -> None:
        self._encoding, self._perfect_recall = encoding, perfect_recall
        self.tensor = None if perfect_recall else np.zeros(encoding.width, np.float32)
        self.dict = {} if self.tensor is None else {"observation": self.tensor}

    def set_from(self, state: _State, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = self._encoding.observe(state.position.state, player) if state.position else 0

    def string_from(self, state: _State, player: int) -> str:
        if state.position is None:
            return f"seat {player}\nshuffling"
        lines = [f"seat {player}", position_text(state.position.state, player)]
        if self._perfect_recall:
            heard, digest = state.position.recall(player)
            lines.append(f"after {heard or 'the deal'}, by the way {digest.hex()}")
        return "\n".join(lines)


pyspiel.register_game(_game_type(2, 6), _Game)
