"""The PettingZoo environment."""

import sys
from collections.abc import Iterator
from itertools import repeat
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from ._episodes import (
    METADATA,
    checked_render_mode,
    checked_seed,
    new_games,
    observation_box,
    render,
)
from ._native import Game

Observation = dict[str, NDArray[Any]]


class TurnsEnv(AECEnv[str, Observation, int | None]):
    """Agents `player_0`, `player_1`, … decide in turn. `game` is the game itself."""

    def __init__(self, game: Game, skip_forced: bool, render_mode: str | None) -> None:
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
        self._seeds: np.random.Generator | None = None
        self._skips_forced = skip_forced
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
        """An `observation` and an `action_mask`."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """The same for every agent."""
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> None:
        """Begins a game, and plays it to the first move."""
        if seed is not None:
            self._seeds = np.random.default_rng(checked_seed(seed))
        for _ in new_games(self.game, self._seeds):
            self.game.advance(skip_forced=self._skips_forced)
            if (seat := self.game.turn) is not None:
                self.agent_selection = self.possible_agents[seat]
                break
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {
            agent: self.game.info for agent in self.agents
        }

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:  # type: ignore[override]
        """Yields the agent to act. A generator is quicker than PettingZoo's own class."""
        for _ in repeat(None, min(max_iter, sys.maxsize)):
            if not self.agents:
                return
            yield self.agent_selection

    def observe(self, agent: str) -> Observation:
        """What the agent sees, and its legal actions."""
        game, seat = self.game, self._seats[agent]
        return {"observation": game.observe(seat), "action_mask": game.mask(seat)}

    def last(
        self, observe: bool = True
    ) -> tuple[Observation | None, float, bool, bool, dict[str, Any]]:
        """What the agent to act sees and has earned, which is nothing until the end."""
        if observe and (seen := self.game._movers_observation()):
            return seen, 0.0, False, False, self.infos[self.agent_selection]
        return super().last(observe)

    def step(self, action: int | None) -> None:
        """Plays the action of the agent to act, or takes None from one whose game is over."""
        game = self.game
        if action is None:
            if not game.over:
                raise ValueError(
                    f"{self.agent_selection} is still playing, and needs an action"
                )
            self._was_dead_step(action)
            return
        game.step(action)
        if self._skips_forced:
            game.advance(skip_forced=True)
        if (seat := game.turn) is not None:
            self.agent_selection = self.possible_agents[seat]
            return
        self.rewards = dict(zip(self.agents, game.rewards, strict=True))
        self.terminations = dict.fromkeys(self.agents, not game.truncated)
        self.truncations = dict.fromkeys(self.agents, game.truncated)
        self.infos = {agent: game.info for agent in self.agents}
        self._accumulate_rewards()

    def render(self) -> str | None:
        """The board as SVG or as text, if there is a `render_mode`."""
        return render(self.game, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""
