"""Any game as a PettingZoo AEC environment. It needs the extra: `darwindeck[pettingzoo]`."""

from typing import Any

import numpy as np

from darwindeck.adapters.text import position_text
from darwindeck.genome.root import GameGenome
from darwindeck.simulation import Game, IllegalMoveError
from darwindeck.simulation.encoding import Encoding

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    raise ImportError("this needs PettingZoo; install DarwinDeck with its extra `pettingzoo`") from error

_MOST = np.iinfo(np.int16).max
_MODES, _MOST_DEALS = ["ansi", "human"], 1000


def env(genome: GameGenome, render_mode: str | None = None) -> Any:
    """Agent `player_0` is seat 0. An observation has `observation` and `action_mask`; `actions` names the moves."""
    return OrderEnforcingWrapper(_Environment(genome, render_mode))


class _Environment(AECEnv):  # type: ignore[misc]
    def __init__(self, genome: GameGenome, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *_MODES):
            raise ValueError(f"render_mode should be {' or '.join(_MODES)}, not {render_mode!r}")
        self.metadata = {"name": "darwindeck_v1", "render_modes": _MODES, "is_parallelizable": False}
        self.render_mode, self._encoding, self._seeds = render_mode, Encoding(Game(genome)), np.random.default_rng()
        self.actions, self.fields = self._encoding.actions, self._encoding.fields
        self.possible_agents = [f"player_{seat}" for seat in range(genome.player_count)]
        self.action_spaces = {agent: spaces.Discrete(len(self.actions)) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._observation_space() for agent in self.possible_agents}

    def _observation_space(self) -> Any:
        numbers = spaces.Box(-_MOST, _MOST, (self._encoding.width,), np.float32)
        return spaces.Dict(observation=numbers, action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8))

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """With a seed, it deals as `Game.start` does, and that seed fixes the deals of later resets too."""
        if seed is not None:
            self._seeds = np.random.default_rng(seed)
        for _ in range(_MOST_DEALS):  # an episode must have a move
            self._state = self._encoding.game.start(int(self._seeds.integers(1 << 63)) if seed is None else seed)
            seed = None
            if not self._state.is_over:
                break
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._take_stock()

    def _take_stock(self) -> None:
        state = self._state
        self.rewards = dict(zip(self.agents, self._encoding.rewards(state), strict=True))
        self.terminations = dict.fromkeys(self.agents, state.ended in ("win", "draw"))
        self.truncations = dict.fromkeys(self.agents, state.ended == "capped")
        self.agent_selection = self.agents[state.to_move or 0]

    def observe(self, agent: str) -> dict[str, Any]:
        """Only the agent to move has legal actions, since another's mask would give its cards away."""
        seat, mask = self.possible_agents.index(agent), np.zeros(len(self.actions), np.int8)
        if seat == self._state.to_move:
            mask[self._encoding.legal_actions(self._state)] = 1
        return {"observation": self._encoding.observe(self._state, seat).astype(np.float32), "action_mask": mask}

    def step(self, action: int | None) -> None:
        if self._state.is_over:
            self._was_dead_step(action)
            return
        if action is None or not 0 <= action < len(self.actions):
            raise IllegalMoveError(f"there is no action {action}; choose one that the mask allows")
        self._state = self._state.apply(self.actions[action])
        self._take_stock()
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """Every card is shown."""
        text = position_text(self._state, None)
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """It holds nothing that must be given back."""
