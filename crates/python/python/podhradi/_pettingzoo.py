"""The PettingZoo environment."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from ._episodes import METADATA, checked_render_mode, new_games, observation_box
from ._native import Game

Observation = dict[str, NDArray[Any]]


class TurnsEnv(AECEnv[str, Observation, int | None]):
    """Agents `player_0`, `player_1`, … decide in turn. `game` is the game itself."""

    def __init__(self, game: Game, render_mode: str | None = None) -> None:
        super().__init__()
        self.game = game
        self.render_mode = checked_render_mode(render_mode)
        self.metadata = {
            **METADATA,
            "name": f"podhradi_{game.name}_v0",
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._seeds = np.random.default_rng()
        self.action_spaces = {
            agent: spaces.Discrete(game.action_count) for agent in self._seats
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=observation_box(game),
                action_mask=spaces.Box(0, 1, (game.action_count,), np.int8),
            )
            for agent in self._seats
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> None:
        if seed is not None:
            self._seeds = np.random.default_rng(seed)
        for _ in new_games(self.game, self._seeds):
            if (seat := self.game.turn) is not None:
                self.agent_selection = self.possible_agents[seat]
                break
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> Observation:
        game, seat = self.game, self._seats[agent]
        mask = (
            game.mask() if seat == game.turn else np.zeros(game.action_count, np.int8)
        )
        return {"observation": game.observe(seat), "action_mask": mask}

    def step(self, action: int | None) -> None:
        game = self.game
        if game.over:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(
                f"{self.agent_selection} is still playing, and needs an action"
            )
        game.step(action)
        if (seat := game.turn) is not None:
            self.agent_selection = self.possible_agents[seat]
        else:
            self.rewards = dict(zip(self.agents, game.rewards, strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()

    def render(self) -> str | None:
        return self.game._repr_svg_() if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""
